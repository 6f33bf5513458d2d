from datetime import timedelta

import pytest

from agent.domain.lists import Values, Visit
from tests.harness import profile

only_telegram = pytest.mark.channels("telegram")

TERN = Values(name="Tern", description="Fish by the river.", priority=3.0, price="$$")


async def own(chat, name):
    return next(entry.own for entry in await chat.entries() if entry.name == name)


async def catalogue_has(chat, *names):
    list_id = (await chat.record()).list_id
    async with chat.bot.transaction() as tx:
        city = (await tx.lists.get(list_id)).city
        return [await tx.catalogue.add(city, profile(name)) for name in names]


@pytest.mark.channels("telegram", "slack", "terminal")
async def test_several_edits_show_before_and_after_wait_for_a_yes_and_undo_as_one(chat):
    await chat.has(TERN, "Little Quince")
    asked = await chat.say("remove little qunice, add Old Oak and set Tern's priority to Top")
    assert "Remove Little Quince?" in asked.text
    assert "Priority: 3.0 → 5.0" in asked.text
    assert await chat.listed() == ["Tern", "Little Quince"]
    await chat.say("yes")
    assert await chat.listed() == ["Tern", "Old Oak"]
    assert (await own(chat, "Tern")).priority == 5
    undone = await chat.say("/undo")
    assert "removing Little Quince, adding Old Oak and changing Tern's priority" in undone.text
    assert await chat.listed() == ["Tern", "Little Quince"]
    assert (await own(chat, "Tern")).priority == 3


async def test_two_candidates_get_buttons_that_outlive_a_restart(chat, bot):
    await chat.has("Tern East", "Tern West")
    which = await chat.say("/remove tern")
    await bot.restart()
    await (await which.tap("Tern West")).tap("Confirm")
    assert await chat.listed() == ["Tern East"]


@only_telegram
async def test_an_unknown_name_gets_the_nearest(chat):
    await chat.has("Marrów", "Juniper & Ash")
    which = await chat.say("set Juniper Tree's price to $$$")
    assert "isn't on your list" in which.text
    assert which[0].labels == ["Juniper & Ash", "Cancel"]
    await chat.say("no")
    assert not which[0].labels
    assert "“Zzz” isn't on your list" in (await chat.say("remove Zzz")).text
    await (await chat.say("MARROW closed")).tap("Cancel")
    assert await chat.listed() == ["Marrów", "Juniper & Ash"]


@only_telegram
async def test_dont_remove_removes_nothing_and_takes_back_the_question(chat):
    await chat.has(TERN)
    (asked,) = await chat.say("Tern closed")
    assert "leaving Tern" in (await chat.say("Don't remove Tern")).text
    assert not asked.labels
    await chat.say("yes")
    assert await chat.listed() == ["Tern"]


@only_telegram
async def test_an_entry_that_changed_meanwhile_is_asked_about_again(chat, partner):
    await chat.has(TERN)
    asked = await chat.say("set Tern's priority to 4.5")
    await (await partner.say("set Tern's priority to 2")).tap("Confirm")
    again = await asked.tap("Confirm")
    assert "2.0 → 4.5" in again.text
    assert (await own(chat, "Tern")).priority == 2
    await again.tap("Confirm")
    assert (await own(chat, "Tern")).priority == 4.5

    asked = await chat.say("change its description to Loud.")
    await (await partner.say("remove Tern")).tap("Confirm")
    await asked.tap("Confirm")
    assert asked.text == "Tern isn't on your list."


@only_telegram
async def test_only_whoever_asked_may_choose_or_confirm(chat, partner):
    ana, ben = chat.in_group(), partner.in_group()
    await ana.has("Tern East", "Tern West")
    (which,) = await ana.say("/remove Tern")
    await ben.tap(which, "Tern East")
    (asked,) = await which.tap("Tern West")
    await ben.tap(asked, "Confirm")
    assert await ana.listed() == ["Tern East", "Tern West"]


@only_telegram
async def test_a_visit_is_its_own_yes_and_a_new_place_is_asked_about(chat, bot):
    await chat.has(TERN)
    told = await chat.say("We went to Tern last night, 5 stars, get the lamb")
    async with bot.transaction() as tx:
        today = (await tx.lists.get((await chat.entries())[0].list_id)).local_now().date()
    visit = Visit(on=today - timedelta(days=1), rating=5, note="get the lamb")
    assert [each.but(diners=()) for each in (await own(chat, "Tern")).visits] == [visit]
    assert "Ana 5/5: get the lamb" in told.text
    await chat.say("actually give it 4 stars")
    assert [(each.on, each.rating) for each in (await own(chat, "Tern")).visits] == [(visit.on, 4)]
    assert "the visit to Tern" in (await chat.say("undo")).text

    asked = await chat.say("we went to old oak yesterday, 3 stars")
    assert await chat.listed() == ["Tern"]
    await asked.tap("Confirm")
    assert "Old Oak · ✓ been, 3/5" in (await chat.say("/list been")).text
    assert "Record a visit to Old Oak?" in (await chat.say("we went to the oak")).text


