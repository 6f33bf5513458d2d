"""From words to a page of places. It changes nothing, so any capability may use it."""

import asyncio
import re
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from datetime import datetime
from itertools import islice
from typing import NamedTuple
from zoneinfo import ZoneInfo

import numpy as np

from agent.catalogue.geocoding import CachedGeocoder
from agent.catalogue.map_data.neighbourhoods import Neighbourhoods
from agent.catalogue.map_data.repository import CityMap
from agent.domain.cities import City, city_named
from agent.domain.geo import Point
from agent.domain.hours import Openness
from agent.domain.lists import DiningList, Stay
from agent.language.personal import companions_in
from agent.people.diners import Diners, Leanings
from agent.search import names
from agent.search.columnar_index import FloatColumn, SearchScope
from agent.search.documents import Postings
from agent.search.embeddings import Embedder, Vectors
from agent.search.filtering import PlaceFilter, PlaceMatch, as_a_page
from agent.search.index import Index, load_places
from agent.search.map_only_places import by_nearness, unreviewed_matches
from agent.search.origins import HOME, PlaceFinders, named_origin, own_origin
from agent.search.parsing.query import parse_query
from agent.search.places import SearchablePlace
from agent.search.query import Origin, Search, SearchQuery, SimilarTo
from agent.search.reasons import Reasons, reasons_for
from agent.search.relevance import (
    Weights,
    avoided_terms,
    by_name,
    concepts_in,
    excluded_terms,
    mentioning,
    relevance,
    term_similarity,
    terms_of,
    with_leanings,
)
from agent.search.similar_places import comparisons_in, contrast, example_of, resemblance
from agent.search.vocabulary import (
    RELATED_WORDS,
    corrected,
    is_known,
    terms_in,
)
from agent.store import Store
from agent.text import fold
from agent.values import now

SURELY_THE_NAME = 92


@dataclass(frozen=True)
class Searcher:
    """Who is searching, and among what. A guest has no list."""

    list: DiningList | None
    scope: SearchScope
    location: Point | None = None
    diners: Diners | None = None

    def leanings_for(self, query: SearchQuery) -> Leanings:
        if self.diners is None or query.name:
            return Leanings()
        return self.diners.leanings(query.company, own_price=query.bands is not None)

    @property
    def list_id(self) -> int | None:
        return self.list.id if self.list else None

    @property
    def city(self) -> City | None:
        return city_named(self.list.city) if self.list else None

    @property
    def areas(self) -> set[str]:
        """The neighbourhoods of the places in scope, which the city itself is not one of."""
        city = self.city
        return {*self.scope.areas} - set(map(fold, (city.name, *city.aliases) if city else ()))

    def within_the_city(self, query: SearchQuery) -> SearchQuery:
        """To name the list's own city narrows nothing."""
        is_the_city = query.near and self.city and self.city.goes_by(query.near)
        return query.but(near=None, inside=False) if is_the_city else query

    def local_now(self) -> datetime:
        if self.list:
            return self.list.local_now()
        zones = (each.attributes.timezone for each in self.scope.indexed)
        return now().astimezone(ZoneInfo(next(zones, None) or "UTC"))


class Hit(NamedTuple):
    place: SearchablePlace
    ring: int
    km: float | None
    openness: Openness | None
    reasons: Reasons


class ResultsPage(NamedTuple):
    search: Search
    """With this page counted as shown."""
    hits: list[Hit]
    more: bool
    loosen: list[str]
    """When nothing matched, the filters that stand in the way."""


class _Meaning(NamedTuple):
    vector: Vectors | None
    """Of what was asked for."""
    alike: FloatColumn
    term_similarity: FloatColumn


