import asyncio

import pytest

from agent import pacing


@pytest.mark.parametrize(("stretch", "interrupted"), [(-1, True), (600, False)])
async def test_other_work_runs_only_once_a_loop_has_had_its_stretch(
    monkeypatch, stretch, interrupted
):
    monkeypatch.setattr(pacing, "STRETCH_SECONDS", stretch)
    other = asyncio.create_task(asyncio.sleep(0))
    assert [each async for each in pacing.paced(range(5))] == [0, 1, 2, 3, 4]
    assert other.done() is interrupted
    await other
