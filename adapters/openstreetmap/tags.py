"""OpenStreetMap's tags, as our facts and words."""

from collections.abc import Iterator, Mapping

from agent.catalogue.map_data.mapped_places import OFFERS, MappedPlace
from agent.domain.geo import Point
from agent.domain.pages import Facts
from agent.text import clean, is_web_address

KINDS = {
    "restaurant": None,
    "bar": "Bar",
    "pub": "Pub",
    "cafe": "Cafe",
    "fast_food": "Fast food",
    "food_court": "Food court",
    "biergarten": "Beer garden",
    "ice_cream": "Ice cream",
}
NEIGHBOURHOODS = ("neighbourhood", "quarter", "suburb")
LONGEST_VALUE = 255
"""The map's own limit."""

_YES = frozenset({"yes", "only", "designated"})
_SEATS = frozenset({"terrace", "patio", "garden", "sidewalk", "pedestrian_zone", "roof", "veranda"})
_OTHER_NAMES = ("name:en", "alt_name", "short_name", "official_name", "int_name")
_CUISINES = {"steak_house": "Steakhouse", "coffee_shop": "Coffee", "bbq": "Barbecue"}
_SAYS_NOTHING = frozenset({"", "regional", "local", "yes"})


def name_in(tags: Mapping[str, str]) -> str | None:
    return _first(tags, "name")


def place_of(url: str, point: Point, tags: Mapping[str, str]) -> MappedPlace | None:
    """`None` for what is no open place to eat or drink."""
    name = name_in(tags)
    is_gone = "yes" in (tags.get("disused"), tags.get("abandoned"))
    if not name or tags.get("amenity") not in KINDS or is_gone:
        return None
    others = [each for key in _OTHER_NAMES for each in _listed(tags, key)]
    if branch := _first(tags, "branch"):
        others.append(f"{name} {branch}")
    facts = Facts(
        neighbourhood=_first(tags, "addr:neighbourhood", "addr:suburb"),
        town=_first(tags, "addr:city"),
        point=point,
        cuisine=", ".join(_cuisines(tags)) or None,
        hours=_first(tags, "opening_hours"),
        phone=next(iter(_listed(tags, "phone") or _listed(tags, "contact:phone")), None),
        website=_website(_first(tags, "website", "contact:website", "url")),
    )
    offers = (words for key, words in OFFERS.items() if tags.get(key) in _YES | _SEATS)
    return MappedPlace(
        url=url,
        name=name,
        other_names=tuple(dict.fromkeys(each for each in others if each and each != name)),
        street=_first(tags, "addr:street"),
        house_number=_first(tags, "addr:housenumber"),
        facts=facts,
        tags=tuple(filter(None, [KINDS[tags["amenity"]], *offers])),
    )


def _cuisines(tags: Mapping[str, str]) -> Iterator[str]:
    for each in dict.fromkeys(map(str.lower, _listed(tags, "cuisine"))):
        if each not in _SAYS_NOTHING:
            yield _CUISINES.get(each) or each.replace("_", " ").title()


def _website(typed: str | None) -> str | None:
    """Mappers often leave out the scheme."""
    address = typed if not typed or ":" in typed else f"https://{typed}"
    return address if address and "." in address and is_web_address(address) else None


def _listed(tags: Mapping[str, str], key: str) -> list[str]:
    return [each for value in (_first(tags, key) or "").split(";") if (each := value.strip())]


def _first(tags: Mapping[str, str], *keys: str) -> str | None:
    values = (" ".join(clean(tags[key][:LONGEST_VALUE]).split()) for key in keys if key in tags)
    return next(filter(None, values), None)
