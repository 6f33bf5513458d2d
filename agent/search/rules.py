"""Whether plain words are a search, and how surely."""

import re
from collections.abc import Collection
from dataclasses import dataclass, field, replace
from functools import cached_property

from agent.chat.events import Message
from agent.chat.turn import Turn
from agent.domain.name_matching import find_named
from agent.errors import Refusal
from agent.language.clauses import is_question, orders_a_change
from agent.language.negation import DO_NOT, is_negated
from agent.language.no_tables import without_no_tables
from agent.language.personal import companions_in, parse_statements
from agent.language.politeness import is_closing, is_greeting, strip_politeness
from agent.language.references import Last, Named, parse_reference
from agent.language.yes_no import parse_yes_no
from agent.search import names
from agent.search.columnar_index import SearchScope
from agent.search.finder import Finder
from agent.search.last_search import SearchContext, context_of
from agent.search.parsing.dropped_filters import may_drop_filters, parse_dropped_filters
from agent.search.parsing.filler import WANTING, without_remarks
from agent.search.parsing.location import areas_called, parse_own_position
from agent.search.parsing.query import LONGEST_REQUEST, follows_up
from agent.search.planned_meals import planned_place
from agent.search.query import SearchQuery
from agent.search.requests import REFINE, RefineSearch, SearchRequest
from agent.search.similar_places import comparisons_in
from agent.search.vocabulary import (
    A_NEED,
    AWARDS,
    REACTION,
    RELATED_WORDS,
    is_known,
    terms_in,
)
from agent.text import fold
from agent.understanding.examples import is_everyday_word
from agent.understanding.place_resolver import places_for
from agent.understanding.places_in_message import mentions_in, points_back
from agent.understanding.skills import Certainty, Match, exact, likely, likely_if, loose

FEW_WORDS = 2
LONGEST_BARE_FILTER = 5
"""In words. A longer message that names no food may only happen to hold a time or a place."""
LONGEST_WITHOUT_A_CUE = 10
"""In words. A longer message with neither a cue nor a food word is not worth loading places for."""

_A_PLACE = r"(?:place|spot|joint|restaurant)"
_CUE = re.compile(
    r"\b(?:where(?: \w+)? (?:should|can|could|shall|do|to)\b.{0,120}"
    r"\b(?:eat|go|dine|get|take|bring|meet)"
    rf"|some(?:where|place)|anywhere|(?:an?|any|good|best)(?: \w+){{0,3}} {_A_PLACE}|{_A_PLACE}s"
    r"|^whats good$|hungry|starving|craving|in the mood for|looking for|recommend\w*|recs?"
    r"|suggest\w*|(?:whats|anything) open|(?:good|night) food"
    rf"|ideas|^any good|^is there|^find|^search|^something|{WANTING})\b"
)
_A_WISH = re.compile(
    r"\b(?:wants?|wanna|need|prefer|rather|(?:id|wed|would) like|feel\w*|thinking)\b"
)
_A_STATEMENT = re.compile(
    r"(?:i|im|ive|we(?! havent been$)|were|weve|s?hes?|they(?:re)?"
    r"|my|our|you(?! pick| choose)(?:re)?)\b"
    r"|(?:the|that|this|it|dinner|lunch)\b.*\b(?:was|were)\b"
)
_AN_ORDER = re.compile(
    rf"(?:{DO_NOT} )?(\w+) (?:an?|the|my|our|some|all|me|us|it|them|that|this|new)\b"
)
_SKIPPED_BY_THE_PARSER = re.compile(
    r"(?<!make )(?<!like )\b(?:it(?! should| must| has to| needs to)|its|they|them"
    r"|(?:which|that|this|the \w+) one)\b"
    r"|(?<!on my )(?<!on our )(?<!on the )\blist\b|\btables? for\b"
    r"|^(?:my|our|show (?:me )?(?:my|our)) \w+s$|\bhow (?!about)|\bdo you (?!know|recommend)"
    r"|^(?:whats|what is|hows) the (?!top|most|\w+est)|^is there (?!an? |some|any\w)"
)
"""Words that set no filter and rank nothing, yet may be what the message is about."""
_OF_A_MEAL = re.compile(r"\b(?:open|dinner|lunch|eat|food)\b")
_START_OVER = re.compile(
    r"start (?:over|again|afresh)|new search|(?:clear|reset) (?:the |my )?filters"
)
_A_NEED = re.compile(A_NEED)


