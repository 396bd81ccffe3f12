"""A real escape-ssh on loopback, and OpenSSH's own client to visit it with."""

import contextlib
import json
import os
import queue
import re
import shlex
import signal
import subprocess
import threading
from pathlib import Path

from support.hands import TerminalHands
from support.server import PATIENCE_SECONDS, program, until

LIFETIME_SECONDS = "1200"


def make_key(path):
    subprocess.run(["ssh-keygen", "-q", "-t", "ed25519", "-N", "", "-f", path], check=True)
    return path


def client_command(folder, port, *words, key=None, options=(), host="127.0.0.1"):
    """It reads none of this user's settings, keys or known hosts, and asks no agent."""
    settings = {"UserKnownHostsFile": Path(folder) / "known_hosts",
                "GlobalKnownHostsFile": "/dev/null", "StrictHostKeyChecking": "accept-new",
                "IdentityFile": key or "none", "IdentitiesOnly": "yes", "IdentityAgent": "none",
                "KexAlgorithms": "curve25519-sha256", "SendEnv": "LANG"}
    return ["ssh", "-F", "/dev/null", *(f"-o{name}={value}" for name, value in settings.items()),
            *map(str, options), "-p", str(port), f"anyone@{host}", "--", *words]


class Gateway:
    """Use it in a `with`. On leaving, it must stop cleanly and have logged no error: under a
    sanitizer, that shows that no visit and no game leaked."""

    def __init__(self, folder, server_url, *flags, environment=None):
        self.folder = Path(folder)
        self.data = self.folder / "gateway"
        self.log = self.folder / "gateway.log"
        self.flags = ["--server", server_url, *map(str, flags)]
        self.environment = {"PATH": os.environ["PATH"], **(environment or {})}
        self.port = 0
        self.expected_errors = []

    def __enter__(self):
        self.start()
        return self

    def __exit__(self, *failure):
        self.stop()

    def start(self):
        """Left behind by a crashed test, it stops by itself."""
        with self.log.open("a") as log:
            self.process = subprocess.Popen(
                ["timeout", "--foreground", LIFETIME_SECONDS, program("escape-ssh"),
                 "--port", str(self.port), "--data", self.data, *self.flags],
                stdin=subprocess.DEVNULL, stdout=subprocess.PIPE, stderr=log, text=True,
                env=self.environment)
        with self.process.stdout as output:
            self.announcement = ""
            for line in output:
                self.announcement += line
                if "host key" in line:
                    break
        found = re.match(r"Listening on ssh://(?:127\.0\.0\.1|\[::1\]):(\d+)\n",
                         self.announcement)
        assert found, self.log.read_text()
        self.port = int(found[1])
        self.pid, = children_of(self.process.pid)

    def stop(self):
        if self.process.poll() is None:
            os.kill(self.pid, signal.SIGTERM)
        assert self.process.wait(PATIENCE_SECONDS) == 0, self.log.read_text()
        errors = [entry["event"] for entry in self.entries() if entry["level"] == "error"]
        assert errors == self.expected_errors, self.log.read_text()

    def entries(self, event=None):
        whole_lines = self.log.read_text().split("\n")[:-1]
        return [entry for entry in map(json.loads, whole_lines) if event in (None, entry["event"])]

    def await_ending(self, kind):
        until(lambda: any(entry["kind"] == kind for entry in self.entries("visit_ended")))

    def await_quiet(self):
        """Returns once it has no child, not even a dead one."""
        until(lambda: not children_of(self.pid))

    def game(self):
        """The process of the one game that is running."""
        visit, = children_of(self.pid)
        game, = until(lambda: children_of(visit))
        return game

    def kept_folders(self):
        return sorted((self.data / "guests-1").iterdir())

    def command(self, *words, **choices):
        return client_command(self.folder, self.port, *words, **choices)

    def run(self, *words, script="", environment=None, **choices):
        """Runs ssh to its end. With a terminal (-tt), the game goes line by line."""
        return subprocess.run(self.command(*words, **choices), input=script, capture_output=True,
                              encoding="utf-8", timeout=2 * PATIENCE_SECONDS,
                              env={**plain_environment(), **(environment or {})})

    def play(self, *lines, words=(), key=None):
        """What the game said, given that it ended well."""
        script = "".join(f"{line}\n" for line in (*lines, "quit"))
        result = self.run(*words, script=script, key=key, options=["-tt"])
        assert result.returncode == 0, result.stdout + result.stderr
        return result.stdout.partition("line by line")[2]


def plain_environment():
    return {"PATH": os.environ["PATH"], "TERM": "dumb"}


def children_of(process):
    listing = subprocess.run(["ps", "-o", "pid=", "--ppid", str(process)], capture_output=True)
    return [int(child) for child in listing.stdout.split()]


class Caller:
    """A guest who plays line by line, for as long as the `with` lasts."""

    def __init__(self, gateway, *words, options=(), **choices):
        self.process = subprocess.Popen(
            gateway.command(*words, options=["-tt", *options], **choices), env=plain_environment(),
            stdin=subprocess.PIPE, stdout=subprocess.PIPE, stderr=subprocess.STDOUT,
            encoding="utf-8")
        self.lines = queue.Queue()
        self.reader = threading.Thread(target=lambda: [*map(self.lines.put, self.process.stdout)])
        self.reader.start()

    def __enter__(self):
        self.hear("line by line")
        return self

    def __exit__(self, *failure):
        """As when a laptop's window is closed."""
        with contextlib.suppress(BrokenPipeError), self.process:
            self.process.terminate()
            self.reader.join(PATIENCE_SECONDS)

    def say(self, *commands):
        print(*commands, sep="\n", file=self.process.stdin, flush=True)

    def hear(self, pattern):
        """The match in the next line that has one."""
        while not (found := re.search(pattern, self.lines.get(timeout=PATIENCE_SECONDS))):
            pass
        return found


class SshHands(TerminalHands):
    """A guest who plays on the full screen, with ssh in a tmux pane."""

    def __init__(self, home, gateway, *words, key=None, **settings):
        super().__init__(home, *gateway.command(*words, key=key, options=["-t"]), **settings)

    def start(self, *command):
        self.renew_tmux()
        settings = [f"{name}={value}" for name, value in self.environment.items()]
        (self.home / "status").unlink(missing_ok=True)
        client = shlex.join(["env", "-i", f"PATH={os.environ['PATH']}", *settings, *command])
        script = f"echo $$ >pid; exec {client} 2>errors"
        shell = shlex.join(["timeout", "--foreground", LIFETIME_SECONDS, "sh", "-c", script])
        self.tmux.run("respawn-pane", "-k", "-c", str(self.home), f"{shell}; echo $? >status")
        self.until(lambda: self.tmux.frames > 0 or self.has_ended(), "the first screen")

    def status(self):
        self.until(self.has_ended, "ssh to end")
        return int((self.home / "status").read_text())

    def parting_words(self):
        """What is left on the usual screen, which must be back."""
        self.status()
        self.until(lambda: self.tmux.run("display", "-p", "#{alternate_on}") == "0\n", "the screen")
        return self.until(lambda: re.search(r"(?m)^(?!Pane is dead).+", self.screen("-S", "-")),
                          "a last line")[0]

    def stop(self):
        """Unless the visit is over already, Ctrl-C must end it well."""
        if not self.has_ended():
            self.tmux.run("send-keys", "C-c")
            assert self.status() == 0
