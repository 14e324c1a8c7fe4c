--
-- PostgreSQL database dump
--

\restrict 17ijCw4fn8x0cvlVk14uvHXmF5uPfKehBh51gMrrNl8Iem9aQ69jRkAHGQnyT2E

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

--
-- Name: keep_first_items(); Type: FUNCTION; Schema: public; Owner: -
--

CREATE FUNCTION public.keep_first_items() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
begin
    new.first_items := old.items;
    return new;
end $$;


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
-- Name: note_projects(); Type: FUNCTION; Schema: public; Owner: -
--

CREATE FUNCTION public.note_projects() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
begin
    insert into project_batch
    select unnest(coalesce(project_ids, projects_of_batch(id))), last_position from numbered where last_position is not null
    on conflict do nothing;
    return null;
end $$;


--
-- Name: number_new_events(); Type: FUNCTION; Schema: public; Owner: -
--

CREATE FUNCTION public.number_new_events() RETURNS integer
    LANGUAGE plpgsql
    AS $$
declare
    numbered integer;
begin
    if not pg_try_advisory_xact_lock('event_batch'::regclass::oid::bigint) then
        return 0;
    end if;
    update event_batch b
    set last_position = (select coalesce(max(last_position), 0) from event_batch) + fresh.total
    from (select id, sum(size) over (order by id) as total
          from event_batch where last_position is null order by id limit 10000) fresh
    where b.id = fresh.id;
    get diagnostics numbered = row_count;
    return numbered;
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
-- Name: refuse_deleted_project(); Type: FUNCTION; Schema: public; Owner: -
--

CREATE FUNCTION public.refuse_deleted_project() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
begin
    if (select deleted_at is not null from project where id = new.project_id) then
        raise check_violation using message = 'project_needs_a_newer_node: the project is deleted';
    end if;
    return new;
end $$;


SET default_tablespace = '';

SET default_table_access_method = heap;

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
    CONSTRAINT backfill_only_row_check CHECK (only_row)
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
    guarded_version bigint,
    blocked_seats bytea,
    plan_has_terms boolean,
    cancelled_at timestamp with time zone,
    settled_outcome text,
    remaining bigint,
    skipped bigint,
    ended_version bigint,
    project_deleted boolean DEFAULT false NOT NULL,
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
    other_funding_id uuid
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
    guarded_revision integer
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
    e.other_funding_id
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
    NULL::uuid AS other_funding_id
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
    deleted_at timestamp with time zone,
    purged boolean DEFAULT false NOT NULL,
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
    sending integer DEFAULT 0 NOT NULL,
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
    ys double precision[] DEFAULT '{}'::double precision[] NOT NULL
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
    sold boolean NOT NULL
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

INSERT INTO public.backfill VALUES (true, 0);


--
-- Data for Name: ended_session; Type: TABLE DATA; Schema: public; Owner: -
--



--
-- Data for Name: erasure; Type: TABLE DATA; Schema: public; Owner: -
--



--
-- Data for Name: event_batch; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.event_batch OVERRIDING SYSTEM VALUE VALUES (1, 1, 1, '2027-01-01 00:00:00+00', '{aa6eb475-8b6b-4096-a862-dea797742bac}');
INSERT INTO public.event_batch OVERRIDING SYSTEM VALUE VALUES (2, 1, 2, '2027-01-01 00:00:00+00', '{aa6eb475-8b6b-4096-a862-dea797742bac}');
INSERT INTO public.event_batch OVERRIDING SYSTEM VALUE VALUES (3, 1, 3, '2027-01-01 00:00:00+00', '{aa6eb475-8b6b-4096-a862-dea797742bac}');
INSERT INTO public.event_batch OVERRIDING SYSTEM VALUE VALUES (4, 1, 4, '2027-01-01 00:00:00+00', '{33cac3d1-d9df-4181-8f17-6e2709405a95}');
INSERT INTO public.event_batch OVERRIDING SYSTEM VALUE VALUES (5, 1, 5, '2027-01-01 00:00:00+00', '{33cac3d1-d9df-4181-8f17-6e2709405a95}');
INSERT INTO public.event_batch OVERRIDING SYSTEM VALUE VALUES (6, 1, 6, '2027-01-01 00:00:00+00', '{ca7c141e-b9ac-469a-b929-e9c69614f415}');
INSERT INTO public.event_batch OVERRIDING SYSTEM VALUE VALUES (7, 1, 7, '2027-01-01 00:00:00+00', '{ca7c141e-b9ac-469a-b929-e9c69614f415}');
INSERT INTO public.event_batch OVERRIDING SYSTEM VALUE VALUES (8, 1, 8, '2027-01-01 00:00:00+00', '{ca7c141e-b9ac-469a-b929-e9c69614f415}');
INSERT INTO public.event_batch OVERRIDING SYSTEM VALUE VALUES (9, 1, 9, '2027-01-01 00:00:00+00', '{ca7c141e-b9ac-469a-b929-e9c69614f415}');
INSERT INTO public.event_batch OVERRIDING SYSTEM VALUE VALUES (10, 1, 10, '2027-01-01 00:00:00+00', '{19ba8165-6bbc-499d-b267-bb5f345848c2}');
INSERT INTO public.event_batch OVERRIDING SYSTEM VALUE VALUES (11, 1, 11, '2027-01-01 00:00:00+00', '{19ba8165-6bbc-499d-b267-bb5f345848c2}');
INSERT INTO public.event_batch OVERRIDING SYSTEM VALUE VALUES (12, 2, 13, '2027-01-01 00:00:00+00', '{19ba8165-6bbc-499d-b267-bb5f345848c2}');
INSERT INTO public.event_batch OVERRIDING SYSTEM VALUE VALUES (13, 1, 14, '2027-01-01 00:00:00+00', '{19ba8165-6bbc-499d-b267-bb5f345848c2}');
INSERT INTO public.event_batch OVERRIDING SYSTEM VALUE VALUES (14, 1, 15, '2027-01-01 00:00:00+00', '{19ba8165-6bbc-499d-b267-bb5f345848c2}');
INSERT INTO public.event_batch OVERRIDING SYSTEM VALUE VALUES (15, 1, 16, '2027-01-01 00:00:00+00', '{19ba8165-6bbc-499d-b267-bb5f345848c2}');
INSERT INTO public.event_batch OVERRIDING SYSTEM VALUE VALUES (16, 1, 17, '2027-01-01 00:00:00+00', '{19ba8165-6bbc-499d-b267-bb5f345848c2}');
INSERT INTO public.event_batch OVERRIDING SYSTEM VALUE VALUES (17, 1, 18, '2027-01-01 00:00:00+00', '{19ba8165-6bbc-499d-b267-bb5f345848c2}');
INSERT INTO public.event_batch OVERRIDING SYSTEM VALUE VALUES (19, 1, 20, '2027-01-01 00:00:00+00', '{9ac44ad3-49d1-4e14-9e02-6092a75fdbe0}');
INSERT INTO public.event_batch OVERRIDING SYSTEM VALUE VALUES (20, 1, 21, '2027-01-01 00:00:00+00', '{994ff1d3-23a8-4202-a776-5af53b72a728}');
INSERT INTO public.event_batch OVERRIDING SYSTEM VALUE VALUES (21, 1, 22, '2027-01-01 00:00:00+00', '{994ff1d3-23a8-4202-a776-5af53b72a728}');
INSERT INTO public.event_batch OVERRIDING SYSTEM VALUE VALUES (22, 1, 23, '2027-01-01 00:00:01+00', '{994ff1d3-23a8-4202-a776-5af53b72a728}');
INSERT INTO public.event_batch OVERRIDING SYSTEM VALUE VALUES (23, 1, 24, '2027-01-01 00:00:01+00', '{994ff1d3-23a8-4202-a776-5af53b72a728}');
INSERT INTO public.event_batch OVERRIDING SYSTEM VALUE VALUES (24, 1, 25, '2027-01-01 00:00:01+00', '{994ff1d3-23a8-4202-a776-5af53b72a728}');
INSERT INTO public.event_batch OVERRIDING SYSTEM VALUE VALUES (25, 1, 26, '2027-01-01 00:00:01+00', '{994ff1d3-23a8-4202-a776-5af53b72a728}');
INSERT INTO public.event_batch OVERRIDING SYSTEM VALUE VALUES (26, 1, 27, '2027-01-01 00:00:01+00', '{994ff1d3-23a8-4202-a776-5af53b72a728}');
INSERT INTO public.event_batch OVERRIDING SYSTEM VALUE VALUES (27, 1, 28, '2027-01-01 00:00:01+00', '{}');
INSERT INTO public.event_batch OVERRIDING SYSTEM VALUE VALUES (28, 1, 29, '2027-01-01 00:00:01+00', '{994ff1d3-23a8-4202-a776-5af53b72a728}');
INSERT INTO public.event_batch OVERRIDING SYSTEM VALUE VALUES (29, 1, 30, '2027-01-01 00:00:01+00', '{994ff1d3-23a8-4202-a776-5af53b72a728}');
INSERT INTO public.event_batch OVERRIDING SYSTEM VALUE VALUES (30, 2, 32, '2027-01-01 00:00:01+00', '{994ff1d3-23a8-4202-a776-5af53b72a728}');
INSERT INTO public.event_batch OVERRIDING SYSTEM VALUE VALUES (31, 1, 33, '2027-01-01 00:00:01+00', '{994ff1d3-23a8-4202-a776-5af53b72a728}');
INSERT INTO public.event_batch OVERRIDING SYSTEM VALUE VALUES (32, 1, 34, '2027-01-01 00:00:01+00', '{994ff1d3-23a8-4202-a776-5af53b72a728}');