@dataclass(frozen=True)
class SearchRules:
    finder: Finder

    async def search(self, turn: Turn) -> Match[SearchRequest] | None:
        match = await turn.once(_SearchParser(self.finder, turn.words, turn.command is not None))
        return None if match and _is_a_refinement(turn, match) else match

    async def refine(self, turn: Turn) -> Match[RefineSearch] | None:
        """Just after a search, "no sushi" narrows it rather than states a lasting dislike."""
        match = await turn.once(_SearchParser(self.finder, turn.words, turn.command is not None))
        if match and _is_a_refinement(turn, match):
            return exact(RefineSearch(**dict(match.request)))
        return None

    async def guess_search(self, turn: Turn, variant: str) -> Match[SearchRequest] | None:
        query = await self._guessed(turn, None)
        said = _plain(turn.words)
        is_asked_for = bool(_CUE.search(said)) and _names_food(said)
        return likely_if(is_asked_for, SearchRequest(filters=query)) if query else None

    async def guess_refine(self, turn: Turn, variant: str) -> Match[RefineSearch] | None:
        last = (await context_of(turn, self.finder)).last
        query = last.wish and await self._guessed(turn, last.wish)
        if query is None or query == last.wish:
            return None
        return likely_if(turn.awaited == REFINE, RefineSearch(refines=True, filters=query))

    async def _guessed(self, turn: Turn, before: SearchQuery | None) -> SearchQuery | None:
        searcher, last = await context_of(turn, self.finder)
        if may_drop_filters(turn.words):
            return None
        try:
            query = await self.finder.understand(searcher, turn.words, before, last.dearest)
        except Refusal:
            return None
        if await _is_about_a_place(turn, query):
            return None
        query = await _without_chatter(self.finder, searcher.scope, query)
        return query if await self.finder.can_follow(searcher.scope, query.words) else None


def _is_a_refinement(turn: Turn, match: Match[SearchRequest]) -> bool:
    """A clause never is, or "Thai, no sushi" would be taken for two requests."""
    is_whole = isinstance(turn.event, Message) and turn.event.text.strip() == turn.words
    is_sure = match.certainty is Certainty.EXACT and match.request.refines
    return turn.awaited == REFINE and is_whole and is_sure


