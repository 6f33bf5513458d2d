"""A CSV or xlsx file as people save it, read as a header and numbered rows of text."""

import codecs
import csv
import io
import re
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from datetime import datetime, time
from functools import partial
from itertools import islice
from typing import NamedTuple

from agent.errors import Refusal
from agent.text import clean, fold, listed
from agent.transfer.limits import (
    LONGEST_NAME,
    MAX_COLUMNS,
    MAX_ROWS,
    check_column_count,
    check_line_count,
    check_row_count,
    check_size,
    check_text_size,
)
from agent.transfer.workbooks import Links, open_workbook

HEADER_SEARCH_ROWS = 30
SEPARATORS = ",;\t|"
USUAL_HEADINGS = 3
"""A field's first few spellings, which are never anything but a heading."""

_UNMARKED_ENCODINGS = ("utf-8", "windows-1252")
_ENCODINGS = (*_UNMARKED_ENCODINGS, "utf-16le", "utf-16be")
_ZIP = b"PK\x03\x04"
_OLD_OR_LOCKED_WORKBOOK = b"\xd0\xcf\x11\xe0"
# "Out of 10" is no mere remark: it changes what the numbers below it mean.
_REMARK = re.compile(r"(?:\(|/)(?!.{0,20}10).*", re.S)

Spellings = Mapping[str, Sequence[str]]
"""For each field, the headings that mean it, best first. Case, spacing and punctuation are free."""


class NoHeader(Refusal):
    """No row near the top names the column that a table cannot do without."""


class Header(NamedTuple):
    position: int
    """Among the rows that were searched, from 0."""
    columns: dict[str, int]


HeaderFinder = Callable[[Sequence[Sequence[str]]], Header | None]
"""Given the first rows that hold anything."""


@dataclass(frozen=True)
class Row:
    number: int
    """As a spreadsheet shows it."""
    cells: tuple[str, ...]
    values: Mapping[str, str]
    """The recognised cells that hold something, by field."""
    overflows: bool
    """A CSV row with more cells than the header, so an unquoted separator may have shifted it."""
    links: Mapping[int, str] = field(default_factory=dict)
    """The address behind a workbook cell's text, by the cell's position."""


@dataclass(frozen=True)
class TabularFile:
    header: tuple[str, ...]
    columns: Mapping[str, int]
    rows: tuple[Row, ...]
    unread_tabs: tuple[str, ...] = ()
    """A workbook's other tabs that hold something."""
    unread_parts: tuple[str, ...] = ()


class _Line(NamedTuple):
    number: int
    cells: tuple[str, ...]
    links: Mapping[int, str]


def read_table(content: bytes, file_name: str, spellings: Spellings, required: str) -> TabularFile:
    """Find the header that names the `required` field and read on from it, or raise `Refusal`.

    A workbook's dates read as `2026-12-25`, its times as `19:30` and its booleans as `TRUE`.
    """
    finder = partial(find_header, spellings=spellings, required=required)
    if (table := read_table_by(finder, content, file_name)) is None:
        headings = listed((f"“{each}”" for each in spellings[required][:USUAL_HEADINGS]), "or")
        raise NoHeader(f"I found no header in {file_name}. It needs a column called {headings}.")
    return table


def read_table_by(finder: HeaderFinder, content: bytes, file_name: str) -> TabularFile | None:
    check_size(len(content), file_name)
    if content.startswith(_OLD_OR_LOCKED_WORKBOOK):
        raise Refusal(f"{file_name} is an old or password-protected workbook. Save it as .xlsx.")
    table = (_read_workbook if is_zip(content) else _read_csv)(content, file_name, finder)
    check_row_count(len(table.rows) if table else 0, file_name)
    return table


def is_zip(content: bytes) -> bool:
    return content.startswith(_ZIP)


def as_text(content: bytes, file_name: str) -> str:
    """Reads what Excel saves as “CSV UTF-8”, “CSV” and “Unicode Text”; a guess is refused."""
    from bs4 import UnicodeDammit

    if content in (b"", codecs.BOM_UTF8):
        return ""
    read = UnicodeDammit(content, user_encodings=_UNMARKED_ENCODINGS)
    if read.contains_replacement_characters or read.original_encoding not in _ENCODINGS:
        raise Refusal(f"I can't read the text in {file_name}. Save it as “CSV UTF-8” or .xlsx.")
    return read.unicode_markup or ""


def heading_key(heading: str) -> str:
    """What `Date Added`, `date_added` and `DateAdded:` have in common."""
    return fold(heading[:LONGEST_NAME]).replace(" ", "")


def match_columns(headings: Sequence[str], spellings: Spellings) -> dict[str, int]:
    """Where each field is. A heading serves one field, and may go on after `(` or `/`."""
    columns: dict[str, int] = {}
    for wording in (headings, [_REMARK.sub("", heading[:LONGEST_NAME]) for heading in headings]):
        keys = [heading_key(heading) for heading in wording]
        for name, spelt in spellings.items():
            free = (
                position
                for wanted in map(heading_key, spelt)
                for position, key in enumerate(keys)
                if key == wanted and position not in columns.values()
            )
            if name not in columns and (position := next(free, None)) is not None:
                columns[name] = position
    return columns


