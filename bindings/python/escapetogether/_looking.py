"""Having the library build views and events, and copying them out of its memory.

Reading a field through ctypes is slow, but slicing and unpacking are not. So a field is read for
all the nodes at once, as a column. Most nodes are as they were before, and are not decoded again.
"""

import ctypes
import functools
import itertools
import struct
from ctypes import addressof, byref, c_char_p, c_size_t, c_void_p, sizeof
from typing import Any, Callable, Optional

from . import _abi
from ._library import check, library
from ._names import name_of, names_of_bits
from ._values import Block, block, copied
from .view import Event, Motion, Node, Pose, View

_POINTER_SIZE = sizeof(c_void_p)
_NUMBERS_START = _abi.Node.point_count.offset
_NO_POINTS = itertools.repeat(b"")
# Of what Viewer.controls gives for a node: its role, verbs, states, minimum and maximum.
CONTROL = struct.Struct("xBxxIIii")


class _Columns:
    """Where the fields of this many nodes are. A later library's nodes may be larger than ours."""

    def __init__(self, start: int, count: int, size: int) -> None:
        self.starts = range(start, start + count * size, size)
        self.ids = self._texts("id")
        self.texts = [self._texts(name) for name in "id parent label text art glyph media".split()]
        self.numbers = self._pieces(("point_count", "motion"))
        self.point_counts = self._pieces(("point_count", "point_count"))
        self.controls = self._pieces(("region", "states"), ("minimum", "maximum"))

    def _texts(self, field: str) -> slice:
        """A slice of the memory, when that is seen as an array of pointers."""
        start = self.starts.start + getattr(_abi.Node, field).offset
        return slice(start // _POINTER_SIZE, self.starts.stop // _POINTER_SIZE,
                     self.starts.step // _POINTER_SIZE)

    def _pieces(self, *runs: tuple[str, str]) -> Callable[[Block], tuple[bytes, ...]]:
        """Cuts from each node in the memory the bytes of each run of fields, first to last."""
        layout, end = "", 0
        for run in runs:
            first, last = (getattr(_abi.Node, field) for field in run)
            layout += f"{first.offset - end}x{last.offset + last.size - first.offset}s"
            end = last.offset + last.size
        layout += f"{self.starts.step - end}x"
        return struct.Struct(f"{self.starts.start}x" + layout * len(self.starts)).unpack_from


_columns = functools.cache(_Columns)


class Viewer:
    """Memory for one view at a time, which grows until the view fits."""

    def __init__(self, size: int) -> None:
        self.request = _abi.ViewRequest()
        self._request_at = byref(self.request)
        self._view = ctypes.POINTER(_abi.View)()
        self._view_at = byref(self._view)
        self._build = library().escape_game_view
        self._take_memory(size)

    def _take_memory(self, size: int) -> None:
        self._memory = block(size)
        self._memory_at = byref(self._memory)
        self._size = c_size_t(sizeof(self._memory))
        self._texts = (c_char_p * (sizeof(self._memory) // _POINTER_SIZE)).from_buffer(self._memory)

    def build(self, game: object) -> None:
        """The view that `request` asks for. Nothing is copied yet."""
        while result := self._build(game, self._request_at, self._memory_at, self._size,
                                    self._view_at):
            if result != _abi.NEEDS_MEMORY:
                check(result)
            self._take_memory(2 * self._size.value)

    def controls(self) -> tuple[tuple[Any, ...], bytes]:
        """The nodes' ids, and a CONTROL for each: all that says what can be done."""
        columns = self._columns()
        return tuple(self._texts[columns.ids]), b"".join(columns.controls(self._memory))

    def copy(self) -> View:
        head, columns = self._view[0], self._columns()
        has_points = b"".join(columns.point_counts(self._memory)).strip(b"\0")
        nodes = map(_node, *[self._texts[texts] for texts in columns.texts],
                    columns.numbers(self._memory),
                    map(self._points, columns.starts) if has_points else _NO_POINTS)
        return View(head.seat, head.scene, head.time_ms, {node[0]: node for node in nodes})

    def _columns(self) -> _Columns:
        head = self._view[0]
        return _columns(head.nodes - addressof(self._memory), head.node_count, head.node_size)

    def _points(self, start: int) -> bytes:
        node = _abi.Node.from_buffer(self._memory, start)
        return ctypes.string_at(node.points, node.point_count * sizeof(_abi.Point))


@functools.lru_cache(maxsize=4096)
def _node(name: bytes, parent: bytes, label: bytes, text: bytes, art: bytes, glyph: bytes,
          media: bytes, numbers: bytes, points: bytes) -> Node:
    node = _abi.Node.from_buffer_copy(bytes(_NUMBERS_START) + numbers)
    return Node(
        name.decode(), parent.decode(), label.decode(), text.decode(), art.decode(),
        glyph.decode(), media.decode(),
        name_of(_abi.NAMES_REGION, node.region), name_of(_abi.NAMES_ROLE, node.role),
        name_of(_abi.NAMES_TONE, node.tone), node.key.decode().strip("\0"),
        names_of_bits(_abi.NAMES_VERB, node.verbs), names_of_bits(_abi.NAMES_STATE, node.states),
        node.value, node.minimum, node.maximum, (node.x, node.y, node.width, node.height),
        node.rotation, tuple((x, y) for x, y in struct.iter_unpack("hh", points)),
        _motion(node.motion))


def _motion(motion: _abi.Motion) -> Optional[Motion]:
    if motion.duration_ms == 0:
        return None
    to = motion.to
    return Motion(motion.start_ms, motion.duration_ms, name_of(_abi.NAMES_CURVE, motion.curve),
                  name_of(_abi.NAMES_REPEAT, motion.repeat),
                  Pose(to.x, to.y, to.rotation, to.value))


class Listener:
    """Takes a seat's events."""

    def __init__(self) -> None:
        self._event = _abi.Event()
        self._event_at = byref(self._event)
        self._next = library().escape_game_next_event

    def take(self, game: object, seat: int, language: Optional[int]) -> list[Event]:
        events = []
        while (result := self._next(game, seat, language, self._event_at)) == _abi.OK:
            events.append(_event(bytes(self._event)))
        if result != _abi.NO_EVENT:
            check(result)
        return events


@functools.lru_cache(maxsize=1024)
def _event(whole: bytes) -> Event:
    event = _abi.Event.from_buffer_copy(whole)
    return copied(Event, event, effects=names_of_bits(_abi.NAMES_EFFECT, event.effects),
                  tone=name_of(_abi.NAMES_TONE, event.tone))
