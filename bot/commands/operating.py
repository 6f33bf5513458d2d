"""The operator's commands: setting up, checking, migrating, backing up and restoring."""

from collections.abc import Awaitable, Callable
from pathlib import Path
from typing import Annotated, TypeVar

import typer

from bot.commands.common import configured

T = TypeVar("T")

app = typer.Typer()


@app.command()
def setup() -> None:
    """Ask for each key, check it, write .env, and print a link that lets you in."""
    import asyncio

    from bot import setup
    from bot.doctor import CheckStatus
    from bot.settings import ENV_FILE

    configured(log_to_file=True)
    typer.echo("Everything is optional. Enter skips a setting, or keeps what is in brackets.")
    for step in setup.STEPS:
        typer.echo(f"\n{step.title}. {step.how}")
        while True:
            answers = setup.questions(step)
            finding = asyncio.run(setup.tried(step, answers))
            typer.echo(f"  {finding.verdict}: {finding.words}")
            if finding.verdict is not CheckStatus.FAULT:
                setup.save(answers)
                break
            if not typer.confirm("  That was not saved. Try again?", default=True):
                break
    setup.offer_the_map()
    typer.echo(f"\nYour settings are in {ENV_FILE.resolve()}.")
    typer.echo("\n".join(asyncio.run(setup.way_in(configured(log_to_file=True)))))


@app.command()
def doctor() -> None:
    """Try every configured service, and say how to mend each fault."""
    import asyncio

    from bot.doctor import CheckStatus, examine_all

    findings = asyncio.run(examine_all(configured(log_to_file=True)))
    for name, finding in findings.items():
        typer.echo(f"{finding.verdict:<5} {name:<14} {finding.words}")
    raise typer.Exit(any(finding.verdict is CheckStatus.FAULT for finding in findings.values()))


@app.command()
def migrate() -> None:
    """Bring the database's tables up to date. Every start does this too."""
    from adapters.postgres import schema

    applied = _on_database(schema.migrate)
    typer.echo(f"Applied {', '.join(applied)}." if applied else "The database is up to date.")


@app.command()
def backup(file: Path) -> None:
    """Write the whole database to a zip file. The bot may keep running."""
    from adapters.postgres.backup import back_up

    typer.echo(f"Saved {_on_database(lambda url: back_up(url, file)):,} rows to {file}.")


@app.command()
def restore(
    file: Path,
    replace: Annotated[bool, typer.Option("--replace", help="Overwrite existing data.")] = False,
) -> None:
    """Load a backup into the configured database, embedded or outside."""
    from adapters.postgres.backup import restore

    rows = _on_database(lambda url: restore(url, file, replace=replace))
    typer.echo(f"Restored {rows:,} rows from {file}.")


def _on_database(work: Callable[[str], Awaitable[T]]) -> T:
    import asyncio

    from bot.doctor import database_url

    async def run() -> T:
        async with database_url(configured()) as url:
            return await work(url)

    return asyncio.run(run())
