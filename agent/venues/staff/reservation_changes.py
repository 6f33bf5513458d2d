"""The changes to reservations and tables that only a venue's staff may make."""

from collections.abc import Collection, Sequence
from dataclasses import replace
from datetime import datetime, timedelta

from agent.domain.venues import SpecialDay
from agent.venues.occupancy import OVERSTAY, Obstacle, Occupancy, TableSitting
from agent.venues.opening_hours import closing_time, is_open_at
from agent.venues.reseating import Reseating, reseat
from agent.venues.reservation_changes import ReservationEditor
from agent.venues.reservations import (
    AT_TABLE,
    CONFIRMED,
    OPEN,
    Reservation,
    StaffBooking,
    Status,
    TableRequest,
)

# A party at the door that has not been seated this long after its quoted time has gone.
DOOR_WAIT_EXPIRES_AFTER = timedelta(hours=1)


class StaffReservationEditor(ReservationEditor):
    for_staff = True

    @property
    def this_minute(self) -> datetime:
        return self.now.replace(second=0, microsecond=0)

    async def tables_for_booking(self, asked: StaffBooking) -> tuple[int, ...] | Obstacle:
        """A private event may be held outside the opening hours."""
        occupancy = await self._occupancy(asked.starts, self._end_of(asked))
        obstacle = occupancy.obstacle_in_rules(asked.party, asked.starts, self.now, for_staff=True)
        if obstacle is Obstacle.PAST or (obstacle and not asked.is_event):
            return obstacle
        return self._tables(asked, occupancy) or Obstacle.FULL

    async def take_booking(self, asked: StaffBooking) -> Reservation | Obstacle:
        tables = await self.tables_for_booking(asked)
        if isinstance(tables, Obstacle):
            return tables
        return await self._enter(asked, Status.BOOKED, tables)

    async def enter(self, asked: StaffBooking, status: Status) -> Reservation | Obstacle:
        """Write in a party that is at the door or was promised a table, whatever the hours say."""
        if status not in AT_TABLE:
            return await self._enter(asked, status, asked.tables)
        tables = self._tables(asked, await self._occupancy(asked.starts, self._end_of(asked)))
        return await self._enter(asked, status, tables) if tables else Obstacle.FULL

    async def accept(
        self, request: Reservation, length: timedelta | None = None, tables: tuple[int, ...] = ()
    ) -> Reservation | Obstacle:
        asked = StaffBooking(**dict(request)).but(length=length, tables=tables)
        occupancy = await self._occupancy(asked.starts, self._end_of(asked))
        if request.replaces and (await self.current(request.replaces)).status is Status.BOOKED:
            occupancy = occupancy.without(request.replaces)
        if obstacle := occupancy.obstacle_in_rules(
            asked.party, asked.starts, self.now, for_staff=True
        ):
            return obstacle
        if not (chosen := self._tables(asked, occupancy)):
            return Obstacle.FULL
        return await self._grant(request, ends=self._end_of(asked), tables=chosen, with_staff=True)

    async def in_the_way_of(self, asked: StaffBooking) -> list[Reservation]:
        parties, _ = await self._parties_during(asked.starts, self._end_of(asked))
        return [each for each in parties if not set(each.tables).isdisjoint(asked.tables)]

    async def door_list(self) -> list[Reservation]:
        """The parties waiting at the door, in the order that they came."""
        begins, ends = self.venue.day_span(self.venue.service_day(self.now))
        waiting = await self.house.reservations.find(
            [Status.WAITING], venue_ids=[self.venue.id], ending_after=begins, starting_before=ends
        )
        return sorted((each for each in waiting if each.waits_at_door), key=lambda each: each.id)

    async def _quotes(self, sizes: Sequence[int]) -> list[datetime | None]:
        """When parties of these sizes could each sit down, if they are seated in that order."""
        _, day_ends = self.venue.day_span(self.venue.service_day(self.now))
        occupancy, quotes = await self._occupancy(self.this_minute, day_ends), []
        for size in sizes:
            at, tables = occupancy.first_free(size, self.this_minute) or (None, ())
            quotes.append(at)
            if at:
                theirs = [TableSitting(n, at, at + self.venue.rules.dining_time) for n in tables]
                occupancy = replace(occupancy, sittings=[*occupancy.sittings, *theirs])
        return quotes

    async def door_quotes(self) -> list[tuple[Reservation, datetime | None]]:
        waiting = await self.door_list()
        return list(zip(waiting, await self._quotes([each.party for each in waiting]), strict=True))

    async def quote(self, size: int) -> datetime | None:
        """For a newcomer, behind those who are already waiting."""
        ahead = [each.party for each in await self.door_list()]
        return (await self._quotes([*ahead, size]))[-1]

    async def wait_at_door(self, asked: TableRequest) -> Reservation | Obstacle:
        """Its starting time is the one that it was quoted."""
        if (quoted := await self.quote(asked.party)) is None:
            return Obstacle.FULL
        return await self._add(
            asked.but(starts=quoted), Status.WAITING, answer_by=quoted + DOOR_WAIT_EXPIRES_AFTER
        )

    async def change_tables(
        self, booked: Reservation, tables: Sequence[int]
    ) -> Reservation | Obstacle:
        """The staff know when a chair can be added, so the seats are not counted."""
        is_overstaying = booked.status is Status.SEATED and booked.ends <= self.now
        ends = self.now + OVERSTAY if is_overstaying else booked.ends
        occupancy = (await self._occupancy(booked.starts, ends)).without(booked.id)
        if not occupancy.are_free(tables, booked.starts, ends):
            return Obstacle.FULL
        await self.house.reservations.save(booked.but(tables=tuple(sorted(set(tables)))))
        await self.offer_freed_tables()
        return await self.current(booked.id)

    async def seat(self, party: Reservation, tables: Sequence[int] = ()) -> Reservation | Obstacle:
        """At `tables`, else at its own, else wherever is free: theirs may still be occupied."""
        is_due = party.status is Status.BOOKED and party.starts <= self.now < party.ends
        starts = party.starts if is_due else self.this_minute
        # An event ends when it was to, however early it begins.
        keeps_its_end = party.is_event and self.now < party.ends
        ends = party.ends if keeps_its_end else starts + party.length
        occupancy = (await self._occupancy(starts, ends)).without(party.id)
        own = party.tables if party.status is Status.BOOKED or party.is_event else ()
        chosen: tuple[int, ...] | None = tuple(tables) or own
        if not (chosen and occupancy.are_free(chosen, starts, ends)):
            may_choose = not (tables or party.is_event)
            chosen = (
                occupancy.tables_for(party.party, starts, party.tables, ends - starts)
                if may_choose
                else None
            )
        if not chosen:
            return Obstacle.FULL
        seated = await self._revise(
            party, Status.SEATED, starts=starts, ends=ends, tables=chosen, answer_by=None
        )
        await self.offer_freed_tables()
        return seated

    async def set_end(self, party: Reservation, ends: datetime) -> Reseating | Obstacle:
        """Lengthen or shorten a sitting, reseating those who follow unless any is stranded."""
        others, occupancy = await self._parties_during(party.starts, ends)
        others = [each for each in others if each.id != party.id]
        immovable = [
            each
            for each in occupancy.without(party.id).sittings
            if each.seated or each.reservation_id is None
        ]
        if not replace(occupancy, sittings=immovable).are_free(party.tables, party.starts, ends):
            return Obstacle.FULL
        longer = party.but(ends=ends)
        plan = reseat(occupancy.with_party(longer), others)
        if not plan.stranded:
            await self.house.reservations.save(longer, *plan.moved)
            await self.offer_freed_tables()
        return plan

    async def add_note(self, party: Reservation, note: str) -> Reservation:
        """No change that the guest would hear of, and so none to announce."""
        noted = party.but(staff_notes=tuple(dict.fromkeys((*party.staff_notes, note))))
        await self.house.reservations.save(noted)
        return noted

    async def block(self, tables: Sequence[int], starts: datetime, ends: datetime) -> Reseating:
        """Take tables out of use and reseat their parties, or do nothing if any is stranded."""
        parties, occupancy = await self._parties_during(starts, ends)
        blocks = [TableSitting(table, starts, ends) for table in tables]
        plan = reseat(replace(occupancy, sittings=[*occupancy.sittings, *blocks]), parties)
        if not plan.stranded:
            await self.house.reservations.save(*plan.moved)
            for block in blocks:
                await self._widen(block)
            await self.offer_freed_tables()
        return plan

    async def unblock(self, tables: Sequence[int], starts: datetime, ends: datetime) -> list[int]:
        """Put the tables back in use for that time, and return those that were blocked."""
        freed = set()
        for table in tables:
            for old in await self.house.occupancies.unblock(
                self.venue.id, TableSitting(table, starts, ends)
            ):
                freed.add(table)
                for rest in (old._replace(ends=starts), old._replace(starts=ends)):
                    if rest.starts < rest.ends and rest.ends > self.now:
                        await self.house.occupancies.block(self.venue.id, rest)
        await self.offer_freed_tables()
        return sorted(freed)

    async def shut_out_by(self, days: Sequence[SpecialDay]) -> list[Reservation]:
        """Everyone who would arrive to a closed door."""
        to_be = self.venue.with_special_days(days)
        return [
            each
            for each in await self._parties_on(days, OPEN - {Status.SEATED})
            if not is_open_at(to_be, each.starts)
            and (
                to_be.is_closed_on(to_be.service_day(each.starts))
                or is_open_at(self.venue, each.starts)
            )
        ]

    async def cut_short_by(self, days: Sequence[SpecialDay]) -> list[Reservation]:
        """Everyone who would still be at their table at a new, earlier closing time."""
        to_be = self.venue.with_special_days(days)
        return [
            each
            for each in await self._parties_on(days, CONFIRMED)
            if (closes := closing_time(to_be, each.starts))
            and closes < min(each.ends, closing_time(self.venue, each.starts) or closes)
        ]

    async def set_special_days(self, days: Sequence[SpecialDay]) -> list[Reservation]:
        """Cancel and return the parties that the new hours shut out."""
        shut_out = await self.shut_out_by(days)
        await self.house.venues.set_special_days(self.venue.id, days)
        self.venue = await self.house.venues.get(self.venue.id) or self.venue
        return [await self.end(await self.current(each.id)) for each in shut_out]

    async def _parties_on(
        self, days: Sequence[SpecialDay], statuses: Collection[Status]
    ) -> list[Reservation]:
        dates = {each.day for each in days}
        _, ends = self.venue.day_span(max(dates))
        found = await self.house.reservations.find(
            statuses, venue_ids=[self.venue.id], ending_after=self.now, starting_before=ends
        )
        return [each for each in found if self.venue.service_day(each.starts) in dates]

    def _end_of(self, asked: StaffBooking) -> datetime:
        return asked.starts + (asked.length or self.venue.rules.dining_time)

    def _tables(self, asked: StaffBooking, occupancy: Occupancy) -> tuple[int, ...] | None:
        """The tables that the staff name, if free: they know when a chair can be added."""
        if not asked.tables:
            return occupancy.tables_for(asked.party, asked.starts, length=asked.length)
        are_free = occupancy.are_free(asked.tables, asked.starts, self._end_of(asked))
        return asked.tables if are_free else None

    async def _enter(
        self, asked: StaffBooking, status: Status, tables: tuple[int, ...]
    ) -> Reservation:
        return await self._add(
            asked,
            status,
            asked.reference,
            ends=self._end_of(asked),
            tables=tables,
            booked_at=self.now,
            is_event=asked.is_event,
            staff_notes=asked.staff_notes,
        )

    async def _parties_during(
        self, starts: datetime, ends: datetime
    ) -> tuple[list[Reservation], Occupancy]:
        """With the occupancy for as long as any of them is seated."""
        parties = await self.house.reservations.find(
            AT_TABLE, venue_ids=[self.venue.id], ending_after=starts, starting_before=ends
        )
        first = min([starts, *(party.starts for party in parties)])
        last = max([ends, *(party.ends for party in parties)])
        return parties, await self._occupancy(first, last)

    async def _widen(self, block: TableSitting) -> None:
        """Blocks of one table may not overlap any more than sittings may, so they merge."""
        merged = [block, *await self.house.occupancies.unblock(self.venue.id, block)]
        starts, ends = min(each.starts for each in merged), max(each.ends for each in merged)
        await self.house.occupancies.block(self.venue.id, TableSitting(block.table, starts, ends))
