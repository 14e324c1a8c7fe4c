-- Hibernate writes reward and reward_option; plain SQL writes the rest. The tables on the path of a reserve have no
-- foreign keys, which would cost a lookup a row; the audit checks the same links.

-- No counter is indexed and half of each page is left free, so that a sale updates the row in place.
create table reward (
    id                        uuid primary key,
    version                   bigint      not null,
    changes                   bigint      not null,
    position                  bigint generated always as identity unique,
    project_id                uuid        not null,
    fingerprint               uuid        not null,
    created_at                timestamptz not null,
    deleted                   boolean     not null,
    name                      text        not null,
    description               text,
    price                     bigint      not null check (price >= 0),
    purchase_limit_per_person integer,
    hold_seconds              integer,
    opens_at                  timestamptz,
    closes_at                 timestamptz,
    total_quantity            bigint,
    held                      bigint      not null check (held >= 0),
    sold                      bigint      not null check (sold >= 0),
    option_count              integer     not null,
    seat_plan_id              uuid,
    taken_seats               bytea,
    max_active                integer,
    grace_seconds             integer,
    waiting                   integer     not null check (waiting >= 0),
    active                    integer     not null check (active >= 0),
    next_place                bigint      not null,
    has_waiters               boolean generated always as (waiting > 0) stored,
    constraint reward_not_oversold check (held + sold <= total_quantity)
) with (fillfactor = 50);
create index reward_by_project on reward (project_id, position);
create index reward_with_waiters on reward (id) where has_waiters;

create table reward_option (
    id               uuid primary key,
    reward_id        uuid    not null references reward,
    position         integer not null,
    deleted          boolean not null,
    name             text    not null,
    additional_price bigint  not null check (additional_price >= 0),
    total_quantity   bigint,
    held             bigint  not null check (held >= 0),
    sold             bigint  not null check (sold >= 0),
    unique (reward_id, position),
    constraint option_not_oversold check (held + sold <= total_quantity)
) with (fillfactor = 50);

-- items: [{reservationId, rewardId, optionId, quantity, itemAmount, seats}]
-- queued_items: [{rewardId, optionId, quantity, seats, nearest}], while QUEUED
create table reservation (
    funding_id      uuid primary key,
    user_id         uuid        not null,
    page_project_id uuid,
    fingerprint     uuid,
    created_at      timestamptz not null,
    status          text        not null,
    revision        integer     not null,
    reward_ids      uuid[]      not null,
    items           json        not null,
    hold_began_at   timestamptz,
    hold_seconds    integer,
    expires_at      timestamptz,
    confirmed_at    timestamptz,
    refusal_code    text,
    refusal_detail  text,
    room_reward_id  uuid,
    queued_items    json
);
create index reservation_by_age on reservation (created_at, funding_id);
create index reservation_by_user on reservation (user_id);
-- The writer that fills the pending list empties it while holding its rewards' locks, so the list is kept short.
create index reservation_by_reward on reservation using gin (reward_ids) with (gin_pending_list_limit = 128);
create index reservation_due on reservation (expires_at) where status = 'PENDING' and expires_at is not null;
create index reservation_queued on reservation (created_at) where status = 'QUEUED';

-- A user's held and sold units of a reward. Kept for every reward, because a limit can be set in mid-sale.
create table purchase_count (
    reward_id uuid   not null,
    user_id   uuid   not null,
    units     bigint not null,
    primary key (reward_id, user_id)
);

-- Parallel arrays in the order of the uploaded file. A plan never changes; loading another replaces the row.
create table seat_plan (
    id        uuid primary key,
    reward_id uuid      not null unique references reward,
    sections  text[]    not null,
    rows      text[]    not null,
    numbers   text[]    not null,
    positions integer[] not null
);

create table taken_seat (
    reward_id  uuid             not null,
    seat       text collate "C" not null,
    funding_id uuid             not null,
    sold       boolean          not null,
    primary key (reward_id, seat)
);

-- option_id is the nil UUID for an item without an option, so that parties can be compared as rows.
create table waiter (
    funding_id uuid primary key,
    reward_id  uuid        not null,
    user_id    uuid        not null,
    option_id  uuid        not null,
    quantity   integer     not null,
    place      bigint      not null,
    asked_at   timestamptz not null,
    unique (reward_id, user_id)
) with (fillfactor = 80);
create index waiter_by_party on waiter (reward_id, option_id, quantity, place);

-- Since when some node has been answering without a break. Time before that does not count against a waiter.
create table heartbeat (
    only_row        boolean primary key default true check (only_row),
    answering_since timestamptz not null,
    beat_at         timestamptz not null
);
insert into heartbeat (answering_since, beat_at) values ('epoch', 'epoch');

-- One row a transaction. Its events stand at the positions up to last_position, which is given after the commit.
create table event_batch (
    id            bigint generated always as identity primary key,
    size          integer not null,
    last_position bigint
);
create unique index event_batch_numbered on event_batch (last_position) where last_position is not null;
create index event_batch_new on event_batch (id) where last_position is null;

-- seat_changes: [{rewardId, seat, status}]
create table event (
    batch_id               bigint      not null,
    n                      integer     not null,
    type                   text        not null,
    at                     timestamptz not null,
    funding_id             uuid        not null,
    reservation_created_at timestamptz not null,
    user_id                uuid        not null,
    revision               integer     not null,
    items                  json        not null,
    seat_changes           json,
    primary key (batch_id, n)
);
-- Led by a time, so that new entries land on the same few pages.
create index event_by_reservation on event (reservation_created_at, funding_id);

-- A function, so that the lock is never held across a round trip by a node that may freeze. Only committed batches
-- are visible here, so a slow writer is numbered later instead of being skipped.
create function number_new_events() returns integer language plpgsql as $$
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

-- Signs backers' links and console sessions on every node.
create table signing_key (
    only_row boolean primary key default true check (only_row),
    secret   bytea not null
);
