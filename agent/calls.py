"""What every call to the outside shares: a log line with its duration, and one more try."""

import asyncio
import time
from collections.abc import Awaitable, Callable, Iterator
from contextlib import contextmanager
from typing import TypeVar

import structlog

from agent.errors import PassingFault

RETRY_PAUSE_SECONDS = 0.5
LONGEST_WAIT_SECONDS = 20.0
"""Someone may be waiting, so a service that asks for longer is reported as down instead."""

T = TypeVar("T")
log = structlog.get_logger()


@contextmanager
def timed(event: str, **data: object) -> Iterator[dict[str, object]]:
    """Log `event` once the block ends, with `duration_ms`, and with `error` if it raised.

    The block may add to the yielded data. Pass `service=` for a call to an outside service:
    the metrics are counted from these lines.
    """
    started = time.perf_counter()
    try:
        yield data
    except Exception as error:
        data["error"] = f"{type(error).__name__}: {error}"
        raise
    finally:
        data["duration_ms"] = round((time.perf_counter() - started) * 1000, 1)
        (log.warning if "error" in data else log.info)(event, **data)


async def tried_twice(call: Callable[[], Awaitable[T]]) -> T:
    """Try once more after a passing fault. The SDKs do not retry, so this is the only layer."""
    try:
        return await call()
    except PassingFault as fault:
        if fault.retry_after > LONGEST_WAIT_SECONDS:
            raise
        await asyncio.sleep(max(fault.retry_after, RETRY_PAUSE_SECONDS))
        return await call()
