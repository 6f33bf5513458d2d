"""Parses a guest's name, contact details and needs out of a booking message."""

import re
from typing import NamedTuple

from agent.language.days import WEEKDAY
from agent.language.numbers import NUMBER
from agent.language.politeness import PLEASE, THANKS
from agent.text import shorten
from agent.venues.reservations import Guest, GuestHistory, GuestNeeds, Reservation

LONGEST_NAME = 60
LONGEST_NEED = 400
LONGEST_MESSAGE = 4096

_EMAIL = re.compile(
    r"(?:(?:my |our )?e-?mail(?: address)?(?: is| me at|:)?\s*)?"
    r"(?<![\w.+-])(?P<address>[\w.+-]{1,64}@(?:[a-z0-9-]{1,63}\.){1,8}[a-z]{2,24})\b",
    re.I,
)
_PHONE = re.compile(
    r"(?:(?:(?:my |our )?(?:phone|mobile|cell|tel|number)(?: number)?(?: is|:)?"
    r"|(?:call|text|reach) (?:me|us) (?:on|at))\s*)?"
    r"(?<![\w:/.-])(?P<number>\+\d[\d ().-]{6,20}\d|\(?\d{3}\)?[ .-]?\d{3}[ .-]?\d{4}"
    r"|0\d{1,4}[ -]?\d{3,4}[ -]?\d{3,4}|\d{5}[ -]?\d{5}|\d{3}-\d{4}|\d{7,13})(?![\w:/-])",
    re.I,
)
_DAY = rf"today|tonight|tomorrow|{WEEKDAY}"
_NOT_A_NAME = rf"at|for|on|and|with|by|to|in|this|next|party|table|we|i|{PLEASE}|{THANKS}|{_DAY}"
_NAME_WORD = rf"(?!(?:{_NOT_A_NAME})\b)[^\W\d_][^\W\d_'’-]*(?:['’-][^\W\d_]+)*"
_NAME = re.compile(
    r"\b(?:(?:under|in) the name(?: of)?|(?:my |the )?name(?: is|['’]s|:)|(?:put it )?under"
    rf"(?! (?:the|a|an|my|our|cover)\b))\s*(?P<name>{_NAME_WORD}(?: {_NAME_WORD}){{0,3}})",
    re.I,
)
_NOTE = re.compile(r"\b(?:notes?|special requests?)\s*:\s*(?P<note>.+)", re.I | re.S)

_OCCASIONS = {
    "birthday": r"birthdays?|b-?days?",
    "anniversary": r"anniversar(?:y|ies)",
    "engagement": r"engagements?|proposal|propos(?:e|ing)",
    "graduation": r"graduations?",
    "celebration": r"celebrat\w+|retirement|promotion|reunion|baby shower|honeymoon",
    "date": r"date night|first date",
    "business": r"(?:business|work|team|client) (?:dinner|lunch|meal|meeting)",
}
_FOODS = (
    "nut|fish|seafood|shrimp|prawn|egg|milk|dairy|gluten|wheat|soy|sesame|mustard|celery|lactose"
)
_ALLERGEN = re.compile(rf"(?:{_FOODS})s?\b", re.I)
_ALLERGY = re.compile(
    r"\b(?:al+[eé]rg\w+|intoleran\w+|anaphyla\w+|epi-?pen|co?el[ií]ac\w*|vegans?|vegetarians?"
    r"|pescatarians?"
    r"|halal|kosher|jain|pregnant|(?:gluten|dairy|nut|peanut|lactose|egg|soy|wheat)[ -]free"
    r"|(?:can['’]?t|cannot|do(?:es)?n['’]?t) eat"
    r"|no (?:nuts?|peanuts?|gluten|dairy|shellfish|seafood|fish|pork|beef|eggs?|sesame|soy|onions?"
    r"|garlic))\b",
    re.I,
)
_KINDS = {
    "allergies": _ALLERGY,
    "access": re.compile(
        r"\b(?:wheel ?chairs?|step[ -]free|no (?:stairs|steps)|accessib\w+|disabled|crutches|walker"
        r"|mobility|(?:guide|service|assistance) dog|hard of hearing|deaf|blind"
        r"|high ?chairs?|booster seats?|strollers?|prams?|pushchairs?|bugg(?:y|ies))\b",
        re.I,
    ),
    "occasion": re.compile(rf"\b(?:{'|'.join(_OCCASIONS.values())})\b", re.I),
    "seating": re.compile(
        r"\b(?:window|booth|patio|terrace|outside|outdoors?|inside|indoors?|rooftop|quiet|corner"
        r"|private room|(?:at|near|from) the (?:bar|counter|door|kitchen)|in the garden)\b",
        re.I,
    ),
}
_SENTENCE = re.compile(r"[.!?;]+(?:\s+|$)|\n+")
_CLAUSE = re.compile(r",|\s[-–—]\s")
# What belongs to the booking itself, and so marks where a need inside the same clause ends.
_BOOKING = re.compile(
    rf"\b(?:(?:(?:party|table) of|for|at|make it) (?!one\b){NUMBER}(?:[:.]\d\d)?"
    r"(?: ?[ap]m| people| guests| of us)?"
    r"|\d+(?:[:.]\d\d)? ?[ap]m|\d+:\d\d|\d+ (?:people|guests)|book|reserve"
    rf"|(?:on )?(?:this |next )?(?:{_DAY})(?: night| evening)?)\b",
    re.I,
)
_FILLER = re.compile(
    rf"^(?:(?:and|but|also|actually|oh|plus|with|for|{PLEASE}|a table|table|it['’]?s|it is)\b\s*)+"
    rf"|(?:\s?\b(?:and|{PLEASE}|{THANKS}|at|on|for)){{1,6}}$",
    re.I,
)


