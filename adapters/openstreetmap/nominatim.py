"""The geocoder: a Nominatim server. Its rate is for a person's own look-ups, never for a job's."""

import asyncio
import time
from collections.abc import Callable
from contextlib import AbstractAsyncContextManager, nullcontext

from pydantic import BaseModel, TypeAdapter, ValidationError

from adapters.openstreetmap.server import answer_from
from adapters.openstreetmap.tags import NEIGHBOURHOODS
from agent.calls import timed
from agent.catalogue.geocoding import Located
from agent.domain.geo import Point
from agent.domain.pages import Facts
from agent.errors import ServiceError
from agent.text import CleanText, is_web_address

SERVICE = "Nominatim"
SECONDS_BETWEEN_REQUESTS = 1.1
TIMEOUT_SECONDS = 5
EATERIES = {"restaurant", "cafe", "bar", "pub", "fast_food", "food_court", "ice_cream", "bakery"}
TOWNS = ("city", "town", "village", "municipality")


class _NominatimResult(BaseModel):
    lat: float
    lon: float
    display_name: CleanText
    name: CleanText | None = None
    type: str = ""
    osm_type: str | None = None
    osm_id: int | None = None
    address: dict[str, CleanText] = {}
    extratags: dict[str, CleanText] | None = None


_RESULTS = TypeAdapter(list[_NominatimResult])

SharedTurn = Callable[[float, float], AbstractAsyncContextManager[None]]
"""Keeps other processes out for a request's longest time, and then for a pause, in seconds."""


class Nominatim:
    def __init__(
        self, url: str, user_agent: str, shared_turn: SharedTurn = lambda *_: nullcontext()
    ) -> None:
        self._user_agent = user_agent
        self._url = f"{url.rstrip('/')}/search"
        self._shared_turn = shared_turn
        self._turn = asyncio.Lock()
        self._next_request = 0.0

    async def find(self, words: str) -> list[Located]:
        async with self._turn:
            await asyncio.sleep(self._next_request - time.monotonic())
            try:
                async with self._shared_turn(TIMEOUT_SECONDS, SECONDS_BETWEEN_REQUESTS):
                    with timed("geocode", service="nominatim"):
                        return await self._search(words)
            finally:
                self._next_request = time.monotonic() + SECONDS_BETWEEN_REQUESTS

    async def _search(self, words: str) -> list[Located]:
        query = {"q": words, "format": "jsonv2", "addressdetails": "1", "extratags": "1"}
        try:
            async with answer_from(
                SERVICE, self._url, self._user_agent, TIMEOUT_SECONDS, query=query
            ) as answer:
                return [_located(each) for each in _RESULTS.validate_json(await answer.read())]
        except ValidationError as error:
            raise ServiceError(SERVICE, "GEOCODER_URL did not answer as Nominatim does") from error


def _located(result: _NominatimResult) -> Located:
    address, tags = result.address, result.extratags or {}
    point = Point(latitude=result.lat, longitude=result.lon)
    town = _first(address, *TOWNS)
    street = _first(address, "house_number") and " ".join(_all(address, "house_number", "road"))
    website = _first(tags, "website", "contact:website")
    return Located(
        name=result.name or "",
        label=result.display_name,
        point=point,
        areas=_all(address, *TOWNS, "borough", "county", "state"),
        serves_food=result.type in EATERIES,
        facts=Facts(
            address=", ".join(filter(None, [street, town])) if street else None,
            neighbourhood=_first(address, *NEIGHBOURHOODS),
            town=town,
            point=point,
            hours=_first(tags, "opening_hours"),
            phone=_first(tags, "phone", "contact:phone"),
            website=website if website and is_web_address(website) else None,
        ),
        url=f"https://www.openstreetmap.org/{result.osm_type}/{result.osm_id}"
        if result.osm_id
        else None,
    )


def _all(fields: dict[str, str], *names: str) -> tuple[str, ...]:
    return tuple(fields[name] for name in names if fields.get(name))


def _first(fields: dict[str, str], *names: str) -> str | None:
    return next(iter(_all(fields, *names)), None)
