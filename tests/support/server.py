"""A real escape-server on loopback, which a test can kill and bring back."""

import contextlib
import http.client
import json
import os
import re
import select
import signal
import socket
import sqlite3
import subprocess
import time
from pathlib import Path

PATIENCE_SECONDS = 30
NO_LIMITS = [f"--max-{name}=0" for name in ("messages", "address-connections", "address-sockets",
                                            "address-rooms", "wrong-codes", "wrong-tokens")]

# Every server inherits this process's environment, whether a test or a client starts it. So none
# can come by a developer's own key, and call the real service, or by their own settings.
SETTING = re.compile("ZAI_API_KEY|ESCAPE_(ADMIN_TOKEN|HOST|PORT|DB|LEASE|DRAIN|WEB|OPEN|"
                     "EXIT_WHEN_IDLE|LOG_LEVEL|PUBLIC_URL|TRUST_PROXY|ALLOW_ORIGIN|"
                     "TUNNEL.*|TLS_.*|MAX_.*|LLM_.*)")
for setting in list(filter(SETTING.fullmatch, os.environ)):
    del os.environ[setting]


def program(name):
    """The path of one of the project's programs: in $ESCAPE_BIN, or else in build/bin."""
    folder = os.environ.get("ESCAPE_BIN") or Path(__file__).parents[2] / "build" / "bin"
    return str(Path(folder).resolve() / name)


def until(condition):
    """What the condition gives, once that is true."""
    deadline = time.monotonic() + PATIENCE_SECONDS
    while not (result := condition()):
        assert time.monotonic() < deadline, "what was waited for did not come"
        time.sleep(0.01)
    return result


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as free:
        return free.getsockname()[1]


class Site:
    """A port on loopback that answers as the game's server does."""

    port = 0
    tls = None  # for HTTPS, an ssl.SSLContext that trusts it
    source = "127.0.0.1"  # the address on loopback that it is called from
    headers = {}  # sent with every request
    answered = None  # the last answer's headers

    def visited(self, source="127.0.0.1", headers=None):
        """The same site, for someone at another address or with more headers."""
        site = Site()
        site.port, site.tls, site.source, site.headers = self.port, self.tls, source, headers or {}
        return site

    @property
    def url(self):
        return f"https://localhost:{self.port}" if self.tls else f"http://127.0.0.1:{self.port}"

    def own_end(self):
        return None if self.source == "127.0.0.1" else (self.source, 0)

    def connect(self):
        if self.tls:
            return http.client.HTTPSConnection("localhost", self.port, timeout=PATIENCE_SECONDS,
                                               source_address=self.own_end(), context=self.tls)
        return http.client.HTTPConnection("127.0.0.1", self.port, timeout=PATIENCE_SECONDS,
                                          source_address=self.own_end())

    def request(self, method, path, body=None, headers=None):
        """Returns the status and the body. Dictionaries go and come as JSON."""
        if isinstance(body, dict):
            body = json.dumps(body, ensure_ascii=False).encode()
        link = self.connect()
        try:
            link.request(method, path, body, self.headers | (headers or {}))
            response = link.getresponse()
            data = response.read()
        finally:
            link.close()
        self.answered = response.headers
        kind = response.getheader("Content-Type")
        if kind in ("image/jpeg", "audio/mpeg"):
            return response.status, data
        is_json = data and kind == "application/json"
        return response.status, json.loads(data) if is_json else data.decode()


class File:
    """An SQLite store. support/postgres.py has the other kind."""

    flags = []

    def __init__(self, folder):
        self.place = Path(folder) / "rooms.db"

    def execute(self, sql, *values):
        with contextlib.closing(sqlite3.connect(self.place)) as database, database:
            return database.execute(sql, values).fetchall()

    def contents(self):
        return b"".join(file.read_bytes() for file in self.place.parent.glob(f"{self.place.name}*"))


