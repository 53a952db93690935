"""A game by mail with no servers: messages go in by `receive`, and letters come out in outbox/."""

import re
from datetime import datetime, timedelta, timezone
from email.message import EmailMessage
from email.utils import format_datetime, make_msgid

from letters import parsed
from umpire import SCENARIO, UmpireTest

MAILBOX, UMPIRE = "games@example.org", "umpire@example.org"
START = datetime(2027, 3, 1, 12, tzinfo=timezone.utc)  # a Monday


def address(player):
    return f"{player}@example.org"


def text_of(letter):
    return letter.get_body(["plain"]).get_content().replace("\r\n", "\n")


def attachments_of(letter):
    """The bytes of each part that has a file name, by that name."""
    return {part.get_filename(): part.get_payload(decode=True) for part in letter.walk() if part.get_filename()}


class MailGameTest(UmpireTest):
    """The desk is the folder of games, and `self.now` is the time that every command is told."""

    def setUp(self):
        super().setUp()
        self.now = START
        self.seen = set()

    def settings(self, more=""):
        self.write("mail.yaml", f"address: {MAILBOX}\numpire: {UMPIRE}\n{more}")

    def new_by_mail(self, scenario=SCENARIO, folder="ford"):
        """Makes a game in which each player has an address. Nothing is sent until the first tick."""
        if not (self.desk / "mail.yaml").exists():
            self.settings()
        self.new(scenario, folder)
        for report in (self.game / "reports").glob("*.json"):
            if report.stem != "umpire":
                self.play("player", "address", report.stem, address(report.stem))

    def wait(self, **time):
        self.now += timedelta(**time)

    def clock(self):
        return "--now", self.now.astimezone(timezone.utc).strftime("%Y-%m-%dT%H:%M:%SZ")

    def prefilled(self, player):
        return self.play("sheet", player).stdout

    def key(self, player):
        return re.search(r"^key: (\S+)", self.prefilled(player), re.MULTILINE)[1]

    def message(self, player, body=None, subject="Orders", **headers):
        """From that player, dated now. `In_Reply_To=...` sets a header, and `Date=None` leaves one out."""
        message = EmailMessage()
        usual = {"From": address(player), "To": MAILBOX, "Subject": subject, "Date": format_datetime(self.now),
                 "Message_ID": make_msgid(domain="example.org")}
        for name, value in (usual | headers).items():
            if value is not None:
                message[name.replace("_", "-")] = value
        if body is not None:
            message.set_content(body)
        return message

    def receive(self, message, **options):
        """Takes a message or its bytes."""
        return self.galloper("receive", *self.clock(), stdin=bytes(message), **options)

    def tick(self, **options):
        return self.galloper("tick", *self.clock(), **options)

    def letters(self):
        """Those that have come into the outbox since this was last asked."""
        paths = sorted(set(self.desk.glob("outbox/*.eml")) - self.seen)
        self.seen.update(paths)
        return [parsed(path.read_bytes()) for path in paths]

    def answer(self, message):
        """The one letter that a message brings."""
        self.letters()
        said = self.receive(message).stdout
        letters = self.letters()
        self.assertEqual(len(letters), 1, said)
        return letters[0]
