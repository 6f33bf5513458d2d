"""Reads a change of settings from words, and makes it. A value that is not clear is refused."""

import re
from dataclasses import dataclass
from datetime import datetime
from typing import Literal
from zoneinfo import available_timezones

from agent.discovery.cities import city_named
from agent.discovery.cuisines import names_a_cuisine
from agent.errors import Refusal
from agent.language.when import parse_when
from agent.lists.entries import DEFAULT_MINIMUM_RANK, DiningList, WeeklyScout
from agent.patterns import regex
from agent.text import fold, shorten

MOST_TASTES = 30
LARGEST_USUAL_PARTY = 20
SCOUT_HOUR = 9
PARTS_OF_A_DAY = {"morning": SCOUT_HOUR, "noon": 12, "afternoon": 15, "evening": 18, "night": 20}
WEEKDAYS = ("monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday")

Setting = Literal[
    "name", "city", "timezone", "home", "rank", "weekly", "party", "days", "times", "like",
    "dislike", "forget",
]  # fmt: skip

THE_WEEKLY_SCOUT = (
    r"(?:(?:the|my|our|these|those) )?"
    r"weekly (?:scout|thing|messages?|digests?|updates?|finds|picks|roundup)"
)
_NAMES: dict[Setting, str] = {
    "name": r"list(?:'s)? name",
    "city": r"city",
    "timezone": r"time ?zone|tz",
    "home": r"home(?: address)?",
    "rank": r"min(?:imum)? (?:rank|score|rating|priority)",
    "weekly": r"weekly(?: scout)?|scout",
    "party": r"(?:usual|default) party(?: size)?",
    "days": r"usual (?:days?|nights?)",
    "times": r"usual times?",
}
_COMMAND_NAMES: dict[Setting, str] = {
    **_NAMES,
    "name": r"(?:list )?name",
    "city": r"city|location",
    "home": r"home(?: address)?|address",
    "party": r"(?:usual )?party(?: size)?",
    "like": r"likes?|love",
    "dislike": r"dislikes?|avoid|no",
    "forget": r"forget",
}
_OFF = regex(r"(?i)off|none|nothing|never|clear|reset|stop|pause|cancel|disable|no more|any")
_WE = r"(?:we|i)(?: really| both| all)?"
_TASTE = r"(?!(?:it|that|this|these|those|the|to|them|you|any)\b)([^\d\s]+(?: [^\d\s]+){0,2})"
_A_DAY = rf"(?:{'|'.join(WEEKDAYS)})"
_PLEASE = r"(?:(?:can|could|would|will) (?:you|u) )?(?:please |pls )?"
_SENTENCES: list[tuple[Setting, str]] = [
    ("name", r"rename (?:this |the |our |my )?list (?:to |as )?(.+)"),
    ("home", rf"{_WE} live at (.+)"),
    (
        "weekly",
        rf"{_PLEASE}(?:turn |switch )?(off|on|stop|pause|cancel|disable|no more)(?: sending)?"
        rf"(?: me| us)? {THE_WEEKLY_SCOUT}(?: for now| please| pls)*\??",
    ),
    ("weekly", rf"{_PLEASE}(?:turn|switch) {THE_WEEKLY_SCOUT} (off|on)(?: for now| please)*\??"),
    ("weekly", rf"{_PLEASE}(?:move|change|switch|set) {THE_WEEKLY_SCOUT} (?:to|for) (.+)"),
    (
        "weekly",
        rf"{_PLEASE}(?:send|find|show|give|look for)(?: me| us)?(?: some| the)? new "
        r"(?:restaurants|places|spots|finds|openings) "
        rf"((?:(?:every|each) (?:other )?(?:week|day|{_A_DAY})|weekly|once a week"
        rf"|(?:on )?{_A_DAY}s)\b.*)",
    ),
    (
        "dislike",
        rf"{_WE} (?:hate|dislike|avoid|(?:don['’]?t|do not|never) (?:like|eat|do)) {_TASTE}",
    ),
    ("like", rf"{_WE} (?:love|like|prefer|adore) {_TASTE}"),
]


