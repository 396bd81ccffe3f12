"""The client's C code, through tests/server/seat_driver.c, and a stand-in server to talk to it."""

import json
import queue
import socket
import subprocess
import threading

from websockets.server import ServerConnection

from support.server import PATIENCE_SECONDS, program


class Driver:
    def __init__(self, **options):
        self.process = subprocess.Popen([program("seat_driver")], stdin=subprocess.PIPE,
                                        stdout=subprocess.PIPE, stderr=subprocess.PIPE, **options)
        self.lines = queue.Queue()
        self.reader = threading.Thread(target=self.read_lines, daemon=True)
        self.reader.start()
        self.calls = []
        self.nodes = {}
        self.scene = 0

    def read_lines(self):
        for line in self.process.stdout:
            self.lines.put(line)

    def do(self, command, **fields):
        self.process.stdin.write(json.dumps({"do": command, **fields}).encode() + b"\n")
        self.process.stdin.flush()
        return self

    def act(self, node, verb="press", value=None):
        self.do("act", scene=self.scene, node=node, verb=verb, value=value)

    def next_call(self):
        call = json.loads(self.lines.get(timeout=PATIENCE_SECONDS))
        self.calls.append(call["call"])
        if call["call"] == "view":
            self.nodes = {node["id"]: node for node in call["view"]["nodes"]}
            self.scene = call["view"]["scene"]
        return call

    def expect(self, name):
        while (call := self.next_call())["call"] != name:
            assert call["call"] != "ended", call
        return call

    def until_value(self, node, value):
        while node not in self.nodes or self.nodes[node].get("value", 0) != value:
            self.expect("view")

    def finish(self):
        """It must have freed everything, and written nothing where a terminal would show it."""
        self.process.stdin.close()
        try:
            status = self.process.wait(PATIENCE_SECONDS)
        finally:
            self.process.kill()
        self.reader.join()
        assert (status, self.process.stderr.read().decode()) == (0, "")


class StandIn:
    """A server that says only what the test tells it to."""

    def __init__(self):
        self.listener = socket.create_server(("127.0.0.1", 0))
        self.listener.settimeout(PATIENCE_SECONDS)
        self.url = f"http://127.0.0.1:{self.listener.getsockname()[1]}"
        self.ticket = {"server": self.url, "room": "XM4K", "token": "secret"}

    def accept(self):
        self.socket, _ = self.listener.accept()
        self.socket.settimeout(PATIENCE_SECONDS)
        self.link = ServerConnection()
        self.events = []

    def next_event(self):
        while not self.events:
            data = self.socket.recv(65536)
            assert data, "the client hung up"
            self.link.receive_data(data)
            self.events += self.link.events_received()
        return self.events.pop(0)

    def flush(self):
        self.socket.sendall(b"".join(self.link.data_to_send()))

    def greet(self, nodes, last_seq=0):
        self.accept()
        request = self.next_event()
        assert request.path == "/ws?room=XM4K"
        self.link.send_response(self.link.accept(request))
        self.flush()
        assert self.receive() == {
            "type": "hello",
            "payload": {"token": "secret", "batches": True, "music_for_both": False,
                        "extended_timing": False}}
        self.send("state_update", version=1, last_seq=last_seq, view={"nodes": nodes})

    def receive(self):
        while (message := json.loads(self.next_event().data))["type"] == "heartbeat":
            pass
        return message

    def send(self, kind, version=0, **payload):
        message = {"type": kind, "version": version, "payload": payload}
        self.link.send_text(json.dumps(message).encode())
        self.flush()
