import json

import pytest

from agent.domain.lists import Values, Visit
from agent.transfer.limits import MAX_BYTES

on_telegram = pytest.mark.channels("telegram")
FILE = ("ours.csv", "Name;Rating\nCafé Lune;4,5\nFig;soon\n;3\nJuniper;\n".encode())


@pytest.mark.channels("telegram", "slack", "terminal")
async def test_a_file_is_previewed_then_imported_once(chat):
    await chat.has("Juniper")
    preview = await chat.say(file=FILE)
    for words in (
        "Add 2 new places from ours.csv?",
        "Already on your list (1): Juniper",
        "Row 4: it has no name",
        "Row 3: Overall Priority Rank “soon” is not a rank",
    ):
        assert words in preview.text
    assert await chat.listed() == ["Juniper"]

    await chat.say("yes")
    assert await chat.listed() == ["Juniper", "Café Lune", "Fig"]
    assert "Nothing new in ours.csv" in (await chat.say(file=FILE)).text


@on_telegram
async def test_two_previews_of_one_file_add_it_once_and_undo_takes_it_all_back(chat):
    first, second = await chat.say(file=FILE), await chat.say(file=FILE)
    await first.tap("Confirm")
    await second.tap("Confirm")
    assert len(await chat.listed()) == 3
    assert "Undid importing 3 places from ours.csv" in (await chat.say("/undo")).text
    assert await chat.listed() == []


@on_telegram
async def test_names_can_be_pasted_with_or_without_being_asked_for(chat):
    await (await chat.say("1. Fig\n2. Lune\n3. Salt")).tap("Cancel")
    await (await chat.say("add these to my list:\nAsh\nOak")).tap("Confirm")
    assert "paste names" in (await chat.say("/import")).text
    await (await chat.say("Elm, Yew")).tap("Confirm")
    assert await chat.listed() == ["Ash", "Oak", "Elm", "Yew"]


@on_telegram
async def test_a_file_that_is_too_large_is_refused_without_fetching_it(chat, platform):
    answer = await chat.say(file=("big.csv", b"x" * (MAX_BYTES + 1)))
    assert "big.csv is over the limit of 5 MB" in answer.text
    assert not platform.called("getFile")


@pytest.mark.channels("telegram", "slack", "terminal")
async def test_export_sends_a_csv_that_excel_can_open(chat):
    await chat.has(Values(name="Café Lune", priority=4.5))
    ((name, content),) = (each.file for each in await chat.say("/export") if each.file)
    assert name.endswith(".csv")
    assert content.startswith("\ufeffRestaurant Name,".encode())
    assert "\r\nCafé Lune,".encode() in content


@on_telegram
@pytest.mark.settings(access="open")
@pytest.mark.parametrize("form", ["csv", "json", "xlsx"])
async def test_an_export_imported_into_an_empty_list_gives_the_same_list(chat, stranger, form):
    await (await chat.is_offered("Juniper")).cards[0].tap("Add")
    await chat.has(
        Values(name="=Fig", priority=3.5, address="1 Elm St", visits=(Visit(rating=4, note="Hi"),)),
        Values(name="=Fig", priority=3.0, address="900 Oak Ave", notes='Two\n"lines"'),
    )
    file = (await chat.say(f"/export {form}"))[-1].file
    await (await stranger.say(file=file)).tap("Confirm")
    ours, theirs = await chat.entries(), await stranger.entries()
    assert [entry.values for entry in theirs] == [entry.values for entry in ours]


@on_telegram
async def test_export_in_words_and_as_json(chat):
    assert "nothing to export" in (await chat.say("export my list")).text
    await chat.has("Fig")
    for words in ("send me a csv", "Can I get a copy of our list?", "download my restaurants pls"):
        assert (await chat.say(words))[-1].file, words
    _, content = (await chat.say("send me my list as JSON"))[-1].file
    assert [place["name"] for place in json.loads(content)] == ["Fig"]
