"""Reading a page that lists many restaurants."""

import re
from collections.abc import Sequence
from dataclasses import replace
from datetime import date

from agent.catalogue.extraction import signals
from agent.catalogue.extraction.additions import additions_in, when_added
from agent.catalogue.extraction.article import Article
from agent.catalogue.extraction.dates import months_of
from agent.catalogue.extraction.entries import entry_of, with_facts
from agent.catalogue.extraction.facts import price_in, shows_price_meter
from agent.catalogue.extraction.heading_affixes import without_shared_pattern
from agent.catalogue.extraction.lines import Line
from agent.catalogue.extraction.sections import Section
from agent.domain.pages import Award, ExtractedPage, PageEntry, PageKind
from agent.text import fold

_CLOSURES = re.compile(
    r"\b(?:closings?|closures?|closed|shuttered|we lost|said goodbye|say goodbye)\b(?! on)"
)
_STILL_SERVING = re.compile(r"\bwhere to\b|\b(?:when|while|if)\b.{0,120} (?:is|are) closed")
_OPENINGS = re.compile(
    r"\b(?:openings|now open|just opened|opening (?:soon|this|in)|anticipated|coming soon"
    r"|(?:that|have) opened|excited (?:about|to try))\b"
)
_BEST_NEW = re.compile(
    r"\b(?:new|newest|hottest|heatmap|hit list)\b"
    r"(?! (?:york|orleans|jersey|year|england|american|haven|mexico))"
)
_AWARDS = re.compile(r"\b(?:michelin|bib gourmands?|awards?|winners)\b")
_UNRANKED = re.compile(
    r"alphabetical|no particular order|(?:not|n[’']t) (?:a )?rank|unranked|geographical"
    r"|(?:north|south|east|west) to (?:north|south|east|west)",
    re.IGNORECASE,
)
_NOT_YET_OPEN = re.compile(r"anticipated|coming soon|opening soon|upcoming")


def read_list(article: Article, sections: Sequence[Section]) -> ExtractedPage:
    sections = without_shared_pattern(sections, article.title)
    introduction = article.body[: sections[0].start]
    kind = kind_of(article.title)
    ranked = kind is not PageKind.AWARDS and _is_ranked(article, kind, sections, introduction)
    sections = _with_scores_in_place(sections, introduction)
    months = months_of([section.group for section in sections], article.written)
    additions = additions_in(introduction, article.written)
    prices_differ = len({price_in(section.lines) for section in sections} - {None}) > 1
    entries = []
    for section, month in zip(sections, months, strict=True):
        entry = _entry(section, month, kind, article)
        if shows_price_meter(section.lines) and not prices_differ:
            entry = with_facts(entry, price=None)
        standing = {
            "position": section.heading.number if ranked else None,
            "newly_listed": when_added(entry.name, additions),
        }
        if entry.closed or not _may_have_closed(section, article.title):
            entries.append(entry.model_copy(update=standing))
    return ExtractedPage(
        title=article.title,
        kind=PageKind.RANKED_LIST if ranked else kind,
        dated=article.dated,
        entries=_once_each(entries),
    )


def kind_of(title: str) -> PageKind:
    words = fold(title)
    if _OPENINGS.search(words) and not re.search(r"\bbest\b", words):
        return PageKind.OPENINGS
    if _tells_of_closures(words):
        return PageKind.CLOSURES
    if _AWARDS.search(words):
        return PageKind.AWARDS
    return PageKind.BEST_NEW if _BEST_NEW.search(words) else PageKind.GUIDE


def _tells_of_closures(title: str) -> bool:
    return _CLOSURES.search(title) is not None and not _STILL_SERVING.search(title)


def _entry(section: Section, month: date | None, kind: PageKind, article: Article) -> PageEntry:
    """What its own lines say, and what it means to stand in this part of this kind of list."""
    entry = entry_of(section.heading.name, section.lines, article)
    closed = entry.closed or _is_listed_as_closed(section, kind)
    opening = {} if closed else _opening(entry, section, month, kind, article)
    award = entry.award or _award(section, article)
    return entry.model_copy(update={"award": award, "closed": closed, **opening})


def _is_ranked(
    article: Article, kind: PageKind, sections: Sequence[Section], introduction: Sequence[Line]
) -> bool:
    """Numbers are an order of merit unless they are a map's pins, or the page says otherwise."""
    numbered = [section.heading for section in sections if section.heading.number]
    if kind in (PageKind.OPENINGS, PageKind.CLOSURES) or len(numbered) < 2:
        return False
    if any(_UNRANKED.search(line.text) for line in introduction):
        return False
    if "rank" in article.title.lower():
        return True
    names = list(dict.fromkeys(fold(heading.name).removeprefix("the ") for heading in numbered))
    alphabetical = len(names) >= 5 and names == sorted(names)
    restarts = len({heading.number for heading in numbered}) < 0.8 * len(names)
    return not (alphabetical or restarts or "/maps/" in article.page.url)


def _with_scores_in_place(
    sections: Sequence[Section], introduction: Sequence[Line]
) -> Sequence[Section]:
    """A score between two entries is the next one's if the first entry has one above it too."""
    if not signals.score_in(introduction[-1:]):
        return sections
    moved = []
    above = tuple(introduction[-1:])
    for section in sections:
        own = len(section.lines) - bool(signals.score_in(section.lines[-1:]))
        moved.append(replace(section, lines=above + section.lines[:own]))
        above = section.lines[own:]
    return moved


def _award(section: Section, article: Article) -> str | None:
    if section.heading.prize and kind_of(article.title) is PageKind.AWARDS:
        return section.heading.prize
    if not article.is_about_michelin:
        return None
    if section.group:
        return signals.award_labelled(section.group)
    opening = fold(" ".join([article.title, *(line.text for line in article.body[:1])]))
    only_bibs = "bib gourmand" in opening and not re.search(r"\bstar(?:s|red)?\b", opening)
    return Award.BIB_GOURMAND if only_bibs else None


def _is_listed_as_closed(section: Section, kind: PageKind) -> bool:
    if signals.may_reopen(section.text) or signals.is_other_news_label(section.group):
        return False
    borne_out = not section.text or signals.speaks_of_closing(section.text)
    return signals.is_closed_label(section.group) or (kind is PageKind.CLOSURES and borne_out)


def _may_have_closed(section: Section, title: str) -> bool:
    """On a page about closures, an entry that is not clearly one is no recommendation either."""
    if kind_of(title) is PageKind.CLOSURES:
        return True
    in_doubt = not section.group and signals.speaks_of_closing(section.text)
    return in_doubt and _tells_of_closures(fold(title))


def _opening(
    entry: PageEntry, section: Section, month: date | None, kind: PageKind, article: Article
) -> dict[str, object]:
    """Being on a list of new places is evidence of being new, as of that list's date."""
    still_to_come = _NOT_YET_OPEN.search(fold(f"{article.title} {section.group}"))
    if kind not in (PageKind.OPENINGS, PageKind.BEST_NEW) or entry.opened or still_to_come:
        return {}
    return {"opened": month or article.written, "opening_month_known": month is not None}


def _once_each(entries: Sequence[PageEntry]) -> tuple[PageEntry, ...]:
    """The first entry for each place; the same name at another address is another branch."""
    kept: dict[tuple[str, str | None], PageEntry] = {}
    names = set()
    for entry in entries:
        name = fold(entry.name)
        if entry.facts.address or name not in names:
            kept.setdefault((name, entry.facts.address), entry)
        names.add(name)
    return tuple(kept.values())
