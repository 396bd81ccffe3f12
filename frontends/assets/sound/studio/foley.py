"""Effects that are things moving: paper, locks, clockwork and floorboards."""

import numpy as np

from .audio import Audio, Random, curve, faded, mix, oscillate
from .materials import BRASS, GLASS, WOOD, creak, knock, rustle, struck

# How long the library's mechanisms run. The verdict that follows has a sound of its own.
CLASP_SECONDS = 3
LATCH_SECONDS = 3
WHIRR_SECONDS = 2


def click(random: Random, hertz: float) -> Audio:
    """A small brass part falling home in a wooden case."""
    return mix((0, 0.4 * knock(random, BRASS, hertz * 1.3, 0.025)),
               (0.016, knock(random, BRASS, hertz, 0.07)),
               (0.016, 0.7 * knock(random, WOOD, hertz / 4, 0.08)))


def press(random: Random) -> Audio:
    return knock(random, WOOD, 698, 0.06)


def pick_up(random: Random) -> Audio:
    return rustle(random, 0.28, 700, 3200, [0.5, 1, 0.3, 0.7, 0.3, 0], 0.7)


def paper_slide(random: Random) -> Audio:
    return mix((0, rustle(random, 0.32, 900, 3400, [0.3, 0.8, 1, 0.7, 0.1], 0.2)),
               (0.27, 0.5 * knock(random, WOOD, 190, 0.07)))


def pen(random: Random) -> Audio:
    strokes = ((0, 0.13), (0.16, 0.08), (0.27, 0.1), (0.42, 0.07), (0.54, 0.24))
    return mix((0, 0.4 * knock(random, WOOD, 520, 0.04)),
               *((at, rustle(random, seconds, random.uniform(1500, 2300), 3800, [0.4, 1, 0.3]))
                 for at, seconds in strokes))


def flame(random: Random) -> Audio:
    return mix((0, rustle(random, 0.45, 140, 520, [0.4, 1, 0.6, 0.25, 0], 0.45)),
               (0.05, 0.1 * rustle(random, 0.3, 900, 2200, [0.3, 1, 0])))


def floorboard(random: Random) -> Audio:
    board = creak(random, knock(random, WOOD, 310, 0.045), 0.4, [35, 95, 130, 85, 30],
                  [0.3, 0.9, 1, 0.6, 0.1])
    return mix((0, 0.7 * knock(random, WOOD, 105, 0.13)), (0.03, board))


def dial_tick(random: Random) -> Audio:
    return click(random, 1397)


def gear_click(random: Random) -> Audio:
    return mix((0, 0.5 * knock(random, BRASS, 1760, 0.05)), (0.06, click(random, 1047)),
               (0.076, 0.15 * struck(GLASS, 2093, 0.3)))


def lamp(random: Random) -> Audio:
    return mix((0, 0.6 * knock(random, WOOD, 950, 0.03)), (0.05, knock(random, WOOD, 620, 0.06)),
               (0.05, 0.08 * struck(GLASS, 1397, 0.3)))


def keepsake(random: Random) -> Audio:
    return mix((0, 0.4 * rustle(random, 0.2, 500, 2200, [0.6, 1, 0.2])),
               (0.17, knock(random, WOOD, 349, 0.1)), (0.17, 0.2 * struck(GLASS, 1760, 0.4)),
               (0.25, 0.35 * knock(random, WOOD, 392, 0.07)))


def clasp(random: Random) -> Audio:
    """A small hinge, tightening all the way."""
    hinge = creak(random, knock(random, BRASS, 720, 0.025), CLASP_SECONDS - 0.2,
                  [22, 60, 42, 85, 64, 110, 95, 150], [0.5, 0.9, 0.4, 0.9, 0.5, 1, 0.8, 0.2])
    return mix((0, 0.7 * click(random, 1175)), (0.08, hinge))


