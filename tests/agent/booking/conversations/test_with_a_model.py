import json

import pytest

pytestmark = pytest.mark.channels("telegram")


@pytest.fixture
def settings(openai):
    return openai.settings


async def test_a_request_continues_the_booking_in_hand(ana, openai):
    await ana.say("book Juniper on Friday at 7:30 for 4")
    openai.understands(do="book", place="Pier 5", party="1 more")
    link = await ana.say("mejor Pier 5, y viene mi hermana")
    assert "Pier 5 · Friday, March 5 at 7:30 pm for 5" in link.text
    (situation,) = map(json.loads, openai.asked("Requests"))
    assert situation["booking_in_hand"] == "Juniper, Friday, March 5, 7:30 pm, 4 people"

    openai.understands(do="book", place="Juniper", separate=True)
    assert "Which day?" in (await ana.say("y otra mesa en Juniper")).text


async def test_code_still_asks_about_a_doubtful_day_or_hour(ana, openai):
    openai.understands(do="book", place="Pier 5", day="4/5", time="11", party="2")
    days = await ana.say("Pier 5 el 4/5 a las 11, somos 2")
    assert "Monday, April 5 or Tuesday, May 4?" in days.text
    assert "At 11 pm or 11 am?" in (await days.tap("Mon Apr 5")).text


async def test_wishes_reach_the_house_as_typed(ana, openai):
    table = {"place": "Copper Quince", "day": "tomorrow", "time": "7", "party": "2"}
    openai.understands(do="book", **table, needs="sin cacahuetes")
    question = await ana.say("mesa para dos en Copper Quince mañana a las 7, sin cacahuetes")
    assert "sin cacahuetes" in question.offering("Confirm").text


async def test_a_booking_that_only_the_model_heard_of_waits_for_a_yes(ana, openai):
    openai.understands(do="booked", place="Juniper", day="friday", time="8pm", party="2")
    question = await ana.say("ya tenemos mesa en Juniper")
    assert "Juniper, Friday, March 5, 8 pm, 2 people" in question.text
    assert "no bookings" in (await ana.say("/bookings")).text
    await question.tap("Confirm")
    assert "1. Juniper" in (await ana.say("/bookings")).text


async def test_a_change_is_asked_about_once_and_can_be_corrected(booked, openai):
    openai.understands(do="change_booking", on="friday", time="9pm")
    first = await booked.say("lo del viernes, mejor a las nueve")
    assert "Move Juniper to Friday, March 5 at 9 pm for 4?" in first.text
    assert "Juniper, Friday" in json.loads(openai.asked("Requests")[0])["booked"][0]
    openai.understands(do="change_booking", place="Juniper", time="8:30pm")
    await (await booked.say("perdón, ocho y media")).tap("Confirm")
    assert first[0].labels == []
    assert "at 8:30 pm for 4" in (await booked.say("/bookings")).text


async def test_the_same_time_is_that_of_the_plan(booked, openai):
    openai.understands(do="book", place="Pier 5", time="the same time")
    link = await booked.say("entonces Pier 5, a la misma hora")
    assert "Pier 5 · Friday, March 5 at 7:30 pm for 4" in link.text

    openai.understands(do="book", place="Seven Lanterns", day="friday", time="6pm", separate=True)
    assert "at 6 pm for 4" in (await booked.say("y antes Seven Lanterns a las seis")).text


async def test_a_search_for_something_similar_is_for_the_plans_evening(booked, openai):
    await booked.say("/list")
    openai.understands(do="search", like="last")
    found = await booked.say("nos han anulado la mesa, algo parecido?")
    assert "like Juniper · open Friday, March 5 at 7:30 pm · for 4" in found.text


async def test_a_search_for_a_kept_date_is_for_that_evening(ana, openai):
    await ana.say("our anniversary is April 9")
    openai.understands(do="search")
    found = await ana.say("gotta sort out our anniversary before it sneaks up on me, thoughts?")
    assert "open Friday, April 9 for dinner · for 2" in found.text
