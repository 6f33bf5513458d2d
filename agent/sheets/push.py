"""The list's half of the merge: what to write so that the sheet says what the list does."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import product, takewhile

from agent.domain.lists import Entry
from agent.sheets.layout import ROW_ID, SheetLayout, SheetRow
from agent.sheets.merge_from_sheet import set_by_a_person
from agent.sheets.row_matching import RowIds, SyncedCell, SyncedRow
from agent.sheets.spreadsheets import MAX_CELL_LENGTH, Content, Grid, Position, Writes, cell_name
from agent.transfer.columns import BEEN, VISITED, Column

# Google advises requests of about 2 MB.
ROWS_PER_WRITE = 2_500


@dataclass
class PushPlan:
    writes: Writes = field(default_factory=Writes)
    synced: dict[int, SyncedRow] = field(default_factory=dict)
    """The rows whose base changes, with what is being written in `sent`."""
    removed: list[int] = field(default_factory=list)
    formulas: list[tuple[str, str]] = field(default_factory=list)
    """The place and cell wherever a formula stood in the way of a person's change."""
    unfinished: bool = False


@dataclass(frozen=True)
class PushTarget:
    """The tab as it is about to be written to."""

    layout: SheetLayout
    rows: Sequence[SheetRow]
    entered: Grid
    ids: RowIds
    computed: Collection[Position] = ()


def computed_cells(values: Grid, entered: Grid, layout: SheetLayout) -> set[Position] | None:
    """The cells that formulas fill, or `None` if the tab changed between the two reads."""
    if not layout.positions:
        return set() if entered.is_empty else None
    computed, ours = set(), set(layout.positions.values())
    first_formula = width = max(values.width, entered.width)
    for position in product(range(max(len(values.rows), len(entered.rows))), range(width)):
        if values.at(*position) == entered.at(*position):
            continue
        typed, column = entered.text(*position), position[1]
        if typed == f"'{values.text(*position)}":
            continue
        if typed.startswith("="):
            first_formula = min(first_formula, column)
        # An array formula fills cells below it and to its right, where nothing is entered.
        elif column in ours and (typed or column < first_formula):
            return None
        computed.add(position)
    return computed


def push(
    target: PushTarget,
    entries: Sequence[Entry],
    paired: Mapping[int, SheetRow],
    synced: Mapping[int, SyncedRow],
) -> PushPlan:
    """An entry with a base but no row has vanished from the sheet, and is not written back."""
    planner = _Planner(target)
    for entry in entries:
        if len(planner.plan.synced) >= ROWS_PER_WRITE:
            planner.plan.unfinished = True
            break
        if row := paired.get(entry.id):
            planner.update(entry, row, synced[entry.id])
        elif entry.id not in synced:
            planner.add(entry)
    for entry_id in paired.keys() - {entry.id for entry in entries}:
        planner.remove(entry_id, paired[entry_id])
    return planner.plan


class _Planner:
    def __init__(self, target: PushTarget) -> None:
        layout = target.layout
        self.target = target
        self.plan = PushPlan()
        self.vacant = {row.row_id: row for row in target.rows if row.vacant}
        self.prepared = _prepared_rows(target)
        start = target.entered.width if layout.positions else 0
        added = dict(enumerate(layout.missing, start))
        self.positions = {**layout.positions, **{each.key: at for at, each in added.items()}}
        self.plan.writes.headings = {(layout.header_row, at): c.title for at, c in added.items()}
        self.plan.writes.freeze_header = not layout.positions

    def add(self, entry: Entry) -> None:
        row_id = self.target.ids.of(entry.id)
        if row := self.vacant.get(row_id) or next(self.prepared, None):
            self.update(entry, row, SyncedRow())
            return
        values = entry.values
        sent = {each: _agreed(each.show(values)) for each in self.target.layout.columns}
        cells = {self.positions[each.key]: each.typed(cell.sheet) for each, cell in sent.items()}
        self.plan.writes.new_rows.append({**cells, self.positions[ROW_ID.key]: row_id})
        self.plan.synced[entry.id] = SyncedRow(sent={each.key: cell for each, cell in sent.items()})

    def update(self, entry: Entry, row: SheetRow, synced: SyncedRow) -> None:
        cells, sent = dict(synced.cells), {}
        for column, ours in self._changed(entry, row, synced):
            position = (row.index, self.positions[column.key])
            if position in self.target.computed:
                cells[column.key] = SyncedCell(row.says[column.key], ours)
                if set_by_a_person(column, entry, ours) and ours != column.blank:
                    self.plan.formulas.append((entry.name, cell_name(*position)))
            else:
                self.plan.writes.cells[position], sent[column.key] = self._cell(
                    column, ours, position
                )
        row_id, position = self.target.ids.of(entry.id), (row.index, self.positions[ROW_ID.key])
        if row.row_id != row_id and position not in self.target.computed:
            self.plan.writes.cells[position] = row_id
        if sent or cells != synced.cells:
            self.plan.synced[entry.id] = SyncedRow(cells, sent)

    def remove(self, entry_id: int, row: SheetRow) -> None:
        """A row that holds anything of theirs stays, with its id, ready for an undo."""
        self.plan.removed.append(entry_id)
        layout, entered = self.target.layout, self.target.entered
        cells = enumerate(entered.rows[row.index])
        filled = {at for at, cell in cells if cell != "" and cell is not False}
        if filled.issubset(layout.positions.values()):
            self.plan.writes.deleted_rows.append(row.index)
            return
        for column in layout.present:
            if (at := layout.positions[column.key]) in filled:
                self.plan.writes.cells[row.index, at] = ""

    def _changed(
        self, entry: Entry, row: SheetRow, synced: SyncedRow
    ) -> Iterator[tuple[Column, str]]:
        values = entry.values
        for column in self.target.layout.columns:
            ours = column.show(values)
            # What could not be read gives way to a person's later word, but not to a discovery.
            if column.key in row.unreadable and not set_by_a_person(column, entry, ours):
                continue
            if column.key in synced.cells:
                if ours != synced.cells[column.key].ours:
                    yield column, ours
            elif ours or not synced.seen:
                yield column, ours

    def _cell(self, column: Column, ours: str, position: Position) -> tuple[Content, SyncedCell]:
        if column is VISITED and isinstance(self.target.entered.at(*position), bool):
            return bool(ours), SyncedCell(BEEN * bool(ours), ours)
        agreed = _agreed(ours)
        return column.typed(agreed.sheet), agreed


def _prepared_rows(target: PushTarget) -> Iterator[SheetRow]:
    """Rows at the foot with only checkboxes or formulas filled down, which an append would skip.

    The last one is left out, since it may hold totals.
    """

    def is_prepared(row: SheetRow) -> bool:
        cells = (target.entered.at(row.index, at) for at in range(width))
        return row.vacant and all(c == "" or c is False or str(c)[0] == "=" for c in cells)

    width = target.entered.width
    return reversed(list(takewhile(is_prepared, reversed(target.rows)))[1:])


def _agreed(ours: str) -> SyncedCell:
    """Google counts UTF-16 units, of which a character takes at most two."""
    return SyncedCell(ours[: MAX_CELL_LENGTH // 2].rstrip(), ours)
