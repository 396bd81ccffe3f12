"""Starting and stopping escape-server."""

import contextlib
import os
import re
import resource
import socket
import sqlite3
import subprocess
from pathlib import Path

import pytest

from support.player import Room
from support.server import SETTING, Server, program, until


def run(*flags, **options):
    command = [program("escape-server"), "--port", "0", "--exit-when-idle", "1", *map(str, flags)]
    return subprocess.run(command, capture_output=True, text=True, timeout=20, **options)


def flags_in_help():
    """Each one's usage, and its default."""
    result = run("--help")
    assert result.returncode == 0
    return dict(re.findall(r"^  (--\S+(?: [A-Z_,.]+(?= ))?) .*?(?: \((\S+)\))?$", result.stdout,
                           re.MULTILINE))


def test_the_manual_has_every_flag_with_its_default():
    docs = Path(__file__).parents[2] / "docs" / "reference"
    manual = (docs / "server.md").read_text() + (docs / "adviser.md").read_text()
    rows = dict(re.findall(r"^\| `(--.*?)` \|(?: `(.*?)`)?", manual, re.MULTILINE))
    flags = flags_in_help()
    assert set(rows) == set(flags) and flags["--port PORT"] == "7447"
    assert {usage: rows[usage] for usage in flags if flags[usage]}.items() <= flags.items()


def test_every_flag_has_a_variable_which_its_errors_name():
    commands = {"--backup", "--copy-from", "--help", "--version"}
    for flag in {usage.split()[0] for usage in flags_in_help()} - commands - {"--host"}:
        variable = "ESCAPE_" + flag[2:].upper().replace("-", "_")
        assert SETTING.fullmatch(variable)
        result = subprocess.run([program("escape-server")], env={variable: "?" * 5000},
                                capture_output=True, text=True, timeout=20)
        assert (result.returncode, variable in result.stderr) == (2, True), flag


def test_the_environment_sets_what_the_flags_do_not(tmp_path):
    environment = {"ESCAPE_MAX_ROOMS": " 1\r\n", "ESCAPE_PORT": "not read", "ESCAPE_TUNNEL": "1",
                   "ESCAPE_PUBLIC_URL": "", "ESCAPE_OPEN": "Yes", "ESCAPE_TRUST_PROXY": "127.0.0.1",
                   "ESCAPE_BACKUP": str(tmp_path / "copy"), "ESCAPE_VERSION": "1", "PATH": ""}
    with Server(tmp_path, "--tunnel=0", "--trust-proxy", "::1", environment=environment) as server:
        assert "There is no display here" in server.read_output("in one.")
        answers = [server.request("POST", "/api/rooms", {"player_name": "Ada"},
                                  {"X-Forwarded-Proto": "https"}) for _ in range(2)]
        assert [status for status, _ in answers] == [200, 503]
        assert answers[0][1]["ws_endpoint"].startswith("ws://")
    result = run("--public-url", "https://games.example", env={"ESCAPE_TUNNEL": "on"})
    assert "choose one of ESCAPE_TUNNEL and --public-url" in result.stderr
    elsewhere = run("--db", tmp_path / "db", env={"ESCAPE_HOST": "127.0.0.2"})
    assert elsewhere.stdout.startswith("Listening on http://127.0.0.2:")


@pytest.mark.parametrize("flags, cause", [
    (["--port", "70000"], "--port takes"), (["--port", "12x"], "--port takes"),
    (["--colour"], "--help"), (["serve"], "not an option"),
    (["--db", "mysql://me:secret@127.0.0.1/rooms"], "such as postgresql://"),
    (["--db", "postgresql:/me:secret@127.0.0.1/rooms"], "such as postgresql://"),
    (["--db", "me:secret@127.0.0.1/rooms"], "such as postgresql://"),
    (["--db", "postgresql://me:secret%40127.0.0.1/rooms"], "no @ after"),
    (["postgresql://me:secret@127.0.0.1/rooms"], "needs its flag"),
    (["--db", "host=127.0.0.1 password=secret"], "such as postgresql://"),
    (["--db", "postgresql://me:my@secret@127.0.0.1/rooms"], "%40"),
    (["--db", "postgresql://me:my/secret@127.0.0.1/rooms"], "%2F"),
    (["--db", "postgresql://me:100%secret@127.0.0.1/rooms"], "%25"),
    (["--db", "postgresql://me:secret@[::1/rooms"], "brackets"),
    (["--db", "postgresql://me:secret@127.0.0.1/rooms?colour=red"], "settings after"),
    (["--db", "postgresql://me:secret@127.0.0.1/rooms", "--backup", "copy"], "pg_dump"),
    (["--db", "rooms.db", "--copy-from", "old.db"], "needs a postgresql:// URL"),
    (["--public-url", "games.example"], "must begin with https://"),
    (["--public-url", "https://me:secret@games.example"], "password"),
    (["--public-url", "https://games.example/attic"], "nothing after its host"),
    (["--public-url", "https://games.example:0"], "port"),
    (["--public-url", 'https://a"b'], "host's name"),
    (["--trust-proxy", "127.0.0.1,proxy.example"], "--trust-proxy takes"),
    (["--allow-origin", "*"], "--allow-origin must begin"), (["--log-level", "loud"], "or debug"),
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


def test_connections_past_the_descriptor_limit_are_refused_and_play_goes_on(tmp_path):
    def few_descriptors():
        resource.setrlimit(resource.RLIMIT_NOFILE, (64, 64))

    server = Server(tmp_path)
    server.start(preexec_fn=few_descriptors)
    with contextlib.ExitStack() as stack:
        stack.callback(server.stop)
        ada, _ = Room(server, puzzle="trunk_lock").play()
        crowd = [stack.enter_context(socket.create_connection(("127.0.0.1", server.port), 5))
                 for _ in range(80)]
        assert crowd[-1].recv(100).startswith(b"HTTP/1.1 503 ")
        ada.act("dial.1", "set", 4)
        assert ada.value("dial.1") == 4
