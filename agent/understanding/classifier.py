"""Which skill a sentence sounds like. It is trained at first use, and kept on disk."""

import asyncio
import hashlib
import tomllib
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cache, lru_cache
from pathlib import Path
from typing import TYPE_CHECKING, Protocol

import structlog

from agent.calls import timed
from agent.text import fold
from agent.understanding.skills import AnySkill
from agent.values import Frozen

if TYPE_CHECKING:
    from agent.understanding.logistic_regression import LogisticRegression, Matrix

OFF_TOPIC = "(off topic)"
PLACE_MASK = "luigis"
"""Stands for every known name. To the embedding model it sounds like a restaurant's."""
MOST_WORDS = 60
ENOUGH_EXAMPLES = 30

Examples = tuple[tuple[str, str], ...]
"""Pairs of a label and a folded sentence."""

log = structlog.get_logger()


class SentenceEmbedder(Protocol):
    @property
    def name(self) -> str: ...

    async def embed(self, texts: Sequence[str]) -> "Matrix | None": ...


class ExamplesFile(Frozen):
    related: tuple[frozenset[str], ...]
    off_topic: tuple[str, ...]
    skills: dict[str, tuple[str, ...]]


@dataclass(frozen=True)
class Prediction:
    probabilities: Mapping[str, float]
    """By skill's name, and `OFF_TOPIC`."""

    @property
    def off_topic(self) -> float:
        return self.of(OFF_TOPIC)

    def of(self, skill: str) -> float:
        return self.probabilities.get(skill, 0.0)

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
            self._examples = self._examples or await asyncio.to_thread(_examples_of, self._skills)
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

    def _learn_words(self) -> "LogisticRegression":
        return self._saved("words") or self._save("words", _fit_words(self._examples))

    async def _learn_meanings(self) -> None:
        with timed("classifier_trained", examples=len(self._examples)):
            embeddings = await self._embedder.embed([text for _, text in self._examples])
            model = await asyncio.to_thread(_regression().fit, self._examples, embeddings)
        self._by_meaning = await asyncio.to_thread(self._save, self._embedder.name, model)

    def _saved(self, features: str) -> "LogisticRegression | None":
        return _regression().load(self._path(features))

    def _save(self, features: str, model: "LogisticRegression") -> "LogisticRegression":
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


def related_to(skill: str) -> frozenset[str]:
    """The skill itself, and those that only the situation tells from it."""
    return next((each for each in _examples_file().related if skill in each), frozenset({skill}))


def is_well_known(skill: str) -> bool:
    """Whether it has examples enough for a low probability to count against it."""
    return len(_examples_file().skills.get(skill, ())) >= ENOUGH_EXAMPLES


@cache
def _examples_file() -> ExamplesFile:
    text = Path(__file__).with_name("examples.toml").read_text(encoding="utf-8")
    return ExamplesFile.model_validate(tomllib.loads(text))


def _examples_of(skills: Sequence[AnySkill]) -> Examples:
    written = _examples_file()
    sentences = {OFF_TOPIC: written.off_topic}
    for skill in skills:
        own = (skill.request.summary(), *skill.request.examples)
        sentences[skill.name] = (*own, *written.skills.get(skill.name, ()))
    pairs = {
        (label, fold(text.replace("{place}", PLACE_MASK)))
        for label, texts in sentences.items()
        for text in texts
    }
    return tuple(sorted(pairs))


def _masked(text: str, place_names: Sequence[str]) -> str:
    text = f" {fold(text)} "
    for name in sorted(map(fold, place_names), key=len, reverse=True):
        for form in (name, name.removeprefix("the ")):
            text = text.replace(f" {form} ", f" {PLACE_MASK} ")
    return " ".join(text.split()[:MOST_WORDS])


@lru_cache(maxsize=4)
def _fit_words(examples: Examples) -> "LogisticRegression":
    """Shared by the bots of one process, each of which may have a folder of its own."""
    return _regression().fit(examples, None)


def _regression() -> "type[LogisticRegression]":
    """Imported late, so that starting does not wait for numpy."""
    from agent.understanding.logistic_regression import LogisticRegression

    return LogisticRegression
