"""Performs a score, with a player's timing and touch, as one turn of a loop."""

import numpy as np

from .audio import Audio, Random, add_round, band, compressed, panned, reverberated, silence
from .instruments import INSTRUMENTS, Stroke, play
from .meter import levelled
from .score import BEATS, Note, Part, Score

# A whole number of MP3 frames, and of samples at both 44.1 and 48 kHz.
LOOP_GRID = 0.12
# The first note comes this long after the seam, so that no decoder's delay cuts into it.
BREATH = 0.2
# A waltz's second beat comes a little early, and its third is the lightest.
LILT = (0, -0.025, 0.005, 0)
ACCENTS = {0.0: 4, 1.0: -2, 2.0: -3}
OFFBEAT_ACCENT = -5
LEGATO_SECONDS = 0.04
SPREAD_SECONDS = 0.009


class Conductor:
    """Turns beats into seconds and velocities, gliding from each bar's marks to the next's."""

    def __init__(self, score: Score) -> None:
        self.score = score
        self.length = len(score.tempos) * BEATS
        self.middles = (np.arange(len(score.tempos)) + 0.5) * BEATS
        self.beats = np.linspace(0, self.length, self.length * 24 + 1)
        tempos = np.interp(self.beats[:-1], self.middles, score.tempos, period=self.length)
        elapsed = np.concatenate([np.zeros(1), np.cumsum(60 / tempos / 24)])
        self.seconds = round(float(elapsed[-1]) / LOOP_GRID) * LOOP_GRID
        self.elapsed = elapsed * self.seconds / elapsed[-1]

    def time_of(self, beat: float) -> float:
        lilt = np.interp(beat % BEATS, range(BEATS + 1), LILT)
        return self.strict_time_of(float(beat + lilt))

    def strict_time_of(self, beat: float) -> float:
        return BREATH + float(np.interp(beat, self.beats, self.elapsed))

    def force_at(self, beat: float) -> float:
        return float(np.interp(beat, self.middles, self.score.forces, period=self.length))


def tied(part: Part) -> list[Note]:
    """A section of strings does not bow again for a note that the next chord keeps."""
    notes: list[Note] = []
    latest: dict[int, Note] = {}
    for note in part.notes:
        for pitch in note.pitches:
            held = latest.get(pitch)
            if held is not None and abs(held.beat + held.beats - note.beat) < 1e-6:
                held.beats += note.beats
            else:
                latest[pitch] = Note(note.beat, note.beats, [pitch])
                notes.append(latest[pitch])
    return notes


def steady_strokes_of(part: Part, conductor: Conductor) -> list[Stroke]:
    strokes = []
    for note in part.notes:
        at = conductor.strict_time_of(note.beat)
        seconds = conductor.strict_time_of(note.beat + note.beats) - at
        strokes += [Stroke(at - INSTRUMENTS[part.instrument].lead, seconds, pitch,
                           conductor.force_at(note.beat) + part.touch) for pitch in note.pitches]
    return strokes


def strokes_of(part: Part, conductor: Conductor, random: Random) -> list[Stroke]:
    if part.is_steady:
        return steady_strokes_of(part, conductor)
    strokes = []
    centre = float(np.mean([note.pitches[-1] for note in part.notes]))
    for note in tied(part) if part.instrument == "strings" else part.notes:
        last_beat = (note.beat // BEATS + 1) * BEATS if part.rings else note.beat + note.beats
        at = conductor.time_of(note.beat) - INSTRUMENTS[part.instrument].lead
        at += random.normal(0, 0.007)
        seconds = conductor.time_of(last_beat) - at + (0 if part.rings else LEGATO_SECONDS)
        velocity = conductor.force_at(note.beat) + part.touch
        velocity += ACCENTS.get(note.beat % BEATS, OFFBEAT_ACCENT)
        if not part.rings:
            # A singer gives more to the top of a phrase.
            velocity += 0.4 * (note.pitches[-1] - centre)
        for index, pitch in enumerate(note.pitches):
            delay = index * SPREAD_SECONDS
            # A chord should weigh about what a single note does.
            lightening = 4 if len(note.pitches) > 1 else 0
            strokes.append(Stroke(at + delay, seconds - delay, pitch,
                                  velocity - lightening + random.normal(0, 1.8)))
    return strokes


def stems_of(score: Score, random: Random) -> dict[str, Audio]:
    conductor = Conductor(score)
    stems = {}
    for name, part in score.parts.items():
        if part.instrument not in INSTRUMENTS:
            raise ValueError(f"There is no instrument called {part.instrument!r}")
        if not part.notes:
            raise ValueError(f"The part {name!r} has no notes")
        stem = silence(conductor.seconds)
        add_round(stem, panned(play(part.instrument, strokes_of(part, conductor, random)),
                               part.pan), 0)
        if part.instrument in ("piano", "guitar") and not part.rings:
            # The sampled treble strikes hard and dies fast, and a tune has to sing.
            stem = compressed(stem)
        stems[name] = levelled(stem, -23 + part.level)
    return stems


def perform(score: Score, random: Random) -> Audio:
    dry = np.sum(list(stems_of(score, random).values()), axis=0)
    return band(reverberated(dry, decay=2.1, wet=0.45), 40, 10000)
