"""When a turn is played by mail, and who is told.

A test whose description names another program guards against a fault that was reported in that program."""

from deadline_game import NEXT_SUNDAY, SUNDAY, DeadlineTest, reports_of
from mail_game import MAILBOX, text_of
from umpire import ALLIED_SCENARIO, FOUGHT_TO_THE_END, REFUSED, SCENARIO, SET_UP_ORDERS, SET_UP_SCENARIO


class DaylightSaving(DeadlineTest):
    """njudge: deadlines left their time on the clock once daylight saving began."""

    def deadline_after(self, time):
        self.set_clock(time)
        self.play("run", "--force")
        self.news()
        return self.deadline()

    def test_a_weekly_deadline_stays_at_eight_when_the_clocks_go_forward(self):
        self.set_clock("2027-03-15 12:00")
        self.begin()
        self.assertEqual(self.deadline(), "2027-03-21T20:00:00Z")
        self.assertEqual(self.deadline_after("2027-03-21 20:15"), "2027-03-28T19:00:00Z")
        self.assertIn("Sunday 28 March 2027, 20:00 BST (19:00 UTC)", self.told["ney"])
        self.assertEqual(self.deadline_after("2027-03-28 19:15"), "2027-04-04T19:00:00Z")

    def test_a_weekly_deadline_stays_at_eight_when_the_clocks_go_back(self):
        self.set_clock("2027-10-18 12:00")
        self.begin()
        self.assertEqual(self.deadline(), "2027-10-24T19:00:00Z")
        self.assertEqual(self.deadline_after("2027-10-24 19:15"), "2027-10-31T20:00:00Z")
        self.assertIn("Sunday 31 October 2027, 20:00 GMT", self.told["ney"])
        self.assertEqual(self.deadline_after("2027-10-31 20:15"), "2027-11-07T20:00:00Z")

    def test_a_deadline_in_the_skipped_hour_takes_the_later_sense(self):
        self.set_clock("2027-03-22 12:00")
        self.begin(due="Sunday 01:30")
        self.assertEqual(self.deadline(), "2027-03-28T01:30:00Z")
        self.assertEqual(self.deadline_after("2027-03-28 01:45"), "2027-04-04T00:30:00Z")

    def test_a_deadline_in_the_repeated_hour_falls_the_second_time_only(self):
        self.set_clock("2027-10-25 12:00")
        self.begin("missed: pre-filled", "grace: 0", "remind: never", due="Sunday 01:30")
        self.send("ney")
        self.assertEqual(self.news("2027-10-31 00:30"), [])
        self.assertEqual(self.news("2027-10-31 01:30")[:2], reports_of(2))
        self.assertEqual(self.deadline(), "2027-11-07T01:30:00Z")

    def test_an_extension_in_days_keeps_the_time_on_the_clock(self):
        self.set_clock("2027-03-22 12:00")
        self.begin(due="Saturday 20:00")
        self.play("extend", "2", "days")
        self.assertEqual(self.deadline(), "2027-03-29T19:00:00Z")


