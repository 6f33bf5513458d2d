"""What the index keeps of a place, and what the agent needs of the store that keeps it."""

from collections.abc import Collection, Mapping, Sequence
from datetime import datetime
from typing import Literal, NamedTuple, Protocol

from agent.chat.place_refs import PlaceRef
from agent.search.names import plain_name, sound_of
from agent.search.places import SearchablePlace
from agent.search.query import Search
from agent.search.traits import affirmed, traits_of
from agent.text import fold

FORMAT = 6
"""Raise it when a document would come out differently, and every index rebuilds itself."""

MOST_SENTENCES = 40
MOST_CHARACTERS = 20_000
WHOLE_CHARACTERS = 1_200
"""About as much as the model reads of one text."""


class Partition(NamedTuple):
    """Places that are indexed together: one list's, one city's, or the house's."""

    kind: Literal["list", "city", "house"]
    owner: str = ""

    def __str__(self) -> str:
        return f"{self.kind}:{self.owner}"

    @property
    def list_id(self) -> int | None:
        return int(self.owner) if self.kind == "list" else None


class PlaceAttributes(NamedTuple):
    """All that filters and order need of a place. A whole city of these stays in memory."""

    key: str
    name: str
    sound: str
    band: int | None
    latitude: float | None
    longitude: float | None
    areas: Collection[str]
    hours: str | None
    timezone: str | None
    traits: Collection[str]
    rank: float | None
    visited: bool
    closed: bool
    complete_hours: bool = False


class Document(NamedTuple):
    ref: PlaceRef
    attributes: PlaceAttributes
    headline: str
    """The cuisine and tags, where a word counts for more than in the prose."""
    prose: str
    sentences: list[str]


class IndexedPlace(NamedTuple):
    id: int
    ref: PlaceRef
    attributes: PlaceAttributes
    vectors: bytes


class Postings(NamedTuple):
    """The documents that hold a term, and how strongly each does, up to 1."""

    documents: Sequence[int]
    strengths: Sequence[float]


Version = tuple[int, bool]
"""A document's stamp, and whether it has its vectors yet."""


def document_of(place: SearchablePlace) -> Document:
    facts = place.facts
    labels = [passage.text for passage in place.passages if passage.label]
    prose = [passage.text for passage in place.passages if not passage.label]
    headline = " ".join(filter(None, [facts.cuisine, *labels]))
    rest = " ".join(
        filter(None, [place.name, facts.neighbourhood, facts.town, place.award, *prose])
    )
    return Document(
        ref=place.ref,
        attributes=_attributes_of(place),
        headline=fold(headline[:MOST_CHARACTERS]),
        prose=affirmed(rest[:MOST_CHARACTERS]),
        sentences=_texts_to_embed(place),
    )


def _texts_to_embed(place: SearchablePlace) -> list[str]:
    """The whole, and then each sentence."""
    sentences = [place.unnamed_in(each.text) for each in place.sentences()]
    del sentences[MOST_SENTENCES - 1 :]
    whole = " ".join(filter(None, [place.facts.cuisine, *(sentences or [place.name])]))
    return [whole[:WHOLE_CHARACTERS], *sentences]


def _attributes_of(place: SearchablePlace) -> PlaceAttributes:
    facts, name = place.facts, plain_name(place.name)
    return PlaceAttributes(
        key=place.key,
        name=name,
        sound=sound_of(name),
        band=place.price_band,
        latitude=facts.point.latitude if facts.point else None,
        longitude=facts.point.longitude if facts.point else None,
        areas=[area for each in (facts.neighbourhood, facts.town) if (area := fold(each or ""))],
        hours=facts.hours,
        timezone=place.timezone,
        traits=sorted(traits_of(place)),
        rank=place.rank,
        visited=place.visited,
        closed=place.closed,
        complete_hours=place.has_complete_hours,
    )


class SearchRepository(Protocol):
    """`salt` goes into every stamp, so that another format or model outdates them all."""

    async def stamp(self, partition: Partition) -> tuple[int, int, int]:
        """Differs whenever one of its places changes; last is how many still lack vectors."""

    async def outdated(self, partition: Partition, salt: int) -> dict[PlaceRef, int]:
        """Drop the documents of places that are gone; give those to write, with their stamps."""

    async def write_documents(
        self,
        partition: Partition,
        documents: Sequence[Document],
        stamps: Mapping[PlaceRef, int],
        model: str,
    ) -> None: ...

    async def versions(self, partition: Partition) -> dict[int, Version]: ...

    async def indexed(self, ids: Sequence[int]) -> list[IndexedPlace]: ...

    async def postings(
        self, partitions: Sequence[Partition], terms: Sequence[str]
    ) -> dict[str, Postings]:
        """For each word or phrase, by its stems. One made only of stop words is left out."""

    async def unembedded(self, model: str, limit: int) -> dict[int, list[str]]: ...

    async def known_vectors(self, model: str, texts: Collection[str]) -> dict[str, bytes]: ...

    async def keep_vectors(self, model: str, vectors: Mapping[str, bytes]) -> None: ...

    async def give_vectors(self, document_id: int, sentences: list[str], vectors: bytes) -> None:
        """Unless its sentences have changed meanwhile."""

    async def begin(
        self, chat_id: int, person_id: int, list_id: int | None, search: Search
    ) -> int: ...

    async def resume(self, search_id: int, chat_id: int, list_id: int | None) -> Search | None:
        """A search made in this chat, of this list."""

    async def advance(self, search_id: int, shown_before: int, search: Search) -> bool:
        """False if another tap has already gone on from there."""

    async def prune(self, before: datetime) -> None:
        """Old searches, and old shared vectors, of which each document has its own copy."""
