-- givers and payments are null until a reservation is given away. payments: [{projectId, fundingId, userId, amount}], oldest first.
alter table reservation add reference text, add givers uuid[], add payments json;

-- billing: [{projectId, amount, cause, cancelledRewardId, payerFundingId, payerUserId}], with {} for an entry of a deleted project.
-- A confirm and an import store none, since theirs follow from their items. billed_at is when an imported order was paid.
alter table event_row add status text, add billing json, add billed_at timestamptz;

-- The changes, restores and transfers in batches up to this id may still lack their status and their entries.
alter table backfill add unbilled_up_to bigint not null default 0;
update backfill set unbilled_up_to = (select coalesce(max(id), 0) from event_batch);

create or replace view event as
select e.batch_id, e.n, e.type, e.at, e.funding_id, e.reservation_created_at, e.user_id, e.revision,
       coalesce(e.items, (select coalesce(r.first_items, r.items) from reservation r where r.funding_id = e.funding_id)) as items,
       e.seat_changes, e.actor, e.reason, e.redemption_id, e.from_user_id, e.other_funding_id,
       case when e.type in ('CHANGED', 'RESTORED', 'TRANSFERRED', 'IMPORTED') then e.status
            when e.type in ('RESERVED', 'EXTENDED') then 'PENDING'
            when e.type in ('REDEEMED', 'UNREDEEMED') then 'CONFIRMED'
            else e.type end as status,
       (select r.reference from reservation r where r.funding_id = e.funding_id) as reference,
       e.type = 'CONFIRMED' or e.billed_at is not null or e.billing is not null as may_have_entries
from event_row e
union all
select b.id, r.first_n, 'RESERVED', r.created_at, r.funding_id, r.created_at, coalesce(r.first_user_id, r.user_id), 1,
       coalesce(r.first_items, r.items), null,
       coalesce(r.first_actor, case when r.page_project_id is null then 'service' else 'backer' end), null, null, null, null,
       'PENDING', r.reference, false
from event_batch b join reservation r on (r.created_at, r.first_batch_id) = (b.at, b.id);

-- A project's entries whose reservation went with another, deleted project. people are those whose erasure must reach the entry.
create table kept_billing_entry (
    batch_id            bigint      not null,
    n                   integer     not null,
    k                   bigint      not null,
    project_id          uuid        not null,
    amount              bigint      not null,
    cause               text        not null,
    cancelled_reward_id uuid,
    payer_funding_id    uuid        not null,
    payer_user_id       uuid        not null,
    at                  timestamptz not null,
    funding_id          uuid        not null,
    revision            integer     not null,
    reference           text,
    actor               text,
    reason              text,
    people              uuid[]      not null,
    primary key (batch_id, n, k)
);
create index kept_billing_entry_by_person on kept_billing_entry using gin (people);
create index kept_billing_entry_by_payer on kept_billing_entry (payer_funding_id);

-- k orders the entries of one event, and never changes.
create view billing_entry as
select e.batch_id, e.n, b.k, b.project_id, b.amount, b.cause, b.cancelled_reward_id, b.payer_funding_id, b.payer_user_id,
       e.at, e.funding_id, e.revision, (select r.reference from reservation r where r.funding_id = e.funding_id) as reference, e.actor, e.reason
from event_row e,
     rows from (json_to_recordset(e.billing) as ("projectId" uuid, amount bigint, cause text, "cancelledRewardId" uuid, "payerFundingId" uuid, "payerUserId" uuid))
         with ordinality b (project_id, amount, cause, cancelled_reward_id, payer_funding_id, payer_user_id, k)
where e.billing is not null and b.amount is not null
union all
select e.batch_id, e.n, b.k, b.project_id, b.amount, e.type, null, e.funding_id, e.user_id,
       coalesce(e.billed_at, e.at), e.funding_id, e.revision, r.reference, e.actor, e.reason
from event_row e,
     lateral (select reference, coalesce(e.items, first_items, items) as items from reservation where funding_id = e.funding_id offset 0) r,
     lateral (select min(k) as k, project_id, sum(amount)::bigint as amount
              from (select k, amount, (select project_id from reward where id = reward_id) as project_id
                    from rows from (json_to_recordset(r.items) as ("rewardId" uuid, "itemAmount" bigint)) with ordinality i (reward_id, amount, k)
                    offset 0) item
              group by project_id) b
where (e.type = 'CONFIRMED' or e.billed_at is not null) and b.amount > 0 and b.project_id is not null
union all
select batch_id, n, k, project_id, amount, cause, cancelled_reward_id, payer_funding_id, payer_user_id, at, funding_id, revision, reference, actor, reason
from kept_billing_entry;
