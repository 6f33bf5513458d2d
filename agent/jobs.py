"""Work to be done later. A job may run twice, so its effects are guarded in SQL."""

from collections.abc import Awaitable, Callable, Mapping
from dataclasses import dataclass, field
from datetime import datetime
from enum import StrEnum
from typing import Protocol

STEP_SECONDS = 60.0


class Lane(StrEnum):
    """Each lane has worker slots of its own, so a tap never queues behind slow work."""

    TAPS = "taps"
    TURNS = "turns"
    BACKGROUND = "background"


@dataclass(frozen=True)
class Job:
    task: str
    args: Mapping[str, object] = field(default_factory=dict)
    """JSON values, passed to the task as keywords."""
    lane: Lane = Lane.BACKGROUND
    channel: str | None = None
    """Only a process with this channel takes it. Otherwise it stays with this kind of process."""
    lock: str | None = None
    """Jobs on one lock run one at a time, in order; so one that waits for `at` blocks the rest."""
    at: datetime | None = None
    unless_waiting: bool = False
    """Do nothing if the same job is already queued and has not started."""


@dataclass(frozen=True)
class Task:
    name: str
    run: Callable[..., Awaitable[None]]
    gave_up: Callable[..., Awaitable[None]] | None = None
    """Called with the same arguments once the job is set aside, to tell whoever is waiting."""
    attempts: int = 6
    seconds: float | None = STEP_SECONDS


@dataclass(frozen=True)
class Schedule:
    """Run by one `serve` process at each tick. A failed run is left to the next tick."""

    name: str
    cron: str
    run: Callable[[], Awaitable[None]]


class Jobs(Protocol):
    async def defer(self, job: Job) -> None:
        """Queue a job if, and only if, this transaction commits."""

    async def any_due(self, lane: Lane) -> bool:
        """Whether a job that is not timed waits or runs in this lane."""
