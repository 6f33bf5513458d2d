import pytest

pytest_plugins = ["tests.postgres", "tests.services", "tests.harness"]


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    """Whatever needs the shared Postgres is slow. Other slow tests say so themselves."""
    for item in items:
        if "postgres_server" in item.fixturenames:
            item.add_marker("slow")
