"""Guests' attempts to book, and the counts behind the report."""

from collections.abc import Collection
from datetime import datetime

from adapters.postgres.connections import Connection
from agent.domain.venues import DAY_TURNS_AT
from agent.venues.report import ENQUIRY_TIMEOUT, HourCovers, ReportCounts
from agent.venues.reservations import Reservation

_UNSETTLED = "person_id = $1 AND reservation_id IS NULL AND last_heard > $2"

_COUNTS = """
WITH asked AS (
    SELECT booked_at IS NOT NULL AS booked,
        e.with_staff OR coalesce(r.with_staff, false) AS with_staff,
        -- Time spent waiting for a table or for the staff is not time spent booking.
        CASE WHEN booked_at <= last_heard THEN extract(epoch FROM booked_at - began) END AS seconds
    FROM enquiries e LEFT JOIN reservations r ON r.id = e.reservation_id
    WHERE e.venue_id = ANY($1) AND began BETWEEN $2 AND $3
), made AS (
    SELECT * FROM reservations WHERE venue_id = ANY($1) AND starts >= $2
        AND (starts < $3 OR NOT $5)
), due AS (
    SELECT * FROM made
    WHERE status IN ('seated', 'left', 'no-show') OR (status = 'booked' AND starts <= $3)
), days AS (
    SELECT sum(cardinality(due.tables)) AS sat,
        jsonb_array_length(venues.details['rules']['tables']) AS tables
    FROM due JOIN venues ON venues.id = due.venue_id
    WHERE status <> 'no-show'
    GROUP BY venues.id,
        ((starts AT TIME ZONE (venues.details ->> 'timezone')) - $4::time::interval)::date
)
SELECT * FROM (
    SELECT count(*) AS enquiries,
        count(*) FILTER (WHERE booked) AS booked_enquiries,
        count(*) FILTER (WHERE booked AND NOT with_staff) AS booked_without_staff,
        percentile_cont(0.5) WITHIN GROUP (ORDER BY seconds) AS median_seconds_to_book
    FROM asked
) AS booking, (
    SELECT count(*) AS parties_due, count(*) FILTER (WHERE status = 'no-show') AS no_shows
    FROM due WHERE source <> 'walk-in'
) AS arriving, (
    SELECT coalesce(sum(sat), 0) AS tables_sat, coalesce(sum(tables), 0) AS table_days FROM days
) AS turning, (
    SELECT count(offer) AS offers_mentioned, count(*) FILTER (WHERE offer_taken) AS offers_taken,
        count(rating) AS ratings, round(avg(rating), 2) AS mean_rating
    FROM made
) AS pleasing
"""

_COVERS = """
SELECT venue_id, (local - $4::time::interval)::date AS day, extract(hour FROM local)::int AS hour,
    sum(party) AS covers
FROM reservations JOIN venues ON venues.id = venue_id,
    LATERAL (SELECT starts AT TIME ZONE (details ->> 'timezone') AS local) AS clock
WHERE venue_id = ANY($1) AND starts >= $2 AND starts < $3 AND status IN ('booked', 'seated', 'left')
GROUP BY 1, 2, 3 ORDER BY 2, 3, 1
"""


class PostgresEnquiries:
    def __init__(self, connection: Connection) -> None:
        self._db = connection

    async def note(self, person_id: int, venue_id: int, began: datetime, now: datetime) -> None:
        await self._db.execute(
            f"""
            WITH continued AS (
                UPDATE enquiries SET venue_id = $3, last_heard = $4 WHERE {_UNSETTLED} RETURNING id
            )
            INSERT INTO enquiries (person_id, venue_id, began, last_heard)
            SELECT $1, $3, $5, $4 WHERE NOT EXISTS (SELECT FROM continued)
            """,
            person_id,
            now - ENQUIRY_TIMEOUT,
            venue_id,
            now,
            began,
        )

    async def settle(self, person_id: int, reservation: Reservation, now: datetime) -> None:
        await self.note(person_id, reservation.venue_id, now, now)
        await self._db.execute(
            f"UPDATE enquiries SET reservation_id = $3 WHERE {_UNSETTLED}",
            person_id,
            now - ENQUIRY_TIMEOUT,
            reservation.id,
        )

    async def needed_staff(self, person_id: int, now: datetime) -> None:
        await self._db.execute(
            "UPDATE enquiries SET with_staff = true WHERE person_id = $1 AND last_heard > $2",
            person_id,
            now - ENQUIRY_TIMEOUT,
        )

    async def counts(
        self, venue_ids: Collection[int], since: datetime, until: datetime, *, is_past: bool = False
    ) -> ReportCounts:
        (row,) = await self._db.fetch(_COUNTS, list(venue_ids), since, until, DAY_TURNS_AT, is_past)
        return ReportCounts(**row)

    async def covers(
        self, venue_ids: Collection[int], since: datetime, until: datetime
    ) -> list[HourCovers]:
        rows = await self._db.fetch(_COVERS, list(venue_ids), since, until, DAY_TURNS_AT)
        return [HourCovers(*row) for row in rows]
