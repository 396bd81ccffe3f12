"""The Conservatory's effects: water, glass, clay and things that grow."""

from typing import Sequence

import numpy as np

from .audio import Audio, Random, curve, faded, mix, normalised, oscillate, wander
from .chimes import glass, run
from .foley import click
from .materials import BRASS, TUBE, WOOD, Mode, creak, knock, rustle, struck
from .water import bubble, patter, trickle

# How long the library's mechanisms run.
POUR_SECONDS = 3
BLOOM_SECONDS = 5

CLAY: list[Mode] = [(1, 1, 1), (1.83, 0.6, 0.7), (2.74, 0.45, 0.5), (4.1, 0.2, 0.3)]


def grains(random: Random, seconds: float, hertz: float, rates: Sequence[float]) -> Audio:
    """Stones or seeds of three sizes."""
    sizes = [patter(random, seconds, knock(random, CLAY, hertz * size, 0.012), rates)
             for size in (0.6, 1, 1.5)]
    return normalised(faded(np.sum(sizes, axis=0), 0.003, seconds / 3))


def leaves(random: Random, seconds: float) -> Audio:
    return rustle(random, seconds, 1500, 4800, [0.6, 1, 0.5, 0.7, 0], 0.8)


def flow(random: Random, seconds: float, hertz: Sequence[float], force: Sequence[float]) -> Audio:
    water = mix((0, trickle(random, seconds, 170, hertz)),
                (0, 0.2 * rustle(random, seconds, 1300, 5000, [1, 1], 0.3)))
    return faded(water * curve(seconds, force)[:, np.newaxis], 0.005, 0.12)


def squeak(random: Random, seconds: float, slips: Sequence[float]) -> Audio:
    return creak(random, knock(random, BRASS, 940, 0.02), seconds, slips, [0.5, 1, 0.2])


def gravel_steps(random: Random) -> Audio:
    def step() -> Audio:
        return mix((0, 0.5 * knock(random, WOOD, 115, 0.08)),
                   (0, grains(random, 0.26, 1700, [500, 700, 200, 400, 40])))

    return mix((0, step()), (0.36, 0.8 * step()))


def sow(random: Random) -> Audio:
    """The packet is tipped, the seeds fall, and the soil is patted."""
    return mix((0, 0.5 * rustle(random, 0.12, 900, 3400, [1, 0.5, 0])),
               (0.06, 0.6 * grains(random, 0.28, 2300, [60, 130, 30])),
               (0.36, 0.7 * knock(random, WOOD, 165, 0.08)))


def pour(random: Random) -> Audio:
    """A tin can tips, and the water's pitch rises as the ground fills."""
    return mix((0, 0.4 * knock(random, BRASS, 440, 0.15)),
               (0.05, flow(random, POUR_SECONDS - 0.1, [850, 1100, 1450],
                           [0.3, 1, 1, 1, 1, 0.9, 0.3])))


def valve(random: Random) -> Audio:
    return mix((0, 0.55 * squeak(random, 0.16, [150, 300, 240])),
               (0.14, knock(random, BRASS, 392, 0.12)),
               (0.14, 0.14 * rustle(random, 0.22, 2400, 5600, [1, 0.5, 0], 0.1)))


def sprout(random: Random) -> Audio:
    return mix((0, 0.6 * bubble(440)), (0, 0.12 * leaves(random, 0.4)),
               (0.07, run("guitar", "F4 A4 C5 F5", 0.085, 1, 76)),
               (0.33, 0.25 * glass("A5", 0, 0.9)))


def prism_turns(random: Random) -> Audio:
    return mix((0, 0.6 * knock(random, BRASS, 1500, 0.03)),
               (0, 0.15 * rustle(random, 0.09, 2000, 4400, [1, 0.6], 0.1)),
               (0.06, 0.6 * struck(TUBE, 1568, 0.4)))


def roof_shutter(random: Random) -> Audio:
    """A cord runs, the slats fall open one by one, and the light comes in."""
    slats = ((0.12 + 0.06 * index, 0.5 * knock(random, WOOD, 330 + 28 * index, 0.06))
             for index in range(6))
    return mix((0, 0.5 * rustle(random, 0.4, 600, 2000, [0.7, 1, 0.3], 0.4)), *slats,
               (0.5, 0.8 * knock(random, WOOD, 196, 0.14)),
               (0.5, 0.12 * glass("F5 C6 G6", 0.1, 2.2, attack=0.25)))


def locket(random: Random) -> Audio:
    return mix((0, click(random, 2093)), (0.04, 0.2 * squeak(random, 0.14, [220, 380])),
               (0.14, 0.5 * run("music_box", "A5 F6", 0.16, 0.8)))


def pot_chosen(random: Random) -> Audio:
    return mix((0, 0.3 * rustle(random, 0.1, 600, 2200, [0.7, 1], 0.6)),
               (0.08, knock(random, CLAY, 587, 0.13)), (0.08, 0.6 * knock(random, WOOD, 175, 0.08)))


