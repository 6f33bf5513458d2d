"""What the agent needs of a folder of saved articles."""

from pathlib import Path
from typing import Protocol

from agent.domain.pages import Page
from agent.text import CleanText
from agent.values import Frozen

SAMPLE_FOLDER = Path(__file__).with_name("sample")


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
