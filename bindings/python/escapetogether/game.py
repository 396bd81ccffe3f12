"""A game: start or load it, move its clock, act, and ask what each seat sees."""

import ctypes
from ctypes import byref, c_int32, c_int64, c_uint32, c_uint64, sizeof
from dataclasses import dataclass
from typing import Optional, Sequence, Union

from . import _abi
from ._abi import encoded, fitted, library
from .nook import Input, NookProgress, Piece, copy_piece, copy_progress
from .view import Event, View, copy_event, copy_node

_PHASES = ("lobby", "exploring", "puzzle", "solved", "moment", "ended")

Point = tuple[int, int]
Value = Union[None, int, str, Point, list[Point], Input]


class EscapeError(Exception):
    """A call that the library refused, which changed nothing. `name` is such as "NOT_NOW"."""

    def __init__(self, result: int) -> None:
        super().__init__(library().escape_result_message(result).decode())
        self.name: str = library().escape_result_name(result).decode()


@dataclass(frozen=True)
class Puzzle:
    id: str
    title: str
    baseline_ms: int
    room: int
    room_title: str


@dataclass(frozen=True)
class Status:
    phase: str
    scene: int
    time_ms: int
    explorer: int
    solved_count: int
    puzzle_count: int
    attempts: int
    extended_timing: bool
    puzzle: Optional[Puzzle]
    names: tuple[str, ...]


def _check(result: int) -> None:
    if result != 0:
        raise EscapeError(result)


def _describe(puzzle: int) -> Puzzle:
    info = _abi.PuzzleInfo(size=sizeof(_abi.PuzzleInfo))
    _check(library().escape_puzzle_describe(puzzle, byref(info)))
    return Puzzle(info.id.decode(), info.title.decode(), info.baseline_ms, info.room,
                  info.room_title.decode())


def puzzles() -> list[Puzzle]:
    """The Story's puzzles, in order."""
    found: list[Puzzle] = []
    while puzzle := library().escape_puzzle_at(len(found)):
        found.append(_describe(puzzle))
    return found


def _value_for(verb: str, value: Value) -> _abi.Value:
    if value is None:
        return _abi.Value(kind=_abi.VALUE_NONE)
    if isinstance(value, int):
        return _abi.Value(kind=_abi.VALUE_INTEGER, integer=fitted(value, c_int32))
    if isinstance(value, str):
        kind = _abi.VALUE_NODE if verb == "place" else _abi.VALUE_TEXT
        return _abi.Value(kind=kind, text=encoded(value))
    if isinstance(value, Input):
        return _abi.Value(kind=_abi.VALUE_INPUT, integer=fitted(value.packed(), c_int32),
                          point=_abi.points([value.point])[0])
    if isinstance(value, tuple):
        return _abi.Value(kind=_abi.VALUE_POINT, point=_abi.points([value])[0])
    return _abi.Value(kind=_abi.VALUE_STROKE, point_count=len(value), points=_abi.points(value))


def _setup(mode: int, seed: int) -> _abi.Setup:
    setup = _abi.Setup(size=sizeof(_abi.Setup))
    _check(library().escape_setup_begin(byref(setup), mode, fitted(seed, c_uint64)))
    return setup


