"""Small things done to text everywhere: cleaning, comparing, shortening and listing it."""

import re
import tomllib
import unicodedata
from collections.abc import Container, Iterable, Iterator
from functools import lru_cache
from pathlib import Path
from typing import Annotated, Any
from urllib.parse import urlsplit

from pydantic import BeforeValidator

LONGEST_LABEL = 300

_SPELT = ("one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")
ONE_TO_TEN = {word: number for number, word in enumerate(_SPELT, start=1)}

# Postgres refuses NUL and lone surrogates; other controls could drive a terminal or flip a line.
_UNPRINTABLE = re.compile(
    "[\x00-\x08\x0b-\x1f\x7f-\x9f\ud800-\udfff\u202a-\u202e\u2066-\u2069\ufeff]"
)
_APOSTROPHES = re.compile("['’‘`ʼ]")
_LATIN_ACCENTS = re.compile("[\u0300-\u036f]")


def clean(text: str) -> str:
    """Make outside text safe to store and show. Apply it where the text enters."""
    return _UNPRINTABLE.sub("", text)


CleanText = Annotated[
    str, BeforeValidator(lambda text: clean(text) if isinstance(text, str) else text)
]


def _clipped(text: object) -> object:
    return clean(text)[:LONGEST_LABEL] if isinstance(text, str) else text


Label = Annotated[str, BeforeValidator(_clipped)]
"""A name or a short fact from outside. No real one is so long as to be cut."""


def fold(text: str) -> str:
    """The words without case, accents or punctuation: `Maydān & Co.` is `maydan and co`."""
    return _fold_again(text) if len(text) <= _LONGEST_KEPT_FOLDED else _fold(text)


def _fold(text: str) -> str:
    plain = _LATIN_ACCENTS.sub("", unicodedata.normalize("NFKD", text)).casefold()
    plain = _APOSTROPHES.sub("", unicodedata.normalize("NFC", plain)).replace("&", " and ")
    kept = (
        char if char.isalnum() or unicodedata.category(char)[0] == "M" else " " for char in plain
    )
    return " ".join("".join(kept).split())


# Every rule folds the same message and the same names. Pages are too long to keep.
_fold_again = lru_cache(maxsize=4096)(_fold)
_LONGEST_KEPT_FOLDED = 160


def word_table(beside: str, name: str) -> dict[str, Any]:
    """The TOML file of that name in the folder of the module whose `__file__` is given."""
    return tomllib.loads(Path(beside).with_name(f"{name}.toml").read_text(encoding="utf-8"))


def split_terms(folded: str, phrases: Container[str], most_words: int) -> Iterator[str]:
    """Word by word, except that one of `phrases` stays whole. The longest wins."""
    words, at = folded.split(), 0
    while at < len(words):
        runs = (" ".join(words[at : at + length]) for length in range(most_words, 1, -1))
        term = next((each for each in runs if each in phrases), words[at])
        yield term
        at += term.count(" ") + 1


def shorten(text: str, limit: int) -> str:
    """One line of at most `limit` characters, cut between words where it can be."""
    text = " ".join(text.split())
    if len(text) <= limit:
        return text
    cut = text[: limit - 1]
    whole_words = cut.rpartition(" ")[0]
    return (whole_words if len(whole_words) > limit // 2 else cut).rstrip(" ,;:") + "…"


def listed(items: Iterable[str], conjunction: str = "and") -> str:
    """`a`, `a and b`, `a, b and c`."""
    *rest, last = list(items) or [""]
    return f"{', '.join(rest)} {conjunction} {last}" if rest else last


def counted(count: int, noun: str, plural: str | None = None) -> str:
    """`1 place`, `3 places`."""
    return f"{count:,} {noun if count == 1 else plural or noun + 's'}"


def is_web_address(text: str) -> bool:
    try:
        parts = urlsplit(text)
    except ValueError:
        return False
    return parts.scheme in ("http", "https") and bool(parts.hostname) and len(text.split()) == 1


def host_of(url: str) -> str:
    return (urlsplit(url).hostname or "").removeprefix("www.") if is_web_address(url) else ""
