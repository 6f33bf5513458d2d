"""Which of the map's places one of ours is. A wrong join is worse than none."""

import re
from collections.abc import Collection, Mapping
from enum import IntEnum
from typing import NamedTuple

from agent.catalogue.map_data.mapped_places import MappedPlace
from agent.catalogue.map_data.name_similarity import (
    NameSimilarity,
    PlaceName,
    forms_of,
    may_be_short_for,
    names_of,
    similarity,
)
from agent.domain.address_matching import (
    ANOTHER_BRANCH_KM,
    HOUSE_NUMBERS_APART,
    SAME_BUILDING_KM,
    address_words,
    digits_of,
)
from agent.domain.cities import City
from agent.domain.geo import Point
from agent.domain.pages import Facts
from agent.text import fold

SAME_BLOCK_KM = 0.2
IN_THE_NEIGHBOURHOOD_KM = 1.2
FAR_FROM_THE_NEIGHBOURHOOD_KM = 3
PLAINLY_FURTHER = 4
"""Times as far from a pin."""
PIN_ERROR_KM = 0.05
MAPPED_TWICE_KM = 0.015
"""A place is sometimes mapped both as a point and as its building."""

_SIDES = frozenset({"n", "s", "e", "w", "ne", "nw", "se", "sw"})
_STREET_TYPES = frozenset(
    {"street", "st", "avenue", "ave", "road", "rd", "boulevard", "blvd", "place", "pl", "drive"}
    | {"dr", "lane", "ln", "square", "sq", "court", "ct", "highway", "hwy", "parkway", "pkwy"}
)
_HOUSE_NUMBER = re.compile(r"(\d{1,5})[a-z]?")


class Proximity(IntEnum):
    ELSEWHERE = 0
    UNKNOWN = 1
    SAME_AREA = 2
    """The same street or neighbourhood."""
    SAME_BLOCK = 3
    SAME_SPOT = 4


class OurPlace(NamedTuple):
    """A place of the catalogue or of a list, as its sources or its people state it."""

    names: Collection[PlaceName]
    facts: Facts
    city: City
    area: Point | None = None
    """The middle of the neighbourhood that it is said to be in."""


def our_place(name: str, facts: Facts, city: City, area: Point | None = None) -> OurPlace:
    whereabouts = (facts.neighbourhood, facts.town, city.name, *city.aliases)
    return OurPlace(forms_of(name, whereabouts), facts, city, area)


class _Candidate(NamedTuple):
    id: int
    place: MappedPlace
    similarity: NameSimilarity
    proximity: Proximity
    km: float
    """From our place's position; 0 if it has none."""


def joined(ours: OurPlace, shortlist: Mapping[int, MappedPlace]) -> int | None:
    """Where it is picks among the branches; its name alone will do only if there are none."""
    alike = [
        _Candidate(place_id, place, how_alike, _proximity(ours, place), _km(ours.facts, place) or 0)
        for place_id, place in shortlist.items()
        if (how_alike := similarity(ours.names, names_of(place, ours.city)))
    ]
    here = [each for each in alike if each.proximity >= _least_for(each.similarity)]
    contenders = here or [each for each in alike if each.similarity >= NameSimilarity.SHORTENED]
    if not contenders:
        return None
    best = max(contenders, key=_merit)
    rivals = [each for each in contenders if _is_a_rival(each, best, ours)]
    return _only(rivals) if all(each.proximity for each in rivals) else None


def point_at_address(ours: OurPlace, neighbours: Collection[MappedPlace]) -> Point | None:
    """Another place at the very address says where the building is, and nothing more."""
    points = [e.point for e in neighbours if _proximity(ours, e) is Proximity.SAME_SPOT]
    agree = all(each.km_to(points[0]) <= SAME_BLOCK_KM for each in points)
    return points[0] if points and agree else None


def _least_for(how_alike: NameSimilarity) -> Proximity:
    return Proximity.SAME_SPOT if how_alike is NameSimilarity.FAINT else Proximity.SAME_AREA


def _is_a_rival(other: _Candidate, best: _Candidate, ours: OurPlace) -> bool:
    """Even the very name is in doubt beside a longer one: "Tern" and "Cafe Tern" next door."""
    if _is_plainly_further(other, best, ours.facts):
        return False
    if other.similarity >= best.similarity or best.similarity <= NameSimilarity.MISSPELT:
        return True
    is_longer = may_be_short_for(ours.names, names_of(other.place, ours.city))
    return is_longer and other.similarity >= NameSimilarity.SHORTENED


