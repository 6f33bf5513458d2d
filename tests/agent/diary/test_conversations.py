import json

import pytest

from agent.domain.lists import Tip, Values
from agent.domain.pages import Facts
from tests.harness import profile


@pytest.fixture
async def couple(chat, partner, clock):
    await chat.has(Values(name="Fig", cuisine="Korean", notes="ask for the booth"), "Tern")
    await partner.record()
    return chat, partner


async def visits_to(chat, name):
    return next(each.own.visits for each in await chat.entries() if each.name == name)


@pytest.mark.channels("telegram", "slack")
async def test_two_people_keep_a_diary_across_a_restart(couple, bot, clock):
    ana, ben = couple
    await ana.say("we went to fig last night. omg the mandu. id say 8/10")
    assert "Ana 4/5: omg the mandu\nBen 3/5" in (await ben.say("i give fig a 3")).text
    await bot.restart()
    await ana.say("spent 140 w tip")
    (visit,) = await visits_to(ana, "Fig")
    assert (visit.rating, visit.cost.amount, visit.dishes) == (3.5, 140, ("mandu",))
    await ana.say("we did tern on march 14 for my bday, steak frites + the burger, 4 stars")
    assert "Tern · Sat 14 Mar 2048" in (await ben.say("what did we eat last march?")).text
    assert "Monday 1 March 2049" in (await ben.say("when were we last at fig")).text
    assert "1 place in March 2049: Fig" in (await ben.say("how many places this month")).text
    assert "1. Tern · 4/5\n2. Fig · 3.5/5" in (await ana.say("whats our top 5")).text
    await ben.say("fig was better than tern")
    assert "1. Fig · 3.5/5 · better than Tern" in (await ana.say("our top 5")).text
    await ana.say("never going back to fig")
    assert "Fig" not in (await ana.say("our top 5 this year")).text


async def test_a_rating_with_no_place_is_for_the_latest_meal_whoever_recorded_it(couple):
    ana, ben = couple
    await ana.say("we went to Tern on Feb 20, 2 stars")
    await ana.say("we went to Fig last night, 5 stars")
    assert "Fig" in (await ben.say("4 from me")).text
    await ben.say("3 from me, bit loud")
    (visit,) = await visits_to(ana, "Fig")
    assert [(each.name, each.rating) for each in visit.diners] == [("Ana", 5), ("Ben", 3)]


async def test_a_visit_is_corrected_or_removed_and_the_others_stay(couple):
    ana, _ = couple
    await ana.say("we went to Fig last night, 5 stars")
    await ana.say("we went to Fig on Feb 10, 3 stars")
    await ana.say("actually that was Feb 11")
    assert [(v.on.day, v.rating) for v in await visits_to(ana, "Fig")] == [(11, 3), (1, 5)]
    assert "no visit" in (await ana.say("remove the Feb 10 visit to Fig")).text
    await (await ana.say("remove the Feb 11 visit to Fig")).tap("Confirm")
    assert [each.rating for each in await visits_to(ana, "Fig")] == [5]


@pytest.mark.channels("telegram", "slack")
async def test_how_was_it_goes_to_everyone_who_went(couple, bot, clock):
    ana, ben = couple
    await ana.say("I booked Fig tonight at 8 for 2")
    await clock.reach(3, 3, 10, chat=ana)
    await ana.messages.tap("5")
    await bot.restart()
    assert "How was Fig" in ben.messages[-1].text
    await ben.say("4 from me - lovely, but loud")
    (visit,) = await visits_to(ana, "Fig")
    assert [(each.rating, each.words) for each in visit.diners] == [
        (5, None),
        (4, "lovely, but loud"),
    ]


async def test_a_table_for_one_asks_nobody_else(couple, clock):
    ana, ben = couple
    await ana.say("I booked Fig tonight at 8 for 1")
    assert "How was" not in (await clock.reach(3, 3, 10, chat=ben)).text
    assert "How was Fig" in ana.messages[-1].text


async def test_a_private_plan_is_asked_about_only_where_it_was_made(couple, clock):
    ana, ben = couple
    await ana.say("it's a surprise")
    await ana.say("I booked Fig tonight at 8 for 2")
    await clock.reach(3, 3, 10, chat=ana)
    assert "The other members can see the diary" in ana.messages[-1].text
    await ben.say("/diary")
    assert "Fig" not in ben.messages.text


async def test_a_member_who_is_named_is_asked(couple):
    ana, ben = couple
    await ana.say("went to Tern on Sunday with ben, 5 stars")
    assert "Ana 5/5\nBen 2/5" in (await ben.messages.tap("2") or ben.messages)[-1].text


async def test_an_entry_says_who_recommended_and_added_it(couple):
    ana, ben = couple
    words = "dave at work says we HAVE to try Kinjo, get the chicken"
    await (await ben.say(words)).tap("Confirm")
    assert (await ana.entries())[-1].own.tips == (Tip(by="Dave at work", words=words),)
    assert "Recommended by Dave at work" in (await ana.say("who recommended Kinjo")).text
    assert "Ben added it" in (await ana.say("who added kinjo?")).text


async def test_each_suggestion_is_untried_and_names_its_meal(couple):
    ana, _ = couple
    korean = Facts(cuisine="Korean")
    await ana.is_offered(profile("Hanok", facts=korean), profile("Seoul Bar", facts=korean))
    await (await ana.say("we went to Seoul Bar on Feb 2, 2 stars")).tap("Confirm")
    await ana.say("we went to Fig last night, 5 stars")
    said = (await ana.say("based on what we liked where should we go next")).text
    assert "1. Hanok" in said
    assert "Korean, like Fig (Mon 1 Mar 2049, 5/5)" in said
    assert "Seoul Bar" not in said


async def test_favourites_to_forward_hold_nothing_private_unless_asked(couple):
    ana, _ = couple
    await ana.say("we went to Fig last night, 5 stars, Ben spilt the wine")
    (plain,) = await ana.say("send me five favourites for my sister")
    assert plain.labels == []
    assert "Fig · Korean" in plain.text
    assert not any(each in plain.text for each in ("booth", "spilt", "5/5"))
    assert "spilt" in (await ana.say("send me 5 faves for my sister with our notes")).text


async def test_deleting_my_data_takes_my_words_from_the_diary_and_its_history(couple, bot):
    ana, ben = couple
    await ana.say("we went to Fig last night, 5 stars")
    await ben.say("i give fig a 1, soggy")
    question = (await ben.say("delete my data"))[-1]
    await question.tap(question.labels[0])
    (visit,) = await visits_to(ana, "Fig")
    assert (visit.rating, visit.note) == (5, None)
    history = await bot.parts.pool.fetch("SELECT before, after FROM change_steps")
    assert "soggy" not in json.dumps([dict(row) for row in history])


async def test_a_meal_just_recorded_is_corrected_in_a_few_words(couple):
    ana, ben = couple
    await ana.say("we ate at Fig tonight, 3 stars, get the noodles")
    await ana.say("make that 4")
    await ana.say("that was yesterday")
    await ben.say("2 from me")
    (visit,) = await visits_to(ana, "Fig")
    assert (visit.on.day, visit.rating) == (1, 3)

    assert "Took back your rating" in (await ana.say("delete my rating")).text
    await ana.say("/list")
    await ana.say("make that 5")
    (visit,) = await visits_to(ana, "Fig")
    assert (visit.rating, visit.note) == (2, "get the noodles")

    await (await ana.say("went to Old Oak on Sunday, 9/10")).tap("Confirm")
    await ana.say("no make it 8/10")
    assert [each.rating for each in await visits_to(ana, "Old Oak")] == [4]
