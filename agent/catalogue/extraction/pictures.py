"""Which of a page's pictures shows which place."""

import re
from collections.abc import Iterable, Sequence
from contextlib import suppress
from itertools import takewhile
from urllib.parse import unquote, urljoin

from agent.catalogue.extraction.boilerplate import is_byline
from agent.catalogue.extraction.facts import is_text, states_facts
from agent.domain.page_lines import Line, Link
from agent.text import fold, is_web_address

_LINES_OF_A_CAPTION = 3
_NO_PHOTOGRAPH = re.compile(
    r"\.(?:svg|gif|ico)\b|(?<![a-z])(?:logos?|icons?|avatars?|gravatar|badge|sprite|pixel|spacer"
    r"|placeholder|lazy|blank|headshot|authors?|staticmap|banner|ads?)(?![a-z])|[{}\s]",
    re.IGNORECASE,
)


def picture_in(lines: Iterable[Line], page_url: str) -> str | None:
    return next((url for _, url in _photographs(lines, page_url)), None)


def pictures_of(
    entries: Sequence[tuple[str, Sequence[Line]]], introduction: Sequence[Line], page_url: str
) -> list[str | None]:
    """One for each name and its lines. Another place's picture is worse than none.

    A picture between two entries may be either's. It goes to the one that it names, or else the
    ends of the list decide: a picture above the first name, or one below the last entry.
    """
    between = [_tail(introduction)[-_LINES_OF_A_CAPTION:], *(_tail(own) for _, own in entries)]
    at_the_top, at_the_foot = (bool(picture_in(between[end], page_url)) for end in (0, -1))
    pictures = []
    for (name, own), above, below in zip(entries, between, between[1:], strict=False):
        inside = own[: len(own) - len(below)]
        beside = [] if at_the_top == at_the_foot else above if at_the_top else below
        named = _photographs([*inside, *above, *below], page_url)
        pictures.append(
            next((url for alt, url in named if _names(f"{alt} {unquote(url)}", name)), None)
            or picture_in([*inside, *beside], page_url)
        )
    return pictures


def _tail(lines: Sequence[Line]) -> list[Line]:
    """What follows the last of an entry's paragraphs and facts. A caption is no paragraph."""

    def is_loose(line: Line) -> bool:
        return not (states_facts([line]) or (is_text(line) and len(line.text) > 120))

    tail = list(takewhile(is_loose, reversed(lines)))[::-1]
    last_text = max((at for at, line in enumerate(tail) if is_text(line)), default=-1)
    return tail[last_text + 1 :] if len(tail) == len(lines) else tail


def _names(description: str, name: str) -> bool:
    return f" {fold(name).removeprefix('the ')} " in f" {fold(description)} "


def _photographs(lines: Iterable[Line], page_url: str) -> Iterable[Link]:
    for line in lines:
        for alt, source in () if not line.images or is_byline(line) else line.images:
            if not source or _NO_PHOTOGRAPH.search(source) or "logo" in alt.lower():
                continue
            with suppress(ValueError):
                if is_web_address(url := urljoin(page_url, source)):
                    yield Link(alt, url)
