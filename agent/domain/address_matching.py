"""Whether two listings are at one spot, however each writes its address."""

import re
from functools import lru_cache
from typing import NamedTuple

from agent.domain.pages import Facts
from agent.text import fold

# Guides disagree about a house number or a pin by this much; branches are further apart.
HOUSE_NUMBERS_APART = 12
SAME_BUILDING_KM = 0.04
ANOTHER_BRANCH_KM = 0.5

_ORDINALS = "first second third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth"
_SPELLINGS = {word: f"{number}th" for number, word in enumerate(_ORDINALS.split(), 1)} | {
    "first": "1st",
    "second": "2nd",
    "third": "3rd",
    "eye": "i",
    "mount": "mt",
    "northeast": "ne",
    "northwest": "nw",
    "southeast": "se",
    "southwest": "sw",
    "north": "n",
    "south": "s",
    "east": "e",
    "west": "w",
}
_STREET = re.compile(
    r"(?<!\d)(\d{1,9})[a-z]? (?:\d+ (?!st|ave)){0,6}(?:([nsew]) (?!st\b|street\b))?(\w+)"
)
# "Via dell’Olmo 22", which "Suite 200, 12 Mill St" is not.
_NUMBER_LAST = re.compile(
    r"(?!(?i:suite|ste|unit|shop|level|floor|pier)\b)([^\d,]{2,60}),? (\d{1,4})[a-z]?(?:,|$)"
)
_QUADRANT = re.compile(r"\b[ns][ew]\b")
_POSTCODE = re.compile(r"(?<=\D )\d{5}\b")


class StreetAddress(NamedTuple):
    number: int
    street: str
    side: str | None
    """`nw` of "K St NW", or `w` of "W 52nd St"."""


def address_words(address: str) -> list[str]:
    """Folded, with one spelling for each ordinal and each point of the compass."""
    return [_SPELLINGS.get(word, word) for word in fold(address.replace(".", "")).split()]


@lru_cache(maxsize=4096)
def parse_street_address(address: str | None) -> StreetAddress | None:
    if number_last := _NUMBER_LAST.match(address or ""):
        return StreetAddress(int(number_last[2]), fold(number_last[1]).rpartition(" ")[2], None)
    if (street := _STREET.search(text := " ".join(address_words(address or "")))) is None:
        return None
    quadrant = _QUADRANT.search(text)
    name = re.sub(r"(?<=\d)(?:st|nd|rd|th)$", "", street[3])
    return StreetAddress(int(street[1]), name, quadrant[0] if quadrant else street[2])


def digits_of(phone: str | None) -> str | None:
    digits = re.sub(r"\D", "", phone or "")[-10:]
    return digits if len(digits) >= 7 else None


def at_one_spot(a: Facts, b: Facts) -> bool | None:
    """`None` where the facts do not say."""
    if a.region and b.region and a.region != b.region:
        return False
    streets = parse_street_address(a.address), parse_street_address(b.address)
    km = a.point.km_to(b.point) if a.point and b.point else None
    if streets[0] and streets[1] and _next_door(streets[0], streets[1]):
        return True
    if (km is not None and km > ANOTHER_BRANCH_KM) or _in_different_towns(a, b):
        return False
    # A corner building has an address on each street, but one telephone.
    if (phone := digits_of(a.phone)) and phone == digits_of(b.phone):
        return True
    if km is not None and km < SAME_BUILDING_KM:
        return True
    return False if all(streets) else None


def at_different_addresses(a: Facts, b: Facts) -> bool:
    one, other = parse_street_address(a.address), parse_street_address(b.address)
    return one is not None and other is not None and one[:2] != other[:2]


def _next_door(a: StreetAddress, b: StreetAddress) -> bool:
    sides_differ = a.side and b.side and len(a.side) == len(b.side) and a.side != b.side
    return (
        a.street == b.street
        and abs(a.number - b.number) <= HOUSE_NUMBERS_APART
        and not sides_differ
    )


def _in_different_towns(a: Facts, b: Facts) -> bool:
    first, second = (_POSTCODE.search(facts.address or "") for facts in (a, b))
    if first and second:
        return first[0] != second[0]
    one, other = fold(a.town or ""), fold(b.town or "")
    return one not in other and other not in one
