"""Telling a restaurant's name from a headline, a section's label or a button."""

import re
from collections.abc import Collection, Sequence
from functools import lru_cache
from typing import NamedTuple

from agent.catalogue.extraction.addresses import is_address
from agent.catalogue.extraction.links import is_about, is_page_of
from agent.catalogue.extraction.vocabulary import (
    DINING,
    DISHES,
    DRINKS,
    FOOD,
    PAGE_WORDS,
    SIGHTS,
    VENUES,
    count_of,
    is_made_of,
)
from agent.domain.cuisines import names_a_cuisine
from agent.text import fold

MOST_WORDS = 8
LONGEST_NAME = 80

NUMBERED = re.compile(
    r"(?:(?:#|N[Oo][.°º] ?)(\d{1,3})(?:[.:)]| [|–—-])? |(\d{1,3})(?:[.):] | [|–—-] |[.)](?=[A-Z])))"
)
_PRIZE = re.compile(r"((?:[A-Z][\w-]* ){1,3}of the Year|Best(?: [A-Z][\w-]*){1,3}): (?=\S)")
_OCCASION = re.compile(
    r"^(?:(?:(?:Best )?[Ff]or|If [Yy]ou|When [Yy]ou)\b[^:]{2,60}|Breakfast|Brunch|Lunch|Dinner"
    r"|Drinks|Dessert|Coffee|(?:Day|Stop) \d\d?|\d\d?(?:[:.]\d\d)? ?[ap]\.?m\.?): (?=\S)"
    r"|^\d\d?:\d\d (?:[–-] )?(?=[A-Z])"
)
_DISH_AT = re.compile(r"([^,:|–—]{1,60}?) (?:at|from) (?=[A-Z])")
_EMOJI = re.compile(r"[\U0001f300-\U0001faff☕✨❤\ufe0f]")
_ASIDE = re.compile(r" [|·•–—-] |—|(?<=\w)- (?=[A-Z])|, (?=\d+ \w|[a-z])| (?=[$€£★⭐]{1,5}(?: |$))")
_FULL_STOP = re.compile(r"(?<!\bCo)(?<!\bInc)(?<!\bBros)(?<!\.[A-Z])\.$")
_BRACKETED = re.compile(r" [(\[]([^()\[\]]+)[)\]]$")
_HEADLINE = re.compile(
    r"^(?:how|why|what|where|when|who|which|these|here|our (?:favorite|readers|picks)|all the)\b"
    r"|\b(?:restaurants|places|spots|openings|closings|closures|guides?|newsletter|recipes?"
    r"|is|are|was|has|will|opens|closes|review|instructions|things to|to try|to know)\b"
    r"|^(?:the )?(?:\d+ )?(?:very )?best \w+ \w+|\d minutes?\b|^\d+ min\b"
)
_LABEL = re.compile(
    r"(?:the )?(?:breakfast|brunch|lunch|dinner|drinks?|desserts?|bakeries|bars|cafes|coffee|food"
    r"|cocktails|wine|menu|vibes?|space|scene|service|verdict|details|basics|bottom line|list|map"
    r"|food rundown|location|hours|address|price|prices|contact|website|phone|directions|share"
    r"|overview|introduction|conclusion|methodology|faqs?|notes?|sections|home|search|photos?"
    r"|coming soon|now open|open|opened|closed|closing|new|updated?|editors note|honou?rable "
    r"mentions?|winners?|finalists?|recommended|special awards|learn more|final thoughts|tips?"
    r"|(?:visit|view|see|get|book|reserve|make|find|read|buy|order|back to) (?:a|the|on|our|all"
    r"|more|website|menu|now|map|top|directions|online)\b.*|facilities and services|reservations?"
    r"|(?:new )?(?:one|two|three|green|\d) (?:michelin )?stars?|(?:new )?bib gourmands?"
    r"|(?:january|february|march|april|may|june|july|august|september|october|november|december)"
    r"(?: \d+)*|(?:mon|tues|wednes|thurs|fri|satur|sun)day)"
)

# A rank, a count, a score, a date, a handle or a web address. "1789" may well be a name.
_NO_NAME = re.compile(
    r"\W*\d{1,3}\W*|\d\d?\.\d|[\d\W]{5,}|20[12]\d|[@#]\D.*"
    r"|\S{1,60}\.(?:com|org|net|co\.uk)\S{0,60}|.{0,80}(?:[{}=]|\]\(|://).{0,80}"
    r"|(?i:photo(?:graph)?|(?:hero |featured )?image|courtesy)\b.*"
    r"|.{0,80}\bGetty\b.{0,80}|.{0,80}, [A-Z]{2} \d{5}"
)

_COMMON = DINING | FOOD | PAGE_WORDS
_COURSES = DISHES | DRINKS | {"and", "breakfast", "brunch", "lunch", "dinner", "drink"}
_SPECIALITIES = {"pizza", "sushi", "ramen", "pho", "taco", "bbq", "oyster", "noodle", "dining"}
_IN_RESTAURANTS_NAMES = VENUES | _SPECIALITIES
_A_HOUSES_NAME = re.compile(r"^(?:Chez|Casa|Maison|Le|La|Il) |^(?:\w+ )?\w+[’']s$")
_BEFORE_OTHER_NAMES = ("in", "chef", "owner", "restaurateur")


class Heading(NamedTuple):
    name: str
    number: int | None = None
    prize: str | None = None
    asides: tuple[str, ...] = ()
    """Whatever else stood on the line: a price, an address, "closed"."""
    follows_a_dish: bool = False


