"""Two installations with one token. The stand-in calls no address but a loopback one."""

import pytest

from adapters.postgres.connections import open_pool
from adapters.postgres.webhooks import PostgresOwnWebhook
from adapters.telegram import TelegramChannel, intake
from agent.errors import SettingError
from tests.adapters.listening import MENU, listening, serving
from tests.harness import eventually

PRODUCTION = "https://production.example/a-secret-path"


async def starts(telegram, url=None, **options):
    telegram.commands = {}
    async with (
        TelegramChannel(telegram.token, telegram.url, url, **options) as channel,
        listening(channel),
    ):
        await telegram.until(lambda: telegram.commands)


@pytest.mark.parametrize("url", [None, "https://laptop.example/hook"])
async def test_another_installations_webhook_is_taken_over_only_when_asked(telegram, url):
    await starts(telegram, PRODUCTION)
    async with TelegramChannel(telegram.token, telegram.url, url) as laptop:
        with pytest.raises(SettingError, match=r"at production\.example\. .*TELEGRAM_TAKE_OVER"):
            await laptop.listen(None, MENU)
    assert telegram.webhook["url"] == PRODUCTION
    await starts(telegram, url, take_over=True)
    assert (telegram.webhook and telegram.webhook["url"]) == url


async def test_an_installation_may_give_up_its_own_webhook_but_its_copy_may_not(
    telegram, database_url
):
    async with open_pool(database_url) as pool:
        own, copy = (PostgresOwnWebhook(pool, "telegram", home) for home in ("home", "copy"))
        await starts(telegram, PRODUCTION, own_webhook=own)
        async with TelegramChannel(telegram.token, telegram.url, own_webhook=copy) as channel:
            with pytest.raises(SettingError):
                await channel.listen(None, MENU)
        await starts(telegram, own_webhook=own)
    assert telegram.webhook is None


@pytest.fixture
async def production(telegram, public_socket, monkeypatch):
    monkeypatch.setattr(intake, "WEBHOOK_CHECK_SECONDS", 0.05)
    origin = f"http://127.0.0.1:{public_socket.getsockname()[1]}"
    async with (
        TelegramChannel(telegram.token, telegram.url, origin) as channel,
        serving(channel.routes, public_socket),
        listening(channel) as inbox,
    ):
        await eventually(channel.is_connected)
        yield channel, inbox


@pytest.mark.parametrize("change", [None, {"secret_token": "another"}])
async def test_a_webhook_that_is_removed_or_spoilt_is_set_again(telegram, production, ana, change):
    telegram.webhook = change and telegram.webhook | change
    key = await telegram.say("hello", user=ana)
    assert (await production[1].next()).key == key


async def test_a_webhook_pointed_elsewhere_is_left_there_and_is_unhealthy(telegram, production):
    async def is_down():
        return not await production[0].is_connected()

    telegram.webhook = {"url": PRODUCTION}
    await eventually(is_down)
    assert telegram.webhook == {"url": PRODUCTION}
    telegram.webhook = None
    await eventually(production[0].is_connected)
