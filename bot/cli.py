"""The `tablescout` command. Results go to standard output, and the rest to standard error."""

import typer

from agent.errors import TablescoutError
from bot.commands import discovery, operating, running, transfer, venues

app = typer.Typer(
    help="An always-on restaurant scout for Telegram, Slack and the terminal.",
    add_completion=False,
    no_args_is_help=True,
    # A pretty traceback prints local variables, and those can hold keys.
    pretty_exceptions_enable=False,
)
for commands in (running, discovery, transfer, operating, venues):
    app.add_typer(commands.app)


def main() -> None:
    try:
        app(prog_name="tablescout")
    except TablescoutError as error:
        typer.echo(f"tablescout: {error}", err=True)
        raise SystemExit(1) from None
