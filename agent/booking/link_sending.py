"""Sends a booking link, looked up if need be, and a reminder when the tables open."""

from dataclasses import dataclass

from agent.booking import buttons
from agent.booking.places import BookablePlace
from agent.booking.plan_changes import tapped_plan
from agent.booking.plan_visibility import as_private_as_asked, may_hide
from agent.booking.plans import UNBOOKED, Plan, PlanStage
from agent.booking.reminders import Reminder
from agent.booking.table_request import Sitting
from agent.booking.wording import plans as wording
from agent.catalogue.call_cache import key_of
from agent.catalogue.lookup import Lookup, Lookups
from agent.chat.outbox import Recipient
from agent.chat.replies import Reply
from agent.chat.turn import Turn
from agent.domain.address_matching import at_different_addresses
from agent.domain.pages import Facts
from agent.domain.restaurants import completed
from agent.jobs import Job, Task
from agent.people.diners import diners_in
from agent.store import Store, Transaction
from agent.text import fold
from agent.understanding.capability import Action, Capability
from agent.values import now

FIND_LINK = "booking.find_link"
TABLES_OPEN = Reminder("booking.tables_open")


@dataclass(frozen=True)
class LinkSender:
    store: Store
    lookups: Lookups | None

    @property
    def capability(self) -> Capability:
        return Capability(
            actions=[Action(buttons.WATCH, _watch)],
            tasks=[
                Task(FIND_LINK, self._find_link, gave_up=self._show),
                TABLES_OPEN.task(self.store, _tables_open),
            ],
        )

    async def noted(
        self,
        turn: Turn,
        tx: Transaction,
        earlier: int | None,
        place: BookablePlace,
        sitting: Sitting,
    ) -> Plan:
        """A new unbooked plan, or the earlier one corrected so that its link cannot mislead."""
        plan = await tx.plans.lock(earlier) if earlier else None
        is_open = plan and plan.stage in UNBOOKED and plan.is_seen_in(turn.chat)
        if plan is None or not is_open or plan.list_id != turn.list.id:
            plan = await tx.plans.offer(turn.list.id, turn.person.id, turn.chat.id, place, sitting)
        plan = await as_private_as_asked(turn, tx, plan)
        same_place = (plan.place.key, plan.place.name) == (place.key, place.name)
        if same_place and plan.sitting == sitting:
            return plan
        await tx.outbox.revise(plan.subject, wording.superseded(plan))
        place = plan.place if same_place else place
        plan = plan.but(place=place, sitting=sitting, revision=plan.revision + 1)
        return await _save(tx, plan, watched=same_place and plan.stage is PlanStage.WATCHED)

    async def give(
        self,
        turn: Turn,
        tx: Transaction,
        earlier: int | None,
        place: BookablePlace,
        sitting: Sitting,
    ) -> Plan:
        plan = await self.noted(turn, tx, earlier, place, sitting)
        looking = self.lookups is not None and not (plan.place.link or place.sample)
        if looking:
            # One at a time for a name, so that a second process finds the first one's answer.
            await tx.jobs.defer(
                Job(FIND_LINK, {"plan_id": plan.id}, lock=key_of(FIND_LINK, fold(place.name)))
            )
        await turn.say(tx, await link_message(tx, plan, looking=looking), subject=plan.subject)
        return plan

    async def _find_link(self, plan_id: int) -> None:
        async with self.store.transaction() as tx:
            if (plan := await tx.plans.lock(plan_id)) is None:
                return
            city, place = (await tx.lists.get(plan.list_id)).city, plan.place
            ids = [place.restaurant_id] if place.restaurant_id else []
            known = next(iter(await tx.catalogue.restaurants(ids, plan.list_id)), None)
        if self.lookups:
            lookup, _ = await self.lookups.find(plan.list_id, city, place.name, known)
            if lookup and not at_different_addresses(lookup.facts, Facts(address=place.address)):
                async with self.store.transaction() as tx:
                    await _keep(tx, plan, lookup)
        await self._show(plan_id)

    async def _show(self, plan_id: int) -> None:
        async with self.store.transaction() as tx:
            if (plan := await tx.plans.lock(plan_id)) and plan.stage in UNBOOKED:
                await tx.outbox.revise(plan.subject, await link_message(tx, plan))


async def link_message(tx: Transaction, plan: Plan, *, looking: bool = False) -> Reply:
    """The link, with what to tell the restaurant, as the plan's own chat may hear it."""
    chat = await tx.chats.get(plan.chat_id) if plan.chat_id else None
    if chat is None:
        return wording.link_to_book(plan, now(), looking=looking)
    diners = await diners_in(tx, chat)
    return wording.link_to_book(
        plan, now(), looking=looking, needs=diners.to_mention, may_hide=await may_hide(tx, chat)
    )


async def _keep(tx: Transaction, plan: Plan, lookup: Lookup) -> None:
    """On the entry and not in the catalogue, since the name looked up may be the list's own."""
    entry_id = None if plan.private else plan.place.entry_id  # The others see the entry.
    if lookup.findings and entry_id and (entry := await tx.entries.get(plan.list_id, entry_id)):
        await tx.entries.note_found(entry.id, completed(entry.found, lookup.findings))
    current = await tx.plans.lock(plan.id)
    if current and current.place.name == plan.place.name:
        await tx.plans.save(current.but(place=current.place.completed(lookup.facts)))


async def _save(tx: Transaction, plan: Plan, *, watched: bool) -> Plan:
    at = plan.watch_at(now()) if watched else None
    if at:
        await TABLES_OPEN.set(tx, plan.id, at=at, until=plan.sitting.starts_at)
    else:
        await TABLES_OPEN.drop(tx, plan.id)
    plan = plan.but(stage=PlanStage.WATCHED if at else PlanStage.OFFERED)
    await tx.plans.save(plan)
    return plan


async def _watch(turn: Turn) -> None:
    async with turn.acting() as tx:
        plan = await tapped_plan(turn, tx)
        if plan.stage is not PlanStage.OFFERED:
            return
        plan = await _save(tx, plan.but(chat_id=turn.chat.id), watched=True)
        await tx.outbox.revise(plan.subject, await link_message(tx, plan))
        if plan.stage is not PlanStage.WATCHED:
            await turn.say(tx, wording.ALREADY_OPEN)


async def _tables_open(tx: Transaction, plan_id: int) -> None:
    plan = await tx.plans.lock(plan_id)
    if plan and plan.stage is PlanStage.WATCHED and plan.chat_id:
        to = Recipient(chat_id=plan.chat_id, person_id=plan.person_id)
        plan = await _save(tx, plan, watched=False)
        await tx.outbox.post(
            to, wording.tables_open(plan, await link_message(tx, plan)), subject=plan.subject
        )
