"""How fast a client may send, how slowly it may read, and how long it may be silent."""

import contextlib
import json
import socket
import time

import pytest
from driver import Driver
from limited import UPGRADE, call, limited, unnoticed

from support.player import Room
from support.server import until

BURST = 1024
HEARTBEAT = json.dumps({"type": "heartbeat"})


def send_at_once(player, texts):
    for text in texts:
        player.link.send_text(text.encode())
    player.flush()


def flood(player, count):
    """How many heartbeats are answered before it is cut off."""
    start = len(player.heard)
    send_at_once(player, [HEARTBEAT] * count)
    assert player.expect("error")["code"] == "TOO_FAST"
    return sum(message["type"] == "heartbeat" for message in player.heard[start:])


def turns(player, first, count):
    return [json.dumps({"type": "player_action", "payload": {
        "seq": seq, "scene": player.scene, "node": "dial.1", "verb": "set", "value": seq % 10}})
        for seq in range(first, first + count)]


def test_a_seat_has_its_burst_and_connecting_again_brings_no_more(tmp_path):
    with limited(tmp_path, "--max-messages", 1) as server, unnoticed(server):
        room = Room(server)
        ben = room.dial().hello(room.tokens[1])
        began = time.monotonic()
        ada = room.dial().hello(room.tokens[0])
        answered = flood(ada, BURST + 100)
        assert answered >= BURST + 1
        answered += sum(flood(room.dial().hello(room.tokens[0]), 100) for _ in range(3))
        assert answered <= BURST + 2 + (time.monotonic() - began)
        assert ada.receive() is None
        ben.catch_up()
        assert (ben.errors(), server.refusals("messages")) == ([], 4)


def test_a_seat_taken_over_in_mid_flood_keeps_its_debt(tmp_path):
    with limited(tmp_path, "--max-messages", 1) as server:
        room = Room(server)
        ada = room.dial().hello(room.tokens[0])
        send_at_once(ada, [HEARTBEAT] * BURST)
        ada.until(lambda: len(ada.heard) > BURST)
        assert flood(room.dial().hello(room.tokens[0]), 200) < 100


def test_fragments_and_messages_without_a_seat_count_too(tmp_path):
    with limited(tmp_path, "--max-messages", 1) as server:
        stranger = Room(server).dial()
        stranger.link.send_text(b" ", fin=False)
        for _ in range(100):
            stranger.link.send_continuation(b" ", fin=False)
        stranger.flush()
        assert stranger.expect("error")["code"] == "TOO_FAST"


def test_all_that_a_client_can_send_again_is_within_the_usual_limit(tmp_path):
    with limited(tmp_path) as server:
        ada, ben = Room(server, puzzle="trunk_lock").play()
        send_at_once(ada, turns(ada, 2, 512) * 2)
        ada.until(lambda: ada.acknowledged == 513)
        ada.catch_up()
        assert (ada.errors(), ada.value("dial.1")) == ([], 3)
        ben.catch_up()


def test_our_client_gets_all_its_actions_through_a_limit_that_it_has_met(tmp_path):
    with limited(tmp_path, "--max-messages", 40) as server:
        room = Room(server, puzzle="trunk_lock")
        ada, ben = room.play()
        client = Driver()
        try:
            client.do("resume", server=server.url, room=room.code, token=room.tokens[0])
            client.expect("live")
            for _ in range(2 * BURST):
                client.do("ping", x=1, y=1)
            for value in [1, 2] * 20 + [7]:
                client.act("dial.1", "set", value)
            assert "too much at once" in client.expect("refused")["message"]
            client.until_value("dial.1", 7)
        finally:
            client.finish()
        ben.catch_up()
        assert room.dial().hello(room.tokens[0]).welcome["last_seq"] == ada.seq + 41


def test_one_who_asks_and_never_reads_is_dropped(fresh_server):
    with unnoticed(fresh_server):
        room = Room(fresh_server)
        ada, ben = room.enter()
        ada.socket.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 4096)

        def ask():
            send_at_once(ada, ["?"] * 4000)
            return fresh_server.refusals("unsent_bytes") == 1

        until(ask)
        until(lambda: fresh_server.metric("escape_sockets") == 3)
        ben.catch_up()
        assert room.dial().hello(room.tokens[0]).nodes


def test_there_is_no_other_way_to_a_websocket(server):
    assert server.request("GET", "/elsewhere?room=XM4K", None, UPGRADE)[0] == 400
    h2c = {"Connection": "Upgrade, HTTP2-Settings", "Upgrade": "h2c", "HTTP2-Settings": "AAMAAABk"}
    assert server.request("GET", "/healthz", None, h2c)[0] == 400
    headers = UPGRADE | {"Host": "localhost", "Sec-WebSocket-Protocol": "http"}
    with call(server) as link:
        lines = "".join(f"{name}: {value}\r\n" for name, value in headers.items())
        link.sendall(f"GET /ws HTTP/1.1\r\n{lines}\r\n".encode())
        link.settimeout(10)
        assert link.makefile("rb").read().startswith(b"HTTP/1.1 ")


def test_headers_have_a_limit(server):
    assert server.request("GET", "/healthz", None, {"Cookie": "x" * 16000})[0] == 200
    with call(server) as link:
        link.sendall(b"GET /healthz HTTP/1.1\r\nCookie: " + b"x" * 16384 + b"\r\n\r\n")
        with contextlib.suppress(ConnectionResetError):
            assert b" 200 " not in link.recv(100)


@pytest.mark.slow
def test_those_who_keep_silent_are_dropped_in_their_turn(fresh_server):
    room = Room(fresh_server)
    began = time.monotonic()
    with call(fresh_server) as mute, call(fresh_server) as unfinished:
        unfinished.sendall(b"POST /api/rooms HTTP/1.1\r\nContent-Length: 19\r\n\r\n{")
        shy, late, deaf = room.dial(), room.dial(), room.dial().hello(room.tokens[1])
        time.sleep(7)
        late.hello(room.tokens[0])
        assert "within 10 seconds" in shy.last_words()["message"]
        assert time.monotonic() - began >= 10

        # Reading is enough for `late`, since it answers the pings.
        late.until(lambda: fresh_server.refusals("silence") == 1)
        assert time.monotonic() - began >= 25
        while (frame := deaf.next_frame()) and b"TIMED_OUT" not in frame.data:
            pass
        assert b"25 seconds" in frame.data
        late.catch_up()
        assert (mute.recv(100), unfinished.recv(100)) == (b"", b"")
    assert fresh_server.refusals("hello_time") == 1
