"""Each of the gateway's bounds, and its ways of ending."""

import contextlib
import io
import os
import signal
import socket
import subprocess
import threading
import time
from pathlib import Path

import pytest

from support.gateway import Caller, Gateway, SshHands, make_key, plain_environment
from support.photos import quartered
from support.player import bearer
from support.server import PATIENCE_SECONDS, free_port, until

DAY_SECONDS = 24 * 60 * 60


@pytest.fixture
def gateway_with(tmp_path):
    """Its guests play alone, so nothing listens at its server's address."""
    return lambda *flags: Gateway(tmp_path, f"http://127.0.0.1:{free_port()}", *flags)


def knock(gateway, source):
    """A connection that has been answered, and says nothing."""
    link = socket.create_connection(("127.0.0.1", gateway.port), PATIENCE_SECONDS, (source, 0))
    assert link.recv(4096).startswith(b"SSH-2.0-libssh")
    return link


def test_connections_are_limited_in_all_and_for_each_address(gateway_with):
    with gateway_with("--max-connections", 2, "--max-address-connections", 1) as gateway:
        with knock(gateway, "127.0.0.1"):
            assert "Too many games are open from your address" in gateway.run().stderr
            with knock(gateway, "127.0.0.2"):
                assert "The house is full" in gateway.run(options=["-b127.0.0.3"]).stderr
        gateway.await_quiet()
        assert "The game needs a terminal" in gateway.run().stderr
    assert [entry["kind"] for entry in gateway.entries("refused")] == [
        "max_address_connections", "max_connections"]


def test_the_log_holds_back_repeats_and_counts_them(gateway_with):
    with gateway_with("--max-address-connections", 1) as gateway:
        with knock(gateway, "127.0.0.1"):
            for _ in range(8):
                with socket.create_connection(("127.0.0.1", gateway.port)) as refused:
                    assert refused.recv(100).startswith(b"SSH-2.0-EscapeTogether")
        for number in range(2, 8):
            knock(gateway, f"127.0.0.{number}").close()
        gateway.await_quiet()
    assert (len(gateway.entries("refused")), len(gateway.entries("visit_ended"))) == (5, 5)
    left_out = {(entry["of"], entry["kind"]): entry["count"]
                for entry in gateway.entries("left_out")}
    assert left_out == {("refused", "max_address_connections"): 3,
                        ("visit_ended", "left"): 2}


def has_ipv6():
    with contextlib.suppress(OSError), socket.create_server(("::1", 0), family=socket.AF_INET6):
        return True
    return False


@pytest.mark.skipif(not has_ipv6(), reason="this computer has no ::1")
@pytest.mark.parametrize("host", ["::1", "[::1]"])
def test_over_ipv6_a_guest_plays_is_counted_and_is_given_a_command(gateway_with, host):
    with gateway_with("--host", host, "--max-address-connections", 1) as gateway:
        assert f"ssh -p {gateway.port} ::1\n" in gateway.announcement
        assert f"ssh -t -p {gateway.port} ::1 XM4K" in gateway.run("XM4K", host="::1").stderr
        gateway.await_quiet()
        with Caller(gateway, host="::1") as ada:
            ada.hear("Welcome")
            variables = Path(f"/proc/{gateway.game()}/environ").read_text().split("\0")
            assert "ESCAPE_GUEST_ADDRESS=::1" in variables
            assert "Too many games are open from your address" in gateway.run(host="::1").stderr


def test_a_guest_must_begin_in_time(gateway_with):
    with gateway_with("--login-time", 1) as gateway:
        with knock(gateway, "127.0.0.1") as silent:
            assert "No game was begun in time" in gateway.run(options=["-N"]).stderr
            until(lambda: not silent.recv(4096))
        gateway.await_quiet()
    assert [entry["kind"] for entry in gateway.entries("visit_ended")] == ["login_time"] * 2


def keep_sending(guest, text, is_over):
    while not is_over():
        guest.process.stdin.write(text)
        guest.process.stdin.flush()
        time.sleep(0.1)


def test_keys_keep_a_game_open_and_a_terminals_own_answers_do_not(gateway_with):
    with gateway_with("--idle-time", 3) as gateway, Caller(gateway) as ada:
        long_past = time.monotonic() + 4
        keep_sending(ada, "\n", lambda: time.monotonic() > long_past)
        assert gateway.entries("visit_ended") == []
        game = Path(f"/proc/{gateway.game()}")
        deadline = time.monotonic() + PATIENCE_SECONDS
        with pytest.raises(BrokenPipeError):
            keep_sending(ada, "\033[24;80R", lambda: time.monotonic() > deadline)
        ada.hear("No key was pressed for a long time")
        assert not game.exists()


@pytest.mark.parametrize("stall_time, pause", [(1, 0.006), (3600, 0.001)], ids=["quiet", "flood"])
def test_a_reader_who_has_stopped_is_dropped_and_others_play_on(gateway_with, stall_time, pause):
    """The terminal's echo fills ssh's window. The quiet one sends under a megabyte a second."""
    with gateway_with("--stall-time", stall_time) as gateway:
        with subprocess.Popen(gateway.command(options=["-tt"]), stdin=subprocess.PIPE,
                              stdout=subprocess.PIPE, stderr=subprocess.PIPE, bufsize=0,
                              env=plain_environment()) as ssh:
            def type_on():
                with pytest.raises(BrokenPipeError):
                    while True:
                        ssh.stdin.write(b"x" * 4000)
                        time.sleep(pause)

            typist = threading.Thread(target=type_on, daemon=True)
            typist.start()
            try:
                assert "Welcome" in gateway.play()
                gateway.await_ending("stall_time")
            finally:
                ssh.kill()
                typist.join()


