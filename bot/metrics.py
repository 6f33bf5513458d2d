"""Prometheus metrics, counted from the log's events so that no other code need know of them."""

import asyncio
from collections.abc import Mapping
from typing import Any

from prometheus_client import (
    CollectorRegistry,
    Counter,
    Gauge,
    Histogram,
    ProcessCollector,
    generate_latest,
)

from adapters.postgres.health import ANSWER_SECONDS, DatabaseHealth
from agent.errors import DatabaseFault

CALL_BUCKETS = (0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2.5, 5, 15, 60)
RUN_BUCKETS = (1, 5, 15, 30, 60, 120, 300, 600)
DECISION_BUCKETS = (10, 60, 600, 3600, 6 * 3600, 86400, 3 * 86400, 7 * 86400)
MAX_SOURCES = 200
"""The site of any pasted link is a source, and each label is kept for as long as we run."""


class Metrics:
    def __init__(self, vitals: DatabaseHealth) -> None:
        self._vitals = vitals
        self._named_sources: set[str] = set()
        self._registry = CollectorRegistry()
        ProcessCollector(registry=self._registry)
        self._ours: dict[str, Any] = {"namespace": "tablescout", "registry": self._registry}
        histogram, counter, gauge = self._histogram, self._counter, self._gauge

        self._replies = histogram("reply", "Event stored to reply written", "channel", "kind")
        self._calls = histogram("service", "Calls to outside services", "service", "call")
        self._errors = counter("service_errors", "Calls that failed", "service", "call")
        self._tokens = counter("model_tokens", "Tokens paid for", "direction")
        self._credits = counter("search_credits", "Search credits spent")
        self._runs = histogram("discovery", "Whole discoveries", buckets=RUN_BUCKETS)
        self._sources = histogram("source", "Searching a source", "source", buckets=RUN_BUCKETS)
        self._yield = counter("source_restaurants", "Restaurants read from a source", "source")
        self._decisions = histogram(
            "decision", "Proposal to answer", "kind", "answer", buckets=DECISION_BUCKETS
        )
        self._mishaps = counter("job_mishaps", "Jobs failed, reclaimed or set aside", "event")

        self._database_up = gauge("database_up", "Whether the gauges below could be read")
        self._due = gauge("queue_jobs", "Jobs that are due", "queue")
        self._age = gauge("queue_age_seconds", "How long the oldest due job has waited", "queue")
        self._set_aside = gauge("queue_set_aside", "Jobs that were given up on", "queue")
        self._unsent = gauge("outbox_unsent", "Messages and edits yet to deliver", "channel")

    def count(self, event: str, data: Mapping[str, Any]) -> None:
        seconds = data.get("duration_ms", 0) / 1000
        if "service" in data and "duration_ms" in data:
            call = data["service"], data.get("method", event)
            self._calls.labels(*call).observe(seconds)
            self._errors.labels(*call).inc("error" in data)
            self._credits.inc(data.get("credits") or 0)
            for direction in ("input", "output"):
                self._tokens.labels(direction).inc(data.get(f"{direction}_tokens") or 0)
        match event, data:
            case "event_handled", {"channel": channel, "kind": kind, "queued_ms": queued_ms}:
                self._replies.labels(channel, kind).observe(queued_ms / 1000 + seconds)
            case "decision", {"kind": kind, "answer": answer, "waited_s": waited}:
                self._decisions.labels(kind, answer).observe(waited)
            case "discovery_finished", _:
                self._runs.observe(seconds)
            case "source_searched", {"source": source}:
                self._sources.labels(self._label(source)).observe(seconds)
            case "source_read", {"source": source, "restaurants": restaurants}:
                self._yield.labels(self._label(source)).inc(restaurants)
            case "job_failed" | "job_reclaimed" | "job_set_aside", _:
                self._mishaps.labels(event).inc()

    async def scrape(self) -> bytes:
        try:
            async with asyncio.timeout(ANSWER_SECONDS):
                await self._read_gauges()
            self._database_up.set(1)
        except (DatabaseFault, TimeoutError):
            self._database_up.set(0)
        return generate_latest(self._registry)

    async def _read_gauges(self) -> None:
        queues, unsent = await self._vitals.queues(), await self._vitals.unsent()
        for gauge in (self._due, self._age, self._set_aside, self._unsent):
            gauge.clear()
        for queue in queues:
            self._due.labels(queue.name).set(queue.due)
            self._age.labels(queue.name).set(queue.oldest_seconds)
            self._set_aside.labels(queue.name).set(queue.set_aside)
        for channel, waiting in unsent.items():
            self._unsent.labels(channel).set(waiting)

    def _label(self, source: str) -> str:
        if len(self._named_sources) < MAX_SOURCES:
            self._named_sources.add(source)
        return source if source in self._named_sources else "other"

    def _histogram(
        self, name: str, about: str, *labels: str, buckets: tuple[float, ...] = CALL_BUCKETS
    ) -> Histogram:
        return Histogram(name, about, labels, unit="seconds", buckets=buckets, **self._ours)

    def _counter(self, name: str, about: str, *labels: str) -> Counter:
        return Counter(name, about, labels, **self._ours)

    def _gauge(self, name: str, about: str, *labels: str) -> Gauge:
        return Gauge(name, about, labels, **self._ours)
