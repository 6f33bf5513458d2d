"""A venue's room over a few days: what is taken, and so what can still be had."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace
from datetime import date, datetime
from enum import StrEnum
from typing import NamedTuple

from agent.domain.venues import Venue
from agent.venues.reservations import Reservation
from agent.venues.slots import DAY, seats_at, slots_on
from agent.venues.table_assignment import choose_tables

NEAREST_TIMES = 4


class TableSitting(NamedTuple):
    """One table, taken for a while: by a party, or by a block when there is no reservation."""

    table: int
    starts: datetime
    ends: datetime
    reservation_id: int | None = None


class Obstacle(StrEnum):
    PAST = "past"
    TOO_SOON = "too soon"
    TOO_FAR = "too far ahead"
    CLOSED_DATE = "closed that date"
    NOT_SEATING = "not seating then"
    BETWEEN_SLOTS = "between slots"
    TOO_LARGE = "too large"
    FULL = "full"


@dataclass(frozen=True)
class Occupancy:
    venue: Venue
    sittings: Sequence[TableSitting] = ()
    closed_days: frozenset[date] = frozenset()
    taken: Collection[int] = ()
    """In place of `sittings`, when it was read for one sitting alone."""

    def without(self, reservation_id: int | None) -> "Occupancy":
        """The room as a party that is moving sees it: its own tables are free."""
        if reservation_id is None:
            return self
        others = [each for each in self.sittings if each.reservation_id != reservation_id]
        return replace(self, sittings=others)

    def free_tables(self, starts: datetime, ends: datetime) -> dict[int, int]:
        taken = {each.table for each in self.sittings if each.starts < ends and starts < each.ends}
        taken.update(self.taken)
        numbered = enumerate(self.venue.rules.tables, start=1)
        return {number: seats for number, seats in numbered if number not in taken}

    def tables_for(
        self, party: int, starts: datetime, preferred: Collection[int] = ()
    ) -> tuple[int, ...] | None:
        """A party larger than the room, which only the staff can accept, takes all of it."""
        rules = self.venue.rules
        party = min(party, sum(rules.tables))
        free = self.free_tables(starts, starts + rules.dining_time)
        theirs = {number: free[number] for number in preferred if number in free}
        return choose_tables(theirs if sum(theirs.values()) >= party else free, party)

    def with_party(self, reservation: Reservation) -> "Occupancy":
        taken = (
            TableSitting(table, reservation.starts, reservation.ends, reservation.id)
            for table in reservation.tables
        )
        return replace(self, sittings=[*self.without(reservation.id).sittings, *taken])

    def obstacle(
        self, party: int, starts: datetime, now: datetime, *, for_staff: bool = False
    ) -> Obstacle | None:
        """Why the party cannot have that time. Staff are bound by the hours and the tables only."""
        rules, day = self.venue.rules, self.venue.service_day(starts)
        if starts < now:
            return Obstacle.PAST
        if day in self.closed_days:
            return Obstacle.CLOSED_DATE
        if not seats_at(self.venue, starts):
            return Obstacle.NOT_SEATING
        if not for_staff:
            if starts < now + rules.notice:
                return Obstacle.TOO_SOON
            # Large parties plan far ahead, and the staff decide on them anyway.
            if party > rules.party_limit:
                return Obstacle.TOO_LARGE
            if starts > now + rules.booking_window:
                return Obstacle.TOO_FAR
            if starts not in slots_on(self.venue, day):
                return Obstacle.BETWEEN_SLOTS
        # Any tables can be joined, so counting seats is enough, and far quicker than choosing.
        seats = sum(self.free_tables(starts, starts + rules.dining_time).values())
        return None if seats >= min(party, sum(rules.tables)) else Obstacle.FULL

    def obstacle_to_change(
        self, booked: Reservation, party: int, starts: datetime, now: datetime, *, for_staff: bool
    ) -> Obstacle | None:
        """A time or a size that the party has already been granted is not questioned again."""
        occupancy = self.without(booked.id)
        if starts != booked.starts:
            return occupancy.obstacle(party, starts, now, for_staff=for_staff)
        if not for_staff and party > max(booked.party, self.venue.rules.party_limit):
            return Obstacle.TOO_LARGE
        return None if occupancy.tables_for(party, starts, booked.tables) else Obstacle.FULL

    def free_times(
        self, party: int, day: date, now: datetime, *, for_staff: bool = False
    ) -> list[datetime]:
        return [
            slot
            for slot in slots_on(self.venue, day)
            if not self.obstacle(party, slot, now, for_staff=for_staff)
        ]

    def nearest_times(
        self, party: int, wanted: datetime, now: datetime, *, for_staff: bool = False
    ) -> list[datetime]:
        """The free times closest to `wanted` that day, else to that hour on the days beside it."""
        day = self.venue.service_day(wanted)
        for shifts in ([0], [-1, 1]):
            gaps = [
                (abs(slot - (wanted + DAY * shift)), slot)
                for shift in shifts
                for slot in self.free_times(party, day + DAY * shift, now, for_staff=for_staff)
            ]
            if gaps:
                return sorted(slot for _, slot in sorted(gaps)[:NEAREST_TIMES])
        return []
