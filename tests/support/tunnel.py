"""A stand-in for a tunnel program. It opens nothing, and prints what a test tells it to."""

import contextlib
import os
import shlex
import shutil
import signal
from pathlib import Path

from support.server import until

URL = "https://recommendations-philadelphia-attic-photographs.trycloudflare.com"


def cloudflared_lines(*lines):
    return "".join(f"2025-01-01T12:00:00Z {line}\n" for line in lines)


def granting(url):
    return cloudflared_lines(
        "INF Thank you for trying Cloudflare Tunnel. (https://www.cloudflare.com/website-terms/)",
        "INF Requesting new quick Tunnel on trycloudflare.com...",
        f"INF +{'-' * 92}+",
        "INF |  Your quick Tunnel has been created! Visit it at (it may take some time to be "
        "reachable):  |",
        f"INF |  {url:90}|",
        f"INF +{'-' * 92}+")


CONNECTED = cloudflared_lines("INF Registered tunnel connection connIndex=0 protocol=quic")
LOST = cloudflared_lines('ERR Connection terminated error="timeout" connIndex=0')
REFUSED = ('failed to request quick Tunnel: Post "https://api.trycloudflare.com/tunnel": '
           "dial tcp: no such host\n")


def living_groups():
    for path in Path("/proc").iterdir():
        # A process may end at any point in this.
        with contextlib.suppress(OSError, ValueError):
            if path.name.isdigit():
                state, _, group, *_ = (path / "stat").read_bytes().rpartition(b")")[2].split()
                if state != b"Z":
                    yield int(group)


class StandIn:
    """Its `path` holds nothing else, so that no real one can be found."""

    def __init__(self, folder, name="cloudflared"):
        home = folder / "programs"
        home.mkdir(exist_ok=True)
        self.path = str(home)
        self.program = home / name
        self.log = home / f"{name}.log"
        self.runs = home / f"{name}.runs"
        self.log.touch()
        self.runs.touch()
        # It has a child, as a wrapper script would.
        self.behave(f"{shutil.which('tail')} -n +1 -f {shlex.quote(str(self.log))} >&2")

    def behave(self, script):
        self.program.write_text(
            f'#!/bin/sh\necho "$$ $*" >>{shlex.quote(str(self.runs))}\n{script}\nexit 1\n')
        self.program.chmod(0o755)

    def fail_with(self, text):
        self.behave(f"printf %s {shlex.quote(text)} >&2")

    def say(self, text):
        with self.log.open("a") as log:
            log.write(text)

    def run(self, number=0):
        """The process and the arguments of that run, once it has begun."""
        until(lambda: self.runs.read_text().count("\n") > number)
        process, arguments = self.runs.read_text().splitlines()[number].split(" ", 1)
        return int(process), arguments

    def is_running(self, number=0):
        """Whether anything is left of that run's process group."""
        return self.run(number)[0] in living_groups()

    def die(self):
        """The next run starts with nothing to say."""
        self.log.write_text("")
        os.kill(self.run()[0], signal.SIGKILL)
