"""Planning ahead: standing sheets, what a receipt forecasts, and the sheets that are shown as models."""

import math
import re
import unittest

import yaml

from umpire import ALLIED_SCENARIO, REFUSED, ROOT, SCENARIO, WAITING, UmpireTest

LONG = SCENARIO.replace("turns: 3", "turns: 6")
LEGION = "E1 (Légion d'Hanovre)"


def lancers(line, phases="a"):
    return f"checkoff: {{Lancers: {phases}}}\ndeclarations:\n  Lancers: {line}\n"


class PlanTest(UmpireTest):
    def receipt(self, player, orders=""):
        return self.play("check", self.sheet(player, orders)).stdout

    def said_of(self, name, player, orders=""):
        """The indented lines of a unit's entry in the receipt."""
        entry = re.search(rf"(?m)^{name} .*\n((?:    .*\n)*)", self.receipt(player, orders))
        return [line.strip() for line in entry[1].splitlines()]

    def sheets(self):
        return {player["name"]: player["sheet"] for player in self.status()["players"]}


class Until(PlanTest):
    def setUp(self):
        super().setUp()
        self.new(LONG)
        self.said = self.play("run", self.sheet("ney", "until: 4\n" + lancers("advance 2")),
                              self.sheet("picton")).stdout

    def play_without_ney(self, *turns):
        for turn in turns:
            self.assertIn(f"\nPlayed turn {turn}.\n", self.play("run", self.sheet("picton", turn=turn)).stdout)

    def test_the_receipt_says_how_long_the_sheet_stands(self):
        self.assertEqual(self.said.splitlines()[1],
                         "It stands through turn 4, and the game will not wait for you until then.")

    def test_three_turns_are_played_by_it_and_he_is_never_missing(self):
        for turn in (2, 3, 4):
            self.play_without_ney(turn)
            self.assertEqual(self.unit("Lancers")["at"], [24 + 2 * turn, 4])
            self.assertEqual([self.report(viewer)["missing"] for viewer in ("ney", "umpire")], [[], []])

    def test_status_shows_it_standing(self):
        self.assertEqual(self.play("status").stdout.splitlines()[2:],
                         ["  ney (French): sheet standing", "  picton (Allies): sheet awaited"])
        self.assertEqual(self.sheets(), {"ney": "standing", "picton": "awaited"})
        self.assertEqual(self.status()["waiting"], ["picton"])

    def test_he_is_awaited_again_afterwards(self):
        self.play_without_ney(2, 3)
        self.assertIn("\nuntil: 4 ", self.play("sheet", "ney").stdout)
        self.play_without_ney(4)
        self.assertNotIn("until:", self.play("sheet", "ney").stdout)
        self.assertIn("Turn 5 is waiting for ney.\n",
                      self.play("run", self.sheet("picton", turn=5), code=WAITING).stdout)

    def test_a_new_sheet_replaces_it(self):
        self.play("submit", self.sheet("ney", lancers("advance 1"), turn=2))
        self.assertEqual(self.sheets()["ney"], "sent")
        self.play_without_ney(2)
        self.assertEqual(self.unit("Lancers")["at"], [27, 4])
        self.assertEqual(self.sheets()["ney"], "awaited")

    def test_autoplay_does_not_write_for_him(self):
        self.assertEqual(self.play("autoplay").stdout.splitlines()[0],
                         "Played turn 2. The computer wrote for picton.")
        self.assertEqual(self.unit("Lancers")["at"], [28, 4])
        self.assertEqual(self.sheets()["ney"], "standing")

    def test_a_past_turn_is_refused(self):
        self.assertEqual(self.play("submit", self.sheet("ney", "until: 1\n", turn=2), code=REFUSED).stderr,
                         "ney.yaml:4:8: error: `until` cannot be `1`. Give the last turn that this sheet is to "
                         "stand for, from 2 on, or remove the line.\n")

    def test_the_history_replays(self):
        self.play_without_ney(2, 3, 4)
        self.assertEqual(self.play("verify").stdout, "Verified. The set-up, 5 sheets and 4 turns replay exactly.\n")


