"""How far a place is from the person, or from somewhere that they name."""

from agent.answers.facts import Fact
from agent.chat.turn import Turn
from agent.search.asking.wishes import read_wish
from agent.search.context import context_of
from agent.search.finder import Finder
from agent.search.places import Place
from agent.search.wording import journey


async def distance(turn: Turn, finder: Finder, place: Place, origin: str | None) -> list[Fact]:
    """With no `origin`, it is from the person, and nothing is said unless that is known."""
    seeker = (await context_of(turn, finder)).seeker
    start = await finder.begin(seeker, read_wish(f"near {origin or 'me'}", seeker.local_now()))
    here, there = start.origin and start.origin.point, place.facts.point
    if here and there:
        return [Fact(" · ".join(journey(here.km_to(there), start)), place)]
    return [Fact("I can't tell how far that is.", place)] if origin else []
