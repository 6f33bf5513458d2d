"""The places that a standing guide's introduction says it has just added."""

import re
from collections.abc import Sequence
from datetime import date

from agent.catalogue.extraction.dates import MONTH, last_such_month
from agent.catalogue.extraction.quotes import sentences_of
from agent.domain.page_lines import Line
from agent.text import fold

_ADDITIONS = re.compile(
    r"(?:new to (?:the|this)|new additions?|(?:just|newly) added|added)\b", re.I
)
_REMOVALS = re.compile(r"\b(?:trimmed|removed|dropped|cut|goodbye|leaving|replac\w+|make room)\b")
_WHEN = re.compile(rf"(?:spring|summer|fall|autumn|winter|{MONTH}) 20\d\d|\((1[0-2]|[1-9])/\d\d?\)")


def additions_in(introduction: Sequence[Line], written: date) -> list[tuple[str, str]]:
    """Each sentence of the introduction that announces new entries, with when it says they came."""
    additions = []
    for sentence in sentences_of("\n".join(line.text for line in introduction)):
        if _ADDITIONS.match(sentence):
            when = _WHEN.search(sentence)
            month = last_such_month(when[1], written) if when and when[1] else written
            label = when[0] if when and not when[1] else f"{month:%B %Y}"
            additions.append((fold(_REMOVALS.split(sentence)[0]), label))
    return additions


def when_added(name: str, additions: Sequence[tuple[str, str]]) -> str | None:
    words = fold(name).removeprefix("the ")
    return next((when for sentence, when in additions if f" {words} " in f"{sentence} "), None)
