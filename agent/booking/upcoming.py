"""The plans and house bookings that are still to come, and which of them a request means."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from agent.booking.bookable_places import place_of_venue
from agent.booking.house_protocol import Houses
from agent.booking.places import BookablePlace
from agent.booking.plan_visibility import visible_plans
from agent.booking.plans import Plan, PlanStage
from agent.booking.table_request import Sitting
from agent.chat.turn import Turn
from agent.domain.name_matching import find_named
from agent.language.references import Last, parse_reference
from agent.language.when import parse_when
from agent.store import Transaction
from agent.text import fold
from agent.understanding.place_resolver import PlaceResolver
from agent.values import now

NOT_BOOKED = "not booked yet; I'll say when tables open"


class Upcoming(NamedTuple):
    key: str
    """`p12` for a plan, `h12` for a house booking."""
    place: BookablePlace
    sitting: Sitting
    standing: str | None = None
    reference: str | None = None
    private: bool = False

    @property
    def id(self) -> int:
        return int(self.key[1:])


class DateNightOption(NamedTuple):
    place: BookablePlace
    sitting: Sitting
    known_open: bool


async def upcoming_for(turn: Turn, tx: Transaction, houses: Houses) -> list[Upcoming]:
    plans = await visible_plans(turn, tx)
    found = [of_plan(plan) for plan in plans if plan.stage is not PlanStage.OFFERED]
    found += [
        Upcoming(
            f"h{each.id}", place_of_venue(each.venue), each.sitting, each.standing, each.reference
        )
        for each in await houses.bookings(turn, tx)
    ]
    return sorted(found, key=lambda each: each.sitting.starts_at)


def of_plan(plan: Plan) -> Upcoming:
    standing = NOT_BOOKED if plan.stage is PlanStage.WATCHED else None
    return Upcoming(f"p{plan.id}", plan.place, plan.sitting, standing, private=plan.private)


def at_place(upcoming: Sequence[Upcoming], reference: str, places: PlaceResolver) -> list[Upcoming]:
    """`reference` may also be a house booking's code. An "it" that fits none leaves them all."""
    if not reference:
        return list(upcoming)
    if coded := [each for each in upcoming if fold(each.reference or "") == fold(reference)]:
        return coded
    if named := find_named(reference, upcoming, lambda each: each.place.name).matches:
        return named
    meant = {str(each.ref or each.name) for each in places.resolve(reference).matches}
    found = [each for each in upcoming if (each.place.key or each.place.name) in meant]
    return found or (list(upcoming) if isinstance(parse_reference(reference), Last) else [])


def on_day(upcoming: Sequence[Upcoming], phrase: str) -> list[Upcoming]:
    """Those on the day that `phrase` names; of several, those at its time."""
    found = list(upcoming)
    when = parse_when(phrase, now().astimezone(found[0].place.zone if found else None))
    if when.days:
        # "Cancel Friday" may mean a Friday further off than the next.
        is_a_date = re.search(r"\d|today|tonight|tomorrow", phrase.lower())
        weekdays = () if is_a_date else {day.weekday() for day in when.days}
        found = [each for each in upcoming if each.sitting.local.date() in when.days] or [
            each for each in upcoming if each.sitting.local.weekday() in weekdays
        ]
    if when.times and len(found) > 1:
        found = [each for each in found if each.sitting.local.time() in when.times]
    return found
