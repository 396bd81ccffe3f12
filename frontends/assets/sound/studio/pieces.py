"""The jigsaw's pieces: thick card, handled over baize. The bodies that ring are tuned to C or G."""

import numpy as np

from .audio import (Audio, Random, curve, faded, mix, noise, normalised, oscillate, panned, silence,
                    times, wander)
from .chimes import glass
from .materials import BRASS, WOOD, knock, rustle, struck

# A whole number of MP3 frames, as music.LOOP_GRID is.
SHORT_LOOP_SECONDS = 2.04


def tap(random: Random, hertz: float) -> Audio:
    """The edge of one piece against another."""
    return mix((0, knock(random, WOOD, hertz, 0.03)),
               (0, 0.4 * rustle(random, 0.025, hertz, 4200, [1, 0.2, 0])))


def thump(hertz: float, seconds: float) -> Audio:
    """Something soft, whose pitch falls to rest as it gives."""
    time = times(seconds)
    sound = oscillate(hertz * (1 + 0.6 * np.exp(-time / 0.008))) * 0.001 ** (time / seconds)
    return faded(sound, 0.001, seconds / 10)


def whoosh(random: Random, seconds: float, first: float, last: float, force: list[float]) -> Audio:
    """Air, through a band that glides from one frequency to another."""
    air = silence(seconds)
    for place, hertz in enumerate(np.geomspace(first, last, 6)):
        share = np.exp(-0.5 * (curve(seconds, [0, 5]) - place) ** 2)
        for pan in (-0.4, 0.4):
            air += panned(noise(random, seconds, hertz / 1.3, hertz * 1.3) * share
                          * curve(seconds, force), pan)
    return normalised(faded(air, 0.004, seconds / 4))


def piece_slide(random: Random) -> Audio:
    """A loop with no event in it, which would be heard coming round."""
    seconds = SHORT_LOOP_SECONDS
    baize = silence(seconds)
    for low, high, weight in ((180, 520, 0.5), (650, 1900, 1), (2000, 4200, 0.3)):
        for pan in (-0.3, 0.3):
            nap = np.exp(0.2 * wander(random, seconds, 90))
            baize += panned(weight * nap * noise(random, seconds, low, high), pan)
    return baize


def tray_wakes(random: Random) -> Audio:
    return whoosh(random, 0.26, 500, 1500, [0.3, 1, 0.7, 0.3, 0])


def tray_sorted(random: Random) -> Audio:
    """An even riffle that rises, and the stack is squared."""
    riffle = enumerate((523, 587, 659, 784, 880, 1047))
    return mix(*((index * 0.045, (0.4 + 0.06 * index) * tap(random, hertz))
                 for index, hertz in riffle),
               (0.33, tap(random, 392)), (0.33, 0.4 * thump(196, 0.1)))


def tray_shuffled(random: Random) -> Audio:
    """Two shakes of the box."""
    moments = [0, *random.uniform(0.02, 0.2, 9), *random.uniform(0.28, 0.55, 10)]
    return mix((0, 0.3 * rustle(random, 0.62, 600, 2600, [0.6, 1, 0.3, 0.9, 0.5, 0], 0.8)),
               *((at, random.uniform(0.3, 0.8) * panned(tap(random, random.uniform(420, 1100)),
                                                        random.uniform(-0.6, 0.6)))
                 for at in moments))


def piece_dropped(random: Random) -> Audio:
    return mix((0, 0.7 * thump(131, 0.11)), (0, knock(random, WOOD, 262, 0.06)),
               (0, 0.3 * rustle(random, 0.07, 500, 1800, [1, 0.3, 0])))


def piece_turned(random: Random) -> Audio:
    return mix((0, 0.7 * tap(random, 784)), (0.06, tap(random, 1047)),
               (0, 0.12 * rustle(random, 0.09, 900, 2600, [0.4, 1, 0.2])))


def piece_thrown(random: Random) -> Audio:
    return mix((0, 0.3 * tap(random, 523)),
               (0, whoosh(random, 0.42, 2000, 420, [0.3, 1, 0.8, 0.45, 0.2, 0])))


def piece_returns(random: Random) -> Audio:
    """Three steps down, into the tray."""
    steps = ((0, 784, 0.7), (0.07, 659, 0.8), (0.14, 523, 1))
    return mix(*((at, force * tap(random, hertz)) for at, hertz, force in steps),
               (0.14, 0.3 * thump(131, 0.1)))


def near_miss(random: Random) -> Audio:
    """A padded bonk. The chime is on the dominant, which points home."""
    return mix((0, thump(196, 0.26)), (0, 0.5 * struck(WOOD, 392, 0.11, 0.004)),
               (0.05, 0.3 * knock(random, WOOD, 262, 0.07)),
               (0.2, 0.25 * glass("G5", 0, 0.8)), (0.2, 0.07 * glass("D6", 0, 0.6)))


def piece_snaps(random: Random) -> Audio:
    """The tab catches and gives, the board answers, and the piece settles twice.

    The catch is too near the blow to be heard apart from it, and gives it a grain. Nothing rings
    for long enough to have a pitch, which is left to the note that is played with it.
    """
    crack = faded(noise(random, 0.006, 2200, 6500), 0.0002, 0.0055)
    home = mix((0, 0.7 * normalised(crack)), (0, 0.55 * struck(BRASS, 2093, 0.022, 0.0003)),
               (0, 0.9 * struck(WOOD, 1047, 0.04, 0.0004)),
               (0.001, 0.7 * struck(WOOD, 392, 0.07)), (0.002, 0.6 * thump(131, 0.11)))
    return mix((0, 0.5 * struck(WOOD, 1568, 0.012, 0.0003)), (0.011, home),
               (0.07, 0.16 * tap(random, 1319)), (0.1, 0.06 * tap(random, 1568)))


def long_press(random: Random) -> Audio:
    """A deep button, pressed through felt."""
    return mix((0, thump(98, 0.24)), (0, 0.8 * struck(WOOD, 196, 0.16, 0.003)),
               (0.004, 0.3 * knock(random, WOOD, 523, 0.05)))


def scan_step(random: Random) -> Audio:
    return knock(random, WOOD, 784, 0.03)
