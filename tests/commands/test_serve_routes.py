"""Who may use each of the server's routes, how long a link lasts, and sheets that are sent by link."""

import re
import subprocess

from umpire import ALLIED_SCENARIO, ENVIRONMENT, ROOT, files_under, git
from web_server import NOON, ServedTest, path_of

# Each form would change the game, or at least be answered, if it were let in.
CHANGES = {
    "link": {"player": "ney", "renew": True}, "player": {"action": "replace", "player": "ney"},
    "run": {"force": True}, "extend": {"time": "2 days"}, "pause": {}, "resume": {},
    "deadlines": {"zone": "UTC", "due": ["Sunday 20:00"]}, "ruling": {"ruling": "end: French", "why": "a test"},
    "rewind": {"to": "0", "why": "a test"}, "fight": {"how": "table"}, "units-on-table": {}, "result": {},
    "dispatch": {"number": "1"}, "public": {"shown": True}, "plays": {"player": "ney"}, "lift-fog": {}}
READ_OF_GAME = ["/games/ford" + route for route in ["", "/state", "/table", "/backup", "/export"]]
OF_GAME = dict.fromkeys(READ_OF_GAME, {}) | {f"/games/ford/{route}": form for route, form in CHANGES.items()}
OF_OWNER = {"/umpires": {"action": "add", "name": "jones"}, "/visitors": {"solo": True}}
OF_UMPIRE = {"": {}, "/state": {}, "/check": {"example": "tutorial"},
             "/games": {"example": "tutorial", "name": "wall"}, "/solo": {"example": "tutorial", "side": "South"}}
OF_CONSOLE = OF_UMPIRE | OF_OWNER | OF_GAME
SHEET = "game: ford\nturn: 1\nplayer: ney\n"
OF_SPECTATOR = dict.fromkeys(["", "/report/turn-0", "/state"], SHEET)
OF_PLAYER = OF_SPECTATOR | {"/sheet": SHEET, "/sheet/turn-0": SHEET, "/file/turn-0": ""}
ADVANCE = "checkoff: {Lancers: a}\ndeclarations: {Lancers: [advance 4]}"


def token_of(link):
    return link.rsplit("/", 1)[1]


class RoutesTest(ServedTest):
    def assert_nothing_at(self, link, routes, methods=("GET", "POST")):
        nothing = self.server.get("/no-such-page")
        self.assertEqual(nothing.status, 404)
        for route, body in routes.items():
            for method in methods:
                reply = self.server.post(link + route, body) if method == "POST" else self.server.get(link + route)
                self.assertEqual(reply, nothing, f"{method} {link}{route}")

    def guest(self, name):
        return path_of(self.server.post(f"{self.server.umpire}/umpires", {"action": "add", "name": name})
                       .json()["link"])


