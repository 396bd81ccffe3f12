"""A game: start or load it, move its clock, act, and ask what each seat sees."""

import ctypes
import functools
from ctypes import byref, c_int64, c_uint32, c_uint64
from typing import Optional, Sequence

from . import _abi, _setup, language as languages, talk as talks
from ._library import EscapeError, check, library
from ._looking import Listener, Viewer
from ._names import number_of
from ._values import Block, block, fitted, flag, made, stored, time_or_none, written
from .action import Value, fill
from .ladder import Ladder, TrialResult, copy_ladder, copy_result
from .language import Language
from .master import MasterReport, read_report
from .nook import NookProgress, Piece, read_piece, read_progress
from .profile import Profile, struct_of
from .status import Status, copy_status
from .table import Frame, Outline, read_frame, read_outline
from .talk import Talk
from .view import Event, View


class Game:
    """Story, or the Remix that `seed` deals. Only one thread may use a game at a time.

    `puzzle` is an id, to practise only that one; `room` counts from 1, to play only that one.
    `first_explorer` is a seat. Tiers 1 and 2 are easier than the usual 3, and 4 and 5 harder.
    `assists` come "when_stuck", "early" or "never". A `lobby` waits for the host's "name.SEAT"
    and "presence.SEAT". A `profile` brings a game master, who sets the tier and the assists.
    `role_seeds` deal again what only the Explorer, and only the Analyst, sees in a Remix.
    """

    def __init__(self, seed: Optional[int] = None, *, puzzle: Optional[str] = None,
                 room: Optional[int] = None, names: Sequence[str] = (), first_explorer: int = 0,
                 tier: int = _abi.USUAL_TIER, assists: str = "when_stuck",
                 extended_timing: bool = False, lobby: bool = False,
                 profile: Optional[Profile] = None,
                 role_seeds: Optional[tuple[int, int]] = None) -> None:
        setup = (_setup.begin("story", 0, extended_timing) if seed is None
                 else _setup.begin("remix", seed, extended_timing))
        _setup.choose_extent(setup, room, puzzle)
        _setup.name_players(setup, names)
        setup.first_explorer = _setup.within(first_explorer, 0, _abi.SEAT_COUNT - 1, "seats")
        setup.tier = _setup.within(tier, _abi.EASIEST_TIER, _abi.HARDEST_TIER, "tiers")
        setup.assists = number_of(_abi.ASSISTS, assists)
        setup.lobby = flag(lobby)
        if profile is not None:
            setup.profile = ctypes.addressof(struct_of(profile))
        if role_seeds is not None:
            if seed is None:
                raise ValueError("role_seeds are for a Remix: give a seed too")
            setup.role_seeds[:] = [fitted(role_seed, c_uint64) for role_seed in role_seeds]
        self._live_in(_created(setup))

    @classmethod
    def trials(cls, seed: int = 0, extended_timing: bool = False) -> "Game":
        """A new player's Trials, which is for seat 0 alone. Its save is their whole progress."""
        return cls._over(_created(_setup.begin("trials", seed, extended_timing)))

    @classmethod
    def nook(cls, seed: int = 0, extended_timing: bool = False) -> "Game":
        """A new player's Nook, which is for seat 0 alone. Its save is their whole progress."""
        return cls._over(_created(_setup.begin("nook", seed, extended_timing)))

    @classmethod
    def load(cls, save: bytes) -> "Game":
        save = stored(save)
        return cls._over(made(library().escape_game_load, save, len(save),
                              size=library().escape_load_size(save, len(save))))

    @classmethod
    def _over(cls, memory: Block) -> "Game":
        game = cls.__new__(cls)
        game._live_in(memory)
        return game

    def _live_in(self, memory: Block) -> None:
        """The structs and references that each step needs are made once, as that is slow."""
        self._memory = memory
        self._at = byref(memory)
        self._library = library()
        self._action = _abi.Action()
        self._action_at = byref(self._action)
        self._status = _abi.Status()
        self._status_at = byref(self._status)
        self._records: Optional[bytearray] = None

    # ---- Playing -----------------------------------------------------------------------------

    def advance(self, time_ms: int) -> None:
        """Moves the clock to `time_ms`, doing all that falls due on the way."""
        if type(time_ms) is not int or not 0 <= time_ms <= _abi.NEVER:
            time_ms = fitted(time_ms, c_int64)
        if result := self._library.escape_game_advance(self._at, time_ms):
            raise EscapeError(result)

    def deadline(self) -> Optional[int]:
        """When the game next changes by itself, if ever."""
        return time_or_none(self._library.escape_game_deadline(self._at))

    def act(self, seat: int, node: str, verb: str, value: Value = None, *,
            scene: Optional[int] = None, held_ms: int = 0, gap_ms: int = 0,
            lag_ms: int = 0) -> None:
        """Applies a verb that the seat's view offers on a node; or, for HOST, a host's action.

        The value is a number, a text, a target's id, a point (x, y) or (x, y, angle), a list of
        points, or an Input. Give the `scene` of the view that was acted on, to have the action
        refused if the game has moved on. The times are what the client measured.
        """
        if scene is None:
            scene = self._read_status().scene
        fill(self._action, seat, scene, node, verb, value, held_ms, gap_ms, lag_ms)
        if result := self._library.escape_game_apply(self._at, self._action_at):
            raise EscapeError(result)
        if self._records is not None:
            self._records += written(self._library.escape_replay_record,
                                     self._read_status().time_ms, self._action_at)

    # ---- Looking -----------------------------------------------------------------------------

    def view(self, seat: int, talk: Optional[Talk] = None,
             language: Optional[Language] = None) -> View:
        request = self._viewer.request
        request.seat = fitted(seat, c_uint32)
        request.talk = talks.address_of(talk)
        request.language = languages.address_of(language)
        self._viewer.build(self._at)
        return self._viewer.copy()

    def take_events(self, seat: int, language: Optional[Language] = None) -> list[Event]:
        """Those that the seat has not taken yet. A game keeps its last 16."""
        return Listener().take(self._at, fitted(seat, c_uint32), languages.address_of(language))

    def status(self) -> Status:
        return copy_status(self._read_status())

    def _read_status(self) -> _abi.Status:
        self._library.escape_game_status(self._at, self._status_at)
        return self._status

    @functools.cached_property
    def _viewer(self) -> Viewer:
        return Viewer(self._library.escape_view_size(self._at))

    # ---- Keeping -----------------------------------------------------------------------------

    def save(self) -> bytes:
        """The whole game, answers included."""
        return written(self._library.escape_game_save, self._at)

    def hash(self) -> int:
        """Equal for equal games, on every platform."""
        return int(self._library.escape_game_hash(self._at))

    def clone(self) -> "Game":
        """A game of its own, with the same waiting events and the same recording so far."""
        twin = self._over(type(self._memory).from_buffer_copy(self._memory))
        twin._records = None if self._records is None else self._records.copy()
        return twin

    __copy__ = clone

    def __deepcopy__(self, memo: object) -> "Game":
        return self.clone()

    def __reduce__(self) -> tuple[object, ...]:
        """Its memory means nothing to another process, so it is pickled as a save."""
        return type(self).load, (self.save(),)

    def start_recording(self) -> None:
        self._records = bytearray(written(self._library.escape_replay_start, self._at))

    def recording(self) -> bytes:
        """A replay, from `start_recording` until now."""
        if self._records is None:
            raise RuntimeError("call start_recording first")
        return bytes(self._records) + written(self._library.escape_replay_end, self._at)

    # ---- Story's game master -----------------------------------------------------------------

    def master_report(self) -> Optional[MasterReport]:
        """None for a game with no game master."""
        return read_report(self._memory)

    def teach(self, profile: Profile) -> None:
        """Has the couple's profile take in what this evening has shown so far."""
        check(self._library.escape_profile_learn(byref(struct_of(profile)), self._at))

    # ---- Trials ------------------------------------------------------------------------------

    def ladder(self) -> Optional[Ladder]:
        """A copy of the ladder in a game of Trials."""
        address = self._library.escape_trials_ladder(self._at)
        return copy_ladder(address) if address else None

    def trial_result(self) -> Optional[TrialResult]:
        """The last trial's, once one has ended."""
        result = _abi.TrialResult()
        answer = self._library.escape_trials_result(self._at, byref(result))
        if answer == _abi.NO_TRIAL:
            return None
        check(answer)
        return copy_result(result)

    # ---- Nook --------------------------------------------------------------------------------

    def nook_progress(self) -> NookProgress:
        return read_progress(self._memory)

    def nook_pieces(self) -> list[Piece]:
        """Those of the jigsaw on the table, in the order of their homes."""
        count = self.nook_progress().piece_count
        return [read_piece(self._memory, number) for number in range(count)]

    def frame(self, time_ms: Optional[int] = None, still_version: int = 0,
              language: Optional[Language] = None) -> Frame:
        """The table now, or at a time up to the deadline.

        Give the `still_version` of a frame that you have kept, to have its still marks left out.
        """
        if time_ms is None:
            time_ms = self._read_status().time_ms
        request = _abi.FrameRequest(still_version=fitted(still_version, c_uint32),
                                    time_ms=fitted(time_ms, c_int64),
                                    language=languages.address_of(language))
        return read_frame(self._memory, request, self._frame_memory)

    def outline(self, piece: int) -> Outline:
        return read_outline(self._memory, piece)

    @functools.cached_property
    def _frame_memory(self) -> Block:
        return block(self._library.escape_frame_size())


def _created(setup: _abi.Setup) -> Block:
    """It is given the memory with which it never asks for more."""
    return made(library().escape_game_create, byref(setup),
                size=library().escape_game_size(byref(setup)))
