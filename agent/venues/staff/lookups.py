"""Orders that only read: the book, a guest, allergies, free tables, the report and the export."""

import asyncio
from collections.abc import Sequence
from datetime import date, timedelta
from math import ceil

from agent.chat.replies import File, Reply
from agent.domain.venues import Venue
from agent.errors import Refusal
from agent.language.when import ParsedWhen
from agent.values import now
from agent.venues import report_wording
from agent.venues.availability import occupancy_around
from agent.venues.bookings_file import exported
from agent.venues.report import compare
from agent.venues.slots import DAY
from agent.venues.special_hours import during
from agent.venues.staff import lookup_wording, wording
from agent.venues.staff.day_book import DayBook, day_books
from agent.venues.staff.order_scope import IN_THE_BOOK, OrderScope
from agent.venues.staff.parsing import parse_service_days
from agent.venues.staff.requests import StaffOrder
from agent.venues.staff.reservation_changes import StaffReservationEditor

MOST_FOUND = 5
MOST_DAYS_SHOWN = 31
REPORT_DAYS = 7
USUAL_PARTY = 2


async def show_book(scope: OrderScope, order: StaffOrder) -> None:
    """Of several venues, only those with something in the book."""
    days = _days(scope, order)
    books = [each for venue in scope.venues for each in await _books(scope, venue, days)]
    if len(days) > 1:
        return await scope.say(lookup_wording.several_days(books, days))
    shown = [each for each in books if not each.is_blank or len(books) == 1]
    for book in shown:
        if book.at_tables:
            await scope.say(lookup_wording.pictured(book, await _picture(book)))
        await scope.say(lookup_wording.the_book(book, now()))
    return None if shown else await scope.say(lookup_wording.nothing_booked(days[0]))


async def show_allergies(scope: OrderScope, order: StaffOrder) -> None:
    days = _days(scope, order)
    books = [each for venue in scope.venues for each in await _books(scope, venue, days)]
    await scope.say(lookup_wording.allergies(books, days))


async def find(scope: OrderScope, order: StaffOrder) -> None:
    """A guest with nothing to come is looked for among the past bookings."""
    if not (order.guest or order.tables or order.parsed_when(now())):
        raise Refusal(wording.WHO)
    is_a_number = sum(map(str.isdigit, order.guest)) > 6
    found = [] if is_a_number else await scope.find_parties(IN_THE_BOOK)
    if order.guest and not found:
        ids = [venue.id for venue in scope.venues]
        found = await scope.tx.house.reservations.latest_of(order.guest, ids, MOST_FOUND)
    if not found:
        raise Refusal(lookup_wording.not_found(order.guest))
    if order.is_a_guess:
        await scope.say(wording.NOT_FOLLOWED)
    for party in found[:MOST_FOUND]:
        history = await scope.history(party)
        await scope.say(lookup_wording.found(scope.venue_of(party), party, history, now()))
    if found[MOST_FOUND:]:
        await scope.say(lookup_wording.more_found(len(found) - MOST_FOUND))


async def show_free(scope: OrderScope, order: StaffOrder) -> None:
    when = order.parsed_when(scope.venues[0].local(now()), "time")
    if when.problems:
        raise Refusal(" ".join(when.problems))
    venues = scope.venues if len(scope.venues) <= wording.BUTTON_ROWS else [scope.venue]
    for venue in venues:
        await scope.say(await _free_at(scope, venue, when))


async def show_report(scope: OrderScope, order: StaffOrder) -> None:
    """The period before is whole weeks earlier, so that like days are compared."""
    venue, at = scope.venues[0], now()
    days = parse_service_days(order.when, venue, at, back=True).days
    first = days[0] if days else venue.service_day(at) - DAY * (REPORT_DAYS - 1)
    since, until = venue.day_span(first)[0], min(venue.day_span(days[-1])[1], at) if days else at
    if since >= until:
        raise Refusal(lookup_wording.NOT_YET)
    earlier_by = timedelta(weeks=ceil((venue.service_day(until - DAY / 24) - first + DAY).days / 7))
    enquiries = scope.tx.house.enquiries
    compared = await compare(
        enquiries, scope.venues, since, until, max(earlier_by, 7 * DAY), is_past=until < at
    )
    await scope.say(report_wording.in_chat(compared))


async def export(scope: OrderScope, order: StaffOrder) -> None:
    venue = scope.venues[0]
    days = parse_service_days(order.when, venue, now(), back=True).days
    span = (venue.day_span(days[0])[0], venue.day_span(days[-1])[1]) if days else (None, None)
    text, count = await exported(scope.tx.house, scope.venues, *span)
    file = File(name="bookings.csv", content=text.encode("utf-8-sig"))
    await scope.say(lookup_wording.exported(file, count))


def _days(scope: OrderScope, order: StaffOrder) -> Sequence[date]:
    days = parse_service_days(order.when, scope.venues[0], now()).days
    if (order.when and not days) or (days and (days[-1] - days[0]).days >= MOST_DAYS_SHOWN):
        raise Refusal(wording.WHICH_DAYS_BOOK)
    return days or [scope.venues[0].service_day(now())]


async def _books(scope: OrderScope, venue: Venue, days: Sequence[date]) -> list[DayBook]:
    return await day_books(scope.tx.house, venue, days, now())


async def _picture(book: DayBook) -> bytes:
    from agent.venues.staff.timeline import draw_timeline  # Pillow is slow to import.

    return await asyncio.to_thread(draw_timeline, book, now())


async def _free_at(scope: OrderScope, venue: Venue, when: ParsedWhen) -> Reply:
    """At a time, the tables; on a day, the times; with neither, the tables now and the wait."""
    editor = StaffReservationEditor(scope.tx.house, venue, now())
    at, size = editor.this_minute, next(iter(when.parties), None)
    day = when.days[0] if when.days else venue.service_day(at)
    occupancy = await occupancy_around(scope.tx.house, venue, venue.day_span(day)[0])
    if (when.days or when.meal) and not when.times:
        times = occupancy.free_times(size or USUAL_PARTY, day, at, for_staff=True)
        times = during(when.meal, venue, day, times)
        return lookup_wording.free_times(venue, day, size or USUAL_PARTY, times)
    if not when.times:
        quoted = await editor.quote(size or USUAL_PARTY)
        return lookup_wording.free_now(occupancy, at, size or USUAL_PARTY, quoted)
    starts = venue.instant(day, when.times[0])
    obstacle = occupancy.obstacle(size or 1, starts, at, for_staff=True)
    nearest = occupancy.nearest_times(size or 1, starts, at, for_staff=True) if obstacle else []
    return lookup_wording.free_at(occupancy, starts, size, obstacle, nearest)
