"""Finding a place by its name, however it was spelt."""

import re
from collections.abc import Sequence

from rapidfuzz import fuzz, process

from agent.patterns import regex
from agent.text import fold

CLOSE_ENOUGH = 78
SOUNDS_THE_SAME = 88
PART_OF_THE_NAME = 90
LONGEST_HEAD = 20

_GENERIC = regex(r"^(?:the|restaurant) | (?:restaurant|dc)$| by .+")
_SOUNDS = [
    (regex(spelling), sound)
    for spelling, sound in {
        r"c(?=[eiy])|z": "s",
        r" |(?<=[^aeiou])e\b|(?<=[^cps])h": "",
        r"ph": "f",
        r"ck|qu?|c(?!h)": "k",
        r"(?<=.)[aeiouy]+": "a",
        r"(.)\1+": r"\1",
    }.items()
]


def plain_name(name: str) -> str:
    """`The Red Hen` is `red hen`."""
    return _GENERIC.sub("", fold(re.sub(r"\s\(.*\)$", "", name)))


def sound_of(plain: str) -> str:
    for spelling, sound in _SOUNDS:
        plain = spelling.sub(sound, plain)
    return plain


def nearly_one_of(typed: str, names: Sequence[str]) -> bool:
    """Whether it is a whole name, give or take a slip."""
    plain = plain_name(typed)
    return bool(process.extractOne(plain, names, scorer=fuzz.ratio, score_cutoff=SOUNDS_THE_SAME))


def closest(typed: str, names: Sequence[str], sounds: Sequence[str]) -> dict[int, float]:
    """The positions of the plain `names` that `typed` could mean, each with a score out of 100."""
    typed = plain_name(typed)
    if len(typed) < 3:
        return {at: 100 for at, name in enumerate(names) if name == typed and name}
    spelt = process.extract(typed, names, scorer=fuzz.ratio, score_cutoff=CLOSE_ENOUGH, limit=50)
    scores = {at: score for _, score, at in spelt}
    sound, length = sound_of(typed), len(typed)
    for _, _, at in process.extract(sound, sounds, scorer=fuzz.ratio, score_cutoff=100, limit=50):
        if fuzz.ratio(typed, names[at]) >= 50:
            scores[at] = max(scores.get(at, 0), SOUNDS_THE_SAME)
    for at in [at for at, name in enumerate(names) if typed in name]:
        if length > 3 and f" {typed} " in f" {names[at]} ":
            scores[at] = max(scores.get(at, 0), PART_OF_THE_NAME)
    if not scores and 4 < length <= LONGEST_HEAD:
        # People drop the tail of a long name, and misspell what they keep.
        heads = [name[:length] for name in names]
        found = process.extract(typed, heads, scorer=fuzz.ratio, score_cutoff=SOUNDS_THE_SAME - 3)
        scores = {at: CLOSE_ENOUGH for _, _, at in found}
    best = max(scores.values(), default=0)
    return {at: score for at, score in scores.items() if score >= best - 3}
