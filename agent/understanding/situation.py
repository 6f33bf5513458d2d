"""What a model is told beside a message: only what this person may see in this chat."""

import json
from collections.abc import Awaitable, Callable, Iterable, Mapping, Sequence
from datetime import datetime
from itertools import groupby

from agent.chat.events import Message
from agent.chat.inbox import PastMessage
from agent.chat.outbox import Posted
from agent.chat.turn import Turn
from agent.text import shorten
from agent.understanding.place_resolver import KnownPlace, PlaceResolver, places_for

TURNS = 12
TURN_CHARACTERS = 160
QUESTION_CHARACTERS = 300
NAME_CHARACTERS = 40
CHARACTERS = 2600
"""About 800 tokens, which leaves room for the message. Old turns and the list give way first."""
FEWEST_TURNS = 6

Describer = Callable[[Turn], Awaitable[Mapping[str, object]]]
"""A capability's part, such as a half-filled booking: a few short JSON values, or none."""


async def situation_of(turn: Turn, describers: Sequence[Describer]) -> dict[str, object]:
    screen, places = await turn.current_screen(), await places_for(turn)
    dining_list = turn.visitor.list
    facts: dict[str, object] = {
        "now": dining_list and moment_in_words(dining_list.local_now()),
        "city": dining_list and dining_list.city,
        "speaker": shorten(turn.person.name, NAME_CHARACTERS),
        "in_a_group": not turn.chat.address.private,
        "last": [_name(each) for each in places.last] if len(places.last) <= 3 else None,
        "open_question": _text(screen.question),
        "replying_to": _text(screen.replied_to),
        "attached": _attached(turn),
    }
    for describe in describers:
        facts |= await describe(turn)
    facts = {key: value for key, value in facts.items() if value}
    turns = await _turns(turn, screen.messages, places)
    while len(turns) > FEWEST_TURNS and _size([facts, turns]) > CHARACTERS * 0.8:
        del turns[0]
    listed = _first_that_fit(map(_described, places.listed), CHARACTERS - _size([facts, turns]))
    # What changes least comes first, so that a local server can reuse more of its last prompt.
    return {**({"on_the_list": listed} if listed else {}), "turns": turns, **facts}


def moment_in_words(moment: datetime) -> str:
    return f"{moment:%A} {moment.day} {moment:%B %Y, %H:%M}"


async def _turns(turn: Turn, posted: Sequence[Posted], places: PlaceResolver) -> list[str]:
    async with turn.store.transaction() as tx:
        said = await tx.inbox.recent(turn.chat.address, TURNS)
    me = turn.event.sender.id
    # On some platforms a command is seen by its sender alone.
    seen = [s for s in said if s.message.sender.id == me or not s.message.text.startswith("/")]
    everything: list[PastMessage | Posted] = [
        *seen,
        *(each for each in posted if not each.reply.progress),
    ]
    turns = []
    for is_card, run in groupby(sorted(everything, key=_written_at), key=_is_card):
        if is_card:
            cards = (card for each in run if isinstance(each, Posted) for card in _in(each, places))
            turns.append(f"bot shows: {'; '.join(cards)}")
        else:
            turns += [_turn(each, me, places) for each in run]
    return turns[-TURNS:]


def _turn(each: PastMessage | Posted, me: str, places: PlaceResolver) -> str:
    if isinstance(each, PastMessage):
        sender = each.message.sender
        who = "speaker" if sender.id == me else f"other ({shorten(sender.name, NAME_CHARACTERS)})"
        return f"{who}: {shorten(each.message.text, TURN_CHARACTERS)}"
    return f"bot: {shorten(each.reply.text, TURN_CHARACTERS)}"


def _in(card: Posted, places: PlaceResolver) -> list[str]:
    shown = [f"{number}. {_described(place)}" for number, place in places.in_message(card)]
    return shown or [shorten(card.reply.text, NAME_CHARACTERS)]


def _written_at(each: PastMessage | Posted) -> datetime:
    return each.at if isinstance(each, PastMessage) else each.written_at or each.posted_at


def _is_card(each: PastMessage | Posted) -> bool:
    return isinstance(each, Posted) and each.reply.number is not None


def _text(message: Posted | None) -> str | None:
    return shorten(message.reply.text, QUESTION_CHARACTERS) if message else None


def _attached(turn: Turn) -> str | None:
    match turn.event:
        case Message(attachment=attachment) if attachment:
            return "a file"
        case Message(location=location) if location:
            return "their location"
    return None


def _name(place: KnownPlace) -> str:
    return shorten(place.name, NAME_CHARACTERS)


def _described(place: KnownPlace) -> str:
    cuisine = shorten(place.cuisine or "", NAME_CHARACTERS)
    return f"{_name(place)} ({cuisine})" if cuisine else _name(place)


def _first_that_fit(texts: Iterable[str], room: int) -> list[str]:
    kept: list[str] = []
    for text in texts:
        room -= _size(text)
        if room < 0:
            return [*kept, "…"]
        kept.append(text)
    return kept


def _size(value: object) -> int:
    return len(json.dumps(value, ensure_ascii=False))
