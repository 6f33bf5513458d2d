"""A city's places to eat and drink, from an Overpass interpreter."""

import asyncio
import math
import tempfile
from collections.abc import AsyncIterator, Iterator
from contextlib import asynccontextmanager, suppress
from typing import IO, Literal

import ijson
from pydantic import BaseModel, ValidationError

from adapters.openstreetmap import tags
from adapters.openstreetmap.server import answer_from
from agent.calls import timed
from agent.catalogue.map_data.mapped_places import CityExtract, MappedPlace
from agent.catalogue.map_data.neighbourhoods import Neighbourhood
from agent.domain.geo import EARTH_RADIUS_KM, Point
from agent.errors import PassingFault, ServiceError

SERVICE = "Overpass"
QUERY_SECONDS = 120
TIMEOUT_SECONDS = QUERY_SECONDS + 60
LARGEST_ANSWER_BYTES = 200_000_000

_NOT_OVERPASS = "OVERPASS_URL did not answer as Overpass does; it ends in /api/interpreter"


class _Position(BaseModel):
    lat: float | None = None
    lon: float | None = None


class _Element(_Position):
    type: Literal["node", "way", "relation"]
    id: int
    center: _Position | None = None
    tags: dict[str, str]

    @property
    def point(self) -> Point:
        at = self.center or self
        return Point.model_validate({"latitude": at.lat, "longitude": at.lon})


class Overpass:
    def __init__(self, url: str, user_agent: str) -> None:
        self._url, self._user_agent = url, user_agent

    @asynccontextmanager
    async def extract(self, centre: Point, radius_km: float) -> AsyncIterator[CityExtract]:
        """A large city's answer would take ten times its size as objects, so it stays in a file."""
        with tempfile.TemporaryFile() as file:
            with timed("map_download", service="overpass"):
                await self._download(_query(centre, radius_km), file)
                await asyncio.to_thread(_check_is_whole, file)
            neighbourhoods = await asyncio.to_thread(list, _neighbourhoods(file))
            yield CityExtract(neighbourhoods, places_in(file))

    async def _download(self, query: str, file: IO[bytes]) -> None:
        async with answer_from(
            SERVICE, self._url, self._user_agent, TIMEOUT_SECONDS, form={"data": query}
        ) as answer:
            async for chunk in answer.content.iter_any():
                file.write(chunk)
                if file.tell() > LARGEST_ANSWER_BYTES:
                    raise ServiceError(SERVICE, "its answer is too large; lower CITY_RADIUS_KM")


def places_in(file: IO[bytes]) -> Iterator[MappedPlace]:
    for element in _elements(file, "amenity"):
        with suppress(ValidationError):
            url = f"https://www.openstreetmap.org/{element.type}/{element.id}"
            if place := tags.place_of(url, element.point, element.tags):
                yield place


def _neighbourhoods(file: IO[bytes]) -> Iterator[Neighbourhood]:
    for element in _elements(file, "place"):
        with suppress(ValidationError):
            if element.tags["place"] in tags.NEIGHBOURHOODS and (
                name := tags.name_in(element.tags)
            ):
                yield Neighbourhood(name, element.point.latitude, element.point.longitude)


def _elements(file: IO[bytes], key: str) -> Iterator[_Element]:
    """Those with a tag of that key. Anyone can edit the map, so an odd one is passed over."""
    file.seek(0)
    for item in ijson.items(file, "elements.item", use_float=True):
        with suppress(ValidationError, TypeError, KeyError):
            if key in item["tags"]:
                yield _Element.model_validate(item)


def _check_is_whole(file: IO[bytes]) -> None:
    """A query that runs out of time or memory answers 200, with some of the data and a remark."""
    file.seek(0)
    has_elements = False
    try:
        for path, _, value in ijson.parse(file):
            if path == "remark":
                raise PassingFault(SERVICE, f"it gave only a part: {str(value)[:200]}")
            has_elements = has_elements or path == "elements"
    except (ijson.JSONError, UnicodeError) as error:
        raise ServiceError(SERVICE, "it broke off" if has_elements else _NOT_OVERPASS) from error
    if not has_elements:
        raise ServiceError(SERVICE, _NOT_OVERPASS)


def _query(centre: Point, radius_km: float) -> str:
    up = math.degrees(radius_km / EARTH_RADIUS_KM)
    across = up / math.cos(math.radians(centre.latitude))
    south, north = max(-90, centre.latitude - up), min(90, centre.latitude + up)
    west, east = max(-180, centre.longitude - across), min(180, centre.longitude + across)
    box = f"({south:.4f},{west:.4f},{north:.4f},{east:.4f})"
    return (
        f"[out:json][timeout:{QUERY_SECONDS}];"
        f'(nwr[amenity~"^({"|".join(tags.KINDS)})$"][name]{box};'
        f'node[place~"^({"|".join(tags.NEIGHBOURHOODS)})$"][name]{box};);'
        "out center;"
    )
