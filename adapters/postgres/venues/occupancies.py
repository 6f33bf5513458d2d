"""Which tables are taken when."""

from collections import defaultdict
from collections.abc import Sequence
from datetime import datetime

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
            SELECT sittings.venue_id, {_SITTING}, coalesce(party, 0), (status = 'seated') IS TRUE
            FROM sittings LEFT JOIN reservations ON reservations.id = reservation_id
            WHERE sittings.venue_id = ANY($1) AND during && tstzrange($2, $3)
            """,
            [venue.id for venue in venues],
            start,
            end,
        ):
            sittings[venue_id].append(TableSitting(*sitting))
        return [Occupancy(venue, sittings[venue.id]) for venue in venues]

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
        taken = {row[0]: row[1] for row in rows}
        return [Occupancy(venue, (), taken.get(venue.id, ())) for venue in venues]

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
