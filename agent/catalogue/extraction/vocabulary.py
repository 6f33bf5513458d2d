"""The word lists of vocabulary.toml, and counting their words in a text."""

import re
import tomllib
from pathlib import Path

from agent.domain.cuisines import CUISINES

_TABLES = tomllib.loads(Path(__file__).with_suffix(".toml").read_text(encoding="utf-8"))


def _words(name: str) -> frozenset[str]:
    return frozenset(_TABLES[name].split())


_ONE_WORD_CUISINES = {name.lower() for name in CUISINES if name.isalpha()}

VENUES = _words("venues")
PREMISES = VENUES | _words("premises")
DINING = PREMISES | _words("dining")
DISHES = _words("dishes")
DRINKS = _words("drinks")
FOOD = (
    DISHES
    | DRINKS
    | _words("food")
    | (_ONE_WORD_CUISINES - {"american", "contemporary", "southern"})
)
CUISINE_WORDS = _words("cuisine_words").union(re.findall(r"\w+", " ".join(CUISINES).lower()))
OTHER_TRADES = _words("other_trades")
SIGHTS = _words("sights")
SENTENCE_OPENERS = _words("sentence_openers")
NOT_PLACES = _words("not_places")
PAGE_WORDS = _words("page_words")
FACT_LABELS: dict[str, list[str]] = _TABLES["fact_labels"]

_WORD = re.compile(r"[^\W\d_]+")


def words_in(text: str) -> list[str]:
    return _WORD.findall(text.lower())


def is_among(word: str, vocabulary: frozenset[str]) -> bool:
    return word in vocabulary or word.removesuffix("s") in vocabulary


def count_of(vocabulary: frozenset[str], text: str) -> int:
    return sum(is_among(word, vocabulary) for word in words_in(text))


def is_made_of(vocabulary: frozenset[str], text: str) -> bool:
    words = words_in(text)
    return bool(words) and all(is_among(word, vocabulary) for word in words)
