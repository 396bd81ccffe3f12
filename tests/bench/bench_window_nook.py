"""The window's frames at a jigsaw of 1,000 pieces, with no GPU, worked by a real X pointer.

Run from the project's folder:
    PYTHONPATH=tests:tests/window:bindings/python ESCAPE_BIN=build/release/bin \\
    ESCAPE_LIBRARY=build/release/lib/libescape.so python3 THIS_FILE [WxH]
"""

import contextlib
import math
import os
import re
import statistics
import sys
import tempfile
import time
from pathlib import Path

import escapetogether as escape
from bench_window import frames_in, processor_seconds, report_frames, window
from puzzler import Puzzler, at_the_table, store

from support.display import WHEEL_DOWN, WHEEL_UP
from support.window import box_of, middle_of, share_changed
from support.window_hands import WindowMouse

PIECES = 1000
MOST = 950
SECONDS = 6.5
MOUSE_HERTZ = 125
NOTCHES = 8
NOTCH_SECONDS = 0.12
SECONDS_TO_REST = 3


def tipped_out(size, placed_count):
    """A game with so many pieces in, and the others lying round the board."""
    game = at_the_table(escape, PIECES)
    game.act(0, "table", "input", escape.Input("size", (size[0], size[1] * 9 // 10)))
    for button in ("tools.tray", "tray.spread"):
        game.act(0, button, "press")
    game.advance(game.status().time_ms + 2000)
    for piece in game.nook_pieces()[:placed_count]:
        for kind, point in (("down", piece.place), ("move", piece.home), ("up", piece.home)):
            game.act(0, "table", "input", escape.Input(kind, point))
            game.advance(game.status().time_ms + 200)
    assert game.nook_progress().placed_count == placed_count
    return game


class Session(Puzzler):
    def __init__(self, client):
        super().__init__(WindowMouse(client), escape)
        self.spans = {}

    @contextlib.contextmanager
    def timing(self, title):
        self.hands.pixels()
        start_ms = time.time() * 1000
        yield
        self.spans[title] = (start_ms, time.time() * 1000)

    def circle(self, start):
        """Holds the button, and goes from there round and round the table's middle."""
        (x, y), (_, _, width, height) = middle_of(self.table()), box_of(self.table())
        with self.carrying(start, (x, y)):
            for step in range(round(SECONDS * MOUSE_HERTZ)):
                angle = step / MOUSE_HERTZ * math.pi
                self.hands.move((x + width / 4 * math.sin(angle),
                                 y + height / 5 * math.sin(2 * angle)))
                time.sleep(1 / MOUSE_HERTZ)

    def turn_wheel(self, button, notches):
        display = self.client.display
        for _ in range(notches):
            display.button(button, True)
            display.button(button, False)
            display.send()
            time.sleep(NOTCH_SECONDS)

    def drag(self, title):
        middle = middle_of(self.table())
        place = min((place for place, _ in self.loose()), key=lambda at: math.dist(at, middle))
        before = self.stored().nook_progress().stamp
        with self.timing(title):
            self.circle(place)
        assert self.stored().nook_progress().stamp != before, "no piece was moved"
        self.hands.press("u")
        time.sleep(1)

    def pan(self, title):
        """From the board, where no loose piece lies."""
        before = self.hands.pixels(self.table())
        with self.timing(title):
            self.circle(middle_of(self.table()))
        assert share_changed(before, self.hands.pixels(self.table())) > 0.1, "nothing was panned"

    def zoom(self, title):
        x, y, width, height = box_of(self.table())
        self.hands.move((x + width / 4, y + height / 3))
        with self.timing(title):
            for button, notches in ((WHEEL_UP, 1), (WHEEL_DOWN, 2), (WHEEL_UP, 2), (WHEEL_DOWN, 2)):
                self.turn_wheel(button, notches * NOTCHES)

    def fit(self, *keys):
        self.hands.press("0", *keys)
        time.sleep(1)

    def play(self):
        self.drag("dragging")
        self.pan("panning, far")
        self.fit("equal")
        self.pan("panning, near")
        self.fit()
        self.zoom("zooming")


def report(home, size, placed_count):
    print(f"With {placed_count} of {PIECES} in, under a load of {os.getloadavg()[0]:.1f}:")
    store(home, tipped_out(size, placed_count))
    with window(home, size, "--nook") as client:
        session = Session(client)
        session.hands.target("Hint")
        session.play()
        status = Path(f"/proc/{client.process.pid}/status").read_text()
        time.sleep(SECONDS_TO_REST)
        before = processor_seconds(client)
        time.sleep(SECONDS)
        share = (processor_seconds(client) - before) / SECONDS
    for title, (start_ms, end_ms) in session.spans.items():
        frames = [frame for frame in frames_in(home) if start_ms <= frame[0] <= end_ms]
        report_frames(title, [took for _, took, _ in frames])
        gaps = [later[0] - earlier[0] for earlier, later in zip(frames, frames[1:])]
        print(f"{'':16} from frame to frame: median {statistics.median(gaps):.0f},"
              f" 95th percentile {statistics.quantiles(gaps, n=20)[-1]:.0f} ms")
    peak_kb = int(re.search(r"VmHWM:\s*(\d+)", status)[1])
    print(f"At most {peak_kb * 1024 / 1e6:.0f} MB resident. Left alone: {share:.1%} of a core")


if __name__ == "__main__":
    chosen_size = tuple(map(int, sys.argv[1].split("x"))) if sys.argv[1:] else (1280, 720)
    with tempfile.TemporaryDirectory() as scratch:
        for count in (0, MOST):
            report(Path(scratch) / str(count), chosen_size, count)
