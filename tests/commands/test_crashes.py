"""Each command that writes is interrupted at one of its writes, and the next must find the old game or the new.

TRIALS=N tries that many of the command, trouble and step, drawn with a fixed seed. TRIALS=all tries every one."""

import collections
import os
import random
import re
import shutil
import signal
import subprocess
import sys

from campaign_game import CAMPAIGN, FIRST_ORDERS, PLAYERS, CampaignGameTest
from team_game import WINGS, TeamGameTest
from umpire import DONE, ENVIRONMENT, GALLOPER, INTERRUPTER, IN_FULL, MACHINE_FAILED

TRY_AGAIN = 75


class Interruptions:
    """A test case that uses this has `commands`, `troubles`, `usual_trials`, `prepare`, `news_of_last_command`."""

    def keep_prepared(self):
        shutil.rmtree(self.desk / "outbox")
        self.wait(minutes=1)
        self.prepared = shutil.copytree(self.desk, self.desk.with_suffix(".prepared"))
        self.addCleanup(shutil.rmtree, self.prepared)

    def restore(self):
        shutil.rmtree(self.desk)
        shutil.copytree(self.prepared, self.desk)

    def start(self, arguments, **trouble):
        settings = {"LD_PRELOAD": INTERRUPTER} | trouble if trouble else {}
        return subprocess.Popen([GALLOPER, "-g", "ford", *self.clock(), *arguments], cwd=self.desk, text=True,
                                env=ENVIRONMENT | settings, stdout=subprocess.PIPE, stderr=subprocess.PIPE)

    def journal(self):
        return [line.split("  ")[2] for line in self.play("log").stdout.splitlines() if "from reille" not in line]

    def outcome(self):
        self.seen.clear()
        states = {path.parent.name: path.read_bytes() for path in self.game.rglob("state.json")}
        return (self.journal(), states, self.issued("ney", "html"),
                self.git("tag"), {(letter["To"], letter["Subject"]) for letter in self.letters()})

    def interrupt(self, name, trouble, step):
        """Gives whether the command said that it was done."""
        first = self.start(self.commands[name], TROUBLE=trouble, TROUBLE_AT=str(step))
        rival = None
        if os.waitid(os.P_PID, first.pid, os.WSTOPPED | os.WEXITED | os.WNOWAIT).si_code == os.CLD_STOPPED:
            rival = self.start(["submit", "rival.yaml"])
            try:
                rival.wait(timeout=0.15)
            except subprocess.TimeoutExpired:
                pass
            first.send_signal(signal.SIGCONT)
        said = first.communicate()[1]
        allowed = {"kill": [-signal.SIGKILL], "stop": []}.get(trouble, [MACHINE_FAILED, TRY_AGAIN])
        self.assertIn(first.returncode, [DONE, *allowed], said)
        self.assertNotRegex(said, "fault in Galloper|no reason|: Success")
        if rival:
            refusal = rival.communicate()[1]
            if rival.returncode == DONE:
                self.assertIn("sent at the same time", self.git("log", "-p", "--", "sheets/reille.yaml"))
            else:
                self.assertIn("turn", refusal)
        return first.returncode == DONE or "has taken effect" in said

    def trial(self, name, trouble, step, old, new):
        self.restore()
        is_acknowledged = self.interrupt(name, trouble, step)
        found = self.journal()
        receipts = sum("is accepted" in subject for _, subject in self.outcome()[4])
        self.assertGreaterEqual(len(found), len(old) + receipts)
        # A tick is several commands in one.
        stages = [new[0][:count] for count in range(len(old), len(new[0]) + 1)]
        self.assertIn(found, stages if name == "tick" else [old, new[0]])
        if is_acknowledged:
            self.assertEqual(found, new[0])
        if found != new[0] or name in ["receive", "tick", "pack"]:
            self.play(*self.commands[name])
        self.assertEqual(self.outcome(), new)
        self.assertEqual(self.git("status", "--porcelain"), "")
        self.assertFalse((self.game / "set-aside").exists())
        self.git("fsck", "--no-progress", "--no-dangling")
        self.assert_verifies()
        return "new" if found == new[0] else "old"

    def test_the_next_command_finds_the_old_game_or_the_new(self):
        self.settings("fetch: {maildir: Maildir}\ndeadlines: {early: 0 minutes}\n")
        for part in ["new", "cur", "tmp"]:
            (self.desk / "Maildir" / part).mkdir(parents=True)
        self.prepare()
        self.keep_prepared()
        old, new, trials = self.journal(), {}, []
        for name, arguments in self.commands.items():
            self.restore()
            counter = self.start(arguments, TROUBLE_COUNT=str(self.desk / "steps"))
            self.assertEqual(counter.communicate() and counter.returncode, DONE)
            steps = (self.desk / "steps").stat().st_size
            new[name] = self.outcome()
            trials += [(name, trouble, step) for trouble in self.troubles for step in range(1, steps + 1)]
        self.assertIn(self.news_of_last_command, "\n".join(new[name][0][len(old):]))
        wanted = os.environ.get("TRIALS", self.usual_trials)
        chosen = trials if wanted == "all" else random.Random(1815).sample(trials, int(wanted))
        findings = collections.Counter()
        for name, trouble, step in chosen:
            with self.subTest(command=name, trouble=trouble, step=step):
                findings[self.trial(name, trouble, step, old, new[name])] += 1
        commands = collections.Counter(each[0] for each in chosen)
        print(f"{len(chosen)} of {len(trials)}: {dict(findings)}, {dict(commands)}", file=sys.stderr)
        self.assertEqual(set(findings), {"old", "new"})


