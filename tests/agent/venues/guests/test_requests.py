import pytest

pytestmark = pytest.mark.channels("telegram")

THE_TABLE = "a table for 4 at Quince on Sunday at 7"


@pytest.mark.parametrize(
    "words",
    ["running 15 late", "we're running late", "sorry, gonna be 10 mins late", "20 min late"],
)
async def test_a_late_guest_reaches_the_staff_where_they_are_booked(group, ada, words):
    hal = await group.staff()
    await group.books(ada, THE_TABLE)
    await ada.say("menu at Heron")
    assert "told the staff at Quince" in (await ada.say(words)).text
    assert words in hal.messages[-1].text


async def test_a_yes_may_say_what_it_does(group, ada):
    await ada.say(THE_TABLE)
    await ada.say("Yes, book it")
    assert len(await group.standing()) == 1
    await ada.say("cancel my booking")
    await ada.say("Yes, cancel it")
    assert await group.standing() == []


async def test_hurried_questions_get_the_houses_answers(group, ada):
    await group.books(ada, THE_TABLE)
    assert "noon–11 pm" in (await ada.say("u guys open?")).text
    assert "On the menu at Quince: Steak" in (await ada.say("do u have steak at quince")).text
    assert "2 restaurants" in (await ada.say("any french places free tomorrow at 8")).text
    assert "Shall I ask them?" in (await ada.say("can i bring my dog")).text
    assert "Occasion: her birthday" in (await ada.say("oh and its her birthday")).text


async def test_a_refusal_is_not_passed_to_the_staff(group, ada):
    hal = await group.staff()
    await group.books(ada, THE_TABLE)
    await ada.say("no need to tell the staff")
    assert "no need" not in hal.messages.text


class TestWithAModel:
    @pytest.fixture
    def settings(self, clock, openai):
        return {"access": "guests", **openai.settings}

    async def test_a_question_in_spanish_is_answered(self, ada, openai):
        openai.understands(do="available", place="Porch", when="tomorrow", party=2)
        assert "a table for 2" in (await ada.say("¿hay mesa mañana en Porch para dos?")).text
        openai.understands(do="menu", place="Quince", text="onion soup")
        assert "Onion soup" in (await ada.say("¿tienen sopa de cebolla en Quince?")).text

    async def test_an_allergy_that_the_model_leaves_out_is_read_back(self, group, ada, openai):
        await group.books(ada, THE_TABLE)
        openai.understands(do="menu", place="Quince")
        said = await ada.say("my son has a severe peanut allergy. Send the menu")
        assert "my son has a severe peanut allergy" in said.offering("Confirm").text

    async def test_a_booking_in_spanish_keeps_the_allergy_that_the_model_drops(
        self, group, ada, openai
    ):
        openai.understands(do="book", place="Quince", day="sunday", time="8", party="2")
        words = "una mesa para dos en Quince el domingo a las 8, soy alérgica a las nueces"
        await ada.say(words)
        await ada.say("yes")
        assert "alérgica a las nueces" in ada.messages.offering("Change").text
        assert await group.standing() == [("Ada", "Quince", "Sun 20:00", 2)]

    async def test_a_need_in_any_language_is_kept_as_typed(self, group, ada, openai):
        await group.books(ada, THE_TABLE)
        openai.understands(do="wishes", text="my wife uses a wheelchair")
        said = await ada.say("mi esposa va en silla de ruedas")
        assert "mi esposa va en silla de ruedas" in said.offering("Confirm").text

    async def test_words_for_the_staff_wait_for_a_yes(self, group, ada, openai):
        hal, words = await group.staff(), "llegamos veinte minutos tarde"
        await group.books(ada, THE_TABLE)
        openai.understands(do="person", text=words)
        question = await ada.say(words)
        assert words not in hal.messages.text
        await question.tap("Confirm")
        assert words in hal.messages[-1].text
