"""Whether a message, a tap or one request is for the chat's own list or for one of its trips.

Nothing is remembered: it goes by the words, the places, the screen and the date, in that order.
"""

import re
from collections.abc import Mapping, Sequence
from dataclasses import replace
from datetime import timedelta

from agent.chat.events import Message, Tap
from agent.chat.outbox import Posted
from agent.chat.turn import Turn
from agent.domain.cities import city_named
from agent.domain.lists import DiningList
from agent.language.references import Named, parse_reference
from agent.trips import wording
from agent.understanding.place_resolver import KnownPlace, PlaceResolver, places_for
from agent.understanding.requests import TextKind
from agent.understanding.steps import SkillRequest
from agent.values import now

DAYS_IN_MIND = 30
"""How long after its end a trip is reached without being named."""
ON_SCREEN_FOR = timedelta(hours=12)

ABOUT_WHERE_YOU_ARE = frozenset(
    {
        "search",
        "discover",
        "datenight",
        "book",
        "booked",
        "available",
        "poll",
        "map",
        "add",
        "visited",
    }
)
"""Skills that mean the trip during its dates, or when its city is named."""
ABOUT_THE_SCREEN = frozenset(
    {"refine", "more", "answer", "yes", "no", "undo", "meant", "booking_answer", "change_booking"}
    | {"about", "edit", "remove", "endpoll", "tally", "vote", "surprise"}
)
ABOUT_A_LIST = frozenset({"list", "export", "import", "skips", "unskip"})
"""Skills that mean the trip only when told so. Any skill in none of these never does."""
_ANY_ON_A_TRIP = ABOUT_WHERE_YOU_ARE | ABOUT_THE_SCREEN | ABOUT_A_LIST


async def with_its_list(turn: Turn, found: SkillRequest | None) -> Turn:
    """With no request, it is the list that the words are to be read against."""
    home = turn.visitor.home or turn.visitor.list
    if home is None or not home.trips:
        return turn
    if found is None:
        turn = _on_a_named_trip(turn, home)
    if turn.names_its_list:
        stays = found is None or found.skill.name in _ANY_ON_A_TRIP
        return turn if stays else turn.on(home)
    return turn.on(await _implied(turn, home, found) or home)


def _on_a_named_trip(turn: Turn, home: DiningList) -> Turn:
    """ "For the New York trip" is taken out of the words, so that no rule need know of trips."""
    if not isinstance(turn.event, Message):
        return turn
    the_trip = min(home.trips, key=_days_since)  # The first that is not over, or else the latest.
    for trip in home.trips:
        name = _names_of(trip)
        unnamed = "|trip" if trip is the_trip else ""
        text, found = re.subn(
            rf"(?i)\b(?:(?:for|to|on|from|off) (?:the|our|my) (?:trip to {name}|{name} "
            rf"(?:trip|list){unnamed}(?! to\b))(?: list)?|for {name}(?=\W*$))\b",
            "",
            turn.event.text,
        )
        if found and text.strip():
            event = turn.event.but(text=" ".join(text.split(" ")).strip())
            return replace(turn.on(trip), event=event, names_its_list=True)
    return turn


async def _implied(turn: Turn, home: DiningList, found: SkillRequest | None) -> DiningList | None:
    skill = found.skill.name if found else None
    if skill and skill not in ABOUT_WHERE_YOU_ARE | ABOUT_THE_SCREEN:
        return home
    text = turn.event.text if isinstance(turn.event, Message) else ""
    if not (trips := [each for each in home.trips if _days_since(each) <= DAYS_IN_MIND]):
        return home
    lists = [home, *trips]
    if by_city := _only([each for each in lists if _is_asked_in(each, text)]):
        return by_city
    places = {each.id: await places_for(turn.on(each)) for each in lists}
    references = found.request.texts(TextKind.PLACE) if found else []
    if by_place := _only([e for e in lists if _knows(places[e.id], text, references)]):
        return by_place
    points = any(not isinstance(parse_reference(each), Named) for each in references)
    is_pressed = isinstance(turn.event, Message) and turn.event.from_button
    follows = not found or is_pressed or points or skill in ABOUT_THE_SCREEN or _refines(found)
    on_screen = await _of_the_screen(turn, lists, places) if follows else None
    under_way = next((each for each in home.trips if each.is_under_way), None)
    return on_screen or under_way


def _names_of(dining_list: DiningList) -> str:
    """A pattern for its city's."""
    city = city_named(dining_list.city)
    names = sorted({city.name, dining_list.city, *city.aliases}, key=len, reverse=True)
    return f"(?:{'|'.join(map(re.escape, names))})"


def _is_asked_in(dining_list: DiningList, text: str) -> bool:
    """ "Pizza in New York" is, and "New York style pizza" is not."""
    name = _names_of(dining_list)
    asks = rf"(?i)\b(?:(?:in|near|around) {name}|{name} (?:restaurants|places|spots))\b"
    return re.search(asks, text) is not None


def _days_since(trip: DiningList) -> int:
    return max((trip.local_now().date() - trip.stay.last_day).days, 0) if trip.stay else 0


def _knows(places: PlaceResolver, text: str, references: Sequence[str]) -> bool:
    names = (each for each in references if isinstance(parse_reference(each), Named))
    meant = (place for name in names for place in places.resolve(name).matches)
    return any(map(_is_its_own, [*places.named_in(text), *meant]))


def _is_its_own(place: KnownPlace) -> bool:
    """Every list sees the house venues."""
    return place.ref is not None and place.ref.kind != "venue"


def _refines(found: SkillRequest) -> bool:
    return bool(getattr(found.request, "refines", False))


async def _of_the_screen(
    turn: Turn, lists: Sequence[DiningList], places: Mapping[int, PlaceResolver]
) -> DiningList | None:
    """That of the message which is tapped or replied to, or else of the newest that has one."""
    screen, tapped = await turn.current_screen(), None
    if isinstance(turn.event, Tap) and turn.event.message_id:
        async with turn.store.transaction() as tx:
            tapped = await tx.outbox.find(turn.chat.id, turn.event.message_id)
    recent = (each for each in screen.messages if now() - each.posted_at < ON_SCREEN_FOR)
    for message in filter(None, (tapped, screen.replied_to, *recent)):
        if owners := [each for each in lists if _is_about(message, each, places[each.id])]:
            return owners[0]
    return None


def _is_about(message: Posted, dining_list: DiningList, places: PlaceResolver) -> bool:
    own = (_is_its_own(place) for _, place in places.in_message(message))
    return message.subject == wording.subject_of(dining_list) or any(own)


def _only(lists: Sequence[DiningList]) -> DiningList | None:
    return lists[0] if len(lists) == 1 else None