--
-- Data for Name: event_row; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.event_row VALUES (2, 1, 'CHANGED', '2027-01-01 00:00:00+00', 'bb79f018-73d1-424a-9810-9a22d1405185', '2027-01-01 00:00:00+00', 'ba58aa91-ec63-448d-919a-2512e9f1bd50', 2, '[{"reservationId":"fb10f2e4-b57b-4c00-bda2-365caf7ca6c8","rewardId":"e9e59822-e83a-4be2-b766-d265051ed3f3","quantity":2,"itemAmount":70000,"seats":[],"lots":[{"quantity":1,"amount":30000},{"quantity":1,"amount":40000}]},{"reservationId":"f73dc69d-d736-4603-ab04-96c5acfa2ac3","rewardId":"2527c4df-02d1-42c9-877f-7ff76fa537e4","quantity":1,"itemAmount":30000,"seats":[]}]', NULL, 'service', NULL, NULL, NULL, NULL);
INSERT INTO public.event_row VALUES (3, 1, 'EXTENDED', '2027-01-01 00:00:00+00', 'bb79f018-73d1-424a-9810-9a22d1405185', '2027-01-01 00:00:00+00', 'ba58aa91-ec63-448d-919a-2512e9f1bd50', 3, '[{"reservationId":"fb10f2e4-b57b-4c00-bda2-365caf7ca6c8","rewardId":"e9e59822-e83a-4be2-b766-d265051ed3f3","quantity":2,"itemAmount":70000,"seats":[],"lots":[{"quantity":1,"amount":30000},{"quantity":1,"amount":40000}]},{"reservationId":"f73dc69d-d736-4603-ab04-96c5acfa2ac3","rewardId":"2527c4df-02d1-42c9-877f-7ff76fa537e4","quantity":1,"itemAmount":30000,"seats":[]}]', NULL, 'system', NULL, NULL, NULL, NULL);
INSERT INTO public.event_row VALUES (5, 1, 'RESTORED', '2027-01-01 00:00:00+00', '3b666d42-00f2-4a64-9dee-3f0843f13380', '2027-01-01 00:00:00+00', '92b3b441-3350-4106-8113-b08eceffbb33', 2, NULL, NULL, 'system', NULL, NULL, NULL, NULL);
INSERT INTO public.event_row VALUES (6, 1, 'RESERVED', '2027-01-01 00:00:00+00', '1ab5a8ed-db54-435f-8bde-fe769fabb2fc', '2027-01-01 00:00:00+00', '06404691-172c-4cba-a0e1-1ee7192e9783', 1, NULL, '[{"rewardId":"c9863a3b-3091-4981-9a22-2ad0d7611f69","seat":"A-2","status":"HELD"},{"rewardId":"c9863a3b-3091-4981-9a22-2ad0d7611f69","seat":"A-3","status":"HELD"}]', 'service', NULL, NULL, NULL, NULL);
INSERT INTO public.event_row VALUES (7, 1, 'CONFIRMED', '2027-01-01 00:00:00+00', '1ab5a8ed-db54-435f-8bde-fe769fabb2fc', '2027-01-01 00:00:00+00', '06404691-172c-4cba-a0e1-1ee7192e9783', 2, NULL, '[{"rewardId":"c9863a3b-3091-4981-9a22-2ad0d7611f69","seat":"A-2","status":"SOLD"},{"rewardId":"c9863a3b-3091-4981-9a22-2ad0d7611f69","seat":"A-3","status":"SOLD"}]', 'service', NULL, NULL, NULL, NULL);
INSERT INTO public.event_row VALUES (8, 1, 'RESERVED', '2027-01-01 00:00:00+00', 'f5e208dc-f568-4105-afcd-4d97e0d36406', '2027-01-01 00:00:00+00', '5bee8360-235d-4c6b-ac36-cb68964ce287', 1, NULL, '[{"rewardId":"c9863a3b-3091-4981-9a22-2ad0d7611f69","seat":"B-1","status":"HELD"}]', 'service', NULL, NULL, NULL, NULL);
INSERT INTO public.event_row VALUES (9, 1, 'RESTORED', '2027-01-01 00:00:00+00', 'f5e208dc-f568-4105-afcd-4d97e0d36406', '2027-01-01 00:00:00+00', '5bee8360-235d-4c6b-ac36-cb68964ce287', 2, NULL, '[{"rewardId":"c9863a3b-3091-4981-9a22-2ad0d7611f69","seat":"B-1","status":"FREE"}]', 'service', 'ill', NULL, NULL, NULL);
INSERT INTO public.event_row VALUES (10, 1, 'RESERVED', '2027-01-01 00:00:00+00', 'd90ced87-0484-46f9-b337-78644b294615', '2027-01-01 00:00:00+00', '43465755-ae16-41d8-b1c2-31fd00819752', 1, NULL, '[{"rewardId":"0c7a5756-dd76-4eca-874f-b73a22e4991a","seat":"A-1","status":"HELD"},{"rewardId":"0c7a5756-dd76-4eca-874f-b73a22e4991a","seat":"A-2","status":"HELD"},{"rewardId":"0c7a5756-dd76-4eca-874f-b73a22e4991a","seat":"A-3","status":"HELD"}]', 'service', NULL, NULL, NULL, NULL);
INSERT INTO public.event_row VALUES (11, 1, 'CONFIRMED', '2027-01-01 00:00:00+00', 'd90ced87-0484-46f9-b337-78644b294615', '2027-01-01 00:00:00+00', '43465755-ae16-41d8-b1c2-31fd00819752', 2, NULL, '[{"rewardId":"0c7a5756-dd76-4eca-874f-b73a22e4991a","seat":"A-1","status":"SOLD"},{"rewardId":"0c7a5756-dd76-4eca-874f-b73a22e4991a","seat":"A-2","status":"SOLD"},{"rewardId":"0c7a5756-dd76-4eca-874f-b73a22e4991a","seat":"A-3","status":"SOLD"}]', 'service', NULL, NULL, NULL, NULL);
INSERT INTO public.event_row VALUES (13, 1, 'REDEEMED', '2027-01-01 00:00:00+00', 'd90ced87-0484-46f9-b337-78644b294615', '2027-01-01 00:00:00+00', '43465755-ae16-41d8-b1c2-31fd00819752', 4, '[{"reservationId":"9e8d3694-3d23-4115-8514-479c5773bfd4","rewardId":"0c7a5756-dd76-4eca-874f-b73a22e4991a","quantity":2,"itemAmount":60000,"seats":["A-2","A-3"],"redeemed":2,"redeemedSeats":["A-2","A-3"]},{"reservationId":"3a35e995-e1ef-4dcd-baaa-bf354210fc3e","rewardId":"53932c94-9b3e-44dd-bb6f-c8293d0038e9","quantity":1,"itemAmount":30000,"seats":[],"redeemed":1}]', NULL, 'service', NULL, '7208a0cf-c046-4820-a8ac-e863c913b7db', NULL, NULL);
INSERT INTO public.event_row VALUES (14, 1, 'UNREDEEMED', '2027-01-01 00:00:00+00', 'd90ced87-0484-46f9-b337-78644b294615', '2027-01-01 00:00:00+00', '43465755-ae16-41d8-b1c2-31fd00819752', 5, '[{"reservationId":"9e8d3694-3d23-4115-8514-479c5773bfd4","rewardId":"0c7a5756-dd76-4eca-874f-b73a22e4991a","quantity":2,"itemAmount":60000,"seats":["A-2","A-3"]},{"reservationId":"3a35e995-e1ef-4dcd-baaa-bf354210fc3e","rewardId":"53932c94-9b3e-44dd-bb6f-c8293d0038e9","quantity":1,"itemAmount":30000,"seats":[]}]', NULL, 'service', NULL, '7208a0cf-c046-4820-a8ac-e863c913b7db', NULL, NULL);
INSERT INTO public.event_row VALUES (15, 1, 'REDEEMED', '2027-01-01 00:00:00+00', 'd90ced87-0484-46f9-b337-78644b294615', '2027-01-01 00:00:00+00', '43465755-ae16-41d8-b1c2-31fd00819752', 6, '[{"reservationId":"9e8d3694-3d23-4115-8514-479c5773bfd4","rewardId":"0c7a5756-dd76-4eca-874f-b73a22e4991a","quantity":2,"itemAmount":60000,"seats":["A-2","A-3"],"redeemed":1,"redeemedSeats":["A-2"]},{"reservationId":"3a35e995-e1ef-4dcd-baaa-bf354210fc3e","rewardId":"53932c94-9b3e-44dd-bb6f-c8293d0038e9","quantity":1,"itemAmount":30000,"seats":[]}]', NULL, 'service', NULL, '24e1381c-602a-4be4-8c47-b5419399fa4f', NULL, NULL);
INSERT INTO public.event_row VALUES (17, 1, 'CHANGED', '2027-01-01 00:00:00+00', 'd90ced87-0484-46f9-b337-78644b294615', '2027-01-01 00:00:00+00', '43465755-ae16-41d8-b1c2-31fd00819752', 7, '[{"reservationId":"9e8d3694-3d23-4115-8514-479c5773bfd4","rewardId":"0c7a5756-dd76-4eca-874f-b73a22e4991a","quantity":2,"itemAmount":60000,"seats":["A-2","A-3"],"redeemed":1,"redeemedSeats":["A-2"]}]', NULL, 'system', NULL, NULL, NULL, NULL);
INSERT INTO public.event_row VALUES (12, 1, 'TRANSFERRED', '2027-01-01 00:00:00+00', 'd90ced87-0484-46f9-b337-78644b294615', '2027-01-01 00:00:00+00', '43465755-ae16-41d8-b1c2-31fd00819752', 3, '[{"reservationId":"9e8d3694-3d23-4115-8514-479c5773bfd4","rewardId":"0c7a5756-dd76-4eca-874f-b73a22e4991a","quantity":2,"itemAmount":60000,"seats":["A-2","A-3"]},{"reservationId":"3a35e995-e1ef-4dcd-baaa-bf354210fc3e","rewardId":"53932c94-9b3e-44dd-bb6f-c8293d0038e9","quantity":1,"itemAmount":30000,"seats":[]}]', NULL, 'service', NULL, NULL, '43465755-ae16-41d8-b1c2-31fd00819752', 'f97905a2-ecc9-4231-ab48-7e886f979ab6');
INSERT INTO public.event_row VALUES (12, 2, 'TRANSFERRED', '2027-01-01 00:00:00+00', 'f97905a2-ecc9-4231-ab48-7e886f979ab6', '2027-01-01 00:00:00+00', 'e8b98843-f882-4c1a-89a5-75376871261c', 1, NULL, NULL, 'service', NULL, NULL, '43465755-ae16-41d8-b1c2-31fd00819752', 'd90ced87-0484-46f9-b337-78644b294615');
INSERT INTO public.event_row VALUES (16, 1, 'TRANSFERRED', '2027-01-01 00:00:00+00', 'f97905a2-ecc9-4231-ab48-7e886f979ab6', '2027-01-01 00:00:00+00', '8e365c87-9ddb-4b2b-bd6a-4499af556b72', 2, NULL, NULL, 'service', NULL, NULL, 'e8b98843-f882-4c1a-89a5-75376871261c', NULL);
INSERT INTO public.event_row VALUES (21, 1, 'RESERVED', '2027-01-01 00:00:00+00', 'bca76e04-6b16-4850-a643-51242c46e9e4', '2027-01-01 00:00:00+00', '35097fc2-39aa-49b4-a6bf-b3a5059fd002', 1, NULL, '[{"rewardId":"679ab696-2fd4-4d11-9087-a516e4793c36","seat":"1층-A-1","status":"HELD"}]', 'service', NULL, NULL, NULL, NULL);
INSERT INTO public.event_row VALUES (22, 1, 'EXPIRED', '2027-01-01 00:00:01+00', '5001421e-60f7-48fa-8dbf-3462b15511e6', '2027-01-01 00:00:00+00', '260c364b-2afa-4975-a773-8bdc90bb0767', 2, NULL, NULL, 'system', NULL, NULL, NULL, NULL);
INSERT INTO public.event_row VALUES (23, 1, 'EXTENDED', '2027-01-01 00:00:01+00', 'bca76e04-6b16-4850-a643-51242c46e9e4', '2027-01-01 00:00:00+00', '35097fc2-39aa-49b4-a6bf-b3a5059fd002', 2, NULL, NULL, 'service', NULL, NULL, NULL, NULL);
INSERT INTO public.event_row VALUES (24, 1, 'RESERVED', '2027-01-01 00:00:01+00', '5686d106-20a5-4272-9235-753eb744bacc', '2027-01-01 00:00:01+00', '378c38a0-867e-417e-9752-342dd0d6067f', 1, NULL, '[{"rewardId":"679ab696-2fd4-4d11-9087-a516e4793c36","seat":"1층-B-01","status":"HELD"}]', 'service', NULL, NULL, NULL, NULL);
INSERT INTO public.event_row VALUES (25, 1, 'CHANGED', '2027-01-01 00:00:01+00', '5686d106-20a5-4272-9235-753eb744bacc', '2027-01-01 00:00:01+00', '378c38a0-867e-417e-9752-342dd0d6067f', 2, '[{"reservationId":"2b1d6d52-c6de-4338-bf2f-bd6bce1574a8","rewardId":"679ab696-2fd4-4d11-9087-a516e4793c36","quantity":1,"itemAmount":30000,"seats":["1층-B-02"]}]', '[{"rewardId":"679ab696-2fd4-4d11-9087-a516e4793c36","seat":"1층-B-01","status":"FREE"},{"rewardId":"679ab696-2fd4-4d11-9087-a516e4793c36","seat":"1층-B-02","status":"HELD"}]', 'service', NULL, NULL, NULL, NULL);
INSERT INTO public.event_row VALUES (26, 1, 'CONFIRMED', '2027-01-01 00:00:01+00', '5686d106-20a5-4272-9235-753eb744bacc', '2027-01-01 00:00:01+00', '378c38a0-867e-417e-9752-342dd0d6067f', 3, '[{"reservationId":"2b1d6d52-c6de-4338-bf2f-bd6bce1574a8","rewardId":"679ab696-2fd4-4d11-9087-a516e4793c36","quantity":1,"itemAmount":30000,"seats":["1층-B-02"]}]', '[{"rewardId":"679ab696-2fd4-4d11-9087-a516e4793c36","seat":"1층-B-02","status":"SOLD"}]', 'service', NULL, NULL, NULL, NULL);
INSERT INTO public.event_row VALUES (27, 1, 'RESTORED', '2027-01-01 00:00:01+00', 'aee10dea-f225-4226-9785-cda7f35bad2f', '2027-01-01 00:00:01+00', 'bed94704-9e46-45bb-b74f-40f4a833a842', 1, NULL, NULL, 'service', NULL, NULL, NULL, NULL);
INSERT INTO public.event_row VALUES (29, 1, 'WAITING', '2027-01-01 00:00:01+00', '0d63697c-7788-4519-b931-75bf21275259', '2027-01-01 00:00:01+00', '9c1d4d24-4fd0-4de3-9515-8b683069eaba', 1, NULL, NULL, 'service', NULL, NULL, NULL, NULL);
INSERT INTO public.event_row VALUES (30, 1, 'QUEUED', '2027-01-01 00:00:01+00', 'f0ff16e8-0630-4543-a10f-e4dc33e1201c', '2027-01-01 00:00:01+00', 'd28894b9-d3fd-45ad-8b6d-33ebd97a3eee', 1, NULL, NULL, 'system', NULL, NULL, NULL, NULL);
INSERT INTO public.event_row VALUES (30, 2, 'QUEUED', '2027-01-01 00:00:01+00', 'f5a47173-9793-4b7a-8fb8-6a6f14c8519c', '2027-01-01 00:00:01+00', '8464811f-ba2f-4a8c-a1d3-24f050b9d70f', 1, NULL, NULL, 'system', NULL, NULL, NULL, NULL);
INSERT INTO public.event_row VALUES (31, 1, 'REJECTED', '2027-01-01 00:00:01+00', 'f5a47173-9793-4b7a-8fb8-6a6f14c8519c', '2027-01-01 00:00:01+00', '8464811f-ba2f-4a8c-a1d3-24f050b9d70f', 2, NULL, NULL, 'system', NULL, NULL, NULL, NULL);


