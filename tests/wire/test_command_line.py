"""Starting and stopping escape-server."""

import contextlib
import os
import resource
import socket
import sqlite3
import subprocess

import pytest

from support.player import Room
from support.server import Server, program, until


def run(*flags, **options):
    command = [program("escape-server"), "--port", "0", "--exit-when-idle", "1", *map(str, flags)]
    return subprocess.run(command, capture_output=True, text=True, timeout=20, **options)


def test_help_names_every_flag():
    result = run("--help")
    assert result.returncode == 0
    for flag in ("--host", "--port", "--db", "--max-rooms", "--exit-when-idle", "--version",
                 "--web", "--public-url", "--tunnel", "--tls-cert", "--tls-key", "--open"):
        assert flag in result.stdout


@pytest.mark.parametrize("flags, cause", [
    (["--port", "70000"], "--port takes"), (["--port", "12x"], "--port takes"),
    (["--colour"], "--help"), (["serve"], "not an option"),
    (["--db", "postgres://me:secret@127.0.0.1/rooms"], "not a URL"),
    (["--public-url", "games.example"], "must begin with https://"),
    (["--public-url", "https://me:secret@games.example"], "password"),
    (["--public-url", "https://games.example/attic"], "nothing after its host"),
    (["--public-url", "https://games.example:0"], "port"),
    (["--public-url", 'https://a"b'], "host's name"),
    (["--tls-cert", "cert.pem"], "go together"),
    (["--tunnel", "--public-url", "https://games.example"], "choose one"),
    (["--tunnel", "--tls-cert", "a", "--tls-key", "b"], "choose one"),
])
def test_a_wrong_flag_is_named(flags, cause):
    result = run(*flags, env={"PATH": ""})
    assert result.returncode == 2
    assert cause in result.stderr and "secret" not in result.stderr


def test_it_needs_no_set_up_and_stops_when_idle(tmp_path):
    result = run(env=os.environ | {"XDG_DATA_HOME": str(tmp_path / "new folder")})
    assert (result.returncode, result.stderr) == (0, "")
    assert result.stdout.startswith("Listening on http://127.0.0.1:")
    assert (tmp_path / "new folder" / "escape-together" / "server.db").exists()


def test_it_is_not_idle_while_a_player_is_connected(tmp_path):
    with Server(tmp_path, "--exit-when-idle", "2") as server:
        room = Room(server)
        ada = room.dial().hello(room.tokens[0])
        with pytest.raises(subprocess.TimeoutExpired):
            server.process.wait(3.2)
        ada.close()
        assert server.process.wait(10) == 0


def test_it_says_for_whom_its_address_works(fresh_server):
    said = fresh_server.read_output("for any.")
    assert f"On this computer:     {fresh_server.url}\nNo other computer can reach it." in said


def test_it_opens_its_page_where_there_is_a_display(tmp_path):
    opened = tmp_path / "opened"
    opener = tmp_path / "xdg-open"
    opener.write_text(f'#!/bin/sh\necho "$1 $(umask)" >>"{opened}"\nexit 3\n')
    opener.chmod(0o755)
    with Server(tmp_path, "--open", environment={"PATH": str(tmp_path)}) as server:
        assert "There is no display here" in server.read_output("in one.")
    server = Server(tmp_path, "--open", environment={"PATH": str(tmp_path), "DISPLAY": ":none"})
    server.start(umask=0o022)
    try:
        assert until(lambda: opened.exists() and opened.read_text()) == f"{server.url} 0022\n"
        assert f"No browser could be opened. Open {server.url}" in server.read_output("in one.")
    finally:
        server.stop()


def test_a_port_in_use_is_named(server, tmp_path):
    result = run("--port", server.port, "--db", tmp_path / "other.db")
    assert result.returncode == 1
    assert f"port {server.port}" in result.stderr and "Choose another --port" in result.stderr


@pytest.mark.parametrize("script, cause", [
    (None, "not a database"),
    ("CREATE TABLE recipes (name)", "another program's"),
    ("PRAGMA application_id = 0x45546F67; PRAGMA user_version = 99", "newer escape-server"),
])
def test_a_file_that_is_not_ours_is_named_and_kept(tmp_path, script, cause):
    path = tmp_path / "rooms.db"
    if script is None:
        path.write_text("Dear diary,\n" * 100)
    else:
        with contextlib.closing(sqlite3.connect(path)) as database:
            database.executescript(script)
    before = path.read_bytes()
    result = run("--db", path)
    assert result.returncode == 1 and cause in result.stderr
    assert path.read_bytes() == before


def test_connections_past_the_descriptor_limit_are_closed_and_play_goes_on(tmp_path):
    def few_descriptors():
        resource.setrlimit(resource.RLIMIT_NOFILE, (64, 64))

    server = Server(tmp_path)
    server.start(preexec_fn=few_descriptors)
    with contextlib.ExitStack() as stack:
        stack.callback(server.stop)
        ada, _ = Room(server, puzzle="trunk_lock").play()
        crowd = [stack.enter_context(socket.create_connection(("127.0.0.1", server.port), 5))
                 for _ in range(80)]
        assert crowd[-1].recv(1) == b""
        ada.act("dial.1", "set", 4)
        assert ada.value("dial.1") == 4
