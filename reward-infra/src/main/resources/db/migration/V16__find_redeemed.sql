-- Built beside the sale, outside a transaction. A build that was cut off leaves an unusable index, so that goes first.
drop index concurrently if exists reservation_redeemed;
create index concurrently reservation_redeemed on reservation using gin (reward_ids) with (gin_pending_list_limit = 128)
    where redemptions is not null;
