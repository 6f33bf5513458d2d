"""Why a restaurant that was read is not offered."""

from agent.catalogue.ranking import wording
from agent.catalogue.ranking.profile import closure
from agent.catalogue.ranking.upscale import why_not_upscale
from agent.domain.geo import Point
from agent.domain.restaurants import Profile
from agent.domain.us_states import km_to_state


def left_out_because(
    profile: Profile,
    *,
    minimum_rank: float,
    centre: Point | None,
    radius_km: float,
    include_unvisited: bool,
) -> str | None:
    """The first reason that holds, or `None` for a place that may be offered."""
    if profile.closed:
        return wording.closed(closure(profile.mentions))
    if centre and (outside := _outside(profile, centre, radius_km)):
        return outside
    if casual := why_not_upscale(profile):
        return wording.not_upscale(casual)
    if not profile.is_reviewed:
        # Nobody has ranked it yet, so the minimum does not apply to someone who asks for these.
        return None if include_unvisited else wording.UNVISITED
    rank = profile.overall_rank
    return wording.too_low(rank, minimum_rank) if rank and rank < minimum_rank else None


def _outside(profile: Profile, centre: Point, radius_km: float) -> str | None:
    facts = profile.facts
    if facts.point:
        km = centre.km_to(facts.point)
        return wording.outside(facts, km) if km > radius_km else None
    at_least = km_to_state(centre, facts.region) if facts.region else None
    return wording.outside(facts, None) if at_least and at_least > radius_km else None
