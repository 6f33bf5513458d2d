"""Nominatim's /search, which refuses what the public server's usage policy refuses."""

import time

from aiohttp import web

from agent.text import fold
from tests.standins.server import StandIn

LICENCE = "Data © OpenStreetMap contributors, ODbL 1.0. http://osm.org/copyright"
STOCK_AGENTS = ("python", "aiohttp", "curl")


class NominatimServer(StandIn):
    def __init__(self, seconds_between_requests=0.0):
        super().__init__()
        self._features = []
        self._pause = seconds_between_requests
        self._last_request = float("-inf")

    def map(self, name, latitude, longitude, *, kind="restaurant", **address):
        """Put something on the map. `address` takes Nominatim's own keys, such as `road`."""
        address = address if "town" in address else {"city": "Washington", **address}
        address = {"state": "District of Columbia", **address}
        self._features.append(
            {
                "licence": LICENCE,
                "osm_type": "node",
                "osm_id": 1000 + len(self._features),
                "lat": str(latitude),
                "lon": str(longitude),
                "category": "amenity" if kind == "restaurant" else "place",
                "type": kind,
                "name": name,
                "display_name": ", ".join(filter(None, [name, *address.values()])),
                "address": address,
            }
        )

    def routes(self):
        return [web.get("/search", self._search)]

    async def _search(self, request):
        query = request.query
        await self.arrive("search", query.get("q"))
        since_last, self._last_request = time.monotonic() - self._last_request, time.monotonic()
        if request.headers.get("User-Agent", "python").lower().startswith(STOCK_AGENTS):
            return web.Response(status=403)
        if since_last < self._pause:
            return web.Response(status=429)
        if not query.get("q") or query.get("format") != "jsonv2":
            return web.json_response({"error": {"code": 400, "message": "Bad query"}}, status=400)
        # Like the real one, it answers loosely: the part before the first comma decides.
        wanted = set(fold(query["q"].split(",")[0]).split())
        left_out = () if query.get("addressdetails") == "1" else ("address",)
        return web.json_response(
            [
                {field: value for field, value in feature.items() if field not in left_out}
                for feature in self._features
                if wanted <= set(fold(feature["display_name"]).split())
            ]
        )
