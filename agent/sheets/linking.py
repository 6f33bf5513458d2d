"""/sheet: where the list's sheet stands, and linking one by its address and a one-time code."""

from dataclasses import dataclass
from datetime import timedelta

from agent.calls import tried_twice
from agent.chat.access.people import Standing
from agent.chat.approvals.proposals import confirm, withdraw
from agent.chat.outbox import Recipient
from agent.chat.replies import Reply
from agent.chat.turn import Turn
from agent.errors import Refusal, ServiceError, SettingError
from agent.jobs import Job
from agent.sheets import wording
from agent.sheets.adoption import ADOPT, check_free, end_link, start_link
from agent.sheets.layout import cells_holding
from agent.sheets.repository import Proof, SheetLink, random_letters, sheet_id_in
from agent.sheets.requests import ManageSheet
from agent.sheets.sync import SheetSync, request_check
from agent.sheets.sync_round import SheetMoved
from agent.store import Transaction
from agent.values import Frozen, now

VERIFY_SHEET = "sheet.verify"
CLAIM = "sheet claim"
CLAIM_LASTS = timedelta(minutes=30)


class PendingLink(Frozen):
    """An owner's word that a sheet is theirs, still to be proved."""

    list_id: int
    sheet_id: str
    code: str


@dataclass(frozen=True)
class Linking:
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
                answer = await self._claim(turn, tx, sheet_id)
            elif link and (sheet_id or not request.link):
                answer = await _look_again(tx, link)
            else:
                answer = wording.HOW_TO_LINK
            await turn.say(tx, answer)

    async def typed_the_code(self, turn: Turn) -> None:
        async with turn.acting() as tx:
            claim = await turn.recall(tx, CLAIM, PendingLink)
            if claim is None or turn.visitor.standing_in(claim.list_id) < Standing.OWNER:
                raise Refusal(wording.NO_CLAIM)
            args = {"where": turn.here.model_dump()}
            await tx.jobs.defer(Job(VERIFY_SHEET, args, unless_waiting=True))

    async def verify(self, where: dict[str, object]) -> None:
        to = Recipient.model_validate(where)
        async with self.sync.store.transaction() as tx:
            claim = await _claim_of(tx, to)
        if claim is None:
            return
        try:
            link, preview = await tried_twice(lambda: self._proved(claim))
            async with self.sync.store.transaction() as tx:
                await _accept(tx, to, claim, link, preview)
        except (ServiceError, Refusal, SheetMoved) as error:
            async with self.sync.store.transaction() as tx:
                await tx.outbox.post(to, wording.not_yet(error, self.sync.google.account))

    async def _proved(self, claim: PendingLink) -> tuple[SheetLink, Reply | None]:
        """Nothing of a sheet is told to anyone before their code is found in it."""
        grids = await self.sync.surveyor.grids(claim.sheet_id)
        for tab, grid in grids.items():
            if cells := cells_holding(grid, claim.code):
                proof = Proof(code=claim.code, tab_id=tab.id)
                link = SheetLink(list_id=claim.list_id, sheet_id=claim.sheet_id, proof=proof)
                without_it = grid.replacing(dict.fromkeys(cells, ""))
                return await self.sync.surveyor.survey(link, {**grids, tab: without_it})
        raise Refusal(wording.no_code(claim.code))

    async def _claim(self, turn: Turn, tx: Transaction, sheet_id: str) -> Reply:
        self._require_a_free_hand(turn)
        claim = PendingLink(
            list_id=turn.list.id, sheet_id=sheet_id, code=f"SCOUT-{random_letters(6)}"
        )
        await turn.remember(tx, CLAIM, claim, CLAIM_LASTS)
        return wording.prove_it(self.sync.google.account, claim.code, CLAIM_LASTS)

    async def _unlink(self, turn: Turn, tx: Transaction, link: SheetLink | None) -> Reply:
        if link is None:
            return wording.HOW_TO_LINK
        self._require_a_free_hand(turn)
        await end_link(tx, turn.list)
        return wording.UNLINKED

    def _require_a_free_hand(self, turn: Turn) -> None:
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
        await withdraw(tx, link.question_id, wording.OVERTAKEN)
        await tx.sheets.save(link.but(question_id=None, sheet_digest=None))
    await request_check(tx, link.list_id)
    return wording.status(link.sheet_id, link.tab.title, link.trouble)


async def _claim_of(tx: Transaction, to: Recipient) -> PendingLink | None:
    assert to.person_id
    return await tx.memory.get(to.chat_id, to.person_id, CLAIM, PendingLink, now())


async def _accept(
    tx: Transaction, to: Recipient, claim: PendingLink, link: SheetLink, preview: Reply | None
) -> None:
    assert to.person_id
    await tx.lists.lock(claim.list_id)
    if await _claim_of(tx, to) != claim:
        return
    await tx.memory.forget(to.chat_id, to.person_id, CLAIM)
    await check_free(tx, link)
    if preview:
        await confirm(tx, to, ADOPT, link, preview, list_id=link.list_id)
    else:
        await start_link(tx, link)
        await tx.outbox.post(to, wording.linked(link.sheet_id))
