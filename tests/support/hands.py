"""The ways to play, with these verbs for the walkthrough to use.

choose, put, enter    a button, a piece and its place, a field
turn, spin            a lock's dial to a number; any other dial by so many notches
step, set_slider      a choice or a valve by so many; a slider to a value within its range
holding_down          a key, for as long as the `with` lasts
hold_for, poise       a key for exact lengths of time; a function that chooses a thing at once

A browser is given W3C WebDriver actions, which the page cannot tell from a player's.
"""

import contextlib
import re
import time

from selenium.webdriver.common.keys import Keys

from support.audit import Auditor
from support.page import Page
from support.terminal import Terminal

DOWN = {"type": "pointerDown", "button": 0}
UP = {"type": "pointerUp", "button": 0}

# A slider's track, in shares of its box: where it begins and ends, and how far down it lies.
TRACK_START, TRACK_END, TRACK_DEPTH = 0.1, 0.9, 0.68
# The terminal says which key works the thing in focus, unless the line has no room for that.
KEY_HINT = re.compile(r"  (Enter|←→|↑↓ or 0-9): ")
ROOM_FOR_A_HINT = 60


def on_track(box, value, lowest, highest):
    x, y, width, height = box
    across = TRACK_START + (TRACK_END - TRACK_START) * (value - lowest) / (highest - lowest)
    return x + width * across, y + height * TRACK_DEPTH


def timed(down, up, lengths_ms, pause_ms):
    return [action for length_ms in lengths_ms
            for action in (down, {"type": "pause", "duration": length_ms},
                           up, {"type": "pause", "duration": pause_ms})]


def move_to(point):
    return {"type": "pointerMove", "x": round(point[0]), "y": round(point[1]), "duration": 0}


def path(start, end, steps=4):
    return [move_to([a + (b - a) * step / steps for a, b in zip(start, end)])
            for step in range(1, steps + 1)]


class Hands(Page):
    auditor = None

    def audit_screens(self):
        self.auditor = Auditor(self)
        self.audited = set()

    def look(self, screen):
        """Names the screen that is shown, for a player who audits each one once."""
        if self.auditor and screen not in self.audited:
            self.audited.add(screen)
            self.faults += [f"{screen}: {finding}" for finding in self.auditor.findings()]

    def perform(self, *sources):
        self.driver.execute("actions", {"actions": sources})

    def strike(self, *strokes):
        actions = [{"type": kind, "value": key} for kind, key in strokes]
        self.perform({"type": "key", "id": "keyboard", "actions": actions})

    def press(self, *keys):
        self.strike(*[(kind, key) for key in keys for kind in ("keyDown", "keyUp")])

    def press_with(self, modifier, key):
        self.strike(("keyDown", modifier), ("keyDown", key), ("keyUp", key), ("keyUp", modifier))

    def write(self, field, text):
        """Types over what is in a field."""
        self.go_to(field)
        if self.read("document.activeElement.value"):
            self.press_with(Keys.CONTROL, "a")
        self.press(*text)

    def enter(self, field, text):
        self.write(field, text)
        self.press(Keys.ENTER)

    def put(self, piece, place):
        self.choose(piece)
        self.choose(place)

    def is_small(self):
        return self.read("document.documentElement.dataset.layout") != "between"

    def combine(self, item, other):
        """Uses one thing in the pockets on another."""
        if self.is_small():
            self.choose("Pockets")
        self.look("pockets")
        self.put(item, other)
        if self.is_small():
            self.choose("Close")

    def use_tool(self, name):
        if self.is_small() and not self.read("Boolean(control(given[0]))", name):
            self.choose("More")
        self.choose(name)

    def say(self, text):
        if not self.read("Boolean(control('Talk'))"):
            self.choose("Chat")
        self.enter("Talk", text)

    def see_thing(self, label):
        self.see(label)

    def label_of(self, name):
        return self.until("all(`[aria-label^='${given[0]}']`).map(probe.labelOf)[0]", name)

    def gauge(self, name):
        """The number that is drawn on it. A screen reader is told only once a second."""
        return int(self.until("one(`[role=meter][aria-label^='${given[0]}']`)"
                              "?.parentElement.querySelector('.words').textContent", name))

    def await_down(self, name):
        self.until("control(given[0])?.ariaPressed === 'true'", name)

    def see_dial(self, number, value):
        self.until("one(`[aria-label^='Dial ${given[0]}'][aria-valuenow='${given[1]}']`) !== null",
                   number, value)


