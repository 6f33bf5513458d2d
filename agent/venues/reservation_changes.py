"""Every change to one venue's reservations: locked, checked against its rules, and written.

An editor sends no message. It keeps a list of what changed, for `announcements`.
"""

from datetime import datetime
from typing import ClassVar, NamedTuple, Self, TypedDict, Unpack

from agent.calls import timed
from agent.domain.venues import Venue
from agent.errors import Refusal
from agent.venues import deadlines
from agent.venues.occupancy import OVERSTAY, Obstacle, Occupancy
from agent.venues.repository import VenueRepositories
from agent.venues.reservations import (
    AT_TABLE,
    CONFIRMED,
    OPEN,
    UNDECIDED,
    Guest,
    GuestNeeds,
    Reservation,
    Status,
    TableRequest,
    new_reference,
)
from agent.venues.wording import NO_SUCH_BOOKING, NO_SUCH_VENUE


class ReservationFields(TypedDict, total=False):
    starts: datetime
    ends: datetime
    party: int
    tables: tuple[int, ...]
    guest: Guest
    booked_at: datetime | None
    answer_by: datetime | None
    replaces: int | None
    with_staff: bool
    is_event: bool
    missed_hold: bool
    staff_notes: tuple[str, ...]
    unconfirmed_needs: GuestNeeds


class ReservationChange(NamedTuple):
    before: Reservation | None
    after: Reservation

    @property
    def was_booked(self) -> bool:
        return self.before is not None and self.before.status is Status.BOOKED

    @property
    def newly_booked(self) -> bool:
        return self.after.status is Status.BOOKED and not self.was_booked

    @property
    def moved(self) -> bool:
        """Still booked, but for another time or another number."""
        if not (self.before and self.was_booked and self.after.status is Status.BOOKED):
            return False
        return (self.before.starts, self.before.party) != (self.after.starts, self.after.party)


