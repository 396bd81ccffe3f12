"""The ways to play in a window, for the walkthrough to use, as support/hands.py has for a page."""

import collections
import contextlib
import itertools

from support.display import LEFT, WHEEL_DOWN, WHEEL_UP
from support.hands import on_track
from support.window import Window, box_of, find, holds, middle_of

MOST_STEPS = 120
DIRECTIONS = {"up": (0, -1), "down": (0, 1), "left": (-1, 0), "right": (1, 0)}
# The description does not tell a dial, which turns up and down, from what is stepped across.
DIALS = ("dial.", "gear.", "prism.")


def identity(target):
    return target["kind"], target.get("id") or target["label"]


def between(start, end, steps=4):
    return [[a + (b - a) * step / steps for a, b in zip(start, end)]
            for step in range(1, steps + 1)]


class WindowHands(Window):
    def press(self, *keys):
        self.client.press(*keys)

    def type(self, text):
        self.await_typing()
        self.client.type(text)

    def write(self, field, text):
        """Types over what is in a field."""
        self.start_typing(field)
        self.await_typing()
        self.press("ctrl+a")
        self.type(text)

    def start_typing(self, field):
        if not (self.pane()["typing"] and self.focus()["label"].startswith(field)):
            self.choose(field)

    def enter(self, field, text):
        self.write(field, text)
        self.press("Return")

    def say(self, text):
        if not find(self.pane(), "Talk"):
            self.choose("Chat")
        self.enter("Talk", text)

    def put(self, piece, place):
        self.choose(piece)
        self.choose(place)

    def combine(self, item, other):
        self.look("pockets")
        self.put(item, other)

    def await_down(self, name):
        self.until(lambda pane: find(pane, name)["value"] == 1, f"{name!r} to be down")

    def work_for(self, work, lengths_ms, pause_ms):
        """`work` takes the display, and whether the key or button is to be down."""
        with self.client.taking(2 * len(lengths_ms)) as display:
            for length_ms in lengths_ms:
                for is_down, span_ms in ((True, length_ms), (False, pause_ms)):
                    work(display, is_down)
                    display.wait(span_ms)


class WindowMouse(WindowHands):
    """Its points are measured from the window's corner."""

    puts = 0

    def on_screen(self, point):
        pane = self.pane()
        return pane["x"] + point[0], pane["y"] + point[1]

    def move(self, point):
        self.client.display.move(self.on_screen(point))
        self.client.display.send()

    def tap(self, point, button=LEFT):
        with self.client.taking(1 if button in (WHEEL_UP, WHEEL_DOWN) else 2) as display:
            display.move(self.on_screen(point))
            display.button(button, True)
            display.button(button, False)

    @contextlib.contextmanager
    def holding(self, point):
        with self.client.taking(1) as display:
            display.move(self.on_screen(point))
            display.button(LEFT, True)
        yield
        with self.client.taking(1) as display:
            display.button(LEFT, False)

    def slide(self, start, end):
        with self.holding(start):
            for point in between(start, end):
                self.move(point)

    def scroll(self, area, is_down):
        self.tap(middle_of(area), WHEEL_DOWN if is_down else WHEEL_UP)

    def bring_into_sight(self, name, is_usable=True):
        """Gives the window at rest, and the target in it."""
        def at_rest(pane):
            target = pane["settled"] and find(pane, name, is_usable)
            return target and (pane, target)

        for _ in range(MOST_STEPS):
            pane, target = self.until(at_rest, f"a target {name!r}")
            if target["height"] >= min(target["whole"]["height"], 24) or "scroller" not in target:
                return pane, target
            scroller = next(other for other in pane["targets"] if other["kind"] == "scroll"
                            and other["scroller"] == target["scroller"])
            self.scroll(scroller, target["whole"]["y"] > scroller["y"])
        raise AssertionError(f"scrolling does not reach {name!r}:\n{self.client.describe()}")

    def place_of(self, name, is_usable=True):
        """Its middle, or else a point of it that nothing else covers."""
        pane, target = self.bring_into_sight(name, is_usable)
        above = [other for other in pane["targets"][pane["targets"].index(target) + 1:]
                 if other["usable"] and other.get("id", "") != target.get("id")]
        x, y, width, height = box_of(target)
        for across, down in itertools.product((0.5, 0.1, 0.9), repeat=2):
            point = x + across * width, y + down * height
            if not any(holds(other, point) for other in above):
                return point
        return middle_of(target)

    def arrow_of(self, name, way):
        """A choice's "Next" or "Previous", or that half of a dial."""
        pane, target = self.bring_into_sight(name)
        return middle_of(next(other for other in pane["targets"]
                              if (other.get("id"), other["label"]) == (target["id"], way)))

    def choose(self, name):
        control, _, way = name.rpartition(": ")
        is_arrow = way in ("next", "previous")
        self.tap(self.arrow_of(control, way.capitalize()) if is_arrow else self.place_of(name))

    def drag(self, piece, place):
        """A place may be usable only while something is carried."""
        self.slide(self.place_of(piece), self.place_of(place, is_usable=False))

    def put(self, piece, place):
        """Drags, and chooses one and then the other, by turns."""
        self.puts += 1
        (self.drag if self.puts % 2 else super().put)(piece, place)

    def turn(self, number, value):
        for _ in range(min(value, 10 - value)):
            self.choose(f"Dial {number}: {'next' if value <= 5 else 'previous'}")

    def step(self, name, by):
        for _ in range(abs(by)):
            self.choose(f"{name}: {'next' if by > 0 else 'previous'}")

    spin = step

    def set_slider(self, name, value, lowest, highest):
        _, target = self.bring_into_sight(name)
        self.tap(on_track(box_of(target), value, lowest, highest))

    def poise(self, name):
        point = self.place_of(name)
        return lambda: self.tap(point)

    @contextlib.contextmanager
    def holding_down(self, name):
        with self.holding(self.place_of(name)):
            self.await_down(name)
            yield

    def hold_for(self, name, lengths_ms, pause_ms):
        self.move(self.place_of(name))
        self.work_for(lambda display, is_down: display.button(LEFT, is_down), lengths_ms, pause_ms)


