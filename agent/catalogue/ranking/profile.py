"""What a place's mentions add up to."""

from collections import Counter
from collections.abc import Sequence

from agent.catalogue.extraction.quotes import pick_quote, worth_of
from agent.catalogue.ranking import wording
from agent.catalogue.ranking.facts import merged_facts
from agent.catalogue.ranking.scores import as_of, source_ranks, weightiest_first
from agent.domain.address_matching import at_one_spot
from agent.domain.pages import Award
from agent.domain.restaurants import Mention, Profile
from agent.text import fold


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
