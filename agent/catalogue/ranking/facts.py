"""One set of facts from many mentions, and the points on which they disagree."""

from collections.abc import Callable, Sequence
from typing import Any

from agent.catalogue.extraction.links import is_booking_service
from agent.catalogue.ranking.scores import as_of
from agent.domain.address_matching import digits_of, parse_street_address
from agent.domain.cuisines import cuisine_described
from agent.domain.pages import Facts, PageKind
from agent.domain.restaurants import Mention, Profile
from agent.values import Frozen

_VAGUE_CUISINES = frozenset({"Contemporary", "Fusion", "Regional Cuisine", "International"})
# The facts on which a disagreement matters to a diner, each with what makes two values equal.
_COMPARED: dict[str, Callable[[str], object]] = {
    "price": lambda price: Facts(price=price).price_band,
    "address": lambda address: street[:2] if (street := parse_street_address(address)) else None,
    "phone": digits_of,
    "hours": str,
}


class SourcedValue(Frozen):
    value: str
    sources: tuple[str, ...]


class Conflict(Frozen):
    field: str
    """A field of `Facts`."""
    claims: tuple[SourcedValue, ...]


def merged_facts(mentions: Sequence[Mention]) -> Facts:
    """What most publications say; between equals, a place's own page and then the newest."""
    mentions = _most_reliable_first(mentions)
    stated: dict[str, list[Any]] = {
        field: [value for each in mentions if (value := getattr(each.entry.facts, field))]
        for field in Facts.model_fields
    }
    facts = {field: values[0] for field, values in stated.items() if values}
    for field in _COMPARED:
        if claims := _claims(field, mentions):
            facts[field] = max(claims, key=lambda claim: len(claim.sources)).value
    facts["cuisine"] = _cuisine(stated["cuisine"], mentions)
    facts["booking_link"] = max(stated["booking_link"], key=is_booking_service, default=None)
    return Facts(**facts)


def conflicts(profile: Profile) -> list[Conflict]:
    mentions = _most_reliable_first(profile.mentions)
    claimed = {field: _claims(field, mentions) for field in _COMPARED}
    return [Conflict(field=field, claims=claims) for field, claims in claimed.items() if claims[1:]]


def _most_reliable_first(mentions: Sequence[Mention]) -> list[Mention]:
    return sorted(
        mentions, key=lambda each: (each.page_kind is PageKind.PLACE, as_of(each)), reverse=True
    )


def _claims(field: str, mentions: Sequence[Mention]) -> tuple[SourcedValue, ...]:
    agreeing: dict[object, list[Mention]] = {}
    for mention in mentions:
        value = getattr(mention.entry.facts, field)
        if value and (meaning := _COMPARED[field](value)):
            agreeing.setdefault(meaning, []).append(mention)
    return tuple(
        SourcedValue(
            value=getattr(group[0].entry.facts, field),
            sources=tuple(dict.fromkeys(mention.source for mention in group)),
        )
        for group in agreeing.values()
    )


def _cuisine(labels: Sequence[str], mentions: Sequence[Mention]) -> str | None:
    """The first label that tells a diner something; without labels, what the prose says."""
    names = [name.strip() for label in labels for name in label.split(",")]
    if not names:
        return next(filter(None, (cuisine_described(each.entry.text) for each in mentions)), None)
    telling = next((name for name in names if name not in _VAGUE_CUISINES), names[0])
    return telling.removesuffix(" Cuisine")
