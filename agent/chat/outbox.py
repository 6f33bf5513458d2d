"""Replies wait in the outbox, written in the same transaction as the effect that they report."""

from dataclasses import dataclass
from datetime import datetime
from typing import Protocol

from agent.chat.replies import Reply
from agent.values import Frozen


class Recipient(Frozen):
    chat_id: int
    person_id: int | None = None
    """Whom it answers: in a group, only their typed "yes" presses its buttons."""
    thread: str | None = None
    return_path: str | None = None


@dataclass(frozen=True)
class Posted:
    reply: Reply
    subject: str | None
    message_id: str | None
    person_id: int | None
    posted_at: datetime
    thread: str | None = None
    under: str | None = None
    written_at: datetime | None = None
    """By the database's clock, as the inbox's times are."""


@dataclass(frozen=True)
class StoredMessage:
    """Sent or still waiting."""

    id: int
    chat_id: int
    reply: Reply


class Outbox(Protocol):
    async def post(
        self,
        to: Recipient,
        reply: Reply,
        *,
        subject: str | None = None,
        once: bool = False,
        under: str | None = None,
    ) -> None:
        """Queue a new message.

        A `subject` such as `card:7` lets it be revised later. With `once`, a chat that already has
        a message on that subject gets no other. `under` is the subject of a message to gather
        this one beneath.
        """

    async def post_unless_lately(self, to: Recipient, reply: Reply, subject: str) -> None:
        """Post, unless the chat had a message on this subject within the last minute."""

    async def revise(self, subject: str, reply: Reply) -> None:
        """Edit every message on a subject, in every chat."""

    async def revise_if_no_allergies(self, subject: str, reply: Reply) -> bool:
        """As `revise`, where nobody has an allergy to be warned of. Says whether it edited any."""

    async def replace(self, chat_id: int, message_id: str, reply: Reply) -> bool:
        """Edit one message, and say whether we know it."""

    async def find(self, chat_id: int, message_id: str) -> Posted | None: ...

    async def recent(self, chat_id: int, limit: int) -> list[Posted]:
        """The chat's latest messages, the newest first."""

    async def lock_on_subject(self, subject: str) -> list[StoredMessage]: ...

    async def lock_current(self, chat_id: int, latest: int) -> list[StoredMessage]:
        """The chat's latest messages and any older that wait for an answer, the oldest first."""

    async def rewrite(self, message: StoredMessage, reply: Reply) -> None: ...