def latch(random: Random) -> Audio:
    """A heavy bar pulled against its pins, with the lid groaning behind it."""
    seconds = LATCH_SECONDS - 0.25
    iron = creak(random, knock(random, BRASS, 390, 0.05), seconds, [12, 26, 21, 40, 52, 68],
                 [0.5, 0.7, 0.5, 0.9, 1, 0.3])
    lid = creak(random, knock(random, WOOD, 150, 0.07), seconds, [20, 35, 55, 48, 80],
                [0.1, 0.4, 0.8, 1, 0.3])
    return mix((0, 0.7 * click(random, 620)), (0.1, 0.7 * iron), (0.1, 0.55 * lid),
               *((at, 0.35 * click(random, 880)) for at in (0.9, 1.65, 2.25)))


def whirr(random: Random) -> Audio:
    """The catch lets go, and the teeth and the governor's fan come up to speed."""
    seconds = WHIRR_SECONDS - 0.12
    speed = np.array([0.35, 0.8, 0.97, 1, 1, 0.97, 0.85])
    force = [0.5, 0.9, 1, 1, 1, 0.8, 0.1]
    teeth = creak(random, knock(random, BRASS, 1250, 0.02), seconds, list(38 * speed), force)
    fan = rustle(random, seconds, 500, 1700, force, 0.1)
    fan *= 1 + 0.6 * oscillate(curve(seconds, list(58 * speed)))
    hum = faded(oscillate(curve(seconds, list(349 * speed))) * curve(seconds, force), 0.05, 0.2)
    return mix((0, 0.5 * click(random, 1047)), (0.05, 0.45 * teeth), (0.05, 0.3 * fan),
               (0.05, 0.035 * hum))


def item_used(random: Random) -> Audio:
    """Something set in its place: it must do for a key and for a candle."""
    return mix((0, knock(random, WOOD, 220, 0.14)), (0.09, 0.6 * click(random, 1047)),
               (0.11, 0.25 * struck(GLASS, 698.5, 0.8, 0.004)))


def wrong(random: Random) -> Audio:
    """The knock's upper modes carry it on a telephone, which cannot play the hum."""
    hum = struck(GLASS, 87.3, 0.55, 0.006)
    return mix((0, 0.35 * hum), (0, knock(random, WOOD, 220, 0.3)),
               (0.12, 0.35 * knock(random, WOOD, 175, 0.22)))


def shutter(random: Random) -> Audio:
    return mix((0, 0.8 * click(random, 1900)),
               (0.02, 0.2 * rustle(random, 0.09, 1400, 4200, [1, 0.6, 0.4])),
               (0.11, click(random, 1400)))


def door_opens(random: Random) -> Audio:
    hinge = creak(random, knock(random, WOOD, 420, 0.035), 0.6, [50, 130, 190, 230],
                  [0.3, 1, 0.7, 0])
    return mix((0, 0.5 * click(random, 880)), (0.14, 0.5 * hinge),
               (0.1, 0.2 * rustle(random, 0.8, 150, 700, [0, 1, 0.5, 0], 0.1)))


def door_stays_shut(random: Random) -> Audio:
    return mix((0, knock(random, WOOD, 165, 0.18)), (0.13, 0.4 * click(random, 660)))


def dust_poof(random: Random) -> Audio:
    """A pat on cloth, and the breath that it lets out."""
    return mix((0, rustle(random, 0.16, 110, 420, [1, 0.5, 0], 0.2)),
               (0.02, 0.3 * rustle(random, 0.5, 500, 2400, [0.8, 1, 0.4, 0.1, 0], 0.15)))


def pages_turn(random: Random) -> Audio:
    spine = creak(random, knock(random, WOOD, 540, 0.02), 0.25, [45, 120, 70], [0.7, 1, 0.2])
    return mix((0, 0.6 * spine),
               *((at, force * rustle(random, 0.2, 1100, 4200, [0.2, 1, 0.5, 0], 0.8))
                 for at, force in ((0.2, 1), (0.42, 0.7), (0.57, 0.45))))


def heavy_clunk(random: Random) -> Audio:
    """Iron on oak, and the rattle of what is inside."""
    return mix((0, knock(random, WOOD, 131, 0.25)), (0.004, 0.5 * knock(random, BRASS, 349, 0.22)),
               (0.13, 0.2 * click(random, 698)))
