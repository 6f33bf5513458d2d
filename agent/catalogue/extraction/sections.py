"""Splits an article into a section for each name that has one style."""

import re
from bisect import bisect
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import pairwise

from agent.catalogue.extraction.addresses import address_in
from agent.catalogue.extraction.boilerplate import is_boilerplate, is_footer, links_to_its_place
from agent.catalogue.extraction.facts import has_address, is_text, states_facts
from agent.catalogue.extraction.group_labels import Group, is_group_label
from agent.catalogue.extraction.links import is_a_home_page, is_page_of, is_site_of
from agent.catalogue.extraction.name_styles import EntryStart, NameStyle
from agent.catalogue.extraction.names import NUMBERED, Heading, heading_of, is_name, is_named_in
from agent.catalogue.extraction.quotes import sentences_of
from agent.catalogue.extraction.topic import TopicCounts, topic_of
from agent.catalogue.extraction.vocabulary import PAGE_WORDS, is_made_of
from agent.domain.page_lines import Link, PageLine

_LONGEST_CAPTION = 220


@dataclass(frozen=True)
class Section:
    heading: Heading
    lines: tuple[PageLine, ...]
    start: int
    """Its place among the article's lines."""
    group: str = ""
    """The label that it stands under: "Two Stars", "October", "Closed"."""
    is_linked: bool = False
    """Whether its name links to the place's own page or website."""

    @cached_property
    def has_facts(self) -> bool:
        return states_facts(self.lines) or self.has_address

    @cached_property
    def has_address(self) -> bool:
        return any(map(has_address, self.lines)) or address_in(self.text) is not None

    @cached_property
    def text(self) -> str:
        return " ".join(line.text for line in self.lines if is_text(line))

    @cached_property
    def names_itself(self) -> bool:
        return is_named_in(self.text, self.heading.name)

    @cached_property
    def topic(self) -> TopicCounts:
        """A stated cuisine or a name such as "Fig Bakery" counts, as well as the prose."""
        said = (line.text for line in self.lines if is_text(line) or states_facts([line]))
        topic = topic_of(" ".join([self.heading.name, *said]))
        # Food with an address is food that one goes out for.
        return (
            replace(topic, dining=1)
            if topic.food and self.has_address and not topic.dining
            else topic
        )


def sections_at(
    article: Sequence[PageLine],
    style: NameStyle,
    candidates: Sequence[EntryStart],
    groups: Sequence[Group],
) -> list[Section]:
    sections = []
    candidates = _without_subtitles(candidates)
    headings = Counter(line.text for line in article if line.level and line.text)
    # "Website" or "What to order" may head a part of each entry, at the level of the names.
    parts = {text for text, uses in headings.items() if uses > 2 and is_made_of(PAGE_WORDS, text)}
    is_of_names = sum(bool(heading_of(each.head)) for each in candidates) >= 0.7 * len(candidates)
    # One number among many names is no rank: "No. 9 Park".
    is_unranked = sum(bool(NUMBERED.match(each.head)) for each in candidates) == 1 < len(candidates)
    limits = [*(candidate.start for candidate in candidates[1:]), len(article)]
    for candidate, limit in zip(candidates, limits, strict=False):
        start, line = candidate.start, article[candidate.start]
        ends = (at for at in range(start + 1, limit) if _ends(article[at], style))
        end = next((at for at in ends if article[at].text not in parts), limit)
        below = article[start + 1 : end]
        is_expected = is_of_names and _is_like_an_entry(candidate, line, below)
        heading = heading_of(candidate.head, _confirming_urls(line, below), is_expected=is_expected)
        if heading is None or (is_boilerplate(heading.name) and not links_to_its_place(line)):
            continue
        if is_unranked and heading.number and candidate.head.startswith("No"):
            heading = Heading(f"No. {heading.number} {heading.name}", asides=heading.asides)
        section = section_of(heading, candidate, line, groups[start].label_for(style), below)
        sections += _one_for_each_name(section)
    return _without_the_footer(sections)


def _without_subtitles(candidates: Sequence[EntryStart]) -> list[EntryStart]:
    """What is set just like a numbered name, straight under it, is its town or its tagline."""
    numbered = {each.start for each in candidates if NUMBERED.match(each.head)}
    return [each for each in candidates if each.start in numbered or each.start - 1 not in numbered]


def _is_like_an_entry(candidate: EntryStart, line: PageLine, below: Sequence[PageLine]) -> bool:
    """Whether it has a rank, a row of facts, or an address and a text that repeats its words."""
    if NUMBERED.match(candidate.head) or (line.is_row and states_facts([line])):
        return True
    is_repeated = any(each.is_prose and candidate.head in each.text for each in below)
    return is_repeated and any(map(has_address, below))


