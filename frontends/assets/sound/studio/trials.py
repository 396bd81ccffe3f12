"""What comes before and after a game in the parlour: its box, the tokens and the rewards.

A token, a change of tier and a find may begin at one instant. So each has a register of its own,
they open on notes of one chord (F, A, C and D), and their weights fall one after another.
"""

from .audio import Audio, Random, mix
from .chimes import glass, run
from .foley import click
from .materials import BRASS, TUBE, WOOD, creak, knock, rustle, struck


def counter(random: Random, hertz: float) -> Audio:
    """A boxwood disc touches another."""
    return mix((0, knock(random, WOOD, hertz, 0.05)),
               (0, 0.3 * knock(random, BRASS, hertz * 2, 0.03)))


def case_opens(random: Random) -> Audio:
    """A hook, a hinge and the lid, and the pieces shift inside."""
    hinge = creak(random, knock(random, WOOD, 520, 0.025), 0.28, [60, 150, 190], [0.5, 1, 0.2])
    pieces = ((0.42, 1047), (0.47, 1397), (0.55, 1175))
    return mix((0, 0.7 * click(random, 1397)), (0.08, 0.35 * hinge),
               (0.38, 0.9 * knock(random, WOOD, 196, 0.14)),
               *((at, 0.25 * counter(random, hertz)) for at, hertz in pieces))


def token_chosen(random: Random) -> Audio:
    return mix((0, 0.6 * counter(random, 880)), (0.06, counter(random, 1175)),
               (0.06, 0.15 * glass("D6", 0, 0.3)))


def token_discarded(random: Random) -> Audio:
    """It is dropped back in the tray, and bounces to rest."""
    bounces = ((0, 1), (0.11, 0.55), (0.18, 0.3), (0.225, 0.15))
    return mix((0, 0.6 * knock(random, WOOD, 220, 0.1)),
               *((at, force * counter(random, 587)) for at, force in bounces))


def reflection(_: Random) -> Audio:
    """Fourths, which ask and do not answer."""
    return mix((0, 0.5 * run("harp", "D4 A4", 0.05, 1.3, 48)),
               (0.05, 0.5 * glass("D5 G5 C6 A5 D6", 0.13, 1.5, attack=0.09)))


def trial_begins(random: Random) -> Audio:
    """A knuckle on the table, and the bassoon's upbeat. It is over before the first move."""
    return mix((0, 0.6 * knock(random, WOOD, 262, 0.08)),
               (0, 0.7 * run("bassoon", "C4", 0, 0.2, 72)),
               (0.18, run("bassoon", "F4", 0, 0.4, 76)),
               (0.19, 0.5 * run("harp", "F4 C5", 0.02, 0.55)))


def trial_won(_: Random) -> Audio:
    return mix((0, 0.7 * run("harp", "C4 F4 A4 C5", 0.06, 1, 70)),
               (0.22, 0.5 * run("bassoon", "F3", 0, 0.5, 70)),
               (0.24, 0.7 * run("celesta", "A5 F6", 0.13, 1)))


def trial_lost(_: Random) -> Audio:
    """A step down and a step back up, over a warm chord: there is always another go."""
    return mix((0, run("piano", "A4", 0, 0.5, 46)), (0.24, 0.8 * run("piano", "G4", 0, 0.5, 42)),
               (0.52, 0.9 * run("piano", "F3 C4 A4", 0.025, 1.2, 42)))


def token_gained(random: Random) -> Audio:
    """The highest of the rewards, and the first."""
    return mix((0, 0.7 * counter(random, 1397)), (0, 0.5 * struck(TUBE, 1760, 0.35)),
               (0.08, 0.4 * counter(random, 1760)), (0.08, struck(TUBE, 2093, 0.7)))


def tier_rises(_: Random) -> Audio:
    return mix((0, 0.6 * run("harp", "F3 A3 C4", 0.11, 0.9, 64)),
               (0.33, run("harp", "F4 A4", 0.11, 1.1, 74)))


def tier_falls(_: Random) -> Audio:
    return mix((0, 0.8 * run("harp", "D4", 0, 0.5, 48)),
               (0.22, run("harp", "C4 A3", 0.22, 1, 48)))


def fragment_found(random: Random) -> Audio:
    """Tissue paper, and the music box has the motto's leap, but not yet its end."""
    return mix((0, 0.3 * rustle(random, 0.35, 1500, 4400, [0.8, 1, 0.4, 0], 0.8)),
               (0.2, 0.4 * run("celesta", "C5 F5", 0.11, 1)),
               (0.55, 0.8 * run("music_box", "A5", 0, 1.2)), (0.8, run("music_box", "F6", 0, 1.5)))


def keepsake_whole(random: Random) -> Audio:
    """The last piece clicks home. The whole motto follows, and for once it rises again to F."""
    motto = ((0.6, "A", 3, 0.6), (1.1, "F", 4, 0.4), (1.4, "E", 4, 0.55), (1.85, "F", 4, 1.7))
    tune = (layer for at, letter, octave, ring in motto for layer in (
        (at, 0.6 * run("bassoon", f"{letter}{octave}", 0, ring, 80)),
        (at, 0.55 * run("music_box", f"{letter}{octave + 2}", 0, ring + 0.3))))
    return mix((0, 0.6 * click(random, 1047)),
               (0.16, 0.35 * run("harp", "C4 F4 A4 C5 F5 A5", 0.07, 0.9, 70)), *tune,
               (0.6, 0.45 * run("piano", "F2 C3 A3", 0.012, 0.9, 62)),
               (1.4, 0.45 * run("piano", "C3 G3 C4", 0.012, 0.55, 64)),
               (1.85, run("piano", "F2 C3 A3 F4 C5 A5", 0.008, 2.2, 80)),
               (1.8, 0.5 * run("violins", "F3 C4 A4 F5", 0, 2.2, 78)),
               (2.1, 0.35 * run("celesta", "A5 C6 D6 F6 A6", 0.11, 1.4)))
