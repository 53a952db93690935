"""A small HTTP server on this machine, for the tests that stand in for a service.

Its `answer` takes a request, and gives the status, the body and the headers, or `LOST` to drop the connection."""

import email.policy
import json
import re
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import parse_qsl, urlsplit

LOST = object()


class Handler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def do_GET(self):
        length = int(self.headers.get("Content-Length", 0))
        self.body = self.rfile.read(length)
        self.query = dict(parse_qsl(urlsplit(self.path).query))
        reply = self.server.answer(self) if len(self.body) == length else LOST
        if reply is LOST:
            self.close_connection = True
            return
        status, body, headers = reply
        data = body if isinstance(body, bytes) else json.dumps(body).encode()
        self.send_response(status)
        for name, value in ({"Content-Type": "application/json", "Content-Length": len(data)} | headers).items():
            self.send_header(name, str(value))
        self.end_headers()
        self.wfile.write(data)

    do_POST = do_GET

    def log_message(self, *arguments):
        pass


def listen(answer):
    server = ThreadingHTTPServer(("127.0.0.1", 0), Handler)
    server.answer = answer
    server.url = f"http://127.0.0.1:{server.server_port}"
    threading.Thread(target=server.serve_forever, args=(0.02,), daemon=True).start()
    return server


def form_fields(request):
    """Gives the file name and the bytes of each part of a form, by the name of its field."""
    kind = request.headers["Content-Type"]
    boundary = re.fullmatch(r"multipart/form-data; boundary=(.+)", kind)[1].encode()
    fields = {}
    for part in (b"\r\n" + request.body).split(b"\r\n--" + boundary)[1:-1]:
        head, data = part.removeprefix(b"\r\n").split(b"\r\n\r\n", 1)
        head = email.message_from_bytes(head, policy=email.policy.HTTP)
        fields[head.get_param("name", header="Content-Disposition")] = head.get_filename(), data
    return fields
