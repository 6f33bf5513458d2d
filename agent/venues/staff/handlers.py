"""Dispatches each staff order to its handler, and handles those about the chat itself."""

from collections.abc import Awaitable, Callable, Collection
from contextlib import suppress
from typing import NamedTuple

from agent.chat.access.people import Person, Standing
from agent.chat.outbox import Recipient
from agent.chat.replies import parse_id, reply
from agent.chat.turn import Turn
from agent.domain.name_matching import find_named
from agent.domain.venues import Venue
from agent.errors import Refusal
from agent.language import formatting
from agent.text import listed, shorten
from agent.understanding.capability import Action, Capability
from agent.understanding.skills import HelpGroup, Skill
from agent.values import Frozen, now
from agent.venues.guests import staff_messages
from agent.venues.guests.wording import CONVERSATION_ENDED, from_the_staff
from agent.venues.reservations import CONFIRMED, StaffConversation, Status
from agent.venues.staff import (
    closures,
    enrolment,
    lookups,
    move_and_cancel,
    notifications,
    phone_booking,
    rules,
    seating,
    wording,
)
from agent.venues.staff.order_context import SHOWN_TO_STAFF, Ambiguous, OrderContext, is_staff_chat
from agent.venues.staff.parsing import parse_coming_days, parse_interval
from agent.venues.staff.requests import OrderKind, PhoneBookingAnswer, StaffOrder

CHOOSE, CHOICES = "hchoose", "house.staff_choices"


class OpenChoices(Frozen):
    event_id: int
    """Of the order in question, so that an older question's button does nothing."""
    orders: tuple[StaffOrder, ...]


async def handle_order(turn: Turn, order: StaffOrder) -> None:
    try:
        async with turn.acting() as tx:
            if order.code:
                return await enrolment.enrol(turn, tx, order.code)
            await turn.forget(tx, CHOICES)
            if turn.awaited not in (None, phone_booking.PHONE_BOOKING):
                # Or a search from before would take the next "tonight" for its own.
                await turn.expect(tx, None)
            await ORDERS[order.order].handle(await OrderContext.for_order(turn, tx, order), order)
    except Ambiguous as question:
        labels, orders = zip(*question.choices, strict=True)
        choices = OpenChoices(event_id=turn.event_id, orders=orders[: wording.BUTTON_ROWS])
        async with turn.acting() as tx:
            await turn.remember(tx, CHOICES, choices, phone_booking.CALL_TIMEOUT)
            await turn.say(tx, wording.choices(str(question), labels, CHOOSE, turn.event_id))
    return None


async def _chosen(turn: Turn) -> None:
    choices = await turn.recalled(CHOICES, OpenChoices)
    orders = (
        {f"{choices.event_id}.{at}": e for at, e in enumerate(choices.orders)} if choices else {}
    )
    if turn.words not in orders:
        raise Refusal(wording.CHOICE_IS_OLD)
    await handle_order(turn, orders[turn.words])


async def read_back(turn: Turn, order: StaffOrder) -> str | None:
    handling = ORDERS[order.order]
    size = next(iter(order.parsed_when(now()).parties), None)
    asks_for_itself = order.order == "move" and not order.tables
    only_reads = order.order == "wait" and not (order.guest or size)
    if handling.heading is None or asks_for_itself or only_reads:
        return None
    who, when, end = order.guest, order.when, None
    # What cannot be resolved is shown as it was said, and the handler says what is wrong with it.
    with suppress(Refusal):
        async with turn.store.transaction() as tx:
            context = await OrderContext.for_order(turn, tx, order)
            if handling.statuses:
                who = wording.party_in_words(await context.find_party(handling.statuses))
                when, end = "", order.sitting_end
            elif order.order == "reopen":
                days = parse_coming_days(when, context.venues[0], now()).days
                when = listed(map(formatting.short_day, days)) or when
            elif order.order in ("block", "unblock"):
                interval = parse_interval(when, context.venue, now())
                when = wording.interval_in_words(context.venue, *interval)
    return wording.order_in_words(
        handling.heading,
        who,
        f"for {size}" if size else None,
        f"table {listed(order.tables)}" if order.tables else None,
        wording.end_in_words(end) if end else when,
        order.text and f"“{order.text}”",
        order.venue,
    )


async def show_guide(context: OrderContext, order: StaffOrder) -> None:
    await context.say(
        wording.guide(context.venues, for_a_member=context.turn.visitor.list is not None)
    )


async def leave(context: OrderContext, order: StaffOrder) -> None:
    await context.tx.house.staff.leave(context.turn.chat.id)
    await context.say(wording.LEFT)


async def answer_guest(context: OrderContext, order: StaffOrder) -> None:
    conversation, venue, guest = await _conversation(context)
    if not (text := shorten(order.text, staff_messages.LONGEST_MESSAGE)):
        raise Refusal(wording.NOTHING_TO_SEND)
    if talking := await staff_messages.is_open(context.tx, conversation):
        await staff_messages.keep_open(context.tx, conversation)
    message = from_the_staff(venue, context.turn.person.name, text, talking=talking)
    to = Recipient(chat_id=conversation.chat_id, person_id=conversation.person_id)
    await context.tx.outbox.post(
        to, message, subject=staff_messages.conversation_subject(conversation)
    )
    await context.say(wording.sent_to(guest.name))


