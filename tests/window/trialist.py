"""Playing Trials in a window, from what is on its screen and by whichever hands are given."""

import time

import numpy

from support import trials
from support.server import PATIENCE_SECONDS
from support.window import middle_of

TITLES = dict(zip(trials.KINDS, ("Memory", "Association", "Timing", "Risk", "Resource Balance",
                                 "Signal Filter")))
# From a frame's drawing to its being read here, and how long the bead runs on at Hard.
SIGHT_SECONDS = 0.012
RUN_ON_SECONDS = 0.05
TOP_NOTCH = 40


def progress_file(home):
    return home / ".local/share/escape-together/trials.save"


def store(home, save):
    progress_file(home).parent.mkdir(parents=True, exist_ok=True)
    progress_file(home).write_bytes(save)


def things(pane, kind):
    """The targets whose nodes are numbered ones of this kind."""
    return [target for target in pane["targets"] if target.get("id", "").startswith(kind + ".")]


def thing(pane, node):
    return next((target for target in pane["targets"] if target.get("id") == node), None)


def name_of(target):
    return target["label"].partition(":")[0]


def is_running(pane):
    return (thing(pane, "tools.pause") or {}).get("usable")


class Trialist:
    """Risk alone is played with inside knowledge, as its screen leaves the outcome to chance."""

    def __init__(self, hands, escape):
        self.hands = hands
        self.client = hands.client
        self.escape = escape
        self.tier = None

    def open(self, kind):
        self.hands.choose(TITLES[kind])
        self.hands.see("How to play")
        self.tier = next(word for word in self.hands.pane()["words"] if word in trials.TIERS)
        if thing(self.hands.pane(), "fifth"):
            self.hands.look("a fifth token")
            self.hands.choose("Discard")
            self.hands.choose("Yes")
        self.hands.look("preparing")

    def play(self, kind):
        """From the cabinet and back to it. Gives the tier, and whether it was won."""
        self.open(kind)
        self.hands.choose("Begin")
        getattr(self, "play_" + kind)()
        self.hands.until(lambda pane: not is_running(pane), "the verdict")
        self.hands.look("verdict")
        self.hands.target("Cabinet")
        is_won = "Well played" in self.hands.words()
        self.hands.look("result")
        self.hands.choose("Cabinet")
        return self.tier, is_won

    def panes(self):
        """Each frame of the trial, from its first."""
        index = self.client.last_input
        while True:
            self.client.until(lambda: index < len(self.client.frames), "another frame")
            pane = self.hands.pane_in(self.client.frames[index])
            if not is_running(pane):
                return
            yield pane
            index += 1

    def play_memory(self):
        order = {}
        for pane in self.panes():
            if things(pane, "shown") and things(pane, "shown")[0]["id"] not in order:
                self.hands.look("playing")
            order |= {shown["id"]: shown["label"] for shown in things(pane, "shown")}
            if things(pane, "charm")[0]["usable"]:
                break
        for name in order.values():
            if "ghost" not in name:
                self.hands.choose(name)

    def play_association(self):
        self.hands.look("playing")
        pane = self.hands.pane()
        cards = {name_of(card): card for card in things(pane, "card")}
        prompts = [name_of(envelope) for envelope in things(pane, "envelope")]
        for prompt, answer in zip(prompts, trials.answers_to(prompts, cards)):
            if cards[answer]["usable"]:
                self.hands.put(answer, prompt)
        self.hands.choose("Check")

    def play_risk(self):
        self.hands.look("playing")
        card = trials.winning_card(self.escape, progress_file(self.client.home).read_bytes())
        self.hands.choose(card)

    def play_resource_balance(self):
        self.hands.target("Tuning")
        self.hands.look("playing")
        for place, slider in enumerate(things(self.hands.pane(), "slider")):
            lifts = 0 if self.tier == "Easy" else 2 - place
            aim = sum(trials.band_of(slider["label"])) // 2 - lifts * trials.LIFT
            # One that is left where it is has not been taken up, and lifts nothing.
            is_there = thing(self.hands.pane(), slider["id"])["value"] == aim
            if is_running(self.hands.pane()):
                self.hands.set_slider(slider["id"], aim + is_there, 0, TOP_NOTCH)

    def play_signal_filter(self):
        """At Hard it lets each have the time to change colour."""
        catch = self.hands.poise("Catch")
        wanted = name_of(thing(self.hands.pane(), "wanted"))
        seen = set()
        for pane in self.panes():
            for insect in things(pane, "insect"):
                if insect["id"] not in seen and name_of(insect) == wanted:
                    seen.add(insect["id"])
                    self.hands.look("playing")
                    time.sleep(0.65 if self.tier == "Hard" else 0)
                    now = thing(self.hands.pane(), insect["id"])
                    if now and name_of(now) == wanted and "paper" not in now["label"]:
                        catch()

    def bead_place(self, pane, gold):
        """How far it is to the right of the gold window's middle: it is all that is teal there."""
        row = self.client.display.pixels(pane["x"], pane["y"] + gold["y"] + gold["height"] // 2,
                                         pane["width"], 1)[0].astype(int)
        teal = numpy.flatnonzero((row[:, 1] - row[:, 0] > 30) & (row[:, 1] > 110))
        return (teal[0] + teal[-1]) / 2 - middle_of(gold)[0] if len(teal) else None

    def crossings(self, count):
        """The moments at which the bead is first seen on the other side of the middle."""
        pane = self.hands.pane()
        moments, side = [], -1
        end = time.monotonic() + PATIENCE_SECONDS
        while len(moments) < count:
            assert time.monotonic() < end, "the bead does not cross the gold window"
            place = self.bead_place(pane, thing(pane, "window"))
            if place is not None and place * side < 0:
                moments.append(time.monotonic())
                side = -side
            time.sleep(0.002)
        return moments

    def play_timing(self):
        """It watches three passes, and rings when the fourth is due."""
        stop = self.hands.poise("Stop")
        self.hands.look("playing")
        first, second, third = self.crossings(3)
        due = second + third - first - SIGHT_SECONDS - RUN_ON_SECONDS * (self.tier == "Hard")
        time.sleep(max(due - time.monotonic(), 0))
        stop()
