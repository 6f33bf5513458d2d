import pytest

from agent.discovery.cards.answer_parser import UNCLEAR, CardChoice, parse_answer
from agent.domain.pages import Facts
from tests.harness import profile

on_telegram = pytest.mark.channels("telegram")
NAMES = {1: "Juniper & Ash", 2: "Marlowe", 3: "No Quarter", 4: "Café Éclat", 5: "1921"}


@pytest.mark.parametrize(
    ("text", "add", "skip", "mixed"),
    [
        ("add 1 and 3", [1, 3], [], False),
        ("1,3", [1, 3], [], False),
        ("Add #2 please", [2], [], False),
        ("add no. 2", [2], [], False),
        ("2-4", [2, 3, 4], [], False),
        ("add two through four to my list", [2, 3, 4], [], False),
        ("add the first two", [1, 2], [], False),
        ("the last one", [5], [], False),
        ("add the 2nd and the fourth", [2, 4], [], False),
        ("Add restaurants 1, 3, 5", [1, 3, 5], [], False),
        ("add them", [1, 2, 3, 4, 5], [], False),
        ("add all five", [1, 2, 3, 4, 5], [], False),
        ("juniper yes!! been dying to go", [1], [], False),
        ("ok add juniper marlowe no quarter", [1, 2, 3], [], False),
        ("everything but 2", [1, 3, 4, 5], [2], True),
        ("nah on 2", [], [2], False),
        ("not feeling marlowe", [], [2], True),
        ("marlowe looks amazing, add it", [2], [], False),
        ("add them all", [1, 2, 3, 4, 5], [], False),
        ("add juniper and ash and cafe eclat", [1, 4], [], False),
        ("add no quarter", [3], [], False),
        ("add 1921", [5], [], False),
        ("add marlow", [2], [], False),
        ("let's do 1 and 2", [1, 2], [], False),
        ("1 and 2 look good", [1, 2], [], False),
        ("remove 2", [], [2], True),
        ("skip 2 & 4", [], [2, 4], False),
        ("add 1, 3 and 5 but not 2", [1, 3, 5], [2], True),
        ("all but Marlowe", [1, 3, 4, 5], [2], True),
        ("1-4 except 3", [1, 2, 4], [3], True),
        ("add 1 but skip 2", [1], [2], True),
        ("skip 2 but add 1", [1], [2], True),
        ("yes to 1, no to 2", [1], [2], True),
        ("add 2, skip the rest", [2], [1, 3, 4, 5], True),
        ("skip all but 3", [3], [1, 2, 4, 5], True),
        ("don't add 2", [], [2], True),
        ("ad 1 & 3 pls", [1, 3], [], False),
        ("no, just 2", [2], [], True),
        ("ugh not the 2nd one", [], [2], True),
        ("ooh, add 1 and 3 lol", [1, 3], [], False),
        ("hmm... skip Marlowe", [], [2], False),
        ("actually nvm, add 4", [4], [], True),
        ("1 yep 2 nah", [1], [2], True),
        ("nah, just 2", [2], [], True),
        ("all w/o 3", [1, 2, 4, 5], [3], True),
        ("1 yes 2 no", [1], [2], True),
        ("2 no, 3 yes", [3], [2], True),
        ("skip 1, 2 looks good", [2], [1], True),
        ("skip 1 and I like 2", [2], [1], True),
        ("yes but not 2", [1, 3, 4, 5], [2], True),
        ("looks good, except Marlowe", [1, 3, 4, 5], [2], True),
    ],
)
def test_answers_are_read(text, add, skip, mixed):
    assert parse_answer(text, list(NAMES), NAMES) == CardChoice(add, skip, [], mixed)


def test_positions_count_on_screen_and_not_by_number():
    assert parse_answer("add the first two", [6, 9, 10], {}).add == [6, 9]


@pytest.mark.parametrize("text", ["tell me more about #2", "details on 2", "more about number 2?"])
def test_asking_about_a_card(text):
    assert parse_answer(text, list(NAMES), NAMES).details == [2]


