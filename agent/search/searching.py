"""A search in a chat: asking, refining, More, loosening a filter, and Add."""

from dataclasses import dataclass, replace

from agent.access.people import Standing
from agent.access.wording import NOT_YOURS
from agent.chat.basics import press
from agent.chat.capability import Action, Capability, Skill
from agent.chat.events import Message
from agent.chat.replies import parse_id, reply, say_button
from agent.chat.turn import Turn
from agent.chat.typed import search_subject
from agent.discovery.cards.settling import settle_card
from agent.errors import Refusal
from agent.geo import Point
from agent.language.yes_no import parse_yes_no
from agent.lists.changes import begin_change
from agent.lists.editing.orders import Target
from agent.lists.editing.shelf import Shelf
from agent.lists.entries import Values
from agent.search import wording
from agent.search.asking.retractions import Retraction, may_retract, retraction_in
from agent.search.asking.wishes import LONGEST_REQUEST, follows_up
from agent.search.context import (
    FOLLOW_UPS_FOR,
    LAST_SEARCH,
    LOCATION,
    LOCATION_KEEPS_FOR,
    Context,
    Last,
    context_of,
    pointed_at,
)
from agent.search.finder import Finder, Results, Seeker
from agent.search.glossing import glossed
from agent.search.places import restaurant_place
from agent.search.recognising import (
    Heard,
    is_a_follow_up,
    is_a_search,
    is_just_more,
    starts_over,
    wants_more,
)
from agent.search.resemblance import comparisons_in
from agent.search.upkeep import Upkeep
from agent.search.wish import FILTERS, Search, Wish, loosened
from agent.store import Transaction
from agent.text import fold

SEARCH, REFINE = "search", "refine"


