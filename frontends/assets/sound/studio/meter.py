"""Loudness and true peak by ITU-R BS.1770, from libebur128."""

import ctypes
from typing import NamedTuple

import numpy as np

from .audio import RATE, Audio, gain, samples

# EBUR128_MODE_I | EBUR128_MODE_TRUE_PEAK, in ebur128.h.
MODES = 0b101 | 0b110001
STEP = samples(0.05)
WINDOW = samples(0.4)


class Reading(NamedTuple):
    integrated: float  # LUFS
    loudest: float  # LUFS, over the loudest 400 ms
    true_peak: float  # dBTP


def measure(stereo: Audio) -> Reading:
    library = ctypes.CDLL("libebur128.so.1")
    library.ebur128_init.restype = ctypes.c_void_p
    state = ctypes.c_void_p(library.ebur128_init(2, ctypes.c_ulong(RATE), MODES))

    def read(name: str, *arguments: int) -> float:
        value = ctypes.c_double()
        if library[f"ebur128_{name}"](state, *arguments, ctypes.byref(value)) != 0:
            raise RuntimeError(f"libebur128 could not give {name}")
        return value.value

    # The silence lets a sound shorter than the window be measured.
    padding = np.zeros((max(0, WINDOW - len(stereo)), 2))
    frames = np.ascontiguousarray(np.concatenate([stereo, padding]))
    loudest = -np.inf
    for offset in range(0, len(frames), STEP):
        block = frames[offset:offset + STEP]
        library.ebur128_add_frames_double(
            state, ctypes.c_void_p(block.ctypes.data), ctypes.c_size_t(len(block)))
        loudest = max(loudest, read("loudness_momentary"))
    peak = max(read("true_peak", 0), read("true_peak", 1), 1e-10)
    reading = Reading(read("loudness_global"), loudest, float(20 * np.log10(peak)))
    library.ebur128_destroy(ctypes.byref(state))
    return reading


def levelled(stereo: Audio, integrated: float) -> Audio:
    # From full scale, so that the meter's gate at -70 LUFS hides nothing.
    full = stereo / float(np.abs(stereo).max())
    return full * gain(integrated - measure(full).integrated)
