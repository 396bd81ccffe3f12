"""What a seat is shown. escape/view.h says what each field means.

Enumerations are the names that the protocol uses, such as "dial".
"""

from ctypes import byref, c_int64
from dataclasses import dataclass
from typing import NamedTuple, Optional

from . import _abi
from ._library import check, library
from ._names import number_of
from ._values import Point, fitted


class Pose(NamedTuple):
    x: int
    y: int
    rotation: int
    value: int


class Motion(NamedTuple):
    """A node goes from its own pose to `to`."""

    start_ms: int
    duration_ms: int
    curve: str
    repeat: str
    to: Pose


class Node(NamedTuple):
    id: str
    parent: str
    label: str
    text: str
    art: str
    glyph: str
    media: str
    region: str
    role: str
    tone: str
    key: str
    verbs: frozenset[str]
    states: frozenset[str]
    value: int
    minimum: int
    maximum: int
    box: tuple[int, int, int, int]  # x, y, width, height
    rotation: int
    points: tuple[Point, ...]
    motion: Optional[Motion]

    def pose(self, time_ms: int) -> Pose:
        """Where its motion has taken it at this time on the game's clock."""
        node = _abi.Node(x=self.box[0], y=self.box[1], rotation=self.rotation, value=self.value)
        if motion := self.motion:
            node.motion = _abi.Motion(
                motion.start_ms, motion.duration_ms, number_of(_abi.NAMES_CURVE, motion.curve),
                number_of(_abi.NAMES_REPEAT, motion.repeat), _abi.Pose(*motion.to))
        pose = _abi.Pose()
        check(library().escape_node_pose(byref(node), fitted(time_ms, c_int64), byref(pose)))
        return Pose(pose.x, pose.y, pose.rotation, pose.value)


@dataclass(frozen=True)
class View:
    """All that one seat may know. `nodes` is by id, in reading order."""

    seat: int
    scene: int
    time_ms: int
    nodes: dict[str, Node]


@dataclass(frozen=True)
class Event:
    name: str
    caption: str
    effects: frozenset[str]
    tone: str
    semitones: int
    pan: int
    extra_volume: int
    extra_force: int
