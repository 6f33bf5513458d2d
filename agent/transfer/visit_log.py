"""Every visit to a place in one cell, a line each: `2026-12-24 · 5/5 · get the lamb`."""

import re
from collections.abc import Iterable

from pydantic import TypeAdapter, ValidationError

from agent.domain.lists import Tip, Visit
from agent.lists.field_parsing import Unreadable, parse_date, parse_rank

UNDATED = "Undated"
MOST_SPENT = 1_000_000

_VISITS = TypeAdapter(list[Visit])
_TIPS = TypeAdapter(list[Tip])
_VISIT = re.compile(rf"({UNDATED}|\d{{4}}-\d\d-\d\d)(?: · ([\d.]{{1,8}})/5)?(?: · (.*))?", re.S)
# A note's further lines are indented, so only a visit starts at the margin.
_NEXT_VISIT = re.compile(r"\n(?=\S)")


def visit_log(visits: Iterable[Visit]) -> str:
    return "\n".join(map(_line, visits))


def whole_visits(exported: object) -> str:
    """A JSON export's visits as one cell, with the diners, dishes and cost that a line lacks."""
    visits = _VISITS.validate_python(exported)
    return _VISITS.dump_json(visits, exclude_defaults=True).decode() if visits else ""


def parse_visit_log(text: str) -> tuple[Visit, ...]:
    if text.startswith("["):
        try:
            return tuple(map(_from_a_file, _VISITS.validate_json(text)))
        except ValidationError:
            raise Unreadable("is not a list of visits") from None
    return tuple(map(_visit, _NEXT_VISIT.split(text)))


def whole_tips(exported: object) -> str:
    """A JSON export's tips as one cell."""
    tips = _TIPS.validate_python(exported)
    return _TIPS.dump_json(tips).decode() if tips else ""


def parse_tips(text: str) -> tuple[Tip, ...]:
    try:
        return tuple(each for each in _TIPS.validate_json(text) if each.by or each.words)
    except ValidationError:
        raise Unreadable("is not a list of tips") from None


def _from_a_file(visit: Visit) -> Visit:
    """A file can name a diner, and cannot say which of our people that is."""
    diners = [each.but(person_id=None, rating=_checked(each.rating)) for each in visit.diners]
    if visit.cost and not 0 <= visit.cost.amount < MOST_SPENT:
        raise Unreadable("has a cost that cannot be")
    return visit.with_diners(diners) if diners else visit.but(rating=_checked(visit.rating))


def _checked(rating: float | None) -> float | None:
    return parse_rank(f"{rating:g}") if rating else None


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
