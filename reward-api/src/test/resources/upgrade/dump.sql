--
-- PostgreSQL database dump
--

\restrict GBxtr1GrSXJ4s2jsb4dsa2DrqLuyVOU9SywwUeN4NUZgkzfD7rIgkPEN3iIPvvR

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

INSERT INTO public.event_batch OVERRIDING SYSTEM VALUE VALUES (25, 1, 25, '2026-12-31 08:21:16.492627+00', '{00000000-0000-4000-8000-000000000001,00000000-0000-4000-8000-000000000002}');
INSERT INTO public.event_batch OVERRIDING SYSTEM VALUE VALUES (26, 1, 26, '2026-12-31 08:21:16.500706+00', '{00000000-0000-4000-8000-000000000001,00000000-0000-4000-8000-000000000002}');
INSERT INTO public.event_batch OVERRIDING SYSTEM VALUE VALUES (27, 1, 27, '2026-12-31 08:21:16.540058+00', '{00000000-0000-4000-8000-000000000001,00000000-0000-4000-8000-000000000002}');
INSERT INTO public.event_batch OVERRIDING SYSTEM VALUE VALUES (29, 1, 29, '2026-12-31 08:21:16.571409+00', '{00000000-0000-4000-8000-000000000001,00000000-0000-4000-8000-000000000002}');
INSERT INTO public.event_batch OVERRIDING SYSTEM VALUE VALUES (30, 1, 30, '2026-12-31 08:21:16.580098+00', '{00000000-0000-4000-8000-000000000001,00000000-0000-4000-8000-000000000002}');
INSERT INTO public.event_batch OVERRIDING SYSTEM VALUE VALUES (31, 1, 31, '2026-12-31 08:21:16.588221+00', '{00000000-0000-4000-8000-000000000001,00000000-0000-4000-8000-000000000003,00000000-0000-4000-8000-000000000004}');
INSERT INTO public.event_batch OVERRIDING SYSTEM VALUE VALUES (32, 1, 32, '2026-12-31 08:21:16.594622+00', '{00000000-0000-4000-8000-000000000001,00000000-0000-4000-8000-000000000003,00000000-0000-4000-8000-000000000004}');
INSERT INTO public.event_batch OVERRIDING SYSTEM VALUE VALUES (33, 1, 33, '2026-12-31 08:21:16.603699+00', '{00000000-0000-4000-8000-000000000001}');
INSERT INTO public.event_batch OVERRIDING SYSTEM VALUE VALUES (34, 1, 34, '2026-12-31 08:21:16.611318+00', '{00000000-0000-4000-8000-000000000001}');
INSERT INTO public.event_batch OVERRIDING SYSTEM VALUE VALUES (35, 1, 35, '2026-12-31 08:21:16.63534+00', '{00000000-0000-4000-8000-000000000001}');
INSERT INTO public.event_batch OVERRIDING SYSTEM VALUE VALUES (36, 1, 36, '2026-12-31 08:21:16.657429+00', '{00000000-0000-4000-8000-000000000001}');
INSERT INTO public.event_batch OVERRIDING SYSTEM VALUE VALUES (37, 1, 37, '2026-12-31 08:21:16.6778+00', '{00000000-0000-4000-8000-000000000001}');
INSERT INTO public.event_batch OVERRIDING SYSTEM VALUE VALUES (38, 1, 38, '2026-12-31 08:21:16.696873+00', '{00000000-0000-4000-8000-000000000001}');
INSERT INTO public.event_batch OVERRIDING SYSTEM VALUE VALUES (39, 1, 39, '2026-12-31 08:21:16.765624+00', '{00000000-0000-4000-8000-000000000001}');
INSERT INTO public.event_batch OVERRIDING SYSTEM VALUE VALUES (40, 1, 40, '2026-12-31 08:21:16.776998+00', '{00000000-0000-4000-8000-000000000001}');
INSERT INTO public.event_batch OVERRIDING SYSTEM VALUE VALUES (41, 1, 41, '2026-12-31 08:21:16.782373+00', '{00000000-0000-4000-8000-000000000001}');
INSERT INTO public.event_batch OVERRIDING SYSTEM VALUE VALUES (42, 1, 42, '2026-12-31 08:21:16.793643+00', '{00000000-0000-4000-8000-000000000001}');
INSERT INTO public.event_batch OVERRIDING SYSTEM VALUE VALUES (43, 1, 43, '2026-12-31 08:21:16.812064+00', '{00000000-0000-4000-8000-000000000001}');
INSERT INTO public.event_batch OVERRIDING SYSTEM VALUE VALUES (44, 1, 44, '2026-12-31 08:21:16.819445+00', '{00000000-0000-4000-8000-000000000001}');
INSERT INTO public.event_batch OVERRIDING SYSTEM VALUE VALUES (45, 1, 45, '2026-12-31 08:21:16.826438+00', '{00000000-0000-4000-8000-000000000001}');
INSERT INTO public.event_batch OVERRIDING SYSTEM VALUE VALUES (46, 1, 46, '2026-12-31 08:21:16.835402+00', '{00000000-0000-4000-8000-000000000005}');
INSERT INTO public.event_batch OVERRIDING SYSTEM VALUE VALUES (47, 1, 47, '2026-12-31 08:21:16.844811+00', '{00000000-0000-4000-8000-000000000005}');
INSERT INTO public.event_batch OVERRIDING SYSTEM VALUE VALUES (48, 1, 48, '2026-12-31 08:21:16.853686+00', '{00000000-0000-4000-8000-000000000005}');
INSERT INTO public.event_batch OVERRIDING SYSTEM VALUE VALUES (49, 1, 49, '2026-12-31 08:21:16.861814+00', '{00000000-0000-4000-8000-000000000001}');
INSERT INTO public.event_batch OVERRIDING SYSTEM VALUE VALUES (50, 1, 50, '2026-12-31 08:21:16.871272+00', '{00000000-0000-4000-8000-000000000001}');
INSERT INTO public.event_batch OVERRIDING SYSTEM VALUE VALUES (51, 2, 52, '2026-12-31 08:21:16.880085+00', '{00000000-0000-4000-8000-000000000001}');
INSERT INTO public.event_batch OVERRIDING SYSTEM VALUE VALUES (52, 1, 53, '2026-12-31 08:21:16.894182+00', '{00000000-0000-4000-8000-000000000001}');
INSERT INTO public.event_batch OVERRIDING SYSTEM VALUE VALUES (53, 1, 54, '2026-12-31 08:21:16.902483+00', '{00000000-0000-4000-8000-000000000001}');
INSERT INTO public.event_batch OVERRIDING SYSTEM VALUE VALUES (54, 1, 55, '2026-12-31 08:21:16.912162+00', '{00000000-0000-4000-8000-000000000001}');
INSERT INTO public.event_batch OVERRIDING SYSTEM VALUE VALUES (55, 1, 56, '2026-12-31 08:21:16.916805+00', '{00000000-0000-4000-8000-000000000001}');
INSERT INTO public.event_batch OVERRIDING SYSTEM VALUE VALUES (56, 1, 57, '2026-12-31 08:21:16.92138+00', '{00000000-0000-4000-8000-000000000001}');
INSERT INTO public.event_batch OVERRIDING SYSTEM VALUE VALUES (60, 1, 61, '2026-12-31 08:21:17.282945+00', '{00000000-0000-4000-8000-000000000001}');
INSERT INTO public.event_batch OVERRIDING SYSTEM VALUE VALUES (57, 1, 58, '2026-12-31 08:21:16.945281+00', '{00000000-0000-4000-8000-000000000001}');
INSERT INTO public.event_batch OVERRIDING SYSTEM VALUE VALUES (58, 1, 59, '2026-12-31 08:21:16.95954+00', '{00000000-0000-4000-8000-000000000001}');
INSERT INTO public.event_batch OVERRIDING SYSTEM VALUE VALUES (59, 1, 60, '2026-12-31 08:21:16.966883+00', '{00000000-0000-4000-8000-000000000001}');


