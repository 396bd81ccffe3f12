"""Runs a command on a terminal that is far away: far_terminal.py DELAY_MS MANNER COMMAND...

Bytes take DELAY_MS each way. If MANNER is `mute`, questions about the cursor are not passed on.
The file `questions` gains a line for each, and `left` ends with the input that nobody read.
"""

import collections
import os
import select
import subprocess
import sys
import termios
import time
import tty
from pathlib import Path

QUESTION = b"\033[6n"


def far_away(delay_ms, is_mute=False):
    """For a Terminal's `through`."""
    return [sys.executable, __file__, str(delay_ms), "mute" if is_mute else "answering"]


def note_questions(data, is_mute):
    with open("questions", "a") as questions:
        questions.write("asked\n" * data.count(QUESTION))
    return data.replace(QUESTION, b"") if is_mute else data


def carry(near, child, delay, is_mute):
    """Until the child has ended, and a round trip after that has brought nothing."""
    on_the_way = collections.deque()
    last_busy = time.monotonic()
    while time.monotonic() < last_busy + delay + 0.05:
        for source in select.select([0, near], [], [], 0.001 if on_the_way else 0.02)[0]:
            data = os.read(source, 65536)
            if source == near:
                data = note_questions(data, is_mute)
            on_the_way.append((time.monotonic() + delay, near if source == 0 else 1, data))
        while on_the_way and on_the_way[0][0] <= time.monotonic():
            os.write(*on_the_way.popleft()[1:])
        if on_the_way or child.poll() is None:
            last_busy = time.monotonic()


def main(delay_ms, manner, *command):
    near, far = os.openpty()
    termios.tcsetwinsize(far, termios.tcgetwinsize(0))
    tty.setraw(0)
    child = subprocess.Popen(["setsid", "--ctty", *command], stdin=far, stdout=far)
    carry(near, child, int(delay_ms) / 1000, manner == "mute")
    tty.setraw(far, termios.TCSANOW)
    Path("left").write_bytes(os.read(far, 4096) if select.select([far], [], [], 0)[0] else b"")
    return child.returncode


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
