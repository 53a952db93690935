"""Games on a Discourse forum, played by `tick` alone against a server on this machine."""

import functools
import json
import re
import urllib.error
import urllib.request

from discord_server import DiscordServer
from discourse_server import LONGEST_POST, DiscourseServer, outside_code
from forum_game import ACCEPTED, DEADLINES, DUEL, ForumGameTest, ForumGameTests, battle_for_eight, march, words
from mail_game import address
from team_game import attached, message
from umpire import ALLIED_SCENARIO, MACHINE_FAILED
from web_server import WebServer, path_of, wait_until


def sheet_in(posts):
    """Returns what a player gets by copying the one block of code that names a player."""
    blocks = re.findall(r"^```\w*\n(.*?)^```", "\n".join(post.text for post in posts), re.MULTILINE | re.DOTALL)
    [sheet] = [block for block in blocks if "\nplayer: " in block]
    return sheet


def with_orders(sheet, orders):
    """Keeps the heading of a pre-filled sheet."""
    return "".join(re.findall(r"^(?:game|turn|player|salt):.*\n", sheet, re.MULTILINE)) + orders + "...\n"


def quoted(text):
    return f'[quote="Galloper, post:1, topic:8"]\n{text}\n[/quote]\n\n'


class DiscourseTest(ForumGameTest):
    def open_service(self):
        return DiscourseServer(lambda: self.now)

    def finish_turn(self):
        """Sends picton's sheet, and returns where ney's Guard stand after the turn."""
        before = self.played()
        self.send("picton")
        self.tick()
        self.assertEqual(self.played(), before + 1)
        return self.place_of("Guard")


class AsOnAnyForum(ForumGameTests, DiscourseTest):
    pass


class Uploads(DiscourseTest):
    def open_to_strangers(self):
        """Asks for every upload by its address, with no login, and returns the bytes of those that come."""
        opener, found = urllib.request.build_opener(urllib.request.ProxyHandler({})), set()
        for code in self.service.uploads:
            for folder in (f"{self.service.url}/uploads/short-url/", f"{self.service.store.url}/original/"):
                try:
                    with opener.open(folder + code) as reply:
                        found.add(reply.read())
                except urllib.error.HTTPError as refusal:
                    refusal.close()
        return found

    def assert_only_public_files_are_open(self):
        found = self.open_to_strangers()
        self.assertEqual(found, {data for post in self.service.public_posts() for data in post.files.values()})
        self.assertTrue(found)
        for secret in [self.key("ney"), self.key("picton"), "Jägers"]:
            self.assertFalse(any(secret.encode() in data for data in found), secret)

    def test_by_default_the_report_is_text_and_its_sheet_can_be_pasted_back(self):
        self.begin(tick=False)
        self.tick()
        [report] = self.new_posts("ney")
        self.assertRegex(words(report), r'(?s)\[details="In full"\]\n.*Guard.*\n\[/details\]')
        self.assertNotIn("Jägers", report.text)
        self.service.say("ney", f"```\n{with_orders(sheet_in([report]), march('Guard', 6, 6))}```")
        self.service.say("picton", sheet_in(self.new_posts("picton")))
        self.tick()
        self.assertEqual((self.played(), self.place_of("Guard"), self.place_of("Jägers")), (1, [6, 6], [44, 6]))
        self.assertEqual([post.files for player in self.players for post in self.service.private_posts(player)],
                         [{}] * 6)
        self.assert_only_public_files_are_open()

    def test_a_forum_that_guards_its_uploads_is_given_the_map_the_page_and_the_sheet(self):
        self.service.has_secure_uploads = self.service.is_staff = True
        self.begin()
        [report] = self.service.private_posts("ney")
        files = {name.rpartition(".")[2]: data for name, data in report.files.items()}
        self.assertEqual(sorted(files), ["html", "png", "yaml"])
        self.assertTrue(files["png"].startswith(b"\x89PNG"))
        self.assertIn(b"Guard", files["html"])
        self.assert_only_public_files_are_open()
        sheet = with_orders(files["yaml"].decode(), march("Guard", 6, 6))
        self.service.say("ney", "Here it is.", {"ney.yaml": sheet})
        self.assertEqual(self.finish_turn(), [6, 6])

    def test_nothing_private_is_uploaded_if_the_settings_are_wrong_about_the_forum(self):
        self.service.is_staff = True
        self.service.settings = functools.partial(self.service.settings, **{"secure uploads": "yes"})
        self.begin()
        [report] = self.service.private_posts("ney")
        self.assertIn("would let anybody fetch them", report.text)
        self.assertEqual(sorted(upload.name for upload in self.service.uploads.values()),
                         ["bulletin.png", "trial.txt"])

    def test_a_post_does_not_speak_of_a_page_that_the_forum_refused(self):
        self.begin(DUEL.replace("turns: 3", "turns: 1"))
        self.play_turn()
        last = self.service.public_posts()[-1]
        self.assertIn("The after-action report", words(last))
        self.assertEqual(list(last.files), ["both-sides.png"])
        self.assertNotIn("The .html file has", words(last))

    def test_an_attachment_is_fetched_from_another_host_without_the_key(self):
        self.begin()
        self.service.say("ney", "Both are attached.", {"photo.pdf": b"%PDF",
                                                       "orders.txt": self.sheet_text("ney", march("Guard", 6, 6))})
        self.assertEqual(self.finish_turn(), [6, 6])
        self.assertEqual(self.service.files_given, 1)


