"""What may be shown in public: the spectator's report, the after-action report, and a scenario's preview."""

import hashlib
import json
import os
import re

from page_readers import Page, picture_in, text_of
from schemas import faults
from umpire import DIAGNOSTIC, REFUSED, SCENARIO, UmpireTest, files_under, quatre_bras

TEXT_FORMATS = ["html", "json", "text", "markdown", "bbcode"]
OPEN_TABLE = SCENARIO + "fog: table\n"
HANOVRE = "      - {name: Légion d'Hanovre, type: infantry, at: [10, 10], facing: N}\n"
LANCERS = "      - {name: Lancers, type: light cavalry, at: [24, 4], facing: E}\n"


def edited(scenario, *changes):
    for old, new in changes:
        if old not in scenario:
            raise AssertionError(f"the scenario has no `{old}`")
        scenario = scenario.replace(old, new)
    return scenario


def with_an_entry(scenario):
    return edited(scenario, ("terrain:\n", "terrain:\n  - {name: Paris, kind: entry, at: [24, 0]}\n"))


def names_on_the_map(page):
    pieces = Page(page).root.find(".//g[@class='pieces']")
    return "\n".join(text_of(piece) for piece in pieces)


class Spectators(UmpireTest):
    def seen_in_public(self, folder, scenario, orders=""):
        self.new(scenario, folder=f"{folder}/ford")
        self.play("run", self.sheet("ney", orders), self.sheet("picton"))
        editions = [(format, *more) for format in TEXT_FORMATS for more in [[], ["--history"]]] + [("png",)]
        return {edition: hashlib.sha256(b"".join(self.files("spectator", "--format", *edition))).hexdigest()
                for edition in editions}

    def assert_alike(self, scenario, variants):
        plain, truth = self.seen_in_public("plain", scenario), [self.report("umpire"), self.report("ney")]
        for hidden, (changes, orders) in variants.items():
            with self.subTest(hidden):
                self.assertEqual(self.seen_in_public(hidden, edited(scenario, *changes), orders), plain)
                self.assertNotEqual([self.report("umpire"), self.report("ney")], truth)

    def test_under_sight_nothing_about_either_side_shows(self):
        # The foot are out of range, since both sides know of a volley.
        self.assert_alike(with_an_entry(edited(SCENARIO, ("[10, 17]", "[10, 33]"))), {
            "troops": ([(LANCERS, ""), ("Jägers, type: infantry", "Greys, type: heavy cavalry")], ""),
            "orders": ([], "salt: pepper\ncheckoff: {Lancers: all, Légion d'Hanovre: a}\n"
                           "declarations: {Lancers: advance, Légion d'Hanovre: fire}\n"),
            "briefings": ([("[{name: ney}]", "[{name: ney, briefing: Ride.}]\n    briefing: Take the ford.")], ""),
            "holder": ([("at: [10, 10], facing: N", "at: [30, 10], facing: N"), ("[10, 33]", "[10, 11]")], "")})

    def test_under_table_only_what_stands_on_the_table_shows(self):
        # Out of range, so that what is hidden cannot change a volley, whose effect anyone may see.
        self.assert_alike(with_an_entry(edited(OPEN_TABLE, ("[10, 17]", "[10, 33]"))), {
            "morale": ([("strength: 800", "strength: 800, morale: 55")], ""),
            "strength": ([("strength: 800", "strength: 793")], ""),
            "orders": ([], "salt: pepper\ncheckoff: {Lancers: b}\n"
                           "declarations: {Lancers: [{if enemy within 2: charge}, hold]}\n"),
            "reinforcements": ([(LANCERS, "      - {name: Guard, type: infantry, enters: {turn: 3, at: Paris}}\n"
                                 + LANCERS)], ""),
            "roster": ([(HANOVRE + LANCERS, LANCERS + HANOVRE)], "")})

    def test_troops_show_only_under_table(self):
        for fog, scenario in [("sight", SCENARIO), ("table", OPEN_TABLE)]:
            self.new(scenario, folder=f"{fog}/ford")
            for format in TEXT_FORMATS:
                with self.subTest(fog=fog, format=format):
                    text = self.play("report", "spectator", "--format", format).stdout
                    self.assertIn("The ford", text)
                    self.assertEqual(["Lancers" in text, "42nd Foot" in text], [fog == "table"] * 2)
        sides = {contact["name"]: contact["side"] for contact in self.report("spectator")["contacts"]}
        self.assertEqual(sides, {"Légion d'Hanovre": "French", "Lancers": "French",
                                 "42nd Foot": "Allies", "Jägers": "Allies"})


