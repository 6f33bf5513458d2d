"""The facts, labels and prose in one entry's lines."""

import re
from collections.abc import Iterator, Sequence
from functools import lru_cache

from agent.catalogue.extraction import links
from agent.catalogue.extraction.addresses import (
    address_in,
    is_address,
    is_town_and_state,
    town_and_region,
    without_full_stop,
)
from agent.catalogue.extraction.awards_and_scores import award_labelled
from agent.catalogue.extraction.boilerplate import is_boilerplate, is_byline
from agent.catalogue.extraction.hours import hours_from, is_hours
from agent.catalogue.extraction.lines import MOST_LINES
from agent.catalogue.extraction.vocabulary import CUISINE_WORDS, FACT_LABELS, is_made_of
from agent.domain.address_matching import digits_of
from agent.domain.cuisines import names_a_cuisine
from agent.domain.page_lines import PageLine
from agent.domain.pages import CURRENCY_SIGNS, Facts

_FIELD_OF = {label: field for field, labels in FACT_LABELS.items() for label in labels}
_CATEGORY_LINK = re.compile(r"/(cuisine|neighbo)\w*/")
_AMERICAN_PHONE = r"(?:\+?1[ .-]?)?\(?\d{3}\)?[ .-]?\d{3}[ .-]\d{4}"
_PHONE = re.compile(
    rf"{_AMERICAN_PHONE}|\+\d[\d ().-]{{7,18}}\d"
    rf"|\(?0\d{{1,4}}\)?(?:[ .-]\d{{2,8}}){{1,4}}(?<=[\d .)-]{{9}})"
)
_SEPARATOR = re.compile(
    r" ?[|·•;] ?| [–—/] |(?<!\+\d\d) (?=\(?\d{3}[).-] ?\d{3}[.-]\d{4})|, (?=\+\d|\(?0\d{1,4}\)? \d)"
    r"|[,.] (?=(?:https?://)?[a-z][\w.-]{1,60}\.[a-z]{2,})"
)
_SIGN = f"[{CURRENCY_SIGNS}]"
_BAND = re.compile(rf"({_SIGN})\1{{0,3}}(?=$| \(| for |[-–]\1)")
_FIGURE = r"\d[\d,.]{0,8}(?<![,.])"
_AMOUNT = re.compile(
    rf"(?:[A-Z]{{0,2}}{_SIGN} ?|[A-Z]{{3}} ){_FIGURE}(?: ?[-–] ?{_SIGN}?{_FIGURE})?\+?"
    rf"|{_FIGURE}(?: ?[-–] ?{_FIGURE})? ?(?:{_SIGN}|(?:[A-Z]{{3}}|kr|euros?|yen|baht)\b)"
)
_AREA = re.compile(r" \([^()]*\)$")
_AREA_NAME = re.compile(r"[A-Z][\w’'.-]*(?: [A-Z][\w’'.-]*){0,3}")
_BRANCHES = re.compile(r"(?:multiple|several|various) (?:[\w.-]+ ){0,2}locations\.?", re.IGNORECASE)
_START_OF_DETAILS = re.compile(r"[a-z)”][.!?]”? (?=(?:Details|Address|Info|Where): |\d)")
_FULL_METER = "$$$$"
_LONGEST_FACT = 240


def facts_of(name: str, lines: Sequence[PageLine], page_url: str) -> Facts:
    stated: dict[str, str] = {}
    for line in (*lines, *_closing_details(lines)):
        for field, value in stated_in(line):
            stated.setdefault(field, value)
    details = [line.text for line in lines if _field(line) in ("address", "details")]
    # An address may follow the name with nothing between them.
    prose = "\n".join([*paragraphs_of(lines), *details]).replace(f"{name} ", f"{name}, ")
    address = stated.get("address") or address_in(prose)
    town, region = town_and_region(address or "")
    if not town and "town" in stated:
        town, region = town_and_region(f", {stated['town']}")
    return Facts(
        address=address,
        neighbourhood=stated.get("neighbourhood"),
        town=town,
        region=region,
        point=links.point_of(lines),
        price=stated.get("price") or stated.get("amount"),
        cuisine=stated.get("cuisine"),
        hours=hours_from([text for line in lines if is_hours(text := _value(line, "hours"))]),
        phone=stated.get("phone"),
        website=links.website_of(name, lines, page_url),
        booking_link=links.booking_link_of(name, lines, page_url),
    )


def _closing_details(lines: Sequence[PageLine]) -> Iterator[PageLine]:
    """The last words of a paragraph may be facts: "… for two. Details: 14 Elm St.; fig.example"."""
    for paragraph in paragraphs_of(lines):
        tail = paragraph[-_LONGEST_FACT:]
        if start := _START_OF_DETAILS.search(tail):
            yield PageLine(without_full_stop(tail[start.end() :]))