--
-- Data for Name: flyway_schema_history; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.flyway_schema_history VALUES (1, '1', 'schema', 'SQL', 'V1__schema.sql', 2075079023, 'postgres', '2026-12-29 12:10:00.377193', 32, true);
INSERT INTO public.flyway_schema_history VALUES (2, '2', 'store each item once', 'SQL', 'V2__store_each_item_once.sql', 607577238, 'postgres', '2026-12-29 12:10:00.418536', 6, true);
INSERT INTO public.flyway_schema_history VALUES (3, '3', 'campaigns', 'SQL', 'V3__campaigns.sql', -1391758383, 'postgres', '2026-12-29 12:10:00.430584', 14, true);
INSERT INTO public.flyway_schema_history VALUES (4, '4', 'halls', 'SQL', 'V4__halls.sql', -233540476, 'postgres', '2026-12-29 12:10:00.448598', 4, true);
INSERT INTO public.flyway_schema_history VALUES (5, '5', 'platform', 'SQL', 'V5__platform.sql', -518952548, 'postgres', '2026-12-29 12:10:00.456182', 4, true);
INSERT INTO public.flyway_schema_history VALUES (6, '6', 'lock from the service', 'SQL', 'V6__lock_from_the_service.sql', 832496001, 'postgres', '2026-12-29 12:10:00.464041', 3, true);
INSERT INTO public.flyway_schema_history VALUES (7, '7', 'revisions', 'SQL', 'V7__revisions.sql', -188518912, 'postgres', '2026-12-29 12:10:00.470751', 3, true);
INSERT INTO public.flyway_schema_history VALUES (8, '8', 'forget nodes of release 1 0', 'SQL', 'V8__forget_nodes_of_release_1_0.sql', 1188058489, 'postgres', '2026-12-29 12:10:00.476443', 2, true);
INSERT INTO public.flyway_schema_history VALUES (9, '9', 'after the sale', 'SQL', 'V9__after_the_sale.sql', 1232076328, 'postgres', '2026-12-29 12:10:00.482791', 6, true);
INSERT INTO public.flyway_schema_history VALUES (10, '10', 'find gifts', 'SQL', 'V10__find_gifts.sql', -1994455200, 'postgres', '2026-12-29 12:10:00.495304', 1, true);
INSERT INTO public.flyway_schema_history VALUES (11, '11', 'note each batchs projects', 'SQL', 'V11__note_each_batchs_projects.sql', 1149283463, 'postgres', '2026-12-29 12:10:00.497903', 5, true);
INSERT INTO public.flyway_schema_history VALUES (12, '12', 'find by status and page', 'SQL', 'V12__find_by_status_and_page.sql', 631805269, 'postgres', '2026-12-29 12:10:00.511482', 4, true);
INSERT INTO public.flyway_schema_history VALUES (13, '13', 'keys', 'SQL', 'V13__keys.sql', -1499300050, 'postgres', '2026-12-29 12:10:00.514726', 6, true);
INSERT INTO public.flyway_schema_history VALUES (14, '14', 'erasing and deleting', 'SQL', 'V14__erasing_and_deleting.sql', 1767608709, 'postgres', '2026-12-29 12:10:00.524518', 5, true);


