"""The log, the metrics, a graceful stop, and backups."""

import contextlib
import datetime
import os
import re
import resource
import signal
import sqlite3
import subprocess
import threading
import time
from pathlib import Path

import pytest
from limited import call, create, guess, limited
from websockets.frames import Opcode

from support.player import Room, bearer
from support.server import Server, program, until

MANUAL = (Path(__file__).parents[2] / "docs/reference/server.md").read_text()
GOING_AWAY = (1001).to_bytes(2, "big")


def test_nothing_personal_is_in_the_log_or_the_metrics(tmp_path):
    with limited(tmp_path, "--log-level", "debug", "--max-wrong-codes", 1,
                 "--trust-proxy", "127.0.0.1") as server:
        home = server.visited(headers={"X-Forwarded-For": "203.0.113.77", "Host": "hearth.example"})
        room = Room(home, names=("Zebedee", "Quintessa"), profile={"memory": "Ouagadougou"})
        ada, ben = room.play()
        ada.send("chat_message", text="xylophone")
        ben.expect("chat_message")
        room.request("POST", "/api/ai/profile/update", {"memory": "Ouagadougou"})
        ada.send_text("xylophone " * 1000)
        ada.last_words()
        home.request("GET", f"/join/{room.code}")
        home.request("GET", "/Zebedee", None, bearer(room.tokens[0]))
        assert [guess(home, "WXWXWXWX")[0] for _ in range(2)] == [404, 429]
        create(server.visited("127.0.0.77", home.headers), Origin="https://Quintessa.example")

        broken = Room(server)
        server.store.execute("UPDATE snapshots SET save = x'00' WHERE code = ?", broken.code)
        stranger = broken.dial()
        stranger.send("hello", token=broken.tokens[0])
        stranger.last_words()
        metrics = server.request("GET", "/metrics")[1]

    events = server.events()
    assert {event["event"] for event in events} == {
        "started", "request", "refused", "untrusted_proxy", "room_problem", "stopping", "stopped"}
    for event in events:
        written = datetime.datetime.fromisoformat(event.pop("time"))
        assert abs(written.timestamp() - time.time()) < 600
        assert re.search(f"`{event['event']}`.* {event['level']}", MANUAL)
    said = f"{events}{metrics}".lower()
    for secret in ["Zebedee", "Quintessa", "Ouagadougou", "xylophone", "203.0.113", "127.0.0",
                   "hearth", "WXWX", *room.tokens]:
        assert secret.lower() not in said
    assert not re.search(rf"\b({room.code}|{broken.code})\b", f"{events}")


def test_a_flood_does_not_flood_the_log(tmp_path):
    with limited(tmp_path, "--max-wrong-codes", 1) as server:
        assert [guess(server)[0] for _ in range(41)] == [404] + [429] * 40
    assert [(event["event"], event["kind"], event.get("count")) for event in server.events()] == [
        ("refused", "wrong_codes", None)] * 5 + [("left_out", "wrong_codes", 35)]


def test_the_manual_names_every_metric_and_limit(server):
    text = server.request("GET", "/metrics")[1]
    names = re.findall(r"^# TYPE (?!escape_reported)(\w+)", text, re.MULTILINE)
    limits = re.findall(r'limit="(\w+)"', text)
    assert len(names) > 15 and len(limits) > 15
    assert [name for name in names + limits if f"`{name}`" not in MANUAL] == []


def test_the_metrics_tell_what_the_server_costs(fresh_server):
    metric = fresh_server.metric
    Room(fresh_server)
    files = [fresh_server.database, Path(f"{fresh_server.database}-wal")]
    until(lambda: metric("escape_database_bytes") == sum(file.stat().st_size for file in files))
    pages = int(Path(f"/proc/{fresh_server.process.pid}/statm").read_text().split()[1])
    assert metric("escape_resident_bytes") == pytest.approx(pages * resource.getpagesize(), 0.2)
    assert metric('escape_commit_seconds_bucket{le="+Inf"}') == metric("escape_commits_total") >= 2
    total = re.search(r"commit_seconds_sum (.*)", fresh_server.request("GET", "/metrics")[1])
    assert float(total[1]) > 0


def closing_reason(player):
    while (frame := player.next_frame()).opcode is not Opcode.CLOSE:
        pass
    return frame.data


def begin_creating(server):
    link = call(server)
    link.sendall(b'POST /api/rooms HTTP/1.1\r\nContent-Length: 19\r\n\r\n{"player_name"')
    until(lambda: server.metric("escape_body_bytes") > 0)
    return link


