"""The user's side of a chat platform, so that one conversation can be held on any of them."""

from abc import ABC, abstractmethod
from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, field

Upload = tuple[str, bytes]
"""A file's name and content."""


@dataclass(eq=False)
class Shown:
    """One of the bot's messages as a person sees it. An edit changes it in place."""

    id: str
    """The id that the channel gave the agent for it."""
    room: str
    text: str = ""
    buttons: dict[str, str] = field(default_factory=dict)
    """Each label's data or address."""
    links: list[str] = field(default_factory=list)
    """The addresses behind linked words."""
    file: Upload | None = None
    thread: str | None = None
    """The Slack thread or forum topic that it is in."""
    edits: int = 0
    picture_url: str | None = None

    @property
    def labels(self) -> list[str]:
        return list(self.buttons)

    def label_like(self, words: str) -> str:
        """The label that reads `words`, perhaps after an emoji."""
        for label in sorted(self.buttons, key=len):
            lead, found, rest = label.partition(words)
            if found and not rest and not any(char.isalnum() for char in lead):
                return label
        raise AssertionError(f"no {words!r} among {self.labels} under {self.text!r}")


class Platform(ABC):
    """An async context manager. `say` and `tap` return the key that their event will have."""

    name: str

    def __init__(self) -> None:
        super().__init__()
        self._shown: dict[str, list[Shown]] = defaultdict(list)

    def shown(self, room: str) -> list[Shown]:
        """What the bot has posted in a room so far, oldest first."""
        return list(self._shown[room])

    @abstractmethod
    def settings(self, allowed: Iterable[str] = ()) -> dict[str, str]:
        """The settings that point the bot at this platform and admit these users."""

    @abstractmethod
    def user_id(self, number: int) -> str: ...

    @abstractmethod
    def private_room(self, user: str) -> str: ...

    @abstractmethod
    def group(self, name: str) -> str:
        """The room of that name, which the bot is in."""

    @abstractmethod
    async def say(
        self,
        text: str,
        *,
        user: str,
        name: str = "Ana",
        room: str | None = None,
        reply_to: Shown | None = None,
        file: Upload | None = None,
        location: tuple[float, float] | None = None,
    ) -> str:
        """Say something to the bot as this platform's users do, privately unless in `room`."""

    @abstractmethod
    async def tap(
        self, shown: Shown, label: str, *, user: str, name: str = "Ana", data: str | None = None
    ) -> str:
        """Press a button, or with `data` forge a press."""
