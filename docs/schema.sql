-- Generated from the migrations by SchemaFileTest. architecture.md says what each table holds.

create table access_key (
    id                        bigint generated always as identity,
    name                      text not null,
    digest                    text not null,
    scopes                    text[] not null,
    project_ids               uuid[],
    expires_at                timestamp with time zone,
    constraint access_key_pkey PRIMARY KEY (id),
    constraint access_key_name_key UNIQUE (name)
);

create table billing_entry (
    batch_id                  bigint not null,
    amount                    bigint not null,
    at                        timestamp with time zone not null,
    n                         integer not null,
    k                         integer not null,
    index                     integer not null,
    revision                  integer not null,
    funding_id                uuid not null,
    project_id                uuid not null,
    payer_funding_id          uuid not null,
    payer_user_id             uuid not null,
    cancelled_reward_id       uuid,
    settled                   boolean,
    cause                     text not null,
    actor                     text,
    reference                 text,
    reason                    text,
    people                    uuid[],
    constraint billing_entry_pkey PRIMARY KEY (batch_id, n, k),
    constraint billing_entry_amount_check CHECK (amount <> 0)
);
CREATE INDEX billing_entry_by_payer_funding ON billing_entry USING btree (payer_funding_id);
CREATE INDEX billing_entry_by_payer_user ON billing_entry USING btree (payer_user_id);
CREATE INDEX billing_entry_by_person ON billing_entry USING gin (people) WHERE people IS NOT NULL;
CREATE INDEX billing_entry_by_project ON billing_entry USING btree (project_id);

create table ended_session (
    id                        uuid not null,
    expires_at                timestamp with time zone not null,
    constraint ended_session_pkey PRIMARY KEY (id)
);

create table erasure (
    user_id                   uuid not null,
    alias                     uuid not null default gen_random_uuid(),
    constraint erasure_pkey PRIMARY KEY (user_id)
);

create table event_batch (
    id                        bigint generated always as identity,
    size                      integer not null,
    last_position             bigint,
    at                        timestamp with time zone,
    project_ids               uuid[],
    constraint event_batch_pkey PRIMARY KEY (id)
);
CREATE INDEX event_batch_new ON event_batch USING btree (id) WHERE last_position IS NULL;
CREATE UNIQUE INDEX event_batch_numbered ON event_batch USING btree (last_position) WHERE last_position IS NOT NULL;

create table event_row (
    batch_id                  bigint not null,
    n                         integer not null,
    type                      text not null,
    at                        timestamp with time zone not null,
    funding_id                uuid not null,
    reservation_created_at    timestamp with time zone not null,
    user_id                   uuid not null,
    revision                  integer not null,
    items                     json,
    seat_changes              json,
    actor                     text,
    reason                    text,
    redemption_id             uuid,
    from_user_id              uuid,
    other_funding_id          uuid,
    status                    text,
    expires_at                timestamp with time zone,
    constraint event_pkey PRIMARY KEY (batch_id, n)
);
CREATE INDEX event_by_giver ON event_row USING btree (from_user_id) WHERE from_user_id IS NOT NULL;
CREATE INDEX event_by_reservation ON event_row USING btree (reservation_created_at, funding_id);

create table heartbeat (
    only_row                  boolean not null default true,
    answering_since           timestamp with time zone not null,
    beat_at                   timestamp with time zone not null,
    constraint heartbeat_pkey PRIMARY KEY (only_row),
    constraint heartbeat_only_row_check CHECK (only_row)
);

create table kafka_started_topic (
    topic                     text not null,
    constraint kafka_started_topic_pkey PRIMARY KEY (topic)
);

create table kafka_unanswered_creation (
    id                        uuid not null,
    source                    text not null,
    constraint kafka_unanswered_creation_pkey PRIMARY KEY (id)
);

create table pool (
    id                        uuid not null,
    version                   bigint not null,
    position                  bigint generated always as identity,
    project_id                uuid not null,
    fingerprint               uuid not null,
    deleted                   boolean not null,
    name                      text not null,
    total_quantity            bigint,
    purchase_limit_per_person integer,
    held                      bigint not null,
    sold                      bigint not null,
    reward_draws              integer not null,
    option_draws              integer not null,
    revision                  integer not null default 1,
    constraint pool_pkey PRIMARY KEY (id),
    constraint pool_position_key UNIQUE ("position"),
    constraint pool_project_id_fkey FOREIGN KEY (project_id) REFERENCES project(id),
    constraint deleted_pool_is_unused CHECK (NOT deleted OR (reward_draws + option_draws) = 0),
    constraint limited_pool_has_no_options CHECK (purchase_limit_per_person IS NULL OR option_draws = 0),
    constraint pool_held_check CHECK (held >= 0),
    constraint pool_not_oversold CHECK ((held + sold) <= total_quantity),
    constraint pool_option_draws_check CHECK (option_draws >= 0),
    constraint pool_reward_draws_check CHECK (reward_draws >= 0),
    constraint pool_sold_check CHECK (sold >= 0)
) with (fillfactor=50);
CREATE INDEX pool_by_project ON pool USING btree (project_id, "position");