class Timing(DeadlineTest):
    def test_a_deadline_is_at_least_half_the_shortest_gap_away(self):
        self.set_clock("2027-03-02 08:00")
        self.begin(due="[Wednesday 20:00, Sunday 20:00]")
        self.assertEqual(self.deadline(), "2027-03-03T20:00:00Z")
        self.play("run", "--force")
        self.news("2027-03-02 08:01")
        self.assertEqual(self.deadline(), SUNDAY)

    def test_at_least_passes_over_daily_deadlines_that_are_too_near(self):
        self.begin("at least: 3 days", due="20:00")
        self.assertEqual(self.deadline(), "2027-03-04T20:00:00Z")

    def test_the_turn_is_played_when_fifteen_minutes_of_grace_are_over(self):
        self.begin("missed: pre-filled", "remind: never")
        self.send("ney")
        self.assertEqual(self.news("2027-03-07 20:14:59"), [])
        self.assertEqual(self.news("2027-03-07 20:15")[:2], reports_of(2))
        self.assertEqual(self.deadline(), NEXT_SUNDAY)

    def test_a_sheet_sent_within_the_grace_is_in_time(self):
        self.begin("missed: computer", "remind: never", "grace: 2 hours")
        self.send("ney")
        self.assertEqual(self.news("2027-03-07 21:59"), [])
        self.send("picton")
        self.assertEqual(self.news("2027-03-07 22:00"), reports_of(2))
        self.assertNotIn("No sheet came", self.told["picton"])

    def test_only_the_awaited_are_reminded_a_day_before_and_only_once(self):
        self.begin()
        self.send("ney")
        self.assertEqual(self.news("2027-03-06 19:59"), [])
        self.assertEqual(self.news("2027-03-06 20:00"), ["picton: Turn 1 is nearly due"])
        self.assertIn("Your report is attached", self.told["picton"])
        self.assertEqual(self.news("2027-03-06 20:05") + self.news("2027-03-07 19:55"), [])

    def test_a_daily_game_reminds_a_quarter_of_a_day_before(self):
        self.begin(due="20:00")
        self.assertEqual(self.news("2027-03-02 13:59"), [])
        self.assertEqual(self.news("2027-03-02 14:00"),
                         ["ney: Turn 1 is nearly due", "picton: Turn 1 is nearly due"])

    def test_remind_sets_the_time_of_the_reminder_in_every_turn(self):
        self.begin("remind: 2 hours", "missed: pre-filled")
        for turn, day in [(1, "2027-03-07"), (2, "2027-03-14")]:
            self.send("ney")
            self.assertEqual(self.news(f"{day} 17:59"), [])
            self.assertEqual(self.news(f"{day} 18:00"), [f"picton: Turn {turn} is nearly due"])
            self.news(f"{day} 20:15")

    def test_the_turn_is_played_fifteen_minutes_after_the_last_sheet(self):
        self.begin()
        self.send("ney")
        self.set_clock("2027-03-02 09:00")
        self.send("picton")
        self.assertEqual(self.news("2027-03-02 09:14:59"), [])
        self.assertEqual(self.news("2027-03-02 09:15"), reports_of(2))

    def test_a_change_of_mind_starts_the_wait_again_and_is_played(self):
        self.begin("early: 1 hour")
        self.send("ney", "picton")
        self.wait(minutes=50)
        self.answer(self.message("ney", self.prefilled("ney").replace("\n...", "\n  Lancers: advance 5\n...")))
        self.assertEqual(self.news("2027-03-01 13:49"), [])
        self.assertEqual(self.news("2027-03-01 13:50"), reports_of(2))
        self.assertGreater(self.unit("Lancers")["at"][0], 24)

    def test_with_no_early_run_the_turn_waits_for_its_deadline(self):
        self.begin("early: never")
        self.send("ney", "picton")
        self.assertEqual(self.news("2027-03-07 20:14"), [])
        self.assertEqual(self.news("2027-03-07 20:15"), reports_of(2))

    def test_with_no_deadlines_the_first_tick_after_the_last_sheet_plays(self):
        self.begin(due=None)
        self.assertIn("There is no deadline", self.told["ney"])
        self.send("ney")
        self.assertEqual(self.news("2027-04-01 12:00"), [])
        self.send("picton")
        self.assertEqual(self.news(), reports_of(2))

    def test_a_games_own_deadlines_replace_the_folders(self):
        self.write("mail.yaml", f"address: {MAILBOX}\ndeadlines: {{zone: Europe/London, due: Sunday 20:00}}")
        self.new_by_mail()
        self.write("ford/mail.yaml", "deadlines: {zone: America/New_York, due: Friday 18:00}")
        self.assertEqual(self.news(), reports_of(1))
        self.assertEqual(self.deadline(), "2027-03-05T23:00:00Z")


