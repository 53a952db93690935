"""A folder of games is fed mangled mail while two of its games are damaged, and the sound ones play every turn.

SEEDS=N runs that many folders, each with a fixed seed."""

import fcntl
import os
import random
import re
import shutil
import subprocess
import sys
from unittest import mock

from servers import ServerTest, reply_to, sheet_in, text_of
from test_damage import HARMS, PATIENCE, harm
from test_odd_mail import DELAY, HEADINGS
from umpire import DONE, ENVIRONMENT, GALLOPER, INTERRUPTER, IN_FULL, MACHINE_FAILED, ROOT

TURNS, MESSAGES_A_TURN = 4, 12
SOUND, DAMAGED = ["ford", "wavre"], ["auvelais", "ligny"]
PARADE = f"""\
format: 1
name: The parade
rules: napoleonic
turns: {TURNS + 1}
table: {{width: 48, depth: 12}}
sides:
  - {{name: French, players: [{{name: ney}}], units: [{{name: Guard, type: infantry, at: [4, 6], facing: E}}]}}
  - {{name: Allies, players: [{{name: picton}}], units: [{{name: Foot, type: infantry, at: [44, 6], facing: W}}]}}
"""
INSERTIONS = [b"\xe9", b"\xff\xfe", b"\xd1", b"\0", b"\r", b"\n", b"\n\n", b"> ", b"{", b'"', b"=?utf-8?b?6Q==?=",
              b"\nContent-Type: multipart/mixed; boundary=b\n\n--b\n", b"; filename*=utf-8''%E9", b"\n...\n",
              "я".encode() * 300, b"\nReceived: by x; 31 Feb 99999 25:61\n", b"\nextend until ", b"\nstatus\n"]


def mangled(raw, chance):
    for _ in range(chance.randint(1, 4)):
        at, length = chance.randrange(len(raw) + 1), chance.randint(1, 40)
        raw = chance.choice([raw[:at], raw[:at] + raw[at + length:], raw[:at] + raw[at:at + length] * 9 + raw[at:],
                             raw[:at] + chance.randbytes(2) + raw[at + 2:],
                             *[raw[:at] + chance.choice(INSERTIONS) + raw[at:]] * 4])
    return raw or b"\n"


class Unattended(ServerTest):
    def any_tick(self):
        done = subprocess.run([GALLOPER, "tick"], cwd=self.desk, env=ENVIRONMENT, capture_output=True,
                              text=True, timeout=PATIENCE)
        self.assertIn(done.returncode, [DONE, MACHINE_FAILED], done.stderr)
        self.assertNotIn("set aside as", done.stderr)

    def sheet_of(self, game, player, turn, inches):
        unit = {"ney": "Guard", "picton": "Foot"}[player]
        key = re.search(r"(?m)^key: (\S+)", sheet_in(self.letters(player, f"[{game}] Turn 1 is open")[0]))[1]
        return (f"game: {game}\nturn: {turn}\nplayer: {player}\nkey: {key}\ncheckoff: {{{unit}: a}}\n"
                f"declarations:\n  {unit}: advance {inches}\n...\n")

    def post(self, player, body, number):
        return f"From: {player}@example.org\nMessage-ID: <{number}@example.org>\nSubject: Orders\n\n{body}".encode()

    def odd_message(self, turn, chance):
        """Whatever it asks for, it is never the last word, since ney's true sheet comes after it."""
        game = chance.choice(SOUND + DAMAGED)
        sheet = self.sheet_of(game, "ney", turn, 3)
        key = re.search("key: .*", sheet)[0]
        bodies = [sheet, f"Thanks\n\n{chance.choice(sorted(HEADINGS.values()))}{sheet}", f"extend 1 day\n{key}\n"]
        attached = reply_to(self.letters("ney", f"[{game}] Turn 1 is open")[0])
        attached.set_boundary("b")
        del attached["Date"], attached["Message-ID"], attached["In-Reply-To"]
        corpus = sorted((ROOT / "tests/fuzz/corpus/mail").iterdir())
        return mangled(chance.choice([*(self.post("ney", body, chance.random()) for body in bodies),
                                      bytes(attached), DELAY.format(ney="failed", picton="delayed").encode(),
                                      chance.choice(corpus).read_bytes()]), chance)

    def damage(self, game, chance):
        """Object names depend on the clock, so a file is chosen by its place among those of like size."""
        files = sorted((path for path in (self.desk / game).rglob("*") if path.is_file()),
                       key=lambda path: (path.stat().st_size // 100, path.name))
        for _ in range(4):
            harm(files.pop(chance.randrange(len(files))), chance.choice(HARMS), chance)

    def play_a_folder(self, seed):
        chance = random.Random(seed)
        for game in SOUND + DAMAGED:
            self.begin(PARADE, game)
        for turn in range(1, TURNS + 1):
            for game in DAMAGED:
                self.damage(game, chance)
            for _ in range(MESSAGES_A_TURN):
                self.inbox.deliver(self.odd_message(turn, chance))
            self.any_tick()
            for game in DAMAGED + SOUND:
                for player in self.players:
                    self.inbox.deliver(self.post(player, self.sheet_of(game, player, turn, 1), chance.random()))
            self.any_tick()
            for game in SOUND:
                self.game = self.desk / game
                self.assertEqual([self.unit(name)["at"] for name in ["Guard", "Foot"]],
                                 [[4 + turn, 6], [44 - turn, 6]], (seed, turn, game))
                self.assertEqual([len(self.reports(player, turn + 1)) for player in self.players], [1, 1])
        for game in SOUND:
            self.galloper("-g", game, "verify")
        return sum(bool(self.letters("umpire", f"{game} is held up")) for game in DAMAGED)

    def test_the_sound_games_play_every_turn_as_ordered(self):
        seeds, stopped = range(int(os.environ.get("SEEDS", 1))), 0
        for seed in seeds:
            shutil.rmtree(self.desk)
            self.serve()
            stopped += self.play_a_folder(seed)
            self.imap.stop()
        print(f"{len(seeds) * TURNS * MESSAGES_A_TURN} mangled messages. Damage stopped {stopped} of "
              f"{len(seeds) * len(DAMAGED)} damaged games.", file=sys.stderr)
        self.assertGreater(stopped, 0)

    def test_mail_waits_for_a_game_that_was_copied_without_its_hidden_files(self):
        self.serve()
        self.begin(PARADE)
        self.send_sheets()
        (self.game / ".git").rename(self.desk / ".kept")
        self.tick(code=MACHINE_FAILED)
        self.assertIn("holds its history, is missing", text_of(self.letters("umpire", "ford is held up")[0]))
        (self.desk / ".kept").rename(self.game / ".git")
        self.tick()
        self.assert_played_once_and_reported()

    def test_a_game_that_another_command_has_locked_holds_up_no_other(self):
        self.serve()
        for game in "auvelais", "ford":
            self.begin(PARADE, game)
        self.send_sheets()
        with open(self.desk / "auvelais/.git/galloper.busy") as lock:
            fcntl.flock(lock, fcntl.LOCK_EX)
            # The tick waits a minute for the lock, which the interrupter lets pass at once.
            with mock.patch.dict(ENVIRONMENT, {} if IN_FULL else {"LD_PRELOAD": INTERRUPTER, "TROUBLE": "haste"}):
                self.assertIn("another command has been using", self.tick(code=MACHINE_FAILED).stderr)
        self.assert_played_once_and_reported()
