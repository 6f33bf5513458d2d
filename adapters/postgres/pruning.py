"""Deletes what has served its purpose. Lists, their history and open proposals stay."""

from adapters.postgres.connections import Pool, connection_from
from agent.calls import timed

BATCH = 2000

# An open proposal waits at its interrupt for as long as its card does, and a discovery under way
# or a thread with a job will be resumed. Any other thread's past is never read again.
_OLD_CHECKPOINTS = """
    WITH gone AS (
        DELETE FROM checkpoints WHERE ctid = ANY(ARRAY(
            SELECT ctid FROM checkpoints
            WHERE (checkpoint ->> 'ts')::timestamptz < now() - interval '1 day'
              AND NOT EXISTS (
                  SELECT FROM proposals WHERE decision IS NULL AND 'proposal:' || id = thread_id)
              AND NOT EXISTS (SELECT FROM runs WHERE 'discovery:' || id = thread_id)
              AND NOT EXISTS (
                  SELECT FROM procrastinate_jobs
                  WHERE status IN ('todo', 'doing') AND lock = thread_id)
            LIMIT $1))
        RETURNING thread_id, checkpoint_id
    ), writes AS (
        DELETE FROM checkpoint_writes WHERE (thread_id, checkpoint_id) IN (SELECT * FROM gone)
    ), blobs AS (
        DELETE FROM checkpoint_blobs AS blob
        WHERE thread_id IN (SELECT thread_id FROM gone) AND NOT EXISTS (
            SELECT FROM checkpoints AS kept
            WHERE kept.thread_id = blob.thread_id
              AND kept.checkpoint -> 'channel_versions' ->> blob.channel = blob.version
              AND (kept.thread_id, kept.checkpoint_id) NOT IN (SELECT * FROM gone))
    )
    SELECT count(*) FROM gone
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
    "usage": "day < current_date - 60",
    "send_paces": "free_at < now() - interval '1 hour'",
}


async def prune(pool: Pool) -> None:
    with timed("pruned") as counts:
        counts["checkpoints"] = await _in_batches(pool, _OLD_CHECKPOINTS)
        for table, spent in _SPENT.items():
            counts[table] = await _in_batches(
                pool,
                f"""WITH gone AS (
                        DELETE FROM {table}
                        WHERE ctid = ANY(ARRAY(SELECT ctid FROM {table} WHERE {spent} LIMIT $1))
                        RETURNING 1)
                    SELECT count(*) FROM gone""",
            )


async def _in_batches(pool: Pool, deletion: str) -> int:
    """Short transactions, so that a long backlog holds up no tap."""
    total, deleted = 0, BATCH
    while deleted == BATCH:
        async with connection_from(pool) as db:
            deleted = await db.fetchval(deletion, BATCH)
        total += deleted
    return total
