"""Splits an entry's text into sentences, and picks the best of them to quote on a card."""

import re
from collections.abc import Iterator
from itertools import islice, pairwise

from agent.catalogue.extraction.vocabulary import DISHES, FOOD, OTHER_TRADES, count_of
from agent.domain.cuisines import CUISINES
from agent.domain.pages import PageEntry

LONGEST_QUOTE = 260
SHORTEST_QUOTE = 60
"""A sentence much shorter than this is usually a photograph's caption."""
# An entry says what the place is first, and goes on to details.
_END_OF_THE_OPENING = 600
_PASSAGES_CONSIDERED = 24

_BREAK = re.compile(r"(?<=[.!?])[\"”’)]?\s+(?=[\"“‘(]?[A-ZÀ-Þ\d])")
_ABBREVIATION = re.compile(
    r"(?:\b(?:St|Ave|Rd|Blvd|Dr|Mr|Mrs|Ms|Mt|Jr|Sr|No|Co|Inc|vs|pop|Ste|[A-Z])|\b[ap]\.m)\.$"
)
_BESIDE_THE_COOKING = re.compile(
    r"\b(?:square[- ]f(?:oo|ee)t|space|building|decor|opened|opening|debuted|located|location"
    r"|owners?|founders?|restaurateurs?|alums?|sibling|sister|awards?|named|michelin|members"
    r"|best new|of the year|desserts?|wine (?:list|program))\b",
    re.IGNORECASE,
)
_NEEDS_ITS_CONTEXT = re.compile(
    r"(?:And|But|Or|So|Yes|Also|Then|Now|Still|Instead|Regardless|Plus|That|These|Those|They|Their"
    r"|He|She|His|Her|Other|Another|Even|Not only|Of course|Fittingly|Such|From there)\b"
    r"|(?:All together|Go|Start with|Signature|Highlights|Standouts?|Yet|However|In fact)\b"
    r"|(?:Today|Meanwhile|Otherwise|Besides|Either way|Afterwards?|After that|Finally|Mains|Both)\b"
    r"|Add to\b|End (?:on|with)\b|[^.]*, too\."
)
_OF_ITS_DAY = re.compile(r"\b(?:tomorrow|yesterday|tonight|(?:this|last|next) (?:week|month))\b")
_NOT_A_VIEW = re.compile(
    r"^[A-Z][\w -]{2,20}:|https?://|\b(?:reservations?|parking|instructions?|prompt|click)\b|\?$"
    r"|\((?:left|right|pictured|above|below)\)",
    re.IGNORECASE,
)


def sentences_of(text: str) -> list[str]:
    sentences = []
    for paragraph in text.splitlines():
        start = 0
        for gap in _BREAK.finditer(paragraph):
            if not _ABBREVIATION.search(paragraph[max(start, gap.start() - 8) : gap.start()]):
                sentences.append(paragraph[start : gap.end()].strip())
                start = gap.end()
        sentences.append(paragraph[start:].strip())
    return [sentence for sentence in sentences if sentence]


def pick_quote(entry: PageEntry) -> str | None:
    """One or two whole sentences, word for word, that say what the place is and stand alone."""
    quotes = islice(_passages(entry.text), _PASSAGES_CONSIDERED)
    return max(quotes, key=lambda quote: worth_of(quote, entry), default=None)


def worth_of(quote: str, entry: PageEntry) -> float:
    """Higher for a quote that names dishes and the place, not its premises, and fits a phone."""
    excess = max(0, len(quote) - LONGEST_QUOTE)
    lateness = min(max(entry.text.find(quote), 0), _END_OF_THE_OPENING) / _END_OF_THE_OPENING
    called = entry.name.removeprefix("The ").partition(" ")[0].casefold()
    return (
        (min(count_of(FOOD, quote), 3) or -4)
        + 0.75 * min(count_of(DISHES, quote), 4)
        - 1.5 * (len(_BESIDE_THE_COOKING.findall(quote)) + count_of(OTHER_TRADES, quote))
        + 1.5 * (called in sentences_of(quote)[0].casefold())
        + 1.5 * (not CUISINES.isdisjoint(re.findall(r"\w+", quote)))
        - 12 * bool(_NEEDS_ITS_CONTEXT.match(quote))
        - 4 * bool(_OF_ITS_DAY.search(quote))
        - max(0, SHORTEST_QUOTE - len(quote)) / 3
        - 1.5 * lateness
        - len(quote) / LONGEST_QUOTE
        - (2 + excess / 30 if excess else 0)
    )


def _passages(text: str) -> Iterator[str]:
    """For each sentence in turn: itself, and itself with the next, where they may be quoted."""
    for paragraph in text.splitlines():
        for first, second in pairwise([*sentences_of(paragraph), ""]):
            passages = [first, f"{first} {second}"] if _is_quotable(second) else [first]
            yield from (each for each in passages if _is_quotable(first) and each in paragraph)


def _is_quotable(sentence: str) -> bool:
    return 0 < len(sentence) <= 2 * LONGEST_QUOTE and not _NOT_A_VIEW.search(sentence)
