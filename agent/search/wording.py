"""How a search, its cards and its empty results are worded."""

from collections.abc import Iterator
from datetime import datetime
from zoneinfo import ZoneInfo

from agent.chat.place_refs import (
    SHOW_MAP,
    UNREVIEWED,
    book_button,
    details_button,
    map_button,
    map_link,
    rank_text,
    sample_mark,
    title,
)
from agent.chat.replies import (
    Button,
    Line,
    Press,
    Reply,
    button,
    dotted,
    italic,
    line,
    link,
    link_button,
    reply,
    say_button,
)
from agent.domain.cities import city_named
from agent.domain.geo import travel_time
from agent.domain.hours import Openness, day_in_words, is_a_holiday_for, openness
from agent.domain.lists import DiningList
from agent.domain.restaurants import MAP_CREDIT, MAP_SOURCE
from agent.lists.undo import undo_button
from agent.lists.wording import where_it_is_kept
from agent.search.filtering import FURTHER_AFIELD, RINGS_KM, UNPLACED, when_at, zone_of
from agent.search.finder import Hit, ResultsPage
from agent.search.places import OWN_LIST, Passage, SearchablePlace
from agent.search.query import Origin, Search, SearchQuery
from agent.search.vocabulary import AWARDS, CUISINE_NAMES, NEEDS, terms_in
from agent.text import listed, shorten

MORE, LOOSEN, ADD, ABOUT = "smore", "loosen", "sadd", "about"
QUOTE_CHARACTERS = 280
FACT_CHARACTERS = 60
SUMMARY_CHARACTERS = 200

WHAT_FOR = reply(
    "What are you in the mood for? Try “romantic Italian, open Friday at 8”, "
    "“tacos under $30 a head” or “surprise me”.",
    wants_words=True,
)
NO_MORE = reply("That's all of them.")
TOO_OLD = "I no longer have that search. Ask me again and I'll run it afresh."
GONE = "That place is no longer in the catalogue."
WHICH_PLACE = "Which place do you mean? Give me its name or its number."
CANNOT_SEE_TABLES = "I can't see their tables, only their hours. Each link shows what is free."
BOOK_SHOWS_TABLES = "I've checked only the hours so far. Book shows what is free."
NEAREST_MATCHES = "No place has all of that. These come nearest:"
CHECK_YOUR_DIET = "Menus change, so check any diet or allergy with the restaurant."

_DISCOVER = say_button("Discover new places", "/discover")
_ORDERS = {"cheapest": "cheapest first", "dearest": "priciest first", "nearest": "nearest first"}
_LOOSENINGS = {
    "time": ("the time", "Even if closed"),
    "price": ("the price", "Any price"),
    "distance": ("the distance", "Any distance"),
    "award": ("the award", "Award or not"),
    "visits": ("whether you've been", "Been or not"),
    "list": ("the list filter", "List or not"),
    "shunned": ("what you ruled out", "Rule nothing out"),
    "cuisine": ("the cuisine", "Any cuisine"),
}


def where_are_you(*, member: bool) -> Reply:
    home = ", or set your home address in /settings" if member else ""
    return reply(
        f"I don't know where you are. Share your location (📎 in Telegram){home}. "
        "Or tell me: “I'm near” and a neighbourhood, a landmark or an address."
    )


def no_such_example(name: str) -> str:
    return f"I don't know “{name}”, so I can't compare with it. What is it like?"


def summary(query: SearchQuery) -> str:
    """For a model, which has no use for a map's name for the area."""
    origin = Origin(label=query.near or "me") if query.near or query.needs_an_origin else None
    return shorten(understood(Search(wish=query, origin=origin)), SUMMARY_CHARACTERS)


def understood(search: Search) -> str:
    """`romantic · Italian · near Dupont Circle · open Friday, June 5 at 8 pm`."""
    return " · ".join(filter(None, _filters(search))) or "any place"


