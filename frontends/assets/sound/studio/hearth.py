"""The rooms with a fire. Nothing in them ticks or repeats evenly: the parlour has a timing game."""

import numpy as np

from .audio import (Audio, Random, add_round, band, curve, faded, mix, noise, panned, reverberated,
                    silence, wander)
from .materials import WOOD, creak, knock, rustle
from .meter import levelled
from .water import patter

GRATE_PAN = -0.25
WINDOW_PAN = 0.3


def flames(random: Random, seconds: float, heat: list[float]) -> Audio:
    """A low flutter, and the hiss of sap. `heat` must end as it begins."""
    strength = curve(seconds, heat)
    fire = silence(seconds)
    for low, high, weight, flicker in ((70, 220, 1, 4), (240, 620, 0.4, 7), (1400, 3600, 0.05, 2)):
        flutter = np.exp(0.25 * wander(random, seconds, flicker))
        for pan in (GRATE_PAN - 0.4, GRATE_PAN + 0.4):
            fire += panned(noise(random, seconds, low, high) * weight * strength * flutter, pan)
    return fire


def embers(random: Random, seconds: float, heat: list[float]) -> Audio:
    """Crackles come in flurries. They have no pitch, so that none is taken for the bead's cue."""
    flurries = curve(seconds, heat) ** 2 * np.exp(0.9 * wander(random, seconds, 1.2))
    grate = silence(seconds)
    for hertz in np.geomspace(450, 2800, 12):
        snap = faded(noise(random, 0.012, hertz, hertz * 2), 0.0004, 0.011)
        crackles = patter(random, seconds, snap, list(hertz / 700 * flurries[::2000]))
        grate += hertz**-0.4 * panned(crackles, GRATE_PAN + random.uniform(-0.25, 0.25))
    return band(reverberated(grate, 0.5, 0.35), 200, 4200)


def log_settles(random: Random) -> Audio:
    """It slips, lands in the ash, and sends up sparks."""
    slip = creak(random, knock(random, WOOD, 260, 0.03), 0.4, [18, 60, 35], [0.2, 1, 0.5])
    sparks = patter(random, 1.8, knock(random, WOOD, 2100, 0.008), [90, 40, 12, 2])
    return mix((0, 0.35 * slip), (0.38, knock(random, WOOD, 125, 0.2)),
               (0.55, 0.45 * knock(random, WOOD, 170, 0.13)),
               (0.38, 0.25 * rustle(random, 1.1, 500, 2400, [1, 0.5, 0.2, 0], 0.9)),
               (0.45, 0.3 * faded(sparks, 0.05, 0.6)))


def logs(random: Random, seconds: float, moments: list[float]) -> Audio:
    grate = silence(seconds)
    for index, at in enumerate(moments):
        add_round(grate, 0.6**index * panned(log_settles(random), GRATE_PAN), at)
    return reverberated(grate, 0.6, 0.4)


def cat(random: Random, seconds: float, at: float) -> Audio:
    """She purrs for a few uneven breaths, lower out than in, and sleeps again."""
    rug = silence(seconds)
    for depth in (0.6, 1, 0.9, 0.5):
        for hertz, pulses, length, weight in ((150, 24, 1.3, 1), (200, 27, 0.8, 0.55)):
            length *= random.uniform(0.75, 1.25)
            breath = creak(random, knock(random, WOOD, hertz, 0.06), length,
                           [pulses, pulses + 1, pulses - 1], [0.1, 0.9, 1, 0.7, 0.05])
            add_round(rug, depth * weight * panned(breath, 0.5), at)
            at += length + random.uniform(0.05, 0.25)
    return band(reverberated(rug, 0.5, 0.2), 70, 650)


def parlour(random: Random) -> Audio:
    seconds = 36
    heat = [0.7, 0.75, 0.65, 1, 0.85, 0.65, 0.55, 0.55, 0.6, 0.6, 0.85, 0.75, 0.7]
    return (levelled(flames(random, seconds, heat), -42)
            + levelled(embers(random, seconds, heat), -46)
            + levelled(logs(random, seconds, [7.1, 28.4]), -43)
            + levelled(cat(random, seconds, 15.5), -40))


def window(random: Random, seconds: float, showers: list[float]) -> Audio:
    """Rain from indoors: dull taps on one window, and the garden a hush beyond it."""
    strength = curve(seconds, showers) * np.exp(0.08 * wander(random, seconds, 0.6))
    rain = silence(seconds)
    for hertz in np.geomspace(620, 2700, 14):
        pane = knock(random, WOOD, hertz, random.uniform(0.012, 0.028))
        drops = patter(random, seconds, pane, [5 * shower**2 for shower in showers])
        rain += panned(drops, WINDOW_PAN + random.uniform(-0.45, 0.45))
    for pan in (WINDOW_PAN - 0.7, WINDOW_PAN + 0.5):
        rain += panned(0.04 * noise(random, seconds, 350, 2600) * strength, pan)
    return band(reverberated(rain, 0.6, 0.4), 200, 3800)


def nook(random: Random) -> Audio:
    """It is heard for hours, so nothing happens in it that could be known again."""
    seconds = 48
    showers = [0.8, 0.9, 1, 0.85, 0.7, 0.65, 0.75, 0.95, 0.85, 0.7, 0.8]
    heat = [0.6, 0.7, 0.55, 0.6, 0.75, 0.65, 0.55, 0.7, 0.6]
    return (levelled(window(random, seconds, showers), -39)
            + levelled(flames(random, seconds, heat), -45)
            + levelled(embers(random, seconds, heat), -49))
