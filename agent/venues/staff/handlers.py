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
from agent.venues.availability import floor_around
from agent.venues.guests.staff_messages import LONGEST_MESSAGE, call_subject
from agent.venues.guests.wording import from_the_staff
from agent.venues.occupancy import Obstacle
from agent.venues.reservations import STANDING, BookingSource, Guest, Status, TableRequest
from agent.venues.staff import confirmed_orders, enrolment, phone_booking, rules, wording
from agent.venues.staff.order_scope import IN_THE_BOOK, OrderScope, check_tables, is_staff_chat
from agent.venues.staff.parsing import parse_coming_day, parse_service_day, parse_stretch
from agent.venues.staff.requests import OrderKind, PhoneBookingAnswer, StaffOrder
from agent.venues.wording import tables_in_words, why_not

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
            shift = await OrderScope.for_order(turn, tx, order)
            if handling.statuses:
                meant = confirmed_orders.party_to_move(order) if order.order == "move" else order
                who = wording.party_in_words(await shift.find_party(meant, handling.statuses))
                when = ""
            elif order.order == "reopen" and (day := parse_coming_day(when, shift.venue, now())):
                when = formatting.day(day)
            elif order.order in ("block", "unblock"):
                stretch = parse_stretch(when, shift.venue, now())
                when = wording.stretch_in_words(shift.venue, *stretch)
    size = next(iter(order.parsed_when(now()).parties), None)
    return wording.order_in_words(
        handling.heading,
        who,
        f"for {size}" if size else None,
        tables_in_words(order.tables) if order.tables else None,
        when,
        order.text and f"“{order.text}”",
        order.venue,
    )


async def show_guide(shift: OrderScope, order: StaffOrder) -> None:
    await shift.say(wording.guide(shift.venues))


async def leave(shift: OrderScope, order: StaffOrder) -> None:
    await shift.tx.house.staff.leave(shift.turn.chat.id)
    await shift.say(wording.LEFT)


async def answer_guest(shift: OrderScope, order: StaffOrder) -> None:
    call = await shift.tx.house.staff.call(parse_id(order.guest.removeprefix("#")) or 0)
    venue = next((each for each in shift.venues if call and each.id == call.venue_id), None)
    guest = await shift.tx.people.get(call.person_id) if call else None
    if not (call and venue and guest):
        raise Refusal(wording.NO_SUCH_CALL)
    if not order.text.strip():
        raise Refusal(wording.NOTHING_TO_SEND)
    message = from_the_staff(venue, shift.turn.person.name, shorten(order.text, LONGEST_MESSAGE))
    to = Recipient(chat_id=call.chat_id, person_id=call.person_id)
    await shift.tx.outbox.post(to, message, subject=call_subject(call))
    await shift.say(wording.sent_to(guest.name))


async def show_book(shift: OrderScope, order: StaffOrder) -> None:
    """Of several venues, only those with something in the book."""
    day = parse_service_day(order.when, shift.venues[0], now())
    if order.when and day is None:
        raise Refusal(wording.WHICH_DAYS_BOOK)
    day = day or shift.venues[0].service_day(now())
    shown = [await _show_book_of(shift, venue, day) for venue in shift.venues]
    if not any(shown):
        await shift.say(wording.nothing_booked(day))


async def _show_book_of(shift: OrderScope, venue: Venue, day: date) -> bool:
    book, (begins, ends) = shift.tx.house, venue.day_span(day)
    found = await book.reservations.find(
        IN_THE_BOOK, venue_ids=[venue.id], ending_after=begins, starting_before=ends
    )
    (floor,) = await book.floors.between([venue], begins, ends)
    parties = [party for party in found if party.starts >= begins]
    blocks = sorted(each for each in floor.sittings if each.reservation_id is None)
    closed, today = day in floor.closed_days, day == venue.service_day(now())
    if not (parties or blocks or closed) and len(shift.venues) > 1:
        return False
    await shift.say(wording.the_book(venue, day, parties, blocks, closed=closed, today=today))
    return True


