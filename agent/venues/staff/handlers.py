"""Carries out the staff's orders. Most take effect at once, because someone is at the door."""

from collections.abc import Awaitable, Callable, Collection
from contextlib import suppress
from datetime import date
from typing import NamedTuple

from agent.booking.table_request import LARGEST_PARTY
from agent.chat.access.people import Standing
from agent.chat.outbox import Recipient
from agent.chat.replies import parse_id
from agent.chat.turn import Turn
from agent.domain.venues import Venue
from agent.errors import Refusal
from agent.language import formatting
from agent.text import shorten
from agent.understanding.capability import Capability
from agent.understanding.skills import HelpGroup, Skill
from agent.values import now
from agent.venues.availability import occupancy_around
from agent.venues.guests.staff_messages import LONGEST_MESSAGE, conversation_subject
from agent.venues.guests.wording import from_the_staff
from agent.venues.occupancy import Obstacle
from agent.venues.reservations import STANDING, BookingSource, Guest, StaffBooking, Status
from agent.venues.staff import confirmed_orders, enrolment, phone_booking, rules, wording
from agent.venues.staff.order_scope import IN_THE_BOOK, OrderScope, check_tables, is_staff_chat
from agent.venues.staff.parsing import parse_coming_day, parse_service_day, parse_stretch
from agent.venues.staff.requests import OrderKind, PhoneBookingAnswer, StaffOrder
from agent.venues.wording import why_not

WALK_IN = Guest(name="Walk-in")
SEATABLE = frozenset({Status.BOOKED, Status.NO_SHOW})


async def carry_out(turn: Turn, order: StaffOrder) -> None:
    async with turn.acting() as tx:
        if order.code:
            return await enrolment.enrol(turn, tx, order.code)
        return await ORDERS[order.order].handle(await OrderScope.for_order(turn, tx, order), order)


async def read_back(turn: Turn, order: StaffOrder) -> str | None:
    handling = ORDERS[order.order]
    if handling.heading is None or (order.order == "move" and not order.tables):
        return None
    who, when = order.guest, order.when
    # What cannot be resolved is shown as it was said, and the handler says what is wrong with it.
    with suppress(Refusal):
        async with turn.store.transaction() as tx:
            scope = await OrderScope.for_order(turn, tx, order)
            if handling.statuses:
                meant = confirmed_orders.party_to_move(order) if order.order == "move" else order
                who = wording.party_in_words(await scope.find_party(meant, handling.statuses))
                when = ""
            elif order.order == "reopen" and (day := parse_coming_day(when, scope.venue, now())):
                when = formatting.day(day)
            elif order.order in ("block", "unblock"):
                stretch = parse_stretch(when, scope.venue, now())
                when = wording.stretch_in_words(scope.venue, *stretch)
    size = next(iter(order.parsed_when(now()).parties), None)
    return wording.order_in_words(
        handling.heading,
        who,
        f"for {size}" if size else None,
        f"table {', '.join(map(str, order.tables))}" if order.tables else None,
        when,
        order.text and f"“{order.text}”",
        order.venue,
    )


async def show_guide(scope: OrderScope, order: StaffOrder) -> None:
    await scope.say(wording.guide(scope.venues))


async def leave(scope: OrderScope, order: StaffOrder) -> None:
    await scope.tx.house.staff.leave(scope.turn.chat.id)
    await scope.say(wording.LEFT)


async def answer_guest(scope: OrderScope, order: StaffOrder) -> None:
    conversation = await scope.tx.house.staff.conversation(
        parse_id(order.guest.removeprefix("#")) or 0
    )
    venue = next(
        (each for each in scope.venues if conversation and each.id == conversation.venue_id), None
    )
    guest = await scope.tx.people.get(conversation.person_id) if conversation else None
    if not (conversation and venue and guest):
        raise Refusal(wording.NO_SUCH_CONVERSATION)
    if not order.text.strip():
        raise Refusal(wording.NOTHING_TO_SEND)
    message = from_the_staff(venue, scope.turn.person.name, shorten(order.text, LONGEST_MESSAGE))
    to = Recipient(chat_id=conversation.chat_id, person_id=conversation.person_id)
    await scope.tx.outbox.post(to, message, subject=conversation_subject(conversation))
    await scope.say(wording.sent_to(guest.name))


