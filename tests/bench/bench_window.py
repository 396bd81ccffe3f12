"""What the window costs with no GPU: its first frame, its frames in a whole game, its memory,
its processor time at rest, and its promptness in Trials.

Run from the project's folder:  PYTHONPATH=tests ESCAPE_BIN=build/release/bin python3 THIS_FILE
"""

import os
import re
import statistics
import sys
import tempfile
import time
from pathlib import Path

from support.client import Client
from support.hands import TerminalHands
from support.server import Server
from support.walkthrough import leave_the_lobby, play_the_story
from support.window import find
from support.window_hands import WindowMouse

FRAME_MS = 16.7
SECONDS_TO_THINK = 1
SECONDS_AT_REST = 10
STARTS = 5
BEAD_SECONDS = 14.3


class Thinker(WindowMouse):
    def choose(self, name):
        time.sleep(SECONDS_TO_THINK)
        super().choose(name)


def window(home, size, *flags, **settings):
    """Motion and sound are on, unless the settings say not."""
    return Client(home, "--frame-times", str(home / "frames"), *flags, size=size, screen=size,
                  settings={"name": "Ada", **settings})


def frames_in(home):
    """When each ended, on the wall clock, how long it took, and its backdrop."""
    rows = [line.split() for line in (home / "frames").read_text().splitlines()]
    return [(int(ended_ms), float(took_ms), backdrop) for ended_ms, took_ms, backdrop in rows]


def processor_seconds(client):
    fields = Path(f"/proc/{client.process.pid}/stat").read_text().rpartition(")")[2].split()
    return (int(fields[11]) + int(fields[12])) / os.sysconf("SC_CLK_TCK")


def measure_start(home, size):
    """A shell notes the time, and then becomes the client."""
    client = window(home, size)
    client.command = ["sh", "-c", 'date +%s%3N >"$HOME/started"; exec "$@"', "-", *client.command]
    with client:
        WindowMouse(client).pixels()
        sharp_ms = time.time() * 1000
    started_ms = int((home / "started").read_text())
    return frames_in(home)[0][0] - started_ms, sharp_ms - started_ms


def report_starts(folder, size):
    for title, homes in (("The first start", [f"new{number}" for number in range(STARTS)]),
                         ("A later start", ["new0"] * STARTS)):
        firsts, sharps = zip(*(measure_start(folder / home, size) for home in homes))
        print(f"{title}: a frame after {statistics.median(firsts):.0f} ms (at most {max(firsts)}),"
              f" sharp and at rest after {statistics.median(sharps):.0f} ms")


def report_frames(title, times):
    kept = sum(took <= FRAME_MS for took in times) / len(times)
    print(f"{title:16} {len(times):6} frames  {kept:6.1%} on time  median"
          f" {statistics.median(times):4.1f}  95th percentile"
          f" {statistics.quantiles(times, n=20)[-1]:4.1f}  longest {max(times):4.0f} ms")


def report_game(folder, size):
    home = folder / "ada"
    with Server(folder) as server, window(home, size, "--server", server.url, "--create") as client:
        ada = Thinker(client)
        with TerminalHands(folder / "ben", "--name", "Ben", "--join",
                           ada.match(r"\S+/join/\w+")[0]) as ben:
            leave_the_lobby(ada, ben)
            play_the_story(ada, ben)
        time.sleep(5)  # for the confetti
        status = Path(f"/proc/{client.process.pid}/status").read_text()
    frames = frames_in(home)
    for backdrop in dict.fromkeys(backdrop for _, _, backdrop in frames):
        report_frames(backdrop, [took for _, took, where in frames if where == backdrop])
    report_frames("All", [took for _, took, _ in frames])
    peak_kb = int(re.search(r"VmHWM:\s*(\d+)", status)[1])
    print(f"The most resident memory: {peak_kb * 1024 / 1e6:.0f} MB")


def report_rest(folder, size):
    with window(folder / "rest", size, "--alone") as client:
        def report(title):
            time.sleep(5)  # for toasts to go
            before = processor_seconds(client)
            time.sleep(SECONDS_AT_REST)
            share = (processor_seconds(client) - before) / SECONDS_AT_REST
            print(f"{title}: {share:.1%} of a core")

        ada = WindowMouse(client)
        ada.pixels()
        report("Looking at the attic")
        ada.choose("Pause")
        report("Paused")
        ada.choose("Go on playing")
        client.display.window_titled("EscapeTogether").unmap()
        client.display.send()
        report("Minimised")


def report_bead(folder, size):
    """All six passes, with an empty picture cache."""
    for title, is_still in (("The bead", False), ("With less motion", True)):
        with window(folder / title, size, "--trials", reduce_motion=is_still) as client:
            ada = Thinker(client)
            for step in ("Timing", "Begin"):
                ada.choose(step)
            ada.target("Stop")
            start_ms = time.time() * 1000
            time.sleep(BEAD_SECONDS)
        frames = [frame for frame in frames_in(folder / title)
                  if 0 <= frame[0] - start_ms <= 1000 * BEAD_SECONDS]
        report_frames(title, [took for _, took, _ in frames])
        gaps = [later[0] - earlier[0] for earlier, later in zip(frames, frames[1:])]
        print(f"  from frame to frame: median {statistics.median(gaps):.0f}, 99th percentile"
              f" {statistics.quantiles(gaps, n=100)[-1]:.0f}, longest {max(gaps)} ms")


def report_insects(folder, size):
    """Only the backdrop is in the cache, so a frame that is not sharp lacks the insect."""
    for _ in range(2):
        with window(folder / "insects", size, "--trials") as client:
            ada = Thinker(client)
            for step in ("Signal Filter", "Begin"):
                ada.choose(step)
            ada.target("Catch")
            ada.until(lambda pane: not find(pane, "Catch"), "the verdict")
    is_painted = {}
    for frame in client.frames:
        for target in frame["windows"][0]["targets"]:
            if target.get("id", "").startswith("insect."):
                is_painted.setdefault(target["label"], frame["windows"][0]["sharp"])
    print(f"Of {len(is_painted)} kinds of insect, {sum(is_painted.values())} were painted in the"
          " frame in which they first came")


if __name__ == "__main__":
    chosen_size = tuple(map(int, sys.argv[1].split("x"))) if sys.argv[1:] else (1280, 720)
    with tempfile.TemporaryDirectory() as scratch:
        for part in (report_starts, report_game, report_rest, report_bead, report_insects):
            part(Path(scratch), chosen_size)