class WindowFinger(WindowMouse):
    """It needs a client with gadgets."""

    def touch(self, *touches):
        """Each is a finger's number, "down", "move" or "up", and a point."""
        pane = self.pane()
        commands = [f"{what} {finger} {x / pane['width']} {y / pane['height']}"
                    for finger, what, (x, y) in touches]
        self.client.work_gadget(sum(what != "move" for _, what, _ in touches), *commands)

    def tap(self, point):
        self.touch((1, "down", point), (1, "up", point))

    @contextlib.contextmanager
    def holding(self, point):
        self.touch((1, "down", point))
        yield
        self.touch((1, "up", point))

    def slide(self, start, end):
        moves = [(1, "move", point) for point in between(start, end)]
        self.touch((1, "down", start), *moves, (1, "up", end))

    def scroll(self, area, is_down):
        x, y = middle_of(area)
        self.slide((x, y), (x, y + area["height"] * (-0.4 if is_down else 0.4)))

    def spread(self, middle, first_gap, last_gap):
        def both(what, gap):
            return [(finger, what, (middle[0] + side * gap, middle[1]))
                    for finger, side in ((1, -0.5), (2, 0.5))]

        moves = [move for gap, in between([first_gap], [last_gap]) for move in both("move", gap)]
        self.touch(*both("down", first_gap), *moves, *both("up", last_gap))


class Steering(WindowHands):
    """Plays by moving the focus. `do` takes a direction, "part" or "choose"."""

    def ways_from(self, here, goal):
        """The likeliest first. None is one that would turn what has the focus."""
        if here["part"] != goal["part"]:
            return ["part"]
        ways = list(DIRECTIONS)
        if here["kind"] in ("turn", "slide"):
            ways = ways[2:] if here.get("id", "").startswith(DIALS) else ways[:2]
        (from_x, from_y), (to_x, to_y) = middle_of(here["whole"]), middle_of(goal["whole"])
        return sorted(ways, key=lambda way: DIRECTIONS[way][0] * (from_x - to_x)
                      + DIRECTIONS[way][1] * (from_y - to_y))

    def go_to(self, name):
        """As a player would: towards it, and by another way if that has led round in a circle."""
        tried = collections.Counter()
        for _ in range(MOST_STEPS):
            goal, here = self.target(name), self.focus()
            if identity(here) == identity(goal):
                return
            way = min(self.ways_from(here, goal), key=lambda way: tried[identity(here), way])
            tried[identity(here), way] += 1
            self.do(way)
        raise AssertionError(f"the focus does not reach {name!r}:\n{self.client.describe()}")

    def choose(self, name):
        self.go_to(name)
        self.do("choose")

    def turn(self, number, value):
        self.go_to(f"Dial {number}")
        for _ in range(min(value, 10 - value)):
            self.do("up" if value <= 5 else "down")

    def spin(self, name, by):
        self.go_to(name)
        for _ in range(abs(by)):
            self.do("up" if by > 0 else "down")

    def step(self, name, by):
        self.go_to(name)
        for _ in range(abs(by)):
            self.do("right" if by > 0 else "left")

    def set_slider(self, name, value, lowest, highest):
        self.step(name, value - self.target(name)["value"])

    def poise(self, name):
        self.go_to(name)
        return lambda: self.do("choose")


