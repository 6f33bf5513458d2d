"""The label that each line of a list stands under: "Two Stars", "October", "Closed"."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from agent.catalogue.extraction.awards_and_scores import award_labelled
from agent.catalogue.extraction.boilerplate import links_to_its_place
from agent.catalogue.extraction.closures import is_closed_label
from agent.catalogue.extraction.dates import is_month_label
from agent.catalogue.extraction.names import heading_of
from agent.domain.page_lines import PageLine
from agent.text import fold

BOLD_LEVEL = 7
"""A line in bold counts as the lowest of headings."""
_OPEN_LABEL = re.compile(r"(?:now |just |new |newly |recent |the )?(?:open|opened|openings?)")
_OTHER_LABEL = re.compile(r"coming soon|reopen(?:ed|ings?)|recommended|special awards")


class Group(NamedTuple):
    label: str = ""
    level: int = 0
    has_a_peer: bool = False
    """Whether something that may be a name has since been set just as the label was."""

    def label_for(self, style: int) -> str:
        """Unless names are set like the label, that peer was the next group's label."""
        return "" if self.has_a_peer and style != self.level else self.label


def groups_of(article: Sequence[PageLine]) -> list[Group]:
    groups = []
    group = Group()
    for line in article:
        level = line.level or (BOLD_LEVEL if line.bold == (line.text,) else 0)
        if level > 1 and is_group_label(line.text) and not links_to_its_place(line):
            group = Group(line.text, level)
        elif 0 < level < group.level or (line.level == group.level and _is_other_label(line)):
            group = Group()
        elif level and level == group.level and line.text and not line.links:
            group = group._replace(has_a_peer=True)
        groups.append(group)
    return groups


def _is_other_label(line: PageLine) -> bool:
    is_heading = bool(line.level and line.text)
    return is_heading and heading_of(line.text) is None and not links_to_its_place(line)


def is_group_label(text: str) -> bool:
    if len(text) > 60:
        return False
    is_status = is_closed_label(text) or is_other_news_label(text)
    return is_status or is_month_label(text) or award_labelled(text) is not None


def is_other_news_label(text: str) -> bool:
    return any(label.fullmatch(fold(text)) for label in (_OPEN_LABEL, _OTHER_LABEL))
