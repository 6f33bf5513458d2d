"""What a conversation remembers between searches."""

from datetime import timedelta
from typing import NamedTuple

from agent.chat.turn import Turn
from agent.geo import Point
from agent.search.documents import Filed
from agent.search.finder import Finder, Seeker
from agent.search.wish import Wish
from agent.values import Frozen

LAST_SEARCH, LOCATION = "search", "location"
FOLLOW_UPS_FOR = timedelta(hours=2)
LOCATION_KEEPS_FOR = timedelta(hours=3)
IT = {"it", "its", "they", "their", "that", "this", "that place", "this place", "that one"}
_ORDINALS = ("first", "second", "third", "fourth", "fifth"), ("1st", "2nd", "3rd", "4th", "5th")


class Last(Frozen):
    wish: Wish | None = None
    places: tuple[str, ...] = ()
    """What was shown, in the order of the cards' numbers."""
    dearest: int | None = None
    """The top price band on the last page, which "cheaper" goes below."""
    discussed: str | None = None
    """The place that "it" means."""
    unlocated: bool = False
    """The wish could not run, for want of knowing where the person is."""


class Context(NamedTuple):
    seeker: Seeker
    last: Last


async def context_of(turn: Turn, finder: Finder) -> Context:
    async with turn.store.transaction() as tx:
        last = await turn.recall(tx, LAST_SEARCH, Last)
        location = await turn.recall(tx, LOCATION, Point)
    return Context(await finder.seeker(turn.visitor.list, location), last or Last())


def pointed_at(words: str, context: Context) -> Filed | None:
    """The place that "it", "2" or "the second one" means."""
    last = context.last
    number = words.removeprefix("the ").removeprefix("number ").removesuffix(" one")
    numbered = {str(at): place for at, place in enumerate(last.places, start=1)}
    for ordinals in _ORDINALS:
        numbered |= dict(zip(ordinals, last.places, strict=False))
    if not (meant := last.discussed if words in IT else numbered.get(number)):
        return None
    return next(
        (e for e in context.seeker.scope.filed if meant in (str(e.ref), e.sketch.key)), None
    )
