"""What a search takes."""

from typing import ClassVar, Literal

from agent.domain.geo import Point
from agent.search.query import SearchQuery
from agent.understanding.requests import PlaceReference, Request, RulesOnly

SEARCH, REFINE = "search", "refine"


class SearchRequest(Request):
    """Find a place by cuisine, mood, price, area or time."""

    examples: ClassVar[tuple[str, ...]] = (
        "romantic Italian near Dupont, open Friday at 8",
        "where should we eat tonight?",
        "somewhere quiet with a patio for 6",
        "any good tacos under $30 a head",
        "I'm craving dumplings, nothing fancy",
    )

    refines: bool = False
    """changes `last_search`; give only what is new."""
    drop: tuple[str, ...] = ()
    """its filters now unwanted."""
    cuisines: tuple[str, ...] = ()
    wanted: tuple[str, ...] = ()
    """dishes, moods; name what is alluded to."""
    signs: tuple[str, ...] = ()
    """for an allusion, up to 6 words a review would use."""
    needs: tuple[str, ...] = ()
    """"vegan or halal", "nut-free", "patio"."""
    without: tuple[str, ...] = ()
    price: str | None = None
    """"$$", "under $60", "cheaper"."""
    where: str | None = None
    """"in Shaw", "within 2 miles of me"."""
    near: PlaceReference | None = None
    when: str | None = None
    """"now", "Fri 12 till 3"; "before" or "after" a booking."""
    party: int | None = None
    award: str | None = None
    visited: bool | None = None
    listed: bool | None = None
    like: PlaceReference | None = None
    """for "similar", the place in question: a new search."""
    unlike: PlaceReference | None = None
    name: str | None = None
    order: Literal["cheapest", "dearest", "nearest", "random"] | None = None
    count: int | None = None
    asks_availability: bool = False

    filters: RulesOnly[SearchQuery | None] = None
    """The whole search, with whatever it keeps of the last one."""
    location: RulesOnly[Point | None] = None
    """Just shared, to run the last search from."""
    starts_over: RulesOnly[bool] = False
    problem: RulesOnly[str | None] = None
    """Why it cannot run, such as a date that does not exist."""


class RefineSearch(SearchRequest):
    """Change the search that was just shown."""

    examples = ("cheaper", "what about Thai instead", "forget the patio", "no sushi")
