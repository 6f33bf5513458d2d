"""The order in which one list is offered restaurants, and why each stands where it does."""

from collections.abc import Iterable
from dataclasses import dataclass
from datetime import date
from statistics import fmean

from agent.catalogue.ranking import wording
from agent.catalogue.ranking.news import news_of, opened_recently, opening_of
from agent.catalogue.ranking.profile import awarding
from agent.catalogue.ranking.ranks import FAVOURABLE, as_of, has_visited
from agent.catalogue.ranking.taste import Appeal, Taste
from agent.domain.pages import Award
from agent.domain.restaurants import Offer, Profile, Restaurant

BEST_OF_A_RUN = 25
FIRST_BATCH = 5
OPENINGS_IN_FIRST_BATCH = 2

# Enough for two favourable publications to beat one 5.0, and for a third never to lower a place.
SECOND_SOURCE = 2.1
FURTHER_SOURCE = 0.7

_AWARD_WORTH: dict[str | None, int] = {
    award: worth for worth, award in enumerate(reversed(Award), 1)
}


@dataclass(frozen=True, eq=False)
class _Candidate:
    restaurant: Restaurant
    appeal: Appeal

    @property
    def precedence(self) -> tuple[bool, float, int, float, date]:
        place = self.restaurant
        awarded = awarding(place.mentions)
        return (
            place.description is not None,
            round(_strength(place) + self.appeal.amount, 2),
            _AWARD_WORTH.get(awarded.entry.award, 1) if awarded else 0,
            max((mention.entry.score or 0 for mention in place.mentions), default=0),
            max(map(as_of, place.mentions), default=date.min),
        )


def in_card_order(
    restaurants: Iterable[Restaurant],
    *,
    taste: Taste,
    today: date,
    limit: int | None = BEST_OF_A_RUN,
) -> list[Offer]:
    """The best of these restaurants, none of which `left_out_because` has a reason against."""
    by_name = sorted(restaurants, key=lambda place: (place.name.casefold(), place.id))
    candidates = [_Candidate(place, taste.appeal_of(place)) for place in by_name]
    candidates.sort(key=lambda candidate: candidate.precedence, reverse=True)
    openings = _best_openings(candidates, today)
    others = [candidate for candidate in candidates if candidate not in openings]
    places_left = FIRST_BATCH - len(openings)
    first_batch = sorted([*others[:places_left], *openings], key=candidates.index)
    return [
        Offer(
            restaurant_id=candidate.restaurant.id,
            standing=wording.standing(
                _endorsers(candidate.restaurant),
                candidate.appeal.because,
                moved_up=candidate in openings and candidate not in candidates[:FIRST_BATCH],
                visited=any(map(has_visited, candidate.restaurant.mentions)),
            ),
            news=news_of(candidate.restaurant, today),
        )
        for candidate in [*first_batch, *others[places_left:]][:limit]
    ]


def _best_openings(candidates: list[_Candidate], today: date) -> list[_Candidate]:
    """Those known to have opened in the last six months come before those that are only new."""
    new = [
        candidate
        for candidate in candidates
        if opening_of(candidate.restaurant, today)
        and candidate.restaurant.description
        and candidate.appeal.amount > -1
    ]
    new.sort(key=lambda candidate: not opened_recently(candidate.restaurant, today))
    return new[:OPENINGS_IN_FIRST_BATCH]


def _strength(profile: Profile) -> float:
    """The mean of the ranks given after a visit, and more for each publication that agrees."""
    visitors = {mention.source for mention in profile.mentions if has_visited(mention)}
    ranks = [rank for source, rank in profile.source_ranks.items() if source in visitors]
    agreeing = len(_endorsers(profile))
    agreement = SECOND_SOURCE + FURTHER_SOURCE * (agreeing - 2) if agreeing > 1 else 0
    return (fmean(ranks) if ranks else profile.overall_rank or 0) + agreement


def _endorsers(profile: Profile) -> list[str]:
    return [source for source, rank in profile.source_ranks.items() if rank >= FAVOURABLE]
