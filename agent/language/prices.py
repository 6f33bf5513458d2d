"""Price words, `$$` and budgets. Sources give only bands, from 1 to 4, so each is read as bands."""

import re
from dataclasses import dataclass
from typing import Literal

from agent.errors import Refusal
from agent.language.numbers import NUMBER, UNIT, number
from agent.text import fold

Bands = tuple[int, int]
"""The lowest and the highest that will do."""

BAND_CEILINGS = (25, 50, 100)
"""About what a head costs at the top of `$`, `$$` and `$$$`."""
LEAST_A_HEAD = 10
"""Below this, "under $40 for 6 people" must have meant each."""
BAND = r"\${1,4}|€{1,4}|£{1,4}"
PRICE_PARAPHRASES = {
    r"(?:wont|wouldnt|shouldnt|cant|mustnt|dont want to|doesnt|dont|not|without)"
    r"(?: to)? (?:spend|pay|cost|go|be|drive|travel)(?:ing)? (?:any )?(?:more than|over|above)"
    r"(?= [$\d])": "at most",
    r"(?:dont want to|cant|not|without) spend(?:ing)? (?:too much|much|a lot)": "not expensive",
    r"(?:dont have|havent got|without|not on|not?)(?: an?)? (?:big|huge) budget": "cheap",
}
"""For folded text: a negation that sets a limit, and the same in words that `parse_price` knows."""

PriceChange = Literal["any", "lower", "higher"]
_CHANGES: dict[PriceChange, str] = {
    "any": r"any price|(?:no|big|generous|flexible|unlimited) budget"
    r"|budget (?:is flexible|doesnt matter)|(?:expensive|pricey) is (?:fine|ok|okay)"
    r"|(?:money|budget|price|cost) (?:is )?(?:no|not) (?:object|issue|problem|concern)",
    "lower": r"(?<!or )(?:cheaper|less (?:expensive|pricey))(?! than)",
    "higher": r"pricier|more expensive|fancier",
}

_BAND_WORDS = {
    1: r"cheap|inexpensive|affordable|budget(?:[ -]friendly)?|low[ -]cost",
    2: r"moderate|mid[ -]?(?:range|priced)|(?:moderately|reasonably) priced",
    3: r"expensive|pricey|pricy|costly|splurge|high[ -]end|blow[ -]?out",
    4: r"(?:very|super|really) (?:expensive|pricey|pricy)",
}
_BAND = r"(\${1,4})(?!\d)"
_AT_MOST = r"up to|at most|max(?:imum)?|(?:no|not|nothing) (?:more than|over|above)"
_BELOW = r"under|below|less than|cheaper than|< ?"
_ABOVE = r"over|above|more than|> ?"
_AMOUNT = rf"(\d+(?:,\d{{3}}){{0,4}}|(?!(?:{UNIT})\b(?! hundred)){NUMBER})(?:\.\d\d)?"
_MONEY = r"(?: ?\$| (?:dollars|bucks|usd))"
_EACH = r"(?: (?:(?:a|per) (?:head|person)|each)| ?pp|/(?:person|head))"
_HEADS = rf"[1-9]\d?|both|{UNIT}|ten"
_IN_ALL = r"(?:in )?total|all in|altogether"
_SHARED = (
    rf"(?: (?:{_IN_ALL}))? for (?:the |all )?"
    rf"(?P<heads>two|2|both|(?:{_HEADS})(?= of us| people| (?:{_IN_ALL}))"
    rf"|(?<=total for )(?:{_HEADS}))(?: of us| people)?(?: (?:{_IN_ALL}))?"
)
"""A bare "for 8" may be a time."""
_OF_SOMETHING_ELSE = (
    r"(?![:.,]?\d| (?:people|persons|guests|adults|of us|[ap] ?m|min\w*|hours?|years?|courses"
    r"|calories|miles?|km|blocks?|stars?)\b)"
)
_TAIL = rf"{_OF_SOMETHING_ELSE}{_MONEY}?(?:{_EACH}|{_SHARED})?"
_IS_MONEY = rf"(?:\$|(?=(?:{NUMBER})(?:{_MONEY}|{_EACH})))"
_NOT = (
    r"(?:not|no|non|nothing|nowhere|without|isn'?t|don'?t want(?: any(?:thing|where))?)"
    r"(?: too| very| that| super| crazy)?"
)
_PLAIN_MARKS = str.maketrans("€£₹–’", "$$$-'")


@dataclass(frozen=True)
class Budget:
    """Dollars a head."""

    least: int | None = None
    most: int | None = None
    approximate: bool = False


@dataclass(frozen=True)
class ParsedPrice:
    bands: Bands
    budget: Budget | None
    rest: str


def parse_price(text: str) -> ParsedPrice | None:
    """The price that a message asks for. An amount that is no budget raises `Refusal`."""
    parser = _PriceParser(text)
    budget = parser.budget()
    bands = _bands_within(budget) if budget else parser.symbols() or parser.words()
    return ParsedPrice(bands, budget, parser.rest) if bands else None


