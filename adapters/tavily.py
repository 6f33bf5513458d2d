"""Web search and page fetching, through Tavily."""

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

from agent.calls import timed
from agent.catalogue.web_search import Fetched, WebQuery
from agent.domain.pages import Page
from agent.errors import OutOfCredit, PassingFault, ServiceError
from agent.text import clean, is_web_address, shorten
from agent.values import now

SERVICE = "Tavily"
QUERY_CHARACTERS = 399
PAGES_PER_CREDIT = 5
TIMEOUT_SECONDS = 25
"""Two tries fit inside the minute that a source is given."""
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
        self._timeout = timeout
        # Ours rather than the SDK's, which has no call for the account's usage.
        self._http = httpx.AsyncClient(base_url=api_url, timeout=timeout)
        self._client = AsyncTavilyClient(key, client=self._http)

    async def __aenter__(self) -> Self:
        return self

    async def __aexit__(self, *_: object) -> None:
        await self._http.aclose()

    async def search(self, query: WebQuery) -> Fetched:
        with timed("search", service="tavily", query=query.words) as data, self._translated():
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
        with timed("fetch", service="tavily", urls=len(urls)) as data, self._translated():
            answer = await self._client.extract(
                list(urls), format="markdown", include_usage=True, timeout=self._timeout
            )
            results = _Results.model_validate(answer)
            fetched = _fetched(results, usual_cost=ceil(len(results.results) / PAGES_PER_CREDIT))
            data.update(pages=len(fetched.pages), credits=fetched.credits)
        return fetched

    async def check(self) -> str:
        """Whether the key works and has credit, at no cost."""
        with timed("check", service="tavily"), self._translated():
            response = (await self._http.get("/usage")).raise_for_status()
            left = _credits_left(_Usage.model_validate_json(response.content))
        if left is not None and left <= 0:
            raise OutOfCredit(SERVICE, NO_CREDIT)
        return "the key works" if left is None else f"the key works, with {left:,.0f} credits left"

    @contextmanager
    def _translated(self) -> Iterator[None]:
        try:
            yield
        except errors.InvalidAPIKeyError:
            raise _refused(HTTPStatus.UNAUTHORIZED) from None
        except errors.UsageLimitExceededError as error:  # Despite its name, a rate limit.
            raise _refused(HTTPStatus.TOO_MANY_REQUESTS) from error
        except errors.ForbiddenError as error:
            raise OutOfCredit(SERVICE, NO_CREDIT) from error
        except errors.BadRequestError as error:
            said = shorten(clean(str(error)).replace(self._key, "…"), 200)
            raise ServiceError(SERVICE, f"it refused the request: {said}") from None
        except httpx.HTTPStatusError as error:
            raise _refused(error.response.status_code) from error
        except (errors.TimeoutError, httpx.TimeoutException) as error:
            raise PassingFault(SERVICE, f"no answer in {self._timeout:g} s") from error
        except httpx.HTTPError as error:
            raise PassingFault(SERVICE, f"no connection ({type(error).__name__})") from None
        except (ValueError, AttributeError) as error:
            raise PassingFault(SERVICE, "its answer could not be read") from error


def _refused(status: int) -> ServiceError:
    if status == HTTPStatus.UNAUTHORIZED:
        return ServiceError(SERVICE, "it refused the key (401); check TAVILY_API_KEY")
    if status == HTTPStatus.TOO_MANY_REQUESTS:
        return PassingFault(SERVICE, "too many requests (429)")
    passing = status >= HTTPStatus.INTERNAL_SERVER_ERROR
    return (PassingFault if passing else ServiceError)(SERVICE, f"it answered {status}")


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
