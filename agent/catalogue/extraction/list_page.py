"""Extracts the entries of a page that lists many restaurants, once its sections are found."""

import re
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace
from datetime import date

from agent.catalogue.extraction import awards_and_scores, closures
from agent.catalogue.extraction.article import Article
from agent.catalogue.extraction.dates import MONTH, last_such_month, months_of
from agent.catalogue.extraction.entries import as_closed, entry_of, with_facts
from agent.catalogue.extraction.facts import price_in, shows_price_meter, whereabouts_in
from agent.catalogue.extraction.group_labels import is_other_news_label
from agent.catalogue.extraction.names import key_of
from agent.catalogue.extraction.pictures import pictures_of
from agent.catalogue.extraction.quotes import sentences_of
from agent.catalogue.extraction.sections import Section
from agent.catalogue.extraction.topic import tells_of_closures
from agent.domain.page_lines import PageLine
from agent.domain.pages import Award, ExtractedPage, PageEntry, PageKind
from agent.text import fold

_MOST_LINES_JOINED = 60
_UNRANKED = re.compile(
    r"alphabetical|no particular order|(?:not|n[’']t) (?:a )?rank|unranked|geographical"
    r"|(?:north|south|east|west) to (?:north|south|east|west)",
    re.IGNORECASE,
)
_NOT_YET_OPEN = re.compile(r"anticipated|coming soon|opening soon|upcoming")

_ADDITIONS = re.compile(
    r"(?:new to (?:the|this)|new additions?|(?:just|newly) added|added)\b", re.I
)
_REMOVALS = re.compile(r"\b(?:trimmed|removed|dropped|cut|goodbye|leaving|replac\w+|make room)\b")
_WHEN = re.compile(rf"(?:spring|summer|fall|autumn|winter|{MONTH}) 20\d\d|\((1[0-2]|[1-9])/\d\d?\)")


def extract_list(article: Article, sections: Sequence[Section]) -> ExtractedPage:
    sections = once_each(sections)
    kind, entries = entries_of(article, sections)
    kept = (
        entry
        for entry, section in zip(entries, sections, strict=True)
        if entry.closed or not _may_have_closed(section, article)
    )
    return ExtractedPage(title=article.title, kind=kind, dated=article.dated, entries=tuple(kept))


def entries_of(article: Article, sections: Sequence[Section]) -> tuple[PageKind, list[PageEntry]]:
    """The kind of list that these sections make, and an entry for each of them."""
    introduction = article.body[: sections[0].start]
    ranked = _is_ranked(article, sections, introduction)
    sections = _with_scores_in_place(sections, introduction)
    months = months_of([section.group for section in sections], article.written)
    additions = _additions_in(introduction, article.written)
    prices_differ = len({price_in(section.lines) for section in sections} - {None}) > 1
    pictures = pictures_of(sections, article)
    all_closed = _are_all_closed(sections, article)
    entries = []
    for section, month, picture in zip(sections, months, pictures, strict=True):
        entry = _entry(section, month, article, is_closed=all_closed)
        if shows_price_meter(section.lines) and not prices_differ:
            entry = with_facts(entry, price=None)
        position = section.heading.number if ranked else None
        added = _when_added(entry.name, additions)
        entries.append(entry.but(position=position, newly_listed=added, picture=picture))
    return PageKind.RANKED_LIST if ranked else article.kind, entries


def once_each(sections: Sequence[Section]) -> list[Section]:
    """One section for each place, however often it is printed. Another address is a branch."""
    kept: list[Section] = []
    branches: dict[str, dict[str | None, int]] = defaultdict(dict)
    for section in sections:
        known = branches[key_of(section.heading.name)]
        where = whereabouts_in(section.lines)
        if where and None in known:
            known[where] = known.pop(None)
        at = known.get(where) if where else next(iter(known.values()), None)
        if at is None:
            known[where] = len(kept)
            kept.append(section)
        elif not (first := kept[at]).text or not first.has_facts:
            lines = (first.lines + section.lines)[:_MOST_LINES_JOINED]
            kept[at] = replace(first, lines=lines, group=first.group or section.group)
    return kept


def _entry(section: Section, month: date | None, article: Article, *, is_closed: bool) -> PageEntry:
    """What its own lines say, and what it means to stand in this part of this kind of list."""
    entry = entry_of(section.heading.name, section.lines, article)
    entry = entry.but(award=entry.award or _award(section, article))
    if not entry.closed and _is_listed_as_closed(section, article.kind, is_said_of_all=is_closed):
        entry = as_closed(entry, closures.sentence_on_an_ending(entry.text))
    return entry if entry.closed else _with_its_opening(entry, section, month, article)


