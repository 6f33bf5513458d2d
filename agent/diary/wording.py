"""How the diary reads."""

from collections import defaultdict
from collections.abc import Iterator, Sequence

from agent.chat.place_refs import (
    PlaceRef,
    book_button,
    details_button,
    rank_text,
    sample_mark,
    title,
)
from agent.chat.replies import (
    Button,
    Line,
    PlaceShown,
    Reply,
    bold,
    dotted,
    italic,
    line,
    reply,
    say_button,
)
from agent.diary.meals import Meal, RankedPlace, meals_in
from agent.diary.suggestions import DiarySuggestion
from agent.domain.lists import Cost, Entry
from agent.lists.fellow_diners import shown
from agent.lists.wording import cost_text, opinions, visit_day, visit_facts
from agent.text import counted, fold, listed, shorten

FACT_CHARACTERS = 80
LABEL_CHARACTERS = 24
MOST_NAMED = 8

HOW_TO_RECORD = "Tell me about a meal like this: “we went to Juniper last night, 4 stars”."
EMPTY = reply("Your diary is empty so far.", HOW_TO_RECORD)
NOTHING_TO_FORWARD = reply("I have no favourites of yours to pass on yet.", HOW_TO_RECORD)
NOTHING_LIKED = reply(
    "I go by the meals that you liked, and none has a good rating yet.",
    HOW_TO_RECORD,
    buttons=[[say_button("Places we haven't tried", "/search somewhere we haven't been")]],
)
NOTHING_ALIKE = reply(
    "I know no untried place that is like the ones you liked.",
    buttons=[[say_button("Find new restaurants", "/discover")]],
)


def unread_period(words: str) -> str:
    return f"I couldn't read “{shorten(words, 60)}” as a time. Try “in March” or “last year”."


def scope(label: str, only: str) -> str:
    """Such as ` in March 2026, fitting “thai”`."""
    return (f" {label}" if label else "") + (f" fitting “{shorten(only, 60)}”" if only else "")


def no_meals(within: str, latest: Meal | None, undated: int) -> Reply:
    last = latest and f"The latest is {_name(latest.entry)}, {visit_day(latest.visit.on)}."
    return reply(
        f"Your diary has no meals{within}.", last if latest and latest.visit.on else None,
        _undated(undated),
    )  # fmt: skip


def page(meals: Sequence[Meal], total: int, within: str, more: Button | None) -> Reply:
    heading = line(bold("Your diary"), f" · {counted(total, 'meal')}{within}")
    blocks = (each for meal in meals for each in ("", *_meal(meal)))
    return reply(heading, *blocks, buttons=[[more]]).about(*{shown(e.entry): 0 for e in meals})


def totals(meals: Sequence[Meal], within: str, undated: int) -> list[str]:
    entries = list({meal.entry.id: meal.entry for meal in meals}.values())
    new = sum(Meal(each, each.own.visits[0]) in meals for each in entries)
    told = f"You ate at {counted(len(entries), 'place')}{within}"
    told += f", over {counted(len(meals), 'meal')}" if len(meals) > len(entries) else ""
    names = [*map(_name, entries[:MOST_NAMED])]
    names += [f"{len(entries) - MOST_NAMED} more"] if len(entries) > MOST_NAMED else []
    first_times = f"New to you: {new}." if within and new < len(entries) else None
    lines = (f"{told}: {listed(names)}.", first_times, _spent(meals), _undated(undated))
    return [each for each in lines if each]


def top(places: Sequence[RankedPlace], asked_for: int, within: str, whose: str) -> Reply:
    heading = f"{whose} top {len(places)}" if len(places) > 1 else f"{whose} top place"
    lines = (
        dotted(title(each.entry.name, at), *ranked_facts(each))
        for at, each in enumerate(places, start=1)
    )
    fewer = italic("That's all that your diary has.") if len(places) < asked_for else None
    numbered = (shown(each.entry).but(number=at) for at, each in enumerate(places, start=1))
    return reply(line(bold(heading), within), *lines, fewer).about(*numbered)


def ranked_facts(place: RankedPlace) -> list[str]:
    worse = listed(map(_name, place.better_than[:3]))
    rating = f"{place.rating:g}/5" if place.rating else "not rated"
    return [rating, *([f"better than {worse}"] if worse else [])]