class Mouse(Hands):
    kind = "mouse"
    puts = 0

    def pointer(self, *actions, number=1):
        return {"type": "pointer", "id": f"{self.kind} {number}",
                "parameters": {"pointerType": self.kind}, "actions": actions}

    def place_of(self, name):
        return self.until("aim(given[0])", name)

    def tap(self, point):
        self.perform(self.pointer(move_to(point), DOWN, UP))

    def slide(self, start, end):
        self.perform(self.pointer(move_to(start), DOWN, *path(start, end), UP))

    def choose(self, name):
        self.tap(self.place_of(name))

    def go_to(self, field):
        self.choose(field)
        self.until("document.activeElement === control(given[0])", field)

    def drag(self, piece, place):
        """A place may be usable only while something is carried, so it is found by its label."""
        start = self.place_of(piece)
        self.slide(start, self.middle_of(f"[data-node][aria-label^='{place}']"))

    def aim_at(self, name):
        """While a tool waits for its place."""
        self.tap(self.middle_of(f"[data-aim][aria-label*='{name}']"))

    def put(self, piece, place):
        """Drags, and chooses one and then the other, by turns."""
        self.puts += 1
        (self.drag if self.puts % 2 else super().put)(piece, place)

    def turn(self, number, value):
        for _ in range(min(value, 10 - value)):
            self.choose(f"Dial {number}: {'up' if value <= 5 else 'down'}")

    def step(self, name, by):
        self.until("control(given[0])", name)
        is_choice = self.read("Boolean(control(given[0]))", f"{name}: next")
        ways = ("previous", "next") if is_choice else ("down", "up")
        for _ in range(abs(by)):
            self.choose(f"{name}: {ways[by > 0]}")

    spin = step

    def set_slider(self, name, value, lowest, highest):
        self.place_of(name)
        box = self.read("(({x, y, width, height}) => [x, y, width, height])"
                        "(control(given[0]).getBoundingClientRect())", name)
        self.tap(on_track(box, value, lowest, highest))

    def poise(self, name):
        point = self.place_of(name)
        return lambda: self.tap(point)

    @contextlib.contextmanager
    def holding_down(self, name):
        with self.pressing(self.place_of(name)):
            self.await_down(name)
            yield

    @contextlib.contextmanager
    def pressing(self, point, *moves):
        self.perform(self.pointer(move_to(point), DOWN, *moves))
        yield
        if self.kind == "mouse":  # WebKit's driver lifts no button when it clears its state
            self.perform(self.pointer(UP))
        self.driver.execute("clearActionState")  # chromedriver drops a lone pointerUp

    def hold_for(self, name, lengths_ms, pause_ms):
        self.perform(self.pointer(move_to(self.place_of(name)),
                                  *timed(DOWN, UP, lengths_ms, pause_ms)))

    def open_menu_at(self, point):
        self.perform(self.pointer(move_to(point), {**DOWN, "button": 2}, {**UP, "button": 2}))


class Finger(Mouse):
    kind = "touch"

    def turn(self, number, value):
        if not self.read("one('.number-pad') !== null"):
            self.choose("Numbers")
            self.look("number pad")
        self.choose(f"Dial {number}: up")
        self.choose(str(value))

    def open_menu_at(self, point):
        with self.holding(point):
            self.until("one('.press-menu') !== null")

    @contextlib.contextmanager
    def holding(self, point):
        self.read("probe.presses.areHeld = true")
        self.perform(self.pointer(move_to(point), DOWN))
        yield
        self.driver.execute("clearActionState")  # chromedriver drops a lone pointerUp
        self.read("probe.presses.areHeld = false")

    def spread(self, middle, first_gap, last_gap):
        x, y = middle
        fingers = []
        for number, side in ((1, -0.5), (2, 0.5)):
            start, end = (x + side * first_gap, y), (x + side * last_gap, y)
            fingers.append(self.pointer(move_to(start), DOWN, *path(start, end), UP, number=number))
        self.perform(*fingers)


class Keyboard(Hands):
    def go_to(self, name):
        """Tabs, whichever way it lies, until the focus is on it."""
        for _ in range(60):
            way = self.until("""((target) => target && (
                target === document.activeElement ? "here"
                : target.compareDocumentPosition(document.activeElement) & 4 ? "back" : "on"
            ))(control(given[0]))""", name)
            if way == "here":
                return
            if way == "back":
                self.press_with(Keys.SHIFT, Keys.TAB)
            else:
                self.press(Keys.TAB)
        raise AssertionError(f"Tab does not reach {name!r} in:\n{self.words()}")

    def choose(self, name):
        self.go_to(name)
        self.press(Keys.ENTER)

    def turn(self, number, value):
        self.go_to(f"Dial {number}")
        self.press(str(value - 1), Keys.ARROW_UP)

    def spin(self, name, by):
        self.go_to(name)
        self.press(*[Keys.ARROW_UP if by > 0 else Keys.ARROW_DOWN] * abs(by))

    def step(self, name, by):
        self.go_to(name)
        self.press(*[Keys.ARROW_RIGHT if by > 0 else Keys.ARROW_LEFT] * abs(by))

    def set_slider(self, name, value, lowest, highest):
        self.go_to(name)
        self.press(Keys.HOME, *[Keys.ARROW_RIGHT] * (value - lowest))

    def poise(self, name):
        self.go_to(name)
        return lambda: self.press(Keys.ENTER)

    @contextlib.contextmanager
    def holding_down(self, name):
        self.go_to(name)
        self.strike(("keyDown", " "))
        self.await_down(name)
        yield
        self.strike(("keyUp", " "))

    def hold_for(self, name, lengths_ms, pause_ms):
        self.go_to(name)
        down, up = ({"type": kind, "value": " "} for kind in ("keyDown", "keyUp"))
        self.perform({"type": "key", "id": "keyboard",
                      "actions": timed(down, up, lengths_ms, pause_ms)})


