"""The server is killed, or its disk fills, and no sheet whose receipt was shown may be lost.

TRIALS=N tries about that many troubles and steps, drawn with a fixed seed. TRIALS=all tries every one."""

import collections
import contextlib
import http.client
import os
import random
import shutil
import sys
import time
from concurrent.futures import ThreadPoolExecutor

from riding_game import RIDE, RidingTest, turn_of
from umpire import IN_FULL, INTERRUPTER, git
from web_server import upload, wait_until

CUT_OFF = (ConnectionError, http.client.HTTPException)
CLOCK = ("--now", "2027-03-01T12:00:00Z")
STORED_BUT_FAILED, UNCHANGED = 500, 503


class CrashTest(RidingTest):
    def assert_sound(self, game):
        self.server.command("verify", game=game)
        git(self.desk / game, "fsck", "--no-progress", "--no-dangling")
        self.assertEqual(git(self.desk / game, "status", "--porcelain"), "")
        self.assertFalse((self.desk / game / "set-aside").exists())


class AtEachWrite:
    """A test case that uses this has `usual_trials`, `findings`, `prepare`, `make_requests` and `recover`."""

    def restore(self):
        self.server.stop()
        shutil.rmtree(self.desk)
        shutil.copytree(self.prepared, self.desk)

    def start_with(self, **trouble):
        self.server.start(*CLOCK, environment={"LD_PRELOAD": INTERRUPTER} | trouble)

    def all_trials(self):
        """A server that cannot write its greeting gives no port, so the disk fills only after that."""
        counter = self.desk / "steps"
        self.start_with(TROUBLE_COUNT=str(counter))
        greeted = counter.stat().st_size
        self.assertEqual(set(self.make_requests().values()), {200})
        self.server.stop()
        last = counter.stat().st_size
        return [(trouble, step) for trouble, first in [("kill", 1), ("full", greeted + 1)]
                for step in range(first, last + 1)]

    def interrupt(self, trouble, step):
        """Returns the status of each request that was answered."""
        try:
            self.start_with(TROUBLE=trouble, TROUBLE_AT=str(step))
        except AssertionError as failure:
            self.assertIn("ended with code -9", str(failure))
            return {}
        answers = self.make_requests()
        if trouble == "full":
            self.assertEqual(self.server.get("/").status, 200)
        failures = {STORED_BUT_FAILED, UNCHANGED} if trouble == "full" else set()
        self.assertLessEqual(set(answers.values()), {200} | failures)
        self.server.kill()
        return answers

    def test_a_restarted_server_has_all_that_was_acknowledged_and_plays_on(self):
        self.prepare()
        self.server.start(*CLOCK).stop()
        self.prepared = shutil.copytree(self.desk, self.desk.with_suffix(".prepared"))
        self.addCleanup(shutil.rmtree, self.prepared)
        trials = self.all_trials()
        wanted = os.environ.get("TRIALS", self.usual_trials)
        # One is drawn from each equal stretch, so that even a few reach every stage.
        stretch = 1 if wanted == "all" else max(1, len(trials) // int(wanted))
        draw = random.Random(1815)
        chosen = [draw.choice(trials[first:first + stretch]) for first in range(0, len(trials), stretch)]
        findings = collections.Counter()
        for trouble, step in chosen:
            with self.subTest(trouble=trouble, step=step):
                self.restore()
                findings[self.recover(self.interrupt(trouble, step))] += 1
        print(f"{len(chosen)} of {len(trials)}: {dict(findings)}", file=sys.stderr)
        self.assertLessEqual(self.findings, set(findings))


class WhileATurnIsPlayed(AtEachWrite, CrashTest):
    usual_trials = 60 if IN_FULL else 8
    findings = {"some sheets", "every sheet"}
    orders = {"ney": 3, "picton": 5}

    def prepare(self):
        self.new_ride("ford")

    def make_requests(self):
        answers = {}
        with contextlib.suppress(*CUT_OFF):
            for player, inches in self.orders.items():
                answers[player] = self.send("ford", player, inches).status
        return answers

    def recover(self, answers):
        status = self.status_of("ford")
        stored = set(self.orders if status["played"] else status["sent"])
        for player, answer in answers.items():
            self.assertEqual(player in stored, answer != UNCHANGED, f"{player} was answered {answer}")
        self.server.start(*CLOCK)
        for player in sorted(self.orders.keys() - stored):
            self.assertEqual(self.send("ford", player, self.orders[player]).status, 200)
        self.wait_for_turn("ford", 2)
        self.assertEqual(self.server.stop(), 0)
        self.assertEqual(self.ridden("ford"), self.orders)
        self.assert_sound("ford")
        return "every sheet" if stored == set(self.orders) else "some sheets"


class WhileAGameIsMade(AtEachWrite, CrashTest):
    usual_trials = 20 if IN_FULL else 4
    findings = {"no game"}
    form = {"name": "ford", "main": "ride.yaml", "files": upload({"ride.yaml": RIDE}), "computer": ["picton"]}

    def prepare(self):
        """The folder begins empty."""

    def make_requests(self):
        try:
            return {"ford": self.server.post(f"{self.server.umpire}/games", self.form).status}
        except CUT_OFF:
            return {}

    def recover(self, answers):
        """The game is either absent, or whole, with the computer in its seat."""
        is_made = (self.desk / "ford").exists()
        if answers:
            self.assertEqual(is_made, answers["ford"] != UNCHANGED, f"The umpire was answered {answers}")
        self.server.start(*CLOCK)
        listed = self.server.get(f"{self.server.umpire}/state").json()["games"]
        self.assertEqual([game["name"] for game in listed], ["ford"] if is_made else [])
        if not is_made:
            self.assertEqual(self.make_requests(), {"ford": 200})
        self.links["ford", "ney"] = self.server.link("ford", "ney")
        self.assertEqual(self.send("ford", "ney", 3).status, 200)
        self.wait_for_turn("ford", 2)
        self.assertEqual(self.server.stop(), 0)
        self.assertEqual(self.ridden("ford")["ney"], 3)
        self.assert_sound("ford")
        self.assertEqual(list(self.desk.glob(".galloper/new-*")), [])
        return "whole game" if is_made else "no game"


class WhilePlayersSend(CrashTest):
    games = ["ford", "mill"]

    def keep_sending(self, game, player):
        """Rides an inch in every turn, until the server is gone."""
        with contextlib.suppress(*CUT_OFF):
            while True:
                turn = turn_of(self.server.get(self.links[game, player] + "/sheet").text)
                if (game, player, turn) in self.receipts:
                    time.sleep(0.01)
                elif self.send(game, player, 1, turn).status == 200:
                    self.receipts.add((game, player, turn))

    def kill_among_senders(self, draw):
        enough = len(self.receipts) + draw.randint(1, 4)
        self.server.start()
        with ThreadPoolExecutor(len(self.links)) as pool:
            senders = [pool.submit(self.keep_sending, *seat) for seat in self.links]
            try:
                wait_until(lambda: len(self.receipts) >= enough, "the sheets were taken")
                time.sleep(draw.uniform(0, 0.05))
            finally:
                self.server.kill()
        for sender in senders:
            sender.result()

    def test_no_receipt_is_for_a_sheet_that_is_lost(self):
        for game in self.games:
            self.new_ride(game)
        self.receipts = set()
        draw = random.Random(1815)
        for _ in range(30 if IN_FULL else 3):
            self.kill_among_senders(draw)
            statuses = {game: self.status_of(game) for game in self.games}
            for game, player, turn in self.receipts:
                last_stored = statuses[game]["played"] + (player in statuses[game]["sent"])
                self.assertLessEqual(turn, last_stored, f"{player} has lost a sheet in {game}")
        self.server.start()
        for game, status in statuses.items():
            turn = status["played"] + 1
            for player in status["waiting"]:
                self.assertEqual(self.send(game, player, 1, turn).status, 200)
            self.wait_for_turn(game, turn + 1)
            self.assertEqual(self.ridden(game), {"ney": turn, "picton": turn})
            self.assert_sound(game)
        print(f"{len(self.receipts)} receipts", file=sys.stderr)
