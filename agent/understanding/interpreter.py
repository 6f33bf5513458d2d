"""Has a model turn a message into requests, in one call, and checks what it gives."""

import asyncio
import json
import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from pydantic import ValidationError
from rapidfuzz import fuzz

from agent.calls import tried_twice
from agent.chat.turn import Turn
from agent.language.clauses import is_question
from agent.language.negation import is_negated
from agent.language.references import Named, parse_reference
from agent.model import Model
from agent.text import fold
from agent.understanding.place_resolver import PlaceResolver, places_for
from agent.understanding.prompt import JsonSchema, fields_for_model, prompt_for
from agent.understanding.requests import AsTyped, Request, TextKind
from agent.understanding.situation import Describer, situation_of
from agent.understanding.skills import AnySkill
from agent.understanding.steps import ClarifyStep, SkillRequest

PATIENCE_SECONDS = 15.0
MOST_REQUESTS = 8
NEARLY_AS_TYPED = 80
"""Of 100: a model may correct the spelling of a name, and no more."""

YES = "yes"


class Unclear(Request):
    """These words could mean more than one thing."""

    words: AsTyped = ""
    maybe: tuple[str, ...] = ()
    """The two likeliest requests' names."""


class Impossible(Request):
    """No request does what these words ask, or they are not about eating out."""

    words: AsTyped = ""


_NOT_DONE: dict[str, type[Request]] = {"unclear": Unclear, "cannot": Impossible}


async def interpret(
    model: Model, turn: Turn, skills: Sequence[AnySkill], describers: Sequence[Describer]
) -> list[SkillRequest | ClarifyStep]:
    """Raises what the model does, or `TimeoutError`."""
    offered = {each.name: each for each in sorted(skills, key=lambda skill: skill.name)}
    prompt = prompt_for({name: each.request for name, each in offered.items()} | _NOT_DONE)
    situation = await situation_of(turn, describers)
    text = json.dumps({**situation, "message": turn.words}, ensure_ascii=False)
    async with asyncio.timeout(PATIENCE_SECONDS * model.slowness):
        filled = await tried_twice(lambda: model.fill(prompt.answer, prompt.instructions, text))
    given = list({json.dumps(each): each for each in filled.value.requests}.values())
    checks = _Checks(turn, offered, await places_for(turn), text, is_part=len(given) > 1)
    checked = [await checks.checked(each) for each in given[:MOST_REQUESTS]]
    return [*checked, checks.unclear()] if len(given) > MOST_REQUESTS else checked


@dataclass(frozen=True)
class _Checks:
    turn: Turn
    skills: Mapping[str, AnySkill]
    places: PlaceResolver
    context: str
    """All that the model was told."""
    is_part: bool

    async def checked(self, given: JsonSchema) -> SkillRequest | ClarifyStep:
        name = str(given.get("do"))
        skill = self.skills.get(name)
        request = _request_from(given, skill.request if skill else _NOT_DONE.get(name))
        request = request and request.with_texts(TextKind.AS_TYPED, self._as_typed)
        match request:
            case Unclear(words=words, maybe=maybe):
                return self.unclear(words, maybe)
            case Impossible(words=words):
                return self.unclear(words).model_copy(update={"problem": "impossible"})
        if not (skill and request and all(map(self._is_known, request.texts(TextKind.PLACE)))):
            return self.unclear(guesses=[name])
        if name == YES and not await may_be_a_yes(self.turn):
            return ClarifyStep(problem="needs a tap")
        return SkillRequest(skill, request)

    def unclear(self, words: str = "", guesses: Sequence[str] = ()) -> ClarifyStep:
        known = tuple(each for each in guesses if each in self.skills)
        return ClarifyStep(words=words or self.turn.words, is_part=self.is_part, guesses=known)

    def _as_typed(self, words: str) -> str:
        """Where the model has reworded them, the whole message stands in."""
        typed = set(fold(self.turn.words).split())
        return words if set(fold(words).split()) <= typed else self.turn.words

    def _is_known(self, reference: str) -> bool:
        """A name must come from the conversation, the list or the screen."""
        if not isinstance(parse_reference(reference), Named):
            return True
        name = fold(reference)
        if f" {name} " in f" {fold(self.context)} ":
            return True
        if fuzz.partial_ratio(name, fold(self.turn.words)) >= NEARLY_AS_TYPED:
            return True
        nearby = {*self.places.listed, *self.places.page, *self.places.numbered.values()}
        return self.places.resolve(reference).only in nearby


async def may_be_a_yes(turn: Turn) -> bool:
    """Only to their own read-back, with no refusal, change or question, if it can be undone."""
    screen = await turn.current_screen()
    question = screen.replied_to or screen.question
    if question is None:
        return True  # There is nothing for it to confirm.
    is_theirs = question.person_id == turn.person.id and not question.reply.grave
    numbers = _numbers_in(turn.words) - _numbers_in(question.reply.text)
    asks = is_question(turn.words)
    return is_theirs and not (numbers or asks or is_negated(turn.words))


def _request_from(given: JsonSchema, request: type[Request] | None) -> Request | None:
    if request is None:
        return None
    fields = fields_for_model(request)
    values = {name: each for name, each in given.items() if name in fields and each is not None}
    try:
        return request.model_validate({name: each for name, each in values.items() if each != ""})
    except ValidationError:
        return None


def _numbers_in(text: str) -> set[str]:
    return set(re.findall(r"\d+", text))