def _is_ranked(
    article: Article, sections: Sequence[Section], introduction: Sequence[PageLine]
) -> bool:
    """Numbers are an order of merit unless they are a map's pins, or the page says otherwise."""
    numbered = [section.heading for section in sections if section.heading.number]
    if article.kind in (PageKind.OPENINGS, PageKind.CLOSURES, PageKind.AWARDS) or len(numbered) < 2:
        return False
    if any(_UNRANKED.search(line.text) for line in introduction):
        return False
    if "rank" in article.title.lower():
        return True
    names = list(dict.fromkeys(key_of(heading.name) for heading in numbered))
    alphabetical = len(names) >= 5 and names == sorted(names)
    restarts = len({heading.number for heading in numbered}) < 0.8 * len(names)
    return not (alphabetical or restarts or "/maps/" in article.url)


def _with_scores_in_place(
    sections: Sequence[Section], introduction: Sequence[PageLine]
) -> Sequence[Section]:
    """A score between two entries is the next one's if the first entry has one above it too."""
    if not awards_and_scores.score_in(introduction[-1:]):
        return sections
    moved = []
    above = tuple(introduction[-1:])
    for section in sections:
        own = len(section.lines) - bool(awards_and_scores.score_in(section.lines[-1:]))
        moved.append(replace(section, lines=above + section.lines[:own]))
        above = section.lines[own:]
    return moved


def _award(section: Section, article: Article) -> str | None:
    if section.heading.prize and article.kind is PageKind.AWARDS:
        return section.heading.prize
    if not article.is_about_michelin:
        return None
    if section.group:
        return awards_and_scores.award_labelled(section.group)
    opening = fold(" ".join([article.title, *(line.text for line in article.body[:1])]))
    only_bibs = "bib gourmand" in opening and not re.search(r"\bstar(?:s|red)?\b", opening)
    return Award.BIB_GOURMAND if only_bibs else None


def _are_all_closed(sections: Sequence[Section], article: Article) -> bool:
    """True of "6 Restaurants We Lost", and not of "6 Places to Try Now That Fig Has Closed"."""
    ended = sum(closures.speaks_of_closing(each.text) for each in sections)
    return article.count_promised == len(sections) and ended >= len(sections) / 2


def _is_listed_as_closed(section: Section, kind: PageKind, *, is_said_of_all: bool) -> bool:
    if closures.is_a_pause(section.text) or is_other_news_label(section.group):
        return False
    confirmed = is_said_of_all or not section.text or closures.speaks_of_closing(section.text)
    return closures.is_closed_label(section.group) or (kind is PageKind.CLOSURES and confirmed)


def _may_have_closed(section: Section, article: Article) -> bool:
    """On a page about closures, an entry that is not clearly one is no recommendation either."""
    if article.kind is PageKind.CLOSURES:
        return True
    in_doubt = not section.group and closures.speaks_of_closing(section.text)
    return in_doubt and tells_of_closures(article.title)


def _with_its_opening(
    entry: PageEntry, section: Section, month: date | None, article: Article
) -> PageEntry:
    """Being on a list of new places is evidence of being new, as of that list's date."""
    still_to_come = _NOT_YET_OPEN.search(fold(f"{article.title} {section.group}"))
    if article.kind not in (PageKind.OPENINGS, PageKind.BEST_NEW) or entry.opened or still_to_come:
        return entry
    return entry.but(opened=month or article.written, opening_month_known=month is not None)


def _additions_in(introduction: Sequence[PageLine], written: date) -> list[tuple[str, str]]:
    """Each sentence of the introduction that announces new entries, with when it says they came."""
    additions = []
    for sentence in sentences_of("\n".join(line.text for line in introduction)):
        if _ADDITIONS.match(sentence):
            when = _WHEN.search(sentence)
            month = last_such_month(when[1], written) if when and when[1] else written
            label = when[0] if when and not when[1] else f"{month:%B %Y}"
            additions.append((fold(_REMOVALS.split(sentence)[0]), label))
    return additions


def _when_added(name: str, additions: Sequence[tuple[str, str]]) -> str | None:
    words = key_of(name)
    return next((when for sentence, when in additions if f" {words} " in f"{sentence} "), None)
