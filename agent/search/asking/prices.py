"""A price band or a budget. Sources give only bands, so a budget is read as the bands within it."""

from agent.errors import Refusal
from agent.search.asking.sentence import Sentence
from agent.search.wish import Wish
from agent.text import ONE_TO_TEN

BAND_CEILINGS = (25, 50, 100)
"""About what a head costs at the top of `$`, `$$` and `$$$`."""
LEAST_A_HEAD = 10
"""Below this, "under $40 for 6 people" must have meant each."""

_BAND = r"(\${1,4})"
_AT_MOST = r"up to|at most|max(?:imum)?|(?:no|not|nothing) (?:more than|over|above)"
_BELOW = r"under|below|less than|cheaper than"
_ABOVE = r"over|above|more than"
_DOLLARS = r"(?: (?:dollars|bucks|usd))?"
_EACH = r" (?:(?:a|per) (?:head|person)|each|pp)"
_PARTY = {"both": 2} | ONE_TO_TEN
_HEADS = rf"[1-9]\d?|{'|'.join(_PARTY)}"
_IN_ALL = r"(?:in )?total|all in|altogether"
_SHARED = (
    rf"(?: (?:{_IN_ALL}))? for (?:the |all )?"
    rf"(?P<heads>two|2|both|(?:{_HEADS})(?= of us| people| (?:{_IN_ALL}))"
    rf"|(?<=total for )(?:{_HEADS}))"
    rf"(?: of us| people)?(?: (?:{_IN_ALL}))?"
)
"""A bare "for 8" may be a time."""
_OF_SOMETHING_ELSE = (
    r"(?! (?:people|persons|guests|adults|of us|[ap] ?m|min\w*|hours?|years?|courses|calories)\b)"
)
_NOT = r"(?:not|no|non|nothing|nowhere|without|isnt)(?: too| very| that| super| crazy)?"
_DEAR = r"expensive|pricey|pricy|costly|splurge|high end|blow ?out"


def read_price(sentence: Sentence, wish: Wish) -> Wish:
    if budget := _budget(sentence):
        return wish.but(bands=budget[0], budget=budget[1])
    bands = _bands(sentence)
    return wish.but(bands=bands, budget=None) if bands else wish


def _budget(sentence: Sentence) -> tuple[tuple[int, int], str] | None:
    tail = f"{_OF_SOMETHING_ELSE}{_DOLLARS}(?:{_EACH}|{_SHARED})?"
    if between := sentence.take(rf"(?:between )?\$(\d+)(?:-| to | and )\$?(\d+){tail}"):
        low, high = sorted(_a_head(between[each], between["heads"]) for each in (1, 2))
        return (_band_of(low + 1), _band_of(high)), f"${low}–{high} a head"
    if most := (
        sentence.take(rf"(?:{_AT_MOST}|{_BELOW}|budget(?: is| of)?) \$?(\d+)(?:pp)?{tail}")
        or sentence.take(rf"\$?(\d+){_DOLLARS}(?:{_EACH})? (?:or (?:less|under)|max|tops){tail}")
    ):
        amount = _a_head(most[1], most["heads"])
        within = sum(ceiling <= amount for ceiling in BAND_CEILINGS)
        top = 4 if amount >= 3 * BAND_CEILINGS[-1] else max(1, within)
        return (1, top), f"under ${amount} a head"
    if least := sentence.take(rf"(?:{_ABOVE}|at least) \$(\d+){tail}"):
        amount = _a_head(least[1], least["heads"])
        return (_band_of(amount + 1), 4), f"over ${amount} a head"
    # "$1 oysters" is the price of one thing, in a place of any band.
    sentence.drop(r"\$[1-9](?= [a-z]{3,}s\b)")
    if about := sentence.take(rf"(?:around |about )?(?:\$|(?=\d+ (?:dollars|bucks)))(\d+){tail}"):
        amount = _a_head(about[1], about["heads"])
        return (1, _band_of(amount)), f"about ${amount} a head"
    return None


def _a_head(amount: str, heads: str | None) -> int:
    if not 0 < len(amount.lstrip("0")) < 7:
        raise Refusal("I can't search by that budget. Try “under $60 a head”.")
    share = int(amount) // int(_PARTY.get(heads, heads) if heads else 1)
    return share if share >= LEAST_A_HEAD else int(amount)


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
    not_dear = sentence.drop(rf"{_NOT} (?:{_DEAR})|(?:wont|doesnt) break the bank")
    not_cheap = sentence.drop(rf"{_NOT} cheap")
    if take(r"mid (?:range|priced)|midrange|(?:moderately|reasonably) priced"):
        return 2, 3
    if not not_dear and take(_DEAR):
        return 3, 4
    if sentence.drop(r"cheap(?: eats)?|inexpensive|affordable|(?:on a )?budget(?: friendly)?"):
        return 1 + not_cheap, 2
    if not_dear:
        return 1 + not_cheap, 3
    return (3, 4) if not_cheap else None