@dataclass(frozen=True)
class _SearchParser:
    """Equal for equal words, so that `Turn.once` parses them once for both rules."""

    finder: Finder = field(compare=False)
    text: str
    commanded: bool

    async def __call__(self, turn: Turn) -> Match[SearchRequest] | None:
        match = await self._match(turn)
        if match and not self.commanded and turn.awaited not in (None, REFINE):
            # The words may be the answer to another skill's question.
            return Match(match.request, min(match.certainty, Certainty.LIKELY))
        return match

    async def _match(self, turn: Turn) -> Match[SearchRequest] | None:
        if isinstance(turn.event, Message) and turn.event.location:
            return exact(SearchRequest(location=turn.event.location))
        said, is_blank = _plain(self.text), not (fold(self.text) or "$" in self.text)
        if _START_OVER.fullmatch(said) or (self.commanded and is_blank):
            return exact(SearchRequest(refines=True, starts_over=True))
        if not self.commanded and (is_blank or not _may_be_a_search(self.text)):
            return None
        if not self.commanded and await _orders_something_else(turn, self.text):
            return None
        try:
            return await self._parsed(turn, await context_of(turn, self.finder))
        except Refusal as refusal:
            statements, rest = parse_statements(self.text)
            if statements and rest:  # An allergy that no filter knows is kept, and warned of.
                return await replace(self, text=rest)._match(turn)
            # "Sushi on February 30" is still a search, and is owed the reason that it cannot run.
            request = SearchRequest(problem=str(refusal))
            is_asked = _CUE.search(said) or (_names_food(said) and not _only_tells(said))
            return exact(request) if self.commanded else likely(request) if is_asked else None

    async def _parsed(self, turn: Turn, context: SearchContext) -> Match[SearchRequest] | None:
        searcher, last = context
        earlier, scope = last.wish or SearchQuery(), searcher.scope
        if last.unlocated:
            areas = {*scope.areas, *(await self.finder.neighbourhoods(searcher)).names}
            if here := parse_own_position(self.text, areas):
                located = earlier.but(near=here, near_me=False, inside=False)
                return exact(SearchRequest(refines=True, filters=located))
        text = without_no_tables(self.text)
        before, text = parse_dropped_filters(text, earlier, searcher.local_now(), scope.areas)
        text = await _with_the_example_named(turn, text)
        query = alone = await self.finder.understand(searcher, text)
        goes_on = before != earlier or follows_up(text, alone, commanded=self.commanded)
        kept = before if alone.near else last.without_what_failed(before)
        if refines := bool(last.wish and not alone.name and goes_on):
            query = await self.finder.understand(searcher, text, kept, last.dearest)
        if self.commanded:
            is_clear = await self.finder.can_follow(scope, alone.words)
            certainty: Certainty | None = Certainty.EXACT if is_clear else Certainty.LOOSE
        elif alone.name:
            certainty = _certainty_of_a_name(text, alone, scope)
        elif before != earlier and alone == SearchQuery():
            certainty = Certainty.EXACT
        else:
            changes = refines and (before != earlier or query != kept.but(name=None, ignored=()))
            just_searched = turn.awaited == REFINE
            certainty = SearchEvidence(text, alone, scope.areas, changes, just_searched).certainty
            certainty = certainty or await self._by_the_write_ups(scope, text, alone)
            is_bare = not certainty and alone.words == fold(text)
            if is_bare and await _names_a_mapped_place(turn, text):
                return loose(SearchRequest(filters=SearchQuery(name=alone.words)))
        query = query.but(company=companions_in(text) or query.company)
        if certainty and not self.commanded:
            query = await _without_chatter(self.finder, scope, query)
            is_all_chatter = alone.words and query == SearchQuery()
            if is_all_chatter or await _is_about_a_place(turn, alone):
                certainty = Certainty.LOOSE
        request = SearchRequest(refines=refines, filters=query)
        return Match(request, certainty) if certainty else None

    async def _by_the_write_ups(
        self, scope: SearchScope, text: str, query: SearchQuery
    ) -> Certainty | None:
        """For a dish that the vocabulary lacks: typed alone, or asked for near somewhere."""
        is_near = query.near_me or (query.near and not query.inside)
        is_bare = query.words == fold(text)
        if not (is_near or is_bare) or not 0 < len(query.words.split()) <= FEW_WORDS:
            return None
        if is_negated(text) or _only_tells(_plain(text)):
            return None
        if not await self.finder.can_follow(scope, query.words):
            return None
        return Certainty.LIKELY if is_near else Certainty.LOOSE


