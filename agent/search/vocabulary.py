"""The words of eating out. Everything here is folded: lower case, without accents or hyphens."""

import re
from collections.abc import Iterable
from typing import NamedTuple

from agent.domain.cuisines import CUISINES, members_of
from agent.search.thesaurus import DISHES, EVERYDAY_FARE, MOODS, SIGNS_OF_A_CUISINE
from agent.text import fold


def any_of(phrases: Iterable[str], ending: str = "") -> str:
    """A pattern for the longest of `phrases` that stands as whole words."""
    return rf"\b(?:{'|'.join(map(re.escape, sorted(phrases, key=len, reverse=True)))}){ending}\b"


SAME_CUISINE = {
    "argentine": "argentinian",
    "iranian": "persian",
    "laotian": "lao",
    "latin": "latin american",
    "scandinavian": "nordic",
    "south east asian": "southeast asian",
    "szechuan": "sichuan",
}

_NO_NATION = """bakery, barbecue, contemporary, dim sum, fusion, izakaya, omakase, pasta, pizza,
    ramen, seafood, steakhouse, sushi, tapas, vegan, vegetarian"""
CUISINE_NAMES = frozenset({*map(fold, CUISINES), *SAME_CUISINE} - {*re.split(r",\s+", _NO_NATION)})
"""The cuisines that filter. Pizza or sushi is served by more places than are filed under it."""

_CUISINES = frozenset({*CUISINE_NAMES, *map(fold, CUISINES)})
KNOWN_WORDS = frozenset({*_CUISINES, *MOODS, *DISHES})
KNOWN_TERM = any_of(KNOWN_WORDS, ending="s?")
SET_PHRASE = any_of((each for each in KNOWN_WORDS if " " in each), ending="s?")
_TERM = re.compile(rf"{SET_PHRASE}|\S+")


class Need(NamedTuple):
    """Something that a place has only if a source says so."""

    label: str
    asked_as: str
    stated_as: str
    dietary: bool = False
    allergen: str | None = None


REACTION = r"(?:allerg|intoleran|sensitiv)\w+"


def _diet(label: str, asked_as: str, stated_as: str | None = None) -> Need:
    return Need(label, asked_as, stated_as or asked_as, dietary=True)


def _free_of(label: str, food: str, also: str = "") -> Need:
    """Prose that speaks of an allergy is as often a warning, so only "free" is evidence."""
    stated_as = rf"(?:{food}) free"
    allergy = rf"(?:{food}) {REACTION}"
    avoided = rf"(?:{REACTION} to|no|without) (?:{food})"
    asked_as = f"{stated_as}|{allergy}|{avoided}{also}"
    return Need(label, asked_as, stated_as, dietary=True, allergen=food)


_CHILDREN = r"(?:kids?|child|children|toddlers?|bab(?:y|ies))"

NEEDS = {
    "vegan": _diet(
        "vegan", r"vegans?|plant based|(?:no|without) animal products?", r"vegans?|plant based"
    ),
    "vegetarian": _diet(
        "vegetarian",
        r"vegetarians?|veggie|meatless|meat free|(?:no|without) meat",
        r"vegetarians?|vegans?|meatless|meat free|plant based",
    ),
    "pescatarian": _diet("pescatarian", r"pesc[ae]tarians?"),
    "halal": _diet("halal", r"halal"),
    "kosher": _diet("kosher", r"kosher(?! salt| style)"),
    "gluten": _free_of("gluten-free", "gluten|wheat", r"|co?eliacs?|gf"),
    "dairy": _free_of("dairy-free", "dairy|lactose"),
    "nuts": _free_of("nut-free", "(?:tree |pea)?nuts?"),
    "shellfish": _free_of("shellfish-free", "shellfish"),
    "eggs": _free_of("egg-free", "eggs?"),
    "soy": _free_of("soy-free", "soya?"),
    "sesame": _free_of("sesame-free", "sesame"),
    "outdoor": Need(
        "outdoor seats",
        r"(?:(?:sit(?:ting)?|eat|dine) )?(?:outdoors?|outside|al ?fresco)"
        r"(?: seat\w*| tables?| dining)?|patio|terrace",
        r"outdoors?|(?:sit|sitting|eat|eating|tables?|seats?|seating) outside|al ?fresco|patios?"
        r"|terraces?|courtyard|roof ?(?:top|deck)|beer garden|sidewalk (?:tables|seating|cafe)",
    ),
    "children": Need(
        "good with children",
        rf"(?:{_CHILDREN}|family) friendly|(?<!dutch ){_CHILDREN}"
        r"(?! (?:back|corn|octopus|squid|goat|lamb|greens|bok|spinach|carrots?|potato\w*)\b)",
        r"(?:kid|child|family) friendly|kids|children|childrens menu|high ?chairs?|for families",
    ),
    "quiet": Need(
        "quiet",
        r"quiet(?:er)?|calm|peaceful|(?:not|nothing|nowhere|isnt) (?:too |so )?(?:loud|noisy)"
        r"|(?:where )?(?:we|you|i) can (?:actually )?(?:talk|hear \w+(?: other)?)"
        r"|(?:not|no|without) (?:shout|yell|scream)(?:ing)?",
        r"(?:quiet(?:er)?|calm|peaceful|serene|tranquil)"
        r"(?! (?:\w+ )?(?:street|block|stretch|corner of|confidence|intensity|precision))|hushed",
    ),
    "parking": Need(
        "parking",
        r"(?:(?:free|easy|valet) )?parking(?: lot)?|valet|^park$"
        r"|(?:(?<=can )|(?<=can i )|(?<=can we ))park",
        r"parking|valet|car park",
    ),
    "dogs": Need(
        "dogs welcome",
        r"(?:(?:allows?|takes?) )?(?<!hot )(?<!corn )(?<!chili )(?<!chicago )(?<!coney )"
        r"(?:dog|pup(?:py)?|pet(?! nat))s?(?: friendly| allowed| welcome)?",
        r"(?:dog|pet|pup) friendly|(?:dogs|pets) (?:are )?(?:allowed|welcome)"
        r"|(?:bring|with) (?:your|the|a) (?:dog|pup)",
    ),
    "wheelchair": Need(
        "wheelchair access",
        r"wheelchair(?: access\w*| friendly)?|step free",
        r"wheelchair|step free",
    ),
}

