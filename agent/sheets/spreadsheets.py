"""What the agent needs of Google Sheets. Rows and columns count from 0."""

import hashlib
import json
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from datetime import date
from enum import Enum, auto
from typing import Protocol

from agent.errors import ServiceError
from agent.transfer.tabular_files import cell_text

SERVICE = "Google Sheets"
MAX_CELL_LENGTH = 50_000

Content = str | float | bool | date
"""A string is always written as text, never as a formula. An empty one clears its cell."""
Position = tuple[int, int]


class NotShared(ServiceError):
    """The service account may not read the sheet, or may not edit it."""


class NoSuchSheet(ServiceError):
    pass


class NoSuchTab(ServiceError):
    pass


class CellView(Enum):
    VALUES = auto()
    """Formulas give their results, and dates their day numbers."""
    ENTERED = auto()
    """As `VALUES`, but formulas give their own text."""
    SHOWN = auto()
    """Everything as the text that people see."""


@dataclass(frozen=True)
class Tab:
    id: int
    title: str
    height: int
    width: int
    frozen_rows: int = 0


@dataclass(frozen=True)
class Grid:
    """A tab's cells, without the blank ones that end a row or the tab."""

    rows: Sequence[Sequence[str | float | bool]]

    def at(self, row: int, column: int) -> str | float | bool:
        inside = row < len(self.rows) and column < len(self.rows[row])
        return self.rows[row][column] if inside else ""

    def text(self, row: int, column: int) -> str:
        return cell_text(self.at(row, column))

    def texts(self) -> Iterator[list[str]]:
        return (list(map(cell_text, row)) for row in self.rows)

    def replacing(self, cells: Mapping[Position, str]) -> "Grid":
        rows = [list(row) for row in self.rows]
        for (row, column), text in cells.items():
            rows[row][column] = text
        return Grid(rows)

    @property
    def is_empty(self) -> bool:
        return not any(map(any, self.texts()))

    @property
    def width(self) -> int:
        return max(map(len, self.rows), default=0)

    @property
    def digest(self) -> str:
        return hashlib.sha256(json.dumps(self.rows).encode()).hexdigest()


@dataclass
class Writes:
    """Positions are as they were read: rows are deleted last."""

    cells: dict[Position, Content] = field(default_factory=dict)
    new_rows: list[dict[int, Content]] = field(default_factory=list)
    """To go below the last row that holds anything."""
    deleted_rows: list[int] = field(default_factory=list)
    headings: dict[Position, str] = field(default_factory=dict)
    """Cells to write and to format as a header."""
    freeze_header: bool = False
    rename_to: str | None = None

    def __bool__(self) -> bool:
        return any(vars(self).values())


class Spreadsheets(Protocol):
    """Each call tries once, and raises the errors above or another `ServiceError`."""

    @property
    def account(self) -> str:
        """The e-mail address to share a sheet with."""

    async def tabs(self, sheet_id: str) -> list[Tab]: ...

    async def read(
        self, sheet_id: str, tab_title: str, view: CellView = CellView.VALUES
    ) -> Grid: ...

    async def links(self, sheet_id: str, tab_title: str, column: int) -> Mapping[int, str]:
        """The addresses behind the text of one column's cells, by row."""

    async def write(self, sheet_id: str, tab: Tab, writes: Writes) -> None:
        """All or nothing, in one request. After a `PassingFault` it is unknown which."""


def cell_name(row: int, column: int) -> str:
    """`(0, 27)` is `AB1`."""
    letters = ""
    while column >= 0:
        column, letter = divmod(column, 26)
        letters, column = chr(ord("A") + letter) + letters, column - 1
    return f"{letters}{row + 1}"
