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
CREATE SCHEMA dbos;
CREATE FUNCTION dbos.enqueue_workflow(workflow_name text, queue_name text, positional_args json[] DEFAULT ARRAY[]::json[], named_args json DEFAULT '{}'::json, class_name text DEFAULT NULL::text, config_name text DEFAULT NULL::text, workflow_id text DEFAULT NULL::text, app_version text DEFAULT NULL::text, timeout_ms bigint DEFAULT NULL::bigint, deadline_epoch_ms bigint DEFAULT NULL::bigint, deduplication_id text DEFAULT NULL::text, priority integer DEFAULT NULL::integer, queue_partition_key text DEFAULT NULL::text, authenticated_user text DEFAULT NULL::text, authenticated_roles text DEFAULT NULL::text, delay_until_epoch_ms bigint DEFAULT NULL::bigint, application_name text DEFAULT NULL::text, object_name text DEFAULT NULL::text, object_id text DEFAULT NULL::text) RETURNS text
    LANGUAGE plpgsql
    SET search_path TO 'pg_catalog', 'pg_temp'
    AS $$
DECLARE
    v_workflow_id TEXT;
    v_serialized_inputs TEXT;
    v_owner_xid TEXT;
    v_recovery_attempts INT4 := 0;
    v_priority INT4;
    v_status TEXT;
BEGIN

    -- Validate required parameters
    IF workflow_name IS NULL OR workflow_name = '' THEN
        RAISE EXCEPTION 'Workflow name cannot be null or empty';
    END IF;
    IF queue_name IS NULL OR queue_name = '' THEN
        RAISE EXCEPTION 'Queue name cannot be null or empty';
    END IF;
    IF named_args IS NOT NULL AND jsonb_typeof(named_args::jsonb) != 'object' THEN
        RAISE EXCEPTION 'Named args must be a JSON object';
    END IF;
    IF workflow_id IS NOT NULL AND workflow_id = '' THEN
        RAISE EXCEPTION 'Workflow ID cannot be an empty string if provided.';
    END IF;
    IF delay_until_epoch_ms IS NOT NULL AND delay_until_epoch_ms < 0 THEN
        RAISE EXCEPTION 'delay_until_epoch_ms must be >= 0';
    END IF;
    IF (object_name IS NULL) != (object_id IS NULL) THEN
        RAISE EXCEPTION 'object_name and object_id must be given together';
    END IF;
    IF object_name = '' OR object_id = '' THEN
        RAISE EXCEPTION 'object_name and object_id cannot be empty strings';
    END IF;
    IF object_name IS NOT NULL AND (class_name IS NOT NULL OR config_name IS NOT NULL) THEN
        RAISE EXCEPTION 'object_name and object_id cannot be combined with class_name or config_name';
    END IF;

    v_workflow_id := COALESCE(workflow_id, gen_random_uuid()::TEXT);
    v_owner_xid := gen_random_uuid()::TEXT;
    v_priority := COALESCE(priority, 0);
    v_serialized_inputs := json_build_object(
        'positionalArgs', positional_args,
        'namedArgs', named_args
    )::TEXT;
    v_status := CASE WHEN delay_until_epoch_ms IS NULL THEN 'ENQUEUED' ELSE 'DELAYED' END;

    INSERT INTO "dbos".workflow_status (
        workflow_uuid, status,
        name, class_name, config_name,
        queue_name, deduplication_id, priority, queue_partition_key,
        application_version,
        recovery_attempts,
        workflow_timeout_ms, workflow_deadline_epoch_ms,
        parent_workflow_id, owner_xid, serialization,
        authenticated_user, authenticated_roles,
        delay_until_epoch_ms, application_name,
        object_name, object_id
    ) VALUES (
        v_workflow_id, v_status,
        workflow_name, class_name, config_name,
        queue_name, deduplication_id, v_priority, queue_partition_key,
        app_version,
        v_recovery_attempts,
        timeout_ms, deadline_epoch_ms,
        NULL, v_owner_xid, 'portable_json',
        authenticated_user, authenticated_roles,
        delay_until_epoch_ms, application_name,
        object_name, object_id
    )
    ON CONFLICT (workflow_uuid)
    DO UPDATE SET
        updated_at = EXCLUDED.updated_at;

    INSERT INTO "dbos".workflow_input (
        workflow_uuid, inputs
    ) VALUES (
        v_workflow_id, v_serialized_inputs
    )
    ON CONFLICT (workflow_uuid) DO NOTHING;

    RETURN v_workflow_id;

EXCEPTION
    WHEN unique_violation THEN
        RAISE EXCEPTION 'DBOS queue duplicated'
            USING DETAIL = format('Workflow %s with queue %s and deduplication ID %s already exists', v_workflow_id, queue_name, deduplication_id),
                ERRCODE = 'unique_violation';
END;
$$;
CREATE FUNCTION dbos.notifications_function() RETURNS trigger
    LANGUAGE plpgsql
    SET search_path TO 'pg_catalog', 'pg_temp'
    AS $$
DECLARE
    payload text := NEW.destination_uuid || '::' || NEW.topic;
BEGIN
    PERFORM pg_notify('dbos_notifications_channel', payload);
    RETURN NEW;
END;
$$;
CREATE FUNCTION dbos.send_message(destination_id text, message json, topic text DEFAULT NULL::text, message_id text DEFAULT NULL::text) RETURNS void
    LANGUAGE plpgsql
    SET search_path TO 'pg_catalog', 'pg_temp'
    AS $$
DECLARE
    v_topic TEXT := COALESCE(topic, '__null__topic__');
    v_message_id TEXT := COALESCE(message_id, gen_random_uuid()::TEXT);
BEGIN
    INSERT INTO "dbos".notifications (
        destination_uuid, topic, message, message_uuid, serialization
    ) VALUES (
        destination_id, v_topic, message, v_message_id, 'portable_json'
    )
    ON CONFLICT (message_uuid) DO NOTHING;
    UPDATE "dbos".workflow_status
    -- Status is tested in SET, not WHERE, so the planner cannot scan idx_workflow_status_suspended.
    SET delay_until_epoch_ms = CASE WHEN status = 'SUSPENDED' THEN 0 ELSE delay_until_epoch_ms END
    WHERE workflow_uuid = destination_id
        AND suspend_key = v_topic;
EXCEPTION
    WHEN foreign_key_violation THEN
        RAISE EXCEPTION 'DBOS non-existent workflow'
            USING DETAIL = format('Destination workflow %s does not exist', destination_id),
                ERRCODE = 'foreign_key_violation';
END;
$$;
SET default_tablespace = '';

