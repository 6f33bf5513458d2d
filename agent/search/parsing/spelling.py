"""Mending a slip of the thumb, without turning one real word into another."""

import re
from collections import Counter

from rapidfuzz import process
from rapidfuzz.distance import OSA

from agent.search.vocabulary import CUISINE_NAMES, KNOWN_WORDS

_SPELLINGS = sorted(
    word
    for word in {*KNOWN_WORDS, "vegetarian", "michelin", "restaurant", "outdoor"}
    if len(word) >= 6 and " " not in word
)
_LONG_WORD = re.compile(r"\b[a-z]{6,}\b(?! (?:ave|avenue|st|street|rd|road|blvd)\b)")
"""Georgia Avenue is no slip for Georgian."""


def respelt(text: str) -> str:
    return _LONG_WORD.sub(_respelt, text)


def _respelt(word: re.Match[str]) -> str:
    """A changed letter is left alone in a short word: "banish" is not "danish"."""
    typed = word[0]
    close = process.extractOne(typed, _SPELLINGS, scorer=OSA.distance, score_cutoff=1)
    if not close or typed[:2] != close[0][:2] or typed.startswith(close[0]):
        return typed
    meant = close[0]
    # Without its last letter a word is often another, as "martin" is. "Jamaica" does mean the food.
    if meant.startswith(typed) and meant not in CUISINE_NAMES:
        return typed
    swapped_or_dropped = sorted(typed) == sorted(meant) or len(typed) != len(meant)
    return meant if len(meant) >= 8 or (swapped_or_dropped and len(meant) == 7) else typed


def mended(word: str) -> str:
    """A word with a letter dropped or two swapped. Only safe for one that no place has."""
    slips = (
        known
        for known in KNOWN_WORDS
        if known[0] == word[0] and OSA.distance(word, known) == 1
        if not Counter(word) - Counter(known)
    )
    return min(slips, default=word) if len(word) > 3 else word
