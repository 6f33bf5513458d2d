"""A message cut into the parts that may each be a request."""

import re

from agent.language.links import LINK
from agent.patterns import regex

_UNBROKEN = regex(
    rf"{LINK}|\"[^\"\n]*\"|“[^“”\n]*”|\d,\d{{3}}\b"
    r"|\b(?:st|mt|dr|mrs?|ms|jr|ave|vs|[a-z]\.[a-z])\.|\bno\.(?= ?\d)",
    re.IGNORECASE,
)
# These join nothing in "I also want" and "can you then book".
_AFTER_NO_SUBJECT = r"(?<!\bi)(?<!\bwe)(?<!\byou)(?<!\bis)(?<!['’][ds])(?<!['’]ll)(?<!please)"
_BREAK = regex(
    r"(?:[;,\n]|\.(?!\S)|(?<=[!?…])\s|\s[-–—]\s|\s(?=(?:and|but)\s)"
    rf"|{_AFTER_NO_SUBJECT}\s(?=(?:then|also)\s))"
    r"(?:[\s,;]|(?:and|then|also|but|after that)(?=[\s,]))*",
    re.IGNORECASE,
)


def split_clauses(text: str) -> list[str]:
    """Candidates, each as typed: the "and" of "Salt and Vine" cuts too. See `clause_spans`."""
    return [text[start:end] for start, end in clause_spans(text)]


def clause_spans(text: str) -> list[tuple[int, int]]:
    """Where each clause starts and ends, so that neighbours can be joined again as typed."""
    masked = _UNBROKEN.sub(lambda found: "_" * len(found[0]), text)
    cuts = [0, *(at for found in _BREAK.finditer(masked) for at in found.span()), len(text)]
    spans = []
    for start, end in zip(cuts[::2], cuts[1::2], strict=True):
        if clause := text[start:end].strip().rstrip(". "):
            first = text.index(clause, start)
            spans.append((first, first + len(clause)))
    return spans
