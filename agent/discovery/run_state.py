"""The context of one discovery, and what its steps pass to each other."""

from collections.abc import Mapping
from dataclasses import dataclass
from datetime import date
from urllib.parse import parse_qsl, urlencode, urlsplit

from agent.catalogue.repository import PageOwner
from agent.chat.replies import Reply
from agent.discovery.repository import Run
from agent.discovery.requests import DiscoveryQuery
from agent.domain.cities import City
from agent.domain.lists import DiningList
from agent.domain.restaurants import Offer
from agent.store import Store
from agent.text import host_of
from agent.values import Frozen

_TRACKING = ("utm_", "fbclid", "gclid", "mc_")


def address_of(url: str) -> str:
    """A page's address without what differs between two links to it."""
    parts = urlsplit(url)
    query = [pair for pair in parse_qsl(parts.query) if not pair[0].startswith(_TRACKING)]
    return f"{host_of(url)}{parts.path.rstrip('/')}?{urlencode(query)}".removesuffix("?")


class PageKey(Frozen):
    """Points at a stored page, which is far too large for a checkpoint."""

    url: str
    title: str
    key: str
    length: int
    seen_on: date


class PublicationResult(Frozen):
    """What came of one publication."""

    name: str
    clippings: tuple[PageKey, ...] = ()
    """Its pages, under the name that stored runs use."""
    roams: bool = False
    """Its pages may be about any city."""
    failure: str | None = None
    missed: tuple[str, ...] = ()
    """The standing lists, listings and listed pages that could not be fetched."""
    paused_until: date | None = None
    """Set when it was not searched, having given nothing for several runs."""
    unusable: tuple[str, ...] = ()
    """For each page that was of no use, why."""
    mentions: int = 0


class Selection(Frozen):
    offers: tuple[Offer, ...] = ()
    left_out: Mapping[int, str] = {}
    """Why, by restaurant id."""


class RunState(Frozen):
    """All that a run knows so far. Each step gives back a fuller one."""

    sources: tuple[PublicationResult, ...] = ()
    notes: tuple[str, ...] = ()
    """Troubles that did not stop it, for whoever asked."""
    model_is_down: bool = False
    restaurant_ids: tuple[int, ...] = ()
    choice: Selection = Selection()
    credits: float = 0
    input_tokens: int = 0
    output_tokens: int = 0

    @property
    def pages(self) -> list[tuple[PublicationResult, PageKey]]:
        return [(source, each) for source in self.sources for each in source.clippings]


@dataclass(frozen=True)
class RunContext:
    store: Store
    list: DiningList
    city: City
    owner: PageOwner
    request: DiscoveryQuery
    run: Run | None
    """`None` on the command line, where no chat waits."""

    async def is_wanted(self) -> bool:
        if self.run is None:
            return True
        async with self.store.transaction() as tx:
            return await tx.runs.hold(self.run.id) is not None

    async def show_progress(self, progress: Reply) -> None:
        if self.run:
            async with self.store.transaction() as tx:
                if await tx.runs.hold(self.run.id):
                    await tx.outbox.revise(self.run.thread, progress)
