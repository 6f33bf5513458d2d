"""The inbox, the outbox and each conversation's memory."""

from collections.abc import Mapping
from dataclasses import dataclass
from datetime import datetime, timedelta

from asyncpg import Record
from pydantic import TypeAdapter

from adapters.postgres.connections import Connection
from adapters.postgres.personal_details import ANY_ALLERGY
from agent.chat.events import Address, Event, Message
from agent.chat.inbox import PastMessage, Received
from agent.chat.memory import Value
from agent.chat.outbox import Posted, Recipient, StoredMessage
from agent.chat.replies import Reply
from agent.values import Frozen, now

_EVENT: TypeAdapter[Event] = TypeAdapter(Event)


@dataclass(frozen=True)
class PostgresInbox:
    db: Connection

    async def add(self, event: Event, *, counted: bool = False) -> int | None:
        event_id: int | None = await self.db.fetchval(
            """INSERT INTO inbox (channel, key, sender, event) VALUES ($1, $2, $3, $4)
               ON CONFLICT DO NOTHING RETURNING id""",
            event.chat.channel,
            event.key,
            event.sender.id if counted and isinstance(event, Message) else None,
            event.model_dump(mode="json"),
        )
        return event_id

    async def id_of(self, event: Event) -> int:
        query = "SELECT id FROM inbox WHERE channel = $1 AND key = $2"
        added = await self.add(event)
        event_id: int = added or await self.db.fetchval(query, event.chat.channel, event.key)
        return event_id

    async def recent(self, chat: Address, limit: int) -> list[PastMessage]:
        rows = await self.db.fetch(
            """SELECT event, received_at FROM inbox
               WHERE channel = $1 AND event #>> '{chat,room}' = $2 AND sender IS NOT NULL
               AND event #>> '{chat,topic}' = $3 AND handled_at IS NOT NULL
               ORDER BY id DESC LIMIT $4""",
            chat.channel,
            chat.room,
            chat.topic,
            limit,
        )
        return [
            PastMessage(Message.model_validate(row["event"]), row["received_at"]) for row in rows
        ]

    async def unhandled(self, event_id: int) -> Received | None:
        row = await self.db.fetchrow(
            "SELECT event, received_at FROM inbox WHERE id = $1 AND handled_at IS NULL", event_id
        )
        return Received(_EVENT.validate_python(row["event"]), row["received_at"]) if row else None

    async def claim(self, event_id: int) -> bool:
        query = """UPDATE inbox SET handled_at = now()
                   WHERE id = $1 AND handled_at IS NULL RETURNING true"""
        return bool(await self.db.fetchval(query, event_id))

    async def count_from(self, channel: str, user_id: str, within: timedelta) -> int:
        count: int = await self.db.fetchval(
            """SELECT count(*) FROM inbox
               WHERE channel = $1 AND sender = $2 AND received_at > now() - $3::interval""",
            channel,
            user_id,
            within,
        )
        return count


