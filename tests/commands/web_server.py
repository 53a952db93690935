"""Starts the real `galloper serve` on a folder, and makes requests of it as a browser or a program would."""

import base64
import http.client
import json
import os
import socket
import subprocess
import tempfile
import time
from typing import NamedTuple
from urllib.parse import urlsplit

from umpire import ENVIRONMENT, GALLOPER, SCENARIO, UmpireTest, git

NOON = "2027-03-01T12:00:00Z"  # It is a Monday.


class Reply(NamedTuple):
    """Replies can be compared whole, since the headers leave out the date."""

    status: int
    headers: dict
    body: bytes

    @property
    def text(self):
        return self.body.decode()

    def json(self):
        if self.status != 200:
            raise AssertionError(f"The server answered {self.status}: {self.text}")
        return json.loads(self.body)


def wait_until(condition, what):
    """Returns the first true value that the condition gives."""
    limit = time.monotonic() + 60
    while not (value := condition()):
        if time.monotonic() > limit:
            raise AssertionError(f"It never happened that {what}.")
        time.sleep(0.02)
    return value


def upload(files):
    """Turns names and their contents into the list of files that the console sends."""
    return [{"name": name, "bytes": base64.b64encode(data if isinstance(data, bytes) else data.encode()).decode()}
            for name, data in files.items()]


def path_of(link):
    return urlsplit(link.strip()).path


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return listener.getsockname()[1]


class WebServer:
    """Serves the games in a folder, from the folder above it. Links are given as paths, like `/play/TOKEN`."""

    def __init__(self, folder):
        self.folder = folder
        self.process = None
        self.log = ""

    def start(self, *options, environment=None, as_service=False):
        """Waits until the server answers. `as_service` tells it, as systemd does, that its output is a log."""
        self.folder.mkdir(parents=True, exist_ok=True)
        # A server that is given an address prints that, and not its port.
        self.port = free_port() if "--url" in options else 0
        self.output = tempfile.TemporaryFile("a+b")
        stream = os.fstat(self.output.fileno())
        journal = {"JOURNAL_STREAM": f"{stream.st_dev}:{stream.st_ino}"} if as_service else {}
        self.process = subprocess.Popen(
            [GALLOPER, "-g", self.folder.name, "serve", "--port", str(self.port), *map(str, options)],
            cwd=self.folder.parent, env=ENVIRONMENT | journal | (environment or {}), stdin=subprocess.DEVNULL,
            stdout=self.output, stderr=subprocess.STDOUT)
        wait_until(lambda: "Ctrl-C" in self.read_log() or self.process.poll() is not None, "the server started")
        if self.process.poll() is not None:
            raise AssertionError(f"The server ended with code {self.stop()}:\n{self.log}")
        links = [word for word in self.log.split() if word.startswith("http")]
        self.port = self.port or urlsplit(links[-1]).port
        self.umpire = path_of(self.command("serve", "--link") if as_service else links[0])
        return self

    def stop(self):
        """Stops the server as Ctrl-C would, if it is running, and returns its exit code."""
        if self.process is None:
            return None
        self.process.terminate()
        code = self.process.wait(60)
        self.read_log()
        self.output.close()
        self.process = None
        return code

    def kill(self):
        self.process.kill()
        self.stop()

    def read_log(self):
        """Returns all that the server has printed since it was last started, on either stream."""
        if self.process is not None:
            self.log = os.pread(self.output.fileno(), 1 << 24, 0).decode(errors="replace")
        return self.log

    def command(self, *arguments, game=""):
        """Runs a command on the served folder, or on one of its games, and returns what it prints."""
        done = subprocess.run([GALLOPER, "-g", self.folder / game, *map(str, arguments)], env=ENVIRONMENT,
                              capture_output=True, text=True)
        if done.returncode != 0:
            raise AssertionError(f"galloper {arguments} failed:\n{done.stdout}{done.stderr}")
        return done.stdout

    def request(self, method, path, body=None, headers=None):
        connection = http.client.HTTPConnection("127.0.0.1", self.port, timeout=60)
        try:
            connection.request(method, path, body, headers or {})
            response = connection.getresponse()
            return Reply(response.status, {name: value for name, value in response.getheaders() if name != "Date"},
                         response.read())
        finally:
            connection.close()

    def get(self, path, headers=None):
        return self.request("GET", path, headers=headers)

    def post(self, path, body=b"", headers=None):
        """Sends a dictionary as a form of the console, and text or bytes as they are."""
        body = json.dumps(body) if isinstance(body, dict) else body
        return self.request("POST", path, body.encode() if isinstance(body, str) else body, headers)

    def state(self, game):
        return self.get(f"{self.umpire}/games/{game}/state").json()

    def change(self, game, route, /, **form):
        return self.post(f"{self.umpire}/games/{game}/{route}", form)

    def make_game(self, name, scenario, umpire=None, **form):
        """Makes a game from the text of a scenario or a campaign, with the owner's link or with another's."""
        form |= {"name": name, "main": "scenario.yaml", "files": upload({"scenario.yaml": scenario})}
        return self.post(f"{umpire or self.umpire}/games", form).json()["name"]

    def link(self, game, player):
        return path_of(self.change(game, "link", player=player).json()["link"])

    def send(self, link, orders=""):
        """Sends these orders under the heading of the pre-filled sheet, without its key."""
        names = ("game:", "battle:", "turn:", "day:", "player:", "phase:", "step:")
        heading = [line for line in self.get(f"{link}/sheet").text.splitlines(True) if line.startswith(names)]
        return self.post(f"{link}/sheet", "".join(heading) + orders + "\n")


