"""Deciding what kind of page this is, and whether it is of any use."""

import re
from collections.abc import Sequence

from agent.catalogue.extraction.article import Article, article_in
from agent.catalogue.extraction.boilerplate import SHORTEST_PARAGRAPH, is_headline
from agent.catalogue.extraction.dates import is_too_old
from agent.catalogue.extraction.facts import is_text
from agent.catalogue.extraction.lists import kind_of, read_list
from agent.catalogue.extraction.sections import Section, cut
from agent.catalogue.extraction.single_place import read_place, read_prose
from agent.domain.pages import ExtractedPage, Page, PageKind
from agent.text import counted

# In characters: a snippet is shorter.
SHORTEST_ARTICLE = 500

_PAYWALL = re.compile(
    r"already a subscriber|subscribe to (?:continue|read)|subscribers only|to continue reading",
    re.IGNORECASE,
)
_LISTS_PLACES = re.compile(
    r"\b(?:restaurants|places|spots|bars|tables|rooms|where to|best|top \d+|list|guide|openings"
    r"|closings|closures|stars|gourmands|winners|awards|picks|favou?rites)\b",
    re.IGNORECASE,
)
_LISTS_OTHER_THINGS = re.compile(
    r"\b(?:recipes|cookbooks|trends|gifts|things to do|museums|hotels(?! restaurants))\b",
    re.IGNORECASE,
)
_AN_INDEX = re.compile(r"/(?:authors?|contributors?|tags?)/[^/]+(?:/page/\d+)?/?(?:$|\?)")
_ON_EATING = re.compile(r"\b(?:restaurants?|eat|dine|dining|dinner|brunch)\b", re.IGNORECASE)


def read_page(page: Page, max_age_days: int) -> ExtractedPage:
    article = article_in(page)
    extracted = _read(article)
    title = "" if extracted.kind is PageKind.PLACE else article.title
    if is_too_old(article.dated, title, page.seen_on, max_age_days):
        age = "a year" if max_age_days == 365 else counted(max_age_days, "day")
        return _unusable(article, f"older than {age}", extracted.kind)
    return extracted


def _read(article: Article) -> ExtractedPage:
    if _LISTS_OTHER_THINGS.search(article.title) and not _ON_EATING.search(article.title):
        return _unusable(article, "not about restaurants")
    if _AN_INDEX.search(article.page.url):
        return _unusable(article, "an index of headlines")
    sections = cut(article.body)
    addressed = sum(section.has_address for section in sections)
    if addressed < 2 and (place := read_place(article)):
        return place
    if addressed >= 2 or _is_a_list(article.title, sections):
        return read_list(article, sections)
    paragraphs = _paragraphs(article)
    if fault := _why_no_article(article, paragraphs):
        return _unusable(article, fault)
    return read_prose(article, "\n".join(paragraphs))


def _is_a_list(title: str, sections: Sequence[Section]) -> bool:
    """Without addresses a review's subheadings look like entries, so the title must agree."""
    promised = _LISTS_PLACES.search(title) or kind_of(title) is not PageKind.GUIDE
    with_facts = sum(section.has_facts for section in sections)
    if promised and with_facts:
        return True
    return len(sections) >= 2 and (bool(promised) or with_facts >= 3)


def _paragraphs(article: Article) -> list[str]:
    """The prose, without the one-line summaries that follow links to other articles."""
    paragraphs = []
    after_headline = False
    for line in article.body:
        if is_text(line) and not (after_headline and len(line.text) < SHORTEST_PARAGRAPH):
            paragraphs.append(line.text)
        after_headline = is_headline(line) or (line.is_link and bool(line.level))
    return list(dict.fromkeys(paragraphs))


def _why_no_article(article: Article, paragraphs: Sequence[str]) -> str | None:
    length = sum(map(len, paragraphs))
    in_full = sum(len(text) for text in paragraphs if len(text) >= SHORTEST_PARAGRAPH)
    if in_full >= SHORTEST_ARTICLE:
        return None
    if not in_full and _PAYWALL.search(article.page.text):
        return "behind a paywall"
    headlines = sum(map(is_headline, article.whole_page))
    if headlines >= 5 and not (in_full and article.dated):
        return "an index of headlines"
    if not length:
        return "without an article"
    return "an undated snippet" if not article.dated and length < SHORTEST_ARTICLE else None


def _unusable(article: Article, because: str, kind: PageKind = PageKind.PROSE) -> ExtractedPage:
    return ExtractedPage(
        title=article.title, kind=kind, dated=article.dated, unusable_because=because
    )
