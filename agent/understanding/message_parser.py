"""Decides what a message asks for: exactly if it can, else by a model, else by the rules."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Self

import structlog

from agent.chat.access.people import Standing
from agent.chat.access.quotas import OverQuota
from agent.chat.events import Message
from agent.chat.turn import Turn
from agent.errors import ServiceError
from agent.language.clauses import is_request
from agent.language.yes_no import parse_yes_no
from agent.text import fold
from agent.understanding.guessing import GuessedRequest
from agent.understanding.interpreter import YES, interpret
from agent.understanding.request_sequencing import joined, with_changes_read_back, with_it_carried
from agent.understanding.router import Router, SkillMatch, candidates_for, exact_among
from agent.understanding.situation import Describer
from agent.understanding.skills import AnySkill, Certainty, HelpGroup
from agent.understanding.steps import (
    ActStep,
    ClarifyStep,
    PressStep,
    SkillRequest,
    Step,
    TurnAwayStep,
    Understood,
)

COMMAND = re.compile(r"/([A-Za-z]\w*)(?:\s+(.*))?", re.DOTALL)
log = structlog.get_logger()

Found = Sequence[SkillRequest | ClarifyStep]


@dataclass(frozen=True)
class Asides:
    """What a message says in passing, such as an allergy: the requests of `alongside` skills."""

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
        self, by_model: Sequence[SkillRequest | ClarifyStep]
    ) -> list[SkillRequest | ClarifyStep]:
        """A model's asides also go first, and those that a rule found too are the rule's."""
        asides = [e for e in by_model if isinstance(e, SkillRequest) and e.skill.alongside]
        return [*map(self._as_found, asides), *(each for each in by_model if each not in asides)]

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

    def _as_found(self, by_model: SkillRequest) -> SkillRequest:
        own = (each for each in self.requests if each.skill is by_model.skill)
        return next((each for each in own if each.request.covers(by_model.request)), by_model)

    def _if_it_asks(self, step: ClarifyStep) -> list[Step]:
        """A remark around an aside needs no answer, and the aside itself was understood."""
        if step.problem in ("unknown command", "needs a tap"):
            return [step]
        words = step.words if step.is_part and step.words in self.rest else self.rest
        return [step.but(words=words, is_part=True)] if is_request(words) else []


@dataclass(frozen=True)
class MessageParser:
    skills: Sequence[AnySkill]
    describers: Sequence[Describer]
    router: Router

    async def understand(self, turn: Turn, message: Message) -> Understood:
        if message.requests:
            return Understood(steps=tuple(ActStep(request=each) for each in message.requests))
        if message.asks_first:
            return await self._asking_first(turn, message.but(asks_first=False))
        if receiver := next((each for each in self.skills if each.receives == message.form), None):
            words = message.text.strip() if receiver.rule else ""
            return await self._command(turn, receiver.name, words)
        asides = await turn.once(self._asides)
        if asides.requests:
            understood = await self._beside(asides, turn, message)
        else:
            understood = await self._read(turn, message, message.text.strip())
        return understood.but(steps=asides.before(understood.steps))

    async def _asides(self, turn: Turn) -> Asides:
        assert isinstance(turn.event, Message)
        asides = await Asides.in_message(turn.event, turn, self.skills)
        if asides.requests and turn.visitor.list is None:
            # A guest's needs go with their booking, which then asks whether to remember them.
            always = [each for each in self.skills if each.always and await each.is_offered(turn)]
            if await candidates_for(replace(turn, words=asides.text), always):
                return replace(asides, requests=())
        return asides

    async def _beside(self, asides: Asides, turn: Turn, message: Message) -> Understood:
        """What else the message asks. By itself, "I'm allergic to crab" is no search for crab."""
        if asides.command or (asides.rest and (turn.model or asides.rest == asides.text)):
            return await self._read(turn, message, asides.command + asides.text)
        of_the_rest = Understood(steps=())
        if asides.rest:
            of_the_rest = await self._read(turn, message, asides.rest)
        if not _acts(of_the_rest):
            return of_the_rest.but(steps=(*of_the_rest.steps, *await self._waiting(turn, asides)))
        of_it_all = await self._read(turn, message, asides.text)
        return of_it_all if _acts(of_it_all) else of_the_rest

    async def _waiting(self, turn: Turn, asides: Asides) -> list[Step]:
        """A booking that is in hand or already made has its own use for an allergy."""
        waiting = [each for each in self.skills if each.always or each.name == turn.awaited]
        offered = [each for each in waiting if asides.text and await each.is_offered(turn)]
        sure = filter(_is_sure, await candidates_for(replace(turn, words=asides.text), offered))
        best = max(sure, key=lambda each: each.name == turn.awaited, default=None)
        return [best.found.step] if best else []

    async def _read(self, turn: Turn, message: Message, text: str) -> Understood:
        if command := COMMAND.fullmatch(text):
            return await self._command(turn, command[1].lower(), (command[2] or "").strip())
        is_command = any(skill.group and skill.name == fold(text) for skill in self.skills)
        if pressed := await _pressed(turn, text, on_screen=not is_command):
            return _only(pressed)
        if is_command:
            return await self._command(turn, fold(text), "")
        return await self._plain_words(replace(turn, words=text), message)

    async def _asking_first(self, turn: Turn, message: Message) -> Understood:
        understood = await self.understand(turn, message)
        skills = {skill.name: skill for skill in self.skills}
        acts = (each.request for each in understood.steps if isinstance(each, ActStep))
        requests = [SkillRequest.load(skills[each.skill], each) for each in acts]
        rest = (each for each in understood.steps if not isinstance(each, ActStep))
        return understood.but(steps=(*rest, *await with_changes_read_back(turn, requests)))

    async def _plain_words(self, turn: Turn, message: Message) -> Understood:
        offered = [skill for skill in self.skills if await skill.is_offered(turn)]
        if turn.visitor.list is None and any(skill.owns_the_chat for skill in offered):
            # Nobody looks for somewhere to eat from a chat that is only for running a restaurant.
            offered = [skill for skill in offered if skill.group is not HelpGroup.FIND]
        candidates = await candidates_for(turn, offered)
        found = exact_among(candidates, turn.awaited)
        if found and not (turn.model and await self._is_a_remark_on_an_aside(turn, found)):
            return _only(found.step)
        if turn.visitor.standing is Standing.STRANGER and not any(map(_is_sure, candidates)):
            return _only(TurnAwayStep())
        is_plain = message.from_button or parse_yes_no(turn.words) or not fold(turn.words)
        for_model, for_rules = _narrowed(offered, candidates, turn.visitor.standing)
        by_model = [] if is_plain else await self._by_model(turn, for_model)
        if by_model:
            return await _of_model(turn, [*by_model, *_left_out(candidates, by_model)])
        done = [each.skill for each in (await turn.once(self._asides)).requests]
        for_rules = [skill for skill in for_rules if skill not in done]
        candidates = [each for each in candidates if each.found.skill in for_rules]
        routed = await self.router.route(turn, for_rules, candidates)
        requests, unclear = _split(routed)
        steps: Sequence[Step] = [each.step for each in requests]
        if any(isinstance(each, GuessedRequest) for each in routed):
            steps = await with_changes_read_back(turn, requests)
        return Understood(steps=(*unclear, *steps), by="rules", model_failed=by_model is None)

    async def _is_a_remark_on_an_aside(self, turn: Turn, found: SkillRequest) -> bool:
        """Almost any word can be searched for, even the "lovely" of "I'm coeliac. Lovely"."""
        asides = await turn.once(self._asides)
        searches = found.skill.group is HelpGroup.FIND
        return bool(asides.requests) and searches and not is_request(asides.rest)

    async def _command(self, turn: Turn, name: str, words: str) -> Understood:
        if taken := await self._first_look(replace(turn, words=f"{name} {words}", command=name)):
            return _only(taken.step)
        skill, words = self._commanded(name, words)
        if turn.visitor.standing < (skill.needs if skill else Standing.GUEST):
            return _only(TurnAwayStep())
        if skill is None:
            return _only(ClarifyStep(problem="unknown command", words=name))
        turn = replace(turn, words=words, command=name)
        match = await skill.rule(turn) if skill.rule else None
        if match and match.certainty > Certainty.LOOSE:
            return _only(SkillRequest(skill, match.request).step)
        if words and (by_model := _split(await self._by_model(turn, [skill]) or [])[0]):
            return await _of_model(turn, by_model)
        return _only(SkillRequest(skill, match.request if match else skill.request()).step)

    def _commanded(self, name: str, words: str) -> tuple[AnySkill | None, str]:
        for skill in self.skills if name == "start" else ():
            if skill.start_prefix and words.startswith(skill.start_prefix):
                return skill, words.removeprefix(skill.start_prefix)
        return next((skill for skill in self.skills if skill.name == name), None), words

    async def _first_look(self, turn: Turn) -> SkillRequest | None:
        looking = [each for each in self.skills if turn.command in each.first_look_at]
        offered = [each for each in looking if await each.is_offered(turn)]
        turn = replace(turn, words=turn.words.strip())
        return exact_among(await candidates_for(turn, offered), turn.awaited)

    async def _by_model(self, turn: Turn, skills: Sequence[AnySkill]) -> Found | None:
        """`None` where the model is down, over its allowance or silent."""
        skills = [skill for skill in skills if skill.for_model]
        if not (turn.model and skills):
            return []
        try:
            by_model = await interpret(turn.model, turn, skills, self.describers)
        except (ServiceError, OverQuota, TimeoutError) as error:
            log.warning("model_passed_over", error=type(error).__name__)
            return None
        return (await turn.once(self._asides)).merged_with(by_model)


def _acts(understood: Understood) -> bool:
    return not all(isinstance(step, ClarifyStep) for step in understood.steps)


def _only(step: Step) -> Understood:
    return Understood(steps=(step,))


async def _of_model(turn: Turn, by_model: Found) -> Understood:
    requests, unclear = _split(by_model)
    return Understood(steps=(*unclear, *await with_changes_read_back(turn, requests)), by="model")


def _split(found: Found) -> tuple[list[SkillRequest], list[ClarifyStep]]:
    """What was not understood is said first, so that any question ends the reply."""
    requests = with_it_carried(each for each in found if isinstance(each, SkillRequest))
    # A yes goes first, or it would answer a question that this same message has only just raised.
    requests.sort(key=lambda each: each.skill.name != YES)
    return joined(requests), [each for each in found if isinstance(each, ClarifyStep)]


def _is_sure(candidate: SkillMatch) -> bool:
    return candidate.certainty > Certainty.LOOSE


def _narrowed(
    offered: Sequence[AnySkill], candidates: Sequence[SkillMatch], standing: Standing
) -> tuple[Sequence[AnySkill], Sequence[AnySkill]]:
    """The skills for the model, and for the rules. One with a plain cue is always among them."""
    cued = {each.name for each in candidates if _is_sure(each)}
    if any(skill.owns_the_chat for skill in offered):
        return (
            [skill for skill in offered if skill.name in cued or skill.needs < Standing.MEMBER],
            [skill for skill in offered if skill.name in cued or skill.takes_precedence],
        )
    covered = {s.name for s in offered if s.covered_for_members and standing >= Standing.MEMBER}
    return [skill for skill in offered if skill.name not in covered - cued], offered


def _left_out(candidates: Sequence[SkillMatch], by_model: Found) -> list[SkillRequest]:
    """What a rule that always runs found, however loosely, and the model did not."""
    given = {each.skill.name for each in by_model if isinstance(each, SkillRequest)}
    found = (each.found for each in candidates)
    return [each for each in found if each.skill.always and each.skill.name not in given]


async def _pressed(turn: Turn, text: str, *, on_screen: bool) -> PressStep | None:
    screen = await turn.current_screen()
    pressed = screen.pressed_in_reply(text)
    # A yes to one message must never land on another.
    if not pressed and on_screen and not (screen.replied_to and parse_yes_no(text)):
        pressed = screen.pressed(text)
    if pressed is None:
        return None
    return PressStep(data=pressed.button.data or "", message_id=pressed.message.message_id)
