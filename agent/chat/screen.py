"""Typing in place of tapping: "yes", "more" and "details 2" each press a button on screen."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from datetime import datetime, timedelta
from typing import NamedTuple, Self

from agent.chat.outbox import Posted
from agent.chat.replies import Button, Role
from agent.language.politeness import strip_politeness
from agent.language.yes_no import is_firm, parse_yes_no, split_yes_no
from agent.text import fold

ON_SCREEN = 40
"""How many of a chat's latest messages a typed answer can reach."""

QUESTION_STAYS_OPEN = timedelta(days=1)

_POINTING = re.compile(r" (?:it|this|that)(?: one)?$")
_THE_THING = r"(?: (?:it|them|that|this|those|one|both|all|the|my|our|table|booking|reservation))*"
_OF_A_SEARCH = re.compile(r"search:\d+")


class Pressed(NamedTuple):
    message: Posted
    button: Button


def search_subject(search_id: int) -> str:
    """How the subjects of one search's messages begin. Typing reaches only the latest search."""
    return f"search:{search_id}"


@dataclass(frozen=True)
class Screen:
    """The messages that one person's words can be an answer to."""

    messages: Sequence[Posted]
    """The newest first, without those that answer someone else."""
    replied_to: Posted | None
    at: datetime

    @classmethod
    def of(
        cls,
        recent: Sequence[Posted],
        person_id: int,
        at: datetime,
        replied_to: Posted | None = None,
        thread: str | None = None,
    ) -> Self:
        # All that is said in a thread counts as a reply to its first message, and is seldom one.
        if thread and (inside := [each for each in recent if _is_in(thread, replied_to, each)]):
            recent, replied_to = [*inside, *filter(None, [replied_to])], None
        mine = [m for m in recent if m.reply.number or m.person_id in (None, person_id)]
        return cls(mine, replied_to, at)

    @property
    def question(self) -> Posted | None:
        """The last yes-or-no question put to this person that is still open."""
        return next((each.message for each in _pressable(self._fresh) if each.button.role), None)

    def answer(self, role: Role) -> Pressed | None:
        return _in_role(role, self.question)

    def answer_in_reply(self, role: Role) -> Pressed | None:
        return _in_role(role, self.replied_to)

    def numbered(self, number: int) -> Posted | None:
        """An older message with the same number belongs to an earlier numbering."""
        return next((each for each in self.messages if each.reply.number == number), None)

    def pressed_in_reply(self, text: str) -> Pressed | None:
        if self.replied_to is None:
            return None
        words, role = fold(text), _answer_to(self.replied_to, text)
        return (
            labelled(words, [self.replied_to])
            or (_in_role(role, self.replied_to) if role else None)
            or labelled(_POINTING.sub("", fold(strip_politeness(text))), [self.replied_to])
        )

    def pressed(self, text: str) -> Pressed | None:
        """The newest button that the words can mean."""
        words = fold(text)
        if named := re.fullmatch(r"(\D+?) (?:number |no )?([0-9]{1,4})", words):
            message = self.numbered(int(named[2]))
            if message and (found := labelled(named[1], [message])):
                return found
        if found := labelled(words, self.messages[:1] if self._ends_unnumbered else []):
            return found
        if role := _answer_to(self.question, text):
            return self._answered(role, text)
        # "4" picks among the newest message's buttons; for anything older it means something else.
        if not re.search(r"[^\W\d]", words):
            return None
        numbered = [each for each in self.messages if each.reply.number]
        return labelled(words, [*self._fresh, *(numbered if len(numbered) == 1 else ())])

    def _answered(self, role: Role, text: str) -> Pressed | None:
        pressed = self.answer(role)
        if pressed is None or role == "no" or pressed.message is self.messages[0]:
            return pressed
        by_label = fold(pressed.button.label) == fold(text)
        return pressed if by_label or (is_firm(text) and not pressed.message.reply.grave) else None

    @property
    def _ends_unnumbered(self) -> bool:
        return bool(self.messages) and self.messages[0].reply.number is None

    @property
    def _fresh(self) -> list[Posted]:
        """Numbered messages come in batches, so only a number or a reply picks one of them."""
        return [
            each
            for each in _without_older_searches(self.messages)
            if each.reply.number is None and self.at - each.posted_at < QUESTION_STAYS_OPEN
        ]


def _answer_to(question: Posted | None, text: str) -> Role | None:
    """A plain yes or no; or a yes that says what the question would do, as "yes, book it" does."""
    if (role := parse_yes_no(text)) or question is None or "?" in text:
        return role
    opening, rest = split_yes_no(text)
    verbs = "|".join([*question.reply.verbs, "confirm"])
    said = fold(strip_politeness(rest if opening else text))
    restates = re.fullmatch(rf"(?:go ahead and |just )?(?:{verbs}){_THE_THING}", said)
    return "yes" if restates and opening != "no" else None


def labelled(words: str, messages: Sequence[Posted]) -> Pressed | None:
    typeable = (each for each in _pressable(messages) if words and each.button.typeable)
    return next((each for each in typeable if fold(each.button.label) == words), None)


def _without_older_searches(messages: Sequence[Posted]) -> Iterator[Posted]:
    latest = None
    for message in messages:
        search = _OF_A_SEARCH.match(message.subject or "")
        if search is None or search[0] == (latest := latest or search[0]):
            yield message


def _in_role(role: Role, message: Posted | None) -> Pressed | None:
    buttons = _pressable([message] if message else [])
    return next((each for each in buttons if each.button.role == role), None)


def _is_in(thread: str, first: Posted | None, message: Posted) -> bool:
    gathered = first is not None and message.under is not None and message.under == first.subject
    return gathered or message.thread == thread


def _pressable(messages: Sequence[Posted]) -> Iterator[Pressed]:
    for message in messages:
        for row in message.reply.buttons:
            yield from (Pressed(message, button) for button in row if button.data)
