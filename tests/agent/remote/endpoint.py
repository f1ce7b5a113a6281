"""A chat-completions endpoint on loopback. The model asked for decides how it behaves."""

import json
from contextlib import suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from threading import Event, Thread

STALL_S = 30
BACKUP_SAYS = "The spare is here."


def completion(content, finish_reason="stop", refusal=None):
    message = {"role": "assistant", "content": content, "refusal": refusal}
    return {
        "id": "chatcmpl-1",
        "object": "chat.completion",
        "created": 1740992400,
        "model": "mock",
        "choices": [{"index": 0, "message": message, "finish_reason": finish_reason}],
        "usage": {"prompt_tokens": 9, "completion_tokens": 9, "total_tokens": 18},
    }


def error(message):
    return {"error": {"message": message, "type": "error", "param": None, "code": None}}


FAULTS = {
    "429": (429, error("Rate limit reached.")),
    "500": (500, error("The server had an error.")),
    "redirect": (307, b""),
    "no body": (200, b""),
    "empty": (200, completion("")),
    "null": (200, completion(None, "tool_calls")),
    "no choices": (200, completion("") | {"choices": []}),
    "wrong shape": (200, [1, 2]),
    "error as success": (200, error("Overloaded.")),
    "broken JSON": (200, b'{"choices": [{"message": {"content": "Hel'),
    "not UTF-8": (200, b'{"choices": [{"message": {"content": "\xff\xfe"}}]}'),
    "nested": (200, b'{"extra": ' + b"[" * 100_000),
    "web page": (200, b"<html>Sign in to the network</html>"),
    "unspeakable": (200, completion("```\nprint(1)\n```\n\U0001f44d")),
    "huge": (200, completion(" ".join(f"Fact {n}." for n in range(200_000)))),
}


class Endpoint(ThreadingHTTPServer):
    def __init__(self):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.url = f"http://127.0.0.1:{self.server_port}/v1"
        self.replies = FAULTS | {"spare": (200, completion(BACKUP_SAYS))}
        self.requests = []
        self.closing = Event()
        Thread(target=self.serve_forever, args=(0.01,), daemon=True).start()

    def agent(self, name, model=None, **more):
        return {"name": name, "kind": "openai", "url": self.url, "model": model or name} | more

    def sent_to(self, model):
        return [body["messages"] for _, body in self.requests if body["model"] == model]

    def __exit__(self, *_):
        self.closing.set()
        self.shutdown()
        self.server_close()


class _Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        body = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        self.server.requests.append((self.headers, body))
        with suppress(ConnectionError):
            if self.path.endswith("/webhooks/rest/webhook"):  # as a Rasa bot, by the message
                self._send(*self.server.replies[body["message"]])
            else:
                self._answer(body["model"], body["messages"])

    def _answer(self, model, messages):
        key = self.headers["Authorization"]
        if self.path != "/v1/chat/completions":
            self._send(404, error("No such path."))
        elif model == "slow":
            self.server.closing.wait(STALL_S)
            self._send(200, completion("Late."))
        elif model == "dripping":
            self._send(200, completion("Late."), gap_s=0.1)
        elif model == "401":
            self._send(401, error(f"Incorrect API key provided: {key}"))
        elif model == "tells the key":
            self._send(200, completion(f"You sent {key}."))
        elif model != "hangs up":
            usual = 200, completion(f"That makes {len(messages) // 2}.")
            self._send(*self.server.replies.get(model, usual))

    def _send(self, status, content, gap_s=0):
        body = content if isinstance(content, bytes) else json.dumps(content).encode()
        self.send_response(status)
        self.send_header("Content-Type", "application/json")
        self.send_header("Content-Length", str(len(body)))
        self.send_header("Location", self.path)
        self.end_headers()
        for part in [bytes([byte]) for byte in body] if gap_s else [body]:
            self.wfile.write(part)
            self.server.closing.wait(gap_s)

    def log_message(self, *_):
        pass
