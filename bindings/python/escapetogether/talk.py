"""Chat, cursors and pings. They are not game state: give a Talk to Game.view to have it shown."""

import ctypes
from ctypes import c_int64, c_uint16, c_uint32
from typing import NoReturn, Optional

from . import _abi
from ._library import check, library
from ._values import Point, encoded, fitted, made, point, time_or_none


class Talk:
    """Its times are on the game's clock."""

    def __init__(self) -> None:
        self._memory = made(library().escape_talk_create, size=library().escape_talk_size())

    def say(self, seat: int, text: str) -> None:
        check(library().escape_talk_say(self._memory, fitted(seat, c_uint32), encoded(text)))

    def ping(self, seat: int, place: Point, time_ms: int) -> None:
        """Shown to both seats for five seconds."""
        self._point(seat, _abi.POINTER_PING, place, time_ms)

    def move_cursor(self, seat: int, place: Point, time_ms: int) -> None:
        """Shown to the partner for two seconds."""
        self._point(seat, _abi.POINTER_CURSOR, place, time_ms)

    def deadline(self, time_ms: int) -> Optional[int]:
        """The first time after this one when a pointer fades, if any."""
        return time_or_none(library().escape_talk_deadline(self._memory, fitted(time_ms, c_int64)))

    def _point(self, seat: int, pointer: int, place: Point, time_ms: int) -> None:
        check(library().escape_talk_point(self._memory, fitted(seat, c_uint32), pointer,
                                          point(place), fitted(time_ms, c_int64)))

    def clone(self) -> "Talk":
        twin = Talk.__new__(Talk)
        twin._memory = type(self._memory).from_buffer_copy(self._memory)
        return twin

    __copy__ = clone

    def __deepcopy__(self, memo: object) -> "Talk":
        return self.clone()

    def __reduce__(self) -> NoReturn:
        raise TypeError("a Talk cannot be pickled: chat is never stored")


def address_of(talk: Optional[Talk]) -> Optional[int]:
    if talk is None:
        return None
    if not isinstance(talk, Talk):
        raise TypeError(f"a talk must be a Talk, not {type(talk).__name__}")
    return ctypes.addressof(talk._memory)


def clean_text(text: str, most_bytes: int = _abi.TEXT_BYTES) -> str:
    """A player's text as the game would keep it."""
    clean = ctypes.create_string_buffer(fitted(most_bytes, c_uint16) + 1)
    check(library().escape_clean_text(encoded(text), clean, len(clean)))
    return clean.value.decode()


def chat_flags(text: str) -> int:
    """All that a game master learns of a message: the value of the host's action "chat.SEAT"."""
    return int(library().escape_chat_flags(encoded(text)))
