"""The stand-in, and what the channel sends it, checked against the published Bot API."""

import json

import pytest

from agent.chat.channel import Destination
from agent.chat.events import Address
from agent.chat.replies import File, button, link_button, reply
from tests.data import shared
from tests.standins.telegram_rules import METHODS

SCALARS = {"Integer": int, "String": str, "Boolean": bool, "Float": float}


@pytest.fixture(scope="module")
def api():
    return json.loads(shared("specs/telegram/api.min.json").read_text())


def conforms(value, kind, api):
    if kind in SCALARS:
        return type(value) is SCALARS[kind]
    if kind.startswith("Array of "):
        return all(conforms(each, kind.removeprefix("Array of "), api) for each in value)
    if subtypes := api["types"][kind].get("subtypes"):
        return any(conforms(value, each, api) for each in subtypes)
    fields = {field["name"]: field for field in api["types"][kind].get("fields", [])}
    required = {name for name, field in fields.items() if field["required"]}
    return required <= set(value) <= set(fields) and all(
        any(conforms(each, kind, api) for kind in fields[name]["types"])
        for name, each in value.items()
    )


@pytest.mark.parametrize("method", METHODS)
def test_the_stand_in_knows_only_real_parameters(api, method):
    fields = api["methods"][method].get("fields", [])
    required, optional = (set(names.split()) for names in METHODS[method])
    assert {field["name"] for field in fields if field["required"]} <= required
    assert required | optional <= {field["name"] for field in fields}


async def test_what_passes_each_way_has_the_published_shape(api, telegram, channel, inbox, ana):
    group = telegram.group("Dinner")
    chat = Address(
        channel="telegram", room=group, topic=telegram.open_topic(group, "Friday"), private=False
    )
    buttons = [[button("Add", "add", 1), link_button("Book", "https://example.com")]]
    await channel.send(
        Destination(chat), reply("A", buttons=buttons, file=File(name="a", content=b"a"))
    )
    await channel.send(Destination(chat, return_path=f"{group}:1"), reply("B?", wants_words=True))
    card = telegram.shown(group)[1]
    await telegram.edit(await telegram.say("yes", user=ana, room=group, reply_to=card), "no")
    await telegram.say("mine", user=ana, file=("list.csv", b"a"))
    await telegram.say("", user=ana, location=(38.9, -77.0))
    await telegram.tap(card, "Add", user=ana)
    telegram.delete(card)
    await telegram.tap(card, "Add", user=ana)
    telegram.set_presence(ana, False, by=ana)
    telegram.upgrade(group, by=ana)
    await telegram.until(lambda: not telegram.unconfirmed)

    for update in telegram.updates.values():
        assert conforms(update, "Update", api), update
    for call in telegram.calls:
        for field in api["methods"][call.name].get("fields", []):
            if isinstance(value := call.details.get(field["name"]), dict | list):
                assert any(conforms(value, kind, api) for kind in field["types"]), call
    assert not conforms({"update_id": 1, "message": {"text": "no chat"}}, "Update", api)
