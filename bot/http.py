"""The two listeners: health and webhooks on the public port, metrics on a port of its own."""

from collections.abc import AsyncIterator, Awaitable, Callable, Iterable, Mapping
from contextlib import asynccontextmanager

from aiohttp import web

from agent.errors import SettingError

SHUTDOWN_SECONDS = 2.0


def health_route(
    health: Callable[[], Awaitable[Mapping[str, bool]]], path: str = "/healthz"
) -> web.RouteDef:
    """Anyone may ask, so the answer says which part is down and never why."""

    async def answer(_: web.Request) -> web.Response:
        parts = await health()
        report = {part: "ok" if well else "down" for part, well in parts.items()}
        return web.json_response(report, status=200 if all(parts.values()) else 503)

    return web.get(path, answer)


def metrics_route(scrape: Callable[[], Awaitable[bytes]]) -> web.RouteDef:
    async def answer(_: web.Request) -> web.Response:
        return web.Response(body=await scrape(), content_type="text/plain", charset="utf-8")

    return web.get("/metrics", answer)


@asynccontextmanager
async def listening(
    setting: str, host: str, port: int, routes: Iterable[web.RouteDef]
) -> AsyncIterator[int]:
    """Serve `routes` and yield the port, which the system chooses when `port` is 0."""
    app = web.Application()
    app.add_routes(routes)
    runner = web.AppRunner(app, access_log=None, shutdown_timeout=SHUTDOWN_SECONDS)
    await runner.setup()
    try:
        try:
            await web.TCPSite(runner, host, port).start()
        except OSError as error:
            raise SettingError(
                f"{setting}: cannot listen on {host}:{port}; is it in use?"
            ) from error
        yield runner.addresses[0][1]
    finally:
        await runner.cleanup()
