import io

import pytest
from PIL import Image

from agent import calls
from agent.domain.lists import Values
from agent.domain.pages import Facts
from tests.agent.search.town import north
from tests.harness import profile


@pytest.fixture
def settings(tiles, tmp_path):
    return tiles.settings | {"pages_dir": tmp_path}


def picture_in(answer):
    [(_, content)] = [each.file for each in answer if each.file]
    return Image.open(io.BytesIO(content)).convert("RGB")


def has_a_pin_at(picture, x, y):
    red, green, _ = picture.getpixel((x - 24, y))
    return red > 150 and green < 80


@pytest.mark.channels("telegram", "slack", "terminal")
async def test_pins_have_their_cards_numbers_and_the_unplaced_are_named(chat):
    south, top = (Facts(point=north(km)) for km in (0, 2))
    await chat.is_offered(profile("Tern", facts=south), "Nowhere", profile("Fig", facts=top))

    answer = await chat.say("show them on a map")

    picture = picture_in(answer)
    assert has_a_pin_at(picture, 512, 110) and has_a_pin_at(picture, 512, 914)
    assert not has_a_pin_at(picture, 512, 512)
    placed, unplaced = answer.text.split("I have no position for:")
    assert "1. Tern" in placed and "3. Fig" in placed and "2. Nowhere" in unplaced


async def test_a_search_and_a_list_have_a_button_and_tiles_are_fetched_once(chat, tiles):
    await chat.has(
        Values(name="Tern", cuisine="Thai", priority=4, point=north(0)),
        Values(name="Fig", cuisine="Greek", priority=5, point=north(1)),
    )
    found = await chat.say("/search thai")
    of_the_list = await (await chat.say("/list thai by price")).tap("Show on a map")
    fetched = len(tiles.calls)
    of_the_search = await found.tap("Show on a map")

    assert of_the_list.text == of_the_search.text == "1. Tern"
    assert picture_in(of_the_search) == picture_in(of_the_list)
    assert len(tiles.calls) == fetched
    assert (await chat.say("map the ones we haven't been to")).text == "1. Fig\n2. Tern"
    assert (await chat.say("map my list")).text == "1. Fig\n2. Tern"
    assert (await chat.say("put tern and Zork on a map")).text == "I don't know “zork”.\n2. Tern"


async def test_links_stand_in_for_tiles_that_fail_or_are_off(chat, bot, tiles, monkeypatch):
    monkeypatch.setattr(calls, "RETRY_PAUSE_SECONDS", 0)
    assert "nothing to map" in (await chat.say("/map")).text
    await chat.has(Values(name="Tern", point=north(0)))
    tiles.content = b"<html>Sign in to the wifi</html>"
    [failed] = await chat.say("/map")
    await bot.restart(map_tiles_url=None)
    [off] = await chat.say("/map")

    assert "couldn't fetch the map" in failed.text and "can't draw maps" in off.text
    for each in (failed, off):
        assert each.file is None and "38.9096%2C-77.0434" in each.links[0]


@pytest.mark.settings(access="open", daily_fetches=1)
async def test_only_a_picture_that_needs_new_tiles_counts_against_the_allowance(stranger, tiles):
    await stranger.has(Values(name="Tern", point=north(0)))
    assert picture_in(await stranger.say("/map")) == picture_in(await stranger.say("/map"))
    fetched = len(tiles.calls)

    await stranger.has(Values(name="Fig", point=north(20)))
    [refused] = await stranger.say("map my list")

    assert "You've used today's map and link requests" in refused.text
    assert refused.file is None and refused.links and len(tiles.calls) == fetched
