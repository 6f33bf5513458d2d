"""Parses the cells of a venues file. Each parser raises `ValueError` with what it expected."""

import ast
import re
from contextlib import suppress
from datetime import timedelta
from functools import cache
from zoneinfo import available_timezones

from agent.domain.hours import openings_on
from agent.domain.venues import ContactRule
from agent.text import clean, fold
from agent.transfer.tabular_files import Row
from agent.values import now
from agent.venues.importing.weekly_hours import parse_weekly_hours
from agent.venues.vocabulary import CONTACT_RULES
from agent.venues.wording import length_in_words

LONGEST_HOURS = 2000
NEVER_OPEN = "24/7 off"

_UNITS = {"m": "minutes", "h": "hours", "d": "days", "w": "weeks"}
# OpenStreetMap's syntax would take "5:30-10:30" for the morning.
_EVENING_OR_DAWN = re.compile(r"(?<![\d-])[1-5]:\d\d ?- ?(?:1[01]|\d):\d\d")
_AMOUNT = re.compile(
    r"(?<!\d)(\d+(?:[.,]\d+)?)\s*"
    r"(m(?:in(?:ute)?s?)?|h(?:(?:ou)?rs?)?|d(?:ays?)?|w(?:eeks?)?|months?)(?![a-z])"
)
_COUNTED = r"(?:venues?|restaurants?|rows?|records?|results?|items?)"
_TOTAL = re.compile(
    rf"(?:(?:grand |sub ?)?totals?|count|sum)(?: \d+| of| {_COUNTED}){{0,3}}"
    rf"|\d+ {_COUNTED}(?: (?:in )?total| selected| found)?"
)
_REMARK = re.compile(
    r"[#*] |©|(?:sources?|notes?|n\.?b\.?) ?:|page \d|end of (?:report|file|list|data)\b"
    r"|(?:report |last )?(?:exported|generated|printed|downloaded|updated|prepared)\b",
    re.I,
)
_BLANKS = {"-", "–", "—", "n/a", "na", "nan", "null", "[]"}


def is_blank(cell: str) -> bool:
    return cell.casefold() in _BLANKS


def footer(row: Row) -> str | None:
    """The words of a total or a remark. An address makes it a venue, however it is named."""
    first, *others = filter(None, row.cells)
    is_a_total = _TOTAL.fullmatch(fold(first)) and not re.search(
        r"[^\W\d]", row.values.get("address", "") if others else ""
    )
    return first if is_a_total or (not others and _REMARK.match(first)) else None


def text(cell: str, longest: int) -> str:
    if len(cell) > longest:
        raise ValueError(f"at most {longest} characters")
    return " ".join(cell.split())


def whole_number(cell: str) -> int:
    found = re.fullmatch(r"(\d{1,4})(?:[.,]0+)?(?: (?:people|guests|persons))?", cell)
    if not found or int(found[1]) < 1:
        raise ValueError("a whole number, such as 8")
    return int(found[1])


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
    """In OpenStreetMap's syntax, or as a manager writes them."""
    lines = text(re.sub(r"[\r\n]+", "; ", cell), LONGEST_HOURS)
    written = re.sub(r" ?[–—] ?", "-", lines)
    if fold(written) in ("off", "closed"):
        return NEVER_OPEN
    # "Mo off" and "by appointment" are valid, but leave unsaid when a table can be had.
    week = (now().date() + timedelta(days=ahead) for ahead in range(7))
    is_maps = all(openings_on(written, day) is not None for day in week)
    if is_maps and not _EVENING_OR_DAWN.search(written):
        return written
    if rewritten := parse_weekly_hours(written):
        return rewritten
    raise ValueError("days and times such as Tue-Sun 5pm-10pm, or in OpenStreetMap's syntax")


def timezone(cell: str) -> str:
    if zone := _zones().get(cell.casefold().replace(" ", "_")):
        return zone
    raise ValueError("a time zone's name, such as America/New_York")


def contact_rule(cell: str) -> ContactRule:
    for rule, spellings in CONTACT_RULES.items():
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
