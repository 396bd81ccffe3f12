import contextlib
import itertools

import pytest

from support.server import Server, until


@pytest.fixture
def database(postgres):
    return postgres.new_database()


@pytest.fixture
def start_server(tmp_path, database):
    """Gives one more that is ready, on the test's database or another. Each must stop cleanly."""
    numbers = itertools.count()
    with contextlib.ExitStack() as stack:
        def start(*flags, store=database, **options):
            folder = tmp_path / f"server-{next(numbers)}"
            folder.mkdir()
            server = stack.enter_context(Server(folder, *flags, store=store, **options))
            until(server.is_ready)
            return server

        yield start
