import signal
import subprocess
import sys

import pytest

from tests.processes import ROOT

HOLDS_THE_LOOP_IN_C = """
import asyncio, itertools
from adapters import watchdog

watchdog.STALL_SECONDS, watchdog.FATAL_SECONDS = 0.1, 0.5

async def main():
    watching = asyncio.create_task(watchdog.watch_for_stalls())
    await asyncio.sleep(0)
    with watchdog.interruptible():
        sum(itertools.repeat(0))

asyncio.run(main())
"""


@pytest.mark.slow
def test_a_process_that_cannot_be_interrupted_is_ended_by_the_kernel():
    ended = subprocess.run([sys.executable, "-c", HOLDS_THE_LOOP_IN_C], cwd=ROOT, timeout=60)
    assert ended.returncode == -signal.SIGPROF