class Autoplay(PlanTest):
    def test_it_keeps_a_submitted_sheet_and_writes_only_the_missing_one(self):
        self.new()
        self.play("submit", self.sheet("ney", lancers("advance 2")))
        self.assertEqual(self.play("autoplay").stdout.splitlines()[0],
                         "Played turn 1. The computer wrote for picton.")
        self.assertEqual((self.game / "sheets/ney.yaml").read_bytes(), (self.desk / "ney.yaml").read_bytes())
        self.assertIn(b"\n# Written by the computer.\n", (self.game / "sheets/picton.yaml").read_bytes())
        self.assertEqual(self.unit("Lancers")["at"], [26, 4])


class Exits(PlanTest):
    def test_a_game_is_played_to_the_end_when_the_enemy_comes_on_at_the_exit(self):
        self.new(ALLIED_SCENARIO)
        self.play("run", "--force", self.sheet("ney", "until: 3\n" + lancers("exit by Brussels", "all")))
        self.play("autoplay")
        self.play("run", "--force")
        self.assertIsNotNone(self.status()["result"])


class Forecasts(PlanTest):
    MARCH = lancers("move to (44, 20) facing N")

    def setUp(self):
        super().setUp()
        self.new(LONG)

    def test_the_end_position_is_the_one_that_is_played(self):
        orders = lancers("move to (44, 8) via (30, 4) facing N", "a b")
        forecast = re.match(r"Forecast: it ends at \((.+?), (.+?)\) facing (\d+)°, in line\.",
                            self.said_of("Lancers", "ney", orders)[1])
        self.play("run", "ney.yaml", self.sheet("picton"))
        played = self.unit("Lancers")
        self.assertEqual([float(figure) for figure in forecast.groups()],
                         [*(round(inches, 1) for inches in played["at"]), played["facing"]])

    def test_a_march_takes_the_turns_that_are_forecast(self):
        self.assertEqual(self.said_of("Lancers", "ney", self.MARCH), [
            "1. Move to (44, 20), and there face N.",
            "Forecast: it ends at (28.7, 7.7) facing 51°, in line. "
            "Its march to (44, 20) ends on about turn 5, 5 turns in all."])
        arrived = []
        for turn in range(1, 6):
            self.play("run", self.sheet("ney", self.MARCH, turn), self.sheet("picton", turn=turn))
            arrived.append(self.unit("Lancers")["at"] == [44, 20])
        self.assertEqual(arrived, [False, False, False, False, True])

    def test_a_retreat_and_an_advance_that_undo_each_other(self):
        self.assertIn("to and fro", self.receipt("ney", lancers('["if enemy within 8: fall back", advance]')))

    def test_fire_at_an_enemy_who_is_out_of_range(self):
        self.new(LONG.replace("[10, 10], facing", "[10, 4], facing"), folder="far/ford")
        self.assertRegex(self.receipt("ney", "declarations: {Légion d'Hanovre: fire at E1}\n"),
                         """E1 is 13" away, and Légion d'Hanovre can fire only 8"[.]""")

    def test_fire_at_an_enemy_who_is_behind_the_firer(self):
        self.new(LONG.replace("[10, 10], facing: N", "[10, 10], facing: S"), folder="back/ford")
        self.assertIn("Beware: it has no clear shot at E1 (42nd Foot).",
                      self.receipt("ney", "checkoff: {Légion d'Hanovre: a}\n"
                                          "declarations: {Légion d'Hanovre: fire at E1}\n"))

    def test_a_line_that_is_never_reached(self):
        self.assertIn("These are legal, but may be slips:\n"
                      "    Line 6: this line can never be reached, because `hold` above it always holds. "
                      "Put it higher in the list, or join the two with `then`.\n",
                      self.receipt("ney", lancers("[hold, advance]")))

    def test_an_unchecked_unit_is_warned_only_if_it_is_threatened(self):
        self.assertEqual(self.said_of("42nd Foot", "picton"), [
            "Forecast: it stays at (10, 17) facing S, in line.",
            f"Beware: it is not checked, and {LEGION} could shoot or charge it this turn.",
            f"If {LEGION} charges it: stands 80%, flees 20%."])
        self.assertEqual(self.said_of("Jägers", "picton"), ["Forecast: it stays at (42, 31) facing S, in line."])

    def test_foot_that_cavalry_can_catch_outside_its_phase(self):
        self.new(LONG.replace("[24, 4], facing: E", "[22, 14], facing: W"), folder="near/ford")
        for phase, when in [("a", "after"), ("c", "before")]:
            self.assertEqual(self.said_of("42nd Foot", "picton", f"checkoff: {{42nd Foot: {phase}}}")[1],
                             f"Beware: the cavalry E2 (Lancers) could charge it {when} phase {phase}, "
                             "when it cannot form square.")

    def test_the_odds_on_the_chart(self):
        orders = "checkoff: {42nd Foot: a}\ndeclarations:\n  42nd Foot: if enemy charges, fire\n"
        self.assertEqual(self.said_of("42nd Foot", "picton", orders)[-1],
                         f"If {LEGION} charges it in phase a, it will fire: point-blank volley 40%, early volley "
                         "40%, flees 20%. In a phase that is not checked: stands 80%, flees 20%.")

    def test_a_hidden_enemy_in_the_way_changes_nothing(self):
        scenario = LONG.replace("[24, 4], facing: E", "[42, 21], facing: N")
        receipts, ends = [], []
        for folder, jagers in [("in-the-way", "[42, 28]"), ("elsewhere", "[42, 35]")]:
            self.new(scenario.replace("[42, 31]", jagers), folder=f"{folder}/ford")
            self.assertNotIn("Jägers", self.play("report", "ney", "--format", "json").stdout)
            receipts.append(self.receipt("ney", lancers("move to (42, 30)", "all")))
            self.play("run", "ney.yaml", self.sheet("picton"))
            ends.append(self.unit("Lancers")["at"])
        self.assertEqual(receipts[0], receipts[1])
        self.assertNotEqual(ends[0], ends[1])


