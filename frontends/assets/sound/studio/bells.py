"""The tower's bells. Each is tuned by its prime, which is its strongest partial."""

from typing import Callable

from .audio import Audio, Random, band, faded, mix, normalised, samples, silence
from .chimes import run
from .foley import click
from .materials import BRASS, WOOD, Mode, knock, struck
from .score import hertz_of, pitch_of

# From the lowest. Neighbours are at least a major third apart, and any two sound well together.
PEAL = {"owl": "F3", "rook": "A3", "heron": "D4", "lark": "C5", "wren": "F5", "swift": "A5"}
MAJOR_THIRD, MINOR_THIRD = 1.26, 1.19
TOLL_SECONDS = 0.8


def partials(note: str) -> list[Mode]:
    """Hum, prime, tierce, quint, nominal and the clang above. Close pairs make the bell throb.

    A founder's tierce is always minor, but on F and C that would leave the key. The upper
    partials last long, because they are all that a telephone plays of a low bell.
    """
    tierce = MAJOR_THIRD if note[0] in "FC" else MINOR_THIRD
    return [(0.5, 0.2, 1), (1, 1, 1), (1.004, 0.25, 0.9), (tierce, 0.3, 0.55), (1.5, 0.1, 0.4),
            (2, 0.62, 0.85), (2.007, 0.16, 0.7), (2.52, 0.22, 0.45), (2.67, 0.24, 0.4),
            (3.01, 0.45, 0.6), (4.17, 0.42, 0.45), (5.43, 0.28, 0.32), (6.8, 0.18, 0.22),
            (8.21, 0.11, 0.15), (10.9, 0.06, 0.1)]


def bell(random: Random, note: str, seconds: float) -> Audio:
    hertz = hertz_of(pitch_of(note))
    clapper = knock(random, BRASS, min(hertz * 5, 2600), 0.04)
    return normalised(mix((0, struck(partials(note), hertz, seconds)), (0, 0.18 * clapper)))


def rung(bird: str) -> Callable[[Random], Audio]:
    """The low, bronze bells ring for longer than the high, silver ones."""
    note = PEAL[bird]
    return lambda random: bell(random, note, 3.2 if pitch_of(note) < pitch_of("A4") else 2.2)


def muffled(random: Random) -> Audio:
    """A clapper on a bell that is held. It is none of the six, so it gives no note away."""
    clunk = mix((0, struck(partials("G3"), hertz_of(pitch_of("G3")), 0.3, 0.003)),
                (0, 0.7 * knock(random, WOOD, 260, 0.12)))
    return band(mix((0.005, clunk), (0.3, silence(0.1))), 60, 1100)


def hour_strikes(random: Random) -> Audio:
    """The lever lifts the hammer, and lets it fall once."""
    return mix((0, 0.35 * click(random, 700)), (0.09, 0.2 * click(random, 880)),
               (0.22, bell(random, "D3", 2.8)))


def midnight(random: Random) -> Audio:
    """Twelve strokes on the keynote of `puzzle_solved`, which recede to let the story speak."""
    strokes = []
    for hour in range(12):
        stroke = mix((0, bell(random, "F3", 4)), (0.004, 0.45 * bell(random, "F2", 4)))
        if hour < 11:
            # The hammer's next blow stops what is left of the last.
            stroke = faded(stroke[:samples(TOLL_SECONDS + 0.15)], 0.0005, 0.15)
        strokes.append((hour * TOLL_SECONDS, stroke * 0.9**hour))
    return mix(*strokes)


def far_peal(random: Random) -> Audio:
    """Two rounds from across the town. They swell as the chord of `puzzle_solved` dies away."""
    notes = "D5 C5 A4 G4 F4 D5 C5 A4 G4 F4".split()
    strokes = [(index * 0.36 + 0.3 * (index // 5),
                bell(random, note, 2.6) * min(1, 0.35 + index / 7))
               for index, note in enumerate(notes)]
    return band(mix(*strokes), 200, 1500)


def story_complete(random: Random) -> Audio:
    """One voice from each room: the garden's guitar, the tower's bells, and the music box last."""
    peal = mix(*((index * 0.3, bell(random, note, 3))
                 for index, note in enumerate(("C5", "A4", "F4"))))
    return mix((0, 0.7 * run("harp", "F3 C4 F4 G4 A4 C5 D5 F5 G5 A5 C6", 0.06, 2, 74)),
               (0.66, 0.8 * run("guitar", "F2 C3 F3 A3 C4 F4", 0.035, 3, 80)),
               (0.6, 0.45 * run("violins", "F3 C4 A4 F5", 0, 3.4, 76)),
               (1.1, 0.3 * band(peal, 200, 2500)),
               (2.3, 0.45 * run("music_box", "A5 F6", 0.7, 2)))
