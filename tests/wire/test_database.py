"""The database's file: its size, and its versions."""

import contextlib
import sqlite3

from support.player import Room
from support.server import until

SONG = "00000000000000cc"
FRAME = b"\xff\xfb\x90\x00our song".ljust(417, b"\0")


@contextlib.contextmanager
def opened(server):
    with contextlib.closing(sqlite3.connect(server.database, isolation_level=None)) as database:
        yield database


def test_it_is_for_its_owner_alone(fresh_server):
    assert fresh_server.database.stat().st_mode & 0o077 == 0


def test_expiry_gives_the_disk_back_while_the_server_runs(fresh_server):
    old, recent = Room(fresh_server, profile={"song": SONG}), Room(fresh_server)
    assert old.request("POST", "/api/media", FRAME * 10_000, name=SONG)[0] == 200
    fresh_server.stop()
    with opened(fresh_server) as database:
        database.execute("UPDATE rooms SET active_ms = 0 WHERE code = ?", [old.code])
    assert len(fresh_server.store.contents()) > 4_000_000
    fresh_server.start()
    until(lambda: len(fresh_server.store.contents()) < 200_000)
    assert b"our song" not in fresh_server.store.contents()
    assert recent.enter()[0].nodes


def test_a_database_of_version_1_is_brought_up_to_date_with_its_games(fresh_server):
    room = Room(fresh_server, puzzle="trunk_lock")
    room.play()[0].act("dial.3", "set", 8)
    fresh_server.stop()
    with opened(fresh_server) as database:
        database.executescript(
            "DROP TABLE log; PRAGMA user_version = 1; PRAGMA auto_vacuum = NONE; VACUUM")
    fresh_server.start()
    ada, _ = room.enter()
    assert (ada.seq, ada.value("dial.3")) == (2, 8)
    with opened(fresh_server) as database:
        assert database.execute("PRAGMA user_version").fetchone() == (2,)
        assert database.execute("PRAGMA auto_vacuum").fetchone() == (2,)


def test_a_damaged_row_of_the_log_costs_no_other(fresh_server):
    room = Room(fresh_server, puzzle="trunk_lock")
    ada, _ = room.play()
    with opened(fresh_server) as database:
        for damage in (b"", b"ABCD", b"ABCD\0" + b"\xff" * 30, b"ABCD\0\0\0\0\0\0\x7f"):
            database.execute("INSERT INTO log (entries) VALUES (?)", [damage])
    ada.act("dial.3", "set", 8)
    fresh_server.restart()
    assert room.enter()[0].value("dial.3") == 8
