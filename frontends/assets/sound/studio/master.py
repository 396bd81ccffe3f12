"""Brings sounds to their levels, encodes them, and writes the manifest and the checksums."""

import hashlib
import json
import subprocess
from pathlib import Path

import numpy as np

from .audio import RATE, Audio, band, faded, gain, mix, reverberated, samples, seeded, silence
from .catalogue import EFFECTS, FOLDER, LOOPS
from .meter import levelled, measure

MANIFEST = FOLDER / "sounds.json"
CHECKSUMS = FOLDER / "rendered" / "checksums.txt"
# So much of the same cycle lies before a loop's start and after its end.
MARGIN_SECONDS = 0.5
# LAME's variable bit rates, from 0 (the best) to 9.
QUALITIES = {"music": 6, "ambience": 7.9, "effect": 6}


def encode(sound: Audio, name: str, kind: str) -> str:
    file = f"rendered/{name}.mp3"
    subprocess.run(
        ["lame", "--quiet", "--noreplaygain", "-r", "-s", "48", "--bitwidth", "32", "--resample",
         "48", "--lowpass", "12", "-m", "j", "-V", str(QUALITIES[kind]), "-", FOLDER / file],
        input=(sound * 2**31).astype("<i4").tobytes(), check=True, capture_output=True)
    return file


def render_loop(name: str) -> dict[str, object]:
    loop = LOOPS[name]
    turn = levelled(loop.make(seeded(name)), loop.level)
    margin = samples(MARGIN_SECONDS)
    file = encode(np.concatenate([turn[-margin:], turn, turn[:margin]]), name, loop.channel)
    return {"file": file, "channel": loop.channel, "start": MARGIN_SECONDS,
            "end": (margin + len(turn)) / RATE, "caption": loop.caption}


def trimmed(sound: Audio) -> Audio:
    size = np.abs(sound).max(axis=1)
    heard = np.flatnonzero(size > size.max() * gain(-54))
    return faded(sound[heard[0]:heard[-1]], 0.0005, 0.04)


def render_effect(name: str) -> dict[str, object]:
    effect = EFFECTS[name]
    dry = mix((0.05, effect.make(seeded(name))))
    sound = reverberated(np.concatenate([dry, silence(1)]), decay=0.6, wet=0.25)
    sound = trimmed(band(sound, 45, 7000))
    file = encode(sound * gain(effect.level - measure(sound).loudest), name, "effect")
    return {"file": file, "caption": effect.caption} if effect.caption else {"file": file}


def checksums(folder: Path) -> str:
    """Of the sources and of what they made, as `sha256sum` writes them."""
    patterns = ("scores/*.txt", "studio/*.py", "rendered/*.mp3", MANIFEST.name)
    return "".join(
        f"{hashlib.sha256(path.read_bytes()).hexdigest()}  {path.relative_to(folder)}\n"
        for pattern in patterns for path in sorted(folder.glob(pattern)))


def render_all() -> None:
    loops = {name: render_loop(name) for name in LOOPS}
    effects = {}
    for name, effect in EFFECTS.items():
        effects.update(dict.fromkeys((name, *effect.also), render_effect(name)))
    for path in FOLDER.glob("rendered/*.mp3"):
        if path.stem not in LOOPS and path.stem not in EFFECTS:
            path.unlink()
    manifest = {"version": 1, "loops": loops, "effects": effects}
    MANIFEST.write_text(json.dumps(manifest, indent=2) + "\n")
    CHECKSUMS.write_text(checksums(FOLDER))
