"""Plays timed notes: on the SoundFont through FluidSynth, or on the synthesised music box."""

import struct
import subprocess
import tempfile
from pathlib import Path
from typing import NamedTuple, Sequence

import numpy as np

from .audio import RATE, Audio, mix
from .materials import tine
from .score import hertz_of

SOUNDFONT = Path("/usr/share/sounds/sf3/MuseScore_General_Lite.sf3")
RELEASE_SECONDS = 4
TICKS_A_SECOND = 1000
NOTE_OFF, NOTE_ON, CONTROL, PROGRAM = 0x80, 0x90, 0xB0, 0xC0
EXPRESSION = 11
CHANNELS = 9  # those below the drums'

Event = tuple[float, bytes]


class Instrument(NamedTuple):
    program: int  # General MIDI, from 0
    lead: float = 0  # seconds early, for one that is slow to speak
    swells: bool = False


INSTRUMENTS = {
    "piano": Instrument(0),
    "electric_piano": Instrument(4),
    "celesta": Instrument(8),
    "music_box": Instrument(10),
    "guitar": Instrument(24),
    "bass": Instrument(32),
    "cello": Instrument(42, 0.035, True),
    "pizzicato": Instrument(45),
    "harp": Instrument(46),
    "timpani": Instrument(47),
    "violins": Instrument(48, 0.035, True),
    "strings": Instrument(49, 0.09, True),
    "horn": Instrument(60, 0.025, True),
    "cor_anglais": Instrument(69, 0.015, True),
    "bassoon": Instrument(70, 0.015, True),
    "clarinet": Instrument(71, 0.015, True),
    "flute": Instrument(73, 0.02, True),
}


class Stroke(NamedTuple):
    at: float
    seconds: float
    pitch: int
    velocity: float


def events_of(instrument: Instrument, strokes: Sequence[Stroke]) -> list[Event]:
    """Notes take the channels in turn, so each can swell alone, and overlap one of its pitch."""
    events = [(0.0, bytes([PROGRAM | channel, instrument.program])) for channel in range(CHANNELS)]
    for index, stroke in enumerate(strokes):
        channel = index % CHANNELS
        if instrument.swells:
            depth = min(24, 16 * stroke.seconds)
            for share in np.linspace(0, 1, 32):
                swell = round(127 - depth * (1 - np.sin(np.pi * share**0.7)))
                events.append((stroke.at + share * stroke.seconds,
                               bytes([CONTROL | channel, EXPRESSION, swell])))
        velocity = min(127, max(1, round(stroke.velocity)))
        events.append((stroke.at, bytes([NOTE_ON | channel, stroke.pitch, velocity])))
        events.append((stroke.at + stroke.seconds, bytes([NOTE_OFF | channel, stroke.pitch, 0])))
    return sorted(events, key=lambda event: event[0])


def midi_file(events: list[Event]) -> bytes:
    track = b""
    now = 0
    end_of_track = (events[-1][0] + RELEASE_SECONDS, b"\xff\x2f\x00")
    for at, message in [*events, end_of_track]:
        wait = round(at * TICKS_A_SECOND) - now
        now += wait
        track += bytes([0x80 | wait >> 14, 0x80 | wait >> 7 & 0x7F, wait & 0x7F]) + message
    # With no tempo given, MIDI has two beats a second.
    header = struct.pack(">4sIHHH", b"MThd", 6, 0, 1, TICKS_A_SECOND // 2)
    return header + struct.pack(">4sI", b"MTrk", len(track)) + track


def play(instrument: str, strokes: Sequence[Stroke]) -> Audio:
    """Dry stereo, at no particular level."""
    if instrument == "music_box":
        return mix(*((stroke.at, tine(hertz_of(stroke.pitch)) * (stroke.velocity / 127) ** 1.5)
                     for stroke in strokes))
    with tempfile.TemporaryDirectory() as folder:
        midi, raw = Path(folder, "part.mid"), Path(folder, "part.raw")
        midi.write_bytes(midi_file(events_of(INSTRUMENTS[instrument], strokes)))
        subprocess.run(
            ["fluidsynth", "-niq", "--reverb=0", "--chorus=0", f"--sample-rate={RATE}",
             "-o", "synth.dynamic-sample-loading=1", "-o", "synth.default-soundfont=",
             "-T", "raw", "-O", "float", "-F", raw, SOUNDFONT, midi],
            check=True, capture_output=True)
        return np.fromfile(raw, np.float32).astype(np.float64).reshape(-1, 2)
