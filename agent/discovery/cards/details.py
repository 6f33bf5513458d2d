"""Details: everything known of a place, with who said it and where."""

from collections.abc import Iterator
from datetime import date

from agent.catalogue.ranking import conflicts
from agent.catalogue.ranking.profile import closure
from agent.chat.access.wording import NOT_YOURS
from agent.chat.place_refs import (
    DETAILS,
    UNREVIEWED,
    PlaceRef,
    book_button,
    directions_button,
    rank_text,
    sample_mark,
    title,
)
from agent.chat.replies import Line, Reply, bold, dotted, italic, line, link, reply
from agent.chat.turn import Turn
from agent.discovery.cards.wording import what_to_order
from agent.domain.hours import week_in_words
from agent.domain.lists import DiningList, Entry, Values, Visit
from agent.domain.restaurants import Restaurant
from agent.errors import Refusal
from agent.lists.wording import tips_and_verdicts, visit_text
from agent.store import Transaction
from agent.text import listed, shorten
from agent.understanding.capability import Action, Capability

QUOTE_CHARACTERS = 360
OWN_TEXT_CHARACTERS = 1200
LINE_CHARACTERS = 200
PAGES_A_SOURCE = 2


def details_of(place: Restaurant | Entry, dining_list: DiningList) -> Reply:
    if isinstance(place, Entry):
        entry, ref = place, PlaceRef("entry", place.id)
    else:
        entry = Entry(id=0, list_id=dining_list.id, own=Values(), restaurant=place)
        ref = PlaceRef("restaurant", place.id)
    values, restaurant = entry.values, entry.restaurant
    city = restaurant.city if restaurant and not entry.sample else dining_list.city
    award = restaurant.award if restaurant else None
    return reply(
        dotted(title(entry.name), rank_text(values.priority), sample_mark(entry.sample)),
        dotted(*map(_brief, (values.cuisine, values.price, values.neighbourhood, award))),
        UNREVIEWED if restaurant and restaurant.unreviewed else None,
        _closure(restaurant) if restaurant and restaurant.closed else None,
        *(_own_words(values) if isinstance(place, Entry) else ()),
        what_to_order(restaurant.dishes) if restaurant else None,
        *_sources(values, restaurant),
        "",
        *_practical(values, dining_list.local_now().date()),
        *(_provenance(restaurant) if restaurant else ()),
        *_findings(entry),
        buttons=[[book_button(ref), directions_button(entry.name, entry.facts, city)]],
    )


def _closure(restaurant: Restaurant) -> Line | None:
    report = closure(restaurant.mentions)
    if not (report and report.entry.closure_quote):
        return line("Reported closed.")
    quote = italic(f"“{shorten(report.entry.closure_quote, QUOTE_CHARACTERS)}”")
    return line("Reported closed by ", link(report.source, report.url), ": ", quote)


def _own_words(values: Values) -> Iterator[Line | None]:
    for text in (values.description, values.reasons, values.notes and f"Notes: {values.notes}"):
        yield line(shorten(text or "", OWN_TEXT_CHARACTERS))
    yield from map(line, tips_and_verdicts(values))
    yield from map(_visit, values.visits[-3:])


def _visit(visit: Visit) -> Line | None:
    day = f"Visited {_day(visit.on)}" if visit.on else "Visited"
    return dotted(day, visit_text(visit, dated=False))


def _sources(values: Values, restaurant: Restaurant | None) -> Iterator[Line | str | None]:
    ranks = {source: rank for source, rank in (values.source_ranks or {}).items() if rank}
    mentions = restaurant.mentions if restaurant else ()
    for source in dict.fromkeys([*ranks, *(mention.source for mention in mentions)]):
        yield ""
        yield dotted(bold(source), rank_text(ranks.get(source)))
        own = sorted((m for m in mentions if m.source == source), key=lambda m: not m.quote)
        for mention in own[:PAGES_A_SOURCE]:
            quote = None if mention.entry.closure_quote else mention.quote
            yield line(italic(f"“{shorten(quote, QUOTE_CHARACTERS)}”")) if quote else None
            article = link(_brief(mention.page_title) or "The article", mention.url)
            yield dotted(
                article, _brief(mention.entry.award), _day(mention.dated) if mention.dated else None
            )


def _practical(values: Values, today: date) -> Iterator[Line | None]:
    yield line(_brief(values.address))
    yield line(_brief(week_in_words(values.hours, today)))
    yield line(_brief(values.phone))
    if values.booking_website:
        yield line(link(_brief(values.booking_website) or "", values.booking_website))


def _provenance(restaurant: Restaurant) -> Iterator[Line | None]:
    for conflict in conflicts(restaurant):
        claims = (f"{_brief(each.value)} ({listed(each.sources)})" for each in conflict.claims)
        yield line(f"Sources differ on the {conflict.field}: {'; '.join(claims)}.")


def _findings(entry: Entry) -> Iterator[Line | None]:
    for finding in entry.findings:
        yield dotted(*finding.tags)
        source = link(finding.credit, finding.url)
        yield line("Some details from ", source, f", {_day(finding.found_on)}.")


def _brief(text: str | None) -> str | None:
    return text and shorten(text, LINE_CHARACTERS)


def _day(day: date) -> str:
    return f"{day.day} {day:%b %Y}"


async def _find(tx: Transaction, ref: PlaceRef, list_id: int) -> Restaurant | Entry | None:
    if ref.kind != "restaurant":
        return await tx.entries.get(list_id, ref.id) if ref.kind == "entry" else None
    entry = await tx.entries.holding(list_id, ref.id)
    return entry or next(iter(await tx.catalogue.restaurants([ref.id], list_id)), None)


async def _show(turn: Turn) -> None:
    ref = PlaceRef.parse(turn.words)
    async with turn.acting() as tx:
        # The chat may have switched to another of this person's lists since the button was sent.
        for list_id in dict.fromkeys([turn.list.id, *turn.visitor.memberships]):
            if place := await _find(tx, ref, list_id):
                return await turn.say(tx, details_of(place, await tx.lists.get(list_id)))
        raise Refusal(
            NOT_YOURS if ref.kind == "venue" else "That place isn't on your list any more."
        )


CAPABILITY = Capability(actions=[Action(DETAILS, _show)])
