"""A game on Discord or Discourse, and the tests that both services must pass.

A service's test class gives `open_service`, which starts a server like the one in discord_server.py."""

import itertools
import json
import re
import shutil
import signal
import subprocess
import sys
from collections import namedtuple
from unittest import mock

from campaign_game import BATTLES, CAMPAIGN, FIRST_ORDERS, PLAYERS
from team_game import TeamGameTest
from umpire import DONE, ENVIRONMENT, GALLOPER, INTERRUPTER, IN_FULL, MACHINE_FAILED, files_under, git

Post = namedtuple("Post", "text files")

# Neither unit can see the other, since the Foot are deep in the wood.
DUEL = """\
format: 1
name: The duel
rules: napoleonic
turns: 3
table: {width: 48, depth: 12}
terrain:
  - {name: Black Wood, kind: woods, area: [[34, 0], [48, 0], [48, 12], [34, 12]]}
sides:
  - {name: French, players: [{name: ney}], units: [{name: Guard, type: infantry, at: [4, 6], facing: E}]}
  - {name: Allies, players: [{name: picton}], units: [{name: Jägers, type: infantry, at: [44, 6], facing: W}]}
"""
DEADLINES = "deadlines: {zone: UTC, due: Sunday 20:00, missed: pre-filled, early: 0}\n"
ACCEPTED = "your sheet is accepted"


def march(unit, x, y):
    return f"checkoff:\n  {unit}: a\ndeclarations:\n  {unit}: move to ({x}, {y})\n"


def battle_for_eight():
    """Each player has one battalion, and the two lines are far apart."""
    sides = [{"name": name, "players": [{"name": player, "commands": [f"{player} brigade"]} for player in players],
              "commands": [{"name": f"{player} brigade"} for player in players],
              "units": [{"name": f"{player} foot", "type": "infantry", "command": f"{player} brigade",
                         "at": [6 + 12 * place, y], "facing": facing} for place, player in enumerate(players)]}
             for name, players, y, facing in [("French", PLAYERS[:4], 4, "N"), ("Allies", PLAYERS[4:], 44, "S")]]
    return ("format: 1\nname: The eight\nrules: napoleonic\nturns: 2\ntable: {width: 48, depth: 48}\n"
            f"sides: {json.dumps(sides)}\n")


def words(post):
    """The text of a post without the marks that keep it from being taken as markup."""
    return re.sub("[\\\\\u200b\u2060]", "", post.text)


