"""The styles in which a page may set its entries' names, and the lines that have each."""

import re
from collections import Counter, defaultdict
from collections.abc import Container, Iterator, Sequence
from enum import IntEnum
from itertools import groupby
from statistics import median_low
from typing import NamedTuple

from agent.catalogue.extraction.boilerplate import is_boilerplate, is_byline, is_headline
from agent.catalogue.extraction.facts import is_fact_label, is_text, states_facts
from agent.catalogue.extraction.group_labels import is_group_label
from agent.catalogue.extraction.links import is_site_of
from agent.catalogue.extraction.names import (
    NUMBERED,
    Heading,
    heading_of,
    is_an_area_in,
    is_named_in,
    without_a_full_stop,
)
from agent.domain.page_lines import PageLine


class NameStyle(IntEnum):
    """The plainest come first. A heading ends the section of any style after its own."""

    H1, H2, H3, H4, H5, H6 = range(1, 7)
    BOLD_LINE = 7
    NUMBER = 8
    BOLD_START = 9
    LINK = 10
    BULLET = 11
    PLAIN_LINE = 12
    """A short line above a paragraph or above facts."""
    PLAIN_START = 13
    """ "Fig – Austin, Texas", or "Fig: " before a paragraph."""
    ANY_HEADING = 14
    """For a writer who did not keep to one level."""
    NESTED_BULLET = 15


class EntryStart(NamedTuple):
    """A line that may begin an entry."""

    start: int
    head: str
    """The words that should hold the name."""
    rest: str = ""


_MOST_LINES_ABOVE_A_PARAGRAPH = 4
_AFTER_A_NAME = re.compile(r": | [|–—-] |—| (?=\([^()]*+\)(?:$|[:.]| [A-Z–—-]))")


def entry_starts(
    article: Sequence[PageLine], passed_over: Container[int]
) -> dict[NameStyle, list[EntryStart]]:
    by_style: dict[NameStyle, list[EntryStart]] = defaultdict(list)
    for start, line in enumerate(article):
        candidate = EntryStart(start, *name_and_rest(line))
        for style in () if start in passed_over else _styles(line, candidate):
            by_style[style].append(candidate)
    by_style[NameStyle.PLAIN_LINE] = [
        EntryStart(at, article[at].text) for at in _plain_names(article)
    ]
    return {
        style: _without_labels(by_style[style]) for style in sorted(by_style) if by_style[style]
    }


def name_and_rest(line: PageLine) -> tuple[str, str]:
    """A line split after its bold or linked words, or else after what leads into a paragraph."""
    number = numbered[0] if (numbered := NUMBERED.match(line.text)) else ""
    whole = None if line.is_prose else heading_of(line.text)
    if (line.level and not line.links) or (whole and whole.prize) or line.is_row:
        return line.text, ""
    for lead in (*line.bold[:1], *(text for text, _ in line.links[:1])):
        head = lead if line.text.startswith(lead) else number + lead
        if line.text.startswith(head) and re.search(r"\w", head.removeprefix(number.strip())):
            rest = line.text.removeprefix(head)
            if not rest[:1].isalnum() or rest[0].isupper():
                return without_a_full_stop(head) if line.is_prose else head, rest
    if line.is_prose and (gap := _AFTER_A_NAME.search(line.text, len(number))):
        return line.text[: gap.start()], line.text[gap.start() :]
    return line.text, ""


