"""Keeps each partition's documents in step with its places, and the busy partitions in memory."""

import asyncio
import zlib
from collections import OrderedDict
from collections.abc import Iterator, Sequence
from typing import TypeVar
from weakref import WeakValueDictionary

from agent.calls import timed
from agent.chat.place_refs import PlaceRef
from agent.domain.cities import SAMPLE_CITY, city_named
from agent.domain.lists import DiningList
from agent.pacing import paced
from agent.search.columnar_index import ColumnarPartition, SearchScope
from agent.search.documents import FORMAT, Partition, document_of
from agent.search.embeddings import Embedder, QueryEmbedder, RelatedTerms, packed
from agent.search.places import SearchablePlace, entry_place, restaurant_place, venue_place
from agent.store import Store, Transaction

PARTITIONS_IN_MEMORY = 200
SCOPES_IN_MEMORY = 8
PLACES_A_BATCH = 50
EMBEDDED_A_BATCH = 20
HOUSE = Partition("house")

T = TypeVar("T")


def partitions_of(dining_list: DiningList | None) -> list[Partition]:
    """What someone may search. A guest has no list, and sees only the house."""
    if dining_list is None:
        return [HOUSE]
    cities = dict.fromkeys([city_named(dining_list.city).name, SAMPLE_CITY])
    return [
        Partition("list", str(dining_list.id)),
        HOUSE,
        *(Partition("city", city) for city in cities),
    ]


async def load_places(
    tx: Transaction, refs: Sequence[PlaceRef], list_id: int | None
) -> dict[PlaceRef, SearchablePlace]:
    """As that list sees them, without any that are gone or are not its to see."""
    entry_ids, restaurant_ids, venue_ids = (
        [ref.id for ref in refs if ref.kind == kind] for kind in ("entry", "restaurant", "venue")
    )
    restaurants = await tx.catalogue.restaurants(restaurant_ids, list_id)
    places = [restaurant_place(each) async for each in paced(restaurants)]
    if entry_ids and list_id:
        entries = await tx.entries.by_ids(list_id, entry_ids)
        places += [entry_place(entry) for entry in entries]
    if venue_ids:
        menus, venues = await tx.house.venues.menus(), await tx.house.venues.all()
        places += [venue_place(v, menus.get(v.id, ())) for v in venues if v.id in venue_ids]
    return {place.ref: place for place in places}


class Index:
    def __init__(self, store: Store, embedder: Embedder) -> None:
        self._store = store
        self._embedder = embedder
        self.query_embedder = QueryEmbedder(embedder)
        self.related_terms = RelatedTerms(store, embedder, self.query_embedder)
        self._salt = zlib.crc32(f"{FORMAT} {embedder.name}".encode())
        self._loaded: OrderedDict[Partition, ColumnarPartition] = OrderedDict()
        self._scopes: OrderedDict[Partition, SearchScope] = OrderedDict()
        self._locks: WeakValueDictionary[Partition, asyncio.Lock] = WeakValueDictionary()

    async def scope(self, dining_list: DiningList | None) -> SearchScope:
        """Everything that may be searched, as it stands now."""
        partitions = partitions_of(dining_list)
        async with self._store.transaction() as tx:
            stamps = {partition: await tx.search.stamp(partition) for partition in partitions}
        loaded = {
            partition: await self._load(partition, stamp) for partition, stamp in stamps.items()
        }
        scope = self._scopes.get(partitions[0])
        if scope is None or scope.loaded != loaded:
            scope = SearchScope(loaded)
        _keep(self._scopes, partitions[0], scope, SCOPES_IN_MEMORY)
        return scope

    async def write_documents(self, partition: Partition) -> None:
        """Write the documents of whatever changed. Their vectors come later, from `embed_some`."""
        async with self._store.transaction() as tx:
            stamps = await tx.search.outdated(partition, self._salt)
        for refs in _batches(list(stamps)):
            with timed("search_indexed", shelf=str(partition), places=len(refs)):
                async with self._store.transaction() as tx:
                    places = await load_places(tx, refs, partition.list_id)
                    documents = [document_of(each) async for each in paced(places.values())]
                    await tx.search.write_documents(
                        partition, documents, stamps, self._embedder.name
                    )

    async def embed_some(self) -> bool:
        """Give a few documents, or else words, their vectors. False once there are no more."""
        model = self._embedder.name
        async with self._store.transaction() as tx:
            wanted = await tx.search.unembedded(model, EMBEDDED_A_BATCH)
            texts = {text for sentences in wanted.values() for text in sentences}
            vectors = await tx.search.known_vectors(model, texts)
        fresh = {}
        if new := sorted(texts - vectors.keys()):
            if (embedded := await self._embedder.embed(new)) is None:
                return False
            fresh = dict(zip(new, map(packed, embedded), strict=True))
        vectors |= fresh
        async with self._store.transaction() as tx:
            await tx.search.keep_vectors(model, fresh)
            for document_id, sentences in sorted(wanted.items()):
                joined = b"".join(vectors[text] for text in sentences)
                await tx.search.give_vectors(document_id, sentences, joined)
        return len(wanted) == EMBEDDED_A_BATCH or await self.related_terms.embed_some()

    async def _load(self, partition: Partition, stamp: tuple[int, int, int]) -> ColumnarPartition:
        async with self._locks.setdefault(partition, asyncio.Lock()):
            columns = self._loaded.get(partition)
            if columns is None or columns.stamp != stamp:
                columns = await self._reloaded(
                    partition, columns or ColumnarPartition([], {}, stamp), stamp
                )
            _keep(self._loaded, partition, columns, PARTITIONS_IN_MEMORY)
            return columns

    async def _reloaded(
        self, partition: Partition, old: ColumnarPartition, stamp: tuple[int, int, int]
    ) -> ColumnarPartition:
        await self.write_documents(partition)
        async with self._store.transaction() as tx:
            versions = await tx.search.versions(partition)
            same = {each for each in versions if versions[each] == old.versions.get(each)}
            indexed = [each for each in old.indexed if each.id in same]
            for ids in _batches(sorted(versions.keys() - same)):
                indexed += await tx.search.indexed(ids)
        unembedded = sum(not embedded for _, embedded in versions.values())
        return ColumnarPartition(indexed, versions, (stamp[0], stamp[1], unembedded))


def _keep(recent: OrderedDict[Partition, T], partition: Partition, value: T, most: int) -> None:
    recent[partition] = value
    recent.move_to_end(partition)
    if len(recent) > most:
        recent.popitem(last=False)


def _batches(items: list[T]) -> Iterator[list[T]]:
    return (items[at : at + PLACES_A_BATCH] for at in range(0, len(items), PLACES_A_BATCH))
