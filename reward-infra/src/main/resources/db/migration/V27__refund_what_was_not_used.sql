-- refund_redeemed belongs to the project's ending, and is null while there is none.
alter table project add refund_redeemed boolean, add settled_refund_redeemed boolean;
update project set refund_redeemed = false, settled_refund_redeemed = false where outcome is not null;
drop index project_unsettled;
create index project_unsettled on project (id)
    where outcome is distinct from settled_outcome or pay_by is distinct from settled_pay_by or refund_redeemed is distinct from settled_refund_redeemed;

alter table reward add refund_redeemed boolean, add cancel_refunds_redeemed boolean not null default false,
    add settled_refund_redeemed boolean not null default false;
update reward set refund_redeemed = false where outcome is not null;
drop index reward_unsettled;
create index reward_unsettled on reward (id)
    where cancelled_at is not null and (settled_outcome is null or cancel_refunds_redeemed <> settled_refund_redeemed);

-- The cancelled main rewards that cover a reservation's redeemed add-ons. An ending finds it by these once they have left reward_ids.
alter table reservation add cancelled_with uuid[];
create index reservation_by_cancellation on reservation using gin (cancelled_with) where cancelled_with is not null;

-- Release 1.3 left a reservation whole if anything that an ending covered was redeemed. SkippedReservations empties this at start-up.
create table skipped_reservation (funding_id uuid primary key);
insert into skipped_reservation
select funding_id from reservation r
where redemptions is not null and status = 'CONFIRMED'
  and reward_ids && array(select id from reward where (cancelled_at is not null or outcome = 'FAILED') and not project_deleted)
  and exists (select from json_to_recordset(r.items) i ("rewardId" uuid, redeemed integer) join reward on id = i."rewardId"
              where i.redeemed > 0 and (cancelled_at is not null or outcome = 'FAILED' or add_on_to is not null));
