"""Whose word is taken for a visitor's address. One wrong code uses an address up, and so shows it.
"""

import contextlib
import json

import pytest
from limited import NAME, assert_refused, call, create, guess, limited

from support.player import Room
from support.server import until
from support.tunnel import CONNECTED, URL, StandIn, granting

ONE_GUESS = ("--max-wrong-codes", 1)


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with limited(tmp_path_factory.mktemp("proxied"), *ONE_GUESS, "--max-address-connections", 3,
                 "--trust-proxy", "127.0.0.1, 10.0.0.0/8", "--trust-proxy", "127.0.2.0/24") as site:
        yield site


def forwarding(server, chain, proxy="127.0.0.1", **headers):
    return server.visited(proxy, {"X-Forwarded-For": chain, **headers})


@pytest.mark.parametrize("first, same, other", [
    ("192.0.2.1", "::ffff:192.0.2.1", "192.0.2.2"),
    ("2001:db8:0:1::1", "[2001:db8:0:1:ffff::2]:443", "2001:db8:0:2::1"),
    ("198.51.100.1, 192.0.2.3", "198.51.100.2, 192.0.2.3, 10.0.0.7", "192.0.2.3, 192.0.2.4"),
    ("192.0.2.5", "198.51.100.9, " * 500 + "192.0.2.5", "192.0.2.6"),
], ids=["mapped", "IPv6", "chain", "padded"])
def test_a_trusted_proxy_says_who_is_calling(server, first, same, other):
    assert guess(forwarding(server, first))[0] == 404
    assert guess(forwarding(server, same, proxy="127.0.2.9"))[0] == 429
    assert guess(forwarding(server, other))[0] == 404


def test_of_two_header_lines_the_proxys_is_the_last(server):
    with contextlib.closing(server.connect()) as link:
        body = json.dumps(NAME).encode()
        link.putrequest("POST", "/api/rooms/ZZZZZZZZ/join")
        for name, value in [("X-Forwarded-For", "192.0.2.10"), ("Content-Length", len(body)),
                            ("X-Forwarded-For", "192.0.2.11")]:
            link.putheader(name, value)
        link.endheaders(body)
        assert link.getresponse().status == 404
    assert [guess(forwarding(server, f"192.0.2.{n}"))[0] for n in (10, 11)] == [404, 429]


def test_a_proxys_connections_count_against_its_visitors(server):
    with contextlib.ExitStack() as stack:
        for _ in range(4):
            stack.enter_context(call(server))
        visitor = forwarding(server, "192.0.2.20")
        room = Room(forwarding(server, "192.0.2.21"))
        for _ in range(3):
            stack.callback(room.dial(visitor).close)
        assert_refused(visitor, create(visitor), 429, "too many connections")
        assert create(forwarding(server, "192.0.2.22"))[0] == 200


def test_a_stranger_is_not_believed_and_the_log_says_so_once(tmp_path):
    with limited(tmp_path, *ONE_GUESS, "--trust-proxy", "127.0.0.2") as server:
        assert [guess(forwarding(server, f"192.0.2.{n}"))[0] for n in (1, 2)] == [404, 429]
        secure = {"Host": "games.example", "X-Forwarded-Proto": "https"}
        urls = [server.visited(source).request("GET", "/api/address", None, secure)[1]["url"]
                for source in ("127.0.0.1", "127.0.0.2")]
        assert urls == ["http://games.example", "https://games.example"]
        hints = [event["hint"] for event in server.events() if event["event"] == "untrusted_proxy"]
        assert len(hints) == 1 and "--trust-proxy" in hints[0]


def test_the_tunnel_is_believed_for_its_own_host_and_its_own_header(tmp_path):
    tunnel = StandIn(tmp_path)
    tunnel.say(granting(URL) + CONNECTED)
    host = URL.removeprefix("https://")
    with limited(tmp_path, *ONE_GUESS, "--tunnel", environment={"PATH": tunnel.path}) as server:
        until(lambda: server.request("GET", "/api/address")[1]["tunnel"] == "open")
        chains = ["198.51.100.1,192.0.2.1", "198.51.100.2,192.0.2.1", "192.0.2.2"]
        assert [guess(forwarding(server, chain, Host=host))[0] for chain in chains] == [
            404, 429, 404]

        unnamed = server.visited(headers={"Host": host, "X-Real-IP": "192.0.2.3"})
        assert guess(unnamed)[0] == 404
        unnamed.headers |= {"X-Real-IP": "192.0.2.4", "Forwarded": "for=192.0.2.4"}
        assert guess(unnamed)[0] == 429
        assert guess(forwarding(server, "192.0.2.5"))[0] == 429
        assert create(server, Origin=URL)[0] == 200