@dataclass(frozen=True)
class Searching:
    finder: Finder
    upkeep: Upkeep

    @property
    def capability(self) -> Capability:
        skill = Skill(
            SEARCH,
            self._search,
            self._recognises,
            summary="Find a place by cuisine, mood, price, area or time",
            example="romantic Italian near Dupont, open Friday at 8",
            needs=Standing.GUEST,
            harmless=True,
        )
        actions = [
            Action(wording.MORE, self._more, Standing.GUEST),
            Action(wording.LOOSEN, self._loosen, Standing.GUEST),
            Action(wording.ADD, _add),
        ]
        refine = Skill(REFINE, self._search, self._refines, needs=Standing.GUEST)
        return Capability(skills=[refine, skill], actions=actions)

    async def _recognises(self, turn: Turn) -> bool:
        if _location_in(turn) or await self._retracts(turn):
            return True
        heard = await self._hear(turn)
        return heard is not None and is_a_search(heard, model_at_hand=turn.model is not None)

    async def _refines(self, turn: Turn) -> bool:
        """Just after a search, "no sushi" narrows it rather than states a lasting dislike."""
        if turn.awaited != REFINE:
            return False
        steers = any(says(turn.words) for says in (wants_more, is_just_more, starts_over))
        if steers or await self._retracts(turn):
            return True
        heard = await self._hear(turn)
        return heard is not None and is_a_follow_up(heard) and bool(heard.wish.shunned)

    async def _retracts(self, turn: Turn) -> bool:
        if not may_retract(turn.words):
            return False
        context = await context_of(turn, self.finder)
        return _retraction(turn.words, context).wish != (context.last.wish or Wish())

    async def _hear(self, turn: Turn) -> Heard | None:
        text = turn.words
        if not text or len(text) > LONGEST_REQUEST or parse_yes_no(text):
            return None
        seeker, last = context = await context_of(turn, self.finder)
        if not (text := _retraction(text, context).rest):
            return None
        try:
            wish = await self.finder.understand(seeker, _by_name(text, context))
        except Refusal:
            # "Sushi on February 30" is still a search, and is owed the reason that it cannot run.
            return Heard(text, Wish(words=fold(text)), [], after_a_search=False)
        unheard_of = await self.finder.unheard_of(seeker.scope, wish.words)
        return Heard(text, wish, unheard_of, after_a_search=last.wish is not None)

    async def _search(self, turn: Turn) -> None:
        seeker, last = context = await context_of(turn, self.finder)
        if location := _location_in(turn):
            wish = (last.wish or Wish()).but(near_me=True, near=None, inside=False, name=None)
            await self._run(turn, replace(seeker, location=location), wish)
        elif is_just_more(turn.words):
            await turn.answer(wording.NO_MORE)
        elif wants_more(turn.words):
            async with turn.acting() as tx:
                await turn.expect(tx, REFINE)
                await press(turn, tx, say_button("", "more").data or "", None)
        elif starts_over(turn.words):
            async with turn.acting() as tx:
                await turn.remember(tx, LAST_SEARCH, Last(), FOLLOW_UPS_FOR)
                await turn.say(tx, wording.WHAT_FOR)
        elif not (fold(turn.words) or "$" in turn.words):
            await turn.answer(wording.WHAT_FOR)
        else:
            await self._run(turn, seeker, await self._wish(turn, context))

    async def _wish(self, turn: Turn, context: Context) -> Wish:
        seeker, last = context
        before, text = _retraction(turn.words, context)
        wish = alone = await self.finder.understand(seeker, _by_name(text, context))
        may_go_on, commanded = last.wish and not alone.name, turn.command is not None
        if may_go_on and (before != last.wish or follows_up(text, alone, commanded=commanded)):
            if last.unlocated and not alone.near:
                # They have let the question go, so it is not put to them again.
                order = "best" if before.order == "nearest" else before.order
                before = before.but(near_me=False, within_km=None, order=order)
            wish = await self.finder.understand(seeker, text, before, last.dearest)
        if turn.model and alone.words and alone.words == wish.words:
            return await glossed(self.finder, seeker.scope, wish, text, turn.model)
        return wish

    async def _run(self, turn: Turn, seeker: Seeker, wish: Wish) -> None:
        member = seeker.list is not None
        if not len(seeker.scope):
            await turn.answer(wording.nothing_to_search(member=member))
            return
        search = await self.finder.begin(seeker, wish, seed=turn.event_id)
        if search.origin is None and search.wish.needs_an_origin:
            async with turn.acting() as tx:
                await turn.remember(
                    tx, LAST_SEARCH, Last(wish=wish, unlocated=True), FOLLOW_UPS_FOR
                )
                await turn.say(tx, wording.where_are_you(member=member))
            return
        await self._first_page(turn, seeker, search)

    async def _first_page(self, turn: Turn, seeker: Seeker, search: Search) -> None:
        results, member = await self.finder.page(seeker, search), seeker.list is not None
        async with turn.acting() as tx:
            if location := _location_in(turn):
                await turn.remember(tx, LOCATION, location, LOCATION_KEEPS_FOR)
            search_id = await tx.search.begin(
                turn.chat.id, turn.person.id, seeker.list_id, results.search
            )
            if results.hits:
                opening = wording.heading(search)
            else:
                opening = wording.no_match(search_id, results, member=member)
            await turn.say(tx, opening, subject=search_subject(search_id))
            await self._show(turn, tx, seeker, search_id, search, results)

    async def _more(self, turn: Turn) -> None:
        search_id, search, position = await _tapped_search(turn)
        seeker, _ = await context_of(turn, self.finder)
        results = await self.finder.page(seeker, search)
        async with turn.acting() as tx:
            shown = len(search.shown)
            if position != str(shown) or not await tx.search.advance(
                search_id, shown, results.search
            ):
                return
            await tx.outbox.revise(_footer(search_id, search), reply("More below."))
            await self._show(turn, tx, seeker, search_id, search, results)
            if not results.more:
                await turn.say(tx, wording.NO_MORE)

    async def _loosen(self, turn: Turn) -> None:
        _, search, name = await _tapped_search(turn)
        if name not in FILTERS:
            raise Refusal(NOT_YOURS)
        seeker, _ = await context_of(turn, self.finder)
        wider = search.model_copy(update={"wish": loosened(search.wish, name)})
        await self._first_page(turn, seeker, wider)

    async def _show(
        self,
        turn: Turn,
        tx: Transaction,
        seeker: Seeker,
        search_id: int,
        before: Search,
        results: Results,
    ) -> None:
        search, ring, now = results.search, before.ring, seeker.local_now()
        for number, hit in enumerate(results.hits, start=len(before.shown) + 1):
            if hit.ring > ring:
                ring = hit.ring
                await turn.say(tx, wording.widened(ring, search, from_the_start=number == 1))
            await turn.say(tx, wording.card(hit, number, search_id, search, now))
        if results.more:
            await turn.say(
                tx, wording.footer(search_id, search), subject=_footer(search_id, search)
            )
        last = Last(
            wish=search.wish,
            places=search.shown,
            dearest=max((hit.place.price_band or 0 for hit in results.hits), default=0) or None,
            discussed=results.hits[0].place.key if len(results.hits) == 1 else None,
        )
        await turn.remember(tx, LAST_SEARCH, last, FOLLOW_UPS_FOR)
        await turn.expect(tx, REFINE)
        unready = seeker.scope.lacks_vectors or self.finder.index.kindred.lacks_vectors
        await self.upkeep.catch_up(tx, embed=unready)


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
        shelf = Shelf(turn.list.id, await tx.entries.of_list(turn.list.id), found)
        if shelf.entry_for(Target(name=place.name, restaurant_id=restaurant_id)):
            await turn.say(tx, wording.already_listed(place.name))
            return
        change = await begin_change(tx, turn.list.id, turn.person.id, f"adding {place.name}")
        await settle_card(change, await change.add(Values(), found[0]), turn.person)
        await turn.replace(
            tx, wording.added(place, number, turn.person.name, change.id, change.list)
        )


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


def _retraction(text: str, context: Context) -> Retraction:
    seeker, last = context
    return retraction_in(text, last.wish or Wish(), seeker.local_now(), seeker.scope.areas)


def _by_name(text: str, context: Context) -> str:
    """ "More like 2", with that place's name for the number."""
    for words, rest, unlike in comparisons_in(text):
        if place := pointed_at(words, context):
            return f"{'unlike' if unlike else 'like'} {place.sketch.name} {rest}"
    return text


def _footer(search_id: int, search: Search) -> str:
    return f"{search_subject(search_id)}.{len(search.shown)}"


def _location_in(turn: Turn) -> Point | None:
    return turn.event.location if isinstance(turn.event, Message) else None
