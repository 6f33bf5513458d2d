"""The model's fixed prompt is at its longest where there are house venues."""

import json

import pytest

from agent.domain.lists import Values

MOST_TOKENS = 4000
CHARACTERS_A_TOKEN = 3.75
"""GPT-2's tokenizer, which counts more than newer ones do, takes 3.78 to 3.84 on these prompts."""
NO_RULE_KNOWS = "qu'en penses-tu, mon ami"


@pytest.fixture
def settings(settings, openai):
    return settings | openai.settings


async def fixed_prompt_for(chat, openai):
    calls = len(openai.called("Requests"))
    await chat.say(NO_RULE_KNOWS)
    [body] = openai.called("Requests")[calls:]
    schema = body["response_format"]["json_schema"]["schema"]
    return body["messages"][0]["content"] + json.dumps(schema, separators=(",", ":"))


async def test_the_fixed_prompt_is_within_its_limit_for_each_kind_of_person(
    group, chat, partner, ada, openai
):
    openai.understands(do="thanks")
    await chat.has(Values(name="Juniper"), Values(name="Marlowe"))
    await chat.in_group().say("/poll")
    chats = {
        "guest": ada,
        "staff": await group.staff(),
        "member": partner,
        "owner": chat,
        "owner in a group with a poll": chat.in_group(),
    }
    prompts = {who: await fixed_prompt_for(each, openai) for who, each in chats.items()}
    await chat.say(await group.code("Heron"))
    prompts["owner who is also staff"] = await fixed_prompt_for(chat, openai)
    sizes = {who: len(prompt) / CHARACTERS_A_TOKEN for who, prompt in prompts.items()}
    assert max(sizes.values()) < MOST_TOKENS, sizes
