"""A map's tiles, fetched only when someone asks for it and then kept, as their policy requires."""

import asyncio
from collections.abc import Collection
from dataclasses import dataclass
from datetime import timedelta
from typing import Protocol

from agent.calls import tried_twice
from agent.catalogue.call_cache import key_of
from agent.chat.access.quotas import Paid, Quotas
from agent.errors import PassingFault, ServiceError
from agent.maps.layout import Tile
from agent.store import Store
from agent.values import Frozen

TILES_KEEP_FOR = timedelta(days=30)
FETCHING_SECONDS = 12


class TileSource(Protocol):
    @property
    def template(self) -> str: ...

    async def tile(self, zoom: int, x: int, y: int) -> bytes:
        """A picture, in one try, or raise a `ServiceError`."""


class _StoredTile(Frozen):
    content: bytes


@dataclass(frozen=True)
class CachedTiles:
    store: Store
    source: TileSource
    quotas: Quotas

    async def get(self, tiles: Collection[Tile], payer_id: int | None) -> dict[Tile, bytes]:
        """All of them, or raise `OverQuota` or a `ServiceError`. Any that came are kept."""
        keys = {tile: key_of("tile", self.source.template, *tile) for tile in tiles}
        async with self.store.transaction() as tx:
            kept = await tx.catalogue.recall(_StoredTile, keys.values(), TILES_KEEP_FOR)
        if missing := [each for each in keys if keys[each] not in kept]:
            await self.quotas.spend_now(Paid.FETCH, payer_id)
        fetched: dict[str, _StoredTile] = {}

        async def fetch(tile: Tile) -> None:
            content = await tried_twice(lambda: self.source.tile(*tile))
            fetched[keys[tile]] = _StoredTile(content=content)

        try:
            async with asyncio.timeout(FETCHING_SECONDS), asyncio.TaskGroup() as group:
                for tile in missing:
                    group.create_task(fetch(tile))
        except* (ServiceError, TimeoutError) as failed:
            raise PassingFault("The tile server", "not every tile came") from failed
        finally:
            async with self.store.transaction() as tx:
                await tx.catalogue.remember(fetched, TILES_KEEP_FOR)
        return {tile: (kept | fetched)[key].content for tile, key in keys.items()}
