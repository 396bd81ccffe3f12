"""The connection that front ends use, against the real server and against a stand-in."""

import contextlib
import os
import re
import signal
import socket

import pytest

from driver import Driver, StandIn


@pytest.fixture
def client():
    with contextlib.ExitStack() as stack:
        def start(**options):
            driver = Driver(**options)
            stack.callback(driver.finish)
            return driver

        yield start


@pytest.fixture
def stand_in():
    server = StandIn()
    with server.listener:
        yield server


def start_trunk(client, server):
    ada = client().do("create", server=server.url, name="Zoë", puzzle="trunk_lock")
    ticket = ada.expect("seated")
    ben = client().do("join", server=server.url, name="李明", room=ticket["room"].lower())
    for player in (ada, ben):
        player.expect("live")
    for player in (ada, ben):
        player.act("lobby.ready")
    ada.until_value("dial.1", 0)
    ben.until_value("dial.2", 0)
    return ada, ben, ticket


def test_two_clients_play_talk_and_save(client, server):
    ada, ben, _ = start_trunk(client, server)
    assert ada.calls[:4] == ["connecting", "seated", "view", "live"]
    ada.act("dial.1", "set", 4)
    ada.act("dial.1", "set", 44)
    assert "cannot be set" in ada.expect("refused")["message"]
    ada.do("say", text="Four!").do("ping", x=5, y=6)
    ben.until_value("ping.1", 0)
    assert (ben.nodes["chat.1"]["label"], ben.nodes["chat.1"]["text"]) == ("Zoë", "Four!")
    ada.act("tools.hint")
    while ben.expect("event")["event"]["name"] != "hint_granted":
        pass

    save = ben.do("save").expect("saved")["save"]
    assert ben.do("create", server=server.url, name="李明", save=save).expect("seated")["seat"] == 1


def test_both_carry_on_by_themselves_after_kill_9(client, fresh_server):
    ada, ben, _ = start_trunk(client, fresh_server)
    fresh_server.await_commit()
    for number in range(1, 4):
        ada.act("tools.note", "set", f"Note {number}")
    ada.until_value("note.1", 0)
    fresh_server.kill()
    assert ada.expect("retrying")["attempt"] == 1
    ada.do("say", text="Hello?").expect("false")
    fresh_server.start()
    ada.expect("live")
    ben.expect("live")
    ada.act("dial.1", "step", 3)
    ada.until_value("dial.1", 3)
    assert re.findall(r"Note \d", str(ada.nodes)) == ["Note 1", "Note 2", "Note 3"]


def test_a_resumed_client_numbers_on_from_the_server(client, server):
    ada, _, ticket = start_trunk(client, server)
    ada.act("dial.1", "step", 1)
    ada.until_value("dial.1", 1)
    again = client().do("resume", **ticket)
    again.do("act", scene=ada.scene, node="dial.1", verb="step", value=2)
    again.until_value("dial.1", 3)
    ending = ada.expect("ended")
    assert "somewhere else" in ending["message"] and not ending["seat_is_gone"]


def test_a_visitor_is_given_a_ticket_only_once_let_in(client, server, trunk):
    ada, ben = trunk.play()
    ada.close()
    ben.expect_event("player_left")
    visitor = client().do("join", server=server.url, room=trunk.code, name="Ada")
    visitor.expect("knocking")
    ben.act("visitor.refuse")
    assert "did not let you in" in visitor.expect("ended")["message"]
    visitor.do("join", server=server.url, room=trunk.code, name="Ada").expect("knocking")
    assert "seated" not in visitor.calls
    ben.act("visitor.admit")
    ticket = visitor.expect("seated")
    visitor.expect("live")
    assert ticket["seat"] == trunk.dial().hello(ticket["token"]).seat == 0


def test_each_ending_says_why(client, server, trunk):
    player = client()
    for verb, fields, cause, seat_is_gone in [
        ("join", {"room": trunk.code}, "two players", False),
        ("join", {"room": "ZZZZZZZZ"}, "No room has that code", False),
        ("join", {"room": "XM0K"}, "never has 0", False),
        ("create", {"name": " "}, "name cannot be used", False),
        ("create", {"server": "ftp://127.0.0.1"}, "not a server's address", False),
        ("resume", {"room": trunk.code, "token": "wrong"}, "chooses Continue", True),
    ]:
        ending = player.do(verb, **({"server": server.url, "name": "Cy"} | fields)).expect("ended")
        assert cause in ending["message"] and ending["seat_is_gone"] == seat_is_gone


def test_what_is_not_a_game_server_is_named(client, stand_in):
    player = client().do("create", server=stand_in.url, name="Ada")
    stand_in.accept()
    stand_in.socket.sendall(b"HTTP/1.1 200 OK\r\nContent-Length: 6\r\n\r\n<html>")
    assert "not as an EscapeTogether server" in player.expect("ended")["message"]
    stand_in.socket.close()
    stand_in.listener.shutdown(socket.SHUT_RDWR)
    ending = player.do("create", server=stand_in.url, name="Ada").expect("ended")
    assert "nothing is listening" in ending["message"]


def test_a_host_name_works_and_a_proxy_setting_is_passed_over(client, server, stand_in):
    player = client(env=os.environ | {"http_proxy": stand_in.url, "no_proxy": ""})
    with contextlib.ExitStack() as stack:
        # The name may mean ::1 first. Holding that port makes sure that it refuses.
        with contextlib.suppress(OSError):
            stack.enter_context(socket.socket(socket.AF_INET6)).bind(("::1", server.port))
        player.do("create", server=f"localhost:{server.port}", name="Ada").expect("live")
    assert "retrying" not in player.calls


