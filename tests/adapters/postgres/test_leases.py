import asyncio
from contextlib import suppress

import asyncpg
import pytest

from adapters.postgres.leases import Lease


class Process:
    def __init__(self, pool, seconds):
        self.started, self.stopped = asyncio.Event(), asyncio.Event()
        self.task = asyncio.create_task(Lease(pool, "polling", seconds).while_held(self.poll))

    async def poll(self):
        self.started.set()
        try:
            await asyncio.Event().wait()
        finally:
            self.stopped.set()

    async def end(self):
        self.task.cancel()
        await asyncio.wait([self.task])


@pytest.fixture
async def pool(database_url):
    async with asyncpg.create_pool(database_url, min_size=1) as pool:
        yield pool


async def test_a_second_process_waits_until_the_first_leaves(pool):
    first = Process(pool, seconds=600)
    await first.started.wait()
    second = Process(pool, seconds=0.4)
    await asyncio.sleep(0.2)
    assert not second.started.is_set()
    await first.end()
    await second.started.wait()
    await second.end()


async def test_a_dead_holders_duty_is_taken_over(pool):
    await pool.execute("INSERT INTO leases VALUES ('polling', gen_random_uuid(), now() + '0.2 s')")
    heir = Process(pool, seconds=1)
    await heir.started.wait()
    assert await pool.fetchval("SELECT expires_at > now() FROM leases")
    await heir.end()


async def test_a_holder_that_was_overtaken_stops_and_waits_its_turn_again(pool):
    holder = Process(pool, seconds=0.4)
    await holder.started.wait()
    await pool.execute("UPDATE leases SET holder = gen_random_uuid(), expires_at = 'infinity'")
    await holder.stopped.wait()
    holder.started.clear()
    await pool.execute("DELETE FROM leases")
    await holder.started.wait()
    assert not holder.task.done()
    await holder.end()


async def test_a_failure_in_the_work_is_raised_and_frees_the_duty(pool):
    async def fail():
        raise LookupError

    with pytest.raises(LookupError):
        await Lease(pool, "polling", 600).while_held(fail)
    assert await pool.fetchval("SELECT count(*) FROM leases") == 0


async def test_work_that_loses_a_cancellation_is_still_stopped(pool):
    class Stubborn(Process):
        async def poll(self):
            self.started.set()
            with suppress(asyncio.CancelledError):
                await asyncio.Event().wait()
            await super().poll()

    holder = Stubborn(pool, seconds=0.4)
    await holder.started.wait()
    await pool.execute("UPDATE leases SET holder = gen_random_uuid(), expires_at = 'infinity'")
    await holder.stopped.wait()
    await holder.end()
