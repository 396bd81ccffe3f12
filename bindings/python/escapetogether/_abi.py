"""The C structs and functions of libescape, as include/escape/ declares them."""

import ctypes
import functools
import os
from ctypes import (POINTER, c_char, c_char_p, c_int16, c_int32, c_int64, c_size_t, c_uint8,
                    c_uint16, c_uint32, c_uint64, c_void_p)
from pathlib import Path
from typing import Any, Iterable

NEVER = 2**63 - 1
HOST = 2
SAVE_BYTES = 128 * 1024  # Nook's, which is the longest

VALUE_NONE, VALUE_INTEGER, VALUE_POINT, VALUE_NODE, VALUE_TEXT, VALUE_STROKE = range(6)
VALUE_INPUT = 6
NAMES_REGION, NAMES_ROLE, NAMES_VERB, NAMES_STATE, NAMES_TONE = range(5)
NAMES_EFFECT = 7


def _each(kind: Any, names: str) -> list[tuple[str, Any]]:
    return [(name, kind) for name in names.split()]


class Point(ctypes.Structure):
    _fields_ = _each(c_int16, "x y")


class Pose(ctypes.Structure):
    _fields_ = _each(c_int32, "x y rotation value")


class Motion(ctypes.Structure):
    _fields_ = [("start_ms", c_int64), ("duration_ms", c_int32),
                *_each(c_uint16, "curve repeat"), ("to", Pose)]


class Node(ctypes.Structure):
    _fields_ = [*_each(c_char_p, "id parent label text art glyph media"),
                ("points", POINTER(Point)), ("point_count", c_uint32),
                *_each(c_uint8, "region role tone"), ("key", c_char),
                *_each(c_uint32, "verbs states"),
                *_each(c_int32, "value minimum maximum x y width height rotation"),
                ("motion", Motion)]


class View(ctypes.Structure):
    _fields_ = [("time_ms", c_int64), *_each(c_uint32, "scene seat node_count node_size"),
                ("nodes", c_void_p)]


class ViewRequest(ctypes.Structure):
    _fields_ = [*_each(c_uint32, "size seat"), *_each(c_void_p, "talk language")]


class Event(ctypes.Structure):
    _fields_ = [*_each(c_uint32, "size effects tone"), ("name", c_char * 32),
                ("caption", c_char * 320),
                *_each(c_int16, "semitones pan extra_volume extra_force")]


class PuzzleInfo(ctypes.Structure):
    _fields_ = [*_each(c_uint32, "size private_roles"), ("baseline_ms", c_int64),
                *_each(c_char_p, "id title room_title"), ("room", c_uint32)]


class Setup(ctypes.Structure):
    _fields_ = [*_each(c_uint32, "size mode assists first_explorer lobby extended_timing room"),
                ("tier", c_uint32),
                ("shared_seed", c_uint64), ("role_seeds", c_uint64 * 2), ("puzzle", c_void_p),
                ("names", c_char_p * 2), ("profile", c_void_p)]


class Value(ctypes.Structure):
    _fields_ = [("kind", c_uint32), ("integer", c_int32), ("point", Point),
                ("point_count", c_uint32), ("points", POINTER(Point)), ("text", c_char_p)]


class Action(ctypes.Structure):
    _fields_ = [*_each(c_uint32, "size seat scene verb"), ("node", c_char_p), ("value", Value),
                *_each(c_int32, "held_ms gap_ms lag_ms")]


class Status(ctypes.Structure):
    _fields_ = [*_each(c_uint32, "size mode phase scene"), *_each(c_int64, "time_ms played_ms"),
                *_each(c_uint32, "paused explorer solved_count puzzle_count hints_used attempts "
                                 "reveals stage extended_timing"),
                *_each(c_uint32 * 2, "present ready"), ("puzzle", c_void_p),
                ("room_title", c_char_p), ("names", c_char * 65 * 2)]


class NookProgress(ctypes.Structure):
    _fields_ = [*_each(c_uint32, "size stamp piece_count placed_count score streak miss_count "
                                 "stars experience level acorns achievements"), ("zoom", c_int32)]


