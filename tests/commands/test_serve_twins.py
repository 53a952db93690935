"""Two games that differ only in what is hidden look the same, to the byte, on every route of their servers."""

from campaign_game import CAMPAIGN, FIRST_ORDERS, PLAYERS
from team_game import message
from umpire import SCENARIO
from web_server import ServedTest

ELSEWHERE = SCENARIO.replace("at: [42, 31], facing: S", "at: [44, 33], facing: W, strength: 350")
WATCH = "/watch/ford"


def orders(unit, action):
    return f"checkoff: {{{unit}: a}}\ndeclarations: {{{unit}: [{action}]}}\n"


class Twin:
    def __init__(self, server, links):
        self.server, self.links = server, links | {"spectator": WATCH}

    def seen_by(self, viewer):
        """Returns the reply on each of the viewer's routes, with every report that is listed for them."""
        link = self.links[viewer]
        ids = [report["id"] for report in self.server.get(f"{link}/state").json()["reports"]]
        routes = ["", "/state", "/sheet", *(f"/{kind}/{id}" for id in ids for kind in ["report", "sheet", "file"])]
        replies = {route: self.server.get(link + route) for route in routes}
        assert all(replies[f"/report/{id}"].status == 200 for id in ids), viewer
        return replies | ({"/": self.server.get("/state")} if viewer == "spectator" else {})

    def console(self):
        """The moment is left out, since it is a digest of how far the journal has got."""
        home = self.server.get(f"{self.server.umpire}/state").json()
        return self.server.state("ford") | {"moment": None}, home["games"]

    def change(self, route, **form):
        return self.server.change("ford", route, **form)


class TwinsTest(ServedTest):
    def setUp(self):
        super().setUp()
        self.server.stop()

    def begin(self, *scenarios, umpire_plays):
        self.twins = []
        for number, scenario in enumerate(scenarios):
            server = self.serve(f"{number}/games", "--url", "https://games.example.org")
            self.twins.append(Twin(server, self.host(scenario, server=server)))
        self.in_both("public", shown=True)
        self.in_both("plays", player=umpire_plays)

    def in_both(self, route, status=200, **form):
        first, second = (twin.change(route, **form) for twin in self.twins)
        self.assertEqual(first.status, status, first.text)
        self.assertEqual(first, second)

    def send(self, player, first="", second=None):
        """The twins get the same orders unless two are given. The same orders must get the same receipt."""
        receipts = [self.accepted(twin.links[player], text, twin.server)
                    for twin, text in zip(self.twins, [first, first if second is None else second])]
        if second is None:
            self.assertEqual(*receipts)

    def differences(self, viewer):
        first, second = (twin.seen_by(viewer) for twin in self.twins)
        return {route for route in first | second if first.get(route) != second.get(route)}

    def assert_alike(self, *viewers):
        self.assertEqual({viewer: self.differences(viewer) for viewer in viewers}, dict.fromkeys(viewers, set()))
        self.assertEqual(*(twin.console() for twin in self.twins))

    def assert_closed_to_umpire(self, battle):
        for route in ["run", "extend", "rewind", "fight", "units-on-table", "result", "ruling", "dispatch"]:
            self.in_both(route, 403, battle=battle, force=True, to="0", why="a test", how="table", time="2 days")


