"""Wires /map, and says which of OpenStreetMap's servers are off."""

from agent.command_line import command
from agent.maps.handlers import MapHandlers
from agent.maps.tiles import CachedTiles
from agent.text import listed
from agent.understanding.capability import Capability
from bot.parts import Parts
from bot.settings import Settings


async def capability(parts: Parts) -> Capability:
    handlers = MapHandlers(_tiles(parts))
    return Capability.joined([handlers.capability, Capability(notices=_notices(parts.settings))])


def _tiles(parts: Parts) -> CachedTiles | None:
    if not (template := parts.settings.map_tiles_url):
        return None
    from adapters.openstreetmap.tiles import TileServer

    return CachedTiles(parts.store, TileServer(template, parts.settings.user_agent()))


def _notices(settings: Settings) -> list[str]:
    lacking = {
        "OVERPASS_URL": "most places have no position or hours",
        "MAP_TILES_URL": "/map gives links and no picture",
        "GEOCODER_URL": "addresses and landmarks can't be placed",
    }
    off = {name: effect for name, effect in lacking.items() if not getattr(settings, name.lower())}
    if not off:
        return []
    effects = listed(off.values())
    return [f"Without {listed(off)}, {effects}. {command('setup')} turns the map on."]
