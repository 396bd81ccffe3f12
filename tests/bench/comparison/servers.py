"""Finds or builds each server, and runs it as a child that cannot outlive this process."""

import contextlib
import ctypes
import os
import re
import select
import signal
import subprocess
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

HERE = Path(__file__).resolve().parent
OWN_BUILD = HERE.parents[2] / "build" / "compare"
NAMES = ("escape", "relay", "socketio", "colyseus")
NODE_PEERS = ("socketio", "colyseus")
PATIENCE_SECONDS = 30
PR_SET_PDEATHSIG = 1


class Failure(Exception):
    """The comparison cannot go on. The message says why."""


@dataclass(frozen=True)
class Programs:
    escape: Path
    load: Path
    relay: Path


def prepare(part: str) -> None:
    if subprocess.run([HERE / "prepare.sh", part]).returncode != 0:
        raise Failure(f"the {part} could not be made ready")


def find_programs(names: list[str]) -> Programs:
    """Those of ESCAPE_BIN's build, if it is set and has them. The rest are built."""
    given = os.environ.get("ESCAPE_BIN")
    folder = Path(given).resolve() if given else OWN_BUILD / "bin"
    if "escape" in names and not given:
        prepare("server")
    if "escape" in names and not (folder / "escape-server").exists():
        raise Failure(f"there is no escape-server in {folder}, which ESCAPE_BIN names")
    if "escape" in names and not (folder.parent / "share" / "escape-together" / "web").exists():
        print("This build has no browser client to serve, so escape may idle in less memory.")
    tools = folder.parent / "tests"
    if not given or not all((tools / f"compare_{tool}").exists() for tool in ("load", "relay")):
        prepare("tools")
        tools = OWN_BUILD / "tests"
    if set(names) & set(NODE_PEERS):
        prepare("peers")
    return Programs(folder / "escape-server", tools / "compare_load", tools / "compare_relay")


def command_for(name: str, programs: Programs, folder: Path) -> list[str]:
    if name == "escape":
        return [str(programs.escape), "--port", "0", "--db", str(folder / "rooms.db")]
    if name == "relay":
        return [str(programs.relay)]
    return ["node", str(HERE / "peers" / f"{name}.js")]


@contextlib.contextmanager
def child(command: list[str], core: int, *, errors: int | None = None,
          descriptors: tuple[int, ...] = ()) -> Iterator[subprocess.Popen[bytes]]:
    """A process with all its threads on one core, and pipes for its input and output."""
    def settle() -> None:
        os.sched_setaffinity(0, {core})
        ctypes.CDLL(None).prctl(PR_SET_PDEATHSIG, signal.SIGKILL)

    # With no key, escape-server has no model to call.
    environment = {name: value for name, value in os.environ.items() if name != "ZAI_API_KEY"}
    with subprocess.Popen(command, bufsize=0, stdin=subprocess.PIPE, stdout=subprocess.PIPE,
                          stderr=errors, pass_fds=descriptors, preexec_fn=settle,
                          env=environment | {"NODE_ENV": "production"},
                          start_new_session=True) as process:
        try:
            yield process
        finally:
            process.kill()


def read_line(process: subprocess.Popen[bytes], seconds: float = PATIENCE_SECONDS) -> str:
    """Empty if the process has ended, or says nothing in time."""
    assert process.stdout
    is_ready = select.select([process.stdout], [], [], seconds)[0]
    return process.stdout.readline().decode() if is_ready else ""


def read_port(server: subprocess.Popen[bytes]) -> int:
    address = re.match(r"Listening on http://127\.0\.0\.1:(\d+)", read_line(server))
    if not address:
        raise Failure("the server did not start")
    return int(address[1])


def resident_kb(pid: int) -> int:
    pages = int(Path(f"/proc/{pid}/statm").read_text().split()[1])
    return pages * os.sysconf("SC_PAGE_SIZE") // 1024
