"""The place that a web address leads to, as far as the address itself says."""

import re
from collections.abc import Mapping
from string import capwords
from typing import Protocol
from urllib.parse import parse_qsl, unquote, unquote_plus, urlsplit

from agent.catalogue.extraction.addresses import is_address
from agent.domain.cities import City, cities_called
from agent.domain.geo import Point
from agent.text import clean, fold, host_of
from agent.transfer.saving.shared_places import SharedPlace

GOOGLE, APPLE = "Google Maps", "Apple Maps"
BOOKING_SERVICES = ("Resy", "OpenTable", "Tock", "SevenRooms")
SOCIAL = ("Instagram", "TikTok")
LONGEST_CITY_WORDS = 3

_COUNTRY = r"(?:com?\.)?[a-z]{2,3}"
_SHORT = re.compile(
    r"maps\.app\.goo\.gl/.+|goo\.gl/maps/.+|g\.co/kgs/.+|share\.google/.+"
    r"|maps\.apple(?:\.com)?/p/.+"
)
# Each matches a link's host and path. Where the path spells the place's name, that is `slug`.
_SERVICES = {
    service: re.compile(pattern)
    for service, pattern in {
        GOOGLE: rf"maps\.google\.{_COUNTRY}(?:/.*)?|google\.{_COUNTRY}/maps(?:/.*)?"
        r"|maps\.app\.goo\.gl/.+|goo\.gl/maps/.+|g\.co/kgs/.+|share\.google/.+",
        APPLE: r"maps\.apple(?:\.com)?(?:/.*)?",
        "Resy": r"resy\.com/cities/[\w-]+/(?:venues/)?(?!(?:venues|search|list)\b)"
        r"(?P<slug>[\w-]+)/?",
        "OpenTable": rf"(?:m\.)?opentable\.{_COUNTRY}/(?:restaurant/profile/.+|restref/.*"
        r"|booking/.*|(?:r/)?(?![\w-]*restaurants\b|s/?$)(?P<slug>[\w-]+)/?)",
        "Tock": r"exploretock\.com/(?!(?:city|search|blog|join)\b)(?P<slug>[\w-]+)(?:/.*)?",
        "SevenRooms": r"sevenrooms\.com/(?:reservations|explore)/(?P<slug>[\w-]+)(?:/.*)?",
        "Yelp": rf"(?:m\.)?yelp\.{_COUNTRY}/(?:biz|menu|reservations)/(?P<slug>[^/]+)/?"
        r"|yelp\.to/.+",
        "Tripadvisor": rf"tripadvisor\.{_COUNTRY}/Restaurant_Review-g\d+-d\d+-Reviews-"
        r"(?P<slug>[^-]+)-.*",
        "Instagram": r"instagram\.com/.+",
        "TikTok": r"(?:v[mt]\.|m\.)?tiktok\.com/.+",
    }.items()
}
_OWN_PAGE = re.compile(
    r"(?:/[a-z]{2})?(?:/(?:home|index|about|about-us|menus?|food|dinner|reservations?|reserve|book"
    r"|bookings?|contact|hours|locations?|visit)(?:\.html?|\.php)?)?/?",
    re.IGNORECASE,
)
_ROUND_A_NAME = re.compile(r"^(?:eatat|dineat|restaurant)-?(?=...)|(?<=...)-?restaurant$")
_DEGREES = r"(-?\d{1,3}(?:\.\d{1,20})?)"
_POSITION = re.compile(rf"(?:loc:)?{_DEGREES}, ?{_DEGREES}")
_GOOGLE_PIN = re.compile(rf"!3d{_DEGREES}!4d{_DEGREES}")
_GOOGLE_VIEW = re.compile(rf"/@{_DEGREES},{_DEGREES}")
_GOOGLE_NAME = re.compile(r"/(?:place|search)/([^/@]+)")


class LinkReader(Protocol):
    """Each call tries once, and raises a `ServiceError` when it fails."""

    async def expand(self, url: str) -> str:
        """Where a short link leads. Any other comes back as it is, and is not fetched."""

    async def caption(self, url: str) -> str | None:
        """The words under an Instagram or TikTok post."""


def service_of(url: str) -> str | None:
    path = _host_and_path(url)
    return next((name for name, pattern in _SERVICES.items() if pattern.fullmatch(path)), None)