def _filters(search: Search) -> Iterator[str | None]:
    query, origin = search.wish, search.origin
    yield query.name and f"the name “{query.name}”"
    yield f"{'unlike' if query.like.unlike else 'like'} {query.like.name}" if query.like else None
    yield from query.moods
    yield listed([*(cuisine.title() for cuisine in query.cuisines), *query.or_else], "or")
    yield " ".join(term for term in terms_in(query.words) if term not in query.or_else)
    yield from (listed((NEEDS[need].label for need in group), "or") for group in query.musts)
    yield query.award and AWARDS[query.award][0]
    yield from (f"not {_excluded(each)}" for each in query.shunned)
    if query.bands:
        bands = "–".join(dict.fromkeys("$" * band for band in query.bands))
        yield f"{query.budget} ({bands})" if query.budget else bands
    if origin and origin.asked_for and not query.name:
        within = f"within {_distance(query.within_km)} of" if query.within_km else None
        yield f"{within or ('in' if query.inside else 'near')} {origin.label}"
    yield "any distance" if query.any_distance else None
    if query.when or query.open_now:
        label = query.when.label if query.when else "now"
        yield f"{label}, even if closed" if query.even_if_closed else f"open {label}"
    yield f"for {query.party}" if query.party else None
    yield {True: "you've been", False: "you haven't been", None: None}[query.visited]
    yield {True: "on your list", False: "not on your list", None: None}[query.listed]
    yield _ORDERS.get(query.order)


def _excluded(thing: str) -> str:
    if thing in AWARDS:
        return AWARDS[thing][0]
    return thing.title() if thing in CUISINE_NAMES else thing


def page(search_id: int, before: Search, results: ResultsPage, now: datetime) -> list[Reply]:
    """A message for each card. The heading goes in the first, and the footer in the last."""
    search, ring = results.search, before.ring
    cards = []
    for number, hit in enumerate(results.hits, start=len(before.shown) + 1):
        above = _heading(search, hit.place).lines if number == 1 else ()
        if hit.ring > ring:
            ring = hit.ring
            above += widened(ring, search, from_the_start=number == 1).lines
        cards.append(_joined(Reply(lines=above), card(hit, number, search_id, search, now)))
    if cards and (results.more or before.shown):
        cards[-1] = _joined(cards[-1], footer(search_id, search) if results.more else NO_MORE)
    # A guest finds only house venues, and has no /map.
    if any(hit.place.ref.kind != "venue" for hit in results.hits):
        cards[-1] = _joined(cards[-1], reply(buttons=[[map_button(f"search {search_id}")]]))
    return cards


def in_place_of(old: Reply, new: Reply) -> Reply:
    """A card's new text, with the heading and the footer that it had."""
    above, _, below = _parts(old)
    return _joined(above, new, below)


def without_footer(tapped: Reply) -> Reply:
    """Release 0.1 sent the footer as a message of its own."""
    return _joined(*_parts(tapped)[:2]) if tapped.number else reply("More below.")


def _joined(*parts: Reply) -> Reply:
    """A blank line sets the parts apart, and a card has none of its own."""
    lines = [each for part in parts if part.lines for each in (*part.lines, ())]
    return Reply(
        lines=tuple(lines[:-1]),
        buttons=tuple(row for part in parts for row in part.buttons),
        number=next((part.number for part in parts if part.number), None),
    )


def _parts(message: Reply) -> tuple[Reply, Reply, Reply]:
    """What is above the card, the card, and what is below it."""
    lines = message.lines
    titles = (at for at, each in enumerate(lines) if each and each[0].style == "bold")
    start = next(titles, 0)
    end = lines.index((), start) if () in lines[start:] else len(lines)
    more = tuple(row for row in message.buttons if any(map(_is_of_the_footer, row)))
    own = tuple(row for row in message.buttons if row not in more)
    return (
        Reply(lines=lines[: max(0, start - 1)]),
        Reply(lines=lines[start:end], buttons=own, number=message.number),
        Reply(lines=lines[end + 1 :], buttons=more),
    )


def _is_of_the_footer(each: Button) -> bool:
    press = Press.parse(each.data or "")
    return each.label == SHOW_MAP or (press is not None and press.verb == MORE)


def _heading(search: Search, first: SearchablePlace) -> Reply:
    query = search.wish
    lead = "Picking at random from" if query.surprise else "Looking for"
    tables = BOOK_SHOWS_TABLES if first.ref.kind == "venue" else CANNOT_SEE_TABLES
    return reply(
        f"{lead}: {understood(search)}",
        _unplaced(search),
        _ignored(query),
        tables if query.asks_availability else None,
        search.leanings.note,
        _unsourced(search.unsourced) or diet_warning(query),
        NEAREST_MATCHES if query.may_lack_features else None,
    )


def _unsourced(needs: tuple[str, ...]) -> str | None:
    labels = listed(f"“{NEEDS[need].label}”" for need in needs)
    lead = f"I say {labels} only where a source does."
    return f"{lead} None says it of these, so ask the restaurant." if needs else None


