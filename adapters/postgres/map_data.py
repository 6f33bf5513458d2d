"""The SQL of each city's map."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from datetime import datetime

from adapters.postgres.connections import Connection
from agent.catalogue.map_data.mapped_places import MappedPlace
from agent.catalogue.map_data.neighbourhoods import Neighbourhood
from agent.catalogue.map_data.repository import (
    CityMap,
    MapFilter,
    NearbyPlace,
    SearchableRow,
    Unjoined,
)
from agent.chat.place_refs import PlaceRef
from agent.domain.geo import Point
from agent.domain.restaurants import MAP_SOURCE, Finding
from agent.pacing import paced

# $1 is the city, and $2 the list that is looking.
ONLY_ON_THE_MAP = """
    m.city = $1 AND NOT m.gone AND NOT EXISTS (
        SELECT FROM map_joins j
        WHERE mapped_id = m.id AND (
            EXISTS (SELECT FROM restaurants WHERE id = j.restaurant_id AND profile IS NOT NULL)
            OR EXISTS (
                SELECT FROM entries WHERE id = j.entry_id AND list_id = $2 AND removed_at IS NULL)
            OR EXISTS (
                SELECT FROM mentions JOIN pages ON pages.id = page_id
                WHERE restaurant_id = j.restaurant_id AND list_id = $2))
    ) AND NOT EXISTS (
        SELECT FROM entries WHERE restaurant_id = m.id AND list_id = $2 AND removed_at IS NULL)
