"""A CSV or xlsx file as people save it, read as a header and numbered rows of text."""

import codecs
import csv
import io
import re
import zipfile
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from datetime import datetime, time
from itertools import islice
from typing import NamedTuple

from agent.errors import Refusal
from agent.text import clean, fold, listed

MAX_MEGABYTES = 5
MAX_BYTES = MAX_MEGABYTES * 1024 * 1024
MAX_ROWS = 10_000
MAX_COLUMNS = 200
MAX_UNPACKED_BYTES = 10 * MAX_BYTES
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


@dataclass(frozen=True)
class Row:
    number: int
    """As a spreadsheet shows it."""
    cells: tuple[str, ...]
    values: Mapping[str, str]
    """The recognised cells that hold something, by field."""
    overflows: bool
    """A CSV row with more cells than the header, so an unquoted separator may have shifted it."""


@dataclass(frozen=True)
class TabularFile:
    header: tuple[str, ...]
    columns: Mapping[str, int]
    rows: tuple[Row, ...]
    unread_tabs: tuple[str, ...] = ()
    """A workbook's other tabs that also have a header."""


class _Line(NamedTuple):
    number: int
    cells: tuple[str, ...]


def read_table(content: bytes, file_name: str, spellings: Spellings, required: str) -> TabularFile:
    """Find the header that names the `required` field and read on from it, or raise `Refusal`.

    A workbook's dates read as `2026-12-25`, its times as `19:30` and its booleans as `TRUE`.
    """
    check_size(len(content), file_name)
    if content.startswith(_OLD_OR_LOCKED_WORKBOOK):
        raise Refusal(f"{file_name} is an old or password-protected workbook. Save it as .xlsx.")
    read = _read_workbook if is_workbook(content) else _read_csv
    table = read(content, file_name, spellings, required)
    if table is None:
        headings = listed((f"“{each}”" for each in spellings[required][:USUAL_HEADINGS]), "or")
        raise NoHeader(f"I found no header in {file_name}. It needs a column called {headings}.")
    check_row_count(len(table.rows), file_name)
    return table


def is_workbook(content: bytes) -> bool:
    return content.startswith(_ZIP)


def check_size(size: int, file_name: str) -> None:
    if size > MAX_BYTES:
        raise Refusal(f"{file_name} is over the limit of {MAX_MEGABYTES} MB. Split it up.")


def check_row_count(count: int, file_name: str) -> None:
    if count > MAX_ROWS:
        raise Refusal(f"{file_name} is over the limit of {MAX_ROWS:,} rows. Split it up.")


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
    return fold(heading).replace(" ", "")


def match_columns(headings: Sequence[str], spellings: Spellings) -> dict[str, int]:
    """Where each field is. A heading serves one field, and may go on after `(` or `/`."""
    columns: dict[str, int] = {}
    for wording in (headings, [_REMARK.sub("", heading) for heading in headings]):
        keys = [heading_key(heading) for heading in wording]
        for field, spelt in spellings.items():
            free = (
                position
                for wanted in map(heading_key, spelt)
                for position, key in enumerate(keys)
                if key == wanted and position not in columns.values()
            )
            if field not in columns and (position := next(free, None)) is not None:
                columns[field] = position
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


def _read_csv(
    content: bytes, file_name: str, spellings: Spellings, required: str
) -> TabularFile | None:
    text = as_text(content, file_name)
    if not text.strip():
        raise Refusal(f"{file_name} is empty.")

    def fields_named(separator: str) -> int:
        lines = _filled(_csv_rows(text, separator, file_name, strict=False))
        header = find_header((line.cells for line in lines), spellings, required)
        return len(header.columns) if header else 0

    separator = max(SEPARATORS, key=fields_named)
    if not fields_named(separator):
        return None
    lines = _filled(_csv_rows(text, separator, file_name, strict=True))
    return _table(lines, spellings, required, can_shift=True)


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


def _read_workbook(
    content: bytes, file_name: str, spellings: Spellings, required: str
) -> TabularFile | None:
    tables = {
        title: table
        for title, lines in _workbook_tabs(content, file_name).items()
        if (table := _table(lines, spellings, required, can_shift=False))
    }
    if not tables:
        return None
    best = max(tables, key=lambda title: (bool(tables[title].rows), len(tables[title].columns)))
    others = tuple(title for title, table in tables.items() if title != best and table.rows)
    return replace(tables[best], unread_tabs=others)


def _workbook_tabs(content: bytes, file_name: str) -> dict[str, list[_Line]]:
    from openpyxl import load_workbook

    try:
        parts = zipfile.ZipFile(io.BytesIO(content)).infolist()
        if sum(part.file_size for part in parts) > MAX_UNPACKED_BYTES:
            raise Refusal(
                f"{file_name} unpacks to over {MAX_UNPACKED_BYTES >> 20} MB. Split it up."
            )
        tabs = {}
        for tab in load_workbook(io.BytesIO(content), read_only=True, data_only=True).worksheets:
            # Some programs state a tab's size wrongly, which would cut its rows short.
            tab.reset_dimensions()
            if tab.sheet_state == "visible":
                tabs[clean(tab.title)] = list(_filled(tab.iter_rows(values_only=True)))
    except Refusal:
        raise
    except Exception as error:  # A damaged file raises whatever its zip or XML parser does.
        raise Refusal(f"{file_name} is not a workbook that I can open. Is it a zip?") from error
    return tabs


def _filled(rows: Iterable[Sequence[object]]) -> Iterator[_Line]:
    """The rows that hold something, stopping as soon as there are sure to be too many."""
    lines = (
        _Line(number, tuple(map(cell_text, row[:MAX_COLUMNS])))
        for number, row in enumerate(rows, 1)
    )
    filled = (line for line in lines if any(cell.strip("-=_`: ") for cell in line.cells))
    return islice(filled, HEADER_SEARCH_ROWS + MAX_ROWS + 1)


def _table(
    source: Iterable[_Line], spellings: Spellings, required: str, *, can_shift: bool
) -> TabularFile | None:
    lines = list(source)
    header = find_header((line.cells for line in lines), spellings, required)
    if header is None:
        return None
    headings = lines[header.position].cells
    rows = (
        Row(
            number,
            cells,
            {
                field: cells[position]
                for field, position in header.columns.items()
                if position < len(cells) and cells[position]
            },
            overflows=can_shift and any(cells[len(headings) :]),
        )
        for number, cells in lines[header.position + 1 :]
    )
    return TabularFile(headings, header.columns, tuple(rows))
