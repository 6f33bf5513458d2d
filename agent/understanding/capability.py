"""How a capability plugs in: the words, buttons, proposals and jobs that it handles."""

from collections.abc import Awaitable, Callable, Iterable, Sequence
from dataclasses import dataclass, fields
from typing import Self

from agent.chat.access.people import Standing
from agent.chat.approvals.proposals import ProposalKind
from agent.chat.turn import Turn
from agent.jobs import Schedule, Task
from agent.store import Transaction
from agent.understanding.situation import Describer
from agent.understanding.skills import AnySkill
from agent.understanding.steps import ListChooser
from agent.understanding.text_skills import TextSkill

Handler = Callable[[Turn], Awaitable[None]]
Canceller = Callable[[Turn, Transaction], Awaitable[str | None]]
CancelWarning = Callable[[Turn], Awaitable[str | None]]


@dataclass(frozen=True)
class Action:
    """What a button's verb does. The handler checks that the target is the tapper's."""

    verb: str
    act: Handler
    needs: Standing = Standing.MEMBER


@dataclass(frozen=True)
class Capability:
    skills: Sequence[AnySkill | TextSkill] = ()
    actions: Sequence[Action] = ()
    proposals: Sequence[ProposalKind] = ()
    tasks: Sequence[Task] = ()
    schedules: Sequence[Schedule] = ()
    cancellers: Sequence[Canceller] = ()
    """On /cancel, each stops what it has under way for this person and says what that was."""
    notices: Sequence[str] = ()
    """For the start-up banner: what is missing, and what happens instead."""
    describers: Sequence[Describer] = ()
    """Each tells the model what this capability has in hand for the person who is speaking."""
    insiders: Sequence[Callable[[Turn], Awaitable[bool]]] = ()
    """Each says whether someone on no list has business here, as staff do: and is a guest."""
    list_choosers: Sequence[ListChooser] = ()
    cancel_warnings: Sequence[CancelWarning] = ()
    """Each says what /cancel would stop that is costly to start again, for a read-back."""

    @property
    def typed_skills(self) -> list[AnySkill]:
        return [each.typed() if isinstance(each, TextSkill) else each for each in self.skills]

    @classmethod
    def joined(cls, parts: Iterable["Capability"]) -> Self:
        parts = list(parts)
        return cls(
            **{
                field.name: [item for part in parts for item in getattr(part, field.name)]
                for field in fields(cls)
            }
        )
