"""Dates that matter: what a request for one implies, and the one offer each year to plan it."""

from calendar import monthrange
from datetime import date, datetime, time, timedelta

from agent.chat.access.people import Chat
from agent.chat.events import Message
from agent.chat.outbox import Recipient
from agent.chat.turn import Turn
from agent.domain.lists import DiningList
from agent.jobs import Job, Task
from agent.language.days import DAY
from agent.language.personal import Statement, occasion_in
from agent.language.personal_phrases import DetailKind
from agent.people import wording
from agent.people.details import PersonalDetail
from agent.people.diners import A_COUPLE
from agent.store import Store, Transaction
from agent.understanding.capability import Capability

OFFER = "people.offer_date"
NOTICE = timedelta(days=35)
"""Many places open their tables 30 days or a month ahead, and choosing takes a few days."""
MID_MORNING = time(10)


def capability(store: Store) -> Capability:
    async def offer(detail_id: int, day: str) -> None:
        async with store.transaction() as tx:
            await _offer(tx, detail_id, date.fromisoformat(day))

    return Capability(tasks=[Task(OFFER, offer)])


async def day_spoken_of(turn: Turn, tx: Transaction, today: date) -> date | None:
    """When the speaker's "our anniversary" next comes round, if they have said when it is."""
    occasion = occasion_in(turn.event.text) if isinstance(turn.event, Message) else None
    if not (occasion and (yearly_day := await _kept_day(turn, tx, occasion))):
        return None
    days = (_in_year(yearly_day, today.year + ahead) for ahead in range(2))
    return next(each for each in days if each >= today)


async def party_on(turn: Turn, tx: Transaction, day: date) -> int | None:
    """A table on the speaker's own anniversary is for two, unless they say otherwise."""
    yearly_day = await _kept_day(turn, tx, Statement(DetailKind.DATE, "anniversary"))
    return A_COUPLE if yearly_day and _in_year(yearly_day, day.year) == day else None


async def _kept_day(turn: Turn, tx: Transaction, occasion: Statement) -> str | None:
    own = await tx.details.of_person(turn.person.id)
    return next((each.day for each in own if each.is_same_as(occasion)), None)


def next_offer(yearly_day: str, after: date | None, local: datetime) -> tuple[date, datetime]:
    """The next time round that has had no offer, and when to make it: tomorrow at the soonest."""
    tomorrow = local.date() + DAY
    days = (_in_year(yearly_day, local.year + ahead) for ahead in range(3))
    day = next(each for each in days if each > max(tomorrow, after or tomorrow))
    return day, datetime.combine(max(day - NOTICE, tomorrow), MID_MORNING, local.tzinfo)


async def schedule_offer(tx: Transaction, detail: PersonalDetail, chat: Chat) -> None:
    """A guest has no list from which to plan, and is left in peace."""
    if detail.day and (dining_list := await _list_of(tx, detail.person_id, chat)):
        day, at = next_offer(detail.day, detail.offered_for, dining_list.local_now())
        args = {"detail_id": detail.id, "day": day.isoformat()}
        await tx.jobs.defer(Job(OFFER, args, channel=chat.address.channel, at=at))


async def _offer(tx: Transaction, detail_id: int, day: date) -> None:
    if (detail := await tx.details.claim_offer(detail_id, day)) is None:
        return
    own = await tx.chats.private_to(detail.person_id)
    groups = filter(None, [await tx.chats.get(each) for each in detail.said_in])
    if (chat := next(iter([*own, *groups]), None)) is None:
        return
    await schedule_offer(tx, detail, chat)
    if dining_list := await _list_of(tx, detail.person_id, chat):
        local = dining_list.local_now()
        plans = await tx.plans.ahead(dining_list.id, local, chat.person_id)
        is_planned = any(each.evening == day and each.stage != "offered" for each in plans)
        if day > local.date() and not is_planned:
            to = Recipient(chat_id=chat.id, person_id=detail.person_id)
            await tx.outbox.post(to, wording.offer_to_plan(detail, day, local.date()))


async def _list_of(tx: Transaction, person_id: int, chat: Chat) -> DiningList | None:
    own = {each.list_id for each in await tx.lists.memberships(person_id)}
    return await tx.lists.get(chat.list_id) if chat.list_id and chat.list_id in own else None


def _in_year(yearly_day: str, year: int) -> date:
    """In other years, February 29 is kept on the 28th."""
    month, day = map(int, yearly_day.split("-"))
    return date(year, month, min(day, monthrange(year, month)[1]))
