"""/sheet: the state of the list's sheet, and linking one by its address and a one-time code."""

from dataclasses import dataclass, replace
from datetime import timedelta

from agent.calls import tried_twice
from agent.chat.access.people import Standing
from agent.chat.approvals.proposals import confirm, withdraw
from agent.chat.outbox import Recipient
from agent.chat.replies import Reply
from agent.chat.turn import Turn
from agent.errors import Refusal, ServiceError, SettingError
from agent.jobs import Job, Schedule, Task
from agent.sheets import wording
from agent.sheets.apply_changes import VANISHED_PROPOSAL
from agent.sheets.first_sync import (
    FIRST_SYNC,
    FIRST_SYNC_PROPOSAL,
    check_free,
    end_link,
    start_link,
)
from agent.sheets.layout import cells_holding
from agent.sheets.repository import (
    SYNC_SHEET,
    OwnershipProof,
    SheetLink,
    random_letters,
    sheet_id_in,
)
from agent.sheets.rules import ManageSheet, read_back, sheet_rule
from agent.sheets.sync import CHECK_ALL_SHEETS, CHECK_SHEET, SheetSync, request_check
from agent.sheets.sync_round import SheetChanged
from agent.store import Transaction
from agent.understanding.capability import Action, Capability
from agent.understanding.skills import HelpGroup, Skill
from agent.values import Frozen, now

VERIFY_SHEET = "sheet.verify"
PENDING_LINK = "sheet claim"
PENDING_LINK_LASTS = timedelta(minutes=30)

SYNC_SECONDS = 300.0


class PendingLink(Frozen):
    """An owner's word that a sheet is theirs, still to be proved."""

    list_id: int
    sheet_id: str
    code: str


@dataclass(frozen=True)
class SheetHandlers:
    sync: SheetSync
    home_sheet_id: str | None

    async def configure(self) -> None:
        """Link the home list to GOOGLE_SHEET_ID, which needs no proof, and check every sheet."""
        async with self.sync.store.transaction() as tx:
            home = await tx.lists.lock((await tx.lists.home()).id)
            link = await tx.sheets.get(home.id)
            if self.home_sheet_id and (link and link.sheet_id) != self.home_sheet_id:
                try:
                    await start_link(tx, SheetLink(list_id=home.id, sheet_id=self.home_sheet_id))
                except Refusal:
                    raise SettingError("GOOGLE_SHEET_ID is another list's sheet") from None
        await self.sync.check_all()

    async def asked(self, turn: Turn, request: ManageSheet) -> None:
        sheet_id = sheet_id_in(request.link or "")
        async with turn.acting() as tx:
            await tx.lists.lock(turn.list.id)
            link = await tx.sheets.get(turn.list.id)
            if request.unlink:
                answer = await self._unlink(turn, tx, link)
            elif sheet_id and not (link and link.sheet_id == sheet_id):
                answer = await self._ask_for_code(turn, tx, sheet_id)
            elif link and (sheet_id or not request.link):
                answer = await _look_again(tx, link)
            else:
                answer = wording.HOW_TO_LINK
            await turn.say(tx, answer)

    async def typed_the_code(self, turn: Turn) -> None:
        async with turn.acting() as tx:
            pending = await turn.recall(tx, PENDING_LINK, PendingLink)
            if pending is None or turn.visitor.standing_in(pending.list_id) < Standing.OWNER:
                raise Refusal(wording.NO_PENDING_LINK)
            args = {"where": turn.here.model_dump()}
            await tx.jobs.defer(Job(VERIFY_SHEET, args, unless_waiting=True))

    async def verify(self, where: dict[str, object]) -> None:
        to = Recipient.model_validate(where)
        async with self.sync.store.transaction() as tx:
            pending = await _pending_link_of(tx, to)
        if pending is None:
            return
        try:
            link, preview = await tried_twice(lambda: self._proved(pending))
            async with self.sync.store.transaction() as tx:
                await _accept(tx, to, pending, link, preview)
        except (ServiceError, Refusal, SheetChanged) as error:
            async with self.sync.store.transaction() as tx:
                await tx.outbox.post(to, wording.not_yet(error, self.sync.google.account))

    async def _proved(self, pending: PendingLink) -> tuple[SheetLink, Reply | None]:
        """Nothing of a sheet is told to anyone before their code is found in it."""
        grids = await self.sync.inspector.grids(pending.sheet_id)
        for tab, grid in grids.items():
            if cells := cells_holding(grid, pending.code):
                proof = OwnershipProof(code=pending.code, tab_id=tab.id)
                link = SheetLink(list_id=pending.list_id, sheet_id=pending.sheet_id, proof=proof)
                without_it = grid.replacing(dict.fromkeys(cells, ""))
                return await self.sync.inspector.inspect(link, {**grids, tab: without_it})
        raise Refusal(wording.no_code(pending.code))

    async def _ask_for_code(self, turn: Turn, tx: Transaction, sheet_id: str) -> Reply:
        self._require_may_relink(turn)
        pending = PendingLink(
            list_id=turn.list.id, sheet_id=sheet_id, code=f"SCOUT-{random_letters(6)}"
        )
        await turn.remember(tx, PENDING_LINK, pending, PENDING_LINK_LASTS)
        return wording.prove_it(self.sync.google.account, pending.code, PENDING_LINK_LASTS)

    async def _unlink(self, turn: Turn, tx: Transaction, link: SheetLink | None) -> Reply:
        if link is None:
            return wording.HOW_TO_LINK
        self._require_may_relink(turn)
        await end_link(tx, turn.list)
        return wording.UNLINKED

    def _require_may_relink(self, turn: Turn) -> None:
        if turn.visitor.standing < Standing.OWNER:
            raise Refusal(wording.OWNERS_ONLY)
        if turn.list.is_home and self.home_sheet_id:
            raise Refusal(wording.SET_BY_THE_OPERATOR)