async def walk_in(shift: OrderScope, order: StaffOrder) -> None:
    desk = await shift.desk(shift.venue.id)
    venue, at = desk.venue, desk.now.replace(second=0, microsecond=0)
    tables, heard = order.tables, order.parsed_when(venue.local(at))
    check_tables(venue, tables)
    if len(heard.parties) != 1 or not 1 <= heard.parties[0] <= LARGEST_PARTY:
        raise Refusal(wording.HOW_MANY)
    guest = WALK_IN.plus(order.new_guest)
    asked = TableRequest(
        venue_id=venue.id,
        starts=at,
        party=heard.parties[0],
        guest=guest,
        source=BookingSource.WALK_IN,
    )
    seated = await desk.walk_in(asked, tables)
    if isinstance(seated, Obstacle):
        floor = await floor_around(desk.book, venue, at)
        later = floor.free_times(asked.party, venue.service_day(at), at, for_staff=True)
        no_room = wording.no_room_now(venue, asked.party, min(later, default=None))
        raise Refusal(wording.tables_taken(tables) if tables else no_room)
    await shift.say(wording.done(venue, seated))
    await shift.announce(desk)


async def seat(shift: OrderScope, order: StaffOrder) -> None:
    desk, party = await shift.party(order, SEATABLE)
    if desk.venue.service_day(party.starts) != desk.venue.service_day(desk.now):
        raise Refusal(wording.not_that_day(desk.venue, party))
    seated = await desk.seat(party)
    if isinstance(seated, Obstacle):
        raise Refusal(wording.no_room_now(desk.venue, party.party, None))
    await shift.say(wording.done(desk.venue, seated))
    await shift.announce(desk)


async def no_show(shift: OrderScope, order: StaffOrder) -> None:
    desk, party = await shift.party(order, {Status.BOOKED})
    if party.starts > desk.now:
        raise Refusal(wording.not_that_day(desk.venue, party))
    await shift.say(wording.done(desk.venue, await desk.end(party, Status.NO_SHOW)))
    await shift.announce(desk)


async def left(shift: OrderScope, order: StaffOrder) -> None:
    desk, party = await shift.party(order, {Status.SEATED})
    await shift.say(wording.done(desk.venue, await desk.end(party, Status.LEFT)))
    await shift.announce(desk)


async def accept(shift: OrderScope, order: StaffOrder) -> None:
    desk, asked = await shift.party(order, {Status.REQUESTED})
    booked = await desk.accept(asked)
    if isinstance(booked, Obstacle):
        raise Refusal(why_not(desk.venue, booked, asked.starts, asked.party))
    await shift.say(wording.answered(booked))
    await shift.announce(desk)


async def decline(shift: OrderScope, order: StaffOrder) -> None:
    desk, asked = await shift.party(order, {Status.REQUESTED})
    await shift.say(wording.answered(await desk.end(asked, Status.DECLINED)))
    await shift.announce(desk)


async def block(shift: OrderScope, order: StaffOrder) -> None:
    desk = await shift.desk(shift.venue.id)
    tables = _tables(desk.venue, order)
    starts, ends = parse_stretch(order.when, desk.venue, desk.now)
    plan = await desk.block(tables, starts, ends)
    await shift.say(wording.blocked(desk.venue, tables, starts, ends, plan))
    await shift.announce(desk)


async def unblock(shift: OrderScope, order: StaffOrder) -> None:
    desk = await shift.desk(shift.venue.id)
    tables = _tables(desk.venue, order)
    freed = await desk.unblock(tables, *parse_stretch(order.when, desk.venue, desk.now))
    await shift.say(wording.unblocked(freed))
    await shift.announce(desk)


async def reopen(shift: OrderScope, order: StaffOrder) -> None:
    if not (day := parse_coming_day(order.when, shift.venue, now())):
        raise Refusal(wording.WHICH_DATE)
    was_closed = await shift.tx.house.floors.reopen(shift.venue.id, day)
    await shift.say(wording.reopened(shift.venue, day, was_closed=was_closed))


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
