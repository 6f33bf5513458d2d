"""Picks the place, day, time, party and needs out of a message about a table."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from datetime import datetime
from functools import reduce

from agent.booking import keywords
from agent.booking.drafts import BookingDraft
from agent.booking.house_protocol import Houses
from agent.domain.name_matching import find_named
from agent.language.negation import is_negated
from agent.language.politeness import strip_politeness
from agent.language.references import Shown, parse_reference
from agent.language.scanner import find_name, without
from agent.language.when import ParsedWhen, parse_when
from agent.search import vocabulary
from agent.text import fold
from agent.understanding.examples import is_everyday_word
from agent.understanding.place_resolver import KnownPlace, PlaceResolver
from agent.understanding.places_in_message import pointers_in

LONGEST_NAME = 6

_CAPITALISED = r"(?:[A-ZÀ-Þ][\w'’-]*)"
_MARKED_NAME = re.compile(
    r"[\"“](?P<quoted>[^\"“”]{2,80})[\"”]"
    r"|\b(?i:at|called|named|into|book|booked|reserve|reserved|my|our) (?:the )?"
    rf"(?P<name>(?:\d+ )?{_CAPITALISED}(?: (?:(?:&|and|of|de|la|the) )?{_CAPITALISED})*(?: \d+\b)?)"
)
_IT = re.compile(
    r"(?:(?<=book )|(?<=reserve ))(?:it|th(?:at|is)(?: one| place|(?= for| at|\W*$)))\b"
    r"|(?<!\bis )(?<!\bare )(?<!\bhi )\bthere\b(?! (?:is|are|will|would)|['’])|\bsame place\b",
    re.IGNORECASE,
)
_INDEFINITE = re.compile(
    r"\b(?:(?:some|any)(?:where|place|thing)|an? (?:\S+ ){0,3}(?:restaurant|place|joint))\b"
)
_A_SORT_OF_PLACE = re.compile(r"\b(?:at|in) an? |\b(?:in|near) (?:the )?[A-Z]|\bnear(?:by| me)\b")
_FUNCTION_WORD = re.compile(
    r"\b(?:an?|my|our|your|me|us|i|we|you|they|it|them|to|is|was|are|not|dont|some\w*|any\w*|best"
    r"|near\w*|food|places?|more|all|new)\b"
)


@dataclass(frozen=True)
class ParsedBooking:
    place: str
    """A reference for the resolver."""
    is_known: bool
    """It is a whole name that we know, or points at the screen."""
    when: ParsedWhen
    needs: str
    kind: str
    """The sort of place that is wanted, where none is named."""
    leftovers: tuple[str, ...]
    """For each clause that has any, the words that are none of these and no politeness."""

    @property
    def parts(self) -> int:
        return parts_in(self.when)


def parts_in(when: ParsedWhen) -> int:
    return sum(map(bool, (when.days, when.times, when.parties)))


def parse_booking(
    text: str,
    draft: BookingDraft,
    places: PlaceResolver,
    houses: Houses,
    clock_at: Callable[[Sequence[KnownPlace]], datetime],
    *,
    name_wanted: bool = False,
) -> ParsedBooking:
    """`name_wanted` is for the answer to "Where?", and for what follows `/book`."""
    clauses = keywords.clauses_of(text)
    if len(clauses) > 1:  # "That's all for today" names no day.
        text = reduce(without, filter(keywords.is_small_talk, clauses), text).lstrip(" ,.!")
    found, names = _whole_names(text, places, draft, clock_at(()))
    pointer = "" if names else _pointer(text, places)
    text = without(text, pointer) if pointer else text
    now = clock_at(found or (places.resolve(pointer).matches if pointer else ()))
    unnamed = reduce(without, names, text)
    needs = unnamed if houses.minds(unnamed) else ""
    placed = bool(names or pointer or draft.place)
    # A member's "outdoor seating", with no place, says what sort of place to look for.
    words = houses.without_details(unnamed) if needs and (placed or not _searches(places)) else text
    when = draft.request.parse_reply(strip_politeness(words), now, draft.asked_for, names)
    rest = reduce(without, names, when.rest)
    place = pointer or " or ".join(dict.fromkeys(each.name for each in found))
    if len(found) > len({each.name for each in found}):  # What follows may say which branch.
        place, rest = f"{place} {' '.join(_leftovers(rest))}".strip(), ""
    is_known = bool(place)
    if not place and (draft.place is None or keywords.corrects(text) or parts_in(when) > 1):
        place, typed = _other_name(rest, draft, places, name_wanted=name_wanted)
        rest = without(rest, typed) if typed else rest
    kind = "" if place else _kind(rest)
    if needs and not kind:
        rest = houses.without_details(rest)
    return ParsedBooking(place, is_known, replace(when, rest=""), needs, kind, _leftovers(rest))


def marked_name(text: str) -> str:
    """A name that is quoted, or capitalised after "at" or "book"."""
    for found in _MARKED_NAME.finditer(text):
        name = found["quoted"] or found["name"]
        is_a_kind = re.match(r" (?:food|restaurant|place)", text[found.end() :])
        if found["quoted"] or (keywords.gist(name) and not is_a_kind and not _is_a_kind(name)):
            return name
    return ""


def leaves_the_place_open(text: str) -> bool:
    """ "Somewhere" and "a restaurant" do not mean the place that was just spoken of."""
    return _INDEFINITE.search(fold(text)) is not None


def _searches(places: PlaceResolver) -> bool:
    return any(each.ref and each.ref.kind != "venue" for each in places.known)


def _whole_names(
    text: str, places: PlaceResolver, draft: BookingDraft, now: datetime
) -> tuple[list[KnownPlace], list[str]]:
    """The places wanted, and every name as it stands in the text, wanted or not."""
    typed = {
        each: each.name if find_name(text, each.name) else each.name.removeprefix("The ")
        for each in places.named_in(text)
    }
    typed = {each: name for each, name in typed.items() if _stands_in(text, name, now)}
    wanted = [each for each, name in typed.items() if not is_negated(text, name)]
    others = [each for each in wanted if not draft.place or str(each.ref) != draft.place.key]
    several = len({each.name for each in wanted}) > 1
    return others if several else wanted, list(dict.fromkeys(typed.values()))


def _stands_in(text: str, name: str, now: datetime) -> bool:
    """A name like "Seven" or "The Table" is everyday words, unless it follows "book"."""
    span = find_name(text, name)
    if span is None:
        return False
    if keywords.gist(parse_when(name, now).rest):
        return True
    typed_so = text[slice(*span)] == name or name.isdigit()
    return typed_so and fold(text[: span[0]]) in ("", "book", "reserve")


def _pointer(text: str, places: PlaceResolver) -> str:
    """ "The second one", "the Lao place" or "there"."""
    for words in pointers_in(text, places):
        is_described = keywords.gist(words) or isinstance(parse_reference(words), Shown)
        if is_described and places.resolve(words).matches:
            return words
    return it[0] if (it := _IT.search(text)) else ""


def _other_name(
    rest: str, draft: BookingDraft, places: PlaceResolver, *, name_wanted: bool
) -> tuple[str, str]:
    """A reference to a place that is misspelt, half named or new to us, and its words."""
    if name := marked_name(rest):
        return name, name
    leftovers = _leftovers(rest)
    phrase = keywords.gist(re.split(r" (?:for|with|under) ", leftovers[0])[0]) if leftovers else ""
    if not phrase or len(phrase.split()) > LONGEST_NAME or "://" in phrase:
        return "", ""
    is_chatter = phrase.islower() and (len(leftovers) > 1 or _is_everyday(phrase))
    if len(offered := find_named(phrase, draft.options, lambda each: each.title).matches) == 1:
        return f"id:{offered[0].key}", phrase
    before = fold(rest.partition(phrase)[0])
    if _is_a_kind(phrase) or re.search(r"\b(?:an?|in|with|for an?)$", before):
        return "", ""
    if places.resolve(phrase).matches and not phrase.isdigit():
        return phrase, phrase
    alone = rest.strip(" ,.") == phrase and phrase.istitle()
    is_a_name = (name_wanted or alone) and not (is_chatter or _FUNCTION_WORD.search(fold(phrase)))
    return (phrase, phrase) if is_a_name and not keywords.is_undecided(phrase) else ("", "")


def _is_everyday(phrase: str) -> bool:
    return all(map(is_everyday_word, fold(phrase).split()))


def _is_a_kind(phrase: str) -> bool:
    """ "Thai", "Wine Bar" and "North Indian" are; "sushi taro" and "Fennel Cafe" may be names."""
    words = fold(phrase).split()
    known = vocabulary.is_a_kind if phrase.istitle() else vocabulary.is_known
    others = {word for word in words if not known(word)} - vocabulary.FILLER
    return not others or known(" ".join(words)) or words[-1] in vocabulary.CUISINE_NAMES


def _kind(rest: str) -> str:
    def describes(clause: str) -> bool:
        terms = vocabulary.terms_in(fold(keywords.gist(clause)))
        return bool(terms and _A_SORT_OF_PLACE.search(clause)) or any(
            vocabulary.is_known(term) and not is_negated(clause, term) for term in terms
        )

    wanted = filter(describes, keywords.clauses_of(rest))
    return ", ".join(keywords.gist(strip_politeness(each)) for each in wanted)


def _leftovers(rest: str) -> tuple[str, ...]:
    clauses = (each for each in keywords.clauses_of(rest) if not keywords.is_small_talk(each))
    return tuple(filter(None, (keywords.gist(strip_politeness(each)) for each in clauses)))
