"""Carries the outbox to the channels: in order, within their rates, until each is delivered."""

import asyncio
import time
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping, Sequence
from contextvars import Context
from dataclasses import dataclass
from typing import Protocol

import structlog

from agent.calls import timed
from agent.chat import wording
from agent.chat.channel import (
    Channel,
    ChatClosed,
    ChatMoved,
    Destination,
    MessageGone,
    SendRate,
    SlowDown,
)
from agent.chat.events import Address
from agent.chat.replies import Reply, Span, reply
from agent.errors import DatabaseFault, PassingFault, ServiceError, SettingError
from agent.store import Store

POLL_SECONDS = 0.25
IDLE_POLL_SECONDS = 2.0
IDLE_AFTER_SECONDS = 60.0
SEND_SECONDS = 10.0
LEASE_SECONDS = SEND_SECONDS + 2
DRAIN_SECONDS = 5.0
UPLOAD_SECONDS = 60.0
LONGEST_PAUSE_SECONDS = 30.0
ATTEMPTS_WITH_A_FILE = 5
ATTEMPTS_WITH_A_PICTURE = 2
"""A platform fetches the picture while we wait, so a slow one may be why a send keeps failing."""

log = structlog.get_logger()


@dataclass(frozen=True)
class OutgoingMessage:
    id: int
    revision: int
    attempts: int
    to: Destination
    reply: Reply
    message_id: str | None
    """Set once it has been sent; from then on a delivery is an edit."""
    is_last: bool = False
    """Whether its chat had nothing else to send."""


class Deliveries(Protocol):
    async def chats_waiting(self, channels: Collection[str]) -> list[int]: ...

    async def take(
        self,
        chat_id: int,
        channels: Collection[str],
        paces: Callable[[Address], Sequence[SendRate]],
        lease_seconds: float,
    ) -> OutgoingMessage | float | None:
        """Lease the chat's most pressing message, or give the seconds until its rates allow one.

        Edits go first and progress last. New messages keep their order.
        """

    async def reserve(self, paces: Sequence[SendRate]) -> float:
        """Count one more send, and give the seconds until the rates allow it."""

    async def done(self, outgoing: OutgoingMessage, message_id: str | None) -> None: ...

    async def send_afresh(self, outgoing: OutgoingMessage) -> None:
        """Forget its message, so that the next delivery posts a new one."""

    async def retry_later(
        self, outgoing: OutgoingMessage, seconds: float, *, whole_chat: bool = False
    ) -> None: ...


