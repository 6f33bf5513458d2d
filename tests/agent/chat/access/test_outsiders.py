"""Every command and every button, tried by people whom the list does not belong to."""

import re

import pytest

from adapters.postgres.messages import PostgresOutbox
from agent.chat import inbox
from agent.chat.replies import SAY, Press, Reply
from agent.domain.lists import Values

pytestmark = pytest.mark.channels("telegram")

SECRET = "Hushwood"
OF_THE_LIST = {
    "lists": "id = $1",
    "members": "list_id = $1",
    "entries": "list_id = $1",
    "changes": "list_id = $1",
    "cards": "list_id = $1",
    "batches": "list_id = $1",
    "proposals": "list_id = $1",
    "invites": "list_id = $1",
    "plans": "list_id = $1",
    "polls": "list_id = $1",
    "chats": "list_id = $1",
}


@pytest.fixture(autouse=True)
def _no_flood_limit(monkeypatch):
    monkeypatch.setattr(inbox, "MESSAGES_A_MINUTE", 10_000)


async def buttons_of_a_busy_list(chat):
    """Use the product, and give the data of every button that it showed along the way."""
    await chat.has(*(Values(name=f"{SECRET} {n}", priority=4) for n in ("Grill", "Bar", "Deli")))
    await chat.has(*(f"{SECRET} Stall {letter}" for letter in "ABCDEFGHIJKLMNOPQRSTUVW"))
    cards = await chat.is_offered(*(f"Public {letter}" for letter in "ABCDEFG"))
    await cards[0].tap("Add")
    await cards[1].tap("Skip")
    group = chat.in_group()
    await group.say("where should we go?")
    for words in (
        f"rename this list to {SECRET}",
        *("/skips", "/list", "/members", "/search hushwood", f"remove {SECRET} Bar"),
        *(f"book {SECRET} Grill tomorrow at 7pm for 2", "I booked it", "/bookings"),
        *(f"book {SECRET} Deli", "delete my data"),
    ):
        await chat.say(words)
    shown = [*chat.messages, *group.messages]
    return {data for each in shown for data in each.buttons.values() if Press.parse(data)}


async def snapshot(bot, list_id):
    return {
        table: sorted(
            map(str, await bot.parts.pool.fetch(f"SELECT * FROM {table} WHERE {ours}", list_id))
        )
        for table, ours in OF_THE_LIST.items()
    }


def overhear(monkeypatch):
    """Everything said from now on, even what a later edit hides before it is delivered."""
    said = []

    def noting(method):
        async def write(*args, **options):
            said.extend(each.model_dump_json() for each in args if isinstance(each, Reply))
            return await method(*args, **options)

        return write

    for name in ("post", "replace"):
        monkeypatch.setattr(PostgresOutbox, name, noting(getattr(PostgresOutbox, name)))
    return said


async def a_stranger(chat, outsider):
    pass


async def a_removed_member(chat, outsider):
    await outsider.say(re.search(r"join \w+", (await chat.say("/invite")).text)[0])
    await (await (await chat.say("/members")).tap("Remove Cy")).tap("Confirm")


async def a_member_of_another_list(chat, outsider):
    await outsider.say(re.search(r"join \w+", (await chat.say("/invite")).text)[0])
    await outsider.say("new list called Mine")
    await (await (await chat.say("/members")).tap("Remove Cy")).tap("Confirm")


@pytest.mark.parametrize("become", [a_stranger, a_removed_member, a_member_of_another_list])
async def test_nothing_leaks_and_nothing_changes(chat, stranger, bot, become, monkeypatch):
    await become(chat, stranger)
    forged = await buttons_of_a_busy_list(chat)
    features = bot.bot.features
    verbs = {action.verb for action in features.actions} | {"yes", "no"}
    forged |= {f"1:{verb}:{target}" for verb in verbs for target in ("1", "e1", "1.5")}
    forged |= {
        "1:yes:" + "9" * 30,
        "1:yes:-1",
        "2:yes:1",
        "1:undo:1 OR true",
        "::",
        "1:member:1.1.remove",
    }
    commands = [
        f"/{skill.name} {words}".strip()
        for skill in features.skills
        for words in ("", "hushwod bar")
    ]
    list_id = (await chat.record()).list_id
    before = await snapshot(bot, list_id)
    [own_message] = await stranger.say("/deletemydata")
    in_group, poll = stranger.in_group(), chat.in_group().messages[0]
    said = overhear(monkeypatch)

    for outsider, message in ((stranger, own_message), (in_group, poll)):
        for data in sorted(forged):
            if not data.startswith(f"1:{SAY}:"):
                await outsider.tap(message, message.labels[0], data=data, wait=False)
    await bot.settled()
    assert await snapshot(bot, list_id) == before

    # Anyone in a poll's chat sees its options and may vote, so those two are tried only elsewhere.
    beside_the_poll = [each for each in commands if not each.startswith(("/vote", "/tally"))]
    for outsider, tried in ((stranger, commands), (in_group, beside_the_poll)):
        for command in tried:
            await outsider.say(command, wait=False)
    await bot.settled()
    assert await snapshot(bot, list_id) == before
    assert said
    assert not [each for each in said if SECRET in each]
