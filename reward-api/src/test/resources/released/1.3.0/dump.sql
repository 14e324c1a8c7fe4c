--
-- PostgreSQL database dump
--

\restrict Hf3Eie3kKP3sLo58BBHEbbPQDvsbrROnBspvoVz3Xk4vHqXJy0wuVodkRUPHwIN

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
-- Name: note_old_batches(integer); Type: FUNCTION; Schema: public; Owner: -
--

CREATE FUNCTION public.note_old_batches(positions integer) RETURNS void
    LANGUAGE plpgsql
    AS $$
declare
    top bigint;
begin
    select unnoted_up_to into top from backfill for update skip locked;
    if top > 0 then
        insert into project_batch
        select unnest(projects_of_batch(id)), last_position from event_batch where last_position > top - positions and last_position <= top
        on conflict do nothing;
        update backfill set unnoted_up_to = greatest(0, top - positions);
    end if;
end $$;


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
        returning b.id, b.last_position, b.project_ids
    ), noted as (
        insert into project_batch
        select unnest(coalesce(project_ids, projects_of_batch(id))), last_position from numbered
        on conflict do nothing
    )
    select count(*) into batches from numbered;
    return batches;
end $$;


--
-- Name: projects_of_batch(bigint); Type: FUNCTION; Schema: public; Owner: -
--

CREATE FUNCTION public.projects_of_batch(batch bigint) RETURNS uuid[]
    LANGUAGE sql STABLE
    AS $$
    select array(
        select distinct r.project_id
        from (select distinct (item ->> 'rewardId')::uuid as id
              from event e,
                   lateral (select e.items union all
                            select items from event
                            where e.type = 'CHANGED'
                              and (reservation_created_at, funding_id, revision) = (e.reservation_created_at, e.funding_id, e.revision - 1)) step,
                   json_array_elements(step.items) item
              where e.batch_id = batch) named
        join reward r using (id))
$$;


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
-- Name: backfill; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.backfill (
    only_row boolean DEFAULT true NOT NULL,
    unnoted_up_to bigint NOT NULL,
    unbilled_up_to bigint DEFAULT 0 NOT NULL,
    CONSTRAINT backfill_only_row_check CHECK (only_row)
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
    billing json,
    billed_at timestamp with time zone,
    expires_at timestamp with time zone
);


--
-- Name: kept_billing_entry; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.kept_billing_entry (
    batch_id bigint NOT NULL,
    n integer NOT NULL,
    k bigint NOT NULL,
    project_id uuid NOT NULL,
    amount bigint NOT NULL,
    cause text NOT NULL,
    cancelled_reward_id uuid,
    payer_funding_id uuid NOT NULL,
    payer_user_id uuid NOT NULL,
    at timestamp with time zone NOT NULL,
    funding_id uuid NOT NULL,
    revision integer NOT NULL,
    reference text,
    actor text,
    reason text,
    people uuid[] NOT NULL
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
    checkout_revision integer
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
    CONSTRAINT reward_active_check CHECK ((active >= 0)),
    CONSTRAINT reward_held_check CHECK ((held >= 0)),
    CONSTRAINT reward_not_oversold CHECK (((held + sold) <= total_quantity)),
    CONSTRAINT reward_price_check CHECK ((price >= 0)),
    CONSTRAINT reward_sold_check CHECK ((sold >= 0)),
    CONSTRAINT reward_waiting_check CHECK ((waiting >= 0))
)
WITH (fillfactor='50');


--
-- Name: billing_entry; Type: VIEW; Schema: public; Owner: -
--

CREATE VIEW public.billing_entry AS
 SELECT e.batch_id,
    e.n,
    b.k,
    b.project_id,
    b.amount,
    b.cause,
    b.cancelled_reward_id,
    b.payer_funding_id,
    b.payer_user_id,
    e.at,
    e.funding_id,
    e.revision,
    ( SELECT r.reference
           FROM public.reservation r
          WHERE (r.funding_id = e.funding_id)) AS reference,
    e.actor,
    e.reason
   FROM public.event_row e,
    LATERAL ROWS FROM(json_to_recordset(e.billing) AS ("projectId" uuid, amount bigint, cause text, "cancelledRewardId" uuid, "payerFundingId" uuid, "payerUserId" uuid)) WITH ORDINALITY b(project_id, amount, cause, cancelled_reward_id, payer_funding_id, payer_user_id, k)
  WHERE ((e.billing IS NOT NULL) AND (b.amount IS NOT NULL))
UNION ALL
 SELECT e.batch_id,
    e.n,
    b.k,
    b.project_id,
    b.amount,
    e.type AS cause,
    NULL::uuid AS cancelled_reward_id,
    e.funding_id AS payer_funding_id,
    e.user_id AS payer_user_id,
    COALESCE(e.billed_at, e.at) AS at,
    e.funding_id,
    e.revision,
    r.reference,
    e.actor,
    e.reason
   FROM public.event_row e,
    LATERAL ( SELECT reservation.reference,
            COALESCE(e.items, reservation.first_items, reservation.items) AS items
           FROM public.reservation
          WHERE (reservation.funding_id = e.funding_id)
         OFFSET 0) r,
    LATERAL ( SELECT min(item.k) AS k,
            item.project_id,
            (sum(item.amount))::bigint AS amount
           FROM ( SELECT i.k,
                    i.amount,
                    ( SELECT reward.project_id
                           FROM public.reward
                          WHERE (reward.id = i.reward_id)) AS project_id
                   FROM ROWS FROM(json_to_recordset(r.items) AS ("rewardId" uuid, "itemAmount" bigint)) WITH ORDINALITY i(reward_id, amount, k)
                 OFFSET 0) item
          GROUP BY item.project_id) b
  WHERE (((e.type = 'CONFIRMED'::text) OR (e.billed_at IS NOT NULL)) AND (b.amount > 0) AND (b.project_id IS NOT NULL))
UNION ALL
 SELECT kept_billing_entry.batch_id,
    kept_billing_entry.n,
    kept_billing_entry.k,
    kept_billing_entry.project_id,
    kept_billing_entry.amount,
    kept_billing_entry.cause,
    kept_billing_entry.cancelled_reward_id,
    kept_billing_entry.payer_funding_id,
    kept_billing_entry.payer_user_id,
    kept_billing_entry.at,
    kept_billing_entry.funding_id,
    kept_billing_entry.revision,
    kept_billing_entry.reference,
    kept_billing_entry.actor,
    kept_billing_entry.reason
   FROM public.kept_billing_entry;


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
          WHERE (r.funding_id = e.funding_id)) AS reference,
    ((e.type = 'CONFIRMED'::text) OR (e.billed_at IS NOT NULL) OR (e.billing IS NOT NULL)) AS may_have_entries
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
    r.reference,
    false AS may_have_entries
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
    rewinds integer DEFAULT 0 NOT NULL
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
-- Data for Name: backfill; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.backfill VALUES (true, 0, 0);


--
-- Data for Name: ended_session; Type: TABLE DATA; Schema: public; Owner: -
--



--
-- Data for Name: erasure; Type: TABLE DATA; Schema: public; Owner: -
--



--
-- Data for Name: event_batch; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.event_batch OVERRIDING SYSTEM VALUE VALUES (1, 1, 1, '2027-01-01 00:00:00+00', '{a18ae9a6-eeb3-498b-9475-52d9a446e2ad}');
INSERT INTO public.event_batch OVERRIDING SYSTEM VALUE VALUES (2, 1, 2, '2027-01-01 00:00:00+00', '{a18ae9a6-eeb3-498b-9475-52d9a446e2ad}');
INSERT INTO public.event_batch OVERRIDING SYSTEM VALUE VALUES (3, 1, 3, '2027-01-01 00:00:00+00', '{a18ae9a6-eeb3-498b-9475-52d9a446e2ad}');
INSERT INTO public.event_batch OVERRIDING SYSTEM VALUE VALUES (4, 1, 4, '2027-01-01 00:00:00+00', '{f8af5c13-76d5-49a4-b2f7-4657a24335c9}');
INSERT INTO public.event_batch OVERRIDING SYSTEM VALUE VALUES (5, 1, 5, '2027-01-01 00:00:00+00', '{f8af5c13-76d5-49a4-b2f7-4657a24335c9}');
INSERT INTO public.event_batch OVERRIDING SYSTEM VALUE VALUES (6, 1, 6, '2027-01-01 00:00:00+00', '{13e9a0d2-0365-4c62-96f0-1cc094a7d9be}');
INSERT INTO public.event_batch OVERRIDING SYSTEM VALUE VALUES (7, 1, 7, '2027-01-01 00:00:00+00', '{13e9a0d2-0365-4c62-96f0-1cc094a7d9be}');
INSERT INTO public.event_batch OVERRIDING SYSTEM VALUE VALUES (8, 1, 8, '2027-01-01 00:00:00+00', '{13e9a0d2-0365-4c62-96f0-1cc094a7d9be}');
INSERT INTO public.event_batch OVERRIDING SYSTEM VALUE VALUES (9, 1, 9, '2027-01-01 00:00:00+00', '{13e9a0d2-0365-4c62-96f0-1cc094a7d9be}');
INSERT INTO public.event_batch OVERRIDING SYSTEM VALUE VALUES (10, 1, 10, '2027-01-01 00:00:00+00', '{c07c96a4-a85f-4df2-88c2-3f943224e643}');
INSERT INTO public.event_batch OVERRIDING SYSTEM VALUE VALUES (11, 1, 11, '2027-01-01 00:00:00+00', '{c07c96a4-a85f-4df2-88c2-3f943224e643}');
INSERT INTO public.event_batch OVERRIDING SYSTEM VALUE VALUES (12, 2, 13, '2027-01-01 00:00:00+00', '{c07c96a4-a85f-4df2-88c2-3f943224e643}');
INSERT INTO public.event_batch OVERRIDING SYSTEM VALUE VALUES (13, 1, 14, '2027-01-01 00:00:00+00', '{c07c96a4-a85f-4df2-88c2-3f943224e643}');
INSERT INTO public.event_batch OVERRIDING SYSTEM VALUE VALUES (14, 1, 15, '2027-01-01 00:00:00+00', '{c07c96a4-a85f-4df2-88c2-3f943224e643}');
INSERT INTO public.event_batch OVERRIDING SYSTEM VALUE VALUES (15, 1, 16, '2027-01-01 00:00:00+00', '{c07c96a4-a85f-4df2-88c2-3f943224e643}');
INSERT INTO public.event_batch OVERRIDING SYSTEM VALUE VALUES (16, 1, 17, '2027-01-01 00:00:00+00', '{c07c96a4-a85f-4df2-88c2-3f943224e643}');
INSERT INTO public.event_batch OVERRIDING SYSTEM VALUE VALUES (17, 1, 18, '2027-01-01 00:00:00+00', '{c07c96a4-a85f-4df2-88c2-3f943224e643}');
INSERT INTO public.event_batch OVERRIDING SYSTEM VALUE VALUES (19, 1, 20, '2027-01-01 00:00:00+00', '{b5139df8-2175-4475-804b-2069e611297c}');
INSERT INTO public.event_batch OVERRIDING SYSTEM VALUE VALUES (20, 1, 21, '2027-01-01 00:00:00+00', '{e07cf876-eb23-49fd-a45c-dda692c2723c}');
INSERT INTO public.event_batch OVERRIDING SYSTEM VALUE VALUES (21, 1, 22, '2027-01-01 00:00:00+00', '{e07cf876-eb23-49fd-a45c-dda692c2723c}');
INSERT INTO public.event_batch OVERRIDING SYSTEM VALUE VALUES (22, 2, 24, '2027-01-01 00:00:00+00', '{e07cf876-eb23-49fd-a45c-dda692c2723c}');
INSERT INTO public.event_batch OVERRIDING SYSTEM VALUE VALUES (23, 1, 25, '2027-01-01 00:00:00+00', '{e07cf876-eb23-49fd-a45c-dda692c2723c}');
INSERT INTO public.event_batch OVERRIDING SYSTEM VALUE VALUES (24, 1, 26, '2027-01-01 00:00:00+00', '{e07cf876-eb23-49fd-a45c-dda692c2723c}');
INSERT INTO public.event_batch OVERRIDING SYSTEM VALUE VALUES (25, 1, 27, '2027-01-01 00:00:00+00', '{e07cf876-eb23-49fd-a45c-dda692c2723c}');
INSERT INTO public.event_batch OVERRIDING SYSTEM VALUE VALUES (26, 1, 28, '2027-01-01 00:00:00+00', '{60c2add7-9526-4a95-9fc5-01aba394340c}');
INSERT INTO public.event_batch OVERRIDING SYSTEM VALUE VALUES (27, 1, 29, '2027-01-01 00:00:00+00', '{60c2add7-9526-4a95-9fc5-01aba394340c}');
INSERT INTO public.event_batch OVERRIDING SYSTEM VALUE VALUES (28, 1, 30, '2027-01-01 00:00:01+00', '{60c2add7-9526-4a95-9fc5-01aba394340c}');
INSERT INTO public.event_batch OVERRIDING SYSTEM VALUE VALUES (29, 1, 31, '2027-01-01 00:00:01+00', '{60c2add7-9526-4a95-9fc5-01aba394340c}');
INSERT INTO public.event_batch OVERRIDING SYSTEM VALUE VALUES (30, 1, 32, '2027-01-01 00:00:01+00', '{60c2add7-9526-4a95-9fc5-01aba394340c}');
INSERT INTO public.event_batch OVERRIDING SYSTEM VALUE VALUES (31, 1, 33, '2027-01-01 00:00:01+00', '{60c2add7-9526-4a95-9fc5-01aba394340c}');
INSERT INTO public.event_batch OVERRIDING SYSTEM VALUE VALUES (32, 1, 34, '2027-01-01 00:00:01+00', '{60c2add7-9526-4a95-9fc5-01aba394340c}');
INSERT INTO public.event_batch OVERRIDING SYSTEM VALUE VALUES (33, 1, 35, '2027-01-01 00:00:01+00', '{}');
INSERT INTO public.event_batch OVERRIDING SYSTEM VALUE VALUES (34, 1, 36, '2027-01-01 00:00:01+00', '{60c2add7-9526-4a95-9fc5-01aba394340c}');
INSERT INTO public.event_batch OVERRIDING SYSTEM VALUE VALUES (35, 1, 37, '2027-01-01 00:00:01+00', '{60c2add7-9526-4a95-9fc5-01aba394340c}');
INSERT INTO public.event_batch OVERRIDING SYSTEM VALUE VALUES (36, 2, 39, '2027-01-01 00:00:01+00', '{60c2add7-9526-4a95-9fc5-01aba394340c}');
INSERT INTO public.event_batch OVERRIDING SYSTEM VALUE VALUES (37, 1, 40, '2027-01-01 00:00:01+00', '{60c2add7-9526-4a95-9fc5-01aba394340c}');
INSERT INTO public.event_batch OVERRIDING SYSTEM VALUE VALUES (38, 1, 41, '2027-01-01 00:00:01+00', '{60c2add7-9526-4a95-9fc5-01aba394340c}');


