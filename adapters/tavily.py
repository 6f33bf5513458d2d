"""Web search and page fetching, through Tavily."""

import re
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from datetime import date, datetime
from email.utils import parsedate_to_datetime
from http import HTTPStatus
from math import ceil
from typing import Self

import httpx
from pydantic import BaseModel
from tavily import AsyncTavilyClient, errors

from adapters.retry_after import RetryAfter
from agent.calls import timed
from agent.catalogue.page_sources import Fetched, Linked, WebQuery
from agent.domain.pages import Page
from agent.errors import OutOfCredit, PassingFault, ServiceError
from agent.text import clean, is_web_address, shorten
from agent.values import now

SERVICE = "Tavily"
QUERY_CHARACTERS = 399
PAGES_PER_CREDIT = 5
LINKS_PER_CREDIT = 10
TIMEOUT_SECONDS = 25
"""Two tries fit inside the minute that a source is given."""
PAGE_SHARE_OF_TIMEOUT = 0.6
"""The service gives up on a slow page before we give up on the service, and sends the others."""
NO_CREDIT_STATUSES = (432, 433)
NO_CREDIT = "the account has no search credit left; add some at app.tavily.com"


class _Result(BaseModel):
    url: str
    title: str | None = None
    content: str | None = None
    raw_content: str | None = None
    published_date: str | None = None


class _Cost(BaseModel):
    credits: float


class _Results(BaseModel):
    results: list[_Result]
    usage: _Cost | None = None


class _Links(BaseModel):
    results: list[str]
    usage: _Cost | None = None


class _Key(BaseModel):
    usage: float = 0
    limit: float | None = None


class _Account(BaseModel):
    plan_usage: float = 0
    plan_limit: float | None = None
    paygo_usage: float | None = None
    paygo_limit: float | None = None


class _Usage(BaseModel):
    key: _Key = _Key()
    account: _Account


