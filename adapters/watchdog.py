"""Stops code that keeps the event loop to itself, and with it every chat, health check and signal.

The kernel counts CPU time, so a busy machine or a suspended process is never taken for a stall.
"""

import asyncio
import signal
import time
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar

from agent.errors import TablescoutError

STALL_SECONDS = 5.0
FATAL_SECONDS = 60.0
"""For what cannot be interrupted. The kernel ends the process, and the job loses an attempt."""
CHECK_SECONDS = 1.0

_may_interrupt: ContextVar[bool] = ContextVar("may_interrupt", default=False)


class Stalled(TablescoutError):
    """Raised in the midst of the code that would not let go."""


@contextmanager
def interruptible() -> Iterator[None]:
    """This block, and the tasks that it starts, may meet `Stalled`."""
    token = _may_interrupt.set(True)
    try:
        yield
    finally:
        _may_interrupt.reset(token)


async def watch_for_stalls() -> None:
    """Keep putting off two timers, which therefore run out only while the loop is held."""
    turned_at = time.thread_time()

    def interrupt(*_: object) -> None:
        nonlocal turned_at
        # The timers count every thread's time, and only this thread's holds the loop.
        if _may_interrupt.get() and time.thread_time() - turned_at >= STALL_SECONDS:
            turned_at = time.thread_time()
            raise Stalled(f"it held the event loop for {STALL_SECONDS:g} s")

    signal.signal(signal.SIGVTALRM, interrupt)
    try:
        while True:
            turned_at = time.thread_time()
            signal.setitimer(signal.ITIMER_VIRTUAL, STALL_SECONDS, STALL_SECONDS / 10)
            signal.setitimer(signal.ITIMER_PROF, FATAL_SECONDS)
            await asyncio.sleep(CHECK_SECONDS)
    finally:
        signal.setitimer(signal.ITIMER_VIRTUAL, 0)
        signal.setitimer(signal.ITIMER_PROF, 0)
