"""The names of the places that someone may speak of, without loading the places."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

from adapters.postgres.catalogue import cities_of
from adapters.postgres.connections import Connection
from adapters.postgres.map_data import ONLY_ON_THE_MAP
from agent.catalogue.map_data.names import phrases_in
from agent.chat.place_refs import PlaceRef
from agent.domain.cities import city_named
from agent.domain.lists import DiningList
from agent.understanding.place_resolver import KnownPlace

MOST_BRANCHES = 5
MOST_SHARING_A_WORD = 3

# $1 is the list that is looking, or NULL for a guest. What another list pasted is never selected.
_VISIBLE = """
    WITH pasted AS (
        SELECT DISTINCT ON (restaurant_id) restaurant_id, mention
        FROM mentions JOIN pages ON pages.id = page_id WHERE list_id = $1
        ORDER BY restaurant_id, page_id, ordinal
    ), listed AS (
        SELECT * FROM entries WHERE list_id = $1 AND removed_at IS NULL
    ), catalogue AS (
        SELECT id, coalesce(profile ->> 'name', mention ->> 'name') AS name,
               coalesce(profile, mention) #>> '{facts,cuisine}' AS cuisine,
               mention IS NOT NULL OR (city = ANY($2) AND profile IS NOT NULL) AS visible
        FROM restaurants LEFT JOIN pasted ON restaurant_id = id
        WHERE city = ANY($2) OR id = ANY(ARRAY(
            SELECT restaurant_id FROM pasted UNION SELECT restaurant_id FROM listed))
    )
    SELECT 'entry' AS kind, listed.id, coalesce(own ->> 'name', name, ''), restaurant_id,
           coalesce(own ->> 'cuisine', cuisine, found ->> 'cuisine')
    FROM listed LEFT JOIN catalogue ON catalogue.id = restaurant_id
    UNION ALL
    SELECT 'venue', id, details ->> 'name', NULL, details ->> 'cuisine' FROM venues
    UNION ALL
    SELECT 'restaurant', id, name, id, cuisine FROM catalogue
    WHERE visible AND NOT EXISTS (SELECT FROM listed WHERE restaurant_id = catalogue.id)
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

    async def visible_to(self, dining_list: DiningList | None) -> list[KnownPlace]:
        list_id, cities = (dining_list.id, cities_of(dining_list)) if dining_list else (None, [])
        rows = await self.db.fetch(_VISIBLE, list_id, cities)
        return [
            KnownPlace(name, PlaceRef(kind, place_id), restaurant_id, cuisine)
            for kind, place_id, name, restaurant_id, cuisine in rows
        ]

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
