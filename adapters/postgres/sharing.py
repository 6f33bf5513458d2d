"""Invites, and erasing a person."""

from dataclasses import dataclass
from datetime import datetime
from hashlib import sha256

from adapters.postgres.connections import Connection
from adapters.postgres.people import IDENTITY_DIGEST
from agent.sharing.repository import Invite

_CHECKPOINT_TABLES = ("checkpoints", "checkpoint_blobs", "checkpoint_writes")


@dataclass(frozen=True)
class PostgresSharing:
    db: Connection

    async def add_invite(
        self, code: str, invite: Invite, made_by: int | None, expires_at: datetime
    ) -> None:
        await self.db.execute(
            "INSERT INTO invites VALUES ($1, $2, $3, $4, $5)",
            _digest(code),
            invite.list_id,
            made_by,
            invite.as_owner,
            expires_at,
        )

    async def use_invite(self, code: str, at: datetime) -> Invite | None:
        row = await self.db.fetchrow(
            """DELETE FROM invites WHERE code_digest = $1 AND expires_at > $2
               RETURNING list_id, as_owner""",
            _digest(code),
            at,
        )
        return Invite(**row) if row else None

    async def people_in(self, chat_id: int) -> set[int]:
        query = "SELECT DISTINCT person_id FROM outbox WHERE chat_id = $1 AND person_id IS NOT NULL"
        return {row["person_id"] for row in await self.db.fetch(query, chat_id)}

    async def delete_list(self, list_id: int) -> None:
        await self.db.execute(
            """DELETE FROM lists WHERE id = $1 AND NOT is_home
               AND NOT EXISTS (SELECT FROM members WHERE list_id = $1)""",
            list_id,
        )

    async def erase(self, person_id: int, farewell: str) -> list[int]:
        await self._erase_words(person_id)
        await self.db.execute(
            f"""INSERT INTO former_payers
                SELECT {IDENTITY_DIGEST.format("channel", "user_id")}, $1, max(day)
                FROM identities JOIN usage ON payer_id = person_id
                WHERE person_id = $1 GROUP BY channel, user_id""",
            person_id,
        )
        # Left by now are the lists that they are suspended from.
        await self.db.execute(
            """DELETE FROM lists USING members WHERE list_id = id AND person_id = $1 AND NOT is_home
               AND NOT EXISTS (SELECT FROM members WHERE list_id = id AND person_id <> $1)""",
            person_id,
        )
        kept = await self.db.fetch(
            """WITH kept AS (
                   UPDATE chats SET person_id = NULL, list_id = NULL WHERE person_id = $1
                   AND id IN (SELECT chat_id FROM outbox WHERE subject = $2) RETURNING id
               ), cleared AS (
                   DELETE FROM outbox
                   WHERE chat_id IN (SELECT id FROM kept) AND subject IS DISTINCT FROM $2)
               SELECT id FROM kept""",
            person_id,
            farewell,
        )
        await self.db.execute("DELETE FROM plans WHERE private AND person_id = $1", person_id)
        await self.db.execute("DELETE FROM people WHERE id = $1", person_id)
        return [row["id"] for row in kept]

    async def drop_chat_if_nobodys(self, chat_id: int) -> None:
        await self.db.execute("DELETE FROM chats WHERE id = $1 AND person_id IS NULL", chat_id)

    async def _erase_words(self, person_id: int) -> None:
        # The keys stay, so that an event delivered again is still known for a repeat.
        await self.db.execute(
            """UPDATE inbox
               SET event = '{}', sender = NULL, handled_at = coalesce(handled_at, now())
               FROM identities WHERE person_id = $1
               AND identities.channel = inbox.channel AND user_id = event #>> '{sender,id}'""",
            person_id,
        )
        for table in _CHECKPOINT_TABLES:
            await self.db.execute(
                f"""DELETE FROM {table} USING identities WHERE person_id = $1
                    AND starts_with(thread_id, 'chat:' || identities.channel || '/')
                    AND right(thread_id, length(user_id) + 1) = ':' || user_id""",
                person_id,
            )


def _digest(code: str) -> bytes:
    return sha256(code.encode()).digest()
