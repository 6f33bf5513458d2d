"""All that a place's sources say of it, as one text in which to look for a food."""

from collections.abc import Collection
from typing import NamedTuple

from agent.chat.place_refs import PlaceRef
from agent.domain.lists import Entry
from agent.domain.pages import Facts
from agent.domain.restaurants import Restaurant
from agent.store import Transaction
from agent.text import fold


class PlaceDescription(NamedTuple):
    name: str
    text: str
    """Folded."""
    price_band: int | None = None


def description_of(place: Restaurant | Entry) -> PlaceDescription:
    if isinstance(place, Restaurant):
        return _described(place.name, _said_of(place), place.facts.price_band)
    values = place.values
    texts = [values.cuisine, values.description, values.reasons, values.notes]
    texts += [each for visit in values.visits for each in (visit.note, *visit.dishes)]
    texts += [tip.words for tip in values.tips]
    texts += _said_of(place.restaurant) if place.restaurant else []
    return _described(place.name, texts, Facts(price=values.price).price_band)


async def descriptions_of(
    tx: Transaction, refs: Collection[PlaceRef], list_id: int | None
) -> dict[PlaceRef, PlaceDescription]:
    found: dict[PlaceRef, PlaceDescription] = {}
    if ids := [ref.id for ref in refs if ref.kind == "restaurant"]:
        for restaurant in await tx.catalogue.restaurants(ids, list_id):
            found[PlaceRef("restaurant", restaurant.id)] = description_of(restaurant)
    for ref in refs:
        if ref.kind == "entry" and list_id and (entry := await _entry(tx, list_id, ref.id)):
            found[ref] = description_of(entry)
        elif ref.kind == "venue" and (venue := await tx.house.venues.get(ref.id)):
            menu = (await tx.house.venues.menus()).get(venue.id, ())
            found[ref] = _described(venue.name, [venue.cuisine, venue.description, *menu])
    return found


async def _entry(tx: Transaction, list_id: int, entry_id: int) -> Entry | None:
    """On the list, or on one of its trips."""
    if entry := await tx.entries.get(list_id, entry_id):
        return entry
    trips = (await tx.lists.get(list_id)).trips
    return next(filter(None, [await tx.entries.get(each.id, entry_id) for each in trips]), None)


def _said_of(restaurant: Restaurant) -> list[str | None]:
    texts = [restaurant.facts.cuisine, restaurant.description, restaurant.reasons]
    for mention in restaurant.mentions:
        entry = mention.entry
        texts += [mention.quote, entry.text, entry.facts.cuisine, *entry.tags, *entry.dishes]
    return texts


def _described(name: str, texts: list[str | None], band: int | None = None) -> PlaceDescription:
    # The full stops keep one text's last word from being read with the next one's first.
    return PlaceDescription(name, " . ".join(fold(each) for each in (name, *texts) if each), band)
