"""What the reports of a map campaign say and show, in every format."""

import base64
import io
import itertools
import json
import re

import yaml
from PIL import Image

from campaign_game import CAMPAIGN, CampaignGameTest
from page_readers import Page, as_stored, picture_in, text_of
from schemas import faults
from test_pages import AWKWARD_NAMES, PageTest, map_of
from umpire import ROOT
from umpire import REFUSED

TEXT_FORMATS = ["text", "markdown", "bbcode"]
FATES = ["strength", "stragglers", "casualties", "prisoners", "starved", "disbanded"]


def numbers_in(text):
    return [int(number.replace(",", "")) for number in re.findall(r"\d[\d,]*", text)]


def pieces_in(page, scene=3):
    """The counters of a scene by their tags. Scene 0 is dawn, and scene 3 is the end of the day."""
    spans = {piece: numbers_in(piece.get("data-scenes")) for piece in map_of(page).find(".//g[@class='pieces']")}
    return {piece.get("data-who"): piece for piece, (first, last) in spans.items() if first <= scene <= last}


def point_in(text):
    return tuple(map(int, text.split(",")))


class MapReportTest(CampaignGameTest, PageTest):
    def words(self, viewer, form="text", *options):
        return self.play("report", viewer, "--format", form, *options).stdout

    def page(self, viewer, *options):
        page = Page(self.words(viewer, "html", *options)).root
        self.assert_self_contained(page)
        return page

    def fight_the_first_day(self, campaign=CAMPAIGN):
        self.begin(campaign=campaign)
        self.win("Mons", "French", "units: {42nd Foot: {strength: 300}}")
        self.win("Ligny", "Allies")


class AfterABattle(MapReportTest):
    def setUp(self):
        super().setUp()
        self.fight_the_first_day()

    def test_every_format_tells_the_day_and_its_losses_add_up(self):
        told = {form: self.words("picton", form).replace("\\", "").replace("\u200b", "") for form in TEXT_FORMATS}
        told["html"] = text_of(self.page("picton").find(".//main"))
        for form, text in told.items():
            with self.subTest(form):
                for words in ["5th Division is attacked by E1 (Left Wing)", "5th Division has been beaten at Mons",
                              "5th Division has been driven back, and needs new orders.", "Won by French",
                              "The weather on day 2: clear.", "commitment for day 2", "turn: 2"]:
                    self.assertIn(words, text)
                began, *fates = numbers_in(re.search(r"1,600 men at the start\. There are now [^.]*", text)[0])
                self.assertEqual(fates, [1100, 150, 350])
                self.assertEqual(began, sum(fates))
                self.assertNotRegex(text.split("The rules in force")[0], r"(?i)\bturn \d")
        self.assertIn("After day 1 of 3: dawn on 16 June 1815", told["text"])
        self.assertEqual(max(picture_in(self.files("picton", "--format", "png")[0]).size), 1600)

    def test_the_json_fits_its_schema_and_accounts_for_every_man(self):
        reports = [self.report(viewer) for viewer in ["ney", "picton", "hill", "spectator"]]
        reports += self.report("umpire", "--history") + [self.battle_view("day-1-mons", "ney")]
        for report in reports:
            self.assertEqual(faults("report", report), [], report["player"])
            for force in report.get("forces", []):
                self.assertEqual(force["strength"], sum(unit["strength"] for unit in force["units"]))
                for unit in force["units"]:
                    self.assertEqual(unit["began"], sum(unit.get(fate, 0) for fate in FATES))
        self.assertNotEqual(faults("report", reports[0] | {"contacts": [{"label": "E1"}]}), [])

    def test_no_format_shows_a_player_what_he_has_not_seen(self):
        for form in [*TEXT_FORMATS, "html", "json"]:
            for viewer in ["davout", "spectator"]:
                self.assertNotRegex(self.words(viewer, form), "5th Division|Prussians|Flank Guard|Mons, day 1")

    def test_the_map_replays_the_march_and_marks_the_battle(self):
        page = self.page("hill")
        depth = int(page.find(".//g[@id='ground']/rect").get("height"))
        heads = [point_in(pieces_in(page, scene)["U0"].get("data-head")) for scene in range(4)]
        self.assertEqual([(x / 100, (depth - y) / 100) for x, y in heads], [(-3, 30), (6, 30), (15, 30), (15, 30)])
        self.assertEqual([phase.get("data-name") for phase in page.iterfind(".//div[@class='phase']")],
                         ["Morning", "Afternoon", "Night"])
        swords = [text_of(piece.find("title")) for piece in pieces_in(self.page("ney")).values()
                  if "is-battle" in piece.get("class")]
        self.assertEqual([title.split(" Men lost")[0] for title in swords], ["Mons, day 1. Won by French."])

    def test_the_umpire_has_every_view_and_a_history_has_every_day(self):
        self.assertEqual([desk.get("aria-label") for desk in self.page("umpire").iterfind(".//main/section")][-2:],
                         ["As hill (Allies) sees it", "The whole map"])
        history = self.page("picton", "--history")
        self.assertEqual([desk.get("data-turn") for desk in history.iterfind(".//main/section")], ["0", "1"])
        self.assertIn("1,100 of 1,600 men", text_of(history.find(".//section[@id='charts']")))
        self.assertEqual(len(history.findall(".//g[@id='ground']")), 1)

    def test_a_battle_has_its_title_and_says_that_the_campaign_goes_on(self):
        text = self.words("ney", "text", "--battle", "Mons")
        self.assertIn("Mons, day 1", "".join(text.splitlines()[:2]))
        self.assertIn("The campaign goes on once the day's battles are over.", text)


