import contextlib
import os

import pytest

from support.client import ASSETS, CALM, Client
from support.quick_art import copy_with_quick_art
from support.window_hands import WindowMouse


@pytest.fixture(scope="session")
def picture_cache(tmp_path_factory):
    """A large picture takes a second to paint, so all the workers of a run share them."""
    folder = tmp_path_factory.getbasetemp()
    return (folder.parent if "PYTEST_XDIST_WORKER" in os.environ else folder) / "cache"


@pytest.fixture(scope="session")
def quick_assets(tmp_path_factory):
    return copy_with_quick_art(ASSETS, tmp_path_factory.mktemp("quick") / "assets")


@pytest.fixture
def launch(tmp_path, picture_cache, quick_assets):
    """Starts a calm client for Ada, who has Ben for a partner. It must end cleanly.

    With `assets` of None, it has the game's own.
    """
    with contextlib.ExitStack() as stack:
        def start(*flags, home="ada", settings=(), environment=(), assets=quick_assets, **options):
            if assets is not None:
                flags += ("--assets", assets)
            if settings is not None:
                settings = {**CALM, "name": "Ada", "partner": "Ben", **dict(settings)}
            environment = {"XDG_CACHE_HOME": picture_cache, **dict(environment)}
            return stack.enter_context(Client(tmp_path / home, *flags, settings=settings,
                                              environment=environment, **options))

        yield start


@pytest.fixture
def two_windows(launch):
    """Starts a puzzle, and gives Ada, who is the Explorer, and Ben."""
    def start(puzzle, hands=(WindowMouse, WindowMouse), **options):
        client = launch("--local", "two-windows", "--puzzle", puzzle, **options)
        for number in (0, 1):
            WindowMouse(client, number).choose("Close")
        return [kind(client, number) for number, kind in enumerate(hands)]

    return start
