"""A table's frames and outlines, as escape/table.h describes them. Lengths are in 256ths."""

from ctypes import byref, c_uint32, c_void_p, sizeof
from dataclasses import dataclass
from typing import NamedTuple, Optional

from . import _abi
from ._library import check, library
from ._names import name_of, names_of_bits
from ._values import Block, Point, copied, fitted, time_or_none


class Mark(NamedTuple):
    shape: str
    number: int
    colour: int  # 0xRRGGBBAA
    x: int
    y: int
    width: int
    height: int
    angle: int
    scale: int
    stroke: int
    detail: int
    text: str


@dataclass(frozen=True)
class Frame:
    """Marks are back to front, and the first `still_count` of them seldom change."""

    next_ms: Optional[int]
    still_version: int
    still_count: int
    cut_version: int
    style: frozenset[str]
    piece_count: int
    board_width: int
    board_height: int
    resting_scale: int
    needs_colours: bool
    cursor: str
    hum_volume: int
    hum_cents: int
    hum_pan: int
    slide_volume: int
    picture: str
    marks: list[Mark]


@dataclass(frozen=True)
class Outline:
    """A first point, and then three more for each cubic Bézier curve."""

    centre: Point
    points: list[Point]


def read_frame(game: Block, request: _abi.FrameRequest, memory: Block) -> Frame:
    address = c_void_p()
    check(library().escape_table_frame(game, byref(request), memory, sizeof(memory),
                                       byref(address)))
    frame = _abi.Frame.from_address(address.value or 0)
    marks = [_copy_mark(_abi.Mark.from_address(frame.marks + index * frame.mark_size))
             for index in range(frame.mark_count)]
    return copied(Frame, frame, next_ms=time_or_none(frame.next_ms), marks=marks,
                  style=names_of_bits(_abi.STYLE, frame.style),
                  cursor=name_of(_abi.CURSOR, frame.cursor))


def _copy_mark(mark: _abi.Mark) -> Mark:
    return Mark(name_of(_abi.MARK, mark.shape), mark.number, mark.colour, mark.x, mark.y,
                mark.width, mark.height, mark.angle, mark.scale, mark.stroke, mark.detail,
                mark.text.decode())


def read_outline(game: Block, piece: int) -> Outline:
    outline = _abi.Outline()
    check(library().escape_table_outline(game, fitted(piece, c_uint32), byref(outline)))
    return Outline((outline.centre.x, outline.centre.y),
                   [(point.x, point.y) for point in outline.points[:outline.point_count]])
