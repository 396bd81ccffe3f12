"""Episodes, turns and time."""

import itertools
import random
from ctypes import c_uint32, c_uint64
from typing import Optional, Union

from .. import talk as talks
from .._library import EscapeError, library
from .._looking import Listener
from .._values import fitted
from ..game import Game
from ..talk import Talk
from .actions import Action, Say
from .observation import Observation, Page
from .tasks import Task

# For each seat. An agent that keeps more observations than one less has the older ones copied.
PAGE_COUNT = 3

Info = dict[str, int]


class Environment:
    """The seats take turns, and each step is one turn and `step_ms` of the game's clock.

    `game` is the whole of the present episode's game, answers and all: it is for whoever runs the
    agents, to save or record, and not for them. Move it only by `step`.
    """

    game: Game

    def __init__(self, task: Task, step_ms: int = 250, max_steps: Optional[int] = None) -> None:
        if max_steps is not None and max_steps < 1:
            raise ValueError("an episode has at least one step")
        self.task = task
        self.seats = range(task.seat_count)
        self._step_ms = fitted(step_ms, c_uint32)
        self._max_steps = max_steps
        self._seeds = random.Random()
        self._listener = Listener()
        self._pages: list[Page] = []
        self._is_over = True

    def reset(self, *, seed: Optional[int] = None) -> tuple[Observation, Info]:
        """Begins an episode, and gives seat 0's observation and {"seed": the episode's}.

        With no seed, the episode's is drawn from the last one that was given, if any was.
        """
        dealt = self._seeds.getrandbits(64) if seed is None else fitted(seed, c_uint64)
        self.game = self.task.deal(dealt)
        if seed is not None:
            self._seeds.seed(dealt)
        self._score = self.task.scorer(self.game)
        self._talk = Talk()
        self._turn_pages()
        self._refusals: list[Optional[EscapeError]] = [None for _ in self.seats]
        self._seat = self._points = self._step_count = 0
        self._time_ms = self.game.status().time_ms
        self._is_over = False
        return self._observe(0), {"seed": dealt}

    def step(self, action: Union[Action, Say, None]) -> tuple[Observation, float, bool, bool, Info]:
        """Takes the turn of the seat that was last observed; None lets it pass.

        Gives the next seat's observation, the reward that all seats share, whether the episode
        has ended or has run out of steps, and {"refused": whether the action was}. A refused
        action uses up its turn. One that is malformed raises, and changes nothing.
        """
        if self._is_over:
            raise RuntimeError("no episode is under way: call reset")
        game, seat, refusal = self.game, self._seat, None
        try:
            if isinstance(action, Action):
                game.act(seat, action[0], action[1], action[2])
            elif isinstance(action, Say):
                self._talk.say(seat, action.text)
            elif action is not None:
                raise TypeError(f"{action!r} is not an Action, a Say or None")
        except EscapeError as error:
            refusal = EscapeError(error.result)  # without a traceback, which would hold the game
        self._refusals[seat] = refusal
        self._time_ms += self._step_ms
        game.advance(self._time_ms)

        points, has_ended = self._score()
        reward, self._points = float(points - self._points), points
        self._step_count += 1
        has_run_out = self._step_count == self._max_steps and not has_ended
        self._is_over = has_ended or has_run_out
        self._seat = seat = (seat + 1) % len(self._refusals)
        return self._observe(seat), reward, has_ended, has_run_out, {"refused": refusal is not None}

    def _observe(self, seat: int) -> Observation:
        game = self.game._at
        events = self._listener.take(game, seat, None)
        return next(self._next_page).observe(game, seat, events, self._refusals[seat])

    def _turn_pages(self) -> None:
        """Pages are large, so they are kept from one episode to the next."""
        if not self._pages:
            size = library().escape_view_size(self.game._at)
            self._pages = [Page(size, seat) for _ in range(PAGE_COUNT) for seat in self.seats]
        for page in self._pages:
            page.request.talk = talks.address_of(self._talk)
        self._next_page = itertools.cycle(self._pages)
