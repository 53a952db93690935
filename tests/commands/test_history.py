"""A game is a git repository, which `verify` replays and which a mishap leaves whole."""

import fcntl
import subprocess

from umpire import DONE, ENVIRONMENT, GALLOPER, REFUSED, WAITING, UmpireTest, files_under

ORDERS = "checkoff: {Lancers: a}\ndeclarations: {Lancers: advance 2}\n"


class HistoryTest(UmpireTest):
    def setUp(self):
        super().setUp()
        self.new()

    def play_turn(self, turn):
        self.play("run", self.sheet("ney", ORDERS, turn), self.sheet("picton", turn=turn))

    def edit(self, name, old, new):
        text = (self.game / name).read_text(encoding="utf-8")
        self.assertIn(old, text)
        (self.game / name).write_text(text.replace(old, new, 1), encoding="utf-8")

    def assert_sound(self):
        self.assertEqual(self.git("status", "--porcelain", "--ignored"), "")
        self.assertEqual(self.git("fsck", "--strict", "--full"), "")
        self.assertEqual(self.play("verify").stderr, "")


class Journal(HistoryTest):
    def test_each_entry_is_a_commit_and_each_turn_a_tag(self):
        self.assert_sound()
        self.play_turn(1)
        self.play("run", "--force")
        self.assertEqual(self.subjects(), ["Set up The ford", "Take ney's sheet for turn 1",
                                           "Take picton's sheet for turn 1", "Play turn 1", "Play turn 2"])
        self.assertEqual(self.git("tag", "--format=%(refname:short) %(subject)").splitlines(),
                         ["turn/0 Set up The ford", "turn/1 Play turn 1", "turn/2 Play turn 2"])
        self.assertEqual(self.play("verify").stdout, "Verified. The set-up, 2 sheets and 2 turns replay exactly.\n")
        self.assert_sound()

    def test_files_keep_their_paths_from_turn_to_turn(self):
        self.play_turn(1)
        self.play_turn(2)
        self.assertEqual(self.git("diff", "--name-only", "--diff-filter=AD", "turn/1", "turn/2"), "")

    def test_a_packed_repository_plays_on(self):
        self.play_turn(1)
        self.git("gc", "--quiet", "--prune=now")
        self.play_turn(2)
        self.assert_sound()

    def test_an_umpires_own_notes_are_kept(self):
        self.play("submit", self.sheet("ney", ORDERS))
        self.write("ford/notes.txt", "Picton is away until Tuesday.\n")
        self.git("add", "notes.txt")
        self.git("commit", "--quiet", "-m", "Make a note")
        self.play("run", self.sheet("picton"))
        self.assertEqual(self.git("show", "HEAD:notes.txt"), "Picton is away until Tuesday.")
        self.assertEqual(self.unit("Lancers")["at"], [26, 4])
        self.assertEqual(len(self.play("log").stdout.splitlines()), 4)
        self.assert_sound()


