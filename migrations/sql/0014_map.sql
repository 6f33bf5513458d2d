-- Each city's places from OpenStreetMap, and which of our places were joined to them
-- depends: 0002_catalogue 0003_entries 0006_search

-- migrate: apply
CREATE TABLE city_maps (
    city text PRIMARY KEY,
    -- Whoever moves this on makes the one request; a failure leaves it as the time to wait from.
    asked_at timestamptz NOT NULL,
    fetched_at timestamptz,
    places integer NOT NULL DEFAULT 0,
    neighbourhoods jsonb NOT NULL DEFAULT '[]'
);

-- A mapped place is a restaurant, so that entries and buttons can point at it. It is in no city's
-- catalogue, which keeps it out of discoveries and of the search index.
ALTER TABLE restaurants ALTER city DROP NOT NULL;

CREATE TABLE mapped_places (
    id bigint PRIMARY KEY REFERENCES restaurants ON DELETE CASCADE,
    city text NOT NULL REFERENCES city_maps,
    url text NOT NULL,
    fetched_at timestamptz NOT NULL,
    -- One that left the map stays, for the lists and plans that hold it.
    gone boolean NOT NULL DEFAULT false,
    name_keys text[] NOT NULL,
    words tsvector NOT NULL,
    tags text[] NOT NULL,
    hours text,
    latitude float8 NOT NULL,
    longitude float8 NOT NULL,
    -- Mercator's projection keeps shapes, so the nearest in it is the nearest on the ground.
    spot point GENERATED ALWAYS AS (point(longitude, degrees(asinh(tand(latitude))))) STORED,
    place jsonb NOT NULL,
    UNIQUE (city, url)
);
CREATE INDEX ON mapped_places USING gin (name_keys) WITH (fastupdate = off);
CREATE INDEX ON mapped_places USING gin (words) WITH (fastupdate = off);
CREATE INDEX ON mapped_places USING gin (tags) WITH (fastupdate = off);
CREATE INDEX ON mapped_places USING gist (spot);
CREATE INDEX ON mapped_places (city, (place ->> 'house_number'));

CREATE TABLE map_joins (
    restaurant_id bigint UNIQUE REFERENCES restaurants ON DELETE CASCADE,
    entry_id bigint UNIQUE REFERENCES entries ON DELETE CASCADE,
    -- Of the place and of its city's map. It is tried again whenever either changes.
    stamp text NOT NULL,
    mapped_id bigint REFERENCES mapped_places,
    -- Of the finding that this made, which the next try replaces.
    url text,
    CHECK (num_nonnulls(restaurant_id, entry_id) = 1)
);
CREATE INDEX ON map_joins (mapped_id);

ALTER TABLE findings ADD tags text[] NOT NULL DEFAULT '{}';

-- migrate: rollback
ALTER TABLE findings DROP tags;
DROP TABLE map_joins, mapped_places, city_maps;
DELETE FROM restaurants WHERE city IS NULL;
ALTER TABLE restaurants ALTER city SET NOT NULL;
