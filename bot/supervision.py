"""A process's core tasks: they run until it is told to stop, and if one dies, so does it."""

import asyncio
import signal
from collections.abc import AsyncIterator, Awaitable, Callable, Coroutine
from contextlib import asynccontextmanager
from typing import Any

import structlog

from agent.errors import TablescoutError

STOP_SIGNALS = (signal.SIGINT, signal.SIGTERM, signal.SIGHUP)

log = structlog.get_logger()


class CoreTaskDied(TablescoutError):
    """Exiting is what gets a process restarted: a failed health check only diverts traffic."""


@asynccontextmanager
async def core_task(name: str, work: Callable[[], Awaitable[None]]) -> AsyncIterator[None]:
    """Run `work` for the length of the block, and wait for it to wind down afterwards."""

    async def run() -> None:
        try:
            await work()
        except TablescoutError:
            raise
        except Exception as error:
            log.exception("core_task_died", task=name)
            raise CoreTaskDied(f"{name} failed ({type(error).__name__}); see the log.") from error
        raise CoreTaskDied(f"{name} stopped unexpectedly.")

    try:
        async with asyncio.TaskGroup() as group:
            task = group.create_task(run(), name=name)
            try:
                yield
            finally:
                task.cancel()
    except ExceptionGroup as failures:
        first = failures.exceptions[0]
        raise first from first.__cause__


def run_until_signalled(
    process: Coroutine[Any, Any, None],
    new_loop: Callable[[], asyncio.AbstractEventLoop] | None = None,
) -> None:
    """The first signal cancels `process`, which drains. A second one ends it at once."""

    async def run() -> None:
        loop, task = asyncio.get_running_loop(), asyncio.create_task(process)

        def stop(received: signal.Signals) -> None:
            for each in (signal.SIGINT, signal.SIGTERM):
                loop.remove_signal_handler(each)
                signal.signal(each, signal.SIG_DFL)
            log.info("draining", signal=received.name)
            if not task.cancelling():
                task.cancel()

        for each in STOP_SIGNALS:
            if signal.getsignal(each) is not signal.SIG_IGN or each is not signal.SIGHUP:  # nohup
                loop.add_signal_handler(each, stop, each)
        await asyncio.wait([task])
        if not task.cancelled():
            task.result()

    with asyncio.Runner(loop_factory=new_loop) as runner:
        runner.run(run())
