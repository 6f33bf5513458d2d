"""The places that someone may speak of, indexed so that thousands cost little more than a few."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache
from itertools import pairwise
from typing import NamedTuple

from agent.chat.place_refs import PlaceRef
from agent.chat.replies import PlaceShown
from agent.domain.name_matching import NameMatches, NameShortlister, find_named
from agent.text import fold

PINNED = "id:"


class KnownPlace(NamedTuple):
    name: str
    ref: PlaceRef | None = None
    """`None` for a name that was only spoken of, such as one waiting to be added."""
    restaurant_id: int | None = None
    cuisine: str | None = None

    @property
    def reference(self) -> str:
        """Resolves to this place whatever is on screen by then."""
        return f"{PINNED}{self.ref}" if self.ref else self.name

    def shown(self, number: int | None = None) -> PlaceShown:
        return PlaceShown(name=self.name, ref=self.ref and str(self.ref), number=number)


class PlaceGroup:
    """Places that change together, such as a city's. It is kept for as long as they do not."""

    def __init__(self, places: Iterable[KnownPlace] = ()) -> None:
        self.places = list(places)

    @cached_property
    def by_ref(self) -> Mapping[PlaceRef | None, KnownPlace]:
        return {each.ref: each for each in self.places}

    @cached_property
    def by_restaurant(self) -> Mapping[int | None, KnownPlace]:
        return {each.restaurant_id: each for each in self.places if each.restaurant_id}

    @cached_property
    def by_name(self) -> Mapping[str, list[KnownPlace]]:
        names: dict[str, list[KnownPlace]] = {}
        for place in self.places:
            for each in _spellings(place.name):
                names.setdefault(each, []).append(place)
        return names

    @cached_property
    def most_words(self) -> int:
        return max((name.count(" ") + 1 for name in self.by_name), default=0)

    @cached_property
    def word_pairs(self) -> set[tuple[str, str]]:
        return {pair for name in self.by_name for pair in pairwise(name.split())}

    @cached_property
    def openings(self) -> set[str]:
        return {" ".join(name.removeprefix("the ").split()[:2]) for name in self.by_name}

    @cached_property
    def index(self) -> NameShortlister[KnownPlace]:
        return NameShortlister(self.places, lambda each: each.name)


@dataclass(frozen=True)
class KnownPlaces:
    """A catalogue place that is on the list is known only as its entry."""

    entries: PlaceGroup
    catalogue: PlaceGroup
    others: PlaceGroup
    """The few that are neither, such as the house venues."""

    @classmethod
    def of(cls, places: Iterable[KnownPlace]) -> "KnownPlaces":
        places = list(places)
        entries = [each for each in places if each.ref and each.ref.kind == "entry"]
        others = [each for each in places if not (each.ref and each.ref.kind == "entry")]
        return cls(PlaceGroup(entries), PlaceGroup(), PlaceGroup(others))

    def __iter__(self) -> Iterator[KnownPlace]:
        return self._unhidden(each for group in self._groups for each in group.places)

    def including(self, places: Iterable[KnownPlace]) -> "KnownPlaces":
        return KnownPlaces(self.entries, self.catalogue, PlaceGroup([*self.others.places, *places]))

    def entries_and(self, places: Iterable[KnownPlace]) -> "KnownPlaces":
        others = [each for each in places if each.ref not in self.entries.by_ref]
        return KnownPlaces(self.entries, PlaceGroup(), PlaceGroup(dict.fromkeys(others)))

    def at(self, ref: PlaceRef) -> KnownPlace | None:
        if ref.kind == "restaurant" and (entry := self.entries.by_restaurant.get(ref.id)):
            return entry
        return next((group.by_ref[ref] for group in self._groups if ref in group.by_ref), None)

    def called(self, folded: str) -> list[KnownPlace]:
        named = (each for group in self._groups for each in group.by_name.get(folded, ()))
        return list(self._unhidden(named))

    def find(self, typed: str) -> NameMatches[KnownPlace]:
        """As `find_named` among them all."""
        likely = (each for group in self._groups for each in group.index.shortlist(typed))
        return find_named(typed, self._unhidden(likely), lambda each: each.name)

    def begins_a_name(self, words: str) -> bool:
        """Whether they are a name's first two words, or its only one."""
        return any(words in group.openings for group in self._groups)

    def has_in_a_name(self, first: str, second: str) -> bool:
        return any((first, second) in group.word_pairs for group in self._groups)

    def has_within_a_name(self, text: str) -> bool:
        words = f" {fold(text)} "
        return any(words in f" {name} " for group in self._groups for name in group.by_name)

    @property
    def most_words(self) -> int:
        return max(group.most_words for group in self._groups)

    @property
    def _groups(self) -> Sequence[PlaceGroup]:
        return self.entries, self.catalogue, self.others

    def _unhidden(self, places: Iterable[KnownPlace]) -> Iterator[KnownPlace]:
        listed = self.entries.by_restaurant
        return (
            each
            for each in places
            if not (each.restaurant_id in listed and each.ref and each.ref.kind == "restaurant")
        )


@lru_cache(maxsize=16384)
def _spellings(name: str) -> frozenset[str]:
    folded = fold(name)
    return frozenset({folded, folded.removeprefix("the ")} - {""})
