"""With the database away."""

import contextlib
import signal
from concurrent.futures import ThreadPoolExecutor

import pytest

from cluster.cable import Cable
from support.load import assert_rests
from support.player import Room
from support.postgres import Postgres
from support.server import Server, until


@pytest.fixture
def own_postgres():
    with Postgres("-c", "synchronous_commit=off", "-c", "wal_writer_delay=10s") as running:
        yield running


@pytest.fixture
def server(own_postgres, tmp_path):
    with Server(tmp_path, store=own_postgres.new_database()) as running:
        yield running


def refusal_of_hello(room):
    player = room.dial()
    player.send("hello", token=room.tokens[0])
    return player.last_words()["code"]


def test_nothing_is_acknowledged_or_lost_and_play_goes_on(own_postgres, server):
    """This PostgreSQL would lose its last commits in a crash, if the server let it."""
    room = Room(server, puzzle="trunk_lock")
    ada, ben = room.play()
    ada.act("dial.1", "set", 4)
    own_postgres.stop(signal.SIGQUIT)
    with contextlib.suppress(ConnectionError):
        ada.send("player_action", seq=3, scene=ada.scene, node="dial.1", verb="set", value=5)
    for player in (ada, ben):
        assert player.last_words()["code"] == "UNAVAILABLE"
    assert ada.acknowledged == 2
    assert refusal_of_hello(room) == "UNAVAILABLE"
    assert server.request("POST", "/api/rooms", {"player_name": "Ada"})[0] == 503
    assert [server.request("GET", path)[0] for path in ("/healthz", "/readyz")] == [200, 503]
    assert server.metric("escape_rooms_live") == 0
    assert_rests(server)

    own_postgres.start()
    until(server.is_ready)
    ada, _ = room.enter()
    assert (ada.seq, ada.value("dial.1")) == (2, 4)
    ada.act("dial.1", "set", 5)
    assert {event["event"] for event in server.events()} <= {"commit_failed", "lease_lost"}
    assert len(server.events()) <= 12 and own_postgres.password not in server.log.read_text()


def test_a_database_that_falls_silent_holds_up_nothing_else(start_server, database):
    with Cable(database) as cable:
        server = start_server("--lease=5", store=cable)
        room = Room(server, puzzle="trunk_lock")
        ada, ben = room.play()
        cable.cut()
        ada.send("player_action", seq=2, scene=ada.scene, node="dial.1", verb="set", value=5)
        ben.until(lambda: ben.value("dial.1") == 5)
        assert ada.last_words()["code"] == "UNAVAILABLE" and ada.acknowledged == 1
        assert refusal_of_hello(room) == "UNAVAILABLE"
        assert "said nothing" in server.log.read_text()
        cable.mend()
        until(server.is_ready)
        ada, _ = room.enter()
        assert (ada.seq, ada.value("dial.1")) in ((1, 0), (2, 5))
        server.stop()


def test_it_stops_though_the_database_is_silent(start_server, database):
    with Cable(database) as cable:
        server = start_server(store=cable)
        cable.cut()
        server.process.send_signal(signal.SIGTERM)
        assert server.process.wait(60) == 1
        server.kill()


def test_nothing_is_kept_of_a_crowd_that_keeps_trying(own_postgres, tmp_path):
    store = own_postgres.new_database()
    with Server(tmp_path, store=store) as server:
        room = Room(server)
        own_postgres.stop()

        def try_to_create(_):
            return server.request("POST", "/api/rooms", {"player_name": "Ada"})[0]

        with ThreadPoolExecutor(100) as crowd:
            assert set(crowd.map(try_to_create, range(300))) == {503}
            assert set(crowd.map(refusal_of_hello, [room] * 300)) == {"UNAVAILABLE"}
        until(lambda: server.metric("escape_connections") == 1)
        assert server.metric("escape_rooms_live") == server.metric("escape_body_bytes") == 0
        own_postgres.start()
        until(server.is_ready)
        assert store.execute("SELECT code FROM rooms") == [(room.code,)]