class ForumGameTest(TeamGameTest):
    def setUp(self):
        super().setUp()
        self.service = self.open_service()
        self.addCleanup(self.service.close)
        self.enterContext(mock.patch.dict(ENVIRONMENT, FORUM_SECRET=self.service.secret))
        self.said, self.read = "", {}

    def tearDown(self):
        self.assertEqual(self.service.faults, [])
        self.assertNotIn(self.service.secret, self.said)

    def begin(self, scenario=DUEL, settings="", folder="ford", tick=True):
        """Seats every player on the service, and sends the first reports."""
        self.write("mail.yaml", f"{self.service.settings()}\numpire: {self.service.address('umpire')}\n{settings}")
        self.new(scenario, folder)
        self.players = sorted({path.stem for path in (self.game / "reports").glob("*.json")} - {"umpire"})
        for player in self.players:
            self.play("player", "address", player, self.service.address(player))
        if tick:
            self.tick()
            self.forget_posts()

    def tick(self, **options):
        """Five minutes pass first, which is longer than either service remembers a post to stop a second copy."""
        self.wait(minutes=5, seconds=1)
        done = super().tick(**options)
        self.said += done.stdout + done.stderr
        self.wait(seconds=1)
        return done

    def new_posts(self, reader):
        """Those that the reader has had since this was last asked. The reader `public` is everybody."""
        posts = self.service.public_posts() if reader == "public" else self.service.private_posts(reader)
        seen, self.read[reader] = self.read.get(reader, 0), len(posts)
        return posts[seen:]

    def forget_posts(self):
        for reader in [*self.players, "umpire", "public"]:
            self.new_posts(reader)

    def all_posts(self):
        private = {reader: self.service.private_posts(reader) for reader in [*self.players, "umpire"]}
        return private | {"public": self.service.public_posts()}

    def assert_told(self, reader, *patterns):
        """The reader has one new post for each pattern, and no other."""
        posts = self.new_posts(reader)
        self.assertEqual(len(posts), len(patterns), [post.text for post in posts])
        for post, pattern in zip(posts, patterns):
            self.assertRegex(words(post), pattern)
        return posts

    def sheet_text(self, player, orders=""):
        """It has no key, since the account is the player's key."""
        return (self.desk / self.orders(player, orders)).read_text() + "...\n"

    def send(self, player, orders=""):
        return self.service.say(player, self.sheet_text(player, orders))

    def play_turn(self, **orders):
        for player in self.players:
            self.send(player, orders.get(player, ""))
        self.tick()

    def ask(self, player, text, pattern, files=None):
        self.service.say(player, text, files)
        self.tick()
        return self.assert_told(player, pattern)[0]

    def play_turn_without(self, absent):
        for player in set(self.players) - {absent}:
            self.send(player)
        self.tick()

    def assert_first_turn_told_once(self):
        self.assertEqual((self.played(), self.place_of("Guard")), (1, [6, 6]))
        for player in self.players:
            self.assert_told(player, ACCEPTED, "Turn 2 is open")
        self.assert_told("public", "Turn 2 is open")

    def twins(self, game, *differences):
        """Plays the game once for each difference, from the same time and with nothing posted."""
        start, empty, results = self.now, self.service.snapshot(), []
        for difference in differences:
            results.append(game(difference))
            shutil.rmtree(self.game)
            self.service.restore(empty)
            self.now, self.read = start, {}
        return results

    def played(self):
        return self.view("umpire")["turn"]

    def place_of(self, unit):
        return self.units()[unit]["at"]


