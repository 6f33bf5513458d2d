"""A list's entries with what is costly to work out from them, to be kept between messages."""

from collections.abc import Hashable, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple, Self

from agent.domain.lists import Entry, Values
from agent.domain.pages import Facts
from agent.domain.place_matching import match_keys


class ListedEntry(NamedTuple):
    entry: Entry
    values: Values
    order: tuple[float, str]
    """As `best_first` sorts."""
    keys: frozenset[Hashable]

    @classmethod
    def of(cls, entry: Entry) -> Self:
        values, keys = entry.values, match_keys(entry.name, Facts(address=entry.own.address))
        return cls(entry, values, (-(values.priority or 0), entry.name.casefold()), frozenset(keys))


@dataclass(frozen=True, eq=False)
class ListContents:
    listed: Sequence[ListedEntry]
    """In the order that they were added."""

    @cached_property
    def values(self) -> list[Values]:
        return [each.values for each in self.listed]

    @cached_property
    def best_first(self) -> list[ListedEntry]:
        return sorted(self.listed, key=lambda each: each.order)

    def get(self, entry_id: int) -> Entry | None:
        return next((each.entry for each in self.listed if each.entry.id == entry_id), None)

    def that_could_be(self, restaurant_id: int | None, name: str, facts: Facts) -> list[Entry]:
        """Those that hold this restaurant, or share a form of its name or its address."""
        keys = frozenset(match_keys(name, facts))
        return [
            entry
            for entry, _, _, own_keys in self.listed
            if not keys.isdisjoint(own_keys)
            or (restaurant_id and entry.restaurant and entry.restaurant.id == restaurant_id)
        ]
