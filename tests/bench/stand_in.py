"""As much of escape-server as the load generator needs, with a chosen fault. It sends batches."""

import json
import socket
import socketserver
import threading

from websockets.frames import Opcode
from websockets.server import ServerConnection


def message(kind, **payload):
    return {"type": kind, "payload": payload}


def view(**node):
    return message("state_update", delta={"scene": 1, "nodes": [node]})


class Visit(socketserver.BaseRequestHandler):
    def handle(self):
        try:
            if self.request.recv(1, socket.MSG_PEEK) == b"P":
                self.book(self.request.recv(4096).split()[1].decode())
            else:
                self.play()
        except OSError:
            pass  # The generator does not say goodbye.

    def book(self, path):
        with self.server.lock:
            is_join = path.endswith("/join")
            room = int(path.split("/")[3]) if is_join else self.server.room_count
            self.server.room_count += not is_join
        body = json.dumps({"room_code": str(room), "token": str(2 * room + is_join)})
        self.request.sendall(f"HTTP/1.1 200 OK\r\n\r\n{body}".encode())

    def play(self):
        self.link = ServerConnection()
        while data := self.request.recv(4096):
            with self.server.lock:
                self.link.receive_data(data)
                for event in self.link.events_received():
                    if not hasattr(event, "opcode"):
                        self.link.send_response(self.link.accept(event))
                        self.flush()
                    elif event.opcode is Opcode.TEXT:
                        self.take(**json.loads(event.data)["payload"])

    def flush(self):
        self.request.sendall(b"".join(self.link.data_to_send()))

    def send(self, *messages):
        self.link.send_text(json.dumps(messages, separators=(",", ":")).encode())
        self.flush()

    def take(self, token=None, node=None, seq=None, value=None, **_):
        if token:
            self.number = int(token)
            self.server.seats[self.number] = self
            self.send(view(id="lobby.ready"))
        elif node == "lobby.ready":
            self.send(view(id="entry"), message("ack", seq=seq))
        elif node == "entry":
            try:
                self.act(seq, view(id="entry", text=value))
            finally:
                self.server.has_been_played.set()

    def act(self, seq, update):
        fault, seats = self.server.fault, self.server.seats
        if fault == "hangs_up":
            self.request.shutdown(socket.SHUT_WR)
        if fault == "refuses":
            self.send(message("error", code="BAD_VALUE", seq=seq))
        if fault == "tells_another_room":
            seats[self.number ^ 2].send(update)
        if fault != "hides_from_partner":
            seats[self.number ^ 1].send(update)
        own = [] if fault == "hides_from_actor" else [update]
        acknowledged = seq - 1 if fault == "never_acknowledges" else seq
        self.send(*own, message("ack", seq=acknowledged))


class StandIn(socketserver.ThreadingTCPServer):
    """Use it in a `with`."""

    def __init__(self, fault):
        super().__init__(("127.0.0.1", 0), Visit)
        self.port = self.server_address[1]
        self.fault = fault
        self.lock = threading.Lock()
        self.room_count = 0
        self.seats = {}
        self.has_been_played = threading.Event()

    def __enter__(self):
        threading.Thread(target=self.serve_forever, args=(0.05,)).start()
        return self

    def __exit__(self, *failure):
        self.shutdown()
        self.server_close()
