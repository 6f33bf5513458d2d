"""The SQL of discoveries under way, and of the weekly scout."""

from collections.abc import Mapping
from dataclasses import dataclass
from datetime import datetime

import asyncpg

from adapters.postgres.connections import Connection
from adapters.postgres.lists import MEMBERS_LIST
from agent.chat.outbox import Recipient
from agent.discovery.repository import Run, Watched, WeeklyRunTime
from agent.discovery.requests import DiscoveryQuery
from agent.values import now

_PLAN = "jsonb_build_array(preferences -> 'weekly_scout', timezone)"
_SCOUTS_WEEKLY = "jsonb_typeof(preferences -> 'weekly_scout') IS NOT DISTINCT FROM 'object'"


@dataclass(frozen=True)
class PostgresRuns:
    db: Connection

    async def start(self, list_id: int, role: str, request: DiscoveryQuery) -> tuple[Run, bool]:
        # The idle update locks a run that is there already, so it cannot end before we commit.
        [row] = await self.db.fetch(
            """INSERT INTO runs (list_id, role, request, started_at) VALUES ($1, $2, $3, $4)
               ON CONFLICT (list_id, role, request) DO UPDATE SET role = runs.role
               RETURNING *, xmax = 0 AS is_new""",
            list_id,
            role,
            request.model_dump(mode="json"),
            now(),
        )
        return _run(row), row["is_new"]

    async def hold(self, run_id: int) -> Run | None:
        row = await self.db.fetchrow("SELECT * FROM runs WHERE id = $1 FOR UPDATE", run_id)
        return _run(row) if row else None

    async def watch(self, run_id: int, by: Recipient) -> bool:
        added = await self.db.fetchval(
            "INSERT INTO run_watchers VALUES ($1, $2, $3) ON CONFLICT DO NOTHING RETURNING true",
            run_id,
            by.chat_id,
            by.model_dump(mode="json"),
        )
        return bool(added)

    async def watched_from(self, chat_id: int) -> list[Run]:
        rows = await self.db.fetch(
            """SELECT runs.* FROM runs JOIN run_watchers ON run_id = runs.id
               WHERE chat_id = $1 ORDER BY id FOR UPDATE OF runs""",
            chat_id,
        )
        return [_run(row) for row in rows]

    async def end(self, run_id: int) -> list[Recipient] | None:
        if not (run := await self.hold(run_id)):
            return None
        # A chat that has since turned to another list must not be shown this one's cards.
        rows = await self.db.fetch(
            f"""SELECT recipient FROM run_watchers JOIN chats ON chats.id = chat_id
                WHERE run_id = $1 AND list_id = {MEMBERS_LIST.format("$2")} ORDER BY chat_id""",
            run_id,
            run.list_id,
        )
        await self.db.execute("DELETE FROM runs WHERE id = $1", run_id)
        return [Recipient.model_validate(row["recipient"]) for row in rows]

    async def lists_to_schedule(self, at: datetime) -> list[int]:
        await self.db.execute(
            f"DELETE FROM weekly_scouts USING lists WHERE id = list_id AND NOT {_SCOUTS_WEEKLY}"
        )
        rows = await self.db.fetch(
            f"""SELECT id FROM lists LEFT JOIN weekly_scouts ON list_id = id
                WHERE {_SCOUTS_WEEKLY} AND (plan IS DISTINCT FROM {_PLAN} OR due_at <= $1)""",
            at,
        )
        return [row["id"] for row in rows]

    async def weekly_time(self, list_id: int) -> WeeklyRunTime:
        row = await self.db.fetchrow(
            f"""SELECT CASE WHEN plan = {_PLAN} THEN due_at END AS due_at, last_due_at
                FROM weekly_scouts JOIN lists ON id = list_id WHERE list_id = $1""",
            list_id,
        )
        return WeeklyRunTime(*row) if row else WeeklyRunTime(None, None)

    async def schedule(self, list_id: int, time: WeeklyRunTime) -> None:
        await self.db.execute(
            f"""INSERT INTO weekly_scouts SELECT id, {_PLAN}, $2, $3 FROM lists WHERE id = $1
                ON CONFLICT (list_id) DO UPDATE SET plan = excluded.plan,
                    due_at = excluded.due_at, last_due_at = excluded.last_due_at""",
            list_id,
            time.due_at,
            time.last_due_at,
        )

    async def watched(self, list_id: int) -> dict[int, Watched]:
        rows = await self.db.fetch(
            """SELECT entry_id, watched FROM watched_entries JOIN entries ON id = entry_id
               WHERE list_id = $1""",
            list_id,
        )
        return {row["entry_id"]: Watched.model_validate(row["watched"]) for row in rows}

    async def note(self, watched: Mapping[int, Watched]) -> None:
        await self.db.executemany(
            """INSERT INTO watched_entries VALUES ($1, $2)
               ON CONFLICT (entry_id) DO UPDATE SET watched = excluded.watched""",
            [(entry_id, each.model_dump(mode="json")) for entry_id, each in watched.items()],
        )


def _run(row: asyncpg.Record) -> Run:
    return Run(
        row["id"], row["list_id"], DiscoveryQuery.model_validate(row["request"]), row["started_at"]
    )
