"""A disk that fills up in the middle of play, and is then cleared."""

import contextlib
import ctypes
import errno
import os
import resource
import subprocess
from pathlib import Path

import pytest

from support.load import Load, assert_rests
from support.player import Player
from support.server import Server, until

REFUSALS = 100
MOST_LOG_LINES = 15


class SmallDisk:
    """A real file system of 16 MB, which only the server sees and which cannot outlast the test."""

    problem = "disk is full"

    def __init__(self, folder, stack):
        script = 'mount -t tmpfs -o size=16m none "$0" && echo mounted && exec cat'
        self.holder = stack.enter_context(subprocess.Popen(
            ["unshare", "--user", "--map-root-user", "--mount", "sh", "-c", script, folder],
            stdin=subprocess.PIPE, stdout=subprocess.PIPE, stderr=subprocess.PIPE))
        if self.holder.stdout.readline() != b"mounted\n":
            pytest.skip(f"no file system can be mounted: {self.holder.stderr.read().decode()}")
        self.filler = Path(f"/proc/{self.holder.pid}/root{folder}/filler")
        self.enter_namespace = ctypes.CDLL(None).setns

    def before_start(self):
        for kind in ("user", "mnt"):
            descriptor = os.open(f"/proc/{self.holder.pid}/ns/{kind}", os.O_RDONLY)
            assert self.enter_namespace(descriptor, 0) == 0

    def fill(self, server):
        with pytest.raises(OSError) as failure, self.filler.open("wb", buffering=0) as filler:
            while True:
                filler.write(bytes(4096))
        assert failure.value.errno == errno.ENOSPC

    def clear(self, server):
        self.filler.unlink()


class SizeLimit:
    """No file may grow, as under a quota. It needs no mount, so it runs anywhere."""

    problem = "disk I/O error"
    before_start = None

    def __init__(self, folder, stack):
        self.log = folder / "rooms.db-wal"
        self.usual = resource.getrlimit(resource.RLIMIT_FSIZE)

    def fill(self, server):
        limit = (self.log.stat().st_size, self.usual[1])
        resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, limit)

    def clear(self, server):
        resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, self.usual)


@pytest.fixture(params=[SmallDisk, SizeLimit])
def disk_and_server(request, tmp_path):
    server = Server(tmp_path)
    server.database = tmp_path / "disk" / "rooms.db"
    server.database.parent.mkdir()
    with contextlib.ExitStack() as stack:
        disk = request.param(server.database.parent, stack)
        server.start(preexec_fn=disk.before_start)
        stack.callback(server.stop)
        yield disk, server


def refusal_of_hello(turner):
    """Or None, if the server found space to seat them."""
    with contextlib.closing(turner.room.dial()) as player:
        player.send("hello", token=turner.room.tokens[turner.seat])
        message = player.receive()
        return message["payload"] if message and message["type"] == "error" else None


def refusal_of_room(server, rooms):
    """Or None, if the server found space for one, which is added to the rooms."""
    status, answer = server.request("POST", "/api/rooms", {"player_name": "Cy"})
    assert status in (200, 503)
    if status == 200:
        rooms.append(answer)
    return answer.get("error")


def test_nothing_is_promised_until_there_is_space_again(disk_and_server):
    disk, server = disk_and_server
    load = Load(server, 2)
    load.come_back()
    with load.playing() as plays:
        disk.fill(server)
        until(lambda: all(play.done() for play in plays))

    # A small commit may still fit where a large one did not.
    rooms = []
    for _ in range(REFUSALS):
        assert until(lambda: refusal_of_room(server, rooms)) == {
            "code": "UNAVAILABLE",
            "message": "The server cannot store anything just now. Try again in a moment."}
    refusal = until(lambda: refusal_of_hello(load.turners[0]))
    assert refusal["code"] == "UNAVAILABLE" and "Try again" in refusal["message"]
    assert_rests(server)
    log = server.log.read_text()
    assert disk.problem in log and len(log.splitlines()) <= MOST_LOG_LINES

    disk.clear(server)
    assert load.come_back() > 0
    with load.playing():
        server.kill()
    server.start(preexec_fn=disk.before_start)
    load.play_a_little()
    assert refusal_of_room(server, rooms) is None
    for room in rooms:
        Player(server.port, room["room_code"]).hello(room["token"]).close()