class BattlesWithNoSheets(MapReportTest):
    def test_a_battle_on_the_table_has_an_order_of_battle_and_the_umpire_is_told_that_the_day_waits(self):
        self.begin("--fights", "table")
        page = self.page("ney", "--battle", "Mons")
        self.assertIsNone(page.find(".//*[@id='orders']"))
        self.assertIn("1er Ligne", text_of(page.find(".//section[@id='roster']")))
        for form in [*TEXT_FORMATS, "html"]:
            text = self.words("ney", form, "--battle", "Mons")
            self.assertIn("The umpire will enter the result", text)
            self.assertNotRegex(text.split("<script")[0], "checkoff:|You are (Red|Blue)")
        self.assertIn("A battle at Mons. It has still to be fought.", self.words("umpire"))
        self.assertEqual(faults("report", self.report("umpire")), [])

    def test_a_battle_that_the_computer_has_fought_says_so(self):
        self.begin("--fights", "computer")
        self.assertIn("The computer has fought this battle", self.words("ney", "text", "--battle", "Mons"))


class Receipts(MapReportTest):
    def test_the_forecast_comes_true_and_a_saved_page_gives_the_same_receipt(self):
        self.new(CAMPAIGN)
        sheet = self.orders("wellington", "declarations: {Reserve: march to Ligny}")
        receipt = self.play("check", sheet).stdout
        self.assertIn("1. March to Ligny, and halt if the enemy blocks the road.", receipt)
        self.assertIn("should arrive at Ligny on day 2", receipt)
        page = self.write("wellington.html", self.words("wellington", "html").encode())
        self.assertEqual(self.galloper("check", sheet, "--report", page).stdout, receipt)
        where, rations = re.search(r"ends the day (.*?), after a march of 18 miles.* with (.*)\.", receipt).groups()
        self.play("run", "--force", "--from", "wellington", sheet)
        self.assertIn(f"Reserve: {where}, 800 foot, morale 100%, {rations}", self.words("wellington"))

    def test_a_force_that_has_fallen_back_needs_attention(self):
        self.new(CAMPAIGN)
        sheet = self.orders("picton", 'declarations: {5th Division: ["if enemy attacks: fall back to Brussels"]}')
        self.march("--from", "picton", sheet, "--fights", "computer")
        self.assertRegex(self.words("picton"), r"ATTENTION\n  5th Division fell back at .* It is now .* Brussels")

    def test_hunger_needs_attention(self):
        self.new(CAMPAIGN.replace("{battles: {most turns: 2}}", "{supply: {range: 10}}")
                 .replace("{name: Garrison, at: Lille}", "{name: Garrison, at: Lille, rations: 0}"))
        self.play("run", "--force")
        self.assertIn("Garrison has had nothing to eat for 1 day",
                      text_of(self.page("davout").find(".//div[@class='question attention']")))
        self.assertNotIn("ATTENTION", self.words("napoleon"))
        self.assertIn("Garrison has nothing to eat", self.words("davout").split("ATTENTION")[0])

    def test_the_forecast_does_not_promise_supplies_by_a_road_that_an_unseen_enemy_has_cut(self):
        case = yaml.safe_load((ROOT / "tests/cases/map/supply-cut.yaml").read_text())
        self.new(yaml.safe_dump(case["campaign"], sort_keys=False))
        self.turn(wellington="declarations: {Reserve: defend Quatre Bras}")
        self.assertEqual((self.forces("ney")["I Corps"]["rations"], self.contacts("ney")), (3, {}))
        receipt = self.play("check", self.orders("ney")).stdout
        self.assertNotIn("in supply again", receipt)
        self.assertIn("2 days' rations", receipt)
        self.turn()
        self.assertEqual(self.forces("ney")["I Corps"]["rations"], 2)


