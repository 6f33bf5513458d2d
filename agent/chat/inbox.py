"""Where events enter: each is stored with the job that will handle it, in one transaction."""

from __future__ import annotations

from dataclasses import dataclass
from datetime import datetime, timedelta
from typing import TYPE_CHECKING, Protocol

from agent.calls import timed
from agent.chat import wording
from agent.chat.approvals.proposals import Choice, thread_of
from agent.chat.events import Address, Event, Message, PresenceChanged, RoomMoved, Tap
from agent.chat.outbox import Recipient
from agent.chat.replies import Reply
from agent.jobs import Job, Lane
from agent.text import fold

if TYPE_CHECKING:
    from agent.store import Store, Transaction

HANDLE_EVENT = "chat.event"
MESSAGE_CHARACTERS = 4000
MESSAGES_A_MINUTE = 30


@dataclass(frozen=True)
class Received:
    event: Event
    at: datetime


@dataclass(frozen=True)
class PastMessage:
    message: Message
    at: datetime


class Inbox(Protocol):
    async def add(self, event: Event, *, counted: bool = False) -> int | None:
        """Store an event and give its id, or `None` if it was stored before."""

    async def id_of(self, event: Event) -> int:
        """Its id, once stored if it was not before."""

    async def recent(self, chat: Address, limit: int) -> list[PastMessage]:
        """The latest handled messages that people sent in a chat."""

    async def unhandled(self, event_id: int) -> Received | None: ...

    async def claim(self, event_id: int) -> bool:
        """Mark an event handled. Only one transaction ever wins this."""

    async def count_from(self, channel: str, user_id: str, within: timedelta) -> int:
        """How many of a person's recent events were added as `counted`."""


@dataclass(frozen=True)
class Intake:
    store: Store
    unhurried: frozenset[str] = frozenset()
    """Channels with no flood limit, since a script piped to the terminal is no flood."""

    async def receive(self, event: Event) -> None:
        with timed("event_received", kind=event.kind, channel=event.chat.channel) as logged:
            async with self.store.transaction() as tx:
                event_id = await tx.inbox.add(event, counted=isinstance(event, Message))
                logged["event_id"] = event_id
                if event_id is not None:
                    await self._dispatch(tx, event_id, event)

    async def _dispatch(self, tx: Transaction, event_id: int, event: Event) -> None:
        match event:
            case RoomMoved():
                await tx.chats.move(event.chat, event.to_room)
            case PresenceChanged():
                await tx.chats.set_closed(event.chat, not event.present)
            case Message() if await self._is_flood(tx, event):
                await _refuse(
                    tx, event, wording.too_fast(MESSAGES_A_MINUTE), f"flood:{event.sender.id}"
                )
            case Message() if _is_too_long(event.text):
                await _refuse(tx, event, wording.too_long(MESSAGE_CHARACTERS), f"long:{event.key}")
            case _:
                await tx.jobs.defer(_job(event_id, event))
                return
        await tx.inbox.claim(event_id)

    async def _is_flood(self, tx: Transaction, message: Message) -> bool:
        channel = message.chat.channel
        if channel in self.unhurried:
            return False
        sent = await tx.inbox.count_from(channel, message.sender.id, timedelta(minutes=1))
        return sent > MESSAGES_A_MINUTE


def _is_too_long(text: str) -> bool:
    """Rules read it folded, and one character can fold into eighteen."""
    return len(text) > MESSAGE_CHARACTERS or len(fold(text)) > MESSAGE_CHARACTERS * 1.25


async def enact(tx: Transaction, event: Message | Tap) -> None:
    """Handle an event of our own making as if its sender had sent it, with the same checks."""
    if event_id := await tx.inbox.add(event):
        await tx.jobs.defer(_job(event_id, event))


def chat_thread(event: Message | Tap) -> str:
    chat = event.chat
    return f"chat:{chat.channel}/{chat.room}/{chat.topic}:{event.sender.id}"


def _job(event_id: int, event: Message | Tap) -> Job:
    """LangGraph does no locking, so a job that may invoke a graph locks that graph's thread."""
    if isinstance(event, Message):
        lane, lock = Lane.TURNS, chat_thread(event)
    elif choice := Choice.parse(event.data):
        lane, lock = Lane.TAPS, thread_of(choice.proposal_id)
    else:
        lane, lock = Lane.TAPS, f"taps:{chat_thread(event)}"
    return Job(HANDLE_EVENT, {"event_id": event_id}, lane, event.chat.channel, lock)


async def _refuse(tx: Transaction, message: Message, answer: Reply, subject: str) -> None:
    person = await tx.people.meet(message.chat.channel, message.sender)
    chat = await tx.chats.meet(message.chat, person)
    to = Recipient(chat_id=chat.id, thread=message.thread, return_path=message.return_path)
    await tx.outbox.post_unless_lately(to, answer, subject)