@only_telegram
async def test_adding_fills_in_from_the_catalogue_unless_the_name_is_meant_as_typed(chat):
    await catalogue_has(chat, "Marrów", "Kinjo House")
    asked = await chat.say("add marow https://marrow.example/book")
    assert "Levantine · $$$ · Navy Yard" in asked.text
    await asked.tap("Confirm")
    (entry,) = await chat.entries()
    assert (entry.restaurant.name, entry.own.name) == ("Marrów", None)
    assert entry.values.booking_website == "https://marrow.example/book"
    assert "already on your list" in (await chat.say("add Marrow")).text

    await (await chat.say("add Kinjo")).tap("Add “Kinjo” as typed")
    await (await chat.say("add Salt and Pepper")).tap("Add “Salt and Pepper” as typed")
    assert await chat.listed() == ["Marrów", "Kinjo", "Salt and Pepper"]


@only_telegram
async def test_adding_by_name_settles_the_card_and_undo_opens_it_again(chat):
    tern, oak = (await chat.is_offered("Tern", "Old Oak")).cards
    (asked,) = await chat.say("/add tern, top priority")
    await asked.tap("Confirm")
    assert "Added by Ana" in tern.text
    await asked.tap("Undo")
    assert await chat.listed() == []
    await tern.tap("Add")
    await chat.say("/add 2")
    assert "Added by Ana" in oak.text
    assert await chat.listed() == ["Tern", "Old Oak"]


@only_telegram
async def test_second_thoughts_about_an_add_are_confirmed_like_any_removal(chat):
    await chat.say("add Kinjo")
    await chat.say("yes")
    assert "Remove Kinjo?" in (await chat.say("actually nvm take that off")).text
    await chat.is_offered("Old Oak", "Marlowe")
    await chat.say("ooh add 2 lol")
    assert "Remove Marlowe?" in (await chat.say("oops, take it off")).text
    assert await chat.listed() == ["Kinjo", "Marlowe"]


@only_telegram
async def test_undo_is_heard_through_second_thoughts(chat):
    await chat.say("add Kinjo")
    await chat.say("yes")
    await chat.say("wait nvm, undo that")
    assert await chat.listed() == []


@only_telegram
async def test_it_is_the_place_last_spoken_of(chat):
    await chat.has(TERN)
    assert "Which place" in (await chat.say("remove it")).text
    cards = (await chat.is_offered("Kinjo", "Old Oak")).cards
    await cards[0].tap("Add")
    assert "Change Kinjo?" in (await chat.say("set its priority to 5")).text
    await (await chat.say("/list")).tap("About Tern")
    assert "Change Tern?" in (await chat.say("add a note: cash only")).text
    assert "Remove Kinjo?" in (await chat.say("remove it", reply_to=cards[0])).text


@only_telegram
async def test_what_cannot_be_done_says_why_and_changes_nothing(chat):
    await chat.has(TERN)
    assert "Give 1 to 5" in (await chat.say("remove Tern and set its priority to 11")).text
    assert "needs a language model" in (await chat.say("rewrite Tern to stress the fire")).text
    assert "Which place?" in (await chat.say("/add")).text
    assert "already have that" in (await chat.say("set Tern's price to $$")).text
    assert (await chat.entries())[0].revision == 0


@only_telegram
@pytest.mark.parametrize("correction", ["wait not oak", "just kinjo", "dont add oak", "remove oak"])
async def test_a_correction_trims_the_open_read_back(chat, correction):
    (first,) = await chat.say("add kinjo and oak too")
    await chat.say(correction)
    await chat.say("yes")
    assert not first.labels
    assert await chat.listed() == ["Kinjo"]


@only_telegram
async def test_a_correction_after_the_yes_offers_to_remove(chat):
    await chat.say("add oak")
    await chat.say("no i meant kinjo")
    await chat.say("yes, add it")
    await (await chat.say("add tern and marrow")).tap("Confirm")
    assert "Remove Marrow?" in (await chat.say("wait not marrow")).text
    await chat.say("Yes, remove it")
    assert await chat.listed() == ["Kinjo", "Tern"]


@only_telegram
async def test_a_tip_and_a_change_of_heart_need_no_model(chat):
    await catalogue_has(chat, "Marrów")
    tip = "dave at work says we HAVE to try marrow, get the fried chicken"
    await (await chat.say(tip)).tap("Confirm")
    assert (await own(chat, "Marrów")).notes == tip
    asked = await chat.say("i dont really want to go to the levantine place tbh")
    assert "Remove Marrów?" in asked.text


@only_telegram
async def test_without_a_model_a_rewrite_asks_for_the_words(chat):
    await chat.has(TERN)
    asked = await chat.say("Update the description for Tern to emphasize their wood-fired cooking")
    assert "What should Tern's description say?" in asked.text
    await (await chat.say("Everything comes off the hearth.")).tap("Confirm")
    assert (await own(chat, "Tern")).description == "Everything comes off the hearth."
