"""A request that is used up phrase by phrase."""

import re
from collections.abc import Iterator, Mapping
from contextlib import contextmanager

from agent.search.vocabulary import terms_in
from agent.text import fold

GAP = ","
"""What stands where a phrase was taken, and for any punctuation that ends one."""

_TOKEN = re.compile(r"(?P<figure>\$*\d+(?:[:./-]\$?\d+)*[a-z]*|\$+(?:-\$+)?)|[,;!?]|[^$,;!?\s]+")
_SYMBOLS = str.maketrans({"€": "$", "£": "$", "₹": "$", "–": "-", "<": " under ", ">": " over "})


class Sentence:
    """Folded like all compared text, except that prices, times and dates keep their marks."""

    def __init__(self, typed: str) -> None:
        typed = re.sub(r"(?<=\d),(?=\d{3}\b)", "", typed.lower()).translate(_SYMBOLS)
        typed = re.sub(r"(?<!\S)\.(?=\d)", "0.", typed)
        tokens = _TOKEN.finditer(re.sub(r"\b(\d+) ?\$(?![$\d])", r"$\1", typed))
        self.text = " ".join(token["figure"] or fold(token[0]) or GAP for token in tokens)

    def take(self, pattern: str) -> re.Match[str] | None:
        """Remove the first match that stands as whole words."""
        found = re.search(rf"(?<!\S)(?:{pattern})(?!\S)", self.text)
        if found:
            self.cut(*found.span())
        return found

    def take_all(self, pattern: str) -> Iterator[re.Match[str]]:
        while found := self.take(pattern):
            yield found

    def drop(self, pattern: str) -> bool:
        return bool(list(self.take_all(pattern)))

    def cut(self, start: int, end: int) -> None:
        self.text = f"{self.text[:start]}{GAP}{self.text[end:]}"

    @contextmanager
    def set_phrases_joined(self) -> Iterator[None]:
        """Meanwhile `fish_and_chips` is one word, so that a pattern need not list such phrases."""
        self.text = " ".join(term.replace(" ", "_") for term in terms_in(self.text))
        yield
        self.text = apart(self.text)


def apart(joined: str) -> str:
    return joined.replace("_", " ")


class Rewording:
    """Puts what is meant in place of what was said, where that stands as whole words. In order."""

    def __init__(self, meanings: Mapping[str, str]) -> None:
        self._rules = [
            (re.compile(rf"(?<!\S)(?:{said})(?!\S)"), it) for said, it in meanings.items()
        ]

    def apply(self, sentence: Sentence) -> None:
        for said, meant in self._rules:
            sentence.text = said.sub(meant, sentence.text)
