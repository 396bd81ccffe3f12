"""One seat in an online game, as docs/protocol.md describes it. It knows no puzzle."""

import json
import urllib.error
import urllib.request
from typing import Any, Callable

from websockets.client import WebSocketClientProtocol

Json = dict[str, Any]


class Refusal(Exception):
    """What the server said was wrong."""


def post(url: str, body: Json) -> Json:
    request = urllib.request.Request(url, json.dumps(body).encode(),
                                     {"Content-Type": "application/json"})
    try:
        with urllib.request.urlopen(request, timeout=30) as response:
            return dict(json.load(response))
    except urllib.error.HTTPError as error:
        if error.headers.get_content_type() != "application/json":
            raise
        raise Refusal(json.load(error)["error"]["message"]) from None


class Seat:
    """It keeps what the server's messages add up to."""

    def __init__(self, socket: WebSocketClientProtocol, player_id: str) -> None:
        self.socket = socket
        self.player_id = player_id
        self.nodes: dict[str, Json] = {}  # the view, by id and in reading order
        self.heard: list[str] = []  # what the partner has said
        self.events: list[str] = []
        self.scene = self.seq = self.acknowledged = 0

    async def send(self, kind: str, **payload: Any) -> None:
        await self.socket.send(json.dumps({"type": kind, "payload": payload}))

    async def hello(self, token: str) -> None:
        await self.send("hello", token=token, batches=True)
        await self.until(lambda: self.nodes)

    async def say(self, text: str) -> None:
        await self.send("chat_message", text=text)

    async def act(self, node: str, verb: str, value: Any = None) -> None:
        """Waits for the view to offer this, and then sends it under the seat's next number."""
        await self.until(lambda: verb in self.nodes.get(node, {}).get("verbs", []))
        self.seq += 1
        await self.send("player_action", seq=self.seq, scene=self.scene, node=node, verb=verb,
                        value=value)

    async def until(self, condition: Callable[[], object]) -> None:
        while not condition():
            frame = json.loads(await self.socket.recv())
            for message in frame if isinstance(frame, list) else [frame]:
                self.take(message["type"], message["payload"])

    def take(self, kind: str, payload: Json) -> None:
        """A type that it does not know is passed over."""
        if kind == "state_update":
            self.update(payload)
        elif kind == "ack":
            self.acknowledged = payload["seq"]
        elif kind == "chat_message":
            print(f"{payload['from_player']}: {payload['text']}", flush=True)
            if payload["from_player"] != self.player_id:
                self.heard.append(payload["text"])
        elif kind in ("event", "puzzle_solved"):
            self.events.append(payload["name"])
        elif kind == "error" and "seq" in payload:
            print("Refused:", payload["message"], flush=True)  # the game has moved on; so can we
        elif kind == "error":
            raise Refusal(payload["message"])

    def update(self, payload: Json) -> None:
        if "view" in payload:
            view, self.nodes = payload["view"], {}
            self.seq = max(self.seq, payload["last_seq"])
        else:
            view = payload["delta"]
        self.scene = view["scene"]
        self.nodes.update((node["id"], node) for node in view["nodes"])
        if "order" in view:
            self.nodes = {name: self.nodes[name] for name in view["order"]}

    def each(self, kind: str) -> list[Json]:
        """The nodes whose ids are such as "gear.1"."""
        return [node for name, node in self.nodes.items() if name.startswith(kind + ".")]