class Conversations(DiscourseTest):
    def test_a_new_message_is_read_even_from_the_second_page_of_the_inbox(self):
        self.begin()
        self.service.begin_message("ney", self.sheet_text("ney", march("Guard", 6, 6)))
        for number in range(35):
            self.service.begin_message("stranger", self.sheet_text("ney", march("Guard", 5, 6)))
        self.assertEqual(self.finish_turn(), [6, 6])
        self.assert_told("ney", ACCEPTED, "Turn 2 is open")
        self.assert_told("stranger")

    def test_a_third_person_in_the_topic_is_not_obeyed(self):
        self.begin()
        self.send("ney", march("Guard", 6, 6))
        topic = self.service.invite("ney", "adviser")
        self.service.say("adviser", self.sheet_text("ney", f"key: {self.key('ney')}\n" + march("Guard", 5, 6)),
                         topic=topic)
        self.service.say("adviser", "resign", topic=topic)
        self.assertEqual(self.finish_turn(), [6, 6])
        self.assert_told("ney", ACCEPTED, "Turn 2 is open")

    def test_nothing_private_goes_to_a_message_that_a_player_also_sent_to_his_enemy(self):
        self.begin()
        topic = self.service.new_topic("Good luck", ["Galloper", *map(self.service.account, self.players)])
        self.service.say("ney", "resend", topic=topic)
        self.tick()
        self.assert_told("ney", "Your latest report")
        self.assert_told("picton")

    def test_what_a_player_quotes_is_not_taken_for_his_own_words(self):
        self.begin()
        old = f"```\n{sheet_in(self.service.private_posts('ney'))}```"
        new = self.sheet_text("ney", march("Guard", 6, 6))
        self.service.say("ney", quoted(old) + new)
        self.service.say("ney", quoted("resign") + "What does that word do?")
        self.assertEqual(self.finish_turn(), [6, 6])
        self.assertFalse(self.view("umpire").get("result"))
        self.service.say("ney", self.sheet_text("ney", march("Guard", 8, 6)))
        self.service.say("ney", quoted(self.sheet_text("ney", march("Guard", 7, 6))) + "That was a bad idea.")
        self.assertEqual(self.finish_turn(), [8, 6])

    def test_the_last_of_several_sheets_is_played_when_they_lie_on_different_pages(self):
        self.begin()
        for x in (5, 7, 6):
            self.send("ney", march("Guard", x, 6))
            for number in range(21):
                self.service.say("adviser", f"Remark number {number}.", topic=self.service.conversations("ney")[0])
        self.assertEqual(self.finish_turn(), [6, 6])
        self.assert_told("ney", ACCEPTED, ACCEPTED, ACCEPTED, "Turn 2 is open")

    def test_a_long_report_comes_in_several_posts_with_every_unit_and_a_whole_sheet(self):
        names = [f"Battalion {number} of the Grenadiers of the Old Guard of the Emperor" for number in range(180)]
        units = "".join(f", {{name: {name}, type: infantry, at: [{4 + number % 15 * 6}, {20 + number // 15 * 6}], "
                        "facing: N}" for number, name in enumerate(names))
        self.begin(DUEL.replace("48, depth: 12", "96, depth: 96").replace("facing: E}", "facing: E}" + units))
        posts = self.service.private_posts("ney")
        self.assertGreater(sum(len(post.text) for post in posts), LONGEST_POST)
        told = "".join(outside_code(words(post)) for post in posts)
        self.assertEqual([name for name in names if name not in told], [])
        self.service.say("ney", f"```\n{sheet_in(posts)}```")
        self.tick()
        self.assert_told("ney", ACCEPTED)


