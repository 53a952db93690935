"""A damaged game either plays on as a sound one would, or stops at once with a remedy that works.

TRIALS=N damages that many games, one file in each, drawn with a fixed seed."""

import collections
import os
import random
import re
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

from team_game import TeamGameTest
from umpire import DONE, ENVIRONMENT, GALLOPER, MACHINE_FAILED, REFUSED, SCENARIO, files_under, git

SCENARIO = SCENARIO.replace("turns: 3", "turns: 6")
PATIENCE = 120  # seconds, against a hang
HARMS = ["cut short", "emptied", "garbled", "one bit changed", "zeroed", "removed"]


def harm(path, how, chance):
    data = path.read_bytes()
    at = chance.randrange(len(data)) if data else 0
    path.unlink()
    if how != "removed":
        path.write_bytes({"cut short": data[:at], "emptied": b"", "zeroed": data[:at] + bytes(len(data) - at),
                          "garbled": data[:at] + chance.randbytes(8) + data[at + 8:],
                          "one bit changed": data[:at] + bytes(byte ^ 1 for byte in data[at:at + 1]) + data[at + 1:]
                          }[how])


class DamageTest(TeamGameTest):
    """The game has played two turns. The first is packed and backed up, and the second is neither."""

    shelf = tempfile.TemporaryDirectory(prefix="galloper-")
    prepared = Path(shelf.name) / "desk"

    def setUp(self):
        super().setUp()
        self.backup = self.desk / "safe" / "ford"
        if not self.prepared.exists():
            self.settings()
            self.new(SCENARIO)
            self.play("player", "address", "ney", "ney@example.org")
            self.turn(ney="checkoff: {Lancers: a}\ndeclarations: {Lancers: advance 2}")
            self.git("gc", "--quiet")
            git(self.desk, "clone", "--no-hardlinks", "ford", self.backup)
            self.turn()
            shutil.copytree(self.desk, self.prepared)
        self.begin_again()
        self.tip = self.git("rev-parse", "HEAD")

    def begin_again(self):
        shutil.rmtree(self.desk)
        shutil.copytree(self.prepared, self.desk)

    def attempt(self, *arguments):
        return subprocess.run([GALLOPER, "-g", "ford", *self.clock(), *arguments], cwd=self.desk, env=ENVIRONMENT,
                              capture_output=True, text=True, errors="replace", timeout=PATIENCE)

    def object_file(self, name):
        name = self.git("rev-parse", name)
        return self.game / ".git" / "objects" / name[:2] / name[2:]

    def halve(self, path):
        data = path.read_bytes()
        path.unlink()
        path.write_bytes(data[:len(data) // 2])

    def follow(self, said):
        """Types the commands that a message gives."""
        commands = re.findall(r"`([^`]*)`", said.split("the game is damaged: ")[1].split("\n")[0])
        script = " && ".join(command.replace("BACKUP", str(self.backup)) for command in commands)
        return subprocess.run(["sh", "-c", script], cwd=self.desk, capture_output=True, text=True, timeout=PATIENCE,
                              env=ENVIRONMENT | {"PATH": f"{Path(GALLOPER).parent}:{os.environ['PATH']}"})

    def failure(self, *arguments):
        done = self.attempt(*arguments)
        self.assertEqual(done.returncode, MACHINE_FAILED, done.stderr)
        return done.stderr

    def assert_plays_on(self):
        self.assertEqual(self.git("rev-parse", "HEAD"), self.tip)
        self.assertEqual(self.play("autoplay").stderr, "")
        self.assertEqual(self.git("tag").split(), ["turn/0", "turn/1", "turn/2", "turn/3"])
        self.assertEqual(self.git("status", "--porcelain"), "")
        self.git("fsck", "--strict")
        self.assert_verifies()


class Remedies(DamageTest):
    def test_a_file_that_is_cut_short_is_named_and_is_stored_again_from_the_folder(self):
        file = self.object_file("HEAD:state.json")
        self.halve(file)
        before = files_under(self.game)
        for command in ["status", "verify", "autoplay", "log"]:
            said = self.failure(command)
            self.assertIn(f"{file} is cut short. Nothing is lost", said)
        self.assertEqual(files_under(self.game), before)
        self.assertEqual(self.follow(said).returncode, DONE)
        self.assert_plays_on()

    def test_a_lost_folder_of_a_commit_is_not_taken_for_an_empty_one(self):
        file = self.object_file("HEAD:reports")
        file.unlink()
        self.assertIn(f"{file} is missing", self.failure("report", "ney"))

    def test_a_damaged_pack_comes_back_from_the_backup_and_the_later_turn_is_kept(self):
        [pack] = self.game.glob(".git/objects/pack/*.pack")
        data = bytearray(pack.read_bytes())
        packed = self.git("verify-pack", "--verbose", pack).splitlines()
        first_page = self.git("rev-parse", "turn/0:reports/ney.html")
        [(size, offset)] = [map(int, line.split()[3:5]) for line in packed if line.startswith(first_page)]
        data[offset + size - 2] ^= 0xFF
        pack.unlink()
        pack.write_bytes(data)
        said = self.failure("verify")
        self.assertIn(f"{pack} is cut short, garbled or missing", said)
        self.assertEqual(self.follow(said).returncode, DONE)
        self.assert_plays_on()

    def test_a_pack_that_is_cut_short_comes_back_from_a_bare_backup(self):
        git(self.desk, "clone", "--bare", "--no-hardlinks", self.backup, "safe/ford.git")
        self.halve(*self.game.glob(".git/objects/pack/*.pack"))
        self.assertIn("no sound copy was found", self.failure("repair"))
        self.assertIn("there is no copy of a game", self.play("repair", "safe", code=REFUSED).stderr)
        self.assertRegex(self.play("repair", "safe/ford.git").stdout, r"Put back \d+ parts .* Nothing is lost")
        self.assertEqual(self.play("repair").stdout, "Nothing in the history is damaged.\n")
        self.assert_plays_on()

    def test_a_lost_branch_does_not_take_the_game_back_to_an_older_turn(self):
        (self.game / ".git/refs/heads/main").unlink()
        self.assertEqual(self.git("rev-parse", "HEAD"), self.git("rev-parse", "turn/1"))
        said = self.failure("autoplay")
        self.assertIn("refs/heads/main, which names the latest turn, is missing", said)
        self.assertEqual(self.follow(said).returncode, DONE)
        self.assert_plays_on()

    def test_a_copy_without_its_hidden_folder_says_so(self):
        shutil.rmtree(self.game / ".git")
        self.assertIn("ford/.git, the hidden folder that holds its history, is missing", self.failure("status"))

    def test_a_damaged_object_that_no_commit_has_is_written_afresh(self):
        """A power cut leaves such a file, and the command is then given again."""
        sheet = self.orders("ney")
        name = self.git("hash-object", self.desk / sheet)
        self.write(f"ford/.git/objects/{name[:2]}/{name[2:]}", b"")
        self.play("submit", sheet)
        self.assertEqual(self.git("rev-parse", "HEAD:sheets/ney.yaml"), name)
        self.git("fsck", "--strict")

    def test_a_tick_serves_the_game_beside_a_damaged_one(self):
        self.halve(self.object_file("HEAD:state.json"))
        self.new_by_mail(SCENARIO, "wavre")
        self.assertIn("is cut short. Nothing is lost", self.tick(code=MACHINE_FAILED).stderr)
        self.assertEqual(sorted(letter["To"] for letter in self.letters() if "[wavre]" in letter["Subject"]),
                         ["ney@example.org", "picton@example.org"])


class Repairs(DamageTest):
    def test_what_can_be_worked_out_again_is_repaired_in_silence(self):
        [index] = self.game.glob(".git/objects/pack/*.idx")
        names = ["index", "HEAD", "config", "packed-refs", "refs/tags/turn/2", "galloper.stamps"]
        for text in [b"", b"[\xff\0 rubbish"]:
            for path in [index] + [self.game / ".git" / name for name in names]:
                path.unlink()
                path.write_bytes(text)
            self.assertEqual(self.play("status").stderr, "")
            self.assertEqual(self.git("tag").split(), ["turn/0", "turn/1", "turn/2"])
        self.assert_plays_on()

    def test_a_pack_index_that_points_outside_its_pack(self):
        for high_byte in [0x01, 0x80]:
            self.begin_again()
            [index] = self.game.glob(".git/objects/pack/*.idx")
            sound = index.read_bytes()
            # A header and 256 counts come first. Then each object has an id of 20 bytes, a checksum and an offset.
            count = int.from_bytes(sound[1028:1032], "big")
            damaged = bytearray(sound)
            damaged[1032 + 24 * count:1032 + 28 * count:4] = [high_byte] * count
            index.unlink()
            index.write_bytes(damaged)
            self.assert_verifies()
            self.assertEqual(index.read_bytes(), sound)

    def test_a_split_index_and_old_locks(self):
        self.git("update-index", "--split-index")
        for lock in ["index", "HEAD", "config", "packed-refs", "refs/heads/main", "galloper.index"]:
            self.write(f"ford/.git/{lock}.lock", b"")
        self.assert_plays_on()

    def test_a_zip_that_dropped_the_empty_folders(self):
        self.git("gc", "--quiet")
        for folder in sorted((self.game / ".git").rglob("*"), reverse=True):
            if folder.is_dir() and not any(folder.iterdir()):
                folder.rmdir()
        self.assertFalse((self.game / ".git/refs").exists())
        self.assertEqual(self.status()["played"], 2)
        self.assert_plays_on()

    def test_a_repository_that_is_no_game_is_left_alone(self):
        git(self.desk, "init", "novel")
        self.write("novel/.git/index", b"")
        before = files_under(self.desk / "novel")
        self.assertIn("there is no game", self.galloper("-g", "novel", "status", code=REFUSED).stderr)
        self.assertEqual(files_under(self.desk / "novel"), before)

    def test_a_backup_restores_whole_whichever_branch_its_repository_names(self):
        self.write("ford/templates/report.html", "<p>My own page</p>")
        self.turn()
        git(self.desk, "init", "--bare", "--initial-branch=master", "safe/ford.git")
        self.settings(f"backup: {self.desk}/safe/GAME.git\n")
        self.tick()
        whole = {path: data for path, data in files_under(self.game).items() if not path.startswith(".git/")}
        for number, options in enumerate([["-b", "main"], [], []]):
            if number == 2:
                other = git(self.backup, "commit-tree", "-m", "Begin", "HEAD:sheets")
                git(self.backup, "push", "../ford.git", f"{other}:refs/heads/master")
            self.game = self.desk / f"restored-{number}" / "ford"
            git(self.desk, "clone", *options, "safe/ford.git", self.game)
            self.assertEqual(self.status()["played"], 3)
            self.assertEqual({path: data for path, data in files_under(self.game).items()
                              if not path.startswith(".git/")}, whole)
            self.play("autoplay")
            self.assertEqual(self.issued("ney", "html"), "<p>My own page</p>\n")
            self.assertEqual(self.git("status", "--porcelain"), "")


class AtRandom(DamageTest):
    COMMANDS = [["status"], ["log"], ["report", "ney", "--history", "--format", "json"], ["tick"], ["autoplay"],
                ["pack"], ["verify"]]

    def victims(self):
        """The game's files, in groups that are equally likely to be chosen, and in the same order on every run."""
        folder = self.game / ".git"
        objects = [line.split()[0] for line in self.git("rev-list", "--objects", "HEAD").splitlines()]
        loose = [path for name in objects if (path := folder / "objects" / name[:2] / name[2:]).exists()]
        return [loose, loose, sorted(folder.glob("objects/pack/*.pack")), sorted(folder.glob("objects/pack/*.idx")),
                [folder / name for name in ["HEAD", "config", "index", "packed-refs", "refs/heads/main"]],
                [folder / name for name in ["refs/tags/turn/2", "logs/HEAD", "logs/refs/heads/main",
                                            "galloper.stamps", "galloper.busy"]],
                [self.game / name for name in ["entry.json", "state.json", "game.json", "reports/ney.json"]]]

    def go_back_to_the_backup(self, said):
        """This is the last resort, for damage to the only copy of something."""
        self.assertIn("no sound copy was found for 1 part", said)
        self.assertEqual(self.follow(said).returncode, DONE)
        self.assertEqual(self.status()["played"], 1)
        self.assertTrue((self.desk / "ford-damaged/ford/sheets/ney.yaml").exists())
        return "restored from the backup"

    def trial(self, expected, last):
        outcome = "played on"
        for command, wanted in zip(self.COMMANDS, expected):
            done = self.attempt(*command)
            if done.returncode == MACHINE_FAILED:
                self.assertRegex(done.stderr, r"the game is damaged: \S*ford/\.git/")
                outcome = "repaired with no backup" if "Nothing is lost" in done.stderr else "repaired"
                if (remedy := self.follow(done.stderr)).returncode != DONE:
                    self.assertEqual(outcome, "repaired", remedy.stderr)
                    return self.go_back_to_the_backup(remedy.stderr)
                done = self.attempt(*command)
            self.assertEqual(done.returncode, DONE, done.stderr)
            if command != ["pack"]:
                self.assertEqual(done.stdout, wanted)
        self.assertEqual(self.git("rev-parse", "HEAD:state.json", "HEAD:reports"), last)
        return outcome

    def test_every_command_works_or_gives_a_remedy_that_does(self):
        groups = self.victims()
        expected = [self.play(*command).stdout for command in self.COMMANDS]
        last = self.git("rev-parse", "HEAD:state.json", "HEAD:reports")
        tally = collections.Counter()
        for number in range(int(os.environ.get("TRIALS", 14))):
            chance = random.Random(number)
            self.begin_again()
            file, how = chance.choice(groups[number % len(groups)]), chance.choice(HARMS)
            with self.subTest(number=number, file=str(file.relative_to(self.game)), how=how):
                harm(file, how, chance)
                tally[self.trial(expected, last)] += 1
        print(dict(tally), file=sys.stderr)
