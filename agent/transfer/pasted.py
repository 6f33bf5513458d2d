"""Parses a pasted list of places: a line each, or a heading each with details beneath."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field

from agent.catalogue.extraction.addresses import is_address
from agent.domain.cuisines import CUISINES
from agent.language.clauses import is_request, is_sentence
from agent.language.links import LINK as WEB_ADDRESS
from agent.language.links import find_links
from agent.language.when import parse_when
from agent.text import fold
from agent.transfer.columns import ADDRESS, BEEN, LINK, NAME, NOTES, VISITED
from agent.transfer.limits import LONGEST_PROSE
from agent.transfer.records import Record
from agent.transfer.tabular_files import Spellings, cell_text, heading_key
from agent.values import now

LONGEST_NAME_WORDS = 8
INDENT = 2

_TITLES = {"name", "names", "restaurant", "restaurants", "restaurantname", "places", "totry"}
_TO_TRY = re.compile(r"\bto (?:try|go|visit|eat|check out)\b")
_CUISINES = {fold(each) for each in CUISINES}
_OPENING = re.compile(
    r"(?P<level>#{1,6} +)?"
    r"(?P<bullet>[-*+]\s+|-(?=[^\W\d])|[•◦▪‣·–—]\s*|\d{1,4}[.)](?!\d)\s*)?"
    r"(?:(?P<box>(?P<ticked>\[[xX]\]|[☑✓✔✅]\ufe0f?)|\[ ?\]|[☐⬜])\s*)?"
)
_BOLD = re.compile(r"\*\*([^*]+)\*\*")
_BETWEEN_NAMES = re.compile(r"[,;](?!\d{3})(?: and )?")
_MARKDOWN_LINK = re.compile(r"\[([^\[\]]+)\]\((https?://[^\s\[\]]{1,2000})\)")
_LINK = re.compile(rf"\({WEB_ADDRESS}\)|<{WEB_ADDRESS}>|{WEB_ADDRESS}", re.IGNORECASE)
_REMARK = re.compile(r"\s[-–—]\s|\t")


@dataclass(frozen=True)
class _Line:
    number: int
    text: str
    """Without its bullet and its markup."""
    indent: int
    level: int
    """Of a Markdown heading, and 0 for any other line."""
    has_bullet: bool
    is_ticked: bool

    @property
    def is_heading(self) -> bool:
        return bool(self.level) or self.text.endswith(":")


@dataclass
class PastedList:
    records: list[Record] = field(default_factory=list)
    headings: list[str] = field(default_factory=list)
    """Those that only group the places."""


def pasted_records(text: str, spellings: Spellings) -> PastedList:
    """`spellings` are the labels of details, as in `Cuisine: Thai`."""
    labels = {heading_key(each): spelt[0] for spelt in spellings.values() for each in spelt}
    lines = _lines(text)
    level = _level_of_places(lines, labels)
    pasted = PastedList()
    if not level and _starts_with_a_title(lines):
        del lines[0]
    places: list[tuple[_Line, list[_Line]]] = []
    above: _Line | None = None
    for line in lines if level else _split_if_alone(lines):
        if above and (not 0 < line.level <= level if level else _is_detail(line, above, labels)):
            places[-1][1].append(line)
        elif line.level == level if level else not line.is_heading:
            places.append((above := line, []))
        else:
            above = None
            pasted.headings += [line.text.removesuffix(":")] if line is not lines[0] else []
    for line, details in places:
        if _is_a_group(line, details):
            pasted.headings.append(line.text)
            pasted.records += (_record(each, [], labels) for each in details)
        else:
            pasted.records.append(_record(line, details, labels))
    return pasted


def looks_like_names(text: str, at_least: int) -> bool:
    """Whether a message is several short lines, rather than sentences or a day and a time."""
    lines = _lines(text)
    listed = [each for each in lines if not (each.is_heading or each.indent >= INDENT)]
    names = [name for each in listed if (name := _cells(each)[NAME.title]) and not is_address(name)]
    if len(names) < at_least or any(_orders(each.text) for each in lines if each.is_heading):
        return False
    # "Call Your Mother" and "Friday Saturday Sunday" are restaurants, but not most of a list.
    doubtful = [name for name in names if _says_something(name)]
    return (
        all(len(name.split()) <= LONGEST_NAME_WORDS for name in names)
        and all(word[0].isupper() for name in doubtful for word in name.split())
        and len(doubtful) < len(names) / 2
    )


def _orders(heading: str) -> bool:
    return is_request(heading) and not _TO_TRY.search(fold(heading))


def _says_something(words: str) -> bool:
    when = parse_when(words, now())
    is_a_moment = bool(when.days or when.times) and not fold(when.rest) and not words.isdigit()
    return words.endswith("?") or is_sentence(words) or is_a_moment


def _lines(text: str) -> list[_Line]:
    lines = (_line(number, typed) for number, typed in enumerate(text.splitlines(), 1))
    return [line for line in lines if any(map(str.isalnum, line.text))]


def _line(number: int, typed: str) -> _Line:
    text = cell_text(typed)
    opening = _OPENING.match(text)
    assert opening, "every part of it is optional"
    text = text[opening.end() :]
    if len(text) <= LONGEST_PROSE:
        text = _BOLD.sub(r"\1", _MARKDOWN_LINK.sub(r"\1 \2", text))
    has_bullet = bool(opening["bullet"] or opening["box"])
    spaced = typed.expandtabs(INDENT)
    indent = len(spaced) - len(spaced.lstrip()) if has_bullet else 0
    level = (opening["level"] or "").count("#")
    return _Line(number, text, indent, level, has_bullet, bool(opening["ticked"]))


def _level_of_places(lines: Sequence[_Line], labels: dict[str, str]) -> int:
    """Which Markdown headings are places: those with details under them, and not more names."""
    sections: list[tuple[int, list[_Line]]] = []
    for line in lines:
        if line.level:
            sections.append((line.level, []))
        elif sections:
            sections[-1][1].append(line)
    for level in sorted({level for level, _ in sections}, reverse=True):
        bodies = [body for its_level, body in sections if its_level == level]
        filled = [body for body in bodies if body]
        described = sum(_describes(body, labels) for body in filled)
        if described > len(filled) / 2 or (len(bodies) > 1 and not filled):
            return level
    return 0


def _describes(body: Sequence[_Line], labels: dict[str, str]) -> bool:
    """An introduction may come before a list of names, so prose alone must be all there is."""
    return _detail(body[0], labels) is not None or all(
        _detail(each, labels) or _is_prose(each) for each in body
    )


def _is_prose(line: _Line) -> bool:
    name = _cells(line)[NAME.title]
    words = len(name.split())
    is_a_remark = words > 1 and (name.endswith((".", "!")) or name.islower())
    return is_a_remark or words > LONGEST_NAME_WORDS


def _starts_with_a_title(lines: Sequence[_Line]) -> bool:
    """A heading such as "Restaurants", or the only line without a bullet."""
    if len(lines) < 2:
        return False
    first, *rest = (each.has_bullet for each in lines)
    return heading_key(lines[0].text) in _TITLES or (not first and len(rest) > 1 and all(rest))


def _split_if_alone(lines: list[_Line]) -> list[_Line]:
    """A single line may hold all the names, between commas."""
    named = [each for each in lines if not each.is_heading]
    if len(named) != 1 or _REMARK.search(text := named[0].text) or "://" in text:
        return lines
    names = filter(None, map(str.strip, _BETWEEN_NAMES.split(text)))
    return [_Line(at, name, 0, 0, False, named[0].is_ticked) for at, name in enumerate(names, 1)]


def _is_detail(line: _Line, place: _Line, labels: dict[str, str]) -> bool:
    return line.indent >= place.indent + INDENT or bool(not line.level and _detail(line, labels))


def _is_a_group(line: _Line, details: Sequence[_Line]) -> bool:
    """ "Thai", with the Thai places indented under it."""
    return bool(details) and not line.level and fold(line.text) in _CUISINES


def _detail(line: _Line, labels: dict[str, str]) -> tuple[str, str] | None:
    """The heading and value of a line that can be nothing but a detail."""
    label, _, value = line.text.partition(": ")
    if value and (heading := labels.get(heading_key(label), NAME.title)) != NAME.title:
        links = find_links(value[:LONGEST_PROSE]) if heading == LINK.title else []
        return heading, links[0] if links else value.strip()
    cells = _cells(line)
    if cells[LINK.title] and not (cells[NAME.title] or cells[NOTES.title]):
        return LINK.title, cells[LINK.title]
    return (ADDRESS.title, line.text) if is_address(line.text) and not line.has_bullet else None


def _record(line: _Line, details: Sequence[_Line], labels: dict[str, str]) -> Record:
    cells = _cells(line)
    notes = [cells[NOTES.title]]
    for each in details:
        heading, value = _detail(each, labels) or (NOTES.title, each.text)
        if heading == NOTES.title:
            notes.append(value)
        elif cells.get(heading):
            notes.append(each.text)
        else:
            cells[heading] = value
    return Record(line.number, cells | {NOTES.title: "\n".join(filter(None, notes))})


def _cells(line: _Line) -> dict[str, str]:
    text = line.text
    link = _LINK.search(text) if len(text) <= LONGEST_PROSE else None
    name, *remarks = _REMARK.split(text.replace(link[0], "", 1) if link else text)
    return {
        NAME.title: name.strip(" ,;:"),
        LINK.title: next(iter(find_links(link[0])), "") if link else "",
        NOTES.title: " - ".join(filter(None, map(str.strip, remarks))),
        VISITED.title: BEEN if line.is_ticked else "",
    }
