import pytest

from tests.agent.sharing.test_membership import invited
from tests.harness import Chat, RunningBot, stand_in

pytestmark = pytest.mark.channels("telegram")


@pytest.fixture
def settings(openai):
    openai.on("Routing", {"command": "none", "words": ""})
    return openai.settings


@pytest.mark.channels("telegram", "slack")
async def test_a_stranger_learns_their_id_and_the_setting_and_costs_nothing(
    stranger, platform, openai
):
    [refusal] = await stranger.say("blorp zzyzx")
    assert stranger.user in refusal.text
    assert f"{platform.name.upper()}_ALLOWED_USERS" in refusal.text
    assert openai.calls == []


async def test_someone_taken_out_of_the_setting_is_out_until_put_back(partner, bot, platform):
    await partner.say("new list for Chicago")
    await bot.restart(**platform.settings(allowed=[platform.user_id(1)]))
    assert "private" in (await partner.say("/settings")).text
    await bot.restart(**platform.settings(allowed=[partner.user]))
    assert (await partner.say("/lists"))[0].labels == ["Use Chicago"]


@pytest.mark.settings(access="open")
async def test_open_access_gives_each_stranger_a_list_of_their_own(chat, stranger):
    await chat.has("Juniper")
    await (await stranger.is_offered("Marlowe")).tap("Add")
    assert (await chat.listed(), await stranger.listed()) == (["Juniper"], ["Marlowe"])


@pytest.mark.settings(access="open", daily_model_calls=2, daily_model_calls_total=3)
async def test_model_calls_are_rationed_for_each_and_for_all_but_not_at_home(
    chat, stranger, bot, platform, openai
):
    other = Chat(bot, platform, platform.user_id(4), "Di")
    await stranger.say("blorp")
    await stranger.say("new list for Chicago")
    await stranger.say("blorp")
    assert "didn't follow" in (await stranger.say("blorp")).text
    assert len(openai.asked("Requests")) == 2
    await other.say("blorp")
    assert "didn't follow" in (await other.say("blorp")).text
    assert len(openai.asked("Requests")) == 3
    await chat.say("blorp")
    assert len(openai.asked("Requests")) == 4


@pytest.mark.settings(access="open", daily_discoveries=1)
async def test_discoveries_are_rationed(stranger):
    assert (await stranger.say("/discover")).cards
    assert "You've used today's discoveries" in (await stranger.say("/discover")).text


async def test_someone_who_is_shut_out_can_still_delete_their_lists(partner, bot, platform):
    await partner.say("new list for Chicago")
    await bot.restart(**platform.settings(allowed=[platform.user_id(1)]))
    await (await partner.say("delete my data")).tap("Confirm")
    assert await bot.parts.pool.fetchval("SELECT count(*) FROM lists") == 1


async def test_a_removed_member_takes_their_lists_and_their_guests_with_them(
    chat, stranger, bot, platform
):
    friend = Chat(bot, platform, platform.user_id(4), "Di")
    await invited(chat, stranger)
    await stranger.say("new list called Brunch")
    await invited(stranger, friend)
    await friend.say("new list called Mine")
    await invited(friend, stranger)  # Each now vouches for the other.
    everyone = await chat.say("/members")
    assert "Di · Brunch" in everyone.text
    await (await everyone.tap("Remove Cy")).tap("Confirm")
    for each in (stranger, friend):
        assert "This scout is private" in (await each.say("/invite")).text
    await invited(chat, stranger)
    assert "Use Mine" in (await friend.say("/lists"))[0].labels


@pytest.mark.settings(access="open")
async def test_a_stranger_who_speaks_first_does_not_keep_the_owners_group(chat, stranger):
    await chat.has("Juniper")
    await stranger.in_group().say("/list")
    assert "Juniper" in (await chat.in_group().say("/list")).text
    assert "not on this chat's list" in (await stranger.in_group().say("/list")).text


@pytest.mark.settings(access="open", daily_discoveries=1)
async def test_deleting_ones_data_earns_no_new_allowance(stranger):
    assert (await stranger.say("/discover")).cards
    await (await stranger.say("delete my data")).tap("Confirm")
    assert "You've used today's discoveries" in (await stranger.say("/discover")).text


async def test_a_shared_list_outlives_the_owner_through_whom_its_members_came(
    chat, partner, stranger, bot
):
    await partner.say("new list called Brunch")
    await partner.has("Juniper")
    await invited(partner, stranger)
    await (await partner.say("delete my data")).tap("Confirm")
    assert "This scout is private" in (await stranger.say("/list")).text
    await invited(chat, stranger)
    await stranger.say("switch to Brunch")
    assert await stranger.listed() == ["Juniper"]


@pytest.mark.settings(access="open")
async def test_a_terminal_with_other_settings_shuts_nobody_out(stranger, base_settings):
    await stranger.has("Juniper")
    async with stand_in("terminal") as terminal:
        beside = RunningBot([terminal], base_settings | {"access": "closed"})
        await beside.start()
        await Chat(beside, terminal, terminal.user_id(1), "Ana").say("/list")
        await beside.stop()
    assert "Juniper" in (await stranger.say("/list")).text
