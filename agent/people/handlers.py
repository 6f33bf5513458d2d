"""Keeps, shows and drops what a person has told the bot."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from datetime import timedelta

from agent.chat.access.people import Standing
from agent.chat.replies import Reply
from agent.chat.turn import Turn
from agent.errors import Refusal
from agent.jobs import Schedule
from agent.language.personal import Statement
from agent.language.personal_phrases import DetailKind
from agent.people import wording
from agent.people.allergy_warnings import places_to_check, refresh_warnings
from agent.people.details import MOST_DETAILS, PersonalDetail, detail_from
from agent.people.important_dates import schedule_offer
from agent.people.requests import AboutMe
from agent.people.rules import ALLERGY_NOTED, about_me_rule, statements_of
from agent.store import Store, Transaction
from agent.text import shorten
from agent.understanding.capability import Action, Capability
from agent.understanding.skills import HelpGroup, Skill
from agent.values import Frozen, now

UNDO_WORKS_FOR = timedelta(days=7)
DESCRIBED_CHARACTERS = 300


class DetailsChange(Frozen):
    """What Undo reverses."""

    added: tuple[int, ...] = ()
    removed: tuple[PersonalDetail, ...] = ()


def capability(store: Store) -> Capability:
    async def forget_expired() -> None:
        async with store.transaction() as tx:
            await tx.details.forget_expired()

    guest = Standing.GUEST
    skill = Skill(
        "me",
        AboutMe,
        _about_me,
        about_me_rule,
        guest,
        group=HelpGroup.SHARE,
        harmless=True,
        read_back=_read_back,
        alongside=True,
    )
    return Capability(
        skills=[skill],
        actions=[
            Action(wording.DROP, _drop, guest),
            Action(wording.UNDO, _undo, guest),
            Action(wording.ALWAYS, _keep_for_good, guest),
        ],
        schedules=[Schedule("people.forget_expired", "41 4 * * *", forget_expired)],
        describers=[_describe],
    )


async def _about_me(turn: Turn, request: AboutMe) -> None:
    statements = statements_of(request, turn)
    async with turn.acting() as tx:
        if not statements:
            return await turn.say(tx, await _overview(turn, tx))
        return await _take_in(turn, tx, statements, quietly=request.in_passing)


async def _read_back(turn: Turn, request: AboutMe) -> str | None:
    """None for what will be refused, so that nobody confirms it first."""
    try:
        return wording.read_back(statements_of(request, turn))
    except Refusal:
        return None


async def _take_in(
    turn: Turn, tx: Transaction, statements: Sequence[Statement], *, quietly: bool
) -> None:
    known = await tx.details.of_person(turn.person.id)
    kept = [
        detail_from(each, turn.person.id, turn.chat.id, known, now())
        for each in statements
        if not each.withdrawn
    ]
    gone = [each for each in known if any(_is_meant(each, said) for said in statements)]
    if len(known) - len(gone) + len(kept) > MOST_DETAILS:
        raise Refusal(wording.too_many(MOST_DETAILS))
    withdrawn = [said for said in statements if said.withdrawn]
    dropped = [each for each in gone if any(_is_meant(each, said) for said in withdrawn)]
    if kept or dropped:
        await _change(turn, tx, kept, gone)
        allergies = [each for each in kept if each.kind is DetailKind.ALLERGY]
        noted = wording.noted(kept, _seen_here(turn, dropped), dropped, turn.event_id)
        noted = wording.with_places_to_check(noted, await places_to_check(tx, turn.chat, allergies))
        await turn.say(tx, noted, subject=ALLERGY_NOTED + allergies[-1].who if allergies else None)
    elif not quietly:
        await turn.say(tx, wording.NOTHING_TO_FORGET)


def _is_meant(detail: PersonalDetail, said: Statement) -> bool:
    """ "Forget my allergies" names a kind and nothing more."""
    return detail.is_same_as(said if said.what else replace(said, what=detail.what))


async def _change(
    turn: Turn, tx: Transaction, kept: Sequence[PersonalDetail], gone: Sequence[PersonalDetail]
) -> None:
    added = await _apply(turn, tx, kept, [each.id for each in gone])
    change = DetailsChange(added=added, removed=tuple(gone))
    await turn.remember(tx, _topic(turn.event_id), change, UNDO_WORKS_FOR)


async def _apply(
    turn: Turn, tx: Transaction, kept: Sequence[PersonalDetail], gone: Sequence[int]
) -> tuple[int, ...]:
    await tx.details.drop(turn.person.id, gone)
    stored = [each.but(id=await tx.details.put(each)) for each in kept]
    for detail in stored:
        if detail.kind is DetailKind.DATE:
            await schedule_offer(tx, detail, turn.chat)
    await refresh_warnings(tx, turn.person.id, turn.chat)
    return tuple(each.id for each in stored)


async def _drop(turn: Turn) -> None:
    async with turn.acting() as tx:
        known = await tx.details.of_person(turn.person.id)
        if not (gone := [each for each in known if each.id == turn.target_id]):
            raise Refusal(wording.NOT_YOURS_OR_GONE)
        await _change(turn, tx, [], gone)
        await turn.replace(tx, await _overview(turn, tx))
        await turn.say(tx, wording.noted([], _seen_here(turn, gone), gone, turn.event_id))


async def _undo(turn: Turn) -> None:
    async with turn.acting() as tx:
        change = await _tapped_change(turn, tx)
        await turn.forget(tx, _topic(turn.target_id))
        await _apply(turn, tx, change.removed, change.added)
        await turn.replace(tx, wording.UNDONE)


async def _keep_for_good(turn: Turn) -> None:
    async with turn.acting() as tx:
        change, known = await _tapped_change(turn, tx), await tx.details.of_person(turn.person.id)
        if not (kept := [each.but(expires_at=None) for each in known if each.id in change.added]):
            raise Refusal(wording.NOT_YOURS_OR_GONE)
        await _apply(turn, tx, kept, [])
        await turn.replace(tx, wording.noted(kept, [], [], turn.target_id))


async def _tapped_change(turn: Turn, tx: Transaction) -> DetailsChange:
    """It is remembered for one person in one chat, so nobody else's tap finds it."""
    if change := await turn.recall(tx, _topic(turn.target_id), DetailsChange):
        return change
    raise Refusal(wording.NOT_YOURS_OR_GONE)


def _topic(event_id: int) -> str:
    return f"details:{event_id}"


async def _overview(turn: Turn, tx: Transaction) -> Reply:
    details = _seen_here(turn, await tx.details.of_person(turn.person.id))
    return wording.overview(details, turn.visitor.list, in_a_group=not turn.chat.address.private)


def _seen_here(turn: Turn, details: Sequence[PersonalDetail]) -> list[PersonalDetail]:
    return [each for each in details if turn.chat.address.private or turn.chat.id in each.said_in]


async def _describe(turn: Turn) -> Mapping[str, object]:
    async with turn.store.transaction() as tx:
        details = _seen_here(turn, await tx.details.of_person(turn.person.id))
    told = [each for each in details if each.kind not in (DetailKind.PHONE, DetailKind.EMAIL)]
    told.sort(key=lambda each: each.kind is not DetailKind.ALLERGY)
    labels = shorten("; ".join(map(wording.label, told)), DESCRIBED_CHARACTERS)
    return {"known_of_speaker_and_already_applied": labels}
