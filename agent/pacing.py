"""Long work pauses now and then for taps, and is given time for as long as it gets on."""

import asyncio
import time
from collections.abc import AsyncIterator, Callable, Iterable
from contextlib import asynccontextmanager
from contextvars import ContextVar
from functools import lru_cache
from typing import TypeVar

STRETCH_SECONDS = 0.001

T = TypeVar("T")

_renew: ContextVar[Callable[[], None]] = ContextVar("renew", default=lambda: None)


async def paced(items: Iterable[T]) -> AsyncIterator[T]:
    """The items, letting other work run whenever these have had the loop for a stretch.

    Such loops take turns, so a tap waits no longer beside five of them than beside one.
    """
    since = time.perf_counter()
    for item in items:
        if time.perf_counter() - since > STRETCH_SECONDS:
            made_progress()
            async with _turns(asyncio.get_running_loop()):
                await asyncio.sleep(0)
            since = time.perf_counter()
        yield item


@lru_cache(maxsize=1)
def _turns(_loop: asyncio.AbstractEventLoop) -> asyncio.Lock:
    return asyncio.Lock()


@asynccontextmanager
async def timeout_without_progress(seconds: float) -> AsyncIterator[None]:
    """Like `asyncio.timeout`, but counted from the last `made_progress`: a machine may be slow."""
    inside = True

    def renew() -> None:
        if inside and not limit.expired():  # A task that the block started may outlive it.
            limit.reschedule(asyncio.get_running_loop().time() + seconds)

    async with asyncio.timeout(seconds) as limit:
        token = _renew.set(renew)
        try:
            yield
        finally:
            inside = False
            _renew.reset(token)


def made_progress() -> None:
    _renew.get()()
