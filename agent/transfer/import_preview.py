"""Compares incoming places with a list: which are new, which add to an entry, which repeat."""

from collections.abc import Hashable, Iterable, Sequence
from dataclasses import dataclass, field
from datetime import date

from agent.domain.lists import Entry, Values
from agent.domain.pages import Facts
from agent.domain.place_matching import PlaceIndex
from agent.text import fold, shorten
from agent.transfer.limits import LONGEST_PROSE


@dataclass
class ImportPreview:
    distinct: list[Values] = field(default_factory=list)
    """Every place, once."""
    new: list[Values] = field(default_factory=list)
    additions: list[tuple[Entry, Values]] = field(default_factory=list)
    """A listed place, and only what it lacks."""
    listed: list[Values] = field(default_factory=list)
    """With nothing to add."""
    repeated: list[Values] = field(default_factory=list)
    """Said earlier in the same file."""


def compare_with_list(
    places: Iterable[Values], entries: Sequence[Entry], *, fills_gaps: bool = False
) -> ImportPreview:
    """Within a file only the same name, address and link is a repeat: the rest were told apart."""
    unextended = {entry.id: entry for entry in entries if not entry.sample}
    index: PlaceIndex[int] = PlaceIndex()
    by_identity = {}
    for entry in unextended.values():
        values = entry.values
        index.add(entry.name, Facts(address=values.address), entry.id)
        by_identity[_identity(values)] = [entry.id]
    rows: dict[Hashable, list[Values]] = {}
    for place in places:
        rows.setdefault(_identity(place), []).append(place)
    result = ImportPreview()
    for identity, same in rows.items():
        place = _combined(same)
        result.distinct.append(place)
        result.repeated += same[1:]
        ids = by_identity.get(identity) or index.matches(
            place.name or "", Facts(address=place.address)
        )
        only = unextended.get(ids[0]) if len(ids) == 1 else None
        if only and (more := _lacking(only.values, place, fills_gaps=fills_gaps)) != Values():
            result.additions.append((unextended.pop(only.id), more))
        else:
            (result.listed if ids else result.new).append(place)
    return result


def extended_by(own: Values, more: Values) -> Values:
    visits = sorted((*own.visits, *more.visits), key=lambda visit: visit.on or date.min)
    notes = "\n".join(filter(None, [own.notes, more.notes])) or own.notes
    filled = own.model_copy(update={name: value for name, value in more if value})
    return filled.but(visits=tuple(visits), tips=(*own.tips, *more.tips), notes=notes)


def _lacking(listed: Values, place: Values, *, fills_gaps: bool) -> Values:
    """A tip, or a visit on another day, is always news. Nothing that the list has is replaced."""
    days = {visit.on for visit in listed.visits}
    visits = tuple(visit for visit in place.visits if visit.on and visit.on not in days)
    tips = tuple(tip for tip in place.tips if tip not in listed.tips)
    if not fills_gaps:
        return Values(visits=visits, tips=tips)
    other_link = listed.booking_website and place.booking_website
    notes = filter(None, (*(place.notes or "").splitlines(), other_link))
    unsaid = [each for each in notes if each not in f"{listed.notes} {listed.booking_website}"]
    return Values(**{name: value for name, value in place if not getattr(listed, name)}).but(
        visits=visits,
        tips=tips,
        notes="\n".join(unsaid) or None,
    )


def _combined(rows: Sequence[Values]) -> Values:
    """A repeat fills the first row's gaps, and adds its notes."""
    if len(rows) == 1:
        return rows[0]
    filled = {name: value for row in reversed(rows) for name, value in row if value}
    notes = "\n".join(dict.fromkeys(row.notes for row in rows if row.notes))
    if len(notes) > LONGEST_PROSE:
        notes = shorten(notes, LONGEST_PROSE)
    return Values(**filled).but(notes=notes or None)


def _identity(place: Values) -> Hashable:
    name = place.name or ""
    return (
        fold(name) or name,
        fold(place.address or place.neighbourhood or ""),
        place.booking_website,
    )
