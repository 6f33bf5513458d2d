"""Where a place should be, and how far from there."""

import re
from collections.abc import Collection
from functools import lru_cache

from rapidfuzz.distance import OSA

from agent.domain.geo import KM_A_MILE, km_in_minutes
from agent.errors import Refusal
from agent.language.numbers import NUMBER, number
from agent.language.politeness import strip_politeness
from agent.search.parsing.sentence import GAP, Rewording, Sentence
from agent.search.query import SearchQuery
from agent.search.vocabulary import FILLER, KNOWN_WORDS, any_of, is_known
from agent.text import fold

WALKING_KM = 1.5
LONGEST_AREA_WORDS = 6
THERE = "there"
"""As `near`, the place that the conversation is about, or else that of the next plan."""
OF_A_PLAN = r"dinner|lunch|meal|table|booking|reservation|res"

_THERE = rf"there|it|that(?: place| one)?|the restaurant|(?:our|my|the) (?:{OF_A_PLAN})"
_ME = r"(?:me|us|here|home|my (?:place|house|home|location)|our (?:place|house|home))"
_OWN_POSITION = re.compile(
    r"(?P<lead>(?:im|i am|were|we are)(?: right| just)?"
    r" (?:at|in|on|by|near|outside|around|next to) )?"
    r"(?:the )?(?P<name>.+?)(?: right now| now)?"
)
_FROM = r"(?P<origin> (?:of|from|to))?"
_LIMIT = r"(?:within|under|less than|no more than|up to|at most|max) "
_LEAD = re.compile(r"(?<!\S)(near|close to|next to|around|(?<!walk )in|on|by|at) ")
_ENDS_AN_AREA = {GAP, "not", "no", "without"} | FILLER - {"the", "of", "new", "up", "us"}
_FRACTIONS = {"half a": 0.5, "1/2": 0.5, "1/4": 0.25, "3/4": 0.75}
_AMOUNT = rf"(?P<amount>\d+(?:\.\d+)?|(?:{'|'.join(_FRACTIONS)}|{NUMBER}|a)(?= )(?! m\b)) ?"
""" "8 a.m." is no metre."""
_UNITS_KM = {r"km|kilomet\w+": 1, "mi|miles?": KM_A_MILE, r"m|met(?:re|er)s": 0.001, "blocks": 0.15}
_NEARNESS = Rewording(
    {
        r"not far (?:away )?from|in the (?:area|vicinity) of|(?<=, )(?:blocks|steps) from": "near",
        r"(closest|nearest|closer|nearer) to(?! [\d$])": r"\1 near",
        r"(?<!in )(?<!near )(?<!of )(?<!to )(?<!from )(?<!around )(?<!not )(?<!the )(?<!or )"
        r"((?:down|up|mid)town)": r"in \1",
        r"around the corner from": "near",
        r"around the corner": "nearby",
        r"(?<!to )(?<!there )(?<!reach )in (?:under|less than) \S+ min\w*"
        r"(?! (?:walk|drive|away|from|by|on))": "quick",
    }
)
_NOT_IN = re.compile(
    r"(?<!\S)(?:(?:not|no|nothing|nowhere)(?P<where> (?:in|on|near|around|close to))?(?: the)?"
    r"|outside of|(?:(?:some|any)(?:where|thing)|places?|restaurants?) outside) "
)
_NO_PLACE = re.compile(
    r"the\b.*|town|laws.*|.* (?:of|sauce|broth|wine|oil|butter|batter)|mind|love|case|general"
    r"|particular|advance|style|season|time|peace|person|total|between|spring|summer|fall|autumn"
    r"|winter"
)
"""What follows "in" without being somewhere."""
_KINDS_OF_AREA = frozenset({"circle", "square", "heights", "park", "quarter", "village", "town"})
_ORDINARY = frozenset({"north", "south", "upper", "lower", "central", "market", "times", "union"})
_SHORT = {"street": "st", "saint": "st", "mount": "mt", "avenue": "ave", "fort": "ft"}


