"""Games that an earlier release stored open whole, and play on."""

import json

from dice import hashed, rolls_in
from page_readers import as_stored
from team_game import GAMES, WINGS, TeamGameTest, attached
from umpire import VERIFIED_IN_PART, addresses_in, git


class StoredGames(TeamGameTest):
    def verdict(self, *options):
        return self.play("verify", *options, code=VERIFIED_IN_PART).stdout

    def check_dice(self, player, before):
        self.galloper("verify", "--report", self.keep(player, "after.html"), "--previous", before)

    def test_there_is_a_game_in_each_format(self):
        self.new(WINGS)
        present = json.loads((self.game / "entry.json").read_text())["format"]
        self.assertEqual(sorted(bundle.stem for bundle in GAMES.glob("format-*.bundle")),
                         [f"format-{number + 1}" for number in range(present)])
        self.assertTrue((GAMES / f"map-format-{present}.bundle").exists())

    def test_a_map_campaign_plays_on_from_the_middle_of_a_battle(self):
        for bundle in GAMES.glob("map-*.bundle"):
            with self.subTest(bundle.stem):
                self.clone(bundle)
                [battle] = self.status()["battles"]
                self.assertEqual((battle["battle"], battle["turn"]), ("Stonebridge, day 2", 3))
                self.assertEqual(as_stored(self.play("report", "moore", "--battle", "Stonebridge").stdout),
                                 self.git("show", "HEAD:battles/day-2-stonebridge/reports/moore.html"))
                self.play("autoplay", "--turns", 99, "--fights", "computer")
                self.assertIsNotNone(self.status()["result"])
                self.assert_verifies()

    def test_a_game_by_mail_sends_the_letters_that_it_owed_and_plays_on(self):
        self.clone("1.0.0-letters-owed")
        self.settings("deadlines: {zone: Europe/London, due: Sunday 20:00, early: 0 minutes}\n")
        self.wait(hours=4)
        self.assertEqual(self.news(), [
            "ney: Turn 1: your sheet is accepted", "ney: Turn 2 is open: your report",
            "ney: Turn 2: your sheet is accepted", "picton: Turn 2 is open: your report"])
        self.assertEqual(as_stored(attached(self.last["picton"], ".html")),
                         self.git("show", "turn/1:reports/picton.html"))
        self.assertEqual((self.news(), self.status()["deadline"]), ([], "2027-03-07T20:00:00Z"))
        self.mail("picton", "checkoff: {Jägers: a}\ndeclarations: {Jägers: advance 1}")
        self.assertEqual(self.news(), ["ney: Turn 3 is open: your report", "picton: Turn 3 is open: your report"])
        self.assertEqual([self.units()[name]["at"] for name in ["Lancers", "Jägers"]], [[29, 4], [42, 30]])
        self.assertIn("Verified in part", self.verdict())

    def test_each_shows_its_old_reports_and_plays_on(self):
        for name in sorted(bundle.stem for bundle in GAMES.glob("*.bundle") if "map" not in bundle.stem):
            with self.subTest(name):
                self.clone(name)
                head, before = self.git("rev-parse", "HEAD"), self.status()
                is_old = not json.loads(self.git("show", "turn/0:entry.json"))["printer"].startswith(
                    self.galloper("--version").stdout.split()[1])
                pages = {player["name"]: self.git("show", f"HEAD:reports/{player['name']}.html").strip()
                         for player in before["players"]}
                for player, page in pages.items():
                    self.assertEqual(as_stored(self.play("report", player).stdout), page)
                    self.assertIn("</html>", self.play("report", player, "--history").stdout)
                self.play("autoplay")
                self.assertEqual(self.status()["played"], before["played"] + 1)
                self.rewind(before["played"])
                self.play("autoplay", "--turns", 99)
                self.assertIsNotNone(self.status()["result"])
                self.assertIn("Verified", self.verdict() if is_old else self.play("verify").stdout)
                self.git("merge-base", "--is-ancestor", head, "HEAD")

    def test_a_waiting_sheet_is_played_with_the_dice_that_were_promised(self):
        self.clone("1.0.0-battle")
        before = self.keep("picton", "before.html")
        self.play("run", self.orders("picton", f"key: {self.view('picton')['key']}\nsalt: pepper"))
        self.assertEqual(self.units()["Lancers"]["at"], [29, 4])
        self.assertEqual([self.view(player)["dice"][0]["salts"] for player in ["ney", "picton"]],
                         [[], [hashed("pepper")]])
        self.check_dice("picton", before)
        self.assertEqual([json.loads((self.game / name).read_text())["format"]
                          for name in ["entry.json", "game.json", "state.json", "reports/ney.json"]], [2, 2, 2, 1])

    def test_the_first_receipt_after_the_upgrade_warns_of_a_line_that_has_changed(self):
        self.clone("1.0.0-battle")
        orders = "checkoff: {Lancers: a}\ndeclarations: {Lancers: wheel left 45}"
        warning = "Galloper has been upgraded, and this line has changed: it is now carried out once"
        self.assertIn(warning, self.play("check", "--from", "ney", self.orders("ney", orders)).stdout)
        self.play("autoplay")
        self.assertNotIn(warning, self.play("check", "--from", "ney", self.orders("ney", orders)).stdout)

    def test_an_old_turn_that_comes_out_the_same_is_replayed(self):
        self.clone("1.0.0-battle")
        said = self.verdict("--received", self.keep("ney", "held.json"))
        self.assertRegex(said, r"^Verified in part. Replayed exactly: turn 1\.\nOnly Galloper 1.0.0 can check")
        self.assertIn("held.json is true", said)

    def test_a_paused_turn_keeps_the_rolls_that_the_players_have_seen(self):
        self.clone("1.0.0-paused")
        before = self.write("before.json", self.git("show", "turn/0:reports/ney.json").encode())
        seen = rolls_in(self.view("umpire"))
        self.assertEqual([roll["purpose"] for roll in seen], ["fire", "fire"])
        self.turn()
        self.assertEqual(self.status()["pause"], "phase c")
        self.play("autoplay")
        self.assertEqual(rolls_in(self.view("umpire"))[:2], seen)
        self.assertEqual(self.view("ney")["dice"][0]["salts"], sorted([hashed("saltpetre"), hashed("brimstone")]))
        self.assertIn("Galloper was upgraded during turn 1", self.notices("ney"))
        self.check_dice("ney", before)
        self.turn(picton="salt: pepper")
        self.play("autoplay")
        self.assertEqual((self.view("ney")["dice"][0]["salts"], self.notices("ney")), ([], ""))

    def test_an_old_turn_is_replayed_with_its_old_dice(self):
        self.clone("1.0.0-rewound")
        [old] = self.view("ney")["dice"]
        self.rewind(1, "--replay")
        [new] = self.view("ney")["dice"]
        self.assertEqual((new["secret"], new["salts"]), (old["secret"], old["salts"]))
        self.assertNotEqual(new["next"], old["next"])
        self.assertEqual(self.git("rev-parse", "turn/2.3"), self.git("rev-parse", "HEAD"))
        self.assertIn("Verified in part", self.verdict())

    def test_under_fog_of_command_allies_share_their_promised_secret_for_one_last_turn(self):
        self.clone("1.0.0-fog-command")
        for distinct in [1, 2]:
            before = self.keep("reille", "before.html")
            self.turn(reille="salt: pepper\ncheckoff: {Voltigeurs: a}\ndeclarations: {Voltigeurs: fire}")
            self.check_dice("reille", before)
            secrets = {self.view(player)["dice"][0]["secret"] for player in ["ney", "reille"]}
            self.assertEqual(len(secrets), distinct)
        self.assertIn("Replayed exactly: turns 2 to 3.", self.verdict())

    def test_the_export_of_an_old_game_has_no_address_and_is_checked_as_far_as_the_game_is(self):
        for name in ["1.0.0-battle", "1.0.0-campaign"]:
            with self.subTest(name):
                self.clone(name)
                self.assertNotEqual(addresses_in(self.game), [])
                self.play("autoplay", "--turns", 9)
                checked = self.verdict().split("Only Galloper")[0]
                self.play("export", "-o", f"export-of-{name}.bundle")
                self.clone(self.desk / f"export-of-{name}.bundle")
                self.assertEqual(addresses_in(self.game), [])
                self.assertEqual(self.verdict().split("Only Galloper")[0], checked)
                self.assertEqual(git(self.game, "tag"), git(self.desk / name, "tag"))