async def show_book(scope: OrderScope, order: StaffOrder) -> None:
    """Of several venues, only those with something in the book."""
    day = parse_service_day(order.when, scope.venues[0], now())
    if order.when and day is None:
        raise Refusal(wording.WHICH_DAYS_BOOK)
    day = day or scope.venues[0].service_day(now())
    shown = [await _show_book_of(scope, venue, day) for venue in scope.venues]
    if not any(shown):
        await scope.say(wording.nothing_booked(day))


async def _show_book_of(scope: OrderScope, venue: Venue, day: date) -> bool:
    house, (begins, ends) = scope.tx.house, venue.day_span(day)
    found = await house.reservations.find(
        IN_THE_BOOK, venue_ids=[venue.id], ending_after=begins, starting_before=ends
    )
    (occupancy,) = await house.occupancies.between([venue], begins, ends)
    parties = [party for party in found if party.starts >= begins]
    blocks = sorted(each for each in occupancy.sittings if each.reservation_id is None)
    closed, today = venue.is_closed_on(day), day == venue.service_day(now())
    if not (parties or blocks or closed) and len(scope.venues) > 1:
        return False
    await scope.say(wording.the_book(venue, day, parties, blocks, closed=closed, today=today))
    return True


async def walk_in(scope: OrderScope, order: StaffOrder) -> None:
    editor = await scope.editor(scope.venue.id)
    venue, at = editor.venue, editor.now.replace(second=0, microsecond=0)
    tables, parsed = order.tables, order.parsed_when(venue.local(at))
    check_tables(venue, tables)
    if len(parsed.parties) != 1 or not 1 <= parsed.parties[0] <= LARGEST_PARTY:
        raise Refusal(wording.HOW_MANY)
    guest = WALK_IN.plus(order.new_guest)
    asked = StaffBooking(
        tables=tables,
        venue_id=venue.id,
        starts=at,
        party=parsed.parties[0],
        guest=guest,
        source=BookingSource.WALK_IN,
    )
    seated = await editor.enter(asked, Status.SEATED)
    if isinstance(seated, Obstacle):
        occupancy = await occupancy_around(editor.house, venue, at)
        later = occupancy.free_times(asked.party, venue.service_day(at), at, for_staff=True)
        no_room = wording.no_room_now(venue, asked.party, min(later, default=None))
        raise Refusal(wording.tables_taken(venue, tables) if tables else no_room)
    await scope.say(wording.done(venue, seated))
    await scope.announce(editor)


async def seat(scope: OrderScope, order: StaffOrder) -> None:
    editor, party = await scope.party(order, SEATABLE)
    if editor.venue.service_day(party.starts) != editor.venue.service_day(editor.now):
        raise Refusal(wording.not_that_day(editor.venue, party))
    seated = await editor.seat(party)
    if isinstance(seated, Obstacle):
        raise Refusal(wording.no_room_now(editor.venue, party.party, None))
    await scope.say(wording.done(editor.venue, seated))
    await scope.announce(editor)


async def no_show(scope: OrderScope, order: StaffOrder) -> None:
    editor, party = await scope.party(order, {Status.BOOKED})
    if party.starts > editor.now:
        raise Refusal(wording.not_that_day(editor.venue, party))
    await scope.say(wording.done(editor.venue, await editor.end(party, Status.NO_SHOW)))
    await scope.announce(editor)


