"""A search in a chat: asking, refining, More, loosening a filter, and Add."""

from dataclasses import dataclass, replace

from agent.catalogue.map_data.city_maps import CityMaps
from agent.chat.access.people import Standing
from agent.chat.access.quotas import payer_of
from agent.chat.access.wording import NOT_YOURS
from agent.chat.events import Tap
from agent.chat.replies import Reply, parse_id
from agent.chat.screen import search_subject
from agent.chat.turn import Turn
from agent.discovery.cards.decisions import settle_card
from agent.domain.cities import city_named
from agent.domain.geo import Point
from agent.domain.lists import Values
from agent.errors import Refusal
from agent.language.references import Last, parse_reference
from agent.lists.changes import begin_change
from agent.lists.editing.drafts import ListSnapshot
from agent.lists.editing.edits import EditTarget
from agent.people.diners import diners_in
from agent.search import names, wording
from agent.search.finder import Finder, ResultsPage, Searcher
from agent.search.indexing_jobs import embed_later
from agent.search.last_search import (
    FOLLOW_UPS_FOR,
    LAST_SEARCH,
    LOCATION,
    LOCATION_KEEPS_FOR,
    LastSearch,
    SearchContext,
    context_of,
)
from agent.search.origins import around_a_restaurant
from agent.search.parsing.location import THERE
from agent.search.places import restaurant_place
from agent.search.planned_meals import planned_place, timed
from agent.search.query import FILTERS, Search, SearchQuery, loosened
from agent.search.relevance import known_allergies_in
from agent.search.request_filters import RequestFilters
from agent.search.requests import REFINE, SEARCH, RefineSearch, SearchRequest
from agent.search.rules import SearchRules
from agent.store import Transaction
from agent.understanding.capability import Action, Capability
from agent.understanding.place_resolver import places_for
from agent.understanding.skills import AnySkill, HelpGroup, Skill


@dataclass(frozen=True)
class SearchHandlers:
    finder: Finder
    city_maps: CityMaps

    @property
    def capability(self) -> Capability:
        rules, guest, find = SearchRules(self.finder), Standing.GUEST, HelpGroup.FIND
        search = self._search
        skills: list[AnySkill] = [
            Skill(
                SEARCH,
                SearchRequest,
                search,
                rules.search,
                guest,
                group=find,
                harmless=True,
                guess=rules.guess_search,
            ),
            Skill(
                REFINE,
                RefineSearch,
                search,
                rules.refine,
                guest,
                harmless=True,
                guess=rules.guess_refine,
                for_model=False,
            ),
        ]
        actions = [
            Action(wording.MORE, self._more, guest),
            Action(wording.LOOSEN, self._loosen, guest),
            Action(wording.ADD, _add),
        ]
        return Capability(skills=skills, actions=actions, describers=[_describe_last_search])

    async def _search(self, turn: Turn, request: SearchRequest) -> None:
        if request.problem:
            raise Refusal(request.problem)
        if request.starts_over:
            async with turn.acting() as tx:
                await turn.forget(tx, LAST_SEARCH)
                await turn.say(tx, wording.WHAT_FOR)
            return
        searcher, last = context = await context_of(turn, self.finder)
        if request.location:
            searcher = replace(searcher, location=request.location)
            query = (last.wish or SearchQuery()).but(
                near_me=True, near=None, inside=False, name=None
            )
        else:
            query = request.filters or await self._filters_of(turn, request, context)
        query = await timed(turn, await around_a_restaurant(turn, query, searcher.areas))
        await self._run(turn, searcher, query, request.location)

    async def _filters_of(
        self, turn: Turn, request: SearchRequest, context: SearchContext
    ) -> SearchQuery:
        searcher, last = context
        query = last.wish if request.refines and last.wish else SearchQuery()
        if not (request.where or request.near):
            query = last.without_what_failed(query)
        dearest = last.dearest if request.refines else None
        if example := request.like or request.unlike:
            name = await _name_of(turn, example)
            like = await self.finder.example_called(searcher, name, unlike=not request.like)
            if like is None:
                raise Refusal(wording.no_such_example(name))
            query, dearest = query.but(like=like), like.band
        query = RequestFilters(searcher.local_now(), searcher.areas, dearest).applied(
            request, query
        )
        if request.near:
            near = (
                THERE
                if request.near == "last"
                else names.plain_name(await _name_of(turn, request.near))
            )
            query = query.but(near=near, near_me=False, inside=False)
        if request.name:
            query = query.but(name=names.plain_name(request.name))
        return searcher.within_the_city(query)

    async def _run(
        self, turn: Turn, searcher: Searcher, query: SearchQuery, shared: Point | None
    ) -> None:
        member = searcher.list is not None
        if searcher.list and (query.open_now or not len(searcher.scope)):
            self.city_maps.refresh(city_named(searcher.list.city), payer_of(searcher.list))
        if not (len(searcher.scope) or await self.finder.city_map(searcher)):
            await turn.answer(wording.nothing_to_search(member=member))
            return
        async with turn.store.transaction() as tx:
            searcher = replace(searcher, diners=await diners_in(tx, turn.chat))
        search = await self.finder.begin(searcher, query, seed=turn.event_id)
        if search.origin is None and search.wish.needs_an_origin:
            async with turn.acting() as tx:
                await turn.remember(
                    tx, LAST_SEARCH, LastSearch(wish=query, unlocated=True), FOLLOW_UPS_FOR
                )
                await turn.expect(tx, REFINE)
                await turn.say(tx, wording.where_are_you(member=member))
            return
        await self._first_page(turn, searcher, search, shared)

    async def _first_page(
        self, turn: Turn, searcher: Searcher, search: Search, shared: Point | None = None
    ) -> None:
        results, member = await self.finder.page(searcher, search), searcher.list is not None
        if not results.hits and (unsourced := known_allergies_in(search)):
            search = search.but(wish=search.wish.without(unsourced), unsourced=unsourced)
            results = await self.finder.page(searcher, search)
        if not results.hits and search.wish.features and (search.wish.moods or not member):
            # The nearest match is of use for an occasion, and among a guest's few venues.
            search = search.model_copy(update={"wish": search.wish.but(may_lack_features=True)})
            nearest = await self.finder.page(searcher, search)
            results = nearest if nearest.hits else results
        async with turn.acting() as tx:
            if shared:
                await turn.remember(tx, LOCATION, shared, LOCATION_KEEPS_FOR)
            search_id = await tx.search.begin(
                turn.chat.id, turn.person.id, searcher.list_id, results.search
            )
            cards = wording.page(search_id, search, results, searcher.local_now())
            replies = cards or [wording.no_match(search_id, results, member=member)]
            await self._show(turn, tx, searcher, search_id, results, replies)

    async def _more(self, turn: Turn) -> None:
        search_id, search, position = await _tapped_search(turn)
        searcher, _ = await context_of(turn, self.finder)
        results = await self.finder.page(searcher, search)
        async with turn.acting() as tx:
            shown = len(search.shown)
            if position != str(shown) or not await tx.search.advance(
                search_id, shown, results.search
            ):
                return
            if tapped := await _tapped_message(turn, tx):
                await turn.replace(tx, wording.without_footer(tapped))
            cards = wording.page(search_id, search, results, searcher.local_now())
            await self._show(turn, tx, searcher, search_id, results, cards or [wording.NO_MORE])

    async def _loosen(self, turn: Turn) -> None:
        _, search, name = await _tapped_search(turn)
        if name not in FILTERS:
            raise Refusal(NOT_YOURS)
        searcher, _ = await context_of(turn, self.finder)
        wider = search.model_copy(update={"wish": loosened(search.wish, name)})
        await self._first_page(turn, searcher, wider)

    async def _show(
        self,
        turn: Turn,
        tx: Transaction,
        searcher: Searcher,
        search_id: int,
        results: ResultsPage,
        replies: list[Reply],
    ) -> None:
        for each in replies:
            await turn.say(tx, each, subject=search_subject(search_id))
        dearest = max((hit.place.price_band or 0 for hit in results.hits), default=0) or None
        last = LastSearch(wish=results.search.wish.but(may_lack_features=False), dearest=dearest)
        await turn.remember(tx, LAST_SEARCH, last, FOLLOW_UPS_FOR)
        await turn.expect(tx, REFINE)
        if searcher.scope.lacks_vectors or self.finder.index.related_terms.lacks_vectors:
            await embed_later(tx)