create table project (
    id                        uuid not null,
    position                  bigint generated always as identity,
    name                      text,
    currency                  text,
    outcome                   text,
    pay_by                    timestamp with time zone,
    ended_at                  timestamp with time zone,
    settled_outcome           text,
    skipped                   bigint not null default 0,
    revision                  integer not null default 1,
    remaining                 bigint,
    deletion_began_at         timestamp with time zone,
    purged                    boolean not null default false,
    settled_pay_by            timestamp with time zone,
    reward_count              integer not null default 0,
    pool_count                integer not null default 0,
    refund_redeemed           boolean,
    settled_refund_redeemed   boolean,
    limited_pool_count        integer not null default 0,
    constraint project_pkey PRIMARY KEY (id),
    constraint project_position_key UNIQUE ("position"),
    constraint project_outcome_check CHECK (outcome = ANY (ARRAY['FUNDED'::text, 'FAILED'::text]))
);
CREATE INDEX project_to_purge ON project USING btree (id) WHERE deletion_began_at IS NOT NULL AND NOT purged;
CREATE INDEX project_unsettled ON project USING btree (id) WHERE outcome IS DISTINCT FROM settled_outcome OR pay_by IS DISTINCT FROM settled_pay_by OR refund_redeemed IS DISTINCT FROM settled_refund_redeemed;

create table project_batch (
    project_id                uuid not null,
    last_position             bigint not null,
    constraint project_batch_pkey PRIMARY KEY (project_id, last_position)
);

create table purchase_count (
    reward_id                 uuid not null,
    user_id                   uuid not null,
    units                     bigint not null,
    constraint purchase_count_pkey PRIMARY KEY (reward_id, user_id)
);

create table relay (
    name                      text not null,
    position                  bigint not null,
    delivery_size             integer not null default 0,
    not_before                timestamp with time zone not null default '1970-01-01 00:00:00+00'::timestamp with time zone,
    failures                  integer not null default 0,
    last_delivered_at         timestamp with time zone,
    last_error                text,
    rewinds                   integer not null default 0,
    leased                    boolean not null default false,
    constraint relay_pkey PRIMARY KEY (name)
) with (fillfactor=20);

create table reservation (
    funding_id                uuid not null,
    user_id                   uuid not null,
    page_project_id           uuid,
    fingerprint               uuid,
    created_at                timestamp with time zone not null,
    status                    text not null,
    revision                  integer not null,
    reward_ids                uuid[] not null,
    items                     json not null,
    hold_began_at             timestamp with time zone,
    hold_seconds              integer,
    expires_at                timestamp with time zone,
    confirmed_at              timestamp with time zone,
    refusal_code              text,
    refusal_detail            text,
    room_reward_id            uuid,
    queued_items              json,
    first_batch_id            bigint,
    first_n                   integer,
    first_items               json,
    pledge                    text,
    first_actor               text,
    redemptions               json,
    given_by                  uuid,
    first_user_id             uuid,
    reference                 text,
    givers                    uuid[],
    payments                  json,
    checkout_revision         integer,
    cancelled_with            uuid[],
    added_to                  uuid,
    constraint reservation_pkey PRIMARY KEY (funding_id)
);
CREATE INDEX reservation_by_age ON reservation USING btree (created_at);
CREATE INDEX reservation_by_cancellation ON reservation USING gin (cancelled_with) WHERE cancelled_with IS NOT NULL;
CREATE INDEX reservation_by_giver ON reservation USING gin (givers) WITH (gin_pending_list_limit='128') WHERE givers IS NOT NULL;
CREATE INDEX reservation_by_reference ON reservation USING btree (reference) WHERE reference IS NOT NULL;
CREATE INDEX reservation_by_reward ON reservation USING gin (reward_ids) WITH (gin_pending_list_limit='128');
CREATE INDEX reservation_by_status ON reservation USING btree (status, created_at) WHERE status <> 'CONFIRMED'::text AND (status <> 'PENDING'::text OR expires_at IS NULL);
CREATE INDEX reservation_by_user ON reservation USING btree (user_id);
CREATE INDEX reservation_due ON reservation USING btree (expires_at) WHERE status = 'PENDING'::text AND expires_at IS NOT NULL;
CREATE INDEX reservation_of_backer ON reservation USING btree (user_id, status) WHERE page_project_id IS NOT NULL OR given_by IS NOT NULL;
CREATE INDEX reservation_redeemed ON reservation USING gin (reward_ids) WITH (gin_pending_list_limit='128') WHERE redemptions IS NOT NULL;

