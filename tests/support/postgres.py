"""A real PostgreSQL on loopback, as ./play cluster starts it, and the stores in it."""

import contextlib
import itertools
import shutil
import signal
import subprocess
import tempfile
from pathlib import Path

import psycopg2

from support.server import PATIENCE_SECONDS, free_port, until

SCRIPT = Path(__file__).parents[2] / "scripts" / "postgres.sh"
TABLES = ["rooms", "seats", "hosts", "snapshots", "journal", "media"]


class Database:
    """A store, for a Server. Load must not cost that its lease, and it need not drain."""

    flags = ["--lease=60", "--drain=0"]

    def __init__(self, postgres, name):
        self.postgres, self.name = postgres, name

    @property
    def place(self):
        return f"postgresql://escape:{self.postgres.password}@127.0.0.1:{self.port}/{self.name}"

    @property
    def port(self):
        return self.postgres.port

    def execute(self, sql, *values):
        """Each ? stands for a value. Gives the rows, if there are any."""
        link = psycopg2.connect(self.place, options="-c search_path=escape_together")
        with contextlib.closing(link):
            link.autocommit = True
            cursor = link.cursor()
            cursor.execute(sql.replace("?", "%s") if values else sql, values or None)
            return cursor.fetchall() if cursor.description else None

    def contents(self):
        rows = (row for table in TABLES for row in self.execute(f"SELECT * FROM {table}"))
        return b"\n".join(bytes(value) if isinstance(value, memoryview) else str(value).encode()
                          for row in rows for value in row)


class Postgres:
    """Use it in a `with`. Left behind by a crashed test, it stops by itself."""

    def __init__(self, *flags):
        self.flags = flags
        self.port = free_port()
        self.numbers = itertools.count()
        self.process = None

    def __enter__(self):
        # Not pytest's folder, which the user postgres could not reach.
        self.folder = Path(tempfile.mkdtemp(prefix="escape-postgres-"))
        self.start()
        return self

    def __exit__(self, *failure):
        self.stop()
        shutil.rmtree(self.folder)

    @property
    def password(self):
        return (self.folder / "password").read_text().strip()

    def start(self):
        with (self.folder / "log").open("a") as log:
            self.process = subprocess.Popen([SCRIPT, self.folder, str(self.port), *self.flags],
                                            stdin=subprocess.DEVNULL, stdout=log, stderr=log)
        until(self.is_answering)

    def is_answering(self):
        assert self.process.poll() is None, (self.folder / "log").read_text()
        with contextlib.suppress(psycopg2.OperationalError, FileNotFoundError):
            return Database(self, "postgres").execute("SELECT 1")

    def stop(self, number=signal.SIGINT):
        """SIGQUIT is as good as a crash: it writes nothing more, and recovers from its log."""
        if self.process is not None:
            self.process.send_signal(number)
            self.process.wait(PATIENCE_SECONDS)
            self.process = None

    def new_database(self, settings=""):
        name = f"rooms_{next(self.numbers)}"
        Database(self, "postgres").execute(f"CREATE DATABASE {name} {settings}")
        return Database(self, name)
