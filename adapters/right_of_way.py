"""Lets a tap go ahead of the background work that shares its event loop.

A tap takes dozens of turns of the loop, and each turn runs every task that is ready. With a few
discoveries under way, that makes a tap ten times slower though no single step is long. The loop
has no priorities, so background tasks queue for their steps instead: one goes at each turn, so that
an arriving tap is soon noticed, and none while a tap is in hand.
"""

import asyncio
import time
import types
from collections import deque
from collections.abc import Awaitable, Callable, Coroutine, Generator, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from typing import Any, TypeVar

LINGER_SECONDS = 0.015
"""Bridges the gaps from a tap being stored to its job, and from its job to its edit."""
LONGEST_HALT_SECONDS = 0.25
"""The tap may be waiting for a lock that a halted task holds."""
HALTED_SHARE = 0.8
"""However many taps come, background work keeps the rest of the time."""
SAVED_UP_SECONDS = 1.0

T = TypeVar("T")

_giving_way: ContextVar["RightOfWay | None"] = ContextVar("giving_way", default=None)


class RightOfWay:
    def __init__(self) -> None:
        self._waiting: deque[asyncio.Future[None]] = deque()
        self._next: asyncio.Handle | None = None
        self._taps = 0
        self._allowance, self._counted_at = SAVED_UP_SECONDS, time.monotonic()
        self._halted_at: float | None = None
        self._resuming: asyncio.TimerHandle | None = None

    def reach_new_tasks(self) -> None:
        """From now on, a task started by background work gives way too."""
        asyncio.get_running_loop().set_task_factory(_new_task)

    @contextmanager
    def taken(self) -> Iterator[None]:
        self._taps += 1
        if self._halted_at is None and self._count_allowance() > 0:
            self._halted_at = time.monotonic()
        self._resume_within(LONGEST_HALT_SECONDS)
        try:
            yield
        finally:
            self._taps -= 1
            if not self._taps:
                self._resume_within(LINGER_SECONDS)

    async def given(self, work: Awaitable[T]) -> T:
        token = _giving_way.set(self)
        try:
            return await _stepping(work.__await__(), self._turn)
        finally:
            _giving_way.reset(token)

    async def _turn(self) -> None:
        self._waiting.append(turn := asyncio.get_running_loop().create_future())
        self._call_the_next()
        await turn
        while self._halted_at is not None:  # A tap came between its being called and its going.
            self._waiting.appendleft(turn := asyncio.get_running_loop().create_future())
            await turn

    def _call_the_next(self) -> None:
        if self._waiting and self._next is None:
            self._next = asyncio.get_running_loop().call_soon(self._let_one_go)

    def _let_one_go(self) -> None:
        self._next = None
        if self._halted_at is None:
            if not (turn := self._waiting.popleft()).cancelled():
                turn.set_result(None)
            self._call_the_next()

    def _resume_within(self, seconds: float) -> None:
        if self._halted_at is not None:
            if self._resuming:
                self._resuming.cancel()
            left = self._halted_at + LONGEST_HALT_SECONDS - time.monotonic()
            self._resuming = asyncio.get_running_loop().call_later(
                min(seconds, left), self._resume, self._halted_at
            )

    def _resume(self, halted_at: float) -> None:
        self._allowance = self._count_allowance() - (time.monotonic() - halted_at)
        self._halted_at = None
        self._call_the_next()

    def _count_allowance(self) -> float:
        since, self._counted_at = self._counted_at, time.monotonic()
        earned = (self._counted_at - since) * HALTED_SHARE
        self._allowance = min(self._allowance + earned, SAVED_UP_SECONDS)
        return self._allowance


@types.coroutine
def _stepping(
    steps: Generator[Any, Any, T], turn: Callable[[], Awaitable[None]]
) -> Generator[Any, Any, T]:
    """What `await` does, except that each step after the first waits for its turn."""
    thrown: BaseException | None = None
    while True:
        try:
            awaited = steps.throw(thrown) if thrown else steps.send(None)
        except StopIteration as end:
            result: T = end.value
            return result
        try:
            thrown = None
            yield awaited
            yield from turn().__await__()
        except BaseException as error:  # A cancellation or a failure is passed on at once.
            thrown = error


def _new_task(loop: asyncio.AbstractEventLoop, work: Any, **options: Any) -> asyncio.Task[Any]:
    context = options.get("context")
    way = _giving_way.get() if context is None else context.get(_giving_way)
    if way is None or not isinstance(work, Coroutine):
        return asyncio.Task(work, loop=loop, **options)
    task = asyncio.Task(_after_a_turn(way, work), loop=loop, **options)
    task.add_done_callback(lambda _: work.close())  # It may be cancelled before it has started.
    return task


async def _after_a_turn(way: RightOfWay, work: Awaitable[T]) -> T:
    """Or the first steps of many tasks that start together would all fall in one turn."""
    await way.given(asyncio.sleep(0))
    return await way.given(work)