class ReservationEditor:
    """Pass reservations as `current` gave them. Where an obstacle comes back, nothing changed."""

    for_staff: ClassVar[bool] = False

    def __init__(self, house: VenueRepositories, venue: Venue, now: datetime) -> None:
        self.house = house
        self.venue = venue
        self.now = now
        self.changes: list[ReservationChange] = []

    @classmethod
    async def open(cls, house: VenueRepositories, venue_id: int, now: datetime) -> Self:
        venue = await house.venues.lock(venue_id)
        if venue is None:
            raise Refusal(NO_SUCH_VENUE)
        return cls(house, venue, now)

    def net_changes(self) -> list[ReservationChange]:
        """One for each reservation, from how it first was to how it is now."""
        first = {change.after.id: change.before for change in reversed(self.changes)}
        last = {change.after.id: change.after for change in self.changes}
        return [ReservationChange(first[each.id], each) for each in last.values()]

    async def current(self, reservation_id: int) -> Reservation:
        """The reservation as it is now that the venue is locked."""
        reservation = await self.house.reservations.get(reservation_id)
        if reservation is None or reservation.venue_id != self.venue.id:
            raise Refusal(NO_SUCH_BOOKING)
        return reservation

    async def reserve(self, request: TableRequest) -> Reservation | Obstacle:
        occupancy = await self._occupancy(request.starts)
        party, starts = request.party, request.starts
        if obstacle := occupancy.obstacle(party, starts, self.now, for_staff=self.for_staff):
            return obstacle
        tables = occupancy.tables_for(party, starts)
        return await self._add(request, Status.BOOKED, tables=tables or (), booked_at=self.now)

    async def move(
        self, booked: Reservation, starts: datetime, party: int
    ) -> Reservation | Obstacle:
        """The sitting keeps its length."""
        ends = starts + booked.length
        occupancy = await self._occupancy(starts, ends)
        if obstacle := occupancy.obstacle_to_change(
            booked, party, starts, self.now, for_staff=self.for_staff
        ):
            return obstacle
        tables = occupancy.tables_after_change(booked, party, starts) or ()
        moved = await self._revise(
            booked,
            starts=starts,
            ends=ends,
            party=party,
            tables=tables,
            with_staff=booked.with_staff or self.for_staff,
        )
        await self.offer_freed_tables(booked)
        return moved

    async def take_over(
        self, elsewhere: Reservation, starts: datetime, party: int
    ) -> Reservation | Obstacle:
        """Book a sister venue's party here, with all that is known of it."""
        asked = TableRequest(**dict(elsewhere))
        booked = await self.reserve(asked.but(venue_id=self.venue.id, starts=starts, party=party))
        if isinstance(booked, Obstacle):
            return booked
        notes, needs = elsewhere.staff_notes, elsewhere.unconfirmed_needs
        return await self._revise(booked, staff_notes=notes, unconfirmed_needs=needs)

    async def amend(self, reservation: Reservation, guest: Guest) -> Reservation:
        if guest == reservation.guest:
            return reservation
        unconfirmed = reservation.unconfirmed_needs.without(guest.wishes)
        return await self._revise(reservation, guest=guest, unconfirmed_needs=unconfirmed)

    async def end(self, reservation: Reservation, status: Status = Status.CANCELLED) -> Reservation:
        """Close it one way or another, and pass its tables on."""
        if reservation.status not in OPEN:
            return reservation
        await self._drop_requests_to_replace(reservation)
        ended = await self._revise(reservation, status=status)
        if reservation.status in AT_TABLE:
            await self.offer_freed_tables(reservation if reservation.status in CONFIRMED else None)
        return ended

    async def ask_staff(
        self, request: TableRequest, replaces: Reservation | None = None
    ) -> Reservation | Obstacle:
        """Put a large party before the staff, if the time itself is one that they could give."""
        occupancy = await self._occupancy(request.starts)
        obstacle = occupancy.obstacle(request.party, request.starts, self.now)
        if obstacle and obstacle is not Obstacle.TOO_LARGE:
            return obstacle
        if replaces:
            await self._drop_requests_to_replace(replaces)
        return await self._add(
            request,
            Status.REQUESTED,
            answer_by=deadlines.request_lapses(request.starts, self.now),
            replaces=replaces.id if replaces else None,
        )

    async def join_waitlist(
        self, request: TableRequest, replaces: Reservation | None = None
    ) -> Reservation | Obstacle:
        """If a table has come free meanwhile, it is held at once."""
        occupancy = await self._occupancy(request.starts)
        obstacle = occupancy.obstacle(request.party, request.starts, self.now)
        if obstacle and obstacle is not Obstacle.FULL:
            return obstacle
        closes = deadlines.waitlist_closes(self.venue, request.starts)
        waiting = await self._add(
            request, Status.WAITING, answer_by=closes, replaces=replaces.id if replaces else None
        )
        await self.offer_freed_tables()
        return await self.current(waiting.id)

    async def take_hold(self, held: Reservation) -> Reservation:
        """A guest who answers late still gets a table if one is free."""
        held = await self.lapse_if_due(held)
        if held.status is Status.HELD:
            return await self._grant(held)
        if held.status is Status.WAITING:
            occupancy = await self._occupancy(held.starts)
            if not occupancy.obstacle(held.party, held.starts, self.now):
                return await self._grant(held, **self._sitting_for(held, occupancy))
        return held

    async def lapse_if_due(self, reservation: Reservation) -> Reservation:
        """Whoever misses a hold keeps their place on the waitlist, for as long as it is open."""
        if reservation.status not in UNDECIDED or self.now < reservation.deadline:
            return reservation
        closes = deadlines.waitlist_closes(self.venue, reservation.starts)
        if reservation.status is not Status.HELD or closes <= self.now:
            return await self.end(reservation, Status.LAPSED)
        waiting = await self._revise(
            reservation, Status.WAITING, tables=(), answer_by=closes, missed_hold=True
        )
        await self.offer_freed_tables()
        return waiting

    async def offer_freed_tables(self, given_up: Reservation | None = None) -> None:
        """Hold a table for each waiting party that now fits, first come first served.

        This happens in the transaction that freed the table, so no newcomer can slip in between.
        A party that missed a hold is asked again only when a booking for its time is `given_up`.
        """
        found = await self.house.reservations.find(
            [Status.WAITING], venue_ids=[self.venue.id], ending_after=self.now
        )
        waiting = [
            each
            for each in found
            if not each.waits_at_door
            and (not each.missed_hold or (given_up and given_up.overlaps(each)))
        ]
        if not waiting:
            return
        last_ends = waiting[-1].starts + self.venue.rules.dining_time
        occupancy = await self._occupancy(waiting[0].starts, last_ends)
        for entry in sorted(waiting, key=lambda entry: entry.id):
            if not occupancy.obstacle(entry.party, entry.starts, self.now):
                hold = self._sitting_for(entry, occupancy)
                hold["answer_by"] = deadlines.hold_ends(self.venue, entry.starts, self.now)
                occupancy = occupancy.with_party(await self._revise(entry, Status.HELD, **hold))

    def _sitting_for(self, asked: TableRequest, occupancy: Occupancy) -> ReservationFields:
        return {
            "ends": asked.starts + self.venue.rules.dining_time,
            "tables": occupancy.tables_for(asked.party, asked.starts) or (),
        }

    async def _occupancy(self, starts: datetime, ends: datetime | None = None) -> Occupancy:
        """For one sitting, unless `ends` is given."""
        ends = max(ends or starts + self.venue.rules.dining_time, starts + self.venue.rules.slot)
        if starts < self.now + OVERSTAY:
            # Whoever is overstaying was due to leave earlier today.
            starts = min(starts, self.venue.day_span(self.venue.service_day(self.now))[0])
        (occupancy,) = await self.house.occupancies.between([self.venue], starts, ends)
        return occupancy.with_overstays(self.now)

    async def _add(
        self,
        request: TableRequest,
        status: Status,
        reference: str | None = None,
        **more: Unpack[ReservationFields],
    ) -> Reservation:
        ends = request.starts + self.venue.rules.dining_time
        added = await self.house.reservations.add(
            request, status, ends, reference or new_reference()
        )
        while added is None:
            added = await self.house.reservations.add(request, status, ends, new_reference())
        return await self._write(None, added.but(with_staff=self.for_staff).but(**more))

    async def _grant(self, asked: Reservation, **changes: Unpack[ReservationFields]) -> Reservation:
        """Book what was waited for, and give up the booking that it replaces."""
        earlier = await self.current(asked.replaces) if asked.replaces else None
        if earlier and earlier.status is Status.BOOKED:
            await self._revise(earlier, status=Status.REPLACED)
        granted: ReservationFields = {**changes, "booked_at": self.now, "answer_by": None}
        booked = await self._revise(asked, status=Status.BOOKED, **granted)
        await self.offer_freed_tables()
        return booked

    async def _revise(
        self,
        reservation: Reservation,
        status: Status | None = None,
        **changes: Unpack[ReservationFields],
    ) -> Reservation:
        return await self._write(
            reservation, reservation.but(status=status or reservation.status, **changes)
        )

    async def _write(self, before: Reservation | None, after: Reservation) -> Reservation:
        after = after.but(revision=after.revision + 1)
        with timed("reservation_written", reference=after.reference, status=after.status):
            await self.house.reservations.save(after)
        self.changes.append(ReservationChange(before, after))
        return after

    async def _drop_requests_to_replace(self, booked: Reservation) -> None:
        requests = await self.house.reservations.find([Status.REQUESTED], venue_ids=[self.venue.id])
        for request in requests:
            if request.replaces == booked.id:
                await self._revise(request, status=Status.CANCELLED)
