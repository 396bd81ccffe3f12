"""The LÖVE example on a display of its own, and hands that play it by real input."""

import contextlib
import itertools
import json
import os
import select
import shutil
import subprocess
import time
from pathlib import Path

from lua.setting import BINDING, LIBRARY, ROOT
from support.display import LEFT, WHEEL_DOWN, WHEEL_UP, Display
from support.server import PATIENCE_SECONDS, until
from support.window import holds, middle_of

EXAMPLE = ROOT / "examples" / "love"
TITLE = "EscapeTogether in LÖVE"
SIZE = (1200, 800)
NAMES = ["Ada", "Ben"]


def environment(home):
    return {**os.environ, "ESCAPE_LIBRARY": LIBRARY, "XDG_DATA_HOME": str(home),
            "SDL_VIDEODRIVER": "x11", "LP_NUM_THREADS": "1"}


@contextlib.contextmanager
def love_window(folder, *flags):
    """It is copied as its README tells a developer to, and given probe.lua."""
    game = folder / "game"
    shutil.copytree(EXAMPLE, game, dirs_exist_ok=True)
    shutil.copytree(BINDING / "escapetogether", game / "escapetogether", dirs_exist_ok=True)
    shutil.copy(Path(__file__).with_name("probe.lua"), game)
    with open(game / "main.lua", "a") as main:
        main.write('require("probe")\nprint("ready")\nio.stdout:flush()\n')
    with Display(SIZE, has_opengl=True) as display, subprocess.Popen(
            ["love", game, *flags], stdout=subprocess.PIPE, text=True,
            env={**environment(folder), "DISPLAY": display.name}) as process:
        try:
            yield Window(display, process)
            display.close(TITLE)
            assert process.wait(PATIENCE_SECONDS) == 0
        finally:
            process.kill()


def name_of(target):
    return target["label"] + (": " + target["text"] if target["text"] else "")


class Window:
    """`frames` has the words of every frame that was drawn, and `now` describes the last."""

    def __init__(self, display, process):
        self.display, self.process, self.frames = display, process, []
        assert self.read_line() == "ready\n"
        display.focus(TITLE)
        self.look()

    def read_line(self):
        assert select.select([self.process.stdout], [], [], PATIENCE_SECONDS)[0], "LÖVE is silent"
        line = self.process.stdout.readline()
        assert line, "LÖVE has ended"
        return line

    def look(self):
        """Sends what input is gathered, and describes the window once that has been drawn."""
        self.display.key("F12", True)
        self.display.key("F12", False)
        self.display.send()
        self.now = json.loads(self.read_line())
        self.frames += self.now["frames"]
        return self.now

    def words(self):
        """What is written, and then what pointing at each thing would write."""
        self.look()
        return " ".join(" | ".join([self.frames[-1], *map(name_of, self.now["targets"])]).split())

    def see(self, *texts):
        until(lambda: (words := self.words()) and all(text in words for text in texts))

    def wait(self, span_ms):
        """On the game's clock."""
        end_ms = self.look()["status"]["time_ms"] + span_ms
        until(lambda: self.look()["status"]["time_ms"] >= end_ms)

    def pixels(self):
        self.look()
        self.look()
        return self.display.pixels(0, 0, *SIZE)

    def nodes(self, role):
        return [node for node in self.look()["nodes"] if node["role"] == role]

    def find(self, name, step=None, is_usable=True):
        targets = [target for target in self.look()["targets"]
                   if target.get("step") == step and (target["is_usable"] or not is_usable)]
        named = (target for target in targets if name in (target["id"], target["label"]))
        begun = (target for target in targets if name_of(target).startswith(name))
        return next(itertools.chain(named, begun), None)

    def target(self, name, **terms):
        return until(lambda: self.find(name, **terms))

    # ---- Keys ----

    def chord(self, keys):
        for key, is_down in [(key, True) for key in keys] + [(key, False) for key in keys[::-1]]:
            self.display.key(key, is_down)

    def press(self, *keys):
        for key in keys:
            self.chord(key.split("+"))
            self.look()

    def type(self, text):
        for character in text:
            self.chord(self.display.keys_for(character))
        self.look()

    def tab_to(self, name):
        wanted = self.target(name)["id"]
        for _ in range(len(self.now["targets"]) + 1):
            if self.now.get("focused") == wanted:
                return
            self.press("Tab")
        raise AssertionError(f"Tab does not reach {name!r}")

    # ---- The mouse ----

    def button(self, point, is_down, button=LEFT):
        self.display.move(point)
        self.display.button(button, is_down)

    def tap(self, point, button=LEFT):
        self.button(point, True, button)
        self.button(point, False, button)
        self.look()

    def place_of(self, name, **terms):
        """A point of it that nothing covers, once it has been scrolled to and is at rest."""
        def at_rest():
            before, target = self.target(name, **terms), self.target(name, **terms)
            box, clip = target["box"], target.get("clip", target["box"])
            if not holds(clip, middle_of(box)):
                self.tap(middle_of(clip), WHEEL_DOWN if box["y"] > clip["y"] else WHEEL_UP)
            elif abs(before["box"]["x"] - box["x"]) + abs(before["box"]["y"] - box["y"]) < 4:
                return target

        target = until(at_rest)
        box, above = target["box"], self.now["targets"][self.now["targets"].index(target) + 1:]
        points = [(box["x"] + across * box["width"], box["y"] + down * box["height"])
                  for across, down in itertools.product((0.5, 0.1, 0.9), repeat=2)]
        return next((point for point in points if not any(
            other["is_usable"] and holds(other["box"], point) for other in above)), points[0])

    def click(self, name, **terms):
        self.tap(self.place_of(name, **terms))

    def drag(self, *points):
        self.button(points[0], True)
        for point in points[1:]:
            self.look()
            self.display.move(point)
        self.button(points[-1], False)
        self.look()


