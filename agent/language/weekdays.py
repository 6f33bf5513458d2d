"""Days of any week, as opposed to dates. Monday is 0."""

import re
from typing import NamedTuple

from agent.language.days import WEEKDAY, weekday_of
from agent.language.negation import EXCEPT
from agent.language.scanner import PatternMatch, Scanner

WEEKDAY_NAMES = ("monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday")

_EVERY_DAY = frozenset(range(7))
_GROUPS = {
    r"week ?days?": frozenset(range(5)),
    r"week ?nights?": frozenset(range(4)),
    r"week ?ends?": frozenset({5, 6}),
    r"(?:every|any) ?(?:day|night)|daily|nightly|all week": _EVERY_DAY,
}
_THROUGH = r"(?: ?- ?| (?:to|through|thru|till?|until) )"
# Alone, these four are also ordinary words, which `WEEKDAY` knows how to tell from days.
_SHORT = r"(?:mon|wed|sat|sun)"
_DAY = rf"(?:{WEEKDAY}s?|{_SHORT}(?=(?:{_THROUGH}| | ?& ?)(?:{WEEKDAY}|{_SHORT}\b)))\b"
_LAST_DAY = rf"(?:{_DAY}|{_SHORT}\b)"
_ITEM = rf"(?:(?:{'|'.join(_GROUPS)})\b|{_DAY}(?:{_THROUGH}{_LAST_DAY})?)"
_LIST = (
    rf"\b(?:(?P<excepted>{EXCEPT}|but|not|no|never) )?(?:(?:on|every|each) )?"
    rf"(?<!this )(?<!next )(?<!last )(?<!coming )"
    rf"(?P<days>{_ITEM}(?:(?:,? (?:and|or|nor|&) |, ?|/| ){_ITEM})*)"
)


class ParsedWeekdays(NamedTuple):
    days: tuple[int, ...]
    rest: str


def parse_weekdays(text: str) -> ParsedWeekdays:
    """Names, ranges and exceptions. "This Friday" is a date, and is left in the rest.

    Weekdays are Monday to Friday, weeknights Monday to Thursday, and weekends Saturday and Sunday.
    """
    words = Scanner(text)
    wanted: set[int] = set()
    excepted: set[int] = set()
    for said in words.take(_LIST, lambda match: [match]):
        [match] = said.readings
        (excepted if _excepts(match) else wanted).update(_days_in(match["days"]))
    days = (wanted or _EVERY_DAY) - excepted if excepted else wanted
    return ParsedWeekdays(tuple(sorted(days)), words.rest)


def _excepts(match: PatternMatch) -> bool:
    """A plain "but" does so in "weekdays but Friday", and not in "not Monday but Tuesday"."""
    if match["excepted"] != "but":
        return bool(match["excepted"])
    return re.search(rf"(?:{'|'.join(_GROUPS)}) $", match.string[: match.start()]) is not None


def _days_in(listed: str) -> set[int]:
    days = {day for name, group in _GROUPS.items() if re.search(name, listed) for day in group}
    for first, last in re.findall(rf"\b({_LAST_DAY})(?:{_THROUGH}({_LAST_DAY}))?", listed):
        start = weekday_of(first)
        length = (weekday_of(last or first) - start) % 7 + 1
        days |= {(start + step) % 7 for step in range(length)}
    return days
