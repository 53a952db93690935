"""`simulate` plays the games that `new` and `autoplay` would, and its statistics are the textbook's."""

import json
import math
import statistics

from umpire import REFUSED, SCENARIO, WRONG_USAGE, UmpireTest, files_under

# The foot are evenly matched and nothing is held, so that the dice decide.
DUEL = """\
format: 1
name: The duel
rules: napoleonic
turns: 8
table: {width: 24, depth: 24}
objectives: [{name: Mill, at: [12, 12]}]
sides:
  - name: French
    players: [{name: ney}]
    units: [{name: Line, type: infantry, at: [12, 9], facing: N, morale: 60}]
  - name: Allies
    players: [{name: picton}]
    units: [{name: Foot, type: infantry, at: [12, 15], facing: S, morale: 60}]
"""

BLANKS = "format: 1\nname: Blanks\nextends: napoleonic\nweapons: {musket: {2: 0, 4: 0, 8: 0}}\n" \
         "types: {infantry: {cannot: [charge]}}\n"

# Student's t at 97.5%, from printed tables, by the number of games.
STUDENT = {2: 12.706, 6: 2.571, 7: 2.447, 12: 2.201}
SHARES = ["first_wins", "second_wins", "draws", "broken"]


def wilson(count, total):
    """The two roots of (count / total - p)² = z² p (1 - p) / total, in percent."""
    share, k = count / total, statistics.NormalDist().inv_cdf(0.975) ** 2 / total
    a, b, c = 1 + k, -2 * share - k, share ** 2
    return [100 * (-b + sign * math.sqrt(b * b - 4 * a * c)) / (2 * a) for sign in (-1, 1)]


class Simulate(UmpireTest):
    def simulate(self, *options, scenario=DUEL, **expected):
        return self.galloper("simulate", self.write("duel.yaml", scenario), *options, **expected)

    def figures(self, games, *options, **expected):
        return json.loads(self.simulate("--games", games, "--json", *options, **expected).stdout)

    def played_out(self, seed):
        self.new(DUEL, folder=seed, seed=seed)
        self.play("autoplay", "--turns", 99)
        report = self.report("umpire")
        result = report["result"]
        return {"first_wins": result["winner"] == "French", "second_wins": result["winner"] == "Allies",
                "draws": result["winner"] is None, "broken": result["ending"].endswith("broke"),
                "turns": report["turn"], "first_losses": result["scores"][1]["enemy_losses"],
                "second_losses": result["scores"][0]["enemy_losses"]}

    def test_the_figures_and_intervals_are_those_of_the_same_games_played_one_by_one(self):
        games = [self.played_out(f"duel{number}") for number in range(1, max(STUDENT) + 1)]
        self.assertGreater(min(sum(game[key] for game in games) for key in ["first_wins", "second_wins"]), 0)
        for total, t in STUDENT.items():
            figures = self.figures(total, "--seed", "duel")
            for key in games[0]:
                with self.subTest(games=total, figure=key):
                    samples = [game[key] for game in games[:total]]
                    if key in SHARES:
                        self.assertEqual(figures[key].pop("games"), sum(samples))
                        middle, half = 100 * sum(samples) / total, 0
                        low, high = wilson(sum(samples), total)
                    else:
                        middle, half = statistics.mean(samples), t * statistics.stdev(samples) / math.sqrt(total)
                        low, high = max(middle - half, 0), middle + half
                    self.assertAlmostEqual(figures[key]["percent" if key in SHARES else "mean"], middle, delta=0.01)
                    self.assertAlmostEqual(figures[key]["low"], low, delta=0.01 + half / 200)
                    self.assertAlmostEqual(figures[key]["high"], high, delta=0.01 + half / 200)

    def test_a_seed_always_gives_the_same_figures_and_another_gives_others(self):
        self.assertEqual(self.figures(8, "--seed", "one"), self.figures(8, "--seed", "one"))
        self.assertNotEqual(self.figures(8, "--seed", "one"), self.figures(8, "--seed", "two"))

    def test_the_text_has_the_figures_of_the_json(self):
        figures, text = self.figures(7), self.simulate("--games", 7).stdout
        self.assertEqual((figures["name"], figures["sides"]), ("The duel", ["French", "Allies"]))
        self.assertIn("The duel, by the rules `napoleonic`: 7 games", text)
        for key, label in zip(SHARES, ["Won by French", "Won by Allies", "Drawn", "An army broke"]):
            self.assertRegex(text, r"{} +{games} +{percent:.0f}% +\({low:.0f}% to {high:.0f}%\)".format(
                label, **figures[key]))

    def test_a_hundred_games_are_played_if_no_number_is_given_and_nothing_is_stored(self):
        figures = json.loads(self.simulate("--json").stdout)
        self.assertEqual(sum(figures[key]["games"] for key in SHARES[:3]), 100)
        self.assertEqual(list(files_under(self.desk)), ["duel.yaml"])

    def test_one_game_is_given_without_intervals(self):
        text = self.simulate("--games", 1).stdout
        self.assertIn("1 game of", text)
        self.assertNotRegex(text, r"\(.* to .*\)|nan|In brackets")
        self.assertEqual(sum(self.figures(1)[key]["games"] for key in SHARES[:3]), 1)

    def test_a_rule_file_takes_the_place_of_the_scenarios_rules(self):
        figures = self.figures(4, "--rules", self.write("house/blanks.yaml", BLANKS))
        self.assertEqual((figures["rules"], figures["first_losses"]["mean"]), ("Blanks", 0))
        self.assertGreater(self.figures(4)["first_losses"]["mean"], 0)
        self.assertEqual(self.figures(4, scenario=DUEL.replace("napoleonic", "house/blanks.yaml")), figures)

    def test_a_built_in_rule_set_can_be_named_in_their_place(self):
        self.assertEqual(self.figures(2, "--rules", "skirmish")["rules"], "skirmish")

    def test_the_progress_bar_is_shown_on_request_and_keeps_out_of_the_output(self):
        quiet, shown = (self.simulate("--games", 4, "--json", *more) for more in ([], ["--progress"]))
        self.assertEqual((quiet.stderr, quiet.stdout), ("", shown.stdout))
        self.assertEqual(shown.stderr, "".join(f"\r[{'#' * 10 * done:40}] {done} of 4" for done in range(5)) + "\n")

    def test_a_number_of_games_that_makes_no_sense_is_wrong_usage(self):
        for games in ["0", "-3", "2.5", "many", "99999999999"]:
            with self.subTest(games):
                self.assertIn("--games", self.simulate("--games", games, code=WRONG_USAGE).stderr)

    def test_a_scenario_or_rules_that_are_not_there_are_refused_by_name(self):
        self.assertIn("SCENARIO", self.galloper("simulate", code=WRONG_USAGE).stderr)
        self.assertIn("nowhere.yaml", self.galloper("simulate", "nowhere.yaml", code=REFUSED).stderr)
        self.assertIn("nowhere.yaml", self.simulate("--rules", "nowhere.yaml", code=REFUSED).stderr)

    def test_a_mistake_in_the_scenario_is_refused_with_its_line(self):
        done = self.simulate(scenario=SCENARIO.replace("light cavalry", "camels"), code=REFUSED)
        self.assertRegex(done.stderr, r"^duel\.yaml:15:\d+: error: .*camels")
        self.assertEqual(done.stdout, "")

    def test_rules_that_lack_the_scenarios_troops_are_refused(self):
        self.assertRegex(self.simulate("--rules", "brigade", code=REFUSED).stderr, r"^duel\.yaml:10:.*infantry")
