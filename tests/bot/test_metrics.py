import pytest
from prometheus_client.parser import text_string_to_metric_families

from adapters.postgres.connections import open_pool
from adapters.postgres.health import DatabaseHealth
from bot.metrics import MAX_SOURCES, Metrics


@pytest.fixture
async def pool(database_url):
    async with open_pool(database_url) as pool:
        yield pool


async def scraped(metrics):
    families = text_string_to_metric_families((await metrics.scrape()).decode())
    return {
        (sample.name.removeprefix("tablescout_"), *sample.labels.values()): sample.value
        for family in families
        for sample in family.samples
    }


async def test_calls_are_counted_with_their_errors_and_cost(pool):
    metrics = Metrics(DatabaseHealth(pool))
    metrics.count("search", {"service": "tavily", "duration_ms": 500, "credits": 2})
    metrics.count("search", {"service": "tavily", "duration_ms": 250, "error": "PassingFault"})
    metrics.count("model_call", {"service": "openai", "duration_ms": 1, "input_tokens": 90})
    values = await scraped(metrics)
    assert values["service_seconds_sum", "search", "tavily"] == 0.75
    assert values["service_errors_total", "search", "tavily"] == 1
    assert (values["search_credits_total",], values["model_tokens_total", "input"]) == (2, 90)


async def test_a_queues_age_counts_only_jobs_that_are_due(pool):
    await pool.execute(
        """INSERT INTO procrastinate_jobs (queue_name, task_name, scheduled_at) VALUES
           ('late', 'a', now() - interval '1 hour'), ('late', 'b', NULL),
           ('timed', 'c', now() + interval '1 hour')"""
    )
    values = await scraped(Metrics(DatabaseHealth(pool)))
    assert (values["queue_jobs", "late"], values["queue_jobs", "timed"]) == (2, 0)
    assert 3600 <= values["queue_age_seconds", "late"] < 7200
    assert values["queue_age_seconds", "timed"] == 0


async def test_without_the_database_health_is_down_and_metrics_still_answer(pool):
    pool.terminate()
    assert not await DatabaseHealth(pool).answers()
    assert (await scraped(Metrics(DatabaseHealth(pool))))["database_up",] == 0


async def test_pasted_sites_cannot_add_labels_without_end(pool):
    metrics = Metrics(DatabaseHealth(pool))
    for number in [*range(MAX_SOURCES + 3), 0]:
        metrics.count("source_read", {"source": f"{number}.example", "restaurants": 1})
    values = await scraped(metrics)
    assert values["source_restaurants_total", "other"] == 3
    assert values["source_restaurants_total", "0.example"] == 2
