"""What a guest gets: the game, their own terminal, a room by its code, and their own things."""

import re
import shutil
import socket
import threading

import pytest

from support.gateway import Caller, Gateway, SshHands, make_key
from support.plain import Conversation
from support.server import Server


@pytest.fixture
def gateway(tmp_path, fresh_server):
    with Gateway(tmp_path, fresh_server.url) as running:
        yield running


def host(guest):
    """Returns the room's code."""
    guest.say("set name to Ada", "host", "open a room")
    return guest.hear(r"Room code: (\w+)")[1]


def test_a_guest_has_the_whole_screen_at_its_size_and_gets_it_back(tmp_path, gateway):
    with SshHands(tmp_path / "zoe", gateway, size=(100, 30)) as zoe:
        zoe.see("Welcome")
        assert "Esc Back" in zoe.screen().splitlines()[29]
        zoe.type("Zoë 李")
        zoe.see("Your name: Zoë 李")
        zoe.press("Enter", "C-z", "C-\\", "C-s")
        zoe.resize(80, 24)
        zoe.until(lambda: "Esc Back" in zoe.screen().splitlines()[23], "the new size")
        zoe.see("Host a game", "Quit", "come with an SSH key")
        zoe.choose("Quit")
        assert zoe.status() == 0
        assert zoe.parting_words() == "Thank you for playing."


def test_an_unknown_terminal_without_utf8_gets_ascii(tmp_path, gateway):
    with SshHands(tmp_path / "ada", gateway, TERM="xterm-of-next-year", LANG="C") as ada:
        ada.see("Welcome", "> Your name")
        assert ada.screen().isascii()


def test_the_invitation_brings_a_partner_in_and_a_key_brings_its_seat_back(tmp_path, gateway):
    key = make_key(tmp_path / "key")
    with Caller(gateway, key=key) as ada:
        code = host(ada)
        ada.hear(rf"http://127.0.0.1:\d+/join/{code}")
        ada.hear(f"ssh -t -p {gateway.port} 127.0.0.1 {code}")
        with Caller(gateway, f"{code[:2]}-{code[2:]}".lower()) as ben:
            ben.say("set name to Ben", "join")
            ben.hear("Ada is here")
            ada.hear("Ben is here")
    gateway.await_quiet()
    assert list((gateway.data / "passing").iterdir()) == []

    gateway.stop()
    gateway.start()
    with Caller(gateway, code, key=key, options=["-oStrictHostKeyChecking=yes"]) as ada:
        ada.say(f"Return to room {code} as Ada")
        ada.hear("I am ready")
    gateway.await_quiet()

    log = gateway.log.read_text()
    assert all({"time", "level", "event"} <= entry.keys() for entry in gateway.entries())
    assert len(gateway.entries("game_started")) == 3
    for secret in ("127.0.0.1", "Ada", "anyone", f'"{code}"', gateway.kept_folders()[0].name):
        assert secret not in log


def test_only_a_key_that_signs_has_its_saves(tmp_path, gateway):
    key = make_key(tmp_path / "key")
    assert "Saved in slot 1" in gateway.play("set name to Ada", "try it alone", "begin", "back",
                                             "save the game", "slot 1", key=key)
    assert "Slot 1: Ada and Bot" in gateway.play("load", key=key)

    # Its public half is offered and accepted, and then there is nothing to sign with.
    (tmp_path / "seen").mkdir()
    public_half = shutil.copy(f"{key}.pub", tmp_path / "seen")
    result = gateway.run(script="set name to Eve\nload\nquit\n", key=public_half,
                         options=["-tt", "-v"])
    assert "Server accepts key" in result.stderr
    stranger = gateway.play("set name to Ben", "load", key=make_key(tmp_path / "other"))
    for said in (result.stdout, stranger):
        assert "Slot 1: Empty" in said and "Ada" not in said
    assert "come with an SSH key" in result.stdout and "come with an SSH key" not in stranger


def test_a_link_gives_its_code_and_never_its_server(tmp_path, gateway, fresh_server):
    key = make_key(tmp_path / "key")
    with socket.create_server(("127.0.0.1", 0)) as other, \
            Conversation(tmp_path, "--server", fresh_server.url, "--name", "Ada",
                         "--create") as ada:
        code = ada.hear(r"Room code: (\w+)")[1]
        elsewhere = f"http://127.0.0.1:{other.getsockname()[1]}"
        said = gateway.play("set name to Ben", "join", f"set code to {elsewhere}/join/ZZZZZZ",
                            "app.enter", key=key)
        assert re.search(r"(?i)no room", said)
        # One who has a name goes straight in.
        assert "Ada is here" in gateway.play(words=[f"{elsewhere}/join/{code}?near"], key=key)
        other.setblocking(False)
        with pytest.raises(BlockingIOError):
            other.accept()


class Tap:
    """Stands before a server, and keeps the head of each request."""

    def __init__(self, port):
        self.heads = []
        self.listening = socket.create_server(("127.0.0.1", 0))
        self.url = f"http://127.0.0.1:{self.listening.getsockname()[1]}"
        threading.Thread(target=self.accept, args=[port], daemon=True).start()

    def accept(self, port):
        while True:
            near = self.listening.accept()[0]
            head = b""
            while b"\r\n\r\n" not in head and (more := near.recv(4096)):
                head += more
            self.heads.append(head.decode())
            far = socket.create_connection(("127.0.0.1", port))
            far.sendall(head)
            for ends in ((near, far), (far, near)):
                threading.Thread(target=self.carry, args=ends, daemon=True).start()

    def carry(self, source, sink):
        try:
            while data := source.recv(65536):
                sink.sendall(data)
            sink.shutdown(socket.SHUT_WR)
        except OSError:
            source.close()


def test_the_server_is_told_where_the_guest_is(tmp_path, fresh_server):
    tap = Tap(fresh_server.port)
    with Gateway(tmp_path, tap.url) as gateway, Caller(gateway, options=["-b127.0.0.2"]) as ada:
        host(ada)
        ada.say("say hello")
        ada.hear("Ada: hello")
    paths = {re.match(r"\w+ ([^ ?]+)", head)[1] for head in tap.heads if head}
    assert paths == {"/api/rooms", "/api/address", "/ws"}
    assert all("\r\nX-Forwarded-For: 127.0.0.2\r\n" in head for head in tap.heads if head)


def test_a_public_address_is_what_a_partner_is_given(tmp_path):
    with Server(tmp_path) as server, \
            Gateway(tmp_path, f"http://0.0.0.0:{server.port}", "--public-address",
                    "game.example:22") as gateway, Caller(gateway) as ada:
        code = host(ada)
        ada.hear(f"http://game.example:{server.port}/join/{code}")
        ada.hear(f"ssh -t game.example {code}")
    assert re.search(r"ssh game.example\n", gateway.announcement)
