"""Cutting an article into one section for each restaurant.

A list marks all its names alike: with one level of heading, in bold, as links or with numbers. So
each way of marking is tried, and the one that yields the most sections that read as entries wins.
"""

import re
from bisect import bisect
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise, takewhile

from agent.catalogue.extraction.addresses import address_in
from agent.catalogue.extraction.boilerplate import (
    is_boilerplate,
    is_byline,
    is_headline,
    links_to_its_place,
)
from agent.catalogue.extraction.facts import has_address, is_fact_label, is_text, states_facts
from agent.catalogue.extraction.groups import BOLD_LEVEL, Group, groups_of
from agent.catalogue.extraction.lines import Line
from agent.catalogue.extraction.links import is_a_places_page, is_page_of, is_site_of
from agent.catalogue.extraction.names import Heading, heading_of
from agent.catalogue.extraction.signals import CLOSES, is_group_label
from agent.text import fold

# Marks that are not headings rank below every heading, so any heading ends their sections.
_BOLD, _LINK, _NUMBER, _PLAIN, _BULLET = range(BOLD_LEVEL, BOLD_LEVEL + 5)
_MORE_THAN_A_BREADCRUMB = 6
_LEADING_NUMBER = re.compile(r"(?:#|No\. ?)\d{1,3}\b[.:]? |\d{1,3}(?:[.)]| \|) ")
_APPOSITION = r"(?:, [^,]{1,80},| \([^()]*\))?"
_CLOSES = re.compile(rf"{_APPOSITION} {CLOSES}")
_OPENS_OR_CLOSES = re.compile(
    rf"{_APPOSITION} (?:{CLOSES}|(?:has |just )?(?:opened|debuted)|opens|is (?:now )?open)"
)
_FULL_STOP = re.compile(r"(?<!\bCo)(?<!\bInc)(?<!\bBros)(?<!\.[A-Z])\.$")
_NOTE = re.compile(r" \([^()]*\)(?:$|:| [A-Z–—-])|: | [–—-] ")
_AFTER_A_NAME = re.compile(r": | [–—-] ")


@dataclass(frozen=True)
class Section:
    heading: Heading
    lines: tuple[Line, ...]
    start: int
    """Its place among the article's lines."""
    group: str = ""
    """The label that it stands under: "Two Stars", "October", "Closed"."""
    is_linked: bool = False
    """Whether its name links to the place's own page or website."""

    @cached_property
    def has_facts(self) -> bool:
        return self.has_address or states_facts(self.lines)

    @cached_property
    def has_address(self) -> bool:
        return any(map(has_address, self.lines)) or address_in(self.text) is not None

    @cached_property
    def text(self) -> str:
        return " ".join(line.text for line in self.lines if is_text(line))


def cut(article: Sequence[Line]) -> list[Section]:
    groups = groups_of(article)
    marked: dict[int, list[int]] = {}
    for index, line in enumerate(article):
        for mark in _marks(line, article[index + 1 : index + 2], groups[index].label):
            marked.setdefault(mark, []).append(index)
    cuts = [_entries(_sections(article, mark, marked[mark], groups)) for mark in sorted(marked)]
    return max(cuts, key=_weight, default=[])


def _marks(line: Line, following: Sequence[Line], group: str) -> Iterator[int]:
    if line.level:
        yield line.level
        return
    numbered = _LEADING_NUMBER.match(line.text)
    words = line.text[numbered.end() :] if numbered else line.text
    if numbered:
        yield _NUMBER
    if line.is_bullet and group and not line.is_prose:
        yield _BULLET
    if _in_the_news(line):
        yield _BOLD
    elif line.bold and (words.startswith(line.bold[0]) or line.text.startswith(line.bold[0])):
        if not is_fact_label(line.bold[0]):
            yield _BOLD
    elif _is_linked_name(line):
        yield _LINK
    elif line.is_link and len(line.links) == 1 and not states_facts([line]):
        if heading_of(line.text) or is_headline(line):
            yield _LINK
    elif not (line.is_prose or line.labelled or states_facts([line])) and states_facts(following):
        yield _PLAIN


def _is_linked_name(line: Line) -> bool:
    """A link to a place's page, with nothing after it but a note: "(Thai)", ", Old Town"."""
    if not line.links:
        return False
    name, url = line.links[0]
    if not (line.text.startswith(name) and is_a_places_page(url) and heading_of(name, [url])):
        return False
    rest = line.text.removeprefix(name)
    return not line.is_prose or _NOTE.match(rest) is not None


def _in_the_news(line: Line) -> str | None:
    """A round-up may set each name wherever it falls in its paragraph, even after a dateline."""
    names, news = line.bold, _CLOSES
    if _has_a_dateline(line):
        names, news = (*line.bold[1:], *(text for text, _ in line.links)), _OPENS_OR_CLOSES
    return next((name for name in names if name and news.match(line.text.partition(name)[2])), None)


def _has_a_dateline(line: Line) -> bool:
    """Whether a paragraph opens with its neighbourhood in bold: "OLD TOWN — Alder has opened"."""
    if not line.bold or not line.text.startswith(line.bold[0]):
        return False
    area = line.bold[0].strip(" :–—-")
    return area.isupper() or _is_an_area(area, line.text)


