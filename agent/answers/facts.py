"""What is stored of a place, as short statements with their sources. Pure."""

import re
from collections.abc import Iterable, Iterator, Sequence
from datetime import date, datetime, time, timedelta
from typing import NamedTuple

from agent.answers import evidence
from agent.booking.advice import advice_in
from agent.discovery.cards.repository import Card
from agent.domain.hours import (
    Openness,
    day_in_words,
    is_a_holiday_for,
    openness_between,
    week_in_words,
)
from agent.domain.restaurants import Restaurant
from agent.errors import Refusal
from agent.language import formatting
from agent.language.times import Mealtime
from agent.language.when import parse_when
from agent.search.places import Passage, PassageSource, SearchablePlace
from agent.search.wording import whose
from agent.text import listed, shorten

MOST_QUOTES = 3
MINUTE, DAY = timedelta(minutes=1), timedelta(days=1)
MEAL_HOURS = {Mealtime.BREAKFAST: (7, 11), Mealtime.LUNCH: (12, 14), Mealtime.DINNER: (18, 22)}
LATE_HOURS, WHOLE_DAY = (22.5, 26), (6, 24)


class Fact(NamedTuple):
    text: str
    place: SearchablePlace | None = None
    source: PassageSource | None = None
    label: str | None = None
    """What `text` is the value of, such as "Phone"."""
    quoted: bool = False
    """`text` is the source's own words."""


CARD_ORDER = Fact(
    "Discovery cards are ordered by how many guides recommend a place, then by their ranks and "
    "your taste. New openings get up to two of the first five places."
)


def stated(place: SearchablePlace, field: str) -> list[Fact]:
    value, label = getattr(place.facts, field), field.replace("_", " ").capitalize()
    return [Fact(value, place, place.sources.get(field), label)] if value else []


def stated_or_unknown(place: SearchablePlace, field: str) -> list[Fact]:
    found = stated(place, field) or (stated(place, "booking_link") if field == "website" else [])
    return found or [Fact(f"I have no {field} for {place.name}.", place)]


def quotes(
    place: SearchablePlace, passages: Iterable[Passage], most: int = MOST_QUOTES
) -> list[Fact]:
    return [
        Fact(each.text, place, each.source, "Tagged" if each.label else None, quoted=True)
        for each in list(passages)[:most]
    ]


def profile(place: SearchablePlace) -> list[Fact]:
    """What a reply's heading shows, for a model that cannot see the heading."""
    return [
        *(fact for field in ("cuisine", "price", "neighbourhood") for fact in stated(place, field)),
        *([Fact(place.award, place, place.sources.get("award"), "Award")] if place.award else []),
        *([Fact(f"{place.rank:.1f} of 5", place, label="Rank")] if place.rank else []),
        *closure(place),
        listing(place),
    ]


def overview(place: SearchablePlace, today: date) -> list[Fact]:
    return [
        *closure(place),
        *description(place),
        *stated(place, "address"),
        *_week(place, today),
        *stated(place, "phone"),
        *(stated(place, "website") or stated(place, "booking_link")),
        listing(place),
    ]


def description(place: SearchablePlace, most: int = MOST_QUOTES) -> list[Fact]:
    said = quotes(place, evidence.first_words(place), most)
    return said or [Fact("No source that I've read describes it.", place)]


def closure(place: SearchablePlace) -> list[Fact]:
    return [Fact(f"{place.name} is reported closed for good.", place)] if place.closed else []


def listing(place: SearchablePlace) -> Fact:
    return Fact(whose(place), place)


def price(place: SearchablePlace) -> list[Fact]:
    printed = quotes(place, evidence.on_prices(place), most=2)
    band = stated(place, "price")
    if band and place.price_band and not printed:
        return [*band, Fact("No source that I've read prints its menu prices.", place)]
    return [*band, *printed] or stated_or_unknown(place, "price")


def price_order(places: Sequence[SearchablePlace]) -> list[Fact]:
    bands = sorted({each.price_band for each in places if each.price_band})
    priced = [each for each in places if each.price_band]
    if len(priced) < 2:
        return []
    groups = [
        f"{listed(each.name for each in priced if each.price_band == band)} ({'$' * band})"
        for band in bands
    ]
    if len(groups) == 1:
        return [Fact(f"{groups[0]} are in the same price band.")]
    return [Fact(f"By price band: {', then '.join(groups)}.")]


def dishes(place: SearchablePlace) -> list[Fact]:
    named = quotes(place, evidence.on_dishes(place))
    return named or [Fact("No source that I've read picks out a dish.", place), *description(place)]


def getting_in(place: SearchablePlace, restaurant: Restaurant | None) -> list[Fact]:
    mentions = restaurant.mentions if restaurant else ()
    if advice := advice_in(mentions):
        dated = next(each.dated or each.seen_on for each in mentions if each.url == advice.url)
        source = PassageSource(name=advice.source, url=advice.url, dated=dated)
        said = Fact(advice.quote, place, source, quoted=True)
    else:
        said = Fact("No source that I've read says how hard it is to get in.", place)
    return [said, *(stated(place, "booking_link") or stated(place, "phone"))]


