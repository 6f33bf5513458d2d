"""Socket Mode's connection. An address works once, so every attempt asks for a new one.

The SDK's client keeps an address whose handshake has failed, and tries it for ever.
"""

import asyncio
import json
from typing import NoReturn

import aiohttp
import structlog
from slack_bolt.async_app import AsyncApp, AsyncBoltRequest
from slack_sdk.web.async_client import AsyncWebClient

from adapters.slack.api import calling
from adapters.slack.payloads import Payload
from agent.errors import PassingFault, ServiceError

PING_SECONDS = 10.0
FIRST_PAUSE_SECONDS = 0.25
LONGEST_PAUSE_SECONDS = 15.0

log = structlog.get_logger()


class SocketMode:
    def __init__(self, client: AsyncWebClient, http: aiohttp.ClientSession, token: str) -> None:
        self._client, self._http, self._token = client, http, token
        self.is_connected = False

    async def new_address(self) -> str:
        with calling("apps.connections.open", "SLACK_APP_TOKEN"):
            return str((await self._client.apps_connections_open(app_token=self._token))["url"])

    async def feed(self, app: AsyncApp) -> NoReturn:
        pause = FIRST_PAUSE_SECONDS
        while True:
            try:
                async with await self._connect() as socket:
                    if await self._read(socket, app):
                        pause = 0
            except ServiceError as error:
                log.warning("slack_socket_failed", error=str(error))
                if isinstance(error, PassingFault):
                    await asyncio.sleep(error.retry_after)
            await asyncio.sleep(pause)
            pause = min(max(pause * 2, FIRST_PAUSE_SECONDS), LONGEST_PAUSE_SECONDS)

    async def _connect(self) -> aiohttp.ClientWebSocketResponse:
        address = await self.new_address()
        with calling("socket.connect"):
            return await self._http.ws_connect(
                address, heartbeat=PING_SECONDS, proxy=self._client.proxy
            )

    async def _read(self, socket: aiohttp.ClientWebSocketResponse, app: AsyncApp) -> bool:
        """Until it drops, misses a ping or is to be replaced. Say whether it ever worked."""
        try:
            async with asyncio.TaskGroup() as requests:
                async for frame in socket:
                    # Slack also sends empty frames.
                    is_json = frame.type is aiohttp.WSMsgType.TEXT and frame.data.startswith("{")
                    envelope = json.loads(frame.data) if is_json else {}
                    if envelope.get("type") == "disconnect":
                        break
                    self.is_connected |= bool(envelope)
                    if "envelope_id" in envelope:
                        requests.create_task(_acknowledge_once_stored(socket, app, envelope))
            return self.is_connected
        finally:
            self.is_connected = False


async def _acknowledge_once_stored(
    socket: aiohttp.ClientWebSocketResponse, app: AsyncApp, envelope: Payload
) -> None:
    try:
        request = AsyncBoltRequest(mode="socket_mode", body=envelope["payload"])
        answer = await app.async_dispatch(request)
        if answer.status == 200:
            said = {"payload": {"text": answer.body}} if answer.body else {}
            await socket.send_json({"envelope_id": envelope["envelope_id"], **said})
    except Exception as error:
        log.warning("slack_request_not_acknowledged", error=f"{type(error).__name__}: {error}")
