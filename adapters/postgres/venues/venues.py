"""The venues and their menus."""

import json
from functools import lru_cache

from adapters.postgres.connections import Connection
from agent.domain.venues import Listing, Venue

_COLUMNS = "id, branch, details::text"
_VENUES = f"SELECT {_COLUMNS} FROM venues"


class PostgresVenues:
    def __init__(self, connection: Connection) -> None:
        self._db = connection

    async def all(self) -> list[Venue]:
        return [_venue(*row) for row in await self._db.fetch(f"{_VENUES} ORDER BY id")]

    async def get(self, venue_id: int) -> Venue | None:
        row = await self._db.fetchrow(f"{_VENUES} WHERE id = $1", venue_id)
        return _venue(*row) if row else None

    async def lock(self, venue_id: int) -> Venue | None:
        # Writers queue here and then read settled sittings, so the loser of a race is told what is
        # still free. The exclusion constraint stands behind this, for any writer that forgets.
        row = await self._db.fetchrow(f"{_VENUES} WHERE id = $1 FOR NO KEY UPDATE", venue_id)
        return _venue(*row) if row else None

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
            f"INSERT INTO venues (details, menu) VALUES ($1, $2) RETURNING {_COLUMNS}",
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


@lru_cache(maxsize=4096)
def _venue(venue_id: int, branch: str | None, details: str) -> Venue:
    """Most messages read every venue. The whole row is the key, so nothing here can go stale."""
    return Venue(id=venue_id, branch=branch, **json.loads(details))
