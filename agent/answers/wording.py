"""How an answer reads. Each statement comes with who said it, and when."""

from collections.abc import Iterable, Iterator, Sequence

from agent.answers.facts import Fact
from agent.answers.model_answer import CitedAnswer
from agent.chat.place_refs import (
    BOOK,
    DETAILS,
    directions_button,
    rank_text,
    sample_mark,
    title,
)
from agent.chat.replies import (
    BUTTON_DATA_BYTES,
    Button,
    Line,
    Part,
    PlaceShown,
    Reply,
    button,
    dotted,
    italic,
    line,
    link,
    reply,
    say_button,
)
from agent.domain.restaurants import MAP_CREDIT, MAP_SOURCE
from agent.search.places import PassageSource, SearchablePlace
from agent.search.wording import place_buttons
from agent.text import listed, shorten

ABOUT = "about"
MOST_BUTTON_ROWS = 5
FACT_CHARACTERS = 360
LABEL_CHARACTERS = 28
KIND_CHARACTERS = 60

WHICH_PLACE = reply("Which place do you mean? Give me its name.")
NOT_ON_SCREEN = "One of those is not among the places that I showed."
CHECK_YOUR_DIET = "Menus change, so check any diet or allergy with the restaurant."


def plain_answer(
    places: Sequence[SearchablePlace],
    facts: Sequence[Fact],
    notes: Sequence[str],
    *,
    with_details: bool,
) -> Reply:
    """What holds for all the places comes first, and then each under its own heading."""
    asked = {each.ref for each in places}
    general = [each for each in facts if not (each.place and each.place.ref in asked)]
    blocks = [_lines(general, named=True)]
    for place in places:
        own = [each for each in facts if each.place and each.place.ref == place.ref]
        blocks.append([*_heading(place), *_lines(own, named=False)])
    lines = [each for block in blocks if block for each in ("", *block)][1:]
    return _about(places or _places_in(facts), lines, notes, with_details=with_details)


def cited_answer(
    places: Sequence[SearchablePlace], answer: CitedAnswer, notes: Sequence[str]
) -> Reply:
    lines: list[Line | str | None] = [
        line(each.text, *_credits(fact.source for fact in each.facts)) for each in answer.sentences
    ]
    if answer.unanswered is not None:
        gap = f"“{shorten(answer.unanswered, 80)}”" if answer.unanswered else "the rest"
        lines.append(f"Nothing that I've read answers {gap}.")
    cited = _places_in(fact for each in answer.sentences for fact in each.facts)
    places = list({each.ref: each for each in (*places, *cited)}.values())
    if samples := [each.name for each in places if each.sample]:
        lines.append(line(italic(f"Sample data: {listed(samples)}.")))
    return _about(places, lines, notes, with_details=True)


def which_one(places: Sequence[SearchablePlace], topics: Sequence[str], detail: str) -> Reply:
    """Each button carries the question, as far as it has room."""
    asked = f"{'+'.join(topics)}.{detail}".encode()
    rows = []
    for place in places[:MOST_BUTTON_ROWS]:
        room = BUTTON_DATA_BYTES - len(button("", ABOUT, f"{place.ref}.").data or "")
        target = f"{place.ref}.{asked[:room].decode(errors='ignore')}"
        rows.append([button(shorten(_told_apart(place), 60), ABOUT, target)])
    return reply("Which one?", buttons=rows)


def unknown_place(name: str) -> str:
    return f"I don't know a place called “{shorten(name, 80)}”."


def only_the_first(count: int) -> str:
    return f"That's the first {count}; ask again for the others."


def unheard_of(names: Sequence[str], *, member: bool) -> Reply:
    add = say_button("Look it up and add it", f"/add {shorten(names[0], 80)}")
    return reply(*map(unknown_place, names), buttons=[[add if member else None]])


def _about(
    places: Sequence[SearchablePlace],
    lines: Sequence[Line | str | None],
    notes: Sequence[str],
    *,
    with_details: bool,
) -> Reply:
    places = places[:MOST_BUTTON_ROWS]
    rows: list[list[Button | None]] = [
        [_details(each, each.name), button(_label(f"Book {each.name}"), BOOK, each.ref)]
        for each in places
    ]
    if len(places) == 1:
        [place] = places
        details, *others = place_buttons(place)
        directions = directions_button(place.name, place.facts, place.city)
        rows = [[details if with_details else directions, *others]]
    shown = (PlaceShown(name=each.name, ref=str(each.ref)) for each in places)
    return reply(*lines, *(italic(each) for each in notes), buttons=rows).about(*shown)


def _places_in(facts: Iterable[Fact]) -> list[SearchablePlace]:
    return list({each.place.ref: each.place for each in facts if each.place}.values())


def _heading(place: SearchablePlace) -> tuple[Line | None, Line | None]:
    kind = (place.facts.cuisine, place.facts.price, place.facts.neighbourhood, place.award)
    return (
        dotted(title(place.name), rank_text(place.rank), sample_mark(place.sample)),
        dotted(*(shorten(each or "", KIND_CHARACTERS) for each in kind)),
    )


def _lines(facts: Iterable[Fact], *, named: bool) -> list[Line | None]:
    return list(dict.fromkeys(_line(each, named=named) for each in facts))


def _line(fact: Fact, *, named: bool) -> Line | None:
    label = fact.place.name if named and fact.place else fact.label
    text = shorten(fact.text, FACT_CHARACTERS)
    words = italic(f"“{text}”") if fact.quoted else link(text, fact.text)
    return line(label and f"{label}: ", words, *_credits([fact.source]))


def _credits(sources: Iterable[PassageSource | None]) -> Iterator[Part]:
    for at, source in enumerate({(e.name, e.url): e for e in sources if e}.values()):
        yield "; " if at else " — "
        name = MAP_CREDIT if source.name == MAP_SOURCE else source.name
        yield link(name, source.url)
        yield f", {source.dated.day} {source.dated:%b %Y}" if source.dated else None


def _details(place: SearchablePlace, label: str) -> Button:
    return button(_label(label), ABOUT if place.ref.kind == "venue" else DETAILS, place.ref)


def _label(text: str) -> str:
    return shorten(text, LABEL_CHARACTERS)


def _told_apart(place: SearchablePlace) -> str:
    where = place.facts.neighbourhood or place.facts.address
    return f"{place.name}, {where}" if where and where not in place.name else place.name
