"""Two people, on each platform, with a restart between being told a thing and needing it."""

import pytest

from tests.agent.people.conftest import card_for

pytestmark = [pytest.mark.channels("telegram", "slack"), pytest.mark.usefixtures("town")]


async def test_needs_tips_and_the_diary(bot, chat, partner):
    await chat.say("fyi I'm allergic to crab and my wife doesn't eat pork")
    await (await partner.say("Priya says we should try Lotus, get the larb")).tap("Confirm")
    await (await partner.say("oh and heron and Casa Nube for their brunch")).tap("Confirm")
    await chat.say("we ate at Lotus yesterday, 9/10")
    await bot.restart()

    assert "crab allergy" in (await chat.say("/me")).text
    tern = card_for(await partner.say("seafood"), "Tern")
    assert "allergy" in tern.text
    assert "someone on your list avoids" in tern.text
    assert await chat.listed() == ["Lotus", "Heron", "Casa Nube"]
    assert "Lotus" in (await chat.say("which place did Priya recommend?")).text
    await partner.say("I give Lotus a 2")
    diary = (await chat.say("what did we eat this month")).text
    assert "Ana 4.5/5" in diary
    assert "Ben 2/5" in diary


async def test_a_surprise_for_a_date_that_matters(bot, chat, partner):
    await partner.say("thanks")
    await chat.say("our anniversary is April 9")
    await bot.restart()

    assert "Friday, April 9" in (await chat.say("somewhere american for our anniversary")).text
    assert "April 9 at 8 pm for 2" in (await chat.say("book Ember for our anniversary at 8")).text
    await chat.say("keep it private")
    await chat.say("booked it for 8:15")
    await bot.restart()

    similar = await chat.say("they only have 10:30 left. anything similar?")
    assert "like Ember · open Friday, April 9 at 8:15 pm" in similar.text
    assert "Fern · Friday, April 9 at 8:15 pm for 2" in (await chat.say("Fern, same time")).text
    assert "Ember" in (await chat.say("/bookings")).text
    await partner.say("/bookings")
    assert "April" not in partner.messages.text


async def test_a_trip_and_a_poll(bot, chat, partner):
    await chat.has("Kiln")
    await partner.say("we'll be in Chicago April 2 to 5")
    group, ben = chat.in_group(), partner.in_group()
    (poll,) = await group.say("/poll american on Saturday for 6")
    await bot.restart()

    await (await partner.say("add Lula Cafe for the Chicago trip")).tap("Confirm")
    assert await chat.listed() == ["Kiln"]
    assert "Lula Cafe" in (await chat.say("show my list for the trip")).text
    await ben.say("I vote 2")
    await ben.say("book the winner")
    link = await ben.say("7pm")
    assert f"{poll.labels[1]} · Saturday, March 6 at 7 pm for 6" in link.text
