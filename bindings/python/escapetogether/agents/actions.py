"""What an agent can do, and listing what a view offers."""

import functools
import itertools
from typing import Iterable, NamedTuple

from .. import _abi
from .._looking import Viewer
from .._names import name_of, names_of_bits
from ..action import Input, Value


class Action(NamedTuple):
    """A verb on a node, with a value as Game.act takes it."""

    node: str
    verb: str
    value: Value = None


class Say(NamedTuple):
    """A chat message, which both seats' views then hold."""

    text: str


_KEYS = [Input.key(name) for name in _abi.KEY]

# The role is one byte of the word that begins with the region.
_ROLES_BYTE = _abi.Node.role.offset - _abi.Node.region.offset
_WORDS = [getattr(_abi.Node, name).offset for name in "region verbs states minimum maximum".split()]
_ID = _abi.Node.id.offset


def offered_in(viewer: Viewer) -> tuple[Action, ...]:
    """Only the columns that matter are read, and they seldom change from one step to the next."""
    span = viewer.span()
    return _offered(tuple(viewer.texts(span, _ID)), *[viewer.words(span, at) for at in _WORDS])


@functools.lru_cache(maxsize=1024)
def _offered(ids: tuple[bytes, ...], kinds: bytes, *columns: bytes) -> tuple[Action, ...]:
    verbs, states, minimums, maximums = (memoryview(column).cast("i") for column in columns)
    targets = tuple(name for name, bits in zip(ids, states)
                    if "target" in names_of_bits(_abi.NAMES_STATE, bits))
    nodes = zip(ids, kinds[_ROLES_BYTE::4], verbs, states, minimums, maximums)
    return tuple(itertools.chain.from_iterable(
        _offered_by(*node, targets) for node in itertools.compress(nodes, verbs)))


@functools.lru_cache(maxsize=1024)
def _offered_by(node: bytes, role: int, verbs: int, states: int, minimum: int, maximum: int,
                targets: tuple[bytes, ...]) -> list[Action]:
    is_field = name_of(_abi.NAMES_ROLE, role) == "field"
    is_free = "free" in names_of_bits(_abi.NAMES_STATE, states)
    values: dict[str, Iterable[Value]] = {
        "press": [None],
        "set": [] if is_field else range(minimum, maximum + 1),
        "step": [-1, 1],
        "place": [] if is_free else [target.decode() for target in targets if target != node],
        "hold": [None],
        "release": [None],
        "input": _KEYS,
    }
    offered = names_of_bits(_abi.NAMES_VERB, verbs)
    return [Action(node.decode(), verb, value)
            for verb in values if verb in offered for value in values[verb]]
