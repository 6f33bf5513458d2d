"""A guest's questions about the house: answered from the venues file, or offered to the staff."""

from collections.abc import Callable
from functools import partial

from agent.access.people import Standing
from agent.booking.house.guests import cards, wording
from agent.booking.house.guests.browsing import (
    LAST_VENUE,
    VENUES_A_PAGE,
    LastVenue,
    venue_tapped,
    venues_meant,
)
from agent.booking.house.guests.calling import UNSENT, Unsent
from agent.booking.house.naming import venue_in
from agent.booking.house.venues import Venue
from agent.chat.capability import Action, Capability, Skill
from agent.chat.replies import Reply
from agent.chat.turn import Turn
from agent.patterns import regex
from agent.text import fold
from agent.values import now

_A_QUESTION = regex(
    r"(?:(?:hi|hello|hey|and|also) )*(?:is|are|do|does|can|may|any|what|whats|when|how"
    r"|where (?:is|are|can|do))\b"
)
_ON_FILE = {
    cards.ABOUT: regex(
        r"\byour (?:\w+ )?(?:address|phone|number|hours|times|location)\b|\bwhere are you\b"
        r"|\b(?:do|are) you (?:still )?(?:open|closed?|located)\b"
    ),
    cards.OFFERS: regex(r"\b(?:offers|deals?|discounts?|promotions?|(?:an|any) offer)\b"),
}
_FOR_THE_STAFF = regex(
    r"\b(?:park|parking|valet|dogs?|pets?|dress code|corkage|byob?|wi ?fi|smok(?:e|ing)|deposit"
    r"|wheelchair|accessible|step free|gift (?:cards?|vouchers?)|credit cards?|cash|deliver\w*"
    r"|take ?(?:away|out)|allow(?:ed)?|policy|bring)\b"
)
_ANSWERS: dict[str, Callable[[Venue], Reply]] = {
    cards.ABOUT: lambda venue: wording.welcome(venue, now()),
    cards.OFFERS: wording.offers,
}


def _topic(question: str) -> str | None:
    """The verb of the button that answers it for one venue."""
    words = fold(question)
    if not _A_QUESTION.match(words):
        return None
    on_file = next((verb for verb, asks in _ON_FILE.items() if asks.search(words)), None)
    return on_file or (cards.CALL if _FOR_THE_STAFF.search(words) else None)


async def _asks_of_the_house(turn: Turn) -> bool:
    """A member who names no venue of ours may well mean another restaurant."""
    if not _topic(turn.words):
        return False
    async with turn.store.transaction() as tx:
        venues = await tx.house.venues.all()
    named, rest = venue_in(turn.words, venues)
    return bool(_topic(rest) and (named or (venues and turn.visitor.list is None)))


async def _answer(turn: Turn) -> None:
    async with turn.acting() as tx:
        venues = await venues_meant(turn, tx, turn.words)
        topic = _topic(venue_in(turn.words, venues).rest) or cards.CALL
        if len(venues) == 1:
            await turn.remember(tx, LAST_VENUE, LastVenue(id=venues[0].id))
        if topic == cards.CALL:
            await turn.remember(tx, UNSENT, Unsent(text=turn.words))
            await turn.say(tx, wording.for_the_staff(venues, VENUES_A_PAGE))
        elif len(venues) == 1:
            await turn.say(tx, _ANSWERS[topic](venues[0]))
        else:
            await turn.say(tx, wording.which_venue(venues, topic, VENUES_A_PAGE))


async def _answer_for_this_venue(verb: str, turn: Turn) -> None:
    async with turn.acting() as tx:
        await turn.say(tx, _ANSWERS[verb](await venue_tapped(turn, tx)))


CAPABILITY = Capability(
    skills=[Skill("house_question", _answer, _asks_of_the_house, needs=Standing.GUEST)],
    actions=[
        Action(verb, partial(_answer_for_this_venue, verb), Standing.GUEST) for verb in _ANSWERS
    ],
)
