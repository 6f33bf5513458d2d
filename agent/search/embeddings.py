"""Embeddings: what the agent needs of a model, and the vectors of queries and related words."""

from collections.abc import Sequence
from typing import Protocol

import numpy as np
from numpy.typing import NDArray

from agent.search.vocabulary import RELATED_WORDS
from agent.store import Store

Vectors = NDArray[np.float32]

NEAREST = 10
WORDS_A_BATCH = 200


class Embedder(Protocol):
    @property
    def name(self) -> str:
        """Vectors are stored under this, since two models' vectors cannot be compared."""

    async def embed(self, texts: Sequence[str]) -> Vectors | None:
        """One row of length 1 per text, computed off the event loop; `None` without a model."""


class QueryEmbedder:
    """Gives a request's words the sense that they have in a restaurant guide.

    Alone, "modern" or "a bar" could be about anything, so they are put in a setting. Part of the
    setting is then taken out again, or every sentence about any restaurant would seem to fit.
    """

    SETTING = "a restaurant"
    SETTING_TAKEN_OUT = 0.4

    def __init__(self, embedder: Embedder) -> None:
        self._embedder = embedder
        self._setting: Vectors | None = None

    async def of(self, words: str) -> Vectors | None:
        if self._setting is None:
            self._setting = await self._embedder.embed([self.SETTING])
        asked = await self._embedder.embed([f"{self.SETTING} for {words}"])
        if asked is None or self._setting is None:
            return None
        query_vector: Vectors = asked[0] - np.float32(self.SETTING_TAKEN_OUT) * self._setting[0]
        return query_vector / np.linalg.norm(query_vector)


_BYTE_SCALE = 400
"""No part of a unit vector this long comes much above 127 / 400."""


def packed(vector: Vectors) -> bytes:
    """A byte a dimension, which keeps a city's sentences in tens of megabytes."""
    return np.clip(np.rint(vector * _BYTE_SCALE), -127, 127).astype(np.int8).tobytes()


def similarity(packed_vectors: bytes, meaning: Vectors) -> Vectors:
    """The cosine between `meaning` and each of the vectors."""
    rows = np.frombuffer(packed_vectors, dtype=np.int8).reshape(-1, len(meaning))
    # A matrix product would wake BLAS's threads, which costs more here than the sums do.
    return np.asarray(np.vecdot(rows.astype(np.float32), meaning / np.float32(_BYTE_SCALE)))


class RelatedTerms:
    """The thesaurus's words that lie nearest in meaning to a request, whatever words it used.

    A sentence's vector blurs the one word that matters. A word's own does not, so "something with
    tentacles" finds "octopus" here, and full-text search then finds the places that have it.
    The words' vectors are stored, so only the first process of all has to compute them.
    """

    def __init__(self, store: Store, embedder: Embedder, query_embedder: QueryEmbedder) -> None:
        self._store, self._query_embedder = store, query_embedder
        self._model = (
            f"{embedder.name} in {query_embedder.SETTING} less {query_embedder.SETTING_TAKEN_OUT}"
        )
        """A word's sense is not its plain vector, so the two are stored apart."""
        self._words = sorted(RELATED_WORDS)
        self._vectors = b""
        self.lacks_vectors = False
        """Whether the last request found them still to be embedded."""

    async def of(self, query_vector: Vectors) -> dict[str, float]:
        """Each with its similarity. There are none until every word has been embedded."""
        if not self._vectors:
            stored = await self._stored()
            self.lacks_vectors = len(stored) < len(self._words)
            if self.lacks_vectors:
                return {}
            self._vectors = b"".join(stored[word] for word in self._words)
        alike = similarity(self._vectors, query_vector)
        nearest = np.argsort(-alike, kind="stable")[:NEAREST]
        return {self._words[at]: float(alike[at]) for at in nearest if alike[at] > 0}

    async def embed_some(self) -> bool:
        """False once there is nothing more to do."""
        unknown = sorted(RELATED_WORDS - (await self._stored()).keys())
        vectors = {}
        for word in unknown[:WORDS_A_BATCH]:
            if (query_vector := await self._query_embedder.of(word)) is None:
                return False
            vectors[word] = packed(query_vector)
        async with self._store.transaction() as tx:
            await tx.search.keep_vectors(self._model, vectors)
        return len(unknown) > WORDS_A_BATCH

    async def _stored(self) -> dict[str, bytes]:
        async with self._store.transaction() as tx:
            return await tx.search.known_vectors(self._model, self._words)
