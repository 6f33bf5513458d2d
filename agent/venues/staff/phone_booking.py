"""A booking or a private event that the staff take by telephone, filled in as the caller speaks."""

from collections.abc import Mapping
from dataclasses import replace
from datetime import datetime, timedelta

from agent.booking.table_request import PartialBooking, Sitting, amended, checked
from agent.chat.approvals.proposals import Decided, ProposalKind, confirm, withdraw
from agent.chat.replies import Reply, reply, say_button
from agent.chat.turn import Turn
from agent.domain.venues import Venue
from agent.errors import Refusal
from agent.language import formatting
from agent.language.when import Slot
from agent.store import Transaction
from agent.understanding.capability import Capability
from agent.values import Frozen, now
from agent.venues.announcements import announce
from agent.venues.availability import occupancy_around
from agent.venues.occupancy import Obstacle, Occupancy
from agent.venues.opening_hours import closing_time
from agent.venues.reservations import BookingSource, Guest, StaffBooking
from agent.venues.staff import wording
from agent.venues.staff.order_context import OrderContext, editor_for, table_numbers
from agent.venues.staff.parsing import SittingEnd
from agent.venues.staff.requests import StaffOrder
from agent.venues.wording import clock_on, why_not

TAKE = "house.phone_booking"
PHONE_BOOKING = "phone_booking"
CALL_TIMEOUT = timedelta(minutes=30)


class PhoneBooking(Frozen):
    venue_id: int
    request: PartialBooking = PartialBooking()
    guest: Guest = Guest()
    tables: tuple[int, ...] = ()
    end: SittingEnd | None = None
    is_event: bool = False
    proposal_id: int | None = None


async def begin(context: OrderContext, order: StaffOrder) -> None:
    """The same name again corrects the booking in hand, which it replaces."""
    call = await context.turn.recall(context.tx, PHONE_BOOKING, PhoneBooking)
    if not (call and order.guest and order.new_guest.name == call.guest.name):
        return await _fill_in(context, PhoneBooking(venue_id=context.venue.id), order)
    return await add_details(context, order)


async def add_details(context: OrderContext, order: StaffOrder) -> None:
    call = await context.turn.recall(context.tx, PHONE_BOOKING, PhoneBooking)
    if call and not order.venue:
        theirs = [venue for venue in context.venues if venue.id == call.venue_id]
        context = replace(context, venues=theirs or context.venues)
    await _fill_in(context, call or PhoneBooking(venue_id=context.venue.id), order)


async def describe(turn: Turn) -> Mapping[str, object]:
    if (call := await turn.recalled(PHONE_BOOKING, PhoneBooking)) is None:
        return {}
    values = call.request.model_dump(mode="json", include={"days", "times", "parties"})
    return {"phone_booking": {"guest": call.guest.name, **values}}


def checked_for_venue(request: PartialBooking, venue: Venue, at: datetime) -> PartialBooking:
    """Refuse what cannot be, and let the venue's hours choose between "11 am" and "11 pm"."""
    request, refusals = checked(request, at, venue.zone)
    if refusals:
        raise Refusal(" ".join(refusals))
    if len(request.days) == 1:
        day = request.days[0]
        seating = [
            t for t in request.times if closing_time(venue, request.moment(day, t, venue.zone))
        ]
        request = request.but(times=tuple(seating) or request.times)
    return request


def nearest_instead(
    occupancy: Occupancy, obstacle: Obstacle, sitting: Sitting, prefix: str = ""
) -> Reply:
    venue, wanted, party = occupancy.venue, sitting.starts_at, sitting.party
    times = [
        say_button(
            clock_on(venue, at, wanted),
            f"{prefix} {venue.local(at):%Y-%m-%d at %I:%M %p} for {party}",
        )
        for at in occupancy.nearest_times(party, wanted, now(), for_staff=True)
    ]
    return reply(why_not(venue, obstacle, wanted, party), buttons=[times[:2], times[2:]])


async def _fill_in(context: OrderContext, call: PhoneBooking, order: StaffOrder) -> None:
    turn, tx, venue = context.turn, context.tx, context.venue
    if call.proposal_id:
        await withdraw(tx, call.proposal_id, wording.SET_ASIDE)
    call = _with_order(call, order, venue)
    sitting = call.request.sitting(venue.zone)
    if sitting is None or not call.guest.name:
        await context.say(reply(_question(call.request), wants_words=True))
    else:
        call = call.but(proposal_id=await _read_back(context, call, sitting))
    await turn.remember(tx, PHONE_BOOKING, call, CALL_TIMEOUT)
    await turn.expect(tx, PHONE_BOOKING)


