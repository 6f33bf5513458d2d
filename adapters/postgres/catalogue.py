"""The catalogue's SQL."""

from __future__ import annotations

import json
from collections import defaultdict
from collections.abc import Collection, Mapping, Sequence
from datetime import date, datetime, timedelta

import asyncpg
from pydantic import BaseModel

from agent.catalogue.map_data.mapped_places import MappedPlace
from agent.catalogue.repository import CachedValue, PageOwner, StoredPage
from agent.catalogue.restaurant_view import as_seen, only_on_the_map
from agent.domain.cities import SAMPLE_CITY, city_named
from agent.domain.lists import DiningList
from agent.domain.pages import Facts
from agent.domain.restaurants import Blurb, Finding, Mention, Profile, Restaurant
from agent.pacing import paced
from agent.values import now

# $1 is the list that is looking. What another list pasted is never selected.
_RESTAURANTS = """
    SELECT id, city, profile::text,
        (SELECT to_jsonb(m) FROM (SELECT city, place, fetched_at FROM mapped_places
         WHERE r.city IS NULL AND id = r.id) AS m) AS mapped,
        (SELECT jsonb_object_agg(source, rank) FROM source_ranks WHERE restaurant_id = r.id)
            AS source_ranks,
        (SELECT jsonb_agg(mention ORDER BY page_id, ordinal)
         FROM mentions JOIN pages ON pages.id = page_id
         WHERE restaurant_id = r.id AND list_id = $1) AS pasted,
        (SELECT jsonb_agg(to_jsonb(findings) ORDER BY found_on DESC, source, url)
         FROM findings WHERE restaurant_id = r.id) AS findings,
        (SELECT blurb FROM blurbs WHERE restaurant_id = r.id AND (list_id IS NULL OR list_id = $1)
         ORDER BY list_id NULLS LAST LIMIT 1) AS blurb
    FROM restaurants r
"""
_IN_CITIES_OR_PASTED = """
    WHERE id IN (
        SELECT id FROM restaurants WHERE city = ANY($2) AND profile IS NOT NULL
        UNION
        SELECT restaurant_id FROM mentions JOIN pages ON pages.id = page_id WHERE list_id = $1
    )
"""
_OF_OWNER = "city = $1 AND list_id IS NOT DISTINCT FROM $2"


