"""Street addresses as they are printed in any country, and the town and state in them."""

import re

from agent.catalogue.extraction.quotes import sentences_of
from agent.domain.us_states import state_code

_STREET_KIND = (
    r"(?:St|Street|Ave|Avenue|Rd|Road|Blvd|Boulevard|Dr|Drive|Pl|Place|Ct|Court|Ln|Lane|Way|Alley"
    r"|Aly|Pike|Hwy|Highway|Pkwy|Parkway|Sq|Square|Plaza|Ter|Terrace|Cir|Circle|Row|Broadway"
    r"|Bowery|Walk|Wharf|Turnpike|Trail|Quay|Crescent|Embarcadero|Fwy|Freeway|Expy|Loop|Mews|Parade"
    r"|Esplanade)"
)
_NUMBER = r"\d{1,6}(?:[-–/]\d{1,4}|-?[A-Za-z]| 1/2|½| bis)?"
_WORD = r"(?:[A-ZÀ-Þ][\w’'.-]{0,30}|\d{1,3}(?:st|nd|rd|th)|de|la|del|of|the)"
_QUADRANT = r"(?:,? (?:[NS]\.?[EW]\b\.?|(?:North|South)(?:east|west)\b|[NSEW]\b\.?))?"
_STREET = rf"{_NUMBER},? (?:{_WORD} ){{0,5}}(?i:{_STREET_KIND})\b\.?{_QUADRANT}"

_KIND_FIRST = (
    r"(?:[Rr]ue|[Aa]venue|[Bb]oulevard|[Qq]uai|[Pp]lace|Bd|Av|Avda|Passage|Impasse|Chemin|Cours"
    r"|Via|Viale|Vicolo|Piazza|Corso|Largo|Calle|C/|Carrer|Avenida|Avinguda|Paseo|Passeig|Plaza"
    r"|Plaça|Rambla|Camino|Rua|Praça|Travessa|Alameda|Jalan|Jl|Soi|Thanon|[Uu]l)\.?"
)
_KIND_LAST = (
    r"(?i:stra(?:ss|ß)e|str\.|gasse|platz|allee|damm|ufer|weg|straat|gracht|plein|kade|laan|gade"
    r"|vej|plads|gatan|gata|vägen|veien|katu|utca)"
)
_PARTICLE = r"(?:d[aeiou]s?|del(?:l[aeo])?|de[gi]l?i?|l[aeo]s?|el|i|y)"
_NAME_WORD = r"(?:(?:[dl]|dell)[’'])?[A-ZÀ-Þ][\w’'.-]{0,30}"
_STREET_NAME = (
    rf"(?: {_PARTICLE}){{0,2}} {_NAME_WORD}(?:(?: {_PARTICLE}){{0,2}} {_NAME_WORD}){{0,3}}"
)
_STREET_ABROAD = (
    rf"(?:{_NUMBER},? {_KIND_FIRST}{_STREET_NAME}|{_KIND_FIRST}{_STREET_NAME},? {_NUMBER}"
    rf"|(?:{_NAME_WORD} ){{0,2}}(?=[A-ZÀ-Þ])[\w-]{{0,30}}{_KIND_LAST} {_NUMBER}"
    rf"|\d{{1,2}}(?:-\d{{1,3}}){{2}},? {_NAME_WORD}"
    rf"|{_NUMBER},? [A-Z][\w -]{{1,30}}-(?:ro|gil|dong|daero))\b"
)
_LETTERED_POSTCODE = r"(?:[A-Z]{1,2}\d[A-Z\d]? \d[A-Z]{2}|[A-Z]\d[A-Z] ?\d[A-Z]\d)"
_PART = r"(?:[A-ZÀ-Þ#\d][\w’'.#/-]{0,30}+|of|de|am|upon)"
_REST = rf"(?: ?,? {_PART}){{0,12}}"
_FLOOR = r"(?:(?:Shop|Unit|Level|Floor) \w{1,4}|\w{1,3}/?F|\w{1,6} Floor), (?:[A-Z][^,]{2,40}, )?"
_ADDRESS = re.compile(
    rf"(?:{_FLOOR})?{_STREET}(?: (?:Ste|Suite|Unit|#)[ .\w-]{{1,8}})?(?: ?, {_PART}{_REST})?"
    rf"|(?:{_FLOOR})?{_STREET_ABROAD}(?:(?:,| (?=\d{{4}})) ?{_PART}{_REST})?"
    rf"|{_NUMBER} {_WORD}{_REST},? \d{{5}}(?:, [A-Z]\w+)?"
    rf"|{_PART}{_REST},? {_LETTERED_POSTCODE}(?:, {_PART}{_REST})?"
    rf"|{_NAME_WORD}(?: {_NAME_WORD}){{0,3}} {_NUMBER}, \d{{4,5}} {_NAME_WORD}{_REST}"
)
# Whatever the street is called, a line that ends with a town, a state and a postcode is an address.
_POSTAL = re.compile(
    r"(?!.* (?:at|is) )[A-Z\d][^,:]{2,45}(?:, [^,:]{2,45}){1,3}"
    r", (?P<state>[A-Z][A-Za-z. ]{1,20}),? \d{5}(?:, USA?)?"
)
# In a sentence only the street is sure: the capitals after it may be anything.
_IN_A_SENTENCE = re.compile(
    rf"(?:^|[.!?:,;|–—] |\(|\bat )((?:{_STREET}|{_STREET_ABROAD})"
    rf"(?:, (?:\d{{4,5}} )?[A-Z][a-zß-ÿ]{{1,20}}(?: [A-Z][a-zß-ÿ]{{1,20}}){{0,2}}"
    rf"(?:, [A-Z]{{2}}(?: \d{{5}})?|,? {_LETTERED_POSTCODE})?(?=[.;)]|, [(\d]|$))?)"
)
_A_STREET = re.compile(rf"{_STREET}|{_STREET_ABROAD}")
_OF_ANOTHER_DOOR = re.compile(
    r"\b(?:sister|sibling|other|original|previous(?:ly)?|formerly|moved from|next door|parking)\b"
)
_FULL_STOP = re.compile(r"(?:(?<=[a-z\d]{4})|(?<=[A-Z]{2}))\.$")
_LEADING_NUMBER = re.compile(rf"^(?:{_NUMBER}|\w{{1,3}}/F),")
_UNIT = re.compile(r"(?:[NS]\.?[EW]\.?|(?:Ste|Suite|Unit|Floor|Fl)\b.*|#.*|\D*\d.*|USA?)")
_POSTCODE = re.compile(
    rf" ?\b(?:\d{{4,6}}(?:-\d{{3,4}})?|{_LETTERED_POSTCODE}|[A-Z]{{1,2}}\d\d?)$"
    rf"|^\d{{4,5}}(?:-\d{{3}})? "
)
_ZIP_CODE = re.compile(r"[A-Za-z],? \d{5}(?:-\d{4})?(?:, (?:USA?|United States))?$")
_ABROAD = re.compile(
    rf"{_STREET_ABROAD}|{_LETTERED_POSTCODE}|, \d{{4,5}} [A-Z]|[A-Z] \d{{4}}\b(?! )"
)
_TOWN_AND_STATE = re.compile(r"([A-Z][A-Za-z.’' -]{2,30}), ([A-Z][A-Za-z. ]{1,20}?)(?: \d{5})?")