create table reward (
    id                        uuid not null,
    version                   bigint not null,
    changes                   bigint not null,
    position                  bigint generated always as identity,
    project_id                uuid not null,
    fingerprint               uuid not null,
    created_at                timestamp with time zone not null,
    deleted                   boolean not null,
    name                      text not null,
    description               text,
    price                     bigint not null,
    purchase_limit_per_person integer,
    hold_seconds              integer,
    opens_at                  timestamp with time zone,
    closes_at                 timestamp with time zone,
    total_quantity            bigint,
    held                      bigint not null,
    sold                      bigint not null,
    option_count              integer not null,
    seat_plan_id              uuid,
    taken_seats               bytea,
    max_active                integer,
    grace_seconds             integer,
    waiting                   integer not null,
    active                    integer not null,
    next_place                bigint not null,
    has_waiters               boolean generated always as (waiting > 0) stored,
    revision                  integer not null default 1,
    option_required           boolean not null default true,
    draws                     text,
    add_on_to                 text,
    metadata                  text,
    outcome                   text,
    pay_by                    timestamp with time zone,
    ended_at                  timestamp with time zone,
    uses_pools                boolean not null,
    blocked_seats             bytea,
    plan_has_terms            boolean,
    cancelled_at              timestamp with time zone,
    settled_outcome           text,
    remaining                 bigint,
    skipped                   bigint,
    project_deleted           boolean not null default false,
    sales                     bigint not null default 0,
    refund_redeemed           boolean,
    cancel_refunds_redeemed   boolean not null default false,
    settled_refund_redeemed   boolean not null default false,
    constraint reward_pkey PRIMARY KEY (id),
    constraint reward_position_key UNIQUE ("position"),
    constraint reward_project_id_fkey FOREIGN KEY (project_id) REFERENCES project(id) NOT VALID,
    constraint reward_active_check CHECK (active >= 0),
    constraint reward_held_check CHECK (held >= 0),
    constraint reward_not_oversold CHECK ((held + sold) <= total_quantity),
    constraint reward_price_check CHECK (price >= 0),
    constraint reward_sold_check CHECK (sold >= 0),
    constraint reward_waiting_check CHECK (waiting >= 0)
) with (fillfactor=50);
CREATE INDEX reward_by_project ON reward USING btree (project_id, "position");
CREATE INDEX reward_of_deleted_project ON reward USING btree (id) WHERE project_deleted;
CREATE INDEX reward_unsettled ON reward USING btree (id) WHERE cancelled_at IS NOT NULL AND (settled_outcome IS NULL OR cancel_refunds_redeemed <> settled_refund_redeemed);
CREATE INDEX reward_with_waiters ON reward USING btree (id) WHERE has_waiters;

create table reward_edit (
    reward_id                 uuid not null,
    revision                  integer not null,
    at                        timestamp with time zone not null,
    actor                     text not null,
    changes                   json not null,
    constraint reward_edit_pkey PRIMARY KEY (reward_id, revision),
    constraint reward_edit_reward_id_fkey FOREIGN KEY (reward_id) REFERENCES reward(id)
);

create table reward_option (
    id                        uuid not null,
    reward_id                 uuid not null,
    position                  integer not null,
    deleted                   boolean not null,
    name                      text not null,
    additional_price          bigint not null,
    total_quantity            bigint,
    held                      bigint not null,
    sold                      bigint not null,
    on_sale                   boolean not null default true,
    draws                     text,
    metadata                  text,
    category                  text,
    constraint reward_option_pkey PRIMARY KEY (id),
    constraint reward_option_reward_id_position_key UNIQUE (reward_id, "position"),
    constraint reward_option_reward_id_fkey FOREIGN KEY (reward_id) REFERENCES reward(id),
    constraint option_not_oversold CHECK ((held + sold) <= total_quantity),
    constraint reward_option_additional_price_check CHECK (additional_price >= 0),
    constraint reward_option_held_check CHECK (held >= 0),
    constraint reward_option_sold_check CHECK (sold >= 0)
) with (fillfactor=50);