class KeySteering(Steering):
    """Its `keys` name the key for each intent."""

    def do(self, intent):
        self.press(self.keys[intent])

    @contextlib.contextmanager
    def holding_down(self, name):
        self.go_to(name)
        with self.client.holding(self.keys["choose"]):
            self.await_down(name)
            yield

    def hold_for(self, name, lengths_ms, pause_ms):
        self.go_to(name)
        self.work_for(lambda display, is_down: display.key(self.keys["choose"], is_down),
                      lengths_ms, pause_ms)


class WindowKeys(KeySteering):
    """The whole keyboard."""

    keys = {"up": "Up", "down": "Down", "left": "Left", "right": "Right", "part": "F6",
            "choose": "Return", "back": "Escape", "next": "Tab", "previous": "shift+Tab"}

    def ways_from(self, here, goal):
        if here["part"] != goal["part"]:
            return ["part"]
        order = [identity(target) for target in self.pane()["targets"]]
        return ["next" if order.index(identity(here)) < order.index(identity(goal)) else "previous"]

    def start_typing(self, field):
        self.go_to(field)

    def turn(self, number, value):
        self.go_to(f"Dial {number}")
        self.press(str(value - 1), "Up")


class LeftHalf(KeySteering):
    keys = {"up": "w", "down": "s", "left": "a", "right": "d", "part": "e", "choose": "space",
            "back": "q", "point": "f"}


class RightHalf(KeySteering):
    keys = {"up": "Up", "down": "Down", "left": "Left", "right": "Right", "part": "l",
            "choose": "Return", "back": "BackSpace", "point": "p"}


class WindowPad(Steering):
    """A virtual controller, for a client with gadgets. It uses the pad and the stick by turns."""

    buttons = {"up": "dpup", "down": "dpdown", "left": "dpleft", "right": "dpright",
               "part": "rightshoulder", "choose": "a", "back": "b", "point": "x", "talk": "y",
               "menu": "start", "pass": "back"}
    slot = None
    moves = 0

    def plug_in(self, slot=0):
        self.slot = slot
        self.client.work_gadget(1, f"plug {slot}")

    def unplug(self):
        self.client.work_gadget(1, f"unplug {self.slot}")

    def flick(self, stick, direction):
        across, down = DIRECTIONS[direction]
        axis = f"axis {self.slot} {stick}{'x' if across else 'y'}"
        self.client.work_gadget(2, f"{axis} {30000 * (across + down)}", f"{axis} 0")

    def do(self, intent):
        self.moves += intent in DIRECTIONS
        if intent in DIRECTIONS and self.moves % 2:
            self.flick("left", intent)
        else:
            button = f"button {self.slot} {self.buttons[intent]}"
            self.client.work_gadget(2, f"{button} 1", f"{button} 0")

    def spell(self, text):
        for letter in text.capitalize():
            self.choose("Space" if letter == " " else letter)
        self.choose("Done")

    def enter(self, field, text):
        self.choose(field)
        self.look("letters")
        self.spell(text)


class TakingTurns:
    """One of two who pass a window back and forth, with the same `hands`.

    Whatever they are asked to do or see, they first have the screen passed to them.
    """

    def __init__(self, hands, name):
        self.hands = hands
        self.name = name

    def take_screen(self):
        """What has no way to be passed, such as the ending, is for both to see."""
        while True:
            pane = self.hands.pane()
            if find(pane, "Lift the curtain"):
                self.hands.look("curtain")
                self.hands.choose("Lift the curtain")
            elif find(pane, f"Pass to {self.name}"):
                self.hands.choose(f"Pass to {self.name}")
                self.hands.see(f"{self.name}, take the screen")
            else:
                return

    @contextlib.contextmanager
    def holding_down(self, name):
        """In one window, a hold stays on until it is chosen again."""
        self.choose(name)
        self.await_down(name)
        yield
        self.choose(name)

    def __getattr__(self, name):
        self.take_screen()
        return getattr(self.hands, name)
