"""Walks a new owner through the keys, checks each, and writes them to `.env`."""

import os
import sys
from contextlib import suppress
from dataclasses import dataclass

import typer
from dotenv import dotenv_values, set_key

from agent.errors import SettingError
from agent.sharing.invites import START_PREFIX, create_invite
from agent.text import listed
from bot import doctor
from bot.channels import open_channels
from bot.doctor import Check, CheckResult, CheckStatus, examine
from bot.parts import open_parts
from bot.settings import ENV_FILE, PUBLIC_MAP_SERVERS, Settings, load_settings


@dataclass(frozen=True)
class SetupStep:
    title: str
    how: str
    settings: tuple[str, ...]
    """Leaving the first one unset skips the step."""
    check: Check


STEPS = (
    SetupStep(
        "City",
        "Where do you eat? A well-known city needs no time zone.",
        ("LOCATION_CITY", "TIMEZONE"),
        doctor.city,
    ),
    SetupStep(
        "Database",
        "The address of a Postgres, 15 or newer. Skip this to keep the data on this machine.",
        ("DATABASE_URL",),
        doctor.database,
    ),
    SetupStep(
        "Telegram",
        "Send /newbot to @BotFather, and paste the token that it gives you.",
        ("TELEGRAM_BOT_TOKEN",),
        doctor.telegram,
    ),
    SetupStep(
        "Slack",
        "Create an app from the manifest (docs/channels.md): its xoxb- and xapp- tokens.",
        ("SLACK_BOT_TOKEN", "SLACK_APP_TOKEN"),
        doctor.slack,
    ),
    SetupStep(
        "Tavily",
        "It searches the food publications. A key from tavily.com has free credits each month.",
        ("TAVILY_API_KEY",),
        doctor.sources,
    ),
    SetupStep(
        "OpenAI",
        "A model reads prose, judges places and follows free phrasing. Keys: platform.openai.com.",
        ("OPENAI_API_KEY", "OPENAI_MODEL"),
        doctor.model,
    ),
    SetupStep(
        "Google Sheet",
        "A service account's key file, and the link to a sheet shared with it as Editor.",
        ("GOOGLE_CREDENTIALS_FILE", "GOOGLE_SHEET_ID"),
        doctor.sheet,
    ),
)


def questions(step: SetupStep) -> dict[str, str]:
    """What was typed. An empty answer leaves a setting as it is."""
    answers = {}
    for name in step.settings:
        current = _current(name)
        secret = name.endswith(("_KEY", "_TOKEN", "_URL"))
        hint = f" [{'set' if secret else current}]" if current else ""
        hidden = secret and sys.stdin.isatty()
        typed = typer.prompt(f"  {name}{hint}", "", hide_input=hidden, show_default=False)
        if answer := typed.strip().strip("\"'"):
            answers[name] = answer
        elif not current and name == step.settings[0]:
            break
    return answers


def offer_the_map() -> None:
    """One yes turns on whichever of OpenStreetMap's servers are not set yet."""
    unset = {name: url for name, url in PUBLIC_MAP_SERVERS.items() if not _current(name)}
    if not unset:
        return
    typer.echo(
        "\nMap. OpenStreetMap's free servers give positions, opening hours and pictures. They see"
        " your city, the areas that you map, and the addresses that you look up."
    )
    with suppress(typer.Abort):  # Answers piped in for an earlier release end before this one.
        if typer.confirm("  Use them?"):
            save(unset)
            typer.echo(f"  ok: {listed(unset)} set; `tablescout doctor` tries them")


async def tried(step: SetupStep, answers: dict[str, str]) -> CheckResult:
    if not (answers or _current(step.settings[0])):
        return CheckResult(CheckStatus.OFF, "skipped")
    try:
        settings = load_settings(
            env_file=ENV_FILE, **{name.lower(): value for name, value in answers.items()}
        )
    except SettingError as error:
        return CheckResult(CheckStatus.FAULT, str(error))
    return await examine(step.check, settings)


def save(answers: dict[str, str]) -> None:
    ENV_FILE.touch(mode=0o600)
    for name, value in answers.items():
        set_key(ENV_FILE, name, value, quote_mode="auto" if " " in value else "never")
        if os.environ.get(name, value) not in (value, ""):
            typer.echo(f"  Saved, but {name} is also set in your environment, which wins.")
    ENV_FILE.chmod(0o600)


async def way_in(settings: Settings) -> list[str]:
    """What the new owner does next."""
    if not (settings.telegram_bot_token or settings.slack_bot_token):
        return ["Run `tablescout chat` to talk to the bot here."]
    lines = ["Run `tablescout serve`. Then let yourself in; this works once, within two days:"]
    async with open_parts(settings) as parts:
        for channel in await open_channels(parts):
            async with parts.store.transaction() as tx:
                code = await create_invite(tx, (await tx.lists.home()).id, None, owner=True)
            way = channel.start_link(START_PREFIX + code) or f"message the bot: join {code}"
            lines.append(f"  {channel.name.title()}: {way}")
    return lines


def _current(name: str) -> object:
    default = Settings.model_fields[name.lower()].default
    return os.environ.get(name) or dotenv_values(ENV_FILE).get(name) or default
