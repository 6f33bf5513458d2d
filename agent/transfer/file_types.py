"""Telling what kind of list a file or a message holds, and reading it."""

import re
from collections.abc import Sequence
from dataclasses import replace
from typing import Protocol

from agent.errors import Refusal
from agent.text import is_web_address
from agent.transfer.columns import LINK, NAME, NOTES, Column, unescape_formula
from agent.transfer.json_lists import json_records
from agent.transfer.kml_lists import kml_records
from agent.transfer.limits import check_line_count, check_row_count, check_size
from agent.transfer.pasted import pasted_records
from agent.transfer.records import (
    COMMENT,
    TAGS,
    ParsedPlaces,
    Record,
    file_spellings,
    parse_records,
)
from agent.transfer.tabular_files import (
    Header,
    NoHeader,
    Row,
    TabularFile,
    as_text,
    is_zip,
    read_table,
    read_table_by,
)

PASTED = "That list"

_TABLES = (".csv", ".tsv", ".xlsx", ".xlsm", ".xls")
_JSON = (".json", ".geojson")
_KML = (".kml", ".kmz")
_PLAIN = (".txt", ".md", ".markdown")
_NOT_ONE_COLUMN = re.compile(r"[,;\t|\x00]")

_TAKEOUT_HEADERS = {
    3: (NAME.title, NOTES.title, LINK.title),
    4: (NAME.title, NOTES.title, LINK.title, COMMENT),
    5: (NAME.title, NOTES.title, LINK.title, TAGS, COMMENT),
}
_TAKEOUT_LINK = 2
_ON_GOOGLE = re.compile(r"https?://(?:www\.|maps\.)?google\.")


class FileReader(Protocol):
    async def read(self, content: bytes, file_name: str, columns: Sequence[Column]) -> ParsedPlaces:
        """As `read_file`, somewhere that a hostile file can hold nothing else up."""


def check_file(file_name: str, size: int) -> None:
    """Refuse what can be refused before a byte is fetched."""
    check_size(size, file_name)
    if "." in file_name and not file_name.lower().endswith((*_TABLES, *_JSON, *_KML, *_PLAIN)):
        raise Refusal(
            f"I can't import {file_name}. Send a CSV, xlsx, JSON, KML or text file; "
            "from a Takeout zip, send the file inside."
        )


def read_file(content: bytes, file_name: str, columns: Sequence[Column]) -> ParsedPlaces:
    """The places in a file, and what could not be read. Raises `Refusal` if nothing can be."""
    check_file(file_name, len(content))
    name = file_name.lower()
    opening = b"" if name.endswith(_TABLES) else content.lstrip()[:1]
    if name.endswith(_PLAIN):
        return parse_pasted(as_text(content, file_name), columns, file_name)
    if name.endswith(_KML) or (opening == b"<" and not name.endswith(_JSON)):
        return parse_records(kml_records(content, file_name), columns, file_name)
    if name.endswith(_JSON) or opening in (b"[", b"{"):
        records = json_records(as_text(content, file_name), file_name)
        return parse_records(records, columns, file_name)
    try:
        table = read_table(content, file_name, file_spellings(columns), NAME.key)
    except NoHeader:
        if takeout := read_table_by(_takeout_header, content, file_name):
            header = _TAKEOUT_HEADERS[sum(map(bool, takeout.header))]
            return _from_table(replace(takeout, header=header), columns, file_name)
        # One column needs no header to be a list of names.
        if is_zip(content) or _NOT_ONE_COLUMN.search(text := as_text(content, file_name)):
            raise
        return parse_pasted(text, columns, file_name)
    return _from_table(table, columns, file_name)


def parse_pasted(text: str, columns: Sequence[Column], source: str = PASTED) -> ParsedPlaces:
    """Names a line each, or cells copied from a spreadsheet together with their header."""
    check_line_count(len(text.splitlines()), source)
    spellings = file_spellings(columns)
    try:
        table = read_table(text.encode(), source, spellings, NAME.key)
    except NoHeader:
        table = None
    if table and len(table.columns) > 1:
        return _from_table(table, columns, source)
    pasted = pasted_records(text, spellings)
    check_row_count(len(pasted.records), source)
    contents = parse_records(pasted.records, columns, source)
    return replace(contents, unread_headings=tuple(pasted.headings))


def _takeout_header(rows: Sequence[Sequence[str]]) -> Header | None:
    """Takeout translates its headings, but the third column always links to Google."""
    links = [row[_TAKEOUT_LINK] if len(row) > _TAKEOUT_LINK else "" for row in rows]
    at = next((at for at, link in enumerate(links) if link), None)
    if at is None or is_web_address(links[at]) or not any(map(_ON_GOOGLE.match, links)):
        return None
    return Header(at, {NAME.key: 0}) if sum(map(bool, rows[at])) in _TAKEOUT_HEADERS else None


def _from_table(table: TabularFile, columns: Sequence[Column], source: str) -> ParsedPlaces:
    width = max((len(row.cells) for row in table.rows if not row.overflows), default=0)
    header = (*table.header, *[""] * (width - len(table.header)))
    headings = [
        f"column {number}" if not heading or heading in header[: number - 1] else heading
        for number, heading in enumerate(header, 1)
    ]
    records = [_record(row, headings) for row in table.rows]
    contents = parse_records(records, columns, source)
    parts = (*contents.unread_parts, *table.unread_parts)
    return replace(contents, unread_tabs=table.unread_tabs, unread_parts=parts)


def _record(row: Row, headings: Sequence[str]) -> Record:
    if row.overflows:
        return Record(row.number, {}, "it has more cells than the header; put quotes round commas")
    cells = (*map(unescape_formula, row.cells), *[""] * len(headings))
    links = {headings[at]: link for at, link in row.links.items() if at < len(headings)}
    return Record(row.number, dict(zip(headings, cells, strict=False)), links=links)
