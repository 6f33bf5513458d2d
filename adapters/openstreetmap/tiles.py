"""The map's pictures: a tile server."""

import asyncio
import io

from PIL import Image

from adapters.openstreetmap.server import answer_from
from agent.calls import timed
from agent.errors import ServiceError

SERVICE = "The tile server"
TIMEOUT_SECONDS = 8
REQUESTS_AT_ONCE = 2
LARGEST_TILE_PIXELS = 1024


class TileServer:
    def __init__(self, template: str, user_agent: str) -> None:
        self.template = template
        self._user_agent = user_agent
        self._slots = asyncio.Semaphore(REQUESTS_AT_ONCE)

    async def tile(self, zoom: int, x: int, y: int) -> bytes:
        url = self.template.replace("{z}", str(zoom)).replace("{x}", str(x)).replace("{y}", str(y))
        async with self._slots:
            with timed("map_tile", service="tiles"):
                async with answer_from(SERVICE, url, self._user_agent, TIMEOUT_SECONDS) as answer:
                    content = await answer.read()
                await asyncio.to_thread(_check_is_a_tile, content)
        return content


def _check_is_a_tile(content: bytes) -> None:
    """A portal's page or half a download must not be cached as a tile."""
    try:
        with Image.open(io.BytesIO(content)) as picture:
            if max(picture.size) > LARGEST_TILE_PIXELS:
                raise ServiceError(SERVICE, "MAP_TILES_URL gave a picture too large for a tile")
            picture.load()
    except (OSError, Image.DecompressionBombError) as error:
        raise ServiceError(SERVICE, "MAP_TILES_URL did not give a picture") from error
