"""Loads the facts that bear on a question, as far as this person may see them. It only reads."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime
from typing import assert_never
from zoneinfo import ZoneInfo

from agent.answers import evidence, facts, list_facts
from agent.answers.facts import Fact
from agent.answers.requests import QuestionTopic
from agent.chat.place_refs import PlaceRef
from agent.chat.turn import Turn
from agent.diary.handlers import diary_of
from agent.discovery.cards.repository import Card
from agent.domain.lists import Entry
from agent.domain.restaurants import Restaurant
from agent.language.when import parse_when
from agent.pacing import paced
from agent.search.finder import Finder
from agent.search.index import load_places
from agent.search.last_search import context_of
from agent.search.parsing.query import parse_query
from agent.search.places import SearchablePlace, entry_place
from agent.search.wording import journey
from agent.values import now

MOST_PLACES = 5
LIST_TOPICS: frozenset[QuestionTopic] = frozenset({"closed", "list", "visits", "plans"})
"""These can be asked without naming a place."""
VISITS_SHOWN, VISITS_FOR_A_MODEL = 5, 30
SENTENCES_FOR_A_MODEL = 36
"""Shared among the places in question."""


@dataclass(frozen=True)
class Gatherer:
    turn: Turn
    finder: Finder

    async def load(self, refs: Sequence[PlaceRef]) -> list[SearchablePlace]:
        own_list = self.turn.visitor.list
        allowed = [each for each in refs if own_list or each.kind == "venue"]
        async with self.turn.store.transaction() as tx:
            loaded = await load_places(tx, allowed, own_list.id if own_list else None)
        return [loaded[ref] for ref in dict.fromkeys(allowed) if ref in loaded]

    async def search(self, words: str) -> list[SearchablePlace]:
        own_list = self.turn.visitor.list
        return await self.finder.top(own_list, words, MOST_PLACES) if own_list else []

    async def to_the_point(
        self, places: Sequence[SearchablePlace], topics: Sequence[QuestionTopic], detail: str
    ) -> list[Fact]:
        """Few enough to be shown as the answer."""
        found: list[Fact] = []
        if len(topics) > 1:
            topics = [each for each in topics if each != "compare"]
        for topic in topics:
            # One detail may serve two topics: "Monday" the hours, and "patio" the other.
            shared = topic != "hours" and "hours" in topics
            words = parse_when(detail, self.local_now()).rest if shared else detail
            if topic in ("price", "compare"):
                found += facts.price_order(places)
            for place in places:
                found += await self._of_place(place, topic, words)
            if topic == "plans" or not places:
                found += await self._of_list(topic, words)
        if "rank" in topics and any([await self._card(each) for each in places]):
            found.append(facts.CARD_ORDER)
        return found

    async def background(
        self, places: Sequence[SearchablePlace], topics: Sequence[QuestionTopic]
    ) -> list[Fact]:
        """What a model may also need, so that most questions take it one round."""
        found = facts.price_order(places)
        for place in places:
            share = SENTENCES_FOR_A_MODEL // max(len(places), 2)
            found += [*facts.profile(place), *list_facts.notes(place)]
            found += facts.quotes(place, evidence.on_prices(place))
            found += facts.quotes(place, place.sentences(), share)
            found += await self._of_place(place, "visits", "") if place.visited else []
        if places or not self.turn.visitor.list:
            return found
        if "visits" in topics:
            entries = await self.turn.once(_load_diary)
            found += list_facts.visits(entries, "", VISITS_FOR_A_MODEL, self.local_now())
            found += list_facts.visit_tallies(entries)
        if "list" in topics:
            listed = await self.turn.once(_load_listed)
            found += [*list_facts.summary(listed), *list_facts.orders(listed)]
            found += [note for e in listed for note in list_facts.notes(e)][-SENTENCES_FOR_A_MODEL:]
        return found

    def local_now(self, place: SearchablePlace | None = None) -> datetime:
        if place and place.timezone:
            return now().astimezone(ZoneInfo(place.timezone))
        return self.turn.visitor.list.local_now() if self.turn.visitor.list else now()

    async def _of_place(
        self, place: SearchablePlace, topic: QuestionTopic, detail: str
    ) -> list[Fact]:
        match topic:
            case "everything":
                return facts.overview(place, self.local_now(place).date())
            case "compare":
                priced = facts.quotes(place, evidence.on_prices(place), most=1)
                return [*facts.closure(place), *facts.description(place, most=2), *priced]
            case "hours":
                return facts.hours(place, detail, self.local_now(place))
            case "phone" | "website":
                return facts.stated_or_unknown(place, topic)
            case "address" | "distance":
                origin = (detail or "me") if topic == "distance" else None
                journey = await distance(self.turn, self.finder, place, origin)
                return [*facts.stated_or_unknown(place, "address"), *journey]
            case "price":
                return facts.price(place)
            case "dishes":
                return facts.dishes(place)
            case "booking":
                return facts.getting_in(place, await self._restaurant(place))
            case "rank":
                restaurant, card = await self._restaurant(place), await self._card(place)
                return list(facts.ranking(place, restaurant, card))
            case "closed":
                return facts.closure(place) or [Fact("No page reports it closed.", place)]
            case "list":
                origins = [Fact(each, place) for each in await self._origins(place)]
                return [facts.listing(place), *origins, *list_facts.notes(place)]
            case "visits":
                been = list_facts.visits_to(await self._entry(place), VISITS_SHOWN)
                return [Fact(each, place) for each in been]
            case "plans":
                return []
            case "other":
                return facts.on_keywords(place, detail)
            case _:
                assert_never(topic)

    async def _of_list(self, topic: QuestionTopic, detail: str) -> list[Fact]:
        if not (own_list := self.turn.visitor.list):
            return []
        match topic:
            case "closed":
                return list(list_facts.closures(await self.turn.once(_load_listed)))
            case "list" if detail:
                return list(list_facts.matching(await self.turn.once(_load_listed), detail))
            case "list":
                return list(list_facts.summary(await self.turn.once(_load_listed)))
            case "visits":
                entries = await self.turn.once(_load_diary)
                return list(list_facts.visits(entries, detail, VISITS_SHOWN, self.local_now()))
            case "plans":
                async with self.turn.store.transaction() as tx:
                    ahead = await tx.plans.ahead(own_list.id, now(), self.turn.chat.person_id)
                return list(list_facts.plans(ahead))
        return []

    async def _entry(self, place: SearchablePlace) -> Entry | None:
        if place.ref.kind != "entry":
            return None
        async with self.turn.store.transaction() as tx:
            return await tx.entries.get(self.turn.list.id, place.ref.id)

    async def _origins(self, place: SearchablePlace) -> list[str]:
        if not (entry := await self._entry(place)):
            return []
        async with self.turn.store.transaction() as tx:
            return list(list_facts.origins(entry, await tx.changes.added_by(entry.id)))

    async def _restaurant(self, place: SearchablePlace) -> Restaurant | None:
        if not place.restaurant_id:
            return None
        async with self.turn.store.transaction() as tx:
            found = await tx.catalogue.restaurants([place.restaurant_id], self.turn.list.id)
        return next(iter(found), None)

    async def _card(self, place: SearchablePlace) -> Card | None:
        if not place.restaurant_id:
            return None
        async with self.turn.store.transaction() as tx:
            return await tx.cards.for_restaurant(self.turn.list.id, place.restaurant_id)


async def _load_entries(turn: Turn) -> list[Entry]:
    async with turn.store.transaction() as tx:
        return await tx.entries.of_list(turn.visitor.list.id) if turn.visitor.list else []


async def _load_diary(turn: Turn) -> list[Entry]:
    async with turn.store.transaction() as tx:
        return await diary_of(tx, turn.visitor.home or turn.list)


async def _load_listed(turn: Turn) -> list[SearchablePlace]:
    return [entry_place(each) async for each in paced(await turn.once(_load_entries))]


async def distance(
    turn: Turn, finder: Finder, place: SearchablePlace, origin: str | None
) -> list[Fact]:
    """With no `origin`, it is from the person, and nothing is said unless that is known."""
    searcher = (await context_of(turn, finder)).searcher
    start = await finder.begin(
        searcher, parse_query(f"near {origin or 'me'}", searcher.local_now())
    )
    here, there = start.origin and start.origin.point, place.facts.point
    if here and there:
        return [Fact(" · ".join(journey(here.km_to(there), start)), place)]
    return [Fact("I can't tell how far that is.", place)] if origin else []
