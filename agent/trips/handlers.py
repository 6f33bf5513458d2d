"""Planning a trip, moving it, showing it and calling it off."""

from agent.chat.approvals.proposals import Decided, ProposalKind, confirm
from agent.chat.replies import Reply
from agent.chat.turn import Turn
from agent.domain.cities import City, cities_called, city_named
from agent.domain.lists import DiningList, Stay
from agent.errors import Refusal
from agent.language.date_ranges import DateRange, take_coming_period
from agent.store import Transaction
from agent.text import shorten
from agent.trips import wording
from agent.trips.list_choice import with_its_list
from agent.trips.requests import TRIP, PlanTrip
from agent.trips.rules import trip_rule
from agent.understanding.capability import Capability
from agent.understanding.skills import HelpGroup, Skill
from agent.values import Frozen

MOST_TRIPS = 10
MOST_DAYS = 90
MOST_NAMESAKES = 5
CANCEL = "cancel trip"


class TripToCancel(Frozen):
    list_id: int


async def _handle(turn: Turn, request: PlanTrip) -> None:
    home = turn.list
    if request.back_home:
        async with turn.acting() as tx:
            return await turn.say(tx, wording.back_home(home), subject=wording.subject_of(home))
    if request.cancel:
        return await _ask_to_cancel(turn, request)
    period, cities = _period(request, home), _cities(request, home)
    trips = [each for each in home.trips if not cities or each.city == cities[0].name]
    if trips and not (period or request.staying):
        return await _show(turn, trips)
    if len(cities) > 1:
        return await _ask(turn, request.but(city=""), wording.which_namesake(cities))
    if not (cities or len(trips) == 1):
        return await _ask(turn, request, wording.WHICH_CITY)
    if not (period or trips):
        return await _ask(turn, request, wording.which_dates(cities[0].name))
    return await _plan(turn, cities[0] if cities else city_named(trips[0].city), period, request)


def _cities(request: PlanTrip, home: DiningList) -> list[City]:
    if not request.city:
        return []
    typed = shorten(request.city, wording.NAME_CHARACTERS)
    cities = [each for each in cities_called(typed) if each.timezone]
    if not cities:
        raise Refusal(wording.unknown_city(typed))
    if [each.name for each in cities] == [city_named(home.city).name]:
        raise Refusal(wording.is_home(home.city))
    planned = [each for each in cities if each.name in (trip.city for trip in home.trips)]
    return planned[:1] or cities[:MOST_NAMESAKES]


def _period(request: PlanTrip, home: DiningList) -> DateRange | None:
    if not request.dates:
        return None
    period = take_coming_period(request.dates, home.local_now())[0]
    if period is None or period.last < period.first:
        raise Refusal(wording.unread_dates(request.dates))
    if period.last < home.local_now().date():
        raise Refusal(wording.already_over(period.first, period.last))
    if (period.last - period.first).days >= MOST_DAYS:
        raise Refusal(wording.too_long(MOST_DAYS))
    return period


async def _read_back(turn: Turn, request: PlanTrip) -> str | None:
    home = turn.visitor.home or turn.list
    try:
        period, cities = _period(request, home), _cities(request, home)
    except Refusal:
        return None
    if request.cancel or not period or len(cities) > 1:
        return None
    return wording.plan(cities[0].name if cities else "the city", period.first, period.last)


async def _ask(turn: Turn, so_far: PlanTrip, question: Reply) -> None:
    async with turn.acting() as tx:
        await turn.remember(tx, TRIP, so_far)
        await turn.expect(tx, TRIP)
        await turn.say(tx, question)


async def _show(turn: Turn, trips: list[DiningList]) -> None:
    async with turn.acting() as tx:
        counts = [(each, len(await tx.entries.of_list(each.id))) for each in trips]
        subject = wording.subject_of(trips[0]) if len(trips) == 1 else None
        await turn.say(tx, wording.trips(counts), subject=subject)


async def _plan(turn: Turn, city: City, period: DateRange | None, request: PlanTrip) -> None:
    """Going to a city again moves its trip, which keeps what was found the first time."""
    async with turn.acting() as tx:
        await tx.lists.lock(turn.list.id)
        home = await tx.lists.get(turn.list.id)
        before = next((each.stay for each in home.trips if each.city == city.name), None)
        if before is None and len(home.trips) >= MOST_TRIPS:
            raise Refusal(wording.too_many(MOST_TRIPS))
        stay = Stay(first_day=period.first, last_day=period.last) if period else before
        if stay is None or city.timezone is None:
            raise Refusal(wording.NO_SUCH_TRIP)
        near = shorten(request.staying, wording.NAME_CHARACTERS) or (before and before.near)
        trip = await tx.lists.save_trip(home, city.name, city.timezone, stay.but(near=near or None))
        await turn.forget(tx, TRIP)
        await turn.expect(tx, None)
        planned = wording.planned(trip, home, is_new=before is None)
        await turn.say(tx, planned, subject=wording.subject_of(trip))
        if before is None:
            await turn.type_in(tx, wording.find_more(trip), from_button=True)


async def _ask_to_cancel(turn: Turn, request: PlanTrip) -> None:
    turn.require_owner(turn.list.id)
    named = [each.name for each in cities_called(request.city)] if request.city else None
    trips = [each for each in turn.list.trips if named is None or each.city in named]
    if len(trips) != 1:
        raise Refusal(wording.WHICH_TRIP if trips else wording.NO_SUCH_TRIP)
    async with turn.acting() as tx:
        question = wording.confirm_cancelling(trips[0], len(await tx.entries.of_list(trips[0].id)))
        payload = TripToCancel(list_id=trips[0].id)
        await confirm(tx, turn.here, CANCEL, payload, question, list_id=turn.list.id)


async def _cancel(tx: Transaction, decided: Decided) -> Reply:
    trip = await tx.lists.get(decided.proposal.read(TripToCancel).list_id)
    await tx.sharing.delete_list(trip.id)
    return wording.cancelled(trip.name)


CAPABILITY = Capability(
    skills=[Skill(TRIP, PlanTrip, _handle, trip_rule, group=HelpGroup.FIND, read_back=_read_back)],
    proposals=[ProposalKind(CANCEL, _cancel)],
    list_choosers=[with_its_list],
)
