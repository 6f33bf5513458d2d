"""Conversations as data: a set-up, then messages, each with what should happen. See FORMAT.md."""

import tomllib
from datetime import date
from pathlib import Path
from typing import Annotated, Literal, get_args

from pydantic import BaseModel, ConfigDict, Field, model_validator

Kind = Literal[
    "added", "removed", "skipped", "edited", "visit", "discovery", "more_cards", "search", "link",
    "plan", "plan_cancelled", "reservation", "staff_told", "venue_changed", "setting", "poll",
    "vote", "poll_closed", "other",
]  # fmt: skip
Clock = Annotated[str, Field(pattern=r"^([01]\d|2[0-3]):[0-5]\d$")]
Price = Literal["$", "$$", "$$$", "$$$$"]


class Strict(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True)


class Edit(Strict):
    place: str
    field: (
        Literal[
            "name", "notes", "description", "price", "cuisine", "priority", "address",
            "neighbourhood", "hours", "phone", "booking_website", "visits",
        ]
        | None
    ) = None  # fmt: skip
    has: list[str] = []


class Visit(Strict):
    place: str
    day: date | None = None
    rating: Annotated[float, Field(ge=1, le=5)] | None = None
    has: list[str] = []


class Table(Strict):
    place: str | None = None
    day: date | None = None
    time: Clock | None = None
    party: int | None = None


class Reservation(Table):
    status: Literal["booked", "requested", "waiting", "cancelled", "seated", "left", "no-show"] = (
        "booked"
    )
    has: list[str] = []


class Plan(Strict):
    place: str
    day: date
    time: Clock
    party: int


class Search(Strict):
    cuisine: list[str] = []
    not_cuisine: list[str] = []
    price: list[Price] = []
    area: str | None = None


class Setting(Strict):
    has: list[str] = []


class Turn(Strict):
    say: Annotated[str, Field(min_length=1)]
    who: Literal["A", "B", "guest", "staff"] = "A"
    needs_model: bool = False
    answered_next: bool = False
    setup: bool = False

    added: list[str] = []
    removed: list[str] = []
    skipped: list[str] = []
    edited: Edit | None = None
    visit: Visit | None = None
    discovery: bool = False
    more_cards: bool = False
    search: Search | None = None
    link: Table | None = None
    plan: Table | None = None
    plan_cancelled: str | None = None
    reservation: Reservation | None = None
    staff_told: bool = False
    venue_changed: bool = False
    setting: Setting | None = None
    poll: bool = False
    vote: int | None = None
    poll_closed: bool = False
    may: list[Kind] = []
    kept: list[str] = []
    private: bool = False

    mentions_all: list[str] = []
    mentions_any: list[str] = []
    never_mentions: list[str] = []
    asks: bool = False
    nothing: bool = False
    off_topic: bool = False

    @property
    def expected(self):
        """Each effect that it should have, as its kind and the details that must match."""
        found = []
        for kind in get_args(Kind):
            match getattr(self, kind, None):
                case None | False:
                    pass
                case True:
                    found.append((kind, {}))
                case list(places):
                    found += [(kind, {"place": place}) for place in places]
                case str(place):
                    found.append((kind, {"place": place}))
                case int(option):
                    found.append((kind, {"option": option}))
                case details:
                    found.append((kind, {name: value for name, value in details if value}))
        return found

    @model_validator(mode="after")
    def _says_what_should_happen(self):
        still = self.nothing or self.off_topic
        replies = self.mentions_all or self.mentions_any or self.asks
        if still and self.expected:
            raise ValueError("it expects both nothing and a change")
        if not (self.setup or still or replies or self.expected or self.kept):
            raise ValueError("it says nothing of what should happen")
        return self


class Conversation(Strict):
    name: str
    group: bool = False
    listed: list[str] = Field([], alias="list")
    visits: list[Visit] = []
    cards: Annotated[list[str], Field(max_length=5)] = []
    plans: list[Plan] = []
    turns: Annotated[list[Turn], Field(min_length=1, alias="turn")]

    @property
    def at_house_venues(self):
        return any(turn.who in ("guest", "staff") for turn in self.turns)

    @property
    def names(self):
        """Every place, or word that may be one, that its turns expect."""
        places = [wanted.get("place") for turn in self.turns for _, wanted in turn.expected]
        words = [each for turn in self.turns for each in turn.mentions_all + turn.mentions_any]
        return [each for each in places + words if each]

    @model_validator(mode="after")
    def _is_consistent(self):
        if unlisted := {visit.place for visit in self.visits} - set(self.listed):
            raise ValueError(f"visited, but not in `list`: {sorted(unlisted)}")
        if both := set(self.cards) & set(self.listed):
            raise ValueError(f"both on a card and in `list`: {sorted(both)}")
        if self.turns[-1].answered_next:
            raise ValueError("the last turn has no next message to answer it")
        return self


class Script(Strict):
    conversation: list[Conversation]


def load(path: Path) -> list[Conversation]:
    """A file's conversations. Raises `ValueError`, which says where the fault is."""
    return Script.model_validate(tomllib.loads(path.read_text(encoding="utf-8"))).conversation
