import pytest

from agent.domain.lists import Values

pytestmark = pytest.mark.channels("telegram")


@pytest.fixture
async def thai(ana):
    await ana.has(*(Values(name=name, cuisine="Thai") for name in ("Basil", "Galangal")))
    return ana


async def test_details_carry_over_to_another_place(ana):
    await ana.has(Values(name="Sticky Rice", cuisine="Lao"))
    asked = await ana.say("ok lets do juniper. march 12 730")
    assert "Juniper · Friday, March 12 · 7:30 pm" in asked.text
    await ana.say("2")
    assert "Juniper · Friday" not in (await ana.say("nothing on resy til 10pm, whats similar")).text
    link = await ana.say("ok the Lao place then, same time")
    assert "Sticky Rice · Friday, March 12 at 7:30 pm for 2" in link.text
    noted = await ana.say("ok got it!! 7:45 tho")
    assert "you booked Sticky Rice: Friday, March 12 at 7:45 pm for 2" in noted.text


async def test_same_time_after_a_search_is_the_searchs(thai):
    await thai.say("find thai food open Friday at 8")
    assert "Basil · Friday, March 5 · 8 pm" in (await thai.say("book Basil, same time")).text


async def test_it_among_several_is_a_question_that_keeps_the_rest(thai):
    await thai.say("find thai food")
    (which,) = await thai.say("book it for 4 on Friday at 8")
    assert sorted(which.labels) == ["Basil", "Galangal"]
    assert "Basil · Friday, March 5 at 8 pm for 4" in (await which.tap("Basil")).text


async def test_with_no_place_meant_the_best_result_is_linked_and_the_others_offered(thai):
    await thai.say("find thai food")
    others, link = await thai.say("can you book for 4 on Friday at 8?")
    (other,) = others.labels
    assert "Friday, March 5 at 8 pm for 4" in link.text and other not in link.text
    assert f"{other} · Friday, March 5 at 8 pm for 4" in (await others.tap(other)).text


async def test_a_kind_of_place_is_searched_for_and_the_party_and_time_are_kept(thai):
    found = await thai.say("book a table for 6 at a thai place on Friday at 8")
    assert "Juniper" not in found.text
    assert "Friday, March 5 at 8 pm for 6" in (await found.offering("Book").tap("Book")).text


async def test_a_yes_with_another_time_is_read_back_again(ana):
    await ana.say("book The Copper Quince tomorrow at 6 for 2")
    assert "at 7 pm for 2" in (await ana.say("Sure, 7 works")).offering("Confirm").text
    assert "no bookings" in (await ana.say("/bookings")).text


async def test_a_place_that_was_dropped_is_not_taken_for_the_next_request(ana):
    await ana.say("juniper fri 8pm 2ppl")
    assert "at 8:30 pm" in (await ana.say("hmm 830?")).text
    await ana.say("nvm")
    assert "Where?" in (await ana.say("I'd like to reserve somewhere for six of us")).text


async def test_thanks_change_no_open_booking(ana):
    await ana.say("book Juniper on Friday at 8 for 2")
    for words in ("thanks so much, that's all for today", "Great. That is all we are after today"):
        assert "March 2" not in (await ana.say(words)).text


async def test_seeing_changing_and_cancelling_as_people_say_it(booked):
    assert "1. Juniper" in (await booked.say("do I have a reservation Friday?")).text
    assert "no booking like that" in (await booked.say("do I have a reservation Sunday?")).text
    for words, asked in {
        "Can we add 2 more people?": "at 7:30 pm for 6?",
        "/bookings move Juniper to 9": "at 9 pm for 4?",
        "Unfortunately we need to cancel our booking for Friday": "Call off Juniper",
    }.items():
        question = await booked.say(words)
        assert asked in question.text
        await question.tap("Cancel")
    await booked.say("Something came up, can't make it")
    await booked.say("Yes, cancel it")
    assert "no bookings" in (await booked.say("/bookings")).text


async def test_a_rating_comes_with_its_words(booked, clock):
    await clock.reach(3, 6, 10, chat=booked)
    await booked.say("5 - lovely, but the music was too loud")
    (visit,) = (await booked.entries())[0].own.visits
    assert (visit.rating, visit.note) == (5, "lovely, but the music was too loud")
