"""The places that one person may book: as buttons, and with what is needed to book each."""

from collections import Counter
from collections.abc import Collection, Sequence
from itertools import islice
from zoneinfo import ZoneInfo

from agent.booking.drafts import PlaceOption
from agent.booking.house_protocol import Houses, HouseVenue
from agent.booking.places import BookablePlace
from agent.chat.turn import Turn
from agent.store import Transaction
from agent.text import fold
from agent.understanding.place_resolver import KnownPlace

MOST_ENTRIES_OFFERED = 50


async def own_options(
    turn: Turn, tx: Transaction, houses: Houses, among: Collection[int] | None = None
) -> list[PlaceOption]:
    """The list's best entries, or those `among` some ids, and the house venues.

    A title tells branches apart.
    """
    venues, dining_list = await houses.venues(tx), turn.visitor.list
    ranked = (await tx.entries.contents(dining_list.id)).best_first if dining_list else []
    wanted = (each.entry for each in ranked if among is None or each.entry.id in among)
    entries = list(islice(wanted, MOST_ENTRIES_OFFERED))
    names = Counter([fold(each.name) for each in entries] + [fold(each.name) for each in venues])
    listed = [
        PlaceOption(
            key=f"e{entry.id}",
            title=f"{entry.name} ({entry.values.address or 'on your list'})"
            if names[fold(entry.name)] > 1
            else entry.name,
        )
        for entry in entries
    ]
    return [*listed, *(PlaceOption(key=f"v{each.id}", title=each.title) for each in venues)]


async def options_of(
    turn: Turn, tx: Transaction, houses: Houses, places: Sequence[KnownPlace]
) -> list[PlaceOption]:
    ids = {each.ref.id for each in places if each.ref and each.ref.kind == "entry"}
    titled = await own_options(turn, tx, houses, ids) if len(places) > 1 else []
    titles = {each.key: each.title for each in titled}
    return [
        PlaceOption(key=str(each.ref), title=titles.get(str(each.ref), each.name))
        for each in places
        if each.ref
    ]


def best_fitting(options: Sequence[PlaceOption], words: str) -> list[PlaceOption]:
    """Those whose titles share the most with `words`, as "Saffron, Hill St" picks one branch."""
    said = set(fold(words).split())
    titles = [set(fold(each.title).split()) for each in options]
    if not (titles and set.intersection(*titles) & said):  # They are not branches of one name.
        return list(options)
    marks = [len(said & title) for title in titles]
    return [each for each, mark in zip(options, marks, strict=True) if mark == max(marks)]


def home_zone(turn: Turn, venues: Sequence[HouseVenue]) -> ZoneInfo:
    """The clock to read dates on until a place is known."""
    if turn.visitor.list:
        return ZoneInfo(turn.visitor.list.timezone)
    return ZoneInfo(venues[0].timezone if venues else "UTC")


async def place_for(turn: Turn, tx: Transaction, houses: Houses, key: str) -> BookablePlace | None:
    """The place behind a button's key, if it is one that this person may book."""
    kind, number = key[0], int(key[1:])
    if kind == "v":
        venue = next((each for each in await houses.venues(tx) if each.id == number), None)
        return place_of_venue(venue) if venue else None
    list_id, timezone = turn.list.id, turn.list.timezone
    entry = await (tx.entries.get if kind == "e" else tx.entries.holding)(list_id, number)
    if entry:
        return BookablePlace.of_entry(entry, timezone)
    restaurants = await tx.catalogue.restaurants([number], list_id) if kind == "r" else []
    return BookablePlace.of_restaurant(restaurants[0], timezone) if restaurants else None


def place_of_venue(venue: HouseVenue) -> BookablePlace:
    return BookablePlace(
        name=venue.title, timezone=venue.timezone, venue_id=venue.id, sample=venue.sample
    )
