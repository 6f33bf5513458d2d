"""From words to a page of places. It changes nothing, so any capability may use it."""

import asyncio
import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from datetime import datetime
from itertools import islice
from typing import NamedTuple
from zoneinfo import ZoneInfo

import numpy as np

from agent.catalogue.geocoding import CachedGeocoder
from agent.domain.cities import City, city_named
from agent.domain.geo import Point
from agent.domain.hours import Openness
from agent.domain.lists import DiningList
from agent.search import names
from agent.search.arrays import Column, Numbers
from agent.search.columnar_index import SearchScope
from agent.search.documents import Postings
from agent.search.embeddings import Embedder
from agent.search.filtering import PlaceFilter, PlaceMatch, as_a_page
from agent.search.index import Index, load_places
from agent.search.origins import named_origin, own_origin
from agent.search.parsing.query import parse_query
from agent.search.parsing.spelling import mended
from agent.search.places import SearchablePlace
from agent.search.query import Origin, Search, SearchQuery, SimilarTo
from agent.search.reasons import Reasons, reasons_for
from agent.search.relevance import (
    Weights,
    by_name,
    ideas_in,
    kinship,
    mentioning,
    relevance,
    shunned_terms,
    terms_of,
)
from agent.search.similar_places import comparisons_in, contrast, example_of, resemblance
from agent.search.vocabulary import (
    RELATED_WORDS,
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

    def within_the_city(self, wish: SearchQuery) -> SearchQuery:
        """To name the list's own city narrows nothing."""
        is_the_city = wish.near and self.city and self.city.goes_by(wish.near)
        return wish.but(near=None, inside=False) if is_the_city else wish

    def local_now(self) -> datetime:
        if self.list:
            return self.list.local_now()
        zones = (each.sketch.timezone for each in self.scope.filed)
        return now().astimezone(ZoneInfo(next(zones, None) or "UTC"))


class Hit(NamedTuple):
    place: SearchablePlace
    ring: int
    km: float | None
    openness: Openness | None
    reasons: Reasons


class Results(NamedTuple):
    search: Search
    """With this page counted as shown."""
    hits: list[Hit]
    more: bool
    loosen: list[str]
    """When nothing matched, the filters that stand in the way."""


class _Meaning(NamedTuple):
    vector: Numbers | None
    """Of what was asked for."""
    alike: Column
    kinship: Column


@dataclass(frozen=True)
class Finder:
    store: Store
    index: Index
    embedder: Embedder
    maps: CachedGeocoder | None = None
    weights: Weights = field(default_factory=Weights)

    async def top(self, dining_list: DiningList, words: str, limit: int) -> list[SearchablePlace]:
        """The top places for some words, the list's own first. No words gives the best ranked."""
        seeker = await self.seeker(dining_list)
        wish = (await self.understand(seeker, words)).but(count=limit)
        return [hit.place for hit in (await self.page(seeker, await self.begin(seeker, wish))).hits]

    async def seeker(
        self, dining_list: DiningList | None, location: Point | None = None
    ) -> Searcher:
        return Searcher(dining_list, await self.index.scope(dining_list), location)

    async def understand(
        self,
        seeker: Searcher,
        text: str,
        refining: SearchQuery | None = None,
        dearest: int | None = None,
    ) -> SearchQuery:
        """A name may hold anything, as "Thai Square" and "Friday Saturday Sunday" do."""
        whole = names.plain_name(said := names.without_lead_in(text))
        if whole and whole in seeker.scope.names and not is_known(said):
            return SearchQuery(name=whole)
        if compared := await self._example_in(seeker, text):
            example, rest = compared
            return await self.understand(seeker, rest, SearchQuery(like=example), example.band)
        clock, areas = seeker.local_now(), seeker.areas
        wish = parse_query(text, clock, areas, refining=refining, dearest_shown=dearest)
        wish = seeker.within_the_city(wish)
        if whole.isdigit() and names.closest(whole, seeker.scope.names, seeker.scope.sounds):
            return SearchQuery(name=whole)
        if wish.like or all(map(is_known, terms_in(wish.words))):
            return wish
        if await self._is_a_name(seeker.scope, whole):
            return SearchQuery(name=whole)
        if wish.words != whole and await self._is_a_name(seeker.scope, wish.words):
            return wish.but(name=wish.words, words="", moods=(), cuisines=(), or_else=())
        slips = [word for word in terms_in(wish.words) if mended(word) != word]
        for word in await self.unheard_of(seeker.scope, " ".join(slips)):
            if (respelt := re.sub(rf"(?i)\b{word}\b", mended(word), text)) != text:
                return await self.understand(seeker, respelt, refining, dearest)
        return wish

    async def example_called(
        self, seeker: Searcher, name: str, *, unlike: bool
    ) -> SimilarTo | None:
        scope = seeker.scope
        close = names.closest(name, scope.names, scope.sounds)
        at = max((at for at in close if scope.own[at]), key=close.__getitem__, default=None)
        return None if at is None else await self._example_at(seeker, at, unlike=unlike)

    async def unheard_of(self, scope: SearchScope, words: str) -> list[str]:
        """Those of the words that neither our vocabulary nor any place's text has."""
        postings = await self._unknown_postings(scope, words)
        return [word for word in postings if not postings[word].documents]

    async def can_follow(self, scope: SearchScope, words: str) -> bool:
        """Whether some one place's text has all those of the words that our vocabulary lacks."""
        postings = await self._unknown_postings(scope, words)
        holders = [set(each.documents) for each in postings.values()]
        return not holders or bool(set.intersection(*holders))

    async def begin(self, seeker: Searcher, wish: SearchQuery, seed: int = 0) -> Search:
        """Fix where to measure from. A place that cannot be found is searched for as words."""
        origin: Origin | None = None
        if wish.near:
            origin = await named_origin(
                wish.near, seeker.scope, seeker.city, self.maps, an_area=wish.inside
            )
            if origin:
                return Search(wish=wish, origin=origin, seed=seed)
            words = f"{wish.words} {wish.near}".strip()
            unplaced = wish.but(near=None, inside=False, within_km=None, words=words)
            return Search(wish=unplaced, unplaced=wish.near, seed=seed)
        origin = await own_origin(seeker.location, seeker.list, seeker.city, self.maps)
        if origin and not wish.needs_an_origin:
            origin = origin.model_copy(update={"asked_for": False})
        return Search(wish=wish, origin=origin, seed=seed)

    async def page(self, seeker: Searcher, search: Search) -> Results:
        wish, shown = search.wish, set(search.shown)
        # Postgres looks for the words while this process weighs their meaning.
        postings, meaning = await asyncio.gather(
            self._postings(seeker.scope, [*terms_of(ideas_in(wish)), *shunned_terms(wish)]),
            self._meaning_of(seeker.scope, wish),
        )
        sieve = self._sieve(seeker, search, postings, meaning)
        fresh = (match for match in sieve.matches() if match.filed.sketch.key not in shown)
        matches = list(islice(fresh, wish.count + 1))
        page = as_a_page(matches[: wish.count], wish)
        return Results(
            search=search.after([match.filed.sketch.key for match in page], [m.ring for m in page]),
            hits=await self._hits(seeker, page, wish, meaning.vector),
            more=len(matches) > wish.count,
            loosen=[] if page or shown else sieve.worth_loosening(),
        )

    async def _example_in(self, seeker: Searcher, text: str) -> tuple[SimilarTo, str] | None:
        """The place in "something like Juniper but cheaper", and the rest of the request."""
        scope = seeker.scope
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
        example = await self._example_at(seeker, at, unlike=unlike)
        return (example, rest) if example else None

    async def _example_at(self, seeker: Searcher, at: int, *, unlike: bool) -> SimilarTo | None:
        async with self.store.transaction() as tx:
            places = await load_places(tx, [seeker.scope.filed[at].ref], seeker.list_id)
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
        return bool(await self.unheard_of(scope, words))

    async def _meaning_of(self, scope: SearchScope, wish: SearchQuery) -> _Meaning:
        nothing = np.zeros(len(scope))
        vector, kindred = None, dict[str, float]()
        if self.weights.meaning and wish.like and wish.like.portrait:
            vectors = await self.embedder.embed([wish.like.portrait])
            vector = None if vectors is None else vectors[0]
        elif self.weights.meaning and wish.topic:
            vector = await self.index.senses.of(wish.topic)
            kindred = {} if vector is None else await self.index.kindred.of(vector)
        if vector is None:
            return _Meaning(None, nothing, nothing)
        alike, postings = await asyncio.gather(
            asyncio.to_thread(scope.likeness_to, vector), self._postings(scope, list(kindred))
        )
        return _Meaning(vector, alike, kinship(scope, kindred, postings))

    def _sieve(
        self, seeker: Searcher, search: Search, postings: Mapping[str, Postings], meaning: _Meaning
    ) -> PlaceFilter:
        scope, wish, alike = seeker.scope, search.wish, meaning.alike
        if wish.name:
            fit = by_name(scope, wish.name)
        elif wish.like:
            asked = relevance(scope, wish, postings, np.zeros(len(scope)), self.weights)
            if wish.like.unlike:
                fit = contrast(scope, wish.like, alike, asked, any_cuisine=not wish.cuisines)
            else:
                fit = resemblance(scope, wish.like, alike, asked)
        else:
            fit = relevance(scope, wish, postings, alike, self.weights, meaning.kinship)
        shunned = mentioning(scope, shunned_terms(wish), postings)
        serving = mentioning(scope, wish.or_else, postings)
        clock = seeker.local_now()
        return PlaceFilter(scope, wish, fit, shunned, search.origin, clock, search.seed, serving)

    async def _unknown_postings(self, scope: SearchScope, words: str) -> Mapping[str, Postings]:
        return await self._postings(scope, [w for w in terms_in(words) if not is_known(w)])

    async def _postings(self, scope: SearchScope, terms: list[str]) -> Mapping[str, Postings]:
        kept = scope.related_postings
        postings = {term: kept[term] for term in terms if term in kept}
        if wanted := sorted(set(terms) - postings.keys()):
            async with self.store.transaction() as tx:
                postings |= await tx.search.postings(scope.shelves, wanted)
        kept.update((term, postings[term]) for term in postings.keys() & RELATED_WORDS)
        return postings

    async def _hits(
        self, seeker: Searcher, page: list[PlaceMatch], wish: SearchQuery, meaning: Numbers | None
    ) -> list[Hit]:
        refs = [match.filed.ref for match in page]
        async with self.store.transaction() as tx:
            places = await load_places(tx, refs, seeker.list_id)
        return [
            Hit(place, ring, km, openness, reasons_for(place, wish, meaning, filed.vectors))
            for filed, km, ring, openness in page
            if (place := places.get(filed.ref))
        ]
