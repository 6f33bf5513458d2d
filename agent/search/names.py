"""Finding a place by its name, however it was spelt."""

import re
from collections.abc import Sequence

from rapidfuzz import fuzz, process

from agent.text import fold

CLOSE_ENOUGH = 78
SOUNDS_THE_SAME = 88
NEARLY_THE_SAME = 85
PART_OF_THE_NAME = 90
LONGEST_HEAD = 20
SHORTEST_NEAR_SOUND = 8
"""A shorter sound that is only nearly the same is too often another name's."""

_GENERIC = re.compile(r"^(?:the|restaurant) | (?:restaurant|dc)$| by .+")
_LEAD_IN = re.compile(
    r"^(?:find(?: me)?|search(?: for)?|show(?: me)?|look (?:up|for)|(?:what|how) about"
    r"|.*\b(?:place|spot|restaurant|somewhere|one|its|is|was) (?:called|named)|.*\bheard of) "
)
_SOUNDS = [
    (re.compile(spelling), sound)
    for spelling, sound in {
        r"ph": "f",
        r"[cs]h|c(?=[eiy])|[zx]": "s",
        r"[cq]": "k",
        r"(?<=[aeiouy][^aeiouy ])e\b|(?<=i)er\b|(?<=ai)s\b| ": "",
        r"(?<=[^aeiouy])h": "",
        r"[aeiouyhjw]+": "a",
        r"(.)\1+": r"\1",
    }.items()
]
"""Coarse enough that a Spanish j, an Italian c or a French ending is as an English ear hears it."""


def plain_name(name: str) -> str:
    """`The Red Hen` is `red hen`."""
    return _GENERIC.sub("", fold(re.sub(r"\s\(.{0,100}\)$", "", name)))


def without_lead_in(text: str) -> str:
    """`Find me the Red Hen` is `the red hen`."""
    return _LEAD_IN.sub("", fold(text))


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
    for at, score in _sounding_like(typed, names, sounds).items():
        scores[at] = max(scores.get(at, 0), score)
    length = len(typed)
    for at in [at for at, name in enumerate(names) if typed in name]:
        if length > 3 and f" {typed} " in f" {names[at]} ":
            scores[at] = max(scores.get(at, 0), PART_OF_THE_NAME)
    if not scores and 4 < length <= LONGEST_HEAD:
        # People drop one end of a long name, and misspell what they keep.
        heads = [name[:length] for name in names]
        tails = [name.partition(" ")[2] for name in names]
        for ends in (heads, tails):
            found = process.extract(typed, ends, scorer=fuzz.ratio, score_cutoff=NEARLY_THE_SAME)
            scores |= {at: CLOSE_ENOUGH for _, _, at in found}
    best = max(scores.values(), default=0)
    return {at: score for at, score in scores.items() if score >= best - 3}


def _sounding_like(typed: str, names: Sequence[str], sounds: Sequence[str]) -> dict[int, float]:
    """Many names share a sound, so the spelling must be somewhat alike as well."""
    sound = sound_of(typed)
    least = NEARLY_THE_SAME if len(sound) >= SHORTEST_NEAR_SOUND else 100
    scores = dict[int, float]()
    for _, closeness, at in process.extract(
        sound, sounds, scorer=fuzz.ratio, score_cutoff=least, limit=50
    ):
        telling = closeness == 100 and len(sound) > 3
        if fuzz.ratio(typed, names[at]) >= (40 if telling else 55):
            scores[at] = SOUNDS_THE_SAME if closeness == 100 else CLOSE_ENOUGH
    return scores