class Twins(TwinsTest):
    def test_a_battle(self):
        self.begin(SCENARIO, ELSEWHERE, umpire_plays="ney")
        self.assert_alike("ney", "spectator")
        self.assertLessEqual({"", "/state", "/sheet", "/report/turn-0"}, self.differences("picton"))
        self.accepted(self.twins[1].links["picton"], "", self.twins[1].server)
        self.assertEqual(self.differences("ney") | self.differences("spectator"), set())
        self.send("picton", orders("Jägers", "advance 1"), orders("Jägers", "form column"))
        self.assert_alike("ney", "spectator")
        self.send("ney", orders("Lancers", "advance 4"))
        self.assertEqual(self.places()["Lancers"], [28, 4])
        self.send("ney", orders("Lancers", "advance 2"))
        self.assert_alike("ney", "spectator")

        self.server = self.twins[1].server
        self.assertEqual(self.server.get(f"{self.server.umpire}/games/ford/table").status, 403)
        self.assertEqual(self.server.get(f"{self.server.umpire}/games/ford/export").status, 422)
        self.refused_change("ruling", 403, ruling="reveal: {ney: [Jägers]}", why="a test", dry_run=True)
        self.refused_change("dispatch", 403, number="1")
        self.refused_change("lift-fog")
        self.in_both("player", 422, action="command", player="picton", commands=["Nobody's"])
        self.in_both("run", force=True, computer=False)
        self.in_both("rewind", to="1", why="a test", dry_run=True)
        self.in_both("rewind", to="1", why="a test")
        self.assert_alike("ney", "spectator")

        # The comparison does notice what can be seen.
        self.send("picton", "", orders("42nd Foot", "form square"))
        self.send("ney")
        self.assertEqual(self.differences("ney"), {"", "/state", "/report/turn-2", "/file/turn-2"})
        self.in_both("plays", player="")
        self.assertNotEqual(*(twin.console() for twin in self.twins))
        self.assertIn("Jägers", self.server.get(f"{self.server.umpire}/games/ford/table").text)
        self.change("ruling", ruling="remove terrain: [Black Wood]", why="a test")
        self.assertEqual(self.differences("spectator"), {"", "/state", "/report/turn-2"})

    def test_a_game_that_pauses(self):
        self.begin(*(text + "pace: phase\n" for text in [SCENARIO, ELSEWHERE]), umpire_plays="ney")
        self.send("picton", "checkoff: {42nd Foot: b, Jägers: a}", "checkoff: {42nd Foot: b, Jägers: b}")
        self.send("ney", "checkoff: {Lancers: a b c}")
        for phase, first, second in [("a", "declarations: {Jägers: [advance 1]}", ""),
                                     ("b", "", "declarations: {Jägers: [form column]}"), ("c", "", "")]:
            self.assertEqual(self.issued("ney")["pause"]["phase"], phase)
            self.accepted(self.twins[0].links["picton"], first, self.twins[0].server)
            self.assert_alike("ney", "spectator")
            self.accepted(self.twins[1].links["picton"], second, self.twins[1].server)
            self.send("ney", "declarations: {Lancers: [advance 2]}")
        self.assertEqual((self.issued()["turn"], self.places()["Lancers"]), (1, [30, 4]))
        self.assert_alike("ney", "spectator")
        self.assertIn("/report/turn-1", self.differences("picton"))

    def test_a_campaign_in_which_a_far_player_has_no_part_in_the_battles(self):
        weaker = CAMPAIGN.replace("command: Flank Guard, strength: 800", "command: Flank Guard, strength: 500")
        self.begin(CAMPAIGN, weaker, umpire_plays="davout")
        self.send("ney", FIRST_ORDERS["ney"])
        self.send("grouchy", FIRST_ORDERS["grouchy"], "")
        self.send("hill", FIRST_ORDERS["hill"], message("wellington", "I stay at Hal."))
        for player in sorted(set(PLAYERS) - {"ney", "grouchy", "hill"}):
            self.send(player, "", "")
        self.assertEqual([len(list(twin.server.folder.glob("ford/battles/*"))) for twin in self.twins], [2, 1])
        self.assert_alike("davout", "spectator", "ney")
        self.assertIn("/state", self.differences("blucher"))
        for battle in ["Mons", "Ligny", "Paris"]:
            self.assert_closed_to_umpire(battle)
        self.in_both("result", 403)
        self.in_both("run", 422)

        self.send("picton", "", orders("42nd Foot", "advance 2"))
        self.assert_alike("davout", "spectator", "ney")
        self.send("ney")
        self.assert_alike("davout", "spectator")
        self.assertIn("/state", self.differences("picton"))
