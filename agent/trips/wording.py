"""What the bot says about trips."""

from collections.abc import Sequence
from datetime import date
from string import capwords

from agent.chat.replies import Button, Line, Reply, bold, dotted, line, reply, say_button
from agent.domain.cities import City
from agent.domain.lists import DiningList
from agent.language import formatting
from agent.text import counted, shorten

NAME_CHARACTERS = 60

WHICH_CITY = reply(
    "Where are you going, and when? Say it like this: “New York, January 22 to 24”.",
    wants_words=True,
)
NO_SUCH_TRIP = "You have no such trip. /trip shows those that you have."
WHICH_TRIP = "Which trip? Say it with the city. /trip shows them all."


def subject_of(dining_list: DiningList) -> str:
    """Of a message after which "it" and "cheaper" are about this list."""
    return f"trip:{dining_list.id}"


def days(first: date, last: date) -> str:
    return " to ".join(map(formatting.short_day, dict.fromkeys([first, last])))


def which_dates(city: str) -> Reply:
    return reply(f"When are you in {city}? Say the days, such as “Jan 22-24”.", wants_words=True)


def which_namesake(cities: Sequence[City]) -> Reply:
    return reply("Which one?", buttons=[[say_button(each.name, each.name)] for each in cities])


def unknown_city(typed: str) -> str:
    name = shorten(typed, NAME_CHARACTERS)
    return f"I don't know a city called “{name}”. Try the nearest large one, with its country."


def is_home(city: str) -> str:
    return f"{city} is this list's own city, so it needs no trip."


def unread_dates(typed: str) -> str:
    return f"I couldn't read “{shorten(typed, NAME_CHARACTERS)}” as dates. Try “Jan 22-24”."


def already_over(first: date, last: date) -> str:
    return f"{days(first, last)} has already passed."


def too_long(most_days: int) -> str:
    return f"A trip lasts {most_days} days at most. For longer, say “new list for” and the city."


def too_many(most: int) -> str:
    return f"I keep {most} trips at most. To drop an old one, say “cancel the … trip”."


def plan(city: str, first: date, last: date) -> str:
    return f"Scout {city} for a trip, {days(first, last)}"


def planned(trip: DiningList, home: DiningList, *, is_new: bool) -> Reply:
    return reply(
        _heading(trip),
        f"Its places are kept apart, and this chat stays on {home.name}." if is_new else None,
        f"On those days, “near me” and “tonight” mean {trip.city}. Until then, say “in "
        f"{trip.city}” or “for the trip”."
        if not trip.is_under_way
        else f"“Near me” and “tonight” now mean {trip.city}.",
        buttons=[] if is_new else [_buttons(trip)],
    )


def trips(counts: Sequence[tuple[DiningList, int]]) -> Reply:
    lines = (_heading(trip, count) for trip, count in counts)
    return reply(*lines, buttons=[_buttons(trip) for trip, _ in counts])


def back_home(home: DiningList) -> Reply:
    away = next((each for each in home.trips if each.is_under_way), None)
    return reply(
        line("You're on ", bold(home.name), f", in {home.city}. /trip has your trips."),
        f"While you're in {away.city}, say “in {home.city}” to search at home." if away else None,
    )


def confirm_cancelling(trip: DiningList, count: int) -> Reply:
    return reply(
        line("Delete the ", bold(trip.name), "?"),
        f"Its {counted(count, 'place')}, its visits and its reminders go too, for good.",
        "I can't cancel a table for you: tell any restaurant that you booked.",
        grave=True,
        verbs=("delete", "cancel", "remove"),
    )


def cancelled(name: str) -> Reply:
    return reply(f"Deleted the {name}.")


def find_more(trip: DiningList) -> str:
    return f"/discover for the {trip.city} trip"


def _heading(trip: DiningList, count: int | None = None) -> Line | None:
    assert trip.stay
    staying = trip.stay.near and f"staying in {capwords(trip.stay.near)}"
    size = None if count is None else counted(count, "place")
    return dotted(bold(trip.name), days(trip.stay.first_day, trip.stay.last_day), staying, size)


def _buttons(trip: DiningList) -> list[Button]:
    city = shorten(trip.city, 20)
    return [
        say_button(f"{city} list", f"/list for the {trip.city} trip"),
        say_button(f"Scout {city}", find_more(trip)),
    ]
