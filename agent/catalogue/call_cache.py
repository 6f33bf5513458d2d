"""Paying for an answer once, however many runs want it and whatever restarts."""

import asyncio
import hashlib
import json
from collections.abc import Awaitable, Callable
from datetime import timedelta
from functools import cache
from pathlib import Path
from weakref import WeakValueDictionary

from pydantic import BaseModel

from agent.catalogue.repository import CachedValue
from agent.store import Store


class NamedLocks:
    """A lock for each name in use. Whoever comes second finds the first one's answer stored."""

    def __init__(self) -> None:
        self._locks: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()

    def at(self, name: str) -> asyncio.Lock:
        return self._locks.setdefault(name, asyncio.Lock())


class CallCache:
    def __init__(self, store: Store) -> None:
        self._store = store
        self.locks = NamedLocks()

    async def get(
        self,
        shape: type[CachedValue],
        key: str,
        fresh_for: timedelta,
        buy: Callable[[], Awaitable[CachedValue]],
    ) -> CachedValue:
        """The stored answer, or else what `buy` gives, which is stored before it is used."""
        async with self.locks.at(key):
            async with self._store.transaction() as tx:
                stored = await tx.catalogue.recall(shape, [key], within=fresh_for)
            if key in stored:
                return stored[key]
            answer = await buy()
            async with self._store.transaction() as tx:
                await tx.catalogue.remember({key: answer}, fresh_for)
            return answer


def key_of(kind: str, *inputs: BaseModel | str | int | None) -> str:
    """The same for the same inputs, so it must be given everything that the answer depends on."""
    parts = [each.model_dump_json() if isinstance(each, BaseModel) else each for each in inputs]
    return f"{kind}:{hashlib.sha256(json.dumps(parts).encode()).hexdigest()[:32]}"


@cache
def rules_version() -> str:
    """Changes with this package's code, so that a release never serves an older one's readings."""
    sources = sorted(Path(__file__).parent.rglob("*.py"))
    return hashlib.sha256(b"".join(map(Path.read_bytes, sources))).hexdigest()
