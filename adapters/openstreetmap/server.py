"""A request to one of OpenStreetMap's servers, with its failures as our own errors."""

from collections.abc import AsyncIterator, Mapping
from contextlib import asynccontextmanager
from functools import cache
from http import HTTPStatus

import aiohttp
from yarl import URL

from adapters.retry_after import RetryAfter
from agent.errors import PassingFault, ServiceError


@asynccontextmanager
async def answer_from(
    service: str,
    url: str,
    user_agent: str,
    seconds: float,
    *,
    query: Mapping[str, str] | None = None,
    form: Mapping[str, str] | None = None,
) -> AsyncIterator[aiohttp.ClientResponse]:
    """`seconds` covers reading the body too. With a `form`, the request is a POST."""
    retry_after = _retry_after(service, URL(url).origin())
    with retry_after.honoured():
        try:
            async with aiohttp.request(
                "POST" if form else "GET",
                url,
                params=query,
                data=form,
                headers={"User-Agent": user_agent, "Accept-Language": "en"},
                timeout=aiohttp.ClientTimeout(total=seconds),
            ) as response:
                if response.status != HTTPStatus.OK:
                    retry_after.note(response.headers)
                    status = response.status
                    passing = status == HTTPStatus.TOO_MANY_REQUESTS or status >= 500
                    fault = PassingFault if passing else ServiceError
                    raise fault(service, f"it answered {status}")
                yield response
        except (aiohttp.ClientError, TimeoutError) as error:
            raise PassingFault(service, "it did not answer") from error


@cache
def _retry_after(service: str, server: URL) -> RetryAfter:
    return RetryAfter(service)
