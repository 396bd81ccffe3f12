"""Whose a room is, among several servers."""

import contextlib
import signal

import psycopg2
import pytest

from cluster.cable import Cable
from support.player import Room, bearer
from support.server import until

SONG = "00000000000000cc"
FRAME = b"\xff\xfb\x90\x00our song".ljust(417, b"\0")


def turn_unawaited(player, amount):
    player.send("player_action", seq=player.seq + 1, scene=player.scene, node="dial.2", verb="step",
                value=amount)


def test_each_step_may_be_on_another_server(start_server):
    one, two, three = start_server(), start_server(), start_server()
    order = {"player_name": "Ada", "puzzle": "trunk_lock", "profile": {"song": SONG}}
    ada = one.request("POST", "/api/rooms", order)[1]
    code = ada["room_code"]
    ben = two.request("POST", f"/api/rooms/{code}/join", {"player_name": "Ben"})[1]
    song = f"/api/media?room={code}&name={SONG}"
    assert three.request("POST", song, FRAME * 100, bearer(ada["token"]))[0] == 200
    assert one.request("GET", song, None, bearer(ben["token"])) == (200, FRAME * 100)


def test_a_partner_who_is_doing_nothing_is_sent_after_the_room(start_server):
    old, new = start_server(), start_server()
    room = Room(old, puzzle="trunk_lock")
    _, ben = room.play()
    ben.act("dial.2", "set", 7)
    moved = room.dial(new).hello(room.tokens[0])
    assert (moved.welcome["epoch"], moved.value("dial.2")) == (2, 7)
    ben.hear_out()
    assert ben.errors() == [] and old.metric("escape_rooms_live") == 0


def test_a_frozen_server_cannot_write_to_a_room_that_it_has_lost(start_server, database):
    frozen, new = start_server(), start_server()
    room = Room(frozen, puzzle="trunk_lock")
    _, stale = room.play()
    frozen.process.send_signal(signal.SIGSTOP)
    turn_unawaited(stale, 5)
    ben = room.dial(new).hello(room.tokens[1])
    ben.act("dial.2", "step", 3)
    frozen.process.send_signal(signal.SIGCONT)
    stale.hear_out()
    assert stale.acknowledged == 1 and frozen.metric("escape_fenced_writes_total") == 1

    new.restart()
    ben = room.dial(new).hello(room.tokens[1])
    assert (ben.seq, ben.value("dial.2")) == (2, 3)


def test_a_server_that_is_cut_off_inside_a_write_loses_its_locks_with_its_lease(start_server,
                                                                                database):
    with Cable(database) as cable:
        cut_off, new = start_server("--lease=5", store=cable), start_server()
        room, bystanders = Room(cut_off, puzzle="trunk_lock"), Room(new, puzzle="trunk_lock")
        (_, stale), (other, _) = room.play(), bystanders.play()
        cable.cuts_inside_a_write = True
        turn_unawaited(stale, 5)
        until(lambda: not database.execute(
            "SELECT 1 FROM rooms WHERE code = ? FOR UPDATE SKIP LOCKED", room.code))

        ben = room.dial(new)
        ben.send("hello", token=room.tokens[1])
        other.act("dial.1", "set", 4)
        assert ben.expect("state_update")["last_seq"] == 1 and ben.value("dial.2") == 0
        assert stale.last_words()["code"] == "UNAVAILABLE" and stale.acknowledged == 1
        assert not cut_off.is_ready() and new.metric("escape_leases_lost_total") == 0

        cable.mend()
        until(cut_off.is_ready)
        assert room.dial(cut_off).hello(room.tokens[1]).value("dial.2") == 0
        cut_off.stop()