class ServedTest(UmpireTest):
    """Each test has a server of its own, with its clock stopped. `self.game` is the game that `host` made last."""

    def setUp(self):
        super().setUp()
        self.server = self.serve("games")

    def serve(self, folder, *options):
        server = WebServer(self.desk / folder)
        self.addCleanup(server.stop)
        return server.start("--now", NOON, *options)

    def host(self, scenario=SCENARIO, name="ford", server=None):
        """Makes a game with seeded dice, as the console cannot, and returns each player's link."""
        server = server or self.server
        self.game = server.folder / name
        self.galloper("new", self.game, "--scenario", self.write("scenario.yaml", scenario), "--seed", "tests",
                      "--now", NOON)
        return {seat["name"]: server.link(name, seat["name"]) for seat in server.state(name)["seats"]}

    def change(self, route, /, **form):
        return self.server.change(self.game.name, route, **form).json()

    def accepted(self, link, orders="", server=None):
        reply = (server or self.server).send(link, orders)
        self.assertEqual(reply.status, 200, reply.text)
        return reply.text

    def issued(self, viewer="umpire"):
        return json.loads((self.game / "reports" / f"{viewer}.json").read_bytes())

    def places(self):
        return {unit["name"]: unit.get("at") for unit in self.issued()["units"]}

    def stored(self):
        """Returns the latest commit of every game, and all the links and settings."""
        folder = self.server.folder
        files = [file for name in [".galloper/umpires.json", "*/.galloper/links.json", "mail.yaml", "*/mail.yaml"]
                 for file in folder.glob(name)]
        return {file: file.read_text() for file in files} | {
            game: git(game, "rev-parse", "HEAD") for game in folder.iterdir() if (game / ".git").exists()}

    def refused(self, path, body, status=422, headers=None):
        """Returns the words of a refusal, which must have changed nothing.

        The server opens a new game's first turn in its own time, or else with the first change that it accepts.
        """
        before = self.stored()
        reply = self.server.post(path, body, headers)
        self.assertEqual(reply.status, status, reply.text)
        self.assertEqual(self.stored(), before)
        return reply.text

    def refused_change(self, route, status=422, /, **form):
        return self.refused(f"{self.server.umpire}/games/{self.game.name}/{route}", form, status)
