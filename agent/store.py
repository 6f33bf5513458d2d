"""The agent's one door to the database: a transaction, with a repository per capability."""

from __future__ import annotations

from contextlib import AbstractAsyncContextManager
from typing import TYPE_CHECKING, Protocol

if TYPE_CHECKING:
    from agent.access.people import Chats, Lists, People
    from agent.access.quotas import Usage
    from agent.approval.proposals import Proposals
    from agent.booking.house.book import HouseBook
    from agent.booking.plans import Plans
    from agent.booking.reminders import Reminders
    from agent.chat.inbox import Inbox
    from agent.chat.memory import Memory
    from agent.chat.outbox import Outbox
    from agent.discovery.cards.records import Cards
    from agent.discovery.catalogue import Catalogue
    from agent.discovery.scouting.runs import Runs
    from agent.jobs import Jobs
    from agent.lists.changes import Changes, Entries
    from agent.lists.sheet.links import SheetLinks
    from agent.search.documents import Documents
    from agent.sharing.polls.ballot import Polls
    from agent.sharing.records import Sharing
    from agent.understanding.places import PlaceNames


class Transaction(Protocol):
    inbox: Inbox
    outbox: Outbox
    jobs: Jobs
    memory: Memory
    proposals: Proposals
    people: People
    chats: Chats
    lists: Lists
    usage: Usage
    entries: Entries
    changes: Changes
    catalogue: Catalogue
    place_names: PlaceNames
    cards: Cards
    house: HouseBook
    search: Documents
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
