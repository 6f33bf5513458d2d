"""Texting's abbreviations, stretched words and swapped letters, spelt out."""

import re
from collections.abc import Callable

from agent.text import word_table

SHORTEST_MISTYPED = 4

_TABLE = word_table(__file__, "shorthand")
CERTAIN_SHORTHAND: dict[str, str] = _TABLE["certain"]
SHORTHAND: dict[str, str] = CERTAIN_SHORTHAND | _TABLE["likely"]

_WORD = re.compile(r"(?<![\w'’/.@-])(?:[a-z0-9]+|[A-Z][a-z]+)(?![\w'’/@-]| [Ss]t(?:reet)?\b)")


def spelt_out(text: str, is_a_word: Callable[[str], bool]) -> str:
    """A word is corrected only into one that `is_a_word` knows: "thnaks", "sooo"."""

    def corrected(found: re.Match[str]) -> str:
        word = found[0].lower()
        if word in SHORTHAND:
            return SHORTHAND[word]
        if is_a_word(word):
            return found[0]
        unstretched = [re.sub(r"(.)\1{2,}", each, word) for each in (r"\1", r"\1\1")]
        gaps = range(1, len(word) - 1) if len(word) >= SHORTEST_MISTYPED else ()
        swapped = [f"{word[:at]}{word[at + 1]}{word[at]}{word[at + 2 :]}" for at in gaps]
        return next(filter(is_a_word, (*unstretched, *swapped)), found[0])

    return _WORD.sub(corrected, text)
