"""The filters of a request that a model filled. Each phrase is parsed as a typed one would be."""

import re
from collections.abc import Collection, Iterable, Iterator
from dataclasses import dataclass
from datetime import datetime

from agent.search.parsing.dropped_filters import without_filter
from agent.search.parsing.query import parse_query
from agent.search.parsing.sentence import Sentence
from agent.search.parsing.topics import parse_topic
from agent.search.query import MAX_COUNT, MAX_PARTY, SearchQuery
from agent.search.requests import SearchRequest
from agent.search.vocabulary import A_DIET, A_NEED, ALLERGEN, NEEDS, REACTION, forms_of
from agent.text import fold

MOST_SIGNS = 6

_A_PHRASE = re.compile(r"\w{1,20}(?: \w{1,20}){0,5}")
_A_NEED = re.compile(rf"{A_NEED}|{REACTION}")
_A_DIET = re.compile(A_DIET)


@dataclass(frozen=True)
class RequestFilters:
    now: datetime
    areas: Collection[str] = ()
    dearest_shown: int | None = None

    def applied(self, request: SearchRequest, before: SearchQuery) -> SearchQuery:
        """All but the places that the request points at, which only a conversation can resolve."""
        query = before.but(name=None, ignored=())
        for named in request.drop:
            query = without_filter(named, query, self.now, self.areas) or query
        # A diet is a filter in whichever field it came, and a need that we cannot check ranks.
        needs = [f"no {n}" if re.fullmatch(ALLERGEN, fold(n)) else n for n in request.needs]
        wanted = [*request.wanted, *needs]
        for need in filter(_is_a_need, [*request.cuisines, *wanted]):
            query = self._with(need, query)
        for phrase in filter(None, [request.price, request.award, request.when]):
            query = self._with_filter(phrase, query)
        if request.where:
            is_bare = not self._alone(request.where).has_a_location
            query = self._with_filter(f"near {request.where}" if is_bare else request.where, query)
        for thing in request.without:
            is_parsed = not self._alone(f"no {thing}").topic
            query = (
                self._with(f"no {thing}", query) if is_parsed else query.excluding([fold(thing)])
            )
        return _with_plain_values(request, _with_topic(request, wanted, query))

    def _alone(self, phrase: str) -> SearchQuery:
        return parse_query(phrase, self.now, self.areas)

    def _with(self, phrase: str, query: SearchQuery) -> SearchQuery:
        parsed = parse_query(
            phrase, self.now, self.areas, refining=query, dearest_shown=self.dearest_shown
        )
        return parsed.but(ignored=query.ignored)

    def _with_filter(self, phrase: str, query: SearchQuery) -> SearchQuery:
        """Stray words must not take the place of the dish, so they are only reported."""
        topic = query.model_dump(include={"words", "signs", "cuisines", "or_else"})
        parsed = self._with(phrase, query)
        if parsed.but(**topic) == query and self._alone(phrase).words:
            return query.but(ignored=(*query.ignored, phrase))
        return parsed.but(**topic)


def _is_a_need(phrase: str) -> bool:
    return _A_NEED.search(fold(phrase)) is not None


def _with_topic(request: SearchRequest, wanted: Iterable[str], query: SearchQuery) -> SearchQuery:
    cuisines = " or ".join(each for each in request.cuisines if not _is_a_need(each))
    asked = [each for each in wanted if not _is_a_need(each)]
    ruled_out = {*map(fold, request.without)}
    usable = list(_usable(asked, ruled_out, query))
    # "With" adds to the dishes of the last search, where a cuisine takes their place.
    query = parse_topic(Sentence(", ".join([cuisines or "with", *usable])), query)
    signs = tuple(_usable(request.signs, {*ruled_out, *query.shunned}, query))[:MOST_SIGNS]
    left_out = (each for each in asked if fold(each) not in usable)
    return query.but(
        signs=signs if signs and query.words else query.signs, ignored=(*query.ignored, *left_out)
    )


def _with_plain_values(request: SearchRequest, query: SearchQuery) -> SearchQuery:
    query = query.but(**request.model_dump(include={"visited", "listed"}, exclude_none=True))
    if request.party and 0 < request.party <= MAX_PARTY:
        query = query.but(party=request.party)
    if request.order == "random":
        query = query.but(surprise=True, count=1)
    elif request.order:
        query = query.but(order=request.order)
    if request.count:
        query = query.but(count=max(1, min(request.count, MAX_COUNT)))
    return query.but(asks_availability=query.asks_availability or request.asks_availability)


def _usable(
    phrases: Iterable[str], ruled_out: Collection[str], query: SearchQuery
) -> Iterator[str]:
    """Nothing ranks by a diet, which needs a source, by an allergen or by what is ruled out."""
    shunned = {form for thing in ruled_out for form in forms_of(thing)}
    allergens = [food for need in query.needs if (food := NEEDS[need].allergen)]
    for phrase in dict.fromkeys(map(fold, phrases)):
        is_unwanted = any(re.search(rf"\b(?:{food})\b", phrase) for food in allergens) or any(
            shunned.intersection(forms_of(term)) for term in (phrase, *phrase.split())
        )
        if _A_PHRASE.fullmatch(phrase) and not (_A_DIET.search(phrase) or is_unwanted):
            yield phrase
