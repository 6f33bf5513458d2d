"""What a message says in passing, such as an allergy, and that must never be lost to the rest."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Self

from agent.chat.events import Message
from agent.chat.turn import Turn
from agent.language.clauses import is_request
from agent.understanding.skills import AnySkill
from agent.understanding.steps import ClarifyStep, SkillRequest, Step

COMMAND = re.compile(r"/([A-Za-z]\w*)(?:\s+(.*))?", re.DOTALL)


@dataclass(frozen=True)
class Asides:
    """The requests of the skills that run `alongside` others."""

    requests: tuple[SkillRequest, ...]
    rest: str
    """The words that none of them accounts for."""
    text: str
    """What the other skills are to read: the rest, and any aside that bears on them too."""
    command: str = ""
    """Such as "/book ", where the text followed one."""

    @classmethod
    async def in_message(cls, message: Message, turn: Turn, skills: Sequence[AnySkill]) -> Self:
        command = COMMAND.fullmatch(message.text.strip())
        name, text = (command[1].lower(), command[2] or "") if command else ("", message.text)
        requests, rest = list[SkillRequest](), text.strip()
        for skill in () if message.from_button else skills:
            applies = skill.alongside and skill.name != name and await skill.is_offered(turn)
            if not (applies and skill.rule):
                continue
            if match := await skill.rule(replace(turn, words=text)):
                requests.append(SkillRequest(skill, match.request))
                again = (
                    await skill.rule(replace(turn, words=rest)) if rest != text.strip() else match
                )
                rest = again.rest if again else rest
                text = text.strip() if match.bears_on_the_rest else match.rest
        return cls(tuple(requests), rest, text, name and f"/{name} ")

    def merged_with(
        self, heard: Sequence[SkillRequest | ClarifyStep]
    ) -> list[SkillRequest | ClarifyStep]:
        """A model's asides also go first, and those that a rule found too are the rule's."""
        asides = [e for e in heard if isinstance(e, SkillRequest) and e.skill.alongside]
        return [*map(self._as_found, asides), *(each for each in heard if each not in asides)]

    def before(self, steps: Sequence[Step]) -> tuple[Step, ...]:
        """Asides run first, since what follows must already respect them."""
        first: list[Step] = [each.step for each in self.requests]
        later: list[Step] = []
        for step in steps:
            if first and isinstance(step, ClarifyStep):
                later += self._if_it_asks(step)
            elif step not in first:
                later.append(step)
        return (*first, *later)

    def _as_found(self, heard: SkillRequest) -> SkillRequest:
        own = (each for each in self.requests if each.skill is heard.skill)
        return next((each for each in own if each.request.covers(heard.request)), heard)

    def _if_it_asks(self, step: ClarifyStep) -> list[Step]:
        """A remark around an aside needs no answer, and the aside itself was understood."""
        if step.problem in ("unknown command", "needs a tap"):
            return [step]
        words = step.words if step.is_part and step.words in self.rest else self.rest
        return [step.but(words=words, is_part=True)] if is_request(words) else []
