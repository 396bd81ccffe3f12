"""One run: a fresh server, the load, and the figures."""

import json
import os
import subprocess
import tempfile
import time
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from . import servers, system_calls
from .servers import PATIENCE_SECONDS, Failure, Programs

Figures = dict[str, Any]

IDLE_SECONDS = 1
LONGEST_COUNT_SECONDS = 3
LONGEST_ENTRY_SECONDS = 900


@dataclass(frozen=True)
class Plan:
    rooms: int
    warm_up: float
    seconds: float
    seed: int
    counts_calls: bool


class Load:
    """The running generator. load/main.c says what it reads and prints."""

    def __init__(self, process: subprocess.Popen[bytes]) -> None:
        assert process.stdin
        self.process = process
        self.input = process.stdin

    def read(self, seconds: float = PATIENCE_SECONDS) -> Figures:
        line = servers.read_line(self.process, seconds)
        if not line:
            raise Failure("the load stopped early")
        figures: Figures = json.loads(line)
        return figures

    def end_window(self) -> Figures:
        try:
            self.input.write(b"\n")
        except BrokenPipeError:
            raise Failure("the load stopped early") from None
        return self.read()

    def play(self, seconds: float) -> Figures:
        self.end_window()
        time.sleep(seconds)
        window = self.end_window()
        if window["actions"] == 0:
            raise Failure("no action reached a partner in the whole window")
        return window

    def finish(self) -> None:
        self.input.close()
        if self.process.wait() != 0:
            raise Failure("not every action was accounted for")


def figures_of(window: Figures, rooms: int, idle_kb: int, loaded_kb: int) -> Figures:
    actions = window["actions"]
    return {"cpu_us": round(window["server_ns"] / actions / 1000, 1),
            "kb_per_room": round((loaded_kb - idle_kb) / rooms, 1),
            "idle_mb": round(idle_kb / 1024, 1),
            "p50_ms": window["p50_ms"],
            "p99_ms": window["p99_ms"],
            "rooms": rooms,
            "actions": actions,
            "bytes_per_action": round(window["bytes"] / actions),
            "server_busy": round(window["server_ns"] / window["elapsed_ns"], 2),
            "load_busy": round(window["own_ns"] / window["elapsed_ns"], 2),
            "late_p99_ms": window["late_p99_ms"]}


def play_against(name: str, server: subprocess.Popen[bytes], programs: Programs, plan: Plan,
                 folder: Path) -> Figures:
    port = servers.read_port(server)
    print(f"{name}: pid {server.pid}, {plan.rooms:,} rooms")
    time.sleep(IDLE_SECONDS)
    idle_kb = servers.resident_kb(server.pid)

    core = min(os.sched_getaffinity(0))
    arguments = (programs.load, name, port, server.pid, plan.rooms, plan.seed, PATIENCE_SECONDS)
    with servers.child([str(argument) for argument in arguments], core) as process:
        load = Load(process)
        load.read(LONGEST_ENTRY_SECONDS)
        time.sleep(plan.warm_up)
        print(f"{name}: measuring for {plan.seconds:g} s")
        window = load.play(plan.seconds)
        figures = figures_of(window, plan.rooms, idle_kb, servers.resident_kb(server.pid))
        if plan.counts_calls:
            seconds = min(plan.seconds, LONGEST_COUNT_SECONDS)
            figures["syscalls_per_action"] = system_calls.count_per_action(
                server.pid, core, folder, lambda: int(load.play(seconds)["actions"]))
        load.finish()
    return figures


def measure(name: str, programs: Programs, plan: Plan) -> Figures:
    # Unlike /tmp, /var/tmp is on a disk.
    with tempfile.TemporaryDirectory(prefix="escape-compare-", dir="/var/tmp") as path:
        folder = Path(path)
        log = folder / "server.log"
        command = servers.command_for(name, programs, folder)
        core = max(os.sched_getaffinity(0))
        with log.open("w") as file, servers.child(command, core, errors=file.fileno()) as server:
            try:
                return play_against(name, server, programs, plan, folder)
            except Failure as failure:
                last_words = log.read_text(errors="replace").splitlines()[-10:]
                raise Failure("\n  ".join([f"{name}: {failure}", *last_words])) from None