@dataclass(frozen=True)
class SearchEvidence:
    """What speaks for a message being a search, and what against."""

    text: str
    query: SearchQuery
    """What the text means by itself."""
    areas: Collection[str] = ()
    refines: bool = False
    """It reads as a follow-up, and would change the last search."""
    just_searched: bool = False

    @property
    def certainty(self) -> Certainty | None:
        cue, query = self._cue, self.query
        if not (cue or query.like) and _only_tells(self._said):
            return None
        if cue and not self._food_words and is_negated(self.text, cue):
            return None
        if verb := self._unknown_verb:
            return Certainty.LOOSE if cue and not is_negated(self.text, verb) else None
        return self._with_words_left_over() if self._unknown else self._with_every_word_known()

    def _with_words_left_over(self) -> Certainty | None:
        # Flights are cheap too, so beside unknown words a price is no sign of food.
        food = self._food_words - bool(self.query.bands and not self._goes_on)
        unknown = len(self._unknown)
        only_ruled_out = {*self._unknown} <= {*self.query.shunned}
        if food > unknown or (food and (self._cue or self.query.like or only_ruled_out)):
            return Certainty.LIKELY
        if food == unknown:
            return Certainty.LIKELY if self._goes_on else Certainty.LOOSE
        is_a_brief_follow_up = self._goes_on and unknown <= FEW_WORDS
        return Certainty.LOOSE if self._cue or is_a_brief_follow_up else None

    def _with_every_word_known(self) -> Certainty | None:
        cue, food, query = self._cue, self._food_words, self.query
        if not (food or cue or self._goes_on or _has_a_filter(query, self._said, self.areas)):
            return Certainty.LOOSE if (self.refines and not query.party) or query.near else None
        is_about_tables = (query.asks_availability and cue) or (query.party and food > 1)
        meant = without_remarks(self.text)
        if _SKIPPED_BY_THE_PARSER.search(_plain(meant)) and not is_about_tables:
            return Certainty.LIKELY if food and cue else Certainty.LOOSE if food or cue else None
        if query in (SearchQuery(listed=True), SearchQuery(visited=True)) and not self.refines:
            return Certainty.LOOSE
        is_doubtful = (
            meant != fold(self.text)
            or (is_negated(self.text) and not (cue or self._goes_on or query.cuisines))
            or (
                len(meant.split()) > LONGEST_BARE_FILTER
                and not (food or self._goes_on or is_about_tables)
            )
            or query.around_meal
            or (query.near and not areas_called(query.near, self.areas))
            or (query.listed and not (self.refines or query.asks_availability))
            or (
                query.shunned
                and query == SearchQuery(shunned=query.shunned)
                and not (self.refines or cue)
            )
        )
        return Certainty.LIKELY if is_doubtful else Certainty.EXACT

    @property
    def _goes_on(self) -> bool:
        return self.refines and self.just_searched

    @cached_property
    def _said(self) -> str:
        return _plain(self.text)

    @cached_property
    def _cue(self) -> str | None:
        found = _CUE.search(self._said)
        return found[0] if found else None

    @cached_property
    def _terms(self) -> list[str]:
        return [*terms_in(self.query.words), *self.query.shunned]

    @cached_property
    def _unknown(self) -> list[str]:
        return [term for term in self._terms if not _is_vocabulary(term, self.areas)]

    @cached_property
    def _food_words(self) -> int:
        query = self.query
        others = filter(None, (query.award, query.bands, query.like, query.surprise))
        counted = [*query.moods, *query.cuisines, *query.needs, *self._terms, *others]
        return len(counted) - len(self._unknown)

    @property
    def _unknown_verb(self) -> str | None:
        """It opens an order, and is nothing that a search does."""
        order = _AN_ORDER.match(self._said)
        return order[1] if order and order[1] in self._terms and not is_known(order[1]) else None


def _certainty_of_a_name(text: str, query: SearchQuery, scope: SearchScope) -> Certainty | None:
    """With more words than the name has, the message is likely to ask for something else."""
    typed = query.name or ""
    if query != SearchQuery(name=typed):
        return Certainty.LOOSE
    meant = [scope.names[at] for at in names.closest(typed, scope.names, scope.sounds)]
    if names.plain_name(names.without_lead_in(text)) != typed:
        if is_negated(text):
            return None
        is_wanted = typed in meant and _A_WISH.search(fold(text))
        return Certainty.LIKELY if is_wanted else Certainty.LOOSE
    if typed in meant:
        return Certainty.EXACT
    is_all_name = any(len(typed.split()) <= len(name.split()) for name in meant)
    return Certainty.LIKELY if is_all_name else Certainty.LOOSE


