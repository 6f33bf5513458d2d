"""When a page was written, and when it says that a place opened."""

import re
from collections.abc import Sequence
from datetime import date

from agent.catalogue.extraction.boilerplate import is_headline
from agent.catalogue.extraction.quotes import sentences_of
from agent.domain.page_lines import PageLine
from agent.domain.pages import Page

MONTHS = ("jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec")
MONTH = (
    r"(?:Jan(?:uary)?|Feb(?:ruary)?|Mar(?:ch)?|Apr(?:il)?|May|June?|July?|Aug(?:ust)?"
    r"|Sep(?:t|tember)?|Oct(?:ober)?|Nov(?:ember)?|Dec(?:ember)?)\b"
)
_YEAR = r"(?P<year>(?:19|20)\d\d)\b"
_DAY = r"(?P<day>\d{1,2})(?:st|nd|rd|th)?"
_WRITTEN = [
    re.compile(pattern, re.IGNORECASE)
    for pattern in (
        rf"\b(?P<month>{MONTH})\.? {_DAY},? {_YEAR}",
        rf"\b{_DAY} (?P<month>{MONTH})\.?,? {_YEAR}",
        rf"\b{_YEAR}-(?P<month>\d\d)-(?P<day>\d\d)",
        rf"\b(?P<month>\d\d?)/(?P<day>\d\d?)/{_YEAR}",
        rf"(?:updated|published):? (?:in )?(?P<month>{MONTH}),? {_YEAR}",
    )
]
_IN_AN_ADDRESS = re.compile(rf"/{_YEAR}[/-](?P<month>\d\d?)(?:[/-](?P<day>\d\d?))?(?=[/-]|$)")
_MONTH_AND_YEAR = re.compile(rf"\b(?P<month>{MONTH})\.?,? {_YEAR}", re.IGNORECASE)
_TITLE_YEAR = re.compile(r"(?<!since )(?<!est\. )\b(20\d\d)\b", re.IGNORECASE)
_MONTH_LABEL = re.compile(rf"(?P<month>{MONTH})(?: \d\d?\b)?,?(?: {_YEAR})?", re.IGNORECASE)
_AN_EDITION = re.compile(r"\b(?:best|guide|list|awards|results|winners)\b", re.IGNORECASE)
_BYLINE_REACH = 12
_OPENED = re.compile(
    rf"\b(?:[Oo]pen since|(?:[Oo]pened|debuted)(?: its doors)? (?:in|on|last|this)) "
    rf"(?:early |late |mid-)?({MONTH})(?: \d\d?\b,?)?(?: (20\d\d))?"
)
_OF_ANOTHER_PLACE = re.compile(
    r"\b(?:also|sister|sibling|second|previous|original|first open)", re.I
)


def date_of(page: Page, title: str, article: Sequence[PageLine], title_at: int) -> date | None:
    """From the search result, the address, the byline or the title, in that order."""
    return (
        page.published
        or _date(_IN_AN_ADDRESS.search(page.url))
        or _in_byline(article, title_at, page.seen_on)
        or _date(_MONTH_AND_YEAR.search(title))
    )


def is_too_old(dated: date | None, title: str, seen_on: date, max_age_days: int) -> bool:
    """A title's year counts to its last day, and overrules a date that is only a later reprint."""
    years = [year for year in map(int, _TITLE_YEAR.findall(title)) if year <= seen_on.year + 1]
    if years and (dated is None or (dated.year > max(years) + 1 and _AN_EDITION.search(title))):
        dated = date(max(years), 12, 31)
    return dated is not None and (seen_on - dated).days > max_age_days


def months_of(labels: Sequence[str], written: date) -> list[date | None]:
    """The month that each label of a running list means, where "January" may be a year ago."""
    matches = [_MONTH_LABEL.fullmatch(label) for label in labels]
    numbers = list(dict.fromkeys(_month(match["month"]) for match in matches if match))
    oldest_first = len(numbers) > 1 and (numbers[1] - numbers[0]) % 12 < 6
    months: list[date | None] = []
    latest = written
    for match in reversed(matches) if oldest_first else matches:
        if match:
            latest = _date(match) or last_such_month(match["month"], latest)
        months.append(latest if match else None)
    return months[::-1] if oldest_first else months


def is_month_label(text: str) -> bool:
    return _MONTH_LABEL.fullmatch(text) is not None


def last_such_month(month: str, by: date) -> date:
    number = _month(month)
    return date(by.year - (number > by.month), number, 1)


def _in_byline(article: Sequence[PageLine], title_at: int, seen_on: date) -> date | None:
    """The latest date on a short line next to the title, before the article or a teaser begins."""
    above = article[max(0, title_at - 2) : title_at]
    beside = [] if any(map(is_headline, article[max(0, title_at - 4) : title_at])) else [*above]
    for line in article[title_at + 1 : title_at + _BYLINE_REACH]:
        is_teaser = is_headline(line) and len(line.links) < 2 and not _written(line.text)
        if is_teaser or len(line.text) > 300 or (line.level and not line.text):
            break
        beside.append(line)
    found = [day for line in beside if _is_dateline(line) for day in _written(line.text)]
    return max((day for day in found if day <= seen_on), default=None)


def _is_dateline(line: PageLine) -> bool:
    says_so = re.match(r"(?:by|last|updated|published|posted|written)\b", line.text, re.IGNORECASE)
    return bool(says_so) or not (line.is_prose or line.is_link or line.level)


def _written(text: str) -> list[date]:
    dates = (_date(match) for pattern in _WRITTEN for match in pattern.finditer(text))
    return [day for day in dates if day]


def _date(match: re.Match[str] | None) -> date | None:
    if match is None or not match["year"]:
        return None
    try:
        day = int(match.groupdict().get("day") or 1)
        return date(int(match["year"]), _month(match["month"]), day)
    except ValueError:
        return None


def _month(text: str) -> int:
    return int(text) if text.isdigit() else MONTHS.index(text[:3].casefold()) + 1


def opening_month(text: str, written: date | None) -> date | None:
    """From "opened in March" near the start; without a year, only on a page with a date."""
    for sentence in sentences_of(text)[:2]:
        if (match := _OPENED.search(sentence)) and not _OF_ANOTHER_PLACE.search(sentence):
            by = date(int(match[2]), 12, 31) if match[2] else written
            return last_such_month(match[1], by) if by else None
    return None
