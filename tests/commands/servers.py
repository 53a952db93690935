"""A real Dovecot and a real aiosmtpd on this machine's loopback, and players who use them."""

import asyncio
import atexit
import contextlib
import email.utils
import grp
import json
import logging
import os
import pwd
import shutil
import signal
import smtplib
import socket
import ssl
import subprocess
import tempfile
import time
import uuid
import warnings
from email.message import EmailMessage
from pathlib import Path
from unittest import mock

from aiosmtpd.controller import Controller
from aiosmtpd.smtp import AuthResult

from letters import parsed, subject_of
from umpire import ENVIRONMENT, SCENARIO, UmpireTest

HOST = "127.0.0.1"
MAILBOX = "games@example.org"
PASSWORD = "la-garde-recule"
PLAIN, STARTTLS, TLS = "plain", "STARTTLS", "TLS"

# Dovecot will not keep mail as root.
OWNER = pwd.getpwnam("nobody") if os.geteuid() == 0 else pwd.getpwuid(os.geteuid())
AS_OWNER = {"user": OWNER.pw_uid, "group": OWNER.pw_gid, "extra_groups": []} if os.geteuid() == 0 else {}

DOVECOT = """\
base_dir = {folder}/run
state_dir = {folder}/state
log_path = {folder}/log
protocols = imap
listen = {host}
ssl = {ssl}
ssl_cert = <{folder}/certificate.pem
ssl_key = <{folder}/key.pem
disable_plaintext_auth = no
auth_mechanisms = {mechanism}
auth_failure_delay = 0
default_internal_user = {user}
default_internal_group = {group}
default_login_user = {user}
first_valid_uid = 1
mail_location = maildir:~/Maildir
mail_fsync = never
namespace inbox {{
  inbox = yes
  mailbox "Courrier ind\u00e9sirable" {{
    special_use = \\Junk
  }}
}}
passdb {{
  driver = passwd-file
  args = {folder}/users
}}
userdb {{
  driver = static
  args = uid={user} gid={group} home={folder}
}}
service anvil {{
  chroot =
  unix_listener anvil-auth-penalty {{
    mode = 0
  }}
}}
service imap-login {{
  chroot =
  inet_listener imap {{
    port = {imap}
  }}
  inet_listener imaps {{
    port = {imaps}
  }}
}}
"""

logging.getLogger("mail.log").setLevel(logging.CRITICAL)


def free_port():
    with socket.create_server((HOST, 0)) as listener:
        return listener.getsockname()[1]


def certify(folder, name=f"IP:{HOST}"):
    """Makes a key and a certificate that nobody else has signed, and gives the certificate."""
    subprocess.run(["openssl", "req", "-x509", "-newkey", "ec", "-pkeyopt", "ec_paramgen_curve:prime256v1",
                    "-nodes", "-subj", "/CN=Galloper's tests", "-addext", f"subjectAltName={name}",
                    "-keyout", "key.pem", "-out", "certificate.pem"], cwd=folder, capture_output=True, check=True)
    return folder / "certificate.pem"


class Maildir:
    def __init__(self, folder):
        self.folder = folder
        for part in ("new", "cur", "tmp"):
            (folder / part).mkdir(parents=True)

    def deliver(self, raw):
        draft = self.folder / "tmp" / uuid.uuid4().hex
        draft.write_bytes(raw)
        os.chown(draft, self.folder.stat().st_uid, -1)
        draft.rename(self.folder / "new" / draft.name)

    def count(self, folder=""):
        return sum(len(list((self.folder / folder / part).glob("*"))) for part in ("new", "cur"))