def ranking(
    place: SearchablePlace, restaurant: Restaurant | None, card: Card | None
) -> Iterator[Fact]:
    """The reasons that were stored when its card was sent, and not a guess at them."""
    if card and (why := "; ".join(filter(None, [card.offer.standing, card.offer.news]))):
        yield Fact(why, place, label=f"Card {card.number}" if card.number else "Its card")
    if not (restaurant and restaurant.source_ranks):
        yield Fact("No guide that I've read ranks it.", place)
        return
    ranks = (f"{source} {rank:.1f}" for source, rank in restaurant.source_ranks.items())
    yield Fact(", ".join(ranks), place, label="Ranks")
    if restaurant.reasons:
        yield Fact(restaurant.reasons, place)


def on_keywords(place: SearchablePlace, keywords: str) -> list[Fact]:
    """Never a yes or a no of our own: what a source says to the point, or that none does."""
    if not (patterns := evidence.keyword_patterns(keywords)):
        is_unnamed = evidence.is_about_diet(keywords)
        hint = Fact("Name the ingredient, and I'll quote what its sources say of it.", place)
        return [hint, *stated(place, "phone")] if is_unnamed else description(place)
    in_profile = [each for each in profile(place) if evidence.count_in(each.text, patterns)]
    said = quotes(place, evidence.on_keywords(place, keywords), most=2)
    said = said or [each for each in in_profile if each.label]
    unsaid = f"No source says “{shorten(keywords, 60)}” of it, so ask the restaurant."
    return said or [Fact(unsaid, place), *stated(place, "phone")]


def hours(place: SearchablePlace, when: str, now: datetime) -> list[Fact]:
    """`now` is on the restaurant's own clock."""
    listed_hours, zone = place.facts.hours, str(now.tzinfo)
    start, end, label = _period(when, now)
    state = openness_between(listed_hours, start, end, complete=place.has_complete_hours, zone=zone)
    that_day = day_in_words(listed_hours, start.date(), zone)
    served = f" ({start:%a} {that_day})" if that_day not in (None, "closed") else ""
    if state is Openness.UNKNOWN:
        verdict = f"I don't know whether {place.name} is open {label}."
        verdict += " My source lists only its first service that day." if served else ""
    else:
        label = label.replace(" until ", " by ") if state is Openness.CLOSED else label
        verdict = f"{place.name} is {state} {label}{served}."
    if reason := place.special_days.get(start.date()):
        verdict += f" Its hours differ that day: {reason}."
    if is_a_holiday_for(listed_hours, start.date(), zone):
        verdict += " That's a public holiday, when its hours differ."
    contact = stated(place, "phone") or stated(place, "website")
    return [
        *(closure(place) or [Fact(verdict, place)]),
        *_week(place, now.date()),
        *(contact if state is Openness.UNKNOWN else []),
    ]


def _week(place: SearchablePlace, today: date) -> list[Fact]:
    week = week_in_words(place.facts.hours, today)
    return [Fact(week, place, place.sources.get("hours"), "Hours")] if week else []


def _period(when: str, now: datetime) -> tuple[datetime, datetime, str]:
    """The stretch of wall-clock time that was asked about, and how to say it."""
    words, until = re.subn(r"\b(?:until|till?)\b", "at", re.sub(r"(?<=day)s\b", "", when.lower()))
    asked, late = parse_when(words, now, asked="time"), bool(re.search(r"\blate\b", words))
    present = now.replace(tzinfo=None, second=0, microsecond=0)
    day = asked.days[0] if asked.days else now.date()
    if asked.problems:
        raise Refusal(asked.problems[0])
    if day < now.date() - DAY * asked.night:
        raise Refusal(formatting.impossible_day(day, now.date()))
    if asked.times and (moment := asked.likeliest_moment(now)):
        at = moment.replace(tzinfo=None, second=0, microsecond=0)
        start = at - MINUTE if until else at
        label = f"{_day(start.date(), now)} {'until' if until else 'at'} {formatting.clock(at)}"
        return start, start + MINUTE, label
    if not (asked.days or asked.meal or late):
        return present, present + MINUTE, "now"
    span = LATE_HOURS if late else MEAL_HOURS[asked.meal] if asked.meal else WHOLE_DAY
    start, end = (datetime.combine(day, time()) + timedelta(hours=hour) for hour in span)
    if end <= present and not asked.days:
        day, start, end = day + DAY, start + DAY, end + DAY
    label = _day(day, now) + (" late" if late else f" for {asked.meal}" if asked.meal else "")
    label = {"today for dinner": "tonight", "today late": "late tonight"}.get(label, label)
    return max(start, present) if end > present else start, end, label


def _day(day: date, now: datetime) -> str:
    return "today" if day == now.date() else formatting.day(day)
