"""The Clock Tower's effects: stone, iron, springs and the telegraph."""

import numpy as np

from .audio import Audio, Random, curve, faded, mix, oscillate, panned
from .chimes import glass, run
from .foley import click
from .materials import BRASS, GLASS, WOOD, creak, knock, rustle, struck

# How long the library's mechanisms run.
SWING_SECONDS = 1.2
CLUTCH_SECONDS = 5
TELEGRAPH_HERTZ = 698.5


def stone_steps(random: Random) -> Audio:
    """Two steps, each a heel and a scuff, and the far wall's answer."""
    def step(hertz: float) -> Audio:
        return mix((0, knock(random, WOOD, hertz, 0.05)), (0, 0.6 * knock(random, WOOD, 110, 0.08)),
                   (0.04, 0.25 * rustle(random, 0.11, 900, 3200, [1, 0.5, 0])))

    steps = mix((0, step(430)), (0.34, 0.8 * step(380)))
    return mix((0, steps), (0.12, 0.22 * panned(steps, 0.6)), (0.25, 0.08 * panned(steps, -0.6)))


def swing(random: Random) -> Audio:
    """The air rises in pitch as the ball goes by. It is not panned, as it may go either way."""
    seconds = SWING_SECONDS - 0.1
    return mix((0, 0.3 * click(random, 620)),
               (0.02, rustle(random, seconds, 130, 420, [0.15, 0.6, 1, 0.8, 0.5, 0.25], 0.1)),
               (0.02, 0.55 * rustle(random, seconds, 450, 1100, [0, 0.1, 0.6, 1, 0.3, 0, 0], 0.1)),
               (0.02, 0.16 * rustle(random, seconds, 1200, 2600, [0, 0, 0.1, 1, 0.1, 0, 0], 0.1)))


def ball_caught(random: Random) -> Audio:
    """The ball drops into a cup, and rattles to rest."""
    bounces = ((0.13, 0.4), (0.21, 0.22), (0.26, 0.1))
    return mix((0, knock(random, WOOD, 175, 0.15)), (0, 0.7 * struck(BRASS, 587, 0.6)),
               *((at, force * knock(random, BRASS, 880, 0.06)) for at, force in bounces))


def ball_slides(random: Random) -> Audio:
    rod = creak(random, knock(random, BRASS, 1050, 0.02), 0.24, [110, 190, 150], [0.6, 1, 0.4])
    return mix((0, 0.4 * rod), (0, 0.2 * rustle(random, 0.25, 1400, 3600, [0.6, 1, 0.3], 0.1)),
               (0.23, 0.8 * knock(random, BRASS, 784, 0.1)))


def ratchet(random: Random) -> Audio:
    return mix((0, 0.45 * knock(random, BRASS, 1180, 0.03)),
               (0.04, 0.55 * knock(random, BRASS, 1100, 0.03)), (0.075, click(random, 740)))


def pin_drops(random: Random) -> Audio:
    return mix((0, 0.25 * rustle(random, 0.16, 1800, 4400, [0.5, 0.7, 1], 0.15)),
               (0.15, knock(random, WOOD, 147, 0.2)), (0.15, 0.7 * struck(BRASS, 1175, 0.5)),
               (0.26, 0.3 * knock(random, BRASS, 1175, 0.12)))


def buzzer(seconds: float, hertz: float) -> Audio:
    steady = curve(seconds, [hertz, hertz])
    reed = oscillate(steady) + 0.2 * oscillate(2 * steady) + 0.1 * oscillate(3 * steady)
    return faded(reed, 0.006, 0.02)


def line_opens(random: Random) -> Audio:
    """A knife switch, a spark, and the wire's hum."""
    hum = buzzer(0.6, TELEGRAPH_HERTZ / 4) * curve(0.6, [0.2, 1, 0.5, 0])
    return mix((0, click(random, 800)), (0.04, 0.25 * hum),
               (0.03, 0.25 * rustle(random, 0.12, 2200, 5200, [1, 0.4, 0], 1)))


def beat_short(random: Random) -> Audio:
    return mix((0, knock(random, BRASS, 1400, 0.02)), (0, 0.6 * buzzer(0.09, TELEGRAPH_HERTZ)))


def beat_long(random: Random) -> Audio:
    return mix((0, knock(random, BRASS, 1400, 0.02)), (0, 0.6 * buzzer(0.32, TELEGRAPH_HERTZ)))


def beat_heard(random: Random) -> Audio:
    """The sounder's one click, which does not tell a short beat from a long."""
    return mix((0, knock(random, BRASS, 1568, 0.035)), (0, 0.8 * knock(random, WOOD, 470, 0.06)))


def letter_sent(random: Random) -> Audio:
    """The type strikes, the tape moves on, and a small bell says so."""
    tape = creak(random, knock(random, WOOD, 1300, 0.015), 0.16, [45, 45], [1, 0.6])
    return mix((0, click(random, 1175)), (0.06, 0.3 * tape), (0.2, 0.4 * glass("C6", 0, 0.7)))


def watch_set(random: Random) -> Audio:
    return mix(*((index * 0.035, force * knock(random, BRASS, 2350, 0.025))
                 for index, force in enumerate((0.6, 0.5, 1))),
               (0.07, 0.4 * knock(random, WOOD, 880, 0.04)))


def key_turns(random: Random) -> Audio:
    """Its weight is in its first instant, because players keep time by it."""
    return mix((0, knock(random, WOOD, 262, 0.09)), (0, 0.7 * knock(random, BRASS, 880, 0.06)),
               (0.045, 0.22 * knock(random, BRASS, 1320, 0.025)),
               (0.08, 0.14 * knock(random, BRASS, 1320, 0.025)))


def clutch(random: Random) -> Audio:
    """The pawl slows and the spring's voice rises, as the barrel takes the strain."""
    seconds = CLUTCH_SECONDS - 0.2
    pawl = creak(random, knock(random, BRASS, 990, 0.04), seconds, [9, 15, 14, 12, 10, 7],
                 [0.7, 0.8, 0.9, 1, 1, 0.9])
    spring = creak(random, knock(random, BRASS, 430, 0.04), seconds, [28, 44, 66, 98, 140],
                   [0.1, 0.4, 0.6, 0.9, 1, 0.6])
    barrel = rustle(random, seconds, 90, 300, [0.6, 1, 1, 1, 0.8], 0.3)
    return mix((0, click(random, 523)), (0.1, 0.7 * pawl), (0.1, 0.35 * spring),
               (0.1, 0.25 * barrel))


def spring_wound(random: Random) -> Audio:
    quiver = curve(0.7, [0.04, 0.01, 0]) * oscillate(curve(0.7, [13, 9]))
    twang = oscillate(293.7 * (1 + quiver)) * np.exp(curve(0.7, [0, -6]))
    return mix((0, 0.8 * click(random, 700)), (0.02, 0.4 * faded(twang, 0.003, 0.1)),
               (0.02, 0.15 * struck(GLASS, 1175, 0.6)),
               (0.14, run("celesta", "D5 A5 D6", 0.1, 1)))