def find_header(
    rows: Iterable[Sequence[str]], spellings: Spellings, required: str
) -> Header | None:
    """The row near the top that names most fields. A title such as "Restaurants" loses a tie."""
    top = list(islice(rows, HEADER_SEARCH_ROWS))
    widths = [sum(map(bool, row)) for row in top]
    usual = {required: spellings[required][:USUAL_HEADINGS]}

    def is_a_header(header: Header) -> bool:
        """A place called "Spot" is none, or the places above it would be taken for a title."""
        return required in header.columns and (
            len(header.columns) > 1
            or max(widths[: header.position], default=0) < widths[header.position]
            or bool(match_columns(top[header.position], usual))
        )

    headers = (Header(position, match_columns(row, spellings)) for position, row in enumerate(top))
    return max(
        filter(is_a_header, headers),
        key=lambda header: (len(header.columns), widths[header.position] > 1),
        default=None,
    )


def cell_text(value: object) -> str:
    """A spreadsheet's typed cell, as text."""
    match value:
        case None | "":
            return ""
        case str():
            return clean(
                value.replace("\r\n", "\n").replace("\r", "\n").replace("\xa0", " ")
            ).strip()
        case bool():
            return str(value).upper()
        case float():
            return f"{value:.15g}"
        case datetime():
            return value.isoformat(" ", "minutes").removesuffix(" 00:00")
        case time():
            return value.isoformat("minutes")
    return clean(str(value))


def _read_csv(content: bytes, file_name: str, finder: HeaderFinder) -> TabularFile | None:
    text = as_text(content, file_name)
    if not text.strip():
        raise Refusal(f"{file_name} is empty.")

    def lines(separator: str, *, strict: bool) -> Iterator[_Line]:
        return _LimitCounter(file_name).filled(
            _csv_rows(text, separator, file_name, strict=strict), {}
        )

    def fields_named(separator: str) -> int:
        header = _header_in(lines(separator, strict=False), finder)
        return len(header.columns) if header else 0

    separator = max(SEPARATORS, key=fields_named)
    if not fields_named(separator):
        return None
    return _table(lines(separator, strict=True), file_name, finder, can_shift=True)


def _csv_rows(text: str, separator: str, file_name: str, *, strict: bool) -> Iterator[list[str]]:
    stream = (line.rstrip(" \n") + "\n" for line in io.StringIO(text, newline=None))
    reader = csv.reader(stream, delimiter=separator, skipinitialspace=True, strict=strict)
    read_to = 0
    try:
        for row in reader:
            read_to = reader.line_num
            yield row
    except csv.Error:
        if strict:
            raise Refusal(
                f"Line {read_to + 1} of {file_name} has a stray quotation mark or an endless cell."
            ) from None


def _read_workbook(content: bytes, file_name: str, finder: HeaderFinder) -> TabularFile | None:
    counter, tables, filled = _LimitCounter(file_name), {}, []
    with open_workbook(content, file_name) as book:
        for tab in book.tabs:
            lines = list(counter.filled(tab.rows, tab.links)) if tab.is_visible else []
            if table := _table(lines, file_name, finder, can_shift=False):
                tables[tab.title] = table
            if (table.rows if table else lines) or not tab.is_visible:
                filled.append(tab.title)
    if not tables:
        return None
    best = max(tables, key=lambda title: (bool(tables[title].rows), len(tables[title].columns)))
    others = tuple(title for title in filled if title != best)
    return replace(tables[best], unread_tabs=others, unread_parts=book.unread)


@dataclass
class _LimitCounter:
    """Counts what has been read of one file, across its tabs, and stops at a limit."""

    file_name: str
    lines: int = 0
    characters: int = 0

    def filled(self, rows: Iterable[Sequence[object]], links: Links) -> Iterator[_Line]:
        """The rows that hold something, up to the first that is sure to be one too many."""
        return islice(self._filled(rows, links), HEADER_SEARCH_ROWS + MAX_ROWS + 1)

    def _filled(self, rows: Iterable[Sequence[object]], links: Links) -> Iterator[_Line]:
        for number, row in enumerate(rows, 1):
            self.lines += 1
            check_line_count(self.lines, self.file_name)
            if not any(row):
                continue
            width = max(at for at, cell in enumerate(row, 1) if cell is not None)
            cells = tuple(map(cell_text, row[:width]))
            self.characters += sum(map(len, cells))
            check_text_size(self.characters, self.file_name)
            if any(cell.strip("-=_`: ") for cell in cells):
                yield _Line(number, cells, links.get(number, {}))


def _header_in(lines: Iterable[_Line], finder: HeaderFinder) -> Header | None:
    return finder([line.cells[:MAX_COLUMNS] for line in islice(lines, HEADER_SEARCH_ROWS)])


def _table(
    source: Iterable[_Line], file_name: str, finder: HeaderFinder, *, can_shift: bool
) -> TabularFile | None:
    lines = list(source)
    if (header := _header_in(lines, finder)) is None:
        return None
    for line in lines:
        if any(line.cells[MAX_COLUMNS:]):
            check_column_count(len(line.cells), file_name)
    headings = lines[header.position].cells[:MAX_COLUMNS]
    rows = (
        Row(
            number,
            cells[:MAX_COLUMNS],
            {
                name: cells[position]
                for name, position in header.columns.items()
                if position < len(cells) and cells[position]
            },
            overflows=can_shift and any(cells[len(headings) :]),
            links=links,
        )
        for number, cells, links in lines[header.position + 1 :]
    )
    return TabularFile(headings, header.columns, tuple(rows))