async def end_chat(context: OrderContext, order: StaffOrder) -> None:
    conversation, _, guest = await _conversation(context)
    await staff_messages.close(context.tx, conversation)
    await context.tx.outbox.post(Recipient(chat_id=conversation.chat_id), reply(CONVERSATION_ENDED))
    await context.say(notifications.conversation_ended(guest.name))


async def _conversation(context: OrderContext) -> tuple[StaffConversation, Venue, Person]:
    """By its number, or among the open ones, by the guest's name or as the only one."""
    tx, said = context.tx, context.order.guest.removeprefix("#")
    venues = {each.id: each for each in context.venues}
    if number := parse_id(said):
        conversations = list(filter(None, [await tx.house.staff.conversation(number)]))
    else:
        conversations = await tx.house.staff.conversations_at(venues)
    if not number or context.order.order == "end_chat":
        conversations = [each for each in conversations if await staff_messages.is_open(tx, each)]
    found = [
        (each, venues[each.venue_id], guest)
        for each in conversations
        if each.venue_id in venues and (guest := await tx.people.get(each.person_id))
    ]
    if said and not number:
        found = find_named(said, found, lambda each: each[2].name).matches
    if len(found) > 1:
        choices = [
            (guest.name, context.order.but(guest=str(conversation.id)))
            for conversation, _, guest in found
        ]
        raise Ambiguous(wording.WHICH_PARTY, choices)
    if not found:
        raise Refusal(wording.NO_SUCH_CONVERSATION)
    return found[0]


class OrderHandling(NamedTuple):
    handle: Callable[[OrderContext, StaffOrder], Awaitable[None]]
    heading: str | None = None
    """Of its read-back. An order that only reads, or that asks for itself, has none."""
    statuses: Collection[Status] = ()
    """Of the party that its read-back names."""


ORDERS: dict[OrderKind, OrderHandling] = {
    "help": OrderHandling(show_guide),
    "show": OrderHandling(lookups.show_schedule),
    "find": OrderHandling(lookups.find),
    "allergies": OrderHandling(lookups.show_allergies),
    "free": OrderHandling(lookups.show_free),
    "report": OrderHandling(lookups.show_report),
    "export": OrderHandling(lookups.export),
    "book": OrderHandling(phone_booking.begin),
    "book_more": OrderHandling(phone_booking.add_details),
    "event": OrderHandling(phone_booking.begin),
    "walk_in": OrderHandling(seating.walk_in, "Seat a walk-in"),
    "wait": OrderHandling(seating.wait, "Add to the waitlist"),
    "move": OrderHandling(move_and_cancel.move, "Reseat", CONFIRMED),
    "cancel": OrderHandling(move_and_cancel.cancel),
    "seat": OrderHandling(seating.seat, "Seat", seating.SEATABLE),
    "no_show": OrderHandling(seating.no_show, "Mark as a no-show", {Status.BOOKED}),
    "left": OrderHandling(seating.left, "Mark as gone", {Status.SEATED}),
    "extend": OrderHandling(seating.extend, "Extend", CONFIRMED),
    "note": OrderHandling(seating.note, "Add a note", SHOWN_TO_STAFF),
    "block": OrderHandling(seating.block, "Block"),
    "unblock": OrderHandling(seating.unblock, "Unblock"),
    "close": OrderHandling(closures.close),
    "hours": OrderHandling(closures.set_hours),
    "reopen": OrderHandling(closures.reopen, "Reopen"),
    "accept": OrderHandling(seating.accept, "Accept", {Status.REQUESTED}),
    "decline": OrderHandling(seating.decline, "Decline", {Status.REQUESTED}),
    "reply": OrderHandling(answer_guest, "Answer the guest's message"),
    "end_chat": OrderHandling(end_chat, "End the chat with a guest"),
    "leave": OrderHandling(leave, "Stop being a staff chat"),
}

CAPABILITY = Capability(
    skills=[
        Skill(
            "staff",
            StaffOrder,
            handle_order,
            rules.parse_order,
            needs=Standing.STRANGER,
            available=rules.is_for_staff,
            group=HelpGroup.STAFF,
            unlisted=True,
            read_back=read_back,
            takes_precedence=True,
            owns_the_chat=True,
            start_prefix=enrolment.LINK_PREFIX,
            first_look_at=("help", "start"),
        ),
        Skill(
            phone_booking.PHONE_BOOKING,
            PhoneBookingAnswer,
            handle_order,
            rules.parse_phone_answer,
            needs=Standing.GUEST,
            available=is_staff_chat,
            for_model=False,
            takes_precedence=True,
        ),
    ],
    actions=[Action(CHOOSE, _chosen, Standing.GUEST)],
    proposals=[*move_and_cancel.PROPOSALS, closures.PROPOSAL],
    insiders=[is_staff_chat],
)
