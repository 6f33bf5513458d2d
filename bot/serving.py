"""`serve`: every configured channel, the workers, the schedule, health and metrics."""

import asyncio
import sys
from collections.abc import Sequence
from contextlib import AsyncExitStack
from functools import partial
from typing import Protocol, cast

import structlog
from aiohttp import web

from adapters.disk import DiskFull, is_full
from adapters.postgres.embedded import Server
from adapters.postgres.health import ConnectionCheck, DatabaseHealth
from adapters.postgres.leases import Lease
from agent.chat.channel import Channel
from agent.errors import SettingError
from bot.channels import open_channels
from bot.getting_started import ready_message
from bot.http import health_route, listening, metrics_route
from bot.logs import observe, show_troubles
from bot.metrics import Metrics
from bot.parts import open_parts
from bot.process import working
from bot.setting_faults import strays
from bot.settings import Settings
from bot.supervision import core_task
from bot.wiring import Bot, assemble

WATCH_SECONDS = 2.0

log = structlog.get_logger()


class Served(Channel, Protocol):
    @property
    def routes(self) -> Sequence[web.RouteDef]: ...

    @property
    def polls(self) -> bool: ...

    async def is_connected(self) -> bool: ...


async def serve(settings: Settings, on_a_terminal: bool = False) -> None:
    """Run until cancelled. Then stop listening, let jobs finish, and deliver what they wrote."""
    if not (settings.telegram_bot_token or settings.slack_bot_token):
        hints = "".join(f" {stray.words}" for stray in strays(settings))
        raise SettingError(f"TELEGRAM_BOT_TOKEN or SLACK_BOT_TOKEN must be set to serve.{hints}")
    if on_a_terminal:
        show_troubles(settings)
    async with open_parts(settings) as parts, AsyncExitStack() as running:
        channels = cast("list[Served]", await open_channels(parts))
        bot = await assemble(parts, channels, scheduled=True)
        metrics_port = await _serve_metrics(bot, running)
        port = await _serve_public(bot, channels, running)
        if not settings.database_url:
            await running.enter_async_context(core_task("Postgres", partial(_revive, bot)))
        await running.enter_async_context(working(bot))
        for channel in channels:
            listener = core_task(channel.name.title(), partial(_listen, bot, channel))
            await running.enter_async_context(listener)
        log.info(
            "serving",
            channels=list(parts.channels),
            port=port,
            metrics_port=metrics_port,
            notices=bot.features.notices,
        )
        if on_a_terminal:
            lines = await ready_message(parts, bot.features.notices, port)
            sys.stderr.writelines(f"{line}\n" for line in lines)
        await asyncio.Event().wait()


async def _listen(bot: Bot, channel: Served) -> None:
    listen = partial(bot.listen, channel)
    if channel.polls:
        await Lease(bot.parts.pool, f"polling {channel.name}").while_held(listen)
    else:
        await listen()


async def _health(
    bot: Bot, database: ConnectionCheck, channels: Sequence[Served]
) -> dict[str, bool]:
    return {
        "database": await database.passes(),
        "workers": bot.workers.are_working(),
        **{channel.name: await channel.is_connected() for channel in channels},
    }


async def _readiness(
    bot: Bot, database: ConnectionCheck, channels: Sequence[Served]
) -> dict[str, bool]:
    """Whether to send us webhooks. One channel's outage must not cut off another's."""
    parts = await _health(bot, database, channels)
    connected = [parts.pop(channel.name) for channel in channels]
    return {**parts, "any_channel": any(connected)}


async def _serve_public(
    bot: Bot, channels: Sequence[Served], running: AsyncExitStack
) -> int | None:
    settings = bot.parts.settings
    database = ConnectionCheck(bot.parts.database_url)
    webhooks = [route for channel in channels for route in channel.routes]
    routes = [
        health_route(partial(_health, bot, database, channels)),
        health_route(partial(_readiness, bot, database, channels), "/readyz"),
        *webhooks,
    ]
    try:
        return await running.enter_async_context(
            listening("PORT", settings.listen_host, settings.port, routes)
        )
    except SettingError as taken:
        if webhooks or "port" in settings.model_fields_set:
            raise
        # Nobody asked for this port, and a bot that calls out to its platforms works without it.
        log.warning("no_health_check", reason=str(taken))
        return None


async def _serve_metrics(bot: Bot, running: AsyncExitStack) -> int | None:
    host, port = bot.parts.settings.listen_host, bot.parts.settings.metrics_port
    if port is None:
        return None
    metrics = Metrics(DatabaseHealth(bot.parts.pool))
    running.callback(observe(metrics.count))
    routes = [metrics_route(metrics.scrape)]
    return await running.enter_async_context(listening("METRICS_PORT", host, port, routes))


async def _revive(bot: Bot) -> None:
    """Nobody else would restart the embedded Postgres if it were killed, or lost its socket."""
    home, full = bot.parts.settings.tablescout_home, False
    server, vitals = Server(home), DatabaseHealth(bot.parts.pool)
    while True:
        await asyncio.sleep(WATCH_SECONDS)
        was_full, full = full, is_full(home)
        if full and not was_full:
            log.error("disk_full", error=str(DiskFull(home)))
        if server.has_lost_its_socket() or not await vitals.answers():
            log.warning("embedded_postgres_down")
            await asyncio.to_thread(server.revive)
