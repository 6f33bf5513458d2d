"""A guest's words go to the staff chat, and the answer comes back."""

from agent.chat.replies import parse_id
from agent.chat.turn import Turn
from agent.domain.venues import Venue
from agent.errors import Refusal
from agent.store import Transaction
from agent.text import shorten
from agent.values import Frozen, now
from agent.venues.announcements import tell_staff
from agent.venues.guests import cards, wording
from agent.venues.guests.requests import MessageStaff
from agent.venues.guests.venue_lookup import all_venues, chosen_venue, remember_venue, venues_meant
from agent.venues.reservations import OPEN, StaffConversation
from agent.venues.staff import notifications

LONGEST_MESSAGE = 1500
UNSENT = "house.unsent"


class Unsent(Frozen):
    """What the guest wrote, while we ask whether to send it, or to which venue."""

    text: str


def conversation_subject(conversation: StaffConversation) -> str:
    return f"call:{conversation.id}"


async def conversation_replied_to(turn: Turn) -> StaffConversation | None:
    """For `turn.once`."""
    message = (await turn.current_screen()).replied_to
    kind, _, number = ((message and message.subject) or "").partition(":")
    if kind != "call":
        return None
    async with turn.store.transaction() as tx:
        return await tx.house.staff.conversation(parse_id(number) or 0)


async def message_staff(turn: Turn, request: MessageStaff) -> None:
    venues, text = await _recipients(turn, request), request.text or wording.WANTS_A_PERSON
    async with turn.acting() as tx:
        if len(venues) == 1:
            return await _pass_on(turn, tx, venues[0], text)
        await turn.remember(tx, UNSENT, Unsent(text=text))
        return await turn.say(tx, wording.which_venue(venues, cards.CALL))


async def read_back(turn: Turn, request: MessageStaff) -> str | None:
    """Among several venues, the tap that picks one is the yes."""
    venues = await _recipients(turn, request)
    return wording.will_pass_on(venues[0]) if len(venues) == 1 else None


async def send_unsent(turn: Turn) -> None:
    async with turn.acting() as tx:
        if (unsent := await turn.recall(tx, UNSENT, Unsent)) is None:
            raise Refusal(wording.NOTHING_TO_PASS_ON)
        await turn.forget(tx, UNSENT)
        await _pass_on(turn, tx, await chosen_venue(turn, tx, parse_id(turn.words)), unsent.text)


async def _recipients(turn: Turn, request: MessageStaff) -> list[Venue]:
    """Unless they name one, where they are booked comes before what they last looked at."""
    meant = await venues_meant(turn, request.place)
    async with turn.store.transaction() as tx:
        theirs = await tx.house.reservations.find(
            OPEN, person_id=turn.person.id, ending_after=now()
        )
    ids = {each.venue_id for each in theirs}
    booked = [venue for venue in await turn.once(all_venues) if venue.id in ids]
    both = [venue for venue in meant if venue in booked]
    return (both or meant) if request.place else (booked or meant)


async def _pass_on(turn: Turn, tx: Transaction, venue: Venue, text: str) -> None:
    person = turn.person
    await remember_venue(turn, tx, venue)
    await tx.house.enquiries.needed_staff(person.id, now())
    conversation = await tx.house.staff.open_conversation(venue.id, person.id, turn.chat.id)
    theirs = await tx.house.reservations.find(
        OPEN, venue_ids=[venue.id], person_id=person.id, ending_after=now()
    )
    said = shorten(text, LONGEST_MESSAGE)
    notice = notifications.guest_message(venue, conversation, person.name, said, theirs)
    told = await tell_staff(tx, venue, notice, subject=conversation_subject(conversation))
    await turn.say(tx, wording.passed_on(venue) if told else wording.nobody_on_duty(venue))
