"""What ./play cluster runs once it has built the programs."""

import contextlib
import os
import re
import shutil
import signal
import socket
import subprocess
import tempfile
from pathlib import Path

import pytest

from support.gateway import Caller, Gateway, children_of
from support.player import Room
from support.server import PATIENCE_SECONDS, Site, program, until

SCRIPT = Path(__file__).parents[2] / "scripts" / "cluster.sh"
PORT_COUNT = 7


def is_free(port):
    with contextlib.suppress(OSError), socket.create_server(("127.0.0.1", port)):
        return True


@pytest.fixture
def site():
    """Its ports are below those that the system gives out."""
    site = Site()
    site.port = next(first for first in range(20000 + os.getpid() % 1000 * 10, 32000, 10)
                     if all(map(is_free, range(first, first + PORT_COUNT))))
    return site


@pytest.fixture
def data():
    folder = Path(tempfile.mkdtemp(prefix="escape-cluster-"))
    folder.chmod(0o755)
    yield folder / "a cluster"
    shutil.rmtree(folder)


def command(site, data, *flags):
    return ["setpriv", "--pdeathsig", "TERM", SCRIPT, Path(program("escape-server")).parent,
            f"--port={site.port}", "--data", data, *flags]


@contextlib.contextmanager
def running(site, data, *flags):
    """Gives it, and what it has said. Ctrl-C must then stop it, and all that it started."""
    with subprocess.Popen(command(site, data, *flags), stdout=subprocess.PIPE, text=True,
                          start_new_session=True) as job:
        try:
            said = ""
            while "Ctrl-C" not in said and (line := job.stdout.readline()):
                said += line
            yield job, said
            children = children_of(job.pid)
        finally:
            os.killpg(job.pid, signal.SIGINT)
        assert job.wait(PATIENCE_SECONDS) == 0
    assert len(children) >= 5 and not [pid for pid in children if Path(f"/proc/{pid}").exists()]
    assert "database system is shut down" in (data / "PostgreSQL.log").read_text().splitlines()[-1]
    for name in ("one", "two", "three"):
        assert '"stopped"' in (data / f"{name}.log").read_text().splitlines()[-1]


def test_ssh_guests_play_on_when_the_servers_are_killed(site, data, tmp_path):
    with running(site, data) as (job, said):
        gateway = Gateway(tmp_path, site.url)
        gateway.port = int(re.search(r"ssh -p (\d+) 127.0.0.1\n", said)[1])
        with Caller(gateway) as ada:
            ada.say("set name to Ada", "host", "open a room")
            code = ada.hear(rf"{site.url}/join/(\w+)")[1]
            for process in re.findall(r"process (\d+)", said):
                os.kill(int(process), signal.SIGKILL)
            assert all("is now process" in job.stdout.readline() for _ in range(3))
            ada.hear("Connection lost")
            ada.hear("Connected again")
            with Caller(gateway, code) as ben:
                ben.say("set name to Ben", "join")
                ada.hear("Ben is here")


def test_games_outlast_it_and_a_second_one_is_refused(site, data):
    with running(site, data, "--no-ssh"):
        room = Room(site, puzzle="trunk_lock")
        room.play()[0].act("dial.1", "set", 4)
        for folder, cause in ((data, "Another cluster"), (data.parent / "other", "is in use")):
            second = subprocess.run(command(site, folder), capture_output=True, text=True)
            assert second.returncode == 1 and cause in second.stderr
    with running(site, data, "--no-ssh"):
        assert room.enter()[0].value("dial.1") == 4


def test_ctrl_c_stops_it_while_it_is_starting(site, data):
    with subprocess.Popen(command(site, data), start_new_session=True) as job:
        until((data / "postgres" / "password").exists)
        os.killpg(job.pid, signal.SIGINT)
        assert job.wait(PATIENCE_SECONDS) == 0
    with running(site, data, "--no-ssh"):
        assert Room(site).enter()


@pytest.mark.parametrize("flags", [["--port", "many"], ["--port"], ["--data="], ["--colour"]])
def test_a_wrong_flag_is_named(site, data, flags):
    result = subprocess.run(command(site, data, *flags), capture_output=True, text=True)
    assert result.returncode == 2 and flags[0].rstrip("=") in result.stderr
    assert not data.exists()
