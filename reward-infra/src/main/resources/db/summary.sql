-- One row for each reward and option that has units out, and one with no reward for the totals.
with item as (
    select r.user_id, r.status = 'CONFIRMED' as sold, i."rewardId" as reward_id, i."optionId" as option_id, i.quantity, i."itemAmount" as amount, i.redeemed
    from reservation r, json_to_recordset(r.items) i ("rewardId" uuid, "optionId" uuid, quantity bigint, "itemAmount" bigint, redeemed bigint)
    where r.reward_ids && cast(:rewards as uuid[]) and r.status in ('PENDING', 'CONFIRMED') and i."rewardId" = any(cast(:rewards as uuid[]))
),
line as (
    select reward_id, option_id,
           coalesce(sum(quantity) filter (where not sold), 0) as held, coalesce(sum(quantity) filter (where sold), 0) as sold,
           coalesce(sum(amount) filter (where not sold), 0) as held_amount, coalesce(sum(amount) filter (where sold), 0) as sold_amount,
           coalesce(sum(redeemed), 0) as redeemed
    from item group by reward_id, option_id
    union all
    select null, null, count(*) filter (where not sold), count(*) filter (where sold),
           coalesce(sum(amount) filter (where not sold), 0), coalesce(sum(amount) filter (where sold), 0), 0
    from (select sold, sum(amount) as amount from item group by sold, user_id) backer
)
select line.*, r.name as reward_name, o.name as option_name, o.category
from line left join reward r on r.id = line.reward_id left join reward_option o on o.id = line.option_id
order by r.position nulls first, o.position nulls first
