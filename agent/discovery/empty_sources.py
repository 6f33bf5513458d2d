"""A publication that gives nothing run after run is paused, and then tried once a month."""

from dataclasses import dataclass
from datetime import date, datetime, timedelta

from agent.catalogue.call_cache import key_of
from agent.discovery.cached_web import SEARCH_FRESH_FOR
from agent.discovery.run_state import RunContext, RunState
from agent.domain.cities import Publication
from agent.values import Frozen, now

MOST_EMPTY_RUNS = 3
PAUSE = timedelta(days=30)
KEPT_FOR = timedelta(days=365)


class EmptyRuns(Frozen):
    """The latest runs in a row in which a publication answered, and named no restaurant."""

    count: int = 0
    last_at: datetime | None = None

    def paused_until(self, at: datetime) -> date | None:
        if self.count < MOST_EMPTY_RUNS or not self.last_at or at >= self.last_at + PAUSE:
            return None
        return (self.last_at + PAUSE).date()

    def and_another(self, at: datetime) -> "EmptyRuns":
        """A run that only read the last one's stored searches is no new evidence."""
        is_repeat = self.last_at and at - self.last_at < SEARCH_FRESH_FOR
        return self if is_repeat else EmptyRuns(count=self.count + 1, last_at=at)


@dataclass(frozen=True)
class EmptySources:
    context: RunContext
    model_name: str | None

    async def paused(self) -> dict[str, date]:
        """By publication's name, the day on which it is tried again."""
        records = await self._records()
        return {each.name: day for each, runs in records if (day := runs.paused_until(now()))}

    async def note(self, state: RunState) -> None:
        """A failure of the search service or of the model is not held against a publication."""
        results = {source.name: source for source in state.sources}
        changed = {}
        for publication, runs in await self._records():
            if (result := results.get(publication.name)) is None or result.paused_until:
                continue
            if result.mentions:
                changed[self._key(publication)] = EmptyRuns()
            elif not (result.failure or state.model_is_down):
                changed[self._key(publication)] = runs.and_another(now())
        async with self.context.store.transaction() as tx:
            await tx.catalogue.remember(changed, KEPT_FOR)

    async def _records(self) -> list[tuple[Publication, EmptyRuns]]:
        keys = {each: self._key(each) for each in self.context.city.publications}
        async with self.context.store.transaction() as tx:
            known = await tx.catalogue.recall(EmptyRuns, keys.values())
        return [(each, known.get(key, EmptyRuns())) for each, key in keys.items()]

    def _key(self, publication: Publication) -> str:
        """New queries or another model may do better, so either starts the count again."""
        return key_of("empty runs", self.context.city.name, publication, self.model_name)
