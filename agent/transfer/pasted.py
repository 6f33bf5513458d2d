"""A list of names as people paste it: a line each, perhaps with a bullet, a link or a remark."""

import re
from collections.abc import Sequence

from agent.transfer.columns import BEEN, LINK, NAME, NOTES, VISITED
from agent.transfer.records import Record
from agent.transfer.tabular_files import cell_text, heading_key

LONGEST_NAME_WORDS = 8

_TITLES = {"name", "names", "restaurant", "restaurants", "restaurantname", "places", "totry"}
_BULLET = re.compile(
    r"(?P<mark>[-*+]\s+|-(?=[^\W\d])|[•◦▪‣·–—]\s*|\d{1,4}[.)](?!\d)\s*)?"
    r"(?:(?:(?P<ticked>\[[xX]\]|[☑✓✔✅]\ufe0f?)|\[ ?\]|[☐⬜])\s*)?"
)
_BOLD = re.compile(r"\*\*([^*]+)\*\*")
_BETWEEN_NAMES = re.compile(r"[,;](?!\d{3})(?: and )?")
_MARKDOWN_LINK = re.compile(r"\[([^\[\]]+)\]\((https?://[^\s()]+)\)")
_LINK = re.compile(r"https?://\S+")
_REMARK = re.compile(r"\s[-–—]\s|\t")
_SOMETHING_ELSE = re.compile(
    r"^(?:add|drop|set|change|rename|mark|book|find|search|we|i)\s|\?$|\bclosed$|\d ?[ap]m\b"
    r"|\b(?:remove|delete|skip|don.?t|table for|tonight|tomorrow)\b",
    re.IGNORECASE,
)


def pasted_records(text: str) -> list[Record]:
    lines = [(number, cell_text(line)) for number, line in enumerate(text.splitlines(), 1)]
    lines = [(number, line) for number, line in lines if _names_a_place(line)]
    if _starts_with_a_title([line for _, line in lines]):
        del lines[0]
    if len(lines) == 1 and not (_REMARK.search(lines[0][1]) or _LINK.search(lines[0][1])):
        names = filter(None, map(str.strip, _BETWEEN_NAMES.split(lines[0][1])))
        lines = list(enumerate(names, 1))
    places: dict[int, dict[str, str]] = {}
    for number, line in lines:
        above = places.get(number - 1)
        if above and not above[LINK.title] and _LINK.fullmatch(line):
            above[LINK.title] = line
        else:
            places[number] = _cells(line)
    return [Record(number, cells) for number, cells in places.items()]


def looks_like_names(text: str, at_least: int) -> bool:
    """Whether a message is several short lines, none of them a question or an order."""
    lines = [line for line in map(cell_text, text.splitlines()) if _names_a_place(line)]
    names = [_cells(line)[NAME.title] for line in lines]
    short = all(len(name.split()) <= LONGEST_NAME_WORDS for name in names)
    headings = [line for line in text.splitlines() if line.endswith(":")]
    is_something_else = any(map(_SOMETHING_ELSE.search, [*headings, *names]))
    return len(names) >= at_least and short and not is_something_else


def _names_a_place(line: str) -> bool:
    is_heading = line.endswith(":") or re.match("#+ ", line)
    return any(map(str.isalnum, line)) and not is_heading


def _starts_with_a_title(lines: Sequence[str]) -> bool:
    """A heading such as "Restaurants", or the only line without a bullet."""
    if len(lines) < 2:
        return False
    first, *rest = (bool(_bullet(line)["mark"]) for line in lines)
    return heading_key(lines[0]) in _TITLES or (not first and len(rest) > 1 and all(rest))


def _bullet(line: str) -> re.Match[str]:
    bullet = _BULLET.match(line)
    assert bullet, "every part of a bullet is optional"
    return bullet


def _cells(line: str) -> dict[str, str]:
    bullet = _bullet(line)
    line = _BOLD.sub(r"\1", _MARKDOWN_LINK.sub(r"\1 \2", line[bullet.end() :]))
    link = _LINK.search(line)
    name, *remarks = _REMARK.split(_LINK.sub("", line, count=1))
    return {
        NAME.title: name.strip(" ,;:"),
        LINK.title: link[0] if link else "",
        NOTES.title: " - ".join(filter(None, map(str.strip, remarks))),
        VISITED.title: BEEN if bullet["ticked"] else "",
    }
