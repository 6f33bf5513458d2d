import asyncio
import traceback
from contextlib import asynccontextmanager

import pytest
from aiohttp import web
from aiohttp.test_utils import RawTestServer
from telegram import File

from adapters.telegram import api as telegram_api
from adapters.telegram.api import BotApi
from agent.errors import PassingFault, SettingError

TOKEN = "123:hush-hush"


@asynccontextmanager
async def api_served_by(handle):
    async with RawTestServer(handle) as server:
        api = BotApi(TOKEN, str(server.make_url("/")))
        async with api.request:
            yield api


async def download(api):
    file = File("id", "unique", file_path=f"{api.base_file_url}/list.csv")
    file.set_bot(api)
    with api.calling("getFile"):
        return await file.download_as_bytearray()


async def test_a_redirect_is_a_passing_fault_and_not_a_request_without_its_message():
    async def moved(request):
        if request.path != "/elsewhere":
            raise web.HTTPFound("/elsewhere")
        return web.json_response({"ok": False, "description": "text is empty"}, status=400)

    async with api_served_by(moved) as api:
        with pytest.raises(PassingFault, match="302"), api.calling("sendMessage"):
            await api.send_message(1, "Hello")


async def test_a_download_that_stalls_is_given_up(monkeypatch):
    async def stall(request):
        await web.StreamResponse().prepare(request)
        await asyncio.Event().wait()

    monkeypatch.setattr(telegram_api, "ANSWER_SECONDS", 0.05)
    async with api_served_by(stall) as api:
        with pytest.raises(PassingFault, match="Timed out"):
            await download(api)


async def test_a_garbled_download_does_not_quote_the_token():
    async def garble(request):
        request.transport.write(b"not HTTP\r\n\r\n")
        return web.Response()

    async with api_served_by(garble) as api:
        with pytest.raises(PassingFault) as failed:
            await download(api)
    assert "hush-hush" not in "".join(traceback.format_exception(failed.value))


async def test_a_token_revoked_while_polling_is_named_with_no_warning_from_the_library(recwarn):
    async def revoke(request):
        if request.path.endswith("getMe"):
            me = {"id": 123, "is_bot": True, "first_name": "Scout", "username": "scout_bot"}
            return web.json_response({"ok": True, "result": me})
        return web.json_response({"ok": False, "description": "Unauthorized"}, status=401)

    async with api_served_by(revoke) as api:
        await api.initialize()
        with pytest.raises(SettingError, match="TELEGRAM_BOT_TOKEN"):
            await api.unparsed_updates(None)
    assert not [each for each in recwarn if "getUpdates" in str(each.message)]
