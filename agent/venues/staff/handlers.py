"""Takes each of the staff's orders to its handler, and handles those about the chat itself."""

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
from agent.venues.guests.wording import TALK_ENDED, from_the_staff
from agent.venues.reservations import STANDING, StaffConversation, Status
from agent.venues.staff import (
    closures,
    confirmed_orders,
    enrolment,
    lookups,
    notifications,
    phone_booking,
    rules,
    seating,
    wording,
)
from agent.venues.staff.order_scope import IN_THE_BOOK, Ambiguous, OrderScope, is_staff_chat
from agent.venues.staff.parsing import parse_coming_days, parse_stretch
from agent.venues.staff.requests import OrderKind, PhoneBookingAnswer, StaffOrder

CHOOSE, CHOICES = "hchoose", "house.staff_choices"


class OpenChoices(Frozen):
    event_id: int
    """Of the order in question, so that an older question's button does nothing."""
    orders: tuple[StaffOrder, ...]


async def carry_out(turn: Turn, order: StaffOrder) -> None:
    try:
        async with turn.acting() as tx:
            if order.code:
                return await enrolment.enrol(turn, tx, order.code)
            await turn.forget(tx, CHOICES)
            if turn.awaited not in (None, phone_booking.GOES_ON):
                # Or a search from before would take the next "tonight" for its own.
                await turn.expect(tx, None)
            await ORDERS[order.order].handle(await OrderScope.for_order(turn, tx, order), order)
    except Ambiguous as question:
        labels, orders = zip(*question.choices, strict=True)
        choices = OpenChoices(event_id=turn.event_id, orders=orders[: wording.BUTTON_ROWS])
        async with turn.acting() as tx:
            await turn.remember(tx, CHOICES, choices, phone_booking.CALL_LASTS)
            await turn.say(tx, wording.choices(str(question), labels, CHOOSE, turn.event_id))
    return None


async def _chosen(turn: Turn) -> None:
    choices = await turn.recalled(CHOICES, OpenChoices)
    orders = (
        {f"{choices.event_id}.{at}": e for at, e in enumerate(choices.orders)} if choices else {}
    )
    if turn.words not in orders:
        raise Refusal(wording.CHOICE_IS_OLD)
    await carry_out(turn, orders[turn.words])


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
            scope = await OrderScope.for_order(turn, tx, order)
            if handling.statuses:
                who = wording.party_in_words(await scope.find_party(handling.statuses))
                when, end = "", order.sitting_end
            elif order.order == "reopen":
                days = parse_coming_days(when, scope.venues[0], now()).days
                when = listed(map(formatting.short_day, days)) or when
            elif order.order in ("block", "unblock"):
                stretch = parse_stretch(when, scope.venue, now())
                when = wording.stretch_in_words(scope.venue, *stretch)
    return wording.order_in_words(
        handling.heading,
        who,
        f"for {size}" if size else None,
        f"table {listed(order.tables)}" if order.tables else None,
        wording.end_in_words(end) if end else when,
        order.text and f"“{order.text}”",
        order.venue,
    )


async def show_guide(scope: OrderScope, order: StaffOrder) -> None:
    await scope.say(wording.guide(scope.venues, for_a_member=scope.turn.visitor.list is not None))


async def leave(scope: OrderScope, order: StaffOrder) -> None:
    await scope.tx.house.staff.leave(scope.turn.chat.id)
    await scope.say(wording.LEFT)


async def answer_guest(scope: OrderScope, order: StaffOrder) -> None:
    talk, venue, guest = await _conversation(scope)
    if not (text := shorten(order.text, staff_messages.LONGEST_MESSAGE)):
        raise Refusal(wording.NOTHING_TO_SEND)
    if talking := await staff_messages.is_talk_open(scope.tx, talk):
        await staff_messages.keep_talk_open(scope.tx, talk)
    message = from_the_staff(venue, scope.turn.person.name, text, talking=talking)
    to = Recipient(chat_id=talk.chat_id, person_id=talk.person_id)
    await scope.tx.outbox.post(to, message, subject=staff_messages.conversation_subject(talk))
    await scope.say(wording.sent_to(guest.name))


