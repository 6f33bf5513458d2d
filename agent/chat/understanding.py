"""Decides what a message asks for. Rules come first; a model sees only what they leave."""

import re
from collections.abc import Sequence
from dataclasses import replace
from typing import Literal

from agent.access.people import Standing
from agent.chat import typed
from agent.chat.capability import Skill
from agent.chat.events import Message
from agent.chat.guessing import guess, negates
from agent.chat.turn import Turn
from agent.errors import ServiceError
from agent.model import Model
from agent.patterns import regex
from agent.text import fold
from agent.values import Frozen

_COMMAND = regex(r"/([A-Za-z]\w*)(?:\s+(.*))?", re.DOTALL)


class Meaning(Frozen):
    route: Literal["act", "press", "suggest", "clarify", "turn_away"]
    skill: str | None = None
    words: str = ""
    """For a press, the button's data."""
    command: str | None = None
    message_id: str | None = None


async def understand(turn: Turn, message: Message, skills: Sequence[Skill]) -> Meaning:
    allowed = [skill for skill in skills if turn.visitor.standing >= skill.needs]
    text = await _as_plain_words(turn, message.text.strip(), allowed)
    if command := _COMMAND.fullmatch(text):
        return _commanded(turn, command[1].lower(), command[2] or "", skills)
    is_command_word = any(skill.summary and skill.name == fold(text) for skill in skills)
    if pressed := await _pressed(turn, text, on_screen=not is_command_word):
        data = pressed.button.data or ""
        return Meaning(route="press", words=data, message_id=pressed.message.message_id)
    if is_command_word:
        return _commanded(turn, fold(text), "", skills)
    if claimed := await _claimed(turn, text, allowed):
        return claimed
    if turn.visitor.standing is Standing.STRANGER:
        return Meaning(route="turn_away")
    if turn.model is None or not fold(text) or typed.yes_or_no(text):
        return Meaning(route="clarify")
    if guessed := await _guessed(turn.model, text, allowed):
        return guessed
    # A rule may have stood back for the model, which has not answered.
    return await _claimed(replace(turn, model=None), text, allowed) or Meaning(route="clarify")


async def _claimed(turn: Turn, text: str, skills: Sequence[Skill]) -> Meaning | None:
    for skill in sorted(skills, key=lambda skill: skill.name != turn.awaited):
        if skill.recognises and await skill.recognises(replace(turn, words=text)):
            return Meaning(route="act", skill=skill.name, words=text)
    return None


def _commanded(turn: Turn, name: str, words: str, skills: Sequence[Skill]) -> Meaning:
    skill = next((skill for skill in skills if skill.name == name), None)
    for linked in skills if name == "start" else ():
        if linked.start_prefix and words.startswith(linked.start_prefix):
            skill, words = linked, words.removeprefix(linked.start_prefix)
            break
    if turn.visitor.standing < (skill.needs if skill else Standing.GUEST):
        return Meaning(route="turn_away")
    if skill is None:
        return Meaning(route="clarify", command=name)
    return Meaning(route="act", skill=skill.name, words=words.strip(), command=name)


async def _as_plain_words(turn: Turn, text: str, skills: Sequence[Skill]) -> str:
    """A command without its slash where a skill claims it so; any other text as it is."""
    if command := _COMMAND.fullmatch(text):
        plain = replace(turn, words=text.removeprefix("/"), command=command[1].lower())
        for skill in skills:
            looks = plain.command in skill.first_look_at
            if looks and skill.recognises and await skill.recognises(plain):
                return plain.words
    return text


async def _pressed(turn: Turn, text: str, *, on_screen: bool) -> typed.Pressed | None:
    async with turn.store.transaction() as tx:
        screen = await turn.screen(tx)
    pressed = screen.pressed_in_reply(text)
    # A yes to one message must never land on another.
    if pressed or (screen.replied_to and typed.yes_or_no(text)):
        return pressed
    return screen.pressed(text) if on_screen else None


async def _guessed(model: Model, text: str, skills: Sequence[Skill]) -> Meaning | None:
    """`None` where the model is down, or is not to be trusted with these words."""
    try:
        guessed = await guess(model, text, skills)
    except ServiceError:
        return None
    if guessed is None:
        return Meaning(route="clarify")
    if negates(text):
        return None
    name = guessed.skill.name
    return Meaning(
        route="act" if guessed.safe else "suggest", skill=name, words=guessed.words, command=name
    )
