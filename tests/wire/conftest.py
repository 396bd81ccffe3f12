import pytest

from support.player import Room
from support.server import Server


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    """One for all the tests of a file that leave it running."""
    with Server(tmp_path_factory.mktemp("server")) as running:
        yield running


@pytest.fixture
def trunk(server):
    return Room(server, puzzle="trunk_lock")
