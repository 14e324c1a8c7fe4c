-- Whoever was charged has either had a refund or still has a payment standing, so no confirm need be read.
with refund as materialized (select payer_funding_id, -amount as amount ENTRIES)
select (select count(distinct payer_funding_id) from refund) as refunds, (select coalesce(sum(amount), 0) from refund) as refunded, count(*) as charges
from (select payer_funding_id from refund
      union
      select payer from reservation r, lateral (
          select r.funding_id from json_to_recordset(r.items) i ("rewardId" uuid, "itemAmount" bigint)
          where r.given_by is null and "itemAmount" > 0 and "rewardId" = any(cast(:rewards as uuid[]))
          union all
          select "fundingId" from json_to_recordset(r.payments) p ("projectId" uuid, "fundingId" uuid)
          where r.payments is not null and "projectId" = any(cast(:projects as uuid[]))) standing (payer)
      where r.reward_ids && cast(:rewards as uuid[]) and r.status = 'CONFIRMED') payer
