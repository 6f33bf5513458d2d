"""What an order's handler is given: the chat's venues, and a way to find the party it names."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from datetime import timedelta
from typing import Self

from agent.chat.replies import Reply
from agent.chat.turn import Turn
from agent.domain.name_matching import find_named
from agent.domain.venues import Venue
from agent.errors import Refusal
from agent.language.when import ParsedWhen, parse_when
from agent.store import Transaction
from agent.values import now
from agent.venues.announcements import announce
from agent.venues.reservations import OPEN, GuestHistory, Reservation, Status, take_reference
from agent.venues.staff import wording
from agent.venues.staff.parsing import name_in, names_in, take_tables
from agent.venues.staff.requests import StaffOrder
from agent.venues.staff.reservation_changes import StaffReservationEditor
from agent.venues.venue_names import venues_called
from agent.venues.wording import NO_SUCH_BOOKING

# A no-show is often marked at the end of the night, hours after its table was due back.
LOOKING_BACK = timedelta(hours=18)
SHOWN_TO_STAFF = OPEN | {Status.LEFT, Status.NO_SHOW}
# Among namesakes, these orders mean the party that is here today.
AT_THE_DOOR = ("seat", "no_show", "extend")


class Ambiguous(Refusal):
    """The order fits several venues or parties. Each choice is a label and the order made plain."""

    def __init__(self, question: str, choices: Sequence[tuple[str, StaffOrder]]) -> None:
        super().__init__(question)
        self.choices = choices


@dataclass(frozen=True)
class OrderContext:
    turn: Turn
    tx: Transaction
    order: StaffOrder
    venues: Sequence[Venue]
    """Those that the message names, or else all of this chat's."""

    @classmethod
    async def for_order(cls, turn: Turn, tx: Transaction, order: StaffOrder) -> Self:
        if not (venues := await venues_of(tx, turn.chat.id)):
            raise Refusal(wording.NOT_STAFF)
        named = venues_called(order.venue, venues) if order.venue else venues
        if not named:
            raise Refusal(wording.which_venue(venues))
        return cls(turn, tx, order, named)

    @property
    def venue(self) -> Venue:
        if len(self.venues) > 1:
            choices = [(each.title, self.order.but(venue=each.title)) for each in self.venues]
            raise Ambiguous(wording.which_venue(self.venues), choices)
        return self.venues[0]

    async def say(self, reply: Reply) -> None:
        await self.turn.say(self.tx, reply)

    async def editor(self) -> StaffReservationEditor:
        return await StaffReservationEditor.open(self.tx.house, self.venue.id, now())

    async def announce(self, editor: StaffReservationEditor) -> None:
        await announce(self.tx, editor, acting_chat=self.turn.chat.id)

    async def history(self, party: Reservation) -> GuestHistory | None:
        return (await self.tx.house.reservations.histories([party.id], now())).get(party.id)

    def venue_of(self, party: Reservation) -> Venue:
        return next(each for each in self.venues if each.id == party.venue_id)

    async def party(
        self, statuses: Collection[Status]
    ) -> tuple[StaffReservationEditor, Reservation]:
        """The one party that the order means, with its venue locked."""
        found = await self.find_party(statuses)
        editor = await StaffReservationEditor.open(self.tx.house, found.venue_id, now())
        party = await editor.current(found.id)
        if party.status not in statuses:
            raise Refusal(wording.is_already(party))
        return editor, party

    async def find_party(self, statuses: Collection[Status]) -> Reservation:
        found = await self.find_parties(statuses)
        if self.order.order in AT_THE_DOOR:
            found = [each for each in found if self._is_due(each)] or found
        if not found:
            raise Refusal(NO_SUCH_BOOKING)
        if len(found) > 1:
            labels = [wording.party_label(self.venue_of(each), each) for each in found]
            orders = [self.order.but(guest=each.reference) for each in found]
            raise Ambiguous(wording.WHICH_PARTY, list(zip(labels, orders, strict=True)))
        return found[0]

    async def find_parties(self, statuses: Collection[Status]) -> list[Reservation]:
        """By reference, table, time or name. A table means whoever is at it, if anyone is."""
        order, reservations = self.order, self.tx.house.reservations
        ids = [venue.id for venue in self.venues]
        if reference := take_reference(order.guest)[0]:
            party = await reservations.by_reference(reference)
            return [party] if party and party.venue_id in ids else []
        found = await reservations.find(statuses, venue_ids=ids, ending_after=now() - LOOKING_BACK)
        local_now = self.venues[0].local(now())
        tables, words = take_tables(order.guest, table_names(self.venues))
        names = names_in(words, [each.guest.name for each in found])
        when = parse_when(words, local_now, names=names)
        name = name_in(when.rest)
        # A move's other values say where to, as does the table beside a name that is being seated.
        if order.order != "move":
            when = when or order.parsed_when(local_now)
            is_where_to = name and order.order in ("seat", "accept")
            tables = tables or ([] if is_where_to else list(order.tables))
        found = [each for each in found if self._fits(each, tables, when)]
        if name:
            found = find_named(name, found, lambda each: each.guest.name).matches
        elif tables and not when:
            today = [each for each in found if self._is_due(each)]
            return [each for each in today if each.status is Status.SEATED] or today
        return [
            each for each in found if each.ends > now() or each.status is Status.SEATED
        ] or found

    def _fits(self, party: Reservation, tables: Sequence[str], when: ParsedWhen) -> bool:
        venue = self.venue_of(party)
        numbers = {number for each in tables for number in venue.rules.tables_called(each)}
        return (
            (not tables or not numbers.isdisjoint(party.tables))
            and (not when.days or venue.local(party.starts).date() in when.days)
            and (not when.times or venue.local(party.starts).time() in when.times)
        )

    def _is_due(self, party: Reservation) -> bool:
        """Today, or last night."""
        venue = self.venue_of(party)
        return venue.service_day(party.starts) <= venue.service_day(now())


async def staff_venues(turn: Turn) -> list[Venue]:
    """For `turn.once`."""
    async with turn.store.transaction() as tx:
        return await venues_of(tx, turn.chat.id)


async def is_staff_chat(turn: Turn) -> bool:
    """Being in the chat is the only credential that staff need."""
    return bool(await turn.once(staff_venues))


async def guest_names(turn: Turn) -> list[str]:
    """For `turn.once`."""
    ids = [venue.id for venue in await turn.once(staff_venues)]
    async with turn.store.transaction() as tx:
        since = now() - LOOKING_BACK
        parties = await tx.house.reservations.find(
            SHOWN_TO_STAFF, venue_ids=ids, ending_after=since
        )
    return list({each.guest.name for each in parties})


async def venues_of(tx: Transaction, chat_id: int) -> list[Venue]:
    ids = await tx.house.staff.venues_of(chat_id)
    return [venue for venue in await tx.house.venues.all() if venue.id in ids] if ids else []


async def editor_for(tx: Transaction, chat_id: int, venue_id: int) -> StaffReservationEditor:
    """For a confirmation, which may be tapped long after its chat ceased to be the staff's."""
    if venue_id not in await tx.house.staff.venues_of(chat_id):
        raise Refusal(wording.NOT_STAFF)
    return await StaffReservationEditor.open(tx.house, venue_id, now())


def table_names(venues: Sequence[Venue]) -> list[str]:
    return [name for venue in venues for name in venue.rules.table_names]


def table_numbers(venue: Venue, said: Sequence[str]) -> tuple[int, ...]:
    called = [venue.rules.tables_called(each) for each in said]
    if not all(called):
        raise Refusal(wording.no_such_table(venue))
    return tuple(sorted({number for tables in called for number in tables}))
