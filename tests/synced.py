"""A list and its sheet on a real Postgres and the Sheets stand-in, with no chat platform."""

from dataclasses import dataclass

from adapters.postgres.store import PostgresStore
from agent.chat.events import Address, Sender
from agent.domain.lists import Values
from agent.lists.changes import begin_change
from agent.sheets.first_sync import start_link
from agent.sheets.repository import ChosenTab, SheetLink
from agent.sheets.sync import SheetSync
from tests.standins.spreadsheet import Spreadsheet


@dataclass
class SyncedRow:
    store: PostgresStore
    syncer: SheetSync
    sheet: Spreadsheet
    list_id: int
    chat_id: int
    heard: int = 0

    @classmethod
    async def start(cls, store, client, sheet):
        async with store.transaction() as tx:
            ana = await tx.people.meet("terminal", Sender(id="1", name="Ana"))
            ours = await tx.lists.create("Ours", "Washington DC", "America/New_York", ana)
            chat = await tx.chats.meet(Address(channel="terminal", room=sheet.id), ana)
            await tx.chats.point(chat.id, ours.id)
            tab = ChosenTab(id=sheet.tab.id, title=sheet.tab.title)
            await start_link(tx, SheetLink(list_id=ours.id, sheet_id=sheet.id, tab=tab))
        return cls(store, SheetSync(store, client, "Restaurant List"), sheet, ours.id, chat.id)

    @property
    def tab(self):
        return self.sheet.tab

    async def sync(self):
        """Check the sheet, and give what the chat has been told since the last time."""
        await self.syncer.check(self.list_id)
        async with self.store.transaction() as tx:
            posted = (await tx.outbox.recent(self.chat_id, 1000))[::-1]
        news, self.heard = posted[self.heard :], len(posted)
        return "\n".join(each.reply.text for each in news)

    async def entries(self):
        async with self.store.transaction() as tx:
            return await tx.entries.of_list(self.list_id)

    async def places(self):
        return {entry.name: entry.values for entry in await self.entries()}

    async def add(self, *places):
        async with self.store.transaction() as tx:
            change = await begin_change(tx, self.list_id, None, "adding")
            for place in places:
                await change.add(Values(name=place) if isinstance(place, str) else place)

    async def add_from_catalogue(self, profile, city="Washington DC"):
        async with self.store.transaction() as tx:
            restaurant_id = await tx.catalogue.add(city, profile)
            (restaurant,) = await tx.catalogue.restaurants([restaurant_id], self.list_id)
            await (await begin_change(tx, self.list_id, None, "adding")).add(Values(), restaurant)
        return restaurant

    async def edit(self, place, **values):
        entry = await self._named(place)
        async with self.store.transaction() as tx:
            change = await begin_change(tx, self.list_id, None, "editing")
            await change.edit(entry, entry.own.model_copy(update=values))

    async def remove(self, name):
        entry = await self._named(name)
        async with self.store.transaction() as tx:
            await (await begin_change(tx, self.list_id, None, "removing")).remove(entry)
        return entry

    async def restore(self, entry):
        async with self.store.transaction() as tx:
            await (await begin_change(tx, self.list_id, None, "restoring")).restore(entry)

    async def _named(self, name):
        return next(entry for entry in await self.entries() if entry.name == name)
