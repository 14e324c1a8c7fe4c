--
-- PostgreSQL database dump
--

\restrict Zc8bOgnKrNfpp7KhvYV0PoNeDCRyV6X3VAJAqPwAk4gDnAa5nxAencaU6ecPJMe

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


SET default_tablespace = '';

SET default_table_access_method = heap;

--
-- Name: event; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.event (
    batch_id bigint NOT NULL,
    n integer NOT NULL,
    type text NOT NULL,
    at timestamp with time zone NOT NULL,
    funding_id uuid NOT NULL,
    reservation_created_at timestamp with time zone NOT NULL,
    user_id uuid NOT NULL,
    revision integer NOT NULL,
    items json NOT NULL,
    seat_changes json
);


--
-- Name: event_batch; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.event_batch (
    id bigint NOT NULL,
    size integer NOT NULL,
    last_position bigint
);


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
-- Name: purchase_count; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.purchase_count (
    reward_id uuid NOT NULL,
    user_id uuid NOT NULL,
    units bigint NOT NULL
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
    queued_items json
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
    CONSTRAINT option_not_oversold CHECK (((held + sold) <= total_quantity)),
    CONSTRAINT reward_option_additional_price_check CHECK ((additional_price >= 0)),
    CONSTRAINT reward_option_held_check CHECK ((held >= 0)),
    CONSTRAINT reward_option_sold_check CHECK ((sold >= 0))
)
WITH (fillfactor='50');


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
    positions integer[] NOT NULL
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
-- Data for Name: event; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.event VALUES (1, 1, 'RESERVED', '2027-01-01 00:00:00+00', 'b2d52a54-5a12-42cf-8219-372450a927a0', '2027-01-01 00:00:00+00', '80dd08e9-1493-476c-9cfe-f158b95836ff', 1, '[{"reservationId":"40cf5c38-c881-4e7b-b24b-3063d660c28d","rewardId":"495dbc6f-083d-43d0-9251-4113c6ba2f1a","optionId":null,"quantity":1,"itemAmount":30000,"seats":[]}]', NULL);
INSERT INTO public.event VALUES (2, 1, 'RESERVED', '2027-01-01 00:00:00+00', '6a0c18ff-a39d-4c14-8150-df2ead600352', '2027-01-01 00:00:00+00', 'f3f28f0f-873d-4458-83c5-37fdb49aca33', 1, '[{"reservationId":"b96795b2-4863-4d53-b6de-0ba72f16e622","rewardId":"fe279ed3-c0d2-4e9a-a7e0-8797ccd3f14a","optionId":"73d861fe-0246-31da-a75d-41f23ea59cbc","quantity":2,"itemAmount":64000,"seats":[]},{"reservationId":"459962f7-3da0-4b2a-8a88-6a480ae8975b","rewardId":"1123141f-78c8-4c87-b213-1b298d095d05","optionId":null,"quantity":7,"itemAmount":210000,"seats":[]},{"reservationId":"d73697a9-b180-46b2-b14e-cc106604cabf","rewardId":"ef7f7065-7500-481b-8f1e-ccd8ca72eca2","optionId":null,"quantity":1,"itemAmount":30000,"seats":["1층-A-1"]}]', '[{"rewardId":"ef7f7065-7500-481b-8f1e-ccd8ca72eca2","seat":"1층-A-1","status":"HELD"}]');
INSERT INTO public.event VALUES (3, 1, 'EXPIRED', '2027-01-01 00:00:01+00', 'b2d52a54-5a12-42cf-8219-372450a927a0', '2027-01-01 00:00:00+00', '80dd08e9-1493-476c-9cfe-f158b95836ff', 2, '[{"reservationId":"40cf5c38-c881-4e7b-b24b-3063d660c28d","rewardId":"495dbc6f-083d-43d0-9251-4113c6ba2f1a","optionId":null,"quantity":1,"itemAmount":30000,"seats":[]}]', NULL);
INSERT INTO public.event VALUES (4, 1, 'EXTENDED', '2027-01-01 00:00:01+00', '6a0c18ff-a39d-4c14-8150-df2ead600352', '2027-01-01 00:00:00+00', 'f3f28f0f-873d-4458-83c5-37fdb49aca33', 2, '[{"reservationId":"b96795b2-4863-4d53-b6de-0ba72f16e622","rewardId":"fe279ed3-c0d2-4e9a-a7e0-8797ccd3f14a","optionId":"73d861fe-0246-31da-a75d-41f23ea59cbc","quantity":2,"itemAmount":64000,"seats":[]},{"reservationId":"459962f7-3da0-4b2a-8a88-6a480ae8975b","rewardId":"1123141f-78c8-4c87-b213-1b298d095d05","optionId":null,"quantity":7,"itemAmount":210000,"seats":[]},{"reservationId":"d73697a9-b180-46b2-b14e-cc106604cabf","rewardId":"ef7f7065-7500-481b-8f1e-ccd8ca72eca2","optionId":null,"quantity":1,"itemAmount":30000,"seats":["1층-A-1"]}]', NULL);
INSERT INTO public.event VALUES (5, 1, 'RESERVED', '2027-01-01 00:00:01+00', '0d2bd67c-2872-4875-ae00-35c6fe31226a', '2027-01-01 00:00:01+00', '3c63fc52-b61c-421d-be4c-03880e41953b', 1, '[{"reservationId":"9dc60555-f6b6-4678-afa8-e5e3d44fed46","rewardId":"ef7f7065-7500-481b-8f1e-ccd8ca72eca2","optionId":null,"quantity":1,"itemAmount":30000,"seats":["1층-B-01"]}]', '[{"rewardId":"ef7f7065-7500-481b-8f1e-ccd8ca72eca2","seat":"1층-B-01","status":"HELD"}]');
INSERT INTO public.event VALUES (6, 1, 'CHANGED', '2027-01-01 00:00:01+00', '0d2bd67c-2872-4875-ae00-35c6fe31226a', '2027-01-01 00:00:01+00', '3c63fc52-b61c-421d-be4c-03880e41953b', 2, '[{"reservationId":"9dc60555-f6b6-4678-afa8-e5e3d44fed46","rewardId":"ef7f7065-7500-481b-8f1e-ccd8ca72eca2","optionId":null,"quantity":1,"itemAmount":30000,"seats":["1층-B-02"]}]', '[{"rewardId":"ef7f7065-7500-481b-8f1e-ccd8ca72eca2","seat":"1층-B-01","status":"FREE"},{"rewardId":"ef7f7065-7500-481b-8f1e-ccd8ca72eca2","seat":"1층-B-02","status":"HELD"}]');
INSERT INTO public.event VALUES (7, 1, 'CONFIRMED', '2027-01-01 00:00:01+00', '0d2bd67c-2872-4875-ae00-35c6fe31226a', '2027-01-01 00:00:01+00', '3c63fc52-b61c-421d-be4c-03880e41953b', 3, '[{"reservationId":"9dc60555-f6b6-4678-afa8-e5e3d44fed46","rewardId":"ef7f7065-7500-481b-8f1e-ccd8ca72eca2","optionId":null,"quantity":1,"itemAmount":30000,"seats":["1층-B-02"]}]', '[{"rewardId":"ef7f7065-7500-481b-8f1e-ccd8ca72eca2","seat":"1층-B-02","status":"SOLD"}]');
INSERT INTO public.event VALUES (8, 1, 'RESTORED', '2027-01-01 00:00:01+00', '57b4196b-afa3-419b-a265-00739dd16b12', '2027-01-01 00:00:01+00', 'c7f470c6-eb7f-4010-b250-a3e45ef43e00', 1, '[]', NULL);
INSERT INTO public.event VALUES (9, 1, 'RESERVED', '2027-01-01 00:00:01+00', '9bee0da1-5771-4d1f-95f8-f1a79cafe748', '2027-01-01 00:00:01+00', '19962401-ac58-42e0-94e0-adf6e25998ba', 1, '[{"reservationId":"8657fb40-6b23-44f8-b9bf-6887127eccff","rewardId":"0ca81ac1-f405-4ee0-89c3-829b95d44a8e","optionId":null,"quantity":1,"itemAmount":30000,"seats":[]}]', NULL);
INSERT INTO public.event VALUES (10, 1, 'WAITING', '2027-01-01 00:00:01+00', 'd7e693da-0fa7-49e8-a1e4-2631a222764f', '2027-01-01 00:00:01+00', 'c6b340fe-dbcf-4ffa-a1f1-4c6212775e8b', 1, '[{"reservationId":"3208b733-2ddc-45c5-880d-7eebd7d33645","rewardId":"0ca81ac1-f405-4ee0-89c3-829b95d44a8e","optionId":null,"quantity":2,"itemAmount":60000,"seats":[]}]', NULL);
INSERT INTO public.event VALUES (11, 1, 'QUEUED', '2027-01-01 00:00:01+00', '578fc1fe-c202-4eb1-b717-6c00bfe169cf', '2027-01-01 00:00:01+00', '034f90ef-cc3c-401f-adc3-ab496dc3835d', 1, '[{"reservationId":"22dd19ad-d788-4e7c-9d4e-5ae7737f8582","rewardId":"ef7f7065-7500-481b-8f1e-ccd8ca72eca2","optionId":null,"quantity":1,"itemAmount":30000,"seats":[]}]', NULL);
INSERT INTO public.event VALUES (11, 2, 'QUEUED', '2027-01-01 00:00:01+00', 'ba17f7cd-bc26-41b0-a44e-b1977f79ab71', '2027-01-01 00:00:01+00', '98a4caa4-1194-4a2f-8e0d-e6b2af6c2807', 1, '[{"reservationId":"8be1043a-adf5-4386-b8ac-2a094267ef3b","rewardId":"ef7f7065-7500-481b-8f1e-ccd8ca72eca2","optionId":null,"quantity":1,"itemAmount":30000,"seats":[]}]', NULL);
INSERT INTO public.event VALUES (12, 1, 'REJECTED', '2027-01-01 00:00:01+00', 'ba17f7cd-bc26-41b0-a44e-b1977f79ab71', '2027-01-01 00:00:01+00', '98a4caa4-1194-4a2f-8e0d-e6b2af6c2807', 2, '[{"reservationId":"8be1043a-adf5-4386-b8ac-2a094267ef3b","rewardId":"ef7f7065-7500-481b-8f1e-ccd8ca72eca2","optionId":null,"quantity":1,"itemAmount":30000,"seats":[]}]', NULL);
INSERT INTO public.event VALUES (13, 1, 'RESERVED', '2027-01-01 00:00:01+00', '33374020-c513-38d1-91ea-2a40f044993c', '2027-01-01 00:00:01+00', 'af499e1d-64c3-4cbb-a5e3-15530ee267d5', 1, '[{"reservationId":"faba08bf-97c1-4d73-9fa4-09eb7297ee4f","rewardId":"1123141f-78c8-4c87-b213-1b298d095d05","optionId":null,"quantity":1,"itemAmount":30000,"seats":[]}]', NULL);


