"""Wires booking: the dialogue, hand-off links, plans and their reminders."""

from agent.booking.capability import booking
from agent.understanding.capability import Capability
from agent.venues.guests.house_bookings import HouseBookings
from bot.features.discovery import lookups
from bot.parts import Parts


async def capability(parts: Parts) -> Capability:
    return booking(parts.store, HouseBookings(), await parts.shared(lookups))
