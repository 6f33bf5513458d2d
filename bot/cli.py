"""The `tablescout` command. Results go to standard output, and the rest to standard error."""

import os
import sys
from contextlib import suppress
from typing import Annotated

import typer

from agent.errors import TablescoutError
from bot import __version__
from bot.commands import discovery, operating, running, transfer, venues

app = typer.Typer(
    help="An always-on restaurant scout for Telegram, Slack and the terminal.",
    add_completion=False,
    no_args_is_help=True,
    context_settings={"help_option_names": ["-h", "--help"]},
    # A pretty traceback prints local variables, and those can hold keys.
    pretty_exceptions_enable=False,
)
for commands in (running, discovery, transfer, operating, venues):
    app.add_typer(commands.app)


def _print_version(wanted: bool) -> None:
    if wanted:
        typer.echo(f"tablescout {__version__}")
        raise typer.Exit


@app.callback()
def _options(
    version: Annotated[
        bool, typer.Option("--version", callback=_print_version, help="Show the version.")
    ] = False,
) -> None: ...


def main() -> None:
    try:
        try:
            app(prog_name="tablescout")
        finally:
            with suppress(BrokenPipeError):
                sys.stdout.flush()
    except Exception as error:
        from adapters.disk import full_disk_behind

        fault = full_disk_behind(error) or error
        if not isinstance(fault, TablescoutError):
            raise
        # Otherwise Python tries once more, at exit, to write what the disk had no room for.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        typer.echo(f"tablescout: {fault}", err=True)
        raise SystemExit(1) from None
