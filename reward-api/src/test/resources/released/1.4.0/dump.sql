--
-- PostgreSQL database dump
--

\restrict ytDh1JZzbKKnHq5IFw3VK6QvaE3a2RqZm6su4dmZ59WIEEXLk6rsNXtjeIfWCcu

-- Dumped from database version 17.11
-- Dumped by pg_dump version 17.10

SET statement_timeout = 0;
SET lock_timeout = 0;
SET idle_in_transaction_session_timeout = 0;
SET transaction_timeout = 0;
SET client_encoding = 'UTF8';
SET standard_conforming_strings = on;
SELECT pg_catalog.set_config('search_path', '', false);
SET check_function_bodies = false;
SET xmloption = content;
SET client_min_messages = warning;
SET row_security = off;

SET default_tablespace = '';

SET default_table_access_method = heap;

--
-- Name: seat_plan; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.seat_plan (
    id uuid NOT NULL,
    reward_id uuid NOT NULL,
    sections text[] NOT NULL,
    rows text[] NOT NULL,
    numbers text[] NOT NULL,
    positions integer[] NOT NULL,
    labels text[] DEFAULT '{}'::text[] NOT NULL,
    categories text[] DEFAULT '{}'::text[] NOT NULL,
    accessible boolean[] DEFAULT '{}'::boolean[] NOT NULL,
    xs double precision[] DEFAULT '{}'::double precision[] NOT NULL,
    ys double precision[] DEFAULT '{}'::double precision[] NOT NULL,
    digest text
);


--
-- Name: digest_of(public.seat_plan); Type: FUNCTION; Schema: public; Owner: -
--

CREATE FUNCTION public.digest_of(p public.seat_plan) RETURNS text
    LANGUAGE sql IMMUTABLE
    RETURN COALESCE((p).digest, encode(sha256(convert_to((ROW((p).sections, (p).rows, (p).numbers, (p).positions, (p).labels, (p).categories, (p).accessible, (p).xs, (p).ys))::text, 'UTF8'::name)), 'hex'::text));


--
-- Name: number_events(); Type: FUNCTION; Schema: public; Owner: -
--

CREATE FUNCTION public.number_events() RETURNS integer
    LANGUAGE plpgsql
    AS $$
declare
    batches integer;
begin
    if not pg_try_advisory_xact_lock('event_batch'::regclass::oid::bigint) then
        return 0;
    end if;
    with numbered as (
        update event_batch b
        set last_position = (select coalesce(max(last_position), 0) from event_batch) + fresh.total
        from (select id, sum(size) over (order by id) as total
              from event_batch where last_position is null order by id limit 10000) fresh
        where b.id = fresh.id
        returning b.last_position, b.project_ids
    ), noted as (
        insert into project_batch select unnest(project_ids), last_position from numbered
    )
    select count(*) into batches from numbered;
    return batches;
end $$;


--
-- Name: raise_error(text, text); Type: FUNCTION; Schema: public; Owner: -
--

CREATE FUNCTION public.raise_error(state text, message text) RETURNS boolean
    LANGUAGE plpgsql
    AS $$
begin
    raise using errcode = state, message = message;
end $$;


--
-- Name: access_key; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.access_key (
    id bigint NOT NULL,
    name text NOT NULL,
    digest text NOT NULL,
    scopes text[] NOT NULL,
    project_ids uuid[],
    expires_at timestamp with time zone
);


--
-- Name: access_key_id_seq; Type: SEQUENCE; Schema: public; Owner: -
--

ALTER TABLE public.access_key ALTER COLUMN id ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME public.access_key_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);


--
-- Name: billing_entry; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.billing_entry (
    batch_id bigint NOT NULL,
    amount bigint NOT NULL,
    at timestamp with time zone NOT NULL,
    n integer NOT NULL,
    k integer NOT NULL,
    index integer NOT NULL,
    revision integer NOT NULL,
    funding_id uuid NOT NULL,
    project_id uuid NOT NULL,
    payer_funding_id uuid NOT NULL,
    payer_user_id uuid NOT NULL,
    cancelled_reward_id uuid,
    settled boolean,
    cause text NOT NULL,
    actor text,
    reference text,
    reason text,
    people uuid[],
    CONSTRAINT billing_entry_amount_check CHECK ((amount <> 0))
);


--
-- Name: reward; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.reward (
    id uuid NOT NULL,
    version bigint NOT NULL,
    changes bigint NOT NULL,
    "position" bigint NOT NULL,
    project_id uuid NOT NULL,
    fingerprint uuid NOT NULL,
    created_at timestamp with time zone NOT NULL,
    deleted boolean NOT NULL,
    name text NOT NULL,
    description text,
    price bigint NOT NULL,
    purchase_limit_per_person integer,
    hold_seconds integer,
    opens_at timestamp with time zone,
    closes_at timestamp with time zone,
    total_quantity bigint,
    held bigint NOT NULL,
    sold bigint NOT NULL,
    option_count integer NOT NULL,
    seat_plan_id uuid,
    taken_seats bytea,
    max_active integer,
    grace_seconds integer,
    waiting integer NOT NULL,
    active integer NOT NULL,
    next_place bigint NOT NULL,
    has_waiters boolean GENERATED ALWAYS AS ((waiting > 0)) STORED,
    revision integer DEFAULT 1 NOT NULL,
    option_required boolean DEFAULT true NOT NULL,
    draws text,
    add_on_to text,
    metadata text,
    outcome text,
    pay_by timestamp with time zone,
    ended_at timestamp with time zone,
    uses_pools boolean NOT NULL,
    blocked_seats bytea,
    plan_has_terms boolean,
    cancelled_at timestamp with time zone,
    settled_outcome text,
    remaining bigint,
    skipped bigint,
    project_deleted boolean DEFAULT false NOT NULL,
    sales bigint DEFAULT 0 NOT NULL,
    refund_redeemed boolean,
    cancel_refunds_redeemed boolean DEFAULT false NOT NULL,
    settled_refund_redeemed boolean DEFAULT false NOT NULL,
    CONSTRAINT reward_active_check CHECK ((active >= 0)),
    CONSTRAINT reward_held_check CHECK ((held >= 0)),
    CONSTRAINT reward_not_oversold CHECK (((held + sold) <= total_quantity)),
    CONSTRAINT reward_price_check CHECK ((price >= 0)),
    CONSTRAINT reward_sold_check CHECK ((sold >= 0)),
    CONSTRAINT reward_waiting_check CHECK ((waiting >= 0))
)
WITH (fillfactor='50');


--
-- Name: reward_option; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.reward_option (
    id uuid NOT NULL,
    reward_id uuid NOT NULL,
    "position" integer NOT NULL,
    deleted boolean NOT NULL,
    name text NOT NULL,
    additional_price bigint NOT NULL,
    total_quantity bigint,
    held bigint NOT NULL,
    sold bigint NOT NULL,
    on_sale boolean DEFAULT true NOT NULL,
    draws text,
    metadata text,
    category text,
    CONSTRAINT option_not_oversold CHECK (((held + sold) <= total_quantity)),
    CONSTRAINT reward_option_additional_price_check CHECK ((additional_price >= 0)),
    CONSTRAINT reward_option_held_check CHECK ((held >= 0)),
    CONSTRAINT reward_option_sold_check CHECK ((sold >= 0))
)
WITH (fillfactor='50');


--
-- Name: draw; Type: VIEW; Schema: public; Owner: -
--

CREATE VIEW public.draw AS
 SELECT r.project_id,
    r.id AS reward_id,
    NULL::uuid AS option_id,
    d."poolId" AS pool_id,
    d.units
   FROM public.reward r,
    LATERAL json_to_recordset((r.draws)::json) d("poolId" uuid, units bigint)
  WHERE (NOT r.deleted)
UNION ALL
 SELECT r.project_id,
    r.id AS reward_id,
    o.id AS option_id,
    d."poolId" AS pool_id,
    d.units
   FROM (public.reward r
     JOIN public.reward_option o ON ((o.reward_id = r.id))),
    LATERAL json_to_recordset((o.draws)::json) d("poolId" uuid, units bigint)
  WHERE ((NOT r.deleted) AND (NOT o.deleted));


--
-- Name: ended_session; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.ended_session (
    id uuid NOT NULL,
    expires_at timestamp with time zone NOT NULL
);


--
-- Name: erasure; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.erasure (
    user_id uuid NOT NULL,
    alias uuid DEFAULT gen_random_uuid() NOT NULL
);


--
-- Name: event_batch; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.event_batch (
    id bigint NOT NULL,
    size integer NOT NULL,
    last_position bigint,
    at timestamp with time zone,
    project_ids uuid[]
);


--
-- Name: event_row; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.event_row (
    batch_id bigint NOT NULL,
    n integer NOT NULL,
    type text NOT NULL,
    at timestamp with time zone NOT NULL,
    funding_id uuid NOT NULL,
    reservation_created_at timestamp with time zone NOT NULL,
    user_id uuid NOT NULL,
    revision integer NOT NULL,
    items json,
    seat_changes json,
    actor text,
    reason text,
    redemption_id uuid,
    from_user_id uuid,
    other_funding_id uuid,
    status text,
    expires_at timestamp with time zone
);


--
-- Name: reservation; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.reservation (
    funding_id uuid NOT NULL,
    user_id uuid NOT NULL,
    page_project_id uuid,
    fingerprint uuid,
    created_at timestamp with time zone NOT NULL,
    status text NOT NULL,
    revision integer NOT NULL,
    reward_ids uuid[] NOT NULL,
    items json NOT NULL,
    hold_began_at timestamp with time zone,
    hold_seconds integer,
    expires_at timestamp with time zone,
    confirmed_at timestamp with time zone,
    refusal_code text,
    refusal_detail text,
    room_reward_id uuid,
    queued_items json,
    first_batch_id bigint,
    first_n integer,
    first_items json,
    pledge text,
    first_actor text,
    redemptions json,
    given_by uuid,
    first_user_id uuid,
    reference text,
    givers uuid[],
    payments json,
    checkout_revision integer,
    cancelled_with uuid[],
    added_to uuid
);


--
-- Name: event; Type: VIEW; Schema: public; Owner: -
--

CREATE VIEW public.event AS
 SELECT e.batch_id,
    e.n,
    e.type,
    e.at,
    e.funding_id,
    e.reservation_created_at,
    e.user_id,
    e.revision,
    COALESCE(e.items, ( SELECT COALESCE(r.first_items, r.items) AS "coalesce"
           FROM public.reservation r
          WHERE (r.funding_id = e.funding_id))) AS items,
    e.seat_changes,
    e.actor,
    e.reason,
    e.redemption_id,
    e.from_user_id,
    e.other_funding_id,
        CASE
            WHEN (e.type = ANY (ARRAY['CHANGED'::text, 'RESTORED'::text, 'TRANSFERRED'::text, 'IMPORTED'::text])) THEN e.status
            WHEN (e.type = ANY (ARRAY['RESERVED'::text, 'EXTENDED'::text])) THEN 'PENDING'::text
            WHEN (e.type = ANY (ARRAY['REDEEMED'::text, 'UNREDEEMED'::text])) THEN 'CONFIRMED'::text
            ELSE e.type
        END AS status,
    ( SELECT r.reference
           FROM public.reservation r
          WHERE (r.funding_id = e.funding_id)) AS reference
   FROM public.event_row e
UNION ALL
 SELECT b.id AS batch_id,
    r.first_n AS n,
    'RESERVED'::text AS type,
    r.created_at AS at,
    r.funding_id,
    r.created_at AS reservation_created_at,
    COALESCE(r.first_user_id, r.user_id) AS user_id,
    1 AS revision,
    COALESCE(r.first_items, r.items) AS items,
    NULL::json AS seat_changes,
    COALESCE(r.first_actor,
        CASE
            WHEN (r.page_project_id IS NULL) THEN 'service'::text
            ELSE 'backer'::text
        END) AS actor,
    NULL::text AS reason,
    NULL::uuid AS redemption_id,
    NULL::uuid AS from_user_id,
    NULL::uuid AS other_funding_id,
    'PENDING'::text AS status,
    r.reference
   FROM (public.event_batch b
     JOIN public.reservation r ON (((r.created_at = b.at) AND (r.first_batch_id = b.id))));


--
-- Name: event_batch_id_seq; Type: SEQUENCE; Schema: public; Owner: -
--

ALTER TABLE public.event_batch ALTER COLUMN id ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME public.event_batch_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);


--
-- Name: flyway_schema_history; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.flyway_schema_history (
    installed_rank integer NOT NULL,
    version character varying(50),
    description character varying(200) NOT NULL,
    type character varying(20) NOT NULL,
    script character varying(1000) NOT NULL,
    checksum integer,
    installed_by character varying(100) NOT NULL,
    installed_on timestamp without time zone DEFAULT now() NOT NULL,
    execution_time integer NOT NULL,
    success boolean NOT NULL
);


--
-- Name: heartbeat; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.heartbeat (
    only_row boolean DEFAULT true NOT NULL,
    answering_since timestamp with time zone NOT NULL,
    beat_at timestamp with time zone NOT NULL,
    CONSTRAINT heartbeat_only_row_check CHECK (only_row)
);


--
-- Name: kafka_started_topic; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.kafka_started_topic (
    topic text NOT NULL
);


--
-- Name: kafka_unanswered_creation; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.kafka_unanswered_creation (
    id uuid NOT NULL,
    source text NOT NULL
);


--
-- Name: pool; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.pool (
    id uuid NOT NULL,
    version bigint NOT NULL,
    "position" bigint NOT NULL,
    project_id uuid NOT NULL,
    fingerprint uuid NOT NULL,
    deleted boolean NOT NULL,
    name text NOT NULL,
    total_quantity bigint,
    purchase_limit_per_person integer,
    held bigint NOT NULL,
    sold bigint NOT NULL,
    reward_draws integer NOT NULL,
    option_draws integer NOT NULL,
    revision integer DEFAULT 1 NOT NULL,
    CONSTRAINT deleted_pool_is_unused CHECK (((NOT deleted) OR ((reward_draws + option_draws) = 0))),
    CONSTRAINT limited_pool_has_no_options CHECK (((purchase_limit_per_person IS NULL) OR (option_draws = 0))),
    CONSTRAINT pool_held_check CHECK ((held >= 0)),
    CONSTRAINT pool_not_oversold CHECK (((held + sold) <= total_quantity)),
    CONSTRAINT pool_option_draws_check CHECK ((option_draws >= 0)),
    CONSTRAINT pool_reward_draws_check CHECK ((reward_draws >= 0)),
    CONSTRAINT pool_sold_check CHECK ((sold >= 0))
)
WITH (fillfactor='50');


