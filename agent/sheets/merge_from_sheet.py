"""The sheet's half of the merge: what people changed there since the last sync."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from agent.domain.lists import Entry, Values
from agent.sheets.layout import SheetLayout, SheetRow
from agent.sheets.row_matching import RowIds, SyncedCell, SyncedRow, pair_rows
from agent.sheets.spreadsheets import cell_name
from agent.transfer.columns import NAME, Column

MANY_ROWS = 5


@dataclass(frozen=True)
class CellConflict:
    place: str
    column: str
    kept: str
    dropped: str


@dataclass(frozen=True)
class UnreadableCell:
    """A cell that cannot be read."""

    key: str
    """The same wherever its row moves, so that it is reported once."""
    text: str


@dataclass(frozen=True)
class AddedRow:
    own: Values
    row: SheetRow
    synced: SyncedRow


@dataclass
class Pulled:
    rows: dict[int, SheetRow] = field(default_factory=dict)
    """By entry id, including the rows of entries that have left the list."""
    synced: dict[int, SyncedRow] = field(default_factory=dict)
    edits: list[tuple[Entry, Values]] = field(default_factory=list)
    additions: list[AddedRow] = field(default_factory=list)
    vanished: list[Entry] = field(default_factory=list)
    conflicts: list[CellConflict] = field(default_factory=list)
    revived: list[str] = field(default_factory=list)
    """Places removed in chat while someone edited their row."""
    unreadable: list[UnreadableCell] = field(default_factory=list)

    @property
    def reported(self) -> tuple[str, ...]:
        return tuple(cell.key for cell in self.unreadable)

    @property
    def too_many_vanished(self) -> bool:
        """Enough to suggest an accident: five rows, or more than the sheet has left."""
        return len(self.vanished) >= MANY_ROWS or len(self.vanished) > len(self.rows)


def pull(
    rows: Sequence[SheetRow],
    layout: SheetLayout,
    entries: Sequence[Entry],
    synced: Mapping[int, SyncedRow],
    ids: RowIds,
) -> Pulled:
    listed = {entry.id: entry for entry in entries}
    unsynced = {entry.id: _says(entry, layout) for entry in entries if entry.id not in synced}
    pairs = pair_rows(rows, {key: each.says for key, each in synced.items()}, unsynced, ids)
    moved = {ids.of(key): synced[key] for key in synced.keys() & pairs.keys()}
    pulled = Pulled()
    for entry_id, row in pairs.items():
        base = synced.get(entry_id, SyncedRow()).given(row, ids.of(entry_id))
        if entry_id in synced and row.row_id != ids.of(entry_id) and row.row_id in moved:
            base |= _left_behind(row, moved[row.row_id], base)
        if entry := listed.get(entry_id):
            own, base = _merge(entry, row, base, layout, pulled)
            if own != entry.own:
                pulled.edits.append((entry, own))
        elif row.name and any(row.says[key] != cell.sheet for key, cell in base.items()):
            pulled.revived.append(row.name)
            continue
        pulled.rows[entry_id], pulled.synced[entry_id] = row, SyncedRow(base)
    taken = {row.index for row in pulled.rows.values()}
    for row in rows:
        if row.vacant or row.index in taken:
            continue
        if row.name:
            own, base = _merge(Entry(id=0, list_id=0, own=Values()), row, {}, layout, pulled)
            pulled.additions.append(AddedRow(own, row, SyncedRow(base)))
        else:
            pulled.unreadable.append(_unreadable_cell(row, NAME, layout))
    for entry in entries:
        if entry.id not in pairs and synced.get(entry.id, SyncedRow()).seen:
            pulled.vanished.append(entry)
            pulled.synced[entry.id] = synced[entry.id]
    return pulled


def returning(removed: Entry, row: SheetRow, layout: SheetLayout) -> Values:
    """A removed entry's own values once its row is back, with whatever that row now says."""
    own, values = removed.own, removed.values
    for column in layout.present:
        said = row.says[column.key]
        if column.key not in row.unreadable and said != column.show(values):
            own = _taking(own, column, said, removed)
    return own


def set_by_a_person(column: Column, entry: Entry, shown: str) -> bool:
    return column.show(entry.own) == shown


def _says(entry: Entry, layout: SheetLayout) -> dict[str, str]:
    values = entry.values
    return {column.key: column.show(values) for column in layout.present}


def _left_behind(
    row: SheetRow, other: SyncedRow, base: Mapping[str, SyncedCell]
) -> dict[str, SyncedCell]:
    """Cells that stayed with another entry's id in a partial sort: to rewrite, not to follow."""
    theirs = other.says
    return {
        key: SyncedCell(text, text)
        for key, text in row.says.items()
        if key in base and base[key].sheet != text == theirs.get(key)
    }


def _merge(
    entry: Entry, row: SheetRow, base: Mapping[str, SyncedCell], layout: SheetLayout, pulled: Pulled
) -> tuple[Values, dict[str, SyncedCell]]:
    """The entry's own values with the row's changes in them, and the row's new base."""
    own, cells, values = entry.own, dict(base), None
    for column in layout.present:
        said = row.says[column.key]
        before = cells.get(column.key) or cells.setdefault(column.key, _blank(column))
        if said == before.sheet:
            continue
        values = values or entry.values
        ours = column.show(values)
        if column.key in row.unreadable:
            pulled.unreadable.append(_unreadable_cell(row, column, layout))
            cells[column.key] = SyncedCell(said, ours)
            continue
        if ours not in (before.ours, said) and set_by_a_person(column, entry, ours):
            pulled.conflicts.append(CellConflict(row.says[NAME.key], column.title, said, ours))
        own = _taking(own, column, said, entry)
        cells[column.key] = SyncedCell(said, said)
    return own, cells


def _unreadable_cell(row: SheetRow, column: Column, layout: SheetLayout) -> UnreadableCell:
    """A row without a name is known by its other text; its numbers may be totals, which change."""
    said, cell = row.says[column.key], cell_name(row.index, layout.positions[column.key])
    texts = (row.says[each.key] for each in layout.present if each.holds_text)
    key = "|".join([column.key, said, row.name or "".join(texts)])
    return UnreadableCell(key, row.unreadable[column.key].about(f"{cell}: {column.title}", said))


def _blank(column: Column) -> SyncedCell:
    return SyncedCell(column.blank, column.blank)


def _taking(own: Values, column: Column, said: str, entry: Entry) -> Values:
    """Cleared text stays cleared, where a cleared rank goes back to the publications' own."""
    own = column.put(own, said)
    if said or not column.holds_text:
        return own
    shows_through = column.show(entry.but(own=own).values)
    return own.model_copy(update={column.key: ""}) if shows_through else own
