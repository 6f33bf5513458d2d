"""What the agent needs of a web search service."""

from collections.abc import Sequence
from datetime import date
from typing import Protocol

from agent.domain.pages import Page
from agent.values import Frozen


class WebQuery(Frozen):
    words: str
    domains: tuple[str, ...] = ()
    """Where to search; everywhere when empty."""
    since: date | None = None
    """Leaves out pages known to be older. Undated ones still come."""
    results: int = 8


class Fetched(Frozen):
    pages: tuple[Page, ...] = ()
    credits: float = 0


class Linked(Frozen):
    urls: tuple[str, ...] = ()
    credits: float = 0


class WebSearch(Protocol):
    """Each call is paid for, tries once, and raises a `ServiceError` when it fails."""

    async def search(self, query: WebQuery) -> Fetched: ...

    async def fetch(self, urls: Sequence[str]) -> Fetched:
        """The pages at up to 20 addresses, without those that could not be had."""

    async def links(self, url: str, path_part: str, most: int) -> Linked:
        """The addresses that a page links to, of those whose path holds `path_part`."""
