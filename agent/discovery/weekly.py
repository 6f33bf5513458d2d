"""The weekly scout: a discovery at each list's chosen time, and news of the places on it."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace
from datetime import UTC, datetime, time, timedelta
from zoneinfo import ZoneInfo

import structlog

from agent.catalogue.ranking.profile import awarding, closure
from agent.chat.access.quotas import OverQuota, Paid, Quotas, payer_of
from agent.chat.approvals.proposals import Decided, ProposalKind, confirm
from agent.chat.outbox import Recipient
from agent.chat.replies import Reply
from agent.discovery import wording
from agent.discovery.cards.batches import BATCH_SIZE, send_cards
from agent.discovery.repository import Watched, WeeklyRunTime, job_of
from agent.discovery.requests import DiscoveryQuery
from agent.discovery.run_state import RunContext, address_of
from agent.domain.lists import DiningList, Entry, WeeklyScout
from agent.domain.restaurants import Offer, Restaurant
from agent.errors import Refusal
from agent.jobs import Schedule
from agent.lists.changes import begin_change
from agent.store import Store, Transaction
from agent.understanding.capability import Capability
from agent.values import Frozen, now

REMOVE_CLOSED = "discovery.remove_closed"
JUST_MISSED = timedelta(minutes=5)
"""A time chosen a moment before it comes may pass before the schedule next looks."""
AT_ONCE = 4
"""Many lists choose the same hour. Theirs take turns, and leave slots for what people wait for."""

log = structlog.get_logger()


class OfEntry(Frozen):
    entry_id: int


def next_time(plan: WeeklyScout, timezone: str, after: datetime) -> datetime:
    """An hour that the clocks skip counts as the next, and one that they repeat counts once."""
    zone = ZoneInfo(timezone)
    today = after.astimezone(zone).date()
    first = today + timedelta(days=(plan.weekday - today.weekday()) % 7)
    times = (
        datetime.combine(day, time(plan.hour, plan.minute), zone).astimezone(UTC)
        for day in (first, first + timedelta(weeks=1))
    )
    return next(each for each in times if each > after)


@dataclass(frozen=True)
class Weekly:
    store: Store
    quotas: Quotas
    role: str

    @property
    def capability(self) -> Capability:
        return Capability(
            proposals=[ProposalKind(REMOVE_CLOSED, _remove, _keep)],
            schedules=[Schedule("discovery.weekly", "* * * * *", self.tick)],
        )

    async def tick(self) -> None:
        async with self.store.transaction() as tx:
            list_ids = await tx.runs.lists_to_schedule(now())
        for list_id in list_ids:
            try:
                await self._run_if_due(list_id)
            except OverQuota:
                log.warning("weekly_scout_over_quota", list_id=list_id)
                await self._run_if_due(list_id, over_quota=True)

    async def _run_if_due(self, list_id: int, *, over_quota: bool = False) -> None:
        """The run and the next run's time commit together, so a week is scouted once."""
        async with self.store.transaction() as tx:
            dining_list = await tx.lists.lock(list_id)
            if not (plan := dining_list.preferences.weekly_scout):
                return
            held, at = await tx.runs.weekly_time(list_id), now()
            since = max(filter(None, (at - JUST_MISSED, held.last_due_at)))
            due_at = held.due_at or next_time(plan, dining_list.timezone, since)
            await _watch_new_entries(tx, list_id)
            if due_at > at:
                await tx.runs.schedule(list_id, WeeklyRunTime(due_at, held.last_due_at))
                return
            following = next_time(plan, dining_list.timezone, at)
            await tx.runs.schedule(list_id, WeeklyRunTime(following, due_at))
            chat = await tx.chats.get(plan.chat_id)
            is_shut_out = not (dining_list.is_home or await tx.lists.members(list_id))
            if chat is None or chat.list_id != list_id or is_shut_out:
                return
            if over_quota:
                await tx.outbox.post(Recipient(chat_id=chat.id), wording.WEEK_SKIPPED)
            else:
                await self._start(tx, dining_list, Recipient(chat_id=chat.id))

    async def _start(self, tx: Transaction, dining_list: DiningList, to: Recipient) -> None:
        run, is_new = await tx.runs.start(dining_list.id, self.role, DiscoveryQuery(weekly=True))
        await tx.runs.watch(run.id, to)
        if is_new:
            await self.quotas.spend(tx, Paid.DISCOVERY, payer_of(dining_list))
            await tx.jobs.defer(replace(job_of(run), lock=f"weekly:{run.id % AT_ONCE}"))