--
-- Data for Name: event_row; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.event_row VALUES (26, 1, 'CONFIRMED', '2026-12-31 08:21:16.500706+00', '00000000-0000-4000-8000-000000000101', '2026-12-31 08:21:16.492627+00', '00000000-0000-4000-8000-000000000071', 2, NULL, NULL, 'service', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.event_row VALUES (32, 1, 'CONFIRMED', '2026-12-31 08:21:16.594622+00', '00000000-0000-4000-8000-000000000103', '2026-12-31 08:21:16.588221+00', '00000000-0000-4000-8000-000000000073', 2, NULL, NULL, 'service', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.event_row VALUES (34, 1, 'CONFIRMED', '2026-12-31 08:21:16.611318+00', '00000000-0000-4000-8000-000000000104', '2026-12-31 08:21:16.603699+00', '00000000-0000-4000-8000-000000000074', 2, NULL, NULL, 'service', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.event_row VALUES (35, 1, 'TRANSFERRED', '2026-12-31 08:21:16.63534+00', '00000000-0000-4000-8000-000000000104', '2026-12-31 08:21:16.603699+00', '00000000-0000-4000-8000-000000000075', 3, '[{"reservationId":"101aa355-9332-4cab-af3e-6c621703eb9c","rewardId":"00000000-0000-4000-8000-000000000011","quantity":2,"itemAmount":6000,"seats":[]}]', NULL, 'service', NULL, NULL, '00000000-0000-4000-8000-000000000074', NULL, 'CONFIRMED', NULL, NULL, NULL);
INSERT INTO public.event_row VALUES (36, 1, 'CHANGED', '2026-12-31 08:21:16.657429+00', '00000000-0000-4000-8000-000000000104', '2026-12-31 08:21:16.603699+00', '00000000-0000-4000-8000-000000000075', 4, '[{"reservationId":"e8d3c663-f4c1-4cad-8b76-10aaf7c09c3a","rewardId":"00000000-0000-4000-8000-000000000012","quantity":2,"itemAmount":10000,"seats":[]},{"reservationId":"101aa355-9332-4cab-af3e-6c621703eb9c","rewardId":"00000000-0000-4000-8000-000000000011","quantity":2,"itemAmount":6000,"seats":[]}]', NULL, 'service', NULL, NULL, NULL, NULL, 'CONFIRMED', '[{"projectId":"00000000-0000-4000-8000-000000000001","amount":10000,"cause":"CHANGED","payerFundingId":"00000000-0000-4000-8000-000000000104","payerUserId":"00000000-0000-4000-8000-000000000075"}]', NULL, NULL);
INSERT INTO public.event_row VALUES (37, 1, 'RESERVED', '2026-12-31 08:21:16.6778+00', '00000000-0000-4000-8000-000000000105', '2026-12-31 08:21:16.6778+00', '00000000-0000-4000-8000-000000000076', 1, NULL, '[{"rewardId":"00000000-0000-4000-8000-000000000013","seat":"A-1","status":"HELD"}]', 'service', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.event_row VALUES (38, 1, 'CONFIRMED', '2026-12-31 08:21:16.696873+00', '00000000-0000-4000-8000-000000000105', '2026-12-31 08:21:16.6778+00', '00000000-0000-4000-8000-000000000076', 2, NULL, '[{"rewardId":"00000000-0000-4000-8000-000000000013","seat":"A-1","status":"SOLD"}]', 'service', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.event_row VALUES (39, 1, 'CHANGED', '2026-12-31 08:21:16.765624+00', '00000000-0000-4000-8000-000000000105', '2026-12-31 08:21:16.6778+00', '00000000-0000-4000-8000-000000000076', 3, '[{"reservationId":"92b1f42d-ba08-40d4-92a4-fd8ea9604f57","rewardId":"00000000-0000-4000-8000-000000000013","quantity":2,"itemAmount":8000,"seats":["A-2","A-1"],"lots":[{"quantity":1,"amount":3000},{"quantity":1,"amount":5000}]}]', '[{"rewardId":"00000000-0000-4000-8000-000000000013","seat":"A-2","status":"SOLD"}]', 'service', NULL, NULL, NULL, NULL, 'CONFIRMED', '[{"projectId":"00000000-0000-4000-8000-000000000001","amount":5000,"cause":"CHANGED","payerFundingId":"00000000-0000-4000-8000-000000000105","payerUserId":"00000000-0000-4000-8000-000000000076"}]', NULL, NULL);
INSERT INTO public.event_row VALUES (41, 1, 'CONFIRMED', '2026-12-31 08:21:16.782373+00', '00000000-0000-4000-8000-000000000106', '2026-12-31 08:21:16.776998+00', '00000000-0000-4000-8000-000000000077', 2, NULL, NULL, 'service', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.event_row VALUES (42, 1, 'REDEEMED', '2026-12-31 08:21:16.793643+00', '00000000-0000-4000-8000-000000000106', '2026-12-31 08:21:16.776998+00', '00000000-0000-4000-8000-000000000077', 3, '[{"reservationId":"f49a5280-ee42-487d-9ce9-372081697609","rewardId":"00000000-0000-4000-8000-000000000014","quantity":4,"itemAmount":20000,"seats":[],"redeemed":1}]', NULL, 'service', NULL, '00000000-0000-4000-8000-000000000900', NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.event_row VALUES (44, 1, 'CONFIRMED', '2026-12-31 08:21:16.819445+00', '00000000-0000-4000-8000-000000000107', '2026-12-31 08:21:16.812064+00', '00000000-0000-4000-8000-000000000078', 2, NULL, NULL, 'service', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.event_row VALUES (45, 1, 'REDEEMED', '2026-12-31 08:21:16.826438+00', '00000000-0000-4000-8000-000000000107', '2026-12-31 08:21:16.812064+00', '00000000-0000-4000-8000-000000000078', 3, '[{"reservationId":"1d132f91-81b9-434a-8bdc-fa152f425cb6","rewardId":"00000000-0000-4000-8000-000000000014","quantity":1,"itemAmount":5000,"seats":[]},{"reservationId":"b67f98b8-6409-4eec-9e73-a02ed09459bd","rewardId":"00000000-0000-4000-8000-000000000015","quantity":2,"itemAmount":1600,"seats":[],"redeemed":1}]', NULL, 'service', NULL, '00000000-0000-4000-8000-000000000900', NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.event_row VALUES (47, 1, 'CONFIRMED', '2026-12-31 08:21:16.844811+00', '00000000-0000-4000-8000-000000000108', '2026-12-31 08:21:16.835402+00', '00000000-0000-4000-8000-000000000079', 2, NULL, NULL, 'service', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.event_row VALUES (48, 1, 'REDEEMED', '2026-12-31 08:21:16.853686+00', '00000000-0000-4000-8000-000000000108', '2026-12-31 08:21:16.835402+00', '00000000-0000-4000-8000-000000000079', 3, '[{"reservationId":"92701644-33ec-4d0c-a738-113226bcfc2c","rewardId":"00000000-0000-4000-8000-000000000051","quantity":2,"itemAmount":1200,"seats":[],"redeemed":1}]', NULL, 'service', NULL, '00000000-0000-4000-8000-000000000900', NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.event_row VALUES (50, 1, 'CONFIRMED', '2026-12-31 08:21:16.871272+00', '00000000-0000-4000-8000-000000000109', '2026-12-31 08:21:16.861814+00', '00000000-0000-4000-8000-000000000080', 2, NULL, NULL, 'service', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.event_row VALUES (51, 1, 'TRANSFERRED', '2026-12-31 08:21:16.880085+00', '00000000-0000-4000-8000-000000000109', '2026-12-31 08:21:16.861814+00', '00000000-0000-4000-8000-000000000080', 3, '[{"reservationId":"aeba1ead-8533-4a6a-8328-d660f78b248e","rewardId":"00000000-0000-4000-8000-000000000011","quantity":1,"itemAmount":3000,"seats":[]}]', NULL, 'service', NULL, NULL, '00000000-0000-4000-8000-000000000080', '00000000-0000-4000-8000-000000000110', 'CONFIRMED', NULL, NULL, NULL);
INSERT INTO public.event_row VALUES (51, 2, 'TRANSFERRED', '2026-12-31 08:21:16.880085+00', '00000000-0000-4000-8000-000000000110', '2026-12-31 08:21:16.880085+00', '00000000-0000-4000-8000-000000000081', 1, NULL, NULL, 'service', NULL, NULL, '00000000-0000-4000-8000-000000000080', '00000000-0000-4000-8000-000000000109', 'CONFIRMED', NULL, NULL, NULL);
INSERT INTO public.event_row VALUES (27, 1, 'CHANGED', '2026-12-31 08:21:16.540058+00', '00000000-0000-4000-8000-000000000101', '2026-12-31 08:21:16.492627+00', '00000000-0000-4000-8000-000000000071', 3, '[{"reservationId":"df1b1af5-1018-41c5-93c1-d84a28972d45","rewardId":"00000000-0000-4000-8000-000000000012","quantity":1,"itemAmount":5000,"seats":[]}]', NULL, 'service', 'Swapped', NULL, NULL, NULL, 'CONFIRMED', '[{}, {"projectId":"00000000-0000-4000-8000-000000000001","amount":2000,"cause":"CHANGED","payerFundingId":"00000000-0000-4000-8000-000000000101","payerUserId":"00000000-0000-4000-8000-000000000071"}]', NULL, NULL);
INSERT INTO public.event_row VALUES (52, 1, 'CHANGED', '2026-12-31 08:21:16.894182+00', '00000000-0000-4000-8000-000000000110', '2026-12-31 08:21:16.880085+00', '00000000-0000-4000-8000-000000000081', 2, '[{"reservationId":"4ff1608f-8823-41a9-bc9f-58135fc7215c","rewardId":"00000000-0000-4000-8000-000000000011","quantity":3,"itemAmount":9000,"seats":[]}]', NULL, 'service', NULL, NULL, NULL, NULL, 'CONFIRMED', '[{"projectId":"00000000-0000-4000-8000-000000000001","amount":3000,"cause":"CHANGED","payerFundingId":"00000000-0000-4000-8000-000000000110","payerUserId":"00000000-0000-4000-8000-000000000081"}]', NULL, NULL);
INSERT INTO public.event_row VALUES (53, 1, 'CHANGED', '2026-12-31 08:21:16.902483+00', '00000000-0000-4000-8000-000000000110', '2026-12-31 08:21:16.880085+00', '00000000-0000-4000-8000-000000000081', 3, '[{"reservationId":"4ff1608f-8823-41a9-bc9f-58135fc7215c","rewardId":"00000000-0000-4000-8000-000000000011","quantity":2,"itemAmount":6000,"seats":[]}]', NULL, 'service', NULL, NULL, NULL, NULL, 'CONFIRMED', '[{"projectId":"00000000-0000-4000-8000-000000000001","amount":-3000,"cause":"CHANGED","payerFundingId":"00000000-0000-4000-8000-000000000110","payerUserId":"00000000-0000-4000-8000-000000000081"}]', NULL, NULL);
INSERT INTO public.event_row VALUES (55, 1, 'CONFIRMED', '2026-12-31 08:21:16.916805+00', '00000000-0000-4000-8000-000000000111', '2026-12-31 08:21:16.912162+00', '00000000-0000-4000-8000-000000000082', 2, NULL, NULL, 'service', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.event_row VALUES (56, 1, 'RESTORED', '2026-12-31 08:21:16.92138+00', '00000000-0000-4000-8000-000000000111', '2026-12-31 08:21:16.912162+00', '00000000-0000-4000-8000-000000000082', 3, '[{"reservationId":"9f21f7c0-41e7-457e-97d7-9e13f18ea11d","rewardId":"00000000-0000-4000-8000-000000000012","quantity":1,"itemAmount":5000,"seats":[]}]', NULL, 'service', 'Returned', NULL, NULL, NULL, 'RESTORED', '[{"projectId":"00000000-0000-4000-8000-000000000001","amount":-5000,"cause":"RESTORED","payerFundingId":"00000000-0000-4000-8000-000000000111","payerUserId":"00000000-0000-4000-8000-000000000082"}]', NULL, NULL);
INSERT INTO public.event_row VALUES (57, 1, 'IMPORTED', '2026-12-31 08:21:16.945281+00', '00000000-0000-4000-8000-000000000112', '2020-03-01 09:00:00+00', '00000000-0000-4000-8000-000000000083', 1, NULL, NULL, 'service', NULL, NULL, NULL, NULL, 'CONFIRMED', NULL, '2020-03-02 09:00:00+00', NULL);
INSERT INTO public.event_row VALUES (59, 1, 'CONFIRMED', '2026-12-31 08:21:16.966883+00', '00000000-0000-4000-8000-000000000113', '2026-12-31 08:21:16.95954+00', '00000000-0000-4000-8000-000000000084', 2, NULL, NULL, 'service', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.event_row VALUES (60, 1, 'RESTORED', '2026-12-31 08:21:17.282945+00', '00000000-0000-4000-8000-000000000113', '2026-12-31 08:21:16.95954+00', '00000000-0000-4000-8000-000000000084', 3, '[{"reservationId":"ca9aae46-c999-44ee-aa07-944471d7cd96","rewardId":"00000000-0000-4000-8000-000000000014","quantity":1,"itemAmount":5000,"seats":[]}]', NULL, 'system', NULL, NULL, NULL, NULL, 'RESTORED', '[{"projectId":"00000000-0000-4000-8000-000000000001","amount":-5000,"cause":"REWARD_CANCELLED","cancelledRewardId":"00000000-0000-4000-8000-000000000014","payerFundingId":"00000000-0000-4000-8000-000000000113","payerUserId":"00000000-0000-4000-8000-000000000084"}]', NULL, NULL);


--
-- Data for Name: flyway_schema_history; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.flyway_schema_history VALUES (1, '1', 'schema', 'SQL', 'V1__schema.sql', 2075079023, 'postgres', '2026-12-31 08:21:09.447979', 39, true);
INSERT INTO public.flyway_schema_history VALUES (2, '2', 'store each item once', 'SQL', 'V2__store_each_item_once.sql', 607577238, 'postgres', '2026-12-31 08:21:09.509624', 13, true);
INSERT INTO public.flyway_schema_history VALUES (3, '3', 'campaigns', 'SQL', 'V3__campaigns.sql', -1391758383, 'postgres', '2026-12-31 08:21:09.542651', 30, true);
INSERT INTO public.flyway_schema_history VALUES (4, '4', 'halls', 'SQL', 'V4__halls.sql', -233540476, 'postgres', '2026-12-31 08:21:09.580422', 5, true);
INSERT INTO public.flyway_schema_history VALUES (5, '5', 'platform', 'SQL', 'V5__platform.sql', -518952548, 'postgres', '2026-12-31 08:21:09.590888', 5, true);
INSERT INTO public.flyway_schema_history VALUES (6, '6', 'lock from the service', 'SQL', 'V6__lock_from_the_service.sql', 832496001, 'postgres', '2026-12-31 08:21:09.603624', 6, true);
INSERT INTO public.flyway_schema_history VALUES (7, '7', 'revisions', 'SQL', 'V7__revisions.sql', -188518912, 'postgres', '2026-12-31 08:21:09.617404', 6, true);
INSERT INTO public.flyway_schema_history VALUES (8, '8', 'forget nodes of release 1 0', 'SQL', 'V8__forget_nodes_of_release_1_0.sql', 1188058489, 'postgres', '2026-12-31 08:21:09.632128', 7, true);
INSERT INTO public.flyway_schema_history VALUES (9, '9', 'after the sale', 'SQL', 'V9__after_the_sale.sql', 1232076328, 'postgres', '2026-12-31 08:21:09.647351', 8, true);
INSERT INTO public.flyway_schema_history VALUES (10, '10', 'find gifts', 'SQL', 'V10__find_gifts.sql', -1994455200, 'postgres', '2026-12-31 08:21:09.667847', 3, true);
INSERT INTO public.flyway_schema_history VALUES (11, '11', 'note each batchs projects', 'SQL', 'V11__note_each_batchs_projects.sql', 1149283463, 'postgres', '2026-12-31 08:21:09.673555', 8, true);
INSERT INTO public.flyway_schema_history VALUES (12, '12', 'find by status and page', 'SQL', 'V12__find_by_status_and_page.sql', 631805269, 'postgres', '2026-12-31 08:21:09.697011', 7, true);
INSERT INTO public.flyway_schema_history VALUES (13, '13', 'keys', 'SQL', 'V13__keys.sql', -1499300050, 'postgres', '2026-12-31 08:21:09.700406', 13, true);
INSERT INTO public.flyway_schema_history VALUES (14, '14', 'erasing and deleting', 'SQL', 'V14__erasing_and_deleting.sql', 1767608709, 'postgres', '2026-12-31 08:21:09.724691', 9, true);
INSERT INTO public.flyway_schema_history VALUES (15, '15', 'move pay by', 'SQL', 'V15__move_pay_by.sql', 1181451862, 'postgres', '2026-12-31 08:21:09.744957', 16, true);
INSERT INTO public.flyway_schema_history VALUES (16, '16', 'find redeemed', 'SQL', 'V16__find_redeemed.sql', -1304597387, 'postgres', '2026-12-31 08:21:09.77663', 6, true);
INSERT INTO public.flyway_schema_history VALUES (17, '17', 'free seats without their plan', 'SQL', 'V17__free_seats_without_their_plan.sql', -532627353, 'postgres', '2026-12-31 08:21:09.779859', 4, true);
INSERT INTO public.flyway_schema_history VALUES (18, '18', 'count a projects rewards and pools', 'SQL', 'V18__count_a_projects_rewards_and_pools.sql', 1410092930, 'postgres', '2026-12-31 08:21:09.788466', 3, true);
INSERT INTO public.flyway_schema_history VALUES (19, '19', 'one release at a time', 'SQL', 'V19__one_release_at_a_time.sql', -527979605, 'postgres', '2026-12-31 08:21:09.798049', 9, true);
INSERT INTO public.flyway_schema_history VALUES (20, '20', 'billing', 'SQL', 'V20__billing.sql', 1050329619, 'postgres', '2026-12-31 08:21:09.816361', 11, true);
INSERT INTO public.flyway_schema_history VALUES (21, '21', 'find by reference and giver', 'SQL', 'V21__find_by_reference_and_giver.sql', 1158733646, 'postgres', '2026-12-31 08:21:09.840471', 6, true);
INSERT INTO public.flyway_schema_history VALUES (22, '22', 'checkouts and deadlines', 'SQL', 'V22__checkouts_and_deadlines.sql', 1033429917, 'postgres', '2026-12-31 08:21:09.843545', 11, true);
INSERT INTO public.flyway_schema_history VALUES (23, '23', 'count sales', 'SQL', 'V23__count_sales.sql', -210066711, 'postgres', '2026-12-31 08:21:09.859768', 4, true);


--
-- Data for Name: heartbeat; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.heartbeat VALUES (true, '1970-01-01 00:00:00+00', '1970-01-01 00:00:00+00');


--
-- Data for Name: kafka_started_topic; Type: TABLE DATA; Schema: public; Owner: -
--



--
-- Data for Name: kafka_unanswered_creation; Type: TABLE DATA; Schema: public; Owner: -
--



--
-- Data for Name: kept_billing_entry; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.kept_billing_entry VALUES (29, 1, 2, '00000000-0000-4000-8000-000000000001', 3000, 'CONFIRMED', NULL, '00000000-0000-4000-8000-000000000102', '00000000-0000-4000-8000-000000000072', '2026-12-31 08:21:16.571409+00', '00000000-0000-4000-8000-000000000102', 2, 'ORD-102', 'service', NULL, '{00000000-0000-4000-8000-000000000072,00000000-0000-4000-8000-000000000072}');
INSERT INTO public.kept_billing_entry VALUES (30, 1, 2, '00000000-0000-4000-8000-000000000001', -3000, 'RESTORED', NULL, '00000000-0000-4000-8000-000000000102', '00000000-0000-4000-8000-000000000072', '2026-12-31 08:21:16.580098+00', '00000000-0000-4000-8000-000000000102', 3, 'ORD-102', 'service', 'Returned', '{00000000-0000-4000-8000-000000000072,00000000-0000-4000-8000-000000000072}');


--
-- Data for Name: pool; Type: TABLE DATA; Schema: public; Owner: -
--



--
-- Data for Name: project; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.project OVERRIDING SYSTEM VALUE VALUES ('00000000-0000-4000-8000-000000000003', 3, NULL, NULL, NULL, NULL, NULL, NULL, 0, 1, NULL, NULL, false, NULL, 1, 0);
INSERT INTO public.project OVERRIDING SYSTEM VALUE VALUES ('00000000-0000-4000-8000-000000000004', 4, NULL, NULL, NULL, NULL, NULL, NULL, 0, 1, NULL, NULL, false, NULL, 1, 0);
INSERT INTO public.project OVERRIDING SYSTEM VALUE VALUES ('00000000-0000-4000-8000-000000000001', 1, NULL, NULL, NULL, NULL, NULL, NULL, 0, 1, NULL, NULL, false, NULL, 5, 0);
INSERT INTO public.project OVERRIDING SYSTEM VALUE VALUES ('00000000-0000-4000-8000-000000000005', 5, NULL, NULL, 'FAILED', NULL, '2026-12-31 08:21:17.032486+00', 'FAILED', 1, 2, NULL, NULL, false, NULL, 1, 0);
INSERT INTO public.project OVERRIDING SYSTEM VALUE VALUES ('00000000-0000-4000-8000-000000000002', 2, NULL, NULL, 'FAILED', NULL, '2026-12-31 08:21:17.063262+00', 'FAILED', 0, 2, NULL, '2026-12-31 08:21:20.101294+00', true, NULL, 1, 0);


--
-- Data for Name: project_batch; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.project_batch VALUES ('00000000-0000-4000-8000-000000000001', 1);
INSERT INTO public.project_batch VALUES ('00000000-0000-4000-8000-000000000001', 2);
INSERT INTO public.project_batch VALUES ('00000000-0000-4000-8000-000000000001', 3);
INSERT INTO public.project_batch VALUES ('00000000-0000-4000-8000-000000000001', 4);
INSERT INTO public.project_batch VALUES ('00000000-0000-4000-8000-000000000001', 5);
INSERT INTO public.project_batch VALUES ('00000000-0000-4000-8000-000000000001', 6);
INSERT INTO public.project_batch VALUES ('00000000-0000-4000-8000-000000000001', 7);
INSERT INTO public.project_batch VALUES ('00000000-0000-4000-8000-000000000001', 8);
INSERT INTO public.project_batch VALUES ('00000000-0000-4000-8000-000000000001', 9);
INSERT INTO public.project_batch VALUES ('00000000-0000-4000-8000-000000000001', 10);
INSERT INTO public.project_batch VALUES ('00000000-0000-4000-8000-000000000001', 11);
INSERT INTO public.project_batch VALUES ('00000000-0000-4000-8000-000000000001', 12);
INSERT INTO public.project_batch VALUES ('00000000-0000-4000-8000-000000000001', 13);
INSERT INTO public.project_batch VALUES ('00000000-0000-4000-8000-000000000001', 14);
INSERT INTO public.project_batch VALUES ('00000000-0000-4000-8000-000000000001', 15);
INSERT INTO public.project_batch VALUES ('00000000-0000-4000-8000-000000000001', 16);
INSERT INTO public.project_batch VALUES ('00000000-0000-4000-8000-000000000001', 17);
INSERT INTO public.project_batch VALUES ('00000000-0000-4000-8000-000000000001', 18);
INSERT INTO public.project_batch VALUES ('00000000-0000-4000-8000-000000000001', 19);
INSERT INTO public.project_batch VALUES ('00000000-0000-4000-8000-000000000001', 20);
INSERT INTO public.project_batch VALUES ('00000000-0000-4000-8000-000000000001', 21);
INSERT INTO public.project_batch VALUES ('00000000-0000-4000-8000-000000000001', 22);
INSERT INTO public.project_batch VALUES ('00000000-0000-4000-8000-000000000001', 23);
INSERT INTO public.project_batch VALUES ('00000000-0000-4000-8000-000000000001', 24);
INSERT INTO public.project_batch VALUES ('00000000-0000-4000-8000-000000000001', 25);
INSERT INTO public.project_batch VALUES ('00000000-0000-4000-8000-000000000001', 26);
INSERT INTO public.project_batch VALUES ('00000000-0000-4000-8000-000000000001', 27);
INSERT INTO public.project_batch VALUES ('00000000-0000-4000-8000-000000000001', 28);
INSERT INTO public.project_batch VALUES ('00000000-0000-4000-8000-000000000001', 29);
INSERT INTO public.project_batch VALUES ('00000000-0000-4000-8000-000000000001', 30);
INSERT INTO public.project_batch VALUES ('00000000-0000-4000-8000-000000000001', 31);
INSERT INTO public.project_batch VALUES ('00000000-0000-4000-8000-000000000003', 31);
INSERT INTO public.project_batch VALUES ('00000000-0000-4000-8000-000000000004', 31);
INSERT INTO public.project_batch VALUES ('00000000-0000-4000-8000-000000000001', 32);
INSERT INTO public.project_batch VALUES ('00000000-0000-4000-8000-000000000003', 32);
INSERT INTO public.project_batch VALUES ('00000000-0000-4000-8000-000000000004', 32);
INSERT INTO public.project_batch VALUES ('00000000-0000-4000-8000-000000000001', 33);
INSERT INTO public.project_batch VALUES ('00000000-0000-4000-8000-000000000001', 34);
INSERT INTO public.project_batch VALUES ('00000000-0000-4000-8000-000000000001', 35);
INSERT INTO public.project_batch VALUES ('00000000-0000-4000-8000-000000000001', 36);
INSERT INTO public.project_batch VALUES ('00000000-0000-4000-8000-000000000001', 37);
INSERT INTO public.project_batch VALUES ('00000000-0000-4000-8000-000000000001', 38);
INSERT INTO public.project_batch VALUES ('00000000-0000-4000-8000-000000000001', 39);
INSERT INTO public.project_batch VALUES ('00000000-0000-4000-8000-000000000001', 40);
INSERT INTO public.project_batch VALUES ('00000000-0000-4000-8000-000000000001', 41);
INSERT INTO public.project_batch VALUES ('00000000-0000-4000-8000-000000000001', 42);
INSERT INTO public.project_batch VALUES ('00000000-0000-4000-8000-000000000001', 43);
INSERT INTO public.project_batch VALUES ('00000000-0000-4000-8000-000000000001', 44);
INSERT INTO public.project_batch VALUES ('00000000-0000-4000-8000-000000000001', 45);
INSERT INTO public.project_batch VALUES ('00000000-0000-4000-8000-000000000005', 46);
INSERT INTO public.project_batch VALUES ('00000000-0000-4000-8000-000000000005', 47);
INSERT INTO public.project_batch VALUES ('00000000-0000-4000-8000-000000000005', 48);
INSERT INTO public.project_batch VALUES ('00000000-0000-4000-8000-000000000001', 49);
INSERT INTO public.project_batch VALUES ('00000000-0000-4000-8000-000000000001', 50);
INSERT INTO public.project_batch VALUES ('00000000-0000-4000-8000-000000000001', 52);
INSERT INTO public.project_batch VALUES ('00000000-0000-4000-8000-000000000001', 53);
INSERT INTO public.project_batch VALUES ('00000000-0000-4000-8000-000000000001', 54);
INSERT INTO public.project_batch VALUES ('00000000-0000-4000-8000-000000000001', 55);
INSERT INTO public.project_batch VALUES ('00000000-0000-4000-8000-000000000001', 56);
INSERT INTO public.project_batch VALUES ('00000000-0000-4000-8000-000000000001', 57);
INSERT INTO public.project_batch VALUES ('00000000-0000-4000-8000-000000000001', 58);
INSERT INTO public.project_batch VALUES ('00000000-0000-4000-8000-000000000001', 59);
INSERT INTO public.project_batch VALUES ('00000000-0000-4000-8000-000000000001', 60);
INSERT INTO public.project_batch VALUES ('00000000-0000-4000-8000-000000000001', 61);


--
-- Data for Name: purchase_count; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.purchase_count VALUES ('00000000-0000-4000-8000-000000000011', '00000000-0000-4000-8000-000000000070', 0);
INSERT INTO public.purchase_count VALUES ('00000000-0000-4000-8000-000000000012', '00000000-0000-4000-8000-000000000071', 1);
INSERT INTO public.purchase_count VALUES ('00000000-0000-4000-8000-000000000011', '00000000-0000-4000-8000-000000000071', 0);
INSERT INTO public.purchase_count VALUES ('00000000-0000-4000-8000-000000000011', '00000000-0000-4000-8000-000000000072', 0);
INSERT INTO public.purchase_count VALUES ('00000000-0000-4000-8000-000000000012', '00000000-0000-4000-8000-000000000073', 1);
INSERT INTO public.purchase_count VALUES ('00000000-0000-4000-8000-000000000041', '00000000-0000-4000-8000-000000000073', 1);
INSERT INTO public.purchase_count VALUES ('00000000-0000-4000-8000-000000000031', '00000000-0000-4000-8000-000000000073', 1);
INSERT INTO public.purchase_count VALUES ('00000000-0000-4000-8000-000000000011', '00000000-0000-4000-8000-000000000073', 1);
INSERT INTO public.purchase_count VALUES ('00000000-0000-4000-8000-000000000011', '00000000-0000-4000-8000-000000000074', 0);
INSERT INTO public.purchase_count VALUES ('00000000-0000-4000-8000-000000000011', '00000000-0000-4000-8000-000000000075', 2);
INSERT INTO public.purchase_count VALUES ('00000000-0000-4000-8000-000000000012', '00000000-0000-4000-8000-000000000075', 2);
INSERT INTO public.purchase_count VALUES ('00000000-0000-4000-8000-000000000013', '00000000-0000-4000-8000-000000000076', 2);
INSERT INTO public.purchase_count VALUES ('00000000-0000-4000-8000-000000000014', '00000000-0000-4000-8000-000000000077', 4);
INSERT INTO public.purchase_count VALUES ('00000000-0000-4000-8000-000000000015', '00000000-0000-4000-8000-000000000078', 2);
INSERT INTO public.purchase_count VALUES ('00000000-0000-4000-8000-000000000014', '00000000-0000-4000-8000-000000000078', 1);
INSERT INTO public.purchase_count VALUES ('00000000-0000-4000-8000-000000000051', '00000000-0000-4000-8000-000000000079', 2);
INSERT INTO public.purchase_count VALUES ('00000000-0000-4000-8000-000000000011', '00000000-0000-4000-8000-000000000080', 1);
INSERT INTO public.purchase_count VALUES ('00000000-0000-4000-8000-000000000011', '00000000-0000-4000-8000-000000000081', 2);
INSERT INTO public.purchase_count VALUES ('00000000-0000-4000-8000-000000000012', '00000000-0000-4000-8000-000000000082', 0);
INSERT INTO public.purchase_count VALUES ('00000000-0000-4000-8000-000000000011', '00000000-0000-4000-8000-000000000083', 1);
INSERT INTO public.purchase_count VALUES ('00000000-0000-4000-8000-000000000014', '00000000-0000-4000-8000-000000000084', 0);


--
-- Data for Name: relay; Type: TABLE DATA; Schema: public; Owner: -
--



--
-- Data for Name: reservation; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.reservation VALUES ('00000000-0000-4000-8000-000000000101', '00000000-0000-4000-8000-000000000071', NULL, '55f3ccdc-a901-3b4f-9764-e44df8006957', '2026-12-31 08:21:16.492627+00', 'CONFIRMED', 3, '{00000000-0000-4000-8000-000000000012}', '[{"reservationId":"df1b1af5-1018-41c5-93c1-d84a28972d45","rewardId":"00000000-0000-4000-8000-000000000012","quantity":1,"itemAmount":5000,"seats":[]}]', NULL, NULL, NULL, '2026-12-31 08:21:16.500706+00', NULL, NULL, NULL, NULL, 25, 1, '[{"reservationId":"5159fd04-05d9-411e-94b8-1625e69dda72","rewardId":"00000000-0000-4000-8000-000000000021","quantity":1,"itemAmount":70,"seats":[]},{"reservationId":"4e52bc3a-3971-4bf9-8be8-ffd5889202b5","rewardId":"00000000-0000-4000-8000-000000000011","quantity":1,"itemAmount":3000,"seats":[]}]', NULL, NULL, NULL, NULL, NULL, 'ORD-101', NULL, NULL, NULL);
INSERT INTO public.reservation VALUES ('00000000-0000-4000-8000-000000000111', '00000000-0000-4000-8000-000000000082', NULL, 'b2376775-799d-38b2-8331-a6601441cac0', '2026-12-31 08:21:16.912162+00', 'RESTORED', 3, '{00000000-0000-4000-8000-000000000012}', '[{"reservationId":"9f21f7c0-41e7-457e-97d7-9e13f18ea11d","rewardId":"00000000-0000-4000-8000-000000000012","quantity":1,"itemAmount":5000,"seats":[]}]', NULL, NULL, NULL, '2026-12-31 08:21:16.916805+00', NULL, NULL, NULL, NULL, 54, 1, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.reservation VALUES ('00000000-0000-4000-8000-000000000112', '00000000-0000-4000-8000-000000000083', NULL, '355e3a10-ce93-324a-b983-e373a31af1c9', '2020-03-01 09:00:00+00', 'CONFIRMED', 1, '{00000000-0000-4000-8000-000000000011}', '[{"reservationId":"d23d572a-7827-43a1-bc45-e621e64faa44","rewardId":"00000000-0000-4000-8000-000000000011","quantity":1,"itemAmount":2500,"seats":[]}]', NULL, NULL, NULL, '2020-03-02 09:00:00+00', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.reservation VALUES ('00000000-0000-4000-8000-000000000103', '00000000-0000-4000-8000-000000000073', NULL, 'f7f5fc61-6d66-3d52-901e-ef692a484c28', '2026-12-31 08:21:16.588221+00', 'CONFIRMED', 2, '{00000000-0000-4000-8000-000000000011,00000000-0000-4000-8000-000000000031,00000000-0000-4000-8000-000000000041,00000000-0000-4000-8000-000000000012}', '[{"reservationId":"f9588c8f-83f9-4b2d-8a32-1a31cc58c876","rewardId":"00000000-0000-4000-8000-000000000011","quantity":1,"itemAmount":3000,"seats":[]},{"reservationId":"32720cf0-6cdf-4ba5-b35c-0ecd0d4d18b7","rewardId":"00000000-0000-4000-8000-000000000012","quantity":1,"itemAmount":5000,"seats":[]},{"reservationId":"3ebf1fd3-4ae2-4852-90cd-84ecd6f8b416","rewardId":"00000000-0000-4000-8000-000000000031","quantity":1,"itemAmount":400,"seats":[]},{"reservationId":"112c05d1-398c-441c-9e96-2cef768629ca","rewardId":"00000000-0000-4000-8000-000000000041","quantity":1,"itemAmount":9,"seats":[]}]', NULL, NULL, NULL, '2026-12-31 08:21:16.594622+00', NULL, NULL, NULL, NULL, 31, 1, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.reservation VALUES ('00000000-0000-4000-8000-000000000104', '00000000-0000-4000-8000-000000000075', NULL, '308b94f5-52e3-3e46-8f7a-9f7a50aa5000', '2026-12-31 08:21:16.603699+00', 'CONFIRMED', 4, '{00000000-0000-4000-8000-000000000011,00000000-0000-4000-8000-000000000012}', '[{"reservationId":"e8d3c663-f4c1-4cad-8b76-10aaf7c09c3a","rewardId":"00000000-0000-4000-8000-000000000012","quantity":2,"itemAmount":10000,"seats":[]},{"reservationId":"101aa355-9332-4cab-af3e-6c621703eb9c","rewardId":"00000000-0000-4000-8000-000000000011","quantity":2,"itemAmount":6000,"seats":[]}]', NULL, NULL, NULL, '2026-12-31 08:21:16.611318+00', NULL, NULL, NULL, NULL, 33, 1, '[{"reservationId":"101aa355-9332-4cab-af3e-6c621703eb9c","rewardId":"00000000-0000-4000-8000-000000000011","quantity":2,"itemAmount":6000,"seats":[]}]', NULL, NULL, NULL, '00000000-0000-4000-8000-000000000074', '00000000-0000-4000-8000-000000000074', NULL, '{00000000-0000-4000-8000-000000000074}', '[{"projectId":"00000000-0000-4000-8000-000000000001","fundingId":"00000000-0000-4000-8000-000000000104","userId":"00000000-0000-4000-8000-000000000074","amount":6000},{"projectId":"00000000-0000-4000-8000-000000000001","fundingId":"00000000-0000-4000-8000-000000000104","userId":"00000000-0000-4000-8000-000000000075","amount":10000}]', NULL);
INSERT INTO public.reservation VALUES ('00000000-0000-4000-8000-000000000105', '00000000-0000-4000-8000-000000000076', NULL, '88f34a99-2cf7-3fec-9f51-dcdf0200bd42', '2026-12-31 08:21:16.6778+00', 'CONFIRMED', 3, '{00000000-0000-4000-8000-000000000013}', '[{"reservationId":"92b1f42d-ba08-40d4-92a4-fd8ea9604f57","rewardId":"00000000-0000-4000-8000-000000000013","quantity":2,"itemAmount":8000,"seats":["A-2","A-1"],"lots":[{"quantity":1,"amount":3000},{"quantity":1,"amount":5000}]}]', NULL, NULL, NULL, '2026-12-31 08:21:16.696873+00', NULL, NULL, NULL, NULL, NULL, NULL, '[{"reservationId":"92b1f42d-ba08-40d4-92a4-fd8ea9604f57","rewardId":"00000000-0000-4000-8000-000000000013","quantity":1,"itemAmount":3000,"seats":["A-1"]}]', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.reservation VALUES ('00000000-0000-4000-8000-000000000106', '00000000-0000-4000-8000-000000000077', NULL, '1c822c6f-62db-338e-a779-1adf92e8ff56', '2026-12-31 08:21:16.776998+00', 'CONFIRMED', 3, '{00000000-0000-4000-8000-000000000014}', '[{"reservationId":"f49a5280-ee42-487d-9ce9-372081697609","rewardId":"00000000-0000-4000-8000-000000000014","quantity":4,"itemAmount":20000,"seats":[],"redeemed":1}]', NULL, NULL, NULL, '2026-12-31 08:21:16.782373+00', NULL, NULL, NULL, NULL, 40, 1, '[{"reservationId":"f49a5280-ee42-487d-9ce9-372081697609","rewardId":"00000000-0000-4000-8000-000000000014","quantity":4,"itemAmount":20000,"seats":[]}]', NULL, NULL, '[{"redemptionId":"00000000-0000-4000-8000-000000000900","fingerprint":"260bb6dd-608f-3ae7-8d49-34e9e7d426fa","at":"2026-12-31T08:21:16.793643Z","actor":"service","units":[{"rewardId":"00000000-0000-4000-8000-000000000014","optionId":null,"quantity":1,"seats":[]}]}]', NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.reservation VALUES ('00000000-0000-4000-8000-000000000107', '00000000-0000-4000-8000-000000000078', NULL, '4ee655a0-74d7-3b81-9b23-1c9603e73ad5', '2026-12-31 08:21:16.812064+00', 'CONFIRMED', 3, '{00000000-0000-4000-8000-000000000014,00000000-0000-4000-8000-000000000015}', '[{"reservationId":"1d132f91-81b9-434a-8bdc-fa152f425cb6","rewardId":"00000000-0000-4000-8000-000000000014","quantity":1,"itemAmount":5000,"seats":[]},{"reservationId":"b67f98b8-6409-4eec-9e73-a02ed09459bd","rewardId":"00000000-0000-4000-8000-000000000015","quantity":2,"itemAmount":1600,"seats":[],"redeemed":1}]', NULL, NULL, NULL, '2026-12-31 08:21:16.819445+00', NULL, NULL, NULL, NULL, 43, 1, '[{"reservationId":"1d132f91-81b9-434a-8bdc-fa152f425cb6","rewardId":"00000000-0000-4000-8000-000000000014","quantity":1,"itemAmount":5000,"seats":[]},{"reservationId":"b67f98b8-6409-4eec-9e73-a02ed09459bd","rewardId":"00000000-0000-4000-8000-000000000015","quantity":2,"itemAmount":1600,"seats":[]}]', NULL, NULL, '[{"redemptionId":"00000000-0000-4000-8000-000000000900","fingerprint":"f0811e97-0f95-35b3-bc50-185ad98e3da7","at":"2026-12-31T08:21:16.826438Z","actor":"service","units":[{"rewardId":"00000000-0000-4000-8000-000000000015","optionId":null,"quantity":1,"seats":[]}]}]', NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.reservation VALUES ('00000000-0000-4000-8000-000000000108', '00000000-0000-4000-8000-000000000079', NULL, '6d994760-a57c-30c6-8b74-6a4f909c9162', '2026-12-31 08:21:16.835402+00', 'CONFIRMED', 3, '{00000000-0000-4000-8000-000000000051}', '[{"reservationId":"92701644-33ec-4d0c-a738-113226bcfc2c","rewardId":"00000000-0000-4000-8000-000000000051","quantity":2,"itemAmount":1200,"seats":[],"redeemed":1}]', NULL, NULL, NULL, '2026-12-31 08:21:16.844811+00', NULL, NULL, NULL, NULL, 46, 1, '[{"reservationId":"92701644-33ec-4d0c-a738-113226bcfc2c","rewardId":"00000000-0000-4000-8000-000000000051","quantity":2,"itemAmount":1200,"seats":[]}]', NULL, NULL, '[{"redemptionId":"00000000-0000-4000-8000-000000000900","fingerprint":"158458ea-9650-3d2f-9b0d-bbcc71914e62","at":"2026-12-31T08:21:16.853686Z","actor":"service","units":[{"rewardId":"00000000-0000-4000-8000-000000000051","optionId":null,"quantity":1,"seats":[]}]}]', NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.reservation VALUES ('00000000-0000-4000-8000-000000000109', '00000000-0000-4000-8000-000000000080', NULL, '7aa0ef0a-abd5-3010-b693-6da5e50a120f', '2026-12-31 08:21:16.861814+00', 'CONFIRMED', 3, '{00000000-0000-4000-8000-000000000011}', '[{"reservationId":"aeba1ead-8533-4a6a-8328-d660f78b248e","rewardId":"00000000-0000-4000-8000-000000000011","quantity":1,"itemAmount":3000,"seats":[]}]', NULL, NULL, NULL, '2026-12-31 08:21:16.871272+00', NULL, NULL, NULL, NULL, 49, 1, '[{"reservationId":"aeba1ead-8533-4a6a-8328-d660f78b248e","rewardId":"00000000-0000-4000-8000-000000000011","quantity":3,"itemAmount":9000,"seats":[]}]', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.reservation VALUES ('00000000-0000-4000-8000-000000000110', '00000000-0000-4000-8000-000000000081', NULL, 'b48fb24b-0e2b-3c9b-8a91-4f811390c4ca', '2026-12-31 08:21:16.880085+00', 'CONFIRMED', 3, '{00000000-0000-4000-8000-000000000011}', '[{"reservationId":"4ff1608f-8823-41a9-bc9f-58135fc7215c","rewardId":"00000000-0000-4000-8000-000000000011","quantity":2,"itemAmount":6000,"seats":[]}]', NULL, NULL, NULL, '2026-12-31 08:21:16.871272+00', NULL, NULL, NULL, NULL, NULL, NULL, '[{"reservationId":"4ff1608f-8823-41a9-bc9f-58135fc7215c","rewardId":"00000000-0000-4000-8000-000000000011","quantity":2,"itemAmount":6000,"seats":[]}]', NULL, NULL, NULL, '00000000-0000-4000-8000-000000000080', NULL, NULL, '{00000000-0000-4000-8000-000000000080}', '[{"projectId":"00000000-0000-4000-8000-000000000001","fundingId":"00000000-0000-4000-8000-000000000109","userId":"00000000-0000-4000-8000-000000000080","amount":6000}]', NULL);
INSERT INTO public.reservation VALUES ('00000000-0000-4000-8000-000000000113', '00000000-0000-4000-8000-000000000084', NULL, '8248f386-04d1-35b7-b30a-c74713ff916a', '2026-12-31 08:21:16.95954+00', 'RESTORED', 3, '{00000000-0000-4000-8000-000000000014}', '[{"reservationId":"ca9aae46-c999-44ee-aa07-944471d7cd96","rewardId":"00000000-0000-4000-8000-000000000014","quantity":1,"itemAmount":5000,"seats":[]}]', NULL, NULL, NULL, '2026-12-31 08:21:16.966883+00', NULL, NULL, NULL, NULL, 58, 1, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);


--
-- Data for Name: reward; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.reward OVERRIDING SYSTEM VALUE VALUES ('00000000-0000-4000-8000-000000000012', 7, 0, 2, '00000000-0000-4000-8000-000000000001', '58067f49-574c-37c8-93e0-6a5edef381b2', '2026-12-31 08:21:15.444726+00', false, 'Reward 12', NULL, 5000, NULL, 600, NULL, NULL, 99, 0, 4, 0, NULL, NULL, NULL, NULL, 0, 0, 0, DEFAULT, 1, true, NULL, NULL, NULL, NULL, NULL, NULL, false, NULL, NULL, NULL, NULL, NULL, NULL, false, 7);
INSERT INTO public.reward OVERRIDING SYSTEM VALUE VALUES ('00000000-0000-4000-8000-000000000011', 42, 0, 1, '00000000-0000-4000-8000-000000000001', '6caf32d6-d75a-3d41-8d05-4039f9d09ab1', '2026-12-31 08:21:15.323089+00', false, 'Reward 11', NULL, 3000, NULL, 600, NULL, NULL, 99, 0, 7, 0, NULL, NULL, NULL, NULL, 0, 0, 0, DEFAULT, 1, true, NULL, NULL, NULL, NULL, NULL, NULL, false, NULL, NULL, NULL, NULL, NULL, NULL, false, 42);
INSERT INTO public.reward OVERRIDING SYSTEM VALUE VALUES ('00000000-0000-4000-8000-000000000014', 10, 1, 7, '00000000-0000-4000-8000-000000000001', '5f66fb89-9eed-32a1-a117-624b6eeceb7b', '2026-12-31 08:21:15.657746+00', false, 'Reward 14', NULL, 5000, NULL, 600, NULL, '2026-12-31 08:21:16.987524+00', 99, 0, 5, 0, NULL, NULL, NULL, NULL, 0, 0, 0, DEFAULT, 2, true, NULL, NULL, NULL, NULL, NULL, NULL, false, NULL, NULL, '2026-12-31 08:21:16.987524+00', 'CANCELLED', NULL, 2, false, 9);
INSERT INTO public.reward OVERRIDING SYSTEM VALUE VALUES ('00000000-0000-4000-8000-000000000051', 4, 1, 9, '00000000-0000-4000-8000-000000000005', 'b8300d0c-8bbf-30db-bf19-7c19d12ce76d', '2026-12-31 08:21:16.045039+00', false, 'Reward 51', NULL, 600, NULL, 600, NULL, '2026-12-31 08:21:17.032486+00', 99, 0, 2, 0, NULL, NULL, NULL, NULL, 0, 0, 0, DEFAULT, 2, true, NULL, NULL, NULL, 'FAILED', NULL, '2026-12-31 08:21:17.032486+00', false, NULL, NULL, NULL, NULL, NULL, NULL, false, 3);
INSERT INTO public.reward OVERRIDING SYSTEM VALUE VALUES ('00000000-0000-4000-8000-000000000031', 2, 0, 4, '00000000-0000-4000-8000-000000000003', '96dfdabb-d65a-3111-9752-df835ec8fa4a', '2026-12-31 08:21:15.496478+00', false, 'Reward 31', NULL, 400, NULL, 600, NULL, NULL, 99, 0, 1, 0, NULL, NULL, NULL, NULL, 0, 0, 0, DEFAULT, 1, true, NULL, NULL, NULL, NULL, NULL, NULL, false, NULL, NULL, NULL, NULL, NULL, NULL, false, 2);
INSERT INTO public.reward OVERRIDING SYSTEM VALUE VALUES ('00000000-0000-4000-8000-000000000041', 2, 0, 5, '00000000-0000-4000-8000-000000000004', '3210aec5-5a01-35be-87a9-2425eb6d7a93', '2026-12-31 08:21:15.515314+00', false, 'Reward 41', NULL, 9, NULL, 600, NULL, NULL, 99, 0, 1, 0, NULL, NULL, NULL, NULL, 0, 0, 0, DEFAULT, 1, true, NULL, NULL, NULL, NULL, NULL, NULL, false, NULL, NULL, NULL, NULL, NULL, NULL, false, 2);
INSERT INTO public.reward OVERRIDING SYSTEM VALUE VALUES ('00000000-0000-4000-8000-000000000015', 3, 0, 8, '00000000-0000-4000-8000-000000000001', 'f0a73309-a7fc-3dff-8cf8-d8abcefd4de5', '2026-12-31 08:21:16.023196+00', false, 'Reward 15', NULL, 800, NULL, 600, NULL, NULL, 99, 0, 2, 0, NULL, NULL, NULL, NULL, 0, 0, 0, DEFAULT, 1, true, NULL, '["00000000-0000-4000-8000-000000000014"]', NULL, NULL, NULL, NULL, false, NULL, NULL, NULL, NULL, NULL, NULL, false, 3);
INSERT INTO public.reward OVERRIDING SYSTEM VALUE VALUES ('00000000-0000-4000-8000-000000000013', 5, 2, 6, '00000000-0000-4000-8000-000000000001', '1297483c-f89a-307c-b53c-afa45467a0c4', '2026-12-31 08:21:15.535721+00', false, 'Reward 13', NULL, 5000, NULL, 600, NULL, NULL, 6, 0, 2, 0, '387089c5-6e1e-4bee-be3f-b7f3087f85a8', '\x03', NULL, NULL, 0, 0, 0, DEFAULT, 3, true, NULL, NULL, NULL, NULL, NULL, NULL, false, NULL, NULL, NULL, NULL, NULL, NULL, false, 3);


--
-- Data for Name: reward_edit; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.reward_edit VALUES ('00000000-0000-4000-8000-000000000013', 2, '2026-12-31 08:21:15.611208+00', 'service', '[{"field":"totalQuantity","from":0,"to":6},{"field":"seatPlanId","from":null,"to":"387089c5-6e1e-4bee-be3f-b7f3087f85a8"}]');
INSERT INTO public.reward_edit VALUES ('00000000-0000-4000-8000-000000000013', 3, '2026-12-31 08:21:16.749135+00', 'service', '[{"field":"price","from":3000,"to":5000}]');
INSERT INTO public.reward_edit VALUES ('00000000-0000-4000-8000-000000000014', 2, '2026-12-31 08:21:16.987524+00', 'service', '[{"field":"closesAt","from":null,"to":"2026-12-31T08:21:16.987524Z"},{"field":"ending.outcome","from":null,"to":"CANCELLED"}]');
INSERT INTO public.reward_edit VALUES ('00000000-0000-4000-8000-000000000051', 2, '2026-12-31 08:21:17.032486+00', 'service', '[{"field":"closesAt","from":null,"to":"2026-12-31T08:21:17.032486Z"}]');


--
-- Data for Name: reward_option; Type: TABLE DATA; Schema: public; Owner: -
--



--
-- Data for Name: seat_plan; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.seat_plan VALUES ('387089c5-6e1e-4bee-be3f-b7f3087f85a8', '00000000-0000-4000-8000-000000000013', '{"","","","","",""}', '{A,A,A,A,A,A}', '{1,2,3,4,5,6}', '{1,2,3,4,5,6}', '{}', '{}', '{}', '{}', '{}', '01a980b7e8f0028640c4b0f8f53974564ab6e4984a28f9f9f2c7ba2af4992abf');


--
-- Data for Name: signing_key; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.signing_key VALUES (true, '\xb96bc91b9aeef96b8ef4ed5f5b2bd31351fa6963a0c56add6000c75f7cf906fa');


--
-- Data for Name: taken_seat; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.taken_seat VALUES ('00000000-0000-4000-8000-000000000013', 'A-1', '00000000-0000-4000-8000-000000000105', true, 0);
INSERT INTO public.taken_seat VALUES ('00000000-0000-4000-8000-000000000013', 'A-2', '00000000-0000-4000-8000-000000000105', true, 1);


--
-- Data for Name: waiter; Type: TABLE DATA; Schema: public; Owner: -
--



--
-- Name: access_key_id_seq; Type: SEQUENCE SET; Schema: public; Owner: -
--

SELECT pg_catalog.setval('public.access_key_id_seq', 1, false);


--
-- Name: event_batch_id_seq; Type: SEQUENCE SET; Schema: public; Owner: -
--

SELECT pg_catalog.setval('public.event_batch_id_seq', 60, true);


--
-- Name: pool_position_seq; Type: SEQUENCE SET; Schema: public; Owner: -
--

SELECT pg_catalog.setval('public.pool_position_seq', 1, false);


--
-- Name: project_position_seq; Type: SEQUENCE SET; Schema: public; Owner: -
--

SELECT pg_catalog.setval('public.project_position_seq', 5, true);


--
-- Name: reward_position_seq; Type: SEQUENCE SET; Schema: public; Owner: -
--

SELECT pg_catalog.setval('public.reward_position_seq', 9, true);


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

\unrestrict GBxtr1GrSXJ4s2jsb4dsa2DrqLuyVOU9SywwUeN4NUZgkzfD7rIgkPEN3iIPvvR

