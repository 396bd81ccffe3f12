"""What ./play serve runs once it has built the programs."""

import contextlib
import os
import re
import signal
import socket
import subprocess
from pathlib import Path

import pytest

from support.certificate import Certificate, IssuedCertificate
from support.gateway import children_of, client_command, plain_environment
from support.server import PATIENCE_SECONDS, program

SCRIPT = Path(__file__).parents[2] / "frontends" / "ssh" / "serve.sh"


@contextlib.contextmanager
def serving(folder, *flags, last_words="Ctrl-C"):
    """In a process group of its own, as a shell's job is. Gives it, and what it has said."""
    command = [SCRIPT, Path(program("escape-server")).parent, "--port", "0", "--db",
               folder / "rooms.db", "--exit-when-idle", "120", *flags]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True,
                          start_new_session=True) as job:
        try:
            said = ""
            while last_words not in said and (line := job.stdout.readline()):
                said += line
            yield job, said
        finally:
            with contextlib.suppress(ProcessLookupError):
                os.killpg(job.pid, signal.SIGKILL)


def await_end(job):
    """Its status, given that it has left nothing running."""
    status = job.wait(PATIENCE_SECONDS)
    with pytest.raises(ProcessLookupError):
        os.killpg(job.pid, 0)
    return status


def test_it_says_how_to_join_and_ctrl_c_stops_it_all(tmp_path):
    with serving(tmp_path) as (job, said):
        url = re.search(r"In a browser: +(http://127.0.0.1:\d+)\n", said)[1]
        assert f"./play terminal --server {url}\n" in said
        port = re.search(r"SSH: ssh -p (\d+) 127.0.0.1\n", said)[1]
        guest = subprocess.run(client_command(tmp_path, port, options=["-tt"]), text=True,
                               input="set name to Ada\nhost\nopen a room\nquit\n",
                               capture_output=True, env=plain_environment(),
                               timeout=PATIENCE_SECONDS)
        assert f"{url}/join/" in guest.stdout
        os.killpg(job.pid, signal.SIGINT)
        assert await_end(job) == 0
        assert "untrusted_proxy" not in job.stderr.read()
    assert (tmp_path / "rooms-ssh" / "host_key").exists()


@pytest.mark.parametrize("make", [Certificate, IssuedCertificate])
def test_guests_reach_a_server_whoever_made_its_certificate_and_whatever_its_name(tmp_path, make):
    with serving(tmp_path, *make(tmp_path).flags, "--public-url",
                 "https://game.example:7447") as (job, said):
        assert "On this computer:     https" not in said
        ssh_port = re.search(r"SSH: ssh -p (\d+) game.example\n", said)[1]
        guest = subprocess.run(client_command(tmp_path, ssh_port, options=["-tt"]), text=True,
                               input="set name to Ada\nhost\nopen a room\nquit\n",
                               capture_output=True, env=plain_environment(),
                               timeout=PATIENCE_SECONDS)
        assert "https://game.example:7447/join/" in guest.stdout
        assert f"ssh -t -p {ssh_port} game.example " in guest.stdout
        os.killpg(job.pid, signal.SIGINT)
        assert "untrusted_proxy" not in job.stderr.read()


@pytest.mark.parametrize("name", ["escape-server", "escape-ssh"])
def test_when_one_dies_the_other_is_stopped(tmp_path, name):
    with serving(tmp_path) as (job, _):
        victim, = (child for child in children_of(job.pid)
                   if Path(f"/proc/{child}/comm").read_text() == f"{name}\n")
        os.kill(victim, signal.SIGKILL)
        assert await_end(job) == 128 + signal.SIGKILL


def test_a_port_that_is_taken_stops_it_and_ssh_can_be_left_out(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        flags = ["--ssh-port", str(taken.getsockname()[1])]
        with serving(tmp_path, *flags) as (job, _):
            assert await_end(job) == 1 and "cannot listen" in job.stderr.read()
        with serving(tmp_path, *flags, "--no-ssh", last_words="Listening") as (job, _):
            assert children_of(job.pid) == []
            job.terminate()
            assert await_end(job) == 0
