"""What the agent needs of a chat platform. A channel translates, and decides nothing."""

import asyncio
from collections.abc import Awaitable, Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from typing import Protocol, runtime_checkable

from agent.chat.events import Address, Attachment, Event
from agent.chat.replies import Reply
from agent.errors import PassingFault, TablescoutError

Receive = Callable[[Event], Awaitable[None]]
"""Stores an event. The platform is told that the event arrived only after this returns."""

TYPING_AFTER_SECONDS = 0.7
TYPING_EVERY_SECONDS = 4.0


@dataclass(frozen=True)
class Command:
    name: str
    summary: str
    """Empty for a command that works when typed, but is in no menu."""


@dataclass(frozen=True)
class SendRate:
    """A send rate, shared by every message whose channel names the same `scope`."""

    scope: str
    per_second: float
    burst: int
    a_minute: int | None = None
    """A cap over any one minute, which a burst followed by the steady rate would pass."""


@dataclass(frozen=True)
class Destination:
    chat: Address
    thread: str | None = None
    under: str | None = None
    """An earlier message to gather this one beneath, where that keeps a busy room quiet."""
    return_path: str | None = None
    silent: bool = False
    """It follows another message of the same burst, which has already rung the phone."""


class SlowDown(PassingFault):
    def __init__(self, seconds: float) -> None:
        super().__init__("The chat platform", f"it asked for a pause of {seconds:g} s")
        self.seconds = self.retry_after = seconds


class ChatClosed(TablescoutError):
    """The bot is blocked, removed or not yet invited. Its messages wait until that changes."""


class ChatMoved(TablescoutError):
    def __init__(self, to_room: str) -> None:
        super().__init__(f"the room is now {to_room}")
        self.to_room = to_room


class MessageGone(TablescoutError):
    """The message was deleted or can no longer be edited."""


class Channel(Protocol):
    """`send`, `edit` and `download` try once, and raise the errors above or a `ServiceError`."""

    @property
    def name(self) -> str: ...

    async def listen(self, receive: Receive, menu: Sequence[Command]) -> None:
        """Publish the command menu, then pass every event to `receive` until cancelled."""

    async def send(self, to: Destination, reply: Reply) -> str:
        """Post a reply, in several messages if need be; return the id of the one with buttons."""

    async def edit(self, to: Destination, message_id: str, reply: Reply) -> None: ...

    async def download(self, attachment: Attachment) -> bytes: ...

    def paces(self, chat: Address) -> Sequence[SendRate]: ...

    def start_link(self, code: str) -> str | None:
        """An address that opens a private chat with the bot and sends it `/start code`."""


@runtime_checkable
class ShowsTyping(Protocol):
    """A channel whose platform can show that the bot is writing."""

    async def show_typing(self, chat: Address) -> None:
        """For about five seconds, or until the bot's next message."""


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
    await asyncio.sleep(TYPING_AFTER_SECONDS)
    with suppress(TablescoutError):  # The answer matters, and the sign of it does not.
        while True:
            await channel.show_typing(chat)
            await asyncio.sleep(TYPING_EVERY_SECONDS)