class MissedTurns(DeadlineTest):
    def miss(self, *policy):
        self.begin(*policy)
        self.send("picton")
        return self.news("2027-03-07 20:15")

    def test_by_default_the_game_waits_says_so_once_and_goes_on_with_the_late_sheet(self):
        self.assertEqual(self.miss(), ["ney: Turn 1 is waiting for you", "umpire: Turn 1 is waiting for ney"])
        self.assertEqual(self.news("2027-03-08 12:00"), [])
        self.send("ney")
        self.assertEqual(self.news(), reports_of(2))

    def test_the_pre_filled_sheet_is_played_for_a_missing_player(self):
        self.assertEqual(self.miss("missed: pre-filled"), [*reports_of(2), "umpire: Turn 1 was played without ney"])
        self.assertIn("your pre-filled one was played", self.told["ney"])
        self.assertNotIn("No sheet came", self.told["picton"])
        self.assertEqual(self.unit("Lancers")["at"], [24, 4])

    def test_a_sheet_that_is_too_late_is_called_late_and_the_umpire_is_told_once(self):
        self.miss("missed: pre-filled")
        for player, notices in [("ney", ["umpire: ney's sheet came too late"]), ("ney", []), ("picton", [])]:
            self.receive(self.message(player, self.prefilled(player).replace("turn: 2", "turn: 1")))
            self.assertEqual(self.news(), [f"{player}: Turn 2: your sheet is NOT accepted", *notices])
            self.assertIn("Turn 1 has been played.", self.told[player])

    def test_the_computer_writes_for_a_missing_player(self):
        self.assertEqual(self.miss("missed: computer"), [*reports_of(2), "umpire: Turn 1 was played without ney"])
        self.assertIn("the computer wrote one", self.told["ney"])
        self.assertNotEqual(self.unit("Lancers")["at"], [24, 4])
        self.play("verify")

    def test_with_most_players_missing_the_game_waits_until_the_umpire_extends(self):
        self.begin("missed: computer", "remind: never")
        self.assertIn("umpire: Turn 1 is waiting for ney and picton", self.news("2027-03-07 20:15"))
        self.assertIn("Most of the players are missing", self.told["umpire"])
        self.send("ney")
        self.assertEqual(self.news("2027-03-08 12:00"), [])
        self.play("extend", "1", "day")
        self.assertEqual(self.news(), ["ney: Turn 1: a new deadline", "picton: Turn 1: a new deadline"])
        self.assertEqual(self.news("2027-03-09 12:15")[:2], reports_of(2))

    def test_a_player_with_nothing_to_order_is_neither_missing_nor_counted(self):
        self.begin("missed: pre-filled", scenario=ALLIED_SCENARIO)
        self.send("ney")
        self.assertEqual(self.news("2027-03-07 20:15"), [
            "perponcher: Turn 1 is waiting for you", "picton: Turn 1 is waiting for you",
            "umpire: Turn 1 is waiting for picton and perponcher"])

    def test_a_player_who_said_until_is_not_awaited_before_it_runs_out(self):
        self.begin()
        self.send("ney", more="until: 2")
        self.send("picton")
        self.assertEqual(self.news("2027-03-01 12:15"), reports_of(2))
        self.assertEqual([player for player, text in self.told.items() if "will not wait" in text], ["ney"])
        self.assertEqual(self.news("2027-03-06 20:00"), ["picton: Turn 2 is nearly due"])
        self.send("picton")
        self.assertEqual(self.news("2027-03-06 20:15"), reports_of(3))
        self.assertNotIn("No sheet came", self.told["ney"])
        self.assertEqual(self.status()["waiting"], ["ney", "picton"])

    def test_a_tick_plays_one_turn_though_every_sheet_stands_for_more(self):
        self.begin(due=None)
        self.send("ney", "picton", more="until: 3")
        self.assertEqual([self.news(), self.news()], [reports_of(2), reports_of(3)])


