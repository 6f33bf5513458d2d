"""Deleting a person's data, while sparing what the other members of their lists rely on."""

from dataclasses import dataclass
from datetime import timedelta

from agent.chat.access.people import Standing
from agent.chat.approvals.proposals import Decided, ProposalKind, confirm
from agent.chat.replies import Reply
from agent.chat.turn import Turn
from agent.jobs import Job, Task
from agent.sharing import wording
from agent.sharing.members import remove_member
from agent.store import Store, Transaction
from agent.understanding.capability import Capability
from agent.understanding.requests import Request
from agent.understanding.skills import Skill, phrase_rule
from agent.values import Frozen, now

ERASE, DROP_CHAT = "erase person", "sharing.drop_chat"
TIME_TO_SAY_GOODBYE = timedelta(minutes=10)

_ASKING = (
    r"((delete|erase|remove|wipe) (all )?(of )?"
    r"(my (personal )?(data|account|information|details)"
    r"|(everything|(the |your )?data) (you (have|know) )?(about|on) me)"
    r"|forget ((everything )?about )?me)"
)


class DeleteMyData(Request):
    """Erase the speaker's account."""

    examples = ("delete my data", "forget everything about me", "erase my account")


@dataclass(frozen=True)
class DataDeletion:
    store: Store

    @property
    def capability(self) -> Capability:
        rule = phrase_rule(_ASKING, DeleteMyData())
        return Capability(
            skills=[
                Skill("deletemydata", DeleteMyData, _ask, rule, Standing.STRANGER, harmless=True)
            ],
            proposals=[ProposalKind(ERASE, _erase)],
            tasks=[Task(DROP_CHAT, self._drop_chat)],
        )

    async def _drop_chat(self, chat_id: int) -> None:
        async with self.store.transaction() as tx:
            await tx.sharing.drop_chat_if_nobodys(chat_id)


async def _ask(turn: Turn, request: DeleteMyData) -> None:
    async with turn.acting() as tx:
        own, shared = list[str](), list[str]()
        for list_id in turn.visitor.memberships:
            dining_list = await tx.lists.get(list_id)
            stays = dining_list.is_home or len(await tx.lists.members(list_id)) > 1
            (shared if stays else own).append(dining_list.name)
        question = wording.confirm_erasing(own, shared)
        await confirm(tx, turn.here, ERASE, Frozen(), question, list_id=None)


async def _erase(tx: Transaction, decided: Decided) -> Reply:
    # The home list last, so that each other list finds a new owner before any admission lapses.
    for membership in reversed(await tx.lists.memberships(decided.by.id)):
        await remove_member(tx, membership.list_id, decided.by.id)
    await tx.entries.forget_person(decided.by.id)
    for chat_id in await tx.sharing.erase(decided.by.id, farewell=decided.proposal.subject):
        await tx.jobs.defer(Job(DROP_CHAT, {"chat_id": chat_id}, at=now() + TIME_TO_SAY_GOODBYE))
    return wording.ERASED
