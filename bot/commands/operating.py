"""The operator's commands: setting up, checking, migrating, backing up and restoring."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from bot.commands.common import configured, run_once

if TYPE_CHECKING:
    from bot.parts import Parts

app = typer.Typer()


@app.command()
def setup() -> None:
    """Ask for each key, check it, write .env, and print a link that lets you in."""
    import asyncio

    from bot import setup
    from bot.logs import configure_logging
    from bot.setting_faults import usable_settings

    configure_logging(usable_settings()[0], to_file=True)
    setup.ask_for_settings()
    typer.echo("\n".join(asyncio.run(setup.next_steps(configured(log_to_file=True)))))


@app.command()
def invite() -> None:
    """Print a link that makes whoever opens it an owner of the home list."""
    from agent.errors import SettingError
    from bot.getting_started import owner_invites

    async def invites(parts: "Parts") -> list[str]:
        if not (parts.settings.telegram_bot_token or parts.settings.slack_bot_token):
            raise SettingError("TELEGRAM_BOT_TOKEN or SLACK_BOT_TOKEN must be set to invite.")
        return await owner_invites(parts)

    typer.echo("\n".join(run_once(invites)))


@app.command()
def doctor() -> None:
    """Try every configured service, and say how to mend each fault."""
    import asyncio

    from bot.doctor import CheckStatus, check_settings, run_checks
    from bot.logs import configure_logging
    from bot.setting_faults import usable_settings

    settings, faults = usable_settings()
    configure_logging(settings, to_file=True)
    findings = [
        ("Settings", each) for each in check_settings(settings, dict.fromkeys(faults.values()))
    ]
    findings += asyncio.run(run_checks(settings)).items()
    for name, finding in findings:
        typer.echo(f"{finding.verdict:<5} {name:<14} {finding.words}")
    raise typer.Exit(any(finding.verdict is CheckStatus.FAULT for _, finding in findings))


@app.command()
def migrate() -> None:
    """Bring the database's tables up to date. Every start does this too."""
    import asyncio

    from adapters.postgres import schema

    with _database() as (url, _):
        applied = asyncio.run(schema.migrate(url))
    typer.echo(f"Applied {', '.join(applied)}." if applied else "The database is up to date.")


@app.command()
def backup(
    file: Path,
    replace: Annotated[
        bool,
        typer.Option("--replace", help="Overwrite another database's backup, or a fuller one."),
    ] = False,
) -> None:
    """Write the whole database to a zip file. The bot may keep running."""
    import asyncio

    from adapters.postgres.backup import back_up

    with _database() as (url, name):
        rows = asyncio.run(back_up(url, file, database=name, replace=replace))
    typer.echo(f"Saved {rows:,} rows to {file}, from {name}.")


@app.command()
def restore(
    file: Path,
    replace: Annotated[bool, typer.Option("--replace", help="Overwrite existing data.")] = False,
) -> None:
    """Load a backup into the configured database, embedded or outside."""
    import asyncio

    from adapters.postgres.backup import restore

    with _database() as (url, name):
        rows = asyncio.run(restore(url, file, database=name, replace=replace))
    typer.echo(f"Restored {rows:,} rows from {file}, into {name}.")


@contextmanager
def _database() -> Iterator[tuple[str, str]]:
    """Its address, and its name in words."""
    from bot.database import database_name, database_url

    settings = configured()
    with database_url(settings) as url:
        yield url, database_name(settings)
