"""What a seat is shown, copied out of the library's memory."""

from dataclasses import dataclass

from . import _abi


@dataclass(frozen=True)
class Node:
    """One thing in a view. Enumerations are the names that the protocol uses."""

    id: str
    parent: str
    label: str
    text: str
    art: str
    glyph: str
    media: str
    region: str
    role: str
    tone: str
    verbs: frozenset[str]
    states: frozenset[str]
    value: int
    minimum: int
    maximum: int
    box: tuple[int, int, int, int]
    points: tuple[tuple[int, int], ...]


@dataclass(frozen=True)
class View:
    """All that one seat may know. `nodes` is by id, in reading order."""

    seat: int
    scene: int
    time_ms: int
    nodes: dict[str, Node]


@dataclass(frozen=True)
class Event:
    name: str
    caption: str
    effects: frozenset[str]


def copy_node(node: _abi.Node) -> Node:
    return Node(
        id=node.id.decode(),
        parent=node.parent.decode(),
        label=node.label.decode(),
        text=node.text.decode(),
        art=node.art.decode(),
        glyph=node.glyph.decode(),
        media=node.media.decode(),
        region=_abi.names(_abi.NAMES_REGION)[node.region],
        role=_abi.names(_abi.NAMES_ROLE)[node.role],
        tone=_abi.names(_abi.NAMES_TONE)[node.tone],
        verbs=_abi.names_of_bits(_abi.NAMES_VERB, node.verbs),
        states=_abi.names_of_bits(_abi.NAMES_STATE, node.states),
        value=node.value,
        minimum=node.minimum,
        maximum=node.maximum,
        box=(node.x, node.y, node.width, node.height),
        points=tuple((point.x, point.y) for point in node.points[:node.point_count]),
    )


def copy_event(event: _abi.Event) -> Event:
    return Event(event.name.decode(), event.caption.decode(),
                 _abi.names_of_bits(_abi.NAMES_EFFECT, event.effects))
