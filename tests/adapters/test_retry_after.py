import asyncio
from email.utils import formatdate

import pytest
import time_machine

from adapters.openai import OpenAIModel
from adapters.openstreetmap.server import answer_from
from adapters.retry_after import seconds_in
from adapters.sheets.client import GoogleSheets
from adapters.tavily import Tavily
from agent.calls import tried_twice
from agent.errors import PassingFault
from tests.standins.openai import MODEL


async def is_left_alone(service, call):
    service.fail("*", 429, retry_after=120, when=lambda _: service.calls[-1].name != "token")
    with pytest.raises(PassingFault) as refused:
        await tried_twice(call)
    assert 100 < refused.value.retry_after <= 120
    calls = len(service.calls)
    with pytest.raises(PassingFault, match="asked for a pause"):
        await call()
    return len(service.calls) == calls


async def test_openai_is_left_alone_for_as_long_as_it_asks(openai):
    async with OpenAIModel(openai.key, f"{openai.url}/v1", MODEL) as model:
        assert await is_left_alone(openai, model.check)


async def test_tavily_is_left_alone_for_as_long_as_it_asks(tavily):
    async with Tavily(tavily.key, tavily.url) as web:
        assert await is_left_alone(tavily, lambda: web.fetch(["https://fork.example/best"]))


async def test_google_is_left_alone_for_as_long_as_it_asks(google):
    client, sheet = GoogleSheets(google.credentials, google.url), google.create()
    assert await is_left_alone(google, lambda: client.tabs(sheet.id))


async def test_a_map_server_is_left_alone_for_as_long_as_it_asks(tiles):
    async def tile():
        async with answer_from("A busy one", f"{tiles.url}/1/0/0.png", "Tablescout/1", 5):
            pass

    assert await is_left_alone(tiles, tile)


async def test_a_short_pause_is_waited_out(tavily):
    tavily.fail("*", 429, retry_after=1)
    clock = asyncio.get_running_loop().time
    async with Tavily(tavily.key, tavily.url) as web:
        started = clock()
        await tried_twice(lambda: web.fetch(["https://fork.example/best"]))
    assert clock() - started >= 1


@time_machine.travel(1_000_000, tick=False)
@pytest.mark.parametrize(
    ("header", "seconds"),
    [("7", 7), ("0.5", 0.5), (formatdate(1_000_030, usegmt=True), 30)]
    + [(odd, 0) for odd in ("", "-3", "nan", "soon", formatdate(0, usegmt=True))],
)
def test_the_header_holds_seconds_or_a_date(header, seconds):
    assert seconds_in(header) == seconds