def pollen(random: Random) -> Audio:
    """Two strokes of a soft brush, and the dust that they raise."""
    strokes = ((at, rustle(random, 0.2, 2000, 5200, [0.6, 1, 0.2], 0.15)) for at in (0, 0.22))
    return mix(*strokes, (0.26, 0.3 * glass("D6 F6 G6 A6", 0.06, 0.55)))


def tie(random: Random) -> Audio:
    """Twine drawn through, and pulled tight on a cane."""
    knot = creak(random, knock(random, WOOD, 640, 0.02), 0.12, [90, 230], [0.6, 1])
    return mix((0, 0.5 * rustle(random, 0.16, 1100, 3200, [0.6, 1, 0.6], 0.5)), (0.12, 0.6 * knot),
               (0.24, 0.7 * knock(random, WOOD, 784, 0.05)))


def vine_grows(random: Random) -> Audio:
    stem = creak(random, knock(random, WOOD, 480, 0.025), 1.3, [24, 50, 42, 90, 130],
                 [0.7, 1, 0.6, 1, 0.1])
    return mix((0, 0.4 * stem), (0, 0.25 * leaves(random, 1.6)),
               (0.05, run("harp", "F3 G3 A3 C4 D4 F4 G4 A4", 0.16, 0.8, 54)))


def flower_opens(random: Random) -> Audio:
    return mix((0, 0.14 * leaves(random, 0.35)), (0.03, run("harp", "A4 C5 F5", 0.07, 1)),
               (0.17, 0.35 * glass("A5 C6", 0.1, 1, attack=0.06)))


def flower_closes(random: Random) -> Audio:
    return mix((0, 0.14 * rustle(random, 0.5, 700, 2400, [1, 0.6, 0], 0.6)),
               (0.03, run("harp", "A4 G4 D4", 0.15, 0.8, 46)))


def tap_opens(random: Random) -> Audio:
    return mix((0, 0.5 * squeak(random, 0.16, [180, 420])),
               (0.1, flow(random, 0.9, [800, 1300], [0.3, 1, 0.8, 0.4, 0])))


def tap_closes(random: Random) -> Audio:
    """The flow is choked, the pipe knocks, and one drop follows."""
    return mix((0, 0.6 * flow(random, 0.22, [1300, 900], [1, 0.3])),
               (0.03, 0.4 * squeak(random, 0.14, [400, 170])),
               (0.18, 0.8 * knock(random, BRASS, 294, 0.14)), (0.5, 0.5 * bubble(1047)))


def glass_rings(random: Random) -> Audio:
    """A bell jar, touched at its rim."""
    return mix((0, 0.2 * knock(random, CLAY, 2400, 0.02)), (0, struck(TUBE, 1046.5, 1.9)),
               (0, 0.3 * struck(TUBE, 1568, 1.2)))


def bee(random: Random) -> Audio:
    """Wings near A, which drop in pitch as the bee goes past."""
    seconds = 1.1
    hertz = curve(seconds, [205, 228, 232, 214, 196]) * (1 + 0.012 * wander(random, seconds, 12))
    wings = np.zeros(len(hertz))
    for harmonic in range(1, 15):
        wings += oscillate(hertz * float(harmonic)) / harmonic**1.1
    wings *= curve(seconds, [0.35, 0.8, 1, 0.5, 0.1]) * np.exp(0.15 * wander(random, seconds, 16))
    left = curve(seconds, [0.9, 0.4])
    return faded(np.stack([wings * left, wings * left[::-1]], axis=1), 0.01, 0.25)


def rose_blooms(random: Random) -> Audio:
    """Petal after petal on the harp, while strings swell towards the motto's leap."""
    strings = run("violins", "F3 C4 A4 G5", 0.3, BLOOM_SECONDS - 0.95, 70)
    swell = np.linspace(0.15, 1.5, len(strings))[:, np.newaxis]
    return mix((0, 0.1 * leaves(random, 2.5)), (0, 0.8 * strings * swell),
               (0, 0.45 * run("harp", "F3 C4 F4 G4 A4", 0.26, 1.4, 58)),
               (1.3, 0.6 * run("harp", "A3 D4 F4 A4 C5 D5", 0.18, 1.4, 66)),
               (2.4, 0.7 * run("harp", "C4 F4 G4 A4 C5 D5 F5 G5", 0.09, 1.6, 74)),
               (2.7, 0.5 * run("celesta", "A5 F6", 0.55, 1.7)),
               (3.25, 0.8 * run("guitar", "F2 C3 A3 F4 A4", 0.035, 1.55, 74)))


def ring_taken(random: Random) -> Audio:
    """Gold leaves the wood, and rings."""
    return mix((0, 0.3 * knock(random, WOOD, 700, 0.04)), (0.02, 0.4 * struck(TUBE, 2093, 1)),
               (0.1, run("guitar", "A4 F5", 0.24, 1.3, 74)), (0.34, 0.25 * glass("F6", 0, 1.3)))


def leaves_stir(random: Random) -> Audio:
    return mix((0, leaves(random, 0.55)), (0.38, 0.5 * bubble(1180)), (0.6, 0.3 * bubble(1400)))


def water_plips(_: Random) -> Audio:
    return mix((0, bubble(520)), (0.16, 0.55 * bubble(700)), (0.27, 0.3 * bubble(880)))
