"""An Overpass interpreter and a tile server, which refuse what the public ones refuse."""

import io
import json
import re

from aiohttp import web
from PIL import Image

from tests.standins.nominatim import STOCK_AGENTS
from tests.standins.server import StandIn

_QUERY = re.compile(r"\[out:json\]\[timeout:\d+\];\((?P<statements>.+;)\);out center;")
_STATEMENT = re.compile(r'(nwr|node)\[(\w+)~"([^"]+)"\]\[name\]\(([-\d.,]+)\)')


def _identifies_itself(request):
    return not request.headers.get("User-Agent", "python").lower().startswith(STOCK_AGENTS)


class OverpassServer(StandIn):
    """`remark` makes its answers partial, and `cut_at` ends them after so many bytes."""

    def __init__(self):
        super().__init__()
        self.elements = []
        self.remark = self.cut_at = None

    @property
    def settings(self):
        return {"overpass_url": f"{self.url}/api/interpreter"}

    def map(self, name, point, *, building=False, **tags):
        """Put a place on the map, and give its tags. `addr__street` stands for `addr:street`."""
        tags = {key.replace("__", ":"): value for key, value in tags.items()}
        tags = {"name": name} | ({} if "place" in tags else {"amenity": "restaurant"}) | tags
        at = {"lat": point.latitude, "lon": point.longitude}
        shape = {"type": "way", "center": at} if building else {"type": "node", **at}
        self.elements.append({"id": 1000 + len(self.elements), **shape, "tags": tags})
        return tags

    def routes(self):
        return [web.post("/api/interpreter", self._interpret)]

    async def _interpret(self, request):
        query = (await request.post()).get("data", "")
        await self.arrive("query", query)
        if not _identifies_itself(request):
            return web.Response(status=406)
        parsed = _QUERY.fullmatch(query)
        statements = parsed["statements"].split(";")[:-1] if parsed else [""]
        if not all(wanted := [_STATEMENT.fullmatch(each) for each in statements]):
            return web.Response(status=400, text="<p>Error: parse error</p>")
        found = [each for each in self.elements if any(_selects(s, each) for s in wanted)]
        answer = {"version": 0.6, "elements": found}
        answer |= {"remark": self.remark} if self.remark else {}
        body = json.dumps(answer, ensure_ascii=False).encode()[: self.cut_at]
        return web.Response(body=body, content_type="application/json")


def _selects(statement, element):
    types, key, values, box = statement.groups()
    south, west, north, east = map(float, box.split(","))
    at = element.get("center", element)
    return (
        types in ("nwr", element["type"])
        and re.search(values, element["tags"].get(key, ""))
        and south <= at["lat"] <= north
        and west <= at["lon"] <= east
    )


class TilesServer(StandIn):
    COLOUR = (242, 239, 233)

    def __init__(self):
        super().__init__()
        Image.new("RGB", (256, 256), self.COLOUR).save(png := io.BytesIO(), "PNG")
        self.content = png.getvalue()

    @property
    def settings(self):
        return {"map_tiles_url": f"{self.url}/{{z}}/{{x}}/{{y}}.png"}

    def routes(self):
        return [web.get(r"/{z:\d+}/{x:\d+}/{y:\d+}.png", self._tile)]

    async def _tile(self, request):
        zoom, x, y = (int(request.match_info[each]) for each in "zxy")
        await self.arrive("tile", (zoom, x, y))
        if not _identifies_itself(request):
            return web.Response(status=403)
        if zoom > 19 or max(x, y) >= 2**zoom:
            return web.Response(status=400)
        return web.Response(body=self.content, content_type="image/png")
