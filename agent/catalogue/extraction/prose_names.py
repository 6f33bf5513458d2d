"""The proper names in an article's sentences, and the signs that each is a place to eat.

No sign depends on the page's layout, and none is enough alone. A name that the words around it
show to be a person's, an area's, a dish's or a passing mention's is never a place of the article.
"""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from enum import Enum, auto
from itertools import islice, takewhile
from typing import NamedTuple

from agent.catalogue.extraction.addresses import is_address, starts_with_a_street
from agent.catalogue.extraction.boilerplate import is_boilerplate, is_byline
from agent.catalogue.extraction.closures import CLOSES
from agent.catalogue.extraction.dates import MONTH
from agent.catalogue.extraction.facts import has_address
from agent.catalogue.extraction.links import is_page_of, is_site_of
from agent.catalogue.extraction.names import (
    is_name,
    key_of,
    looks_like_a_dish,
    looks_like_a_restaurant,
    looks_like_a_sight,
    without_a_full_stop,
)
from agent.catalogue.extraction.quotes import sentences_of
from agent.catalogue.extraction.topic import topic_of
from agent.catalogue.extraction.vocabulary import SENTENCE_OPENERS, VENUES, count_of
from agent.domain.page_lines import PageLine

_MOST_PARAGRAPHS = 300
_MOST_NAMES = 30
"""In one paragraph."""
_MOST_PAIRS = 5
_BOX = 3
# In characters, on each side of a name.
_CONTEXT = 200

_CAPITALISED = r"(?:(?:St|Mr|Mrs|Dr|No)\.|(?:[A-Z]\.){1,3}|[A-ZÀ-ÞĀŌŠ][\w’'&+-]{0,30}+)"
_JOINING = r"(?:&|\+|of|the|de|del|des|du|da|do|di|della|la|le|el|y|e|et)"
_RUN_OF_CAPITALS = re.compile(
    rf"(?<![\w’'-]){_CAPITALISED}(?: (?:{_JOINING} ){{0,2}}{_CAPITALISED}){{0,6}}"
    r"(?: \d{1,3}(?=[,.] | is\b))?"
)
_A_PAIR = re.compile(rf"(?<![\w’'-])(?:The )?{_CAPITALISED} and (?:the )?{_CAPITALISED}")
_A_DATE = re.compile(
    rf"(?:{MONTH}|(?:Mon|Tues|Wednes|Thurs|Fri|Satur|Sun)days?|Christmas|Easter|Thanksgiving"
    r"|New Year|Valentine)(?:[’']s)?(?: Day| Eve)?"
)
_ROLE = (
    r"(?:chefs?|owners?|founders?|restaurateurs?|manager|baker|sommelier|bartender|pitmaster|critic"
    r"|writer|friend|colleague|partner|wife|husband|son|daughter|mother|father|brother|said|says"
    r"|(?:run|owned|led|founded|designed|written|book) by|mrs?\.?|ms\.?)"
)
_BEFORE_A_PERSON = re.compile(rf"\b{_ROLE},? $", re.IGNORECASE)
_AFTER_A_PERSON = re.compile(
    rf", (?:\d\d,|who\b|(?:the|its) {_ROLE}\b)| (?:said|says|told|wrote)\b"
)
_BEFORE_AN_AREA = re.compile(
    r"\b(?:(?<!stop )(?<!pop )in|on|near|across|around|off|along|outside|inside|downtown|of)"
    r" (?:the )?$|\($",
    re.IGNORECASE,
)
_BEFORE_A_PASSING_MENTION = re.compile(
    r"\b(?:former(?:ly)?|previously|late(?!-| night)|defunct|closed|shuttered|behind"
    r"|sister|sibling|replac\w+"
    r"|than|unlike|nearby|next (?:door )?to|opposite|(?:took|takes|taken|taking) over|used to"
    r"|alum\w*|veterans?|stints?|worked|trained|(?:years?|decades?|cooked|chef) at|home (?:to|of)"
    r"|(?:team|people|folks|owners?) (?:of|from|at)|also (?:runs?|owns?)|skip|avoid|instead of"
    r"|stay\w*|slept|(?:reminds?|reminded) \w+ of)\b[^.;:!?()]{0,32}$|\b(?:the old|ex)[ -]$",
    re.IGNORECASE,
)
_AFTER_A_PASSING_MENTION = re.compile(r" (?:alum\w*|veteran|space|site|team|chef|owner|used to)\b")
_BEFORE_A_PLACE = re.compile(
    r"\b(?:at|into|aboard|called|book(?:ed)?|visit(?:ed)?|open(?:ed|s|ing)?"
    r"|(?:head|go|went|walk|over|back)\w{0,3} (?:\w+ )?(?:to|for)"
    r"|there(?:[’']s| is))"
    r" (?:the )?(?:(?:new|tiny|\d+-seat) )?$",
    re.IGNORECASE,
)
_APPOSITION = rf"(?: (?:in|on|at)(?: {_CAPITALISED}){{1,3}})?(?:, [^,]{{1,160}},| \([^()]*+\))?"
_SERVES = re.compile(
    rf"{_APPOSITION} (?:\w+ly |also |still |now |is |began ){{0,2}}"
    r"(?:serv|grill|fr[iy]|bak|roast|pour"
    r"|smok|sell|offer|speciali[sz]|turn|dish|sling|do)(?:e?s|ing)\b|, where\b"
)
_IS_A = re.compile(rf"(?:{_APPOSITION} is|,) (?:an?|the) ((?:[\w’'-]+ ){{0,4}}[\w’'-]+)")
_OPENS = r"(?:(?:has |just |officially )?(?:opened|debuted)|opens|will open|is (?:now )?open)\b"
# In "Ann Lee is closing Fig" and "Ann Lee opened a bar", the subject is no restaurant.
_NO_OBJECT = rf"(?! (?:an?|the|his|her|this|(?!{MONTH}|\w{{3,6}}day)[A-Z]\w*)\b)"
_MAKES_NEWS = re.compile(rf"{_APPOSITION} (?:{CLOSES}|{_OPENS}){_NO_OBJECT}")
_LEADS_TO_AN_ADDRESS = re.compile(
    r"(?:,?(?: [a-z]{1,20}| [A-Z][a-z]{2,5}day){0,6} at |[,:]? (?:[(–—-] ?)?)"
)
_IN_AN_AREA = re.compile(r"(?:,? (?:in|on) (?:the )?| \()[A-Z\d]")
_AFTER_A_LABEL = re.compile(r":|\.? ?$")


