"""Takes a stored event to its handler."""

from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from typing import Any

import structlog
from langgraph.checkpoint.base import BaseCheckpointSaver

from agent.calls import timed
from agent.chat import wording
from agent.chat.access.admission import Admission
from agent.chat.access.people import Standing
from agent.chat.access.quotas import Quotas, payer_of
from agent.chat.approvals.graph import Approvals
from agent.chat.approvals.proposals import Choice
from agent.chat.channel import Channel, Command, typing_if_slow
from agent.chat.events import Message, Tap
from agent.chat.inbox import HANDLE_EVENT
from agent.chat.replies import Press
from agent.chat.turn import AWAITED, AlreadyHandled, Awaited, Turn, errors_as_replies
from agent.errors import Refusal
from agent.jobs import Task
from agent.store import Store
from agent.understanding.basic_commands import ConversationSkills
from agent.understanding.capability import Capability
from agent.understanding.classifier import Classifier
from agent.understanding.graph import MessageGraph
from agent.understanding.message_parser import MessageParser
from agent.understanding.router import Router
from agent.understanding.skills import AnySkill
from agent.understanding.step_handlers import turn_away
from agent.understanding.wording import in_menu_order
from agent.values import now


class Dispatcher:
    def __init__(
        self,
        store: Store,
        checkpointer: BaseCheckpointSaver[Any],
        admission: Admission,
        quotas: Quotas,
        features: Capability,
        classifier_for: Callable[[Sequence[AnySkill]], Classifier],
        channels: Mapping[str, Channel],
    ) -> None:
        self._store, self._admission, self._quotas, self._channels = (
            store,
            admission,
            quotas,
            channels,
        )
        conversation = ConversationSkills(
            features.typed_skills, features.cancellers, features.cancel_warnings
        ).capability
        whole = Capability.joined([features, conversation])
        skills, self._insiders = whole.typed_skills, whole.insiders
        self._list_choosers = whole.list_choosers
        self._actions = {action.verb: action for action in whole.actions}
        if len(self._actions) < len(whole.actions):
            raise ValueError("two actions share a verb")
        if len({skill.name for skill in skills}) < len(skills):
            raise ValueError("two skills share a name")
        self.skills, self.classifier = skills, classifier_for(skills)
        parser = MessageParser(skills, whole.describers, Router(self.classifier))
        self._conversations = MessageGraph(checkpointer, parser, self._turn, whole.list_choosers)
        self._approvals = Approvals(store, checkpointer, whole.proposals)
        self.tasks = [
            Task(HANDLE_EVENT, self._handle, self._set_aside, seconds=None),
            *self._approvals.tasks,
            *whole.tasks,
        ]
        self.menu = [
            Command(skill.name, "" if skill.unlisted else skill.request.summary())
            for skill in in_menu_order(skills)
            if skill.group or skill.unlisted
        ]

    async def _handle(self, event_id: int) -> None:
        with (
            structlog.contextvars.bound_contextvars(event_id=event_id),
            timed("event_handled") as logged,
            suppress(AlreadyHandled),
        ):
            turn = await self._turn(event_id, logged)
            if turn and isinstance(turn.event, Tap):
                async with errors_as_replies(turn):
                    await self._tapped(turn, turn.event)
            elif turn:
                chat = turn.event.chat
                with typing_if_slow(self._channels.get(chat.channel), chat):
                    await self._conversations.take(turn)

    async def _set_aside(self, event_id: int) -> None:
        with suppress(AlreadyHandled):
            if turn := await self._turn(event_id):
                await turn.answer(wording.SET_ASIDE)

    async def _turn(self, event_id: int, logged: dict[str, object] | None = None) -> Turn | None:
        async with self._store.transaction() as tx:
            received = await tx.inbox.unhandled(event_id)
            if received is None or not isinstance(event := received.event, Message | Tap):
                return None
            visitor = await self._admission.identify(tx, event)
        if logged is not None:
            queued_ms = round((now() - received.at).total_seconds() * 1000, 1)
            logged.update(kind=event.kind, channel=event.chat.channel, queued_ms=queued_ms)
        turn = Turn(self._store, event_id, event, visitor, model=None)
        if visitor.standing is Standing.STRANGER and await self._is_an_insider(turn):
            turn = replace(turn, visitor=replace(visitor, outsider=Standing.GUEST))
        if turn.visitor.standing > Standing.STRANGER:
            payer = payer_of(visitor.list) if visitor.list else visitor.person.id
            turn = replace(turn, model=self._quotas.model_for(payer))
        for choose in self._list_choosers:
            turn = await choose(turn, None)
        awaited = await turn.recalled(AWAITED, Awaited) if isinstance(event, Message) else None
        return replace(turn, awaited=awaited.skill) if awaited else turn

    async def _is_an_insider(self, turn: Turn) -> bool:
        return any([await turn.once(check) for check in self._insiders])

    async def _tapped(self, turn: Turn, tap: Tap) -> None:
        visitor = turn.visitor
        unknown_here = visitor.standing is Standing.STRANGER and not visitor.memberships
        if choice := Choice.parse(tap.data):
            try:
                await self._approvals.tapped(turn, choice)
            except Refusal:
                if not unknown_here:
                    raise
                await turn_away(turn)
        elif (press := Press.parse(tap.data)) and (action := self._actions.get(press.verb)):
            if visitor.standing < action.needs:
                return await turn_away(turn)
            with structlog.contextvars.bound_contextvars(node=action.verb):
                await action.act(replace(turn, words=press.target))
        elif unknown_here:
            await turn_away(turn)
        else:
            await turn.answer(wording.UNKNOWN_BUTTON)
        return None
