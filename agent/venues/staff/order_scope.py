"""The scope of an order: the venues that its chat may act on, and the party that it means."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from datetime import timedelta
from typing import Self

from agent.chat.replies import Reply
from agent.chat.turn import Turn
from agent.domain.name_matching import find_named
from agent.domain.venues import Venue
from agent.errors import Refusal
from agent.language.when import parse_when
from agent.store import Transaction
from agent.values import now
from agent.venues.announcements import announce
from agent.venues.reservations import OPEN, Reservation, Status, take_reference
from agent.venues.staff import wording
from agent.venues.staff.parsing import name_in, names_in, take_tables
from agent.venues.staff.requests import StaffOrder
from agent.venues.staff.reservation_changes import StaffReservationEditor
from agent.venues.venue_names import venues_called
from agent.venues.wording import NO_SUCH_BOOKING

# A no-show is often marked at the end of the night, hours after its table was due back.
LOOKING_BACK = timedelta(hours=18)
IN_THE_BOOK = OPEN | {Status.LEFT, Status.NO_SHOW}


@dataclass(frozen=True)
class OrderScope:
    turn: Turn
    tx: Transaction
    venues: Sequence[Venue]
    """Those that the message names, or else all of this chat's."""

    @classmethod
    async def for_order(cls, turn: Turn, tx: Transaction, order: StaffOrder) -> Self:
        if not (venues := await venues_of(tx, turn.chat.id)):
            raise Refusal(wording.NOT_STAFF)
        named = venues_called(order.venue, venues) if order.venue else venues
        if not named:
            raise Refusal(wording.which_venue(venues))
        return cls(turn, tx, named)

    @property
    def venue(self) -> Venue:
        if len(self.venues) > 1:
            raise Refusal(wording.which_venue(self.venues))
        return self.venues[0]

    async def say(self, reply: Reply) -> None:
        await self.turn.say(self.tx, reply)

    async def editor(self, venue_id: int) -> StaffReservationEditor:
        return await StaffReservationEditor.open(self.tx.house, venue_id, now())

    async def announce(self, editor: StaffReservationEditor) -> None:
        await announce(self.tx, editor, acting_chat=self.turn.chat.id)

    async def party(
        self, order: StaffOrder, statuses: Collection[Status]
    ) -> tuple[StaffReservationEditor, Reservation]:
        """The one party that the order means, with its venue locked."""
        found = await self.find_party(order, statuses)
        editor = await self.editor(found.venue_id)
        party = await editor.current(found.id)
        if party.status not in statuses:
            raise Refusal(wording.is_already(party))
        return editor, party

    async def find_party(self, order: StaffOrder, statuses: Collection[Status]) -> Reservation:
        """By reference, table, time or name. At the door, today's parties come first."""
        venues = {venue.id: venue for venue in self.venues}
        found = [each for each in await self._meant(order, statuses) if each.venue_id in venues]
        if order.order in ("seat", "no_show"):
            day = {each.id: venues[each.venue_id].service_day for each in found}
            found = [p for p in found if day[p.id](p.starts) <= day[p.id](now())] or found
        if not found:
            raise Refusal(NO_SUCH_BOOKING)
        if len(found) > 1:
            raise Refusal(wording.which_party([(venues[each.venue_id], each) for each in found]))
        return found[0]

    async def _meant(self, order: StaffOrder, statuses: Collection[Status]) -> list[Reservation]:
        reference, _ = take_reference(order.guest)
        if reference:
            return list(filter(None, [await self.tx.house.reservations.by_reference(reference)]))
        found = await self.tx.house.reservations.find(
            statuses,
            venue_ids=[venue.id for venue in self.venues],
            ending_after=now() - LOOKING_BACK,
        )
        clock = self.venues[0].local
        tables, words = take_tables(order.guest)
        names = names_in(words, [each.guest.name for each in found])
        described = parse_when(words, clock(now()), names=names)
        tables, parsed = tables or list(order.tables), described or order.parsed_when(clock(now()))
        found = [
            each
            for each in found
            if (not tables or set(tables) & set(each.tables))
            and (not parsed.days or clock(each.starts).date() in parsed.days)
            and (not parsed.times or clock(each.starts).time() in parsed.times)
        ]
        if name := name_in(described.rest):
            found = find_named(name, found, lambda each: each.guest.name).matches
        return [each for each in found if each.ends > now()] or found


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
        parties = await tx.house.reservations.find(IN_THE_BOOK, venue_ids=ids, ending_after=since)
    return list({each.guest.name for each in parties})


async def venues_of(tx: Transaction, chat_id: int) -> list[Venue]:
    ids = await tx.house.staff.venues_of(chat_id)
    return [venue for venue in await tx.house.venues.all() if venue.id in ids] if ids else []


async def editor_for(tx: Transaction, chat_id: int, venue_id: int) -> StaffReservationEditor:
    """For a confirmation, which may be tapped long after its chat ceased to be the staff's."""
    if venue_id not in await tx.house.staff.venues_of(chat_id):
        raise Refusal(wording.NOT_STAFF)
    return await StaffReservationEditor.open(tx.house, venue_id, now())


def check_tables(venue: Venue, tables: Sequence[int]) -> None:
    if not all(1 <= table <= len(venue.rules.tables) for table in tables):
        raise Refusal(wording.no_such_table(venue))
