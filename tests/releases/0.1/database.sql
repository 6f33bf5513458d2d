SET statement_timeout = 0;
SET lock_timeout = 0;
SET idle_in_transaction_session_timeout = 0;
SET client_encoding = 'UTF8';
SET standard_conforming_strings = on;
SELECT pg_catalog.set_config('search_path', '', false);
SET check_function_bodies = false;
SET xmloption = content;
SET client_min_messages = warning;
SET row_security = off;

CREATE TYPE public.procrastinate_job_event_type AS ENUM (
    'deferred',
    'started',
    'deferred_for_retry',
    'failed',
    'succeeded',
    'cancelled',
    'abort_requested',
    'aborted',
    'scheduled',
    'retried'
);

CREATE TYPE public.procrastinate_job_status AS ENUM (
    'todo',
    'doing',
    'succeeded',
    'failed',
    'cancelled',
    'aborting',
    'aborted'
);

CREATE TYPE public.procrastinate_job_to_defer_v1 AS (
	queue_name character varying,
	task_name character varying,
	priority integer,
	lock text,
	queueing_lock text,
	args jsonb,
	scheduled_at timestamp with time zone
);

CREATE FUNCTION public.forget_guest() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
BEGIN
    UPDATE reservations SET
        guest = CASE WHEN status IN ('booked', 'seated') AND ends > now()
            THEN jsonb_build_object('name', guest['name']) ELSE '{}' END,
        status = CASE WHEN status IN ('requested', 'waiting') THEN 'cancelled' ELSE status END,
        chat_id = NULL
    WHERE person_id = OLD.id;
    RETURN OLD;
END
$$;

CREATE FUNCTION public.procrastinate_cancel_job_v1(job_id bigint, abort boolean, delete_job boolean) RETURNS bigint
    LANGUAGE plpgsql
    AS $$
DECLARE
    _job_id bigint;
BEGIN
    IF delete_job THEN
        DELETE FROM procrastinate_jobs
        WHERE id = job_id AND status = 'todo'
        RETURNING id INTO _job_id;
    END IF;
    IF _job_id IS NULL THEN
        IF abort THEN
            UPDATE procrastinate_jobs
            SET abort_requested = true,
                status = CASE status
                    WHEN 'todo' THEN 'cancelled'::procrastinate_job_status ELSE status
                END
            WHERE id = job_id AND status IN ('todo', 'doing')
            RETURNING id INTO _job_id;
        ELSE
            UPDATE procrastinate_jobs
            SET status = 'cancelled'::procrastinate_job_status
            WHERE id = job_id AND status = 'todo'
            RETURNING id INTO _job_id;
        END IF;
    END IF;
    RETURN _job_id;
END;
$$;

CREATE FUNCTION public.procrastinate_defer_jobs_v1(jobs public.procrastinate_job_to_defer_v1[]) RETURNS bigint[]
    LANGUAGE plpgsql
    AS $$
DECLARE
    job_ids bigint[];
BEGIN
    WITH inserted_jobs AS (
        INSERT INTO procrastinate_jobs (queue_name, task_name, priority, lock, queueing_lock, args, scheduled_at)
        SELECT (job).queue_name,
               (job).task_name,
               (job).priority,
               (job).lock,
               (job).queueing_lock,
               (job).args,
               (job).scheduled_at
        FROM unnest(jobs) AS job
        RETURNING id
    )
    SELECT array_agg(id) FROM inserted_jobs INTO job_ids;

    RETURN job_ids;
END;
$$;

CREATE FUNCTION public.procrastinate_defer_periodic_job_v2(_queue_name character varying, _lock character varying, _queueing_lock character varying, _task_name character varying, _priority integer, _periodic_id character varying, _defer_timestamp bigint, _args jsonb) RETURNS bigint
    LANGUAGE plpgsql
    AS $$
DECLARE
	_job_id bigint;
	_defer_id bigint;
BEGIN
    INSERT
        INTO procrastinate_periodic_defers (task_name, periodic_id, defer_timestamp)
        VALUES (_task_name, _periodic_id, _defer_timestamp)
        ON CONFLICT DO NOTHING
        RETURNING id into _defer_id;

    IF _defer_id IS NULL THEN
        RETURN NULL;
    END IF;

    UPDATE procrastinate_periodic_defers
        SET job_id = (
            SELECT COALESCE((
                SELECT unnest(procrastinate_defer_jobs_v1(
                    ARRAY[
                        ROW(
                            _queue_name,
                            _task_name,
                            _priority,
                            _lock,
                            _queueing_lock,
                            _args,
                            NULL::timestamptz
                        )
                    ]::procrastinate_job_to_defer_v1[]
                ))
            ), NULL)
        )
        WHERE id = _defer_id
        RETURNING job_id INTO _job_id;

    DELETE
        FROM procrastinate_periodic_defers
        USING (
            SELECT id
            FROM procrastinate_periodic_defers
            WHERE procrastinate_periodic_defers.task_name = _task_name
            AND procrastinate_periodic_defers.periodic_id = _periodic_id
            AND procrastinate_periodic_defers.defer_timestamp < _defer_timestamp
            ORDER BY id
            FOR UPDATE
        ) to_delete
        WHERE procrastinate_periodic_defers.id = to_delete.id;

    RETURN _job_id;
END;
$$;

SET default_tablespace = '';

SET default_table_access_method = heap;

CREATE TABLE public.procrastinate_jobs (
    id bigint NOT NULL,
    queue_name character varying(128) NOT NULL,
    task_name character varying(128) NOT NULL,
    priority integer DEFAULT 0 NOT NULL,
    lock text,
    queueing_lock text,
    args jsonb DEFAULT '{}'::jsonb NOT NULL,
    status public.procrastinate_job_status DEFAULT 'todo'::public.procrastinate_job_status NOT NULL,
    scheduled_at timestamp with time zone,
    attempts integer DEFAULT 0 NOT NULL,
    abort_requested boolean DEFAULT false NOT NULL,
    worker_id bigint,
    CONSTRAINT check_not_todo_abort_requested CHECK ((NOT ((status = 'todo'::public.procrastinate_job_status) AND (abort_requested = true))))
);

CREATE FUNCTION public.procrastinate_fetch_job_v2(target_queue_names character varying[], p_worker_id bigint) RETURNS public.procrastinate_jobs
    LANGUAGE plpgsql
    AS $$
DECLARE
	found_jobs procrastinate_jobs;
BEGIN
    WITH candidate AS (
        SELECT jobs.*
            FROM procrastinate_jobs AS jobs
            WHERE
                -- reject the job if its lock has earlier or higher priority jobs
                NOT EXISTS (
                    SELECT 1
                        FROM procrastinate_jobs AS other_jobs
                        WHERE
                            jobs.lock IS NOT NULL
                            AND other_jobs.lock = jobs.lock
                            AND (
                                -- job with same lock is already running
                                other_jobs.status = 'doing'
                                OR
                                -- job with same lock is waiting and has higher priority (or same priority but was queued first)
                                (
                                    other_jobs.status = 'todo'
                                    AND (
                                        other_jobs.priority > jobs.priority
                                        OR (
                                        other_jobs.priority = jobs.priority
                                        AND other_jobs.id < jobs.id
                                        )
                                    )
                                )
                            )
                )
                AND jobs.status = 'todo'
                AND (target_queue_names IS NULL OR jobs.queue_name = ANY( target_queue_names ))
                AND (jobs.scheduled_at IS NULL OR jobs.scheduled_at <= now())
            ORDER BY jobs.priority DESC, jobs.id ASC LIMIT 1
            FOR UPDATE OF jobs SKIP LOCKED
    )
    UPDATE procrastinate_jobs
        SET status = 'doing', worker_id = p_worker_id
        FROM candidate
        WHERE procrastinate_jobs.id = candidate.id
        RETURNING procrastinate_jobs.* INTO found_jobs;

 RETURN found_jobs;
END;
$$;

CREATE FUNCTION public.procrastinate_finish_job_v1(job_id bigint, end_status public.procrastinate_job_status, delete_job boolean) RETURNS void
    LANGUAGE plpgsql
    AS $$
DECLARE
    _job_id bigint;
BEGIN
    IF end_status NOT IN ('succeeded', 'failed', 'aborted') THEN
        RAISE 'End status should be either "succeeded", "failed" or "aborted" (job id: %)', job_id;
    END IF;
    IF delete_job THEN
        DELETE FROM procrastinate_jobs
        WHERE id = job_id AND status IN ('todo', 'doing')
        RETURNING id INTO _job_id;
    ELSE
        UPDATE procrastinate_jobs
        SET status = end_status,
            abort_requested = false,
            attempts = CASE status
                WHEN 'doing' THEN attempts + 1 ELSE attempts
            END
        WHERE id = job_id AND status IN ('todo', 'doing')
        RETURNING id INTO _job_id;
    END IF;
    IF _job_id IS NULL THEN
        RAISE 'Job was not found or not in "doing" or "todo" status (job id: %)', job_id;
    END IF;
END;
$$;

CREATE FUNCTION public.procrastinate_notify_queue_abort_job_v1() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
DECLARE
    payload TEXT;
BEGIN
    SELECT json_build_object('type', 'abort_job_requested', 'job_id', NEW.id)::text INTO payload;
	PERFORM pg_notify('procrastinate_queue_v1#' || NEW.queue_name, payload);
	PERFORM pg_notify('procrastinate_any_queue_v1', payload);
	RETURN NEW;
END;
$$;

CREATE FUNCTION public.procrastinate_notify_queue_job_inserted_v1() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
DECLARE
    payload TEXT;
BEGIN
    SELECT json_build_object('type', 'job_inserted', 'job_id', NEW.id)::text INTO payload;
	PERFORM pg_notify('procrastinate_queue_v1#' || NEW.queue_name, payload);
	PERFORM pg_notify('procrastinate_any_queue_v1', payload);
	RETURN NEW;
END;
$$;

CREATE FUNCTION public.procrastinate_prune_stalled_workers_v1(seconds_since_heartbeat double precision) RETURNS TABLE(worker_id bigint)
    LANGUAGE plpgsql
    AS $$
BEGIN
    RETURN QUERY
    DELETE FROM procrastinate_workers
    WHERE last_heartbeat < NOW() - (seconds_since_heartbeat || 'SECOND')::INTERVAL
    RETURNING procrastinate_workers.id;
END;
$$;

CREATE FUNCTION public.procrastinate_register_worker_v1() RETURNS TABLE(worker_id bigint)
    LANGUAGE plpgsql
    AS $$
BEGIN
    RETURN QUERY
    INSERT INTO procrastinate_workers DEFAULT VALUES
    RETURNING procrastinate_workers.id;
END;
$$;

CREATE FUNCTION public.procrastinate_retry_job_v1(job_id bigint, retry_at timestamp with time zone, new_priority integer, new_queue_name character varying, new_lock character varying) RETURNS void
    LANGUAGE plpgsql
    AS $$
DECLARE
    _job_id bigint;
    _abort_requested boolean;
BEGIN
    SELECT abort_requested FROM procrastinate_jobs
    WHERE id = job_id AND status = 'doing'
    FOR UPDATE
    INTO _abort_requested;
    IF _abort_requested THEN
        UPDATE procrastinate_jobs
        SET status = 'failed'::procrastinate_job_status
        WHERE id = job_id AND status = 'doing'
        RETURNING id INTO _job_id;
    ELSE
        UPDATE procrastinate_jobs
        SET status = 'todo'::procrastinate_job_status,
            attempts = attempts + 1,
            scheduled_at = retry_at,
            priority = COALESCE(new_priority, priority),
            queue_name = COALESCE(new_queue_name, queue_name),
            lock = COALESCE(new_lock, lock)
        WHERE id = job_id AND status = 'doing'
        RETURNING id INTO _job_id;
    END IF;

    IF _job_id IS NULL THEN
        RAISE 'Job was not found or not in "doing" status (job id: %)', job_id;
    END IF;
END;
$$;

CREATE FUNCTION public.procrastinate_retry_job_v2(job_id bigint, retry_at timestamp with time zone, new_priority integer, new_queue_name character varying, new_lock character varying) RETURNS void
    LANGUAGE plpgsql
    AS $$
DECLARE
    _job_id bigint;
    _abort_requested boolean;
    _current_status procrastinate_job_status;
BEGIN
    SELECT status, abort_requested FROM procrastinate_jobs
    WHERE id = job_id AND status IN ('doing', 'failed')
    FOR UPDATE
    INTO _current_status, _abort_requested;
    IF _current_status = 'doing' AND _abort_requested THEN
        UPDATE procrastinate_jobs
        SET status = 'failed'::procrastinate_job_status
        WHERE id = job_id AND status = 'doing'
        RETURNING id INTO _job_id;
    ELSE
        UPDATE procrastinate_jobs
        SET status = 'todo'::procrastinate_job_status,
            attempts = attempts + 1,
            scheduled_at = retry_at,
            priority = COALESCE(new_priority, priority),
            queue_name = COALESCE(new_queue_name, queue_name),
            lock = COALESCE(new_lock, lock)
        WHERE id = job_id AND status IN ('doing', 'failed')
        RETURNING id INTO _job_id;
    END IF;

    IF _job_id IS NULL THEN
        RAISE 'Job was not found or has an invalid status to retry (job id: %)', job_id;
    END IF;

END;
$$;

CREATE FUNCTION public.procrastinate_trigger_abort_requested_events_procedure_v1() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
BEGIN
    INSERT INTO procrastinate_events(job_id, type)
        VALUES (NEW.id, 'abort_requested'::procrastinate_job_event_type);
    RETURN NEW;
END;
$$;

CREATE FUNCTION public.procrastinate_trigger_function_scheduled_events_v1() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
BEGIN
    INSERT INTO procrastinate_events(job_id, type, at)
        VALUES (NEW.id, 'scheduled'::procrastinate_job_event_type, NEW.scheduled_at);

	RETURN NEW;
END;
$$;

CREATE FUNCTION public.procrastinate_trigger_function_status_events_insert_v1() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
BEGIN
    INSERT INTO procrastinate_events(job_id, type)
        VALUES (NEW.id, 'deferred'::procrastinate_job_event_type);
	RETURN NEW;
END;
$$;

CREATE FUNCTION public.procrastinate_trigger_function_status_events_update_v1() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
BEGIN
    WITH t AS (
        SELECT CASE
            WHEN OLD.status = 'todo'::procrastinate_job_status
                AND NEW.status = 'doing'::procrastinate_job_status
                THEN 'started'::procrastinate_job_event_type
            WHEN OLD.status = 'doing'::procrastinate_job_status
                AND NEW.status = 'todo'::procrastinate_job_status
                THEN 'deferred_for_retry'::procrastinate_job_event_type
            WHEN OLD.status = 'doing'::procrastinate_job_status
                AND NEW.status = 'failed'::procrastinate_job_status
                THEN 'failed'::procrastinate_job_event_type
            WHEN OLD.status = 'doing'::procrastinate_job_status
                AND NEW.status = 'succeeded'::procrastinate_job_status
                THEN 'succeeded'::procrastinate_job_event_type
            WHEN OLD.status = 'todo'::procrastinate_job_status
                AND (
                    NEW.status = 'cancelled'::procrastinate_job_status
                    OR NEW.status = 'failed'::procrastinate_job_status
                    OR NEW.status = 'succeeded'::procrastinate_job_status
                )
                THEN 'cancelled'::procrastinate_job_event_type
            WHEN OLD.status = 'doing'::procrastinate_job_status
                AND NEW.status = 'aborted'::procrastinate_job_status
                THEN 'aborted'::procrastinate_job_event_type
            WHEN OLD.status = 'failed'::procrastinate_job_status
                AND NEW.status = 'todo'::procrastinate_job_status
                THEN 'retried'::procrastinate_job_event_type
            ELSE NULL
        END as event_type
    )
    INSERT INTO procrastinate_events(job_id, type)
        SELECT NEW.id, t.event_type
        FROM t
        WHERE t.event_type IS NOT NULL;
	RETURN NEW;
END;
$$;

CREATE FUNCTION public.procrastinate_unlink_periodic_defers_v1() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
BEGIN
    UPDATE procrastinate_periodic_defers
    SET job_id = NULL
    WHERE job_id = OLD.id;
    RETURN OLD;
END;
$$;

CREATE FUNCTION public.procrastinate_unregister_worker_v1(worker_id bigint) RETURNS void
    LANGUAGE plpgsql
    AS $$
BEGIN
    DELETE FROM procrastinate_workers
    WHERE id = worker_id;
END;
$$;

CREATE FUNCTION public.procrastinate_update_heartbeat_v1(worker_id bigint) RETURNS void
    LANGUAGE plpgsql
    AS $$
BEGIN
    UPDATE procrastinate_workers
    SET last_heartbeat = NOW()
    WHERE id = worker_id;
END;
$$;

CREATE FUNCTION public.wake_next_on_lock() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
BEGIN
    PERFORM pg_notify(
        'procrastinate_queue_v1#' || queue_name,
        json_build_object('type', 'job_inserted', 'job_id', id)::text
    )
    FROM procrastinate_jobs WHERE lock = OLD.lock AND status = 'todo' ORDER BY id LIMIT 1;
    RETURN NULL;
END
$$;

CREATE TABLE public._pogo_migration (
    migration_hash character varying(64) NOT NULL,
    migration_id character varying(255),
    applied timestamp with time zone,
    schema_name character varying(64) NOT NULL
);

CREATE TABLE public._pogo_version (
    version integer NOT NULL,
    installed timestamp with time zone
);

CREATE TABLE public.answers (
    key text NOT NULL,
    answer jsonb NOT NULL,
    stored_at timestamp with time zone NOT NULL,
    keep_until timestamp with time zone NOT NULL
);

CREATE TABLE public.batches (
    id bigint NOT NULL,
    list_id bigint NOT NULL,
    chat_id bigint NOT NULL,
    recipient jsonb NOT NULL,
    under text,
    card_ids bigint[] NOT NULL,
    rest jsonb NOT NULL,
    followed boolean DEFAULT false NOT NULL,
    created_at timestamp with time zone DEFAULT now() NOT NULL
);

ALTER TABLE public.batches ALTER COLUMN id ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME public.batches_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);

CREATE TABLE public.cards (
    id bigint NOT NULL,
    list_id bigint NOT NULL,
    restaurant_id bigint NOT NULL,
    offer jsonb NOT NULL,
    state text NOT NULL,
    number integer,
    proposal_id bigint,
    change_id bigint,
    decided_by bigint,
    reason text,
    decided_at timestamp with time zone,
    CONSTRAINT cards_reason_check CHECK ((reason = ANY (ARRAY['been'::text, 'later'::text, 'dislike'::text]))),
    CONSTRAINT cards_state_check CHECK ((state = ANY (ARRAY['open'::text, 'added'::text, 'skipped'::text, 'closed'::text])))
);

ALTER TABLE public.cards ALTER COLUMN id ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME public.cards_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);

CREATE TABLE public.change_steps (
    id bigint NOT NULL,
    change_id bigint NOT NULL,
    entry_id bigint NOT NULL,
    before jsonb,
    after jsonb
);

ALTER TABLE public.change_steps ALTER COLUMN id ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME public.change_steps_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);

CREATE TABLE public.changes (
    id bigint NOT NULL,
    list_id bigint NOT NULL,
    person_id bigint,
    summary text NOT NULL,
    anyone_may_undo boolean DEFAULT false NOT NULL,
    reverses bigint,
    made_at timestamp with time zone DEFAULT now() NOT NULL
);

ALTER TABLE public.changes ALTER COLUMN id ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME public.changes_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);

CREATE TABLE public.chats (
    id bigint NOT NULL,
    channel text NOT NULL,
    room text NOT NULL,
    topic text NOT NULL,
    former_room text,
    person_id bigint,
    list_id bigint,
    closed boolean DEFAULT false NOT NULL,
    quiet_until timestamp with time zone DEFAULT '-infinity'::timestamp with time zone NOT NULL
);

ALTER TABLE public.chats ALTER COLUMN id ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME public.chats_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);

CREATE TABLE public.checkpoint_blobs (
    thread_id text NOT NULL,
    checkpoint_ns text DEFAULT ''::text NOT NULL,
    channel text NOT NULL,
    version text NOT NULL,
    type text NOT NULL,
    blob bytea
);

CREATE TABLE public.checkpoint_migrations (
    v integer NOT NULL
);

CREATE TABLE public.checkpoint_releases (
    release text NOT NULL
);

CREATE TABLE public.checkpoint_writes (
    thread_id text NOT NULL,
    checkpoint_ns text DEFAULT ''::text NOT NULL,
    checkpoint_id text NOT NULL,
    task_id text NOT NULL,
    idx integer NOT NULL,
    channel text NOT NULL,
    type text,
    blob bytea NOT NULL,
    task_path text DEFAULT ''::text NOT NULL
);

CREATE TABLE public.checkpoints (
    thread_id text NOT NULL,
    checkpoint_ns text DEFAULT ''::text NOT NULL,
    checkpoint_id text NOT NULL,
    parent_checkpoint_id text,
    type text,
    checkpoint jsonb NOT NULL,
    metadata jsonb DEFAULT '{}'::jsonb NOT NULL
);

CREATE TABLE public.closed_days (
    venue_id bigint NOT NULL,
    day date NOT NULL
);

CREATE TABLE public.embeddings (
    digest bytea NOT NULL,
    vector bytea NOT NULL,
    made_at timestamp with time zone DEFAULT now() NOT NULL
);

CREATE TABLE public.enquiries (
    id bigint NOT NULL,
    person_id bigint,
    venue_id bigint NOT NULL,
    began timestamp with time zone NOT NULL,
    last_heard timestamp with time zone NOT NULL,
    reservation_id bigint,
    with_staff boolean DEFAULT false NOT NULL
);

ALTER TABLE public.enquiries ALTER COLUMN id ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME public.enquiries_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);

CREATE TABLE public.entries (
    id bigint NOT NULL,
    list_id bigint NOT NULL,
    restaurant_id bigint,
    own jsonb NOT NULL,
    found jsonb DEFAULT '{}'::jsonb NOT NULL,
    revision integer DEFAULT 0 NOT NULL,
    removed_at timestamp with time zone,
    CONSTRAINT entry_has_a_name CHECK (((restaurant_id IS NOT NULL) OR (own ? 'name'::text)))
);

ALTER TABLE public.entries ALTER COLUMN id ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME public.entries_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);

CREATE TABLE public.entry_findings (
    entry_id bigint NOT NULL,
    finding jsonb NOT NULL
);

CREATE TABLE public.findings (
    restaurant_id bigint NOT NULL,
    source text NOT NULL,
    url text,
    found_on date NOT NULL,
    facts jsonb NOT NULL
);

CREATE TABLE public.guest_calls (
    id bigint NOT NULL,
    venue_id bigint NOT NULL,
    person_id bigint NOT NULL,
    chat_id bigint NOT NULL
);

ALTER TABLE public.guest_calls ALTER COLUMN id ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME public.guest_calls_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);

CREATE TABLE public.identities (
    channel text NOT NULL,
    user_id text NOT NULL,
    person_id bigint NOT NULL
);

CREATE TABLE public.inbox (
    id bigint NOT NULL,
    channel text NOT NULL,
    key text NOT NULL,
    sender text,
    event jsonb NOT NULL,
    received_at timestamp with time zone DEFAULT now() NOT NULL,
    handled_at timestamp with time zone
);

ALTER TABLE public.inbox ALTER COLUMN id ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME public.inbox_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);

CREATE TABLE public.invites (
    code_digest bytea NOT NULL,
    list_id bigint NOT NULL,
    made_by bigint,
    as_owner boolean NOT NULL,
    expires_at timestamp with time zone NOT NULL
);

CREATE TABLE public.leases (
    duty text NOT NULL,
    holder uuid NOT NULL,
    expires_at timestamp with time zone NOT NULL
);

CREATE TABLE public.lists (
    id bigint NOT NULL,
    name text NOT NULL,
    city text NOT NULL,
    timezone text NOT NULL,
    is_home boolean DEFAULT false NOT NULL,
    configured_as text[],
    founder_id bigint,
    preferences jsonb DEFAULT '{}'::jsonb NOT NULL,
    sheet_id text,
    created_at timestamp with time zone DEFAULT now() NOT NULL
);

ALTER TABLE public.lists ALTER COLUMN id ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME public.lists_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);

CREATE TABLE public.members (
    list_id bigint NOT NULL,
    person_id bigint NOT NULL,
    is_owner boolean NOT NULL,
    by_setting boolean DEFAULT false NOT NULL,
    suspended boolean DEFAULT false NOT NULL,
    joined_at timestamp with time zone DEFAULT now() NOT NULL
);

CREATE TABLE public.memories (
    chat_id bigint NOT NULL,
    person_id bigint NOT NULL,
    topic text NOT NULL,
    value jsonb NOT NULL,
    expires_at timestamp with time zone NOT NULL
);

CREATE TABLE public.mentions (
    page_id bigint NOT NULL,
    ordinal integer NOT NULL,
    restaurant_id bigint NOT NULL,
    mention jsonb NOT NULL
);

CREATE TABLE public.outbox (
    id bigint NOT NULL,
    chat_id bigint NOT NULL,
    person_id bigint,
    thread text,
    return_path text,
    subject text,
    once boolean DEFAULT false NOT NULL,
    under text,
    reply jsonb NOT NULL,
    progress boolean GENERATED ALWAYS AS (((reply ->> 'progress'::text))::boolean) STORED NOT NULL,
    revision integer DEFAULT 1 NOT NULL,
    sent_revision integer DEFAULT 0 NOT NULL,
    message_id text,
    attempts integer DEFAULT 0 NOT NULL,
    not_before timestamp with time zone DEFAULT now() NOT NULL,
    created_at timestamp with time zone DEFAULT now() NOT NULL,
    sent_at timestamp with time zone
);

ALTER TABLE public.outbox ALTER COLUMN id ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME public.outbox_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);

CREATE TABLE public.pages (
    id bigint NOT NULL,
    city text NOT NULL,
    list_id bigint,
    url text NOT NULL,
    digest text NOT NULL,
    stale_on date NOT NULL
);

ALTER TABLE public.pages ALTER COLUMN id ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME public.pages_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);

CREATE TABLE public.people (
    id bigint NOT NULL,
    name text NOT NULL,
    created_at timestamp with time zone DEFAULT now() NOT NULL
);

ALTER TABLE public.people ALTER COLUMN id ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME public.people_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);

CREATE TABLE public.plans (
    id bigint NOT NULL,
    list_id bigint NOT NULL,
    person_id bigint,
    chat_id bigint,
    place jsonb NOT NULL,
    starts_at timestamp with time zone NOT NULL,
    party integer NOT NULL,
    stage text NOT NULL,
    revision integer DEFAULT 0 NOT NULL,
    calendar_uid uuid DEFAULT gen_random_uuid() NOT NULL,
    CONSTRAINT plans_party_check CHECK ((party > 0)),
    CONSTRAINT plans_stage_check CHECK ((stage = ANY (ARRAY['offered'::text, 'watched'::text, 'booked'::text, 'cancelled'::text, 'over'::text])))
);

ALTER TABLE public.plans ALTER COLUMN id ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME public.plans_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);

CREATE TABLE public.polls (
    id bigint NOT NULL,
    chat_id bigint NOT NULL,
    list_id bigint NOT NULL,
    organiser_id bigint,
    ballot jsonb NOT NULL,
    created_at timestamp with time zone DEFAULT now() NOT NULL
);

ALTER TABLE public.polls ALTER COLUMN id ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME public.polls_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);

CREATE TABLE public.procrastinate_events (
    id bigint NOT NULL,
    job_id bigint NOT NULL,
    type public.procrastinate_job_event_type,
    at timestamp with time zone DEFAULT now()
);

CREATE SEQUENCE public.procrastinate_events_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;

ALTER SEQUENCE public.procrastinate_events_id_seq OWNED BY public.procrastinate_events.id;

CREATE SEQUENCE public.procrastinate_jobs_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;

ALTER SEQUENCE public.procrastinate_jobs_id_seq OWNED BY public.procrastinate_jobs.id;

CREATE TABLE public.procrastinate_periodic_defers (
    id bigint NOT NULL,
    task_name character varying(128) NOT NULL,
    defer_timestamp bigint,
    job_id bigint,
    periodic_id character varying(128) DEFAULT ''::character varying NOT NULL
);

CREATE SEQUENCE public.procrastinate_periodic_defers_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;

ALTER SEQUENCE public.procrastinate_periodic_defers_id_seq OWNED BY public.procrastinate_periodic_defers.id;

CREATE TABLE public.procrastinate_workers (
    id bigint NOT NULL,
    last_heartbeat timestamp with time zone DEFAULT now() NOT NULL
);

ALTER TABLE public.procrastinate_workers ALTER COLUMN id ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME public.procrastinate_workers_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);

CREATE TABLE public.proposals (
    id bigint NOT NULL,
    kind text NOT NULL,
    version integer NOT NULL,
    payload jsonb NOT NULL,
    list_id bigint,
    decider_id bigint,
    subject text,
    created_at timestamp with time zone DEFAULT now() NOT NULL,
    decision text,
    decided_by bigint,
    decided_at timestamp with time zone,
    CONSTRAINT proposals_decision_check CHECK ((decision = ANY (ARRAY['yes'::text, 'no'::text, 'refused'::text, 'withdrawn'::text]))),
    CONSTRAINT someone_may_decide CHECK (((list_id IS NOT NULL) OR (decider_id IS NOT NULL)))
);

ALTER TABLE public.proposals ALTER COLUMN id ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME public.proposals_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);

CREATE TABLE public.remembered_guests (
    person_id bigint NOT NULL,
    guest jsonb NOT NULL
);

CREATE TABLE public.reminders (
    id bigint NOT NULL,
    kind text NOT NULL,
    about bigint NOT NULL,
    due_at timestamp with time zone NOT NULL,
    stale_at timestamp with time zone NOT NULL
);

ALTER TABLE public.reminders ALTER COLUMN id ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME public.reminders_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);

CREATE TABLE public.reservations (
    id bigint NOT NULL,
    reference text NOT NULL,
    venue_id bigint NOT NULL,
    status text NOT NULL,
    starts timestamp with time zone NOT NULL,
    ends timestamp with time zone NOT NULL,
    party integer NOT NULL,
    tables integer[] DEFAULT '{}'::integer[] NOT NULL,
    guest jsonb NOT NULL,
    source text NOT NULL,
    person_id bigint,
    chat_id bigint,
    booked_at timestamp with time zone,
    answer_by timestamp with time zone,
    replaces bigint,
    card text,
    offer text,
    offer_taken boolean DEFAULT false NOT NULL,
    rating integer,
    with_staff boolean DEFAULT false NOT NULL,
    revision integer DEFAULT 0 NOT NULL,
    CONSTRAINT reservations_check CHECK ((ends > starts)),
    CONSTRAINT reservations_party_check CHECK ((party > 0)),
    CONSTRAINT reservations_rating_check CHECK (((rating >= 1) AND (rating <= 5))),
    CONSTRAINT reservations_source_check CHECK ((source = ANY (ARRAY['chat'::text, 'phone'::text, 'walk-in'::text]))),
    CONSTRAINT reservations_status_check CHECK ((status = ANY (ARRAY['requested'::text, 'waiting'::text, 'held'::text, 'booked'::text, 'seated'::text, 'left'::text, 'no-show'::text, 'cancelled'::text, 'replaced'::text, 'declined'::text, 'lapsed'::text])))
);

ALTER TABLE public.reservations ALTER COLUMN id ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME public.reservations_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);

CREATE TABLE public.restaurants (
    id bigint NOT NULL,
    city text NOT NULL,
    profile jsonb,
    changed_at timestamp with time zone DEFAULT clock_timestamp() NOT NULL
);

ALTER TABLE public.restaurants ALTER COLUMN id ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME public.restaurants_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);

CREATE TABLE public.run_watchers (
    run_id bigint NOT NULL,
    chat_id bigint NOT NULL,
    recipient jsonb NOT NULL
);

CREATE TABLE public.runs (
    id bigint NOT NULL,
    list_id bigint NOT NULL,
    role text NOT NULL,
    request jsonb NOT NULL,
    started_at timestamp with time zone NOT NULL
);

ALTER TABLE public.runs ALTER COLUMN id ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME public.runs_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);

CREATE TABLE public.search_documents (
    id bigint NOT NULL,
    shelf text NOT NULL,
    list_id bigint GENERATED ALWAYS AS (("substring"(shelf, '^list:(\d+)$'::text))::bigint) STORED,
    kind text NOT NULL,
    place_id bigint NOT NULL,
    stamp bigint NOT NULL,
    sketch jsonb NOT NULL,
    words tsvector NOT NULL,
    map_query text,
    map_asked_at timestamp with time zone DEFAULT '-infinity'::timestamp with time zone NOT NULL
)
WITH (toast_tuple_target='8000');
ALTER TABLE ONLY public.search_documents ALTER COLUMN words SET STORAGE MAIN;

ALTER TABLE public.search_documents ALTER COLUMN id ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME public.search_documents_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);

CREATE TABLE public.search_meanings (
    document_id bigint NOT NULL,
    shelf text NOT NULL,
    model text NOT NULL,
    sentences text[] NOT NULL,
    vectors bytea
);

CREATE TABLE public.searches (
    id bigint NOT NULL,
    chat_id bigint NOT NULL,
    person_id bigint NOT NULL,
    list_id bigint,
    state jsonb NOT NULL,
    made_at timestamp with time zone DEFAULT now() NOT NULL
);

ALTER TABLE public.searches ALTER COLUMN id ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME public.searches_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);

CREATE UNLOGGED TABLE public.send_paces (
    scope text NOT NULL,
    free_at timestamp with time zone NOT NULL,
    recent timestamp with time zone[] DEFAULT '{}'::timestamp with time zone[] NOT NULL
);

CREATE TABLE public.sheet_links (
    list_id bigint NOT NULL,
    link jsonb NOT NULL
);

CREATE TABLE public.sheet_rows (
    list_id bigint NOT NULL,
    entry_id bigint NOT NULL,
    cells jsonb NOT NULL,
    sent jsonb NOT NULL
);

CREATE TABLE public.sittings (
    venue_id bigint NOT NULL,
    table_number integer NOT NULL,
    during tstzrange NOT NULL,
    reservation_id bigint,
    CONSTRAINT sittings_during_check CHECK ((NOT isempty(during)))
);

CREATE TABLE public.source_ranks (
    restaurant_id bigint NOT NULL,
    source text NOT NULL,
    rank double precision NOT NULL,
    CONSTRAINT source_ranks_rank_check CHECK (((rank >= (1)::double precision) AND (rank <= (5)::double precision)))
);

CREATE TABLE public.staff_chats (
    chat_id bigint NOT NULL,
    venue_id bigint NOT NULL
);

CREATE TABLE public.staff_codes (
    digest text NOT NULL,
    venue_ids bigint[] NOT NULL,
    expires timestamp with time zone NOT NULL
);

CREATE TABLE public.usage (
    day date NOT NULL,
    kind text NOT NULL,
    payer_id bigint NOT NULL,
    used integer NOT NULL
);

CREATE SEQUENCE public.venue_revisions
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;

CREATE TABLE public.venues (
    id bigint NOT NULL,
    details jsonb NOT NULL,
    branch text,
    menu text[] DEFAULT '{}'::text[] NOT NULL,
    revision bigint DEFAULT nextval('public.venue_revisions'::regclass) NOT NULL
);

ALTER TABLE public.venues ALTER COLUMN id ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME public.venues_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);

CREATE TABLE public.votes (
    poll_id bigint NOT NULL,
    person_id bigint NOT NULL,
    place text NOT NULL,
    cast_at timestamp with time zone DEFAULT now() NOT NULL
);

CREATE TABLE public.watched_entries (
    entry_id bigint NOT NULL,
    watched jsonb NOT NULL
);

CREATE TABLE public.weekly_scouts (
    list_id bigint NOT NULL,
    plan jsonb NOT NULL,
    due_at timestamp with time zone NOT NULL,
    last_due_at timestamp with time zone
);

ALTER TABLE ONLY public.procrastinate_events ALTER COLUMN id SET DEFAULT nextval('public.procrastinate_events_id_seq'::regclass);

ALTER TABLE ONLY public.procrastinate_jobs ALTER COLUMN id SET DEFAULT nextval('public.procrastinate_jobs_id_seq'::regclass);

ALTER TABLE ONLY public.procrastinate_periodic_defers ALTER COLUMN id SET DEFAULT nextval('public.procrastinate_periodic_defers_id_seq'::regclass);

INSERT INTO public._pogo_migration VALUES
	('335693356a16c055418008fbf7ed8096cbb9f7d1d78b351a7abf41a1ff80a3de', '0001_spine', '2026-12-27 13:14:21.561549+00', 'public'),
	('4610d51d5b0b3442b5824dd8682f8731b16d5fb1118c6006443a11713c703549', '0010_operations', '2026-12-27 13:14:21.595593+00', 'public'),
	('7a4cf6ff9c1df3ea12495bf09ca77d11308a146a849ff1eef1ebe70a0c5044d7', '0007_plans', '2026-12-27 13:14:21.604927+00', 'public'),
	('03d93f67b74e4a5640cbdc9d27edfc9f2b2b5e91826e15903549305e66ed3b69', '0008_house', '2026-12-27 13:14:21.626705+00', 'public'),
	('3679ccd26597de950bf245acefa5a40a29fc79d73322e308a405afe51aa25ec3', '0002_catalogue', '2026-12-27 13:14:21.663992+00', 'public'),
	('a257a753177e2bf9a88213766bf00b054b24ac794e03a9ea48009ba51aa9aeff', '0003_entries', '2026-12-27 13:14:21.696556+00', 'public'),
	('4d47c8190a130b506fd8ceeff568fa42a08e953252f0aa78961b08278660d876', '0005_sheets', '2026-12-27 13:14:21.728262+00', 'public'),
	('e8b2114318d93007eb40aba18c80beb3532b68c6edb551e488dcc999f6472d92', '0006_search', '2026-12-27 13:14:21.744784+00', 'public'),
	('7c384a8403f4c7fa9da1dff68e63db47e666fa044f703419ad054f721208a153', '0009_sharing', '2026-12-27 13:14:21.768089+00', 'public'),
	('f0c7c03608e2e5295c688184e767f3d0bfbf8fc6ee38340dc8a84fc7b7c7f0b0', '0004_runs', '2026-12-27 13:14:21.781641+00', 'public');

INSERT INTO public._pogo_version VALUES
	(0, '2026-12-27 13:14:21.426787+00'),
	(1, '2026-12-27 13:14:21.430061+00');

INSERT INTO public.answers VALUES
	('page:0ffe6ea7d1637d78bf4460f4ffa15c78', '{"url": "https://capitalfork.example/best-restaurants", "text": "# The Eight Best Restaurants in Town, Ranked\n\nEvery restaurant and publication in this sample is invented.\n\n## 1. Juniper & Ash\n\nJuniper & Ash cooks a Levantine tasting menu over one oak hearth, in a loud, warm room. The smoked lamb neck and the blistered flatbread are the best things we ate all year.\n\n- Cuisine: Levantine\n- Price: $$$$\n- Neighborhood: Navy Yard\n- Address: [41 Ropewalk St SE, Washington, DC](https://maps.example/?q=38.8752,-77.0021)\n- Hours: Tue–Sat 5–10 pm; closed Sun–Mon\n- Phone: (202) 555-0110\n- Good for: Special occasions, date night\n- [Website](https://juniper-ash.example/)\n- [Book a table](https://tables.example/juniper-ash)\n\n## 2. Hanok Table\n\nHanok Table serves modern Korean cooking in a timbered row house, from soy-cured crab to short rib grilled over charcoal. The soju cocktails are as careful as the kimchi.\n\n- Cuisine: Korean\n- Price: $$$\n- Neighborhood: Shaw\n- Address: [918 Lantern Ct NW, Washington, DC](https://maps.example/?q=38.9121,-77.0232)\n- Hours: Tue–Sun 5–11 pm; closed Mon\n- Phone: (202) 555-0111\n- Good for: Date night, cocktails\n- [Website](https://hanok-table.example/)\n- [Book a table](https://tables.example/hanok-table)\n\n## 3. Maison Verlaine\n\nMaison Verlaine is a quiet, candlelit French dining room beside the canal, made for anniversaries. Order the duck for two and let the sommelier choose the Burgundy.\n\n- Cuisine: French\n- Price: $$$$\n- Neighborhood: Georgetown\n- Address: [3120 Towpath Ln NW, Washington, DC](https://maps.example/?q=38.9046,-77.0627)\n- Hours: Wed–Sun 5:30–10 pm; closed Mon–Tue\n- Phone: (202) 555-0112\n- Good for: Romantic dinners, special occasions, wine\n- [Website](https://maison-verlaine.example/)\n- [Book a table](https://tables.example/maison-verlaine)\n\n## 4. Kinu Counter\n\nKinu Counter seats ten for a hushed sushi omakase of eighteen courses. The chef ages his own tuna and seasons the rice with red vinegar.\n\n- Cuisine: Japanese\n- Price: $$$$\n- Neighborhood: Penn Quarter\n- Address: [707 Printers Alley NW, Washington, DC](https://maps.example/?q=38.8971,-77.0224)\n- Hours: Wed–Sat 6–10 pm; closed Sun–Tue\n- Phone: (202) 555-0114\n- Good for: Special occasions, dining solo\n- [Website](https://kinu-counter.example/)\n- [Book a table](https://tables.example/kinu-counter)\n\n## 5. Osteria Lunetta\n\nOsteria Lunetta rolls its pasta in the front window and serves it in a cozy brick cellar. The agnolotti with brown butter has never left the menu, for good reason.\n\n- Cuisine: Italian\n- Price: $$$\n- Neighborhood: Dupont Circle\n- Address: [1614 Fountain Row NW, Washington, DC](https://maps.example/?q=38.9108,-77.0441)\n- Hours: Daily 5–10:30 pm\n- Phone: (202) 555-0113\n- Good for: Date night, dinner with the parents\n- [Website](https://osteria-lunetta.example/)\n- [Book a table](https://tables.example/osteria-lunetta)\n\n## 6. Fern & Furrow\n\nFern & Furrow builds a vegetarian tasting menu from its own garden, with a vegan version every night. Coal-roasted celeriac arrives carved like a Sunday joint.\n\n- Cuisine: Vegetarian\n- Price: $$$\n- Neighborhood: Petworth\n- Address: [3306 Allotment Rd NW, Washington, DC](https://maps.example/?q=38.9402,-77.0247)\n- Hours: Wed–Sun 5–9:30 pm; closed Mon–Tue\n- Phone: (202) 555-0119\n- Good for: Vegetarians, quiet dinners\n- [Website](https://fern-furrow.example/)\n- [Book a table](https://tables.example/fern-furrow)\n\n## 7. Saffron Veranda\n\nSaffron Veranda brings coastal Indian cooking to an elegant room with a leafy terrace. The crab with black pepper and the lacy appam are reason enough to go.\n\n- Cuisine: Indian\n- Price: $$$\n- Neighborhood: West End\n- Address: [2210 Terrace Walk NW, Washington, DC](https://maps.example/?q=38.9052,-77.0496)\n- Hours: Mon–Sat 11:30 am–2:30 pm, 5–10 pm; closed Sun\n- Phone: (202) 555-0116\n- Good for: Business lunches, sitting outside\n- [Website](https://saffron-veranda.example/)\n- [Book a table](https://tables.example/saffron-veranda)\n\n## 8. Tidewater Room\n\nTidewater Room pairs a long raw bar with a waterfront patio and a view of the sunset. Start with local oysters, then share the whole roasted rockfish.\n\n- Cuisine: Seafood\n- Price: $$$\n- Neighborhood: The Wharf\n- Address: [88 Skipjack Quay SW, Washington, DC](https://maps.example/?q=38.8787,-77.0243)\n- Hours: Mon–Fri 4–10 pm; Sat–Sun 11 am–10 pm\n- Phone: (202) 555-0117\n- Good for: Sitting outside, brunch, views\n- [Website](https://tidewater-room.example/)\n- [Book a table](https://tables.example/tidewater-room)", "title": "", "seen_on": "2026-12-01", "published": null}', '2049-03-02 20:00:01.467951+00', '2049-03-04 20:00:01.46796+00'),
	('page:c76c3e8cad04067576d349e899032546', '{"url": "https://districtdiner.example/where-to-eat", "text": "# Where to Eat This Season\n\nEvery restaurant and publication in this sample is invented. They are in no particular order.\n\n## Casa Almendra\n\nCasa Almendra is a lively tapas bar where big groups share paella and pour vermouth from the tap. The croquetas come out of the kitchen by the dozen.\n\n- Rating: 8.2/10\n- Cuisine: Spanish\n- Price: $$\n- Neighborhood: Logan Circle\n- Address: [1409 Orchard Pl NW, Washington, DC](https://maps.example/?q=38.9097,-77.0318)\n- Hours: Daily 11:30 am–11 pm\n- Phone: (202) 555-0115\n- Good for: Big groups, happy hour, lunch\n- [Website](https://casa-almendra.example/)\n- [Book a table](https://tables.example/casa-almendra)\n\n## Juniper & Ash\n\nEvery dish at Juniper & Ash has met the fire, down to the burnt honey ice cream. Sit at the kitchen counter and start with an arak cocktail.\n\n- Rating: 9.4/10\n- Cuisine: Levantine\n- Price: $$$$\n- Neighborhood: Navy Yard\n- Address: [41 Ropewalk St SE, Washington, DC](https://maps.example/?q=38.8752,-77.0021)\n- Hours: Tue–Sat 5–10 pm; closed Sun–Mon\n- Phone: (202) 555-0110\n- Good for: Special occasions, cocktails\n- [Website](https://juniper-ash.example/)\n- [Book a table](https://tables.example/juniper-ash)\n\n## Baan Mali\n\nBaan Mali serves fiery northern Thai food in a casual room strung with lanterns. The khao soi is rich, and the herb sausage is made in the kitchen each morning.\n\n- Rating: 8.4/10\n- Cuisine: Thai\n- Price: $$\n- Neighborhood: Adams Morgan\n- Address: [1827 Jasmine Way NW, Washington, DC](https://maps.example/?q=38.9216,-77.0424)\n- Hours: Tue–Sun 12–10 pm; closed Mon\n- Phone: (202) 555-0118\n- Good for: Casual dinners, lunch\n- [Website](https://baan-mali.example/)\n- [Book a table](https://tables.example/baan-mali)\n\n## Hanok Table\n\nHanok Table makes a feast of Korean small plates, with a dozen banchan before the grill is even lit. Service is warm and quick.\n\n- Rating: 9.0/10\n- Cuisine: Korean\n- Price: $$$\n- Neighborhood: Shaw\n- Address: [918 Lantern Ct NW, Washington, DC](https://maps.example/?q=38.9121,-77.0232)\n- Hours: Tue–Sun 5–11 pm; closed Mon\n- Phone: (202) 555-0111\n- Good for: Date night, big groups\n- [Website](https://hanok-table.example/)\n- [Book a table](https://tables.example/hanok-table)\n\n## Mesob Nine\n\nMesob Nine lays Ethiopian stews on tangy injera until late, with live jazz at weekends. The vegan platter feeds two, and there are no bookings: just walk in.\n\n- Rating: 8.0/10\n- Cuisine: Ethiopian\n- Price: $$\n- Neighborhood: U Street\n- Address: [1932 Highland Ter NW, Washington, DC](https://maps.example/?q=38.9168,-77.0262)\n- Hours: Sun–Thu 12 pm–midnight; Fri–Sat 12 pm–2 am\n- Phone: (202) 555-0120\n- Good for: Late nights, vegetarians, live music\n- [Website](https://mesob-nine.example/)\n\n## Copper Steer\n\nCopper Steer is a clubby steakhouse of leather booths, dry-aged rib eye and very cold martinis. Its private dining room suits a team with something to celebrate.\n\n- Rating: 7.8/10\n- Cuisine: Steakhouse\n- Price: $$$$\n- Neighborhood: Downtown\n- Address: [1120 Ledger St NW, Washington, DC](https://maps.example/?q=38.9018,-77.0339)\n- Hours: Mon–Sat 5–11 pm; closed Sun\n- Phone: (202) 555-0121\n- Good for: Business dinners, private dining, cocktails\n- [Website](https://copper-steer.example/)\n- [Book a table](https://tables.example/copper-steer)\n\n## Peppercorn Pavilion\n\nPeppercorn Pavilion is worth the trip for numbing Sichuan cooking at big round tables. Bring the family and order the dumplings in chili oil twice.\n\n- Rating: 8.1/10\n- Cuisine: Sichuan\n- Price: $$\n- Neighborhood: Bethesda\n- Address: [7418 Millrace Ave, Bethesda, MD](https://maps.example/?q=38.9839,-77.0951)\n- Hours: Daily 11 am–9:30 pm\n- Phone: (202) 555-0122\n- Good for: Families, big groups, lunch\n- [Website](https://peppercorn-pavilion.example/)\n- [Book a table](https://tables.example/peppercorn-pavilion)\n\n## Osteria Lunetta\n\nOsteria Lunetta is the neighborhood Italian restaurant that everyone wants on their own street. The wine list is short, fair and full of surprises.\n\n- Rating: 8.6/10\n- Cuisine: Italian\n- Price: $$$\n- Neighborhood: Dupont Circle\n- Address: [1614 Fountain Row NW, Washington, DC](https://maps.example/?q=38.9108,-77.0441)\n- Hours: Daily 5–10:30 pm\n- Phone: (202) 555-0113\n- Good for: Date night, wine\n- [Website](https://osteria-lunetta.example/)\n- [Book a table](https://tables.example/osteria-lunetta)\n\n## The Gilded Heron\n\nThe Gilded Heron serves polished American classics under a painted ceiling. The cheese cart is the finest in town.\n\n- Rating: 8.5/10\n- Cuisine: American\n- Price: $$$\n- Neighborhood: Woodley Park\n- Address: [2705 Aviary Ln NW, Washington, DC](https://maps.example/?q=38.9249,-77.0531)\n- Phone: (202) 555-0126\n- Good for: Special occasions\n- [Website](https://the-gilded-heron.example/)\n\n## Crumb & Crust Bakery\n\nCrumb & Crust is a bakery with six stools and a line down the block. The cardamom buns sell out by ten.\n\n- Cuisine: Bakery\n- Price: $\n- Neighborhood: Mount Pleasant\n- Address: [3141 Millstone St NW, Washington, DC](https://maps.example/?q=38.9297,-77.0378)\n- Hours: Daily 7 am–3 pm\n- Phone: (202) 555-0128\n- Good for: Breakfast, coffee\n- [Website](https://crumb-crust-bakery.example/)", "title": "", "seen_on": "2026-12-01", "published": null}', '2049-03-02 20:00:01.467991+00', '2049-03-04 20:00:01.467995+00'),
	('page:d2ccae30db4a0a96720b60ca6372302e', '{"url": "https://nightowleats.example/best-new-restaurants", "text": "# The Best New Restaurants Right Now\n\nEvery restaurant and publication in this sample is invented.\n\n## Comal Azul\n\nComal Azul opened in October 2026 with a Oaxacan menu built on blue corn ground in the kitchen. The mole negro takes three days, and the mezcal cocktails keep the bar full.\n\n- Cuisine: Mexican\n- Price: $$\n- Neighborhood: Union Market\n- Address: [514 Foundry Pl NE, Washington, DC](https://maps.example/?q=38.9086,-76.9978)\n- Hours: Tue–Sun 5–11 pm; closed Mon\n- Phone: (202) 555-0123\n- Good for: Cocktails, date night\n- [Website](https://comal-azul.example/)\n- [Book a table](https://tables.example/comal-azul)\n\n## Marea Alta\n\nMarea Alta opened in September 2026 and already serves the brightest ceviche in town. The Peruvian menu runs on to duck with cilantro rice, with pisco sours on the roof deck.\n\n- Cuisine: Peruvian\n- Price: $$$\n- Neighborhood: H Street\n- Address: [1236 Streetcar Way NE, Washington, DC](https://maps.example/?q=38.9003,-76.9891)\n- Hours: Wed–Mon 5–10 pm; closed Tue\n- Phone: (202) 555-0124\n- Good for: Sitting outside, cocktails\n- [Website](https://marea-alta.example/)\n- [Book a table](https://tables.example/marea-alta)\n\n## Magnolia Supper Club\n\nMagnolia Supper Club opened in June 2026, serving Southern cooking in a relaxed, homely dining room. Fried quail and buttermilk biscuits make it the best brunch on the Hill.\n\n- Cuisine: Southern\n- Price: $$\n- Neighborhood: Capitol Hill\n- Address: [622 Garrison Row SE, Washington, DC](https://maps.example/?q=38.8826,-76.9953)\n- Hours: Tue–Fri 5–10 pm; Sat–Sun 10 am–10 pm; closed Mon\n- Phone: (202) 555-0125\n- Good for: Brunch, families\n- [Website](https://magnolia-supper-club.example/)\n- [Book a table](https://tables.example/magnolia-supper-club)\n\n## Bowl Depot\n\nBowl Depot is a fast-casual chain with forty locations, where you build your own grain bowl at the counter.\n\n- Cuisine: American\n- Price: $\n- Neighborhood: Downtown\n- Address: [1001 Commuter Plaza NW, Washington, DC](https://maps.example/?q=38.9009,-77.0281)\n- Hours: Daily 10:30 am–9 pm\n- Phone: (202) 555-0127\n- Good for: Lunch\n- [Website](https://bowl-depot.example/)", "title": "", "seen_on": "2026-12-01", "published": null}', '2049-03-02 20:00:01.468007+00', '2049-03-04 20:00:01.46801+00'),
	('page:d46e030b60f53d60c0e906c564f27a35', '{"url": "https://capitalfork.example/closings", "text": "# Restaurant Closings to Know About\n\nEvery restaurant and publication in this sample is invented.\n\n## The Gilded Heron\n\nThe Gilded Heron has closed after twelve years, and its owners have retired.\n\n- Address: 2705 Aviary Ln NW, Washington, DC", "title": "", "seen_on": "2026-12-01", "published": null}', '2049-03-02 20:00:01.468017+00', '2049-03-04 20:00:01.46802+00'),
	('reading:4eb854a7ef28399bd9fd3e859fd29bb3', '{"kind": "closures", "dated": null, "prose": "", "title": "Restaurant Closings to Know About", "entries": [{"name": "The Gilded Heron", "tags": [], "text": "The Gilded Heron has closed after twelve years, and its owners have retired.", "award": null, "facts": {"town": "Washington", "hours": null, "phone": null, "point": null, "price": null, "region": "DC", "address": "2705 Aviary Ln NW, Washington, DC", "cuisine": null, "website": null, "booking_link": null, "neighbourhood": null}, "score": null, "closed": true, "opened": null, "position": null, "newly_listed": null, "score_as_printed": null, "opening_month_known": false}], "unusable_because": null}', '2049-03-02 20:00:01.603053+00', '2049-03-11 20:00:01.603076+00'),
	('reading:a82ec609ecfa6d6a638838bb67e76e94', '{"kind": "best new", "dated": null, "prose": "", "title": "The Best New Restaurants Right Now", "entries": [{"name": "Comal Azul", "tags": ["Cocktails", "Date night"], "text": "Comal Azul opened in October 2026 with a Oaxacan menu built on blue corn ground in the kitchen. The mole negro takes three days, and the mezcal cocktails keep the bar full.", "award": null, "facts": {"town": "Washington", "hours": "Mo off; Tu,We,Th,Fr,Sa,Su 17:00-23:00", "phone": "(202) 555-0123", "point": {"latitude": 38.9086, "longitude": -76.9978}, "price": "$$", "region": "DC", "address": "514 Foundry Pl NE, Washington, DC", "cuisine": "Mexican", "website": "https://comal-azul.example/", "booking_link": "https://tables.example/comal-azul", "neighbourhood": "Union Market"}, "score": null, "closed": false, "opened": "2026-10-01", "position": null, "newly_listed": null, "score_as_printed": null, "opening_month_known": true}, {"name": "Marea Alta", "tags": ["Sitting outside", "Cocktails"], "text": "Marea Alta opened in September 2026 and already serves the brightest ceviche in town. The Peruvian menu runs on to duck with cilantro rice, with pisco sours on the roof deck.", "award": null, "facts": {"town": "Washington", "hours": "Tu off; Mo,We,Th,Fr,Sa,Su 17:00-22:00", "phone": "(202) 555-0124", "point": {"latitude": 38.9003, "longitude": -76.9891}, "price": "$$$", "region": "DC", "address": "1236 Streetcar Way NE, Washington, DC", "cuisine": "Peruvian", "website": "https://marea-alta.example/", "booking_link": "https://tables.example/marea-alta", "neighbourhood": "H Street"}, "score": null, "closed": false, "opened": "2026-09-01", "position": null, "newly_listed": null, "score_as_printed": null, "opening_month_known": true}, {"name": "Magnolia Supper Club", "tags": ["Brunch", "Families"], "text": "Magnolia Supper Club opened in June 2026, serving Southern cooking in a relaxed, homely dining room. Fried quail and buttermilk biscuits make it the best brunch on the Hill.", "award": null, "facts": {"town": "Washington", "hours": "Mo off; Tu,We,Th,Fr 17:00-22:00; Sa,Su 10:00-22:00", "phone": "(202) 555-0125", "point": {"latitude": 38.8826, "longitude": -76.9953}, "price": "$$", "region": "DC", "address": "622 Garrison Row SE, Washington, DC", "cuisine": "Southern", "website": "https://magnolia-supper-club.example/", "booking_link": "https://tables.example/magnolia-supper-club", "neighbourhood": "Capitol Hill"}, "score": null, "closed": false, "opened": "2026-06-01", "position": null, "newly_listed": null, "score_as_printed": null, "opening_month_known": true}, {"name": "Bowl Depot", "tags": ["Lunch"], "text": "Bowl Depot is a fast-casual chain with forty locations, where you build your own grain bowl at the counter.", "award": null, "facts": {"town": "Washington", "hours": "Mo,Tu,We,Th,Fr,Sa,Su 10:30-21:00", "phone": "(202) 555-0127", "point": {"latitude": 38.9009, "longitude": -77.0281}, "price": "$", "region": "DC", "address": "1001 Commuter Plaza NW, Washington, DC", "cuisine": "American", "website": "https://bowl-depot.example/", "booking_link": null, "neighbourhood": "Downtown"}, "score": null, "closed": false, "opened": "2026-12-01", "position": null, "newly_listed": null, "score_as_printed": null, "opening_month_known": false}], "unusable_because": null}', '2049-03-02 20:00:01.603135+00', '2049-03-11 20:00:01.603144+00'),
	('reading:c20f50161ca57ca4fafe94da7f6eed28', '{"kind": "guide", "dated": null, "prose": "", "title": "Where to Eat This Season", "entries": [{"name": "Casa Almendra", "tags": ["Big groups", "Happy hour", "Lunch"], "text": "Casa Almendra is a lively tapas bar where big groups share paella and pour vermouth from the tap. The croquetas come out of the kitchen by the dozen.", "award": null, "facts": {"town": "Washington", "hours": "Mo,Tu,We,Th,Fr,Sa,Su 11:30-23:00", "phone": "(202) 555-0115", "point": {"latitude": 38.9097, "longitude": -77.0318}, "price": "$$", "region": "DC", "address": "1409 Orchard Pl NW, Washington, DC", "cuisine": "Spanish", "website": "https://casa-almendra.example/", "booking_link": "https://tables.example/casa-almendra", "neighbourhood": "Logan Circle"}, "score": 8.2, "closed": false, "opened": null, "position": null, "newly_listed": null, "score_as_printed": "8.2/10", "opening_month_known": false}, {"name": "Juniper & Ash", "tags": ["Special occasions", "Cocktails"], "text": "Every dish at Juniper & Ash has met the fire, down to the burnt honey ice cream. Sit at the kitchen counter and start with an arak cocktail.", "award": null, "facts": {"town": "Washington", "hours": "Mo,Su off; Tu,We,Th,Fr,Sa 17:00-22:00", "phone": "(202) 555-0110", "point": {"latitude": 38.8752, "longitude": -77.0021}, "price": "$$$$", "region": "DC", "address": "41 Ropewalk St SE, Washington, DC", "cuisine": "Levantine", "website": "https://juniper-ash.example/", "booking_link": "https://tables.example/juniper-ash", "neighbourhood": "Navy Yard"}, "score": 9.4, "closed": false, "opened": null, "position": null, "newly_listed": null, "score_as_printed": "9.4/10", "opening_month_known": false}, {"name": "Baan Mali", "tags": ["Casual dinners", "Lunch"], "text": "Baan Mali serves fiery northern Thai food in a casual room strung with lanterns. The khao soi is rich, and the herb sausage is made in the kitchen each morning.", "award": null, "facts": {"town": "Washington", "hours": "Mo off; Tu,We,Th,Fr,Sa,Su 12:00-22:00", "phone": "(202) 555-0118", "point": {"latitude": 38.9216, "longitude": -77.0424}, "price": "$$", "region": "DC", "address": "1827 Jasmine Way NW, Washington, DC", "cuisine": "Thai", "website": "https://baan-mali.example/", "booking_link": "https://tables.example/baan-mali", "neighbourhood": "Adams Morgan"}, "score": 8.4, "closed": false, "opened": null, "position": null, "newly_listed": null, "score_as_printed": "8.4/10", "opening_month_known": false}, {"name": "Hanok Table", "tags": ["Date night", "Big groups"], "text": "Hanok Table makes a feast of Korean small plates, with a dozen banchan before the grill is even lit. Service is warm and quick.", "award": null, "facts": {"town": "Washington", "hours": "Mo off; Tu,We,Th,Fr,Sa,Su 17:00-23:00", "phone": "(202) 555-0111", "point": {"latitude": 38.9121, "longitude": -77.0232}, "price": "$$$", "region": "DC", "address": "918 Lantern Ct NW, Washington, DC", "cuisine": "Korean", "website": "https://hanok-table.example/", "booking_link": "https://tables.example/hanok-table", "neighbourhood": "Shaw"}, "score": 9.0, "closed": false, "opened": null, "position": null, "newly_listed": null, "score_as_printed": "9.0/10", "opening_month_known": false}, {"name": "Mesob Nine", "tags": ["Late nights", "Vegetarians", "Live music"], "text": "Mesob Nine lays Ethiopian stews on tangy injera until late, with live jazz at weekends. The vegan platter feeds two, and there are no bookings: just walk in.", "award": null, "facts": {"town": "Washington", "hours": "Mo,Tu,We,Th,Su 12:00-24:00, Fr,Sa 12:00-02:00", "phone": "(202) 555-0120", "point": {"latitude": 38.9168, "longitude": -77.0262}, "price": "$$", "region": "DC", "address": "1932 Highland Ter NW, Washington, DC", "cuisine": "Ethiopian", "website": "https://mesob-nine.example/", "booking_link": null, "neighbourhood": "U Street"}, "score": 8.0, "closed": false, "opened": null, "position": null, "newly_listed": null, "score_as_printed": "8.0/10", "opening_month_known": false}, {"name": "Copper Steer", "tags": ["Business dinners", "Private dining", "Cocktails"], "text": "Copper Steer is a clubby steakhouse of leather booths, dry-aged rib eye and very cold martinis. Its private dining room suits a team with something to celebrate.", "award": null, "facts": {"town": "Washington", "hours": "Su off; Mo,Tu,We,Th,Fr,Sa 17:00-23:00", "phone": "(202) 555-0121", "point": {"latitude": 38.9018, "longitude": -77.0339}, "price": "$$$$", "region": "DC", "address": "1120 Ledger St NW, Washington, DC", "cuisine": "Steakhouse", "website": "https://copper-steer.example/", "booking_link": "https://tables.example/copper-steer", "neighbourhood": "Downtown"}, "score": 7.8, "closed": false, "opened": null, "position": null, "newly_listed": null, "score_as_printed": "7.8/10", "opening_month_known": false}, {"name": "Peppercorn Pavilion", "tags": ["Families", "Big groups", "Lunch"], "text": "Peppercorn Pavilion is worth the trip for numbing Sichuan cooking at big round tables. Bring the family and order the dumplings in chili oil twice.", "award": null, "facts": {"town": "Bethesda", "hours": "Mo,Tu,We,Th,Fr,Sa,Su 11:00-21:30", "phone": "(202) 555-0122", "point": {"latitude": 38.9839, "longitude": -77.0951}, "price": "$$", "region": "MD", "address": "7418 Millrace Ave, Bethesda, MD", "cuisine": "Sichuan", "website": "https://peppercorn-pavilion.example/", "booking_link": "https://tables.example/peppercorn-pavilion", "neighbourhood": "Bethesda"}, "score": 8.1, "closed": false, "opened": null, "position": null, "newly_listed": null, "score_as_printed": "8.1/10", "opening_month_known": false}, {"name": "Osteria Lunetta", "tags": ["Date night", "Wine"], "text": "Osteria Lunetta is the neighborhood Italian restaurant that everyone wants on their own street. The wine list is short, fair and full of surprises.", "award": null, "facts": {"town": "Washington", "hours": "Mo,Tu,We,Th,Fr,Sa,Su 17:00-22:30", "phone": "(202) 555-0113", "point": {"latitude": 38.9108, "longitude": -77.0441}, "price": "$$$", "region": "DC", "address": "1614 Fountain Row NW, Washington, DC", "cuisine": "Italian", "website": "https://osteria-lunetta.example/", "booking_link": "https://tables.example/osteria-lunetta", "neighbourhood": "Dupont Circle"}, "score": 8.6, "closed": false, "opened": null, "position": null, "newly_listed": null, "score_as_printed": "8.6/10", "opening_month_known": false}, {"name": "The Gilded Heron", "tags": ["Special occasions"], "text": "The Gilded Heron serves polished American classics under a painted ceiling. The cheese cart is the finest in town.", "award": null, "facts": {"town": "Washington", "hours": null, "phone": "(202) 555-0126", "point": {"latitude": 38.9249, "longitude": -77.0531}, "price": "$$$", "region": "DC", "address": "2705 Aviary Ln NW, Washington, DC", "cuisine": "American", "website": "https://the-gilded-heron.example/", "booking_link": null, "neighbourhood": "Woodley Park"}, "score": 8.5, "closed": false, "opened": null, "position": null, "newly_listed": null, "score_as_printed": "8.5/10", "opening_month_known": false}, {"name": "Crumb & Crust Bakery", "tags": ["Breakfast", "Coffee"], "text": "Crumb & Crust is a bakery with six stools and a line down the block. The cardamom buns sell out by ten.", "award": null, "facts": {"town": "Washington", "hours": "Mo,Tu,We,Th,Fr,Sa,Su 07:00-15:00", "phone": "(202) 555-0128", "point": {"latitude": 38.9297, "longitude": -77.0378}, "price": "$", "region": "DC", "address": "3141 Millstone St NW, Washington, DC", "cuisine": "Bakery", "website": "https://crumb-crust-bakery.example/", "booking_link": null, "neighbourhood": "Mount Pleasant"}, "score": null, "closed": false, "opened": null, "position": null, "newly_listed": null, "score_as_printed": null, "opening_month_known": false}], "unusable_because": null}', '2049-03-02 20:00:01.603226+00', '2049-03-11 20:00:01.603233+00'),
	('reading:e3adc64c0cd198861207071f1edd5da7', '{"kind": "ranked list", "dated": null, "prose": "", "title": "The Eight Best Restaurants in Town, Ranked", "entries": [{"name": "Juniper & Ash", "tags": ["Special occasions", "Date night"], "text": "Juniper & Ash cooks a Levantine tasting menu over one oak hearth, in a loud, warm room. The smoked lamb neck and the blistered flatbread are the best things we ate all year.", "award": null, "facts": {"town": "Washington", "hours": "Mo,Su off; Tu,We,Th,Fr,Sa 17:00-22:00", "phone": "(202) 555-0110", "point": {"latitude": 38.8752, "longitude": -77.0021}, "price": "$$$$", "region": "DC", "address": "41 Ropewalk St SE, Washington, DC", "cuisine": "Levantine", "website": "https://juniper-ash.example/", "booking_link": "https://tables.example/juniper-ash", "neighbourhood": "Navy Yard"}, "score": null, "closed": false, "opened": null, "position": 1, "newly_listed": null, "score_as_printed": null, "opening_month_known": false}, {"name": "Hanok Table", "tags": ["Date night", "Cocktails"], "text": "Hanok Table serves modern Korean cooking in a timbered row house, from soy-cured crab to short rib grilled over charcoal. The soju cocktails are as careful as the kimchi.", "award": null, "facts": {"town": "Washington", "hours": "Mo off; Tu,We,Th,Fr,Sa,Su 17:00-23:00", "phone": "(202) 555-0111", "point": {"latitude": 38.9121, "longitude": -77.0232}, "price": "$$$", "region": "DC", "address": "918 Lantern Ct NW, Washington, DC", "cuisine": "Korean", "website": "https://hanok-table.example/", "booking_link": "https://tables.example/hanok-table", "neighbourhood": "Shaw"}, "score": null, "closed": false, "opened": null, "position": 2, "newly_listed": null, "score_as_printed": null, "opening_month_known": false}, {"name": "Maison Verlaine", "tags": ["Romantic dinners", "Special occasions", "Wine"], "text": "Maison Verlaine is a quiet, candlelit French dining room beside the canal, made for anniversaries. Order the duck for two and let the sommelier choose the Burgundy.", "award": null, "facts": {"town": "Washington", "hours": "Mo,Tu off; We,Th,Fr,Sa,Su 17:30-22:00", "phone": "(202) 555-0112", "point": {"latitude": 38.9046, "longitude": -77.0627}, "price": "$$$$", "region": "DC", "address": "3120 Towpath Ln NW, Washington, DC", "cuisine": "French", "website": "https://maison-verlaine.example/", "booking_link": "https://tables.example/maison-verlaine", "neighbourhood": "Georgetown"}, "score": null, "closed": false, "opened": null, "position": 3, "newly_listed": null, "score_as_printed": null, "opening_month_known": false}, {"name": "Kinu Counter", "tags": ["Special occasions", "Dining solo"], "text": "Kinu Counter seats ten for a hushed sushi omakase of eighteen courses. The chef ages his own tuna and seasons the rice with red vinegar.", "award": null, "facts": {"town": "Washington", "hours": "Mo,Tu,Su off; We,Th,Fr,Sa 18:00-22:00", "phone": "(202) 555-0114", "point": {"latitude": 38.8971, "longitude": -77.0224}, "price": "$$$$", "region": "DC", "address": "707 Printers Alley NW, Washington, DC", "cuisine": "Japanese", "website": "https://kinu-counter.example/", "booking_link": "https://tables.example/kinu-counter", "neighbourhood": "Penn Quarter"}, "score": null, "closed": false, "opened": null, "position": 4, "newly_listed": null, "score_as_printed": null, "opening_month_known": false}, {"name": "Osteria Lunetta", "tags": ["Date night", "Dinner with the parents"], "text": "Osteria Lunetta rolls its pasta in the front window and serves it in a cozy brick cellar. The agnolotti with brown butter has never left the menu, for good reason.", "award": null, "facts": {"town": "Washington", "hours": "Mo,Tu,We,Th,Fr,Sa,Su 17:00-22:30", "phone": "(202) 555-0113", "point": {"latitude": 38.9108, "longitude": -77.0441}, "price": "$$$", "region": "DC", "address": "1614 Fountain Row NW, Washington, DC", "cuisine": "Italian", "website": "https://osteria-lunetta.example/", "booking_link": "https://tables.example/osteria-lunetta", "neighbourhood": "Dupont Circle"}, "score": null, "closed": false, "opened": null, "position": 5, "newly_listed": null, "score_as_printed": null, "opening_month_known": false}, {"name": "Fern & Furrow", "tags": ["Vegetarians", "Quiet dinners"], "text": "Fern & Furrow builds a vegetarian tasting menu from its own garden, with a vegan version every night. Coal-roasted celeriac arrives carved like a Sunday joint.", "award": null, "facts": {"town": "Washington", "hours": "Mo,Tu off; We,Th,Fr,Sa,Su 17:00-21:30", "phone": "(202) 555-0119", "point": {"latitude": 38.9402, "longitude": -77.0247}, "price": "$$$", "region": "DC", "address": "3306 Allotment Rd NW, Washington, DC", "cuisine": "Vegetarian", "website": "https://fern-furrow.example/", "booking_link": "https://tables.example/fern-furrow", "neighbourhood": "Petworth"}, "score": null, "closed": false, "opened": null, "position": 6, "newly_listed": null, "score_as_printed": null, "opening_month_known": false}, {"name": "Saffron Veranda", "tags": ["Business lunches", "Sitting outside"], "text": "Saffron Veranda brings coastal Indian cooking to an elegant room with a leafy terrace. The crab with black pepper and the lacy appam are reason enough to go.", "award": null, "facts": {"town": "Washington", "hours": "Su off; Mo,Tu,We,Th,Fr,Sa 11:30-14:30,17:00-22:00", "phone": "(202) 555-0116", "point": {"latitude": 38.9052, "longitude": -77.0496}, "price": "$$$", "region": "DC", "address": "2210 Terrace Walk NW, Washington, DC", "cuisine": "Indian", "website": "https://saffron-veranda.example/", "booking_link": "https://tables.example/saffron-veranda", "neighbourhood": "West End"}, "score": null, "closed": false, "opened": null, "position": 7, "newly_listed": null, "score_as_printed": null, "opening_month_known": false}, {"name": "Tidewater Room", "tags": ["Sitting outside", "Brunch", "Views"], "text": "Tidewater Room pairs a long raw bar with a waterfront patio and a view of the sunset. Start with local oysters, then share the whole roasted rockfish.", "award": null, "facts": {"town": "Washington", "hours": "Mo,Tu,We,Th,Fr 16:00-22:00; Sa,Su 11:00-22:00", "phone": "(202) 555-0117", "point": {"latitude": 38.8787, "longitude": -77.0243}, "price": "$$$", "region": "DC", "address": "88 Skipjack Quay SW, Washington, DC", "cuisine": "Seafood", "website": "https://tidewater-room.example/", "booking_link": "https://tables.example/tidewater-room", "neighbourhood": "The Wharf"}, "score": null, "closed": false, "opened": null, "position": 8, "newly_listed": null, "score_as_printed": null, "opening_month_known": false}], "unusable_because": null}', '2049-03-02 20:00:01.603294+00', '2049-03-11 20:00:01.6033+00');

INSERT INTO public.batches OVERRIDING SYSTEM VALUE VALUES
	(1, 1, 1, '{"thread": null, "chat_id": 1, "person_id": null, "return_path": null}', 'discovery:1', '{1,2,3,4,5}', '[{"news": null, "standing": "One guide’s pick so far", "restaurant_id": 8}, {"news": null, "standing": "One guide’s pick so far", "restaurant_id": 11}, {"news": null, "standing": "One guide’s pick so far", "restaurant_id": 9}, {"news": null, "standing": "One guide’s pick so far", "restaurant_id": 12}, {"news": null, "standing": "One guide’s pick so far", "restaurant_id": 13}, {"news": null, "standing": "One guide’s pick so far", "restaurant_id": 15}, {"news": null, "standing": "One guide’s pick so far", "restaurant_id": 14}, {"news": null, "standing": "One guide’s pick so far", "restaurant_id": 18}, {"news": null, "standing": "One guide’s pick so far", "restaurant_id": 16}, {"news": "Newly opened, September 2026", "standing": "One guide’s pick so far", "restaurant_id": 2}, {"news": null, "standing": "One guide’s pick so far", "restaurant_id": 17}]', false, '2026-12-27 13:14:23.069224+00');

INSERT INTO public.cards OVERRIDING SYSTEM VALUE VALUES
	(4, 1, 1, '{"news": "Newly opened, October 2026", "standing": "One guide’s pick so far; moved up as a new opening", "restaurant_id": 1}', 'open', 4, 4, NULL, NULL, NULL, NULL),
	(5, 1, 3, '{"news": "Newly opened, June 2026", "standing": "One guide’s pick so far; moved up as a new opening", "restaurant_id": 3}', 'open', 5, 5, NULL, NULL, NULL, NULL),
	(1, 1, 6, '{"news": null, "standing": "Two guides agree", "restaurant_id": 6}', 'added', 1, 1, 1, 1, NULL, '2049-03-02 20:00:03.602842+00'),
	(2, 1, 7, '{"news": null, "standing": "Two guides agree", "restaurant_id": 7}', 'added', 2, 2, 2, 1, NULL, '2049-03-02 20:00:05.70933+00'),
	(3, 1, 10, '{"news": null, "standing": "Two guides agree", "restaurant_id": 10}', 'added', 3, 3, 3, 1, NULL, '2049-03-02 20:00:07.913197+00');

INSERT INTO public.change_steps OVERRIDING SYSTEM VALUE VALUES
	(1, 1, 1, NULL, '{"added_on": "2049-03-02"}'),
	(2, 2, 2, NULL, '{"added_on": "2049-03-02"}'),
	(3, 3, 3, NULL, '{"added_on": "2049-03-02"}'),
	(4, 4, 4, NULL, '{"name": "Fig Tree", "added_on": "2049-03-02"}'),
	(5, 4, 5, NULL, '{"name": "Lune", "added_on": "2049-03-02"}'),
	(6, 4, 6, NULL, '{"name": "Pier Nine", "added_on": "2049-03-02"}'),
	(7, 5, 4, '{"name": "Fig Tree", "added_on": "2049-03-02"}', '{"name": "Fig Tree", "visits": [{"on": "2049-03-01", "rating": 4.0}], "added_on": "2049-03-02"}'),
	(8, 6, 3, '{"added_on": "2049-03-02"}', '{"visits": [{"on": "2049-02-28", "rating": 5.0}], "added_on": "2049-03-02"}'),
	(9, 7, 6, '{"name": "Pier Nine", "added_on": "2049-03-02"}', '{"name": "Pier Nine", "visits": [{"on": "2049-03-01", "rating": 3.0}], "added_on": "2049-03-02"}'),
	(10, 8, 7, NULL, '{"name": "Wren", "added_on": "2049-03-02"}');

INSERT INTO public.changes OVERRIDING SYSTEM VALUE VALUES
	(1, 1, 1, 'adding Juniper & Ash', false, NULL, '2026-12-27 13:14:24.841916+00'),
	(2, 1, 1, 'adding Hanok Table', false, NULL, '2026-12-27 13:14:26.963592+00'),
	(3, 1, 1, 'adding Osteria Lunetta', false, NULL, '2026-12-27 13:14:29.147584+00'),
	(4, 1, 1, 'importing 3 places from your message', false, NULL, '2026-12-27 13:14:31.38111+00'),
	(5, 1, 1, 'the visit to Fig Tree', false, NULL, '2026-12-27 13:14:33.709423+00'),
	(6, 1, 2, 'the visit to Osteria Lunetta', false, NULL, '2026-12-27 13:14:35.892493+00'),
	(7, 1, 2, 'the visit to Pier Nine', false, NULL, '2026-12-27 13:14:40.363724+00'),
	(8, 1, NULL, 'setting up', false, NULL, '2026-12-27 13:14:43.488144+00');

INSERT INTO public.chats OVERRIDING SYSTEM VALUE VALUES
	(1, 'telegram', '5000000001', '', NULL, 1, 1, false, '-infinity'),
	(2, 'telegram', '5000000002', '', NULL, 2, 1, false, '-infinity'),
	(3, 'telegram', '5000000003', '', NULL, 3, NULL, false, '-infinity'),
	(4, 'telegram', '-4000000000', '', NULL, NULL, 1, false, '-infinity'),
	(5, 'telegram', '-4000000001', '', NULL, NULL, 1, false, '-infinity'),
	(6, 'telegram', '5000000004', '', NULL, 4, NULL, false, '-infinity');

INSERT INTO public.checkpoint_blobs VALUES
	('chat:telegram/5000000001/:5000000001', '', '__start__', '00000000000000000000000000000001.0.17121444418610832', 'msgpack', '\x82a86576656e745f696401a76d65616e696e6780'),
	('chat:telegram/5000000001/:5000000001', '', 'meaning', '00000000000000000000000000000002.0.08029314315803426', 'msgpack', '\x80'),
	('chat:telegram/5000000001/:5000000001', '', 'meaning', '00000000000000000000000000000003.0.945083293756649', 'msgpack', '\x85a5726f757465a3616374a5736b696c6ca8646973636f766572a5776f726473b466696e64206e65772072657374617572616e7473a7636f6d6d616e64c0aa6d6573736167655f6964c0'),
	('proposal:1', '', 'choice', '00000000000000000000000000000003.0.2517382662286618', 'msgpack', '\x83ab70726f706f73616c5f696401a6616e73776572a3796573a66f7074696f6ea0'),
	('proposal:1', '', 'where', '00000000000000000000000000000003.0.2517382662286618', 'msgpack', '\x84a7636861745f696401a9706572736f6e5f696401a6746872656164c0ab72657475726e5f70617468c0'),
	('proposal:2', '', 'choice', '00000000000000000000000000000003.0.9674347487410079', 'msgpack', '\x83ab70726f706f73616c5f696402a6616e73776572a3796573a66f7074696f6ea0'),
	('proposal:2', '', 'where', '00000000000000000000000000000003.0.9674347487410079', 'msgpack', '\x84a7636861745f696401a9706572736f6e5f696401a6746872656164c0ab72657475726e5f70617468c0'),
	('proposal:3', '', 'choice', '00000000000000000000000000000003.0.18574415313557124', 'msgpack', '\x83ab70726f706f73616c5f696403a6616e73776572a3796573a66f7074696f6ea0'),
	('proposal:3', '', 'where', '00000000000000000000000000000003.0.18574415313557124', 'msgpack', '\x84a7636861745f696401a9706572736f6e5f696401a6746872656164c0ab72657475726e5f70617468c0'),
	('chat:telegram/5000000001/:5000000001', '', '__start__', '00000000000000000000000000000005.0.9695546248858847', 'msgpack', '\x82a86576656e745f696405a76d65616e696e6780'),
	('chat:telegram/5000000001/:5000000001', '', 'meaning', '00000000000000000000000000000006.0.8755518659363054', 'msgpack', '\x80'),
	('chat:telegram/5000000001/:5000000001', '', 'meaning', '00000000000000000000000000000007.0.7357699608160576', 'msgpack', '\x85a5726f757465a3616374a5736b696c6ca6696d706f7274a5776f726473b746696720547265650a4c756e650a50696572204e696e65a7636f6d6d616e64a6696d706f7274aa6d6573736167655f6964c0'),
	('proposal:6', '', 'choice', '00000000000000000000000000000003.0.6164404096684337', 'msgpack', '\x83ab70726f706f73616c5f696406a6616e73776572a3796573a66f7074696f6ea0'),
	('proposal:6', '', 'where', '00000000000000000000000000000003.0.6164404096684337', 'msgpack', '\x84a7636861745f696401a9706572736f6e5f696401a6746872656164c0ab72657475726e5f70617468c0'),
	('chat:telegram/5000000001/:5000000001', '', '__start__', '00000000000000000000000000000009.0.45805656064103606', 'msgpack', '\x82a86576656e745f696407a76d65616e696e6780'),
	('chat:telegram/5000000001/:5000000001', '', 'meaning', '00000000000000000000000000000010.0.750315360314859', 'msgpack', '\x80'),
	('chat:telegram/5000000001/:5000000001', '', 'meaning', '00000000000000000000000000000011.0.01165073517475368', 'msgpack', '\x85a5726f757465a3616374a5736b696c6ca465646974a5776f726473d92677652077656e7420746f204669672054726565207965737465726461792c2034207374617273a7636f6d6d616e64c0aa6d6573736167655f6964c0'),
	('chat:telegram/5000000002/:5000000002', '', '__start__', '00000000000000000000000000000001.0.6815317647188242', 'msgpack', '\x82a86576656e745f696408a76d65616e696e6780'),
	('chat:telegram/5000000002/:5000000002', '', 'meaning', '00000000000000000000000000000002.0.17590712542255316', 'msgpack', '\x80'),
	('chat:telegram/5000000002/:5000000002', '', 'meaning', '00000000000000000000000000000003.0.9934753737673844', 'msgpack', '\x85a5726f757465a3616374a5736b696c6ca465646974a5776f726473d92d77652077656e7420746f204f737465726961204c756e65747461206f6e2053756e6461792c2035207374617273a7636f6d6d616e64c0aa6d6573736167655f6964c0'),
	('chat:telegram/5000000001/:5000000001', '', '__start__', '00000000000000000000000000000013.0.9842394168564809', 'msgpack', '\x82a86576656e745f696409a76d65616e696e6780'),
	('chat:telegram/5000000001/:5000000001', '', 'meaning', '00000000000000000000000000000014.0.4508754535201942', 'msgpack', '\x80'),
	('chat:telegram/5000000001/:5000000001', '', 'meaning', '00000000000000000000000000000015.0.564787223370515', 'msgpack', '\x85a5726f757465a3616374a5736b696c6ca6626f6f6b6564a5776f726473d92e4920626f6f6b6564204a756e69706572202620417368206f6e2046726964617920617420373a333020666f722034a7636f6d6d616e64c0aa6d6573736167655f6964c0'),
	('chat:telegram/5000000003/:5000000003', '', '__start__', '00000000000000000000000000000001.0.4228205586061097', 'msgpack', '\x82a86576656e745f69640aa76d65616e696e6780'),
	('chat:telegram/5000000003/:5000000003', '', 'meaning', '00000000000000000000000000000002.0.9867321412232863', 'msgpack', '\x80'),
	('chat:telegram/5000000003/:5000000003', '', 'meaning', '00000000000000000000000000000003.0.229301765915227', 'msgpack', '\x85a5726f757465a3616374a5736b696c6ca4626f6f6ba5776f726473d92d626f6f6b2054686520436f70706572205175696e6365206f6e205361747572646179206174203720666f722034a7636f6d6d616e64c0aa6d6573736167655f6964c0'),
	('proposal:7', '', 'choice', '00000000000000000000000000000003.0.0026795019780175844', 'msgpack', '\x83ab70726f706f73616c5f696407a6616e73776572a3796573a66f7074696f6ea0'),
	('proposal:7', '', 'where', '00000000000000000000000000000003.0.0026795019780175844', 'msgpack', '\x84a7636861745f696403a9706572736f6e5f696403a6746872656164c0ab72657475726e5f70617468c0'),
	('chat:telegram/-4000000000/:5000000001', '', '__start__', '00000000000000000000000000000001.0.31225742040949933', 'msgpack', '\x82a86576656e745f69640ca76d65616e696e6780'),
	('chat:telegram/-4000000000/:5000000001', '', 'meaning', '00000000000000000000000000000002.0.1987760238931322', 'msgpack', '\x80'),
	('chat:telegram/-4000000000/:5000000001', '', 'meaning', '00000000000000000000000000000003.0.6678386076369466', 'msgpack', '\x85a5726f757465a3616374a5736b696c6ca4706f6c6ca5776f726473bf57686572652073686f756c6420776520676f206f6e2054687572736461793fa7636f6d6d616e64c0aa6d6573736167655f6964c0'),
	('chat:telegram/-4000000001/:5000000002', '', '__start__', '00000000000000000000000000000001.0.5075486806056082', 'msgpack', '\x82a86576656e745f69640ea76d65616e696e6780'),
	('chat:telegram/-4000000001/:5000000002', '', 'meaning', '00000000000000000000000000000002.0.519305310791267', 'msgpack', '\x80'),
	('chat:telegram/-4000000001/:5000000002', '', 'meaning', '00000000000000000000000000000003.0.18885659882111627', 'msgpack', '\x85a5726f757465a3616374a5736b696c6ca6736561726368a5776f726473a66b6f7265616ea7636f6d6d616e64a6736561726368aa6d6573736167655f6964c0'),
	('chat:telegram/5000000001/:5000000001', '', '__start__', '00000000000000000000000000000017.0.13671064685391876', 'msgpack', '\x82a86576656e745f69640fa76d65616e696e6780'),
	('chat:telegram/5000000001/:5000000001', '', 'meaning', '00000000000000000000000000000018.0.47746579047095405', 'msgpack', '\x80'),
	('chat:telegram/5000000001/:5000000001', '', 'meaning', '00000000000000000000000000000019.0.608291133240156', 'msgpack', '\x85a5726f757465a3616374a5736b696c6ca465646974a5776f726473ab72656d6f7665204c756e65a7636f6d6d616e64c0aa6d6573736167655f6964c0'),
	('chat:telegram/5000000001/:5000000001', '', '__start__', '00000000000000000000000000000021.0.14430703541228107', 'msgpack', '\x82a86576656e745f696410a76d65616e696e6780'),
	('chat:telegram/5000000001/:5000000001', '', 'meaning', '00000000000000000000000000000022.0.08491851929714433', 'msgpack', '\x80'),
	('chat:telegram/5000000001/:5000000001', '', 'meaning', '00000000000000000000000000000023.0.8383888227563432', 'msgpack', '\x85a5726f757465a3616374a5736b696c6ca6696d706f7274a5776f726473b44f616b20526f6f6d0a53616c742043656c6c6172a7636f6d6d616e64a6696d706f7274aa6d6573736167655f6964c0'),
	('chat:telegram/5000000001/:5000000001', '', '__start__', '00000000000000000000000000000025.0.9294525658997621', 'msgpack', '\x82a86576656e745f696411a76d65616e696e6780'),
	('chat:telegram/5000000001/:5000000001', '', 'meaning', '00000000000000000000000000000026.0.7422632617155248', 'msgpack', '\x80'),
	('chat:telegram/5000000001/:5000000001', '', 'meaning', '00000000000000000000000000000027.0.10457053266719196', 'msgpack', '\x85a5726f757465a3616374a5736b696c6cae6368616e67655f626f6f6b696e67a5776f726473d9236d6f76652046726964617927732064696e6e657220746f2053756e6461792061742038a7636f6d6d616e64c0aa6d6573736167655f6964c0'),
	('chat:telegram/5000000002/:5000000002', '', '__start__', '00000000000000000000000000000005.0.049940529975695536', 'msgpack', '\x82a86576656e745f696412a76d65616e696e6780'),
	('chat:telegram/5000000002/:5000000002', '', 'meaning', '00000000000000000000000000000006.0.5352546662812495', 'msgpack', '\x80'),
	('chat:telegram/5000000002/:5000000002', '', 'meaning', '00000000000000000000000000000007.0.10637129252088329', 'msgpack', '\x85a5726f757465a3616374a5736b696c6cae6368616e67655f626f6f6b696e67a5776f726473ba63616e63656c206f7572207461626c65206f6e20467269646179a7636f6d6d616e64c0aa6d6573736167655f6964c0'),
	('chat:telegram/5000000004/:5000000004', '', '__start__', '00000000000000000000000000000001.0.4586065325023223', 'msgpack', '\x82a86576656e745f696413a76d65616e696e6780'),
	('chat:telegram/5000000004/:5000000004', '', 'meaning', '00000000000000000000000000000002.0.8774962456597305', 'msgpack', '\x80'),
	('chat:telegram/5000000004/:5000000004', '', 'meaning', '00000000000000000000000000000003.0.653373031786615', 'msgpack', '\x85a5726f757465a3616374a5736b696c6cac64656c6574656d7964617461a5776f726473ae64656c657465206d792064617461a7636f6d6d616e64c0aa6d6573736167655f6964c0'),
	('chat:telegram/5000000004/:5000000004', '', '__start__', '00000000000000000000000000000005.0.34863497906171337', 'msgpack', '\x82a86576656e745f696414a76d65616e696e6780'),
	('chat:telegram/5000000004/:5000000004', '', 'meaning', '00000000000000000000000000000006.0.24639793879581684', 'msgpack', '\x80'),
	('chat:telegram/5000000004/:5000000004', '', 'meaning', '00000000000000000000000000000007.0.12530691490862889', 'msgpack', '\x85a5726f757465a3616374a5736b696c6ca4626f6f6ba5776f726473d92c626f6f6b2054616d6172696e6420506f726368206f6e2053617475726461792061742036706d20666f722032a7636f6d6d616e64c0aa6d6573736167655f6964c0'),
	('chat:telegram/5000000003/:5000000003', '', '__start__', '00000000000000000000000000000005.0.31813543867597815', 'msgpack', '\x82a86576656e745f696415a76d65616e696e6780'),
	('chat:telegram/5000000003/:5000000003', '', 'meaning', '00000000000000000000000000000006.0.8743335555617715', 'msgpack', '\x80'),
	('chat:telegram/5000000003/:5000000003', '', 'meaning', '00000000000000000000000000000007.0.29457524447693506', 'msgpack', '\x85a5726f757465a3616374a5736b696c6cae6368616e67655f626f6f6b696e67a5776f726473b163616e63656c206d7920626f6f6b696e67a7636f6d6d616e64c0aa6d6573736167655f6964c0'),
	('chat:telegram/5000000002/:5000000002', '', '__start__', '00000000000000000000000000000009.0.29933398999873984', 'msgpack', '\x82a86576656e745f696416a76d65616e696e6780'),
	('chat:telegram/5000000002/:5000000002', '', 'meaning', '00000000000000000000000000000010.0.5270749207533346', 'msgpack', '\x80'),
	('chat:telegram/5000000002/:5000000002', '', 'meaning', '00000000000000000000000000000011.0.6164099541964068', 'msgpack', '\x85a5726f757465a3616374a5736b696c6ca465646974a5776f726473d92777652077656e7420746f2050696572204e696e65207965737465726461792c2033207374617273a7636f6d6d616e64c0aa6d6573736167655f6964c0'),
	('chat:telegram/5000000001/:5000000001', '', '__start__', '00000000000000000000000000000029.0.7667858970128262', 'msgpack', '\x82a86576656e745f696417a76d65616e696e6780'),
	('chat:telegram/5000000001/:5000000001', '', 'meaning', '00000000000000000000000000000030.0.07957150502445398', 'msgpack', '\x80'),
	('chat:telegram/5000000001/:5000000001', '', 'meaning', '00000000000000000000000000000031.0.8068301258536986', 'msgpack', '\x85a5726f757465a3616374a5736b696c6ca4626f6f6ba5776f726473d922626f6f6b2048616e6f6b205461626c65206f6e20536174757264617920666f722033a7636f6d6d616e64c0aa6d6573736167655f6964c0'),
	('chat:telegram/5000000002/:5000000002', '', '__start__', '00000000000000000000000000000013.0.5044223444072059', 'msgpack', '\x82a86576656e745f696418a76d65616e696e6780'),
	('chat:telegram/5000000002/:5000000002', '', 'meaning', '00000000000000000000000000000014.0.06907989327386244', 'msgpack', '\x80'),
	('chat:telegram/5000000002/:5000000002', '', 'meaning', '00000000000000000000000000000015.0.40235899008978104', 'msgpack', '\x85a5726f757465a3616374a5736b696c6ca465646974a5776f726473d92277652077656e7420746f20466967205472656520746f6461792c2032207374617273a7636f6d6d616e64c0aa6d6573736167655f6964c0');

INSERT INTO public.checkpoint_migrations VALUES
	(0),
	(1),
	(2),
	(3),
	(4),
	(5),
	(6),
	(7),
	(8),
	(9);

INSERT INTO public.checkpoint_releases VALUES
	('checkpointer-3.2.0');

INSERT INTO public.checkpoint_writes VALUES
	('chat:telegram/5000000001/:5000000001', '', '20adffb3-e0f8-6ded-bfff-61b03c498c50', '7c4892bb-8086-e8cc-47dd-8ac0f2a256d2', 0, 'event_id', 'msgpack', '\x01', '~__pregel_pull, __start__'),
	('chat:telegram/5000000001/:5000000001', '', '20adffb3-e0f8-6ded-bfff-61b03c498c50', '7c4892bb-8086-e8cc-47dd-8ac0f2a256d2', 1, 'meaning', 'msgpack', '\x80', '~__pregel_pull, __start__'),
	('chat:telegram/5000000001/:5000000001', '', '20adffb3-e0f8-6ded-bfff-61b03c498c50', '7c4892bb-8086-e8cc-47dd-8ac0f2a256d2', 2, 'branch:to:understand', 'null', '\x', '~__pregel_pull, __start__'),
	('chat:telegram/5000000001/:5000000001', '', '20adffb3-e0fb-6d99-8000-8d36ab514be6', 'dc7a1293-9e98-7424-44d3-56386ded7585', 0, 'meaning', 'msgpack', '\x85a5726f757465a3616374a5736b696c6ca8646973636f766572a5776f726473b466696e64206e65772072657374617572616e7473a7636f6d6d616e64c0aa6d6573736167655f6964c0', '~__pregel_pull, understand'),
	('chat:telegram/5000000001/:5000000001', '', '20adffb3-e0fb-6d99-8000-8d36ab514be6', 'dc7a1293-9e98-7424-44d3-56386ded7585', 1, 'branch:to:act', 'null', '\x', '~__pregel_pull, understand'),
	('chat:telegram/5000000001/:5000000001', '', '20adffb3-e122-620c-8001-a0c25234b8d1', 'b2ec11ad-8ae9-0a8e-3269-b0a445ed96e5', 0, '__no_writes__', 'null', '\x', '~__pregel_pull, act'),
	('proposal:1', '', '20adffb3-e592-6527-8000-6793f6bdf8e3', '1bda5984-a921-ba38-7873-119447e7bf59', -3, '__interrupt__', 'msgpack', '\x91c7660293af6c616e6767726170682e7479706573a9496e7465727275707483a576616c756581ab70726f706f73616c5f696401a26964d9206162376564303239653731303734643766396162616666313634633631363930af726573706f6e73655f736368656d61c0', '~__pregel_pull, ask'),
	('proposal:2', '', '20adffb3-e5c3-67fb-8000-a30b44b5a6b7', 'cb350510-f5c5-e744-a9d8-a16f9dbc7afc', -3, '__interrupt__', 'msgpack', '\x91c7660293af6c616e6767726170682e7479706573a9496e7465727275707483a576616c756581ab70726f706f73616c5f696402a26964d9203633333332366465313463636632616130336466323036633139306465326265af726573706f6e73655f736368656d61c0', '~__pregel_pull, ask'),
	('proposal:3', '', '20adffb3-e5d9-6b04-8000-1b2921237ec8', '45cc4b0c-a917-02c5-32ae-80bff43ab124', -3, '__interrupt__', 'msgpack', '\x91c7660293af6c616e6767726170682e7479706573a9496e7465727275707483a576616c756581ab70726f706f73616c5f696403a26964d9203739373935383236653132633864343830623733356130353562616438373561af726573706f6e73655f736368656d61c0', '~__pregel_pull, ask'),
	('proposal:4', '', '20adffb3-e5f0-69f5-8000-ce133e2d1aaf', 'b7b6dd1a-9b82-6908-6e59-2d618b8e028c', -3, '__interrupt__', 'msgpack', '\x91c7660293af6c616e6767726170682e7479706573a9496e7465727275707483a576616c756581ab70726f706f73616c5f696404a26964d9203839393639386135326537393662373730656439353033343233386465623463af726573706f6e73655f736368656d61c0', '~__pregel_pull, ask'),
	('proposal:5', '', '20adffb3-e600-6231-8000-93de20e960f1', '66494e5a-e9f2-04ad-8edb-6c5a325a649b', -3, '__interrupt__', 'msgpack', '\x91c7660293af6c616e6767726170682e7479706573a9496e7465727275707483a576616c756581ab70726f706f73616c5f696405a26964d9203264396164396632366131656534373766646264363262636562373066623165af726573706f6e73655f736368656d61c0', '~__pregel_pull, ask'),
	('chat:telegram/5000000001/:5000000001', '', '20adffb4-3343-61bb-8003-c4703103054a', '169bf9e0-a0d4-b50f-9d54-c144e1aedd5d', 0, 'event_id', 'msgpack', '\x05', '~__pregel_pull, __start__'),
	('chat:telegram/5000000001/:5000000001', '', '20adffb4-3343-61bb-8003-c4703103054a', '169bf9e0-a0d4-b50f-9d54-c144e1aedd5d', 1, 'meaning', 'msgpack', '\x80', '~__pregel_pull, __start__'),
	('chat:telegram/5000000001/:5000000001', '', '20adffb4-3343-61bb-8003-c4703103054a', '169bf9e0-a0d4-b50f-9d54-c144e1aedd5d', 2, 'branch:to:understand', 'null', '\x', '~__pregel_pull, __start__'),
	('chat:telegram/5000000001/:5000000001', '', '20adffb4-3344-6dce-8004-fe2e6e36f27c', 'a46ea162-6d9d-e65d-6066-190750c13d7e', 0, 'meaning', 'msgpack', '\x85a5726f757465a3616374a5736b696c6ca6696d706f7274a5776f726473b746696720547265650a4c756e650a50696572204e696e65a7636f6d6d616e64a6696d706f7274aa6d6573736167655f6964c0', '~__pregel_pull, understand'),
	('chat:telegram/5000000001/:5000000001', '', '20adffb4-3344-6dce-8004-fe2e6e36f27c', 'a46ea162-6d9d-e65d-6066-190750c13d7e', 1, 'branch:to:act', 'null', '\x', '~__pregel_pull, understand'),
	('chat:telegram/5000000001/:5000000001', '', '20adffb4-334e-6d72-8005-35e19f7d46f1', '03639771-f3ee-18ca-f115-c68ad094e44c', 0, '__no_writes__', 'null', '\x', '~__pregel_pull, act'),
	('proposal:6', '', '20adffb4-33b1-62b0-8000-30f5d9153ac0', 'bdd919ba-62f8-32cb-64cb-320f0614f817', -3, '__interrupt__', 'msgpack', '\x91c7660293af6c616e6767726170682e7479706573a9496e7465727275707483a576616c756581ab70726f706f73616c5f696406a26964d9203032643630323034383365373839363234323331643563646336613362393861af726573706f6e73655f736368656d61c0', '~__pregel_pull, ask'),
	('chat:telegram/5000000001/:5000000001', '', '20adffb4-48b6-641f-8007-10e4f31863d2', '55148ca6-64a8-a6cf-dc41-c11f2404d6bd', 0, 'event_id', 'msgpack', '\x07', '~__pregel_pull, __start__'),
	('chat:telegram/5000000001/:5000000001', '', '20adffb4-48b6-641f-8007-10e4f31863d2', '55148ca6-64a8-a6cf-dc41-c11f2404d6bd', 1, 'meaning', 'msgpack', '\x80', '~__pregel_pull, __start__'),
	('chat:telegram/5000000001/:5000000001', '', '20adffb4-48b6-641f-8007-10e4f31863d2', '55148ca6-64a8-a6cf-dc41-c11f2404d6bd', 2, 'branch:to:understand', 'null', '\x', '~__pregel_pull, __start__'),
	('chat:telegram/5000000001/:5000000001', '', '20adffb4-48b8-614a-8008-bcd0496b6f22', '59fec844-1055-bd9a-bf4a-63bf1483f7c7', 0, 'meaning', 'msgpack', '\x85a5726f757465a3616374a5736b696c6ca465646974a5776f726473d92677652077656e7420746f204669672054726565207965737465726461792c2034207374617273a7636f6d6d616e64c0aa6d6573736167655f6964c0', '~__pregel_pull, understand'),
	('chat:telegram/5000000001/:5000000001', '', '20adffb4-48b8-614a-8008-bcd0496b6f22', '59fec844-1055-bd9a-bf4a-63bf1483f7c7', 1, 'branch:to:act', 'null', '\x', '~__pregel_pull, understand'),
	('chat:telegram/5000000001/:5000000001', '', '20adffb4-4a2f-6ee9-8009-2c04ac2c2b64', '3172e259-1ded-1b6e-adc4-9dc5f042f251', 0, '__no_writes__', 'null', '\x', '~__pregel_pull, act'),
	('chat:telegram/5000000002/:5000000002', '', '20adffb4-5ed9-664c-bfff-fd40bac49cc1', 'c8e448ed-76fc-4818-d866-132ade6400cf', 0, 'event_id', 'msgpack', '\x08', '~__pregel_pull, __start__'),
	('chat:telegram/5000000002/:5000000002', '', '20adffb4-5ed9-664c-bfff-fd40bac49cc1', 'c8e448ed-76fc-4818-d866-132ade6400cf', 1, 'meaning', 'msgpack', '\x80', '~__pregel_pull, __start__'),
	('chat:telegram/5000000002/:5000000002', '', '20adffb4-5ed9-664c-bfff-fd40bac49cc1', 'c8e448ed-76fc-4818-d866-132ade6400cf', 2, 'branch:to:understand', 'null', '\x', '~__pregel_pull, __start__'),
	('chat:telegram/5000000002/:5000000002', '', '20adffb4-5eda-6f02-8000-086aeb4f5a77', 'b1f9df25-e4b6-7f3f-5ac7-7cf4ef6eed37', 0, 'meaning', 'msgpack', '\x85a5726f757465a3616374a5736b696c6ca465646974a5776f726473d92d77652077656e7420746f204f737465726961204c756e65747461206f6e2053756e6461792c2035207374617273a7636f6d6d616e64c0aa6d6573736167655f6964c0', '~__pregel_pull, understand'),
	('chat:telegram/5000000002/:5000000002', '', '20adffb4-5eda-6f02-8000-086aeb4f5a77', 'b1f9df25-e4b6-7f3f-5ac7-7cf4ef6eed37', 1, 'branch:to:act', 'null', '\x', '~__pregel_pull, understand'),
	('chat:telegram/5000000002/:5000000002', '', '20adffb4-5f0c-6f6b-8001-a9d3b948adcf', '755270c2-a909-3c15-c6a9-68a7e136b960', 0, '__no_writes__', 'null', '\x', '~__pregel_pull, act'),
	('chat:telegram/5000000001/:5000000001', '', '20adffb4-7322-6795-800b-24311c545383', 'dd0c6fbc-cafa-9e0c-52bf-d14e4077abb2', 0, 'event_id', 'msgpack', '\x09', '~__pregel_pull, __start__'),
	('chat:telegram/5000000001/:5000000001', '', '20adffb4-7322-6795-800b-24311c545383', 'dd0c6fbc-cafa-9e0c-52bf-d14e4077abb2', 1, 'meaning', 'msgpack', '\x80', '~__pregel_pull, __start__'),
	('chat:telegram/5000000001/:5000000001', '', '20adffb4-7322-6795-800b-24311c545383', 'dd0c6fbc-cafa-9e0c-52bf-d14e4077abb2', 2, 'branch:to:understand', 'null', '\x', '~__pregel_pull, __start__'),
	('chat:telegram/5000000001/:5000000001', '', '20adffb4-7324-60f3-800c-ea1c842b9c23', 'fdffc5bf-6e4e-b5c5-ac10-9abbba9d3c71', 0, 'meaning', 'msgpack', '\x85a5726f757465a3616374a5736b696c6ca6626f6f6b6564a5776f726473d92e4920626f6f6b6564204a756e69706572202620417368206f6e2046726964617920617420373a333020666f722034a7636f6d6d616e64c0aa6d6573736167655f6964c0', '~__pregel_pull, understand'),
	('chat:telegram/5000000001/:5000000001', '', '20adffb4-7324-60f3-800c-ea1c842b9c23', 'fdffc5bf-6e4e-b5c5-ac10-9abbba9d3c71', 1, 'branch:to:act', 'null', '\x', '~__pregel_pull, understand'),
	('chat:telegram/5000000001/:5000000001', '', '20adffb4-7362-6eb5-800d-166903da75ae', '9d00d35f-63ae-ee37-b115-7ed89460ea10', 0, '__no_writes__', 'null', '\x', '~__pregel_pull, act'),
	('chat:telegram/5000000003/:5000000003', '', '20adffb4-7751-6ba2-bfff-24c11957499e', '3daed6f1-05f4-2e2c-c5e7-62a0bee111f6', 0, 'event_id', 'msgpack', '\x0a', '~__pregel_pull, __start__'),
	('chat:telegram/5000000003/:5000000003', '', '20adffb4-7751-6ba2-bfff-24c11957499e', '3daed6f1-05f4-2e2c-c5e7-62a0bee111f6', 1, 'meaning', 'msgpack', '\x80', '~__pregel_pull, __start__'),
	('chat:telegram/5000000003/:5000000003', '', '20adffb4-7751-6ba2-bfff-24c11957499e', '3daed6f1-05f4-2e2c-c5e7-62a0bee111f6', 2, 'branch:to:understand', 'null', '\x', '~__pregel_pull, __start__'),
	('chat:telegram/5000000003/:5000000003', '', '20adffb4-7752-6cb7-8000-4bcb32d751d3', '74fc011b-e733-29c0-f9c5-59f9cac4ccb5', 0, 'meaning', 'msgpack', '\x85a5726f757465a3616374a5736b696c6ca4626f6f6ba5776f726473d92d626f6f6b2054686520436f70706572205175696e6365206f6e205361747572646179206174203720666f722034a7636f6d6d616e64c0aa6d6573736167655f6964c0', '~__pregel_pull, understand'),
	('chat:telegram/5000000003/:5000000003', '', '20adffb4-7752-6cb7-8000-4bcb32d751d3', '74fc011b-e733-29c0-f9c5-59f9cac4ccb5', 1, 'branch:to:act', 'null', '\x', '~__pregel_pull, understand'),
	('chat:telegram/5000000003/:5000000003', '', '20adffb4-776d-6fdb-8001-a4586eefcdfa', '172c1d5f-cb00-5f09-1d3a-c475eefccddc', 0, '__no_writes__', 'null', '\x', '~__pregel_pull, act'),
	('proposal:7', '', '20adffb4-77e4-6f33-8000-28f7756da9d2', '81de6175-e47d-dcae-49b3-5342ffecb8ec', -3, '__interrupt__', 'msgpack', '\x91c7660293af6c616e6767726170682e7479706573a9496e7465727275707483a576616c756581ab70726f706f73616c5f696407a26964d9203533633735346535646230646539346336653738633436393939343538376164af726573706f6e73655f736368656d61c0', '~__pregel_pull, ask'),
	('chat:telegram/-4000000000/:5000000001', '', '20adffb4-7958-6245-bfff-9a9e0bd22e09', 'c29e8271-8f25-2e60-f1b1-79459d50cc07', 0, 'event_id', 'msgpack', '\x0c', '~__pregel_pull, __start__'),
	('chat:telegram/-4000000000/:5000000001', '', '20adffb4-7958-6245-bfff-9a9e0bd22e09', 'c29e8271-8f25-2e60-f1b1-79459d50cc07', 1, 'meaning', 'msgpack', '\x80', '~__pregel_pull, __start__'),
	('chat:telegram/-4000000000/:5000000001', '', '20adffb4-7958-6245-bfff-9a9e0bd22e09', 'c29e8271-8f25-2e60-f1b1-79459d50cc07', 2, 'branch:to:understand', 'null', '\x', '~__pregel_pull, __start__'),
	('chat:telegram/-4000000000/:5000000001', '', '20adffb4-795a-61eb-8000-d8602743ceb1', 'cb09bd84-3252-8df7-08d7-ec2cf9278452', 0, 'meaning', 'msgpack', '\x85a5726f757465a3616374a5736b696c6ca4706f6c6ca5776f726473bf57686572652073686f756c6420776520676f206f6e2054687572736461793fa7636f6d6d616e64c0aa6d6573736167655f6964c0', '~__pregel_pull, understand'),
	('chat:telegram/-4000000000/:5000000001', '', '20adffb4-795a-61eb-8000-d8602743ceb1', 'cb09bd84-3252-8df7-08d7-ec2cf9278452', 1, 'branch:to:act', 'null', '\x', '~__pregel_pull, understand'),
	('chat:telegram/-4000000000/:5000000001', '', '20adffb4-7982-6aca-8001-50a74bde09f5', 'b805c29a-6c77-a36b-c3c1-fa3974a549ab', 0, '__no_writes__', 'null', '\x', '~__pregel_pull, act'),
	('chat:telegram/-4000000001/:5000000002', '', '20adffb4-817e-6552-bfff-e444ab728219', '92465448-73e1-7857-12fa-270440baf8a4', 0, 'event_id', 'msgpack', '\x0e', '~__pregel_pull, __start__'),
	('chat:telegram/-4000000001/:5000000002', '', '20adffb4-817e-6552-bfff-e444ab728219', '92465448-73e1-7857-12fa-270440baf8a4', 1, 'meaning', 'msgpack', '\x80', '~__pregel_pull, __start__'),
	('chat:telegram/-4000000001/:5000000002', '', '20adffb4-817e-6552-bfff-e444ab728219', '92465448-73e1-7857-12fa-270440baf8a4', 2, 'branch:to:understand', 'null', '\x', '~__pregel_pull, __start__'),
	('chat:telegram/-4000000001/:5000000002', '', '20adffb4-8184-61ff-8000-ee5001d6432c', '545a115c-968b-c13a-fee6-426bcc85a625', 0, 'meaning', 'msgpack', '\x85a5726f757465a3616374a5736b696c6ca6736561726368a5776f726473a66b6f7265616ea7636f6d6d616e64a6736561726368aa6d6573736167655f6964c0', '~__pregel_pull, understand'),
	('chat:telegram/-4000000001/:5000000002', '', '20adffb4-8184-61ff-8000-ee5001d6432c', '545a115c-968b-c13a-fee6-426bcc85a625', 1, 'branch:to:act', 'null', '\x', '~__pregel_pull, understand'),
	('chat:telegram/-4000000001/:5000000002', '', '20adffb4-81a5-606a-8001-7a8e20a18c82', 'ca2dfdb8-12e2-61df-591a-2cb383d3b5e9', 0, '__no_writes__', 'null', '\x', '~__pregel_pull, act'),
	('chat:telegram/5000000001/:5000000001', '', '20adffb4-82b8-6736-800f-df0e92b9ac54', 'cada5620-2cc0-a39a-b2e8-8e6d7c0098b9', 0, 'event_id', 'msgpack', '\x0f', '~__pregel_pull, __start__'),
	('chat:telegram/5000000001/:5000000001', '', '20adffb4-82b8-6736-800f-df0e92b9ac54', 'cada5620-2cc0-a39a-b2e8-8e6d7c0098b9', 1, 'meaning', 'msgpack', '\x80', '~__pregel_pull, __start__'),
	('chat:telegram/5000000001/:5000000001', '', '20adffb4-82b8-6736-800f-df0e92b9ac54', 'cada5620-2cc0-a39a-b2e8-8e6d7c0098b9', 2, 'branch:to:understand', 'null', '\x', '~__pregel_pull, __start__'),
	('chat:telegram/5000000001/:5000000001', '', '20adffb4-82ba-656a-8010-1518b316f381', '2d3ec7a5-ed56-6f80-c021-61173578c686', 0, 'meaning', 'msgpack', '\x85a5726f757465a3616374a5736b696c6ca465646974a5776f726473ab72656d6f7665204c756e65a7636f6d6d616e64c0aa6d6573736167655f6964c0', '~__pregel_pull, understand'),
	('chat:telegram/5000000001/:5000000001', '', '20adffb4-82ba-656a-8010-1518b316f381', '2d3ec7a5-ed56-6f80-c021-61173578c686', 1, 'branch:to:act', 'null', '\x', '~__pregel_pull, understand'),
	('chat:telegram/5000000001/:5000000001', '', '20adffb4-82fb-6669-8011-bf99519afa14', '58d69d91-1815-cc73-c627-c3bbc9fbe201', 0, '__no_writes__', 'null', '\x', '~__pregel_pull, act'),
	('proposal:8', '', '20adffb4-8353-6bf4-8000-8f2e443b5c1c', '571c19d8-d230-e66c-161a-ce0f62763db6', -3, '__interrupt__', 'msgpack', '\x91c7660293af6c616e6767726170682e7479706573a9496e7465727275707483a576616c756581ab70726f706f73616c5f696408a26964d9203566373539626461303862356466666633623733333766653431316136323264af726573706f6e73655f736368656d61c0', '~__pregel_pull, ask'),
	('chat:telegram/5000000001/:5000000001', '', '20adffb4-83b9-6895-8013-395d3b3b31f3', 'ac866118-8f8b-373b-1a88-0f6fd481a6f2', 0, 'event_id', 'msgpack', '\x10', '~__pregel_pull, __start__'),
	('chat:telegram/5000000001/:5000000001', '', '20adffb4-83b9-6895-8013-395d3b3b31f3', 'ac866118-8f8b-373b-1a88-0f6fd481a6f2', 1, 'meaning', 'msgpack', '\x80', '~__pregel_pull, __start__'),
	('chat:telegram/5000000001/:5000000001', '', '20adffb4-83b9-6895-8013-395d3b3b31f3', 'ac866118-8f8b-373b-1a88-0f6fd481a6f2', 2, 'branch:to:understand', 'null', '\x', '~__pregel_pull, __start__'),
	('chat:telegram/5000000001/:5000000001', '', '20adffb4-83bb-6231-8014-c92beaf002ed', 'e3e3be73-00db-aec1-6827-c0425c3ad6f4', 0, 'meaning', 'msgpack', '\x85a5726f757465a3616374a5736b696c6ca6696d706f7274a5776f726473b44f616b20526f6f6d0a53616c742043656c6c6172a7636f6d6d616e64a6696d706f7274aa6d6573736167655f6964c0', '~__pregel_pull, understand'),
	('chat:telegram/5000000001/:5000000001', '', '20adffb4-83bb-6231-8014-c92beaf002ed', 'e3e3be73-00db-aec1-6827-c0425c3ad6f4', 1, 'branch:to:act', 'null', '\x', '~__pregel_pull, understand'),
	('chat:telegram/5000000001/:5000000001', '', '20adffb4-83c7-6ba8-8015-c9329679405e', 'bd62e983-c252-e708-07e2-9ceedd035787', 0, '__no_writes__', 'null', '\x', '~__pregel_pull, act'),
	('proposal:9', '', '20adffb4-8427-61e0-8000-8ab64f8f6bf5', 'f496261a-69bb-fcfd-dd1d-7f07aa32783d', -3, '__interrupt__', 'msgpack', '\x91c7660293af6c616e6767726170682e7479706573a9496e7465727275707483a576616c756581ab70726f706f73616c5f696409a26964d9203434393962663633663631323332316565373431663533636334636463626537af726573706f6e73655f736368656d61c0', '~__pregel_pull, ask'),
	('chat:telegram/5000000001/:5000000001', '', '20adffb4-849b-6712-8017-8582ece64c7d', '545770c0-4f0d-d507-a55d-2d9fec59e825', 0, 'event_id', 'msgpack', '\x11', '~__pregel_pull, __start__'),
	('chat:telegram/5000000001/:5000000001', '', '20adffb4-849b-6712-8017-8582ece64c7d', '545770c0-4f0d-d507-a55d-2d9fec59e825', 1, 'meaning', 'msgpack', '\x80', '~__pregel_pull, __start__'),
	('chat:telegram/5000000001/:5000000001', '', '20adffb4-849b-6712-8017-8582ece64c7d', '545770c0-4f0d-d507-a55d-2d9fec59e825', 2, 'branch:to:understand', 'null', '\x', '~__pregel_pull, __start__'),
	('chat:telegram/5000000001/:5000000001', '', '20adffb4-849d-6636-8018-8602b0a47c3f', 'de394093-b2f1-1570-c642-f3ffeb4f71bb', 0, 'meaning', 'msgpack', '\x85a5726f757465a3616374a5736b696c6cae6368616e67655f626f6f6b696e67a5776f726473d9236d6f76652046726964617927732064696e6e657220746f2053756e6461792061742038a7636f6d6d616e64c0aa6d6573736167655f6964c0', '~__pregel_pull, understand'),
	('chat:telegram/5000000001/:5000000001', '', '20adffb4-849d-6636-8018-8602b0a47c3f', 'de394093-b2f1-1570-c642-f3ffeb4f71bb', 1, 'branch:to:act', 'null', '\x', '~__pregel_pull, understand'),
	('chat:telegram/5000000001/:5000000001', '', '20adffb4-8522-6031-8019-b63bd59fd67d', '63beecac-820e-62ac-9bbd-0c0af65ce324', 0, '__no_writes__', 'null', '\x', '~__pregel_pull, act'),
	('proposal:10', '', '20adffb4-855f-64c5-8000-be26e1d8fd5e', '4b397cde-0431-bd90-70b5-1efdd4b95329', -3, '__interrupt__', 'msgpack', '\x91c7660293af6c616e6767726170682e7479706573a9496e7465727275707483a576616c756581ab70726f706f73616c5f69640aa26964d9203137313163373832656363633135613761343239336331616135336230346163af726573706f6e73655f736368656d61c0', '~__pregel_pull, ask'),
	('chat:telegram/5000000002/:5000000002', '', '20adffb4-85e5-66f9-8003-6ee924e0c633', 'd60f0da9-7263-c329-5144-114e50df2503', 0, 'event_id', 'msgpack', '\x12', '~__pregel_pull, __start__'),
	('chat:telegram/5000000002/:5000000002', '', '20adffb4-85e5-66f9-8003-6ee924e0c633', 'd60f0da9-7263-c329-5144-114e50df2503', 1, 'meaning', 'msgpack', '\x80', '~__pregel_pull, __start__'),
	('chat:telegram/5000000002/:5000000002', '', '20adffb4-85e5-66f9-8003-6ee924e0c633', 'd60f0da9-7263-c329-5144-114e50df2503', 2, 'branch:to:understand', 'null', '\x', '~__pregel_pull, __start__'),
	('chat:telegram/5000000002/:5000000002', '', '20adffb4-85e7-668f-8004-ad3370040342', '66e7ddd2-4a02-e70c-78c3-dfe26a512fcb', 0, 'meaning', 'msgpack', '\x85a5726f757465a3616374a5736b696c6cae6368616e67655f626f6f6b696e67a5776f726473ba63616e63656c206f7572207461626c65206f6e20467269646179a7636f6d6d616e64c0aa6d6573736167655f6964c0', '~__pregel_pull, understand'),
	('chat:telegram/5000000002/:5000000002', '', '20adffb4-85e7-668f-8004-ad3370040342', '66e7ddd2-4a02-e70c-78c3-dfe26a512fcb', 1, 'branch:to:act', 'null', '\x', '~__pregel_pull, understand'),
	('chat:telegram/5000000002/:5000000002', '', '20adffb4-8634-6514-8005-aaf4286104cf', 'cb24db48-8ac0-49a4-5fba-96a41fd4c0d0', 0, '__no_writes__', 'null', '\x', '~__pregel_pull, act'),
	('proposal:11', '', '20adffb4-8669-6a8e-8000-5076d7f3e064', '51d7480f-bba3-0f97-2560-76d2c726479e', -3, '__interrupt__', 'msgpack', '\x91c7660293af6c616e6767726170682e7479706573a9496e7465727275707483a576616c756581ab70726f706f73616c5f69640ba26964d9203665386231356135353766363839666565353765353638353434326639363633af726573706f6e73655f736368656d61c0', '~__pregel_pull, ask'),
	('chat:telegram/5000000004/:5000000004', '', '20adffb4-86e4-6fb1-bfff-c3a82b765778', '99694ce4-f01c-2698-7dc3-5200f8f32660', 0, 'event_id', 'msgpack', '\x13', '~__pregel_pull, __start__'),
	('chat:telegram/5000000004/:5000000004', '', '20adffb4-86e4-6fb1-bfff-c3a82b765778', '99694ce4-f01c-2698-7dc3-5200f8f32660', 1, 'meaning', 'msgpack', '\x80', '~__pregel_pull, __start__'),
	('chat:telegram/5000000004/:5000000004', '', '20adffb4-86e4-6fb1-bfff-c3a82b765778', '99694ce4-f01c-2698-7dc3-5200f8f32660', 2, 'branch:to:understand', 'null', '\x', '~__pregel_pull, __start__'),
	('chat:telegram/5000000004/:5000000004', '', '20adffb4-86e6-6817-8000-8285a250919d', 'e5976cf8-e0ee-3c84-466f-b5f8e16163de', 0, 'meaning', 'msgpack', '\x85a5726f757465a3616374a5736b696c6cac64656c6574656d7964617461a5776f726473ae64656c657465206d792064617461a7636f6d6d616e64c0aa6d6573736167655f6964c0', '~__pregel_pull, understand'),
	('chat:telegram/5000000004/:5000000004', '', '20adffb4-86e6-6817-8000-8285a250919d', 'e5976cf8-e0ee-3c84-466f-b5f8e16163de', 1, 'branch:to:act', 'null', '\x', '~__pregel_pull, understand'),
	('chat:telegram/5000000004/:5000000004', '', '20adffb4-86fb-6bf9-8001-9a297e7b5dde', 'd1211ee5-37df-bf19-f575-4c13f4f76706', 0, '__no_writes__', 'null', '\x', '~__pregel_pull, act'),
	('proposal:12', '', '20adffb4-872c-67db-8000-fec49239ef37', '29c97923-b3ab-0395-28d7-3f24a2796ae2', -3, '__interrupt__', 'msgpack', '\x91c7660293af6c616e6767726170682e7479706573a9496e7465727275707483a576616c756581ab70726f706f73616c5f69640ca26964d9203534326637626630336361663361373933666463633937306339656435633031af726573706f6e73655f736368656d61c0', '~__pregel_pull, ask'),
	('chat:telegram/5000000004/:5000000004', '', '20adffb4-87a8-6acc-8003-48bb834e480f', '0820538c-f0a6-ea0d-dfc4-294f9f52c773', 0, 'event_id', 'msgpack', '\x14', '~__pregel_pull, __start__'),
	('chat:telegram/5000000004/:5000000004', '', '20adffb4-87a8-6acc-8003-48bb834e480f', '0820538c-f0a6-ea0d-dfc4-294f9f52c773', 1, 'meaning', 'msgpack', '\x80', '~__pregel_pull, __start__'),
	('chat:telegram/5000000004/:5000000004', '', '20adffb4-87a8-6acc-8003-48bb834e480f', '0820538c-f0a6-ea0d-dfc4-294f9f52c773', 2, 'branch:to:understand', 'null', '\x', '~__pregel_pull, __start__'),
	('chat:telegram/5000000004/:5000000004', '', '20adffb4-87aa-63cb-8004-99fd64f3f22f', '66322d0d-1ae7-6667-3557-c8d51123e8de', 0, 'meaning', 'msgpack', '\x85a5726f757465a3616374a5736b696c6ca4626f6f6ba5776f726473d92c626f6f6b2054616d6172696e6420506f726368206f6e2053617475726461792061742036706d20666f722032a7636f6d6d616e64c0aa6d6573736167655f6964c0', '~__pregel_pull, understand'),
	('chat:telegram/5000000004/:5000000004', '', '20adffb4-87aa-63cb-8004-99fd64f3f22f', '66322d0d-1ae7-6667-3557-c8d51123e8de', 1, 'branch:to:act', 'null', '\x', '~__pregel_pull, understand'),
	('chat:telegram/5000000004/:5000000004', '', '20adffb4-87c8-6749-8005-fd12788a0071', '737da57c-c7a9-e318-e726-a23116c9f9b5', 0, '__no_writes__', 'null', '\x', '~__pregel_pull, act'),
	('proposal:13', '', '20adffb4-8845-6b21-8000-6b2d4da8182b', 'fc1a1ef0-44d0-3300-97f4-1212d61094e1', -3, '__interrupt__', 'msgpack', '\x91c7660293af6c616e6767726170682e7479706573a9496e7465727275707483a576616c756581ab70726f706f73616c5f69640da26964d9206237323434333833306565656266636334396439343530633163656362653730af726573706f6e73655f736368656d61c0', '~__pregel_pull, ask'),
	('chat:telegram/5000000003/:5000000003', '', '20adffb4-88a6-696b-8003-62fb4fa78acb', '36931366-e0e1-f052-be1b-4c273707e6ba', 0, 'event_id', 'msgpack', '\x15', '~__pregel_pull, __start__'),
	('chat:telegram/5000000003/:5000000003', '', '20adffb4-88a6-696b-8003-62fb4fa78acb', '36931366-e0e1-f052-be1b-4c273707e6ba', 1, 'meaning', 'msgpack', '\x80', '~__pregel_pull, __start__'),
	('chat:telegram/5000000003/:5000000003', '', '20adffb4-88a6-696b-8003-62fb4fa78acb', '36931366-e0e1-f052-be1b-4c273707e6ba', 2, 'branch:to:understand', 'null', '\x', '~__pregel_pull, __start__'),
	('chat:telegram/5000000003/:5000000003', '', '20adffb4-88a8-63b6-8004-8b9b8851078a', 'f2e33125-77d4-8f2d-d4ea-2f5fcd08e0ae', 0, 'meaning', 'msgpack', '\x85a5726f757465a3616374a5736b696c6cae6368616e67655f626f6f6b696e67a5776f726473b163616e63656c206d7920626f6f6b696e67a7636f6d6d616e64c0aa6d6573736167655f6964c0', '~__pregel_pull, understand'),
	('chat:telegram/5000000003/:5000000003', '', '20adffb4-88a8-63b6-8004-8b9b8851078a', 'f2e33125-77d4-8f2d-d4ea-2f5fcd08e0ae', 1, 'branch:to:act', 'null', '\x', '~__pregel_pull, understand'),
	('chat:telegram/5000000003/:5000000003', '', '20adffb4-88d0-6477-8005-2c6d51a5a121', 'c81e2159-9b4d-afd0-ee84-5eae2aeb18a5', 0, '__no_writes__', 'null', '\x', '~__pregel_pull, act'),
	('proposal:14', '', '20adffb4-890c-63fc-8000-546c22b12141', '377debbf-5ce3-821e-1a6e-ea89b44462f2', -3, '__interrupt__', 'msgpack', '\x91c7660293af6c616e6767726170682e7479706573a9496e7465727275707483a576616c756581ab70726f706f73616c5f69640ea26964d9203730346230373362666632336264613635366231643732333030663061346636af726573706f6e73655f736368656d61c0', '~__pregel_pull, ask'),
	('chat:telegram/5000000002/:5000000002', '', '20adffb4-897c-6120-8007-02b50b4bb8b8', '5b5f07b0-fa6f-e57f-0df7-5290def88955', 0, 'event_id', 'msgpack', '\x16', '~__pregel_pull, __start__'),
	('chat:telegram/5000000002/:5000000002', '', '20adffb4-897c-6120-8007-02b50b4bb8b8', '5b5f07b0-fa6f-e57f-0df7-5290def88955', 1, 'meaning', 'msgpack', '\x80', '~__pregel_pull, __start__'),
	('chat:telegram/5000000002/:5000000002', '', '20adffb4-897c-6120-8007-02b50b4bb8b8', '5b5f07b0-fa6f-e57f-0df7-5290def88955', 2, 'branch:to:understand', 'null', '\x', '~__pregel_pull, __start__'),
	('chat:telegram/5000000002/:5000000002', '', '20adffb4-897d-69ea-8008-454d6ddc8181', '3fb63669-0395-cb2a-7f0b-688baa4978ec', 0, 'meaning', 'msgpack', '\x85a5726f757465a3616374a5736b696c6ca465646974a5776f726473d92777652077656e7420746f2050696572204e696e65207965737465726461792c2033207374617273a7636f6d6d616e64c0aa6d6573736167655f6964c0', '~__pregel_pull, understand'),
	('chat:telegram/5000000002/:5000000002', '', '20adffb4-897d-69ea-8008-454d6ddc8181', '3fb63669-0395-cb2a-7f0b-688baa4978ec', 1, 'branch:to:act', 'null', '\x', '~__pregel_pull, understand'),
	('chat:telegram/5000000002/:5000000002', '', '20adffb4-89af-64e1-8009-83bc0930c074', '7990594c-b5f5-2288-b228-b42ea2721a58', 0, '__no_writes__', 'null', '\x', '~__pregel_pull, act'),
	('chat:telegram/5000000001/:5000000001', '', '20adffb4-9e1d-6384-801b-3eb415f8c5cd', 'b38c7bf1-4b99-e605-3c1f-84b5b574d410', 0, 'event_id', 'msgpack', '\x17', '~__pregel_pull, __start__'),
	('chat:telegram/5000000001/:5000000001', '', '20adffb4-9e1d-6384-801b-3eb415f8c5cd', 'b38c7bf1-4b99-e605-3c1f-84b5b574d410', 1, 'meaning', 'msgpack', '\x80', '~__pregel_pull, __start__'),
	('chat:telegram/5000000001/:5000000001', '', '20adffb4-9e1d-6384-801b-3eb415f8c5cd', 'b38c7bf1-4b99-e605-3c1f-84b5b574d410', 2, 'branch:to:understand', 'null', '\x', '~__pregel_pull, __start__'),
	('chat:telegram/5000000001/:5000000001', '', '20adffb4-9e1e-6ccd-801c-3bba661e7c1a', 'd8542749-946d-8b69-aff0-905647ce9293', 0, 'meaning', 'msgpack', '\x85a5726f757465a3616374a5736b696c6ca4626f6f6ba5776f726473d922626f6f6b2048616e6f6b205461626c65206f6e20536174757264617920666f722033a7636f6d6d616e64c0aa6d6573736167655f6964c0', '~__pregel_pull, understand'),
	('chat:telegram/5000000001/:5000000001', '', '20adffb4-9e1e-6ccd-801c-3bba661e7c1a', 'd8542749-946d-8b69-aff0-905647ce9293', 1, 'branch:to:act', 'null', '\x', '~__pregel_pull, understand'),
	('chat:telegram/5000000001/:5000000001', '', '20adffb4-9e70-69fd-801d-b0a790b77f7f', '07ec5bce-be7b-4eb1-2348-4663a5895e0d', 0, '__no_writes__', 'null', '\x', '~__pregel_pull, act'),
	('chat:telegram/5000000002/:5000000002', '', '20adffb4-a355-6aa1-800b-fa12c54d306b', '8934c998-f8d1-36ce-69e4-eb3cb305bf70', 0, 'event_id', 'msgpack', '\x18', '~__pregel_pull, __start__'),
	('chat:telegram/5000000002/:5000000002', '', '20adffb4-a355-6aa1-800b-fa12c54d306b', '8934c998-f8d1-36ce-69e4-eb3cb305bf70', 1, 'meaning', 'msgpack', '\x80', '~__pregel_pull, __start__'),
	('chat:telegram/5000000002/:5000000002', '', '20adffb4-a355-6aa1-800b-fa12c54d306b', '8934c998-f8d1-36ce-69e4-eb3cb305bf70', 2, 'branch:to:understand', 'null', '\x', '~__pregel_pull, __start__'),
	('chat:telegram/5000000002/:5000000002', '', '20adffb4-a358-601d-800c-c89b9ac059c4', '5f9dc7d2-d48e-852c-6dd3-c000253c8a74', 0, 'meaning', 'msgpack', '\x85a5726f757465a3616374a5736b696c6ca465646974a5776f726473d92277652077656e7420746f20466967205472656520746f6461792c2032207374617273a7636f6d6d616e64c0aa6d6573736167655f6964c0', '~__pregel_pull, understand'),
	('chat:telegram/5000000002/:5000000002', '', '20adffb4-a358-601d-800c-c89b9ac059c4', '5f9dc7d2-d48e-852c-6dd3-c000253c8a74', 1, 'branch:to:act', 'null', '\x', '~__pregel_pull, understand');

INSERT INTO public.checkpoints VALUES
	('chat:telegram/5000000001/:5000000001', '', '20adffb3-e0f8-6ded-bfff-61b03c498c50', NULL, NULL, '{"v": 4, "id": "20adffb3-e0f8-6ded-bfff-61b03c498c50", "ts": "2049-03-02T20:00:01.395422+00:00", "versions_seen": {"__input__": {}}, "channel_values": {}, "channel_versions": {"__start__": "00000000000000000000000000000001.0.17121444418610832"}, "updated_channels": ["__start__"]}', '{"step": -1, "source": "input", "parents": {}}'),
	('chat:telegram/5000000001/:5000000001', '', '20adffb3-e0fb-6d99-8000-8d36ab514be6', '20adffb3-e0f8-6ded-bfff-61b03c498c50', NULL, '{"v": 4, "id": "20adffb3-e0fb-6d99-8000-8d36ab514be6", "ts": "2049-03-02T20:00:01.396640+00:00", "versions_seen": {"__input__": {}, "__start__": {"__start__": "00000000000000000000000000000001.0.17121444418610832"}}, "channel_values": {"event_id": 1, "branch:to:understand": null}, "channel_versions": {"meaning": "00000000000000000000000000000002.0.08029314315803426", "event_id": "00000000000000000000000000000002.0.08029314315803426", "__start__": "00000000000000000000000000000002.0.08029314315803426", "branch:to:understand": "00000000000000000000000000000002.0.08029314315803426"}, "updated_channels": ["branch:to:understand", "event_id", "meaning"]}', '{"step": 0, "source": "loop", "parents": {}}'),
	('chat:telegram/5000000001/:5000000001', '', '20adffb3-e122-620c-8001-a0c25234b8d1', '20adffb3-e0fb-6d99-8000-8d36ab514be6', NULL, '{"v": 4, "id": "20adffb3-e122-620c-8001-a0c25234b8d1", "ts": "2049-03-02T20:00:01.412329+00:00", "versions_seen": {"__input__": {}, "__start__": {"__start__": "00000000000000000000000000000001.0.17121444418610832"}, "understand": {"branch:to:understand": "00000000000000000000000000000002.0.08029314315803426"}}, "channel_values": {"event_id": 1, "branch:to:act": null}, "channel_versions": {"meaning": "00000000000000000000000000000003.0.945083293756649", "event_id": "00000000000000000000000000000002.0.08029314315803426", "__start__": "00000000000000000000000000000002.0.08029314315803426", "branch:to:act": "00000000000000000000000000000003.0.945083293756649", "branch:to:understand": "00000000000000000000000000000003.0.945083293756649"}, "updated_channels": ["branch:to:act", "meaning"]}', '{"step": 1, "source": "loop", "parents": {}}'),
	('chat:telegram/5000000001/:5000000001', '', '20adffb3-e139-66dd-8002-e254f48b6a20', '20adffb3-e122-620c-8001-a0c25234b8d1', NULL, '{"v": 4, "id": "20adffb3-e139-66dd-8002-e254f48b6a20", "ts": "2049-03-02T20:00:01.421874+00:00", "versions_seen": {"act": {"branch:to:act": "00000000000000000000000000000003.0.945083293756649"}, "__input__": {}, "__start__": {"__start__": "00000000000000000000000000000001.0.17121444418610832"}, "understand": {"branch:to:understand": "00000000000000000000000000000002.0.08029314315803426"}}, "channel_values": {"event_id": 1}, "channel_versions": {"meaning": "00000000000000000000000000000003.0.945083293756649", "event_id": "00000000000000000000000000000002.0.08029314315803426", "__start__": "00000000000000000000000000000002.0.08029314315803426", "branch:to:act": "00000000000000000000000000000004.0.2577421494951566", "branch:to:understand": "00000000000000000000000000000003.0.945083293756649"}, "updated_channels": []}', '{"step": 2, "source": "loop", "parents": {}}'),
	('proposal:1', '', '20adffb3-e592-6527-8000-6793f6bdf8e3', NULL, NULL, '{"v": 4, "id": "20adffb3-e592-6527-8000-6793f6bdf8e3", "ts": "2049-03-02T20:00:01.880154+00:00", "versions_seen": {"__input__": {}, "__start__": {"__start__": "00000000000000000000000000000001.0.7658929259497206"}}, "channel_values": {"proposal_id": 1, "branch:to:ask": null}, "channel_versions": {"__start__": "00000000000000000000000000000002.0.44349322298441185", "proposal_id": "00000000000000000000000000000002.0.44349322298441185", "branch:to:ask": "00000000000000000000000000000002.0.44349322298441185"}, "updated_channels": ["branch:to:ask", "proposal_id"]}', '{"step": 0, "source": "loop", "parents": {}}'),
	('proposal:2', '', '20adffb3-e5c3-67fb-8000-a30b44b5a6b7', NULL, NULL, '{"v": 4, "id": "20adffb3-e5c3-67fb-8000-a30b44b5a6b7", "ts": "2049-03-02T20:00:01.903620+00:00", "versions_seen": {"__input__": {}, "__start__": {"__start__": "00000000000000000000000000000001.0.7353334404904849"}}, "channel_values": {"proposal_id": 2, "branch:to:ask": null}, "channel_versions": {"__start__": "00000000000000000000000000000002.0.2408629608555385", "proposal_id": "00000000000000000000000000000002.0.2408629608555385", "branch:to:ask": "00000000000000000000000000000002.0.2408629608555385"}, "updated_channels": ["branch:to:ask", "proposal_id"]}', '{"step": 0, "source": "loop", "parents": {}}'),
	('proposal:3', '', '20adffb3-e5d9-6b04-8000-1b2921237ec8', NULL, NULL, '{"v": 4, "id": "20adffb3-e5d9-6b04-8000-1b2921237ec8", "ts": "2049-03-02T20:00:01.909656+00:00", "versions_seen": {"__input__": {}, "__start__": {"__start__": "00000000000000000000000000000001.0.7770768979272816"}}, "channel_values": {"proposal_id": 3, "branch:to:ask": null}, "channel_versions": {"__start__": "00000000000000000000000000000002.0.8718421951957583", "proposal_id": "00000000000000000000000000000002.0.8718421951957583", "branch:to:ask": "00000000000000000000000000000002.0.8718421951957583"}, "updated_channels": ["branch:to:ask", "proposal_id"]}', '{"step": 0, "source": "loop", "parents": {}}'),
	('proposal:4', '', '20adffb3-e5f0-69f5-8000-ce133e2d1aaf', NULL, NULL, '{"v": 4, "id": "20adffb3-e5f0-69f5-8000-ce133e2d1aaf", "ts": "2049-03-02T20:00:01.919276+00:00", "versions_seen": {"__input__": {}, "__start__": {"__start__": "00000000000000000000000000000001.0.43659018017648"}}, "channel_values": {"proposal_id": 4, "branch:to:ask": null}, "channel_versions": {"__start__": "00000000000000000000000000000002.0.7814445432840785", "proposal_id": "00000000000000000000000000000002.0.7814445432840785", "branch:to:ask": "00000000000000000000000000000002.0.7814445432840785"}, "updated_channels": ["branch:to:ask", "proposal_id"]}', '{"step": 0, "source": "loop", "parents": {}}'),
	('proposal:5', '', '20adffb3-e600-6231-8000-93de20e960f1', NULL, NULL, '{"v": 4, "id": "20adffb3-e600-6231-8000-93de20e960f1", "ts": "2049-03-02T20:00:01.925867+00:00", "versions_seen": {"__input__": {}, "__start__": {"__start__": "00000000000000000000000000000001.0.007757888635759436"}}, "channel_values": {"proposal_id": 5, "branch:to:ask": null}, "channel_versions": {"__start__": "00000000000000000000000000000002.0.24313489971415336", "proposal_id": "00000000000000000000000000000002.0.24313489971415336", "branch:to:ask": "00000000000000000000000000000002.0.24313489971415336"}, "updated_channels": ["branch:to:ask", "proposal_id"]}', '{"step": 0, "source": "loop", "parents": {}}'),
	('proposal:1', '', '20adffb3-f621-60b8-8002-78881d23c7e9', '20adffb3-e592-6527-8000-6793f6bdf8e3', NULL, '{"v": 4, "id": "20adffb3-f621-60b8-8002-78881d23c7e9", "ts": "2049-03-02T20:00:03.615287+00:00", "versions_seen": {"ask": {"branch:to:ask": "00000000000000000000000000000002.0.44349322298441185"}, "apply": {"branch:to:apply": "00000000000000000000000000000003.0.2517382662286618"}, "__input__": {}, "__start__": {"__start__": "00000000000000000000000000000001.0.7658929259497206"}, "__interrupt__": {"__start__": "00000000000000000000000000000002.0.44349322298441185", "proposal_id": "00000000000000000000000000000002.0.44349322298441185", "branch:to:ask": "00000000000000000000000000000002.0.44349322298441185"}}, "channel_values": {"proposal_id": 1}, "channel_versions": {"where": "00000000000000000000000000000003.0.2517382662286618", "choice": "00000000000000000000000000000003.0.2517382662286618", "__start__": "00000000000000000000000000000002.0.44349322298441185", "proposal_id": "00000000000000000000000000000003.0.2517382662286618", "branch:to:ask": "00000000000000000000000000000003.0.2517382662286618", "branch:to:apply": "00000000000000000000000000000004.0.33603666130566057"}, "updated_channels": []}', '{"step": 2, "source": "loop", "parents": {}}'),
	('proposal:2', '', '20adffb4-0a3a-69cc-8002-92de5f942762', '20adffb3-e5c3-67fb-8000-a30b44b5a6b7', NULL, '{"v": 4, "id": "20adffb4-0a3a-69cc-8002-92de5f942762", "ts": "2049-03-02T20:00:05.721700+00:00", "versions_seen": {"ask": {"branch:to:ask": "00000000000000000000000000000002.0.2408629608555385"}, "apply": {"branch:to:apply": "00000000000000000000000000000003.0.9674347487410079"}, "__input__": {}, "__start__": {"__start__": "00000000000000000000000000000001.0.7353334404904849"}, "__interrupt__": {"__start__": "00000000000000000000000000000002.0.2408629608555385", "proposal_id": "00000000000000000000000000000002.0.2408629608555385", "branch:to:ask": "00000000000000000000000000000002.0.2408629608555385"}}, "channel_values": {"proposal_id": 2}, "channel_versions": {"where": "00000000000000000000000000000003.0.9674347487410079", "choice": "00000000000000000000000000000003.0.9674347487410079", "__start__": "00000000000000000000000000000002.0.2408629608555385", "proposal_id": "00000000000000000000000000000003.0.9674347487410079", "branch:to:ask": "00000000000000000000000000000003.0.9674347487410079", "branch:to:apply": "00000000000000000000000000000004.0.5814284972502689"}, "updated_channels": []}', '{"step": 2, "source": "loop", "parents": {}}'),
	('proposal:3', '', '20adffb4-1f37-6e57-8002-f31487ef4186', '20adffb3-e5d9-6b04-8000-1b2921237ec8', NULL, '{"v": 4, "id": "20adffb4-1f37-6e57-8002-f31487ef4186", "ts": "2049-03-02T20:00:07.923388+00:00", "versions_seen": {"ask": {"branch:to:ask": "00000000000000000000000000000002.0.8718421951957583"}, "apply": {"branch:to:apply": "00000000000000000000000000000003.0.18574415313557124"}, "__input__": {}, "__start__": {"__start__": "00000000000000000000000000000001.0.7770768979272816"}, "__interrupt__": {"__start__": "00000000000000000000000000000002.0.8718421951957583", "proposal_id": "00000000000000000000000000000002.0.8718421951957583", "branch:to:ask": "00000000000000000000000000000002.0.8718421951957583"}}, "channel_values": {"proposal_id": 3}, "channel_versions": {"where": "00000000000000000000000000000003.0.18574415313557124", "choice": "00000000000000000000000000000003.0.18574415313557124", "__start__": "00000000000000000000000000000002.0.8718421951957583", "proposal_id": "00000000000000000000000000000003.0.18574415313557124", "branch:to:ask": "00000000000000000000000000000003.0.18574415313557124", "branch:to:apply": "00000000000000000000000000000004.0.8094617066491946"}, "updated_channels": []}', '{"step": 2, "source": "loop", "parents": {}}'),
	('chat:telegram/5000000001/:5000000001', '', '20adffb4-3343-61bb-8003-c4703103054a', '20adffb3-e139-66dd-8002-e254f48b6a20', NULL, '{"v": 4, "id": "20adffb4-3343-61bb-8003-c4703103054a", "ts": "2049-03-02T20:00:10.024148+00:00", "versions_seen": {"act": {"branch:to:act": "00000000000000000000000000000003.0.945083293756649"}, "__input__": {}, "__start__": {"__start__": "00000000000000000000000000000001.0.17121444418610832"}, "understand": {"branch:to:understand": "00000000000000000000000000000002.0.08029314315803426"}}, "channel_values": {"event_id": 1}, "channel_versions": {"meaning": "00000000000000000000000000000003.0.945083293756649", "event_id": "00000000000000000000000000000002.0.08029314315803426", "__start__": "00000000000000000000000000000005.0.9695546248858847", "branch:to:act": "00000000000000000000000000000004.0.2577421494951566", "branch:to:understand": "00000000000000000000000000000003.0.945083293756649"}, "updated_channels": ["__start__"]}', '{"step": 3, "source": "input", "parents": {}}'),
	('chat:telegram/5000000001/:5000000001', '', '20adffb4-3344-6dce-8004-fe2e6e36f27c', '20adffb4-3343-61bb-8003-c4703103054a', NULL, '{"v": 4, "id": "20adffb4-3344-6dce-8004-fe2e6e36f27c", "ts": "2049-03-02T20:00:10.024878+00:00", "versions_seen": {"act": {"branch:to:act": "00000000000000000000000000000003.0.945083293756649"}, "__input__": {}, "__start__": {"__start__": "00000000000000000000000000000005.0.9695546248858847"}, "understand": {"branch:to:understand": "00000000000000000000000000000002.0.08029314315803426"}}, "channel_values": {"event_id": 5, "branch:to:understand": null}, "channel_versions": {"meaning": "00000000000000000000000000000006.0.8755518659363054", "event_id": "00000000000000000000000000000006.0.8755518659363054", "__start__": "00000000000000000000000000000006.0.8755518659363054", "branch:to:act": "00000000000000000000000000000004.0.2577421494951566", "branch:to:understand": "00000000000000000000000000000006.0.8755518659363054"}, "updated_channels": ["branch:to:understand", "event_id", "meaning"]}', '{"step": 4, "source": "loop", "parents": {}}'),
	('chat:telegram/5000000001/:5000000001', '', '20adffb4-334e-6d72-8005-35e19f7d46f1', '20adffb4-3344-6dce-8004-fe2e6e36f27c', NULL, '{"v": 4, "id": "20adffb4-334e-6d72-8005-35e19f7d46f1", "ts": "2049-03-02T20:00:10.028969+00:00", "versions_seen": {"act": {"branch:to:act": "00000000000000000000000000000003.0.945083293756649"}, "__input__": {}, "__start__": {"__start__": "00000000000000000000000000000005.0.9695546248858847"}, "understand": {"branch:to:understand": "00000000000000000000000000000006.0.8755518659363054"}}, "channel_values": {"event_id": 5, "branch:to:act": null}, "channel_versions": {"meaning": "00000000000000000000000000000007.0.7357699608160576", "event_id": "00000000000000000000000000000006.0.8755518659363054", "__start__": "00000000000000000000000000000006.0.8755518659363054", "branch:to:act": "00000000000000000000000000000007.0.7357699608160576", "branch:to:understand": "00000000000000000000000000000007.0.7357699608160576"}, "updated_channels": ["branch:to:act", "meaning"]}', '{"step": 5, "source": "loop", "parents": {}}'),
	('chat:telegram/5000000001/:5000000001', '', '20adffb4-339d-69a8-8006-c6ec71e85185', '20adffb4-334e-6d72-8005-35e19f7d46f1', NULL, '{"v": 4, "id": "20adffb4-339d-69a8-8006-c6ec71e85185", "ts": "2049-03-02T20:00:10.061213+00:00", "versions_seen": {"act": {"branch:to:act": "00000000000000000000000000000007.0.7357699608160576"}, "__input__": {}, "__start__": {"__start__": "00000000000000000000000000000005.0.9695546248858847"}, "understand": {"branch:to:understand": "00000000000000000000000000000006.0.8755518659363054"}}, "channel_values": {"event_id": 5}, "channel_versions": {"meaning": "00000000000000000000000000000007.0.7357699608160576", "event_id": "00000000000000000000000000000006.0.8755518659363054", "__start__": "00000000000000000000000000000006.0.8755518659363054", "branch:to:act": "00000000000000000000000000000008.0.1867568443783102", "branch:to:understand": "00000000000000000000000000000007.0.7357699608160576"}, "updated_channels": []}', '{"step": 6, "source": "loop", "parents": {}}'),
	('proposal:6', '', '20adffb4-33b1-62b0-8000-30f5d9153ac0', NULL, NULL, '{"v": 4, "id": "20adffb4-33b1-62b0-8000-30f5d9153ac0", "ts": "2049-03-02T20:00:10.071662+00:00", "versions_seen": {"__input__": {}, "__start__": {"__start__": "00000000000000000000000000000001.0.4305292863105119"}}, "channel_values": {"proposal_id": 6, "branch:to:ask": null}, "channel_versions": {"__start__": "00000000000000000000000000000002.0.9579193166597731", "proposal_id": "00000000000000000000000000000002.0.9579193166597731", "branch:to:ask": "00000000000000000000000000000002.0.9579193166597731"}, "updated_channels": ["branch:to:ask", "proposal_id"]}', '{"step": 0, "source": "loop", "parents": {}}'),
	('proposal:6', '', '20adffb4-3466-6ffb-8002-cdfebca3d7ec', '20adffb4-33b1-62b0-8000-30f5d9153ac0', NULL, '{"v": 4, "id": "20adffb4-3466-6ffb-8002-cdfebca3d7ec", "ts": "2049-03-02T20:00:10.143947+00:00", "versions_seen": {"ask": {"branch:to:ask": "00000000000000000000000000000002.0.9579193166597731"}, "apply": {"branch:to:apply": "00000000000000000000000000000003.0.6164404096684337"}, "__input__": {}, "__start__": {"__start__": "00000000000000000000000000000001.0.4305292863105119"}, "__interrupt__": {"__start__": "00000000000000000000000000000002.0.9579193166597731", "proposal_id": "00000000000000000000000000000002.0.9579193166597731", "branch:to:ask": "00000000000000000000000000000002.0.9579193166597731"}}, "channel_values": {"proposal_id": 6}, "channel_versions": {"where": "00000000000000000000000000000003.0.6164404096684337", "choice": "00000000000000000000000000000003.0.6164404096684337", "__start__": "00000000000000000000000000000002.0.9579193166597731", "proposal_id": "00000000000000000000000000000003.0.6164404096684337", "branch:to:ask": "00000000000000000000000000000003.0.6164404096684337", "branch:to:apply": "00000000000000000000000000000004.0.013457772574093196"}, "updated_channels": []}', '{"step": 2, "source": "loop", "parents": {}}'),
	('chat:telegram/5000000001/:5000000001', '', '20adffb4-48b6-641f-8007-10e4f31863d2', '20adffb4-339d-69a8-8006-c6ec71e85185', NULL, '{"v": 4, "id": "20adffb4-48b6-641f-8007-10e4f31863d2", "ts": "2049-03-02T20:00:12.273310+00:00", "versions_seen": {"act": {"branch:to:act": "00000000000000000000000000000007.0.7357699608160576"}, "__input__": {}, "__start__": {"__start__": "00000000000000000000000000000005.0.9695546248858847"}, "understand": {"branch:to:understand": "00000000000000000000000000000006.0.8755518659363054"}}, "channel_values": {"event_id": 5}, "channel_versions": {"meaning": "00000000000000000000000000000007.0.7357699608160576", "event_id": "00000000000000000000000000000006.0.8755518659363054", "__start__": "00000000000000000000000000000009.0.45805656064103606", "branch:to:act": "00000000000000000000000000000008.0.1867568443783102", "branch:to:understand": "00000000000000000000000000000007.0.7357699608160576"}, "updated_channels": ["__start__"]}', '{"step": 7, "source": "input", "parents": {}}'),
	('chat:telegram/5000000001/:5000000001', '', '20adffb4-48b8-614a-8008-bcd0496b6f22', '20adffb4-48b6-641f-8007-10e4f31863d2', NULL, '{"v": 4, "id": "20adffb4-48b8-614a-8008-bcd0496b6f22", "ts": "2049-03-02T20:00:12.274083+00:00", "versions_seen": {"act": {"branch:to:act": "00000000000000000000000000000007.0.7357699608160576"}, "__input__": {}, "__start__": {"__start__": "00000000000000000000000000000009.0.45805656064103606"}, "understand": {"branch:to:understand": "00000000000000000000000000000006.0.8755518659363054"}}, "channel_values": {"event_id": 7, "branch:to:understand": null}, "channel_versions": {"meaning": "00000000000000000000000000000010.0.750315360314859", "event_id": "00000000000000000000000000000010.0.750315360314859", "__start__": "00000000000000000000000000000010.0.750315360314859", "branch:to:act": "00000000000000000000000000000008.0.1867568443783102", "branch:to:understand": "00000000000000000000000000000010.0.750315360314859"}, "updated_channels": ["branch:to:understand", "event_id", "meaning"]}', '{"step": 8, "source": "loop", "parents": {}}'),
	('chat:telegram/5000000001/:5000000001', '', '20adffb4-4a2f-6ee9-8009-2c04ac2c2b64', '20adffb4-48b8-614a-8008-bcd0496b6f22', NULL, '{"v": 4, "id": "20adffb4-4a2f-6ee9-8009-2c04ac2c2b64", "ts": "2049-03-02T20:00:12.428017+00:00", "versions_seen": {"act": {"branch:to:act": "00000000000000000000000000000007.0.7357699608160576"}, "__input__": {}, "__start__": {"__start__": "00000000000000000000000000000009.0.45805656064103606"}, "understand": {"branch:to:understand": "00000000000000000000000000000010.0.750315360314859"}}, "channel_values": {"event_id": 7, "branch:to:act": null}, "channel_versions": {"meaning": "00000000000000000000000000000011.0.01165073517475368", "event_id": "00000000000000000000000000000010.0.750315360314859", "__start__": "00000000000000000000000000000010.0.750315360314859", "branch:to:act": "00000000000000000000000000000011.0.01165073517475368", "branch:to:understand": "00000000000000000000000000000011.0.01165073517475368"}, "updated_channels": ["branch:to:act", "meaning"]}', '{"step": 9, "source": "loop", "parents": {}}'),
	('chat:telegram/5000000001/:5000000001', '', '20adffb4-4a7d-60e0-800a-4cf68ae58bb2', '20adffb4-4a2f-6ee9-8009-2c04ac2c2b64', NULL, '{"v": 4, "id": "20adffb4-4a7d-60e0-800a-4cf68ae58bb2", "ts": "2049-03-02T20:00:12.459603+00:00", "versions_seen": {"act": {"branch:to:act": "00000000000000000000000000000011.0.01165073517475368"}, "__input__": {}, "__start__": {"__start__": "00000000000000000000000000000009.0.45805656064103606"}, "understand": {"branch:to:understand": "00000000000000000000000000000010.0.750315360314859"}}, "channel_values": {"event_id": 7}, "channel_versions": {"meaning": "00000000000000000000000000000011.0.01165073517475368", "event_id": "00000000000000000000000000000010.0.750315360314859", "__start__": "00000000000000000000000000000010.0.750315360314859", "branch:to:act": "00000000000000000000000000000012.0.7956887999583421", "branch:to:understand": "00000000000000000000000000000011.0.01165073517475368"}, "updated_channels": []}', '{"step": 10, "source": "loop", "parents": {}}'),
	('chat:telegram/5000000002/:5000000002', '', '20adffb4-5ed9-664c-bfff-fd40bac49cc1', NULL, NULL, '{"v": 4, "id": "20adffb4-5ed9-664c-bfff-fd40bac49cc1", "ts": "2049-03-02T20:00:14.594601+00:00", "versions_seen": {"__input__": {}}, "channel_values": {}, "channel_versions": {"__start__": "00000000000000000000000000000001.0.6815317647188242"}, "updated_channels": ["__start__"]}', '{"step": -1, "source": "input", "parents": {}}'),
	('chat:telegram/5000000002/:5000000002', '', '20adffb4-5eda-6f02-8000-086aeb4f5a77', '20adffb4-5ed9-664c-bfff-fd40bac49cc1', NULL, '{"v": 4, "id": "20adffb4-5eda-6f02-8000-086aeb4f5a77", "ts": "2049-03-02T20:00:14.595232+00:00", "versions_seen": {"__input__": {}, "__start__": {"__start__": "00000000000000000000000000000001.0.6815317647188242"}}, "channel_values": {"event_id": 8, "branch:to:understand": null}, "channel_versions": {"meaning": "00000000000000000000000000000002.0.17590712542255316", "event_id": "00000000000000000000000000000002.0.17590712542255316", "__start__": "00000000000000000000000000000002.0.17590712542255316", "branch:to:understand": "00000000000000000000000000000002.0.17590712542255316"}, "updated_channels": ["branch:to:understand", "event_id", "meaning"]}', '{"step": 0, "source": "loop", "parents": {}}'),
	('chat:telegram/5000000002/:5000000002', '', '20adffb4-5f0c-6f6b-8001-a9d3b948adcf', '20adffb4-5eda-6f02-8000-086aeb4f5a77', NULL, '{"v": 4, "id": "20adffb4-5f0c-6f6b-8001-a9d3b948adcf", "ts": "2049-03-02T20:00:14.615715+00:00", "versions_seen": {"__input__": {}, "__start__": {"__start__": "00000000000000000000000000000001.0.6815317647188242"}, "understand": {"branch:to:understand": "00000000000000000000000000000002.0.17590712542255316"}}, "channel_values": {"event_id": 8, "branch:to:act": null}, "channel_versions": {"meaning": "00000000000000000000000000000003.0.9934753737673844", "event_id": "00000000000000000000000000000002.0.17590712542255316", "__start__": "00000000000000000000000000000002.0.17590712542255316", "branch:to:act": "00000000000000000000000000000003.0.9934753737673844", "branch:to:understand": "00000000000000000000000000000003.0.9934753737673844"}, "updated_channels": ["branch:to:act", "meaning"]}', '{"step": 1, "source": "loop", "parents": {}}'),
	('chat:telegram/5000000002/:5000000002', '', '20adffb4-5f4e-6273-8002-63e9a8167000', '20adffb4-5f0c-6f6b-8001-a9d3b948adcf', NULL, '{"v": 4, "id": "20adffb4-5f4e-6273-8002-63e9a8167000", "ts": "2049-03-02T20:00:14.642416+00:00", "versions_seen": {"act": {"branch:to:act": "00000000000000000000000000000003.0.9934753737673844"}, "__input__": {}, "__start__": {"__start__": "00000000000000000000000000000001.0.6815317647188242"}, "understand": {"branch:to:understand": "00000000000000000000000000000002.0.17590712542255316"}}, "channel_values": {"event_id": 8}, "channel_versions": {"meaning": "00000000000000000000000000000003.0.9934753737673844", "event_id": "00000000000000000000000000000002.0.17590712542255316", "__start__": "00000000000000000000000000000002.0.17590712542255316", "branch:to:act": "00000000000000000000000000000004.0.6471547306344068", "branch:to:understand": "00000000000000000000000000000003.0.9934753737673844"}, "updated_channels": []}', '{"step": 2, "source": "loop", "parents": {}}'),
	('chat:telegram/-4000000001/:5000000002', '', '20adffb4-8184-61ff-8000-ee5001d6432c', '20adffb4-817e-6552-bfff-e444ab728219', NULL, '{"v": 4, "id": "20adffb4-8184-61ff-8000-ee5001d6432c", "ts": "2049-03-02T20:00:18.229674+00:00", "versions_seen": {"__input__": {}, "__start__": {"__start__": "00000000000000000000000000000001.0.5075486806056082"}}, "channel_values": {"event_id": 14, "branch:to:understand": null}, "channel_versions": {"meaning": "00000000000000000000000000000002.0.519305310791267", "event_id": "00000000000000000000000000000002.0.519305310791267", "__start__": "00000000000000000000000000000002.0.519305310791267", "branch:to:understand": "00000000000000000000000000000002.0.519305310791267"}, "updated_channels": ["branch:to:understand", "event_id", "meaning"]}', '{"step": 0, "source": "loop", "parents": {}}'),
	('chat:telegram/5000000001/:5000000001', '', '20adffb4-7322-6795-800b-24311c545383', '20adffb4-4a7d-60e0-800a-4cf68ae58bb2', NULL, '{"v": 4, "id": "20adffb4-7322-6795-800b-24311c545383", "ts": "2049-03-02T20:00:16.721667+00:00", "versions_seen": {"act": {"branch:to:act": "00000000000000000000000000000011.0.01165073517475368"}, "__input__": {}, "__start__": {"__start__": "00000000000000000000000000000009.0.45805656064103606"}, "understand": {"branch:to:understand": "00000000000000000000000000000010.0.750315360314859"}}, "channel_values": {"event_id": 7}, "channel_versions": {"meaning": "00000000000000000000000000000011.0.01165073517475368", "event_id": "00000000000000000000000000000010.0.750315360314859", "__start__": "00000000000000000000000000000013.0.9842394168564809", "branch:to:act": "00000000000000000000000000000012.0.7956887999583421", "branch:to:understand": "00000000000000000000000000000011.0.01165073517475368"}, "updated_channels": ["__start__"]}', '{"step": 11, "source": "input", "parents": {}}'),
	('chat:telegram/5000000001/:5000000001', '', '20adffb4-7324-60f3-800c-ea1c842b9c23', '20adffb4-7322-6795-800b-24311c545383', NULL, '{"v": 4, "id": "20adffb4-7324-60f3-800c-ea1c842b9c23", "ts": "2049-03-02T20:00:16.722329+00:00", "versions_seen": {"act": {"branch:to:act": "00000000000000000000000000000011.0.01165073517475368"}, "__input__": {}, "__start__": {"__start__": "00000000000000000000000000000013.0.9842394168564809"}, "understand": {"branch:to:understand": "00000000000000000000000000000010.0.750315360314859"}}, "channel_values": {"event_id": 9, "branch:to:understand": null}, "channel_versions": {"meaning": "00000000000000000000000000000014.0.4508754535201942", "event_id": "00000000000000000000000000000014.0.4508754535201942", "__start__": "00000000000000000000000000000014.0.4508754535201942", "branch:to:act": "00000000000000000000000000000012.0.7956887999583421", "branch:to:understand": "00000000000000000000000000000014.0.4508754535201942"}, "updated_channels": ["branch:to:understand", "event_id", "meaning"]}', '{"step": 12, "source": "loop", "parents": {}}'),
	('chat:telegram/5000000001/:5000000001', '', '20adffb4-7362-6eb5-800d-166903da75ae', '20adffb4-7324-60f3-800c-ea1c842b9c23', NULL, '{"v": 4, "id": "20adffb4-7362-6eb5-800d-166903da75ae", "ts": "2049-03-02T20:00:16.748076+00:00", "versions_seen": {"act": {"branch:to:act": "00000000000000000000000000000011.0.01165073517475368"}, "__input__": {}, "__start__": {"__start__": "00000000000000000000000000000013.0.9842394168564809"}, "understand": {"branch:to:understand": "00000000000000000000000000000014.0.4508754535201942"}}, "channel_values": {"event_id": 9, "branch:to:act": null}, "channel_versions": {"meaning": "00000000000000000000000000000015.0.564787223370515", "event_id": "00000000000000000000000000000014.0.4508754535201942", "__start__": "00000000000000000000000000000014.0.4508754535201942", "branch:to:act": "00000000000000000000000000000015.0.564787223370515", "branch:to:understand": "00000000000000000000000000000015.0.564787223370515"}, "updated_channels": ["branch:to:act", "meaning"]}', '{"step": 13, "source": "loop", "parents": {}}'),
	('chat:telegram/5000000001/:5000000001', '', '20adffb4-76fc-6f3f-800e-40e339cc0953', '20adffb4-7362-6eb5-800d-166903da75ae', NULL, '{"v": 4, "id": "20adffb4-76fc-6f3f-800e-40e339cc0953", "ts": "2049-03-02T20:00:17.125735+00:00", "versions_seen": {"act": {"branch:to:act": "00000000000000000000000000000015.0.564787223370515"}, "__input__": {}, "__start__": {"__start__": "00000000000000000000000000000013.0.9842394168564809"}, "understand": {"branch:to:understand": "00000000000000000000000000000014.0.4508754535201942"}}, "channel_values": {"event_id": 9}, "channel_versions": {"meaning": "00000000000000000000000000000015.0.564787223370515", "event_id": "00000000000000000000000000000014.0.4508754535201942", "__start__": "00000000000000000000000000000014.0.4508754535201942", "branch:to:act": "00000000000000000000000000000016.0.8641494024093286", "branch:to:understand": "00000000000000000000000000000015.0.564787223370515"}, "updated_channels": []}', '{"step": 14, "source": "loop", "parents": {}}'),
	('chat:telegram/5000000003/:5000000003', '', '20adffb4-7751-6ba2-bfff-24c11957499e', NULL, NULL, '{"v": 4, "id": "20adffb4-7751-6ba2-bfff-24c11957499e", "ts": "2049-03-02T20:00:17.160472+00:00", "versions_seen": {"__input__": {}}, "channel_values": {}, "channel_versions": {"__start__": "00000000000000000000000000000001.0.4228205586061097"}, "updated_channels": ["__start__"]}', '{"step": -1, "source": "input", "parents": {}}'),
	('chat:telegram/5000000003/:5000000003', '', '20adffb4-7752-6cb7-8000-4bcb32d751d3', '20adffb4-7751-6ba2-bfff-24c11957499e', NULL, '{"v": 4, "id": "20adffb4-7752-6cb7-8000-4bcb32d751d3", "ts": "2049-03-02T20:00:17.160911+00:00", "versions_seen": {"__input__": {}, "__start__": {"__start__": "00000000000000000000000000000001.0.4228205586061097"}}, "channel_values": {"event_id": 10, "branch:to:understand": null}, "channel_versions": {"meaning": "00000000000000000000000000000002.0.9867321412232863", "event_id": "00000000000000000000000000000002.0.9867321412232863", "__start__": "00000000000000000000000000000002.0.9867321412232863", "branch:to:understand": "00000000000000000000000000000002.0.9867321412232863"}, "updated_channels": ["branch:to:understand", "event_id", "meaning"]}', '{"step": 0, "source": "loop", "parents": {}}'),
	('chat:telegram/5000000003/:5000000003', '', '20adffb4-776d-6fdb-8001-a4586eefcdfa', '20adffb4-7752-6cb7-8000-4bcb32d751d3', NULL, '{"v": 4, "id": "20adffb4-776d-6fdb-8001-a4586eefcdfa", "ts": "2049-03-02T20:00:17.172046+00:00", "versions_seen": {"__input__": {}, "__start__": {"__start__": "00000000000000000000000000000001.0.4228205586061097"}, "understand": {"branch:to:understand": "00000000000000000000000000000002.0.9867321412232863"}}, "channel_values": {"event_id": 10, "branch:to:act": null}, "channel_versions": {"meaning": "00000000000000000000000000000003.0.229301765915227", "event_id": "00000000000000000000000000000002.0.9867321412232863", "__start__": "00000000000000000000000000000002.0.9867321412232863", "branch:to:act": "00000000000000000000000000000003.0.229301765915227", "branch:to:understand": "00000000000000000000000000000003.0.229301765915227"}, "updated_channels": ["branch:to:act", "meaning"]}', '{"step": 1, "source": "loop", "parents": {}}'),
	('chat:telegram/-4000000001/:5000000002', '', '20adffb4-81a5-606a-8001-7a8e20a18c82', '20adffb4-8184-61ff-8000-ee5001d6432c', NULL, '{"v": 4, "id": "20adffb4-81a5-606a-8001-7a8e20a18c82", "ts": "2049-03-02T20:00:18.242971+00:00", "versions_seen": {"__input__": {}, "__start__": {"__start__": "00000000000000000000000000000001.0.5075486806056082"}, "understand": {"branch:to:understand": "00000000000000000000000000000002.0.519305310791267"}}, "channel_values": {"event_id": 14, "branch:to:act": null}, "channel_versions": {"meaning": "00000000000000000000000000000003.0.18885659882111627", "event_id": "00000000000000000000000000000002.0.519305310791267", "__start__": "00000000000000000000000000000002.0.519305310791267", "branch:to:act": "00000000000000000000000000000003.0.18885659882111627", "branch:to:understand": "00000000000000000000000000000003.0.18885659882111627"}, "updated_channels": ["branch:to:act", "meaning"]}', '{"step": 1, "source": "loop", "parents": {}}'),
	('chat:telegram/5000000003/:5000000003', '', '20adffb4-77d5-63b2-8002-4cb56bbdc33d', '20adffb4-776d-6fdb-8001-a4586eefcdfa', NULL, '{"v": 4, "id": "20adffb4-77d5-63b2-8002-4cb56bbdc33d", "ts": "2049-03-02T20:00:17.214322+00:00", "versions_seen": {"act": {"branch:to:act": "00000000000000000000000000000003.0.229301765915227"}, "__input__": {}, "__start__": {"__start__": "00000000000000000000000000000001.0.4228205586061097"}, "understand": {"branch:to:understand": "00000000000000000000000000000002.0.9867321412232863"}}, "channel_values": {"event_id": 10}, "channel_versions": {"meaning": "00000000000000000000000000000003.0.229301765915227", "event_id": "00000000000000000000000000000002.0.9867321412232863", "__start__": "00000000000000000000000000000002.0.9867321412232863", "branch:to:act": "00000000000000000000000000000004.0.46103623119983905", "branch:to:understand": "00000000000000000000000000000003.0.229301765915227"}, "updated_channels": []}', '{"step": 2, "source": "loop", "parents": {}}'),
	('proposal:7', '', '20adffb4-77e4-6f33-8000-28f7756da9d2', NULL, NULL, '{"v": 4, "id": "20adffb4-77e4-6f33-8000-28f7756da9d2", "ts": "2049-03-02T20:00:17.223289+00:00", "versions_seen": {"__input__": {}, "__start__": {"__start__": "00000000000000000000000000000001.0.7836872337322018"}}, "channel_values": {"proposal_id": 7, "branch:to:ask": null}, "channel_versions": {"__start__": "00000000000000000000000000000002.0.6986809616306222", "proposal_id": "00000000000000000000000000000002.0.6986809616306222", "branch:to:ask": "00000000000000000000000000000002.0.6986809616306222"}, "updated_channels": ["branch:to:ask", "proposal_id"]}', '{"step": 0, "source": "loop", "parents": {}}'),
	('proposal:7', '', '20adffb4-78eb-6a08-8002-7433448d1f7c', '20adffb4-77e4-6f33-8000-28f7756da9d2', NULL, '{"v": 4, "id": "20adffb4-78eb-6a08-8002-7433448d1f7c", "ts": "2049-03-02T20:00:17.328521+00:00", "versions_seen": {"ask": {"branch:to:ask": "00000000000000000000000000000002.0.6986809616306222"}, "apply": {"branch:to:apply": "00000000000000000000000000000003.0.0026795019780175844"}, "__input__": {}, "__start__": {"__start__": "00000000000000000000000000000001.0.7836872337322018"}, "__interrupt__": {"__start__": "00000000000000000000000000000002.0.6986809616306222", "proposal_id": "00000000000000000000000000000002.0.6986809616306222", "branch:to:ask": "00000000000000000000000000000002.0.6986809616306222"}}, "channel_values": {"proposal_id": 7}, "channel_versions": {"where": "00000000000000000000000000000003.0.0026795019780175844", "choice": "00000000000000000000000000000003.0.0026795019780175844", "__start__": "00000000000000000000000000000002.0.6986809616306222", "proposal_id": "00000000000000000000000000000003.0.0026795019780175844", "branch:to:ask": "00000000000000000000000000000003.0.0026795019780175844", "branch:to:apply": "00000000000000000000000000000004.0.6808277599087056"}, "updated_channels": []}', '{"step": 2, "source": "loop", "parents": {}}'),
	('chat:telegram/-4000000000/:5000000001', '', '20adffb4-7958-6245-bfff-9a9e0bd22e09', NULL, NULL, '{"v": 4, "id": "20adffb4-7958-6245-bfff-9a9e0bd22e09", "ts": "2049-03-02T20:00:17.372807+00:00", "versions_seen": {"__input__": {}}, "channel_values": {}, "channel_versions": {"__start__": "00000000000000000000000000000001.0.31225742040949933"}, "updated_channels": ["__start__"]}', '{"step": -1, "source": "input", "parents": {}}'),
	('chat:telegram/-4000000000/:5000000001', '', '20adffb4-795a-61eb-8000-d8602743ceb1', '20adffb4-7958-6245-bfff-9a9e0bd22e09', NULL, '{"v": 4, "id": "20adffb4-795a-61eb-8000-d8602743ceb1", "ts": "2049-03-02T20:00:17.373615+00:00", "versions_seen": {"__input__": {}, "__start__": {"__start__": "00000000000000000000000000000001.0.31225742040949933"}}, "channel_values": {"event_id": 12, "branch:to:understand": null}, "channel_versions": {"meaning": "00000000000000000000000000000002.0.1987760238931322", "event_id": "00000000000000000000000000000002.0.1987760238931322", "__start__": "00000000000000000000000000000002.0.1987760238931322", "branch:to:understand": "00000000000000000000000000000002.0.1987760238931322"}, "updated_channels": ["branch:to:understand", "event_id", "meaning"]}', '{"step": 0, "source": "loop", "parents": {}}'),
	('chat:telegram/-4000000000/:5000000001', '', '20adffb4-7982-6aca-8001-50a74bde09f5', '20adffb4-795a-61eb-8000-d8602743ceb1', NULL, '{"v": 4, "id": "20adffb4-7982-6aca-8001-50a74bde09f5", "ts": "2049-03-02T20:00:17.390219+00:00", "versions_seen": {"__input__": {}, "__start__": {"__start__": "00000000000000000000000000000001.0.31225742040949933"}, "understand": {"branch:to:understand": "00000000000000000000000000000002.0.1987760238931322"}}, "channel_values": {"event_id": 12, "branch:to:act": null}, "channel_versions": {"meaning": "00000000000000000000000000000003.0.6678386076369466", "event_id": "00000000000000000000000000000002.0.1987760238931322", "__start__": "00000000000000000000000000000002.0.1987760238931322", "branch:to:act": "00000000000000000000000000000003.0.6678386076369466", "branch:to:understand": "00000000000000000000000000000003.0.6678386076369466"}, "updated_channels": ["branch:to:act", "meaning"]}', '{"step": 1, "source": "loop", "parents": {}}'),
	('chat:telegram/-4000000000/:5000000001', '', '20adffb4-80b8-611f-8002-ce2d68bcaac5', '20adffb4-7982-6aca-8001-50a74bde09f5', NULL, '{"v": 4, "id": "20adffb4-80b8-611f-8002-ce2d68bcaac5", "ts": "2049-03-02T20:00:18.146089+00:00", "versions_seen": {"act": {"branch:to:act": "00000000000000000000000000000003.0.6678386076369466"}, "__input__": {}, "__start__": {"__start__": "00000000000000000000000000000001.0.31225742040949933"}, "understand": {"branch:to:understand": "00000000000000000000000000000002.0.1987760238931322"}}, "channel_values": {"event_id": 12}, "channel_versions": {"meaning": "00000000000000000000000000000003.0.6678386076369466", "event_id": "00000000000000000000000000000002.0.1987760238931322", "__start__": "00000000000000000000000000000002.0.1987760238931322", "branch:to:act": "00000000000000000000000000000004.0.36609296814979453", "branch:to:understand": "00000000000000000000000000000003.0.6678386076369466"}, "updated_channels": []}', '{"step": 2, "source": "loop", "parents": {}}'),
	('chat:telegram/-4000000001/:5000000002', '', '20adffb4-817e-6552-bfff-e444ab728219', NULL, NULL, '{"v": 4, "id": "20adffb4-817e-6552-bfff-e444ab728219", "ts": "2049-03-02T20:00:18.227303+00:00", "versions_seen": {"__input__": {}}, "channel_values": {}, "channel_versions": {"__start__": "00000000000000000000000000000001.0.5075486806056082"}, "updated_channels": ["__start__"]}', '{"step": -1, "source": "input", "parents": {}}'),
	('chat:telegram/-4000000001/:5000000002', '', '20adffb4-8238-6b47-8002-12446360c365', '20adffb4-81a5-606a-8001-7a8e20a18c82', NULL, '{"v": 4, "id": "20adffb4-8238-6b47-8002-12446360c365", "ts": "2049-03-02T20:00:18.303635+00:00", "versions_seen": {"act": {"branch:to:act": "00000000000000000000000000000003.0.18885659882111627"}, "__input__": {}, "__start__": {"__start__": "00000000000000000000000000000001.0.5075486806056082"}, "understand": {"branch:to:understand": "00000000000000000000000000000002.0.519305310791267"}}, "channel_values": {"event_id": 14}, "channel_versions": {"meaning": "00000000000000000000000000000003.0.18885659882111627", "event_id": "00000000000000000000000000000002.0.519305310791267", "__start__": "00000000000000000000000000000002.0.519305310791267", "branch:to:act": "00000000000000000000000000000004.0.018042749665434177", "branch:to:understand": "00000000000000000000000000000003.0.18885659882111627"}, "updated_channels": []}', '{"step": 2, "source": "loop", "parents": {}}'),
	('chat:telegram/5000000001/:5000000001', '', '20adffb4-82b8-6736-800f-df0e92b9ac54', '20adffb4-76fc-6f3f-800e-40e339cc0953', NULL, '{"v": 4, "id": "20adffb4-82b8-6736-800f-df0e92b9ac54", "ts": "2049-03-02T20:00:18.355946+00:00", "versions_seen": {"act": {"branch:to:act": "00000000000000000000000000000015.0.564787223370515"}, "__input__": {}, "__start__": {"__start__": "00000000000000000000000000000013.0.9842394168564809"}, "understand": {"branch:to:understand": "00000000000000000000000000000014.0.4508754535201942"}}, "channel_values": {"event_id": 9}, "channel_versions": {"meaning": "00000000000000000000000000000015.0.564787223370515", "event_id": "00000000000000000000000000000014.0.4508754535201942", "__start__": "00000000000000000000000000000017.0.13671064685391876", "branch:to:act": "00000000000000000000000000000016.0.8641494024093286", "branch:to:understand": "00000000000000000000000000000015.0.564787223370515"}, "updated_channels": ["__start__"]}', '{"step": 15, "source": "input", "parents": {}}'),
	('chat:telegram/5000000001/:5000000001', '', '20adffb4-82ba-656a-8010-1518b316f381', '20adffb4-82b8-6736-800f-df0e92b9ac54', NULL, '{"v": 4, "id": "20adffb4-82ba-656a-8010-1518b316f381", "ts": "2049-03-02T20:00:18.356740+00:00", "versions_seen": {"act": {"branch:to:act": "00000000000000000000000000000015.0.564787223370515"}, "__input__": {}, "__start__": {"__start__": "00000000000000000000000000000017.0.13671064685391876"}, "understand": {"branch:to:understand": "00000000000000000000000000000014.0.4508754535201942"}}, "channel_values": {"event_id": 15, "branch:to:understand": null}, "channel_versions": {"meaning": "00000000000000000000000000000018.0.47746579047095405", "event_id": "00000000000000000000000000000018.0.47746579047095405", "__start__": "00000000000000000000000000000018.0.47746579047095405", "branch:to:act": "00000000000000000000000000000016.0.8641494024093286", "branch:to:understand": "00000000000000000000000000000018.0.47746579047095405"}, "updated_channels": ["branch:to:understand", "event_id", "meaning"]}', '{"step": 16, "source": "loop", "parents": {}}'),
	('chat:telegram/5000000001/:5000000001', '', '20adffb4-82fb-6669-8011-bf99519afa14', '20adffb4-82ba-656a-8010-1518b316f381', NULL, '{"v": 4, "id": "20adffb4-82fb-6669-8011-bf99519afa14", "ts": "2049-03-02T20:00:18.383388+00:00", "versions_seen": {"act": {"branch:to:act": "00000000000000000000000000000015.0.564787223370515"}, "__input__": {}, "__start__": {"__start__": "00000000000000000000000000000017.0.13671064685391876"}, "understand": {"branch:to:understand": "00000000000000000000000000000018.0.47746579047095405"}}, "channel_values": {"event_id": 15, "branch:to:act": null}, "channel_versions": {"meaning": "00000000000000000000000000000019.0.608291133240156", "event_id": "00000000000000000000000000000018.0.47746579047095405", "__start__": "00000000000000000000000000000018.0.47746579047095405", "branch:to:act": "00000000000000000000000000000019.0.608291133240156", "branch:to:understand": "00000000000000000000000000000019.0.608291133240156"}, "updated_channels": ["branch:to:act", "meaning"]}', '{"step": 17, "source": "loop", "parents": {}}'),
	('chat:telegram/5000000001/:5000000001', '', '20adffb4-833d-6386-8012-3e6a94af641c', '20adffb4-82fb-6669-8011-bf99519afa14', NULL, '{"v": 4, "id": "20adffb4-833d-6386-8012-3e6a94af641c", "ts": "2049-03-02T20:00:18.410337+00:00", "versions_seen": {"act": {"branch:to:act": "00000000000000000000000000000019.0.608291133240156"}, "__input__": {}, "__start__": {"__start__": "00000000000000000000000000000017.0.13671064685391876"}, "understand": {"branch:to:understand": "00000000000000000000000000000018.0.47746579047095405"}}, "channel_values": {"event_id": 15}, "channel_versions": {"meaning": "00000000000000000000000000000019.0.608291133240156", "event_id": "00000000000000000000000000000018.0.47746579047095405", "__start__": "00000000000000000000000000000018.0.47746579047095405", "branch:to:act": "00000000000000000000000000000020.0.1325771618070577", "branch:to:understand": "00000000000000000000000000000019.0.608291133240156"}, "updated_channels": []}', '{"step": 18, "source": "loop", "parents": {}}'),
	('proposal:8', '', '20adffb4-8353-6bf4-8000-8f2e443b5c1c', NULL, NULL, '{"v": 4, "id": "20adffb4-8353-6bf4-8000-8f2e443b5c1c", "ts": "2049-03-02T20:00:18.423303+00:00", "versions_seen": {"__input__": {}, "__start__": {"__start__": "00000000000000000000000000000001.0.29752235583595266"}}, "channel_values": {"proposal_id": 8, "branch:to:ask": null}, "channel_versions": {"__start__": "00000000000000000000000000000002.0.23094667452037565", "proposal_id": "00000000000000000000000000000002.0.23094667452037565", "branch:to:ask": "00000000000000000000000000000002.0.23094667452037565"}, "updated_channels": ["branch:to:ask", "proposal_id"]}', '{"step": 0, "source": "loop", "parents": {}}'),
	('chat:telegram/5000000001/:5000000001', '', '20adffb4-83b9-6895-8013-395d3b3b31f3', '20adffb4-833d-6386-8012-3e6a94af641c', NULL, '{"v": 4, "id": "20adffb4-83b9-6895-8013-395d3b3b31f3", "ts": "2049-03-02T20:00:18.461261+00:00", "versions_seen": {"act": {"branch:to:act": "00000000000000000000000000000019.0.608291133240156"}, "__input__": {}, "__start__": {"__start__": "00000000000000000000000000000017.0.13671064685391876"}, "understand": {"branch:to:understand": "00000000000000000000000000000018.0.47746579047095405"}}, "channel_values": {"event_id": 15}, "channel_versions": {"meaning": "00000000000000000000000000000019.0.608291133240156", "event_id": "00000000000000000000000000000018.0.47746579047095405", "__start__": "00000000000000000000000000000021.0.14430703541228107", "branch:to:act": "00000000000000000000000000000020.0.1325771618070577", "branch:to:understand": "00000000000000000000000000000019.0.608291133240156"}, "updated_channels": ["__start__"]}', '{"step": 19, "source": "input", "parents": {}}'),
	('chat:telegram/5000000001/:5000000001', '', '20adffb4-83bb-6231-8014-c92beaf002ed', '20adffb4-83b9-6895-8013-395d3b3b31f3', NULL, '{"v": 4, "id": "20adffb4-83bb-6231-8014-c92beaf002ed", "ts": "2049-03-02T20:00:18.461929+00:00", "versions_seen": {"act": {"branch:to:act": "00000000000000000000000000000019.0.608291133240156"}, "__input__": {}, "__start__": {"__start__": "00000000000000000000000000000021.0.14430703541228107"}, "understand": {"branch:to:understand": "00000000000000000000000000000018.0.47746579047095405"}}, "channel_values": {"event_id": 16, "branch:to:understand": null}, "channel_versions": {"meaning": "00000000000000000000000000000022.0.08491851929714433", "event_id": "00000000000000000000000000000022.0.08491851929714433", "__start__": "00000000000000000000000000000022.0.08491851929714433", "branch:to:act": "00000000000000000000000000000020.0.1325771618070577", "branch:to:understand": "00000000000000000000000000000022.0.08491851929714433"}, "updated_channels": ["branch:to:understand", "event_id", "meaning"]}', '{"step": 20, "source": "loop", "parents": {}}'),
	('chat:telegram/5000000001/:5000000001', '', '20adffb4-83c7-6ba8-8015-c9329679405e', '20adffb4-83bb-6231-8014-c92beaf002ed', NULL, '{"v": 4, "id": "20adffb4-83c7-6ba8-8015-c9329679405e", "ts": "2049-03-02T20:00:18.467073+00:00", "versions_seen": {"act": {"branch:to:act": "00000000000000000000000000000019.0.608291133240156"}, "__input__": {}, "__start__": {"__start__": "00000000000000000000000000000021.0.14430703541228107"}, "understand": {"branch:to:understand": "00000000000000000000000000000022.0.08491851929714433"}}, "channel_values": {"event_id": 16, "branch:to:act": null}, "channel_versions": {"meaning": "00000000000000000000000000000023.0.8383888227563432", "event_id": "00000000000000000000000000000022.0.08491851929714433", "__start__": "00000000000000000000000000000022.0.08491851929714433", "branch:to:act": "00000000000000000000000000000023.0.8383888227563432", "branch:to:understand": "00000000000000000000000000000023.0.8383888227563432"}, "updated_channels": ["branch:to:act", "meaning"]}', '{"step": 21, "source": "loop", "parents": {}}'),
	('chat:telegram/5000000001/:5000000001', '', '20adffb4-8412-64f5-8016-797a8bb82e30', '20adffb4-83c7-6ba8-8015-c9329679405e', NULL, '{"v": 4, "id": "20adffb4-8412-64f5-8016-797a8bb82e30", "ts": "2049-03-02T20:00:18.497628+00:00", "versions_seen": {"act": {"branch:to:act": "00000000000000000000000000000023.0.8383888227563432"}, "__input__": {}, "__start__": {"__start__": "00000000000000000000000000000021.0.14430703541228107"}, "understand": {"branch:to:understand": "00000000000000000000000000000022.0.08491851929714433"}}, "channel_values": {"event_id": 16}, "channel_versions": {"meaning": "00000000000000000000000000000023.0.8383888227563432", "event_id": "00000000000000000000000000000022.0.08491851929714433", "__start__": "00000000000000000000000000000022.0.08491851929714433", "branch:to:act": "00000000000000000000000000000024.0.4053570006109385", "branch:to:understand": "00000000000000000000000000000023.0.8383888227563432"}, "updated_channels": []}', '{"step": 22, "source": "loop", "parents": {}}'),
	('proposal:9', '', '20adffb4-8427-61e0-8000-8ab64f8f6bf5', NULL, NULL, '{"v": 4, "id": "20adffb4-8427-61e0-8000-8ab64f8f6bf5", "ts": "2049-03-02T20:00:18.509784+00:00", "versions_seen": {"__input__": {}, "__start__": {"__start__": "00000000000000000000000000000001.0.36469545632968714"}}, "channel_values": {"proposal_id": 9, "branch:to:ask": null}, "channel_versions": {"__start__": "00000000000000000000000000000002.0.35890369959165547", "proposal_id": "00000000000000000000000000000002.0.35890369959165547", "branch:to:ask": "00000000000000000000000000000002.0.35890369959165547"}, "updated_channels": ["branch:to:ask", "proposal_id"]}', '{"step": 0, "source": "loop", "parents": {}}'),
	('chat:telegram/5000000001/:5000000001', '', '20adffb4-849b-6712-8017-8582ece64c7d', '20adffb4-8412-64f5-8016-797a8bb82e30', NULL, '{"v": 4, "id": "20adffb4-849b-6712-8017-8582ece64c7d", "ts": "2049-03-02T20:00:18.553788+00:00", "versions_seen": {"act": {"branch:to:act": "00000000000000000000000000000023.0.8383888227563432"}, "__input__": {}, "__start__": {"__start__": "00000000000000000000000000000021.0.14430703541228107"}, "understand": {"branch:to:understand": "00000000000000000000000000000022.0.08491851929714433"}}, "channel_values": {"event_id": 16}, "channel_versions": {"meaning": "00000000000000000000000000000023.0.8383888227563432", "event_id": "00000000000000000000000000000022.0.08491851929714433", "__start__": "00000000000000000000000000000025.0.9294525658997621", "branch:to:act": "00000000000000000000000000000024.0.4053570006109385", "branch:to:understand": "00000000000000000000000000000023.0.8383888227563432"}, "updated_channels": ["__start__"]}', '{"step": 23, "source": "input", "parents": {}}'),
	('chat:telegram/5000000001/:5000000001', '', '20adffb4-849d-6636-8018-8602b0a47c3f', '20adffb4-849b-6712-8017-8582ece64c7d', NULL, '{"v": 4, "id": "20adffb4-849d-6636-8018-8602b0a47c3f", "ts": "2049-03-02T20:00:18.554595+00:00", "versions_seen": {"act": {"branch:to:act": "00000000000000000000000000000023.0.8383888227563432"}, "__input__": {}, "__start__": {"__start__": "00000000000000000000000000000025.0.9294525658997621"}, "understand": {"branch:to:understand": "00000000000000000000000000000022.0.08491851929714433"}}, "channel_values": {"event_id": 17, "branch:to:understand": null}, "channel_versions": {"meaning": "00000000000000000000000000000026.0.7422632617155248", "event_id": "00000000000000000000000000000026.0.7422632617155248", "__start__": "00000000000000000000000000000026.0.7422632617155248", "branch:to:act": "00000000000000000000000000000024.0.4053570006109385", "branch:to:understand": "00000000000000000000000000000026.0.7422632617155248"}, "updated_channels": ["branch:to:understand", "event_id", "meaning"]}', '{"step": 24, "source": "loop", "parents": {}}'),
	('chat:telegram/5000000001/:5000000001', '', '20adffb4-8522-6031-8019-b63bd59fd67d', '20adffb4-849d-6636-8018-8602b0a47c3f', NULL, '{"v": 4, "id": "20adffb4-8522-6031-8019-b63bd59fd67d", "ts": "2049-03-02T20:00:18.608917+00:00", "versions_seen": {"act": {"branch:to:act": "00000000000000000000000000000023.0.8383888227563432"}, "__input__": {}, "__start__": {"__start__": "00000000000000000000000000000025.0.9294525658997621"}, "understand": {"branch:to:understand": "00000000000000000000000000000026.0.7422632617155248"}}, "channel_values": {"event_id": 17, "branch:to:act": null}, "channel_versions": {"meaning": "00000000000000000000000000000027.0.10457053266719196", "event_id": "00000000000000000000000000000026.0.7422632617155248", "__start__": "00000000000000000000000000000026.0.7422632617155248", "branch:to:act": "00000000000000000000000000000027.0.10457053266719196", "branch:to:understand": "00000000000000000000000000000027.0.10457053266719196"}, "updated_channels": ["branch:to:act", "meaning"]}', '{"step": 25, "source": "loop", "parents": {}}'),
	('chat:telegram/5000000001/:5000000001', '', '20adffb4-854e-6695-801a-b2a9d38cf7b3', '20adffb4-8522-6031-8019-b63bd59fd67d', NULL, '{"v": 4, "id": "20adffb4-854e-6695-801a-b2a9d38cf7b3", "ts": "2049-03-02T20:00:18.627107+00:00", "versions_seen": {"act": {"branch:to:act": "00000000000000000000000000000027.0.10457053266719196"}, "__input__": {}, "__start__": {"__start__": "00000000000000000000000000000025.0.9294525658997621"}, "understand": {"branch:to:understand": "00000000000000000000000000000026.0.7422632617155248"}}, "channel_values": {"event_id": 17}, "channel_versions": {"meaning": "00000000000000000000000000000027.0.10457053266719196", "event_id": "00000000000000000000000000000026.0.7422632617155248", "__start__": "00000000000000000000000000000026.0.7422632617155248", "branch:to:act": "00000000000000000000000000000028.0.9216661899781622", "branch:to:understand": "00000000000000000000000000000027.0.10457053266719196"}, "updated_channels": []}', '{"step": 26, "source": "loop", "parents": {}}'),
	('proposal:10', '', '20adffb4-855f-64c5-8000-be26e1d8fd5e', NULL, NULL, '{"v": 4, "id": "20adffb4-855f-64c5-8000-be26e1d8fd5e", "ts": "2049-03-02T20:00:18.636730+00:00", "versions_seen": {"__input__": {}, "__start__": {"__start__": "00000000000000000000000000000001.0.9954647462693015"}}, "channel_values": {"proposal_id": 10, "branch:to:ask": null}, "channel_versions": {"__start__": "00000000000000000000000000000002.0.3992076547021495", "proposal_id": "00000000000000000000000000000002.0.3992076547021495", "branch:to:ask": "00000000000000000000000000000002.0.3992076547021495"}, "updated_channels": ["branch:to:ask", "proposal_id"]}', '{"step": 0, "source": "loop", "parents": {}}'),
	('chat:telegram/5000000002/:5000000002', '', '20adffb4-85e5-66f9-8003-6ee924e0c633', '20adffb4-5f4e-6273-8002-63e9a8167000', NULL, '{"v": 4, "id": "20adffb4-85e5-66f9-8003-6ee924e0c633", "ts": "2049-03-02T20:00:18.688945+00:00", "versions_seen": {"act": {"branch:to:act": "00000000000000000000000000000003.0.9934753737673844"}, "__input__": {}, "__start__": {"__start__": "00000000000000000000000000000001.0.6815317647188242"}, "understand": {"branch:to:understand": "00000000000000000000000000000002.0.17590712542255316"}}, "channel_values": {"event_id": 8}, "channel_versions": {"meaning": "00000000000000000000000000000003.0.9934753737673844", "event_id": "00000000000000000000000000000002.0.17590712542255316", "__start__": "00000000000000000000000000000005.0.049940529975695536", "branch:to:act": "00000000000000000000000000000004.0.6471547306344068", "branch:to:understand": "00000000000000000000000000000003.0.9934753737673844"}, "updated_channels": ["__start__"]}', '{"step": 3, "source": "input", "parents": {}}'),
	('chat:telegram/5000000002/:5000000002', '', '20adffb4-85e7-668f-8004-ad3370040342', '20adffb4-85e5-66f9-8003-6ee924e0c633', NULL, '{"v": 4, "id": "20adffb4-85e7-668f-8004-ad3370040342", "ts": "2049-03-02T20:00:18.689770+00:00", "versions_seen": {"act": {"branch:to:act": "00000000000000000000000000000003.0.9934753737673844"}, "__input__": {}, "__start__": {"__start__": "00000000000000000000000000000005.0.049940529975695536"}, "understand": {"branch:to:understand": "00000000000000000000000000000002.0.17590712542255316"}}, "channel_values": {"event_id": 18, "branch:to:understand": null}, "channel_versions": {"meaning": "00000000000000000000000000000006.0.5352546662812495", "event_id": "00000000000000000000000000000006.0.5352546662812495", "__start__": "00000000000000000000000000000006.0.5352546662812495", "branch:to:act": "00000000000000000000000000000004.0.6471547306344068", "branch:to:understand": "00000000000000000000000000000006.0.5352546662812495"}, "updated_channels": ["branch:to:understand", "event_id", "meaning"]}', '{"step": 4, "source": "loop", "parents": {}}'),
	('chat:telegram/5000000002/:5000000002', '', '20adffb4-8634-6514-8005-aaf4286104cf', '20adffb4-85e7-668f-8004-ad3370040342', NULL, '{"v": 4, "id": "20adffb4-8634-6514-8005-aaf4286104cf", "ts": "2049-03-02T20:00:18.721272+00:00", "versions_seen": {"act": {"branch:to:act": "00000000000000000000000000000003.0.9934753737673844"}, "__input__": {}, "__start__": {"__start__": "00000000000000000000000000000005.0.049940529975695536"}, "understand": {"branch:to:understand": "00000000000000000000000000000006.0.5352546662812495"}}, "channel_values": {"event_id": 18, "branch:to:act": null}, "channel_versions": {"meaning": "00000000000000000000000000000007.0.10637129252088329", "event_id": "00000000000000000000000000000006.0.5352546662812495", "__start__": "00000000000000000000000000000006.0.5352546662812495", "branch:to:act": "00000000000000000000000000000007.0.10637129252088329", "branch:to:understand": "00000000000000000000000000000007.0.10637129252088329"}, "updated_channels": ["branch:to:act", "meaning"]}', '{"step": 5, "source": "loop", "parents": {}}'),
	('chat:telegram/5000000002/:5000000002', '', '20adffb4-8658-60a3-8006-e4ec06e5117d', '20adffb4-8634-6514-8005-aaf4286104cf', NULL, '{"v": 4, "id": "20adffb4-8658-60a3-8006-e4ec06e5117d", "ts": "2049-03-02T20:00:18.735905+00:00", "versions_seen": {"act": {"branch:to:act": "00000000000000000000000000000007.0.10637129252088329"}, "__input__": {}, "__start__": {"__start__": "00000000000000000000000000000005.0.049940529975695536"}, "understand": {"branch:to:understand": "00000000000000000000000000000006.0.5352546662812495"}}, "channel_values": {"event_id": 18}, "channel_versions": {"meaning": "00000000000000000000000000000007.0.10637129252088329", "event_id": "00000000000000000000000000000006.0.5352546662812495", "__start__": "00000000000000000000000000000006.0.5352546662812495", "branch:to:act": "00000000000000000000000000000008.0.7464634296180359", "branch:to:understand": "00000000000000000000000000000007.0.10637129252088329"}, "updated_channels": []}', '{"step": 6, "source": "loop", "parents": {}}'),
	('proposal:11', '', '20adffb4-8669-6a8e-8000-5076d7f3e064', NULL, NULL, '{"v": 4, "id": "20adffb4-8669-6a8e-8000-5076d7f3e064", "ts": "2049-03-02T20:00:18.745755+00:00", "versions_seen": {"__input__": {}, "__start__": {"__start__": "00000000000000000000000000000001.0.8635714192150058"}}, "channel_values": {"proposal_id": 11, "branch:to:ask": null}, "channel_versions": {"__start__": "00000000000000000000000000000002.0.9794443851122892", "proposal_id": "00000000000000000000000000000002.0.9794443851122892", "branch:to:ask": "00000000000000000000000000000002.0.9794443851122892"}, "updated_channels": ["branch:to:ask", "proposal_id"]}', '{"step": 0, "source": "loop", "parents": {}}'),
	('chat:telegram/5000000004/:5000000004', '', '20adffb4-86e4-6fb1-bfff-c3a82b765778', NULL, NULL, '{"v": 4, "id": "20adffb4-86e4-6fb1-bfff-c3a82b765778", "ts": "2049-03-02T20:00:18.793641+00:00", "versions_seen": {"__input__": {}}, "channel_values": {}, "channel_versions": {"__start__": "00000000000000000000000000000001.0.4586065325023223"}, "updated_channels": ["__start__"]}', '{"step": -1, "source": "input", "parents": {}}'),
	('chat:telegram/5000000004/:5000000004', '', '20adffb4-86e6-6817-8000-8285a250919d', '20adffb4-86e4-6fb1-bfff-c3a82b765778', NULL, '{"v": 4, "id": "20adffb4-86e6-6817-8000-8285a250919d", "ts": "2049-03-02T20:00:18.794267+00:00", "versions_seen": {"__input__": {}, "__start__": {"__start__": "00000000000000000000000000000001.0.4586065325023223"}}, "channel_values": {"event_id": 19, "branch:to:understand": null}, "channel_versions": {"meaning": "00000000000000000000000000000002.0.8774962456597305", "event_id": "00000000000000000000000000000002.0.8774962456597305", "__start__": "00000000000000000000000000000002.0.8774962456597305", "branch:to:understand": "00000000000000000000000000000002.0.8774962456597305"}, "updated_channels": ["branch:to:understand", "event_id", "meaning"]}', '{"step": 0, "source": "loop", "parents": {}}'),
	('chat:telegram/5000000004/:5000000004', '', '20adffb4-86fb-6bf9-8001-9a297e7b5dde', '20adffb4-86e6-6817-8000-8285a250919d', NULL, '{"v": 4, "id": "20adffb4-86fb-6bf9-8001-9a297e7b5dde", "ts": "2049-03-02T20:00:18.802930+00:00", "versions_seen": {"__input__": {}, "__start__": {"__start__": "00000000000000000000000000000001.0.4586065325023223"}, "understand": {"branch:to:understand": "00000000000000000000000000000002.0.8774962456597305"}}, "channel_values": {"event_id": 19, "branch:to:act": null}, "channel_versions": {"meaning": "00000000000000000000000000000003.0.653373031786615", "event_id": "00000000000000000000000000000002.0.8774962456597305", "__start__": "00000000000000000000000000000002.0.8774962456597305", "branch:to:act": "00000000000000000000000000000003.0.653373031786615", "branch:to:understand": "00000000000000000000000000000003.0.653373031786615"}, "updated_channels": ["branch:to:act", "meaning"]}', '{"step": 1, "source": "loop", "parents": {}}'),
	('chat:telegram/5000000004/:5000000004', '', '20adffb4-871d-62df-8002-a41dfc6511cc', '20adffb4-86fb-6bf9-8001-9a297e7b5dde', NULL, '{"v": 4, "id": "20adffb4-871d-62df-8002-a41dfc6511cc", "ts": "2049-03-02T20:00:18.816653+00:00", "versions_seen": {"act": {"branch:to:act": "00000000000000000000000000000003.0.653373031786615"}, "__input__": {}, "__start__": {"__start__": "00000000000000000000000000000001.0.4586065325023223"}, "understand": {"branch:to:understand": "00000000000000000000000000000002.0.8774962456597305"}}, "channel_values": {"event_id": 19}, "channel_versions": {"meaning": "00000000000000000000000000000003.0.653373031786615", "event_id": "00000000000000000000000000000002.0.8774962456597305", "__start__": "00000000000000000000000000000002.0.8774962456597305", "branch:to:act": "00000000000000000000000000000004.0.346602484776774", "branch:to:understand": "00000000000000000000000000000003.0.653373031786615"}, "updated_channels": []}', '{"step": 2, "source": "loop", "parents": {}}'),
	('proposal:12', '', '20adffb4-872c-67db-8000-fec49239ef37', NULL, NULL, '{"v": 4, "id": "20adffb4-872c-67db-8000-fec49239ef37", "ts": "2049-03-02T20:00:18.825910+00:00", "versions_seen": {"__input__": {}, "__start__": {"__start__": "00000000000000000000000000000001.0.08815618881931142"}}, "channel_values": {"proposal_id": 12, "branch:to:ask": null}, "channel_versions": {"__start__": "00000000000000000000000000000002.0.8595745150878314", "proposal_id": "00000000000000000000000000000002.0.8595745150878314", "branch:to:ask": "00000000000000000000000000000002.0.8595745150878314"}, "updated_channels": ["branch:to:ask", "proposal_id"]}', '{"step": 0, "source": "loop", "parents": {}}'),
	('chat:telegram/5000000004/:5000000004', '', '20adffb4-87a8-6acc-8003-48bb834e480f', '20adffb4-871d-62df-8002-a41dfc6511cc', NULL, '{"v": 4, "id": "20adffb4-87a8-6acc-8003-48bb834e480f", "ts": "2049-03-02T20:00:18.873782+00:00", "versions_seen": {"act": {"branch:to:act": "00000000000000000000000000000003.0.653373031786615"}, "__input__": {}, "__start__": {"__start__": "00000000000000000000000000000001.0.4586065325023223"}, "understand": {"branch:to:understand": "00000000000000000000000000000002.0.8774962456597305"}}, "channel_values": {"event_id": 19}, "channel_versions": {"meaning": "00000000000000000000000000000003.0.653373031786615", "event_id": "00000000000000000000000000000002.0.8774962456597305", "__start__": "00000000000000000000000000000005.0.34863497906171337", "branch:to:act": "00000000000000000000000000000004.0.346602484776774", "branch:to:understand": "00000000000000000000000000000003.0.653373031786615"}, "updated_channels": ["__start__"]}', '{"step": 3, "source": "input", "parents": {}}'),
	('chat:telegram/5000000004/:5000000004', '', '20adffb4-87aa-63cb-8004-99fd64f3f22f', '20adffb4-87a8-6acc-8003-48bb834e480f', NULL, '{"v": 4, "id": "20adffb4-87aa-63cb-8004-99fd64f3f22f", "ts": "2049-03-02T20:00:18.874434+00:00", "versions_seen": {"act": {"branch:to:act": "00000000000000000000000000000003.0.653373031786615"}, "__input__": {}, "__start__": {"__start__": "00000000000000000000000000000005.0.34863497906171337"}, "understand": {"branch:to:understand": "00000000000000000000000000000002.0.8774962456597305"}}, "channel_values": {"event_id": 20, "branch:to:understand": null}, "channel_versions": {"meaning": "00000000000000000000000000000006.0.24639793879581684", "event_id": "00000000000000000000000000000006.0.24639793879581684", "__start__": "00000000000000000000000000000006.0.24639793879581684", "branch:to:act": "00000000000000000000000000000004.0.346602484776774", "branch:to:understand": "00000000000000000000000000000006.0.24639793879581684"}, "updated_channels": ["branch:to:understand", "event_id", "meaning"]}', '{"step": 4, "source": "loop", "parents": {}}'),
	('chat:telegram/5000000004/:5000000004', '', '20adffb4-87c8-6749-8005-fd12788a0071', '20adffb4-87aa-63cb-8004-99fd64f3f22f', NULL, '{"v": 4, "id": "20adffb4-87c8-6749-8005-fd12788a0071", "ts": "2049-03-02T20:00:18.886811+00:00", "versions_seen": {"act": {"branch:to:act": "00000000000000000000000000000003.0.653373031786615"}, "__input__": {}, "__start__": {"__start__": "00000000000000000000000000000005.0.34863497906171337"}, "understand": {"branch:to:understand": "00000000000000000000000000000006.0.24639793879581684"}}, "channel_values": {"event_id": 20, "branch:to:act": null}, "channel_versions": {"meaning": "00000000000000000000000000000007.0.12530691490862889", "event_id": "00000000000000000000000000000006.0.24639793879581684", "__start__": "00000000000000000000000000000006.0.24639793879581684", "branch:to:act": "00000000000000000000000000000007.0.12530691490862889", "branch:to:understand": "00000000000000000000000000000007.0.12530691490862889"}, "updated_channels": ["branch:to:act", "meaning"]}', '{"step": 5, "source": "loop", "parents": {}}'),
	('chat:telegram/5000000004/:5000000004', '', '20adffb4-882e-677c-8006-10fcc8fa874e', '20adffb4-87c8-6749-8005-fd12788a0071', NULL, '{"v": 4, "id": "20adffb4-882e-677c-8006-10fcc8fa874e", "ts": "2049-03-02T20:00:18.928591+00:00", "versions_seen": {"act": {"branch:to:act": "00000000000000000000000000000007.0.12530691490862889"}, "__input__": {}, "__start__": {"__start__": "00000000000000000000000000000005.0.34863497906171337"}, "understand": {"branch:to:understand": "00000000000000000000000000000006.0.24639793879581684"}}, "channel_values": {"event_id": 20}, "channel_versions": {"meaning": "00000000000000000000000000000007.0.12530691490862889", "event_id": "00000000000000000000000000000006.0.24639793879581684", "__start__": "00000000000000000000000000000006.0.24639793879581684", "branch:to:act": "00000000000000000000000000000008.0.004060238349910983", "branch:to:understand": "00000000000000000000000000000007.0.12530691490862889"}, "updated_channels": []}', '{"step": 6, "source": "loop", "parents": {}}'),
	('proposal:13', '', '20adffb4-8845-6b21-8000-6b2d4da8182b', NULL, NULL, '{"v": 4, "id": "20adffb4-8845-6b21-8000-6b2d4da8182b", "ts": "2049-03-02T20:00:18.940029+00:00", "versions_seen": {"__input__": {}, "__start__": {"__start__": "00000000000000000000000000000001.0.9407682436313964"}}, "channel_values": {"proposal_id": 13, "branch:to:ask": null}, "channel_versions": {"__start__": "00000000000000000000000000000002.0.9382330474701398", "proposal_id": "00000000000000000000000000000002.0.9382330474701398", "branch:to:ask": "00000000000000000000000000000002.0.9382330474701398"}, "updated_channels": ["branch:to:ask", "proposal_id"]}', '{"step": 0, "source": "loop", "parents": {}}'),
	('chat:telegram/5000000003/:5000000003', '', '20adffb4-88a6-696b-8003-62fb4fa78acb', '20adffb4-77d5-63b2-8002-4cb56bbdc33d', NULL, '{"v": 4, "id": "20adffb4-88a6-696b-8003-62fb4fa78acb", "ts": "2049-03-02T20:00:18.977784+00:00", "versions_seen": {"act": {"branch:to:act": "00000000000000000000000000000003.0.229301765915227"}, "__input__": {}, "__start__": {"__start__": "00000000000000000000000000000001.0.4228205586061097"}, "understand": {"branch:to:understand": "00000000000000000000000000000002.0.9867321412232863"}}, "channel_values": {"event_id": 10}, "channel_versions": {"meaning": "00000000000000000000000000000003.0.229301765915227", "event_id": "00000000000000000000000000000002.0.9867321412232863", "__start__": "00000000000000000000000000000005.0.31813543867597815", "branch:to:act": "00000000000000000000000000000004.0.46103623119983905", "branch:to:understand": "00000000000000000000000000000003.0.229301765915227"}, "updated_channels": ["__start__"]}', '{"step": 3, "source": "input", "parents": {}}'),
	('chat:telegram/5000000003/:5000000003', '', '20adffb4-88a8-63b6-8004-8b9b8851078a', '20adffb4-88a6-696b-8003-62fb4fa78acb', NULL, '{"v": 4, "id": "20adffb4-88a8-63b6-8004-8b9b8851078a", "ts": "2049-03-02T20:00:18.978471+00:00", "versions_seen": {"act": {"branch:to:act": "00000000000000000000000000000003.0.229301765915227"}, "__input__": {}, "__start__": {"__start__": "00000000000000000000000000000005.0.31813543867597815"}, "understand": {"branch:to:understand": "00000000000000000000000000000002.0.9867321412232863"}}, "channel_values": {"event_id": 21, "branch:to:understand": null}, "channel_versions": {"meaning": "00000000000000000000000000000006.0.8743335555617715", "event_id": "00000000000000000000000000000006.0.8743335555617715", "__start__": "00000000000000000000000000000006.0.8743335555617715", "branch:to:act": "00000000000000000000000000000004.0.46103623119983905", "branch:to:understand": "00000000000000000000000000000006.0.8743335555617715"}, "updated_channels": ["branch:to:understand", "event_id", "meaning"]}', '{"step": 4, "source": "loop", "parents": {}}'),
	('chat:telegram/5000000003/:5000000003', '', '20adffb4-88d0-6477-8005-2c6d51a5a121', '20adffb4-88a8-63b6-8004-8b9b8851078a', NULL, '{"v": 4, "id": "20adffb4-88d0-6477-8005-2c6d51a5a121", "ts": "2049-03-02T20:00:18.994868+00:00", "versions_seen": {"act": {"branch:to:act": "00000000000000000000000000000003.0.229301765915227"}, "__input__": {}, "__start__": {"__start__": "00000000000000000000000000000005.0.31813543867597815"}, "understand": {"branch:to:understand": "00000000000000000000000000000006.0.8743335555617715"}}, "channel_values": {"event_id": 21, "branch:to:act": null}, "channel_versions": {"meaning": "00000000000000000000000000000007.0.29457524447693506", "event_id": "00000000000000000000000000000006.0.8743335555617715", "__start__": "00000000000000000000000000000006.0.8743335555617715", "branch:to:act": "00000000000000000000000000000007.0.29457524447693506", "branch:to:understand": "00000000000000000000000000000007.0.29457524447693506"}, "updated_channels": ["branch:to:act", "meaning"]}', '{"step": 5, "source": "loop", "parents": {}}'),
	('chat:telegram/5000000003/:5000000003', '', '20adffb4-88f8-6979-8006-1347d9d10bc0', '20adffb4-88d0-6477-8005-2c6d51a5a121', NULL, '{"v": 4, "id": "20adffb4-88f8-6979-8006-1347d9d10bc0", "ts": "2049-03-02T20:00:19.011377+00:00", "versions_seen": {"act": {"branch:to:act": "00000000000000000000000000000007.0.29457524447693506"}, "__input__": {}, "__start__": {"__start__": "00000000000000000000000000000005.0.31813543867597815"}, "understand": {"branch:to:understand": "00000000000000000000000000000006.0.8743335555617715"}}, "channel_values": {"event_id": 21}, "channel_versions": {"meaning": "00000000000000000000000000000007.0.29457524447693506", "event_id": "00000000000000000000000000000006.0.8743335555617715", "__start__": "00000000000000000000000000000006.0.8743335555617715", "branch:to:act": "00000000000000000000000000000008.0.8439884366184996", "branch:to:understand": "00000000000000000000000000000007.0.29457524447693506"}, "updated_channels": []}', '{"step": 6, "source": "loop", "parents": {}}'),
	('proposal:14', '', '20adffb4-890c-63fc-8000-546c22b12141', NULL, NULL, '{"v": 4, "id": "20adffb4-890c-63fc-8000-546c22b12141", "ts": "2049-03-02T20:00:19.022304+00:00", "versions_seen": {"__input__": {}, "__start__": {"__start__": "00000000000000000000000000000001.0.9477923886744277"}}, "channel_values": {"proposal_id": 14, "branch:to:ask": null}, "channel_versions": {"__start__": "00000000000000000000000000000002.0.9232659686970109", "proposal_id": "00000000000000000000000000000002.0.9232659686970109", "branch:to:ask": "00000000000000000000000000000002.0.9232659686970109"}, "updated_channels": ["branch:to:ask", "proposal_id"]}', '{"step": 0, "source": "loop", "parents": {}}'),
	('chat:telegram/5000000002/:5000000002', '', '20adffb4-897c-6120-8007-02b50b4bb8b8', '20adffb4-8658-60a3-8006-e4ec06e5117d', NULL, '{"v": 4, "id": "20adffb4-897c-6120-8007-02b50b4bb8b8", "ts": "2049-03-02T20:00:19.065228+00:00", "versions_seen": {"act": {"branch:to:act": "00000000000000000000000000000007.0.10637129252088329"}, "__input__": {}, "__start__": {"__start__": "00000000000000000000000000000005.0.049940529975695536"}, "understand": {"branch:to:understand": "00000000000000000000000000000006.0.5352546662812495"}}, "channel_values": {"event_id": 18}, "channel_versions": {"meaning": "00000000000000000000000000000007.0.10637129252088329", "event_id": "00000000000000000000000000000006.0.5352546662812495", "__start__": "00000000000000000000000000000009.0.29933398999873984", "branch:to:act": "00000000000000000000000000000008.0.7464634296180359", "branch:to:understand": "00000000000000000000000000000007.0.10637129252088329"}, "updated_channels": ["__start__"]}', '{"step": 7, "source": "input", "parents": {}}'),
	('chat:telegram/5000000002/:5000000002', '', '20adffb4-897d-69ea-8008-454d6ddc8181', '20adffb4-897c-6120-8007-02b50b4bb8b8', NULL, '{"v": 4, "id": "20adffb4-897d-69ea-8008-454d6ddc8181", "ts": "2049-03-02T20:00:19.065877+00:00", "versions_seen": {"act": {"branch:to:act": "00000000000000000000000000000007.0.10637129252088329"}, "__input__": {}, "__start__": {"__start__": "00000000000000000000000000000009.0.29933398999873984"}, "understand": {"branch:to:understand": "00000000000000000000000000000006.0.5352546662812495"}}, "channel_values": {"event_id": 22, "branch:to:understand": null}, "channel_versions": {"meaning": "00000000000000000000000000000010.0.5270749207533346", "event_id": "00000000000000000000000000000010.0.5270749207533346", "__start__": "00000000000000000000000000000010.0.5270749207533346", "branch:to:act": "00000000000000000000000000000008.0.7464634296180359", "branch:to:understand": "00000000000000000000000000000010.0.5270749207533346"}, "updated_channels": ["branch:to:understand", "event_id", "meaning"]}', '{"step": 8, "source": "loop", "parents": {}}'),
	('chat:telegram/5000000002/:5000000002', '', '20adffb4-89af-64e1-8009-83bc0930c074', '20adffb4-897d-69ea-8008-454d6ddc8181', NULL, '{"v": 4, "id": "20adffb4-89af-64e1-8009-83bc0930c074", "ts": "2049-03-02T20:00:19.086225+00:00", "versions_seen": {"act": {"branch:to:act": "00000000000000000000000000000007.0.10637129252088329"}, "__input__": {}, "__start__": {"__start__": "00000000000000000000000000000009.0.29933398999873984"}, "understand": {"branch:to:understand": "00000000000000000000000000000010.0.5270749207533346"}}, "channel_values": {"event_id": 22, "branch:to:act": null}, "channel_versions": {"meaning": "00000000000000000000000000000011.0.6164099541964068", "event_id": "00000000000000000000000000000010.0.5270749207533346", "__start__": "00000000000000000000000000000010.0.5270749207533346", "branch:to:act": "00000000000000000000000000000011.0.6164099541964068", "branch:to:understand": "00000000000000000000000000000011.0.6164099541964068"}, "updated_channels": ["branch:to:act", "meaning"]}', '{"step": 9, "source": "loop", "parents": {}}'),
	('chat:telegram/5000000002/:5000000002', '', '20adffb4-89ff-6a56-800a-4f68b5f43e75', '20adffb4-89af-64e1-8009-83bc0930c074', NULL, '{"v": 4, "id": "20adffb4-89ff-6a56-800a-4f68b5f43e75", "ts": "2049-03-02T20:00:19.119114+00:00", "versions_seen": {"act": {"branch:to:act": "00000000000000000000000000000011.0.6164099541964068"}, "__input__": {}, "__start__": {"__start__": "00000000000000000000000000000009.0.29933398999873984"}, "understand": {"branch:to:understand": "00000000000000000000000000000010.0.5270749207533346"}}, "channel_values": {"event_id": 22}, "channel_versions": {"meaning": "00000000000000000000000000000011.0.6164099541964068", "event_id": "00000000000000000000000000000010.0.5270749207533346", "__start__": "00000000000000000000000000000010.0.5270749207533346", "branch:to:act": "00000000000000000000000000000012.0.46354345503355787", "branch:to:understand": "00000000000000000000000000000011.0.6164099541964068"}, "updated_channels": []}', '{"step": 10, "source": "loop", "parents": {}}'),
	('chat:telegram/5000000001/:5000000001', '', '20adffb4-9e1d-6384-801b-3eb415f8c5cd', '20adffb4-854e-6695-801a-b2a9d38cf7b3', NULL, '{"v": 4, "id": "20adffb4-9e1d-6384-801b-3eb415f8c5cd", "ts": "2049-03-02T20:00:21.228389+00:00", "versions_seen": {"act": {"branch:to:act": "00000000000000000000000000000027.0.10457053266719196"}, "__input__": {}, "__start__": {"__start__": "00000000000000000000000000000025.0.9294525658997621"}, "understand": {"branch:to:understand": "00000000000000000000000000000026.0.7422632617155248"}}, "channel_values": {"event_id": 17}, "channel_versions": {"meaning": "00000000000000000000000000000027.0.10457053266719196", "event_id": "00000000000000000000000000000026.0.7422632617155248", "__start__": "00000000000000000000000000000029.0.7667858970128262", "branch:to:act": "00000000000000000000000000000028.0.9216661899781622", "branch:to:understand": "00000000000000000000000000000027.0.10457053266719196"}, "updated_channels": ["__start__"]}', '{"step": 27, "source": "input", "parents": {}}'),
	('chat:telegram/5000000001/:5000000001', '', '20adffb4-9e1e-6ccd-801c-3bba661e7c1a', '20adffb4-9e1d-6384-801b-3eb415f8c5cd', NULL, '{"v": 4, "id": "20adffb4-9e1e-6ccd-801c-3bba661e7c1a", "ts": "2049-03-02T20:00:21.229053+00:00", "versions_seen": {"act": {"branch:to:act": "00000000000000000000000000000027.0.10457053266719196"}, "__input__": {}, "__start__": {"__start__": "00000000000000000000000000000029.0.7667858970128262"}, "understand": {"branch:to:understand": "00000000000000000000000000000026.0.7422632617155248"}}, "channel_values": {"event_id": 23, "branch:to:understand": null}, "channel_versions": {"meaning": "00000000000000000000000000000030.0.07957150502445398", "event_id": "00000000000000000000000000000030.0.07957150502445398", "__start__": "00000000000000000000000000000030.0.07957150502445398", "branch:to:act": "00000000000000000000000000000028.0.9216661899781622", "branch:to:understand": "00000000000000000000000000000030.0.07957150502445398"}, "updated_channels": ["branch:to:understand", "event_id", "meaning"]}', '{"step": 28, "source": "loop", "parents": {}}'),
	('chat:telegram/5000000001/:5000000001', '', '20adffb4-9e70-69fd-801d-b0a790b77f7f', '20adffb4-9e1e-6ccd-801c-3bba661e7c1a', NULL, '{"v": 4, "id": "20adffb4-9e70-69fd-801d-b0a790b77f7f", "ts": "2049-03-02T20:00:21.262554+00:00", "versions_seen": {"act": {"branch:to:act": "00000000000000000000000000000027.0.10457053266719196"}, "__input__": {}, "__start__": {"__start__": "00000000000000000000000000000029.0.7667858970128262"}, "understand": {"branch:to:understand": "00000000000000000000000000000030.0.07957150502445398"}}, "channel_values": {"event_id": 23, "branch:to:act": null}, "channel_versions": {"meaning": "00000000000000000000000000000031.0.8068301258536986", "event_id": "00000000000000000000000000000030.0.07957150502445398", "__start__": "00000000000000000000000000000030.0.07957150502445398", "branch:to:act": "00000000000000000000000000000031.0.8068301258536986", "branch:to:understand": "00000000000000000000000000000031.0.8068301258536986"}, "updated_channels": ["branch:to:act", "meaning"]}', '{"step": 29, "source": "loop", "parents": {}}'),
	('chat:telegram/5000000001/:5000000001', '', '20adffb4-9eb7-6039-801e-99b12bf1b52d', '20adffb4-9e70-69fd-801d-b0a790b77f7f', NULL, '{"v": 4, "id": "20adffb4-9eb7-6039-801e-99b12bf1b52d", "ts": "2049-03-02T20:00:21.291390+00:00", "versions_seen": {"act": {"branch:to:act": "00000000000000000000000000000031.0.8068301258536986"}, "__input__": {}, "__start__": {"__start__": "00000000000000000000000000000029.0.7667858970128262"}, "understand": {"branch:to:understand": "00000000000000000000000000000030.0.07957150502445398"}}, "channel_values": {"event_id": 23}, "channel_versions": {"meaning": "00000000000000000000000000000031.0.8068301258536986", "event_id": "00000000000000000000000000000030.0.07957150502445398", "__start__": "00000000000000000000000000000030.0.07957150502445398", "branch:to:act": "00000000000000000000000000000032.0.9948352282280325", "branch:to:understand": "00000000000000000000000000000031.0.8068301258536986"}, "updated_channels": []}', '{"step": 30, "source": "loop", "parents": {}}'),
	('chat:telegram/5000000002/:5000000002', '', '20adffb4-a355-6aa1-800b-fa12c54d306b', '20adffb4-89ff-6a56-800a-4f68b5f43e75', NULL, '{"v": 4, "id": "20adffb4-a355-6aa1-800b-fa12c54d306b", "ts": "2049-03-02T20:00:21.775785+00:00", "versions_seen": {"act": {"branch:to:act": "00000000000000000000000000000011.0.6164099541964068"}, "__input__": {}, "__start__": {"__start__": "00000000000000000000000000000009.0.29933398999873984"}, "understand": {"branch:to:understand": "00000000000000000000000000000010.0.5270749207533346"}}, "channel_values": {"event_id": 22}, "channel_versions": {"meaning": "00000000000000000000000000000011.0.6164099541964068", "event_id": "00000000000000000000000000000010.0.5270749207533346", "__start__": "00000000000000000000000000000013.0.5044223444072059", "branch:to:act": "00000000000000000000000000000012.0.46354345503355787", "branch:to:understand": "00000000000000000000000000000011.0.6164099541964068"}, "updated_channels": ["__start__"]}', '{"step": 11, "source": "input", "parents": {}}'),
	('chat:telegram/5000000002/:5000000002', '', '20adffb4-a358-601d-800c-c89b9ac059c4', '20adffb4-a355-6aa1-800b-fa12c54d306b', NULL, '{"v": 4, "id": "20adffb4-a358-601d-800c-c89b9ac059c4", "ts": "2049-03-02T20:00:21.776760+00:00", "versions_seen": {"act": {"branch:to:act": "00000000000000000000000000000011.0.6164099541964068"}, "__input__": {}, "__start__": {"__start__": "00000000000000000000000000000013.0.5044223444072059"}, "understand": {"branch:to:understand": "00000000000000000000000000000010.0.5270749207533346"}}, "channel_values": {"event_id": 24, "branch:to:understand": null}, "channel_versions": {"meaning": "00000000000000000000000000000014.0.06907989327386244", "event_id": "00000000000000000000000000000014.0.06907989327386244", "__start__": "00000000000000000000000000000014.0.06907989327386244", "branch:to:act": "00000000000000000000000000000012.0.46354345503355787", "branch:to:understand": "00000000000000000000000000000014.0.06907989327386244"}, "updated_channels": ["branch:to:understand", "event_id", "meaning"]}', '{"step": 12, "source": "loop", "parents": {}}'),
	('chat:telegram/5000000002/:5000000002', '', '20adffb4-a3d4-647d-800d-7eb2147c59d1', '20adffb4-a358-601d-800c-c89b9ac059c4', NULL, '{"v": 4, "id": "20adffb4-a3d4-647d-800d-7eb2147c59d1", "ts": "2049-03-02T20:00:21.827666+00:00", "versions_seen": {"act": {"branch:to:act": "00000000000000000000000000000011.0.6164099541964068"}, "__input__": {}, "__start__": {"__start__": "00000000000000000000000000000013.0.5044223444072059"}, "understand": {"branch:to:understand": "00000000000000000000000000000014.0.06907989327386244"}}, "channel_values": {"event_id": 24, "branch:to:act": null}, "channel_versions": {"meaning": "00000000000000000000000000000015.0.40235899008978104", "event_id": "00000000000000000000000000000014.0.06907989327386244", "__start__": "00000000000000000000000000000014.0.06907989327386244", "branch:to:act": "00000000000000000000000000000015.0.40235899008978104", "branch:to:understand": "00000000000000000000000000000015.0.40235899008978104"}, "updated_channels": ["branch:to:act", "meaning"]}', '{"step": 13, "source": "loop", "parents": {}}');

INSERT INTO public.enquiries OVERRIDING SYSTEM VALUE VALUES
	(1, 3, 1, '2049-03-02 20:00:17.174809+00', '2049-03-02 20:00:17.269506+00', 1, false),
	(2, 4, 3, '2049-03-02 20:00:18.89107+00', '2049-03-02 20:00:18.906946+00', NULL, false);

INSERT INTO public.entries OVERRIDING SYSTEM VALUE VALUES
	(1, 1, 6, '{"added_on": "2049-03-02"}', '{}', 0, NULL),
	(2, 1, 7, '{"added_on": "2049-03-02"}', '{}', 0, NULL),
	(5, 1, NULL, '{"name": "Lune", "added_on": "2049-03-02"}', '{}', 0, NULL),
	(4, 1, NULL, '{"name": "Fig Tree", "visits": [{"on": "2049-03-01", "rating": 4.0}], "added_on": "2049-03-02"}', '{}', 1, NULL),
	(3, 1, 10, '{"visits": [{"on": "2049-02-28", "rating": 5.0}], "added_on": "2049-03-02"}', '{}', 1, NULL),
	(6, 1, NULL, '{"name": "Pier Nine", "visits": [{"on": "2049-03-01", "rating": 3.0}], "added_on": "2049-03-02"}', '{}', 1, NULL),
	(7, 1, NULL, '{"name": "Wren", "added_on": "2049-03-02"}', '{}', 0, NULL);

INSERT INTO public.identities VALUES
	('telegram', '5000000001', 1),
	('telegram', '5000000002', 2),
	('telegram', '5000000003', 3),
	('telegram', '5000000004', 4);

INSERT INTO public.inbox OVERRIDING SYSTEM VALUE VALUES
	(1, 'telegram', '328000000', '5000000001', '{"key": "328000000", "chat": {"room": "5000000001", "topic": "", "channel": "telegram", "private": true}, "kind": "message", "text": "find new restaurants", "sender": {"id": "5000000001", "name": "Ana"}, "thread": null, "location": null, "attachment": null, "replies_to": null, "return_path": null}', '2026-12-27 13:14:22.600277+00', '2026-12-27 13:14:22.678836+00'),
	(2, 'telegram', '328000001', NULL, '{"key": "328000001", "chat": {"room": "5000000001", "topic": "", "channel": "telegram", "private": true}, "data": "1:yes:1", "kind": "tap", "sender": {"id": "5000000001", "name": "Ana"}, "thread": null, "message_id": "5000000001:3", "return_path": null}', '2026-12-27 13:14:24.8243+00', '2026-12-27 13:14:24.881654+00'),
	(3, 'telegram', '328000002', NULL, '{"key": "328000002", "chat": {"room": "5000000001", "topic": "", "channel": "telegram", "private": true}, "data": "1:yes:2", "kind": "tap", "sender": {"id": "5000000001", "name": "Ana"}, "thread": null, "message_id": "5000000001:4", "return_path": null}', '2026-12-27 13:14:26.949621+00', '2026-12-27 13:14:26.98794+00'),
	(4, 'telegram', '328000003', NULL, '{"key": "328000003", "chat": {"room": "5000000001", "topic": "", "channel": "telegram", "private": true}, "data": "1:yes:3", "kind": "tap", "sender": {"id": "5000000001", "name": "Ana"}, "thread": null, "message_id": "5000000001:5", "return_path": null}', '2026-12-27 13:14:29.079786+00', '2026-12-27 13:14:29.190108+00'),
	(5, 'telegram', '328000004', '5000000001', '{"key": "328000004", "chat": {"room": "5000000001", "topic": "", "channel": "telegram", "private": true}, "kind": "message", "text": "/import Fig Tree\nLune\nPier Nine", "sender": {"id": "5000000001", "name": "Ana"}, "thread": null, "location": null, "attachment": null, "replies_to": null, "return_path": null}', '2026-12-27 13:14:31.26915+00', '2026-12-27 13:14:31.315643+00'),
	(6, 'telegram', '328000005', NULL, '{"key": "328000005", "chat": {"room": "5000000001", "topic": "", "channel": "telegram", "private": true}, "data": "1:yes:6", "kind": "tap", "sender": {"id": "5000000001", "name": "Ana"}, "thread": null, "message_id": "5000000001:10", "return_path": null}', '2026-12-27 13:14:31.362312+00', '2026-12-27 13:14:31.41399+00'),
	(7, 'telegram', '328000006', '5000000001', '{"key": "328000006", "chat": {"room": "5000000001", "topic": "", "channel": "telegram", "private": true}, "kind": "message", "text": "we went to Fig Tree yesterday, 4 stars", "sender": {"id": "5000000001", "name": "Ana"}, "thread": null, "location": null, "attachment": null, "replies_to": null, "return_path": null}', '2026-12-27 13:14:33.517457+00', '2026-12-27 13:14:33.709423+00'),
	(8, 'telegram', '328000007', '5000000002', '{"key": "328000007", "chat": {"room": "5000000002", "topic": "", "channel": "telegram", "private": true}, "kind": "message", "text": "we went to Osteria Lunetta on Sunday, 5 stars", "sender": {"id": "5000000002", "name": "Ben"}, "thread": null, "location": null, "attachment": null, "replies_to": null, "return_path": null}', '2026-12-27 13:14:35.812155+00', '2026-12-27 13:14:35.892493+00'),
	(9, 'telegram', '328000008', '5000000001', '{"key": "328000008", "chat": {"room": "5000000001", "topic": "", "channel": "telegram", "private": true}, "kind": "message", "text": "I booked Juniper & Ash on Friday at 7:30 for 4", "sender": {"id": "5000000001", "name": "Ana"}, "thread": null, "location": null, "attachment": null, "replies_to": null, "return_path": null}', '2026-12-27 13:14:37.970984+00', '2026-12-27 13:14:38.01379+00'),
	(10, 'telegram', '328000009', '5000000003', '{"key": "328000009", "chat": {"room": "5000000003", "topic": "", "channel": "telegram", "private": true}, "kind": "message", "text": "book The Copper Quince on Saturday at 7 for 4", "sender": {"id": "5000000003", "name": "Cy"}, "thread": null, "location": null, "attachment": null, "replies_to": null, "return_path": null}', '2026-12-27 13:14:38.411703+00', '2026-12-27 13:14:38.4375+00'),
	(11, 'telegram', '328000010', NULL, '{"key": "328000010", "chat": {"room": "5000000003", "topic": "", "channel": "telegram", "private": true}, "data": "1:yes:7", "kind": "tap", "sender": {"id": "5000000003", "name": "Cy"}, "thread": null, "message_id": "5000000003:2", "return_path": null}', '2026-12-27 13:14:38.514612+00', '2026-12-27 13:14:38.600489+00'),
	(12, 'telegram', '328000011', '5000000001', '{"key": "328000011", "chat": {"room": "-4000000000", "topic": "", "channel": "telegram", "private": false}, "kind": "message", "text": "Where should we go on Thursday?", "sender": {"id": "5000000001", "name": "Ana"}, "thread": null, "location": null, "attachment": null, "replies_to": null, "return_path": "-4000000000:1"}', '2026-12-27 13:14:38.617874+00', '2026-12-27 13:14:39.398502+00'),
	(13, 'telegram', '328000012', NULL, '{"key": "328000012", "chat": {"room": "-4000000000", "topic": "", "channel": "telegram", "private": false}, "data": "1:vote:1.e2", "kind": "tap", "sender": {"id": "5000000002", "name": "Ben"}, "thread": null, "message_id": "-4000000000:2", "return_path": null}', '2026-12-27 13:14:39.43419+00', '2026-12-27 13:14:39.448771+00'),
	(14, 'telegram', '328000013', '5000000002', '{"key": "328000013", "chat": {"room": "-4000000001", "topic": "", "channel": "telegram", "private": false}, "kind": "message", "text": "/search korean", "sender": {"id": "5000000002", "name": "Ben"}, "thread": null, "location": null, "attachment": null, "replies_to": null, "return_path": "-4000000001:1"}', '2026-12-27 13:14:39.471858+00', '2026-12-27 13:14:39.55383+00'),
	(15, 'telegram', '328000014', '5000000001', '{"key": "328000014", "chat": {"room": "5000000001", "topic": "", "channel": "telegram", "private": true}, "kind": "message", "text": "remove Lune", "sender": {"id": "5000000001", "name": "Ana"}, "thread": null, "location": null, "attachment": null, "replies_to": null, "return_path": null}', '2026-12-27 13:14:39.602218+00', '2026-12-27 13:14:39.659005+00'),
	(16, 'telegram', '328000015', '5000000001', '{"key": "328000015", "chat": {"room": "5000000001", "topic": "", "channel": "telegram", "private": true}, "kind": "message", "text": "/import Oak Room\nSalt Cellar", "sender": {"id": "5000000001", "name": "Ana"}, "thread": null, "location": null, "attachment": null, "replies_to": null, "return_path": null}', '2026-12-27 13:14:39.712271+00', '2026-12-27 13:14:39.755752+00'),
	(17, 'telegram', '328000016', '5000000001', '{"key": "328000016", "chat": {"room": "5000000001", "topic": "", "channel": "telegram", "private": true}, "kind": "message", "text": "move Friday''s dinner to Sunday at 8", "sender": {"id": "5000000001", "name": "Ana"}, "thread": null, "location": null, "attachment": null, "replies_to": null, "return_path": null}', '2026-12-27 13:14:39.800267+00', '2026-12-27 13:14:39.875514+00'),
	(18, 'telegram', '328000017', '5000000002', '{"key": "328000017", "chat": {"room": "5000000002", "topic": "", "channel": "telegram", "private": true}, "kind": "message", "text": "cancel our table on Friday", "sender": {"id": "5000000002", "name": "Ben"}, "thread": null, "location": null, "attachment": null, "replies_to": null, "return_path": null}', '2026-12-27 13:14:39.928775+00', '2026-12-27 13:14:39.98969+00'),
	(19, 'telegram', '328000018', '5000000004', '{"key": "328000018", "chat": {"room": "5000000004", "topic": "", "channel": "telegram", "private": true}, "kind": "message", "text": "delete my data", "sender": {"id": "5000000004", "name": "Dee"}, "thread": null, "location": null, "attachment": null, "replies_to": null, "return_path": null}', '2026-12-27 13:14:40.041359+00', '2026-12-27 13:14:40.072174+00'),
	(20, 'telegram', '328000019', '5000000004', '{"key": "328000019", "chat": {"room": "5000000004", "topic": "", "channel": "telegram", "private": true}, "kind": "message", "text": "book Tamarind Porch on Saturday at 6pm for 2", "sender": {"id": "5000000004", "name": "Dee"}, "thread": null, "location": null, "attachment": null, "replies_to": null, "return_path": null}', '2026-12-27 13:14:40.120119+00', '2026-12-27 13:14:40.152955+00'),
	(22, 'telegram', '328000021', '5000000002', '{"key": "328000021", "chat": {"room": "5000000002", "topic": "", "channel": "telegram", "private": true}, "kind": "message", "text": "we went to Pier Nine yesterday, 3 stars", "sender": {"id": "5000000002", "name": "Ben"}, "thread": null, "location": null, "attachment": null, "replies_to": null, "return_path": null}', '2026-12-27 13:14:40.31362+00', '2026-12-27 13:14:40.363724+00'),
	(23, 'telegram', '328000022', '5000000001', '{"key": "328000022", "chat": {"room": "5000000001", "topic": "", "channel": "telegram", "private": true}, "kind": "message", "text": "book Hanok Table on Saturday for 3", "sender": {"id": "5000000001", "name": "Ana"}, "thread": null, "location": null, "attachment": null, "replies_to": null, "return_path": null}', '2026-12-27 13:14:42.477882+00', '2026-12-27 13:14:42.529614+00'),
	(21, 'telegram', '328000020', '5000000003', '{"key": "328000020", "chat": {"room": "5000000003", "topic": "", "channel": "telegram", "private": true}, "kind": "message", "text": "cancel my booking", "sender": {"id": "5000000003", "name": "Cy"}, "thread": null, "location": null, "attachment": null, "replies_to": null, "return_path": null}', '2026-12-27 13:14:40.227212+00', '2026-12-27 13:14:40.262024+00'),
	(24, 'telegram', '328000023', '5000000002', '{"key": "328000023", "chat": {"room": "5000000002", "topic": "", "channel": "telegram", "private": true}, "kind": "message", "text": "we went to Fig Tree today, 2 stars", "sender": {"id": "5000000002", "name": "Ben"}, "thread": null, "location": null, "attachment": null, "replies_to": null, "return_path": null}', '2026-12-27 13:14:42.959645+00', NULL),
	(25, 'telegram', '328000024', '5000000002', '{"key": "328000024", "chat": {"room": "5000000002", "topic": "", "channel": "telegram", "private": true}, "kind": "message", "text": "we went to Hanok Table on Saturday, 5 stars", "sender": {"id": "5000000002", "name": "Ben"}, "thread": null, "location": null, "attachment": null, "replies_to": null, "return_path": null}', '2026-12-27 13:14:43.443169+00', NULL),
	(26, 'telegram', '328000025', NULL, '{"key": "328000025", "chat": {"room": "5000000001", "topic": "", "channel": "telegram", "private": true}, "data": "1:yes:4", "kind": "tap", "sender": {"id": "5000000001", "name": "Ana"}, "thread": null, "message_id": "5000000001:6", "return_path": null}', '2026-12-27 13:14:43.455777+00', NULL);

INSERT INTO public.lists OVERRIDING SYSTEM VALUE VALUES
	(1, 'Our list', 'Washington DC', 'America/New_York', true, '{"Washington DC",America/New_York}', NULL, '{}', '1StandInSheet0000000000000000000000000000000', '2026-12-27 13:14:21.801292+00');

INSERT INTO public.members VALUES
	(1, 1, true, true, false, '2026-12-27 13:14:22.63951+00'),
	(1, 2, true, true, false, '2026-12-27 13:14:35.845273+00');

INSERT INTO public.memories VALUES
	(3, 3, 'awaited', '{"skill": "booking_answer"}', '2049-03-02 20:30:17.181859+00'),
	(3, 3, 'house.venue', '{"id": 1}', '2049-03-03 20:00:17.183975+00'),
	(5, 2, 'search', '{"wish": {"like": null, "name": null, "near": null, "when": null, "award": null, "bands": null, "count": 5, "moods": [], "needs": [], "order": "best", "signs": [], "words": "", "budget": null, "either": [], "inside": false, "listed": null, "near_me": false, "or_else": [], "shunned": [], "visited": null, "cuisines": ["korean"], "open_now": false, "surprise": false, "within_km": null, "any_distance": false, "even_if_closed": false}, "places": ["r7"], "dearest": 3, "discussed": "r7", "unlocated": false}', '2049-03-02 22:00:18.299177+00'),
	(5, 2, 'awaited', '{"skill": "refine"}', '2049-03-02 20:30:18.299755+00'),
	(6, 4, 'booking', '{"key": 20, "was": null, "said": ["book on Saturday at 6pm for 2"], "began": "2049-03-02T20:00:18.891070Z", "place": {"link": null, "name": "Tamarind Porch", "hours": null, "phone": null, "advice": null, "closed": false, "sample": true, "address": null, "website": null, "entry_id": null, "timezone": "America/New_York", "venue_id": 3, "restaurant_id": null}, "options": [], "plan_id": null, "purpose": "book", "request": {"days": ["2049-03-06"], "fold": null, "meal": null, "night": false, "times": ["18:00:00"], "parties": [2], "loose_number": null}, "booking_id": null, "proposal_id": null}', '2049-03-09 20:00:18.900483+00'),
	(6, 4, 'awaited', '{"skill": "booking_answer"}', '2049-03-02 20:30:18.901519+00'),
	(6, 4, 'house.venue', '{"id": 3}', '2049-03-03 20:00:18.904455+00'),
	(6, 4, 'house.asked', '{"way": "table", "subject": "proposal:13", "proposal_id": 13}', '2049-03-09 20:00:18.925455+00'),
	(1, 1, 'booking', '{"key": 23, "was": null, "said": ["book on Saturday for 3"], "began": "2049-03-02T20:00:21.266972Z", "place": {"link": "https://tables.example/hanok-table", "name": "Hanok Table", "hours": "Mo off; Tu,We,Th,Fr,Sa,Su 17:00-23:00", "phone": "(202) 555-0111", "advice": null, "closed": false, "sample": true, "address": "918 Lantern Ct NW, Washington, DC", "website": "https://hanok-table.example/", "entry_id": 2, "timezone": "America/New_York", "venue_id": null, "restaurant_id": 7}, "options": [], "plan_id": null, "purpose": "book", "request": {"days": ["2049-03-06"], "fold": null, "meal": null, "night": false, "times": [], "parties": [3], "loose_number": null}, "booking_id": null, "proposal_id": null}', '2049-03-09 20:00:21.288521+00'),
	(1, 1, 'awaited', '{"skill": "booking_answer"}', '2049-03-02 20:30:21.289075+00');

INSERT INTO public.mentions VALUES
	(1, 0, 1, '{"url": "https://nightowleats.example/best-new-restaurants", "entry": {"name": "Comal Azul", "tags": ["Cocktails", "Date night"], "text": "Comal Azul opened in October 2026 with a Oaxacan menu built on blue corn ground in the kitchen. The mole negro takes three days, and the mezcal cocktails keep the bar full.", "facts": {"town": "Washington", "hours": "Mo off; Tu,We,Th,Fr,Sa,Su 17:00-23:00", "phone": "(202) 555-0123", "point": {"latitude": 38.9086, "longitude": -76.9978}, "price": "$$", "region": "DC", "address": "514 Foundry Pl NE, Washington, DC", "cuisine": "Mexican", "website": "https://comal-azul.example/", "booking_link": "https://tables.example/comal-azul", "neighbourhood": "Union Market"}, "closed": false, "opened": "2026-10-01", "opening_month_known": true}, "quote": "Comal Azul opened in October 2026 with a Oaxacan menu built on blue corn ground in the kitchen. The mole negro takes three days, and the mezcal cocktails keep the bar full.", "source": "Night Owl Eats", "seen_on": "2026-12-01", "page_kind": "best new", "page_title": "The Best New Restaurants Right Now"}'),
	(1, 1, 2, '{"url": "https://nightowleats.example/best-new-restaurants", "entry": {"name": "Marea Alta", "tags": ["Sitting outside", "Cocktails"], "text": "Marea Alta opened in September 2026 and already serves the brightest ceviche in town. The Peruvian menu runs on to duck with cilantro rice, with pisco sours on the roof deck.", "facts": {"town": "Washington", "hours": "Tu off; Mo,We,Th,Fr,Sa,Su 17:00-22:00", "phone": "(202) 555-0124", "point": {"latitude": 38.9003, "longitude": -76.9891}, "price": "$$$", "region": "DC", "address": "1236 Streetcar Way NE, Washington, DC", "cuisine": "Peruvian", "website": "https://marea-alta.example/", "booking_link": "https://tables.example/marea-alta", "neighbourhood": "H Street"}, "closed": false, "opened": "2026-09-01", "opening_month_known": true}, "quote": "Marea Alta opened in September 2026 and already serves the brightest ceviche in town. The Peruvian menu runs on to duck with cilantro rice, with pisco sours on the roof deck.", "source": "Night Owl Eats", "seen_on": "2026-12-01", "page_kind": "best new", "page_title": "The Best New Restaurants Right Now"}'),
	(1, 2, 3, '{"url": "https://nightowleats.example/best-new-restaurants", "entry": {"name": "Magnolia Supper Club", "tags": ["Brunch", "Families"], "text": "Magnolia Supper Club opened in June 2026, serving Southern cooking in a relaxed, homely dining room. Fried quail and buttermilk biscuits make it the best brunch on the Hill.", "facts": {"town": "Washington", "hours": "Mo off; Tu,We,Th,Fr 17:00-22:00; Sa,Su 10:00-22:00", "phone": "(202) 555-0125", "point": {"latitude": 38.8826, "longitude": -76.9953}, "price": "$$", "region": "DC", "address": "622 Garrison Row SE, Washington, DC", "cuisine": "Southern", "website": "https://magnolia-supper-club.example/", "booking_link": "https://tables.example/magnolia-supper-club", "neighbourhood": "Capitol Hill"}, "closed": false, "opened": "2026-06-01", "opening_month_known": true}, "quote": "Magnolia Supper Club opened in June 2026, serving Southern cooking in a relaxed, homely dining room. Fried quail and buttermilk biscuits make it the best brunch on the Hill.", "source": "Night Owl Eats", "seen_on": "2026-12-01", "page_kind": "best new", "page_title": "The Best New Restaurants Right Now"}'),
	(1, 3, 4, '{"url": "https://nightowleats.example/best-new-restaurants", "entry": {"name": "Bowl Depot", "tags": ["Lunch"], "text": "Bowl Depot is a fast-casual chain with forty locations, where you build your own grain bowl at the counter.", "facts": {"town": "Washington", "hours": "Mo,Tu,We,Th,Fr,Sa,Su 10:30-21:00", "phone": "(202) 555-0127", "point": {"latitude": 38.9009, "longitude": -77.0281}, "price": "$", "region": "DC", "address": "1001 Commuter Plaza NW, Washington, DC", "cuisine": "American", "website": "https://bowl-depot.example/", "neighbourhood": "Downtown"}, "closed": false, "opened": "2026-12-01", "opening_month_known": false}, "quote": "Bowl Depot is a fast-casual chain with forty locations, where you build your own grain bowl at the counter.", "source": "Night Owl Eats", "seen_on": "2026-12-01", "page_kind": "best new", "page_title": "The Best New Restaurants Right Now"}'),
	(2, 0, 5, '{"url": "https://capitalfork.example/closings", "entry": {"name": "The Gilded Heron", "tags": [], "text": "The Gilded Heron has closed after twelve years, and its owners have retired.", "facts": {"town": "Washington", "region": "DC", "address": "2705 Aviary Ln NW, Washington, DC"}, "closed": true, "opening_month_known": false}, "quote": "The Gilded Heron has closed after twelve years, and its owners have retired.", "source": "Capital Fork", "seen_on": "2026-12-01", "page_kind": "closures", "page_title": "Restaurant Closings to Know About"}'),
	(3, 0, 6, '{"url": "https://capitalfork.example/best-restaurants", "entry": {"name": "Juniper & Ash", "tags": ["Special occasions", "Date night"], "text": "Juniper & Ash cooks a Levantine tasting menu over one oak hearth, in a loud, warm room. The smoked lamb neck and the blistered flatbread are the best things we ate all year.", "facts": {"town": "Washington", "hours": "Mo,Su off; Tu,We,Th,Fr,Sa 17:00-22:00", "phone": "(202) 555-0110", "point": {"latitude": 38.8752, "longitude": -77.0021}, "price": "$$$$", "region": "DC", "address": "41 Ropewalk St SE, Washington, DC", "cuisine": "Levantine", "website": "https://juniper-ash.example/", "booking_link": "https://tables.example/juniper-ash", "neighbourhood": "Navy Yard"}, "closed": false, "position": 1, "opening_month_known": false}, "quote": "Juniper & Ash cooks a Levantine tasting menu over one oak hearth, in a loud, warm room.", "source": "Capital Fork", "seen_on": "2026-12-01", "page_kind": "ranked list", "page_title": "The Eight Best Restaurants in Town, Ranked"}'),
	(3, 1, 7, '{"url": "https://capitalfork.example/best-restaurants", "entry": {"name": "Hanok Table", "tags": ["Date night", "Cocktails"], "text": "Hanok Table serves modern Korean cooking in a timbered row house, from soy-cured crab to short rib grilled over charcoal. The soju cocktails are as careful as the kimchi.", "facts": {"town": "Washington", "hours": "Mo off; Tu,We,Th,Fr,Sa,Su 17:00-23:00", "phone": "(202) 555-0111", "point": {"latitude": 38.9121, "longitude": -77.0232}, "price": "$$$", "region": "DC", "address": "918 Lantern Ct NW, Washington, DC", "cuisine": "Korean", "website": "https://hanok-table.example/", "booking_link": "https://tables.example/hanok-table", "neighbourhood": "Shaw"}, "closed": false, "position": 2, "opening_month_known": false}, "quote": "Hanok Table serves modern Korean cooking in a timbered row house, from soy-cured crab to short rib grilled over charcoal.", "source": "Capital Fork", "seen_on": "2026-12-01", "page_kind": "ranked list", "page_title": "The Eight Best Restaurants in Town, Ranked"}'),
	(3, 2, 8, '{"url": "https://capitalfork.example/best-restaurants", "entry": {"name": "Maison Verlaine", "tags": ["Romantic dinners", "Special occasions", "Wine"], "text": "Maison Verlaine is a quiet, candlelit French dining room beside the canal, made for anniversaries. Order the duck for two and let the sommelier choose the Burgundy.", "facts": {"town": "Washington", "hours": "Mo,Tu off; We,Th,Fr,Sa,Su 17:30-22:00", "phone": "(202) 555-0112", "point": {"latitude": 38.9046, "longitude": -77.0627}, "price": "$$$$", "region": "DC", "address": "3120 Towpath Ln NW, Washington, DC", "cuisine": "French", "website": "https://maison-verlaine.example/", "booking_link": "https://tables.example/maison-verlaine", "neighbourhood": "Georgetown"}, "closed": false, "position": 3, "opening_month_known": false}, "quote": "Maison Verlaine is a quiet, candlelit French dining room beside the canal, made for anniversaries.", "source": "Capital Fork", "seen_on": "2026-12-01", "page_kind": "ranked list", "page_title": "The Eight Best Restaurants in Town, Ranked"}'),
	(3, 3, 9, '{"url": "https://capitalfork.example/best-restaurants", "entry": {"name": "Kinu Counter", "tags": ["Special occasions", "Dining solo"], "text": "Kinu Counter seats ten for a hushed sushi omakase of eighteen courses. The chef ages his own tuna and seasons the rice with red vinegar.", "facts": {"town": "Washington", "hours": "Mo,Tu,Su off; We,Th,Fr,Sa 18:00-22:00", "phone": "(202) 555-0114", "point": {"latitude": 38.8971, "longitude": -77.0224}, "price": "$$$$", "region": "DC", "address": "707 Printers Alley NW, Washington, DC", "cuisine": "Japanese", "website": "https://kinu-counter.example/", "booking_link": "https://tables.example/kinu-counter", "neighbourhood": "Penn Quarter"}, "closed": false, "position": 4, "opening_month_known": false}, "quote": "Kinu Counter seats ten for a hushed sushi omakase of eighteen courses.", "source": "Capital Fork", "seen_on": "2026-12-01", "page_kind": "ranked list", "page_title": "The Eight Best Restaurants in Town, Ranked"}'),
	(3, 4, 10, '{"url": "https://capitalfork.example/best-restaurants", "entry": {"name": "Osteria Lunetta", "tags": ["Date night", "Dinner with the parents"], "text": "Osteria Lunetta rolls its pasta in the front window and serves it in a cozy brick cellar. The agnolotti with brown butter has never left the menu, for good reason.", "facts": {"town": "Washington", "hours": "Mo,Tu,We,Th,Fr,Sa,Su 17:00-22:30", "phone": "(202) 555-0113", "point": {"latitude": 38.9108, "longitude": -77.0441}, "price": "$$$", "region": "DC", "address": "1614 Fountain Row NW, Washington, DC", "cuisine": "Italian", "website": "https://osteria-lunetta.example/", "booking_link": "https://tables.example/osteria-lunetta", "neighbourhood": "Dupont Circle"}, "closed": false, "position": 5, "opening_month_known": false}, "quote": "Osteria Lunetta rolls its pasta in the front window and serves it in a cozy brick cellar. The agnolotti with brown butter has never left the menu, for good reason.", "source": "Capital Fork", "seen_on": "2026-12-01", "page_kind": "ranked list", "page_title": "The Eight Best Restaurants in Town, Ranked"}'),
	(3, 5, 11, '{"url": "https://capitalfork.example/best-restaurants", "entry": {"name": "Fern & Furrow", "tags": ["Vegetarians", "Quiet dinners"], "text": "Fern & Furrow builds a vegetarian tasting menu from its own garden, with a vegan version every night. Coal-roasted celeriac arrives carved like a Sunday joint.", "facts": {"town": "Washington", "hours": "Mo,Tu off; We,Th,Fr,Sa,Su 17:00-21:30", "phone": "(202) 555-0119", "point": {"latitude": 38.9402, "longitude": -77.0247}, "price": "$$$", "region": "DC", "address": "3306 Allotment Rd NW, Washington, DC", "cuisine": "Vegetarian", "website": "https://fern-furrow.example/", "booking_link": "https://tables.example/fern-furrow", "neighbourhood": "Petworth"}, "closed": false, "position": 6, "opening_month_known": false}, "quote": "Fern & Furrow builds a vegetarian tasting menu from its own garden, with a vegan version every night. Coal-roasted celeriac arrives carved like a Sunday joint.", "source": "Capital Fork", "seen_on": "2026-12-01", "page_kind": "ranked list", "page_title": "The Eight Best Restaurants in Town, Ranked"}'),
	(3, 6, 12, '{"url": "https://capitalfork.example/best-restaurants", "entry": {"name": "Saffron Veranda", "tags": ["Business lunches", "Sitting outside"], "text": "Saffron Veranda brings coastal Indian cooking to an elegant room with a leafy terrace. The crab with black pepper and the lacy appam are reason enough to go.", "facts": {"town": "Washington", "hours": "Su off; Mo,Tu,We,Th,Fr,Sa 11:30-14:30,17:00-22:00", "phone": "(202) 555-0116", "point": {"latitude": 38.9052, "longitude": -77.0496}, "price": "$$$", "region": "DC", "address": "2210 Terrace Walk NW, Washington, DC", "cuisine": "Indian", "website": "https://saffron-veranda.example/", "booking_link": "https://tables.example/saffron-veranda", "neighbourhood": "West End"}, "closed": false, "position": 7, "opening_month_known": false}, "quote": "Saffron Veranda brings coastal Indian cooking to an elegant room with a leafy terrace.", "source": "Capital Fork", "seen_on": "2026-12-01", "page_kind": "ranked list", "page_title": "The Eight Best Restaurants in Town, Ranked"}'),
	(3, 7, 13, '{"url": "https://capitalfork.example/best-restaurants", "entry": {"name": "Tidewater Room", "tags": ["Sitting outside", "Brunch", "Views"], "text": "Tidewater Room pairs a long raw bar with a waterfront patio and a view of the sunset. Start with local oysters, then share the whole roasted rockfish.", "facts": {"town": "Washington", "hours": "Mo,Tu,We,Th,Fr 16:00-22:00; Sa,Su 11:00-22:00", "phone": "(202) 555-0117", "point": {"latitude": 38.8787, "longitude": -77.0243}, "price": "$$$", "region": "DC", "address": "88 Skipjack Quay SW, Washington, DC", "cuisine": "Seafood", "website": "https://tidewater-room.example/", "booking_link": "https://tables.example/tidewater-room", "neighbourhood": "The Wharf"}, "closed": false, "position": 8, "opening_month_known": false}, "quote": "Tidewater Room pairs a long raw bar with a waterfront patio and a view of the sunset. Start with local oysters, then share the whole roasted rockfish.", "source": "Capital Fork", "seen_on": "2026-12-01", "page_kind": "ranked list", "page_title": "The Eight Best Restaurants in Town, Ranked"}'),
	(4, 0, 14, '{"url": "https://districtdiner.example/where-to-eat", "entry": {"name": "Casa Almendra", "tags": ["Big groups", "Happy hour", "Lunch"], "text": "Casa Almendra is a lively tapas bar where big groups share paella and pour vermouth from the tap. The croquetas come out of the kitchen by the dozen.", "facts": {"town": "Washington", "hours": "Mo,Tu,We,Th,Fr,Sa,Su 11:30-23:00", "phone": "(202) 555-0115", "point": {"latitude": 38.9097, "longitude": -77.0318}, "price": "$$", "region": "DC", "address": "1409 Orchard Pl NW, Washington, DC", "cuisine": "Spanish", "website": "https://casa-almendra.example/", "booking_link": "https://tables.example/casa-almendra", "neighbourhood": "Logan Circle"}, "score": 8.2, "closed": false, "score_as_printed": "8.2/10", "opening_month_known": false}, "quote": "Casa Almendra is a lively tapas bar where big groups share paella and pour vermouth from the tap. The croquetas come out of the kitchen by the dozen.", "source": "The District Diner", "seen_on": "2026-12-01", "page_kind": "guide", "page_title": "Where to Eat This Season"}'),
	(4, 1, 6, '{"url": "https://districtdiner.example/where-to-eat", "entry": {"name": "Juniper & Ash", "tags": ["Special occasions", "Cocktails"], "text": "Every dish at Juniper & Ash has met the fire, down to the burnt honey ice cream. Sit at the kitchen counter and start with an arak cocktail.", "facts": {"town": "Washington", "hours": "Mo,Su off; Tu,We,Th,Fr,Sa 17:00-22:00", "phone": "(202) 555-0110", "point": {"latitude": 38.8752, "longitude": -77.0021}, "price": "$$$$", "region": "DC", "address": "41 Ropewalk St SE, Washington, DC", "cuisine": "Levantine", "website": "https://juniper-ash.example/", "booking_link": "https://tables.example/juniper-ash", "neighbourhood": "Navy Yard"}, "score": 9.4, "closed": false, "score_as_printed": "9.4/10", "opening_month_known": false}, "quote": "Every dish at Juniper & Ash has met the fire, down to the burnt honey ice cream. Sit at the kitchen counter and start with an arak cocktail.", "source": "The District Diner", "seen_on": "2026-12-01", "page_kind": "guide", "page_title": "Where to Eat This Season"}'),
	(4, 2, 15, '{"url": "https://districtdiner.example/where-to-eat", "entry": {"name": "Baan Mali", "tags": ["Casual dinners", "Lunch"], "text": "Baan Mali serves fiery northern Thai food in a casual room strung with lanterns. The khao soi is rich, and the herb sausage is made in the kitchen each morning.", "facts": {"town": "Washington", "hours": "Mo off; Tu,We,Th,Fr,Sa,Su 12:00-22:00", "phone": "(202) 555-0118", "point": {"latitude": 38.9216, "longitude": -77.0424}, "price": "$$", "region": "DC", "address": "1827 Jasmine Way NW, Washington, DC", "cuisine": "Thai", "website": "https://baan-mali.example/", "booking_link": "https://tables.example/baan-mali", "neighbourhood": "Adams Morgan"}, "score": 8.4, "closed": false, "score_as_printed": "8.4/10", "opening_month_known": false}, "quote": "Baan Mali serves fiery northern Thai food in a casual room strung with lanterns. The khao soi is rich, and the herb sausage is made in the kitchen each morning.", "source": "The District Diner", "seen_on": "2026-12-01", "page_kind": "guide", "page_title": "Where to Eat This Season"}'),
	(4, 3, 7, '{"url": "https://districtdiner.example/where-to-eat", "entry": {"name": "Hanok Table", "tags": ["Date night", "Big groups"], "text": "Hanok Table makes a feast of Korean small plates, with a dozen banchan before the grill is even lit. Service is warm and quick.", "facts": {"town": "Washington", "hours": "Mo off; Tu,We,Th,Fr,Sa,Su 17:00-23:00", "phone": "(202) 555-0111", "point": {"latitude": 38.9121, "longitude": -77.0232}, "price": "$$$", "region": "DC", "address": "918 Lantern Ct NW, Washington, DC", "cuisine": "Korean", "website": "https://hanok-table.example/", "booking_link": "https://tables.example/hanok-table", "neighbourhood": "Shaw"}, "score": 9.0, "closed": false, "score_as_printed": "9.0/10", "opening_month_known": false}, "quote": "Hanok Table makes a feast of Korean small plates, with a dozen banchan before the grill is even lit.", "source": "The District Diner", "seen_on": "2026-12-01", "page_kind": "guide", "page_title": "Where to Eat This Season"}'),
	(4, 4, 16, '{"url": "https://districtdiner.example/where-to-eat", "entry": {"name": "Mesob Nine", "tags": ["Late nights", "Vegetarians", "Live music"], "text": "Mesob Nine lays Ethiopian stews on tangy injera until late, with live jazz at weekends. The vegan platter feeds two, and there are no bookings: just walk in.", "facts": {"town": "Washington", "hours": "Mo,Tu,We,Th,Su 12:00-24:00, Fr,Sa 12:00-02:00", "phone": "(202) 555-0120", "point": {"latitude": 38.9168, "longitude": -77.0262}, "price": "$$", "region": "DC", "address": "1932 Highland Ter NW, Washington, DC", "cuisine": "Ethiopian", "website": "https://mesob-nine.example/", "neighbourhood": "U Street"}, "score": 8.0, "closed": false, "score_as_printed": "8.0/10", "opening_month_known": false}, "quote": "Mesob Nine lays Ethiopian stews on tangy injera until late, with live jazz at weekends.", "source": "The District Diner", "seen_on": "2026-12-01", "page_kind": "guide", "page_title": "Where to Eat This Season"}'),
	(4, 5, 17, '{"url": "https://districtdiner.example/where-to-eat", "entry": {"name": "Copper Steer", "tags": ["Business dinners", "Private dining", "Cocktails"], "text": "Copper Steer is a clubby steakhouse of leather booths, dry-aged rib eye and very cold martinis. Its private dining room suits a team with something to celebrate.", "facts": {"town": "Washington", "hours": "Su off; Mo,Tu,We,Th,Fr,Sa 17:00-23:00", "phone": "(202) 555-0121", "point": {"latitude": 38.9018, "longitude": -77.0339}, "price": "$$$$", "region": "DC", "address": "1120 Ledger St NW, Washington, DC", "cuisine": "Steakhouse", "website": "https://copper-steer.example/", "booking_link": "https://tables.example/copper-steer", "neighbourhood": "Downtown"}, "score": 7.8, "closed": false, "score_as_printed": "7.8/10", "opening_month_known": false}, "quote": "Copper Steer is a clubby steakhouse of leather booths, dry-aged rib eye and very cold martinis. Its private dining room suits a team with something to celebrate.", "source": "The District Diner", "seen_on": "2026-12-01", "page_kind": "guide", "page_title": "Where to Eat This Season"}'),
	(4, 6, 18, '{"url": "https://districtdiner.example/where-to-eat", "entry": {"name": "Peppercorn Pavilion", "tags": ["Families", "Big groups", "Lunch"], "text": "Peppercorn Pavilion is worth the trip for numbing Sichuan cooking at big round tables. Bring the family and order the dumplings in chili oil twice.", "facts": {"town": "Bethesda", "hours": "Mo,Tu,We,Th,Fr,Sa,Su 11:00-21:30", "phone": "(202) 555-0122", "point": {"latitude": 38.9839, "longitude": -77.0951}, "price": "$$", "region": "MD", "address": "7418 Millrace Ave, Bethesda, MD", "cuisine": "Sichuan", "website": "https://peppercorn-pavilion.example/", "booking_link": "https://tables.example/peppercorn-pavilion", "neighbourhood": "Bethesda"}, "score": 8.1, "closed": false, "score_as_printed": "8.1/10", "opening_month_known": false}, "quote": "Peppercorn Pavilion is worth the trip for numbing Sichuan cooking at big round tables.", "source": "The District Diner", "seen_on": "2026-12-01", "page_kind": "guide", "page_title": "Where to Eat This Season"}'),
	(4, 7, 10, '{"url": "https://districtdiner.example/where-to-eat", "entry": {"name": "Osteria Lunetta", "tags": ["Date night", "Wine"], "text": "Osteria Lunetta is the neighborhood Italian restaurant that everyone wants on their own street. The wine list is short, fair and full of surprises.", "facts": {"town": "Washington", "hours": "Mo,Tu,We,Th,Fr,Sa,Su 17:00-22:30", "phone": "(202) 555-0113", "point": {"latitude": 38.9108, "longitude": -77.0441}, "price": "$$$", "region": "DC", "address": "1614 Fountain Row NW, Washington, DC", "cuisine": "Italian", "website": "https://osteria-lunetta.example/", "booking_link": "https://tables.example/osteria-lunetta", "neighbourhood": "Dupont Circle"}, "score": 8.6, "closed": false, "score_as_printed": "8.6/10", "opening_month_known": false}, "quote": "Osteria Lunetta is the neighborhood Italian restaurant that everyone wants on their own street. The wine list is short, fair and full of surprises.", "source": "The District Diner", "seen_on": "2026-12-01", "page_kind": "guide", "page_title": "Where to Eat This Season"}'),
	(4, 8, 5, '{"url": "https://districtdiner.example/where-to-eat", "entry": {"name": "The Gilded Heron", "tags": ["Special occasions"], "text": "The Gilded Heron serves polished American classics under a painted ceiling. The cheese cart is the finest in town.", "facts": {"town": "Washington", "phone": "(202) 555-0126", "point": {"latitude": 38.9249, "longitude": -77.0531}, "price": "$$$", "region": "DC", "address": "2705 Aviary Ln NW, Washington, DC", "cuisine": "American", "website": "https://the-gilded-heron.example/", "neighbourhood": "Woodley Park"}, "score": 8.5, "closed": false, "score_as_printed": "8.5/10", "opening_month_known": false}, "quote": "The Gilded Heron serves polished American classics under a painted ceiling.", "source": "The District Diner", "seen_on": "2026-12-01", "page_kind": "guide", "page_title": "Where to Eat This Season"}'),
	(4, 9, 19, '{"url": "https://districtdiner.example/where-to-eat", "entry": {"name": "Crumb & Crust Bakery", "tags": ["Breakfast", "Coffee"], "text": "Crumb & Crust is a bakery with six stools and a line down the block. The cardamom buns sell out by ten.", "facts": {"town": "Washington", "hours": "Mo,Tu,We,Th,Fr,Sa,Su 07:00-15:00", "phone": "(202) 555-0128", "point": {"latitude": 38.9297, "longitude": -77.0378}, "price": "$", "region": "DC", "address": "3141 Millstone St NW, Washington, DC", "cuisine": "Bakery", "website": "https://crumb-crust-bakery.example/", "neighbourhood": "Mount Pleasant"}, "closed": false, "opening_month_known": false}, "quote": "Crumb & Crust is a bakery with six stools and a line down the block.", "source": "The District Diner", "seen_on": "2026-12-01", "page_kind": "guide", "page_title": "Where to Eat This Season"}');

INSERT INTO public.outbox OVERRIDING SYSTEM VALUE VALUES
	(1, 1, 1, NULL, NULL, 'discovery:1', false, NULL, '{"file": null, "grave": false, "lines": [[{"url": null, "text": "I read about 19 restaurants, and picked 16 for you.", "style": "plain"}], [{"url": null, "text": "Night Owl Eats ✓", "style": "plain"}, {"url": null, "text": " · ", "style": "plain"}, {"url": null, "text": "Capital Fork ✓", "style": "plain"}, {"url": null, "text": " · ", "style": "plain"}, {"url": null, "text": "The District Diner ✓", "style": "plain"}], [{"url": null, "text": "These are invented sample places, for trying me out.", "style": "italic"}]], "number": null, "buttons": [], "progress": false, "wants_words": false}', DEFAULT, 3, 3, '5000000001:2', 0, '2026-12-27 13:14:23.139239+00', '2049-03-02 20:00:01.419409+00', '2026-12-27 13:14:23.139239+00'),
	(2, 1, NULL, NULL, NULL, 'card:1', false, 'discovery:1', '{"file": null, "grave": false, "lines": [[{"url": null, "text": "1. Juniper & Ash", "style": "bold"}, {"url": null, "text": " · ", "style": "plain"}, {"url": null, "text": "4.8", "style": "plain"}, {"url": null, "text": " · ", "style": "plain"}, {"url": null, "text": "sample", "style": "italic"}], [{"url": null, "text": "Levantine", "style": "plain"}, {"url": null, "text": " · ", "style": "plain"}, {"url": null, "text": "$$$$", "style": "plain"}, {"url": null, "text": " · ", "style": "plain"}, {"url": null, "text": "Navy Yard", "style": "plain"}], [{"url": null, "text": "✓ Added by Ana.", "style": "plain"}]], "number": 1, "buttons": [[{"url": null, "data": "1:undo:1", "role": null, "label": "Undo", "words": null, "typeable": true}, {"url": null, "data": "1:details:r6", "role": null, "label": "Details", "words": null, "typeable": true}, {"url": null, "data": "1:book:r6", "role": null, "label": "Book", "words": null, "typeable": true}]], "progress": false, "wants_words": false}', DEFAULT, 2, 2, '5000000001:3', 0, '2026-12-27 13:14:24.878634+00', '2049-03-02 20:00:01.845405+00', '2026-12-27 13:14:24.878634+00'),
	(3, 1, NULL, NULL, NULL, 'card:2', false, 'discovery:1', '{"file": null, "grave": false, "lines": [[{"url": null, "text": "2. Hanok Table", "style": "bold"}, {"url": null, "text": " · ", "style": "plain"}, {"url": null, "text": "4.8", "style": "plain"}, {"url": null, "text": " · ", "style": "plain"}, {"url": null, "text": "sample", "style": "italic"}], [{"url": null, "text": "Korean", "style": "plain"}, {"url": null, "text": " · ", "style": "plain"}, {"url": null, "text": "$$$", "style": "plain"}, {"url": null, "text": " · ", "style": "plain"}, {"url": null, "text": "Shaw", "style": "plain"}], [{"url": null, "text": "✓ Added by Ana.", "style": "plain"}]], "number": 2, "buttons": [[{"url": null, "data": "1:undo:2", "role": null, "label": "Undo", "words": null, "typeable": true}, {"url": null, "data": "1:details:r7", "role": null, "label": "Details", "words": null, "typeable": true}, {"url": null, "data": "1:book:r7", "role": null, "label": "Book", "words": null, "typeable": true}]], "progress": false, "wants_words": false}', DEFAULT, 2, 2, '5000000001:4', 0, '2026-12-27 13:14:26.984488+00', '2049-03-02 20:00:01.84691+00', '2026-12-27 13:14:26.984488+00'),
	(11, 1, 1, NULL, NULL, NULL, false, NULL, '{"file": null, "grave": false, "lines": [[{"url": null, "text": "Noted that you booked ", "style": "plain"}, {"url": null, "text": "Juniper & Ash (sample)", "style": "bold"}, {"url": null, "text": ": Friday, March 5 at 7:30 pm for 4.", "style": "plain"}], [{"url": null, "text": "I''ll remind you the day before.", "style": "plain"}]], "number": null, "buttons": [[{"url": null, "data": "1:move:p1", "role": null, "label": "Move", "words": null, "typeable": true}, {"url": null, "data": "1:unbook:p1", "role": null, "label": "Call off", "words": null, "typeable": true}]], "progress": false, "wants_words": false}', DEFAULT, 1, 1, '5000000001:14', 0, '2026-12-27 13:14:38.396172+00', '2049-03-02 20:00:17.075822+00', '2026-12-27 13:14:38.396172+00'),
	(13, 2, NULL, NULL, NULL, NULL, false, NULL, '{"file": {"name": "juniper-and-ash-sample-2049-03-05.ics", "content": "QkVHSU46VkNBTEVOREFSDQpWRVJTSU9OOjIuMA0KUFJPRElEOi0vL1RhYmxlc2NvdXQvL0Jvb2tpbmdzLy9FTg0KTUVUSE9EOlBVQkxJU0gNCkJFR0lOOlZFVkVOVA0KU1VNTUFSWTpKdW5pcGVyICYgQXNoIChzYW1wbGUpXCwgdGFibGUgZm9yIDQNCkRUU1RBUlQ6MjA0OTAzMDZUMDAzMDAwWg0KRFRFTkQ6MjA0OTAzMDZUMDIzMDAwWg0KRFRTVEFNUDoyMDQ5MDMwMlQyMDAwMTdaDQpVSUQ6NTI4OWNkOWQtNTNkYS00YmIwLTg5ZGMtNGMxNWQyYjc0MGVhQHRhYmxlc2NvdXQNClNFUVVFTkNFOjANCkRFU0NSSVBUSU9OOigyMDIpIDU1NS0wMTEwXG5odHRwczovL3RhYmxlcy5leGFtcGxlL2p1bmlwZXItYXNoDQpMT0NBVElPTjo0MSBSb3Bld2FsayBTdCBTRVwsIFdhc2hpbmd0b25cLCBEQw0KRU5EOlZFVkVOVA0KRU5EOlZDQUxFTkRBUg0K"}, "grave": false, "lines": [[{"url": null, "text": "Ana booked ", "style": "plain"}, {"url": null, "text": "Juniper & Ash (sample)", "style": "bold"}, {"url": null, "text": ": Friday, March 5 at 7:30 pm for 4.", "style": "plain"}]], "number": null, "buttons": [], "progress": false, "wants_words": false}', DEFAULT, 1, 1, '5000000002:3', 0, '2026-12-27 13:14:38.40093+00', '2049-03-02 20:00:17.123476+00', '2026-12-27 13:14:38.40093+00'),
	(17, 5, 2, NULL, '-4000000001:1', 'search:1', false, NULL, '{"file": null, "grave": false, "lines": [[{"url": null, "text": "Looking for: Korean", "style": "plain"}]], "number": null, "buttons": [], "progress": false, "wants_words": false}', DEFAULT, 1, 1, '-4000000001:2', 0, '2026-12-27 13:14:39.575404+00', '2049-03-02 20:00:18.293067+00', '2026-12-27 13:14:39.575404+00'),
	(14, 3, 3, NULL, NULL, 'proposal:7', false, NULL, '{"file": null, "grave": false, "lines": [[{"url": null, "text": "Booked: The Copper Quince (sample)", "style": "bold"}], [{"url": null, "text": "Saturday, March 6 at 7 pm for 4", "style": "plain"}], [{"url": null, "text": "Reference ", "style": "plain"}, {"url": null, "text": "HJB-4TJ", "style": "code"}], [{"url": null, "text": "Under Cy", "style": "plain"}], [{"url": null, "text": "12 Lantern Row", "style": "plain"}]], "number": null, "buttons": [[{"url": null, "data": "1:move:h1", "role": null, "label": "Change", "words": null, "typeable": true}, {"url": null, "data": "1:hcancel:1", "role": null, "label": "Cancel booking", "words": null, "typeable": true}]], "progress": false, "wants_words": false}', DEFAULT, 2, 2, '5000000003:2', 0, '2026-12-27 13:14:38.600549+00', '2049-03-02 20:00:17.212162+00', '2026-12-27 13:14:38.600549+00'),
	(5, 1, NULL, NULL, NULL, 'card:4', false, 'discovery:1', '{"file": null, "grave": false, "lines": [[{"url": null, "text": "4. Comal Azul", "style": "bold"}, {"url": null, "text": " · ", "style": "plain"}, {"url": null, "text": "4.0", "style": "plain"}, {"url": null, "text": " · ", "style": "plain"}, {"url": null, "text": "sample", "style": "italic"}], [{"url": null, "text": "Mexican", "style": "plain"}, {"url": null, "text": " · ", "style": "plain"}, {"url": null, "text": "$$", "style": "plain"}, {"url": null, "text": " · ", "style": "plain"}, {"url": null, "text": "Union Market", "style": "plain"}], [{"url": null, "text": "Newly opened, October 2026", "style": "italic"}], [{"url": null, "text": "Comal Azul opened in October 2026 with a Oaxacan menu built on blue corn ground in the kitchen. The mole negro takes three days, and the mezcal cocktails keep the bar full.", "style": "plain"}], [{"url": null, "text": "One of Night Owl Eats’ best new places. One guide’s pick so far; moved up as a new opening.", "style": "plain"}]], "number": 4, "buttons": [[{"url": null, "data": "1:yes:4", "role": "yes", "label": "Add", "words": null, "typeable": true}, {"url": null, "data": "1:no:4", "role": "no", "label": "Skip", "words": null, "typeable": true}, {"url": null, "data": "1:details:r1", "role": null, "label": "Details", "words": null, "typeable": true}]], "progress": false, "wants_words": false}', DEFAULT, 1, 1, '5000000001:6', 0, '2026-12-27 13:14:23.20174+00', '2049-03-02 20:00:01.848745+00', '2026-12-27 13:14:23.20174+00'),
	(7, 1, NULL, NULL, NULL, 'batch:1', false, 'discovery:1', '{"file": null, "grave": false, "lines": [[{"url": null, "text": "11 more places left.", "style": "plain"}]], "number": null, "buttons": [[{"url": null, "data": "1:more:1", "role": null, "label": "More", "words": null, "typeable": true}, {"url": null, "data": "1:all:1", "role": null, "label": "Add all", "words": null, "typeable": false}]], "progress": false, "wants_words": false}', DEFAULT, 1, 1, '5000000001:8', 0, '2026-12-27 13:14:23.214018+00', '2049-03-02 20:00:01.852135+00', '2026-12-27 13:14:23.214018+00'),
	(6, 1, NULL, NULL, NULL, 'card:5', false, 'discovery:1', '{"file": null, "grave": false, "lines": [[{"url": null, "text": "5. Magnolia Supper Club", "style": "bold"}, {"url": null, "text": " · ", "style": "plain"}, {"url": null, "text": "4.0", "style": "plain"}, {"url": null, "text": " · ", "style": "plain"}, {"url": null, "text": "sample", "style": "italic"}], [{"url": null, "text": "Southern", "style": "plain"}, {"url": null, "text": " · ", "style": "plain"}, {"url": null, "text": "$$", "style": "plain"}, {"url": null, "text": " · ", "style": "plain"}, {"url": null, "text": "Capitol Hill", "style": "plain"}], [{"url": null, "text": "Newly opened, June 2026", "style": "italic"}], [{"url": null, "text": "Magnolia Supper Club opened in June 2026, serving Southern cooking in a relaxed, homely dining room. Fried quail and buttermilk biscuits make it the best brunch on the Hill.", "style": "plain"}], [{"url": null, "text": "One of Night Owl Eats’ best new places. One guide’s pick so far; moved up as a new opening.", "style": "plain"}]], "number": 5, "buttons": [[{"url": null, "data": "1:yes:5", "role": "yes", "label": "Add", "words": null, "typeable": true}, {"url": null, "data": "1:no:5", "role": "no", "label": "Skip", "words": null, "typeable": true}, {"url": null, "data": "1:details:r3", "role": null, "label": "Details", "words": null, "typeable": true}]], "progress": false, "wants_words": false}', DEFAULT, 1, 1, '5000000001:7', 0, '2026-12-27 13:14:23.207152+00', '2049-03-02 20:00:01.849966+00', '2026-12-27 13:14:23.207152+00'),
	(4, 1, NULL, NULL, NULL, 'card:3', false, 'discovery:1', '{"file": null, "grave": false, "lines": [[{"url": null, "text": "3. Osteria Lunetta", "style": "bold"}, {"url": null, "text": " · ", "style": "plain"}, {"url": null, "text": "4.4", "style": "plain"}, {"url": null, "text": " · ", "style": "plain"}, {"url": null, "text": "sample", "style": "italic"}], [{"url": null, "text": "Italian", "style": "plain"}, {"url": null, "text": " · ", "style": "plain"}, {"url": null, "text": "$$$", "style": "plain"}, {"url": null, "text": " · ", "style": "plain"}, {"url": null, "text": "Dupont Circle", "style": "plain"}], [{"url": null, "text": "✓ Added by Ana.", "style": "plain"}]], "number": 3, "buttons": [[{"url": null, "data": "1:undo:3", "role": null, "label": "Undo", "words": null, "typeable": true}, {"url": null, "data": "1:details:r10", "role": null, "label": "Details", "words": null, "typeable": true}, {"url": null, "data": "1:book:r10", "role": null, "label": "Book", "words": null, "typeable": true}]], "progress": false, "wants_words": false}', DEFAULT, 2, 2, '5000000001:5', 0, '2026-12-27 13:14:29.186702+00', '2049-03-02 20:00:01.847868+00', '2026-12-27 13:14:29.186702+00'),
	(8, 1, 1, NULL, NULL, 'proposal:6', false, NULL, '{"file": null, "grave": false, "lines": [[{"url": null, "text": "Added 3 places to your list.", "style": "plain"}], [{"url": null, "text": "Your sheet will follow.", "style": "plain"}]], "number": null, "buttons": [[{"url": null, "data": "1:undo:4", "role": null, "label": "Undo", "words": null, "typeable": true}]], "progress": false, "wants_words": false}', DEFAULT, 2, 2, '5000000001:10', 0, '2026-12-27 13:14:31.409541+00', '2049-03-02 20:00:10.056499+00', '2026-12-27 13:14:31.409541+00'),
	(9, 1, 1, NULL, NULL, NULL, false, NULL, '{"file": null, "grave": false, "lines": [[{"url": null, "text": "✓ Recorded your visit to ", "style": "plain"}, {"url": null, "text": "Fig Tree", "style": "bold"}, {"url": null, "text": ".", "style": "plain"}], [{"url": null, "text": "Mon 1 Mar 2049 · 4/5", "style": "plain"}], [{"url": null, "text": "Your sheet will follow.", "style": "plain"}]], "number": null, "buttons": [[{"url": null, "data": "1:undo:5", "role": null, "label": "Undo", "words": null, "typeable": true}, {"url": null, "data": "1:details:e4", "role": null, "label": "Details", "words": null, "typeable": true}]], "progress": false, "wants_words": false}', DEFAULT, 1, 1, '5000000001:12', 0, '2026-12-27 13:14:33.73391+00', '2049-03-02 20:00:12.456768+00', '2026-12-27 13:14:33.73391+00'),
	(10, 2, 2, NULL, NULL, NULL, false, NULL, '{"file": null, "grave": false, "lines": [[{"url": null, "text": "✓ Recorded your visit to ", "style": "plain"}, {"url": null, "text": "Osteria Lunetta", "style": "bold"}, {"url": null, "text": ".", "style": "plain"}], [{"url": null, "text": "Sun 28 Feb 2049 · 5/5", "style": "plain"}]], "number": null, "buttons": [[{"url": null, "data": "1:undo:6", "role": null, "label": "Undo", "words": null, "typeable": true}, {"url": null, "data": "1:details:e3", "role": null, "label": "Details", "words": null, "typeable": true}]], "progress": false, "wants_words": false}', DEFAULT, 1, 1, '5000000002:2', 0, '2026-12-27 13:14:35.912176+00', '2049-03-02 20:00:14.639597+00', '2026-12-27 13:14:35.912176+00'),
	(12, 1, 1, NULL, NULL, NULL, false, NULL, '{"file": {"name": "juniper-and-ash-sample-2049-03-05.ics", "content": "QkVHSU46VkNBTEVOREFSDQpWRVJTSU9OOjIuMA0KUFJPRElEOi0vL1RhYmxlc2NvdXQvL0Jvb2tpbmdzLy9FTg0KTUVUSE9EOlBVQkxJU0gNCkJFR0lOOlZFVkVOVA0KU1VNTUFSWTpKdW5pcGVyICYgQXNoIChzYW1wbGUpXCwgdGFibGUgZm9yIDQNCkRUU1RBUlQ6MjA0OTAzMDZUMDAzMDAwWg0KRFRFTkQ6MjA0OTAzMDZUMDIzMDAwWg0KRFRTVEFNUDoyMDQ5MDMwMlQyMDAwMTdaDQpVSUQ6NTI4OWNkOWQtNTNkYS00YmIwLTg5ZGMtNGMxNWQyYjc0MGVhQHRhYmxlc2NvdXQNClNFUVVFTkNFOjANCkRFU0NSSVBUSU9OOigyMDIpIDU1NS0wMTEwXG5odHRwczovL3RhYmxlcy5leGFtcGxlL2p1bmlwZXItYXNoDQpMT0NBVElPTjo0MSBSb3Bld2FsayBTdCBTRVwsIFdhc2hpbmd0b25cLCBEQw0KRU5EOlZFVkVOVA0KRU5EOlZDQUxFTkRBUg0K"}, "grave": false, "lines": [[{"url": null, "text": "For your calendar.", "style": "plain"}]], "number": null, "buttons": [], "progress": false, "wants_words": false}', DEFAULT, 1, 1, '5000000001:15', 0, '2026-12-27 13:14:38.408533+00', '2049-03-02 20:00:17.119292+00', '2026-12-27 13:14:38.408533+00'),
	(15, 3, 3, NULL, NULL, NULL, false, NULL, '{"file": {"name": "the-copper-quince-sample-2049-03-06.ics", "content": "QkVHSU46VkNBTEVOREFSDQpWRVJTSU9OOjIuMA0KUFJPRElEOi0vL1RhYmxlc2NvdXQvL0Jvb2tpbmdzLy9FTg0KTUVUSE9EOlBVQkxJU0gNCkJFR0lOOlZFVkVOVA0KU1VNTUFSWTpUaGUgQ29wcGVyIFF1aW5jZSAoc2FtcGxlKVwsIHRhYmxlIGZvciA0DQpEVFNUQVJUOjIwNDkwMzA3VDAwMDAwMFoNCkRURU5EOjIwNDkwMzA3VDAxMzAwMFoNCkRUU1RBTVA6MjA0OTAzMDJUMjAwMDE3Wg0KVUlEOkhKQi00VEpAdGFibGVzY291dA0KU0VRVUVOQ0U6MQ0KREVTQ1JJUFRJT046UmVmZXJlbmNlIEhKQi00VEoNCkxPQ0FUSU9OOjEyIExhbnRlcm4gUm93DQpFTkQ6VkVWRU5UDQpFTkQ6VkNBTEVOREFSDQo="}, "grave": false, "lines": [[{"url": null, "text": "For your calendar.", "style": "plain"}]], "number": null, "buttons": [], "progress": false, "wants_words": false}', DEFAULT, 1, 1, '5000000003:3', 0, '2026-12-27 13:14:38.610748+00', '2049-03-02 20:00:17.314089+00', '2026-12-27 13:14:38.610748+00'),
	(21, 1, 1, NULL, NULL, 'proposal:10', false, NULL, '{"file": null, "grave": false, "lines": [[{"url": null, "text": "Move ", "style": "plain"}, {"url": null, "text": "Juniper & Ash (sample)", "style": "bold"}, {"url": null, "text": " to Sunday, March 7 at 8 pm for 4?", "style": "plain"}], [{"url": null, "text": "It is Friday, March 5 at 7:30 pm for 4 now.", "style": "plain"}], [{"url": null, "text": "⚠️ By its listed hours, it''s closed on Sunday.", "style": "plain"}], [{"url": null, "text": "This changes only your plan here; the restaurant must be told too.", "style": "plain"}]], "number": null, "buttons": [[{"url": null, "data": "1:yes:10", "role": "yes", "label": "Confirm", "words": null, "typeable": true}, {"url": null, "data": "1:no:10", "role": "no", "label": "Cancel", "words": null, "typeable": true}]], "progress": false, "wants_words": false}', DEFAULT, 1, 1, '5000000001:21', 0, '2026-12-27 13:14:39.899646+00', '2049-03-02 20:00:18.622523+00', '2026-12-27 13:14:39.899646+00'),
	(19, 1, 1, NULL, NULL, 'edit:15:e5', false, NULL, '{"file": null, "grave": false, "lines": [[{"url": null, "text": "Remove ", "style": "plain"}, {"url": null, "text": "Lune", "style": "bold"}, {"url": null, "text": "?", "style": "plain"}]], "number": null, "buttons": [[{"url": null, "data": "1:yes:8", "role": "yes", "label": "Confirm", "words": null, "typeable": true}, {"url": null, "data": "1:no:8", "role": "no", "label": "Cancel", "words": null, "typeable": true}]], "progress": false, "wants_words": false}', DEFAULT, 1, 1, '5000000001:17', 0, '2026-12-27 13:14:39.685955+00', '2049-03-02 20:00:18.406991+00', '2026-12-27 13:14:39.685955+00'),
	(16, 4, NULL, NULL, '-4000000000:1', 'poll:1', false, NULL, '{"file": null, "grave": false, "lines": [[{"url": null, "text": "Where should we go on Thursday?", "style": "bold"}], [{"url": null, "text": "1. Juniper & Ash", "style": "bold"}, {"url": null, "text": " · ", "style": "plain"}, {"url": null, "text": "Levantine · $$$$ · Navy Yard · sample", "style": "plain"}], [{"url": null, "text": "0 votes", "style": "plain"}], [{"url": null, "text": "2. Hanok Table", "style": "bold"}, {"url": null, "text": " · ", "style": "plain"}, {"url": null, "text": "Korean · $$$ · Shaw · sample", "style": "plain"}], [{"url": null, "text": "1 vote: Ben", "style": "plain"}], [{"url": null, "text": "3. Osteria Lunetta", "style": "bold"}, {"url": null, "text": " · ", "style": "plain"}, {"url": null, "text": "Italian · $$$ · Dupont Circle · sample", "style": "plain"}], [{"url": null, "text": "0 votes", "style": "plain"}], [], [{"url": null, "text": "Voting closes Wednesday at 3 pm. Tap again to change your vote.", "style": "plain"}]], "number": null, "buttons": [[{"url": null, "data": "1:vote:1.e1", "role": null, "label": "Juniper & Ash", "words": null, "typeable": true}], [{"url": null, "data": "1:vote:1.e2", "role": null, "label": "Hanok Table", "words": null, "typeable": true}], [{"url": null, "data": "1:vote:1.e3", "role": null, "label": "Osteria Lunetta", "words": null, "typeable": true}], [{"url": null, "data": "1:swap:1.e1", "role": null, "label": "Swap 1", "words": null, "typeable": true}, {"url": null, "data": "1:swap:1.e2", "role": null, "label": "Swap 2", "words": null, "typeable": true}, {"url": null, "data": "1:swap:1.e3", "role": null, "label": "Swap 3", "words": null, "typeable": true}, {"url": null, "data": "1:endpoll:1", "role": null, "label": "Close now", "words": null, "typeable": true}]], "progress": false, "wants_words": false}', DEFAULT, 2, 2, '-4000000000:2', 0, '2026-12-27 13:14:39.465229+00', '2049-03-02 20:00:18.139241+00', '2026-12-27 13:14:39.465229+00'),
	(20, 1, 1, NULL, NULL, 'proposal:9', false, NULL, '{"file": null, "grave": false, "lines": [[{"url": null, "text": "Add 2 new places from your message?", "style": "bold"}], [{"url": null, "text": "New (2): Oak Room and Salt Cellar.", "style": "plain"}]], "number": null, "buttons": [[{"url": null, "data": "1:yes:9", "role": "yes", "label": "Confirm", "words": null, "typeable": true}, {"url": null, "data": "1:no:9", "role": "no", "label": "Cancel", "words": null, "typeable": true}]], "progress": false, "wants_words": false}', DEFAULT, 1, 1, '5000000001:19', 0, '2026-12-27 13:14:39.772631+00', '2049-03-02 20:00:18.495511+00', '2026-12-27 13:14:39.772631+00'),
	(22, 2, 2, NULL, NULL, 'proposal:11', false, NULL, '{"file": null, "grave": false, "lines": [[{"url": null, "text": "Call off ", "style": "plain"}, {"url": null, "text": "Juniper & Ash (sample)", "style": "bold"}, {"url": null, "text": ", Friday, March 5 at 7:30 pm for 4?", "style": "plain"}], [{"url": null, "text": "This removes only your plan here; the restaurant must be told too.", "style": "plain"}]], "number": null, "buttons": [[{"url": null, "data": "1:yes:11", "role": "yes", "label": "Confirm", "words": null, "typeable": true}, {"url": null, "data": "1:no:11", "role": "no", "label": "Cancel", "words": null, "typeable": true}]], "progress": false, "wants_words": false}', DEFAULT, 1, 1, '5000000002:5', 0, '2026-12-27 13:14:40.008189+00', '2049-03-02 20:00:18.733456+00', '2026-12-27 13:14:40.008189+00'),
	(24, 6, 4, NULL, NULL, 'proposal:13', false, NULL, '{"file": null, "grave": false, "lines": [[{"url": null, "text": "Book Tamarind Porch (sample)?", "style": "bold"}], [{"url": null, "text": "Saturday, March 6 at 6 pm for 2", "style": "plain"}], [{"url": null, "text": "Under Dee", "style": "plain"}]], "number": null, "buttons": [[{"url": null, "data": "1:yes:13", "role": "yes", "label": "Confirm", "words": null, "typeable": true}, {"url": null, "data": "1:no:13", "role": "no", "label": "Cancel", "words": null, "typeable": true}]], "progress": false, "wants_words": false}', DEFAULT, 1, 1, '5000000004:4', 0, '2026-12-27 13:14:40.199916+00', '2049-03-02 20:00:18.926137+00', '2026-12-27 13:14:40.199916+00'),
	(26, 2, 2, NULL, NULL, NULL, false, NULL, '{"file": null, "grave": false, "lines": [[{"url": null, "text": "✓ Recorded your visit to ", "style": "plain"}, {"url": null, "text": "Pier Nine", "style": "bold"}, {"url": null, "text": ".", "style": "plain"}], [{"url": null, "text": "Mon 1 Mar 2049 · 3/5", "style": "plain"}], [{"url": null, "text": "Your sheet will follow.", "style": "plain"}]], "number": null, "buttons": [[{"url": null, "data": "1:undo:7", "role": null, "label": "Undo", "words": null, "typeable": true}, {"url": null, "data": "1:details:e6", "role": null, "label": "Details", "words": null, "typeable": true}]], "progress": false, "wants_words": false}', DEFAULT, 1, 1, '5000000002:7', 0, '2026-12-27 13:14:40.390586+00', '2049-03-02 20:00:19.115679+00', '2026-12-27 13:14:40.390586+00'),
	(18, 5, 2, NULL, '-4000000001:1', NULL, false, NULL, '{"file": null, "grave": false, "lines": [[{"url": null, "text": "1. Hanok Table", "style": "bold"}, {"url": null, "text": " · ", "style": "plain"}, {"url": null, "text": "4.8", "style": "plain"}, {"url": null, "text": " · ", "style": "plain"}, {"url": null, "text": "sample", "style": "italic"}], [{"url": null, "text": "Korean", "style": "plain"}, {"url": null, "text": " · ", "style": "plain"}, {"url": null, "text": "$$$", "style": "plain"}, {"url": null, "text": " · ", "style": "plain"}, {"url": null, "text": "Shaw", "style": "plain"}], [{"url": null, "text": "“Hanok Table serves modern Korean cooking in a timbered row house, from soy-cured crab to short rib grilled over charcoal.”", "style": "italic"}, {"url": null, "text": " — ", "style": "plain"}, {"url": "https://capitalfork.example/best-restaurants", "text": "Capital Fork", "style": "plain"}], [{"url": null, "text": "Closed now", "style": "plain"}, {"url": null, "text": " · ", "style": "plain"}, {"url": null, "text": "Tue 5–11 pm", "style": "plain"}], [{"url": null, "text": "On your list", "style": "plain"}]], "number": 1, "buttons": [[{"url": null, "data": "1:details:e2", "role": null, "label": "Details", "words": null, "typeable": true}, {"url": "https://www.google.com/maps/search/?api=1&query=38.9121%2C-77.0232", "data": null, "role": null, "label": "Map", "words": null, "typeable": true}, {"url": null, "data": "1:book:e2", "role": null, "label": "Book", "words": null, "typeable": true}]], "progress": false, "wants_words": false}', DEFAULT, 1, 1, '-4000000001:3', 0, '2026-12-27 13:14:39.582205+00', '2049-03-02 20:00:18.297951+00', '2026-12-27 13:14:39.582205+00'),
	(25, 3, 3, NULL, NULL, 'proposal:14', false, NULL, '{"file": null, "grave": false, "lines": [[{"url": null, "text": "Give up HJB-4TJ at The Copper Quince (sample)?", "style": "bold"}], [{"url": null, "text": "Saturday, March 6 at 7 pm for 4", "style": "plain"}], [{"url": null, "text": "Confirm to give it up; otherwise it stands.", "style": "plain"}]], "number": null, "buttons": [[{"url": null, "data": "1:yes:14", "role": "yes", "label": "Confirm", "words": null, "typeable": true}, {"url": null, "data": "1:no:14", "role": "no", "label": "Cancel", "words": null, "typeable": true}]], "progress": false, "wants_words": false}', DEFAULT, 1, 1, '5000000003:5', 0, '2026-12-27 13:14:40.286519+00', '2049-03-02 20:00:19.008363+00', '2026-12-27 13:14:40.286519+00'),
	(23, 6, 4, NULL, NULL, 'proposal:12', false, NULL, '{"file": null, "grave": true, "lines": [[{"url": null, "text": "Delete your name, your messages to me and what I remember of you? It can''t be undone.", "style": "plain"}]], "number": null, "buttons": [[{"url": null, "data": "1:yes:12", "role": "yes", "label": "Confirm", "words": null, "typeable": true}, {"url": null, "data": "1:no:12", "role": "no", "label": "Cancel", "words": null, "typeable": true}]], "progress": false, "wants_words": false}', DEFAULT, 1, 1, '5000000004:2', 0, '2026-12-27 13:14:40.089033+00', '2049-03-02 20:00:18.813643+00', '2026-12-27 13:14:40.089033+00'),
	(27, 1, 1, NULL, NULL, 'booking:question:23', false, NULL, '{"file": null, "grave": false, "lines": [[{"url": null, "text": "Hanok Table (sample)", "style": "bold"}, {"url": null, "text": " · ", "style": "plain"}, {"url": null, "text": "Saturday, March 6", "style": "plain"}, {"url": null, "text": " · ", "style": "plain"}, {"url": null, "text": "3 people", "style": "plain"}], [{"url": null, "text": "What time?", "style": "plain"}]], "number": null, "buttons": [[{"url": null, "data": "1:booking:23.t1800", "role": null, "label": "6 pm", "words": null, "typeable": true}, {"url": null, "data": "1:booking:23.t1830", "role": null, "label": "6:30 pm", "words": null, "typeable": true}, {"url": null, "data": "1:booking:23.t1900", "role": null, "label": "7 pm", "words": null, "typeable": true}], [{"url": null, "data": "1:booking:23.t1930", "role": null, "label": "7:30 pm", "words": null, "typeable": true}, {"url": null, "data": "1:booking:23.t2000", "role": null, "label": "8 pm", "words": null, "typeable": true}, {"url": null, "data": "1:booking:23.t2030", "role": null, "label": "8:30 pm", "words": null, "typeable": true}]], "progress": false, "wants_words": true}', DEFAULT, 1, 1, '5000000001:23', 0, '2026-12-27 13:14:42.560685+00', '2049-03-02 20:00:21.289507+00', '2026-12-27 13:14:42.560685+00');

INSERT INTO public.pages OVERRIDING SYSTEM VALUE VALUES
	(1, 'Sample City', NULL, 'nightowleats.example/best-new-restaurants', 'filed:13c67e41909579f93fce777c97f3e7b8', '2050-03-02'),
	(2, 'Sample City', NULL, 'capitalfork.example/closings', 'filed:2081d1def0061fb09016c14af255e46c', '2050-03-02'),
	(3, 'Sample City', NULL, 'capitalfork.example/best-restaurants', 'filed:88c4937fca584d2d99eaffac2b12ad6f', '2050-03-02'),
	(4, 'Sample City', NULL, 'districtdiner.example/where-to-eat', 'filed:edd1e6f8db4ba48b028b898b7521ca12', '2050-03-02');

INSERT INTO public.people OVERRIDING SYSTEM VALUE VALUES
	(1, 'Ana', '2026-12-27 13:14:22.63951+00'),
	(2, 'Ben', '2026-12-27 13:14:35.845273+00'),
	(3, 'Cy', '2026-12-27 13:14:38.417408+00'),
	(4, 'Dee', '2026-12-27 13:14:40.048478+00');

INSERT INTO public.plans OVERRIDING SYSTEM VALUE VALUES
	(1, 1, 1, 1, '{"link": "https://tables.example/juniper-ash", "name": "Juniper & Ash", "hours": "Mo,Su off; Tu,We,Th,Fr,Sa 17:00-22:00", "phone": "(202) 555-0110", "advice": null, "closed": false, "sample": true, "address": "41 Ropewalk St SE, Washington, DC", "website": "https://juniper-ash.example/", "entry_id": 1, "timezone": "America/New_York", "venue_id": null, "restaurant_id": 6}', '2049-03-06 00:30:00+00', 4, 'booked', 0, '5289cd9d-53da-4bb0-89dc-4c15d2b740ea');

INSERT INTO public.polls OVERRIDING SYSTEM VALUE VALUES
	(1, 4, 1, 1, '{"to": {"thread": null, "chat_id": 4, "person_id": null, "return_path": "-4000000000:1"}, "closed": false, "spares": [{"name": "Fig Tree", "about": "", "place": "e4"}, {"name": "Lune", "about": "", "place": "e5"}, {"name": "Pier Nine", "about": "", "place": "e6"}, {"name": "Maison Verlaine", "about": "French · $$$$ · Georgetown · sample", "place": "r8"}, {"name": "Kinu Counter", "about": "Japanese · $$$$ · Penn Quarter · sample", "place": "r9"}, {"name": "Fern & Furrow", "about": "Vegetarian · $$$ · Petworth · sample", "place": "r11"}, {"name": "Saffron Veranda", "about": "Indian · $$$ · West End · sample", "place": "r12"}], "winner": null, "options": [{"name": "Juniper & Ash", "about": "Levantine · $$$$ · Navy Yard · sample", "place": "e1"}, {"name": "Hanok Table", "about": "Korean · $$$ · Shaw · sample", "place": "e2"}, {"name": "Osteria Lunetta", "about": "Italian · $$$ · Dupont Circle · sample", "place": "e3"}], "question": "Where should we go on Thursday?", "closes_at": "2049-03-03T20:00:17.393199Z"}', '2026-12-27 13:14:39.398502+00');

INSERT INTO public.procrastinate_events VALUES
	(71, 36, 'scheduled', '2049-03-04 15:00:00+00'),
	(72, 36, 'deferred', '2026-12-27 13:14:38.01379+00'),
	(73, 37, 'scheduled', '2049-03-04 15:00:00+00'),
	(74, 37, 'deferred', '2026-12-27 13:14:38.01379+00'),
	(75, 38, 'scheduled', '2049-03-06 15:00:00+00'),
	(76, 38, 'deferred', '2026-12-27 13:14:38.01379+00'),
	(83, 42, 'scheduled', '2049-03-06 00:00:00+00'),
	(84, 42, 'deferred', '2026-12-27 13:14:38.531534+00'),
	(85, 43, 'scheduled', '2049-03-07 02:00:00+00'),
	(86, 43, 'deferred', '2026-12-27 13:14:38.531534+00'),
	(91, 46, 'scheduled', '2049-03-03 20:00:17.393199+00'),
	(92, 46, 'deferred', '2026-12-27 13:14:39.398502+00'),
	(140, 71, 'deferred', '2026-12-27 13:14:42.959645+00'),
	(142, 71, 'started', '2026-12-27 13:14:43.005127+00'),
	(143, 71, 'scheduled', '2049-03-02 20:00:22.202106+00'),
	(144, 71, 'deferred_for_retry', '2026-12-27 13:14:43.216155+00'),
	(145, 71, 'scheduled', '2049-03-02 20:00:22.202106+00'),
	(146, 72, 'deferred', '2026-12-27 13:14:43.39627+00'),
	(147, 73, 'deferred', '2026-12-27 13:14:43.443169+00'),
	(148, 74, 'deferred', '2026-12-27 13:14:43.455777+00'),
	(149, 75, 'deferred', '2026-12-27 13:14:43.488144+00');

INSERT INTO public.procrastinate_jobs VALUES
	(36, 'serve.background', 'booking.coming_up', 0, NULL, NULL, '{"reminder_id": 1}', 'todo', '2049-03-04 15:00:00+00', 0, false, NULL),
	(37, 'telegram.background', 'booking.coming_up', 0, NULL, NULL, '{"reminder_id": 1}', 'todo', '2049-03-04 15:00:00+00', 0, false, NULL),
	(38, 'serve.background', 'booking.morning_after', 0, NULL, NULL, '{"reminder_id": 2}', 'todo', '2049-03-06 15:00:00+00', 0, false, NULL),
	(42, 'telegram.background', 'house.remind', 0, NULL, NULL, '{"reminder_id": 3}', 'todo', '2049-03-06 00:00:00+00', 0, false, NULL),
	(43, 'telegram.background', 'house.rate', 0, NULL, NULL, '{"reminder_id": 4}', 'todo', '2049-03-07 02:00:00+00', 0, false, NULL),
	(46, 'serve.background', 'poll.close', 0, NULL, NULL, '{"poll_id": 1}', 'todo', '2049-03-03 20:00:17.393199+00', 0, false, NULL),
	(71, 'telegram.turns', 'chat.event', 0, 'chat:telegram/5000000002/:5000000002', NULL, '{"event_id": 24}', 'todo', '2049-03-02 20:00:22.202106+00', 0, false, NULL),
	(72, 'serve.background', 'sheet.check', 0, 'serve.background:sheet:1', NULL, '{"list_id": 1}', 'todo', NULL, 0, false, NULL),
	(73, 'telegram.turns', 'chat.event', 0, 'chat:telegram/5000000002/:5000000002', NULL, '{"event_id": 25}', 'todo', NULL, 0, false, NULL),
	(74, 'telegram.taps', 'chat.event', 0, 'proposal:4', NULL, '{"event_id": 26}', 'todo', NULL, 0, false, NULL),
	(75, 'serve.background', 'sheet.sync', 0, 'serve.background:sheet:1', NULL, '{"list_id": 1}', 'todo', NULL, 0, false, NULL);

INSERT INTO public.proposals OVERRIDING SYSTEM VALUE VALUES
	(4, 'card', 1, '{"card_id": 4}', 1, NULL, 'card:4', '2049-03-02 20:00:01.84018+00', NULL, NULL, NULL),
	(5, 'card', 1, '{"card_id": 5}', 1, NULL, 'card:5', '2049-03-02 20:00:01.843303+00', NULL, NULL, NULL),
	(1, 'card', 1, '{"card_id": 1}', 1, NULL, 'card:1', '2049-03-02 20:00:01.817537+00', 'yes', 1, '2026-12-27 13:14:24.841916+00'),
	(2, 'card', 1, '{"card_id": 2}', 1, NULL, 'card:2', '2049-03-02 20:00:01.827616+00', 'yes', 1, '2026-12-27 13:14:26.963592+00'),
	(3, 'card', 1, '{"card_id": 3}', 1, NULL, 'card:3', '2049-03-02 20:00:01.830753+00', 'yes', 1, '2026-12-27 13:14:29.147584+00'),
	(6, 'import', 1, '{"places": [{"name": "Fig Tree", "hours": null, "notes": null, "phone": null, "point": null, "price": null, "visits": [], "address": null, "cuisine": null, "reasons": null, "added_on": null, "priority": null, "description": null, "source_ranks": null, "neighbourhood": null, "booking_website": null}, {"name": "Lune", "hours": null, "notes": null, "phone": null, "point": null, "price": null, "visits": [], "address": null, "cuisine": null, "reasons": null, "added_on": null, "priority": null, "description": null, "source_ranks": null, "neighbourhood": null, "booking_website": null}, {"name": "Pier Nine", "hours": null, "notes": null, "phone": null, "point": null, "price": null, "visits": [], "address": null, "cuisine": null, "reasons": null, "added_on": null, "priority": null, "description": null, "source_ranks": null, "neighbourhood": null, "booking_website": null}], "source": "your message"}', 1, 1, NULL, '2049-03-02 20:00:10.054317+00', 'yes', 1, '2026-12-27 13:14:31.38111+00'),
	(7, 'house.reserve', 1, '{"way": "table", "changes": null, "chat_id": 3, "request": {"guest": {"name": "Cy", "email": null, "phone": null, "wishes": {"notes": [], "access": [], "seating": [], "occasion": [], "allergies": []}}, "party": 4, "source": "chat", "starts": "2049-03-07T00:00:00Z", "chat_id": 3, "venue_id": 1, "person_id": 3}, "person_id": 3, "same_time": [], "changes_revision": 0}', NULL, 3, NULL, '2049-03-02 20:00:17.208954+00', 'yes', 3, '2026-12-27 13:14:38.531534+00'),
	(8, 'edit', 1, '{"orders": [{"deed": "remove", "name": "Lune", "field": null, "typed": null, "value": null, "visit": {"on": null, "note": null, "rating": null}, "target": {"name": "Lune", "found": {"town": null, "hours": null, "phone": null, "point": null, "price": null, "region": null, "address": null, "cuisine": null, "website": null, "booking_link": null, "neighbourhood": null}, "entry_id": 5, "restaurant_id": null}}], "versions": ["remove:8287816dd273439dadc924169c938f79"]}', 1, 1, 'edit:15:e5', '2049-03-02 20:00:18.403964+00', NULL, NULL, NULL),
	(9, 'import', 1, '{"places": [{"name": "Oak Room", "hours": null, "notes": null, "phone": null, "point": null, "price": null, "visits": [], "address": null, "cuisine": null, "reasons": null, "added_on": null, "priority": null, "description": null, "source_ranks": null, "neighbourhood": null, "booking_website": null}, {"name": "Salt Cellar", "hours": null, "notes": null, "phone": null, "point": null, "price": null, "visits": [], "address": null, "cuisine": null, "reasons": null, "added_on": null, "priority": null, "description": null, "source_ranks": null, "neighbourhood": null, "booking_website": null}], "source": "your message"}', 1, 1, NULL, '2049-03-02 20:00:18.493862+00', NULL, NULL, NULL),
	(10, 'plan.move', 1, '{"to": {"party": 4, "timezone": "America/New_York", "starts_at": "2049-03-08T01:00:00Z"}, "plan_id": 1, "revision": 0}', 1, 1, NULL, '2049-03-02 20:00:18.620909+00', NULL, NULL, NULL),
	(11, 'plan.cancel', 1, '{"to": null, "plan_id": 1, "revision": 0}', 1, 2, NULL, '2049-03-02 20:00:18.731487+00', NULL, NULL, NULL),
	(12, 'erase person', 1, '{}', NULL, 4, NULL, '2049-03-02 20:00:18.811435+00', NULL, NULL, NULL),
	(13, 'house.reserve', 1, '{"way": "table", "changes": null, "chat_id": 6, "request": {"guest": {"name": "Dee", "email": null, "phone": null, "wishes": {"notes": [], "access": [], "seating": [], "occasion": [], "allergies": []}}, "party": 2, "source": "chat", "starts": "2049-03-06T23:00:00Z", "chat_id": 6, "venue_id": 3, "person_id": 4}, "person_id": 4, "same_time": [], "changes_revision": 0}', NULL, 4, NULL, '2049-03-02 20:00:18.924055+00', NULL, NULL, NULL),
	(14, 'house.give_up', 1, '{"id": 1, "guest": {"name": "Cy", "email": null, "phone": null, "wishes": {"notes": [], "access": [], "seating": [], "occasion": [], "allergies": []}}, "revision": 1, "venue_id": 1}', NULL, 3, NULL, '2049-03-02 20:00:19.006271+00', NULL, NULL, NULL);

INSERT INTO public.reminders OVERRIDING SYSTEM VALUE VALUES
	(1, 'booking.coming_up', 1, '2049-03-04 15:00:00+00', '2049-03-06 00:30:00+00'),
	(2, 'booking.morning_after', 1, '2049-03-06 15:00:00+00', '2049-03-09 15:00:00+00'),
	(3, 'house.remind', 1, '2049-03-06 00:00:00+00', '2049-03-07 00:00:00+00'),
	(4, 'house.rate', 1, '2049-03-07 02:00:00+00', '2049-03-09 02:00:00+00');

INSERT INTO public.reservations OVERRIDING SYSTEM VALUE VALUES
	(1, 'HJB-4TJ', 1, 'booked', '2049-03-07 00:00:00+00', '2049-03-07 01:30:00+00', 4, '{4}', '{"name": "Cy", "email": null, "phone": null, "wishes": {"notes": [], "access": [], "seating": [], "occasion": [], "allergies": []}}', 'chat', 3, 3, '2049-03-02 20:00:17.269506+00', NULL, NULL, 'proposal:7', NULL, false, NULL, false, 1);

INSERT INTO public.restaurants OVERRIDING SYSTEM VALUE VALUES
	(6, 'Sample City', '{"name": "Juniper & Ash", "facts": {"town": "Washington", "hours": "Mo,Su off; Tu,We,Th,Fr,Sa 17:00-22:00", "phone": "(202) 555-0110", "point": {"latitude": 38.8752, "longitude": -77.0021}, "price": "$$$$", "region": "DC", "address": "41 Ropewalk St SE, Washington, DC", "cuisine": "Levantine", "website": "https://juniper-ash.example/", "booking_link": "https://tables.example/juniper-ash", "neighbourhood": "Navy Yard"}, "closed": false, "reasons": "No. 1 on Capital Fork’s list; rated 9.4/10 by The District Diner.", "mentions": [{"url": "https://capitalfork.example/best-restaurants", "entry": {"name": "Juniper & Ash", "tags": ["Special occasions", "Date night"], "text": "Juniper & Ash cooks a Levantine tasting menu over one oak hearth, in a loud, warm room. The smoked lamb neck and the blistered flatbread are the best things we ate all year.", "facts": {"town": "Washington", "hours": "Mo,Su off; Tu,We,Th,Fr,Sa 17:00-22:00", "phone": "(202) 555-0110", "point": {"latitude": 38.8752, "longitude": -77.0021}, "price": "$$$$", "region": "DC", "address": "41 Ropewalk St SE, Washington, DC", "cuisine": "Levantine", "website": "https://juniper-ash.example/", "booking_link": "https://tables.example/juniper-ash", "neighbourhood": "Navy Yard"}, "closed": false, "position": 1, "opening_month_known": false}, "quote": "Juniper & Ash cooks a Levantine tasting menu over one oak hearth, in a loud, warm room.", "source": "Capital Fork", "seen_on": "2026-12-01", "page_kind": "ranked list", "page_title": "The Eight Best Restaurants in Town, Ranked"}, {"url": "https://districtdiner.example/where-to-eat", "entry": {"name": "Juniper & Ash", "tags": ["Special occasions", "Cocktails"], "text": "Every dish at Juniper & Ash has met the fire, down to the burnt honey ice cream. Sit at the kitchen counter and start with an arak cocktail.", "facts": {"town": "Washington", "hours": "Mo,Su off; Tu,We,Th,Fr,Sa 17:00-22:00", "phone": "(202) 555-0110", "point": {"latitude": 38.8752, "longitude": -77.0021}, "price": "$$$$", "region": "DC", "address": "41 Ropewalk St SE, Washington, DC", "cuisine": "Levantine", "website": "https://juniper-ash.example/", "booking_link": "https://tables.example/juniper-ash", "neighbourhood": "Navy Yard"}, "score": 9.4, "closed": false, "score_as_printed": "9.4/10", "opening_month_known": false}, "quote": "Every dish at Juniper & Ash has met the fire, down to the burnt honey ice cream. Sit at the kitchen counter and start with an arak cocktail.", "source": "The District Diner", "seen_on": "2026-12-01", "page_kind": "guide", "page_title": "Where to Eat This Season"}], "description": "Juniper & Ash cooks a Levantine tasting menu over one oak hearth, in a loud, warm room."}', '2026-12-27 13:14:22.985183+00'),
	(7, 'Sample City', '{"name": "Hanok Table", "facts": {"town": "Washington", "hours": "Mo off; Tu,We,Th,Fr,Sa,Su 17:00-23:00", "phone": "(202) 555-0111", "point": {"latitude": 38.9121, "longitude": -77.0232}, "price": "$$$", "region": "DC", "address": "918 Lantern Ct NW, Washington, DC", "cuisine": "Korean", "website": "https://hanok-table.example/", "booking_link": "https://tables.example/hanok-table", "neighbourhood": "Shaw"}, "closed": false, "reasons": "No. 2 on Capital Fork’s list; rated 9.0/10 by The District Diner.", "mentions": [{"url": "https://capitalfork.example/best-restaurants", "entry": {"name": "Hanok Table", "tags": ["Date night", "Cocktails"], "text": "Hanok Table serves modern Korean cooking in a timbered row house, from soy-cured crab to short rib grilled over charcoal. The soju cocktails are as careful as the kimchi.", "facts": {"town": "Washington", "hours": "Mo off; Tu,We,Th,Fr,Sa,Su 17:00-23:00", "phone": "(202) 555-0111", "point": {"latitude": 38.9121, "longitude": -77.0232}, "price": "$$$", "region": "DC", "address": "918 Lantern Ct NW, Washington, DC", "cuisine": "Korean", "website": "https://hanok-table.example/", "booking_link": "https://tables.example/hanok-table", "neighbourhood": "Shaw"}, "closed": false, "position": 2, "opening_month_known": false}, "quote": "Hanok Table serves modern Korean cooking in a timbered row house, from soy-cured crab to short rib grilled over charcoal.", "source": "Capital Fork", "seen_on": "2026-12-01", "page_kind": "ranked list", "page_title": "The Eight Best Restaurants in Town, Ranked"}, {"url": "https://districtdiner.example/where-to-eat", "entry": {"name": "Hanok Table", "tags": ["Date night", "Big groups"], "text": "Hanok Table makes a feast of Korean small plates, with a dozen banchan before the grill is even lit. Service is warm and quick.", "facts": {"town": "Washington", "hours": "Mo off; Tu,We,Th,Fr,Sa,Su 17:00-23:00", "phone": "(202) 555-0111", "point": {"latitude": 38.9121, "longitude": -77.0232}, "price": "$$$", "region": "DC", "address": "918 Lantern Ct NW, Washington, DC", "cuisine": "Korean", "website": "https://hanok-table.example/", "booking_link": "https://tables.example/hanok-table", "neighbourhood": "Shaw"}, "score": 9.0, "closed": false, "score_as_printed": "9.0/10", "opening_month_known": false}, "quote": "Hanok Table makes a feast of Korean small plates, with a dozen banchan before the grill is even lit.", "source": "The District Diner", "seen_on": "2026-12-01", "page_kind": "guide", "page_title": "Where to Eat This Season"}], "description": "Hanok Table serves modern Korean cooking in a timbered row house, from soy-cured crab to short rib grilled over charcoal."}', '2026-12-27 13:14:22.985577+00'),
	(8, 'Sample City', '{"name": "Maison Verlaine", "facts": {"town": "Washington", "hours": "Mo,Tu off; We,Th,Fr,Sa,Su 17:30-22:00", "phone": "(202) 555-0112", "point": {"latitude": 38.9046, "longitude": -77.0627}, "price": "$$$$", "region": "DC", "address": "3120 Towpath Ln NW, Washington, DC", "cuisine": "French", "website": "https://maison-verlaine.example/", "booking_link": "https://tables.example/maison-verlaine", "neighbourhood": "Georgetown"}, "closed": false, "reasons": "No. 3 on Capital Fork’s list.", "mentions": [{"url": "https://capitalfork.example/best-restaurants", "entry": {"name": "Maison Verlaine", "tags": ["Romantic dinners", "Special occasions", "Wine"], "text": "Maison Verlaine is a quiet, candlelit French dining room beside the canal, made for anniversaries. Order the duck for two and let the sommelier choose the Burgundy.", "facts": {"town": "Washington", "hours": "Mo,Tu off; We,Th,Fr,Sa,Su 17:30-22:00", "phone": "(202) 555-0112", "point": {"latitude": 38.9046, "longitude": -77.0627}, "price": "$$$$", "region": "DC", "address": "3120 Towpath Ln NW, Washington, DC", "cuisine": "French", "website": "https://maison-verlaine.example/", "booking_link": "https://tables.example/maison-verlaine", "neighbourhood": "Georgetown"}, "closed": false, "position": 3, "opening_month_known": false}, "quote": "Maison Verlaine is a quiet, candlelit French dining room beside the canal, made for anniversaries.", "source": "Capital Fork", "seen_on": "2026-12-01", "page_kind": "ranked list", "page_title": "The Eight Best Restaurants in Town, Ranked"}], "description": "Maison Verlaine is a quiet, candlelit French dining room beside the canal, made for anniversaries."}', '2026-12-27 13:14:22.985726+00'),
	(10, 'Sample City', '{"name": "Osteria Lunetta", "facts": {"town": "Washington", "hours": "Mo,Tu,We,Th,Fr,Sa,Su 17:00-22:30", "phone": "(202) 555-0113", "point": {"latitude": 38.9108, "longitude": -77.0441}, "price": "$$$", "region": "DC", "address": "1614 Fountain Row NW, Washington, DC", "cuisine": "Italian", "website": "https://osteria-lunetta.example/", "booking_link": "https://tables.example/osteria-lunetta", "neighbourhood": "Dupont Circle"}, "closed": false, "reasons": "No. 5 on Capital Fork’s list; rated 8.6/10 by The District Diner.", "mentions": [{"url": "https://capitalfork.example/best-restaurants", "entry": {"name": "Osteria Lunetta", "tags": ["Date night", "Dinner with the parents"], "text": "Osteria Lunetta rolls its pasta in the front window and serves it in a cozy brick cellar. The agnolotti with brown butter has never left the menu, for good reason.", "facts": {"town": "Washington", "hours": "Mo,Tu,We,Th,Fr,Sa,Su 17:00-22:30", "phone": "(202) 555-0113", "point": {"latitude": 38.9108, "longitude": -77.0441}, "price": "$$$", "region": "DC", "address": "1614 Fountain Row NW, Washington, DC", "cuisine": "Italian", "website": "https://osteria-lunetta.example/", "booking_link": "https://tables.example/osteria-lunetta", "neighbourhood": "Dupont Circle"}, "closed": false, "position": 5, "opening_month_known": false}, "quote": "Osteria Lunetta rolls its pasta in the front window and serves it in a cozy brick cellar. The agnolotti with brown butter has never left the menu, for good reason.", "source": "Capital Fork", "seen_on": "2026-12-01", "page_kind": "ranked list", "page_title": "The Eight Best Restaurants in Town, Ranked"}, {"url": "https://districtdiner.example/where-to-eat", "entry": {"name": "Osteria Lunetta", "tags": ["Date night", "Wine"], "text": "Osteria Lunetta is the neighborhood Italian restaurant that everyone wants on their own street. The wine list is short, fair and full of surprises.", "facts": {"town": "Washington", "hours": "Mo,Tu,We,Th,Fr,Sa,Su 17:00-22:30", "phone": "(202) 555-0113", "point": {"latitude": 38.9108, "longitude": -77.0441}, "price": "$$$", "region": "DC", "address": "1614 Fountain Row NW, Washington, DC", "cuisine": "Italian", "website": "https://osteria-lunetta.example/", "booking_link": "https://tables.example/osteria-lunetta", "neighbourhood": "Dupont Circle"}, "score": 8.6, "closed": false, "score_as_printed": "8.6/10", "opening_month_known": false}, "quote": "Osteria Lunetta is the neighborhood Italian restaurant that everyone wants on their own street. The wine list is short, fair and full of surprises.", "source": "The District Diner", "seen_on": "2026-12-01", "page_kind": "guide", "page_title": "Where to Eat This Season"}], "description": "Osteria Lunetta is the neighborhood Italian restaurant that everyone wants on their own street. The wine list is short, fair and full of surprises."}', '2026-12-27 13:14:22.98753+00'),
	(9, 'Sample City', '{"name": "Kinu Counter", "facts": {"town": "Washington", "hours": "Mo,Tu,Su off; We,Th,Fr,Sa 18:00-22:00", "phone": "(202) 555-0114", "point": {"latitude": 38.8971, "longitude": -77.0224}, "price": "$$$$", "region": "DC", "address": "707 Printers Alley NW, Washington, DC", "cuisine": "Japanese", "website": "https://kinu-counter.example/", "booking_link": "https://tables.example/kinu-counter", "neighbourhood": "Penn Quarter"}, "closed": false, "reasons": "No. 4 on Capital Fork’s list.", "mentions": [{"url": "https://capitalfork.example/best-restaurants", "entry": {"name": "Kinu Counter", "tags": ["Special occasions", "Dining solo"], "text": "Kinu Counter seats ten for a hushed sushi omakase of eighteen courses. The chef ages his own tuna and seasons the rice with red vinegar.", "facts": {"town": "Washington", "hours": "Mo,Tu,Su off; We,Th,Fr,Sa 18:00-22:00", "phone": "(202) 555-0114", "point": {"latitude": 38.8971, "longitude": -77.0224}, "price": "$$$$", "region": "DC", "address": "707 Printers Alley NW, Washington, DC", "cuisine": "Japanese", "website": "https://kinu-counter.example/", "booking_link": "https://tables.example/kinu-counter", "neighbourhood": "Penn Quarter"}, "closed": false, "position": 4, "opening_month_known": false}, "quote": "Kinu Counter seats ten for a hushed sushi omakase of eighteen courses.", "source": "Capital Fork", "seen_on": "2026-12-01", "page_kind": "ranked list", "page_title": "The Eight Best Restaurants in Town, Ranked"}], "description": "Kinu Counter seats ten for a hushed sushi omakase of eighteen courses."}', '2026-12-27 13:14:22.985829+00'),
	(11, 'Sample City', '{"name": "Fern & Furrow", "facts": {"town": "Washington", "hours": "Mo,Tu off; We,Th,Fr,Sa,Su 17:00-21:30", "phone": "(202) 555-0119", "point": {"latitude": 38.9402, "longitude": -77.0247}, "price": "$$$", "region": "DC", "address": "3306 Allotment Rd NW, Washington, DC", "cuisine": "Vegetarian", "website": "https://fern-furrow.example/", "booking_link": "https://tables.example/fern-furrow", "neighbourhood": "Petworth"}, "closed": false, "reasons": "No. 6 on Capital Fork’s list.", "mentions": [{"url": "https://capitalfork.example/best-restaurants", "entry": {"name": "Fern & Furrow", "tags": ["Vegetarians", "Quiet dinners"], "text": "Fern & Furrow builds a vegetarian tasting menu from its own garden, with a vegan version every night. Coal-roasted celeriac arrives carved like a Sunday joint.", "facts": {"town": "Washington", "hours": "Mo,Tu off; We,Th,Fr,Sa,Su 17:00-21:30", "phone": "(202) 555-0119", "point": {"latitude": 38.9402, "longitude": -77.0247}, "price": "$$$", "region": "DC", "address": "3306 Allotment Rd NW, Washington, DC", "cuisine": "Vegetarian", "website": "https://fern-furrow.example/", "booking_link": "https://tables.example/fern-furrow", "neighbourhood": "Petworth"}, "closed": false, "position": 6, "opening_month_known": false}, "quote": "Fern & Furrow builds a vegetarian tasting menu from its own garden, with a vegan version every night. Coal-roasted celeriac arrives carved like a Sunday joint.", "source": "Capital Fork", "seen_on": "2026-12-01", "page_kind": "ranked list", "page_title": "The Eight Best Restaurants in Town, Ranked"}], "description": "Fern & Furrow builds a vegetarian tasting menu from its own garden, with a vegan version every night. Coal-roasted celeriac arrives carved like a Sunday joint."}', '2026-12-27 13:14:22.987697+00'),
	(12, 'Sample City', '{"name": "Saffron Veranda", "facts": {"town": "Washington", "hours": "Su off; Mo,Tu,We,Th,Fr,Sa 11:30-14:30,17:00-22:00", "phone": "(202) 555-0116", "point": {"latitude": 38.9052, "longitude": -77.0496}, "price": "$$$", "region": "DC", "address": "2210 Terrace Walk NW, Washington, DC", "cuisine": "Indian", "website": "https://saffron-veranda.example/", "booking_link": "https://tables.example/saffron-veranda", "neighbourhood": "West End"}, "closed": false, "reasons": "No. 7 on Capital Fork’s list.", "mentions": [{"url": "https://capitalfork.example/best-restaurants", "entry": {"name": "Saffron Veranda", "tags": ["Business lunches", "Sitting outside"], "text": "Saffron Veranda brings coastal Indian cooking to an elegant room with a leafy terrace. The crab with black pepper and the lacy appam are reason enough to go.", "facts": {"town": "Washington", "hours": "Su off; Mo,Tu,We,Th,Fr,Sa 11:30-14:30,17:00-22:00", "phone": "(202) 555-0116", "point": {"latitude": 38.9052, "longitude": -77.0496}, "price": "$$$", "region": "DC", "address": "2210 Terrace Walk NW, Washington, DC", "cuisine": "Indian", "website": "https://saffron-veranda.example/", "booking_link": "https://tables.example/saffron-veranda", "neighbourhood": "West End"}, "closed": false, "position": 7, "opening_month_known": false}, "quote": "Saffron Veranda brings coastal Indian cooking to an elegant room with a leafy terrace.", "source": "Capital Fork", "seen_on": "2026-12-01", "page_kind": "ranked list", "page_title": "The Eight Best Restaurants in Town, Ranked"}], "description": "Saffron Veranda brings coastal Indian cooking to an elegant room with a leafy terrace."}', '2026-12-27 13:14:22.987767+00'),
	(13, 'Sample City', '{"name": "Tidewater Room", "facts": {"town": "Washington", "hours": "Mo,Tu,We,Th,Fr 16:00-22:00; Sa,Su 11:00-22:00", "phone": "(202) 555-0117", "point": {"latitude": 38.8787, "longitude": -77.0243}, "price": "$$$", "region": "DC", "address": "88 Skipjack Quay SW, Washington, DC", "cuisine": "Seafood", "website": "https://tidewater-room.example/", "booking_link": "https://tables.example/tidewater-room", "neighbourhood": "The Wharf"}, "closed": false, "reasons": "No. 8 on Capital Fork’s list.", "mentions": [{"url": "https://capitalfork.example/best-restaurants", "entry": {"name": "Tidewater Room", "tags": ["Sitting outside", "Brunch", "Views"], "text": "Tidewater Room pairs a long raw bar with a waterfront patio and a view of the sunset. Start with local oysters, then share the whole roasted rockfish.", "facts": {"town": "Washington", "hours": "Mo,Tu,We,Th,Fr 16:00-22:00; Sa,Su 11:00-22:00", "phone": "(202) 555-0117", "point": {"latitude": 38.8787, "longitude": -77.0243}, "price": "$$$", "region": "DC", "address": "88 Skipjack Quay SW, Washington, DC", "cuisine": "Seafood", "website": "https://tidewater-room.example/", "booking_link": "https://tables.example/tidewater-room", "neighbourhood": "The Wharf"}, "closed": false, "position": 8, "opening_month_known": false}, "quote": "Tidewater Room pairs a long raw bar with a waterfront patio and a view of the sunset. Start with local oysters, then share the whole roasted rockfish.", "source": "Capital Fork", "seen_on": "2026-12-01", "page_kind": "ranked list", "page_title": "The Eight Best Restaurants in Town, Ranked"}], "description": "Tidewater Room pairs a long raw bar with a waterfront patio and a view of the sunset. Start with local oysters, then share the whole roasted rockfish."}', '2026-12-27 13:14:22.987905+00'),
	(5, 'Sample City', '{"name": "The Gilded Heron", "facts": {"town": "Washington", "phone": "(202) 555-0126", "point": {"latitude": 38.9249, "longitude": -77.0531}, "price": "$$$", "region": "DC", "address": "2705 Aviary Ln NW, Washington, DC", "cuisine": "American", "website": "https://the-gilded-heron.example/", "neighbourhood": "Woodley Park"}, "closed": true, "reasons": "Rated 8.5/10 by The District Diner.", "mentions": [{"url": "https://districtdiner.example/where-to-eat", "entry": {"name": "The Gilded Heron", "tags": ["Special occasions"], "text": "The Gilded Heron serves polished American classics under a painted ceiling. The cheese cart is the finest in town.", "facts": {"town": "Washington", "phone": "(202) 555-0126", "point": {"latitude": 38.9249, "longitude": -77.0531}, "price": "$$$", "region": "DC", "address": "2705 Aviary Ln NW, Washington, DC", "cuisine": "American", "website": "https://the-gilded-heron.example/", "neighbourhood": "Woodley Park"}, "score": 8.5, "closed": false, "score_as_printed": "8.5/10", "opening_month_known": false}, "quote": "The Gilded Heron serves polished American classics under a painted ceiling.", "source": "The District Diner", "seen_on": "2026-12-01", "page_kind": "guide", "page_title": "Where to Eat This Season"}, {"url": "https://capitalfork.example/closings", "entry": {"name": "The Gilded Heron", "tags": [], "text": "The Gilded Heron has closed after twelve years, and its owners have retired.", "facts": {"town": "Washington", "region": "DC", "address": "2705 Aviary Ln NW, Washington, DC"}, "closed": true, "opening_month_known": false}, "quote": "The Gilded Heron has closed after twelve years, and its owners have retired.", "source": "Capital Fork", "seen_on": "2026-12-01", "page_kind": "closures", "page_title": "Restaurant Closings to Know About"}], "description": "The Gilded Heron serves polished American classics under a painted ceiling."}', '2026-12-27 13:14:22.987983+00'),
	(14, 'Sample City', '{"name": "Casa Almendra", "facts": {"town": "Washington", "hours": "Mo,Tu,We,Th,Fr,Sa,Su 11:30-23:00", "phone": "(202) 555-0115", "point": {"latitude": 38.9097, "longitude": -77.0318}, "price": "$$", "region": "DC", "address": "1409 Orchard Pl NW, Washington, DC", "cuisine": "Spanish", "website": "https://casa-almendra.example/", "booking_link": "https://tables.example/casa-almendra", "neighbourhood": "Logan Circle"}, "closed": false, "reasons": "Rated 8.2/10 by The District Diner.", "mentions": [{"url": "https://districtdiner.example/where-to-eat", "entry": {"name": "Casa Almendra", "tags": ["Big groups", "Happy hour", "Lunch"], "text": "Casa Almendra is a lively tapas bar where big groups share paella and pour vermouth from the tap. The croquetas come out of the kitchen by the dozen.", "facts": {"town": "Washington", "hours": "Mo,Tu,We,Th,Fr,Sa,Su 11:30-23:00", "phone": "(202) 555-0115", "point": {"latitude": 38.9097, "longitude": -77.0318}, "price": "$$", "region": "DC", "address": "1409 Orchard Pl NW, Washington, DC", "cuisine": "Spanish", "website": "https://casa-almendra.example/", "booking_link": "https://tables.example/casa-almendra", "neighbourhood": "Logan Circle"}, "score": 8.2, "closed": false, "score_as_printed": "8.2/10", "opening_month_known": false}, "quote": "Casa Almendra is a lively tapas bar where big groups share paella and pour vermouth from the tap. The croquetas come out of the kitchen by the dozen.", "source": "The District Diner", "seen_on": "2026-12-01", "page_kind": "guide", "page_title": "Where to Eat This Season"}], "description": "Casa Almendra is a lively tapas bar where big groups share paella and pour vermouth from the tap. The croquetas come out of the kitchen by the dozen."}', '2026-12-27 13:14:22.988189+00'),
	(15, 'Sample City', '{"name": "Baan Mali", "facts": {"town": "Washington", "hours": "Mo off; Tu,We,Th,Fr,Sa,Su 12:00-22:00", "phone": "(202) 555-0118", "point": {"latitude": 38.9216, "longitude": -77.0424}, "price": "$$", "region": "DC", "address": "1827 Jasmine Way NW, Washington, DC", "cuisine": "Thai", "website": "https://baan-mali.example/", "booking_link": "https://tables.example/baan-mali", "neighbourhood": "Adams Morgan"}, "closed": false, "reasons": "Rated 8.4/10 by The District Diner.", "mentions": [{"url": "https://districtdiner.example/where-to-eat", "entry": {"name": "Baan Mali", "tags": ["Casual dinners", "Lunch"], "text": "Baan Mali serves fiery northern Thai food in a casual room strung with lanterns. The khao soi is rich, and the herb sausage is made in the kitchen each morning.", "facts": {"town": "Washington", "hours": "Mo off; Tu,We,Th,Fr,Sa,Su 12:00-22:00", "phone": "(202) 555-0118", "point": {"latitude": 38.9216, "longitude": -77.0424}, "price": "$$", "region": "DC", "address": "1827 Jasmine Way NW, Washington, DC", "cuisine": "Thai", "website": "https://baan-mali.example/", "booking_link": "https://tables.example/baan-mali", "neighbourhood": "Adams Morgan"}, "score": 8.4, "closed": false, "score_as_printed": "8.4/10", "opening_month_known": false}, "quote": "Baan Mali serves fiery northern Thai food in a casual room strung with lanterns. The khao soi is rich, and the herb sausage is made in the kitchen each morning.", "source": "The District Diner", "seen_on": "2026-12-01", "page_kind": "guide", "page_title": "Where to Eat This Season"}], "description": "Baan Mali serves fiery northern Thai food in a casual room strung with lanterns. The khao soi is rich, and the herb sausage is made in the kitchen each morning."}', '2026-12-27 13:14:22.988362+00'),
	(16, 'Sample City', '{"name": "Mesob Nine", "facts": {"town": "Washington", "hours": "Mo,Tu,We,Th,Su 12:00-24:00, Fr,Sa 12:00-02:00", "phone": "(202) 555-0120", "point": {"latitude": 38.9168, "longitude": -77.0262}, "price": "$$", "region": "DC", "address": "1932 Highland Ter NW, Washington, DC", "cuisine": "Ethiopian", "website": "https://mesob-nine.example/", "neighbourhood": "U Street"}, "closed": false, "reasons": "Rated 8.0/10 by The District Diner.", "mentions": [{"url": "https://districtdiner.example/where-to-eat", "entry": {"name": "Mesob Nine", "tags": ["Late nights", "Vegetarians", "Live music"], "text": "Mesob Nine lays Ethiopian stews on tangy injera until late, with live jazz at weekends. The vegan platter feeds two, and there are no bookings: just walk in.", "facts": {"town": "Washington", "hours": "Mo,Tu,We,Th,Su 12:00-24:00, Fr,Sa 12:00-02:00", "phone": "(202) 555-0120", "point": {"latitude": 38.9168, "longitude": -77.0262}, "price": "$$", "region": "DC", "address": "1932 Highland Ter NW, Washington, DC", "cuisine": "Ethiopian", "website": "https://mesob-nine.example/", "neighbourhood": "U Street"}, "score": 8.0, "closed": false, "score_as_printed": "8.0/10", "opening_month_known": false}, "quote": "Mesob Nine lays Ethiopian stews on tangy injera until late, with live jazz at weekends.", "source": "The District Diner", "seen_on": "2026-12-01", "page_kind": "guide", "page_title": "Where to Eat This Season"}], "description": "Mesob Nine lays Ethiopian stews on tangy injera until late, with live jazz at weekends."}', '2026-12-27 13:14:22.988446+00'),
	(17, 'Sample City', '{"name": "Copper Steer", "facts": {"town": "Washington", "hours": "Su off; Mo,Tu,We,Th,Fr,Sa 17:00-23:00", "phone": "(202) 555-0121", "point": {"latitude": 38.9018, "longitude": -77.0339}, "price": "$$$$", "region": "DC", "address": "1120 Ledger St NW, Washington, DC", "cuisine": "Steakhouse", "website": "https://copper-steer.example/", "booking_link": "https://tables.example/copper-steer", "neighbourhood": "Downtown"}, "closed": false, "reasons": "Rated 7.8/10 by The District Diner.", "mentions": [{"url": "https://districtdiner.example/where-to-eat", "entry": {"name": "Copper Steer", "tags": ["Business dinners", "Private dining", "Cocktails"], "text": "Copper Steer is a clubby steakhouse of leather booths, dry-aged rib eye and very cold martinis. Its private dining room suits a team with something to celebrate.", "facts": {"town": "Washington", "hours": "Su off; Mo,Tu,We,Th,Fr,Sa 17:00-23:00", "phone": "(202) 555-0121", "point": {"latitude": 38.9018, "longitude": -77.0339}, "price": "$$$$", "region": "DC", "address": "1120 Ledger St NW, Washington, DC", "cuisine": "Steakhouse", "website": "https://copper-steer.example/", "booking_link": "https://tables.example/copper-steer", "neighbourhood": "Downtown"}, "score": 7.8, "closed": false, "score_as_printed": "7.8/10", "opening_month_known": false}, "quote": "Copper Steer is a clubby steakhouse of leather booths, dry-aged rib eye and very cold martinis. Its private dining room suits a team with something to celebrate.", "source": "The District Diner", "seen_on": "2026-12-01", "page_kind": "guide", "page_title": "Where to Eat This Season"}], "description": "Copper Steer is a clubby steakhouse of leather booths, dry-aged rib eye and very cold martinis. Its private dining room suits a team with something to celebrate."}', '2026-12-27 13:14:22.988638+00'),
	(18, 'Sample City', '{"name": "Peppercorn Pavilion", "facts": {"town": "Bethesda", "hours": "Mo,Tu,We,Th,Fr,Sa,Su 11:00-21:30", "phone": "(202) 555-0122", "point": {"latitude": 38.9839, "longitude": -77.0951}, "price": "$$", "region": "MD", "address": "7418 Millrace Ave, Bethesda, MD", "cuisine": "Sichuan", "website": "https://peppercorn-pavilion.example/", "booking_link": "https://tables.example/peppercorn-pavilion", "neighbourhood": "Bethesda"}, "closed": false, "reasons": "Rated 8.1/10 by The District Diner.", "mentions": [{"url": "https://districtdiner.example/where-to-eat", "entry": {"name": "Peppercorn Pavilion", "tags": ["Families", "Big groups", "Lunch"], "text": "Peppercorn Pavilion is worth the trip for numbing Sichuan cooking at big round tables. Bring the family and order the dumplings in chili oil twice.", "facts": {"town": "Bethesda", "hours": "Mo,Tu,We,Th,Fr,Sa,Su 11:00-21:30", "phone": "(202) 555-0122", "point": {"latitude": 38.9839, "longitude": -77.0951}, "price": "$$", "region": "MD", "address": "7418 Millrace Ave, Bethesda, MD", "cuisine": "Sichuan", "website": "https://peppercorn-pavilion.example/", "booking_link": "https://tables.example/peppercorn-pavilion", "neighbourhood": "Bethesda"}, "score": 8.1, "closed": false, "score_as_printed": "8.1/10", "opening_month_known": false}, "quote": "Peppercorn Pavilion is worth the trip for numbing Sichuan cooking at big round tables.", "source": "The District Diner", "seen_on": "2026-12-01", "page_kind": "guide", "page_title": "Where to Eat This Season"}], "description": "Peppercorn Pavilion is worth the trip for numbing Sichuan cooking at big round tables."}', '2026-12-27 13:14:22.988812+00'),
	(19, 'Sample City', '{"name": "Crumb & Crust Bakery", "facts": {"town": "Washington", "hours": "Mo,Tu,We,Th,Fr,Sa,Su 07:00-15:00", "phone": "(202) 555-0128", "point": {"latitude": 38.9297, "longitude": -77.0378}, "price": "$", "region": "DC", "address": "3141 Millstone St NW, Washington, DC", "cuisine": "Bakery", "website": "https://crumb-crust-bakery.example/", "neighbourhood": "Mount Pleasant"}, "closed": false, "reasons": "In The District Diner’s “Where to Eat This Season”.", "mentions": [{"url": "https://districtdiner.example/where-to-eat", "entry": {"name": "Crumb & Crust Bakery", "tags": ["Breakfast", "Coffee"], "text": "Crumb & Crust is a bakery with six stools and a line down the block. The cardamom buns sell out by ten.", "facts": {"town": "Washington", "hours": "Mo,Tu,We,Th,Fr,Sa,Su 07:00-15:00", "phone": "(202) 555-0128", "point": {"latitude": 38.9297, "longitude": -77.0378}, "price": "$", "region": "DC", "address": "3141 Millstone St NW, Washington, DC", "cuisine": "Bakery", "website": "https://crumb-crust-bakery.example/", "neighbourhood": "Mount Pleasant"}, "closed": false, "opening_month_known": false}, "quote": "Crumb & Crust is a bakery with six stools and a line down the block.", "source": "The District Diner", "seen_on": "2026-12-01", "page_kind": "guide", "page_title": "Where to Eat This Season"}], "description": "Crumb & Crust is a bakery with six stools and a line down the block."}', '2026-12-27 13:14:22.988875+00'),
	(1, 'Sample City', '{"name": "Comal Azul", "facts": {"town": "Washington", "hours": "Mo off; Tu,We,Th,Fr,Sa,Su 17:00-23:00", "phone": "(202) 555-0123", "point": {"latitude": 38.9086, "longitude": -76.9978}, "price": "$$", "region": "DC", "address": "514 Foundry Pl NE, Washington, DC", "cuisine": "Mexican", "website": "https://comal-azul.example/", "booking_link": "https://tables.example/comal-azul", "neighbourhood": "Union Market"}, "closed": false, "reasons": "One of Night Owl Eats’ best new places.", "mentions": [{"url": "https://nightowleats.example/best-new-restaurants", "entry": {"name": "Comal Azul", "tags": ["Cocktails", "Date night"], "text": "Comal Azul opened in October 2026 with a Oaxacan menu built on blue corn ground in the kitchen. The mole negro takes three days, and the mezcal cocktails keep the bar full.", "facts": {"town": "Washington", "hours": "Mo off; Tu,We,Th,Fr,Sa,Su 17:00-23:00", "phone": "(202) 555-0123", "point": {"latitude": 38.9086, "longitude": -76.9978}, "price": "$$", "region": "DC", "address": "514 Foundry Pl NE, Washington, DC", "cuisine": "Mexican", "website": "https://comal-azul.example/", "booking_link": "https://tables.example/comal-azul", "neighbourhood": "Union Market"}, "closed": false, "opened": "2026-10-01", "opening_month_known": true}, "quote": "Comal Azul opened in October 2026 with a Oaxacan menu built on blue corn ground in the kitchen. The mole negro takes three days, and the mezcal cocktails keep the bar full.", "source": "Night Owl Eats", "seen_on": "2026-12-01", "page_kind": "best new", "page_title": "The Best New Restaurants Right Now"}], "description": "Comal Azul opened in October 2026 with a Oaxacan menu built on blue corn ground in the kitchen. The mole negro takes three days, and the mezcal cocktails keep the bar full."}', '2026-12-27 13:14:22.988927+00'),
	(2, 'Sample City', '{"name": "Marea Alta", "facts": {"town": "Washington", "hours": "Tu off; Mo,We,Th,Fr,Sa,Su 17:00-22:00", "phone": "(202) 555-0124", "point": {"latitude": 38.9003, "longitude": -76.9891}, "price": "$$$", "region": "DC", "address": "1236 Streetcar Way NE, Washington, DC", "cuisine": "Peruvian", "website": "https://marea-alta.example/", "booking_link": "https://tables.example/marea-alta", "neighbourhood": "H Street"}, "closed": false, "reasons": "One of Night Owl Eats’ best new places.", "mentions": [{"url": "https://nightowleats.example/best-new-restaurants", "entry": {"name": "Marea Alta", "tags": ["Sitting outside", "Cocktails"], "text": "Marea Alta opened in September 2026 and already serves the brightest ceviche in town. The Peruvian menu runs on to duck with cilantro rice, with pisco sours on the roof deck.", "facts": {"town": "Washington", "hours": "Tu off; Mo,We,Th,Fr,Sa,Su 17:00-22:00", "phone": "(202) 555-0124", "point": {"latitude": 38.9003, "longitude": -76.9891}, "price": "$$$", "region": "DC", "address": "1236 Streetcar Way NE, Washington, DC", "cuisine": "Peruvian", "website": "https://marea-alta.example/", "booking_link": "https://tables.example/marea-alta", "neighbourhood": "H Street"}, "closed": false, "opened": "2026-09-01", "opening_month_known": true}, "quote": "Marea Alta opened in September 2026 and already serves the brightest ceviche in town. The Peruvian menu runs on to duck with cilantro rice, with pisco sours on the roof deck.", "source": "Night Owl Eats", "seen_on": "2026-12-01", "page_kind": "best new", "page_title": "The Best New Restaurants Right Now"}], "description": "Marea Alta opened in September 2026 and already serves the brightest ceviche in town. The Peruvian menu runs on to duck with cilantro rice, with pisco sours on the roof deck."}', '2026-12-27 13:14:22.988979+00'),
	(3, 'Sample City', '{"name": "Magnolia Supper Club", "facts": {"town": "Washington", "hours": "Mo off; Tu,We,Th,Fr 17:00-22:00; Sa,Su 10:00-22:00", "phone": "(202) 555-0125", "point": {"latitude": 38.8826, "longitude": -76.9953}, "price": "$$", "region": "DC", "address": "622 Garrison Row SE, Washington, DC", "cuisine": "Southern", "website": "https://magnolia-supper-club.example/", "booking_link": "https://tables.example/magnolia-supper-club", "neighbourhood": "Capitol Hill"}, "closed": false, "reasons": "One of Night Owl Eats’ best new places.", "mentions": [{"url": "https://nightowleats.example/best-new-restaurants", "entry": {"name": "Magnolia Supper Club", "tags": ["Brunch", "Families"], "text": "Magnolia Supper Club opened in June 2026, serving Southern cooking in a relaxed, homely dining room. Fried quail and buttermilk biscuits make it the best brunch on the Hill.", "facts": {"town": "Washington", "hours": "Mo off; Tu,We,Th,Fr 17:00-22:00; Sa,Su 10:00-22:00", "phone": "(202) 555-0125", "point": {"latitude": 38.8826, "longitude": -76.9953}, "price": "$$", "region": "DC", "address": "622 Garrison Row SE, Washington, DC", "cuisine": "Southern", "website": "https://magnolia-supper-club.example/", "booking_link": "https://tables.example/magnolia-supper-club", "neighbourhood": "Capitol Hill"}, "closed": false, "opened": "2026-06-01", "opening_month_known": true}, "quote": "Magnolia Supper Club opened in June 2026, serving Southern cooking in a relaxed, homely dining room. Fried quail and buttermilk biscuits make it the best brunch on the Hill.", "source": "Night Owl Eats", "seen_on": "2026-12-01", "page_kind": "best new", "page_title": "The Best New Restaurants Right Now"}], "description": "Magnolia Supper Club opened in June 2026, serving Southern cooking in a relaxed, homely dining room. Fried quail and buttermilk biscuits make it the best brunch on the Hill."}', '2026-12-27 13:14:22.98913+00'),
	(4, 'Sample City', '{"name": "Bowl Depot", "facts": {"town": "Washington", "hours": "Mo,Tu,We,Th,Fr,Sa,Su 10:30-21:00", "phone": "(202) 555-0127", "point": {"latitude": 38.9009, "longitude": -77.0281}, "price": "$", "region": "DC", "address": "1001 Commuter Plaza NW, Washington, DC", "cuisine": "American", "website": "https://bowl-depot.example/", "neighbourhood": "Downtown"}, "closed": false, "reasons": "One of Night Owl Eats’ best new places.", "mentions": [{"url": "https://nightowleats.example/best-new-restaurants", "entry": {"name": "Bowl Depot", "tags": ["Lunch"], "text": "Bowl Depot is a fast-casual chain with forty locations, where you build your own grain bowl at the counter.", "facts": {"town": "Washington", "hours": "Mo,Tu,We,Th,Fr,Sa,Su 10:30-21:00", "phone": "(202) 555-0127", "point": {"latitude": 38.9009, "longitude": -77.0281}, "price": "$", "region": "DC", "address": "1001 Commuter Plaza NW, Washington, DC", "cuisine": "American", "website": "https://bowl-depot.example/", "neighbourhood": "Downtown"}, "closed": false, "opened": "2026-12-01", "opening_month_known": false}, "quote": "Bowl Depot is a fast-casual chain with forty locations, where you build your own grain bowl at the counter.", "source": "Night Owl Eats", "seen_on": "2026-12-01", "page_kind": "best new", "page_title": "The Best New Restaurants Right Now"}], "description": "Bowl Depot is a fast-casual chain with forty locations, where you build your own grain bowl at the counter."}', '2026-12-27 13:14:22.989191+00');

INSERT INTO public.search_documents OVERRIDING SYSTEM VALUE VALUES
	(1, 'house:', DEFAULT, 'venue', 1, 453225911, '["v1", "copper quince", "kaparkansa", 3, null, null, ["old harbour"], "11:30-23:00", "America/New_York", ["european", "french"], null, false, false]', '''bar'':14 ''bistro'':2A,10 ''candlelit'':9 ''chicken'':27 ''copper'':4 ''french'':1A ''frite'':25 ''harbour'':7 ''leek'':22 ''list'':19 ''old'':6 ''onion'':20 ''quinc'':5,30 ''roast'':26 ''short'':17 ''soup'':21 ''steak'':24 ''tart'':31 ''two'':29 ''vinaigrett'':23 ''wine'':18 ''zinc'':13', NULL, '-infinity'),
	(2, 'house:', DEFAULT, 'venue', 2, 453225908, '["v2", "little heron", "latlaran", 4, null, null, ["old harbour"], "Tu-Su 17:00-22:30", "America/New_York", ["asian", "east asian", "japanese", "sushi"], null, false, false]', '''boat'':17 ''came'':14 ''chawanmushi'':18 ''chef'':11 ''day'':22 ''grill'':23 ''harbour'':6 ''heron'':4 ''japanes'':1A ''littl'':3 ''mackerel'':24 ''nigiri'':19 ''old'':5 ''one'':10 ''serv'':12 ''sorbet'':26 ''sushi'':2A ''tabl'':8 ''two'':7 ''whatev'':13 ''yuzu'':25', NULL, '-infinity'),
	(3, 'house:', DEFAULT, 'venue', 3, 453225909, '["v3", "tamarind porch", "tamarandpars", 2, null, null, ["old harbour"], "08:00-23:00", "America/New_York", ["asian", "indian", "south asian", "vegetarian"], null, false, false]', '''appam'':27 ''breakfast'':10 ''coffe'':29 ''cover'':15 ''dosa'':8,18 ''filter'':28 ''harbour'':7 ''id'':19 ''indian'':2A ''late'':12 ''lemon'':22 ''masala'':17 ''old'':6 ''porch'':5,16 ''rice'':23 ''sambar'':21 ''south'':1A ''stew'':25 ''tamarind'':4 ''veget'':24 ''vegetarian'':3A', NULL, '-infinity'),
	(4, 'city:Sample City', DEFAULT, 'restaurant', 1, 1798377145439177, '["r1", "comal azul", "kamalasal", 2, 38.9086, -76.9978, ["union market", "washington"], "Mo off; Tu,We,Th,Fr,Sa,Su 17:00-23:00", null, ["latin american", "mexican"], 4.0, false, false]', '''2026'':15 ''azul'':6,11 ''bar'':40 ''blue'':22 ''built'':20 ''cocktail'':2A,37 ''comal'':5,10 ''corn'':23 ''date'':3A ''day'':33 ''full'':41 ''ground'':24 ''keep'':38 ''kitchen'':27 ''market'':8 ''menu'':19 ''mexican'':1A ''mezcal'':36 ''mole'':29 ''negro'':30 ''night'':4A ''oaxacan'':18 ''octob'':14 ''open'':12 ''take'':31 ''three'':32 ''union'':7 ''washington'':9', NULL, '-infinity'),
	(5, 'city:Sample City', DEFAULT, 'restaurant', 2, 1798377145438981, '["r2", "marea alta", "maralta", 3, 38.9003, -76.9891, ["h street", "washington"], "Tu off; Mo,We,Th,Fr,Sa,Su 17:00-22:00", null, ["latin american", "outdoor", "peruvian", "south american"], 4.0, false, false]', '''2026'':15 ''alreadi'':17 ''alta'':6,11 ''brightest'':20 ''cevich'':21 ''cilantro'':32 ''cocktail'':4A ''deck'':40 ''duck'':30 ''h'':7 ''marea'':5,10 ''menu'':26 ''open'':12 ''outsid'':3A ''peruvian'':1A,25 ''pisco'':35 ''rice'':33 ''roof'':39 ''run'':27 ''septemb'':14 ''serv'':18 ''sit'':2A ''sour'':36 ''street'':8 ''town'':23 ''washington'':9', NULL, '-infinity'),
	(6, 'city:Sample City', DEFAULT, 'restaurant', 3, 1798377145438972, '["r3", "magnolia supper club", "magnalasaparklab", 2, 38.8826, -76.9953, ["capitol hill", "washington"], "Mo off; Tu,We,Th,Fr 17:00-22:00; Sa,Su 10:00-22:00", null, ["american", "southern"], 4.0, false, false]', '''2026'':16 ''best'':34 ''biscuit'':30 ''brunch'':2A,35 ''buttermilk'':29 ''capitol'':7 ''club'':6,12 ''cook'':19 ''dine'':24 ''famili'':3A ''fri'':26 ''hill'':8,38 ''home'':23 ''june'':15 ''magnolia'':4,10 ''make'':31 ''open'':13 ''quail'':27 ''relax'':22 ''room'':25 ''serv'':17 ''southern'':1A,18 ''supper'':5,11 ''washington'':9', NULL, '-infinity'),
	(7, 'city:Sample City', DEFAULT, 'restaurant', 4, 1798377145438769, '["r4", "bowl depot", "baldapat", 1, 38.9009, -77.0281, ["downtown", "washington"], "Mo,Tu,We,Th,Fr,Sa,Su 10:30-21:00", null, ["american"], 4.0, false, false]', '''american'':1A ''bowl'':3,7,23 ''build'':19 ''casual'':12 ''chain'':13 ''counter'':26 ''depot'':4,8 ''downtown'':5 ''fast'':11 ''forti'':15 ''grain'':22 ''locat'':16 ''lunch'':2A ''washington'':6', NULL, '-infinity'),
	(8, 'city:Sample City', DEFAULT, 'restaurant', 5, 1798377145440121, '["r5", "gilded heron", "galdadaran", 3, 38.9249, -77.0531, ["woodley park", "washington"], null, null, ["american"], 4.2, false, true]', '''american'':1A,15 ''cart'':23 ''ceil'':20 ''chees'':22 ''classic'':16 ''close'':33 ''finest'':26 ''gild'':5,11,30 ''heron'':6,12,31 ''occas'':3A ''owner'':39 ''paint'':19 ''park'':8 ''polish'':14 ''retir'':41 ''serv'':13 ''special'':2A ''town'':28 ''twelv'':35 ''washington'':9 ''woodley'':7 ''year'':36', NULL, '-infinity'),
	(9, 'city:Sample City', DEFAULT, 'restaurant', 6, 1798377145434729, '["r6", "juniper and ash", "anaparandas", 4, 38.8752, -77.0021, ["navy yard", "washington"], "Mo,Su off; Tu,We,Th,Fr,Sa 17:00-22:00", null, ["levantine", "mediterranean", "middle eastern"], 4.8, false, false]', '''arak'':72 ''ash'':9,15,51 ''ate'':43 ''best'':40 ''blister'':36 ''burnt'':59 ''cocktail'':6A,73 ''cook'':16 ''counter'':67 ''cream'':62 ''date'':4A ''dish'':47 ''everi'':46 ''fire'':55 ''flatbread'':37 ''hearth'':24 ''honey'':60 ''ice'':61 ''junip'':7,13,49 ''kitchen'':66 ''lamb'':32 ''levantin'':1A,18 ''loud'':27 ''menu'':20 ''met'':53 ''navi'':10 ''neck'':33 ''night'':5A ''oak'':23 ''occas'':3A ''one'':22 ''room'':29 ''sit'':63 ''smoke'':31 ''special'':2A ''start'':69 ''tast'':19 ''thing'':41 ''warm'':28 ''washington'':12 ''yard'':11 ''year'':45', NULL, '-infinity'),
	(10, 'city:Sample City', DEFAULT, 'restaurant', 7, 1798377145441503, '["r7", "hanok table", "anaktabla", 3, 38.9121, -77.0232, ["shaw", "washington"], "Mo off; Tu,We,Th,Fr,Sa,Su 17:00-23:00", null, ["asian", "east asian", "korean"], 4.8, false, false]', '''banchan'':53 ''big'':5A ''care'':37 ''charcoal'':31 ''cocktail'':4A,34 ''cook'':16 ''crab'':25 ''cure'':24 ''date'':2A ''dozen'':52 ''even'':58 ''feast'':45 ''grill'':29,56 ''group'':6A ''hanok'':7,11,41 ''hous'':21 ''kimchi'':40 ''korean'':1A,15,47 ''lit'':59 ''make'':43 ''modern'':14 ''night'':3A ''plate'':49 ''quick'':64 ''rib'':28 ''row'':20 ''serv'':13 ''servic'':60 ''shaw'':9 ''short'':27 ''small'':48 ''soju'':33 ''soy'':23 ''tabl'':8,12,42 ''timber'':19 ''warm'':62 ''washington'':10', NULL, '-infinity'),
	(11, 'city:Sample City', DEFAULT, 'restaurant', 8, 1798377145441352, '["r8", "maison verlaine", "masanvarlan", 4, 38.9046, -77.0627, ["georgetown", "washington"], "Mo,Tu off; We,Th,Fr,Sa,Su 17:30-22:00", null, ["european", "french", "quiet"], 5.0, false, false]', '''anniversari'':25 ''besid'':20 ''burgundi'':37 ''canal'':22 ''candlelit'':16 ''choos'':35 ''dine'':18 ''dinner'':3A ''duck'':28 ''french'':1A,17 ''georgetown'':9 ''let'':32 ''made'':23 ''maison'':7,11 ''occas'':5A ''order'':26 ''quiet'':15 ''romant'':2A ''room'':19 ''sommeli'':34 ''special'':4A ''two'':30 ''verlain'':8,12 ''washington'':10 ''wine'':6A', NULL, '-infinity'),
	(12, 'city:Sample City', DEFAULT, 'restaurant', 9, 1798377145442259, '["r9", "kinu counter", "kanakantar", 4, 38.8971, -77.0224, ["penn quarter", "washington"], "Mo,Tu,Su off; We,Th,Fr,Sa 18:00-22:00", null, ["asian", "east asian", "japanese", "quiet"], 4.6, false, false]', '''age'':25 ''chef'':24 ''counter'':7,12 ''cours'':22 ''dine'':4A ''eighteen'':21 ''hush'':17 ''japanes'':1A ''kinu'':6,11 ''occas'':3A ''omakas'':19 ''penn'':8 ''quarter'':9 ''red'':34 ''rice'':32 ''season'':30 ''seat'':13 ''solo'':5A ''special'':2A ''sushi'':18 ''ten'':14 ''tuna'':28 ''vinegar'':35 ''washington'':10', NULL, '-infinity'),
	(13, 'city:Sample City', DEFAULT, 'restaurant', 10, 1798377145439420, '["r10", "osteria lunetta", "astaralanata", 3, 38.9108, -77.0441, ["dupont circle", "washington"], "Mo,Tu,We,Th,Fr,Sa,Su 17:00-22:30", null, ["european", "italian"], 4.4, false, false]', '''agnolotti'':32 ''brick'':29 ''brown'':34 ''butter'':35 ''cellar'':30 ''circl'':12 ''cozi'':28 ''date'':2A ''dinner'':4A ''dupont'':11 ''everyon'':52 ''fair'':63 ''front'':21 ''full'':65 ''good'':42 ''italian'':1A,49 ''left'':38 ''list'':60 ''lunetta'':10,15,45 ''menu'':40 ''neighborhood'':48 ''never'':37 ''night'':3A ''osteria'':9,14,44 ''parent'':7A ''pasta'':18 ''reason'':43 ''restaur'':50 ''roll'':16 ''serv'':24 ''short'':62 ''street'':57 ''surpris'':67 ''want'':53 ''washington'':13 ''window'':22 ''wine'':8A,59', NULL, '-infinity'),
	(14, 'city:Sample City', DEFAULT, 'restaurant', 11, 1798377145439239, '["r11", "fern and furrow", "farnandfara", 3, 38.9402, -77.0247, ["petworth", "washington"], "Mo,Tu off; We,Th,Fr,Sa,Su 17:00-21:30", null, ["quiet", "vegan", "vegetarian"], 4.6, false, false]', '''arriv'':31 ''build'':13 ''carv'':32 ''celeriac'':30 ''coal'':28 ''dinner'':4A ''everi'':26 ''fern'':5,10 ''furrow'':7,12 ''garden'':21 ''joint'':36 ''like'':33 ''menu'':17 ''night'':27 ''petworth'':8 ''quiet'':3A ''roast'':29 ''sunday'':35 ''tast'':16 ''vegan'':24 ''vegetarian'':1A,2A,15 ''version'':25 ''washington'':9', NULL, '-infinity'),
	(15, 'city:Sample City', DEFAULT, 'restaurant', 12, 1798377145439297, '["r12", "saffron veranda", "safranvaranda", 3, 38.9052, -77.0496, ["west end", "washington"], "Su off; Mo,Tu,We,Th,Fr,Sa 11:30-14:30,17:00-22:00", null, ["asian", "indian", "outdoor", "south asian"], 4.6, false, false]', '''appam'':33 ''black'':28 ''bring'':13 ''busi'':2A ''coastal'':14 ''cook'':16 ''crab'':26 ''eleg'':19 ''end'':9 ''enough'':36 ''go'':38 ''indian'':1A,15 ''laci'':32 ''leafi'':23 ''lunch'':3A ''outsid'':5A ''pepper'':29 ''reason'':35 ''room'':20 ''saffron'':6,11 ''sit'':4A ''terrac'':24 ''veranda'':7,12 ''washington'':10 ''west'':8', NULL, '-infinity'),
	(16, 'city:Sample City', DEFAULT, 'restaurant', 13, 1798377145440055, '["r13", "tidewater room", "tadataram", 3, 38.8787, -77.0243, ["the wharf", "washington"], "Mo,Tu,We,Th,Fr 16:00-22:00; Sa,Su 11:00-22:00", null, ["outdoor", "seafood"], 4.6, false, false]', '''bar'':17 ''brunch'':4A ''local'':30 ''long'':15 ''outsid'':3A ''oyster'':31 ''pair'':13 ''patio'':21 ''raw'':16 ''roast'':36 ''rockfish'':37 ''room'':7,12 ''seafood'':1A ''share'':33 ''sit'':2A ''start'':28 ''sunset'':27 ''tidewat'':6,11 ''view'':5A,24 ''washington'':10 ''waterfront'':20 ''wharf'':9 ''whole'':35', NULL, '-infinity'),
	(17, 'city:Sample City', DEFAULT, 'restaurant', 14, 1798377145439787, '["r14", "casa almendra", "kasalmandra", 2, 38.9097, -77.0318, ["logan circle", "washington"], "Mo,Tu,We,Th,Fr,Sa,Su 11:30-23:00", null, ["european", "spanish"], 4.1, false, false]', '''almendra'':8,13 ''bar'':18 ''big'':2A,20 ''casa'':7,12 ''circl'':10 ''come'':32 ''croqueta'':31 ''dozen'':39 ''group'':3A,21 ''happi'':4A ''hour'':5A ''kitchen'':36 ''live'':16 ''logan'':9 ''lunch'':6A ''paella'':23 ''pour'':25 ''share'':22 ''spanish'':1A ''tap'':29 ''tapa'':17 ''vermouth'':26 ''washington'':11', NULL, '-infinity'),
	(18, 'city:Sample City', DEFAULT, 'restaurant', 15, 1798377145438716, '["r15", "baan mali", "banmala", 2, 38.9216, -77.0424, ["adams morgan", "washington"], "Mo off; Tu,We,Th,Fr,Sa,Su 12:00-22:00", null, ["asian", "southeast asian", "thai"], 4.2, false, false]', '''adam'':7 ''baan'':5,10 ''casual'':2A,19 ''dinner'':3A ''fieri'':13 ''food'':16 ''herb'':31 ''khao'':25 ''kitchen'':37 ''lantern'':23 ''lunch'':4A ''made'':34 ''mali'':6,11 ''morgan'':8 ''morn'':39 ''northern'':14 ''rich'':28 ''room'':20 ''sausag'':32 ''serv'':12 ''soi'':26 ''strung'':21 ''thai'':1A,15 ''washington'':9', NULL, '-infinity'),
	(19, 'city:Sample City', DEFAULT, 'restaurant', 16, 1798377145438504, '["r16", "mesob nine", "masabnan", 2, 38.9168, -77.0262, ["u street", "washington"], "Mo,Tu,We,Th,Su 12:00-24:00, Fr,Sa 12:00-02:00", null, ["african", "east african", "ethiopian", "vegan", "vegetarian"], 4.0, false, false]', '''book'':36 ''ethiopian'':1A,15 ''feed'':30 ''injera'':19 ''jazz'':24 ''late'':2A,21 ''lay'':14 ''live'':5A,23 ''mesob'':7,12 ''music'':6A ''night'':3A ''nine'':8,13 ''platter'':29 ''stew'':16 ''street'':10 ''tangi'':18 ''two'':31 ''u'':9 ''vegan'':28 ''vegetarian'':4A ''walk'':38 ''washington'':11 ''weekend'':26', NULL, '-infinity'),
	(20, 'city:Sample City', DEFAULT, 'restaurant', 17, 1798377145438440, '["r17", "copper steer", "kaparstar", 4, 38.9018, -77.0339, ["downtown", "washington"], "Su off; Mo,Tu,We,Th,Fr,Sa 17:00-23:00", null, ["steakhouse"], 3.8, false, false]', '''age'':21 ''booth'':19 ''busi'':2A ''celebr'':38 ''clubbi'':15 ''cocktail'':6A ''cold'':26 ''copper'':7,11 ''dine'':5A,30 ''dinner'':3A ''downtown'':9 ''dri'':20 ''eye'':23 ''leather'':18 ''martini'':27 ''privat'':4A,29 ''rib'':22 ''room'':31 ''someth'':36 ''steakhous'':1A,16 ''steer'':8,12 ''suit'':32 ''team'':34 ''washington'':10', NULL, '-infinity'),
	(21, 'city:Sample City', DEFAULT, 'restaurant', 18, 1798377145439162, '["r18", "peppercorn pavilion", "paparkarnpavalan", 2, 38.9839, -77.0951, ["bethesda", "bethesda"], "Mo,Tu,We,Th,Fr,Sa,Su 11:00-21:30", null, ["asian", "chinese", "east asian", "sichuan"], 4.0, false, false]', '''bethesda'':8,9 ''big'':3A,21 ''bring'':24 ''chili'':32 ''cook'':19 ''dumpl'':30 ''famili'':2A,26 ''group'':4A ''lunch'':5A ''numb'':17 ''oil'':33 ''order'':28 ''pavilion'':7,11 ''peppercorn'':6,10 ''round'':22 ''sichuan'':1A,18 ''tabl'':23 ''trip'':15 ''twice'':34 ''worth'':13', NULL, '-infinity'),
	(22, 'city:Sample City', DEFAULT, 'restaurant', 19, 1798377145439229, '["r19", "crumb and crust bakery", "krambandkrastbakara", 1, 38.9297, -77.0378, ["mount pleasant", "washington"], "Mo,Tu,We,Th,Fr,Sa,Su 07:00-15:00", null, ["bakery"], 4.0, false, false]', '''bakeri'':1A,7,16 ''block'':25 ''breakfast'':2A ''bun'':28 ''cardamom'':27 ''coffe'':3A ''crumb'':4,11 ''crust'':6,13 ''line'':22 ''mount'':8 ''pleasant'':9 ''sell'':29 ''six'':18 ''stool'':19 ''ten'':32 ''washington'':10', NULL, '-infinity'),
	(23, 'list:1', DEFAULT, 'entry', 1, 9192565166674739962, '["r6", "juniper and ash", "anaparandas", 4, 38.8752, -77.0021, ["navy yard", "washington"], "Mo,Su off; Tu,We,Th,Fr,Sa 17:00-22:00", null, ["levantine", "mediterranean", "middle eastern"], 4.8, false, false]', '''arak'':72 ''ash'':9,15,51 ''ate'':43 ''best'':40 ''blister'':36 ''burnt'':59 ''cocktail'':6A,73 ''cook'':16 ''counter'':67 ''cream'':62 ''date'':4A ''dish'':47 ''everi'':46 ''fire'':55 ''flatbread'':37 ''hearth'':24 ''honey'':60 ''ice'':61 ''junip'':7,13,49 ''kitchen'':66 ''lamb'':32 ''levantin'':1A,18 ''loud'':27 ''menu'':20 ''met'':53 ''navi'':10 ''neck'':33 ''night'':5A ''oak'':23 ''occas'':3A ''one'':22 ''room'':29 ''sit'':63 ''smoke'':31 ''special'':2A ''start'':69 ''tast'':19 ''thing'':41 ''warm'':28 ''washington'':12 ''yard'':11 ''year'':45', NULL, '-infinity'),
	(24, 'list:1', DEFAULT, 'entry', 2, -3647959352197734204, '["r7", "hanok table", "anaktabla", 3, 38.9121, -77.0232, ["shaw", "washington"], "Mo off; Tu,We,Th,Fr,Sa,Su 17:00-23:00", null, ["asian", "east asian", "korean"], 4.8, false, false]', '''banchan'':53 ''big'':5A ''care'':37 ''charcoal'':31 ''cocktail'':4A,34 ''cook'':16 ''crab'':25 ''cure'':24 ''date'':2A ''dozen'':52 ''even'':58 ''feast'':45 ''grill'':29,56 ''group'':6A ''hanok'':7,11,41 ''hous'':21 ''kimchi'':40 ''korean'':1A,15,47 ''lit'':59 ''make'':43 ''modern'':14 ''night'':3A ''plate'':49 ''quick'':64 ''rib'':28 ''row'':20 ''serv'':13 ''servic'':60 ''shaw'':9 ''short'':27 ''small'':48 ''soju'':33 ''soy'':23 ''tabl'':8,12,42 ''timber'':19 ''warm'':62 ''washington'':10', NULL, '-infinity'),
	(27, 'list:1', DEFAULT, 'entry', 5, -2124563830263598066, '["e5", "lune", "lan", null, null, null, [], null, null, [], null, false, false]', '''lune'':1', 'Lune, None', '-infinity'),
	(26, 'list:1', DEFAULT, 'entry', 4, -5532162169983805457, '["e4", "fig tree", "fagtra", null, null, null, [], null, null, [], null, true, false]', '''fig'':1 ''tree'':2', 'Fig Tree, None', '-infinity'),
	(25, 'list:1', DEFAULT, 'entry', 3, -2145064312537414012, '["r10", "osteria lunetta", "astaralanata", 3, 38.9108, -77.0441, ["dupont circle", "washington"], "Mo,Tu,We,Th,Fr,Sa,Su 17:00-22:30", null, ["european", "italian"], 4.4, true, false]', '''agnolotti'':32 ''brick'':29 ''brown'':34 ''butter'':35 ''cellar'':30 ''circl'':12 ''cozi'':28 ''date'':2A ''dinner'':4A ''dupont'':11 ''everyon'':52 ''fair'':63 ''front'':21 ''full'':65 ''good'':42 ''italian'':1A,49 ''left'':38 ''list'':60 ''lunetta'':10,15,45 ''menu'':40 ''neighborhood'':48 ''never'':37 ''night'':3A ''osteria'':9,14,44 ''parent'':7A ''pasta'':18 ''reason'':43 ''restaur'':50 ''roll'':16 ''serv'':24 ''short'':62 ''street'':57 ''surpris'':67 ''want'':53 ''washington'':13 ''window'':22 ''wine'':8A,59', NULL, '-infinity'),
	(28, 'list:1', DEFAULT, 'entry', 6, -2124025301493986732, '["e6", "pier nine", "panan", null, null, null, [], null, null, [], null, true, false]', '''nine'':2 ''pier'':1', 'Pier Nine, None', '-infinity');

INSERT INTO public.search_meanings VALUES
	(1, 'house:', 'Xenova/all-MiniLM-L6-v2', '{"French, Bistro A candlelit bistro with a zinc bar and a short wine list. Onion soup Leeks vinaigrette Steak frites Roast chicken for two Quince tart","A candlelit bistro with a zinc bar and a short wine list.","Onion soup","Leeks vinaigrette","Steak frites","Roast chicken for two","Quince tart"}', NULL),
	(2, 'house:', 'Xenova/all-MiniLM-L6-v2', '{"Japanese, Sushi Two tables and one chef serving whatever came off the boats. Chawanmushi Nigiri of the day Grilled mackerel Yuzu sorbet","Two tables and one chef serving whatever came off the boats.",Chawanmushi,"Nigiri of the day","Grilled mackerel","Yuzu sorbet"}', NULL),
	(3, 'house:', 'Xenova/all-MiniLM-L6-v2', '{"South Indian, Vegetarian Dosas from breakfast until late on a covered porch. Masala dosa Idli with sambar Lemon rice Vegetable stew with appam Filter coffee","Dosas from breakfast until late on a covered porch.","Masala dosa","Idli with sambar","Lemon rice","Vegetable stew with appam","Filter coffee"}', NULL),
	(4, 'city:Sample City', 'Xenova/all-MiniLM-L6-v2', '{"Mexican It opened in October 2026 with a Oaxacan menu built on blue corn ground in the kitchen. The mole negro takes three days, and the mezcal cocktails keep the bar full. Cocktails Date night","It opened in October 2026 with a Oaxacan menu built on blue corn ground in the kitchen.","The mole negro takes three days, and the mezcal cocktails keep the bar full.",Cocktails,"Date night"}', NULL),
	(5, 'city:Sample City', 'Xenova/all-MiniLM-L6-v2', '{"Peruvian It opened in September 2026 and already serves the brightest ceviche in town. The Peruvian menu runs on to duck with cilantro rice, with pisco sours on the roof deck. Sitting outside Cocktails","It opened in September 2026 and already serves the brightest ceviche in town.","The Peruvian menu runs on to duck with cilantro rice, with pisco sours on the roof deck.","Sitting outside",Cocktails}', NULL),
	(6, 'city:Sample City', 'Xenova/all-MiniLM-L6-v2', '{"Southern It opened in June 2026, serving Southern cooking in a relaxed, homely dining room. Fried quail and buttermilk biscuits make it the best brunch on the Hill. Brunch Families","It opened in June 2026, serving Southern cooking in a relaxed, homely dining room.","Fried quail and buttermilk biscuits make it the best brunch on the Hill.",Brunch,Families}', NULL),
	(7, 'city:Sample City', 'Xenova/all-MiniLM-L6-v2', '{"American It is a fast-casual chain with forty locations, where you build your own grain bowl at the counter. Lunch","It is a fast-casual chain with forty locations, where you build your own grain bowl at the counter.",Lunch}', NULL),
	(8, 'city:Sample City', 'Xenova/all-MiniLM-L6-v2', '{"American It serves polished American classics under a painted ceiling. The cheese cart is the finest in town. Special occasions It has closed after twelve years, and its owners have retired.","It serves polished American classics under a painted ceiling.","The cheese cart is the finest in town.","Special occasions","It has closed after twelve years, and its owners have retired."}', NULL),
	(9, 'city:Sample City', 'Xenova/all-MiniLM-L6-v2', '{"Levantine It cooks a Levantine tasting menu over one oak hearth, in a loud, warm room. The smoked lamb neck and the blistered flatbread are the best things we ate all year. Special occasions Date night Every dish at It has met the fire, down to the burnt honey ice cream. Sit at the kitchen counter and start with an arak cocktail. Cocktails","It cooks a Levantine tasting menu over one oak hearth, in a loud, warm room.","The smoked lamb neck and the blistered flatbread are the best things we ate all year.","Special occasions","Date night","Every dish at It has met the fire, down to the burnt honey ice cream.","Sit at the kitchen counter and start with an arak cocktail.",Cocktails}', NULL),
	(10, 'city:Sample City', 'Xenova/all-MiniLM-L6-v2', '{"Korean It serves modern Korean cooking in a timbered row house, from soy-cured crab to short rib grilled over charcoal. The soju cocktails are as careful as the kimchi. Date night Cocktails It makes a feast of Korean small plates, with a dozen banchan before the grill is even lit. Service is warm and quick. Big groups","It serves modern Korean cooking in a timbered row house, from soy-cured crab to short rib grilled over charcoal.","The soju cocktails are as careful as the kimchi.","Date night",Cocktails,"It makes a feast of Korean small plates, with a dozen banchan before the grill is even lit.","Service is warm and quick.","Big groups"}', NULL),
	(11, 'city:Sample City', 'Xenova/all-MiniLM-L6-v2', '{"French It is a quiet, candlelit French dining room beside the canal, made for anniversaries. Order the duck for two and let the sommelier choose the Burgundy. Romantic dinners Special occasions Wine","It is a quiet, candlelit French dining room beside the canal, made for anniversaries.","Order the duck for two and let the sommelier choose the Burgundy.","Romantic dinners","Special occasions",Wine}', NULL),
	(12, 'city:Sample City', 'Xenova/all-MiniLM-L6-v2', '{"Japanese It seats ten for a hushed sushi omakase of eighteen courses. The chef ages his own tuna and seasons the rice with red vinegar. Special occasions Dining solo","It seats ten for a hushed sushi omakase of eighteen courses.","The chef ages his own tuna and seasons the rice with red vinegar.","Special occasions","Dining solo"}', NULL),
	(13, 'city:Sample City', 'Xenova/all-MiniLM-L6-v2', '{"Italian It rolls its pasta in the front window and serves it in a cozy brick cellar. The agnolotti with brown butter has never left the menu, for good reason. Date night Dinner with the parents It is the neighborhood Italian restaurant that everyone wants on their own street. The wine list is short, fair and full of surprises. Wine","It rolls its pasta in the front window and serves it in a cozy brick cellar.","The agnolotti with brown butter has never left the menu, for good reason.","Date night","Dinner with the parents","It is the neighborhood Italian restaurant that everyone wants on their own street.","The wine list is short, fair and full of surprises.",Wine}', NULL),
	(14, 'city:Sample City', 'Xenova/all-MiniLM-L6-v2', '{"Vegetarian It builds a vegetarian tasting menu from its own garden, with a vegan version every night. Coal-roasted celeriac arrives carved like a Sunday joint. Vegetarians Quiet dinners","It builds a vegetarian tasting menu from its own garden, with a vegan version every night.","Coal-roasted celeriac arrives carved like a Sunday joint.",Vegetarians,"Quiet dinners"}', NULL),
	(15, 'city:Sample City', 'Xenova/all-MiniLM-L6-v2', '{"Indian It brings coastal Indian cooking to an elegant room with a leafy terrace. The crab with black pepper and the lacy appam are reason enough to go. Business lunches Sitting outside","It brings coastal Indian cooking to an elegant room with a leafy terrace.","The crab with black pepper and the lacy appam are reason enough to go.","Business lunches","Sitting outside"}', NULL),
	(16, 'city:Sample City', 'Xenova/all-MiniLM-L6-v2', '{"Seafood It pairs a long raw bar with a waterfront patio and a view of the sunset. Start with local oysters, then share the whole roasted rockfish. Sitting outside Brunch Views","It pairs a long raw bar with a waterfront patio and a view of the sunset.","Start with local oysters, then share the whole roasted rockfish.","Sitting outside",Brunch,Views}', NULL),
	(17, 'city:Sample City', 'Xenova/all-MiniLM-L6-v2', '{"Spanish It is a lively tapas bar where big groups share paella and pour vermouth from the tap. The croquetas come out of the kitchen by the dozen. Big groups Happy hour Lunch","It is a lively tapas bar where big groups share paella and pour vermouth from the tap.","The croquetas come out of the kitchen by the dozen.","Big groups","Happy hour",Lunch}', NULL),
	(18, 'city:Sample City', 'Xenova/all-MiniLM-L6-v2', '{"Thai It serves fiery northern Thai food in a casual room strung with lanterns. The khao soi is rich, and the herb sausage is made in the kitchen each morning. Casual dinners Lunch","It serves fiery northern Thai food in a casual room strung with lanterns.","The khao soi is rich, and the herb sausage is made in the kitchen each morning.","Casual dinners",Lunch}', NULL),
	(19, 'city:Sample City', 'Xenova/all-MiniLM-L6-v2', '{"Ethiopian It lays Ethiopian stews on tangy injera until late, with live jazz at weekends. The vegan platter feeds two, and there are no bookings: just walk in. Late nights Vegetarians Live music","It lays Ethiopian stews on tangy injera until late, with live jazz at weekends.","The vegan platter feeds two, and there are no bookings: just walk in.","Late nights",Vegetarians,"Live music"}', NULL),
	(20, 'city:Sample City', 'Xenova/all-MiniLM-L6-v2', '{"Steakhouse It is a clubby steakhouse of leather booths, dry-aged rib eye and very cold martinis. Its private dining room suits a team with something to celebrate. Business dinners Private dining Cocktails","It is a clubby steakhouse of leather booths, dry-aged rib eye and very cold martinis.","Its private dining room suits a team with something to celebrate.","Business dinners","Private dining",Cocktails}', NULL),
	(21, 'city:Sample City', 'Xenova/all-MiniLM-L6-v2', '{"Sichuan It is worth the trip for numbing Sichuan cooking at big round tables. Bring the family and order the dumplings in chili oil twice. Families Big groups Lunch","It is worth the trip for numbing Sichuan cooking at big round tables.","Bring the family and order the dumplings in chili oil twice.",Families,"Big groups",Lunch}', NULL),
	(22, 'city:Sample City', 'Xenova/all-MiniLM-L6-v2', '{"Bakery Crumb & Crust is a bakery with six stools and a line down the block. The cardamom buns sell out by ten. Breakfast Coffee","Crumb & Crust is a bakery with six stools and a line down the block.","The cardamom buns sell out by ten.",Breakfast,Coffee}', NULL),
	(23, 'list:1', 'Xenova/all-MiniLM-L6-v2', '{"Levantine It cooks a Levantine tasting menu over one oak hearth, in a loud, warm room. The smoked lamb neck and the blistered flatbread are the best things we ate all year. Special occasions Date night Every dish at It has met the fire, down to the burnt honey ice cream. Sit at the kitchen counter and start with an arak cocktail. Cocktails","It cooks a Levantine tasting menu over one oak hearth, in a loud, warm room.","The smoked lamb neck and the blistered flatbread are the best things we ate all year.","Special occasions","Date night","Every dish at It has met the fire, down to the burnt honey ice cream.","Sit at the kitchen counter and start with an arak cocktail.",Cocktails}', NULL),
	(24, 'list:1', 'Xenova/all-MiniLM-L6-v2', '{"Korean It serves modern Korean cooking in a timbered row house, from soy-cured crab to short rib grilled over charcoal. The soju cocktails are as careful as the kimchi. Date night Cocktails It makes a feast of Korean small plates, with a dozen banchan before the grill is even lit. Service is warm and quick. Big groups","It serves modern Korean cooking in a timbered row house, from soy-cured crab to short rib grilled over charcoal.","The soju cocktails are as careful as the kimchi.","Date night",Cocktails,"It makes a feast of Korean small plates, with a dozen banchan before the grill is even lit.","Service is warm and quick.","Big groups"}', NULL),
	(25, 'list:1', 'Xenova/all-MiniLM-L6-v2', '{"Italian It rolls its pasta in the front window and serves it in a cozy brick cellar. The agnolotti with brown butter has never left the menu, for good reason. Date night Dinner with the parents It is the neighborhood Italian restaurant that everyone wants on their own street. The wine list is short, fair and full of surprises. Wine","It rolls its pasta in the front window and serves it in a cozy brick cellar.","The agnolotti with brown butter has never left the menu, for good reason.","Date night","Dinner with the parents","It is the neighborhood Italian restaurant that everyone wants on their own street.","The wine list is short, fair and full of surprises.",Wine}', NULL),
	(26, 'list:1', 'Xenova/all-MiniLM-L6-v2', '{"Fig Tree"}', NULL),
	(27, 'list:1', 'Xenova/all-MiniLM-L6-v2', '{Lune}', NULL),
	(28, 'list:1', 'Xenova/all-MiniLM-L6-v2', '{"Pier Nine"}', NULL);

INSERT INTO public.searches OVERRIDING SYSTEM VALUE VALUES
	(1, 5, 2, 1, '{"ring": 0, "seed": 14, "wish": {"like": null, "name": null, "near": null, "when": null, "award": null, "bands": null, "count": 5, "moods": [], "needs": [], "order": "best", "signs": [], "words": "", "budget": null, "either": [], "inside": false, "listed": null, "near_me": false, "or_else": [], "shunned": [], "visited": null, "cuisines": ["korean"], "open_now": false, "surprise": false, "within_km": null, "any_distance": false, "even_if_closed": false}, "shown": ["r7"], "origin": null, "unplaced": null}', '2026-12-27 13:14:39.55383+00');

INSERT INTO public.sheet_links VALUES
	(1, '{"tab": {"id": 0, "title": "Restaurant List", "rename_to": null}, "proof": null, "prefix": "hmf", "list_id": 1, "trouble": null, "headings": {"ours": {"name": "Restaurant Name", "notes": "Notes", "price": "Price Range", "row_id": "Tablescout ID", "visits": "Visited", "address": "Address", "cuisine": "Cuisine Type", "reasons": "Priority Reasons", "added_on": "Date Added", "priority": "Overall Priority Rank", "description": "Brief Description", "Eater DC Rank": "Eater DC Rank", "booking_website": "Booking Website", "Washingtonian Rank": "Washingtonian Rank", "Michelin Guide Rank": "Michelin Guide Rank", "The Infatuation Rank": "Infatuation Rank", "Washington Post Rank": "Washington Post Rank"}, "theirs": []}, "reported": [], "sheet_id": "1StandInSheet0000000000000000000000000000000", "vanished": [], "list_digest": "ab7421bb582390bedbd61fba2319d88e:0", "question_id": null, "sheet_digest": "47546e5d06addb63f4efeb036dd9a2b48751f1c4fe572a9a10a4992c0bd92f4d"}');

INSERT INTO public.sheet_rows VALUES
	(1, 5, '{"name": "Lune", "notes": "", "price": "", "visits": "", "address": "", "cuisine": "", "reasons": "", "added_on": "2049-03-02", "priority": "", "description": "", "Eater DC Rank": "0.0", "booking_website": "", "Washingtonian Rank": "0.0", "Michelin Guide Rank": "0.0", "The Infatuation Rank": "0.0", "Washington Post Rank": "0.0"}', '{}'),
	(1, 4, '{"name": "Fig Tree", "notes": "", "price": "", "visits": "2049-03-01", "address": "", "cuisine": "", "reasons": "", "added_on": "2049-03-02", "priority": "", "description": "", "Eater DC Rank": "0.0", "booking_website": "", "Washingtonian Rank": "0.0", "Michelin Guide Rank": "0.0", "The Infatuation Rank": "0.0", "Washington Post Rank": "0.0"}', '{}'),
	(1, 6, '{"name": "Pier Nine", "notes": "", "price": "", "visits": "2049-03-01", "address": "", "cuisine": "", "reasons": "", "added_on": "2049-03-02", "priority": "", "description": "", "Eater DC Rank": "0.0", "booking_website": "", "Washingtonian Rank": "0.0", "Michelin Guide Rank": "0.0", "The Infatuation Rank": "0.0", "Washington Post Rank": "0.0"}', '{}');

INSERT INTO public.sittings VALUES
	(1, 4, '["2049-03-07 00:00:00+00","2049-03-07 01:30:00+00")', 1);

INSERT INTO public.source_ranks VALUES
	(6, 'Capital Fork', 5),
	(6, 'The District Diner', 4.7),
	(7, 'Capital Fork', 5),
	(7, 'The District Diner', 4.5),
	(8, 'Capital Fork', 5),
	(9, 'Capital Fork', 4.6),
	(10, 'Capital Fork', 4.6),
	(10, 'The District Diner', 4.3),
	(11, 'Capital Fork', 4.6),
	(12, 'Capital Fork', 4.6),
	(13, 'Capital Fork', 4.6),
	(5, 'The District Diner', 4.2),
	(14, 'The District Diner', 4.1),
	(15, 'The District Diner', 4.2),
	(16, 'The District Diner', 4),
	(17, 'The District Diner', 3.8),
	(18, 'The District Diner', 4),
	(19, 'The District Diner', 4),
	(1, 'Night Owl Eats', 4),
	(2, 'Night Owl Eats', 4),
	(3, 'Night Owl Eats', 4),
	(4, 'Night Owl Eats', 4);

INSERT INTO public.venues OVERRIDING SYSTEM VALUE VALUES
	(1, '{"code": null, "cost": null, "name": "The Copper Quince", "phone": null, "point": null, "price": "$$$", "rules": {"slot": "PT30M", "hours": "11:30-23:00", "notice": "PT30M", "tables": [2, 2, 2, 4, 4, 4, 6], "contact": "optional", "dining_time": "PT1H30M", "last_seating": null, "largest_party": 10, "booking_window": "P60D"}, "offers": ["A slice of quince tart with a candle for birthdays", "A glass of crémant each before 6pm Mon-Thu"], "sample": true, "address": "12 Lantern Row", "cuisine": "French, Bistro", "timezone": "America/New_York", "description": "A candlelit bistro with a zinc bar and a short wine list.", "neighbourhood": "Old Harbour"}', NULL, '{"Onion soup","Leeks vinaigrette","Steak frites","Roast chicken for two","Quince tart"}', 1),
	(2, '{"code": null, "cost": null, "name": "Little Heron", "phone": null, "point": null, "price": "$$$$", "rules": {"slot": "PT30M", "hours": "Tu-Su 17:00-22:30", "notice": "PT30M", "tables": [2, 4], "contact": "optional", "dining_time": "PT1H30M", "last_seating": null, "largest_party": 4, "booking_window": "P60D"}, "offers": [], "sample": true, "address": "3 Tidewater Lane", "cuisine": "Japanese, Sushi", "timezone": "America/New_York", "description": "Two tables and one chef serving whatever came off the boats.", "neighbourhood": "Old Harbour"}', NULL, '{Chawanmushi,"Nigiri of the day","Grilled mackerel","Yuzu sorbet"}', 2),
	(3, '{"code": null, "cost": null, "name": "Tamarind Porch", "phone": null, "point": null, "price": "$$", "rules": {"slot": "PT30M", "hours": "08:00-23:00", "notice": "PT30M", "tables": [2, 2, 4, 4, 4, 4, 8], "contact": "optional", "dining_time": "PT1H30M", "last_seating": null, "largest_party": 12, "booking_window": "P60D"}, "offers": ["Filter coffee on the house for parties of 6 or more"], "sample": true, "address": "48 Orchard Walk", "cuisine": "South Indian, Vegetarian", "timezone": "America/New_York", "description": "Dosas from breakfast until late on a covered porch.", "neighbourhood": "Old Harbour"}', NULL, '{"Masala dosa","Idli with sambar","Lemon rice","Vegetable stew with appam","Filter coffee"}', 3);

INSERT INTO public.votes VALUES
	(1, 2, 'e2', '2026-12-27 13:14:39.448771+00');

SELECT pg_catalog.setval('public.batches_id_seq', 1, true);

SELECT pg_catalog.setval('public.cards_id_seq', 5, true);

SELECT pg_catalog.setval('public.change_steps_id_seq', 10, true);

SELECT pg_catalog.setval('public.changes_id_seq', 8, true);

SELECT pg_catalog.setval('public.chats_id_seq', 6, true);

SELECT pg_catalog.setval('public.enquiries_id_seq', 2, true);

SELECT pg_catalog.setval('public.entries_id_seq', 7, true);

SELECT pg_catalog.setval('public.guest_calls_id_seq', 1, false);

SELECT pg_catalog.setval('public.inbox_id_seq', 26, true);

SELECT pg_catalog.setval('public.lists_id_seq', 3, true);

SELECT pg_catalog.setval('public.outbox_id_seq', 27, true);

SELECT pg_catalog.setval('public.pages_id_seq', 4, true);

SELECT pg_catalog.setval('public.people_id_seq', 4, true);

SELECT pg_catalog.setval('public.plans_id_seq', 1, true);

SELECT pg_catalog.setval('public.polls_id_seq', 1, true);

SELECT pg_catalog.setval('public.procrastinate_events_id_seq', 149, true);

SELECT pg_catalog.setval('public.procrastinate_jobs_id_seq', 75, true);

SELECT pg_catalog.setval('public.procrastinate_periodic_defers_id_seq', 1, false);

SELECT pg_catalog.setval('public.procrastinate_workers_id_seq', 6, true);

SELECT pg_catalog.setval('public.proposals_id_seq', 14, true);

SELECT pg_catalog.setval('public.reminders_id_seq', 4, true);

SELECT pg_catalog.setval('public.reservations_id_seq', 1, true);

SELECT pg_catalog.setval('public.restaurants_id_seq', 19, true);

SELECT pg_catalog.setval('public.runs_id_seq', 1, true);

SELECT pg_catalog.setval('public.search_documents_id_seq', 31, true);

SELECT pg_catalog.setval('public.searches_id_seq', 1, true);

SELECT pg_catalog.setval('public.venue_revisions', 3, true);

SELECT pg_catalog.setval('public.venues_id_seq', 3, true);

ALTER TABLE ONLY public._pogo_migration
    ADD CONSTRAINT _pogo_migration_pkey PRIMARY KEY (migration_hash, schema_name);

ALTER TABLE ONLY public._pogo_version
    ADD CONSTRAINT _pogo_version_pkey PRIMARY KEY (version);

ALTER TABLE ONLY public.answers
    ADD CONSTRAINT answers_pkey PRIMARY KEY (key);

ALTER TABLE ONLY public.batches
    ADD CONSTRAINT batches_pkey PRIMARY KEY (id);

ALTER TABLE ONLY public.cards
    ADD CONSTRAINT cards_list_id_number_key UNIQUE (list_id, number);

ALTER TABLE ONLY public.cards
    ADD CONSTRAINT cards_list_id_restaurant_id_key UNIQUE (list_id, restaurant_id);

ALTER TABLE ONLY public.cards
    ADD CONSTRAINT cards_pkey PRIMARY KEY (id);

ALTER TABLE ONLY public.change_steps
    ADD CONSTRAINT change_steps_pkey PRIMARY KEY (id);

ALTER TABLE ONLY public.changes
    ADD CONSTRAINT changes_pkey PRIMARY KEY (id);

ALTER TABLE ONLY public.changes
    ADD CONSTRAINT changes_reverses_key UNIQUE (reverses);

ALTER TABLE ONLY public.chats
    ADD CONSTRAINT chats_channel_room_topic_key UNIQUE (channel, room, topic);

ALTER TABLE ONLY public.chats
    ADD CONSTRAINT chats_pkey PRIMARY KEY (id);

ALTER TABLE ONLY public.checkpoint_blobs
    ADD CONSTRAINT checkpoint_blobs_pkey PRIMARY KEY (thread_id, checkpoint_ns, channel, version);

ALTER TABLE ONLY public.checkpoint_migrations
    ADD CONSTRAINT checkpoint_migrations_pkey PRIMARY KEY (v);

ALTER TABLE ONLY public.checkpoint_releases
    ADD CONSTRAINT checkpoint_releases_pkey PRIMARY KEY (release);

ALTER TABLE ONLY public.checkpoint_writes
    ADD CONSTRAINT checkpoint_writes_pkey PRIMARY KEY (thread_id, checkpoint_ns, checkpoint_id, task_id, idx);

ALTER TABLE ONLY public.checkpoints
    ADD CONSTRAINT checkpoints_pkey PRIMARY KEY (thread_id, checkpoint_ns, checkpoint_id);

ALTER TABLE ONLY public.closed_days
    ADD CONSTRAINT closed_days_pkey PRIMARY KEY (venue_id, day);

ALTER TABLE ONLY public.embeddings
    ADD CONSTRAINT embeddings_pkey PRIMARY KEY (digest);

ALTER TABLE ONLY public.enquiries
    ADD CONSTRAINT enquiries_pkey PRIMARY KEY (id);

ALTER TABLE ONLY public.entries
    ADD CONSTRAINT entries_pkey PRIMARY KEY (id);

ALTER TABLE ONLY public.entry_findings
    ADD CONSTRAINT entry_findings_pkey PRIMARY KEY (entry_id);

ALTER TABLE ONLY public.findings
    ADD CONSTRAINT findings_restaurant_id_source_url_key UNIQUE NULLS NOT DISTINCT (restaurant_id, source, url);

ALTER TABLE ONLY public.guest_calls
    ADD CONSTRAINT guest_calls_pkey PRIMARY KEY (id);

ALTER TABLE ONLY public.guest_calls
    ADD CONSTRAINT guest_calls_venue_id_person_id_chat_id_key UNIQUE (venue_id, person_id, chat_id);

ALTER TABLE ONLY public.identities
    ADD CONSTRAINT identities_pkey PRIMARY KEY (channel, user_id);

ALTER TABLE ONLY public.inbox
    ADD CONSTRAINT inbox_channel_key_key UNIQUE (channel, key);

ALTER TABLE ONLY public.inbox
    ADD CONSTRAINT inbox_pkey PRIMARY KEY (id);

ALTER TABLE ONLY public.invites
    ADD CONSTRAINT invites_pkey PRIMARY KEY (code_digest);

ALTER TABLE ONLY public.leases
    ADD CONSTRAINT leases_pkey PRIMARY KEY (duty);

ALTER TABLE ONLY public.lists
    ADD CONSTRAINT lists_pkey PRIMARY KEY (id);

ALTER TABLE ONLY public.lists
    ADD CONSTRAINT lists_sheet_id_key UNIQUE (sheet_id);

ALTER TABLE ONLY public.members
    ADD CONSTRAINT members_pkey PRIMARY KEY (list_id, person_id);

ALTER TABLE ONLY public.memories
    ADD CONSTRAINT memories_pkey PRIMARY KEY (chat_id, person_id, topic);

ALTER TABLE ONLY public.mentions
    ADD CONSTRAINT mentions_pkey PRIMARY KEY (page_id, ordinal);

ALTER TABLE ONLY public.sittings
    ADD CONSTRAINT one_party_to_a_table EXCLUDE USING gist (during WITH &&, int8range(venue_id, venue_id, '[]'::text) WITH &&, int4range(table_number, table_number, '[]'::text) WITH &&);

ALTER TABLE ONLY public.outbox
    ADD CONSTRAINT outbox_pkey PRIMARY KEY (id);

ALTER TABLE ONLY public.pages
    ADD CONSTRAINT pages_city_list_id_url_key UNIQUE NULLS NOT DISTINCT (city, list_id, url);

ALTER TABLE ONLY public.pages
    ADD CONSTRAINT pages_pkey PRIMARY KEY (id);

ALTER TABLE ONLY public.people
    ADD CONSTRAINT people_pkey PRIMARY KEY (id);

ALTER TABLE ONLY public.plans
    ADD CONSTRAINT plans_pkey PRIMARY KEY (id);

ALTER TABLE ONLY public.polls
    ADD CONSTRAINT polls_pkey PRIMARY KEY (id);

ALTER TABLE ONLY public.procrastinate_events
    ADD CONSTRAINT procrastinate_events_pkey PRIMARY KEY (id);

ALTER TABLE ONLY public.procrastinate_jobs
    ADD CONSTRAINT procrastinate_jobs_pkey PRIMARY KEY (id);

ALTER TABLE ONLY public.procrastinate_periodic_defers
    ADD CONSTRAINT procrastinate_periodic_defers_pkey PRIMARY KEY (id);

ALTER TABLE ONLY public.procrastinate_periodic_defers
    ADD CONSTRAINT procrastinate_periodic_defers_unique UNIQUE (task_name, periodic_id, defer_timestamp);

ALTER TABLE ONLY public.procrastinate_workers
    ADD CONSTRAINT procrastinate_workers_pkey PRIMARY KEY (id);

ALTER TABLE ONLY public.proposals
    ADD CONSTRAINT proposals_pkey PRIMARY KEY (id);

ALTER TABLE ONLY public.remembered_guests
    ADD CONSTRAINT remembered_guests_pkey PRIMARY KEY (person_id);

ALTER TABLE ONLY public.reminders
    ADD CONSTRAINT reminders_kind_about_key UNIQUE (kind, about);

ALTER TABLE ONLY public.reminders
    ADD CONSTRAINT reminders_pkey PRIMARY KEY (id);

ALTER TABLE ONLY public.reservations
    ADD CONSTRAINT reservations_pkey PRIMARY KEY (id);

ALTER TABLE ONLY public.reservations
    ADD CONSTRAINT reservations_reference_key UNIQUE (reference);

ALTER TABLE ONLY public.restaurants
    ADD CONSTRAINT restaurants_pkey PRIMARY KEY (id);

ALTER TABLE ONLY public.run_watchers
    ADD CONSTRAINT run_watchers_pkey PRIMARY KEY (run_id, chat_id);

ALTER TABLE ONLY public.runs
    ADD CONSTRAINT runs_list_id_role_request_key UNIQUE (list_id, role, request);

ALTER TABLE ONLY public.runs
    ADD CONSTRAINT runs_pkey PRIMARY KEY (id);

ALTER TABLE ONLY public.search_documents
    ADD CONSTRAINT search_documents_pkey PRIMARY KEY (id);

ALTER TABLE ONLY public.search_documents
    ADD CONSTRAINT search_documents_shelf_kind_place_id_key UNIQUE (shelf, kind, place_id);

ALTER TABLE ONLY public.search_meanings
    ADD CONSTRAINT search_meanings_pkey PRIMARY KEY (document_id);

ALTER TABLE ONLY public.searches
    ADD CONSTRAINT searches_pkey PRIMARY KEY (id);

ALTER TABLE ONLY public.send_paces
    ADD CONSTRAINT send_paces_pkey PRIMARY KEY (scope);

ALTER TABLE ONLY public.sheet_links
    ADD CONSTRAINT sheet_links_pkey PRIMARY KEY (list_id);

ALTER TABLE ONLY public.sheet_rows
    ADD CONSTRAINT sheet_rows_pkey PRIMARY KEY (list_id, entry_id);

ALTER TABLE ONLY public.source_ranks
    ADD CONSTRAINT source_ranks_pkey PRIMARY KEY (restaurant_id, source);

ALTER TABLE ONLY public.staff_chats
    ADD CONSTRAINT staff_chats_pkey PRIMARY KEY (chat_id, venue_id);

ALTER TABLE ONLY public.staff_codes
    ADD CONSTRAINT staff_codes_pkey PRIMARY KEY (digest);

ALTER TABLE ONLY public.usage
    ADD CONSTRAINT usage_pkey PRIMARY KEY (day, kind, payer_id);

ALTER TABLE ONLY public.venues
    ADD CONSTRAINT venues_pkey PRIMARY KEY (id);

ALTER TABLE ONLY public.votes
    ADD CONSTRAINT votes_pkey PRIMARY KEY (poll_id, person_id);

ALTER TABLE ONLY public.watched_entries
    ADD CONSTRAINT watched_entries_pkey PRIMARY KEY (entry_id);

ALTER TABLE ONLY public.weekly_scouts
    ADD CONSTRAINT weekly_scouts_pkey PRIMARY KEY (list_id);

CREATE INDEX answers_by_expiry ON public.answers USING btree (keep_until);

CREATE INDEX batches_chat_id_idx ON public.batches USING btree (chat_id);

CREATE INDEX cards_change_id_idx ON public.cards USING btree (change_id);

CREATE INDEX cards_proposal_id_idx ON public.cards USING btree (proposal_id);

CREATE INDEX cards_restaurant_id_idx ON public.cards USING btree (restaurant_id);

CREATE INDEX change_steps_change_id_idx ON public.change_steps USING btree (change_id);

CREATE INDEX change_steps_entry_id_idx ON public.change_steps USING btree (entry_id);

CREATE INDEX changes_list_id_id_idx ON public.changes USING btree (list_id, id);

CREATE INDEX chats_former_room_idx ON public.chats USING btree (former_room) WHERE (former_room IS NOT NULL);

CREATE INDEX chats_list_id_idx ON public.chats USING btree (list_id);

CREATE INDEX chats_person_id_idx ON public.chats USING btree (person_id);

CREATE INDEX checkpoint_blobs_thread_id_idx ON public.checkpoint_blobs USING btree (thread_id);

CREATE INDEX checkpoint_writes_thread_id_idx ON public.checkpoint_writes USING btree (thread_id);

CREATE INDEX checkpoints_thread_id_idx ON public.checkpoints USING btree (thread_id);

CREATE INDEX enquiries_by_person ON public.enquiries USING btree (person_id, last_heard);

CREATE INDEX entries_restaurant_id_idx ON public.entries USING btree (restaurant_id);

CREATE INDEX identities_person_id_idx ON public.identities USING btree (person_id);

CREATE INDEX idx_procrastinate_jobs_worker_not_null ON public.procrastinate_jobs USING btree (worker_id) WHERE ((worker_id IS NOT NULL) AND (status = 'doing'::public.procrastinate_job_status));

CREATE INDEX idx_procrastinate_workers_last_heartbeat ON public.procrastinate_workers USING btree (last_heartbeat);

CREATE INDEX inbox_channel_sender_received_at_idx ON public.inbox USING btree (channel, sender, received_at);

CREATE UNIQUE INDEX listed_once ON public.entries USING btree (list_id, restaurant_id) WHERE (removed_at IS NULL);

CREATE INDEX members_person_id_idx ON public.members USING btree (person_id);

CREATE INDEX mentions_by_restaurant ON public.mentions USING btree (restaurant_id);

CREATE UNIQUE INDEX one_home_list ON public.lists USING btree (is_home) WHERE is_home;

CREATE INDEX outbox_chat_id_id_idx ON public.outbox USING btree (chat_id, id);

CREATE INDEX outbox_chat_id_message_id_idx ON public.outbox USING btree (chat_id, message_id);

CREATE UNIQUE INDEX outbox_said_once ON public.outbox USING btree (chat_id, subject) WHERE once;

CREATE INDEX outbox_subject_idx ON public.outbox USING btree (subject) WHERE (subject IS NOT NULL);

CREATE INDEX outbox_unsent ON public.outbox USING btree (chat_id, id) WHERE (revision > sent_revision);

CREATE INDEX pages_by_list ON public.pages USING btree (list_id) WHERE (list_id IS NOT NULL);

CREATE UNIQUE INDEX plans_booked_once ON public.plans USING btree (list_id, lower((place ->> 'name'::text)), starts_at) WHERE (stage = 'booked'::text);

CREATE INDEX plans_chat_id_idx ON public.plans USING btree (chat_id);

CREATE INDEX plans_list_id_starts_at_idx ON public.plans USING btree (list_id, starts_at);

CREATE INDEX plans_person_id_idx ON public.plans USING btree (person_id);

CREATE INDEX procrastinate_events_job_id_fkey_v1 ON public.procrastinate_events USING btree (job_id);

CREATE INDEX procrastinate_jobs_id_lock_idx_v1 ON public.procrastinate_jobs USING btree (id, lock) WHERE (status = ANY (ARRAY['todo'::public.procrastinate_job_status, 'doing'::public.procrastinate_job_status]));

CREATE UNIQUE INDEX procrastinate_jobs_lock_idx_v1 ON public.procrastinate_jobs USING btree (lock) WHERE (status = 'doing'::public.procrastinate_job_status);

CREATE INDEX procrastinate_jobs_priority_idx_v1 ON public.procrastinate_jobs USING btree (priority DESC, id) WHERE (status = 'todo'::public.procrastinate_job_status);

CREATE INDEX procrastinate_jobs_queue_name_idx_v1 ON public.procrastinate_jobs USING btree (queue_name);

CREATE UNIQUE INDEX procrastinate_jobs_queueing_lock_idx_v1 ON public.procrastinate_jobs USING btree (queueing_lock) WHERE (status = 'todo'::public.procrastinate_job_status);

CREATE INDEX procrastinate_periodic_defers_job_id_fkey_v1 ON public.procrastinate_periodic_defers USING btree (job_id);

CREATE INDEX proposals_open ON public.proposals USING btree (list_id, kind) WHERE (decision IS NULL);

CREATE INDEX reservations_by_person ON public.reservations USING btree (person_id, ends);

CREATE INDEX reservations_by_venue ON public.reservations USING btree (venue_id, ends);

CREATE INDEX restaurant_stamps ON public.restaurants USING btree (city) INCLUDE (id, changed_at) WHERE (profile IS NOT NULL);

CREATE INDEX restaurants_by_city ON public.restaurants USING btree (city, changed_at);

CREATE INDEX search_documents_list_id_idx ON public.search_documents USING btree (list_id) WHERE (list_id IS NOT NULL);

CREATE INDEX search_documents_map_asked_at_idx ON public.search_documents USING btree (map_asked_at) WHERE (map_query IS NOT NULL);

CREATE INDEX search_documents_words_idx ON public.search_documents USING gin (words) WITH (fastupdate=off);

CREATE INDEX search_meanings_wanted ON public.search_meanings USING btree (shelf) WHERE (vectors IS NULL);

CREATE INDEX searches_chat_id_idx ON public.searches USING btree (chat_id);

CREATE INDEX searches_person_id_idx ON public.searches USING btree (person_id);

CREATE INDEX sittings_by_reservation ON public.sittings USING btree (reservation_id);

CREATE INDEX sittings_by_venue ON public.sittings USING btree (venue_id, upper(during));

CREATE TRIGGER forget_guest BEFORE DELETE ON public.people FOR EACH ROW EXECUTE FUNCTION public.forget_guest();

CREATE TRIGGER procrastinate_jobs_notify_queue_job_aborted_v1 AFTER UPDATE OF abort_requested ON public.procrastinate_jobs FOR EACH ROW WHEN (((old.abort_requested = false) AND (new.abort_requested = true) AND (new.status = 'doing'::public.procrastinate_job_status))) EXECUTE FUNCTION public.procrastinate_notify_queue_abort_job_v1();

CREATE TRIGGER procrastinate_jobs_notify_queue_job_inserted_v1 AFTER INSERT ON public.procrastinate_jobs FOR EACH ROW WHEN ((new.status = 'todo'::public.procrastinate_job_status)) EXECUTE FUNCTION public.procrastinate_notify_queue_job_inserted_v1();

CREATE TRIGGER procrastinate_trigger_abort_requested_events_v1 AFTER UPDATE OF abort_requested ON public.procrastinate_jobs FOR EACH ROW WHEN ((new.abort_requested = true)) EXECUTE FUNCTION public.procrastinate_trigger_abort_requested_events_procedure_v1();

CREATE TRIGGER procrastinate_trigger_delete_jobs_v1 BEFORE DELETE ON public.procrastinate_jobs FOR EACH ROW EXECUTE FUNCTION public.procrastinate_unlink_periodic_defers_v1();

CREATE TRIGGER procrastinate_trigger_scheduled_events_v1 AFTER INSERT OR UPDATE ON public.procrastinate_jobs FOR EACH ROW WHEN (((new.scheduled_at IS NOT NULL) AND (new.status = 'todo'::public.procrastinate_job_status))) EXECUTE FUNCTION public.procrastinate_trigger_function_scheduled_events_v1();

CREATE TRIGGER procrastinate_trigger_status_events_insert_v1 AFTER INSERT ON public.procrastinate_jobs FOR EACH ROW WHEN ((new.status = 'todo'::public.procrastinate_job_status)) EXECUTE FUNCTION public.procrastinate_trigger_function_status_events_insert_v1();

CREATE TRIGGER procrastinate_trigger_status_events_update_v1 AFTER UPDATE OF status ON public.procrastinate_jobs FOR EACH ROW EXECUTE FUNCTION public.procrastinate_trigger_function_status_events_update_v1();

CREATE TRIGGER wake_next_on_lock AFTER DELETE OR UPDATE OF status ON public.procrastinate_jobs FOR EACH ROW WHEN (((old.status = 'doing'::public.procrastinate_job_status) AND (old.lock IS NOT NULL))) EXECUTE FUNCTION public.wake_next_on_lock();

ALTER TABLE ONLY public.batches
    ADD CONSTRAINT batches_chat_id_fkey FOREIGN KEY (chat_id) REFERENCES public.chats(id) ON DELETE CASCADE;

ALTER TABLE ONLY public.batches
    ADD CONSTRAINT batches_list_id_fkey FOREIGN KEY (list_id) REFERENCES public.lists(id) ON DELETE CASCADE;

ALTER TABLE ONLY public.cards
    ADD CONSTRAINT cards_change_id_fkey FOREIGN KEY (change_id) REFERENCES public.changes(id) ON DELETE SET NULL;

ALTER TABLE ONLY public.cards
    ADD CONSTRAINT cards_decided_by_fkey FOREIGN KEY (decided_by) REFERENCES public.people(id) ON DELETE SET NULL;

ALTER TABLE ONLY public.cards
    ADD CONSTRAINT cards_list_id_fkey FOREIGN KEY (list_id) REFERENCES public.lists(id) ON DELETE CASCADE;

ALTER TABLE ONLY public.cards
    ADD CONSTRAINT cards_proposal_id_fkey FOREIGN KEY (proposal_id) REFERENCES public.proposals(id) ON DELETE SET NULL;

ALTER TABLE ONLY public.cards
    ADD CONSTRAINT cards_restaurant_id_fkey FOREIGN KEY (restaurant_id) REFERENCES public.restaurants(id) ON DELETE CASCADE;

ALTER TABLE ONLY public.change_steps
    ADD CONSTRAINT change_steps_change_id_fkey FOREIGN KEY (change_id) REFERENCES public.changes(id) ON DELETE CASCADE;

ALTER TABLE ONLY public.change_steps
    ADD CONSTRAINT change_steps_entry_id_fkey FOREIGN KEY (entry_id) REFERENCES public.entries(id) ON DELETE CASCADE;

ALTER TABLE ONLY public.changes
    ADD CONSTRAINT changes_list_id_fkey FOREIGN KEY (list_id) REFERENCES public.lists(id) ON DELETE CASCADE;

ALTER TABLE ONLY public.changes
    ADD CONSTRAINT changes_person_id_fkey FOREIGN KEY (person_id) REFERENCES public.people(id) ON DELETE SET NULL;

ALTER TABLE ONLY public.changes
    ADD CONSTRAINT changes_reverses_fkey FOREIGN KEY (reverses) REFERENCES public.changes(id) ON DELETE CASCADE;

ALTER TABLE ONLY public.chats
    ADD CONSTRAINT chats_list_id_fkey FOREIGN KEY (list_id) REFERENCES public.lists(id) ON DELETE SET NULL;

ALTER TABLE ONLY public.chats
    ADD CONSTRAINT chats_person_id_fkey FOREIGN KEY (person_id) REFERENCES public.people(id) ON DELETE CASCADE;

ALTER TABLE ONLY public.closed_days
    ADD CONSTRAINT closed_days_venue_id_fkey FOREIGN KEY (venue_id) REFERENCES public.venues(id) ON DELETE CASCADE;

ALTER TABLE ONLY public.enquiries
    ADD CONSTRAINT enquiries_person_id_fkey FOREIGN KEY (person_id) REFERENCES public.people(id) ON DELETE SET NULL;

ALTER TABLE ONLY public.enquiries
    ADD CONSTRAINT enquiries_reservation_id_fkey FOREIGN KEY (reservation_id) REFERENCES public.reservations(id) ON DELETE SET NULL;

ALTER TABLE ONLY public.enquiries
    ADD CONSTRAINT enquiries_venue_id_fkey FOREIGN KEY (venue_id) REFERENCES public.venues(id) ON DELETE CASCADE;

ALTER TABLE ONLY public.entries
    ADD CONSTRAINT entries_list_id_fkey FOREIGN KEY (list_id) REFERENCES public.lists(id) ON DELETE CASCADE;

ALTER TABLE ONLY public.entries
    ADD CONSTRAINT entries_restaurant_id_fkey FOREIGN KEY (restaurant_id) REFERENCES public.restaurants(id) ON DELETE CASCADE;

ALTER TABLE ONLY public.entry_findings
    ADD CONSTRAINT entry_findings_entry_id_fkey FOREIGN KEY (entry_id) REFERENCES public.entries(id) ON DELETE CASCADE;

ALTER TABLE ONLY public.findings
    ADD CONSTRAINT findings_restaurant_id_fkey FOREIGN KEY (restaurant_id) REFERENCES public.restaurants(id) ON DELETE CASCADE;

ALTER TABLE ONLY public.guest_calls
    ADD CONSTRAINT guest_calls_chat_id_fkey FOREIGN KEY (chat_id) REFERENCES public.chats(id) ON DELETE CASCADE;

ALTER TABLE ONLY public.guest_calls
    ADD CONSTRAINT guest_calls_person_id_fkey FOREIGN KEY (person_id) REFERENCES public.people(id) ON DELETE CASCADE;

ALTER TABLE ONLY public.guest_calls
    ADD CONSTRAINT guest_calls_venue_id_fkey FOREIGN KEY (venue_id) REFERENCES public.venues(id) ON DELETE CASCADE;

ALTER TABLE ONLY public.identities
    ADD CONSTRAINT identities_person_id_fkey FOREIGN KEY (person_id) REFERENCES public.people(id) ON DELETE CASCADE;

ALTER TABLE ONLY public.invites
    ADD CONSTRAINT invites_list_id_fkey FOREIGN KEY (list_id) REFERENCES public.lists(id) ON DELETE CASCADE;

ALTER TABLE ONLY public.invites
    ADD CONSTRAINT invites_list_id_made_by_fkey FOREIGN KEY (list_id, made_by) REFERENCES public.members(list_id, person_id) ON DELETE CASCADE;

ALTER TABLE ONLY public.lists
    ADD CONSTRAINT lists_founder_id_fkey FOREIGN KEY (founder_id) REFERENCES public.people(id) ON DELETE SET NULL;

ALTER TABLE ONLY public.members
    ADD CONSTRAINT members_list_id_fkey FOREIGN KEY (list_id) REFERENCES public.lists(id) ON DELETE CASCADE;

ALTER TABLE ONLY public.members
    ADD CONSTRAINT members_person_id_fkey FOREIGN KEY (person_id) REFERENCES public.people(id) ON DELETE CASCADE;

ALTER TABLE ONLY public.memories
    ADD CONSTRAINT memories_chat_id_fkey FOREIGN KEY (chat_id) REFERENCES public.chats(id) ON DELETE CASCADE;

ALTER TABLE ONLY public.memories
    ADD CONSTRAINT memories_person_id_fkey FOREIGN KEY (person_id) REFERENCES public.people(id) ON DELETE CASCADE;

ALTER TABLE ONLY public.mentions
    ADD CONSTRAINT mentions_page_id_fkey FOREIGN KEY (page_id) REFERENCES public.pages(id) ON DELETE CASCADE;

ALTER TABLE ONLY public.mentions
    ADD CONSTRAINT mentions_restaurant_id_fkey FOREIGN KEY (restaurant_id) REFERENCES public.restaurants(id) ON DELETE CASCADE;

ALTER TABLE ONLY public.outbox
    ADD CONSTRAINT outbox_chat_id_fkey FOREIGN KEY (chat_id) REFERENCES public.chats(id) ON DELETE CASCADE;

ALTER TABLE ONLY public.outbox
    ADD CONSTRAINT outbox_person_id_fkey FOREIGN KEY (person_id) REFERENCES public.people(id) ON DELETE SET NULL;

ALTER TABLE ONLY public.pages
    ADD CONSTRAINT pages_list_id_fkey FOREIGN KEY (list_id) REFERENCES public.lists(id) ON DELETE CASCADE;

ALTER TABLE ONLY public.plans
    ADD CONSTRAINT plans_chat_id_fkey FOREIGN KEY (chat_id) REFERENCES public.chats(id) ON DELETE SET NULL;

ALTER TABLE ONLY public.plans
    ADD CONSTRAINT plans_list_id_fkey FOREIGN KEY (list_id) REFERENCES public.lists(id) ON DELETE CASCADE;

ALTER TABLE ONLY public.plans
    ADD CONSTRAINT plans_person_id_fkey FOREIGN KEY (person_id) REFERENCES public.people(id) ON DELETE SET NULL;

ALTER TABLE ONLY public.polls
    ADD CONSTRAINT polls_chat_id_fkey FOREIGN KEY (chat_id) REFERENCES public.chats(id) ON DELETE CASCADE;

ALTER TABLE ONLY public.polls
    ADD CONSTRAINT polls_list_id_fkey FOREIGN KEY (list_id) REFERENCES public.lists(id) ON DELETE CASCADE;

ALTER TABLE ONLY public.polls
    ADD CONSTRAINT polls_organiser_id_fkey FOREIGN KEY (organiser_id) REFERENCES public.people(id) ON DELETE SET NULL;

ALTER TABLE ONLY public.procrastinate_events
    ADD CONSTRAINT procrastinate_events_job_id_fkey FOREIGN KEY (job_id) REFERENCES public.procrastinate_jobs(id) ON DELETE CASCADE;

ALTER TABLE ONLY public.procrastinate_jobs
    ADD CONSTRAINT procrastinate_jobs_worker_id_fkey FOREIGN KEY (worker_id) REFERENCES public.procrastinate_workers(id) ON DELETE SET NULL;

ALTER TABLE ONLY public.procrastinate_periodic_defers
    ADD CONSTRAINT procrastinate_periodic_defers_job_id_fkey FOREIGN KEY (job_id) REFERENCES public.procrastinate_jobs(id);

ALTER TABLE ONLY public.proposals
    ADD CONSTRAINT proposals_decided_by_fkey FOREIGN KEY (decided_by) REFERENCES public.people(id) ON DELETE SET NULL;

ALTER TABLE ONLY public.proposals
    ADD CONSTRAINT proposals_decider_id_fkey FOREIGN KEY (decider_id) REFERENCES public.people(id) ON DELETE CASCADE;

ALTER TABLE ONLY public.proposals
    ADD CONSTRAINT proposals_list_id_fkey FOREIGN KEY (list_id) REFERENCES public.lists(id) ON DELETE CASCADE;

ALTER TABLE ONLY public.remembered_guests
    ADD CONSTRAINT remembered_guests_person_id_fkey FOREIGN KEY (person_id) REFERENCES public.people(id) ON DELETE CASCADE;

ALTER TABLE ONLY public.reservations
    ADD CONSTRAINT reservations_chat_id_fkey FOREIGN KEY (chat_id) REFERENCES public.chats(id) ON DELETE SET NULL;

ALTER TABLE ONLY public.reservations
    ADD CONSTRAINT reservations_person_id_fkey FOREIGN KEY (person_id) REFERENCES public.people(id) ON DELETE SET NULL;

ALTER TABLE ONLY public.reservations
    ADD CONSTRAINT reservations_replaces_fkey FOREIGN KEY (replaces) REFERENCES public.reservations(id) ON DELETE SET NULL;

ALTER TABLE ONLY public.reservations
    ADD CONSTRAINT reservations_venue_id_fkey FOREIGN KEY (venue_id) REFERENCES public.venues(id) ON DELETE CASCADE;

ALTER TABLE ONLY public.run_watchers
    ADD CONSTRAINT run_watchers_chat_id_fkey FOREIGN KEY (chat_id) REFERENCES public.chats(id) ON DELETE CASCADE;

ALTER TABLE ONLY public.run_watchers
    ADD CONSTRAINT run_watchers_run_id_fkey FOREIGN KEY (run_id) REFERENCES public.runs(id) ON DELETE CASCADE;

ALTER TABLE ONLY public.runs
    ADD CONSTRAINT runs_list_id_fkey FOREIGN KEY (list_id) REFERENCES public.lists(id) ON DELETE CASCADE;

ALTER TABLE ONLY public.search_documents
    ADD CONSTRAINT search_documents_list_id_fkey FOREIGN KEY (list_id) REFERENCES public.lists(id) ON DELETE CASCADE;

ALTER TABLE ONLY public.search_meanings
    ADD CONSTRAINT search_meanings_document_id_fkey FOREIGN KEY (document_id) REFERENCES public.search_documents(id) ON DELETE CASCADE;

ALTER TABLE ONLY public.searches
    ADD CONSTRAINT searches_chat_id_fkey FOREIGN KEY (chat_id) REFERENCES public.chats(id) ON DELETE CASCADE;

ALTER TABLE ONLY public.searches
    ADD CONSTRAINT searches_list_id_fkey FOREIGN KEY (list_id) REFERENCES public.lists(id) ON DELETE CASCADE;

ALTER TABLE ONLY public.searches
    ADD CONSTRAINT searches_person_id_fkey FOREIGN KEY (person_id) REFERENCES public.people(id) ON DELETE CASCADE;

ALTER TABLE ONLY public.sheet_links
    ADD CONSTRAINT sheet_links_list_id_fkey FOREIGN KEY (list_id) REFERENCES public.lists(id) ON DELETE CASCADE;

ALTER TABLE ONLY public.sheet_rows
    ADD CONSTRAINT sheet_rows_list_id_fkey FOREIGN KEY (list_id) REFERENCES public.sheet_links(list_id) ON DELETE CASCADE;

ALTER TABLE ONLY public.sittings
    ADD CONSTRAINT sittings_reservation_id_fkey FOREIGN KEY (reservation_id) REFERENCES public.reservations(id) ON DELETE CASCADE;

ALTER TABLE ONLY public.sittings
    ADD CONSTRAINT sittings_venue_id_fkey FOREIGN KEY (venue_id) REFERENCES public.venues(id) ON DELETE CASCADE;

ALTER TABLE ONLY public.source_ranks
    ADD CONSTRAINT source_ranks_restaurant_id_fkey FOREIGN KEY (restaurant_id) REFERENCES public.restaurants(id) ON DELETE CASCADE;

ALTER TABLE ONLY public.staff_chats
    ADD CONSTRAINT staff_chats_chat_id_fkey FOREIGN KEY (chat_id) REFERENCES public.chats(id) ON DELETE CASCADE;

ALTER TABLE ONLY public.staff_chats
    ADD CONSTRAINT staff_chats_venue_id_fkey FOREIGN KEY (venue_id) REFERENCES public.venues(id) ON DELETE CASCADE;

ALTER TABLE ONLY public.votes
    ADD CONSTRAINT votes_person_id_fkey FOREIGN KEY (person_id) REFERENCES public.people(id) ON DELETE CASCADE;

ALTER TABLE ONLY public.votes
    ADD CONSTRAINT votes_poll_id_fkey FOREIGN KEY (poll_id) REFERENCES public.polls(id) ON DELETE CASCADE;

ALTER TABLE ONLY public.watched_entries
    ADD CONSTRAINT watched_entries_entry_id_fkey FOREIGN KEY (entry_id) REFERENCES public.entries(id) ON DELETE CASCADE;

ALTER TABLE ONLY public.weekly_scouts
    ADD CONSTRAINT weekly_scouts_list_id_fkey FOREIGN KEY (list_id) REFERENCES public.lists(id) ON DELETE CASCADE;