SET default_table_access_method = heap;
CREATE TABLE dbos.application_versions (
    version_id text NOT NULL,
    version_name text NOT NULL,
    version_timestamp bigint DEFAULT ((EXTRACT(epoch FROM now()) * 1000.0))::bigint NOT NULL,
    created_at bigint DEFAULT ((EXTRACT(epoch FROM now()) * 1000.0))::bigint NOT NULL,
    application_name text
);
CREATE TABLE dbos.dbos_migrations (
    version bigint NOT NULL
);
CREATE TABLE dbos.durable_object_state (
    application_name text NOT NULL,
    object_name text NOT NULL,
    object_id text NOT NULL,
    key text NOT NULL,
    value text NOT NULL,
    serialization text,
    updated_at bigint DEFAULT ((EXTRACT(epoch FROM clock_timestamp()) * 1000.0))::bigint NOT NULL
);
CREATE TABLE dbos.event_dispatch_kv (
    service_name text NOT NULL,
    workflow_fn_name text NOT NULL,
    key text NOT NULL,
    value text,
    update_seq numeric(38,0),
    update_time numeric(38,15)
);
CREATE TABLE dbos.external_objects (
    object_key text NOT NULL,
    store_id text NOT NULL,
    workflow_uuid text NOT NULL,
    created_at bigint NOT NULL
);
CREATE TABLE dbos.notifications (
    message_uuid text DEFAULT gen_random_uuid() NOT NULL,
    destination_uuid text NOT NULL,
    topic text,
    message text NOT NULL,
    created_at_epoch_ms bigint DEFAULT ((EXTRACT(epoch FROM now()) * 1000.0))::bigint NOT NULL,
    serialization text,
    consumed boolean DEFAULT false NOT NULL,
    consumed_by_function_id integer
);
CREATE TABLE dbos.operation_outputs (
    workflow_uuid text NOT NULL,
    function_id integer NOT NULL,
    function_name text DEFAULT ''::text NOT NULL,
    output text,
    error text,
    child_workflow_id text,
    started_at_epoch_ms bigint,
    completed_at_epoch_ms bigint,
    serialization text,
    application_name text,
    retention_timestamp bigint DEFAULT ((EXTRACT(epoch FROM now()) * 1000.0))::bigint NOT NULL
);
CREATE TABLE dbos.queues (
    queue_id text DEFAULT (gen_random_uuid())::text NOT NULL,
    name text NOT NULL,
    concurrency integer,
    worker_concurrency integer,
    rate_limit_max integer,
    rate_limit_period_sec double precision,
    priority_enabled boolean DEFAULT false NOT NULL,
    partition_queue boolean DEFAULT false NOT NULL,
    polling_interval_sec double precision DEFAULT 1.0 NOT NULL,
    created_at bigint DEFAULT ((EXTRACT(epoch FROM now()) * 1000.0))::bigint NOT NULL,
    updated_at bigint DEFAULT ((EXTRACT(epoch FROM now()) * 1000.0))::bigint NOT NULL,
    application_name text,
    partition_concurrency integer,
    partition_worker_concurrency integer,
    partition_rate_limit_max integer,
    partition_rate_limit_period_sec double precision
);
CREATE TABLE dbos.streams (
    workflow_uuid text NOT NULL,
    key text NOT NULL,
    value text NOT NULL,
    "offset" integer NOT NULL,
    function_id integer DEFAULT 0 NOT NULL,
    serialization text
);
CREATE TABLE dbos.workflow_events (
    workflow_uuid text NOT NULL,
    key text NOT NULL,
    value text NOT NULL,
    serialization text
);
CREATE TABLE dbos.workflow_events_history (
    workflow_uuid text NOT NULL,
    function_id integer NOT NULL,
    key text NOT NULL,
    value text NOT NULL,
    serialization text
);
CREATE TABLE dbos.workflow_input (
    workflow_uuid text NOT NULL,
    inputs text,
    retention_timestamp bigint DEFAULT ((EXTRACT(epoch FROM clock_timestamp()) * 1000.0))::bigint NOT NULL
);
CREATE TABLE dbos.workflow_output (
    workflow_uuid text NOT NULL,
    output text,
    error text,
    retention_timestamp bigint DEFAULT ((EXTRACT(epoch FROM now()) * 1000.0))::bigint NOT NULL
);
CREATE TABLE dbos.workflow_schedules (
    schedule_id text NOT NULL,
    schedule_name text NOT NULL,
    workflow_name text NOT NULL,
    workflow_class_name text,
    schedule text NOT NULL,
    status text DEFAULT 'ACTIVE'::text NOT NULL,
    context text NOT NULL,
    last_fired_at text,
    automatic_backfill boolean DEFAULT false NOT NULL,
    cron_timezone text,
    queue_name text,
    application_name text,
    object_name text,
    object_id text,
    queue_partition_key text
);
CREATE TABLE dbos.workflow_status (
    workflow_uuid text NOT NULL,
    status text,
    name text,
    authenticated_user text,
    assumed_role text,
    authenticated_roles text,
    request text,
    output text,
    error text,
    executor_id text,
    created_at bigint DEFAULT ((EXTRACT(epoch FROM clock_timestamp()) * 1000.0))::bigint NOT NULL,
    updated_at bigint DEFAULT ((EXTRACT(epoch FROM clock_timestamp()) * 1000.0))::bigint NOT NULL,
    application_version text,
    application_id text,
    class_name character varying(255) DEFAULT NULL::character varying,
    config_name character varying(255) DEFAULT NULL::character varying,
    recovery_attempts bigint DEFAULT 0,
    queue_name text,
    workflow_timeout_ms bigint,
    workflow_deadline_epoch_ms bigint,
    inputs text,
    started_at_epoch_ms bigint,
    deduplication_id text,
    priority integer DEFAULT 0 NOT NULL,
    queue_partition_key text,
    forked_from text,
    owner_xid text,
    parent_workflow_id text,
    serialization text,
    delay_until_epoch_ms bigint,
    was_forked_from boolean DEFAULT false NOT NULL,
    rate_limited boolean DEFAULT false NOT NULL,
    completed_at bigint,
    attributes jsonb,
    schedule_name text,
    debounce_deadline_epoch_ms bigint,
    is_debounced boolean DEFAULT false NOT NULL,
    application_name text,
    creator_xid text,
    suspend_key text,
    archive_pending boolean,
    result_waiter_ids text[],
    object_name text,
    object_id text
);
CREATE TABLE public.alembic_version (
    version_num character varying(32) NOT NULL
);
CREATE TABLE public.audit_log (
    id integer NOT NULL,
    ticket_id text,
    at timestamp without time zone NOT NULL,
    actor text NOT NULL,
    action text NOT NULL,
    detail json NOT NULL,
    relayed boolean NOT NULL
);
CREATE SEQUENCE public.audit_log_id_seq
    AS integer
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;
ALTER SEQUENCE public.audit_log_id_seq OWNED BY public.audit_log.id;
CREATE TABLE public.checkpoints (
    refund_id text NOT NULL,
    checkpoint bytea NOT NULL
);
CREATE TABLE public.customers (
    id text NOT NULL,
    email text NOT NULL,
    name text NOT NULL,
    demo boolean NOT NULL
);
CREATE TABLE public.deliveries (
    entry_id integer NOT NULL,
    webhook_id text NOT NULL,
    failures integer NOT NULL,
    last_error text
);
CREATE TABLE public.invoices (
    id text NOT NULL,
    subscription_id text NOT NULL,
    amount bigint NOT NULL,
    status text NOT NULL,
    paid_at timestamp without time zone,
    period_start date NOT NULL,
    period_end date NOT NULL,
    first_purchase boolean NOT NULL
);
CREATE TABLE public.messages (
    id integer NOT NULL,
    ticket_id text NOT NULL,
    author text NOT NULL,
    body text NOT NULL,
    at timestamp without time zone NOT NULL,
    key text
);
CREATE SEQUENCE public.messages_id_seq
    AS integer
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;
ALTER SEQUENCE public.messages_id_seq OWNED BY public.messages.id;
CREATE TABLE public.quotes (
    id integer NOT NULL,
    ticket_id text NOT NULL,
    invoice_id text NOT NULL,
    assessment json NOT NULL
);
CREATE SEQUENCE public.quotes_id_seq
    AS integer
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;
ALTER SEQUENCE public.quotes_id_seq OWNED BY public.quotes.id;
CREATE TABLE public.refund_requests (
    id text NOT NULL,
    ticket_id text NOT NULL,
    customer_id text NOT NULL,
    turn_id integer NOT NULL,
    invoice_id text NOT NULL,
    amount bigint NOT NULL,
    rule text NOT NULL,
    assessment json NOT NULL,
    status text NOT NULL,
    approvals_needed integer NOT NULL,
    approved_by json NOT NULL,
    note text,
    created_at timestamp without time zone NOT NULL
);
CREATE TABLE public.sign_ins (
    hash text NOT NULL,
    token_name text NOT NULL,
    expires_at timestamp without time zone NOT NULL
);
CREATE TABLE public.subscriptions (
    id text NOT NULL,
    customer_id text NOT NULL,
    plan text NOT NULL,
    cycle text NOT NULL,
    status text NOT NULL,
    seats integer NOT NULL,
    auto_renew boolean NOT NULL
);
CREATE TABLE public.tickets (
    id text NOT NULL,
    email text,
    customer_id text,
    subject text NOT NULL,
    created_at timestamp without time zone NOT NULL,
    answered_through integer NOT NULL,
    handoff json,
    memory json NOT NULL,
    returned_after integer NOT NULL
);
CREATE TABLE public.tokens (
    name text NOT NULL,
    hash text NOT NULL,
    roles json NOT NULL,
    created_at timestamp without time zone NOT NULL,
    revoked_at timestamp without time zone
);
CREATE TABLE public.traces (
    id integer NOT NULL,
    ticket_id text NOT NULL,
    stored_at timestamp without time zone NOT NULL,
    turn text NOT NULL
);
CREATE SEQUENCE public.traces_id_seq
    AS integer
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;
ALTER SEQUENCE public.traces_id_seq OWNED BY public.traces.id;
CREATE TABLE public.webhooks (
    id text NOT NULL,
    url text NOT NULL,
    secret text NOT NULL,
    events json NOT NULL
);
CREATE TABLE public.workers (
    id text NOT NULL,
    seen_at timestamp without time zone NOT NULL,
    counts json NOT NULL
);
ALTER TABLE ONLY public.audit_log ALTER COLUMN id SET DEFAULT nextval('public.audit_log_id_seq'::regclass);
ALTER TABLE ONLY public.messages ALTER COLUMN id SET DEFAULT nextval('public.messages_id_seq'::regclass);
ALTER TABLE ONLY public.quotes ALTER COLUMN id SET DEFAULT nextval('public.quotes_id_seq'::regclass);
ALTER TABLE ONLY public.traces ALTER COLUMN id SET DEFAULT nextval('public.traces_id_seq'::regclass);
INSERT INTO dbos.application_versions VALUES ('3b025267-6d3a-4669-943d-9c26ccfb5b9d', '1', 1798898903894, 1798898903894, 'supportpilot');
INSERT INTO dbos.dbos_migrations VALUES (142);
INSERT INTO dbos.operation_outputs VALUES ('1d2d583d-387b-4377-b5f7-717109b83ffc', 1, 'announce', 'null', NULL, NULL, 1798898904142, 1798898904171, 'portable_json', 'supportpilot', 1798898904175);
INSERT INTO dbos.operation_outputs VALUES ('41457594-341e-4ede-9549-66b7579543b7', 1, 'deliver', 'null', NULL, NULL, 1798898904138, 1798898904184, 'portable_json', 'supportpilot', 1798898904186);
INSERT INTO dbos.queues VALUES ('19acc7b5-ef36-48e9-b2e2-1791e0c094e3', 'tickets', NULL, 100, NULL, NULL, true, true, 0.1, 1798898903843, 1798898903841, 'supportpilot', 1, NULL, NULL, NULL);
INSERT INTO dbos.queues VALUES ('3cef3a0b-e929-4fe2-b19a-68f58b2b41c5', 'webhooks', NULL, 20, NULL, NULL, true, true, 0.25, 1798898903852, 1798898903851, 'supportpilot', 1, NULL, NULL, NULL);
INSERT INTO dbos.workflow_input VALUES ('1d2d583d-387b-4377-b5f7-717109b83ffc', '{"namedArgs":{},"positionalArgs":["approved","RF-288AB9B44F"]}', 1798898904063);
INSERT INTO dbos.workflow_input VALUES ('41457594-341e-4ede-9549-66b7579543b7', '{"namedArgs":{},"positionalArgs":["WH-1756CC3650","approved"]}', 1798898904067);
INSERT INTO dbos.workflow_input VALUES ('bcd64d15-778a-478c-8cca-9f26c81b65a3', '{"namedArgs":{},"positionalArgs":["WH-1756CC3650","approved"]}', 1798898904178);
INSERT INTO dbos.workflow_output VALUES ('1d2d583d-387b-4377-b5f7-717109b83ffc', 'null', NULL, 1798898904181);
INSERT INTO dbos.workflow_output VALUES ('41457594-341e-4ede-9549-66b7579543b7', 'null', NULL, 1798898904189);
INSERT INTO dbos.workflow_status VALUES ('1d2d583d-387b-4377-b5f7-717109b83ffc', 'SUCCESS', 'announce', NULL, NULL, NULL, NULL, NULL, NULL, 'host-10163-0358', 1798898904062, 1798898904181, '1', NULL, NULL, NULL, 1, 'tickets', NULL, NULL, NULL, 1798898904114, NULL, 0, 'approved', NULL, NULL, NULL, 'portable_json', NULL, false, false, 1798898904181, 'null', NULL, NULL, false, 'supportpilot', '8846b8b9-5cd1-4192-8eb3-755aeb63a9b0', NULL, NULL, NULL, NULL, NULL);
INSERT INTO dbos.workflow_status VALUES ('41457594-341e-4ede-9549-66b7579543b7', 'SUCCESS', 'deliver', NULL, NULL, NULL, NULL, NULL, NULL, 'host-10163-0358', 1798898904066, 1798898904189, '1', NULL, NULL, NULL, 1, 'webhooks', NULL, NULL, NULL, 1798898904100, NULL, 0, 'WH-1756CC3650 approved', NULL, NULL, NULL, 'portable_json', NULL, false, false, 1798898904189, 'null', NULL, NULL, false, 'supportpilot', '756d8137-a857-4421-859a-8b268dc3865c', NULL, NULL, NULL, NULL, NULL);
INSERT INTO dbos.workflow_status VALUES ('bcd64d15-778a-478c-8cca-9f26c81b65a3', 'ENQUEUED', 'deliver', NULL, NULL, NULL, NULL, NULL, NULL, NULL, 1798898904176, 1798898904176, '1', NULL, NULL, NULL, 0, 'webhooks', NULL, NULL, NULL, NULL, NULL, 0, 'WH-1756CC3650 approved', NULL, NULL, NULL, 'portable_json', 1, false, false, NULL, 'null', NULL, NULL, false, 'supportpilot', '3e5a16f0-53b3-4324-808c-1fc9c6c3c208', NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.alembic_version VALUES ('0001');
INSERT INTO public.audit_log VALUES (1, NULL, '2027-01-02 14:08:10.607701', 'command line', 'customers.imported', '{"count": 8}', true);
INSERT INTO public.audit_log VALUES (2, NULL, '2027-01-02 14:08:11.462009', 'command line', 'token.created', '{"name": "mei", "roles": ["approver", "helpdesk", "staff"]}', true);
INSERT INTO public.audit_log VALUES (3, 'pending', '2027-01-02 14:08:14.545252', 'customer', 'message.received', '{"message_id": 1, "queued_by": null}', true);
INSERT INTO public.audit_log VALUES (6, 'large', '2027-01-02 14:08:14.634554', 'customer', 'message.received', '{"message_id": 3, "queued_by": null}', true);
INSERT INTO public.audit_log VALUES (9, 'approved', '2027-01-02 14:08:14.685407', 'customer', 'message.received', '{"message_id": 5, "queued_by": null}', true);
INSERT INTO public.audit_log VALUES (4, 'pending', '2027-01-02 14:08:14.616638', 'agent', 'refund.requested', '{"id": "RF-0D4EA2C451", "ticket_id": "pending", "invoice_id": "INV-202609-7001", "amount": "950.00", "rule": "first_purchase", "status": "pending", "approvals_needed": 1, "approved_by": [], "note": null, "created_at": "2027-01-02T14:08:14.615013Z"}', true);
INSERT INTO public.audit_log VALUES (5, 'pending', '2027-01-02 14:08:14.627856', 'agent', 'reply.sent', '{"message_id": 2, "reply": "\u60a8\u597d\uff0c\u60a8\u7684\u4e13\u4e1a\u7248\u5e74\u4ed8\u8d26\u5355 INV-202609-7001 \u5728\u9996\u6b21\u8d2d\u4e70\u540e 14 \u5929\u5185\uff0c\u53ef\u4ee5\u5168\u989d\u9000\u6b3e \u00a5950.00\u3002\u5df2\u4e3a\u60a8\u63d0\u4ea4\u9000\u6b3e\u7533\u8bf7\uff08RF-0D4EA2C451\uff09\uff0c\u91d1\u989d \u00a5950.00\uff0c\u6b63\u5728\u7b49\u5f85\u4eba\u5de5\u5ba1\u6838\uff0c\u7ed3\u679c\u4f1a\u5728\u8fd9\u91cc\u901a\u77e5\u60a8\u3002\u9000\u6b3e\u901a\u8fc7\u540e\uff0c\u8ba2\u9605\u5c06\u968f\u4e4b\u7ed3\u675f\u3002\n\n\u53c2\u8003\uff1a\u300a\u5e74\u4ed8\u5957\u9910\u7684\u5168\u989d\u9000\u6b3e\u671f\u9650\u300b", "sources": [{"id": "KB-refund-002", "title": "\u5e74\u4ed8\u5957\u9910\u7684\u5168\u989d\u9000\u6b3e\u671f\u9650"}]}', true);
INSERT INTO public.audit_log VALUES (7, 'large', '2027-01-02 14:08:14.672974', 'agent', 'refund.requested', '{"id": "RF-71F36C90A9", "ticket_id": "large", "invoice_id": "INV-202609-7002", "amount": "2850.00", "rule": "first_purchase", "status": "pending", "approvals_needed": 2, "approved_by": [], "note": null, "created_at": "2027-01-02T14:08:14.672359Z"}', true);
INSERT INTO public.audit_log VALUES (8, 'large', '2027-01-02 14:08:14.679743', 'agent', 'reply.sent', '{"message_id": 4, "reply": "Hello,\nYour Pro yearly invoice INV-202609-7002 is within 14 days of your first purchase, so it qualifies for a full refund of \u00a52,850.00. I have submitted refund request RF-71F36C90A9 for \u00a52,850.00. A person will review it, and we will tell you the decision here. As it is above \u00a51,000, finance reviews it too, so two people must approve it. If the refund is approved, the subscription ends.\n\nSources: \u201cFull refund window for yearly plans\u201d", "sources": [{"id": "KB-refund-002", "title": "Full refund window for yearly plans"}]}', true);
INSERT INTO public.audit_log VALUES (10, 'approved', '2027-01-02 14:08:14.698447', 'agent', 'refund.requested', '{"id": "RF-288AB9B44F", "ticket_id": "approved", "invoice_id": "INV-202609-7003", "amount": "374.00", "rule": "first_purchase", "status": "pending", "approvals_needed": 1, "approved_by": [], "note": null, "created_at": "2027-01-02T14:08:14.697850Z"}', true);
INSERT INTO public.audit_log VALUES (11, 'approved', '2027-01-02 14:08:14.705282', 'agent', 'reply.sent', '{"message_id": 6, "reply": "\u60a8\u597d\uff0c\u60a8\u7684\u6807\u51c6\u7248\u5e74\u4ed8\u8d26\u5355 INV-202609-7003 \u5728\u9996\u6b21\u8d2d\u4e70\u540e 14 \u5929\u5185\uff0c\u53ef\u4ee5\u5168\u989d\u9000\u6b3e \u00a5374.00\u3002\u5df2\u4e3a\u60a8\u63d0\u4ea4\u9000\u6b3e\u7533\u8bf7\uff08RF-288AB9B44F\uff09\uff0c\u91d1\u989d \u00a5374.00\uff0c\u6b63\u5728\u7b49\u5f85\u4eba\u5de5\u5ba1\u6838\uff0c\u7ed3\u679c\u4f1a\u5728\u8fd9\u91cc\u901a\u77e5\u60a8\u3002\u9000\u6b3e\u901a\u8fc7\u540e\uff0c\u8ba2\u9605\u5c06\u968f\u4e4b\u7ed3\u675f\u3002\n\n\u53c2\u8003\uff1a\u300a\u5e74\u4ed8\u5957\u9910\u7684\u5168\u989d\u9000\u6b3e\u671f\u9650\u300b", "sources": [{"id": "KB-refund-002", "title": "\u5e74\u4ed8\u5957\u9910\u7684\u5168\u989d\u9000\u6b3e\u671f\u9650"}]}', true);
INSERT INTO public.audit_log VALUES (12, 'offer', '2027-01-02 14:08:14.710649', 'customer', 'message.received', '{"message_id": 7, "queued_by": null}', true);
INSERT INTO public.audit_log VALUES (13, 'offer', '2027-01-02 14:08:14.737838', 'agent', 'reply.sent', '{"message_id": 8, "reply": "\u60a8\u597d\uff0c\u60a8\u7684\u4e13\u4e1a\u7248\u5e74\u4ed8\u8d26\u5355 INV-202609-7004 \u5728\u9996\u6b21\u8d2d\u4e70\u540e 14 \u5929\u5185\uff0c\u53ef\u4ee5\u5168\u989d\u9000\u6b3e \u00a5950.00\u3002\u9000\u6b3e\u901a\u8fc7\u540e\uff0c\u8ba2\u9605\u5c06\u968f\u4e4b\u7ed3\u675f\u3002\u9700\u8981\u6211\u4e3a\u60a8\u63d0\u4ea4\u9000\u6b3e\u7533\u8bf7\u5417\uff1f\u56de\u590d\u300c\u786e\u8ba4\u9000\u6b3e\u300d\u5373\u53ef\uff0c\u8fd9\u4e2a\u91d1\u989d\u4fdd\u7559\u5230 2026-10-08\u3002\n\n\u53c2\u8003\uff1a\u300a\u5e74\u4ed8\u5957\u9910\u7684\u5168\u989d\u9000\u6b3e\u671f\u9650\u300b", "sources": [{"id": "KB-refund-002", "title": "\u5e74\u4ed8\u5957\u9910\u7684\u5168\u989d\u9000\u6b3e\u671f\u9650"}]}', true);
INSERT INTO public.audit_log VALUES (14, 'which', '2027-01-02 14:08:14.745127', 'customer', 'message.received', '{"message_id": 9, "queued_by": null}', true);
INSERT INTO public.audit_log VALUES (15, 'which', '2027-01-02 14:08:14.756733', 'agent', 'reply.sent', '{"message_id": 10, "reply": "\u60a8\u597d\uff0c\u60a8\u6709\u4e0d\u6b62\u4e00\u7b14\u8d26\u5355\u53ef\u80fd\u9002\u7528\uff1a\u6807\u51c6\u7248\u5e74\u4ed8 INV-202609-7005\uff08\u00a5374.00\uff09\uff1b\u4e13\u4e1a\u7248\u5e74\u4ed8 INV-202609-7006\uff08\u00a5950.00\uff09\u3002\u8bf7\u95ee\u60a8\u6307\u7684\u662f\u54ea\u4e00\u7b14\uff1f", "sources": []}', true);
INSERT INTO public.audit_log VALUES (16, 'person', '2027-01-02 14:08:14.761897', 'customer', 'message.received', '{"message_id": 11, "queued_by": null}', true);
INSERT INTO public.audit_log VALUES (17, 'person', '2027-01-02 14:08:14.778143', 'agent', 'reply.sent', '{"message_id": 12, "reply": "\u60a8\u597d\uff0c\u5df2\u4e3a\u60a8\u8f6c\u63a5\u4eba\u5de5\u5ba2\u670d\uff0c\u540c\u4e8b\u4f1a\u67e5\u770b\u8fd9\u6b21\u5bf9\u8bdd\u5e76\u5728\u8fd9\u91cc\u56de\u590d\u60a8\u3002", "sources": []}', true);
INSERT INTO public.audit_log VALUES (18, 'person', '2027-01-02 14:08:14.778708', 'agent', 'ticket.handed_off', '{"reason": "person", "summary": "The customer asked for a person.\nCustomer: \u671b\u5c71\u6c11\u5bbf <person@example.org>, pro yearly (active).\nTheir words: \u8f6c\u4eba\u5de5"}', true);
INSERT INTO public.audit_log VALUES (19, 'rejected', '2027-01-02 14:08:14.784194', 'customer', 'message.received', '{"message_id": 13, "queued_by": null}', true);
INSERT INTO public.audit_log VALUES (20, 'rejected', '2027-01-02 14:08:14.796975', 'agent', 'refund.requested', '{"id": "RF-CCEDAED1ED", "ticket_id": "rejected", "invoice_id": "INV-202609-7009", "amount": "950.00", "rule": "first_purchase", "status": "pending", "approvals_needed": 1, "approved_by": [], "note": null, "created_at": "2027-01-02T14:08:14.796389Z"}', true);
INSERT INTO public.audit_log VALUES (21, 'rejected', '2027-01-02 14:08:14.803474', 'agent', 'reply.sent', '{"message_id": 14, "reply": "\u60a8\u597d\uff0c\u60a8\u7684\u4e13\u4e1a\u7248\u5e74\u4ed8\u8d26\u5355 INV-202609-7009 \u5728\u9996\u6b21\u8d2d\u4e70\u540e 14 \u5929\u5185\uff0c\u53ef\u4ee5\u5168\u989d\u9000\u6b3e \u00a5950.00\u3002\u5df2\u4e3a\u60a8\u63d0\u4ea4\u9000\u6b3e\u7533\u8bf7\uff08RF-CCEDAED1ED\uff09\uff0c\u91d1\u989d \u00a5950.00\uff0c\u6b63\u5728\u7b49\u5f85\u4eba\u5de5\u5ba1\u6838\uff0c\u7ed3\u679c\u4f1a\u5728\u8fd9\u91cc\u901a\u77e5\u60a8\u3002\u9000\u6b3e\u901a\u8fc7\u540e\uff0c\u8ba2\u9605\u5c06\u968f\u4e4b\u7ed3\u675f\u3002\n\n\u53c2\u8003\uff1a\u300a\u5e74\u4ed8\u5957\u9910\u7684\u5168\u989d\u9000\u6b3e\u671f\u9650\u300b", "sources": [{"id": "KB-refund-002", "title": "\u5e74\u4ed8\u5957\u9910\u7684\u5168\u989d\u9000\u6b3e\u671f\u9650"}]}', true);
INSERT INTO public.audit_log VALUES (22, 'T-98BB5A020A', '2027-01-02 14:08:14.808366', 'customer', 'message.received', '{"message_id": 15, "queued_by": null}', true);
INSERT INTO public.audit_log VALUES (23, 'T-98BB5A020A', '2027-01-02 14:08:14.827178', 'agent', 'reply.sent', '{"message_id": 16, "reply": "\u60a8\u597d\uff0cE5001\uff08HTTP 429\uff09\u8868\u793a API \u8c03\u7528\u8d85\u8fc7\u4e86\u9891\u7387\u4e0a\u9650\uff1a\u6807\u51c6\u7248\u6bcf\u5206\u949f 60 \u6b21\uff0c\u4e13\u4e1a\u7248\u6bcf\u5206\u949f 600 \u6b21\u3002\u8bf7\u6309\u54cd\u5e94\u5934 Retry-After \u7ed9\u51fa\u7684\u65f6\u95f4\u7b49\u5f85\u540e\u518d\u91cd\u8bd5\uff0c\u5e76\u964d\u4f4e\u8c03\u7528\u9891\u7387\u3002\n\n\u53c2\u8003\uff1a\u300aE5001 API \u8c03\u7528\u9891\u7387\u8d85\u9650\u300b", "sources": [{"id": "KB-error-011", "title": "E5001 API \u8c03\u7528\u9891\u7387\u8d85\u9650"}]}', true);
INSERT INTO public.audit_log VALUES (24, 'large', '2027-01-02 14:08:17.734747', 'Li Na', 'refund.first_approval', '{"id": "RF-71F36C90A9", "ticket_id": "large", "invoice_id": "INV-202609-7002", "amount": "2850.00", "rule": "first_purchase", "status": "pending", "approvals_needed": 2, "approved_by": ["Li Na"], "note": null, "created_at": "2027-01-02T14:08:14.672359Z"}', true);
INSERT INTO public.audit_log VALUES (25, 'approved', '2027-01-02 14:08:19.784787', 'Li Na', 'refund.approved', '{"id": "RF-288AB9B44F", "ticket_id": "approved", "invoice_id": "INV-202609-7003", "amount": "374.00", "rule": "first_purchase", "status": "approved", "approvals_needed": 1, "approved_by": ["Li Na"], "note": null, "created_at": "2027-01-02T14:08:14.697850Z"}', true);
INSERT INTO public.audit_log VALUES (26, 'approved', '2027-01-02 14:08:19.849452', 'agent', 'reply.sent', '{"message_id": 17, "reply": "\u60a8\u597d\uff0c\u8d26\u5355 INV-202609-7003 \u7684\u9000\u6b3e\u7533\u8bf7\uff08RF-288AB9B44F\uff09\u5df2\u901a\u8fc7\u5ba1\u6838\uff0c\u91d1\u989d \u00a5374.00\u3002\u5bf9\u5e94\u7684\u8ba2\u9605\u5df2\u7ed3\u675f\u3002\u9000\u6b3e\u5728\u5ba1\u6838\u901a\u8fc7\u540e\u539f\u8def\u9000\u56de\u5230\u60a8\u4ed8\u6b3e\u65f6\u4f7f\u7528\u7684\u8d26\u6237\u3002\u5fae\u4fe1\u548c\u652f\u4ed8\u5b9d 1\u20133 \u4e2a\u5de5\u4f5c\u65e5\u5230\u8d26\uff0c\u94f6\u884c\u5361\uff08Visa\u3001Mastercard\uff093\u20137 \u4e2a\u5de5\u4f5c\u65e5\uff0c\u5bf9\u516c\u8f6c\u8d26 5\u201310 \u4e2a\u5de5\u4f5c\u65e5\u3002\n\n\u53c2\u8003\uff1a\u300a\u9000\u6b3e\u65b9\u5f0f\u548c\u5230\u8d26\u65f6\u95f4\u300b", "sources": [{"id": "KB-refund-005", "title": "\u9000\u6b3e\u65b9\u5f0f\u548c\u5230\u8d26\u65f6\u95f4"}]}', true);
INSERT INTO public.audit_log VALUES (27, 'person', '2027-01-02 14:08:24.368346', 'mei', 'reply.sent', '{"message_id": 18, "reply": "\u60a8\u597d\uff0c\u6211\u662f\u5c0f\u6885\uff0c\u6b63\u5728\u4e3a\u60a8\u67e5\u770b\u3002", "sources": []}', true);
INSERT INTO public.checkpoints VALUES ('RF-0D4EA2C451', '\x940187a17604a27473d920323032372d30312d30325431343a30383a31342e3631393931342b30303a3030a26964d92431663230366235662d333832652d363339662d383030352d313065346662353763313938b06368616e6e656c5f76657273696f6e7388a95f5f73746172745f5fd93330303030303030303030303030303030303030303030303030303030303030322e302e34373334373838353836373630393635a9726566756e645f6964d93430303030303030303030303030303030303030303030303030303030303030372e302e3034343037333533383538393739333335b26272616e63683a746f3a636c617373696679d93430303030303030303030303030303030303030303030303030303030303030332e302e3138313533343230393830353233373832b26272616e63683a746f3a7265747269657665d93330303030303030303030303030303030303030303030303030303030303030342e302e39373231313535363731373533343836ad6272616e63683a746f3a616374d93330303030303030303030303030303030303030303030303030303030303030352e302e33313334313333343834323830343637af6272616e63683a746f3a6472616674d93430303030303030303030303030303030303030303030303030303030303030362e302e3138313438353931373131363438353534af6272616e63683a746f3a636865636bd93430303030303030303030303030303030303030303030303030303030303030372e302e3034343037333533383538393739333335b26272616e63683a746f3a617070726f76616cd93430303030303030303030303030303030303030303030303030303030303030372e302e3034343037333533383538393739333335ad76657273696f6e735f7365656e87a95f5f696e7075745f5f80a95f5f73746172745f5f81a95f5f73746172745f5fd93430303030303030303030303030303030303030303030303030303030303030312e302e3330343435363134373832353538393035a8636c61737369667981b26272616e63683a746f3a636c617373696679d93330303030303030303030303030303030303030303030303030303030303030322e302e34373334373838353836373630393635a8726574726965766581b26272616e63683a746f3a7265747269657665d93430303030303030303030303030303030303030303030303030303030303030332e302e3138313533343230393830353233373832a361637481ad6272616e63683a746f3a616374d93330303030303030303030303030303030303030303030303030303030303030342e302e39373231313535363731373533343836a5647261667481af6272616e63683a746f3a6472616674d93330303030303030303030303030303030303030303030303030303030303030352e302e33313334313333343834323830343637a5636865636b81af6272616e63683a746f3a636865636bd93430303030303030303030303030303030303030303030303030303030303030362e302e3138313438353931373131363438353534b0757064617465645f6368616e6e656c7392b26272616e63683a746f3a617070726f76616ca9726566756e645f6964ae6368616e6e656c5f76616c75657382a9726566756e645f6964ad52462d30443445413243343531b26272616e63683a746f3a617070726f76616cc083a6736f75726365a46c6f6f70a47374657005a7706172656e7473809193d92433616435626263632d306134622d323239642d633664622d336361333539613662633639ad5f5f696e746572727570745f5f91c7660293af6c616e6767726170682e7479706573a9496e7465727275707483a576616c7565ad52462d30443445413243343531a26964d9206331323439373733633435383366646431346333363832323031363031336231af726573706f6e73655f736368656d61c0');
INSERT INTO public.checkpoints VALUES ('RF-71F36C90A9', '\x940187a17604a27473d920323032372d30312d30325431343a30383a31342e3637353335372b30303a3030a26964d92431663230366235662d333862352d366137362d383030352d626539373830663532353834b06368616e6e656c5f76657273696f6e7388a95f5f73746172745f5fd93330303030303030303030303030303030303030303030303030303030303030322e302e39393433323036333230333138383635a9726566756e645f6964d93330303030303030303030303030303030303030303030303030303030303030372e302e36353835313439343039313531393837b26272616e63683a746f3a636c617373696679d93330303030303030303030303030303030303030303030303030303030303030332e302e35323535353332333138323431353631b26272616e63683a746f3a7265747269657665d93330303030303030303030303030303030303030303030303030303030303030342e302e39373539313333353137383533323235ad6272616e63683a746f3a616374d93330303030303030303030303030303030303030303030303030303030303030352e302e36373735383031353234343234333135af6272616e63683a746f3a6472616674d93230303030303030303030303030303030303030303030303030303030303030362e302e383839313534373938343338313836af6272616e63683a746f3a636865636bd93330303030303030303030303030303030303030303030303030303030303030372e302e36353835313439343039313531393837b26272616e63683a746f3a617070726f76616cd93330303030303030303030303030303030303030303030303030303030303030372e302e36353835313439343039313531393837ad76657273696f6e735f7365656e87a95f5f696e7075745f5f80a95f5f73746172745f5f81a95f5f73746172745f5fd93430303030303030303030303030303030303030303030303030303030303030312e302e3234383934353939333030373138373536a8636c61737369667981b26272616e63683a746f3a636c617373696679d93330303030303030303030303030303030303030303030303030303030303030322e302e39393433323036333230333138383635a8726574726965766581b26272616e63683a746f3a7265747269657665d93330303030303030303030303030303030303030303030303030303030303030332e302e35323535353332333138323431353631a361637481ad6272616e63683a746f3a616374d93330303030303030303030303030303030303030303030303030303030303030342e302e39373539313333353137383533323235a5647261667481af6272616e63683a746f3a6472616674d93330303030303030303030303030303030303030303030303030303030303030352e302e36373735383031353234343234333135a5636865636b81af6272616e63683a746f3a636865636bd93230303030303030303030303030303030303030303030303030303030303030362e302e383839313534373938343338313836b0757064617465645f6368616e6e656c7392b26272616e63683a746f3a617070726f76616ca9726566756e645f6964ae6368616e6e656c5f76616c75657382a9726566756e645f6964ad52462d37314633364339304139b26272616e63683a746f3a617070726f76616cc083a6736f75726365a46c6f6f70a47374657005a7706172656e7473809193d92435643732336230382d386531392d323535322d353139322d376538323535376562656431ad5f5f696e746572727570745f5f91c7660293af6c616e6767726170682e7479706573a9496e7465727275707483a576616c7565ad52462d37314633364339304139a26964d9206436326432326135336237626166373131663061636238383765343465343936af726573706f6e73655f736368656d61c0');
INSERT INTO public.checkpoints VALUES ('RF-CCEDAED1ED', '\x940187a17604a27473d920323032372d30312d30325431343a30383a31342e3739393330322b30303a3030a26964d92431663230366235662d333965342d363430392d383030352d346334613133383935626134b06368616e6e656c5f76657273696f6e7388a95f5f73746172745f5fd93330303030303030303030303030303030303030303030303030303030303030322e302e38383935373731333135363831333432a9726566756e645f6964d93430303030303030303030303030303030303030303030303030303030303030372e302e3232313539343433333033393439393636b26272616e63683a746f3a636c617373696679d93530303030303030303030303030303030303030303030303030303030303030332e302e303238313333353137313630343339343336b26272616e63683a746f3a7265747269657665d93430303030303030303030303030303030303030303030303030303030303030342e302e3233323535323036353333393536393138ad6272616e63683a746f3a616374d93430303030303030303030303030303030303030303030303030303030303030352e302e3035373530323436323434333230343435af6272616e63683a746f3a6472616674d93430303030303030303030303030303030303030303030303030303030303030362e302e3337393836323937323634353034313433af6272616e63683a746f3a636865636bd93430303030303030303030303030303030303030303030303030303030303030372e302e3232313539343433333033393439393636b26272616e63683a746f3a617070726f76616cd93430303030303030303030303030303030303030303030303030303030303030372e302e3232313539343433333033393439393636ad76657273696f6e735f7365656e87a95f5f696e7075745f5f80a95f5f73746172745f5f81a95f5f73746172745f5fd93430303030303030303030303030303030303030303030303030303030303030312e302e3439353139333639313733353234333735a8636c61737369667981b26272616e63683a746f3a636c617373696679d93330303030303030303030303030303030303030303030303030303030303030322e302e38383935373731333135363831333432a8726574726965766581b26272616e63683a746f3a7265747269657665d93530303030303030303030303030303030303030303030303030303030303030332e302e303238313333353137313630343339343336a361637481ad6272616e63683a746f3a616374d93430303030303030303030303030303030303030303030303030303030303030342e302e3233323535323036353333393536393138a5647261667481af6272616e63683a746f3a6472616674d93430303030303030303030303030303030303030303030303030303030303030352e302e3035373530323436323434333230343435a5636865636b81af6272616e63683a746f3a636865636bd93430303030303030303030303030303030303030303030303030303030303030362e302e3337393836323937323634353034313433b0757064617465645f6368616e6e656c7392b26272616e63683a746f3a617070726f76616ca9726566756e645f6964ae6368616e6e656c5f76616c75657382a9726566756e645f6964ad52462d43434544414544314544b26272616e63683a746f3a617070726f76616cc083a6736f75726365a46c6f6f70a47374657005a7706172656e7473809193d92433383538643139372d383830372d653934642d633533662d323735366564386563393334ad5f5f696e746572727570745f5f91c7660293af6c616e6767726170682e7479706573a9496e7465727275707483a576616c7565ad52462d43434544414544314544a26964d9203235646464626232666131653539616238353839326238323230336139393061af726573706f6e73655f736368656d61c0');
INSERT INTO public.customers VALUES ('C1', 'pending@example.org', '临江茶行', false);
INSERT INTO public.customers VALUES ('C2', 'large@example.org', '北辰建材', false);
INSERT INTO public.customers VALUES ('C3', 'approved@example.org', '杏林药房', false);
INSERT INTO public.customers VALUES ('C4', 'offer@example.org', '听雨工作室', false);
INSERT INTO public.customers VALUES ('C5', 'which@example.org', '双桥贸易', false);
INSERT INTO public.customers VALUES ('C6', 'person@example.org', '望山民宿', false);
INSERT INTO public.customers VALUES ('C7', 'day-20@example.org', '长亭印务', false);
INSERT INTO public.customers VALUES ('C8', 'rejected@example.org', '青石面馆', false);
INSERT INTO public.deliveries VALUES (25, 'WH-1756CC3650', 1, 'HTTP 503');
INSERT INTO public.invoices VALUES ('INV-202609-7001', 'S1', 95000, 'paid', '2026-09-24 02:00:00', '2026-09-24', '2027-09-24', true);
INSERT INTO public.invoices VALUES ('INV-202609-7002', 'S2', 285000, 'paid', '2026-09-25 02:00:00', '2026-09-25', '2027-09-25', true);
INSERT INTO public.invoices VALUES ('INV-202609-7004', 'S4', 95000, 'paid', '2026-09-17 02:00:00', '2026-09-17', '2027-09-17', true);
INSERT INTO public.invoices VALUES ('INV-202609-7005', 'S5', 37400, 'paid', '2026-09-27 02:00:00', '2026-09-27', '2027-09-27', true);
INSERT INTO public.invoices VALUES ('INV-202609-7006', 'S6', 95000, 'paid', '2026-09-28 02:00:00', '2026-09-28', '2027-09-28', true);
INSERT INTO public.invoices VALUES ('INV-202609-7007', 'S7', 95000, 'paid', '2026-09-20 02:00:00', '2026-09-20', '2027-09-20', true);
INSERT INTO public.invoices VALUES ('INV-202609-7008', 'S8', 95000, 'paid', '2026-09-11 02:00:00', '2026-09-11', '2027-09-11', true);
INSERT INTO public.invoices VALUES ('INV-202609-7009', 'S9', 95000, 'paid', '2026-09-23 02:00:00', '2026-09-23', '2027-09-23', true);
INSERT INTO public.invoices VALUES ('INV-202609-7003', 'S3', 37400, 'refunded', '2026-09-26 02:00:00', '2026-09-26', '2027-09-26', true);
INSERT INTO public.messages VALUES (1, 'pending', 'customer', '我要退款', '2026-10-01 01:00:00', 'batch:5d3786de58cdc5b5:1:0:c61f93372df09498');
INSERT INTO public.messages VALUES (2, 'pending', 'agent', '您好，您的专业版年付账单 INV-202609-7001 在首次购买后 14 天内，可以全额退款 ¥950.00。已为您提交退款申请（RF-0D4EA2C451），金额 ¥950.00，正在等待人工审核，结果会在这里通知您。退款通过后，订阅将随之结束。

参考：《年付套餐的全额退款期限》', '2027-01-02 14:08:14.62561', NULL);
INSERT INTO public.messages VALUES (3, 'large', 'customer', 'I want a refund, please.', '2026-10-01 01:00:00', 'batch:ada21bfdbc55cd6a:1:0:6c6d96f66c7068f8');
INSERT INTO public.messages VALUES (4, 'large', 'agent', 'Hello,
Your Pro yearly invoice INV-202609-7002 is within 14 days of your first purchase, so it qualifies for a full refund of ¥2,850.00. I have submitted refund request RF-71F36C90A9 for ¥2,850.00. A person will review it, and we will tell you the decision here. As it is above ¥1,000, finance reviews it too, so two people must approve it. If the refund is approved, the subscription ends.

Sources: “Full refund window for yearly plans”', '2027-01-02 14:08:14.678751', NULL);
INSERT INTO public.messages VALUES (5, 'approved', 'customer', '我要退款', '2026-10-01 01:00:00', 'batch:6144cba219963941:1:0:c61f93372df09498');
INSERT INTO public.messages VALUES (6, 'approved', 'agent', '您好，您的标准版年付账单 INV-202609-7003 在首次购买后 14 天内，可以全额退款 ¥374.00。已为您提交退款申请（RF-288AB9B44F），金额 ¥374.00，正在等待人工审核，结果会在这里通知您。退款通过后，订阅将随之结束。

参考：《年付套餐的全额退款期限》', '2027-01-02 14:08:14.704209', NULL);
INSERT INTO public.messages VALUES (7, 'offer', 'customer', '现在退款能退多少？', '2026-10-01 01:00:00', 'batch:8837f6fcd9b49a96:1:0:9e2f076db2671865');
INSERT INTO public.messages VALUES (8, 'offer', 'agent', '您好，您的专业版年付账单 INV-202609-7004 在首次购买后 14 天内，可以全额退款 ¥950.00。退款通过后，订阅将随之结束。需要我为您提交退款申请吗？回复「确认退款」即可，这个金额保留到 2026-10-08。

参考：《年付套餐的全额退款期限》', '2027-01-02 14:08:14.736926', NULL);
INSERT INTO public.messages VALUES (9, 'which', 'customer', '我要退款', '2026-10-01 01:00:00', 'batch:24299016afff7365:1:0:c61f93372df09498');
INSERT INTO public.messages VALUES (10, 'which', 'agent', '您好，您有不止一笔账单可能适用：标准版年付 INV-202609-7005（¥374.00）；专业版年付 INV-202609-7006（¥950.00）。请问您指的是哪一笔？', '2027-01-02 14:08:14.755893', NULL);
INSERT INTO public.messages VALUES (11, 'person', 'customer', '转人工', '2026-10-01 01:00:00', 'batch:3585c687c9a6b6c5:1:0:72a9d400cfb43a11');
INSERT INTO public.messages VALUES (12, 'person', 'agent', '您好，已为您转接人工客服，同事会查看这次对话并在这里回复您。', '2027-01-02 14:08:14.777335', NULL);
INSERT INTO public.messages VALUES (13, 'rejected', 'customer', '我要退款', '2026-10-01 01:00:00', 'batch:7a586ce13bfbd681:1:0:c61f93372df09498');
INSERT INTO public.messages VALUES (14, 'rejected', 'agent', '您好，您的专业版年付账单 INV-202609-7009 在首次购买后 14 天内，可以全额退款 ¥950.00。已为您提交退款申请（RF-CCEDAED1ED），金额 ¥950.00，正在等待人工审核，结果会在这里通知您。退款通过后，订阅将随之结束。

参考：《年付套餐的全额退款期限》', '2027-01-02 14:08:14.802547', NULL);
INSERT INTO public.messages VALUES (15, 'T-98BB5A020A', 'customer', '接口报 E5001', '2026-10-01 01:00:00', 'batch:61f9fae1b26c3b61:1:0:7044b70c5cd345eb');
INSERT INTO public.messages VALUES (16, 'T-98BB5A020A', 'agent', '您好，E5001（HTTP 429）表示 API 调用超过了频率上限：标准版每分钟 60 次，专业版每分钟 600 次。请按响应头 Retry-After 给出的时间等待后再重试，并降低调用频率。

参考：《E5001 API 调用频率超限》', '2027-01-02 14:08:14.826382', NULL);
INSERT INTO public.messages VALUES (17, 'approved', 'agent', '您好，账单 INV-202609-7003 的退款申请（RF-288AB9B44F）已通过审核，金额 ¥374.00。对应的订阅已结束。退款在审核通过后原路退回到您付款时使用的账户。微信和支付宝 1–3 个工作日到账，银行卡（Visa、Mastercard）3–7 个工作日，对公转账 5–10 个工作日。

参考：《退款方式和到账时间》', '2027-01-02 14:08:19.846985', 'decision:RF-288AB9B44F');
INSERT INTO public.messages VALUES (18, 'person', 'staff', '您好，我是小梅，正在为您查看。', '2027-01-02 14:08:24.366276', NULL);
INSERT INTO public.quotes VALUES (1, 'offer', 'INV-202609-7004', '{"invoice": {"id": "INV-202609-7004", "amount": "950.00", "status": "paid", "paid_at": "2026-09-17T02:00:00Z", "period_start": "2026-09-17", "period_end": "2027-09-17", "first_purchase": true}, "day": "2026-10-01", "rule": "first_purchase", "amount": "950.00", "days_since_payment": 14, "months_left": 11, "twin_id": null}');
INSERT INTO public.refund_requests VALUES ('RF-0D4EA2C451', 'pending', 'C1', 1, 'INV-202609-7001', 95000, 'first_purchase', '{"invoice": {"id": "INV-202609-7001", "amount": "950.00", "status": "paid", "paid_at": "2026-09-24T02:00:00Z", "period_start": "2026-09-24", "period_end": "2027-09-24", "first_purchase": true}, "day": "2026-10-01", "rule": "first_purchase", "amount": "950.00", "days_since_payment": 7, "months_left": 11, "twin_id": null}', 'pending', 1, '[]', NULL, '2027-01-02 14:08:14.615013');
INSERT INTO public.refund_requests VALUES ('RF-CCEDAED1ED', 'rejected', 'C8', 13, 'INV-202609-7009', 95000, 'first_purchase', '{"invoice": {"id": "INV-202609-7009", "amount": "950.00", "status": "paid", "paid_at": "2026-09-23T02:00:00Z", "period_start": "2026-09-23", "period_end": "2027-09-23", "first_purchase": true}, "day": "2026-10-01", "rule": "first_purchase", "amount": "950.00", "days_since_payment": 8, "months_left": 11, "twin_id": null}', 'pending', 1, '[]', NULL, '2027-01-02 14:08:14.796389');
INSERT INTO public.refund_requests VALUES ('RF-71F36C90A9', 'large', 'C2', 3, 'INV-202609-7002', 285000, 'first_purchase', '{"invoice": {"id": "INV-202609-7002", "amount": "2850.00", "status": "paid", "paid_at": "2026-09-25T02:00:00Z", "period_start": "2026-09-25", "period_end": "2027-09-25", "first_purchase": true}, "day": "2026-10-01", "rule": "first_purchase", "amount": "2850.00", "days_since_payment": 6, "months_left": 11, "twin_id": null}', 'pending', 2, '["Li Na"]', NULL, '2027-01-02 14:08:14.672359');
INSERT INTO public.refund_requests VALUES ('RF-288AB9B44F', 'approved', 'C3', 5, 'INV-202609-7003', 37400, 'first_purchase', '{"invoice": {"id": "INV-202609-7003", "amount": "374.00", "status": "paid", "paid_at": "2026-09-26T02:00:00Z", "period_start": "2026-09-26", "period_end": "2027-09-26", "first_purchase": true}, "day": "2026-10-01", "rule": "first_purchase", "amount": "374.00", "days_since_payment": 5, "months_left": 11, "twin_id": null}', 'approved', 1, '["Li Na"]', NULL, '2027-01-02 14:08:14.69785');
INSERT INTO public.subscriptions VALUES ('S1', 'C1', 'pro', 'yearly', 'active', 1, true);
INSERT INTO public.subscriptions VALUES ('S2', 'C2', 'pro', 'yearly', 'active', 1, true);
INSERT INTO public.subscriptions VALUES ('S4', 'C4', 'pro', 'yearly', 'active', 1, true);
INSERT INTO public.subscriptions VALUES ('S5', 'C5', 'standard', 'yearly', 'active', 1, true);
INSERT INTO public.subscriptions VALUES ('S6', 'C5', 'pro', 'yearly', 'active', 1, true);
INSERT INTO public.subscriptions VALUES ('S7', 'C6', 'pro', 'yearly', 'active', 1, true);
INSERT INTO public.subscriptions VALUES ('S8', 'C7', 'pro', 'yearly', 'active', 1, true);
INSERT INTO public.subscriptions VALUES ('S9', 'C8', 'pro', 'yearly', 'active', 1, true);
INSERT INTO public.subscriptions VALUES ('S3', 'C3', 'standard', 'yearly', 'canceled', 1, false);
INSERT INTO public.tickets VALUES ('pending', 'pending@example.org', 'C1', '', '2026-10-01 01:00:00', 1, NULL, '{"language": "zh", "category": "refund", "offered": null, "listed": [], "listed_for_request": false, "just_filed": true, "no_duplicate": false, "invoice_id": "INV-202609-7001", "question": "", "sections": [], "tokens_used": 0, "cost": 0}', 0);
INSERT INTO public.tickets VALUES ('large', 'large@example.org', 'C2', '', '2026-10-01 01:00:00', 3, NULL, '{"language": "en", "category": "refund", "offered": null, "listed": [], "listed_for_request": false, "just_filed": true, "no_duplicate": false, "invoice_id": "INV-202609-7002", "question": "", "sections": [], "tokens_used": 0, "cost": 0}', 0);
INSERT INTO public.tickets VALUES ('approved', 'approved@example.org', 'C3', '', '2026-10-01 01:00:00', 5, NULL, '{"language": "zh", "category": "refund", "offered": null, "listed": [], "listed_for_request": false, "just_filed": true, "no_duplicate": false, "invoice_id": "INV-202609-7003", "question": "", "sections": [], "tokens_used": 0, "cost": 0}', 0);
INSERT INTO public.tickets VALUES ('offer', 'offer@example.org', 'C4', '', '2026-10-01 01:00:00', 7, NULL, '{"language": "zh", "category": "refund", "offered": "INV-202609-7004", "listed": [], "listed_for_request": false, "just_filed": false, "no_duplicate": false, "invoice_id": "INV-202609-7004", "question": "", "sections": [], "tokens_used": 0, "cost": 0}', 0);
INSERT INTO public.tickets VALUES ('which', 'which@example.org', 'C5', '', '2026-10-01 01:00:00', 9, NULL, '{"language": "zh", "category": "refund", "offered": null, "listed": ["INV-202609-7005", "INV-202609-7006"], "listed_for_request": true, "just_filed": false, "no_duplicate": false, "invoice_id": null, "question": "", "sections": [], "tokens_used": 0, "cost": 0}', 0);
INSERT INTO public.tickets VALUES ('person', 'person@example.org', 'C6', '', '2026-10-01 01:00:00', 11, '{"reason": "person", "summary": "The customer asked for a person.\nCustomer: \u671b\u5c71\u6c11\u5bbf <person@example.org>, pro yearly (active).\nTheir words: \u8f6c\u4eba\u5de5"}', '{"language": "zh", "category": "other", "offered": null, "listed": [], "listed_for_request": false, "just_filed": false, "no_duplicate": false, "invoice_id": null, "question": "", "sections": [], "tokens_used": 0, "cost": 0}', 0);
INSERT INTO public.tickets VALUES ('rejected', 'rejected@example.org', 'C8', '', '2026-10-01 01:00:00', 13, NULL, '{"language": "zh", "category": "refund", "offered": null, "listed": [], "listed_for_request": false, "just_filed": true, "no_duplicate": false, "invoice_id": "INV-202609-7009", "question": "", "sections": [], "tokens_used": 0, "cost": 0}', 0);
INSERT INTO public.tickets VALUES ('T-98BB5A020A', NULL, NULL, '', '2026-10-01 01:00:00', 15, NULL, '{"language": "zh", "category": "api", "offered": null, "listed": [], "listed_for_request": false, "just_filed": false, "no_duplicate": false, "invoice_id": null, "question": "\u63a5\u53e3\u62a5 e5001", "sections": ["KB-error-011#fix"], "tokens_used": 0, "cost": 0}', 0);
INSERT INTO public.tokens VALUES ('mei', 'e9087a8cf27242bd064f5e65716e87cad6d194f831b96b47625b91eca64dcb4e', '["approver", "helpdesk", "staff"]', '2027-01-02 14:08:11.460908', NULL);
INSERT INTO public.traces VALUES (1, 'pending', '2027-01-02 14:08:14.625958', '{"format":1,"ticket_id":"pending","at":"2026-10-01T01:00:00Z","message":"我要退款","language":"zh","engine":"local","version":"v7@2ad25446","account":{"id":"C1","email":"pending@example.org","name":"临江茶行","subscriptions":[{"id":"S1","plan":"pro","cycle":"yearly","status":"active","seats":1,"auto_renew":true,"invoices":[{"id":"INV-202609-7001","amount":"950.00","status":"paid","paid_at":"2026-09-24T02:00:00Z","period_start":"2026-09-24","period_end":"2027-09-24","first_purchase":true}]}]},"reading":{"category":"refund","issues":[{"kind":"refund","query":"我要退款"}],"refund":"request","duplicate":false,"handoff":null},"retrieved":["KB-refund-005","KB-refund-006","KB-invoice-004","KB-refund-001","KB-refund-003","KB-refund-002"],"passages":[{"article_id":"KB-refund-005","key":"main","title":"退款方式和到账时间","heading":"退款退到哪里，多久到账？","text":"退款在审核通过后原路退回到您付款时使用的账户。微信和支付宝 1–3 个工作日到账，银行卡（Visa、Mastercard）3–7 个工作日，对公转账 5–10 个工作日。","language":"zh"},{"article_id":"KB-refund-006","key":"how","title":"退款的申请和审核","heading":"怎么申请退款？","text":"申请退款请用注册邮箱提交工单，说明要退哪一笔账单。每笔退款都由人工审核，需要 1 个工作日；金额超过 ¥1,000 的还需财务复核，再加 1 个工作日。","language":"zh"},{"article_id":"KB-invoice-004","key":"main","title":"退款后发票的处理","heading":"开过发票影响退款吗，退款后发票怎么处理？","text":"开过发票不影响退款。全额退款时，原发票会自动红冲；部分退款时，原发票红冲后，会按未退还的金额重开一张。","language":"zh"},{"article_id":"KB-refund-001","key":"main","title":"退款规则概览","heading":"云簿的退款规则是什么？","text":"年付首购 14 天内、续费 7 天内可全额退款，之后按剩余整月折算并扣除 10%，不足 1 个整月不退。月付不退款；企业版按合同处理，升级差价和加购席位需人工处理。任何套餐的重复扣款都可全额退。每笔退款均须人工审核。","language":"zh"},{"article_id":"KB-refund-003","key":"main","title":"年付套餐按剩余整月退款","heading":"过了全额退款期限，年付能退多少？","text":"年付过了全额退款期限后，按剩余整月退款并扣除 10%：实付金额 × 剩余整月数 ÷ 12 × 0.9，不足 1 个整月不退。例如年费 ¥950，2027-05-20 到期，2026-10-01 申请，剩 7 个整月，可退 ¥498.75。退款批准后订阅即终止。","language":"zh"},{"article_id":"KB-refund-002","key":"main","title":"年付套餐的全额退款期限","heading":"年付多少天内可以全额退款？","text":"年付套餐首次购买后 14 天内、续费后 7 天内可申请全额退款，含第 14 天和第 7 天当天。天数按北京时间的自然日计算，付款当天为第 0 天，以我们收到您消息的日期为准。企业版不适用，按合同约定处理。","language":"zh"}],"tools":[{"name":"list_subscriptions","arguments":{},"ok":true,"result":[{"id":"S1","plan":"pro","cycle":"yearly","status":"active","seats":1,"auto_renew":true}],"started":1798898894.6072195,"seconds":0.0001327991485595703},{"name":"list_invoices","arguments":{},"ok":true,"result":[{"id":"INV-202609-7001","amount":"950.00","status":"paid","paid_at":"2026-09-24T02:00:00Z","period_start":"2026-09-24","period_end":"2027-09-24","first_purchase":true,"subscription":"S1"}],"started":1798898894.6073678,"seconds":0.00006818771362304688},{"name":"check_refund_eligibility","arguments":{"invoice_id":"INV-202609-7001"},"ok":true,"result":{"day":"2026-10-01","rule":"first_purchase","amount":"950.00","days_since_payment":7,"months_left":11,"invoice_id":"INV-202609-7001"},"started":1798898894.6074479,"seconds":0.002557992935180664},{"name":"create_refund_request","arguments":{"invoice_id":"INV-202609-7001"},"ok":true,"result":{"id":"RF-0D4EA2C451","ticket_id":"pending","invoice_id":"INV-202609-7001","amount":"950.00","rule":"first_purchase","status":"pending","approvals_needed":1,"approved_by":[],"note":null,"created_at":"2027-01-02T14:08:14.615013Z"},"started":1798898894.610019,"seconds":0.007921695709228516}],"notices":["您的专业版年付账单 INV-202609-7001 在首次购买后 14 天内，可以全额退款 ¥950.00。已为您提交退款申请（RF-0D4EA2C451），金额 ¥950.00，正在等待人工审核，结果会在这里通知您。退款通过后，订阅将随之结束。"],"drafts":[{"text":"您的专业版年付账单 INV-202609-7001 在首次购买后 14 天内，可以全额退款 ¥950.00。已为您提交退款申请（RF-0D4EA2C451），金额 ¥950.00，正在等待人工审核，结果会在这里通知您。退款通过后，订阅将随之结束。","problems":[]}],"reply":"您好，您的专业版年付账单 INV-202609-7001 在首次购买后 14 天内，可以全额退款 ¥950.00。已为您提交退款申请（RF-0D4EA2C451），金额 ¥950.00，正在等待人工审核，结果会在这里通知您。退款通过后，订阅将随之结束。\n\n参考：《年付套餐的全额退款期限》","sources":[{"id":"KB-refund-002","title":"年付套餐的全额退款期限"}],"refunds":[{"id":"RF-0D4EA2C451","ticket_id":"pending","invoice_id":"INV-202609-7001","amount":"950.00","rule":"first_purchase","status":"pending","approvals_needed":1,"approved_by":[],"note":null,"created_at":"2027-01-02T14:08:14.615013Z"}],"handoff":null,"steps":[{"node":"classify","summary":"refund; issues: refund; refund: request","started":1798898894.5593,"seconds":0.03679513931274414},{"node":"retrieve","summary":"KB-refund-005, KB-refund-006, KB-invoice-004, KB-refund-001, KB-refund-003","started":1798898894.5973287,"seconds":0.00885629653930664},{"node":"act","summary":"list_subscriptions, list_invoices, check_refund_eligibility, create_refund_request","started":1798898894.6068397,"seconds":0.011339426040649414},{"node":"draft","summary":"0 answered, 1 rendered from stored state","started":1798898894.6187482,"seconds":0.000025272369384765625},{"node":"check","summary":"passed","started":1798898894.6191735,"seconds":0.00018930435180664062},{"node":"approval","summary":"RF-0D4EA2C451 is pending","started":1798898894.6197667,"seconds":3.814697265625e-6}],"model_calls":[],"seconds":0.07412845699997206}');
INSERT INTO public.traces VALUES (2, 'large', '2027-01-02 14:08:14.679083', '{"format":1,"ticket_id":"large","at":"2026-10-01T01:00:00Z","message":"I want a refund, please.","language":"en","engine":"local","version":"v7@2ad25446","account":{"id":"C2","email":"large@example.org","name":"北辰建材","subscriptions":[{"id":"S2","plan":"pro","cycle":"yearly","status":"active","seats":1,"auto_renew":true,"invoices":[{"id":"INV-202609-7002","amount":"2850.00","status":"paid","paid_at":"2026-09-25T02:00:00Z","period_start":"2026-09-25","period_end":"2027-09-25","first_purchase":true}]}]},"reading":{"category":"refund","issues":[{"kind":"refund","query":"i want a refund, please."}],"refund":"request","duplicate":false,"handoff":null},"retrieved":["KB-refund-004","KB-refund-005","KB-refund-006","KB-refund-001","KB-refund-003","KB-refund-002"],"passages":[{"article_id":"KB-refund-004","key":"main","title":"Monthly plans are not refundable","heading":"Is a monthly plan refundable?","text":"Monthly plans are not refundable, except for a double charge, which is refundable in full. If you do not want to continue, turn off auto-renew under Settings > Subscription. Your service runs to the end of the current period, and you will not be charged again.","language":"en"},{"article_id":"KB-refund-005","key":"main","title":"Where a refund goes and when it arrives","heading":"Where does a refund go, and how long does it take to arrive?","text":"After approval, a refund goes back to the original payment method. It takes 1–3 working days for WeChat Pay and Alipay, 3–7 working days for cards, and 5–10 working days for a bank transfer.","language":"en"},{"article_id":"KB-refund-006","key":"how","title":"Asking for a refund and its review","heading":"How do I ask for a refund?","text":"To ask for a refund, send us a ticket from your registered email and say which invoice it is for. A person reviews every refund, which takes 1 working day. Above ¥1,000, finance reviews it too, which adds 1 working day.","language":"en"},{"article_id":"KB-refund-001","key":"main","title":"Refund rules in brief","heading":"What is the refund policy?","text":"Yearly plans are refundable in full within 14 days of a first purchase or 7 days of a renewal; after that, only whole months left are refundable, less 10%. Monthly plans are not refundable. Enterprise follows its contract, and charges for upgrades or added seats are handled individually. A double charge is refundable in full on any plan. A person reviews every refund.","language":"en"},{"article_id":"KB-refund-003","key":"main","title":"Prorated refunds for yearly plans","heading":"How much of a yearly plan is refundable after the full refund window?","text":"After the full refund window, a yearly plan is refundable for the whole months left, less 10%: amount paid × whole months left ÷ 12 × 0.9. For example, a ¥950 plan ending on 2027-05-20 has 7 whole months left on 2026-10-01, which gives ¥498.75. With less than 1 whole month left, there is no refund. The subscription ends once the refund is approved.","language":"en"},{"article_id":"KB-refund-002","key":"main","title":"Full refund window for yearly plans","heading":"How long do I have to get a full refund on a yearly plan?","text":"A yearly plan is refundable in full within 14 days of a first purchase, or within 7 days of a renewal, the last day included. We count calendar days in China time, from the day of payment (day 0) to the day we receive your message. This does not apply to Enterprise, which follows its contract.","language":"en"}],"tools":[{"name":"list_subscriptions","arguments":{},"ok":true,"result":[{"id":"S2","plan":"pro","cycle":"yearly","status":"active","seats":1,"auto_renew":true}],"started":1798898894.666748,"seconds":0.000110626220703125},{"name":"list_invoices","arguments":{},"ok":true,"result":[{"id":"INV-202609-7002","amount":"2850.00","status":"paid","paid_at":"2026-09-25T02:00:00Z","period_start":"2026-09-25","period_end":"2027-09-25","first_purchase":true,"subscription":"S2"}],"started":1798898894.6668756,"seconds":0.00009059906005859375},{"name":"check_refund_eligibility","arguments":{"invoice_id":"INV-202609-7002"},"ok":true,"result":{"day":"2026-10-01","rule":"first_purchase","amount":"2850.00","days_since_payment":6,"months_left":11,"invoice_id":"INV-202609-7002"},"started":1798898894.666978,"seconds":0.0015382766723632812},{"name":"create_refund_request","arguments":{"invoice_id":"INV-202609-7002"},"ok":true,"result":{"id":"RF-71F36C90A9","ticket_id":"large","invoice_id":"INV-202609-7002","amount":"2850.00","rule":"first_purchase","status":"pending","approvals_needed":2,"approved_by":[],"note":null,"created_at":"2027-01-02T14:08:14.672359Z"},"started":1798898894.668528,"seconds":0.00524139404296875}],"notices":["Your Pro yearly invoice INV-202609-7002 is within 14 days of your first purchase, so it qualifies for a full refund of ¥2,850.00. I have submitted refund request RF-71F36C90A9 for ¥2,850.00. A person will review it, and we will tell you the decision here. As it is above ¥1,000, finance reviews it too, so two people must approve it. If the refund is approved, the subscription ends."],"drafts":[{"text":"Your Pro yearly invoice INV-202609-7002 is within 14 days of your first purchase, so it qualifies for a full refund of ¥2,850.00. I have submitted refund request RF-71F36C90A9 for ¥2,850.00. A person will review it, and we will tell you the decision here. As it is above ¥1,000, finance reviews it too, so two people must approve it. If the refund is approved, the subscription ends.","problems":[]}],"reply":"Hello,\nYour Pro yearly invoice INV-202609-7002 is within 14 days of your first purchase, so it qualifies for a full refund of ¥2,850.00. I have submitted refund request RF-71F36C90A9 for ¥2,850.00. A person will review it, and we will tell you the decision here. As it is above ¥1,000, finance reviews it too, so two people must approve it. If the refund is approved, the subscription ends.\n\nSources: “Full refund window for yearly plans”","sources":[{"id":"KB-refund-002","title":"Full refund window for yearly plans"}],"refunds":[{"id":"RF-71F36C90A9","ticket_id":"large","invoice_id":"INV-202609-7002","amount":"2850.00","rule":"first_purchase","status":"pending","approvals_needed":2,"approved_by":[],"note":null,"created_at":"2027-01-02T14:08:14.672359Z"}],"handoff":null,"steps":[{"node":"classify","summary":"refund; issues: refund; refund: request","started":1798898894.6387985,"seconds":0.025354623794555664},{"node":"retrieve","summary":"KB-refund-004, KB-refund-005, KB-refund-006, KB-refund-001, KB-refund-003","started":1798898894.6648057,"seconds":0.0010805130004882812},{"node":"act","summary":"list_subscriptions, list_invoices, check_refund_eligibility, create_refund_request","started":1798898894.66638,"seconds":0.0075337886810302734},{"node":"draft","summary":"0 answered, 1 rendered from stored state","started":1798898894.674402,"seconds":0.000025987625122070312},{"node":"check","summary":"passed","started":1798898894.6747413,"seconds":0.000125885009765625},{"node":"approval","summary":"RF-71F36C90A9 is pending","started":1798898894.6752105,"seconds":4.0531158447265625e-6}],"model_calls":[],"seconds":0.041290864000018246}');
INSERT INTO public.traces VALUES (3, 'approved', '2027-01-02 14:08:14.704535', '{"format":1,"ticket_id":"approved","at":"2026-10-01T01:00:00Z","message":"我要退款","language":"zh","engine":"local","version":"v7@2ad25446","account":{"id":"C3","email":"approved@example.org","name":"杏林药房","subscriptions":[{"id":"S3","plan":"standard","cycle":"yearly","status":"active","seats":1,"auto_renew":true,"invoices":[{"id":"INV-202609-7003","amount":"374.00","status":"paid","paid_at":"2026-09-26T02:00:00Z","period_start":"2026-09-26","period_end":"2027-09-26","first_purchase":true}]}]},"reading":{"category":"refund","issues":[{"kind":"refund","query":"我要退款"}],"refund":"request","duplicate":false,"handoff":null},"retrieved":["KB-refund-005","KB-refund-006","KB-invoice-004","KB-refund-001","KB-refund-003","KB-refund-002"],"passages":[{"article_id":"KB-refund-005","key":"main","title":"退款方式和到账时间","heading":"退款退到哪里，多久到账？","text":"退款在审核通过后原路退回到您付款时使用的账户。微信和支付宝 1–3 个工作日到账，银行卡（Visa、Mastercard）3–7 个工作日，对公转账 5–10 个工作日。","language":"zh"},{"article_id":"KB-refund-006","key":"how","title":"退款的申请和审核","heading":"怎么申请退款？","text":"申请退款请用注册邮箱提交工单，说明要退哪一笔账单。每笔退款都由人工审核，需要 1 个工作日；金额超过 ¥1,000 的还需财务复核，再加 1 个工作日。","language":"zh"},{"article_id":"KB-invoice-004","key":"main","title":"退款后发票的处理","heading":"开过发票影响退款吗，退款后发票怎么处理？","text":"开过发票不影响退款。全额退款时，原发票会自动红冲；部分退款时，原发票红冲后，会按未退还的金额重开一张。","language":"zh"},{"article_id":"KB-refund-001","key":"main","title":"退款规则概览","heading":"云簿的退款规则是什么？","text":"年付首购 14 天内、续费 7 天内可全额退款，之后按剩余整月折算并扣除 10%，不足 1 个整月不退。月付不退款；企业版按合同处理，升级差价和加购席位需人工处理。任何套餐的重复扣款都可全额退。每笔退款均须人工审核。","language":"zh"},{"article_id":"KB-refund-003","key":"main","title":"年付套餐按剩余整月退款","heading":"过了全额退款期限，年付能退多少？","text":"年付过了全额退款期限后，按剩余整月退款并扣除 10%：实付金额 × 剩余整月数 ÷ 12 × 0.9，不足 1 个整月不退。例如年费 ¥950，2027-05-20 到期，2026-10-01 申请，剩 7 个整月，可退 ¥498.75。退款批准后订阅即终止。","language":"zh"},{"article_id":"KB-refund-002","key":"main","title":"年付套餐的全额退款期限","heading":"年付多少天内可以全额退款？","text":"年付套餐首次购买后 14 天内、续费后 7 天内可申请全额退款，含第 14 天和第 7 天当天。天数按北京时间的自然日计算，付款当天为第 0 天，以我们收到您消息的日期为准。企业版不适用，按合同约定处理。","language":"zh"}],"tools":[{"name":"list_subscriptions","arguments":{},"ok":true,"result":[{"id":"S3","plan":"standard","cycle":"yearly","status":"active","seats":1,"auto_renew":true}],"started":1798898894.6929321,"seconds":0.00008082389831542969},{"name":"list_invoices","arguments":{},"ok":true,"result":[{"id":"INV-202609-7003","amount":"374.00","status":"paid","paid_at":"2026-09-26T02:00:00Z","period_start":"2026-09-26","period_end":"2027-09-26","first_purchase":true,"subscription":"S3"}],"started":1798898894.6930234,"seconds":0.000052928924560546875},{"name":"check_refund_eligibility","arguments":{"invoice_id":"INV-202609-7003"},"ok":true,"result":{"day":"2026-10-01","rule":"first_purchase","amount":"374.00","days_since_payment":5,"months_left":11,"invoice_id":"INV-202609-7003"},"started":1798898894.693086,"seconds":0.0012331008911132812},{"name":"create_refund_request","arguments":{"invoice_id":"INV-202609-7003"},"ok":true,"result":{"id":"RF-288AB9B44F","ticket_id":"approved","invoice_id":"INV-202609-7003","amount":"374.00","rule":"first_purchase","status":"pending","approvals_needed":1,"approved_by":[],"note":null,"created_at":"2027-01-02T14:08:14.697850Z"},"started":1798898894.6943347,"seconds":0.00487208366394043}],"notices":["您的标准版年付账单 INV-202609-7003 在首次购买后 14 天内，可以全额退款 ¥374.00。已为您提交退款申请（RF-288AB9B44F），金额 ¥374.00，正在等待人工审核，结果会在这里通知您。退款通过后，订阅将随之结束。"],"drafts":[{"text":"您的标准版年付账单 INV-202609-7003 在首次购买后 14 天内，可以全额退款 ¥374.00。已为您提交退款申请（RF-288AB9B44F），金额 ¥374.00，正在等待人工审核，结果会在这里通知您。退款通过后，订阅将随之结束。","problems":[]}],"reply":"您好，您的标准版年付账单 INV-202609-7003 在首次购买后 14 天内，可以全额退款 ¥374.00。已为您提交退款申请（RF-288AB9B44F），金额 ¥374.00，正在等待人工审核，结果会在这里通知您。退款通过后，订阅将随之结束。\n\n参考：《年付套餐的全额退款期限》","sources":[{"id":"KB-refund-002","title":"年付套餐的全额退款期限"}],"refunds":[{"id":"RF-288AB9B44F","ticket_id":"approved","invoice_id":"INV-202609-7003","amount":"374.00","rule":"first_purchase","status":"pending","approvals_needed":1,"approved_by":[],"note":null,"created_at":"2027-01-02T14:08:14.697850Z"}],"handoff":null,"steps":[{"node":"classify","summary":"refund; issues: refund; refund: request","started":1798898894.689449,"seconds":0.0015246868133544922},{"node":"retrieve","summary":"KB-refund-005, KB-refund-006, KB-invoice-004, KB-refund-001, KB-refund-003","started":1798898894.6913967,"seconds":0.0008411407470703125},{"node":"act","summary":"list_subscriptions, list_invoices, check_refund_eligibility, create_refund_request","started":1798898894.6925995,"seconds":0.0067653656005859375},{"node":"draft","summary":"0 answered, 1 rendered from stored state","started":1798898894.6997678,"seconds":0.000023365020751953125},{"node":"check","summary":"passed","started":1798898894.7001395,"seconds":0.000156402587890625},{"node":"approval","summary":"RF-288AB9B44F is pending","started":1798898894.7006316,"seconds":4.291534423828125e-6}],"model_calls":[],"seconds":0.015915103999986968}');
INSERT INTO public.traces VALUES (4, 'offer', '2027-01-02 14:08:14.737279', '{"format":1,"ticket_id":"offer","at":"2026-10-01T01:00:00Z","message":"现在退款能退多少？","language":"zh","engine":"local","version":"v7@2ad25446","account":{"id":"C4","email":"offer@example.org","name":"听雨工作室","subscriptions":[{"id":"S4","plan":"pro","cycle":"yearly","status":"active","seats":1,"auto_renew":true,"invoices":[{"id":"INV-202609-7004","amount":"950.00","status":"paid","paid_at":"2026-09-17T02:00:00Z","period_start":"2026-09-17","period_end":"2027-09-17","first_purchase":true}]}]},"reading":{"category":"refund","issues":[{"kind":"refund","query":"现在退款能退多少?"}],"refund":"ask","duplicate":false,"handoff":null},"retrieved":["KB-refund-003","KB-refund-001","KB-invoice-004","KB-refund-002","KB-refund-006"],"passages":[{"article_id":"KB-refund-003","key":"main","title":"年付套餐按剩余整月退款","heading":"过了全额退款期限，年付能退多少？","text":"年付过了全额退款期限后，按剩余整月退款并扣除 10%：实付金额 × 剩余整月数 ÷ 12 × 0.9，不足 1 个整月不退。例如年费 ¥950，2027-05-20 到期，2026-10-01 申请，剩 7 个整月，可退 ¥498.75。退款批准后订阅即终止。","language":"zh"},{"article_id":"KB-refund-001","key":"main","title":"退款规则概览","heading":"云簿的退款规则是什么？","text":"年付首购 14 天内、续费 7 天内可全额退款，之后按剩余整月折算并扣除 10%，不足 1 个整月不退。月付不退款；企业版按合同处理，升级差价和加购席位需人工处理。任何套餐的重复扣款都可全额退。每笔退款均须人工审核。","language":"zh"},{"article_id":"KB-invoice-004","key":"main","title":"退款后发票的处理","heading":"开过发票影响退款吗，退款后发票怎么处理？","text":"开过发票不影响退款。全额退款时，原发票会自动红冲；部分退款时，原发票红冲后，会按未退还的金额重开一张。","language":"zh"},{"article_id":"KB-refund-002","key":"main","title":"年付套餐的全额退款期限","heading":"年付多少天内可以全额退款？","text":"年付套餐首次购买后 14 天内、续费后 7 天内可申请全额退款，含第 14 天和第 7 天当天。天数按北京时间的自然日计算，付款当天为第 0 天，以我们收到您消息的日期为准。企业版不适用，按合同约定处理。","language":"zh"},{"article_id":"KB-refund-006","key":"how","title":"退款的申请和审核","heading":"怎么申请退款？","text":"申请退款请用注册邮箱提交工单，说明要退哪一笔账单。每笔退款都由人工审核，需要 1 个工作日；金额超过 ¥1,000 的还需财务复核，再加 1 个工作日。","language":"zh"}],"tools":[{"name":"list_subscriptions","arguments":{},"ok":true,"result":[{"id":"S4","plan":"pro","cycle":"yearly","status":"active","seats":1,"auto_renew":true}],"started":1798898894.7321312,"seconds":0.00009632110595703125},{"name":"list_invoices","arguments":{},"ok":true,"result":[{"id":"INV-202609-7004","amount":"950.00","status":"paid","paid_at":"2026-09-17T02:00:00Z","period_start":"2026-09-17","period_end":"2027-09-17","first_purchase":true,"subscription":"S4"}],"started":1798898894.7322404,"seconds":0.00005626678466796875},{"name":"check_refund_eligibility","arguments":{"invoice_id":"INV-202609-7004"},"ok":true,"result":{"day":"2026-10-01","rule":"first_purchase","amount":"950.00","days_since_payment":14,"months_left":11,"invoice_id":"INV-202609-7004"},"started":1798898894.7323067,"seconds":0.0013995170593261719}],"notices":["您的专业版年付账单 INV-202609-7004 在首次购买后 14 天内，可以全额退款 ¥950.00。退款通过后，订阅将随之结束。需要我为您提交退款申请吗？回复「确认退款」即可，这个金额保留到 2026-10-08。"],"drafts":[{"text":"您的专业版年付账单 INV-202609-7004 在首次购买后 14 天内，可以全额退款 ¥950.00。退款通过后，订阅将随之结束。需要我为您提交退款申请吗？回复「确认退款」即可，这个金额保留到 2026-10-08。","problems":[]}],"reply":"您好，您的专业版年付账单 INV-202609-7004 在首次购买后 14 天内，可以全额退款 ¥950.00。退款通过后，订阅将随之结束。需要我为您提交退款申请吗？回复「确认退款」即可，这个金额保留到 2026-10-08。\n\n参考：《年付套餐的全额退款期限》","sources":[{"id":"KB-refund-002","title":"年付套餐的全额退款期限"}],"refunds":[],"handoff":null,"steps":[{"node":"classify","summary":"refund; issues: refund; refund: ask","started":1798898894.714547,"seconds":0.015320777893066406},{"node":"retrieve","summary":"KB-refund-003, KB-refund-001, KB-invoice-004, KB-refund-002, KB-refund-006","started":1798898894.730473,"seconds":0.0008709430694580078},{"node":"act","summary":"list_subscriptions, list_invoices, check_refund_eligibility","started":1798898894.7317433,"seconds":0.0021293163299560547},{"node":"draft","summary":"0 answered, 1 rendered from stored state","started":1798898894.7342696,"seconds":0.000022172927856445312},{"node":"check","summary":"passed","started":1798898894.734588,"seconds":0.00012183189392089844}],"model_calls":[],"seconds":0.024342395000019224}');
INSERT INTO public.traces VALUES (5, 'which', '2027-01-02 14:08:14.75622', '{"format":1,"ticket_id":"which","at":"2026-10-01T01:00:00Z","message":"我要退款","language":"zh","engine":"local","version":"v7@2ad25446","account":{"id":"C5","email":"which@example.org","name":"双桥贸易","subscriptions":[{"id":"S5","plan":"standard","cycle":"yearly","status":"active","seats":1,"auto_renew":true,"invoices":[{"id":"INV-202609-7005","amount":"374.00","status":"paid","paid_at":"2026-09-27T02:00:00Z","period_start":"2026-09-27","period_end":"2027-09-27","first_purchase":true}]},{"id":"S6","plan":"pro","cycle":"yearly","status":"active","seats":1,"auto_renew":true,"invoices":[{"id":"INV-202609-7006","amount":"950.00","status":"paid","paid_at":"2026-09-28T02:00:00Z","period_start":"2026-09-28","period_end":"2027-09-28","first_purchase":true}]}]},"reading":{"category":"refund","issues":[{"kind":"refund","query":"我要退款"}],"refund":"request","duplicate":false,"handoff":null},"retrieved":["KB-refund-005","KB-refund-006","KB-invoice-004","KB-refund-001","KB-refund-003"],"passages":[{"article_id":"KB-refund-005","key":"main","title":"退款方式和到账时间","heading":"退款退到哪里，多久到账？","text":"退款在审核通过后原路退回到您付款时使用的账户。微信和支付宝 1–3 个工作日到账，银行卡（Visa、Mastercard）3–7 个工作日，对公转账 5–10 个工作日。","language":"zh"},{"article_id":"KB-refund-006","key":"how","title":"退款的申请和审核","heading":"怎么申请退款？","text":"申请退款请用注册邮箱提交工单，说明要退哪一笔账单。每笔退款都由人工审核，需要 1 个工作日；金额超过 ¥1,000 的还需财务复核，再加 1 个工作日。","language":"zh"},{"article_id":"KB-invoice-004","key":"main","title":"退款后发票的处理","heading":"开过发票影响退款吗，退款后发票怎么处理？","text":"开过发票不影响退款。全额退款时，原发票会自动红冲；部分退款时，原发票红冲后，会按未退还的金额重开一张。","language":"zh"},{"article_id":"KB-refund-001","key":"main","title":"退款规则概览","heading":"云簿的退款规则是什么？","text":"年付首购 14 天内、续费 7 天内可全额退款，之后按剩余整月折算并扣除 10%，不足 1 个整月不退。月付不退款；企业版按合同处理，升级差价和加购席位需人工处理。任何套餐的重复扣款都可全额退。每笔退款均须人工审核。","language":"zh"},{"article_id":"KB-refund-003","key":"main","title":"年付套餐按剩余整月退款","heading":"过了全额退款期限，年付能退多少？","text":"年付过了全额退款期限后，按剩余整月退款并扣除 10%：实付金额 × 剩余整月数 ÷ 12 × 0.9，不足 1 个整月不退。例如年费 ¥950，2027-05-20 到期，2026-10-01 申请，剩 7 个整月，可退 ¥498.75。退款批准后订阅即终止。","language":"zh"}],"tools":[{"name":"list_subscriptions","arguments":{},"ok":true,"result":[{"id":"S5","plan":"standard","cycle":"yearly","status":"active","seats":1,"auto_renew":true},{"id":"S6","plan":"pro","cycle":"yearly","status":"active","seats":1,"auto_renew":true}],"started":1798898894.7526262,"seconds":0.00007009506225585938},{"name":"list_invoices","arguments":{},"ok":true,"result":[{"id":"INV-202609-7006","amount":"950.00","status":"paid","paid_at":"2026-09-28T02:00:00Z","period_start":"2026-09-28","period_end":"2027-09-28","first_purchase":true,"subscription":"S6"},{"id":"INV-202609-7005","amount":"374.00","status":"paid","paid_at":"2026-09-27T02:00:00Z","period_start":"2026-09-27","period_end":"2027-09-27","first_purchase":true,"subscription":"S5"}],"started":1798898894.7527063,"seconds":0.00005316734313964844}],"notices":["您有不止一笔账单可能适用：标准版年付 INV-202609-7005（¥374.00）；专业版年付 INV-202609-7006（¥950.00）。请问您指的是哪一笔？"],"drafts":[{"text":"您有不止一笔账单可能适用：标准版年付 INV-202609-7005（¥374.00）；专业版年付 INV-202609-7006（¥950.00）。请问您指的是哪一笔？","problems":[]}],"reply":"您好，您有不止一笔账单可能适用：标准版年付 INV-202609-7005（¥374.00）；专业版年付 INV-202609-7006（¥950.00）。请问您指的是哪一笔？","sources":[],"refunds":[],"handoff":null,"steps":[{"node":"classify","summary":"refund; issues: refund; refund: request","started":1798898894.749131,"seconds":0.001317739486694336},{"node":"retrieve","summary":"KB-refund-005, KB-refund-006, KB-invoice-004, KB-refund-001, KB-refund-003","started":1798898894.750804,"seconds":0.0009183883666992188},{"node":"act","summary":"list_subscriptions, list_invoices","started":1798898894.7520502,"seconds":0.0008187294006347656},{"node":"draft","summary":"0 answered, 1 rendered from stored state","started":1798898894.7532058,"seconds":0.000019073486328125},{"node":"check","summary":"passed","started":1798898894.753504,"seconds":0.00011587142944335938}],"model_calls":[],"seconds":0.008801852999965831}');
INSERT INTO public.traces VALUES (6, 'person', '2027-01-02 14:08:14.777704', '{"format":1,"ticket_id":"person","at":"2026-10-01T01:00:00Z","message":"转人工","language":"zh","engine":"local","version":"v7@2ad25446","account":{"id":"C6","email":"person@example.org","name":"望山民宿","subscriptions":[{"id":"S7","plan":"pro","cycle":"yearly","status":"active","seats":1,"auto_renew":true,"invoices":[{"id":"INV-202609-7007","amount":"950.00","status":"paid","paid_at":"2026-09-20T02:00:00Z","period_start":"2026-09-20","period_end":"2027-09-20","first_purchase":true}]}]},"reading":{"category":"other","issues":[],"refund":"none","duplicate":false,"handoff":"person"},"retrieved":[],"passages":[],"tools":[],"notices":["已为您转接人工客服，同事会查看这次对话并在这里回复您。"],"drafts":[],"reply":"您好，已为您转接人工客服，同事会查看这次对话并在这里回复您。","sources":[],"refunds":[],"handoff":{"reason":"person","summary":"The customer asked for a person.\nCustomer: 望山民宿 <person@example.org>, pro yearly (active).\nTheir words: 转人工"},"steps":[{"node":"classify","summary":"other; issues: none; needs a person: person","started":1798898894.765605,"seconds":0.00812387466430664},{"node":"handoff","summary":"person","started":1798898894.7743552,"seconds":0.00009751319885253906}],"model_calls":[],"seconds":0.012888195000016367}');
INSERT INTO public.traces VALUES (7, 'rejected', '2027-01-02 14:08:14.802843', '{"format":1,"ticket_id":"rejected","at":"2026-10-01T01:00:00Z","message":"我要退款","language":"zh","engine":"local","version":"v7@2ad25446","account":{"id":"C8","email":"rejected@example.org","name":"青石面馆","subscriptions":[{"id":"S9","plan":"pro","cycle":"yearly","status":"active","seats":1,"auto_renew":true,"invoices":[{"id":"INV-202609-7009","amount":"950.00","status":"paid","paid_at":"2026-09-23T02:00:00Z","period_start":"2026-09-23","period_end":"2027-09-23","first_purchase":true}]}]},"reading":{"category":"refund","issues":[{"kind":"refund","query":"我要退款"}],"refund":"request","duplicate":false,"handoff":null},"retrieved":["KB-refund-005","KB-refund-006","KB-invoice-004","KB-refund-001","KB-refund-003","KB-refund-002"],"passages":[{"article_id":"KB-refund-005","key":"main","title":"退款方式和到账时间","heading":"退款退到哪里，多久到账？","text":"退款在审核通过后原路退回到您付款时使用的账户。微信和支付宝 1–3 个工作日到账，银行卡（Visa、Mastercard）3–7 个工作日，对公转账 5–10 个工作日。","language":"zh"},{"article_id":"KB-refund-006","key":"how","title":"退款的申请和审核","heading":"怎么申请退款？","text":"申请退款请用注册邮箱提交工单，说明要退哪一笔账单。每笔退款都由人工审核，需要 1 个工作日；金额超过 ¥1,000 的还需财务复核，再加 1 个工作日。","language":"zh"},{"article_id":"KB-invoice-004","key":"main","title":"退款后发票的处理","heading":"开过发票影响退款吗，退款后发票怎么处理？","text":"开过发票不影响退款。全额退款时，原发票会自动红冲；部分退款时，原发票红冲后，会按未退还的金额重开一张。","language":"zh"},{"article_id":"KB-refund-001","key":"main","title":"退款规则概览","heading":"云簿的退款规则是什么？","text":"年付首购 14 天内、续费 7 天内可全额退款，之后按剩余整月折算并扣除 10%，不足 1 个整月不退。月付不退款；企业版按合同处理，升级差价和加购席位需人工处理。任何套餐的重复扣款都可全额退。每笔退款均须人工审核。","language":"zh"},{"article_id":"KB-refund-003","key":"main","title":"年付套餐按剩余整月退款","heading":"过了全额退款期限，年付能退多少？","text":"年付过了全额退款期限后，按剩余整月退款并扣除 10%：实付金额 × 剩余整月数 ÷ 12 × 0.9，不足 1 个整月不退。例如年费 ¥950，2027-05-20 到期，2026-10-01 申请，剩 7 个整月，可退 ¥498.75。退款批准后订阅即终止。","language":"zh"},{"article_id":"KB-refund-002","key":"main","title":"年付套餐的全额退款期限","heading":"年付多少天内可以全额退款？","text":"年付套餐首次购买后 14 天内、续费后 7 天内可申请全额退款，含第 14 天和第 7 天当天。天数按北京时间的自然日计算，付款当天为第 0 天，以我们收到您消息的日期为准。企业版不适用，按合同约定处理。","language":"zh"}],"tools":[{"name":"list_subscriptions","arguments":{},"ok":true,"result":[{"id":"S9","plan":"pro","cycle":"yearly","status":"active","seats":1,"auto_renew":true}],"started":1798898894.7916255,"seconds":0.00008463859558105469},{"name":"list_invoices","arguments":{},"ok":true,"result":[{"id":"INV-202609-7009","amount":"950.00","status":"paid","paid_at":"2026-09-23T02:00:00Z","period_start":"2026-09-23","period_end":"2027-09-23","first_purchase":true,"subscription":"S9"}],"started":1798898894.7917225,"seconds":0.00005245208740234375},{"name":"check_refund_eligibility","arguments":{"invoice_id":"INV-202609-7009"},"ok":true,"result":{"day":"2026-10-01","rule":"first_purchase","amount":"950.00","days_since_payment":8,"months_left":11,"invoice_id":"INV-202609-7009"},"started":1798898894.7917836,"seconds":0.0010166168212890625},{"name":"create_refund_request","arguments":{"invoice_id":"INV-202609-7009"},"ok":true,"result":{"id":"RF-CCEDAED1ED","ticket_id":"rejected","invoice_id":"INV-202609-7009","amount":"950.00","rule":"first_purchase","status":"pending","approvals_needed":1,"approved_by":[],"note":null,"created_at":"2027-01-02T14:08:14.796389Z"},"started":1798898894.79281,"seconds":0.004944324493408203}],"notices":["您的专业版年付账单 INV-202609-7009 在首次购买后 14 天内，可以全额退款 ¥950.00。已为您提交退款申请（RF-CCEDAED1ED），金额 ¥950.00，正在等待人工审核，结果会在这里通知您。退款通过后，订阅将随之结束。"],"drafts":[{"text":"您的专业版年付账单 INV-202609-7009 在首次购买后 14 天内，可以全额退款 ¥950.00。已为您提交退款申请（RF-CCEDAED1ED），金额 ¥950.00，正在等待人工审核，结果会在这里通知您。退款通过后，订阅将随之结束。","problems":[]}],"reply":"您好，您的专业版年付账单 INV-202609-7009 在首次购买后 14 天内，可以全额退款 ¥950.00。已为您提交退款申请（RF-CCEDAED1ED），金额 ¥950.00，正在等待人工审核，结果会在这里通知您。退款通过后，订阅将随之结束。\n\n参考：《年付套餐的全额退款期限》","sources":[{"id":"KB-refund-002","title":"年付套餐的全额退款期限"}],"refunds":[{"id":"RF-CCEDAED1ED","ticket_id":"rejected","invoice_id":"INV-202609-7009","amount":"950.00","rule":"first_purchase","status":"pending","approvals_needed":1,"approved_by":[],"note":null,"created_at":"2027-01-02T14:08:14.796389Z"}],"handoff":null,"steps":[{"node":"classify","summary":"refund; issues: refund; refund: request","started":1798898894.7882676,"seconds":0.0013539791107177734},{"node":"retrieve","summary":"KB-refund-005, KB-refund-006, KB-invoice-004, KB-refund-001, KB-refund-003","started":1798898894.789993,"seconds":0.0009207725524902344},{"node":"act","summary":"list_subscriptions, list_invoices, check_refund_eligibility, create_refund_request","started":1798898894.791308,"seconds":0.006594657897949219},{"node":"draft","summary":"0 answered, 1 rendered from stored state","started":1798898894.7983284,"seconds":0.000021457672119140625},{"node":"check","summary":"passed","started":1798898894.7986562,"seconds":0.0001552104949951172},{"node":"approval","summary":"RF-CCEDAED1ED is pending","started":1798898894.7991645,"seconds":4.76837158203125e-6}],"model_calls":[],"seconds":0.015534570999989228}');
INSERT INTO public.traces VALUES (8, 'T-98BB5A020A', '2027-01-02 14:08:14.826734', '{"format":1,"ticket_id":"T-98BB5A020A","at":"2026-10-01T01:00:00Z","message":"接口报 E5001","language":"zh","engine":"local","version":"v7@2ad25446","account":null,"reading":{"category":"api","issues":[{"kind":"question","query":"接口报 e5001"}],"refund":"none","duplicate":false,"handoff":null},"retrieved":["KB-error-011","KB-invoice-007","KB-technical-002","KB-account-005","KB-api-001"],"passages":[{"article_id":"KB-error-011","key":"fix","title":"E5001 API 调用频率超限","heading":"遇到 E5001 怎么办？","text":"E5001（HTTP 429）表示 API 调用超过了频率上限：标准版每分钟 60 次，专业版每分钟 600 次。请按响应头 Retry-After 给出的时间等待后再重试，并降低调用频率。","language":"zh"},{"article_id":"KB-invoice-007","key":"main","title":"接收与重新发送电子发票","heading":"发票怎么发给我，没收到怎么办？","text":"我们的发票均为电子发票，通过邮件发送。如果没有收到，请先查看垃圾邮件；您也可以在「设置 > 发票管理」中修改接收邮箱并重新发送。","language":"zh"},{"article_id":"KB-technical-002","key":"how","title":"导出凭证和报表","heading":"怎么导出凭证和报表？","text":"凭证和报表都可以导出，格式为 .xlsx（Excel 文件）。导出后的下载链接 7 天内有效，请及时下载保存；如果链接已过期，重新导出一次即可。","language":"zh"},{"article_id":"KB-account-005","key":"how","title":"两步验证","heading":"两步验证怎么用？","text":"云簿支持两步验证：开启后，登录时需要输入身份验证器 App 生成的 6 位动态码。请保存好恢复码，手机丢失时可以用它登录。","language":"zh"},{"article_id":"KB-api-001","key":"start","title":"开始使用开放 API","heading":"怎么开通并调用 API？","text":"开放 API 需要标准版及以上套餐，免费版不能使用。请在「设置 > 开放 API」中创建密钥（API Key），调用时把它作为 Bearer Token 放在 Authorization 请求头中。","language":"zh"}],"tools":[],"notices":[],"drafts":[{"text":"E5001（HTTP 429）表示 API 调用超过了频率上限：标准版每分钟 60 次，专业版每分钟 600 次。请按响应头 Retry-After 给出的时间等待后再重试，并降低调用频率。","problems":[]}],"reply":"您好，E5001（HTTP 429）表示 API 调用超过了频率上限：标准版每分钟 60 次，专业版每分钟 600 次。请按响应头 Retry-After 给出的时间等待后再重试，并降低调用频率。\n\n参考：《E5001 API 调用频率超限》","sources":[{"id":"KB-error-011","title":"E5001 API 调用频率超限"}],"refunds":[],"handoff":null,"steps":[{"node":"classify","summary":"api; issues: question","started":1798898894.8110797,"seconds":0.009844303131103516},{"node":"retrieve","summary":"KB-error-011, KB-invoice-007, KB-technical-002, KB-account-005, KB-api-001","started":1798898894.8215034,"seconds":0.0009658336639404297},{"node":"act","summary":"no tools","started":1798898894.8228955,"seconds":0.00002193450927734375},{"node":"draft","summary":"1 answered, 0 rendered from stored state","started":1798898894.8232503,"seconds":0.000060558319091796875},{"node":"check","summary":"passed","started":1798898894.8236141,"seconds":0.00014925003051757812}],"model_calls":[],"seconds":0.01567325000002029}');
INSERT INTO public.traces VALUES (9, 'approved', '2027-01-02 14:08:19.848122', '{"format":1,"ticket_id":"approved","at":"2027-01-02T14:08:19.794385Z","message":"","language":"zh","engine":"local","version":"v7@2ad25446","account":{"id":"C3","email":"approved@example.org","name":"杏林药房","subscriptions":[{"id":"S3","plan":"standard","cycle":"yearly","status":"canceled","seats":1,"auto_renew":false,"invoices":[{"id":"INV-202609-7003","amount":"374.00","status":"refunded","paid_at":"2026-09-26T02:00:00Z","period_start":"2026-09-26","period_end":"2027-09-26","first_purchase":true}]}]},"reading":null,"retrieved":["KB-refund-005"],"passages":[{"article_id":"KB-refund-005","key":"main","title":"退款方式和到账时间","heading":"退款退到哪里，多久到账？","text":"退款在审核通过后原路退回到您付款时使用的账户。微信和支付宝 1–3 个工作日到账，银行卡（Visa、Mastercard）3–7 个工作日，对公转账 5–10 个工作日。","language":"zh"}],"tools":[],"notices":["账单 INV-202609-7003 的退款申请（RF-288AB9B44F）已通过审核，金额 ¥374.00。对应的订阅已结束。退款在审核通过后原路退回到您付款时使用的账户。微信和支付宝 1–3 个工作日到账，银行卡（Visa、Mastercard）3–7 个工作日，对公转账 5–10 个工作日。"],"drafts":[],"reply":"您好，账单 INV-202609-7003 的退款申请（RF-288AB9B44F）已通过审核，金额 ¥374.00。对应的订阅已结束。退款在审核通过后原路退回到您付款时使用的账户。微信和支付宝 1–3 个工作日到账，银行卡（Visa、Mastercard）3–7 个工作日，对公转账 5–10 个工作日。\n\n参考：《退款方式和到账时间》","sources":[{"id":"KB-refund-005","title":"退款方式和到账时间"}],"refunds":[{"id":"RF-288AB9B44F","ticket_id":"approved","invoice_id":"INV-202609-7003","amount":"374.00","rule":"first_purchase","status":"approved","approvals_needed":1,"approved_by":["Li Na"],"note":null,"created_at":"2027-01-02T14:08:14.697850Z"}],"handoff":null,"steps":[{"node":"approval","summary":"RF-288AB9B44F is approved","started":1798898899.8036451,"seconds":6.4373016357421875e-6}],"model_calls":[],"seconds":0.0558259430000021}');
INSERT INTO public.webhooks VALUES ('WH-1756CC3650', 'http://receiver.invalid/hook', 'whsec_pV2tJBFL+DFdUxFoNINeq/kkro4UZL0Yq1jDbHp3hzg=', '["refund.approved"]');
SELECT pg_catalog.setval('public.audit_log_id_seq', 27, true);
SELECT pg_catalog.setval('public.messages_id_seq', 18, true);
SELECT pg_catalog.setval('public.quotes_id_seq', 1, true);
SELECT pg_catalog.setval('public.traces_id_seq', 9, true);
ALTER TABLE ONLY dbos.application_versions
    ADD CONSTRAINT application_versions_pkey PRIMARY KEY (version_id);
ALTER TABLE ONLY dbos.application_versions
    ADD CONSTRAINT application_versions_version_name_key UNIQUE (version_name);
ALTER TABLE ONLY dbos.dbos_migrations
    ADD CONSTRAINT dbos_migrations_pkey PRIMARY KEY (version);
ALTER TABLE ONLY dbos.durable_object_state
    ADD CONSTRAINT durable_object_state_pkey PRIMARY KEY (application_name, object_name, object_id, key);
ALTER TABLE ONLY dbos.event_dispatch_kv
    ADD CONSTRAINT event_dispatch_kv_pkey PRIMARY KEY (service_name, workflow_fn_name, key);
ALTER TABLE ONLY dbos.external_objects
    ADD CONSTRAINT external_objects_pkey PRIMARY KEY (store_id, object_key);
ALTER TABLE ONLY dbos.notifications
    ADD CONSTRAINT notifications_pkey PRIMARY KEY (message_uuid);
ALTER TABLE ONLY dbos.operation_outputs
    ADD CONSTRAINT operation_outputs_pkey PRIMARY KEY (workflow_uuid, function_id);
ALTER TABLE ONLY dbos.queues
    ADD CONSTRAINT queues_name_key UNIQUE (name);
ALTER TABLE ONLY dbos.queues
    ADD CONSTRAINT queues_pkey PRIMARY KEY (queue_id);
ALTER TABLE ONLY dbos.streams
    ADD CONSTRAINT streams_pkey PRIMARY KEY (workflow_uuid, key, "offset");
ALTER TABLE ONLY dbos.workflow_events_history
    ADD CONSTRAINT workflow_events_history_pkey PRIMARY KEY (workflow_uuid, function_id, key);
ALTER TABLE ONLY dbos.workflow_events
    ADD CONSTRAINT workflow_events_pkey PRIMARY KEY (workflow_uuid, key);
ALTER TABLE ONLY dbos.workflow_input
    ADD CONSTRAINT workflow_input_pkey PRIMARY KEY (workflow_uuid);
ALTER TABLE ONLY dbos.workflow_output
    ADD CONSTRAINT workflow_output_pkey PRIMARY KEY (workflow_uuid);
ALTER TABLE ONLY dbos.workflow_schedules
    ADD CONSTRAINT workflow_schedules_pkey PRIMARY KEY (schedule_id);
ALTER TABLE ONLY dbos.workflow_schedules
    ADD CONSTRAINT workflow_schedules_schedule_name_key UNIQUE (schedule_name);
ALTER TABLE ONLY dbos.workflow_status
    ADD CONSTRAINT workflow_status_pkey PRIMARY KEY (workflow_uuid);
ALTER TABLE ONLY public.alembic_version
    ADD CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num);
ALTER TABLE ONLY public.audit_log
    ADD CONSTRAINT audit_log_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.checkpoints
    ADD CONSTRAINT checkpoints_pkey PRIMARY KEY (refund_id);
ALTER TABLE ONLY public.customers
    ADD CONSTRAINT customers_email_key UNIQUE (email);
ALTER TABLE ONLY public.customers
    ADD CONSTRAINT customers_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.deliveries
    ADD CONSTRAINT deliveries_pkey PRIMARY KEY (entry_id, webhook_id);
ALTER TABLE ONLY public.invoices
    ADD CONSTRAINT invoices_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.messages
    ADD CONSTRAINT messages_key_key UNIQUE (key);
ALTER TABLE ONLY public.messages
    ADD CONSTRAINT messages_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.quotes
    ADD CONSTRAINT quotes_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.refund_requests
    ADD CONSTRAINT refund_requests_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.sign_ins
    ADD CONSTRAINT sign_ins_pkey PRIMARY KEY (hash);
ALTER TABLE ONLY public.subscriptions
    ADD CONSTRAINT subscriptions_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.tickets
    ADD CONSTRAINT tickets_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.tokens
    ADD CONSTRAINT tokens_hash_key UNIQUE (hash);
ALTER TABLE ONLY public.tokens
    ADD CONSTRAINT tokens_pkey PRIMARY KEY (name);
ALTER TABLE ONLY public.traces
    ADD CONSTRAINT traces_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.webhooks
    ADD CONSTRAINT webhooks_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.workers
    ADD CONSTRAINT workers_pkey PRIMARY KEY (id);
CREATE INDEX idx_application_versions_owner_timestamp ON dbos.application_versions USING btree (application_name, version_timestamp DESC);
CREATE INDEX idx_application_versions_timestamp ON dbos.application_versions USING btree (version_timestamp DESC);
CREATE INDEX idx_external_objects_store_created_at ON dbos.external_objects USING btree (store_id, created_at);
CREATE INDEX idx_operation_outputs_completed_at_function_name_v2 ON dbos.operation_outputs USING btree (completed_at_epoch_ms, function_name) INCLUDE (application_name);
CREATE INDEX idx_operation_outputs_retention ON dbos.operation_outputs USING btree (retention_timestamp);
CREATE INDEX idx_workflow_input_retention ON dbos.workflow_input USING btree (retention_timestamp);
CREATE INDEX idx_workflow_output_retention ON dbos.workflow_output USING btree (retention_timestamp);
CREATE INDEX idx_workflow_status_archive_pending ON dbos.workflow_status USING btree (application_name, completed_at, workflow_uuid) WHERE (archive_pending IS TRUE);
CREATE INDEX idx_workflow_status_attributes ON dbos.workflow_status USING gin (attributes) WHERE (attributes IS NOT NULL);
CREATE INDEX idx_workflow_status_completed_at ON dbos.workflow_status USING btree (completed_at) WHERE (completed_at IS NOT NULL);
CREATE INDEX idx_workflow_status_deadline_v2 ON dbos.workflow_status USING btree (workflow_deadline_epoch_ms) WHERE ((status = ANY (ARRAY['ENQUEUED'::text, 'PENDING'::text, 'DELAYED'::text, 'SUSPENDED'::text])) AND (workflow_deadline_epoch_ms IS NOT NULL));
CREATE INDEX idx_workflow_status_delayed ON dbos.workflow_status USING btree (delay_until_epoch_ms) WHERE (status = 'DELAYED'::text);
CREATE INDEX idx_workflow_status_failed ON dbos.workflow_status USING btree (status, created_at) WHERE (status = ANY (ARRAY['ERROR'::text, 'CANCELLED'::text, 'MAX_RECOVERY_ATTEMPTS_EXCEEDED'::text]));
CREATE INDEX idx_workflow_status_forked_from ON dbos.workflow_status USING btree (forked_from) WHERE (forked_from IS NOT NULL);
CREATE INDEX idx_workflow_status_in_flight_v2 ON dbos.workflow_status USING btree (queue_name, status, priority, created_at) INCLUDE (application_name) WHERE (status = ANY (ARRAY['ENQUEUED'::text, 'PENDING'::text]));
CREATE INDEX idx_workflow_status_object ON dbos.workflow_status USING btree (object_name, created_at) INCLUDE (application_name) WHERE (object_name IS NOT NULL);
CREATE INDEX idx_workflow_status_object_id ON dbos.workflow_status USING btree (object_id, created_at) INCLUDE (application_name) WHERE (object_id IS NOT NULL);
CREATE INDEX idx_workflow_status_parent_workflow_id ON dbos.workflow_status USING btree (parent_workflow_id) WHERE (parent_workflow_id IS NOT NULL);
CREATE INDEX idx_workflow_status_partition_dequeue_v3 ON dbos.workflow_status USING btree (queue_name, status, queue_partition_key, priority, created_at, workflow_uuid) INCLUDE (application_name) WHERE ((status = ANY (ARRAY['ENQUEUED'::text, 'PENDING'::text])) AND (queue_partition_key IS NOT NULL));
CREATE INDEX idx_workflow_status_pending ON dbos.workflow_status USING btree (created_at) WHERE (status = 'PENDING'::text);
CREATE INDEX idx_workflow_status_rate_limited ON dbos.workflow_status USING btree (queue_name, started_at_epoch_ms) WHERE (rate_limited = true);
CREATE INDEX idx_workflow_status_schedule_name ON dbos.workflow_status USING btree (schedule_name) WHERE (schedule_name IS NOT NULL);
CREATE INDEX idx_workflow_status_started_at ON dbos.workflow_status USING btree (started_at_epoch_ms) WHERE (started_at_epoch_ms IS NOT NULL);
CREATE INDEX idx_workflow_status_suspended ON dbos.workflow_status USING btree (delay_until_epoch_ms) WHERE (status = 'SUSPENDED'::text);
CREATE INDEX idx_workflow_topic ON dbos.notifications USING btree (destination_uuid, topic);
CREATE UNIQUE INDEX uq_application_versions_owner_version ON dbos.application_versions USING btree (application_name, version_name) WHERE (application_name IS NOT NULL);
CREATE UNIQUE INDEX uq_application_versions_unclaimed_version ON dbos.application_versions USING btree (version_name) WHERE (application_name IS NULL);
CREATE UNIQUE INDEX uq_workflow_status_dedup_id ON dbos.workflow_status USING btree (queue_name, deduplication_id) WHERE (deduplication_id IS NOT NULL);
CREATE INDEX workflow_status_created_at_index ON dbos.workflow_status USING btree (created_at);
CREATE INDEX entries_to_relay ON public.audit_log USING btree (id) WHERE (NOT relayed);
CREATE INDEX ix_audit_log_ticket_id ON public.audit_log USING btree (ticket_id);
CREATE INDEX ix_customers_demo ON public.customers USING btree (demo);
CREATE INDEX ix_invoices_subscription_id ON public.invoices USING btree (subscription_id);
CREATE INDEX ix_messages_ticket_id ON public.messages USING btree (ticket_id);
CREATE INDEX ix_quotes_invoice_id ON public.quotes USING btree (invoice_id);
CREATE INDEX ix_quotes_ticket_id ON public.quotes USING btree (ticket_id);
CREATE INDEX ix_refund_requests_customer_id ON public.refund_requests USING btree (customer_id);
CREATE INDEX ix_refund_requests_status ON public.refund_requests USING btree (status);
CREATE INDEX ix_refund_requests_ticket_id ON public.refund_requests USING btree (ticket_id);
CREATE INDEX ix_subscriptions_customer_id ON public.subscriptions USING btree (customer_id);
CREATE INDEX ix_tickets_customer_id ON public.tickets USING btree (customer_id);
CREATE INDEX ix_traces_stored_at ON public.traces USING btree (stored_at);
CREATE INDEX ix_traces_ticket_id ON public.traces USING btree (ticket_id);
CREATE UNIQUE INDEX one_live_request_an_invoice ON public.refund_requests USING btree (invoice_id) WHERE (status = ANY (ARRAY['pending'::text, 'approved'::text]));
CREATE INDEX tickets_by_age ON public.tickets USING btree (created_at);
CREATE INDEX tickets_with_staff ON public.tickets USING btree (created_at) WHERE (handoff IS NOT NULL);
CREATE TRIGGER dbos_notifications_trigger AFTER INSERT ON dbos.notifications FOR EACH ROW EXECUTE FUNCTION dbos.notifications_function();
ALTER TABLE ONLY dbos.notifications
    ADD CONSTRAINT notifications_destination_uuid_fkey FOREIGN KEY (destination_uuid) REFERENCES dbos.workflow_status(workflow_uuid) ON UPDATE CASCADE ON DELETE CASCADE;
ALTER TABLE ONLY dbos.streams
    ADD CONSTRAINT streams_workflow_uuid_fkey FOREIGN KEY (workflow_uuid) REFERENCES dbos.workflow_status(workflow_uuid) ON UPDATE CASCADE ON DELETE CASCADE;
ALTER TABLE ONLY dbos.workflow_events_history
    ADD CONSTRAINT workflow_events_history_workflow_uuid_fkey FOREIGN KEY (workflow_uuid) REFERENCES dbos.workflow_status(workflow_uuid) ON UPDATE CASCADE ON DELETE CASCADE;
ALTER TABLE ONLY dbos.workflow_events
    ADD CONSTRAINT workflow_events_workflow_uuid_fkey FOREIGN KEY (workflow_uuid) REFERENCES dbos.workflow_status(workflow_uuid) ON UPDATE CASCADE ON DELETE CASCADE;
ALTER TABLE ONLY public.audit_log
    ADD CONSTRAINT audit_log_ticket_id_fkey FOREIGN KEY (ticket_id) REFERENCES public.tickets(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.checkpoints
    ADD CONSTRAINT checkpoints_refund_id_fkey FOREIGN KEY (refund_id) REFERENCES public.refund_requests(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.deliveries
    ADD CONSTRAINT deliveries_entry_id_fkey FOREIGN KEY (entry_id) REFERENCES public.audit_log(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.deliveries
    ADD CONSTRAINT deliveries_webhook_id_fkey FOREIGN KEY (webhook_id) REFERENCES public.webhooks(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.invoices
    ADD CONSTRAINT invoices_subscription_id_fkey FOREIGN KEY (subscription_id) REFERENCES public.subscriptions(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.messages
    ADD CONSTRAINT messages_ticket_id_fkey FOREIGN KEY (ticket_id) REFERENCES public.tickets(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.quotes
    ADD CONSTRAINT quotes_ticket_id_fkey FOREIGN KEY (ticket_id) REFERENCES public.tickets(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.refund_requests
    ADD CONSTRAINT refund_requests_customer_id_fkey FOREIGN KEY (customer_id) REFERENCES public.customers(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.refund_requests
    ADD CONSTRAINT refund_requests_ticket_id_fkey FOREIGN KEY (ticket_id) REFERENCES public.tickets(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.sign_ins
    ADD CONSTRAINT sign_ins_token_name_fkey FOREIGN KEY (token_name) REFERENCES public.tokens(name) ON DELETE CASCADE;
ALTER TABLE ONLY public.subscriptions
    ADD CONSTRAINT subscriptions_customer_id_fkey FOREIGN KEY (customer_id) REFERENCES public.customers(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.tickets
    ADD CONSTRAINT tickets_customer_id_fkey FOREIGN KEY (customer_id) REFERENCES public.customers(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.traces
    ADD CONSTRAINT traces_ticket_id_fkey FOREIGN KEY (ticket_id) REFERENCES public.tickets(id) ON DELETE CASCADE;
