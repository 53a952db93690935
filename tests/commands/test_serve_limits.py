"""One greedy or slow client, or one broken game, holds up nobody else."""

import contextlib
import fcntl
import http.client
import itertools
import shutil
import signal
import socket
from concurrent.futures import ThreadPoolExecutor

from riding_game import RidingTest, ride
from servers import Maildir
from web_server import wait_until

MEBIBYTE = 1 << 20


class LimitTest(RidingTest):
    """The trouble is at the ford, and the game at the mill must go on."""

    def setUp(self):
        super().setUp()
        self.new_ride("mill")
        self.new_ride("ford")
        self.ney = self.links["ford", "ney"]

    def begin_request(self, beginning):
        client = self.enterContext(socket.create_connection(("127.0.0.1", self.server.port), 60))
        client.sendall(beginning.encode())
        return client

    def begin_post(self, path, length):
        return self.begin_request(f"POST {path} HTTP/1.1\r\nHost: localhost\r\nContent-Length: {length}\r\n\r\n")


class GreedyClients(LimitTest):
    def test_a_body_that_is_too_large_is_refused_and_replaces_no_sheet(self):
        self.server.start()
        self.assertEqual(self.send("ford", "ney", 3).status, 200)
        padding = b"#" * 1023 + b"\n"
        large = ride("ford", "ney", 1).encode() + padding * 17 * 1024
        for path, body in [(self.ney + "/sheet", large), (self.server.umpire + "/games", large),
                           ("/solo", large[:5000])]:
            with self.subTest(route=path.rpartition("/")[2]):
                self.assertEqual(self.server.post(path, body).status, 413)
                # A list has no known length, and so is sent in chunks.
                chunks = [body[start:start + MEBIBYTE] for start in range(0, len(body), MEBIBYTE)]
                self.assertEqual(self.server.request("POST", path, chunks).status, 413)
        self.assertIn(b" 413 ", self.begin_post(self.ney + "/sheet", 1 << 40).recv(100))
        with self.assertRaises(ConnectionError):
            self.server.request("POST", self.ney + "/sheet", itertools.repeat(padding * 1024, 200))

        self.assertEqual(self.server.request("POST", self.links["ford", "picton"] + "/sheet",
                                             ride("ford", "picton", 5).encode().splitlines(True)).status, 200)
        self.assertEqual(self.ridden("ford"), {"ney": 3, "picton": 5})
        self.assert_plays_first_turn("mill")

    def first_refusal(self, method, path):
        """Repeats a request until it is refused for being too frequent."""
        with contextlib.closing(http.client.HTTPConnection("127.0.0.1", self.server.port, timeout=60)) as client:
            for _ in range(20000):
                client.request(method, path)
                response = client.getresponse()
                if response.read() and response.status == 429:
                    return response
        self.fail(f"No {method} was ever refused.")

    def test_only_the_greedy_link_is_told_to_wait(self):
        self.server.start()
        for method, path in [("GET", self.ney + "/state"), ("POST", self.ney + "/nothing"), ("GET", "/play/wrong")]:
            self.assertGreater(int(self.first_refusal(method, path).getheader("Retry-After")), 0)
            self.assertEqual(self.server.get(self.links["ford", "picton"]).status, 200)
            self.assertEqual(self.send("ford", "picton", 5).status, 200)
        self.assert_plays_first_turn("mill")
        wait_until(lambda: self.server.get(self.ney).status == 200, "the greedy link was served again")


class SlowClients(LimitTest):
    def test_idle_and_unfinished_requests_hold_up_nobody(self):
        self.server.start()
        sheet = ride("ford", "ney", 3).encode()
        slow = self.begin_post(self.ney + "/sheet", len(sheet))
        slow.sendall(sheet[:20])
        for _ in range(60):
            self.begin_request("")
            self.begin_request("GET / HTTP/1.1\r\nHost: loc")
            self.begin_post("/solo", 1000).sendall(b"{")
            # This client asks for a report and never reads it.
            self.begin_request(f"GET {self.ney} HTTP/1.1\r\nHost: localhost\r\n\r\n")
        self.assert_plays_first_turn("mill")
        slow.sendall(sheet[20:])
        self.assertIn(b" 200 ", slow.recv(100))
        self.assertEqual(self.send("ford", "picton", 5).status, 200)
        self.assertEqual(self.ridden("ford"), {"ney": 3, "picton": 5})

    def test_one_client_cannot_take_every_connection_with_bodies_that_never_end(self):
        """A proxy waits for the headers itself, but passes on a body as it comes."""
        self.server.start()
        for _ in range(700):
            with contextlib.suppress(ConnectionError):
                self.begin_post("/play/wrong/sheet", 1000).sendall(b"g")
        self.assert_plays_first_turn("mill")

    def test_a_sheet_that_is_cut_off_is_not_taken(self):
        self.server.start()
        self.assertEqual(self.send("ford", "ney", 3).status, 200)
        sheet = ride("ford", "ney", 1).encode()
        client = self.begin_post(self.ney + "/sheet", len(sheet) + 50)
        client.sendall(sheet)
        client.shutdown(socket.SHUT_WR)
        self.assertNotIn(b" 200 ", client.recv(100))
        self.assertEqual(self.send("ford", "picton", 5).status, 200)
        self.assertEqual(self.ridden("ford"), {"ney": 3, "picton": 5})


