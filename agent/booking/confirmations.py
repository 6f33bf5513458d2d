"""A booking confirmation that was forwarded or photographed, offered as a plan."""

from agent.booking.handlers import BookingHandlers
from agent.booking.requests import RecordBooking
from agent.chat.events import StoredRequest
from agent.chat.turn import Turn
from agent.transfer.saving.shared_places import BookingConfirmation
from agent.understanding.step_handlers import ask_first, follow_up_of

RECORD_SKILL = "booked"


async def offer_plan(tables: BookingHandlers, turn: Turn, table: BookingConfirmation) -> None:
    """As if they had said "I booked it", except that it always waits for a yes."""
    request = RecordBooking(place=table.place, day=table.day, time=table.time, party=table.party)
    values = request.model_dump(mode="json", exclude_defaults=True)
    stored = StoredRequest(skill=RECORD_SKILL, values=values, list_id=turn.list.id)
    await ask_first(turn, (await tables.read_back(turn, request),), follow_up_of(turn, (stored,)))