@dataclass(frozen=True)
class PostgresOutbox:
    db: Connection
    touched: set[int]
    """The chats that will have something to send once this transaction commits."""

    async def post(
        self,
        to: Recipient,
        reply: Reply,
        *,
        subject: str | None = None,
        once: bool = False,
        under: str | None = None,
    ) -> None:
        # A job can outlive the chat or the person that it was to tell.
        await self._write(
            """INSERT INTO outbox (chat_id, person_id, thread, return_path,
                                   subject, once, under, reply, created_at)
               SELECT id, (SELECT id FROM people WHERE id = $2), $3, $4, $5, $6, $7, $8, $9
               FROM chats WHERE id = $1
               ON CONFLICT DO NOTHING RETURNING chat_id""",
            to.chat_id,
            to.person_id,
            to.thread,
            to.return_path,
            subject,
            once,
            under,
            reply.model_dump(mode="json"),
            now(),
        )

    async def post_unless_lately(self, to: Recipient, reply: Reply, subject: str) -> None:
        query = "SELECT true FROM outbox WHERE subject = $1 AND chat_id = $2 AND created_at > $3"
        if not await self.db.fetchval(query, subject, to.chat_id, now() - timedelta(minutes=1)):
            await self.post(to, reply, subject=subject)

    async def revise(self, subject: str, reply: Reply) -> None:
        await self._write(
            """UPDATE outbox SET reply = $2, revision = revision + 1
               WHERE subject = $1 AND reply <> $2 RETURNING chat_id""",
            subject,
            reply.model_dump(mode="json"),
        )

    async def revise_if_no_allergies(self, subject: str, reply: Reply) -> bool:
        return await self._write(
            f"""UPDATE outbox SET reply = $2, revision = revision + 1
                WHERE subject = $1 AND reply <> $2 AND NOT {ANY_ALLERGY} RETURNING chat_id""",
            subject,
            reply.model_dump(mode="json"),
        )

    async def replace(self, chat_id: int, message_id: str, reply: Reply) -> bool:
        return await self._write(
            """UPDATE outbox SET reply = $3, revision = revision + (reply <> $3)::integer
               WHERE chat_id = $1 AND message_id = $2 RETURNING chat_id""",
            chat_id,
            message_id,
            reply.model_dump(mode="json"),
        )

    async def find(self, chat_id: int, message_id: str) -> Posted | None:
        row = await self.db.fetchrow(
            "SELECT * FROM outbox WHERE chat_id = $1 AND message_id = $2 ORDER BY id DESC LIMIT 1",
            chat_id,
            message_id,
        )
        return _posted(row) if row else None

    async def recent(self, chat_id: int, limit: int) -> list[Posted]:
        rows = await self.db.fetch(
            """SELECT reply - 'file' AS reply,
                      subject, message_id, person_id, created_at, written_at, thread, under
               FROM outbox WHERE chat_id = $1 ORDER BY id DESC LIMIT $2""",
            chat_id,
            limit,
        )
        return [_posted(row) for row in rows]

    async def lock_on_subject(self, subject: str) -> list[StoredMessage]:
        return await self._lock("subject = $1", subject)

    async def lock_current(self, chat_id: int, latest: int) -> list[StoredMessage]:
        return await self._lock(
            """chat_id = $1 AND (
                   id IN (SELECT id FROM outbox WHERE chat_id = $1 ORDER BY id DESC LIMIT $2)
                   OR subject IN (SELECT subject FROM proposals WHERE decision IS NULL))""",
            chat_id,
            latest,
        )

    async def rewrite(self, message: StoredMessage, reply: Reply) -> None:
        await self._write(
            "UPDATE outbox SET reply = $2, revision = revision + 1 WHERE id = $1 RETURNING chat_id",
            message.id,
            reply.model_dump(mode="json"),
        )

    async def _lock(self, condition: str, *values: object) -> list[StoredMessage]:
        query = f"SELECT id, chat_id, reply FROM outbox WHERE {condition} ORDER BY id FOR UPDATE"
        return [
            StoredMessage(row["id"], row["chat_id"], Reply.model_validate(row["reply"]))
            for row in await self.db.fetch(query, *values)
        ]

    async def _write(self, query: str, *values: object) -> bool:
        rows = await self.db.fetch(query, *values)
        self.touched.update(row["chat_id"] for row in rows)
        return bool(rows)


@dataclass(frozen=True)
class PostgresMemory:
    db: Connection

    async def get(
        self, chat_id: int, person_id: int, topic: str, shape: type[Value], at: datetime
    ) -> Value | None:
        value = await self.db.fetchval(
            """SELECT value FROM memories
               WHERE (chat_id, person_id, topic) = ($1, $2, $3) AND expires_at > $4""",
            chat_id,
            person_id,
            topic,
            at,
        )
        return None if value is None else shape.model_validate(value)

    async def all(self, chat_id: int, person_id: int, at: datetime) -> Mapping[str, object]:
        rows = await self.db.fetch(
            """SELECT topic, value FROM memories
               WHERE (chat_id, person_id) = ($1, $2) AND expires_at > $3""",
            chat_id,
            person_id,
            at,
        )
        return {row["topic"]: row["value"] for row in rows}

    async def put(
        self, chat_id: int, person_id: int, topic: str, value: Frozen, until: datetime
    ) -> None:
        await self.db.execute(
            """INSERT INTO memories VALUES ($1, $2, $3, $4, $5)
               ON CONFLICT (chat_id, person_id, topic) DO UPDATE SET value = $4, expires_at = $5""",
            chat_id,
            person_id,
            topic,
            value.model_dump(mode="json"),
            until,
        )

    async def forget(self, chat_id: int, person_id: int, topic: str) -> None:
        query = "DELETE FROM memories WHERE (chat_id, person_id, topic) = ($1, $2, $3)"
        await self.db.execute(query, chat_id, person_id, topic)

    async def forget_chat(self, chat_id: int) -> None:
        await self.db.execute("DELETE FROM memories WHERE chat_id = $1", chat_id)


def _posted(row: Record) -> Posted:
    return Posted(
        reply=Reply.model_validate(row["reply"]),
        subject=row["subject"],
        message_id=row["message_id"],
        person_id=row["person_id"],
        posted_at=row["created_at"],
        thread=row["thread"],
        under=row["under"],
        written_at=row["written_at"],
    )
