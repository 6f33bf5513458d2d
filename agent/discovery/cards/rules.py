"""Reads an answer to the cards, or to a search's numbered results, without a model."""

import re
from collections.abc import Iterable, Mapping

from agent.chat.turn import Turn
from agent.discovery.cards.answer_parser import (
    CardChoice,
    declines_all,
    may_be_an_answer,
    means_the_rest,
    parse_answer,
    says_add_or_skip,
)
from agent.discovery.cards.requests import AnswerCards
from agent.discovery.cards.visible_cards import VisibleCards, card_screen_for
from agent.language.clauses import is_question
from agent.language.yes_no import parse_yes_no
from agent.understanding.place_resolver import KnownPlace, PlaceResolver, places_for
from agent.understanding.places_in_message import mentions_in, places_meant
from agent.understanding.skills import Match, exact, likely, loose


async def answer_rule(turn: Turn) -> Match[AnswerCards] | None:
    role = "no" if declines_all(turn.words) else parse_yes_no(turn.words)
    if not (role or may_be_an_answer(turn.words)):
        return None
    screen = await card_screen_for(turn)
    places = await places_for(turn)
    if role:
        adds = role == "yes"
        return _of_one_card(turn, screen, places, adds=adds) or _of_whole_batch(
            turn, screen, adds=adds
        )
    return _of_results(turn, screen, places) or _of_cards(turn, screen, places)


async def guess_skips(turn: Turn, variant: str) -> Match[AnswerCards] | None:
    screen, places = await card_screen_for(turn), await places_for(turn)
    if screen.results is not None or not screen.open_in_batch:
        return None
    still_open = {card.restaurant_id: card.number or 0 for card in screen.open_in_batch}
    meant = [each.place for each in mentions_in(turn.words, places, numbers=True)]
    meant = meant or places_meant(turn.words, places)
    if not meant and means_the_rest(turn.words):
        return loose(AnswerCards(skip=_references(still_open.values(), screen.places)))
    if not meant or any(each.restaurant_id not in still_open for each in meant):
        return None
    request = AnswerCards(skip=tuple(each.reference for each in meant))
    return None if is_question(turn.words) else likely(request)


def _of_one_card(
    turn: Turn, screen: VisibleCards, places: PlaceResolver, *, adds: bool
) -> Match[AnswerCards] | None:
    """After talk of one card, a bare "skip" or "go on then" is about that card."""
    if len(places.last) != 1 or not screen.messages_since or screen.replies_elsewhere:
        return None
    meant = [c for c in screen.open_in_batch if c.restaurant_id == places.last[0].restaurant_id]
    if not meant or turn.awaited or not (adds or says_add_or_skip(turn.words)):
        return None
    card = (places.last[0].reference,)
    return exact(AnswerCards(add=card if adds else (), skip=() if adds else card, ask_first=True))


def _of_whole_batch(turn: Turn, screen: VisibleCards, *, adds: bool) -> Match[AnswerCards] | None:
    # A yes or no in reply to some other message is about that message.
    if screen.results is not None or screen.replies_elsewhere or not screen.open_in_batch:
        return None
    request = AnswerCards(close=True)
    if adds:
        ask_first = not screen.is_plainly_for_the_batch(turn.words)
        request = AnswerCards(add=_references(screen.shown, screen.places), ask_first=ask_first)
    return likely(request) if _may_answer_something_else(turn, screen) else exact(request)


def _of_results(
    turn: Turn, screen: VisibleCards, places: PlaceResolver
) -> Match[AnswerCards] | None:
    """After a search, the numbers are its results', and adding is all that they take."""
    results = {n: places.numbered[n] for n in sorted(screen.results or ()) if n in places.numbered}
    if not (results and says_add_or_skip(turn.words)):
        return None
    choice = _parse(turn, list(results), results, places)
    if not (choice and choice.add and results.keys() >= {*choice.add}):
        return None
    return exact(AnswerCards(add=_references(choice.add, results)))


def _of_cards(turn: Turn, screen: VisibleCards, places: PlaceResolver) -> Match[AnswerCards] | None:
    still_open = {n: screen.places[n] for n, card in screen.cards.items() if card.state == "open"}
    if not (choice := _parse(turn, screen.shown, still_open, places)):
        return None
    decides = says_add_or_skip(turn.words)
    numbers_are_elsewhere = screen.results is not None or not screen.cards
    if not decides and (numbers_are_elsewhere or (turn.awaited and not screen.is_nearby)):
        return None
    numbers = [*choice.add, *choice.skip, *choice.details]
    if turn.command == "add" and not screen.cards and re.fullmatch(r"add \d{2,}", turn.words):
        return None  # With no card to mean, "/add 007" names a place.
    if missing := tuple(number for number in numbers if number not in screen.cards):
        return exact(AnswerCards(missing=missing))
    if not numbers:
        is_only_unclear = not (choice.words_left_over or mentions_in(turn.words, places))
        asks_which = exact if screen.open_in_batch and is_only_unclear else likely
        return asks_which(AnswerCards())
    may_be_others = (screen.results is not None and not choice.by_name) or (
        choice.by_pronoun and screen.messages_since > 0
    )
    request = AnswerCards(
        add=_references(choice.add, screen.places),
        skip=_references(choice.skip, screen.places),
        details=_references(choice.details, screen.places),
        ask_first=choice.mixed or may_be_others or not (decides or screen.is_nearby),
    )
    is_sure = decides or not _may_answer_something_else(turn, screen)
    return (
        exact(request) if is_sure and not (choice.by_pronoun and may_be_others) else likely(request)
    )


def _parse(
    turn: Turn, batch: list[int], named: Mapping[int, KnownPlace], places: PlaceResolver
) -> CardChoice | None:
    def described(words: str) -> int | None:
        found = places.resolve(words).only
        return next((n for n, place in named.items() if found and found.name == place.name), None)

    names = {number: place.name for number, place in named.items()}
    choice = parse_answer(turn.words, batch, names, described)
    # "/add Juniper" is that command's own job.
    return None if choice and choice.by_name and turn.command == "add" else choice


def _may_answer_something_else(turn: Turn, screen: VisibleCards) -> bool:
    return turn.awaited is not None and screen.messages_since > 0


def _references(numbers: Iterable[int], places: Mapping[int, KnownPlace]) -> tuple[str, ...]:
    return tuple(places[number].reference for number in numbers)
