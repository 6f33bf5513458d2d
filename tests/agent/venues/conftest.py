import re

import pytest
import time_machine

from adapters.postgres.connections import open_pool
from adapters.postgres.venues import PostgresVenueRepositories
from agent.venues import operator_commands
from tests.harness import Chat
from tests.house import NOON

VENUES = """\
name,area,cuisine,hours,tables,largest party,booking window,phone,menu,offers,contact rule
Quince,Docks,French,12:00-23:00,4,4,30 days,202-555-0100,Onion soup; Steak,Cake for birthdays,
Heron,Docks,French,12:00-23:00,"2,4,4,6",8,30 days,,,,
Porch,Hill,Thai,12:00-17:00,"4,4",4,30 days,,,,phone
"""


@pytest.fixture
async def book(database_url):
    async with open_pool(database_url) as pool, pool.acquire() as db, db.transaction():
        yield PostgresVenueRepositories(db)


@pytest.fixture
def clock():
    with time_machine.travel(NOON.timestamp()) as traveller:
        yield traveller


@pytest.fixture
def settings(clock):
    return {"access": "guests"}


class Group:
    """A restaurant group on a Friday at noon. Quince has one table, for four."""

    def __init__(self, bot, platform, clock):
        self.bot, self.platform, self.clock = bot, platform, clock

    async def load(self, text):
        said, store = [], self.bot.parts.store
        await operator_commands.import_file(
            store, text.encode(), "v.csv", None, said.append, lambda: True
        )
        await self.bot.settled()
        return "\n".join(said)

    def guest(self, number, name):
        return Chat(self.bot, self.platform, self.platform.user_id(10 + number), name)

    async def code(self, venue):
        printed = await operator_commands.staff_code(self.bot.parts.store, venue, replace=False)
        return printed.splitlines()[-1]

    async def staff(self, venue="Quince", number=50):
        host = self.guest(number, "Hal")
        await host.say(await self.code(venue))
        return host

    async def books(self, chat, words):
        """Ask, confirm, and give the booking's reference."""
        question = (await chat.say(words)).offering("Confirm")
        await question.tap("Confirm")
        return re.search(r"Reference (\S+)", question.text)[1]

    async def standing(self):
        found = await operator_commands.confirmed_bookings(self.bot.parts.store, None)
        return [
            (each.guest.name, venue.name, f"{venue.local(each.starts):%a %H:%M}", each.party)
            for venue, each in found
        ]

    async def passes(self, until):
        self.clock.move_to(until.timestamp())
        # The limit on messages a minute goes by the database's clock.
        await self.bot.parts.pool.execute(
            "UPDATE inbox SET received_at = received_at - interval '1 minute'"
        )
        await self.bot.run_due(until)


@pytest.fixture
async def group(bot, platform, clock):
    group = Group(bot, platform, clock)
    await group.load(VENUES)
    return group


@pytest.fixture
def ada(group):
    return group.guest(1, "Ada")


@pytest.fixture
def bo(group):
    return group.guest(2, "Bo")