--
-- Name: pool_position_seq; Type: SEQUENCE; Schema: public; Owner: -
--

ALTER TABLE public.pool ALTER COLUMN "position" ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME public.pool_position_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);


--
-- Name: project; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.project (
    id uuid NOT NULL,
    "position" bigint NOT NULL,
    name text,
    currency text,
    outcome text,
    pay_by timestamp with time zone,
    ended_at timestamp with time zone,
    settled_outcome text,
    skipped bigint DEFAULT 0 NOT NULL,
    revision integer DEFAULT 1 NOT NULL,
    remaining bigint,
    deletion_began_at timestamp with time zone,
    purged boolean DEFAULT false NOT NULL,
    settled_pay_by timestamp with time zone,
    reward_count integer DEFAULT 0 NOT NULL,
    pool_count integer DEFAULT 0 NOT NULL,
    refund_redeemed boolean,
    settled_refund_redeemed boolean,
    limited_pool_count integer DEFAULT 0 NOT NULL,
    CONSTRAINT project_outcome_check CHECK ((outcome = ANY (ARRAY['FUNDED'::text, 'FAILED'::text])))
);


--
-- Name: project_batch; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.project_batch (
    project_id uuid NOT NULL,
    last_position bigint NOT NULL
);


--
-- Name: project_position_seq; Type: SEQUENCE; Schema: public; Owner: -
--

ALTER TABLE public.project ALTER COLUMN "position" ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME public.project_position_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);


--
-- Name: purchase_count; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.purchase_count (
    reward_id uuid NOT NULL,
    user_id uuid NOT NULL,
    units bigint NOT NULL
);


--
-- Name: relay; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.relay (
    name text NOT NULL,
    "position" bigint NOT NULL,
    delivery_size integer DEFAULT 0 NOT NULL,
    not_before timestamp with time zone DEFAULT '1970-01-01 00:00:00+00'::timestamp with time zone NOT NULL,
    failures integer DEFAULT 0 NOT NULL,
    last_delivered_at timestamp with time zone,
    last_error text,
    rewinds integer DEFAULT 0 NOT NULL,
    leased boolean DEFAULT false NOT NULL
)
WITH (fillfactor='20');


--
-- Name: reward_edit; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.reward_edit (
    reward_id uuid NOT NULL,
    revision integer NOT NULL,
    at timestamp with time zone NOT NULL,
    actor text NOT NULL,
    changes json NOT NULL
);


--
-- Name: reward_position_seq; Type: SEQUENCE; Schema: public; Owner: -
--

ALTER TABLE public.reward ALTER COLUMN "position" ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME public.reward_position_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);


--
-- Name: signing_key; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.signing_key (
    only_row boolean DEFAULT true NOT NULL,
    secret bytea NOT NULL,
    CONSTRAINT signing_key_only_row_check CHECK (only_row)
);


--
-- Name: skipped_reservation; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.skipped_reservation (
    funding_id uuid NOT NULL
);


--
-- Name: taken_seat; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.taken_seat (
    reward_id uuid NOT NULL,
    seat text NOT NULL COLLATE pg_catalog."C",
    funding_id uuid NOT NULL,
    sold boolean NOT NULL,
    rank integer
);


--
-- Name: waiter; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.waiter (
    funding_id uuid NOT NULL,
    reward_id uuid NOT NULL,
    user_id uuid NOT NULL,
    option_id uuid NOT NULL,
    quantity integer NOT NULL,
    place bigint NOT NULL,
    asked_at timestamp with time zone NOT NULL
)
WITH (fillfactor='80');


--
-- Data for Name: access_key; Type: TABLE DATA; Schema: public; Owner: -
--



--
-- Data for Name: billing_entry; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.billing_entry VALUES (7, 80000, '2027-01-01 00:00:00+00', 1, 1, 0, 2, '8e5a4676-0a46-40eb-8a27-fd9618b89091', '01adb81b-f7a6-49f8-bf80-68668227a279', '8e5a4676-0a46-40eb-8a27-fd9618b89091', '7c175732-1a0b-4a30-b8de-347830b1b02d', NULL, true, 'CONFIRMED', 'service', NULL, NULL, NULL);
INSERT INTO public.billing_entry VALUES (11, 120000, '2027-01-01 00:00:00+00', 1, 1, 0, 2, 'af7d9f11-731a-4be4-b40b-044d2f268fe9', '33e57794-15d9-47fc-ad77-75bfee92359f', 'af7d9f11-731a-4be4-b40b-044d2f268fe9', '19160954-1d02-424a-9407-9373b7a1d95f', NULL, true, 'CONFIRMED', 'service', NULL, NULL, NULL);
INSERT INTO public.billing_entry VALUES (17, -30000, '2027-01-01 00:00:00+00', 1, 1, 0, 7, 'af7d9f11-731a-4be4-b40b-044d2f268fe9', '33e57794-15d9-47fc-ad77-75bfee92359f', 'af7d9f11-731a-4be4-b40b-044d2f268fe9', '19160954-1d02-424a-9407-9373b7a1d95f', 'a70dcc90-3099-4e67-99d6-1668de8baa75', false, 'REWARD_CANCELLED', 'system', NULL, NULL, NULL);
INSERT INTO public.billing_entry VALUES (21, 1000, '2027-01-01 00:00:00+00', 1, 1, 0, 2, 'cc56d283-8320-4445-a7a6-d175dbd6e80b', 'd0728974-b972-4e8f-91ec-971d2c5fca3d', 'cc56d283-8320-4445-a7a6-d175dbd6e80b', 'c2c0623f-420f-49c0-8e6a-62eda2754f2b', NULL, true, 'CONFIRMED', 'service', 'ORD-1', NULL, NULL);
INSERT INTO public.billing_entry VALUES (23, 234, '2027-01-01 00:00:00+00', 1, 1, 0, 2, 'fdea911f-51d2-4284-8d14-57b749866d6c', 'd0728974-b972-4e8f-91ec-971d2c5fca3d', 'fdea911f-51d2-4284-8d14-57b749866d6c', 'fac1cca0-0ae8-4ce5-b469-42ff6ed446d0', NULL, false, 'CHANGED', 'service', 'ORD-1', NULL, NULL);
INSERT INTO public.billing_entry VALUES (24, -117, '2027-01-01 00:00:00+00', 1, 1, 0, 3, 'fdea911f-51d2-4284-8d14-57b749866d6c', 'd0728974-b972-4e8f-91ec-971d2c5fca3d', 'fdea911f-51d2-4284-8d14-57b749866d6c', 'fac1cca0-0ae8-4ce5-b469-42ff6ed446d0', NULL, false, 'CHANGED', 'service', 'ORD-1', NULL, NULL);
INSERT INTO public.billing_entry VALUES (24, -333, '2027-01-01 00:00:00+00', 1, 2, 1, 3, 'fdea911f-51d2-4284-8d14-57b749866d6c', 'd0728974-b972-4e8f-91ec-971d2c5fca3d', 'cc56d283-8320-4445-a7a6-d175dbd6e80b', 'c2c0623f-420f-49c0-8e6a-62eda2754f2b', NULL, false, 'CHANGED', 'service', 'ORD-1', NULL, NULL);
INSERT INTO public.billing_entry VALUES (25, 4400, '2020-03-02 09:00:00+00', 1, 1, 0, 1, 'bf6f6db9-b10e-4959-8946-25b9f65c09a8', 'd0728974-b972-4e8f-91ec-971d2c5fca3d', 'bf6f6db9-b10e-4959-8946-25b9f65c09a8', 'a84f7626-f249-43a0-b8e8-6d7a066927f7', NULL, true, 'IMPORTED', 'service', 'ORD-2', NULL, NULL);
INSERT INTO public.billing_entry VALUES (32, 30000, '2027-01-01 00:00:01+00', 1, 1, 0, 3, '0eff6f9e-9af6-42ae-80f0-dc04b5cab711', '70330931-752b-46b8-a87e-aaee24812f53', '0eff6f9e-9af6-42ae-80f0-dc04b5cab711', '211e6040-b10e-4135-bea7-aef4032e48c7', NULL, true, 'CONFIRMED', 'service', NULL, NULL, NULL);


--
-- Data for Name: ended_session; Type: TABLE DATA; Schema: public; Owner: -
--



--
-- Data for Name: erasure; Type: TABLE DATA; Schema: public; Owner: -
--



--
-- Data for Name: event_batch; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.event_batch OVERRIDING SYSTEM VALUE VALUES (1, 1, 1, '2027-01-01 00:00:00+00', '{669c2609-27b2-4456-ad5b-156fc43b2b59}');
INSERT INTO public.event_batch OVERRIDING SYSTEM VALUE VALUES (2, 1, 2, '2027-01-01 00:00:00+00', '{669c2609-27b2-4456-ad5b-156fc43b2b59}');
INSERT INTO public.event_batch OVERRIDING SYSTEM VALUE VALUES (3, 1, 3, '2027-01-01 00:00:00+00', '{669c2609-27b2-4456-ad5b-156fc43b2b59}');
INSERT INTO public.event_batch OVERRIDING SYSTEM VALUE VALUES (4, 1, 4, '2027-01-01 00:00:00+00', '{66838502-4dcb-46dd-9ede-0803ca96d028}');
INSERT INTO public.event_batch OVERRIDING SYSTEM VALUE VALUES (5, 1, 5, '2027-01-01 00:00:00+00', '{66838502-4dcb-46dd-9ede-0803ca96d028}');
INSERT INTO public.event_batch OVERRIDING SYSTEM VALUE VALUES (6, 1, 6, '2027-01-01 00:00:00+00', '{01adb81b-f7a6-49f8-bf80-68668227a279}');
INSERT INTO public.event_batch OVERRIDING SYSTEM VALUE VALUES (7, 1, 7, '2027-01-01 00:00:00+00', '{01adb81b-f7a6-49f8-bf80-68668227a279}');
INSERT INTO public.event_batch OVERRIDING SYSTEM VALUE VALUES (8, 1, 8, '2027-01-01 00:00:00+00', '{01adb81b-f7a6-49f8-bf80-68668227a279}');
INSERT INTO public.event_batch OVERRIDING SYSTEM VALUE VALUES (9, 1, 9, '2027-01-01 00:00:00+00', '{01adb81b-f7a6-49f8-bf80-68668227a279}');
INSERT INTO public.event_batch OVERRIDING SYSTEM VALUE VALUES (10, 1, 10, '2027-01-01 00:00:00+00', '{33e57794-15d9-47fc-ad77-75bfee92359f}');
INSERT INTO public.event_batch OVERRIDING SYSTEM VALUE VALUES (11, 1, 11, '2027-01-01 00:00:00+00', '{33e57794-15d9-47fc-ad77-75bfee92359f}');
INSERT INTO public.event_batch OVERRIDING SYSTEM VALUE VALUES (12, 2, 13, '2027-01-01 00:00:00+00', '{33e57794-15d9-47fc-ad77-75bfee92359f}');
INSERT INTO public.event_batch OVERRIDING SYSTEM VALUE VALUES (13, 1, 14, '2027-01-01 00:00:00+00', '{33e57794-15d9-47fc-ad77-75bfee92359f}');
INSERT INTO public.event_batch OVERRIDING SYSTEM VALUE VALUES (14, 1, 15, '2027-01-01 00:00:00+00', '{33e57794-15d9-47fc-ad77-75bfee92359f}');
INSERT INTO public.event_batch OVERRIDING SYSTEM VALUE VALUES (15, 1, 16, '2027-01-01 00:00:00+00', '{33e57794-15d9-47fc-ad77-75bfee92359f}');
INSERT INTO public.event_batch OVERRIDING SYSTEM VALUE VALUES (16, 1, 17, '2027-01-01 00:00:00+00', '{33e57794-15d9-47fc-ad77-75bfee92359f}');
INSERT INTO public.event_batch OVERRIDING SYSTEM VALUE VALUES (17, 1, 18, '2027-01-01 00:00:00+00', '{33e57794-15d9-47fc-ad77-75bfee92359f}');
INSERT INTO public.event_batch OVERRIDING SYSTEM VALUE VALUES (19, 1, 20, '2027-01-01 00:00:00+00', '{9b53d04a-9f78-4191-b8bb-fbb02e602fc2}');
INSERT INTO public.event_batch OVERRIDING SYSTEM VALUE VALUES (20, 1, 21, '2027-01-01 00:00:00+00', '{d0728974-b972-4e8f-91ec-971d2c5fca3d}');
INSERT INTO public.event_batch OVERRIDING SYSTEM VALUE VALUES (21, 1, 22, '2027-01-01 00:00:00+00', '{d0728974-b972-4e8f-91ec-971d2c5fca3d}');
INSERT INTO public.event_batch OVERRIDING SYSTEM VALUE VALUES (22, 2, 24, '2027-01-01 00:00:00+00', '{d0728974-b972-4e8f-91ec-971d2c5fca3d}');
INSERT INTO public.event_batch OVERRIDING SYSTEM VALUE VALUES (23, 1, 25, '2027-01-01 00:00:00+00', '{d0728974-b972-4e8f-91ec-971d2c5fca3d}');
INSERT INTO public.event_batch OVERRIDING SYSTEM VALUE VALUES (24, 1, 26, '2027-01-01 00:00:00+00', '{d0728974-b972-4e8f-91ec-971d2c5fca3d}');
INSERT INTO public.event_batch OVERRIDING SYSTEM VALUE VALUES (25, 1, 27, '2027-01-01 00:00:00+00', '{d0728974-b972-4e8f-91ec-971d2c5fca3d}');
INSERT INTO public.event_batch OVERRIDING SYSTEM VALUE VALUES (26, 1, 28, '2027-01-01 00:00:00+00', '{70330931-752b-46b8-a87e-aaee24812f53}');
INSERT INTO public.event_batch OVERRIDING SYSTEM VALUE VALUES (27, 1, 29, '2027-01-01 00:00:00+00', '{70330931-752b-46b8-a87e-aaee24812f53}');
INSERT INTO public.event_batch OVERRIDING SYSTEM VALUE VALUES (28, 1, 30, '2027-01-01 00:00:01+00', '{70330931-752b-46b8-a87e-aaee24812f53}');
INSERT INTO public.event_batch OVERRIDING SYSTEM VALUE VALUES (29, 1, 31, '2027-01-01 00:00:01+00', '{70330931-752b-46b8-a87e-aaee24812f53}');
INSERT INTO public.event_batch OVERRIDING SYSTEM VALUE VALUES (30, 1, 32, '2027-01-01 00:00:01+00', '{70330931-752b-46b8-a87e-aaee24812f53}');
INSERT INTO public.event_batch OVERRIDING SYSTEM VALUE VALUES (31, 1, 33, '2027-01-01 00:00:01+00', '{70330931-752b-46b8-a87e-aaee24812f53}');
INSERT INTO public.event_batch OVERRIDING SYSTEM VALUE VALUES (32, 1, 34, '2027-01-01 00:00:01+00', '{70330931-752b-46b8-a87e-aaee24812f53}');
INSERT INTO public.event_batch OVERRIDING SYSTEM VALUE VALUES (33, 1, 35, '2027-01-01 00:00:01+00', '{}');
INSERT INTO public.event_batch OVERRIDING SYSTEM VALUE VALUES (34, 1, 36, '2027-01-01 00:00:01+00', '{70330931-752b-46b8-a87e-aaee24812f53}');
INSERT INTO public.event_batch OVERRIDING SYSTEM VALUE VALUES (35, 1, 37, '2027-01-01 00:00:01+00', '{70330931-752b-46b8-a87e-aaee24812f53}');
INSERT INTO public.event_batch OVERRIDING SYSTEM VALUE VALUES (36, 2, 39, '2027-01-01 00:00:01+00', '{70330931-752b-46b8-a87e-aaee24812f53}');
INSERT INTO public.event_batch OVERRIDING SYSTEM VALUE VALUES (37, 1, 40, '2027-01-01 00:00:01+00', '{70330931-752b-46b8-a87e-aaee24812f53}');
INSERT INTO public.event_batch OVERRIDING SYSTEM VALUE VALUES (38, 1, 41, '2027-01-01 00:00:01+00', '{70330931-752b-46b8-a87e-aaee24812f53}');


