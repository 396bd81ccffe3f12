"""The sounds of a place, each as one turn of a loop."""

import numpy as np

from .audio import (Audio, Random, add_round, band, curve, faded, mix, noise, oscillate, panned,
                    reverberated, silence, times, wander)
from .materials import BRASS, TUBE, WOOD, creak, knock, struck
from .meter import levelled
from .score import hertz_of, pitch_of

CHIMES = [hertz_of(pitch_of(name)) for name in ("F5", "G5", "A5", "C6", "D6")]


def wind(random: Random, seconds: float, gusts: list[float], leaves: float) -> Audio:
    """The harder it blows, the higher it reaches. `gusts` must end as it begins."""
    strength = curve(seconds, gusts) * np.exp(0.12 * wander(random, seconds, 0.7))
    layers = ((90, 260, 0.45, 1), (280, 560, 0.6, 1.7), (600, 1100, 0.22, 2.4),
              (1800, 4200, leaves, 2))
    air = silence(seconds)
    for low, high, weight, power in layers:
        for pan in (-0.6, 0.6):
            flutter = np.exp(0.15 * wander(random, seconds, 1.5))
            air += panned(noise(random, seconds, low, high) * weight * strength**power * flutter,
                          pan)
    return air


def birdsong(random: Random, lowest: float, syllables: int) -> Audio:
    """A phrase of slurred whistles, quickening and rising as a blackbird's does."""
    phrase = []
    at = 0.0
    for index in range(syllables):
        lateness = index / syllables
        seconds = random.uniform(0.1, 0.24) * (1 - 0.5 * lateness)
        hertz = curve(seconds, list(lowest * (random.uniform(1, 1.4, 4) + 0.3 * lateness)))
        hertz *= 1 + 0.04 * lateness * np.sin(2 * np.pi * random.uniform(35, 70) * times(seconds))
        whistle = oscillate(hertz) + 0.06 * oscillate(2 * hertz)
        phrase.append((at, faded(whistle, seconds / 3, seconds / 2) * random.uniform(0.4, 1)))
        at += seconds + random.uniform(0.02, 0.09)
    return mix(*phrase)


def birds(random: Random, seconds: float) -> Audio:
    orchard = silence(seconds)
    for at in (3.1, 8.4, 21.7, 33.2):
        add_round(orchard, panned(birdsong(random, 1750, int(random.integers(5, 9))), -0.55), at)
    for at in (5.6, 16.3, 24.4, 38.0):
        add_round(orchard, 0.45 * panned(birdsong(random, 2900, 4), 0.6), at)
    return band(reverberated(orchard, 1.3, 1.5), 900, 3600)


def wind_chimes(random: Random, seconds: float, gusts: list[float]) -> Audio:
    porch = silence(seconds)
    for at in gusts:
        for index, tube in enumerate(random.permutation(CHIMES)):
            ring = struck(TUBE, tube, 4.5, 0.003) * random.uniform(0.5, 1) * 0.85**index
            add_round(porch, panned(ring, random.uniform(0.3, 0.6)), at)
            at += random.uniform(0.12, 0.7)
    return reverberated(porch, 1.8, 0.8)


def timbers(random: Random, seconds: float) -> Audio:
    roof = silence(seconds)
    for at, hertz, pan in ((1.4, 210, -0.5), (19.2, 290, 0.5), (35.8, 170, 0.1)):
        groan = creak(random, knock(random, WOOD, hertz, 0.06), random.uniform(0.7, 1.3),
                      [14, *random.uniform(30, 75, 3), 12], [0.1, 0.8, 1, 0.6, 0.1])
        add_round(roof, panned(groan, pan), at)
    return reverberated(roof, 0.7, 0.5)


def clock(random: Random, seconds: float) -> Audio:
    wall = silence(seconds)
    for second in range(round(seconds)):
        hertz = 560 if second % 2 else 680
        tick = mix((0, 0.3 * knock(random, BRASS, hertz * 2.6, 0.03)),
                   (0.006, knock(random, WOOD, hertz, 0.07)))
        add_round(wall, panned(tick, -0.35) * random.uniform(0.85, 1), second + 0.5)
    return reverberated(wall, 0.6, 0.4)


def cricket(random: Random, seconds: float, hertz: float, chirps: int, pulses: int) -> Audio:
    grass = silence(seconds)
    pulse = faded(oscillate(curve(0.02, [hertz * 1.015, hertz * 0.98])), 0.007, 0.011)
    chirp = mix(*((index * 0.029, pulse * min(1, 0.6 + 0.3 * index)) for index in range(pulses)))
    will = wander(random, seconds, 0.15)
    for index in range(chirps):
        eagerness = float(np.clip(0.7 + 0.45 * will[index * len(will) // chirps], 0, 1))
        add_round(grass, chirp * eagerness, seconds * index / chirps + random.normal(0.2, 0.012))
    return grass


def attic(random: Random) -> Audio:
    seconds = 42
    gusts = [0.45, 0.5, 0.4, 0.7, 1, 0.65, 0.45, 0.55, 0.45, 0.8, 0.9, 0.55, 0.4, 0.5, 0.45]
    return (levelled(wind(random, seconds, gusts, leaves=0.03), -39)
            + levelled(birds(random, seconds), -41)
            + levelled(wind_chimes(random, seconds, [10.9, 27.5]), -38)
            + levelled(timbers(random, seconds), -37)
            + levelled(clock(random, seconds), -47))


def evening(random: Random) -> Audio:
    seconds = 36
    gusts = [0.5, 0.65, 0.9, 0.6, 0.45, 0.55, 0.8, 1, 0.6, 0.45, 0.5]
    meadow = silence(seconds)
    for hertz, chirps, pulses, pan, weight in ((2794, 62, 5, -0.5, 1), (3520, 83, 3, 0.6, 0.55),
                                               (4186, 101, 3, 0.1, 0.3)):
        meadow += weight * panned(cricket(random, seconds, hertz, chirps, pulses), pan)
    return (levelled(wind(random, seconds, gusts, leaves=0.12), -37)
            + levelled(reverberated(meadow, 1.1, 1), -40))
