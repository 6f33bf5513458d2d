"""The thesaurus's words that lie nearest in meaning to a request, whatever words it used.

A sentence's vector blurs the one word that matters. A word's own does not, so "something with
tentacles" finds "octopus" here, and full-text search then finds the places that have it.
"""

import numpy as np

from agent.search.arrays import Numbers
from agent.search.embeddings import Embedder, QueryEmbedder, packed, similarity
from agent.search.vocabulary import RELATED_WORDS
from agent.store import Store

NEAREST = 10
WORDS_A_BATCH = 200


class RelatedTerms:
    """The words' vectors are stored, so only the first process of all has to compute them."""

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

    async def of(self, query_vector: Numbers) -> dict[str, float]:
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
