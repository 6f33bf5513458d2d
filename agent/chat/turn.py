"""One message or tap in hand, and what a handler can do with it."""

import asyncio
from collections.abc import AsyncIterator, Awaitable, Callable, Mapping
from contextlib import asynccontextmanager
from dataclasses import dataclass, field, replace
from datetime import timedelta
from typing import Any, Self, TypeVar

from agent.chat import wording
from agent.chat.access.people import Chat, Person, Standing, Visitor
from agent.chat.access.wording import NOT_YOURS, OWNERS_ONLY
from agent.chat.events import Message, Tap
from agent.chat.inbox import enact
from agent.chat.memory import Value
from agent.chat.outbox import Recipient
from agent.chat.replies import Reply, parse_id, reply
from agent.chat.screen import ON_SCREEN, Screen
from agent.domain.lists import DiningList
from agent.errors import Refusal, ServiceError, TablescoutError
from agent.jobs import STEP_SECONDS
from agent.model import Model
from agent.store import Store, Transaction
from agent.values import Frozen, now

AWAITED = "awaited"
AWAITED_FOR = timedelta(minutes=30)
REMEMBERED_FOR = timedelta(days=1)

T = TypeVar("T")


class AlreadyHandled(TablescoutError):
    """Another run of the same job got there first, so this one does nothing."""


class Awaited(Frozen):
    skill: str