def diet_warning(query: SearchQuery) -> Line | None:
    return line(italic(CHECK_YOUR_DIET)) if _dietary(query) else None


def widened(ring: int, search: Search, *, from_the_start: bool) -> Reply:
    where = search.origin.label if search.origin else ""
    if ring == UNPLACED:
        known = "I can't place any" if from_the_start else "That's all I can place"
        return reply(f"{known} near {where}. I don't know how far these are:")
    ran_out = (
        f"Nothing{'' if from_the_start else ' more'} within {RINGS_KM[ring - 1]} km of {where}"
    )
    if ring == FURTHER_AFIELD:
        return reply(f"{ran_out}. These are further afield:")
    return reply(f"{ran_out}, so I widened the search to {RINGS_KM[ring]} km:")


def card(hit: Hit, number: int, search_id: int, search: Search, now: datetime) -> Reply:
    place, query = hit.place, search.wish
    add = button("Add", ADD, f"{search_id}.{place.ref.id}.{number}")
    book = book_button(place.ref, query.party, _starts_at(query, place, now))
    own = [add if place.ref.kind == "restaurant" else None, *place_buttons(place)[:-1], book]
    return reply(
        *name_and_kind(place, number),
        *map(quoted, hit.reasons.passages),
        _unsaid(hit.reasons.unsaid),
        _lacking(hit.reasons.lacking),
        dotted(*journey(hit.km, search)),
        _hours(hit, search.wish, now),
        _where_to_check(place) if query.asks_availability else None,
        dotted(whose(place), _map_credit(place)),
        buttons=[own],
        number=number,
    )


def _starts_at(query: SearchQuery, place: SearchablePlace, now: datetime) -> datetime | None:
    """ "Open until 11" names no time to sit down at."""
    if not (query.when and query.when.at) or " until " in query.when.label:
        return None
    zone = ZoneInfo(place.timezone) if place.timezone else now.tzinfo
    return query.when.start.replace(tzinfo=zone)


def _where_to_check(place: SearchablePlace) -> Line | None:
    facts = place.facts
    if place.ref.kind == "venue":
        return None
    url = facts.booking_link or facts.website or _map_link(place)
    return dotted(link("Check for a table", url), facts.phone)


def _lacking(groups: list[tuple[str, ...]]) -> str | None:
    labels = (" or ".join(NEEDS[need].label for need in group) for group in groups)
    return f"Not known to have: {', '.join(labels)}." if groups else None


def _ignored(query: SearchQuery) -> str | None:
    parts = listed(f"“{shorten(each, FACT_CHARACTERS)}”" for each in query.ignored)
    return f"I couldn't search by {parts}." if parts else None


def added(
    place: SearchablePlace, number: int, who: str, change_id: int, dining_list: DiningList
) -> Reply:
    follows = where_it_is_kept(dining_list, sample=place.sample)
    return reply(
        *name_and_kind(place, number),
        line(f"✓ Added by {who}.", follows, between=" "),
        buttons=[[undo_button(change_id), *place_buttons(place)]],
        number=number,
    )


def already_listed(name: str) -> Reply:
    return reply(f"{name} is already on your list.")


def footer(search_id: int, search: Search) -> Reply:
    onwards = button("More", MORE, f"{search_id}.{len(search.shown)}")
    if search.wish.surprise:
        return reply("Not tonight? More picks another.", buttons=[[onwards]])
    return reply("Say “cheaper”, “closer” or “what about Thai” to refine it.", buttons=[[onwards]])


def no_match(search_id: int, results: ResultsPage, *, member: bool) -> Reply:
    search = results.search
    # A diet is never offered as something to give up.
    names = [n for n in results.loosen if not (n == "needs" and _dietary(search.wish))]
    loosenings = {name: _loosening(name, search.wish) for name in names}
    what = listed((words for words, _ in loosenings.values()), "or")
    unsourced = listed(f"“{NEEDS[need].label}”" for need in search.wish.needs)
    return reply(
        f"Nothing I know of matches: {understood(search)}",
        _unplaced(search),
        _ignored(search.wish),
        f"I say {unsourced} only where a source does." if "needs" in results.loosen else None,
        "I leave out places whose price I don't know." if "price" in results.loosen else None,
        f"Try loosening {what}." if what else "Try other words, or fewer.",
        "Or I can look for new places." if member else None,
        buttons=[
            [button(label, LOOSEN, f"{search_id}.{n}") for n, (_, label) in loosenings.items()][:3],
            [_DISCOVER if member else None],
        ],
    )