def test_a_room_that_a_silent_server_has_locked_costs_its_owner_no_other(start_server, database):
    server = start_server()
    locked, other = Room(server, puzzle="trunk_lock"), Room(server, puzzle="trunk_lock")
    (_, ben), (ada, _) = locked.play(), other.play()
    with contextlib.closing(psycopg2.connect(database.place)) as silent:
        silent.cursor().execute("UPDATE escape_together.rooms SET epoch = 9 WHERE code = %s",
                                [locked.code])
        turn_unawaited(ben, 5)
        ben.hear_out()
        ada.act("dial.1", "set", 4)
    assert ben.acknowledged == 1 and server.metric("escape_leases_lost_total") == 0


def test_a_room_goes_to_a_server_with_other_rules_only_as_a_snapshot(start_server, database):
    old = start_server()
    database.execute("UPDATE leases SET rules = rules - 1")
    new = start_server()
    room = Room(old, puzzle="trunk_lock")
    _, ben = room.play()
    ben.act("dial.2", "set", 7)
    assert room.dial(new).hello(room.tokens[0]).value("dial.2") == 7
    ben.hear_out()
    assert old.metric("escape_fenced_writes_total") == 0


def test_a_room_in_a_later_format_waits_for_this_server_to_be_upgraded(start_server, database):
    room = Room(start_server())
    [[save]] = database.execute("SELECT save FROM snapshots")
    later = b"ETSV\x63" + bytes(save)[5:-8]
    checksum = 0xCBF29CE484222325
    for byte in later:
        checksum = (checksum ^ byte) * 0x100000001B3 % 2 ** 64
    database.execute("UPDATE snapshots SET save = ?", later + checksum.to_bytes(8, "little"))
    player = room.dial()
    player.send("hello", token=room.tokens[0])
    assert player.last_words()["code"] == "UNAVAILABLE"


def test_a_knock_on_the_wrong_server_brings_the_room_there(start_server):
    old, new = start_server(), start_server()
    room = Room(old, puzzle="trunk_lock")
    ada, ben = room.play()
    ben.close()
    room.server = new
    assert room.join("Ben")[0] == 409
    ada.hear_out()
    ada = room.dial().hello(room.tokens[0])
    new.store.execute("UPDATE seats SET taken_ms = taken_ms - 60000")
    status, visitor = room.join("Ben")
    assert status == 202
    ben = room.dial()
    ben.send("hello", token=visitor["token"])
    ben.expect("knocking")


def test_a_draining_server_hands_over_snapshots_and_then_stops(start_server, database):
    old, new = start_server("--drain=3", "--log-level=info"), start_server()
    rooms = [Room(old, puzzle="trunk_lock") for _ in range(3)]
    players = [room.play()[1] for room in rooms]
    for ben in players:
        ben.act("dial.2", "set", 7)
    old.process.send_signal(signal.SIGTERM)
    for room, ben in zip(rooms, players):
        ben.hear_out()
        assert ben.errors() == []
        assert database.execute("SELECT * FROM journal WHERE code = ?", room.code) == []
        assert room.dial(new).hello(room.tokens[1]).value("dial.2") == 7
    assert old.process.wait(30) == 0
    assert [event["event"] for event in old.events()] == ["started", "draining", "stopping",
                                                          "stopped"]


def test_a_wrong_date_on_one_server_expires_nobody(start_server, database):
    server = start_server()
    recent = Room(server)
    database.execute("INSERT INTO rooms (code, active_ms) "
                     "SELECT n, 0 FROM generate_series(1, 250) n")
    server.restart()
    until(lambda: server.metric("escape_rooms_stored") == 1)
    year_3000_ms = 32_500_000_000_000
    assert database.execute("SELECT * FROM sweep(?, ?)", year_3000_ms,
                            year_3000_ms - 86_400_000) == [("done", 1)]
    for wall_ms in (0, year_3000_ms):
        with pytest.raises(psycopg2.Error, match="clock is over an hour"):
            database.execute("SELECT renew_lease(1, 4000, ?, 1)", wall_ms)
    assert recent.enter()[0].nodes
