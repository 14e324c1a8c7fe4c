-- redemptions: [{redemptionId, fingerprint, at, actor, units: [{rewardId, optionId, quantity, seats}]}], with no units
-- once undone. Each item repeats what they come to, as redeemed and redeemedSeats.
-- A node of release 1.1 raises revision and not guarded_revision, so it cannot write a reservation that it cannot see whole.
alter table reservation
    add redemptions json,
    add guarded_revision integer,
    add constraint reservation_needs_a_newer_node check (guarded_revision = revision) not valid;

alter table event_row add redemption_id uuid;

create or replace view event as
select e.batch_id, e.n, e.type, e.at, e.funding_id, e.reservation_created_at, e.user_id, e.revision,
       coalesce(e.items, (select coalesce(r.first_items, r.items) from reservation r where r.funding_id = e.funding_id)) as items,
       e.seat_changes, e.actor, e.reason, e.redemption_id
from event_row e
union all
select b.id, r.first_n, 'RESERVED', r.created_at, r.funding_id, r.created_at, r.user_id, 1,
       coalesce(r.first_items, r.items), null,
       coalesce(r.first_actor, case when r.page_project_id is null then 'service' else 'backer' end), null, null
from event_batch b join reservation r on (r.created_at, r.first_batch_id) = (b.at, b.id);
