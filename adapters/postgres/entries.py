"""Entries, and the record of changes to them."""

from collections.abc import Sequence
from dataclasses import dataclass

from adapters.postgres.connections import Connection
from adapters.postgres.place_cache import CachedList, PlaceCache
from agent.catalogue.repository import Catalogue
from agent.domain.lists import Entry, ListContents, ListedEntry, Values
from agent.domain.pages import Facts
from agent.lists.changes import EntryChange, RecordedChange
from agent.lists.visits import without_person
from agent.pacing import paced

_HOLDING_VALUES = (("entries", "own"), ("change_steps", "before"), ("change_steps", "after"))
# Any write to a row gives it a new `xmin` or `ctid`, so no writer has to remember this.
_STAMPS = """
    SELECT coalesce(array_agg(id), '{}'), coalesce(array_agg(stamp), '{}') FROM (
        SELECT entries.id,
               hash_record_extended((entries.xmin, entries.ctid, changed_at), 0) AS stamp
        FROM entries LEFT JOIN restaurants ON restaurants.id = restaurant_id
        WHERE list_id = $1 AND removed_at IS NULL ORDER BY entries.id
    ) AS listed
"""
_CHANGES = """
    SELECT id, list_id, person_id, summary,
           EXISTS (SELECT FROM changes AS undo WHERE undo.reverses = changes.id) AS undone
    FROM changes
"""


@dataclass(frozen=True)
class PostgresEntries:
    db: Connection
    catalogue: Catalogue
    cache: PlaceCache

    async def contents(self, list_id: int) -> ListContents:
        return (await self.cached(list_id)).contents

    async def cached(self, list_id: int) -> CachedList:
        [(ids, stamps)] = await self.db.fetch(_STAMPS, list_id)
        cached = self.cache.lists.get(list_id) or CachedList({})
        if stamps != list(cached.by_stamp):
            now = dict(zip(stamps, ids, strict=True))
            stale = [each for stamp, each in now.items() if stamp not in cached.by_stamp]
            read = {e.id: ListedEntry.of(e) async for e in paced(await self.by_ids(list_id, stale))}
            # One that was removed between the two queries is in neither.
            held = ((at, cached.by_stamp.get(at) or read.get(each)) for at, each in now.items())
            cached = CachedList({stamp: each for stamp, each in held if each})
        self.cache.lists.keep(list_id, cached, len(ids))
        return cached

    async def of_list(self, list_id: int) -> list[Entry]:
        return await self._where(list_id, "removed_at IS NULL")

    async def by_ids(
        self, list_id: int, entry_ids: Sequence[int], *, removed: bool = False
    ) -> list[Entry]:
        condition = "id = ANY($2) AND (removed_at IS NOT NULL) = $3"
        return await self._where(list_id, condition, entry_ids, removed)

    async def get(self, list_id: int, entry_id: int) -> Entry | None:
        return next(iter(await self.by_ids(list_id, [entry_id])), None)

    async def in_the_diary(self, list_id: int) -> list[Entry]:
        condition = "own ?| ARRAY['visits', 'verdicts'] AND removed_at IS NULL"
        return await self._where(list_id, condition)

    async def holding(self, list_id: int, restaurant_id: int) -> Entry | None:
        condition = "restaurant_id = $2 AND removed_at IS NULL"
        return next(iter(await self._where(list_id, condition, restaurant_id)), None)

    async def note_found(self, entry_id: int, found: Facts) -> None:
        await self.db.execute(
            "UPDATE entries SET found = found || $2 WHERE id = $1",
            entry_id,
            found.model_dump(mode="json", exclude_none=True),
        )

    async def link(self, entry_id: int, restaurant_id: int) -> None:
        await self.db.execute(
            """UPDATE entries SET restaurant_id = $2
               WHERE id = $1 AND restaurant_id IS NULL AND NOT EXISTS (
                   SELECT FROM entries AS twin WHERE twin.list_id = entries.list_id
                   AND twin.restaurant_id = $2 AND twin.removed_at IS NULL)""",
            entry_id,
            restaurant_id,
        )

    async def insert(
        self, list_id: int, own: Values, restaurant_id: int | None, found: Facts
    ) -> int | None:
        entry_id: int | None = await self.db.fetchval(
            """INSERT INTO entries (list_id, own, restaurant_id, found)
               VALUES ($1, $2, $3, $4) ON CONFLICT DO NOTHING RETURNING id""",
            list_id,
            _json(own),
            restaurant_id,
            found.model_dump(mode="json", exclude_none=True),
        )
        return entry_id

    async def write(self, entry_id: int, own: Values | None) -> None:
        await self.db.execute(
            """UPDATE entries SET own = coalesce($2, own), revision = revision + 1,
                   removed_at = CASE WHEN $2::jsonb IS NULL THEN now() END
               WHERE id = $1""",
            entry_id,
            _json(own),
        )

    async def forget_person(self, person_id: int) -> None:
        for table, column in _HOLDING_VALUES:
            rows = await self.db.fetch(
                f"""SELECT id, {column} AS own FROM {table} WHERE jsonb_path_exists(
                        {column}, '$.**.person_id ? (@ == $id)', $1) FOR UPDATE""",
                {"id": person_id},
            )
            for row in rows:
                own = _json(without_person(Values.model_validate(row["own"]), person_id))
                query = f"UPDATE {table} SET {column} = $2 WHERE id = $1"
                await self.db.execute(query, row["id"], own)

    async def _where(self, list_id: int, condition: str, *values: object) -> list[Entry]:
        rows = await self.db.fetch(
            f"""SELECT entries.*, finding AS mapped
                FROM entries LEFT JOIN entry_findings ON entry_id = id
                WHERE list_id = $1 AND {condition} ORDER BY id""",
            list_id,
            *values,
        )
        ids = [row["restaurant_id"] for row in rows if row["restaurant_id"]]
        known = {r.id: r for r in await self.catalogue.restaurants(ids, list_id)} if ids else {}
        return [
            Entry(**row, restaurant=known.get(row["restaurant_id"])) async for row in paced(rows)
        ]


