"""Games on Discord, played by `tick` alone against a server on this machine."""

import re

from discord_server import BOT, DiscordServer
from forum_game import ACCEPTED, DEADLINES, DUEL, ForumGameTest, ForumGameTests, march, words
from umpire import ENVIRONMENT, MACHINE_FAILED


class DiscordTest(ForumGameTest):
    def open_service(self):
        return DiscordServer(lambda: self.now)

    def tearDown(self):
        super().tearDown()
        self.assertEqual(self.service.pings, [])


class AsOnAnyForum(ForumGameTests, DiscordTest):
    pass


class Messages(DiscordTest):
    def test_a_turn_brings_one_message_with_the_headline_the_deadline_the_picture_and_the_report(self):
        self.begin(DUEL.replace("at: [44, 6]", "at: [7, 6]"), DEADLINES)
        self.play_turn(ney="checkoff: {Guard: a}\ndeclarations: {Guard: fire}\n")
        _, post = self.assert_told("ney", ACCEPTED, "Turn 2 is open")
        self.assertRegex(words(post), r"\n- The enemy was seen to lose")
        self.assertIn("<t:1804449600:F>", post.text)  # This is 20:00 UTC on Sunday 7 March 2027.
        self.assertEqual(list(post.files), ["map.png", "ney-after-turn-1.html", "ney-turn-2.yaml"])
        self.assertTrue(post.files["map.png"].startswith(b"\x89PNG"))
        self.assertIn(b"Guard", post.files["ney-after-turn-1.html"])
        self.ask("ney", "", ACCEPTED, {"ney-turn-2.yaml": post.files["ney-turn-2.yaml"]})
        self.assertRegex(words(self.new_posts("public")[0]), r"\n- ")

    def test_a_long_paste_comes_as_a_file_and_is_read_days_later(self):
        self.begin()
        sheet = self.sheet_text("ney", "# This is a long remark.\n" * 100 + march("Guard", 6, 6))
        self.service.say("ney", "", {"message.txt": sheet.encode()})
        self.wait(days=2)
        self.play_turn_without("ney")
        self.assertEqual(self.place_of("Guard"), [6, 6])

    def test_what_was_said_before_the_game_is_not_obeyed(self):
        self.service.say("ney", "resign")
        self.service.say("ney", "game: ford\nturn: 1\nplayer: ney\n" + march("Guard", 6, 6))
        self.wait(days=30)
        self.begin()
        self.play_turn_without("ney")
        self.assertEqual((self.played(), self.view("umpire").get("result")), (0, None))
        self.assertEqual(len(self.service.private_posts("ney")), 1)

    def test_a_resignation_must_say_which_of_two_games_it_is_for(self):
        self.begin(folder="bridge")
        self.begin()
        self.ask("ney", "resign", "Which game do you mean")
        self.assertFalse(self.view("umpire").get("result"))
        self.service.say("ney", "resign\ngame: ford")
        self.tick()
        self.assertTrue(self.view("umpire").get("result"))
        self.game = self.desk / "bridge"
        self.assertFalse(self.view("umpire").get("result"))

    def test_no_name_or_message_pings_or_breaks_out(self):
        odd = "@everyone <@1> ```x``` ||y|| [z](w) **v"
        self.begin(DUEL.replace("The duel", f'"{odd}"').replace("name: Guard", 'name: "@here `Guard`"')
                   .replace("at: [44, 6]", "at: [7, 6]"))
        self.ask("ney", self.sheet_text("ney", f'"{odd}": 1\n'), "NOT accepted")
        self.play_turn(ney=f'messages: [{{to: picton, text: "{odd}"}}]\n',
                       picton="checkoff: {Jägers: a}\ndeclarations: {Jägers: fire}\n")
        self.assertEqual(self.played(), 1)
        for reader in ["ney", "picton", "public"]:
            self.assertIn(odd, words(self.all_posts()[reader][-1]))
            for post in self.all_posts()[reader]:
                live = re.sub(r"\\.|`(status|help)`|(?m:^\*\*|\*\*$)", "", post.text)
                self.assertNotRegex(live, r"@everyone|@here|<@|`|\|\||\]\(|\*")


