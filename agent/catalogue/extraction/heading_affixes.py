"""Words that nearly every heading of a list has are the list's pattern, and no part of a name."""

import re
from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise

from agent.catalogue.extraction.sections import Section

_FEWEST_HEADINGS = 3
_NEARLY_ALL = 0.8

_COUNTED = re.compile(r"(?P<number>\d{1,3}) (?P<name>.+)")
_DISH_AT = re.compile(r".{1,200}? (?:at|from) (?P<name>.+)", re.IGNORECASE)
_IN_AN_AREA = re.compile(r"(?P<name>.{1,200})(?: in|,) [A-Z].+")


def without_shared_pattern(sections: Sequence[Section], title: str) -> Sequence[Section]:
    """Reads "7 Alder", "Crab Toast at Alder" or "Alder in Old Town" as "Alder"."""
    # On a list of hotels' restaurants, what follows "at" is the hotel.
    dishes = [] if "hotel" in title.lower() else [_DISH_AT]
    for pattern in (_COUNTED, *dishes, _IN_AN_AREA):
        matches = [pattern.fullmatch(section.heading.name) for section in sections]
        found = [match for match in matches if match]
        is_shared = len(found) >= max(_FEWEST_HEADINGS, _NEARLY_ALL * len(sections))
        if is_shared and (pattern is not _COUNTED or _count_on(found)):
            sections = list(map(_renamed, sections, matches))
    return sections


def _count_on(matches: Sequence[re.Match[str]]) -> bool:
    steps = [abs(int(one["number"]) - int(other["number"])) for one, other in pairwise(matches)]
    return steps.count(1) >= _NEARLY_ALL * len(steps)


def _renamed(section: Section, match: re.Match[str] | None) -> Section:
    if match is None:
        return section
    number = int(match["number"]) if "number" in match.groupdict() else section.heading.number
    return replace(section, heading=section.heading._replace(name=match["name"], number=number))
