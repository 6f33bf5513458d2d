"""`Writes` as the requests of one `spreadsheets.batchUpdate`, which Google applies atomically.

Typed cells are used rather than the values API: a `stringValue` is never parsed, and appending
cells goes below the last row with data, whatever gaps and filters lie above it.
"""

from collections.abc import Iterator, Mapping
from datetime import date
from itertools import groupby
from typing import Any

from agent.lists.field_parsing import DAY_ZERO
from agent.sheets.spreadsheets import Content, Position, Tab, Writes

JsonObject = dict[str, Any]

_VALUE = "userEnteredValue"
_VALUE_AND_NUMBER_FORMAT = "userEnteredValue,userEnteredFormat.numberFormat"
_HEADING = "userEnteredValue,userEnteredFormat.textFormat.bold"
_HEADER_FILL = {"rgbColor": {"red": 0.93, "green": 0.95, "blue": 0.97}}
_DATE_FORMAT = {"numberFormat": {"type": "DATE", "pattern": "yyyy-mm-dd"}}
_COLUMN_PIXELS = 160


def batch_requests(tab: Tab, writes: Writes) -> list[JsonObject]:
    return [
        *_make_room(tab, writes),
        *_headings(tab, writes),
        *_cells(tab, writes.cells),
        *_new_rows(tab, writes.new_rows),
        *_deletions(tab, writes.deleted_rows),
    ]


def _make_room(tab: Tab, writes: Writes) -> Iterator[JsonObject]:
    width = max((column + 1 for _, column in writes.headings), default=0)
    if width > tab.width:
        yield _append(tab, "COLUMNS", width - tab.width)
    # Google refuses to leave a tab with only frozen rows.
    if tab.height - len(writes.deleted_rows) <= max(tab.frozen_rows, writes.freeze_header):
        yield _append(tab, "ROWS", 1)


def _headings(tab: Tab, writes: Writes) -> Iterator[JsonObject]:
    if writes.headings:
        bold = {"userEnteredFormat": {"textFormat": {"bold": True}}}
        cells = [_cell(title) | bold for _, title in sorted(writes.headings.items())]
        yield _update(tab, min(writes.headings), [{"values": cells}], _HEADING)
    if writes.freeze_header:
        yield _set(tab, {"gridProperties": {"frozenRowCount": 1}}, "gridProperties.frozenRowCount")
        yield {
            "repeatCell": {
                "range": {"sheetId": tab.id, "startRowIndex": 0, "endRowIndex": 1},
                "cell": {"userEnteredFormat": {"backgroundColorStyle": _HEADER_FILL}},
                "fields": "userEnteredFormat.backgroundColorStyle",
            }
        }
        yield {
            "updateDimensionProperties": {
                "range": _span(tab, "COLUMNS", 0, len(writes.headings)),
                "properties": {"pixelSize": _COLUMN_PIXELS},
                "fields": "pixelSize",
            }
        }
    if writes.rename_to:
        yield _set(tab, {"title": writes.rename_to}, "title")


def _cells(tab: Tab, cells: Mapping[Position, Content]) -> Iterator[JsonObject]:
    """One request for each unbroken run down a column."""

    def run_of(counted: tuple[int, Position]) -> tuple[int, int, bool]:
        count, (row, column) = counted
        return column, row - count, isinstance(cells[row, column], date)

    by_column = sorted(cells, key=lambda position: position[::-1])
    for (_, _, dates), run in groupby(enumerate(by_column), run_of):
        positions = [position for _, position in run]
        rows = [{"values": [_cell(cells[position])]} for position in positions]
        yield _update(tab, positions[0], rows, _VALUE_AND_NUMBER_FORMAT if dates else _VALUE)


def _new_rows(tab: Tab, new_rows: list[dict[int, Content]]) -> Iterator[JsonObject]:
    rows = [{"values": [_cell(row.get(at, "")) for at in range(max(row) + 1)]} for row in new_rows]
    if rows:
        yield {"appendCells": {"sheetId": tab.id, "rows": rows, "fields": _VALUE_AND_NUMBER_FORMAT}}


def _deletions(tab: Tab, rows: list[int]) -> Iterator[JsonObject]:
    for row in sorted(rows, reverse=True):
        yield {"deleteDimension": {"range": _span(tab, "ROWS", row, row + 1)}}


def _cell(content: Content) -> JsonObject:
    match content:
        case "":
            return {}
        case str():
            return {_VALUE: {"stringValue": content}}
        case bool():
            return {_VALUE: {"boolValue": content}}
        case date():
            days = (content - DAY_ZERO).days
            return {_VALUE: {"numberValue": days}, "userEnteredFormat": _DATE_FORMAT}
    return {_VALUE: {"numberValue": content}}


def _update(tab: Tab, start: Position, rows: list[JsonObject], fields: str) -> JsonObject:
    corner = {"sheetId": tab.id, "rowIndex": start[0], "columnIndex": start[1]}
    return {"updateCells": {"start": corner, "rows": rows, "fields": fields}}


def _set(tab: Tab, properties: JsonObject, fields: str) -> JsonObject:
    properties = {"sheetId": tab.id, **properties}
    return {"updateSheetProperties": {"properties": properties, "fields": fields}}


def _append(tab: Tab, dimension: str, length: int) -> JsonObject:
    return {"appendDimension": {"sheetId": tab.id, "dimension": dimension, "length": length}}


def _span(tab: Tab, dimension: str, start: int, end: int) -> JsonObject:
    return {"sheetId": tab.id, "dimension": dimension, "startIndex": start, "endIndex": end}
