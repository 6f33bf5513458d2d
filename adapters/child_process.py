"""Starts one of our own programs beside the bot, for work that would hold up the event loop."""

import os
import sys
from pathlib import Path
from subprocess import PIPE, Popen

NICENESS = 10


def start_program(module: str, *arguments: str) -> Popen[bytes]:
    # Not through the loop: uvloop forks, which stalls it while our whole memory map is copied.
    process = Popen(
        [sys.executable, "-P", "-m", module, *arguments],
        env=os.environ | {"PYTHONPATH": str(Path(__file__).parent.parent)},
        stdin=PIPE,
        stdout=PIPE,
        stderr=PIPE,
        # Out of Ctrl-C's reach, but in our session, since Linux weighs niceness within each.
        process_group=0,
    )
    ours = os.getpriority(os.PRIO_PROCESS, 0)
    os.setpriority(os.PRIO_PROCESS, process.pid, ours + NICENESS)
    return process
