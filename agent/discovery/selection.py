"""Compares what a run read with one list, and puts the rest in card order."""

from collections.abc import Sequence
from datetime import date

from agent.catalogue.ranking import Taste, in_card_order, left_out_because
from agent.catalogue.ranking.news import opening_of
from agent.catalogue.ranking.order import BEST_OF_A_RUN
from agent.discovery import weekly, wording
from agent.discovery.cards.batches import BATCH_SIZE, ruled_out, send_cards
from agent.discovery.repository import LOOK_AHEAD
from agent.discovery.requests import DiscoveryQuery
from agent.discovery.run_state import RunContext, RunState, Selection
from agent.domain.lists import Entry
from agent.domain.pages import Facts
from agent.domain.place_matching import PlaceIndex
from agent.domain.restaurants import Offer, Restaurant
from agent.jobs import Job
from agent.pacing import paced
from agent.store import Transaction
from agent.text import fold
from agent.values import now


async def choose(
    tx: Transaction, context: RunContext, state: RunState, radius_km: float
) -> Selection:
    dining_list, request = context.list, context.request
    places = await tx.catalogue.restaurants(state.restaurant_ids, dining_list.id)
    entries = await tx.entries.of_list(dining_list.id)
    cards = await tx.cards.of_list(dining_list.id)
    # Saved articles are judged as of the day that they were saved, and so is what they call new.
    today = max((each.seen_on for _, each in state.pages), default=now().date())

    history = {card.restaurant_id: wording.SHOWN_BEFORE for card in cards if request.weekly}
    history |= dict.fromkeys(await ruled_out(tx, dining_list.id), wording.DECIDED_BEFORE)
    history |= dict.fromkeys(await _listed(tx, entries, places), wording.ON_THE_LIST)
    reasons = {
        place.id: history.get(place.id)
        or left_out_because(
            place,
            minimum_rank=dining_list.preferences.minimum_rank,
            centre=None if place.sample else context.city.centre,
            radius_km=radius_km,
            include_unvisited=request.openings or request.link is not None,
        )
        or (None if fits(request, place, today) else wording.NOT_AS_ASKED)
        async for place in paced(places)
    }
    disliked = [card.restaurant_id for card in cards if card.reason == "dislike"]
    taste = Taste.learnt(
        entries=entries,
        not_for_us=await tx.catalogue.restaurants(disliked, dining_list.id),
        likes=dining_list.preferences.likes,
        dislikes=dining_list.preferences.dislikes,
    )
    eligible = [place for place in places if not reasons[place.id]]
    order = _newest_first if request.openings else in_card_order
    offers = order(eligible, taste=taste, today=today)
    offered = {offer.restaurant_id for offer in offers}
    left_out = {
        each: reason or wording.not_among_best(len(offers))
        for each, reason in reasons.items()
        if each not in offered
    }
    return Selection(offers=tuple(offers), left_out=left_out)


def _newest_first(places: Sequence[Restaurant], *, taste: Taste, today: date) -> list[Offer]:
    """For someone who asked for openings, which by merit would come after last spring's."""

    def recency(place: Restaurant) -> tuple[date, float]:
        opening = opening_of(place, today)
        return opening.on if opening and opening.month_known else date.min, place.overall_rank or 0

    newest = sorted(places, key=recency, reverse=True)[:BEST_OF_A_RUN]
    return [offer for each in newest for offer in in_card_order([each], taste=taste, today=today)]


def fits(request: DiscoveryQuery, place: Restaurant, today: date) -> bool:
    """Whether a place is of the kind and in the area that were asked for."""
    is_new = opening_of(place, today) or not place.is_reviewed
    if request.openings and not is_new:
        return False
    # The list that a place is on speaks for it: "The Best Thai Restaurants in Shaw".
    titles = [mention.page_title for mention in place.mentions]
    if request.about and not (
        Taste(likes=(request.about,)).appeal_of(place).amount > 0 or _say(titles, request.about)
    ):
        return False
    facts = place.facts
    texts = [] if facts.neighbourhood else [mention.entry.text for mention in place.mentions]
    whereabouts = [facts.neighbourhood, facts.town, facts.address, *titles, *texts]
    return not request.area or _say(whereabouts, request.area.removeprefix("the "))


def _say(texts: Sequence[str | None], words: str) -> bool:
    return any(f" {words} " in f" {fold(text)} " for text in texts if text)


async def _listed(
    tx: Transaction, entries: Sequence[Entry], places: Sequence[Restaurant]
) -> set[int]:
    """The places that are on the list. An entry typed or imported by name is tied to its own."""
    index: PlaceIndex[int] = PlaceIndex()
    async for place in paced(places):
        index.add(place.name, place.facts, place.id)
        for mention in place.mentions:
            index.add(mention.entry.name, mention.entry.facts, place.id)
    read = {place.id: place for place in places}
    listed = set()
    async for entry in paced(entries):
        if entry.restaurant and entry.restaurant.id in read:
            listed.add(entry.restaurant.id)
            continue
        values = entry.values
        facts = Facts(address=values.address, point=values.point, phone=values.phone)
        if found := index.find(entry.name, facts):
            listed.add(found)
            # Never to a sample place, which would take the entry with it when the sample goes.
            if not (entry.restaurant or read[found].sample):
                await tx.entries.link(entry.id, found)
    return listed


async def present(context: RunContext, state: RunState) -> RunState:
    if not (run := context.run):
        return state
    offers = state.choice.offers
    async with context.store.transaction() as tx:
        if (watchers := await tx.runs.end(run.id)) is None:
            return state
        await tx.outbox.revise(run.thread, wording.summary(context, state))
        for to in watchers:
            if run.request.weekly:
                await weekly.report(tx, context, to, offers)
            elif not offers and (why := wording.nothing_to_offer(context, state)):
                await tx.outbox.post(to, why)
            else:
                await send_cards(tx, run.list_id, to, offers, under=run.thread)
        later = [offer.restaurant_id for offer in offers[BATCH_SIZE:]]
        if later and not run.request.weekly:
            # Looked up while the first batch is being read, so that More never waits.
            await tx.jobs.defer(Job(LOOK_AHEAD, {"list_id": run.list_id, "restaurant_ids": later}))
        await tx.hooks.places_added(tx, run.list_id)
        await tx.hooks.list_changed(tx, context.list)  # The ranks of its entries may have moved.
    return state
