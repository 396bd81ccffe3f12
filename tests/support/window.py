"""Reading one player's window: its words, its targets and its pixels."""

import re

from support.server import until

STAGE, READING, POCKETS, TOOLS, DRAWER = range(1, 6)
DIRECTION_MARKS = re.compile("[\u200e\u2068\u2069]")


def box_of(area):
    return area["x"], area["y"], area["width"], area["height"]


def middle_of(area):
    return area["x"] + area["width"] / 2, area["y"] + area["height"] / 2


def holds(area, point):
    x, y, width, height = box_of(area)
    return x <= point[0] < x + width and y <= point[1] < y + height


def words_of(pane):
    """All that is written, and then the name of each thing, as pointing at it would give."""
    texts = [" ".join(pane["words"]), *(target["label"] for target in pane["targets"])]
    return " ".join(DIRECTION_MARKS.sub("", " | ".join(texts)).split())


def find(pane, name, is_usable=True):
    """The target with this name or id, or else the first whose name starts so."""
    targets = [target for target in pane["targets"] if target["usable"] or not is_usable]
    named = (target for target in targets if name in (target["label"], target.get("id")))
    return next(named, None) or next(
        (target for target in targets if target["label"].startswith(name)), None)


def share_changed(before, after):
    """Of the pixels, those that an eye could tell apart."""
    return (abs(before.astype(int) - after).max(axis=2) > 24).mean()


class Window:
    """`on_look` is called with the player and the screen's name, at each `look`."""

    def __init__(self, client, number=0, on_look=None):
        self.client = client
        self.number = number
        self.on_look = on_look
        self.last_seen = 0

    def pane_in(self, frame):
        """This player's part of a description, or None."""
        windows = frame["windows"]
        return windows[self.number] if self.number < len(windows) else None

    def until(self, condition, what):
        """What the condition gives for the window as it now is, once that is true."""
        def result():
            pane = self.pane_in(self.client.frames[-1])
            return pane and condition(pane)

        return self.client.until(result, what)

    def pane(self):
        return self.until(lambda pane: pane, "the window")

    def words(self):
        return words_of(self.pane())

    def see(self, *texts):
        """In one frame, which is no earlier than the last input or the last thing seen."""
        frames = self.client.frames
        self.last_seen = max(self.last_seen, self.client.last_input)

        def is_seen():
            for self.last_seen in range(self.last_seen, len(frames)):
                pane = self.pane_in(frames[self.last_seen])
                if pane and all(text in words_of(pane) for text in texts):
                    return True
            return False

        self.client.until(is_seen, repr(texts))

    def see_no(self, text):
        self.until(lambda pane: text not in words_of(pane), f"{text!r} to go")

    def see_thing(self, label):
        self.see(label)

    def label_of(self, name):
        return self.target(name, is_usable=False)["label"]

    def gauge(self, name):
        """The number that is drawn on it, which is the only bare one in the window."""
        def number(pane):
            return find(pane, name, False) and next(filter(str.isdigit, pane["words"]), None)

        return int(self.until(number, f"a number on {name!r}"))

    def see_dial(self, number, value):
        self.until(lambda pane: (find(pane, f"Dial {number}", False) or {}).get("value") == value,
                   f"dial {number} to be at {value}")

    def match(self, pattern):
        return self.until(lambda pane: re.search(pattern, words_of(pane)), repr(pattern))

    def target(self, name, is_usable=True):
        return self.until(lambda pane: find(pane, name, is_usable), f"a target {name!r}")

    def focus(self):
        def focused(pane):
            return next((target for target in pane["targets"] if target["focused"]), None)

        return self.until(focused, "a focus")

    def await_typing(self, is_typing=True):
        self.until(lambda pane: pane["typing"] == is_typing, f"typing to be {is_typing}")

    def pixels(self, area=None):
        """Of the window or a part of it, once every picture is painted and has come to rest."""
        pane = self.until(lambda pane: pane["sharp"] and pane["settled"] and pane, "the pictures")
        x, y, width, height = box_of(area or {**pane, "x": 0, "y": 0})
        return self.client.display.pixels(pane["x"] + x, pane["y"] + y, width, height)

    def see_pixels(self, area, condition):
        """For a change that the description does not tell of."""
        until(lambda: condition(self.pixels(area)))

    def look(self, screen):
        if self.on_look:
            self.on_look(self, screen)
