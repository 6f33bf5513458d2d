import pytest

from adapters.postgres import pruning
from agent.discovery.requests import DiscoveryQuery

pytestmark = pytest.mark.channels("telegram")

A_SEASON_PASSES = """
    UPDATE checkpoints SET checkpoint = checkpoint || '{"ts": "2020-01-01T00:00:00+00:00"}';
    UPDATE inbox SET handled_at = handled_at - interval '60 days';
    UPDATE outbox SET sent_at = sent_at - interval '60 days';
    UPDATE procrastinate_events SET at = at - interval '60 days';
"""
THREADS = """
    SELECT thread_id FROM checkpoints UNION SELECT thread_id FROM checkpoint_writes
    UNION SELECT thread_id FROM checkpoint_blobs
"""


async def threads(bot):
    return {row[0] for row in await bot.parts.pool.fetch(THREADS)}


async def test_old_rows_go_and_old_cards_keep_working(bot, chat, monkeypatch):
    monkeypatch.setattr(pruning, "BATCH", 2)
    monkeypatch.setattr(pruning, "THREADS_AT_ONCE", 1)
    pool = bot.parts.pool
    added, still_open = (await chat.is_offered("Juniper", "Tern")).cards
    await added.tap("Add")
    await pool.execute(A_SEASON_PASSES)

    await bot.tick("upkeep")

    open_id = await pool.fetchval("SELECT id FROM proposals WHERE decision IS NULL")
    assert await threads(bot) == {f"proposal:{open_id}"}
    assert await pool.fetchval("SELECT count(*) FROM inbox") == 0
    assert await pool.fetchval("SELECT count(*) FROM outbox WHERE subject IS NULL") == 0
    await still_open.tap("Add")
    await added.tap("Undo")
    assert await chat.listed() == ["Tern"]
    assert "Add" in added.labels


async def test_recent_rows_stay(bot, chat):
    await chat.say("/help")
    tables = ("checkpoints", "inbox", "outbox")
    counts = "SELECT " + ", ".join(f"(SELECT count(*) FROM {table})" for table in tables)
    before = await bot.parts.pool.fetchrow(counts)
    await bot.tick("upkeep")
    assert all(before)
    assert await bot.parts.pool.fetchrow(counts) == before


async def test_a_thread_in_daily_use_keeps_only_its_latest_checkpoint(bot, chat):
    pool = bot.parts.pool
    await chat.say("/help")
    await pool.execute(A_SEASON_PASSES)
    await chat.say("/list")
    latest = await pool.fetchval("SELECT max(checkpoint_id) FROM checkpoints")
    await bot.tick("upkeep")
    assert await pool.fetchval("SELECT array_agg(checkpoint_id) FROM checkpoints") == [latest]
    assert await chat.say("/help")


async def test_a_waiting_job_keeps_its_thread_and_an_old_failed_one_goes(bot, chat):
    pool = bot.parts.pool
    await chat.say("/help")
    (thread,) = await threads(bot)
    await pool.execute(
        """INSERT INTO procrastinate_jobs (queue_name, task_name, lock, status)
           VALUES ('closed.background', 'waits', $1, 'todo'),
                  ('closed.background', 'gave up', NULL, 'failed')""",
        thread,
    )
    await pool.execute(A_SEASON_PASSES)
    await bot.tick("upkeep")
    assert await threads(bot) == {thread}
    assert [row[0] for row in await pool.fetch("SELECT task_name FROM procrastinate_jobs")] == [
        "waits"
    ]


async def test_a_discovery_keeps_its_thread_until_it_ends(bot, chat):
    pool = bot.parts.pool
    await chat.say("/help")
    async with bot.transaction() as tx:
        run, _ = await tx.runs.start(
            (await tx.lists.home()).id, "serve", DiscoveryQuery(weekly=True)
        )
    for table in ("checkpoints", "checkpoint_writes", "checkpoint_blobs"):
        await pool.execute(f"UPDATE {table} SET thread_id = $1", run.thread)
    await pool.execute(A_SEASON_PASSES)
    await bot.tick("upkeep")
    assert await threads(bot) == {run.thread}

    async with bot.transaction() as tx:
        await tx.runs.end(run.id)
    await bot.tick("upkeep")
    assert await threads(bot) == set()
