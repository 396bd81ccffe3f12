"""Having the library build views and events, and copying them out of its memory.

Reading a field through ctypes is slow, but slicing an array is not. So each field is read for all
the nodes at once, as a column. Most nodes are as they were last time, and are not decoded again.
"""

import ctypes
import functools
import itertools
import struct
from ctypes import addressof, byref, c_char_p, c_size_t, c_void_p, sizeof
from typing import Any, Optional

from . import _abi
from ._library import check, library
from ._names import name_of, names_of_bits
from ._values import block, copied
from .view import Event, Motion, Node, Pose, View

_TEXTS = [getattr(_abi.Node, name).offset
          for name in "id parent label text art glyph media".split()]
_NUMBERS_START = _abi.Node.point_count.offset
_NUMBERS_SIZE = sizeof(_abi.Node) - _NUMBERS_START
_POINTER_SIZE = sizeof(c_void_p)
_NO_POINTS = itertools.repeat(b"")


class Viewer:
    """Memory for one view at a time, which grows until the view fits."""

    def __init__(self, size: int) -> None:
        self.request = _abi.ViewRequest()
        self._request_at = byref(self.request)
        self._view = c_void_p()
        self._view_at = byref(self._view)
        self._build = library().escape_game_view
        self._take_memory(size)

    def _take_memory(self, size: int) -> None:
        self._memory = block(size)
        self._memory_at = byref(self._memory)
        self._size = c_size_t(sizeof(self._memory))
        self._bytes = memoryview(self._memory).cast("B")
        self._words = self._bytes.cast("I")
        self._texts = (c_char_p * (sizeof(self._memory) // _POINTER_SIZE)).from_buffer(self._memory)

    def build(self, game: object) -> None:
        """The view that `request` asks for. Nothing is copied yet."""
        while result := self._build(game, self._request_at, self._memory_at, self._size,
                                    self._view_at):
            if result != _abi.NEEDS_MEMORY:
                check(result)
            self._take_memory(2 * self._size.value)

    def _head(self) -> Any:
        return _abi.View.from_address(self._view.value or 0)

    def span(self) -> range:
        """Where each node begins, in bytes. A later library's nodes may be larger than ours."""
        head = self._head()
        start = head.nodes - addressof(self._memory)
        return range(start, start + head.node_count * head.node_size, head.node_size)

    def texts(self, span: range, offset: int) -> Any:
        """The text that each node points to, at this offset."""
        return self._texts[(span.start + offset) // _POINTER_SIZE:span.stop // _POINTER_SIZE:
                           span.step // _POINTER_SIZE]

    def words(self, span: range, offset: int) -> bytes:
        """The four bytes that each node has at this offset, one after another."""
        return self._words[(span.start + offset) // 4:span.stop // 4:span.step // 4].tobytes()

    def copy(self) -> View:
        head, span = self._head(), self.span()
        rows = _numbers_in(span.step).iter_unpack(self._bytes[span.start:span.stop])
        points = [self._points(start) for start in span] if self._has_points(span) else _NO_POINTS
        nodes = map(_node, *[self.texts(span, offset) for offset in _TEXTS], rows, points)
        return View(head.seat, head.scene, head.time_ms, {node[0]: node for node in nodes})

    def _has_points(self, span: range) -> bool:
        return bool(self.words(span, _NUMBERS_START).strip(b"\0"))

    def _points(self, start: int) -> bytes:
        node = _abi.Node.from_buffer(self._memory, start)
        return ctypes.string_at(node.points, node.point_count * sizeof(_abi.Point))


@functools.cache
def _numbers_in(node_size: int) -> struct.Struct:
    return struct.Struct(f"{_NUMBERS_START}x{_NUMBERS_SIZE}s{node_size - sizeof(_abi.Node)}x")


@functools.lru_cache(maxsize=4096)
def _node(name: bytes, parent: bytes, label: bytes, text: bytes, art: bytes, glyph: bytes,
          media: bytes, numbers: tuple[bytes], points: bytes) -> Node:
    node = _abi.Node.from_buffer_copy(bytes(_NUMBERS_START) + numbers[0])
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
