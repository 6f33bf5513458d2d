"""A length of time within a day: "30 min", "an hour and a half", "1h30"."""

import re
from datetime import timedelta

from agent.language.numbers import UNIT, number

_COUNT = rf"\d{{1,4}}(?:\.\d\d?)?|(?:twenty|thirty|forty|fifty)(?:[ -]five)?|fifteen|ten|{UNIT}"
_MORE = r"(?: more| extra)?"
_MINUTES = r" ?(?:min(?:ute)?s?|m)"
LENGTH = (
    rf"(?<![\w:.])(?:(?P<half_hour>half(?: an)? hour)"
    rf"|(?:(?P<hours>{_COUNT}|an?)(?P<half> and a half)?{_MORE} ?(?:hours?|hrs?|h)|hour)"
    rf"(?:(?P<and_half> and a half)"
    rf"|(?P<past>(?<=h)[0-5]\d| [0-5]\d(?={_MINUTES}\b))(?:{_MINUTES})?)?"
    rf"|(?P<minutes>{_COUNT}){_MORE}{_MINUTES})\b"
)


def length_of(found: re.Match[str]) -> timedelta:
    """For a match of `LENGTH`."""
    if found["half_hour"]:
        return timedelta(minutes=30)
    if found["minutes"]:
        return timedelta(minutes=_amount(found["minutes"]))
    past = 30 if found["half"] or found["and_half"] else int(found["past"] or 0)
    return timedelta(hours=_amount(found["hours"] or "an"), minutes=past)


def _amount(count: str) -> float:
    return float(count) if count[0].isdigit() else number(count.lower())