def _is_an_area(name: str, text: str) -> bool:
    return f" in {fold(name)} " in f" {fold(text)} "


def _sections(
    article: Sequence[Line], mark: int, starts: Sequence[int], groups: Sequence[Group]
) -> list[Section]:
    sections = []
    for start, limit in pairwise([*starts, len(article)]):
        line = article[start]
        end = next((at for at in range(start + 1, limit) if _ends(article[at], mark)), limit)
        heading, first_lines = _opening(
            line, mark, _confirming_urls(line, article[start + 1 : end])
        )
        if heading is None or (is_boilerplate(heading.name) and not links_to_its_place(line)):
            continue
        is_linked = any(
            is_page_of(heading.name, url) or is_site_of(heading.name, url) for _, url in line.links
        )
        asides = map(Line, heading.asides)
        lines = _own_lines([*asides, *first_lines, *article[start + 1 : end]])
        group = groups[start].label_for(mark)
        sections.append(Section(heading, tuple(lines), start, group, is_linked))
    return sections


def _confirming_urls(opening: Line, lines: Sequence[Line]) -> list[str]:
    """The links that may bear out an odd name: its own, and that of the address under it."""
    if not states_facts(lines):
        return []
    own = opening.links[:1] if links_to_its_place(opening) else ()
    addresses = (link for line in lines if has_address(line) for link in line.links)
    return [url for _, url in (*own, *addresses)]


def _opening(line: Line, mark: int, urls: Sequence[str]) -> tuple[Heading | None, list[Line]]:
    """The name that a line opens with, and what remains of the line as part of the entry."""
    if mark == _BOLD and (subject := _in_the_news(line)):
        return heading_of(subject), [line]
    head, rest = line.text, ""
    if mark in (_BOLD, _NUMBER) and line.bold and line.bold[0] in line.text:
        before, name, rest = line.text.partition(line.bold[0])
        head = before + name
    elif _is_linked_name(line):
        head = line.links[0].text
        rest = line.text.removeprefix(head)
    elif mark == _NUMBER and line.is_prose:
        head, rest = [*_AFTER_A_NAME.split(line.text, maxsplit=1), ""][:2]
    heading = heading_of(_FULL_STOP.sub("", head) if line.is_prose else head, urls)
    if heading and rest[:1] == " " and rest[1:2].islower():
        rest = heading.name + rest
    asides = []
    if bracketed := re.match(r" ?\(([^()]*)\)", rest):
        asides, rest = [Line(bracketed[1])], rest[bracketed.end() :]
    return heading, [*asides, Line(rest.lstrip(" :,.–—-|"), links=line.links, images=line.images)]


def _ends(line: Line, mark: int) -> bool:
    if line.level:
        return line.level <= mark and not states_facts([line])
    return line.bold == (line.text,) and (is_group_label(line.text) or is_boilerplate(line.text))


def _own_lines(lines: list[Line]) -> list[Line]:
    """Where the next name was lost in the fetch, a second address gives its entry away."""
    addresses = [at for at, line in enumerate(lines) if has_address(line)]
    texts = [at for at, line in enumerate(lines) if is_text(line)]
    for first, second in pairwise(addresses):
        if between := texts[bisect(texts, first) : bisect(texts, second)]:
            return lines[: second if texts[0] > addresses[0] else between[0]]
    return lines


def _entries(sections: Sequence[Section]) -> list[Section]:
    """The sections that are about a restaurant, judged against the others of their mark."""
    sections = [section for section in sections if not _is_teaser(section)]
    with_facts = [section for section in sections if section.has_facts]
    if len(with_facts) >= max(2, len(sections) / 2):
        return [section for section in sections if section.has_facts or _names_itself(section)]
    if sum(_is_an_area(each.heading.name, each.text) for each in sections) > len(sections) / 2:
        return []
    if len(sections) >= _MORE_THAN_A_BREADCRUMB and all(each.heading.number for each in sections):
        return list(sections)
    described = [section for section in sections if section.text or section.group]
    return described if sum(map(_looks_like_an_entry, described)) >= len(described) / 3 else []


def _looks_like_an_entry(section: Section) -> bool:
    """Whether anything tells this heading from one of an essay's subheadings.

    Facts count only above the prose, since an essay too may end with its subject's address.
    """
    leads_with_facts = states_facts(list(takewhile(lambda line: not is_text(line), section.lines)))
    is_marked = section.group or section.heading.number or section.is_linked or leads_with_facts
    return bool(is_marked) or _names_itself(section) or _CLOSES.search(section.text) is not None


def _is_teaser(section: Section) -> bool:
    signed = any(map(is_byline, section.lines))
    return signed and not section.has_address and len(section.text) < 250


def _names_itself(section: Section) -> bool:
    return f" {fold(section.heading.name).removeprefix('the ')}" in f" {fold(section.text)}"


def _weight(sections: Sequence[Section]) -> int:
    """Each name counts once, since a page may print itself twice or repeat a label."""
    weights = {section.heading.name: 1 + 2 * section.has_facts for section in sections}
    return sum(weights.values())
