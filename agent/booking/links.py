"""A booking platform's link with the request filled in. We link to them and never drive them."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from urllib.parse import SplitResult, parse_qsl, urlencode, urlsplit

from agent.booking.table_request import Sitting
from agent.text import host_of


@dataclass(frozen=True)
class BookingLink:
    url: str
    platform: str | None = None
    filled: tuple[str, ...] = ()
    """Which of "date", "time" and "party" the page will open with."""


@dataclass(frozen=True)
class _Platform:
    name: str
    host: str
    venue_page: str
    """The path of a restaurant's own page. An event or a promotion is passed on as it is."""
    query: Callable[[Sitting], dict[str, object]]
    filled: tuple[str, ...] = ("date", "time", "party")
    search_page: str = ""


_OPENTABLE = r"opentable\.(?:com|co\.\w\w|com\.\w\w|\w\w)"
_PLATFORMS = (
    _Platform(
        "Resy",
        r"resy\.com",
        r"(/cities/[\w-]+/(?:venues/)?(?!venues\b|search\b)[\w-]+)/?",
        lambda sitting: {"date": f"{sitting.local:%Y-%m-%d}", "seats": sitting.party},
        filled=("date", "party"),
    ),
    _Platform(
        "OpenTable",
        _OPENTABLE,
        r"(/restref/client|/booking/restref/availability)/?",
        lambda sitting: {"partysize": sitting.party, "datetime": f"{sitting.local:%Y-%m-%dT%H:%M}"},
    ),
    _Platform(
        "OpenTable",
        _OPENTABLE,
        r"(/r/[\w-]+|/restaurant/profile/\d+(?:/reserve)?|/[\w-]+)/?",
        lambda sitting: {"covers": sitting.party, "dateTime": f"{sitting.local:%Y-%m-%dT%H:%M}"},
    ),
    _Platform(
        "Tock",
        r"exploretock\.com",
        r"(/(?!search\b)[\w-]+)(?:/search)?/?",
        lambda sitting: {
            "date": f"{sitting.local:%Y-%m-%d}",
            "size": sitting.party,
            "time": f"{sitting.local:%H:%M}",
        },
        search_page="/search",
    ),
    _Platform(
        "SevenRooms",
        r"sevenrooms\.com",
        r"(/reservations/[\w-]+|/explore/[\w-]+/reservations/create/search)/?",
        lambda sitting: {"date": f"{sitting.local:%Y-%m-%d}", "party_size": sitting.party},
        filled=("date", "party"),
    ),
)


def booking_link(url: str, sitting: Sitting) -> BookingLink:
    parts = urlsplit(url)
    platforms = [each for each in _PLATFORMS if re.fullmatch(each.host, host_of(url))]
    for platform in platforms:
        if venue := re.fullmatch(platform.venue_page, parts.path):
            return _filled_in(
                parts._replace(path=venue[1] + platform.search_page), platform, sitting
            )
    return BookingLink(url, platforms[0].name if platforms else None)


def _filled_in(parts: SplitResult, platform: _Platform, sitting: Sitting) -> BookingLink:
    ours = platform.query(sitting)
    taken = {name.lower() for name in ours}
    theirs = [pair for pair in parse_qsl(parts.query) if pair[0].lower() not in taken]
    query = urlencode([*theirs, *ours.items()])
    filled = parts._replace(query=query, fragment="")
    return BookingLink(filled.geturl(), platform.name, platform.filled)
