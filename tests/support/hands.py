"""The ways to play: each has `choose`, `put`, `enter` and `turn`, for the walkthrough to use.

A browser is given W3C WebDriver actions, which the page cannot tell from a player's.
"""

import contextlib

from selenium.webdriver.common.keys import Keys

from support.audit import Auditor
from support.page import Page
from support.terminal import Terminal

DOWN = {"type": "pointerDown", "button": 0}
UP = {"type": "pointerUp", "button": 0}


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


class Switch(Hands):
    """Space, and nothing else. It counts what that would cost a player."""

    presses = 0

    def turn_on(self):
        self.read("scanner.takeClock()")
        self.strike(("keyDown", " "))
        self.until("one('[data-scanned]') !== null")
        self.strike(("keyUp", " "))
        self.presses += 1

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


class TerminalHands(Terminal):
    combine = Terminal.put
    see_thing = Terminal.go_to  # only the thing with the focus is put into words

    def look(self, screen):
        """The audits are of pages."""

    def turn(self, number, value):
        self.go_to(f"Dial {number}")
        self.press(str(value))

    def see_dial(self, number, value):
        drums = " .* ".join(str(value) if dial == number else r"\d" for dial in range(1, 5))
        self.match(f" {drums} ")