async def _add(turn: Turn) -> None:
    _, _, target = await _tapped_search(turn)
    restaurant_id, number = (parse_id(each) or 0 for each in [*target.split("."), ""][:2])
    async with turn.acting() as tx:
        await tx.lists.lock(turn.list.id)
        found = await tx.catalogue.restaurants([restaurant_id], turn.list.id)
        if not found:
            raise Refusal(wording.GONE)
        place = restaurant_place(found[0])
        # An entry typed before the catalogue had the place is tied to it by name alone.
        snapshot = ListSnapshot(turn.list.id, await tx.entries.contents(turn.list.id), found)
        if snapshot.entry_for(EditTarget(name=place.name, restaurant_id=restaurant_id)):
            await turn.say(tx, wording.already_listed(place.name))
            return
        change = await begin_change(tx, turn.list.id, turn.person.id, f"adding {place.name}")
        await settle_card(change, await change.add(Values(), found[0]), turn.person)
        added = wording.added(place, number, turn.person.name, change.id, change.list)
        card = await _tapped_message(turn, tx)
        await turn.replace(tx, wording.in_place_of(card, added) if card else added)


async def _tapped_search(turn: Turn) -> tuple[int, Search, str]:
    """A button's search, if it is this chat's and this list's, and the rest of its data."""
    target, _, rest = turn.words.partition(".")
    search_id = parse_id(target) or 0
    list_id = turn.visitor.list.id if turn.visitor.list else None
    async with turn.store.transaction() as tx:
        search = await tx.search.resume(search_id, turn.chat.id, list_id)
    if search is None:
        raise Refusal(wording.TOO_OLD)
    return search_id, search, rest


async def _tapped_message(turn: Turn, tx: Transaction) -> Reply | None:
    message_id = turn.event.message_id if isinstance(turn.event, Tap) else None
    posted = await tx.outbox.find(turn.chat.id, message_id) if message_id else None
    return posted.reply if posted else None


async def _name_of(turn: Turn, reference: str) -> str:
    """A name that is no known restaurant's is kept, since it may be a landmark's."""
    resolved = (await places_for(turn)).resolve(reference)
    if name := resolved.only.name if resolved.only else resolved.name:
        return name
    if isinstance(parse_reference(reference), Last) and (name := await planned_place(turn)):
        return name
    raise Refusal(wording.WHICH_PLACE)


async def _describe_last_search(turn: Turn) -> dict[str, object]:
    last = await turn.recalled(LAST_SEARCH, LastSearch)
    if not (last and last.wish):
        return {}
    waiting = " (waits for where they are)" if last.unlocated else ""
    return {"last_search": wording.summary(last.wish) + waiting}
