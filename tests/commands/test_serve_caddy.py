"""The server behind a real Caddy, with the files that are shipped for the purpose."""

import gzip
import json
import os
import shutil
import subprocess
import tempfile
import unittest
from pathlib import Path

from caddy import Caddy
from riding_game import RidingTest, ride
from umpire import GALLOPER, ROOT
from web_server import wait_until

SOLO = json.dumps({"example": "tutorial", "side": "South"})


class BehindCaddy(RidingTest):
    def setUp(self):
        super().setUp()
        self.caddy = Caddy(Path(self.enterContext(tempfile.TemporaryDirectory(prefix="galloper-"))))
        self.addCleanup(self.caddy.stop)
        self.own_page = {"Origin": self.caddy.url, "Sec-Fetch-Site": "same-origin"}
        self.new_ride("ford")
        self.server.start("--url", self.caddy.url)
        self.caddy.start_in_front_of(self.server.port)
        self.ney = self.links["ford", "ney"]

    def send(self, game, player, inches, headers=None):
        return self.caddy.request("POST", self.links[game, player] + "/sheet", ride(game, player, inches),
                                  headers or self.own_page)

    def test_a_turn_is_played_over_https_with_only_the_sheets_from_the_sites_own_pages(self):
        self.assertEqual(self.play("player", "link", "ney").stdout, f"{self.caddy.url}{self.ney}\n")
        first = self.caddy.request("GET", self.ney, headers={"Accept-Encoding": "gzip"})
        direct = self.server.get(self.ney)
        self.assertEqual(gzip.decompress(first.body), direct.body)
        for header in ["Content-Security-Policy", "Cache-Control", "Referrer-Policy"]:
            self.assertEqual(first.headers[header], direct.headers[header])

        self.assertEqual(self.send("ford", "ney", 3).status, 200)
        for headers in [{"Origin": "https://other.test"}, {"Origin": "null"}, {"Sec-Fetch-Site": "cross-site"},
                        {"Origin": self.caddy.url.replace("https:", "http:")}]:
            with self.subTest(headers=headers):
                self.assertEqual(self.send("ford", "ney", 1, headers).status, 403)
        # Caddy itself answers a request for another name, with nothing.
        for host in ["other.test", "localhost"]:
            self.assertEqual(self.send("ford", "ney", 2, {"Host": host}).body, b"")
        self.assertEqual(self.send("ford", "ney", 2, self.own_page | {"Host": "games.test:1"}).status, 421)
        self.assertEqual(self.send("ford", "picton", 5).status, 200)
        self.assertEqual(self.ridden("ford"), {"ney": 3, "picton": 5})
        self.assertIn("turn: 2", self.caddy.request("GET", self.ney + "/sheet").text)
        self.assertNotEqual(self.caddy.request("GET", self.ney).body, direct.body)

    def test_a_visitor_gets_no_solo_game_until_the_owner_allows_it(self):
        self.assertEqual(self.caddy.request("GET", "/state").json()["examples"], [])
        for headers in [{}, {"X-Forwarded-For": "127.0.0.1"}]:
            self.assertEqual(self.caddy.request("POST", "/solo", SOLO, self.own_page | headers).status, 404)
        self.assertEqual([path.parent.name for path in self.desk.glob("*/game.json")], ["ford"])
        self.caddy.request("POST", self.server.umpire + "/visitors", '{"solo": true}', self.own_page).json()
        link = self.caddy.request("POST", "/solo", SOLO, self.own_page).json()["link"]
        self.assertIn("turn: 1", self.caddy.request("GET", link + "/sheet").text)

    def test_no_link_is_in_caddys_log_when_galloper_is_stopped(self):
        self.assertEqual(self.caddy.request("GET", self.ney).status, 200)
        self.server.stop()
        links = [self.ney, self.server.umpire]
        for link in links:
            reply = self.caddy.request("GET", link, headers={"Referer": self.caddy.url + link})
            self.assertEqual(reply.status, 502)
        wait_until(lambda: self.caddy.log().count('"status":502') == len(links), "Caddy logged the failures")
        for link in links:
            self.assertNotIn(link.rpartition("/")[2], self.caddy.log())


@unittest.skipUnless(shutil.which("systemd-analyze"), "systemd is not installed")
class TheUnit(unittest.TestCase):
    def test_systemd_finds_no_fault_in_it(self):
        """systemd looks for the program only where it would be installed, so the copy names the one under test."""
        folder = Path(self.enterContext(tempfile.TemporaryDirectory(prefix="galloper-")))
        unit = folder / "galloper-serve.service"
        unit.write_text((ROOT / "packaging" / unit.name).read_text().replace("=galloper ", f"={GALLOPER} "))
        done = subprocess.run(["systemd-analyze", "verify", "--user", "--man=no", unit], text=True,
                              capture_output=True,
                              env={"PATH": os.environ["PATH"], "HOME": str(folder), "XDG_RUNTIME_DIR": str(folder)})
        self.assertEqual(done.returncode, 0, done.stderr)
        self.assertNotIn(unit.name, done.stderr)
