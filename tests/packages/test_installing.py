"""cmake --install, of the build that the other tests use."""

import os
import shutil
import subprocess
from pathlib import Path

import pytest

from packages.installs import CONSUMER, PROGRAMS, ROOT, VERSION, run
from support.server import Server, program

pytestmark = pytest.mark.xdist_group("installing")


@pytest.fixture(scope="module")
def prefix(tmp_path_factory):
    """It has been moved since it was installed."""
    folder = tmp_path_factory.mktemp("installing")
    run("cmake", "--install", Path(program("..")).resolve(), "--prefix", folder / "first")
    yield (folder / "first").rename(folder / "second place")
    shutil.rmtree(folder)


def test_no_file_leads_back_to_where_it_came_from(prefix):
    assert sorted(os.listdir(prefix / "bin")) == PROGRAMS
    for path in prefix.rglob("*"):
        assert path.resolve().is_relative_to(prefix)
        if path.suffix in (".pc", ".cmake", ".service", ".desktop", ".6"):
            assert str(ROOT) not in path.read_text() and str(prefix.parent) not in path.read_text()


def test_the_server_finds_the_browser_client(prefix, tmp_path, monkeypatch):
    page = prefix / "share/escape-together/web/index.html"
    page.write_text(page.read_text().replace("<title>", "<title>Moved "))
    monkeypatch.setenv("ESCAPE_BIN", str(prefix / "bin"))
    with Server(tmp_path) as server:
        assert "<title>Moved " in server.request("GET", "/")[1]


def test_find_package_takes_an_earlier_version_and_no_later(prefix, tmp_path):
    major, minor, _ = map(int, VERSION.split("."))
    for wanted, is_found in ((f"{major}.0", True), (f"{major}.{minor + 1}", False),
                             (f"{major + 1}", False)):
        done = subprocess.run(["cmake", "-S", CONSUMER, "-B", tmp_path, "-DHOW=find",
                               f"-DCMAKE_PREFIX_PATH={prefix}", f"-DWANTED={wanted}"],
                              capture_output=True, text=True)
        assert (done.returncode == 0) == is_found, done.stderr
        assert is_found or f"version: {VERSION}" in done.stderr
