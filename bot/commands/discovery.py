"""The `discover` command."""

import json
from typing import TYPE_CHECKING, Annotated

import typer

from bot.commands.common import Pages, run_once

if TYPE_CHECKING:
    from agent.discovery.report import DiscoveryReport
    from bot.parts import Parts

app = typer.Typer()

RestaurantsAsJson = Annotated[
    bool, typer.Option("--json", help="Print every restaurant read, as JSON.")
]


@app.command()
def discover(pages: Pages = None, as_json: RestaurantsAsJson = False) -> None:
    """Run one discovery and print it. Nothing is added to a list."""
    found = run_once(_survey, pages=pages)
    typer.echo(
        json.dumps(found.as_json(), ensure_ascii=False, indent=2) if as_json else found.as_text()
    )


async def _survey(parts: "Parts") -> "DiscoveryReport":
    import structlog

    from agent.discovery.report import discover_once
    from bot.services import discovery_notices, discovery_steps

    log = structlog.get_logger()
    log.info("discovering", notices=discovery_notices(parts.settings))
    found = await discover_once(await parts.shared(discovery_steps))
    for trouble in found.troubles:
        log.warning("discovery_trouble", trouble=trouble)
    return found
