"""Every visit to a place in one cell, a line each: `2026-12-24 · 5/5 · get the lamb`."""

import re
from collections.abc import Iterable

from agent.domain.lists import Visit
from agent.lists.field_parsing import Unreadable, parse_date, parse_rank

UNDATED = "Undated"

_VISIT = re.compile(rf"({UNDATED}|\d{{4}}-\d\d-\d\d)(?: · ([\d.]{{1,8}})/5)?(?: · (.*))?", re.S)
# A note's further lines are indented, so only a visit starts at the margin.
_NEXT_VISIT = re.compile(r"\n(?=\S)")


def visit_log(visits: Iterable[Visit]) -> str:
    return "\n".join(map(_line, visits))


def parse_visit_log(text: str) -> tuple[Visit, ...]:
    return tuple(map(_visit, _NEXT_VISIT.split(text)))


def _line(visit: Visit) -> str:
    rating = f"{visit.rating:g}/5" if visit.rating else None
    note = visit.note and visit.note.replace("\n", "\n  ")
    return " · ".join(filter(None, [str(visit.on or UNDATED), rating, note]))


def _visit(line: str) -> Visit:
    if not (parts := _VISIT.fullmatch(line)):
        raise Unreadable("is not a visit such as 2026-12-24 · 5/5 · get the lamb")
    day, rating, note = parts.groups("")
    return Visit(
        on=None if day == UNDATED else parse_date(day, None),
        rating=parse_rank(rating),
        note=note.replace("\n  ", "\n") or None,
    )
