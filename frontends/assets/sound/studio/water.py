"""Water, which is heard as the bubbles that it traps and the things that it falls on."""

from typing import Sequence

import numpy as np

from .audio import (Audio, Random, add_round, convolved, curve, faded, normalised, oscillate,
                    panned, samples, silence, times)


def bubble(hertz: float) -> Audio:
    """It rises in pitch as it nears the surface, and a small one is gone sooner."""
    seconds = 0.012 + 36 / hertz
    ring = oscillate(curve(seconds, [hertz, hertz * 1.35])) * 0.004 ** (times(seconds) / seconds)
    return faded(ring, 0.001, seconds / 5)


def trickle(random: Random, seconds: float, rate: float, hertz: Sequence[float]) -> Audio:
    """A stereo loop of `rate` bubbles a second, whose middle pitch follows `hertz`."""
    stream = silence(seconds)
    for at in random.uniform(0, seconds, round(rate * seconds)):
        middle = float(np.interp(at, np.linspace(0, seconds, len(hertz)), hertz))
        size = random.uniform(0.25, 1) ** 3
        sound = size * bubble(middle * np.exp(random.normal(0, 0.38)))
        add_round(stream, panned(sound, random.uniform(-0.35, 0.35)), at)
    return normalised(stream)


def patter(random: Random, seconds: float, body: Audio, rates: Sequence[float]) -> Audio:
    """A mono loop of drops or grains, `rates` a second, each of which rings `body`."""
    chance = curve(seconds, rates) / samples(1)
    falls = random.random(len(chance)) < chance
    # Most are small, and a few are heavy.
    weights = np.zeros(len(chance))
    weights[falls] = random.uniform(0.35, 1, int(falls.sum())) ** 4
    return normalised(convolved(weights, body, len(weights)))
