"""Deletes what has served its purpose. Lists, their history and open proposals stay."""

from typing import Any

from langgraph.checkpoint.base import BaseCheckpointSaver

from adapters.postgres.connections import Pool, connection_from
from agent.calls import timed

BATCH = 2000
THREADS_AT_ONCE = 20
"""Few, so that they are still as the query found them, and no tap waits long for the saver."""

# An open proposal waits at its interrupt for as long as its card does, and a discovery under way
# or a thread with a job will be resumed. Any other thread's past is never read again.
_OLD_THREADS = """
    SELECT thread_id, max(saved_at) < now() - interval '1 day' AS is_idle
    FROM checkpoints, LATERAL (SELECT (checkpoint ->> 'ts')::timestamptz) AS saved (saved_at)
    WHERE thread_id > $1
      AND NOT EXISTS (
          SELECT FROM proposals WHERE decision IS NULL AND 'proposal:' || id = thread_id)
      AND NOT EXISTS (SELECT FROM runs WHERE 'discovery:' || id = thread_id)
      AND NOT EXISTS (
          SELECT FROM procrastinate_jobs WHERE status IN ('todo', 'doing') AND lock = thread_id)
    GROUP BY thread_id HAVING min(saved_at) < now() - interval '1 day'
    ORDER BY thread_id LIMIT $2
"""

_SPENT = {
    # Telegram, the most patient platform, stops redelivering after a day.
    "inbox": "coalesce(handled_at, received_at + interval '23 days') < now() - interval '7 days'",
    # A message with buttons may yet be tapped and edited, and one with a subject revised.
    "outbox": """
        revision = sent_revision AND sent_at < now() - interval '30 days'
        AND (subject IS NULL OR subject LIKE 'limit:%')
        AND coalesce(reply -> 'buttons', '[]') = '[]'""",
    "procrastinate_jobs": """
        status NOT IN ('todo', 'doing') AND NOT EXISTS (
            SELECT FROM procrastinate_events
            WHERE job_id = procrastinate_jobs.id AND at > now() - interval '14 days')""",
    "memories": "expires_at < now()",
    "invites": "expires_at < now()",
    "polls": "created_at < now() - interval '90 days'",
    "former_payers": "day < current_date - 1",
    "usage": "day < current_date - 60",
    "send_paces": "free_at < now() - interval '1 hour'",
}


async def prune(pool: Pool, saver: BaseCheckpointSaver[Any]) -> None:
    with timed("pruned") as counts:
        counts["checkpoints"] = await _prune_threads(pool, saver)
        for table, spent in _SPENT.items():
            counts[table] = await _in_batches(
                pool,
                f"""WITH gone AS (
                        DELETE FROM {table}
                        WHERE ctid = ANY(ARRAY(SELECT ctid FROM {table} WHERE {spent} LIMIT $1))
                        RETURNING 1)
                    SELECT count(*) FROM gone""",
            )


async def _prune_threads(pool: Pool, saver: BaseCheckpointSaver[Any]) -> int:
    """A thread idle for a day goes, and one still in use keeps only its latest checkpoint."""
    total, last = 0, ""
    while True:
        async with connection_from(pool) as db:
            threads = await db.fetch(_OLD_THREADS, last, THREADS_AT_ONCE)
        if not threads:
            return total
        await saver.aprune([name for name, is_idle in threads if is_idle], strategy="delete")
        await saver.aprune([name for name, is_idle in threads if not is_idle])
        total, last = total + len(threads), threads[-1]["thread_id"]


async def _in_batches(pool: Pool, deletion: str) -> int:
    """Short transactions, so that a long backlog holds up no tap."""
    total, deleted = 0, BATCH
    while deleted == BATCH:
        async with connection_from(pool) as db:
            deleted = await db.fetchval(deletion, BATCH)
        total += deleted
    return total
