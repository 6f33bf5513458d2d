"""Orders about parties and tables. They take effect at once, because someone is at the door."""

from agent.booking.table_request import LARGEST_PARTY
from agent.domain.venues import Venue
from agent.errors import Refusal
from agent.text import fold, shorten
from agent.venues import deadlines
from agent.venues.guest_details import LONGEST_NEED, parse_guest
from agent.venues.occupancy import Obstacle
from agent.venues.reservations import CONFIRMED, BookingSource, Guest, StaffBooking, Status
from agent.venues.staff import wording
from agent.venues.staff.order_context import SHOWN_TO_STAFF, OrderContext, table_numbers
from agent.venues.staff.parsing import checked_length, parse_interval
from agent.venues.staff.requests import StaffOrder
from agent.venues.staff.reservation_changes import StaffReservationEditor
from agent.venues.wording import why_not

WALK_IN = Guest(name="Walk-in")
SEATABLE = frozenset({Status.BOOKED, Status.NO_SHOW, Status.WAITING})


async def walk_in(context: OrderContext, order: StaffOrder) -> None:
    editor = await context.editor()
    venue, asked = editor.venue, _at_the_door(editor, order)
    is_named, who = asked.guest.name != WALK_IN.name, (fold(asked.guest.name), asked.party)
    waiting = [e for e in await editor.door_list() if (fold(e.guest.name), e.party) == who]
    if is_named and waiting:
        seated = await editor.seat(waiting[0], asked.tables)
    else:
        seated = await editor.enter(asked, Status.SEATED)
    if isinstance(seated, Obstacle) and asked.tables:
        raise Refusal(wording.tables_taken(venue, asked.tables))
    if isinstance(seated, Obstacle):
        return await context.say(wording.no_room_now(venue, asked, await editor.quote(asked.party)))
    await context.say(wording.done(venue, seated, history=await context.history(seated)))
    return await context.announce(editor)


async def wait(context: OrderContext, order: StaffOrder) -> None:
    """Without a party, it only shows who is waiting."""
    editor = await context.editor()
    if order.guest or order.parsed_when(editor.now, "party").parties:
        asked = _at_the_door(editor, order)
        if isinstance(await editor.wait_at_door(asked), Obstacle):
            return await context.say(wording.no_room_now(editor.venue, asked, None))
    await context.say(wording.door_list(editor.venue, await editor.door_quotes(), editor.now))
    return await context.announce(editor)


async def seat(context: OrderContext, order: StaffOrder) -> None:
    editor, party = await context.party(SEATABLE)
    venue = editor.venue
    if venue.service_day(party.starts) != venue.service_day(editor.now):
        raise Refusal(wording.not_that_day(venue, party))
    tables = table_numbers(venue, order.tables) if order.guest else ()
    seated = await editor.seat(party, tables)
    if isinstance(seated, Obstacle):
        raise Refusal(
            wording.tables_taken(venue, tables) if tables else wording.no_table_for(party)
        )
    await context.say(wording.done(venue, seated, history=await context.history(seated)))
    await context.announce(editor)


async def no_show(context: OrderContext, order: StaffOrder) -> None:
    editor, party = await context.party({Status.BOOKED})
    if party.starts > editor.now:
        raise Refusal(wording.not_that_day(editor.venue, party))
    await context.say(wording.done(editor.venue, await editor.end(party, Status.NO_SHOW)))
    await _pass_on_the_table(context, editor)


async def left(context: OrderContext, order: StaffOrder) -> None:
    editor, party = await context.party({Status.SEATED})
    await context.say(wording.done(editor.venue, await editor.end(party, Status.LEFT)))
    await _pass_on_the_table(context, editor)


