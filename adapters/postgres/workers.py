"""Runs the queue's workers, one per lane, and takes up the jobs that dead ones left."""

import asyncio
import time
from collections.abc import Awaitable, Callable, Collection, Iterable, Mapping
from contextlib import nullcontext, suppress
from typing import Any, NoReturn

import procrastinate
import structlog
from procrastinate.exceptions import ConnectorException
from procrastinate.job_context import AbortReason
from procrastinate.worker import Worker

from adapters.postgres.connections import Pool, connection_from, drawing_on, open_pool
from adapters.postgres.jobs import queue_name, queues_of
from adapters.postgres.queue_connector import QueueConnector
from adapters.watchdog import Stalled, interruptible
from agent.errors import DatabaseFault, PassingFault
from agent.jobs import Lane, Schedule, Task

SLOTS = {Lane.TAPS: 8, Lane.TURNS: 16, Lane.BACKGROUND: 8}
BACKGROUND_CONNECTIONS = SLOTS[Lane.BACKGROUND] + 2
"""More than the slots, as a job may hold one for a lock. They are a pool apart, so that a tap never
waits for one, and finds its statements prepared on the few that taps use."""
POLL_SECONDS = 0.5
"""Workers are notified of new jobs; the poll finds timed ones."""
IDLE_POLL_SECONDS = 5.0
IDLE_AFTER_SECONDS = 30.0
"""On a shared CPU, what an idle process does not use is saved up for when it is busy."""
HEARTBEAT_SECONDS = 2.0
STALLED_SECONDS = 10.0
FORGOTTEN_SECONDS = 86_400.0
"""How long a silent worker's row is kept. One that was only frozen needs it to go on."""
SCHEDULE_SECONDS = 600.0
LONGEST_RETRY_SECONDS = 300.0
REFUND_SECONDS = 2.0

log = structlog.get_logger()

# Not `retry_job`, which would take a job from the worker that another process had just given it to.
_REQUEUE = """
    UPDATE procrastinate_jobs
    SET status = 'todo', attempts = attempts + 1, queueing_lock = NULL, abort_requested = false
    WHERE id = %(id)s AND attempts = %(attempts)s AND status = 'doing'
    RETURNING task_name
"""

_BEAT = """
    WITH beat AS (UPDATE procrastinate_workers SET last_heartbeat = now() WHERE id = ANY(%(ids)s))
    SELECT id, attempts FROM procrastinate_jobs WHERE status = 'doing' AND worker_id = ANY(%(ids)s)
"""

_REFUND = """
    UPDATE procrastinate_jobs SET attempts = attempts - 1
    WHERE id = %(id)s AND attempts = %(attempts)s AND status = 'doing'
"""

Attempt = tuple[int, int]
"""A job's id, and how many attempts came before this one."""


class SetAside(Exception):
    """The job has had all its attempts, and stays in the queue's table as failed."""


class _Backoff(procrastinate.BaseRetryStrategy):
    def get_retry_decision(
        self, *, exception: BaseException, job: procrastinate.jobs.Job
    ) -> procrastinate.RetryDecision | None:
        if isinstance(exception, SetAside):
            return None
        pause = min(0.25 * 2 ** min(job.attempts, 16), LONGEST_RETRY_SECONDS)
        if isinstance(exception, PassingFault):
            pause = max(pause, exception.retry_after)
        return procrastinate.RetryDecision(retry_in={"milliseconds": int(pause * 1000)})


