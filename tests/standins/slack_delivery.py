"""How Slack hands requests to a bot: down a socket, or as signed HTTP."""

import asyncio
import hmac
import json
import time
from contextlib import suppress
from dataclasses import dataclass
from urllib.parse import urlencode
from uuid import uuid4

import aiohttp
from aiohttp import web

from tests.standins.server import PATIENCE_SECONDS
from tests.standins.slack_api import WebApi

SIGNING_SECRET = "5ec2e7-stand-in-0123456789abcdef"
RETRIES = 3


@dataclass(frozen=True)
class Request:
    kind: str
    """Socket Mode's word for it: `events_api`, `slash_commands` or `interactive`."""
    payload: dict
    user: str


def signed(body: str, *, secret: str = SIGNING_SECRET, age: int = 0) -> dict[str, str]:
    timestamp = str(int(time.time()) - age)
    digest = hmac.new(secret.encode(), f"v0:{timestamp}:{body}".encode(), "sha256").hexdigest()
    return {"X-Slack-Request-Timestamp": timestamp, "X-Slack-Signature": f"v0={digest}"}


class Delivery(WebApi):
    """In HTTP mode, requests go to `port` on loopback, where the bot should serve its routes."""

    def __init__(self, mode="socket", port=None, *, enforce_rates=False) -> None:
        super().__init__(enforce_rates=enforce_rates)
        assert mode == "socket" or (mode == "http" and port)
        self.mode = mode
        self.port = port
        self.deadline = 3.0
        self.requests: dict[str, Request] = {}
        self.unacknowledged: list[str] = []
        """The key of each delivery that failed or missed the deadline."""
        self.sockets: list[web.WebSocketResponse] = []
        self._transports: dict[web.WebSocketResponse, asyncio.Transport] = {}
        self._acknowledgements: dict[str, asyncio.Future] = {}

    def routes(self):
        return [*super().routes(), web.get("/socket", self._socket)]

    async def redeliver(self, key: str) -> bool:
        """Hand over a request again, as when Slack never heard that it had arrived."""
        return await self._attempt(key, retry=1)

    async def recycle_socket(self) -> None:
        old = self.sockets[-1]
        await old.send_json({"type": "disconnect", "reason": "refresh_requested"})
        await self.until(lambda: self.sockets and old not in self.sockets)

    async def drop_sockets(self) -> None:
        """Cut every connection without a word."""
        dropped = set(self.sockets)
        for socket in dropped:
            self._transports[socket].abort()
        await self.until(lambda: dropped.isdisjoint(self.sockets))

    async def deliver(self, key: str, request: Request) -> str:
        """Only events are tried again; a failed command or click shows its user an error."""
        self.requests[key] = request
        for retry in range(1 + RETRIES if request.kind == "events_api" else 1):
            if await self._attempt(key, retry):
                break
        return key

    async def _attempt(self, key: str, retry: int) -> bool:
        request = self.requests[key]
        carry = self._by_socket if self.mode == "socket" else self._by_http
        async with asyncio.timeout(PATIENCE_SECONDS):
            answer = await carry(request, retry)
        if answer is None:
            self.unacknowledged.append(key)
        elif answer and request.kind == "slash_commands":
            self.whispers[request.user].append(answer)
        return answer is not None

    async def _by_socket(self, request: Request, retry: int) -> str | None:
        await self.until(lambda: self.sockets)
        envelope_id = uuid4().hex
        acknowledgement = self._acknowledgements[envelope_id] = asyncio.Future()
        envelope = {"envelope_id": envelope_id, "type": request.kind, "payload": request.payload}
        try:
            await self.sockets[-1].send_json(envelope | {"retry_attempt": retry})
            return await asyncio.wait_for(acknowledgement, self.deadline)
        except (TimeoutError, ConnectionError):
            return None
        finally:
            del self._acknowledgements[envelope_id]

    async def _socket(self, request):
        """An address is good for one handshake, even one that `fail("socket", …)` spoils."""
        if request.query.get("ticket") not in self._tickets:
            raise web.HTTPUnauthorized
        self._tickets.remove(request.query["ticket"])
        await self.arrive("socket")
        socket = web.WebSocketResponse()
        await socket.prepare(request)
        await socket.send_str("")
        self._transports[socket] = request.transport
        await socket.send_json({"type": "hello", "num_connections": len(self.sockets) + 1})
        self.sockets.append(socket)
        self.changed()
        try:
            async for frame in socket:
                answer = json.loads(frame.data)
                waiting = self._acknowledgements.get(answer["envelope_id"])
                if waiting and not waiting.done():
                    waiting.set_result(answer.get("payload", {}).get("text", ""))
        finally:
            self.sockets.remove(socket)
            del self._transports[socket]
        return socket

    async def _by_http(self, request: Request, retry: int) -> str | None:
        body, content_type = json.dumps(request.payload), "application/json"
        if request.kind != "events_api":
            form = request.payload if request.kind == "slash_commands" else {"payload": body}
            body, content_type = urlencode(form), "application/x-www-form-urlencoded"
        headers = signed(body) | {"Content-Type": content_type}
        if retry:
            headers |= {"X-Slack-Retry-Num": str(retry), "X-Slack-Retry-Reason": "http_error"}
        url, deadline = f"http://127.0.0.1:{self.port}/slack/events", self.deadline
        # A bot that is still starting is waited for, as a socket is.
        while True:
            try:
                with suppress(aiohttp.ClientConnectorError):
                    async with (
                        asyncio.timeout(deadline),
                        aiohttp.request("POST", url, data=body, headers=headers) as answer,
                    ):
                        if answer.status != 503:
                            return await answer.text() if answer.status == 200 else None
            except (TimeoutError, aiohttp.ClientError):
                return None
            await asyncio.sleep(0.05)
