"""What only a venue's staff may do to its book."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import date, datetime

from agent.venues.occupancy import Obstacle, TableSitting
from agent.venues.reseating import Reseating, reseat
from agent.venues.reservation_changes import ReservationEditor
from agent.venues.reservations import AT_TABLE, OPEN, Reservation, Status, TableRequest


class StaffReservationEditor(ReservationEditor):
    for_staff = True

    async def accept(self, request: Reservation) -> Reservation | Obstacle:
        occupancy = await self._occupancy(request.starts)
        if request.replaces and (await self.current(request.replaces)).status is Status.BOOKED:
            occupancy = occupancy.without(request.replaces)
        if obstacle := occupancy.obstacle(request.party, request.starts, self.now, for_staff=True):
            return obstacle
        return await self._grant(
            request,
            ends=request.starts + self.venue.rules.dining_time,
            tables=occupancy.tables_for(request.party, request.starts) or (),
            with_staff=True,
        )

    async def walk_in(
        self, request: TableRequest, tables: Sequence[int] = ()
    ) -> Reservation | Obstacle:
        """Whatever the hours say, a party at the door is seated if a table is free that long."""
        chosen = await self._tables(request, tables)
        if not chosen:
            return Obstacle.FULL
        return await self._add(request, Status.SEATED, tables=chosen, booked_at=self.now)

    async def change_tables(
        self, booked: Reservation, tables: Sequence[int]
    ) -> Reservation | Obstacle:
        chosen = await self._tables(booked, tables, own=booked.id)
        if not chosen:
            return Obstacle.FULL
        ends = booked.starts + self.venue.rules.dining_time
        await self.house.reservations.save(booked.but(tables=chosen, ends=ends))
        await self.offer_freed_tables()
        return await self.current(booked.id)

    async def seat(self, party: Reservation) -> Reservation | Obstacle:
        """A party that comes early, or after being given up as a no-show, needs a table now."""
        if party.status is Status.BOOKED and party.starts <= self.now:
            return await self._revise(party, status=Status.SEATED)
        starts = self.now.replace(second=0, microsecond=0)
        occupancy = (await self._occupancy(starts)).without(party.id)
        if not (tables := occupancy.tables_for(party.party, starts, party.tables)):
            return Obstacle.FULL
        ends = starts + self.venue.rules.dining_time
        seated = await self._revise(
            party, status=Status.SEATED, starts=starts, ends=ends, tables=tables
        )
        await self.offer_freed_tables()
        return seated

    async def block(self, tables: Sequence[int], starts: datetime, ends: datetime) -> Reseating:
        """Take tables out of use and reseat their parties, or do nothing if any is stranded."""
        parties = await self.house.reservations.find(
            AT_TABLE, venue_ids=[self.venue.id], ending_after=starts, starting_before=ends
        )
        first = min([starts, *(party.starts for party in parties)])
        last = max([ends, *(party.ends for party in parties)])
        occupancy = await self._occupancy(first, last)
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

    async def expected_on(self, day: date) -> list[Reservation]:
        """Everyone whom closing that date would turn away."""
        begins, ends = self.venue.day_span(day)
        found = await self.house.reservations.find(
            OPEN - {Status.SEATED},
            venue_ids=[self.venue.id],
            ending_after=self.now,
            starting_before=ends,
        )
        return [each for each in found if each.starts >= begins]

    async def close(self, day: date) -> list[Reservation]:
        await self.house.occupancies.close(self.venue.id, day)
        expected = await self.expected_on(day)
        return [await self.end(await self.current(each.id)) for each in expected]

    async def _tables(
        self, request: TableRequest, wanted: Sequence[int], own: int | None = None
    ) -> tuple[int, ...] | None:
        """The tables that the staff name, if free: they know when a chair can be added."""
        occupancy = (await self._occupancy(request.starts)).without(own)
        if not wanted:
            return occupancy.tables_for(request.party, request.starts)
        free = occupancy.free_tables(request.starts, request.starts + self.venue.rules.dining_time)
        return tuple(sorted(set(wanted))) if free.keys() >= set(wanted) else None

    async def _widen(self, block: TableSitting) -> None:
        """Blocks of one table may not overlap any more than sittings may, so they merge."""
        merged = [block, *await self.house.occupancies.unblock(self.venue.id, block)]
        starts, ends = min(each.starts for each in merged), max(each.ends for each in merged)
        await self.house.occupancies.block(self.venue.id, TableSitting(block.table, starts, ends))