class Switch(Hands):
    """Space, and nothing else. It counts what that would cost a player in the Attic."""

    presses = 0

    def turn_on(self):
        self.read("scanner.takeClock()")
        self.strike(("keyDown", " "))
        self.until("one('[data-scanned]') !== null")
        self.strike(("keyUp", " "))
        self.presses += 1

    def turn_on_in_settings(self):
        """Spares the three seconds of holding."""
        self.read("scanner.takeClock()")
        for name in ("Accessibility", "One switch"):
            self.read("control(given[0]).focus()", name)
            self.press(Keys.ENTER)
        self.choose("Back")

    def seconds_spent(self):
        """Watching the frame move, and half a step to answer it with each press."""
        return self.read("scanner.waitedMs + given[0] * scanner.paceMs / 2", self.presses) / 1000

    def choose(self, name):
        target = self.until("control(given[0])", name)
        for _ in range(8):
            assert self.read("scanner.reach(given[0])", target), f"{name!r} is never framed"
            self.read("void (scanner.target = given[0])", target)
            self.press(" ")
            self.presses += 1
            if self.read("scanner.lastUsed === scanner.target ||"
                         "(scanner.target.type === 'text' && one('.letters') !== null)"):
                return
        raise AssertionError(f"the switch does not get to {name!r} in:\n{self.words()}")

    def enter(self, field, text):
        self.choose(field)
        self.look("letters")
        for letter in text.capitalize():
            self.choose("Space" if letter == " " else letter)
        self.choose("Done")

    def turn(self, number, value):
        for _ in range(value):
            self.choose(f"Dial {number}")


class UnhurriedSwitch(Hands):
    """Waits for the frame in real time, and presses no more than three times a second."""

    def frame(self, name):
        """Goes into whatever holds it, until the frame is on it alone."""
        while self.until("control(given[0])?.hasAttribute('data-scanned') &&"
                         "all('[data-scanned]').length", name) > 1:
            self.push()

    def push(self):
        self.press(" ")
        time.sleep(1 / 3)

    def choose(self, name):
        self.frame(name)
        self.push()

    def poise(self, name):
        self.frame(name)
        return self.push

    def set_slider(self, name, value, lowest, highest):
        self.choose(name)
        while self.read("control(given[0])?.ariaValueNow", name) not in (str(value), None):
            self.push()


class TerminalHands(Terminal):
    combine = Terminal.put
    see_thing = Terminal.go_to  # only the thing with the focus is put into words

    def look(self, screen):
        """The audits are of pages."""

    def reach(self, name):
        """Goes to it once it can be used: here, the focus also rests on what cannot."""
        def is_usable(focus):
            is_on_stage = focus.startswith("▸ ")  # a page's lines are indented
            return KEY_HINT.search(focus) or not is_on_stage or len(focus) > ROOM_FOR_A_HINT

        self.go_to(name, is_usable)

    def choose(self, name):
        self.reach(name)
        self.press("Enter")

    def label_of(self, name):
        self.go_to(name)
        return self.focus()

    def gauge(self, name):
        return int(self.match(rf"(?s){name}.*?╰─+ (\d+) ─+╯")[1])

    def spin(self, name, by):
        self.reach(name)
        self.press(*["Up" if by > 0 else "Down"] * abs(by))

    def step(self, name, by):
        self.reach(name)
        self.press(*["Right" if by > 0 else "Left"] * abs(by))

    def set_slider(self, name, value, lowest, highest):
        self.reach(name)
        self.press(*["Left"] * (highest - lowest), *["Right"] * (value - lowest))

    def poise(self, name):
        self.reach(name)
        return lambda: self.press("Enter")

    @contextlib.contextmanager
    def holding_down(self, name):
        """A terminal reports no release, so one Enter puts a key down, and the next lets it go."""
        self.choose(name)
        self.see("Enter: let go")
        yield
        self.press("Enter")

    def hold_for(self, name, lengths_ms, pause_ms):
        """No repaint is waited for, as that would lengthen the beats."""
        self.reach(name)
        for length_ms in lengths_ms:
            for span_ms in (length_ms, pause_ms):
                self.tmux.run("send-keys", "Enter")
                time.sleep(span_ms / 1000)

    def turn(self, number, value):
        self.go_to(f"Dial {number}")
        self.press(str(value))

    def see_dial(self, number, value):
        drums = " .* ".join(str(value) if dial == number else r"\d" for dial in range(1, 5))
        self.match(f" {drums} ")
