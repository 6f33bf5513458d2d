"""What a conversation remembers between searches."""

from datetime import timedelta
from typing import NamedTuple

from agent.chat.turn import Turn
from agent.geo import Point
from agent.search.finder import Finder, Seeker
from agent.search.wish import Wish
from agent.values import Frozen

LAST_SEARCH, LOCATION = "search", "location"
FOLLOW_UPS_FOR = timedelta(hours=2)
LOCATION_KEEPS_FOR = timedelta(hours=3)


class Last(Frozen):
    wish: Wish | None = None
    dearest: int | None = None
    """The top price band on the last page, which "cheaper" goes below."""
    unlocated: bool = False
    """The wish could not run, for want of knowing where the person is."""

    def without_what_failed(self, wish: Wish) -> Wish:
        """Someone who lets "where are you?" go is not asked again."""
        if not self.unlocated:
            return wish
        order = "best" if wish.order == "nearest" else wish.order
        return wish.but(near_me=False, within_km=None, order=order)


class Context(NamedTuple):
    seeker: Seeker
    last: Last


async def context_of(turn: Turn, finder: Finder) -> Context:
    last, location = await turn.recalled(LAST_SEARCH, Last), await turn.recalled(LOCATION, Point)
    return Context(await finder.seeker(turn.visitor.list, location), last or Last())
