"""What a source says about getting in, word for word, and the day that it points to."""

import calendar
import re
from collections.abc import Iterable
from datetime import date, datetime, time, timedelta

from agent.booking.table_request import Sitting
from agent.domain.restaurants import Mention
from agent.language.days import months_on
from agent.language.numbers import NUMBER, number
from agent.language.scanner import Scanner
from agent.language.times import TimeParser
from agent.text import shorten
from agent.values import Frozen

LONGEST_QUOTE = 240
MORNING = time(9)
HEAD_START = timedelta(minutes=10)

_SENTENCE_END = re.compile(r"(?<=[.!?])(?<![ap]\.m\.)\s+(?=[A-Z“\"])|\n+")
_TABLES = r"\b(?:reservations?|bookings?|resys?|tables|seats|tickets)\b"
_RELEASED = re.compile(
    rf"{_TABLES}(?: \w+){{0,4}}? (?:open|drop|released?|go live|become available|go on sale)s?\b"
    rf"|\b(?:releases?|opens?|drops?)(?: \w+)? {_TABLES}"
)
_LEAD = re.compile(
    rf"\b(?P<count>{NUMBER}|a) (?P<unit>day|week|month)s? (?:ahead|in advance|out|before|prior)\b"
)
_GETTING_IN = re.compile(
    rf"(?:{_TABLES}|\b(?:book|reserve)\b).{{0,200}}\b(?:ahead|in advance|(?:weeks?|months?) out"
    r"|fills? up|sells? out|(?:hard|tough) to)\b"
    r"|\bwalk-ins?\b|\bno reservations\b|\b(?:doesn.t|don.t|not) (?:take|accept) reservations"
)


class Advice(Frozen):
    quote: str
    source: str
    url: str
    days_ahead: int = 0
    months_ahead: int = 0
    released_at: time | None = None

    def tables_open(self, sitting: Sitting) -> datetime | None:
        """When this sitting can first be booked, if the source says how far ahead that is."""
        if not (self.days_ahead or self.months_ahead):
            return None
        local = sitting.local
        day = _months_before(local.date(), self.months_ahead) - timedelta(days=self.days_ahead)
        return datetime.combine(day, self.released_at or MORNING, local.tzinfo)


def advice_in(mentions: Iterable[Mention]) -> Advice | None:
    """A sentence that says when tables open beats any other; then the newest page wins."""
    newest_first = sorted(mentions, key=lambda each: each.dated or each.seen_on, reverse=True)
    found = [
        advice
        for mention in newest_first
        for sentence in _SENTENCE_END.split(mention.entry.text)
        if (advice := _advice(sentence, mention))
    ]
    return max(found, key=lambda each: bool(each.days_ahead or each.months_ahead), default=None)


def _advice(sentence: str, mention: Mention) -> Advice | None:
    words = Scanner(sentence)
    lead = _LEAD.search(words.text) if _RELEASED.search(words.text) else None
    if not (lead or _GETTING_IN.search(words.text)):
        return None
    advice = Advice(quote=shorten(sentence, LONGEST_QUOTE), source=mention.source, url=mention.url)
    if lead is None or (count := number(lead["count"])) > 366:
        return advice
    # Only an hour in the same clause is the hour of release, unlike "…, or face the 5pm slot".
    clause = re.split(r"[,;] (?:and|but|so|or)\b", words.text)
    release = Scanner(next(each for each in clause if lead[0] in each))
    hours = release.last_word(TimeParser(release).unmistakable())
    return advice.model_copy(
        update={
            "days_ahead": count * {"day": 1, "week": 7, "month": 0}[lead["unit"]],
            "months_ahead": count if lead["unit"] == "month" else 0,
            "released_at": min(hours, default=None),
        }
    )


def _months_before(day: date, months: int) -> date:
    first = months_on(day, -months)
    return first.replace(day=min(day.day, calendar.monthrange(first.year, first.month)[1]))
