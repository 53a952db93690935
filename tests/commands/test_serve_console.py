"""What an umpire does in the console, through the forms that its page sends."""

from campaign_game import CAMPAIGN, FIRST_ORDERS
from team_game import message, wings
from umpire import ALLIED_SCENARIO, ROOT, git
from web_server import ServedTest, path_of, upload, wait_until

ADVANCE = "checkoff: {Lancers: a}\ndeclarations: {Lancers: [advance 4]}"
SUNDAYS = {"zone": "Europe/London", "due": ["Sunday 20:00"], "missed": "pre-filled"}


class ConsoleTest(ServedTest):
    def state(self):
        return self.server.state(self.game.name)

    def part(self):
        return self.state()["parts"][0]

    def restart_at(self, time):
        self.server.stop()
        self.server.start("--now", time)


class Running(ConsoleTest):
    def test_seats(self):
        links = self.host(ALLIED_SCENARIO)
        for form in [{"action": "dismiss"}, {"action": "replace", "player": "blucher"},
                     {"action": "address", "player": "ney", "address": "a@example.org\nBcc: b@example.org"},
                     {"action": "add", "player": "../umpire", "side": "French"},
                     {"action": "add", "player": "spectator", "side": "French"}, {"action": ["remove"]}]:
            self.refused_change("player", **form)
        for body in ["", "[]", "{", "[" * 100_000]:
            self.refused(f"{self.server.umpire}/games/ford/run", body)

        self.change("player", action="add", player="kellermann", side="French", address="k@example.org")
        self.change("player", action="command", player="uxbridge", commands=["Kempt"])
        self.change("player", action="remove", player="perponcher", heir="picton")
        self.change("player", action="computer", player="uxbridge")
        self.change("player", action="address", player="picton", address="p@example.org")
        self.assertEqual({seat.pop("name"): list(seat.values()) for seat in self.state()["seats"]},
                         {"ney": ["French", "", False], "kellermann": ["French", "k@example.org", False],
                          "picton": ["Allies", "p@example.org", False], "uxbridge": ["Allies", "", True]})
        holders = {unit["name"]: unit["player"] for unit in self.issued()["units"]}
        self.assertEqual((holders["42nd Foot"], holders["Nassauers"]), ("uxbridge", "picton"))

        # The newcomer does not inherit the sheet of the player whom he replaces.
        self.accepted(links["ney"], ADVANCE)
        self.change("player", action="replace", player="ney")
        self.assertNotIn("advance 4", self.server.get(self.server.link("ford", "ney") + "/sheet").text)

    def test_a_page_that_is_out_of_date_plays_nothing_and_changes_nothing(self):
        self.accepted(self.host()["ney"], ADVANCE)
        moment = self.state()["moment"]
        self.assertIn("not every sheet is in", self.refused_change("run", moment=moment).lower())
        self.change("run", moment=moment, force=True)
        self.assertEqual((self.issued()["turn"], self.places()["Lancers"]), (1, [28, 4]))
        self.refused_change("run", moment=moment, force=True)
        self.refused_change("run", moment=moment, force=True, computer=True)
        self.refused_change("ruling", moment=moment, ruling="end: French", why="a test")
        self.refused_change("rewind", moment=moment, to="0", why="a test")
        self.change("run", moment=self.state()["moment"], force=True, computer=True)
        self.assertEqual(self.issued()["turn"], 2)

    def test_a_deadline_is_extended_passes_and_is_paused(self):
        links = self.host(ALLIED_SCENARIO)
        self.change("deadlines", at_once=True, **SUNDAYS)
        self.assertRegex(self.part()["deadline"], "Sunday 7 March.*20:00")
        self.refused_change("extend", time="soon")
        self.change("extend", time="2 days")
        self.assertRegex(self.server.get(f"{links['ney']}/state").text, "Tuesday 9 March.*20:00")
        self.accepted(links["ney"], ADVANCE)
        self.restart_at("2027-03-09T19:00:00Z")
        self.accepted(links["picton"])
        self.assertEqual(self.issued()["turn"], 0)
        self.restart_at("2027-03-09T21:00:00Z")
        wait_until(lambda: self.part()["turn"] == "turn 2", "the late player's turn was played")
        self.assertEqual(self.places()["Lancers"], [24, 8])

        self.change("pause")
        for link in links.values():
            self.accepted(link)
        self.assertEqual((self.state()["is_held"], self.issued()["turn"]), (True, 1))
        self.change("resume")
        self.assertEqual((self.state()["is_held"], self.issued()["turn"]), (False, 2))

    def test_the_form_for_deadlines_writes_nothing_else_and_spares_a_file_written_by_hand(self):
        self.host()
        settings, more = self.game / "mail.yaml", '\nbackup: elsewhere\n#'
        for field, value in [("zone", "UTC" + more), ("zone", "../../etc/passwd"), ("zone", "London"),
                             ("due", ["Sunday 20:00]" + more]), ("umpire", 'u@example.org"' + more)]:
            with self.subTest(field):
                self.refused_change("deadlines", **SUNDAYS | {field: value})
        self.server.change("ford", "deadlines", **SUNDAYS | {"missed": "computer" + more})
        self.assertNotIn("elsewhere", str(self.stored()))
        self.change("deadlines", backup="elsewhere", send="true", umpire="u@example.org", **SUNDAYS)
        self.assertEqual([line.split(":")[0].strip() for line in settings.read_text().splitlines()[1:]],
                         ["deadlines", "zone", "due", "missed", "umpire"])
        self.assertEqual(self.state()["schedule"]["missed"], "pre-filled")
        by_console = settings.read_text()
        for text in ["deadlines: {zone: UTC, due: Monday 9:00}\n", by_console + "url: https://games.example.org\n",
                     by_console.replace("  due", "  grace: 2 hours\n  due")]:
            settings.write_text(text)
            self.assertIn("written by hand", self.server.change("ford", "deadlines", **SUNDAYS).text)
            self.assertEqual((settings.read_text(), self.state()["schedule"]["may_change"]), (text, False))

    def test_a_ruling_is_tried_made_and_rewound(self):
        links = self.host()
        self.accepted(links["ney"], ADVANCE)
        ruling = {"ruling": "units: {Lancers: {at: [20, 6]}}", "why": "They were misplaced."}
        before = self.stored()
        self.assertIn("Lancers is now at (20, 6)", " ".join(self.change("ruling", dry_run=True, **ruling)["news"]))
        self.assertEqual(self.stored(), before)
        self.refused_change("ruling", **ruling | {"why": ""})
        self.assertRegex(self.refused_change("ruling", ruling="units:\n  Lncers: {morale: 50}", why="a test"),
                         "line 2.*Did you mean `Lancers`")
        self.change("ruling", **ruling)
        self.accepted(links["picton"])
        self.assertEqual((self.issued()["turn"], self.places()["Lancers"]), (0, [20, 6]))
        self.assertNotIn("misplaced", self.server.get(links["ney"]).text)
        self.accepted(links["ney"], ADVANCE)
        self.assertEqual(self.places()["Lancers"], [24, 6])

        for form in [{"to": "0"}, {"to": "2", "why": "a test"}, {"to": "-1", "why": "a test"}, {"why": "a test"}]:
            self.refused_change("rewind", **form)
        self.change("rewind", to="0", why="a test", without_rulings=True, announce="We go back to the start.")
        self.assertEqual((self.issued()["turn"], self.places()["Lancers"]), (0, [24, 4]))
        self.assertIn("We go back to the start.", self.server.get(links["picton"]).text)
        self.assertEqual(self.server.get(f"{links['ney']}/report/turn-1").status, 404)

    def test_held_dispatches_are_passed_and_stopped(self):
        links = self.host(wings("couriers: {held: yes}"))
        self.accepted(links["ney"], message("picton", "A fair offer"))
        self.accepted(links["reille"], message("picton", "A foul insult"))
        self.accepted(links["picton"])
        numbers = {each["text"]: str(each["number"]) for each in self.part()["dispatches"]}
        self.assertNotIn("A fair offer", self.server.get(links["picton"]).text)
        self.refused_change("dispatch", number="3")
        self.refused_change("dispatch")
        self.change("dispatch", number=numbers["A fair offer"])
        self.change("dispatch", number=numbers["A foul insult"], stop=True)
        page = self.server.get(links["picton"]).text
        self.assertEqual(("A fair offer" in page, "A foul insult" in page, self.part()["dispatches"]),
                         (True, False, []))

    def test_one_battle_is_fought_on_the_table_and_one_by_the_computer(self):
        links = self.host(CAMPAIGN)
        for player, orders in FIRST_ORDERS.items():
            self.accepted(links[player], orders)
        self.change("run", force=True)
        self.refused_change("units-on-table", battle="Mons")
        self.refused_change("fight", battle="Mons", how="dice")
        self.change("fight", battle="Mons", how="table")
        self.assertEqual(self.server.get(f"{links['ney']}/sheet").status, 404)
        self.assertEqual({unit["name"]: unit["strength"] for unit in self.change("units-on-table", battle="Mons")[
            "units"]}, dict.fromkeys(["1er Ligne", "2e Ligne", "42nd Foot", "92nd Foot"], 800))
        too_many, losses = (upload({"mons.csv": f"name,lost\n1er Ligne,{lost}\n"}) for lost in [900, 200])
        self.assertIn("mons.csv, line 2",
                      self.refused_change("result", battle="Mons", winner="French", files=too_many))
        self.change("result", battle="Mons", winner="French", files=losses)
        self.change("fight", battle="Ligny", how="computer")
        strengths = {unit["name"]: unit["strength"] for force in self.issued()["forces"] for unit in force["units"]}
        self.assertEqual((self.part()["turn"], strengths["2e Ligne"]), ("day 2", 800))
        self.assertIn(strengths["1er Ligne"], range(600, 800))
        self.assertIn("Verified.", self.play("verify").stdout)