class PlaceSign(Enum):
    SET_OFF = auto()
    """In bold, or as a link."""
    OWN_LINK = auto()
    """Its link is to its own site, or to a guide's page for it."""
    ADDRESS = auto()
    VENUE = auto()
    """The name says what it is, or the sentence does: "Fig, a wine bar"."""
    VISITED = auto()
    """People go to it, or it serves them."""
    LOCATED = auto()
    """Its district or street follows it."""
    NEWS = auto()
    """It opens or closes."""
    FOOD = auto()
    """It leads a paragraph about food, or is the last name set off in a sentence about food."""


class ProseName(NamedTuple):
    name: str
    signs: frozenset[PlaceSign]
    uses: int
    home: int
    """The line that says most of it, which a caption does not."""


class _Occurrence(NamedTuple):
    name: str
    before: str
    after: str
    """What stands on each side of it, in its sentence."""
    at: int
    signs: set[PlaceSign]


def names_in_prose(article: Sequence[PageLine]) -> list[ProseName]:
    """In the order of the page."""
    by_name = defaultdict(list)
    for occurrence in _occurrences(article):
        by_name[key_of(occurrence.name)].append(occurrence)
    people = [each[0].name for each in by_name.values() if any(map(_is_a_person, each))]
    of_people = {*people, *(word for name in people for word in name.split())}
    above_an_address = set(_above_an_address(article))
    names = []
    for key, occurrences in by_name.items():
        own = [each for each in occurrences if not _is_something_else(each)]
        signs = {sign for each in own for sign in each.signs}
        signs |= {PlaceSign.SET_OFF, PlaceSign.ADDRESS} if key in above_an_address else set()
        is_an_area = any(each.before.endswith(" in ") for each in occurrences if each not in own)
        is_doubted = occurrences[0].name in of_people or is_an_area
        if own and (not is_doubted or signs & {PlaceSign.ADDRESS, PlaceSign.OWN_LINK}):
            home = max(own, key=lambda o: (len(o.signs), len(article[o.at].text)))
            names.append(ProseName(own[0].name, frozenset(signs), len(own), home.at))
    return sorted(names, key=lambda each: each.home)


def _occurrences(article: Sequence[PageLine]) -> Iterator[_Occurrence]:
    paragraphs = [at for at, line in enumerate(article) if _is_the_writers(line)][:_MOST_PARAGRAPHS]
    # "Fig and Thistle" is one name only if the two stand together again.
    pairs = Counter(pair for at in paragraphs for pair in _A_PAIR.findall(article[at].text))
    joined = [pair for pair, uses in pairs.most_common(_MOST_PAIRS) if uses > 1]
    for at in paragraphs:
        line = article[at]
        set_off = _set_off(line)
        is_unled = topic_of(line.text).is_food
        for name, before, after in islice(_names_in(line, set_off or joined), _MOST_NAMES):
            found = _Occurrence(name, before, after, at, set(_signs(name, before, after, line)))
            found.signs.update([PlaceSign.SET_OFF] if name in set_off else [])
            is_last = not any(other in after for other in set_off)
            if found.signs and is_last and not (_is_a_person(found) or _is_something_else(found)):
                is_pointed_at = found.signs & {PlaceSign.SET_OFF, PlaceSign.VISITED}
                if is_unled or (is_pointed_at and topic_of(f"{before} {after}").is_food):
                    found.signs.add(PlaceSign.FOOD)
                is_unled = False
            yield found


def _above_an_address(article: Sequence[PageLine]) -> Iterator[str]:
    """The lines that head a box of facts."""
    for at, line in enumerate(article):
        if has_address(line):
            box = takewhile(
                lambda each: not each.is_prose, reversed(article[max(0, at - _BOX) : at])
            )
            yield from islice((key_of(each.text) for each in box if is_name(each.text)), 1)