class MoreTime(DeadlineTest):
    def ask(self, player, words="extend"):
        self.receive(self.message(player, f"{words}\nkey: {self.key(player)}\n"))
        return self.news()

    def test_a_paused_game_takes_sheets_but_neither_reminds_nor_plays(self):
        self.begin("missed: pre-filled")
        self.play("pause")
        self.assertEqual(self.news(), ["ney: The game is paused", "picton: The game is paused"])
        self.send("ney")
        self.assertEqual(self.news("2027-03-07 12:00") + self.news("2027-03-07 20:15"), [])
        self.send("picton")
        self.assertEqual(self.news("2027-06-01 12:00"), [])
        self.play("resume")
        self.assertEqual(self.news(), ["ney: The game goes on", "picton: The game goes on"])
        self.assertEqual(self.news("2027-06-01 12:15"), reports_of(2))

    def test_resuming_gives_a_full_time_to_write(self):
        self.begin()
        self.play("pause")
        self.news("2027-03-07 19:00")
        self.play("resume")
        self.news()
        self.assertIn("due by Sunday 14 March 2027, 20:00 GMT", self.told["picton"])
        self.assertEqual(self.deadline(), NEXT_SUNDAY)

    def test_a_short_pause_does_not_take_back_an_extension(self):
        self.begin()
        for command in [["extend", "2", "weeks"], ["pause"], ["resume"]]:
            self.play(*command)
        self.assertEqual(self.deadline(), "2027-03-21T20:00:00Z")

    def test_the_umpire_extends_by_a_length_or_to_a_local_time(self):
        self.begin("missed: pre-filled", "remind: never")
        self.send("ney")
        self.play("extend", "2", "days")
        self.assertEqual(self.news(), ["ney: Turn 1: a new deadline", "picton: Turn 1: a new deadline"])
        self.assertIn("Tuesday 9 March 2027, 20:00 GMT", self.told["picton"])
        self.assertEqual(self.news("2027-03-07 20:15"), [])
        self.play("extend", "2027-04-02", "20:00")
        self.assertEqual(self.deadline(), "2027-04-02T19:00:00Z")

    def test_rulings_that_make_no_sense_are_refused_and_change_nothing(self):
        self.begin()
        head = self.git("rev-parse", "HEAD")
        for command, cause in [("resume", "not paused"), ("extend soon", "neither a length of time"),
                               ("extend 2027-03-09", "neither"), ("extend 2027-02-01 20:00", "has passed")]:
            self.assertIn(cause, self.play(*command.split(), code=REFUSED).stderr)
        self.assertEqual(self.git("rev-parse", "HEAD"), head)
        self.play("pause")
        self.assertIn("already paused", self.play("pause", code=REFUSED).stderr)
        self.assertIn("galloper resume", self.play("extend", "1", "day", code=REFUSED).stderr)

    def test_a_player_who_asks_for_more_than_the_extension_is_told_that_it_is_the_most(self):
        self.begin("extension: 1 day")
        self.receive(self.message("ney", f"extend 3 days\nkey: {self.key('ney')}\n"))
        self.assertIn("You have been given 1 day. That is the most", "".join(map(text_of, self.letters())))

    def test_a_request_in_prose_is_told_the_word_for_it(self):
        self.begin()
        self.assertEqual(self.ask("ney", "Could I have a couple of days?"), ["ney: No sheet was found"])
        self.assertIn("If you want more time, send the word `extend`", self.told["ney"].split("\n\n")[0])

    def test_each_player_takes_no_more_than_the_extension_once_a_turn(self):
        self.begin("extension: 1 day")
        self.assertIn("picton: Turn 1: a new deadline", self.ask("ney", "extend 3 days"))
        self.assertEqual(self.deadline(), "2027-03-08T20:00:00Z")
        self.assertEqual(self.ask("ney"), ["ney: About more time", "umpire: ney asks for more time"])
        self.ask("picton", "extend 2 hours")
        self.assertEqual(self.deadline(), "2027-03-08T22:00:00Z")
        self.play("run", "--force")
        self.ask("ney")
        self.assertEqual(self.deadline(), "2027-03-08T20:00:00Z")

    def test_with_no_extension_a_request_goes_to_the_umpire_once(self):
        self.begin()
        self.assertEqual(self.ask("ney", "extend 1 day"),
                         ["ney: About more time", "umpire: ney asks for more time"])
        self.assertIn("`galloper extend 1 day`", self.told["umpire"])
        self.assertEqual((self.ask("ney"), self.deadline()), (["ney: About more time"], SUNDAY))

    def test_a_request_without_the_key_moves_nothing(self):
        self.begin("extension: 1 day")
        self.assertIn("`key` line", text_of(self.answer(self.message("ney", "extend"))))
        self.assertEqual(self.deadline(), SUNDAY)


class WrongClocks(DeadlineTest):
    """njudge: a clock set a year ahead defaulted the late players, and revealed everyone else's orders."""

    JUMPED = ["umpire: The clock has jumped, and the game is paused"]

    def setUp(self):
        super().setUp()
        self.begin("missed: pre-filled", "remind: never")
        self.send("ney")

    def test_a_year_ahead_nothing_is_played_until_the_clock_is_right_and_the_umpire_resumes(self):
        self.assertEqual(self.news("2028-03-01 12:00"), self.JUMPED)
        self.assertEqual(self.news("2028-03-01 12:05") + self.news("2027-03-02 12:00"), [])
        self.assertEqual((self.status()["played"], self.status()["paused"]), (0, True))
        self.play("resume")
        self.assertEqual(self.news(), ["ney: The game goes on", "picton: The game goes on"])
        self.assertEqual(self.deadline(), SUNDAY)
        self.assertEqual(self.news("2027-03-07 20:15")[:2], reports_of(2))

    def test_a_year_ahead_the_reports_of_a_turn_that_was_played_are_held_back(self):
        self.play("run", "--force")
        self.assertEqual(self.news("2028-03-01 12:00"), self.JUMPED)
        self.set_clock("2027-03-02 12:00")
        self.play("resume")
        self.assertEqual((self.news(), self.deadline()), (reports_of(2), SUNDAY))

    def test_a_sheet_taken_by_the_wrong_clock_can_be_replaced_and_is_played_early(self):
        self.news("2028-03-01 12:00")
        self.send("picton")
        self.set_clock("2027-03-02 12:00")
        self.play("resume")
        self.news("2027-03-02 12:01")
        self.send("picton", more="until: 2")
        self.assertEqual(self.news("2027-03-02 12:16"), reports_of(2))

    def test_a_clock_set_back_by_over_an_hour_pauses_the_game(self):
        self.assertEqual(self.news("2027-03-01 11:00"), [])
        self.assertEqual(self.news("2027-03-01 09:59"), self.JUMPED)
        self.send("picton")
        self.assertEqual(self.news("2027-03-01 13:00"), [])
        self.play("resume")
        self.news()
        self.assertEqual(self.news("2027-03-01 13:15"), reports_of(2))

    def test_sixty_days_of_silence_is_a_jump_though_the_deadline_is_not_near(self):
        self.play("extend", "30", "weeks", "--force")
        self.news()
        self.assertEqual(self.news("2027-04-30 12:00"), [])
        self.assertEqual(self.news("2027-06-29 12:01"), self.JUMPED)

    def test_a_machine_that_was_off_until_long_after_the_deadline_waits(self):
        self.assertEqual(self.news("2027-03-08 21:00"), self.JUMPED)

    def test_a_machine_that_was_off_until_soon_after_the_deadline_plays(self):
        self.assertEqual(self.news("2027-03-08 19:00")[:2], reports_of(2))


