"""How a button points at a place, which may be a list's entry, the catalogue's or a house venue."""

from datetime import datetime
from typing import Literal, NamedTuple, Self
from urllib.parse import urlencode

from agent.chat.access.wording import NOT_YOURS
from agent.chat.replies import Button, Span, bold, button, italic, parse_id, say_button
from agent.domain.pages import Facts
from agent.errors import Refusal
from agent.text import shorten

BOOK = "book"
DETAILS = "details"
MAP, SHOW_MAP = "map", "Show on a map"
NAME_CHARACTERS = 120
DESTINATION_CHARACTERS = 150
UNREVIEWED = "Unreviewed: only the map knows it"

PlaceKind = Literal["entry", "restaurant", "venue"]
_KINDS: dict[str, PlaceKind] = {"e": "entry", "r": "restaurant", "v": "venue"}


class PlaceRef(NamedTuple):
    kind: PlaceKind
    id: int

    def __str__(self) -> str:
        return f"{self.kind[0]}{self.id}"

    @classmethod
    def parse(cls, target: str) -> Self:
        kind, place_id = _KINDS.get(target[:1]), parse_id(target[1:])
        if kind is None or place_id is None:
            raise Refusal(NOT_YOURS)
        return cls(kind, place_id)


def book_button(
    place: PlaceRef, party: int | None = None, starts_at: datetime | None = None
) -> Button:
    """Its target is the place, then `.party` (0 if unknown) and `.minute` where those are known."""
    if starts_at:
        return button("Book", BOOK, f"{place}.{party or 0}.{int(starts_at.timestamp()) // 60}")
    return button("Book", BOOK, f"{place}.{party}" if party else place)


def details_button(place: PlaceRef, label: str = "Details") -> Button:
    return button(label, DETAILS, place)


def map_button(of: str) -> Button:
    """Drawing calls a service, which a tap may not, so it types the command."""
    return say_button(SHOW_MAP, f"/{MAP} {of}".strip())


def map_link(name: str, facts: Facts, city: str | None) -> str:
    query = {"api": 1, "query": _as_a_destination(name, facts, city)}
    return f"https://www.google.com/maps/search/?{urlencode(query)}"


def directions_button(name: str, facts: Facts, city: str | None) -> Button:
    query = {"api": 1, "destination": _as_a_destination(name, facts, city)}
    return Button(label="Directions", url=f"https://www.google.com/maps/dir/?{urlencode(query)}")


def _as_a_destination(name: str, facts: Facts, city: str | None) -> str:
    """A name and address open the place's own page; failing those, a pin will do."""
    if facts.point and not facts.address:
        return f"{facts.point.latitude},{facts.point.longitude}"
    town = None if "," in (facts.address or "") else facts.town or city or facts.neighbourhood
    return ", ".join(filter(None, [name, facts.address, town]))[:DESTINATION_CHARACTERS]


def title(name: str, number: int | None = None) -> Span:
    name = shorten(name, NAME_CHARACTERS)
    return bold(name if number is None else f"{number}. {name}")


def rank_text(rank: float | None) -> str | None:
    return f"{rank:.1f}" if rank else None


def sample_mark(is_sample: bool) -> Span | None:
    return italic("sample") if is_sample else None
