"""House venues as the booking dialogue sees them."""

from collections.abc import Sequence
from datetime import UTC, date, time

from agent.booking.house_protocol import HouseBooking, HouseRequest, HouseVenue
from agent.chat.turn import Turn
from agent.domain.venues import Venue
from agent.errors import Refusal
from agent.store import Transaction
from agent.values import now
from agent.venues.availability import occupancy_around
from agent.venues.guest_details import parse_guest, tidy_name
from agent.venues.guests import wording
from agent.venues.guests.own_reservations import ask_to_cancel, changeable, visible_here
from agent.venues.guests.read_back import (
    ProposedReservation,
    ask_guest,
    lacks_contact,
    pass_on_vital_needs,
    take_pending,
    withdraw_earlier,
)
from agent.venues.guests.saved_details import remembered
from agent.venues.guests.venue_lookup import remember_venue
from agent.venues.reservations import Guest, TableRequest
from agent.venues.wording import NO_SUCH_VENUE, STATUS_WORDS


class HouseBookings:
    async def venues(self, tx: Transaction) -> Sequence[HouseVenue]:
        return [_named(venue) for venue in await tx.house.venues.all()]

    async def free_times(
        self, tx: Transaction, venue_id: int, day: date, party: int | None
    ) -> Sequence[time]:
        venue = await _venue(tx, venue_id)
        occupancy = await occupancy_around(tx.house, venue, venue.day_span(day)[0])
        seats = min(party or 1, venue.rules.party_limit)
        free = map(venue.local, occupancy.free_times(seats, day, now()))
        return [moment.time() for moment in free if moment.date() == day]

    def minds(self, text: str) -> bool:
        return parse_guest(text).guest != Guest()

    def without_details(self, text: str) -> str:
        return parse_guest(text).rest if self.minds(text) else text

    async def take(self, turn: Turn, tx: Transaction, request: HouseRequest) -> None:
        venue = await _venue(tx, request.venue_id)
        old = await changeable(turn, tx, request.changes) if request.changes else None
        await withdraw_earlier(tx, turn.chat.id, turn.person.id)
        await remember_venue(turn, tx, venue)
        guest = (
            old.guest.plus(Guest(wishes=old.unconfirmed_needs)).plus(
                await take_pending(turn, tx, old)
            )
            if old
            else await _known(turn, tx)
        )
        for words in request.said:
            guest = guest.plus(parse_guest(words).guest)
        if old and old.venue_id == venue.id:
            await pass_on_vital_needs(tx, old, guest.wishes)
        asked = TableRequest(
            venue_id=venue.id,
            starts=request.sitting.starts_at.astimezone(UTC),
            party=request.sitting.party,
            guest=guest,
            person_id=turn.person.id,
            chat_id=turn.chat.id,
        )
        if old is None:
            await tx.house.enquiries.note(turn.person.id, venue.id, request.began, now())
        elif asked.but(source=old.source) == TableRequest(**dict(old)):
            return await turn.say(tx, wording.ALREADY_SO)
        if lacks_contact(venue, guest):
            return await turn.say(tx, wording.contact_needed(venue))
        wanted = ProposedReservation(
            request=asked,
            person_id=turn.person.id,
            chat_id=turn.chat.id,
            changes=request.changes,
            changes_revision=old.revision if old else 0,
        )
        answer, subject = await ask_guest(tx, venue, wanted, old)
        return await turn.say(tx, answer, subject=subject)

    async def bookings(self, turn: Turn, tx: Transaction) -> Sequence[HouseBooking]:
        return [
            HouseBooking(
                id=each.id,
                venue=_named(venue),
                sitting=wording.as_sitting(venue, each.starts, each.party),
                reference=each.reference,
                standing=STATUS_WORDS[each.status],
            )
            for each in await visible_here(turn, tx)
            if (venue := await tx.house.venues.get(each.venue_id))
        ]

    async def cancel(self, turn: Turn, tx: Transaction, booking_id: int) -> None:
        await ask_to_cancel(turn, tx, booking_id)


async def _venue(tx: Transaction, venue_id: int) -> Venue:
    if venue := await tx.house.venues.get(venue_id):
        return venue
    raise Refusal(NO_SUCH_VENUE)


async def _known(turn: Turn, tx: Transaction) -> Guest:
    """What they have told us is read back, so it is left out where others would see it."""
    guest = Guest(name=tidy_name(turn.person.name))
    return guest.plus(await remembered(tx, turn.person.id)) if turn.chat.address.private else guest


def _named(venue: Venue) -> HouseVenue:
    return HouseVenue(
        id=venue.id,
        name=venue.name,
        title=venue.title,
        timezone=venue.timezone,
        sample=venue.sample,
    )
