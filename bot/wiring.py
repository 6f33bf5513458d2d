"""Puts the bot together: its capabilities, the dispatcher, the workers and the outbox sender."""

import asyncio
from collections.abc import Awaitable, Callable, Sequence
from dataclasses import dataclass
from functools import partial
from typing import NamedTuple

from adapters.postgres.deliveries import PostgresDeliveries
from adapters.postgres.jobs import SERVE, TERMINAL
from adapters.postgres.workers import Workers
from agent.chat.access.admission import EVERYONE, Admission
from agent.chat.channel import Channel, Command
from agent.chat.inbox import Intake
from agent.chat.outbox_sender import OutboxSender
from agent.understanding.capability import Capability
from agent.understanding.classifier import Classifier
from agent.understanding.dispatcher import Dispatcher
from agent.understanding.skills import AnySkill
from bot import capabilities
from bot.parts import Parts, checkpointer, quotas
from bot.services import embedding_model


class Feature(NamedTuple):
    """What `FEATURES` holds. An extension's module with a `capability` function serves as well."""

    capability: Callable[[Parts], Awaitable[Capability]]


FEATURES = tuple(map(Feature, capabilities.ALL))

DRAIN_SECONDS = {SERVE: 20.0, TERMINAL: 1.0}
SETTLE_POLL_SECONDS = 0.02


@dataclass(frozen=True)
class Bot:
    parts: Parts
    intake: Intake
    workers: Workers
    sender: OutboxSender
    deliveries: PostgresDeliveries
    menu: Sequence[Command]
    features: Capability
    classifier: Classifier
    skills: Sequence[AnySkill]

    async def listen(self, channel: Channel) -> None:
        await channel.listen(self.intake.receive, self.menu)

    async def settled(self) -> None:
        """Return once no job is in hand and every reply has been delivered."""
        while await self.workers.busy() or await self.deliveries.any_unsent(self.parts.channels):
            await asyncio.sleep(SETTLE_POLL_SECONDS)


async def assemble(parts: Parts, channels: Sequence[Channel], *, scheduled: bool = False) -> Bot:
    parts.channels = {channel.name: channel for channel in channels}
    features = Capability.joined([await feature.capability(parts) for feature in FEATURES])
    admission = _admission(parts)
    # A terminal is often started without the server's ACCESS, and has no say over its people.
    if set(parts.channels) != {TERMINAL}:
        async with parts.store.transaction() as tx:
            await admission.suspend_the_unnamed(tx)
    saver, allowances = await parts.shared(checkpointer), await parts.shared(quotas)
    classifier_for = partial(
        Classifier,
        embedder=await parts.shared(embedding_model),
        folder=parts.settings.tablescout_home / "classifier",
    )
    dispatcher = Dispatcher(
        parts.store, saver, admission, allowances, features, classifier_for, parts.channels
    )
    parts.exits.push_async_callback(dispatcher.classifier.aclose)
    deliveries = PostgresDeliveries(parts.pool)
    sender = OutboxSender(parts.store, deliveries, parts.channels)
    parts.store.on_posted = sender.wake
    workers = Workers(
        parts.database_url,
        parts.pool,
        parts.role,
        parts.channels,
        dispatcher.tasks,
        features.schedules if scheduled else (),
        DRAIN_SECONDS[parts.role],
    )
    intake = Intake(parts.store, unhurried=frozenset({TERMINAL}))
    menu, classifier = dispatcher.menu, dispatcher.classifier
    return Bot(
        parts, intake, workers, sender, deliveries, menu, features, classifier, dispatcher.skills
    )


def _admission(parts: Parts) -> Admission:
    """A process knows who is allowed only on the channels that it has."""
    allowed = {
        "telegram": parts.settings.telegram_allowed_users,
        "slack": parts.settings.slack_allowed_users,
        TERMINAL: frozenset({EVERYONE}),
    }
    return Admission(parts.settings.access, {name: allowed[name] for name in parts.channels})
