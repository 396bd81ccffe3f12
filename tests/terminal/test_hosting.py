"""Getting two people into one room, and back into it."""

import pytest

from support.plain import play
from support.server import OwnServer, Server
from support.terminal import Terminal


def room_code(host):
    return host.match(r"Room code: (\w+)")[1]


def start(host, guest):
    for player in (host, guest):
        player.choose("I am ready")
    for player in (host, guest):
        player.see("You: ")


@pytest.fixture
def own_server(tmp_path):
    server = OwnServer(tmp_path / "data")
    yield server
    server.kill()


def test_hosting_starts_a_server_and_brings_it_back(tmp_path, own_server):
    shared = {"XDG_DATA_HOME": tmp_path / "data"}
    with Terminal(tmp_path / "ada", "--name", "Ada", **shared) as ada:
        ada.choose("Host a game")
        ada.choose("At this computer")
        code = room_code(ada)
        ada.see("./play terminal --join http://127.0.0.1:")
        typed = f" {code[:2].lower()}-{code[2:]} "
        with Terminal(tmp_path / "ben", "--name", "Ben", "--join", typed, **shared) as ben:
            start(ada, ben)
            with own_server.kept_down():
                ada.see("Connection lost")
            for player in (ada, ben):
                player.see_no("Connection lost")
            ada.say("still here")
            ben.see("Ada: still here")


def test_a_player_on_a_new_device_knocks_and_is_let_in(tmp_path):
    with Server(tmp_path) as server, Terminal(tmp_path / "ada", "--server", server.url, "--name",
                                              "Ada", "--create") as ada:
        flags = ("--server", server.url, "--join", room_code(ada))
        with Terminal(tmp_path / "ben", *flags, "--name", "Ben") as ben:
            start(ada, ben)
            assert "already has two players" in play(tmp_path / "cy", "", *flags, "--name", "Cy")
        ada.see("Ben is away")
        with Terminal(tmp_path / "bens-other", *flags, "--name", "Ben") as ben:
            ben.see("Knocking")
            ada.choose("Yes, let them in")
            ben.see("You: Analyst")


def test_a_save_opens_a_new_room_at_the_same_point(tmp_path):
    play(tmp_path / "ada", "set dial 1 to 6\nMenu\nSave the game\nSlot 3\n", "--puzzle",
         "trunk_lock", "--name", "Ada")
    with Server(tmp_path) as server, \
            Terminal(tmp_path / "ada", "--server", server.url, "--name", "Ada") as ada:
        for step in ("Load a saved game", "Slot 3", "Go on with my partner", "Anywhere"):
            ada.choose(step)
        said = play(tmp_path / "ben", "wait Dial 1, at 6\n", "--server", server.url, "--name",
                    "Ben", "--join", room_code(ada))
        assert "You are the Analyst" in said


def test_a_wrong_code_leaves_the_player_on_the_page_with_the_reason(tmp_path):
    with Server(tmp_path) as server:
        said = play(tmp_path, "", "--server", server.url, "--name", "Ben", "--join", "ZZZZ")
    assert "no room" in said.lower()
    assert "Code or link: ZZZZ" in said


def test_far_apart_says_why_there_is_no_address(tmp_path):
    said = play(tmp_path, "Host a game\nFar apart\nset Server to not an address\n", "--name", "Ada")
    assert "hides this computer from the internet" in said and "Install cloudflared" in said
    assert "Open a tunnel" not in said
    assert "Open a room on that server" not in said
