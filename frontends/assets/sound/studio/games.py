"""The six games in the parlour's cabinet: charms, cards, a bead, a wireless and a jar."""

from .audio import Audio, Random, curve, faded, mix, oscillate, panned
from .chimes import glass, run
from .foley import click
from .materials import BRASS, GLASS, TUBE, WOOD, knock, rustle, struck


def charm_shown(random: Random) -> Audio:
    """Silver, set down on velvet."""
    return mix((0, 0.6 * knock(random, WOOD, 294, 0.06)), (0, struck(TUBE, 880, 0.5, 0.004)))


def ghost_passes(random: Random) -> Audio:
    """A draught crosses the room, and sighs from D down to A."""
    seconds = 0.9
    hertz = curve(seconds, [587, 587, 540, 440, 440])
    hertz *= 1 + 0.012 * oscillate(curve(seconds, [6, 5]))
    sigh = faded(oscillate(hertz) * curve(seconds, [0.3, 1, 0.7, 0.5, 0]), 0.02, 0.2)
    air = 0.4 * sigh + rustle(random, seconds, 450, 1300, [0.4, 1, 0.6, 0.3, 0], 0.15)
    crossing = curve(seconds, [0, 1])
    return panned(air * (1 - crossing), -0.6) + panned(air * crossing, 0.6)


def charm_chosen(random: Random) -> Audio:
    """It is hooked on to its chain."""
    return mix((0, 0.5 * knock(random, BRASS, 2350, 0.03)), (0, 0.5 * struck(TUBE, 880, 0.2)),
               (0.06, struck(TUBE, 1174.7, 0.4)))


def charm_returned(random: Random) -> Audio:
    return mix((0, 0.5 * struck(TUBE, 1174.7, 0.15)), (0.07, 0.7 * struck(TUBE, 880, 0.2)),
               (0.07, knock(random, WOOD, 262, 0.07)))


def card_laid(random: Random) -> Audio:
    """The envelope is parted, and the card slides down to its fold."""
    return mix((0, 0.5 * rustle(random, 0.06, 1500, 4200, [1, 0.4], 0.8)),
               (0.04, 0.7 * rustle(random, 0.22, 800, 2600, [0.4, 1, 0.8, 0.3], 0.15)),
               (0.23, 0.6 * knock(random, WOOD, 330, 0.045)))


def bead_turns(random: Random) -> Audio:
    """Low and blunt, so that it is never taken for `bead_near`."""
    return mix((0, struck(WOOD, 349.2, 0.11, 0.005)),
               (0, 0.12 * rustle(random, 0.08, 400, 1200, [1, 0], 0.1)))


def bead_near(random: Random) -> Audio:
    """Players act on it, so it is one blow, and lies above the music."""
    return mix((0, struck(GLASS, 2349.3, 0.2, 0.0003)),
               (0, 0.5 * struck(WOOD, 1174.7, 0.06, 0.0003)),
               (0, 0.2 * knock(random, BRASS, 3100, 0.015)))


def bead_stops(random: Random) -> Audio:
    """The bell on a shop's counter, whose dome throbs."""
    return mix((0, 0.5 * knock(random, BRASS, 1900, 0.025)), (0, struck(TUBE, 1396.9, 1.2)),
               (0, 0.3 * struck(TUBE, 1403, 1)), (0, 0.3 * knock(random, WOOD, 262, 0.05)))


def card_flips(random: Random) -> Audio:
    return mix((0, 0.8 * rustle(random, 0.035, 1800, 5000, [1, 0.3], 0.6)),
               (0.02, 0.3 * rustle(random, 0.09, 500, 1800, [0.4, 1, 0.3], 0.1)),
               (0.1, rustle(random, 0.045, 700, 3000, [1, 0.2], 0.4)),
               (0.105, 0.6 * knock(random, WOOD, 220, 0.05)))


def tuner_moves(random: Random) -> Audio:
    """A notch of the knob, and a breath of static."""
    return mix((0, knock(random, WOOD, 880, 0.03)),
               (0, 0.2 * rustle(random, 0.09, 1200, 3200, [1, 0.6, 0], 0.9)))


def tuner_locks(random: Random) -> Audio:
    """The static thins, a whistle slides into tune, and a far band is playing."""
    whistle = oscillate(curve(0.36, [1500, 1000, 780, 698.5, 698.5]))
    return mix((0, 0.4 * rustle(random, 0.35, 900, 3200, [1, 0.5, 0], 0.9)),
               (0, 0.18 * faded(whistle, 0.04, 0.1)),
               (0.24, run("clarinet", "F4 A4 C5", 0.07, 0.7, 58)))


def time_runs_low(random: Random) -> Audio:
    """An egg timer's two soft taps, and the last of its sand."""
    return mix((0, glass("D5 D5", 0.2, 0.5)), (0, 0.4 * knock(random, WOOD, 587, 0.05)),
               (0.2, 0.4 * knock(random, WOOD, 587, 0.05)),
               (0.2, 0.1 * rustle(random, 0.7, 2400, 5200, [1, 0.7, 0], 0.6)))


def wings(random: Random, seconds: float, beats: list[float], low: float) -> Audio:
    """`beats` a second, which fade away."""
    air = rustle(random, seconds, low, low * 3, [0.7, 1, 0.5, 0], 0.1)
    return air * (1 + 0.9 * oscillate(curve(seconds, beats))) / 2


def insect_arrives(random: Random) -> Audio:
    """The same for every insect, so that it does not tell which to catch."""
    return wings(random, 0.22, [42, 30], 600)


def insect_caught(random: Random) -> Audio:
    """A tin lid comes down, and the jar rings under it."""
    return mix((0, knock(random, BRASS, 1568, 0.04)), (0, 0.6 * knock(random, WOOD, 392, 0.06)),
               (0.005, 0.5 * struck(TUBE, 1046.5, 0.4)), (0.05, 0.3 * click(random, 1760)))


def insect_slips(random: Random) -> Audio:
    return mix((0, struck(WOOD, 220, 0.22, 0.005)), (0.1, 0.7 * struck(WOOD, 174.6, 0.28, 0.005)),
               (0.04, 0.2 * wings(random, 0.3, [34, 24], 400)))
