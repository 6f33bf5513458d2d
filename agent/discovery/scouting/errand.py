"""One discovery in hand, and what its steps pass to each other."""

from collections.abc import Mapping
from dataclasses import dataclass
from datetime import date
from typing import Self
from urllib.parse import parse_qsl, urlencode, urlsplit

from agent.chat.replies import Reply
from agent.discovery.catalogue import Shelf
from agent.discovery.cities import City
from agent.discovery.restaurants import Offer
from agent.discovery.scouting.requests import DiscoveryQuery
from agent.discovery.scouting.runs import Run
from agent.lists.entries import DiningList
from agent.store import Store
from agent.text import host_of
from agent.values import Frozen

_TRACKING = ("utm_", "fbclid", "gclid", "mc_")


def address_of(url: str) -> str:
    """A page's address without what differs between two links to it."""
    parts = urlsplit(url)
    query = [pair for pair in parse_qsl(parts.query) if not pair[0].startswith(_TRACKING)]
    return f"{host_of(url)}{parts.path.rstrip('/')}?{urlencode(query)}".removesuffix("?")


class Clipping(Frozen):
    """Points at a stored page, which is far too large for a checkpoint."""

    url: str
    title: str
    key: str
    length: int
    seen_on: date


class Source(Frozen):
    """What came of one publication."""

    name: str
    clippings: tuple[Clipping, ...] = ()
    roams: bool = False
    """Its pages may be about any city."""
    failure: str | None = None
    unusable: tuple[str, ...] = ()
    """For each page that was of no use, why."""
    mentions: int = 0


class Choice(Frozen):
    offers: tuple[Offer, ...] = ()
    left_out: Mapping[int, str] = {}
    """Why, by restaurant id."""


class Tally(Frozen):
    """All that a run knows so far. Each step gives back a fuller one."""

    sources: tuple[Source, ...] = ()
    notes: tuple[str, ...] = ()
    """Troubles that did not stop it, for whoever asked."""
    restaurant_ids: tuple[int, ...] = ()
    choice: Choice = Choice()
    credits: float = 0
    input_tokens: int = 0
    output_tokens: int = 0

    @property
    def clippings(self) -> list[tuple[Source, Clipping]]:
        return [(source, each) for source in self.sources for each in source.clippings]

    def but(self, **changes: object) -> Self:
        return self.model_copy(update=changes)


@dataclass(frozen=True)
class Errand:
    store: Store
    list: DiningList
    city: City
    shelf: Shelf
    request: DiscoveryQuery
    run: Run | None
    """`None` on the command line, where no chat waits."""

    async def is_wanted(self) -> bool:
        if self.run is None:
            return True
        async with self.store.transaction() as tx:
            return await tx.runs.hold(self.run.id) is not None

    async def tell(self, progress: Reply) -> None:
        if self.run:
            async with self.store.transaction() as tx:
                if await tx.runs.hold(self.run.id):
                    await tx.outbox.revise(self.run.thread, progress)
