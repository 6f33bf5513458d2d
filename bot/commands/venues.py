"""The operator's commands for house venues: `venues`, `bookings` and `report`."""

import json
import sys
from pathlib import Path
from typing import Annotated

import typer

from bot.commands.common import run_once

app = typer.Typer()
venues = typer.Typer(help="Load and manage the restaurants that you run.", no_args_is_help=True)
app.add_typer(venues, name="venues")
bookings = typer.Typer()
app.add_typer(bookings, name="bookings")

VenueName = Annotated[
    str | None, typer.Argument(metavar="[VENUE]", help="A venue's name or number; all by default.")
]
OnlyVenue = Annotated[str | None, typer.Option("--venue", help="Only this venue.")]
AsJson = Annotated[bool, typer.Option("--json", help="Print JSON.")]


@venues.command("import")
def import_venues(
    file: Annotated[Path, typer.Argument(exists=True, dir_okay=False, help="A CSV or xlsx file.")],
    yes: Annotated[
        bool, typer.Option("--yes", "-y", help="Go on even if bookings are affected.")
    ] = False,
    timezone: Annotated[
        str | None, typer.Option(help="For venues that the file gives none.")
    ] = None,
) -> None:
    """Add or update venues from a file."""
    from agent.transfer.limits import check_size
    from agent.venues.importing import wording
    from agent.venues.operator_commands import import_file

    def agreed() -> bool:
        return yes or (sys.stdin.isatty() and typer.confirm(wording.GO_ON, err=True))

    check_size(file.stat().st_size, file.name)
    content = file.read_bytes()
    run_once(
        lambda parts: import_file(parts.store, content, file.name, timezone, typer.echo, agreed)
    )


@venues.command("list")
def list_venues(venue: VenueName = None) -> None:
    """Print each venue's number, rules and link for guests."""
    from agent.venues import operator_commands
    from bot.channels import open_channels
    from bot.parts import Parts

    async def described(parts: Parts) -> list[str]:
        return await operator_commands.describe_venues(
            parts.store,
            venue,
            await open_channels(parts),
            admits_guests=parts.settings.access != "closed",
        )

    typer.echo("\n".join(run_once(described)))


@venues.command("staff-code")
def staff_code(
    venue: VenueName = None,
    replace: Annotated[
        bool, typer.Option("--replace", help="Dismiss the present staff chats.")
    ] = False,
) -> None:
    """Print a one-use code that makes a chat the staff's."""
    from agent.venues import operator_commands

    typer.echo(
        run_once(lambda parts: operator_commands.staff_code(parts.store, venue, replace=replace))
    )


@venues.command("remove")
def remove_venue(
    venue: Annotated[str, typer.Argument(help="A venue's name or number.")],
    yes: Annotated[bool, typer.Option("--yes", "-y", help="Do not ask first.")] = False,
) -> None:
    """Remove a venue with its bookings, and tell its guests."""
    from agent.venues import operator_commands, operator_wording

    def agreed() -> bool:
        return yes or (sys.stdin.isatty() and typer.confirm(operator_wording.REMOVE_IT, err=True))

    run_once(lambda parts: operator_commands.remove_venue(parts.store, venue, typer.echo, agreed))


@bookings.callback(invoke_without_command=True)
def list_bookings(context: typer.Context, as_json: AsJson = False, venue: OnlyVenue = None) -> None:
    """Print the standing bookings at your venues, or export or import bookings."""
    if context.invoked_subcommand:
        return
    from agent.venues import operator_commands, operator_wording

    standing = run_once(lambda parts: operator_commands.confirmed_bookings(parts.store, venue))
    if as_json:
        records = [operator_wording.booking_record(*each) for each in standing]
        typer.echo(json.dumps(records, indent=2, ensure_ascii=False))
    else:
        typer.echo(operator_wording.bookings(standing))


@bookings.command("export")
def export_bookings(
    days: Annotated[
        int | None, typer.Option(min=1, max=3660, help="Only those of the last so many days.")
    ] = None,
    venue: OnlyVenue = None,
) -> None:
    """Print every booking, past and to come, as CSV."""
    from agent.venues import operator_commands

    text = run_once(lambda parts: operator_commands.export_bookings(parts.store, venue, days))
    typer.echo(text.encode(), nl=False)


@bookings.command("import")
def import_bookings(
    file: Annotated[Path, typer.Argument(exists=True, dir_okay=False, help="A CSV or xlsx file.")],
    venue: Annotated[str | None, typer.Option(help="The venue that they are all for.")] = None,
    day_first: Annotated[
        bool | None, typer.Option("--day-first/--month-first", help="How to read 03/04/2027.")
    ] = None,
) -> None:
    """Add existing bookings from a file."""
    from agent.transfer.limits import check_size
    from agent.venues import operator_commands

    check_size(file.stat().st_size, file.name)
    content = file.read_bytes()
    typer.echo(
        run_once(
            lambda parts: operator_commands.import_bookings(
                parts.store, content, file.name, venue, day_first
            )
        )
    )


@app.command()
def report(
    days: Annotated[int, typer.Option(min=1, max=3660, help="How far to look back.")] = 30,
    as_json: AsJson = False,
    venue: OnlyVenue = None,
) -> None:
    """Print how bookings at your venues are going."""
    from agent.venues import operator_commands, report_wording

    compared = run_once(lambda parts: operator_commands.report(parts.store, venue, days))
    if as_json:
        typer.echo(json.dumps(report_wording.as_record(compared), indent=2, ensure_ascii=False))
    else:
        typer.echo(report_wording.printed(compared, days))