@pytest.mark.parametrize("number", [signal.SIGTERM, signal.SIGINT], ids=["SIGTERM", "SIGINT"])
def test_a_stop_in_mid_game_loses_nothing_and_says_goodbye(fresh_server, number):
    room = Room(fresh_server, puzzle="trunk_lock")
    ada, ben = room.play()
    unseated = room.dial()
    with begin_creating(fresh_server) as link:
        ada.send("player_action", seq=2, scene=ada.scene, node="dial.1", verb="set", value=7)
        ada.until(lambda: ada.value("dial.1") == 7)
        fresh_server.process.send_signal(number)
        assert [closing_reason(each) for each in (ada, ben, unseated)] == [GOING_AWAY] * 3
        link.sendall(b':"A"}')
        answer = link.makefile("rb").read()
    assert answer.startswith(b"HTTP/1.1 503 ") and b"Retry-After: 5" in answer
    assert b"The server is stopping" in answer
    assert fresh_server.process.wait(30) == 0

    fresh_server.restart()
    ada = room.dial().hello(room.tokens[0])
    assert (ada.value("dial.1"), ada.seq) == (7, 2)


def test_a_request_that_never_ends_does_not_hold_up_a_stop(fresh_server):
    """Nor does a script spoil it by passing on a Ctrl-C."""
    with begin_creating(fresh_server):
        fresh_server.process.send_signal(signal.SIGINT)
        time.sleep(0.3)
        fresh_server.process.terminate()
        assert fresh_server.process.wait(12) == 0


def test_a_second_signal_stops_it_at_once(fresh_server):
    player, _ = Room(fresh_server).enter()
    with contextlib.closing(sqlite3.connect(fresh_server.database)) as database, \
            begin_creating(fresh_server):
        database.execute("BEGIN IMMEDIATE")
        fresh_server.process.terminate()
        assert closing_reason(player) == GOING_AWAY
        time.sleep(0.15)
        fresh_server.process.terminate()
        assert fresh_server.process.wait(30) == 128 + signal.SIGTERM
    fresh_server.kill()
    assert fresh_server.events()[-1]["event"] == "stopped_at_once"


def back_up(database, copy, **options):
    return subprocess.run([program("escape-server"), "--db", database, "--backup", copy],
                          capture_output=True, text=True, timeout=30, **options)


def test_a_backup_under_load_holds_all_that_was_acknowledged(tmp_path):
    elsewhere = tmp_path / "it's elsewhere"
    elsewhere.mkdir()
    is_copied = threading.Event()

    def play(player):
        while not is_copied.is_set():
            player.act("dial.1", "set", (player.seq + 1) % 10)

    server = Server(tmp_path)
    server.start(umask=0)
    with contextlib.ExitStack() as stack:
        stack.callback(server.stop)
        rooms = [Room(server, puzzle="trunk_lock") for _ in range(4)]
        couples = [room.play() for room in rooms]
        for ada, _ in couples:
            thread = threading.Thread(target=play, args=[ada])
            thread.start()
            stack.callback(thread.join)
        stack.callback(is_copied.set)
        until(lambda: all(ada.acknowledged > 5 for ada, _ in couples))
        before = [ada.acknowledged for ada, _ in couples]
        result = back_up(server.database, elsewhere / "rooms.db", umask=0)
        assert (result.returncode, result.stderr) == (0, "")
        files = [*tmp_path.glob("rooms.db*"), *elsewhere.iterdir()]
        assert [file.stat().st_mode & 0o777 for file in files] == [0o600] * 4
        until(lambda: all(ada.acknowledged > seq + 5 for (ada, _), seq in zip(couples, before)))
    assert server.events() == []

    with Server(elsewhere) as restored:
        for room, acknowledged in zip(rooms, before):
            ada = room.dial(restored).hello(room.tokens[0])
            assert ada.seq >= acknowledged and ada.value("dial.1") == ada.seq % 10


def test_a_backup_that_fails_says_why_and_leaves_nothing(server, tmp_path):
    def small_disk():
        resource.setrlimit(resource.RLIMIT_FSIZE, (10_000, 10_000))

    (tmp_path / "diary").write_text("Dear diary,\n" * 100)
    (tmp_path / "link").symlink_to(tmp_path / "nowhere")
    with contextlib.closing(sqlite3.connect(tmp_path / "recipes")) as database:
        database.execute("CREATE TABLE recipes (name)")
    before = sorted(os.listdir(tmp_path))
    for database, copy, cause, options in [
        (server.database, "diary", "never overwritten", {}),
        (server.database, "link", "never overwritten", {}),
        (server.database, server.database, "never overwritten", {}),
        (server.database, "no/folder", "No such file", {}),
        (server.database, "copy", "disk", {"preexec_fn": small_disk}),
        ("missing", "copy", "No such file", {}),
        ("diary", "copy", "not a database", {}),
        ("recipes", "copy", "not escape-server's", {}),
    ]:
        result = back_up(database, copy, cwd=tmp_path, **options)
        assert (result.returncode, cause in result.stderr) == (1, True), result.stderr
        assert sorted(os.listdir(tmp_path)) == before
    assert (tmp_path / "diary").read_text().startswith("Dear diary")
