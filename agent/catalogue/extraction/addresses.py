"""Street addresses, and the town and state in them."""

import re

from agent.domain.us_states import state_code

_STREET_KIND = (
    r"(?:St|Street|Ave|Avenue|Rd|Road|Blvd|Boulevard|Dr|Drive|Pl|Place|Ct|Court|Ln|Lane|Way|Alley"
    r"|Aly|Pike|Hwy|Highway|Pkwy|Parkway|Sq|Square|Plaza|Ter|Terrace|Cir|Circle|Row|Broadway"
    r"|Bowery|Walk|Wharf|Turnpike|Trail|Quay|Crescent|Embarcadero)"
)
_NUMBER = r"\d{1,6}(?:[-–]\d{1,4}|-?[A-Z]| 1/2|½)?"
_WORD = r"(?:[A-Z][\w’'.-]*|\d+(?:st|nd|rd|th)|de|la|del|of|the)"
_QUADRANT = r"(?:,? (?:[NS]\.?[EW]\b\.?|(?:North|South)(?:east|west)\b|[NSEW]\b\.?))?"
_STREET = rf"{_NUMBER} (?:{_WORD} ){{0,5}}(?i:{_STREET_KIND})\b\.?{_QUADRANT}"
_PART = r"(?:[A-Z#\d][\w’'.#-]*|of|de)"
_REST = rf"(?: ?,? {_PART}){{0,12}}"
_ADDRESS = re.compile(
    rf"{_STREET}(?: (?:Ste|Suite|Unit|#)[ .\w-]{{1,8}})?(?: ?, {_PART}{_REST})?"
    rf"|{_NUMBER} {_WORD}{_REST},? \d{{5}}(?:, [A-Z]\w+)?"
)
# Whatever the street is called, a line that ends with a town, a state and a postcode is an address.
_POSTAL = re.compile(
    r"(?!.* (?:at|is) )[A-Z\d][^,:]{2,45}(?:, [^,:]{2,45}){1,3}"
    r", (?P<state>[A-Z][A-Za-z. ]{1,20}),? \d{5}(?:, USA?)?"
)
# In a sentence only the street is sure: the capitals after it may be anything.
_IN_A_SENTENCE = re.compile(
    rf"(?:^|[.!?] |\(|\b(?:[Ll]ocated|[Ff]ind it|is|sits|opened|opens) at )({_STREET}"
    rf"(?:, (?:[A-Z][a-z]+ ?){{1,3}}(?:, [A-Z]{{2}}(?: \d{{5}})?)?(?=[.;)]|$))?)"
)
_UNIT = re.compile(r"(?:[NS]\.?[EW]\.?|(?:Ste|Suite|Unit|Floor|Fl)\b.*|#.*|\D*\d.*|USA?)")
_POSTCODE = re.compile(r"(?<!\s)\s*\b\d{5}(?:-\d{4})?$")


def is_address(text: str) -> bool:
    if len(text) >= 160:
        return False
    postal = _POSTAL.fullmatch(text)
    return bool(postal and state_code(postal["state"])) or _ADDRESS.fullmatch(text) is not None


def address_in(prose: str) -> str | None:
    """The address that prose gives as the place's own, if it gives exactly one."""
    found = set(_IN_A_SENTENCE.findall(prose))
    return found.pop().strip() if len(found) == 1 else None


def town_and_region(address: str) -> tuple[str | None, str | None]:
    parts = [_POSTCODE.sub("", part.strip()) for part in address.split(",")[1:]]
    parts = [part for part in parts if part and not _UNIT.fullmatch(part)]
    if not parts:
        return None, None
    town, *rest = parts
    if region := next(filter(None, map(state_code, rest)), None):
        return town.removesuffix(f" {region}"), region
    if (region := state_code(town)) and region != "NY":
        return None, region
    name, _, last = town.rpartition(" ")
    return (name or None, state_code(last)) if last.isupper() and state_code(last) else (town, None)