@dataclass(frozen=True)
class Wish:
    setting: Setting
    value: str


def read_wish(text: str, *, commanded: bool) -> Wish | None:
    """After /settings, a setting's bare name is enough; plain words must read as a change."""
    text = " ".join(text.split()).rstrip(".!")
    for setting, name in (_COMMAND_NAMES if commanded else _NAMES).items():
        verb, mine = r"(?P<verb>(?:set|change|make|update|turn) )?", r"(?:my |our |the )?"
        pattern = rf"(?i){verb}{mine}(?:{name})(?P<to>(?: (?:to|is|are))|\s*[:=])? (?P<value>.+)"
        said = re.fullmatch(pattern, text)
        is_common_word = setting in ("city", "home")
        if said and (commanded or not is_common_word or said["verb"] or said["to"]):
            return Wish(setting, said["value"])
    for setting, pattern in _SENTENCES:
        if said := re.fullmatch(f"(?i){pattern}", text):
            return Wish(setting, said[1])
    refused = re.fullmatch(r"(?i)no (?:more )?(\S+(?: \S+)?)", text)
    if refused and (names_a_cuisine(refused[1]) or "tasting menu" in fold(refused[1])):
        return Wish("dislike", refused[1])
    return None


def granted(wish: Wish, dining_list: DiningList, chat_id: int) -> DiningList:
    """The list with the wish applied. A weekly scout reports to the chat that asked for it."""
    value = wish.value.strip("\"'“” ")
    if not value:
        raise Refusal("That's empty, so nothing changed.")
    match wish.setting:
        case "name":
            return dining_list.model_copy(update={"name": shorten(value, 60)})
        case "city":
            city = city_named(shorten(value, 60))
            zone = city.timezone or dining_list.timezone
            return dining_list.model_copy(update={"city": city.name, "timezone": zone})
        case "timezone":
            return dining_list.model_copy(update={"timezone": _zone(value)})
        case "like" | "dislike" | "forget":
            changes = _tastes(wish.setting, shorten(value, 40), dining_list)
        case _:
            changes = _preference(wish.setting, value, dining_list.local_now(), chat_id)
    preferences = dining_list.preferences.model_copy(update=changes)
    return dining_list.model_copy(update={"preferences": preferences})


def _preference(setting: Setting, value: str, at: datetime, chat_id: int) -> dict[str, object]:
    off = bool(_OFF.fullmatch(value))
    match setting:
        case "home":
            return {"home_address": None if off else shorten(value, 200), "home": None}
        case "rank":
            return {"minimum_rank": DEFAULT_MINIMUM_RANK if off else _rank(value)}
        case "weekly":
            return {"weekly_scout": None if off else _weekly(value, chat_id)}
        case "party":
            return {"usual_party": None if off else _party(value, at)}
        case "days":
            return {"usual_weekdays": () if off else _weekdays(value)}
        case _:
            return {"usual_times": () if off else _times(value, at)}


def _tastes(setting: Setting, taste: str, dining_list: DiningList) -> dict[str, object]:
    before = dining_list.preferences
    likes, dislikes = (
        [each for each in tastes if fold(each) != fold(taste)]
        for tastes in (before.likes, before.dislikes)
    )
    if setting != "forget":
        (likes if setting == "like" else dislikes).append(taste)
    elif len(likes + dislikes) == len(before.likes + before.dislikes):
        raise Refusal(f"I have no preference about “{taste}”. /settings shows those that I do.")
    if len(likes + dislikes) > MOST_TASTES:
        raise Refusal(f"I keep {MOST_TASTES} preferences at most. Drop one: /settings forget …")
    return {"likes": tuple(likes), "dislikes": tuple(dislikes)}