class Messages(PlanTest):
    def test_a_code_fence_round_a_sheet_is_ignored(self):
        self.new()
        plain = self.receipt("ney", lancers("advance 2"))
        fenced = self.write("fenced.yaml", f"```yaml\n{(self.desk / 'ney.yaml').read_text()}```\n")
        self.assertEqual(self.play("check", fenced).stdout, plain)

    def test_a_report_sent_as_a_sheet(self):
        self.new()
        self.assertEqual(self.play("submit", "ford/reports/ney.html", code=REFUSED).stderr,
                         "ford/reports/ney.html: error: this is a web page, not a sheet. "
                         "Use the report's Download button, or copy its sheet into a plain text file.\n")

    def test_lines_that_are_nearly_orders(self):
        self.new()
        for line, column, words in [
                ("advance and charge", 24,
                 "a unit cannot advance and charge in one phase. "
                 "Say how far it is to go first, like `advance until enemy within 4 then charge`."),
                ("carry on as before", 12,
                 "`carry on as before` is not an order. "
                 "Leave the lines that the pre-filled sheet has for it. They go on until you change them."),
                ("if enemy is disordered or routing: charge", 38,
                 "`routing` could be about the unit itself, or about the one named before `or`. "
                 "Name that one again, as in `or enemy is routing`, or write `or we are routing`.")]:
            with self.subTest(line):
                self.assertEqual(self.play("check", self.sheet("ney", lancers(line)), code=REFUSED).stderr,
                                 f"ney.yaml:6:{column}: error: {words}\n")

    def test_a_bridge_that_crosses_nothing_is_warned_of(self):
        river = "terrain:\n  - {name: Dyle, kind: river, line: [[0, 22], [30, 22]]}\n"
        warning = ("scenario.yaml:8:5: warning: Old bridge crosses nothing. "
                   "Draw its line from one bank to the other.\n")
        for end, said in [(21, warning), (24, "")]:
            bridge = f"  - {{name: Old bridge, kind: bridge, line: [[20, 20], [20, {end}]]}}\n"
            self.assertEqual(self.new(SCENARIO.replace("terrain:\n", river + bridge), f"to-{end}").stderr, said)

    def refusal_of_house_rule(self, rule):
        self.write("house.yaml", "format: 1\nname: house\n" + rule)
        scenario = self.write("scenario.yaml", SCENARIO.replace("napoleonic", "house.yaml"))
        return self.galloper("new", "ford", "--scenario", scenario, code=REFUSED).stderr

    def test_a_house_rule_that_removes_a_misspelt_name(self):
        rule = "extends: napoleonic\nfire:\n  modifiers:\n    enfilad: none\n"
        self.assertEqual(self.refusal_of_house_rule(rule),
                         "house.yaml:6:5: error: there is no `enfilad` to remove. Did you mean `enfilade`?\n")

    def test_a_house_rule_that_extends_nothing(self):
        self.assertEqual(self.refusal_of_house_rule("sight: {range: 30}\n"),
                         "house.yaml:1:1: error: this rule set extends no other, and has no `types` of its own. "
                         "Add `extends:` and the name of the rule set that it changes.\n")


