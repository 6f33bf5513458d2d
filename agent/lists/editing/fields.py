"""What can be set on an entry, what people call it, and which values it takes."""

import re
from typing import Literal

from agent.errors import Refusal
from agent.language.links import find_links
from agent.language.politeness import SIGN_OFF
from agent.language.prices import parse_band
from agent.lists.field_parsing import Unreadable, parse_rank
from agent.text import fold, is_web_address, shorten

LONGEST_PROSE = 1500
LONGEST_FACT = 120
LONGEST_LINK = 1000

EntryField = Literal[
    "name", "description", "reasons", "priority", "price", "cuisine", "booking_website", "notes",
    "address", "neighbourhood", "phone", "visits",
]  # fmt: skip

PROSE: tuple[EntryField, ...] = ("description", "reasons", "notes")
LABELS: dict[EntryField, str] = {
    "name": "Name",
    "priority": "Priority",
    "cuisine": "Cuisine",
    "price": "Price",
    "neighbourhood": "Neighbourhood",
    "address": "Address",
    "phone": "Phone",
    "booking_website": "Booking link",
    "description": "Description",
    "reasons": "Reasons",
    "notes": "Notes",
    "visits": "Visits",
}
_CALLED: dict[EntryField, str] = {
    "reasons": r"(?:priority )?reasons?",
    "description": r"(?:brief )?d[ei]scr?i?pt?i?on|desc|blurb|summary",
    "priority": r"(?:overall )?(?:(?:pri?ori?ty|prio)(?: rank)?|rank(?:ing)?|score|rating)",
    "price": r"price(?: range| point)?|cost",
    "cuisine": r"(?:cuisine|cusine|cuisene)(?: type)?",
    "booking_website": r"(?:(?:booking|reservations?|resy) )?(?:link|url|web ?site)",
    "notes": r"notes?|comments?",
    "address": r"add?ress",
    "neighbourhood": r"neighbou?rhood",
    "phone": r"phone(?: number)?",
    "name": r"name",
    "visits": r"visits?",
}
ANY_FIELD = "|".join(_CALLED.values())
TIER = r"(?:an? )?(top|great|good)(?: (?:priority|tier|pick))?"
BAND = r"\${1,4}|€{1,4}|£{1,4}"

_NOTHING = re.compile(r"(?i)nothing|none|blank|empty|unknown")
_BARE_LINK = re.compile(r"[\w-]+(?:\.[\w-]+)*\.[a-z]{2,}(?:/\S*)?", re.IGNORECASE)
_QUOTED = re.compile(r"[\"“]([^\"“”]*)[\"”][.!]?|['‘](.*)['’][.!]?", re.DOTALL)


def field_called(words: str) -> EntryField:
    return next(field for field, called in _CALLED.items() if re.fullmatch(called, fold(words)))


def unquoted(text: str) -> str:
    quoted = _QUOTED.fullmatch(text.strip())
    return (quoted[1] or quoted[2] or "" if quoted else text).strip()


def parse_value(field: EntryField, typed: str) -> str | None:
    """The value as it is kept, or `None` for none. One that will not do raises `Refusal`."""
    text = unquoted(typed)
    if field not in PROSE and field != "name":
        text = re.sub(rf"(?i),? (?:{SIGN_OFF}|now|instead)$", "", text.rstrip(".!"))
    if not text or (_NOTHING.fullmatch(typed) and field != "name"):
        return None
    match field:
        case "priority":
            return _priority(text)
        case "price":
            return _price(text)
        case "booking_website":
            return _link(text)
        case "visits":
            raise Refusal("To record a visit, say “we went there last night, 4 stars”.")
    limit = LONGEST_PROSE if field in PROSE else LONGEST_FACT
    if len(text) > limit:
        raise Refusal(f"That's too long: I keep up to {limit:,} characters of {LABELS[field]}.")
    if field in PROSE:
        return text
    text = " ".join(text.split())
    return text.title() if text.islower() and field in ("cuisine", "neighbourhood") else text


def _priority(text: str) -> str:
    tier = re.fullmatch(TIER, text, re.IGNORECASE)
    try:
        rank = parse_rank(tier[1] if tier else text.removeprefix("a "))
    except Unreadable:
        rank = None
    if rank is None or rank < 1:
        raise _invalid(text, "a priority", "Give 1 to 5, or Top (5), Great (4) or Good (3).")
    return str(round(rank, 1))


def _price(text: str) -> str:
    if re.fullmatch(BAND, signs := text.replace(" ", "")):
        return "$" * len(signs)
    if count := re.fullmatch(r"([1-4])(?: dollar signs?)?", text):
        return "$" * int(count[1])
    if (band := parse_band(text)) is None:
        raise _invalid(text, "a price", "Give $, $$, $$$ or $$$$.")
    return "$" * band


def _link(text: str) -> str:
    link = f"https://{text}" if _BARE_LINK.fullmatch(text) else text
    if len(behind_words := find_links(text)) == 1 and text.endswith(f" ({behind_words[0]})"):
        link = behind_words[0]
    if not is_web_address(link) or len(link) > LONGEST_LINK:
        raise _invalid(text, "a link", "Paste a web address, starting with https://.")
    return link


def _invalid(text: str, what: str, advice: str) -> Refusal:
    return Refusal(f"“{shorten(text, 40)}” isn't {what}, so I've changed nothing. {advice}")
