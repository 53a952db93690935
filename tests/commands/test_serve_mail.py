"""The server beside real mail servers and the command line, on the same games."""

import re
import socket
import subprocess
from email.message import EmailMessage

from riding_game import RIDE, RIDE_FOR_THREE, RidingTest, ride
from servers import HOST, MAILBOX, ServerTest, address, sheet_in, text_of
from umpire import ENVIRONMENT
from web_server import path_of, wait_until

URL = "https://games.example.org"


class MailAndLinksTest(RidingTest, ServerTest):
    def setUp(self):
        super().setUp()
        self.serve()
        self.addCleanup(self.server.stop)

    def make_by_mail(self, *options):
        """Makes a game whose players all have addresses."""
        self.new(RIDE)
        self.players = [player["name"] for player in self.status()["players"]]
        for player in self.players:
            self.play(*options, "player", "address", player, address(player))

    def letter(self, player, subject):
        return wait_until(lambda: self.letters(player, subject), f"{player} was sent '{subject}'")[-1]

    def links_in(self, letter):
        return re.findall(r"\S+/play/\w+", text_of(letter))

    def link_in(self, letter, player):
        """Checks that the letter has one link, and that it is its reader's own."""
        [link] = set(self.links_in(letter))
        self.assertTrue(link.startswith(URL + "/play/"), link)
        self.assertEqual(self.server.get(path_of(link) + "/state").json()["viewer"], player)
        return path_of(link)

    def sheet_with_key(self, player, inches):
        key = re.search(r"^key: \S+", sheet_in(self.letter(player, "Turn 1 is open")), re.MULTILINE)[0]
        return f"{ride(self.game.name, player, inches)}{key}\n...\n"

    def mail_sheet(self, player, inches):
        message = EmailMessage()
        message["From"], message["To"], message["Subject"] = address(player), MAILBOX, "Orders"
        message.set_content(self.sheet_with_key(player, inches))
        self.smtp.post(message)


class OneTurn(MailAndLinksTest):
    def test_one_sheet_comes_by_link_one_by_mail_and_one_by_submit(self):
        self.configure(deadlines={"early": "0 minutes"})
        self.server.start("--url", URL)
        self.server.make_game("ford", RIDE_FOR_THREE)
        self.players = ["ney", "picton", "uxbridge"]
        for player in self.players:
            self.server.change("ford", "player", action="address", player=player, address=address(player)).json()
        for player in self.players:
            self.links["ford", player] = self.link_in(self.letter(player, "Turn 1 is open"), player)

        self.mail_sheet("picton", 5)
        self.play("submit", self.write("uxbridge.yaml", self.sheet_with_key("uxbridge", 4)))
        self.assertEqual(self.send("ford", "ney", 3).status, 200)
        for player in self.players:
            link = self.link_in(self.letter(player, "Turn 2 is open"), player)
            self.assertEqual(link, self.links["ford", player])
        self.assertEqual(self.server.stop(), 0)

        self.assertEqual(self.ridden("ford"), {"ney": 3, "picton": 5, "uxbridge": 4})
        self.assert_played_once_and_reported()
        history = subprocess.run(["git", "-C", self.game, "cat-file", "--batch-all-objects", "--batch"],
                                 env=ENVIRONMENT, capture_output=True, check=True).stdout.decode(errors="replace")
        self.assertIn("Dragoons: advance 4", history)
        for link in self.links.values():
            self.assertNotIn(link.rpartition("/")[2], history + self.server.log)

    def test_letters_have_links_only_once_the_settings_give_an_address(self):
        self.configure(deadlines={"early": "0 minutes"})
        self.make_by_mail()
        self.server.start()
        for player in self.players:
            self.assertEqual(self.links_in(self.letter(player, "Turn 1 is open")), [])
        self.configure(deadlines={"early": "0 minutes"}, url=URL)
        self.play("submit", *[self.write(f"{player}.yaml", ride("ford", player, 2)) for player in self.players])
        for player in self.players:
            self.link_in(self.letter(player, "Turn 2 is open"), player)

    def test_ticks_by_hand_beside_the_server_play_and_send_nothing_twice(self):
        self.configure(deadlines={"early": "0 minutes"})
        self.make_by_mail()
        self.server.start("--url", URL)
        self.tick()
        self.links["ford", "ney"] = self.link_in(self.letter("ney", "Turn 1 is open"), "ney")
        self.mail_sheet("picton", 5)
        self.assertEqual(self.send("ford", "ney", 3).status, 200)
        self.tick()
        self.tick()
        self.link_in(self.letter("picton", "Turn 2 is open"), "picton")
        self.assertEqual(self.server.stop(), 0)
        self.assertEqual(self.ridden("ford"), {"ney": 3, "picton": 5})
        self.assert_played_once_and_reported()
        self.assertEqual([len(self.reports(player, 1)) for player in self.players], [1, 1])
        self.assertEqual(len(self.letters("picton", "is accepted")), 1)


class Deadlines(MailAndLinksTest):
    def serve_at(self, time):
        self.server.stop()
        self.server.start("--url", URL, "--now", time)

    def test_the_server_alone_reminds_the_late_player_and_then_plays_without_him(self):
        self.configure(deadlines={"zone": "Europe/London", "due": "Sunday 20:00", "missed": "pre-filled"})
        self.make_by_mail("--now", "2027-03-01T11:00:00Z")
        self.serve_at("2027-03-01T12:00:00Z")
        self.links["ford", "ney"] = self.link_in(self.letter("ney", "Turn 1 is open"), "ney")
        self.assertEqual(self.send("ford", "ney", 3).status, 200)

        self.serve_at("2027-03-06T20:00:00Z")
        self.link_in(self.letter("picton", "Turn 1 is nearly due"), "picton")
        self.assertEqual(self.turns_played(), [])

        self.serve_at("2027-03-07T20:15:00Z")
        self.letter("umpire", "Turn 1 was played without picton")
        self.assertIn("Sunday 14 March 2027", text_of(self.letter("ney", "Turn 2 is open")))
        self.assertEqual(self.server.stop(), 0)
        self.assertEqual(self.ridden("ford"), {"ney": 3, "picton": 0})
        self.assertEqual([len(self.letters(player, "nearly due")) for player in self.players], [0, 1])
        self.assert_played_once_and_reported()


class TroubledMail(MailAndLinksTest):
    def test_mail_servers_that_are_down_hold_up_only_the_game_by_mail(self):
        self.new_ride("mill")
        self.make_by_mail()
        self.imap.stop()
        self.smtp.stop()
        self.server.start()
        wait_until(lambda: "error" in self.server.read_log(), "the failure was logged")
        self.assert_plays_first_turn("mill")

    def test_a_mailbox_that_never_answers_holds_up_no_game_that_has_another_or_none(self):
        silent = self.enterContext(socket.create_server((HOST, 0)))
        silent.settimeout(60)
        self.configure(deadlines={"early": "0 minutes"})
        self.new_ride("ford")
        self.play("player", "address", "ney", address("ney"))
        (self.desk / "mail.yaml").rename(self.game / "mail.yaml")
        self.configure(fetch=f"imap://{HOST}:{silent.getsockname()[1]}")
        self.new_ride("mill")
        self.server.start()
        caller = self.enterContext(silent.accept()[0])
        self.assert_plays_first_turn("mill")
        self.assert_plays_first_turn("ford")
        self.letter("ney", "[ford] Turn 2 is open")
        with self.assertRaises(BlockingIOError, msg="The letter waited until the silent mailbox was given up."):
            caller.recv(1, socket.MSG_DONTWAIT)
