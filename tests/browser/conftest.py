import contextlib
from pathlib import Path

import pytest

from support import engines
from support.hands import Finger, Mouse
from support.page import CALM, DESKTOP, PHONE
from support.quick_art import copy_with_quick_art
from support.server import Server, program


@pytest.fixture(scope="session")
def browser_number():
    """Browsers are slow to start, so they are kept from test to test."""
    with contextlib.ExitStack() as stack:
        started = []

        def numbered(number):
            if number == len(started):
                started.append(stack.enter_context(engines.browser()))
            return started[number]

        yield numbered


@pytest.fixture(scope="session")
def quick_pages(tmp_path_factory):
    pages = Path(program("escape-server")).parents[1] / "share" / "escape-together" / "web"
    return copy_with_quick_art(pages, tmp_path_factory.mktemp("quick") / "web")


@pytest.fixture
def server(request, tmp_path, quick_pages):
    """It has the game's own backdrops only for a test that is marked `slow` or `real_art`."""
    has_art = any(map(request.node.get_closest_marker, ("slow", "real_art")))
    with Server(tmp_path, *([] if has_art else ["--web", quick_pages])) as running:
        yield running


@pytest.fixture
def seat(browser_number, server):
    """Seats a player at a browser of their own. Any fault in their page fails the test."""
    players = []

    def seat_player(hands=Mouse, size=PHONE, site=server, path="/", **settings):
        player = hands(browser_number(len(players)), size, has_touch=hands is Finger)
        players.append(player)
        player.prepare(site, {**CALM, **settings})
        if path is not None:
            player.visit(site.url + path)
        return player

    yield seat_player
    faults = [fault for player in players for fault in player.leave()]
    assert not faults, "\n".join(faults)


@pytest.fixture
def ada(seat):
    """With a mouse, in a small window, on the title page."""
    return seat(name="Ada")


@pytest.fixture
def desktop(seat):
    return seat(Mouse, DESKTOP, name="Ada")


@pytest.fixture
def phone(seat):
    return seat(Finger, name="Ben")