def _zone(value: str) -> str:
    wanted = fold(value).removesuffix(" time")
    zones = sorted(available_timezones())
    for matches in (
        [zone for zone in zones if fold(zone) == wanted],
        [zone for zone in zones if fold(zone.rpartition("/")[2]) == wanted],
    ):
        # "EST" is a zone too, but one without daylight saving, which nobody means by it.
        if found := [zone for zone in matches if "/" in zone or zone == "UTC"]:
            return found[0]
    if zone := city_named(value).timezone:
        return zone
    raise Refusal(f"I don't know the time zone “{shorten(value, 40)}”. Try one like Europe/Lisbon.")


def _rank(value: str) -> float:
    if re.fullmatch(r"[1-5](?:[.,]\d+)?", value) and (rank := float(value.replace(",", "."))) <= 5:
        return rank
    raise Refusal("The minimum rank is a number from 1 to 5, such as 3.5.")


def _party(value: str, at: datetime) -> int:
    parties = parse_when(value, at, asked="party").parties
    if len(parties) == 1 and 0 < parties[0] <= LARGEST_USUAL_PARTY:
        return parties[0]
    raise Refusal(f"The usual party is a number from 1 to {LARGEST_USUAL_PARTY}.")


def _weekdays(value: str) -> tuple[int, ...]:
    words = fold(value).replace("weekends", "weekend").replace("weekend", "sat sun").split()
    days: list[int] = []
    for previous, word in zip(["", *words], words, strict=False):
        stem = word.removesuffix("s")
        for day in (
            n for n, name in enumerate(WEEKDAYS) if len(stem) > 2 and name.startswith(stem)
        ):
            through = days and previous in ("to", "through")
            span = (day - days[-1]) % 7 if through else 1
            days += [(day - back) % 7 for back in reversed(range(span))]
    if not days:
        raise Refusal("Name the days, as in “Thursday and Friday”.")
    return tuple(sorted(set(days)))


def _times(value: str, at: datetime) -> tuple[str, ...]:
    ends = re.split(r"\s*(?:-|–|\bto\b|\band\b|\buntil\b)\s*", value.removeprefix("between "))
    readings = [parse_when(end, at, asked="time").times for end in ends]
    if len(ends) > 2 or not all(readings):
        raise Refusal("Give a time or a range, as in “7pm” or “7 to 8:30”.")
    return tuple(sorted(f"{times[0]:%H:%M}" for times in readings))


def _weekly(value: str, chat_id: int) -> WeeklyScout:
    how = "Give one day and a time, as in “weekly scout Friday 9am”, or say “weekly scout off”."
    try:
        [weekday] = _weekdays(value)
    except (Refusal, ValueError):
        raise Refusal(how) from None
    if re.search(r"(?i)\b(?:other|second|month\w*|fortnight\w*)\b", value):
        raise Refusal(f"The scout runs every week. {how}")
    part = next((PARTS_OF_A_DAY[w] for w in _singulars(value) if w in PARTS_OF_A_DAY), None)
    clock = re.search(r"(?i)(\d{1,2})(?:[:.](\d\d))?\s*(?:([ap])\.?m)?", value)
    if clock is None:
        return WeeklyScout(weekday=weekday, hour=part or SCOUT_HOUR, chat_id=chat_id)
    hour, minute, half = int(clock[1]), int(clock[2] or 0), (clock[3] or "").lower()
    if part and not half and hour <= 12:
        half = _half_of_the_day(hour, part)
    if not half and (part or not clock[2]) and hour <= 12:
        said = clock[0].strip()
        raise Refusal(f"Is that {said}am or {said}pm? Say it again with one or the other.")
    if minute > 59 or hour > (12 if half else 23):
        raise Refusal(how)
    hour = hour % 12 + (12 if half == "p" else 0) if half else hour
    return WeeklyScout(weekday=weekday, hour=hour, minute=minute, chat_id=chat_id)


def _half_of_the_day(hour: int, part: int) -> str:
    """Neither for "Friday night at 1", which is on Saturday."""
    readings = {"a": hour % 12, "p": hour % 12 + 12}
    return next((half for half, at in readings.items() if abs(at - part) <= 4), "")


def _singulars(value: str) -> list[str]:
    return [word.removesuffix("s") for word in fold(value).split()]
