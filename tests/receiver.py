"""A maintenance system's end of the webhook, for tests."""

import json
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from threading import Thread

from standardwebhooks import Webhook

SECRET = "whsec_bm90IGEgcmVhbCBzZWNyZXQsIGp1c3QgYSB0ZXN0"


class Receiver(ThreadingHTTPServer):
    """Takes only what the specification's own library finds to be signed with `secret`."""

    def __init__(self):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.url = f"http://127.0.0.1:{self.server_port}/findings"
        self.refuses = lambda _message: False
        self.refusal = 500, {}  # its status and headers
        self.secret = SECRET
        self.offered = []  # the id of every attempt
        self.taken = []

    def __enter__(self):
        Thread(target=self.serve_forever, args=[0.02], daemon=True).start()
        return self

    def __exit__(self, *_):
        self.shutdown()
        self.server_close()


class _Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        body = self.rfile.read(int(self.headers["content-length"]))
        Webhook(self.server.secret).verify(body, dict(self.headers))
        message = json.loads(body) | {"id": self.headers["webhook-id"]}
        self.server.offered.append(message["id"])
        refused = self.server.refuses(message)
        if not refused:
            self.server.taken.append(message)
        status, headers = self.server.refusal if refused else (204, {})
        self.send_response(status)
        for header in headers.items():
            self.send_header(*header)
        self.end_headers()

    def log_message(self, *_):
        pass