class BrokenGames(LimitTest):
    def assert_only_the_ford_is_held_up(self):
        self.assertEqual(self.send("ford", "ney", 3).status, 503)
        self.assert_plays_first_turn("mill")
        listed = self.server.get(self.server.umpire + "/state").json()["games"]
        self.assertEqual(sorted(game["name"] for game in listed), ["ford", "mill"])
        wait_until(lambda: "ford" in self.server.read_log(), "the log named the game")

    def test_a_damaged_game_plays_on_once_it_is_restored(self):
        objects = self.game / ".git" / "objects"
        saved = shutil.copytree(objects, self.desk / "saved")
        for path in objects.glob("??/*"):
            path.unlink()
            path.write_bytes(b"damaged")
        self.server.start()
        self.assertEqual(self.server.get(self.ney).status, 503)
        self.assert_only_the_ford_is_held_up()
        shutil.rmtree(objects)
        saved.rename(objects)
        self.assert_plays_first_turn("ford")

    def test_a_game_with_broken_settings_plays_on_once_they_are_mended(self):
        self.server.start()
        self.write("ford/mail.yaml", "deadlines: [never\n")
        self.assert_only_the_ford_is_held_up()
        (self.game / "mail.yaml").unlink()
        self.assert_plays_first_turn("ford")

    def test_a_locked_game_is_still_read_and_takes_its_sheets_afterwards(self):
        """The game at the mill is by mail too, and the two games share a mailbox."""
        self.write("mail.yaml",
                   "address: games@example.org\nfetch: {maildir: Mail}\ndeadlines: {early: 0 minutes}\n")
        Maildir(self.desk / "Mail")
        self.server.command("player", "address", "ney", "ney@example.org", game="mill")
        with ThreadPoolExecutor() as pool, open(self.game / ".git" / "galloper.busy") as lock:
            fcntl.flock(lock, fcntl.LOCK_EX)
            self.server.start()
            waiting = [pool.submit(self.send, "ford", "ney", 3) for _ in range(3)]
            waiting += [pool.submit(self.server.change, "ford", "link", player="ney") for _ in range(2)]
            self.assertIn("Lancers", self.server.get(self.ney).text)
            self.assert_plays_first_turn("mill")
            wait_until(lambda: any(b"Turn 2 is" in path.read_bytes() for path in self.desk.glob("outbox/*.eml")),
                       "the mill's letters were written")
            self.assertEqual(self.status_of("ford")["sent"], [])
        self.assertEqual({request.result().status for request in waiting}, {200})
        self.assertEqual(self.send("ford", "picton", 5).status, 200)
        self.wait_for_turn("ford", 2)
        self.assertEqual(self.ridden("ford"), {"ney": 3, "picton": 5})


class Stopping(LimitTest):
    def test_either_signal_stops_it_cleanly_although_clients_are_connected(self):
        for stop, player, inches in [(signal.SIGTERM, "ney", 3), (signal.SIGINT, "picton", 5)]:
            self.server.start()
            self.begin_request("")
            self.begin_post(self.ney + "/sheet", 1000)
            self.assertEqual(self.send("ford", player, inches).status, 200)
            self.server.process.send_signal(stop)
            self.assertEqual(self.server.process.wait(60), 0)
            self.server.stop()
            self.assertNotIn("error", self.server.log)
        self.assertEqual(self.ridden("ford"), {"ney": 3, "picton": 5})
        self.assertEqual(self.git("status", "--porcelain"), "")
        self.play("verify")
