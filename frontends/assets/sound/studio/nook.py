"""The jigsaw's notes, in C major. Those that the library transposes are built on C."""

import numpy as np

from .audio import (Audio, Random, curve, faded, mix, normalised, oscillate, panned, samples,
                    silence, times)
from .chimes import glass, run
from .instruments import Stroke, play
from .materials import TUBE, rustle, struck, tine
from .pieces import SHORT_LOOP_SECONDS, whoosh
from .score import hertz_of, pitch_of


def held(instrument: str, notes: str, seconds: float, release: float, velocity: float) -> Audio:
    """A chord that keeps its strength for `seconds`, and then dies away."""
    strokes = [Stroke(0, seconds + release, pitch_of(name), velocity) for name in notes.split()]
    return normalised(faded(play(instrument, strokes)[:samples(seconds + release)], 0.002, release))


def shaped(sound: Audio, envelope: Audio) -> Audio:
    return sound[:len(envelope)] * envelope[:, np.newaxis]


def drone(seconds: float) -> Audio:
    """A loop of C3 and its harmonics. Each but the lowest has a twin on either side, which beats
    against it once a turn, and out of step with the others, so that the whole stays level."""
    phase = 2 * np.pi * times(seconds) / seconds
    cycles = round(hertz_of(pitch_of("C3")) * seconds)
    sound = panned(np.sin(cycles * phase), 0)
    for harmonic, strength in ((2, 0.8), (3, 0.36), (4, 0.3), (6, 0.08), (8, 0.03)):
        sound += panned(strength * np.sin(harmonic * cycles * phase + harmonic**2), 0)
        for side in (-1, 1):
            twin = np.sin((harmonic * cycles + side) * phase + harmonic**2 + np.pi / 2)
            sound += panned(0.15 * strength * twin, 0.8 * side)
    return normalised(sound)


def magnet_hum(_: Random) -> Audio:
    return drone(SHORT_LOOP_SECONDS)


def nook_welcome(_: Random) -> Audio:
    swell = curve(2.7, [0.2, 0.6, 1, 0.85, 0.45, 0.15, 0])
    return mix((0, 0.3 * run("harp", "C3 G3 D4 E4 G4", 0.16, 1.6, 50)),
               (0, shaped(held("strings", "C3 G3 E4 G4 D5", 2.5, 0.3, 56), swell)),
               (0, 0.22 * faded(shaped(drone(2.7), swell), 0.004, 0.3)),
               (0.95, 0.25 * run("celesta", "E5 C6", 0.3, 1.4, 48)))


def piece_hover(_: Random) -> Audio:
    """On G, which is in two of the three chords and adds a ninth to the other."""
    return mix((0, struck(TUBE, hertz_of(pitch_of("G6")), 0.22, 0.002)),
               (0, 0.15 * glass("G7", 0, 0.12)))


def piece_chosen(_: Random) -> Audio:
    return run("harp", "C5", 0, 0.7, 70)


def piece_lifted(random: Random) -> Audio:
    """A slide from G up to C, where it stays for long enough to be heard as C."""
    seconds = 0.24
    time = times(seconds)
    hertz = hertz_of(pitch_of("C5")) * 2 ** (-5 / 12 * np.exp(-(time / 0.045) ** 2))
    tone = (oscillate(hertz) + 0.15 * oscillate(2 * hertz)) * curve(seconds, [0.5, 1, 0.7, 0.3, 0])
    return mix((0, faded(tone, 0.006, 0.06)),
               (0, 0.25 * rustle(random, 0.06, 900, 3000, [1, 0.4, 0])))


def snap_note(_: Random) -> Audio:
    """The celesta has the body, and a tooth of the music box the glint."""
    return mix((0, run("celesta", "C5", 0, 1.3, 70)),
               (0, 0.35 * tine(hertz_of(pitch_of("C5")), 1.3)))