async def _is_about_a_place(turn: Turn, query: SearchQuery) -> bool:
    """It speaks of a known place, and not as the thing to find, resemble, avoid or be near."""
    if query.name or query.like or query.near:
        return False
    places = await places_for(turn)
    is_asked_of_it = is_question(turn.words) and points_back(turn.words)
    if is_asked_of_it and not _CUE.search(_plain(turn.words)):
        return True
    mentions = mentions_in(turn.words, places)
    is_food = (all(map(is_known, terms_in(each.words))) for each in mentions)
    return any(
        (not food or (is_question(turn.words) and " " in each.words))
        and not is_negated(turn.words, each.words)
        for each, food in zip(mentions, is_food, strict=True)
    )


async def _without_chatter(finder: Finder, scope: SearchScope, query: SearchQuery) -> SearchQuery:
    """Words about the asker's day must not empty a search. Any that might matter are named."""
    unknown = [term for term in terms_in(query.words) if not _is_vocabulary(term, scope.areas)]
    query = query.without([term for term in unknown if is_everyday_word(term)])
    rare = [term for term in unknown if not is_everyday_word(term)]
    if query.without(rare) == SearchQuery() or await finder.can_follow(scope, query.words):
        return query
    return query.without(rare).but(ignored=(*query.ignored, " ".join(rare)))


async def _names_a_mapped_place(turn: Turn, text: str) -> bool:
    return bool(find_named(text, (await places_for(turn)).mapped, lambda each: each.name).matches)


def _plain(text: str) -> str:
    return fold(strip_politeness(text))


def _may_be_a_search(text: str) -> bool:
    if len(text) > LONGEST_REQUEST or parse_yes_no(text) or is_closing(text) or is_greeting(text):
        return False
    said = fold(text)
    is_brief = len(said.split()) <= LONGEST_WITHOUT_A_CUE
    return is_brief or _names_food(said) or bool(_CUE.search(said) or _A_NEED.search(said))


async def _orders_something_else(turn: Turn, text: str) -> bool:
    """As "add Tern" does, which is not worth loading places for. "Add a patio" may narrow one."""
    said = _plain(text)
    if not orders_a_change(text) or _CUE.search(said) or may_drop_filters(text):
        return False
    places = await places_for(turn)
    if places.is_name(text):
        return False
    may_narrow = turn.awaited == REFINE or _names_food(said) or _A_NEED.search(said)
    return not may_narrow or any(" " in each.name for each in places.named_in(text))


def _names_food(said: str) -> bool:
    return any(map(is_known, terms_in(said)))


def _only_tells(said: str) -> bool:
    """Such as "I'm vegan", "the sushi was cold" or "nut allergy"."""
    opening = said.split()[:2]
    tells = _A_STATEMENT.match(said) or any(re.fullmatch(REACTION, word) for word in opening)
    return bool(tells) and not _A_WISH.search(said)


def _is_vocabulary(term: str, areas: Collection[str]) -> bool:
    is_food = is_known(term) or term in RELATED_WORDS or _A_NEED.fullmatch(term) is not None
    return is_food or term in AWARDS or term in areas


def _has_a_filter(query: SearchQuery, said: str, areas: Collection[str]) -> bool:
    """One that only a search has. A bare time or party could belong to anything."""
    timed = bool(query.when or query.open_now or query.even_if_closed) and _OF_A_MEAL.search(said)
    placed = query.near and (areas_called(query.near, areas) or not query.inside)
    others = query.model_dump(
        include={"near_me", "within_km", "visited", "listed", "order", "count"},
        exclude_defaults=True,
    )
    return bool(timed or placed or others)


async def _with_the_example_named(turn: Turn, text: str) -> str:
    """ "More like 2", with that place's name for the number."""
    for words, rest, unlike in comparisons_in(text):
        if isinstance(reference := parse_reference(words), Named):
            continue
        place = (await places_for(turn)).resolve(words).only
        name = place.name if place else isinstance(reference, Last) and await planned_place(turn)
        if name:
            return f"{'unlike' if unlike else 'like'} {name} {rest}"
    return text
