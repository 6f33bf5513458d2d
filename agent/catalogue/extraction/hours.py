"""Parses printed opening hours into OpenStreetMap's syntax."""

import re
from collections.abc import Iterable, Mapping, Sequence

from opening_hours import validate

DAYS = ("Mo", "Tu", "We", "Th", "Fr", "Sa", "Su")

_DAY = r"\b(?:mon|tue|tues|wed|wednes|thu|thur|thurs|fri|sat|satur|sun)(?:days?)?\b\.?"
_TO = r"\s*(?:[-–—]|to|through|until)\s*"
_TIME = r"(?:\d{1,2}(?:[:.][0-5]\d)?(?:\s*[ap]\.?m\b\.?)?|noon|midnight)"
_TOKEN = re.compile(
    rf"(?P<first>{_DAY})(?:{_TO}(?P<last>{_DAY}))?|(?P<daily>daily|nightly|every day)"
    rf"|(?P<opens>{_TIME}){_TO}(?P<closes>{_TIME})|(?P<closed>closed)|(?P<all_day>24 hours)",
    re.IGNORECASE,
)
_FILLER = re.compile(r"\b(?:and|from|on|open|hours|lunch|dinner|brunch)\b|\W", re.IGNORECASE)
_MEAL = re.compile("lunch|dinner|brunch")
_CLOCK = re.compile(r"(\d+)(?:[:.](\d\d))?\s*([ap])?")
_NAMED_TIMES = {"noon": "12pm", "midnight": "12am"}
_CLOSED = "off"


def is_hours(text: str) -> bool:
    """Whether a line holds days or times and nothing else, so no happy hour is taken for them."""
    if len(text) > 300:
        return False
    rest, tokens = _TOKEN.subn("", text)
    return tokens > 0 and not _FILLER.sub("", rest)


def hours_from(lines: Sequence[str]) -> str | None:
    """The week that these lines describe. A day or meal left out is unknown, not closed."""
    week: dict[int, list[str]] = {}
    for days, times in _groups(lines):
        if None in times:
            return None
        for day in days:
            week.setdefault(day, []).extend(filter(None, times))
    if all(set(times) <= {_CLOSED} for times in week.values()):
        return None
    rules: dict[str, list[str]] = {}
    for day, name in enumerate(DAYS):
        open_at = sorted(set(week.get(day, ())) - {_CLOSED})
        rule = ",".join(open_at) or (_CLOSED if week.get(day) else "unknown")
        rules.setdefault(rule, []).append(name)
    hours = _written(rules, one_meal=len(set(_MEAL.findall(" ".join(lines).lower()))) == 1)
    return hours if validate(hours) else None


def _written(rules: Mapping[str, Sequence[str]], *, one_meal: bool) -> str:
    """After `;` a rule replaces the whole day, small hours included; after `,` it adds to it."""
    written = {rule: f"{','.join(days)} {rule}" for rule, days in rules.items()}
    unknown = written.pop("unknown", None)
    other_days = ["24/7 unknown" if one_meal else unknown, written.pop(_CLOSED, None)]
    overnight = any(span[6:] < span[:5] for rule in written for span in rule.split(","))
    joint = ", " if one_meal or overnight else "; "
    return joint.join(filter(None, ["; ".join(filter(None, other_days)), *written.values()]))


def _groups(lines: Iterable[str]) -> list[tuple[list[int], list[str | None]]]:
    """Days with their times. A table puts the days first; a sentence may put either first."""
    groups: list[tuple[list[int], list[str | None]]] = []
    for clause in (clause for line in lines for clause in re.split(r";|(?=[Cc]losed \w)", line)):
        tokens = list(_TOKEN.finditer(clause))
        times_first = any(map(_days, tokens)) and not _days(tokens[0])
        # In a table a day whose times were lost must not borrow the next day's.
        if times_first or any(map(_days, tokens)):
            groups.append(([], []))
        for token in tokens:
            days = _days(token)
            leads = bool(days) != times_first
            if not groups or (leads and groups[-1][0 if times_first else 1]):
                groups.append(([], []))
            if days:
                groups[-1][0].extend(days)
            else:
                groups[-1][1].append(_CLOSED if token["closed"] else _span(token))
    return groups


def _days(token: re.Match[str]) -> list[int]:
    if token["daily"]:
        return list(range(7))
    if not token["first"]:
        return []
    first = DAYS.index(token["first"][:2].title())
    last = DAYS.index((token["last"] or token["first"])[:2].title())
    return [(first + step) % 7 for step in range((last - first) % 7 + 1)]


def _span(token: re.Match[str]) -> str | None:
    """`5-10pm` as `17:00-22:00`; `None` where nothing tells morning from evening."""
    if token["all_day"]:
        return "00:00-24:00"
    (opens, opens_half), (closes, closes_half) = _clock(token["opens"]), _clock(token["closes"])
    if not closes_half:
        if opens_half or (max(opens, closes) < 13 * 60 and not token["opens"].startswith("0")):
            return None
    else:
        closes = _in_half(closes, closes_half)
        readings = [_in_half(opens, half) for half in opens_half or "ap"]
        opens = min(readings, key=lambda start: (closes - start - 1) % (24 * 60))
    return "-".join(f"{time // 60:02}:{time % 60:02}" for time in (opens, closes or 24 * 60))


def _clock(text: str) -> tuple[int, str]:
    hour, minute, half = _CLOCK.findall(_NAMED_TIMES.get(text.lower(), text.lower()))[0]
    return int(hour) * 60 + int(minute or 0), half


def _in_half(minutes: int, half: str) -> int:
    return minutes % (12 * 60) + (12 * 60 if half == "p" else 0)
