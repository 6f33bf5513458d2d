-- What someone who deleted their data had spent that day
-- depends: 0011_conversation

-- migrate: apply

-- Someone who deletes their data and comes back is a new person, whose day's allowance must not be
-- new too. Only a digest of their identity is kept, and only until the day is over.
CREATE TABLE former_payers (
    identity_digest bytea PRIMARY KEY,
    payer_id bigint NOT NULL,
    day date NOT NULL
);

-- migrate: rollback
DROP TABLE former_payers;
