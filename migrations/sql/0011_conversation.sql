-- A chat's recent turns, and the requests that wait for a proposal's yes
-- depends: 0001_spine

-- migrate: apply
CREATE INDEX inbox_by_room ON inbox (channel, (event #>> '{chat,room}'), id)
WHERE sender IS NOT NULL;

-- By the inbox's clock, so that what was said and what was answered can be put in one order.
ALTER TABLE outbox ADD COLUMN written_at timestamptz;
ALTER TABLE outbox ALTER COLUMN written_at SET DEFAULT clock_timestamp();

ALTER TABLE proposals ADD COLUMN follow_up jsonb;

-- migrate: rollback
ALTER TABLE proposals DROP COLUMN follow_up;
ALTER TABLE outbox DROP COLUMN written_at;
DROP INDEX inbox_by_room;
