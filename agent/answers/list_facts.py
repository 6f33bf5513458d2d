"""The list, its visits and its plans as statements. All counting and sorting is done here."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from datetime import datetime

from agent.answers import evidence
from agent.answers.facts import Fact
from agent.booking.plans import Plan, PlanStage
from agent.diary import wording as diary_wording
from agent.diary.meals import Meal, meals_in, ranking
from agent.domain.lists import Entry
from agent.language.date_ranges import take_past_period
from agent.lists.wording import tips_and_verdicts, visit_text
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


def visits(entries: Sequence[Entry], words: str, most: int, now: datetime) -> Iterator[Fact]:
    """Newest first. A period such as "March", or keywords, narrow them."""
    period, keywords = take_past_period(words, now)
    every, meals = meals_in(entries), meals_in(entries, period, keywords)
    within = diary_wording.scope(period.label if period else "", keywords.strip())
    fitting = f", {len(meals)} of them{within}" if within and every else ""
    yield Fact(f"You have recorded {counted(len(every), 'visit')}{fitting}.")
    if meals and period:
        yield from map(Fact, diary_wording.totals(meals, within, undated=0))
        yield _ranking(entries, meals, within)
    yield from (Fact(f"{e.name} · {visit_text(visit)}") for e, visit in (meals or every)[:most])


def visits_to(entry: Entry | None, most: int) -> Iterator[str]:
    if not (meals := meals_in([entry] if entry else [])):
        yield "Your diary has no visit there."
        return
    latest = meals[0].visit.on
    last = f" You were last there on {latest:%A} {latest.day} {latest:%B %Y}." if latest else ""
    yield f"You have recorded {counted(len(meals), 'visit')}.{last}"
    yield from (visit_text(each.visit) for each in meals[:most])
    yield from tips_and_verdicts(meals[0].entry.own.but(tips=()))


def origins(entry: Entry, added_by: str | None) -> Iterator[str]:
    """How it came to be on the list."""
    day = entry.own.added_on
    on = f" on {day.day} {day:%B %Y}" if day else ""
    yield f"{added_by} added it{on}." if added_by else f"Added{on}; I don't know by whom."
    yield from tips_and_verdicts(entry.own.but(verdicts=()))


def visit_tallies(entries: Sequence[Entry]) -> Iterator[Fact]:
    meals = meals_in(entries)
    yield from _tally("Visits by place", (entry.name for entry, _ in meals))
    yield from _tally("Visits by year", (f"{visit.on:%Y}" for _, visit in meals if visit.on))
    yield from _tally("Visits by month", (f"{visit.on:%B %Y}" for _, visit in meals if visit.on))
    if meals:
        yield from map(Fact, diary_wording.totals(meals, "", undated=0))
        yield _ranking(entries, meals, "")
    if never := [each.name for each in entries if each.own.is_never_again]:
        yield Fact(_some(never), label="Never again")


def _ranking(entries: Sequence[Entry], meals: Sequence[Meal], within: str) -> Fact:
    best = [
        f"{each.entry.name} ({', '.join(diary_wording.ranked_facts(each))})"
        for each in ranking(entries, meals)
    ]
    return Fact(_some(best) or "none", label=f"Your own ranking{within}, best first")


def plans(ahead: Sequence[Plan]) -> Iterator[Fact]:
    yield Fact(f"Your list has {counted(len(ahead), 'plan')} ahead, not counting house venues.")
    for plan in ahead[:MOST_NAMED]:
        state = "booked" if plan.stage is PlanStage.BOOKED else "not booked yet"
        yield Fact(f"{plan.place.name}, {plan.sitting.read_back}: {state}.")


def _searchable(place: SearchablePlace) -> str:
    kind = (place.name, place.facts.cuisine, place.facts.neighbourhood, place.award)
    return " ".join(filter(None, [*kind, *(each.text for each in notes(place))]))


def _tally(label: str, values: Iterable[str | None]) -> Iterator[Fact]:
    spellings: dict[str, str] = {}
    counts = Counter(spellings.setdefault(fold(each) or each, each) for each in values if each)
    if counts:
        parts = [f"{value} {count}" for value, count in counts.most_common()]
        yield Fact(_some(parts, MOST_IN_A_TALLY), label=label)


def _some(items: Sequence[str], most: int = MOST_NAMED) -> str:
    more = f" and {len(items) - most} more" if len(items) > most else ""
    return ", ".join(items[:most]) + more
