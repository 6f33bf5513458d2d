import asyncio
from itertools import pairwise

import pytest

from agent import pacing
from agent.pacing import made_progress, timeout_without_progress


@pytest.mark.parametrize(("stretch", "interrupted"), [(-1, True), (600, False)])
async def test_other_work_runs_only_once_a_loop_has_had_its_stretch(
    monkeypatch, stretch, interrupted
):
    monkeypatch.setattr(pacing, "STRETCH_SECONDS", stretch)
    other = asyncio.create_task(asyncio.sleep(0))
    assert [each async for each in pacing.paced(range(5))] == [0, 1, 2, 3, 4]
    assert other.done() is interrupted
    await other


async def test_long_loops_take_turns_with_other_work_in_between(monkeypatch):
    monkeypatch.setattr(pacing, "STRETCH_SECONDS", -1)
    ran = []

    async def long_loop():
        async for _ in pacing.paced(range(4)):
            ran.append("long")

    loops = asyncio.gather(*(long_loop() for _ in range(5)))
    while not loops.done():
        ran.append("other")
        await asyncio.sleep(0)
    assert ran.count("long") == 20
    assert ("long", "long") not in pairwise(ran)


async def test_a_time_limit_is_counted_from_the_last_progress(monkeypatch):
    loop, elapsed = asyncio.get_running_loop(), 0
    monkeypatch.setattr(loop, "time", lambda: elapsed)
    with pytest.raises(TimeoutError):
        async with timeout_without_progress(60):
            for step in (50, 50, 50, 61, 50):
                elapsed += step
                for _ in range(3):
                    await asyncio.sleep(0)
                made_progress()
    assert elapsed == 211
