"""Effects that are notes. All but the motto keep to F, G, A, C and D, to sit with the music."""

from .audio import Audio, Random, faded, mix, normalised, samples
from .foley import click, pick_up
from .instruments import Stroke, play
from .materials import GLASS, WOOD, knock, rustle, struck
from .score import hertz_of, pitch_of


def run(instrument: str, notes: str, step: float, ring: float, velocity: float = 64) -> Audio:
    """Notes `step` seconds apart, which all die away `ring` seconds after the last."""
    names = notes.split()
    seconds = step * (len(names) - 1) + ring
    strokes = [Stroke(index * step, seconds - index * step, pitch_of(name), velocity)
               for index, name in enumerate(names)]
    return normalised(faded(play(instrument, strokes)[:samples(seconds)], 0.002, ring * 0.8))


def glass(notes: str, step: float, ring: float, attack: float = 0.005) -> Audio:
    return mix(*((index * step, struck(GLASS, hertz_of(pitch_of(name)), ring, attack))
                 for index, name in enumerate(notes.split())))


def highlight(_: Random) -> Audio:
    return glass("C6", 0, 0.4, attack=0.012)


def ping(_: Random) -> Audio:
    return mix((0, glass("A5", 0, 1)), (0.19, 0.3 * glass("A5", 0, 0.8)))


def message(_: Random) -> Audio:
    return glass("C5 F5", 0.11, 0.7)


def notice(_: Random) -> Audio:
    return run("harp", "F4 C5", 0.025, 0.9)


def marker(random: Random) -> Audio:
    return mix((0, 0.7 * knock(random, WOOD, 520, 0.06)), (0.02, glass("D6", 0, 0.6)))


def music_box_notes(_: Random) -> Audio:
    """The waltz's motto, in its own rhythm."""
    return mix((0, 0.85 * run("music_box", "A5", 0, 2.2)), (0.9, run("music_box", "F6", 0, 1.2)),
               (1.37, 0.9 * run("music_box", "E6", 0, 1.8)))


def piece_locked(random: Random) -> Audio:
    return mix((0, 0.5 * click(random, 1397)), (0.04, run("celesta", "F5 A5 C6", 0.1, 1)))


def ink(random: Random) -> Audio:
    return mix((0, 0.12 * rustle(random, 0.5, 1200, 3000, [0.5, 1, 0], 0.2)),
               (0, glass("G5 A5 D6", 0.13, 1.2, attack=0.05)))


def item_found(random: Random) -> Audio:
    return mix((0, 0.35 * pick_up(random)), (0.08, run("celesta", "C5 A5 F6", 0.09, 1.1)))


def items_combined(_: Random) -> Audio:
    """Two voices close in on one note."""
    return mix((0, run("harp", "C4 D4 F4", 0.14, 1.1)),
               (0, 0.7 * run("celesta", "A5 G5 F5", 0.14, 1.1)))


def discovery(_: Random) -> Audio:
    return mix((0, run("harp", "D4 A4 D5 F5", 0.07, 1.3)),
               (0.32, 0.6 * run("celesta", "A5 D6", 0.16, 1.1)))


def hint(_: Random) -> Audio:
    return run("celesta", "D5 G5", 0.16, 1, 52)


def answer(_: Random) -> Audio:
    return run("celesta", "D5 G5 F5", 0.16, 1, 52)


def ready(_: Random) -> Audio:
    return run("harp", "A4 C5", 0.14, 0.8)


def swapped(_: Random) -> Audio:
    """Two voices change places."""
    return mix((0, run("harp", "F4 A4 C5", 0.15, 0.9)),
               (0, 0.7 * run("celesta", "C6 A5 F5", 0.15, 0.9)))


def arrived(_: Random) -> Audio:
    return run("harp", "F4 A4 C5 F5", 0.09, 1.1)


def departed(_: Random) -> Audio:
    return run("harp", "C5 A4 D4", 0.18, 1.1, 52)


def paused(_: Random) -> Audio:
    return run("piano", "C5 G4", 0.15, 0.8, 42)


def resumed(_: Random) -> Audio:
    return run("piano", "G4 C5", 0.15, 0.8, 46)


def farewell(_: Random) -> Audio:
    return mix((0, run("music_box", "C6 A5 F5", 0.26, 1.4)),
               (0.52, 0.6 * run("harp", "F3 C4 A4", 0.04, 1.3, 50)))


def puzzle_solved(random: Random) -> Audio:
    return mix((0, 1.3 * click(random, 1047)),
               (0.1, 0.6 * run("harp", "C4 F4 A4 C5 F5", 0.04, 1.8, 78)),
               (0.3, run("piano", "F2 C3 A3 F4 C5 A5", 0.008, 2.4, 78)),
               (0.24, 0.45 * run("violins", "F3 C4 A4 F5", 0, 2.2, 76)),
               (0.42, 0.4 * run("celesta", "A5 C6 F6", 0.09, 1.7)))


def room_complete(_: Random) -> Audio:
    """A sweep of the harp, and the motto's leap made major."""
    return mix((0, 0.6 * run("harp", "C3 G3 C4 D4 F4 G4 C5 D5 F5 G5", 0.05, 1, 76)),
               (0.1, 0.35 * run("horn", "C4 G4", 0, 0.9, 70)),
               (0.5, 0.6 * run("piano", "C4 C5", 0.008, 0.5, 78)),
               (0.85, run("piano", "F2 C3 F3 A4 C5 A5", 0.008, 3, 86)),
               (0.82, 0.4 * run("horn", "F3 C4 A4", 0, 2.4, 74)),
               (0.8, 0.55 * run("violins", "F3 C4 F4 C5 A5", 0, 3.1, 84)),
               (1.1, 0.45 * run("celesta", "F5 A5 C6 D6 F6 C6 F6 A6", 0.12, 1.8)))


def together(_: Random) -> Audio:
    """Two instruments, a sixth apart, as the motto's first two notes are."""
    return mix((0, run("harp", "A4", 0, 1.4, 56)), (0.09, 0.7 * run("celesta", "F5", 0, 1.4, 48)))
