"""Translations."""

import ctypes
from typing import Mapping, Optional

from . import _abi
from ._values import encoded


class Language:
    """The game's English phrases and their translations, which use {1} to {4} for the blanks.

    A phrase that is missing is shown in English.
    """

    def __init__(self, phrases: Mapping[str, str]) -> None:
        self._phrases = dict(phrases)
        pairs = sorted((encoded(english), encoded(own)) for english, own in phrases.items())
        table = (_abi.Phrase * len(pairs))(*[_abi.Phrase(*pair) for pair in pairs])
        self._table = _abi.Language(table, len(table))

    def __reduce__(self) -> tuple[object, ...]:
        return Language, (self._phrases,)


def address_of(language: Optional[Language]) -> Optional[int]:
    if language is None:
        return None
    if not isinstance(language, Language):
        raise TypeError(f"a language must be a Language, not {type(language).__name__}")
    return ctypes.addressof(language._table)
