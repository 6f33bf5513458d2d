"""Rows of text, whatever file they came from, read as places."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field

from agent.domain.geo import Point
from agent.domain.lists import Values
from agent.lists.field_parsing import Unreadable, day_comes_first
from agent.transfer.columns import (
    ADDED,
    FILE_ONLY,
    NAME,
    NOTES,
    RANK,
    VISITED,
    Column,
    rank_column,
    spellings_of,
)
from agent.transfer.exporting import LATITUDE, LONGITUDE, VISIT_LOG
from agent.transfer.tabular_files import MAX_COLUMNS, Spellings, match_columns
from agent.transfer.visits import parse_visit_log

_COMMENT, _TAGS = "Comment", "Tags"
_EXTRAS: Spellings = {
    VISIT_LOG: (VISIT_LOG,),
    LATITUDE: (LATITUDE, "Lat"),
    LONGITUDE: (LONGITUDE, "Lng", "Lon", "Long"),
    _COMMENT: (_COMMENT, "Comments", "User Comment"),
    _TAGS: (_TAGS,),
}


@dataclass(frozen=True)
class Record:
    row: int
    cells: Mapping[str, str]
    """By heading."""
    error: str | None = None
    """Why none of it can be trusted."""


@dataclass(frozen=True)
class Problem:
    row: int
    reason: str
    whole_row: bool = True
    """Otherwise the place is read, without one value."""


@dataclass
class Contents:
    places: list[Values] = field(default_factory=list)
    problems: list[Problem] = field(default_factory=list)
    unread_columns: tuple[str, ...] = ()
    unread_tabs: tuple[str, ...] = ()


def file_spellings(columns: Sequence[Column]) -> Spellings:
    return {**spellings_of((*columns, *FILE_ONLY)), **_EXTRAS}


def parse_records(records: Sequence[Record], columns: Sequence[Column]) -> Contents:
    headings = list(dict.fromkeys(heading for record in records for heading in record.cells))
    headings = headings[:MAX_COLUMNS]
    columns = (*columns, *_other_ranks(headings, columns))
    found = {
        key: headings[at] for key, at in match_columns(headings, file_spellings(columns)).items()
    }
    rows = [
        {key: each.cells.get(heading, "") for key, heading in found.items()} for each in records
    ]
    day_first = day_comes_first(row.get(each.key, "") for row in rows for each in (ADDED, VISITED))
    filled = {heading for record in records for heading, cell in record.cells.items() if cell}
    unread = filled.difference(found.values())
    contents = Contents(unread_columns=tuple(filter(unread.__contains__, headings)))
    for record, row in zip(records, rows, strict=True):
        place, reasons = _place(row, (*columns, *FILE_ONLY), day_first)
        if record.error or not place.name:
            why = reasons[0] if row.get(NAME.key) and reasons else "it has no name"
            contents.problems.append(Problem(record.row, record.error or why))
        else:
            contents.places.append(place)
            contents.problems += (Problem(record.row, why, whole_row=False) for why in reasons)
    return contents


def _other_ranks(headings: Sequence[str], columns: Sequence[Column]) -> list[Column]:
    """A list exported in another city has that city's rank columns."""
    known = match_columns(headings, file_spellings(columns)).values()
    return [
        rank_column(heading.removesuffix(RANK))
        for position, heading in enumerate(headings)
        if position not in known and heading.endswith(RANK)
    ]


def _place(
    row: Mapping[str, str], columns: Iterable[Column], day_first: bool | None
) -> tuple[Values, list[str]]:
    """What can be read of a row, and why the rest cannot, in the order of the columns."""
    tags = row.get(_TAGS) and f"Tags: {row[_TAGS]}"
    notes = "\n".join(filter(None, [row.get(NOTES.key), row.get(_COMMENT), tags]))
    row = {**row, NOTES.key: notes}
    place, reasons = Values(), []
    for column in columns:
        if typed := row.get(column.key):
            try:
                place = column.put(place, column.read(typed, day_first))
            except Unreadable as why:
                reasons.append(why.about(column.title, typed))
    position = ";".join(filter(None, [row.get(LATITUDE), row.get(LONGITUDE)]))
    for name, label, typed, read in (
        ("visits", VISIT_LOG, row.get(VISIT_LOG), parse_visit_log),
        ("point", "Position", position, _read_point),
    ):
        if typed:
            try:
                place = place.model_copy(update={name: read(typed)})
            except Unreadable as why:
                reasons.append(why.about(label, typed))
    return place, reasons


def _read_point(position: str) -> Point | None:
    try:
        north, east = map(float, position.replace(",", ".").replace("−", "-").split(";"))
        # Takeout writes 0, 0 for a place whose position it does not have.
        return Point(latitude=north, longitude=east) if north or east else None
    except ValueError:
        raise Unreadable("is not a latitude and a longitude") from None
