import pytest

from agent.domain.lists import Values
from tests.agent.people.conftest import TOWN, card_for
from tests.agent.search.town import place

both_platforms = pytest.mark.channels("telegram", "slack")


@both_platforms
async def test_about_us(bot, chat, partner, town):
    await partner.say("thanks")
    (noted,) = await chat.say(
        "hey! me and my husband live in logan circle. im allergic to shellfish "
        "and he doesnt eat pork"
    )
    assert noted.text == "Noted: home in Logan Circle · shellfish allergy · no pork (your husband)."
    await chat.say("we love spicy food and hate small plates")
    await chat.say("our anniversary is feb 12")
    await bot.restart()

    (known,) = await chat.say("what do you know about us")
    for kept in ("shellfish", "no pork", "Logan Circle", "February 12", "spicy", "small plates"):
        assert kept in known.text
    assert len(known.labels) == 6

    found = await chat.say("seafood maybe?")
    assert "Bearing in mind that you avoid shellfish and your husband avoids pork" in found.text
    assert "allergy: its sources mention seafood, crab and lobster" in card_for(found, "Tern").text

    answer = await chat.say("is the first one ok with my allergy")
    assert "crab" in answer.text
    assert not {"yes", "safe"} & set(answer.text.lower().split())

    theirs = await partner.say("seafood")
    assert "someone on your list avoids shellfish" in card_for(theirs, "Tern").text
    assert "shellfish" not in (await partner.say("/me")).text


async def test_a_detail_is_undone_dropped_and_put_back(chat, town):
    await chat.has("Juniper")
    await (await chat.say("btw im allergic to shellfish")).tap("Undo")
    await chat.say("I'm vegan")
    await chat.say("undo")
    assert "haven't told me" in (await chat.say("/me")).text
    assert await chat.listed() == ["Juniper"]

    await chat.say("my mother is coeliac")
    dropped = await (await chat.say("/me")).tap("Drop coeliac (your mother)")
    assert dropped.text == "Forgotten: coeliac (your mother)."
    await dropped.tap("Undo")
    assert "coeliac (your mother)" in (await chat.say("/me")).text


async def test_what_is_withdrawn_or_replaced_goes(chat, town):
    await chat.say("I'm allergic to nuts and kiwi. my budget is $40 a head")
    await chat.say("my budget is $60 a head")
    assert "Forgotten: nut allergy" in (await chat.say("I don't have a nut allergy")).text
    known = (await chat.say("/me")).text
    assert ("kiwi" in known, "nut" in known, "$60" in known, "$40" in known) == (1, 0, 1, 0)
    await chat.say("actually im not allergic to kiwi, its mango")
    await chat.say("and sesame too")
    assert "• mango allergy\n• sesame allergy\n• up to" in (await chat.say("/me")).text
    await chat.say("forget my allergies")
    assert "allergy" not in (await chat.say("/me")).text


async def test_an_allergy_is_kept_beside_whatever_else_is_asked(chat, town):
    found = await chat.say("thai tonight? I'm allergic to peanuts")
    assert found[0].text == "Noted: peanut allergy."
    assert "allergy: its sources mention peanuts" in card_for(found, "Lotus").text

    found = await chat.say("/search thai, I'm allergic to papaya")
    assert "papaya" in card_for(found, "Lotus").text.partition("allergy")[2].splitlines()[0]

    link = await chat.say("book Tern friday at 8 for 2, my son has a shellfish allergy")
    assert "Tell the restaurant when you book" in link[-1].text
    assert "mention seafood, crab and lobster, and your son avoids shellfish" in link[-1].text


async def test_a_place_is_warned_of_before_it_is_added(chat, town):
    asked = await chat.say("add Lotus, also I can't have peanuts")
    assert "mention peanuts" in asked.offering("Confirm").text


async def test_cards_on_screen_follow_an_allergy(chat, town):
    tern, heron = await chat.is_offered("Tern"), await chat.is_offered("Lotus")
    noted = await chat.say("I'm allergic to crab")
    assert ("allergy" in tern.text, "allergy" in heron.text) == (True, False)
    await noted.tap("Undo")
    assert "allergy" not in tern.text


async def test_what_is_said_of_one_meal_passes_unless_they_say_always(chat, town, clock):
    await chat.say("I'm vegetarian tonight")
    asked = await chat.say("one of us has a nut allergy")
    assert "Noted for this meal" in asked.text
    await asked.tap("Always")
    clock.jump(3, 5, 12)
    known = (await chat.say("/me")).text
    assert ("nut allergy" in known, "vegetarian" in known) == (True, False)


async def test_diets_budgets_and_companions_order_a_search(chat, town):
    async def first(words):
        return (await chat.say(words)).cards[0].name

    await chat.say("my father uses a wheelchair")
    assert await first("/search american") == "Ember"
    assert await first("american food with my dad") == "Fern"
    await chat.say("my budget is $60 a head")
    assert await first("/search american") == "Fern"
    assert await first("/search expensive american") == "Ember"


