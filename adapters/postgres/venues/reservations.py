"""Reservations, and the sittings that say which tables are taken when."""

from collections import defaultdict
from collections.abc import Collection, Sequence
from datetime import datetime

from adapters.postgres.connections import Connection
from agent.domain.venues import Venue
from agent.venues.occupancy import Occupancy, TableSitting
from agent.venues.reservations import AT_TABLE, GuestHistory, Reservation, Status, TableRequest

_SITTING = "table_number, lower(during), upper(during), reservation_id"


class PostgresReservations:
    def __init__(self, connection: Connection) -> None:
        self._db = connection

    async def add(
        self, request: TableRequest, status: Status, ends: datetime, reference: str
    ) -> Reservation | None:
        return await self._one(
            """
            INSERT INTO reservations (
                reference, status, ends, venue_id, starts, party, guest, source, person_id, chat_id
            )
            VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10)
            ON CONFLICT (reference) DO NOTHING
            RETURNING *
            """,
            reference,
            status,
            ends,
            request.venue_id,
            request.starts,
            request.party,
            request.guest.model_dump(mode="json"),
            request.source,
            request.person_id,
            request.chat_id,
        )

    async def save(self, *reservations: Reservation) -> None:
        ids = [each.id for each in reservations]
        await self._db.execute("DELETE FROM sittings WHERE reservation_id = ANY($1)", ids)
        await self._db.execute(
            """
            UPDATE reservations SET
                status = new.status, starts = new.starts, ends = new.ends, party = new.party,
                tables = new.tables, guest = new.guest, booked_at = new.booked_at,
                answer_by = new.answer_by, replaces = new.replaces, offer = new.offer,
                offer_taken = new.offer_taken, rating = new.rating, with_staff = new.with_staff,
                revision = new.revision, is_event = new.is_event, missed_hold = new.missed_hold,
                staff_notes = new.staff_notes, unconfirmed_needs = new.unconfirmed_needs
            FROM jsonb_populate_recordset(NULL::reservations, $1) AS new
            WHERE reservations.id = new.id
            """,
            [each.model_dump(mode="json") for each in reservations],
        )
        await self._db.execute(
            """
            INSERT INTO sittings (venue_id, table_number, during, reservation_id)
            SELECT venue_id, unnest(tables), tstzrange(starts, ends), id FROM reservations
            WHERE id = ANY($1) AND status = ANY($2)
            """,
            ids,
            list(AT_TABLE),
        )

    async def show_on(self, reservation_id: int, card: str) -> None:
        await self._db.execute(
            "UPDATE reservations SET card = $2 WHERE id = $1", reservation_id, card
        )

    async def get(self, reservation_id: int) -> Reservation | None:
        return await self._one("SELECT * FROM reservations WHERE id = $1", reservation_id)

    async def by_reference(self, reference: str) -> Reservation | None:
        return await self._one("SELECT * FROM reservations WHERE reference = $1", reference)

    async def find(
        self,
        statuses: Collection[Status],
        *,
        venue_ids: Collection[int] | None = None,
        person_id: int | None = None,
        ending_after: datetime | None = None,
        starting_before: datetime | None = None,
    ) -> list[Reservation]:
        conditions = {
            "status = ANY({})": list(statuses),
            "venue_id = ANY({})": None if venue_ids is None else list(venue_ids),
            "person_id = {}": person_id,
            "ends > {}": ending_after,
            "starts < {}": starting_before,
        }
        # Only the conditions in use are written, so that each shape gets a plan with its index.
        given = {sql: value for sql, value in conditions.items() if value is not None}
        where = " AND ".join(sql.format(f"${at}") for at, sql in enumerate(given, start=1))
        rows = await self._db.fetch(
            f"SELECT * FROM reservations WHERE {where} ORDER BY starts, id", *given.values()
        )
        return [Reservation(**row) for row in rows]

    async def latest_of(
        self, guest: str, venue_ids: Collection[int], most: int
    ) -> list[Reservation]:
        rows = await self._db.fetch(
            """
            SELECT * FROM reservations
            WHERE venue_id = ANY($2) AND (
                strpos(lower(guest ->> 'name'), lower($1)) > 0
                OR guest_phone(guest) = guest_phone(jsonb_build_object('phone', $1::text))
            )
            ORDER BY starts DESC LIMIT $3
            """,
            guest,
            list(venue_ids),
            most,
        )
        return [Reservation(**row) for row in rows]

    async def offers_mentioned(self, person_id: int) -> set[str]:
        rows = await self._db.fetch(
            "SELECT offer FROM reservations WHERE person_id = $1 AND offer IS NOT NULL", person_id
        )
        return {row["offer"] for row in rows}

    async def give_to(self, reservation_id: int, person_id: int, chat_id: int) -> None:
        await self._db.execute(
            "UPDATE reservations SET person_id = $2, chat_id = $3 WHERE id = $1",
            reservation_id,
            person_id,
            chat_id,
        )

    async def histories(
        self, reservation_ids: Collection[int], now: datetime
    ) -> dict[int, GuestHistory]:
        rows = await self._db.fetch(
            """
            SELECT this.id,
                count(DISTINCT other.id) FILTER (
                    WHERE other.status = 'left'
                        OR (other.status IN ('booked', 'seated') AND other.ends < $2)
                ) AS visits,
                count(DISTINCT other.id) FILTER (WHERE other.status = 'no-show') AS no_shows,
                array_remove(array_agg(DISTINCT note), NULL) AS notes
            FROM reservations this
            JOIN reservations other ON other.id <> this.id AND (
                other.person_id = this.person_id
                OR guest_phone(other.guest) = guest_phone(this.guest)
                OR lower(other.guest ->> 'email') = lower(this.guest ->> 'email')
            )
            LEFT JOIN unnest(other.staff_notes) AS note ON true
            WHERE this.id = ANY($1)
            GROUP BY this.id
            """,
            list(reservation_ids),
            now,
        )
        return {row["id"]: GuestHistory(**row) for row in rows}

    async def forget_the_deleted(self, now: datetime) -> None:
        await self._db.execute(
            """
            UPDATE reservations SET guest = '{}'
            WHERE person_id IS NULL AND source = 'chat' AND ends < $1 AND guest <> '{}'
            """,
            now,
        )

    async def _one(self, query: str, *values: object) -> Reservation | None:
        row = await self._db.fetchrow(query, *values)
        return Reservation(**row) if row else None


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
