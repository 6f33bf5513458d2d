"""Wires booking: the dialogue, hand-off links, plans and their reminders."""

from agent.booking.capability import booking
from agent.booking.dialogue_flow import DialogueFlow
from agent.booking.handlers import BookingHandlers
from agent.booking.handoff import Handoff
from agent.understanding.capability import Capability
from agent.venues.guests.house_bookings import HouseBookings
from bot.features.discovery import lookups
from bot.parts import Parts


async def handlers(parts: Parts) -> BookingHandlers:
    handoff = Handoff(parts.store, await parts.shared(lookups))
    return BookingHandlers(DialogueFlow(HouseBookings(), handoff))


async def capability(parts: Parts) -> Capability:
    return booking(parts.store, HouseBookings(), await parts.shared(lookups))
