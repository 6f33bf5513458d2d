"""What people say of a meal that they have had: what it cost, who came and what they ate."""

import re

from agent.domain.lists import Cost

MOST_NAMED = 12

_SIGNS = {"dollars": "$", "bucks": "$", "usd": "$", "euros": "€", "eur": "€", "quid": "£"}
_COST = re.compile(
    r"(?:\b(?:(?:we|i|it|that) )?(?P<verb>spent|paid|dropped|cost(?: us| me)?|came to|ran us"
    r"|set us back|(?:the )?(?:bill|check|tab|total|damage)(?: was| came to|:)?) "
    r"|\b(?:it|that) was |^|(?<=[,;.!] ))"
    r"(?:(?:about|around|like|roughly|maybe) |~)?(?P<sign>[$€£])? ?"
    r"(?P<amount>\d{1,3}(?:,\d{3})?(?:[.,]\d\d?)?|\d{4,6})(?P<unit> ?[$€£]|"
    rf" (?:{'|'.join(_SIGNS)})\b)?"
    r"(?P<each> ?(?:each|pp|(?:a|per) (?:head|person))\b)?"
    r"(?: (?:in total|total|all in|for (?:two|2|both|the two of us)"
    r"|(?:w/?|with|incl\w*\.?|after|before|plus) (?:the )?(?:tip|tax|drinks|wine)(?: and tip)?)\b)*"
    r"(?=\s*(?:$|[,;!]|\.(?!\d))| (?:at|there|and|but|last|yesterday|on (?:dinner|lunch))\b)",
    re.IGNORECASE,
)
_PERSON = r"(?:(?i:my|our|his|her) \w+|[A-Z]\w+(?: [A-Z]\w+)?|(?!(?:an?|the|i|we|it)\b)[a-z]+)"
_WITH = re.compile(
    rf"^(?i:with|w/?) (?P<who>{_PERSON}(?:(?:, (?=[A-Z]\w+(?:,| and)))?(?: (?:and|&) |(?<=, ))"
    rf"{_PERSON}){{0,{MOST_NAMED}}})(?=\s*(?:$|[,;:.!-])| (?:for|and (?:i|we|it|had))\b)"
)
_ORDERED = re.compile(
    r"(?i)^(?:(?:and|we|i) )*(?:(?:had|got|loved|tried|omg) (?=the )|(?:ordered|shared|split) )(.+)"
)
_NO_DISH = re.compile(
    r"(?i)\b(?:was|were|is|it|table|seats?|booth|bill|check|time|night|vibes?|service|room|patio"
    r"|view|place|staff|music|wait|atmosphere|food)\b"
)


def take_cost(text: str) -> tuple[Cost | None, str]:
    """The cost, and the text with a comma in its place. A number needs a verb or a currency."""
    for said in _COST.finditer(text):
        unit = (said["unit"] or "").strip().lower()
        currency = said["sign"] or _SIGNS.get(unit, unit)
        if said["verb"] or currency:
            amount = float(re.sub(r",(?=\d{3})", "", said["amount"]).replace(",", "."))
            cost = Cost(amount=amount, currency=currency, per_head=bool(said["each"]))
            return cost, f"{text[: said.start()].rstrip()},{text[said.end() :]}"
    return None, text


def take_company(text: str) -> tuple[list[str], str]:
    """The people in an opening "with Sam and my parents", and the rest of the text."""
    if not (said := _WITH.match(text)):
        return [], text
    return re.split(r", | (?:and|&) ", said["who"]), text[said.end() :]


def dishes_in(text: str) -> list[str]:
    """Those that the words plainly name: "had the lamb and the figs", "steak + the burger"."""
    dishes: list[str] = []
    for clause in map(str.strip, re.split(r"[,;.!]", text)):
        ordered = _ORDERED.match(clause)
        if ordered or " + " in clause:
            dishes += re.split(r"(?i) \+ | (?:and|&) (?=the )", ordered[1] if ordered else clause)
    bare = (re.sub(r"(?i)^(?:the|an?|some) ", "", each.strip()) for each in dishes)
    return [each for each in bare if 0 < len(each.split()) <= 5 and not _NO_DISH.search(each)]
