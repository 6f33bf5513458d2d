"""Wires what people who share a list do: invites, settings, second lists and polls."""

from agent.sharing import members, switch_list
from agent.sharing.delete_my_data import DataDeletion
from agent.sharing.invites import Invites
from agent.sharing.polls.handlers import PollHandlers
from agent.sharing.settings.handlers import ListSettings
from agent.understanding.capability import Capability
from bot.features import search
from bot.parts import Parts


async def capability(parts: Parts) -> Capability:
    return Capability.joined(
        [
            PollHandlers(parts.store, await parts.shared(search.finder)).capability,
            Invites(parts.channels).capability,
            switch_list.CAPABILITY,
            ListSettings(await parts.shared(search.geocoder)).capability,
            members.CAPABILITY,
            DataDeletion(parts.store).capability,
        ]
    )