class Afterwards(ConsoleTest):
    def test_the_fog_is_lifted_only_at_the_end_and_a_rewind_brings_it_back(self):
        readers = [self.host()["ney"], "/watch/ford"]
        self.change("public", shown=True)

        def whole_story():
            return [(reply.status, "Jägers" in reply.text)
                    for reply in (self.server.get(f"{link}/report/after-action") for link in readers)]
        self.refused_change("lift-fog")
        for _ in range(2):
            self.change("run", force=True)
            self.change("ruling", ruling="end: French", why="a test")
            self.assertEqual(whole_story(), [(404, False)] * 2)
            self.change("lift-fog")
            self.assertEqual(whole_story(), [(200, True)] * 2)
            self.change("rewind", to="0", why="a test")
            self.assertEqual(whole_story(), [(404, False)] * 2)
        self.change("public", shown=False)
        self.assertEqual(self.server.get("/watch/ford"), self.server.get("/watch/wavre"))

    def test_a_backup_is_played_on_and_the_export_verifies(self):
        links = self.host()
        self.accepted(links["ney"], ADVANCE)

        def download(route, folder):
            reply = self.server.get(f"{self.server.umpire}/games/{self.game.name}/{route}")
            self.assertRegex(reply.headers["Content-Disposition"], r'^attachment; filename="ford.*\.bundle"$')
            git(self.desk, "clone", self.write(f"{route}.bundle", reply.body), folder)
        download("backup", "restored/ford")
        self.server = self.serve("restored")
        self.game = self.server.folder / "ford"
        self.assertEqual(self.server.get(links["ney"]).status, 404)
        self.accepted(self.server.link("ford", "picton"))
        self.assertEqual(self.places()["Lancers"], [28, 4])
        self.change("ruling", ruling="end: French", why="a test")
        download("export", "exported")
        self.assertIn("Verified.", self.galloper("-g", "exported", "verify").stdout)


