"""Parses rows of text as places, whatever file they came from."""

import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field

from agent.domain.geo import Point
from agent.domain.lists import Values
from agent.lists.field_parsing import Unreadable
from agent.transfer.columns import (
    FILE_ONLY,
    LATITUDE,
    LINK,
    LONGITUDE,
    NAME,
    NOTES,
    RANK,
    TIP_LOG,
    VISIT_LOG,
    Column,
    bounded,
    date_order,
    rank_column,
    spellings_of,
)
from agent.transfer.limits import (
    LONGEST_FACT,
    LONGEST_LOG,
    LONGEST_NAME,
    check_column_count,
    check_text_size,
)
from agent.transfer.tabular_files import Spellings, match_columns
from agent.transfer.visit_log import parse_tips, parse_visit_log

NOT_A_POINT = "it is a line or an area, not a place"
COMMENT, TAGS, _POSITION = "Comment", "Tags", "Position"

_EXTRAS: Spellings = {
    VISIT_LOG: (VISIT_LOG,),
    TIP_LOG: (TIP_LOG,),
    LATITUDE: (LATITUDE, "Lat"),
    LONGITUDE: (LONGITUDE, "Lng", "Lon", "Long"),
    _POSITION: ("WKT", "Coordinates", "Geometry", "Lat Long", "Lat Lng", "Lat Lon", "GPS"),
    COMMENT: (COMMENT, "Comments", "User Comment"),
    TAGS: (TAGS,),
}
_WKT_POINT = re.compile(r"POINT ?Z? ?\( ?([^ )]+) ([^ )]+)(?: [^ )]+)? ?\)", re.IGNORECASE)
_WKT_SHAPE = re.compile(r"(?:MULTI)?(?:LINESTRING|POLYGON)", re.IGNORECASE)


@dataclass(frozen=True)
class Record:
    row: int
    cells: Mapping[str, str]
    """By heading."""
    error: str | None = None
    """Why none of it can be trusted."""
    links: Mapping[str, str] = field(default_factory=dict)
    """The address behind a cell's text, by heading."""


@dataclass(frozen=True)
class RowProblem:
    row: int
    reason: str
    whole_row: bool = True
    """Otherwise the place is read, without one value."""


@dataclass
class ParsedPlaces:
    places: list[Values] = field(default_factory=list)
    problems: list[RowProblem] = field(default_factory=list)
    unread_columns: tuple[str, ...] = ()
    unread_tabs: tuple[str, ...] = ()
    unread_headings: tuple[str, ...] = ()
    unread_parts: tuple[str, ...] = ()
    """Such as a workbook's pictures."""


def file_spellings(columns: Sequence[Column]) -> Spellings:
    return {**spellings_of((*columns, *FILE_ONLY)), **_EXTRAS}


def parse_records(
    records: Sequence[Record], columns: Sequence[Column], source: str = "That file"
) -> ParsedPlaces:
    texts = (text for each in records for text in (*each.cells.values(), *each.links.values()))
    check_text_size(sum(map(len, texts)), source)
    headings = list(dict.fromkeys(heading for record in records for heading in record.cells))
    check_column_count(len(headings), source)
    columns = (*columns, *_other_ranks(headings, columns))
    found = {
        key: headings[at] for key, at in match_columns(headings, file_spellings(columns)).items()
    }
    rows = [_row(record, found) for record in records]
    day_first = date_order(rows)
    filled = {heading for record in records for heading, cell in record.cells.items() if cell}
    unread = filled.difference(found.values())
    contents = ParsedPlaces(unread_columns=tuple(filter(unread.__contains__, headings)))
    for record, row in zip(records, rows, strict=True):
        place, reasons = _place(row, (*columns, *FILE_ONLY), day_first)
        error = NOT_A_POINT if _WKT_SHAPE.match(row.get(_POSITION, "")) else record.error
        if error or not place.name:
            why = reasons[0] if row.get(NAME.key) and reasons else "it has no name"
            contents.problems.append(RowProblem(record.row, error or why))
        else:
            contents.places.append(place)
            contents.problems += (RowProblem(record.row, why, whole_row=False) for why in reasons)
    if any(
        set(record.links.values()) - {row[LINK.key]}
        for record, row in zip(records, rows, strict=True)
    ):
        contents.unread_parts = ("links behind other cells",)
    return contents


def _row(record: Record, headings: Mapping[str, str]) -> dict[str, str]:
    """By field. A link is the address behind its cell's text, or failing that behind the name."""
    row = {key: record.cells.get(heading, "") for key, heading in headings.items()}
    behind = {key: record.links.get(heading, "") for key, heading in headings.items()}
    return row | {LINK.key: behind.get(LINK.key) or row.get(LINK.key) or behind.get(NAME.key, "")}


def _other_ranks(headings: Sequence[str], columns: Sequence[Column]) -> list[Column]:
    """A list exported in another city has that city's rank columns."""
    known = match_columns(headings, file_spellings(columns)).values()
    return [
        rank_column(heading.removesuffix(RANK))
        for position, heading in enumerate(headings)
        if position not in known and heading.endswith(RANK) and len(heading) <= LONGEST_NAME
    ]


def _place(
    row: Mapping[str, str], columns: Iterable[Column], day_first: bool | None
) -> tuple[Values, list[str]]:
    """What can be read of a row, and why the rest cannot, in the order of the columns."""
    tags = row.get(TAGS) and f"Tags: {row[TAGS]}"
    notes = "\n".join(filter(None, [row.get(NOTES.key), row.get(COMMENT), tags]))
    row = {**row, NOTES.key: notes}
    place, reasons = Values(), []
    for column in columns:
        if typed := row.get(column.key):
            try:
                place = column.put(place, column.read(typed, day_first))
            except Unreadable as why:
                reasons.append(why.about(column.title, typed))
    position = ";".join(filter(None, [row.get(LATITUDE), row.get(LONGITUDE)]))
    for name, label, typed, longest, read in (
        ("visits", VISIT_LOG, row.get(VISIT_LOG), LONGEST_LOG, parse_visit_log),
        ("tips", TIP_LOG, row.get(TIP_LOG), LONGEST_LOG, parse_tips),
        ("point", _POSITION, position or row.get(_POSITION), LONGEST_FACT, _parse_point),
    ):
        if typed:
            try:
                place = place.model_copy(update={name: read(bounded(typed, longest))})
            except Unreadable as why:
                reasons.append(why.about(label, typed))
    return place, reasons


def _parse_point(position: str) -> Point | None:
    """`38,9;-77,03`, `38.9, -77.03`, or `POINT (-77.03 38.9)`, which has the longitude first."""
    if wkt := _WKT_POINT.fullmatch(position):
        position = f"{wkt[2]};{wkt[1]}"
    elif ";" not in position and "." in position:
        position = position.strip("()").replace(",", ";")
    try:
        north, east = map(float, position.replace(",", ".").replace("−", "-").split(";"))
        # Takeout writes 0, 0 for a place whose position it does not have.
        return Point(latitude=north, longitude=east) if north or east else None
    except ValueError:
        raise Unreadable("is not a latitude and a longitude") from None