async def extend(context: OrderContext, order: StaffOrder) -> None:
    if (end := order.sitting_end) is None:
        raise Refusal(wording.HOW_LONG)
    editor, party = await context.party(CONFIRMED)
    # "Another 30 minutes" counts from now, for a party that is already past its time.
    adds = end.length is not None and not end.is_total
    ends = end.after(max(party.ends, editor.this_minute) if adds else party.starts, editor.venue)
    checked_length(ends - party.starts)
    plan, longer = await editor.set_end(party, ends), party.but(ends=ends)
    if isinstance(plan, Obstacle):
        raise Refusal(wording.tables_taken(editor.venue, party.tables))
    if not plan.stranded:
        await deadlines.schedule_jobs(context.tx, party, longer, editor.now)
    await context.say(wording.extended(editor.venue, longer, plan))
    await context.announce(editor)


async def note(context: OrderContext, order: StaffOrder) -> None:
    """A phone number or an email address alone is the booking's, and so reaches the guest."""
    if not (text := shorten(order.text, LONGEST_NEED)):
        raise Refusal(wording.WHAT_NOTE)
    editor, party = await context.party(SHOWN_TO_STAFF)
    details, rest = parse_guest(text)
    if (details.phone or details.email) and not (rest or details.wishes.all):
        noted = await editor.amend(party, party.guest.plus(details))
    else:
        noted = await editor.add_note(party, text)
    await context.say(wording.done(editor.venue, noted, "Noted"))
    await context.announce(editor)


async def accept(context: OrderContext, order: StaffOrder) -> None:
    editor, asked = await context.party({Status.REQUESTED})
    venue, end = editor.venue, order.sitting_end
    tables = table_numbers(venue, order.tables)
    length = end.length_from(asked.starts, venue) if end else None
    booked = await editor.accept(asked, length, tables)
    if booked is Obstacle.FULL and tables:
        raise Refusal(wording.tables_taken(venue, tables))
    if booked is Obstacle.FULL and venue.rules.needs_named_tables(asked.party):
        raise Refusal(wording.name_the_tables(asked.party, f"accept {asked.reference}"))
    if isinstance(booked, Obstacle):
        raise Refusal(why_not(venue, booked, asked.starts, asked.party))
    await context.say(wording.answered(booked))
    await context.announce(editor)


async def decline(context: OrderContext, order: StaffOrder) -> None:
    editor, asked = await context.party({Status.REQUESTED})
    await context.say(wording.answered(await editor.end(asked, Status.DECLINED)))
    await context.announce(editor)


async def block(context: OrderContext, order: StaffOrder) -> None:
    editor = await context.editor()
    tables = _tables(editor.venue, order)
    starts, ends = parse_interval(order.when, editor.venue, editor.now)
    plan = await editor.block(tables, starts, ends)
    await context.say(wording.blocked(editor.venue, tables, starts, ends, plan))
    await context.announce(editor)


async def unblock(context: OrderContext, order: StaffOrder) -> None:
    editor = await context.editor()
    tables = _tables(editor.venue, order)
    freed = await editor.unblock(tables, *parse_interval(order.when, editor.venue, editor.now))
    await context.say(wording.unblocked(editor.venue, freed))
    await context.announce(editor)


def _at_the_door(editor: StaffReservationEditor, order: StaffOrder) -> StaffBooking:
    venue, starts, end = editor.venue, editor.this_minute, order.sitting_end
    parties = order.parsed_when(venue.local(starts), "party").parties
    if len(parties) != 1 or not 1 <= parties[0] <= LARGEST_PARTY:
        raise Refusal(wording.HOW_MANY)
    return StaffBooking(
        venue_id=venue.id,
        starts=starts,
        party=parties[0],
        guest=WALK_IN.plus(order.new_guest),
        source=BookingSource.WALK_IN,
        tables=table_numbers(venue, order.tables),
        length=end.length_from(starts, venue) if end else None,
    )


async def _pass_on_the_table(context: OrderContext, editor: StaffReservationEditor) -> None:
    if quoted := await editor.door_quotes():
        await context.say(wording.door_list(editor.venue, quoted, editor.now))
    await context.announce(editor)


def _tables(venue: Venue, order: StaffOrder) -> tuple[int, ...]:
    if not order.tables:
        raise Refusal(wording.WHICH_TABLE)
    return table_numbers(venue, order.tables)
