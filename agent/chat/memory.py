"""What the bot remembers of one person in one chat: a last search, a half-filled booking."""

from collections.abc import Mapping
from datetime import datetime
from typing import Protocol, TypeVar

from agent.values import Frozen

Value = TypeVar("Value", bound=Frozen)


class Memory(Protocol):
    async def get(
        self, chat_id: int, person_id: int, topic: str, shape: type[Value], at: datetime
    ) -> Value | None: ...

    async def all(self, chat_id: int, person_id: int, at: datetime) -> Mapping[str, object]:
        """Every topic's value, as JSON."""

    async def put(
        self, chat_id: int, person_id: int, topic: str, value: Frozen, until: datetime
    ) -> None: ...

    async def forget(self, chat_id: int, person_id: int, topic: str) -> None: ...

    async def forget_chat(self, chat_id: int) -> None:
        """Every topic, of everyone there."""
