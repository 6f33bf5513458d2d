"""The database as the agent sees it: a transaction, with a repository per capability."""

from __future__ import annotations

from contextlib import AbstractAsyncContextManager
from typing import TYPE_CHECKING, Protocol

if TYPE_CHECKING:
    from agent.booking.plans import Plans
    from agent.booking.reminders import Reminders
    from agent.catalogue.map_data.repository import MapData
    from agent.catalogue.repository import Catalogue
    from agent.chat.access.people import Chats, Lists, People
    from agent.chat.access.quotas import Usage
    from agent.chat.approvals.proposals import Proposals
    from agent.chat.inbox import Inbox
    from agent.chat.memory import Memory
    from agent.chat.outbox import Outbox
    from agent.discovery.cards.repository import Cards
    from agent.discovery.repository import Runs
    from agent.hooks import Hooks
    from agent.jobs import Jobs
    from agent.lists.changes import Changes, Entries
    from agent.people.details import PersonalDetails
    from agent.search.documents import SearchRepository
    from agent.sharing.polls.ballot import Polls
    from agent.sharing.repository import Sharing
    from agent.sheets.repository import SheetLinks
    from agent.understanding.place_resolver import PlaceNames
    from agent.venues.repository import VenueRepositories


class Transaction(Protocol):
    hooks: Hooks
    inbox: Inbox
    outbox: Outbox
    jobs: Jobs
    memory: Memory
    proposals: Proposals
    people: People
    details: PersonalDetails
    chats: Chats
    lists: Lists
    usage: Usage
    entries: Entries
    changes: Changes
    catalogue: Catalogue
    map_data: MapData
    place_names: PlaceNames
    cards: Cards
    house: VenueRepositories
    search: SearchRepository
    plans: Plans
    reminders: Reminders
    runs: Runs
    sharing: Sharing
    polls: Polls
    sheets: SheetLinks


class Store(Protocol):
    def transaction(self) -> AbstractAsyncContextManager[Transaction]:
        """Commits when the block ends. Never open one inside another, or call a service in one."""

    def exclusive(self, name: str) -> AbstractAsyncContextManager[bool]:
        """Whether we now hold `name`, which one process at a time can. It does not wait."""
