"""The game as others get it, from a git URL or the .deb, with the checkout gone."""

import configparser
import os
import re
import shlex
import shutil
import tarfile
import urllib.request

import numpy
import pytest

from packages.installs import (CONSUMER, HERE, PROGRAMS, VERSION, assert_is_a_new_story,
                               copy_checkout, run)
from support.client import ASSETS, Client
from support.recordings import RECORDINGS
from support.server import OwnServer, Server
from support.terminal import Terminal
from support.window_hands import WindowMouse

pytestmark = [pytest.mark.slow, pytest.mark.xdist_group("installed")]

CHROOT = HERE / "chroot.sh"


class FromGit:
    """Its folders are not the usual ones, and it is moved once it has been installed."""

    def __init__(self, folder):
        checkout, clone = copy_checkout(folder / "checkout"), folder / "clone"
        run("git", "clone", checkout.as_uri(), clone)
        run("cmake", "-S", clone, "-B", clone / "build", "-DCMAKE_INSTALL_BINDIR=games",
            "-DCMAKE_INSTALL_DATADIR=share/games", "-DCMAKE_INSTALL_LIBDIR=lib")
        run("cmake", "--build", clone / "build", "--parallel", os.cpu_count())
        run("cmake", "--install", clone / "build", "--prefix", folder / "first")
        for gone in (checkout, clone):
            shutil.rmtree(gone)
        self.prefix = (folder / "first").rename(folder / "second")
        self.programs = self.prefix / "games"

    def develop(self, script, folder):
        return run("sh", "-ec", script, cwd=folder, env={
            "PATH": os.environ["PATH"], "PKG_CONFIG_PATH": f"{self.prefix}/lib/pkgconfig",
            "CMAKE_PREFIX_PATH": str(self.prefix), "LD_LIBRARY_PATH": f"{self.prefix}/lib"})


class FromDeb:
    """In a bare Debian, which has only what the package depends on. Its `programs` lead there."""

    def __init__(self, root, deb, folder, shared):
        self.root, self.shared, self.programs = root, shared, folder / "bin"
        shutil.copy(deb, root / "tmp")
        self.administer("apt-get", "update")
        self.install(f"/tmp/{deb.name}")
        self.programs.mkdir()
        for name in PROGRAMS:
            command = shlex.join(map(str, [CHROOT, "run", root, shared, f"/usr/bin/{name}"]))
            (self.programs / name).write_text(
                f'#!/bin/sh\nPATH=/usr/bin:/bin exec {command} "$@"\n')
            (self.programs / name).chmod(0o755)

    def administer(self, *command):
        return run(CHROOT, "admin", self.root, "env", "DEBIAN_FRONTEND=noninteractive", *command)

    def install(self, *packages):
        self.administer("apt-get", "install", "-y", "--no-install-recommends", *packages)

    def develop(self, script, folder):
        self.install("gcc", "libc6-dev", "make", "cmake", "pkg-config")
        return run(CHROOT, "run", self.root, self.shared, "env", "-C", folder, "sh", "-ec", script,
                   env={"PATH": "/usr/bin:/bin"})


@pytest.fixture(scope="module")
def packages(tmp_path_factory):
    """The folder of what the documented command makes. It builds the .deb from the archive."""
    folder = tmp_path_factory.mktemp("packages")
    checkout = copy_checkout(folder / "checkout")
    (checkout / "private.txt").write_text("git does not track this")
    run(checkout / "packaging/build.sh")
    (checkout / "build/packages").rename(folder / "made")
    shutil.rmtree(checkout)
    return folder / "made"


@pytest.fixture(scope="module")
def deb(packages):
    return next(packages.glob(f"escape-together_{VERSION}_*.deb"))


@pytest.fixture(scope="module")
def from_git(tmp_path_factory):
    return FromGit(tmp_path_factory.mktemp("git"))


@pytest.fixture(scope="module")
def from_deb(deb, tmp_path_factory):
    folder = tmp_path_factory.mktemp("deb")
    root = folder / "debian"
    try:
        run(CHROOT, "make", root)
        yield FromDeb(root, deb, folder, tmp_path_factory.getbasetemp())
    finally:
        if root.exists():
            run(CHROOT, "remove", root)


@pytest.fixture(params=["from_git", "from_deb"])
def installed(request, monkeypatch):
    game = request.getfixturevalue(request.param)
    monkeypatch.setenv("ESCAPE_BIN", str(game.programs))
    return game


def test_the_server_serves_the_browser_client(installed, tmp_path):
    with Server(tmp_path) as server:
        def fetch(path):
            with urllib.request.build_opener(urllib.request.ProxyHandler({})).open(
                    server.url + path) as response:
                return response.read()

        files = re.findall(r'"(/static/[^"]+)"', fetch("/").decode())
        fonts = re.findall(r"fonts/[\w-]+\.woff2", fetch("/static/style.css").decode())
        assert "/static/main.js" in files and len(fonts) >= 3
        assert all(map(fetch, files + [f"/static/{font}" for font in fonts]))
        assert fetch("/static/escape.wasm").startswith(b"\0asm")
        sound = min((ASSETS / "sound/rendered").rglob("*.mp3"))
        assert fetch(f"/static/{sound.relative_to(ASSETS)}") == sound.read_bytes()


