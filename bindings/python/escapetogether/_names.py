"""Enumerations, which Python's side knows by name."""

import functools
from typing import Iterable, Union

from ._library import library

# One of the library's ESCAPE_NAMES_, or names of the binding's own.
Vocabulary = Union[int, tuple[str, ...]]


@functools.cache
def names(vocabulary: Vocabulary) -> tuple[str, ...]:
    if isinstance(vocabulary, tuple):
        return vocabulary
    found: list[str] = []
    while (name := library().escape_name(vocabulary, len(found))) is not None:
        found.append(name.decode())
    return tuple(found)


def name_of(vocabulary: Vocabulary, number: int) -> str:
    """What a later library has added, and has no name for, is "unknown"."""
    known = names(vocabulary)
    return known[number] if 0 <= number < len(known) else "unknown"


@functools.cache
def number_of(vocabulary: Vocabulary, name: str) -> int:
    known = names(vocabulary)
    if name not in known:
        raise ValueError(f"{name!r} is not one of: {', '.join(known)}")
    return known.index(name)


@functools.cache
def names_of_bits(vocabulary: Vocabulary, bits: int) -> frozenset[str]:
    return frozenset(name for bit, name in enumerate(names(vocabulary)) if bits >> bit & 1)


def bits_of_names(vocabulary: Vocabulary, chosen: Iterable[str]) -> int:
    return sum({1 << number_of(vocabulary, name) for name in chosen})
