"""One cell of a venues file, as a value. Each reader raises `ValueError` with what it expected."""

import ast
import re
from contextlib import suppress
from datetime import timedelta
from functools import cache
from zoneinfo import available_timezones

from agent.domain.hours import openings_on
from agent.domain.venues import ContactRule
from agent.text import clean, fold
from agent.values import now
from agent.venues.wording import length_in_words

MOST_TABLES = 300
MOST_SEATS = 100
NEVER_OPEN = "24/7 off"

_UNITS = {"m": "minutes", "h": "hours", "d": "days", "w": "weeks"}
_AMOUNT = re.compile(
    r"(?<!\d)(\d+(?:[.,]\d+)?)\s*"
    r"(m(?:in(?:ute)?s?)?|h(?:(?:ou)?rs?)?|d(?:ays?)?|w(?:eeks?)?|months?)(?![a-z])"
)
_TABLES = re.compile(r"(?:(\d{1,9}) ?(?:x|×|\*|tables? of) ?)?(\d{1,9})")
_CONTACT: dict[ContactRule, set[str]] = {
    "optional": {"optional", "no", "n", "false", "0", "none"},
    "phone": {"phone", "mobile", "sms", "telephone"},
    "email": {"email", "e mail"},
    "either": {"either", "required", "yes", "y", "true", "1", "any", "phone or email"},
}


def text(cell: str, longest: int) -> str:
    if len(cell) > longest:
        raise ValueError(f"at most {longest} characters")
    return " ".join(cell.split())


def whole_number(cell: str) -> int:
    found = re.fullmatch(r"(\d{1,4})(?:[.,]0+)?(?: (?:people|guests|persons))?", cell)
    if not found or int(found[1]) < 1:
        raise ValueError("a whole number, such as 8")
    return int(found[1])


def tables(cell: str) -> tuple[int, ...]:
    """`2,2,4,6`, or `2x2, 4, 6`: a count and then the seats."""
    groups = [(int(count or 1), int(seats)) for count, seats in _TABLES.findall(cell.casefold())]
    if not groups or _TABLES.sub("", cell.casefold()).strip(" ,;|/+[]\n"):
        raise ValueError("the seats at each table, such as 2,2,4,6 or 10x4")
    in_range = all(count >= 1 and 1 <= seats <= MOST_SEATS for count, seats in groups)
    if not in_range or sum(count for count, _ in groups) > MOST_TABLES:
        raise ValueError(f"at most {MOST_TABLES} tables, of 1 to {MOST_SEATS} seats each")
    return tuple(seats for count, seats in groups for _ in range(count))


def duration(cell: str, bare_unit: str | None, least: timedelta, most: timedelta) -> timedelta:
    """`90 min`, `1h30`, `1:30`, `1.5 hours`, or a bare number where its unit is known."""
    cell = text(cell, longest=40).casefold()
    if re.fullmatch(r"\d+(?:[.,]\d+)?", cell):
        if bare_unit is None:
            raise ValueError(f"a length with its unit, such as {cell} hours or {cell} days")
        cell += bare_unit
    cell = re.sub(r"^(\d+)(?::|h ?)(\d\d)(?::00)?$", r"\1h \2m", cell)
    amounts = _AMOUNT.findall(cell)
    if not amounts or _AMOUNT.sub("", cell).replace("ahead", "").strip(" ,."):
        raise ValueError("a length of time, such as 90 min, 2 hours or 30 days")
    minutes = sum(float(n.replace(",", ".")) * _minutes_in(unit) for n, unit in amounts)
    if not least.total_seconds() <= minutes * 60 <= most.total_seconds():
        raise ValueError(f"from {length_in_words(least)} to {length_in_words(most)}")
    return timedelta(minutes=round(minutes))


def hours(cell: str) -> str:
    written = re.sub(r" ?[–—] ?", "-", " ".join(cell.split()))
    if fold(written) in ("off", "closed"):
        return NEVER_OPEN
    # "Mo off" and "by appointment" are valid, but leave unsaid when a table can be had.
    week = (now().date() + timedelta(days=ahead) for ahead in range(7))
    if any(openings_on(written, day) is None for day in week):
        raise ValueError("opening times in OpenStreetMap's syntax, such as Tu-Sa 17:00-22:00")
    return written


def timezone(cell: str) -> str:
    if zone := _zones().get(cell.casefold().replace(" ", "_")):
        return zone
    raise ValueError("a time zone's name, such as America/New_York")


def contact_rule(cell: str) -> ContactRule:
    for rule, spellings in _CONTACT.items():
        if fold(cell) in spellings:
            return rule
    raise ValueError("optional, phone, email or either")


def degrees(cell: str, limit: int) -> float:
    with suppress(ValueError):
        if abs(number := float(cell.replace(",", ".").replace("−", "-"))) <= limit:
            return number
    raise ValueError(f"in degrees, from -{limit} to {limit}")


def items(cell: str, *, commas_separate: bool) -> tuple[str, ...]:
    """A list, written out or as a program printed it: `['Dosa', 'Idli']`."""
    parts = _printed_list(cell)
    if parts is None:
        parts = re.split(r"[;|\n]", cell)
        if len(parts) == 1 and commas_separate:
            parts = re.split(r",(?!\d)", cell)
    return tuple(dict.fromkeys(filter(None, (" ".join(clean(part).split()) for part in parts))))


def _printed_list(cell: str) -> list[str] | None:
    if not (cell.startswith("[") and cell.endswith("]")):
        return None
    try:
        return [str(item) for item in ast.literal_eval(cell)]
    except (ValueError, SyntaxError, TypeError):
        return None


def _minutes_in(unit: str) -> float:
    length = timedelta(days=30) if unit.startswith("mo") else timedelta(**{_UNITS[unit[0]]: 1})
    return length / timedelta(minutes=1)


@cache
def _zones() -> dict[str, str]:
    # "EST" is a zone too, but one that never has summer time, which nobody who types it means.
    return {name.casefold(): name for name in available_timezones() if "/" in name or name == "UTC"}
