import pytest

from support.player import Room
from support.server import Server


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    """One for all the tests of a file that leave it running. A test may act as its proxy."""
    with Server(tmp_path_factory.mktemp("server"), "--trust-proxy", "127.0.0.1") as running:
        yield running


@pytest.fixture
def trunk(server):
    return Room(server, puzzle="trunk_lock")
