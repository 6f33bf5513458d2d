"""Orders that take effect at once, because someone is standing at the door or the pass."""

from datetime import date

from agent.booking.house.availability import floor_around
from agent.booking.house.floor import Obstacle
from agent.booking.house.reservations import OPEN, Guest, Source, Status, TableRequest
from agent.booking.house.staff import orders, wording
from agent.booking.house.staff.shift import Shift, check_tables
from agent.booking.house.venues import Venue
from agent.booking.house.wishes import read_guest
from agent.booking.house.wording import why_not
from agent.booking.request import LARGEST_PARTY
from agent.errors import Refusal
from agent.language.when import parse_when
from agent.values import now

IN_THE_BOOK = OPEN | {Status.LEFT, Status.NO_SHOW}
WALK_IN = Guest(name="Walk-in")


async def show_book(shift: Shift, day: date) -> None:
    """Of several venues, only those with something in the book."""
    shown = [await _show_book_of(shift, venue, day) for venue in shift.venues]
    if not any(shown):
        await shift.say(wording.nothing_booked(day))


async def _show_book_of(shift: Shift, venue: Venue, day: date) -> bool:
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


async def walk_in(shift: Shift, words: str) -> None:
    desk = await shift.desk(shift.venue.id)
    venue, at = desk.venue, desk.now.replace(second=0, microsecond=0)
    tables, words = orders.take_tables(words)
    check_tables(venue, tables)
    guest, words = read_guest(words)
    heard = parse_when(words, venue.local(at), asked="party")
    if len(heard.parties) != 1 or not 1 <= heard.parties[0] <= LARGEST_PARTY:
        raise Refusal(wording.HOW_MANY)
    guest = WALK_IN.plus(Guest(name=orders.name_in(heard.rest))).plus(guest)
    asked = TableRequest(
        venue_id=venue.id, starts=at, party=heard.parties[0], guest=guest, source=Source.WALK_IN
    )
    seated = await desk.walk_in(asked, tables)
    if isinstance(seated, Obstacle):
        floor = await floor_around(desk.book, venue, at)
        later = floor.free_times(asked.party, venue.service_day(at), at, for_staff=True)
        no_room = wording.no_room_now(venue, asked.party, min(later, default=None))
        raise Refusal(wording.tables_taken(tables) if tables else no_room)
    await shift.say(wording.done(venue, seated))
    await shift.announce(desk)


async def seat(shift: Shift, words: str) -> None:
    desk, party = await shift.party(words, {Status.BOOKED, Status.NO_SHOW}, today_first=True)
    if desk.venue.service_day(party.starts) != desk.venue.service_day(desk.now):
        raise Refusal(wording.not_that_day(desk.venue, party))
    seated = await desk.seat(party)
    if isinstance(seated, Obstacle):
        raise Refusal(wording.no_room_now(desk.venue, party.party, None))
    await shift.say(wording.done(desk.venue, seated))
    await shift.announce(desk)


async def no_show(shift: Shift, words: str) -> None:
    desk, party = await shift.party(words, {Status.BOOKED}, today_first=True)
    if party.starts > desk.now:
        raise Refusal(wording.not_that_day(desk.venue, party))
    await shift.say(wording.done(desk.venue, await desk.end(party, Status.NO_SHOW)))
    await shift.announce(desk)


async def left(shift: Shift, words: str) -> None:
    desk, party = await shift.party(words, {Status.SEATED})
    await shift.say(wording.done(desk.venue, await desk.end(party, Status.LEFT)))
    await shift.announce(desk)


async def accept(shift: Shift, words: str) -> None:
    desk, asked = await shift.party(words, {Status.REQUESTED})
    booked = await desk.accept(asked)
    if isinstance(booked, Obstacle):
        raise Refusal(why_not(desk.venue, booked, asked.starts, asked.party))
    await shift.say(wording.answered(booked))
    await shift.announce(desk)


async def decline(shift: Shift, words: str) -> None:
    desk, asked = await shift.party(words, {Status.REQUESTED})
    await shift.say(wording.answered(await desk.end(asked, Status.DECLINED)))
    await shift.announce(desk)


async def block(shift: Shift, words: str) -> None:
    desk = await shift.desk(shift.venue.id)
    tables, words = _tables(desk.venue, words)
    starts, ends = orders.stretch(words, desk.venue, desk.now)
    plan = await desk.block(tables, starts, ends)
    await shift.say(wording.blocked(desk.venue, tables, starts, ends, plan))
    await shift.announce(desk)


async def unblock(shift: Shift, words: str) -> None:
    desk = await shift.desk(shift.venue.id)
    tables, words = _tables(desk.venue, words)
    freed = await desk.unblock(tables, *orders.stretch(words, desk.venue, desk.now))
    await shift.say(wording.unblocked(freed))
    await shift.announce(desk)


async def reopen(shift: Shift, words: str) -> None:
    if not (day := orders.one_day(words, shift.venue, now())):
        raise Refusal(wording.WHICH_DATE)
    was_closed = await shift.tx.house.floors.reopen(shift.venue.id, day)
    await shift.say(wording.reopened(shift.venue, day, was_closed=was_closed))


def _tables(venue: Venue, words: str) -> tuple[list[int], str]:
    tables, words = orders.take_tables(words)
    if not tables:
        raise Refusal(wording.WHICH_TABLE)
    check_tables(venue, tables)
    return tables, words
