"""Plays the two tutorials from their own commands and sheets, and checks what they tell the reader."""

import math
import re
import shlex

from schemas import load
from umpire import DONE, REFUSED, ROOT, UmpireTest
from web_server import WebServer

# Finds, in the page's order, each fenced block, each correction to a sheet, and each table of the troops.
STEP = re.compile(r"^```(?P<language>\w+)\n(?P<block>(?s:.*?))^```"
                  r"|Change that line to `(?P<correction>[^`]+)`"
                  r"|^\| After (?:turn|day) (?P<turn>\d+) \|.*\n.*\n(?P<rows>(?:\|.*\n)+)", re.MULTILINE)
MISTAKE = re.compile(r"[^:\n]+:(?P<line>\d+):\d+: error: ")


def unindented(text):
    return "\n".join(line.strip() for line in text.splitlines())


def corrected(sheet, error, correction):
    """Replaces the line that the error names, and keeps its indentation."""
    lines = sheet.splitlines(keepends=True)
    index = int(MISTAKE.match(error)["line"]) - 1
    lines[index] = lines[index].replace(lines[index].strip(), correction)
    return "".join(lines)


class Tutorial(UmpireTest):
    """Each tutorial gives its reader's name, its word for a turn, and an `assert_troops` for its tables."""

    player = turn_word = None

    def type_commands(self, block, code):
        """Runs the block's galloper commands, and returns what they printed."""
        commands = [shlex.split(line)[1:] for line in block.splitlines() if line.startswith("galloper ")]
        results = [self.galloper(*command, code=code) for command in commands]
        return "".join(result.stdout + result.stderr for result in results)

    def take_sheet(self, text):
        """Does with a sheet what the page says, and returns what Galloper answers."""
        sheet = load(text)
        self.write(f"{sheet['player']}-{self.turn_word}-{sheet['turn']}.yaml", text)
        return ""

    def follow(self, page):
        """Does all that the page says, and returns the turns whose tables were checked."""
        steps = list(STEP.finditer((ROOT / "docs/playing" / page).read_text(encoding="utf-8")))
        sheet, printed, turns = "", "", []
        for step, following in zip(steps, steps[1:] + [None]):
            if step["language"] == "yaml":
                sheet = step["block"]
                printed = self.take_sheet(sheet)
            elif step["language"] == "sh":
                is_refused = following and MISTAKE.match(following["block"] or "")
                printed = self.type_commands(step["block"], REFUSED if is_refused else DONE)
            elif step["language"] == "text":
                account = self.play("report", self.player, "--format", "text").stdout
                self.assertIn(unindented(step["block"]), unindented(printed + account))
            elif step["correction"]:
                printed = self.take_sheet(corrected(sheet, printed, step["correction"]))
            else:
                turns.append(int(step["turn"]))
                self.assert_troops(turns[-1], step["rows"])
        return turns


class TheFirstGame(Tutorial):
    player, turn_word = "south", "turn"

    def type_commands(self, block, code):
        if "galloper -g ~/games serve" in block:
            self.server = WebServer(self.desk / "games").start()
            self.addCleanup(self.server.stop)
            self.link = self.server.post("/solo", {"example": "tutorial", "side": "South"}).json()["link"]
        return ""

    def take_sheet(self, text):
        return self.server.post(f"{self.link}/sheet", text).text

    def assert_troops(self, turn, rows):
        report = self.report("south")
        self.assertEqual(report["turn"], turn)
        self.assertEqual(rows.splitlines(), [
            f"| {unit['name']} | ({unit['at'][0]:.3g}, {unit['at'][1]:.3g}) "
            f"| {unit['strength']} | {unit['morale']} |"
            for unit in report["units"]])

    def test_the_battle_goes_as_the_page_says(self):
        self.game = self.desk / "games/wall"
        self.assertEqual(self.follow("first-game.md"), [1, 2, 3, 4])
        self.assertIn("with the fog lifted", self.server.get(f"{self.link}/report/after-action").text)


class TheFirstCampaign(Tutorial):
    player, turn_word = "lannes", "day"

    def assert_troops(self, turn, rows):
        report = self.report("lannes")
        self.assertEqual((report["turn"], len(report["contacts"])), (turn, 1))
        places = report["map"]["places"]
        nearest = {force["name"]: min(places, key=lambda place: math.dist(place["at"], force["at"]))
                   for force in report["forces"]}
        self.assertEqual(rows.splitlines(), [f"| {name} | {place['name']} |" for name, place in nearest.items()])

    def test_the_campaign_goes_as_the_page_says(self):
        self.game = self.desk / "north"
        self.assertEqual(self.follow("first-campaign.md"), [1, 2])
        self.assertTrue((self.game / "battles/day-3-stonebridge/reports/lannes.html").exists())
        report = self.report("lannes")
        self.assertEqual((report["turn"], [battle["place"] for battle in report["battles"]]), (3, ["Stonebridge"]))
        self.assertLess(sum(force["strength"] for force in report["forces"]), 6750)
        self.play("autoplay")
