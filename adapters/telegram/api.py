"""The Bot API client, with its errors turned into ours."""

import os
import warnings
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import timedelta
from typing import Any, cast

from telegram import Bot, error
from telegram.request import HTTPXRequest

from adapters.telegram.updates import CHANNEL, WANTED
from agent.calls import timed
from agent.chat.channel import ChatClosed, ChatMoved, MessageGone, SlowDown
from agent.errors import PassingFault, ServiceError, SettingError, TablescoutError

API_URL = "https://api.telegram.org"
ANSWER_SECONDS = 10
UPLOAD_SECONDS = 50
POLL_SECONDS = 25

_UNCHANGED = "message is not modified"
_GONE = ("message to edit not found", "message can't be edited", "no text in the message to edit")
_CLOSED = ("chat not found", "rights to send", "thread not found", "topic_closed", "topic_deleted")


class BotApi(Bot):
    def __init__(self, token: str, api_url: str | None) -> None:
        # Until told to give waits as timedeltas, the library prints a warning with every 429.
        os.environ["PTB_TIMEDELTA"] = "1"
        warnings.filterwarnings("ignore", "Please use 'Bot.getUpdates'")  # See `unparsed_updates`.
        origin = (api_url or API_URL).rstrip("/")
        connections = HTTPXRequest(read_timeout=ANSWER_SECONDS, media_write_timeout=UPLOAD_SECONDS)
        super().__init__(
            token,
            base_url=f"{origin}/bot",
            base_file_url=f"{origin}/file/bot",
            request=connections,
            get_updates_request=connections,
        )

    async def unparsed_updates(self, offset: int | None) -> list[dict[str, Any]]:
        """`get_updates` parses a batch whole, so one odd update would block all that follow."""
        query = {"offset": offset, "timeout": POLL_SECONDS, "allowed_updates": WANTED}
        with self._our_errors():
            batch = await self.do_api_request(
                "getUpdates", query, read_timeout=POLL_SECONDS + ANSWER_SECONDS
            )
        return cast("list[dict[str, Any]]", batch)

    @contextmanager
    def calling(self, method: str) -> Iterator[None]:
        with timed("telegram_call", service=CHANNEL, method=method), self._our_errors():
            yield

    @contextmanager
    def _our_errors(self) -> Iterator[None]:
        try:
            yield
        except error.TelegramError as fault:
            if _UNCHANGED not in fault.message.lower():
                # The library's errors may quote the token, so they are not kept as the cause.
                raise _ours(fault, fault.message.replace(self.token, "…")) from None


def _ours(fault: error.TelegramError, cause: str) -> TablescoutError:
    match fault:
        case error.InvalidToken() | error.EndPointNotFound():  # The second is `do_api_request`'s.
            return SettingError("TELEGRAM_BOT_TOKEN was refused: copy it again from @BotFather.")
        case error.RetryAfter():
            return SlowDown(cast("timedelta", fault.retry_after).total_seconds())
        case error.ChatMigrated():
            return ChatMoved(str(fault.new_chat_id))
        case error.Forbidden():
            return ChatClosed(cause)
        case error.BadRequest() if any(words in cause.lower() for words in _CLOSED):
            return ChatClosed(cause)
        case error.BadRequest() if any(words in cause.lower() for words in _GONE):
            return MessageGone(cause)
        case error.BadRequest():
            return ServiceError(CHANNEL, cause)
    return PassingFault(CHANNEL, cause)
