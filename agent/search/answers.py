"""How the answers about one place read. Each fact comes with who said it, and when."""

from collections.abc import Sequence
from datetime import date

from agent.chat.replies import Line, Reply, button, dotted, line, link, reply, say_button
from agent.search.asking.questions import Topic
from agent.search.geocoding import MAP_CREDIT, MAP_SOURCE
from agent.search.hours import (
    Openness,
    day_in_words,
    is_a_holiday_for,
    openness_between,
    week_in_words,
)
from agent.search.places import Passage, Place, Source
from agent.search.reasons import sentence_about
from agent.search.traits import evidence_for, mention_of
from agent.search.vocabulary import NEEDS
from agent.search.wish import Search, When, Wish
from agent.search.wording import (
    ABOUT,
    diet_warning,
    journey,
    name_and_kind,
    place_buttons,
    quoted,
    whose,
)
from agent.text import listed, shorten

MOST_QUOTES = 3
MOST_CHOICES = 5
FACT_CHARACTERS = 300

WHICH_PLACE = reply("Which place do you mean? Give me its name.")
_LABELS = {
    "address": "Address",
    "hours": "Hours",
    "phone": "Phone",
    "price": "Price",
    "website": "Website",
}


def about(place: Place, today: date) -> Reply:
    first_words: dict[str, Passage] = {place.quote.source.name: place.quote} if place.quote else {}
    for sentence in (each for each in place.sentences() if not each.label):
        first_words.setdefault(sentence.source.name, sentence)
    return reply(
        *name_and_kind(place),
        "Reported closed for good." if place.closed else None,
        *(_dated(each) for each in list(first_words.values())[:MOST_QUOTES]),
        *(_fact(place, field, today) for field in ("address", "hours", "phone", "website")),
        None if first_words else "No source that I've read describes it.",
        whose(place),
        buttons=[place_buttons(place, details=place.ref.kind != "venue")],
    )


def from_its_sources(place: Place, wish: Wish, today: date) -> Reply:
    """Never a yes or a no of our own: what a source says to the point, or that none does."""
    evidence = {NEEDS[need].label: evidence_for(need, place) for need in wish.needs}
    # The line under its name gives its cuisine, which no sentence need repeat.
    if wish.words or wish.moods or (wish.cuisines and not place.facts.cuisine):
        evidence[wish.topic] = sentence_about(place, wish)
    if not evidence:
        return about(place, today)
    denials = (mention_of(need, place) for need in wish.needs if not evidence[NEEDS[need].label])
    said = list(filter(None, [*evidence.values(), *denials]))
    unsaid = listed(f"“{shorten(asked, 60)}”" for asked, found in evidence.items() if not found)
    return reply(
        *name_and_kind(place),
        *map(_dated, dict.fromkeys(said)),
        f"No source says {unsaid} of it, so ask the restaurant." if unsaid else None,
        _fact(place, "phone", today) if unsaid else None,
        diet_warning(wish) if said else None,
        buttons=[place_buttons(place)],
    )


def where_it_is(place: Place, start: Search, today: date) -> Reply:
    here, there = start.origin and start.origin.point, place.facts.point
    trip = journey(here.km_to(there), start) if here and there else []
    asked_from = start.wish.near or start.unplaced
    return reply(
        name_and_kind(place)[0],
        _fact(place, "address", today) or f"I have no address for {place.name}.",
        dotted(*trip),
        "I can't tell how far that is." if asked_from and not trip else None,
        buttons=[place_buttons(place)],
    )


def one_fact(place: Place, topic: Topic, today: date) -> Reply:
    fact = _fact(place, topic, today)
    unknown = f"I have no {topic} for {place.name}."
    return reply(name_and_kind(place)[0], fact or unknown, buttons=[place_buttons(place)])


def is_it_open(place: Place, when: When, today: date, zone: str = "") -> Reply:
    hours = place.facts.hours
    state = openness_between(hours, when.start, when.end, complete=place.sets_its_hours, zone=zone)
    that_day = day_in_words(hours, when.start.date(), zone)
    served = f" ({when.start:%a} {that_day})" if that_day not in (None, "closed") else ""
    if place.closed:
        verdict = f"{place.name} is reported closed for good."
    elif state is Openness.UNKNOWN:
        verdict = f"I don't know whether {place.name} is open {when.label}."
        verdict += " My source lists only its first service that day." if served else ""
    else:
        verdict = f"{place.name} is {state} {when.label_if(state)}{served}."
    if is_a_holiday_for(hours, when.start.date(), zone):
        verdict += " That's a public holiday, when its hours differ."
    ask_them = _fact(place, "phone", today) or _fact(place, "website", today)
    return reply(
        line(verdict, " (sample)" if place.sample else None),
        _fact(place, "hours", today),
        ask_them if state is Openness.UNKNOWN else None,
        buttons=[place_buttons(place)],
    )


def which_one(places: Sequence[Place], asked: str) -> Reply:
    """`asked` is carried in each button, so that the answer is to the same question."""
    return reply(
        "Which one?",
        buttons=[
            [button(shorten(_told_apart(place), 60), ABOUT, f"{place.ref}.{asked}")]
            for place in places[:MOST_CHOICES]
        ],
    )


def unheard_of(name: str, *, member: bool) -> Reply:
    name = shorten(name, 80)
    return reply(
        f"I don't know a place called “{name}”.",
        buttons=[[say_button("Look it up and add it", f"/add {name}") if member else None]],
    )


def _told_apart(place: Place) -> str:
    where = place.facts.neighbourhood or place.facts.address
    return f"{place.name}, {where}" if where and where not in place.name else place.name


def _fact(place: Place, field: str, today: date) -> Line | None:
    if field == "website" and not place.facts.website:
        field, label = "booking_link", "Booking"
    else:
        label = _LABELS[field]
    value = getattr(place.facts, field)
    if not value:
        return None
    shown = shorten(
        week_in_words(value, today) or "" if field == "hours" else value, FACT_CHARACTERS
    )
    source = place.sources.get(field)
    credit = (" — ", link(_named(source), source.url), _date_of(source)) if source else ()
    return line(f"{label}: ", link(shown, value), *credit)


def _dated(passage: Passage) -> Line | None:
    return line(*(quoted(passage) or ()), _date_of(passage.source))


def _named(source: Source) -> str:
    return MAP_CREDIT if source.name == MAP_SOURCE else source.name


def _date_of(source: Source) -> str | None:
    return f", {source.dated.day} {source.dated:%b %Y}" if source.dated else None
