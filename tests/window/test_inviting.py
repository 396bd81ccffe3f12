"""From a window to a partner elsewhere."""

import pytest

from support import qr, rooms
from support.display import as_ppm
from support.hands import TerminalHands
from support.server import OwnServer
from support.tunnel import CONNECTED, URL, StandIn, granting
from support.window_hands import WindowMouse


@pytest.fixture
def own_server(tmp_path):
    server = OwnServer(tmp_path / "data", "tunnel-server")
    yield server
    server.kill()


def test_hosting_starts_a_server_and_shows_its_link(own_server, launch, tmp_path):
    """Of the ways to host, that by a tunnel is the one whose server keeps to loopback."""
    tunnel = StandIn(tmp_path)
    tunnel.say(granting(URL) + CONNECTED)
    ada = WindowMouse(launch(environment={"XDG_DATA_HOME": tmp_path / "data", "PATH": tunnel.path}))
    for step in ("Host a game", "Far apart", "Open a tunnel with cloudflared"):
        ada.choose(step)
    link, code = ada.match(rf"{URL}/join/(\w+)").group(0, 1)
    assert qr.decode(as_ppm(ada.pixels())) == link
    ada.choose("Copy the link")
    ada.see("The link is copied.")
    assert ada.client.display.clipboard() == link

    port = own_server.note.read_text().split()[3]
    ben = WindowMouse(launch(home="ben", settings={"name": "Ben"}))
    ben.choose("Join a game")
    ben.enter("Code or link", f"http://127.0.0.1:{port}/join/{code}")
    ada.see("Ben is here")


def test_a_window_and_a_terminal_open_the_trunk(fresh_server, launch, tmp_path):
    ada = WindowMouse(launch("--server", fresh_server.url, "--create", "--puzzle", "trunk_lock"))
    link = ada.match(r"http://\S+/join/\w+")[0]
    with TerminalHands(tmp_path / "ming", "--name", "李明", "--join", link) as ming:
        rooms.get_ready(ada, ming)
        ada.see_dial(1, 0)
        ada.say("Zoë says 4")
        ming.see("Ada: Zoë says 4")
        for number, value in enumerate([4, 7, 2, 9], start=1):
            (ada if number % 2 else ming).turn(number, value)
            for player in (ada, ming):
                player.see_dial(number, value)
        ming.choose("Pull the latch")
        for player in (ada, ming):
            player.see("Solved in")


def test_a_pause_keeps_the_chat(fresh_server, launch, tmp_path):
    ada = WindowMouse(launch("--server", fresh_server.url, "--create", "--puzzle", "trunk_lock"))
    link = ada.match(r"http://\S+/join/\w+")[0]
    with TerminalHands(tmp_path / "ben", "--name", "Ben", "--join", link) as ben:
        rooms.get_ready(ada, ben)
        ben.say("Is that the door?")
        ada.choose("Pause")
        ada.see("Ben: Is that the door?")
        ada.enter("Talk", "Back in five")
        ada.see("Paused", "Ada: Back in five")
        ada.look("a pause with chat")
        ben.see("Ada: Back in five")
