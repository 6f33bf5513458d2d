"""Telling what kind of list a file or a message holds, and reading it."""

import re
from collections.abc import Sequence
from dataclasses import replace

from agent.errors import Refusal
from agent.transfer.columns import NAME, Column
from agent.transfer.exporting import unescape_formula
from agent.transfer.json_lists import json_records
from agent.transfer.pasted import pasted_records
from agent.transfer.records import Contents, Record, file_spellings, parse_records
from agent.transfer.tabular_files import (
    NoHeader,
    Row,
    TabularFile,
    as_text,
    check_row_count,
    check_size,
    is_workbook,
    read_table,
)

PASTED = "That list"

_TABLES = (".csv", ".tsv", ".xlsx", ".xlsm", ".xls")
_JSON = (".json", ".geojson")
_PLAIN = (".txt", ".md")
_NOT_ONE_COLUMN = re.compile(r"[,;\t|\x00]")


def check_file(file_name: str, size: int) -> None:
    """Refuse what can be refused before a byte is fetched."""
    check_size(size, file_name)
    if "." in file_name and not file_name.lower().endswith((*_TABLES, *_JSON, *_PLAIN)):
        raise Refusal(
            f"I can't import {file_name}. Send a CSV, xlsx, JSON or text file; "
            "from a Takeout zip, send the file inside."
        )


def read_file(content: bytes, file_name: str, columns: Sequence[Column]) -> Contents:
    """The places in a file, and what could not be read. Raises `Refusal` if nothing can be."""
    check_file(file_name, len(content))
    name = file_name.lower()
    if name.endswith(_PLAIN):
        return parse_pasted(as_text(content, file_name), columns, file_name)
    if name.endswith(_JSON) or (
        not name.endswith(_TABLES) and content.lstrip()[:1] in (b"[", b"{")
    ):
        return parse_records(json_records(as_text(content, file_name), file_name), columns)
    try:
        table = read_table(content, file_name, file_spellings(columns), NAME.key)
    except NoHeader:
        # One column needs no header to be a list of names.
        if is_workbook(content) or _NOT_ONE_COLUMN.search(text := as_text(content, file_name)):
            raise
        return parse_pasted(text, columns, file_name)
    return _from_table(table, columns)


def parse_pasted(text: str, columns: Sequence[Column], source: str = PASTED) -> Contents:
    """Names a line each, or cells copied from a spreadsheet together with their header."""
    try:
        table = read_table(text.encode(), source, file_spellings(columns), NAME.key)
    except NoHeader:
        table = None
    if table and len(table.columns) > 1:
        return _from_table(table, columns)
    records = pasted_records(text)
    check_row_count(len(records), source)
    return parse_records(records, columns)


def _from_table(table: TabularFile, columns: Sequence[Column]) -> Contents:
    headings = [
        f"column {number}" if not heading or heading in table.header[: number - 1] else heading
        for number, heading in enumerate(table.header, 1)
    ]
    contents = parse_records([_record(row, headings) for row in table.rows], columns)
    return replace(contents, unread_tabs=table.unread_tabs)


def _record(row: Row, headings: Sequence[str]) -> Record:
    if row.overflows:
        return Record(row.number, {}, "it has more cells than the header; put quotes round commas")
    cells = (*map(unescape_formula, row.cells), *[""] * len(headings))
    return Record(row.number, dict(zip(headings, cells, strict=False)))