class Others(ConsoleTest):
    def test_a_guest_runs_only_his_own_games_and_the_owner_runs_them_all(self):
        server = self.server

        def guest(action, name):
            return server.post(f"{server.umpire}/umpires", {"action": action, "name": name}).json().get("link")

        def games_of(link):
            return [game["name"] for game in server.get(f"{link}/state").json()["games"]]
        smith, jones = path_of(guest("add", "smith")), path_of(guest("add", "jones"))
        for name in ["smith", "", " "]:
            self.refused(f"{server.umpire}/umpires", {"action": "add", "name": name})
        server.make_game("wings", wings(), smith, computer=["reille", "picton"])
        ney = path_of(server.post(f"{smith}/games/wings/link", {"player": "ney"}).json()["link"])
        self.refused(f"{jones}/games", {"name": "wings", "example": "tutorial"})
        self.refused(f"{jones}/games/wings/run", {"force": True}, 404)
        server.post(f"{jones}/solo", {"example": "tutorial", "side": "South"}).json()
        self.assertEqual([games_of(link) for link in [smith, jones, server.umpire]],
                         [["wings"], ["wall"], ["wall", "wings"]])
        self.assertNotRegex(server.get(f"{smith}/state").text, "jones|/umpire/")

        renewed = path_of(guest("renew", "smith"))
        self.assertEqual((server.get(smith).status, games_of(renewed)), (404, ["wings"]))
        guest("remove", "smith")
        self.assertEqual(server.get(renewed).status, 404)
        self.accepted(ney)
        self.assertEqual(server.state("wings")["parts"][0]["turn"], "turn 2")

    def test_a_visitor_through_a_proxy_plays_solo_only_if_the_owner_allows_it(self):
        form, proxied = {"example": "tutorial", "side": "North"}, {"X-Forwarded-For": "192.0.2.1"}
        self.refused("/solo", form, 404, proxied)
        self.server.post(f"{self.server.umpire}/visitors", {"solo": True}).json()
        for wrong in [{"example": "../scenario.yaml"}, {"side": "West"}]:
            self.refused("/solo", form | wrong, headers=proxied)
        links = {self.server.post("/solo", form, proxied).json()["link"] for _ in range(2)}
        self.assertEqual([self.server.get(f"{link}/state").json()["viewer"] for link in links], ["north"] * 2)

    def test_every_example_can_be_played_solo(self):
        examples = self.server.get("/state").json()["examples"]
        self.assertCountEqual([each["name"] for each in examples], [path.name for path in ROOT.glob("examples/*")])
        for number, example in enumerate(examples):
            with self.subTest(example["name"]):
                form = {"example": example["name"], "side": example["sides"][number % 2]}
                link = self.server.post("/solo", form).json()["link"]
                first = self.server.get(f"{link}/state").json()["latest"]
                reply = self.server.post(f"{link}/sheet", self.server.get(f"{link}/sheet").body)
                self.assertEqual(reply.status, 200, reply.text)
                state = self.server.get(f"{link}/state").json()
                self.assertNotEqual(state["latest"], first)
                self.assertIn(state["latest"], [each["id"] for each in state["reports"] if each.get("awaited")])
