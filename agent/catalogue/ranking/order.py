"""The order in which one list is offered restaurants, and why each stands where it does."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from datetime import date
from statistics import fmean
from zlib import crc32

from agent.catalogue.ranking import wording
from agent.catalogue.ranking.news import news_of, opened_recently, opening_of
from agent.catalogue.ranking.profile import awarding
from agent.catalogue.ranking.scores import FAVOURABLE, FEATURED, MENTIONED, as_of
from agent.catalogue.ranking.taste import Appeal, Taste
from agent.domain.pages import Award
from agent.domain.restaurants import Offer, Profile, Restaurant

BEST_OF_A_RUN = 25
FIRST_BATCH = 5
OPENINGS_IN_FIRST_BATCH = 2

LOVED = FEATURED - 0.2
"""The lowest rank of a place in a guide, once a model has marked it."""
ACCLAIMED = FEATURED + 0.3
"""More than being in one guide can give: it takes a high score, a top place or a second guide."""
AGREEMENT = 0.7
"""Enough for two guides that love a place to beat one 5.0."""
NOTHING_TO_SAY = 0.5
DISLIKED = -1

_HONOUR = re.compile(
    r"james beard|michelin|award|of the year|best new|one of the [\w’' ]{0,20}(?:best|top|finest)",
    re.IGNORECASE,
)
_AWARD_WORTH: dict[str | None, int] = {
    award: worth for worth, award in enumerate(reversed(Award), 1)
}


@dataclass(frozen=True, eq=False)
class _Candidate:
    restaurant: Restaurant
    appeal: Appeal

    @property
    def precedence(self) -> tuple[float, ...]:
        place = self.restaurant
        worth = _strength(place) + self.appeal.amount - NOTHING_TO_SAY * (not place.description)
        return round(worth, 2), *_tie_breaks(place)

    @property
    def is_loved_twice(self) -> bool:
        loving = [rank for rank in _review_ranks(self.restaurant) if rank >= LOVED]
        return len(loving) > 1 and self.appeal.amount > DISLIKED


def in_card_order(
    restaurants: Iterable[Restaurant],
    *,
    taste: Taste,
    today: date,
    limit: int | None = BEST_OF_A_RUN,
) -> list[Offer]:
    """The best of these restaurants, none of which `left_out_because` has a reason against."""
    by_worth = [_Candidate(place, taste.appeal_of(place)) for place in restaurants]
    by_worth.sort(key=lambda candidate: candidate.precedence, reverse=True)
    ordered = _with_openings_moved_up(by_worth, today)
    return [
        Offer(
            restaurant_id=candidate.restaurant.id,
            standing=wording.standing(
                _endorsers(candidate.restaurant),
                candidate.appeal.because,
                moved_up=position < by_worth.index(candidate),
                visited=candidate.restaurant.is_reviewed,
            ),
            news=news_of(candidate.restaurant, today),
        )
        for position, candidate in enumerate(ordered[:limit])
    ]


def _with_openings_moved_up(candidates: list[_Candidate], today: date) -> list[_Candidate]:
    """To the end of the first batch; but only an acclaimed one passes a place two guides love."""
    ordered, openings = list(candidates), _best_openings(candidates, today)
    for position, opening in enumerate(openings, FIRST_BATCH - len(openings)):
        above = ordered[: ordered.index(opening)]
        earliest = position
        if _strength(opening.restaurant) < ACCLAIMED:
            earliest = max([position, *(at for at, x in enumerate(above, 1) if x.is_loved_twice)])
        earliest = max([earliest, *(at for at, x in enumerate(above, 1) if x in openings)])
        if earliest < len(above):
            ordered.insert(earliest, ordered.pop(len(above)))
    return ordered


def _best_openings(candidates: list[_Candidate], today: date) -> list[_Candidate]:
    """The acclaimed are chosen first, then those known to have opened in the last six months."""
    new = [
        candidate
        for candidate in candidates
        if opening_of(candidate.restaurant, today)
        and candidate.restaurant.description
        and _endorsers(candidate.restaurant)
        and candidate.appeal.amount > DISLIKED
    ]
    new.sort(
        key=lambda each: (
            _strength(each.restaurant) < ACCLAIMED,
            not opened_recently(each.restaurant, today),
        )
    )
    return sorted(new[:OPENINGS_IN_FIRST_BATCH], key=candidates.index)


def _strength(profile: Profile) -> float:
    """Its best rank, and more for each other review by how far that goes beyond a mention."""
    best, *others = _review_ranks(profile) or [profile.overall_rank or 0]
    return best + AGREEMENT * sum(rank - MENTIONED for rank in others)


def _review_ranks(profile: Profile) -> list[float]:
    """The highest first, without the publications that only noted its opening."""
    reviewers = {mention.source for mention in profile.mentions if mention.is_review}
    ranks = profile.source_ranks
    return sorted((ranks[source] for source in ranks if source in reviewers), reverse=True)


def _tie_breaks(profile: Profile) -> tuple[float, ...]:
    """Most guides are printed in alphabetical order, so neither a name nor an id may decide."""
    mentions, awarded = profile.mentions, awarding(profile.mentions)
    merits = [mention.judgement.merit for mention in mentions if mention.judgement]
    text = " ".join(mention.entry.text for mention in mentions)
    return (
        _AWARD_WORTH.get(awarded.entry.award, 1) if awarded else 0,
        max((mention.entry.score or 0 for mention in mentions), default=0),
        max((1 / each.entry.position for each in mentions if each.entry.position), default=0),
        len(mentions),
        max(map(as_of, mentions), default=date.min).toordinal(),
        fmean(merits) if merits else 0,
        len({honour.lower() for honour in _HONOUR.findall(text)}),
        profile.facts.price_band or 0,
        len(text),
        crc32(profile.name.encode()),
    )


def _endorsers(profile: Profile) -> list[str]:
    return [source for source, rank in profile.source_ranks.items() if rank >= FAVOURABLE]
