"""The report, for the staff chat, the terminal and as JSON."""

from collections.abc import Iterator
from datetime import time, timedelta
from typing import NamedTuple

from agent.chat.replies import Reply, bold, line, reply
from agent.language import formatting
from agent.text import counted
from agent.venues import wording
from agent.venues.report import STAFF_TIME_PER_BOOKING, ComparedPeriods, ReportPeriod

DAYS_IN_CHAT = 31
VENUES_A_LINE = 6


class Figure(NamedTuple):
    label: str
    shown: str | None
    basis: str


def in_chat(compared: ComparedPeriods) -> Reply:
    """Without the figures that there is nothing to count from."""
    _, period, before = compared
    pairs = zip(_figures(period), _figures(before), strict=True)
    days = _covers_by_day(compared)
    return reply(
        line(bold(f"Report: {_dates(compared, period)}")),
        f"In brackets: {_dates(compared, before)}.",
        *(
            f"{new.label}: {new.shown or '–'} ({old.shown or '–'})"
            for new, old in pairs
            if new.shown or old.shown
        ),
        *_peak_hours(compared),
        *_covers_by_venue(compared),
        line(bold("Covers by day")) if days else None,
        *days[-DAYS_IN_CHAT:],
        "The operator's `report` command has the earlier days." if days[DAYS_IN_CHAT:] else None,
    )


def printed(compared: ComparedPeriods, days: int) -> str:
    pairs = zip(_figures(compared.period), _figures(compared.before), strict=True)
    by_day = _covers_by_day(compared)
    return "\n".join(
        [
            f"{'The last ' + counted(days, 'day'):<33}Before",
            *(
                f"{new.label:<23}{new.shown or '–':<10}{old.shown or '–':<10}{new.basis}"
                for new, old in pairs
            ),
            *(["", "In brackets: the period before."] if by_day else []),
            *_peak_hours(compared),
            *_covers_by_venue(compared),
            *(["Covers by day", *(f"  {each}" for each in by_day)] if by_day else []),
        ]
    )


def as_record(compared: ComparedPeriods) -> dict[str, object]:
    titles = {venue.id: venue.title for venue in compared.venues}

    def record(period: ReportPeriod) -> dict[str, object]:
        return {
            **period.figures.model_dump(mode="json"),
            "covers": period.covers,
            "covers_by_day": [
                {"day": day.isoformat(), "venue": titles[venue], "venue_id": venue, "covers": n}
                for (day, venue), n in period.covers_by_day_and_venue.items()
            ],
            "peak_hours": [{"hour": hour, "covers": n} for hour, n in period.peak_hours],
        }

    return {**record(compared.period), "before": record(compared.before)}


def _figures(period: ReportPeriod) -> list[Figure]:
    report, n = period.figures, period.figures.counts
    each = wording.length_in_words(STAFF_TIME_PER_BOOKING)
    enquiries = counted(n.enquiries, "enquiry", "enquiries")
    bookings, due = (
        counted(n.booked_enquiries, "booking"),
        counted(n.parties_due, "party", "parties"),
    )
    rows = (
        ("Covers", period.covers, "{:,}", "guests who came"),
        (
            "Booking success rate",
            report.booking_success_rate,
            "{:.0%}",
            f"{n.booked_enquiries} of {enquiries}",
        ),
        (
            "Handled without staff",
            report.share_without_staff,
            "{:.0%}",
            f"{n.booked_without_staff} of {bookings} by chat",
        ),
        (
            "Time to book",
            report.median_seconds_to_book,
            "{:.0f} s",
            "median, from the first message to Confirm",
        ),
        (
            "Staff time saved",
            report.staff_minutes_saved,
            "~{:.0f} min",
            f"an estimate, at {each} a booking",
        ),
        ("No-shows", report.no_show_rate, "{:.0%}", f"{n.no_shows} of {due} due"),
        ("Table turns", report.table_turns_per_day, "{:.2f}", "sittings a table, on days with any"),
        (
            "Offers taken",
            report.offer_take_rate,
            "{:.0%}",
            f"{n.offers_taken} of {n.offers_mentioned} mentioned",
        ),
        ("Rating", report.mean_rating, "{:.1f} / 5", f"from {counted(n.ratings, 'guest')}"),
    )
    return [
        Figure(label, None if value is None else shape.format(value), basis)
        for label, value, shape, basis in rows
    ]


def _peak_hours(compared: ComparedPeriods) -> Iterator[str]:
    before = compared.before.covers_by_hour
    peaks = [
        f"{formatting.clock(time(hour))}, {counted(n, 'cover')} ({before[hour]})"
        for hour, n in compared.period.peak_hours
    ]
    if peaks:
        yield f"Peak hours: {'; '.join(peaks)}"


def _covers_by_venue(compared: ComparedPeriods) -> Iterator[str]:
    venues, period, before = compared
    new, old = period.covers_by_venue, before.covers_by_venue
    for venue in venues if len(venues) > 1 else ():
        if new[venue.id] or old[venue.id]:
            yield f"Covers at {venue.title}: {new[venue.id]} ({old[venue.id]})"


def _covers_by_day(compared: ComparedPeriods) -> list[str]:
    venues, period, before = compared
    earlier_by = timedelta(days=round((period.since - before.since) / timedelta(days=1)))
    new, old, apart = period.covers_by_day, before.covers_by_day, period.covers_by_day_and_venue
    named = venues if 1 < len(venues) <= VENUES_A_LINE else ()
    return [
        " · ".join(
            [
                f"{formatting.short_day(day)}: {new[day]} ({old[day - earlier_by]})",
                *(f"{each.title} {n}" for each in named if (n := apart[day, each.id])),
            ]
        )
        for day in sorted({*new, *(day + earlier_by for day in old)})
    ]


def _dates(compared: ComparedPeriods, period: ReportPeriod) -> str:
    ends = (period.since, period.until - timedelta(microseconds=1))
    days = dict.fromkeys(map(compared.venues[0].service_day, ends))
    return " to ".join(map(formatting.short_day, days))
