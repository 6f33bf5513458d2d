"""The store: one connection and one transaction behind every capability's repository."""

from collections.abc import AsyncIterator, Callable, Collection
from contextlib import AbstractAsyncContextManager, asynccontextmanager

from adapters.postgres.cards import PostgresCards
from adapters.postgres.catalogue import PostgresCatalogue
from adapters.postgres.connections import Connection, Pool, connection_from
from adapters.postgres.entries import PostgresChanges, PostgresEntries
from adapters.postgres.jobs import PostgresJobs
from adapters.postgres.lists import PostgresLists
from adapters.postgres.locks import exclusively
from adapters.postgres.map_data import PostgresMapData
from adapters.postgres.messages import PostgresInbox, PostgresMemory, PostgresOutbox
from adapters.postgres.people import PostgresChats, PostgresPeople, PostgresUsage
from adapters.postgres.personal_details import PostgresPersonalDetails
from adapters.postgres.place_cache import PlaceCache
from adapters.postgres.place_names import PostgresPlaceNames
from adapters.postgres.plans import PostgresPlans, PostgresReminders
from adapters.postgres.polls import PostgresPolls
from adapters.postgres.proposals import PostgresProposals
from adapters.postgres.runs import PostgresRuns
from adapters.postgres.search import PostgresSearchRepository
from adapters.postgres.sharing import PostgresSharing
from adapters.postgres.sheets import PostgresSheetLinks
from adapters.postgres.venues import PostgresVenueRepositories
from agent.hooks import Hooks
from agent.store import Transaction


class PostgresTransaction(Transaction):
    def __init__(
        self, db: Connection, role: str, hooks: Hooks, touched_chats: set[int], cache: PlaceCache
    ) -> None:
        self.hooks = hooks
        self.inbox = PostgresInbox(db)
        self.outbox = hooks.around_outbox(self, PostgresOutbox(db, touched_chats))
        self.jobs = PostgresJobs(db, role)
        self.memory = PostgresMemory(db)
        self.proposals = PostgresProposals(db)
        self.people = PostgresPeople(db)
        self.details = PostgresPersonalDetails(db)
        self.chats = PostgresChats(db)
        self.lists = PostgresLists(db)
        self.usage = PostgresUsage(db)
        self.catalogue = PostgresCatalogue(db)
        self.entries = entries = PostgresEntries(db, self.catalogue, cache)
        self.changes = PostgresChanges(db)
        self.map_data = PostgresMapData(db)
        self.place_names = PostgresPlaceNames(db, entries, cache)
        self.cards = PostgresCards(db)
        self.house = PostgresVenueRepositories(db)
        self.search = PostgresSearchRepository(db)
        self.plans = PostgresPlans(db)
        self.reminders = PostgresReminders(db)
        self.runs = PostgresRuns(db)
        self.sharing = PostgresSharing(db)
        self.polls = PostgresPolls(db)
        self.sheets = PostgresSheetLinks(db)


class PostgresStore:
    """`role` is the kind of process, which decides who runs the jobs deferred here."""

    def __init__(self, pool: Pool, role: str, hooks: Hooks | None = None) -> None:
        self._pool, self._role, self._hooks = pool, role, hooks or Hooks()
        self._cache = PlaceCache()
        self.on_posted: Callable[[Collection[int]], None] | None = None
        """Told, after each commit, of the chats that it gave something to send."""

    @asynccontextmanager
    async def transaction(self) -> AsyncIterator[Transaction]:
        touched_chats: set[int] = set()
        async with connection_from(self._pool) as db, db.transaction():
            yield PostgresTransaction(db, self._role, self._hooks, touched_chats, self._cache)
        if self.on_posted:
            self.on_posted(touched_chats)

    def exclusive(self, name: str) -> AbstractAsyncContextManager[bool]:
        return exclusively(self._pool, name)