@dataclass(frozen=True)
class Finder:
    store: Store
    index: Index
    embedder: Embedder
    maps: CachedGeocoder | None = None
    weights: Weights = field(default_factory=Weights)

    async def top(
        self, dining_list: DiningList, words: str, limit: int, diners: Diners | None = None
    ) -> list[SearchablePlace]:
        """The top places for some words, the list's own first. No words gives the best ranked."""
        searcher = replace(await self.searcher(dining_list), diners=diners)
        query = await self.understand(searcher, words)
        query = query.but(count=limit, company=companions_in(words))
        return [
            hit.place for hit in (await self.page(searcher, await self.begin(searcher, query))).hits
        ]

    async def searcher(
        self, dining_list: DiningList | None, location: Point | None = None
    ) -> Searcher:
        return Searcher(dining_list, await self.index.scope(dining_list), location)

    async def understand(
        self,
        searcher: Searcher,
        text: str,
        refining: SearchQuery | None = None,
        dearest: int | None = None,
    ) -> SearchQuery:
        """A name may hold anything, as "Thai Square" and "Friday Saturday Sunday" do."""
        whole = names.plain_name(said := names.without_lead_in(text))
        if whole and whole in searcher.scope.names and not is_known(said):
            return SearchQuery(name=whole)
        if compared := await self._example_in(searcher, text):
            example, rest = compared
            return await self.understand(searcher, rest, SearchQuery(like=example), example.band)
        clock, areas = searcher.local_now(), searcher.areas
        query = parse_query(text, clock, areas, refining=refining, dearest_shown=dearest)
        query = searcher.within_the_city(query)
        if whole.isdigit() and names.closest(whole, searcher.scope.names, searcher.scope.sounds):
            return SearchQuery(name=whole)
        if query.like or all(map(is_known, terms_in(query.words))):
            return query
        if await self._is_a_name(searcher.scope, whole):
            return SearchQuery(name=whole)
        if query.words != whole and await self._is_a_name(searcher.scope, query.words):
            return query.but(name=query.words, words="", moods=(), cuisines=(), or_else=())
        slips = [word for word in terms_in(query.words) if corrected(word) != word]
        for word in await self.unknown_words(searcher.scope, " ".join(slips)):
            if (respelt := re.sub(rf"(?i)\b{word}\b", corrected(word), text)) != text:
                return await self.understand(searcher, respelt, refining, dearest)
        return query

    async def example_called(
        self, searcher: Searcher, name: str, *, unlike: bool
    ) -> SimilarTo | None:
        scope = searcher.scope
        close = names.closest(name, scope.names, scope.sounds)
        at = max((at for at in close if scope.own[at]), key=close.__getitem__, default=None)
        return None if at is None else await self._example_at(searcher, at, unlike=unlike)

    async def unknown_words(self, scope: SearchScope, words: str) -> list[str]:
        """Those of the words that neither our vocabulary nor any place's text has."""
        postings = await self._unknown_postings(scope, words)
        return [word for word in postings if not postings[word].documents]

    async def can_follow(self, scope: SearchScope, words: str) -> bool:
        """Whether some one place's text has all those of the words that our vocabulary lacks."""
        postings = await self._unknown_postings(scope, words)
        holders = [set(each.documents) for each in postings.values()]
        return not holders or bool(set.intersection(*holders))

    async def begin(self, searcher: Searcher, query: SearchQuery, seed: int = 0) -> Search:
        """Fix where to measure from, and what the needs of those who are going favour."""
        search, leanings = await self._placed(searcher, query, seed), searcher.leanings_for(query)
        is_from_here = query.needs_an_origin and not (query.near or searcher.location)
        if is_from_here and searcher.list and searcher.list.stay:
            search = search.but(origin=await self._where_they_stay(searcher, searcher.list.stay))
        elif is_from_here and leanings.home:
            home = await self._origin_called(fold(leanings.home), searcher, an_area=True)
            search = search.but(origin=home.but(label=HOME)) if home else search
        return search.but(leanings=leanings)

    async def _where_they_stay(self, searcher: Searcher, stay: Stay) -> Origin | None:
        """On a trip, "near me" is never near home."""
        found = stay.near and await self._origin_called(fold(stay.near), searcher, an_area=False)
        city = searcher.city
        if found or not (city and city.centre):
            return found or None
        return Origin(label=f"central {city.name}", point=city.centre)

    async def _placed(self, searcher: Searcher, query: SearchQuery, seed: int) -> Search:
        """A place that cannot be found is searched for as words."""
        if query.is_open_nearby and query.order == "best" and not query.topic:
            query = query.but(order="nearest")
        origin: Origin | None = None
        if query.near:
            is_anchored = query.anchor and names.plain_name(query.anchor.label) == query.near
            origin = (
                query.anchor
                if is_anchored
                else await self._origin_called(query.near, searcher, an_area=query.inside)
            )
            if origin:
                return Search(wish=query, origin=origin, seed=seed)
            words = f"{query.words} {query.near}".strip()
            unplaced = query.but(near=None, inside=False, within_km=None, words=words)
            return Search(wish=unplaced, unplaced=query.near, seed=seed)
        origin = await own_origin(searcher.location, searcher.list, self.maps)
        if origin and not query.needs_an_origin:
            origin = origin.model_copy(update={"asked_for": False})
        return Search(wish=query, origin=origin, seed=seed)

    async def page(self, searcher: Searcher, search: Search) -> ResultsPage:
        query, passed_over = search.wish, search.passed_over
        # Postgres looks for the words while this process weighs their meaning.
        terms = [*terms_of(concepts_in(query)), *excluded_terms(query), *avoided_terms(search)]
        postings, meaning = await asyncio.gather(
            self._postings(searcher.scope, terms),
            self._meaning_of(searcher.scope, query),
        )
        place_filter = self._filter(searcher, search, postings, meaning)
        fresh = (match for match in place_filter.matches() if match.key not in passed_over)
        picks = list(islice(fresh, query.count + 1))
        matches = [*as_a_page(picks[: query.count], query), *picks[query.count :]]
        if searcher.list and (query.is_open_nearby or len(picks) <= query.count):
            wanted = query.count + 1 - (0 if query.is_open_nearby else len(picks))
            clock = searcher.local_now()
            mapped = await unreviewed_matches(self.store, searcher.list, search, clock, wanted)
            if query.is_open_nearby:
                matches = by_nearness(matches, mapped)
            elif not (query.name and picks):
                matches += mapped
        page = matches[: query.count]
        return ResultsPage(
            search=search.after([match.key for match in page], [match.ring for match in page]),
            hits=await self._hits(searcher, page, query, meaning.vector),
            more=len(matches) > query.count,
            loosen=[] if page or search.shown else place_filter.worth_loosening(),
        )

    async def city_map(self, searcher: Searcher) -> CityMap | None:
        async with self.store.transaction() as tx:
            return await tx.map_data.city_map(searcher.city.name) if searcher.city else None

    async def neighbourhoods(self, searcher: Searcher) -> Neighbourhoods:
        city_map = await self.city_map(searcher)
        return Neighbourhoods(city_map.neighbourhoods if city_map else ())

    async def _origin_called(
        self, name: str, searcher: Searcher, *, an_area: bool
    ) -> Origin | None:
        finders = PlaceFinders(searcher.list, await self.neighbourhoods(searcher), self.maps)
        return await named_origin(name, searcher.scope, finders, an_area=an_area)

    async def _example_in(self, searcher: Searcher, text: str) -> tuple[SimilarTo, str] | None:
        """The place in "something like Juniper but cheaper", and the rest of the request."""
        scope = searcher.scope
        readings = [
            (score, len(each.name), at, each)
            for each in comparisons_in(text)
            if not is_known(each.name)
            for at, score in names.closest(each.name, scope.names, scope.sounds).items()
            if scope.own[at]
        ]
        if not readings:
            return None
        *_, at, (name, rest, unlike) = max(readings)
        if not await self._is_a_name(scope, name):
            return None
        example = await self._example_at(searcher, at, unlike=unlike)
        return (example, rest) if example else None

    async def _example_at(self, searcher: Searcher, at: int, *, unlike: bool) -> SimilarTo | None:
        async with self.store.transaction() as tx:
            places = await load_places(tx, [searcher.scope.indexed[at].ref], searcher.list_id)
        return next((example_of(place, unlike=unlike) for place in places.values()), None)

    async def _is_a_name(self, scope: SearchScope, words: str) -> bool:
        """Close to a name, and not just ordinary words: "pasta" is no slip for Pasha."""
        if not (close := names.closest(words, scope.names, scope.sounds)):
            return False
        score = max(close.values())
        if score == 100 or (score >= SURELY_THE_NAME and " " in words):
            return True
        if words in RELATED_WORDS:
            return False
        if score >= names.SOUNDS_THE_SAME:
            return not await self.can_follow(scope, words)
        return bool(await self.unknown_words(scope, words))

    async def _meaning_of(self, scope: SearchScope, query: SearchQuery) -> _Meaning:
        nothing = np.zeros(len(scope))
        vector, related_terms = None, dict[str, float]()
        if self.weights.meaning and query.like and query.like.portrait:
            vectors = await self.embedder.embed([query.like.portrait])
            vector = None if vectors is None else vectors[0]
        elif self.weights.meaning and query.topic:
            vector = await self.index.query_embedder.of(query.topic)
            related_terms = {} if vector is None else await self.index.related_terms.of(vector)
        if vector is None:
            return _Meaning(None, nothing, nothing)
        alike, postings = await asyncio.gather(
            asyncio.to_thread(scope.similarity_to, vector),
            self._postings(scope, list(related_terms)),
        )
        return _Meaning(vector, alike, term_similarity(scope, related_terms, postings))

    def _filter(
        self,
        searcher: Searcher,
        search: Search,
        postings: Mapping[str, Postings],
        meaning: _Meaning,
    ) -> PlaceFilter:
        scope, query, alike = searcher.scope, search.wish, meaning.alike
        if query.name:
            fit = by_name(scope, query.name)
        elif query.like:
            asked = relevance(scope, query, postings, np.zeros(len(scope)), self.weights)
            if query.like.unlike:
                fit = contrast(scope, query.like, alike, asked, any_cuisine=not query.cuisines)
            else:
                fit = resemblance(scope, query.like, alike, asked)
        else:
            fit = relevance(scope, query, postings, alike, self.weights, meaning.term_similarity)
        fit = with_leanings(fit, scope, search, postings)
        shunned = mentioning(scope, excluded_terms(query), postings)
        serving = mentioning(scope, query.or_else, postings)
        clock = searcher.local_now()
        return PlaceFilter(scope, query, fit, shunned, search.origin, clock, search.seed, serving)

    async def _unknown_postings(self, scope: SearchScope, words: str) -> Mapping[str, Postings]:
        return await self._postings(scope, [w for w in terms_in(words) if not is_known(w)])

    async def _postings(self, scope: SearchScope, terms: list[str]) -> Mapping[str, Postings]:
        kept = scope.related_postings
        postings = {term: kept[term] for term in terms if term in kept}
        if wanted := sorted(set(terms) - postings.keys()):
            async with self.store.transaction() as tx:
                postings |= await tx.search.postings(scope.partitions, wanted)
        kept.update((term, postings[term]) for term in postings.keys() & RELATED_WORDS)
        return postings

    async def _hits(
        self,
        searcher: Searcher,
        page: list[PlaceMatch],
        query: SearchQuery,
        meaning: Vectors | None,
    ) -> list[Hit]:
        refs = [match.ref for match in page]
        async with self.store.transaction() as tx:
            places = await load_places(tx, refs, searcher.list_id)
        return [
            Hit(place, ring, km, openness, reasons_for(place, query, meaning, vectors))
            for ref, _, km, ring, openness, vectors in page
            if (place := places.get(ref))
        ]
