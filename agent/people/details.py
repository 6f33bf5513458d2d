"""One thing that a person has told the bot, and what a new statement does to those it has."""

import re
from collections.abc import Collection, Sequence
from datetime import date, datetime, timedelta
from typing import Protocol

from agent.domain.foods import foods_named, signs_of
from agent.language.personal import BOTH, CHILD, PARTNER, SELF, Statement, parse_statements
from agent.language.personal_phrases import DetailKind
from agent.text import fold
from agent.values import Frozen

ONE_MEAL_LASTS = timedelta(days=2)
MOST_DETAILS = 40
NEEDS = (DetailKind.ALLERGY, DetailKind.DIET, DetailKind.ACCESS)
"""What a restaurant should be told."""
_ONE_EACH = (DetailKind.BUDGET, DetailKind.HOME, DetailKind.PHONE, DetailKind.EMAIL)
_MEATLESS = ("vegan", "vegetarian", "pescatarian")
_RULED_OUT_BY = dict.fromkeys(_MEATLESS, "meat") | {"halal": "pork", "kosher": "pork"}


class PersonalDetail(Frozen):
    id: int = 0
    person_id: int
    person_name: str = ""
    kind: DetailKind
    what: str
    who: str = SELF
    """Whom it is about, who need not be a member: "mother"."""
    words: str
    """As typed, since a kitchen must not get a paraphrase of an allergy."""
    day: str | None = None
    """`MM-DD`."""
    said_in: tuple[int, ...] = ()
    """The chats where they said it. No other group is told whose it is."""
    expires_at: datetime | None = None
    """Set for what was said of one meal."""
    offered_for: date | None = None

    @property
    def foods(self) -> list[str]:
        """What is avoided. A food that we do not know is looked for by its own name."""
        if self.kind not in (DetailKind.ALLERGY, DetailKind.DIET, DetailKind.DISLIKE):
            return []
        if diet := self.diet:
            return [_RULED_OUT_BY[diet]]
        named = foods_named(re.sub(r"co?eliac", "gluten", fold(self.what)))
        if self.what == self.words:  # A whole sentence, as "Remember me" keeps it.
            return named or [each.what for each in parse_statements(self.what).statements]
        return named or ([] if self.kind is DetailKind.DIET else [self.what])

    @property
    def diet(self) -> str | None:
        """Where it is one that a write-up would name, such as "vegan"."""
        words = fold(self.what).split() if self.kind is DetailKind.DIET else []
        return next((each for each in _RULED_OUT_BY if {each, f"{each}s"} & {*words}), None)

    @property
    def is_usually_there(self) -> bool:
        """About the person or their household, or else said of the meal in hand."""
        lives_with_them = re.fullmatch(f"{PARTNER}|{CHILD}", self.who)
        return bool(self.who in (SELF, BOTH) or lives_with_them or self.expires_at)

    def is_same_as(self, said: Statement) -> bool:
        """Whether the statement repeats, replaces or withdraws this."""
        is_theirs = self.who == said.who or {self.who, said.who} == {SELF, BOTH}
        if not (self.kind is said.kind and is_theirs):
            return False
        if said.what in _MEATLESS and self.what in _MEATLESS:
            return self.what == said.what or not (said.withdrawn or said.of_one_meal)
        if self.kind in _ONE_EACH:
            return True
        return is_same_thing(self.what, said.what)


def is_same_thing(one: str, other: str) -> bool:
    """ "Nut" and "nuts" are, and so are "pork" and "no pork"."""

    def key(what: str) -> tuple[str, ...]:
        return tuple(signs_of(food)[0] for food in foods_named(what)) or (fold(what),)

    return key(one) == key(other)


def detail_from(
    said: Statement, person_id: int, chat_id: int, known: Sequence[PersonalDetail], at: datetime
) -> PersonalDetail:
    """Said again, a lasting detail stays lasting, and its date is not offered a second time."""
    same = [each for each in known if each.is_same_as(said)]
    repeated = [each for each in same if is_same_thing(each.what, said.what)]
    lasts = not said.of_one_meal or any(each.expires_at is None for each in repeated)
    return PersonalDetail(
        person_id=person_id,
        kind=said.kind,
        what=said.what,
        who=said.who,
        words=said.words,
        day=said.day,
        said_in=tuple({chat_id, *(chat for each in repeated for chat in each.said_in)}),
        expires_at=None if lasts else at + ONE_MEAL_LASTS,
        offered_for=next((each.offered_for for each in repeated if each.day == said.day), None),
    )


class PersonalDetails(Protocol):
    """What has expired is never given."""

    async def of_person(self, person_id: int) -> list[PersonalDetail]: ...

    async def around(
        self, list_id: int | None, chat_id: int | None, person_id: int | None
    ) -> list[PersonalDetail]:
        """Those of a list's members, and of a private chat's person or all who speak in a group.

        What was said of one meal holds only in the chat where it was said.
        """

    async def anyone_has_an_allergy(self) -> bool:
        """One cheap question, which spares the rest where nobody has."""

    async def put(self, detail: PersonalDetail) -> int: ...

    async def drop(self, person_id: int, ids: Collection[int]) -> None: ...

    async def claim_offer(self, detail_id: int, day: date) -> PersonalDetail | None:
        """The date's detail, if it stands and nobody has yet offered to plan it for that day."""

    async def forget_expired(self) -> None: ...
