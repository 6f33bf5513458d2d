"""A page's article: its title, its date and its own lines."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from datetime import date
from functools import cached_property
from itertools import chain
from urllib.parse import urlsplit

from agent.catalogue.extraction.boilerplate import (
    SHORTEST_PARAGRAPH,
    article_of,
    is_footer,
    parts_on_eating,
)
from agent.catalogue.extraction.dates import date_of
from agent.catalogue.extraction.lines import lines_of
from agent.catalogue.extraction.links import is_page_of
from agent.catalogue.extraction.names import heading_of
from agent.catalogue.extraction.prose_names import ProseName, names_in_prose
from agent.catalogue.extraction.topic import (
    Subject,
    count_promised,
    kind_of,
    subject_of,
    tells_of_closures,
    topic_of,
)
from agent.domain.page_lines import PageLine
from agent.domain.pages import Page, PageKind, PageText
from agent.text import fold, shorten

# Six times the longest real page; whatever follows is not read.
MOST_CHARACTERS = 500_000

_SHORTEST_PUBLISHER = 5
_LINES_OF_A_HEAD = 40
_LINES_OF_A_FOOT = 30

_PROMISES_A_LIST = re.compile(
    r"\b(?:places|spots|bars|tables|rooms|where to|best|top \d+|list|guide|stars|picks"
    r"|favou?rites?|essential|top|great|ate)\b",
    re.IGNORECASE,
)
_A_FOOD_SECTION = re.compile(r"\b(?:food|restaurants?|dining|eat(?:s|er)?)\b")
_A_REVIEW = re.compile(r"\breview\b", re.IGNORECASE)
_SITE_NAME = re.compile(r" [|–—-] ")

_LONE_NUMBER = re.compile(r"(?:#|No\. ?)?(\d{1,3})\.?")


@dataclass(frozen=True)
class Article:
    url: str
    title: str
    dated: date | None
    seen_on: date
    body: Sequence[PageLine]
    """What follows the title, without boilerplate."""
    above: Sequence[PageLine] = ()
    """What stands before the title."""
    whole_page: Sequence[PageLine] = ()
    result_title: str = ""
    is_a_part: bool = False
    """Whether the body is only the part on eating, of a guide to much else."""

    @cached_property
    def slug(self) -> str:
        """The last words of its address, which often say plainly what a headline plays on."""
        parts = urlsplit(self.url).path.split("/")
        return fold(
            next((part for part in reversed(parts) if part.count("-") > 1), "").replace("-", " ")
        )

    @cached_property
    def headline(self) -> str:
        """The title or, on a page of plain text, the line at the top that its address echoes."""
        echoed = _stems(self.slug)
        top = (line.text for line in self.body[:_LINES_OF_A_HEAD] if _may_be_a_headline(line))
        return self.title or next((text for text in top if len(echoed & _stems(text)) > 1), "")

    @cached_property
    def kind(self) -> PageKind:
        kind = kind_of(self.headline)
        return (
            PageKind.CLOSURES if kind is PageKind.GUIDE and tells_of_closures(self.slug) else kind
        )

    @cached_property
    def prose_names(self) -> Sequence[ProseName]:
        return names_in_prose(self.body)

    @property
    def is_news(self) -> bool:
        return self.kind in (PageKind.OPENINGS, PageKind.CLOSURES)

    @property
    def is_a_review(self) -> bool:
        return _A_REVIEW.search(f"{self.headline} {self.slug}") is not None

    @cached_property
    def subject(self) -> Subject:
        """The search result's title, or the address, may say what a playful headline does not."""
        subject = Subject.RESTAURANTS if self.is_a_part else subject_of(self.headline)
        if subject is not Subject.UNSTATED:
            return subject
        is_michelins = self.kind is PageKind.AWARDS and self.is_about_michelin
        if is_michelins or (self.is_news and _A_FOOD_SECTION.search(self.url)):
            return Subject.RESTAURANTS
        if subject_of(self.slug) is Subject.RESTAURANTS and not self.result_title:
            return Subject.RESTAURANTS
        return subject_of(self.result_title)

    @cached_property
    def is_on_eating_out(self) -> bool:
        if self.subject is not Subject.UNSTATED:
            return self.subject is Subject.RESTAURANTS
        prose = (line.text for line in self.body if line.is_prose)
        return topic_of(" ".join([self.headline, *prose])).is_eating_out

    @cached_property
    def count_promised(self) -> int | None:
        return None if self.is_a_part else count_promised(self.headline)

    @property
    def promises_a_list(self) -> bool:
        is_of_a_kind = self.subject is Subject.RESTAURANTS or self.kind is not PageKind.GUIDE
        return is_of_a_kind or bool(self.count_promised or _PROMISES_A_LIST.search(self.headline))

    @property
    def promises_restaurants(self) -> bool:
        """ "The Best Restaurants" does, and "Why Restaurants Fail" does not."""
        is_chosen = self.count_promised or _PROMISES_A_LIST.search(f"{self.headline} {self.slug}")
        return self.subject is Subject.RESTAURANTS and bool(
            is_chosen or self.is_a_part or self.kind is not PageKind.GUIDE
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
    on_eating = parts_on_eating(lines[at + 1 :])
    return Article(
        url=page.url,
        title=title,
        dated=dated,
        seen_on=page.seen_on,
        body=on_eating or lines[at + 1 :],
        is_a_part=bool(on_eating),
        above=lines[: max(at, 0)],
        whole_page=whole_page,
        result_title=_SITE_NAME.split(page.title)[0],
    )


def _stems(text: str) -> set[str]:
    return {word.removesuffix("s") for word in fold(text).split() if len(word) > 2}


def _may_be_a_headline(line: PageLine) -> bool:
    return 3 <= line.text.count(" ") < 20 and not (line.is_link or line.text.endswith("."))


def _title_at(lines: list[PageLine], page: Page) -> int:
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


def with_split_headings_joined(article: Sequence[PageLine]) -> Iterator[PageLine]:
    """A long name set on two lines arrives as two headings, and a rank may stand above its name."""
    held: PageLine | None = None
    for line in article:
        if held and (number := _LONE_NUMBER.fullmatch(held.text)) and _is_marked_name(line):
            held = replace(line, text=f"{number[1]}. {line.text}")
        elif held and _is_first_half(held, line):
            held = replace(line, text=f"{held.text} {line.text}")
        elif line.text or line.level or not held or not _LONE_NUMBER.fullmatch(held.text):
            yield from [held] if held else []
            held = line
    yield from [held] if held else []


def _is_marked_name(line: PageLine) -> bool:
    heading = heading_of(line.text) if line.level > 1 or line.bold else None
    return heading is not None and heading.number is None


def _is_first_half(first: PageLine, second: PageLine) -> bool:
    if not (first.level == second.level > 1) or first.links or second.links:
        return False
    both_names = heading_of(first.text) is not None and heading_of(second.text) is not None
    return both_names and first.text.count(" ") + second.text.count(" ") <= 2