class Workers:
    def __init__(
        self,
        url: str,
        pool: Pool,
        role: str,
        channels: Collection[str],
        tasks: Iterable[Task],
        schedules: Iterable[Schedule],
        drain_seconds: float,
    ) -> None:
        self._url, self._pool = url, pool
        self._queues = {lane: queues_of(role, channels, lane) for lane in Lane}
        self._in_hand: set[Attempt] = set()
        self._unaccounted: set[Attempt] = set()
        self._beaten_at = -STALLED_SECONDS
        self._worked_at = time.monotonic()
        self._connector = QueueConnector()
        self._app = procrastinate.App(connector=self._connector)
        for task in tasks:
            self._app.task(name=task.name, retry=_Backoff(), pass_context=True)(self._job(task))
        for schedule in schedules:
            self._schedule(schedule, queue_name(role, Lane.BACKGROUND))
        self._workers = [self._worker(lane, drain_seconds) for lane in Lane]

    async def run(self) -> None:
        """Work until cancelled or a worker fails, then give running jobs time to finish."""
        async with (
            self._connector.connected_to(self._url),
            open_pool(self._url, BACKGROUND_CONNECTIONS) as self._background_pool,
        ):
            lanes = [asyncio.create_task(worker.run()) for worker in self._workers]  # type: ignore[no-untyped-call]
            # A worker stops its own heartbeat when it starts to drain, so we beat for it.
            watch = asyncio.create_task(self._watch())
            try:
                ended, _ = await asyncio.wait([*lanes, watch], return_when=asyncio.FIRST_COMPLETED)
                ended.pop().result()
            finally:
                self._connector.patient = False
                # The driver's pool can swallow a cancellation, so neither kind is told only once.
                for worker, lane in zip(self._workers, lanes, strict=True):
                    worker.stop()  # type: ignore[no-untyped-call]
                    lane.cancel()
                await asyncio.gather(*lanes, return_exceptions=True)
                while watch.cancel():
                    await asyncio.wait([watch], timeout=HEARTBEAT_SECONDS)

    def are_working(self) -> bool:
        registered = all(worker.worker_id for worker in self._workers)
        return registered and time.monotonic() - self._beaten_at < STALLED_SECONDS

    async def busy(self) -> bool:
        """Whether any of our jobs is running, due, or waiting to be tried again."""
        async with connection_from(self._pool) as db:
            return bool(
                await db.fetchval(
                    """SELECT true FROM procrastinate_jobs
                       WHERE queue_name = ANY($1) AND (status = 'doing' OR status = 'todo' AND (
                           coalesce(scheduled_at, now()) <= now()
                           OR attempts > 0 AND scheduled_at < now() + interval '5 seconds'))
                       LIMIT 1""",
                    self._every_queue(),
                )
            )

    def _every_queue(self) -> list[str]:
        return [queue for queues in self._queues.values() for queue in queues]

    def _worker(self, lane: Lane, drain_seconds: float) -> Worker:
        return Worker(
            self._app,
            name=lane,
            queues=self._queues[lane],
            concurrency=SLOTS[lane],
            fetch_job_polling_interval=POLL_SECONDS,
            abort_job_polling_interval=FORGOTTEN_SECONDS,
            update_heartbeat_interval=FORGOTTEN_SECONDS,
            stalled_worker_timeout=FORGOTTEN_SECONDS,
            shutdown_graceful_timeout=drain_seconds,
            delete_jobs="successful",
            install_signal_handlers=False,
        )

    def _poll_every(self, seconds: float) -> None:
        for worker in self._workers:
            worker.fetch_job_polling_interval = seconds

    async def _watch(self) -> None:
        while True:
            if not self._in_hand and time.monotonic() - self._worked_at > IDLE_AFTER_SECONDS:
                self._poll_every(IDLE_POLL_SECONDS)
            try:
                async with asyncio.timeout(STALLED_SECONDS):
                    await self._beat_and_reclaim()
            except (ConnectorException, TimeoutError) as fault:
                log.warning("database_unreachable", error=str(fault.__cause__ or fault))
                self._unaccounted = set()
                await asyncio.sleep(HEARTBEAT_SECONDS / 4)
            else:
                await asyncio.sleep(HEARTBEAT_SECONDS)

    async def _beat_and_reclaim(self) -> None:
        """A job is abandoned when its worker is silent, or is ours and we do not have it."""
        ids = [worker.worker_id for worker in self._workers if worker.worker_id]
        running = await self._connector.execute_query_all_async(_BEAT, ids=ids)
        ours = {(job["id"], job["attempts"]) for job in running}
        # One sighting may be a job about to start, or just ended. Two mean a lost answer.
        unaccounted = ours - self._in_hand
        lost, self._unaccounted = unaccounted & self._unaccounted, unaccounted
        silence, self._beaten_at = time.monotonic() - self._beaten_at, time.monotonic()
        # After an outage every worker looks dead, so the others get time for one beat.
        if silence > STALLED_SECONDS / 2:
            return
        stalled = await self._app.job_manager.get_stalled_jobs(
            seconds_since_heartbeat=STALLED_SECONDS
        )
        lost.update(_attempt_at(job) for job in stalled if job.queue in self._every_queue())
        for attempt in lost:
            await self._requeue(attempt)

    async def _requeue(self, attempt: Attempt) -> None:
        job_id, attempts = attempt
        requeued = self._connector.execute_query_all_async(_REQUEUE, id=job_id, attempts=attempts)
        for row in await requeued:
            log.warning("job_reclaimed", job_id=job_id, task=row["task_name"])

    def _job(self, task: Task) -> Callable[..., Awaitable[None]]:
        async def run(context: procrastinate.JobContext, **args: Any) -> None:
            attempt = _attempt_at(context.job)
            in_background = context.worker_name == Lane.BACKGROUND
            self._in_hand.add(attempt)
            self._poll_every(POLL_SECONDS)
            try:
                with (
                    structlog.contextvars.bound_contextvars(node=task.name),
                    drawing_on(self._background_pool) if in_background else nullcontext(),
                ):
                    await _attempt(task, args, context.job.attempts)
            except BaseException:
                if context.abort_reason() is AbortReason.SHUTDOWN:
                    await self._refund(attempt)
                raise
            finally:
                self._in_hand.discard(attempt)
                self._worked_at = time.monotonic()

        return run

    async def _refund(self, attempt: Attempt) -> None:
        """The queue is about to count this attempt, but being stopped is not the job's fault."""
        job_id, attempts = attempt
        with suppress(ConnectorException, TimeoutError):
            async with asyncio.timeout(REFUND_SECONDS):
                await self._connector.execute_query_async(_REFUND, id=job_id, attempts=attempts)

    def _schedule(self, schedule: Schedule, queue: str) -> None:
        async def tick(timestamp: int) -> None:
            await schedule.run()

        name = schedule.name
        task = Task(name, tick, seconds=SCHEDULE_SECONDS)
        register = self._app.task(
            name=name, queue=queue, lock=name, queueing_lock=name, pass_context=True
        )
        self._app.periodic(cron=schedule.cron)(register(self._job(task)))


def _attempt_at(job: procrastinate.jobs.Job) -> Attempt:
    return job.id or 0, job.attempts


async def _attempt(task: Task, args: Mapping[str, Any], attempts_made: int) -> None:
    """Attempts are checked first, so a job that kills its process is set aside too."""
    if attempts_made >= task.attempts:
        await _set_aside(task, args, attempts_made)
    try:
        with interruptible():
            async with asyncio.timeout(task.seconds):
                await task.run(**args)
    except Exception as error:
        log.exception("job_failed", task=task.name, attempt=attempts_made + 1)
        # A first stall may be bad luck, but everyone waits through each one.
        if isinstance(error, Stalled) and attempts_made:
            await _set_aside(task, args, attempts_made + 1)
        raise


async def _set_aside(task: Task, args: Mapping[str, Any], attempts: int) -> NoReturn:
    log.error("job_set_aside", task=task.name, attempts=attempts)
    try:
        if task.gave_up:
            await task.gave_up(**args)
    except DatabaseFault:
        raise
    except Exception:
        log.exception("job_farewell_failed", task=task.name)
    raise SetAside(task.name)
