"""What the tests of limits share."""

import contextlib
import socket

from support.player import Room
from support.server import PATIENCE_SECONDS, Server

NAME = {"player_name": "Cy"}
UPGRADE = {"Connection": "Upgrade", "Upgrade": "websocket", "Sec-WebSocket-Version": "13",
           "Sec-WebSocket-Key": "AAAAAAAAAAAAAAAAAAAAAA=="}


def limited(folder, *flags, **options):
    """A server with its usual limits, but for these."""
    return Server(folder, *flags, is_limited=True, **options)


@contextlib.contextmanager
def unnoticed(server):
    """A couple at another address play before and after, and can come back."""
    room = Room(server.visited("127.0.0.99"), puzzle="trunk_lock")
    ada, ben = room.play()
    yield
    ada.act("dial.1", "set", 4)
    ben.catch_up()
    assert (ada.value("dial.1"), ada.errors(), ben.errors()) == (4, [], [])
    ada.close()
    ben.close()


def create(site, **headers):
    return site.request("POST", "/api/rooms", NAME, headers)


def guess(site, code="ZZZZZZZZ"):
    return site.request("POST", f"/api/rooms/{code}/join", NAME)


def upgrade(site):
    return site.request("GET", "/ws?room=XM4K", headers=UPGRADE)


def call(site):
    """A connection that has said nothing yet."""
    return socket.create_connection(("127.0.0.1", site.port), PATIENCE_SECONDS, site.own_end())


def assert_refused(site, answer, status, cause, most_seconds=5):
    """With a sentence that says why, and when to try again."""
    message = answer[1]["error"]["message"]
    assert (answer[0], cause in message, "Try again" in message) == (status, True, True), answer
    assert 1 <= int(site.answered["Retry-After"]) <= most_seconds