class Piece(ctypes.Structure):
    _fields_ = [*_each(c_uint32, "size state group is_chosen miss_count"),
                *_each(c_int32, "x y angle home_x home_y")]


# Each function's result, and then its arguments.
_FUNCTIONS: dict[str, list[Any]] = {
    "result_name": [c_char_p, c_int32],
    "result_message": [c_char_p, c_int32],
    "name": [c_char_p, c_uint32, c_uint32],
    "puzzle_at": [c_void_p, c_uint32],
    "puzzle_find": [c_void_p, c_char_p],
    "puzzle_describe": [c_int32, c_void_p, POINTER(PuzzleInfo)],
    "setup_begin": [c_int32, POINTER(Setup), c_uint32, c_uint64],
    "nook_status": [c_int32, c_void_p, POINTER(NookProgress)],
    "nook_piece": [c_int32, c_void_p, c_uint32, POINTER(Piece)],
    "game_size": [c_size_t, POINTER(Setup)],
    "game_create": [c_int32, POINTER(Setup), c_void_p, c_size_t, POINTER(c_void_p)],
    "game_advance": [c_int32, c_void_p, c_int64],
    "game_deadline": [c_int64, c_void_p],
    "game_apply": [c_int32, c_void_p, POINTER(Action)],
    "view_size": [c_size_t, c_void_p],
    "game_view": [c_int32, c_void_p, POINTER(ViewRequest), c_void_p, c_size_t,
                  POINTER(POINTER(View))],
    "view_node": [POINTER(Node), POINTER(View), c_uint32],
    "game_next_event": [c_int32, c_void_p, c_uint32, c_void_p, POINTER(Event)],
    "game_status": [c_int32, c_void_p, POINTER(Status)],
    "game_save": [c_int32, c_void_p, c_void_p, c_size_t, POINTER(c_size_t)],
    "game_load": [c_int32, c_char_p, c_size_t, c_void_p, c_size_t, POINTER(c_void_p)],
    "game_hash": [c_uint64, c_void_p],
}


@functools.cache
def library() -> ctypes.CDLL:
    """The library that $ESCAPE_LIBRARY names, or else the one in the project's build folder."""
    path = os.environ.get("ESCAPE_LIBRARY") or str(
        Path(__file__).resolve().parent.joinpath("../../../build/lib/libescape.so").resolve())
    try:
        loaded = ctypes.CDLL(path)
    except OSError as error:
        raise OSError(f"{error}. Build libescape, or set ESCAPE_LIBRARY to its path.") from None
    for name, (result, *arguments) in _FUNCTIONS.items():
        function = getattr(loaded, "escape_" + name)
        function.restype = result
        function.argtypes = arguments
    return loaded


@functools.cache
def names(vocabulary: int) -> tuple[str, ...]:
    """The library's own names for one of its enumerations, in order."""
    found: list[str] = []
    while (name := library().escape_name(vocabulary, len(found))) is not None:
        found.append(name.decode())
    return tuple(found)


def names_of_bits(vocabulary: int, bits: int) -> frozenset[str]:
    return frozenset(name for bit, name in enumerate(names(vocabulary)) if bits >> bit & 1)


def block(size: int) -> "ctypes.Array[c_int64]":
    """Memory that is aligned for the library's objects."""
    return (c_int64 * ((size + 7) // 8))()


def fitted(number: int, kind: Any) -> int:
    """Refuses a number that ctypes would silently cut down to size."""
    if kind(number).value != number:
        raise ValueError(f"{number} is out of range")
    return number


def encoded(text: str) -> bytes:
    """Refuses text that C would silently cut short."""
    if "\0" in text:
        raise ValueError("text cannot hold a null character")
    return text.encode()


def points(places: Iterable[tuple[int, int]]) -> "ctypes.Array[Point]":
    made = [Point(fitted(x, c_int16), fitted(y, c_int16)) for x, y in places]
    return (Point * len(made))(*made)
