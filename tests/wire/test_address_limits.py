"""What one address may do, and how many may be connected. Loopback has many addresses."""

import concurrent.futures
import contextlib
import os

import pytest
from limited import assert_refused, call, create, guess, limited, unnoticed, upgrade

from support.certificate import Certificate
from support.player import Player, Room, bearer
from support.server import until

ADMIN_TOKEN = "a-token-for-the-monitor"
MEDIA = "/api/media?name=0123456789abcdef"
MONITOR = "/debug/ai-monitor/state"


def test_rooms_from_an_address(tmp_path):
    with limited(tmp_path, "--max-address-rooms", 3) as server, unnoticed(server):
        for _ in range(5):
            assert server.request("POST", "/api/rooms", {})[0] == 400
        assert [create(server)[0] for _ in range(3)] == [200] * 3
        assert_refused(server, create(server), 429, "rooms", most_seconds=1200)
        assert int(server.answered["Retry-After"]) > 1000
        assert "Try again in 20 minutes." in create(server)[1]["error"]["message"]
        assert create(server.visited("127.0.0.2"))[0] == 200
        assert server.refusals("address_rooms") == 2


def test_rooms_in_all(tmp_path):
    with limited(tmp_path, "--max-rooms", 2) as server, unnoticed(server):
        assert create(server)[0] == 200
        assert_refused(server, create(server), 503, "as many rooms", most_seconds=600)
        assert server.refusals("rooms") == 1


def test_past_its_wrong_codes_an_address_cannot_tell_a_right_one(tmp_path):
    with limited(tmp_path, "--max-wrong-codes", 3) as server, unnoticed(server):
        full = [Room(server) for _ in range(4)][0]
        free = create(server)[1]["room_code"]
        assert [guess(server, code)[0] for code in ("ZZZZZZZZ", "O0", full.code)] == [404, 404, 409]
        answers = [guess(server, code) for code in ("ZZZZZZZZ", free, full.code)]
        assert answers == [answers[0]] * 3
        assert_refused(server, answers[0], 429, "wrong codes", most_seconds=1200)
        assert full.enter()[0].nodes
        assert guess(server.visited("127.0.0.2"), free)[0] == 200


def test_guesses_sent_all_at_once_gain_nothing(tmp_path):
    with limited(tmp_path, "--max-wrong-codes", 3) as server, \
            concurrent.futures.ThreadPoolExecutor(20) as pool:
        statuses = pool.map(lambda _: guess(server)[0], range(20))
        assert sorted(statuses) == [404] * 3 + [429] * 17


def test_no_other_route_tells_whether_a_code_is_in_use(server):
    def answers(code):
        wrong = bearer("0" * 32)
        return [server.request("GET", f"/join/{code}/qr.svg")[0],
                server.request("GET", f"/join/{code}")[0],
                server.request("GET", f"/ws?room={code}"),
                server.request("GET", f"{MEDIA}&room={code}", None, wrong),
                server.request("POST", f"/api/ai/hint/generate?room={code}", {}, wrong)]

    assert answers(Room(server).code) == answers("ZZZZZZZZ")


def test_wrong_tokens_count_together_wherever_they_are_shown(tmp_path):
    environment = os.environ | {"ESCAPE_ADMIN_TOKEN": ADMIN_TOKEN}
    with limited(tmp_path, "--max-wrong-tokens", 4, environment=environment) as server, \
            unnoticed(server):
        room = Room(server, puzzle="trunk_lock")
        ada, ben = room.play()
        for _ in range(5):
            assert server.request("GET", MEDIA, None, bearer(room.tokens[0]))[0] == 404
            assert server.request("GET", MONITOR, None, bearer(ADMIN_TOKEN))[0] == 200
            assert server.request("GET", MONITOR)[0] == 401

        stranger = room.dial()
        stranger.send("hello", token="0" * 32)
        assert stranger.last_words()["code"] == "UNAUTHORIZED"
        for method, path in [("GET", MEDIA), ("POST", "/api/ai/hint/generate"), ("GET", MONITOR)]:
            assert server.request(method, path, b"", bearer("0" * 32))[0] == 401

        for path, token in [(MEDIA, "0" * 32), (MEDIA, room.tokens[0]), (MONITOR, ADMIN_TOKEN)]:
            answer = server.request("GET", path, None, bearer(token))
            assert_refused(server, answer, 429, "wrong tokens", most_seconds=900)
        assert_refused(server, upgrade(server), 429, "wrong tokens", most_seconds=900)
        ada.act("dial.1", "set", 4)
        ben.catch_up()
        assert ada.value("dial.1") == 4
        assert room.dial(server.visited("127.0.0.2")).hello(room.tokens[1]).nodes


def test_websockets_opened_by_an_address(tmp_path):
    with limited(tmp_path, "--max-address-sockets", 2) as server, unnoticed(server):
        assert [upgrade(server)[0] for _ in range(2)] == [101, 101]
        assert_refused(server, upgrade(server), 429, "too often", most_seconds=30)
        assert upgrade(server.visited("127.0.0.2"))[0] == 101


@pytest.mark.parametrize("is_secure", [False, True], ids=["plain", "TLS"])
def test_connections_from_an_address(tmp_path, is_secure):
    certificate = Certificate(tmp_path) if is_secure else None
    flags, tls = (certificate.flags, certificate.trust) if is_secure else ([], None)
    with limited(tmp_path, "--max-address-connections", 3, *flags, tls=tls) as server, \
            unnoticed(server):
        crowded = server.visited("127.0.0.2")
        with call(crowded), call(crowded):
            last = Player(server.port, "XM4K", tls, crowded.own_end())
            assert_refused(crowded, create(crowded), 429, "too many connections")
            assert_refused(crowded, upgrade(crowded), 429, "too many connections")
            assert create(server)[0] == 200
            last.close()
            until(lambda: create(crowded)[0] == 200)


def squeeze_in(site):
    """A WebSocket, once the server has noticed that earlier requests are over."""
    def attempt():
        with contextlib.suppress(AssertionError):
            return Player(site.port, "XM4K", own_end=site.own_end())

    return contextlib.closing(until(attempt))


def test_connections_in_all(tmp_path):
    with limited(tmp_path, "--max-connections", 5) as server, unnoticed(server), \
            contextlib.ExitStack() as stack:
        for number in (1, 2, 3):
            stack.enter_context(squeeze_in(server.visited(f"127.0.1.{number}")))
        before = server.refusals("connections")
        assert_refused(server, create(server), 503, "as many connections")
        assert_refused(server, upgrade(server), 503, "as many connections")
        assert server.metric("escape_connections") == 5
        assert server.refusals("connections") == before + 2

        with contextlib.ExitStack() as crowd:
            silent = [crowd.enter_context(call(server)) for _ in range(70)]
            assert silent[-1].recv(100).startswith(b"HTTP/1.1 503 ")
        stack.close()
        with squeeze_in(server):
            until(lambda: server.metric("escape_connections") == 4)


def test_a_school_behind_one_address_is_within_the_usual_limits(tmp_path):
    with limited(tmp_path) as server:
        players = []
        for _ in range(30):
            assert [guess(server)[0], guess(server)[0]] == [404, 404]
            players += Room(server, puzzle="trunk_lock").enter()
        assert server.metric("escape_players") == len(players) == 60
        assert server.events() == []
