"""Which of a venue's promotions fits a booking, by the conditions parsed from its text."""

import re
from collections.abc import Collection, Iterable
from contextlib import suppress
from datetime import datetime, time
from typing import NamedTuple

from agent.errors import Refusal
from agent.language.numbers import NUMBER, number
from agent.language.time_spans import parse_time_span
from agent.language.weekdays import parse_weekdays
from agent.venues.guest_details import occasions_in

_PARTY = re.compile(
    rf"\b(?:(?:part(?:y|ies)|groups?|tables?) (?:of|for) ({NUMBER})"
    rf"|({NUMBER})(?:\+| or more| guests| people))"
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
    """The offer most particular to this booking, among those that the guest has not yet seen."""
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
        frozenset(parse_weekdays(words).days),
        *_hours(words),
        smallest_party=number(party[1] or party[2]) if party else 0,
        occasions=occasions_in(words),
    )


def _hours(words: str) -> tuple[time, time]:
    earliest, before = next(
        (hours for meal, hours in _MEALS.items() if meal in words), (time.min, time.max)
    )
    # A time that cannot be is no condition, and is only shown.
    with suppress(Refusal):
        span = parse_time_span(words, expected=False)
        earliest, before = span.starts or earliest, span.ends or before
    return earliest, before if before > earliest else time.max
