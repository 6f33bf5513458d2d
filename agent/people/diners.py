"""The people who may be going, as one chat may hear of them, and which way their needs lean."""

from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass
from typing import TypeVar

from agent.chat.access.people import Chat
from agent.domain.foods import served_in
from agent.language.personal_phrases import DetailKind
from agent.language.prices import parse_price
from agent.people import wording
from agent.people.details import NEEDS, PersonalDetail
from agent.people.place_descriptions import PlaceDescription
from agent.store import Transaction
from agent.values import Frozen

T = TypeVar("T")

A_COUPLE = 2
PLACES_MOVED = 3
"""How far each need moves a place in a ranked list. A mention of crab does not rule one out."""


class Leanings(Frozen):
    """They order places and rule none out, since most sources are silent on most needs."""

    avoided: tuple[str, ...] = ()
    wanted: tuple[str, ...] = ()
    """As a source would put it: "vegan", "gluten free", "wheelchair"."""
    top_band: int | None = None
    home: str | None = None
    note: str | None = None
    """The line that tells the chat so."""

    def in_order(self, ranked: Sequence[T], describe: Callable[[T], PlaceDescription]) -> list[T]:
        if not self.note:
            return list(ranked)
        moves = [PLACES_MOVED * self._misfit(describe(each)) for each in ranked]
        order = sorted(range(len(ranked)), key=lambda at: (at + moves[at], moves[at]))
        return [ranked[at] for at in order]

    def _misfit(self, place: PlaceDescription) -> int:
        is_too_dear = bool(self.top_band and (place.price_band or 0) > self.top_band)
        against = sum(bool(served_in(place.text, [each])) for each in self.avoided)
        return against + is_too_dear - sum(each in place.text for each in self.wanted)


@dataclass(frozen=True)
class Diners:
    list_id: int | None
    details: Sequence[PersonalDetail] = ()
    chat: Chat | None = None
    """Without one, the words will be shown in every chat of the list."""
    is_a_couple: bool = False

    @property
    def allergies(self) -> list[PersonalDetail]:
        """Everyone's, going or not: a needless warning costs less than a missing one."""
        return [each for each in self.details if each.kind is DetailKind.ALLERGY]

    @property
    def to_mention(self) -> str | None:
        """The reminder of what to tell a restaurant that we cannot reach."""
        needs = [each for each in self._going() if each.kind in NEEDS]
        return wording.tell_the_restaurant([self.told(each) for each in needs])

    def told(self, detail: PersonalDetail) -> wording.Clause:
        """ "You avoid shellfish", or only "someone here" where they have not said it themselves."""
        chat = self.chat
        if chat and chat.person_id == detail.person_id:
            return wording.about_you(detail)
        if chat and chat.id in detail.said_in:
            return wording.about_them(detail)
        return wording.about_someone(detail, here=chat is not None and not chat.address.private)

    def leanings(self, company: Collection[str] = (), *, own_price: bool = False) -> Leanings:
        """`company` also comes this time, and a price that is asked for sets any budget aside."""
        going = self._going(company)
        kinds = (*NEEDS, DetailKind.DISLIKE, *(() if own_price else (DetailKind.BUDGET,)))
        minded = [each for each in going if each.kind in kinds]
        budgets = (
            parse_price(f"under ${each.what}") for each in minded if each.kind is DetailKind.BUDGET
        )
        homes = (each for each in going if each.kind is DetailKind.HOME and self._is_own(each))
        return Leanings(
            avoided=tuple(dict.fromkeys(food for each in minded for food in each.foods)),
            wanted=tuple(dict.fromkeys(words for each in minded for words in _wanted_by(each))),
            top_band=min((each.bands[1] for each in budgets if each), default=None),
            home=next((each.what for each in homes), None),
            note=wording.bearing_in_mind([self.told(each) for each in minded]),
        )

    def _going(self, company: Collection[str] = ()) -> list[PersonalDetail]:
        """A group goes together, and so does a couple. Otherwise a private chat is its person's."""
        is_a_group = self.chat is None or not self.chat.address.private
        return [
            each
            for each in self.details
            if (each.is_usually_there or each.who in company)
            and (is_a_group or self._is_own(each) or (self.is_a_couple and each.kind in NEEDS))
        ]

    def _is_own(self, detail: PersonalDetail) -> bool:
        return self.chat is not None and self.chat.person_id == detail.person_id


async def diners_in(tx: Transaction, chat: Chat) -> Diners:
    details = await tx.details.around(chat.list_id, chat.id, chat.person_id)
    has_others = chat.person_id and any(each.person_id != chat.person_id for each in details)
    members = await tx.lists.members(chat.list_id) if has_others and chat.list_id else []
    return Diners(chat.list_id, details, chat, is_a_couple=len(members) == A_COUPLE)


async def diners_for(tx: Transaction, list_id: int, chat_id: int | None = None) -> Diners:
    """For a message that answers nobody, in a chat that may have moved on to another list."""
    chat = await tx.chats.get(chat_id) if chat_id else None
    if chat and (chat.list_id == list_id or chat in await tx.chats.of_list(list_id)):
        return await diners_in(tx, chat)
    return Diners(list_id, await tx.details.around(list_id, None, None))


def _wanted_by(detail: PersonalDetail) -> list[str]:
    if detail.kind is DetailKind.ACCESS:
        return ["wheelchair"] if "access" in detail.what or "wheel" in detail.what else []
    if detail.diet:
        return [detail.diet]
    foods = detail.foods if detail.kind in NEEDS else []
    return [f"{food.removesuffix('s')} free" for food in foods]
