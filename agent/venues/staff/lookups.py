"""Orders that only read: a day's schedule, a guest, allergies, free tables, report and export."""

import asyncio
from collections.abc import Sequence
from datetime import date, timedelta
from math import ceil

from agent.chat.replies import File, Reply
from agent.domain.venues import Venue
from agent.errors import Refusal
from agent.language.days import DAY
from agent.language.when import ParsedWhen
from agent.values import now
from agent.venues import report_wording
from agent.venues.availability import occupancy_around
from agent.venues.bookings_file import exported
from agent.venues.opening_hours import during
from agent.venues.report import compare
from agent.venues.staff import lookup_wording, wording
from agent.venues.staff.day_schedule import DaySchedule, day_schedules
from agent.venues.staff.order_context import SHOWN_TO_STAFF, OrderContext
from agent.venues.staff.parsing import parse_service_days
from agent.venues.staff.requests import StaffOrder
from agent.venues.staff.reservation_changes import StaffReservationEditor

MOST_FOUND = 5
MOST_DAYS_SHOWN = 31
REPORT_DAYS = 7
USUAL_PARTY = 2


async def show_schedule(context: OrderContext, order: StaffOrder) -> None:
    """Of several venues, only those with something to show."""
    days = _days(context, order)
    schedules = [
        each for venue in context.venues for each in await _schedules(context, venue, days)
    ]
    if len(days) > 1:
        return await context.say(lookup_wording.several_days(schedules, days))
    shown = [each for each in schedules if not each.is_blank or len(schedules) == 1]
    for schedule in shown:
        if schedule.at_tables:
            await context.say(lookup_wording.pictured(schedule, await _picture(schedule)))
        await context.say(lookup_wording.day_listing(schedule, now()))
    return None if shown else await context.say(lookup_wording.nothing_booked(days[0]))


async def show_allergies(context: OrderContext, order: StaffOrder) -> None:
    days = _days(context, order)
    schedules = [
        each for venue in context.venues for each in await _schedules(context, venue, days)
    ]
    await context.say(lookup_wording.allergies(schedules, days))


async def find(context: OrderContext, order: StaffOrder) -> None:
    """A guest with nothing to come is looked for among the past bookings."""
    if not (order.guest or order.tables or order.parsed_when(now())):
        raise Refusal(wording.WHO)
    is_a_number = sum(map(str.isdigit, order.guest)) > 6
    found = [] if is_a_number else await context.find_parties(SHOWN_TO_STAFF)
    if order.guest and not found:
        ids = [venue.id for venue in context.venues]
        found = await context.tx.house.reservations.latest_of(order.guest, ids, MOST_FOUND)
    if not found:
        raise Refusal(lookup_wording.not_found(order.guest))
    if order.is_a_guess:
        await context.say(wording.NOT_FOLLOWED)
    for party in found[:MOST_FOUND]:
        history = await context.history(party)
        await context.say(lookup_wording.found(context.venue_of(party), party, history, now()))
    if found[MOST_FOUND:]:
        await context.say(lookup_wording.more_found(len(found) - MOST_FOUND))


async def show_free(context: OrderContext, order: StaffOrder) -> None:
    when = order.parsed_when(context.venues[0].local(now()), "time")
    if when.problems:
        raise Refusal(" ".join(when.problems))
    venues = context.venues if len(context.venues) <= wording.BUTTON_ROWS else [context.venue]
    for venue in venues:
        await context.say(await _free_at(context, venue, when))


async def show_report(context: OrderContext, order: StaffOrder) -> None:
    """The period before is whole weeks earlier, so that like days are compared."""
    venue, at = context.venues[0], now()
    days = parse_service_days(order.when, venue, at, back=True).days
    first = days[0] if days else venue.service_day(at) - DAY * (REPORT_DAYS - 1)
    since, until = venue.day_span(first)[0], min(venue.day_span(days[-1])[1], at) if days else at
    if since >= until:
        raise Refusal(lookup_wording.NOT_YET)
    earlier_by = timedelta(weeks=ceil((venue.service_day(until - DAY / 24) - first + DAY).days / 7))
    enquiries = context.tx.house.enquiries
    compared = await compare(
        enquiries, context.venues, since, until, max(earlier_by, 7 * DAY), is_past=until < at
    )
    await context.say(report_wording.in_chat(compared))


async def export(context: OrderContext, order: StaffOrder) -> None:
    venue = context.venues[0]
    days = parse_service_days(order.when, venue, now(), back=True).days
    span = (venue.day_span(days[0])[0], venue.day_span(days[-1])[1]) if days else (None, None)
    text, count = await exported(context.tx.house, context.venues, *span)
    file = File(name="bookings.csv", content=text.encode("utf-8-sig"))
    await context.say(lookup_wording.exported(file, count))


def _days(context: OrderContext, order: StaffOrder) -> Sequence[date]:
    days = parse_service_days(order.when, context.venues[0], now()).days
    if (order.when and not days) or (days and (days[-1] - days[0]).days >= MOST_DAYS_SHOWN):
        raise Refusal(wording.WHICH_DAYS_BOOK)
    return days or [context.venues[0].service_day(now())]


async def _schedules(
    context: OrderContext, venue: Venue, days: Sequence[date]
) -> list[DaySchedule]:
    return await day_schedules(context.tx.house, venue, days, now())


async def _picture(schedule: DaySchedule) -> bytes:
    from agent.venues.staff.timeline import draw_timeline  # Pillow is slow to import.

    return await asyncio.to_thread(draw_timeline, schedule, now())


async def _free_at(context: OrderContext, venue: Venue, when: ParsedWhen) -> Reply:
    """At a time, the tables; on a day, the times; with neither, the tables now and the wait."""
    editor = StaffReservationEditor(context.tx.house, venue, now())
    at, size = editor.this_minute, next(iter(when.parties), None)
    day = when.days[0] if when.days else venue.service_day(at)
    occupancy = await occupancy_around(context.tx.house, venue, venue.day_span(day)[0])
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
