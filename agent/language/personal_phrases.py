"""The phrases that state an allergy, a diet or the like, whoever they are said of.

They match folded words with single spaces, among which punctuation stands as words, and in which
the known foods are marked.
"""

import re
from enum import StrEnum
from typing import NamedTuple

from agent.domain.cuisines import CUISINES
from agent.domain.foods import FOOD
from agent.text import fold


class DetailKind(StrEnum):
    ALLERGY = "allergy"
    DIET = "diet"
    ACCESS = "access"
    DISLIKE = "dislike"
    BUDGET = "budget"
    HOME = "home"
    DATE = "date"
    SEATING = "seating"
    PHONE = "phone"
    EMAIL = "email"


_NO_FOOD = (
    r"and|or|but|so|to|the|an?|i|im|we|s?hes?|my|our|it|its|that|this|them|those|these|you|is|are"
    r"|any|anything|everything|nothing|something|some|what|where|which|btw|fyi|too|also|though|tho"
    r"|lol|please|thanks|now|not|no|can|cant|dont|has|have|need|want|find|book|show|hungry|starving"
    r"|food|foods|severe|serious|bad|mild|seasonal|vegan|vegetarian|pregnant|cats?|dogs?|pollen"
    r"|dust|bees?|wasps?|latex|penicillin|anymore|tonight|today|tomorrow|as|for|at|in|on|with|of"
    r"|his|her|their|your|known|other|big|major|terrible|deadly|threatening|real|slight|more"
)
_WORD = rf"(?!(?:{_NO_FOOD})\b)[^\W\d]{{3,20}}\b"
_ENDS = r"(?= [,.;!&/]| (?:and|or|too|as well|but|so|btw|though|tho|lol|please|allerg\w+)\b|$)"
_KNOWN = rf"(?:(?:all|most|any|some|raw|certain) )?{FOOD}"
_AND = r" (?:[,.] )?(?:and also|and|n?or|plus|also|&|/) (?:to )?"
_FOODS = rf"{_KNOWN}(?:{_AND}{_KNOWN}| (?:, )?{_KNOWN}{_ENDS}){{0,12}}"
_ANY_FOODS = (
    rf"(?:{_KNOWN}(?: {_WORD}{_ENDS})?|(?:(?:all|most|raw) )?{_WORD}(?: {_WORD}{_ENDS})?)"
    rf"(?:{_AND}(?:{_KNOWN}|{_WORD}{_ENDS})| (?:, )?{_KNOWN}{_ENDS}"
    rf"| , {_WORD}(?= , | and )){{0,12}}"
)
_STYLES = r"tasting menus?|small plates|buffets?|chains?|(?:loud|noisy) (?:places|rooms)|sushi"
_CUISINE = "|".join(sorted(map(fold, CUISINES), key=len, reverse=True))
_TASTE = rf"(?:{_KNOWN}|(?:{_STYLES}|{_CUISINE})(?: food)?\b)"
_ALLERGIC = r"al+erg(?:ic|y|ies)"
_DIETS = r"vegan|vegetarian|veggie|pesc[ae]tarian|halal|kosher|keto|plant based"
OCCASION = r"(?:wedding )?anniversary|birthday|bday|b day"
_NEVER = r"(?:dont|doesnt|do not|does not|never|wont)"
_CANNOT = r"(?:cant|cannot|can not|mustnt)"


class Phrase(NamedTuple):
    kind: DetailKind
    pattern: str
    """Its `foods` are a statement each, and anything else that it captures is one."""
    template: str = "{}"


