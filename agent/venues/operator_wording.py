"""What the operator's commands print."""

from collections.abc import Sequence
from datetime import timedelta

from agent.domain.venues import Venue
from agent.text import counted, listed
from agent.venues import wording
from agent.venues.report import STAFF_TIME_PER_BOOKING, Report
from agent.venues.reservations import Reservation

NO_VENUES = "There are no venues yet. Load them with `tablescout venues import FILE`."


def not_one_venue(name: str, fitting: Sequence[Venue]) -> str:
    if not fitting:
        return f"No venue is called “{name}”. See `tablescout venues list`."
    choices = listed((f"{each.id} for {each.title}" for each in fitting), "or")
    return f"Several venues fit “{name}”. Give a number instead: {choices}."


def venue(each: Venue, staff_chats: int, links: Sequence[str]) -> list[str]:
    rules = each.rules
    room = f"{counted(len(rules.tables), 'table')}, {counted(sum(rules.tables), 'seat')}"
    facts = (room, rules.hours, each.timezone, counted(staff_chats, "staff chat"))
    return [
        f"{each.id}. {wording.title(each)}",
        f"   {' · '.join(facts)}",
        *(f"   {link}" for link in links),
    ]


def staff_code(code: str, venues: Sequence[Venue], lasts: timedelta) -> str:
    whose = wording.title(venues[0]) if len(venues) == 1 else f"all {len(venues)} venues"
    return (
        f"Send this in the staff chat of {whose}. It works once, within "
        f"{wording.length_in_words(lasts)}.\nIn Slack, write “/restaurants staff” for “/staff”.\n"
        f"/staff {code}"
    )


def booking_record(at: Venue, booking: Reservation) -> dict[str, object]:
    guest = booking.guest
    return {
        "reference": booking.reference,
        "venue": at.title,
        "venue_id": at.id,
        "status": booking.status,
        "starts_at": at.local(booking.starts).isoformat(),
        "ends_at": at.local(booking.ends).isoformat(),
        "party_size": booking.party,
        "tables": booking.tables,
        "name": guest.name,
        "email": guest.email,
        "phone": guest.phone,
        **guest.wishes.model_dump(),
        "offer": booking.offer if booking.offer_taken else None,
        "source": booking.source,
        "sample": at.sample,
    }


def bookings(standing: Sequence[tuple[Venue, Reservation]]) -> str:
    lines = (
        f"{each.reference}  {wording.title(at)}, {wording.sitting(at, each.starts, each.party)}, "
        f"{each.guest.name}, {wording.tables_in_words(at, each.tables)}"
        for at, each in standing
    )
    return "\n".join(lines) or "There are no standing bookings."


def report(figures: Report, days: int) -> str:
    n, each = figures.counts, wording.length_in_words(STAFF_TIME_PER_BOOKING)
    rows = (
        (
            "Booking success rate",
            figures.booking_success_rate,
            "{:.0%}",
            f"{n.booked_enquiries} of {counted(n.enquiries, 'enquiry', 'enquiries')}",
        ),
        (
            "Handled without staff",
            figures.share_without_staff,
            "{:.0%}",
            f"{n.booked_without_staff} of {counted(n.booked_enquiries, 'booking')} by chat",
        ),
        (
            "Time to book",
            figures.median_seconds_to_book,
            "{:.0f} s",
            "median, from the first message to Confirm",
        ),
        (
            "Staff time saved",
            figures.staff_minutes_saved,
            "{:.0f} min",
            f"an estimate, at {each} a booking",
        ),
        (
            "No-shows",
            figures.no_show_rate,
            "{:.0%}",
            f"{n.no_shows} of {counted(n.parties_due, 'party', 'parties')} due",
        ),
        (
            "Table turns",
            figures.table_turns_per_day,
            "{:.2f}",
            "sittings a table, on days with any",
        ),
        (
            "Offers taken",
            figures.offer_take_rate,
            "{:.0%}",
            f"{n.offers_taken} of {n.offers_mentioned} mentioned",
        ),
        ("Rating", figures.mean_rating, "{:.1f} / 5", f"from {counted(n.ratings, 'guest')}"),
    )
    lines = (
        f"{label:<23}{'–' if figure is None else shape.format(figure):<10}{basis}"
        for label, figure, shape, basis in rows
    )
    return "\n".join([f"The last {counted(days, 'day')}", *lines])
