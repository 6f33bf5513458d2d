"""Finds the place that a person means by a name, despite case, accents and typos."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import Generic, TypeVar

from rapidfuzz import fuzz, process
from rapidfuzz.distance import OSA, LCSseq

from agent.text import fold

T = TypeVar("T")

NEAREST = 3
MOST_TO_WEIGH = 50
"""Of very many names, only so many of the most alike are weighed as suggestions."""
_NEAR_ENOUGH_TO_SUGGEST = 50
_FILLER = frozenset({"the", "restaurant"})


@dataclass(frozen=True)
class NameMatches(Generic[T]):
    matches: list[T]
    """One is the answer; more call for a question."""
    nearest: list[T]
    """Suggestions, for when nothing matches."""

    @property
    def only(self) -> T | None:
        return self.matches[0] if len(self.matches) == 1 else None


def find_named(typed: str, places: Iterable[T], name_of: Callable[[T], str]) -> NameMatches[T]:
    """An exact name beats a part of a name, which beats a misspelling of either."""
    wanted = _words(typed)
    named = [(place, _words(name_of(place))) for place in places]
    # Whatever fits has all the letters but the slips, in order, which rules most names out at once.
    letters = "".join(wanted)
    least = len(letters) - _slips_allowed(letters)
    possible = [each for each in named if LCSseq.similarity(letters, "".join(each[1])) >= least]
    for fits in (_same, _part_of, _misspelt, _misspelt_part) if wanted else ():
        if matches := [place for place, name in possible if fits(wanted, name)]:
            return NameMatches(matches, [])
    scored = [(fuzz.WRatio(" ".join(wanted), " ".join(name)), place) for place, name in named]
    near = sorted((each for each in scored if each[0] >= _NEAR_ENOUGH_TO_SUGGEST), key=_best_first)
    return NameMatches([], [place for _, place in near[:NEAREST]])


class NameShortlister(Generic[T]):
    """Cuts thousands of names down to those that `find_named` could choose."""

    def __init__(self, places: Sequence[T], name_of: Callable[[T], str]) -> None:
        self._places = places
        self._letters = [_letters(name_of(each)) for each in places]

    def shortlist(self, typed: str) -> Sequence[T]:
        if len(self._places) <= MOST_TO_WEIGH:
            return self._places
        letters, among = _letters(typed), self._letters
        least = max(len(letters) - _slips_allowed(letters), 1)
        possible = process.extract(
            letters, among, scorer=LCSseq.similarity, score_cutoff=least, limit=None
        )
        alike = process.extract(letters, among, scorer=fuzz.ratio, limit=MOST_TO_WEIGH)
        return [self._places[at] for at in sorted({at for _, _, at in (*possible, *alike)})]


@lru_cache(maxsize=16384)
def _letters(name: str) -> str:
    return "".join(_words(name))


def _best_first(scored: tuple[float, object]) -> float:
    return -scored[0]


def _words(name: str) -> list[str]:
    words = fold(name).split()
    return [word for word in words if word not in _FILLER] or words


def _same(wanted: list[str], name: list[str]) -> bool:
    return "".join(wanted) == "".join(name)


def _misspelt(wanted: list[str], name: list[str]) -> bool:
    typed = "".join(wanted)
    slips = _slips_allowed(typed)
    return OSA.distance(typed, "".join(name), score_cutoff=slips) <= slips


def _slips_allowed(typed: str) -> int:
    return 0 if len(typed) < 4 or typed.isdigit() else 1 if len(typed) < 9 else 2


def _part_of(wanted: list[str], name: list[str]) -> bool:
    return len("".join(wanted)) > 2 and wanted in _runs(name, len(wanted))


def _misspelt_part(wanted: list[str], name: list[str]) -> bool:
    long_enough = len("".join(wanted)) > 4
    return long_enough and any(_misspelt(wanted, run) for run in _runs(name, len(wanted)))


def _runs(words: list[str], length: int) -> list[list[str]]:
    return [words[start : start + length] for start in range(len(words) - length + 1)]
