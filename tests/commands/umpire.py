"""An umpire at the command line: runs the real program on games in a temporary folder."""

import atexit
import functools
import json
import os
import re
import shutil
import subprocess
import tempfile
import textwrap
import unittest
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
GALLOPER = str(Path(os.environ.get("GALLOPER", ROOT / "build" / "galloper")).resolve())
INTERRUPTER = str(Path(GALLOPER).with_name("libgalloper_interrupter.so"))
DONE, REFUSED, WRONG_USAGE, WAITING, MACHINE_FAILED, VERIFIED_IN_PART = range(6)
IN_FULL = bool(os.environ.get("GALLOPER_FULL_TESTS"))

# The git settings of whoever runs the tests must not change what they see.
ENVIRONMENT = {name: value for name, value in os.environ.items() if not name.startswith("GIT_")} | {
    "GIT_CONFIG_GLOBAL": os.devnull, "GIT_CONFIG_NOSYSTEM": "1",
    "XDG_CONFIG_HOME": str(ROOT / "tests" / "settings"),
    "GIT_AUTHOR_NAME": "Umpire", "GIT_AUTHOR_EMAIL": "umpire@example.org",
    "GIT_COMMITTER_NAME": "Umpire", "GIT_COMMITTER_EMAIL": "umpire@example.org",
}

# The foot stand within musket range. The Jägers are deep in the wood, where the French cannot see them.
SCENARIO = """\
format: 1
name: The ford
rules: napoleonic
turns: 3
table: {width: 48, depth: 36}
terrain:
  - {name: Black Wood, kind: woods, area: [[36, 24], [48, 24], [48, 36], [36, 36]]}
objectives:
  - {name: Ford, at: [10, 10], points: 3}
sides:
  - name: French
    players: [{name: ney}]
    units:
      - {name: Légion d'Hanovre, type: infantry, at: [10, 10], facing: N}
      - {name: Lancers, type: light cavalry, at: [24, 4], facing: E}
  - name: Allies
    players: [{name: picton}]
    units:
      - {name: 42nd Foot, type: infantry, at: [10, 17], facing: S, strength: 800}
      - {name: Jägers, type: infantry, at: [42, 31], facing: S}
"""
# Each army has a large reserve that never comes, so that neither breaks before the last turn.
FOUGHT_TO_THE_END = SCENARIO.replace(
    "terrain:\n", "terrain:\n  - {name: Gate, kind: entry, at: [0, 18]}\n").replace(
    "units:\n", "units:\n      - {name: Reserve, type: infantry, strength: 3000, enters: {turn: 99, at: Gate}}\n")

# Picton has the foot, Perponcher whatever is left, and Uxbridge only a unit that comes on in turn 2.
ALLIED_SCENARIO = """\
format: 1
name: The allies
rules: napoleonic
turns: 3
table: {width: 48, depth: 36}
terrain:
  - {name: Brussels, kind: entry, at: [24, 36]}
sides:
  - name: French
    players: [{name: ney}]
    units:
      - {name: Lancers, type: light cavalry, at: [24, 4], facing: N}
  - name: Allies
    briefing: Hold the crossroads.
    players:
      - {name: picton, commands: [5th Division], briefing: Keep your hat on.}
      - {name: perponcher}
      - {name: uxbridge, commands: [Cavalry Corps]}
    commands: [{name: 5th Division}, {name: Kempt, under: 5th Division}, {name: Cavalry Corps}]
    units:
      - {name: 42nd Foot, type: infantry, command: Kempt, at: [10, 30], facing: S}
      - {name: Nassauers, type: infantry, at: [40, 30], facing: S}
      - {name: Life Guards, type: heavy cavalry, command: Cavalry Corps, enters: {turn: 2, at: Brussels}}
"""

# Ney forms his own serials in turn 0. The 42nd stand beyond the range at which they would detect them.
SET_UP_SCENARIO = """\
format: 1
name: The road
rules: brigade
turns: 6
table: {width: 120, depth: 120}
terrain:
  - {name: Paris road, kind: road, line: [[60, 0], [60, 120]]}
  - {name: Paris, kind: entry, at: [60, 0]}
  - {name: Brussels, kind: entry, at: [60, 120]}
sides:
  - name: French
    players: [{name: ney}]
    commands: [{name: Guard, exhaustion: 2}]
    units:
      - {name: Grenadiers, type: massed infantry, command: Guard}
      - {name: Voltigeurs, type: skirmish infantry, command: Guard}
      - {name: Lancers, type: formed cavalry}
    march rates: {foot: {off road: 30, road: 48}}
    set up:
      zone: [[20, 0], [100, 0], [100, 40], [20, 40]]
      entries: [{at: Paris, turn: 2}]
      dummies: 4
  - name: Allies
    players: [{name: picton}]
    units:
      - {name: 42nd Foot, type: linear infantry, at: [60, 80], facing: S, strength: 6, status: stationary}
      - {name: Battery, type: foot artillery, at: [64, 80], facing: S}
"""

