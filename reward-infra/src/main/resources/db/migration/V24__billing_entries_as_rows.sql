-- V25, which is the class DataUpgrade, copies the entries from the view to the table. V26 then drops the view.
alter view billing_entry rename to derived_billing_entry;

-- batch_id and n name the step's event. index is the last part of the entry's id, and k is the last part of its cursor.
-- people is null until the entry's reservation is deleted with another project. It then lists those whose erasure must reach the entry.
create table billing_entry (
    batch_id            bigint      not null,
    amount              bigint      not null check (amount <> 0),
    at                  timestamptz not null,
    n                   integer     not null,
    k                   integer     not null,
    index               integer     not null,
    revision            integer     not null,
    funding_id          uuid        not null,
    project_id          uuid        not null,
    payer_funding_id    uuid        not null,
    payer_user_id       uuid        not null,
    cancelled_reward_id uuid,
    settled             boolean,
    cause               text        not null,
    actor               text,
    reference           text,
    reason              text,
    people              uuid[],
    primary key (batch_id, n, k)
);

-- A node of release 1.3 that is still running needs may_have_entries and unbilled_up_to. Without them it can neither deliver an
-- event whose entries have not been copied yet, nor purge a project during the copying.
drop view event;
create view event as
select e.batch_id, e.n, e.type, e.at, e.funding_id, e.reservation_created_at, e.user_id, e.revision,
       coalesce(e.items, (select coalesce(r.first_items, r.items) from reservation r where r.funding_id = e.funding_id)) as items,
       e.seat_changes, e.actor, e.reason, e.redemption_id, e.from_user_id, e.other_funding_id,
       case when e.type in ('CHANGED', 'RESTORED', 'TRANSFERRED', 'IMPORTED') then e.status
            when e.type in ('RESERVED', 'EXTENDED') then 'PENDING'
            when e.type in ('REDEEMED', 'UNREDEEMED') then 'CONFIRMED'
            else e.type end as status,
       (select r.reference from reservation r where r.funding_id = e.funding_id) as reference
from event_row e
union all
select b.id, r.first_n, 'RESERVED', r.created_at, r.funding_id, r.created_at, coalesce(r.first_user_id, r.user_id), 1,
       coalesce(r.first_items, r.items), null,
       coalesce(r.first_actor, case when r.page_project_id is null then 'service' else 'backer' end), null, null, null, null,
       'PENDING', r.reference
from event_batch b join reservation r on (r.created_at, r.first_batch_id) = (b.at, b.id);

-- The last step that DataUpgrade has done.
alter table backfill drop unbilled_up_to, add done_batch_id bigint not null default 0, add done_n integer not null default 0;
