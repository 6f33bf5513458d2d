"""The Telegram channel."""

import asyncio
import hmac
import re
from collections.abc import Sequence
from contextlib import aclosing, suppress
from dataclasses import replace
from functools import partial
from typing import Self
from urllib.parse import urlsplit

from aiohttp import web
from telegram import ForceReply, ReplyParameters
from telegram.constants import BotCommandLimit, ChatAction, FloodLimit, ParseMode

from adapters.long_replies import send_parts
from adapters.telegram import render
from adapters.telegram.api import BotApi
from adapters.telegram.intake import LONGEST_PAUSE_SECONDS, Polling, UpdateReceiver, Webhook
from adapters.telegram.updates import CHANNEL, message_id, number_in
from adapters.telegram.webhook_setting import OwnWebhook, WebhookSetting
from agent.calls import tried_twice
from agent.chat.channel import Command, Destination, MessageGone, Receive, SendRate
from agent.chat.events import Address, Attachment
from agent.chat.replies import File, Reply
from agent.errors import DatabaseFault, PassingFault, SettingError
from agent.text import shorten

WEBHOOK_PATH = "/telegram/webhook"

# Telegram tolerates short bursts. These leave some slack, and let a batch of cards arrive at once.
CHAT_BURST = 8
GROUP_BURST = 18
OVERALL_BURST = 20

_TOKEN = re.compile(r"\d+:[\w-]+", re.ASCII)


