"""Answers "what is free?": the times at one venue, or the venues at one time."""

from collections.abc import Sequence
from datetime import datetime, time

from agent.access.people import Standing
from agent.booking.house.availability import floor_around, vacancies
from agent.booking.house.guests import wording
from agent.booking.house.guests.browsing import VENUES_A_PAGE
from agent.booking.house.naming import venue_in
from agent.booking.house.venues import Venue
from agent.chat.capability import Capability, Skill
from agent.chat.replies import Reply
from agent.chat.turn import Turn
from agent.errors import Refusal
from agent.language.when import parse_when
from agent.patterns import regex
from agent.store import Transaction
from agent.text import fold
from agent.values import now

USUAL_PARTY = 2
USUAL_TIME = time(19)

_WHAT_IS_FREE = regex(
    r"\b(?:who|whos|which|what|whats|when|where|anywhere|anything"
    r"|any (?:venue|restaurant|place)s?)\b"
    r".{0,80}\b(?:availab\w+|(?<!gluten )(?<!dairy )(?<!nut )free|(?:a|any) tables?|room for)\b"
    r"|^(?:is|are) .{1,80} (?:full|fully booked)\b"
)


async def _asks_what_is_free(turn: Turn) -> bool:
    """A member who names no venue of ours may well mean their own list."""
    words = fold(turn.words)
    if not _WHAT_IS_FREE.search(words):
        return False
    async with turn.store.transaction() as tx:
        venues = await tx.house.venues.all()
    named, rest = venue_in(turn.words, venues)
    ours = turn.visitor.list is None or any(not venue.sample for venue in venues)
    return bool(named or (venues and ours and parse_when(rest, venues[0].local(now()))))


async def _check(turn: Turn) -> None:
    async with turn.acting() as tx:
        if not (venues := await tx.house.venues.all()):
            raise Refusal(wording.NO_VENUES)
        named, words = venue_in(turn.words, venues)
        venues = list(named or _described(words, venues))
        wanted, party = _when_and_how_many(words, venues[0].local(now()))
        if len(venues) == 1:
            return await turn.say(tx, await _times_at(tx, venues[0], wanted, party))
        free = await vacancies(tx.house, venues, party, wanted, now())
        return await turn.say(tx, wording.free_then(free, wanted, party, VENUES_A_PAGE))


async def _times_at(tx: Transaction, venue: Venue, wanted: datetime, party: int) -> Reply:
    floor = await floor_around(tx.house, venue, wanted)
    free = floor.free_times(party, venue.service_day(wanted), now())
    obstacle = None if free else floor.obstacle(party, wanted, now())
    nearest = floor.nearest_times(party, wanted, now())
    return wording.free_times(venue, wanted, party, free, nearest, obstacle)


def _when_and_how_many(text: str, local_now: datetime) -> tuple[datetime, int]:
    """The likeliest reading will do, since it is read back and books nothing."""
    heard = parse_when(text, local_now)
    party = heard.parties[0] if heard.parties else USUAL_PARTY
    if heard.problems or party < 1:
        raise Refusal(" ".join(heard.problems) or wording.WHEN)
    day = heard.days[0] if heard.days else local_now.date()
    evening = datetime.combine(day, USUAL_TIME, local_now.tzinfo)
    return heard.likeliest_moment(local_now) or evening, party


def _described(text: str, venues: Sequence[Venue]) -> Sequence[Venue]:
    """Those of the area and the cuisine that the words name, where they name one that we have."""
    words = f" {fold(text)} "
    for field in ("neighbourhood", "cuisine"):
        fitting = [
            venue
            for venue in venues
            for label in (getattr(venue, field) or "").split(",")
            if fold(label) and f" {fold(label)} " in words
        ]
        venues = list(dict.fromkeys(fitting)) or venues
    return venues


CAPABILITY = Capability(
    skills=[Skill("available", _check, _asks_what_is_free, needs=Standing.GUEST)]
)
