"""A spreadsheet as Google keeps it, and what people do to one in the browser."""

import re
from dataclasses import dataclass, field, replace
from datetime import date, timedelta

DAY_ZERO = date(1899, 12, 30)


@dataclass(frozen=True)
class Cell:
    value: str | float | bool = ""
    formula: str | None = None
    """Empty for a cell that an array formula above it fills."""
    shown: str | None = None
    format: dict = field(default_factory=dict)
    link: str | None = None

    def rendered(self, option):
        if option == "FORMULA" and self.formula is not None:
            return self.formula
        if option == "FORMATTED_VALUE":
            return self.text
        whole = isinstance(self.value, float) and self.value.is_integer()
        return int(self.value) if whole else self.value

    @property
    def text(self):
        if self.shown is not None:
            return self.shown
        if isinstance(self.value, str | bool):
            return self.value if isinstance(self.value, str) else str(self.value).upper()
        if self.format.get("numberFormat", {}).get("type") == "DATE":
            return str(DAY_ZERO + timedelta(days=self.value))
        return f"{self.value:.15g}"

    @property
    def filled(self):
        return self.value != "" or bool(self.formula)


BLANK = Cell()


def formula(text, result):
    return Cell(result, formula=text)


def typed(text):
    """What a sheet in the United States makes of typing."""
    if not isinstance(text, str):
        return text if isinstance(text, Cell) else Cell(text)
    if text.startswith("'"):
        return Cell(text[1:])
    if text.startswith(("=", "+")):
        return formula(text, "#ERROR!")
    if text in ("TRUE", "FALSE"):
        return Cell(text == "TRUE")
    if re.fullmatch(r"\$?\d+(\.\d+)?", text):
        return Cell(float(text.lstrip("$")), shown=text if text[0] == "$" else None)
    if parts := re.fullmatch(r"(0?[1-9]|1[0-2])/(\d\d?)(?:/(?:20)?(\d\d))?", text):
        day = date(2000 + int(parts[3] or 26), int(parts[1]), int(parts[2]))
        return Cell((day - DAY_ZERO).days, shown=text)
    return Cell(text)


@dataclass
class Tab:
    id: int
    title: str
    rows: list[list[Cell]] = field(default_factory=list)
    height: int = 1000
    width: int = 26
    frozen_rows: int = 0

    def copy(self):
        return replace(self, rows=[list(row) for row in self.rows])

    def at(self, row, column):
        inside = row < len(self.rows) and column < len(self.rows[row])
        return self.rows[row][column] if inside else BLANK

    def put(self, row, column, cell):
        self.rows += [[] for _ in range(row + 1 - len(self.rows))]
        self.rows[row] += [BLANK] * (column + 1 - len(self.rows[row]))
        self.rows[row][column] = cell
        self.height, self.width = max(self.height, row + 1), max(self.width, column + 1)

    @property
    def end(self):
        """The index of the row below the last that holds anything."""
        filled = (n for n in reversed(range(len(self.rows))) if any(c.filled for c in self.rows[n]))
        return next(filled, -1) + 1

    # What people see.

    @property
    def header_row(self):
        return next(n for n, row in enumerate(self.rows) if sum(c.filled for c in row) > 1)

    @property
    def header(self):
        return [cell.text for cell in self.rows[self.header_row]]

    @property
    def name_column(self):
        return next(n for n, text in enumerate(self.header) if re.match("Restaurant|Name", text))

    def records(self):
        """Each named row as it is shown, by heading."""
        if not self.end:
            return []
        header, names = self.header, self.name_column
        return [
            {heading: self.at(row, column).text for column, heading in enumerate(header)}
            for row in range(self.header_row + 1, self.end)
            if self.at(row, names).filled
        ]

    @property
    def names(self):
        return [record[self.header[self.name_column]] for record in self.records()]

    def row_of(self, name):
        column = self.name_column
        return next(n for n in range(len(self.rows)) if self.at(n, column).text == name)

    def cell(self, name, heading):
        return self.at(self.row_of(name), self.header.index(heading))

    # What people do.

    def type(self, name, heading, text):
        self.put(self.row_of(name), self.header.index(heading), typed(text))

    def add_row(self, cells):
        row = self.end
        for heading, text in cells.items():
            self.put(row, self.header.index(heading), typed(text))

    def insert_row(self, index, *texts):
        self.rows.insert(index, list(map(typed, texts)))
        self.height += 1

    def copy_row(self, name, to):
        self.insert_row(to, *self.rows[self.row_of(name)])

    def delete_row(self, name):
        del self.rows[self.row_of(name)]
        self.height -= 1

    def sort(self, heading, *, reverse=False, columns=None):
        """Sort the rows under the header, or only their first `columns` cells."""
        top, by, width = self.header_row + 1, self.header.index(heading), columns or self.width
        self._square()
        body = self.rows[top:]
        ordered = sorted((row[:width] for row in body), key=lambda r: r[by].text, reverse=reverse)
        self.rows[top:] = [part + row[width:] for part, row in zip(ordered, body, strict=True)]

    def insert_column(self, index, heading):
        header_row = self.header_row
        self._square()
        for row in self.rows:
            row.insert(index, BLANK)
        self.width += 1
        self.put(header_row, index, Cell(heading))

    def move_column(self, heading, to):
        index = self.header.index(heading)
        self._square()
        for row in self.rows:
            row.insert(to, row.pop(index))

    def delete_column(self, heading):
        index = self.header.index(heading)
        for row in self.rows:
            del row[index : index + 1]
        self.width -= 1

    def _square(self):
        for row in self.rows:
            row += [BLANK] * (self.width - len(row))


@dataclass
class Spreadsheet:
    id: str
    tabs: list[Tab]
    access: str | None = "editor"
    """What it lets the service account do: `editor`, `viewer` or nothing."""

    @property
    def url(self):
        return f"https://docs.google.com/spreadsheets/d/{self.id}/edit?gid=0#gid=0"

    @property
    def tab(self):
        return self.tabs[0]

    def add_tab(self, title, rows=()):
        tab = Tab(1000 * len(self.tabs), title, [list(map(typed, row)) for row in rows])
        tab.height = max(tab.height, len(tab.rows))
        self.tabs.append(tab)
        return tab
