"""A fetched page, and what reading it gives."""

from datetime import date
from enum import StrEnum

from agent.domain.geo import Point
from agent.text import CleanText
from agent.values import Frozen


class Page(Frozen):
    url: CleanText
    text: CleanText
    """Markdown."""
    title: CleanText = ""
    published: date | None = None
    """As the search result or the saved article's front matter gave it."""
    seen_on: date
    """When it was fetched or saved; its age is judged as of this day."""


class PageKind(StrEnum):
    RANKED_LIST = "ranked list"
    GUIDE = "guide"
    """A chosen selection, in no order of merit."""
    BEST_NEW = "best new"
    """New places that the publication has been to and likes."""
    OPENINGS = "openings"
    """New places that it has not visited."""
    AWARDS = "awards"
    PLACE = "place"
    """One restaurant's own page or review."""
    CLOSURES = "closures"
    PROSE = "prose"


class Award(StrEnum):
    """Michelin's distinctions, highest first. An entry's award may also be any other prize."""

    THREE_STARS = "Three Stars"
    TWO_STARS = "Two Stars"
    ONE_STAR = "One Star"
    BIB_GOURMAND = "Bib Gourmand"
    GREEN_STAR = "Green Star"


class Facts(Frozen):
    """What a source states about a place. Unknown stays `None`."""

    address: str | None = None
    neighbourhood: str | None = None
    town: str | None = None
    region: str | None = None
    """The state's postal code, which tells Washington, VA from Washington, DC."""
    point: Point | None = None
    price: str | None = None
    """`$` to `$$$$`."""
    cuisine: str | None = None
    hours: str | None = None
    """In OpenStreetMap's `opening_hours` syntax."""
    phone: str | None = None
    website: str | None = None
    booking_link: str | None = None


class PageEntry(Frozen):
    """The part of a page that is about one restaurant."""

    name: str
    text: str = ""
    """Its prose, without markup; empty where none survived the fetch."""
    facts: Facts = Facts()
    tags: tuple[str, ...] = ()
    """The publisher's own labels, such as occasions and facilities."""
    award: str | None = None
    position: int | None = None
    """Only on a list that is ordered by merit."""
    score: float | None = None
    """The critic's own score, out of ten."""
    score_as_printed: str | None = None
    opened: date | None = None
    """When the entry says the place is newly open: the date of that evidence."""
    opening_month_known: bool = False
    """Whether `opened` is the month it opened in, and not only a day on which it was called new."""
    newly_listed: str | None = None
    """When the page says that it added this place, as exactly as it says it: "fall 2025"."""
    closed: bool = False


class ExtractedPage(Frozen):
    title: str
    kind: PageKind
    dated: date | None = None
    entries: tuple[PageEntry, ...] = ()
    prose: str = ""
    """The article's own text, where it has no structure to cut and a model should read it."""
    unusable_because: str | None = None
    """Such as "older than a year", "an index of headlines" or "behind a paywall"."""