async def left(scope: OrderScope, order: StaffOrder) -> None:
    editor, party = await scope.party(order, {Status.SEATED})
    await scope.say(wording.done(editor.venue, await editor.end(party, Status.LEFT)))
    await scope.announce(editor)


async def accept(scope: OrderScope, order: StaffOrder) -> None:
    editor, asked = await scope.party(order, {Status.REQUESTED})
    booked = await editor.accept(asked)
    if isinstance(booked, Obstacle):
        raise Refusal(why_not(editor.venue, booked, asked.starts, asked.party))
    await scope.say(wording.answered(booked))
    await scope.announce(editor)


async def decline(scope: OrderScope, order: StaffOrder) -> None:
    editor, asked = await scope.party(order, {Status.REQUESTED})
    await scope.say(wording.answered(await editor.end(asked, Status.DECLINED)))
    await scope.announce(editor)


async def block(scope: OrderScope, order: StaffOrder) -> None:
    editor = await scope.editor(scope.venue.id)
    tables = _tables(editor.venue, order)
    starts, ends = parse_stretch(order.when, editor.venue, editor.now)
    plan = await editor.block(tables, starts, ends)
    await scope.say(wording.blocked(editor.venue, tables, starts, ends, plan))
    await scope.announce(editor)


async def unblock(scope: OrderScope, order: StaffOrder) -> None:
    editor = await scope.editor(scope.venue.id)
    tables = _tables(editor.venue, order)
    freed = await editor.unblock(tables, *parse_stretch(order.when, editor.venue, editor.now))
    await scope.say(wording.unblocked(editor.venue, freed))
    await scope.announce(editor)


async def reopen(scope: OrderScope, order: StaffOrder) -> None:
    if not (day := parse_coming_day(order.when, scope.venue, now())):
        raise Refusal(wording.WHICH_DATE)
    was_closed = scope.venue.is_closed_on(day)
    await scope.tx.house.venues.clear_special_days(scope.venue.id, [day])
    await scope.say(wording.reopened(scope.venue, day, was_closed=was_closed))


def _tables(venue: Venue, order: StaffOrder) -> tuple[int, ...]:
    if not order.tables:
        raise Refusal(wording.WHICH_TABLE)
    check_tables(venue, order.tables)
    return tuple(sorted(set(order.tables)))


class OrderHandling(NamedTuple):
    handle: Callable[[OrderScope, StaffOrder], Awaitable[None]]
    heading: str | None = None
    """Of its read-back. An order that only reads, or that asks for itself, has none."""
    statuses: Collection[Status] = ()
    """Of the party that its read-back names."""


ORDERS: dict[OrderKind, OrderHandling] = {
    "help": OrderHandling(show_guide),
    "show": OrderHandling(show_book),
    "book": OrderHandling(phone_booking.begin),
    "book_more": OrderHandling(phone_booking.go_on),
    "walk_in": OrderHandling(walk_in, "Seat a walk-in"),
    "move": OrderHandling(confirmed_orders.move, "Reseat", STANDING),
    "cancel": OrderHandling(confirmed_orders.cancel),
    "seat": OrderHandling(seat, "Seat", SEATABLE),
    "no_show": OrderHandling(no_show, "Mark as a no-show", {Status.BOOKED}),
    "left": OrderHandling(left, "Mark as gone", {Status.SEATED}),
    "block": OrderHandling(block, "Block"),
    "unblock": OrderHandling(unblock, "Unblock"),
    "close": OrderHandling(confirmed_orders.close),
    "reopen": OrderHandling(reopen, "Reopen"),
    "accept": OrderHandling(accept, "Accept", {Status.REQUESTED}),
    "decline": OrderHandling(decline, "Decline", {Status.REQUESTED}),
    "reply": OrderHandling(answer_guest, "Answer the guest's message"),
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
            start_prefix=enrolment.LINK_PREFIX,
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
    proposals=confirmed_orders.PROPOSALS,
    insiders=[is_staff_chat],
)
