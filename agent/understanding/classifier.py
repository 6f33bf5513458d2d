"""Which skill a sentence sounds like. It is trained at first use, and kept on disk."""

import asyncio
import hashlib
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path
from typing import Protocol

import structlog

from agent.calls import timed
from agent.text import fold
from agent.understanding.examples import (
    OFF_TOPIC,
    PLACE_MASK,
    Examples,
    examples_of,
    related_to,
    skill_of,
)
from agent.understanding.logistic_regression import LogisticRegression, Matrix
from agent.understanding.skills import AnySkill

MOST_WORDS = 60

log = structlog.get_logger()


class SentenceEmbedder(Protocol):
    @property
    def name(self) -> str: ...

    async def embed(self, texts: Sequence[str]) -> Matrix | None: ...


@dataclass(frozen=True)
class Prediction:
    probabilities: Mapping[str, float]
    """By label, `OFF_TOPIC` among them."""

    @property
    def off_topic(self) -> float:
        return self.of(OFF_TOPIC)

    def of(self, skill: str) -> float:
        return sum(each for label, each in self.probabilities.items() if skill_of(label) == skill)

    def variant_of(self, skill: str) -> str:
        """The likeliest, or "" for the skill's plain sense."""
        labels = [each for each in self.probabilities if skill_of(each) == skill]
        return max(labels, key=self.probabilities.__getitem__).partition(".")[2]

    def support_for(self, skill: str) -> float:
        """The chance of this skill or one that is asked for in the same words."""
        return sum(map(self.of, related_to(skill)))


class Classifier:
    """Answers from words alone until it has learnt the examples' embeddings in the background."""

    def __init__(
        self, skills: Sequence[AnySkill], embedder: SentenceEmbedder, folder: Path
    ) -> None:
        self._skills, self._embedder, self._folder = skills, embedder, folder
        self._examples: Examples = ()
        self._by_words: LogisticRegression | None = None
        self._by_meaning: LogisticRegression | None = None
        self._loading = asyncio.Lock()
        self._training: asyncio.Task[None] | None = None

    async def predict(self, text: str, place_names: Sequence[str] = ()) -> Prediction:
        text = _masked(text, place_names)
        embedding = await self._embedder.embed([text])
        async with self._loading:
            self._examples = self._examples or await asyncio.to_thread(examples_of, self._skills)
            if embedding is not None and not (self._by_meaning or self._training):
                self._by_meaning = await asyncio.to_thread(self._saved, self._embedder.name)
                if self._by_meaning is None:
                    self._training = asyncio.create_task(self._learn_meanings())
            if embedding is not None and self._by_meaning:
                return Prediction(self._by_meaning.predict(text, embedding))
            self._by_words = self._by_words or await asyncio.to_thread(self._learn_words)
            return Prediction(self._by_words.predict(text, None))

    async def train(self) -> None:
        """Return once it is as good as it will get, as a measurement needs."""
        await self.predict("")
        if self._training:
            await self._training

    async def aclose(self) -> None:
        if self._training:
            self._training.cancel()
            await asyncio.wait([self._training])

    def _learn_words(self) -> LogisticRegression:
        return self._saved("words") or self._save("words", _fit_words(self._examples))

    async def _learn_meanings(self) -> None:
        with timed("classifier_trained", examples=len(self._examples)):
            embeddings = await self._embedder.embed([text for _, text in self._examples])
            model = await asyncio.to_thread(LogisticRegression.fit, self._examples, embeddings)
        self._by_meaning = await asyncio.to_thread(self._save, self._embedder.name, model)

    def _saved(self, features: str) -> LogisticRegression | None:
        return LogisticRegression.load(self._path(features))

    def _save(self, features: str, model: LogisticRegression) -> LogisticRegression:
        try:
            model.save(self._path(features))
        except OSError as error:
            log.warning("classifier_not_saved", cause=str(error), effect="It trains at each start.")
        return model

    def _path(self, features: str) -> Path:
        """Named for all that the weights depend on, the code that fits them included."""
        code = Path(__file__).with_name("logistic_regression.py").read_text()
        digest = hashlib.sha256(repr((features, self._examples, code)).encode())
        return self._folder / f"{digest.hexdigest()[:16]}.npz"


def _masked(text: str, place_names: Sequence[str]) -> str:
    text = f" {fold(text)} "
    for name in sorted(map(fold, place_names), key=len, reverse=True):
        text = text.replace(f" {name} ", f" {PLACE_MASK} ")
    return " ".join(text.split()[:MOST_WORDS])


@lru_cache(maxsize=4)
def _fit_words(examples: Examples) -> LogisticRegression:
    """Shared by the bots of one process, each of which may have a folder of its own."""
    return LogisticRegression.fit(examples, None)
