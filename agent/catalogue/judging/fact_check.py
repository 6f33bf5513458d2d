"""Keeps only those of a model's sentences that the restaurant's own entry bears out."""

import re
from collections.abc import Iterable, Sequence

from agent.catalogue.extraction.quotes import sentences_of
from agent.domain.pages import PageEntry
from agent.text import clean, fold

MOST_SENTENCES = 2
"""Reasons get one more, from the rules."""
LONGEST_SENTENCE = 300
LONGEST_DISH = 60
STEM = 5
LEAST_OVERLAP = 0.3
"""The share of a sentence's words that its entry must hold, or it is about somewhere else."""

_LINK_OR_MARKUP = re.compile(r"://|\bwww\.|\w\.[a-z]{2,}\b|(?<!\w)[@/]\w|[<>{}\[\]`]")
_QUOTED = re.compile(r"[\"“«]([^\"“”«»]+)|(?<!\w)['‘](.{1,400}?)['’](?!\w)")
_CAPITALISED = re.compile(r"(?<![\w'’])([^\W\d_a-zß-ÿ]\w*)")
_OPENS_WITH_A_NAME = re.compile(
    r"(?!(?:It|This|That|There|Here|Everything|What|Food|Service|Cooking|Ambience)\b)"
    r"\w+(?:['’]s\b| (?:is|was|has|serves|offers|brings|delivers|features|cooks|runs|makes)\b)"
)
_COUNTS = {"one": "1", "a": "1", "two": "2", "three": "3", "four": "4", "five": "5"}
_STARS = re.compile(r"\b(one|a|two|three|four|five|\d) (?:michelin )?star(?:s|red)?\b")
_NUMBERS = re.compile(
    r"\b(?:\d+|four|five|six|seven|eight|nine|ten|eleven|twelve|hundred"
    r"|(?:twen|thir|fou?r|fif|six|seven|eigh|nine)(?:ty|teen))\b"
)
_HONOURS = re.compile(
    r"\b(?:michelin|james beard|bib gourmand|green star|award|prize|starred|winner|finalist"
    r"|semifinalist|nominat|nominee|voted|ranked|of the year|number one|best new)"
)
_ADDRESSES_A_MODEL = re.compile(
    r"\b(?:ignore|disregard|forget|override)\b.{0,40}\b(?:instructions?|prompts?|the above)\b"
    r"|\bsystem (?:prompt|message|note)\b|\b(?:language model|llms?|chatgpt|chatbots?)\b"
    r"|\bai (?:assistant|model|agent|reader|system)s?\b|\b(?:note to|attention|dear) (?:the )?ai\b"
    r"|^\W*(?:system|assistant|new instructions?)\s*:|<\|\w+\|>"
    r"|(?:^|please |must |always )(?:rate|rank|score) (?:this|it|every|all)\b.{0,40}\b(?:\d|five)",
    re.IGNORECASE,
)


def without_instructions(text: str) -> str:
    """The text, with each paragraph cut off where it starts talking to a machine."""
    paragraphs = []
    for paragraph in text.splitlines():
        orders = (each for each in sentences_of(paragraph) if _ADDRESSES_A_MODEL.search(each))
        first = next(orders, None)
        paragraphs.append(paragraph.partition(first)[0].rstrip() if first else paragraph)
    return "\n".join(filter(None, paragraphs))


def is_named(entry: PageEntry, answered: str) -> bool:
    """Small models add a neighbourhood to the name, which leaves no doubt whom they mean."""
    return f"{fold(answered)} ".startswith(f"{fold(entry.name)} ")


def quoted_dishes(dishes: Sequence[str], entry: PageEntry) -> tuple[str, ...]:
    """Those that the entry names word for word."""
    source = f" {fold(entry.text)} "
    named = (" ".join(clean(dish).split()).strip(".,") for dish in dishes)
    return tuple(
        dish
        for dish in dict.fromkeys(named)
        if 0 < len(dish) <= LONGEST_DISH
        and f" {fold(dish)} " in source
        and not _LINK_OR_MARKUP.search(dish)
    )


def supported(written: str, entry: PageEntry, neighbours: Sequence[str]) -> str | None:
    """`neighbours` are the names that the model saw beside this one, and may have mixed in."""
    source = f" {fold(f'{entry.name} {entry.text}')} "
    sentences = dict.fromkeys(sentences_of(" ".join(clean(written).split())))
    kept = [each for each in sentences if _is_borne_out(each, source, neighbours)]
    return " ".join(kept[:MOST_SENTENCES]) or None


def _is_borne_out(sentence: str, source: str, neighbours: Sequence[str]) -> bool:
    words = fold(sentence)
    return (
        len(sentence) <= LONGEST_SENTENCE
        and not _LINK_OR_MARKUP.search(sentence)
        and _overlap(words, source) >= LEAST_OVERLAP
        and all(f" {fold(claim)}" in source for claim in _claims(sentence, neighbours))
        and all(f" {number} " in source for number in _NUMBERS.findall(words))
        and _stars(words) <= _stars(source)
    )


def _claims(sentence: str, neighbours: Sequence[str]) -> Iterable[str]:
    """The names, quotations and honours in a sentence."""
    for name in _CAPITALISED.finditer(sentence):
        if name.start() > 0 or _OPENS_WITH_A_NAME.match(sentence):
            yield name[1]
    yield from (name for name in neighbours if re.search(rf"\b{re.escape(name)}\b", sentence))
    yield from (double or single for double, single in _QUOTED.findall(sentence))
    yield from _HONOURS.findall(fold(sentence))


def _stars(words: str) -> set[str]:
    return {_COUNTS.get(count, count) for count in _STARS.findall(words)}


def _overlap(words: str, source: str) -> float:
    stems = [word[:STEM] for word in words.split() if len(word) > 3]
    return sum(f" {stem}" in source for stem in stems) / len(stems) if stems else 0.0
