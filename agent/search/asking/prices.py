"""A price band or a budget. Sources give only bands, so a budget is read as the bands within it."""

from agent.errors import Refusal
from agent.search.asking.sentence import Sentence
from agent.search.wish import Wish

BAND_CEILINGS = (25, 50, 100)
"""About what a head costs at the top of `$`, `$$` and `$$$`."""

_BAND = r"(\${1,4})"
_AT_MOST = r"up to|at most|max(?:imum)?|(?:no|not|nothing) (?:more than|over|above)"
_BELOW = r"under|below|less than|cheaper than"
_ABOVE = r"over|above|more than"
_DOLLARS = r"(?: (?:dollars|bucks|usd))?"
_EACH = r"(?: (?:(?:a|per) (?:head|person)|each|pp))?"
_FOR_TWO = r"( for (?:two|2|both(?: of us)?))?"
_NOT_TOO = r"(?:not|nothing|nowhere|isnt) (?:too |very |that |super |crazy )?"


def read_price(sentence: Sentence, wish: Wish) -> Wish:
    if budget := _budget(sentence):
        return wish.but(bands=budget[0], budget=budget[1])
    bands = _bands(sentence)
    return wish.but(bands=bands, budget=None) if bands else wish


def _budget(sentence: Sentence) -> tuple[tuple[int, int], str] | None:
    tail = f"{_DOLLARS}{_EACH}{_FOR_TWO}"
    if between := sentence.take(rf"(?:between )?\$(\d+)(?:-| to | and )\$?(\d+){tail}"):
        low, high = sorted(_a_head(between[each], between[3]) for each in (1, 2))
        return (_band_of(low + 1), _band_of(high)), f"${low}–{high} a head"
    if most := (
        sentence.take(rf"(?:{_AT_MOST}|{_BELOW}|budget(?: is| of)?) \$?(\d+)(?:pp)?{tail}")
        or sentence.take(rf"\$?(\d+){_DOLLARS}{_EACH} (?:or (?:less|under)|max|tops){_FOR_TWO}")
    ):
        amount = _a_head(most[1], most[2])
        within = sum(ceiling <= amount for ceiling in BAND_CEILINGS)
        top = 4 if amount >= 3 * BAND_CEILINGS[-1] else max(1, within)
        return (1, top), f"under ${amount} a head"
    if least := sentence.take(rf"(?:{_ABOVE}|at least) \$(\d+){tail}"):
        amount = _a_head(least[1], least[2])
        return (_band_of(amount + 1), 4), f"over ${amount} a head"
    if about := sentence.take(rf"(?:around |about )?(?:\$|(?=\d+ (?:dollars|bucks)))(\d+){tail}"):
        amount = _a_head(about[1], about[2])
        return (1, _band_of(amount)), f"about ${amount} a head"
    return None


def _a_head(amount: str, for_two: str | None) -> int:
    if not 0 < len(amount.lstrip("0")) < 7:
        raise Refusal("I can't search by that budget. Try “under $60 a head”.")
    return int(amount) // (2 if for_two else 1)


def _band_of(amount: int) -> int:
    return 1 + sum(amount > ceiling for ceiling in BAND_CEILINGS)


def _bands(sentence: Sentence) -> tuple[int, int] | None:
    take = sentence.take
    if found := take(rf"{_BAND}(?:-| to | or | and ){_BAND}"):
        low, high = sorted(map(len, found.groups()))
        return low, high
    if found := take(rf"(?:{_AT_MOST}) {_BAND}") or take(rf"{_BAND} or (?:less|under|cheaper)"):
        return 1, len(found[1])
    if found := take(rf"(?:{_BELOW}|not|no) {_BAND}"):
        return 1, max(1, len(found[1]) - 1)
    if found := take(rf"at least {_BAND}") or take(rf"{_BAND} (?:or more|and up)"):
        return len(found[1]), 4
    if found := take(rf"(?:{_ABOVE}) {_BAND}"):
        return min(4, len(found[1]) + 1), 4
    if found := take(_BAND):
        return len(found[1]), len(found[1])
    if take(rf"{_NOT_TOO}(?:expensive|pricey|pricy|costly)|(?:wont|doesnt) break the bank"):
        return (1, 2) if take("cheap") else (1, 3)
    if take(r"mid (?:range|priced)|midrange|(?:moderately|reasonably) priced"):
        return 2, 3
    if take(rf"{_NOT_TOO}cheap|expensive|pricey|splurge|high end|blow ?out"):
        return 3, 4
    if take(r"cheap(?: eats)?|inexpensive|affordable|(?:on a )?budget(?: friendly)?"):
        return 1, 2
    return None