class ParsedGuest(NamedTuple):
    guest: Guest
    rest: str
    """The message without those details, whose numbers would pass for a time or a party."""


def parse_guest(text: str) -> ParsedGuest:
    """Take the venue's name out of `text` first: "Corner House" is no seating need."""
    text = re.sub(r"[^\S\n]+", " ", text[:LONGEST_MESSAGE])
    email, text = _take(_EMAIL, "address", text)
    phone, text = _take(_PHONE, "number", text)
    note, text = _take(_NOTE, "note", text)
    name, text = _take(_NAME, "name", text)
    needs, rest = GuestNeeds(notes=(shorten(note, LONGEST_NEED),) if note else ()), []
    for sentence in _SENTENCE.split(text):
        for clause in _clauses(sentence):
            needs, left = _parse_clause(clause, needs)
            rest.append(left)
    guest = Guest(name=tidy_name(name or ""), email=email, phone=phone, wishes=needs)
    return ParsedGuest(guest, ", ".join(filter(None, rest)))


def details_in(text: str) -> Guest:
    """For words that are all meant for the booking: what is not understood is kept as a note."""
    guest, rest = parse_guest(text)
    note = _FILLER.sub("", shorten(rest, LONGEST_NEED)).strip(" ,")
    return guest.plus(Guest(wishes=GuestNeeds(notes=(note,)))) if note else guest


def tidy_name(name: str) -> str:
    return shorten(name.title() if name.islower() else name, LONGEST_NAME)


def allergies_of(party: Reservation, history: GuestHistory | None = None) -> list[str]:
    """What the guest said, confirmed or not, and the staff's notes that speak of one."""
    notes = (*party.staff_notes, *(history.notes if history else ()))
    return list(dict.fromkeys([*party.needs.allergies, *filter(_ALLERGY.search, notes)]))


def occasions_in(text: str) -> frozenset[str]:
    return frozenset(
        kind for kind, words in _OCCASIONS.items() if re.search(rf"\b(?:{words})\b", text, re.I)
    )


def _take(pattern: re.Pattern[str], group: str, text: str) -> tuple[str | None, str]:
    found = pattern.search(text)
    if not found:
        return None, text
    return found[group].strip(), f"{text[: found.start()]}, {text[found.end() :]}"


def _clauses(sentence: str) -> list[str]:
    """An allergy runs on past its commas: "allergic to nuts, shellfish and sesame" is one need."""
    clauses: list[str] = []
    for clause in filter(None, map(str.strip, _CLAUSE.split(sentence))):
        previous = clauses[-1] if clauses else ""
        runs_on = _ALLERGY.search(previous) and not (_kinds(clause) or _BOOKING.search(clause))
        # "peanut, sesame and egg allergies" names its foods before it says what they are.
        led_in = _ALLERGY.search(clause) and _is_bare_food(previous)
        if runs_on and _FILLER.sub("", clause[:LONGEST_NEED]):
            clauses[-1] += f", {clause}"
        elif led_in:
            while clauses and _is_bare_food(clauses[-1]):
                clause = f"{clauses.pop()}, {clause}"
            clauses.append(clause)
        else:
            clauses.append(clause)
    return clauses


def _is_bare_food(clause: str) -> bool:
    return bool(re.search(rf"(?:{_FOODS})s?$", clause, re.I)) and not _kinds(clause)


def _kinds(text: str) -> list[str]:
    return [kind for kind, words in _KINDS.items() if words.search(text)]


def _split_by_kind(phrase: str) -> list[str]:
    """ "A birthday and a nut allergy" is two needs; "a nut and egg allergy" is one."""
    for joint in re.finditer(r" (?:and|but|with|for|plus) ", phrase[: LONGEST_NEED // 4], re.I):
        first, second = phrase[: joint.start()], phrase[joint.end() :]
        kinds, more = set(_kinds(first)), set(_kinds(second))
        if kinds and more and kinds.isdisjoint(more) and not _is_bare_food(first.split()[-1]):
            return [first, *_split_by_kind(second)]
    return [phrase]


def _parse_clause(clause: str, needs: GuestNeeds) -> tuple[GuestNeeds, str]:
    """Add the phrases that hold a need, and give back what is left of the clause."""
    left = clause
    for phrase in (part for whole in _BOOKING.split(clause) for part in _split_by_kind(whole)):
        # "I'm allergic to nuts. Also sesame."
        one_more = ["allergies"] if needs.allergies and _ALLERGEN.search(phrase) else []
        if kinds := _kinds(phrase) or one_more:
            need = _FILLER.sub("", shorten(phrase.strip(" ,"), LONGEST_NEED))
            needs = needs.plus(GuestNeeds(**dict.fromkeys(kinds, (need,))))
            left = left.replace(phrase, " ", 1)
    return needs, " ".join(left.split())