def nothing_to_search(*, member: bool) -> Reply:
    if not member:
        return reply("There are no restaurants to search here yet.")
    return reply("I don't know any places yet. Shall I look for some?", buttons=[[_DISCOVER]])


def name_and_kind(
    place: SearchablePlace, number: int | None = None
) -> tuple[Line | None, Line | None]:
    facts = place.facts
    is_in_town = facts.town and place.city and city_named(place.city).goes_by(facts.town)
    area = facts.neighbourhood or (None if is_in_town else facts.town)
    kind = (facts.cuisine, facts.price, area, place.award)
    return (
        dotted(title(place.name, number), rank_text(place.rank), sample_mark(place.sample)),
        dotted(*(shorten(fact or "", FACT_CHARACTERS) for fact in kind)),
    )


def quoted(passage: Passage) -> Line | None:
    source = passage.source
    name = "your notes" if source == OWN_LIST else source.name
    words = italic(f"“{shorten(passage.text, QUOTE_CHARACTERS)}”").but(is_prose=True)
    return line("Tagged " if passage.label else None, words, " — ", link(name, source.url))


def place_buttons(place: SearchablePlace) -> list[Button | None]:
    ref = place.ref
    more = button("Details", ABOUT, ref) if ref.kind == "venue" else details_button(ref)
    return [more, link_button("Map", _map_link(place)), book_button(ref)]


def _map_link(place: SearchablePlace) -> str | None:
    """An invented place has no page of its own, so its pin is shown."""
    facts = place.facts.but(address=None) if place.sample and place.facts.point else place.facts
    return map_link(place.name, facts, place.city)


def whose(place: SearchablePlace) -> str:
    if place.ref.kind == "entry":
        return "On your list · you've been" if place.visited else "On your list"
    if place.unreviewed:
        return UNREVIEWED
    return "Book here by chat" if place.ref.kind == "venue" else "Not on your list yet"


def _map_credit(place: SearchablePlace) -> str | None:
    dates = [each.dated for each in place.sources.values() if each.name == MAP_SOURCE]
    day = max(filter(None, dates), default=None)
    return f"{MAP_CREDIT}, {day.day} {day:%b %Y}" if day else None


def journey(km: float | None, search: Search) -> list[str]:
    if km is None or search.origin is None:
        return []
    if search.origin.rough and km < 1:
        return [f"In or beside {search.origin.label}"]
    minutes, walking = travel_time(km)
    time = f"{minutes} min" if minutes < 100 else f"{minutes / 60:.0f} h"
    way = "on foot" if walking else "by car"
    return [f"{_distance(km)} from {search.origin.label}", f"about {time} {way}"]


def _distance(km: float) -> str:
    if km < 0.95:
        return f"{max(50, round(km * 20) * 50)} m"
    return f"{round(km, 1):g} km" if km < 10 else f"{km:,.0f} km"


def _hours(hit: Hit, query: SearchQuery, now: datetime) -> Line | None:
    place = hit.place
    if place.closed:
        return line("Reported closed for good")
    when = when_at(query, now, place.timezone)
    hours, zone = place.facts.hours, zone_of(now, place.timezone)
    state = hit.openness or openness(
        hours, when.start, complete=place.has_complete_hours, zone=zone
    )
    listed_hours = day_in_words(hours, when.start.date(), zone)
    if state is Openness.UNKNOWN:
        asked = f"Hours unknown for {when.label}" if hit.openness else None
        return dotted(asked, listed_hours and f"{when.start:%a} is listed as {listed_hours}")
    return dotted(
        f"{state.capitalize()} {when.label_if(state)}",
        f"{when.start:%a} {listed_hours}" if listed_hours not in (None, "closed") else None,
        "public holiday" if is_a_holiday_for(hours, when.start.date(), zone) else None,
    )


def _unsaid(asked: list[str]) -> str | None:
    return f"No source says “{shorten(' '.join(asked), 60)}” of it." if asked else None


def _unplaced(search: Search) -> str | None:
    name = search.unplaced
    return name and f"I couldn't place “{name}” on a map, so I looked for it in the descriptions."


def _dietary(query: SearchQuery) -> bool:
    return any(NEEDS[need].dietary for need in query.needs)


def _loosening(name: str, query: SearchQuery) -> tuple[str, str]:
    if name == "needs":
        needs = listed(f"“{NEEDS[need].label}”" for need in query.needs)
        return needs, shorten(f"Drop {needs}", 40)
    return _LOOSENINGS[name]
