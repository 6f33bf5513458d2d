"""What the operator's commands print."""

from collections.abc import Sequence
from datetime import timedelta

from agent.command_line import command
from agent.domain.venues import Venue
from agent.text import counted, listed
from agent.venues import wording
from agent.venues.guest_details import allergies_of
from agent.venues.importing.wording import rules_in_words
from agent.venues.reservations import Reservation

NO_VENUES = f"There are no venues yet. Load them with {command('venues import FILE')}."
LINKS_ARE_CLOSED = (
    "With ACCESS=closed, guests who follow these links are turned away. "
    "Set ACCESS=guests to let anyone book."
)
REMOVE_IT = "Remove it?"
NOT_REMOVED = "Nothing was removed. Run it again with --yes to remove it."


def not_one_venue(name: str, fitting: Sequence[Venue]) -> str:
    if not fitting:
        return f"No venue is called “{name}”. See {command('venues list')}."
    choices = listed((f"{each.id} for {each.title}" for each in fitting), "or")
    return f"Several venues fit “{name}”. Give a number instead: {choices}."


def venue(each: Venue, staff_chats: int, links: Sequence[str]) -> list[str]:
    rules = each.rules
    facts = (rules.hours, each.timezone, counted(staff_chats, "staff chat"))
    return [
        f"{each.id}. {wording.title(each)}",
        f"   {' · '.join(facts)}",
        *(f"   {line}" for line in rules_in_words(rules)),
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
        **booking.needs.but(allergies=(*allergies_of(booking),)).model_dump(),
        "unconfirmed": booking.unconfirmed_needs.all,
        "staff_notes": booking.staff_notes,
        "table_names": [at.rules.table_name(each) for each in booking.tables],
        "private_event": booking.is_event,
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


def will_remove(at: Venue, coming: Sequence[Reservation]) -> str:
    lines = [
        f"This removes {wording.title(at)} with all its bookings, past ones too. "
        f"{command('bookings export')} saves them."
    ]
    if coming:
        lines += ["These are still to come:", bookings([(at, each) for each in coming])]
    return "\n".join(lines)


def removed(at: Venue, coming: Sequence[Reservation]) -> str:
    to_call = [f"  {e.guest.name} {e.guest.phone or ''}".rstrip() for e in coming if not e.chat_id]
    told = len(coming) - len(to_call)
    lines = [
        f"Removed {wording.title(at)}.",
        *([f"{counted(told, 'guest')} will be told in chat."] if told else []),
        *(["Tell these yourself:", *to_call] if to_call else []),
    ]
    return "\n".join(lines)
