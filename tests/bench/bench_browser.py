"""What a phone-sized page costs: the bytes before its first screen, and its frames in a whole game.

Run from the project's folder:  PYTHONPATH=tests ESCAPE_BIN=build/release/bin python3 THIS_FILE
"""

import re
import sys
import tempfile
import time
from pathlib import Path

from support import engines
from support.hands import Finger, TerminalHands
from support.page import PHONE
from support.server import Server
from support.walkthrough import leave_the_lobby, play_the_story

SECONDS_TO_THINK = 1
# Frames come at multiples of 16.7 ms, so one that is later than this has missed its turn.
MISSED_MS = 20
RECORDER = """
window.gaps = [];
let last = performance.now();
requestAnimationFrame(function note(now) {
  gaps.push([document.querySelector('h1').textContent, now - last]);
  last = now;
  requestAnimationFrame(note);
});
"""
TRANSFERRED = """[...performance.getEntriesByType('navigation'),
                  ...performance.getEntriesByType('resource')]
                 .reduce((sum, entry) => sum + entry.transferSize, 0)"""


class Thinker(Finger):
    def choose(self, name):
        time.sleep(SECONDS_TO_THINK)
        super().choose(name)


def report(title, gaps):
    kept = sum(gap <= MISSED_MS for gap in gaps) / len(gaps)
    print(f"{title:28} {len(gaps):6} frames  {kept:6.1%} on time  longest {max(gaps):4.0f} ms")


def measure(folder, pixel_ratio):
    # An emulated ratio alone would not make Chromium draw any more pixels.
    scale = f"--force-device-scale-factor={pixel_ratio}"
    with Server(folder) as server, engines.browser(scale) as driver, \
            TerminalHands(folder / "ada", "--server", server.url, "--name", "Ada",
                          "--create") as ada:
        ben = Thinker(driver, PHONE, has_touch=True)
        ben.resize(*PHONE)
        ben.devtools("Emulation.setDeviceMetricsOverride", width=PHONE[0], height=PHONE[1],
                     deviceScaleFactor=pixel_ratio, mobile=True)
        ada.see("Room code")
        ben.visit(re.search(r"--join (\S+)", ada.screen())[1])
        time.sleep(3)
        print(f"Transferred for the first screen: {ben.read(TRANSFERRED) / 1000:.0f} KB")

        driver.execute_script(RECORDER)
        ben.enter("Your name", "Ben")
        leave_the_lobby(ada, ben)
        play_the_story(ada, ben)
        gaps = ben.read("gaps")
        for title in dict.fromkeys(title for title, _ in gaps):
            report(title, [gap for where, gap in gaps if where == title])
        report("All", [gap for _, gap in gaps])
        print("Share of particles at the end:", ben.read("one('.particles').dataset.density"))


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        measure(Path(scratch), pixel_ratio=float(sys.argv[1]) if sys.argv[1:] else 2)
