"""What the agent needs of its sources of pages: a web search, and a folder of saved articles."""

from collections.abc import Sequence
from datetime import date
from pathlib import Path
from typing import Protocol

from agent.domain.pages import Page
from agent.text import CleanText
from agent.values import Frozen

SAMPLE_FOLDER = Path(__file__).with_name("sample")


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


class SavedArticle(Frozen):
    page: Page
    publication: CleanText | None = None
    """Where the file names one; otherwise its address decides."""


class Saved(Frozen):
    articles: tuple[SavedArticle, ...] = ()
    unreadable: tuple[CleanText, ...] = ()
    """A line for each file that was passed over, with the cause."""


class SavedArticles(Protocol):
    async def load(self) -> Saved: ...