def all_never_again(within: str) -> Reply:
    return reply(f"You said “never again” of every place that you went to{within}.")


def where_next(found: Sequence[DiarySuggestion], bearing_in_mind: str | None) -> Reply:
    lines: list[Line | str | None] = [
        line(bold("Where next, going by your meals")),
        bearing_in_mind,
    ]
    for at, (place, meal) in enumerate(found, start=1):
        facts = (place.facts.cuisine, place.facts.price, place.facts.neighbourhood)
        lines += [
            "",
            dotted(title(place.name, at), rank_text(place.rank), sample_mark(place.sample)),
            dotted(*(shorten(each or "", FACT_CHARACTERS) for each in facts)),
            _because(meal, place.facts.cuisine),
        ]
    rows = [_buttons(each.place.name, each.place.ref) for each in found]
    numbered = (
        PlaceShown(name=each.place.name, ref=str(each.place.ref), number=at)
        for at, each in enumerate(found, start=1)
    )
    return reply(*lines, buttons=rows).about(*numbered)


def to_forward(
    city: str, liked: Sequence[Entry], untried: Sequence[Entry], *, with_notes: bool
) -> Reply:
    """It is for someone else's eyes, so it has no buttons and says nothing to the asker."""
    lines: list[Line | str | None] = []
    for heading, entries in (
        (f"Our favourites in {city}", liked),
        ("On our list, not tried yet" if liked else f"On our list in {city}", untried),
    ):
        lines += ["", heading] if entries else []
        lines += (e for entry in entries for e in ("", *_passed_on(entry, with_notes=with_notes)))
    return reply(*lines[1:])


def _meal(meal: Meal) -> Iterator[Line | None]:
    never = "never again" if meal.entry.own.is_never_again else None
    yield dotted(title(meal.entry.name), visit_day(meal.visit.on), never)
    yield dotted(*visit_facts(meal.visit))
    yield from map(line, opinions(meal.visit))


def _spent(meals: Sequence[Meal]) -> str | None:
    """A price per head cannot be added up, since the diary need not know how many came."""
    bills = [cost for meal in meals if (cost := meal.visit.cost) and not cost.per_head]
    signs = {bill.currency for bill in bills} - {""}
    unsigned = next(iter(signs)) if len(signs) == 1 else ""
    sums: dict[str, float] = defaultdict(float)
    for bill in bills:
        sums[bill.currency or unsigned] += bill.amount
    spent = listed(cost_text(Cost(amount=n, currency=sign)) for sign, n in sums.items())
    spent = spent.replace("spent ", "")
    return f"Spent: {spent}, over {counted(len(bills), 'meal')} with a bill." if bills else None


def _undated(count: int) -> str | None:
    return f"Not counted: {counted(count, 'visit')} with no date." if count else None


def _because(meal: Meal, cuisine: str | None) -> Line | None:
    visit, theirs = meal.visit, meal.entry.values.cuisine
    shared = f"{cuisine}, like" if cuisine and fold(cuisine) == fold(theirs or "") else None
    told = [visit.on and visit_day(visit.on), visit.rating and f"{visit.rating:g}/5"]
    about = ", ".join(each for each in told if each)
    lead = shorten(shared or "Because you liked", FACT_CHARACTERS)
    return line(italic(f"{lead} {_name(meal.entry)}{f' ({about})' if about else ''}."))


def _buttons(name: str, ref: PlaceRef) -> list[Button]:
    label = shorten(name, LABEL_CHARACTERS)
    return [details_button(ref, f"About {label}"), book_button(ref).but(label=f"Book {label}")]


def _passed_on(entry: Entry, *, with_notes: bool) -> Iterator[Line | None]:
    values = entry.values
    facts = (values.cuisine, values.price, values.neighbourhood)
    brief = (shorten(each or "", FACT_CHARACTERS) for each in facts)
    yield dotted(_name(entry), *brief, "sample" if entry.sample else None)
    yield line(shorten(values.address or "", 2 * FACT_CHARACTERS))
    yield line(values.booking_website)
    if with_notes:
        yield line(shorten(values.notes or "", 4 * FACT_CHARACTERS))
        yield from (line(e) for meal in meals_in([entry])[:1] for e in opinions(meal.visit))


def _name(entry: Entry) -> str:
    return shorten(entry.name, FACT_CHARACTERS)