async def _look_again(tx: Transaction, link: SheetLink) -> Reply:
    """Check the sheet now, and bring any open question back to the foot of the chat."""
    if link.tab is None or link.trouble == wording.no_tab(link.tab.title):
        await start_link(tx, SheetLink(list_id=link.list_id, sheet_id=link.sheet_id))
        return wording.LOOKING
    if link.question_id:
        await withdraw(tx, link.question_id, wording.NO_LONGER_ASKED)
        await tx.sheets.save(link.but(question_id=None, sheet_digest=None))
    await request_check(tx, link.list_id)
    return wording.status(link.sheet_id, link.tab.title, link.trouble)


async def _pending_link_of(tx: Transaction, to: Recipient) -> PendingLink | None:
    assert to.person_id
    return await tx.memory.get(to.chat_id, to.person_id, PENDING_LINK, PendingLink, now())


async def _accept(
    tx: Transaction, to: Recipient, pending: PendingLink, link: SheetLink, preview: Reply | None
) -> None:
    assert to.person_id
    await tx.lists.lock(pending.list_id)
    if await _pending_link_of(tx, to) != pending:
        return
    await tx.memory.forget(to.chat_id, to.person_id, PENDING_LINK)
    await check_free(tx, link)
    if preview:
        await confirm(tx, to, FIRST_SYNC, link, preview, list_id=link.list_id)
    else:
        await start_link(tx, link)
        await tx.outbox.post(to, wording.linked(link.sheet_id))


async def _not_set_up(turn: Turn, request: ManageSheet | None = None) -> None:
    await turn.answer(wording.NOT_SET_UP)


async def _leave_it(**_: object) -> None:
    """A process without a key leaves the sheet to the next check by one that has it."""


_SKILL = Skill("sheet", ManageSheet, _not_set_up, sheet_rule, read_back=read_back)

WITHOUT_GOOGLE = Capability(
    skills=[replace(_SKILL, unlisted=True)],
    actions=[Action(wording.CHECK_CODE, _not_set_up)],
    proposals=[FIRST_SYNC_PROPOSAL, VANISHED_PROPOSAL],
    tasks=[Task(name, _leave_it) for name in (SYNC_SHEET, CHECK_SHEET, VERIFY_SHEET)],
    notices=[wording.NO_GOOGLE],
)


def with_google(handlers: SheetHandlers) -> Capability:
    sync = handlers.sync
    return Capability(
        skills=[replace(_SKILL, handle=handlers.asked, group=HelpGroup.LIST)],
        actions=[Action(wording.CHECK_CODE, handlers.typed_the_code)],
        proposals=[FIRST_SYNC_PROPOSAL, VANISHED_PROPOSAL],
        tasks=[
            Task(SYNC_SHEET, sync.after_change, seconds=SYNC_SECONDS),
            Task(CHECK_SHEET, sync.check, seconds=SYNC_SECONDS),
            Task(VERIFY_SHEET, handlers.verify, seconds=SYNC_SECONDS),
        ],
        schedules=[Schedule(CHECK_ALL_SHEETS, "* * * * *", sync.check_all)],
    )
