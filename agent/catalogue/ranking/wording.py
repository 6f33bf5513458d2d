"""What is said about a restaurant's standing, when no model says it."""

from collections.abc import Sequence
from datetime import date

from agent.domain.pages import Award, Facts, PageEntry, PageKind
from agent.domain.restaurants import Mention
from agent.text import fold, shorten

A_CHAIN = "a chain"
A_COUNTER = "fast casual or counter service"
A_BAKERY = "a bakery or café"
INEXPENSIVE = "priced $"
JUDGED_CASUAL = "a casual place"
UNVISITED = "an opening that no publication has visited yet"
LIKE_YOUR_PICKS = "like places on your list"
LIKE_YOUR_PASSES = "lower, as it is like places that weren’t for you"

MOST_REASONS = 3

_AWARDS: dict[str | None, str] = {
    Award.THREE_STARS: "Three Michelin stars",
    Award.TWO_STARS: "Two Michelin stars",
    Award.ONE_STAR: "One Michelin star",
    Award.BIB_GOURMAND: "Michelin Bib Gourmand",
    Award.GREEN_STAR: "Michelin Green Star",
}
_COUNTS = {2: "Two", 3: "Three", 4: "Four", 5: "Five"}


def award(name: str, entry: PageEntry) -> str:
    """An award keeps the exact name that it was given to."""
    title = _AWARDS.get(entry.award, entry.award or "")
    same_name = fold(entry.name).removeprefix("the ") == fold(name).removeprefix("the ")
    return title if same_name else f"{title} for {entry.name}"


def reasons(name: str, awarded: Mention | None, mentions: Sequence[Mention]) -> str | None:
    """The weightiest thing that each publication did for the place."""
    deeds = {awarded.source: _awarded(name, awarded)} if awarded else {}
    for mention in sorted(mentions, key=_vagueness):
        if deed := _deed(mention):
            deeds.setdefault(mention.source, deed)
    said = _capitalised("; ".join([*deeds.values()][:MOST_REASONS]))
    return (said if said.endswith(".”") else f"{said}.") if deeds else None


def _awarded(name: str, mention: Mention) -> str:
    title = award(name, mention.entry)
    return title if mention.entry.award in _AWARDS else f"{title}, from {mention.source}"


def _vagueness(mention: Mention) -> tuple[bool, ...]:
    entry, kind = mention.entry, mention.page_kind
    return (
        not entry.position,
        entry.score is None,
        kind is PageKind.OPENINGS,
        kind is not PageKind.BEST_NEW,
    )


def _deed(mention: Mention) -> str | None:
    entry, source = mention.entry, mention.source
    if entry.closed or mention.page_kind is PageKind.CLOSURES:
        return None
    if entry.position:
        return f"No. {entry.position} on {_whose(source)} list"
    if entry.score is not None:
        return f"rated {entry.score_as_printed or entry.score} by {source}"
    match mention.page_kind:
        case PageKind.OPENINGS:
            return f"among {_whose(source)} new openings"
        case PageKind.BEST_NEW:
            return f"one of {_whose(source)} best new places"
        case PageKind.PLACE | PageKind.PROSE:
            return f"written up by {source}" if entry.text else f"listed by {source}"
        case _ if mention.page_title:
            return f"in {_whose(source)} “{shorten(mention.page_title, 70)}”"
        case _:
            return f"picked by {source}"


def standing(
    endorsers: Sequence[str], taste: str | None, *, moved_up: bool, visited: bool
) -> str | None:
    """One guide's pick goes unsaid, as the card's number already shows it."""
    if len(endorsers) > 1:
        agreement = f"{_COUNTS.get(len(endorsers), len(endorsers))} guides agree"
    elif endorsers:
        agreement = None
    else:
        agreement = "Mentioned, but not yet recommended" if visited else "Not reviewed yet"
    said = "; ".join(filter(None, [agreement, taste, "moved up as a new opening" * moved_up]))
    return _capitalised(said) or None


def you_like(preference: str) -> str:
    return f"you like {preference}"


def you_avoid(preference: str) -> str:
    return f"lower, as you avoid {preference}"


def newly_opened(evidence: date, *, month_known: bool) -> str:
    return f"Newly opened, {'' if month_known else 'as of '}{evidence:%B %Y}"


def newly_listed(source: str, when: str) -> str:
    return f"Newly listed by {source}, {when}"


def listed_on(day: date, source: str) -> str:
    return f"Listed by {source}, {day:%B %Y}"


def closed(report: Mention | None) -> str:
    return f"reported closed by {report.source}" if report else "reported closed"


def outside(facts: Facts, km: float | None) -> str:
    town = ", ".join(filter(None, [facts.town, facts.region]))
    return "outside the area: " + ", ".join(
        filter(None, [town, f"{km:,.0f} km away" if km else ""])
    )


def not_upscale(kind: str) -> str:
    return f"not upscale: {kind}"


def too_low(rank: float, minimum: float) -> str:
    return f"ranked {rank:.1f}, below the minimum of {minimum:.1f}"


def _whose(source: str) -> str:
    return f"{source}’" if source.endswith("s") else f"{source}’s"


def _capitalised(text: str) -> str:
    return text[:1].upper() + text[1:]