class PostgresCatalogue:
    def __init__(self, connection: asyncpg.Connection[asyncpg.Record]) -> None:
        self._db = connection

    async def restaurants(self, ids: Sequence[int], list_id: int | None) -> list[Restaurant]:
        if not ids:
            return []
        rows = await self._db.fetch(f"{_RESTAURANTS} WHERE id = ANY($2)", list_id, ids)
        found = {restaurant.id: restaurant for restaurant in await _restaurants(rows)}
        return [found[each] for each in ids if each in found]

    async def visible_to(self, dining_list: DiningList) -> list[Restaurant]:
        return await self._within(cities_of(dining_list), dining_list.id)

    async def candidates_for(self, owner: PageOwner) -> list[Restaurant]:
        return await self._within([owner.city], owner.list_id)

    async def _within(self, cities: list[str], list_id: int | None) -> list[Restaurant]:
        query = f"{_RESTAURANTS} {_IN_CITIES_OR_PASTED} ORDER BY id"
        return await _restaurants(await self._db.fetch(query, list_id, cities))

    async def last_changed(self, dining_list: DiningList) -> tuple[int, datetime | None]:
        [(count, changed_at)] = await self._db.fetch(
            "SELECT count(*), max(changed_at) FROM restaurants WHERE city = ANY($1)",
            cities_of(dining_list),
        )
        return count, changed_at

    async def fill_in(self, restaurant_id: int, facts: Facts, source: str, url: str | None) -> None:
        await self._db.execute(
            """
            WITH touched AS (
                UPDATE restaurants SET changed_at = clock_timestamp() WHERE id = $1 RETURNING id
            )
            INSERT INTO findings SELECT id, $2, $3, $4, $5 FROM touched
            ON CONFLICT (restaurant_id, source, url) DO UPDATE
            SET found_on = excluded.found_on, facts = findings.facts || excluded.facts
            """,
            restaurant_id,
            source,
            url,
            now().date(),
            facts.model_dump(mode="json", exclude_none=True),
        )

    async def add(self, city: str, profile: Profile | None = None) -> int:
        added: int = await self._db.fetchval(
            "INSERT INTO restaurants (city) VALUES ($1) RETURNING id", city
        )
        if profile:
            await self.describe({added: profile})
        return added

    async def describe(self, profiles: Mapping[int, Profile]) -> None:
        await self._db.executemany(
            """UPDATE restaurants SET profile = $2::text::jsonb, changed_at = clock_timestamp()
               WHERE id = $1""",
            [
                (each, profile.model_dump_json(exclude={"source_ranks"}, exclude_none=True))
                async for each, profile in paced(profiles.items())
            ],
        )
        await self._db.execute(
            "DELETE FROM source_ranks WHERE restaurant_id = ANY($1)", list(profiles)
        )
        await self._db.executemany(
            "INSERT INTO source_ranks VALUES ($1, $2, $3)",
            [
                (each, source, rank)
                for each, profile in profiles.items()
                for source, rank in profile.source_ranks.items()
            ],
        )

    async def blurb_digests(self, owner: PageOwner, ids: Sequence[int]) -> dict[int, str]:
        rows = await self._db.fetch(
            """
            SELECT restaurant_id, digest FROM blurbs
            WHERE restaurant_id = ANY($1) AND list_id IS NOT DISTINCT FROM $2
            """,
            ids,
            owner.list_id,
        )
        return {row["restaurant_id"]: row["digest"] for row in rows}

    async def keep_blurb(
        self, owner: PageOwner, restaurant_id: int, blurb: Blurb, digest: str
    ) -> None:
        await self._db.execute(
            """
            WITH touched AS (
                UPDATE restaurants SET changed_at = clock_timestamp() WHERE id = $1 RETURNING id
            )
            INSERT INTO blurbs SELECT id, $2, $3, $4 FROM touched
            ON CONFLICT (restaurant_id, list_id) DO UPDATE
            SET digest = excluded.digest, blurb = excluded.blurb
            """,
            restaurant_id,
            owner.list_id,
            digest,
            blurb.model_dump(mode="json"),
        )

    async def lock(self, city: str) -> None:
        await self._db.execute(
            "SELECT pg_advisory_xact_lock(hashtextextended($1, 0))", f"catalogue:{city}"
        )

    async def digests(self, owner: PageOwner) -> dict[str, str]:
        rows = await self._db.fetch(
            f"SELECT url, digest FROM pages WHERE {_OF_OWNER}", owner.city, owner.list_id
        )
        return {row["url"]: row["digest"] for row in rows}

    async def file(self, owner: PageOwner, pages: Sequence[StoredPage]) -> set[int]:
        urls = [page.url for page in pages]
        touched = set(await self.mentioned_on(owner, urls))
        await self._db.execute(
            f"DELETE FROM pages WHERE {_OF_OWNER} AND url = ANY($3)",
            owner.city,
            owner.list_id,
            urls,
        )
        for page in pages:
            await self._insert(owner, page)
            touched.update(restaurant_id for restaurant_id, _ in page.mentions)
        await self._db.execute(
            "UPDATE restaurants SET changed_at = clock_timestamp() WHERE id = ANY($1)", touched
        )
        return touched

    async def _insert(self, owner: PageOwner, page: StoredPage) -> None:
        page_id = await self._db.fetchval(
            """
            INSERT INTO pages (city, list_id, url, digest, stale_on)
            VALUES ($1, $2, $3, $4, $5) RETURNING id
            """,
            owner.city,
            owner.list_id,
            page.url,
            page.digest,
            page.stale_on,
        )
        await self._db.executemany(
            "INSERT INTO mentions VALUES ($1, $2, $3, $4::text::jsonb)",
            [
                (page_id, ordinal, about, mention.model_dump_json(exclude_none=True))
                for ordinal, (about, mention) in enumerate(page.mentions)
            ],
        )

    async def drop_stale(self, city: str, today: date) -> set[int]:
        # A pasted page stays: it may be all that a list knows of one of its entries.
        rows = await self._db.fetch(
            """
            WITH stale AS (
                DELETE FROM pages WHERE city = $1 AND list_id IS NULL AND stale_on < $2 RETURNING id
            )
            SELECT restaurant_id FROM mentions JOIN stale ON stale.id = page_id
            """,
            city,
            today,
        )
        return {row["restaurant_id"] for row in rows}

    async def mentions_of(self, ids: Collection[int]) -> dict[int, list[Mention]]:
        rows = await self._db.fetch(
            """
            SELECT restaurant_id, mention::text FROM mentions JOIN pages ON pages.id = page_id
            WHERE restaurant_id = ANY($1) AND list_id IS NULL ORDER BY url, ordinal
            """,
            list(ids),
        )
        mentions = defaultdict(list)
        async for row in paced(rows):
            mentions[row["restaurant_id"]].append(Mention.model_validate_json(row["mention"]))
        return dict(mentions)

    async def mentioned_on(self, owner: PageOwner, urls: Collection[str]) -> list[int]:
        rows = await self._db.fetch(
            f"""
            SELECT DISTINCT restaurant_id FROM mentions JOIN pages ON pages.id = page_id
            WHERE {_OF_OWNER} AND url = ANY($3) ORDER BY restaurant_id
            """,
            owner.city,
            owner.list_id,
            list(urls),
        )
        return [row["restaurant_id"] for row in rows]

    async def drop_sample(self) -> None:
        await self._db.execute("DELETE FROM pages WHERE city = $1", SAMPLE_CITY)
        await self._db.execute("DELETE FROM restaurants WHERE city = $1", SAMPLE_CITY)

    async def recall(
        self, shape: type[CachedValue], keys: Collection[str], within: timedelta | None = None
    ) -> dict[str, CachedValue]:
        rows = await self._db.fetch(
            """
            SELECT key, answer::text FROM answers
            WHERE key = ANY($1) AND ($2::timestamptz IS NULL OR stored_at > $2)
            """,
            list(keys),
            None if within is None else now() - within,
        )
        return {row["key"]: shape.model_validate_json(row["answer"]) async for row in paced(rows)}

    async def remember(self, answers: Mapping[str, BaseModel], keep: timedelta) -> None:
        # In the order of their keys, so that two runs storing the same answers cannot deadlock.
        await self._db.executemany(
            """
            INSERT INTO answers VALUES ($1, $2::text::jsonb, $3, $4)
            ON CONFLICT (key) DO UPDATE SET answer = excluded.answer,
                stored_at = excluded.stored_at, keep_until = excluded.keep_until
            """,
            [(key, answers[key].model_dump_json(), now(), now() + keep) for key in sorted(answers)],
        )

    async def forget_expired(self) -> None:
        await self._db.execute("DELETE FROM answers WHERE keep_until < $1", now())


def cities_of(dining_list: DiningList) -> list[str]:
    return [city_named(dining_list.city).name, SAMPLE_CITY]


async def _restaurants(rows: Sequence[asyncpg.Record]) -> list[Restaurant]:
    return [_restaurant(row) async for row in paced(rows) if row["profile"] or row["pasted"]]


def _restaurant(row: asyncpg.Record) -> Restaurant:
    findings = [Finding.model_validate(each) for each in row["findings"] or ()]
    if mapped := row["mapped"]:
        place = MappedPlace.model_validate(mapped["place"])
        fetched_on = datetime.fromisoformat(mapped["fetched_at"]).date()
        return only_on_the_map(row["id"], mapped["city"], place, fetched_on, findings)
    ranks = {"source_ranks": row["source_ranks"] or {}}
    return as_seen(
        row["id"],
        row["city"],
        Profile.model_validate(json.loads(row["profile"]) | ranks) if row["profile"] else None,
        [Mention.model_validate(each) for each in row["pasted"] or ()],
        findings,
        Blurb.model_validate(row["blurb"]) if row["blurb"] else None,
    )
