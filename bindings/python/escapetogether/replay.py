"""Playing back what Game.recording, or any other host, has recorded."""

from ctypes import byref, c_size_t

from . import _abi
from ._library import EscapeError, check, library
from ._values import made, stored, written
from .game import Game


class Replay:
    """`game` is as the recording began, and each step plays the next record on it."""

    def __init__(self, recording: bytes) -> None:
        self._bytes = stored(recording)
        self._offset = c_size_t()
        length = len(self._bytes)
        self.game = Game._over(made(library().escape_replay_open, self._bytes, length,
                                    byref(self._offset),
                                    size=library().escape_load_size(self._bytes, length)))

    def step(self) -> bool:
        """False once there is no more. The last record checks the game's hash."""
        if self._offset.value == len(self._bytes):
            return False
        check(library().escape_replay_step(self.game._at, self._bytes, len(self._bytes),
                                           byref(self._offset)))
        return True

    def finish(self) -> Game:
        """Plays all that is left. A recording that lacks its end is TRUNCATED."""
        while self.step():
            pass
        if not self._bytes.endswith(written(library().escape_replay_end, self.game._at)):
            raise EscapeError(_abi.TRUNCATED)
        return self.game
