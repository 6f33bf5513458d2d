"""How a page of the list reads."""

from collections.abc import Iterator, Sequence
from itertools import groupby

from agent.chat.place_refs import (
    PlaceRef,
    details_button,
    map_button,
    rank_text,
    sample_mark,
    title,
)
from agent.chat.replies import Button, Line, Reply, bold, dotted, italic, line, reply
from agent.domain.lists import Entry, Visit
from agent.text import counted, listed, shorten

FACT_CHARACTERS = 40
LABEL_CHARACTERS = 30
BUTTONS_A_ROW = 2

EMPTY = reply("Your list is empty. /discover finds places, or say “add” and a name.")
TOO_MANY_FILTERS = "That's more filters than I can page through. Try it with fewer."


def page(
    name: str,
    terms: Sequence[str],
    total: int,
    entries: Sequence[tuple[str | None, Entry]],
    foot: Reply,
) -> Reply:
    """Lines have no numbers, which mean cards. A bare name as a label would catch typed answers."""
    about = [
        details_button(PlaceRef("entry", each.id), f"About {shorten(each.name, LABEL_CHARACTERS)}")
        for _, each in entries
    ]
    filters = [term for term in terms if not term.startswith("by ")]
    rows = [about[start : start + BUTTONS_A_ROW] for start in range(0, len(about), BUTTONS_A_ROW)]
    return reply(
        dotted(bold(name), *terms, counted(total, "place")),
        *_under_headings(entries),
        *foot.lines,
        buttons=[*rows, *foot.buttons, [map_button(" ".join(["list", *filters]))]],
    )


def foot(number: int, pages: int, turners: Sequence[Button | None]) -> Reply:
    return reply("", f"Page {number} of {pages}", buttons=[turners]) if pages > 1 else reply()


def none_fit(terms: Sequence[str], total: int) -> Reply:
    return reply(f"Nothing on your list fits: {' · '.join(terms)}. /list shows all {total:,}.")


def no_such_filter(words: Sequence[str]) -> Reply:
    quoted = listed((f"“{shorten(each, FACT_CHARACTERS)}”" for each in words[:3]), "or")
    return reply(
        f"Nothing on your list has {quoted} as its cuisine or neighbourhood.",
        "Try “/list not yet”, “/list thai” or “/list $$”. /search looks for anything else.",
    )


def _under_headings(entries: Sequence[tuple[str | None, Entry]]) -> Iterator[Line | str | None]:
    for heading, group in groupby(entries, key=lambda each: each[0]):
        yield ""
        yield line(italic(shorten(heading, FACT_CHARACTERS))) if heading else None
        yield from (_entry(entry) for _, entry in group)


def _entry(entry: Entry) -> Line | None:
    values = entry.values
    facts = (values.cuisine, values.price, values.neighbourhood)
    return dotted(
        title(entry.name),
        rank_text(values.priority),
        *(shorten(fact, FACT_CHARACTERS) for fact in facts if fact),
        _been(values.visits),
        "reported closed" if entry.restaurant and entry.restaurant.closed else None,
        sample_mark(entry.sample),
    )


def _been(visits: Sequence[Visit]) -> str | None:
    ratings = [visit.rating for visit in visits if visit.rating]
    return f"✓ been, {ratings[-1]:g}/5" if ratings else "✓ been" if visits else None