def _with_order(call: PhoneBooking, order: StaffOrder, venue: Venue) -> PhoneBooking:
    local_now = venue.local(now())
    asked: Slot = "day" if call.request.missing == "day" else "time"
    parsed = order.parsed_when(local_now, asked, call.request.meal)
    if parsed.problems:
        raise Refusal(" ".join(parsed.problems))
    request = amended(call.request, parsed, local_now)
    if request.times and not request.days:
        request = request.but(days=(local_now.date(),))
    tables = call.tables if call.venue_id == venue.id else ()
    return PhoneBooking(
        venue_id=venue.id,
        request=checked_for_venue(request, venue, now()),
        guest=call.guest.plus(order.new_guest),
        tables=table_numbers(venue, order.tables) or tables,
        end=order.sitting_end or call.end,
        is_event=call.is_event or order.order == "event",
    )


def _question(request: PartialBooking) -> str:
    if request.loose_number is not None:
        return wording.which_reading([f"at {request.loose_number}", f"for {request.loose_number}"])
    for readings in ([*map(formatting.day, request.days)], [*map(formatting.clock, request.times)]):
        if len(readings) > 1:
            return wording.which_reading(readings)
    return wording.MISSING[request.missing or "name"]


async def _read_back(context: OrderContext, call: PhoneBooking, sitting: Sitting) -> int | None:
    """The proposal, or none where the staff are told why it cannot be had."""
    editor = await context.editor()
    venue, asked = editor.venue, _booking(call, sitting, editor.venue)
    tables = await editor.tables_for_booking(asked)
    if tables is Obstacle.FULL and asked.tables:
        await context.say(
            wording.in_the_way(venue, asked.tables, await editor.in_the_way_of(asked))
        )
    elif tables is Obstacle.FULL and venue.rules.needs_named_tables(asked.party):
        await context.say(reply(wording.name_the_tables(asked.party, "at")))
    elif isinstance(tables, Obstacle):
        occupancy = await occupancy_around(editor.house, venue, asked.starts)
        await context.say(nearest_instead(occupancy, tables, sitting))
    else:
        question = wording.booking_question(venue, asked)
        return (
            await confirm(context.tx, context.turn.here, TAKE, asked, question, list_id=None)
        ).id
    return None


def _booking(call: PhoneBooking, sitting: Sitting, venue: Venue) -> StaffBooking:
    """Unless the staff say otherwise, an event has the whole room until closing."""
    starts, guest = sitting.starts_at, call.guest
    until_closing = SittingEnd() if call.is_event and closing_time(venue, starts) else None
    end = call.end or until_closing
    return StaffBooking(
        venue_id=venue.id,
        starts=starts,
        party=sitting.party,
        # What the staff note down is theirs: the guest may later open this booking in chat.
        guest=guest.but(wishes=guest.wishes.but(notes=())),
        staff_notes=guest.wishes.notes,
        source=BookingSource.PHONE,
        tables=call.tables or (venue.rules.table_numbers if call.is_event else ()),
        length=end.length_from(starts, venue) if end else None,
        is_event=call.is_event,
    )


async def _drop_phone_booking(turn: Turn, tx: Transaction) -> str | None:
    if await turn.recall(tx, PHONE_BOOKING, PhoneBooking) is None:
        return None
    await turn.forget(tx, PHONE_BOOKING)
    return wording.CALL_DROPPED


async def _taken(tx: Transaction, decided: Decided) -> Reply:
    asked, chat_id = decided.proposal.read(StaffBooking), decided.where.chat_id
    editor = await editor_for(tx, chat_id, asked.venue_id)
    booked = await editor.take_booking(asked)
    if isinstance(booked, Obstacle):
        raise Refusal(why_not(editor.venue, booked, asked.starts, asked.party))
    await tx.memory.forget(chat_id, decided.by.id, PHONE_BOOKING)
    await announce(tx, editor, acting_chat=chat_id)
    history = (await tx.house.reservations.histories([booked.id], now())).get(booked.id)
    return wording.done(editor.venue, booked, history=history)


async def _not_taken(tx: Transaction, decided: Decided) -> Reply:
    await tx.memory.forget(decided.where.chat_id, decided.by.id, PHONE_BOOKING)
    return wording.NOTHING_DONE


CAPABILITY = Capability(
    describers=[describe],
    proposals=[ProposalKind(TAKE, _taken, _not_taken)],
    cancellers=[_drop_phone_booking],
)