class Tavily:
    def __init__(self, key: str, api_url: str, *, timeout: float = TIMEOUT_SECONDS) -> None:
        self._key = key
        self._retry_after = RetryAfter(SERVICE)
        self._timeout = timeout
        # Ours rather than the SDK's, which has no call for the account's usage, gives the service
        # and the client one timeout, and raises one error for both a 403 and a lack of credit.
        hooks = {"response": [self._raise_for_status]}
        self._http = httpx.AsyncClient(base_url=api_url, timeout=timeout, event_hooks=hooks)
        self._client = AsyncTavilyClient(key, client=self._http)

    async def __aenter__(self) -> Self:
        return self

    async def __aexit__(self, *_: object) -> None:
        await self._http.aclose()

    async def search(self, query: WebQuery) -> Fetched:
        with (
            timed("search", service="tavily", query=query.words) as data,
            self._retry_after.honoured(),
            self._calling(),
        ):
            answer = await self._client.search(
                query.words[:QUERY_CHARACTERS],
                search_depth="basic",
                include_domains=list(query.domains) or None,
                start_date=query.since and query.since.isoformat(),
                max_results=query.results,
                include_raw_content="markdown",
                include_published_date=True,
                include_usage=True,
                timeout=self._timeout,
            )
            fetched = _fetched(_Results.model_validate(answer), usual_cost=1)
            data.update(pages=len(fetched.pages), credits=fetched.credits)
        return fetched

    async def fetch(self, urls: Sequence[str]) -> Fetched:
        with (
            timed("fetch", service="tavily", urls=len(urls)) as data,
            self._retry_after.honoured(),
            self._calling(),
        ):
            asked = {
                "urls": list(urls),
                "format": "markdown",
                "include_usage": True,
                "timeout": self._timeout * PAGE_SHARE_OF_TIMEOUT,
            }
            answer = await self._http.post("/extract", json=asked)
            results = _Results.model_validate_json(answer.content)
            fetched = _fetched(results, usual_cost=ceil(len(results.results) / PAGES_PER_CREDIT))
            data.update(pages=len(fetched.pages), credits=fetched.credits)
        return fetched

    async def links(self, url: str, path_part: str, most: int) -> Linked:
        with (
            timed("links", service="tavily", url=url) as data,
            self._retry_after.honoured(),
            self._calling(),
        ):
            answer = await self._client.map(
                url,
                max_depth=1,
                max_breadth=most,
                limit=most,
                select_paths=[f".*{re.escape(path_part)}.*"],
                allow_external=False,
                include_usage=True,
                timeout=self._timeout,
            )
            found = _Links.model_validate(answer)
            urls = tuple(filter(is_web_address, map(clean, found.results)))
            credits = found.usage.credits if found.usage else ceil(len(urls) / LINKS_PER_CREDIT)
            data.update(links=len(urls), credits=credits)
        return Linked(urls=urls, credits=credits)

    async def check(self) -> str:
        """Whether the key works and has credit, at no cost."""
        with timed("check", service="tavily"), self._calling():
            response = await self._http.get("/usage")
            left = _credits_left(_Usage.model_validate_json(response.content))
        if left is not None and left <= 0:
            raise OutOfCredit(SERVICE, NO_CREDIT)
        return "the key works" if left is None else f"the key works, with {left:,.0f} credits left"

    @staticmethod
    async def _raise_for_status(response: httpx.Response) -> None:
        await response.aread()
        response.raise_for_status()

    @contextmanager
    def _calling(self) -> Iterator[None]:
        with self._retry_after.honoured(), self._translated():
            yield

    @contextmanager
    def _translated(self) -> Iterator[None]:
        try:
            yield
        except httpx.HTTPStatusError as error:
            self._retry_after.note(error.response.headers)
            raise self._refused(error.response) from None
        except (errors.TimeoutError, httpx.TimeoutException) as error:
            raise PassingFault(SERVICE, f"no answer in {self._timeout:g} s") from error
        except httpx.HTTPError as error:
            raise PassingFault(SERVICE, f"no connection ({type(error).__name__})") from None
        except (ValueError, AttributeError) as error:
            raise PassingFault(SERVICE, "its answer could not be read") from error

    def _refused(self, response: httpx.Response) -> ServiceError:
        status = response.status_code
        if status in NO_CREDIT_STATUSES:
            return OutOfCredit(SERVICE, NO_CREDIT)
        if status == HTTPStatus.UNAUTHORIZED:
            return ServiceError(SERVICE, "it refused the key (401); check TAVILY_API_KEY")
        if status == HTTPStatus.TOO_MANY_REQUESTS:
            return PassingFault(SERVICE, "too many requests (429)")
        if status >= HTTPStatus.INTERNAL_SERVER_ERROR:
            return PassingFault(SERVICE, f"it answered {status}")
        with suppress(ValueError, LookupError, TypeError):
            said = clean(response.json()["detail"]["error"]).replace(self._key, "…")
            return ServiceError(SERVICE, f"it refused the request ({status}): {shorten(said, 200)}")
        return ServiceError(SERVICE, f"it answered {status}")


def _credits_left(usage: _Usage) -> float | None:
    account, limits = usage.account, []
    if usage.key.limit is not None:
        limits.append(usage.key.limit - usage.key.usage)
    if account.plan_limit is not None and (account.paygo_limit or not account.paygo_usage):
        as_you_go = (account.paygo_limit or 0) - (account.paygo_usage or 0)
        limits.append(max(account.plan_limit - account.plan_usage, 0) + as_you_go)
    return min(limits, default=None)


def _fetched(answer: _Results, usual_cost: float) -> Fetched:
    pages = (
        Page(
            url=result.url,
            title=result.title or "",
            text=result.raw_content or result.content or "",
            published=_day(result.published_date or ""),
            seen_on=now().date(),
        )
        for result in answer.results
        if is_web_address(result.url)
    )
    return Fetched(pages=tuple(pages), credits=answer.usage.credits if answer.usage else usual_cost)


def _day(text: str) -> date | None:
    for parse in (datetime.fromisoformat, parsedate_to_datetime):
        with suppress(ValueError):
            return parse(text).date()
    return None
