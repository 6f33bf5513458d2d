"""People, the chats they talk in, and the lists they belong to."""

from collections.abc import Mapping
from dataclasses import dataclass
from enum import IntEnum
from typing import Protocol

from agent.chat.events import Address, Sender
from agent.domain.lists import DiningList, Stay


class Standing(IntEnum):
    """Each may do whatever those before it may."""

    STRANGER = 0
    GUEST = 1
    MEMBER = 2
    OWNER = 3


@dataclass(frozen=True)
class Person:
    id: int
    name: str


@dataclass(frozen=True)
class Chat:
    id: int
    address: Address
    list_id: int | None
    person_id: int | None
    """Whose it is, if it is private."""


@dataclass(frozen=True)
class Membership:
    list_id: int
    person: Person
    is_owner: bool
    by_setting: bool


@dataclass(frozen=True)
class Visitor:
    """A person in a chat."""

    person: Person
    chat: Chat
    list: DiningList | None
    """The chat's list, if this person is a member of it."""
    memberships: Mapping[int, Standing]
    outsider: Standing
    """What they are wherever they are no member."""
    home: DiningList | None = None
    """The chat's list, while `list` is one of its trips."""

    @property
    def standing(self) -> Standing:
        return self.standing_in(self.chat.list_id)

    def standing_in(self, list_id: int | None) -> Standing:
        """On a trip, it is their standing on the list that the trip was planned from."""
        own = self.home or self.list
        if own and any(trip.id == list_id for trip in own.trips):
            list_id = own.id
        return self.outsider if list_id is None else self.memberships.get(list_id, self.outsider)


class People(Protocol):
    async def recognise(
        self, address: Address, sender: Sender
    ) -> tuple[Person, Chat, list[Membership]] | None:
        """Both `meet`s and `memberships` in one query, unless either has something to write."""

    async def meet(self, channel: str, sender: Sender) -> Person:
        """The person behind an identity, created on first sight and renamed when they rename."""

    async def get(self, person_id: int) -> Person | None: ...


class Chats(Protocol):
    async def meet(self, address: Address, person: Person) -> Chat:
        """The chat at an address, reopened if it was closed. A new topic takes its room's list."""

    async def get(self, chat_id: int) -> Chat | None: ...

    async def point(self, chat_id: int, list_id: int | None) -> None: ...

    async def of_list(self, list_id: int) -> list[Chat]:
        """The open chats that point at a list, the most recently written to first."""

    async def private_to(self, person_id: int) -> list[Chat]: ...

    async def move(self, address: Address, to_room: str) -> None: ...

    async def set_closed(self, address: Address, closed: bool) -> None: ...


class Lists(Protocol):
    async def get(self, list_id: int) -> DiningList: ...

    async def lock(self, list_id: int) -> DiningList:
        """The list, with other writers to it held off until this transaction ends."""

    async def all(self) -> list[DiningList]: ...

    async def home(self) -> DiningList: ...

    async def configure_home(self, city: str, timezone: str) -> DiningList:
        """Create the home list, or move it if these differ from what was last configured."""

    async def create(self, name: str, city: str, timezone: str, founder: Person) -> DiningList:
        """A new list, with its founder as its owner."""

    async def save(self, dining_list: DiningList) -> None: ...

    async def save_trip(self, of: DiningList, city: str, timezone: str, stay: Stay) -> DiningList:
        """The list's trip to that city, made or moved. It has the list's members and tastes."""

    async def memberships(self, person_id: int) -> list[Membership]:
        """The home list's first, then the oldest first."""

    async def members(self, list_id: int) -> list[Membership]: ...

    async def admit(
        self, list_id: int, person_id: int, *, owner: bool, by_setting: bool = False
    ) -> None: ...

    async def dismiss(self, list_id: int, person_id: int) -> None:
        """End a membership, and with it the person's private chats' view of the list."""

    async def suspend(self, list_id: int, person_id: int) -> None:
        """As `dismiss`, until the person is admitted again."""

    async def untraced(self) -> list[Membership]:
        """Of those who are neither on the home list nor on a list whose owner traces back to it."""

    async def reinstate(self, *, only_traced: bool) -> None:
        """End suspensions from lists other than the home list."""

    async def beyond_home(self) -> list[tuple[Person, str]]:
        """Everyone who has the bot and is not on the home list, each with a list of theirs."""

    async def admitted_by_setting(self, channel: str) -> dict[str, int]:
        """The channel's user ids that a setting admitted, each with its person's id."""
