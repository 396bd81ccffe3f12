"""Brings sounds to their levels, encodes them, and writes the manifest and the checksums."""

import hashlib
import json
import subprocess
from pathlib import Path
from typing import Collection

import numpy as np

from .audio import RATE, Audio, band, faded, gain, mix, reverberated, samples, seeded, silence
from .catalogue import EFFECTS, FOLDER, LOOPS
from .meter import levelled, measure

MANIFEST = FOLDER / "sounds.json"
CHECKSUMS = FOLDER / "rendered" / "checksums.txt"
# So much of the same cycle lies before a loop's start and after its end.
MARGIN_SECONDS = 0.5
# LAME's variable bit rates, from 0 (the best) to 9.
QUALITIES = {"music": 6, "ambience": 7.9, "effects": 6}


def file_of(name: str) -> str:
    return f"rendered/{name}.mp3"


def encode(sound: Audio, name: str, kind: str) -> str:
    file = file_of(name)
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


def render_effect(name: str) -> None:
    effect = EFFECTS[name]
    dry = mix((0.05, effect.make(seeded(name))))
    sound = reverberated(np.concatenate([dry, silence(1)]), decay=0.6, wet=0.25)
    sound = trimmed(band(sound, 45, 7000))
    encode(sound * gain(effect.level - measure(sound).loudest), name, "effects")


def checksums(folder: Path) -> str:
    """Of the sources and of what they made, as `sha256sum` writes them."""
    patterns = ("scores/*.txt", "studio/*.py", "rendered/*.mp3", MANIFEST.name)
    return "".join(
        f"{hashlib.sha256(path.read_bytes()).hexdigest()}  {path.relative_to(folder)}\n"
        for pattern in patterns for path in sorted(folder.glob(pattern)))


def outdated_loops() -> set[str]:
    """Those whose scores have changed. What a change to the Python touches cannot be told."""
    changed = set(checksums(FOLDER).splitlines()) - set(CHECKSUMS.read_text().splitlines())
    return {Path(line.split()[1]).stem for line in changed if line.endswith(".txt")}


def kept_loops(names: Collection[str]) -> dict[str, dict[str, object]]:
    """The manifest's entries for the loops that need no rendering. Only they know the lengths."""
    unwanted = {*names, *outdated_loops()}
    return {name: {**entry, "caption": LOOPS[name].caption}
            for name, entry in json.loads(MANIFEST.read_text())["loops"].items()
            if name in LOOPS and name not in unwanted and (FOLDER / file_of(name)).exists()}


def render(names: Collection[str]) -> None:
    """Renders the named sounds, any with no file, and any whose score has changed; or else all."""
    unknown = [name for name in names if name not in LOOPS and name not in EFFECTS]
    if unknown:
        raise ValueError(f"studio/catalogue.py lists no sound called {', '.join(unknown)}")
    kept = kept_loops(names) if names else {}
    loops = {name: kept.get(name) or render_loop(name) for name in LOOPS}
    effects = {}
    for name, effect in EFFECTS.items():
        if not names or name in names or not (FOLDER / file_of(name)).exists():
            render_effect(name)
        entry = {"file": file_of(name), **({"caption": effect.caption} if effect.caption else {})}
        effects.update(dict.fromkeys((name, *effect.also), entry))
    for path in FOLDER.glob("rendered/*.mp3"):
        if path.stem not in LOOPS and path.stem not in EFFECTS:
            path.unlink()
    manifest = {"version": 1, "loops": loops, "effects": effects}
    MANIFEST.write_text(json.dumps(manifest, indent=2) + "\n")
    CHECKSUMS.write_text(checksums(FOLDER))