# It has all four dummies, and the earliest turn for its entry.
SET_UP_ORDERS = """\
serials:
  - {name: Serial A, units: [Guard], blocks: 6, at: [60, 38], facing: N}
  - {name: Serial B, units: [Lancers], blocks: 3, enters: {turn: 2, at: Paris}}
"""

DIAGNOSTIC = re.compile(r"(?P<file>[^:]+):(?P<line>\d+):(?P<column>\d+): error: (?P<words>.+)")


def git(folder, *arguments):
    done = subprocess.run(["git", "-C", str(folder), *arguments], env=ENVIRONMENT, capture_output=True, text=True)
    if done.returncode != 0:
        raise AssertionError(f"git {' '.join(arguments)} failed:\n{done.stderr}")
    return done.stdout.strip()


def addresses_in(repository):
    """Every address in any object of the repository, commits and their authors included."""
    everything = subprocess.run(["git", "-C", repository, "cat-file", "--batch-all-objects", "--batch"],
                                env=ENVIRONMENT, capture_output=True, check=True).stdout
    found = re.findall(rb"\w@(?:example\.org|localhost)|\w+\.ney", everything.replace(b"\0", b""))
    return sorted(set(found) - {b"r@localhost"})  # Galloper signs its commits as galloper@localhost.


def files_under(folder):
    return {str(path.relative_to(folder)): path.read_bytes() for path in folder.rglob("*") if path.is_file()}


@functools.cache
def quatre_bras(whole):
    """The demonstration, or a game that the computer has played out. Tests share it, so they must not change it."""
    game = Path(tempfile.mkdtemp(prefix="galloper-")) / "quatre-bras"
    atexit.register(shutil.rmtree, game.parent)
    commands = [["demo", game]]
    if whole:
        commands = [["new", game, "--scenario", "quatre-bras", "--seed", "tests"],
                    ["-g", game, "autoplay", "--turns", "99"]]
    for command in commands:
        subprocess.run([GALLOPER, *command], env=ENVIRONMENT, capture_output=True, check=True)
    return game


class UmpireTest(unittest.TestCase):
    """Commands run in `self.desk`, and `self.game` is the game that `new` made last."""

    maxDiff = None

    def setUp(self):
        self.desk = Path(tempfile.mkdtemp(prefix="galloper-"))
        self.addCleanup(shutil.rmtree, self.desk)
        self.game = self.desk / "ford"

    def galloper(self, *arguments, code=DONE, stdin=b"", folder=None):
        done = subprocess.run([GALLOPER, *map(str, arguments)], cwd=folder or self.desk, env=ENVIRONMENT,
                              input=stdin, capture_output=True)
        done.stdout, done.stderr = done.stdout.decode(), done.stderr.decode()
        self.assertEqual(done.returncode, code, f"galloper {arguments}\n{done.stdout}{done.stderr}")
        return done

    def play(self, *arguments, **options):
        return self.galloper("-g", os.path.relpath(self.game, self.desk), *arguments, **options)

    def write(self, name, content):
        path = self.desk / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content if isinstance(content, bytes) else textwrap.dedent(content).encode())
        return name

    def new(self, scenario=SCENARIO, folder="ford", seed="tests"):
        self.game = self.desk / folder
        seeding = ["--seed", seed] if seed else []
        return self.galloper("new", folder, "--scenario", self.write("scenario.yaml", scenario), *seeding)

    def sheet(self, player, orders="", turn=1, name=None):
        """Writes a sheet whose orders begin on line 4, and gives its name."""
        heading = f"game: ford\nturn: {turn}\nplayer: {player}\n"
        return self.write(name or f"{player}.yaml", heading + textwrap.dedent(orders).lstrip("\n"))

    def status(self):
        return json.loads(self.play("status", "--json").stdout)

    def report(self, viewer, *options):
        return json.loads(self.play("report", viewer, "--format", "json", *options).stdout)

    def files(self, viewer, *options):
        """The bytes of each file that a report writes into a folder, in the order of their names."""
        folder = Path(tempfile.mkdtemp(dir=self.desk))
        self.play("report", viewer, *options, "-o", folder)
        return [path.read_bytes() for path in sorted(folder.iterdir())]

    def unit(self, name):
        return next(unit for unit in self.report("umpire")["units"] if unit["name"] == name)

    def git(self, *arguments):
        return git(self.game, *arguments)

    def subjects(self):
        return self.git("log", "--reverse", "--format=%s").splitlines()