class FromFirstToLast(DeadlineTest):
    def test_the_next_tick_sends_the_reports_of_turns_run_by_hand_once(self):
        self.begin()
        self.play("run", self.sheet("ney"), self.sheet("picton"))
        self.play("autoplay")
        self.assertEqual(self.news("2027-03-06 12:00"), sorted(
            [*reports_of(3), "ney: Your report after turn 1", "picton: Your report after turn 1"]))
        self.assertEqual((self.news(), self.deadline()), ([], NEXT_SUNDAY))

    def test_five_turns_straight_equal_five_with_a_reload_and_a_tick_between(self):
        """triplea: resuming from a save paid income twice."""
        self.begin(scenario=FOUGHT_TO_THE_END.replace("turns: 3", "turns: 9"))
        for _ in range(5):
            self.play("autoplay")
            self.tick()
        in_steps = self.report("umpire")
        self.new(FOUGHT_TO_THE_END.replace("turns: 3", "turns: 9"), folder="straight/ford")
        self.play("autoplay", "--turns", "5")
        self.assertEqual((in_steps["turn"], in_steps), (5, self.report("umpire")))

    def test_a_set_up_is_asked_for_taken_and_played_by_mail(self):
        self.assertIn("ney: The set-up is open: your report", self.begin(scenario=SET_UP_SCENARIO))
        self.assertIn("Sheets for the set-up are due by Sunday 7 March", self.told["ney"])
        sheet = f"game: ford\nturn: 0\nplayer: ney\nkey: {self.key('ney')}\n{SET_UP_ORDERS}...\n"
        self.assertEqual(self.answer(self.message("ney", sheet))["Subject"],
                         "[ford] The set-up: your sheet is accepted")
        self.assertEqual(self.news("2027-03-01 12:15"), reports_of(1))
        self.assertIn("Serial A", self.prefilled("ney"))

    def test_the_end_is_told_to_everyone_once_and_no_more_is_asked_for(self):
        self.begin(scenario=SCENARIO.replace("turns: 3", "turns: 1"))
        sheet = self.prefilled("ney")
        self.send("ney", "picton")
        self.assertEqual(self.news("2027-03-01 12:15"), [
            "ney: The battle has ended, with turn 1", "picton: The battle has ended, with turn 1",
            "umpire: The battle has ended"])
        self.assertNotRegex(self.told["ney"], r"due by|\.yaml")
        self.assertEqual(self.news("2027-03-07 20:15") + self.news("2028-03-07 20:15"), [])
        self.assertIsNone(self.deadline())
        late = self.answer(self.message("ney", sheet))
        self.assertIn("NOT accepted", late["Subject"])
        self.assertIn("ended with turn 1", text_of(late))
        self.assertIn("ended with turn 1", self.play("extend", "1", "day", code=REFUSED).stderr)

    def test_status_shows_the_deadline_the_pause_and_the_letters_that_have_not_gone(self):
        def facts():
            return [self.status()[name] for name in ["deadline", "paused", "letters_owed", "sent", "waiting"]]

        self.begin()
        self.send("ney")
        self.assertIn("is open, until Sunday 7 March 2027, 20:00 GMT.", self.play("status").stdout)
        self.assertEqual(facts(), [SUNDAY, False, 0, ["ney"], ["picton"]])
        self.play("pause")
        self.assertRegex(self.play("status").stdout,
                         r"(?s)paused until `galloper resume`.*Not yet sent to ney: The game is paused")
        self.assertEqual(facts()[1:3], [True, 2])
        self.news()
        self.assertNotIn("Not yet sent", self.play("status").stdout)
