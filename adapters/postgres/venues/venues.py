"""The venues and their menus."""

import json
from collections.abc import Sequence
from datetime import date
from functools import lru_cache

from adapters.postgres.connections import Connection
from agent.domain.venues import Listing, SpecialDay, Venue
from agent.values import now

# Special days that are over would only lengthen every venue's hours, so they are left behind.
_COLUMNS = """
    id, branch, details::text, (
        SELECT json_agg(closed_days ORDER BY day)::text FROM closed_days
        WHERE venue_id = venues.id AND day >= $1::date - 7
    )
"""
_VENUES = f"SELECT {_COLUMNS} FROM venues"


class PostgresVenues:
    def __init__(self, connection: Connection) -> None:
        self._db = connection

    async def all(self) -> list[Venue]:
        rows = await self._db.fetch(f"{_VENUES} ORDER BY id", now().date())
        return [_venue(*row) for row in rows]

    async def get(self, venue_id: int) -> Venue | None:
        row = await self._db.fetchrow(f"{_VENUES} WHERE id = $2", now().date(), venue_id)
        return _venue(*row) if row else None

    async def lock(self, venue_id: int) -> Venue | None:
        # Writers queue here and then read settled sittings, so the loser of a race is told what is
        # still free. The exclusion constraint stands behind this, for any writer that forgets.
        await self._db.execute("SELECT FROM venues WHERE id = $1 FOR NO KEY UPDATE", venue_id)
        # A statement of its own, to see the special days of the writer that was waited for.
        return await self.get(venue_id)

    async def lock_all(self) -> list[Venue]:
        await self._db.execute("LOCK TABLE venues IN EXCLUSIVE MODE")
        return await self.all()

    async def menus(self, venue_id: int | None = None) -> dict[int, tuple[str, ...]]:
        rows = await self._db.fetch(
            "SELECT id, menu FROM venues WHERE $1::bigint IS NULL OR id = $1", venue_id
        )
        return {row["id"]: tuple(row["menu"]) for row in rows}

    async def revision(self) -> int:
        return int(await self._db.fetchval("SELECT coalesce(sum(revision), 0) FROM venues"))

    async def add(self, listing: Listing) -> Venue:
        (row,) = await self._db.fetch(
            f"INSERT INTO venues (details, menu) VALUES ($2, $3) RETURNING {_COLUMNS}",
            now().date(),
            listing.details.model_dump(mode="json"),
            listing.menu,
        )
        return _venue(*row)

    async def update(self, venue_id: int, listing: Listing) -> None:
        await self._db.execute(
            "UPDATE venues SET details = $2, menu = $3, revision = DEFAULT WHERE id = $1",
            venue_id,
            listing.details.model_dump(mode="json"),
            listing.menu,
        )

    async def name_branch(self, venue_id: int, branch: str | None) -> None:
        await self._db.execute(
            "UPDATE venues SET branch = $2, revision = DEFAULT WHERE id = $1", venue_id, branch
        )

    async def remove_samples(self) -> None:
        await self._db.execute("DELETE FROM venues WHERE details['sample']::boolean")

    async def remove(self, venue_id: int) -> None:
        await self._db.execute("DELETE FROM venues WHERE id = $1", venue_id)

    async def set_special_days(self, venue_id: int, days: Sequence[SpecialDay]) -> None:
        await self.clear_special_days(venue_id, [each.day for each in days])
        await self._db.execute(
            """
            INSERT INTO closed_days (venue_id, day, hours, reason)
            SELECT $1, day, hours, reason FROM jsonb_populate_recordset(NULL::closed_days, $2)
            """,
            venue_id,
            [each.model_dump(mode="json") for each in days],
        )

    async def clear_special_days(self, venue_id: int, days: Sequence[date]) -> None:
        # The new revision is what makes search read the venue's hours again.
        await self._db.execute("UPDATE venues SET revision = DEFAULT WHERE id = $1", venue_id)
        await self._db.execute(
            "DELETE FROM closed_days WHERE venue_id = $1 AND day = ANY($2)", venue_id, days
        )


@lru_cache(maxsize=4096)
def _venue(venue_id: int, branch: str | None, details: str, special_days: str | None) -> Venue:
    """Most messages read every venue. The whole row is the key, so nothing here can go stale."""
    special = json.loads(special_days or "[]")
    return Venue(id=venue_id, branch=branch, special_days=special, **json.loads(details))
