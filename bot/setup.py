"""Walks a new owner through the keys, checks each, and writes them to `.env`."""

import asyncio
import os
import sys
from contextlib import suppress
from dataclasses import dataclass

import typer
from dotenv import dotenv_values, set_key

from agent.command_line import command
from agent.text import listed
from bot import doctor
from bot.doctor import Check, CheckResult, CheckStatus, run_check
from bot.getting_started import owner_invites
from bot.parts import open_parts
from bot.setting_faults import usable_settings
from bot.settings import ENV_FILE, PUBLIC_MAP_SERVERS, Settings

UNSET = "-"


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


def ask_for_settings() -> None:
    typer.echo(f"Everything is optional. Enter keeps what is in brackets, and {UNSET} unsets it.")
    faults = usable_settings()[1]
    for fault in dict.fromkeys(faults.values()):
        typer.echo(f"To mend: {fault}")
    if str(ENV_FILE) in faults:
        typer.confirm(f"Move it to {ENV_FILE}.old, and start afresh?", default=True, abort=True)
        ENV_FILE.rename(f"{ENV_FILE}.old")
    for step in STEPS:
        typer.echo(f"\n{step.title}. {step.how}")
        _ask_until_it_works(step)
    offer_the_map()
    _mend_the_rest()
    typer.echo(f"\nYour settings are in {ENV_FILE.resolve()}.")


def _ask_until_it_works(step: SetupStep) -> None:
    answers: dict[str, str] = {}
    while True:
        for name in step.settings:
            answers |= _asked(name, answers.get(name, _current(name)))
            if not answers.get(name, _current(name)) and name == step.settings[0]:
                break
        finding = asyncio.run(check_answers(step, answers))
        typer.echo(f"  {finding.verdict}: {finding.words}")
        if finding.verdict is not CheckStatus.FAULT:
            return save(answers)
        if not typer.confirm("  That was not saved. Try again?", default=True):
            return None


def _asked(name: str, current: object) -> dict[str, str]:
    """The new value, if one was typed."""
    secret = name.endswith(("_KEY", "_TOKEN", "_URL", "_SECRET", "_JSON"))
    hint = f" [{'set' if secret else current}]" if current else ""
    hidden = secret and sys.stdin.isatty()
    typed = typer.prompt(f"  {name}{hint}", "", hide_input=hidden, show_default=False)
    answer = typed.strip().strip("\"'")
    return {name: "" if answer == UNSET else answer} if answer else {}


def _mend_the_rest() -> None:
    """Wrong settings that no step asks about. Each is asked for again until it is right or kept."""
    kept: set[str] = set()
    with suppress(typer.Abort):
        while faults := [each for each in usable_settings()[1].items() if each[0] not in kept]:
            name, fault = faults[0]
            typer.echo(f"\n{fault}")
            if answer := _asked(name, _current(name)):
                save(answer)
            else:
                kept.add(name)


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
            typer.echo(f"  ok: {listed(unset)} set; {command('doctor')} tries them")


async def check_answers(step: SetupStep, answers: dict[str, str]) -> CheckResult:
    first = step.settings[0]
    if not answers.get(first, _current(first)):
        return CheckResult(CheckStatus.OFF, "skipped")
    settings, faults = usable_settings(**{name.lower(): value for name, value in answers.items()})
    if wrong := [faults[name] for name in step.settings if name in faults]:
        return CheckResult(CheckStatus.FAULT, wrong[0])
    return await run_check(step.check, settings)


def save(answers: dict[str, str]) -> None:
    ENV_FILE.touch(mode=0o600)
    for name, value in answers.items():
        set_key(ENV_FILE, name, value, quote_mode="auto" if " " in value else "never")
        if os.environ.get(name, value) not in (value, ""):
            typer.echo(f"  Saved, but {name} is also set in your environment, which wins.")
    ENV_FILE.chmod(0o600)


async def next_steps(settings: Settings) -> list[str]:
    if not (settings.telegram_bot_token or settings.slack_bot_token):
        return [f"Run {command('chat')} to talk to the bot here."]
    async with open_parts(settings) as parts:
        return [f"Run {command('serve')}.", *await owner_invites(parts)]


def _current(name: str) -> object:
    default = Settings.model_fields[name.lower()].default
    saved = {key.upper(): v for key, v in dotenv_values(ENV_FILE, encoding="utf-8-sig").items()}
    return os.environ.get(name) or saved.get(name) or default