async def end_chat(scope: OrderScope, order: StaffOrder) -> None:
    talk, _, guest = await _conversation(scope)
    await staff_messages.close_talk(scope.tx, talk)
    await scope.tx.outbox.post(Recipient(chat_id=talk.chat_id), reply(TALK_ENDED))
    await scope.say(notifications.talk_ended(guest.name))


async def _conversation(scope: OrderScope) -> tuple[StaffConversation, Venue, Person]:
    """By its number, or among the talks that are open, by the guest's name or as the only one."""
    tx, said = scope.tx, scope.order.guest.removeprefix("#")
    venues = {each.id: each for each in scope.venues}
    if number := parse_id(said):
        talks = list(filter(None, [await tx.house.staff.conversation(number)]))
    else:
        talks = await tx.house.staff.conversations_at(venues)
    if not number or scope.order.order == "end_chat":
        talks = [each for each in talks if await staff_messages.is_talk_open(tx, each)]
    found = [
        (each, venues[each.venue_id], guest)
        for each in talks
        if each.venue_id in venues and (guest := await tx.people.get(each.person_id))
    ]
    if said and not number:
        found = find_named(said, found, lambda each: each[2].name).matches
    if len(found) > 1:
        choices = [(guest.name, scope.order.but(guest=str(talk.id))) for talk, _, guest in found]
        raise Ambiguous(wording.WHICH_PARTY, choices)
    if not found:
        raise Refusal(wording.NO_SUCH_CONVERSATION)
    return found[0]


class OrderHandling(NamedTuple):
    handle: Callable[[OrderScope, StaffOrder], Awaitable[None]]
    heading: str | None = None
    """Of its read-back. An order that only reads, or that asks for itself, has none."""
    statuses: Collection[Status] = ()
    """Of the party that its read-back names."""


ORDERS: dict[OrderKind, OrderHandling] = {
    "help": OrderHandling(show_guide),
    "show": OrderHandling(lookups.show_book),
    "find": OrderHandling(lookups.find),
    "allergies": OrderHandling(lookups.show_allergies),
    "free": OrderHandling(lookups.show_free),
    "report": OrderHandling(lookups.show_report),
    "export": OrderHandling(lookups.export),
    "book": OrderHandling(phone_booking.begin),
    "book_more": OrderHandling(phone_booking.go_on),
    "event": OrderHandling(phone_booking.begin),
    "walk_in": OrderHandling(seating.walk_in, "Seat a walk-in"),
    "wait": OrderHandling(seating.wait, "Add to the waitlist"),
    "move": OrderHandling(confirmed_orders.move, "Reseat", STANDING),
    "cancel": OrderHandling(confirmed_orders.cancel),
    "seat": OrderHandling(seating.seat, "Seat", seating.SEATABLE),
    "no_show": OrderHandling(seating.no_show, "Mark as a no-show", {Status.BOOKED}),
    "left": OrderHandling(seating.left, "Mark as gone", {Status.SEATED}),
    "extend": OrderHandling(seating.extend, "Extend", STANDING),
    "note": OrderHandling(seating.note, "Add a note", IN_THE_BOOK),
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
            carry_out,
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
            phone_booking.GOES_ON,
            PhoneBookingAnswer,
            carry_out,
            rules.parse_phone_answer,
            needs=Standing.GUEST,
            available=is_staff_chat,
            for_model=False,
            takes_precedence=True,
        ),
    ],
    actions=[Action(CHOOSE, _chosen, Standing.GUEST)],
    proposals=[*confirmed_orders.PROPOSALS, closures.PROPOSAL],
    insiders=[is_staff_chat],
)