_ALLERGY, _DIET, _ACCESS = DetailKind.ALLERGY, DetailKind.DIET, DetailKind.ACCESS
_PHRASES = (
    Phrase(
        _ALLERGY,
        rf"(?:{_ALLERGIC}(?: reactions?)?|anaphyla\w+|epi ?pen)(?: (?:to|for|is|are|:)){{1,2}}"
        rf" (?P<foods>{_ANY_FOODS})",
    ),
    Phrase(
        _ALLERGY, rf"no (?:food )?allergies (?:, )?(?:but|except|besides) (?P<foods>{_ANY_FOODS})"
    ),
    Phrase(_ALLERGY, rf"(?P<foods>{_FOODS}|(?<=\ba ){_WORD}) al+erg(?:y|ies|ic)"),
    Phrase(
        _ALLERGY, rf"(?:intoleran\w+|sensitiv\w+) (?:to|of) (?P<foods>{_FOODS})", "{} intolerance"
    ),
    Phrase(_ALLERGY, rf"(?P<foods>{_FOODS}) (?:intoleran|sensitiv)\w+", "{} intolerance"),
    Phrase(
        _ALLERGY,
        r"(?:reacts?(?: badly)? to|(?:gets?|breaks? out in) (?:hives|a rash|sick) (?:from|with))"
        rf" (?P<foods>{_FOODS})",
    ),
    Phrase(_ALLERGY, rf"(?P<foods>{_FOODS}) (?:makes? me (?:\w+ )?(?:sick|ill)|gives? me hives)"),
    Phrase(_ALLERGY, r"(CO?ELIAC)S?(?: disease)?"),
    Phrase(_ALLERGY, rf"{_CANNOT} (?:eat|have|do|tolerate) (?P<foods>{_FOODS})", "can't eat {}"),
    Phrase(_DIET, rf"(?:(?:only )?(?:keeps?|eats?(?: only)?) )?({_DIETS})s?(?: only| diet)?"),
    Phrase(_DIET, rf"(?:eats? )?(?P<foods>{_FOODS}) free", "no {}"),
    Phrase(
        _DIET,
        rf"(?:{_NEVER} (?:eat|do|touch)|avoids?|eats? no|gave up) (?P<foods>{_FOODS})",
        "no {}",
    ),
    Phrase(
        _ACCESS,
        r"(?:(?:uses?|in|needs?) (?:an? |her |his |my )?)?(?:wheel ?chair|mobility scooter)"
        r"(?: (?:user|access\w*|bound))?",
        "wheelchair access",
    ),
    Phrase(
        _ACCESS,
        rf"(?:needs? step free(?: access)?|{_CANNOT} (?:do|manage|climb|handle|take|use) (?:stairs"
        r"|steps)|(?:uses?|on|walks? with) (?:a )?(?:walker|cane|crutches))",
        "step-free access",
    ),
    Phrase(_ACCESS, r"(hard of hearing|deaf|blind|(?:guide|service|assistance) dog)"),
    Phrase(
        DetailKind.DISLIKE,
        rf"(?:hates?|dislikes?|detests?|{_CANNOT} stand|{_NEVER} (?:really )?like|not a fan of)"
        rf" (?P<foods>{_TASTE}(?:(?:{_AND}| , ){_TASTE}){{0,12}}){_ENDS}",
    ),
    Phrase(
        DetailKind.BUDGET,
        rf"(?:(?:usual )?(?:budget|limit) is|{_NEVER} (?:want to |like to )?(?:spend|pay) "
        r"(?:more than|over)|^(?:\w+ (?:[,.] )?){0,3}?nothing (?:over|above|more than))"
        r" (?:(?:like|about|around|under|max|up to) )?((?:\$ )?[0-9]{2,4}(?: dollars| bucks)?"
        r"(?: (?:a|per) (?:head|person)| each| ?pp| for two)?)(?: max| tops)?" + _ENDS,
    ),
    Phrase(DetailKind.HOME, rf"lives? (?:in|at|near|on|by) ((?:\w+ ){{0,5}}?\w+){_ENDS}"),
    Phrase(
        DetailKind.DATE,
        rf"({OCCASION})(?: is| falls)?(?: on)? (?P<day>(?:[\w/]+ ){{1,4}}?\w+)(?! /){_ENDS}",
    ),
)
PATTERNS = [(phrase, re.compile(rf"\b(?:{phrase.pattern})(?!\w)")) for phrase in _PHRASES]
FURTHER_FOODS = re.compile(
    rf"(?:(?:oh|and|also|plus) )*(?P<foods>{_FOODS})(?: (?:too|as well))?(?: [.!])*"
)
"""All of a message that adds to the allergies just stated: "and sesame too"."""
INSTEAD = re.compile(rf" (?:[,.] )?(?:(?:but|its|it is|just|only|to) ){{1,3}}(?P<foods>{_FOODS})")
"""What follows "I'm not allergic to shrimp" in "…, it's crab"."""
BETWEEN_FOODS = re.compile(rf"{_AND}| , ")
SPELLINGS = {
    "veggie": "vegetarian",
    "pescetarian": "pescatarian",
    "plant based": "vegan",
    "bday": "birthday",
    "b day": "birthday",
    "wedding anniversary": "anniversary",
}
