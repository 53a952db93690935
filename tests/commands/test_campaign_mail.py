"""A map campaign by mail: eight players through real servers, and what a message is taken to be about."""

import re

from campaign_game import BATTLES, CAMPAIGN, FIRST_ORDERS, PLAYERS, CampaignGameTest
from mail_game import attachments_of, text_of
from servers import ServerTest, address, reply_to


class EightPlayers(ServerTest):
    def answer(self, player, subject, orders=""):
        reply = reply_to(self.letters(player, subject)[-1])
        if orders:
            sheet = next(reply.iter_attachments())
            sheet.set_content(re.sub(r"(?s)declarations:.*", orders + "\n...\n", sheet.get_content()),
                              filename="orders.yaml")
        self.smtp.post(reply)

    def subjects_for(self, player):
        subjects = [letter["Subject"].removeprefix("[ford] ") for letter in self.letters(player)]
        return [subject for subject in subjects if "your sheet is accepted" not in subject]

    def test_two_battles_are_fought_at_once_with_no_command_but_tick(self):
        self.serve()
        with_addresses = re.sub(rf"{{name: ({'|'.join(PLAYERS)})\b", lambda m: f"{m[0]}, email: {address(m[1])}",
                                CAMPAIGN.replace("days: 3", "days: 2"))
        self.new(with_addresses)
        self.tick()
        for player in PLAYERS:
            self.answer(player, "Day 1 is open", FIRST_ORDERS.get(player, ""))
        self.tick()
        # The battle at Mons is over before the one at Ligny has had a turn.
        for place, players in BATTLES.items():
            for turn in (1, 2):
                self.assertEqual(self.status()["played"], 0)
                for player in players:
                    self.answer(player, f"{place}, day 1: Turn {turn} is open")
                self.tick()
        for player in PLAYERS:
            self.answer(player, "Day 2 is open", "declarations: {}")
        self.tick()
        on_the_map = [f"Day {day} is open: your report" for day in (1, 2)] + ["The campaign has ended, with day 2"]
        for player in PLAYERS:
            place = next((place for place, players in BATTLES.items() if player in players), None)
            in_battle = [f"{place}, day 1: {news}" for news in [
                "Turn 1 is open: your report", "Turn 2 is open: your report", "The battle has ended, with turn 2"]]
            self.assertEqual(self.subjects_for(player), on_the_map[:1] + in_battle * bool(place) + on_the_map[1:])
        ids = [letter["Message-ID"] for player in PLAYERS for letter in self.letters(player)]
        self.assertEqual(len(ids), len(set(ids)))
        self.assertEqual(self.subjects_for("umpire"), ["The campaign has ended"])
        self.assertEqual({force["name"]: force["place"] for force in self.report("hill")["forces"]},
                         {"Flank Guard": "Brussels"})
        self.play("verify")


class Requests(CampaignGameTest):
    def begin_by_mail(self, *options):
        self.settings("deadlines: {zone: UTC, due: Sunday 20:00, missed: pre-filled, early: never}\n")
        self.new(CAMPAIGN)
        for player in ["ney", "picton", "davout", "napoleon"]:
            self.play("player", "address", player, f"{player}@example.org")
        self.news()
        self.wait(days=4)
        self.march(*options)
        return self.news()

    def ask(self, player, words):
        return self.answer(self.message(player, f"{words}\nkey: {self.view(player)['key']}\n"))

    def deadlines(self):
        return {battle["battle"][:-7]: battle["deadline"] for battle in self.status()["battles"]}

    def test_each_battle_has_a_deadline_and_the_map_has_none(self):
        self.assertEqual(self.begin_by_mail(), [f"{player}: Mons, day 1: Turn 1 is open: your report"
                                                for player in ["ney", "picton"]])
        self.play("extend", "2 days", "--battle", "Ligny")
        self.assertEqual((self.status()["deadline"], self.deadlines()),
                         (None, {"Mons": "2027-03-14T20:00:00Z", "Ligny": "2027-03-16T20:00:00Z"}))
        self.assertIn("Sunday 14 March", text_of(self.ask("ney", "status")))
        self.assertEqual(text_of(self.ask("davout", "status")).strip(),
                         "Day 1 is under way, and nothing is asked of you on the map.")
        files = attachments_of(self.ask("ney", "resend"))
        self.assertIn(b"battle: Mons, day 1", next(files[name] for name in files if name.endswith(".yaml")))
        self.play("pause")
        self.assertEqual([battle["paused"] for battle in self.status()["battles"]], [True, True])
        self.play("resume")
        self.assertEqual([battle["paused"] for battle in self.status()["battles"]], [False, False])

    def test_the_umpire_is_told_that_the_table_is_wanted_but_not_where(self):
        news = self.begin_by_mail("--fights", "table")
        self.assertIn("ney: Mons, day 1: The battle is for the club's table", news)
        self.assertIn("umpire: In a battle: The club's table is wanted", news)
        self.assertNotRegex(text_of(self.last["umpire"]), "Mons|Ligny")
        self.assertEqual(self.deadlines(), {"Mons": None, "Ligny": None})

    def test_a_battle_sheet_without_its_battle_line_is_told_the_line(self):
        self.begin_by_mail()
        sheet = re.sub(r"(?m)^battle:.*\n", "", self.play("sheet", "ney").stdout)
        self.assertIn("needs the line `battle: Mons", text_of(self.answer(self.message("ney", sheet))))

    def test_nobody_is_blamed_for_a_battle_that_is_left_to_the_computer(self):
        self.begin_by_mail()
        self.letters()
        self.play("fight", "computer")
        self.tick()
        letters = [text_of(letter) for letter in self.letters() if letter["To"] == address("ney")]
        self.assertNotEqual(letters, [])
        self.assertNotIn("No sheet came", "".join(letters))

    def test_a_resignation_must_say_that_it_is_for_the_whole_campaign(self):
        self.begin_by_mail("--fights", "computer")
        self.assertIn("battle: all", text_of(self.ask("napoleon", "resign")))
        self.assertIsNone(self.status()["result"])
        self.ask("napoleon", "resign\nbattle: all")
        self.assertEqual(self.status()["result"]["winner"], "Allies")
        self.assert_verifies()
