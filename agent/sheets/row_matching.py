"""Which row is which entry, after people have sorted, copied and retyped them."""

import re
from collections import defaultdict
from collections.abc import Callable, Hashable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from agent.sheets.layout import SheetRow
from agent.text import fold
from agent.transfer.columns import NAME, NO_RANK


class SyncedCell(NamedTuple):
    """One cell at its last sync. The sides differ where it is a formula or cannot be read."""

    sheet: str
    ours: str


@dataclass(frozen=True)
class SyncedRow:
    """What is remembered of one entry's row: the base of the three-way merge."""

    cells: Mapping[str, SyncedCell] = field(default_factory=dict)
    sent: Mapping[str, SyncedCell] = field(default_factory=dict)
    """Recorded before a write, and dropped once it is known whether the write arrived."""

    @property
    def seen(self) -> bool:
        """Whether the row is known to have been in the sheet, so that its absence is a deletion."""
        return NAME.key in self.cells

    @property
    def says(self) -> dict[str, str]:
        return {key: cell.sheet for key, cell in {**self.cells, **self.sent}.items()}

    def given(self, row: SheetRow, row_id: str) -> dict[str, SyncedCell]:
        """The base for the columns that `row` has, counting the writes that it shows arrived."""
        appended = not self.seen and row.row_id == row_id
        arrived = {
            key: cell
            for key, cell in self.sent.items()
            if appended or row.says.get(key) == cell.sheet
        }
        return {key: cell for key, cell in {**self.cells, **arrived}.items() if key in row.says}

    def delivered(self) -> "SyncedRow":
        return SyncedRow({**self.cells, **self.sent})


@dataclass(frozen=True)
class RowIds:
    """Ids carry their link's prefix, so those left by an earlier link mean nothing."""

    prefix: str

    def of(self, entry_id: int) -> str:
        return f"{self.prefix}-{entry_id}"

    def entry_of(self, row_id: str) -> int | None:
        found = re.fullmatch(rf"{self.prefix}-([0-9]{{1,15}})", row_id)
        return int(found[1]) if found else None


def pair_rows(
    rows: Sequence[SheetRow],
    synced: Mapping[int, Mapping[str, str]],
    unsynced: Mapping[int, Mapping[str, str]],
    ids: RowIds,
) -> dict[int, SheetRow]:
    """Each entry's row, given what the entries' cells should say.

    A name counts for more than an id alone, because a sort can leave the id column behind.
    """
    pairs: dict[int, SheetRow] = {}
    free = {row.index: row for row in rows if not row.vacant}

    def pair(
        entries: Mapping[int, Mapping[str, str]],
        key: Callable[[str, str], Hashable],
        at_least: Callable[[Mapping[str, str]], int] = lambda _: 0,
    ) -> None:
        candidates = defaultdict(list)
        for row in free.values():
            candidates[key(row.row_id, row.says[NAME.key])].append(row)
        for entry_id, says in entries.items():
            if entry_id in pairs:
                continue
            alike = candidates[key(ids.of(entry_id), says.get(NAME.key, ""))]
            best = max(alike, key=lambda row: _agreement(row, says), default=None)
            if best and _agreement(best, says) >= at_least(says):
                alike.remove(best)
                pairs[entry_id] = free.pop(best.index)

    pair(synced, lambda row_id, name: (row_id, name))
    pair(synced, lambda _, name: _name_key(name))
    # A row with another name and nothing else in common was cleared and used for a new place.
    pair(synced, lambda row_id, _: row_id, at_least=lambda says: len(_filled(says)) > 2)
    pair(unsynced, lambda _, name: _name_key(name))
    return pairs


def _name_key(name: str) -> str:
    return fold(name).removeprefix("the ") or name


def _filled(says: Mapping[str, str]) -> list[str]:
    return [key for key, text in says.items() if text not in ("", NO_RANK)]


def _agreement(row: SheetRow, says: Mapping[str, str]) -> int:
    return sum(row.says.get(key) == says[key] for key in _filled(says))