@pytest.mark.parametrize("listener", ["connecting", "seated", "view", "live"])
def test_a_listener_may_close_the_connection(client, server, listener):
    player = client().do("create", server=server.url, name="Ada", close_in=listener)
    player.expect(listener)
    assert player.do("create", server="", name="Ada").next_call()["call"] == "ended"


@pytest.mark.parametrize("verb", ["create", "resume"])
def test_closing_does_not_wait_for_a_silent_server(client, stand_in, verb):
    client().do(verb, name="Ada", **stand_in.ticket)
    stand_in.accept()


def test_only_what_the_server_lacks_is_sent_again(client, stand_in):
    player = client().do("resume", **stand_in.ticket)
    stand_in.greet([], last_seq=40)
    player.expect("live")
    for node in "abc":
        player.act(node)
    assert [stand_in.receive()["payload"]["seq"] for _ in range(3)] == [41, 42, 43]
    stand_in.send("ack", seq=41)
    stand_in.socket.shutdown(socket.SHUT_RDWR)
    player.expect("retrying")
    player.act("d")
    stand_in.greet([], last_seq=42)
    sent = [stand_in.receive()["payload"] for _ in range(2)]
    assert [(action["seq"], action["node"]) for action in sent] == [(43, "c"), (44, "d")]


def test_a_missed_version_brings_a_request_for_the_whole_view(client, stand_in):
    player = client().do("resume", **stand_in.ticket)
    stand_in.greet([{"id": "a", "value": 1}])
    player.expect("live")
    stand_in.send("state_update", version=3, delta={"nodes": [{"id": "a", "value": 3}]})
    assert stand_in.receive()["type"] == "request_view"
    stand_in.send("state_update", version=4, view={"nodes": [{"id": "a", "value": 4}]})
    stand_in.send("state_update", version=5, delta={"nodes": [{"id": "a", "value": 5}]})
    assert [player.expect("view")["view"]["nodes"][0]["value"] for _ in range(2)] == [4, 5]


def test_a_server_cannot_drive_the_terminal(client, stand_in):
    player = client().do("resume", **stand_in.ticket)
    stand_in.greet([{"id": "a", "label": "\x1b[2J", "text": "x" * 50_000}])
    stand_in.send("something_new", name="other")
    stand_in.send("event", name="bell", caption="\x07\x9b")
    stand_in.send("error", code="NOT_NOW", message="\x1b]0;")
    assert player.expect("event")["event"] == {"name": "bell", "caption": "  "}
    assert player.expect("refused")["message"] == " ]0;"
    assert (player.nodes["a"]["label"], len(player.nodes["a"]["text"])) == (" [2J", 8191)


def test_what_would_cut_the_link_is_refused_before_it_is_sent(client, stand_in):
    player = client().do("resume", **stand_in.ticket)
    stand_in.greet([])
    player.expect("live")
    player.act("a", "set", "x" * 9000)
    assert "too long" in player.expect("refused")["message"]
    assert "too long" in player.do("say", text="x" * 9000).expect("refused")["message"]
    player.act("b")
    assert stand_in.receive()["payload"] == {"seq": 1, "scene": 0, "node": "b", "verb": "press"}


def test_a_host_gets_one_server_that_outlives_them_and_keeps_its_port(client, stand_in, tmp_path):
    note = tmp_path / "local-server.note"
    note.write_text(f"escape-server 1 port {stand_in.url.rsplit(':', 1)[1]}")

    def host():
        driver = Driver()
        answer = driver.do("host", folder=str(tmp_path)).next_call()
        driver.finish()
        assert answer["call"] == "hosting", answer
        return answer["url"], int(note.read_text().split()[-1])

    url, process = host()
    try:
        assert url != stand_in.url
        assert host() == (url, process)
        player = client().do("create", server=url, name="Ada")
        player.expect("live")
        os.kill(process, signal.SIGKILL)
        player.expect("retrying")
        again, successor = host()
        assert successor != process
        process = successor
        assert again == url
        player.expect("live")
    finally:
        os.kill(process, signal.SIGTERM)


def test_a_hosts_server_is_not_steered_by_another_servers_variables(stand_in, tmp_path):
    note = tmp_path / "local-server.note"
    note.write_text(f"escape-server 1 port {stand_in.url.rsplit(':', 1)[1]}")
    driver = Driver(env=os.environ | {"ESCAPE_TLS_CERT": "gone.pem", "ESCAPE_LLM_BUDGET": "7"})
    answer = driver.do("host", folder=str(tmp_path)).next_call()
    driver.finish()
    assert answer["call"] == "hosting", answer
    process = int(note.read_text().split()[-1])
    try:
        with open(f"/proc/{process}/environ") as environment:
            assert "\0ESCAPE_LLM_BUDGET=7\0" in environment.read()
    finally:
        os.kill(process, signal.SIGTERM)


def test_a_host_is_told_why_there_is_no_server(client, stand_in, tmp_path):
    port = stand_in.url.rsplit(":", 1)[1]
    (tmp_path / "local-server.note").write_text(f"escape-server 1 port {port}")
    (tmp_path / "local-server.db").write_text("Dear diary,\n" * 100)
    host = client()
    answer = host.do("host", folder=str(tmp_path)).expect("not_hosting")
    assert "not a database" in answer["problem"]
    answer = host.do("host", folder=str(tmp_path / "local-server.db" / "in")).expect("not_hosting")
    assert "Cannot write to" in answer["problem"]
