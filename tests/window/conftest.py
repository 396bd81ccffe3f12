import contextlib
import os

import pytest

from support.client import CALM, Client


@pytest.fixture(scope="session")
def picture_cache(tmp_path_factory):
    """A large picture takes a second to paint, so all the workers of a run share them."""
    folder = tmp_path_factory.getbasetemp()
    return (folder.parent if "PYTEST_XDIST_WORKER" in os.environ else folder) / "cache"


@pytest.fixture
def launch(tmp_path, picture_cache):
    """Starts a calm client for Ada, who has Ben for a partner. It must end cleanly."""
    with contextlib.ExitStack() as stack:
        def start(*flags, home="ada", settings=(), environment=(), **options):
            if settings is not None:
                settings = {**CALM, "name": "Ada", "partner": "Ben", **dict(settings)}
            environment = {"XDG_CACHE_HOME": picture_cache, **dict(environment)}
            return stack.enter_context(Client(tmp_path / home, *flags, settings=settings,
                                              environment=environment, **options))

        yield start
