"""Whole games that the C library recorded, for others to play to the same hash."""

import struct
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

FOLDER = Path(__file__).resolve().parents[1] / "recordings"
VERBS = ["press", "set", "step", "place", "hold", "release", "draw", "input"]
KINDS = ["none", "integer", "point", "node", "text", "stroke", "input"]
ENVELOPE_BYTES = 20


class Action(NamedTuple):
    time_ms: int
    seat: int  # 2 for the host
    scene: int
    verb: str
    node: str
    held_ms: int
    gap_ms: int
    lag_ms: int
    kind: str
    integer: int  # for a point, its angle
    x: int
    y: int
    text: str  # or the target's id


class Reader:
    """Reads what docs/reference/formats.md describes."""

    def __init__(self, data):
        self.data, self.offset = data, 0

    def take(self, layout):
        fields = struct.unpack_from("<" + layout, self.data, self.offset)
        self.offset += struct.calcsize("<" + layout)
        return fields

    def text(self):
        return self.take(f"{self.take('H')[0]}s")[0].decode()

    def skip_envelope(self):
        self.offset += ENVELOPE_BYTES + struct.unpack_from("<I", self.data, self.offset + 8)[0]

    def value(self):
        kind = KINDS[self.take("B")[0]]
        if kind in ("node", "text"):
            return kind, 0, 0, 0, self.text()
        layout = {"none": "", "integer": "i", "point": "i2xhh", "input": "ihh"}[kind]
        return kind, *(*self.take(layout), 0, 0, 0)[:3], ""

    def action(self):
        time_ms, seat, scene, verb = self.take("qBIB")
        return Action(time_ms, seat, scene, VERBS[verb], self.text(), *self.take("HHH"),
                      *self.value())


@dataclass(frozen=True)
class Recording:
    """It begins with the mode's usual setup, for this seed and these names."""

    mode: str
    seed: int
    names: tuple
    hash: int

    @property
    def path(self):
        return FOLDER / f"{self.mode}.replay"

    @property
    def end_ms(self):
        return struct.unpack("<q", self.path.read_bytes()[-16:-8])[0]

    @property
    def first_save(self):
        """The one that its replay begins with."""
        reader = Reader(self.path.read_bytes())
        reader.skip_envelope()
        start = reader.offset
        reader.skip_envelope()
        return reader.data[start:reader.offset]

    def actions(self):
        reader = Reader(self.path.read_bytes())
        reader.skip_envelope()
        reader.skip_envelope()
        actions = []
        while reader.take("c") == (b"A",):
            actions.append(reader.action())
        return actions

    def write_script(self, path):
        """For a test in another language: an action a line, its fields between tabs."""
        lines = ("\t".join(map(str, action)) + "\n" for action in self.actions())
        path.write_text("".join(lines), encoding="utf-8")
        return path


RECORDINGS = [
    Recording("story", 0, ("Ada", "Ben"), 0xC81D2B9DA606CF26),
    Recording("remix", 7, ("Ada", "Ben"), 0x4895E7AA0D64D431),
    Recording("trials", 7, (), 0x0B756C99C9254187),
    Recording("nook", 7, (), 0xA935C00DC8C3CDEA),
]
