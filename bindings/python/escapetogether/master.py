"""The game master's report, as escape/master.h describes it. It holds no answer and no chat."""

from ctypes import byref
from dataclasses import dataclass
from typing import Optional

from . import _abi
from ._library import check, library
from ._names import name_of
from ._values import Block, copied
from .profile import Profile, struct_of


@dataclass(frozen=True)
class MasterReport:
    mood: str
    frustration: int
    attempts: int
    rapid_failures: int
    hint_tier: int
    elapsed_ms: int
    baseline_ms: int
    idle_ms: int
    balance: int
    message_count: int
    flag_counts: dict[str, int]
    free_hints: int
    rooms_completed: int
    tier: int
    next_tier: int
    is_eased: bool
    is_unhurried: bool
    patience_percent: int
    can_ease: bool
    allowed_hint: int
    due_coaching: str
    decision_count: int
    decision: str
    was_advised: bool
    hint: str
    coaching: str
    couple: Profile


def master_vocabulary() -> frozenset[str]:
    """The words that an adviser may use, in the host's action "advice.words"."""
    return frozenset(library().escape_master_vocabulary().decode().split())


def read_report(game: Block) -> Optional[MasterReport]:
    report = _abi.MasterReport()
    result = library().escape_master_status(game, byref(report))
    if result == _abi.NOT_NOW:
        return None
    check(result)
    couple = Profile()
    struct_of(couple).couple = report.couple
    return copied(MasterReport, report, couple=couple, mood=name_of(_abi.NAMES_MOOD, report.mood),
                  flag_counts=dict(zip(_abi.CHAT, report.flag_counts)),
                  due_coaching=name_of(_abi.NAMES_COACH, report.due_coaching),
                  decision=name_of(_abi.NAMES_DECISION, report.decision))
