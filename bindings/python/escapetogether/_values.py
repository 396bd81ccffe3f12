"""Passing values to C without silently changing them, and copying them back."""

import ctypes
import dataclasses
import operator
from ctypes import byref, c_int16, c_int64, c_size_t, c_void_p, sizeof
from typing import Any, Callable, Optional, Sequence, TypeVar

from . import _abi
from ._library import check

Record = TypeVar("Record")
Point = tuple[int, int]
Block = ctypes.Array[c_int64]


def fitted(number: int, kind: Any) -> int:
    """Refuses a number that ctypes would cut down to size."""
    whole = operator.index(number)
    if kind(whole).value != whole:
        raise ValueError(f"{whole} is out of range")
    return whole


def encoded(text: str) -> bytes:
    """Refuses text that C would cut short."""
    if not isinstance(text, str):
        raise TypeError(f"text must be str, not {type(text).__name__}")
    if "\0" in text:
        raise ValueError("text cannot hold a null character")
    return text.encode()


def flag(truth: bool) -> int:
    if truth not in (False, True):
        raise TypeError(f"{truth!r} is neither True nor False")
    return int(truth)


def point(place: Sequence[int]) -> _abi.Point:
    if len(place) != 2:
        raise ValueError(f"{place!r} is not a point (x, y)")
    return _abi.Point(fitted(place[0], c_int16), fitted(place[1], c_int16))


def stored(data: bytes) -> bytes:
    """Takes whatever holds bytes, and refuses a text or a number."""
    return bytes(memoryview(data))


def time_or_none(time_ms: int) -> Optional[int]:
    return None if time_ms == _abi.NEVER else time_ms


def block(size: int) -> Block:
    """Memory that is aligned for the library's objects."""
    return (c_int64 * ((size + 7) // 8))()


def made(function: Callable[..., int], *arguments: object, size: int) -> Block:
    """The block in which a function has made a game, a talk or a ladder."""
    memory = block(size)
    check(function(*arguments, memory, sizeof(memory), byref(c_void_p())))
    return memory


def written(function: Callable[..., int], *arguments: object) -> bytes:
    """The bytes that a function writes, once it has said how many they are."""
    length = c_size_t()
    if (result := function(*arguments, None, 0, byref(length))) != _abi.NEEDS_MEMORY:
        check(result)
    buffer = ctypes.create_string_buffer(length.value)
    check(function(*arguments, buffer, sizeof(buffer), byref(length)))
    return buffer.raw


def copied(kind: type[Record], source: ctypes.Structure, /, **given: object) -> Record:
    """A dataclass, whose fields are the struct's of the same names unless they are given."""
    for field in dataclasses.fields(kind):
        if field.name not in given:
            value = getattr(source, field.name)
            if isinstance(value, bytes):
                value = value.decode()
            given[field.name] = bool(value) if field.type is bool else value
    return kind(**given)
