"""Creating and joining rooms, and the other routes."""

import base64
import re
import socket
from pathlib import Path

import pytest

from support.player import Room
from support.server import Server

pytestmark = pytest.mark.both_stores

TRIALS_SAVE = (Path(__file__).parents[1] / "library" / "fixtures" / "trials-v1.save").read_bytes()


def create(server, **order):
    return server.request("POST", "/api/rooms", {"player_name": "Ada", **order})


def exchange(server, data):
    with socket.create_connection(("127.0.0.1", server.port), 5) as link:
        link.sendall(data)
        return link.makefile("rb").read()


def test_a_room_has_two_seats(server):
    status, first = create(server)
    assert (status, first["player_id"]) == (200, "A")
    code = first["room_code"]
    assert re.fullmatch("[A-HJ-NP-Z2-9]{4}", code)
    assert re.fullmatch("[0-9a-f]{32}", first["token"])
    assert first["ws_endpoint"] == f"ws://127.0.0.1:{server.port}/ws?room={code}"

    status, second = server.request("POST", f"/api/rooms/{code}/join", {"player_name": "Ben"})
    assert (status, second["player_id"], second["room_code"]) == (200, "B", code)
    assert second["token"] != first["token"]

    status, third = server.request("POST", f"/api/rooms/{code}/join", {"player_name": "Cy"})
    assert (status, third["error"]["code"]) == (409, "FULL")


@pytest.mark.parametrize("spelling", ["{}{}{}{}", "{}{}-{}{}", "%20{}{}%20{}{}%20"])
def test_a_code_joins_as_people_type_it(server, spelling):
    code = create(server)[1]["room_code"]
    typed = spelling.format(*code.lower())
    status, seat = server.request("POST", f"/api/rooms/{typed}/join", {"player_name": "Ben"})
    assert (status, seat["room_code"]) == (200, code)


@pytest.mark.parametrize("code", ["ZZZZZZZZ", "O0I1", "A", "A" * 200, "'%20OR%201=1"])
def test_an_unknown_room_is_not_found(server, code):
    status, body = server.request("POST", f"/api/rooms/{code}/join", {"player_name": "Ben"})
    assert (status, body["error"]["code"]) == (404, "NOT_FOUND")


@pytest.mark.parametrize("name", ["Zoë", "李明", "O'Brien", "<b>Al</b>", "%s%n", "🌹 Rose", 'a"\\b'])
def test_a_name_is_shown_as_typed(server, name):
    _, partner = Room(server, names=(name, "Ben")).enter()
    assert any(name in node["label"] + node.get("text", "") for node in partner.nodes.values())


@pytest.mark.parametrize("body, cause", [
    (b"", "JSON object"),
    (b"[]", "JSON object"),
    (b'{"player_name":"Ada"} and more', "JSON object"),
    (b'{"player_name":"A\\u0000da"}', "JSON object"),
    (b'{"player_name":"Ada","profile":' + b"[" * 900 + b"]" * 900 + b"}", "JSON object"),
    (b'{"player_name":"Zo\xeb"}', "not UTF-8"),
    ({}, "player_name"),
    ({"player_name": 7}, "player_name"),
    ({"player_name": "  "}, "Type something"),
    ({"player_name": "x" * 65}, "too long"),
    ({"player_name": "Ada", "mode": "chess"}, "mode"),
    ({"player_name": "Ada", "seed": "-1"}, "seed"),
    ({"player_name": "Ada", "seed": str(2 ** 64)}, "seed"),
    ({"player_name": "Ada", "seed": 2 ** 60}, "seed"),
    ({"player_name": "Ada", "story_room": 99}, "a number from 1 to"),
    ({"player_name": "Ada", "story_room": "XM4K"}, "a number from 1 to"),
    ({"player_name": "Ada", "story_room": 1, "puzzle": "trunk_lock"}, "not both"),
    ({"player_name": "Ada", "first_explorer": "Ada"}, "first_explorer"),
    ({"player_name": "Ada", "puzzle": "none"}, "no such puzzle"),
    ({"player_name": "Ada", "profile": {"play_style": {"hint_preference": 1}}}, "hint_preference"),
    ({"player_name": "Ada", "profile": "ours"}, "A profile is a JSON object"),
    ({"player_name": "Ada", "profile": {"milestone": "divorced"}}, '"milestone" has a value'),
    ({"player_name": "Ada", "profile": {"memory": "x" * 201}}, '"memory" is too long'),
    ({"player_name": "Ada", "profile": {"version": 2}}, "newer version"),
    ({"player_name": "Ada", "save": "*"}, "base64"),
    ({"player_name": "Ada", "save": "bm90IGEgc2F2ZSBhdCBhbGwsIGJ1dCBsb25n"}, "not this kind"),
    ({"player_name": "Ada", "save": base64.b64encode(TRIALS_SAVE).decode()}, "not this kind"),
], ids=lambda value: repr(value)[:40])
def test_a_bad_request_names_its_cause(server, body, cause):
    status, answer = server.request("POST", "/api/rooms", body)
    assert status == 400
    assert cause in answer["error"]["message"]


