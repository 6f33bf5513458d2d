"""A fetched page, and what reading it gives."""

import re
from datetime import date
from enum import StrEnum

from agent.domain.geo import Point
from agent.domain.page_lines import PageLine
from agent.text import CleanText, Label
from agent.values import Frozen

CURRENCY_SIGNS = "$€£¥₹₩฿₫₱₺₪"
_PRICE_BAND = re.compile(rf"[{CURRENCY_SIGNS}]{{1,4}}")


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

    address: Label | None = None
    neighbourhood: Label | None = None
    town: Label | None = None
    region: Label | None = None
    """The state's postal code, which tells Washington, VA from Washington, DC."""
    point: Point | None = None
    price: Label | None = None
    """As printed: a band such as `$$` or `£££`, or an amount such as `€45–60`."""
    cuisine: Label | None = None
    hours: str | None = None
    """In OpenStreetMap's `opening_hours` syntax."""
    phone: Label | None = None
    website: str | None = None
    booking_link: str | None = None

    @property
    def price_band(self) -> int | None:
        """From 1 to 4, in any currency. An amount is no band."""
        signs = _PRICE_BAND.match(self.price or "")
        return len(signs[0]) if signs and not re.search(r"\d", self.price or "") else None


class PageEntry(Frozen):
    """The part of a page that is about one restaurant."""

    name: str
    text: str = ""
    """Its prose, without markup; empty where none survived the fetch."""
    facts: Facts = Facts()
    tags: tuple[str, ...] = ()
    """The publisher's own labels, such as occasions and facilities."""
    dishes: tuple[str, ...] = ()
    """What the source says to order, in its own words: "the lamb kebab"."""
    picture: str | None = None
    """The web address of a photograph that the page shows with this place."""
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
    closure_quote: str | None = None
    """The page's own sentence that says it closed. A bare label, "Closed", gives none."""
    one_branch_closed: bool = False
    """Whether what closed is one of several places of this name."""


class PageText(Frozen):
    """What is needed to cut entries from a page once a model has pointed at them."""

    url: str
    seen_on: date
    lines: tuple[PageLine, ...]


class ExtractedPage(Frozen):
    title: str
    kind: PageKind
    dated: date | None = None
    entries: tuple[PageEntry, ...] = ()
    unsure: PageText | None = None
    """The page itself, where the rules are not sure of their entries and a model should read it."""
    unusable_because: str | None = None
    """Such as "older than a year", "an index of headlines" or "behind a paywall"."""
