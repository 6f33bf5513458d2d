"""The request to change a list's settings, and applying it. An unclear value is refused."""

import re
from collections.abc import Sequence
from datetime import datetime, time
from zoneinfo import available_timezones

from agent.domain.cities import city_meant, well_known_city
from agent.domain.hours import clock_in_words
from agent.domain.lists import DEFAULT_MINIMUM_RANK, DiningList, Preferences, WeeklyScout
from agent.errors import Refusal
from agent.language.days import NIGHT_ENDS_HOUR
from agent.language.times import parse_time
from agent.language.weekdays import parse_weekdays
from agent.language.when import parse_when
from agent.text import fold, shorten
from agent.understanding.requests import Request, RulesOnly

MOST_TASTES = 30
TASTE_CHARACTERS = 40
LARGEST_USUAL_PARTY = 20
SCOUT_HOURS = {"morning": 9, "afternoon": 15, "evening": 18, "night": 20}
"""When the scout runs if no time is given; in the morning, unless the words say otherwise."""

_OFF = re.compile(r"(?i)off|none|nothing|never|clear|reset|stop|pause|cancel|disable|no more|any")


class ChangeSettings(Request):
    """City, tastes, the weekly scout.

    Lasting ones only. "off" clears; all empty shows them.
    """

    examples = (
        "we love Korean",
        "weekly scout Friday 9am",
        "set city to Chicago",
        "we don't like tasting menus",
        "show my settings",
    )
    likes: tuple[str, ...] = ()
    dislikes: tuple[str, ...] = ()
    forget: tuple[str, ...] = ()
    usual_party: str | None = None
    usual_days: str | None = None
    usual_times: str | None = None
    weekly_scout: str | None = None
    home: str | None = None
    city: str | None = None
    timezone: RulesOnly[str | None] = None
    min_rank: RulesOnly[str | None] = None
    list_name: str | None = None
    unclear: RulesOnly[bool] = False
    """Words followed /settings, and named no setting."""

    @property
    def given(self) -> list[str]:
        """The names of the fields that hold something."""
        return [name for name, value in self if value]


def apply_settings(request: ChangeSettings, dining_list: DiningList, chat_id: int) -> DiningList:
    """The list as it would be. A weekly scout reports to the chat that asked for it."""
    own: dict[str, object] = {}
    preferences = _tastes(request, dining_list.preferences)
    for field, given in request:
        if not isinstance(given, str):
            continue
        if not (value := given.strip("\"'“” ")):
            raise Refusal("That's empty, so nothing changed.")
        if field == "list_name":
            own["name"] = shorten(value, 60)
        elif field == "city":
            city = city_meant(shorten(value, 60))
            own |= {"city": city.name, "timezone": city.timezone or dining_list.timezone}
        elif field == "timezone":
            own["timezone"] = _zone(value)
        else:
            preferences |= _preference(field, value, dining_list.local_now(), chat_id)
    own["preferences"] = dining_list.preferences.model_copy(update=preferences)
    return dining_list.model_copy(update=own)


def _preference(field: str, value: str, at: datetime, chat_id: int) -> dict[str, object]:
    off = bool(_OFF.fullmatch(value))
    match field:
        case "home":
            return {"home_address": None if off else shorten(value, 200), "home": None}
        case "min_rank":
            return {"minimum_rank": DEFAULT_MINIMUM_RANK if off else _rank(value)}
        case "weekly_scout":
            return {"weekly_scout": None if off else _weekly(value, chat_id)}
        case "usual_party":
            return {"usual_party": None if off else _party(value, at)}
        case "usual_days":
            return {"usual_weekdays": () if off else _weekdays(value)}
        case _:
            return {"usual_times": () if off else _times(value)}


def _tastes(request: ChangeSettings, before: Preferences) -> dict[str, object]:
    held = set(map(_key, (*before.likes, *before.dislikes)))
    if unknown := [each for each in request.forget if _key(each) not in held]:
        taste = shorten(unknown[0], TASTE_CHARACTERS)
        raise Refusal(f"I have no preference about “{taste}”. /settings shows those that I do.")
    named = set(map(_key, (*request.likes, *request.dislikes, *request.forget)))

    def updated(old: Sequence[str], new: Sequence[str]) -> tuple[str, ...]:
        added = {_key(each): shorten(each, TASTE_CHARACTERS) for each in new if each.strip()}
        return (*(each for each in old if _key(each) not in named), *added.values())

    likes = updated(before.likes, request.likes)
    dislikes = updated(before.dislikes, request.dislikes)
    if len(likes + dislikes) > MOST_TASTES:
        raise Refusal(f"I keep {MOST_TASTES} preferences at most. Drop one: /settings forget …")
    return {"likes": likes, "dislikes": dislikes}


def _key(taste: str) -> str:
    return fold(shorten(taste, TASTE_CHARACTERS))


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
    if (city := well_known_city(value)) and city.timezone:
        return city.timezone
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
    if days := parse_weekdays(value).days:
        return days
    raise Refusal("Name the days, as in “Thursday and Friday”.")


def _times(value: str) -> tuple[str, ...]:
    times = sorted(parse_time(value))
    if len(times) == 2 and times[1].hour - times[0].hour == 12:
        del times[0]  # The two readings of one hour, and no range.
    if not 0 < len(times) <= 2:
        raise Refusal("Give a time or a range, as in “7pm” or “7 to 8:30”.")
    return tuple(f"{each:%H:%M}" for each in times)


def _weekly(value: str, chat_id: int) -> WeeklyScout:
    how = "Give one day and a time, as in “weekly scout Friday 9am”, or say “weekly scout off”."
    if re.search(r"(?i)\b(?:other|second|month\w*|fortnight\w*)\b", value):
        raise Refusal(f"The scout runs every week. {how}")
    days, rest = parse_weekdays(value)
    if len(days) != 1:
        raise Refusal(how)
    part = next((each for each in SCOUT_HOURS if each in fold(value)), "morning")
    times = parse_time(value, at_mealtimes=False)
    if len(times) > 1:
        either = " or ".join(map(clock_in_words, sorted(times)))
        raise Refusal(f"Is that {either}? Say it again with one or the other.")
    at = times[0] if times else time(SCOUT_HOURS[part])
    # "Friday night at 1" is on Saturday.
    if (part == "night" and at.hour < NIGHT_ENDS_HOUR) or (not times and re.search(r"\d", rest)):
        raise Refusal(how)
    return WeeklyScout(weekday=days[0], hour=at.hour, minute=at.minute, chat_id=chat_id)
