"""A poll's rules: when it closes, what can be swapped, and who has won."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import UTC, datetime, time, timedelta
from typing import Protocol

from agent.access.people import Person
from agent.chat.outbox import Recipient
from agent.errors import Refusal
from agent.language.when import parse_when
from agent.patterns import regex
from agent.values import Frozen

OPTIONS = 3
USUAL_LENGTH = timedelta(hours=24)
SHORTEST_UNASKED = timedelta(hours=1)
TIME_TO_BOOK = timedelta(hours=4)
USUAL_DINNER = time(19)

# "Close to Dupont" and "that closes late" are about the place.
_CLOSING = r"(?<!that )(?<!where )clos(?:e|es|ing)(?! (?:to|by|enough|late)\b|\W*$)"
_DEADLINE = regex(rf"(?i)\b(?:(?:voting |poll )?{_CLOSING}|vote by|deadline)\b(.+)")


class Candidate(Frozen):
    place: str
    """A `PlaceRef`, as text."""
    name: str
    about: str | None = None


class Ballot(Frozen):
    question: str
    to: Recipient
    options: tuple[Candidate, ...]
    spares: tuple[Candidate, ...]
    closes_at: datetime
    closed: bool = False
    winner: Candidate | None = None

    def option(self, place: str) -> Candidate | None:
        return next((each for each in self.options if each.place == place), None)

    def swapping(self, out: Candidate) -> "Ballot":
        """The next spare takes its place, and it goes to the back of the spares."""
        options = tuple(self.spares[0] if each == out else each for each in self.options)
        return self.model_copy(update={"options": options, "spares": (*self.spares[1:], out)})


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
    def leaders(self) -> list[Candidate]:
        """With no votes at all, every option is level."""
        tally = Counter(vote.place for vote in self.votes)
        most = max(tally[option.place] for option in self.ballot.options)
        return [option for option in self.ballot.options if tally[option.place] == most]


class Polls(Protocol):
    async def add(self, list_id: int, organiser_id: int, ballot: Ballot) -> Poll: ...

    async def lock(self, poll_id: int) -> Poll | None:
        """The poll with its votes, which nobody else may change until this transaction ends."""

    async def save(self, poll_id: int, ballot: Ballot) -> None:
        """Votes for a place that is no longer an option go with it."""

    async def vote(self, poll_id: int, person_id: int, place: str) -> None: ...


def question_and_deadline(text: str, now: datetime) -> tuple[str, datetime]:
    """A stated deadline, else a day's voting that still leaves time to book."""
    if stated := _DEADLINE.search(text):
        closes = parse_when(stated[1], now, asked="time").likeliest_moment(now)
        if closes is None or closes <= now:
            raise Refusal("When should voting close? Add “closing at 5pm” or “closing in 2 hours”.")
        return text[: stated.start()].rstrip(",. "), closes
    heard = parse_when(text, now)
    meal = heard.likeliest_moment(now)
    if meal is None and heard.days:
        meal = datetime.combine(heard.days[0], USUAL_DINNER, now.tzinfo)
    utc_now = now.astimezone(UTC)
    latest = meal - TIME_TO_BOOK if meal else utc_now + USUAL_LENGTH
    return text, max(min(latest, utc_now + USUAL_LENGTH), utc_now + SHORTEST_UNASKED)