def test_a_terminal_hosts_and_a_partner_sees_a_move(installed, tmp_path):
    own_server = OwnServer(tmp_path / "data")
    shared = {"XDG_DATA_HOME": tmp_path / "data"}
    try:
        with Terminal(tmp_path / "ada", "--name", "Ada", "--create", "--puzzle", "trunk_lock",
                      **shared) as ada:
            code = ada.match(r"Room code: (\w+)")[1]
            with Terminal(tmp_path / "ben", "--name", "Ben", "--join", code, **shared) as ben:
                for player in (ada, ben):
                    player.choose("I am ready")
                ben.match(r"[│♥] +0 +│▸ +0 +│")
                ada.go_to("Dial 1")
                ada.press("6")
                ben.match(r"[│♥] +6 +│▸ +0 +│")
    finally:
        own_server.kill()


def test_the_window_draws_with_its_art_and_finds_its_sound(installed, tmp_path):
    """A client names any picture or sound that it misses, and must end having said nothing."""
    with Client(tmp_path / "ada", "--puzzle", "trunk_lock",
                settings={"name": "Ada", "reduce_motion": True}) as client:
        ada = WindowMouse(client)
        ada.choose("Dial 1: next")
        ada.see_dial(1, 1)
        pane = ada.until(lambda pane: pane["sharp"] and pane["settled"] and pane, "the pictures")
        pixels = client.display.pixels(pane["x"], pane["y"], pane["width"], pane["height"])
        assert len(numpy.unique(pixels.reshape(-1, 3), axis=0)) > 10000


def test_the_tool_plays_a_recording(installed, tmp_path):
    said = run(installed.programs / "escape", "replay", shutil.copy(RECORDINGS[0].path, tmp_path))
    assert said.endswith(f"solved 18/18 hash {RECORDINGS[0].hash:016x}\n")


def test_a_program_builds_by_pkg_config_and_by_find_package(installed, tmp_path):
    shutil.copytree(CONSUMER, tmp_path, dirs_exist_ok=True)
    version, *lines = installed.develop("""
        pkg-config --modversion escape
        cc host.c $(pkg-config --cflags --libs escape) -o shared && ./shared
        cc -static host.c $(pkg-config --static --cflags --libs escape) -o static && ./static
        cmake -B build -DHOW=find -DWANTED=1 >&2 && cmake --build build >&2
        build/with_shared && build/with_static""", tmp_path).splitlines(keepends=True)
    assert version == f"{VERSION}\n" and lines == lines[:1] * 4
    assert_is_a_new_story(lines[0])


def test_the_deb_has_a_desktop_entry_and_enables_no_service(from_deb):
    entry = from_deb.root / "usr/share/applications/escape-together.desktop"
    assert run("desktop-file-validate", entry) == ""
    parser = configparser.ConfigParser()
    parser.read(entry)
    fields = parser["Desktop Entry"]
    assert (from_deb.root / "usr/bin" / fields["Exec"]).exists()
    assert (from_deb.root / f"usr/share/icons/hicolor/scalable/apps/{fields['Icon']}.svg").exists()

    from_deb.install("systemd")
    for unit in ("escape-server.service", "escape-ssh.service"):
        state = from_deb.administer("sh", "-c", f"systemctl is-enabled {unit} || true")
        assert state == "disabled\n"
        assert from_deb.administer("sh", "-c", f"systemd-analyze verify --man=no {unit} 2>&1") == ""


def test_the_deb_credits_what_it_bundles(from_deb):
    notices = (from_deb.root / "usr/share/doc/escape-together/copyright").read_text()
    for words in ("The EscapeTogether authors", "Jason Miller", "EB Garamond Project",
                  "Dancing Script Project", "Name OpenDyslexic", "SIL OPEN FONT LICENSE",
                  "MuseScore_General"):
        assert words in notices


def test_lintian_finds_nothing_that_is_not_explained(deb):
    run("lintian", "--fail-on", "error,warning", deb)


def test_the_archive_is_the_sources_and_can_make_itself_again(packages, tmp_path):
    name = f"escape-together-{VERSION}"
    archive = packages / f"{name}.tar.gz"
    with tarfile.open(archive) as listing:
        assert f"{name}/play" in listing.getnames()
        assert f"{name}/private.txt" not in listing.getnames()
    run("tar", "-x", "-f", archive, "-C", tmp_path)
    run(tmp_path / name / "packaging/build.sh", "--source-only")
    assert (tmp_path / name / "build/packages" / archive.name).read_bytes() == archive.read_bytes()