--
-- Data for Name: event_row; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.event_row VALUES (2, 1, 'CHANGED', '2027-01-01 00:00:00+00', 'c869e64f-0c28-4e1e-9420-e2e4753f45ad', '2027-01-01 00:00:00+00', 'f4e987da-7dcb-412a-9192-62c13f01ef04', 2, '[{"reservationId":"b594cd32-02bf-4255-b084-17cdc4848524","rewardId":"7e28037d-ed89-4620-b786-3580a7906856","quantity":2,"itemAmount":70000,"seats":[],"lots":[{"quantity":1,"amount":30000},{"quantity":1,"amount":40000}]},{"reservationId":"9472862d-a60f-42f0-bb09-b39b719e231e","rewardId":"8075ff63-850a-4ff6-9015-fc4ef17d1379","quantity":1,"itemAmount":30000,"seats":[]}]', NULL, 'service', NULL, NULL, NULL, NULL, 'PENDING', NULL, NULL, NULL);
INSERT INTO public.event_row VALUES (3, 1, 'EXTENDED', '2027-01-01 00:00:00+00', 'c869e64f-0c28-4e1e-9420-e2e4753f45ad', '2027-01-01 00:00:00+00', 'f4e987da-7dcb-412a-9192-62c13f01ef04', 3, '[{"reservationId":"b594cd32-02bf-4255-b084-17cdc4848524","rewardId":"7e28037d-ed89-4620-b786-3580a7906856","quantity":2,"itemAmount":70000,"seats":[],"lots":[{"quantity":1,"amount":30000},{"quantity":1,"amount":40000}]},{"reservationId":"9472862d-a60f-42f0-bb09-b39b719e231e","rewardId":"8075ff63-850a-4ff6-9015-fc4ef17d1379","quantity":1,"itemAmount":30000,"seats":[]}]', NULL, 'system', NULL, NULL, NULL, NULL, NULL, NULL, NULL, '2027-01-01 02:46:39+00');
INSERT INTO public.event_row VALUES (5, 1, 'RESTORED', '2027-01-01 00:00:00+00', 'c7efee69-ffdd-4750-9e6f-d4aa70d7e39e', '2027-01-01 00:00:00+00', '78c0b5cf-fbbe-467b-b44c-8ab6ce3ee805', 2, NULL, NULL, 'system', NULL, NULL, NULL, NULL, 'RESTORED', NULL, NULL, NULL);
INSERT INTO public.event_row VALUES (6, 1, 'RESERVED', '2027-01-01 00:00:00+00', 'cf58623d-c763-4a7c-a207-f31f2b967a3d', '2027-01-01 00:00:00+00', 'c3a83579-b2b0-46e2-8d42-d453de84d088', 1, NULL, '[{"rewardId":"41c5c5a2-6849-4e50-84ff-cb6c3b450cf0","seat":"A-2","status":"HELD"},{"rewardId":"41c5c5a2-6849-4e50-84ff-cb6c3b450cf0","seat":"A-3","status":"HELD"}]', 'service', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.event_row VALUES (7, 1, 'CONFIRMED', '2027-01-01 00:00:00+00', 'cf58623d-c763-4a7c-a207-f31f2b967a3d', '2027-01-01 00:00:00+00', 'c3a83579-b2b0-46e2-8d42-d453de84d088', 2, NULL, '[{"rewardId":"41c5c5a2-6849-4e50-84ff-cb6c3b450cf0","seat":"A-2","status":"SOLD"},{"rewardId":"41c5c5a2-6849-4e50-84ff-cb6c3b450cf0","seat":"A-3","status":"SOLD"}]', 'service', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.event_row VALUES (8, 1, 'RESERVED', '2027-01-01 00:00:00+00', '877b7b3c-3952-4104-b962-506d3d71ddb8', '2027-01-01 00:00:00+00', 'c660649e-8d16-4713-8b6d-1331da033740', 1, NULL, '[{"rewardId":"41c5c5a2-6849-4e50-84ff-cb6c3b450cf0","seat":"B-1","status":"HELD"}]', 'service', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.event_row VALUES (9, 1, 'RESTORED', '2027-01-01 00:00:00+00', '877b7b3c-3952-4104-b962-506d3d71ddb8', '2027-01-01 00:00:00+00', 'c660649e-8d16-4713-8b6d-1331da033740', 2, NULL, '[{"rewardId":"41c5c5a2-6849-4e50-84ff-cb6c3b450cf0","seat":"B-1","status":"FREE"}]', 'service', 'ill', NULL, NULL, NULL, 'RESTORED', NULL, NULL, NULL);
INSERT INTO public.event_row VALUES (10, 1, 'RESERVED', '2027-01-01 00:00:00+00', '735b6946-f91a-4d38-a225-e6e7922ea4eb', '2027-01-01 00:00:00+00', '685a8ab1-5d1e-4a7f-93c6-93c04cf2c92c', 1, NULL, '[{"rewardId":"abe6d1c3-9261-4ab8-aa0e-ed77430a5180","seat":"A-1","status":"HELD"},{"rewardId":"abe6d1c3-9261-4ab8-aa0e-ed77430a5180","seat":"A-2","status":"HELD"},{"rewardId":"abe6d1c3-9261-4ab8-aa0e-ed77430a5180","seat":"A-3","status":"HELD"}]', 'service', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.event_row VALUES (11, 1, 'CONFIRMED', '2027-01-01 00:00:00+00', '735b6946-f91a-4d38-a225-e6e7922ea4eb', '2027-01-01 00:00:00+00', '685a8ab1-5d1e-4a7f-93c6-93c04cf2c92c', 2, NULL, '[{"rewardId":"abe6d1c3-9261-4ab8-aa0e-ed77430a5180","seat":"A-1","status":"SOLD"},{"rewardId":"abe6d1c3-9261-4ab8-aa0e-ed77430a5180","seat":"A-2","status":"SOLD"},{"rewardId":"abe6d1c3-9261-4ab8-aa0e-ed77430a5180","seat":"A-3","status":"SOLD"}]', 'service', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.event_row VALUES (13, 1, 'REDEEMED', '2027-01-01 00:00:00+00', '735b6946-f91a-4d38-a225-e6e7922ea4eb', '2027-01-01 00:00:00+00', '685a8ab1-5d1e-4a7f-93c6-93c04cf2c92c', 4, '[{"reservationId":"e30df6b2-2f22-472f-b36d-2a75e72eaa22","rewardId":"abe6d1c3-9261-4ab8-aa0e-ed77430a5180","quantity":2,"itemAmount":60000,"seats":["A-2","A-3"],"redeemed":2,"redeemedSeats":["A-2","A-3"]},{"reservationId":"1d6bf075-eb90-49d6-900d-09cbd526e5b3","rewardId":"7449fef2-c54e-4718-a421-b4f9f7a0ee94","quantity":1,"itemAmount":30000,"seats":[],"redeemed":1}]', NULL, 'service', NULL, '8dabb165-fff0-40a4-9635-76055d69b702', NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.event_row VALUES (14, 1, 'UNREDEEMED', '2027-01-01 00:00:00+00', '735b6946-f91a-4d38-a225-e6e7922ea4eb', '2027-01-01 00:00:00+00', '685a8ab1-5d1e-4a7f-93c6-93c04cf2c92c', 5, '[{"reservationId":"e30df6b2-2f22-472f-b36d-2a75e72eaa22","rewardId":"abe6d1c3-9261-4ab8-aa0e-ed77430a5180","quantity":2,"itemAmount":60000,"seats":["A-2","A-3"]},{"reservationId":"1d6bf075-eb90-49d6-900d-09cbd526e5b3","rewardId":"7449fef2-c54e-4718-a421-b4f9f7a0ee94","quantity":1,"itemAmount":30000,"seats":[]}]', NULL, 'service', NULL, '8dabb165-fff0-40a4-9635-76055d69b702', NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.event_row VALUES (15, 1, 'REDEEMED', '2027-01-01 00:00:00+00', '735b6946-f91a-4d38-a225-e6e7922ea4eb', '2027-01-01 00:00:00+00', '685a8ab1-5d1e-4a7f-93c6-93c04cf2c92c', 6, '[{"reservationId":"e30df6b2-2f22-472f-b36d-2a75e72eaa22","rewardId":"abe6d1c3-9261-4ab8-aa0e-ed77430a5180","quantity":2,"itemAmount":60000,"seats":["A-2","A-3"],"redeemed":1,"redeemedSeats":["A-2"]},{"reservationId":"1d6bf075-eb90-49d6-900d-09cbd526e5b3","rewardId":"7449fef2-c54e-4718-a421-b4f9f7a0ee94","quantity":1,"itemAmount":30000,"seats":[]}]', NULL, 'service', NULL, '346838dc-1a79-4dbc-a394-18fcd1acbf63', NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.event_row VALUES (17, 1, 'CHANGED', '2027-01-01 00:00:00+00', '735b6946-f91a-4d38-a225-e6e7922ea4eb', '2027-01-01 00:00:00+00', '685a8ab1-5d1e-4a7f-93c6-93c04cf2c92c', 7, '[{"reservationId":"e30df6b2-2f22-472f-b36d-2a75e72eaa22","rewardId":"abe6d1c3-9261-4ab8-aa0e-ed77430a5180","quantity":2,"itemAmount":60000,"seats":["A-2","A-3"],"redeemed":1,"redeemedSeats":["A-2"]}]', NULL, 'system', NULL, NULL, NULL, NULL, 'CONFIRMED', '[{"projectId":"c07c96a4-a85f-4df2-88c2-3f943224e643","amount":-30000,"cause":"REWARD_CANCELLED","cancelledRewardId":"7449fef2-c54e-4718-a421-b4f9f7a0ee94","payerFundingId":"735b6946-f91a-4d38-a225-e6e7922ea4eb","payerUserId":"685a8ab1-5d1e-4a7f-93c6-93c04cf2c92c"}]', NULL, NULL);
INSERT INTO public.event_row VALUES (12, 1, 'TRANSFERRED', '2027-01-01 00:00:00+00', '735b6946-f91a-4d38-a225-e6e7922ea4eb', '2027-01-01 00:00:00+00', '685a8ab1-5d1e-4a7f-93c6-93c04cf2c92c', 3, '[{"reservationId":"e30df6b2-2f22-472f-b36d-2a75e72eaa22","rewardId":"abe6d1c3-9261-4ab8-aa0e-ed77430a5180","quantity":2,"itemAmount":60000,"seats":["A-2","A-3"]},{"reservationId":"1d6bf075-eb90-49d6-900d-09cbd526e5b3","rewardId":"7449fef2-c54e-4718-a421-b4f9f7a0ee94","quantity":1,"itemAmount":30000,"seats":[]}]', NULL, 'service', NULL, NULL, '685a8ab1-5d1e-4a7f-93c6-93c04cf2c92c', 'f681c9a7-0712-4680-854e-ea611f15b8a6', 'CONFIRMED', NULL, NULL, NULL);
INSERT INTO public.event_row VALUES (12, 2, 'TRANSFERRED', '2027-01-01 00:00:00+00', 'f681c9a7-0712-4680-854e-ea611f15b8a6', '2027-01-01 00:00:00+00', 'c92b5486-403a-4d42-a4c8-1de38a6e20cc', 1, NULL, NULL, 'service', NULL, NULL, '685a8ab1-5d1e-4a7f-93c6-93c04cf2c92c', '735b6946-f91a-4d38-a225-e6e7922ea4eb', 'CONFIRMED', NULL, NULL, NULL);
INSERT INTO public.event_row VALUES (16, 1, 'TRANSFERRED', '2027-01-01 00:00:00+00', 'f681c9a7-0712-4680-854e-ea611f15b8a6', '2027-01-01 00:00:00+00', '95ffe3e8-22ed-4883-8e40-4b58ce77ba73', 2, NULL, NULL, 'service', NULL, NULL, 'c92b5486-403a-4d42-a4c8-1de38a6e20cc', NULL, 'CONFIRMED', NULL, NULL, NULL);
INSERT INTO public.event_row VALUES (21, 1, 'CONFIRMED', '2027-01-01 00:00:00+00', 'c5cac70a-a910-4a7f-8d4b-6c42ee8f8639', '2027-01-01 00:00:00+00', 'a668a516-5792-4053-9c5a-dc08fb8764e5', 2, NULL, NULL, 'service', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.event_row VALUES (22, 1, 'TRANSFERRED', '2027-01-01 00:00:00+00', 'c5cac70a-a910-4a7f-8d4b-6c42ee8f8639', '2027-01-01 00:00:00+00', 'a668a516-5792-4053-9c5a-dc08fb8764e5', 3, '[{"reservationId":"b1dd0dbd-836a-4ffa-9696-be8d2239cb33","rewardId":"bd43dcc7-b1cd-4937-8cd7-05612a5d5b8b","quantity":1,"itemAmount":334,"seats":[]}]', NULL, 'service', NULL, NULL, 'a668a516-5792-4053-9c5a-dc08fb8764e5', '9a79b1a6-2ef8-4c56-abf4-d308429c4785', 'CONFIRMED', NULL, NULL, NULL);
INSERT INTO public.event_row VALUES (22, 2, 'TRANSFERRED', '2027-01-01 00:00:00+00', '9a79b1a6-2ef8-4c56-abf4-d308429c4785', '2027-01-01 00:00:00+00', '73655546-22fb-4120-9220-89e47ed450e5', 1, NULL, NULL, 'service', NULL, NULL, 'a668a516-5792-4053-9c5a-dc08fb8764e5', 'c5cac70a-a910-4a7f-8d4b-6c42ee8f8639', 'CONFIRMED', NULL, NULL, NULL);
INSERT INTO public.event_row VALUES (23, 1, 'CHANGED', '2027-01-01 00:00:00+00', '9a79b1a6-2ef8-4c56-abf4-d308429c4785', '2027-01-01 00:00:00+00', '73655546-22fb-4120-9220-89e47ed450e5', 2, '[{"reservationId":"87a567cc-ec83-40d9-a47c-45060ff8ef49","rewardId":"bd43dcc7-b1cd-4937-8cd7-05612a5d5b8b","quantity":2,"itemAmount":900,"seats":[]}]', NULL, 'service', NULL, NULL, NULL, NULL, 'CONFIRMED', '[{"projectId":"e07cf876-eb23-49fd-a45c-dda692c2723c","amount":234,"cause":"CHANGED","payerFundingId":"9a79b1a6-2ef8-4c56-abf4-d308429c4785","payerUserId":"73655546-22fb-4120-9220-89e47ed450e5"}]', NULL, NULL);
INSERT INTO public.event_row VALUES (28, 1, 'EXPIRED', '2027-01-01 00:00:01+00', '7bb10148-3ced-4606-9e41-4c86a1aee6eb', '2027-01-01 00:00:00+00', '76a7b7f6-7c42-49e2-b81c-87c8f6bf16c5', 2, NULL, NULL, 'system', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.event_row VALUES (24, 1, 'CHANGED', '2027-01-01 00:00:00+00', '9a79b1a6-2ef8-4c56-abf4-d308429c4785', '2027-01-01 00:00:00+00', '73655546-22fb-4120-9220-89e47ed450e5', 3, '[{"reservationId":"87a567cc-ec83-40d9-a47c-45060ff8ef49","rewardId":"bd43dcc7-b1cd-4937-8cd7-05612a5d5b8b","quantity":1,"itemAmount":450,"seats":[]}]', NULL, 'service', NULL, NULL, NULL, NULL, 'CONFIRMED', '[{"projectId":"e07cf876-eb23-49fd-a45c-dda692c2723c","amount":-234,"cause":"CHANGED","payerFundingId":"9a79b1a6-2ef8-4c56-abf4-d308429c4785","payerUserId":"73655546-22fb-4120-9220-89e47ed450e5"},{"projectId":"e07cf876-eb23-49fd-a45c-dda692c2723c","amount":-216,"cause":"CHANGED","payerFundingId":"c5cac70a-a910-4a7f-8d4b-6c42ee8f8639","payerUserId":"a668a516-5792-4053-9c5a-dc08fb8764e5"}]', NULL, NULL);
INSERT INTO public.event_row VALUES (25, 1, 'IMPORTED', '2027-01-01 00:00:00+00', '7c0c626c-3e3a-430a-aed6-732ac0b66c51', '2020-03-01 09:00:00+00', 'e48dfac3-a6c4-4e64-97d6-b3ffa0bf5d3b', 1, NULL, NULL, 'service', NULL, NULL, NULL, NULL, 'CONFIRMED', NULL, '2020-03-02 09:00:00+00', NULL);
INSERT INTO public.event_row VALUES (27, 1, 'RESERVED', '2027-01-01 00:00:00+00', '2142b5af-3551-4f1f-bffb-57188e8d5d37', '2027-01-01 00:00:00+00', 'ffbcc7d6-de35-4056-b3c4-9d9fe56d6562', 1, NULL, '[{"rewardId":"e13f9143-a423-4a82-9b30-6a3b9ce41811","seat":"1층-A-1","status":"HELD"}]', 'service', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.event_row VALUES (29, 1, 'EXTENDED', '2027-01-01 00:00:01+00', '2142b5af-3551-4f1f-bffb-57188e8d5d37', '2027-01-01 00:00:00+00', 'ffbcc7d6-de35-4056-b3c4-9d9fe56d6562', 2, NULL, NULL, 'service', NULL, NULL, NULL, NULL, NULL, NULL, NULL, '2027-01-01 00:10:01+00');
INSERT INTO public.event_row VALUES (30, 1, 'RESERVED', '2027-01-01 00:00:01+00', 'd82aa270-c96e-41e9-9fc1-3e80cbb1befe', '2027-01-01 00:00:01+00', 'c6930b36-24a6-42b1-a669-4b830e550d41', 1, NULL, '[{"rewardId":"e13f9143-a423-4a82-9b30-6a3b9ce41811","seat":"1층-B-01","status":"HELD"}]', 'service', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.event_row VALUES (31, 1, 'CHANGED', '2027-01-01 00:00:01+00', 'd82aa270-c96e-41e9-9fc1-3e80cbb1befe', '2027-01-01 00:00:01+00', 'c6930b36-24a6-42b1-a669-4b830e550d41', 2, '[{"reservationId":"5ae117da-d17d-4594-af94-d0ef35da8129","rewardId":"e13f9143-a423-4a82-9b30-6a3b9ce41811","quantity":1,"itemAmount":30000,"seats":["1층-B-02"]}]', '[{"rewardId":"e13f9143-a423-4a82-9b30-6a3b9ce41811","seat":"1층-B-01","status":"FREE"},{"rewardId":"e13f9143-a423-4a82-9b30-6a3b9ce41811","seat":"1층-B-02","status":"HELD"}]', 'service', NULL, NULL, NULL, NULL, 'PENDING', NULL, NULL, NULL);
INSERT INTO public.event_row VALUES (32, 1, 'CONFIRMED', '2027-01-01 00:00:01+00', 'd82aa270-c96e-41e9-9fc1-3e80cbb1befe', '2027-01-01 00:00:01+00', 'c6930b36-24a6-42b1-a669-4b830e550d41', 3, '[{"reservationId":"5ae117da-d17d-4594-af94-d0ef35da8129","rewardId":"e13f9143-a423-4a82-9b30-6a3b9ce41811","quantity":1,"itemAmount":30000,"seats":["1층-B-02"]}]', '[{"rewardId":"e13f9143-a423-4a82-9b30-6a3b9ce41811","seat":"1층-B-02","status":"SOLD"}]', 'service', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.event_row VALUES (33, 1, 'RESTORED', '2027-01-01 00:00:01+00', '17c5c5f4-2b00-44fe-93f3-6078308d45ad', '2027-01-01 00:00:01+00', 'c0252789-2078-4f3e-bec6-35f0fbbbe852', 1, NULL, NULL, 'service', NULL, NULL, NULL, NULL, 'RESTORED', NULL, NULL, NULL);
INSERT INTO public.event_row VALUES (35, 1, 'WAITING', '2027-01-01 00:00:01+00', '77a7c54d-ec08-439b-ac12-5e25235ca7f9', '2027-01-01 00:00:01+00', '132bcadc-abed-4050-b357-9db94e1493dd', 1, NULL, NULL, 'service', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.event_row VALUES (36, 1, 'QUEUED', '2027-01-01 00:00:01+00', '85b6841c-7ba0-4feb-b517-007c99e77743', '2027-01-01 00:00:01+00', '2902c946-f5f6-4678-a464-c642cfe4fb00', 1, NULL, NULL, 'system', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.event_row VALUES (36, 2, 'QUEUED', '2027-01-01 00:00:01+00', 'bca3e981-2193-47ab-8959-79f4a0811b7c', '2027-01-01 00:00:01+00', 'e141884f-8259-473f-b6ab-f4bd32e62cb9', 1, NULL, NULL, 'system', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.event_row VALUES (37, 1, 'REJECTED', '2027-01-01 00:00:01+00', 'bca3e981-2193-47ab-8959-79f4a0811b7c', '2027-01-01 00:00:01+00', 'e141884f-8259-473f-b6ab-f4bd32e62cb9', 2, NULL, NULL, 'system', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);


--
-- Data for Name: flyway_schema_history; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.flyway_schema_history VALUES (1, '1', 'schema', 'SQL', 'V1__schema.sql', 2075079023, 'postgres', '2026-12-30 03:21:46.580441', 34, true);
INSERT INTO public.flyway_schema_history VALUES (2, '2', 'store each item once', 'SQL', 'V2__store_each_item_once.sql', 607577238, 'postgres', '2026-12-30 03:21:46.631548', 30, true);
INSERT INTO public.flyway_schema_history VALUES (3, '3', 'campaigns', 'SQL', 'V3__campaigns.sql', -1391758383, 'postgres', '2026-12-30 03:21:46.697714', 100, true);
INSERT INTO public.flyway_schema_history VALUES (4, '4', 'halls', 'SQL', 'V4__halls.sql', -233540476, 'postgres', '2026-12-30 03:21:46.872592', 59, true);
INSERT INTO public.flyway_schema_history VALUES (5, '5', 'platform', 'SQL', 'V5__platform.sql', -518952548, 'postgres', '2026-12-30 03:21:46.982553', 33, true);
INSERT INTO public.flyway_schema_history VALUES (6, '6', 'lock from the service', 'SQL', 'V6__lock_from_the_service.sql', 832496001, 'postgres', '2026-12-30 03:21:47.047906', 21, true);
INSERT INTO public.flyway_schema_history VALUES (7, '7', 'revisions', 'SQL', 'V7__revisions.sql', -188518912, 'postgres', '2026-12-30 03:21:47.07787', 11, true);
INSERT INTO public.flyway_schema_history VALUES (8, '8', 'forget nodes of release 1 0', 'SQL', 'V8__forget_nodes_of_release_1_0.sql', 1188058489, 'postgres', '2026-12-30 03:21:47.094123', 5, true);
INSERT INTO public.flyway_schema_history VALUES (9, '9', 'after the sale', 'SQL', 'V9__after_the_sale.sql', 1232076328, 'postgres', '2026-12-30 03:21:47.118181', 15, true);
INSERT INTO public.flyway_schema_history VALUES (10, '10', 'find gifts', 'SQL', 'V10__find_gifts.sql', -1994455200, 'postgres', '2026-12-30 03:21:47.152108', 4, true);
INSERT INTO public.flyway_schema_history VALUES (11, '11', 'note each batchs projects', 'SQL', 'V11__note_each_batchs_projects.sql', 1149283463, 'postgres', '2026-12-30 03:21:47.174587', 33, true);
INSERT INTO public.flyway_schema_history VALUES (12, '12', 'find by status and page', 'SQL', 'V12__find_by_status_and_page.sql', 631805269, 'postgres', '2026-12-30 03:21:47.325971', 44, true);
INSERT INTO public.flyway_schema_history VALUES (13, '13', 'keys', 'SQL', 'V13__keys.sql', -1499300050, 'postgres', '2026-12-30 03:21:47.370993', 36, true);
INSERT INTO public.flyway_schema_history VALUES (14, '14', 'erasing and deleting', 'SQL', 'V14__erasing_and_deleting.sql', 1767608709, 'postgres', '2026-12-30 03:21:47.426103', 33, true);
INSERT INTO public.flyway_schema_history VALUES (15, '15', 'move pay by', 'SQL', 'V15__move_pay_by.sql', 1181451862, 'postgres', '2026-12-30 03:21:47.489613', 42, true);
INSERT INTO public.flyway_schema_history VALUES (16, '16', 'find redeemed', 'SQL', 'V16__find_redeemed.sql', -1304597387, 'postgres', '2026-12-30 03:21:47.732653', 97, true);
INSERT INTO public.flyway_schema_history VALUES (17, '17', 'free seats without their plan', 'SQL', 'V17__free_seats_without_their_plan.sql', -532627353, 'postgres', '2026-12-30 03:21:47.764237', 6, true);
INSERT INTO public.flyway_schema_history VALUES (18, '18', 'count a projects rewards and pools', 'SQL', 'V18__count_a_projects_rewards_and_pools.sql', 1410092930, 'postgres', '2026-12-30 03:21:47.793176', 11, true);
INSERT INTO public.flyway_schema_history VALUES (19, '19', 'one release at a time', 'SQL', 'V19__one_release_at_a_time.sql', -527979605, 'postgres', '2026-12-30 03:21:47.901144', 87, true);
INSERT INTO public.flyway_schema_history VALUES (20, '20', 'billing', 'SQL', 'V20__billing.sql', 1050329619, 'postgres', '2026-12-30 03:21:48.011398', 34, true);
INSERT INTO public.flyway_schema_history VALUES (21, '21', 'find by reference and giver', 'SQL', 'V21__find_by_reference_and_giver.sql', 1158733646, 'postgres', '2026-12-30 03:21:48.099196', 30, true);
INSERT INTO public.flyway_schema_history VALUES (22, '22', 'checkouts and deadlines', 'SQL', 'V22__checkouts_and_deadlines.sql', 1033429917, 'postgres', '2026-12-30 03:21:48.111166', 10, true);
INSERT INTO public.flyway_schema_history VALUES (23, '23', 'count sales', 'SQL', 'V23__count_sales.sql', -210066711, 'postgres', '2026-12-30 03:21:48.133333', 5, true);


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
-- Data for Name: kept_billing_entry; Type: TABLE DATA; Schema: public; Owner: -
--



--
-- Data for Name: pool; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.pool OVERRIDING SYSTEM VALUE VALUES ('d4f73237-7bf6-487b-a710-4d812a38a2ee', 3, 1, 'a18ae9a6-eeb3-498b-9475-52d9a446e2ad', '1af2be17-0e14-3f75-8d0a-58358cf0a9e0', false, 'Pressing', 9, 4, 4, 0, 1, 0, 1);


--
-- Data for Name: project; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.project OVERRIDING SYSTEM VALUE VALUES ('a18ae9a6-eeb3-498b-9475-52d9a446e2ad', 1, '두 번째 앨범', 'USD', 'FUNDED', '2027-01-01 02:46:39+00', '2027-01-01 00:00:00+00', 'FUNDED', 0, 2, NULL, NULL, false, '2027-01-01 02:46:39+00', 2, 1);
INSERT INTO public.project OVERRIDING SYSTEM VALUE VALUES ('13e9a0d2-0365-4c62-96f0-1cc094a7d9be', 3, NULL, NULL, NULL, NULL, NULL, NULL, 0, 1, NULL, NULL, false, NULL, 1, 0);
INSERT INTO public.project OVERRIDING SYSTEM VALUE VALUES ('f8af5c13-76d5-49a4-b2f7-4657a24335c9', 2, NULL, NULL, 'FAILED', NULL, '2027-01-01 00:00:00+00', 'FAILED', 0, 2, NULL, NULL, false, NULL, 1, 0);
INSERT INTO public.project OVERRIDING SYSTEM VALUE VALUES ('c07c96a4-a85f-4df2-88c2-3f943224e643', 4, NULL, NULL, NULL, NULL, NULL, NULL, 0, 1, NULL, NULL, false, NULL, 2, 0);
INSERT INTO public.project OVERRIDING SYSTEM VALUE VALUES ('e07cf876-eb23-49fd-a45c-dda692c2723c', 6, NULL, NULL, NULL, NULL, NULL, NULL, 0, 1, NULL, NULL, false, NULL, 1, 0);
INSERT INTO public.project OVERRIDING SYSTEM VALUE VALUES ('b5139df8-2175-4475-804b-2069e611297c', 5, NULL, NULL, NULL, NULL, NULL, NULL, 0, 1, NULL, '2027-01-01 00:00:00+00', true, NULL, 1, 0);
INSERT INTO public.project OVERRIDING SYSTEM VALUE VALUES ('60c2add7-9526-4a95-9fc5-01aba394340c', 7, NULL, NULL, NULL, NULL, NULL, NULL, 0, 1, NULL, NULL, false, NULL, 5, 0);


--
-- Data for Name: project_batch; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.project_batch VALUES ('a18ae9a6-eeb3-498b-9475-52d9a446e2ad', 1);
INSERT INTO public.project_batch VALUES ('a18ae9a6-eeb3-498b-9475-52d9a446e2ad', 2);
INSERT INTO public.project_batch VALUES ('a18ae9a6-eeb3-498b-9475-52d9a446e2ad', 3);
INSERT INTO public.project_batch VALUES ('f8af5c13-76d5-49a4-b2f7-4657a24335c9', 4);
INSERT INTO public.project_batch VALUES ('f8af5c13-76d5-49a4-b2f7-4657a24335c9', 5);
INSERT INTO public.project_batch VALUES ('13e9a0d2-0365-4c62-96f0-1cc094a7d9be', 6);
INSERT INTO public.project_batch VALUES ('13e9a0d2-0365-4c62-96f0-1cc094a7d9be', 7);
INSERT INTO public.project_batch VALUES ('13e9a0d2-0365-4c62-96f0-1cc094a7d9be', 8);
INSERT INTO public.project_batch VALUES ('13e9a0d2-0365-4c62-96f0-1cc094a7d9be', 9);
INSERT INTO public.project_batch VALUES ('c07c96a4-a85f-4df2-88c2-3f943224e643', 10);
INSERT INTO public.project_batch VALUES ('c07c96a4-a85f-4df2-88c2-3f943224e643', 11);
INSERT INTO public.project_batch VALUES ('c07c96a4-a85f-4df2-88c2-3f943224e643', 13);
INSERT INTO public.project_batch VALUES ('c07c96a4-a85f-4df2-88c2-3f943224e643', 14);
INSERT INTO public.project_batch VALUES ('c07c96a4-a85f-4df2-88c2-3f943224e643', 15);
INSERT INTO public.project_batch VALUES ('c07c96a4-a85f-4df2-88c2-3f943224e643', 16);
INSERT INTO public.project_batch VALUES ('c07c96a4-a85f-4df2-88c2-3f943224e643', 17);
INSERT INTO public.project_batch VALUES ('c07c96a4-a85f-4df2-88c2-3f943224e643', 18);
INSERT INTO public.project_batch VALUES ('e07cf876-eb23-49fd-a45c-dda692c2723c', 21);
INSERT INTO public.project_batch VALUES ('e07cf876-eb23-49fd-a45c-dda692c2723c', 22);
INSERT INTO public.project_batch VALUES ('e07cf876-eb23-49fd-a45c-dda692c2723c', 24);
INSERT INTO public.project_batch VALUES ('e07cf876-eb23-49fd-a45c-dda692c2723c', 25);
INSERT INTO public.project_batch VALUES ('e07cf876-eb23-49fd-a45c-dda692c2723c', 26);
INSERT INTO public.project_batch VALUES ('e07cf876-eb23-49fd-a45c-dda692c2723c', 27);
INSERT INTO public.project_batch VALUES ('60c2add7-9526-4a95-9fc5-01aba394340c', 28);
INSERT INTO public.project_batch VALUES ('60c2add7-9526-4a95-9fc5-01aba394340c', 29);
INSERT INTO public.project_batch VALUES ('60c2add7-9526-4a95-9fc5-01aba394340c', 30);
INSERT INTO public.project_batch VALUES ('60c2add7-9526-4a95-9fc5-01aba394340c', 31);
INSERT INTO public.project_batch VALUES ('60c2add7-9526-4a95-9fc5-01aba394340c', 32);
INSERT INTO public.project_batch VALUES ('60c2add7-9526-4a95-9fc5-01aba394340c', 33);
INSERT INTO public.project_batch VALUES ('60c2add7-9526-4a95-9fc5-01aba394340c', 34);
INSERT INTO public.project_batch VALUES ('60c2add7-9526-4a95-9fc5-01aba394340c', 36);
INSERT INTO public.project_batch VALUES ('60c2add7-9526-4a95-9fc5-01aba394340c', 37);
INSERT INTO public.project_batch VALUES ('60c2add7-9526-4a95-9fc5-01aba394340c', 39);
INSERT INTO public.project_batch VALUES ('60c2add7-9526-4a95-9fc5-01aba394340c', 40);
INSERT INTO public.project_batch VALUES ('60c2add7-9526-4a95-9fc5-01aba394340c', 41);


--
-- Data for Name: purchase_count; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.purchase_count VALUES ('8075ff63-850a-4ff6-9015-fc4ef17d1379', 'f4e987da-7dcb-412a-9192-62c13f01ef04', 1);
INSERT INTO public.purchase_count VALUES ('7e28037d-ed89-4620-b786-3580a7906856', 'f4e987da-7dcb-412a-9192-62c13f01ef04', 2);
INSERT INTO public.purchase_count VALUES ('73c863ae-7970-44b5-80ce-cb1e76e2fc3a', '78c0b5cf-fbbe-467b-b44c-8ab6ce3ee805', 0);
INSERT INTO public.purchase_count VALUES ('41c5c5a2-6849-4e50-84ff-cb6c3b450cf0', 'c3a83579-b2b0-46e2-8d42-d453de84d088', 2);
INSERT INTO public.purchase_count VALUES ('41c5c5a2-6849-4e50-84ff-cb6c3b450cf0', 'c660649e-8d16-4713-8b6d-1331da033740', 0);
INSERT INTO public.purchase_count VALUES ('abe6d1c3-9261-4ab8-aa0e-ed77430a5180', '685a8ab1-5d1e-4a7f-93c6-93c04cf2c92c', 2);
INSERT INTO public.purchase_count VALUES ('abe6d1c3-9261-4ab8-aa0e-ed77430a5180', '95ffe3e8-22ed-4883-8e40-4b58ce77ba73', 1);
INSERT INTO public.purchase_count VALUES ('7449fef2-c54e-4718-a421-b4f9f7a0ee94', '685a8ab1-5d1e-4a7f-93c6-93c04cf2c92c', 0);
INSERT INTO public.purchase_count VALUES ('bd43dcc7-b1cd-4937-8cd7-05612a5d5b8b', 'a668a516-5792-4053-9c5a-dc08fb8764e5', 1);
INSERT INTO public.purchase_count VALUES ('bd43dcc7-b1cd-4937-8cd7-05612a5d5b8b', '73655546-22fb-4120-9220-89e47ed450e5', 1);
INSERT INTO public.purchase_count VALUES ('bd43dcc7-b1cd-4937-8cd7-05612a5d5b8b', 'e48dfac3-a6c4-4e64-97d6-b3ffa0bf5d3b', 1);
INSERT INTO public.purchase_count VALUES ('aeeefc58-3e10-430b-bac2-4118318a2b8d', 'ffbcc7d6-de35-4056-b3c4-9d9fe56d6562', 2);
INSERT INTO public.purchase_count VALUES ('69f218f9-463e-42cd-b50b-9282c4016c92', 'ffbcc7d6-de35-4056-b3c4-9d9fe56d6562', 7);
INSERT INTO public.purchase_count VALUES ('e13f9143-a423-4a82-9b30-6a3b9ce41811', 'ffbcc7d6-de35-4056-b3c4-9d9fe56d6562', 1);
INSERT INTO public.purchase_count VALUES ('8764565b-5811-4b78-8691-3c2b0818e772', '76a7b7f6-7c42-49e2-b81c-87c8f6bf16c5', 0);
INSERT INTO public.purchase_count VALUES ('e13f9143-a423-4a82-9b30-6a3b9ce41811', 'c6930b36-24a6-42b1-a669-4b830e550d41', 1);
INSERT INTO public.purchase_count VALUES ('faa49054-79c8-4271-b6b0-66c768e59c77', '2f2aedc6-5386-478e-9475-e2bc68108dc4', 1);
INSERT INTO public.purchase_count VALUES ('69f218f9-463e-42cd-b50b-9282c4016c92', 'f39898cc-fc3a-4599-a61e-65be0bbd3075', 1);


--
-- Data for Name: relay; Type: TABLE DATA; Schema: public; Owner: -
--



--
-- Data for Name: reservation; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.reservation VALUES ('c869e64f-0c28-4e1e-9420-e2e4753f45ad', 'f4e987da-7dcb-412a-9192-62c13f01ef04', NULL, '1a800626-9c74-3888-a118-a3d4b275e550', '2027-01-01 00:00:00+00', 'PENDING', 3, '{8075ff63-850a-4ff6-9015-fc4ef17d1379,7e28037d-ed89-4620-b786-3580a7906856}', '[{"reservationId":"b594cd32-02bf-4255-b084-17cdc4848524","rewardId":"7e28037d-ed89-4620-b786-3580a7906856","quantity":2,"itemAmount":70000,"seats":[],"lots":[{"quantity":1,"amount":30000},{"quantity":1,"amount":40000}]},{"reservationId":"9472862d-a60f-42f0-bb09-b39b719e231e","rewardId":"8075ff63-850a-4ff6-9015-fc4ef17d1379","quantity":1,"itemAmount":30000,"seats":[]}]', '2027-01-01 00:00:00+00', 0, '2027-01-01 02:46:39+00', NULL, NULL, NULL, NULL, NULL, 1, 1, '[{"reservationId":"b594cd32-02bf-4255-b084-17cdc4848524","rewardId":"7e28037d-ed89-4620-b786-3580a7906856","quantity":1,"itemAmount":30000,"seats":[]},{"reservationId":"9472862d-a60f-42f0-bb09-b39b719e231e","rewardId":"8075ff63-850a-4ff6-9015-fc4ef17d1379","quantity":1,"itemAmount":30000,"seats":[]}]', 'BOUND', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.reservation VALUES ('c7efee69-ffdd-4750-9e6f-d4aa70d7e39e', '78c0b5cf-fbbe-467b-b44c-8ab6ce3ee805', NULL, 'c7315ed0-57af-32e1-ac8a-74bcfdcbbf37', '2027-01-01 00:00:00+00', 'RESTORED', 2, '{73c863ae-7970-44b5-80ce-cb1e76e2fc3a}', '[{"reservationId":"be668ecb-8a8f-41f0-9e3c-92007619b649","rewardId":"73c863ae-7970-44b5-80ce-cb1e76e2fc3a","quantity":1,"itemAmount":30000,"seats":[]}]', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 4, 1, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.reservation VALUES ('cf58623d-c763-4a7c-a207-f31f2b967a3d', 'c3a83579-b2b0-46e2-8d42-d453de84d088', NULL, '5d3b2742-f0cb-3875-b073-f0a17b05492a', '2027-01-01 00:00:00+00', 'CONFIRMED', 2, '{41c5c5a2-6849-4e50-84ff-cb6c3b450cf0}', '[{"reservationId":"13e7aa1b-2c6a-4828-afbb-3ef1c122152a","rewardId":"41c5c5a2-6849-4e50-84ff-cb6c3b450cf0","optionId":"8de840b1-4ca8-389e-a06a-5cf1ad5e34e6","quantity":1,"itemAmount":50000,"seats":["A-2"]},{"reservationId":"5a337be0-7626-4e4c-aeb2-fb7fbb630dea","rewardId":"41c5c5a2-6849-4e50-84ff-cb6c3b450cf0","optionId":"6400ffd2-bd9e-3eba-aff2-3f9b753d23e9","quantity":1,"itemAmount":30000,"seats":["A-3"]}]', NULL, NULL, NULL, '2027-01-01 00:00:00+00', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.reservation VALUES ('877b7b3c-3952-4104-b962-506d3d71ddb8', 'c660649e-8d16-4713-8b6d-1331da033740', NULL, '7a90445c-5c5d-31e4-b895-16c1457ddab1', '2027-01-01 00:00:00+00', 'RESTORED', 2, '{41c5c5a2-6849-4e50-84ff-cb6c3b450cf0}', '[{"reservationId":"e483dc1a-fac2-42f4-90bd-2d2cecdbcb6e","rewardId":"41c5c5a2-6849-4e50-84ff-cb6c3b450cf0","optionId":"23b34da2-f7f5-3756-b486-f1d181acd5e0","quantity":1,"itemAmount":30000,"seats":["B-1"]}]', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.reservation VALUES ('f681c9a7-0712-4680-854e-ea611f15b8a6', '95ffe3e8-22ed-4883-8e40-4b58ce77ba73', NULL, 'af1a1886-6473-3bac-927c-b4470c9342e9', '2027-01-01 00:00:00+00', 'CONFIRMED', 2, '{abe6d1c3-9261-4ab8-aa0e-ed77430a5180}', '[{"reservationId":"4c7148b5-7ca4-46e8-9176-2302c76d6072","rewardId":"abe6d1c3-9261-4ab8-aa0e-ed77430a5180","quantity":1,"itemAmount":30000,"seats":["A-1"]}]', NULL, NULL, NULL, '2027-01-01 00:00:00+00', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 'c92b5486-403a-4d42-a4c8-1de38a6e20cc', 'c92b5486-403a-4d42-a4c8-1de38a6e20cc', NULL, '{685a8ab1-5d1e-4a7f-93c6-93c04cf2c92c,c92b5486-403a-4d42-a4c8-1de38a6e20cc}', '[{"projectId":"c07c96a4-a85f-4df2-88c2-3f943224e643","fundingId":"735b6946-f91a-4d38-a225-e6e7922ea4eb","userId":"685a8ab1-5d1e-4a7f-93c6-93c04cf2c92c","amount":30000}]', NULL);
INSERT INTO public.reservation VALUES ('85b6841c-7ba0-4feb-b517-007c99e77743', '2902c946-f5f6-4678-a464-c642cfe4fb00', NULL, '39c4a9e0-aaf5-3c6d-a5e3-595756b771e4', '2027-01-01 00:00:01+00', 'QUEUED', 1, '{e13f9143-a423-4a82-9b30-6a3b9ce41811}', '[{"reservationId":"f32eed38-f584-486f-b5d0-e17f2a62a582","rewardId":"e13f9143-a423-4a82-9b30-6a3b9ce41811","quantity":1,"itemAmount":30000,"seats":[]}]', NULL, NULL, NULL, NULL, NULL, NULL, NULL, '[{"rewardId":"e13f9143-a423-4a82-9b30-6a3b9ce41811","quantity":1,"seats":["1층-A-1"],"nearest":true}]', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.reservation VALUES ('bca3e981-2193-47ab-8959-79f4a0811b7c', 'e141884f-8259-473f-b6ab-f4bd32e62cb9', NULL, 'dff16517-2ed3-3dc1-8cb5-4da304724f0f', '2027-01-01 00:00:01+00', 'REJECTED', 2, '{e13f9143-a423-4a82-9b30-6a3b9ce41811}', '[{"reservationId":"a0a540d7-5b4c-43ae-8bee-c5b7201aa902","rewardId":"e13f9143-a423-4a82-9b30-6a3b9ce41811","quantity":1,"itemAmount":30000,"seats":[]}]', NULL, NULL, NULL, NULL, 'SEAT_TAKEN', 'Already taken: 1층-A-1', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.reservation VALUES ('09a2883b-1dc6-3f22-95bc-2fddfdd14b6a', 'f39898cc-fc3a-4599-a61e-65be0bbd3075', '60c2add7-9526-4a95-9fc5-01aba394340c', '6e0bf222-9b06-3239-b846-c197896d517a', '2027-01-01 00:00:01+00', 'PENDING', 1, '{69f218f9-463e-42cd-b50b-9282c4016c92}', '[{"reservationId":"5069e7a0-007e-49f1-97d4-05eea9f4fde9","rewardId":"69f218f9-463e-42cd-b50b-9282c4016c92","quantity":1,"itemAmount":30000,"seats":[]}]', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 38, 1, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.reservation VALUES ('735b6946-f91a-4d38-a225-e6e7922ea4eb', '685a8ab1-5d1e-4a7f-93c6-93c04cf2c92c', NULL, '44adccec-e2ea-3749-b2f7-7de5f066766e', '2027-01-01 00:00:00+00', 'CONFIRMED', 7, '{abe6d1c3-9261-4ab8-aa0e-ed77430a5180}', '[{"reservationId":"e30df6b2-2f22-472f-b36d-2a75e72eaa22","rewardId":"abe6d1c3-9261-4ab8-aa0e-ed77430a5180","quantity":2,"itemAmount":60000,"seats":["A-2","A-3"],"redeemed":1,"redeemedSeats":["A-2"]}]', NULL, NULL, NULL, '2027-01-01 00:00:00+00', NULL, NULL, NULL, NULL, NULL, NULL, '[{"reservationId":"e30df6b2-2f22-472f-b36d-2a75e72eaa22","rewardId":"abe6d1c3-9261-4ab8-aa0e-ed77430a5180","quantity":3,"itemAmount":90000,"seats":["A-1","A-2","A-3"]},{"reservationId":"1d6bf075-eb90-49d6-900d-09cbd526e5b3","rewardId":"7449fef2-c54e-4718-a421-b4f9f7a0ee94","quantity":1,"itemAmount":30000,"seats":[]}]', NULL, NULL, '[{"redemptionId":"8dabb165-fff0-40a4-9635-76055d69b702","fingerprint":"4ea055e5-9987-371b-b8a9-6401c4f62986","at":"2027-01-01T00:00:00Z","actor":"service","units":[]},{"redemptionId":"346838dc-1a79-4dbc-a394-18fcd1acbf63","fingerprint":"45f3511c-b5b5-3eaf-9e9a-0a1751bc876b","at":"2027-01-01T00:00:00Z","actor":"service","units":[{"rewardId":"abe6d1c3-9261-4ab8-aa0e-ed77430a5180","optionId":null,"quantity":1,"seats":["A-2"]}]}]', NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.reservation VALUES ('c5cac70a-a910-4a7f-8d4b-6c42ee8f8639', 'a668a516-5792-4053-9c5a-dc08fb8764e5', NULL, '5c38027f-d838-3dae-8ecd-3520ceb7354b', '2027-01-01 00:00:00+00', 'CONFIRMED', 3, '{bd43dcc7-b1cd-4937-8cd7-05612a5d5b8b}', '[{"reservationId":"b1dd0dbd-836a-4ffa-9696-be8d2239cb33","rewardId":"bd43dcc7-b1cd-4937-8cd7-05612a5d5b8b","quantity":1,"itemAmount":334,"seats":[]}]', NULL, NULL, NULL, '2027-01-01 00:00:00+00', NULL, NULL, NULL, NULL, 20, 1, '[{"reservationId":"b1dd0dbd-836a-4ffa-9696-be8d2239cb33","rewardId":"bd43dcc7-b1cd-4937-8cd7-05612a5d5b8b","quantity":3,"itemAmount":1000,"seats":[]}]', NULL, NULL, NULL, NULL, NULL, 'ORD-1', NULL, NULL, NULL);
INSERT INTO public.reservation VALUES ('9a79b1a6-2ef8-4c56-abf4-d308429c4785', '73655546-22fb-4120-9220-89e47ed450e5', NULL, 'c22aeaa9-6c94-3652-8482-709bd53008ed', '2027-01-01 00:00:00+00', 'CONFIRMED', 3, '{bd43dcc7-b1cd-4937-8cd7-05612a5d5b8b}', '[{"reservationId":"87a567cc-ec83-40d9-a47c-45060ff8ef49","rewardId":"bd43dcc7-b1cd-4937-8cd7-05612a5d5b8b","quantity":1,"itemAmount":450,"seats":[]}]', NULL, NULL, NULL, '2027-01-01 00:00:00+00', NULL, NULL, NULL, NULL, NULL, NULL, '[{"reservationId":"87a567cc-ec83-40d9-a47c-45060ff8ef49","rewardId":"bd43dcc7-b1cd-4937-8cd7-05612a5d5b8b","quantity":2,"itemAmount":666,"seats":[]}]', NULL, NULL, NULL, 'a668a516-5792-4053-9c5a-dc08fb8764e5', NULL, 'ORD-1', '{a668a516-5792-4053-9c5a-dc08fb8764e5}', '[{"projectId":"e07cf876-eb23-49fd-a45c-dda692c2723c","fundingId":"c5cac70a-a910-4a7f-8d4b-6c42ee8f8639","userId":"a668a516-5792-4053-9c5a-dc08fb8764e5","amount":450}]', NULL);
INSERT INTO public.reservation VALUES ('7c0c626c-3e3a-430a-aed6-732ac0b66c51', 'e48dfac3-a6c4-4e64-97d6-b3ffa0bf5d3b', NULL, 'e30d9184-212b-354e-a3a4-e62bbd0abc59', '2020-03-01 09:00:00+00', 'CONFIRMED', 1, '{bd43dcc7-b1cd-4937-8cd7-05612a5d5b8b}', '[{"reservationId":"fd5457b3-0db8-4668-9349-d03e8aad379f","rewardId":"bd43dcc7-b1cd-4937-8cd7-05612a5d5b8b","quantity":1,"itemAmount":4400,"seats":[]}]', NULL, NULL, NULL, '2020-03-02 09:00:00+00', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 'ORD-2', NULL, NULL, NULL);
INSERT INTO public.reservation VALUES ('7bb10148-3ced-4606-9e41-4c86a1aee6eb', '76a7b7f6-7c42-49e2-b81c-87c8f6bf16c5', NULL, '48c138c5-3c14-32d0-a60e-f5f83925e779', '2027-01-01 00:00:00+00', 'EXPIRED', 2, '{8764565b-5811-4b78-8691-3c2b0818e772}', '[{"reservationId":"c1cbb380-b0fc-4e7e-b07f-b6ca7036d651","rewardId":"8764565b-5811-4b78-8691-3c2b0818e772","quantity":1,"itemAmount":30000,"seats":[]}]', '2027-01-01 00:00:00+00', 1, '2027-01-01 00:00:01+00', NULL, NULL, NULL, NULL, NULL, 26, 1, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.reservation VALUES ('2142b5af-3551-4f1f-bffb-57188e8d5d37', 'ffbcc7d6-de35-4056-b3c4-9d9fe56d6562', NULL, 'aba58956-11d7-30ba-b66c-b71664c3dfba', '2027-01-01 00:00:00+00', 'PENDING', 2, '{aeeefc58-3e10-430b-bac2-4118318a2b8d,69f218f9-463e-42cd-b50b-9282c4016c92,e13f9143-a423-4a82-9b30-6a3b9ce41811}', '[{"reservationId":"49e7997a-a88e-4138-9597-977cf29219b4","rewardId":"aeeefc58-3e10-430b-bac2-4118318a2b8d","optionId":"802bcaf9-823f-39ad-b800-bab0a128ee7f","quantity":2,"itemAmount":64000,"seats":[]},{"reservationId":"1e73e5a0-bbf5-42ca-9e4d-edf3af4702b5","rewardId":"69f218f9-463e-42cd-b50b-9282c4016c92","quantity":7,"itemAmount":210000,"seats":[]},{"reservationId":"02f54e44-01fe-48f1-9c69-21ed63ce11c2","rewardId":"e13f9143-a423-4a82-9b30-6a3b9ce41811","quantity":1,"itemAmount":30000,"seats":["1층-A-1"]}]', '2027-01-01 00:00:00+00', 600, '2027-01-01 00:10:01+00', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.reservation VALUES ('d82aa270-c96e-41e9-9fc1-3e80cbb1befe', 'c6930b36-24a6-42b1-a669-4b830e550d41', NULL, '3d0e2192-2fed-3e62-8825-14153ce7ca51', '2027-01-01 00:00:01+00', 'CONFIRMED', 3, '{e13f9143-a423-4a82-9b30-6a3b9ce41811}', '[{"reservationId":"5ae117da-d17d-4594-af94-d0ef35da8129","rewardId":"e13f9143-a423-4a82-9b30-6a3b9ce41811","quantity":1,"itemAmount":30000,"seats":["1층-B-02"]}]', NULL, NULL, NULL, '2027-01-01 00:00:01+00', NULL, NULL, NULL, NULL, NULL, NULL, '[{"reservationId":"5ae117da-d17d-4594-af94-d0ef35da8129","rewardId":"e13f9143-a423-4a82-9b30-6a3b9ce41811","quantity":1,"itemAmount":30000,"seats":["1층-B-01"]}]', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.reservation VALUES ('17c5c5f4-2b00-44fe-93f3-6078308d45ad', 'c0252789-2078-4f3e-bec6-35f0fbbbe852', NULL, NULL, '2027-01-01 00:00:01+00', 'RESTORED', 1, '{}', '[]', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.reservation VALUES ('31ef71e7-66e8-4c23-ba11-8c22ae6bfc04', '2f2aedc6-5386-478e-9475-e2bc68108dc4', NULL, 'bf2a3c92-abfc-3826-ae23-ab038d2883f5', '2027-01-01 00:00:01+00', 'PENDING', 1, '{faa49054-79c8-4271-b6b0-66c768e59c77}', '[{"reservationId":"5f07d338-d753-4cca-af44-88f4ff773e0c","rewardId":"faa49054-79c8-4271-b6b0-66c768e59c77","quantity":1,"itemAmount":30000,"seats":[]}]', '2027-01-01 00:00:01+00', 600, '2027-01-01 00:10:01+00', NULL, NULL, NULL, 'faa49054-79c8-4271-b6b0-66c768e59c77', NULL, 34, 1, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.reservation VALUES ('77a7c54d-ec08-439b-ac12-5e25235ca7f9', '132bcadc-abed-4050-b357-9db94e1493dd', NULL, '8dbbaf64-35d0-3693-b9cd-7bc54f74e9b7', '2027-01-01 00:00:01+00', 'WAITING', 1, '{faa49054-79c8-4271-b6b0-66c768e59c77}', '[{"reservationId":"2f4edecb-ccce-45a1-8b4f-bdc1ed1080c5","rewardId":"faa49054-79c8-4271-b6b0-66c768e59c77","quantity":2,"itemAmount":60000,"seats":[]}]', NULL, NULL, NULL, NULL, NULL, NULL, 'faa49054-79c8-4271-b6b0-66c768e59c77', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);


--
-- Data for Name: reward; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.reward OVERRIDING SYSTEM VALUE VALUES ('7e28037d-ed89-4620-b786-3580a7906856', 5, 2, 1, 'a18ae9a6-eeb3-498b-9475-52d9a446e2ad', 'd75219fa-333d-3205-8da9-ccd052d13b60', '2027-01-01 00:00:00+00', false, '한정판 LP', NULL, 40000, NULL, NULL, NULL, '2027-01-01 00:00:00+00', NULL, 2, 0, 0, NULL, NULL, NULL, NULL, 0, 0, 0, DEFAULT, 3, true, '[{"poolId":"d4f73237-7bf6-487b-a710-4d812a38a2ee","units":2}]', NULL, '{"sku":"B-1"}', 'FUNDED', '2027-01-01 02:46:39+00', '2027-01-01 00:00:00+00', true, NULL, NULL, NULL, NULL, NULL, NULL, false, 3);
INSERT INTO public.reward OVERRIDING SYSTEM VALUE VALUES ('8075ff63-850a-4ff6-9015-fc4ef17d1379', 4, 1, 2, 'a18ae9a6-eeb3-498b-9475-52d9a446e2ad', 'e3bf115e-6e15-3fff-a190-6473096fa394', '2027-01-01 00:00:00+00', false, '한정판 LP', NULL, 30000, NULL, 600, NULL, '2027-01-01 00:00:00+00', 5, 1, 0, 1, NULL, NULL, NULL, NULL, 0, 0, 0, DEFAULT, 2, false, NULL, '["7e28037d-ed89-4620-b786-3580a7906856"]', NULL, 'FUNDED', '2027-01-01 02:46:39+00', '2027-01-01 00:00:00+00', false, NULL, NULL, NULL, NULL, NULL, NULL, false, 3);
INSERT INTO public.reward OVERRIDING SYSTEM VALUE VALUES ('73c863ae-7970-44b5-80ce-cb1e76e2fc3a', 3, 1, 3, 'f8af5c13-76d5-49a4-b2f7-4657a24335c9', '6ff82745-6d52-338e-8a41-0e109d3ca9d4', '2027-01-01 00:00:00+00', false, '한정판 LP', NULL, 30000, NULL, 600, NULL, '2027-01-01 00:00:00+00', 3, 0, 0, 0, NULL, NULL, NULL, NULL, 0, 0, 0, DEFAULT, 2, true, NULL, NULL, NULL, 'FAILED', NULL, '2027-01-01 00:00:00+00', false, NULL, NULL, NULL, NULL, NULL, NULL, false, 2);
INSERT INTO public.reward OVERRIDING SYSTEM VALUE VALUES ('41c5c5a2-6849-4e50-84ff-cb6c3b450cf0', 6, 2, 4, '13e9a0d2-0365-4c62-96f0-1cc094a7d9be', 'b6b90533-1561-3842-b369-2af4ce46667e', '2027-01-01 00:00:00+00', false, '한정판 LP', NULL, 30000, NULL, 600, NULL, NULL, 8, 0, 2, 3, '14c3929f-28aa-4b25-a084-8010be0cd524', '\x06', NULL, NULL, 0, 0, 0, DEFAULT, 3, true, NULL, NULL, NULL, NULL, NULL, NULL, false, '\x01', true, NULL, NULL, NULL, NULL, false, 4);
INSERT INTO public.reward OVERRIDING SYSTEM VALUE VALUES ('abe6d1c3-9261-4ab8-aa0e-ed77430a5180', 10, 1, 5, 'c07c96a4-a85f-4df2-88c2-3f943224e643', 'f7ab0cba-1344-369e-8d0b-967edc9ed05f', '2027-01-01 00:00:00+00', false, '한정판 LP', NULL, 30000, NULL, 600, NULL, NULL, 6, 0, 3, 0, '50c42ad3-67b5-46a6-b229-36ba446e0850', '\x07', NULL, NULL, 0, 0, 0, DEFAULT, 2, true, NULL, NULL, NULL, NULL, NULL, NULL, false, NULL, NULL, NULL, NULL, NULL, NULL, false, 8);
INSERT INTO public.reward OVERRIDING SYSTEM VALUE VALUES ('7449fef2-c54e-4718-a421-b4f9f7a0ee94', 8, 1, 6, 'c07c96a4-a85f-4df2-88c2-3f943224e643', '890241b6-73e1-353f-8277-86038c915754', '2027-01-01 00:00:00+00', false, '한정판 LP', NULL, 30000, NULL, 600, NULL, '2027-01-01 00:00:00+00', 9, 0, 0, 0, NULL, NULL, NULL, NULL, 0, 0, 0, DEFAULT, 2, true, NULL, NULL, NULL, NULL, NULL, NULL, false, NULL, NULL, '2027-01-01 00:00:00+00', 'CANCELLED', NULL, 0, false, 7);
INSERT INTO public.reward OVERRIDING SYSTEM VALUE VALUES ('e13f9143-a423-4a82-9b30-6a3b9ce41811', 8, 1, 12, '60c2add7-9526-4a95-9fc5-01aba394340c', '30e86bfa-daf9-3820-a4ce-95ec27e6d272', '2027-01-01 00:00:00+00', false, '한정판 LP', NULL, 30000, NULL, 600, NULL, NULL, 5, 1, 1, 0, '878c319f-52df-4978-8ecf-619fdb339655', '\x06', NULL, NULL, 0, 0, 0, DEFAULT, 2, true, NULL, NULL, NULL, NULL, NULL, NULL, false, NULL, NULL, NULL, NULL, NULL, NULL, false, 7);
INSERT INTO public.reward OVERRIDING SYSTEM VALUE VALUES ('8764565b-5811-4b78-8691-3c2b0818e772', 3, 1, 11, '60c2add7-9526-4a95-9fc5-01aba394340c', '2330b396-0cf7-3926-860a-664be60673fe', '2027-01-01 00:00:00+00', true, '한정판 LP', NULL, 30000, NULL, 1, NULL, NULL, 1, 0, 0, 0, NULL, NULL, NULL, NULL, 0, 0, 0, DEFAULT, 1, true, NULL, NULL, NULL, NULL, NULL, NULL, false, NULL, NULL, NULL, NULL, NULL, NULL, false, 2);
INSERT INTO public.reward OVERRIDING SYSTEM VALUE VALUES ('aeeefc58-3e10-430b-bac2-4118318a2b8d', 3, 1, 9, '60c2add7-9526-4a95-9fc5-01aba394340c', '28f37664-eba3-3930-9955-aea2742abbc2', '2027-01-01 00:00:00+00', false, '한정판 LP', 'Two
lines', 30000, 3, 600, '2026-12-31 23:59:55+00', '2027-01-01 02:46:39+00', 20, 2, 0, 2, NULL, NULL, NULL, NULL, 0, 0, 0, DEFAULT, 2, true, NULL, NULL, NULL, NULL, NULL, NULL, false, NULL, NULL, NULL, NULL, NULL, NULL, false, 2);
INSERT INTO public.reward OVERRIDING SYSTEM VALUE VALUES ('bd43dcc7-b1cd-4937-8cd7-05612a5d5b8b', 6, 0, 8, 'e07cf876-eb23-49fd-a45c-dda692c2723c', '4f303020-37e1-31ab-a9c6-7a03e173af9c', '2027-01-01 00:00:00+00', false, '한정판 LP', NULL, 30000, NULL, NULL, NULL, NULL, 9, 0, 3, 0, NULL, NULL, NULL, NULL, 0, 0, 0, DEFAULT, 1, true, NULL, NULL, NULL, NULL, NULL, NULL, false, NULL, NULL, NULL, NULL, NULL, NULL, false, 6);
INSERT INTO public.reward OVERRIDING SYSTEM VALUE VALUES ('69f218f9-463e-42cd-b50b-9282c4016c92', 3, 0, 10, '60c2add7-9526-4a95-9fc5-01aba394340c', '3e4ccc4a-210c-335b-a6bb-1069b458d962', '2027-01-01 00:00:00+00', false, '한정판 LP', NULL, 30000, NULL, NULL, NULL, NULL, NULL, 8, 0, 0, NULL, NULL, NULL, NULL, 0, 0, 0, DEFAULT, 1, true, NULL, NULL, NULL, NULL, NULL, NULL, false, NULL, NULL, NULL, NULL, NULL, NULL, false, 3);
INSERT INTO public.reward OVERRIDING SYSTEM VALUE VALUES ('faa49054-79c8-4271-b6b0-66c768e59c77', 3, 1, 13, '60c2add7-9526-4a95-9fc5-01aba394340c', 'b2821568-ca0b-36a5-9855-5ca6b56a9bb3', '2027-01-01 00:00:00+00', false, '한정판 LP', NULL, 30000, NULL, 600, NULL, NULL, 5, 1, 0, 0, NULL, NULL, 1, NULL, 1, 1, 1, DEFAULT, 2, true, NULL, NULL, NULL, NULL, NULL, NULL, false, NULL, NULL, NULL, NULL, NULL, NULL, false, 2);


--
-- Data for Name: reward_edit; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.reward_edit VALUES ('7e28037d-ed89-4620-b786-3580a7906856', 2, '2027-01-01 00:00:00+00', 'service', '[{"field":"price","from":30000,"to":40000}]');
INSERT INTO public.reward_edit VALUES ('8075ff63-850a-4ff6-9015-fc4ef17d1379', 2, '2027-01-01 00:00:00+00', 'service', '[{"field":"closesAt","from":null,"to":"2027-01-01T00:00:00Z"}]');
INSERT INTO public.reward_edit VALUES ('7e28037d-ed89-4620-b786-3580a7906856', 3, '2027-01-01 00:00:00+00', 'service', '[{"field":"closesAt","from":null,"to":"2027-01-01T00:00:00Z"}]');
INSERT INTO public.reward_edit VALUES ('73c863ae-7970-44b5-80ce-cb1e76e2fc3a', 2, '2027-01-01 00:00:00+00', 'service', '[{"field":"closesAt","from":null,"to":"2027-01-01T00:00:00Z"}]');
INSERT INTO public.reward_edit VALUES ('41c5c5a2-6849-4e50-84ff-cb6c3b450cf0', 2, '2027-01-01 00:00:00+00', 'service', '[{"field":"totalQuantity","from":0,"to":8},{"field":"seatPlanId","from":null,"to":"14c3929f-28aa-4b25-a084-8010be0cd524"}]');
INSERT INTO public.reward_edit VALUES ('41c5c5a2-6849-4e50-84ff-cb6c3b450cf0', 3, '2027-01-01 00:00:00+00', 'service', '[{"field":"blockedSeats","from":0,"to":1}]');
INSERT INTO public.reward_edit VALUES ('abe6d1c3-9261-4ab8-aa0e-ed77430a5180', 2, '2027-01-01 00:00:00+00', 'service', '[{"field":"totalQuantity","from":0,"to":6},{"field":"seatPlanId","from":null,"to":"50c42ad3-67b5-46a6-b229-36ba446e0850"}]');
INSERT INTO public.reward_edit VALUES ('7449fef2-c54e-4718-a421-b4f9f7a0ee94', 2, '2027-01-01 00:00:00+00', 'service', '[{"field":"closesAt","from":null,"to":"2027-01-01T00:00:00Z"},{"field":"ending.outcome","from":null,"to":"CANCELLED"}]');
INSERT INTO public.reward_edit VALUES ('aeeefc58-3e10-430b-bac2-4118318a2b8d', 2, '2027-01-01 00:00:00+00', 'service', '[{"field":"options.8479a7b0-52d6-3db1-b627-783b37e2d9f3.name","from":"Dropped","to":null},{"field":"options.8479a7b0-52d6-3db1-b627-783b37e2d9f3.additionalPrice","from":0,"to":null},{"field":"options.8479a7b0-52d6-3db1-b627-783b37e2d9f3.onSale","from":true,"to":null},{"field":"options.8479a7b0-52d6-3db1-b627-783b37e2d9f3.draws","from":[],"to":null},{"field":"options.8479a7b0-52d6-3db1-b627-783b37e2d9f3.metadata","from":{},"to":null}]');
INSERT INTO public.reward_edit VALUES ('e13f9143-a423-4a82-9b30-6a3b9ce41811', 2, '2027-01-01 00:00:00+00', 'service', '[{"field":"totalQuantity","from":0,"to":5},{"field":"seatPlanId","from":null,"to":"878c319f-52df-4978-8ecf-619fdb339655"}]');
INSERT INTO public.reward_edit VALUES ('faa49054-79c8-4271-b6b0-66c768e59c77', 2, '2027-01-01 00:00:00+00', 'service', '[{"field":"waitingRoom.maxActive","from":null,"to":1}]');


--
-- Data for Name: reward_option; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.reward_option VALUES ('56163dba-b305-3795-a4ae-0d7788af123c', '8075ff63-850a-4ff6-9015-fc4ef17d1379', 0, false, 'Signed', 0, NULL, 0, 0, false, NULL, NULL, NULL);
INSERT INTO public.reward_option VALUES ('8de840b1-4ca8-389e-a06a-5cf1ad5e34e6', '41c5c5a2-6849-4e50-84ff-cb6c3b450cf0', 0, false, 'Adult', 20000, NULL, 0, 1, true, NULL, NULL, 'R');
INSERT INTO public.reward_option VALUES ('6400ffd2-bd9e-3eba-aff2-3f9b753d23e9', '41c5c5a2-6849-4e50-84ff-cb6c3b450cf0', 1, false, 'Child', 0, NULL, 0, 1, true, NULL, NULL, 'R');
INSERT INTO public.reward_option VALUES ('23b34da2-f7f5-3756-b486-f1d181acd5e0', '41c5c5a2-6849-4e50-84ff-cb6c3b450cf0', 2, false, 'Adult', 0, NULL, 0, 0, true, NULL, NULL, 'S');
INSERT INTO public.reward_option VALUES ('59bf9f97-3f37-3b60-a4b1-1bf1629cfa0b', 'aeeefc58-3e10-430b-bac2-4118318a2b8d', 0, false, 'M', 0, 5, 0, 0, true, NULL, NULL, NULL);
INSERT INTO public.reward_option VALUES ('8479a7b0-52d6-3db1-b627-783b37e2d9f3', 'aeeefc58-3e10-430b-bac2-4118318a2b8d', 2, true, 'Dropped', 0, NULL, 0, 0, true, NULL, NULL, NULL);
INSERT INTO public.reward_option VALUES ('802bcaf9-823f-39ad-b800-bab0a128ee7f', 'aeeefc58-3e10-430b-bac2-4118318a2b8d', 1, false, 'XXL', 2000, NULL, 2, 0, true, NULL, NULL, NULL);


--
-- Data for Name: seat_plan; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.seat_plan VALUES ('14c3929f-28aa-4b25-a084-8010be0cd524', '41c5c5a2-6849-4e50-84ff-cb6c3b450cf0', '{"","","","","","","",""}', '{A,A,A,A,B,B,B,B}', '{1,2,3,4,1,2,3,4}', '{1,2,3,4,1,2,3,4}', '{}', '{R,R,R,R,S,S,S,S}', '{NULL,NULL,NULL,NULL,t}', '{}', '{}', '72c251cdcd55156e685e00b81f18f585cd487bb2391597a470da23f3ef94d134');
INSERT INTO public.seat_plan VALUES ('50c42ad3-67b5-46a6-b229-36ba446e0850', 'abe6d1c3-9261-4ab8-aa0e-ed77430a5180', '{"","","","","",""}', '{A,A,A,A,A,A}', '{1,2,3,4,5,6}', '{1,2,3,4,5,6}', '{}', '{}', '{}', '{}', '{}', '01a980b7e8f0028640c4b0f8f53974564ab6e4984a28f9f9f2c7ba2af4992abf');
INSERT INTO public.seat_plan VALUES ('878c319f-52df-4978-8ecf-619fdb339655', 'e13f9143-a423-4a82-9b30-6a3b9ce41811', '{1층,1층,1층,1층,Balcony}', '{B,A,B,A,A}', '{02,1,01,2a,1}', '{2,1,1,3,1}', '{}', '{}', '{}', '{}', '{}', '8d5c9fe2de8d673660fa9d09e7a6434d8eee3bf91ceaefdb08037adaea29f568');


--
-- Data for Name: signing_key; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.signing_key VALUES (true, '\x99a176817621d0b77e6104756c55def47bfc9cd794b9bc072ea331ed97826ad7');


--
-- Data for Name: taken_seat; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.taken_seat VALUES ('41c5c5a2-6849-4e50-84ff-cb6c3b450cf0', 'A-2', 'cf58623d-c763-4a7c-a207-f31f2b967a3d', true, 1);
INSERT INTO public.taken_seat VALUES ('41c5c5a2-6849-4e50-84ff-cb6c3b450cf0', 'A-3', 'cf58623d-c763-4a7c-a207-f31f2b967a3d', true, 2);
INSERT INTO public.taken_seat VALUES ('abe6d1c3-9261-4ab8-aa0e-ed77430a5180', 'A-2', '735b6946-f91a-4d38-a225-e6e7922ea4eb', true, 1);
INSERT INTO public.taken_seat VALUES ('abe6d1c3-9261-4ab8-aa0e-ed77430a5180', 'A-3', '735b6946-f91a-4d38-a225-e6e7922ea4eb', true, 2);
INSERT INTO public.taken_seat VALUES ('abe6d1c3-9261-4ab8-aa0e-ed77430a5180', 'A-1', 'f681c9a7-0712-4680-854e-ea611f15b8a6', true, NULL);
INSERT INTO public.taken_seat VALUES ('e13f9143-a423-4a82-9b30-6a3b9ce41811', '1층-A-1', '2142b5af-3551-4f1f-bffb-57188e8d5d37', false, 2);
INSERT INTO public.taken_seat VALUES ('e13f9143-a423-4a82-9b30-6a3b9ce41811', '1층-B-02', 'd82aa270-c96e-41e9-9fc1-3e80cbb1befe', true, 1);


--
-- Data for Name: waiter; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.waiter VALUES ('77a7c54d-ec08-439b-ac12-5e25235ca7f9', 'faa49054-79c8-4271-b6b0-66c768e59c77', '132bcadc-abed-4050-b357-9db94e1493dd', '00000000-0000-0000-0000-000000000000', 2, 0, '2027-01-01 00:00:01+00');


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
-- Name: backfill backfill_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.backfill
    ADD CONSTRAINT backfill_pkey PRIMARY KEY (only_row);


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
-- Name: kept_billing_entry kept_billing_entry_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.kept_billing_entry
    ADD CONSTRAINT kept_billing_entry_pkey PRIMARY KEY (batch_id, n, k);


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
-- Name: kept_billing_entry_by_payer; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX kept_billing_entry_by_payer ON public.kept_billing_entry USING btree (payer_funding_id);


--
-- Name: kept_billing_entry_by_person; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX kept_billing_entry_by_person ON public.kept_billing_entry USING gin (people);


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

CREATE INDEX project_unsettled ON public.project USING btree (id) WHERE ((outcome IS DISTINCT FROM settled_outcome) OR (pay_by IS DISTINCT FROM settled_pay_by));


--
-- Name: reservation_by_age; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX reservation_by_age ON public.reservation USING btree (created_at);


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

CREATE INDEX reward_unsettled ON public.reward USING btree (id) WHERE ((cancelled_at IS NOT NULL) AND (settled_outcome IS NULL));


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

\unrestrict Hf3Eie3kKP3sLo58BBHEbbPQDvsbrROnBspvoVz3Xk4vHqXJy0wuVodkRUPHwIN