@dataclass(frozen=True)
class PostgresChanges:
    db: Connection

    async def begin(
        self,
        list_id: int,
        person_id: int | None,
        summary: str,
        anyone_may_undo: bool = False,
        reverses: int | None = None,
    ) -> int:
        change_id: int = await self.db.fetchval(
            """INSERT INTO changes (list_id, person_id, summary, anyone_may_undo, reverses)
               VALUES ($1, $2, $3, $4, $5) RETURNING id""",
            list_id,
            person_id,
            summary,
            anyone_may_undo,
            reverses,
        )
        return change_id

    async def record(self, change_id: int, step: EntryChange) -> None:
        await self.db.execute(
            "INSERT INTO change_steps (change_id, entry_id, before, after) VALUES ($1, $2, $3, $4)",
            change_id,
            step.entry_id,
            _json(step.before),
            _json(step.after),
        )

    async def get(self, change_id: int) -> RecordedChange | None:
        row = await self.db.fetchrow(f"{_CHANGES} WHERE id = $1", change_id)
        return RecordedChange(**row) if row else None

    async def last_undoable(self, list_id: int, person_id: int) -> RecordedChange | None:
        row = await self.db.fetchrow(
            f"""SELECT * FROM (
                    {_CHANGES}
                    WHERE list_id = $1 AND (person_id = $2 OR anyone_may_undo) AND reverses IS NULL
                ) AS made WHERE NOT undone ORDER BY id DESC LIMIT 1""",
            list_id,
            person_id,
        )
        return RecordedChange(**row) if row else None

    async def steps(self, change_id: int) -> list[EntryChange]:
        rows = await self.db.fetch(
            "SELECT * FROM change_steps WHERE change_id = $1 ORDER BY id", change_id
        )
        return [
            EntryChange(row["entry_id"], _values(row["before"]), _values(row["after"]))
            for row in rows
        ]

    async def added_by(self, entry_id: int) -> str | None:
        name: str | None = await self.db.fetchval(
            """SELECT people.name FROM change_steps JOIN changes ON changes.id = change_id
               LEFT JOIN people ON people.id = person_id
               WHERE entry_id = $1 AND before IS NULL ORDER BY change_steps.id LIMIT 1""",
            entry_id,
        )
        return name


def _json(values: Values | None) -> dict[str, object] | None:
    return None if values is None else values.model_dump(mode="json", exclude_defaults=True)


def _values(stored: dict[str, object] | None) -> Values | None:
    return None if stored is None else Values.model_validate(stored)
