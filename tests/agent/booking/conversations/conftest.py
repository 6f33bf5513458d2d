from datetime import datetime
from zoneinfo import ZoneInfo

import pytest
import time_machine

from agent.domain.lists import Values

WASHINGTON = ZoneInfo("America/New_York")


class Clock:
    """It starts on Tuesday, March 2, in a year that the database's own clock has not reached."""

    def __init__(self, traveller, bot):
        self._traveller, self._bot = traveller, bot

    def jump(self, month, day, hour, minute=0):
        moment = datetime(2049, month, day, hour, minute, tzinfo=WASHINGTON)
        self._traveller.move_to(moment.timestamp())
        return moment

    async def reach(self, *moment, chat):
        """Let the time come, and give what it brings to `chat`."""
        before = len(chat.messages)
        await self._bot.run_due(self.jump(*moment))
        return type(chat.messages)(chat.messages[before:])


@pytest.fixture
def clock(bot):
    with time_machine.travel(datetime(2049, 3, 2, 15, tzinfo=WASHINGTON).timestamp()) as traveller:
        yield Clock(traveller, bot)


@pytest.fixture
async def ana(chat, clock):
    """With three places on her list."""
    await chat.has(
        Values(
            name="Juniper",
            booking_website="https://www.opentable.com/r/juniper",
            phone="202-555-0101",
            address="1 Quay St",
            hours="Tu-Su 17:00-22:00",
            priority=4.8,
        ),
        Values(name="Pier 5", phone="202-555-0105", priority=4.5),
        Values(name="Seven Lanterns", booking_website="resy.com/cities/dc/seven-lanterns"),
    )
    return chat


@pytest.fixture
async def booked(ana):
    """Ana, once she has said that she has a table at Juniper on Friday."""
    await ana.say("I booked Juniper on Friday at 7:30 for 4")
    return ana
