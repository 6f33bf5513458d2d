"""Reads "we're in New York January 22 to 24" without a model."""

import re
from collections.abc import Iterator
from datetime import datetime

from agent.chat.turn import Turn
from agent.domain.cities import cities_called, city_named, well_known_city
from agent.domain.lists import DiningList
from agent.errors import Refusal
from agent.language.date_ranges import take_coming_period
from agent.language.politeness import strip_politeness
from agent.text import fold
from agent.trips.requests import TRIP, PlanTrip
from agent.understanding.skills import Match, exact, likely

LONGEST_MESSAGE = 300
LONGEST_CITY_WORDS = 5

_GOING = re.compile(
    r"(?i)\b(?:(?:i|we)(?:['’]?m|['’]?re| am| are|['’]?ll be| will be)"
    r"(?: (?:going to|gonna) be)? (?:in|visiting|(?:going|off|head(?:ed|ing)) to)"
    r"|(?:flying|driving|travell?ing|heading|headed|going) (?:\w+ )?to|visiting"
    r"|(?P<trip>(?:trip|weekend|holiday|vacation) (?:to|in))) (?P<rest>.+)"
)
_STAYING = re.compile(
    r"(?i)(?:\band )?(?:\b(?:we|i)(?:['’]\w\w?| are| am)? )?\b(?:stay(?:ing)?|hotel is) "
    r"(?:in|at|near|by) (?:the )?([^,.;!?]{2,80})"
)
_ONLY_ASKS_FOR_IDEAS = re.compile(
    r"(?:(?:and|so|for work|for (?:a|the) \w+) ?){0,3}"
    r"(?:where (?:should|do|can|to)(?: we| i)? (?:eat|go)|whats good(?: there)?"
    r"|any (?:ideas|recs|tips|recommendations|suggestions)"
    r"|(?:find|scout)(?: us| me)?(?: some)?(?: good)?(?: places| restaurants| it)?)?"
)
_SHOWS = re.compile(r"(?:(?:show|see|list|what are)(?: me)? )?(?:my|our|the) (?:(.+) )?trips?")
_CANCELS = re.compile(
    r"(?:cancel|delete|remove|forget|drop|call off) (?:(?:my|our|the) )?"
    r"(?:(.{1,60}) )?trip(?: to (.{1,60}))?"
)
_BACK = re.compile(r"(?:(?:ok|okay|anyway|now|lets|go) ){0,4}back (?:to (?:the )?)?(.+?)(?: list)?")
_LEADS_TO_A_TRIP = re.compile(r"(?i)(?:we['’]re |we have |plan(?:ning)? )?(?:an?|our|my) ")


async def trip_rule(turn: Turn) -> Match[PlanTrip] | None:
    text = strip_politeness(turn.words)
    if len(text) > LONGEST_MESSAGE:
        return None
    home = turn.visitor.home or turn.list
    try:
        if turn.awaited == TRIP and not turn.command and (answer := await _answer(turn, text)):
            return answer
        return parse_trip(text, home, is_command=bool(turn.command))
    except Refusal:
        # A date that does not exist is for the handler to name.
        return exact(PlanTrip(dates=text)) if turn.command else None


def parse_trip(text: str, home: DiningList, *, is_command: bool = False) -> Match[PlanTrip] | None:
    words = fold(text)
    if said := _CANCELS.fullmatch(f"{words} trip" if is_command and "trip" not in words else words):
        request = PlanTrip(city=said[1] or said[2] or "", cancel=True)
        return exact(request) if home.trips or is_command else None
    if (said := _SHOWS.fullmatch(words)) and (not said[1] or well_known_city(said[1])):
        return exact(PlanTrip(city=said[1] or ""))
    if home.trips and (said := _BACK.fullmatch(words)) and _is_home(said[1], home):
        return exact(PlanTrip(back_home=True))
    going = _GOING.search(text)
    if not (going or is_command):
        return None
    request, rest = _stay(going["rest"] if going else text, home.local_now(), any_town=is_command)
    if is_command:
        return exact(request if request.city else request.but(city=rest.strip(" ,.")))
    assert going
    opening = _LEADS_TO_A_TRIP.sub("", text[: going.start()], count=1)
    before, opening = _stay(opening, home.local_now(), any_town=False)
    request, rest = request.but(dates=request.dates or before.dates), f"{opening} {rest}"
    if not request.city or _is_home(request.city, home) or not (request.dates or going["trip"]):
        return None
    return exact(request) if _ONLY_ASKS_FOR_IDEAS.fullmatch(fold(rest)) else likely(request)


async def _answer(turn: Turn, text: str) -> Match[PlanTrip] | None:
    """To "Which city?" or "Which dates?"."""
    so_far = await turn.recalled(TRIP, PlanTrip) or PlanTrip()
    said, rest = _stay(text, turn.list.local_now(), any_town=not so_far.city)
    if fold(rest) or not (said.city or said.dates):
        return None
    return exact(so_far.but(**said.model_dump(exclude_defaults=True)))


def _stay(text: str, now: datetime, *, any_town: bool) -> tuple[PlanTrip, str]:
    """A city, dates and where they are staying, and the words that say none of those."""
    staying = _STAYING.search(text)
    text = text.replace(staying[0], ",") if staying else text
    period, text = take_coming_period(text, now)
    if staying and not period:  # As in "staying in Soho Jan 22-24".
        period, where = take_coming_period(staying[1], now)
    else:
        where = staying[1] if staying else ""
    is_dated = period is not None and period.first < period.last
    city, rest = _leading_city(text.strip(" ,"), any_town=any_town, is_dated=is_dated)
    dates = f"{period.first} to {period.last}" if period else ""
    return PlanTrip(city=city, dates=dates, staying=where.strip(" ,")), rest


def _leading_city(text: str, *, any_town: bool, is_dated: bool) -> tuple[str, str]:
    """A small town needs its capital and several days: many are also words, or neighbourhoods."""
    for name, rest in _openings(text):
        is_plainly_a_town = any_town or (is_dated and name[0].isupper())
        if well_known_city(name) or (is_plainly_a_town and cities_called(name)):
            return name, rest
    return "", text


def _openings(text: str) -> Iterator[tuple[str, str]]:
    ends = [word.end() for word in re.finditer(r"[^\s,;.!?]+", text)][:LONGEST_CITY_WORDS]
    return ((text[:end], text[end:]) for end in reversed(ends))


def _is_home(words: str, home: DiningList) -> bool:
    return fold(words) in ("home", fold(home.name)) or city_named(home.city).goes_by(words)