class ForumGameTests:
    """This is mixed into a `ForumGameTest`."""

    def test_eight_players_fight_a_battle_to_the_end(self):
        self.begin(battle_for_eight(), tick=False)
        self.tick()
        self.assert_told("public", "Turn 1 is open")
        for turn in (1, 2):
            goals = {player: [6 + 12 * (place % 4), 4 + 2 * turn if place < 4 else 44 - 2 * turn]
                     for place, player in enumerate(PLAYERS)}
            for player in PLAYERS:
                self.assert_told(player, *[ACCEPTED] * (turn - 1), f"Turn {turn} is open")
            self.play_turn(**{player: march(f"{player} foot", *goal) for player, goal in goals.items()})
            self.assertEqual({player: self.place_of(f"{player} foot") for player in PLAYERS}, goals)
        for player in PLAYERS:
            self.assert_told(player, ACCEPTED, "has ended")
        posts = self.assert_told("public", "Turn 2 is open", "A bulletin", "The after-action report")
        for post in posts:
            self.assertTrue(any(data.startswith(b"\x89PNG") for data in post.files.values()), post.text)
        self.assert_verifies()

    def test_a_map_campaign_and_its_battles_are_played_to_the_end(self):
        self.begin(CAMPAIGN.replace("days: 3", "days: 2").replace("most turns: 2", "most turns: 1"))
        self.play_turn(**{player: FIRST_ORDERS.get(player, "declarations: {}") + "\n" for player in PLAYERS})
        self.assert_told("public")
        for place, players in BATTLES.items():
            for player in players:
                self.assert_told(player, ACCEPTED, f"{place}, day 1: Turn 1 is open")
                sheet = self.prefilled(player)
                self.service.say(player, sheet[:sheet.index("\nsalt:")] + "\n...\n")
        self.tick()
        self.assertEqual(self.played(), 1)
        self.play_turn(**dict.fromkeys(PLAYERS, "declarations: {}\n"))
        for player in PLAYERS:
            self.assertIn("The campaign has ended", words(self.new_posts(player)[-1]))
        self.assertEqual([force["place"] for force in self.view("hill")["forces"]], ["Brussels"])
        self.assert_told("public", "Day 2 is open", "A bulletin", "The after-action report")
        self.assert_verifies()

    def test_a_sheet_may_be_pasted_fenced_or_attached(self):
        self.begin()
        forms = [lambda sheet: (sheet, None), lambda sheet: (f"My orders:\n```yaml\n{sheet}```\nGood luck!", None),
                 lambda sheet: ("My orders are attached.", {"orders.yaml": sheet.encode()})]
        for turn, form in enumerate(forms, 1):
            self.service.say("ney", *form(self.sheet_text("ney", march("Guard", 4 + turn, 6))))
            self.send("picton")
            self.tick()
            self.assertEqual((self.played(), self.place_of("Guard")), (turn, [4 + turn, 6]))
            self.assert_told("ney", ACCEPTED, "is open|has ended")

    def test_nobody_can_send_the_sheet_of_another(self):
        self.begin()
        self.service.say("picton", self.sheet_text("ney", march("Guard", 6, 6)))
        self.tick()
        [answer] = self.new_posts("picton")
        self.assertNotIn(ACCEPTED, words(answer))
        self.assert_told("ney")
        self.assertEqual([subject for subject in self.subjects() if subject.startswith("Take")], [])

    def test_reminders_and_requests_work_as_by_mail(self):
        self.begin(settings=DEADLINES.replace("}", ", extension: 2 days}"))
        self.send("picton")
        self.wait(days=5, hours=12)
        self.tick()
        self.assert_told("ney", "Turn 1 is nearly due")
        self.assert_told("picton", ACCEPTED)
        self.ask("ney", "status", "(?i)turn 1")
        again = self.ask("ney", "resend", "Your latest report, again")
        self.assertEqual(again.files, self.service.private_posts("ney")[0].files)
        self.service.say("ney", "extend 2 days")
        self.tick()
        self.assert_told("ney", "a new deadline", "You have been given 2 days")
        self.assertEqual(self.status()["deadline"], "2027-03-09T20:00:00Z")
        self.service.say("ney", "resign")
        self.tick()
        self.assertIn("Allies", json.dumps(self.view("umpire").get("result")))

    def test_an_edited_sheet_is_taken_until_the_turn_is_played(self):
        self.begin()
        first = self.sheet_text("ney", march("Guard", 5, 6))
        message = self.service.say("ney", first)
        self.tick()
        self.service.edit(message, first.replace("(5,", "(7,"))
        self.tick()
        self.assert_told("ney", ACCEPTED, ACCEPTED)
        self.send("picton")
        self.tick()
        self.assertEqual(self.place_of("Guard"), [7, 6])
        self.forget_posts()
        self.service.edit(message, first.replace("(5,", "(6,"))
        self.tick()
        [answer] = self.assert_told("ney", "(?i)turn 1")
        self.assertNotIn(ACCEPTED, words(answer))
        self.assertEqual(self.place_of("Guard"), [7, 6])

    def test_chatter_edits_and_half_a_sheet_undo_no_orders(self):
        self.begin()
        replaced = self.sheet_text("ney", march("Guard", 5, 6))
        sheet, remark = self.service.say("ney", "Hi Galoper\n" + replaced), self.service.say("ney", "Thanks")
        self.tick()
        self.forget_posts()
        self.ask("ney", "```" + self.sheet_text("ney", march("Guard", 7, 6)).strip() + "```", ACCEPTED)
        self.service.edit(sheet, "Hi Galloper\n" + replaced)
        self.service.edit(remark, "resign")
        self.tick()
        self.assert_told("ney", "edit is NOT taken", "edit is NOT taken")
        self.ask("ney", "Resign\nis what he wants me to do, but I will not.", "with no other words")
        self.ask("ney", "game: ford\nturn: 1\nplayer: ney\ncheckoff:\n  Guard: a", "only its first half")
        self.send("picton")
        self.tick()
        self.assertEqual(self.played(), 0, "a player whose sheet is refused has a day to mend it")
        self.wait(days=1)
        self.tick()
        self.assertEqual(self.place_of("Guard"), [7, 6])

    def test_a_sheet_is_found_behind_more_than_a_page_of_messages(self):
        self.begin()
        self.send("ney", march("Guard", 6, 6))
        for number in range(105):
            self.service.say("ney", f"This is remark number {number}.")
        self.play_turn_without("ney")
        self.assertEqual(self.place_of("Guard"), [6, 6])
        self.assertLess(len(self.new_posts("ney")), 30)

    def test_one_account_plays_in_two_games(self):
        self.begin(folder="bridge")
        self.send("ney", march("Guard", 5, 6))
        self.play_turn_without("ney")
        self.begin()
        self.play_turn(ney=march("Guard", 7, 6))
        self.assertEqual((self.played(), self.place_of("Guard")), (1, [7, 6]))
        self.assert_told("ney", "ford.*" + ACCEPTED, "ford.*Turn 2 is open")
        self.game = self.desk / "bridge"
        self.assertEqual((self.played(), self.place_of("Guard")), (1, [5, 6]))

    def test_the_turn_waits_for_a_player_who_takes_no_private_messages(self):
        self.begin(settings=DEADLINES, tick=False)
        self.service.shut("ney")
        self.tick(code=MACHINE_FAILED)
        self.send("picton")
        self.wait(days=7)
        self.tick(code=MACHINE_FAILED)
        self.assertEqual(self.played(), 0)
        self.assertRegex("\n".join(map(words, self.new_posts("umpire"))), "ney")
        self.service.reopen("ney")
        self.wait(hours=2)  # A message that has been put off is tried every two hours.
        self.tick()
        self.tick()
        self.assertEqual(self.played(), 0)
        self.assertIn("Turn 1 is open", words(self.new_posts("ney")[0]))
        self.send("ney", march("Guard", 6, 6))
        self.tick()
        self.assertEqual((self.played(), self.place_of("Guard")), (1, [6, 6]))

    def test_a_sheet_in_public_is_not_played_and_its_key_is_changed(self):
        self.begin()
        keys = {player: self.key(player) for player in self.players}
        self.service.say_in_public("ney", self.sheet_text("ney", f"key: {keys['ney']}\n" + march("Guard", 6, 6)))
        self.service.say_in_public("stranger", self.sheet_text("picton", "key: not-his-key\n"))
        self.play_turn_without("ney")
        self.assertEqual(self.played(), 0)
        self.assertNotEqual(self.key("ney"), keys["ney"])
        self.assertEqual(self.key("picton"), keys["picton"])
        self.assertIn("posted in public", "\n".join(map(words, self.new_posts("ney"))))
        self.assert_told("umpire", "ney's key has been changed")
        self.send("ney", march("Guard", 5, 6))
        self.tick()
        self.assertEqual(self.place_of("Guard"), [5, 6])

    def test_spectators_see_the_whole_table_only_as_late_as_the_umpire_chose(self):
        def bulletins(x):
            self.begin(settings="spectators: {whole table after: 1}\n")
            self.play_turn(picton=march("Jägers", x, 6))
            self.play_turn()
            return self.service.public_posts()

        one, other = self.twins(bulletins, 43, 42.5)
        self.assertEqual(len(one), 3)
        self.assertEqual(one[:2], other[:2])
        self.assertNotEqual(one[2].files, other[2].files)
        self.assertIn("both sides", words(one[2]))

    def test_twin_games_give_the_same_bytes_to_the_enemy_and_the_public(self):
        def posts(x):
            self.begin(settings=DEADLINES)
            self.service.say("picton", "status" if x == 43 else "resend")
            self.play_turn(ney=march("Guard", 6, 6), picton=march("Jägers", x, 6))
            self.service.say("ney", "status")
            self.tick()
            self.assertEqual(self.place_of("Jägers"), [x, 6])
            return self.all_posts()

        one, other = self.twins(posts, 43, 42.5)
        self.assertEqual((len(one["ney"]), len(one["public"])), (4, 2))
        self.assertEqual(one["ney"], other["ney"])
        self.assertEqual(one["public"], other["public"])
        self.assertNotEqual(one["picton"][-1], other["picton"][-1])

    def test_no_file_has_the_secret_and_the_export_has_no_account(self):
        self.begin(DUEL.replace("turns: 3", "turns: 1"))
        self.play_turn()
        self.play("export", "-o", "game.bundle")
        git(self.desk, "clone", "game.bundle", "audit/ford")

        def everything_in(folder):
            objects = subprocess.run(["git", "-C", folder, "cat-file", "--batch-all-objects", "--batch"],
                                     env=ENVIRONMENT, capture_output=True, check=True).stdout
            return objects + b"".join(files_under(folder).values())

        kept, exported = everything_in(self.game), everything_in(self.desk / "audit/ford")
        self.assertFalse(self.service.secret.encode() in kept + b"".join(files_under(self.desk).values()))
        for player in [*self.players, "umpire"]:
            self.assertFalse(self.service.address(player).encode() in exported, player)
            if (account := self.service.account(player)) != player:
                self.assertFalse(account.encode() in exported, player)
        self.assertTrue(self.service.address("ney").encode() in kept)
        self.assertIn("Verified", self.galloper("-g", "audit/ford", "verify").stdout)

    def test_no_post_is_repeated_when_its_reply_is_lost(self):
        self.begin()
        self.send("ney", march("Guard", 6, 6))
        self.send("picton")
        # There are four private posts and a public one. A tick makes no more of a kind once one has failed.
        self.service.lose_replies(5)
        for _ in range(4):
            self.tick(code=MACHINE_FAILED)
        self.tick()
        self.assert_first_turn_told_once()

    def test_no_turn_is_played_while_the_service_is_down(self):
        self.begin(settings=DEADLINES)
        self.send("ney", march("Guard", 6, 6))
        self.send("picton")
        self.wait(days=7)
        self.service.fail(1000)
        self.assertIn("503", self.tick(code=MACHINE_FAILED).stderr)
        self.assertEqual(self.played(), 0)
        self.service.fail(0)
        self.tick()
        self.assert_first_turn_told_once()

    def test_a_game_from_a_backup_repeats_no_post_and_loses_no_sheet(self):
        self.begin()
        self.send("ney", march("Guard", 6, 6))
        self.tick()
        self.send("picton")
        shutil.rmtree(self.game / ".galloper")
        self.tick()
        self.assert_first_turn_told_once()
        # This backup was made when the turn had been played, and some of its posts were still owed.
        self.git("reset", "--hard", self.git("log", "-1", "--format=%H", "--grep=^Send a letter to picton") + "~")
        shutil.rmtree(self.game / ".galloper")
        self.assertIn("Sent", self.tick().stdout)
        for reader in [*self.players, "umpire", "public"]:
            self.assert_told(reader)

    def test_a_tick_that_is_killed_loses_no_sheet_and_repeats_no_post(self):
        """The full tests try every step, and the usual ones every forty-seventh."""
        self.begin()
        self.send("ney", march("Guard", 6, 6))
        self.send("picton")
        prepared = shutil.copytree(self.game, self.desk / "prepared/ford")
        messages, read, start = self.service.snapshot(), self.read, self.now
        states_at_death, stride = set(), 1 if IN_FULL else 47
        for step in itertools.count(1, stride):
            shutil.rmtree(self.game)
            shutil.copytree(prepared, self.game)
            self.service.restore(messages)
            self.read, self.now = dict(read), start
            trouble = {"LD_PRELOAD": INTERRUPTER, "TROUBLE": "kill", "TROUBLE_AT": str(step),
                       "TROUBLE_STEPS": "placing"}
            killed = subprocess.run([GALLOPER, "tick", *self.clock()], cwd=self.desk, capture_output=True,
                                    env=ENVIRONMENT | trouble)
            if killed.returncode == DONE:
                break
            self.assertEqual(killed.returncode, -signal.SIGKILL, killed.stderr)
            states_at_death.add(len(self.service.private_posts("ney")) > read["ney"])
            with self.subTest(step=step):
                self.tick()
                self.assert_first_turn_told_once()
                self.assertEqual(self.git("status", "--porcelain"), "")
        print(f"The tick was killed at {(step - 1) // stride} points.", file=sys.stderr)
        self.assertEqual(states_at_death, {False, True})
