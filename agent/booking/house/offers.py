"""Which of a venue's offers fits a booking. An offer's conditions are read from its own words."""

import calendar
import re
from collections.abc import Collection, Iterable
from datetime import datetime, time
from typing import NamedTuple

from agent.booking.house.wishes import occasions_in
from agent.patterns import regex

_DAYS = [name.lower() for name in calendar.day_abbr]
_DAY = r"(mon|tue|wed|thu|fri|sat|sun)(?:s|r|rs|(?:s|nes|rs|ur)?days?)?\b"
_DAY_RUN = regex(rf"\b{_DAY}(?:\s*(?:-|–|to|through)\s*{_DAY})?")
_CLOCK = r"(\d{1,2})(?:[:.](\d\d))?\s*(am|pm)?"
_BETWEEN = regex(rf"\b{_CLOCK}\s*(?:-|–|to|and)\s*{_CLOCK}")
_NO_CLOCK = "|".join(["%", "/", "guests", "people", *map(str.lower, calendar.month_abbr[1:])])
_BOUND = regex(rf"\b(before|until|till|after|from)\s+{_CLOCK}\b(?!\s*(?:{_NO_CLOCK}))")
_PARTY = regex(
    r"\b(?:(?:part(?:y|ies)|groups?|tables?) (?:of|for) (\d+)"
    r"|(\d+)(?:\+| or more| guests| people))"
)
_MEALS = {
    "breakfast": (time(0), time(11)),
    "brunch": (time(9), time(15)),
    "lunch": (time(11), time(16)),
    "dinner": (time(16), time.max),
}


class Conditions(NamedTuple):
    weekdays: frozenset[int] = frozenset()
    earliest: time = time.min
    before: time = time.max
    smallest_party: int = 0
    occasions: frozenset[str] = frozenset()

    def met_by(self, local: datetime, party: int, occasions: frozenset[str]) -> bool:
        return (
            (not self.weekdays or local.weekday() in self.weekdays)
            and self.earliest <= local.time() < self.before
            and party >= self.smallest_party
            and (not self.occasions or not self.occasions.isdisjoint(occasions))
        )

    @property
    def narrowness(self) -> tuple[bool, int]:
        return bool(self.occasions), sum(a != b for a, b in zip(self, Conditions(), strict=True))


def fitting_offer(
    offers: Iterable[str], local: datetime, party: int, occasion: str, mentioned: Collection[str]
) -> str | None:
    """The offer most particular to this booking, among those that the guest has not yet heard."""
    fitting = [
        offer
        for offer in offers
        if offer not in mentioned
        and conditions_of(offer).met_by(local, party, occasions_in(occasion))
    ]
    return max(fitting, key=lambda offer: conditions_of(offer).narrowness, default=None)


def conditions_of(offer: str) -> Conditions:
    words = offer.casefold()
    party = _PARTY.search(words)
    return Conditions(
        _weekdays(words),
        *_hours(words),
        smallest_party=int(party[1] or party[2]) if party else 0,
        occasions=occasions_in(words),
    )


def _weekdays(words: str) -> frozenset[int]:
    wanted, _, excepted = re.sub(r"\b(?:not|excluding)\b", "except", words).partition("except")
    days, but = _days_named(wanted), _days_named(excepted)
    return frozenset((days or set(range(7))) - but if but else days)


def _days_named(words: str) -> set[int]:
    days: set[int] = set()
    for first, last in _DAY_RUN.findall(words):
        start = _DAYS.index(first)
        length = (_DAYS.index(last or first) - start) % 7 + 1
        days |= {(start + step) % 7 for step in range(length)}
    if re.search("weekday|weeknight", words):
        days |= set(range(5))
    return days | {5, 6} if "weekend" in words else days


def _hours(words: str) -> tuple[time, time]:
    for span in _BETWEEN.finditer(words):
        if span[5] or span[6]:  # "2 to 4 people" has neither minutes nor am or pm.
            start, end = _clock(*span.group(1, 2, 3)), _clock(*span.group(4, 5, 6))
            return (start, end) if start < end else (_clock(span[1], span[2], "am"), end)
    earliest, before = next(
        (hours for meal, hours in _MEALS.items() if meal in words), (time.min, time.max)
    )
    for side, *clock in _BOUND.findall(words):
        if side in ("after", "from"):
            earliest = _clock(*clock)
        else:
            before = _clock(*clock)
    return earliest, before


def _clock(hour: str, minute: str | None, half: str | None) -> time:
    """A bare "before 6" is the evening; a written "06:00" or "11:30" is not."""
    hours = int(hour) % 24
    if half == "am":
        hours %= 12
    elif hours < 12 and (half or (hours < 11 and not hour.startswith("0"))):
        hours += 12
    return time(hours, int(minute or 0) % 60)
