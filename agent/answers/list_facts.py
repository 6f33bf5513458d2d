"""The list, its visits and its plans as statements. All counting and sorting is done here."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from datetime import date

from agent.answers import evidence
from agent.answers.facts import Fact
from agent.booking.plans import Plan, PlanStage
from agent.domain.lists import Entry, Visit
from agent.search.places import OWN_LIST, SearchablePlace
from agent.text import counted, fold, listed, shorten

MOST_NAMED = 8
MOST_IN_A_TALLY = 12


def summary(places: Sequence[SearchablePlace]) -> Iterator[Fact]:
    been = sum(each.visited for each in places)
    size = counted(len(places), "place")
    yield Fact(f"Your list has {size}: {been} visited, {len(places) - been} still to try.")
    yield from _tally("By cuisine", (each.facts.cuisine for each in places))
    yield from _tally("By area", (each.facts.neighbourhood for each in places))
    yield from _tally("By price", (each.facts.price for each in places))


def orders(places: Sequence[SearchablePlace]) -> Iterator[Fact]:
    ranked = sorted((each for each in places if each.rank), key=lambda each: -(each.rank or 0))
    priced = sorted((each for each in places if each.price_band), key=lambda e: e.price_band or 0)
    for label, ordered in {
        "Your list, best ranked first": [f"{each.name} ({each.rank:.1f})" for each in ranked],
        "Your list, cheapest first": [f"{each.name} ({each.facts.price})" for each in priced],
        "Your list, priciest first": [f"{each.name} ({each.facts.price})" for each in priced[::-1]],
        "Still to try": [each.name for each in places if not each.visited],
    }.items():
        if ordered:
            yield Fact(_some(ordered), label=label)


def notes(place: SearchablePlace) -> list[Fact]:
    own = (each.text for each in place.passages if each.source == OWN_LIST)
    return [Fact(text, place, OWN_LIST, quoted=True) for text in own]


def matching(places: Sequence[SearchablePlace], keywords: str) -> Iterator[Fact]:
    """The entries whose name, kind or notes hold every keyword."""
    patterns = evidence.keyword_patterns(keywords)
    found = [e for e in places if evidence.count_in(_searchable(e), patterns) == len(patterns)]
    names = f": {_some([each.name for each in found])}" if found else ""
    size = counted(len(places), "place")
    yield Fact(f"“{shorten(keywords, 60)}” fits {len(found) or 'none'} of your {size}{names}.")
    for place in found[:MOST_NAMED]:
        yield from (each for each in notes(place) if evidence.count_in(each.text, patterns))


def closures(places: Sequence[SearchablePlace]) -> Iterator[Fact]:
    if closed := [each for each in places if each.closed]:
        yield Fact(f"Reported closed: {listed(each.name for each in closed)}.")
    else:
        yield Fact("Nothing on your list is reported closed in the pages that I've read.")
    if unread := sum(each.restaurant_id is None for each in places):
        yield Fact(f"No page that I've read covers {counted(unread, 'place')} on it.")


def visits(entries: Sequence[Entry], keywords: str, most: int) -> Iterator[Fact]:
    """Newest first. Keywords such as "March" narrow them."""
    every = [(entry.name, visit) for entry in entries for visit in entry.own.visits]
    every.sort(key=lambda each: each[1].on or date.min, reverse=True)
    patterns = evidence.keyword_patterns(keywords)
    found = [each for each in every if evidence.count_in(_visit(*each), patterns) == len(patterns)]
    where = f" to {entries[0].name}" if len(entries) == 1 else ""
    fitting = f", {len(found)} fitting “{shorten(keywords, 60)}”" if patterns and every else ""
    yield Fact(f"You have recorded {counted(len(every), 'visit')}{where}{fitting}.")
    yield from (Fact(_visit(*each)) for each in (found or every)[:most])


def visit_tallies(entries: Sequence[Entry]) -> Iterator[Fact]:
    every = [(entry.name, visit) for entry in entries for visit in entry.own.visits]
    yield from _tally("Visits by place", (name for name, _ in every))
    yield from _tally("Visits by year", (f"{visit.on:%Y}" for _, visit in every if visit.on))
    yield from _tally("Visits by month", (f"{visit.on:%B %Y}" for _, visit in every if visit.on))
    rated = sorted((each for each in every if each[1].rating), key=lambda e: -(e[1].rating or 0))
    if rated:
        best = [f"{name} ({visit.rating:g}/5)" for name, visit in rated]
        yield Fact(_some(best), label="Visits, best rated first")


def plans(ahead: Sequence[Plan]) -> Iterator[Fact]:
    yield Fact(f"Your list has {counted(len(ahead), 'plan')} ahead, not counting house venues.")
    for plan in ahead[:MOST_NAMED]:
        state = "booked" if plan.stage is PlanStage.BOOKED else "not booked yet"
        yield Fact(f"{plan.place.name}, {plan.sitting.read_back}: {state}.")


def _searchable(place: SearchablePlace) -> str:
    kind = (place.name, place.facts.cuisine, place.facts.neighbourhood, place.award)
    return " ".join(filter(None, [*kind, *(each.text for each in notes(place))]))


def _visit(name: str, visit: Visit) -> str:
    day = f"{visit.on.day} {visit.on:%B %Y}" if visit.on else "no date"
    rating = f"{visit.rating:g}/5" if visit.rating else None
    return " · ".join(filter(None, [name, day, rating, visit.note]))


def _tally(label: str, values: Iterable[str | None]) -> Iterator[Fact]:
    spellings: dict[str, str] = {}
    counts = Counter(spellings.setdefault(fold(each) or each, each) for each in values if each)
    if counts:
        parts = [f"{value} {count}" for value, count in counts.most_common()]
        yield Fact(_some(parts, MOST_IN_A_TALLY), label=label)


def _some(items: Sequence[str], most: int = MOST_NAMED) -> str:
    more = f" and {len(items) - most} more" if len(items) > most else ""
    return ", ".join(items[:most]) + more