--
-- Data for Name: heartbeat; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.heartbeat VALUES (true, '2027-01-01 00:00:01+00', '2027-01-01 00:00:01+00');


--
-- Data for Name: pool; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.pool OVERRIDING SYSTEM VALUE VALUES ('5e53f18a-49d1-475a-845d-2312b767e3de', 3, 1, 'aa6eb475-8b6b-4096-a862-dea797742bac', 'f514b833-1523-3bf8-99e4-7e52cc656e6d', false, 'Pressing', 9, 4, 4, 0, 1, 0, 1);


--
-- Data for Name: project; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.project OVERRIDING SYSTEM VALUE VALUES ('aa6eb475-8b6b-4096-a862-dea797742bac', 1, '두 번째 앨범', 'USD', 'FUNDED', '2027-01-01 02:46:39+00', '2027-01-01 00:00:00+00', 'FUNDED', 0, 2, NULL, NULL, false);
INSERT INTO public.project OVERRIDING SYSTEM VALUE VALUES ('ca7c141e-b9ac-469a-b929-e9c69614f415', 3, NULL, NULL, NULL, NULL, NULL, NULL, 0, 1, NULL, NULL, false);
INSERT INTO public.project OVERRIDING SYSTEM VALUE VALUES ('19ba8165-6bbc-499d-b267-bb5f345848c2', 4, NULL, NULL, NULL, NULL, NULL, NULL, 0, 1, NULL, NULL, false);
INSERT INTO public.project OVERRIDING SYSTEM VALUE VALUES ('33cac3d1-d9df-4181-8f17-6e2709405a95', 2, NULL, NULL, 'FAILED', NULL, '2027-01-01 00:00:00+00', 'FAILED', 0, 2, NULL, NULL, false);
INSERT INTO public.project OVERRIDING SYSTEM VALUE VALUES ('994ff1d3-23a8-4202-a776-5af53b72a728', 6, NULL, NULL, NULL, NULL, NULL, NULL, 0, 1, NULL, NULL, false);
INSERT INTO public.project OVERRIDING SYSTEM VALUE VALUES ('9ac44ad3-49d1-4e14-9e02-6092a75fdbe0', 5, NULL, NULL, NULL, NULL, NULL, NULL, 0, 1, NULL, '2027-01-01 00:00:00+00', true);


--
-- Data for Name: project_batch; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.project_batch VALUES ('aa6eb475-8b6b-4096-a862-dea797742bac', 1);
INSERT INTO public.project_batch VALUES ('aa6eb475-8b6b-4096-a862-dea797742bac', 2);
INSERT INTO public.project_batch VALUES ('aa6eb475-8b6b-4096-a862-dea797742bac', 3);
INSERT INTO public.project_batch VALUES ('33cac3d1-d9df-4181-8f17-6e2709405a95', 4);
INSERT INTO public.project_batch VALUES ('33cac3d1-d9df-4181-8f17-6e2709405a95', 5);
INSERT INTO public.project_batch VALUES ('ca7c141e-b9ac-469a-b929-e9c69614f415', 6);
INSERT INTO public.project_batch VALUES ('ca7c141e-b9ac-469a-b929-e9c69614f415', 7);
INSERT INTO public.project_batch VALUES ('ca7c141e-b9ac-469a-b929-e9c69614f415', 8);
INSERT INTO public.project_batch VALUES ('ca7c141e-b9ac-469a-b929-e9c69614f415', 9);
INSERT INTO public.project_batch VALUES ('19ba8165-6bbc-499d-b267-bb5f345848c2', 10);
INSERT INTO public.project_batch VALUES ('19ba8165-6bbc-499d-b267-bb5f345848c2', 11);
INSERT INTO public.project_batch VALUES ('19ba8165-6bbc-499d-b267-bb5f345848c2', 13);
INSERT INTO public.project_batch VALUES ('19ba8165-6bbc-499d-b267-bb5f345848c2', 14);
INSERT INTO public.project_batch VALUES ('19ba8165-6bbc-499d-b267-bb5f345848c2', 15);
INSERT INTO public.project_batch VALUES ('19ba8165-6bbc-499d-b267-bb5f345848c2', 16);
INSERT INTO public.project_batch VALUES ('19ba8165-6bbc-499d-b267-bb5f345848c2', 17);
INSERT INTO public.project_batch VALUES ('19ba8165-6bbc-499d-b267-bb5f345848c2', 18);
INSERT INTO public.project_batch VALUES ('994ff1d3-23a8-4202-a776-5af53b72a728', 21);
INSERT INTO public.project_batch VALUES ('994ff1d3-23a8-4202-a776-5af53b72a728', 22);
INSERT INTO public.project_batch VALUES ('994ff1d3-23a8-4202-a776-5af53b72a728', 23);
INSERT INTO public.project_batch VALUES ('994ff1d3-23a8-4202-a776-5af53b72a728', 24);
INSERT INTO public.project_batch VALUES ('994ff1d3-23a8-4202-a776-5af53b72a728', 25);
INSERT INTO public.project_batch VALUES ('994ff1d3-23a8-4202-a776-5af53b72a728', 26);
INSERT INTO public.project_batch VALUES ('994ff1d3-23a8-4202-a776-5af53b72a728', 27);
INSERT INTO public.project_batch VALUES ('994ff1d3-23a8-4202-a776-5af53b72a728', 29);
INSERT INTO public.project_batch VALUES ('994ff1d3-23a8-4202-a776-5af53b72a728', 30);
INSERT INTO public.project_batch VALUES ('994ff1d3-23a8-4202-a776-5af53b72a728', 32);
INSERT INTO public.project_batch VALUES ('994ff1d3-23a8-4202-a776-5af53b72a728', 33);
INSERT INTO public.project_batch VALUES ('994ff1d3-23a8-4202-a776-5af53b72a728', 34);