def test_storage_is_limited_and_what_is_kept_is_unharmed(gateway_with, tmp_path):
    key = make_key(tmp_path / "key")
    with gateway_with("--max-storage", 8) as gateway:
        saving = ("back", "save the game")
        said = gateway.play("set name to Ada", "try it alone", "begin", *saving, "slot 1", *saving,
                            "slot 2", "back", "leave", "load", key=key)
    assert "Saved in slot 1" in said and "your share of the disk is full" in said
    assert "Slot 1: Ada and Bot" in said and "Saved in slot 2" not in said
    assert sorted(file.name for file in gateway.data.glob("guests-1/**/*") if file.is_file()) == [
        "settings.json", "slot-1.save"]


@pytest.mark.parametrize("kilobytes, is_kept", [(8192, True), (512, False)])
def test_a_partners_photo_is_kept_only_if_it_leaves_room_for_saves(tmp_path, fresh_server,
                                                                   kilobytes, is_kept):
    name, photo = "00000000000000aa", io.BytesIO()
    quartered().save(photo, "JPEG")
    _, room = fresh_server.request("POST", "/api/rooms", {
        "player_name": "Ada", "profile": {"uploaded_photos": [{"id": name, "caption": "Paris"}]}})
    assert fresh_server.request("POST", f"/api/media?room={room['room_code']}&name={name}",
                                photo.getvalue(), bearer(room["token"]))[0] == 200
    with Gateway(tmp_path, fresh_server.url, "--max-storage", kilobytes) as gateway, \
            Caller(gateway, room["room_code"]) as ben:
        ben.say("set name to Ben", "join")
        if is_kept:
            until(lambda: list(gateway.data.glob(f"passing/**/{name}.jpg")))
        else:
            ben.hear("photo or song could not be kept: your share of the disk is full")
            assert not list(gateway.data.glob("passing/**/*.jpg"))


def age(folder, days):
    os.utime(folder, (time.time() - days * DAY_SECONDS,) * 2)


def test_keys_are_remembered_up_to_a_number_and_an_age(gateway_with, tmp_path):
    ada, ben = make_key(tmp_path / "ada"), make_key(tmp_path / "ben")
    with gateway_with("--max-guests", 1, "--keep-days", 2) as gateway:
        gateway.play(key=ben)
        assert gateway.kept_folders() == []
        gateway.play("set name to Ada", key=ada)
        adas, = gateway.kept_folders()

        age(adas, days=1)
        assert "this server has no place left" in gateway.play("set name to Ben", key=ben)
        assert gateway.kept_folders() == [adas]

        age(adas, days=3)
        with Caller(gateway, key=ben) as playing:
            playing.say("set name to Ben")
            playing.hear("Host a game")
            bens, = gateway.kept_folders()
            assert bens != adas
            # One that is in use is never taken away.
            age(bens, days=3)
            assert "no place left" in gateway.play("set name to Ada", key=ada)
        gateway.stop()
        assert time.time() - bens.stat().st_mtime < DAY_SECONDS

        age(bens, days=3)
        (gateway.data / "passing/7/left-by-a-crash").mkdir(parents=True)
        gateway.start()
        assert [path.name for path in gateway.data.glob("*/*")] == []


def test_stopping_has_each_game_save_and_says_why(gateway_with, tmp_path):
    with gateway_with() as gateway, Caller(gateway, key=make_key(tmp_path / "key")) as ada:
        ada.say("set name to Ada", "try it alone", "begin", "photograph album")
        ada.hear(r"Hint \(3\)")
        assert list(gateway.data.glob("**/autosave.save")) == []
        game = Path(f"/proc/{gateway.game()}")
        gateway.stop()
        ada.hear("The house is closing for now")
        ada.hear("Your saves and your seat are kept")
        assert not game.exists()
        assert len(list(gateway.data.glob("**/autosave.save"))) == 1
    assert gateway.entries()[-1]["event"] == "stopped"


def test_no_game_outlives_a_gateway_that_is_killed(gateway_with):
    with gateway_with() as gateway:
        with Caller(gateway) as ada:
            game = Path(f"/proc/{gateway.game()}")
            os.kill(gateway.pid, signal.SIGKILL)
            ada.hear("The house is closing")
            assert not game.exists()
        gateway.await_ending("stopping")
        gateway.process.wait(PATIENCE_SECONDS)
        gateway.start()


def test_a_game_that_dies_gives_the_screen_back(gateway_with, tmp_path):
    with gateway_with() as gateway, SshHands(tmp_path / "ada", gateway) as ada:
        gateway.expected_errors = ["game_failed"]
        os.kill(gateway.game(), signal.SIGKILL)
        assert ada.status() == 1
        assert ada.parting_words().startswith("The game has met a fault")
        gateway.await_quiet()
        assert list((gateway.data / "passing").iterdir()) == []
