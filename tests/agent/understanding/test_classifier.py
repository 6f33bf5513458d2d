import asyncio
import zlib

import numpy as np
import pytest

from agent.understanding.classifier import Classifier
from agent.understanding.examples import OFF_TOPIC
from agent.understanding.logistic_regression import LogisticRegression
from agent.understanding.requests import Request
from agent.understanding.skills import Skill


class Ask(Request):
    """Ask."""


class PairWine(Request):
    """Pair a wine with a dish."""

    examples = ("which wine goes with duck", "pair a wine with oysters", "a wine for lamb")


SKILLS = [
    *(Skill(name, Ask, None) for name in ("search", "book", "remove", "about")),
    Skill("wine", PairWine, None),
]


class Embedder:
    """Counts its texts. Many at once wait for `may_train`."""

    name = "hashed words"

    def __init__(self, *, is_there=True):
        self.is_there, self.texts, self.may_train = is_there, 0, asyncio.Event()

    async def embed(self, texts):
        if not self.is_there:
            return None
        if len(texts) > 1:
            await self.may_train.wait()
        self.texts += len(texts)
        rows = np.full((len(texts), 16), 0.01, dtype=np.float32)
        for row, text in zip(rows, texts, strict=True):
            row[[zlib.crc32(word.encode()) % 16 for word in text.split()]] = 1
        return rows / np.linalg.norm(rows, axis=1, keepdims=True)


async def likeliest(classifier, text, names=()):
    prediction = await classifier.predict(text, names)
    return max(prediction.probabilities, key=prediction.of)


@pytest.fixture
def by_words(tmp_path):
    return Classifier(SKILLS, Embedder(is_there=False), tmp_path)


@pytest.mark.parametrize(
    ("text", "label"),
    [
        ("Reserve a table for nine on Sunday", "book"),
        ("any good noodle places nearby?", "search"),
        ("book a flight to Oslo", OFF_TOPIC),
        ("pair a wine with this", "wine"),
    ],
)
async def test_it_works_on_words_alone(by_words, text, label):
    assert await likeliest(by_words, text) == label


async def test_a_known_name_says_nothing_about_the_request(by_words):
    one = await by_words.predict("is The Bank Hotel any good", ["The Bank Hotel"])
    assert one == await by_words.predict("is Tern any good", ["Tern"])


async def test_a_message_does_not_wait_for_the_embeddings_to_be_learnt(tmp_path):
    classifier = Classifier(SKILLS, Embedder(), tmp_path)
    assert await likeliest(classifier, "reserve a table for nine") == "book"
    await classifier.aclose()


async def test_it_is_trained_once_and_again_when_the_examples_change(tmp_path):
    async def texts_embedded(skills):
        embedder = Embedder()
        embedder.may_train.set()
        await Classifier(skills, embedder, tmp_path).train()
        return embedder.texts

    assert await texts_embedded(SKILLS) > 300
    assert await texts_embedded(SKILLS[::-1]) == 1
    assert await texts_embedded(SKILLS[1:]) > 300


async def test_it_starts_to_learn_when_the_model_arrives(tmp_path):
    embedder = Embedder(is_there=False)
    classifier = Classifier(SKILLS, embedder, tmp_path)
    before = await classifier.predict("a table for two")
    embedder.is_there = True
    embedder.may_train.set()
    await classifier.train()
    assert await classifier.predict("a table for two") != before


async def test_a_damaged_file_is_replaced(by_words, tmp_path):
    await by_words.train()
    [saved] = tmp_path.iterdir()
    saved.write_bytes(saved.read_bytes()[:100])
    await Classifier(SKILLS, Embedder(is_there=False), tmp_path).train()
    assert "wine" in LogisticRegression.load(saved).labels


async def test_it_works_where_it_cannot_save(tmp_path):
    (tmp_path / "a file").touch()
    classifier = Classifier(SKILLS, Embedder(is_there=False), tmp_path / "a file")
    assert await likeliest(classifier, "reserve a table for nine") == "book"
