import pytest

from agent.domain.lists import DiningList, WeeklyScout
from agent.errors import Refusal
from agent.language.politeness import strip_politeness
from agent.sharing.settings.changes import apply_settings
from agent.sharing.settings.rules import parse_setting, parse_tastes

OURS = DiningList(id=1, name="Ours", city="Washington DC", timezone="America/New_York")


def parse(words):
    text = strip_politeness(words).rstrip(".")
    return parse_setting(text) or parse_tastes(text)


def after(words, start=OURS):
    changed = apply_settings(parse(words), start, chat_id=7)
    return {**dict(changed), **dict(changed.preferences)}


@pytest.mark.parametrize(
    ("words", "field", "value"),
    [
        ("set city to nyc", "city", "New York"),
        ("Change our city to Chicago.", "timezone", "America/Chicago"),
        ("time zone lisbon", "timezone", "Europe/Lisbon"),
        ("timezone: america/los angeles", "timezone", "America/Los_Angeles"),
        ("home address is 12 Elm St", "home_address", "12 Elm St"),
        ("minimum rank 3,5", "minimum_rank", 3.5),
        ("we love Korean", "likes", ("Korean",)),
        ("no tasting menus", "dislikes", ("tasting menus",)),
        ("we love spicy food and hate small plates", "dislikes", ("small plates",)),
        ("we're big fans of Thai, Lao and ramen", "likes", ("Thai", "Lao", "ramen")),
        ("usual days weekdays", "usual_weekdays", (0, 1, 2, 3, 4)),
        ("we don't eat sushi", "dislikes", ("sushi",)),
        (
            "weekly scout Fridays at 6:30pm",
            "weekly_scout",
            WeeklyScout(weekday=4, hour=18, minute=30, chat_id=7),
        ),
        ("usual party is two", "usual_party", 2),
        ("usual days Thurs to Saturday", "usual_weekdays", (3, 4, 5)),
        ("usual times 7 to 8:30", "usual_times", ("19:00", "20:30")),
        ("rename this list to Date nights", "name", "Date nights"),
    ],
)
def test_a_setting_is_read_from_words(words, field, value):
    assert after(words)[field] == value


@pytest.mark.parametrize(
    ("words", "weekday", "hour"),
    [
        ("weekly scout Friday at seven pm", 4, 19),
        ("weekly scout tues 12am", 1, 0),
        ("weekly scout Friday evenings", 4, 18),
        ("weekly scout monday at noon", 0, 12),
        ("weekly scout Sunday at 7 in the evening", 6, 19),
        ("weekly scout Sunday morning at 7", 6, 7),
        ("can u send me new spots every thursday around 6pm?", 3, 18),
        ("find new restaurants on Saturdays", 5, 9),
        ("move the weekly digest to wednesday afternoon", 2, 15),
    ],
)
def test_the_weekly_scout_is_set_as_people_say_it(words, weekday, hour):
    assert after(words)["weekly_scout"] == WeeklyScout(weekday=weekday, hour=hour, chat_id=7)


@pytest.mark.parametrize(
    "words",
    [
        "turn off the weekly scout",
        "stop the weekly messages for now",
        "could you turn the weekly updates off?",
        "no more weekly picks please",
        "stop sending me those weekly messages",
    ],
)
def test_the_weekly_scout_is_stopped_as_people_say_it(words):
    scouted = apply_settings(parse("weekly scout Friday"), OURS, chat_id=7)
    assert after(words, scouted)["weekly_scout"] is None


@pytest.mark.parametrize(
    "words",
    [
        "minimum rank 9",
        "min rank nan",
        "time zone EST",
        "weekly scout friday at 9",
        "usual party 0",
        "weekly scout friday 25:00",
        "send us new places every day",
        "send us new places every other Friday",
        "weekly scout Friday night at 12",
        "weekly scout Friday night at 1",
        "weekly scout Friday night at 1:30",
    ],
)
def test_an_unclear_value_is_refused(words):
    with pytest.raises(Refusal):
        after(words)


@pytest.mark.parametrize(
    "words",
    [
        "city tavern",
        "home cooking",
        "no thanks",
        "scout for new places",
        "I like the first one",
        "I like 2",
        "I love it",
        "my location is Shaw",
        "find new places on Friday",
        "show me new spots each under $50",
    ],
)
def test_other_words_are_no_setting(words):
    assert parse(words) is None


async def test_settings_show_change_and_outlast_a_restart(chat, bot):
    await chat.say("/settings city Chicago")
    await chat.say("we love Korean")
    await chat.say("no tasting menus")
    await chat.say("/settings forget korean")
    await bot.restart()
    shown = (await chat.say("/settings")).text.partition("To change")[0]
    assert "City: Chicago" in shown
    assert "Avoids: tasting menus" in shown
    assert "Korean" not in shown


async def test_the_weekly_scout_is_set_asked_about_and_stopped_in_plain_words(chat):
    await chat.say("send me new spots every thursday around 6pm")
    assert "Weekly scout: Thursdays at 6 pm" in (await chat.say("is the weekly thing on?")).text
    await chat.say("cancel the weekly messages")
    assert "Weekly scout: off" in (await chat.say("when is the weekly scout?")).text


@pytest.mark.channels("telegram")
async def test_a_bare_answer_to_the_opening_question_is_kept(chat):
    await chat.say("/start")
    kept = await chat.say("thai and korean, hate small plates")
    assert "Likes: thai and korean\nAvoids: small plates" in kept.text


@pytest.mark.channels("telegram")
@pytest.mark.parametrize(
    "said", [["show my list"], ["/list", "thai"], ["/search thai", "no sushi"]]
)
async def test_a_request_after_the_opening_question_is_no_taste(chat, said):
    await chat.is_offered("Juniper")
    for words in ("/start", *said):
        await chat.say(words)
    shown = (await chat.say("/settings")).text
    assert "Likes:" not in shown
    assert "Avoids:" not in shown


async def test_any_city_works_by_its_name_and_a_namesake_gets_a_question(chat):
    assert "Asia/Tokyo" in (await chat.say("set city to kyoto")).text
    question = await chat.say("set city to Portland")
    assert question.text == "Which Portland: Oregon or Maine?"
    assert "America/New_York" in (await chat.say("Maine")).text
    question = await chat.say("new list called Away for Birmingham")
    assert "Started Away" in (await question.tap("Alabama")).text
    assert "Birmingham, Alabama" in (await chat.say("/settings")).text
