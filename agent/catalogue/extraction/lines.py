"""Fetched Markdown as lines that know their own shape.

Pages converted from HTML are not valid Markdown: headings sit inside links, and addresses hold
spaces. A CommonMark parser reads both as plain text, which loses the very structure that we cut by.
"""

import html
import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from itertools import islice
from typing import NamedTuple

from agent.text import clean

# A longer line is data or a script, and no pattern should be asked to search it.
LONGEST_LINE = 6000
# Room for several hundred entries; whatever follows is not read.
MOST_LINES = 6000

_TARGET = r"\(((?:[^()]|\([^()]*+\))*+)\)"
_IMAGE = re.compile(rf"!\[([^\[\]]*+)\]{_TARGET}")
_LINK = re.compile(rf"\[([^\[\]]*+)\]{_TARGET}")
_BULLET = re.compile(r"(?:[*+•-]|>+)\s+")
_HEADING = re.compile(r"(\[?)(#{1,6})(?:\s+|$)")
# An icon font's glyphs are fetched as their names.
_ICON = re.compile(r"^(?:location\\?_on|language(?= ?\[)|[📍📞🕒])\s*")
_UNDERLINE = re.compile(r"={3,}|-{3,}")
_BOLD = re.compile(r"(?:\*\*|__)(?=\S)(.{1,120}?)(?:\*\*|__)")
_MARKUP = re.compile(r"(?<!\\)(?:\*+|(?<!\w)_+|_++(?!\w))|</?[a-zA-Z][^<>]{0,200}>")
_ESCAPED = re.compile(r"\\([^\w\s]|_)")
_LABELLED = re.compile(r"([A-Z][A-Za-z’' -]{1,24}):\s*(.*)")
_ENDS_A_SENTENCE = re.compile(r"[.!?…][\"”’')]*$")
_NOT_THE_ARTICLE = re.compile(
    r"(?i:^(?:photo(?:graph)?s?|hero image|image|illustration)s?\b.{0,12}(?:\bby\b|:|courtesy)"
    r"|getty images|©|all rights reserved|\bour newsletters?\b|\bsign up for\b|\bcookie policy\b"
    r"|\bprivacy (?:policy|notice)\b|\balready a subscriber\b|\bsubscribe (?:now|to|for)\b)"
    r"|^(?:[A-Z][\w’'.-]+ ){1,3}(?:joined .{0,40} in (?:\w+ )?\d{4}\. (?:She|He|They) w"
    r"|(?:is|was|has been) .{0,50}\b(?:critic|editor|writer|reporter|columnist)\b)"
)


class Link(NamedTuple):
    text: str
    url: str


@dataclass(frozen=True)
class Line:
    text: str
    """Without markup."""
    level: int = 0
    """A heading's level; 0 for anything else."""
    links: tuple[Link, ...] = ()
    images: tuple[Link, ...] = ()
    bold: tuple[str, ...] = ()
    is_link: bool = False
    """Nothing but links."""
    is_bullet: bool = False

    @cached_property
    def labelled(self) -> tuple[str, str] | None:
        """`Price range: $$` as its lower-case label and its value."""
        match = _LABELLED.fullmatch(self.text)
        return (match[1].strip().lower(), match[2]) if match else None

    @cached_property
    def is_prose(self) -> bool:
        """Sentences of the article, as opposed to a caption, a button or a writer's biography."""
        if self.level or self.is_link:
            return False
        fewest_words = 4 if _ENDS_A_SENTENCE.search(self.text) else 16
        return self.text.count(" ") + 1 >= fewest_words and not _NOT_THE_ARTICLE.search(self.text)


def lines_of(markdown: str) -> list[Line]:
    sources = (raw for raw in _unwrapped(markdown) if 0 < len(raw) <= LONGEST_LINE)
    lines = map(_line, islice(sources, MOST_LINES))
    return [line for line in lines if line.text or line.images]


def _unwrapped(markdown: str) -> Iterator[str]:
    """Source lines, with hard-wrapped sentences joined and underlined headings given their `#`."""
    held = ""
    for source in markdown.splitlines():
        raw = source.strip()
        if _UNDERLINE.fullmatch(raw):
            is_heading = 0 < len(held) < 200 and not _HEADING.match(held)
            yield f"{'#' if raw[0] == '=' else '##'} {held}" if is_heading else held
            held = ""
        elif _runs_on(held, raw):
            held = f"{held} {raw}"
        else:
            yield held
            held = raw
    yield held


def _runs_on(held: str, raw: str) -> bool:
    if not (60 <= len(held) <= LONGEST_LINE and raw[:1].isalpha()) or _HEADING.match(held):
        return False
    broken_off = held[-1] == "," or held.rpartition(" ")[2].isalpha()
    return raw[0].islower() or (broken_off and raw.endswith(".") and not _LABELLED.match(raw))


def _line(raw: str) -> Line:
    images = tuple(_link(match) for match in _IMAGE.finditer(raw))
    raw = _IMAGE.sub("", raw).strip()
    if bullet := _BULLET.match(raw):
        raw = raw[bullet.end() :]
    if heading := _HEADING.match(raw):
        raw = heading[1] + raw[heading.end() :].rstrip("# ")
    raw = _ICON.sub("", raw).strip("| ")
    links = tuple(_link(match) for match in _LINK.finditer(raw))
    unlinked = _LINK.sub("", raw)
    # A teaser's link often wraps several lines, so that this one holds only an end of it.
    half_a_link = "](" in unlinked or (unlinked.startswith("[") and "]" not in unlinked)
    words = _LINK.sub(r"\1", raw)
    return Line(
        text=_plain(words),
        level=len(heading[2]) if heading else 0,
        links=links,
        images=images,
        bold=tuple(_plain(bold) for bold in _BOLD.findall(words)),
        is_link=half_a_link or (bool(links) and not any(map(str.isalnum, unlinked))),
        is_bullet=bullet is not None,
    )


def _link(match: re.Match[str]) -> Link:
    return Link(_plain(match[1]), match[2].partition(' "')[0].strip(" <>"))


def _plain(text: str) -> str:
    return " ".join(clean(html.unescape(_ESCAPED.sub(r"\1", _MARKUP.sub("", text)))).split())
