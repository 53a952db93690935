"""A real Caddy on this machine's loopback, which keeps all its files in one folder and speaks to nobody else."""

import http.client
import os
import socket
import ssl
import subprocess

from servers import HOST, certify, free_port
from umpire import ROOT
from web_server import Reply, wait_until

NAME = "games.test"
# With no automatic HTTPS, Caddy asks nobody for a certificate, and leaves port 80 and the trust store alone.
KEEP_TO_ITSELF = "{\n\tadmin off\n\tauto_https off\n\tskip_install_trust\n"


def replaced_once(text, old, new):
    if text.count(old) != 1:
        raise AssertionError(f"The Caddyfile no longer has one {old!r}.")
    return text.replace(old, new)


class Caddy:
    def __init__(self, folder):
        self.folder, self.port, self.process = folder, free_port(), None
        self.url = f"https://{NAME}:{self.port}"

    def start(self, caddyfile):
        (self.folder / "Caddyfile").write_text(caddyfile)
        homes = dict.fromkeys(["HOME", "XDG_DATA_HOME", "XDG_CONFIG_HOME"], str(self.folder))
        with open(self.folder / "log", "wb") as log:
            self.process = subprocess.Popen(["caddy", "run", "--config", "Caddyfile"], cwd=self.folder,
                                            env={"PATH": os.environ["PATH"]} | homes, stdout=log, stderr=log)
        wait_until(lambda: "serving initial configuration" in self.log() or self.process.poll() is not None,
                   "Caddy started")
        if self.process.poll() is not None:
            raise AssertionError(f"Caddy did not start:\n{self.log()}")

    def start_in_front_of(self, port):
        """Runs the Caddyfile that is shipped, with a name, ports and a certificate for loopback."""
        self.trust = ssl.create_default_context(cafile=certify(self.folder, f"DNS:{NAME}"))
        text = (ROOT / "packaging" / "Caddyfile").read_text()
        text = replaced_once(text, "\n{\n", "\n" + KEEP_TO_ITSELF)
        text = replaced_once(text, "\ngames.example.org {\n",
                             f"\n{self.url} {{\n\tbind {HOST}\n\ttls certificate.pem key.pem\n")
        self.start(replaced_once(text, "127.0.0.1:1815", f"{HOST}:{port}"))

    def stop(self):
        if self.process:
            self.process.kill()
            self.process.wait()

    def log(self):
        return (self.folder / "log").read_text()

    def connect(self):
        """Returns a socket whose other end has shown the certificate for the site's name."""
        return self.trust.wrap_socket(socket.create_connection((HOST, self.port), 60), server_hostname=NAME)

    def request(self, method, path, body=None, headers=None):
        connection = http.client.HTTPConnection(NAME, self.port)
        connection.sock = self.connect()
        try:
            connection.request(method, path, body, headers or {})
            response = connection.getresponse()
            return Reply(response.status, dict(response.getheaders()), response.read())
        finally:
            connection.close()
