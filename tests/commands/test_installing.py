"""The Debian package and the archive, each unpacked where nothing else of the project is."""

import os
import pty
import re
import select
import shutil
import subprocess
from pathlib import Path
from unittest import mock

from umpire import ENVIRONMENT, GALLOPER, ROOT, UmpireTest
from web_server import WebServer, path_of

BUILD = Path(GALLOPER).parent


class InstalledTest(UmpireTest):
    def output_of(self, *words, **variables):
        done = subprocess.run(words, cwd=self.desk, env=ENVIRONMENT | variables, capture_output=True, text=True)
        self.assertEqual(done.returncode, 0, done.stdout + done.stderr)
        return done.stdout

    def assert_plays_and_serves(self, program):
        self.assertIn("Played", self.output_of(program, "demo"))
        self.output_of(program, "new", "games/wall", "--scenario", "tutorial")
        with mock.patch("web_server.GALLOPER", program):
            server = WebServer(self.desk / "games").start()
            self.addCleanup(server.stop)
            link = path_of(server.command("player", "link", "south", game="wall").split()[0])
            sheet = server.command("sheet", "south", game="wall")
        self.assertIn("999th Infantry", server.get(link).text)
        self.assertEqual(server.post(link + "/sheet", sheet).status, 200)


class Package(InstalledTest):
    def bash_completions(self, script, *words):
        return self.output_of(
            "bash", "-c",
            'source "$0"; COMP_WORDS=("$@"); COMP_CWORD=$(($# - 1)); _galloper; echo "${COMPREPLY[@]}"', script,
            "galloper", *words).split()

    def zsh_completions(self, folder, *lines):
        """Types each line into a real zsh, presses Tab, and gives the lines as they then stand."""
        ours, theirs = pty.openpty()
        self.addCleanup(os.close, ours)
        with subprocess.Popen(["zsh", "-f", "-i"], cwd=self.desk, stdin=theirs, stdout=theirs, stderr=theirs,
                              env=ENVIRONMENT | {"TERM": "vt100"}, start_new_session=True) as shell:
            os.close(theirs)
            keys = [f"fpath=({folder} $fpath); autoload compinit; compinit -u -D; bindkey -e\n",
                    *(f"{line}\t\x01print -r -- \x05 >>completed\n" for line in lines), "exit\n"]
            os.write(ours, "".join(keys).encode())
            while shell.poll() is None and select.select([ours], [], [], 60)[0]:
                try:
                    os.read(ours, 4096)
                except OSError:
                    break
            shell.kill()
        return (self.desk / "completed").read_text().splitlines()

    def test_it_has_all_its_parts_and_plays(self):
        self.output_of("cpack", "--config", BUILD / "CPackConfig.cmake", "-B", self.desk)
        [package] = self.desk.glob("galloper_*.deb")
        self.output_of("lintian", "--fail-on", "error,warning", package)
        self.output_of("dpkg-deb", "--extract", package, "root")
        usr = self.desk / "root" / "usr"
        needs = self.output_of("dpkg-deb", "--field", package, "Depends")
        for name in ["libgit2", "libyaml-cpp", "libcsv", "tzdata", "fonts-dejavu-core", "libcairo",
                     "libcurl", "libglib", "libgmime", "libicu", "libmicrohttpd", "librsvg2", "libxml2"]:
            self.assertIn(name, needs)
        self.assertNotIn("-dev", needs)
        self.assert_plays_and_serves(usr / "bin" / "galloper")
        self.assertIn("is set up", self.output_of(usr / "bin" / "galloper", "new", "wall",
                      "--scenario", usr / "share/galloper/examples/tutorial/scenario.yaml"))
        self.assertEqual(sorted(unit.name for unit in (usr / "lib/systemd/user").iterdir()),
                         ["galloper-serve.service", "galloper-tick.service", "galloper-tick.timer"])
        self.assertIn(f"({self.galloper('--version').stdout.split()[1]})",
                      self.output_of("gzip", "-dc", usr / "share/doc/galloper/changelog.gz").splitlines()[0])
        self.assertEqual({file.name for file in (usr / "share/doc/galloper/schemas").iterdir()},
                         {file.name for file in (ROOT / "schemas").iterdir()})
        links = [page.parent / link for page in (usr / "share/doc/galloper").glob("**/*.md")
                 for link in re.findall(r"\]\((?!https:)([^)#]+)", page.read_text())]
        self.assertGreater(len(links), 100)
        self.assertEqual([link for link in links if not link.exists()], [])

        commands = re.findall(r"(?m)^  (\w+)  ", self.galloper("--help").stdout.split("Subcommands:")[1])
        page = self.output_of("gzip", "-dc", usr / "share/man/man1/galloper.1.gz")
        self.assertEqual(re.findall(r"(?m)^\.SS (\w+)", page), commands)
        self.assertIn("rewind", commands)
        self.assertIn(r"\-\-replay", page)
        script = usr / "share/bash-completion/completions/galloper"
        self.assertEqual(self.bash_completions(script, "-g", "wall", ""), commands)
        self.assertEqual(self.bash_completions(script, "-g", "wall", "run", "--f"),
                         ["--from", "--force", "--fights"])
        self.assertEqual(self.bash_completions(script, "new", "x", "--scenario", "qua"), ["quatre-bras"])
        self.assertEqual(self.bash_completions(script, "-g", "wa"), ["wall"])
        self.assertEqual(
            self.zsh_completions(usr / "share/zsh/vendor-completions", "galloper -g wall rew",
                                 "galloper run --forc", "galloper new x --campaign bel", "galloper -g wal"),
            ["galloper -g wall rewind", "galloper run --force", "galloper new x --campaign belgium-1815",
             "galloper -g wall"])


class Archive(InstalledTest):
    def test_it_plays_from_any_folder_with_its_own_libraries(self):
        archive = self.output_of(ROOT / "packaging/archive/make.sh", BUILD, self.desk).strip()
        self.output_of("tar", "-xf", archive)
        [unpacked] = self.desk.glob("galloper-*/")
        home = shutil.move(unpacked, self.desk / "my programs")
        program = self.desk / "galloper"
        program.symlink_to(home / "bin/galloper")
        self.assert_plays_and_serves(program)

        # A letter needs some of the libraries that are loaded late.
        self.write("games/mail.yaml", "address: games@example.org\n")
        self.output_of(program, "-g", "games/wall", "player", "address", "north", "north@example.org")
        self.output_of(program, "-g", "games", "tick", LD_DEBUG="libs", LD_DEBUG_OUTPUT=str(self.desk / "loaded"))
        loaded = [Path(path).resolve() for log in self.desk.glob("loaded.*")
                  for path in re.findall(r"calling init: (.+)", log.read_text())]
        self.assertIn("libgmime-3.0.so.0", [path.name for path in loaded])
        self.assertEqual([path for path in loaded if path.parent != (home / "lib").resolve()
                          and not re.match(r"ld-linux|lib(c|m|dl|pthread|resolv|rt)\.so", path.name)], [])
        self.assertIn("libgit2", (home / "share/licences/README").read_text())
