"""The places that one person may book, and which of them their words name."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime
from typing import NamedTuple

from agent.booking import cues
from agent.booking.drafts import Option
from agent.booking.houses import Houses, HouseVenue
from agent.booking.places import Place
from agent.chat.turn import Turn
from agent.language.scanner import find_name, without
from agent.language.when import parse_when
from agent.lists.entries import best_first
from agent.lists.naming import find_named
from agent.store import Transaction
from agent.text import fold


class Known(NamedTuple):
    key: str
    name: str
    title: str
    """The name, with whatever tells this branch from another."""

    @property
    def option(self) -> Option:
        return Option(key=self.key, title=self.title)


@dataclass(frozen=True)
class Directory:
    own: Sequence[Known]
    """The list's entries, best first, and the house venues."""
    others: Sequence[Known]
    """The rest of the city's catalogue."""
    timezone: str
    """The one to read dates in until a place is known."""

    def spelt_out(self, text: str, now: datetime) -> tuple[list[Known], tuple[str, ...]]:
        """The places whose names stand in `text` letter for letter, and those names."""
        squeezed = _squeezed(text)
        candidates = {
            name
            for each in (*self.own, *self.others)
            for name in {each.name, each.title, each.name.removeprefix("The ")}
            if _squeezed(name) in squeezed
        }
        found, names, unread = [], [], text
        for name in sorted(sorted(candidates), key=len, reverse=True):
            if _stands_in(unread, name, now):
                own, others = ([k for k in t if _goes_by(k, name)] for t in (self.own, self.others))
                found += _branch_named(own or others, parse_when(text, now, names=[name]).rest)
                names.append(name)
                unread = without(unread, name)
        return list(dict.fromkeys(found)), tuple(names)

    def close_to(self, typed: str) -> list[Known]:
        """By a part of the name, or a misspelling."""
        for tier in (self.own, self.others):
            if found := find_named(typed, tier, lambda each: each.name).matches:
                return found
        return []


async def directory_for(turn: Turn, tx: Transaction, houses: Houses) -> Directory:
    venues = await houses.venues(tx)
    own = [Known(f"v{venue.id}", venue.name, venue.title) for venue in venues]
    if (dining_list := turn.visitor.list) is None:
        return Directory(own, (), venues[0].timezone if venues else "UTC")
    entries = best_first(await tx.entries.of_list(dining_list.id))
    listed = {entry.restaurant.id for entry in entries if entry.restaurant}
    names = Counter([fold(entry.name) for entry in entries] + [fold(each.name) for each in own])
    titles = [
        f"{entry.name} ({entry.values.address or 'on your list'})"
        if names[fold(entry.name)] > 1
        else entry.name
        for entry in entries
    ]
    return Directory(
        [
            *(Known(f"e{e.id}", e.name, title) for e, title in zip(entries, titles, strict=True)),
            *own,
        ],
        [
            Known(f"r{each.id}", each.name, each.name)
            for each in await tx.catalogue.visible_to(dining_list)
            if each.id not in listed
        ],
        dining_list.timezone,
    )


async def place_for(turn: Turn, tx: Transaction, houses: Houses, key: str) -> Place | None:
    """The place behind a button's key, if it is one that this person may book."""
    kind, number = key[0], int(key[1:])
    if kind == "v":
        venue = next((each for each in await houses.venues(tx) if each.id == number), None)
        return place_of_venue(venue) if venue else None
    list_id, timezone = turn.list.id, turn.list.timezone
    entry = await (tx.entries.get if kind == "e" else tx.entries.holding)(list_id, number)
    if entry:
        return Place.of_entry(entry, timezone)
    restaurants = await tx.catalogue.restaurants([number], list_id) if kind == "r" else []
    return Place.of_restaurant(restaurants[0], timezone) if restaurants else None


def place_of_venue(venue: HouseVenue) -> Place:
    return Place(name=venue.title, timezone=venue.timezone, venue_id=venue.id, sample=venue.sample)


def _squeezed(text: str) -> str:
    return fold(text).replace(" ", "")


def _goes_by(known: Known, name: str) -> bool:
    return fold(name) in (
        fold(known.name),
        fold(known.title),
        fold(known.name).removeprefix("the "),
    )


def _stands_in(text: str, name: str, now: datetime) -> bool:
    """A name like "Seven" or "The Table" is everyday words, unless it follows "book"."""
    span = find_name(text, name)
    if span is None:
        return False
    if cues.gist(parse_when(name, now).rest):
        return True
    typed_so = text[slice(*span)] == name or name.isdigit()
    return typed_so and fold(text[: span[0]]) in ("", "book", "reserve")


def _branch_named(branches: list[Known], rest: str) -> list[Known]:
    said = {word for word in fold(rest).split() if cues.gist(word)}
    marks = [len(said & set(fold(each.title).split())) for each in branches]
    return [each for each, mark in zip(branches, marks, strict=True) if mark == max(marks)]
