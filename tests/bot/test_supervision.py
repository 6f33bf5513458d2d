import asyncio

import pytest

from bot.supervision import CoreTaskDied, core_task


async def crashes():
    raise LookupError


async def returns():
    pass


@pytest.mark.parametrize("work", [crashes, returns])
async def test_a_core_task_that_ends_ends_the_process_after_the_others_wind_down(work):
    wound_down = []

    async def sound():
        try:
            await asyncio.Event().wait()
        finally:
            await asyncio.sleep(0)
            wound_down.append(True)

    with pytest.raises(CoreTaskDied, match=r"^A worker"):
        async with core_task("The courier", sound), core_task("A worker", work):
            await asyncio.Event().wait()
    assert wound_down
