"""Hands out the outbox's rows to senders, so that order and send rates hold across processes."""

from collections.abc import AsyncIterator, Callable, Collection, Sequence
from contextlib import asynccontextmanager
from dataclasses import dataclass

from asyncpg import Record

from adapters.postgres.connections import Connection, Pool, connection_from
from adapters.postgres.people import address_of
from agent.chat.channel import Destination, SendRate
from agent.chat.events import Address
from agent.chat.outbox_sender import OutgoingMessage
from agent.chat.replies import Reply

SPARE_FOR_EDITS = 1
"""Beyond a burst, so that a tap's edit does not wait for other chats' batches of cards."""

_SENDABLE = """
    outbox.revision > outbox.sent_revision AND outbox.not_before <= now()
    AND chats.channel = ANY($1) AND NOT chats.closed AND chats.quiet_until <= now()
    -- A status line that changes often must not use up the chat's rate.
    AND NOT (outbox.progress AND coalesce(outbox.sent_at > now() - interval '1.5 seconds', false))
    AND (outbox.message_id IS NOT NULL OR NOT EXISTS (
        SELECT FROM outbox AS earlier
        WHERE earlier.chat_id = outbox.chat_id AND earlier.id < outbox.id
          AND earlier.revision > earlier.sent_revision AND earlier.message_id IS NULL))
"""

_LEASE_NEXT = f"""
    WITH next AS (
        SELECT outbox.id, channel, room, topic, chats.person_id
        FROM outbox JOIN chats ON chats.id = chat_id
        WHERE chat_id = $2 AND {_SENDABLE}
        ORDER BY CASE WHEN message_id IS NULL THEN 1 WHEN progress THEN 2 ELSE 0 END, outbox.id
        LIMIT 1 FOR NO KEY UPDATE OF outbox SKIP LOCKED
    )
    UPDATE outbox SET not_before = now() + make_interval(secs => $3)
    FROM next WHERE outbox.id = next.id
    RETURNING next.*, progress, revision, attempts, reply, message_id, thread, return_path, (
        SELECT parent.message_id FROM outbox AS parent
        WHERE parent.subject = outbox.under AND parent.chat_id = outbox.chat_id
        ORDER BY parent.id DESC LIMIT 1
    ) AS under, CASE WHEN message_id IS NULL THEN EXISTS (
        -- A burst is what is written within seconds, with no message from anyone in between.
        SELECT FROM (
            SELECT * FROM outbox AS earlier
            WHERE earlier.chat_id = outbox.chat_id AND earlier.id < outbox.id
            ORDER BY earlier.id DESC LIMIT 1
        ) AS previous
        WHERE NOT previous.progress AND previous.written_at > greatest(
            outbox.written_at - interval '5 seconds',
            (SELECT received_at FROM inbox
             WHERE inbox.channel = next.channel AND event #>> '{{chat,room}}' = next.room
               AND sender IS NOT NULL AND received_at < outbox.written_at
             ORDER BY inbox.id DESC LIMIT 1))
    ) ELSE false END AS silent, NOT EXISTS (
        SELECT FROM outbox AS other
        WHERE other.chat_id = outbox.chat_id AND other.id <> outbox.id
          AND other.revision > other.sent_revision
    ) AS is_last
"""

# Each send moves its scope's `free_at` on by one gap; a burst is how far ahead that may run.
_SPEND_PACES = """
    WITH wanted AS (
        SELECT *, clock_timestamp() AS at FROM unnest($1::text[], $2::float8[], $3::float8[])
        AS pace (scope, gap, burst)
    ), spent AS (
        INSERT INTO send_paces
        SELECT scope, at + make_interval(secs => gap) FROM wanted ORDER BY scope
        ON CONFLICT (scope) DO UPDATE SET free_at = greatest(
            excluded.free_at,
            send_paces.free_at
                + (SELECT make_interval(secs => gap) FROM wanted WHERE scope = excluded.scope))
        RETURNING scope, free_at
    )
    SELECT max(extract(epoch FROM free_at - clock_timestamp()) - gap * burst)
    FROM spent JOIN wanted USING (scope)
"""

# A send is within a minute's cap once the one that many sends before it is a minute old.
_SPEND_MINUTE = """
    UPDATE send_paces SET recent = (clock_timestamp() || recent)[:$2 + 1] WHERE scope = $1
    RETURNING extract(epoch FROM recent[$2 + 1] - clock_timestamp()) + 60
"""


