"""The values of an edit that no rule matched, taken from wherever in the message they stand."""

import re

from agent.chat.turn import Turn
from agent.errors import Refusal
from agent.language.clauses import is_question
from agent.language.negation import is_negated
from agent.language.when import parse_past_day
from agent.language.yes_no import has_a_condition
from agent.lists.editing.fields import EntryField
from agent.lists.editing.requests import (
    LATEST_VISIT,
    AddPlaces,
    EditList,
    EditPlace,
    RecordVisit,
    RemovePlaces,
)
from agent.lists.visits import rating_in
from agent.understanding.place_resolver import KnownPlace, places_for
from agent.understanding.places_in_message import mentions_in, places_meant
from agent.understanding.skills import Guess, Match, likely_if, loose

_PRIORITIES = {"first": "high", "last": "low"}
_BEFORE_A_NOTE = re.compile(r"(?i)(?::|\s[-–—]\s|\b(?:that|saying)\b)\s*")
_KNOWN_BY_SHAPE: dict[EntryField, re.Pattern[str]] = {
    "price": re.compile(r"(?<!\S)\${1,4}(?![\w$])"),
    "phone": re.compile(r"\+?\(?\d[\d() .-]{8,18}\d"),
}


async def _add(turn: Turn, variant: str) -> Match[EditList] | None:
    places = await places_for(turn)
    if is_question(turn.words):
        return None
    new = [e for e in places_meant(turn.words, places, numbers=True) if e not in places.listed]
    request = AddPlaces(places=tuple(each.reference for each in new))
    return likely_if({*new} <= {*places.page}, request) if new else None


async def _remove(turn: Turn, variant: str) -> Match[EditList] | None:
    places = await places_for(turn)
    meant = [each.place for each in mentions_in(turn.words, places)]
    meant = meant or places_meant(turn.words, places)
    if not meant or any(each not in places.listed for each in meant):
        return None
    return loose(RemovePlaces(places=tuple(each.reference for each in meant)))


async def _edit(turn: Turn, variant: str) -> Match[EditList] | None:
    text, place = turn.words, await _the_one_place(turn)
    if place is None or place not in (await places_for(turn)).listed:
        return None
    edit = EditPlace(place=place.reference)
    if variant == "note":
        opening = _BEFORE_A_NOTE.search(text)
        return loose(edit.but(field="notes", value=text[opening.end() if opening else 0 :] or text))
    if variant in _PRIORITIES:
        return loose(edit.but(field="priority", value=_PRIORITIES[variant]))
    for field, shape in _KNOWN_BY_SHAPE.items():
        if values := [each for each in shape.findall(text) if f"not {each}" not in text]:
            return likely_if(len(values) == 1, edit.but(field=field, value=values[-1]))
    return loose(edit)


async def _visit(turn: Turn, variant: str) -> Match[EditList] | None:
    """A plan, a wish and a near miss sound like a visit too, so it needs a past day or a rating."""
    text, place = turn.words, await _the_one_place(turn)
    if place is None or "?" in text or is_negated(text, place.name):
        return None
    try:
        rating, rest = rating_in(text)
    except Refusal:
        return None
    day = parse_past_day(rest, turn.list.local_now(), names=[place.name]).day
    if not (rating or (day and not has_a_condition(text))):
        return None
    request = RecordVisit(
        place=place.reference,
        day=day.isoformat() if day else LATEST_VISIT,
        rating=f"{rating:g}" if rating else None,
        note=text if day else None,
    )
    return likely_if(rating is not None, request)


async def _the_one_place(turn: Turn) -> KnownPlace | None:
    places = await places_for(turn)
    meant = {each.place for each in mentions_in(turn.words, places)} or {*places.last}
    return meant.pop() if len(meant) == 1 else None


GUESSES: dict[type[EditList], Guess[EditList]] = {
    AddPlaces: _add,
    RemovePlaces: _remove,
    EditPlace: _edit,
    RecordVisit: _visit,
}
