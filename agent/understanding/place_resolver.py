"""The one resolver of "it", "the second one", a name, and "the Lao place"."""

import re
from collections.abc import Iterable, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import cached_property
from typing import NamedTuple, Protocol

from agent.chat.events import Message
from agent.chat.outbox import Posted
from agent.chat.place_refs import BOOK, DETAILS, PlaceRef
from agent.chat.replies import PlaceShown, Press, Reply, parse_id
from agent.chat.screen import Screen
from agent.chat.turn import Turn
from agent.domain.lists import DiningList
from agent.errors import Refusal
from agent.language.references import Last, Named, Shown, parse_reference
from agent.language.scanner import find_name
from agent.store import Transaction
from agent.text import fold
from agent.understanding.known_places import PINNED, KnownPlaces
from agent.understanding.known_places import KnownPlace as KnownPlace

_DESCRIBED = r"(?:the|that) (.+) (?:one|place|spot|restaurant|joint)"


class PlaceNames(Protocol):
    async def visible_to(self, dining_list: DiningList | None) -> KnownPlaces:
        """The list's entries, the house venues, and the catalogue's other places."""

    async def only_on_the_map(
        self, dining_list: DiningList, text: str, ids: Sequence[int]
    ) -> list[KnownPlace]:
        """Of a city's thousands, those that the text names and those with these ids."""

    async def last_changed(self, list_id: int, person_id: int) -> list[int]:
        """The ids of the entries in this person's latest change."""


class Resolved(NamedTuple):
    matches: Sequence[KnownPlace]
    """One is the answer; more call for a question, unless the words were "them" or "those"."""
    name: str | None = None
    """The words, where they were a name. Without matches, it is a place that we do not know."""
    nearest: Sequence[KnownPlace] = ()

    @property
    def only(self) -> KnownPlace | None:
        return self.matches[0] if len(self.matches) == 1 else None


