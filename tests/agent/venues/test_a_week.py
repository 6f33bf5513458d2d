"""A week at two restaurants, lived by their guests, the host of one and the manager of both."""

import re

import pytest

from agent.venues import operator_commands, operator_wording
from tests.agent.venues.conftest import Group
from tests.house import DAY, FRIDAY, at

SATURDAY, SUNDAY, MONDAY, TUESDAY, WEDNESDAY, THURSDAY = (
    FRIDAY + DAY * ahead for ahead in range(1, 7)
)
VENUES = """\
Name,Hours,Tables,Largest party,Book Ahead,Description
Quince,"Tue-Sun 12-2:30pm, 5pm-10pm","T1:2, T2:2, T3:4, T4:6",6,60 days,A bistro. Parking is free.
Heron,Daily noon-11pm,1 four-top,4,60 days,
"""


class Week:
    def __init__(self, group, hal, mia):
        self.group, self.hal, self.mia = group, hal, mia
        self.ada, self.bo, self.cy = map(group.guest, (1, 2, 3), ("Ada", "Bo", "Cy"))

    async def ordered(self, chat, words):
        """What the order's read-back said, and what it became once confirmed."""
        question = (await chat.say(words)).offering("Confirm")
        asked = question.text
        await question.tap("Confirm")
        return asked, question.text

    async def friday_the_needs_are_gathered(self):
        ada, hal = self.ada, self.hal
        await self.group.books(ada, "book Quince tonight at 7 for 4")
        await ada.say("my son has a severe peanut allergy")
        assert "peanut allergy (not confirmed)" in (await hal.say("any allergies tonight?")).text
        await ada.say("also my wife uses a wheelchair")
        await ada.say("yes")
        assert re.search("(?s)Updated.*peanut allergy.*wheelchair", hal.messages[-1].text)
        assert "Parking is free." in (await ada.say("is there parking?")).text

        asked, _ = await self.ordered(hal, "phone booking Ruiz, 4 tonight at 9pm, 202-555-0143")
        assert "after the last seating" in asked
        await hal.say("note on Ruiz: VIP, comp dessert")
        await hal.say("Ruiz is allergic to nuts")
        await hal.say("note on Ada: haggles over the bill")
        assert "202-555-0143" in (await hal.say("what's Ruiz's number?")).text
        assert "table T4 (6 seats)" in (await hal.say("what's free at 7?")).text
        standing = await operator_commands.confirmed_bookings(self.group.bot.parts.store, "Quince")
        ruiz = operator_wording.booking_record(*standing[1])
        assert ruiz["allergies"] == ("allergic to nuts",) and "VIP" in ruiz["staff_notes"][0]

    async def friday_the_door_is_busy(self):
        group, hal = self.group, self.hal
        await group.passes(at("17:20"))
        assert "table T3" in (await hal.say("walk-in 4 Garcia")).text
        await hal.say("walk-in 2 table 1")
        await group.passes(at("18:55"))
        warning = hal.messages.offering("Move Ada to table T4")
        assert "Garcia is still at table T3" in warning.text
        await warning.tap("Move Ada to table T4")
        assert "table T2" in (await hal.say("walk-in 2 Ng")).text
        assert "until 8:55 pm" in (await hal.say("extend table 2 by 30 minutes")).text
        assert "about 15 minutes" in (await hal.say("waitlist Okafor 2")).text
        await group.passes(at("19:15"))
        picture, book = await hal.say("tonight")
        assert picture.file and "table T4 · late" in book.text
        await book.tap("Seat Ada")
        assert "Seated" in (await (await hal.say("table 1 left")).tap("Seat Okafor")).text
        await hal.say("Garcia has left")
        await group.passes(at("21:20"))
        await hal.say("no-show Ruiz")

    async def saturday_the_phone_rings(self):
        group, hal, bo = self.group, self.hal, self.bo
        await group.passes(at("10:00", SATURDAY))
        _, kerr = await self.ordered(hal, "phone booking Kerr, 2 tonight at 7 table 4")
        assert "table T4" in kerr
        _, ruiz = await self.ordered(hal, "phone booking Ruiz, 2 tuesday at 7, (202) 555 0143")
        assert re.search("History: 1 no-show;.*VIP", ruiz)
        reference = re.search(r"\w{3}-\w{3}", kerr)[0]
        await group.books(bo, f"move {reference} to 8pm")
        assert ("Kerr", "Quince", "Sat 20:00", 2) in await group.standing()
        await self.ordered(self.mia, "move Kerr to Heron")
        assert "Quince has moved your booking to Heron" in bo.messages.text
        times = await self.cy.say("anything for 2 on Sunday evening?")
        assert "Quince: 5 pm, 5:30 pm" in times.text and "2 pm" not in times.text

    async def sunday_the_room_is_taken(self):
        hal, cy = self.hal, self.cy
        await self.group.passes(at("10:00", SUNDAY))
        asked, _ = await self.ordered(hal, "private event Acme, 26 tonight at 6, note: set menu")
        assert "until 10 pm · every table" in asked and "set menu" in asked
        assert "no table for 2" in (await cy.say("book Quince tonight at 8 for 2")).text
        await cy.say("I want to speak to the manager")
        await cy.say("why is everything taken?")
        assert "why is everything taken?" in hal.messages[-1].text
        await hal.say("A private party, sorry", reply_to=hal.messages[-1])
        await hal.say("end chat")
        assert "Quince" in (await cy.say("/venues")).text and "has ended" in cy.messages.text

    async def monday_a_table_comes_free_at_night(self):
        group, ada, bo, cy = self.group, self.ada, self.bo, self.cy
        await group.passes(at("15:00", MONDAY))
        wanted = "book Heron on Friday at 7 for 4"
        await group.books(ada, wanted)
        for guest in (bo, cy):
            await (await guest.say(wanted)).tap("Join waitlist")
        await group.passes(at("23:30", MONDAY))
        await self.ordered(ada, "cancel my booking")
        await group.passes(at("08:00", TUESDAY))
        assert "until Tue Mar 9 at noon" in bo.messages[-1].text
        await group.passes(at("12:01", TUESDAY))
        assert "you keep your place" in bo.messages[-1].text
        await cy.messages[-1].tap("Confirm")
        assert ("Cy", "Heron", "Fri 19:00", 4) in await group.standing()

    async def wednesday_the_hours_change(self):
        group, hal, ada = self.group, self.hal, self.ada
        await group.passes(at("10:00", WEDNESDAY))
        await group.books(ada, "book Quince tomorrow at 7 for 2")
        assert "History: 1 visit; haggles over the bill" in hal.messages[-1].text
        await group.books(ada, "book Quince tomorrow at 1pm for 2")
        asked, _ = await self.ordered(hal, "close Thursday from 6pm because of a burst pipe")
        assert "That cancels 1 party" in asked and "a burst pipe" in ada.messages[-2].text
        await self.ordered(hal, "close Friday for lunch")
        await self.ordered(hal, "close March 23 to March 28 for painting")
        assert "(painting)" in (await ada.say("book Quince on March 24 at 7 for 2")).text
        await self.ordered(hal, "open Monday 5-10pm")
        await group.books(self.bo, "book Quince on Monday at 6 for 2")
        await self.ordered(self.mia, "close Heron tonight: no gas")
        answer = await self.cy.say("is Heron open tonight?")
        assert "closed tonight" in answer.text and "no gas" in answer.text
        assert "Fri Mar 12 · open 5–10 pm" in (await hal.say("this week")).text

    async def thursday_the_manager_looks_back(self):
        await self.group.passes(at("23:00", THURSDAY))
        report = (await self.mia.say("report")).text
        assert "Fri Mar 5: 14 (0) · Quince 14" in report and "Sat Mar 6: 2 (0) · Heron 2" in report
        assert "Peak hours: 6 pm, 28 covers (0)" in report and "Covers: 46 (0)" in report
        assert (await self.mia.say("export bookings"))[0].file
        assert "haggles" not in self.ada.messages.text


@pytest.fixture
async def week(bot, platform, clock):
    group = Group(bot, platform, clock)
    await group.load(VENUES)
    return Week(group, await group.staff("Quince"), await group.staff(None, 51))


async def test_a_week_without_the_paper_book(week):
    await week.friday_the_needs_are_gathered()
    await week.friday_the_door_is_busy()
    await week.saturday_the_phone_rings()
    await week.sunday_the_room_is_taken()
    await week.monday_a_table_comes_free_at_night()
    await week.wednesday_the_hours_change()
    await week.thursday_the_manager_looks_back()
