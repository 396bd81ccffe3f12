"""Reads a score.

    part NAME INSTRUMENT level=DB pan=-1..1 [touch=VELOCITY] [ring] [steady]

declares a part. `level` is its loudness while it plays, against the other parts. `touch` is added
to its velocities. With `ring`, its notes last to the end of the bar, as under a pedal.
With `steady`, it keeps time like a machine, with no lilt and no stress on the bar's first beat.

The music is in systems, with blank lines between them. Each line is `NAME: BAR | BAR | ...`.
`chords` (for the reader), `tempo` (beats a minute) and `force` (MIDI velocity) have one value a
bar. A part's words share their bar of three beats equally: `C4` is middle C, `A3+C4` a chord,
`-` holds and `.` rests. A part that a system leaves out rests.
"""

import re
from dataclasses import dataclass, field
from pathlib import Path

BEATS = 3
SEMITONES = {"C": 0, "D": 2, "E": 4, "F": 5, "G": 7, "A": 9, "B": 11}
ACCIDENTALS = {"": 0, "#": 1, "b": -1}


@dataclass
class Note:
    beat: float
    beats: float
    pitches: list[int]


@dataclass
class Part:
    instrument: str
    level: float
    pan: float
    touch: float
    rings: bool
    is_steady: bool
    notes: list[Note] = field(default_factory=list)


@dataclass
class Score:
    parts: dict[str, Part] = field(default_factory=dict)
    chords: list[str] = field(default_factory=list)
    tempos: list[float] = field(default_factory=list)
    forces: list[float] = field(default_factory=list)


def pitch_of(name: str) -> int:
    match = re.fullmatch(r"([A-G])([#b]?)(\d)", name)
    if match is None:
        raise ValueError(f"{name!r} is not a note")
    return SEMITONES[match[1]] + ACCIDENTALS[match[2]] + 12 * (int(match[3]) + 1)


def hertz_of(pitch: int) -> float:
    return float(440 * 2 ** ((pitch - 69) / 12))


def read_part(score: Score, line: str) -> None:
    _, name, instrument, *words = line.split()
    settings = dict(word.split("=") for word in words if word not in ("ring", "steady"))
    score.parts[name] = Part(instrument, float(settings["level"]), float(settings["pan"]),
                             float(settings.get("touch", 0)), "ring" in words, "steady" in words)


def read_bar(part: Part, bar: int, text: str) -> None:
    words = text.split()
    if not words:
        raise ValueError(f"bar {bar + 1} is empty")
    beats = BEATS / len(words)
    for index, word in enumerate(words):
        beat = bar * BEATS + index * beats
        if word == "-":
            if not part.notes or part.notes[-1].beat + part.notes[-1].beats < beat - 1e-6:
                raise ValueError(f"bar {bar + 1} holds a rest")
            part.notes[-1].beats += beats
        elif word != ".":
            part.notes.append(Note(beat, beats, [pitch_of(name) for name in word.split("+")]))


def read_system(score: Score, lines: list[str]) -> None:
    rows = {name: bars.split("|") for name, bars in (line.split(":") for line in lines)}
    first = len(score.tempos)
    if len({len(bars) for bars in rows.values()}) != 1:
        raise ValueError(f"the lines that begin at bar {first + 1} differ in length")
    score.chords += [chord.strip() for chord in rows.pop("chords")]
    score.tempos += map(float, rows.pop("tempo"))
    score.forces += map(float, rows.pop("force"))
    for name, bars in rows.items():
        for bar, text in enumerate(bars, first):
            read_bar(score.parts[name], bar, text)


def read_score(path: Path) -> Score:
    score = Score()
    try:
        for block in re.split(r"\n\s*\n", path.read_text(encoding="utf-8-sig")):
            lines = [line for line in block.splitlines() if line.strip() and line[0] != "#"]
            if lines and lines[0].startswith("part "):
                for line in lines:
                    read_part(score, line)
            elif lines:
                read_system(score, lines)
    except KeyError as error:
        raise ValueError(f"{path.name}: {error} is needed, but not given") from error
    except ValueError as error:
        raise ValueError(f"{path.name}: {error}") from error
    return score
