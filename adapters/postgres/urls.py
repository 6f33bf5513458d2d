"""Postgres addresses as hosts hand them out, with options meant for all sorts of clients."""

import ssl
from urllib.parse import parse_qsl, quote, unquote, urlencode

# Of any other option, libpq refuses those that it does not know, and asyncpg sends them all to the
# server as settings, which refuses them in turn.
_BOTH_DRIVERS_TAKE = {
    *("host", "port", "dbname", "user", "password", "passfile", "service"),
    *("application_name", "options", "target_session_attrs", "gsslib", "krbsrvname"),
    *("sslmode", "sslcert", "sslkey", "sslpassword", "sslrootcert", "sslcrl", "sslnegotiation"),
    *("ssl_min_protocol_version", "ssl_max_protocol_version"),
}


def for_drivers(url: str) -> str:
    """Without the options that a driver would refuse, and never with less encryption."""
    base, given = _split(url)
    kept = {name: value for name, value in given.items() if name in _BOTH_DRIVERS_TAKE}
    if kept.get("sslrootcert") == "system":
        paths = ssl.get_default_verify_paths()
        kept["sslrootcert"] = paths.cafile or paths.openssl_cafile
        kept.setdefault("sslmode", "verify-full")
    if given.get("channel_binding") == "require" or given.get("ssl") in ("true", "1", "require"):
        kept.setdefault("sslmode", "require")
    return f"{base}?{urlencode(kept, quote_via=quote, safe='/')}" if kept else base


def unused_options(url: str) -> list[str]:
    return sorted(_split(url)[1].keys() - _BOTH_DRIVERS_TAKE - {"ssl"})


def without_credentials(url: str) -> str:
    """`host:port/database`."""
    base, options = _split(url.partition("://")[2].rpartition("@")[2])
    place = unquote(base)
    return options.get("host", "") + place if place.startswith("/") else place


def _split(url: str) -> tuple[str, dict[str, str]]:
    base, _, query = url.partition("?")
    return base, dict(parse_qsl(query.replace("+", "%2B")))  # To libpq, a plus is no space.
