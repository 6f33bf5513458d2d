"""A restaurant as one list sees it."""

from collections.abc import Sequence
from datetime import date

from agent.catalogue.map_data.mapped_places import MappedPlace
from agent.catalogue.ranking import profile_of
from agent.domain.cities import SAMPLE_CITY
from agent.domain.pages import Facts
from agent.domain.restaurants import Blurb, Finding, Mention, Profile, Restaurant, completed


def as_seen(
    restaurant_id: int,
    city: str,
    shared: Profile | None,
    pasted: Sequence[Mention],
    findings: Sequence[Finding],
    blurb: Blurb | None,
) -> Restaurant:
    """What the city's pages say, what the list's own pasted pages add, and what was looked up."""
    mentions = [*shared.mentions, *pasted] if shared else pasted
    profile = shared if shared and not pasted else profile_of(mentions)
    profile = profile.with_blurb(blurb) if blurb else profile
    return Restaurant(
        **dict(profile) | {"facts": completed(profile.facts, findings)},
        id=restaurant_id,
        city=city,
        findings=tuple(findings),
        sample=city == SAMPLE_CITY,
    )


def only_on_the_map(
    restaurant_id: int, city: str, place: MappedPlace, fetched_on: date, found: Sequence[Finding]
) -> Restaurant:
    findings = (*found, place.finding(fetched_on))
    return Restaurant(
        id=restaurant_id,
        city=city,
        name=place.name,
        facts=completed(Facts(), findings),
        findings=findings,
        unreviewed=True,
    )
