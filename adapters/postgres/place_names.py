"""The names of the places that someone may speak of, without loading the places."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

from adapters.postgres.catalogue import cities_of
from adapters.postgres.connections import Connection
from adapters.postgres.entries import PostgresEntries
from adapters.postgres.map_data import ONLY_ON_THE_MAP
from adapters.postgres.place_cache import CachedCities, PlaceCache
from agent.catalogue.map_data.name_similarity import phrases_in
from agent.chat.place_refs import PlaceRef
from agent.domain.cities import city_named
from agent.domain.lists import DiningList
from agent.understanding.known_places import KnownPlace, KnownPlaces, PlaceGroup

MOST_BRANCHES = 5
MOST_SHARING_A_WORD = 3

_IN_CITIES = "FROM restaurants WHERE city = ANY($1) AND profile IS NOT NULL"
_STAMP = f"SELECT count(*), sum(timestamp_hash(changed_at AT TIME ZONE 'UTC')) {_IN_CITIES}"
_CATALOGUE = f"""
    SELECT id, profile ->> 'name', profile #>> '{{facts,cuisine}}' {_IN_CITIES} ORDER BY id
"""

# $1 is the list that is looking, or NULL for a guest. What another list pasted is never selected.
_PASTED_AND_VENUES = """
    (SELECT DISTINCT ON (restaurant_id) 'restaurant' AS kind, restaurant_id AS id,
            coalesce(profile, mention) ->> 'name', restaurant_id,
            coalesce(profile, mention) #>> '{facts,cuisine}'
     FROM mentions JOIN pages ON pages.id = page_id
     JOIN restaurants ON restaurants.id = restaurant_id
     WHERE list_id = $1 AND (profile IS NULL OR restaurants.city <> ALL($2))
     ORDER BY restaurant_id, page_id, ordinal)
    UNION ALL
    SELECT 'venue', id, details ->> 'name', NULL, details ->> 'cuisine' FROM venues
    ORDER BY kind, id
"""

# A word that other places share, such as "dumplings", is more likely meant as the word.
_ON_THE_MAP = f"""
    WITH named AS (
        SELECT id, row_number() OVER (PARTITION BY phrase ORDER BY hours IS NULL, id) AS branch
        FROM unnest($3::text[]) AS phrase JOIN mapped_places m ON name_keys @> ARRAY[phrase]
        WHERE {ONLY_ON_THE_MAP} AND numnode(plainto_tsquery('english', phrase)) > 0
            AND (phrase LIKE '% %' OR NOT EXISTS (
                SELECT FROM mapped_places
                WHERE city = $1 AND words @@ plainto_tsquery('english', phrase)
                    AND NOT name_keys @> ARRAY[phrase]
                OFFSET {MOST_SHARING_A_WORD}))
    )
    SELECT id, place ->> 'name', place #>> '{{facts,cuisine}}',
           coalesce(place #>> '{{facts,address}}', place #>> '{{facts,neighbourhood}}')
    FROM mapped_places
    WHERE id = ANY($4 || ARRAY(SELECT id FROM named WHERE branch <= {MOST_BRANCHES})) ORDER BY id
"""


@dataclass(frozen=True)
class PostgresPlaceNames:
    db: Connection
    entries: PostgresEntries
    cache: PlaceCache

    async def visible_to(self, dining_list: DiningList | None) -> KnownPlaces:
        list_id, cities = (dining_list.id, cities_of(dining_list)) if dining_list else (None, [])
        rows = await self.db.fetch(_PASTED_AND_VENUES, list_id, cities)
        others = PlaceGroup(
            KnownPlace(name, PlaceRef(kind, place_id), restaurant_id, cuisine)
            for kind, place_id, name, restaurant_id, cuisine in rows
        )
        if list_id is None:
            return KnownPlaces(PlaceGroup(), PlaceGroup(), others)
        listed = await self.entries.cached(list_id)
        return KnownPlaces(listed.places, await self._in_cities(cities), others)

    async def _in_cities(self, cities: list[str]) -> PlaceGroup:
        [stamp] = await self.db.fetch(_STAMP, cities)
        cached = self.cache.cities.get(tuple(cities))
        if not cached or cached.stamp != stamp:
            places = PlaceGroup(
                KnownPlace(name, PlaceRef("restaurant", place_id), place_id, cuisine)
                for place_id, name, cuisine in await self.db.fetch(_CATALOGUE, cities)
            )
            cached = CachedCities(stamp, places)
        self.cache.cities.keep(tuple(cities), cached, len(cached.places.places))
        return cached.places

    async def only_on_the_map(
        self, dining_list: DiningList, text: str, ids: Sequence[int]
    ) -> list[KnownPlace]:
        city = city_named(dining_list.city).name
        rows = await self.db.fetch(_ON_THE_MAP, city, dining_list.id, phrases_in(text), ids)
        uses = Counter(row[1] for row in rows)
        return [
            KnownPlace(
                f"{name} ({where})" if where and uses[name] > 1 else name,
                PlaceRef("restaurant", place_id),
                place_id,
                cuisine,
            )
            for place_id, name, cuisine, where in rows
        ]

    async def last_changed(self, list_id: int, person_id: int) -> list[int]:
        rows = await self.db.fetch(
            """SELECT entry_id FROM change_steps WHERE change_id = (
                   SELECT max(id) FROM changes WHERE list_id = $1 AND person_id = $2)""",
            list_id,
            person_id,
        )
        return [row["entry_id"] for row in rows]