create table seat_plan (
    id                        uuid not null,
    reward_id                 uuid not null,
    sections                  text[] not null,
    rows                      text[] not null,
    numbers                   text[] not null,
    positions                 integer[] not null,
    labels                    text[] not null default '{}'::text[],
    categories                text[] not null default '{}'::text[],
    accessible                boolean[] not null default '{}'::boolean[],
    xs                        double precision[] not null default '{}'::double precision[],
    ys                        double precision[] not null default '{}'::double precision[],
    digest                    text,
    constraint seat_plan_pkey PRIMARY KEY (id),
    constraint seat_plan_reward_id_key UNIQUE (reward_id),
    constraint seat_plan_reward_id_fkey FOREIGN KEY (reward_id) REFERENCES reward(id)
);

create table signing_key (
    only_row                  boolean not null default true,
    secret                    bytea not null,
    constraint signing_key_pkey PRIMARY KEY (only_row),
    constraint signing_key_only_row_check CHECK (only_row)
);

create table skipped_reservation (
    funding_id                uuid not null,
    constraint skipped_reservation_pkey PRIMARY KEY (funding_id)
);

create table taken_seat (
    reward_id                 uuid not null,
    seat                      text collate "C" not null,
    funding_id                uuid not null,
    sold                      boolean not null,
    rank                      integer,
    constraint taken_seat_pkey PRIMARY KEY (reward_id, seat)
);

create table waiter (
    funding_id                uuid not null,
    reward_id                 uuid not null,
    user_id                   uuid not null,
    option_id                 uuid not null,
    quantity                  integer not null,
    place                     bigint not null,
    asked_at                  timestamp with time zone not null,
    constraint waiter_pkey PRIMARY KEY (funding_id),
    constraint waiter_reward_id_user_id_key UNIQUE (reward_id, user_id)
) with (fillfactor=80);
CREATE INDEX waiter_by_party ON waiter USING btree (reward_id, option_id, quantity, place);

create view draw as
 SELECT r.project_id,
    r.id AS reward_id,
    NULL::uuid AS option_id,
    d."poolId" AS pool_id,
    d.units
   FROM reward r,
    LATERAL json_to_recordset(r.draws::json) d("poolId" uuid, units bigint)
  WHERE NOT r.deleted
UNION ALL
 SELECT r.project_id,
    r.id AS reward_id,
    o.id AS option_id,
    d."poolId" AS pool_id,
    d.units
   FROM reward r
     JOIN reward_option o ON o.reward_id = r.id,
    LATERAL json_to_recordset(o.draws::json) d("poolId" uuid, units bigint)
  WHERE NOT r.deleted AND NOT o.deleted;

create view event as
 SELECT e.batch_id,
    e.n,
    e.type,
    e.at,
    e.funding_id,
    e.reservation_created_at,
    e.user_id,
    e.revision,
    COALESCE(e.items, ( SELECT COALESCE(r.first_items, r.items) AS "coalesce"
           FROM reservation r
          WHERE r.funding_id = e.funding_id)) AS items,
    e.seat_changes,
    e.actor,
    e.reason,
    e.redemption_id,
    e.from_user_id,
    e.other_funding_id,
        CASE
            WHEN e.type = ANY (ARRAY['CHANGED'::text, 'RESTORED'::text, 'TRANSFERRED'::text, 'IMPORTED'::text]) THEN e.status
            WHEN e.type = ANY (ARRAY['RESERVED'::text, 'EXTENDED'::text]) THEN 'PENDING'::text
            WHEN e.type = ANY (ARRAY['REDEEMED'::text, 'UNREDEEMED'::text]) THEN 'CONFIRMED'::text
            ELSE e.type
        END AS status,
    ( SELECT r.reference
           FROM reservation r
          WHERE r.funding_id = e.funding_id) AS reference
   FROM event_row e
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
            WHEN r.page_project_id IS NULL THEN 'service'::text
            ELSE 'backer'::text
        END) AS actor,
    NULL::text AS reason,
    NULL::uuid AS redemption_id,
    NULL::uuid AS from_user_id,
    NULL::uuid AS other_funding_id,
    'PENDING'::text AS status,
    r.reference
   FROM event_batch b
     JOIN reservation r ON r.created_at = b.at AND r.first_batch_id = b.id;

CREATE OR REPLACE FUNCTION public.digest_of(p seat_plan)
 RETURNS text
 LANGUAGE sql
 IMMUTABLE
RETURN COALESCE((p).digest, encode(sha256(convert_to((ROW((p).sections, (p).rows, (p).numbers, (p).positions, (p).labels, (p).categories, (p).accessible, (p).xs, (p).ys))::text, 'UTF8'::name)), 'hex'::text));

CREATE OR REPLACE FUNCTION public.number_events()
 RETURNS integer
 LANGUAGE plpgsql
AS $function$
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
end $function$;

CREATE OR REPLACE FUNCTION public.raise_error(state text, message text)
 RETURNS boolean
 LANGUAGE plpgsql
AS $function$
begin
    raise using errcode = state, message = message;
end $function$;
