"""A player who speaks the protocol as docs/protocol.md gives it, sharing no code with the game."""

import collections
import json
import socket
from urllib.parse import urlencode

from websockets.client import ClientConnection
from websockets.frames import Opcode
from websockets.uri import parse_uri

from support.server import PATIENCE_SECONDS


def bearer(token):
    return {"Authorization": f"Bearer {token}"}


class Player:
    """One WebSocket, and the view that its messages add up to."""

    def __init__(self, port, room, tls=None, own_end=None, headers=None):
        self.socket = socket.create_connection(("127.0.0.1", port), PATIENCE_SECONDS, own_end)
        self.socket.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        if tls:
            self.socket = tls.wrap_socket(self.socket, server_hostname="localhost")
        origin = "wss://localhost" if tls else "ws://127.0.0.1"
        address = parse_uri(f"{origin}:{port}/ws?room={room}")
        self.link = ClientConnection(address, max_size=None)
        request = self.link.connect()
        for name, value in (headers or {}).items():
            request.headers.pop(name, None)
            request.headers[name] = value
        self.link.send_request(request)
        self.flush()
        self.frames = collections.deque()
        assert self.next_frame().status_code == 101
        self.batch = collections.deque()
        self.heard = []
        self.nodes = {}
        self.takes_batches = False
        self.version = self.scene = self.seat = self.seq = self.acknowledged = 0

    def flush(self):
        self.socket.sendall(b"".join(self.link.data_to_send()))

    def next_frame(self):
        while not self.frames:
            try:
                data = self.socket.recv(65536)
            except ConnectionResetError:
                return None
            if not data:
                return None
            self.link.receive_data(data)
            self.frames.extend(self.link.events_received())
        return self.frames.popleft()

    def send_text(self, text):
        self.link.send_text(text if isinstance(text, bytes) else text.encode())
        self.flush()

    def send(self, kind, **payload):
        self.send_text(json.dumps({"type": kind, "payload": payload}))

    def next_text(self):
        """What the next frame holds, or None once the server has hung up."""
        frame = self.next_frame()
        while frame is not None and frame.opcode is Opcode.PING:
            self.flush()
            frame = self.next_frame()
        if frame is None or frame.opcode is Opcode.CLOSE:
            self.close()
            return None
        return json.loads(frame.data)

    def receive(self):
        """The next message, or None once the server has hung up."""
        if not self.batch:
            text = self.next_text()
            if text is None:
                return None
            assert self.takes_batches or isinstance(text, dict)
            self.batch.extend(text if isinstance(text, list) else [text])
        message = self.batch.popleft()
        self.heard.append(message)
        if message["type"] == "state_update":
            self.update(message)
        elif message["type"] == "ack":
            self.acknowledged = message["payload"]["seq"]
        return message

    def update(self, message):
        payload = message["payload"]
        assert message["version"] == self.version + 1
        self.version += 1
        view = payload.get("view") or payload["delta"]
        nodes = {node["id"]: node for node in view["nodes"]}
        if "delta" in payload:
            known = self.nodes | nodes
            nodes = {name: known[name] for name in view.get("order", self.nodes)}
        self.nodes, self.scene, self.seat = nodes, view["scene"], view["seat"]

    def until(self, condition):
        while not condition():
            assert self.receive() is not None, f"hung up after {self.heard[-1:]}"

    def expect(self, kind):
        """The payload of the next message of this type."""
        start = len(self.heard)
        self.until(lambda: len(self.heard) > start and self.heard[-1]["type"] == kind)
        return self.heard[-1]["payload"]

    def expect_event(self, name):
        while self.expect("event")["name"] != name:
            pass

    def hear_out(self):
        while self.receive() is not None:
            pass

    def last_words(self):
        """The error with which the server hangs up."""
        error = self.expect("error")
        assert self.receive() is None
        return error

    def hello(self, token, **wishes):
        self.takes_batches = wishes.get("batches", False)
        self.send("hello", token=token, **wishes)
        self.welcome = self.expect("state_update")
        self.seq = self.acknowledged = self.welcome["last_seq"]
        return self

    def act(self, node, verb="press", value=None):
        """Returns once the action has been acknowledged."""
        self.seq += 1
        self.send("player_action", seq=self.seq, scene=self.scene, node=node, verb=verb,
                  value=value)
        self.until(lambda: self.acknowledged == self.seq)

    def catch_up(self):
        """Reads all that the server has said so far."""
        self.send("heartbeat")
        self.expect("heartbeat")

    def errors(self):
        return [message["payload"]["code"] for message in self.heard if message["type"] == "error"]

    def value(self, node):
        return self.nodes[node].get("value", 0)

    def close(self):
        self.socket.close()


class Room:
    """A room with both seats given out, and nobody connected yet."""

    def __init__(self, server, names=("Ada", "Ben"), **order):
        self.server = server
        status, first = server.request("POST", "/api/rooms", {"player_name": names[0], **order})
        assert status == 200, first
        self.code = first["room_code"]
        status, second = self.join(names[1])
        assert status == 200, second
        self.tokens = [first["token"], second["token"]]

    def join(self, name):
        return self.server.request("POST", f"/api/rooms/{self.code}/join", {"player_name": name})

    def request(self, method, path, body=None, seat=0, **query):
        """To one of the room's own routes, with a seat's token."""
        path += "?" + urlencode({"room": self.code, **query})
        return self.server.request(method, path, body, bearer(self.tokens[seat]))

    def dial(self, server=None):
        server = server or self.server
        return Player(server.port, self.code, server.tls, server.own_end(), server.headers)

    def enter(self, server=None):
        players = [self.dial(server).hello(token) for token in self.tokens]
        players[0].catch_up()
        return players

    def play(self):
        """Both enter, and leave the lobby."""
        players = self.enter()
        for player in players:
            player.act("lobby.ready")
        players[0].catch_up()
        return players
