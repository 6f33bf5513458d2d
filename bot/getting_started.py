"""What the operator is told: that the bot is ready, and how to get in."""

from collections.abc import Iterable, Sequence
from typing import Protocol, cast

from adapters.postgres.health import any_member_on
from agent.chat.channel import Channel
from agent.command_line import command
from agent.sharing.invites import START_PREFIX, create_invite
from agent.text import listed
from bot.channels import open_channels
from bot.database import database_name
from bot.logs import LOG_FILE
from bot.parts import Parts
from bot.setting_faults import strays


class SignedIn(Channel, Protocol):
    @property
    def username(self) -> str: ...


async def owner_invites(parts: Parts, channels: Iterable[Channel] | None = None) -> list[str]:
    """For each channel, a way to become an owner of the home list."""
    lines = ["Let yourself in; this works once, within two days:"]
    for channel in channels or await open_channels(parts):
        async with parts.store.transaction() as tx:
            code = await create_invite(tx, (await tx.lists.home()).id, None, owner=True)
        way = channel.start_link(START_PREFIX + code) or f"message the bot: join {code}"
        lines.append(f"  {channel.name.title()}: {way}")
    return lines


async def ready_message(parts: Parts, notices: Sequence[str], port: int | None) -> list[str]:
    settings = parts.settings
    channels = cast("list[SignedIn]", list(parts.channels.values()))
    async with parts.store.transaction() as tx:
        home = await tx.lists.home()
    services = {
        "Tavily": settings.tavily_api_key,
        settings.openai_model: settings.openai_api_key,
        "Google Sheets": settings.google_sheet_id,
        "OpenStreetMap": settings.overpass_url,
    }
    facts = {
        "City": home.city,
        "Data": database_name(settings),
        "Using": listed([name for name, is_set in services.items() if is_set]),
        "Access": settings.access,
        "Health": port and f"http://localhost:{port}/healthz",
        "Log": settings.tablescout_home / LOG_FILE,
    }
    allowed = settings.telegram_allowed_users or settings.slack_allowed_users
    if allowed or await any_member_on(parts.pool, list(parts.channels)):
        first_steps = [f"Message it to begin. {command('invite')} lets another owner in."]
    else:
        first_steps = await owner_invites(parts, channels)
    names = listed([f"@{each.username} on {each.name.title()}" for each in channels])
    return [
        f"Tablescout is ready, as {names}. Ctrl-C stops it.",
        *(f"  {name:<7} {fact}" for name, fact in facts.items() if fact),
        *notices,
        *(stray.words for stray in strays(settings)),
        *first_steps,
    ]
