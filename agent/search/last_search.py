"""What a conversation remembers between searches."""

from datetime import timedelta
from typing import NamedTuple

from agent.chat.turn import Turn
from agent.domain.geo import Point
from agent.search.finder import Finder, Searcher
from agent.search.query import SearchQuery
from agent.values import Frozen

LAST_SEARCH, LOCATION = "search", "location"
FOLLOW_UPS_FOR = timedelta(hours=2)
LOCATION_KEEPS_FOR = timedelta(hours=3)


class LastSearch(Frozen):
    wish: SearchQuery | None = None
    dearest: int | None = None
    """The top price band on the last page, which "cheaper" goes below."""
    unlocated: bool = False
    """The query could not run, for want of knowing where the person is."""

    def without_what_failed(self, query: SearchQuery) -> SearchQuery:
        """Someone who lets "where are you?" go is not asked again."""
        if not self.unlocated:
            return query
        order = "best" if query.order == "nearest" else query.order
        return query.but(near_me=False, within_km=None, order=order)


class SearchContext(NamedTuple):
    searcher: Searcher
    last: LastSearch


async def context_of(turn: Turn, finder: Finder) -> SearchContext:
    last, location = (
        await turn.recalled(LAST_SEARCH, LastSearch),
        await turn.recalled(LOCATION, Point),
    )
    return SearchContext(await finder.searcher(turn.visitor.list, location), last or LastSearch())
