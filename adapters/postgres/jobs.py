"""Puts jobs on procrastinate's queues from inside our own transactions."""

from collections.abc import Collection
from dataclasses import dataclass

from adapters.postgres.connections import Connection
from agent.jobs import Job, Lane

SERVE = "serve"
TERMINAL = "terminal"


def queue_name(worker: str, lane: Lane) -> str:
    """`worker` is a channel, or a kind of process for work that needs no channel."""
    return f"{worker}.{lane}"


def queues_of(role: str, channels: Collection[str], lane: Lane) -> list[str]:
    return sorted({queue_name(worker, lane) for worker in (role, *channels)})


@dataclass(frozen=True)
class PostgresJobs:
    db: Connection
    role: str

    async def defer(self, job: Job) -> None:
        queue = queue_name(job.channel or self.role, job.lane)
        if job.unless_waiting and await self._is_waiting(queue, job):
            return
        # A waiting job blocks its lock in every queue, and a closed terminal's jobs wait long.
        lock = f"{queue}:{job.lock}" if job.lock and job.lane is Lane.BACKGROUND else job.lock
        await self.db.execute(
            """SELECT procrastinate_defer_jobs_v1(
                   ARRAY[ROW($1, $2, 0, $3, NULL, $4, $5)::procrastinate_job_to_defer_v1])""",
            queue,
            job.task,
            lock,
            dict(job.args),
            job.at,
        )

    async def any_due(self, lane: Lane) -> bool:
        query = """SELECT true FROM procrastinate_jobs
                   WHERE status IN ('todo', 'doing') AND scheduled_at IS NULL
                   AND queue_name LIKE $1 LIMIT 1"""
        return bool(await self.db.fetchval(query, queue_name("%", lane)))

    async def _is_waiting(self, queue: str, job: Job) -> bool:
        # The row lock keeps workers off it until we commit, so it will see what we wrote.
        return bool(
            await self.db.fetchval(
                """SELECT true FROM procrastinate_jobs
                   WHERE status = 'todo' AND queue_name = $1 AND task_name = $2 AND args = $3
                   LIMIT 1 FOR SHARE""",
                queue,
                job.task,
                dict(job.args),
            )
        )
