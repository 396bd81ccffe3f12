"""A stand-in for z.ai's chat completions, on loopback, written from the API's documentation.

It refuses what the documentation says is refused. Otherwise it gives the next of its `answers`,
and once those have run out, advice to change nothing.
"""

import contextlib
import json
import os
import ssl
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

from support.player import Room, bearer
from support.server import Server, until

KEY = "7d1f0c5a9b3e4f62a8c7d0e1b2f3a495.Zq7Xw2Lp9Rt4Vn6K"
ADMIN_TOKEN = "a-token-for-the-admin"
PATH = "/api/paas/v4/chat/completions"
TOKENS_IN, TOKENS_OUT = 700, 60


def raw(body, status=200, **headers):
    def answer(handler):
        handler.send_response(status)
        for name, value in {"Content-Length": len(body), **headers}.items():
            handler.send_header(name.replace("_", "-"), value)
        handler.end_headers()
        handler.wfile.write(body)

    return answer


def completion(content, finish_reason="stop", **message):
    return raw(json.dumps({
        "id": "1", "request_id": "1", "created": 1, "model": "glm-4.7",
        "choices": [{"index": 0, "finish_reason": finish_reason,
                     "message": {"role": "assistant", "content": content, **message}}],
        "usage": {"prompt_tokens": TOKENS_IN, "completion_tokens": TOKENS_OUT,
                  "total_tokens": TOKENS_IN + TOKENS_OUT},
    }).encode())


def content_of(**fields):
    return json.dumps({"adjustment": "none", "hint_tier": 0, "coach": "none", "words": "",
                       "confidence": 0.9, "reasoning": "They are doing well.", **fields})


def advice(**fields):
    return completion(content_of(**fields))


def error(status, code, message="No.", **headers):
    return raw(json.dumps({"error": {"code": code, "message": message}}).encode(), status,
               **headers)


def hang(handler):
    handler.server.is_closing.wait()


def hang_up(handler):
    handler.close_connection = True


def trickle(piece, seconds):
    """An answer that has no end."""
    def answer(handler):
        handler.send_response(200)
        handler.end_headers()
        while not handler.server.is_closing.wait(seconds):
            handler.wfile.write(piece)

    return answer


def is_valid(request):
    return (any(message["role"] == "user" for message in request["messages"])
            and 0 < request["temperature"] < 1 and request["max_tokens"] > 0
            and request["response_format"]["type"] in ("text", "json_object"))


class Handler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"

    def handle(self):
        with contextlib.suppress(ConnectionError, ssl.SSLError):
            super().handle()

    def do_POST(self):
        model = self.server
        request = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        model.requests.append(request)
        if self.headers["Authorization"] != (model.key and f"Bearer {model.key}"):
            answer = error(401, "1002")
        elif self.path != PATH or not is_valid(request):
            answer = error(400, "1214")
        elif request.get("thinking") != {"type": "disabled"}:
            answer = completion("", "length", reasoning_content="Let me think.")
        else:
            answer = model.answers.pop(0) if model.answers else advice()
        answer(self)

    def log_message(self, *message):
        pass


class Model(ThreadingHTTPServer):
    """Use it in a `with`."""

    def __init__(self, *answers, key=KEY, certificate=None):
        super().__init__(("127.0.0.1", 0), Handler)
        self.url = f"http://127.0.0.1:{self.server_port}{PATH}"
        if certificate:
            tls = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
            tls.load_cert_chain(certificate.path, certificate.key)
            self.socket = tls.wrap_socket(self.socket, server_side=True)
            self.url = f"https://localhost:{self.server_port}{PATH}"
        self.key = key
        self.answers = list(answers)
        self.requests = []
        self.is_closing = threading.Event()

    def __enter__(self):
        threading.Thread(target=self.serve_forever, args=(0.01,), daemon=True).start()
        return self

    def __exit__(self, *failure):
        self.is_closing.set()
        self.shutdown()
        self.server_close()

    def advising(self, folder, *flags, **secrets):
        """A server that asks this model, and has a monitor."""
        secrets = {"ZAI_API_KEY": self.key or "", "ESCAPE_ADMIN_TOKEN": ADMIN_TOKEN, **secrets}
        return Server(folder, "--llm-url", self.url, *flags, environment=os.environ | secrets)


# ---- A room, as its monitor sees it ----

def watch(room, route="state", body=None):
    return room.server.request("POST" if body is not None else "GET",
                               f"/debug/ai-monitor/{route}?room={room.code}", body,
                               bearer(ADMIN_TOKEN))


def state_of(room):
    return watch(room)[1]["room"]


def replies_to(room, count=1):
    def replies():
        found = [entry for entry in state_of(room)["entries"] if entry["kind"] == "reply"]
        return found if len(found) >= count else None

    return until(replies)


def play(server, names=("Ada", "Ben"), **profile):
    """A room that has asked for a model, and whose `players` have begun the trunk's lock."""
    room = Room(server, names, puzzle="trunk_lock", profile={"use_model": True, **profile})
    room.players = room.play()
    return room
