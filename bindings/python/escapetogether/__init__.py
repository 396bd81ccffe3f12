"""EscapeTogether's rules, from Python. It knows no puzzle: a view says what can be done."""

from ._abi import FINE, HOST, LIFE_SIZE, MOUSE
from ._library import EscapeError, library_version
from .action import Input, Value
from .game import Game
from .ladder import Kind, Ladder, LadderProgress, Standing, TrialResult, TrialTerms
from .language import Language
from .master import MasterReport, master_vocabulary
from .nook import NookProgress, Piece, nook_code
from .profile import Profile
from .replay import Replay
from .status import Puzzle, Status, puzzles
from .table import Frame, Mark, Outline
from .talk import Talk, chat_flags, clean_text
from .view import Event, Motion, Node, Pose, View

__all__ = [
    "FINE", "HOST", "LIFE_SIZE", "MOUSE", "EscapeError", "Event", "Frame", "Game", "Input", "Kind",
    "Ladder", "LadderProgress", "Language", "Mark", "MasterReport", "Motion", "Node",
    "NookProgress", "Outline", "Piece", "Pose", "Profile", "Puzzle", "Replay", "Standing", "Status",
    "Talk", "TrialResult", "TrialTerms", "Value", "View", "chat_flags", "clean_text",
    "library_version", "master_vocabulary", "nook_code", "puzzles"]
