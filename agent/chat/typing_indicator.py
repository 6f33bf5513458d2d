"""Shows "typing" while a message takes long to answer."""

import asyncio
from collections.abc import Iterator
from contextlib import contextmanager, suppress

from agent.chat.channel import Channel, ShowsTyping
from agent.chat.events import Address
from agent.errors import TablescoutError

SLOW_SECONDS = 0.7
RENEW_SECONDS = 4.0


@contextmanager
def typing_if_slow(channel: Channel | None, chat: Address) -> Iterator[None]:
    if not isinstance(channel, ShowsTyping):
        yield
        return
    showing = asyncio.create_task(_keep_showing(channel, chat))
    try:
        yield
    finally:
        showing.cancel()


async def _keep_showing(channel: ShowsTyping, chat: Address) -> None:
    await asyncio.sleep(SLOW_SECONDS)
    with suppress(TablescoutError):  # The answer matters, and the sign of it does not.
        while True:
            await channel.show_typing(chat)
            await asyncio.sleep(RENEW_SECONDS)
