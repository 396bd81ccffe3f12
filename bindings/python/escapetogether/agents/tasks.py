"""What an episode is, in each mode: the game that a seed deals, and how it is scored."""

import abc
from ctypes import byref
from dataclasses import dataclass
from typing import Callable, ClassVar, Optional

from .. import _abi
from .._library import library
from ..game import Game
from ..nook import nook_code

# Gives the points so far, which never fall, and whether the episode is over.
Scorer = Callable[[], tuple[int, bool]]


class Task(abc.ABC):
    seat_count: ClassVar[int] = 1

    @abc.abstractmethod
    def deal(self, seed: int) -> Game:
        """The game with which an episode begins."""

    @abc.abstractmethod
    def scorer(self, game: Game) -> Scorer:
        """It is called after every step."""


@dataclass(frozen=True)
class Story(Task):
    """A point for each puzzle, until all are solved. Its answers are the same for every seed."""

    puzzle: Optional[str] = None
    room: Optional[int] = None
    tier: int = _abi.USUAL_TIER
    first_explorer: int = 0
    assists: str = "never"
    extended_timing: bool = False

    seat_count: ClassVar[int] = _abi.SEAT_COUNT

    def deal(self, seed: int) -> Game:
        return Game(**vars(self))

    def scorer(self, game: Game) -> Scorer:
        def score() -> tuple[int, bool]:
            status = game._read_status()
            return status.solved_count, status.solved_count == status.puzzle_count

        return score


class Remix(Story):
    """The same, with answers that are dealt from the seed."""

    def deal(self, seed: int) -> Game:
        return Game(seed, **vars(self))


@dataclass(frozen=True)
class Trials(Task):
    """A point for each trial that is won, until `count` have ended. The agent chooses each."""

    count: int = 6
    extended_timing: bool = False

    def deal(self, seed: int) -> Game:
        if self.count < 1:
            raise ValueError("an episode has at least one trial")
        return Game.trials(seed, self.extended_timing)

    def scorer(self, game: Game) -> Scorer:
        read, ladder = library().escape_ladder_status, library().escape_trials_ladder(game._at)
        progress = _abi.LadderProgress()
        progress_at = byref(progress)
        ended = won = 0

        def score() -> tuple[int, bool]:
            nonlocal ended, won
            read(ladder, progress_at)
            if progress.trial_count != ended and (result := game.trial_result()):
                ended = progress.trial_count
                won += result.success
            return won, ended >= self.count

        return score


@dataclass(frozen=True)
class Nook(Task):
    """A point for each piece that is placed, until a jigsaw is whole. Its cut is ready to begin."""

    piece_count: int = 9
    has_rotation: bool = False

    def deal(self, seed: int) -> Game:
        game = Game.nook(seed)
        code = nook_code(self.piece_count, self.has_rotation, seed)
        game.act(_abi.HOST, "challenge", "set", code)
        return game

    def scorer(self, game: Game) -> Scorer:
        read = library().escape_nook_status
        progress = _abi.NookProgress()
        progress_at = byref(progress)
        most = 0

        def score() -> tuple[int, bool]:
            # A piece that is undone and placed again earns nothing more.
            nonlocal most
            read(game._at, progress_at)
            placed = progress.placed_count
            if placed > most:
                most = placed
            return most, 0 < progress.piece_count == placed

        return score
