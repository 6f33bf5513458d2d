import pytest

from adapters.postgres.urls import for_drivers, without_credentials

BASE = "postgresql://me:p%40ss@db.example:5432/dinner"


@pytest.mark.parametrize(
    ("given", "kept"),
    [
        ("", ""),
        ("?pgbouncer=true&connection_limit=1&schema=public&connect_timeout=10", ""),
        ("?sslmode=verify-full&channel_binding=require", "?sslmode=verify-full"),
        ("?channel_binding=require", "?sslmode=require"),
        ("?ssl=true&", "?sslmode=require"),
        ("?options=-c%20a%3Db&password=a+b", "?options=-c%20a%3Db&password=a%2Bb"),
    ],
)
def test_only_options_that_both_drivers_take_are_kept(given, kept):
    assert for_drivers(BASE + given) == BASE + kept


def test_the_systems_certificates_are_named_by_their_file_and_verified():
    usable = for_drivers(f"{BASE}?sslrootcert=system")
    assert "sslrootcert=/" in usable and usable.endswith("sslmode=verify-full")


@pytest.mark.parametrize("url", [BASE, f"{BASE}?password=x", BASE.replace("%40", "?@/")])
def test_a_name_holds_no_password(url):
    assert without_credentials(url) == "db.example:5432/dinner"
