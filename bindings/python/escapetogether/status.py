"""The Story's puzzles, and a game's progress. Neither holds an answer."""

from ctypes import byref
from dataclasses import dataclass
from typing import Optional

from . import _abi
from ._library import check, library
from ._names import name_of, names_of_bits
from ._values import copied


@dataclass(frozen=True)
class Puzzle:
    id: str
    title: str
    baseline_ms: int
    room: int
    room_title: str
    private_roles: frozenset[str]  # "explorer", "analyst" or both


@dataclass(frozen=True)
class Status:
    """As escape/game.h describes it. The pairs are by seat."""

    mode: str
    phase: str
    scene: int
    time_ms: int
    played_ms: int
    paused: bool
    explorer: int
    solved_count: int
    puzzle_count: int
    hints_used: int
    attempts: int
    reveals: int
    stage: int
    extended_timing: bool
    present: tuple[bool, ...]
    ready: tuple[bool, ...]
    puzzle: Optional[Puzzle]
    room_title: str
    names: tuple[str, ...]


def puzzles() -> list[Puzzle]:
    """The Story's puzzles, in order."""
    found: list[Puzzle] = []
    while puzzle := library().escape_puzzle_at(len(found)):
        found.append(_describe(puzzle))
    return found


def _describe(puzzle: int) -> Puzzle:
    info = _abi.PuzzleInfo()
    check(library().escape_puzzle_describe(puzzle, byref(info)))
    return copied(Puzzle, info, private_roles=names_of_bits(_abi.ROLE, info.private_roles))


def copy_status(status: _abi.Status) -> Status:
    return copied(Status, status, mode=name_of(_abi.MODE, status.mode),
                  phase=name_of(_abi.PHASE, status.phase),
                  present=tuple(map(bool, status.present)), ready=tuple(map(bool, status.ready)),
                  puzzle=_describe(status.puzzle) if status.puzzle else None,
                  names=tuple(name.value.decode() for name in status.names))