class InPublic(DiscordTest):
    def test_a_link_or_a_report_in_public_has_its_key_changed(self):
        self.begin(settings="url: https://games.example.org\n")
        keys = {player: self.key(player) for player in self.players}
        link = re.search(r"https://games[^>]+", self.service.private_posts("ney")[0].text)[0]
        self.service.say_in_public("stranger", f"Look at {link}")
        self.service.say_in_public("picton", "Here is my map.", self.service.private_posts("picton")[0].files)
        self.tick()
        for player in self.players:
            self.assertNotEqual(self.key(player), keys[player])
        told = "\n".join(post.text for post in self.new_posts("ney"))
        self.assertIn("https://games.example.org/play/", told)
        self.assertNotIn(link, told)

    def test_without_the_intent_the_bot_reads_only_what_mentions_it(self):
        self.service.reads_content = False
        self.begin()
        key = self.key("ney")
        self.service.say_in_public("ney", self.prefilled("ney"))
        self.play_turn_without("ney")
        self.assertEqual((self.played(), self.key("ney")), (0, key))
        self.service.say_in_public("ney", f"<@{BOT}> My key is {key}")
        self.tick()
        self.assertNotEqual(self.key("ney"), key)


class RateLimits(DiscordTest):
    def test_short_waits_are_obeyed_within_the_tick(self):
        self.begin()
        self.service.bucket, self.service.pauses = (1, 0.3), [0.25, 0.15]
        self.play_turn(ney=march("Guard", 6, 6))
        self.assertEqual(self.service.refusals_for_haste, 2)
        self.assert_first_turn_told_once()

    def test_a_long_wait_is_obeyed_by_the_next_tick(self):
        self.begin()
        self.service.pauses = [3600]
        self.send("ney", march("Guard", 6, 6))
        self.send("picton")
        for _ in range(2):
            self.assertIn("no more requests until", self.tick(code=MACHINE_FAILED).stderr)
        self.assertEqual(self.service.refusals_for_haste, 1)
        self.wait(hours=1)
        self.service.paused_until = 0
        self.tick()
        self.assert_first_turn_told_once()


class Trials(DiscordTest):
    def trial(self, **options):
        self.wait(minutes=5)
        done = self.galloper("mail", "test", *self.clock(), **options)
        self.said += done.stdout + done.stderr
        return done.stdout + done.stderr

    def test_mail_test_explains_each_failure(self):
        self.begin(tick=False)
        self.service.reads_content = False
        self.assertRegex(self.trial(), "(?s)Message Content Intent.*knows that account as ney.*Posting works")
        self.assert_told("public", "A test")
        self.play("player", "address", "ney", "discord:812345678901234567")
        self.assertRegex(self.trial(code=MACHINE_FAILED), "ney cannot be reached.*Copy User ID")
        self.write("mail.yaml", f"{self.service.settings('912345678901234567')}\n"
                                f"umpire: {self.service.address('umpire')}\n")
        self.assertIn("Copy Channel ID", self.trial(code=MACHINE_FAILED))
        ENVIRONMENT["FORUM_SECRET"] = "an.old.token"
        earlier = len(self.service.exchanges)
        self.assertIn("does not know the bot's token", self.trial(code=MACHINE_FAILED))
        self.tick(code=MACHINE_FAILED)
        self.assertEqual(len(self.service.exchanges), earlier + 2, "Each command may try a bad token once.")
        self.assertNotIn("an.old.token", self.said)

    def test_the_umpire_is_told_why_a_player_cannot_be_reached(self):
        self.begin(tick=False)
        self.service.shut("ney", 50278)
        self.play("player", "address", "picton", "discord:812345678901234567")
        self.tick(code=MACHINE_FAILED)
        self.assert_told("umpire", "(?s)ney.*must join yours", "(?s)picton.*Copy User ID")