class _TooSoon(Exception):
    def __init__(self, seconds: float) -> None:
        self.seconds = seconds


@dataclass(frozen=True)
class PostgresDeliveries:
    pool: Pool

    async def chats_waiting(self, channels: Collection[str]) -> list[int]:
        async with connection_from(self.pool) as db:
            rows = await db.fetch(
                f"""SELECT DISTINCT chat_id FROM outbox JOIN chats ON chats.id = chat_id
                    WHERE {_SENDABLE}""",
                list(channels),
            )
        return [row["chat_id"] for row in rows]

    async def any_unsent(self, channels: Collection[str]) -> bool:
        async with connection_from(self.pool) as db:
            return bool(
                await db.fetchval(
                    """SELECT true FROM outbox JOIN chats ON chats.id = chat_id
                       WHERE revision > sent_revision AND channel = ANY($1) AND NOT closed
                       LIMIT 1""",
                    list(channels),
                )
            )

    async def take(
        self,
        chat_id: int,
        channels: Collection[str],
        paces: Callable[[Address], Sequence[SendRate]],
        lease_seconds: float,
    ) -> OutgoingMessage | float | None:
        try:
            async with self._unflushed_transaction() as db:
                row = await db.fetchrow(_LEASE_NEXT, list(channels), chat_id, lease_seconds)
                if row is None:
                    return None
                answers_a_tap = row["message_id"] is not None and not row["progress"]
                spare = SPARE_FOR_EDITS * answers_a_tap
                if early := await _spend(db, paces(address_of(row)), spare):
                    raise _TooSoon(early)
        except _TooSoon as wait:
            return wait.seconds
        return _outgoing(row)

    async def reserve(self, paces: Sequence[SendRate]) -> float:
        async with self._unflushed_transaction() as db:
            return await _spend(db, paces, spare=0)

    async def done(self, outgoing: OutgoingMessage, message_id: str | None) -> None:
        # A slow sender may have put an older revision over a newer one, which is then due again.
        async with connection_from(self.pool) as db:
            await db.execute(
                """UPDATE outbox SET sent_revision = $2, message_id = $3,
                       attempts = 0, not_before = now(), sent_at = now()
                   WHERE id = $1""",
                outgoing.id,
                outgoing.revision,
                message_id,
            )

    async def send_afresh(self, outgoing: OutgoingMessage) -> None:
        async with connection_from(self.pool) as db:
            await db.execute(
                "UPDATE outbox SET message_id = NULL, not_before = now() WHERE id = $1", outgoing.id
            )

    async def retry_later(
        self, outgoing: OutgoingMessage, seconds: float, *, whole_chat: bool = False
    ) -> None:
        async with connection_from(self.pool) as db:
            await db.execute(
                """WITH held AS (
                       UPDATE outbox
                       SET attempts = attempts + 1, not_before = now() + make_interval(secs => $2)
                       WHERE id = $1 RETURNING chat_id, not_before)
                   UPDATE chats SET quiet_until = not_before FROM held WHERE id = chat_id AND $3""",
                outgoing.id,
                seconds,
                whole_chat,
            )

    @asynccontextmanager
    async def _unflushed_transaction(self) -> AsyncIterator[Connection]:
        """A lease is not worth waiting for the disk: losing one in a crash only frees its row."""
        async with connection_from(self.pool) as db:
            await db.execute("BEGIN; SET LOCAL synchronous_commit = off")
            try:
                yield db
            except BaseException:
                await db.execute("ROLLBACK")
                raise
            await db.execute("COMMIT")


async def _spend(db: Connection, paces: Sequence[SendRate], spare: int) -> float:
    """Count a send, and give the seconds by which it is early."""
    if not paces:
        return 0
    early = await db.fetchval(
        _SPEND_PACES,
        [pace.scope for pace in paces],
        [1 / pace.per_second for pace in paces],
        [pace.burst + spare for pace in paces],
    )
    for pace in paces:
        if pace.a_minute:
            early = max(early, await db.fetchval(_SPEND_MINUTE, pace.scope, pace.a_minute) or 0)
    return max(float(early), 0)


def _outgoing(row: Record) -> OutgoingMessage:
    to = Destination(
        address_of(row), row["thread"], row["under"], row["return_path"], row["silent"]
    )
    reply = Reply.model_validate(row["reply"])
    return OutgoingMessage(
        row["id"], row["revision"], row["attempts"], to, reply, row["message_id"], row["is_last"]
    )
