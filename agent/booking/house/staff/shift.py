"""One staff message in hand: the venues that its chat may act on, and what its words point at."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from datetime import timedelta

from agent.booking.house.notices import announce
from agent.booking.house.reservations import Reservation, Status, take_reference
from agent.booking.house.staff import wording
from agent.booking.house.staff.desk import StaffDesk
from agent.booking.house.staff.orders import name_in, take_tables
from agent.booking.house.venues import Venue
from agent.booking.house.wording import NO_SUCH_BOOKING
from agent.chat.replies import Reply
from agent.chat.turn import Turn
from agent.errors import Refusal
from agent.language.when import parse_when
from agent.lists.naming import find_named
from agent.store import Transaction
from agent.values import now

# A no-show is often marked at the end of the night, hours after its table was due back.
LOOKING_BACK = timedelta(hours=18)


@dataclass(frozen=True)
class Shift:
    turn: Turn
    tx: Transaction
    venues: Sequence[Venue]
    """Those that the message names, or else all of this chat's."""

    @property
    def venue(self) -> Venue:
        if len(self.venues) > 1:
            raise Refusal(wording.which_venue(self.venues))
        return self.venues[0]

    async def say(self, reply: Reply) -> None:
        await self.turn.say(self.tx, reply)

    async def desk(self, venue_id: int) -> StaffDesk:
        return await StaffDesk.open(self.tx.house, venue_id, now())

    async def announce(self, desk: StaffDesk) -> None:
        await announce(self.tx, desk, acting_chat=self.turn.chat.id)

    async def party(
        self, words: str, statuses: Collection[Status], *, today_first: bool = False
    ) -> tuple[StaffDesk, Reservation]:
        """The one party that the words mean, by reference, table or name, with its desk open."""
        venues = {venue.id: venue for venue in self.venues}
        found = [each for each in await self._meant(words, statuses) if each.venue_id in venues]
        if today_first:
            day = {each.id: venues[each.venue_id].service_day for each in found}
            found = [p for p in found if day[p.id](p.starts) <= day[p.id](now())] or found
        if not found:
            raise Refusal(NO_SUCH_BOOKING)
        if len(found) > 1:
            raise Refusal(wording.which_party([(venues[each.venue_id], each) for each in found]))
        desk = await self.desk(found[0].venue_id)
        party = await desk.current(found[0].id)
        if party.status not in statuses:
            raise Refusal(wording.is_already(party))
        return desk, party

    async def _meant(self, words: str, statuses: Collection[Status]) -> list[Reservation]:
        reference, _ = take_reference(words)
        if reference:
            return list(filter(None, [await self.tx.house.reservations.by_reference(reference)]))
        found = await self.tx.house.reservations.find(
            statuses,
            venue_ids=[venue.id for venue in self.venues],
            ending_after=now() - LOOKING_BACK,
        )
        tables, words = take_tables(words)
        clock = self.venues[0].local
        heard = parse_when(words, clock(now()))
        found = [
            each
            for each in found
            if (not tables or set(tables) & set(each.tables))
            and (not heard.days or clock(each.starts).date() in heard.days)
            and (not heard.times or clock(each.starts).time() in heard.times)
        ]
        if name := name_in(heard.rest):
            found = find_named(name, found, lambda each: each.guest.name).matches
        return [each for each in found if each.ends > now()] or found


async def venues_of(tx: Transaction, chat_id: int) -> list[Venue]:
    ids = await tx.house.staff.venues_of(chat_id)
    return [venue for venue in await tx.house.venues.all() if venue.id in ids] if ids else []


async def desk_for(tx: Transaction, chat_id: int, venue_id: int) -> StaffDesk:
    """For a confirmation, which may be tapped long after its chat ceased to be the staff's."""
    if venue_id not in await tx.house.staff.venues_of(chat_id):
        raise Refusal(wording.NOT_STAFF)
    return await StaffDesk.open(tx.house, venue_id, now())


def check_tables(venue: Venue, tables: Sequence[int]) -> None:
    if not all(1 <= table <= len(venue.rules.tables) for table in tables):
        raise Refusal(wording.no_such_table(venue))
