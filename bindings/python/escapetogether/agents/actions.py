"""What an agent can do, and listing what a view offers."""

import functools
from typing import Iterable, NamedTuple

from .. import _abi
from .._looking import CONTROL
from .._names import name_of, names_of_bits, number_of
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


@functools.lru_cache(maxsize=1024)
def offered(ids: tuple[bytes, ...], controls: bytes) -> tuple[Action, ...]:
    """What Viewer.controls allows, which seldom changes from one step to the next."""
    nodes = [(name, *control) for name, control in zip(ids, CONTROL.iter_unpack(controls))]
    target = 1 << number_of(_abi.NAMES_STATE, "target")
    targets = tuple([name for name, _, _, states, _, _ in nodes if states & target])
    actions: list[Action] = []
    for name, role, verbs, states, minimum, maximum in nodes:
        if verbs:
            actions += _offered_by(name, role, verbs, states, minimum, maximum, targets)
    return tuple(actions)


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
    taken = names_of_bits(_abi.NAMES_VERB, verbs)
    return [Action(node.decode(), verb, value)
            for verb in values if verb in taken for value in values[verb]]