@dataclass(frozen=True, eq=False)
class PlaceResolver:
    """The places that one person's words can refer to."""

    known: Iterable[KnownPlace]
    messages: Sequence[Posted] = ()
    """On screen, the newest first. One that is replied to counts as the newest."""
    just_changed: Sequence[int] = ()
    mapped: Sequence[KnownPlace] = ()
    """Only the map has them, and the message may name them by chance, so they are a last resort."""

    def resolve(self, reference: str) -> Resolved:
        if reference.startswith(PINNED):
            return Resolved(_present(self._at(reference.removeprefix(PINNED))))
        # A place may be called "1789" or "There"; a number on screen still comes first.
        named = self._called(fold(reference))
        if named and reference not in map(str, self.numbered):
            return Resolved(_own_first(named), reference)
        match parse_reference(reference):
            case Last():
                return Resolved(self.last)
            case Shown() as shown:
                return Resolved(_present(self._pointed_at(shown)))
            case Named(name):
                return self._named(name)

    def is_name(self, text: str) -> bool:
        """Whether it is a place's whole name, as that is spelt."""
        return bool(self._called(fold(text)))

    def has_in_a_name(self, first: str, second: str) -> bool:
        """Whether these two folded words stand together in some place's name."""
        return self._known.has_in_a_name(first, second)

    def listed_and(self, others: Iterable[KnownPlace]) -> KnownPlaces:
        return self._known.entries_and(others)

    def among_listed(self, others: Iterable[KnownPlace]) -> "PlaceResolver":
        """A resolver that knows only the list's entries and these."""
        return replace(self, known=self.listed_and(others))

    def alias_in(self, text: str) -> str:
        """Such as "the winner", where a message on screen calls a place so."""
        return next((each for each in self._by_alias if f" {each} " in f" {fold(text)} "), "")

    def named_in(self, text: str) -> list[KnownPlace]:
        """The places whose whole names stand in `text`, in its order, the longest name winning."""
        words, at = fold(text).split(), 0
        found: list[KnownPlace] = []
        while at < len(words):
            ends = range(min(len(words), at + self._most_words), at, -1)
            end = next((end for end in ends if self._called(" ".join(words[at:end]))), None)
            found += _own_first(self._called(" ".join(words[at:end]))) if end else []
            at = end or at + 1
        return list(dict.fromkeys(found))

    @cached_property
    def listed(self) -> list[KnownPlace]:
        return self._known.entries.places

    @cached_property
    def numbered(self) -> dict[int, KnownPlace]:
        """By the number on screen. An older message with the same one is an earlier numbering."""
        shown = (each for message in reversed(self.messages) for each in self.in_message(message))
        return {number: place for number, place in shown if number}

    @cached_property
    def page(self) -> list[KnownPlace]:
        """The latest places that were shown together, in their order."""
        return next((group for group in self._groups if len(group) > 1), self.last)

    @cached_property
    def last(self) -> list[KnownPlace]:
        """What was last spoken of. Among several, "it" is the one that this person just added."""
        group = next(iter(self._groups), [])
        changed = [PlaceRef("entry", each) for each in self.just_changed]
        narrowed = [each for each in group if each.ref in changed]
        return narrowed if self._ends_on_cards and len(changed) == 1 and narrowed else group

    def in_message(self, message: Posted) -> list[tuple[int | None, KnownPlace]]:
        """The places that a message is about, each with its number if it shows one."""
        reply = message.reply
        if reply.places:
            return [
                (each.number or reply.number, self._at(each.ref or "") or self._spoken_of(each))
                for each in reply.places
            ]
        places = map(self._at, _pointed_at_by(reply))
        return [(reply.number, place) for place in dict.fromkeys(places) if place]

    def _pointed_at(self, shown: Shown) -> KnownPlace | None:
        if not shown.by_position and self.numbered:
            return self.numbered.get(shown.number)
        at = shown.number - 1 if shown.number > 0 else shown.number
        return self.page[at] if -len(self.page) <= at < len(self.page) else None

    def _named(self, name: str) -> Resolved:
        """A part of a name or a misspelling, the likeliest places first; or else a cuisine."""
        on_screen = list(dict.fromkeys(each for group in self._groups for each in group))
        own = [each for each in self._known.others.places if each.ref and each.ref.kind == "venue"]
        if described := re.fullmatch(_DESCRIBED, fold(name)):
            for tier in (self.page, on_screen, [*self.listed, *own]):
                if matches := [each for each in tier if _serves(each, described[1])]:
                    return Resolved(matches, name)
        nearest: Sequence[KnownPlace] = ()
        likeliest = self.listed_and([*self.page, *own])
        for places in (likeliest, self._known, KnownPlaces.of(self.mapped)):
            found = places.find(name)
            if found.matches:
                return Resolved(sorted(found.matches, key=self._position_on_the_page), name)
            nearest = nearest or found.nearest
        return Resolved((), name, nearest)

    def _position_on_the_page(self, place: KnownPlace) -> int:
        return self.page.index(place) if place in self.page else len(self.page)

    def _at(self, target: str) -> KnownPlace | None:
        with suppress(Refusal):
            ref = PlaceRef.parse(target)
            return self._known.at(ref) or next((e for e in self.mapped if e.ref == ref), None)
        return None

    def _spoken_of(self, shown: PlaceShown) -> KnownPlace:
        """It may have been added, or removed, since it was shown."""
        named = _own_first(self._called(fold(shown.name)))
        return named[0] if len(named) == 1 else KnownPlace(shown.name)

    @cached_property
    def _groups(self) -> list[list[KnownPlace]]:
        """The newest first. A run of numbered cards is one group."""
        groups: list[list[KnownPlace]] = []
        below: int | None = None
        for message in self.messages:
            places, number = [place for _, place in self.in_message(message)], message.reply.number
            if places and number and below and number < below:
                groups[-1][:0] = places
            elif places:
                groups.append(places)
            below = number if places else None
        return groups

    @property
    def _ends_on_cards(self) -> bool:
        latest = next((each for each in self.messages if self.in_message(each)), None)
        return latest is not None and latest.reply.number is not None

    @cached_property
    def _known(self) -> KnownPlaces:
        return self.known if isinstance(self.known, KnownPlaces) else KnownPlaces.of(self.known)

    def _called(self, folded: str) -> list[KnownPlace]:
        return self._known.called(folded) or self._by_alias.get(folded, [])

    @cached_property
    def _by_alias(self) -> dict[str, list[KnownPlace]]:
        aliases: dict[str, list[KnownPlace]] = {}
        for message in reversed(self.messages):
            own: dict[str, list[KnownPlace]] = {}
            for each in message.reply.places:
                if each.alias and (place := self._at(each.ref or "")):
                    own.setdefault(each.alias, []).append(place)
            aliases |= own
        return aliases

    @cached_property
    def _most_words(self) -> int:
        return max([self._known.most_words, *(each.count(" ") + 1 for each in self._by_alias)])


