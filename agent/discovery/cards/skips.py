"""Skips: saying why, listing them, and taking one back."""

import re
from dataclasses import replace

from agent.chat.access.wording import NOT_YOURS
from agent.chat.replies import parse_id
from agent.chat.turn import Turn
from agent.discovery.cards import wording
from agent.discovery.cards.batches import reopen, restaurant_on
from agent.discovery.cards.repository import Card
from agent.domain.name_matching import find_named
from agent.domain.restaurants import Restaurant
from agent.errors import Refusal
from agent.language.politeness import strip_politeness
from agent.store import Transaction
from agent.text import fold
from agent.understanding.capability import Action, Capability
from agent.understanding.place_resolver import places_for
from agent.understanding.requests import PlaceReference, Request
from agent.understanding.skills import HelpGroup, Match, Skill, exact, likely, phrase_rule

SHOWN = 15

_LISTING = (
    r"((show|list|see)( me)? )?((my|our|the) )?(skips|skipped( places| ones| restaurants)?)"
    r"|what(d| did| have) (i|we) skip(ped)?"
)
_TAKING_BACK = re.compile(r"(?:un ?skip|take back (?:the |my |our )?skip(?: of| on| for)?) (.+)")


class ShowSkips(Request):
    """See or take back skips."""

    examples = ("what did we skip?", "show my skips", "which places have I passed on")


class Unskip(Request):
    """Reopen a skipped card."""

    examples = ("unskip Juniper", "take back the skip of Marlowe", "unskip 2")
    place: PlaceReference = ""


async def _unskip_rule(turn: Turn) -> Match[Unskip] | None:
    if turn.command:
        return exact(Unskip(place=turn.words))
    if not (asked := _TAKING_BACK.fullmatch(fold(strip_politeness(turn.words)))):
        return None
    is_known = (await places_for(turn)).resolve(asked[1]).only
    return (exact if is_known else likely)(Unskip(place=asked[1]))


async def _skipped(tx: Transaction, list_id: int) -> list[tuple[Card, Restaurant]]:
    cards = {card.restaurant_id: card for card in await tx.cards.of_list(list_id, "skipped")}
    latest_first = sorted(cards, key=lambda place_id: -(cards[place_id].change_id or 0))
    return [
        (cards[each.id], each) for each in await tx.catalogue.restaurants(latest_first, list_id)
    ]


async def _list(turn: Turn, request: ShowSkips) -> None:
    async with turn.acting() as tx:
        skipped = await _skipped(tx, turn.list.id)
        page = wording.skips(skipped[:SHOWN], hidden=len(skipped[SHOWN:]))
        await turn.say(tx, page if skipped else wording.NO_SKIPS)


async def _unskip(turn: Turn, request: Unskip) -> None:
    if not request.place:
        return await _list(turn, ShowSkips())
    resolved = (await places_for(turn)).resolve(request.place)
    name = resolved.only.name if resolved.only and not resolved.name else request.place
    async with turn.acting() as tx:
        await tx.lists.lock(turn.list.id)
        skipped = await _skipped(tx, turn.list.id)
        found = find_named(name, skipped, lambda each: each[1].name)
        numbered = [each for each in skipped if str(each[0].number) == request.place]
        if chosen := found.only or next(iter(numbered), None):
            return await _take_back(turn, tx, chosen[0])
        near = [place.name for _, place in found.matches or found.nearest]
        return await turn.say(tx, wording.no_such_skip(name, near))


async def _take_back_by_tap(turn: Turn) -> None:
    async with turn.acting() as tx:
        if card := await _skipped_card(turn, tx, turn.target_id):
            await _take_back(turn, tx, card)


async def _take_back(turn: Turn, tx: Transaction, card: Card) -> None:
    place = await restaurant_on(tx, card)
    summary = f"taking back the skip of {place.name}"
    await tx.changes.begin(card.list_id, turn.person.id, summary, reverses=card.change_id)
    await turn.say(tx, await reopen(tx, card, place), subject=card.subject)


async def _give_reason(turn: Turn) -> None:
    target, _, given = turn.words.partition(".")
    reason = next((each for each in wording.REASONS if each == given), None)
    async with turn.acting() as tx:
        if reason and (card := await _skipped_card(turn, tx, parse_id(target))):
            card = replace(card, reason=reason)
            await tx.cards.save(card)
            who = card.decided_by and await tx.people.get(card.decided_by)
            place = await restaurant_on(tx, card)
            shown = wording.skipped_card(card, place, who.name if who else turn.person.name)
            await tx.outbox.revise(card.subject, shown)


async def _skipped_card(turn: Turn, tx: Transaction, card_id: int | None) -> Card | None:
    """The tapped card, if it is still skipped once the list is locked."""
    if not (card_id and (card := await tx.cards.get(card_id))):
        raise Refusal(NOT_YOURS)
    turn.require_member(card.list_id)
    await tx.lists.lock(card.list_id)
    current = await tx.cards.get(card_id)
    return current if current and current.state == "skipped" else None


CAPABILITY = Capability(
    skills=[
        Skill(
            "skips",
            ShowSkips,
            _list,
            phrase_rule(_LISTING, ShowSkips()),
            group=HelpGroup.FIND,
            harmless=True,
        ),
        # It only puts the card's question again.
        Skill("unskip", Unskip, _unskip, _unskip_rule, harmless=True),
    ],
    actions=[Action("why", _give_reason), Action("unskip", _take_back_by_tap)],
)
