"""A real escape-server on loopback, which a test can kill and bring back."""

import http.client
import json
import os
import select
import signal
import subprocess
from pathlib import Path

PATIENCE_SECONDS = 10


def program(name):
    """The path of one of the project's programs: in $ESCAPE_BIN, or else in build/bin."""
    folder = os.environ.get("ESCAPE_BIN") or Path(__file__).parents[2] / "build" / "bin"
    return str(Path(folder).resolve() / name)


class Server:
    """Use it in a `with`. It keeps its port and its database for as long as the object lasts.

    On leaving, it must stop cleanly: under a sanitizer, that shows that it leaked nothing.
    """

    def __init__(self, folder, *flags):
        self.database = Path(folder) / "rooms.db"
        self.log = Path(folder) / "server.log"
        self.flags = flags
        self.port = 0
        self.process = None

    def __enter__(self):
        self.start()
        return self

    def __exit__(self, *failure):
        self.stop()

    @property
    def url(self):
        return f"http://127.0.0.1:{self.port}"

    def start(self, **options):
        """Returns once it is listening. Left behind by a crashed test, it stops by itself."""
        command = [program("escape-server"), "--port", str(self.port), "--db", str(self.database),
                   "--exit-when-idle", "120", *self.flags]
        with self.log.open("a") as log:
            self.process = subprocess.Popen(command, stdin=subprocess.DEVNULL,
                                            stdout=subprocess.PIPE, stderr=log, text=True,
                                            **options)
        with self.process.stdout as output:
            ready, _, _ = select.select([output], [], [], PATIENCE_SECONDS)
            line = output.readline() if ready else ""
        if not line.startswith("Listening on http"):
            self.kill()
            raise AssertionError(f"escape-server did not start: {self.log.read_text()}")
        self.port = int(line.rsplit(":", 1)[1])

    def kill(self):
        """As `kill -9` does."""
        self.process.kill()
        self.process.wait()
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

    def request(self, method, path, body=None, headers=None):
        """Returns the status and the body. Dictionaries go and come as JSON."""
        if isinstance(body, dict):
            body = json.dumps(body, ensure_ascii=False).encode()
        link = self.connect()
        try:
            link.request(method, path, body, headers or {})
            response = link.getresponse()
            text = response.read().decode()
        finally:
            link.close()
        is_json = text and response.getheader("Content-Type") == "application/json"
        return response.status, json.loads(text) if is_json else text

    def connect(self):
        return http.client.HTTPConnection("127.0.0.1", self.port, timeout=PATIENCE_SECONDS)

    def await_commit(self):
        """Returns once all that any client has been shown is stored: a join queues behind it."""
        assert self.request("POST", "/api/rooms/ZZZZZZZZ/join", {"player_name": "A"})[0] == 404

    def metric(self, name):
        _, text = self.request("GET", "/metrics")
        values = dict(line.split() for line in text.splitlines() if not line.startswith("#"))
        return int(values[name])
