import copy

import pytest

from support import protocol
from support.player import Player, Room
from support.server import Server, Site


@pytest.fixture(scope="module")
def server(tmp_path_factory, store_kind):
    """One for all the tests of a file that leave it running. A test may act as its proxy."""
    with Server(tmp_path_factory.mktemp("server"), "--trust-proxy", "127.0.0.1") as running:
        yield running


@pytest.fixture
def trunk(server):
    return Room(server, puzzle="trunk_lock")


@pytest.fixture(autouse=True)
def all_that_the_server_says_fits_the_schema(monkeypatch):
    """It is checked once the test is over, so as not to change the test's pace."""
    frames, replies = [], []
    next_text, request = Player.next_text, Site.request

    def keep_frame(player):
        frames.append(frame := next_text(player))
        return frame

    def keep_reply(site, method, path, *more, **options):
        status, body = request(site, method, path, *more, **options)
        if isinstance(body, dict) and not path.startswith("/static/"):
            replies.append((protocol.route_of(method, path), status, copy.deepcopy(body)))
        return status, body

    monkeypatch.setattr(Player, "next_text", keep_frame)
    monkeypatch.setattr(Site, "request", keep_reply)
    yield
    for frame in frames:
        if frame is not None:
            protocol.check_frame(frame)
    for reply in replies:
        protocol.check_reply(*reply)
