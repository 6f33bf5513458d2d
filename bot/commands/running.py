"""The commands that keep running: `chat` and `serve`."""

import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager, nullcontext
from pathlib import Path
from typing import TYPE_CHECKING

import typer

from bot.commands.common import Pages, configured

if TYPE_CHECKING:
    from bot.settings import Settings

app = typer.Typer()


@app.command()
def chat(pages: Pages = None) -> None:
    """Talk to the bot in this terminal."""
    with _starting_up(pages=pages, log_to_file=sys.stderr.isatty()) as settings:
        from bot import process, supervision

        supervision.run_until_signalled(process.chat(settings))


@app.command()
def serve() -> None:
    """Run every configured channel, the workers and the schedule."""
    on_a_terminal = sys.stderr.isatty()
    with _starting_up(log_to_file=on_a_terminal) as settings:
        import uvloop

        from bot import serving, supervision

        supervision.run_until_signalled(
            serving.serve(settings, on_a_terminal), uvloop.new_event_loop
        )


@contextmanager
def _starting_up(pages: Path | None = None, log_to_file: bool = False) -> Iterator["Settings"]:
    """Starting is mostly importing, so Postgres starts meanwhile."""
    from adapters.postgres.embedded import head_start

    # Otherwise importing numpy sets a thread spinning on each core, for sums that we never do.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    settings = configured(pages=pages, log_to_file=log_to_file)
    with nullcontext() if settings.database_url else head_start(settings.tablescout_home):
        yield settings
