-- Built beside the sellers, outside a transaction. A start that was cut off leaves an unusable index, so it goes first.
drop index concurrently if exists event_by_giver;
create index concurrently event_by_giver on event_row (from_user_id) where from_user_id is not null;