class TelegramChannel:
    """Long polling, or a webhook when `webhook_url` is given. Entering it checks the token."""

    name = CHANNEL

    def __init__(
        self,
        token: str,
        api_url: str | None = None,
        webhook_url: str | None = None,
        webhook_secret: str | None = None,
        *,
        own_webhook: OwnWebhook | None = None,
        take_over: bool = False,
    ) -> None:
        if not _TOKEN.fullmatch(token):
            raise SettingError("TELEGRAM_BOT_TOKEN should look like 123456:ABC…, from @BotFather.")
        self._api = BotApi(token, api_url)
        setting = WebhookSetting(self._api, own_webhook, take_over)
        self._source: Polling | Webhook = Polling(self._api, setting)
        self.routes: list[web.RouteDef] = []
        """What to serve on the public port. They answer 503 unless `listen` is running."""
        if webhook_url:
            if not urlsplit(webhook_url).path.strip("/"):
                webhook_url = webhook_url.rstrip("/") + WEBHOOK_PATH
            # Derived from the token, so that every process agrees on it without a setting.
            secret = webhook_secret or hmac.new(token.encode(), b"webhook", "sha256").hexdigest()
            self._source = Webhook(setting, webhook_url, secret)
            self.routes = [web.post(urlsplit(webhook_url).path, self._source.handle)]

    async def __aenter__(self) -> Self:
        try:
            await tried_twice(self._sign_in)
        except BaseException:
            await self._api.shutdown()
            raise
        return self

    async def __aexit__(self, *_: object) -> None:
        await self._api.shutdown()

    @property
    def username(self) -> str:
        return self._api.username

    @property
    def polls(self) -> bool:
        """Only one process at a time may poll; with a webhook, every process listens."""
        return isinstance(self._source, Polling)

    async def listen(self, receive: Receive, menu: Sequence[Command]) -> None:
        try:
            await self._announce(menu)
            async with aclosing(UpdateReceiver(self._api, receive)) as intake:
                await self._source.feed(intake)
        finally:
            self._source.stand_by()

    async def is_connected(self) -> bool:
        """True also of a process that is only waiting for its turn to poll."""
        return self._source.is_connected

    async def send(self, to: Destination, reply: Reply) -> str:
        *leading, last = render.messages(reply, private=to.chat.private)
        plain = not (leading or reply.buttons or reply.wants_words)
        if reply.file and plain and render.fits_caption(reply):
            return await self._send_file(to, reply.file, caption=last)
        quietly = replace(to, silent=True)  # Of a reply's several messages, the last rings.
        posts = [partial(self._send_file, quietly, reply.file)] if reply.file else []
        posts += [partial(self._send_text, quietly, html, Reply(lines=())) for html in leading]
        return await send_parts([*posts, partial(self._send_text, to, last, reply)])

    async def edit(self, to: Destination, message_id: str, reply: Reply) -> None:
        number = number_in(to.chat.room, message_id)
        if number is None:
            raise MessageGone("it was sent before the group became a supergroup")
        with self._api.calling("editMessageText"):
            await self._api.edit_message_text(
                render.one_message(reply, private=to.chat.private),
                chat_id=to.chat.room,
                message_id=number,
                parse_mode=ParseMode.HTML,
                reply_markup=render.keyboard(reply),
                link_preview_options=render.preview(reply),
            )

    async def show_typing(self, chat: Address) -> None:
        with self._api.calling("sendChatAction"):
            await self._api.send_chat_action(chat.room, ChatAction.TYPING, _topic(chat))

    async def download(self, attachment: Attachment) -> bytes:
        with self._api.calling("getFile"):
            file = await self._api.get_file(attachment.handle)
            return bytes(await file.download_as_bytearray())

    def paces(self, chat: Address) -> Sequence[SendRate]:
        room = f"{CHANNEL}:{chat.room}"
        paces = [
            SendRate(CHANNEL, float(FloodLimit.MESSAGES_PER_SECOND), OVERALL_BURST),
            SendRate(room, float(FloodLimit.MESSAGES_PER_SECOND_PER_CHAT), CHAT_BURST),
        ]
        if not chat.private:
            a_minute = int(FloodLimit.MESSAGES_PER_MINUTE_PER_GROUP)
            paces.append(SendRate(f"{room}:group", a_minute / 60, GROUP_BURST, a_minute))
        return paces

    def start_link(self, code: str) -> str:
        return f"https://t.me/{self.username}?start={code}"

    async def _sign_in(self) -> None:
        with self._api.calling("getMe"):
            await self._api.initialize()

    async def _announce(self, menu: Sequence[Command]) -> None:
        while True:
            try:
                await self._source.announce()
                break
            except PassingFault as fault:
                await asyncio.sleep(fault.retry_after or LONGEST_PAUSE_SECONDS)
            except DatabaseFault:
                await asyncio.sleep(LONGEST_PAUSE_SECONDS)
        longest = BotCommandLimit.MAX_DESCRIPTION
        commands = [(each.name, shorten(each.summary, longest)) for each in menu if each.summary]
        # Commands work without their menu, and Telegram keeps the one from the last start.
        with suppress(PassingFault), self._api.calling("setMyCommands"):
            await self._api.set_my_commands(commands)

    async def _send_text(self, to: Destination, html: str, reply: Reply) -> str:
        # Under privacy mode the bot hears a group's answer only if it is a reply. Quoting the
        # person who asked opens the reply box for them alone.
        forced = reply.wants_words and not reply.buttons and not to.chat.private
        asked = number_in(to.chat.room, to.return_path) if forced else None
        quote = ReplyParameters(asked, allow_sending_without_reply=True) if asked else None
        with self._api.calling("sendMessage"):
            sent = await self._api.send_message(
                to.chat.room,
                html,
                parse_mode=ParseMode.HTML,
                message_thread_id=_topic(to.chat),
                reply_markup=ForceReply(bool(quote)) if forced else render.keyboard(reply),
                reply_parameters=quote,
                link_preview_options=render.preview(reply),
                disable_notification=to.silent or reply.progress,
            )
            return message_id(sent)

    async def _send_file(self, to: Destination, file: File, caption: str | None = None) -> str:
        send = self._api.send_photo if file.picture else self._api.send_document
        with self._api.calling("sendPhoto" if file.picture else "sendDocument"):
            sent = await send(
                to.chat.room,
                file.content,
                filename=file.name.replace('"', "'"),  # httpx would send a quote as %22.
                caption=caption,
                parse_mode=ParseMode.HTML,
                message_thread_id=_topic(to.chat),
                disable_notification=to.silent,
            )
            return message_id(sent)


def _topic(chat: Address) -> int | None:
    return int(chat.topic) if chat.topic else None