class TheStory(UmpireTest):
    def test_it_has_every_charge_and_volley_and_names_nobody_else(self):
        self.game = quatre_bras(True)
        turns, truths = self.report("spectator", "--history"), self.report("umpire", "--history")
        charges = 0
        for told, truth in zip(turns, truths):
            story = " ".join(told.get("notices", []))
            happened = [event for event in truth["events"] if event["kind"] in ("move", "melee", "fire")]
            contacts = [event for event in happened if event.get("outcome") == "contact"]
            volleys = [event for event in happened if event.get("outcome") == "fired" and "place" not in event]
            counts = re.search(r"fired: French (\d+), Allies (\d+)", story)
            self.assertEqual(sum(map(int, counts.groups())) if counts else 0, len(volleys), told["turn"])
            self.assertEqual(story.count(" charges ") + 2 * story.count(" charge each other"), len(contacts))
            self.assertLessEqual({tuple(mark["to"]) for mark in told["events"]},
                                 {tuple(event["to"]) for event in contacts})
            engaged = json.dumps(contacts + [event for event in happened if event["kind"] == "melee"],
                                 ensure_ascii=False)
            self.assertEqual([unit["name"] for unit in truth["units"]
                              if f" {unit['name']} (" in f" {story}" and unit["name"] not in engaged], [])
            charges += len(contacts)
        self.assertGreater(charges, 20)
        self.assertEqual(faults("report", max(turns, key=lambda told: len(told["events"]))), [])

    def test_a_hidden_watcher_changes_nothing_and_allies_who_are_apart_get_no_story(self):
        charge = "checkoff: {Légion d'Hanovre: a}\ndeclarations: {Légion d'Hanovre: charge}"
        near = edited(SCENARIO, ("[10, 17]", "[10, 13]"))
        apart = edited(near, ("[{name: picton}]", "[{name: picton}, {name: kempt, commands: [Left]}]\n"
                              "    commands: [{name: Left}]"),
                       ("Jägers,", "Jägers, command: Left,")) + "fog: command\n"
        stories = []
        for number, scenario in enumerate([near, edited(near, ("[42, 31]", "[37, 25]")), apart]):
            self.new(scenario, folder=f"{number}/ford")
            self.play("run", "--force", self.sheet("ney", charge))
            stories.append(self.report("spectator"))
        self.assertIn("Phase a: Légion d'Hanovre (French) charges 42nd Foot (Allies), near Ford (1 on the map).",
                      stories[0]["notices"])
        self.assertEqual(stories[0], stories[1])
        self.assertEqual((stories[2].get("notices"), stories[2]["events"]), (None, []))


class AnyOtherForum(UmpireTest):
    def test_a_turn_by_a_folder_of_posts_and_a_folder_of_replies(self):
        self.new(seed=None)
        self.play("posts", "out")
        posts = files_under(self.desk / "out")
        self.assertEqual(sorted(posts), [f"{name}/{name}-turn-0.{kind}" for name in ["ney", "picton", "spectator"]
                                         for kind in ["bbcode", "png"]])
        self.assertEqual([name for name, post in posts.items() if "Jägers".encode() in post],
                         ["picton/picton-turn-0.bbcode"])

        def reply(name, player, orders, age):
            text = f"Here you are.\n[code]\ngame: ford\nturn: 1\nplayer: {player}\n{orders}\n...\n[/code]\n"
            os.utime(self.desk / self.write(f"in/{name}", text), (age, age))

        ride = "checkoff: {Lancers: a}\ndeclarations: {Lancers: advance %d}"
        reply("Ney.txt", "ney", ride % 6, 2000)
        reply("ney (1).txt", "ney", ride % 2, 1000)
        reply("picton.txt", "ney", ride % 1, 3000)
        self.write("in/.DS_Store", b"\0")
        self.assertIn("it came from picton", self.play("submit", "in", code=REFUSED).stderr)
        reply("picton.txt", "picton", "", 3000)
        self.play("run", "in/")
        self.assertEqual(self.unit("Lancers")["at"], [30, 4])


