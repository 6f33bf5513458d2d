"""Michelin stars and other awards, asked for or ruled out."""

from agent.search.parsing.sentence import Rewording, Sentence
from agent.search.query import SearchQuery
from agent.search.vocabulary import AWARDS, STARS

_RANGES = Rewording(
    {
        rf"at least (?:one|1|a) {STARS}|(?:one|1)(?: or | to |-)(?:two|2|three|3|more) {STARS}"
        rf"|(?:one|1) {STARS} or (?:more|better)": "michelin star",
    }
)
_NOT_A_COUNT = r"(?!(?:(?<=top )|(?<=show ))(?:\d+|one|two|three) )"


def parse_award(sentence: Sentence, query: SearchQuery) -> SearchQuery:
    """An award that is asked for lifts any that an earlier request ruled out."""
    _RANGES.apply(sentence)
    refused = [
        award
        for award, (_, said) in AWARDS.items()
        if sentence.drop(rf"(?:not|no|non|nothing|without)(?: an?)? (?:{said})")
    ]
    for award, (_, said) in AWARDS.items():
        if sentence.take(rf"{_NOT_A_COUNT}(?:{said})"):
            sentence.drop("michelin")
            return query.but(award=award).allowing(AWARDS).shunning(refused)
    return query.but(award=None if query.award in refused else query.award).shunning(refused)
