"""Shelves as they lie in memory: columns that one pass of numpy can score, measure and sort."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Mapping, Sequence
from functools import cached_property
from itertools import chain

import numpy as np

from agent.domain.geo import EARTH_RADIUS_KM, Point
from agent.search.arrays import Column, Mask, Numbers, Positions
from agent.search.documents import IndexedPlace, Partition, Postings, Version
from agent.search.embeddings import likeness

_ROW = [
    *((name, "int64") for name in ("id", "vector_bytes")),
    *((name, "float64") for name in ("latitude", "longitude", "band", "rank")),
    *((name, "bool") for name in ("listed", "visited", "closed")),
]
CLOSEST_SHARE = 0.5
PLACES_A_SCAN = 64
"""So few that their vectors, once unpacked, stay in the processor's cache."""


class ColumnarPartition:
    """One shelf."""

    def __init__(
        self,
        filed: Sequence[IndexedPlace],
        versions: Mapping[int, Version],
        stamp: tuple[int, int, int],
    ) -> None:
        self.versions = versions
        self.stamp = stamp
        self.filed = sorted(filed, key=lambda each: each.id)
        sketches = [each.sketch for each in self.filed]
        self.positions = {sketch.key: at for at, sketch in enumerate(sketches)}
        self.names = [sketch.name for sketch in sketches]
        self.sounds = [sketch.sound for sketch in sketches]
        self.areas = _positions_of(sketch.areas for sketch in sketches)
        self.traits = _positions_of(sketch.traits for sketch in sketches)
        self.rows = np.array(list(map(_row, self.filed)), dtype=_ROW)


def _row(filed: IndexedPlace) -> tuple[object, ...]:
    own = {"id": filed.id, "listed": filed.ref.kind == "entry", "vector_bytes": len(filed.vectors)}
    values = filed.sketch._asdict() | own
    return tuple(values[name] for name, _ in _ROW)


def _positions_of(labels: Iterable[Iterable[str]]) -> dict[str, Positions]:
    positions = defaultdict(list)
    for at, its_labels in enumerate(labels):
        for label in its_labels:
            positions[label].append(at)
    return {label: np.array(each) for label, each in positions.items()}


class SearchScope:
    """The shelves that one person may search, end to end. A number that is unknown is NaN."""

    def __init__(self, stacks: Mapping[Partition, ColumnarPartition]) -> None:
        self.stacks = stacks
        self.shelves = list(stacks)
        self.related_postings: dict[str, Postings] = {}
        """Of the vocabulary's related words, which are few and recur from search to search."""
        self._stacks = list(stacks.values())
        self.filed = list(chain.from_iterable(stack.filed for stack in self._stacks))
        rows = np.concatenate([stack.rows for stack in self._stacks])
        self._ids, self._vector_bytes = rows["id"], rows["vector_bytes"]
        self._latitudes, self._longitudes = rows["latitude"], rows["longitude"]
        self.bands: Column = rows["band"]
        self.ranks: Column = np.nan_to_num(rows["rank"])
        self.listed: Mask = rows["listed"]
        self.visited: Mask = rows["visited"]
        self.closed: Mask = rows["closed"]

    def __len__(self) -> int:
        return len(self.filed)

    @property
    def lacks_vectors(self) -> bool:
        return not self._vector_bytes.all()

    def having(self, traits: Collection[str]) -> Mask:
        """The places with any of the traits."""
        return self._holding(traits, [stack.traits for stack in self._stacks])

    def within(self, areas: Collection[str]) -> Mask:
        return self._holding(areas, [stack.areas for stack in self._stacks])

    def _holding(self, labels: Collection[str], tables: list[dict[str, Positions]]) -> Mask:
        masks = [np.zeros(len(stack.filed), dtype=bool) for stack in self._stacks]
        for mask, positions in zip(masks, tables, strict=True):
            for label in positions.keys() & labels:
                mask[positions[label]] = True
        return np.concatenate(masks)

    def middle_of(self, places: Mask) -> Point | None:
        placed = places & ~np.isnan(self._latitudes)
        if not placed.any():
            return None
        latitude, longitude = np.median([self._latitudes[placed], self._longitudes[placed]], axis=1)
        return Point(latitude=latitude, longitude=longitude)

    @cached_property
    def names(self) -> list[str]:
        return list(chain.from_iterable(stack.names for stack in self._stacks))

    @cached_property
    def sounds(self) -> list[str]:
        return list(chain.from_iterable(stack.sounds for stack in self._stacks))

    @cached_property
    def areas(self) -> set[str]:
        return set[str]().union(*(stack.areas for stack in self._stacks))

    @cached_property
    def own(self) -> Mask:
        """False for the catalogue's copy of a place that the list has, or knows more about."""
        own = np.ones(len(self), dtype=bool)
        first, start = self._stacks[0], len(self._stacks[0].filed)
        entries = {each.sketch.key for each in first.filed if each.ref.kind == "entry"}
        own[:start] = [e.ref.kind == "entry" or e.sketch.key not in entries for e in first.filed]
        for stack in self._stacks[1:]:
            copies = first.positions.keys() & stack.positions.keys()
            own[[start + stack.positions[key] for key in copies]] = False
            start += len(stack.filed)
        return own

    def spread(self, document_ids: Sequence[int], values: Sequence[float]) -> Column:
        """A column with those documents' values, and 0 for all others."""
        column = np.zeros(len(self))
        if len(self) and document_ids:
            order, ids = self._by_id
            wanted = np.asarray(document_ids)
            at = np.searchsorted(ids, wanted).clip(max=len(self) - 1)
            here = ids[at] == wanted  # Another process may have filed more since.
            column[order[at[here]]] = np.asarray(values)[here]
        return column

    @cached_property
    def _by_id(self) -> tuple[Positions, Positions]:
        order = np.argsort(self._ids, kind="stable")
        return order, self._ids[order]

    def km_from(self, point: Point) -> Column:
        here, there = np.radians(point.latitude), np.radians(self._latitudes)
        across = np.radians(self._longitudes - point.longitude)
        up = np.sin((there - here) / 2) ** 2
        haversine = up + np.cos(here) * np.cos(there) * np.sin(across / 2) ** 2
        return np.asarray(2 * EARTH_RADIUS_KM * np.arcsin(np.sqrt(haversine).clip(max=1)))

    def likeness_to(self, meaning: Numbers) -> Column:
        """Half that of each place's closest sentence, since an average blurs the dishes.

        The average still counts, for a place that is all about it over one that mentions it.
        """
        alike, embedded = np.zeros(len(self)), np.flatnonzero(self._vector_bytes)
        if len(embedded):
            vectors = [each.vectors for each in self.filed]
            scans = range(0, len(vectors), PLACES_A_SCAN)
            every = np.concatenate(
                [likeness(b"".join(vectors[at : at + PLACES_A_SCAN]), meaning) for at in scans]
            )
            rows = self._vector_bytes[embedded] // len(meaning)
            starts = rows.cumsum() - rows
            closest, total = np.maximum.reduceat(every, starts), np.add.reduceat(every, starts)
            alike[embedded] = CLOSEST_SHARE * closest + (1 - CLOSEST_SHARE) * total / rows
        return alike