--
-- Data for Name: event_row; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.event_row VALUES (2, 1, 'CHANGED', '2027-01-01 00:00:00+00', 'f9f6511e-ea18-4dd3-86fa-74a43447e808', '2027-01-01 00:00:00+00', 'd5b66865-d980-472c-b2ef-613195ec0e4b', 2, '[{"reservationId":"def181df-4386-418a-be58-617e7f23d9c7","rewardId":"b9aa0fbb-1469-4923-a786-3a6bd903e0ac","quantity":2,"itemAmount":70000,"seats":[],"lots":[{"quantity":1,"amount":30000},{"quantity":1,"amount":40000}]},{"reservationId":"571475cb-05e3-47ab-a5cb-b4d7877c47fc","rewardId":"cdca920a-1964-4b2f-9321-55ba14a31e32","quantity":1,"itemAmount":30000,"seats":[]}]', NULL, 'service', NULL, NULL, NULL, NULL, 'PENDING', NULL);
INSERT INTO public.event_row VALUES (3, 1, 'EXTENDED', '2027-01-01 00:00:00+00', 'f9f6511e-ea18-4dd3-86fa-74a43447e808', '2027-01-01 00:00:00+00', 'd5b66865-d980-472c-b2ef-613195ec0e4b', 3, '[{"reservationId":"def181df-4386-418a-be58-617e7f23d9c7","rewardId":"b9aa0fbb-1469-4923-a786-3a6bd903e0ac","quantity":2,"itemAmount":70000,"seats":[],"lots":[{"quantity":1,"amount":30000},{"quantity":1,"amount":40000}]},{"reservationId":"571475cb-05e3-47ab-a5cb-b4d7877c47fc","rewardId":"cdca920a-1964-4b2f-9321-55ba14a31e32","quantity":1,"itemAmount":30000,"seats":[]}]', NULL, 'system', NULL, NULL, NULL, NULL, NULL, '2027-01-01 02:46:39+00');
INSERT INTO public.event_row VALUES (5, 1, 'RESTORED', '2027-01-01 00:00:00+00', '425f5f40-a9e4-490c-9df9-a2704ad66a1d', '2027-01-01 00:00:00+00', '4b3a7fb6-a930-4ccb-9401-92eecf7a6f95', 2, NULL, NULL, 'system', NULL, NULL, NULL, NULL, 'RESTORED', NULL);
INSERT INTO public.event_row VALUES (6, 1, 'RESERVED', '2027-01-01 00:00:00+00', '8e5a4676-0a46-40eb-8a27-fd9618b89091', '2027-01-01 00:00:00+00', '7c175732-1a0b-4a30-b8de-347830b1b02d', 1, NULL, '[{"rewardId":"4ce2f2db-c35d-4e67-a2a0-e23e72bef62f","seat":"A-2","status":"HELD"},{"rewardId":"4ce2f2db-c35d-4e67-a2a0-e23e72bef62f","seat":"A-3","status":"HELD"}]', 'service', NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.event_row VALUES (7, 1, 'CONFIRMED', '2027-01-01 00:00:00+00', '8e5a4676-0a46-40eb-8a27-fd9618b89091', '2027-01-01 00:00:00+00', '7c175732-1a0b-4a30-b8de-347830b1b02d', 2, NULL, '[{"rewardId":"4ce2f2db-c35d-4e67-a2a0-e23e72bef62f","seat":"A-2","status":"SOLD"},{"rewardId":"4ce2f2db-c35d-4e67-a2a0-e23e72bef62f","seat":"A-3","status":"SOLD"}]', 'service', NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.event_row VALUES (8, 1, 'RESERVED', '2027-01-01 00:00:00+00', 'bb0083d5-8f04-4376-9d2f-f6b6379239a7', '2027-01-01 00:00:00+00', '70a97a14-87a6-4657-ae3d-bdf054a6452b', 1, NULL, '[{"rewardId":"4ce2f2db-c35d-4e67-a2a0-e23e72bef62f","seat":"B-1","status":"HELD"}]', 'service', NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.event_row VALUES (9, 1, 'RESTORED', '2027-01-01 00:00:00+00', 'bb0083d5-8f04-4376-9d2f-f6b6379239a7', '2027-01-01 00:00:00+00', '70a97a14-87a6-4657-ae3d-bdf054a6452b', 2, NULL, '[{"rewardId":"4ce2f2db-c35d-4e67-a2a0-e23e72bef62f","seat":"B-1","status":"FREE"}]', 'service', 'ill', NULL, NULL, NULL, 'RESTORED', NULL);
INSERT INTO public.event_row VALUES (10, 1, 'RESERVED', '2027-01-01 00:00:00+00', 'af7d9f11-731a-4be4-b40b-044d2f268fe9', '2027-01-01 00:00:00+00', '19160954-1d02-424a-9407-9373b7a1d95f', 1, NULL, '[{"rewardId":"65efd6cc-9485-4105-8f28-4d56113f4710","seat":"A-1","status":"HELD"},{"rewardId":"65efd6cc-9485-4105-8f28-4d56113f4710","seat":"A-2","status":"HELD"},{"rewardId":"65efd6cc-9485-4105-8f28-4d56113f4710","seat":"A-3","status":"HELD"}]', 'service', NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.event_row VALUES (11, 1, 'CONFIRMED', '2027-01-01 00:00:00+00', 'af7d9f11-731a-4be4-b40b-044d2f268fe9', '2027-01-01 00:00:00+00', '19160954-1d02-424a-9407-9373b7a1d95f', 2, NULL, '[{"rewardId":"65efd6cc-9485-4105-8f28-4d56113f4710","seat":"A-1","status":"SOLD"},{"rewardId":"65efd6cc-9485-4105-8f28-4d56113f4710","seat":"A-2","status":"SOLD"},{"rewardId":"65efd6cc-9485-4105-8f28-4d56113f4710","seat":"A-3","status":"SOLD"}]', 'service', NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.event_row VALUES (13, 1, 'REDEEMED', '2027-01-01 00:00:00+00', 'af7d9f11-731a-4be4-b40b-044d2f268fe9', '2027-01-01 00:00:00+00', '19160954-1d02-424a-9407-9373b7a1d95f', 4, '[{"reservationId":"bc493071-cbed-4487-9c42-3a1973e55457","rewardId":"65efd6cc-9485-4105-8f28-4d56113f4710","quantity":2,"itemAmount":60000,"seats":["A-2","A-3"],"redeemed":2,"redeemedSeats":["A-2","A-3"]},{"reservationId":"8ae4ce74-07a2-43ce-a47b-382f6827511e","rewardId":"a70dcc90-3099-4e67-99d6-1668de8baa75","quantity":1,"itemAmount":30000,"seats":[],"redeemed":1}]', NULL, 'service', NULL, 'c6d4ca53-6ab3-4188-b4a0-17b04c78c409', NULL, NULL, NULL, NULL);
INSERT INTO public.event_row VALUES (14, 1, 'UNREDEEMED', '2027-01-01 00:00:00+00', 'af7d9f11-731a-4be4-b40b-044d2f268fe9', '2027-01-01 00:00:00+00', '19160954-1d02-424a-9407-9373b7a1d95f', 5, '[{"reservationId":"bc493071-cbed-4487-9c42-3a1973e55457","rewardId":"65efd6cc-9485-4105-8f28-4d56113f4710","quantity":2,"itemAmount":60000,"seats":["A-2","A-3"]},{"reservationId":"8ae4ce74-07a2-43ce-a47b-382f6827511e","rewardId":"a70dcc90-3099-4e67-99d6-1668de8baa75","quantity":1,"itemAmount":30000,"seats":[]}]', NULL, 'service', NULL, 'c6d4ca53-6ab3-4188-b4a0-17b04c78c409', NULL, NULL, NULL, NULL);
INSERT INTO public.event_row VALUES (15, 1, 'REDEEMED', '2027-01-01 00:00:00+00', 'af7d9f11-731a-4be4-b40b-044d2f268fe9', '2027-01-01 00:00:00+00', '19160954-1d02-424a-9407-9373b7a1d95f', 6, '[{"reservationId":"bc493071-cbed-4487-9c42-3a1973e55457","rewardId":"65efd6cc-9485-4105-8f28-4d56113f4710","quantity":2,"itemAmount":60000,"seats":["A-2","A-3"],"redeemed":1,"redeemedSeats":["A-2"]},{"reservationId":"8ae4ce74-07a2-43ce-a47b-382f6827511e","rewardId":"a70dcc90-3099-4e67-99d6-1668de8baa75","quantity":1,"itemAmount":30000,"seats":[]}]', NULL, 'service', NULL, '2818c0a2-4fdf-45c0-9f6a-54fbe552879f', NULL, NULL, NULL, NULL);
INSERT INTO public.event_row VALUES (17, 1, 'CHANGED', '2027-01-01 00:00:00+00', 'af7d9f11-731a-4be4-b40b-044d2f268fe9', '2027-01-01 00:00:00+00', '19160954-1d02-424a-9407-9373b7a1d95f', 7, '[{"reservationId":"bc493071-cbed-4487-9c42-3a1973e55457","rewardId":"65efd6cc-9485-4105-8f28-4d56113f4710","quantity":2,"itemAmount":60000,"seats":["A-2","A-3"],"redeemed":1,"redeemedSeats":["A-2"]}]', NULL, 'system', NULL, NULL, NULL, NULL, 'CONFIRMED', NULL);
INSERT INTO public.event_row VALUES (12, 1, 'TRANSFERRED', '2027-01-01 00:00:00+00', 'af7d9f11-731a-4be4-b40b-044d2f268fe9', '2027-01-01 00:00:00+00', '19160954-1d02-424a-9407-9373b7a1d95f', 3, '[{"reservationId":"bc493071-cbed-4487-9c42-3a1973e55457","rewardId":"65efd6cc-9485-4105-8f28-4d56113f4710","quantity":2,"itemAmount":60000,"seats":["A-2","A-3"]},{"reservationId":"8ae4ce74-07a2-43ce-a47b-382f6827511e","rewardId":"a70dcc90-3099-4e67-99d6-1668de8baa75","quantity":1,"itemAmount":30000,"seats":[]}]', NULL, 'service', NULL, NULL, '19160954-1d02-424a-9407-9373b7a1d95f', '7e92c987-2ea0-484b-b25d-1b212286f926', 'CONFIRMED', NULL);
INSERT INTO public.event_row VALUES (12, 2, 'TRANSFERRED', '2027-01-01 00:00:00+00', '7e92c987-2ea0-484b-b25d-1b212286f926', '2027-01-01 00:00:00+00', 'e507ac3a-7f96-4835-a1dc-435bf6ba74e7', 1, NULL, NULL, 'service', NULL, NULL, '19160954-1d02-424a-9407-9373b7a1d95f', 'af7d9f11-731a-4be4-b40b-044d2f268fe9', 'CONFIRMED', NULL);
INSERT INTO public.event_row VALUES (16, 1, 'TRANSFERRED', '2027-01-01 00:00:00+00', '7e92c987-2ea0-484b-b25d-1b212286f926', '2027-01-01 00:00:00+00', 'cad2a725-6b45-4f03-a7f6-eaa5117e1e4e', 2, NULL, NULL, 'service', NULL, NULL, 'e507ac3a-7f96-4835-a1dc-435bf6ba74e7', NULL, 'CONFIRMED', NULL);
INSERT INTO public.event_row VALUES (21, 1, 'CONFIRMED', '2027-01-01 00:00:00+00', 'cc56d283-8320-4445-a7a6-d175dbd6e80b', '2027-01-01 00:00:00+00', 'c2c0623f-420f-49c0-8e6a-62eda2754f2b', 2, NULL, NULL, 'service', NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.event_row VALUES (22, 1, 'TRANSFERRED', '2027-01-01 00:00:00+00', 'cc56d283-8320-4445-a7a6-d175dbd6e80b', '2027-01-01 00:00:00+00', 'c2c0623f-420f-49c0-8e6a-62eda2754f2b', 3, '[{"reservationId":"c7fa73f5-860c-46cd-aeca-1c5abe343b7b","rewardId":"924755ef-9811-4253-99ac-b84e0eea0f5f","quantity":1,"itemAmount":334,"seats":[]}]', NULL, 'service', NULL, NULL, 'c2c0623f-420f-49c0-8e6a-62eda2754f2b', 'fdea911f-51d2-4284-8d14-57b749866d6c', 'CONFIRMED', NULL);
INSERT INTO public.event_row VALUES (22, 2, 'TRANSFERRED', '2027-01-01 00:00:00+00', 'fdea911f-51d2-4284-8d14-57b749866d6c', '2027-01-01 00:00:00+00', 'fac1cca0-0ae8-4ce5-b469-42ff6ed446d0', 1, NULL, NULL, 'service', NULL, NULL, 'c2c0623f-420f-49c0-8e6a-62eda2754f2b', 'cc56d283-8320-4445-a7a6-d175dbd6e80b', 'CONFIRMED', NULL);
INSERT INTO public.event_row VALUES (23, 1, 'CHANGED', '2027-01-01 00:00:00+00', 'fdea911f-51d2-4284-8d14-57b749866d6c', '2027-01-01 00:00:00+00', 'fac1cca0-0ae8-4ce5-b469-42ff6ed446d0', 2, '[{"reservationId":"ef2bd435-8fb6-495e-9ae0-b45b5598517d","rewardId":"924755ef-9811-4253-99ac-b84e0eea0f5f","quantity":2,"itemAmount":900,"seats":[],"lots":[{"quantity":2,"amount":900,"paid":{"0":666,"1":234}}]}]', NULL, 'service', NULL, NULL, NULL, NULL, 'CONFIRMED', NULL);
INSERT INTO public.event_row VALUES (24, 1, 'CHANGED', '2027-01-01 00:00:00+00', 'fdea911f-51d2-4284-8d14-57b749866d6c', '2027-01-01 00:00:00+00', 'fac1cca0-0ae8-4ce5-b469-42ff6ed446d0', 3, '[{"reservationId":"ef2bd435-8fb6-495e-9ae0-b45b5598517d","rewardId":"924755ef-9811-4253-99ac-b84e0eea0f5f","quantity":1,"itemAmount":450,"seats":[],"lots":[{"quantity":1,"amount":450,"paid":{"0":333,"1":117}}]}]', NULL, 'service', NULL, NULL, NULL, NULL, 'CONFIRMED', NULL);
INSERT INTO public.event_row VALUES (25, 1, 'IMPORTED', '2027-01-01 00:00:00+00', 'bf6f6db9-b10e-4959-8946-25b9f65c09a8', '2020-03-01 09:00:00+00', 'a84f7626-f249-43a0-b8e8-6d7a066927f7', 1, NULL, NULL, 'service', NULL, NULL, NULL, NULL, 'CONFIRMED', NULL);
INSERT INTO public.event_row VALUES (27, 1, 'RESERVED', '2027-01-01 00:00:00+00', 'c1ead07e-556a-4ea7-b88f-549d46679411', '2027-01-01 00:00:00+00', 'e410e466-4f95-4ab7-b8fc-55473cd6eca8', 1, NULL, '[{"rewardId":"ba6b58e0-6e43-480e-9823-67fb78ae11d8","seat":"1층-A-1","status":"HELD"}]', 'service', NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.event_row VALUES (28, 1, 'EXPIRED', '2027-01-01 00:00:01+00', '5ab8cfd6-0bb5-4d6b-b46b-76670e4fb93d', '2027-01-01 00:00:00+00', 'fd2f94f6-4eb4-4bdb-8095-0b838a64adc8', 2, NULL, NULL, 'system', NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.event_row VALUES (29, 1, 'EXTENDED', '2027-01-01 00:00:01+00', 'c1ead07e-556a-4ea7-b88f-549d46679411', '2027-01-01 00:00:00+00', 'e410e466-4f95-4ab7-b8fc-55473cd6eca8', 2, NULL, NULL, 'service', NULL, NULL, NULL, NULL, NULL, '2027-01-01 00:10:01+00');
INSERT INTO public.event_row VALUES (30, 1, 'RESERVED', '2027-01-01 00:00:01+00', '0eff6f9e-9af6-42ae-80f0-dc04b5cab711', '2027-01-01 00:00:01+00', '211e6040-b10e-4135-bea7-aef4032e48c7', 1, NULL, '[{"rewardId":"ba6b58e0-6e43-480e-9823-67fb78ae11d8","seat":"1층-B-01","status":"HELD"}]', 'service', NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.event_row VALUES (31, 1, 'CHANGED', '2027-01-01 00:00:01+00', '0eff6f9e-9af6-42ae-80f0-dc04b5cab711', '2027-01-01 00:00:01+00', '211e6040-b10e-4135-bea7-aef4032e48c7', 2, '[{"reservationId":"e7dccb54-9e79-4ad1-851d-f44699bc97d0","rewardId":"ba6b58e0-6e43-480e-9823-67fb78ae11d8","quantity":1,"itemAmount":30000,"seats":["1층-B-02"]}]', '[{"rewardId":"ba6b58e0-6e43-480e-9823-67fb78ae11d8","seat":"1층-B-01","status":"FREE"},{"rewardId":"ba6b58e0-6e43-480e-9823-67fb78ae11d8","seat":"1층-B-02","status":"HELD"}]', 'service', NULL, NULL, NULL, NULL, 'PENDING', NULL);
INSERT INTO public.event_row VALUES (32, 1, 'CONFIRMED', '2027-01-01 00:00:01+00', '0eff6f9e-9af6-42ae-80f0-dc04b5cab711', '2027-01-01 00:00:01+00', '211e6040-b10e-4135-bea7-aef4032e48c7', 3, '[{"reservationId":"e7dccb54-9e79-4ad1-851d-f44699bc97d0","rewardId":"ba6b58e0-6e43-480e-9823-67fb78ae11d8","quantity":1,"itemAmount":30000,"seats":["1층-B-02"]}]', '[{"rewardId":"ba6b58e0-6e43-480e-9823-67fb78ae11d8","seat":"1층-B-02","status":"SOLD"}]', 'service', NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.event_row VALUES (33, 1, 'RESTORED', '2027-01-01 00:00:01+00', '0db7c67d-e5f7-4c81-bea3-417344c4b5dc', '2027-01-01 00:00:01+00', '002cbe3e-fb78-4042-9253-7f69b6859c33', 1, NULL, NULL, 'service', NULL, NULL, NULL, NULL, 'RESTORED', NULL);
INSERT INTO public.event_row VALUES (36, 1, 'QUEUED', '2027-01-01 00:00:01+00', '6bc07b2d-add2-4187-947f-b57428200284', '2027-01-01 00:00:01+00', '6406159b-4bb5-4690-a441-4ea4f93e145d', 1, NULL, NULL, 'system', NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.event_row VALUES (36, 2, 'QUEUED', '2027-01-01 00:00:01+00', 'c8e9b59b-9f9e-47d4-9e38-e92a727330dc', '2027-01-01 00:00:01+00', '4397cd6a-5d43-4559-99f7-5d53259a63dc', 1, NULL, NULL, 'system', NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.event_row VALUES (37, 1, 'REJECTED', '2027-01-01 00:00:01+00', 'c8e9b59b-9f9e-47d4-9e38-e92a727330dc', '2027-01-01 00:00:01+00', '4397cd6a-5d43-4559-99f7-5d53259a63dc', 2, NULL, NULL, 'system', NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.event_row VALUES (35, 1, 'WAITING', '2027-01-01 00:00:01+00', '8d74e0db-e208-4d8b-b20d-36b3bbf9265b', '2027-01-01 00:00:01+00', '0107c2a2-58e7-43d5-ae28-f6b13700322c', 1, NULL, NULL, 'service', NULL, NULL, NULL, NULL, NULL, NULL);


--
-- Data for Name: flyway_schema_history; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.flyway_schema_history VALUES (1, '1', 'schema', 'SQL', 'V1__schema.sql', 2075079023, 'postgres', '2026-12-31 12:14:24.408817', 55, true);
INSERT INTO public.flyway_schema_history VALUES (2, '2', 'store each item once', 'SQL', 'V2__store_each_item_once.sql', 607577238, 'postgres', '2026-12-31 12:14:24.489034', 16, true);
INSERT INTO public.flyway_schema_history VALUES (3, '3', 'campaigns', 'SQL', 'V3__campaigns.sql', -1391758383, 'postgres', '2026-12-31 12:14:24.526842', 26, true);
INSERT INTO public.flyway_schema_history VALUES (4, '4', 'halls', 'SQL', 'V4__halls.sql', -233540476, 'postgres', '2026-12-31 12:14:24.559865', 8, true);
INSERT INTO public.flyway_schema_history VALUES (5, '5', 'platform', 'SQL', 'V5__platform.sql', -518952548, 'postgres', '2026-12-31 12:14:24.574291', 7, true);
INSERT INTO public.flyway_schema_history VALUES (6, '6', 'lock from the service', 'SQL', 'V6__lock_from_the_service.sql', 832496001, 'postgres', '2026-12-31 12:14:24.593241', 12, true);
INSERT INTO public.flyway_schema_history VALUES (7, '7', 'revisions', 'SQL', 'V7__revisions.sql', -188518912, 'postgres', '2026-12-31 12:14:24.616132', 5, true);
INSERT INTO public.flyway_schema_history VALUES (8, '8', 'forget nodes of release 1 0', 'SQL', 'V8__forget_nodes_of_release_1_0.sql', 1188058489, 'postgres', '2026-12-31 12:14:24.632829', 13, true);
INSERT INTO public.flyway_schema_history VALUES (9, '9', 'after the sale', 'SQL', 'V9__after_the_sale.sql', 1232076328, 'postgres', '2026-12-31 12:14:24.65429', 12, true);
INSERT INTO public.flyway_schema_history VALUES (10, '10', 'find gifts', 'SQL', 'V10__find_gifts.sql', -1994455200, 'postgres', '2026-12-31 12:14:24.685059', 9, true);
INSERT INTO public.flyway_schema_history VALUES (11, '11', 'note each batchs projects', 'SQL', 'V11__note_each_batchs_projects.sql', 1149283463, 'postgres', '2026-12-31 12:14:24.69155', 11, true);
INSERT INTO public.flyway_schema_history VALUES (12, '12', 'find by status and page', 'SQL', 'V12__find_by_status_and_page.sql', 631805269, 'postgres', '2026-12-31 12:14:24.740316', 25, true);
INSERT INTO public.flyway_schema_history VALUES (13, '13', 'keys', 'SQL', 'V13__keys.sql', -1499300050, 'postgres', '2026-12-31 12:14:24.744056', 6, true);
INSERT INTO public.flyway_schema_history VALUES (14, '14', 'erasing and deleting', 'SQL', 'V14__erasing_and_deleting.sql', 1767608709, 'postgres', '2026-12-31 12:14:24.757056', 8, true);
INSERT INTO public.flyway_schema_history VALUES (15, '15', 'move pay by', 'SQL', 'V15__move_pay_by.sql', 1181451862, 'postgres', '2026-12-31 12:14:24.7718', 16, true);
INSERT INTO public.flyway_schema_history VALUES (16, '16', 'find redeemed', 'SQL', 'V16__find_redeemed.sql', -1304597387, 'postgres', '2026-12-31 12:14:24.801028', 5, true);
INSERT INTO public.flyway_schema_history VALUES (17, '17', 'free seats without their plan', 'SQL', 'V17__free_seats_without_their_plan.sql', -532627353, 'postgres', '2026-12-31 12:14:24.805806', 5, true);
INSERT INTO public.flyway_schema_history VALUES (18, '18', 'count a projects rewards and pools', 'SQL', 'V18__count_a_projects_rewards_and_pools.sql', 1410092930, 'postgres', '2026-12-31 12:14:24.816286', 5, true);
INSERT INTO public.flyway_schema_history VALUES (19, '19', 'one release at a time', 'SQL', 'V19__one_release_at_a_time.sql', -527979605, 'postgres', '2026-12-31 12:14:24.828739', 12, true);
INSERT INTO public.flyway_schema_history VALUES (20, '20', 'billing', 'SQL', 'V20__billing.sql', 1050329619, 'postgres', '2026-12-31 12:14:24.852528', 17, true);
INSERT INTO public.flyway_schema_history VALUES (21, '21', 'find by reference and giver', 'SQL', 'V21__find_by_reference_and_giver.sql', 1158733646, 'postgres', '2026-12-31 12:14:24.891613', 13, true);
INSERT INTO public.flyway_schema_history VALUES (22, '22', 'checkouts and deadlines', 'SQL', 'V22__checkouts_and_deadlines.sql', 1033429917, 'postgres', '2026-12-31 12:14:24.896607', 7, true);
INSERT INTO public.flyway_schema_history VALUES (23, '23', 'count sales', 'SQL', 'V23__count_sales.sql', -210066711, 'postgres', '2026-12-31 12:14:24.910517', 6, true);
INSERT INTO public.flyway_schema_history VALUES (24, '24', 'billing entries as rows', 'SQL', 'V24__billing_entries_as_rows.sql', 1827764203, 'postgres', '2026-12-31 12:14:24.923994', 13, true);
INSERT INTO public.flyway_schema_history VALUES (25, '25', 'upgrade data', 'JDBC', 'io.rewardstock.infra.postgres.upgrade.DataUpgrade', NULL, 'postgres', '2026-12-31 12:14:24.966311', 15, true);
INSERT INTO public.flyway_schema_history VALUES (26, '26', 'drop derived billing entries', 'SQL', 'V26__drop_derived_billing_entries.sql', 1948951030, 'postgres', '2026-12-31 12:14:24.976039', 17, true);
INSERT INTO public.flyway_schema_history VALUES (27, '27', 'refund what was not used', 'SQL', 'V27__refund_what_was_not_used.sql', 1029120883, 'postgres', '2026-12-31 12:14:25.009001', 9, true);
INSERT INTO public.flyway_schema_history VALUES (28, '28', 'count limited pools', 'SQL', 'V28__count_limited_pools.sql', 1910255680, 'postgres', '2026-12-31 12:14:25.023782', 3, true);
INSERT INTO public.flyway_schema_history VALUES (29, '29', 'holds added to orders', 'SQL', 'V29__holds_added_to_orders.sql', -803838882, 'postgres', '2026-12-31 12:14:25.034026', 9, true);
INSERT INTO public.flyway_schema_history VALUES (30, '30', 'tell a lease from a wait', 'SQL', 'V30__tell_a_lease_from_a_wait.sql', -420812983, 'postgres', '2026-12-31 12:14:25.052445', 3, true);


--
-- Data for Name: heartbeat; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.heartbeat VALUES (true, '2027-01-01 00:00:01+00', '2027-01-01 00:00:01+00');


--
-- Data for Name: kafka_started_topic; Type: TABLE DATA; Schema: public; Owner: -
--



--
-- Data for Name: kafka_unanswered_creation; Type: TABLE DATA; Schema: public; Owner: -
--



--
-- Data for Name: pool; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.pool OVERRIDING SYSTEM VALUE VALUES ('963f7dfd-54cc-44f5-9aad-05a5dec0594d', 3, 1, '669c2609-27b2-4456-ad5b-156fc43b2b59', '251bb468-4356-30cf-bf21-2ac3ca7d8d7b', false, 'Pressing', 9, 4, 4, 0, 1, 0, 1);


--
-- Data for Name: project; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.project OVERRIDING SYSTEM VALUE VALUES ('669c2609-27b2-4456-ad5b-156fc43b2b59', 1, '두 번째 앨범', 'USD', 'FUNDED', '2027-01-01 02:46:39+00', '2027-01-01 00:00:00+00', 'FUNDED', 0, 2, NULL, NULL, false, '2027-01-01 02:46:39+00', 2, 1, false, false, 1);
INSERT INTO public.project OVERRIDING SYSTEM VALUE VALUES ('01adb81b-f7a6-49f8-bf80-68668227a279', 3, NULL, NULL, NULL, NULL, NULL, NULL, 0, 1, NULL, NULL, false, NULL, 1, 0, NULL, NULL, 0);
INSERT INTO public.project OVERRIDING SYSTEM VALUE VALUES ('66838502-4dcb-46dd-9ede-0803ca96d028', 2, NULL, NULL, 'FAILED', NULL, '2027-01-01 00:00:00+00', 'FAILED', 0, 2, NULL, NULL, false, NULL, 1, 0, false, false, 0);
INSERT INTO public.project OVERRIDING SYSTEM VALUE VALUES ('33e57794-15d9-47fc-ad77-75bfee92359f', 4, NULL, NULL, NULL, NULL, NULL, NULL, 0, 1, NULL, NULL, false, NULL, 2, 0, NULL, NULL, 0);
INSERT INTO public.project OVERRIDING SYSTEM VALUE VALUES ('d0728974-b972-4e8f-91ec-971d2c5fca3d', 6, NULL, NULL, NULL, NULL, NULL, NULL, 0, 1, NULL, NULL, false, NULL, 1, 0, NULL, NULL, 0);
INSERT INTO public.project OVERRIDING SYSTEM VALUE VALUES ('9b53d04a-9f78-4191-b8bb-fbb02e602fc2', 5, NULL, NULL, NULL, NULL, NULL, NULL, 0, 1, NULL, '2027-01-01 00:00:00+00', true, NULL, 1, 0, NULL, NULL, 0);
INSERT INTO public.project OVERRIDING SYSTEM VALUE VALUES ('70330931-752b-46b8-a87e-aaee24812f53', 7, NULL, NULL, NULL, NULL, NULL, NULL, 0, 1, NULL, NULL, false, NULL, 5, 0, NULL, NULL, 0);


--
-- Data for Name: project_batch; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.project_batch VALUES ('669c2609-27b2-4456-ad5b-156fc43b2b59', 1);
INSERT INTO public.project_batch VALUES ('669c2609-27b2-4456-ad5b-156fc43b2b59', 2);
INSERT INTO public.project_batch VALUES ('669c2609-27b2-4456-ad5b-156fc43b2b59', 3);
INSERT INTO public.project_batch VALUES ('66838502-4dcb-46dd-9ede-0803ca96d028', 4);
INSERT INTO public.project_batch VALUES ('66838502-4dcb-46dd-9ede-0803ca96d028', 5);
INSERT INTO public.project_batch VALUES ('01adb81b-f7a6-49f8-bf80-68668227a279', 6);
INSERT INTO public.project_batch VALUES ('01adb81b-f7a6-49f8-bf80-68668227a279', 7);
INSERT INTO public.project_batch VALUES ('01adb81b-f7a6-49f8-bf80-68668227a279', 8);
INSERT INTO public.project_batch VALUES ('01adb81b-f7a6-49f8-bf80-68668227a279', 9);
INSERT INTO public.project_batch VALUES ('33e57794-15d9-47fc-ad77-75bfee92359f', 10);
INSERT INTO public.project_batch VALUES ('33e57794-15d9-47fc-ad77-75bfee92359f', 11);
INSERT INTO public.project_batch VALUES ('33e57794-15d9-47fc-ad77-75bfee92359f', 13);
INSERT INTO public.project_batch VALUES ('33e57794-15d9-47fc-ad77-75bfee92359f', 14);
INSERT INTO public.project_batch VALUES ('33e57794-15d9-47fc-ad77-75bfee92359f', 15);
INSERT INTO public.project_batch VALUES ('33e57794-15d9-47fc-ad77-75bfee92359f', 16);
INSERT INTO public.project_batch VALUES ('33e57794-15d9-47fc-ad77-75bfee92359f', 17);
INSERT INTO public.project_batch VALUES ('33e57794-15d9-47fc-ad77-75bfee92359f', 18);
INSERT INTO public.project_batch VALUES ('d0728974-b972-4e8f-91ec-971d2c5fca3d', 21);
INSERT INTO public.project_batch VALUES ('d0728974-b972-4e8f-91ec-971d2c5fca3d', 22);
INSERT INTO public.project_batch VALUES ('d0728974-b972-4e8f-91ec-971d2c5fca3d', 24);
INSERT INTO public.project_batch VALUES ('d0728974-b972-4e8f-91ec-971d2c5fca3d', 25);
INSERT INTO public.project_batch VALUES ('d0728974-b972-4e8f-91ec-971d2c5fca3d', 26);
INSERT INTO public.project_batch VALUES ('d0728974-b972-4e8f-91ec-971d2c5fca3d', 27);
INSERT INTO public.project_batch VALUES ('70330931-752b-46b8-a87e-aaee24812f53', 28);
INSERT INTO public.project_batch VALUES ('70330931-752b-46b8-a87e-aaee24812f53', 29);
INSERT INTO public.project_batch VALUES ('70330931-752b-46b8-a87e-aaee24812f53', 30);
INSERT INTO public.project_batch VALUES ('70330931-752b-46b8-a87e-aaee24812f53', 31);
INSERT INTO public.project_batch VALUES ('70330931-752b-46b8-a87e-aaee24812f53', 32);
INSERT INTO public.project_batch VALUES ('70330931-752b-46b8-a87e-aaee24812f53', 33);
INSERT INTO public.project_batch VALUES ('70330931-752b-46b8-a87e-aaee24812f53', 34);
INSERT INTO public.project_batch VALUES ('70330931-752b-46b8-a87e-aaee24812f53', 36);
INSERT INTO public.project_batch VALUES ('70330931-752b-46b8-a87e-aaee24812f53', 37);
INSERT INTO public.project_batch VALUES ('70330931-752b-46b8-a87e-aaee24812f53', 39);
INSERT INTO public.project_batch VALUES ('70330931-752b-46b8-a87e-aaee24812f53', 40);
INSERT INTO public.project_batch VALUES ('70330931-752b-46b8-a87e-aaee24812f53', 41);


--
-- Data for Name: purchase_count; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.purchase_count VALUES ('cdca920a-1964-4b2f-9321-55ba14a31e32', 'd5b66865-d980-472c-b2ef-613195ec0e4b', 1);
INSERT INTO public.purchase_count VALUES ('b9aa0fbb-1469-4923-a786-3a6bd903e0ac', 'd5b66865-d980-472c-b2ef-613195ec0e4b', 2);
INSERT INTO public.purchase_count VALUES ('7ff17d59-8499-4e22-869a-f6d35935f66b', '4b3a7fb6-a930-4ccb-9401-92eecf7a6f95', 0);
INSERT INTO public.purchase_count VALUES ('4ce2f2db-c35d-4e67-a2a0-e23e72bef62f', '7c175732-1a0b-4a30-b8de-347830b1b02d', 2);
INSERT INTO public.purchase_count VALUES ('4ce2f2db-c35d-4e67-a2a0-e23e72bef62f', '70a97a14-87a6-4657-ae3d-bdf054a6452b', 0);
INSERT INTO public.purchase_count VALUES ('65efd6cc-9485-4105-8f28-4d56113f4710', '19160954-1d02-424a-9407-9373b7a1d95f', 2);
INSERT INTO public.purchase_count VALUES ('65efd6cc-9485-4105-8f28-4d56113f4710', 'cad2a725-6b45-4f03-a7f6-eaa5117e1e4e', 1);
INSERT INTO public.purchase_count VALUES ('a70dcc90-3099-4e67-99d6-1668de8baa75', '19160954-1d02-424a-9407-9373b7a1d95f', 0);
INSERT INTO public.purchase_count VALUES ('924755ef-9811-4253-99ac-b84e0eea0f5f', 'c2c0623f-420f-49c0-8e6a-62eda2754f2b', 1);
INSERT INTO public.purchase_count VALUES ('924755ef-9811-4253-99ac-b84e0eea0f5f', 'fac1cca0-0ae8-4ce5-b469-42ff6ed446d0', 1);
INSERT INTO public.purchase_count VALUES ('924755ef-9811-4253-99ac-b84e0eea0f5f', 'a84f7626-f249-43a0-b8e8-6d7a066927f7', 1);
INSERT INTO public.purchase_count VALUES ('e5c8631b-1a9b-4380-af73-1af70a08af4f', 'e410e466-4f95-4ab7-b8fc-55473cd6eca8', 7);
INSERT INTO public.purchase_count VALUES ('ba6b58e0-6e43-480e-9823-67fb78ae11d8', 'e410e466-4f95-4ab7-b8fc-55473cd6eca8', 1);
INSERT INTO public.purchase_count VALUES ('9fb81c49-3955-4e44-a535-09053b6b5284', 'e410e466-4f95-4ab7-b8fc-55473cd6eca8', 2);
INSERT INTO public.purchase_count VALUES ('cfaba4be-5306-42dc-bbcb-ec267b4c10a6', 'fd2f94f6-4eb4-4bdb-8095-0b838a64adc8', 0);
INSERT INTO public.purchase_count VALUES ('ba6b58e0-6e43-480e-9823-67fb78ae11d8', '211e6040-b10e-4135-bea7-aef4032e48c7', 1);
INSERT INTO public.purchase_count VALUES ('1c188004-81f5-483b-964d-6151bb0e1f48', '1ce8db7c-bfaa-409f-b666-7cc1bda2c75d', 1);
INSERT INTO public.purchase_count VALUES ('e5c8631b-1a9b-4380-af73-1af70a08af4f', '0a050732-04f9-413d-a0fb-58be9de97cdd', 1);


--
-- Data for Name: relay; Type: TABLE DATA; Schema: public; Owner: -
--



--
-- Data for Name: reservation; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.reservation VALUES ('f9f6511e-ea18-4dd3-86fa-74a43447e808', 'd5b66865-d980-472c-b2ef-613195ec0e4b', NULL, '47203f6e-1eb5-3027-bd65-66fd4b4010fa', '2027-01-01 00:00:00+00', 'PENDING', 3, '{cdca920a-1964-4b2f-9321-55ba14a31e32,b9aa0fbb-1469-4923-a786-3a6bd903e0ac}', '[{"reservationId":"def181df-4386-418a-be58-617e7f23d9c7","rewardId":"b9aa0fbb-1469-4923-a786-3a6bd903e0ac","quantity":2,"itemAmount":70000,"seats":[],"lots":[{"quantity":1,"amount":30000},{"quantity":1,"amount":40000}]},{"reservationId":"571475cb-05e3-47ab-a5cb-b4d7877c47fc","rewardId":"cdca920a-1964-4b2f-9321-55ba14a31e32","quantity":1,"itemAmount":30000,"seats":[]}]', '2027-01-01 00:00:00+00', 0, '2027-01-01 02:46:39+00', NULL, NULL, NULL, NULL, NULL, 1, 1, '[{"reservationId":"def181df-4386-418a-be58-617e7f23d9c7","rewardId":"b9aa0fbb-1469-4923-a786-3a6bd903e0ac","quantity":1,"itemAmount":30000,"seats":[]},{"reservationId":"571475cb-05e3-47ab-a5cb-b4d7877c47fc","rewardId":"cdca920a-1964-4b2f-9321-55ba14a31e32","quantity":1,"itemAmount":30000,"seats":[]}]', 'BOUND', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.reservation VALUES ('425f5f40-a9e4-490c-9df9-a2704ad66a1d', '4b3a7fb6-a930-4ccb-9401-92eecf7a6f95', NULL, '8f8c3dc0-e60d-3fd1-9679-97d351ce71c9', '2027-01-01 00:00:00+00', 'RESTORED', 2, '{7ff17d59-8499-4e22-869a-f6d35935f66b}', '[{"reservationId":"67d67c44-4eb5-417d-9502-f924e63b962f","rewardId":"7ff17d59-8499-4e22-869a-f6d35935f66b","quantity":1,"itemAmount":30000,"seats":[]}]', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 4, 1, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.reservation VALUES ('8e5a4676-0a46-40eb-8a27-fd9618b89091', '7c175732-1a0b-4a30-b8de-347830b1b02d', NULL, '1382694b-ca2a-33bd-86e6-0a16db43277a', '2027-01-01 00:00:00+00', 'CONFIRMED', 2, '{4ce2f2db-c35d-4e67-a2a0-e23e72bef62f}', '[{"reservationId":"8f0ab41e-ea56-4d86-8c09-1183b5dfc2e0","rewardId":"4ce2f2db-c35d-4e67-a2a0-e23e72bef62f","optionId":"39ed6704-2526-3bdf-a192-e27b42ceada3","quantity":1,"itemAmount":50000,"seats":["A-2"]},{"reservationId":"c69028d6-ca50-41bc-8733-331cf7ba0c9e","rewardId":"4ce2f2db-c35d-4e67-a2a0-e23e72bef62f","optionId":"ad2523da-1f05-3dbe-94f3-c2efbe45face","quantity":1,"itemAmount":30000,"seats":["A-3"]}]', NULL, NULL, NULL, '2027-01-01 00:00:00+00', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.reservation VALUES ('bb0083d5-8f04-4376-9d2f-f6b6379239a7', '70a97a14-87a6-4657-ae3d-bdf054a6452b', NULL, 'fbcea58d-55b5-36e4-ab32-523acc4e61a2', '2027-01-01 00:00:00+00', 'RESTORED', 2, '{4ce2f2db-c35d-4e67-a2a0-e23e72bef62f}', '[{"reservationId":"4fad5cf5-a8b7-4385-bd90-ae4fd7651289","rewardId":"4ce2f2db-c35d-4e67-a2a0-e23e72bef62f","optionId":"68511338-b629-3790-8558-d277222112c3","quantity":1,"itemAmount":30000,"seats":["B-1"]}]', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.reservation VALUES ('7e92c987-2ea0-484b-b25d-1b212286f926', 'cad2a725-6b45-4f03-a7f6-eaa5117e1e4e', NULL, 'bbdcfa7c-e4be-3708-975d-3329b5949c07', '2027-01-01 00:00:00+00', 'CONFIRMED', 2, '{65efd6cc-9485-4105-8f28-4d56113f4710}', '[{"reservationId":"7c89c37f-b86f-41ae-9352-a6ea816bcefa","rewardId":"65efd6cc-9485-4105-8f28-4d56113f4710","quantity":1,"itemAmount":30000,"seats":["A-1"]}]', NULL, NULL, NULL, '2027-01-01 00:00:00+00', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 'e507ac3a-7f96-4835-a1dc-435bf6ba74e7', 'e507ac3a-7f96-4835-a1dc-435bf6ba74e7', NULL, '{19160954-1d02-424a-9407-9373b7a1d95f,e507ac3a-7f96-4835-a1dc-435bf6ba74e7}', '[{"projectId":"33e57794-15d9-47fc-ad77-75bfee92359f","fundingId":"af7d9f11-731a-4be4-b40b-044d2f268fe9","userId":"19160954-1d02-424a-9407-9373b7a1d95f","amount":30000}]', NULL, NULL, NULL);
INSERT INTO public.reservation VALUES ('cc56d283-8320-4445-a7a6-d175dbd6e80b', 'c2c0623f-420f-49c0-8e6a-62eda2754f2b', NULL, 'c913681b-a2cc-3023-b5c6-ae9e6ba0c4f7', '2027-01-01 00:00:00+00', 'CONFIRMED', 3, '{924755ef-9811-4253-99ac-b84e0eea0f5f}', '[{"reservationId":"c7fa73f5-860c-46cd-aeca-1c5abe343b7b","rewardId":"924755ef-9811-4253-99ac-b84e0eea0f5f","quantity":1,"itemAmount":334,"seats":[]}]', NULL, NULL, NULL, '2027-01-01 00:00:00+00', NULL, NULL, NULL, NULL, 20, 1, '[{"reservationId":"c7fa73f5-860c-46cd-aeca-1c5abe343b7b","rewardId":"924755ef-9811-4253-99ac-b84e0eea0f5f","quantity":3,"itemAmount":1000,"seats":[]}]', NULL, NULL, NULL, NULL, NULL, 'ORD-1', NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.reservation VALUES ('fdea911f-51d2-4284-8d14-57b749866d6c', 'fac1cca0-0ae8-4ce5-b469-42ff6ed446d0', NULL, 'c8da39fb-9930-3f13-9b67-4b324722b78e', '2027-01-01 00:00:00+00', 'CONFIRMED', 3, '{924755ef-9811-4253-99ac-b84e0eea0f5f}', '[{"reservationId":"ef2bd435-8fb6-495e-9ae0-b45b5598517d","rewardId":"924755ef-9811-4253-99ac-b84e0eea0f5f","quantity":1,"itemAmount":450,"seats":[],"lots":[{"quantity":1,"amount":450,"paid":{"0":333,"1":117}}]}]', NULL, NULL, NULL, '2027-01-01 00:00:00+00', NULL, NULL, NULL, NULL, NULL, NULL, '[{"reservationId":"ef2bd435-8fb6-495e-9ae0-b45b5598517d","rewardId":"924755ef-9811-4253-99ac-b84e0eea0f5f","quantity":2,"itemAmount":666,"seats":[]}]', NULL, NULL, NULL, 'c2c0623f-420f-49c0-8e6a-62eda2754f2b', NULL, 'ORD-1', '{c2c0623f-420f-49c0-8e6a-62eda2754f2b}', '[{"projectId":"d0728974-b972-4e8f-91ec-971d2c5fca3d","fundingId":"cc56d283-8320-4445-a7a6-d175dbd6e80b","userId":"c2c0623f-420f-49c0-8e6a-62eda2754f2b","amount":333},{"projectId":"d0728974-b972-4e8f-91ec-971d2c5fca3d","fundingId":"fdea911f-51d2-4284-8d14-57b749866d6c","userId":"fac1cca0-0ae8-4ce5-b469-42ff6ed446d0","amount":117}]', NULL, NULL, NULL);
INSERT INTO public.reservation VALUES ('af7d9f11-731a-4be4-b40b-044d2f268fe9', '19160954-1d02-424a-9407-9373b7a1d95f', NULL, 'd7589961-64d3-3fa1-a6cf-772f98c22262', '2027-01-01 00:00:00+00', 'CONFIRMED', 7, '{65efd6cc-9485-4105-8f28-4d56113f4710}', '[{"reservationId":"bc493071-cbed-4487-9c42-3a1973e55457","rewardId":"65efd6cc-9485-4105-8f28-4d56113f4710","quantity":2,"itemAmount":60000,"seats":["A-2","A-3"],"redeemed":1,"redeemedSeats":["A-2"]}]', NULL, NULL, NULL, '2027-01-01 00:00:00+00', NULL, NULL, NULL, NULL, NULL, NULL, '[{"reservationId":"bc493071-cbed-4487-9c42-3a1973e55457","rewardId":"65efd6cc-9485-4105-8f28-4d56113f4710","quantity":3,"itemAmount":90000,"seats":["A-1","A-2","A-3"]},{"reservationId":"8ae4ce74-07a2-43ce-a47b-382f6827511e","rewardId":"a70dcc90-3099-4e67-99d6-1668de8baa75","quantity":1,"itemAmount":30000,"seats":[]}]', NULL, NULL, '[{"redemptionId":"c6d4ca53-6ab3-4188-b4a0-17b04c78c409","fingerprint":"4ea055e5-9987-371b-b8a9-6401c4f62986","at":"2027-01-01T00:00:00Z","actor":"service","units":[]},{"redemptionId":"2818c0a2-4fdf-45c0-9f6a-54fbe552879f","fingerprint":"01701575-5ecf-3b70-a8a5-b4dd22aebc3e","at":"2027-01-01T00:00:00Z","actor":"service","units":[{"rewardId":"65efd6cc-9485-4105-8f28-4d56113f4710","optionId":null,"quantity":1,"seats":["A-2"]}]}]', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.reservation VALUES ('8d74e0db-e208-4d8b-b20d-36b3bbf9265b', '0107c2a2-58e7-43d5-ae28-f6b13700322c', NULL, '0b2338c9-d54a-3978-8d38-275ef1e12c0f', '2027-01-01 00:00:01+00', 'WAITING', 1, '{1c188004-81f5-483b-964d-6151bb0e1f48}', '[{"reservationId":"ff471584-9ed9-4b30-8048-182121ca9220","rewardId":"1c188004-81f5-483b-964d-6151bb0e1f48","quantity":2,"itemAmount":60000,"seats":[]}]', NULL, NULL, NULL, NULL, NULL, NULL, '1c188004-81f5-483b-964d-6151bb0e1f48', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.reservation VALUES ('984078ff-9256-369a-b6cd-f6a19afe741e', '0a050732-04f9-413d-a0fb-58be9de97cdd', '70330931-752b-46b8-a87e-aaee24812f53', 'bcfead7b-b456-3161-9ec7-6e83862807b8', '2027-01-01 00:00:01+00', 'PENDING', 1, '{e5c8631b-1a9b-4380-af73-1af70a08af4f}', '[{"reservationId":"a9c0b29e-5c81-4bff-89b2-50b32db54a7b","rewardId":"e5c8631b-1a9b-4380-af73-1af70a08af4f","quantity":1,"itemAmount":30000,"seats":[]}]', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 38, 1, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.reservation VALUES ('bf6f6db9-b10e-4959-8946-25b9f65c09a8', 'a84f7626-f249-43a0-b8e8-6d7a066927f7', NULL, 'cb5aa2df-8780-333f-ab79-ba620aca48c1', '2020-03-01 09:00:00+00', 'CONFIRMED', 1, '{924755ef-9811-4253-99ac-b84e0eea0f5f}', '[{"reservationId":"88bf2ac5-d644-4450-85c0-98abad08db84","rewardId":"924755ef-9811-4253-99ac-b84e0eea0f5f","quantity":1,"itemAmount":4400,"seats":[]}]', NULL, NULL, NULL, '2020-03-02 09:00:00+00', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 'ORD-2', NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.reservation VALUES ('5ab8cfd6-0bb5-4d6b-b46b-76670e4fb93d', 'fd2f94f6-4eb4-4bdb-8095-0b838a64adc8', NULL, '2c3140f9-173d-30b2-890b-a7b99afc4d73', '2027-01-01 00:00:00+00', 'EXPIRED', 2, '{cfaba4be-5306-42dc-bbcb-ec267b4c10a6}', '[{"reservationId":"9f36a589-a4ec-4728-8c61-99931c8af604","rewardId":"cfaba4be-5306-42dc-bbcb-ec267b4c10a6","quantity":1,"itemAmount":30000,"seats":[]}]', '2027-01-01 00:00:00+00', 1, '2027-01-01 00:00:01+00', NULL, NULL, NULL, NULL, NULL, 26, 1, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.reservation VALUES ('c1ead07e-556a-4ea7-b88f-549d46679411', 'e410e466-4f95-4ab7-b8fc-55473cd6eca8', NULL, '8def33aa-6c5d-36ed-b457-fda89d103cee', '2027-01-01 00:00:00+00', 'PENDING', 2, '{ba6b58e0-6e43-480e-9823-67fb78ae11d8,e5c8631b-1a9b-4380-af73-1af70a08af4f,9fb81c49-3955-4e44-a535-09053b6b5284}', '[{"reservationId":"8bb01f8d-66f6-439d-8e12-9bb46a8a0991","rewardId":"9fb81c49-3955-4e44-a535-09053b6b5284","optionId":"5a6f7cdb-03c4-3431-9576-cf0f6452c094","quantity":2,"itemAmount":64000,"seats":[]},{"reservationId":"ce6dcb42-237b-4af7-802c-a58c228e5632","rewardId":"e5c8631b-1a9b-4380-af73-1af70a08af4f","quantity":7,"itemAmount":210000,"seats":[]},{"reservationId":"8b63d5cd-ff83-4531-a893-95eb1b308f8f","rewardId":"ba6b58e0-6e43-480e-9823-67fb78ae11d8","quantity":1,"itemAmount":30000,"seats":["1층-A-1"]}]', '2027-01-01 00:00:00+00', 600, '2027-01-01 00:10:01+00', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.reservation VALUES ('0eff6f9e-9af6-42ae-80f0-dc04b5cab711', '211e6040-b10e-4135-bea7-aef4032e48c7', NULL, 'c46b3e88-7f41-39b7-963b-eb5c6ebc5370', '2027-01-01 00:00:01+00', 'CONFIRMED', 3, '{ba6b58e0-6e43-480e-9823-67fb78ae11d8}', '[{"reservationId":"e7dccb54-9e79-4ad1-851d-f44699bc97d0","rewardId":"ba6b58e0-6e43-480e-9823-67fb78ae11d8","quantity":1,"itemAmount":30000,"seats":["1층-B-02"]}]', NULL, NULL, NULL, '2027-01-01 00:00:01+00', NULL, NULL, NULL, NULL, NULL, NULL, '[{"reservationId":"e7dccb54-9e79-4ad1-851d-f44699bc97d0","rewardId":"ba6b58e0-6e43-480e-9823-67fb78ae11d8","quantity":1,"itemAmount":30000,"seats":["1층-B-01"]}]', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.reservation VALUES ('0db7c67d-e5f7-4c81-bea3-417344c4b5dc', '002cbe3e-fb78-4042-9253-7f69b6859c33', NULL, NULL, '2027-01-01 00:00:01+00', 'RESTORED', 1, '{}', '[]', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.reservation VALUES ('3e3fd21c-070c-4b8f-8b50-5acd69b90b9b', '1ce8db7c-bfaa-409f-b666-7cc1bda2c75d', NULL, 'e61bd3fc-a7b8-3026-abdb-4fe3fde599d3', '2027-01-01 00:00:01+00', 'PENDING', 1, '{1c188004-81f5-483b-964d-6151bb0e1f48}', '[{"reservationId":"ff403eb6-4424-4ee8-aaeb-ec1dc293c06d","rewardId":"1c188004-81f5-483b-964d-6151bb0e1f48","quantity":1,"itemAmount":30000,"seats":[]}]', '2027-01-01 00:00:01+00', 600, '2027-01-01 00:10:01+00', NULL, NULL, NULL, '1c188004-81f5-483b-964d-6151bb0e1f48', NULL, 34, 1, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.reservation VALUES ('6bc07b2d-add2-4187-947f-b57428200284', '6406159b-4bb5-4690-a441-4ea4f93e145d', NULL, '9d44d495-c26f-3576-a0e1-d99a2ac96bf0', '2027-01-01 00:00:01+00', 'QUEUED', 1, '{ba6b58e0-6e43-480e-9823-67fb78ae11d8}', '[{"reservationId":"c7d589c1-9224-45f9-a6f3-c854dfd0dde0","rewardId":"ba6b58e0-6e43-480e-9823-67fb78ae11d8","quantity":1,"itemAmount":30000,"seats":[]}]', NULL, NULL, NULL, NULL, NULL, NULL, NULL, '[{"rewardId":"ba6b58e0-6e43-480e-9823-67fb78ae11d8","quantity":1,"seats":["1층-A-1"],"nearest":true}]', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.reservation VALUES ('c8e9b59b-9f9e-47d4-9e38-e92a727330dc', '4397cd6a-5d43-4559-99f7-5d53259a63dc', NULL, '398d8851-965f-3142-ad44-67810df00fef', '2027-01-01 00:00:01+00', 'REJECTED', 2, '{ba6b58e0-6e43-480e-9823-67fb78ae11d8}', '[{"reservationId":"4f17ecaf-b39d-44e3-9b86-0b0bb4d62efa","rewardId":"ba6b58e0-6e43-480e-9823-67fb78ae11d8","quantity":1,"itemAmount":30000,"seats":[]}]', NULL, NULL, NULL, NULL, 'SEAT_TAKEN', 'Already taken: 1층-A-1', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);


--
-- Data for Name: reward; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.reward OVERRIDING SYSTEM VALUE VALUES ('b9aa0fbb-1469-4923-a786-3a6bd903e0ac', 5, 2, 1, '669c2609-27b2-4456-ad5b-156fc43b2b59', 'be840359-0c8c-3fb0-a37f-4dd9f6a6e3da', '2027-01-01 00:00:00+00', false, '한정판 LP', NULL, 40000, NULL, NULL, NULL, '2027-01-01 00:00:00+00', NULL, 2, 0, 0, NULL, NULL, NULL, NULL, 0, 0, 0, DEFAULT, 3, true, '[{"poolId":"963f7dfd-54cc-44f5-9aad-05a5dec0594d","units":2}]', NULL, '{"sku":"B-1"}', 'FUNDED', '2027-01-01 02:46:39+00', '2027-01-01 00:00:00+00', true, NULL, NULL, NULL, NULL, NULL, NULL, false, 3, false, false, false);
INSERT INTO public.reward OVERRIDING SYSTEM VALUE VALUES ('cdca920a-1964-4b2f-9321-55ba14a31e32', 4, 1, 2, '669c2609-27b2-4456-ad5b-156fc43b2b59', '62d4eeb2-2ff7-3086-94f0-f2b06ae15bcd', '2027-01-01 00:00:00+00', false, '한정판 LP', NULL, 30000, NULL, 600, NULL, '2027-01-01 00:00:00+00', 5, 1, 0, 1, NULL, NULL, NULL, NULL, 0, 0, 0, DEFAULT, 2, false, NULL, '["b9aa0fbb-1469-4923-a786-3a6bd903e0ac"]', NULL, 'FUNDED', '2027-01-01 02:46:39+00', '2027-01-01 00:00:00+00', false, NULL, NULL, NULL, NULL, NULL, NULL, false, 3, false, false, false);
INSERT INTO public.reward OVERRIDING SYSTEM VALUE VALUES ('7ff17d59-8499-4e22-869a-f6d35935f66b', 3, 1, 3, '66838502-4dcb-46dd-9ede-0803ca96d028', '06059b77-ef8d-3dd4-b348-3f0d663e880a', '2027-01-01 00:00:00+00', false, '한정판 LP', NULL, 30000, NULL, 600, NULL, '2027-01-01 00:00:00+00', 3, 0, 0, 0, NULL, NULL, NULL, NULL, 0, 0, 0, DEFAULT, 2, true, NULL, NULL, NULL, 'FAILED', NULL, '2027-01-01 00:00:00+00', false, NULL, NULL, NULL, NULL, NULL, NULL, false, 2, false, false, false);
INSERT INTO public.reward OVERRIDING SYSTEM VALUE VALUES ('4ce2f2db-c35d-4e67-a2a0-e23e72bef62f', 6, 2, 4, '01adb81b-f7a6-49f8-bf80-68668227a279', 'cc0bb2b2-6fd9-35b1-a16d-37ea278c553c', '2027-01-01 00:00:00+00', false, '한정판 LP', NULL, 30000, NULL, 600, NULL, NULL, 8, 0, 2, 3, '69f4e6a5-3a7c-48b3-a13f-b6dc00f3e494', '\x06', NULL, NULL, 0, 0, 0, DEFAULT, 3, true, NULL, NULL, NULL, NULL, NULL, NULL, false, '\x01', true, NULL, NULL, NULL, NULL, false, 4, NULL, false, false);
INSERT INTO public.reward OVERRIDING SYSTEM VALUE VALUES ('a70dcc90-3099-4e67-99d6-1668de8baa75', 8, 1, 6, '33e57794-15d9-47fc-ad77-75bfee92359f', '5c676188-aa45-347a-b398-bb0e189ec731', '2027-01-01 00:00:00+00', false, '한정판 LP', NULL, 30000, NULL, 600, NULL, '2027-01-01 00:00:00+00', 9, 0, 0, 0, NULL, NULL, NULL, NULL, 0, 0, 0, DEFAULT, 2, true, NULL, NULL, NULL, NULL, NULL, NULL, false, NULL, NULL, '2027-01-01 00:00:00+00', 'CANCELLED', NULL, 0, false, 7, NULL, false, false);
INSERT INTO public.reward OVERRIDING SYSTEM VALUE VALUES ('65efd6cc-9485-4105-8f28-4d56113f4710', 10, 1, 5, '33e57794-15d9-47fc-ad77-75bfee92359f', 'a63d94e8-f358-316f-90da-068278b64466', '2027-01-01 00:00:00+00', false, '한정판 LP', NULL, 30000, NULL, 600, NULL, NULL, 6, 0, 3, 0, '19c266d1-1aa1-4f8a-a6b3-fbcea9b2cdec', '\x07', NULL, NULL, 0, 0, 0, DEFAULT, 2, true, NULL, NULL, NULL, NULL, NULL, NULL, false, NULL, NULL, NULL, NULL, NULL, NULL, false, 8, NULL, false, false);
INSERT INTO public.reward OVERRIDING SYSTEM VALUE VALUES ('ba6b58e0-6e43-480e-9823-67fb78ae11d8', 8, 1, 12, '70330931-752b-46b8-a87e-aaee24812f53', 'ed5f6218-9d46-363b-91d9-b425d64d3b92', '2027-01-01 00:00:00+00', false, '한정판 LP', NULL, 30000, NULL, 600, NULL, NULL, 5, 1, 1, 0, '616f7336-b3c0-4e1c-9940-5589f35d37a4', '\x06', NULL, NULL, 0, 0, 0, DEFAULT, 2, true, NULL, NULL, NULL, NULL, NULL, NULL, false, NULL, NULL, NULL, NULL, NULL, NULL, false, 7, NULL, false, false);
INSERT INTO public.reward OVERRIDING SYSTEM VALUE VALUES ('e5c8631b-1a9b-4380-af73-1af70a08af4f', 3, 0, 10, '70330931-752b-46b8-a87e-aaee24812f53', '99823ed6-85f5-3c51-aa3b-90192d05d668', '2027-01-01 00:00:00+00', false, '한정판 LP', NULL, 30000, NULL, NULL, NULL, NULL, NULL, 8, 0, 0, NULL, NULL, NULL, NULL, 0, 0, 0, DEFAULT, 1, true, NULL, NULL, NULL, NULL, NULL, NULL, false, NULL, NULL, NULL, NULL, NULL, NULL, false, 3, NULL, false, false);
INSERT INTO public.reward OVERRIDING SYSTEM VALUE VALUES ('924755ef-9811-4253-99ac-b84e0eea0f5f', 6, 0, 8, 'd0728974-b972-4e8f-91ec-971d2c5fca3d', '90b88a57-e5a6-3f53-8cc2-e3f7c414cf01', '2027-01-01 00:00:00+00', false, '한정판 LP', NULL, 30000, NULL, NULL, NULL, NULL, 9, 0, 3, 0, NULL, NULL, NULL, NULL, 0, 0, 0, DEFAULT, 1, true, NULL, NULL, NULL, NULL, NULL, NULL, false, NULL, NULL, NULL, NULL, NULL, NULL, false, 6, NULL, false, false);
INSERT INTO public.reward OVERRIDING SYSTEM VALUE VALUES ('cfaba4be-5306-42dc-bbcb-ec267b4c10a6', 3, 1, 11, '70330931-752b-46b8-a87e-aaee24812f53', '7e1ba678-d180-3c62-91c9-77cb0f8ba728', '2027-01-01 00:00:00+00', true, '한정판 LP', NULL, 30000, NULL, 1, NULL, NULL, 1, 0, 0, 0, NULL, NULL, NULL, NULL, 0, 0, 0, DEFAULT, 1, true, NULL, NULL, NULL, NULL, NULL, NULL, false, NULL, NULL, NULL, NULL, NULL, NULL, false, 2, NULL, false, false);
INSERT INTO public.reward OVERRIDING SYSTEM VALUE VALUES ('9fb81c49-3955-4e44-a535-09053b6b5284', 3, 1, 9, '70330931-752b-46b8-a87e-aaee24812f53', '6524832d-e8a2-32c5-8082-0f64e3140999', '2027-01-01 00:00:00+00', false, '한정판 LP', 'Two
lines', 30000, 3, 600, '2026-12-31 23:59:55+00', '2027-01-01 02:46:39+00', 20, 2, 0, 2, NULL, NULL, NULL, NULL, 0, 0, 0, DEFAULT, 2, true, NULL, NULL, NULL, NULL, NULL, NULL, false, NULL, NULL, NULL, NULL, NULL, NULL, false, 2, NULL, false, false);
INSERT INTO public.reward OVERRIDING SYSTEM VALUE VALUES ('1c188004-81f5-483b-964d-6151bb0e1f48', 3, 1, 13, '70330931-752b-46b8-a87e-aaee24812f53', '043d10be-f704-3952-824e-eac6c3d58733', '2027-01-01 00:00:00+00', false, '한정판 LP', NULL, 30000, NULL, 600, NULL, NULL, 5, 1, 0, 0, NULL, NULL, 1, NULL, 1, 1, 1, DEFAULT, 2, true, NULL, NULL, NULL, NULL, NULL, NULL, false, NULL, NULL, NULL, NULL, NULL, NULL, false, 2, NULL, false, false);


--
-- Data for Name: reward_edit; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.reward_edit VALUES ('b9aa0fbb-1469-4923-a786-3a6bd903e0ac', 2, '2027-01-01 00:00:00+00', 'service', '[{"field":"price","from":30000,"to":40000}]');
INSERT INTO public.reward_edit VALUES ('cdca920a-1964-4b2f-9321-55ba14a31e32', 2, '2027-01-01 00:00:00+00', 'service', '[{"field":"closesAt","from":null,"to":"2027-01-01T00:00:00Z"}]');
INSERT INTO public.reward_edit VALUES ('b9aa0fbb-1469-4923-a786-3a6bd903e0ac', 3, '2027-01-01 00:00:00+00', 'service', '[{"field":"closesAt","from":null,"to":"2027-01-01T00:00:00Z"}]');
INSERT INTO public.reward_edit VALUES ('7ff17d59-8499-4e22-869a-f6d35935f66b', 2, '2027-01-01 00:00:00+00', 'service', '[{"field":"closesAt","from":null,"to":"2027-01-01T00:00:00Z"}]');
INSERT INTO public.reward_edit VALUES ('4ce2f2db-c35d-4e67-a2a0-e23e72bef62f', 2, '2027-01-01 00:00:00+00', 'service', '[{"field":"totalQuantity","from":0,"to":8},{"field":"seatPlanId","from":null,"to":"69f4e6a5-3a7c-48b3-a13f-b6dc00f3e494"}]');
INSERT INTO public.reward_edit VALUES ('4ce2f2db-c35d-4e67-a2a0-e23e72bef62f', 3, '2027-01-01 00:00:00+00', 'service', '[{"field":"blockedSeats","from":0,"to":1}]');
INSERT INTO public.reward_edit VALUES ('65efd6cc-9485-4105-8f28-4d56113f4710', 2, '2027-01-01 00:00:00+00', 'service', '[{"field":"totalQuantity","from":0,"to":6},{"field":"seatPlanId","from":null,"to":"19c266d1-1aa1-4f8a-a6b3-fbcea9b2cdec"}]');
INSERT INTO public.reward_edit VALUES ('a70dcc90-3099-4e67-99d6-1668de8baa75', 2, '2027-01-01 00:00:00+00', 'service', '[{"field":"closesAt","from":null,"to":"2027-01-01T00:00:00Z"},{"field":"ending.outcome","from":null,"to":"CANCELLED"}]');
INSERT INTO public.reward_edit VALUES ('9fb81c49-3955-4e44-a535-09053b6b5284', 2, '2027-01-01 00:00:00+00', 'service', '[{"field":"options.92fe6afe-7f04-30f0-b3ba-2d3cd6a414ca.name","from":"Dropped","to":null},{"field":"options.92fe6afe-7f04-30f0-b3ba-2d3cd6a414ca.additionalPrice","from":0,"to":null},{"field":"options.92fe6afe-7f04-30f0-b3ba-2d3cd6a414ca.onSale","from":true,"to":null},{"field":"options.92fe6afe-7f04-30f0-b3ba-2d3cd6a414ca.draws","from":[],"to":null},{"field":"options.92fe6afe-7f04-30f0-b3ba-2d3cd6a414ca.metadata","from":{},"to":null}]');
INSERT INTO public.reward_edit VALUES ('ba6b58e0-6e43-480e-9823-67fb78ae11d8', 2, '2027-01-01 00:00:00+00', 'service', '[{"field":"totalQuantity","from":0,"to":5},{"field":"seatPlanId","from":null,"to":"616f7336-b3c0-4e1c-9940-5589f35d37a4"}]');
INSERT INTO public.reward_edit VALUES ('1c188004-81f5-483b-964d-6151bb0e1f48', 2, '2027-01-01 00:00:00+00', 'service', '[{"field":"waitingRoom.maxActive","from":null,"to":1}]');


--
-- Data for Name: reward_option; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.reward_option VALUES ('610a48ca-a336-3e07-886c-55e66482462e', 'cdca920a-1964-4b2f-9321-55ba14a31e32', 0, false, 'Signed', 0, NULL, 0, 0, false, NULL, NULL, NULL);
INSERT INTO public.reward_option VALUES ('39ed6704-2526-3bdf-a192-e27b42ceada3', '4ce2f2db-c35d-4e67-a2a0-e23e72bef62f', 0, false, 'Adult', 20000, NULL, 0, 1, true, NULL, NULL, 'R');
INSERT INTO public.reward_option VALUES ('ad2523da-1f05-3dbe-94f3-c2efbe45face', '4ce2f2db-c35d-4e67-a2a0-e23e72bef62f', 1, false, 'Child', 0, NULL, 0, 1, true, NULL, NULL, 'R');
INSERT INTO public.reward_option VALUES ('68511338-b629-3790-8558-d277222112c3', '4ce2f2db-c35d-4e67-a2a0-e23e72bef62f', 2, false, 'Adult', 0, NULL, 0, 0, true, NULL, NULL, 'S');
INSERT INTO public.reward_option VALUES ('13370ede-fcc2-395b-af0e-0b34d7271454', '9fb81c49-3955-4e44-a535-09053b6b5284', 0, false, 'M', 0, 5, 0, 0, true, NULL, NULL, NULL);
INSERT INTO public.reward_option VALUES ('92fe6afe-7f04-30f0-b3ba-2d3cd6a414ca', '9fb81c49-3955-4e44-a535-09053b6b5284', 2, true, 'Dropped', 0, NULL, 0, 0, true, NULL, NULL, NULL);
INSERT INTO public.reward_option VALUES ('5a6f7cdb-03c4-3431-9576-cf0f6452c094', '9fb81c49-3955-4e44-a535-09053b6b5284', 1, false, 'XXL', 2000, NULL, 2, 0, true, NULL, NULL, NULL);


--
-- Data for Name: seat_plan; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.seat_plan VALUES ('69f4e6a5-3a7c-48b3-a13f-b6dc00f3e494', '4ce2f2db-c35d-4e67-a2a0-e23e72bef62f', '{"","","","","","","",""}', '{A,A,A,A,B,B,B,B}', '{1,2,3,4,1,2,3,4}', '{1,2,3,4,1,2,3,4}', '{}', '{R,R,R,R,S,S,S,S}', '{NULL,NULL,NULL,NULL,t}', '{}', '{}', '72c251cdcd55156e685e00b81f18f585cd487bb2391597a470da23f3ef94d134');
INSERT INTO public.seat_plan VALUES ('19c266d1-1aa1-4f8a-a6b3-fbcea9b2cdec', '65efd6cc-9485-4105-8f28-4d56113f4710', '{"","","","","",""}', '{A,A,A,A,A,A}', '{1,2,3,4,5,6}', '{1,2,3,4,5,6}', '{}', '{}', '{}', '{}', '{}', '01a980b7e8f0028640c4b0f8f53974564ab6e4984a28f9f9f2c7ba2af4992abf');
INSERT INTO public.seat_plan VALUES ('616f7336-b3c0-4e1c-9940-5589f35d37a4', 'ba6b58e0-6e43-480e-9823-67fb78ae11d8', '{1층,1층,1층,1층,Balcony}', '{B,A,B,A,A}', '{02,1,01,2a,1}', '{2,1,1,3,1}', '{}', '{}', '{}', '{}', '{}', '8d5c9fe2de8d673660fa9d09e7a6434d8eee3bf91ceaefdb08037adaea29f568');


--
-- Data for Name: signing_key; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.signing_key VALUES (true, '\x6aeab24ea64535c5f0a2f24fbd849c63d92042cb85c4b7ee272064af41d16910');


--
-- Data for Name: skipped_reservation; Type: TABLE DATA; Schema: public; Owner: -
--



--
-- Data for Name: taken_seat; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.taken_seat VALUES ('4ce2f2db-c35d-4e67-a2a0-e23e72bef62f', 'A-2', '8e5a4676-0a46-40eb-8a27-fd9618b89091', true, 1);
INSERT INTO public.taken_seat VALUES ('4ce2f2db-c35d-4e67-a2a0-e23e72bef62f', 'A-3', '8e5a4676-0a46-40eb-8a27-fd9618b89091', true, 2);
INSERT INTO public.taken_seat VALUES ('65efd6cc-9485-4105-8f28-4d56113f4710', 'A-2', 'af7d9f11-731a-4be4-b40b-044d2f268fe9', true, 1);
INSERT INTO public.taken_seat VALUES ('65efd6cc-9485-4105-8f28-4d56113f4710', 'A-3', 'af7d9f11-731a-4be4-b40b-044d2f268fe9', true, 2);
INSERT INTO public.taken_seat VALUES ('65efd6cc-9485-4105-8f28-4d56113f4710', 'A-1', '7e92c987-2ea0-484b-b25d-1b212286f926', true, NULL);
INSERT INTO public.taken_seat VALUES ('ba6b58e0-6e43-480e-9823-67fb78ae11d8', '1층-A-1', 'c1ead07e-556a-4ea7-b88f-549d46679411', false, 2);
INSERT INTO public.taken_seat VALUES ('ba6b58e0-6e43-480e-9823-67fb78ae11d8', '1층-B-02', '0eff6f9e-9af6-42ae-80f0-dc04b5cab711', true, 1);


--
-- Data for Name: waiter; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.waiter VALUES ('8d74e0db-e208-4d8b-b20d-36b3bbf9265b', '1c188004-81f5-483b-964d-6151bb0e1f48', '0107c2a2-58e7-43d5-ae28-f6b13700322c', '00000000-0000-0000-0000-000000000000', 2, 0, '2027-01-01 00:00:01+00');


--
-- Name: access_key_id_seq; Type: SEQUENCE SET; Schema: public; Owner: -
--

SELECT pg_catalog.setval('public.access_key_id_seq', 1, false);


--
-- Name: event_batch_id_seq; Type: SEQUENCE SET; Schema: public; Owner: -
--

SELECT pg_catalog.setval('public.event_batch_id_seq', 38, true);


--
-- Name: pool_position_seq; Type: SEQUENCE SET; Schema: public; Owner: -
--

SELECT pg_catalog.setval('public.pool_position_seq', 1, true);


--
-- Name: project_position_seq; Type: SEQUENCE SET; Schema: public; Owner: -
--

SELECT pg_catalog.setval('public.project_position_seq', 7, true);


--
-- Name: reward_position_seq; Type: SEQUENCE SET; Schema: public; Owner: -
--

SELECT pg_catalog.setval('public.reward_position_seq', 13, true);


--
-- Name: access_key access_key_name_key; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.access_key
    ADD CONSTRAINT access_key_name_key UNIQUE (name);


--
-- Name: access_key access_key_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.access_key
    ADD CONSTRAINT access_key_pkey PRIMARY KEY (id);


--
-- Name: billing_entry billing_entry_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.billing_entry
    ADD CONSTRAINT billing_entry_pkey PRIMARY KEY (batch_id, n, k);


--
-- Name: ended_session ended_session_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.ended_session
    ADD CONSTRAINT ended_session_pkey PRIMARY KEY (id);


--
-- Name: erasure erasure_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.erasure
    ADD CONSTRAINT erasure_pkey PRIMARY KEY (user_id);


--
-- Name: event_batch event_batch_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.event_batch
    ADD CONSTRAINT event_batch_pkey PRIMARY KEY (id);


--
-- Name: event_row event_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.event_row
    ADD CONSTRAINT event_pkey PRIMARY KEY (batch_id, n);


--
-- Name: flyway_schema_history flyway_schema_history_pk; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.flyway_schema_history
    ADD CONSTRAINT flyway_schema_history_pk PRIMARY KEY (installed_rank);


--
-- Name: heartbeat heartbeat_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.heartbeat
    ADD CONSTRAINT heartbeat_pkey PRIMARY KEY (only_row);


--
-- Name: kafka_started_topic kafka_started_topic_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.kafka_started_topic
    ADD CONSTRAINT kafka_started_topic_pkey PRIMARY KEY (topic);


--
-- Name: kafka_unanswered_creation kafka_unanswered_creation_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.kafka_unanswered_creation
    ADD CONSTRAINT kafka_unanswered_creation_pkey PRIMARY KEY (id);


--
-- Name: pool pool_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.pool
    ADD CONSTRAINT pool_pkey PRIMARY KEY (id);


--
-- Name: pool pool_position_key; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.pool
    ADD CONSTRAINT pool_position_key UNIQUE ("position");


--
-- Name: project_batch project_batch_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.project_batch
    ADD CONSTRAINT project_batch_pkey PRIMARY KEY (project_id, last_position);


--
-- Name: project project_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.project
    ADD CONSTRAINT project_pkey PRIMARY KEY (id);


--
-- Name: project project_position_key; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.project
    ADD CONSTRAINT project_position_key UNIQUE ("position");


--
-- Name: purchase_count purchase_count_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.purchase_count
    ADD CONSTRAINT purchase_count_pkey PRIMARY KEY (reward_id, user_id);


--
-- Name: relay relay_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.relay
    ADD CONSTRAINT relay_pkey PRIMARY KEY (name);


--
-- Name: reservation reservation_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.reservation
    ADD CONSTRAINT reservation_pkey PRIMARY KEY (funding_id);


--
-- Name: reward_edit reward_edit_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.reward_edit
    ADD CONSTRAINT reward_edit_pkey PRIMARY KEY (reward_id, revision);


--
-- Name: reward_option reward_option_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.reward_option
    ADD CONSTRAINT reward_option_pkey PRIMARY KEY (id);


--
-- Name: reward_option reward_option_reward_id_position_key; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.reward_option
    ADD CONSTRAINT reward_option_reward_id_position_key UNIQUE (reward_id, "position");


--
-- Name: reward reward_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.reward
    ADD CONSTRAINT reward_pkey PRIMARY KEY (id);


--
-- Name: reward reward_position_key; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.reward
    ADD CONSTRAINT reward_position_key UNIQUE ("position");


--
-- Name: seat_plan seat_plan_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.seat_plan
    ADD CONSTRAINT seat_plan_pkey PRIMARY KEY (id);


--
-- Name: seat_plan seat_plan_reward_id_key; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.seat_plan
    ADD CONSTRAINT seat_plan_reward_id_key UNIQUE (reward_id);


--
-- Name: signing_key signing_key_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.signing_key
    ADD CONSTRAINT signing_key_pkey PRIMARY KEY (only_row);


--
-- Name: skipped_reservation skipped_reservation_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.skipped_reservation
    ADD CONSTRAINT skipped_reservation_pkey PRIMARY KEY (funding_id);


--
-- Name: taken_seat taken_seat_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.taken_seat
    ADD CONSTRAINT taken_seat_pkey PRIMARY KEY (reward_id, seat);


--
-- Name: waiter waiter_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.waiter
    ADD CONSTRAINT waiter_pkey PRIMARY KEY (funding_id);


--
-- Name: waiter waiter_reward_id_user_id_key; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.waiter
    ADD CONSTRAINT waiter_reward_id_user_id_key UNIQUE (reward_id, user_id);


--
-- Name: billing_entry_by_payer_funding; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX billing_entry_by_payer_funding ON public.billing_entry USING btree (payer_funding_id);


--
-- Name: billing_entry_by_payer_user; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX billing_entry_by_payer_user ON public.billing_entry USING btree (payer_user_id);


--
-- Name: billing_entry_by_person; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX billing_entry_by_person ON public.billing_entry USING gin (people) WHERE (people IS NOT NULL);


--
-- Name: billing_entry_by_project; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX billing_entry_by_project ON public.billing_entry USING btree (project_id);


--
-- Name: event_batch_new; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX event_batch_new ON public.event_batch USING btree (id) WHERE (last_position IS NULL);


--
-- Name: event_batch_numbered; Type: INDEX; Schema: public; Owner: -
--

CREATE UNIQUE INDEX event_batch_numbered ON public.event_batch USING btree (last_position) WHERE (last_position IS NOT NULL);


--
-- Name: event_by_giver; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX event_by_giver ON public.event_row USING btree (from_user_id) WHERE (from_user_id IS NOT NULL);


--
-- Name: event_by_reservation; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX event_by_reservation ON public.event_row USING btree (reservation_created_at, funding_id);


--
-- Name: flyway_schema_history_s_idx; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX flyway_schema_history_s_idx ON public.flyway_schema_history USING btree (success);


--
-- Name: pool_by_project; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX pool_by_project ON public.pool USING btree (project_id, "position");


--
-- Name: project_to_purge; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX project_to_purge ON public.project USING btree (id) WHERE ((deletion_began_at IS NOT NULL) AND (NOT purged));


--
-- Name: project_unsettled; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX project_unsettled ON public.project USING btree (id) WHERE ((outcome IS DISTINCT FROM settled_outcome) OR (pay_by IS DISTINCT FROM settled_pay_by) OR (refund_redeemed IS DISTINCT FROM settled_refund_redeemed));


--
-- Name: reservation_by_age; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX reservation_by_age ON public.reservation USING btree (created_at);


--
-- Name: reservation_by_cancellation; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX reservation_by_cancellation ON public.reservation USING gin (cancelled_with) WHERE (cancelled_with IS NOT NULL);


--
-- Name: reservation_by_giver; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX reservation_by_giver ON public.reservation USING gin (givers) WITH (gin_pending_list_limit='128') WHERE (givers IS NOT NULL);


--
-- Name: reservation_by_reference; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX reservation_by_reference ON public.reservation USING btree (reference) WHERE (reference IS NOT NULL);


--
-- Name: reservation_by_reward; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX reservation_by_reward ON public.reservation USING gin (reward_ids) WITH (gin_pending_list_limit='128');


--
-- Name: reservation_by_status; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX reservation_by_status ON public.reservation USING btree (status, created_at) WHERE ((status <> 'CONFIRMED'::text) AND ((status <> 'PENDING'::text) OR (expires_at IS NULL)));


--
-- Name: reservation_by_user; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX reservation_by_user ON public.reservation USING btree (user_id);


--
-- Name: reservation_due; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX reservation_due ON public.reservation USING btree (expires_at) WHERE ((status = 'PENDING'::text) AND (expires_at IS NOT NULL));


--
-- Name: reservation_of_backer; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX reservation_of_backer ON public.reservation USING btree (user_id, status) WHERE ((page_project_id IS NOT NULL) OR (given_by IS NOT NULL));


--
-- Name: reservation_redeemed; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX reservation_redeemed ON public.reservation USING gin (reward_ids) WITH (gin_pending_list_limit='128') WHERE (redemptions IS NOT NULL);


--
-- Name: reward_by_project; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX reward_by_project ON public.reward USING btree (project_id, "position");


--
-- Name: reward_of_deleted_project; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX reward_of_deleted_project ON public.reward USING btree (id) WHERE project_deleted;


--
-- Name: reward_unsettled; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX reward_unsettled ON public.reward USING btree (id) WHERE ((cancelled_at IS NOT NULL) AND ((settled_outcome IS NULL) OR (cancel_refunds_redeemed <> settled_refund_redeemed)));


--
-- Name: reward_with_waiters; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX reward_with_waiters ON public.reward USING btree (id) WHERE has_waiters;


--
-- Name: waiter_by_party; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX waiter_by_party ON public.waiter USING btree (reward_id, option_id, quantity, place);


--
-- Name: pool pool_project_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.pool
    ADD CONSTRAINT pool_project_id_fkey FOREIGN KEY (project_id) REFERENCES public.project(id);


--
-- Name: reward_edit reward_edit_reward_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.reward_edit
    ADD CONSTRAINT reward_edit_reward_id_fkey FOREIGN KEY (reward_id) REFERENCES public.reward(id);


--
-- Name: reward_option reward_option_reward_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.reward_option
    ADD CONSTRAINT reward_option_reward_id_fkey FOREIGN KEY (reward_id) REFERENCES public.reward(id);


--
-- Name: reward reward_project_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.reward
    ADD CONSTRAINT reward_project_id_fkey FOREIGN KEY (project_id) REFERENCES public.project(id) NOT VALID;


--
-- Name: seat_plan seat_plan_reward_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.seat_plan
    ADD CONSTRAINT seat_plan_reward_id_fkey FOREIGN KEY (reward_id) REFERENCES public.reward(id);


--
-- PostgreSQL database dump complete
--

\unrestrict ytDh1JZzbKKnHq5IFw3VK6QvaE3a2RqZm6su4dmZ59WIEEXLk6rsNXtjeIfWCcu

