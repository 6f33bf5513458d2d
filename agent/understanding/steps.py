"""What a message comes to: steps, which are checkpointed and then run one at a time."""

from collections.abc import Awaitable, Callable
from typing import Annotated, Literal, NamedTuple, Self

from pydantic import Field

from agent.chat.events import StoredRequest
from agent.chat.turn import Turn
from agent.understanding.requests import Request
from agent.understanding.skills import AnySkill
from agent.values import Frozen


class SkillRequest(NamedTuple):
    skill: AnySkill
    request: Request

    @classmethod
    def load(cls, skill: AnySkill, stored: StoredRequest) -> Self:
        return cls(skill, skill.request.model_validate(stored.values))

    @property
    def stored(self) -> StoredRequest:
        values = self.request.model_dump(mode="json", exclude_defaults=True)
        return StoredRequest(skill=self.skill.name, values=values)

    @property
    def step(self) -> "ActStep":
        return ActStep(request=self.stored)


class ActStep(Frozen):
    route: Literal["act"] = "act"
    request: StoredRequest


class PressStep(Frozen):
    route: Literal["press"] = "press"
    data: str
    message_id: str | None


class SuggestStep(Frozen):
    """Read back the changes that only a model found; the requests run after a yes."""

    route: Literal["suggest"] = "suggest"
    changes: tuple[str, ...]
    requests: tuple[StoredRequest, ...]


class WaitStep(Frozen):
    """Hold requests until the proposal that an earlier one opened gets its yes."""

    route: Literal["wait"] = "wait"
    proposal_id: int
    requests: tuple[StoredRequest, ...]


class ClarifyStep(Frozen):
    route: Literal["clarify"] = "clarify"
    problem: Literal["unclear", "impossible", "unknown command", "needs a tap", "remark"] = (
        "unclear"
    )
    words: str = ""
    is_part: bool = False
    """The rest of the message was understood, so these words are named."""
    guesses: tuple[str, ...] = ()
    """The likeliest skills, to offer as buttons."""


class TurnAwayStep(Frozen):
    route: Literal["turn_away"] = "turn_away"


Step = Annotated[
    ActStep | PressStep | SuggestStep | WaitStep | ClarifyStep | TurnAwayStep,
    Field(discriminator="route"),
]


class Understood(Frozen):
    steps: tuple[Step, ...]
    by: Literal["exact", "model", "rules"] = "exact"
    model_failed: bool = False
    """Then no handler waits for it again."""


ListChooser = Callable[[Turn, SkillRequest | None], Awaitable[Turn]]
"""Gives the turn on the list that a request is for; with `None`, that the whole event is for."""
