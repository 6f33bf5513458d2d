-- The webhook that this installation set, which it may therefore change or remove
-- depends: 0010_operations

-- migrate: apply
CREATE TABLE webhooks (
    channel text PRIMARY KEY,
    -- Of the address and of where this database is, so that a copy does not claim it too.
    digest text NOT NULL
);

-- migrate: rollback
DROP TABLE webhooks;
