"""Taking updates from Telegram, which hears "received" only once an update is stored.

The library's own poller and webhook confirm first and keep updates in memory, where a crash
would lose them.
"""

import asyncio
import hmac
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import Any, NoReturn
from urllib.parse import urlsplit

import structlog
from aiohttp import web
from telegram import Update

from adapters.telegram.api import BotApi
from adapters.telegram.updates import event_from
from adapters.telegram.webhook_setting import WebhookSetting
from agent.chat.channel import Receive, SlowDown
from agent.errors import DatabaseFault, ServiceError, SettingError, TablescoutError

SECRET_HEADER = "X-Telegram-Bot-Api-Secret-Token"
FIRST_PAUSE_SECONDS = 0.25
# Telegram keeps an unfetched button press for only 150 s.
LONGEST_PAUSE_SECONDS = 5.0
FAILURES_TO_REPORT = 3
WEBHOOK_CHECK_SECONDS = 15.0

log = structlog.get_logger()


class UpdateReceiver:
    def __init__(self, api: BotApi, receive: Receive) -> None:
        self._api = api
        self._receive = receive
        self._answers: set[asyncio.Task[None]] = set()

    async def take(self, payload: dict[str, Any]) -> None:
        try:
            update = Update.de_json(payload, self._api)
            event = event_from(update, self._api.bot)
        except (AttributeError, LookupError, TypeError, ValueError) as error:
            log.warning("telegram_update_unreadable", id=payload["update_id"], error=repr(error))
            return
        if event:
            await self._receive(event)
        if update.callback_query:
            answer = asyncio.create_task(self._stop_spinner(update.callback_query.id))
            self._answers.add(answer)
            answer.add_done_callback(self._answers.discard)

    async def aclose(self) -> None:
        for answer in self._answers:
            answer.cancel()
        await asyncio.gather(*self._answers, return_exceptions=True)

    async def _stop_spinner(self, query_id: str) -> None:
        # The tap is safe by now, and Telegram refuses an answer that comes late.
        with suppress(TablescoutError), self._api.calling("answerCallbackQuery"):
            await self._api.answer_callback_query(query_id)


class Polling:
    """Asking for the updates after an offset is what confirms the earlier ones."""

    def __init__(self, api: BotApi, setting: WebhookSetting) -> None:
        self._api = api
        self._setting = setting
        self._failures = 0

    @property
    def is_connected(self) -> bool:
        """One failed poll is routine, as when two processes overlap during a deploy."""
        return self._failures < FAILURES_TO_REPORT

    async def announce(self) -> None:
        with self._counting_failures():
            await self._setting.claim()

    def stand_by(self) -> None:
        self._failures = 0

    async def feed(self, intake: UpdateReceiver) -> NoReturn:
        offset, pause = None, FIRST_PAUSE_SECONDS
        while True:
            try:
                with self._counting_failures():
                    batch = await self._api.unparsed_updates(offset)
                # Ids start again at random after an idle week, so a spent offset is not kept.
                offset = None
                for payload in batch:
                    await intake.take(payload)
                    offset = payload["update_id"] + 1
                pause = FIRST_PAUSE_SECONDS
            except SettingError:
                raise
            except Exception as error:
                log.warning("telegram_poll_failed", error=f"{type(error).__name__}: {error}")
                await asyncio.sleep(error.seconds if isinstance(error, SlowDown) else pause)
                pause = min(pause * 2, LONGEST_PAUSE_SECONDS)

    @contextmanager
    def _counting_failures(self) -> Iterator[None]:
        try:
            yield
        except TablescoutError:
            self._failures += 1
            raise
        self._failures = 0


class Webhook:
    """Any answer but 2xx makes Telegram deliver the update again."""

    def __init__(self, setting: WebhookSetting, url: str, secret: str) -> None:
        self._setting = setting
        self._url = url
        self._secret = secret
        self._intake: UpdateReceiver | None = None
        self._failures = 0
        self._is_ours = True

    @property
    def is_connected(self) -> bool:
        return self._intake is not None and self._is_ours and self._failures < FAILURES_TO_REPORT

    async def announce(self) -> None:
        await self._setting.claim(self._url, self._secret)

    async def feed(self, intake: UpdateReceiver) -> NoReturn:
        self._intake = intake
        while True:
            await asyncio.sleep(WEBHOOK_CHECK_SECONDS)
            try:
                await self._check()
                self._failures = 0
            except (ServiceError, DatabaseFault):
                self._failures += 1

    async def _check(self) -> None:
        """Anyone with the token can remove the webhook or move it, and Telegram tells nobody."""
        found = await self._setting.current()
        self._is_ours = found.url == self._url
        if found.url and not self._is_ours:
            log.error("telegram_webhook_taken", by=urlsplit(found.url).hostname)
        # Deliveries also fail when the same address was set with another secret.
        elif not found.url or (found.pending_update_count and found.last_error_message):
            log.warning("telegram_webhook_lost", error=found.last_error_message)
            await self.announce()
            self._is_ours = True

    def stand_by(self) -> None:
        self._intake = None

    async def handle(self, request: web.Request) -> web.Response:
        offered = request.headers.get(SECRET_HEADER, "").encode(errors="replace")
        if not hmac.compare_digest(offered, self._secret.encode()):
            raise web.HTTPForbidden
        payload = await _update_in(request)
        if self._intake is None:
            raise web.HTTPServiceUnavailable
        try:
            await self._intake.take(payload)
        except Exception as error:
            log.warning("telegram_update_not_stored", error=f"{type(error).__name__}: {error}")
            raise web.HTTPServiceUnavailable from error
        return web.Response()


async def _update_in(request: web.Request) -> dict[str, Any]:
    with suppress(ValueError):
        payload = await request.json()
        if isinstance(payload, dict) and "update_id" in payload:
            return payload
    raise web.HTTPBadRequest
