"""What the agent needs of the store of restaurants, and of the pages that speak of them."""

from collections.abc import Collection, Mapping, Sequence
from datetime import date, datetime, timedelta
from typing import Protocol, TypeVar

from pydantic import BaseModel

from agent.domain.lists import DiningList
from agent.domain.pages import Facts
from agent.domain.restaurants import Blurb, Mention, Profile, Restaurant
from agent.values import Frozen

CachedValue = TypeVar("CachedValue", bound=BaseModel)


class PageOwner(Frozen):
    """Whose pages these are: a city's, or those that one list in it pasted."""

    city: str
    list_id: int | None = None


class StoredPage(Frozen):
    url: str
    digest: str
    stale_on: date
    mentions: tuple[tuple[int, Mention], ...]
    """Each with the id of the restaurant that it is about."""


class Catalogue(Protocol):
    async def restaurants(self, ids: Sequence[int], list_id: int | None) -> list[Restaurant]:
        """In the order of `ids`, as that list sees them, without those that it may not see."""

    async def visible_to(self, dining_list: DiningList) -> list[Restaurant]:
        """Its city's restaurants, those of the pages that it pasted, and any sample."""

    async def last_changed(self, dining_list: DiningList) -> tuple[int, datetime | None]:
        """Differs whenever `visible_to` would, and is far cheaper."""

    async def fill_in(self, restaurant_id: int, facts: Facts, source: str, url: str | None) -> None:
        """Keep facts that were looked up. Every list sees them, so never pass a person's own."""

    async def add(self, city: str, profile: Profile | None = None) -> int: ...

    async def describe(self, profiles: Mapping[int, Profile]) -> None:
        """Replace what the city's own pages add up to."""

    async def blurb_digests(self, owner: PageOwner, ids: Sequence[int]) -> dict[int, str]:
        """For each of these restaurants that has a blurb, the digest of what it came from."""

    async def keep_blurb(
        self, owner: PageOwner, restaurant_id: int, blurb: Blurb, digest: str
    ) -> None:
        """Replace the city's blurb, or the one that a list sees in its place."""

    async def lock(self, city: str) -> None:
        """Hold the city until the transaction ends, so that two runs cannot add one place twice."""

    async def candidates_for(self, owner: PageOwner) -> list[Restaurant]:
        """The restaurants that a page of this owner could be about."""

    async def digests(self, owner: PageOwner) -> dict[str, str]:
        """The digest of each stored page, by its address."""

    async def file(self, owner: PageOwner, pages: Sequence[StoredPage]) -> set[int]:
        """Replace what these pages say; return the restaurants that they did or do speak of."""

    async def drop_stale(self, city: str, today: date) -> set[int]:
        """Forget the city's pages that have grown too old; return the restaurants they spoke of."""

    async def mentions_of(self, ids: Collection[int]) -> dict[int, list[Mention]]:
        """What the city's own pages say of each."""

    async def mentioned_on(self, owner: PageOwner, urls: Collection[str]) -> list[int]: ...

    async def drop_sample(self) -> None: ...

    async def recall(
        self, shape: type[CachedValue], keys: Collection[str], within: timedelta | None = None
    ) -> dict[str, CachedValue]:
        """The stored answers among `keys`; with `within`, only those stored so recently."""

    async def remember(self, answers: Mapping[str, BaseModel], keep: timedelta) -> None: ...

    async def forget_expired(self) -> None: ...