class InABattle(Interruptions, TeamGameTest):
    usual_trials = 44 if IN_FULL else 24
    troubles = ["kill", "full", "read-only", "stop"]
    news_of_last_command = "turn 2: played"
    commands = {
        "submit": ["submit", "ney.yaml"],
        "run": ["run", "ney.yaml", "picton.yaml"],
        "amend": ["amend", "ruling.yaml"],
        "rewind": ["rewind", "--to", "0", "--replay", "--why", "A slip"],
        "receive": ["receive", "ney.eml"],
        "pack": ["pack"],
        "tick": ["tick"],
    }

    def prepare(self):
        """After turn 1, with Reille's next sheet in, and the other two in the mailbox."""
        self.new_by_mail(WINGS)
        self.turn()
        self.tick()
        self.play("submit", self.orders("reille"))
        self.write("rival.yaml", (self.desk / "reille.yaml").read_text() + "# sent at the same time\n")
        self.ruling("units: {Lancers: {at: [20, 20]}}")
        for player in ["ney", "picton"]:
            sheet = self.desk / self.orders(player, f"key: {self.view(player)['key']}\n...\n")
            for name in [f"{player}.eml", f"Maildir/new/{player}"]:
                self.write(name, bytes(self.message(player, sheet.read_text())))


class BackToTheMap(Interruptions, CampaignGameTest):
    usual_trials = 10
    troubles = ["kill", "full"]
    news_of_last_command = "day 1: played again"
    commands = {
        "submit": ["submit", "ney.yaml"],
        "run": ["run", "ney.yaml", "picton.yaml"],
        "fight": ["fight", "computer"],
        "amend": ["amend", "ruling.yaml", "--battle", "Mons"],
        "rewind": ["rewind", "--to", "0", "--why", "A slip"],
        "tick": ["tick"],
    }

    def prepare(self):
        """Before the last turn of the day's last battle, with both its sheets in the mailbox."""
        self.begin("--fights", "computer")
        self.rewind(1, "--battle", "Mons")
        self.play("player", "address", "ney", "ney@example.org")
        self.tick()
        self.ruling("end: French")
        for player in ["ney", "picton"]:
            sheet = self.desk / self.battle_sheet(player)
            self.write(f"Maildir/new/{player}", bytes(self.message(player, sheet.read_text())))


class OnToTheBattles(Interruptions, CampaignGameTest):
    usual_trials = 10
    troubles = ["kill", "full"]
    news_of_last_command = "Mons, day 1, set-up"
    commands = {"run": ["run", "hill.yaml"], "tick": ["tick"]}

    def prepare(self):
        """Before the marches that bring on two battles, with the last sheet in the mailbox."""
        self.new(CAMPAIGN)
        self.play("player", "address", "ney", "ney@example.org")
        self.tick()
        sheets = [self.orders(player, f"key: {self.view(player)['key']}\n{FIRST_ORDERS.get(player, '')}\n...\n")
                  for player in PLAYERS]
        self.play("submit", *sheets[:-1])
        self.write("Maildir/new/hill", bytes(self.message("hill", (self.desk / sheets[-1]).read_text())))


class FromTheClubsTable(Interruptions, CampaignGameTest):
    usual_trials = 6
    troubles = ["kill", "full"]
    news_of_last_command = "day 1: played"
    commands = {"result": ["result", "result.yaml", "--battle", "Mons"]}

    def prepare(self):
        """Before the result of the day's last battle is entered."""
        self.begin("--fights", "table")
        self.win("Ligny", "French")
        self.play("player", "address", "ney", "ney@example.org")
        self.tick()
        blank = self.play("result", "--battle", "Mons").stdout
        self.write("result.yaml", re.sub(r"(?m)^winner:.*", "winner: French", blank))
