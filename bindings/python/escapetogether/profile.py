"""A couple's profile. docs/reference/game-master.md lists its keys."""

import json
from ctypes import byref
from typing import Iterator, Mapping, Optional, Union

from . import _abi
from ._library import check, library
from ._values import encoded

Field = Union[str, bool, int, float]


class Profile(Mapping[str, Field]):
    """By keys such as "names.player_a". It lists only the fields that hold something.

    `dict(profile)` is all of it, and `Profile(that)` brings it back. "" clears a text.
    """

    def __init__(self, fields: Optional[Mapping[str, Field]] = None) -> None:
        self._struct = _abi.Profile()
        check(library().escape_profile_begin(byref(self._struct)))
        for key, value in (fields or {}).items():
            self[key] = value

    def __setitem__(self, key: str, value: Field) -> None:
        text = json.dumps(value) if isinstance(value, (int, float)) else value
        changed = _abi.Profile.from_buffer_copy(self._struct)
        result = library().escape_profile_set(byref(changed), encoded(key), encoded(text))
        if result == _abi.NO_SUCH_NODE:
            raise KeyError(key)
        check(result)
        if not isinstance(value, str) and _read(changed, lists_empty=True).get(key) != value:
            raise ValueError(f"{key} cannot hold {value!r}")
        self._struct = changed

    def __getitem__(self, key: str) -> Field:
        return _read(self._struct)[key]

    def __iter__(self) -> Iterator[str]:
        return iter(_read(self._struct))

    def __len__(self) -> int:
        return len(_read(self._struct))

    def __repr__(self) -> str:
        return f"Profile({_read(self._struct)})"

    def __reduce__(self) -> tuple[object, ...]:
        return Profile, (_read(self._struct),)

    def tier(self) -> int:
        """The one on which their next evening will begin."""
        return int(library().escape_profile_tier(byref(self._struct)))


def _read(profile: _abi.Profile, lists_empty: bool = False) -> dict[str, Field]:
    fields: dict[str, Field] = {}
    entry = _abi.ProfileEntry()
    index = 0
    while library().escape_profile_get(byref(profile), index, byref(entry)) == _abi.OK:
        if lists_empty or not entry.is_empty:
            text = entry.text.decode()
            fields[entry.key.decode()] = json.loads(text) if entry.is_bare else text
        index += 1
    return fields


def struct_of(profile: Profile) -> _abi.Profile:
    if not isinstance(profile, Profile):
        raise TypeError(f"a profile must be a Profile, not {type(profile).__name__}")
    return profile._struct