@dataclass(frozen=True)
class Turn:
    store: Store
    event_id: int
    event: Message | Tap
    visitor: Visitor
    model: Model | None
    words: str = ""
    """For a rule, a message's text or a command's arguments; for an action, its target."""
    command: str | None = None
    """The command that `words` follow; `None` when they are plain words."""
    awaited: str | None = None
    """The skill that asked this person something in its last turn."""
    names_its_list: bool = False
    """The message said which of the chat's trips it is for."""
    _loaded: dict[object, Any] = field(default_factory=dict, repr=False, compare=False)

    async def once(self, load: Callable[["Turn"], Awaitable[T]]) -> T:
        """What `load` gives, shared by the rules and the handler. Not for use in a transaction."""
        key = (load, self.visitor.list and self.visitor.list.id)
        if key not in self._loaded:
            self._loaded[key] = await load(self)
        loaded: T = self._loaded[key]
        return loaded

    def on(self, dining_list: DiningList) -> Self:
        """The same turn, acting on the chat's list or on one of its trips."""
        own = self.visitor.home or self.list
        home = None if dining_list.id == own.id else own
        return replace(self, visitor=replace(self.visitor, list=dining_list, home=home))

    def afresh(self) -> Self:
        return replace(self, _loaded={})

    async def current_screen(self) -> Screen:
        return await self.once(_load_screen)

    async def recalled(self, topic: str, shape: type[Value]) -> Value | None:
        """As `recall`, outside a transaction, from one query for all topics."""
        value = (await self.once(_load_memory)).get(topic)
        return None if value is None else shape.model_validate(value)

    @property
    def person(self) -> Person:
        return self.visitor.person

    @property
    def chat(self) -> Chat:
        return self.visitor.chat

    @property
    def list(self) -> DiningList:
        if self.visitor.list is None:
            raise Refusal(NOT_YOURS)
        return self.visitor.list

    @property
    def message(self) -> Message:
        """For a skill, which only a message reaches."""
        assert isinstance(self.event, Message)
        return self.event

    @property
    def message_key(self) -> str | None:
        """The same for a message and for each edit of it."""
        message_id = self.event.message_id if isinstance(self.event, Message) else None
        return message_id and f"{self.chat.id}:{message_id}"

    @property
    def here(self) -> Recipient:
        return Recipient(
            chat_id=self.chat.id,
            person_id=self.person.id,
            thread=self.event.thread,
            return_path=self.event.return_path,
        )

    @property
    def target_id(self) -> int:
        """A button's target as an id. Whether it is this person's is still to be checked."""
        if (target := parse_id(self.words)) is None:
            raise Refusal(NOT_YOURS)
        return target

    def require_member(self, list_id: int | None) -> None:
        if self.visitor.standing_in(list_id) < Standing.MEMBER:
            raise Refusal(NOT_YOURS)

    def require_owner(self, list_id: int) -> None:
        self.require_member(list_id)
        if self.visitor.standing_in(list_id) < Standing.OWNER:
            raise Refusal(OWNERS_ONLY)

    @asynccontextmanager
    async def acting(self) -> AsyncIterator[Transaction]:
        """The one transaction in which this event takes effect, however often its job runs."""
        async with self.store.transaction() as tx:
            if not await tx.inbox.claim(self.event_id):
                raise AlreadyHandled
            tx.proposals.message_key = self.message_key
            yield tx

    async def say(self, tx: Transaction, reply: Reply, *, subject: str | None = None) -> None:
        await tx.outbox.post(self.here, reply, subject=subject)

    async def answer(self, reply: Reply) -> None:
        """End a turn whose only effect is what it says."""
        async with self.acting() as tx:
            await self.say(tx, reply)

    async def replace(self, tx: Transaction, reply: Reply) -> None:
        """Edit the tapped message; where there is none, say it anew."""
        tapped = self.event.message_id if isinstance(self.event, Tap) else None
        if not (tapped and await tx.outbox.replace(self.chat.id, tapped, reply)):
            await tx.outbox.post(self.here, reply)

    async def press(self, tx: Transaction, data: str, message_id: str | None) -> None:
        """Do what this person's tap on a button would, with the same checks."""
        await enact(tx, Tap(**self._origin(f"press:{data}"), data=data, message_id=message_id))

    async def type_in(self, tx: Transaction, text: str, *, from_button: bool = False) -> None:
        """Do what their typing `text` would."""
        await enact(tx, Message(**self._origin("say"), text=text, from_button=from_button))

    def _origin(self, step: str) -> dict[str, Any]:
        origin = self.event.model_dump(include={"chat", "sender", "thread", "return_path"})
        return {**origin, "key": f"{self.event.key}:{step}"}

    async def screen(self, tx: Transaction) -> Screen:
        replies_to = self.event.replies_to if isinstance(self.event, Message) else None
        replied_to = await tx.outbox.find(self.chat.id, replies_to) if replies_to else None
        recent = await tx.outbox.recent(self.chat.id, ON_SCREEN)
        return Screen.of(recent, self.person.id, now(), replied_to, self.event.thread)

    async def recall(self, tx: Transaction, topic: str, shape: type[Value]) -> Value | None:
        return await tx.memory.get(self.chat.id, self.person.id, topic, shape, now())

    async def remember(
        self, tx: Transaction, topic: str, value: Frozen, lasting: timedelta = REMEMBERED_FOR
    ) -> None:
        await tx.memory.put(self.chat.id, self.person.id, topic, value, now() + lasting)

    async def forget(self, tx: Transaction, topic: str) -> None:
        await tx.memory.forget(self.chat.id, self.person.id, topic)

    async def expect(self, tx: Transaction, skill: str | None) -> None:
        """Say that a skill's question is open, so that its rule wins a tie; `None` closes it."""
        if skill:
            await self.remember(tx, AWAITED, Awaited(skill=skill), AWAITED_FOR)
        else:
            await self.forget(tx, AWAITED)


@asynccontextmanager
async def errors_as_replies(turn: Turn) -> AsyncIterator[None]:
    """The one place where errors become replies. Any others are faults, which the job retries."""
    try:
        async with asyncio.timeout(STEP_SECONDS * (turn.model.slowness if turn.model else 1)):
            yield
    except Refusal as refusal:
        await turn.answer(reply(str(refusal)))
    except ServiceError as error:
        await turn.answer(wording.service_failed(error))
    except TimeoutError:
        await turn.answer(wording.TOO_SLOW)


async def _load_screen(turn: Turn) -> Screen:
    async with turn.store.transaction() as tx:
        return await turn.screen(tx)


async def _load_memory(turn: Turn) -> Mapping[str, object]:
    async with turn.store.transaction() as tx:
        return await tx.memory.all(turn.chat.id, turn.person.id, now())
