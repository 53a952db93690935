"""A tick is killed at its steps in turn, and the next one must finish the job.

The full tests try every step, and the usual ones every third."""

import itertools
import shutil
import signal
import subprocess
import sys

from servers import ServerTest, after, reply_to
from umpire import DONE, ENVIRONMENT, GALLOPER, INTERRUPTER, IN_FULL

DUEL = """\
format: 1
name: The duel
rules: napoleonic
turns: 3
table: {width: 48, depth: 12}
sides:
  - {name: French, players: [{name: ney}], units: [{name: Guard, type: infantry, at: [4, 6], facing: E}]}
  - {name: Allies, players: [{name: picton}], units: [{name: Foot, type: infantry, at: [44, 6], facing: W}]}
"""


class Crashes(ServerTest):
    def test_a_tick_that_is_killed_at_any_step_is_finished_by_the_next(self):
        self.serve()
        self.begin(DUEL)
        self.send_sheets(players=["ney"])
        self.tick()
        last_sheet = reply_to(self.reports("picton", 1)[0]).as_bytes()
        prepared = shutil.copytree(self.game, self.desk / "prepared/ford")
        turns_at_death, stride = set(), 1 if IN_FULL else 3
        for step in itertools.count(1, stride):
            shutil.rmtree(self.game)
            shutil.copytree(prepared, self.game)
            self.smtp.taken.clear()
            self.inbox.deliver(last_sheet)
            killed = subprocess.run([GALLOPER, "tick"], cwd=self.desk, capture_output=True, env=ENVIRONMENT | {
                "LD_PRELOAD": INTERRUPTER, "TROUBLE": "kill", "TROUBLE_AT": str(step), "TROUBLE_STEPS": "placing"})
            if killed.returncode == DONE:
                break
            self.assertEqual(killed.returncode, -signal.SIGKILL, killed.stderr)
            turns_at_death.add((len(self.turns_played()), len(self.smtp.taken) > 0))
            with self.subTest(step=step):
                self.tick(*after(minutes=5))
                self.assert_finished()
        print(f"The tick was killed at {(step - 1) // stride} points.", file=sys.stderr)
        self.assertEqual(turns_at_death, {(0, False), (1, False), (1, True)})

    def assert_finished(self):
        self.assertEqual([subject for subject in self.subjects() if subject.startswith(("Take", "Play"))],
                         ["Take ney's sheet for turn 1", "Take picton's sheet for turn 1", "Play turn 1"])
        self.assertEqual(self.inbox.count(), 0)
        # Picton has a receipt too.
        for player, count in {"ney": 1, "picton": 2, "umpire": 0}.items():
            self.assertEqual(len({letter["Message-ID"] for letter in self.letters(player)}), count, player)
        for player in self.players:
            self.assertEqual(len({report.as_bytes() for report in self.reports(player, 2)}), 1, player)
        self.assertEqual(self.git("status", "--porcelain"), "")
        self.play("verify")