def _is_plainly_further(other: _Candidate, best: _Candidate, facts: Facts) -> bool:
    if facts.point and not facts.address and other.proximity >= Proximity.SAME_BLOCK:
        return other.km > max(PLAINLY_FURTHER * best.km, PIN_ERROR_KM)
    return Proximity.UNKNOWN < best.proximity > other.proximity


def _merit(candidate: _Candidate) -> tuple[bool, NameSimilarity, Proximity, float]:
    is_close = candidate.proximity >= Proximity.SAME_BLOCK
    return is_close, candidate.similarity, candidate.proximity, -candidate.km


def _only(candidates: list[_Candidate]) -> int | None:
    fullest = max(candidates, key=lambda each: (bool(each.place.facts.hours), -each.id))
    is_one_place = all(
        fold(each.place.name) == fold(fullest.place.name)
        and each.place.point.km_to(fullest.place.point) <= MAPPED_TWICE_KM
        for each in candidates
    )
    return fullest.id if is_one_place else None


def _proximity(ours: OurPlace, place: MappedPlace) -> Proximity:
    """An address outweighs a pin, which guides misplace, unless the towns differ."""
    facts = ours.facts
    km = _km(facts, place)
    if km is not None and km <= SAME_BUILDING_KM:
        return Proximity.SAME_SPOT
    by_address = _by_address(facts.address, place) if facts.address else Proximity.UNKNOWN
    if km is not None and km <= SAME_BLOCK_KM:
        return max(by_address, Proximity.SAME_BLOCK)
    if _in_another_town(facts, place.facts):
        return Proximity.ELSEWHERE
    if by_address >= Proximity.SAME_BLOCK:
        return by_address
    if km is not None:
        return by_address if km <= ANOTHER_BRANCH_KM else Proximity.ELSEWHERE
    # A corner building has an address on each street, but one telephone.
    if (phone := digits_of(facts.phone)) and phone == digits_of(place.facts.phone):
        return Proximity.SAME_BLOCK
    if by_address is Proximity.UNKNOWN and ours.area:
        return _by_area(ours.area.km_to(place.point))
    return by_address


def _km(facts: Facts, place: MappedPlace) -> float | None:
    return facts.point.km_to(place.point) if facts.point else None


def _in_another_town(ours: Facts, mapped: Facts) -> bool:
    one, other = fold(ours.town or ""), fold(mapped.town or "")
    return one not in other and other not in one and other != fold(ours.neighbourhood or "")


def _by_area(km: float) -> Proximity:
    if km <= IN_THE_NEIGHBOURHOOD_KM:
        return Proximity.SAME_AREA
    return Proximity.UNKNOWN if km <= FAR_FROM_THE_NEIGHBOURHOOD_KM else Proximity.ELSEWHERE


def _by_address(address: str, place: MappedPlace) -> Proximity:
    """The map keeps street and number apart, so the order that a guide prints them in is moot."""
    words, street = address_words(address), address_words(place.street or "")
    numbers = _numbers_in(words)
    if not _is_on(street, words):
        return Proximity.ELSEWHERE if street and numbers else Proximity.UNKNOWN
    own = _numbers_in(address_words(place.house_number or ""))
    gap = min((abs(one - other) for one in numbers for other in own), default=None)
    if gap is None:
        return Proximity.SAME_AREA
    if gap > HOUSE_NUMBERS_APART:
        return Proximity.ELSEWHERE
    return Proximity.SAME_BLOCK if gap else Proximity.SAME_SPOT


def _is_on(street: list[str], address: list[str]) -> bool:
    named = [word for word in street if word not in _STREET_TYPES]
    # The S of "S Street" is its name, and that of "S Main Street" is a side.
    telling = {word for word in named if word not in _SIDES} or set(named[:1])
    sides = [(_SIDES & set(words)) - telling for words in (street, address)]
    sides_differ = all(sides) and sides[0].isdisjoint(sides[1])
    return bool(telling) and telling <= set(address) and not sides_differ


def _numbers_in(words: list[str]) -> list[int]:
    return [int(found[1]) for word in words if (found := _HOUSE_NUMBER.fullmatch(word))]
