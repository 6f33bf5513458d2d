"""The index as numpy columns, which one pass of numpy can score, measure and sort."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Mapping, Sequence
from functools import cached_property
from itertools import chain

import numpy as np
from numpy.typing import NDArray

from agent.domain.geo import EARTH_RADIUS_KM, Point
from agent.search.documents import IndexedPlace, Partition, Postings, Version
from agent.search.embeddings import Vectors, similarity

FloatColumn = NDArray[np.float64]
Mask = NDArray[np.bool_]
Positions = NDArray[np.intp]

_ROW = [
    *((name, "int64") for name in ("id", "vector_bytes")),
    *((name, "float64") for name in ("latitude", "longitude", "band", "rank")),
    *((name, "bool") for name in ("listed", "visited", "closed")),
]
CLOSEST_SHARE = 0.5
PLACES_A_SCAN = 64
"""So few that their vectors, once unpacked, stay in the processor's cache."""


class ColumnarPartition:
    """One partition's places."""

    def __init__(
        self,
        indexed: Sequence[IndexedPlace],
        versions: Mapping[int, Version],
        stamp: tuple[int, int, int],
    ) -> None:
        self.versions = versions
        self.stamp = stamp
        self.indexed = sorted(indexed, key=lambda each: each.id)
        attributes = [each.attributes for each in self.indexed]
        self.positions = {each.key: at for at, each in enumerate(attributes)}
        self.names = [each.name for each in attributes]
        self.sounds = [each.sound for each in attributes]
        self.areas = _positions_of(each.areas for each in attributes)
        self.traits = _positions_of(each.traits for each in attributes)
        self.rows = np.array(list(map(_row, self.indexed)), dtype=_ROW)


def _row(indexed: IndexedPlace) -> tuple[object, ...]:
    its = indexed.attributes
    return (
        *(indexed.id, len(indexed.vectors)),
        *(its.latitude, its.longitude, its.band, its.rank),
        *(indexed.ref.kind == "entry", its.visited, its.closed),
    )


def _positions_of(labels: Iterable[Iterable[str]]) -> dict[str, Positions]:
    positions = defaultdict(list)
    for at, its_labels in enumerate(labels):
        for label in its_labels:
            positions[label].append(at)
    return {label: np.array(each) for label, each in positions.items()}


class SearchScope:
    """The partitions that one person may search, end to end. A number that is unknown is NaN."""

    def __init__(self, loaded: Mapping[Partition, ColumnarPartition]) -> None:
        self.loaded = loaded
        self.partitions = list(loaded)
        self.related_postings: dict[str, Postings] = {}
        """Of the vocabulary's related words, which are few and recur from search to search."""
        self._loaded = list(loaded.values())
        self.indexed = list(chain.from_iterable(columns.indexed for columns in self._loaded))
        rows = np.concatenate([columns.rows for columns in self._loaded])
        self._ids, self._vector_bytes = rows["id"], rows["vector_bytes"]
        self._latitudes, self._longitudes = rows["latitude"], rows["longitude"]
        self.bands: FloatColumn = rows["band"]
        self.ranks: FloatColumn = np.nan_to_num(rows["rank"])
        self.listed: Mask = rows["listed"]
        self.visited: Mask = rows["visited"]
        self.closed: Mask = rows["closed"]

    def __len__(self) -> int:
        return len(self.indexed)

    @property
    def lacks_vectors(self) -> bool:
        return not self._vector_bytes.all()

    def having(self, traits: Collection[str]) -> Mask:
        """The places with any of the traits."""
        return self._holding(traits, [columns.traits for columns in self._loaded])

    def within(self, areas: Collection[str]) -> Mask:
        return self._holding(areas, [columns.areas for columns in self._loaded])

    def _holding(self, labels: Collection[str], tables: list[dict[str, Positions]]) -> Mask:
        masks = [np.zeros(len(columns.indexed), dtype=bool) for columns in self._loaded]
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
        return list(chain.from_iterable(columns.names for columns in self._loaded))

    @cached_property
    def sounds(self) -> list[str]:
        return list(chain.from_iterable(columns.sounds for columns in self._loaded))

    @cached_property
    def areas(self) -> set[str]:
        return set[str]().union(*(columns.areas for columns in self._loaded))

    @cached_property
    def own(self) -> Mask:
        """False for the catalogue's copy of a place that the list has, or knows more about."""
        own = np.ones(len(self), dtype=bool)
        first, start = self._loaded[0], len(self._loaded[0].indexed)
        entries = {each.attributes.key for each in first.indexed if each.ref.kind == "entry"}
        own[:start] = [
            e.ref.kind == "entry" or e.attributes.key not in entries for e in first.indexed
        ]
        for columns in self._loaded[1:]:
            copies = first.positions.keys() & columns.positions.keys()
            own[[start + columns.positions[key] for key in copies]] = False
            start += len(columns.indexed)
        return own

    def spread(self, document_ids: Sequence[int], values: Sequence[float]) -> FloatColumn:
        """A column with those documents' values, and 0 for all others."""
        column = np.zeros(len(self))
        if len(self) and document_ids:
            order, ids = self._by_id
            wanted = np.asarray(document_ids)
            at = np.searchsorted(ids, wanted).clip(max=len(self) - 1)
            here = ids[at] == wanted  # Another process may have indexed more since.
            column[order[at[here]]] = np.asarray(values)[here]
        return column

    @cached_property
    def _by_id(self) -> tuple[Positions, Positions]:
        order = np.argsort(self._ids, kind="stable")
        return order, self._ids[order]

    def km_from(self, point: Point) -> FloatColumn:
        here, there = np.radians(point.latitude), np.radians(self._latitudes)
        across = np.radians(self._longitudes - point.longitude)
        up = np.sin((there - here) / 2) ** 2
        haversine = up + np.cos(here) * np.cos(there) * np.sin(across / 2) ** 2
        return np.asarray(2 * EARTH_RADIUS_KM * np.arcsin(np.sqrt(haversine).clip(max=1)))

    def similarity_to(self, meaning: Vectors) -> FloatColumn:
        """Half that of each place's closest sentence, since an average blurs the dishes.

        The average still counts, for a place that is all about it over one that mentions it.
        """
        alike, embedded = np.zeros(len(self)), np.flatnonzero(self._vector_bytes)
        if len(embedded):
            vectors = [each.vectors for each in self.indexed]
            scans = range(0, len(vectors), PLACES_A_SCAN)
            every = np.concatenate(
                [similarity(b"".join(vectors[at : at + PLACES_A_SCAN]), meaning) for at in scans]
            )
            rows = self._vector_bytes[embedded] // len(meaning)
            starts = rows.cumsum() - rows
            closest, total = np.maximum.reduceat(every, starts), np.add.reduceat(every, starts)
            alike[embedded] = CLOSEST_SHARE * closest + (1 - CLOSEST_SHARE) * total / rows
        return alike
