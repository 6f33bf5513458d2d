"""The facts, labels and prose in one entry's lines."""

import re
from collections.abc import Iterator, Sequence

from agent.catalogue.extraction import links
from agent.catalogue.extraction.addresses import address_in, is_address, town_and_region
from agent.catalogue.extraction.boilerplate import is_boilerplate, is_byline
from agent.catalogue.extraction.hours import hours_from, is_hours
from agent.catalogue.extraction.lines import Line
from agent.domain.cuisines import names_a_cuisine
from agent.domain.pages import Facts

_FIELDS = {
    "address": ("address", "location", "where", "find it"),
    "cuisine": ("cuisine", "cuisines", "type of food"),
    "hours": ("hours", "opening hours", "open"),
    "neighbourhood": ("neighborhood", "neighbourhood", "area"),
    "phone": ("phone", "tel", "telephone"),
    "price": ("price", "prices", "price range", "cost"),
    "tags": ("perfect for", "good for", "open for", "tags", "features"),
    "other": ("website", "rating", "score", "award", "featured in", "photo credit", "status"),
}
_FIELD_OF = {label: field for field, labels in _FIELDS.items() for label in labels}
_CATEGORY_LINK = re.compile(r"/(cuisine|neighbo)\w*/")
_SEPARATOR = re.compile(r"(?:(?<!\s)\s+)?[|·•;]\s*| [–—/] |\s(?=\(?\d{3}[).-] ?\d{3}[.-]\d{4})")
_PRICE = re.compile(r"([$€£])\1{0,3}(?=$| \(| for |[-–]\1)")
_PHONE = re.compile(r"(?:\+?1[ .-]?)?\(?\d{3}\)?[ .-]?\d{3}[ .-]\d{4}|\+\d[\d ()-]{7,18}")
_AREA = re.compile(r" \([^()]*\)$")
_BRANCHES = re.compile(r"(?:multiple|several|various) (?:[\w.-]+ ){0,2}locations\.?", re.IGNORECASE)
_FULL_METER = "$$$$"


def facts_of(name: str, lines: Sequence[Line], page_url: str) -> Facts:
    stated: dict[str, str] = {}
    for line in lines:
        for field, value in stated_in(line):
            stated.setdefault(field, value)
    address = stated.get("address") or address_in(" ".join(paragraphs_of(lines)))
    town, region = town_and_region(address) if address else (None, None)
    return Facts(
        address=address,
        neighbourhood=stated.get("neighbourhood"),
        town=town,
        region=region,
        point=links.point_of(lines),
        price=stated.get("price"),
        cuisine=stated.get("cuisine"),
        hours=hours_from([text for line in lines if is_hours(text := _value(line, "hours"))]),
        phone=stated.get("phone"),
        website=links.website_of(name, lines, page_url),
        booking_link=links.booking_link_of(name, lines, page_url),
    )


def stated_in(line: Line) -> Iterator[tuple[str, str]]:
    """Each field that a line of facts gives: by its label, by its link, or by its look."""
    field = _field(line)
    if len(line.text) > 240 or field in ("tags", "hours", "other"):
        return
    if line.is_link:
        for text, url in line.links:
            if category := _CATEGORY_LINK.search(url):
                yield "cuisine" if category[1] == "cuisine" else "neighbourhood", text
    parts = [part for raw in _SEPARATOR.split(_value(line, field)) if (part := raw.strip(", "))]
    if field in ("cuisine", "neighbourhood") and parts and len(parts[0]) <= 50:
        yield field, parts[0]
    for part in parts:
        if price := _PRICE.match(part):
            yield "price", "$" * len(price[0])
        elif _PHONE.fullmatch(part.rstrip(".")):
            yield "phone", part.rstrip(".")
        elif is_address(street := _AREA.sub("", part)) or (
            field == "address" and part[0].isdigit()
        ):
            yield "address", street
        elif _BRANCHES.fullmatch(part):
            yield "branches", part
        elif not line.is_link and _is_cuisine(part, parts):
            yield "cuisine", part.removesuffix(" cuisine")


def states_facts(lines: Sequence[Line]) -> bool:
    return any(any(stated_in(line)) for line in lines)


def has_address(line: Line) -> bool:
    return any(field == "address" for field, _ in stated_in(line))


def price_in(lines: Sequence[Line]) -> str | None:
    stated = (fact for line in lines for fact in stated_in(line))
    return next((value for field, value in stated if field == "price"), None)


def shows_price_meter(lines: Sequence[Line]) -> bool:
    """Four bare dollar signs may be a meter whose shading was lost, and not a price."""
    return any(line.text == _FULL_METER for line in lines)


def tags_of(lines: Sequence[Line]) -> tuple[str, ...]:
    tags: list[str] = []
    under_facilities = False
    for line in lines:
        if line.level:
            under_facilities = line.text.lower().startswith(("facilities", "amenities", "features"))
        elif under_facilities and line.is_bullet:
            tags.append(line.text)
        elif _field(line) == "tags":
            written = re.split(r",? and |, ", _value(line, "tags"))
            tags += [text for text, _ in line.links] or written
    return tuple(dict.fromkeys(tag[0].upper() + tag[1:] for tag in tags if 0 < len(tag) <= 50))


def paragraphs_of(lines: Sequence[Line]) -> list[str]:
    """The entry's sentences, with notes such as "Must-try dish: …", each once."""
    return list(dict.fromkeys(line.text for line in lines if is_text(line)))


def is_text(line: Line) -> bool:
    is_note = bool(line.labelled and line.labelled[1] and line.bold and not line.level)
    if not (line.is_prose or is_note) or _field(line) or is_byline(line):
        return False
    if line.labelled and is_boilerplate(line.text):
        return False
    return not is_hours(line.text) and not any(stated_in(line))


def is_fact_label(text: str) -> bool:
    return text.lower().rstrip(":") in _FIELD_OF


def _is_cuisine(part: str, parts: Sequence[str]) -> bool:
    """A known cuisine, or whatever is the only thing printed after a price."""
    after_price = len(parts) == 2 and part == parts[1] and _PRICE.match(parts[0]) is not None
    known = len(part) <= 50 and part[0].isupper() and names_a_cuisine(part.partition(",")[0])
    known = known and not part.endswith(".")
    return known or (after_price and len(part) <= 50 and not is_hours(part))


def _field(line: Line) -> str | None:
    return _FIELD_OF.get(line.labelled[0]) if line.labelled else None


def _value(line: Line, field: str | None) -> str:
    """The line without its label, if that is the label of this field."""
    return line.labelled[1] if line.labelled and field and _field(line) == field else line.text