--
-- Data for Name: purchase_count; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.purchase_count VALUES ('2527c4df-02d1-42c9-877f-7ff76fa537e4', 'ba58aa91-ec63-448d-919a-2512e9f1bd50', 1);
INSERT INTO public.purchase_count VALUES ('e9e59822-e83a-4be2-b766-d265051ed3f3', 'ba58aa91-ec63-448d-919a-2512e9f1bd50', 2);
INSERT INTO public.purchase_count VALUES ('b53c0ac0-537d-43d9-9695-55348281b978', '92b3b441-3350-4106-8113-b08eceffbb33', 0);
INSERT INTO public.purchase_count VALUES ('c9863a3b-3091-4981-9a22-2ad0d7611f69', '06404691-172c-4cba-a0e1-1ee7192e9783', 2);
INSERT INTO public.purchase_count VALUES ('c9863a3b-3091-4981-9a22-2ad0d7611f69', '5bee8360-235d-4c6b-ac36-cb68964ce287', 0);
INSERT INTO public.purchase_count VALUES ('0c7a5756-dd76-4eca-874f-b73a22e4991a', '43465755-ae16-41d8-b1c2-31fd00819752', 2);
INSERT INTO public.purchase_count VALUES ('0c7a5756-dd76-4eca-874f-b73a22e4991a', '8e365c87-9ddb-4b2b-bd6a-4499af556b72', 1);
INSERT INTO public.purchase_count VALUES ('53932c94-9b3e-44dd-bb6f-c8293d0038e9', '43465755-ae16-41d8-b1c2-31fd00819752', 0);
INSERT INTO public.purchase_count VALUES ('7ecd8dbb-cabc-48f2-9339-17b8557b16f7', '35097fc2-39aa-49b4-a6bf-b3a5059fd002', 2);
INSERT INTO public.purchase_count VALUES ('679ab696-2fd4-4d11-9087-a516e4793c36', '35097fc2-39aa-49b4-a6bf-b3a5059fd002', 1);
INSERT INTO public.purchase_count VALUES ('f3f7acbb-5a01-4774-8dba-7dd276757e1f', '35097fc2-39aa-49b4-a6bf-b3a5059fd002', 7);
INSERT INTO public.purchase_count VALUES ('9d270e78-eb75-4cb6-b935-3daa7b7e8b8a', '260c364b-2afa-4975-a773-8bdc90bb0767', 0);
INSERT INTO public.purchase_count VALUES ('679ab696-2fd4-4d11-9087-a516e4793c36', '378c38a0-867e-417e-9752-342dd0d6067f', 1);
INSERT INTO public.purchase_count VALUES ('7c6a1f9b-22f0-45b1-9858-5611180d9678', 'dfed35ff-c03a-448c-b9b0-bb8ee9ca02cb', 1);
INSERT INTO public.purchase_count VALUES ('f3f7acbb-5a01-4774-8dba-7dd276757e1f', 'c9e5a2ab-4ec7-4a6e-ad3c-03f31746e65b', 1);


--
-- Data for Name: relay; Type: TABLE DATA; Schema: public; Owner: -
--



