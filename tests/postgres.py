"""A real Postgres for every test: one server a session, one cloned database a test.

Set TEST_DATABASE_URL to run against another server, as a user who may create databases.
"""

import asyncio
import os
import uuid
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from urllib.parse import urlsplit

import psycopg
import pytest

from adapters.postgres.embedded import embedded_postgres
from adapters.postgres.schema import migrate

OUTSIDE_SERVER = os.environ.get("TEST_DATABASE_URL")


@contextmanager
def new_database(server_url, template="template0"):
    name = f"test_{uuid.uuid4().hex}"
    with psycopg.connect(server_url, autocommit=True) as admin:
        admin.execute(f"CREATE DATABASE {name} TEMPLATE {template}")
        try:
            yield urlsplit(server_url)._replace(path=f"/{name}").geturl()
        finally:
            admin.execute(f"DROP DATABASE {name} WITH (FORCE)")


@pytest.fixture(scope="session")
def postgres_home(tmp_path_factory):
    return tmp_path_factory.mktemp("postgres")


@pytest.fixture(scope="session")
def postgres_server(postgres_home):
    if OUTSIDE_SERVER:
        yield OUTSIDE_SERVER
    else:
        with embedded_postgres(postgres_home, durable=False) as url:
            yield url


@pytest.fixture(scope="session")
def migrated_template(postgres_server):
    with new_database(postgres_server) as url:
        with ThreadPoolExecutor(1) as thread:  # Leaves this thread's event loop to pytest-asyncio.
            thread.submit(asyncio.run, migrate(url)).result()
        yield urlsplit(url).path.lstrip("/")


@pytest.fixture
def database_url(postgres_server, migrated_template):
    with new_database(postgres_server, migrated_template) as url:
        yield url


@pytest.fixture
def blank_database_url(postgres_server):
    with new_database(postgres_server) as url:
        yield url