class OutboxSender:
    def __init__(self, store: Store, deliveries: Deliveries, channels: Mapping[str, Channel]):
        self._store, self._deliveries, self._channels = store, deliveries, channels
        self._rounds: dict[int, asyncio.Task[None]] = {}
        self._woken: set[int] = set()
        self._running = False
        self._woken_at = time.monotonic()

    def wake(self, chat_ids: Iterable[int]) -> None:
        """Send now what a transaction has just committed, without waiting for the next poll."""
        for chat_id in chat_ids if self._running else ():
            self._woken.add(chat_id)
            self._woken_at = time.monotonic()
            if chat_id not in self._rounds:
                self._rounds[chat_id] = asyncio.create_task(self._round(chat_id), context=Context())

    async def run(self) -> None:
        """Pick up what other processes wrote, and what could not be sent at once."""
        self._running = True
        try:
            while True:
                try:
                    self.wake(await self._deliveries.chats_waiting(self._channels.keys()))
                except DatabaseFault as fault:
                    log.warning("outbox_unreachable", error=str(fault))
                is_idle = time.monotonic() - self._woken_at > IDLE_AFTER_SECONDS
                await asyncio.sleep(IDLE_POLL_SECONDS if is_idle else POLL_SECONDS)
        finally:
            await self._drain()

    async def _drain(self) -> None:
        """Finish the rounds under way: a send that is not recorded would be repeated."""
        self._running = False
        if rounds := list(self._rounds.values()):
            await asyncio.wait(rounds, timeout=DRAIN_SECONDS)
            for unfinished in rounds:
                unfinished.cancel()
            await asyncio.wait(rounds)

    async def _round(self, chat_id: int) -> None:
        try:
            while chat_id in self._woken:
                self._woken.discard(chat_id)
                taken = await self._deliveries.take(
                    chat_id, self._channels.keys(), self._paces, LEASE_SECONDS
                )
                if isinstance(taken, OutgoingMessage):
                    await self._send_or_retry(taken)
                    if not taken.is_last:
                        self._woken.add(chat_id)
                elif taken is not None:
                    await asyncio.sleep(taken)
                    self._woken.add(chat_id)
        except DatabaseFault as fault:
            log.warning("delivery_interrupted", chat_id=chat_id, error=str(fault))
        except Exception:
            log.exception("delivery_interrupted", chat_id=chat_id)
        finally:
            del self._rounds[chat_id]

    def _paces(self, chat: Address) -> Sequence[SendRate]:
        return self._channels[chat.channel].paces(chat)

    async def _send_or_retry(self, outgoing: OutgoingMessage) -> None:
        try:
            await self._deliveries.done(outgoing, await self._send_with_fallbacks(outgoing))
        except SlowDown as asked:
            await self._deliveries.retry_later(outgoing, asked.seconds, whole_chat=True)
        except (ChatClosed, ChatMoved) as change:
            async with self._store.transaction() as tx:
                if isinstance(change, ChatMoved):
                    await tx.chats.move(outgoing.to.chat, change.to_room)
                else:
                    await tx.chats.set_closed(outgoing.to.chat, True)
            await self._deliveries.retry_later(outgoing, 0)
        except (PassingFault, TimeoutError):
            pause = min(0.5 * 2 ** min(outgoing.attempts, 10), LONGEST_PAUSE_SECONDS)
            await self._deliveries.retry_later(outgoing, pause)
        except (MessageGone, ServiceError):
            # An edit may be the only answer that someone gets. A new message that was refused in
            # every form is given up, as the rest of the chat must not wait behind it.
            if outgoing.message_id and not outgoing.reply.progress:
                await self._deliveries.send_afresh(outgoing)
            else:
                await self._deliveries.done(outgoing, outgoing.message_id)

    async def _send_with_fallbacks(self, outgoing: OutgoingMessage) -> str:
        whole = outgoing.reply
        if outgoing.attempts >= ATTEMPTS_WITH_A_PICTURE:
            whole = whole.but(picture_url=None)
        *forms, plainest = plainer_forms(whole)
        for form in forms:
            try:
                return await self._deliver(outgoing, form)
            except Exception as error:
                if not _calls_for_less(error, form, outgoing.attempts):
                    raise
                log.warning("message_refused", outbox_id=outgoing.id, error=str(error))
            # A refused send counts too. Sent at once, the next form could meet a 429 every time.
            await asyncio.sleep(await self._deliveries.reserve(self._paces(outgoing.to.chat)))
        return await self._deliver(outgoing, plainest)

    async def _deliver(self, outgoing: OutgoingMessage, form: Reply) -> str:
        channel = self._channels[outgoing.to.chat.channel]
        event = "message_edited" if outgoing.message_id else "message_sent"
        with timed(event, service=channel.name, outbox_id=outgoing.id):
            async with asyncio.timeout(UPLOAD_SECONDS if form.file else SEND_SECONDS):
                if outgoing.message_id is None:
                    return await channel.send(outgoing.to, form)
                await channel.edit(outgoing.to, outgoing.message_id, form)
                return outgoing.message_id


def _calls_for_less(error: Exception, sent: Reply, attempts: int) -> bool:
    """Whether the fault may lie with the message, rather than with the chat or the platform."""
    match error:
        case SlowDown() | ChatMoved() | MessageGone() | SettingError():
            return False
        case ChatClosed():  # A chat may be closed to files alone.
            return sent.file is not None
        case PassingFault() | TimeoutError():
            return sent.file is not None and attempts >= ATTEMPTS_WITH_A_FILE
    return True


def plainer_forms(whole: Reply) -> Iterator[Reply]:
    """The reply, then forms of it that each ask less of a platform and say what they leave out."""
    yield whole
    if whole.picture_url:
        yield (whole := whole.but(picture_url=None))
    if whole.file:
        yield (whole := whole.but(file=None).with_line(wording.file_left_out(whole.file.name)))
    yield _as_plain_text(whole)
    yield wording.NOT_ACCEPTED


def _as_plain_text(whole: Reply) -> Reply:
    """The outbox keeps the buttons, so typing a label still presses one."""
    buttons = [each for row in whole.buttons for each in row]
    labels = [
        f"{each.label} {whole.number}" if whole.number else each.label
        for each in buttons
        if each.data
    ]
    return reply(
        *("".join(map(_spelt_out, spans)) for spans in whole.lines),
        *(f"{each.label}: {each.url}" for each in buttons if each.url),
        wording.sent_as_plain_text(labels),
        wants_words=whole.wants_words or bool(labels),
        progress=whole.progress,
    )


def _spelt_out(span: Span) -> str:
    return f"{span.text} ({span.url})" if span.url and span.url != span.text else span.text