AVOIDANCES = frozenset(name for name, need in NEEDS.items() if need.allergen)
A_NEED = rf"\b(?:{'|'.join(need.asked_as for need in NEEDS.values())})\b"
A_DIET = rf"\b(?:{'|'.join(need.asked_as for need in NEEDS.values() if need.dietary)})\b"
ALLERGEN = rf"\b(?:{'|'.join(need.allergen for need in NEEDS.values() if need.allergen)})\b"

STARS = r"(?:michelin )?star(?:s|red)?"
_BIB = r"(?:michelin )?bib(?: gourmands?)?"
AWARDS = {
    "2 or 3 stars": (
        "two or three Michelin stars",
        rf"(?:at least (?:two|2)|(?:two|2)(?: or | to |-)(?:three|3|more)) {STARS}",
    ),
    "star or bib": (
        "Michelin-starred or Bib Gourmand",
        rf"{STARS} or (?:a )?{_BIB}|{_BIB} or (?:a )?{STARS}",
    ),
    "3 stars": ("three Michelin stars", rf"(?:three|3) {STARS}"),
    "2 stars": ("two Michelin stars", rf"(?:two|2) {STARS}"),
    "1 star": ("one Michelin star", rf"(?:one|1) {STARS}"),
    "green star": ("Michelin Green Star", r"(?:michelin )?green star"),
    "star": ("Michelin-starred", r"michelin star(?:s|red)?|starred"),
    "bib": ("Bib Gourmand", _BIB),
    "james beard": ("James Beard", r"james beard(?: award\w*)?(?: winn\w+)?"),
    "michelin": ("in the Michelin Guide", r"michelin(?: guide)?"),
    "award": ("award-winning", r"award(?:s|ed| winn\w+)?"),
}
"""In the order to try them in: one whose words hold another's comes before it."""

FILLER = frozenset(
    """
    a about actually also am an and any anything anywhere are around at be best but by can could
    craving cuisine decent dine dining dinner do does eat eating else feel find food for friendly
    from get give go going good got great grab has have having how i id idea ideas if im in instead
    is it its just know let lets like list look looking make maybe me meal menu mood my need
    nice of ok on one ones only open option options or our out place places please pls really
    recommend recommendation recommendations restaurant restaurants search serve serves serving
    should show so some someplace something somewhere spot spots suggest suggestion suggestions
    take than thanks that thats the them then there they this to too try up us very wanna want was
    we were what whats where wheres which who with would you
    after before past till until more no not
    boyfriend girlfriend husband partner wife mom moms mum mums dad dads wifes husbands
    bunch hungry starving tell
    he she her him his hes shes their theyre weve ive will might joint joints
    still enjoy these those similar needed sounds may area called named
    """.split()  # noqa: SIM905
)


def terms_in(words: str) -> list[str]:
    """Word by word, except that a set phrase such as "fish and chips" stays whole."""
    return _TERM.findall(words)


def is_known(term: str) -> bool:
    return not KNOWN_WORDS.isdisjoint(forms_of(term))


def is_a_kind(term: str) -> bool:
    """A cuisine, or everyday fare."""
    return any(form in EVERYDAY_FARE or form in _CUISINES for form in forms_of(term))


def forms_of(term: str) -> tuple[str, ...]:
    """Itself, and whatever it could be the plural of."""
    return term, term.removesuffix("s"), term.removesuffix("es"), re.sub("ies$", "y", term)


def related_to(term: str) -> tuple[str, ...]:
    """Other words that would show a place to have what `term` asks for."""
    members = map(fold, members_of(term.title()))
    namesakes = (other for other, usual in SAME_CUISINE.items() if usual == term)
    rows = (MOODS.get(form) or DISHES.get(form) for form in forms_of(term))
    kin = next(filter(None, rows), ())
    return tuple(dict.fromkeys([*kin, *members, *namesakes, *SIGNS_OF_A_CUISINE.get(term, ())]))


RELATED_WORDS = frozenset(word for term in KNOWN_WORDS for word in related_to(term))
