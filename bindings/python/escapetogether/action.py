"""The values that an action can carry."""

import operator
import struct
from ctypes import c_int32, c_uint32, sizeof
from dataclasses import dataclass
from typing import Union

from . import _abi
from ._names import number_of
from ._values import Point, encoded, fitted, point


@dataclass(frozen=True)
class Input:
    """The value of the verb "input", as escape/table.h describes it. `kind` is such as "down"."""

    kind: str
    point: Point = (0, 0)
    number: int = 0

    @classmethod
    def key(cls, key: str, shift: bool = False) -> "Input":
        """A printable ASCII character, or tab, enter, escape, left, right, up or down."""
        if len(key) == 1 and " " <= key <= "~":
            return cls("key", number=ord(key))
        return cls("key", number=_abi.KEY_TAB + number_of(_abi.KEY, key) + _abi.KEY_SHIFT * shift)


# A number, a text or a target's id, a point with or without an angle, a stroke, or an input.
Value = Union[None, int, str, Point, tuple[int, int, int], list[Point], Input]

# An escape_action, with its pointers left null. Packing checks all the numbers in one call.
_LAYOUT = struct.Struct("IIIIPIihhIPPiii")
_SIZE = sizeof(_abi.Action)


def fill(action: _abi.Action, seat: int, scene: int, node: str, verb: str, value: Value,
         held_ms: int = 0, gap_ms: int = 0, lag_ms: int = 0) -> None:
    """Makes `action` this one. It keeps alive what it points to, until it is filled again."""
    x = y = integer = 0
    if value is None:
        kind = _abi.VALUE_NONE
    elif isinstance(value, int):
        kind, integer = _abi.VALUE_INTEGER, value
    elif isinstance(value, str):
        kind = _abi.VALUE_NODE if verb == "place" else _abi.VALUE_TEXT
    elif isinstance(value, tuple):
        if len(value) not in (2, 3):
            raise ValueError("a point is (x, y) or (x, y, angle), and a stroke is a list")
        kind = _abi.VALUE_POINT
        x, y, integer = (value + (0,))[:3]
    elif isinstance(value, Input):
        kind, (x, y) = _abi.VALUE_INPUT, value.point
        integer = number_of(_abi.INPUT, value.kind) + 256 * operator.index(value.number)
    elif isinstance(value, list):
        kind = _abi.VALUE_STROKE
    else:
        kind, integer = _abi.VALUE_INTEGER, operator.index(value)

    try:
        _LAYOUT.pack_into(action, 0, _SIZE, seat, scene, number_of(_abi.NAMES_VERB, verb), 0,
                          kind, integer, x, y, 0, 0, 0, held_ms, gap_ms, lag_ms)
    except struct.error:
        _name_the_misfit((seat, scene), (integer, held_ms, gap_ms, lag_ms), (x, y))
        raise
    action.node = encoded(node)
    if isinstance(value, str):
        action.value.text = encoded(value)
    elif isinstance(value, list):
        action.value.points = (_abi.Point * len(value))(*map(point, value))
        action.value.point_count = len(value)


def _name_the_misfit(counts: tuple[int, ...], numbers: tuple[int, ...], place: Point) -> None:
    for count in counts:
        fitted(count, c_uint32)
    for number in numbers:
        fitted(number, c_int32)
    point(place)
