-- What each person has told the bot, and plans that are kept from the other members
-- depends: 0011_conversation

-- migrate: apply
CREATE TABLE personal_details (
    id bigint PRIMARY KEY GENERATED ALWAYS AS IDENTITY,
    person_id bigint NOT NULL REFERENCES people ON DELETE CASCADE,
    kind text NOT NULL,
    what text NOT NULL,
    -- Whom it is about, such as 'mother'. Empty for the person themselves.
    who text NOT NULL DEFAULT '',
    -- As it was typed, which is what a kitchen is given.
    words text NOT NULL,
    -- Of a date that comes round each year, as MM-DD.
    day text CHECK (day ~ '^\d\d-\d\d$'),
    -- The chats where they said it, which are the only groups that may hear whose it is.
    said_in bigint[] NOT NULL DEFAULT '{}',
    -- Set for what was said of one meal.
    expires_at timestamptz,
    -- The latest time round for which the bot has offered to plan the date.
    offered_for date,
    UNIQUE (person_id, kind, who, what)
);

INSERT INTO personal_details (person_id, kind, what, words)
SELECT person_id, kind, words, words FROM remembered_guests, LATERAL (
    SELECT CASE WHEN need ~* 'al+[eé]rg|intoleran|anaphyla|epi-?pen|co?el[ií]ac' THEN 'allergy'
                WHEN need ~* 'vegan|vegetarian|pescatarian|halal|kosher' THEN 'diet'
                ELSE 'allergy' END, need
    FROM jsonb_array_elements_text(guest #> '{wishes,allergies}') AS need
    UNION ALL SELECT 'access', jsonb_array_elements_text(guest #> '{wishes,access}')
    UNION ALL SELECT 'seating', jsonb_array_elements_text(guest #> '{wishes,seating}')
    UNION ALL SELECT 'phone', guest ->> 'phone'
    UNION ALL SELECT 'email', guest ->> 'email'
) AS remembered (kind, words)
WHERE words IS NOT NULL
ON CONFLICT DO NOTHING;
DROP TABLE remembered_guests;

ALTER TABLE plans ADD COLUMN private boolean NOT NULL DEFAULT false;
-- A private plan must not stand in the way of another member's, or the refusal would reveal it.
DROP INDEX plans_booked_once;
CREATE UNIQUE INDEX plans_booked_once
ON plans (list_id, lower(place ->> 'name'), starts_at, (CASE WHEN private THEN person_id ELSE 0 END))
WHERE stage = 'booked';

-- migrate: rollback
DELETE FROM plans WHERE private;
ALTER TABLE plans DROP COLUMN private;
CREATE UNIQUE INDEX plans_booked_once ON plans (list_id, lower(place ->> 'name'), starts_at)
WHERE stage = 'booked';
CREATE TABLE remembered_guests (
    person_id bigint PRIMARY KEY REFERENCES people ON DELETE CASCADE,
    guest jsonb NOT NULL
);
DROP TABLE personal_details;
