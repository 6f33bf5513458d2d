"""Which database the settings mean."""

from collections.abc import Iterator
from contextlib import contextmanager

from adapters.postgres.embedded import embedded_postgres
from adapters.postgres.urls import for_drivers, without_credentials
from bot.settings import Settings


@contextmanager
def database_url(settings: Settings) -> Iterator[str]:
    """The database as it stands, without migrating it. The embedded one runs for the block."""
    if settings.database_url:
        yield for_drivers(settings.database_url.get_secret_value())
    else:
        with embedded_postgres(settings.tablescout_home) as url:
            yield url


def database_name(settings: Settings) -> str:
    if settings.database_url:
        return f"the database at {without_credentials(settings.database_url.get_secret_value())}"
    return f"the embedded database in {settings.tablescout_home.expanduser().resolve()}"
