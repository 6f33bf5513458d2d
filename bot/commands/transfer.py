"""The home list out and in: `export` and `import`."""

import sys
from enum import StrEnum
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from agent.errors import Refusal
from bot.commands.common import run_once

if TYPE_CHECKING:
    from bot.parts import Parts

app = typer.Typer()


class Format(StrEnum):
    CSV = "csv"
    XLSX = "xlsx"
    JSON = "json"
    GEOJSON = "geojson"
    KML = "kml"


@app.command()
def export(
    form: Annotated[Format, typer.Option("--format", case_sensitive=False)] = Format.CSV,
) -> None:
    """Print the home list."""
    from agent.transfer.exporting import written

    if form is Format.XLSX and sys.stdout.isatty():
        raise Refusal("A workbook is not text: add `> restaurants.xlsx` to save it.")

    async def exported(parts: "Parts") -> bytes:
        async with parts.store.transaction() as tx:
            home = await tx.lists.home()
            entries = await tx.entries.of_list(home.id)
        return written(form, entries, home)

    _print(run_once(exported))


@app.command("import")
def import_file(
    file: Annotated[Path, typer.Argument(help="CSV, xlsx, KML, Takeout, Mapstr or plain names.")],
    yes: Annotated[bool, typer.Option("--yes", "-y", help="Add without asking.")] = False,
) -> None:
    """Add a file's places to the home list, after a preview."""
    from adapters.file_reader import ProcessFileReader
    from agent.text import clean
    from agent.transfer import wording
    from agent.transfer.columns import columns_for
    from agent.transfer.import_preview import compare_with_list
    from agent.transfer.importing import Import, apply_import

    name = clean(file.name)
    content = _read(file, name)

    async def previewed(parts: "Parts") -> Import:
        async with parts.store.transaction() as tx:
            home = await tx.lists.home()
            entries = await tx.entries.of_list(home.id)
        contents = await ProcessFileReader().read(content, name, columns_for(home.city))
        places = compare_with_list(contents.places, entries)
        _print(wording.preview(name, contents, places, limit=len(contents.problems)).text + "\n")
        if not contents.places:
            raise Refusal(wording.NOTHING_IMPORTED)
        return Import(
            source=name, places=tuple(places.distinct if places.new or places.additions else ())
        )

    async def run(parts: "Parts") -> None:
        offered = await previewed(parts)
        if not offered.places:
            return
        if not (yes or _agrees()):
            raise Refusal(f"{wording.NOTHING_IMPORTED} Answer yes, or pass --yes.")
        async with parts.store.transaction() as tx:
            done = await apply_import(tx, (await tx.lists.home()).id, None, offered)
        _print(done.text + "\n")

    run_once(run)


def _read(file: Path, name: str) -> bytes:
    from agent.transfer.file_types import check_file
    from agent.transfer.limits import MAX_BYTES

    try:
        with file.open("rb") as stream:
            content = stream.read(MAX_BYTES + 1)
    except OSError as error:
        raise Refusal(f"I can't read {file}: {error.strerror}.") from None
    check_file(name, len(content))
    return content


def _agrees() -> bool:
    try:
        return typer.confirm("Add them?", err=True)
    except typer.Abort:
        return False


def _print(text: str | bytes) -> None:
    """As UTF-8 whatever the locale, so that a redirected export can always be imported."""
    sys.stdout.buffer.write(text.encode() if isinstance(text, str) else text)
    sys.stdout.buffer.flush()
