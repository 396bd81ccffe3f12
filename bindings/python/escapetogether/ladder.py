"""The ladder of tiers, growth, hints and tokens, for puzzles of your own: see escape/trials.h.

Tiers are "easy", "medium" and "hard". Tokens have their own names, such as "Null Debt".
"""

import ctypes
from ctypes import byref, c_int32, c_uint64
from dataclasses import dataclass, field
from typing import Collection, Mapping, Optional, Sequence

from . import _abi
from ._library import check, library
from ._names import bits_of_names, name_of, names_of_bits, number_of
from ._values import Block, block, copied, encoded, fitted, made, stored, written


@dataclass(frozen=True)
class Kind:
    """A kind of puzzle.

    `tokens` gives, for a tier, those that do something. `idle_tokens` gives, for a tier and a
    hint level, any of those that do nothing at just that level.
    """

    id: str
    tokens: Mapping[str, Collection[str]] = field(default_factory=dict)
    idle_tokens: Mapping[tuple[str, int], Collection[str]] = field(default_factory=dict)


@dataclass(frozen=True)
class TrialTerms:
    tier: str
    hint_level: int
    token: Optional[str]


@dataclass(frozen=True)
class TrialResult:
    success: bool
    puzzle_type: str
    growth_reward: int
    fragment: int
    token: Optional[str]
    hint_used: bool
    tier: str
    next_tier: str
    monotony_percent: int
    bonus: int
    penalty: int


@dataclass(frozen=True)
class LadderProgress:
    growth: int
    fragments: int
    trial_count: int
    tokens: tuple[str, ...]
    waiting_token: Optional[str]
    next_token: Optional[str]
    kind: Optional[str]  # this and `terms` are the trial's, while one is under way
    terms: Optional[TrialTerms]


@dataclass(frozen=True)
class Standing:
    id: str
    tier: str
    hint_level: int
    success_count: int
    failure_count: int
    successes_to_rise: int
    failures_to_fall: int
    monotony_percent: int
    growth_reward: int
    useful_tokens: frozenset[str]
    reflection: str  # "OK", or the name of the error that `reflect` would raise


class Ladder:
    """Every kind starts at "easy". The seed rolls for Hard's second fragment."""

    def __init__(self, kinds: Sequence[Kind], seed: int = 0) -> None:
        self._memory = made(library().escape_ladder_create, byref(_setup(kinds, seed)),
                            size=library().escape_ladder_size())

    @classmethod
    def load(cls, kinds: Sequence[Kind], save: bytes) -> "Ladder":
        """The kinds may have changed since it was saved."""
        save = stored(save)
        return cls._over(made(library().escape_ladder_load, byref(_setup(kinds, 0)), save,
                              len(save), size=library().escape_ladder_size()))

    @classmethod
    def _over(cls, memory: Block) -> "Ladder":
        ladder = cls.__new__(cls)
        ladder._memory = memory
        return ladder

    def save(self) -> bytes:
        return written(library().escape_ladder_save, self._memory)

    def clone(self) -> "Ladder":
        return copy_ladder(ctypes.addressof(self._memory))

    __copy__ = clone

    def __deepcopy__(self, memo: object) -> "Ladder":
        return self.clone()

    def __reduce__(self) -> tuple[object, ...]:
        raise TypeError("a Ladder cannot be pickled: store its save")

    def begin(self, kind: str, token: Optional[str] = None,
              wild_becomes: Optional[str] = None) -> TrialTerms:
        """Starts a trial, and spends the token on it."""
        terms = _abi.TrialTerms()
        check(library().escape_ladder_begin(self._memory, self._number(kind), _token_number(token),
                                            _token_number(wild_becomes), byref(terms)))
        return _copy_terms(terms)

    def report(self, outcome: str, winnings: int = 0) -> TrialResult:
        """Ends the trial, as a "success", a "failure" or "abandoned"."""
        result = _abi.TrialResult()
        check(library().escape_ladder_report(self._memory, number_of(_abi.OUTCOME, outcome),
                                             fitted(winnings, c_int32), byref(result)))
        return copy_result(result)

    def reflect(self, kind: str) -> None:
        """Between trials: pays for the kind's next hint level."""
        check(library().escape_ladder_reflect(self._memory, self._number(kind)))

    def discard(self, token: str) -> None:
        check(library().escape_ladder_discard(self._memory, _token_number(token)))

    def progress(self) -> LadderProgress:
        progress = self._progress()
        is_under_way = progress.is_under_way
        return copied(LadderProgress, progress,
                      tokens=tuple(filter(None, map(_token_name, progress.tokens))),
                      waiting_token=_token_name(progress.waiting_token),
                      next_token=_token_name(progress.next_token),
                      kind=self._standing(progress.kind).id if is_under_way else None,
                      terms=_copy_terms(progress.terms) if is_under_way else None)

    def standings(self) -> dict[str, Standing]:
        """By id, in the order that the kinds were declared."""
        each = map(self._standing, range(self._progress().kind_count))
        return {standing.id: standing for standing in each}

    def _progress(self) -> _abi.LadderProgress:
        progress = _abi.LadderProgress()
        check(library().escape_ladder_status(self._memory, byref(progress)))
        return progress

    def _standing(self, number: int) -> Standing:
        standing = _abi.KindStanding()
        check(library().escape_ladder_standing(self._memory, number, byref(standing)))
        return copied(Standing, standing, tier=name_of(_abi.NAMES_TIER, standing.tier),
                      useful_tokens=names_of_bits(_abi.NAMES_TOKEN, standing.useful_tokens),
                      reflection=library().escape_result_name(standing.reflection).decode())

    def _number(self, kind: str) -> int:
        return number_of(tuple(self.standings()), kind)


def copy_ladder(address: int) -> Ladder:
    size = library().escape_ladder_size()
    memory = block(size)
    ctypes.memmove(memory, address, size)
    return Ladder._over(memory)


def copy_result(result: _abi.TrialResult) -> TrialResult:
    return copied(TrialResult, result, token=_token_name(result.token),
                  tier=name_of(_abi.NAMES_TIER, result.tier),
                  next_tier=name_of(_abi.NAMES_TIER, result.next_tier))


def _copy_terms(terms: _abi.TrialTerms) -> TrialTerms:
    return TrialTerms(name_of(_abi.NAMES_TIER, terms.tier), terms.hint_level,
                      _token_name(terms.token))


def _token_name(number: int) -> Optional[str]:
    return name_of(_abi.NAMES_TOKEN, number) if number else None


def _token_number(name: Optional[str]) -> int:
    return 0 if name is None else number_of(_abi.NAMES_TOKEN, name)


def _declare(kind: Kind) -> _abi.LadderKind:
    declared = _abi.LadderKind(id=encoded(kind.id))
    for tier, tokens in kind.tokens.items():
        declared.tokens[number_of(_abi.NAMES_TIER, tier)] = bits_of_names(_abi.NAMES_TOKEN, tokens)
    for (tier, level), tokens in kind.idle_tokens.items():
        if not 0 <= level <= _abi.HINT_LEVELS:
            raise ValueError(f"the hint levels are numbered from 0 to {_abi.HINT_LEVELS}")
        by_level = declared.idle_tokens[number_of(_abi.NAMES_TIER, tier)]
        by_level[level] = bits_of_names(_abi.NAMES_TOKEN, tokens)
    return declared


def _setup(kinds: Sequence[Kind], seed: int) -> _abi.LadderSetup:
    declared = (_abi.LadderKind * len(kinds))(*map(_declare, kinds))
    return _abi.LadderSetup(kind_count=len(kinds), kinds=declared, seed=fitted(seed, c_uint64))
