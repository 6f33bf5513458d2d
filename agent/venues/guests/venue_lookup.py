"""Which of our venues a guest means: by a reference, by a button, or the last one spoken of."""

from collections.abc import Sequence

from agent.chat.place_refs import PlaceRef
from agent.chat.turn import Turn
from agent.domain.venues import Venue
from agent.errors import Refusal
from agent.store import Transaction
from agent.text import fold
from agent.understanding.place_resolver import places_for
from agent.values import Frozen
from agent.venues.guests import wording
from agent.venues.venue_names import venues_called
from agent.venues.wording import NO_SUCH_VENUE

LAST_VENUE = "house.venue"


class LastVenue(Frozen):
    id: int


async def has_venues(turn: Turn) -> bool:
    """Asked for every message, so it reads one number and no venue."""
    async with turn.store.transaction() as tx:
        return await tx.house.venues.revision() > 0


async def all_venues(turn: Turn) -> list[Venue]:
    """For `turn.once`."""
    async with turn.store.transaction() as tx:
        return await tx.house.venues.all()


async def venues_meant(turn: Turn, reference: str | None) -> list[Venue]:
    """Those referred to; else the one last looked at or booked; else all of them."""
    if not (venues := await turn.once(all_venues)):
        raise Refusal(wording.NO_VENUES)
    if reference:
        found = (await places_for(turn)).resolve(reference)
        refs, names = {each.ref for each in found.matches}, {each.name for each in found.matches}
        meant = (
            [each for each in venues if PlaceRef("venue", each.id) in refs]
            or [each for each in venues if each.name in names]
            or venues_called(found.name or "", venues)
            or venues_described(found.name or "", venues)
        )
        if meant:
            return meant
        if other := found.only.name if found.only else found.name:
            raise Refusal(wording.not_ours(other))
    last = await turn.recalled(LAST_VENUE, LastVenue)
    return [each for each in venues if last and each.id == last.id] or venues


def labels_in(text: str, venues: Sequence[Venue]) -> list[str]:
    """The areas and cuisines of ours that the words name."""
    words = f" {fold(text)} "
    labels = (fold(label) for venue in venues for label in _labels(venue))
    return list(dict.fromkeys(each for each in labels if each and f" {each} " in words))


def venues_described(text: str, venues: Sequence[Venue]) -> list[Venue]:
    """Those that have the most of the areas and cuisines named."""
    named = set(labels_in(text, venues))
    fits = [len(named.intersection(map(fold, _labels(each)))) for each in venues]
    return [each for each, fit in zip(venues, fits, strict=True) if fit and fit == max(fits)]


async def remember_venue(turn: Turn, tx: Transaction, venue: Venue) -> None:
    await turn.remember(tx, LAST_VENUE, LastVenue(id=venue.id))


async def chosen_venue(turn: Turn, tx: Transaction, venue_id: int | None) -> Venue:
    venue = await tx.house.venues.get(venue_id or 0)
    if venue is None:
        raise Refusal(NO_SUCH_VENUE)
    await remember_venue(turn, tx, venue)
    return venue


def _labels(venue: Venue) -> list[str]:
    return f"{venue.neighbourhood or ''},{venue.cuisine or ''}".split(",")