def parse_distance(sentence: Sentence, query: SearchQuery) -> SearchQuery:
    """Runs before prices and times are read, since "under 2 miles" is neither."""
    _NEARNESS.apply(sentence)
    if sentence.take(
        r"any distance|(?:no matter|however) (?:how )?far|anywhere in (?:the )?(?:town|city)"
    ):
        return query.but(any_distance=True, within_km=None, near=None, near_me=False, inside=False)
    if found := sentence.take(rf"(?:{_LIMIT})?{_AMOUNT}(?P<unit>{'|'.join(_UNITS_KM)}){_FROM}"):
        km_each = next(km for unit, km in _UNITS_KM.items() if re.fullmatch(unit, found["unit"]))
        km = _amount(found) * km_each
    elif found := sentence.take(
        rf"(?:{_LIMIT}(?:a )?|(?:a )?(?=\S{{1,20}} ?min\w* (?:walk|drive|away|from))){_AMOUNT}"
        rf"min(?:ute)?s?(?P<walk> walk\w*| on foot)?(?: drive| driving| by car| away)?{_FROM}"
    ):
        km = km_in_minutes(_amount(found), walking=bool(found["walk"]))
    elif found := sentence.take(rf"(?:(?:with)?in )?(?:walking distance|walkable){_FROM}"):
        km = WALKING_KM
    else:
        return query
    if found["origin"]:
        sentence.text = f"{sentence.text[: found.start()]}near{sentence.text[found.start() + 1 :]}"
    return query.but(within_km=km, any_distance=False)


def _amount(found: re.Match[str]) -> float:
    said = found["amount"]
    amount = _FRACTIONS.get(said) or float(said if said[0].isdigit() else number(said))
    if not 0 < amount <= 5000:
        raise Refusal("I can't search by that distance. Try “within 2 miles”.")
    return amount


def parse_own_position(text: str, areas: Collection[str]) -> str | None:
    """An answer to "where are you?": "I'm by the zoo", an address, or a neighbourhood."""
    said = _OWN_POSITION.fullmatch(fold(strip_politeness(text)))
    if not said or len(said["name"].split()) > LONGEST_AREA_WORDS:
        return None
    name = said["name"]
    is_an_address = re.fullmatch(r"\d+[a-z]? .*\b(?:st|street|ave|avenue|rd|road|[ns][ew])", name)
    is_somewhere = said["lead"] or is_an_address or areas_called(name, areas)
    return name if is_somewhere and not re.fullmatch(_ME, name) else None


def parse_excluded_areas(
    sentence: Sentence, query: SearchQuery, areas: Collection[str]
) -> SearchQuery:
    """Runs before needs are read, since "outside Georgetown" asks for no patio."""
    for lead in reversed(list(_NOT_IN.finditer(sentence.text))):
        name = _known_areas(sentence.text[lead.end() :].split(), areas)
        # With no "in", "no park" is not short for Park View.
        if name and (lead["where"] or not is_known(name)):
            sentence.cut(lead.start(), lead.end() + len(name))
            refused = areas_called(_with_ors(name), areas)
            query = query.excluding(sorted(refused))
            if refused & areas_called(query.near or "", areas):
                query = query.but(near=None, inside=False)
    return query