class Seat:
    """One of two who share the window, with the hands that support/walkthrough expects."""

    def __init__(self, window, number, on_look=None):
        self.window, self.name, self.on_look = window, NAMES[number], on_look
        self.signature = f"Pass to {NAMES[1 - number]}"
        self.last_input = self.puts = 0

    def take_screen(self):
        window = self.window
        for _ in range(4):
            if "Lift the curtain" in (words := window.words()):
                window.press("Return")
            elif f"Pass to {self.name}" in words:
                window.press("F2")
            else:
                return window
        raise AssertionError(f"the window does not pass to {self.name}")

    def hands(self):
        window = self.take_screen()
        self.last_input = len(window.frames)
        return window

    def words(self):
        return self.take_screen().words()

    def see(self, *texts):
        """Now, or in a frame of this seat's since its last input."""
        def is_seen():
            shown = [self.words()] + [frame for frame in self.window.frames[self.last_input:]
                                      if self.signature in frame]
            return any(all(text in words for text in texts) for words in shown)

        until(is_seen)

    see_thing = see

    def see_no(self, text):
        until(lambda: text not in self.words())

    def label_of(self, name):
        return name_of(self.take_screen().target(name, is_usable=False))

    def gauge(self, name):
        return self.take_screen().target(name, is_usable=False)["value"]

    def see_dial(self, number, value):
        assert self.gauge(f"Dial {number}") == value

    def look(self, screen):
        if self.on_look:
            self.on_look(self.take_screen(), f"{screen}, {self.name}")

    def choose(self, name):
        self.hands().click(name)

    def put(self, piece, place):
        """Drags, and clicks one and then the other, by turns."""
        window = self.hands()
        self.puts += 1
        if self.puts % 2:
            window.drag(window.place_of(piece), window.place_of(place))
        else:
            window.click(piece)
            window.click(place)

    combine = put

    def step(self, name, by):
        window = self.hands()
        for _ in range(abs(by)):
            if window.find(name, step=1):
                window.click(name, step=1 if by > 0 else -1)
            else:
                window.tap(window.place_of(name), WHEEL_UP if by > 0 else WHEEL_DOWN)

    spin = step

    def turn(self, number, value):
        self.step(f"Dial {number}", value if value <= 5 else value - 10)

    def set_slider(self, name, value, lowest, highest):
        window = self.hands()
        track = window.target(name)["track"]
        share = (value - lowest) / (highest - lowest)
        window.tap((track["x"] + track["width"] * share, track["y"]))

    def enter(self, field, text):
        window = self.hands()
        window.click(field)
        window.type(text)
        window.press("Return")

    @contextlib.contextmanager
    def holding_down(self, name):
        window = self.hands()
        point = window.place_of(name)
        window.button(point, True)
        start_ms, start = window.look()["status"]["time_ms"], time.monotonic()
        yield
        end_ms = start_ms + 1000 * (time.monotonic() - start)
        until(lambda: window.look()["status"]["time_ms"] >= end_ms)
        window.button(point, False)
        window.look()
