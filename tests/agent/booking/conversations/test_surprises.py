import random

import pytest

BOOKED = "I booked Juniper on Friday at 7:30 for 2"


@pytest.fixture
async def ben(partner, ana):
    await partner.say("thanks")
    return partner


@pytest.mark.channels("telegram", "slack")
async def test_the_anniversary(bot, ana, ben, clock):
    before = len(ben.messages)
    await ana.say("ok lets do juniper. march 12 730, for 2")
    assert "is private" in (await ana.say("dont tell him its a surprise")).text
    await bot.restart()
    noted = await ana.say("ok got it!! 7:45 tho")
    assert "7:45 pm for 2" in noted.text
    assert "only you can see" in noted.text
    assert "private" in (await ana.say("/bookings")).text
    assert "Tomorrow: Juniper" in (await clock.reach(3, 11, 10, 5, chat=ana)).text
    assert len(ben.messages) == before
    assert "no bookings" in (await ben.say("/bookings")).text


async def test_afterwards_it_says_who_was_told_and_tells_them_no_more(ana, ben, clock):
    noted = await ana.say(BOOKED)
    (theirs,) = await ben.say("/bookings")
    assert "already told Ben" in (await noted.tap("Keep private")).text
    assert "Juniper" not in (await theirs.tap("Cancel 1")).text
    assert not await clock.reach(3, 4, 10, 5, chat=ben)

    before = len(ben.messages)
    await ana.say("it's not a surprise anymore")
    assert "Ana booked Juniper" in ben.messages[before].text


async def test_it_covers_the_next_booking_and_its_evening_but_no_other(ana, ben):
    await ana.say("I booked Seven Lanterns on Sunday at 7 for 2")
    await ana.say(f"{BOOKED}, keep it private")
    await ana.say("I booked Pier 5 on Friday at 6 for 2")
    await ana.say("I booked Pier 5 on Saturday at 6 for 2")
    seen = (await ben.say("/bookings")).text
    assert ("Sunday" in seen, "Friday" in seen, "Saturday" in seen) == (True, False, True)


async def test_the_other_can_book_the_same_table_and_learn_nothing(ana, ben):
    await ana.say(f"{BOOKED}, it's a surprise")
    assert "Noted that you booked" in (await ben.say(BOOKED)).text


async def test_a_group_keeps_no_secrets(ana, ben):
    assert "direct message" in (await ana.in_group().say("it's a surprise")).text


class TestWithAModel:
    @pytest.fixture
    def settings(self, openai):
        return openai.settings

    async def test_hiding_comes_before_the_booking_that_it_followed(self, ana, ben, openai):
        booked = {"do": "booked", "place": "Juniper", "day": "friday", "time": "7:30", "party": "2"}
        openai.understands(booked, {"do": "private", "place": "Juniper"})
        said = await ana.say("juniper is sorted for two, friday 7:30. he has no idea, shh")
        await said.tap("Confirm")
        assert "private" in (await ana.say("/bookings")).text
        assert "Juniper" not in ben.messages.text

    @pytest.mark.parametrize("seed", range(3))
    async def test_no_private_plan_reaches_another_person_or_their_prompt(
        self, seed, bot, ana, ben, clock, openai
    ):
        """The place is on no list, so its name can only have come from the plan."""
        dice, group = random.Random(seed), ana.in_group()
        await group.say("thanks")
        hide = dice.choice(["it's a surprise", "keep it private", "don't tell Ben"])
        table = {"place": "Zanzibar", "day": "march 12", "time": "7:30", "party": "2"}

        async def say(chat, words, **heard):
            openai.understands(**heard)
            said = await chat.say(words)
            if any("Confirm" in each.labels for each in said):
                await said.tap("Confirm")

        making = [
            lambda: say(ana, "book Zanzibar march 12 7:30 for 2", do="book", **table),
            lambda: ana.say(hide),
        ]
        for step in dice.sample(making, 2):
            await step()
        await say(ana, "I booked it", do="booked")
        assert "Zanzibar" in (await ana.say("/bookings")).text

        later = [
            lambda: say(ana, "move it to 8", do="change_booking", time="8"),
            lambda: say(ana, "we'll be 3", do="change_booking", party="3"),
            bot.restart,
            lambda: clock.reach(3, 11, 10, 5, chat=ana),
        ]
        prying = [
            ("/bookings", {"do": "help"}),
            ("/datenight", {"do": "help"}),
            (
                "got anything up your sleeve",
                {"do": "about", "topics": ["plans"], "question": "got"},
            ),
            ("scrap whatever is on", {"do": "change_booking", "cancel": True}),
        ]
        prompts = []
        for step in dice.sample(later, len(later)):
            await step()
            words, heard = dice.choice(prying)
            asked_before = len(openai.calls)
            await say(dice.choice([ben, group, ben.in_group()]), words, **heard)
            prompts += openai.calls[asked_before:]
        ending = dice.choice(["/bookings cancel Zanzibar", "thanks"])
        await say(ana, ending, do="change_booking", cancel=True)
        await clock.reach(3, 13, 10, 5, chat=ana)

        assert prompts
        assert "Zanzibar" not in f"{prompts} {ben.messages} {group.messages}"