class Markup(DiscourseTest):
    def test_the_deadline_is_shown_in_each_readers_own_zone(self):
        self.begin(settings=DEADLINES)
        for post in self.service.private_posts("ney") + self.service.public_posts():
            self.assertIn('[date=2027-03-07 time=20:00:00 timezone="UTC"]', post.text)

    def test_no_name_or_message_can_call_anybody_or_break_out(self):
        """The forum itself notes any mention."""
        tricks = "@staff [/details] [quote] <!-- ``` ![x](upload://abc.png) https://example.org"
        self.begin(ALLIED_SCENARIO.replace("The allies", json.dumps(tricks)).replace("Nassauers", '"@all Foot"'))
        self.play_turn(picton=message("perponcher", tricks))
        self.play_turn()
        posts = self.service.private_posts("perponcher") + self.service.public_posts()
        self.assertTrue(any(words(post).count(tricks) > 2 for post in posts))
        for post in posts:
            text = outside_code(post.text)
            self.assertEqual(text.count("[/details]"), text.count("[details="))
            self.assertEqual(text.count("<!--"), 1)
            self.assertNotRegex(text, r"\[quote\]|```|https://|upload://abc")


class Troubles(DiscourseTest):
    def test_a_topic_is_begun_once_though_each_reply_is_lost(self):
        self.begin(tick=False)
        for _ in self.players:
            self.service.lose_replies(1)
            self.tick(code=MACHINE_FAILED)
        self.send("ney", march("Guard", 6, 6))
        self.tick()
        self.assertEqual(self.finish_turn(), [6, 6])
        for player in self.players:
            self.assertEqual(len(self.service.conversations(player)), 1)
            self.assert_told(player, "Turn 1 is open", ACCEPTED, "Turn 2 is open")

    def test_a_player_who_has_left_his_topic_is_reported_and_gets_his_report_on_his_return(self):
        self.begin()
        self.send("ney")
        self.send("picton")
        [topic] = self.service.conversations("ney")
        topic.members.remove(self.service.account("ney"))
        self.tick(code=MACHINE_FAILED)
        self.assert_told("umpire", "(?s)ney.*must be invited back")
        topic.members.append(self.service.account("ney"))
        self.assert_told("ney")
        self.wait(hours=2)
        self.tick()
        self.assert_told("ney", ACCEPTED, "Turn 2 is open")

    def test_a_deleted_topic_is_reported_and_is_read_once_it_is_restored(self):
        self.begin()
        self.send("ney", march("Guard", 6, 6))
        topic = self.service.topics.pop(self.service.conversations("ney")[0].id)
        self.assertIn("restore any topic", self.tick(code=MACHINE_FAILED).stderr)
        self.service.topics[topic.id] = topic
        self.assertEqual(self.finish_turn(), [6, 6])

    def test_a_short_wait_is_kept_whether_it_comes_as_json_or_as_text(self):
        self.begin()
        self.service.limit("/t/", 1, as_json=False)
        self.service.limit("/posts.json", 1, as_json=True)
        self.send("ney", march("Guard", 6, 6))
        self.assertEqual(self.finish_turn(), [6, 6])
        self.assertEqual(self.service.limits, [])
        self.assert_told("ney", ACCEPTED, "Turn 2 is open")

    def test_a_turn_that_needs_more_than_a_minutes_requests_is_played_in_one_tick(self):
        self.begin()
        self.service.requests_a_minute = 4
        self.send("ney", march("Guard", 6, 6))
        self.assertEqual(self.finish_turn(), [6, 6])
        self.assertGreater(self.service.minutes_used_up, 0)
        self.assert_told("ney", ACCEPTED, "Turn 2 is open")

    def test_a_long_wait_is_remembered_by_the_next_tick(self):
        self.begin()
        self.send("ney", march("Guard", 6, 6))
        self.service.limit("/t/", 3600, as_json=False)
        for _ in range(2):
            self.assertIn("no more requests until", self.tick(code=MACHINE_FAILED).stderr)
        self.wait(hours=1)
        self.service.quiet_until = 0
        self.assertEqual(self.finish_turn(), [6, 6])

    def test_a_bulletin_that_is_held_for_a_moderator_is_not_sent_again(self):
        self.begin(tick=False)
        self.service.holds_public_posts = True
        self.tick()
        self.service.holds_public_posts = False
        self.tick()
        self.assertEqual(self.service.public_posts(), [])
        self.assert_told("ney", "Turn 1 is open")


