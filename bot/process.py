"""What both long-running commands do, and the terminal's `chat`."""

import asyncio
import getpass
import sys
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from functools import partial

from adapters.disk import DiskFull, is_full
from adapters.postgres.connections import connection_from
from adapters.postgres.jobs import TERMINAL
from adapters.postgres.locks import advisory_lock
from adapters.watchdog import watch_for_stalls
from agent.errors import Refusal
from bot.parts import open_parts
from bot.settings import Settings
from bot.supervision import core_task
from bot.wiring import Bot, assemble

DISK_CHECK_SECONDS = 5.0


@asynccontextmanager
async def working(bot: Bot) -> AsyncIterator[None]:
    """Run the workers and the sender. The sender stops last, to deliver what draining wrote."""
    async with (
        core_task("The watch for stalls", watch_for_stalls),
        core_task("The sender", bot.sender.run),
        core_task("A worker", bot.workers.run),
    ):
        yield


async def stop_when_full(settings: Settings) -> None:
    """The embedded Postgres could store no reply, so the chat would just fall silent."""
    while settings.database_url or not is_full(settings.tablescout_home):
        await asyncio.sleep(DISK_CHECK_SECONDS)
    raise DiskFull(settings.tablescout_home)


async def chat(settings: Settings) -> None:
    from adapters.terminal import TerminalChannel

    async with (
        open_parts(settings, TERMINAL) as parts,
        connection_from(parts.pool) as db,
        advisory_lock(db, TERMINAL) as alone,
    ):
        if not alone:
            raise Refusal("The chat is already open in another terminal.")
        terminal = TerminalChannel(
            lambda: bot.settled(),
            user_name=getpass.getuser(),
            history=settings.tablescout_home / "history",
        )
        bot: Bot = await assemble(parts, [terminal])
        sys.stderr.writelines(f"{notice}\n" for notice in bot.features.notices)
        async with working(bot), core_task("The disk", partial(stop_when_full, settings)):
            await bot.listen(terminal)
