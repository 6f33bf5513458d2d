"""What the bot says about a list's settings."""

from datetime import time

from agent.catalogue.geocoding import Located
from agent.chat.replies import Line, Reply, bold, italic, line, reply, say_button
from agent.domain.cities import city_named
from agent.domain.hours import clock_in_words
from agent.domain.lists import DiningList, WeeklyScout
from agent.domain.restaurants import MAP_CREDIT
from agent.language.weekdays import WEEKDAY_NAMES
from agent.sharing.settings.changes import ChangeSettings
from agent.text import listed, shorten

_EXAMPLES = (
    "“set city to Chicago”, “time zone Europe/Lisbon”, “home address is 12 Elm St”, "
    "“minimum rank 3.5”, “we love Korean”, “no tasting menus”, “weekly scout Friday 9am”, "
    "“usual party 2”, “usual days Thursday and Friday” or “usual times 7 to 8”"
)
HOW_TO_CHANGE = reply(
    "I couldn't tell which setting that is, so nothing changed.", f"Say {_EXAMPLES}."
)


def overview(dining_list: DiningList, *, may_change: bool) -> Reply:
    shown = (_line(*each) for each in _described(dining_list).values() if each[1])
    return reply(
        *shown,
        line(bold("Sheet: "), "linked") if dining_list.sheet_id else None,
        "",
        f"To change one, say {_EXAMPLES}." if may_change else "The list's owners can change these.",
        buttons=[[say_button("Members", "/members"), say_button("Lists", "/lists")]],
    )


def read_back(request: ChangeSettings, dining_list: DiningList) -> str:
    described = _described(dining_list) | {
        "likes": ("Likes", listed(each.title() for each in request.likes)),
        "dislikes": ("Avoids", listed(each.title() for each in request.dislikes)),
        "forget": ("Forget", listed(each.title() for each in request.forget)),
    }
    changes = (described[field] for field in request.given)
    return "; ".join(f"{name}: {shorten(value or 'not set', 200)}" for name, value in changes)


def changed(request: ChangeSettings, dining_list: DiningList, home: Located | None) -> Reply:
    described = _described(dining_list) | {
        "forget": ("Forgotten", shorten(listed(request.forget), 200))
    }
    tastes = [*request.likes, *request.dislikes]
    lines: list[Line | None] = []
    for field in request.given:
        lines += [_line(*described[field]), *_consequences(field, dining_list, home)]
    regret = (
        say_button("Forget that", f"/settings forget {tastes[0]}") if len(tastes) == 1 else None
    )
    return reply(
        "Noted, for the order of future finds." if tastes else None, *lines, buttons=[[regret]]
    )


def _consequences(setting: str, dining_list: DiningList, home: Located | None) -> list[Line | None]:
    preferences = dining_list.preferences
    if setting == "city":
        known = city_named(dining_list.city).timezone
        hint = "" if known else " I don't know that city's; if it differs, say “time zone …”."
        return [line(f"Time zone: {dining_list.timezone}.{hint}")]
    if setting == "weekly_scout" and preferences.weekly_scout:
        return [
            line("I'll send up to five new places to this chat, and stay quiet if there are none.")
        ]
    if setting == "home" and home:
        return [line(f"On the map: {home.label} ", italic(MAP_CREDIT))]
    if setting == "home" and preferences.home_address:
        return [line("I couldn't place it on a map, so share your location for “near me”.")]
    return []


def _described(dining_list: DiningList) -> dict[str, tuple[str, str | None]]:
    chosen = dining_list.preferences
    times = (clock_in_words(time.fromisoformat(each)) for each in chosen.usual_times)
    return {
        "list_name": ("List", dining_list.name),
        "city": ("City", dining_list.city),
        "timezone": ("Time zone", dining_list.timezone),
        "home": ("Home address", chosen.home_address),
        "min_rank": ("Minimum rank", f"{chosen.minimum_rank:.1f}"),
        "likes": ("Likes", listed(chosen.likes)),
        "dislikes": ("Avoids", listed(chosen.dislikes)),
        "weekly_scout": ("Weekly scout", _weekly(chosen.weekly_scout)),
        "usual_party": ("Usual party", str(chosen.usual_party or "")),
        "usual_days": (
            "Usual days",
            listed(WEEKDAY_NAMES[day].title() for day in chosen.usual_weekdays),
        ),
        "usual_times": ("Usual times", " to ".join(times)),
    }


def _weekly(scout: WeeklyScout | None) -> str:
    if scout is None:
        return "off"
    at = clock_in_words(time(scout.hour, scout.minute))
    return f"{WEEKDAY_NAMES[scout.weekday].title()}s at {at}"


def _line(name: str, value: str | None) -> Line | None:
    return line(bold(f"{name}: "), value or "not set")
