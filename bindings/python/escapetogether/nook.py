"""Nook's own values: raw input for its table, its pieces, and the player's progress."""

from dataclasses import dataclass, fields

from . import _abi

_INPUT_KINDS = ("size", "down", "move", "up", "cancel", "second", "wheel", "motion", "key")
_PIECE_STATES = ("tray", "hovering", "dragging", "floating", "snapping", "placed", "returning",
                 "locked")


@dataclass(frozen=True)
class Input:
    """The value of the verb "input", as escape/table.h describes it. `kind` is such as "down"."""

    kind: str
    point: tuple[int, int] = (0, 0)
    number: int = 0

    def packed(self) -> int:
        if self.kind not in _INPUT_KINDS:
            raise ValueError(f"{self.kind!r} is not one of the inputs: {', '.join(_INPUT_KINDS)}")
        return _INPUT_KINDS.index(self.kind) + 256 * self.number


@dataclass(frozen=True)
class Piece:
    """Where a piece will be once all has come to rest, in pixels from the table's corner."""

    state: str
    group: int
    is_chosen: bool
    miss_count: int
    place: tuple[int, int]
    angle: int
    home: tuple[int, int]


@dataclass(frozen=True)
class NookProgress:
    stamp: int
    piece_count: int
    placed_count: int
    score: int
    streak: int
    miss_count: int
    stars: int
    experience: int
    level: int
    acorns: int
    achievements: int
    zoom: int


def copy_piece(piece: _abi.Piece) -> Piece:
    return Piece(_PIECE_STATES[piece.state], piece.group, bool(piece.is_chosen), piece.miss_count,
                 (piece.x, piece.y), piece.angle, (piece.home_x, piece.home_y))


def copy_progress(progress: _abi.NookProgress) -> NookProgress:
    return NookProgress(*(getattr(progress, field.name) for field in fields(NookProgress)))