--
-- Data for Name: reservation; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.reservation VALUES ('bb79f018-73d1-424a-9810-9a22d1405185', 'ba58aa91-ec63-448d-919a-2512e9f1bd50', NULL, '0a47158f-e10f-3de7-bddd-a9d80bc6e435', '2027-01-01 00:00:00+00', 'PENDING', 3, '{e9e59822-e83a-4be2-b766-d265051ed3f3,2527c4df-02d1-42c9-877f-7ff76fa537e4}', '[{"reservationId":"fb10f2e4-b57b-4c00-bda2-365caf7ca6c8","rewardId":"e9e59822-e83a-4be2-b766-d265051ed3f3","quantity":2,"itemAmount":70000,"seats":[],"lots":[{"quantity":1,"amount":30000},{"quantity":1,"amount":40000}]},{"reservationId":"f73dc69d-d736-4603-ab04-96c5acfa2ac3","rewardId":"2527c4df-02d1-42c9-877f-7ff76fa537e4","quantity":1,"itemAmount":30000,"seats":[]}]', '2027-01-01 00:00:00+00', 0, '2027-01-01 02:46:39+00', NULL, NULL, NULL, NULL, NULL, 1, 1, '[{"reservationId":"fb10f2e4-b57b-4c00-bda2-365caf7ca6c8","rewardId":"e9e59822-e83a-4be2-b766-d265051ed3f3","quantity":1,"itemAmount":30000,"seats":[]},{"reservationId":"f73dc69d-d736-4603-ab04-96c5acfa2ac3","rewardId":"2527c4df-02d1-42c9-877f-7ff76fa537e4","quantity":1,"itemAmount":30000,"seats":[]}]', 'BOUND', NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.reservation VALUES ('3b666d42-00f2-4a64-9dee-3f0843f13380', '92b3b441-3350-4106-8113-b08eceffbb33', NULL, '934f8b5d-97d5-3d73-987b-1ed1b9dcf0d9', '2027-01-01 00:00:00+00', 'RESTORED', 2, '{b53c0ac0-537d-43d9-9695-55348281b978}', '[{"reservationId":"6ddf8850-123e-452b-9ced-9b97f7d49f17","rewardId":"b53c0ac0-537d-43d9-9695-55348281b978","quantity":1,"itemAmount":30000,"seats":[]}]', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 4, 1, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.reservation VALUES ('1ab5a8ed-db54-435f-8bde-fe769fabb2fc', '06404691-172c-4cba-a0e1-1ee7192e9783', NULL, 'ff510400-2d6e-3083-afe3-e4dbb03f4dfe', '2027-01-01 00:00:00+00', 'CONFIRMED', 2, '{c9863a3b-3091-4981-9a22-2ad0d7611f69}', '[{"reservationId":"c6de8fb0-62f1-4b61-8ad7-078e2112e53c","rewardId":"c9863a3b-3091-4981-9a22-2ad0d7611f69","optionId":"a967c098-2b10-39f6-9ab5-967fdc9087d0","quantity":1,"itemAmount":50000,"seats":["A-2"]},{"reservationId":"d0f96b33-d710-41c4-8a3a-926976be17f7","rewardId":"c9863a3b-3091-4981-9a22-2ad0d7611f69","optionId":"332bb9a7-9e4e-3bb2-849b-327a455e1354","quantity":1,"itemAmount":30000,"seats":["A-3"]}]', NULL, NULL, NULL, '2027-01-01 00:00:00+00', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.reservation VALUES ('f5e208dc-f568-4105-afcd-4d97e0d36406', '5bee8360-235d-4c6b-ac36-cb68964ce287', NULL, 'b23e0dfc-5f94-321d-9fce-c8b314e4d4f2', '2027-01-01 00:00:00+00', 'RESTORED', 2, '{c9863a3b-3091-4981-9a22-2ad0d7611f69}', '[{"reservationId":"db12470c-88e3-4a4d-8473-fcc2f924f801","rewardId":"c9863a3b-3091-4981-9a22-2ad0d7611f69","optionId":"3012eb2e-56ef-3d4c-a084-1de847fc5047","quantity":1,"itemAmount":30000,"seats":["B-1"]}]', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.reservation VALUES ('f97905a2-ecc9-4231-ab48-7e886f979ab6', '8e365c87-9ddb-4b2b-bd6a-4499af556b72', NULL, '82e71646-45a7-3eca-a0df-64c36582f8d0', '2027-01-01 00:00:00+00', 'CONFIRMED', 2, '{0c7a5756-dd76-4eca-874f-b73a22e4991a}', '[{"reservationId":"f728ba1a-6730-41f6-925c-674b5c22140c","rewardId":"0c7a5756-dd76-4eca-874f-b73a22e4991a","quantity":1,"itemAmount":30000,"seats":["A-1"]}]', NULL, NULL, NULL, '2027-01-01 00:00:00+00', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 'e8b98843-f882-4c1a-89a5-75376871261c', 'e8b98843-f882-4c1a-89a5-75376871261c', 2);
INSERT INTO public.reservation VALUES ('5686d106-20a5-4272-9235-753eb744bacc', '378c38a0-867e-417e-9752-342dd0d6067f', NULL, '6cec2c33-3919-3790-af49-c1bb94449b40', '2027-01-01 00:00:01+00', 'CONFIRMED', 3, '{679ab696-2fd4-4d11-9087-a516e4793c36}', '[{"reservationId":"2b1d6d52-c6de-4338-bf2f-bd6bce1574a8","rewardId":"679ab696-2fd4-4d11-9087-a516e4793c36","quantity":1,"itemAmount":30000,"seats":["1층-B-02"]}]', NULL, NULL, NULL, '2027-01-01 00:00:01+00', NULL, NULL, NULL, NULL, NULL, NULL, '[{"reservationId":"2b1d6d52-c6de-4338-bf2f-bd6bce1574a8","rewardId":"679ab696-2fd4-4d11-9087-a516e4793c36","quantity":1,"itemAmount":30000,"seats":["1층-B-01"]}]', NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.reservation VALUES ('d90ced87-0484-46f9-b337-78644b294615', '43465755-ae16-41d8-b1c2-31fd00819752', NULL, 'ba133a16-b9f2-3c8c-9670-f754307d1a06', '2027-01-01 00:00:00+00', 'CONFIRMED', 7, '{0c7a5756-dd76-4eca-874f-b73a22e4991a}', '[{"reservationId":"9e8d3694-3d23-4115-8514-479c5773bfd4","rewardId":"0c7a5756-dd76-4eca-874f-b73a22e4991a","quantity":2,"itemAmount":60000,"seats":["A-2","A-3"],"redeemed":1,"redeemedSeats":["A-2"]}]', NULL, NULL, NULL, '2027-01-01 00:00:00+00', NULL, NULL, NULL, NULL, NULL, NULL, '[{"reservationId":"9e8d3694-3d23-4115-8514-479c5773bfd4","rewardId":"0c7a5756-dd76-4eca-874f-b73a22e4991a","quantity":3,"itemAmount":90000,"seats":["A-1","A-2","A-3"]},{"reservationId":"3a35e995-e1ef-4dcd-baaa-bf354210fc3e","rewardId":"53932c94-9b3e-44dd-bb6f-c8293d0038e9","quantity":1,"itemAmount":30000,"seats":[]}]', NULL, NULL, '[{"redemptionId":"7208a0cf-c046-4820-a8ac-e863c913b7db","fingerprint":"4ea055e5-9987-371b-b8a9-6401c4f62986","at":"2027-01-01T00:00:00Z","actor":"service","units":[]},{"redemptionId":"24e1381c-602a-4be4-8c47-b5419399fa4f","fingerprint":"69e9d174-eb72-31d2-96b0-20089edf3468","at":"2027-01-01T00:00:00Z","actor":"service","units":[{"rewardId":"0c7a5756-dd76-4eca-874f-b73a22e4991a","optionId":null,"quantity":1,"seats":["A-2"]}]}]', NULL, NULL, 7);
INSERT INTO public.reservation VALUES ('5001421e-60f7-48fa-8dbf-3462b15511e6', '260c364b-2afa-4975-a773-8bdc90bb0767', NULL, '1e72c03a-34f5-34a1-bfd6-b05e46113b2a', '2027-01-01 00:00:00+00', 'EXPIRED', 2, '{9d270e78-eb75-4cb6-b935-3daa7b7e8b8a}', '[{"reservationId":"16c65a0b-d69b-46e0-9fc7-a9c07dc7d00a","rewardId":"9d270e78-eb75-4cb6-b935-3daa7b7e8b8a","quantity":1,"itemAmount":30000,"seats":[]}]', '2027-01-01 00:00:00+00', 1, '2027-01-01 00:00:01+00', NULL, NULL, NULL, NULL, NULL, 20, 1, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.reservation VALUES ('bca76e04-6b16-4850-a643-51242c46e9e4', '35097fc2-39aa-49b4-a6bf-b3a5059fd002', NULL, 'cd3d5e3f-1ff4-3322-ac83-f2ec82709519', '2027-01-01 00:00:00+00', 'PENDING', 2, '{7ecd8dbb-cabc-48f2-9339-17b8557b16f7,679ab696-2fd4-4d11-9087-a516e4793c36,f3f7acbb-5a01-4774-8dba-7dd276757e1f}', '[{"reservationId":"397d613e-1f3e-44a7-86d9-834216a9f3fb","rewardId":"7ecd8dbb-cabc-48f2-9339-17b8557b16f7","optionId":"99bc57b7-ddc1-301b-a593-9c7b931a7274","quantity":2,"itemAmount":64000,"seats":[]},{"reservationId":"f1f25789-d86e-449a-bfc0-18de003dff1b","rewardId":"f3f7acbb-5a01-4774-8dba-7dd276757e1f","quantity":7,"itemAmount":210000,"seats":[]},{"reservationId":"bbce52de-32b6-43ce-879c-240f949fbed2","rewardId":"679ab696-2fd4-4d11-9087-a516e4793c36","quantity":1,"itemAmount":30000,"seats":["1층-A-1"]}]', '2027-01-01 00:00:00+00', 600, '2027-01-01 00:10:01+00', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.reservation VALUES ('aee10dea-f225-4226-9785-cda7f35bad2f', 'bed94704-9e46-45bb-b74f-40f4a833a842', NULL, NULL, '2027-01-01 00:00:01+00', 'RESTORED', 1, '{}', '[]', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.reservation VALUES ('96520aeb-4218-4c55-b163-0ccb20d8579d', 'dfed35ff-c03a-448c-b9b0-bb8ee9ca02cb', NULL, '5cf9527f-1927-3c90-a6a5-5f6808e542bb', '2027-01-01 00:00:01+00', 'PENDING', 1, '{7c6a1f9b-22f0-45b1-9858-5611180d9678}', '[{"reservationId":"6eb54fe5-d3af-44ad-9f4e-193eb9be3c6d","rewardId":"7c6a1f9b-22f0-45b1-9858-5611180d9678","quantity":1,"itemAmount":30000,"seats":[]}]', '2027-01-01 00:00:01+00', 600, '2027-01-01 00:10:01+00', NULL, NULL, NULL, '7c6a1f9b-22f0-45b1-9858-5611180d9678', NULL, 28, 1, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.reservation VALUES ('0d63697c-7788-4519-b931-75bf21275259', '9c1d4d24-4fd0-4de3-9515-8b683069eaba', NULL, '80395e27-27ef-3de9-82f9-170d32936e82', '2027-01-01 00:00:01+00', 'WAITING', 1, '{7c6a1f9b-22f0-45b1-9858-5611180d9678}', '[{"reservationId":"f3af7c10-0b50-473f-9c39-c07540d68f4c","rewardId":"7c6a1f9b-22f0-45b1-9858-5611180d9678","quantity":2,"itemAmount":60000,"seats":[]}]', NULL, NULL, NULL, NULL, NULL, NULL, '7c6a1f9b-22f0-45b1-9858-5611180d9678', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.reservation VALUES ('f0ff16e8-0630-4543-a10f-e4dc33e1201c', 'd28894b9-d3fd-45ad-8b6d-33ebd97a3eee', NULL, 'cb44b1fd-b769-3d9d-a7a6-c61840ffb757', '2027-01-01 00:00:01+00', 'QUEUED', 1, '{679ab696-2fd4-4d11-9087-a516e4793c36}', '[{"reservationId":"0bc2fcbc-76eb-49de-bd89-a18397e93d4c","rewardId":"679ab696-2fd4-4d11-9087-a516e4793c36","quantity":1,"itemAmount":30000,"seats":[]}]', NULL, NULL, NULL, NULL, NULL, NULL, NULL, '[{"rewardId":"679ab696-2fd4-4d11-9087-a516e4793c36","optionId":null,"quantity":1,"seats":["1층-A-1"],"nearest":true}]', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.reservation VALUES ('f5a47173-9793-4b7a-8fb8-6a6f14c8519c', '8464811f-ba2f-4a8c-a1d3-24f050b9d70f', NULL, 'a5f6fa2e-a281-31da-9955-25bcb3df410f', '2027-01-01 00:00:01+00', 'REJECTED', 2, '{679ab696-2fd4-4d11-9087-a516e4793c36}', '[{"reservationId":"d0e86b17-49cb-48d0-a064-9fe424dfe709","rewardId":"679ab696-2fd4-4d11-9087-a516e4793c36","quantity":1,"itemAmount":30000,"seats":[]}]', NULL, NULL, NULL, NULL, 'SEAT_TAKEN', 'Already taken: 1층-A-1', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.reservation VALUES ('d719cfff-33a6-38ee-9f56-bd78b6419a3b', 'c9e5a2ab-4ec7-4a6e-ad3c-03f31746e65b', '994ff1d3-23a8-4202-a776-5af53b72a728', 'eaa89d3b-f129-3157-8de1-3a76e495c207', '2027-01-01 00:00:01+00', 'PENDING', 1, '{f3f7acbb-5a01-4774-8dba-7dd276757e1f}', '[{"reservationId":"06f32bd2-5705-4c29-8605-81096305c2bd","rewardId":"f3f7acbb-5a01-4774-8dba-7dd276757e1f","quantity":1,"itemAmount":30000,"seats":[]}]', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 32, 1, NULL, NULL, NULL, NULL, NULL, NULL, NULL);


--
-- Data for Name: reward; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.reward OVERRIDING SYSTEM VALUE VALUES ('2527c4df-02d1-42c9-877f-7ff76fa537e4', 4, 1, 2, 'aa6eb475-8b6b-4096-a862-dea797742bac', '841ef4b9-d1fa-3f60-a8de-1b8fa802265c', '2027-01-01 00:00:00+00', false, '한정판 LP', NULL, 30000, NULL, 600, NULL, '2027-01-01 00:00:00+00', 5, 1, 0, 1, NULL, NULL, NULL, NULL, 0, 0, 0, DEFAULT, 2, false, NULL, '["e9e59822-e83a-4be2-b766-d265051ed3f3"]', NULL, 'FUNDED', '2027-01-01 02:46:39+00', '2027-01-01 00:00:00+00', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, false);
INSERT INTO public.reward OVERRIDING SYSTEM VALUE VALUES ('e9e59822-e83a-4be2-b766-d265051ed3f3', 5, 2, 1, 'aa6eb475-8b6b-4096-a862-dea797742bac', 'dbdf5836-f0ce-393c-aba7-a8d4d7482238', '2027-01-01 00:00:00+00', false, '한정판 LP', NULL, 40000, NULL, NULL, NULL, '2027-01-01 00:00:00+00', NULL, 2, 0, 0, NULL, NULL, NULL, NULL, 0, 0, 0, DEFAULT, 3, true, '[{"poolId":"5e53f18a-49d1-475a-845d-2312b767e3de","units":2}]', NULL, '{"sku":"B-1"}', 'FUNDED', '2027-01-01 02:46:39+00', '2027-01-01 00:00:00+00', 1, NULL, NULL, NULL, NULL, NULL, NULL, NULL, false);
INSERT INTO public.reward OVERRIDING SYSTEM VALUE VALUES ('b53c0ac0-537d-43d9-9695-55348281b978', 3, 1, 3, '33cac3d1-d9df-4181-8f17-6e2709405a95', '582df7ab-07b1-3a73-9051-391a1d6758ed', '2027-01-01 00:00:00+00', false, '한정판 LP', NULL, 30000, NULL, 600, NULL, '2027-01-01 00:00:00+00', 3, 0, 0, 0, NULL, NULL, NULL, NULL, 0, 0, 0, DEFAULT, 2, true, NULL, NULL, NULL, 'FAILED', NULL, '2027-01-01 00:00:00+00', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, false);
INSERT INTO public.reward OVERRIDING SYSTEM VALUE VALUES ('f3f7acbb-5a01-4774-8dba-7dd276757e1f', 3, 0, 9, '994ff1d3-23a8-4202-a776-5af53b72a728', 'bcb97ceb-4b71-3f08-ba0f-f0949b089d27', '2027-01-01 00:00:00+00', false, '한정판 LP', NULL, 30000, NULL, NULL, NULL, NULL, NULL, 8, 0, 0, NULL, NULL, NULL, NULL, 0, 0, 0, DEFAULT, 1, true, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, false);
INSERT INTO public.reward OVERRIDING SYSTEM VALUE VALUES ('c9863a3b-3091-4981-9a22-2ad0d7611f69', 6, 7, 4, 'ca7c141e-b9ac-469a-b929-e9c69614f415', '9ebbfe3c-c0df-3eaa-a460-f282c6ba3268', '2027-01-01 00:00:00+00', false, '한정판 LP', NULL, 30000, NULL, 600, NULL, NULL, 8, 0, 2, 3, '00a94b14-75ef-4ae7-9138-6664e328b0c2', '\x06', NULL, NULL, 0, 0, 0, DEFAULT, 3, true, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '\x01', true, NULL, NULL, NULL, NULL, NULL, false);
INSERT INTO public.reward OVERRIDING SYSTEM VALUE VALUES ('7ecd8dbb-cabc-48f2-9339-17b8557b16f7', 3, 1, 8, '994ff1d3-23a8-4202-a776-5af53b72a728', '97dbc8c9-0caf-33ad-b21b-58d1a0a3b0c8', '2027-01-01 00:00:00+00', false, '한정판 LP', 'Two
lines', 30000, 3, 600, '2026-12-31 23:59:55+00', '2027-01-01 02:46:39+00', 20, 2, 0, 2, NULL, NULL, NULL, NULL, 0, 0, 0, DEFAULT, 2, true, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, false);
INSERT INTO public.reward OVERRIDING SYSTEM VALUE VALUES ('0c7a5756-dd76-4eca-874f-b73a22e4991a', 10, 2, 5, '19ba8165-6bbc-499d-b267-bb5f345848c2', '11eb647e-ecc4-37b5-8cf8-0c4619b00df9', '2027-01-01 00:00:00+00', false, '한정판 LP', NULL, 30000, NULL, 600, NULL, NULL, 6, 0, 3, 0, '8b965813-3d13-433d-a253-0c65d17e6351', '\x07', NULL, NULL, 0, 0, 0, DEFAULT, 2, true, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, false);
INSERT INTO public.reward OVERRIDING SYSTEM VALUE VALUES ('53932c94-9b3e-44dd-bb6f-c8293d0038e9', 8, 1, 6, '19ba8165-6bbc-499d-b267-bb5f345848c2', '423635d1-9137-33ce-9182-eb07c076aad7', '2027-01-01 00:00:00+00', false, '한정판 LP', NULL, 30000, NULL, 600, NULL, '2027-01-01 00:00:00+00', 9, 0, 0, 0, NULL, NULL, NULL, NULL, 0, 0, 0, DEFAULT, 2, true, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '2027-01-01 00:00:00+00', 'CANCELLED', NULL, 0, 8, false);
INSERT INTO public.reward OVERRIDING SYSTEM VALUE VALUES ('9d270e78-eb75-4cb6-b935-3daa7b7e8b8a', 3, 1, 10, '994ff1d3-23a8-4202-a776-5af53b72a728', '772b2fef-2475-39a8-ba91-ca24e5c9b9b4', '2027-01-01 00:00:00+00', true, '한정판 LP', NULL, 30000, NULL, 1, NULL, NULL, 1, 0, 0, 0, NULL, NULL, NULL, NULL, 0, 0, 0, DEFAULT, 1, true, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, false);
INSERT INTO public.reward OVERRIDING SYSTEM VALUE VALUES ('7c6a1f9b-22f0-45b1-9858-5611180d9678', 3, 3, 12, '994ff1d3-23a8-4202-a776-5af53b72a728', '34dadd50-6d58-3832-86d6-6cffa11db103', '2027-01-01 00:00:00+00', false, '한정판 LP', NULL, 30000, NULL, 600, NULL, NULL, 5, 1, 0, 0, NULL, NULL, 1, NULL, 1, 1, 1, DEFAULT, 2, true, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, false);
INSERT INTO public.reward OVERRIDING SYSTEM VALUE VALUES ('679ab696-2fd4-4d11-9087-a516e4793c36', 8, 5, 11, '994ff1d3-23a8-4202-a776-5af53b72a728', '949f21ad-f069-3cff-8e53-95b18c7e6037', '2027-01-01 00:00:00+00', false, '한정판 LP', NULL, 30000, NULL, 600, NULL, NULL, 5, 1, 1, 0, '24a29911-8239-450d-9c34-ec17cce37a7c', '\x06', NULL, NULL, 0, 0, 0, DEFAULT, 2, true, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, false);


--
-- Data for Name: reward_edit; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.reward_edit VALUES ('e9e59822-e83a-4be2-b766-d265051ed3f3', 2, '2027-01-01 00:00:00+00', 'service', '[{"field":"price","from":30000,"to":40000}]');
INSERT INTO public.reward_edit VALUES ('e9e59822-e83a-4be2-b766-d265051ed3f3', 3, '2027-01-01 00:00:00+00', 'service', '[{"field":"closesAt","from":null,"to":"2027-01-01T00:00:00Z"}]');
INSERT INTO public.reward_edit VALUES ('2527c4df-02d1-42c9-877f-7ff76fa537e4', 2, '2027-01-01 00:00:00+00', 'service', '[{"field":"closesAt","from":null,"to":"2027-01-01T00:00:00Z"}]');
INSERT INTO public.reward_edit VALUES ('b53c0ac0-537d-43d9-9695-55348281b978', 2, '2027-01-01 00:00:00+00', 'service', '[{"field":"closesAt","from":null,"to":"2027-01-01T00:00:00Z"}]');
INSERT INTO public.reward_edit VALUES ('c9863a3b-3091-4981-9a22-2ad0d7611f69', 2, '2027-01-01 00:00:00+00', 'service', '[{"field":"totalQuantity","from":0,"to":8},{"field":"seatPlanId","from":null,"to":"00a94b14-75ef-4ae7-9138-6664e328b0c2"}]');
INSERT INTO public.reward_edit VALUES ('c9863a3b-3091-4981-9a22-2ad0d7611f69', 3, '2027-01-01 00:00:00+00', 'service', '[{"field":"blockedSeats","from":0,"to":1}]');
INSERT INTO public.reward_edit VALUES ('0c7a5756-dd76-4eca-874f-b73a22e4991a', 2, '2027-01-01 00:00:00+00', 'service', '[{"field":"totalQuantity","from":0,"to":6},{"field":"seatPlanId","from":null,"to":"8b965813-3d13-433d-a253-0c65d17e6351"}]');
INSERT INTO public.reward_edit VALUES ('53932c94-9b3e-44dd-bb6f-c8293d0038e9', 2, '2027-01-01 00:00:00+00', 'service', '[{"field":"closesAt","from":null,"to":"2027-01-01T00:00:00Z"},{"field":"ending.outcome","from":null,"to":"CANCELLED"}]');
INSERT INTO public.reward_edit VALUES ('7ecd8dbb-cabc-48f2-9339-17b8557b16f7', 2, '2027-01-01 00:00:00+00', 'service', '[{"field":"options.af380890-ff89-32a6-a565-fa21c5e8f43d.name","from":"Dropped","to":null},{"field":"options.af380890-ff89-32a6-a565-fa21c5e8f43d.additionalPrice","from":0,"to":null},{"field":"options.af380890-ff89-32a6-a565-fa21c5e8f43d.onSale","from":true,"to":null},{"field":"options.af380890-ff89-32a6-a565-fa21c5e8f43d.draws","from":[],"to":null},{"field":"options.af380890-ff89-32a6-a565-fa21c5e8f43d.metadata","from":{},"to":null}]');
INSERT INTO public.reward_edit VALUES ('679ab696-2fd4-4d11-9087-a516e4793c36', 2, '2027-01-01 00:00:00+00', 'service', '[{"field":"totalQuantity","from":0,"to":5},{"field":"seatPlanId","from":null,"to":"24a29911-8239-450d-9c34-ec17cce37a7c"}]');
INSERT INTO public.reward_edit VALUES ('7c6a1f9b-22f0-45b1-9858-5611180d9678', 2, '2027-01-01 00:00:00+00', 'service', '[{"field":"waitingRoom.maxActive","from":null,"to":1}]');


--
-- Data for Name: reward_option; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.reward_option VALUES ('a60ad2b3-ac5f-311b-b994-3ec48cb7ca35', '2527c4df-02d1-42c9-877f-7ff76fa537e4', 0, false, 'Signed', 0, NULL, 0, 0, false, NULL, NULL, NULL);
INSERT INTO public.reward_option VALUES ('a967c098-2b10-39f6-9ab5-967fdc9087d0', 'c9863a3b-3091-4981-9a22-2ad0d7611f69', 0, false, 'Adult', 20000, NULL, 0, 1, true, NULL, NULL, 'R');
INSERT INTO public.reward_option VALUES ('332bb9a7-9e4e-3bb2-849b-327a455e1354', 'c9863a3b-3091-4981-9a22-2ad0d7611f69', 1, false, 'Child', 0, NULL, 0, 1, true, NULL, NULL, 'R');
INSERT INTO public.reward_option VALUES ('3012eb2e-56ef-3d4c-a084-1de847fc5047', 'c9863a3b-3091-4981-9a22-2ad0d7611f69', 2, false, 'Adult', 0, NULL, 0, 0, true, NULL, NULL, 'S');
INSERT INTO public.reward_option VALUES ('5b78c494-6022-3334-a4fb-6a363d203bb5', '7ecd8dbb-cabc-48f2-9339-17b8557b16f7', 0, false, 'M', 0, 5, 0, 0, true, NULL, NULL, NULL);
INSERT INTO public.reward_option VALUES ('af380890-ff89-32a6-a565-fa21c5e8f43d', '7ecd8dbb-cabc-48f2-9339-17b8557b16f7', 2, true, 'Dropped', 0, NULL, 0, 0, true, NULL, NULL, NULL);
INSERT INTO public.reward_option VALUES ('99bc57b7-ddc1-301b-a593-9c7b931a7274', '7ecd8dbb-cabc-48f2-9339-17b8557b16f7', 1, false, 'XXL', 2000, NULL, 2, 0, true, NULL, NULL, NULL);


--
-- Data for Name: seat_plan; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.seat_plan VALUES ('00a94b14-75ef-4ae7-9138-6664e328b0c2', 'c9863a3b-3091-4981-9a22-2ad0d7611f69', '{"","","","","","","",""}', '{A,A,A,A,B,B,B,B}', '{1,2,3,4,1,2,3,4}', '{1,2,3,4,1,2,3,4}', '{}', '{R,R,R,R,S,S,S,S}', '{NULL,NULL,NULL,NULL,t}', '{}', '{}');
INSERT INTO public.seat_plan VALUES ('8b965813-3d13-433d-a253-0c65d17e6351', '0c7a5756-dd76-4eca-874f-b73a22e4991a', '{"","","","","",""}', '{A,A,A,A,A,A}', '{1,2,3,4,5,6}', '{1,2,3,4,5,6}', '{}', '{}', '{}', '{}', '{}');
INSERT INTO public.seat_plan VALUES ('24a29911-8239-450d-9c34-ec17cce37a7c', '679ab696-2fd4-4d11-9087-a516e4793c36', '{1층,1층,1층,1층,Balcony}', '{B,A,B,A,A}', '{02,1,01,2a,1}', '{2,1,1,3,1}', '{}', '{}', '{}', '{}', '{}');


--
-- Data for Name: signing_key; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.signing_key VALUES (true, '\x3f1dd7091ee2d22db63d03d35bd1412cb2b9c412b9c8de2142d5deeee153538f');


--
-- Data for Name: taken_seat; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.taken_seat VALUES ('c9863a3b-3091-4981-9a22-2ad0d7611f69', 'A-2', '1ab5a8ed-db54-435f-8bde-fe769fabb2fc', true);
INSERT INTO public.taken_seat VALUES ('c9863a3b-3091-4981-9a22-2ad0d7611f69', 'A-3', '1ab5a8ed-db54-435f-8bde-fe769fabb2fc', true);
INSERT INTO public.taken_seat VALUES ('0c7a5756-dd76-4eca-874f-b73a22e4991a', 'A-2', 'd90ced87-0484-46f9-b337-78644b294615', true);
INSERT INTO public.taken_seat VALUES ('0c7a5756-dd76-4eca-874f-b73a22e4991a', 'A-3', 'd90ced87-0484-46f9-b337-78644b294615', true);
INSERT INTO public.taken_seat VALUES ('0c7a5756-dd76-4eca-874f-b73a22e4991a', 'A-1', 'f97905a2-ecc9-4231-ab48-7e886f979ab6', true);
INSERT INTO public.taken_seat VALUES ('679ab696-2fd4-4d11-9087-a516e4793c36', '1층-A-1', 'bca76e04-6b16-4850-a643-51242c46e9e4', false);
INSERT INTO public.taken_seat VALUES ('679ab696-2fd4-4d11-9087-a516e4793c36', '1층-B-02', '5686d106-20a5-4272-9235-753eb744bacc', true);


--
-- Data for Name: waiter; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.waiter VALUES ('0d63697c-7788-4519-b931-75bf21275259', '7c6a1f9b-22f0-45b1-9858-5611180d9678', '9c1d4d24-4fd0-4de3-9515-8b683069eaba', '00000000-0000-0000-0000-000000000000', 2, 0, '2027-01-01 00:00:01+00');


--
-- Name: access_key_id_seq; Type: SEQUENCE SET; Schema: public; Owner: -
--

SELECT pg_catalog.setval('public.access_key_id_seq', 1, false);


--
-- Name: event_batch_id_seq; Type: SEQUENCE SET; Schema: public; Owner: -
--

SELECT pg_catalog.setval('public.event_batch_id_seq', 32, true);


--
-- Name: pool_position_seq; Type: SEQUENCE SET; Schema: public; Owner: -
--

SELECT pg_catalog.setval('public.pool_position_seq', 1, true);


--
-- Name: project_position_seq; Type: SEQUENCE SET; Schema: public; Owner: -
--

SELECT pg_catalog.setval('public.project_position_seq', 6, true);


--
-- Name: reward_position_seq; Type: SEQUENCE SET; Schema: public; Owner: -
--

SELECT pg_catalog.setval('public.reward_position_seq', 12, true);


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
-- Name: reservation reservation_needs_a_newer_node; Type: CHECK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE public.reservation
    ADD CONSTRAINT reservation_needs_a_newer_node CHECK ((guarded_revision = revision)) NOT VALID;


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
-- Name: reward reward_needs_a_newer_node; Type: CHECK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE public.reward
    ADD CONSTRAINT reward_needs_a_newer_node CHECK ((ended_version = version)) NOT VALID;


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
-- Name: pool_by_project; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX pool_by_project ON public.pool USING btree (project_id, "position");


--
-- Name: project_to_purge; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX project_to_purge ON public.project USING btree (id) WHERE ((deleted_at IS NOT NULL) AND (NOT purged));


--
-- Name: project_unsettled; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX project_unsettled ON public.project USING btree (id) WHERE (outcome IS DISTINCT FROM settled_outcome);


--
-- Name: reservation_by_age; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX reservation_by_age ON public.reservation USING btree (created_at);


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
-- Name: reward_by_project; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX reward_by_project ON public.reward USING btree (project_id, "position");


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
-- Name: reservation keep_first_items; Type: TRIGGER; Schema: public; Owner: -
--

CREATE TRIGGER keep_first_items BEFORE UPDATE ON public.reservation FOR EACH ROW WHEN (((new.first_items IS NULL) AND ((old.items)::text <> (new.items)::text))) EXECUTE FUNCTION public.keep_first_items();


--
-- Name: event_batch note_projects; Type: TRIGGER; Schema: public; Owner: -
--

CREATE TRIGGER note_projects AFTER UPDATE ON public.event_batch REFERENCING NEW TABLE AS numbered FOR EACH STATEMENT EXECUTE FUNCTION public.note_projects();


--
-- Name: pool refuse_deleted_project; Type: TRIGGER; Schema: public; Owner: -
--

CREATE TRIGGER refuse_deleted_project AFTER INSERT ON public.pool FOR EACH ROW EXECUTE FUNCTION public.refuse_deleted_project();


--
-- Name: reward refuse_deleted_project; Type: TRIGGER; Schema: public; Owner: -
--

CREATE TRIGGER refuse_deleted_project AFTER INSERT ON public.reward FOR EACH ROW EXECUTE FUNCTION public.refuse_deleted_project();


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

\unrestrict 17ijCw4fn8x0cvlVk14uvHXmF5uPfKehBh51gMrrNl8Iem9aQ69jRkAHGQnyT2E