def parse_area(sentence: Sentence, query: SearchQuery, areas: Collection[str]) -> SearchQuery:
    """`areas` are the folded names of the neighbourhoods that the places are known to be in."""
    if sentence.take(
        rf"(?:near|close to|next to|a?round|by) {_ME}|near ?by|close by"
        r"|not (?:too )?far|in the area"
    ):
        return query.but(near_me=True, near=None, inside=False)
    if sentence.take(rf"(?:near|close to|next to|a?round|by) (?:{_THERE})(?! st\b| street\b)"):
        return query.but(near=THERE, near_me=False, inside=False)
    for lead in _LEAD.finditer(sentence.text):
        words = sentence.text[lead.end() :].split()
        surely_a_place = lead[1] in ("near", "close to", "next to")
        name = _known_areas(words, areas) or _unknown_area(words, lead[1], surely_a_place)
        if name and not sentence.text[: lead.start()].endswith("not "):
            sentence.cut(lead.start(), lead.end() + len(name))
            return _near(query, name.removeprefix("the "), areas, inside=lead[1] in ("in", "on"))
    named = [name for area in areas for name in _bare_names(area) if name in sentence.text]
    if named and (found := re.search(rf"(?<!\S){any_of(named)}", sentence.text)):
        name = _known_areas(sentence.text[found.start() :].split(), areas) or found[0]
        sentence.cut(found.start(), found.start() + len(name))
        return _near(query, name, areas, inside=True)
    return query


@lru_cache(maxsize=4096)
def _bare_names(area: str) -> tuple[str, ...]:
    """What means the area with no "in" before it: "Dupont", but not "Central" or "French"."""
    first, _, rest = area.partition(" ")
    is_telling = rest in _KINDS_OF_AREA and len(first) > 4 and first not in _ORDINARY
    return (area, first) if is_telling and not is_known(first) and first not in FILLER else (area,)


def _near(query: SearchQuery, name: str, areas: Collection[str], *, inside: bool) -> SearchQuery:
    """An area that is asked for is no longer ruled out."""
    wanted = areas_called(name := _with_ors(name), areas)
    return query.allowing(wanted).but(near=name, near_me=False, inside=inside)


def _with_ors(listed: str) -> str:
    return listed.replace(f" {GAP} ", " or ")


def areas_called(name: str, areas: Collection[str]) -> set[str]:
    """People shorten and misspell: "Dupont" is Dupont Circle, and "U st" is U Street."""
    if " or " in name:
        return {area for each in name.split(" or ") for area in areas_called(each, areas)}
    name, plain = _plain(name), {area: _plain(area) for area in areas}
    return (
        {area for area in areas if plain[area] == name}
        or {area for area in areas if plain[area].startswith(f"{name} ")}
        or {area for area in areas if len(name) > 6 and OSA.distance(plain[area], name) == 1}
    )


@lru_cache(maxsize=4096)
def _plain(area: str) -> str:
    return " ".join(_SHORT.get(word, word) for word in area.removeprefix("the ").split())


def _known_areas(words: list[str], areas: Collection[str]) -> str | None:
    """One, or several as they were listed, with "or" before the last."""
    if not (first := _known_area(words, areas)):
        return None
    rest = words[len(first.split()) :]
    others = _known_areas(rest[1:], areas) if rest[:1] in (["or"], [GAP]) else None
    goes_on = others and (rest[0] == "or" or " or " in others)
    return f"{first} {rest[0]} {others}" if goes_on else first


def _known_area(words: list[str], areas: Collection[str]) -> str | None:
    for length in range(min(len(words), LONGEST_AREA_WORDS), 0, -1):
        name, following = " ".join(words[:length]), words[length : length + 1]
        whole = name in areas or not following or following[0] in (*_ENDS_AN_AREA, *KNOWN_WORDS)
        if (
            whole
            and name not in FILLER
            and not {"or", GAP} & {*words[:length]}
            and areas_called(name, areas)
        ):
            return name
    return None


def _unknown_area(words: list[str], lead: str, surely_a_place: bool) -> str | None:
    length = next((at for at, word in enumerate(words) if word in _ENDS_AN_AREA), len(words))
    name = " ".join(words[: min(length, LONGEST_AREA_WORDS)])
    if surely_a_place:
        return name if name != "the" else None
    somewhere = lead in ("in", "around") and not (is_known(name) or _NO_PLACE.fullmatch(name))
    return name if somewhere else None
