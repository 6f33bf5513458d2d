"""The base of every stand-in: a real HTTP server on a free loopback port, with injectable faults.

A stand-in lists its `routes`, begins each handler with `await self.arrive(name, details)`, and
overrides `failure` to word errors as its service does:

    async with Telegram() as telegram:
        telegram.fail("sendMessage", 429, times=2)
"""

import asyncio
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import Any, Literal, Self

from aiohttp import web

Trouble = int | Literal["timeout", "disconnect"]
"""An HTTP status, no answer until the caller gives up, or a dropped connection."""

PATIENCE_SECONDS = 30
MAX_BODY_BYTES = 64 * 1024 * 1024


@dataclass(frozen=True)
class Call:
    name: str
    details: Any


@dataclass
class _Fault:
    name: str
    trouble: Trouble
    times: float
    when: Callable[[Any], bool] | None
    retry_after: int | str | None

    def strikes(self, call: Call) -> bool:
        named = self.name in ("*", call.name)
        return self.times > 0 and named and (self.when is None or self.when(call.details))


class _Answered(Exception):
    def __init__(self, response: web.StreamResponse) -> None:
        self.response = response


class StandIn:
    url: str
    """The bare origin, such as `http://127.0.0.1:8081`, once the server has started."""

    def __init__(self) -> None:
        self.calls: list[Call] = []
        self.crashes: list[Exception] = []
        self._faults: list[_Fault] = []
        self._watchers: set[asyncio.Event] = set()

    def routes(self) -> Iterable[web.RouteDef]:
        raise NotImplementedError

    def failure(self, status: int) -> web.StreamResponse:
        """What the service answers when it fails with `status`."""
        return web.Response(status=status)

    async def __aenter__(self) -> Self:
        app = web.Application(middlewares=[self._guard], client_max_size=MAX_BODY_BYTES)
        app.add_routes(self.routes())
        self._runner = web.AppRunner(
            app, access_log=None, handler_cancellation=True, shutdown_timeout=0.05
        )
        await self._runner.setup()
        await web.TCPSite(self._runner, "127.0.0.1", 0).start()
        self.url = f"http://127.0.0.1:{self._runner.addresses[0][1]}"
        return self

    async def __aexit__(self, *_: object) -> None:
        await self._runner.cleanup()
        # A bug in a stand-in reaches its client as a 500, which a retry would hide.
        if self.crashes:
            raise self.crashes[0]

    def fail(
        self,
        name: str,
        trouble: Trouble,
        *,
        times: float = 1,
        when: Callable[[Any], bool] | None = None,
        retry_after: int | str | None = None,
    ) -> None:
        """Spoil the next `times` calls named `name` (`*` for any) whose details pass `when`."""
        self._faults.append(_Fault(name, trouble, times, when, retry_after))

    def recover(self) -> None:
        self._faults.clear()

    def called(self, name: str) -> list[Any]:
        """The details of every call named `name`, spoilt ones included."""
        return [call.details for call in self.calls if call.name == name]

    async def arrive(self, name: str, details: Any = None) -> None:
        """Record a call, and end its handler here if a fault is waiting for it."""
        call = Call(name, details)
        self.calls.append(call)
        self.changed()
        fault = next((fault for fault in self._faults if fault.strikes(call)), None)
        if fault is None:
            return
        fault.times -= 1
        self._faults = [each for each in self._faults if each.times > 0]
        if fault.trouble == "timeout":
            await asyncio.Event().wait()
        elif fault.trouble == "disconnect":
            raise ConnectionAbortedError
        else:
            response = self.failure(fault.trouble)
            if fault.retry_after:
                response.headers["Retry-After"] = str(fault.retry_after)
            raise _Answered(response)

    def changed(self) -> None:
        """Wake whoever waits in `until`. The end of every request does this too."""
        for watcher in self._watchers:
            watcher.set()

    async def until(
        self, found: Callable[[], Any], seconds: float | None = PATIENCE_SECONDS
    ) -> Any:
        """Wait, without polling, until `found()` is true, and return it."""
        watcher = asyncio.Event()
        self._watchers.add(watcher)
        try:
            async with asyncio.timeout(seconds):
                while not (result := found()):
                    watcher.clear()
                    await watcher.wait()
                return result
        finally:
            self._watchers.remove(watcher)

    @web.middleware
    async def _guard(self, request: web.Request, handler: Any) -> web.StreamResponse:
        try:
            return await handler(request)
        except _Answered as answered:
            return answered.response
        except ConnectionError:
            if request.transport:
                request.transport.abort()
            return web.Response(status=500)
        except web.HTTPException:
            raise
        except Exception as crash:
            self.crashes.append(crash)
            raise
        finally:
            self.changed()
