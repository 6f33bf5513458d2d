import asyncio
import traceback
from contextlib import asynccontextmanager

import pytest
from aiohttp import web
from aiohttp.test_utils import RawTestServer
from telegram import File, error

from adapters.telegram import transport
from adapters.telegram.api import BotApi
from agent.errors import PassingFault


@asynccontextmanager
async def carried_to(handle, answer_seconds=60):
    async with RawTestServer(handle) as server:
        url = str(server.make_url("/"))
        async with transport.Transport(url, answer_seconds) as carrier:
            yield carrier, url


async def test_a_redirect_is_a_passing_fault_and_not_a_request_without_its_message():
    async def moved(request):
        if request.path == "/":
            raise web.HTTPFound("/elsewhere")
        return web.json_response({"ok": False, "description": "text is empty"}, status=400)

    async with carried_to(moved) as (carrier, url):
        with pytest.raises(error.NetworkError, match="302"):
            await carrier.post(url)


async def test_a_download_may_take_longer_than_an_answer_while_it_keeps_coming(monkeypatch):
    async def trickle(request):
        await (response := web.StreamResponse()).prepare(request)
        for _ in range(60):
            await asyncio.sleep(0.03)
            await response.write(b"x")
        return response

    monkeypatch.setattr(transport, "CONNECT_SECONDS", 0)
    async with carried_to(trickle, answer_seconds=1.5) as (carrier, url):
        assert await carrier.retrieve(url) == b"x" * 60


async def test_a_download_that_stalls_is_given_up_as_soon_as_an_answer_is():
    async def stall(request):
        await web.StreamResponse().prepare(request)
        await asyncio.Event().wait()

    async with carried_to(stall, answer_seconds=0.05) as (carrier, url):
        with pytest.raises(error.TimedOut):
            await asyncio.wait_for(carrier.retrieve(url), transport.FILE_SECONDS / 2)


async def test_a_garbled_download_does_not_quote_the_token():
    async def garble(request):
        request.transport.write(b"not HTTP\r\n\r\n")
        return web.Response()

    async with carried_to(garble) as (_, url):
        api = BotApi("123:hush-hush", url)
        file = File("id", "unique", file_path=f"{api.base_file_url}/list.csv")
        file.set_bot(api)
        async with api.request:
            with pytest.raises(PassingFault) as failed, api.calling("getFile"):
                await file.download_as_bytearray()
    assert "hush-hush" not in "".join(traceback.format_exception(failed.value))
