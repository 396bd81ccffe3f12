"""A browser's frames at a jigsaw of 1,000 pieces: dragging, panning and zooming.

Run from the project's folder:
PYTHONPATH=tests:bindings/python ESCAPE_BIN=build/release/bin \\
    ESCAPE_LIBRARY=build/release/lib/libescape.so python3 THIS_FILE [WIDTH HEIGHT PIXEL_RATIO]
"""

import os
import sys
import tempfile
import time
from pathlib import Path

import escapetogether as escape

from support import engines
from support.hands import Mouse, path
from support.page_nook import Puzzler, at_the_table, place_pieces
from support.server import Server

PIECES = 1000
MOST = 900
SECONDS = 8
SETTLING_SECONDS = 3
# Frames come at multiples of 16.7 ms, so one that is later than this has missed its turn.
MISSED_MS = 20

# WebDriver cannot keep up with 60 moves a second, so the page makes one itself in every frame. A
# frame's work is all from there to the end of its painting.
PLAY = """new Promise((resolve) => {
  const [motion, x, y, reach, seconds] = given;
  const table = one(".table");
  const frames = [];
  const ended = new MessageChannel();
  let startMs, lastMs;
  const step = (nowMs) => {
    const beganMs = performance.now();
    const turn = (2 * Math.PI * (nowMs - (startMs ??= nowMs))) / 2000;
    if (nowMs - startMs > 1000 * seconds) {
      return resolve(frames.slice(1));
    }
    requestAnimationFrame(step);
    const gapMs = nowMs - lastMs;
    lastMs = nowMs;
    const at = { clientX: x + reach * Math.sin(turn), clientY: y + reach * Math.sin(2 * turn) / 2 };
    table.dispatchEvent(motion === "wheel"
      ? new WheelEvent("wheel", { clientX: x, clientY: y, deltaY: -reach * Math.sin(turn) })
      : new PointerEvent("pointermove", { ...at, pointerType: "mouse", buttons: 1, button: -1,
                                          bubbles: true }));
    ended.port1.onmessage = () => frames.push([gapMs, performance.now() - beganMs]);
    ended.port2.postMessage(0);
  };
  requestAnimationFrame(step);
})"""


def report(title, frames):
    gaps, works = (sorted(column) for column in zip(*frames))
    kept = sum(gap <= MISSED_MS for gap in gaps) / len(gaps)
    most_work = works[len(works) * 95 // 100]
    print(f"{title:26} {len(gaps):4} frames  {kept:6.1%} on time  longest {gaps[-1]:3.0f} ms  "
          f"work: median {works[len(works) // 2]:4.1f} ms, 95 % {most_work:4.1f} ms  "
          f"load {os.getloadavg()[0]:.1f}", flush=True)


def measure(puzzler, title):
    player = puzzler.player
    left, top, width, height = puzzler.box()
    middle = (left + width / 2, top + height * 0.4)

    def play(name, motion, reach):
        report(f"{title}: {name}", player.read(PLAY, motion, *middle, reach, SECONDS))

    def pan(name):
        places = [place for place, _ in puzzler.loose()]
        bare = max(((middle[0] + across, middle[1] + down) for across in range(-100, 101, 20)
                    for down in range(-60, 61, 20)),
                   key=lambda point: min(abs(complex(*point) - complex(*at)) for at in places))
        before = puzzler.pieces()[0]
        with player.pressing(bare, *path(bare, (bare[0] + 30, bare[1]))):
            play(name, "move", width / 8)
            assert puzzler.pieces()[0][2] != before[2], "the table was not panned"
        time.sleep(SETTLING_SECONDS)

    time.sleep(SETTLING_SECONDS)
    piece = min((place for place, _ in puzzler.loose()),
                key=lambda place: abs(complex(*place) - complex(*middle)))
    with player.pressing(piece, *path(piece, middle)):
        play("drag", "move", width / 4)
        assert "in hand" in puzzler.status(), "no piece was dragged"
    time.sleep(SETTLING_SECONDS)
    pan("pan")
    play("zoom", "wheel", 10)


def run(folder, width, height, ratio):
    # An emulated ratio alone would not make Chromium draw any more pixels.
    scale = f"--force-device-scale-factor={ratio}"
    with Server(folder) as server, engines.browser(scale) as driver:
        for title, placed in (("Tipped out", 0), (f"{MOST} placed", MOST)):
            ada = Mouse(driver, (width, height))
            ada.prepare(server, {"name": "Ada"})
            ada.devtools("Emulation.setDeviceMetricsOverride", width=width, height=height,
                         deviceScaleFactor=ratio, mobile=False)
            ada.visit(server.url)
            game = at_the_table(escape, PIECES)
            place_pieces(escape, game, placed)
            puzzler = Puzzler(ada, escape)
            puzzler.open(game)
            ada.choose("Tray")
            ada.choose("Tip it out")
            if placed:
                ada.press("0")
            measure(puzzler, title)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        run(Path(scratch), *map(int, sys.argv[1:] or (1280, 720, 1)))
