"""What the attic is made of: wood, brass, steel, paper and air. Each is mono, and peaks at 1."""

from typing import Sequence

import numpy as np

from .audio import (RATE, Audio, Random, convolved, curve, faded, noise, normalised, samples,
                    times, wander)

# A way of vibrating: its frequency against the lowest, its strength, and how long it lasts.
Mode = tuple[float, float, float]

WOOD: list[Mode] = [(1, 1, 1), (1.58, 0.7, 0.8), (2.31, 0.55, 0.6), (3.42, 0.35, 0.45),
                    (4.9, 0.2, 0.3), (7.1, 0.1, 0.2)]
BRASS: list[Mode] = [(1, 1, 1), (1.47, 0.6, 0.9), (2.09, 0.5, 0.6), (2.93, 0.25, 0.4),
                     (3.8, 0.1, 0.3)]
# A beam fixed at one end, and one free at both. A near twin of the lowest mode makes it shimmer.
TINE: list[Mode] = [(1, 1, 1), (1.0012, 0.2, 0.9), (2, 0.14, 0.5), (3, 0.05, 0.3),
                    (6.27, 0.2, 0.12)]
TUBE: list[Mode] = [(1, 1, 1), (1.002, 0.4, 1), (2.756, 0.3, 0.4), (5.404, 0.07, 0.15)]
GLASS: list[Mode] = [(1, 1, 1), (2, 0.16, 0.5), (4, 0.03, 0.2)]


def struck(modes: Sequence[Mode], hertz: float, seconds: float, attack: float = 0.001) -> Audio:
    """A body that dies away by 60 dB in `seconds`."""
    time = times(seconds)
    sound = np.zeros(len(time))
    for ratio, strength, life in modes:
        if hertz * ratio < 12000:
            decay = 0.001 ** (time / (seconds * life))
            sound += strength * decay * np.sin(2 * np.pi * hertz * ratio * time)
    return normalised(faded(sound, attack, seconds / 10))


def tine(hertz: float, seconds: float = 3.2) -> Audio:
    """One tooth of the music box's comb, and the case under it."""
    sound = struck(TINE, hertz, seconds, 0.0015)
    case = struck(WOOD, 420, 0.05)
    sound[:len(case)] += 0.1 * case
    return normalised(sound)


def knock(random: Random, modes: Sequence[Mode], hertz: float, seconds: float) -> Audio:
    """A blow, with the scuff of the two surfaces meeting. No two are quite alike."""
    body = struck(modes, hertz * random.uniform(0.97, 1.03), seconds)
    scuff = noise(random, seconds, hertz, min(hertz * 6, 6000))
    scuff *= 0.001 ** (times(seconds) / (seconds * 0.4))
    return normalised(body + 0.3 * faded(scuff, 0.0005, seconds / 10))


def creak(random: Random, body: Audio, seconds: float, slips: Sequence[float],
          force: Sequence[float]) -> Audio:
    """Sticking and slipping: `slips` times a second, each of which rings `body`."""
    rate = curve(seconds, slips) * np.exp(0.07 * wander(random, seconds, 25))
    moments = np.flatnonzero(np.diff(np.floor(np.cumsum(rate) / RATE), prepend=-1))
    pulses = np.zeros(samples(seconds))
    pulses[moments] = random.uniform(0.55, 1, len(moments)) * curve(seconds, force)[moments]
    return normalised(convolved(pulses, body, len(pulses) + len(body)))


def rustle(random: Random, seconds: float, low: float, high: float, force: Sequence[float],
           roughness: float = 0.5) -> Audio:
    """Paper, cloth or breath, by its band and its roughness."""
    grain = np.exp(roughness * np.tanh(wander(random, seconds, 70) / 2) * 2)
    sound = noise(random, seconds, low, high) * grain * curve(seconds, force)
    return normalised(faded(sound, 0.008, seconds / 5))
