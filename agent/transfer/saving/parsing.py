"""Finds the places in a message's words and links, with no model and no network."""

import re
from collections.abc import Callable, Iterator, Sequence
from datetime import datetime

from agent.catalogue.extraction.addresses import is_address
from agent.domain.cities import City, well_known_city
from agent.language.clauses import is_request, is_sentence
from agent.language.links import LINK, find_links, without_links
from agent.language.politeness import is_closing, is_greeting, strip_politeness
from agent.language.when import parse_when
from agent.text import fold
from agent.transfer.columns import ADDRESS, NAME, NOTES
from agent.transfer.limits import LONGEST_LINK
from agent.transfer.pasted import LONGEST_NAME_WORDS, looks_like_names, pasted_records
from agent.transfer.saving.links import is_a_place_link, place_at
from agent.transfer.saving.shared_places import BookingConfirmation, SharedPlace, joined

NamesIn = Callable[[str], Sequence[str]]
"""The names of the known places that stand in a text."""

_LINK = re.compile(rf"\({LINK}\)|{LINK}", re.IGNORECASE)
_PIECES = re.compile(r"\n|\s[-–—·|]\s|:\s")
_JOINT = re.compile(r"^,? (?:and|or|also) ")
_SENTENCES = re.compile(r"(?<=[.!?])\s+|\n")
_SAVE = re.compile(r"(?i)(?:add|save|keep|bookmark|remember|check out)\b:? ?")
_WHERE_FROM_OR_TO = re.compile(
    r"(?i) ?\b(?:(?:to|on) (?:my|our|the) list|for later"
    r"|(?:on|via) (?:yelp|resy|opentable|tock|tripadvisor|(?:google|apple) maps))\b!?"
)
_WANTS_TO_GO = re.compile(r"\b(?:try|go|visit|eat|check out)\b")
_POINTS_AT_IT = re.compile(
    r"(?:(?:this|that|these|those|it|them|here|heres|the|an?|new|one|ones|places?|spots?|link|too"
    r"|restaurants?|and|also|all|both|of|check|out|look|at|put|from|in|i|found|saw"
    r"|picture|photo|screenshot)"
    r"(?: |$))*"
)
_WORD = r"[A-ZÀ-Þ][\w'’-]{0,30}"
_TITLE = rf"(?:\d{{1,4}} )?{_WORD}(?: (?:(?:&|of|de|del|la|le|du|di|the) )?{_WORD}){{0,5}}"
_NAMED = re.compile(
    r"(?:\b(?i:try|tried|at|called|recommends?|recommended|loved?|check out|go to|went to) |📍 ?)"
    rf"({_TITLE}(?:(?:,|,? and|,? or) {_TITLE}){{0,5}})"
    rf"|^({_TITLE}) (?:is|was|has|for|if|[-–—]) "
)
_BETWEEN_NAMES = re.compile(r",? (?:and|or) |, ")
_NO_NAMES = re.compile(
    r"(?:i|im|ive|id|ill|it|its|this|that|there|he|she|they|we|you|my|your|our|what|which|here"
    r"|thanks|sorry|good|great|perfect|ask|book|go|even|only|table|reservation|booking"
    r"|everything|food|service|the (?:food|service|place|menu))\b"
)
_CONFIRMS = re.compile(
    r"\b(?:confirmed|confirmation|booked|reserved|all set|see you|upcoming reservation)\b"
)
_OF_A_TABLE = re.compile(r"\b(?:reservation|booking|table|party|guests?|people|covers)\b")
_CALLED_OFF = re.compile(r"\b(?:been|is|was|reservation|booking) cancell?ed\b")
_PARTY = re.compile(
    r"\b(?:party(?: of| size)?|table for|guests|covers) (\d{1,2})\b"
    r"|\b(\d{1,2}) (?:guests?|people|persons?|covers)\b"
)
_SMALL_PRINT = re.compile(r"\b(?:cancel\w*|until|hold|held|sent|deposit)\b")


def asks_to_save_it(words: str) -> bool:
    """ "Add this place", with nothing more."""
    return _beyond_saving(words) == (True, "")


def asks_something_else(words: str) -> bool:
    """ "Book it" and "add it and book it" do, where "add it, get the lamb" only makes a remark."""
    first, *further = re.split(r"\b(?:and|then) ", words)
    orders = _is_another_order(first) and bool(remark_in(first))
    return remark_in(words).endswith("?") or orders or any(map(_is_another_order, further))


def name_to_save(words: str) -> str:
    """The name in "add Tern"."""
    asked, rest = _beyond_saving(words)
    return rest if asked and is_name(rest) and not asks_something_else(words) else ""


def remark_in(words: str) -> str:
    """What is left of a caption without its "add this"."""
    first, *rest = re.split(r"(?<=[,.!]) |\n|\s[-–—]\s", words, maxsplit=1)
    return words if _beyond_saving(first)[1] else "".join(rest)


def is_name(words: str) -> bool:
    """Short, and no sentence unless it is written as a title."""
    parts = words.split()
    is_a_title = len(parts) > 2 and all(each[0].isupper() for each in parts)
    fits = len(parts) <= LONGEST_NAME_WORDS and bool(fold(words)) and not re.search("[?,$]", words)
    return fits and (is_a_title or not is_sentence(words))


