"""A skill: the request that it takes, the rule that reads it without a model, and its handler."""

import re
from collections.abc import Awaitable, Callable, Sequence
from dataclasses import dataclass
from enum import IntEnum, StrEnum
from typing import Any, Generic, TypeVar

from agent.chat.access.people import Standing
from agent.chat.events import MessageForm
from agent.chat.turn import Turn
from agent.language.negation import forbids
from agent.language.politeness import strip_politeness
from agent.text import fold
from agent.understanding.requests import Request

R = TypeVar("R", bound=Request)


class Certainty(IntEnum):
    LOOSE = 1
    """The words could mean it. It runs only if the classifier agrees."""
    LIKELY = 2
    """The words plainly ask for it, though some are unaccounted for. A model goes first."""
    EXACT = 3
    """Every word is accounted for, with known values. No model is asked."""


@dataclass(frozen=True)
class Match(Generic[R]):
    request: R
    certainty: Certainty
    rest: str = ""
    """For a skill that runs `alongside`: the words that its rule does not account for."""
    bears_on_the_rest: bool = False
    """Other rules are to read its words too, as a booking must an allergy."""


def exact(request: R) -> Match[R]:
    return Match(request, Certainty.EXACT)


def likely(request: R) -> Match[R]:
    return Match(request, Certainty.LIKELY)


def loose(request: R) -> Match[R]:
    return Match(request, Certainty.LOOSE)


def likely_if(is_likely: bool, request: R) -> Match[R]:
    return likely(request) if is_likely else loose(request)


Rule = Callable[[Turn], Awaitable[Match[R] | None]]
"""Reads `turn.words`, which follow its own command if `turn.command` is set.

Every rule sees every message, so it looks for its own words before it loads anything, knows no
other skill's, has no effect, and raises no `Refusal`: bad values are for the handler to refuse.
"""


Guess = Callable[[Turn, str], Awaitable[Match[R] | None]]
"""Takes values from anywhere in `turn.words`, which no rule matched and which sound like its skill.

It is given the variant that they sound like, from examples.toml. It is `likely` where the values
and the situation point to the skill, and `None` where they rule it out.
"""


def no_values(request: R) -> Guess[R]:
    async def guess(turn: Turn, variant: str) -> Match[R] | None:
        return None if forbids(turn.words) else loose(request)

    return guess


def phrase_rule(pattern: str, request: R) -> Rule[R]:
    """For a request without values: the whole message, folded, with or without its politeness."""

    async def rule(turn: Turn) -> Match[R] | None:
        said = (fold(turn.words), fold(strip_politeness(turn.words)))
        return exact(request) if any(re.fullmatch(pattern, each) for each in said) else None

    return rule


class HelpGroup(StrEnum):
    FIND = "Find"
    LIST = "Your list"
    BOOK = "Book"
    SHARE = "Together"
    STAFF = "For staff"
    OTHER = "Also"


@dataclass(frozen=True)
class Skill(Generic[R]):
    """Something a person can ask for, as `/name` or in plain words."""

    name: str
    request: type[R]
    handle: Callable[[Turn, R], Awaitable[None]]
    rule: Rule[R] | None = None
    needs: Standing = Standing.MEMBER
    available: Callable[[Turn], Awaitable[bool]] | None = None
    """Whether plain words, the model and /help offer it here. Its command always runs."""
    group: HelpGroup | None = None
    """With one, the skill is in /help and the command menu, and its bare name is a command."""
    unlisted: bool = False
    """It is in no menu, yet people are told to type `/name`, so every channel must know it."""
    harmless: bool = False
    """It only reads, or asks before it changes anything, so it needs no read-back."""
    read_back: Callable[[Turn, R], Awaitable[str | None]] | None = None
    """The change in a line, with its values resolved; `None` where this request needs no yes.

    A change that only a model found is shown so, and waits for Confirm.
    """
    guess: Guess[R] | None = None
    """Without one, a harmless skill is given the words as if they followed its command."""
    for_model: bool = True
    """Unset for a skill that only a button or a code reaches, or that another's request covers."""
    covered_for_members: bool = False
    """A member's own skills do much the same, so for a member the model is shown it only on a
    plain cue in the words, which keeps the longest prompt short."""
    always: bool = False
    """Its rule runs beside the model, and adds its request if the model left it out."""
    alongside: bool = False
    """Its rule competes with no other. What it finds runs first, whatever else is asked."""
    takes_precedence: bool = False
    """Where it is offered, its rule's match sets aside others that are no surer, as an order to
    the staff's book does a member's words that look the same."""
    owns_the_chat: bool = False
    """Where it is offered, the chat is for it, as a staff chat is for the book. Without a plain
    cue in the words, the model is then shown no skill that only members have, which keeps its
    prompt short, and the rules run no other skill."""
    start_prefix: str | None = None
    """A link that sends `/start <prefix><code>` runs it with the code as its words."""
    first_look_at: Sequence[str] = ()
    """Other skills' commands that it takes where its rule is exact, as with `/add 1 and 3`."""
    receives: MessageForm | None = None
    """It takes every message of this form. Its rule gets any words, as after its command."""

    async def is_offered(self, turn: Turn) -> bool:
        if turn.visitor.standing < self.needs:
            return False
        return self.available is None or await turn.once(self.available)


AnySkill = Skill[Any]
