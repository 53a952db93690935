"""What a player by link is told when the turn did not go by his own latest sheet."""

from riding_game import RidingTest, ride


class StandIns(RidingTest):
    def setUp(self):
        super().setUp()
        self.new_ride("ride")
        self.server.start()

    def current(self, player):
        return self.server.get(self.links["ride", player] + "/state").json()["reports"][-1]

    def test_the_player_and_the_log_say_that_the_computer_wrote_a_sheet(self):
        self.send("ride", "ney", 3)
        self.server.change("ride", "run", force=True, computer=True).json()
        self.assertIn("No sheet came from you for turn 1, so the computer wrote one.",
                      self.current("picton")["status"])
        self.assertNotIn("computer", self.current("ney")["status"])
        log = self.play("log").stdout
        self.assertIn("sheet from ney\n", log)
        self.assertIn("sheet from picton, written by the computer\n", log)

    def test_a_rewind_gives_each_player_back_his_own_sheet_for_that_turn(self):
        for turn, inches in [(1, 3), (2, 5)]:
            for player in ["ney", "picton"]:
                self.assertNotIn("earlier_sheet", self.current(player))
                self.send("ride", player, inches, turn)
        self.server.change("ride", "rewind", to="0", why="a slip").json()
        self.assertEqual(self.current("ney")["earlier_sheet"], ride("ride", "ney", 3))
        self.assertEqual(self.ridden("ride"), {"ney": 0, "picton": 0})

    def test_a_downloaded_report_passes_the_audit(self):
        self.assert_plays_first_turn("ride")
        self.write("mine.html", self.server.get(self.links["ride", "ney"] + "/file/turn-1").body)
        self.assertIn("mine.html is true", self.play("verify", "--received", self.desk / "mine.html").stdout)