def is_short_link(url: str) -> bool:
    return _SHORT.fullmatch(_host_and_path(url)) is not None


def is_a_place_link(url: str, city: City) -> bool:
    """A place on a map or a service, a post, or a site's front page: anything but an article."""
    is_a_front_page = _OWN_PAGE.fullmatch(urlsplit(url).path) and not city.publication_of(url)
    return bool(service_of(url) or is_a_front_page)


def place_at(url: str, city: City) -> SharedPlace:
    service = service_of(url)
    if service in (GOOGLE, APPLE):
        return place_on_map(url).but(link=url)
    if service is None:
        return SharedPlace(name=_name_of_site(url, city), is_guessed=True, link=url)
    found = _SERVICES[service].fullmatch(_host_and_path(url))
    slug = unquote(found.groupdict().get("slug") or "") if found else ""
    # A slug that is one word may be several, run together.
    is_guessed = service in ("Tock", "SevenRooms") and "-" not in slug
    name = _name_in_slug(slug, city, any_city=service == "Yelp" or "/r/" in url)
    return SharedPlace(name=name, is_guessed=is_guessed, link=url)


def place_on_map(url: str) -> SharedPlace:
    """From a long Google or Apple link, or whatever page of theirs a short one leads to."""
    query = {key: clean(value) for key, value in parse_qsl(urlsplit(url).query)}
    if host_of(url).startswith("consent.google.") and "continue" in query:
        return place_on_map(query["continue"]) if service_of(query["continue"]) else SharedPlace()
    in_path = _GOOGLE_NAME.search(urlsplit(url).path)
    words = clean(unquote_plus(in_path[1])) if in_path else _first(query, "name", "q", "query")
    # Around a search, the middle of the map says nothing of where the place is.
    view = _GOOGLE_VIEW.search(url) if "/place/" in url else None
    typed = _POSITION.fullmatch(words)
    given = _POSITION.fullmatch(_first(query, "coordinate", "ll"))
    pins = list(_GOOGLE_PIN.finditer(url))
    point = _point(pins[-1] if pins else typed or given or view)
    if typed or "°" in words or words.startswith(("place_id:", "data=")):
        words = ""
    name, _, rest = words.partition(", ")
    if "name" in query or not any(map(str.isdigit, rest)):
        name, rest = words, ""
    if is_address(name):
        name, rest = "", words
    return SharedPlace(name=name.strip(), address=query.get("address") or rest or None, point=point)


def _host_and_path(url: str) -> str:
    return host_of(url) + urlsplit(url).path if host_of(url) else ""


def _first(query: Mapping[str, str], *keys: str) -> str:
    return next(filter(None, map(query.get, keys)), "")


def _point(degrees: re.Match[str] | None) -> Point | None:
    try:
        return Point(latitude=float(degrees[1]), longitude=float(degrees[2])) if degrees else None
    except ValueError:
        return None


def _name_in_slug(slug: str, city: City, *, any_city: bool) -> str:
    """`old-oak-washington-2` is Old Oak. A number after the city tells namesakes apart."""
    words = list(filter(None, re.split("[-_]", clean(slug))))
    stem = words[:-1] if words and words[-1].isdigit() else words
    endings = [
        (capwords(" ".join(stem[:-length])), " ".join(stem[-length:]))
        for length in range(min(LONGEST_CITY_WORDS, len(stem) - 1), 0, -1)
    ]
    for is_a_city in (city.goes_by, cities_called) if any_city else (city.goes_by,):
        if name := next((name for name, ending in endings if is_a_city(ending)), None):
            return name
    if len(words) == 1:
        words = [_without_city(words[0], city)]
    return capwords(" ".join(words))


def _name_of_site(url: str, city: City) -> str:
    """`eatatmarrowdc.com` is probably Marrow."""
    label = _without_city(host_of(url).partition(".")[0], city)
    return _name_in_slug(_ROUND_A_NAME.sub("", label), city, any_city=False)


def _without_city(word: str, city: City) -> str:
    endings = (fold(each).replace(" ", "") for each in (city.name, *city.aliases))
    for ending in sorted(endings, key=len, reverse=True):
        # Many names end in "la", but none in "dc" or "nyc".
        is_telling = len(ending) > 3 or not re.search("[aeiou]", ending)
        if is_telling and word.endswith(ending) and len(word) > len(ending) + 2:
            return word.removesuffix(ending).rstrip("-")
    return word
