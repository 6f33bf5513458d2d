"""The geocoder: a Nominatim server. Its rate is for a person's own look-ups, never for a job's."""

import asyncio
import time
from collections.abc import Callable
from contextlib import AbstractAsyncContextManager, nullcontext

from pydantic import BaseModel, TypeAdapter, ValidationError

from adapters.openstreetmap.server import answer_from
from adapters.openstreetmap.tags import KINDS
from agent.calls import timed
from agent.catalogue.geocoding import Located
from agent.domain.geo import Point
from agent.errors import ServiceError
from agent.text import CleanText

SERVICE = "Nominatim"
SECONDS_BETWEEN_REQUESTS = 1.1
TIMEOUT_SECONDS = 5
AREAS = ("city", "town", "village", "municipality", "borough", "county", "state")


class _NominatimResult(BaseModel):
    lat: float
    lon: float
    display_name: CleanText
    name: CleanText | None = None
    type: str = ""
    address: dict[str, CleanText] = {}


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
        query = {"q": words, "format": "jsonv2", "addressdetails": "1"}
        try:
            async with answer_from(
                SERVICE, self._url, self._user_agent, TIMEOUT_SECONDS, query=query
            ) as answer:
                return [_located(each) for each in _RESULTS.validate_json(await answer.read())]
        except ValidationError as error:
            raise ServiceError(SERVICE, "GEOCODER_URL did not answer as Nominatim does") from error


def _located(result: _NominatimResult) -> Located:
    return Located(
        name=result.name or "",
        label=result.display_name,
        point=Point(latitude=result.lat, longitude=result.lon),
        areas=tuple(result.address[each] for each in AREAS if result.address.get(each)),
        serves_food=result.type in KINDS,
    )