def places_typed(text: str, city: City) -> list[SharedPlace] | None:
    """Links to places, each with any name, address and remark. `None` if it says anything else."""
    links = find_links(text)
    if not links or not all(_is_usable(link, city) for link in links):
        return None
    *before, after = _LINK.split(text)
    places = []
    for at, (words, typed) in enumerate(zip(before, _LINK.findall(text), strict=True), 1):
        tail = after if at == len(before) else ""
        link = next(iter(find_links(typed)), None)
        if not (place := link and _labelled(place_at(link, city), words, tail)):
            return None
        places.append(place)
    return places


def places_linked(text: str, city: City) -> list[SharedPlace]:
    """In someone else's words. A name and an address may stand above a link."""
    places = []
    for before, typed in zip(_LINK.split(text), _LINK.findall(text), strict=False):
        for link in filter(lambda link: _is_usable(link, city), find_links(typed)):
            place = place_at(link, city)
            label = _labelled(place, "\n".join(before.strip().splitlines()[-2:]))
            places.append(label.but(note=None) if label and label.address else place)
    return list({each.link: each for each in places}.values())


def places_named(text: str, names_in: NamesIn, now: datetime) -> tuple[SharedPlace, ...]:
    """Known names, and new ones where a list or a recommendation shows them to be names."""
    if looks_like_names(text, at_least=3):
        cells = [each.cells for each in pasted_records(text, {}).records]
        return tuple(
            SharedPlace(
                name=each[NAME.title], address=each.get(ADDRESS.title), words=each[NOTES.title]
            )
            for each in cells
        )
    sentences = [without_links(each) for each in _SENTENCES.split(text)]
    said: dict[str, list[str]] = {}
    names: list[str] = []
    for sentence in sentences:
        known = names_in(sentence)
        new = (each for each in _titles(sentence, now) if not names_in(each))
        # A sentence that names no place goes on about the last.
        names = [*known, *new] or names
        for name in dict.fromkeys(names):
            said.setdefault(name, []).append(sentence)
    if len(said) == 1:
        said = dict.fromkeys(said, sentences)
    named = (SharedPlace(name=name, words=" ".join(words).strip()) for name, words in said.items())
    return joined((), named)


def booking_in(text: str, place: str, now: datetime) -> BookingConfirmation | None:
    """The first day and time, outside the small print, of what says that a table is booked."""
    words = fold(without_links(text))
    if not (_CONFIRMS.search(words) and _OF_A_TABLE.search(words)) or _CALLED_OFF.search(words):
        return None
    parts = [without_links(each) for each in _SENTENCES.split(text)]
    parsed = [parse_when(p, now, names=[place]) for p in parts if not _SMALL_PRINT.search(fold(p))]
    day = next((each.days[0] for each in parsed if each.days), None)
    time = next((each.times[0] for each in parsed if each.times), None)
    stated = _PARTY.search(words)
    party = next((each.parties[0] for each in parsed if each.parties and each.times), "")
    if not (day and time):
        return None
    return BookingConfirmation(
        place=place,
        day=f"{day:%B} {day.day} {day.year}",
        time=f"{time:%I:%M %p}".lower(),
        party=(stated[1] or stated[2]) if stated else str(party),
    )


def _is_another_order(words: str) -> bool:
    return is_request(words) and not (_beyond_saving(words)[0] or _WANTS_TO_GO.search(fold(words)))


def _is_usable(link: str, city: City) -> bool:
    return len(link) <= LONGEST_LINK and is_a_place_link(link, city)


def _beyond_saving(words: str) -> tuple[bool, str]:
    """Whether the words ask to save something, and whatever else they say."""
    words = _WHERE_FROM_OR_TO.sub("", strip_politeness(words.strip(" ,;:-–—\n")))
    asked = _SAVE.match(words)
    rest = words[asked.end() :] if asked else words
    says_nothing = _POINTS_AT_IT.fullmatch(fold(rest)) or is_greeting(rest) or is_closing(rest)
    return bool(asked), "" if says_nothing else rest.strip(" ,;:-–—")


def _labelled(place: SharedPlace, before: str, after: str = "") -> SharedPlace | None:
    """The place, given the words round its link. `None` if they are not all about it."""
    if asks_something_else(before.strip()) or after.rstrip().endswith("?"):
        return None
    words = f"{_JOINT.sub('', before)}\n{after}"
    pieces = list(filter(None, (each.strip(" ,()•*") for each in _PIECES.split(words))))
    address = next(filter(is_address, pieces[1:]), None)
    is_unsure = place.is_guessed or not place.name or address
    name, remarks = "", []
    for piece in pieces:
        asked, rest = _beyond_saving(piece)
        if piece == address or not rest:
            continue
        if not name and place.is_called(rest):
            name = place.name if rest.islower() and not place.is_guessed else rest
        elif not name and is_name(rest) and (asked or (is_unsure and not rest[0].islower())):
            name = rest
        elif asked and remark_in(piece) == piece:
            return None
        else:
            remarks.append(remark_in(piece))
    return SharedPlace(name=name, address=address, note="; ".join(remarks)).completed(place)


def _titles(sentence: str, now: datetime) -> Iterator[str]:
    for found in _NAMED.finditer(sentence):
        for title in _BETWEEN_NAMES.split(found[1] or found[2]):
            title = re.split(r" I(?:['’]\w+)?(?: |$)", title)[0]
            when = parse_when(title, now)
            is_a_moment = (when or when.meal) and not fold(when.rest)
            if not (is_a_moment or _NO_NAMES.match(fold(title)) or well_known_city(title)):
                yield title