class Tampering(HistoryTest):
    ALTERATIONS = [("sheets/ney.yaml", "advance 2", "advance 3"), ("state.json", '"morale":80', '"morale":99'),
                   ("reports/ney.json", '"morale":80', '"morale":99'), ("reports/ney.html", "Lancers", "Hussars")]

    def assert_fails(self, turn, file):
        done = self.play("verify", code=REFUSED)
        self.assertIn(f"ford: error: turn {turn} does not verify: {file} is not", done.stderr)
        self.assertEqual(done.stdout, "")

    def rewrite(self, commit, alteration):
        """Alters one commit, and puts the later ones and their tags back on top with their files as they were."""
        branch = self.git("symbolic-ref", "--short", "HEAD")
        later = self.git("rev-list", "--reverse", f"{commit}..HEAD").split()
        self.git("reset", "--quiet", "--hard", commit)
        self.edit(*alteration)
        self.git("commit", "--quiet", "--all", "--amend", "--no-edit")
        tip = self.git("rev-parse", "HEAD")
        for old in [commit, *later]:
            if old != commit:
                tip = self.git("commit-tree", f"{old}^{{tree}}", "-p", tip, "-m", "Rewritten")
            for tag in self.git("tag", "--points-at", old).split():
                self.git("tag", "--force", tag, tip)
        self.git("checkout", "--quiet", "-B", branch, tip)

    def test_a_new_commit_that_alters_a_kept_file(self):
        self.play_turn(1)
        self.play_turn(2)
        for alteration in self.ALTERATIONS + [("scenario.yaml", "turns: 3", "turns: 4")]:
            with self.subTest(alteration[0]):
                self.git("reset", "--quiet", "--hard", "turn/2")
                self.edit(*alteration)
                self.git("commit", "--quiet", "--all", "-m", "Tidy up")
                self.assert_fails(2, alteration[0])

    def test_a_past_sheet_rewritten(self):
        for turn in [1, 2, 3]:
            self.play_turn(turn)
        self.rewrite(self.git("rev-parse", "turn/2~2"), self.ALTERATIONS[0])
        self.assert_fails(2, "sheets/ney.yaml")

    def test_a_past_state_rewritten(self):
        for turn in [1, 2, 3]:
            self.play_turn(turn)
        self.rewrite(self.git("rev-parse", "turn/1"), self.ALTERATIONS[1])
        self.assert_fails(1, "state.json")

    def test_an_edit_that_is_not_committed_is_noticed_and_not_played(self):
        self.play("submit", self.sheet("ney", ORDERS))
        self.edit(*self.ALTERATIONS[0])
        self.assertIn("ford/sheets/ney.yaml: warning: this file has been changed", self.play("verify").stderr)
        self.play("run", "--force")
        self.assertEqual(self.unit("Lancers")["at"], [26, 4])

    def test_a_newer_stored_format_is_refused_untouched(self):
        for name in ["entry.json", "game.json", "state.json"]:
            self.git("reset", "--quiet", "--hard", "turn/0")
            self.edit(name, '"format": 2', '"format": 3')
            self.git("commit", "--quiet", "--all", "-m", "Play with a newer version")
            before = files_under(self.game)
            for command in [["status"], ["submit", self.sheet("ney")], ["run", "--force"], ["autoplay"]]:
                with self.subTest(name=name, command=command):
                    said = self.play(*command, code=REFUSED).stderr
                    self.assertRegex(said, rf"{name}.* format 3.*newer Galloper")
                    self.assertEqual(files_under(self.game), before)


class Mishaps(HistoryTest):
    def at_once(self, *commands):
        """The game's lock is held while they start, so that none can finish before the others have begun."""
        with open(self.game / ".git/galloper.busy", "w") as lock:
            fcntl.flock(lock, fcntl.LOCK_EX)
            started = [subprocess.Popen([GALLOPER, "-g", "ford", *command], cwd=self.desk, env=ENVIRONMENT,
                                        stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
                       for command in commands]
        return sorted(process.wait() for process in started)

    def test_two_sheets_at_once_are_both_kept(self):
        self.assertEqual(self.at_once(["submit", self.sheet("ney")], ["submit", self.sheet("picton")]), [DONE] * 2)
        self.assertEqual(self.status()["sent"], ["ney", "picton"])
        self.assert_sound()

    def test_several_runs_at_once_play_the_turn_once(self):
        self.play("submit", self.sheet("ney", ORDERS), self.sheet("picton"))
        self.assertEqual(self.at_once(*[["run"]] * 4), [DONE, WAITING, WAITING, WAITING])
        self.assertEqual(self.status()["played"], 1)
        self.assert_sound()

    def test_lock_files_left_by_a_killed_command_do_not_stop_the_game(self):
        for lock in ["index.lock", self.git("symbolic-ref", "HEAD") + ".lock", "refs/tags/turn/1.lock"]:
            self.write(f"ford/.git/{lock}", "")
        self.play_turn(1)
        self.assertEqual(list(self.game.rglob("*.lock")), [])
        self.assertEqual(self.git("tag").split(), ["turn/0", "turn/1"])
        self.assert_sound()

    def test_a_work_tree_left_behind_the_head_catches_up(self):
        self.play_turn(1)
        report = (self.game / "reports/ney.html").read_bytes()
        self.git("read-tree", "-u", "--reset", "turn/0")
        self.git("tag", "--delete", "turn/1")
        self.assertEqual(self.status()["played"], 1)
        self.assertEqual(self.play("report", "ney", "--turn", 1).stdout.encode(), report)
        self.play("submit", self.sheet("ney", turn=2))
        self.assertEqual((self.game / "reports/ney.html").read_bytes(), report)
        self.assertEqual(self.git("tag").split(), ["turn/0", "turn/1"])
        self.assert_sound()
