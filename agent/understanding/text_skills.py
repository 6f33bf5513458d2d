"""Skills that take a message's words and no request, as release 0.1 documented them."""

import re
from collections.abc import Awaitable, Callable, Sequence
from dataclasses import dataclass, replace

from agent.chat.access.people import Standing
from agent.chat.turn import Turn
from agent.text import fold
from agent.understanding.requests import AsTyped, Request, RulesOnly
from agent.understanding.skills import HelpGroup, Match, Skill, exact

Recogniser = Callable[[Turn], Awaitable[bool]]


def saying(pattern: str) -> Recogniser:
    """Recognise a whole message by a pattern over its folded words."""
    compiled = re.compile(pattern)

    async def recognises(turn: Turn) -> bool:
        return compiled.fullmatch(fold(turn.words)) is not None

    return recognises


class TextRequest(Request):
    words: AsTyped = ""
    command: RulesOnly[str | None] = None


@dataclass(frozen=True)
class TextSkill:
    name: str
    act: Callable[[Turn], Awaitable[None]]
    recognises: Recogniser | None = None
    summary: str | None = None
    example: str | None = None
    needs: Standing = Standing.MEMBER
    harmless: bool = False
    start_prefix: str | None = None
    unlisted: bool = False
    first_look_at: Sequence[str] = ()

    def typed(self) -> Skill[TextRequest]:
        class Described(TextRequest):
            __doc__ = self.summary or self.name
            examples = (self.example,) if self.example else ()
            command: RulesOnly[str | None] = self.name

        async def rule(turn: Turn) -> Match[TextRequest] | None:
            if turn.command and turn.command not in self.first_look_at:
                return exact(Described(words=turn.words, command=turn.command))
            if self.recognises and await self.recognises(turn):
                return exact(Described(words=turn.words, command=None))
            return None

        async def handle(turn: Turn, request: TextRequest) -> None:
            await self.act(replace(turn, words=request.words, command=request.command))

        return Skill(
            self.name,
            Described,
            handle,
            rule,
            self.needs,
            group=HelpGroup.OTHER if self.summary else None,
            unlisted=self.unlisted,
            harmless=self.harmless,
            for_model=self.summary is not None,
            takes_precedence=True,
            start_prefix=self.start_prefix,
            first_look_at=self.first_look_at,
        )
