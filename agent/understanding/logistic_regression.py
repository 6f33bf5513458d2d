"""Multinomial logistic regression over a sentence's words and, if given, its embedding."""

import os
import re
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from itertools import pairwise
from pathlib import Path
from typing import Self
from zipfile import BadZipFile

import numpy as np
from numpy.typing import NDArray

Matrix = NDArray[np.float32]
Indices = NDArray[np.int64]

STEM_LETTERS = 5
EMBEDDING_WEIGHT = 1.25
"""Against the words, whose features have length 1."""
STEPS = 100
LEARNING_RATE = 25.0
MOMENTUM = 0.93
WEIGHT_DECAY = 3e-5


@dataclass(frozen=True)
class LogisticRegression:
    labels: Sequence[str]
    columns: Mapping[str, int]
    """Each word feature's column of `weights`. The embedding's columns follow them."""
    weights: Matrix
    """A row for each label, as in every matrix here: numpy sums along a row four times as fast."""

    @classmethod
    def fit(cls, examples: Sequence[tuple[str, str]], embeddings: Matrix | None) -> Self:
        """`examples` are pairs of a label and a folded sentence."""
        names, texts = zip(*examples, strict=True)
        labels, answers, sizes = np.unique(names, return_inverse=True, return_counts=True)
        seen = Counter(feature for text in texts for feature in _word_features(text))
        # Most pairs of words occur once, and would triple the work to no gain.
        kept = sorted(each for each, count in seen.items() if count > 1 or " " not in each)
        columns = {feature: at for at, feature in enumerate(kept)}
        # A skill with five examples must not be drowned by one with fifty.
        shares = sizes[answers] ** -0.5
        weights = _descend(
            _Features(texts, columns, embeddings),
            np.eye(len(labels), dtype=np.float32)[:, answers],
            (shares / shares.sum()).astype(np.float32),
        )
        return cls(labels.tolist(), columns, weights)

    def predict(self, text: str, embedding: Matrix | None) -> dict[str, float]:
        scores = _Features([text], self.columns, embedding).scores(self.weights)[:, 0]
        return dict(zip(self.labels, _softmax(scores).tolist(), strict=True))

    def save(self, path: Path) -> None:
        path.parent.mkdir(parents=True, exist_ok=True)
        draft = path.with_suffix(f".{os.getpid()}.npz")
        np.savez(draft, labels=self.labels, columns=list(self.columns), weights=self.weights)
        draft.replace(path)

    @classmethod
    def load(cls, path: Path) -> Self | None:
        """`None` if the file is missing or damaged."""
        try:
            with path.open("rb") as file, np.load(file) as saved:
                columns = {feature: at for at, feature in enumerate(saved["columns"].tolist())}
                return cls(saved["labels"].tolist(), columns, saved["weights"])
        except (OSError, EOFError, ValueError, KeyError, BadZipFile):
            return None


def _word_features(text: str) -> set[str]:
    """Stems and pairs of them. `^` begins every sentence, so it serves as the intercept too."""
    stems = ["^", *(word[:STEM_LETTERS] for word in re.sub(r"\d+", "0", text).split())]
    return {*stems, *map(" ".join, pairwise(stems))}


class _Features:
    """Those of some sentences. The words' part is nearly all zeros, so only the rest is kept."""

    def __init__(
        self, texts: Sequence[str], columns: Mapping[str, int], embeddings: Matrix | None
    ) -> None:
        features = [_word_features(text) for text in texts]
        known = (sorted(columns[each] for each in own if each in columns) for own in features)
        pairs = [(sentence, column) for sentence, own in enumerate(known) for column in own]
        self._sentences: Indices = np.array([sentence for sentence, _ in pairs])
        self._columns: Indices = np.array([column for _, column in pairs])
        self._by_column = np.argsort(self._columns, kind="stable")
        # Unknown words count towards the length, so that they make the answer less sure.
        self._scales = np.array([len(each) ** -0.5 for each in features], dtype=np.float32)
        self._words = len(columns)
        none = np.zeros((len(texts), 0), dtype=np.float32)
        self._dense = none if embeddings is None else EMBEDDING_WEIGHT * embeddings
        self.width = self._words + self._dense.shape[1]

    def scores(self, weights: Matrix) -> Matrix:
        """A column for each sentence."""
        of_words = _sums_by(self._sentences, weights.take(self._columns, axis=1)) * self._scales
        return np.asarray(of_words + weights[:, self._words :] @ self._dense.T)

    def gradient(self, errors: Matrix) -> Matrix:
        sentences, columns = self._sentences[self._by_column], self._columns[self._by_column]
        of_words = _sums_by(columns, (errors * self._scales).take(sentences, axis=1))
        return np.hstack([of_words, errors @ self._dense])


def _sums_by(keys: Indices, values: Matrix) -> Matrix:
    """`keys` are sorted, one for each column, and leave no number out."""
    return np.add.reduceat(values, np.flatnonzero(np.diff(keys, prepend=-1)), axis=1)


def _descend(features: _Features, answers: Matrix, shares: Matrix) -> Matrix:
    """Gradient descent with Nesterov's momentum. It starts from zero, so it is repeatable."""
    weights = np.zeros((len(answers), features.width), dtype=np.float32)
    velocity = np.zeros_like(weights)
    for _ in range(STEPS):
        ahead = weights + np.float32(MOMENTUM) * velocity
        errors = (_softmax(features.scores(ahead)) - answers) * shares
        velocity *= MOMENTUM
        velocity -= LEARNING_RATE * (features.gradient(errors) + WEIGHT_DECAY * ahead)
        weights += velocity
    return weights


def _softmax(scores: Matrix) -> Matrix:
    raised = np.exp(scores - scores.max(axis=0))
    return np.asarray(raised / raised.sum(axis=0))
