"""A loopback proxy that lags, or stops forwarding without hanging up, as a phone's network does."""

import contextlib
import json
import queue
import random
import re
import socket
import threading
import time

from support.server import Site

WRONG_VERDICT = re.compile(rb'"name":"wrong","caption":("(?:[^"\\]|\\.)*")')


class Relay(Site):
    """Use it in a `with`. Connections that are made after a loss are sound.

    Each way, all that is sent takes `lag_ms`, give or take up to `jitter_ms`, and keeps its order.
    """

    def __init__(self, server, lag_ms=0, jitter_ms=0, seed=1):
        self.server = server
        self.lag_ms = lag_ms
        self.jitter_ms = jitter_ms
        self.dice = random.Random(seed)
        self.listener = socket.create_server(("127.0.0.1", 0))
        self.port = self.listener.getsockname()[1]
        self.websockets = []
        self.ends = []
        self.unheard = set()
        self.told = {}  # by the server's end of each WebSocket, all that it has sent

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

    def wrong_verdicts(self):
        """For each WebSocket that has carried any, their captions."""
        captions = (WRONG_VERDICT.findall(bytes(told)) for told in self.told.values())
        return [list(map(json.loads, each)) for each in captions if each]

    def overhear(self, source, data):
        """It is given all that comes from either end."""

    def accept(self):
        with contextlib.suppress(OSError):
            while True:
                client, _ = self.listener.accept()
                server = socket.create_connection(("127.0.0.1", self.server.port))
                self.ends += [client, server]
                for source, destination in ((client, server), (server, client)):
                    # Or the kernel would add a lag of its own, by gathering small writes.
                    destination.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
                    dice = random.Random(self.dice.random())
                    threading.Thread(target=self.forward, args=(source, destination, dice),
                                     daemon=True).start()

    def forward(self, source, destination, dice):
        on_the_way = queue.SimpleQueue()
        threading.Thread(target=deliver, args=(on_the_way, destination), daemon=True).start()
        with contextlib.suppress(OSError):
            while data := source.recv(65536):
                self.overhear(source, data)
                if data.startswith(b"GET /ws"):
                    self.websockets.append((source, destination))
                    self.told[destination] = bytearray()
                if source in self.told:
                    self.told[source] += data
                if source not in self.unheard:
                    lag_ms = self.lag_ms + dice.uniform(-self.jitter_ms, self.jitter_ms)
                    on_the_way.put((time.monotonic() + lag_ms / 1000, data))
        if source not in self.unheard:
            on_the_way.put((0, b""))
        on_the_way.put(None)


def deliver(on_the_way, destination):
    """Each parcel is when it is due, and its bytes, of which none is a hanging up."""
    with contextlib.suppress(OSError):
        for due, data in iter(on_the_way.get, None):
            time.sleep(max(due - time.monotonic(), 0))
            if data:
                destination.sendall(data)
            else:
                destination.shutdown(socket.SHUT_WR)
