"""What one tap on Add asks of the database, counted in the server's own log."""

import re

import psycopg
import pytest

from adapters.postgres import workers
from agent.chat import outbox_sender
from tests.harness import eventually
from tests.postgres import OUTSIDE_SERVER

MOST_STATEMENTS = 25
STATEMENT = re.compile(r"LOG:  (?:statement|execute [^:]*): (.*?)(?=^\S|\Z)", re.S | re.M)
NOT_COUNTED = re.compile(r"BEGIN|COMMIT|SET |WITH RECURSIVE typeinfo_tree|SELECT .*'jit'")
"""Transaction control, and what a new connection does once: settings and type look-ups."""

pytestmark = pytest.mark.skipif(OUTSIDE_SERVER, reason="it reads the embedded server's log")


@pytest.fixture
def settings(database_url, monkeypatch):
    """Every statement is logged, and the polls, which run with or without a tap, are put off."""
    log_every_statement(database_url)
    monkeypatch.setattr(workers, "POLL_SECONDS", 600)
    monkeypatch.setattr(workers, "HEARTBEAT_SECONDS", 600)
    monkeypatch.setattr(outbox_sender, "POLL_SECONDS", 600)
    return {}


def log_every_statement(url):
    with psycopg.connect(url, autocommit=True) as db:
        db.execute(f"ALTER DATABASE {db.info.dbname} SET log_statement = 'all'")


async def test_a_tap_takes_at_most_25_statements(bot, chat, platform, postgres_home):
    (card,) = (await chat.is_offered("Juniper")).cards
    del bot.parts.channels["telegram"].paces  # The real send rates cost a statement.
    (log,) = postgres_home.rglob("server.log")
    start = log.stat().st_size

    def statements():
        written = log.read_bytes()[start:].decode()
        return [" ".join(each.split()) for each in STATEMENT.findall(written)]

    def has_ended():
        seen = " ".join(statements())
        return "procrastinate_finish_job" in seen and "SET sent_revision" in seen

    # Not through the harness, whose own queries would be counted.
    await platform.tap(card.shown, "Add", user=chat.user, name=chat.name)
    await eventually(has_ended)

    counted = [each for each in statements() if not NOT_COUNTED.match(each)]
    assert "Added by Ana" in card.text
    assert any("INSERT INTO entries" in each for each in counted)
    assert len(counted) <= MOST_STATEMENTS, "\n".join(each[:150] for each in counted)