--
-- Data for Name: event_batch; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.event_batch OVERRIDING SYSTEM VALUE VALUES (1, 1, 1);
INSERT INTO public.event_batch OVERRIDING SYSTEM VALUE VALUES (2, 1, 2);
INSERT INTO public.event_batch OVERRIDING SYSTEM VALUE VALUES (3, 1, 3);
INSERT INTO public.event_batch OVERRIDING SYSTEM VALUE VALUES (4, 1, 4);
INSERT INTO public.event_batch OVERRIDING SYSTEM VALUE VALUES (5, 1, 5);
INSERT INTO public.event_batch OVERRIDING SYSTEM VALUE VALUES (6, 1, 6);
INSERT INTO public.event_batch OVERRIDING SYSTEM VALUE VALUES (7, 1, 7);
INSERT INTO public.event_batch OVERRIDING SYSTEM VALUE VALUES (8, 1, 8);
INSERT INTO public.event_batch OVERRIDING SYSTEM VALUE VALUES (9, 1, 9);
INSERT INTO public.event_batch OVERRIDING SYSTEM VALUE VALUES (10, 1, 10);
INSERT INTO public.event_batch OVERRIDING SYSTEM VALUE VALUES (11, 2, 12);
INSERT INTO public.event_batch OVERRIDING SYSTEM VALUE VALUES (12, 1, 13);
INSERT INTO public.event_batch OVERRIDING SYSTEM VALUE VALUES (13, 1, 14);