@pytest.mark.parametrize(
    "text",
    [
        *(
            "maybe 2",
            "ugh 2",
            "nvm the 2nd one",
            "hmm, add 1 and Zuzu",
            "2?",
            "1 or 2",
            "add 2 and skip 2",
            "add 1 and Zuzu",
            "add 4-2",
            "add",
            "both",
        ),
        *("add the first nine", "add 1 but", "all but Zuzu", "all except Zuzu", "don't skip 2"),
        *("skip 1 and 2 looks good", "add 1.3", "Add all 3"),
    ],
)
def test_an_unclear_answer_is_never_guessed(text):
    assert parse_answer(text, list(NAMES), NAMES) == UNCLEAR


@pytest.mark.parametrize(
    "text",
    [
        *("add Zuzu", "add 2 Amys", "add Pier 5", "Marlowe", "tell me about Marlowe", "add 1789"),
        *("table for 2", "top 3 italian places", "4 at Marlowe on Friday", "not sushi", "", "?"),
        *("remove Marlowe", "all day breakfast", "I want a table for 2", "top 3"),
        *("7:30", "ok 7:30", "add Zuzu, rank 4.5", "I want dinner at 7 or 8", "I want a cafe"),
        *("I like juniper", "no ash", "add it"),
    ],
)
def test_other_requests_are_left_alone(text):
    assert parse_answer(text, list(NAMES), NAMES) is None


@pytest.mark.channels("telegram", "slack", "terminal")
async def test_numbers_add_at_once_and_get_a_receipt(chat):
    await chat.is_offered(*NAMES.values())
    assert (
        await chat.say("add 1 and 3")
    ).text == "Added Juniper & Ash and No Quarter to your list."
    assert sorted(await chat.listed()) == ["Juniper & Ash", "No Quarter"]
    assert "already decided" in (await chat.say("add 3")).text


async def test_a_mixed_answer_is_read_back_and_yes_answers_that_and_not_the_batch(chat):
    batch = await chat.is_offered(*NAMES.values())
    question = await chat.say("add 1 and 3 but not 2")
    assert "Add: Juniper & Ash and No Quarter\nSkip: Marlowe" in question.text
    assert await chat.listed() == []
    await chat.say("yes")
    assert sorted(await chat.listed()) == ["Juniper & Ash", "No Quarter"]
    assert "Skipped" in batch[1].text
    assert "Add" in batch[3].labels


async def test_looks_good_adds_the_batch_on_screen_and_no_more(chat):
    await chat.is_offered(*NAMES.values(), "Sixth")
    await chat.say("Looks good!")
    assert sorted(await chat.listed()) == sorted(NAMES.values())


@on_telegram
@pytest.mark.parametrize("words", ["no", "skip", "Cancel", "don't add"])
async def test_no_closes_the_batch_without_remembering_skips(chat, words):
    batch = await chat.is_offered(*NAMES.values())
    await chat.say(words)
    assert batch.cards == []
    assert len((await chat.is_offered(*NAMES.values())).cards) == 5


async def test_a_number_that_is_no_card_changes_nothing(chat):
    await chat.is_offered(*NAMES.values())
    assert "no card 9" in (await chat.say("add 1 and 9")).text
    assert await chat.listed() == []


@on_telegram
async def test_yes_answers_the_message_that_it_replies_to(chat):
    batch = await chat.is_offered(*NAMES.values())
    await chat.say("all but 1")
    await chat.say("yes", reply_to=batch[1])
    await chat.say("yes", reply_to=batch[1])
    assert await chat.listed() == ["Marlowe"]


@pytest.mark.channels("telegram", "slack")
async def test_one_persons_yes_does_not_answer_anothers_question(chat, partner):
    ana, ben = chat.in_group(), partner.in_group()
    await ana.is_offered("Juniper", "Marlowe")
    question = await ana.say("all but 1")
    await ben.tap(question[0], "Confirm")
    await ben.say("no")
    assert question[0].labels == ["Confirm", "Cancel"]
    assert await chat.listed() == []


