"""What outlasts the server, and what must never be stored."""

import hashlib

import pytest

from support.player import Room
from support.server import Server

pytestmark = pytest.mark.both_stores


def test_every_acknowledged_action_outlasts_kill_9(fresh_server):
    room = Room(fresh_server, puzzle="trunk_lock")
    ada, _ = room.play()
    for epoch, burst in enumerate([30, 300, 100], start=2):
        goal = ada.seq + burst // 2
        for seq in range(ada.seq + 1, ada.seq + burst + 1):
            ada.send("player_action", seq=seq, scene=ada.scene, node="dial.1", verb="step", value=1)
        ada.until(lambda: ada.acknowledged >= goal)
        acknowledged = ada.acknowledged
        fresh_server.restart()
        ada, _ = room.enter()
        assert ada.welcome["epoch"] == epoch
        assert ada.seq >= acknowledged
        assert ada.value("dial.1") == (ada.seq - 1) % 10


def test_a_solve_that_was_shown_outlasts_kill_9(fresh_server):
    room = Room(fresh_server, puzzle="trunk_lock")
    ada, ben = room.play()
    for player, dial, digit in [(ada, 1, 4), (ben, 2, 7), (ada, 3, 2), (ben, 4, 9)]:
        player.act(f"dial.{dial}", "set", digit)
    unsolved = ada.scene
    ben.act("latch")
    ada.expect("puzzle_solved")
    solved = ada.scene
    fresh_server.restart()
    assert room.enter()[0].scene == solved != unsolved


def test_stopping_leaves_a_snapshot_and_no_journal(fresh_server):
    room = Room(fresh_server, puzzle="trunk_lock")
    ada, ben = room.play()
    ada.act("dial.3", "set", 8)
    fresh_server.stop()
    assert fresh_server.store.execute("SELECT count(*) FROM journal") == [(0,)]
    fresh_server.start()
    assert room.enter()[0].value("dial.3") == 8


def test_chat_and_tokens_reach_no_file(fresh_server):
    room = Room(fresh_server, puzzle="trunk_lock")
    ada, _ = room.play()
    ada.send("chat_message", text="a whisper")
    ada.act("tools.note", "set", "a written note")
    for end in (lambda: None, fresh_server.stop):
        end()
        stored = fresh_server.store.contents() + fresh_server.log.read_bytes()
        assert b"a written note" in stored and b"a whisper" not in stored
        for token in room.tokens:
            assert hashlib.sha256(token.encode()).digest() in stored
            assert token.encode() not in stored and bytes.fromhex(token) not in stored


def test_a_second_server_takes_a_room_and_the_first_lets_go(fresh_server, tmp_path):
    room = Room(fresh_server, puzzle="trunk_lock")
    ada, ben = room.play()
    with Server(tmp_path) as second:
        moved = room.dial(second).hello(room.tokens[0])
        assert moved.welcome["epoch"] == 2
        ben.send("player_action", seq=2, scene=ben.scene, node="dial.2", verb="set", value=5)
        ben.hear_out()
        assert ben.acknowledged == 1
        ben = room.dial(second).hello(room.tokens[1])
        assert (ben.seq, ben.value("dial.2")) == (1, 0)


def test_a_damaged_room_costs_only_itself(fresh_server):
    damaged, sound = Room(fresh_server), Room(fresh_server)
    fresh_server.store.execute("UPDATE snapshots SET save = substr(save, 1, 40) WHERE code = ?",
                               damaged.code)
    player = damaged.dial()
    player.send("hello", token=damaged.tokens[0])
    assert player.last_words()["code"] == "BROKEN_ROOM"
    assert sound.enter()[0].nodes
    log = fresh_server.log.read_text()
    assert '"room_problem"' in log and f'"{damaged.code}"' not in log