class Guards(RoutesTest):
    def test_every_change_that_the_console_can_make_is_listed_here(self):
        source = (ROOT / "src/channels/web/console/game_changes.cpp").read_text(encoding="utf-8")
        self.assertEqual(set(re.findall(r'GameChange\s*\{\s*(?:\.route = )?"([^"]+)"', source)), set(CHANGES))

    def test_every_route_is_nothing_to_all_but_its_own_link(self):
        server = self.server
        dead_player = self.host()["ney"]
        ney = path_of(self.change("link", player="ney", renew=True)["link"])
        smith, dead_umpire = self.guest("smith"), self.guest("brown")
        server.post(f"{server.umpire}/umpires", {"action": "remove", "name": "brown"}).json()
        before = self.stored()
        for token in ["", "0" * 32, token_of(ney)[:-1], token_of(dead_player), token_of(server.umpire),
                      token_of(smith)]:
            self.assert_nothing_at(f"/play/{token}", OF_PLAYER)
        for token in ["", "0" * 32, token_of(server.umpire)[:-1], token_of(dead_umpire), token_of(ney)]:
            self.assert_nothing_at(f"/umpire/{token}", OF_CONSOLE)
        self.assert_nothing_at(smith, OF_GAME | OF_OWNER)
        self.assert_nothing_at(ney, OF_GAME | OF_OWNER | dict.fromkeys(
            ["/report/picton", "/report/umpire", "/report/after-action", "/report/turn-1", "/report/../state"], {}))
        for game in ["ford", "no-such-game", token_of(ney), "..", ".galloper"]:
            self.assert_nothing_at(f"/watch/{game}", OF_PLAYER)
        self.assert_nothing_at("/static", dict.fromkeys(["/../ford/reports/umpire.json", "/console.html"], {}))
        self.assertEqual(server.get("/state").json()["games"], [])
        self.assertEqual(server.get(f"{smith}/state").json()["games"], [])
        self.assertEqual(self.stored(), before)

        # The same addresses are all answered when the link is right.
        for route in OF_PLAYER:
            self.assertEqual(server.get(ney + route).status, 200, route)
        for route, form in OF_CONSOLE.items():
            is_read = route in ["", "/state", *READ_OF_GAME]
            reply = server.get(server.umpire + route) if is_read else server.post(server.umpire + route, form)
            self.assertIn(reply.status, [200, 422], f"{route}: {reply.body[:300]}")

    def test_reading_changes_nothing_and_every_reply_has_the_headers(self):
        server, ney = self.server, self.host()["ney"]
        self.change("public", shown=True)
        before = self.stored()
        self.assert_nothing_at("/watch/ford", {"/sheet": SHEET, "/sheet/turn-0": SHEET, "/file/turn-0": "",
                                               "/report/after-action": ""})
        self.assert_nothing_at("/watch/ford", OF_SPECTATOR, ["POST"])
        paths = ["/", "/state", "/solo?example=tutorial&side=South", "/robots.txt", "/static/console.js",
                 "/static/dialogs.css", *(ney + route for route in OF_PLAYER),
                 *("/watch/ford" + route for route in OF_SPECTATOR),
                 *(f"{server.umpire}{route}?force=true&player=ney&renew=true" for route in OF_CONSOLE)]
        replies = [server.get(path) for path in paths] + [
            server.request("HEAD", ney), server.request("PUT", f"{ney}/sheet", SHEET),
            server.request("DELETE", f"{server.umpire}/games/ford"), server.request("OPTIONS", f"{ney}/sheet"),
            server.get(ney, {"Host": "other.example"}), server.post(f"{ney}/sheet", bytes(5 << 20)),
            server.post(f"{ney}/sheet", SHEET, {"Origin": "https://other.example"})]
        self.assertEqual(self.stored(), before)
        self.assertEqual({reply.status for reply in replies}, {200, 403, 404, 413, 421, 422})
        for reply in replies:
            headers = reply.headers
            self.assertEqual((headers["Cache-Control"], headers["Referrer-Policy"],
                              headers["X-Content-Type-Options"]), ("no-store", "same-origin", "nosniff"))
            policy = dict(rule.split(" ", 1) for rule in headers["Content-Security-Policy"].split("; "))
            self.assertEqual((policy["default-src"], policy["frame-ancestors"]), ("'none'", "'none'"))
            self.assertNotRegex(policy.get("script-src", ""), r"'unsafe-|\*|http")
            self.assertEqual([name for name in headers if name.startswith(("Access-Control", "Set-Cookie"))], [])

    def test_another_host_name_and_a_form_from_another_site_are_refused(self):
        self.server.stop()
        server = self.server.start("--now", NOON, "--url", "https://games.example.org")
        ney = self.host()["ney"]
        for host in ["other.example", "games.example.org.other.example", "example.org", "127.0.0.1.example", ""]:
            for path in ["/", ney, f"{server.umpire}/state"]:
                self.assertEqual(server.get(path, {"Host": host}).status, 421, host)
        self.refused(f"{ney}/sheet", SHEET, 421, {"Host": "other.example", "Origin": "http://other.example"})
        for headers in [{"Origin": "https://other.example"}, {"Origin": "null"}, {"Origin": "http://127.0.0.1:1"},
                        {"Origin": "https://games.example.org.other.example"}, {"Sec-Fetch-Site": "cross-site"},
                        {"Sec-Fetch-Site": "same-site"},
                        {"Host": "games.example.org", "Origin": "http://games.example.org"}]:
            for path, body in [(f"{ney}/sheet", SHEET), (f"{server.umpire}/games/ford/run", CHANGES["run"])]:
                with self.subTest(headers):
                    self.refused(path, body, 403, headers)
        self.refused("/solo", OF_UMPIRE["/solo"], 404)
        own = {"Host": "games.example.org", "Origin": "https://games.example.org", "Sec-Fetch-Site": "same-origin"}
        self.assertEqual(server.post(f"{ney}/sheet", SHEET, own).status, 200)

    def test_an_address_that_would_send_the_links_elsewhere_is_refused(self):
        self.server.stop()
        for url in ["games.example.org", "https://example.org/games", "https://bücher.example"]:
            with self.subTest(url), self.assertRaisesRegex(AssertionError, "--url: error"):
                self.server.start("--url", url).stop()


