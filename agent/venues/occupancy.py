"""Which of a venue's tables are taken when, and which times are free."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace
from datetime import date, datetime, timedelta
from enum import StrEnum
from typing import NamedTuple

from agent.domain.venues import Venue
from agent.language.days import DAY
from agent.venues.opening_hours import closing_time, seats_at, slots_on
from agent.venues.reservations import Reservation, Status
from agent.venues.table_assignment import assign_tables

NEAREST_TIMES = 4
# A party that is past its time is taken to need this much longer, until it is cleared.
OVERSTAY = timedelta(minutes=15)


class TableSitting(NamedTuple):
    """One table, taken for a while: by a party, or by a block when there is no reservation."""

    table: int
    starts: datetime
    ends: datetime
    reservation_id: int | None = None
    party: int = 0
    seated: bool = False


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
    taken: Collection[int] = ()
    """In place of `sittings`, when it was loaded for one sitting alone."""

    def without(self, reservation_id: int | None) -> "Occupancy":
        """The occupancy as a party that is moving sees it: its own tables are free."""
        if reservation_id is None:
            return self
        others = [each for each in self.sittings if each.reservation_id != reservation_id]
        return replace(self, sittings=others)

    def with_overstays(self, now: datetime) -> "Occupancy":
        """A seated table is taken until it is cleared, or else until the service day ends."""
        today, _ = self.venue.day_span(self.venue.service_day(now))
        sittings = [
            each._replace(ends=now + OVERSTAY) if each.seated and today < each.ends <= now else each
            for each in self.sittings
        ]
        return replace(self, sittings=sittings)

    def free_tables(self, starts: datetime, ends: datetime) -> dict[int, int]:
        taken = {each.table for each in self.sittings if each.starts < ends and starts < each.ends}
        taken.update(self.taken)
        numbered = enumerate(self.venue.rules.tables, start=1)
        return {number: seats for number, seats in numbered if number not in taken}

    def are_free(self, tables: Collection[int], starts: datetime, ends: datetime) -> bool:
        return self.free_tables(starts, ends).keys() >= set(tables)

    def tables_for(
        self,
        party: int,
        starts: datetime,
        preferred: Collection[int] = (),
        length: timedelta | None = None,
    ) -> tuple[int, ...] | None:
        """A party larger than the room, which only the staff can accept, takes all of it."""
        rules = self.venue.rules
        party = min(party, sum(rules.tables))
        free = self.free_tables(starts, starts + (length or rules.dining_time))
        theirs = {number: free[number] for number in preferred if number in free}
        return assign_tables(rules, theirs, party) or assign_tables(rules, free, party)

    def tables_after_change(
        self, booked: Reservation, party: int, starts: datetime
    ) -> tuple[int, ...] | None:
        """Tables that the staff chose, or that people are sitting at, are kept where possible."""
        others = self.without(booked.id)
        are_free = others.are_free(booked.tables, starts, starts + booked.length)
        if booked.is_event:
            return booked.tables if are_free else None
        if booked.with_staff and party == booked.party and booked.tables and are_free:
            return booked.tables
        staying = booked.tables if booked.status is Status.SEATED else ()
        return others.tables_for(party, starts, staying, booked.length)

    def overloads_kitchen(self, party: int, starts: datetime) -> bool:
        """A party above the limit on covers may still have a slot to itself."""
        rules = self.venue.rules
        if rules.covers_per_slot is None:
            return False
        arriving = {
            each.reservation_id: each.party
            for each in self.sittings
            if starts <= each.starts < starts + rules.slot
        }
        covers = sum(arriving.values())
        return covers > 0 and covers + party > rules.covers_per_slot

    def with_party(self, reservation: Reservation) -> "Occupancy":
        taken = (
            TableSitting(
                table,
                reservation.starts,
                reservation.ends,
                reservation.id,
                reservation.party,
                reservation.status is Status.SEATED,
            )
            for table in reservation.tables
        )
        return replace(self, sittings=[*self.without(reservation.id).sittings, *taken])

    def obstacle(
        self, party: int, starts: datetime, now: datetime, *, for_staff: bool = False
    ) -> Obstacle | None:
        """Why the party cannot have that time. Staff are bound by the hours and the tables only."""
        if obstacle := self.obstacle_in_rules(party, starts, now, for_staff=for_staff):
            return obstacle
        rules = self.venue.rules
        if not rules.joins_freely:
            return None if self.tables_for(party, starts) else Obstacle.FULL
        # Where any tables join, counting seats is enough, and far quicker than choosing.
        seats = sum(self.free_tables(starts, starts + rules.dining_time).values())
        return None if seats >= min(party, sum(rules.tables)) else Obstacle.FULL

    def obstacle_in_rules(
        self, party: int, starts: datetime, now: datetime, *, for_staff: bool
    ) -> Obstacle | None:
        """Any obstacle but the lack of a table."""
        rules, day = self.venue.rules, self.venue.service_day(starts)
        if starts < now:
            return Obstacle.PAST
        if self.venue.is_closed_on(day):
            return Obstacle.CLOSED_DATE
        if for_staff:
            return None if closing_time(self.venue, starts) else Obstacle.NOT_SEATING
        if not seats_at(self.venue, starts):
            return Obstacle.NOT_SEATING
        if starts < now + rules.notice:
            return Obstacle.TOO_SOON
        # Large parties plan far ahead, and the staff decide on them anyway.
        if party > rules.party_limit:
            return Obstacle.TOO_LARGE
        if starts > now + rules.booking_window:
            return Obstacle.TOO_FAR
        if starts not in slots_on(self.venue, day):
            return Obstacle.BETWEEN_SLOTS
        return Obstacle.FULL if self.overloads_kitchen(party, starts) else None

    def obstacle_to_change(
        self, booked: Reservation, party: int, starts: datetime, now: datetime, *, for_staff: bool
    ) -> Obstacle | None:
        """A time or a size that the party has already been granted is not questioned again."""
        others = self.without(booked.id)
        if starts != booked.starts:
            if obstacle := others.obstacle_in_rules(party, starts, now, for_staff=for_staff):
                return obstacle
        elif not for_staff and party > booked.party:
            if party > self.venue.rules.party_limit:
                return Obstacle.TOO_LARGE
            if others.overloads_kitchen(party, starts):
                return Obstacle.FULL
        return None if self.tables_after_change(booked, party, starts) else Obstacle.FULL

    def first_free(self, party: int, now: datetime) -> tuple[datetime, tuple[int, ...]] | None:
        """When a party at the door could sit down, and where, if that is before closing."""
        _, day_ends = self.venue.day_span(self.venue.service_day(now))
        freeing = sorted({each.ends for each in self.sittings if now < each.ends < day_ends})
        for moment in (now, *(at for at in freeing if closing_time(self.venue, at))):
            if tables := self.tables_for(party, moment):
                return moment, tables
        return None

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