def _is_a_person(found: _Occurrence) -> bool:
    is_called_one = _BEFORE_A_PERSON.search(found.before) or _AFTER_A_PERSON.match(found.after)
    return bool(is_called_one) and not found.signs & {PlaceSign.VENUE, PlaceSign.VISITED}


def _is_the_writers(line: PageLine) -> bool:
    is_worded = line.is_prose or (has_address(line) and not line.level)
    return is_worded and not (is_byline(line) or is_boilerplate(line.text) or line.text.isupper())


def _names_in(line: PageLine, known: Sequence[str]) -> Iterator[tuple[str, str, str]]:
    """Those that are known, and any other run of capitals, with what stands on each side."""
    for sentence in sentences_of(line.text):
        spans = {(at, at + len(name)) for name in known if (at := sentence.find(name)) >= 0}
        unmarked = sentence
        for start, end in spans:
            unmarked = f"{unmarked[:start]}{'*' * (end - start)}{unmarked[end:]}"
        spans |= set(map(_without_its_opener, _RUN_OF_CAPITALS.finditer(unmarked)))
        for start, end in sorted(spans):
            if _is_proper(name := sentence[start:end]):
                yield name, sentence[max(0, start - _CONTEXT) : start], sentence[end:][:_CONTEXT]


def _set_off(line: PageLine) -> list[str]:
    marked = (text.strip(" ,") for text in (*line.bold, *(text for text, _ in line.links)))
    names = map(without_a_full_stop, islice(marked, _MOST_NAMES))
    return list(filter(_is_proper, names))


def _without_its_opener(run: re.Match[str]) -> tuple[int, int]:
    """ "At Fig" and "Chef Ann" have a capital that is no part of the name."""
    first, _, rest = run[0].partition(" ")
    is_an_opener = re.split("[’']", first.lower())[0] in SENTENCE_OPENERS
    if is_an_opener or first in ("Chef", "Owner", "Restaurateur"):
        return run.end() - len(rest.removeprefix("the ")), run.end()
    return run.span()


def _is_proper(text: str) -> bool:
    is_capitalised = text[:1].isupper() or text[:1].isdigit()
    return is_capitalised and text != "The" and is_name(text) and not _A_DATE.fullmatch(text)


def _signs(name: str, before: str, after: str, line: PageLine) -> Iterator[PlaceSign]:
    urls = [url for text, url in line.links if text.startswith(name)]
    # A guide's section may be a list's as well as a place's, but here the name must spell it.
    urls = [url.replace("/restaurants/", "/restaurant/") for url in urls]
    if any(is_site_of(name, url) or is_page_of(name, url) for url in urls):
        yield PlaceSign.OWN_LINK
    if (gap := _LEADS_TO_AN_ADDRESS.match(after)) and starts_with_a_street(after[gap.end() :]):
        yield PlaceSign.ADDRESS
    described = (is_a[1] if (is_a := _IS_A.match(after)) else "", *before.split(" ")[-2:-1])
    if looks_like_a_restaurant(name) or count_of(VENUES, " ".join(described)):
        yield PlaceSign.VENUE
    if _BEFORE_A_PLACE.search(before) or _SERVES.match(after):
        yield PlaceSign.VISITED
    if _IN_AN_AREA.match(after):
        yield PlaceSign.LOCATED
    if _MAKES_NEWS.match(after):
        yield PlaceSign.NEWS


def _is_something_else(found: _Occurrence) -> bool:
    name, before, after, _, signs = found
    if looks_like_a_sight(name) or is_address(" ".join([*before.split()[-1:], name])):
        return True
    is_a_dateline = name.isupper() and after.startswith((" —", " –", " -", ","))
    is_a_label = not before and (is_a_dateline or name.endswith(":") or _AFTER_A_LABEL.match(after))
    is_passing = _BEFORE_A_PASSING_MENTION.search(before) or _AFTER_A_PASSING_MENTION.match(after)
    if is_a_label or (is_passing and PlaceSign.NEWS not in signs):
        return True
    if signs & {PlaceSign.ADDRESS, PlaceSign.OWN_LINK}:
        return bool(_BEFORE_AN_AREA.search(before)) and PlaceSign.SET_OFF not in signs
    is_owned = name.endswith(("’s", "'s")) and not signs & {
        PlaceSign.SET_OFF,
        PlaceSign.VISITED,
        PlaceSign.NEWS,
    }
    is_a_thing = before.lower().endswith(("the ", " a ")) and not signs & {
        PlaceSign.VENUE,
        PlaceSign.VISITED,
    }
    is_an_area = (
        _BEFORE_AN_AREA.search(before) and not {PlaceSign.SET_OFF, PlaceSign.VENUE} <= signs
    )
    is_a_dish = looks_like_a_dish(name) and not signs & {PlaceSign.VISITED, PlaceSign.NEWS}
    return bool(is_an_area or is_owned or is_a_thing or is_a_dish)
