"""Each publication's rank for a place, from 1 to 5. docs/ranking.md gives the rule as a table."""

from collections.abc import Iterable, Sequence
from datetime import date
from enum import IntEnum
from typing import NamedTuple

from agent.domain.pages import Award, PageKind
from agent.domain.restaurants import Mention

STARRED, FEATURED, FAVOURABLE, MENTIONED, NAMED = 5.0, 4.0, 3.0, 2.0, 1.0
STARS = (Award.THREE_STARS, Award.TWO_STARS, Award.ONE_STAR)

# The last position that earns each rank.
_POSITIONS = {3: STARRED, 10: 4.6, 25: 4.3}
# For each kind of page: its rank, and how far each point of a judgement's merit moves that.
_KINDS = {
    PageKind.RANKED_LIST: (FEATURED, 0.1),
    PageKind.GUIDE: (FEATURED, 0.1),
    PageKind.BEST_NEW: (FEATURED, 0.1),
    PageKind.AWARDS: (FEATURED, 0.1),
    PageKind.PLACE: (FAVOURABLE, 0.4),
    PageKind.PROSE: (FAVOURABLE, 0.5),
    PageKind.OPENINGS: (MENTIONED, 0.0),
}
_FEWEST_WORDS_OF_A_VIEW = 8


class RankBasis(IntEnum):
    """What a rank rests on. Within one publication a firmer basis overrules a weaker."""

    KIND_OF_PAGE = 0
    AWARD_OR_SCORE = 1
    POSITION = 2


class Rank(NamedTuple):
    basis: RankBasis
    value: float


def source_ranks(mentions: Iterable[Mention]) -> dict[str, float]:
    best: dict[str, Rank] = {}
    for mention in mentions:
        if rank := rank_of(mention):
            best[mention.source] = max(rank, best.get(mention.source, rank))
    return {source: round(best[source].value, 1) for source in sorted(best)}


def rank_of(mention: Mention) -> Rank | None:
    entry = mention.entry
    if entry.closed or mention.page_kind is PageKind.CLOSURES:
        return None
    if entry.position:
        earned = (rank for last, rank in _POSITIONS.items() if entry.position <= last)
        return Rank(RankBasis.POSITION, next(earned, FEATURED))
    if entry.award in STARS:
        return Rank(RankBasis.AWARD_OR_SCORE, STARRED)
    # A list of winners needs no prose. Anywhere else its absence means that the fetch lost it.
    if not entry.text and not (entry.award and mention.page_kind is PageKind.AWARDS):
        return None
    if entry.award:
        return Rank(RankBasis.AWARD_OR_SCORE, FEATURED)
    if entry.score is not None:
        return Rank(RankBasis.AWARD_OR_SCORE, _of_score(entry.score))
    return Rank(RankBasis.KIND_OF_PAGE, _of_kind(mention))


def as_of(mention: Mention) -> date:
    return mention.dated or mention.seen_on


def weightiest_first(mentions: Sequence[Mention]) -> list[Mention]:
    """In an order that does not depend on the order in which the pages arrived."""

    def weight(mention: Mention) -> tuple[float, date, str, str]:
        rank = rank_of(mention)
        return rank.value if rank else 0, as_of(mention), mention.url, mention.entry.name

    return sorted(mentions, key=weight, reverse=True)


def _of_score(out_of_ten: float) -> float:
    """Critics rarely print less than six, so below eight each point costs a whole rank."""
    if out_of_ten >= 8:
        return out_of_ten / 2
    return max(out_of_ten - 4, MENTIONED) if out_of_ten >= 5 else NAMED


def _of_kind(mention: Mention) -> float:
    rank, per_point = _KINDS[mention.page_kind]
    if mention.page_kind is PageKind.PROSE:
        if len(mention.entry.text.split()) < _FEWEST_WORDS_OF_A_VIEW:
            return NAMED
        if mention.judgement is None:
            return MENTIONED
    return rank + per_point * (mention.judgement.merit - 3) if mention.judgement else rank