async def report(
    tx: Transaction, context: RunContext, to: Recipient, offers: Sequence[Offer]
) -> None:
    """Send what is new. When nothing is, send nothing."""
    list_id = context.list.id
    await tx.lists.lock(list_id)
    shown = {card.restaurant_id for card in await tx.cards.of_list(list_id)}
    unseen = [offer for offer in offers if offer.restaurant_id not in shown][:BATCH_SIZE]
    await _watch_new_entries(tx, list_id)
    watched, stored = await tx.runs.watched(list_id), await tx.catalogue.digests(context.owner)
    news, closed = [], []
    for entry, place in await _catalogued(tx, list_id):
        before = watched[entry.id]
        after = watched[entry.id] = _as_now_known(place, before, stored)
        if after.award != before.award and not place.closed:
            news.append(wording.award_news(entry.name, before, after))
        if after.closure_raised and not before.closure_raised:
            closed.append((entry, place))
    await tx.runs.note(watched)
    subject = context.run.thread if context.run else None
    if unseen or news:
        await tx.outbox.post(to, wording.weekly(len(unseen), news), subject=subject)
    for entry, place in closed:
        question = wording.remove_closed(entry.name, closure(place.mentions))
        payload, labels = OfEntry(entry_id=entry.id), ("Remove", "Keep")
        await confirm(tx, to, REMOVE_CLOSED, payload, question, list_id=list_id, labels=labels)
    if unseen:
        await send_cards(tx, list_id, to, unseen, under=subject)


def _as_now_known(place: Restaurant, before: Watched, stored: Collection[str]) -> Watched:
    """An award is lost only when the page that gave it takes it back, not when that page ages."""
    page = address_of(before.awarded_on or "")
    # An entry that came without its text may have come without its award too.
    damaged = any(address_of(each.url) == page and not each.entry.text for each in place.mentions)
    could_tell = awarding(place.mentions) or (page in stored and not damaged)
    known = _award_of(place) if could_tell else before
    return known.model_copy(update={"closure_raised": place.closed})


def _award_of(place: Restaurant) -> Watched:
    awarded = awarding(place.mentions)
    if awarded is None:
        return Watched()
    return Watched(award=awarded.entry.award, in_words=place.award, awarded_on=awarded.url)


async def _watch_new_entries(tx: Transaction, list_id: int) -> None:
    """What a place had won when it was first seen on the list is no news."""
    watched, listed = await tx.runs.watched(list_id), await _catalogued(tx, list_id)
    await tx.runs.note(
        {entry.id: _award_of(place) for entry, place in listed if entry.id not in watched}
    )


async def _catalogued(tx: Transaction, list_id: int) -> list[tuple[Entry, Restaurant]]:
    return [
        (each, each.restaurant) for each in await tx.entries.of_list(list_id) if each.restaurant
    ]


async def _remove(tx: Transaction, decided: Decided) -> Reply:
    entry = await _entry_of(tx, decided)
    change = await begin_change(tx, entry.list_id, decided.by.id, f"removing {entry.name}")
    await change.remove(entry)
    return wording.removed(entry.name, decided.by.name)


async def _keep(tx: Transaction, decided: Decided) -> Reply:
    return wording.kept((await _entry_of(tx, decided)).name)


async def _entry_of(tx: Transaction, decided: Decided) -> Entry:
    assert decided.proposal.list_id is not None
    dining_list = await tx.lists.lock(decided.proposal.list_id)
    entry = await tx.entries.get(dining_list.id, decided.proposal.read(OfEntry).entry_id)
    if entry is None:
        raise Refusal(wording.NO_LONGER_LISTED)
    return entry
