-- Special hours, private events, staff notes and guests' histories at house venues
-- depends: 0008_house

-- migrate: apply
-- A date with `hours` is closed only outside them.
ALTER TABLE closed_days
    ADD COLUMN hours text NOT NULL DEFAULT '',
    ADD COLUMN reason text NOT NULL DEFAULT '';

ALTER TABLE reservations
    ADD COLUMN is_event boolean NOT NULL DEFAULT false,
    ADD COLUMN missed_hold boolean NOT NULL DEFAULT false,
    ADD COLUMN staff_notes text[] NOT NULL DEFAULT '{}',
    ADD COLUMN unconfirmed_needs jsonb NOT NULL DEFAULT '{}';

-- The last ten digits, so that a number matches with or without its country code.
CREATE FUNCTION guest_phone(guest jsonb) RETURNS text LANGUAGE sql IMMUTABLE AS $$
    SELECT nullif(right(regexp_replace(guest ->> 'phone', '\D', '', 'g'), 10), '')
$$;
CREATE INDEX reservations_by_phone ON reservations (guest_phone(guest));
CREATE INDEX reservations_by_email ON reservations (lower(guest ->> 'email'));

-- What the staff wrote about a guest goes when the guest deletes their data.
CREATE FUNCTION forget_guest_notes() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    UPDATE reservations SET staff_notes = '{}', unconfirmed_needs = '{}' WHERE person_id = OLD.id;
    RETURN OLD;
END
$$;
CREATE TRIGGER forget_guest_notes BEFORE DELETE ON people
FOR EACH ROW EXECUTE FUNCTION forget_guest_notes();

-- migrate: rollback
DROP FUNCTION forget_guest_notes, guest_phone CASCADE;
DROP INDEX reservations_by_email;
ALTER TABLE reservations
    DROP COLUMN is_event, DROP COLUMN missed_hold, DROP COLUMN staff_notes,
    DROP COLUMN unconfirmed_needs;
DELETE FROM closed_days WHERE hours <> '';
ALTER TABLE closed_days DROP COLUMN hours, DROP COLUMN reason;