@both_platforms
async def test_a_group_hears_whose_need_it_is_only_if_it_was_said_there(chat, partner, town):
    await chat.say("I'm allergic to shellfish")
    ana, ben = chat.in_group(), partner.in_group()
    await ana.say("thanks")
    (poll,) = await ben.say("/poll seafood")
    await poll.tap("Tern")
    assert "crab and lobster, and someone here avoids shellfish" in poll.text
    assert "Bearing in mind that someone here avoids shellfish" in poll.text
    assert "shellfish" not in (await ana.say("/me")).text

    noted = await ana.say("I'm allergic to shellfish")
    assert "Ana avoids shellfish" in poll.text
    assert "someone else's" in (await ben.tap(noted[0], "Undo")).text


async def test_a_date_night_and_a_discovery_bear_needs_in_mind(chat, town):
    await chat.has(
        Values(name="Hog", description="Pork ribs and shrimp.", priority=4.9),
        Values(name="Sprig", description="A vegetarian tasting.", priority=4.0),
    )
    await chat.say("I'm vegetarian and allergic to shrimp")
    (night,) = await chat.say("/datenight")
    assert night.text.index("Sprig") < night.text.index("Hog") < night.text.index("allergy")
    cards = await chat.is_offered(*TOWN)
    assert "Bearing in mind that you eat vegetarian and you avoid shrimp" in cards[0].text
    assert cards.cards[0].name == "Fern"


async def test_a_date_is_offered_once_a_year_and_over_a_month_ahead(bot, chat, town, clock):
    await chat.say("our anniversary is may 12")
    await chat.say("our anniversary is on May 12th")
    await bot.restart()
    assert not await clock.reach(4, 6, 11, chat=chat)
    (offer,) = await clock.reach(4, 7, 11, chat=chat)
    assert "Your anniversary is on Wednesday, May 12, in 35 days" in offer.text
    assert "May 12 at 7:30 pm" in (await offer.tap("Plan it")).text
    assert not await clock.reach(12, 31, 11, chat=chat)


async def test_deleting_ones_data_takes_details_and_private_plans(bot, chat, partner, town):
    await partner.say("I'm allergic to sesame")
    await partner.say("I booked Tern on Friday at 8 for 2, it's a surprise")
    await (await partner.say("delete my data")).tap("Confirm")
    left = "SELECT (SELECT count(*) FROM personal_details) + (SELECT count(*) FROM plans)"
    assert await bot.parts.pool.fetchval(left) == 0


class TestWithAModel:
    @pytest.fixture
    def settings(self, openai):
        return openai.settings

    async def test_an_allergy_that_it_leaves_out_or_repeats_is_kept_once(self, chat, town, openai):
        openai.understands(do="search", cuisines=["seafood"], needs=["shellfish-free"])
        found = await chat.say("im allergic to shellfish but the others fancy seafood")
        assert found[0].text == "Noted: shellfish allergy."
        assert "allergy" in card_for(found, "Tern").text

        openai.understands({"do": "me", "kind": "allergy", "what": "nut"}, {"do": "help"})
        said = await chat.say("I'm allergic to nuts, and what can you do about that")
        assert [each.text.startswith("Noted: nut") for each in said] == [True, False]

    async def test_what_it_alone_hears_is_read_back(self, chat, town, openai):
        openai.understands(do="me", kind="allergy", what="shellfish")
        asked = await chat.say("soy alérgica a los mariscos")
        assert "Remember: shellfish allergy" in asked.text
        await asked.tap("Confirm")
        openai.understands(do="me", kind="date", what="anniversary February 12", who="us")
        await (await chat.say("we got married on the twelfth of feb")).tap("Confirm")
        known = (await chat.say("/me")).text
        assert "shellfish allergy" in known
        assert "anniversary on February 12" in known

    async def test_it_is_told_only_what_the_speaker_may_see_there(
        self, chat, partner, town, openai
    ):
        await chat.say("I'm allergic to sesame")
        openai.understands(do="help")
        for speaker in (chat, partner, chat.in_group()):
            await speaker.say("hmm so how might all of this go")
        told = [str(each) for each in openai.asked("Requests")]
        assert ["sesame" in each for each in told] == [True, False, False]


async def test_near_me_is_each_persons_own_home(bot, chat, partner, clock):
    async with bot.transaction() as tx:
        city = (await tx.lists.home()).city
        for name, area, km in (("Uptown", "Petworth", 6), ("Downtown", "Shaw", 0)):
            await tx.catalogue.add(city, place(name, cuisine="Thai", neighbourhood=area, km=km))
    await chat.say("I live in Petworth")
    await partner.say("I live in Shaw")

    assert (await chat.say("thai near me")).cards[0].name == "Uptown"
    assert (await partner.say("thai near me")).cards[0].name == "Downtown"
    assert "I don't know where you are" in (await chat.in_group().say("thai near me")).text
