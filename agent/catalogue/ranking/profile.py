"""What a place's mentions add up to, and the facts on which they disagree."""

from collections import Counter
from collections.abc import Callable, Sequence
from typing import Any

from agent.catalogue.extraction.links import is_booking_service
from agent.catalogue.extraction.quotes import pick_quote, worth_of
from agent.catalogue.ranking import wording
from agent.catalogue.ranking.scores import as_of, source_ranks, weightiest_first
from agent.domain.address_matching import at_one_spot, digits_of, parse_street_address
from agent.domain.cuisines import cuisine_described
from agent.domain.pages import Award, Facts, PageKind
from agent.domain.restaurants import Mention, Profile
from agent.text import fold
from agent.values import Frozen

_VAGUE_CUISINES = frozenset({"Contemporary", "Fusion", "Regional Cuisine", "International"})
# The facts on which a disagreement matters to a diner, each with what makes two values equal.
_COMPARED: dict[str, Callable[[str], object]] = {
    "price": lambda price: Facts(price=price).price_band,
    "address": lambda address: street[:2] if (street := parse_street_address(address)) else None,
    "phone": digits_of,
    "hours": str,
}


def profile_of(mentions: Sequence[Mention]) -> Profile:
    """The sum of one or more mentions of the same place."""
    mentions = weightiest_first(_without_other_branches(mentions))
    name = _best_name(mentions)
    awarded = awarding(mentions)
    return Profile(
        name=name,
        facts=merged_facts(mentions),
        description=_best_quote(mentions),
        reasons=wording.reasons(name, awarded, mentions),
        dishes=next((each.entry.dishes for each in mentions if each.entry.dishes), ()),
        picture=next((each.entry.picture for each in mentions if each.entry.picture), None),
        award=wording.award(name, awarded.entry) if awarded else None,
        source_ranks=source_ranks(mentions),
        mentions=tuple(mentions),
        closed=closure(mentions) is not None,
    )


def awarding(mentions: Sequence[Mention]) -> Mention | None:
    """The latest word on its stars or Bib, or else any other prize. Silence removes no award."""
    grades = set(Award) - {Award.GREEN_STAR}
    return max(
        (mention for mention in mentions if mention.entry.award),
        key=lambda mention: (mention.entry.award in grades, as_of(mention)),
        default=None,
    )


def closure(mentions: Sequence[Mention]) -> Mention | None:
    """The report that it closed. No guide overrules that, but word of a later opening does."""
    report = max((each for each in mentions if each.entry.closed), key=as_of, default=None)
    openings = (each.entry.opened for each in mentions if each.entry.opening_month_known)
    reopened = report is not None and any(day and day > as_of(report) for day in openings)
    return None if reopened else report


def _without_other_branches(mentions: Sequence[Mention]) -> list[Mention]:
    """A branch's closing is this place's only if some other page puts it at the same spot."""
    rest = [each.entry.facts for each in mentions if not each.entry.one_branch_closed]
    return [
        each
        for each in mentions
        if not (rest and each.entry.one_branch_closed)
        or any(at_one_spot(each.entry.facts, facts) for facts in rest)
    ]


def _best_name(mentions: Sequence[Mention]) -> str:
    """The commonest, then the shortest, in the spelling that kept its accents and lower case."""
    names = [mention.entry.name for mention in mentions]
    uses = Counter(map(fold, names))
    return max(
        names,
        key=lambda name: (
            uses[fold(name)],
            -len(fold(name).removeprefix("the ")),
            not name.isupper(),
            sum(letter.isalpha() and not letter.isascii() for letter in name),
        ),
    )


def _best_quote(mentions: Sequence[Mention]) -> str | None:
    quotes = [
        (mention.is_review, worth_of(quote, mention.entry), quote)
        for mention in mentions
        if (quote := mention.quote or pick_quote(mention.entry))
    ]
    return max(quotes)[-1] if quotes else None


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
