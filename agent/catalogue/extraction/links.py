"""Which of an entry's links is its website, its booking page, its phone or its spot on a map."""

import re
from collections.abc import Iterable, Sequence
from urllib.parse import unquote

from agent.domain.geo import Point
from agent.domain.page_lines import Link, PageLine
from agent.text import fold, host_of, is_web_address

_BOOKING_HOST = re.compile(r"(?:^|\.)(?:resy|opentable|exploretock|sevenrooms|thefork)\.")
_NOBODYS_OWN = re.compile(r"(?:^|\.)(?:instagram|facebook|twitter|x|tiktok|yelp|google|apple)\.")
_SAYS_BOOK = re.compile(r"(?:book|reserve|make a reservation|reservations?)\b", re.IGNORECASE)
_SAYS_WEBSITE = re.compile(r"(?:(?:visit|view|official|their|the) )*(?:web ?)?site", re.IGNORECASE)
_COORDINATES = re.compile(
    r"(?:\blat(?:itude)?=|/@|\b(?:q|query|ll|destination)=|^geo:)(-?\d{1,2}\.\d+)"
    r"(?:,\s?|&(?:lon|lng|longitude)=)(-?\d{1,3}\.\d+)"
)
_A_PLACES_PAGE = re.compile(r"/(?:restaurant|reviews?|venues?)/(?:\d+/)?([^/?#]+)")
_PLAIN_WORDS = frozenset({"the", "and", "restaurant", "bar", "cafe"})


def website_of(name: str, lines: Sequence[PageLine], page_url: str) -> str | None:
    """A link labelled as the website, or else one whose host spells the place's name."""
    links = [
        link
        for link in leaving(lines, page_url)
        if not is_booking_service(link.url) and not _NOBODYS_OWN.search(host_of(link.url))
    ]
    labelled = {url for line in lines if _label(line) == "website" for _, url in line.links}
    said = (url for text, url in links if _SAYS_WEBSITE.fullmatch(text) or url in labelled)
    named = (url for text, url in links if is_site_of(name, url) and not _SAYS_BOOK.match(text))
    return next(said, None) or next(named, None)


def booking_link_of(name: str, lines: Sequence[PageLine], page_url: str) -> str | None:
    """A booking button, or else a booking service's link that names the place.

    Prose also links to sister restaurants' tables, so a link there must carry the name.
    """
    buttons = leaving((line for line in lines if not line.is_prose), page_url)
    said = (url for text, url in buttons if _SAYS_BOOK.match(text))
    named = (
        url
        for _, url in leaving(lines, page_url)
        if is_booking_service(url) and f" {fold(name)} " in f" {fold(url)} "
    )
    return next(said, None) or next(named, None)


def is_booking_service(url: str) -> bool:
    return _BOOKING_HOST.search(host_of(url)) is not None


def is_a_places_page(url: str) -> bool:
    return _A_PLACES_PAGE.search(url) is not None


def is_page_of(name: str, url: str) -> bool:
    """Whether this is a guide's own page for a place of that name: `/restaurant/no-9-park`."""
    page = _A_PLACES_PAGE.search(url)
    return page is not None and _opens_with(unquote(page[1]), name)


def is_about(name: str, url: str) -> bool:
    """Whether a link is the place's page in a guide, or a map's search for it."""
    return is_page_of(name, url) or _opens_with(unquote(url).partition("query=")[2], name)


def is_site_of(name: str, url: str) -> bool:
    spelt = "".join(word for word in fold(name).split() if word not in _PLAIN_WORDS)
    host = host_of(url).replace("-", "")
    return bool(spelt) and (host.startswith(spelt) or (len(spelt) > 4 and spelt in host))


def is_a_home_page(url: str) -> bool:
    return is_web_address(url) and "/" not in url.partition("//")[2].rstrip("/")


def _opens_with(words: str, name: str) -> bool:
    def letters(text: str) -> str:
        return "".join(word for word in fold(text).split() if word not in ("the", "and"))

    return bool(letters(name)) and letters(words).startswith(letters(name))


def point_of(lines: Iterable[PageLine]) -> Point | None:
    """The coordinates in these lines' links, where they all agree."""
    found = {
        (float(match[1]), float(match[2]))
        for line in lines
        for _, url in (*line.links, *line.images)
        if (match := _COORDINATES.search(unquote(url)))
    }
    if len(found) != 1:
        return None
    latitude, longitude = found.pop()
    on_the_globe = 0 < abs(latitude) <= 90 and abs(longitude) <= 180
    return Point(latitude=latitude, longitude=longitude) if on_the_globe else None


def leaving(lines: Iterable[PageLine], page_url: str) -> list[Link]:
    """The links that lead away from the publication's own site."""
    site = _site(page_url)
    return [
        link
        for line in lines
        for link in line.links
        if is_web_address(link.url) and _site(link.url) != site
    ]


def _label(line: PageLine) -> str | None:
    return line.labelled[0] if line.labelled else None


def _site(url: str) -> list[str]:
    """`dc.eater.com` and `www.eater.com` are one site; two hosts under `co.uk` are not."""
    labels = host_of(url).split(".")
    return labels[-3:] if labels[-2:-1] in (["co"], ["com"], ["org"]) else labels[-2:]