def find_price_change(folded: str) -> tuple[PriceChange, tuple[int, int]] | None:
    """A price that is relative to an earlier one, and where it stands in the text."""
    found = ((change, re.search(rf"\b(?:{said})\b", folded)) for change, said in _CHANGES.items())
    return next(((change, words.span()) for change, words in found if words), None)


def parse_band(text: str) -> int | None:
    """The one band that the whole text gives a place: "$$", "cheap", "very expensive"."""
    if re.fullmatch(BAND, text.strip()):
        return len(text.strip())
    words = fold(text)
    return next((band for band, said in _BAND_WORDS.items() if re.fullmatch(said, words)), None)


def band_of(dollars_a_head: int) -> int:
    return 1 + sum(dollars_a_head > ceiling for ceiling in BAND_CEILINGS)


def _bands_within(budget: Budget) -> Bands:
    lowest = band_of((budget.least or 0) + 1)
    if budget.most is None:
        return lowest, 4
    if budget.least or budget.approximate:
        return min(lowest, band_of(budget.most)), band_of(budget.most)
    # A hard limit admits only the bands that lie wholly below it.
    within = sum(ceiling <= budget.most for ceiling in BAND_CEILINGS)
    return 1, 4 if budget.most >= 3 * BAND_CEILINGS[-1] else max(1, within)


def _a_head(amount: str, heads: str | None) -> int:
    if len(amount) > 40 or not 0 < (dollars := number(amount)) < 1_000_000:
        raise Refusal("I can't search by that budget. Try “under $60 a head”.")
    share = dollars // (2 if heads == "both" else number(heads or "1"))
    return share if share >= LEAST_A_HEAD else dollars


class _PriceParser:
    def __init__(self, text: str) -> None:
        self._typed = " ".join(text.split())

    @property
    def rest(self) -> str:
        return " ".join(self._typed.split()).strip(" ,")

    def budget(self) -> Budget | None:
        take = self._take
        if found := take(
            rf"(?:between )?\${_AMOUNT}(?: ?- ?| to | and )\$?{_AMOUNT}{_TAIL}"
        ) or take(rf"(?:between )?{_AMOUNT}(?: ?- ?| to | and ){_IS_MONEY}{_AMOUNT}{_TAIL}"):
            least, most = sorted(_a_head(found[end], found["heads"]) for end in (1, 2))
            return Budget(least, most)
        limit = rf"(?:{_AT_MOST}|{_BELOW}|budget(?: is| of)?)"
        if found := take(rf"{limit} ?\$?{_AMOUNT}{_TAIL}") or take(
            rf"\$?{_AMOUNT}{_MONEY}?{_EACH}? (?:or (?:less|under)|max|tops){_TAIL}"
        ):
            return Budget(most=_a_head(found[1], found["heads"]))
        if found := take(rf"(?:{_ABOVE}|at least) ?{_IS_MONEY}{_AMOUNT}{_TAIL}"):
            return Budget(least=_a_head(found[1], found["heads"]))
        # "$1 oysters" is the price of one thing, in a place of any band.
        of_one_thing = r"[1-9] [a-z]{3,}s\b"
        if found := take(rf"(?:around |about )?{_IS_MONEY}(?!{of_one_thing}){_AMOUNT}{_TAIL}"):
            return Budget(most=_a_head(found[1], found["heads"]), approximate=True)
        return None

    def symbols(self) -> Bands | None:
        take = self._take
        if found := take(rf"{_BAND}(?:-|/| to | or | and ){_BAND}"):
            low, high = sorted(map(len, found.groups()))
            return low, high
        if found := take(rf"(?:{_AT_MOST}) {_BAND}") or take(rf"{_BAND} or (?:less|under|cheaper)"):
            return 1, len(found[1])
        if found := take(rf"(?:{_BELOW}|not|no) ?{_BAND}"):
            return 1, max(1, len(found[1]) - 1)
        if found := take(rf"at least {_BAND}") or take(rf"{_BAND} (?:or more|and up)"):
            return len(found[1]), 4
        if found := take(rf"(?:{_ABOVE}) ?{_BAND}"):
            return min(4, len(found[1]) + 1), 4
        found = take(_BAND)
        return (len(found[1]), len(found[1])) if found else None

    def words(self) -> Bands | None:
        take = self._take
        cheap, middling, dear, dearest = (f"(?:{said})" for said in _BAND_WORDS.values())
        not_dear = take(rf"{_NOT} {dear}|(?:won'?t|doesn'?t) break the bank")
        lowest = 2 if take(rf"{_NOT} cheap") else 1
        if take(middling):
            return 2, 3
        if not not_dear and take(f"{dearest}|{dear}"):
            return 3, 4
        if take(rf"(?:on a )?(?<!big ){cheap}(?: eats)?"):
            return lowest, 2
        if not_dear:
            return lowest, 3
        return (3, 4) if lowest == 2 else None

    def _take(self, pattern: str) -> re.Match[str] | None:
        """Use up the first match that stands as whole words."""
        plain = "".join(char.lower()[0] for char in self._typed).translate(_PLAIN_MARKS)
        if found := re.search(rf"(?<![\w$])(?:{pattern})(?![\w$])", plain):
            self._typed = f"{self._typed[: found.start()]} {self._typed[found.end() :]}"
        return found