class AfterAction(UmpireTest):
    def test_it_is_refused_while_the_game_runs(self):
        self.new()
        self.play("run", "--force")
        for options in [["--format", format] for format in TEXT_FORMATS] + [["--turn", 0], ["-o", "battle.png"]]:
            with self.subTest(options):
                done = self.play("report", "after-action", *options, code=REFUSED)
                self.assertIn("still running", done.stderr)
                self.assertEqual(done.stdout, "")
        self.assertFalse((self.desk / "battle.png").exists())

    def test_it_lifts_the_fog_on_every_turn_and_holds_no_key(self):
        self.new()
        keys = [self.report(player)["key"] for player in ["ney", "picton"]]
        for _ in range(3):
            self.play("run", "--force")
        self.assertNotIn("Jägers", self.play("report", "ney", "--history", "--turn", 2, "--format", "text").stdout)
        texts = {format: self.play("report", "after-action", "--format", format).stdout for format in TEXT_FORMATS}
        self.assertEqual([format for format, text in texts.items() if any(key in text for key in keys)], [])
        self.assertEqual([turn["turn"] for turn in json.loads(texts["json"])
                          if any(unit["name"] == "Jägers" and unit["at"] for unit in turn["units"])], [0, 1, 2, 3])
        maps = Page(texts["html"]).root.findall(".//g[@class='pieces']")
        self.assertEqual(["Jägers" in text_of(pieces) for pieces in maps], [True] * 4)
        for format in ["markdown", "bbcode"]:
            self.assertEqual(texts[format].count("Jägers: infantry"), 4)


class Preview(UmpireTest):
    def setUp(self):
        super().setUp()
        self.write("scenario.yaml", SCENARIO)

    def test_it_shows_both_sides_and_makes_no_game(self):
        page = self.galloper("preview", "scenario.yaml").stdout
        for name in ["Lancers", "Jägers"]:
            self.assertIn(name, names_on_the_map(page))
        self.galloper("preview", "scenario.yaml", "-o", "table.html")
        self.assertEqual(files_under(self.desk), {"scenario.yaml": SCENARIO.encode(), "table.html": page.encode()})

    def test_as_a_player_it_shows_only_what_they_will_see(self):
        page = self.galloper("preview", "scenario.yaml", "--as", "ney").stdout
        self.assertIn("Lancers", names_on_the_map(page))
        self.assertNotIn("Jägers", page)
        self.assertIn("picton", self.galloper("preview", "scenario.yaml", "--as", "pikton", code=REFUSED).stderr)

    def test_a_picture_hides_from_a_player_what_the_page_does(self):
        def pixels(scenario, *options):
            self.galloper("preview", self.write("other.yaml", scenario), *options, "-o", "table.png")
            return hashlib.sha256(picture_in((self.desk / "table.png").read_bytes()).tobytes()).hexdigest()

        moved = edited(SCENARIO, ("[42, 31]", "[44, 33]"))
        self.assertNotEqual(pixels(SCENARIO), pixels(moved))
        self.assertEqual(pixels(SCENARIO, "--as", "ney"), pixels(moved, "--as", "ney"))

    def test_a_built_in_scenario_goes_by_its_name(self):
        page = Page(self.galloper("preview", "quatre-bras").stdout).root
        self.assertEqual(text_of(page.find(".//h1")), "Quatre Bras")

    def test_a_bad_scenario_is_refused_with_its_file_and_line(self):
        self.write("bad.yaml", edited(SCENARIO, ("light cavalry", "light cavlary")))
        done = self.galloper("preview", "bad.yaml", "-o", "table.html", code=REFUSED)
        self.assertEqual(DIAGNOSTIC.match(done.stderr).group("file", "line"), ("bad.yaml", "15"))
        self.assertFalse((self.desk / "table.html").exists())
