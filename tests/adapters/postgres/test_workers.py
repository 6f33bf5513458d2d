import asyncio
from contextlib import asynccontextmanager, suppress
from functools import partial

import pytest
from procrastinate.manager import JobManager

from adapters.postgres import workers
from adapters.postgres.connections import connection_from, open_pool
from adapters.postgres.jobs import SERVE
from adapters.postgres.store import PostgresStore
from agent.jobs import Job, Schedule, Task
from bot.supervision import core_task
from tests.harness import eventually


class Queue:
    """One task, `hold`, which runs until it is let go."""

    def __init__(self, url, pool):
        self.url, self.pool, self.started, self.let_go = url, pool, [], asyncio.Event()

    async def hold(self, name):
        self.started.append(name)
        await self.let_go.wait()

    @asynccontextmanager
    async def worked(self, schedules=(), drain_seconds=60):
        tasks = [Task("hold", self.hold, attempts=2)]
        running = workers.Workers(self.url, self.pool, SERVE, (), tasks, schedules, drain_seconds)
        async with core_task("workers", running.run):
            await eventually(running.are_working)
            yield running

    async def defer(self, name):
        async with PostgresStore(self.pool, SERVE).transaction() as tx:
            await tx.jobs.defer(Job("hold", {"name": name}))

    async def emptied(self):
        self.let_go.set()
        await eventually(lambda: self.pool.fetchval("SELECT count(*) = 0 FROM procrastinate_jobs"))


@pytest.fixture
async def queue(database_url, monkeypatch):
    monkeypatch.setattr(workers, "HEARTBEAT_SECONDS", 0.1)
    async with open_pool(database_url, size=1) as pool:
        yield Queue(database_url, pool)


async def test_a_long_job_outlives_lost_connections_while_new_ones_start(queue):
    async with queue.worked():
        await queue.defer("long")
        await eventually(lambda: queue.started)
        await queue.pool.execute(
            """SELECT pg_terminate_backend(pid) FROM pg_stat_activity
               WHERE datname = current_database() AND pid <> pg_backend_pid()"""
        )
        await queue.defer("next")
        await eventually(lambda: "next" in queue.started)
        await queue.emptied()
    assert queue.started == ["long", "next"]


@pytest.mark.parametrize(
    "worker",
    [
        "INSERT INTO procrastinate_workers (last_heartbeat) VALUES ('-infinity') RETURNING id",
        "SELECT min(id) FROM procrastinate_workers",
    ],
    ids=["a dead worker", "ours, which never heard that it had taken the job"],
)
async def test_an_abandoned_job_is_taken_up(queue, worker):
    async with queue.worked():
        await queue.pool.execute(
            """INSERT INTO procrastinate_jobs (queue_name, task_name, args, status, worker_id)
               VALUES ('serve.background', 'hold', '{"name": "left"}', 'doing', $1)""",
            await queue.pool.fetchval(worker),
        )
        await queue.emptied()
    assert queue.started == ["left"]


async def test_a_job_that_two_processes_find_abandoned_is_not_taken_from_its_new_worker(queue):
    async with queue.worked() as running:
        job_id = await queue.pool.fetchval(
            """INSERT INTO procrastinate_jobs (queue_name, task_name, args, status)
               VALUES ('serve.background', 'hold', '{"name": "left"}', 'doing') RETURNING id"""
        )
        await eventually(lambda: queue.started)
        await running._requeue((job_id, 0))  # The slower process acts on what it saw.
        assert await queue.pool.fetchval("SELECT attempts FROM procrastinate_jobs") == 1
        await queue.emptied()
    assert queue.started == ["left"]


async def test_a_draining_worker_keeps_its_heartbeat(queue):
    async def beats_twice_more():
        latest = "SELECT last_heartbeat FROM procrastinate_workers"
        # The lanes with nothing in hand have left.
        await eventually(lambda: queue.pool.fetchval(f"SELECT count(*) = 1 FROM ({latest}) AS w"))
        for _ in range(2):
            seen = await queue.pool.fetchval(latest)
            await eventually(
                partial(queue.pool.fetchval, f"{latest} WHERE last_heartbeat > $1", seen)
            )
        queue.let_go.set()

    await queue.defer("slow")
    async with asyncio.TaskGroup() as group, queue.worked():
        await eventually(lambda: queue.started)
        group.create_task(beats_twice_more())
    assert await queue.pool.fetchval("SELECT count(*) FROM procrastinate_jobs") == 0


async def test_a_job_cut_short_by_drains_loses_no_attempt_and_is_run_by_the_next_process(queue):
    await queue.defer("slow")
    for deploys in (1, 2):
        async with queue.worked(drain_seconds=0.05):
            await eventually(lambda deploys=deploys: len(queue.started) == deploys)
        assert await queue.pool.fetchval("SELECT attempts FROM procrastinate_jobs") == 0
    async with queue.worked():
        await queue.emptied()
    assert queue.started == ["slow"] * 3


async def test_a_job_whose_process_is_killed_loses_an_attempt(queue):
    await queue.defer("deadly")
    await queue.pool.execute("UPDATE procrastinate_jobs SET status = 'doing', attempts = 1")
    async with queue.worked():
        set_aside = "SELECT status = 'failed' FROM procrastinate_jobs"
        await eventually(lambda: queue.pool.fetchval(set_aside))
    assert queue.started == []


async def test_two_processes_run_one_tick_of_a_schedule_between_them(queue):
    ticks = []

    async def tick():
        ticks.append(await queue.pool.fetchval("SELECT max(id) FROM procrastinate_periodic_defers"))

    schedules = [Schedule("tick", "* * * * *", tick)]
    async with queue.worked(schedules):
        await eventually(lambda: ticks)
        async with queue.worked(schedules):
            await queue.defer("after the second has started")
            await queue.emptied()
    assert len(ticks) == len(set(ticks))


async def test_background_work_takes_none_of_the_connections_that_taps_use(database_url):
    held = asyncio.Event()

    async def hoard():
        async with connection_from(pool):
            held.set()
            await asyncio.Event().wait()

    async with open_pool(database_url, size=1) as pool:
        async with PostgresStore(pool, SERVE).transaction() as tx:
            await tx.jobs.defer(Job("hoard"))
        running = workers.Workers(database_url, pool, SERVE, (), [Task("hoard", hoard)], (), 0)
        async with core_task("workers", running.run):
            await held.wait()
            assert pool.get_idle_size() == 1


async def test_workers_stop_though_the_driver_swallows_their_cancellation(queue, monkeypatch):
    register, registering = JobManager.register_worker, []

    async def deaf_for_once(manager):
        registering.append(manager)
        with suppress(asyncio.CancelledError):
            await asyncio.Event().wait()
        return await register(manager)

    monkeypatch.setattr(JobManager, "register_worker", deaf_for_once)
    running = asyncio.create_task(
        workers.Workers(queue.url, queue.pool, SERVE, (), [], (), 1).run()
    )
    await eventually(lambda: len(registering) == len(workers.SLOTS))
    running.cancel()
    await eventually(running.done)


async def test_an_idle_worker_polls_seldom_until_a_job_wakes_it(queue, monkeypatch):
    monkeypatch.setattr(workers, "IDLE_AFTER_SECONDS", 0)
    monkeypatch.setattr(workers, "IDLE_POLL_SECONDS", 600)
    async with queue.worked() as running:

        def intervals():
            return {worker.fetch_job_polling_interval for worker in running._workers}

        await eventually(lambda: intervals() == {600})
        await queue.defer("new")
        await eventually(lambda: queue.started)
        assert intervals() == {workers.POLL_SECONDS}
        await queue.emptied()
