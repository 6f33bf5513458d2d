"""Excel workbooks: each tab's cells with the links behind them, and a table written as one."""

import io
import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from datetime import date
from typing import TYPE_CHECKING
from xml.etree import ElementTree
from zipfile import ZipFile

from agent.errors import Refusal
from agent.text import clean, is_web_address
from agent.transfer.limits import MAX_COLUMNS, check_unpacked_size

if TYPE_CHECKING:
    from openpyxl.cell import Cell

COLUMN_WIDTH = 24

_LINK_FORMULA = re.compile(r'=?HYPERLINK\( ?"([^"]+)" ?[,;)]', re.IGNORECASE)
_RELATIONSHIP_ID = "{http://schemas.openxmlformats.org/officeDocument/2006/relationships}id"
_UNREAD_PARTS = {"xl/comments": "comments on cells", "xl/media/": "pictures"}
_NOT_IN_XML = re.compile("[\ufffe\uffff]")

Links = Mapping[int, Mapping[int, str]]
"""By the row's number, from 1, and then by the column's position, from 0."""


@dataclass(frozen=True)
class WorkbookTab:
    title: str
    is_visible: bool
    rows: Iterable[Sequence[object]]
    links: Links


@dataclass(frozen=True)
class OpenWorkbook:
    tabs: Iterable[WorkbookTab]
    unread: tuple[str, ...]
    """What it holds besides cells."""


@contextmanager
def open_workbook(content: bytes, file_name: str) -> Iterator[OpenWorkbook]:
    """Its rows are parsed as they are asked for, so ask inside the block."""
    from openpyxl.reader.excel import ExcelReader

    try:
        archive = ZipFile(io.BytesIO(content))
        check_unpacked_size(sum(part.file_size for part in archive.infolist()), file_name)
        reader = ExcelReader(io.BytesIO(content), read_only=True, data_only=True)
        reader.read()
        paths = {sheet.name: part.target for sheet, part in reader.parser.find_sheets()}
        for tab in reader.wb.worksheets:
            # Some programs state a tab's size wrongly, which would cut its rows short.
            tab.reset_dimensions()
        tabs = (
            WorkbookTab(
                clean(tab.title),
                tab.sheet_state == "visible",
                tab.iter_rows(max_col=MAX_COLUMNS + 1, values_only=True),
                _links(archive, paths[tab.title]),
            )
            for tab in reader.wb.worksheets
        )
        unread = (
            what
            for folder, what in _UNREAD_PARTS.items()
            if any(part.startswith(folder) for part in archive.namelist())
        )
        yield OpenWorkbook(tabs, tuple(unread))
    except (Refusal, MemoryError):
        raise
    except Exception as error:  # A damaged file raises whatever its zip or XML parser does.
        raise Refusal(f"{file_name} is not a workbook that I can open. Is it a zip?") from error


def _links(archive: ZipFile, path: str) -> Links:
    """Inserted links and HYPERLINK formulas, both of which openpyxl drops when it streams."""
    from openpyxl.packaging.relationship import get_dependents, get_rels_path
    from openpyxl.utils import coordinate_to_tuple

    markup, listing = archive.read(path), get_rels_path(path)  # type: ignore[no-untyped-call]
    if b"hyperlink" not in markup.lower():
        return {}
    related = get_dependents(archive, listing) if listing in archive.namelist() else ()
    targets = {each.Id: each.Target for each in related}
    links: dict[int, dict[int, str]] = {}
    for _, element in ElementTree.iterparse(io.BytesIO(markup)):
        tag, cell, url = element.tag.rpartition("}")[2], "", ""
        if tag == "hyperlink":
            cell = element.get("ref", "").partition(":")[0]
            url = targets.get(element.get(_RELATIONSHIP_ID), "")
        elif tag == "c" and (formula := _LINK_FORMULA.match(element.findtext("{*}f", ""))):
            cell, url = element.get("r", ""), formula[1]
        elif tag == "row":
            element.clear()
        if cell and is_web_address(url):
            row, column = coordinate_to_tuple(cell)
            links.setdefault(row, {})[column - 1] = clean(url)
    return links


def as_workbook(title: str, rows: Sequence[Sequence[str | float | date | None]]) -> bytes:
    """One tab under a frozen header. Text is stored as text, whatever it looks like."""
    from openpyxl import Workbook
    from openpyxl.cell import WriteOnlyCell
    from openpyxl.styles import Font
    from openpyxl.utils import get_column_letter

    book = Workbook(write_only=True)
    tab = book.create_sheet(title)
    tab.freeze_panes = "A2"

    def cell(value: str | float | date | None) -> "Cell":
        if not (value and isinstance(value, str)):
            plain = WriteOnlyCell(tab)
            plain.value = None if value == "" else value
            return plain
        text = WriteOnlyCell(tab, _NOT_IN_XML.sub("", value))
        # The prefix keeps it text even after someone has edited the cell.
        text.data_type, text.quotePrefix = "s", True
        return text

    header = list(map(cell, rows[0]))
    for number, heading in enumerate(header, 1):
        heading.font = Font(bold=True)
        tab.column_dimensions[get_column_letter(number)].width = COLUMN_WIDTH
    tab.append(header)
    for row in rows[1:]:
        tab.append(list(map(cell, row)))
    saved = io.BytesIO()
    book.save(saved)
    return saved.getvalue()
