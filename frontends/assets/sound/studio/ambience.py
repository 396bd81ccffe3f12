"""The sounds of a place, each as one turn of a loop."""

import numpy as np

from .audio import (Audio, Random, add_round, band, curve, faded, mix, noise, oscillate, panned,
                    reverberated, samples, silence, times, wander)
from .bells import bell
from .materials import BRASS, TUBE, WOOD, creak, knock, rustle, struck
from .meter import levelled
from .score import hertz_of, pitch_of
from .water import bubble, patter, trickle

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


def escapement(random: Random, seconds: float, beats: int, hertz: float) -> Audio:
    """A clock whose tock is a little late. `beats` must be even, or the loop would tick twice."""
    case = silence(seconds)
    ring = min(0.2, 50 / hertz)
    for beat in range(beats):
        is_tock = beat % 2
        pitch = hertz * (0.84 if is_tock else 1)
        tick = mix((0, 0.5 * knock(random, BRASS, pitch * 2.7, ring / 2)),
                   (0.005, knock(random, WOOD, pitch, ring)))
        add_round(case, tick * random.uniform(0.8, 1),
                  seconds * (beat + 0.4 + 0.03 * is_tock) / beats)
    return case


def clocks(random: Random, seconds: float) -> Audio:
    """Four rates, none of them the music's, and a wheel that is let go now and then."""
    works = silence(seconds)
    for beats, hertz, pan, weight in ((34, 190, 0, 1), (74, 520, -0.6, 0.7), (122, 900, 0.6, 0.5),
                                      (218, 1700, -0.25, 0.25)):
        works += weight * panned(escapement(random, seconds, beats, hertz), pan)
    for at, pan in ((6.3, 0.45), (29.5, -0.4), (47.2, 0.2)):
        teeth = creak(random, knock(random, BRASS, random.uniform(560, 800), 0.05),
                      random.uniform(1, 1.7), [7, 13, 11, 6], [0.4, 1, 0.9, 0.4])
        add_round(works, 0.3 * panned(teeth, pan), at)
    # The opposite wall throws each sound back before the stairwell blurs it.
    works += 0.25 * np.roll(works[:, ::-1], samples(0.17), axis=0)
    return reverberated(works, 2.6, 0.45)


def far_bells(random: Random, seconds: float) -> Audio:
    """Other towers, too dull and far off to be taken for the belfry's six."""
    town = silence(seconds)
    for first, notes, step, pan in ((13.5, "D3 D3 D3", 2.6, -0.6), (37.5, "G3 C3", 1.9, 0.6)):
        for index, note in enumerate(notes.split()):
            add_round(town, panned(bell(random, note, 6), pan), first + index * step)
    return band(reverberated(town, 3.5, 2.5), 120, 1000)


def louvres(random: Random, seconds: float, gusts: list[float]) -> Audio:
    """The wind finds a note in the belfry's slats, but only in a gust."""
    strength = curve(seconds, gusts)
    moan = silence(seconds)
    for hertz, power, pan in ((294, 3, -0.4), (440, 5, 0.4)):
        whistle = oscillate(hertz * (0.9 + 0.12 * strength)) * strength**power
        whistle *= np.exp(0.4 * wander(random, seconds, 5))
        moan += panned(faded(whistle, 2, 2), pan)
    return reverberated(moan, 2.6, 1.5)


def tower(random: Random) -> Audio:
    seconds = 54
    gusts = [0.4, 0.5, 0.85, 0.6, 0.4, 0.35, 0.45, 0.75, 1, 0.7, 0.45, 0.35, 0.4, 0.7, 0.55, 0.4]
    return (levelled(clocks(random, seconds), -40)
            + levelled(wind(random, seconds, gusts, leaves=0.01), -45)
            + levelled(louvres(random, seconds, gusts), -47)
            + levelled(far_bells(random, seconds), -40))


def tower_still(random: Random) -> Audio:
    """Before the pendulum is started, the wind has the tower to itself."""
    seconds = 45
    gusts = [0.45, 0.6, 0.9, 0.65, 0.4, 0.35, 0.5, 0.8, 1, 0.75, 0.5, 0.4, 0.55, 0.45]
    return (levelled(wind(random, seconds, gusts, leaves=0.01), -43)
            + levelled(louvres(random, seconds, gusts), -44)
            + levelled(timbers(random, seconds), -43)
            + levelled(far_bells(random, seconds), -40))


