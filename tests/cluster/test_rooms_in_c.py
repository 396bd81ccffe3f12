"""The tests of tests/server, which CTest runs on SQLite, run again on PostgreSQL."""

import os
import subprocess
from pathlib import Path

import pytest

from support.server import program

NAMES = sorted(source.stem for source in (Path(__file__).parents[1] / "server").glob("test_*.c")
               if "IN_WORLD(" in source.read_text())


@pytest.mark.parametrize("name", NAMES)
def test_on_postgresql(name, database):
    subprocess.run([program(f"../tests/{name}")], check=True,
                   env={**os.environ, "ESCAPE_TEST_POSTGRES": database.place})
    assert database.execute("SELECT number FROM version") == [(1,)]
