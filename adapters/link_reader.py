"""Follows short map links and fetches posts' captions, asking only those services' own hosts."""

import json
from http import HTTPStatus

from yarl import URL

from agent.calls import timed
from agent.errors import PassingFault
from agent.text import clean
from agent.transfer.saving.links import is_short_link, service_of

SERVICE = "That link"
TIMEOUT_SECONDS = 5
MOST_REDIRECTS = 4
MOST_BYTES = 512 * 1024
TIKTOK_OEMBED = URL("https://www.tiktok.com/oembed")
USER_AGENT = "Tablescout/0.1 (self-hosted restaurant scout; link preview)"


class HttpLinkReader:
    def __init__(self, relay_url: str | None = None) -> None:
        """With a `relay_url`, `https://host/path` is asked for as `relay_url/host/path`."""
        self._relay = relay_url

    async def expand(self, url: str) -> str:
        for _ in range(MOST_REDIRECTS):
            if not is_short_link(url) or not (target := (await self._get(URL(url)))[0]):
                break
            url = target
        return url

    async def caption(self, url: str) -> str | None:
        match service_of(url):
            case "TikTok":
                return _title_in((await self._get(TIKTOK_OEMBED.with_query(url=url)))[1])
            case "Instagram":
                post = URL("https://www.instagram.com").with_path(URL(url).path)
                return _description_in((await self._get(post))[1])
        return None

    async def _get(self, url: URL) -> tuple[str | None, bytes]:
        """Where it redirects to, and the start of its page. No redirect is followed here."""
        import aiohttp  # A start in the terminal has no other use for it.

        origin = f"{self._relay}/{url.host}" if self._relay else f"https://{url.host}"
        try:
            with timed("link_read", service="links"):
                async with aiohttp.request(
                    "GET",
                    URL(origin + url.raw_path_qs, encoded=True),
                    headers={"User-Agent": USER_AGENT},
                    allow_redirects=False,
                    timeout=aiohttp.ClientTimeout(total=TIMEOUT_SECONDS),
                ) as answer:
                    if target := answer.headers.get("Location"):
                        return clean(str(url.join(URL(target, encoded=True)))), b""
                    page = b""
                    while answer.status == HTTPStatus.OK and len(page) < MOST_BYTES:
                        if not (more := await answer.content.readany()):
                            break
                        page += more
                    return None, page
        except (aiohttp.ClientError, TimeoutError, ValueError) as error:
            raise PassingFault(SERVICE, "it did not answer") from error


def _title_in(oembed: bytes) -> str | None:
    try:
        return clean(json.loads(oembed)["title"]) or None
    except (ValueError, LookupError, TypeError):
        return None


def _description_in(page: bytes) -> str | None:
    """Instagram writes `12 likes - sam on May 1: "the caption"`. Its sign-in page quotes none."""
    from bs4 import BeautifulSoup

    at = page.find(b'"og:description"')
    start = page.rfind(b"<meta", 0, max(at, 0))
    tag = (
        BeautifulSoup(page[start : page.find(b">", at) + 1], "html.parser").meta if at > 0 else None
    )
    caption = str(tag.get("content", "")).partition(': "')[2] if tag else ""
    return clean(caption.rpartition('"')[0]) or None
