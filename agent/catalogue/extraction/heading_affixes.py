"""Strips from a list's names what nearly all its headings share: a rank, a dish or an area."""

import re
from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise

from agent.catalogue.extraction.names import is_name, is_named_in, key_of
from agent.catalogue.extraction.sections import Section
from agent.domain.page_lines import PageLine
from agent.domain.us_states import state_code

_FEWEST_HEADINGS = 3
_NEARLY_ALL = 0.8

_RANK = re.compile(r"(?:#|N[Oo][.°º] ?)?(\d{1,3})")
_WITH_A_TAGLINE = re.compile(r"(?P<name>[^:]+): (?P<tagline>.+)")
_WITH_A_WORD_RUN_IN = re.compile(r"(?P<name>.{0,200}[^\sA-Z’'-])[A-Z][a-z]{2,20}")
_DISH_AT = re.compile(r".{1,200}? (?:at|from) (?P<name>.+)", re.IGNORECASE)
_IN_AN_AREA = re.compile(r"(?P<name>.{1,200}?)(?: in|,) (?P<area>[A-Z][^&]+)")


def without_shared_pattern(sections: Sequence[Section], title: str) -> list[Section]:
    """Reads "7 Alder", "Crab Toast at Alder" or "Alder in Old Town" as "Alder"."""
    enough = max(_FEWEST_HEADINGS, _NEARLY_ALL * len(sections))
    # On a list of hotels' restaurants, what follows "at" is the hotel.
    dishes = [] if "hotel" in title.lower() else [_DISH_AT]
    sections = _without_ranks(sections)
    for pattern in (_WITH_A_WORD_RUN_IN, _WITH_A_TAGLINE):
        sections = _without(pattern, sections, enough)
    if sum(map(_is_named_second, sections)) >= max(_FEWEST_HEADINGS, len(sections) / 2):
        sections = [_by_its_second_name(each) for each in sections if each.heading.asides]
    for pattern in (*dishes, _IN_AN_AREA):
        sections = _without(pattern, sections, enough)
    linked = [_name_as_linked(each) for each in sections]
    if sum(map(bool, linked)) >= enough:
        sections = [_with_its_area_apart(*each) for each in zip(sections, linked, strict=True)]
    return list(sections)


def _without(
    pattern: re.Pattern[str], sections: Sequence[Section], enough: float
) -> Sequence[Section]:
    matches = [pattern.fullmatch(section.heading.name) for section in sections]
    # Some headings were too long to be taken for a name, and are already parted.
    parted = sum(
        bool(s.heading.asides) if pattern is _WITH_A_TAGLINE else s.heading.follows_a_dish
        for s in sections
        if pattern in (_WITH_A_TAGLINE, _DISH_AT)
    )
    is_shared = sum(map(bool, matches)) + parted >= enough
    return list(map(_renamed, sections, matches)) if is_shared else sections


def _without_ranks(sections: Sequence[Section]) -> Sequence[Section]:
    """Numbers that count on are ranks, even where run into a name: after 4, "52 Figs" is fifth."""
    matches = [_RANK.match(section.heading.name) for section in sections]
    printed = [int(match[1]) for match in matches if match]
    if len(printed) < max(_FEWEST_HEADINGS, _NEARLY_ALL * len(sections)):
        return sections
    ranked, ranks = [], [printed[1]]
    for section, match in zip(sections, matches, strict=True):
        if match:
            starts = (match[1][:length] for length in (3, 2, 1))
            rank = min(starts, key=lambda digits: abs(int(digits) - ranks[-1]))
            name = section.heading.name[match.start(1) + len(rank) :].strip()
            ranks.append(int(rank))
            heading = section.heading._replace(name=name, number=int(rank))
        ranked.append(replace(section, heading=heading) if match and name else section)
    steps = [abs(one - other) for one, other in pairwise(ranks[1:])]
    count_on = 1 in steps and sum(step <= 1 for step in steps) >= _NEARLY_ALL * len(steps)
    return ranked if count_on else sections


def _renamed(section: Section, match: re.Match[str] | None) -> Section:
    if match is None:
        return section
    parts = match.groupdict()
    # "Austin, Texas" is known for a town; any other area is kept as printed.
    area = [PageLine(parts["area"]), PageLine(f"Area: {parts['area']}")] if "area" in parts else []
    tagline = (parts["tagline"],) if "tagline" in parts else ()
    asides = tagline + section.heading.asides
    heading = section.heading._replace(name=parts["name"], asides=asides)
    return replace(section, heading=heading, lines=(*section.lines, *map(PageLine, tagline), *area))


def _name_as_linked(section: Section) -> str | None:
    """The first words of "Alder Old Town", where a link of the entry ends with just those."""
    urls = (url.partition("?")[0].rstrip("/") for line in section.lines for _, url in line.links)
    endings = {key_of(url.rpartition("/")[2].replace("-", " ")) for url in urls}
    words = section.heading.name.split()
    starts = (" ".join(words[:length]) for length in range(len(words), 0, -1))
    name = next((start for start in starts if key_of(start) in endings), None)
    return None if name == section.heading.name else name


def _with_its_area_apart(section: Section, name: str | None) -> Section:
    if name is None:
        return section
    area = PageLine(f"Area:{section.heading.name.removeprefix(name)}")
    return replace(
        section, heading=section.heading._replace(name=name), lines=(*section.lines, area)
    )


def _is_named_second(section: Section) -> bool:
    """As in "Old Town: Alder", where the text is about Alder."""
    second = next(iter(section.heading.asides), "")
    is_its_subject = not section.names_itself and is_named_in(section.text, second)
    return is_name(second) and (is_its_subject or state_code(section.heading.name) is not None)


def _by_its_second_name(section: Section) -> Section:
    return replace(section, heading=section.heading._replace(name=section.heading.asides[0]))
