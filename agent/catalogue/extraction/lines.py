"""Parses fetched Markdown into lines, each with its heading level, links and bold words.

Pages converted from HTML are not valid Markdown: headings sit inside links, and addresses hold
spaces. A CommonMark parser takes both for plain text, which loses the structure that we need.
"""

import html
import re
from collections.abc import Iterator, Sequence
from itertools import groupby, islice

from agent.domain.page_lines import Link, PageLine
from agent.text import clean

# A longer line is data or a script, and no pattern should be asked to search it.
LONGEST_LINE = 6000
# Room for several hundred entries; whatever follows is not read.
MOST_LINES = 6000
_LINES_IN_ONE_LINK = 10
_MOST_COLUMNS = 12

_TARGET = r"\(((?:[^()]|\([^()]*+\))*+)\)"
_IMAGE = re.compile(rf"!\[([^\[\]]*+)\]{_TARGET}(?:\{{:[^{{}}]*+\}})?")
_HTML_IMAGE = re.compile(r"<img\b[^<>]{0,200}?\bsrc=\"([^\"<>()]*+)\"[^<>]*+>")
_LINK = re.compile(rf"\[([^\[\]]*+)\]{_TARGET}")
_END_OF_A_LINK = re.compile(rf"([^\[\]]*+)\]{_TARGET}")
_BULLET = re.compile(r"(?:[*+–—-]|>++)\s++|[•·▪►]\s*+")
_INDENTED_BULLET = re.compile(r"( *+)(?:[*+-]|\d{1,3}\.) ")
_NESTED = "\t"
# The line break before a ranked name is sometimes lost.
_RUN_IN_RANK = re.compile(
    r"(?:(?<=[.!?”)])|(?<=[.!?]\*\*\*))(?<!\d\.) {0,4}(?=\*\*(?:No\. ?|#)\d{1,3} [\[A-Z])"
)
_HEADING = re.compile(r"(\[?)(#{1,6})(?:\s+|$)")
# An icon font's glyphs are fetched as their names, in italics or run into what follows.
_ICON_NAME = r"(?:[a-z]{3,12}(?:\\?_[a-z]{2,12}){1,2}|language|phone|place|schedule|link|public)"
_ICON = re.compile(
    rf"^(\[?)(?:[*_]{_ICON_NAME}[*_]|\*[a-z]{{3,12}}\*(?=[\w\[(])|{_ICON_NAME}(?=[A-Z\d(]| ?\[| \d)"
    r"|[\U0001f300-\U0001faff☎➡]\ufe0f?)\s*+"
)
_UNDERLINE = re.compile(r"={3,}|-{3,}")
_TABLE_RULE = re.compile(r"[|: ]*+-[-: ]*+\|[-|: ]*+")
_NAME_COLUMN = re.compile(r"\b(?:name|restaurant|place|venue|spot|establishment|winner)s?\b", re.I)
_RANK_CELL = re.compile(r"(?:#|No\. ?)?(\d{1,3})\.?")
_BOLD = re.compile(r"(?:\*\*|__)(?=\S)(.{1,120}?)(?:\*\*|__)")
_MARKUP = re.compile(r"(?<!\\)(?:\*+|(?<!\w)_+|(?<!_)_++(?!\w))|</?[a-zA-Z][^<>]{0,200}>")
_ESCAPED = re.compile(r"\\([^\w\s]|_)")


def lines_of(markdown: str) -> list[PageLine]:
    sources = (raw for raw in _unwrapped(markdown) if len(raw) <= LONGEST_LINE)
    kept = _with_links_closed(list(islice(filter(None, sources), MOST_LINES)))
    lines: list[PageLine] = []
    for is_table, run in groupby(kept, key=lambda raw: raw.startswith("|")):
        alike = list(run)
        lines += _rows(alike) if is_table else map(_line, alike)
    return [line for line in lines if line.text or line.images]


def _unwrapped(markdown: str) -> Iterator[str]:
    """Source lines, with wrapped sentences joined, and headings and table rows set one way."""
    held, in_table = "", False
    for raw in _stripped(_RUN_IN_RANK.sub("\n\n", markdown).splitlines()):
        if _TABLE_RULE.fullmatch(raw):
            held, in_table = f"|{held.removeprefix('|')}", True
        elif not (in_table and "|" in raw):
            in_table = False
        if in_table:
            yield held
            held = f"|{raw.removeprefix('|')}"
        elif _UNDERLINE.fullmatch(raw):
            is_heading = 0 < len(held) < 200 and not _HEADING.match(held)
            yield f"{'#' if raw[0] == '=' else '##'} {held}" if is_heading else held
            held = ""
        elif _runs_on(held, raw):
            held = f"{held} {raw}"
        else:
            yield held
            held = raw
    yield held