def _styles(line: PageLine, candidate: EntryStart) -> Iterator[NameStyle]:
    heading = heading_of(candidate.head, [url for _, url in line.links[:1]])
    head = PageLine(candidate.head) if candidate.rest else line
    is_a_fact = not (heading or line.is_row) and states_facts([head])
    if is_a_fact or is_fact_label(candidate.head.partition(":")[0]):
        return
    numbered = NUMBERED.match(line.text)
    if numbered:
        yield NameStyle.NUMBER
    if line.level:
        yield from (NameStyle(line.level), NameStyle.ANY_HEADING)
        return
    starts = (line.text, line.text[numbered.end() :] if numbered else "")
    if line.bold and any(text.startswith(line.bold[0]) for text in starts):
        if not line.is_prose and not (line.labelled and candidate.rest):
            yield NameStyle.BOLD_LINE
        if heading or not candidate.rest or candidate.rest.startswith((",", " (", " –", " —")):
            yield NameStyle.BOLD_START
    elif heading and not line.links and _is_a_plain_start(heading, candidate, line):
        yield NameStyle.PLAIN_START
    if _opens_with_a_link(line, candidate) and (heading or is_headline(line)):
        yield NameStyle.LINK
    if line.is_row or (heading and line.is_bullet):
        yield NameStyle.NESTED_BULLET if line.is_nested else NameStyle.BULLET


def _is_a_plain_start(heading: Heading, candidate: EntryStart, line: PageLine) -> bool:
    """Any sentence may have a dash or a comma in it, so the name must look like nothing else."""
    is_parted = candidate.rest or (heading.asides and not line.is_prose)
    return bool(is_parted) and not _is_a_phrase(heading.name)


def _opens_with_a_link(line: PageLine, candidate: EntryStart) -> bool:
    """As a name does, and not a row of categories or a sentence that happens to."""
    if not line.links or not candidate.head.endswith(line.links[0].text):
        return False
    if line.is_link:
        return len(line.links) == 1 and not states_facts([line])
    stands_apart = not line.is_prose or _AFTER_A_NAME.match(candidate.rest)
    return bool(stands_apart) or is_site_of(*line.links[0])


def _without_labels(candidates: Sequence[EntryStart]) -> list[EntryStart]:
    """A name stands once in a list. What comes again and again is a label: "Why we love it"."""
    uses = Counter(candidate.head for candidate in candidates)
    most = max(2 * median_low(uses.values()), len(uses) // 4)
    return [each for each in candidates if uses[each.head] <= most]


def _plain_names(article: Sequence[PageLine]) -> Iterator[int]:
    """Of the short lines between two paragraphs, the one that is most like the second's name."""
    uses = Counter(line.text for line in article)
    runs = [list(run) for _, run in groupby(range(len(article)), lambda at: is_text(article[at]))]
    for run, following in zip(runs, [*runs[1:], []], strict=False):
        names = [at for at in run if _may_be_a_plain_name(article[at])]
        above_facts = [at for at in names if _is_above_facts(article, at, names)]
        near = [at for at in names if at > run[-1] - _MOST_LINES_ABOVE_A_PARAGRAPH and following]
        text = " ".join(article[at].text for at in following)
        if named := [at for at in near if is_named_in(text, article[at].text)]:
            yield from (at for at in above_facts if at < named[0] - 1)
            yield named[0]
        elif above_facts:
            yield from above_facts
        elif near := [at for at in near if not is_an_area_in(text, article[at].text)]:
            # Credits and neighbourhoods come again, and a name does not.
            yield min(reversed(near), key=lambda at: uses[article[at].text])


def _is_above_facts(article: Sequence[PageLine], at: int, names: Sequence[int]) -> bool:
    return states_facts(article[at + 1 : at + 2]) and at + 1 not in names


def _may_be_a_plain_name(line: PageLine) -> bool:
    is_set_off = line.level or line.is_link or line.is_bullet
    if is_set_off or line.is_prose or line.labelled or states_facts([line]):
        return False
    is_other = is_boilerplate(line.text) or is_byline(line) or is_group_label(line.text)
    runs_on = line.text.endswith((":", "—", "–")) or without_a_full_stop(line.text) != line.text
    heading = None if is_other or runs_on else heading_of(line.text)
    return heading is not None and not _is_a_phrase(heading.name)


def _is_a_phrase(text: str) -> bool:
    """ "Cash only" and "By noon" have the capital of a sentence, and not those of a name."""
    return text[0].isupper() and text.rpartition(" ")[2].islower()
