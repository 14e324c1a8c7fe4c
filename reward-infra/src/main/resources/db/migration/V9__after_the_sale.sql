-- redemptions: [{redemptionId, fingerprint, at, actor, units: [{rewardId, optionId, quantity, seats}]}], with no units
-- once undone. Each item repeats what they come to, as redeemed and redeemedSeats.
-- given_by had the reservation before its latest transfer, and first_user_id is null until the owner first changes.
-- A node of release 1.1 raises revision and not guarded_revision, so it cannot write a reservation that it cannot see whole.
alter table reservation
    add redemptions      json,
    add given_by         uuid,
    add first_user_id    uuid,
    add guarded_revision integer,
    add constraint reservation_needs_a_newer_node check (guarded_revision = revision) not valid;

-- The service now keeps the first items itself, which spares a redemption the call. Nodes of release 1.1 do not.
create or replace trigger keep_first_items before update on reservation for each row
    when (new.first_items is null and old.items::text <> new.items::text) execute function keep_first_items();

alter table event_row add redemption_id uuid, add from_user_id uuid, add other_funding_id uuid;

create or replace view event as
select e.batch_id, e.n, e.type, e.at, e.funding_id, e.reservation_created_at, e.user_id, e.revision,
       coalesce(e.items, (select coalesce(r.first_items, r.items) from reservation r where r.funding_id = e.funding_id)) as items,
       e.seat_changes, e.actor, e.reason, e.redemption_id, e.from_user_id, e.other_funding_id
from event_row e
union all
select b.id, r.first_n, 'RESERVED', r.created_at, r.funding_id, r.created_at, coalesce(r.first_user_id, r.user_id), 1,
       coalesce(r.first_items, r.items), null,
       coalesce(r.first_actor, case when r.page_project_id is null then 'service' else 'backer' end), null, null, null, null
from event_batch b join reservation r on (r.created_at, r.first_batch_id) = (b.at, b.id);

-- The sweep of an ending writes settled_outcome, remaining and skipped. ended_version guards as guarded_revision does.
alter table reward
    add cancelled_at    timestamptz,
    add settled_outcome text,
    add remaining       bigint,
    add skipped         bigint,
    add ended_version   bigint,
    add constraint reward_needs_a_newer_node check (ended_version = version) not valid;
create index reward_unsettled on reward (id) where cancelled_at is not null and settled_outcome is null;

alter table project add remaining bigint;
