"""What is stored of a discovery under way, and of a list's weekly scout."""

from collections.abc import Mapping
from dataclasses import dataclass
from datetime import datetime
from typing import Protocol

from agent.chat.outbox import Recipient
from agent.discovery.requests import DiscoveryQuery
from agent.jobs import Job
from agent.values import Frozen

DISCOVER = "discovery.run"
LOOK_AHEAD = "discovery.look_ahead"


@dataclass(frozen=True)
class Run:
    id: int
    list_id: int
    request: DiscoveryQuery
    started_at: datetime

    @property
    def thread(self) -> str:
        """Its graph's thread, and the subject of its progress messages."""
        return f"discovery:{self.id}"


def job_of(run: Run) -> Job:
    return Job(DISCOVER, {"run_id": run.id}, lock=run.thread)


@dataclass(frozen=True)
class WeeklyRunTime:
    due_at: datetime | None
    """`None` when the setting is new or has changed."""
    last_due_at: datetime | None


class Watched(Frozen):
    award: str | None = None
    """As the source wrote it, which a change in the place's spelling does not alter."""
    in_words: str | None = None
    awarded_on: str | None = None
    """The address of the page that gave the award."""
    closure_raised: bool = False


class Runs(Protocol):
    async def start(self, list_id: int, role: str, request: DiscoveryQuery) -> tuple[Run, bool]:
        """The list's run for this request in this kind of process, and whether it is new."""

    async def hold(self, run_id: int) -> Run | None:
        """The run if it is still going, which it then is until this transaction ends."""

    async def watch(self, run_id: int, by: Recipient) -> bool:
        """Have a chat wait for a run, and say whether it was not already."""

    async def watched_from(self, chat_id: int) -> list[Run]: ...

    async def end(self, run_id: int) -> list[Recipient] | None:
        """Those who waited for it. Only one transaction ends a run; the others get `None`."""

    async def lists_to_schedule(self, at: datetime) -> list[int]:
        """Those whose weekly scout is due, or has been set or changed."""

    async def weekly_time(self, list_id: int) -> WeeklyRunTime: ...

    async def schedule(self, list_id: int, time: WeeklyRunTime) -> None: ...

    async def watched(self, list_id: int) -> dict[int, Watched]:
        """By entry id."""

    async def note(self, watched: Mapping[int, Watched]) -> None: ...
