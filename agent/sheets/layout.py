"""Where a tab keeps its header and each of our columns, and what its rows say."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import islice

from agent.lists.field_parsing import TOP_RANK, Unreadable
from agent.sheets.spreadsheets import Grid, Position
from agent.transfer.columns import NAME, Column, PriorityColumn, date_order, spellings_of
from agent.transfer.limits import check_line_count
from agent.transfer.tabular_files import HEADER_SEARCH_ROWS, find_header, heading_key
from agent.values import Frozen

ROW_ID = Column("row_id", "Tablescout ID")


class Headings(Frozen):
    """The header at the last sync, so that a column stays ours or theirs as others come and go."""

    ours: Mapping[str, str] = {}
    theirs: tuple[str, ...] = ()


@dataclass(frozen=True)
class SheetLayout:
    columns: Sequence[Column]
    """Every column of the list, whether or not the tab has it yet."""
    header_row: int = 0
    positions: Mapping[str, int] = field(default_factory=dict)
    header: Sequence[str] = ()

    @property
    def present(self) -> list[Column]:
        return [column for column in self.columns if column.key in self.positions]

    @property
    def missing(self) -> list[Column]:
        return [column for column in (*self.columns, ROW_ID) if column.key not in self.positions]

    @property
    def headings(self) -> Headings:
        ours = set(self.positions.values())
        return Headings(
            ours={key: self.header[position] for key, position in self.positions.items()},
            theirs=tuple(text for at, text in enumerate(self.header) if text and at not in ours),
        )


@dataclass(frozen=True)
class SheetRow:
    index: int
    row_id: str
    says: Mapping[str, str]
    """Standard text by column, or what was typed where that cannot be read."""
    unreadable: Mapping[str, Unreadable]
    vacant: bool
    """Nothing in our columns, except perhaps an id."""

    @property
    def name(self) -> str:
        return "" if NAME.key in self.unreadable else self.says[NAME.key]


def find_layout(grid: Grid, columns: Sequence[Column], known: Headings) -> SheetLayout | None:
    """An empty tab has a layout with every column missing; one with no header has none."""
    if grid.is_empty:
        return SheetLayout(columns)
    theirs = set(map(heading_key, known.theirs))
    spellings = {
        key: [
            *filter(None, [known.ours.get(key)]),
            title,
            *(other for other in others if heading_key(other) not in theirs),
        ]
        for key, (title, *others) in spellings_of((*columns, ROW_ID)).items()
    }
    filled = ((index, row) for index, row in enumerate(grid.texts()) if any(row))
    top = list(islice(filled, HEADER_SEARCH_ROWS))
    found = find_header((row for _, row in top), spellings, NAME.key)
    if found is None:
        return None
    header_row, header = top[found.position]
    positions = {key: _fullest_twin(grid, header, at) for key, at in found.columns.items()}
    return SheetLayout(columns, header_row, positions, header)


def _fullest_twin(grid: Grid, header: Sequence[str], position: int) -> int:
    """Of two columns with one heading, a newly inserted empty one must not pass for ours."""
    twins = [at for at, heading in enumerate(header) if heading == header[position]]
    if len(twins) == 1:
        return position
    return max(twins, key=lambda at: sum(grid.at(row, at) != "" for row in range(len(grid.rows))))


def parse_rows(grid: Grid, layout: SheetLayout) -> list[SheetRow]:
    check_line_count(len(grid.rows), "The sheet")
    indexes = range(layout.header_row + 1, len(grid.rows)) if layout.positions else ()
    typed = [{key: grid.text(row, at) for key, at in layout.positions.items()} for row in indexes]
    day_first = date_order(typed)
    blanks = {column: column.blank for column in layout.present}
    return [_row(index, row, blanks, day_first) for index, row in zip(indexes, typed, strict=True)]


def _row(
    index: int, typed: Mapping[str, str], blanks: Mapping[Column, str], day_first: bool | None
) -> SheetRow:
    says, unreadable = {}, {}
    for column, blank in blanks.items():
        text = typed[column.key]
        try:
            says[column.key] = column.read(text, day_first) if text else blank
        except Unreadable as why:
            says[column.key], unreadable[column.key] = text, why
    vacant = list(says.values()) == list(blanks.values())
    if not vacant and not says[NAME.key]:
        unreadable[NAME.key] = Unreadable("is missing")
    return SheetRow(index, typed.get(ROW_ID.key, ""), says, unreadable, vacant)


def turned_into_numbers(grid: Grid, layout: SheetLayout) -> Iterator[Position]:
    """Sheets stores a typed `$45` as a number and `9/10` as a date; only the shown form says so."""
    for column in layout.present:
        at = layout.positions[column.key]
        for row in range(layout.header_row + 1, len(grid.rows)):
            value = grid.at(row, at)
            if isinstance(value, str | bool):
                continue
            if column.holds_text or (isinstance(column, PriorityColumn) and value > TOP_RANK):
                yield row, at


def cells_holding(grid: Grid, code: str) -> list[Position]:
    wanted = heading_key(code)
    return [
        (row, column)
        for row, cells in enumerate(grid.rows)
        for column, cell in enumerate(cells)
        if isinstance(cell, str) and len(cell) < 2 * len(code) and heading_key(cell) == wanted
    ]