class OrdersEnd(PlanTest):
    def setUp(self):
        super().setUp()
        self.new(ALLIED_SCENARIO)

    def turn(self, number, orders):
        sheets = [self.sheet(player, orders if player == "picton" else "", turn=number)
                  for player in ("picton", "ney", "perponcher")]
        return self.play("run", "--force", *sheets).stdout

    def test_a_finished_line_leaves_the_prefilled_sheet_and_one_that_repeats_stays(self):
        self.turn(1, "checkoff: {Kempt: a}\ndeclarations:\n  42nd Foot: form column\n  Kempt: advance 2\n")
        self.assertEqual(yaml.safe_load(self.play("sheet", "picton").stdout)["declarations"],
                         {"Kempt": ["advance 2"]})

    def test_a_new_order_to_a_command_replaces_an_older_march_in_the_receipt_the_turn_and_the_replay(self):
        march = "checkoff: {Kempt: a}\ndeclarations:\n  42nd Foot: move to (10, 2)\n"
        self.turn(1, march)
        said = self.turn(2, march + "  5th Division: move to (30, 24)\n")
        self.assertIn("the new order to 5th Division replaces this older one of 42nd Foot", said)
        self.assertEqual(self.unit("42nd Foot")["at"], [16, 24])
        self.play("verify")

    def test_the_receipt_gives_the_plan_for_a_task_and_the_turn_follows_the_forecast(self):
        orders = "declarations:\n  5th Division: defend (10, 20) facing S\n"
        said = self.receipt("picton", orders)
        self.assertIn("The plan for this turn: On the way to hold (10, 20), facing south: 42nd Foot.", said)
        self.assertIn("Holding (10, 26), facing south", self.receipt("picton", orders.replace("20)", "26)")))
        self.assertIn("Forecast: it ends at (10, 24) facing S, in line.", said)
        self.turn(1, orders)
        self.assertEqual(self.unit("42nd Foot")["at"], [10, 24])

    def test_a_new_task_chooses_the_phases_that_the_prefilled_sheet_had_merely_suggested(self):
        self.turn(1, "checkoff: {42nd Foot: a}\ndeclarations: {Kempt: \"defend (10, 20)\"}\n")
        self.assertIn("# 42nd Foot: chosen by its task", self.play("sheet", "picton").stdout)
        self.turn(2, "checkoff: {42nd Foot: a}\ndeclarations: {Kempt: \"defend (10, 20)\"}\n")
        self.assertEqual(yaml.safe_load(self.play("sheet", "picton").stdout)["checkoff"], {"42nd Foot": "a"})

    def test_words_after_the_sheet_that_name_a_unit_get_a_warning(self):
        sheet = (self.desk / self.sheet("picton", "declarations: {Kempt: hold}\n")).read_text(encoding="utf-8")
        post = self.write("post.txt", f"orders below\n```yaml\n{sheet}```\noh and have the 42nd fall back 4 too\n")
        self.assertRegex(self.play("check", post).stdout, r"may be slips:\n(.*\n)*.*oh and have the 42nd fall back")


