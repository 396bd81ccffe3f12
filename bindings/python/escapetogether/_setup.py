"""Checking a game's terms, so that a mistake is named, and making an escape_setup of them."""

from ctypes import byref, c_uint32, c_uint64
from typing import Optional, Sequence

from . import _abi
from ._library import check, library
from ._names import number_of
from ._values import encoded, fitted, flag
from .status import puzzles


def begin(mode: str, seed: int, extended_timing: bool) -> _abi.Setup:
    setup = _abi.Setup()
    check(library().escape_setup_begin(byref(setup), number_of(_abi.MODE, mode),
                                       fitted(seed, c_uint64)))
    setup.extended_timing = flag(extended_timing)
    return setup


def choose_extent(setup: _abi.Setup, room: Optional[int], puzzle: Optional[str]) -> None:
    if room is not None and puzzle is not None:
        raise ValueError("give a room or a puzzle, not both")
    if room is not None:
        setup.room = within(room, 1, puzzles()[-1].room, "rooms")
    if puzzle is not None:
        setup.puzzle = library().escape_puzzle_find(encoded(puzzle))
        if not setup.puzzle:
            raise ValueError(f"there is no puzzle called {puzzle!r}")


def name_players(setup: _abi.Setup, names: Sequence[str]) -> None:
    if isinstance(names, str) or len(names) > _abi.SEAT_COUNT:
        raise ValueError("give a list of at most two names")
    for seat, name in enumerate(names):
        setup.names[seat] = encoded(name)


def within(number: int, first: int, last: int, things: str) -> int:
    if not first <= number <= last:
        raise ValueError(f"the {things} are numbered from {first} to {last}")
    return fitted(number, c_uint32)