def test_a_body_with_a_byte_order_mark_and_crlf_is_read(server):
    body = '\ufeff{\r\n "mode": "Remix",\r\n "player_name": "Ada"\r\n}\r\n'.encode()
    assert server.request("POST", "/api/rooms", body)[0] == 200


def test_a_seed_decides_the_deal_to_its_last_bit(server):
    def documents(seed):
        players = Room(server, mode="remix", seed=str(seed), puzzle="trunk_lock").play()
        return [node for player in players for node in player.nodes.values()
                if node["region"] == "documents"]

    assert documents(2 ** 64 - 1) == documents(2 ** 64 - 1) != documents(2 ** 64 - 2)


def test_a_name_may_have_64_bytes(server):
    assert [create(server, player_name="é" * 32 + more)[0] for more in ("", "a")] == [200, 400]


def test_a_long_body_is_refused(server):
    order = b'{"player_name":"Ada"}'
    assert [server.request("POST", "/api/rooms", order.ljust(length))[0]
            for length in (65536, 65537)] == [200, 413]
    status, body = server.request("POST", "/api/rooms", b" " * 200_000)
    assert (status, body["error"]["code"]) == (413, "TOO_LARGE")
    answer = exchange(server, b"POST /api/rooms HTTP/1.1\r\nContent-Length: 9999999999\r\n\r\n")
    assert answer.startswith(b"HTTP/1.1 413 ")


def test_a_body_needs_a_length(server):
    answer = exchange(server, b"POST /api/rooms HTTP/1.1\r\nTransfer-Encoding: chunked\r\n\r\n")
    assert answer.startswith(b"HTTP/1.1 411 ")


@pytest.mark.parametrize("request_text", [
    b'POST /api/rooms HTTP/1.1\r\nContent-Length: 19\r\n\r\n{"player_name":"A"}\r\n',
    b'POST /api/rooms HTTP/1.1\r\nContent-Length: 19\r\n\r\n{"player_name":"A"}' * 2,
    b"GET /healthz HTTP/1.1\r\n\r\n" * 2,
    b"GET /healthz HTTP/1.1\r\nContent-Length: 2\r\n\r\nabcd",
])
def test_bytes_after_a_request_are_passed_over(server, request_text):
    assert exchange(server, request_text).count(b"HTTP/1.1 200 ") == 1
    assert server.request("GET", "/healthz") == (200, {"status": "ok"})


def test_a_caller_may_leave_before_the_answer(server):
    for _ in range(20):
        with socket.create_connection(("127.0.0.1", server.port), 5) as link:
            link.sendall(b'POST /api/rooms HTTP/1.1\r\nContent-Length: 19\r\n\r\n'
                         b'{"player_name":"A"}')
    assert create(server)[0] == 200


@pytest.mark.parametrize("method, path, expected", [
    ("GET", "/api/rooms", 405), ("POST", "/healthz", 405), ("DELETE", "/", 405),
    ("GET", "/nothing", 404), ("GET", "/join/%3Cb%3E/qr.svg", 404), ("GET", "/ws", 400),
])
def test_other_requests_get_an_error(server, method, path, expected):
    status, body = server.request(method, path)
    assert status == expected
    assert body["error"]["message"]


def test_addresses_follow_a_proxy(server):
    headers = {"Host": "games.example", "X-Forwarded-Proto": "https"}
    _, seat = server.request("POST", "/api/rooms", {"player_name": "Ada"}, headers)
    assert seat["ws_endpoint"] == f"wss://games.example/ws?room={seat['room_code']}"


def test_metrics_count_what_happens(fresh_server):
    players = Room(fresh_server).play()
    names = ["escape_rooms_created_total", "escape_players", "escape_actions_total"]
    assert [fresh_server.metric(name) for name in names] == [1, len(players), 2]


def test_analytics_keep_sums_and_nothing_else(fresh_server):
    def report(body):
        return fresh_server.request("POST", "/api/analytics", body, {"Content-Type": "text/plain"})

    assert report({"rooms_started": 2, "room_seconds": 900, "name": "Zebedee"})[0] == 200
    assert report({"rooms_started": 1, "hints_used": 3})[0] == 200
    for count in (-1, 1.5, "2", 10 ** 12):
        status, answer = report({"rooms_started": 1, "failures": count})
        assert (status, "failures" in answer["error"]["message"]) == (400, True)
    assert report(b"[1]")[0] == 400
    names = ["rooms_started", "room_seconds", "hints_used", "failures"]
    sums = [fresh_server.metric(f"escape_reported_{name}_total") for name in names]
    assert sums == [3, 900, 3, 0]
    assert not fresh_server.has_kept("Zebedee")


def test_the_limit_on_rooms_outlasts_a_restart(tmp_path):
    with Server(tmp_path, "--max-rooms", "2") as server:
        assert [create(server)[0] for _ in range(3)] == [200, 200, 503]
        server.restart()
        server.await_commit()
        assert create(server)[1]["error"]["code"] == "BUSY"
