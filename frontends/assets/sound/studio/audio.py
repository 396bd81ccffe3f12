"""Buffers, noise, filters and reverberation.

A mono buffer has one axis, and a stereo one a second of length two. Filters and reverberation go
through one Fourier transform of the whole buffer, so they treat it as a circle: a loop stays a
loop, and anything else needs silence at its end.
"""

import zlib
from typing import Sequence

import numpy as np
from numpy.typing import NDArray

Audio = NDArray[np.float64]
Random = np.random.Generator

RATE = 48000


def seeded(name: str) -> Random:
    """Each sound has a generator to itself, so that changing one changes no other."""
    return np.random.default_rng(zlib.crc32(name.encode()))


def samples(seconds: float) -> int:
    return round(seconds * RATE)


def times(seconds: float) -> Audio:
    return np.arange(samples(seconds), dtype=np.float64) / RATE


def gain(decibels: float) -> float:
    return float(10 ** (decibels / 20))


def silence(seconds: float) -> Audio:
    return np.zeros((samples(seconds), 2))


def normalised(sound: Audio) -> Audio:
    return sound / float(np.abs(sound).max())


def curve(seconds: float, points: Sequence[float]) -> Audio:
    """A line through evenly spaced points."""
    return np.interp(times(seconds), np.linspace(0, seconds, len(points)), points)


def oscillate(hertz: Audio) -> Audio:
    wave: Audio = np.sin(2 * np.pi * np.cumsum(hertz) / RATE)
    return wave


def panned(sound: Audio, pan: float) -> Audio:
    """Stereo, from -1 (left) to 1 (right) at constant power."""
    angle = (pan + 1) * np.pi / 4
    sides: Audio = np.array([np.cos(angle), np.sin(angle)]) * np.sqrt(2)
    return sound.reshape(len(sound), -1) * sides


def add_round(loop: Audio, sound: Audio, at: float) -> None:
    """Mixes in a stereo sound. What runs past the loop's end comes round to its beginning."""
    for offset in range(0, len(sound), len(loop)):
        piece = sound[offset:offset + len(loop)]
        loop[(samples(at) + np.arange(len(piece))) % len(loop)] += piece


def mix(*layers: tuple[float, Audio]) -> Audio:
    """Stereo, from sounds and the seconds at which they begin."""
    whole = np.zeros((max(samples(at) + len(sound) for at, sound in layers), 2))
    for at, sound in layers:
        whole[samples(at):samples(at) + len(sound)] += sound.reshape(len(sound), -1)
    return whole


def faded(sound: Audio, rise: float, fall: float) -> Audio:
    index = np.arange(len(sound))
    ramp = np.minimum(index / samples(rise), index[::-1] / samples(fall)).clip(0, 1)
    shaped: Audio = (sound.T * np.sin(ramp * np.pi / 2) ** 2).T
    return shaped


def band(sound: Audio, low: float, high: float) -> Audio:
    """Keeps what lies between two frequencies, falling by 12 dB an octave outside them."""
    hertz = np.fft.rfftfreq(len(sound), 1 / RATE)
    response = hertz**2 / np.sqrt((hertz**4 + low**4) * (1 + (hertz / high) ** 4))
    return np.fft.irfft(np.fft.rfft(sound.T) * response, len(sound)).T


def noise(random: Random, seconds: float, low: float, high: float) -> Audio:
    """Noise of unit power between two frequencies, falling by 24 dB an octave outside them."""
    sound = band(band(random.standard_normal(samples(seconds)), low, high), low, high)
    return sound / float(sound.std())


def wander(random: Random, seconds: float, hertz: float) -> Audio:
    """A smooth random curve of unit power that ends where it began."""
    count = max(2, round(seconds * hertz))
    spectrum = random.standard_normal(count) + 1j * random.standard_normal(count)
    line = np.fft.irfft(np.concatenate([np.zeros(1), spectrum]), samples(seconds))
    return line / float(line.std())


def convolved(sound: Audio, response: Audio, length: int) -> Audio:
    spectrum = np.fft.rfft(sound.T, length) * np.fft.rfft(response.T, length)
    return np.fft.irfft(spectrum, length).T


def compressed(sound: Audio) -> Audio:
    """Halves, in decibels, the swings of a stereo sound within 24 dB of its loudest."""
    window = np.hanning(samples(0.16))
    power = convolved(np.mean(sound**2, axis=1), window, len(sound))
    power = np.roll(power, -len(window) // 2) / power.max()
    evened: Audio = (sound.T * (power + gain(-24) ** 2) ** -0.25).T
    return evened


def reverberated(sound: Audio, decay: float, wet: float) -> Audio:
    """A stereo sound in a wooden room whose echo takes `decay` seconds to fall by 60 dB.

    `wet` is the echo's size against the sound's own, in the middle of the piano's range.
    """
    random = seeded("room")
    time = times(decay)
    sides = []
    for _ in range(2):
        tail = np.zeros(len(time))
        for low, high, life, weight in ((150, 900, 1, 1), (900, 3000, 0.7, 1.5),
                                        (3000, 7000, 0.35, 1.5)):
            tail += weight * noise(random, decay, low, high) * 0.001 ** (time / (decay * life))
        tail *= np.clip((time - 0.012) / 0.02, 0, 1)
        middle = np.abs(np.fft.rfft(tail))[round(260 * decay):round(1050 * decay)]
        sides.append(tail / np.sqrt(np.mean(middle**2)))
    return sound + wet * convolved(sound, np.stack(sides, axis=1), len(sound))
