"""Wires what comes in other than as typed words, and export."""

from functools import partial

from adapters.file_reader import ProcessFileReader
from adapters.link_reader import HttpLinkReader
from agent.booking.confirmations import offer_plan
from agent.transfer import exporting
from agent.transfer.importing import Importing
from agent.transfer.saving.handlers import PlaceSaver
from agent.transfer.saving.reading import ShareReader
from agent.understanding.capability import Capability
from agent.understanding.media import MediaReader
from agent.understanding.restated_messages import RestatedMessages
from bot.features.booking import handlers
from bot.features.discovery import lookups
from bot.parts import Parts, model, quotas


async def capability(parts: Parts) -> Capability:
    settings = parts.settings
    media = MediaReader(parts.channels, await parts.shared(model), await parts.shared(quotas))
    links = HttpLinkReader(settings.links_relay_url) if settings.follow_links else None
    plans = partial(offer_plan, await parts.shared(handlers))
    return Capability.joined(
        [
            Importing(parts.channels, ProcessFileReader()).capability,
            PlaceSaver(ShareReader(media, links), await parts.shared(lookups), plans).capability,
            RestatedMessages(media).capability,
            exporting.CAPABILITY,
        ]
    )
