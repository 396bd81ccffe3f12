"""The project's configuration of HAProxy."""

import signal
from urllib.parse import quote

import pytest

from support.haproxy import Haproxy
from support.player import Player, Room
from support.server import until


@pytest.fixture
def proxy(request, start_server, tmp_path):
    flags = ["--trust-proxy=127.0.0.1", "--max-wrong-codes=1", "--drain=600"]
    servers = [start_server(*flags) for _ in range(3)]
    with Haproxy(tmp_path, servers, is_patient="frozen" not in request.node.name) as running:
        yield running
        for server in filter(lambda server: server.process, running.servers):
            server.kill()


def holder_of(proxy):
    """The server of the one room that is in memory."""
    server, = (server for server in proxy.servers
               if server.process and server.metric("escape_rooms_live"))
    return server


def test_all_that_names_a_room_goes_to_one_server_however_it_is_spelt(proxy, database):
    addresses = (f"192.0.2.{number}" for number in range(1, 255))
    for _ in range(12):
        room = Room(proxy)
        low = room.code.lower()
        # A player who is let go of may be collected, and a stranger could then knock.
        players = [room.dial().hello(room.tokens[0])]
        for typed in (low, f"{low[:2]}-{low[2:]}", f" {low[:2]}\N{EN DASH}{low[2:]}"):
            players.append(Player(proxy.port, quote(typed)).hello(room.tokens[1]))
            assert room.request("POST", "/api/ai/gamestate/analyze", {}, room=typed)[0] == 200
            stranger = proxy.visited(headers={"X-Forwarded-For": next(addresses)})
            assert stranger.request("POST", f"/api/rooms/{quote(typed)}/join",
                                    {"player_name": "Eve"})[0] == 409
    assert database.execute("SELECT DISTINCT epoch, owner IS NULL FROM rooms") == [(1, False)]
    assert database.execute("SELECT count(DISTINCT owner) FROM rooms")[0][0] > 1


def test_a_visitor_is_known_by_their_own_address_unless_they_are_trusted(proxy):
    def guess(source, claimed):
        visitor = proxy.visited(source, {"X-Forwarded-For": claimed, "X-Forwarded-Proto": "https"})
        assert visitor.request("GET", "/api/address")[1]["url"] == proxy.url
        return visitor.request("POST", "/api/rooms/ZZZZZZZZ/join", {"player_name": "Eve"})[0]

    assert [guess("127.0.0.2", f"192.0.2.{number}") for number in (1, 2)] == [404, 429]
    assert [guess("127.0.0.1", f"192.0.2.{number}") for number in (1, 2, 2)] == [404, 404, 429]


def test_what_is_for_the_host_alone_is_not_passed_on(proxy):
    assert proxy.request("GET", "/healthz")[0] == 200
    for path in ("/metrics", "/readyz", "/%6detrics", "//metrics", "/a/../metrics?a", "/metrics/."):
        assert proxy.request("GET", path)[0] == 404


def test_a_draining_server_is_sent_nobody_more(proxy):
    room = Room(proxy, puzzle="trunk_lock")
    ada, _ = room.play()
    holder = holder_of(proxy)
    Room(holder).enter()  # one of the two stays for minutes
    holder.process.send_signal(signal.SIGTERM)
    proxy.await_state(holder, "NOLB")
    assert room.enter()[0].welcome["epoch"] == 2
    ada.hear_out()
    assert ada.errors() == []


def test_the_players_of_a_frozen_server_are_cut_off_and_sent_to_another(proxy):
    room = Room(proxy, puzzle="trunk_lock")
    ada, _ = room.play()
    holder_of(proxy).process.send_signal(signal.SIGSTOP)
    ada.hear_out()
    assert room.enter()[0].welcome["epoch"] == 2


def test_with_no_server_it_says_that_the_game_is_waiting(proxy):
    for server in proxy.servers:
        server.kill()
    until(lambda: set(proxy.states()) == {"DOWN"})
    status, answer = proxy.request("POST", "/api/rooms", {"player_name": "Ada"})
    assert (status, answer["error"]["code"]) == (503, "UNAVAILABLE")
    assert proxy.answered["Retry-After"] == "5"
    assert proxy.request("GET", "/join/XM4K")[1].startswith("The game is waiting")
