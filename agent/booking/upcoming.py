"""A plan or a house booking that is still to come, and which of them some words mean."""

import re
from typing import NamedTuple

from agent.booking import cues
from agent.booking.places import Place
from agent.booking.request import Sitting
from agent.language.scanner import find_name, without
from agent.language.when import parse_when
from agent.lists.naming import find_named
from agent.values import now


class Upcoming(NamedTuple):
    key: str
    """`p12` for a plan, `h12` for a house booking."""
    place: Place
    sitting: Sitting
    standing: str | None = None
    reference: str | None = None

    @property
    def id(self) -> int:
        return int(self.key[1:])


class Suggestion(NamedTuple):
    place: Place
    sitting: Sitting
    known_open: bool


class Meant(NamedTuple):
    bookings: list[Upcoming]
    named: bool
    """The words pick these out, rather than leave every booking possible."""
    change: str
    stray: str
    """Words that are about no booking."""


def meant_by(text: str, upcoming: list[Upcoming], *, moving: bool) -> Meant:
    """In "move Friday's dinner to 8", what comes before "to" says which, and the rest says how."""
    bookings, text = _by_name(text, upcoming)
    named = bool(bookings)
    bookings = bookings or upcoming
    which, change = text, ""
    if moving:
        parts = re.split(r"\s(?=to\s)", text, maxsplit=1, flags=re.IGNORECASE)
        which, change = (parts[0], f"make it {parts[1][3:]}") if len(parts) == 2 else ("", text)
    zone = bookings[0].place.zone if bookings else None
    heard = parse_when(which, now().astimezone(zone))
    if heard.days:
        on_day = [each for each in bookings if each.sitting.local.date() in heard.days]
        # "Cancel Friday" may mean a Friday further off than the next.
        weekdays = {
            day.weekday()
            for day in heard.days
            if not re.search(r"\d|today|tonight|tomorrow", which.lower())
        }
        bookings = on_day or [each for each in bookings if each.sitting.local.weekday() in weekdays]
    if heard.times and len(bookings) > 1:
        bookings = [each for each in bookings if each.sitting.local.time() in heard.times]
    stray = cues.gist(f"{heard.rest} {parse_when(change, now()).rest}")
    if stray and not named and (close := find_named(stray, bookings, _name_of).matches):
        return Meant(close, True, change, "")
    return Meant(bookings, named or bool(heard.days), change, stray)


def _by_name(text: str, upcoming: list[Upcoming]) -> tuple[list[Upcoming], str]:
    for label in (lambda each: each.reference or "", _name_of):
        if found := [each for each in upcoming if find_name(text, label(each))]:
            longest = max(map(label, found), key=len)
            return [each for each in found if label(each) == longest], without(text, longest)
    return [], text


def _name_of(booking: Upcoming) -> str:
    return booking.place.name