--
-- Data for Name: flyway_schema_history; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.flyway_schema_history VALUES (1, '1', 'schema', 'SQL', 'V1__schema.sql', 2075079023, 'postgres', '2026-12-25 21:47:11.507793', 36, true);


--
-- Data for Name: heartbeat; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.heartbeat VALUES (true, '2027-01-01 00:00:01+00', '2027-01-01 00:00:01+00');


--
-- Data for Name: purchase_count; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.purchase_count VALUES ('ef7f7065-7500-481b-8f1e-ccd8ca72eca2', 'f3f28f0f-873d-4458-83c5-37fdb49aca33', 1);
INSERT INTO public.purchase_count VALUES ('1123141f-78c8-4c87-b213-1b298d095d05', 'f3f28f0f-873d-4458-83c5-37fdb49aca33', 7);
INSERT INTO public.purchase_count VALUES ('fe279ed3-c0d2-4e9a-a7e0-8797ccd3f14a', 'f3f28f0f-873d-4458-83c5-37fdb49aca33', 2);
INSERT INTO public.purchase_count VALUES ('495dbc6f-083d-43d0-9251-4113c6ba2f1a', '80dd08e9-1493-476c-9cfe-f158b95836ff', 0);
INSERT INTO public.purchase_count VALUES ('ef7f7065-7500-481b-8f1e-ccd8ca72eca2', '3c63fc52-b61c-421d-be4c-03880e41953b', 1);
INSERT INTO public.purchase_count VALUES ('0ca81ac1-f405-4ee0-89c3-829b95d44a8e', '19962401-ac58-42e0-94e0-adf6e25998ba', 1);
INSERT INTO public.purchase_count VALUES ('1123141f-78c8-4c87-b213-1b298d095d05', 'af499e1d-64c3-4cbb-a5e3-15530ee267d5', 1);


