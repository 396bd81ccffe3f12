"""Which sites' pages may use the server."""

import pytest
from limited import create, upgrade

from support.player import Room
from support.server import Server

FRIEND = "https://friend.example:8443"


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("origins"), "--public-url", "https://game.example",
                "--allow-origin", f"http://other.example,{FRIEND}/") as running:
        yield running


def page_of(server, origin, **headers):
    return server.visited(headers={"Origin": origin, **headers})


@pytest.mark.parametrize("origin", [
    "https://evil.example", "null", "file://", "http://127.0.0.1", "http://127.0.0.1:1",
    "https://game.example.evil.example", "https://game.example@evil.example", "game.example",
    "http://game.example", "https://friend.example", "https://" + "a" * 300,
], ids=lambda origin: origin[:36])
def test_another_sites_page_can_neither_connect_nor_post(server, origin):
    page = page_of(server, origin)
    before = server.metric("escape_rooms_created_total")
    for status, answer in [create(page), upgrade(page), page.request("OPTIONS", "/api/rooms"),
                           page.request("POST", "/api/analytics", {"failures": 1})]:
        assert (status, answer["error"]["code"]) == (403, "WRONG_ORIGIN")
    assert server.metric("escape_rooms_created_total") == before
    assert page.request("GET", "/api/address")[0] == 200
    assert "Access-Control-Allow-Origin" not in page.answered


def test_its_own_pages_may_play(server):
    for page in [server, page_of(server, server.url), page_of(server, "https://game.example"),
                 page_of(server, "http://[fd12::1]:7447", Host="[FD12::1]:7447"),
                 page_of(server, "https://proxied.example", Host="proxied.example")]:
        assert Room(page).enter()[0].nodes


def test_an_allowed_sites_page_may_play_and_read_the_answers(server):
    page = page_of(server, FRIEND)
    asked = {"Access-Control-Request-Method": "POST",
             "Access-Control-Request-Headers": "authorization,content-type"}
    assert page.request("OPTIONS", "/api/media", None, asked)[0] == 200
    assert page.answered["Access-Control-Allow-Origin"] == FRIEND
    assert page.answered["Access-Control-Allow-Headers"] == "Authorization, Content-Type"
    assert Room(page).enter()[0].nodes
    assert page.request("GET", "/nothing")[0] == 404
    assert (page.answered["Access-Control-Allow-Origin"], page.answered["Vary"]) == (
        FRIEND, "Origin")