async def places_for(turn: Turn) -> PlaceResolver:
    """Call it outside a transaction. It loads once for a request, however many rules ask."""
    return await turn.once(_load)


async def _load(turn: Turn) -> PlaceResolver:
    screen, dining_list = await turn.current_screen(), turn.visitor.list
    async with turn.store.transaction() as tx:
        known = await tx.place_names.visible_to(dining_list)
        changed = dining_list and await tx.place_names.last_changed(dining_list.id, turn.person.id)
        known, mapped = await _with_mapped(tx, turn, screen, known)
    replied_to = screen.replied_to
    if replied_to is None:
        return PlaceResolver(known, screen.messages, changed or (), mapped)
    # Without its number, a card that is replied to stands apart from the rest of its run.
    places = PlaceResolver(known).in_message(replied_to)
    alone = {"number": None, "places": tuple(place.shown(number) for number, place in places)}
    first = replace(replied_to, reply=replied_to.reply.model_copy(update=alone))
    return PlaceResolver(known, [first, *screen.messages], mapped=mapped)


async def _with_mapped(
    tx: Transaction, turn: Turn, screen: Screen, known: KnownPlaces
) -> tuple[KnownPlaces, list[KnownPlace]]:
    """A mapped place joins the known ones when it is on screen, or is typed as a name is."""
    if turn.visitor.list is None:
        return known, []
    text = turn.event.text if isinstance(turn.event, Message) else ""
    messages = filter(None, [screen.replied_to, *screen.messages])
    targets = {target for each in messages for target in _pointed_at_by(each.reply)}
    ids = filter(None, (parse_id(target.removeprefix("r")) for target in targets))
    shown = [each for each in ids if not known.at(PlaceRef("restaurant", each))]
    mapped = await tx.place_names.only_on_the_map(turn.visitor.list, text, shown)
    meant = [
        each
        for each in mapped
        if each.restaurant_id in shown
        or (_is_capitalised_in(text, each.name) and not known.has_within_a_name(each.name))
    ]
    return known.including(meant), mapped


def _is_capitalised_in(text: str, name: str) -> bool:
    """A message's first word has a capital whatever it is."""
    span = find_name(text, name)
    return span is not None and any(char.isupper() for char in text[max(span[0], 1) : span[1]])


def _pointed_at_by(reply: Reply) -> list[str]:
    presses = [Press.parse(each.data or "") for row in reply.buttons for each in row]
    targets = [each.target for each in presses if each and each.verb in (BOOK, DETAILS)]
    return [*(each.ref or "" for each in reply.places), *(t.partition(".")[0] for t in targets)]


def _own_first(places: Sequence[KnownPlace]) -> list[KnownPlace]:
    own = [each for each in places if each.ref and each.ref.kind != "restaurant"]
    return own or list(places)


def _present(*places: KnownPlace | None) -> list[KnownPlace]:
    return [place for place in places if place]


def _serves(place: KnownPlace, description: str) -> bool:
    return set(description.split()) <= set(fold(place.cuisine or "").split())
