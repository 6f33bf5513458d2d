"""A search for a meal that already has its day: a date that matters, or a plan to replace."""

from agent.chat.turn import Turn
from agent.people.important_dates import day_spoken_of, party_on
from agent.search import names
from agent.search.parsing.times import dinner_on, window_at
from agent.search.query import SearchQuery
from agent.values import now


async def timed(turn: Turn, query: SearchQuery) -> SearchQuery:
    """With that meal's time and party, unless the search gives a time of its own."""
    dining_list = turn.visitor.list
    if query.when or query.open_now or query.name or dining_list is None:
        return query
    local = dining_list.local_now()
    async with turn.store.transaction() as tx:
        if day := await day_spoken_of(turn, tx, local.date()):
            party = query.party or await party_on(turn, tx, day)
            return query.but(when=dinner_on(day, local), party=party)
        plans = (
            await tx.plans.ahead(dining_list.id, local, turn.chat.person_id) if query.like else []
        )
    for plan in sorted(plans, key=lambda each: -each.id):
        if query.like and names.plain_name(plan.place.name) == names.plain_name(query.like.name):
            when = window_at(plan.sitting.local.replace(tzinfo=None), local)
            return query.but(when=when, party=query.party or plan.sitting.party)
    return query


async def planned_place(turn: Turn) -> str | None:
    """What "something similar" is similar to, when no one place is on screen."""
    if turn.visitor.list is None:
        return None
    async with turn.store.transaction() as tx:
        plans = await tx.plans.ahead(turn.list.id, now(), turn.chat.person_id)
    own = (each for each in plans if each.person_id == turn.person.id)
    latest = max(own, key=lambda each: each.id, default=None)
    return latest.place.name if latest else None
