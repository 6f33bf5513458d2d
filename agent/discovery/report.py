"""One discovery for the command line: every restaurant that it read, and no cards."""

from dataclasses import dataclass

from agent.discovery import wording
from agent.discovery.cards.repository import Card
from agent.discovery.cards.wording import open_card
from agent.discovery.graph import DiscoveryGraph
from agent.discovery.handlers import log_finish
from agent.discovery.requests import DiscoveryQuery
from agent.discovery.steps import Steps
from agent.domain.restaurants import Offer, Restaurant
from agent.text import counted
from agent.values import now


@dataclass(frozen=True)
class DiscoveryReport:
    recommended: list[tuple[Restaurant, Offer]]
    """In card order."""
    left_out: list[tuple[Restaurant, str]]
    troubles: list[str]

    def as_json(self) -> dict[str, object]:
        places = [*((place, None) for place, _ in self.recommended), *self.left_out]
        return {"restaurants": [_record(place, reason) for place, reason in places]}

    def as_text(self) -> str:
        cards = [_card(at, *each) for at, each in enumerate(self.recommended, 1)]
        read = counted(len(cards) + len(self.left_out), "restaurant")
        return "\n\n".join([*cards, f"Read about {read}, and recommended {len(cards)}."])


async def discover_once(steps: Steps) -> DiscoveryReport:
    started_at = now()
    async with steps.store.transaction() as tx:
        home = await tx.lists.home()
    state = await DiscoveryGraph(steps, None).run(steps.context_for(home, DiscoveryQuery(), None))
    log_finish(state, started_at)
    async with steps.store.transaction() as tx:
        places = await tx.catalogue.restaurants(state.restaurant_ids, home.id)
    by_id, choice = {place.id: place for place in places}, state.choice
    best_first = sorted(places, key=lambda place: (-(place.overall_rank or 0), place.name))
    return DiscoveryReport(
        recommended=[(by_id[offer.restaurant_id], offer) for offer in choice.offers],
        left_out=[
            (each, choice.left_out[each.id]) for each in best_first if each.id in choice.left_out
        ],
        troubles=wording.troubles(state),
    )


def _record(place: Restaurant, left_out_because: str | None) -> dict[str, object]:
    facts = place.facts
    mentions = [
        {"source": each.source, "url": each.url, "quote": each.quote, "award": each.entry.award}
        for each in place.mentions
    ]
    return {
        "name": place.name,
        "recommended": left_out_because is None,
        "left_out_because": left_out_because,
        "priority_rank": place.overall_rank,
        "source_ranks": dict(place.source_ranks),
        "price_range": facts.price,
        "cuisine_type": facts.cuisine,
        "address": facts.address,
        "booking_website": facts.booking_link or facts.website,
        "mentions": mentions,
    } | ({"sample": True} if place.sample else {})


def _card(number: int, place: Restaurant, offer: Offer) -> str:
    return open_card(Card(id=0, list_id=0, offer=offer, state="open", number=number), place).text
