"""Links between lists and sheets, and the base of their merge."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass

from adapters.postgres.connections import Connection
from agent.sheets.repository import SheetLink
from agent.sheets.row_matching import SyncedCell, SyncedRow


@dataclass(frozen=True)
class PostgresSheetLinks:
    db: Connection

    async def get(self, list_id: int) -> SheetLink | None:
        link = await self.db.fetchval("SELECT link FROM sheet_links WHERE list_id = $1", list_id)
        return SheetLink.model_validate(link) if link else None

    async def save(self, link: SheetLink) -> None:
        await self.db.execute(
            "INSERT INTO sheet_links VALUES ($1, $2) ON CONFLICT (list_id) DO UPDATE SET link = $2",
            link.list_id,
            link.model_dump(mode="json"),
        )

    async def delete(self, list_id: int) -> None:
        await self.db.execute("DELETE FROM sheet_links WHERE list_id = $1", list_id)

    async def linked_lists(self) -> dict[str, int]:
        rows = await self.db.fetch("SELECT sheet_id, id FROM lists WHERE sheet_id IS NOT NULL")
        return {row["sheet_id"]: row["id"] for row in rows}

    async def list_digest(self, list_id: int) -> str:
        digest: str = await self.db.fetchval(
            """SELECT md5(lists.city || coalesce((
                   SELECT string_agg(
                       concat_ws(' ', entries.id, revision, found, restaurant_id, changed_at, (
                           SELECT string_agg(facts::text, '' ORDER BY source, url) FROM findings
                           WHERE findings.restaurant_id = entries.restaurant_id)),
                       ',' ORDER BY entries.id)
                   FROM entries LEFT JOIN restaurants ON restaurants.id = restaurant_id
                   WHERE list_id = $1 AND removed_at IS NULL), ''))
               FROM lists WHERE id = $1""",
            list_id,
        )
        return digest

    async def rows(self, list_id: int) -> dict[int, SyncedRow]:
        query = "SELECT * FROM sheet_rows WHERE list_id = $1 ORDER BY entry_id"
        return {
            row["entry_id"]: SyncedRow(_agreed(row["cells"]), _agreed(row["sent"]))
            for row in await self.db.fetch(query, list_id)
        }

    async def remember(self, list_id: int, rows: Mapping[int, SyncedRow]) -> None:
        await self.db.executemany(
            """INSERT INTO sheet_rows VALUES ($1, $2, $3, $4)
               ON CONFLICT (list_id, entry_id) DO UPDATE SET cells = $3, sent = $4""",
            [(list_id, key, _stored(row.cells), _stored(row.sent)) for key, row in rows.items()],
        )

    async def forget(self, list_id: int, entry_ids: Collection[int]) -> None:
        query = "DELETE FROM sheet_rows WHERE list_id = $1 AND entry_id = ANY($2)"
        await self.db.execute(query, list_id, list(entry_ids))


def _stored(cells: Mapping[str, SyncedCell]) -> dict[str, str | SyncedCell]:
    """The sides nearly always agree, and then the text is stored once."""
    return {key: cell.ours if cell.ours == cell.sheet else cell for key, cell in cells.items()}


def _agreed(stored: Mapping[str, str | list[str]]) -> dict[str, SyncedCell]:
    return {
        key: SyncedCell(cell, cell) if isinstance(cell, str) else SyncedCell(*cell)
        for key, cell in stored.items()
    }
