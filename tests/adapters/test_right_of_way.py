import asyncio
import gc

import pytest

from adapters import right_of_way
from adapters.right_of_way import RightOfWay
from tests.harness import eventually


class Background:
    """Work that takes a step at every turn of the loop, in a task that it started itself."""

    def __init__(self, way):
        self.steps = 0
        self.task = asyncio.create_task(way.given(self._fan_out()))

    async def _fan_out(self):
        async with asyncio.TaskGroup() as group:
            group.create_task(self._step())

    async def _step(self):
        while True:
            self.steps += 1
            await asyncio.sleep(0)

    async def moves(self):
        before = self.steps
        for _ in range(10):
            await asyncio.sleep(0)
        return self.steps > before


@pytest.fixture
async def way(monkeypatch):
    monkeypatch.setattr(right_of_way, "LONGEST_HALT_SECONDS", 600)
    way = RightOfWay()
    way.reach_new_tasks()
    return way


@pytest.fixture
async def background(way):
    work = Background(way)
    await eventually(work.moves)
    yield work
    work.task.cancel()
    await asyncio.wait([work.task])


async def test_background_work_stands_still_for_a_tap_and_then_goes_on(way, background):
    with way.taken():
        assert not await background.moves()
    await eventually(background.moves)


async def test_a_tap_that_waits_for_background_work_is_not_stuck(way, background, monkeypatch):
    monkeypatch.setattr(right_of_way, "LONGEST_HALT_SECONDS", 0.01)
    with way.taken():
        await eventually(background.moves)


async def test_with_no_allowance_left_nothing_is_halted(way, background, monkeypatch):
    monkeypatch.setattr(right_of_way, "SAVED_UP_SECONDS", 0)
    with way.taken():
        assert await background.moves()


async def test_results_errors_and_time_limits_pass_through_a_halt(way):
    async def limited():
        async with asyncio.timeout(0.01):
            await asyncio.sleep(0)

    assert await way.given(asyncio.sleep(0, "result")) == "result"
    with way.taken(), pytest.raises(TimeoutError):
        await way.given(limited())


async def test_many_background_tasks_take_one_step_between_them_at_each_turn(way):
    crowd = [Background(way) for _ in range(5)]
    await eventually(lambda: all(each.steps > 3 for each in crowd))
    before = sum(each.steps for each in crowd)
    for _ in range(20):
        await asyncio.sleep(0)
    assert 0 < sum(each.steps for each in crowd) - before <= 20
    for each in crowd:
        each.task.cancel()
    await asyncio.wait([each.task for each in crowd])


async def test_a_task_cancelled_before_it_starts_leaves_no_warning(way, recwarn):
    async def change_of_mind():
        task = asyncio.create_task(asyncio.sleep(0))
        task.cancel()
        await asyncio.wait([task])

    await way.given(change_of_mind())
    gc.collect()
    assert [str(each.message) for each in recwarn if "never awaited" in str(each.message)] == []
