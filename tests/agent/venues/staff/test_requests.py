from typing import get_args

import pytest

from agent.venues.staff.handlers import ORDERS
from agent.venues.staff.requests import OrderKind

pytestmark = pytest.mark.channels("telegram")


def test_every_order_has_a_handler():
    assert set(ORDERS) == set(get_args(OrderKind))


async def test_a_phone_booking_is_filled_in_as_the_caller_speaks(group):
    hal = await group.staff("Heron")
    await hal.say("phone booking tomorrow")
    await hal.say("8")
    await hal.say("4")
    assert "Saturday, March 6 at 8 pm for 4" in (await hal.say("Ruiz")).text
    await hal.say("yes, book it")
    assert await group.standing() == [("Ruiz", "Heron", "Sat 20:00", 4)]


async def test_an_order_beats_the_guests_rule_for_the_same_words(group):
    hal = await group.staff("Heron")
    await (await hal.say("phone booking Ruiz, 4 tomorrow at 8")).tap("Confirm")
    assert "Take this off the book" in (await hal.say("cancel Ruiz, they can't come")).text
    assert "Ruiz, 4" in (await hal.say("bookings tomorrow")).text


async def test_what_is_denied_is_not_done(group):
    hal = await group.staff("Heron")
    await (await hal.say("phone booking Ruiz, 4 tonight at 8")).tap("Confirm")
    for words in (
        "Ruiz is not here",
        "don't seat Ruiz",
        "is Ruiz here?",
        "is Ruiz here",
        "ping when Ruiz is here",
    ):
        assert "Seated" not in (await hal.say(words)).text


async def test_hurried_orders(group):
    hal = await group.staff("Heron")
    assert "for 3 · table 3" in (await hal.say("3 walk ins t3")).text
    assert "Finished" in (await hal.say("t3 done")).text
    assert "Take this booking" in (await hal.say("book Kerr, 2 people sunday 7pm")).text


async def test_only_a_staff_chat_is_shown_the_staffs_help(group, ada):
    assert "/staff" in (await (await group.staff()).say("/help")).text
    assert "/staff" not in (await ada.say("/help")).text


class TestWithAModel:
    @pytest.fixture
    def settings(self, clock, openai):
        return {"access": "closed", **openai.settings}

    async def test_staff_on_a_closed_bot_get_the_model_and_strangers_do_not(
        self, group, ada, openai
    ):
        hal = await group.staff("Heron")
        openai.understands(do="staff", order="walk_in", party=3, tables=[4])
        await ada.say("three people at the door, table 4")
        assert openai.asked("Requests") == []
        question = (await hal.say("tres personas en la puerta, mesa 4")).offering("Confirm")
        assert "Seat a walk-in · for 3 · table 4" in question.text
        assert await group.standing() == []
        await question.tap("Confirm")
        assert await group.standing() == [("Walk-in", "Heron", "Fri 12:00", 3)]

    async def test_a_correction_replaces_the_read_back(self, group, openai):
        hal = await group.staff("Heron")
        openai.understands(do="staff", order="book", guest="Ruiz", when="tomorrow 8", party=4)
        first = (await hal.say("apunta a Ruiz mañana a las 8, cuatro")).offering("Confirm")
        openai.understands(do="staff", order="book_more", party=6)
        await (await hal.say("perdón, son seis personas al final")).tap("Confirm")
        assert first.labels == []
        assert await group.standing() == [("Ruiz", "Heron", "Sat 20:00", 6)]