class Drawing(MapReportTest):
    def test_belgium_names_every_place_and_no_counter_hides_another(self):
        self.galloper("new", "ford", "--campaign", "belgium-1815")
        page, report = self.open("umpire"), self.report("umpire")
        labels = map_of(page).find("g[@class='labels']")
        self.assertEqual({label.get("data-place") for label in labels} - {None},
                         {place["name"] for place in report["map"]["places"]})
        self.assertEqual(sorted(text_of(label) for label in labels if label.get("data-who")),
                         sorted(force["name"] for force in report["forces"]))
        lettering = int(labels.get("font-size"))
        centres = [point_in(piece.get("data-centre")) for piece in pieces_in(page, 0).values()]
        self.assertEqual(len(centres), len(report["forces"]))
        for (x, y), (other_x, other_y) in itertools.combinations(centres, 2):
            self.assertTrue(abs(x - other_x) >= 2.64 * lettering or abs(y - other_y) >= 1.24 * lettering)

    def test_awkward_names_stay_text(self):
        campaign = CAMPAIGN
        for old, name in zip(["Lille", "Garrison", "Veterans", "Hal", "Nassauers"], AWKWARD_NAMES):
            campaign = re.sub(rf"\b{old}\b", json.dumps(name, ensure_ascii=False), campaign)
        self.new(campaign)
        self.play("run", "--force")
        page = self.page("umpire")
        self.assertEqual([name for name in AWKWARD_NAMES if name not in text_of(page.find(".//main"))], [])
        self.assertEqual(page.findall(".//b"), [])
        self.assertNotIn("<script>", self.words("umpire", "markdown"))
        picture_in(self.files("umpire", "--format", "png")[0])

    def test_the_clubs_picture_is_under_the_map_and_in_no_stored_page(self):
        file = io.BytesIO()
        Image.new("RGB", (8, 8), "blue").save(file, "PNG")
        self.write("club.png", file.getvalue())
        self.new(CAMPAIGN.replace("map:\n", "map:\n  picture: club.png\n"))
        page = self.words("ney", "html")
        self.assertEqual([image.get("href") for image in Page(page).root.iter("image")],
                         ["data:image/png;base64," + base64.b64encode(file.getvalue()).decode()])
        self.assertEqual(as_stored(page), self.git("show", "HEAD:reports/ney.html"))
        self.assertNotIn("base64,", as_stored(page).split("<script")[0])
        painted = picture_in(self.files("ney", "--format", "png")[0])
        red, _, blue = painted.getpixel((painted.width * 3 // 5, painted.height // 2))
        self.assertGreater(blue, red + 100)
        self.assertIn("is true", self.play("verify", "--received", self.write("ney.html", page.encode())).stdout)
        forged = page.replace('href="data:image/png', 'href="data:image/png" onload="x')
        self.play("verify", "--received", self.write("ney.html", forged.encode()), code=REFUSED)