class Game:
    """Story, or the Remix that `seed` deals.

    `puzzle` is an id, to practise only that one; `room` counts from 1, to play only that one.
    `first_explorer` is a seat. Tiers 1 and 2 are easier than the usual 3, and 4 and 5 harder.
    """

    def __init__(self, seed: Optional[int] = None, puzzle: Optional[str] = None,
                 names: Sequence[str] = (), extended_timing: bool = False,
                 room: Optional[int] = None, first_explorer: int = 0, tier: int = 3) -> None:
        setup = _setup(0, 0) if seed is None else _setup(1, seed)
        setup.extended_timing = bool(extended_timing)
        if first_explorer not in (0, 1):
            raise ValueError("the first explorer is seat 0 or seat 1")
        setup.first_explorer = first_explorer
        if not 1 <= tier <= 5:
            raise ValueError("the tiers are numbered from 1 to 5")
        setup.tier = tier
        if room is not None:
            if not 1 <= room <= puzzles()[-1].room:
                raise ValueError(f"the rooms are numbered from 1 to {puzzles()[-1].room}")
            if puzzle is not None:
                raise ValueError("give a room or a puzzle, not both")
            setup.room = room
        if puzzle is not None:
            setup.puzzle = library().escape_puzzle_find(encoded(puzzle))
            if not setup.puzzle:
                raise ValueError(f"there is no puzzle called {puzzle!r}")
        if len(names) > len(setup.names):
            raise ValueError("a game has two seats")
        for seat, name in enumerate(names):
            setup.names[seat] = encoded(name)
        self._create(setup)

    def _create(self, setup: _abi.Setup) -> None:
        self._memory = _abi.block(library().escape_game_size(byref(setup)))
        self._game = ctypes.c_void_p()
        _check(library().escape_game_create(byref(setup), self._memory, sizeof(self._memory),
                                            byref(self._game)))

    @classmethod
    def trials(cls, seed: int = 0, extended_timing: bool = False) -> "Game":
        """A new player's Trials, which is for seat 0 alone. Its save is their whole progress."""
        setup = _setup(2, seed)
        setup.extended_timing = bool(extended_timing)
        game = cls.__new__(cls)
        game._create(setup)
        return game

    @classmethod
    def nook(cls, seed: int = 0) -> "Game":
        """A new player's Nook, which is for seat 0 alone. Its save is their whole progress."""
        game = cls.__new__(cls)
        game._create(_setup(3, seed))
        return game

    @classmethod
    def load(cls, save: bytes) -> "Game":
        game = cls.nook()  # whose memory holds a game in any mode
        _check(library().escape_game_load(save, len(save), game._memory, sizeof(game._memory),
                                          byref(game._game)))
        return game

    def save(self) -> bytes:
        buffer = ctypes.create_string_buffer(_abi.SAVE_BYTES)
        length = ctypes.c_size_t()
        _check(library().escape_game_save(self._game, buffer, sizeof(buffer), byref(length)))
        return buffer.raw[:length.value]

    def hash(self) -> int:
        return int(library().escape_game_hash(self._game))

    def advance(self, time_ms: int) -> None:
        """Moves the clock to `time_ms`, doing all that falls due on the way."""
        _check(library().escape_game_advance(self._game, fitted(time_ms, c_int64)))

    def deadline(self) -> Optional[int]:
        """When the game next changes by itself, if ever."""
        time_ms = int(library().escape_game_deadline(self._game))
        return None if time_ms == _abi.NEVER else time_ms

    def act(self, seat: int, node: str, verb: str, value: Value = None, lag_ms: int = 0) -> None:
        """Applies a verb that the seat's view offers on a node, in the present scene.

        The value is a number, text, a target's id, a point (x, y), a list of points, or an Input.
        `lag_ms` is how long ago the player saw what they acted on.
        """
        verbs = _abi.names(_abi.NAMES_VERB)
        if verb not in verbs:
            raise ValueError(f"{verb!r} is not one of the verbs: {', '.join(verbs)}")
        action = _abi.Action(size=sizeof(_abi.Action), seat=fitted(seat, c_uint32),
                             scene=self.status().scene, verb=verbs.index(verb),
                             node=encoded(node), value=_value_for(verb, value),
                             lag_ms=fitted(lag_ms, c_int32))
        _check(library().escape_game_apply(self._game, byref(action)))

    def view(self, seat: int) -> View:
        request = _abi.ViewRequest(size=sizeof(_abi.ViewRequest), seat=fitted(seat, c_uint32))
        memory = _abi.block(library().escape_view_size(self._game))
        view = ctypes.POINTER(_abi.View)()
        _check(library().escape_game_view(self._game, byref(request), memory, sizeof(memory),
                                          byref(view)))
        nodes = [copy_node(library().escape_view_node(view, index).contents)
                 for index in range(view.contents.node_count)]
        return View(seat, view.contents.scene, view.contents.time_ms,
                    {node.id: node for node in nodes})

    def take_events(self, seat: int) -> list[Event]:
        event = _abi.Event(size=sizeof(_abi.Event))
        events = []
        while library().escape_game_next_event(self._game, fitted(seat, c_uint32), None,
                                               byref(event)) == 0:
            events.append(copy_event(event))
        return events

    def status(self) -> Status:
        status = _abi.Status(size=sizeof(_abi.Status))
        _check(library().escape_game_status(self._game, byref(status)))
        return Status(_PHASES[status.phase], status.scene, status.time_ms, status.explorer,
                      status.solved_count, status.puzzle_count, status.attempts,
                      bool(status.extended_timing),
                      _describe(status.puzzle) if status.puzzle else None,
                      tuple(name.value.decode() for name in status.names))

    def nook_progress(self) -> NookProgress:
        progress = _abi.NookProgress(size=sizeof(_abi.NookProgress))
        _check(library().escape_nook_status(self._game, byref(progress)))
        return copy_progress(progress)

    def nook_pieces(self) -> list[Piece]:
        """Those of the jigsaw on the table, in the order of their homes."""
        piece = _abi.Piece(size=sizeof(_abi.Piece))
        pieces = []
        for number in range(self.nook_progress().piece_count):
            _check(library().escape_nook_piece(self._game, number, byref(piece)))
            pieces.append(copy_piece(piece))
        return pieces