--
-- Data for Name: reservation; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.reservation VALUES ('b2d52a54-5a12-42cf-8219-372450a927a0', '80dd08e9-1493-476c-9cfe-f158b95836ff', NULL, 'a77b1805-dfd5-3b96-8226-dbf976b11ec6', '2027-01-01 00:00:00+00', 'EXPIRED', 2, '{495dbc6f-083d-43d0-9251-4113c6ba2f1a}', '[{"reservationId":"40cf5c38-c881-4e7b-b24b-3063d660c28d","rewardId":"495dbc6f-083d-43d0-9251-4113c6ba2f1a","optionId":null,"quantity":1,"itemAmount":30000,"seats":[]}]', '2027-01-01 00:00:00+00', 1, '2027-01-01 00:00:01+00', NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.reservation VALUES ('6a0c18ff-a39d-4c14-8150-df2ead600352', 'f3f28f0f-873d-4458-83c5-37fdb49aca33', NULL, 'be76fa9f-396c-390d-a4e9-8077941d28b1', '2027-01-01 00:00:00+00', 'PENDING', 2, '{fe279ed3-c0d2-4e9a-a7e0-8797ccd3f14a,1123141f-78c8-4c87-b213-1b298d095d05,ef7f7065-7500-481b-8f1e-ccd8ca72eca2}', '[{"reservationId":"b96795b2-4863-4d53-b6de-0ba72f16e622","rewardId":"fe279ed3-c0d2-4e9a-a7e0-8797ccd3f14a","optionId":"73d861fe-0246-31da-a75d-41f23ea59cbc","quantity":2,"itemAmount":64000,"seats":[]},{"reservationId":"459962f7-3da0-4b2a-8a88-6a480ae8975b","rewardId":"1123141f-78c8-4c87-b213-1b298d095d05","optionId":null,"quantity":7,"itemAmount":210000,"seats":[]},{"reservationId":"d73697a9-b180-46b2-b14e-cc106604cabf","rewardId":"ef7f7065-7500-481b-8f1e-ccd8ca72eca2","optionId":null,"quantity":1,"itemAmount":30000,"seats":["1층-A-1"]}]', '2027-01-01 00:00:00+00', 600, '2027-01-01 00:10:01+00', NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.reservation VALUES ('0d2bd67c-2872-4875-ae00-35c6fe31226a', '3c63fc52-b61c-421d-be4c-03880e41953b', NULL, 'fe877f0e-b839-3f06-8fc2-eca93192718e', '2027-01-01 00:00:01+00', 'CONFIRMED', 3, '{ef7f7065-7500-481b-8f1e-ccd8ca72eca2}', '[{"reservationId":"9dc60555-f6b6-4678-afa8-e5e3d44fed46","rewardId":"ef7f7065-7500-481b-8f1e-ccd8ca72eca2","optionId":null,"quantity":1,"itemAmount":30000,"seats":["1층-B-02"]}]', NULL, NULL, NULL, '2027-01-01 00:00:01+00', NULL, NULL, NULL, NULL);
INSERT INTO public.reservation VALUES ('57b4196b-afa3-419b-a265-00739dd16b12', 'c7f470c6-eb7f-4010-b250-a3e45ef43e00', NULL, NULL, '2027-01-01 00:00:01+00', 'RESTORED', 1, '{}', '[]', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.reservation VALUES ('9bee0da1-5771-4d1f-95f8-f1a79cafe748', '19962401-ac58-42e0-94e0-adf6e25998ba', NULL, 'bf4df3df-36b0-363b-9916-98dba3fdd555', '2027-01-01 00:00:01+00', 'PENDING', 1, '{0ca81ac1-f405-4ee0-89c3-829b95d44a8e}', '[{"reservationId":"8657fb40-6b23-44f8-b9bf-6887127eccff","rewardId":"0ca81ac1-f405-4ee0-89c3-829b95d44a8e","optionId":null,"quantity":1,"itemAmount":30000,"seats":[]}]', '2027-01-01 00:00:01+00', 600, '2027-01-01 00:10:01+00', NULL, NULL, NULL, '0ca81ac1-f405-4ee0-89c3-829b95d44a8e', NULL);
INSERT INTO public.reservation VALUES ('d7e693da-0fa7-49e8-a1e4-2631a222764f', 'c6b340fe-dbcf-4ffa-a1f1-4c6212775e8b', NULL, '46829497-b1e6-35c1-9d20-5e0f5fe6a46a', '2027-01-01 00:00:01+00', 'WAITING', 1, '{0ca81ac1-f405-4ee0-89c3-829b95d44a8e}', '[{"reservationId":"3208b733-2ddc-45c5-880d-7eebd7d33645","rewardId":"0ca81ac1-f405-4ee0-89c3-829b95d44a8e","optionId":null,"quantity":2,"itemAmount":60000,"seats":[]}]', NULL, NULL, NULL, NULL, NULL, NULL, '0ca81ac1-f405-4ee0-89c3-829b95d44a8e', NULL);
INSERT INTO public.reservation VALUES ('578fc1fe-c202-4eb1-b717-6c00bfe169cf', '034f90ef-cc3c-401f-adc3-ab496dc3835d', NULL, '1e5d5804-737b-37a9-abb7-d43831be0f41', '2027-01-01 00:00:01+00', 'QUEUED', 1, '{ef7f7065-7500-481b-8f1e-ccd8ca72eca2}', '[{"reservationId":"22dd19ad-d788-4e7c-9d4e-5ae7737f8582","rewardId":"ef7f7065-7500-481b-8f1e-ccd8ca72eca2","optionId":null,"quantity":1,"itemAmount":30000,"seats":[]}]', NULL, NULL, NULL, NULL, NULL, NULL, NULL, '[{"rewardId":"ef7f7065-7500-481b-8f1e-ccd8ca72eca2","optionId":null,"quantity":1,"seats":["1층-A-1"],"nearest":true}]');
INSERT INTO public.reservation VALUES ('ba17f7cd-bc26-41b0-a44e-b1977f79ab71', '98a4caa4-1194-4a2f-8e0d-e6b2af6c2807', NULL, '4d453d32-8175-326f-b2b3-4d5c92a81fe1', '2027-01-01 00:00:01+00', 'REJECTED', 2, '{ef7f7065-7500-481b-8f1e-ccd8ca72eca2}', '[{"reservationId":"8be1043a-adf5-4386-b8ac-2a094267ef3b","rewardId":"ef7f7065-7500-481b-8f1e-ccd8ca72eca2","optionId":null,"quantity":1,"itemAmount":30000,"seats":[]}]', NULL, NULL, NULL, NULL, 'SEAT_TAKEN', 'Already taken: 1층-A-1', NULL, NULL);
INSERT INTO public.reservation VALUES ('33374020-c513-38d1-91ea-2a40f044993c', 'af499e1d-64c3-4cbb-a5e3-15530ee267d5', 'e3330090-e4ad-43c4-ac06-582c2475ff0d', 'a80542c2-56f2-3357-8372-9515fa17b184', '2027-01-01 00:00:01+00', 'PENDING', 1, '{1123141f-78c8-4c87-b213-1b298d095d05}', '[{"reservationId":"faba08bf-97c1-4d73-9fa4-09eb7297ee4f","rewardId":"1123141f-78c8-4c87-b213-1b298d095d05","optionId":null,"quantity":1,"itemAmount":30000,"seats":[]}]', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);


--
-- Data for Name: reward; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.reward OVERRIDING SYSTEM VALUE VALUES ('0ca81ac1-f405-4ee0-89c3-829b95d44a8e', 3, 2, 5, 'e3330090-e4ad-43c4-ac06-582c2475ff0d', 'a76649b5-4914-3f31-8e7b-b5f56b0381c3', '2027-01-01 00:00:00+00', false, '한정판 LP', NULL, 30000, NULL, 600, NULL, NULL, 5, 1, 0, 0, NULL, NULL, 1, NULL, 1, 1, 1, DEFAULT);
INSERT INTO public.reward OVERRIDING SYSTEM VALUE VALUES ('ef7f7065-7500-481b-8f1e-ccd8ca72eca2', 8, 12, 4, 'e3330090-e4ad-43c4-ac06-582c2475ff0d', '48c3dcf9-b39b-3825-8ec6-1a9e76529bd7', '2027-01-01 00:00:00+00', false, '한정판 LP', NULL, 30000, NULL, 600, NULL, NULL, 5, 1, 1, 0, '110b69b3-9c18-4cab-a34b-bb5fb1158aea', '\x06', NULL, NULL, 0, 0, 0, DEFAULT);
INSERT INTO public.reward OVERRIDING SYSTEM VALUE VALUES ('1123141f-78c8-4c87-b213-1b298d095d05', 3, 4, 2, 'e3330090-e4ad-43c4-ac06-582c2475ff0d', 'a5724ec4-1bb8-3955-a4d6-abf352d8e472', '2027-01-01 00:00:00+00', false, '한정판 LP', NULL, 30000, NULL, NULL, NULL, NULL, NULL, 8, 0, 0, NULL, NULL, NULL, NULL, 0, 0, 0, DEFAULT);
INSERT INTO public.reward OVERRIDING SYSTEM VALUE VALUES ('495dbc6f-083d-43d0-9251-4113c6ba2f1a', 3, 3, 3, 'e3330090-e4ad-43c4-ac06-582c2475ff0d', 'ba934461-9e79-3196-99a0-4c127349c184', '2027-01-01 00:00:00+00', true, '한정판 LP', NULL, 30000, NULL, 1, NULL, NULL, 1, 0, 0, 0, NULL, NULL, NULL, NULL, 0, 0, 0, DEFAULT);
INSERT INTO public.reward OVERRIDING SYSTEM VALUE VALUES ('fe279ed3-c0d2-4e9a-a7e0-8797ccd3f14a', 3, 3, 1, 'e3330090-e4ad-43c4-ac06-582c2475ff0d', '3629a968-6862-3aca-9fa8-b058e098c09d', '2027-01-01 00:00:00+00', false, '한정판 LP', 'Two
lines', 30000, 3, 600, '2026-12-31 23:59:55+00', '2027-01-01 02:46:39+00', 20, 2, 0, 2, NULL, NULL, NULL, NULL, 0, 0, 0, DEFAULT);


--
-- Data for Name: reward_option; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.reward_option VALUES ('90d2dfe8-26e7-30fc-9c86-829c2d2bfa16', 'fe279ed3-c0d2-4e9a-a7e0-8797ccd3f14a', 0, false, 'M', 0, 5, 0, 0);
INSERT INTO public.reward_option VALUES ('c19eb37c-6980-376b-94d0-ac8dd260cc53', 'fe279ed3-c0d2-4e9a-a7e0-8797ccd3f14a', 2, true, 'Dropped', 0, NULL, 0, 0);
INSERT INTO public.reward_option VALUES ('73d861fe-0246-31da-a75d-41f23ea59cbc', 'fe279ed3-c0d2-4e9a-a7e0-8797ccd3f14a', 1, false, 'XXL', 2000, NULL, 2, 0);


--
-- Data for Name: seat_plan; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.seat_plan VALUES ('110b69b3-9c18-4cab-a34b-bb5fb1158aea', 'ef7f7065-7500-481b-8f1e-ccd8ca72eca2', '{1층,1층,1층,1층,Balcony}', '{B,A,B,A,A}', '{02,1,01,2a,1}', '{2,1,1,3,1}');


--
-- Data for Name: signing_key; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.signing_key VALUES (true, '\xfbf55038264294f01dac6680631706248c3b82f84eed2e01df26b330c7f977f5');


--
-- Data for Name: taken_seat; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.taken_seat VALUES ('ef7f7065-7500-481b-8f1e-ccd8ca72eca2', '1층-A-1', '6a0c18ff-a39d-4c14-8150-df2ead600352', false);
INSERT INTO public.taken_seat VALUES ('ef7f7065-7500-481b-8f1e-ccd8ca72eca2', '1층-B-02', '0d2bd67c-2872-4875-ae00-35c6fe31226a', true);


--
-- Data for Name: waiter; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.waiter VALUES ('d7e693da-0fa7-49e8-a1e4-2631a222764f', '0ca81ac1-f405-4ee0-89c3-829b95d44a8e', 'c6b340fe-dbcf-4ffa-a1f1-4c6212775e8b', '00000000-0000-0000-0000-000000000000', 2, 0, '2027-01-01 00:00:01+00');


--
-- Name: event_batch_id_seq; Type: SEQUENCE SET; Schema: public; Owner: -
--

SELECT pg_catalog.setval('public.event_batch_id_seq', 13, true);


--
-- Name: reward_position_seq; Type: SEQUENCE SET; Schema: public; Owner: -
--

SELECT pg_catalog.setval('public.reward_position_seq', 5, true);


--
-- Name: event_batch event_batch_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.event_batch
    ADD CONSTRAINT event_batch_pkey PRIMARY KEY (id);


--
-- Name: event event_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.event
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
-- Name: purchase_count purchase_count_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.purchase_count
    ADD CONSTRAINT purchase_count_pkey PRIMARY KEY (reward_id, user_id);


--
-- Name: reservation reservation_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.reservation
    ADD CONSTRAINT reservation_pkey PRIMARY KEY (funding_id);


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
-- Name: event_by_reservation; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX event_by_reservation ON public.event USING btree (reservation_created_at, funding_id);


--
-- Name: flyway_schema_history_s_idx; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX flyway_schema_history_s_idx ON public.flyway_schema_history USING btree (success);


--
-- Name: reservation_by_age; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX reservation_by_age ON public.reservation USING btree (created_at, funding_id);


--
-- Name: reservation_by_reward; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX reservation_by_reward ON public.reservation USING gin (reward_ids) WITH (gin_pending_list_limit='128');


--
-- Name: reservation_by_user; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX reservation_by_user ON public.reservation USING btree (user_id);


--
-- Name: reservation_due; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX reservation_due ON public.reservation USING btree (expires_at) WHERE ((status = 'PENDING'::text) AND (expires_at IS NOT NULL));


--
-- Name: reservation_queued; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX reservation_queued ON public.reservation USING btree (created_at) WHERE (status = 'QUEUED'::text);


--
-- Name: reward_by_project; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX reward_by_project ON public.reward USING btree (project_id, "position");


--
-- Name: reward_with_waiters; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX reward_with_waiters ON public.reward USING btree (id) WHERE has_waiters;


--
-- Name: waiter_by_party; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX waiter_by_party ON public.waiter USING btree (reward_id, option_id, quantity, place);


--
-- Name: reward_option reward_option_reward_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.reward_option
    ADD CONSTRAINT reward_option_reward_id_fkey FOREIGN KEY (reward_id) REFERENCES public.reward(id);


--
-- Name: seat_plan seat_plan_reward_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.seat_plan
    ADD CONSTRAINT seat_plan_reward_id_fkey FOREIGN KEY (reward_id) REFERENCES public.reward(id);


--
-- PostgreSQL database dump complete
--

\unrestrict Zc8bOgnKrNfpp7KhvYV0PoNeDCRyV6X3VAJAqPwAk4gDnAa5nxAencaU6ecPJMe

