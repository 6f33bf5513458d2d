"""Words that no rule matches, with no model."""

from dataclasses import replace

import pytest

from agent.chat.place_refs import PlaceRef
from agent.chat.turn import Turn
from agent.language.shorthand import spelt_out
from agent.understanding.classifier import Prediction
from agent.understanding.examples import OFF_TOPIC
from agent.understanding.guessing import best_guess
from agent.understanding.place_resolver import KnownPlace, PlaceResolver
from agent.understanding.places_in_message import mentions_in, places_meant, with_known_places
from agent.understanding.requests import PlaceReference, Request
from agent.understanding.skills import Skill, likely, loose

TERN = KnownPlace("Tern", PlaceRef("entry", 1))
BLUE_DOOR = KnownPlace("Blue Door Tavern", PlaceRef("entry", 2))
MARROW = KnownPlace("Marrowbone", PlaceRef("entry", 3))
PLACES = PlaceResolver([TERN, BLUE_DOOR, MARROW])


class Ask(Request):
    """Ask."""

    place: PlaceReference = ""


async def guessed(chances, **certainties):
    """Each skill's guess is `likely`, `loose` or `None`."""

    def skill(name, certainty):
        async def guess(turn, variant):
            return certainty and certainty(Ask(place=variant))

        return Skill(name, Ask, None, guess=guess)

    turn = replace(Turn(None, 1, None, None, None), words="lose Tern")
    skills = [skill(*each) for each in certainties.items()]
    found = await best_guess(turn, skills, Prediction(chances), PLACES)
    return found and f"{found.skill.name} {found.request.place}".strip()


async def test_what_cannot_be_done_leaves_its_chance_to_what_can():
    chances = {"skip": 0.55, "remove": 0.35, OFF_TOPIC: 0.1}
    assert await guessed(chances, skip=None, remove=loose) == "remove"
    assert await guessed(chances, skip=loose, remove=loose) is None
    assert await guessed(chances, skip=loose, remove=likely) == "remove"


async def test_the_only_thing_that_can_be_done_is_not_therefore_meant():
    assert await guessed({"skip": 0.95, "remove": 0.05}, skip=None, remove=loose) is None
    assert await guessed({OFF_TOPIC: 0.6, "remove": 0.4}, remove=loose) is None


async def test_a_guess_is_told_the_likeliest_variant():
    assert await guessed({"edit": 0.3, "edit.note": 0.5}, edit=loose) == "edit note"


@pytest.mark.parametrize(
    ("text", "names"),
    [
        ("so marowbone and then tern", ["Marrowbone", "Tern"]),
        ("blue door was grim", ["Blue Door Tavern"]),
        ("lock the door", []),
    ],
)
def test_places_are_found_anywhere_by_a_slip_or_a_part(text, names):
    assert [each.place.name for each in mentions_in(text, PLACES)] == names


def test_a_refused_place_is_not_meant():
    assert places_meant("tern yes but not marrowbone", PLACES) == [TERN]


@pytest.mark.parametrize(
    ("text", "given", "meant"),
    [
        ("add tern if it isnt there", "tern if it isnt there", TERN.reference),
        ("sam loves tern, save it", "it", TERN.reference),
        ("add Tern Street Bakery", "Tern Street Bakery", "Tern Street Bakery"),
        ("tern or marrowbone, book it", "it", "it"),
    ],
)
def test_stray_words_are_no_part_of_a_known_name(text, given, meant):
    assert with_known_places(Ask(place=given), text, PLACES).place == meant


def test_shorthand_is_spelt_out_and_only_known_words_are_mended():
    known = {"thanks", "so", "good"}.__contains__
    assert spelt_out("thnaks, u r sooo goood", known) == "thanks, you are so good"
    assert spelt_out("lamb on U Street", known) == "lamb on U Street"


async def test_a_guessed_change_is_read_back_before_it_is_made(chat):
    await chat.has("Tern")
    asked = await chat.say("tern on sunday was a delight honestly, solid 4")
    assert "Have I got this right?" in asked.text
    assert not (await chat.entries())[0].own.visits
    await chat.say("yeah that's the one, do it")
    assert (await chat.entries())[0].own.visits[0].rating == 4


async def test_what_is_forbidden_is_never_guessed(chat):
    await chat.has("Tern")
    for words in ("don't show me a map", "please don't book tern for friday", "don't undo that"):
        answer = await chat.say(words)
        assert "nothing" in answer.text.lower() and not answer[0].file, words


async def test_a_later_sentence_points_at_the_places_of_an_earlier_one(chat):
    await chat.is_offered("Kiln", "Marrow", "Tern")
    await (
        await chat.say("Sam was full of praise for Kiln and Tern, so could you add them both?")
    ).tap("Confirm")
    assert sorted(await chat.listed()) == ["Kiln", "Tern"]
    await chat.say("I am behind. We ate at Kiln on Sunday and it deserves a five.")
    assert [each.rating for entry in await chat.entries() for each in entry.own.visits] == [5]


async def test_a_turn_of_phrase_is_not_looked_for_in_the_sources(chat):
    await chat.is_offered("Kiln", "Tern")
    answer = await chat.say("whats the deal with 2")
    assert "Tern" in answer.text and "No source says" not in answer.text


async def test_a_guess_at_one_sentence_keeps_to_the_place_that_the_last_one_named(chat):
    await chat.has("Kiln", "Tern")
    await chat.say("tell me about Kiln")
    asked = await chat.say("Tern has got dear. Put it down as $$$$.")
    assert "Tern" in asked.text and "Kiln" not in asked.text


async def test_a_question_may_be_guessed_to_show_what_it_could_not_change(chat):
    assert "Washington" in (await chat.say("Which city are you set to?")).text