def snap_chord(_: Random) -> Audio:
    """It blooms behind the click, and under the note."""
    seconds, peak = 1.3, 0.14
    time = times(seconds)
    swell = np.where(time < peak, 0.12 + 0.88 * np.sin(np.pi / 2 * time / peak) ** 2,
                     0.01 ** ((time - peak) / (seconds - peak)))
    chord = silence(seconds)
    for name, pan in (("C4", 0), ("E4", -0.4), ("G4", 0.4)):
        phase = 2 * np.pi * hertz_of(pitch_of(name)) * time
        for harmonic, strength in ((1, 1), (2, 0.3), (3, 0.1), (4, 0.04)):
            chord += panned(strength * np.sin(harmonic * phase) * swell ** (harmonic**0.5), pan)
    return faded(chord, 0.003, 0.3)


def move_undone(random: Random) -> Audio:
    return mix((0, 0.25 * whoosh(random, 0.22, 1500, 600, [0.5, 1, 0.5, 0])),
               (0, run("harp", "G4 E4", 0.09, 0.5, 52)))


def nook_notice(_: Random) -> Audio:
    return run("harp", "G4 D5", 0.025, 0.9, 56)


def section_complete(_: Random) -> Audio:
    """It comes with a snap, on any of the three chords, so it has neither F nor B."""
    return mix((0, 0.7 * run("harp", "G4 C5 D5 E5 G5", 0.06, 1.1, 66)),
               (0.3, 0.7 * run("celesta", "C6 D6 G6", 0.09, 1.2)))


def stars_earned(_: Random) -> Audio:
    """A shower and not a count, since the stars may be any number."""
    return mix((0, run("celesta", "G5 C6 E6 G6", 0.075, 1.2)),
               (0.3, 0.2 * glass("C7 G6 E7 C7", 0.07, 0.7)))


def achievement(_: Random) -> Audio:
    return mix((0, 0.6 * run("harp", "C3 G3 E4 G4", 0.035, 1.3, 68)),
               (0, 0.5 * held("horn", "G4", 0.14, 0.08, 70)),
               (0.18, 0.6 * held("horn", "E4 C5", 0.4, 0.7, 74)),
               (0.2, 0.6 * run("celesta", "E5 C6 E6", 0.12, 1.3)))


def jigsaw_complete(_: Random) -> Audio:
    """The band swells on C. Then it has the motto, and rises home, over I, IV, V and I."""
    swell = curve(0.6, [0.15, 0.22, 0.35, 0.52, 0.75, 1, 0])
    fanfare = ((0.5, 0.28, 0.1, "E", 4, "C2", "C3 G3 C4", 0.8),
               (0.82, 0.24, 0.1, "C", 5, "F2", "F3 C4 A4", 0.8),
               (1.1, 0.24, 0.1, "B", 4, "G2", "G3 D4 G4", 0.85),
               (1.4, 0.6, 1.2, "C", 5, "C2", "C3 G3 E4 G4", 1))
    band = []
    for at, hold, release, letter, octave, bass, chord, force in fanfare:
        low, high = f"{letter}{octave}", f"{letter}{octave + 1}"
        band += [(at - 0.02, 0.6 * force * held("horn", low, hold, release, 96)),
                 (at, 0.3 * force * held("flute", high, hold, release, 84)),
                 (at - 0.03, 0.55 * force * held("violins", chord, hold, release, 92)),
                 (at, 0.7 * force * held("piano", f"{bass} {chord} {high}", hold, release, 84))]
    return mix((0, 0.3 * run("harp", "C3 G3 C4 E4 G4 C5 E5 G5", 0.06, 0.5, 72)),
               (0, 0.9 * shaped(held("violins", "C3 G3 E4 G4 C5 E5", 0.6, 0.1, 92), swell)),
               (0, 0.5 * shaped(held("horn", "C3 G3 C4", 0.6, 0.1, 84), swell)),
               (0, 0.35 * shaped(run("timpani", "C3 " * 9, 0.055, 0.5, 60), swell)),
               *band, (0.5, 0.45 * run("timpani", "C3", 0, 0.7, 84)),
               (1.1, 0.35 * run("timpani", "G2", 0, 0.4, 76)),
               (1.4, 0.6 * run("timpani", "C3", 0, 1.6, 92)),
               (1.5, 0.35 * run("celesta", "E5 G5 C6 E6 G6 C7", 0.09, 1.3)))
