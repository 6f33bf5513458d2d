"""Which of a page's pictures shows which place."""

import re
from collections.abc import Iterable, Sequence
from contextlib import suppress
from itertools import takewhile
from urllib.parse import unquote, urljoin

from agent.catalogue.extraction.article import Article
from agent.catalogue.extraction.boilerplate import is_byline
from agent.catalogue.extraction.facts import is_text, states_facts
from agent.catalogue.extraction.names import key_of
from agent.catalogue.extraction.sections import Section
from agent.domain.page_lines import Link, PageLine
from agent.text import fold, is_web_address

_LINES_OF_A_CAPTION = 3
_LONGEST_CAPTION = 120
_NO_PHOTOGRAPH = re.compile(
    r"\.(?:svg|gif|ico)\b|(?<![a-z])(?:logos?|icons?|avatars?|gravatar|badge|sprite|pixel|spacer"
    r"|placeholder|lazy|blank|headshot|authors?|staticmap|banner|ads?)(?![a-z])|[{}\s]",
    re.IGNORECASE,
)


def picture_in(lines: Iterable[PageLine], page_url: str) -> str | None:
    return next((url for _, url in _photographs(lines, page_url)), None)


def pictures_of(sections: Sequence[Section], article: Article) -> list[str | None]:
    """One for each section. Another place's picture is worse than none.

    A picture between two entries may be either's. It goes to the one that it names. The others go
    the way that those do, or else as the ends of the list show: above the first, or below the last.
    """
    names = [section.heading.name for section in sections]
    tails = [_tail(section.lines) for section in sections]
    below = [list(_photographs(tail, article.url)) for tail in tails]
    above = [list(_photographs(_above(each, article), article.url)) for each in sections]
    named_above, named_below = (
        sum(bool(_named(photographs, name)) for photographs, name in zip(side, names, strict=True))
        for side in (above, below)
    )
    is_regular = sum(map(bool, below)) >= len(sections) / 2
    leaning = named_above - named_below or (bool(above[0]) - bool(below[-1])) * is_regular
    pictures = []
    for at, section in enumerate(sections):
        inside = list(
            _photographs(section.lines[: len(section.lines) - len(tails[at])], article.url)
        )
        beside = above[at] if leaning > 0 else below[at] if leaning < 0 else []
        neighbours = (*names[max(at - 1, 0) : at], *names[at + 1 : at + 2])
        unnamed = (p.url for p in (*inside, *beside) if not any(_named([p], n) for n in neighbours))
        pictures.append(_named([*inside, *above[at], *below[at]], names[at]) or next(unnamed, None))
    return pictures


def _above(section: Section, article: Article) -> list[PageLine]:
    """The picture nearest above a name, if no more than a caption and a credit lie between."""
    lines = article.body[max(section.start - _LINES_OF_A_CAPTION, 0) : section.start]
    return list(takewhile(_is_loose, reversed(lines)))


def _is_loose(line: PageLine) -> bool:
    return not (line.level or states_facts([line]) or len(line.text) > _LONGEST_CAPTION)


def _tail(lines: Sequence[PageLine]) -> list[PageLine]:
    """What follows the last of an entry's paragraphs and facts. A caption is no paragraph."""

    tail = list(takewhile(_is_loose, reversed(lines)))[::-1]
    last_text = max((at for at, line in enumerate(tail) if is_text(line)), default=-1)
    return tail[last_text + 1 :] if len(tail) == len(lines) else tail


def _named(photographs: Iterable[Link], name: str) -> str | None:
    """The first whose description or file name has the name."""
    words = f" {key_of(name)} "
    return next(
        (url for alt, url in photographs if words in f" {fold(f'{alt} {unquote(url)}')} "), None
    )


def _photographs(lines: Iterable[PageLine], page_url: str) -> Iterable[Link]:
    for line in lines:
        for alt, source in () if not line.images or is_byline(line) else line.images:
            if not source or _NO_PHOTOGRAPH.search(source) or "logo" in alt.lower():
                continue
            with suppress(ValueError):
                if is_web_address(url := urljoin(page_url, source)):
                    yield Link(alt, url)
