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

STEM_LETTERS = 5
EMBEDDING_WEIGHT = 1.5
"""Against the words, whose features have length 1."""
STEPS = 100
LEARNING_RATE = 12.0
MOMENTUM = 0.93
WEIGHT_DECAY = 3e-5


@dataclass(frozen=True)
class LogisticRegression:
    labels: Sequence[str]
    columns: Mapping[str, int]
    """Each word feature's row of `weights`. The embedding's rows follow them."""
    weights: Matrix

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
            _features(texts, columns, embeddings),
            np.eye(len(labels), dtype=np.float32)[answers],
            (shares / shares.sum()).astype(np.float32)[:, None],
        )
        return cls(labels.tolist(), columns, weights)

    def predict(self, text: str, embedding: Matrix | None) -> dict[str, float]:
        row = _features([text], self.columns, embedding)[0]
        # Only the rows in use: a whole product would wake BLAS's threads on the event loop.
        used = row.nonzero()[0]
        scores = (row[used, None] * self.weights[used]).sum(axis=0)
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


def _features(
    texts: Sequence[str], columns: Mapping[str, int], embeddings: Matrix | None
) -> Matrix:
    width = len(columns) + (0 if embeddings is None else embeddings.shape[1])
    rows = np.zeros((len(texts), width), dtype=np.float32)
    for row, text in zip(rows, texts, strict=True):
        # Unknown words count towards the length, so that they make the answer less sure.
        features = _word_features(text)
        row[[columns[each] for each in features if each in columns]] = len(features) ** -0.5
    if embeddings is not None:
        rows[:, len(columns) :] = EMBEDDING_WEIGHT * embeddings
    return rows


def _descend(features: Matrix, answers: Matrix, shares: Matrix) -> Matrix:
    """Gradient descent with Nesterov's momentum. It starts from zero, so it is repeatable."""
    weights = np.zeros((features.shape[1], answers.shape[1]), dtype=np.float32)
    velocity = np.zeros_like(weights)
    for _ in range(STEPS):
        ahead = weights + MOMENTUM * velocity
        errors = (_softmax(features @ ahead) - answers) * shares
        velocity *= MOMENTUM
        velocity -= LEARNING_RATE * (features.T @ errors + WEIGHT_DECAY * ahead)
        weights += velocity
    return weights


def _softmax(scores: Matrix) -> Matrix:
    raised = np.exp(scores - scores.max(axis=-1, keepdims=True))
    return np.asarray(raised / raised.sum(axis=-1, keepdims=True))