class MailTest(DiscourseTest):
    def setUp(self):
        super().setUp()
        self.begin(tick=False)

    def trial(self, code=MACHINE_FAILED, **changes):
        self.wait(minutes=10)
        self.write("mail.yaml", self.service.settings(**changes) + "\n")
        done = self.galloper("mail", "test", *self.clock(), code=code)
        self.said += done.stdout + done.stderr
        return done.stdout + done.stderr

    def test_it_tries_the_key_each_player_and_the_topic(self):
        said = self.trial(code=0)
        for expected in ["not a moderator", *map(self.service.account, self.players), "Posting works"]:
            self.assertIn(expected, said)
        self.assert_told("public", "A test")
        self.service.is_staff = True
        self.assertNotIn("not a moderator", self.trial(code=0))

    def test_it_explains_each_failure(self):
        said = self.trial(key="{command: echo not-the-right-key}")
        self.assertIn("Check that the key is", said)
        self.assertNotIn("not-the-right-key", said)
        self.assertIn("Check that the key is somebody's", self.trial(user="somebody"))
        self.assertIn("no such topic", self.trial(topic=999))
        self.service.scopes.remove("topics:write")
        self.assertIn("write topics", self.trial())
        self.service.scopes.add("topics:write")
        self.service.fail(1)
        self.assertIn("status 503", self.trial())
        self.play("player", "address", "ney", "discourse:nobody")
        self.assertIn("ney cannot be reached at discourse:nobody", self.trial())


class MixedGame(DiscourseTest):
    def test_mail_a_link_and_both_services_play_one_turn_under_serve(self):
        discord, server = DiscordServer(lambda: self.now), WebServer(self.desk)
        self.addCleanup(discord.close)
        self.addCleanup(server.stop)
        discord.secret = self.service.secret
        self.settings(f"{self.service.settings()}\n{discord.settings()}\n")
        self.new(battle_for_eight())
        players = [player["name"] for player in self.status()["players"]]
        by_mail, by_link, on_discord, *on_discourse = players
        self.play("player", "address", by_mail, address(by_mail))
        self.play("player", "address", on_discord, discord.address(on_discord))
        for player in on_discourse:
            self.play("player", "address", player, self.service.address(player))
        link = path_of(self.play("player", "link", by_link).stdout)

        def wait_for_turn(turn):
            def is_told():
                posts = [discord.private_posts(on_discord), discord.public_posts(), self.service.public_posts(),
                         *map(self.service.private_posts, on_discourse)]
                return all(any(f"Turn {turn} is open" in words(post) for post in each) for each in posts)
            wait_until(is_told, f"everybody was told of turn {turn}")

        server.start(*self.clock())
        wait_for_turn(1)
        goals = {player: [self.place_of(f"{player} foot")[0], 6 if place < 4 else 42]
                 for place, player in enumerate(players)}
        orders = {player: march(f"{player} foot", *goal) for player, goal in goals.items()}
        mailed = self.sheet_text(by_mail, f"key: {self.key(by_mail)}\n{orders[by_mail]}")
        self.receive(self.message(by_mail, mailed))
        discord.say(on_discord, self.sheet_text(on_discord, orders[on_discord]))
        for player in on_discourse:
            self.send(player, orders[player])
        self.assertEqual(server.send(link, orders[by_link]).status, 200)
        # The server would look at the forums only after some minutes, but it does so whenever it starts.
        self.assertEqual(server.stop(), 0)
        server.start(*self.clock())
        wait_for_turn(2)
        self.assertEqual(server.stop(), 0)

        self.said += server.log
        self.assertEqual({player: self.place_of(f"{player} foot") for player in players}, goals)
        self.assertEqual(discord.faults, [])
        self.assertEqual(len(discord.private_posts(on_discord)), 3)
        self.assert_told(on_discourse[0], "Turn 1 is open", ACCEPTED, "Turn 2 is open")
        [letter] = [letter for letter in self.letters() if "Turn 2 is open" in letter["Subject"]]
        self.assertEqual(letter["To"].addresses[0].addr_spec, address(by_mail))
        self.assertIn(f"{by_mail} foot", attached(letter, ".html"))
