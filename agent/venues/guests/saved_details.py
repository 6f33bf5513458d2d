"""The needs and contact details that "Remember me" saves, to fill in a guest's next booking."""

from collections.abc import Iterable

from agent.domain.foods import foods_named
from agent.language.personal_phrases import DetailKind
from agent.people.details import PersonalDetail
from agent.store import Transaction
from agent.text import fold
from agent.venues.reservations import Guest, GuestNeeds

_FOR_A_BOOKING = (
    DetailKind.ALLERGY,
    DetailKind.DIET,
    DetailKind.ACCESS,
    DetailKind.SEATING,
    DetailKind.PHONE,
    DetailKind.EMAIL,
)


async def remembered(tx: Transaction, person_id: int) -> Guest:
    details = [each for each in await tx.details.of_person(person_id) if each.is_usually_there]

    def words(*kinds: DetailKind) -> tuple[str, ...]:
        return _without_repeats(each.words for each in details if each.kind in kinds)

    return Guest(
        phone=next(iter(words(DetailKind.PHONE)), None),
        email=next(iter(words(DetailKind.EMAIL)), None),
        wishes=GuestNeeds(
            allergies=words(DetailKind.ALLERGY, DetailKind.DIET),
            access=words(DetailKind.ACCESS),
            seating=words(DetailKind.SEATING),
        ),
    )


async def remember(tx: Transaction, person_id: int, guest: Guest) -> None:
    """Each need is kept whole and as typed, to be given to the next kitchen so."""
    known, needs = await tx.details.of_person(person_id), guest.wishes
    contacts = {DetailKind.PHONE: guest.phone, DetailKind.EMAIL: guest.email}
    await tx.details.drop(person_id, [each.id for each in known if contacts.get(each.kind)])
    lasting = (each for each in known if each.is_usually_there and not each.expires_at)
    have = {each.words for each in lasting if each.kind not in contacts}
    for kind, words in (
        *((_kind_of(each), each) for each in needs.allergies),
        *((DetailKind.ACCESS, each) for each in needs.access),
        *((DetailKind.SEATING, each) for each in needs.seating),
        *contacts.items(),
    ):
        if words and words not in have:
            detail = PersonalDetail(person_id=person_id, kind=kind, what=words, words=words)
            await tx.details.put(detail)


async def forget(tx: Transaction, person_id: int) -> bool:
    ids = [each.id for each in await tx.details.of_person(person_id) if each.kind in _FOR_A_BOOKING]
    await tx.details.drop(person_id, ids)
    return bool(ids)


def _kind_of(need: str) -> DetailKind:
    """In doubt it is an allergy, which is warned of."""
    as_a_diet = PersonalDetail(person_id=0, kind=DetailKind.DIET, what=need, words=need)
    return DetailKind.DIET if as_a_diet.diet and not foods_named(need) else DetailKind.ALLERGY


def _without_repeats(needs: Iterable[str]) -> tuple[str, ...]:
    """ "I'm vegan and allergic to soy" already holds "I'm vegan"."""
    folded = {fold(each): each for each in needs}
    return tuple(
        need for own, need in folded.items() if sum(f" {own} " in f" {e} " for e in folded) == 1
    )