class OneSheetForTheBattle(UmpireTest):
    def fight(self, player, seed=1):
        """Returns the last report, once the computer has played the other side against that player's one sheet."""
        sheet = ROOT / f"examples/quatre-bras/whole-battle/{player}.yaml"
        self.assertLessEqual(len(sheet.read_text(encoding="utf-8").splitlines()), 15)
        self.game = self.desk / str(seed) / "quatre-bras"
        self.game.parent.mkdir()
        self.galloper("new", self.game, "--scenario", "quatre-bras", "--seed", str(seed))
        self.play("submit", sheet)
        self.assertNotIn(f"wrote for {player}", self.play("autoplay", "--turns", 21).stdout)
        return self.report("umpire")

    def test_ney_takes_the_ground_that_he_was_told_to_and_closes_on_the_crossroads(self):
        reports = [self.report("umpire", "--turn", turn) for turn in range(8, self.fight("ney")["turn"] + 1)]
        self.assertLessEqual({"Gemioncourt farm", "Heart of the wood", "Road to Ligny"},
                             {objective["name"] for report in reports
                              for objective, holder in zip(report["objectives"], report["holders"], strict=True)
                              if holder == "French"})
        self.assertTrue(any(unit["player"] == "ney" and unit["at"] and math.dist(unit["at"], (46, 52)) < 8
                            for report in reports for unit in report["units"]))

    def test_wellington_keeps_the_crossroads_and_wins_half_of_his_games(self):
        results = [self.fight("wellington", seed)["result"] for seed in [1, 2, 3, 4]]
        won = [result for result in results if result["winner"] == "Allies"]
        self.assertGreaterEqual(sum("Crossroads" in result["scores"][1]["objectives"] for result in won), 2)


def data_of(path):
    return yaml.load(path.read_text(encoding="utf-8"), yaml.CSafeLoader)


class Models(unittest.TestCase):
    def test_each_quatre_bras_sheet_is_short_and_orders_a_command(self):
        folder = ROOT / "examples/quatre-bras"
        commands = {side["players"][0]["name"]: {command["name"] for command in side["commands"]}
                    for side in data_of(folder / "scenario.yaml")["sides"]}
        paths = sorted(folder.glob("turn-*/*.yaml"))
        self.assertNotEqual(paths, [])
        for path in paths:
            with self.subTest(str(path.relative_to(folder))):
                self.assertLessEqual(len(path.read_text(encoding="utf-8").splitlines()), 40)
                sheet = data_of(path)
                self.assertNotEqual(commands[sheet["player"]] & set(sheet["declarations"]), set())

    def test_each_recipe_in_the_cookbook_has_at_most_five_lines_and_no_positions(self):
        cookbook = (ROOT / "docs/playing/cookbook.md").read_text(encoding="utf-8")

        def lines_in(entry):
            if isinstance(entry, str) or (isinstance(entry, dict) and next(iter(entry)).startswith("if ")):
                return [entry]
            parts = entry.values() if isinstance(entry, dict) else entry
            return [line for part in parts for line in lines_in(part)]

        for recipe in re.findall(r"(?ms)^```yaml\n(.*?)^```", cookbook):
            with self.subTest(recipe):
                self.assertLessEqual(len(lines_in(list(yaml.safe_load(recipe)["declarations"].values()))), 5)
                self.assertNotRegex(recipe, r"\d, *\d")

    def test_each_recipe_in_the_cookbook_is_played_as_red_and_as_blue(self):
        cookbook = (ROOT / "docs/playing/cookbook.md").read_text(encoding="utf-8")
        recipes = re.findall(r"(?ms)^```yaml\n(.*?)^```", cookbook)
        self.assertNotEqual(recipes, [])
        for colour in ("red", "blue"):
            played = [data_of(path).get("sheets", {}).get("south")
                      for path in ROOT.glob(f"tests/cases/cookbook/*-{colour}.yaml")]
            for recipe in recipes:
                with self.subTest(colour=colour, recipe=recipe):
                    self.assertTrue(yaml.safe_load(recipe) in played, "no case plays this sheet")
