"""A venue's staff chats, their enrolment codes, and guests' conversations with them."""

from collections.abc import Collection, Sequence
from datetime import datetime

from adapters.postgres.connections import Connection
from agent.venues.reservations import StaffConversation


class PostgresStaff:
    def __init__(self, connection: Connection) -> None:
        self._db = connection

    async def add_code(self, digest: str, venue_ids: Sequence[int], expires: datetime) -> None:
        await self._db.execute(
            "INSERT INTO staff_codes VALUES ($1, $2, $3)", digest, venue_ids, expires
        )

    async def enrol(self, digest: str, chat_id: int, now: datetime) -> list[int]:
        # Two chats can race for a code, and only the one that deletes it is enrolled.
        rows = await self._db.fetch(
            """
            WITH spent AS (DELETE FROM staff_codes WHERE digest = $1 RETURNING *)
            INSERT INTO staff_chats (chat_id, venue_id)
            SELECT $2, venues.id FROM spent JOIN venues ON venues.id = ANY(spent.venue_ids)
            WHERE spent.expires > $3
            ON CONFLICT (chat_id, venue_id) DO UPDATE SET chat_id = excluded.chat_id
            RETURNING venue_id
            """,
            digest,
            chat_id,
            now,
        )
        return sorted(row["venue_id"] for row in rows)

    async def leave(self, chat_id: int) -> None:
        await self._db.execute("DELETE FROM staff_chats WHERE chat_id = $1", chat_id)

    async def dismiss_from(self, venue_ids: Sequence[int]) -> None:
        await self._db.execute("DELETE FROM staff_chats WHERE venue_id = ANY($1)", venue_ids)
        await self._db.execute("DELETE FROM staff_codes WHERE venue_ids && $1", venue_ids)

    async def venues_of(self, chat_id: int) -> list[int]:
        rows = await self._db.fetch(
            "SELECT venue_id FROM staff_chats WHERE chat_id = $1 ORDER BY venue_id", chat_id
        )
        return [row["venue_id"] for row in rows]

    async def chats_of(self, venue_id: int) -> list[int]:
        rows = await self._db.fetch(
            "SELECT chat_id FROM staff_chats WHERE venue_id = $1 ORDER BY chat_id", venue_id
        )
        return [row["chat_id"] for row in rows]

    async def open_conversation(
        self, venue_id: int, person_id: int, chat_id: int
    ) -> StaffConversation:
        (row,) = await self._db.fetch(
            """
            INSERT INTO guest_calls (venue_id, person_id, chat_id) VALUES ($1, $2, $3)
            ON CONFLICT (venue_id, person_id, chat_id) DO UPDATE SET chat_id = excluded.chat_id
            RETURNING *
            """,
            venue_id,
            person_id,
            chat_id,
        )
        return StaffConversation(**row)

    async def conversation(self, conversation_id: int) -> StaffConversation | None:
        row = await self._db.fetchrow("SELECT * FROM guest_calls WHERE id = $1", conversation_id)
        return StaffConversation(**row) if row else None

    async def conversations_at(self, venue_ids: Collection[int]) -> list[StaffConversation]:
        rows = await self._db.fetch(
            "SELECT * FROM guest_calls WHERE venue_id = ANY($1) ORDER BY id", list(venue_ids)
        )
        return [StaffConversation(**row) for row in rows]
