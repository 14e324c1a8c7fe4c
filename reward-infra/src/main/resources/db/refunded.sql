select count(distinct r.funding_id) as reservations, coalesce(sum(i."itemAmount"), 0) as amount
from reservation r, json_to_recordset(r.items) i ("rewardId" uuid, "itemAmount" bigint)
where r.reward_ids && cast(:rewards as uuid[]) and r.status = 'RESTORED' and r.confirmed_at is not null
  and i."rewardId" = any(cast(:rewards as uuid[]))
