"""Nook's pieces, the player's progress, and the codes of cuts."""

import ctypes
from ctypes import byref, c_uint32, c_uint64
from dataclasses import dataclass

from . import _abi
from ._library import check, library
from ._names import name_of
from ._values import Block, Point, copied, fitted, flag


@dataclass(frozen=True)
class Piece:
    """Where a piece will be once all has come to rest, in pixels from the table's corner."""

    state: str
    group: int
    is_chosen: bool
    miss_count: int
    place: Point
    angle: int
    home: Point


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


def nook_code(piece_count: int, has_rotation: bool = False, seed: int = 0) -> str:
    """The code of a cut, for the host's action "challenge". Only 30 bits of the seed count."""
    code = ctypes.create_string_buffer(_abi.NOOK_CODE_SIZE)
    check(library().escape_nook_code(fitted(piece_count, c_uint32), flag(has_rotation),
                                     fitted(seed, c_uint64), code))
    return code.value.decode()


def read_progress(game: Block) -> NookProgress:
    progress = _abi.NookProgress()
    check(library().escape_nook_status(game, byref(progress)))
    return copied(NookProgress, progress)


def read_piece(game: Block, number: int) -> Piece:
    piece = _abi.Piece()
    check(library().escape_nook_piece(game, number, byref(piece)))
    return copied(Piece, piece, state=name_of(_abi.PIECE, piece.state), place=(piece.x, piece.y),
                  home=(piece.home_x, piece.home_y))
