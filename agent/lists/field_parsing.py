"""Ranks, dates and ticks as people type them. Each reader gives a value or says why it cannot."""

import re
import unicodedata
from collections.abc import Iterable
from datetime import date, timedelta

from agent.errors import Refusal
from agent.text import fold, shorten

QUOTED_LENGTH = 40
TOP_RANK = 5.0
TIERS = {"top": 5.0, "great": 4.0, "good": 3.0, "high": 5.0, "medium": 3.0, "low": 1.0}
DAY_ZERO = date(1899, 12, 30)
"""Spreadsheets store a date as the number of days since this one."""

_NOTHING = {"", "na", "n a", "none", "null", "nan", "tbd", "unknown"}
_RANK = re.compile(
    r"(\d+(?:[.,]\d+)?|[.,]\d+) ?(?:(?:/|out of|of) ?(5|10|100))? ?(?:stars?|★|⭐)?\.?"
)
_STARS = re.compile("([★⭐*]+)☆*")
_TICKS = {"✓", "✔", "✅", "☑"}
_YES = {"yes", "y", "x", "true", "1", "been", "visited", "done", "checked", "ticked"}
_NO = {"no", "n", "false", "0", "not yet", "never", "to try", "want to go", "unchecked"}
_MONTHS = (
    *("january", "february", "march", "april", "may", "june", "july"),
    *("august", "september", "october", "november", "december"),
)
_TIME_OF_DAY = re.compile(r"(?:t|,? (?:at )?)\d{1,2}:\d\d.*")
_DAY_NUMBER = re.compile(r"[3-6]\d{4}(?:[.,]\d+)?")
_YEAR_FIRST = re.compile(r"(\d{4})[-/. ]?(\d\d?)[-/. ]?(\d\d?)")
_YEAR_LAST = re.compile(r"(\d\d?)[-/.] ?(\d\d?)[-/.] ?(\d{4}|\d\d)")


class Unreadable(Refusal):
    """Its text finishes a sentence that begins with the value: "is not a date"."""

    def about(self, label: str, typed: str) -> str:
        return f"{label} “{shorten(typed, QUOTED_LENGTH)}” {self}" if typed else f"{label} {self}"


def parse_rank(text: str) -> float | None:
    """`4.5`, `4,5`, `9/10`, `★★★★` or `Top`. Zero is no rank."""
    typed = _plain(text)
    if stars := _STARS.fullmatch(typed):
        rank = float(len(stars[1]))
    elif number := _RANK.fullmatch(typed):
        rank = float(number[1].replace(",", ".")) * TOP_RANK / float(number[2] or TOP_RANK)
    elif fold(typed) in _NOTHING:
        return None
    else:
        rank = TIERS.get(fold(typed), -1)
    if not 0 <= rank <= TOP_RANK:
        raise Unreadable("is not a rank from 0 to 5")
    return round(rank, 2) or None


def parse_tick(text: str) -> bool | None:
    """Yes or no, or `None` for anything else."""
    if _plain(text) in _TICKS or fold(text) in _YES:
        return True
    return False if fold(text) in _NO | _NOTHING else None


def parse_date(text: str, day_first: bool | None) -> date | None:
    """A date in any usual spelling. `01/02/26` is read only when the order is known."""
    typed = _TIME_OF_DAY.sub("", _plain(text))
    if fold(typed) in _NOTHING:
        return None
    if _DAY_NUMBER.fullmatch(typed):
        return DAY_ZERO + timedelta(days=int(typed[:5]))
    try:
        year, month, day = _date_parts(typed, day_first)
        return date(year + 2000 if year < 100 else year, month, day)
    except (ValueError, OverflowError):
        raise Unreadable("is not a date such as 2026-12-25") from None


def day_comes_first(texts: Iterable[str]) -> bool | None:
    """The order that a column's dates give away: one `25/12/26` settles `01/02/26`."""
    dates = (_YEAR_LAST.fullmatch(_TIME_OF_DAY.sub("", _plain(text))) for text in texts)
    orders = {
        int(parts[1]) > 12 for parts in dates if parts and max(int(parts[1]), int(parts[2])) > 12
    }
    return orders.pop() if len(orders) == 1 else None


def _date_parts(typed: str, day_first: bool | None) -> tuple[int, int, int]:
    if len(typed) >= len("20261225") and (parts := _YEAR_FIRST.fullmatch(typed)):
        return int(parts[1]), int(parts[2]), int(parts[3])
    if parts := _YEAR_LAST.fullmatch(typed):
        first, second, year = map(int, parts.groups())
        if max(first, second) > 12 or first == second:
            return year, min(first, second), max(first, second)
        if day_first is None:
            raise Unreadable("could be day or month first; write it as year-month-day")
        return (year, second, first) if day_first else (year, first, second)
    words = re.findall("[a-z]{3,}", typed)
    (month,) = (n for n, name in enumerate(_MONTHS, 1) if any(map(name.startswith, words)))
    day, year = map(int, re.findall(r"\d+", typed))
    return (day, month, year) if day > 31 else (year, month, day)


def _plain(text: str) -> str:
    return " ".join(unicodedata.normalize("NFKC", text).replace("\ufe0f", "").lower().split())