class Server(Site):
    """Use it in a `with`. It keeps its port and its database for as long as the object lasts.

    On leaving, it must stop cleanly: under a sanitizer, that shows that it leaked nothing.
    Bots play flat out and from one address, so those limits are lifted unless it `is_limited`.
    """

    store_for = File  # a folder's, unless another is given. The mark `both_stores` changes it.

    def __init__(self, folder, *flags, tls=None, environment=None, is_limited=False, store=None):
        self.store = store or Server.store_for(folder)
        self.database = self.store.place
        self.log = Path(folder) / "server.log"
        self.flags = ([] if is_limited else NO_LIMITS) + self.store.flags + list(map(str, flags))
        self.tls = tls
        self.environment = environment
        self.process = None

    def __enter__(self):
        self.start()
        return self

    def __exit__(self, *failure):
        self.stop()

    def start(self, **options):
        """Returns once it is listening. Left behind by a crashed test, it stops by itself."""
        command = [program("escape-server"), "--port", str(self.port), "--db", str(self.database),
                   "--exit-when-idle", "120", *self.flags]
        if "ZAI_API_KEY" in (self.environment or os.environ):
            url = self.flags[self.flags.index("--llm-url") + 1]
            assert url.startswith(("http://127.0.0.1:", "https://localhost:")), "not a stand-in"
        with self.log.open("a") as log:
            self.process = subprocess.Popen(command, stdin=subprocess.DEVNULL,
                                            stdout=subprocess.PIPE, stderr=log,
                                            env=self.environment, **options)
        self.output = ""
        line = self.read_output("\n").partition("\n")[0]
        host = "0.0.0.0" if "0.0.0.0" in self.flags else "127.0.0.1"
        if not line.startswith(f"Listening on {'https' if self.tls else 'http'}://{host}:"):
            self.kill()
            raise AssertionError(f"escape-server did not start: {self.log.read_text()}")
        self.port = int(line.rsplit(":", 1)[1])

    def read_output(self, awaited):
        """All that it has printed, once that holds these words or no more is coming."""
        pipe = self.process.stdout
        while awaited not in self.output and select.select([pipe], [], [], PATIENCE_SECONDS)[0]:
            if not (more := pipe.read1()):
                break
            self.output += more.decode()
        return self.output

    def kill(self):
        """As `kill -9` does."""
        self.process.kill()
        self.process.wait()
        self.process.stdout.close()
        self.process = None

    def restart(self):
        """Kills it, and starts it again on the same port and file."""
        self.kill()
        self.start()

    def stop(self):
        if self.process is None:
            return
        self.process.send_signal(signal.SIGTERM)
        try:
            status = self.process.wait(PATIENCE_SECONDS)
        finally:
            self.kill()
        assert status == 0, self.log.read_text()

    def is_ready(self):
        return self.request("GET", "/readyz")[0] == 200

    def await_commit(self):
        """Returns once all that any client has been shown is stored: a join queues behind it."""
        assert self.request("POST", "/api/rooms/ZZZZZZZZ/join", {"player_name": "A"})[0] == 404

    def has_kept(self, words):
        """In its database or its log."""
        return words.encode() in self.log.read_bytes() + self.store.contents()

    def events(self):
        """What it has logged."""
        return [json.loads(line) for line in self.log.read_text().splitlines()]

    def refusals(self, limit):
        return self.metric(f'escape_refusals_total{{limit="{limit}"}}')

    def metric(self, name):
        _, text = self.request("GET", "/metrics")
        values = dict(line.split() for line in text.splitlines() if not line.startswith("#"))
        return int(values[name])


class OwnServer:
    """The server that a client starts for itself. Its note is seeded with a free port."""

    def __init__(self, data, name="local-server"):
        self.note = data / "escape-together" / f"{name}.note"
        self.note.parent.mkdir(parents=True)
        self.note.write_text(f"escape-server 1 port {free_port()}\n")

    def kill(self, note=None):
        for process in re.findall(r"process (\d+)", (note or self.note).read_text()):
            with contextlib.suppress(ProcessLookupError):
                os.kill(int(process), signal.SIGKILL)

    @contextlib.contextmanager
    def kept_down(self):
        """Kills it, with a note that cannot be opened, or it could be back before a test looks."""
        aside = self.note.rename(self.note.with_suffix(".aside"))
        self.note.symlink_to(self.note.parent)
        self.kill(aside)
        try:
            yield
        finally:
            aside.rename(self.note)