def rain_on_glass(random: Random, seconds: float, showers: list[float]) -> Audio:
    """Each pane has a note of its own, and the far roof is only a hiss."""
    roof = silence(seconds)
    for hertz in np.geomspace(950, 3400, 10):
        pane = knock(random, BRASS, hertz, random.uniform(0.015, 0.04))
        drops = patter(random, seconds, pane, [7 * shower**2 for shower in showers])
        roof += panned(drops, random.uniform(-0.9, 0.9))
    for pan in (-0.8, 0.8):
        roof += panned(0.022 * noise(random, seconds, 500, 4200) * curve(seconds, showers), pan)
    return reverberated(roof, 1, 0.4)


def fountain(random: Random, seconds: float) -> Audio:
    pond = trickle(random, seconds, 42, [820, 900, 780, 870, 820])
    for at in random.uniform(0, seconds, 14):
        add_round(pond, 0.9 * panned(bubble(random.uniform(420, 700)), 0.4), at)
    return reverberated(panned(pond, -0.4), 1, 0.5)


def dawn_chorus(random: Random, seconds: float) -> Audio:
    """A blackbird, a robin, a wren's trill, and a dove on the roof."""
    hedge = silence(seconds)
    for at in (2.2, 13.9, 25.1, 30.4, 44.8):
        add_round(hedge, panned(birdsong(random, 1650, int(random.integers(5, 10))), 0.55), at)
    for at in (6.7, 22.3, 27.9, 34.6, 50.5):
        add_round(hedge, 0.5 * panned(birdsong(random, 2800, int(random.integers(4, 8))), -0.6), at)
    chip = faded(oscillate(curve(0.04, [4300, 3300])), 0.01, 0.02)
    for at, count in ((10.6, 11), (32.7, 15), (40.9, 9)):
        trill = mix(*((index * 0.065, chip) for index in range(count)))
        add_round(hedge, 0.3 * panned(faded(trill, 0.25, 0.15), 0.1), at)
    for first in (17.5, 37.2):
        for at, length in ((0, 0.25), (0.38, 0.55), (1.1, 0.28)):
            coo = faded(oscillate(curve(length, [470, 530, 510, 460])), 0.07, 0.12)
            add_round(hedge, 0.3 * panned(coo, -0.3), first + at)
    return band(reverberated(hedge, 1.3, 1), 350, 4200)


def foliage(random: Random, seconds: float) -> Audio:
    beds = silence(seconds)
    for at, pan in ((4, -0.6), (19.5, 0.6), (28.6, -0.2), (46, 0.4)):
        stir = rustle(random, random.uniform(2.4, 3.6), 1500, 5200, [0, 0.6, 1, 0.4, 0.7, 0], 0.7)
        add_round(beds, panned(stir, pan), at)
    return reverberated(beds, 1, 0.4)


def conservatory(random: Random) -> Audio:
    seconds = 54
    showers = [0.8, 0.95, 1, 0.85, 0.6, 0.45, 0.45, 0.6, 0.85, 0.7, 0.8]
    return (levelled(rain_on_glass(random, seconds, showers), -40)
            + levelled(fountain(random, seconds), -45)
            + levelled(dawn_chorus(random, seconds), -40)
            + levelled(foliage(random, seconds), -44))


def drips(random: Random, seconds: float) -> Audio:
    """What the rain has left on the glazing bars, in three places."""
    floor = silence(seconds)
    for count, hertz, pan in ((13, 620, -0.7), (8, 980, 0.7), (5, 1400, 0.2)):
        for index in range(count):
            drop = bubble(hertz * random.uniform(0.94, 1.06)) * random.uniform(0.5, 1)
            add_round(floor, panned(drop, pan), seconds * (index + random.uniform(0, 0.5)) / count)
    return reverberated(floor, 1.4, 0.7)


def conservatory_clear(random: Random) -> Audio:
    seconds = 54
    return (levelled(dawn_chorus(random, seconds), -38)
            + levelled(fountain(random, seconds), -45)
            + levelled(drips(random, seconds), -47)
            + levelled(foliage(random, seconds), -44))
