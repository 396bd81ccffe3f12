"""What tests of more than one subject use."""

import importlib
import os
from pathlib import Path

import pytest

from support.server import Server

BINDING = Path(__file__).resolve().parent.parent / "bindings" / "python"


def pytest_collection_modifyitems(items):
    """A playthrough that started late would leave the other workers idle at the end."""
    items.sort(key=lambda item: item.get_closest_marker("playthrough") is None)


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
def fresh_server(tmp_path):
    with Server(tmp_path) as running:
        yield running