@pytest.mark.parametrize("words", ["/add the first two", "/add 1-2"])
@pytest.mark.channels("telegram", "slack", "terminal")
async def test_an_answer_may_be_typed_as_a_command(chat, words):
    await chat.is_offered(*NAMES.values())
    await chat.say(words)
    assert sorted(await chat.listed()) == ["Juniper & Ash", "Marlowe"]


@on_telegram
@pytest.mark.parametrize(("choice", "words"), [("add 1 and 3", "perfect"), ("add 1", "👍")])
async def test_acknowledging_a_choice_does_not_add_the_rest(chat, choice, words):
    await chat.is_offered(*NAMES.values())
    await chat.say(choice)
    chosen = await chat.listed()
    assert "Have I got that right?" in (await chat.say(words)).text
    assert await chat.listed() == chosen


@on_telegram
async def test_a_correction_replaces_the_answer_that_was_read_back(chat):
    await chat.is_offered(*NAMES.values())
    [first] = await chat.say("all but 1")
    await chat.say("no, just 2")
    await chat.say("yes")
    assert first.labels == []
    assert await chat.listed() == ["Marlowe"]


@on_telegram
async def test_add_all_means_the_batch_on_screen(chat):
    await (await chat.is_offered(*NAMES.values(), "Sixth")).tap("More")
    await chat.say("add all")
    assert await chat.listed() == ["Sixth"]


@on_telegram
async def test_a_number_never_reaches_a_card_that_this_chat_has_not_seen(chat, partner):
    await (await partner.is_offered("Juniper")).tap("Add")
    await chat.is_offered("Marlowe")
    await partner.say("add 1")
    assert await chat.listed() == ["Juniper"]


@on_telegram
async def test_after_a_search_numbers_are_its_results(chat):
    thai = [profile(name, facts=Facts(cuisine="Thai")) for name in ("Baan", "Krua")]
    await chat.is_offered("Juniper", "Marlowe", *thai)
    await chat.say("/search thai")
    await chat.say("add 1 and 2")
    assert sorted(await chat.listed()) == ["Baan", "Krua"]
    assert "haven't added 1" in (await chat.say("add 1")).text
    assert "Skip: Marlowe" in (await chat.say("skip 2")).text


@on_telegram
async def test_a_number_after_a_poll_adds_no_card(chat):
    group = chat.in_group()
    await group.is_offered("Juniper", "Marlowe")
    assert "Close now" in (await group.say("where should we go?"))[0].labels
    await group.say("2")
    assert await chat.listed() == []


@pytest.mark.channels("telegram", "slack")
async def test_a_reply_to_a_card_may_call_it_this_one(chat):
    batch = await chat.is_offered("Juniper", "Marlowe")
    await chat.say("skip this one please", reply_to=batch[1])
    assert "Skipped" in batch[1].text


@on_telegram
async def test_cards_are_added_by_name_and_by_cuisine(chat):
    await chat.is_offered(
        "Juniper", "Marlowe", "Quince", profile("Baan", facts=Facts(cuisine="Thai"))
    )
    receipt = await chat.say("ok add juniper quince and the thai one")
    assert receipt.text == "Added Juniper, Quince and Baan to your list."


@on_telegram
async def test_a_receipt_is_about_its_place(chat):
    batch = await chat.is_offered("Juniper", "Marlowe")
    await chat.say("skip marlowe")
    await chat.say("unskip it")
    assert "Add" in batch[1].labels


async def test_after_talk_of_one_card_a_bare_answer_is_about_that_card(chat):
    await chat.is_offered("Juniper", "Marlowe", "Tern")
    await chat.say("how much is Marlowe?")
    await (await chat.say("go on then")).tap("Confirm")
    assert await chat.listed() == ["Marlowe"]
    await chat.say("how much is Tern?")
    asked = await chat.say("skip")
    assert "Tern" in asked.text and "Juniper" not in asked.text
