"""A page's article: its title, its date and its own lines."""

import re
from dataclasses import dataclass
from datetime import date
from itertools import chain

from agent.catalogue.extraction.boilerplate import article_of
from agent.catalogue.extraction.dates import date_of
from agent.catalogue.extraction.headings import with_split_headings_joined
from agent.catalogue.extraction.lines import Line, lines_of
from agent.catalogue.extraction.links import is_page_of
from agent.domain.pages import Page
from agent.text import fold, shorten

# Six times the longest real page; whatever follows is not read.
MOST_CHARACTERS = 500_000

_SITE_NAME = re.compile(r" [|–—-] ")


@dataclass(frozen=True)
class Article:
    page: Page
    title: str
    dated: date | None
    above: list[Line]
    """What stands before the title."""
    body: list[Line]
    """What follows the title, without boilerplate."""
    whole_page: list[Line]

    @property
    def written(self) -> date:
        """An undated standing guide speaks as of the day it was seen."""
        return self.dated or self.page.seen_on

    @property
    def is_about_michelin(self) -> bool:
        """Elsewhere "Two Stars" is a critic's rating, and no award."""
        return "michelin" in f"{self.page.url} {self.title}".lower()


def article_in(page: Page) -> Article:
    whole_page = lines_of(page.text[:MOST_CHARACTERS])
    lines = list(with_split_headings_joined(article_of(whole_page)))
    at = _title_at(lines, page)
    title = shorten(lines[at].text if at >= 0 else _SITE_NAME.split(page.title)[0], 300)
    dated = date_of(page, title, lines, at)
    return Article(page, title, dated, lines[: max(at, 0)], lines[at + 1 :], whole_page)


def _title_at(lines: list[Line], page: Page) -> int:
    """The top heading that the search result also names, or else the first that is no logo.

    A place's page with no top heading has its name in a lower one, which its address spells.
    """
    tops = [at for at, line in enumerate(lines) if line.level == 1 and line.text]
    opening = fold(page.title)
    named = (at for at in tops if opening and opening.startswith(fold(lines[at].text)))
    unlinked = (at for at in tops if not lines[at].is_link)
    spelt = (at for at, line in enumerate(lines) if line.level and is_page_of(line.text, page.url))
    return next(chain(named, unlinked, spelt), -1)
