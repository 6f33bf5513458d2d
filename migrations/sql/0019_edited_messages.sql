-- Which message a proposal answers, so that editing the message can replace it
-- depends: 0001_spine

-- migrate: apply
ALTER TABLE proposals ADD COLUMN message_key text;
CREATE INDEX ON proposals (message_key) WHERE decision IS NULL AND message_key IS NOT NULL;

-- migrate: rollback
ALTER TABLE proposals DROP COLUMN message_key;
