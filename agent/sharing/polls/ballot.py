"""A poll's rules: when it closes, what can be swapped, and who has won."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import UTC, date, datetime, time, timedelta
from typing import Protocol

from agent.chat.access.people import Person
from agent.chat.outbox import Recipient
from agent.errors import Refusal
from agent.language.times import Mealtime
from agent.language.when import USUAL_HOUR, parse_when
from agent.values import Frozen, now

OPTIONS = 3
USUAL_LENGTH = timedelta(hours=24)
SHORTEST_UNASKED = timedelta(hours=1)
TIME_TO_BOOK = timedelta(hours=4)


class PollOption(Frozen):
    place: str
    """A `PlaceRef`, as text."""
    name: str
    about: str | None = None


class Ballot(Frozen):
    question: str
    to: Recipient
    options: tuple[PollOption, ...]
    spares: tuple[PollOption, ...]
    closes_at: datetime
    note: str | None = None
    """Whose needs the choice bore in mind."""
    day: date | None = None
    """This, the times and the party are the meal's, as far as the question gave them."""
    times: tuple[time, ...] = ()
    party: int | None = None
    closed: bool = False
    winner: PollOption | None = None

    def option(self, place: str) -> PollOption | None:
        return next((each for each in self.options if each.place == place), None)

    def swapping(self, out: PollOption) -> "Ballot":
        """The next spare takes its place, and it goes to the back of the spares."""
        options = tuple(self.spares[0] if each == out else each for each in self.options)
        return self.but(options=options, spares=(*self.spares[1:], out))


@dataclass(frozen=True)
class Vote:
    voter: Person
    place: str


@dataclass(frozen=True)
class Poll:
    id: int
    list_id: int
    organiser_id: int | None
    ballot: Ballot
    votes: Sequence[Vote] = ()

    @property
    def subject(self) -> str:
        return f"poll:{self.id}"

    @property
    def is_open(self) -> bool:
        return not self.ballot.closed and now() < self.ballot.closes_at

    def votes_for(self, option: PollOption) -> int:
        return sum(vote.place == option.place for vote in self.votes)

    @property
    def leaders(self) -> list[PollOption]:
        """With no votes at all, every option is level."""
        most = max(map(self.votes_for, self.ballot.options))
        return [option for option in self.ballot.options if self.votes_for(option) == most]


class Polls(Protocol):
    async def add(self, list_id: int, organiser_id: int, ballot: Ballot) -> Poll: ...

    async def lock(self, poll_id: int) -> Poll | None:
        """The poll with its votes, which nobody else may change until this transaction ends."""

    async def latest_in(self, chat_id: int) -> Poll | None: ...

    async def save(self, poll_id: int, ballot: Ballot) -> None:
        """Votes for a place that is no longer an option go with it."""

    async def vote(self, poll_id: int, person_id: int, place: str) -> None: ...


def closing_time(query: str, stated: str | None, at: datetime) -> datetime:
    """A stated deadline, else a day's voting that still leaves time to book."""
    if stated:
        closes = parse_when(stated, at, asked="time").likeliest_moment(at)
        if closes is None or closes <= at:
            raise Refusal("When should voting close? Add “closing at 5pm” or “closing in 2 hours”.")
        return closes
    parsed = parse_when(query, at)
    meal = parsed.likeliest_moment(at)
    if meal is None and parsed.days:
        meal = datetime.combine(parsed.days[0], USUAL_HOUR[Mealtime.DINNER], at.tzinfo)
    utc_now = at.astimezone(UTC)
    latest = meal - TIME_TO_BOOK if meal else utc_now + USUAL_LENGTH
    return max(min(latest, utc_now + USUAL_LENGTH), utc_now + SHORTEST_UNASKED)
