"""What an agent is given: its own seat's view, which is copied only if it is looked at or kept."""

import threading
import weakref
from typing import Callable, Optional

from .._library import EscapeError
from .._looking import Viewer
from ..view import Event, View
from .actions import Action, offered


class Observation:
    """It holds nothing of the other seat's, and never changes, however long it is kept.

    `events` are those since this seat's last turn, and `refusal` is why its last action failed.
    """

    __slots__ = ("seat", "events", "refusal", "_page", "_view", "_actions", "__weakref__")

    def __init__(self, seat: int, events: list[Event], refusal: Optional[EscapeError],
                 page: Optional["Page"], view: Optional[View] = None,
                 actions: Optional[tuple[Action, ...]] = None) -> None:
        self.seat = seat
        self.events = events
        self.refusal = refusal
        self._page = page
        self._view = view
        self._actions = actions

    @property
    def view(self) -> View:
        if page := self._page:
            with page.lock:
                if self._view is None:
                    self._view = page.copy()
        assert self._view is not None
        return self._view

    @property
    def actions(self) -> tuple[Action, ...]:
        """All that the view offers and that can be listed, in its order.

        That leaves out the text for a field, a free point, a stroke, and any input to a table but
        its seven named keys. An agent may make those itself.
        """
        if page := self._page:
            with page.lock:
                if self._actions is None:
                    self._actions = offered(*page.controls())
        assert self._actions is not None
        return self._actions

    def __reduce__(self) -> tuple[object, ...]:
        return Observation, (self.seat, self.events, self.refusal, None, self.view, self.actions)

    def _leave_page(self) -> None:
        self._view, self._actions = self.view, self.actions
        self._page = None


class Page(Viewer):
    """The memory in which the library builds one seat's view, lent to an observation."""

    def __init__(self, size: int, seat: int) -> None:
        super().__init__(size)
        self.request.seat = seat
        self.lock = threading.Lock()  # an observation may be read on another thread
        self._borrower: Callable[[], Optional[Observation]] = lambda: None

    def observe(self, game: object, seat: int, events: list[Event],
                refusal: Optional[EscapeError]) -> Observation:
        if (borrower := self._borrower()) is not None:
            borrower._leave_page()
        self.build(game)
        observation = Observation(seat, events, refusal, self)
        self._borrower = weakref.ref(observation)
        return observation