def is_address(text: str) -> bool:
    if len(text) >= 160 or not any(map(str.isdigit, text)):
        return False
    postal = _POSTAL.fullmatch(text)
    return bool(postal and state_code(postal["state"])) or _ADDRESS.fullmatch(text) is not None


def starts_with_a_street(text: str) -> bool:
    return _A_STREET.match(text) is not None


def address_in(prose: str) -> str | None:
    """The address that prose gives as the place's own, if it gives exactly one."""
    if not re.search(r"\d", prose):
        return None
    found = {
        without_full_stop(match[1])
        for sentence in sentences_of(prose)
        for match in _IN_A_SENTENCE.finditer(sentence)
        if not _OF_ANOTHER_DOOR.search(sentence[max(0, match.start() - 80) : match.start()])
    }
    return found.pop() if len(found) == 1 else None


def without_full_stop(text: str) -> str:
    """The stop of "Elm St." is part of it."""
    return _FULL_STOP.sub("", text)


def is_town_and_state(text: str) -> bool:
    match = _TOWN_AND_STATE.fullmatch(text)
    return match is not None and state_code(match[2]) is not None


def town_and_region(address: str) -> tuple[str | None, str | None]:
    """A region is a state of the US, which the WA of "Perth WA 6000" is not."""
    after_the_street = _LEADING_NUMBER.sub("", address).split(",")[1:]
    parts = [_POSTCODE.sub("", part.strip()) for part in after_the_street]
    parts = [part for part in parts if part and not _UNIT.fullmatch(part)]
    if not parts:
        return None, None
    town, *rest = parts
    if _ABROAD.search(address) and not _ZIP_CODE.search(address):
        # Districts, provinces and countries stand in any order, so only a lone part is the town.
        return None if rest else re.sub(r" [A-Z]{1,3}$", "", town), None
    if region := next(filter(None, map(state_code, rest)), None):
        return town.removesuffix(f" {region}"), region
    if (region := state_code(town)) and region != "NY":
        return None, region
    name, _, last = town.rpartition(" ")
    return (name or None, state_code(last)) if last.isupper() and state_code(last) else (town, None)