class Imap:
    """With the mechanism XOAUTH2 or OAUTHBEARER, it takes the password as a token, and in no other way."""

    def __init__(self, folder, security, mechanism):
        self.folder, self.port, self.process = folder, free_port(), None
        self.url = f"{'imaps' if security == TLS else 'imap'}://{HOST}:{self.port}"
        self.inbox = Maildir(folder / "Maildir")
        (folder / "users").write_text(f"{MAILBOX}:{{PLAIN}}{PASSWORD}\n")
        (folder / "dovecot.conf").write_text(DOVECOT.format(
            folder=folder, host=HOST, user=OWNER.pw_name, group=grp.getgrgid(OWNER.pw_gid).gr_name,
            ssl="no" if security == PLAIN else "required", mechanism=mechanism,
            imap=0 if security == TLS else self.port, imaps=self.port if security == TLS else 0))
        for path in [folder, *folder.rglob("*")]:
            os.chown(path, OWNER.pw_uid, -1)

    def start(self):
        program = shutil.which("dovecot") or "/usr/sbin/dovecot"
        self.process = subprocess.Popen([program, "-F", "-c", self.folder / "dovecot.conf"], cwd=self.folder,
                                        process_group=0, **AS_OWNER)
        atexit.register(self.stop)  # Ctrl-C skips a test's cleanups.
        patience = time.monotonic() + 60
        while self.process.poll() is None and time.monotonic() < patience:
            with contextlib.suppress(ConnectionRefusedError), socket.create_connection((HOST, self.port)):
                return
            time.sleep(0.01)
        raise AssertionError("Dovecot did not start")

    def stop(self):
        if self.process and self.process.poll() is None:
            os.killpg(self.process.pid, signal.SIGTERM)
            self.process.wait()


class Smtp:
    """Mail for the games goes into `inbox`, and the rest is kept in `taken`. Over TLS it needs a login."""

    def __init__(self, folder, security, mechanism, inbox):
        self.folder, self.security, self.mechanism, self.inbox = folder, security, mechanism, inbox
        self.port, self.controller = free_port(), None
        self.url = f"{'smtps' if security == TLS else 'smtp'}://{HOST}:{self.port}"
        self.taken, self.put_off, self.logins = [], [], []
        self.busy_for, self.silent_for = set(), set()
        self.refusals, self.tries, self.slowness = {}, [], 0

    def start(self):
        options = {}
        if self.security != PLAIN:
            context = ssl.create_default_context(ssl.Purpose.CLIENT_AUTH)
            context.load_cert_chain(self.folder / "certificate.pem", self.folder / "key.pem")
            options = {"ssl_context" if self.security == TLS else "tls_context": context}
        # aiosmtpd knows that a session is encrypted only if it began in plain.
        warnings.filterwarnings("ignore", module="aiosmtpd")
        self.controller = Controller(
            self, HOST, self.port, server_hostname="example.org", ready_timeout=60, authenticator=self.log_in,
            auth_required=self.security != PLAIN, auth_require_tls=self.security == STARTTLS,
            auth_exclude_mechanism={"LOGIN", "PLAIN", "XOAUTH2"} - {self.mechanism}, **options)
        self.controller.start()

    def stop(self):
        if self.controller:
            self.controller.stop()
        self.controller = None

    def log_in(self, server, session, envelope, mechanism, given):
        self.logins.append(mechanism)
        return AuthResult(success=tuple(given) == (MAILBOX.encode(), PASSWORD.encode()), handled=False)

    async def auth_XOAUTH2(self, server, arguments):
        self.logins.append("XOAUTH2")
        given = await server.challenge_auth("")
        return AuthResult(success=given == f"user={MAILBOX}\1auth=Bearer {PASSWORD}\1\1".encode(), handled=False)

    async def auth_GSSAPI(self, server, arguments):
        self.logins.append("GSSAPI")
        return AuthResult(success=False, handled=False)

    async def handle_RCPT(self, server, session, envelope, recipient, options):
        self.tries.append(recipient)
        if recipient not in self.refusals:
            envelope.rcpt_tos.append(recipient)
        return self.refusals.get(recipient, "250 OK")

    async def handle_DATA(self, server, session, envelope):
        await asyncio.sleep(self.slowness)
        if envelope.rcpt_tos == [MAILBOX]:
            self.inbox.deliver(envelope.content)
        elif self.busy_for.intersection(envelope.rcpt_tos):
            self.put_off.append(envelope)
            return "451 Try again later"
        else:
            self.taken.append(envelope)
        if self.silent_for.intersection(envelope.rcpt_tos):
            await asyncio.Event().wait()
        return "250 Taken"

    def post(self, message):
        """Sends as a player's own mail program would."""
        trust = {} if self.security == PLAIN else {
            "context": ssl.create_default_context(cafile=self.folder / "certificate.pem")}
        where = (HOST, self.port, "example.org")
        with smtplib.SMTP_SSL(*where, **trust) if self.security == TLS else smtplib.SMTP(*where) as client:
            if self.security == STARTTLS:
                client.starttls(**trust)
            if trust:
                client.login(MAILBOX, PASSWORD)
            client.send_message(message)


