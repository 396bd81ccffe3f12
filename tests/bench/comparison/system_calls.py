"""Counts a running process's system calls by name, with perf's tracepoints.

strace is not used: it slows a server until its work bunches, which changes the count.
"""

import os
import select
import shutil
import signal
import subprocess
from collections.abc import Callable
from pathlib import Path

from .servers import PATIENCE_SECONDS, child

TOTAL = "raw_syscalls:sys_enter"
NAMED = "syscalls:sys_enter_"
# Each tracepoint takes the kernel a while to close, so rare calls are only counted as "other".
PATTERNS = ("read", "recv*", "write", "writev", "send[tm]*", "pread64", "pwrite64", "epoll_ctl",
            "epoll_*wait*", "*poll", "futex", "f*sync", "fcntl", "io_uring_enter")


def count_per_action(pid: int, core: int, folder: Path,
                     play: Callable[[], int]) -> dict[str, float] | None:
    """`play` lets a window pass, and gives its actions. None if perf cannot count here."""
    if not shutil.which("perf"):
        return None
    report = folder / "calls.csv"
    their_orders, orders = os.pipe()
    answers, their_answers = os.pipe()
    events = ",".join([TOTAL, *(NAMED + pattern for pattern in PATTERNS)])
    command = ["perf", "stat", "--pid", str(pid), "--event", events, "--field-separator", ",",
               "--output", str(report), "--delay", "-1",
               "--control", f"fd:{their_orders},{their_answers}"]

    def order(word: bytes) -> bool:
        try:
            os.write(orders, word + b"\n")
        except BrokenPipeError:
            return False
        is_ready = select.select([answers], [], [], PATIENCE_SECONDS)[0]
        return bool(is_ready and os.read(answers, 16))

    try:
        with child(command, core, errors=subprocess.DEVNULL,
                   descriptors=(their_orders, their_answers)) as perf:
            os.close(their_orders)
            os.close(their_answers)
            if not order(b"enable"):
                return None
            actions = play()
            order(b"disable")
            perf.send_signal(signal.SIGINT)
            perf.wait()
    finally:
        os.close(orders)
        os.close(answers)
    return read_report(report.read_text(), actions)


def read_report(report: str, actions: int) -> dict[str, float] | None:
    rows = (line.split(",") for line in report.splitlines())
    counts = {row[2].removeprefix(NAMED): int(row[0]) for row in rows if row[0].isdigit()}
    total = counts.pop(TOTAL, None)
    if total is None:
        return None
    counts["other"] = total - sum(counts.values())
    counts["total"] = total
    shares = {name: round(count / actions, 2) for name, count in counts.items()}
    return {name: shares[name] for name in sorted(shares, key=lambda name: -shares[name])
            if shares[name] > 0}
