"""Where Telegram sends a bot's updates. A token has one such setting, whoever else holds it."""

from dataclasses import dataclass
from typing import Protocol
from urllib.parse import urlsplit

from telegram import WebhookInfo

from adapters.telegram.api import BotApi
from adapters.telegram.updates import WANTED
from agent.errors import ServiceError, SettingError


class OwnWebhook(Protocol):
    """The address that this installation last set, which is empty for polling."""

    async def is_at(self, url: str) -> bool: ...

    async def set_to(self, url: str) -> None: ...


@dataclass(frozen=True)
class WebhookSetting:
    api: BotApi
    own: OwnWebhook | None
    take_over: bool

    async def current(self) -> WebhookInfo:
        with self.api.calling("getWebhookInfo"):
            return await self.api.get_webhook_info()

    async def claim(self, url: str = "", secret: str | None = None) -> None:
        """Have updates sent to `url`, or with none kept for polling."""
        held = (await self.current()).url
        is_free = held in ("", url) or (self.own and await self.own.is_at(held))
        if not (is_free or self.take_over):
            raise SettingError(
                f"Another installation gets this bot's messages, at {urlsplit(held).hostname}."
                " Give this one a TELEGRAM_BOT_TOKEN of its own, or stop the other and start this"
                " one once with TELEGRAM_TAKE_OVER=true."
            )
        if url:
            await self._set(url, secret)
        elif held:
            with self.api.calling("deleteWebhook"):
                await self.api.delete_webhook()
        if self.own and (url or held):
            await self.own.set_to(url)

    async def _set(self, url: str, secret: str | None) -> None:
        try:
            with self.api.calling("setWebhook"):
                await self.api.set_webhook(url, allowed_updates=WANTED, secret_token=secret)
        except ServiceError as error:
            if "bad webhook" in error.cause.lower():
                raise SettingError(f"TELEGRAM_WEBHOOK_URL was refused: {error.cause}") from error
            raise