# Every name style that is tried asks about the same lines.
@lru_cache(maxsize=MOST_LINES)
def stated_in(line: PageLine) -> tuple[tuple[str, str], ...]:
    """Each field that a line of facts gives: by its label, by its link, or by its look."""
    field = _field(line)
    if len(line.text) > _LONGEST_FACT or field in ("tags", "hours", "other"):
        return ()
    parts = [part for raw in _SEPARATOR.split(_value(line, field)) if (part := raw.strip(", "))]
    if not field and parts and PageLine(parts[0]).is_prose and not is_address(parts[0]):
        return ()
    by_look = (fact for part in parts if (fact := _by_its_look(part, parts, line)))
    return (*_by_its_link(line), *by_look, *(_by_its_label(field, parts[0]) if parts else ()))


def _by_its_link(line: PageLine) -> Iterator[tuple[str, str]]:
    for text, url in line.links:
        if line.is_link and (category := _CATEGORY_LINK.search(url)):
            yield "cuisine" if category[1] == "cuisine" else "neighbourhood", text
        elif not line.is_prose and url.startswith("tel:") and digits_of(text):
            yield "phone", text.removeprefix("+1 ")


def _by_its_label(field: str | None, value: str) -> Iterator[tuple[str, str]]:
    if (field in ("cuisine", "neighbourhood", "town") and len(value) <= 50) or (
        field == "address" and re.search(r"\d", value) and len(value) <= 120
    ):
        yield field, value
    elif field == "address" and _AREA_NAME.fullmatch(value):
        yield "neighbourhood", value
    elif field == "phone" and digits_of(value) and len(value) <= 25:
        yield field, value
    elif field == "price" and (amount := _AMOUNT.search(value)):
        yield "amount", value if len(value) <= 40 else amount[0]


def _by_its_look(part: str, parts: Sequence[str], line: PageLine) -> tuple[str, str] | None:
    if band := _BAND.match(part):
        return "price", band[0]
    if _PHONE.fullmatch(part.rstrip(".")):
        return "phone", part.rstrip(".")
    if is_address(street := _AREA.sub("", part)):
        return "address", street
    if _BRANCHES.fullmatch(part):
        return "branches", part
    if line.is_link or _field(line) not in (None, "details", "address", "town"):
        return None
    if is_town_and_state(part):
        return "town", part
    if _is_cuisine(part, parts):
        return "cuisine", part.removesuffix(" cuisine")
    beside_an_award = len(parts) == 2 and part == parts[1] and award_labelled(parts[0])
    return ("neighbourhood", part) if beside_an_award and _AREA_NAME.fullmatch(part) else None


def is_a_price(text: str) -> bool:
    return bool(_BAND.fullmatch(text) or _AMOUNT.search(text))


def states_facts(lines: Sequence[PageLine]) -> bool:
    return any(map(stated_in, lines))


def has_address(line: PageLine) -> bool:
    return any(field == "address" for field, _ in stated_in(line))


def whereabouts_in(lines: Sequence[PageLine]) -> str | None:
    """The street, or else the town: what tells two branches apart."""
    stated = dict(fact for line in reversed(lines) for fact in stated_in(line))
    address = stated.get("address") or address_in("\n".join(paragraphs_of(lines)))
    return address.partition(",")[0] if address else stated.get("town")


def price_in(lines: Sequence[PageLine]) -> str | None:
    stated = (fact for line in lines for fact in stated_in(line))
    return next((value for field, value in stated if field == "price"), None)


def shows_price_meter(lines: Sequence[PageLine]) -> bool:
    """Four bare dollar signs may be a meter whose shading was lost, and not a price."""
    return any(line.text == _FULL_METER for line in lines)


def tags_of(lines: Sequence[PageLine]) -> tuple[str, ...]:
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


def paragraphs_of(lines: Sequence[PageLine]) -> list[str]:
    """The entry's sentences, with notes such as "Must-try dish: …", each once."""
    return list(dict.fromkeys(line.text for line in lines if is_text(line)))


def is_text(line: PageLine) -> bool:
    is_note = bool(line.labelled and line.labelled[1] and line.bold and not line.level)
    if not (line.is_prose or is_note) or is_byline(line):
        return False
    if _field(line) and len(line.text) <= _LONGEST_FACT:
        return False
    if line.labelled and is_boilerplate(line.text):
        return False
    return not is_hours(line.text) and not stated_in(line)


def is_fact_label(text: str) -> bool:
    return text.lower().rstrip(":") in _FIELD_OF


def _is_cuisine(part: str, parts: Sequence[str]) -> bool:
    """A known cuisine, or whatever is the only thing printed after a price."""
    after_price = len(parts) == 2 and part == parts[1] and _BAND.match(parts[0]) is not None
    known = len(part) <= 50 and part[0].isupper() and names_a_cuisine(part.partition(",")[0])
    # Alone on its line, "Horn Barbecue" is a name, where "Modern Thai" is a cuisine.
    is_plain = len(parts) > 1 or is_made_of(CUISINE_WORDS, part.partition(",")[0])
    known = known and is_plain and not part.endswith(".")
    return known or (after_price and len(part) <= 50 and not is_hours(part))


def _field(line: PageLine) -> str | None:
    return _FIELD_OF.get(line.labelled[0]) if line.labelled else None


def _value(line: PageLine, field: str | None) -> str:
    """The line without its label, if that is the label of this field."""
    return line.labelled[1] if line.labelled and field and _field(line) == field else line.text
