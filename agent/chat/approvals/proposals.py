"""A proposal is something that happens only after a yes, and then exactly once."""

from __future__ import annotations

from collections.abc import Awaitable, Callable, Mapping, Sequence
from dataclasses import dataclass
from datetime import datetime
from typing import TYPE_CHECKING, Literal, Protocol, Self

from agent.chat.access.people import Person, Standing, Visitor
from agent.chat.events import Message
from agent.chat.memory import Value
from agent.chat.outbox import Recipient
from agent.chat.replies import Button, Press, Reply, Role, button, parse_id
from agent.chat.screen import Screen
from agent.jobs import Job, Lane
from agent.values import Frozen

if TYPE_CHECKING:
    from agent.store import Transaction

ASK = "proposal.ask"
RESUME = "proposal.resume"

Outcome = Literal["yes", "no", "refused", "withdrawn"]


class FollowUp(Frozen):
    """Requests that wait for a proposal's yes."""

    message: Message
    otherwise: str | None
    """Names what is left undone if the yes never comes."""


@dataclass(frozen=True)
class Proposal:
    id: int
    kind: str
    version: int
    payload: Mapping[str, object]
    list_id: int | None
    decider_id: int | None
    """The one person who may decide it; otherwise any member of its list may."""
    subject: str
    """The subject of its messages in the outbox."""
    created_at: datetime
    decision: Outcome | None
    follow_up: FollowUp | None = None
    decided_by: Person | None = None

    def closed_as(self, outcome: Reply) -> Reply:
        """What its messages show once it has ended without a yes."""
        undone = self.follow_up and self.follow_up.otherwise
        return outcome.with_line(undone) if undone else outcome

    def read(self, shape: type[Value]) -> Value:
        return shape.model_validate(self.payload)

    def may_be_decided_by(self, visitor: Visitor, needs: Standing) -> bool:
        belongs = self.list_id is None or visitor.standing_in(self.list_id) >= needs
        return belongs and self.decider_id in (None, visitor.person.id)


class Choice(Frozen):
    """A yes or a no, with the option picked where the question offers several."""

    proposal_id: int
    answer: Role
    option: str = ""

    @classmethod
    def parse(cls, data: str) -> Self | None:
        match Press.parse(data):
            case Press(("yes" | "no") as answer, target):
                number, _, option = target.partition(".")
                if proposal_id := parse_id(number):
                    return cls(proposal_id=proposal_id, answer=answer, option=option)
        return None


@dataclass(frozen=True)
class Decided:
    proposal: Proposal
    by: Person
    where: Recipient
    option: str
    """From the button, so never trusted."""

    @property
    def list_id(self) -> int:
        """For a kind of proposal that always belongs to a list."""
        assert self.proposal.list_id is not None
        return self.proposal.list_id


Settle = Callable[["Transaction", Decided], Awaitable[Reply]]


@dataclass(frozen=True)
class ProposalKind:
    """`apply` and `decline` give what the proposal's messages should show from then on.

    They run in the transaction that claims the proposal, so they call no service. A `Refusal`
    rolls their work back, closes the proposal and is shown instead.
    """

    name: str
    apply: Settle
    decline: Settle | None = None
    needs: Standing = Standing.MEMBER


class Proposals(Protocol):
    message_key: str | None
    """The message that this transaction answers, noted on each proposal that it adds."""

    async def add(
        self,
        kind: str,
        version: int,
        payload: Frozen,
        list_id: int | None,
        decider_id: int | None,
        subject: str | None,
    ) -> Proposal: ...

    async def get(self, proposal_id: int) -> Proposal | None: ...

    async def claim(self, proposal_id: int, outcome: Outcome, by: int | None) -> Proposal | None:
        """Lock its list and close it if it is still open. Only one transaction ever wins this."""

    async def follow_with(self, proposal_id: int, follow_up: FollowUp) -> Proposal:
        """Give it a follow-up, which is too late if what this returns is already decided."""

    async def open(self, list_id: int, kind: str) -> list[Proposal]: ...

    async def asked_after(self, message_key: str, decider_id: int) -> list[int]:
        """The open read-backs that a person's message led to."""

    async def any_open(self, proposal_ids: Sequence[int]) -> bool: ...


def proposal_asked(screen: Screen) -> int | None:
    """The proposal that a typed yes would decide."""
    yes = screen.answer("yes")
    choice = Choice.parse(yes.button.data or "") if yes else None
    return choice.proposal_id if choice else None


def thread_of(proposal_id: int) -> str:
    return f"proposal:{proposal_id}"


def yes_button(proposal: Proposal, label: str = "Confirm") -> Button:
    return button(label, "yes", proposal.id, role="yes")


def no_button(proposal: Proposal, label: str = "Cancel") -> Button:
    return button(label, "no", proposal.id, role="no")


def option_button(proposal: Proposal, label: str, option: object) -> Button:
    return button(label, "yes", f"{proposal.id}.{option}")


async def propose(
    tx: Transaction,
    kind: str,
    payload: Frozen,
    *,
    list_id: int | None,
    decider_id: int | None = None,
    subject: str | None = None,
    version: int = 1,
) -> Proposal:
    """Open a proposal. Its graph's job is queued first on its lock, so it pauses before any tap."""
    proposal = await tx.proposals.add(kind, version, payload, list_id, decider_id, subject)
    await tx.jobs.defer(_job(ASK, proposal.id, {"proposal_id": proposal.id}))
    return proposal


async def confirm(
    tx: Transaction,
    to: Recipient,
    kind: str,
    payload: Frozen,
    question: Reply,
    *,
    list_id: int | None,
    labels: tuple[str, str] = ("Confirm", "Cancel"),
) -> Proposal:
    """Propose, and ask. Only `to.person_id` may answer, or any member where that is unset."""
    proposal = await propose(tx, kind, payload, list_id=list_id, decider_id=to.person_id)
    answers = (yes_button(proposal, labels[0]), no_button(proposal, labels[1]))
    asked = question.model_copy(update={"buttons": (answers, *question.buttons)})
    await tx.outbox.post(to, asked, subject=proposal.subject)
    return proposal


async def withdraw(tx: Transaction, proposal_id: int, instead: Reply) -> bool:
    """Close a proposal that events have overtaken, unless someone has already decided it."""
    if proposal := await tx.proposals.claim(proposal_id, "withdrawn", None):
        await tx.outbox.revise(proposal.subject, proposal.closed_as(instead))
    return proposal is not None


async def decide_later(tx: Transaction, choice: Choice, where: Recipient) -> None:
    """Resume a proposal for `where.person_id`, whose right to decide it the caller has checked."""
    args = {"choice": choice.model_dump(), "where": where.model_dump()}
    await tx.jobs.defer(_job(RESUME, choice.proposal_id, args))


def _job(task: str, proposal_id: int, args: Mapping[str, object]) -> Job:
    return Job(task, args, Lane.TAPS, lock=thread_of(proposal_id))
