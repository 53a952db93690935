"""Small games behind a real server, in which each player rides one regiment north, so that where it ends tells
which of his sheets were played."""

import json
import re

from umpire import UmpireTest
from web_server import WebServer, path_of, wait_until

# The regiments are too far apart to trouble each other.
RIDE = """\
format: 1
name: The ride
rules: napoleonic
turns: 60
table: {width: 96, depth: 96}
sides:
  - name: French
    players: [{name: ney}]
    units:
      - {name: Lancers, type: light cavalry, at: [10, 10], facing: N}
  - name: Allies
    players: [{name: picton}]
    units:
      - {name: Hussars, type: light cavalry, at: [50, 10], facing: N}
"""
RIDE_FOR_THREE = RIDE.replace("{name: picton}]", "{name: picton}, {name: uxbridge, commands: [Horse]}]\n"
                              "    commands: [{name: Horse}]") + (
    "      - {name: Dragoons, type: light cavalry, command: Horse, at: [80, 10], facing: N}\n")
REGIMENTS = {"ney": "Lancers", "picton": "Hussars", "uxbridge": "Dragoons"}
STARTING_LINE = 10


def ride(game, player, inches, turn=1):
    """A sheet with no key."""
    regiment = REGIMENTS[player]
    return (f"game: {game}\nturn: {turn}\nplayer: {player}\n"
            f"checkoff: {{{regiment}: a}}\ndeclarations: {{{regiment}: advance {inches}}}\n")


def turn_of(sheet):
    return int(re.search(r"^turn: (\d+)", sheet, re.MULTILINE)[1])


class RidingTest(UmpireTest):
    """The desk is the folder that `self.server` serves, once a test has started it."""

    def setUp(self):
        super().setUp()
        self.server = WebServer(self.desk)
        self.addCleanup(self.server.stop)
        self.links = {}

    def new_ride(self, game):
        """Makes a game for two, and keeps its links in `self.links`, by game and player."""
        self.new(RIDE, game)
        for player in ["ney", "picton"]:
            self.links[game, player] = path_of(self.play("player", "link", player).stdout)

    def send(self, game, player, inches, turn=1):
        return self.server.post(self.links[game, player] + "/sheet", ride(game, player, inches, turn))

    def status_of(self, game):
        return json.loads(self.server.command("status", "--json", game=game))

    def ridden(self, game):
        """How many inches each player's regiment has come."""
        units = json.loads(self.server.command("report", "umpire", "--format", "json", game=game))["units"]
        return {player: unit["at"][1] - STARTING_LINE
                for player, regiment in REGIMENTS.items() for unit in units if unit["name"] == regiment}

    def wait_for_turn(self, game, turn):
        def is_open():
            reply = self.server.get(self.links[game, "ney"] + "/sheet")
            return reply.status == 200 and turn_of(reply.text) == turn
        wait_until(is_open, f"turn {turn} of {game} opened")

    def assert_plays_first_turn(self, game):
        """Each player reads his report and sends a sheet, and then the regiments are where they were sent."""
        orders = {"ney": 3, "picton": 5}
        for player, inches in orders.items():
            self.assertIn(REGIMENTS[player], self.server.get(self.links[game, player]).text)
            receipt = self.send(game, player, inches)
            self.assertEqual(receipt.status, 200, receipt.text)
        self.wait_for_turn(game, 2)
        self.assertEqual(self.ridden(game), orders)
