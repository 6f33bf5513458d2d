"""Texting's abbreviations, stretched words and swapped letters, spelt out."""

import re
from collections.abc import Callable

SHORTEST_MISTYPED = 4

SHORTHAND = {
    "2day": "today", "2nite": "tonight", "abt": "about", "b4": "before", "bc": "because",
    "bday": "birthday", "bf": "boyfriend", "cuz": "because", "def": "definitely",
    "gimme": "give me", "gn": "good night", "k": "ok", "kinda": "kind of", "kk": "ok",
    "lemme": "let me", "lmk": "let me know", "nvm": "never mind", "obv": "obviously",
    "perf": "perfect", "ppl": "people", "prob": "probably", "r": "are", "rn": "right now",
    "shd": "should", "nite": "night", "wld": "would", "cld": "could",
    "smth": "something", "tho": "though", "tn": "tonight", "u": "you", "ur": "your",
    "veg": "vegetarian", "veggie": "vegetarian", "w": "with", "wat": "what", "whered": "where did",
    "wknd": "weekend", "wut": "what", "yall": "you",
}  # fmt: skip

_WORD = re.compile(r"(?<![\w'’/.@-])(?:[a-z0-9]+|[A-Z][a-z]+)(?![\w'’/@-]| [Ss]t(?:reet)?\b)")


def spelt_out(text: str, is_a_word: Callable[[str], bool]) -> str:
    """A word is mended only into one that `is_a_word` knows: "thnaks", "sooo"."""

    def mended(found: re.Match[str]) -> str:
        word = found[0].lower()
        if word in SHORTHAND:
            return SHORTHAND[word]
        if is_a_word(word):
            return found[0]
        unstretched = [re.sub(r"(.)\1{2,}", each, word) for each in (r"\1", r"\1\1")]
        gaps = range(1, len(word) - 1) if len(word) >= SHORTEST_MISTYPED else ()
        swapped = [f"{word[:at]}{word[at + 1]}{word[at]}{word[at + 2 :]}" for at in gaps]
        return next(filter(is_a_word, (*unstretched, *swapped)), found[0])

    return _WORD.sub(mended, text)
