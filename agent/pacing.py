"""Long loops share the event loop with taps, so they pause now and then."""

import asyncio
import time
from collections.abc import AsyncIterator, Iterable
from typing import TypeVar

STRETCH_SECONDS = 0.002

T = TypeVar("T")


async def paced(items: Iterable[T]) -> AsyncIterator[T]:
    """The items, letting other work run whenever these have had the loop for a stretch."""
    since = time.perf_counter()
    for item in items:
        if time.perf_counter() - since > STRETCH_SECONDS:
            await asyncio.sleep(0)
            since = time.perf_counter()
        yield item
