"""What tests of more than one subject use."""

import functools
import importlib
import os
import signal
from pathlib import Path

import pytest

from support.postgres import Postgres
from support.server import Server

BINDING = Path(__file__).resolve().parent.parent / "bindings" / "python"

# A script's background job ignores Ctrl-C, and so would the programs that tests must stop with it.
signal.signal(signal.SIGINT, signal.default_int_handler)


def pytest_collection_modifyitems(items):
    """A playthrough that started late would leave the other workers idle at the end."""
    items.sort(key=lambda item: item.get_closest_marker("playthrough") is None)


def pytest_generate_tests(metafunc):
    if metafunc.definition.get_closest_marker("both_stores"):
        metafunc.parametrize("store_kind", ["sqlite", "postgresql"], indirect=True, scope="module")


@pytest.fixture(scope="session")
def postgres():
    """For tests that leave it running, and cut no power."""
    with Postgres("-c", "fsync=off") as running:
        yield running


@pytest.fixture(scope="module", autouse=True)
def store_kind(request):
    kind = getattr(request, "param", "sqlite")
    with pytest.MonkeyPatch.context() as patch:
        if kind == "postgresql":
            postgres = request.getfixturevalue("postgres")
            patch.setattr(Server, "store_for", functools.cache(lambda _: postgres.new_database()))
        yield kind


@pytest.fixture(scope="module")
def escape():
    """The Python binding, with its `agents`."""
    with pytest.MonkeyPatch.context() as patch:
        if "ESCAPE_BIN" in os.environ and "ESCAPE_LIBRARY" not in os.environ:
            built = Path(os.environ["ESCAPE_BIN"]).parent / "lib" / "libescape.so"
            patch.setenv("ESCAPE_LIBRARY", str(built))
        patch.syspath_prepend(BINDING)
        importlib.import_module("escapetogether.agents")
        yield importlib.import_module("escapetogether")


@pytest.fixture
def fresh_server(tmp_path, store_kind):
    with Server(tmp_path) as running:
        yield running
