"""A guest's words go to the staff chat, and the answer comes back."""

from datetime import timedelta

from agent.chat.replies import parse_id, reply
from agent.chat.turn import Turn
from agent.domain.venues import Venue
from agent.errors import Refusal
from agent.store import Transaction
from agent.text import shorten
from agent.values import Frozen, now
from agent.venues.announcements import tell_staff
from agent.venues.guests import reservation_wording, wording
from agent.venues.guests.requests import ContinueStaffConversation, MessageStaff
from agent.venues.guests.venue_lookup import all_venues, chosen_venue, remember_venue, venues_meant
from agent.venues.reservations import OPEN, StaffConversation
from agent.venues.staff import notifications
from agent.venues.wording import NO_SUCH_VENUE

LONGEST_MESSAGE = 1500
UNSENT = "house.unsent"
OPEN_CONVERSATION = "house.talk"
"""While this is remembered, all that the guest types goes to the staff."""
CONVERSATION_TIMEOUT = timedelta(hours=3)


class UnsentMessage(Frozen):
    """What the guest wrote, while we ask whether to send it, or to which venue."""

    text: str
    opens_a_talk: bool = False
    """Whether the conversation stays open, under the name that is stored."""


def conversation_subject(conversation: StaffConversation) -> str:
    return f"call:{conversation.id}"


async def keep_open(tx: Transaction, conversation: StaffConversation) -> None:
    await tx.memory.put(
        conversation.chat_id,
        conversation.person_id,
        OPEN_CONVERSATION,
        conversation,
        now() + CONVERSATION_TIMEOUT,
    )


async def is_open(tx: Transaction, conversation: StaffConversation) -> bool:
    return (
        await tx.memory.get(
            conversation.chat_id,
            conversation.person_id,
            OPEN_CONVERSATION,
            StaffConversation,
            now(),
        )
        == conversation
    )


async def close(tx: Transaction, conversation: StaffConversation) -> None:
    await tx.memory.forget(conversation.chat_id, conversation.person_id, OPEN_CONVERSATION)


async def leave_conversation(turn: Turn, tx: Transaction) -> str | None:
    conversation = await turn.recall(tx, OPEN_CONVERSATION, StaffConversation)
    if conversation is None:
        return None
    await close(tx, conversation)
    if venue := await tx.house.venues.get(conversation.venue_id):
        await tell_staff(tx, venue, notifications.conversation_ended(turn.person.name))
    return wording.CONVERSATION_ENDED


async def end_conversation(turn: Turn) -> None:
    async with turn.acting() as tx:
        await turn.say(tx, reply(await leave_conversation(turn, tx) or wording.NO_CONVERSATION))


async def continue_conversation(turn: Turn, request: ContinueStaffConversation) -> None:
    conversation = await turn.recalled(OPEN_CONVERSATION, StaffConversation)
    if request.ends or conversation is None:
        return await end_conversation(turn)
    async with turn.acting() as tx:
        await turn.forget(tx, OPEN_CONVERSATION)
        if venue := await tx.house.venues.get(conversation.venue_id):
            return await _pass_on(turn, tx, venue, request.text, stays_open=True)
        return await turn.say(tx, reply(NO_SUCH_VENUE))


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
            return await _pass_on(turn, tx, venues[0], text, stays_open=request.stays_open)
        await turn.remember(tx, UNSENT, UnsentMessage(text=text, opens_a_talk=request.stays_open))
        return await turn.say(tx, wording.which_venue(venues, reservation_wording.ASK_STAFF))


async def read_back(turn: Turn, request: MessageStaff) -> str | None:
    """Among several venues, the tap that picks one is the yes."""
    venues = await _recipients(turn, request)
    return wording.will_pass_on(venues[0]) if len(venues) == 1 else None


async def send_unsent(turn: Turn) -> None:
    async with turn.acting() as tx:
        if (unsent := await turn.recall(tx, UNSENT, UnsentMessage)) is None:
            raise Refusal(wording.NOTHING_TO_PASS_ON)
        await turn.forget(tx, UNSENT)
        venue = await chosen_venue(turn, tx, parse_id(turn.words))
        await _pass_on(turn, tx, venue, unsent.text, stays_open=unsent.opens_a_talk)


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


async def _pass_on(
    turn: Turn, tx: Transaction, venue: Venue, text: str, *, stays_open: bool
) -> None:
    person = turn.person
    await remember_venue(turn, tx, venue)
    await tx.house.enquiries.needed_staff(person.id, now())
    conversation = await tx.house.staff.open_conversation(venue.id, person.id, turn.chat.id)
    theirs = await tx.house.reservations.find(
        OPEN, venue_ids=[venue.id], person_id=person.id, ending_after=now()
    )
    said = shorten(text, LONGEST_MESSAGE)
    notice = notifications.guest_message(
        venue, conversation, person.name, said, theirs, talking=stays_open
    )
    told = await tell_staff(tx, venue, notice, subject=conversation_subject(conversation))
    # In a group, people also speak to each other.
    stays_open = stays_open and told and turn.chat.address.private
    if stays_open:
        await keep_open(tx, conversation)
    await turn.say(
        tx, wording.passed_on(venue, talking=stays_open) if told else wording.nobody_on_duty(venue)
    )
