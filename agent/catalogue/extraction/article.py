"""A page's article: its title, its date and its own lines."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date
from functools import cached_property
from itertools import chain

from agent.catalogue.extraction.boilerplate import SHORTEST_PARAGRAPH, article_of, is_footer
from agent.catalogue.extraction.dates import date_of
from agent.catalogue.extraction.headings import with_split_headings_joined
from agent.catalogue.extraction.lines import lines_of
from agent.catalogue.extraction.links import is_page_of
from agent.catalogue.extraction.names import heading_of
from agent.catalogue.extraction.topic import Subject, count_promised, kind_of, subject_of
from agent.domain.page_lines import Line
from agent.domain.pages import Page, PageKind, PageText
from agent.text import fold, shorten

# Six times the longest real page; whatever follows is not read.
MOST_CHARACTERS = 500_000

_SHORTEST_PUBLISHER = 5
_LINES_OF_A_FOOT = 30

_PROMISES_A_LIST = re.compile(
    r"\b(?:places|spots|bars|tables|rooms|where to|best|top \d+|list|guide|stars|picks"
    r"|favou?rites?|essential|top|great)\b",
    re.IGNORECASE,
)
_A_FOOD_SECTION = re.compile(r"\b(?:food|restaurants?|dining|eat(?:s|er)?)\b")
_SITE_NAME = re.compile(r" [|–—-] ")


@dataclass(frozen=True)
class Article:
    url: str
    title: str
    dated: date | None
    seen_on: date
    body: Sequence[Line]
    """What follows the title, without boilerplate."""
    above: Sequence[Line] = ()
    """What stands before the title."""
    whole_page: Sequence[Line] = ()
    result_title: str = ""

    @cached_property
    def kind(self) -> PageKind:
        return kind_of(self.title)

    @cached_property
    def subject(self) -> Subject:
        """The search result's title may say what a playful headline does not."""
        subject = subject_of(self.title)
        if subject is not Subject.UNSTATED:
            return subject
        is_news = self.kind in (PageKind.OPENINGS, PageKind.CLOSURES)
        is_michelins = self.kind is PageKind.AWARDS and self.is_about_michelin
        if is_michelins or (is_news and _A_FOOD_SECTION.search(self.url)):
            return Subject.RESTAURANTS
        return subject_of(self.result_title)

    @cached_property
    def count_promised(self) -> int | None:
        return count_promised(self.title)

    @property
    def promises_a_list(self) -> bool:
        is_of_a_kind = self.subject is Subject.RESTAURANTS or self.kind is not PageKind.GUIDE
        return is_of_a_kind or bool(self.count_promised or _PROMISES_A_LIST.search(self.title))

    @property
    def promises_restaurants(self) -> bool:
        """ "The Best Restaurants" does, and "Why Restaurants Fail" does not."""
        is_chosen = self.count_promised or _PROMISES_A_LIST.search(self.title)
        return self.subject is Subject.RESTAURANTS and bool(
            is_chosen or self.kind is not PageKind.GUIDE
        )

    def has_about(self, count: int) -> bool:
        """Whether the title promises this many, give or take a tenth."""
        return bool(
            self.count_promised and abs(count - self.count_promised) <= self.count_promised / 10
        )

    def is_published_by(self, name: str) -> bool:
        return len(name) > _SHORTEST_PUBLISHER and fold(name) in self._copyright

    @cached_property
    def _copyright(self) -> str:
        return fold(
            " ".join(line.text for line in self.whole_page[-_LINES_OF_A_FOOT:] if is_footer(line))
        )

    def for_a_model(self) -> PageText:
        """All but the menus above the title, and paragraphs that are printed a second time."""
        lines = self.whole_page
        start = next((at for at, line in enumerate(lines) if line.text == self.title), 0)
        first_printed = {line.text: at for at, line in reversed(list(enumerate(lines)))}
        kept = (
            line
            for at, line in enumerate(lines)
            if not (at < start and line.is_link)
            and (len(line.text) < SHORTEST_PARAGRAPH or first_printed[line.text] == at)
        )
        return PageText(url=self.url, seen_on=self.seen_on, lines=tuple(kept))

    @property
    def written(self) -> date:
        """An undated standing guide speaks as of the day it was seen."""
        return self.dated or self.seen_on

    @property
    def is_about_michelin(self) -> bool:
        """Elsewhere "Two Stars" is a critic's rating, and no award."""
        return "michelin" in f"{self.url} {self.title}".lower()


def article_in(page: Page) -> Article:
    whole_page = lines_of(page.text[:MOST_CHARACTERS])
    lines = list(with_split_headings_joined(article_of(whole_page)))
    at = _title_at(lines, page)
    title = shorten(lines[at].text if at >= 0 else _SITE_NAME.split(page.title)[0], 300)
    dated = date_of(page, title, lines, at)
    return Article(
        url=page.url,
        title=title,
        dated=dated,
        seen_on=page.seen_on,
        body=lines[at + 1 :],
        above=lines[: max(at, 0)],
        whole_page=whole_page,
        result_title=_SITE_NAME.split(page.title)[0],
    )


def _title_at(lines: list[Line], page: Page) -> int:
    """The top heading that the search result also names, or else the first that is no logo.

    A place's page with no top heading has its name in a lower one, which its address spells.
    """
    tops = [at for at, line in enumerate(lines) if line.level == 1 and line.text]
    result = fold(_SITE_NAME.split(page.title)[0])
    named = (at for at in tops if f"{fold(page.title)} ".startswith(f"{fold(lines[at].text)} "))
    # Where the result has a headline, a top heading that is only a name is a logo or an entry.
    has_a_headline = bool(result) and heading_of(_SITE_NAME.split(page.title)[0]) is None
    unlinked = (
        at
        for at in tops
        if not lines[at].is_link
        and not (
            has_a_headline and heading_of(lines[at].text) and fold(lines[at].text) not in result
        )
    )
    spelt = (at for at, line in enumerate(lines) if line.level and is_page_of(line.text, page.url))
    lower = (
        at for at, line in enumerate(lines) if line.level and result and fold(line.text) == result
    )
    return next(chain(named, unlinked, lower, spelt), -1)
