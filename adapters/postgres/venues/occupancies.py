"""Which tables are taken when, and which dates are closed."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from datetime import date, datetime

from adapters.postgres.connections import Connection
from agent.domain.venues import Venue
from agent.venues.occupancy import Occupancy, TableSitting

_SITTING = "table_number, lower(during), upper(during), reservation_id"


class PostgresOccupancies:
    def __init__(self, connection: Connection) -> None:
        self._db = connection

    async def between(
        self, venues: Sequence[Venue], start: datetime, end: datetime
    ) -> list[Occupancy]:
        sittings: dict[int, list[TableSitting]] = defaultdict(list)
        for venue_id, *sitting in await self._db.fetch(
            f"""
            SELECT venue_id, {_SITTING} FROM sittings
            WHERE venue_id = ANY($1) AND during && tstzrange($2, $3)
            """,
            [venue.id for venue in venues],
            start,
            end,
        ):
            sittings[venue_id].append(TableSitting(*sitting))
        closed = await self._closed_days(venues)
        return [Occupancy(venue, sittings[venue.id], closed[venue.id]) for venue in venues]

    async def for_one_sitting(
        self, venues: Sequence[Venue], starts: Sequence[datetime]
    ) -> list[Occupancy]:
        ends = [at + venue.rules.dining_time for venue, at in zip(venues, starts, strict=True)]
        # One row a venue, rather than one a sitting: decoding them was most of the time taken.
        rows = await self._db.fetch(
            """
            SELECT venue_id, array_agg(table_number)
            FROM unnest($1::bigint[], $2::timestamptz[], $3::timestamptz[])
                AS wanted (venue_id, starts, ends)
            JOIN sittings USING (venue_id)
            WHERE during && tstzrange($4, $5) AND lower(during) < ends AND starts < upper(during)
            GROUP BY venue_id
            """,
            [venue.id for venue in venues],
            starts,
            ends,
            min(starts),
            max(ends),
        )
        taken, closed = {row[0]: row[1] for row in rows}, await self._closed_days(venues)
        return [Occupancy(venue, (), closed[venue.id], taken.get(venue.id, ())) for venue in venues]

    async def blocks(self, venue_id: int, ending_after: datetime) -> list[TableSitting]:
        rows = await self._db.fetch(
            f"""
            SELECT {_SITTING} FROM sittings
            WHERE venue_id = $1 AND reservation_id IS NULL AND upper(during) > $2
            ORDER BY during, table_number
            """,
            venue_id,
            ending_after,
        )
        return [TableSitting(*row) for row in rows]

    async def block(self, venue_id: int, sitting: TableSitting) -> None:
        await self._db.execute(
            """
            INSERT INTO sittings (venue_id, table_number, during)
            VALUES ($1, $2, tstzrange($3, $4))
            """,
            venue_id,
            *sitting[:3],
        )

    async def unblock(self, venue_id: int, sitting: TableSitting) -> list[TableSitting]:
        rows = await self._db.fetch(
            f"""
            DELETE FROM sittings
            WHERE venue_id = $1 AND table_number = $2 AND during && tstzrange($3, $4)
                AND reservation_id IS NULL
            RETURNING {_SITTING}
            """,
            venue_id,
            *sitting[:3],
        )
        return [TableSitting(*row) for row in rows]

    async def close(self, venue_id: int, day: date) -> None:
        await self._db.execute(
            "INSERT INTO closed_days VALUES ($1, $2) ON CONFLICT DO NOTHING", venue_id, day
        )

    async def reopen(self, venue_id: int, day: date) -> bool:
        return bool(
            await self._db.fetchval(
                "DELETE FROM closed_days WHERE venue_id = $1 AND day = $2 RETURNING true",
                venue_id,
                day,
            )
        )

    async def _closed_days(self, venues: Sequence[Venue]) -> Mapping[int, frozenset[date]]:
        rows = await self._db.fetch(
            "SELECT venue_id, array_agg(day) FROM closed_days WHERE venue_id = ANY($1) GROUP BY 1",
            [venue.id for venue in venues],
        )
        return defaultdict(frozenset, {venue_id: frozenset(days) for venue_id, days in rows})
