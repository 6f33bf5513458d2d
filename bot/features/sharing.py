"""Wires what people who share a list do: invites, settings, second lists and polls."""

from agent.chat.capability import Capability
from agent.sharing import members, switching
from agent.sharing.erasing import Erasing
from agent.sharing.invites import Invites
from agent.sharing.polls.handlers import Polling
from agent.sharing.settings.handlers import ListSettings
from bot.features import search
from bot.parts import Parts


async def capability(parts: Parts) -> Capability:
    return Capability.joined(
        [
            Polling(parts.store, await parts.shared(search.finder)).capability,
            Invites(parts.channels).capability,
            switching.CAPABILITY,
            ListSettings(await parts.shared(search.geocoder)).capability,
            members.CAPABILITY,
            Erasing(parts.store).capability,
        ]
    )
