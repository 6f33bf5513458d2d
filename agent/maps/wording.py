"""What is said under a map, or in its place."""

from collections.abc import Iterator, Mapping, Sequence

from agent.chat.place_refs import map_link
from agent.chat.replies import File, Line, PlaceShown, Reply, Span, dotted, line, link, reply
from agent.maps.layout import NumberedPin
from agent.search.places import SearchablePlace
from agent.text import listed, shorten

NAME_CHARACTERS = 40

NOTHING_TO_MAP = "There's nothing to map yet. Search for something, or add places to your list."
TOO_OLD = "I no longer have that search. Ask me again, and I'll map it."
NO_TILES = "I can't draw maps here, so each name opens in your maps app."
TILES_FAILED = "I couldn't fetch the map just now, so each name opens in your maps app."


def unknown(names: Sequence[str]) -> str:
    return f"I don't know {listed((f'“{shorten(n, NAME_CHARACTERS)}”' for n in names), 'or')}."


def nothing_fits(words: str) -> str:
    return (
        f"Nothing on your list fits “{shorten(words, NAME_CHARACTERS)}”. “/map list” shows it all."
    )


def only_the_first(shown: int, total: int) -> str:
    return f"The first {shown} of {total:,}. /export kml puts your whole list in Google My Maps."


def legend(
    places: Mapping[int, SearchablePlace],
    city: str,
    notes: Sequence[str],
    pins: Sequence[NumberedPin] = (),
    picture: bytes | None = None,
) -> Reply:
    km_off = {pin.number: pin.km_off for pin in pins}
    named = {number: _linked(number, place, city) for number, place in places.items()}
    placed = [
        dotted(named[number], place.facts.neighbourhood, _off_the_edge(km_off.get(number)))
        for number, place in places.items()
        if place.facts.point
    ]
    unplaced = [named[number] for number, place in places.items() if not place.facts.point]
    file = File(name="map.png", content=picture, picture=True) if picture else None
    said = reply(*notes, *placed, *_unplaced(unplaced, after_others=bool(placed)), file=file)
    # One place alone is "it", and must not take a card's number from it.
    shown = (
        PlaceShown(name=e.name, ref=str(e.ref), number=n if len(places) > 1 else None)
        for n, e in places.items()
    )
    return said.about(*shown)


def _linked(number: int, place: SearchablePlace, city: str) -> Span:
    url = map_link(place.name, place.facts, place.city or city)
    return link(f"{number}. {shorten(place.name, NAME_CHARACTERS)}", url)


def _off_the_edge(km: float | None) -> str | None:
    return f"off the edge, {km:,.0f} km from the rest" if km else None


def _unplaced(names: Sequence[Span], *, after_others: bool) -> Iterator[Line | str | None]:
    if names:
        yield "" if after_others else None
        yield "I have no position for:"
        yield from map(line, names)