class Links(RoutesTest):
    def test_links_are_random_though_the_dice_are_seeded_and_are_kept_out_of_every_record(self):
        links = self.host()
        twins = self.host(server=self.serve("twin"))
        self.game = self.server.folder / "ford"
        tokens = [token_of(link) for link in [*links.values(), *twins.values(), self.server.umpire]]
        self.assertEqual(len({token for token in tokens if re.fullmatch("[0-9a-f]{32}", token)}), 5)
        self.assertEqual(path_of(self.play("player", "link", "ney").stdout), links["ney"])

        for encoding in ["utf-8", "utf-16"]:
            sheet = f"{SHEET}# {links['ney']}\n".encode(encoding)
            self.assertIn("secret link", self.refused(f"{links['ney']}/sheet", sheet))
        for link in links.values():
            self.accepted(link)
        self.change("ruling", ruling="end: French", why="a test")
        repositories = [self.game]
        for route in ["backup", "export"]:
            self.write(f"{route}.bundle", self.server.get(f"{self.server.umpire}/games/ford/{route}").body)
            git(self.desk, "clone", f"{route}.bundle", route)
            repositories.append(self.desk / route)
        records = [subprocess.run(["git", "-C", each, "cat-file", "--batch-all-objects", "--batch"], check=True,
                                  env=ENVIRONMENT, capture_output=True).stdout for each in repositories]
        self.assertTrue(all(b"player: ney" in record for record in records))
        self.server.stop()
        records.append(self.server.log.split("Ctrl-C stops it.")[1].encode())
        self.assertIn(b"ford: ", records[-1])
        self.assertEqual([token for token in tokens for record in records if token.encode() in record], [])
        holders = {name for name, data in files_under(self.server.folder).items()
                   if any(token.encode() in data for token in tokens)}
        self.assertEqual(holders, {".galloper/umpires.json", "ford/.galloper/links.json"})
        for name in holders:
            self.assertEqual((self.server.folder / name).parent.stat().st_mode & 0o077, 0, name)

    def test_under_systemd_the_umpires_link_is_not_printed(self):
        link = self.server.umpire
        self.assertIn(link, self.server.log)
        self.assertEqual(self.server.stop(), 0)
        self.server.start(as_service=True)
        self.assertEqual(self.server.get(link).status, 200)
        self.assertNotIn(token_of(link), self.server.read_log())
        self.assertIn("serve --link", self.server.log)

    def test_the_owner_revokes_his_link_while_the_server_runs(self):
        new = path_of(self.server.command("serve", "--new-link"))
        self.assert_nothing_at(self.server.umpire, OF_UMPIRE)
        self.assertEqual(self.server.get(f"{new}/state").json()["games"], [])

    def test_a_link_dies_with_its_seat_and_no_other_does(self):
        links = self.host(ALLIED_SCENARIO)
        for player, command in [("ney", ["link", "ney", "--new"]), ("picton", ["key", "picton"]),
                                ("picton", ["replace", "picton"]), ("uxbridge", ["computer", "uxbridge"]),
                                ("perponcher", ["remove", "perponcher", "--to", "picton"])]:
            with self.subTest(command):
                dead = links.pop(player)
                self.assertEqual(self.server.get(dead).status, 200)
                self.play("player", *command, "--now", NOON)
                self.assert_nothing_at(dead, OF_PLAYER | {"/sheet": SHEET.replace("ney", player)})
                if player in ["ney", "picton"]:
                    links[player] = self.server.link("ford", player)
                for name, link in links.items():
                    self.assertEqual(self.server.get(f"{link}/state").json()["viewer"], name)
        self.assertIn("needs no link", self.server.change("ford", "link", player="uxbridge").text)

    def test_a_rewind_of_a_finished_game_keeps_the_live_links_and_revives_no_dead_one(self):
        links = self.host()
        self.change("run", force=True)
        self.change("player", action="replace", player="picton")
        self.change("ruling", ruling="end: French", why="a test")
        old_key = self.issued("ney")["key"]
        self.change("rewind", to="0", why="a test")
        self.assertNotEqual(self.issued("ney")["key"], old_key)
        self.accepted(links["ney"])
        self.assert_nothing_at(links["picton"], OF_PLAYER)
        self.change("player", action="key", player="ney")
        self.assert_nothing_at(links["ney"], OF_PLAYER)


class Sheets(RoutesTest):
    def test_the_link_stands_for_the_key_and_the_last_sheet_plays_the_turn(self):
        links = self.host()
        ney = f"{links['ney']}/sheet"
        self.accepted(links["ney"], ADVANCE.replace("4", "2"))
        self.assertIn("(28, 4)", self.accepted(links["ney"], ADVANCE))
        self.assertIn("advance 4", self.server.get(ney).text)

        self.assertRegex(self.refused(ney, SHEET + ADVANCE.replace("advance", "advnace")),
                         r"your sheet:5:\d+: error: .*advnace")
        self.assertIn("the open turn is 1", self.refused(ney, SHEET.replace("1", "2")))
        for body in ["", bytes(range(256)), SHEET.replace("ford", "wavre")]:
            self.refused(ney, body)
        pictons = self.server.get(f"{links['picton']}/sheet").text
        self.assertIn("key:", pictons)
        self.refused(ney, pictons)
        # A guess at the enemy's units is answered in the same words, whether it is right or wrong.
        right, wrong = (self.refused(ney, SHEET.replace("ney", "picton") + f"checkoff: {{{name}: a}}")
                        for name in ["Jägers", "Rifles"])
        self.assertEqual(right, wrong)

        self.assertEqual(self.places()["Lancers"], [24, 4])
        self.accepted(links["picton"], "checkoff: {Jägers: a}\ndeclarations: {Jägers: [advance 1]}")
        self.assertEqual((self.places()["Lancers"], self.places()["Jägers"]), ([28, 4], [42, 30]))
        self.assertEqual(self.server.get(f"{links['ney']}/state").json()["latest"], "turn-1")
        self.refused(ney, SHEET + ADVANCE)
        self.assertIn("Verified.", self.play("verify").stdout)