def heading_of(text: str, urls: Sequence[str] = (), *, is_expected: bool = False) -> Heading | None:
    """The name in a line such as `#12 Juniper & Ash ($$$)`, or `None` where it holds none.

    "June" or "How to Cook a Wolf" reads as no name, unless one of the links confirms it, or it
    stands where a name `is_expected`.
    """
    if len(text.partition(" | ")[0]) > 200:
        return None
    numbered = None if any(is_page_of(text, url) for url in urls) else NUMBERED.match(text)
    if numbered:
        text = text[numbered.end() :]
    if prize := _PRIZE.match(text):
        text = text[prize.end() :]
    text = _EMOJI.sub("", _OCCASION.sub("", text)).strip()
    dish = _dish_before_a_name(text)
    text = text.removeprefix(dish)
    # A row's cells are labelled, so only its bars part them.
    first, *cells = text.split(" | ")
    name, *asides = _ASIDE.split(first)
    if ": " in name and not _is_accepted(name, urls):
        name, tagline = name.split(": ", maxsplit=1)
        asides.insert(0, tagline)
    asides += cells
    while bracketed := _BRACKETED.search(name):
        name = name[: bracketed.start()]
        asides += bracketed[1].split("; ")
    name = name.strip(" *†:,")
    if not (_is_accepted(name, urls) or (is_expected and _is_an_odd_name(name))):
        return None
    number = int(numbered[1] or numbered[2]) if numbered else None
    return Heading(name, number, prize[1] if prize else None, tuple(asides), bool(dish))


def _dish_before_a_name(text: str) -> str:
    """ "Fried clam roll at ", but not "The Oyster Room at "."""
    if not (dish := _DISH_AT.match(text)):
        return ""
    is_described = count_of(_COURSES, dish[1]) and dish[1].rpartition(" ")[2].islower()
    return dish[0] if is_described or is_made_of(_COURSES, dish[1]) else ""


def _is_accepted(name: str, urls: Sequence[str]) -> bool:
    return is_name(name) or any(is_about(name, url) for url in urls)


def _is_an_odd_name(text: str) -> bool:
    is_a_label = is_made_of(PAGE_WORDS, text) or is_address(text) or text.endswith("?")
    return could_be_a_name(text) and text.count(" ") < MOST_WORDS // 2 and not is_a_label


def could_be_a_name(text: str) -> bool:
    """However odd: it is short, and no number, link or markup."""
    is_short = len(text.split()) <= MOST_WORDS and len(text) <= LONGEST_NAME
    return is_short and bool(fold(text)) and not _NO_NAME.fullmatch(text)


@lru_cache(maxsize=4096)
def is_name(text: str) -> bool:
    words, folded = text.split(), fold(text)
    if not could_be_a_name(text) or text.endswith("?") or is_address(text):
        return False
    if _HEADLINE.search(folded) or _LABEL.fullmatch(folded) or is_made_of(PAGE_WORDS, text):
        return False
    if len(words) == 1 and names_a_cuisine(text):
        return False
    in_lower_case = sum(word.islower() and len(word) > 3 for word in words)
    return len(words) <= 2 or in_lower_case <= 1


def without_a_full_stop(name: str) -> str:
    """The stop of "Fig & Co." is part of it."""
    return _FULL_STOP.sub("", name)


def key_of(name: str) -> str:
    """What two spellings of one name have in common."""
    return fold(name).removeprefix("the ")


def is_named_in(text: str, name: str) -> bool:
    """Whether prose calls a place by its name, or by the first word of it that is its own.

    What is only ever "in X" is an area, and "chef X" is a person.
    """
    words = [word for word in name.replace("’", "'").split() if word.lower() != "the"]
    own = next((word for word in words if len(word) > 3 and not count_of(_COMMON, word)), None)
    text = text.replace("’", "'")
    whole = f" {fold(' '.join(words))} "
    if whole in (folded := f" {fold(text)} ".replace(f"{whole[:-1]}s ", whole)):
        return folded.count(whole) > sum(folded.count(f" {w}{whole}") for w in _BEFORE_OTHER_NAMES)
    return own is not None and any(
        (match[1] or "").lower() not in _BEFORE_OTHER_NAMES
        for match in re.finditer(
            rf"(?:\b(\w{{2,12}}) )?\b{re.escape(own.capitalize())}(?!\w)", text
        )
    )


def is_an_area_in(text: str, name: str) -> bool:
    return f" in {fold(name)} " in f" {fold(text)} "


def looks_like_a_restaurant(name: str) -> bool:
    """As "Fig Tavern", "Ida’s" and "Chez Ann" do, and a district or a dish does not."""
    if is_made_of(FOOD, name) or " " not in name.replace("’", " ").replace("'", " "):
        return False
    return bool(count_of(_IN_RESTAURANTS_NAMES, name) or _A_HOUSES_NAME.search(name))


def looks_like_a_dish(name: str) -> bool:
    ends_with_one = is_made_of(DISHES, name.rpartition(" ")[2])
    return is_made_of(FOOD, name) or (ends_with_one and not looks_like_a_restaurant(name))


def looks_like_a_sight(name: str) -> bool:
    """As "Old Town Market" and "Hotel Fig" do, and "Market Tavern" does not."""
    first, last = name.partition(" ")[0], name.rpartition(" ")[2]
    is_one = is_made_of(SIGHTS, last) or first in ("Hotel", "Museum", "Theatre", "Mount", "Lake")
    return is_one and not count_of(_IN_RESTAURANTS_NAMES, name)


def look_like_restaurants(names: Collection[str]) -> bool:
    """In any real list of restaurants, a good share of the names say what they are."""
    return len(names) >= 3 and sum(map(looks_like_a_restaurant, names)) >= max(2, len(names) / 6)
