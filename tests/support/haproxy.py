"""A real HAProxy on loopback, with the project's configuration and a test's own addresses."""

import contextlib
import re
import shutil
import signal
import socket
import subprocess
from pathlib import Path

from support.server import Site, free_port, until

CONFIGURATION = Path(__file__).parents[2] / "deploy" / "haproxy.cfg"
STATUS_COLUMN = 17


class Haproxy(Site):
    """Use it in a `with`. Left behind by a crashed test, it stops by itself."""

    def __init__(self, folder, servers, is_patient=True):
        """A patient one does not take a server that is slowed by load for a frozen one."""
        self.folder, self.servers, self.is_patient = Path(folder), list(servers), is_patient
        self.port = free_port()
        self.processes = []

    def __enter__(self):
        self.start()
        return self

    def __exit__(self, *failure):
        self.kill()

    def configuration(self):
        text = re.sub(r"(?m)^ +server .*\n", "", CONFIGURATION.read_text())
        text = text.replace("bind 127.0.0.1:7447", f"bind 127.0.0.1:{self.port}")
        text = text.replace("global\n", "global\n    stats socket unix@stats\n")
        if self.is_patient:
            text = text.replace("timeout check 1s", "timeout check 30s")
        return text + "".join(f"    server {number} 127.0.0.1:{server.port} id {number}\n"
                              for number, server in enumerate(self.servers, 1))

    def start(self):
        """If it is running, this is a reload: the old process keeps those whom it has."""
        (self.folder / "haproxy.cfg").write_text(self.configuration())
        (self.folder / "stats").unlink(missing_ok=True)
        older = ["-sf", str(self.processes[-1].pid)] if self.processes else []
        program = shutil.which("haproxy") or "/usr/sbin/haproxy"
        with (self.folder / "haproxy.log").open("a") as log:
            self.processes.append(subprocess.Popen(
                ["setpriv", "--pdeathsig", "KILL", program, "-db", "-f", "haproxy.cfg", *older],
                cwd=self.folder, stdin=subprocess.DEVNULL, stdout=log, stderr=log))
        until(self.states)

    def states(self):
        """What it makes of each server: UP, DOWN, or NOLB for one that is draining."""
        assert self.processes[-1].poll() is None, (self.folder / "haproxy.log").read_text()
        with contextlib.suppress(OSError), socket.socket(socket.AF_UNIX) as link:
            with contextlib.chdir(self.folder):
                link.connect("stats")
            link.sendall(b"show stat -1 4 -1\n")
            rows = link.makefile().read().splitlines()[1:-1]
            return [row.split(",")[STATUS_COLUMN] for row in rows]

    def await_state(self, server, state):
        until(lambda: self.states()[self.servers.index(server)] == state)

    def kill(self):
        while self.processes:
            process = self.processes.pop()
            process.send_signal(signal.SIGKILL)
            process.wait()
