-- A project's entries add up to what it has sold, and no payer has had back more than they paid.
-- A payer who is being erased has their own id in some entries and their alias in others.
with payer as materialized (
    select e.project_id, payer_funding_id, coalesce(alias, payer_user_id) as payer_user_id, sum(amount) as balance
    from ENTRIES left join erasure on user_id = payer_user_id group by 1, 2, 3
),
sold as (
    select rw.project_id, sum(i."itemAmount") as amount
    from reservation r, json_to_recordset(r.items) i ("rewardId" uuid, "itemAmount" bigint), reward rw
    where r.status = 'CONFIRMED' and rw.id = i."rewardId" and not rw.project_deleted
      and (cast(:rewards as uuid[]) is null or r.reward_ids && cast(:rewards as uuid[]) and rw.project_id = any(cast(:projects as uuid[])))
    group by 1
)
select null::uuid as reward_id, 'project ' || project_id || ' billed' as subject,
       coalesce(billed.amount, 0)::text as stored, coalesce(sold.amount, 0)::text as recomputed, null::uuid as pool_id
from (select project_id, sum(balance) as amount from payer group by 1) billed full join sold using (project_id)
where coalesce(billed.amount, 0) <> coalesce(sold.amount, 0)
union all
select null, 'project ' || project_id || ' refunded beyond the payment of funding ' || payer_funding_id || ' and user ' || payer_user_id, (-balance)::text, '0', null
from payer where balance < 0
order by subject
limit 1000
