"""A guest who asks for a person: their words go to the staff chat, and the answer comes back."""

from agent.access.people import Standing
from agent.booking.house.guests import cards, wording
from agent.booking.house.guests.answers import visible_here
from agent.booking.house.guests.browsing import (
    LAST_VENUE,
    VENUES_A_PAGE,
    LastVenue,
    venue_tapped,
    venues_meant,
)
from agent.booking.house.notices import tell_staff
from agent.booking.house.reservations import OPEN, Call
from agent.booking.house.staff import news
from agent.booking.house.venues import Venue
from agent.chat.capability import Action, Capability, Skill
from agent.chat.events import Message
from agent.chat.replies import parse_id
from agent.chat.turn import Turn
from agent.errors import Refusal
from agent.patterns import regex
from agent.store import Transaction
from agent.text import fold, shorten
from agent.values import Frozen, now

LONGEST_MESSAGE = 1500
UNSENT = "house.unsent"

_PEOPLE = (
    r"(?:an? |the |some )?(?:real |actual )?(?:person|human|manager|staff|host|someone|somebody)"
)
_WANTS_A_PERSON = regex(
    rf"\b(?:(?:talk|speak|chat) (?:to|with)|put me through to"
    rf"|contact|call|ask|tell|get me) {_PEOPLE}\b"
    rf"|^(?:i (?:want|need) )?(?!staff$){_PEOPLE}(?: please)?$"
)
_RUNNING_LATE = regex(
    r"^(?:sorry )?(?:im|i am|were|we are|(?:ill|well|(?:i|we) (?:will|may|might)) be) "
    r"(?:\w+ ){0,5}late\b|^running (?:\w+ ){0,3}late\b"
)


class Unsent(Frozen):
    """What the guest wrote, while we ask which venue it is for."""

    text: str


def call_subject(call: Call) -> str:
    return f"call:{call.id}"


async def call_replied_to(turn: Turn, tx: Transaction) -> Call | None:
    replies_to = turn.event.replies_to if isinstance(turn.event, Message) else None
    message = await tx.outbox.find(turn.chat.id, replies_to) if replies_to else None
    kind, _, number = ((message and message.subject) or "").partition(":")
    return await tx.house.staff.call(parse_id(number) or 0) if kind == "call" else None


async def _wants_a_person(turn: Turn) -> bool:
    asks = _WANTS_A_PERSON.search(fold(turn.words))
    late = _RUNNING_LATE.search(fold(turn.words))
    if not (asks or late or (isinstance(turn.event, Message) and turn.event.replies_to)):
        return False
    async with turn.store.transaction() as tx:
        call = await call_replied_to(turn, tx)
        answers = call is not None and call.person_id == turn.person.id
        if late and not answers:
            return bool(await visible_here(turn, tx))
        return answers or bool(asks and await tx.house.venues.revision())


async def _call(turn: Turn) -> None:
    async with turn.acting() as tx:
        if call := await call_replied_to(turn, tx):
            await turn.remember(tx, LAST_VENUE, LastVenue(id=call.venue_id))
        venues = await venues_meant(turn, tx, turn.words)
        theirs = await tx.house.reservations.find(
            OPEN, person_id=turn.person.id, ending_after=now()
        )
        venues = [
            venue for venue in venues if venue.id in {each.venue_id for each in theirs}
        ] or venues
        if len(venues) == 1:
            return await _pass_on(turn, tx, venues[0], turn.words)
        await turn.remember(tx, UNSENT, Unsent(text=turn.words))
        return await turn.say(tx, wording.which_venue(venues, cards.CALL, VENUES_A_PAGE))


async def _call_this_venue(turn: Turn) -> None:
    async with turn.acting() as tx:
        if (unsent := await turn.recall(tx, UNSENT, Unsent)) is None:
            raise Refusal(wording.NOTHING_TO_PASS_ON)
        await turn.forget(tx, UNSENT)
        await _pass_on(turn, tx, await venue_tapped(turn, tx), unsent.text)


async def _pass_on(turn: Turn, tx: Transaction, venue: Venue, text: str) -> None:
    person = turn.person
    await turn.remember(tx, LAST_VENUE, LastVenue(id=venue.id))
    await tx.house.enquiries.needed_staff(person.id, now())
    call = await tx.house.staff.open_call(venue.id, person.id, turn.chat.id)
    theirs = await tx.house.reservations.find(
        OPEN, venue_ids=[venue.id], person_id=person.id, ending_after=now()
    )
    said = shorten(text, LONGEST_MESSAGE)
    notice = news.guest_calling(venue, call, person.name, said, theirs)
    heard = await tell_staff(tx, venue, notice, subject=call_subject(call))
    await turn.say(tx, wording.passed_on(venue) if heard else wording.nobody_on_duty(venue))


CAPABILITY = Capability(
    skills=[
        Skill(
            "person",
            _call,
            _wants_a_person,
            "Write to the restaurant's staff",
            needs=Standing.GUEST,
        )
    ],
    actions=[Action(cards.CALL, _call_this_venue, Standing.GUEST)],
)
