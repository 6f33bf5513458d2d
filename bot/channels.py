"""Opens the chat platforms that are configured, and imports no other."""

from urllib.parse import urlsplit

from pydantic import SecretStr

from adapters.postgres.webhooks import PostgresOwnWebhook
from agent.chat.channel import Channel
from bot.parts import Parts
from bot.settings import Settings


async def open_channels(parts: Parts) -> list[Channel]:
    settings = parts.settings
    channels: list[Channel] = []
    if settings.telegram_bot_token:
        from adapters.telegram import TelegramChannel

        telegram = TelegramChannel(
            settings.telegram_bot_token.get_secret_value(),
            settings.telegram_api_url,
            settings.telegram_webhook_url,
            _revealed(settings.telegram_webhook_secret),
            own_webhook=PostgresOwnWebhook(parts.pool, "telegram", _installation(settings)),
            take_over=settings.telegram_take_over,
        )
        channels.append(await parts.exits.enter_async_context(telegram))
    if settings.slack_bot_token:
        from adapters.slack import SlackChannel

        slack = SlackChannel(
            settings.slack_bot_token.get_secret_value(),
            _revealed(settings.slack_app_token),
            _revealed(settings.slack_signing_secret),
            settings.slack_api_url,
        )
        channels.append(await parts.exits.enter_async_context(slack))
    return channels


def _installation(settings: Settings) -> str:
    if settings.database_url:
        address = urlsplit(settings.database_url.get_secret_value())
        return f"{address.hostname}{address.path}"
    return str(settings.tablescout_home.expanduser().resolve())


def _revealed(secret: SecretStr | None) -> str | None:
    return secret.get_secret_value() if secret else None
