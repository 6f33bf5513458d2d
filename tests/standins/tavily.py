"""Tavily's search, extract, map and usage endpoints, over a small web that a test publishes.

tavily.publish("https://dc.eater.com/maps/best", markdown, title="The best")
tavily.publish("https://resy.com/cities/dc/venues/tern", "$$", title="Tern", found_by="Tern")
tavily.fail("search", 500, when=lambda body: body["include_domains"] == ["dc.eater.com"])
"""

import asyncio
import re
from dataclasses import dataclass
from datetime import UTC, date, datetime, time
from email.utils import format_datetime
from math import ceil
from urllib.parse import urlsplit

from aiohttp import web

from tests.standins.server import StandIn

KEY = "tvly-stand-in-0123456789abcdef"
SEARCH_OPTIONS = {
    *("query", "search_depth", "topic", "time_range", "start_date", "end_date", "max_results"),
    *("include_domains", "exclude_domains", "include_domains_mode", "include_raw_content"),
    *("include_published_date", "filter_by_published_date", "include_usage", "chunks_per_source"),
}
EXTRACT_OPTIONS = {"urls", "extract_depth", "format", "timeout", "include_usage"}
MAP_OPTIONS = {
    *("url", "max_depth", "max_breadth", "limit", "select_paths", "allow_external"),
    *("timeout", "include_usage"),
}
ERRORS = {
    401: "Unauthorized: missing or invalid API key.",
    429: "Your request has been blocked due to excessive requests.",
    432: "This request exceeds your plan's set usage limit.",
    433: "This request exceeds the pay-as-you-go limit.",
}


@dataclass(frozen=True)
class WebPage:
    url: str
    text: str
    title: str = ""
    published: date | None = None
    found_by: str | None = None
    """Words that a query must hold. Without them, any search of the page's own site finds it."""
    snippet_only: bool = False
    stray: bool = False
    """Returned whatever domains were asked for, as the real service sometimes does."""
    searchable: bool = True
    """Unset, it can be had only by its address."""
    seconds: float = 0
    """How long its site takes to answer an extract."""
    links: tuple[str, ...] = ()
    """What a map of it finds."""

    def answers(self, body):
        host = f".{urlsplit(self.url).hostname}"
        domains = body.get("include_domains") or []
        on_site = self.stray or any(host.endswith(f".{domain}") for domain in domains)
        if not self.searchable:
            return False
        if self.published and self.published.isoformat() < body.get("start_date", ""):
            return False
        if self.found_by is None:
            return on_site
        return (on_site or not domains) and self.found_by.lower() in body["query"].lower()


class Tavily(StandIn):
    key = KEY

    def __init__(self, *, delay=0.0):
        super().__init__()
        self.delay = delay
        self.pages: dict[str, WebPage] = {}
        self.credit_limit = 1_000_000
        self.credits_used = 0
        self.answered = []
        """The bodies of the calls that were answered, and so paid for."""
        self.open = asyncio.Event()
        """Clear it to hold every answer back until it is set again."""
        self.open.set()
        self.holds = lambda body: True
        """Which calls wait for `open`."""

    @property
    def settings(self):
        return {"tavily_api_key": self.key, "tavily_api_url": self.url}

    def publish(self, url, text, **details):
        self.pages[url] = WebPage(url, text, **details)

    def routes(self):
        return [
            web.post("/search", self._search),
            web.post("/extract", self._extract),
            web.post("/map", self._map),
            web.get("/usage", self._usage),
        ]

    def failure(self, status, message=None):
        said = message or ERRORS.get(status, "Internal Server Error")
        return web.json_response({"detail": {"error": said}}, status=status)

    async def _search(self, request):
        body = await request.json()
        await self.arrive("search", body)
        if (refusal := self._refusal(request, _wrong_search(body))) is not None:
            return refusal
        found = [page for page in self.pages.values() if page.answers(body)]
        found.sort(key=lambda page: page.found_by is None)
        results = [_result(page, body) for page in found[: body["max_results"]]]
        cost = 2 if body.get("search_depth") == "advanced" else 1
        return await self._answer(body, cost, query=body["query"], results=results)

    async def _extract(self, request):
        body = await request.json()
        await self.arrive("extract", body)
        if (refusal := self._refusal(request, _wrong_extract(body))) is not None:
            return refusal
        known = [self.pages[url] for url in body["urls"] if url in self.pages]
        patience = body.get("timeout", 10)
        await asyncio.sleep(min(max((page.seconds for page in known), default=0), patience))
        results = [
            {"url": page.url, "title": page.title, "raw_content": page.text}
            for page in known
            if not page.snippet_only and page.seconds < patience
        ]
        missed = set(body["urls"]) - {result["url"] for result in results}
        failed = [{"url": url, "error": "Failed to fetch url"} for url in missed]
        cost = ceil(len(results) / 5)
        return await self._answer(body, cost, results=results, failed_results=failed)

    async def _map(self, request):
        body = await request.json()
        await self.arrive("map", body)
        unknown = set(body) - MAP_OPTIONS
        wrong = unknown and f"Unknown options: {sorted(unknown)}"
        if (refusal := self._refusal(request, wrong)) is not None:
            return refusal
        links = self.pages[body["url"]].links if body["url"] in self.pages else ()
        paths = body.get("select_paths", [".*"])
        found = [url for url in links if any(re.match(each, urlsplit(url).path) for each in paths)]
        found = found[: min(body.get("max_breadth", 20), body.get("limit", 50))]
        return await self._answer(body, ceil(len(found) / 10), base_url=body["url"], results=found)

    async def _usage(self, request):
        await self.arrive("usage")
        if request.headers.get("Authorization") != f"Bearer {self.key}":
            return self.failure(401)
        account = {"plan_usage": self.credits_used, "plan_limit": self.credit_limit}
        return web.json_response(
            {"key": {"usage": self.credits_used, "limit": None}, "account": account}
        )

    def _refusal(self, request, wrong):
        if request.headers.get("Authorization") != f"Bearer {self.key}":
            return self.failure(401)
        if wrong:
            return self.failure(400, wrong)
        return self.failure(432) if self.credits_used >= self.credit_limit else None

    async def _answer(self, body, cost, **answer):
        if self.holds(body):
            await self.open.wait()
        await asyncio.sleep(self.delay)
        self.credits_used += cost
        self.answered.append(body)
        usage = {"usage": {"credits": cost}} if body.get("include_usage") else {}
        return web.json_response(answer | usage)


def _wrong_search(body):
    if unknown := set(body) - SEARCH_OPTIONS:
        return f"Unknown options: {sorted(unknown)}"
    if not 2 <= len(body.get("query", "").strip()) <= 400:
        return "Query must be between 2 and 400 characters."
    if not 0 <= body.get("max_results", -1) <= 20:
        return "max_results must be set, between 0 and 20."
    return "Too many domains." if len(body.get("include_domains", [])) > 300 else None


def _wrong_extract(body):
    if unknown := set(body) - EXTRACT_OPTIONS:
        return f"Unknown options: {sorted(unknown)}"
    return None if 1 <= len(body.get("urls", [])) <= 20 else "Between 1 and 20 URLs are allowed."


def _result(page, body):
    result = {"url": page.url, "title": page.title, "content": page.text[:400], "score": 0.5}
    if body.get("include_raw_content"):
        result["raw_content"] = None if page.snippet_only else page.text
    if body.get("include_published_date"):
        noon = page.published and datetime.combine(page.published, time(12), UTC)
        result["published_date"] = noon and format_datetime(noon, usegmt=True)
    return result