def address(player):
    return f"{player}@example.org"


def text_of(letter):
    return letter.get_body(["plain"]).get_content()


def sheet_in(letter):
    return next(part.get_content() for part in letter.iter_attachments() if part.get_content_type() == "text/plain")


def reply_to(report):
    """A player's answer to a report, with its sheet salted and attached."""
    player = report["To"].partition("@")[0]
    message = EmailMessage()
    message["From"], message["To"], message["Subject"] = report["To"], MAILBOX, "Re: " + report["Subject"]
    message["Date"], message["Message-ID"] = email.utils.formatdate(), email.utils.make_msgid(domain="example.org")
    message["In-Reply-To"] = report["Message-ID"]
    message.set_content("Here are my orders.\n")
    message.add_attachment(sheet_in(report).replace("salt:", f"salt: from {player}", 1), filename="orders.yaml")
    return message


def after(hours=0, minutes=0):
    """The arguments that put the clock on."""
    return "--now", time.strftime("%Y-%m-%dT%H:%M:%SZ", time.gmtime(time.time() + 3600 * hours + 60 * minutes))


class ServerTest(UmpireTest):
    """The desk is a folder of games. The servers keep their files, and the password, somewhere else."""

    def setUp(self):
        super().setUp()
        self.enterContext(mock.patch.dict(ENVIRONMENT, MAIL_PASSWORD=PASSWORD, no_proxy=HOST))

    def serve(self, security=PLAIN, mechanism="PLAIN", name=f"IP:{HOST}"):
        folder = Path(self.enterContext(tempfile.TemporaryDirectory(prefix="galloper-")))
        self.certificate = certify(folder, name)
        self.imap = Imap(folder, security, mechanism)
        self.inbox = self.imap.inbox
        self.addCleanup(self.imap.stop)
        self.imap.start()
        self.smtp = Smtp(folder, security, mechanism, self.inbox)
        self.addCleanup(self.smtp.stop)
        self.smtp.start()
        trust = {"tls": "none"} if security == PLAIN else {"certificate": str(self.certificate)}
        self.settings = {"fetch": self.imap.url, "send": self.smtp.url,
                         "password": {"environment": "MAIL_PASSWORD"}, **trust}
        self.configure()

    def configure(self, **changes):
        """Writes mail.yaml as it was at first, but for these changes. None leaves a key out."""
        settings = {"address": MAILBOX, "umpire": address("umpire"), **self.settings, **changes}
        lines = [f"{key}: {json.dumps(value)}\n" for key, value in settings.items() if value]
        self.write("mail.yaml", "".join(lines))

    def begin(self, scenario=SCENARIO, folder="ford"):
        """Makes a game, and sends its first reports."""
        self.new(scenario, folder, seed=folder)
        self.players = [player["name"] for player in self.status()["players"]]
        for player in self.players:
            self.play("player", "address", player, address(player))
        self.tick()

    def tick(self, *arguments, **options):
        return self.galloper("tick", *arguments, **options)

    def mail_for(self, player):
        return [envelope.content for envelope in self.smtp.taken if address(player) in envelope.rcpt_tos]

    def letters(self, player, subject=""):
        return [parsed(raw) for raw in self.mail_for(player) if subject in subject_of(raw)]

    def reports(self, player, turn):
        return self.letters(player, f"[{self.game.name}] Turn {turn} is open")

    def send_sheets(self, turn=1, players=None):
        for player in players or self.players:
            self.smtp.post(reply_to(self.reports(player, turn)[-1]))

    def turns_played(self):
        return [subject for subject in self.subjects() if subject.startswith("Play turn")]

    def assert_played_once_and_reported(self):
        self.assertEqual(self.turns_played(), ["Play turn 1"])
        self.assertEqual({player: len(self.reports(player, 2)) for player in self.players},
                         dict.fromkeys(self.players, 1))
        self.assertEqual(self.status()["letters_owed"], 0)
        self.play("verify")
