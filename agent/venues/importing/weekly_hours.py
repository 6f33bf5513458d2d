"""Parses hours such as `Tue-Sun 5pm-10pm` or `Wed-Sat 6-11pm` into OpenStreetMap's syntax."""

import re
from itertools import groupby

from agent.language.weekdays import WEEKDAY_NAMES, parse_weekdays

_DAY_CODES = ("Mo", "Tu", "We", "Th", "Fr", "Sa", "Su")
_CODE = re.compile(rf"\b(?:{'|'.join(_DAY_CODES)})\b", re.I)
_SHORT_DAY = re.compile(r"\b(mon|wed|sat|sun)s?\b\.?", re.I)
_CLOCK = r"(?:\d\d?(?:[:.h]\d\d)?(?: ?[ap]\.?m?\b\.?)?|noon|midday|midnight)"
_HOURS = re.compile(rf"(?<!\d)({_CLOCK})(?: ?- ?| (?:to|until|till?) )({_CLOCK})|\b(closed|off)\b")
_FILLER = re.compile(r"\b(?:open|from|on|and|lunch|dinner|brunch|breakfast|service)\b|[,;:&/|().]")
_HALF_A_DAY, _A_DAY = 12 * 60, 24 * 60


def parse_weekly_hours(text: str) -> str | None:
    """`None` unless every word is parsed. A time that could be am or pm raises `ValueError`.

    Days come before their hours, or after them throughout. Hours for one day add up, unless they
    overlap, when the later ones stand: `Daily 5-10pm, Fri 5-11pm`.
    """
    text = _SHORT_DAY.sub(_in_full, _CODE.sub(_in_full, text.lower()))
    found, between = list(_HOURS.finditer(text)), _HOURS.split(text)[:: _HOURS.groups + 1]
    days = [_days(each) for each in between]
    if None in days or not found:
        return None
    # "Tue-Sun 5-10pm, closed Mon" puts only its closed days after their word.
    if found[-1][3] and days[-1] and not days[-2]:
        days[-2:] = days[-1], ()
    if days[0] and days[-1]:
        return None
    week: dict[int, list[tuple[int, int]]] = {}
    meant = tuple(range(7))
    for hours, named in zip(found, days[1:] if days[-1] else days, strict=False):
        if days[-1] and not named:
            return None
        meant = named or meant
        for day in meant:
            week[day] = [] if hours[3] else _with(week.get(day, []), _service(hours[1], hours[2]))
    return _in_map_syntax(week) or None


def _in_full(day: re.Match[str]) -> str:
    return next(each for each in WEEKDAY_NAMES if each.startswith(day[0][:2]))


def _days(words: str) -> tuple[int, ...] | None:
    days, rest = parse_weekdays(words.replace("\n", ", "))
    return None if _FILLER.sub("", rest).strip(" -") else days


def _with(services: list[tuple[int, int]], new: tuple[int, int]) -> list[tuple[int, int]]:
    return sorted([new, *(each for each in services if each[1] <= new[0] or new[1] <= each[0])])


def _service(opens: str, closes: str) -> tuple[int, int]:
    """In minutes from midnight. The shortest reading is the one meant: `6-11pm`, `11-2pm`."""
    firsts, lasts = _readings(opens), _readings(closes)
    if len(firsts) > 1 and len(lasts) > 1:
        if not (":" in opens + closes and int(re.split(r"\D", opens)[0]) >= 10):
            raise ValueError(
                f"times with am or pm, or from 00:00 to 24:00, unlike {opens}-{closes}"
            )
        firsts = [min(firsts, key=lambda at: abs(at - _HALF_A_DAY))]
    length, first = min(((last - at) % _A_DAY or _A_DAY, at) for at in firsts for last in lasts)
    return first, first + length


def _readings(clock: str) -> list[int]:
    if not clock[0].isdigit():
        return [0 if clock == "midnight" else _HALF_A_DAY]
    hour, minute = (*map(int, re.findall(r"\d+", clock)), 0)[:2]
    half = next((each for each in "ap" if each in clock), None)
    if minute > 59 or hour > (12 if half else 24):
        raise ValueError(f"times that a clock shows, unlike {clock}")
    if not half and (hour > 12 or clock[0] == "0"):
        return [hour % 24 * 60 + minute]
    morning = hour % 12 * 60 + minute
    return [morning + _HALF_A_DAY * (each == "p") for each in half or "ap"]


def _in_map_syntax(week: dict[int, list[tuple[int, int]]]) -> str:
    rules = []
    for services, run in groupby(range(7), key=week.get):
        first, *rest = (_DAY_CODES[day] for day in run)
        times = ",".join(f"{_clock(opens)}-{_clock(closes)}" for opens, closes in services or ())
        rules += [f"{'-'.join([first, *rest[-1:]])} {times}"] if times else []
    return "; ".join(rules)


def _clock(minutes: int) -> str:
    hour, minute = divmod(minutes if minutes == _A_DAY else minutes % _A_DAY, 60)
    return f"{hour:02}:{minute:02}"