def section_of(
    heading: Heading,
    candidate: EntryStart,
    line: PageLine,
    group: str,
    below: Sequence[PageLine] = (),
) -> Section:
    """What remains of the name's own line is the first of its lines."""
    rest, asides = candidate.rest, list(heading.asides)
    if re.match(r",? [a-z]|[’']s ", rest) and line.is_prose:
        rest = heading.name + rest
    if bracketed := re.match(r" ?\(([^()]*)\)", rest):
        asides, rest = [*asides, bracketed[1]], rest[bracketed.end() :]
    remainder = PageLine(rest.lstrip(" :,.–—-|"), links=line.links, images=line.images)
    lines = _own_lines(
        [*map(PageLine, asides), remainder, *_with_captions_in_their_pictures(below)]
    )
    urls = [url for each in (line, *lines) for _, url in each.links if each is line or each.is_link]
    is_linked = any(is_page_of(heading.name, u) or is_site_of(heading.name, u) for u in urls)
    is_linked |= any(text == heading.name and is_a_home_page(url) for text, url in line.links)
    return Section(heading, tuple(lines), candidate.start, group, is_linked)


def _with_captions_in_their_pictures(lines: Sequence[PageLine]) -> list[PageLine]:
    """A last short sentence under a picture is its caption, and is often about the next place."""
    texts = [at for at, line in enumerate(lines) if is_text(line)]
    if len(texts) < 2 or len((caption := lines[texts[-1]]).text) > _LONGEST_CAPTION:
        return list(lines)
    if (picture := lines[texts[-1] - 1]).text or not picture.images:
        return list(lines)
    captioned = PageLine("", images=tuple(Link(caption.text, url) for _, url in picture.images))
    return [*lines[: texts[-1] - 1], captioned, *lines[texts[-1] + 1 :]]


def _confirming_urls(candidate: PageLine, lines: Sequence[PageLine]) -> list[str]:
    """The links that may confirm an odd name: its own, and that of the address under it."""
    if not states_facts(lines):
        return []
    own = candidate.links[:1] if links_to_its_place(candidate) else ()
    addresses = (link for line in lines if has_address(line) for link in line.links)
    return [url for _, url in (*own, *addresses)]


def _ends(line: PageLine, style: NameStyle) -> bool:
    if line.level:
        is_a_part = states_facts([line]) or (line.is_link and line.text.lower() == "website")
        return (line.level <= style or links_to_its_place(line)) and not is_a_part
    is_a_label = is_group_label(line.text) or is_boilerplate(line.text)
    return (is_a_label and line.bold == (line.text,)) or (is_footer(line) and not line.images)


def _own_lines(lines: list[PageLine]) -> list[PageLine]:
    """Where the next name was lost in the fetch, a second address gives its entry away."""
    addresses = [at for at, line in enumerate(lines) if has_address(line)]
    texts = [at for at, line in enumerate(lines) if is_text(line)]
    for first, second in pairwise(addresses):
        if between := texts[bisect(texts, first) : bisect(texts, second)]:
            return lines[: second if texts[0] > addresses[0] else between[0]]
    return lines


def _one_for_each_name(section: Section) -> list[Section]:
    """A heading may hold several names, "Fig, Tern, Wren", each with the sentences that name it."""
    names = re.split(r", (?:and )?", section.heading.name)
    if len(names) < 3 or not all(map(is_name, names)):
        return [section]
    if sum(is_named_in(section.text, name) for name in names) < 2:
        return [section]
    sentences = sentences_of(section.text)
    own = {name: tuple(PageLine(s) for s in sentences if is_named_in(s, name)) for name in names}
    return [replace(section, heading=Heading(n), lines=own[n], is_linked=True) for n in names]


def _without_the_footer(sections: list[Section]) -> list[Section]:
    """Nothing may mark the end of the last entry, so it is held to the shape of the others."""
    if len(sections) < 2:
        return sections
    *others, last = sections
    lengths = sorted(len(each.lines) for each in others)
    lines = last.lines[: 2 + lengths[len(lengths) * 9 // 10] * 3 // 2]
    if len(others) > 1 and not any(has_address(line) for each in others for line in each.lines):
        first_text = next((at for at, line in enumerate(lines) if is_text(line)), 0)
        ends = (at for at, line in enumerate(lines) if at > first_text and has_address(line))
        lines = lines[: next(ends, None)]
    return [*others, replace(last, lines=lines)]
