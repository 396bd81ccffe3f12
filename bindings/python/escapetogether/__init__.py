"""EscapeTogether's rules, from Python. It knows no puzzle: a view says what can be done."""

from ._abi import HOST
from .game import EscapeError, Game, Puzzle, Status, puzzles
from .nook import Input, NookProgress, Piece
from .view import Event, Node, View

__all__ = ["HOST", "EscapeError", "Event", "Game", "Input", "Node", "NookProgress", "Piece",
           "Puzzle", "Status", "View", "puzzles"]
