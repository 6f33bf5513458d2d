"""What a process has read of lists and cities. Every use first asks Postgres what has changed."""

from collections.abc import Hashable, Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import Generic, TypeVar

from agent.chat.place_refs import PlaceRef
from agent.domain.lists import ListContents, ListedEntry
from agent.understanding.known_places import KnownPlace, PlaceGroup

MOST_ENTRIES = 10_000
MOST_PLACES = 50_000

T = TypeVar("T")


@dataclass(frozen=True)
class CachedList:
    by_stamp: Mapping[int, ListedEntry]
    """A stamp differs for each version of each entry."""

    @cached_property
    def contents(self) -> ListContents:
        return ListContents(list(self.by_stamp.values()))

    @cached_property
    def places(self) -> PlaceGroup:
        return PlaceGroup(
            KnownPlace(
                values.name or "",
                PlaceRef("entry", entry.id),
                entry.restaurant.id if entry.restaurant else None,
                values.cuisine,
            )
            for entry, values, _, _ in self.by_stamp.values()
        )


@dataclass(frozen=True)
class CachedCities:
    stamp: object
    places: PlaceGroup


class _LruCache(Generic[T]):
    """The values last used, up to a total size. The very last is kept whatever its size."""

    def __init__(self, room: int) -> None:
        self._room = room
        self._kept: dict[Hashable, tuple[T, int]] = {}

    def get(self, key: Hashable) -> T | None:
        return self._kept[key][0] if key in self._kept else None

    def keep(self, key: Hashable, value: T, size: int) -> None:
        self._drop(key)
        while self._kept and self._room <= size:
            self._drop(next(iter(self._kept)))
        self._kept[key] = value, size + 1
        self._room -= size + 1

    def _drop(self, key: Hashable) -> None:
        self._room += self._kept.pop(key)[1] if key in self._kept else 0


class PlaceCache:
    def __init__(self) -> None:
        self.lists = _LruCache[CachedList](MOST_ENTRIES)
        self.cities = _LruCache[CachedCities](MOST_PLACES)
