import pytest

from benchmarks.faults import fault_run
from benchmarks.operating.rig import Rig

pytestmark = pytest.mark.slow


@pytest.mark.timeout(900)
async def test_nothing_is_lost_doubled_or_stuck_through_a_kill_a_freeze_and_a_crash(tmp_path):
    async with Rig(tmp_path) as rig:
        done = await fault_run(rig, seed=1, chats=12, actions=200, rounds=1, slow_faults=False)
    for kind in ("taps", "messages of several requests", "stalling inputs", "rows in the sheet"):
        assert done[kind], kind
