-- Whose each stored rating is, and trips
-- depends: 0011_conversation

-- migrate: apply
-- A visit that only one person ever wrote to is theirs. Any other keeps its rating as nobody's.
CREATE TEMPORARY TABLE visit_authors AS
SELECT entry_id, visit ->> 'on' AS day, min(people.id) AS person_id, min(people.name) AS name
FROM change_steps
JOIN changes ON changes.id = change_id
LEFT JOIN people ON people.id = changes.person_id,
LATERAL jsonb_array_elements(after -> 'visits') AS visit
WHERE visit ?| ARRAY['rating', 'note'] AND reverses IS NULL
  AND NOT coalesce(before -> 'visits', '[]') @> jsonb_build_array(visit)
GROUP BY entry_id, visit ->> 'on'
HAVING count(DISTINCT people.id) = 1 AND count(people.id) = count(*);

CREATE FUNCTION pg_temp.with_authors(entry bigint, own jsonb) RETURNS jsonb LANGUAGE sql AS $$
 SELECT own || jsonb_build_object('visits', jsonb_agg(
     CASE WHEN person_id IS NULL OR NOT visit ?| ARRAY['rating', 'note'] THEN visit
     ELSE visit || jsonb_build_object('diners', jsonb_build_array(jsonb_strip_nulls(
         jsonb_build_object('person_id', person_id, 'name', name,
                            'rating', visit -> 'rating', 'words', visit -> 'note'))))
     END ORDER BY position))
 FROM jsonb_array_elements(own -> 'visits') WITH ORDINALITY AS visits (visit, position)
 LEFT JOIN visit_authors ON entry_id = entry AND day IS NOT DISTINCT FROM visit ->> 'on'
$$;

-- The history changes with the entries, since Undo compares the two.
UPDATE entries SET own = pg_temp.with_authors(id, own) WHERE own -> 'visits' <> '[]';
UPDATE change_steps SET before = pg_temp.with_authors(entry_id, before)
WHERE before -> 'visits' <> '[]';
UPDATE change_steps SET after = pg_temp.with_authors(entry_id, after)
WHERE after -> 'visits' <> '[]';
DROP FUNCTION pg_temp.with_authors;
DROP TABLE visit_authors;

-- A trip is a list of its own, for another city, which has the members of the list `trip_of`.
ALTER TABLE lists
    ADD COLUMN trip_of bigint REFERENCES lists ON DELETE CASCADE,
    ADD COLUMN stay jsonb,
    ADD CONSTRAINT a_trip_has_dates CHECK ((trip_of IS NULL) = (stay IS NULL)),
    ADD CONSTRAINT one_trip_to_a_city UNIQUE (trip_of, city);

-- migrate: rollback
DELETE FROM lists WHERE trip_of IS NOT NULL;
ALTER TABLE lists DROP COLUMN trip_of, DROP COLUMN stay;
