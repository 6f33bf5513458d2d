"""What the agent needs of an embedding model."""

from collections.abc import Sequence
from typing import Protocol

import numpy as np

from agent.search.arrays import Numbers


class Embedder(Protocol):
    @property
    def name(self) -> str:
        """Vectors are stored under this, since two models' vectors cannot be compared."""

    async def embed(self, texts: Sequence[str]) -> Numbers | None:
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
        self._setting: Numbers | None = None

    async def of(self, words: str) -> Numbers | None:
        if self._setting is None:
            self._setting = await self._embedder.embed([self.SETTING])
        asked = await self._embedder.embed([f"{self.SETTING} for {words}"])
        if asked is None or self._setting is None:
            return None
        query_vector: Numbers = asked[0] - np.float32(self.SETTING_TAKEN_OUT) * self._setting[0]
        return query_vector / np.linalg.norm(query_vector)


_BYTE_SCALE = 400
"""No part of a unit vector this long comes much above 127 / 400."""


def packed(vector: Numbers) -> bytes:
    """A byte a dimension, which keeps a city's sentences in tens of megabytes."""
    return np.clip(np.rint(vector * _BYTE_SCALE), -127, 127).astype(np.int8).tobytes()


def similarity(packed_vectors: bytes, meaning: Numbers) -> Numbers:
    """The cosine between `meaning` and each of the vectors."""
    rows = np.frombuffer(packed_vectors, dtype=np.int8).reshape(-1, len(meaning))
    # A matrix product would wake BLAS's threads, which costs more here than the sums do.
    return np.asarray(np.vecdot(rows.astype(np.float32), meaning / np.float32(_BYTE_SCALE)))
