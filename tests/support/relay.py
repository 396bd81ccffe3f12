"""A loopback proxy that can stop forwarding without hanging up, as a phone's network does."""

import contextlib
import socket
import threading

from support.server import Site


class Relay(Site):
    """Use it in a `with`. Connections that are made after a loss are sound."""

    def __init__(self, server):
        self.server = server
        self.listener = socket.create_server(("127.0.0.1", 0))
        self.port = self.listener.getsockname()[1]
        self.websockets = []
        self.ends = []
        self.unheard = set()

    def __enter__(self):
        threading.Thread(target=self.accept, daemon=True).start()
        return self

    def __exit__(self, *failure):
        for end in [self.listener, *self.ends]:
            with contextlib.suppress(OSError):
                end.shutdown(socket.SHUT_RDWR)
            end.close()

    def lose_answers(self):
        self.unheard.update(server for _, server in self.websockets)

    def lose_requests(self):
        self.unheard.update(browser for browser, _ in self.websockets)

    def accept(self):
        with contextlib.suppress(OSError):
            while True:
                browser, _ = self.listener.accept()
                server = socket.create_connection(("127.0.0.1", self.server.port))
                self.ends += [browser, server]
                for ends in ((browser, server), (server, browser)):
                    threading.Thread(target=self.forward, args=ends, daemon=True).start()

    def forward(self, source, destination):
        with contextlib.suppress(OSError):
            while data := source.recv(65536):
                if data.startswith(b"GET /ws"):
                    self.websockets.append((source, destination))
                if source not in self.unheard:
                    destination.sendall(data)
            if source not in self.unheard:
                destination.shutdown(socket.SHUT_WR)