"""

# Each kind's places with their stamps; $1 is the city. An entry follows its restaurant's changes.
_FETCHED = "(SELECT date_part('epoch', fetched_at) FROM city_maps WHERE city = $1)"
_STAMPED = {
    "restaurant": f"""
        SELECT id, city, profile,
            concat_ws(' ', {_FETCHED}, date_part('epoch', changed_at)) AS stamp
        FROM restaurants""",
    "entry": f"""
        SELECT e.id, list_id, removed_at,
            concat_ws(' ', {_FETCHED}, revision, r.id, date_part('epoch', r.changed_at)) AS stamp
        FROM entries e LEFT JOIN restaurants r ON r.id = restaurant_id""",
}


@dataclass(frozen=True)
class PostgresMapData:
    db: Connection

    async def claim(self, city: str, at: datetime, stale: datetime, retry: datetime) -> bool:
        claimed = await self.db.fetchval(
            """INSERT INTO city_maps AS old (city, asked_at) SELECT $1, $2
               -- Looking first spares a wait for whoever is loading this city's map.
               WHERE NOT EXISTS (
                   SELECT FROM city_maps WHERE city = $1 AND (fetched_at > $3 OR asked_at > $4))
               ON CONFLICT (city) DO UPDATE SET asked_at = $2 WHERE old.asked_at <= $4
               RETURNING true""",
            city,
            at,
            stale,
            retry,
        )
        return bool(claimed)

    async def release(self, city: str) -> None:
        await self.db.execute("UPDATE city_maps SET asked_at = '-infinity' WHERE city = $1", city)

    async def city_map(self, city: str) -> CityMap | None:
        row = await self.db.fetchrow(
            "SELECT * FROM city_maps WHERE city = $1 AND fetched_at IS NOT NULL", city
        )
        if row is None:
            return None
        neighbourhoods = [Neighbourhood(*each) for each in row["neighbourhoods"]]
        return CityMap(row["fetched_at"], row["places"], neighbourhoods)

    async def write_places(self, city: str, rows: Sequence[SearchableRow], at: datetime) -> None:
        await self.db.execute(
            """
            WITH given AS MATERIALIZED (
                SELECT DISTINCT ON (place ->> 'url') place, name_keys, words
                FROM unnest($3::text[]::jsonb[], $4::text[], $5::text[])
                    AS _(place, name_keys, words)
            ), numbered AS MATERIALIZED (
                SELECT given.*, coalesce(
                    (SELECT id FROM mapped_places WHERE city = $1 AND url = given.place ->> 'url'),
                    nextval(pg_get_serial_sequence('restaurants', 'id'))) AS id
                FROM given
            ), named AS (
                INSERT INTO restaurants AS old (id, profile) OVERRIDING SYSTEM VALUE
                SELECT id, jsonb_build_object('name', place -> 'name') FROM numbered
                ON CONFLICT (id) DO UPDATE SET profile = excluded.profile
                WHERE old.profile <> excluded.profile
            )
            INSERT INTO mapped_places
                (id, city, url, fetched_at, name_keys, words, tags, hours, latitude, longitude,
                 place)
            SELECT id, $1, place ->> 'url', $2, string_to_array(name_keys, ','),
                to_tsvector('english', words),
                ARRAY(SELECT jsonb_array_elements_text(place -> 'tags')), place #>> '{facts,hours}',
                (place #> '{facts,point,latitude}')::float8,
                (place #> '{facts,point,longitude}')::float8, place
            FROM numbered
            ON CONFLICT (id) DO UPDATE
            SET fetched_at = $2, gone = false, name_keys = excluded.name_keys,
                words = excluded.words, tags = excluded.tags, hours = excluded.hours,
                latitude = excluded.latitude, longitude = excluded.longitude, place = excluded.place
            """,
            city,
            at,
            [row.json for row in rows],
            [",".join(row.name_keys) for row in rows],
            [row.words for row in rows],
        )

    async def complete(self, city: str, city_map: CityMap) -> None:
        await self.db.execute(
            """
            WITH gone AS (
                UPDATE mapped_places SET gone = true
                WHERE city = $1 AND fetched_at <> $2 AND NOT gone
            ), listed AS (
                UPDATE restaurants SET changed_at = clock_timestamp() WHERE id IN (
                    SELECT restaurant_id FROM entries JOIN mapped_places m ON m.id = restaurant_id
                    WHERE m.city = $1)
            )
            UPDATE city_maps SET fetched_at = $2, places = $3, neighbourhoods = $4 WHERE city = $1
            """,
            city,
            *city_map,
        )
        # Until autovacuum comes round, searches would be planned for an empty table.
        await self.db.execute("ANALYZE mapped_places, restaurants")

    async def name_keys(self, city: str) -> dict[int, str]:
        [(ids, keys)] = await self.db.fetch(
            """SELECT array_agg(id), array_agg(array_to_string(name_keys, ','))
               FROM mapped_places WHERE city = $1 AND NOT gone""",
            city,
        )
        return dict(zip(ids or (), keys or (), strict=True))

    async def places(self, ids: Collection[int]) -> dict[int, MappedPlace]:
        return await self._where("id = ANY($1)", list(ids))

    async def at_house_numbers(self, city: str, numbers: Collection[str]) -> list[MappedPlace]:
        condition = "city = $1 AND place ->> 'house_number' = ANY($2)"
        return list((await self._where(condition, city, list(numbers))).values())

    async def _where(self, condition: str, *values: object) -> dict[int, MappedPlace]:
        query = f"SELECT id, place::text FROM mapped_places WHERE {condition} ORDER BY id"
        rows = paced(await self.db.fetch(query, *values))
        return {place_id: MappedPlace.model_validate_json(place) async for place_id, place in rows}

    async def unjoined(self, city: str, list_ids: Sequence[int], limit: int) -> list[Unjoined]:
        restaurants = await self.db.fetch(
            f"""SELECT id, CASE WHEN profile IS NULL THEN (
                    SELECT min(list_id) FROM mentions JOIN pages ON pages.id = page_id
                    WHERE restaurant_id = r.id) END
                FROM ({_STAMPED["restaurant"]}) AS r LEFT JOIN map_joins j ON j.restaurant_id = id
                WHERE city = $1 AND j.stamp IS DISTINCT FROM r.stamp ORDER BY id LIMIT $2""",
            city,
            limit,
        )
        if restaurants:
            return [Unjoined(PlaceRef("restaurant", row[0]), row[1]) for row in restaurants]
        entries = await self.db.fetch(
            f"""SELECT id, list_id
                FROM ({_STAMPED["entry"]}) AS e LEFT JOIN map_joins j ON j.entry_id = id
                WHERE list_id = ANY($2) AND removed_at IS NULL AND j.stamp IS DISTINCT FROM e.stamp
                ORDER BY list_id, id LIMIT $3""",
            city,
            list_ids,
            limit,
        )
        return [Unjoined(PlaceRef("entry", row[0]), row[1]) for row in entries]

    async def withdraw(self, refs: Sequence[PlaceRef]) -> None:
        await self.db.execute(
            """
            WITH of_restaurants AS (
                DELETE FROM findings f USING map_joins j
                WHERE j.restaurant_id = ANY($1)
                    AND (f.restaurant_id, f.source, f.url) = (j.restaurant_id, $3, j.url)
                RETURNING f.restaurant_id
            ), touched AS (
                UPDATE restaurants SET changed_at = clock_timestamp()
                WHERE id IN (SELECT restaurant_id FROM of_restaurants)
            ), of_entries AS (
                DELETE FROM entry_findings f USING map_joins j
                WHERE j.entry_id = ANY($2) AND (f.entry_id, finding ->> 'url') = (j.entry_id, j.url)
                RETURNING f.entry_id, finding -> 'facts' AS facts
            )
            UPDATE entries SET found = found - ARRAY(
                SELECT key FROM jsonb_each(facts) WHERE value = found -> key)
            FROM of_entries WHERE id = entry_id
            """,
            [ref.id for ref in refs if ref.kind == "restaurant"],
            [ref.id for ref in refs if ref.kind == "entry"],
            MAP_SOURCE,
        )

    async def record(
        self, city: str, ref: PlaceRef, mapped_id: int | None, finding: Finding | None
    ) -> None:
        if finding:
            keep = _KEEP_FOR_ENTRY if ref.kind == "entry" else _KEEP_FOR_RESTAURANT
            await self.db.execute(keep, ref.id, finding.model_dump(mode="json", exclude_none=True))
        if mapped_id and ref.kind == "restaurant":
            await self.db.execute(_HAND_OVER_ENTRIES, ref.id, mapped_id)
        await self.db.execute(
            f"""INSERT INTO map_joins ({ref.kind}_id, stamp, mapped_id, url)
                SELECT id, stamp, $3, $4 FROM ({_STAMPED[ref.kind]}) AS _ WHERE id = $2
                ON CONFLICT ({ref.kind}_id) DO UPDATE
                SET stamp = excluded.stamp, mapped_id = $3, url = $4""",
            city,
            ref.id,
            mapped_id,
            finding and finding.url,
        )

    async def nearest(
        self, city: str, list_id: int, point: Point, wanted: MapFilter, limit: int
    ) -> list[NearbyPlace]:
        values: list[object] = [city, list_id, point.longitude, point.latitude, limit]

        def given(value: object) -> str:
            values.append(value)
            return f"${len(values)}"

        def says_any(phrases: Sequence[str]) -> str:
            queries = (f"phraseto_tsquery('english', {given(each)})" for each in phrases)
            return f"words @@ ({' || '.join(queries)})"

        conditions = [
            ONLY_ON_THE_MAP,
            *map(says_any, wanted.words),
            *(f"tags && {given(group)}::text[]" for group in wanted.tags),
            *([f"NOT {says_any(wanted.without)}"] if wanted.without else []),
            *(["hours IS NOT NULL"] if wanted.with_hours else []),
        ]
        rows = await self.db.fetch(
            f"""SELECT id, latitude, longitude, hours FROM mapped_places m
                WHERE {" AND ".join(conditions)}
                ORDER BY spot <-> point($3, degrees(asinh(tand($4)))) LIMIT $5""",
            *values,
        )
        return [NearbyPlace(*row) for row in rows]


_KEEP_FOR_RESTAURANT = """
    WITH touched AS (
        UPDATE restaurants SET changed_at = clock_timestamp() WHERE id = $1 RETURNING id
    )
    INSERT INTO findings (restaurant_id, source, url, found_on, facts, tags)
    SELECT id, source, url, found_on, facts, tags
    FROM touched, jsonb_populate_record(NULL::findings, $2)
    ON CONFLICT (restaurant_id, source, url) DO UPDATE
    SET found_on = excluded.found_on, facts = findings.facts || excluded.facts, tags = excluded.tags
"""
_KEEP_FOR_ENTRY = """
    WITH filled AS (
        UPDATE entries SET found = found || ($2::jsonb -> 'facts') WHERE id = $1 RETURNING id
    )
    INSERT INTO entry_findings SELECT id, $2 FROM filled
    ON CONFLICT (entry_id) DO UPDATE SET finding = $2
"""
_HAND_OVER_ENTRIES = """
    UPDATE entries SET restaurant_id = $1
    WHERE restaurant_id = $2
        AND EXISTS (SELECT FROM restaurants WHERE id = $1 AND profile IS NOT NULL)
        AND NOT EXISTS (
            SELECT FROM entries AS twin
            WHERE twin.list_id = entries.list_id AND twin.restaurant_id = $1 AND removed_at IS NULL)
"""
