-- What a model wrote for a place's card
-- depends: 0002_catalogue

-- migrate: apply
CREATE TABLE blurbs (
    restaurant_id bigint NOT NULL REFERENCES restaurants ON DELETE CASCADE,
    -- The list whose pasted pages it draws on, and the only one to see it. NULL for the city's own.
    list_id bigint REFERENCES lists ON DELETE CASCADE,
    -- Of the model, the prompt and the text that it was written from.
    digest text NOT NULL,
    blurb jsonb NOT NULL,
    UNIQUE NULLS NOT DISTINCT (restaurant_id, list_id)
);
CREATE INDEX blurbs_by_list ON blurbs (list_id) WHERE list_id IS NOT NULL;

-- A model's descriptions were kept with each mention, where the next discovery would replace them.
INSERT INTO blurbs
SELECT id, NULL, '', jsonb_build_object('description', profile -> 'description')
FROM restaurants
WHERE profile -> 'description' IN (
    SELECT jsonb_path_query(profile, '$.mentions[*].judgement.description')
);

INSERT INTO blurbs
SELECT DISTINCT ON (restaurant_id, list_id)
    restaurant_id, list_id, '', (mention -> 'judgement') - 'merit' - 'upscale'
FROM mentions JOIN pages ON pages.id = page_id
WHERE list_id IS NOT NULL AND mention #>> '{judgement,description}' IS NOT NULL
ORDER BY restaurant_id, list_id, page_id, ordinal;

-- migrate: rollback
DROP TABLE blurbs;