def _stripped(sources: Sequence[str]) -> Iterator[str]:
    """Without indents, but for a mark on each bullet that is deeper than its list's first."""
    outer = None
    for source in sources:
        bullet = _INDENTED_BULLET.match(source.expandtabs(4))
        if bullet and outer is not None and len(bullet[1]) > outer + 1:
            yield f"{_NESTED}{source.strip()}"
            continue
        if bullet:
            outer = len(bullet[1])
        elif source[:1].strip():
            outer = None
        yield source.strip()


def _runs_on(held: str, raw: str) -> bool:
    if not (60 <= len(held) <= LONGEST_LINE and raw[:1].isalpha()) or _HEADING.match(held):
        return False
    broken_off = held[-1] == "," or held.rpartition(" ")[2].isalpha()
    return raw[0].islower() or (broken_off and raw.endswith(".") and not PageLine(raw).labelled)


def _with_links_closed(sources: list[str]) -> list[str]:
    """A link around a whole card, as one link on its first line, its last and each heading."""
    bare = [_LINK.sub("", _IMAGE.sub("", raw)) for raw in sources]
    for first, opening in enumerate(bare):
        if (
            opening.count("[") != 1
            or "]" in opening
            or not opening.lstrip("*+- \t").startswith("[")
        ):
            continue
        reach = range(first + 1, min(first + _LINES_IN_ONE_LINK, len(sources)))
        last = next((at for at in reach if "]" in bare[at] or "[" in bare[at]), first)
        if end := _END_OF_A_LINK.match(bare[last]):
            sources[first] += f"]({end[2]})"
            sources[last] = f"[{sources[last]}"
            for at in range(first + 1, last):
                if _HEADING.match(sources[at]):
                    sources[at] = f"[{sources[at]}]({end[2]})"
    return sources


def _rows(sources: Sequence[str]) -> Iterator[PageLine]:
    """Each row as `3. Name | Cuisine: Thai | Price: $$`, whatever the order of the columns."""
    rows = [
        [cell.strip() for cell in raw.removesuffix("|")[1:].split("|")[:_MOST_COLUMNS]]
        for raw in sources
    ]
    rule = next((at for at, raw in enumerate(sources) if _TABLE_RULE.fullmatch(raw)), -1)
    headers, body = rows[rule - 1] if rule > 0 else [], rows[rule + 1 :]
    # A table with no header row of its own is converted with an empty one.
    if body and not any(headers) and any(_NAME_COLUMN.fullmatch(_plain(c)) for c in body[0]):
        headers, *body = body
    labels = [_plain(header).capitalize()[:25] for header in headers]
    named = next((at for at, label in enumerate(labels) if _NAME_COLUMN.search(label)), None)
    for row in body:
        rank = _RANK_CELL.fullmatch(_plain(row[0])) if row[1:] and named != 0 else None
        name = min(bool(rank) if named is None else named, len(row) - 1)
        others = (
            f"{labels[at]}: {cell}" if at < len(labels) and labels[at] else cell
            for at, cell in enumerate(row)
            if cell and at != name and not (rank and at == 0)
        )
        cells = [f"{rank[1]}. {row[name]}" if rank else row[name], *others]
        yield _line(" | ".join(cells), is_row=len(row) > 1)


def _line(raw: str, *, is_row: bool = False) -> PageLine:
    is_nested = raw.startswith(_NESTED)
    raw = _HTML_IMAGE.sub(r"![](\1)", raw)
    images = tuple(_link(match) for match in _IMAGE.finditer(raw))
    raw = _IMAGE.sub("", raw).strip()
    if bullet := _BULLET.match(raw):
        raw = raw[bullet.end() :]
    if heading := _HEADING.match(raw):
        raw = heading[1] + raw[heading.end() :].rstrip("# ")
    raw = _ICON.sub(r"\1", raw).strip("| ")
    links = tuple(_link(match) for match in _LINK.finditer(raw))
    unlinked = _LINK.sub("", raw)
    # A teaser's link may wrap so many lines that this one holds only an end of it.
    half_a_link = "](" in unlinked or (unlinked.startswith("[") and "]" not in unlinked)
    words = _LINK.sub(r"\1", raw)
    return PageLine(
        text=_plain(words),
        level=len(heading[2]) if heading else 0,
        links=links,
        images=images,
        bold=tuple(filter(None, map(_plain, _BOLD.findall(words.replace("****", ""))))),
        is_link=half_a_link or (bool(links) and not any(map(str.isalnum, unlinked))),
        is_bullet=bullet is not None,
        is_nested=is_nested and bullet is not None,
        is_row=is_row,
    )


def _link(match: re.Match[str]) -> Link:
    return Link(_plain(match[1]), match[2].partition(' "')[0].strip(" <>"))


def _plain(text: str) -> str:
    words = clean(html.unescape(_ESCAPED.sub(r"\1", _MARKUP.sub("", text.replace("<br>", " ")))))
    return " ".join(words.replace("\ufeff", "").split())
